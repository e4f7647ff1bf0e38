## Positions as text

colour_of_letter =
    { $colour ->
        [R] { colour_red }
       *[A] { colour_blue }
    }
position_parts = A position has three parts: board 1, board 2 and who moves, as in RRRRR/...../...../...../AAAAA RRRRR/...../...../...../AAAAA R
position_rows = A board has 5, 6 or 7 rows, with / between them. Board { $board } has { $count }.
position_row = Row { $row } of board { $board } is "{ $text }". A row has five squares, each R (red), A (blue) or a dot.
position_unequal = The boards must be the same size, but board 1 has { $upper } rows and board 2 has { $lower }.
position_turn = A position ends with who moves: R (Red) or A (Blue), not "{ $text }".
position_crowded = { colour_of_letter } has { $count } pieces on board { $board }, and nobody has more than 5.
position_no_pieces = { colour_of_letter } has no pieces on either board.
position_emptied = { colour_of_letter } has no pieces on board { $board }, so cannot have made the last move.
position_only_replicado = Only a game of Replicado can start from a position.
position_other_rows = That position has { $count } rows, not { $rows }.
position_finished = No game can start there: { colour_of_letter } is to move and has already lost.
position_is_live = That is, or is close to, the position of your game in room { $room }. You can study it when that game is over.
describe_from_position = { describe_replicado }, from a position (not ranked)
