## Reading a move

move_example = Escribe la jugada completa, como 1 A1 SE 2 A3.
missing_board = Falta el tablero. { move_example }
missing_preparation = Falta la casilla de la preparación. { move_example }
missing_direction = Falta el sentido. { move_example }
missing_count = Falta la cantidad. { move_example }
missing_replica = Falta la casilla de la réplica. { move_example }
unreadable_board = El tablero debe ser 1 o 2, no «{ $text }». { move_example }
unreadable_preparation = La casilla de la preparación debe ser una fila y una columna, como A1, no «{ $text }».
unreadable_direction = El sentido debe ser N, NE, E, SE, S, SO, O o NO, no «{ $text }».
unreadable_count = La cantidad debe ser un número de 1 en adelante, no «{ $text }».
unreadable_replica = La casilla de la réplica debe ser una fila y una columna, como A3, no «{ $text }».
extra_part = Sobra una parte después de la réplica: «{ $text }».
unreadable_sacaito = «{ $text }» no es una jugada: escribe sacar, robar o guardar.
unreadable_dados = «{ $text }» no es una jugada: escribe tirar.

## Rules

prepare_not_own = La preparación necesita una ficha tuya, y en { $square } del tablero { $board } no hay.
prepare_off_board = La preparación sacaría { $square } del tablero { $board }.
# Programs also get $board.
prepare_blocked = { $square } bloquea la preparación.
replica_not_own = La réplica necesita una ficha tuya, y en { $square } del tablero { $board } no hay.
replica_off_board = La réplica sacaría { $square } del tablero { $board }.
# Programs also get $board.
replica_own_in_path = Tu propia ficha de { $square } bloquea la réplica.
# Programs also get $board.
replica_pushes_two = La réplica solo puede empujar una ficha, y { $square } sería la segunda.
answer_first = Ya sacaste: usa tu poder (robar) o guárdalo (guardar).
no_power = No tienes ningún poder: solo se gana al sacar un A.
draw_first = Primero saca una carta (sacar); después podrás usar tu poder.
another_game = Esa jugada es de otro juego.
game_over = La partida ya terminó.

## Values

unknown_language = El idioma debe ser es o en.
unknown_game = No hay ningún juego llamado «{ $game }»: elige entre { $games }.
unknown_option = Este juego no tiene ninguna opción llamada «{ $option }».
option_name =
    { $option ->
        [increment] Los segundos de incremento
        [rows] Las filas
        [turns] Los turnos
        [rounds] Las rondas
        [minutes] Los minutos
        [pause] Los segundos de descanso
       *[other] Los valores de «{ $option }»
    }
out_of_range =
    { $option ->
        [seconds] Un reloj da a cada jugador de { $min } segundos a 180 minutos. En segundos, de { $min } a { $max }.
       *[other] { option_name } van de { $min } a { $max }.
    }
not_a_number = «{ $text }» no es un número entero.
unreadable_clock = Escribe los minutos y el incremento, como 5+3; los segundos, como 30s+0; o los días por jugada, como 3d.
seconds_or_days = Un reloj lleva segundos e incremento, o bien días.
bad_alias = Un alias lleva de { $min } a { $max } letras latinas, dígitos, «_», «-» o «.», sin espacios.
bad_name = Un nombre lleva de { $min } a { $max } caracteres, sin caracteres de control.
bad_age = La edad debe ser un número entero de { $min } a { $max }.
bad_password = Una contraseña lleva de { $min } a { $max } caracteres.
bad_bot = No existe «{ $text }»: los bots van de bot:{ $min } a bot:{ $max }, y bot:auto se ajusta a tu nivel.
bad_fingerprint = La huella que sigue al # está incompleta o mal escrita: vuelve a copiar toda la invitación.
no_such_room = No existe la sala { $room }: revisa el código, que tiene seis caracteres.

## Game records

