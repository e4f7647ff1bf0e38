## A program that loses by its own fault

fault_cannot_start = No se pudo iniciar: «{ $command }»: { $cause }. Escribe la orden entera, como «python3 mio.py».
fault_finished = Terminó antes que la partida. Debe seguir leyendo una línea por turno.
fault_crashed = Falló ({ $status }).
fault_closed_output = Cerró su salida.
fault_silent = No escribió nada en { $millis } ms. Vacía la salida (flush) tras cada jugada, o dale más tiempo con --time.
fault_unfinished_line = Escribió «{ $printed }», pero no terminó la línea en { $millis } ms.
fault_flood = Inundó su salida, empezando por «{ $printed }». Una jugada es una línea corta.
fault_out_of_turn = Escribió «{ $printed }» después de su última jugada. Escribe una línea por turno, y lo demás en la salida de errores.
fault_bad_move = Escribió «{ $printed }», que no es una jugada válida. { $cause }
fault_resigned = Se rindió.
fault_position = La posición, con el turno en el asiento { $seat }:
log_cut_short = (No se muestra el resto de su salida de errores: pasó de { $kilobytes } kB en esta partida.)

## A match

bad_command = No se entiende la orden «{ $text }»: está vacía o deja unas comillas abiertas.
bad_move_time = «{ $text }» no es un tiempo: escribe segundos, como 2 o 0,5, o milisegundos, como 200ms, hasta una hora.
match_title = { $game } · { $count ->
        [one] 1 partida
       *[other] { $count } partidas
    } · semilla { $seed }
match_losses = Perdidas
match_share = Logro
match_interval = Intervalo del 95%
match_decimal_mark = ,
match_stronger = { $better } es más fuerte que { $worse }.
match_too_close = Estas partidas no dicen cuál es más fuerte: el intervalo incluye el 50%.
match_forfeit = Partida { $number }: { $player } pierde con { $opponent } en la jugada (ply) { $ply }. { $cause }
match_forfeits = { $player } perdió { $count ->
        [one] 1 partida por un fallo.
       *[other] { $count } partidas por fallos. El primero:
    } { $cause }
match_interrupted = Se interrumpió el encuentro. Los resultados son los de las partidas que habían terminado.

## A program on a server

bot_needs_alias = Dale al programa un alias propio con --as, como en «replicado bot --as ana-bot -- python3 mio.py».
bot_needs_password = Esta computadora no guarda cuentas: dale al programa una contraseña con --password.
bot_alias_taken = El alias { $alias } ya tiene dueño. Elige otro con --as o, si es este programa, da su contraseña con --password.
bot_is_a_person = { $alias } es la cuenta de una persona. Dale al programa un alias propio con --as.
bot_join_code = { $cause } Escríbelo con --join-code.
bot_refused = El servidor no deja entrar a { $alias }. { $cause }
bot_ready = { $alias } está conectado y acepta desafíos. Ctrl-C lo detiene.
bot_reconnecting = { $cause } Volviendo a intentar…
bot_playing = Sala { $room }: { $players } juegan a { $game }.
bot_in_room = Sala { $room }: { $text }
bot_is_out = El programa quedó fuera, y los demás siguen jugando.
bot_forfeits = Sala { $room }: el programa pierde en la jugada (ply) { $ply }. { $cause }

## Programs among the players

kind_people = Personas
kind_programs = Programas
programs_ranking_title = Ranking de programas de { $game }
no_programs = Todavía no juega aquí ningún programa. Se conectan con «replicado bot».
is_a_program = Es un programa. Solo cuentan sus partidas contra otros programas.
programs_do_not_chat = Un programa no puede usar el chat.
word_programs = programas
about_programs = El ranking de programas
ask_takes = ¿Quién puede inscribirse?
takes_people = Solo personas
takes_programs = Solo programas
takes_both = Personas y programas
tournament_is_for_people = Este torneo es solo para personas.
tournament_is_for_programs = Este torneo es solo para programas. Se inscriben con «replicado bot --tournament».
how_programs_enter = Un programa se inscribe con «replicado bot --tournament { $tournament }».
ask_level_to_add = ¿Qué nivel de la computadora se inscribe, del 1 al 5?
add_level = Añadir este nivel
auto_needs_a_person = bot:auto se adapta a una persona, así que aquí elige un nivel, de bot:1 a bot:5.

## Help

command_match = Enfrentar programas y niveles de la computadora, sin servidor
option_contestants = Dos o más de: una orden entre comillas, un archivo, o de bot:1 a bot:5
option_match_games = Las partidas que juega cada pareja
option_rows = Las filas de un tablero de Replicado: 5, 6 o 7
option_turns = Jugar Por turnos, con estas jugadas cada uno
option_move_time = Lo más que puede tardar una jugada, como 2, 0,5 o 200ms
option_startup = El tiempo de más que puede tardar la primera jugada de un programa
option_seed = Elige las aperturas, las cartas y los dados
option_jobs = Las partidas que se juegan a la vez (por defecto: una por núcleo)
option_interpreter = Ejecutar con esta orden, como python3, cada jugador que sea un archivo
option_save_records = Guardar el registro de cada partida en esta carpeta
option_hide_logs = No mostrar la salida de errores de los programas
option_match_json = Escribir los resultados en JSON
command_bot = Hacer que un programa juegue en un servidor, con el alias dado en --as
option_program = La orden que inicia el programa
option_bot_join_code = El código de acceso del servidor, si lo pide
option_author = Quién lo escribió, para la lista de jugadores del anfitrión
option_bot_password = Una contraseña, con la que la cuenta sirve también desde otras máquinas
option_bot_games = Parar tras estas partidas (por defecto: nunca, o una con --challenge)
option_challenge = Desafiar a este jugador o nivel, a la partida que describen --game, --rows, --turns y --clock
option_challenge_clock = Los minutos de cada jugador y los segundos que suma cada jugada
option_programs = Mostrar los programas en lugar de las personas
option_bot_tournament = Inscribirse en este torneo, y parar cuando termine
