## Naming a puzzle

puzzle_title = Problema { $number }
puzzle_daily_title = Problema del día: { $number }
puzzle_mistake_title = De tu partida { $room }
no_such_puzzle = No existe el problema «{ $text }». Van del 1 al { $last }.
no_such_mistake = Ese problema no es uno de tus errores.
no_mistakes = No tienes errores por resolver. Analiza una partida tuya y sus errores se vuelven problemas.
no_mistakes_due =
    { $count ->
        [1] El error que te queda vuelve en unos minutos.
       *[other] Tus { $count } errores vuelven en unos minutos.
    }

## The task

puzzle_win =
    Juega { colour_of_letter }. { $moves ->
        [1] Gana en una jugada.
       *[other] Gana en { $moves } jugadas.
    }
puzzle_win_piece =
    Juega { colour_of_letter }. { $moves ->
        [1] Gana una ficha sin perder otra a cambio.
       *[other] Gana una ficha en { $moves } jugadas.
    }
puzzle_defend =
    Juega { colour_of_letter }. { $moves ->
        [1] Encuentra la única jugada que no pierde enseguida.
       *[other] Encuentra la única jugada que no pierde en { $moves } jugadas.
    }
puzzle_save_piece = Juega { colour_of_letter }. Encuentra la única jugada que no cuesta una ficha.
puzzle_improve = Juega { colour_of_letter }. Aquí jugaste { $notation }. Encuentra una jugada mejor.
puzzle_best = Juega { colour_of_letter }. Encuentra la mejor jugada.
puzzle_hint = Mira tu ficha de { $square } en el tablero { $board }.

## The answer to a try

puzzle_right = Bien. { colour_of_letter } responde { $notation }.
puzzle_solved = ¡Resuelto!
puzzle_missed_win = { $notation } no gana a tiempo.
puzzle_missed_piece = { $notation } no gana una ficha a tiempo.
puzzle_missed_defence = { $notation } no es la defensa.
puzzle_missed_again = { $notation } es lo que hiciste en la partida.
puzzle_missed_better = Hay una jugada mejor que { $notation }.
puzzle_refuted = { colour_of_letter } respondería { $notation }.
puzzle_reply_wins = Con eso gana la partida.
puzzle_reply_removes = Con eso saca { $square } del tablero { $board }.
puzzle_about = Puntuación: { $rating }. Temas, asignados por regla: { $themes }.
theme_quiet = jugada tranquila
theme_push = empujón
theme_push_off = sacar una ficha
theme_long_slide = jugada larga
theme_double_threat = doble amenaza
theme_sacrifice = sacrificio
theme_stuck = dejar sin jugadas

## The solver

solver_record = Puntuación en problemas: { $rating } · { $solved } de { $tried } al primer intento
solver_mistakes =
    { $count ->
        [1] 1 error tuyo por resolver
       *[other] { $count } errores tuyos por resolver
    }
tried_up = Tu puntuación en problemas sube { $points }.
tried_down = Tu puntuación en problemas baja { $points }.
tried_before = Solo puntúa el primer intento de cada problema.
tried_as_visitor = Con una cuenta, tus problemas puntúan.
tried_returns = Este vuelve hasta que lo resuelvas al primer intento.
tried_mended = Ese error queda corregido.

## Progress

progress_of = Progreso de { $player }
progress_rating = Puntuación contra personas
progress_no_rating = Empieza con la primera partida contra una persona.
progress_puzzles = Problemas
progress_no_puzzles = Empieza con el primer problema.
progress_levels = Contra la máquina
progress_level = Nivel { $level }
progress_following = A tu nivel
progress_won = Ganadas
progress_drawn = Empates
progress_lost = Perdidas
progress_next_level = El próximo nivel para probar es el { $level }.
progress_strength = La máquina que se ajusta al jugador jugaría ahora a { $strength }.
graph_summary = De { $first } el { $day } a { $last }. Máxima: { $highest }.
level_auto = A tu nivel: se ajusta a tus resultados

## In the terminal

menu_puzzles = Resolver problemas
word_puzzle = problema
about_puzzle = Resolver un problema: { word_puzzle } [diario, errores o NÚMERO]
word_progress = progreso
about_progress = Puntuaciones y niveles en el tiempo: { word_progress } [ALIAS]
puzzle_go_on = Pulsa Intro para el siguiente.
puzzle_link = Su enlace: { $link }
see_progress = Gráficas, problemas y niveles: «{ word_progress } { $player }».

## The sheet

sheet_title = Problemas de Replicado
sheet_notation = Una jugada se escribe con el tablero, la ficha, la dirección, la cantidad y la ficha que replica: 1 A1 SE 2 A3.
sheet_answers = Soluciones
sheet_answers_note = Las jugadas pares son la respuesta del rival. Una jugada que no empuja puede prepararse en cualquier tablero, y vale cualquier última jugada que logre el objetivo.
command_puzzles = Imprimir una hoja de problemas con sus soluciones, o todos en JSON
option_first = El número del primer problema. Van de fácil a difícil
option_count = Cuántos (por defecto: 12, o todos en JSON)
option_as_json = Imprimirlos en JSON, para programas
sheet_size = Una hoja tiene de 1 a { $max } problemas.
web_sheet = Hoja para imprimir
web_sheet_about = Los problemas van del 1, el más fácil, al { $last }. Las soluciones se imprimen en una página aparte.
web_sheet_first = Desde el número
web_sheet_count = Cuántos
web_sheet_show = Mostrar
web_sheet_print = Imprimir

## In the browser

web_puzzles_about = Gana la partida, gana una ficha o encuentra la única defensa. Se complican a medida que mejoras.
web_next_puzzle = Siguiente problema
web_skip_puzzle = Otro problema
web_daily_puzzle = Problema del día
web_puzzle_link = Enlace a este problema
web_analyse_puzzle = Analizarlo
web_play_level = Jugar contra el nivel { $level }
web_play_following = Jugar a mi nivel
