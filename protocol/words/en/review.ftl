## Why a move was a mistake

colour_of_rival =
    { $rival ->
        [R] { colour_red }
       *[A] { colour_blue }
    }
fact_missed_win = The better move wins the game at once.
fact_missed_removal = It misses the chance to push { $square } off board { $board }.
fact_loses = This loses the game at once.
fact_allows_win = This lets { colour_of_rival } win with the next move.
fact_allows_forced_win = This lets { colour_of_rival } win in two moves, whatever { colour_of_letter } does.
fact_allows_removal = This lets { colour_of_rival } push { $square } off board { $board }.
fact_allows_forced_removal = This lets { colour_of_rival } push a piece off in two moves, whatever { colour_of_letter } does.
fact_allows_threat = This lets { colour_of_rival } threaten to push { $square } off board { $board }.
fact_loses_pieces =
    In the moves that follow, { colour_of_letter } loses { $lost ->
        [1] a piece
       *[other] { $lost } pieces
    } and takes { $taken ->
        [0] none
       *[other] { $taken }
    }.
fact_loses_columns = The columns then end: { colour_of_letter } { $own }, { colour_of_rival } { $other }.
fact_better_is_safe = After the better move, no piece can be pushed off.
fact_missed_threat = The better move threatens to push { $square } off board { $board }.
fact_none = Nothing is lost at once, but the engine finds the position much harder for { colour_of_letter }.
turning_point = Move { $number }: { $player } played { $played }; { $better } was better ({ $before }% → { $after }%).
no_turning_points = No single move turned the game.
refutation_is = What could follow: { $moves }.
in_refutation = This is what could follow move { $number }.
in_better_line = This is the better move { $number }.
arrow_label =
    { $meaning ->
        [played] Played: { $notation }
        [better] Better: { $notation }
        [follows] Next: { $notation }
       *[engine] { $notation }
    }
