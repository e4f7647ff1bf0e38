## Positions as text

colour_of_letter =
    { $colour ->
        [R] { colour_red }
       *[A] { colour_blue }
    }
position_parts = Una posición tiene tres partes: el tablero 1, el tablero 2 y quién mueve, como en RRRRR/...../...../...../AAAAA RRRRR/...../...../...../AAAAA R
position_rows = Un tablero tiene 5, 6 o 7 filas, separadas por /. El tablero { $board } tiene { $count }.
position_row = La fila { $row } del tablero { $board } es «{ $text }». Una fila tiene cinco casillas, cada una R (roja), A (azul) o un punto.
position_unequal = Los tableros deben ser iguales, pero el 1 tiene { $upper } filas y el 2 tiene { $lower }.
position_turn = Una posición termina con quién mueve: R (Rojo) o A (Azul), no «{ $text }».
position_crowded = { colour_of_letter } tiene { $count } fichas en el tablero { $board }, y nadie tiene más de 5.
position_no_pieces = { colour_of_letter } no tiene fichas en ningún tablero.
position_emptied = { colour_of_letter } no tiene fichas en el tablero { $board }, así que no pudo hacer la última jugada.
position_only_replicado = Solo una partida de Replicado puede empezar en una posición.
position_other_rows = Esa posición tiene { $count } filas, no { $rows }.
position_finished = Ahí no puede empezar una partida: le toca a { colour_of_letter }, que ya perdió.
position_is_live = Esa es, o casi, la posición de tu partida en la sala { $room }. Podrás estudiarla cuando la partida termine.
describe_from_position = { describe_replicado }, desde una posición (no puntúa)
