## Reading a move

move_example = Type a whole move, like 1 A1 SE 2 A3.
missing_board = The board is missing. { move_example }
missing_preparation = The preparation's square is missing. { move_example }
missing_direction = The direction is missing. { move_example }
missing_count = The count is missing. { move_example }
missing_replica = The replica's square is missing. { move_example }
unreadable_board = The board must be 1 or 2, not "{ $text }". { move_example }
unreadable_preparation = The preparation's square must be a row and a column, like A1, not "{ $text }".
unreadable_direction = The direction must be N, NE, E, SE, S, SO, O or NO, not "{ $text }".
unreadable_count = The count must be a number from 1 up, not "{ $text }".
unreadable_replica = The replica's square must be a row and a column, like A3, not "{ $text }".
extra_part = There is an extra part after the replica: "{ $text }".
unreadable_sacaito = "{ $text }" is not a move: type sacar (draw), robar (steal) or guardar (keep).
unreadable_dados = "{ $text }" is not a move: type tirar (roll).

## Rules

prepare_not_own = The preparation needs a piece of yours, and { $square } on board { $board } has none.
prepare_off_board = The preparation would take { $square } off board { $board }.
prepare_blocked = { $square } blocks the preparation.
replica_not_own = The replica needs a piece of yours, and { $square } on board { $board } has none.
replica_off_board = The replica would take { $square } off board { $board }.
replica_own_in_path = Your own piece on { $square } blocks the replica.
replica_pushes_two = The replica may push only one piece, and { $square } would be a second.
answer_first = You have already drawn: use your power (robar) or keep it (guardar).
no_power = You have no power: only drawing an A gives one.
draw_first = Draw a card first (sacar); then you may use your power.
another_game = That move belongs to another game.
game_over = The game is over.

## Values

unknown_language = The language must be es or en.
unknown_game = There is no game called "{ $game }": choose one of { $games }.
unknown_option = This game has no option called "{ $option }".
option_name =
    { $option ->
        [seconds] The clock's seconds
        [increment] The increment's seconds
        [rows] The rows
        [turns] The turns
       *[other] "{ $option }"
    }
out_of_range = { option_name } must be from { $min } to { $max }.
not_a_number = "{ $text }" is not a whole number.
unreadable_clock = Type the minutes and the increment, like 5+3, or the seconds, like 30s+0.
bad_alias = An alias has { $min } to { $max } Latin letters, digits, "_", "-" or ".", with no spaces.
bad_name = A name has { $min } to { $max } characters, with no control characters.
bad_age = The age must be a whole number from { $min } to { $max }.
bad_password = A password has { $min } to { $max } characters.
bad_bot = There is no "{ $text }": the bots go from bot:{ $min } to bot:{ $max }.
bad_fingerprint = The fingerprint after the # is incomplete or mistyped: copy the whole invitation again.
no_such_room = There is no room { $room }: check the code, which has six characters.

## Game records

bad_opening = The opening draw is missing or impossible: list its cards after "opening:".
bad_chance = "{ $text }" could not have been drawn here.
missing_chance = Write what was drawn after "{ $step } =".
record_no_game = A record needs a line that names the game, like "game: replicado".
record_repeated = "{ $name }" appears twice; a record holds one game.
record_players = This game needs { $count } players, separated by commas.
record_number = This should be move number { $expected }.
record_result = Write the result as a 1 or a 0 for each seat and the reason, like "1-0 resigned" or "0-0 agreed".
record_other_result = The moves lead to another result: { $result }.
record_unfinished = The moves do not reach that ending; some may be missing.

## Invitations

invitation =
    To play here, a friend types:
    replicado connect { $link }
invitation_this_network = It works only on this network. From outside, it needs a forwarded port or a tunnel.