bad_opening = El sorteo inicial falta o es imposible: escribe sus cartas después de «opening:».
bad_chance = «{ $text }» no pudo haber salido aquí.
missing_chance = Escribe lo que salió después de «{ $step } =».
record_no_game = Un registro necesita una línea que nombre el juego, como «game: replicado».
record_repeated = «{ $name }» aparece dos veces; un registro lleva una sola partida.
record_players = Este juego necesita { $count } jugadores, separados por comas.
record_number = Esta debería ser la jugada número { $expected }.
record_result = Escribe el resultado con un 1 o un 0 por puesto y el motivo, como «1-0 resigned» o «0-0 agreed».
record_other_result = Las jugadas llevan a otro resultado: { $result }.
record_unfinished = Las jugadas no llegan a ese final; puede que falten algunas.

## Invitations

invitation =
    Para jugar aquí, tu invitado escribe:
    replicado connect { $link }
invitation_this_network = Solo funciona en esta red. Para otras, el anfitrión elige «Invitar a alguien» o usa --anywhere.
invitation_this_machine = Solo funciona en esta máquina, porque el servidor escucha en una dirección local.
invitation_browser = El enlace también se abre en un navegador.
invitation_warning = También se abre en un navegador, tras un aviso sobre el certificado.
invitation_no_warning = Si no se puede pasar de ese aviso, usa --acme, o --allow-plain en una red de confianza.

## Requests

malformed = La petición está mal formada: { $cause }.
text_frames_only = Envía cada petición como un mensaje de texto con un objeto JSON.
room_or_alias = Indica la sala por su código o por el alias de un jugador, no por ambos.
storage_failed = El servidor no puede usar su disco ahora, así que nada cambió. Vuelve a intentarlo en un momento.
server_fault = El servidor falló con esa petición. Vuelve a intentarlo.
engine_busy = La máquina está muy ocupada. Vuelve a intentarlo en unos segundos.
not_rated = Ese juego no tiene puntuación.

## Accounts

not_signed_in = Primero regístrate o inicia sesión.
alias_taken = El alias { $alias } ya está en uso: elige otro.
no_such_player = Nadie tiene el alias { $alias } aquí: revisa cómo se escribe.
bad_token = El token debe ser un UUID de versión 4 nuevo.
unknown_token =
    { $cause ->
        [reset] El anfitrión le puso una contraseña nueva a esta cuenta. Pídesela y entra con ella.
        [erased] El anfitrión borró esta cuenta.
        [password_changed] La contraseña de esta cuenta se cambió en otro dispositivo. Entra con la nueva.
       *[other] Esa sesión ya terminó: entra con tu contraseña o pide al anfitrión que te devuelva el acceso.
    }
wrong_password = La contraseña no es correcta.
wrong_alias_or_password = El alias o la contraseña no son correctos.
password_or_remember = Elige una contraseña o marca «Recordarme». Sin ninguna de las dos, perderías la cuenta al cerrar esta ventana.
no_password = { $alias } no tiene contraseña: ponla desde la máquina donde te registraste, o pídele una al anfitrión.
current_password_needed = Para cambiar la contraseña hace falta la actual.
banned = El anfitrión expulsó a este jugador.
join_code_needed = Este servidor pide un código de acceso: pídeselo al anfitrión.
wrong_join_code = El código de acceso no es correcto: confírmalo con el anfitrión.
not_the_host = Solo el anfitrión puede hacer eso, desde la máquina del servidor.

## Rooms

