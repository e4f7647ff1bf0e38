## Why a move was a mistake

colour_of_rival =
    { $rival ->
        [R] { colour_red }
       *[A] { colour_blue }
    }
fact_missed_win = La jugada mejor gana la partida en el acto.
fact_missed_removal = Deja pasar la ocasión de sacar { $square } del tablero { $board }.
fact_loses = Así se pierde la partida en el acto.
fact_allows_win = Esto deja que { colour_of_rival } gane en la jugada siguiente.
fact_allows_forced_win = Esto deja que { colour_of_rival } gane en dos jugadas, haga lo que haga { colour_of_letter }.
fact_allows_removal = Esto deja que { colour_of_rival } saque { $square } del tablero { $board }.
fact_allows_forced_removal = Esto deja que { colour_of_rival } saque una ficha en dos jugadas, haga lo que haga { colour_of_letter }.
fact_allows_threat = Esto deja que { colour_of_rival } amenace con sacar { $square } del tablero { $board }.
fact_loses_pieces =
    En las jugadas que siguen, { colour_of_letter } pierde { $lost ->
        [1] una ficha
       *[other] { $lost } fichas
    } y { $taken ->
        [0] no saca ninguna
       *[other] saca { $taken }
    }.
fact_loses_columns = Las columnas terminan así: { colour_of_letter } { $own }, { colour_of_rival } { $other }.
fact_better_is_safe = Tras la jugada mejor, no se puede sacar ninguna ficha.
fact_missed_threat = La jugada mejor amenaza con sacar { $square } del tablero { $board }.
fact_none = No se pierde nada en el acto, pero el motor ve la posición mucho más difícil para { colour_of_letter }.
turning_point = Jugada { $number }: { $player } jugó { $played }; era mejor { $better } ({ $before }% → { $after }%).
no_turning_points = Ninguna jugada decidió la partida por sí sola.
refutation_is = Podría seguir: { $moves }.
in_refutation = Esto es lo que podría seguir a la jugada { $number }.
in_better_line = Esta es la mejor jugada { $number }.
arrow_label =
    { $meaning ->
        [played] Jugó: { $notation }
        [better] Mejor: { $notation }
        [follows] Sigue: { $notation }
       *[engine] { $notation }
    }
