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
# Programs also get $board.
prepare_blocked = { $square } blocks the preparation.
replica_not_own = The replica needs a piece of yours, and { $square } on board { $board } has none.
replica_off_board = The replica would take { $square } off board { $board }.
# Programs also get $board.
replica_own_in_path = Your own piece on { $square } blocks the replica.
# Programs also get $board.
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
        [increment] The increment's seconds
        [rows] The rows
        [turns] The turns
        [rounds] The rounds
        [minutes] The minutes
        [pause] The seconds of rest
       *[other] "{ $option }"
    }
out_of_range =
    { $option ->
        [seconds] A clock gives each player from { $min } seconds to 180 minutes. In seconds, that is { $min } to { $max }.
       *[other] { option_name } must be from { $min } to { $max }.
    }
not_a_number = "{ $text }" is not a whole number.
unreadable_clock = Type the minutes and the increment, like 5+3; the seconds, like 30s+0; or the days for each move, like 3d.
seconds_or_days = A clock has either seconds and an increment, or days.
bad_alias = An alias has { $min } to { $max } Latin letters, digits, "_", "-" or ".", with no spaces.
bad_name = A name has { $min } to { $max } characters, with no control characters.
bad_age = The age must be a whole number from { $min } to { $max }.
bad_password = A password has { $min } to { $max } characters.
bad_bot = There is no "{ $text }": the bots go from bot:{ $min } to bot:{ $max }, and bot:auto follows your strength.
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
invitation_this_network = It works only on this network. For others, the host chooses "Invite a friend", or uses --anywhere.
invitation_this_machine = It works only on this machine, because the server listens on a loopback address.
invitation_browser = The link also opens in a browser.
invitation_warning = The link also opens in a browser, after a warning about the certificate.
invitation_no_warning = Where that warning cannot be passed, host with --acme, or with --allow-plain on a trusted network.

## Requests

malformed = The request is malformed: { $cause }.
text_frames_only = Send each request as a text frame with one JSON object.
room_or_alias = Name the room by its code or by a player's alias, not both.
storage_failed = The server cannot use its disk right now, so nothing changed. Try again shortly.
server_fault = The server failed at that request. Try again.
engine_busy = The computer player is too busy. Try again in a few seconds.
not_rated = That game has no ratings.

## Accounts

not_signed_in = Register or log in first.
alias_taken = The alias { $alias } is taken: choose another.
no_such_player = Nobody has the alias { $alias } here: check its spelling.
bad_token = A token must be a fresh version-4 UUID.
unknown_token =
    { $cause ->
        [reset] The host gave this account a new password. Ask them for it, and log in.
        [erased] The host erased this account.
        [password_changed] This account's password was changed on another device. Log in with the new one.
       *[other] That session has ended: log in with your password, or ask the host to restore your access.
    }
wrong_password = The password is wrong.
wrong_alias_or_password = The alias or the password is wrong.
password_or_remember = Choose a password or tick "Remember me". With neither, you would lose the account when this window closes.
no_password = { $alias } has no password: set one on the machine where you registered, or ask the host for one.
current_password_needed = Give your current password to change it.
banned = The host has banned this player.
join_code_needed = This server asks for a join code: get it from the host.
wrong_join_code = The join code is wrong: check it with the host.
not_the_host = Only the host can do that, from the server's own machine.

## Rooms

seat_count = This game has { $count } seats: give one entry for each.
seated_twice = { $alias } cannot take two seats.
creator_not_seated = Take one of the seats yourself, or give them all to bots.
not_waiting = { $alias } is not waiting in any room: ask them to open one, or for its code.
not_in_a_game = { $alias } is not in any game that you can watch.
room_full = That room has no seat left for you; you can watch it.
already_started = That game has already started.
room_cancelled = That room was cancelled.
not_room_host = Only the player who opened the room can do that.
not_over = The game is not over yet.
not_seated = You have no seat in that room.
not_started = The game has not started: the room is still waiting for players.
not_your_turn = It is not your turn.
stale = The game has moved on to move { $ply }; look at it again.
you_are_out = You are out of this game, and a bot plays your seat.
no_draws = This game has no draw offers.
no_takebacks = A move of this game cannot be taken back.
no_takebacks_in_tournaments = In a tournament no move can be taken back.
nothing_to_undo = You have no move to take back.
move_before_asking = Make a move before asking for another takeback.
too_many_takebacks = A game allows { $max } takebacks.
offer_stands = Another offer is waiting for its answer.
taken_back = That move was sent before a takeback, so it was not played.
no_claims_in_slow_games = In a slow game nobody has to be here. The player on turn loses only if their days run out.
player_gone = { $alias } can no longer play on this server.
player_erased = { $alias } stands for an account that was erased. Only its games remain.
too_many_waiting = You already have { $max } rooms waiting. Cancel one first.
too_many_listed = You already have { $max } rooms in the list. Cancel one first.
too_many_to_one = { $alias } has not yet answered your { $max } challenges.
bad_pass = This link has been used or has expired. Make a new one on the device that is signed in.
no_draw_offered = Nobody has offered you a draw, or asked for a takeback.
move_before_offering = Your offer was declined: make a move before offering again.
nobody_is_away = Nobody is away, so there is nothing to claim.
absent_not_on_turn = You can claim the game only when the player who is away has to move.
not_taking_challenges = { $alias } does not take challenges from you.
too_many_pending = { $alias } has too many challenges to answer: try again later.
nothing_to_void = Room { $room } has no result that counts, so there is nothing to void.
# Programs also get $seconds.
too_soon_to_claim = You can claim the game in { span }.
bad_chat = A chat line has 1 to { $max } characters, with no control characters.
chat_is_off = Chat is off in this room.

## Limits

retry = Try again in { $seconds } s.
too_many_messages = Too many messages at once. { retry }
too_many_registrations = Too many registrations from your address. { retry }
too_many_passwords = Too many password attempts. { retry }
too_many_guesses = Too many wrong tries in a row. { retry }
too_many_join_codes = Too many wrong join codes. { retry }
too_many_challenges = That player has not taken up your last challenges. { retry }
too_many_requests = Too many requests at once. { retry }
too_many_new_rooms = You have opened too many rooms. { retry }
too_much_chat = You are chatting too fast. { retry }
too_many_connections = Too many connections from your address. { retry }
server_full = The server is full. { retry }
too_many_rooms = You have { $max } games going: try again when one has ended.
too_many_muted = You have muted { $max } players: unmute one first.

## Hints, reviews and trying again

only_replicado = Hints, reviews and analysis are only for Replicado.
no_hints_between_people = There are no hints in a game between people.
no_retry_between_people = A game between people can be tried again only once it is over.
no_move_to_retry = That game has no move to make at that point: choose an earlier one.
too_many_searches = Wait for the hints and reviews that you have already asked for.
not_scrubbed = The player is erased, but an old copy of their data is still on disk, because a backup is reading the database or the disk is full. The server overwrites it as soon as it can, after a restart too.