seat_count = Este juego tiene { $count } puestos: indica uno por cada uno.
seated_twice = { $alias } no puede ocupar dos puestos.
creator_not_seated = Ocupa uno de los puestos, o dáselos todos a bots.
not_waiting = { $alias } no espera en ninguna sala: pídele que abra una, o su código.
not_in_a_game = { $alias } no está en ninguna partida que puedas mirar.
room_full = En esa sala no queda puesto para ti; puedes mirarla.
already_started = Esa partida ya empezó.
room_cancelled = Esa sala se canceló.
not_room_host = Solo quien abrió la sala puede hacer eso.
not_over = La partida todavía no terminó.
not_seated = No tienes puesto en esa sala.
not_started = La partida no empezó: la sala todavía espera jugadores.
not_your_turn = No es tu turno.
stale = La partida ya va por la jugada { $ply }; vuelve a mirarla.
you_are_out = Ya no estás en esta partida, y un bot juega en tu puesto.
no_draws = En este juego no se ofrecen empates.
no_takebacks = En este juego no se puede deshacer una jugada.
no_takebacks_in_tournaments = En un torneo no se puede deshacer ninguna jugada.
nothing_to_undo = No tienes ninguna jugada que deshacer.
move_before_asking = Haz una jugada antes de volver a pedir deshacer.
too_many_takebacks = Una partida permite deshacer { $max } veces.
offer_stands = Hay otra propuesta esperando respuesta.
taken_back = Esa jugada se envió antes de deshacer, así que no se jugó.
no_claims_in_slow_games = En una partida lenta no hace falta estar. Quien debe jugar solo pierde si se le acaban los días.
player_gone = { $alias } ya no puede jugar en este servidor.
player_erased = { $alias } representa una cuenta que se borró. Solo quedan sus partidas.
too_many_waiting = Ya tienes { $max } salas en espera. Cancela una primero.
too_many_listed = Ya tienes { $max } salas en la lista. Cancela una primero.
too_many_to_one = { $alias } aún no ha respondido a tus { $max } desafíos.
bad_pass = Este enlace ya se usó o caducó. Crea otro en el dispositivo donde tienes la sesión.
no_draw_offered = Nadie te ofreció un empate ni te pidió deshacer.
move_before_offering = Rechazaron tu oferta: haz una jugada antes de ofrecer otra vez.
nobody_is_away = Nadie está ausente, así que no hay nada que reclamar.
absent_not_on_turn = Solo puedes reclamar la partida cuando le toca jugar a quien se fue.
not_taking_challenges = { $alias } no acepta tus desafíos.
too_many_pending = { $alias } tiene demasiados desafíos sin responder: inténtalo más tarde.
nothing_to_void = La sala { $room } no tiene un resultado que cuente, así que no hay nada que anular.
# Programs also get $seconds.
too_soon_to_claim = Podrás reclamar la partida en { span }.
bad_chat = Un mensaje lleva de 1 a { $max } caracteres, sin caracteres de control.
chat_is_off = El chat está desactivado en esta sala.

## Limits

retry = Vuelve a intentarlo en { $seconds } s.
too_many_messages = Demasiados mensajes seguidos. { retry }
too_many_registrations = Demasiados registros desde tu dirección. { retry }
too_many_passwords = Demasiados intentos de contraseña. { retry }
too_many_guesses = Demasiados intentos fallidos seguidos. { retry }
too_many_join_codes = Demasiados códigos de acceso equivocados. { retry }
too_many_challenges = Ese jugador no aceptó tus últimos desafíos. { retry }
too_many_requests = Demasiadas peticiones a la vez. { retry }
too_many_new_rooms = Abriste demasiadas salas. { retry }
too_much_chat = Estás escribiendo demasiado rápido. { retry }
too_many_connections = Demasiadas conexiones desde tu dirección. { retry }
server_full = El servidor está lleno. { retry }
too_many_rooms = Tienes { $max } partidas en curso: vuelve a intentarlo cuando termine alguna.
too_many_muted = Ya silenciaste a { $max } jugadores: primero quita a alguno.

## Hints, reviews and trying again

only_replicado = Las pistas, las revisiones y el análisis son solo para Replicado.
no_hints_between_people = No hay pistas en una partida entre personas.
no_retry_between_people = Una partida entre personas solo se puede reintentar cuando ha terminado.
no_move_to_retry = En ese punto de la partida no hay jugada que hacer: elige una anterior.
too_many_searches = Espera a las pistas y los análisis que ya has pedido.
not_scrubbed = El jugador está borrado, pero queda una copia vieja de sus datos en el disco, porque un respaldo está leyendo la base de datos o el disco está lleno. El servidor la sobrescribirá en cuanto pueda, también después de reiniciarse.
