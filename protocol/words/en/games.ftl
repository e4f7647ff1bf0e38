## Any game

outcome =
    { $reason ->
        [abandoned] The game was called off and does not count.
       *[other]
            { $count ->
                [0] Draw: { ending }.
                [1] { $winners } wins: { ending }.
               *[other] { $winners } win: { ending }.
            }
    }
ending =
    { $reason ->
        [no_pieces] a board has no enemy pieces left
        [no_moves] the opponent has no legal move
        [columns] the columns were counted
        [stalled] 100 moves each with no piece removed
        [points] most points
        [rolls] three rolls won
        [resigned] by resignation
        [agreed] by agreement
        [time] on time
        [left] the opponent left
       *[abandoned] called off
    }
called_off_withdrawn = { $player } left, so the room was cancelled.
called_off_declined = { $player } declined the challenge.
called_off_expired = Nobody came back to the room, so it was closed.
called_off_no_first_move = { $player } made no first move in time, so the game does not count.
called_off_left = { $player } left before everyone had moved, so the game does not count.
called_off_replaced = Called off: { $player } is looking for another game.
called_off_gone = Called off: { $player } is no longer on this server.
span =
    { $count } { $unit ->
        [day] days
        [hour] hours
        [minute] minutes
       *[second] s
    }
provisional = A rating with ? is provisional: it rests on few recent games.

## Replicado

title_replicado = Replicado
about_replicado = Strategy for two
describe_replicado =
    Replicado, { $rows } rows, { $turns ->
        [0] Sin Fichas
        [1] 1 turn
       *[other] { $turns } turns
    }
colour_red = Red
colour_blue = Blue
replicado_prompt = Type a move, like { $example }.
replicado_moved = { $player } played { $notation }: { $from } to { $to } on board { $board }, replicated from { $replica_from } to { $replica_to } on board { $other }.
replicado_pushed = The replica pushed the piece on { $from } to { $to }.
replicado_pushed_off = The replica pushed the piece on { $from } off the board.
turns_left =
    { $count ->
        [0] No turns left.
        [1] Last turn.
       *[other] { $count } turns left.
    }
stall_countdown =
    Draw in { $count ->
        [1] 1 move
       *[other] { $count } moves
    } unless a piece is removed.
typing_replicado =
    Type the board, the piece, the direction, the count and the replica's piece. The directions are N NE E SE S SO O NO, where O is west and north is toward row A.

    For example, 1 A1 SE 2 A3 moves A1 two squares south-east to C3 on board 1, and then A3 two squares south-east to C5 on board 2.

    Board 1 is the upper one. X resigns, and E offers or accepts a draw.
rules_replicado =
    Red (R) and Blue (A) play on two boards, 1 and 2. Red starts, and nobody may pass. Every move has two parts.

    Preparation: move one of your pieces in a straight line on either board, over empty squares only.

    Replica: on the other board, move one of your pieces in the same direction and by the same count. It cannot cross your own pieces, but it may push one enemy, which ends just beyond the landing square. A piece pushed off the board is removed. Two pieces can never be pushed.

    Sin Fichas: you win by leaving one board without enemy pieces. After 100 moves each with no piece removed, it is a draw.

    Por turnos: when the turns run out, both boards are read as one. A column belongs to whoever has more pieces in it, and more columns wins.

    A player who cannot move loses. You may resign or offer a draw at any moment.

## Sacaito

title_sacaito = Sacaito
about_sacaito = Cards for four
sacaito_progress =
    Hand { $hand } of { $hands }, to the { $way ->
        [right] right
       *[left] left
    }. Cards in the deck: { $deck }.
sacaito_prompt = Press Enter to draw.
sacaito_question = Use your power now, for { $points } points? Type yes or no.
sacaito_opening =
    { $round ->
        [1] Opening draw: { $cards }.
       *[other] A tie, so they draw again: { $cards }.
    }
sacaito_starts = { $player } starts. The cards go back and the deck is shuffled.
sacaito_drew =
    { $player } draws { $card }{ $value ->
        [0] {" "}and gains a power.
       *[other] {" "}(+{ $value }).
    }
sacaito_used_power =
    { $count ->
        [0] { $player } uses a power, but there is nothing to steal.
       *[other] { $player } uses a power.
    }
sacaito_stole = { $player } steals { $card } from { $victim }.
sacaito_kept = { $player } keeps the power for later.
sacaito_standings = Standings after hand { $hand }: { $totals }.
sacaito_totals = Final totals: { $totals }.
typing_sacaito = Type sacar (or just Enter) to draw, robar to use a power and guardar to keep it. X resigns.
rules_sacaito =
    Four players share a 52-card deck. Cards 2 to 10 are worth their number, J 11, Q 12, K 13 and A nothing.

    Each player draws a card, and the highest starts. A hand is one turn for each player. The first hand goes to the right; its last player opens the next, which goes the other way. There are 13 hands.

    In your turn, draw a card onto your pile.

    Drawing an A gives you a power: to steal the top card of every other pile. After each of your draws you may use it or keep it. A stolen A gives no power.

    When the deck is spent, the most points wins. If you resign, a bot plays out your seat.

## Dados

title_dados = Dados
about_dados = Luck for two
dados_prompt = Press Enter to roll.
dados_rolled = { $player } rolls a { $die }.
dados_won_roll = { $player } wins the roll.
dados_tied = A tie: the roll does not count.
dados_dice = Dice
dados_rolls = Rolls
dados_games = Games
typing_dados = Type tirar (or just Enter) to roll. X resigns.
rules_dados =
    Two players each roll a die, and the higher wins the roll. A tie does not count.

    The first to win three rolls wins the game. A rematch carries on the count of games.


## Seats and options, as a menu asks for them

seat_replicado =
    { $seat ->
        [1] { colour_red }
       *[2] { colour_blue }
    }
seat_numbered = Seat { $seat }
ask_rows = How many rows?
value_rows = { $value } rows
whether_turns = Which ending? Pick one, or type a number of turns from 3 up.
without_turns = Sin Fichas: leave one board without enemy pieces
with_turns = Por turnos: hold more columns when the turns run out
ask_turns = How many turns each? ({ $min } to { $max })
declined_draw = { $player } declined the draw.
declined_undo = { $player } declined the takeback.
clock_days =
    { $count ->
        [1] 1 day a move
       *[other] { $count } days a move
    }
call_your_turn_within = Your turn: { span } left
