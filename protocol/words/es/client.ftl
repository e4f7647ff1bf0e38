## Reaching a server

bad_address = «{ $text }» no es una dirección: pega la invitación entera o escribe un equipo, como 192.168.1.20 o example.org:7375.
unknown_host = No se encuentra { $address }: revisa cómo está escrito y tu red.
nobody_listens = Nadie escucha en { $address }: revisa la dirección y que la otra persona tenga abierto «replicado host».
unreachable = No se llega a { $address }: el anfitrión puede estar suspendido o en otra red, así que pídele que te invite otra vez.
connect_timed_out = { $address } no responde: el anfitrión puede estar suspendido, en otra red o tras un cortafuegos, así que pídele una invitación para otras redes.
not_replicado = Lo que responde en { $address } no es un servidor de Replicado: revisa la dirección y su puerto.
needs_tls = { $address } solo acepta conexiones cifradas: quita ws:// o http://.
turned_away = { $address } rechazó la conexión. { $cause }
no_downgrade = { $address } tiene un certificado real, así que nunca se usa sin cifrado: quita ws:// o http://.
not_the_invited_key = El servidor de { $address } no es el de la invitación, así que no se envió nada: pide otra invitación al anfitrión.
key_changed = La clave de { $address } cambió, así que no se envió nada: alguien podría estar suplantándolo. Si el anfitrión confirma el cambio, usa su nueva invitación o ejecuta «replicado forget { $address }».
no_longer_verified = El certificado de { $address } ya no es válido, así que no se envió nada: pide al anfitrión que lo renueve o que te mande una invitación.
link_lost = Se perdió la conexión con { $address }.
server_closed = El anfitrión detuvo el servidor; tus partidas están guardadas.
reconnecting_because = { $cause } Reconectando…
reconnecting = reconectando…
reconnected = Conectado de nuevo.
connecting_to = Conectando con { $address }…
server_never_returned = La entrada terminó y { $server } no ha vuelto, así que las últimas líneas no se ejecutaron.
request_in_doubt = La conexión se perdió justo entonces, así que quizá no se hizo: compruébalo y vuelve a intentarlo.
quoted = { $text }
accounts_unreadable = No se pueden leer tus cuentas en { $path } ({ $cause }), así que quedó como estaba: arréglalo o muévelo a otro sitio.
accounts_newer = { $path } fue escrito por una versión más nueva de Replicado: instala esa versión.
terminal_failed = No se puede usar esta terminal ({ $cause }): prueba con --lines.
this_machine = esta máquina
destination_here = aquí
on_server = servidor: { $server }

## The menu

menu_register = Registrar jugador
menu_play = Jugar
menu_ranking = Ver ranking
menu_quit = Terminar
menu_tutorial = Aprender a jugar
menu_invite = Invitar a alguien
menu_connect = Conectar con alguien
menu_account = Mi cuenta
menu_login = Entrar con mi cuenta
menu_return = Volver a { $address }
menu_this_machine = Jugar en esta máquina
group_menu = Menú
group_more = Más
group_challenges = Desafíos
group_games = Tus partidas
group_rooms = Salas
group_online = En línea
offer_tutorial = ¿No conoces Replicado? Elige 5 y aprende en cinco minutos.
home_prompt = Escribe un número o «{ word_help }».
home_go_on = Pulsa Intro para seguir tu partida, o escribe un número o «{ word_help }».
sheet_to_menu = Pulsa Intro para ver el menú.
not_in_the_menu = «{ $text }» no está en el menú: escribe uno de sus números o «{ word_help }».
your_turn_in = Te toca: { $room }
room_at_move =
    { $room }{ $moves ->
        [0] {""}
       *[other] , tras la jugada { $moves }
    }
room_to_join = Jugar con { $room }
room_to_watch = Mirar { $room }
you_can_type = Puedes escribir: { $words }.
line_too_long = Esa línea es demasiado larga: el máximo son { $max } caracteres.
needs_a_server = Para eso hace falta un servidor, y todavía no hay ninguno.
needs_a_table = Eso se usa dentro de una partida: elige primero «{ menu_play }».
ask_address = Pega la invitación o escribe la dirección:
confirm_quit_hosting = Esta máquina sigue abierta a invitados, y sus partidas esperarían a que vuelvas a abrir el servidor. ¿Terminar?
confirm_quit =
    Hay { $count ->
        [1] un invitado
       *[other] { $count } invitados
    } jugando en esta máquina. Sus partidas esperarán a que vuelvas a abrir el servidor. ¿Terminar?

## Questions

yes = Sí
no = No
yes_key = s
no_key = n
yes_or_no = Escribe sí o no.
not_a_choice = «{ $text }» no es una de las opciones: escribe el número de una, hasta { $last }, o «{ word_menu }».
answer_needed = Hace falta una respuesta para seguir. «cancelar» deja la pregunta.
enter_alone = {" "}[Intro]

## Accounts

register_first = Primero, dinos quién eres. Si ya tienes una cuenta aquí, escribe /{ word_login }.
ask_name = Tu nombre (solo para ti y el anfitrión):
ask_age = Tu edad:
ask_alias = Tu alias, que verán todos:
if_alias_is_yours = Si es tuyo, escribe /{ word_login } { $alias }.
ask_join_code = El código de acceso:
registered = ¡Te damos la bienvenida, { $alias }!
ask_has_account = ¿Ya tienes una cuenta en este servidor?
ask_own_alias = Tu alias:
ask_password = La contraseña de { $alias }:
ask_current_password = Tu contraseña actual:
ask_new_password = Una contraseña nueva:
ask_password_again = La misma contraseña otra vez:
password_never_came = La entrada terminó cuando hacía falta una contraseña: revisa el alias o pon la contraseña en la línea siguiente.
password_needed = Hace falta una contraseña para seguir. Escape deja la pregunta.
password_needed_here = Esta máquina no recuerda a nadie, así que solo podrás volver a entrar con una contraseña. Escape deja la pregunta.
passwords_differ = Las dos contraseñas no coinciden.
password_set = La contraseña quedó guardada. Con ella puedes entrar desde otra máquina o un navegador.
account_refused = No se puede jugar como { $alias }. { $cause }
ask_account = Tu cuenta:
account_profile = Mi perfil y mis partidas
account_password = Poner una contraseña
account_logout = Cerrar sesión
account_switch = Jugar como { $alias }
account_other = Entrar con una contraseña
confirm_logout = { $alias } no tiene contraseña, así que solo el anfitrión podría devolverte el acceso. ¿Cerrar sesión de todos modos?
confirm_logout_with_password = ¿Cerrar sesión? Necesitarás tu contraseña para volver.
logged_out = Se cerró la sesión de { $alias }.

## Setting up a game

ask_play = ¿A qué quieres jugar?
play_computer = Replicado contra la máquina
play_replicado = Replicado: dos tableros, cada jugada se replica
play_sacaito = Sacaito: cartas, para cuatro
play_dados = Dados: dados, para dos
play_join = Unirse a una sala, por alias o código
play_rooms = Ver las salas abiertas y las partidas en curso
play_at_keyboard = Replicado para dos en este teclado
ask_way = { $game }: ¿con quién?
way_pick = Elegir a los jugadores, en este teclado o a distancia
way_open = Abrir una sala y esperar
way_anyone = Jugar con cualquiera que busque lo mismo
way_computer = Contra la máquina
way_watch = Mirar cómo juega la máquina sola
ask_challenge = ¿A qué juego desafías a { $player }?
ask_level = ¿Qué nivel?
other_colour_or_rows = Cambiar tu color o el tablero ({ $seat }, { $rows } filas)
ask_colour = ¿Tu color? Empieza Rojo.
level =
    { $level ->
        [1] Principiante
        [2] Aficionado
        [3] De club
        [4] Fuerte
       *[5] Maestro
    }
ask_sitter = { $seat }: ¿quién? Elige de la lista o escribe un alias.
someone_new = Alguien nuevo
player_here = { $player } (esta máquina)
player_online = { $player } (en línea)
player_away = { $player } (sin conexión)
seat_for_anyone = Dejar el puesto libre
seat_for_computer = La máquina
ask_at_keyboard = ¿{ $player } juega en este teclado? Si no, recibirá un desafío.
ask_clock = ¿Con reloj? Elige uno, o escribe minutos+incremento, o días como 3d.
no_clock = Sin reloj
clock_choice =
    { $minutes ->
        [1] 1 minuto
       *[other] { $minutes } minutos
    } cada uno{ $increment ->
        [0] {""}
       *[other] , más { $increment } segundos por jugada
    }
ask_listed = ¿Publicar la sala para que cualquiera la encuentre? Si no, solo se llega con su código.

## Finding a room

ask_room = El alias del jugador o el código de la sala:
ask_player = ¿Qué jugador?
no_room_or_player = Aquí no hay ninguna sala ni jugador que se llame «{ $text }»: revisa cómo está escrito.
ask_own_game = ¿Qué partida?
no_games = No tienes partidas en curso.
ask_listed_room = ¿Qué sala?
no_rooms = No hay otras salas abiertas.
ask_whom = En línea ahora. Elige a quién desafiar:
nobody_online = No hay nadie más en línea.
challenged = { $player } te desafía a { $game }. Escribe «{ word_accept }» o «{ word_decline }».
rematch_offered = { $player } quiere la revancha de { $game }. Escribe «{ word_accept }» o «{ word_decline }».
no_challenge = No tienes ningún desafío así pendiente.
room_left = Saliste de la sala.
wanted_elsewhere = Te esperan en otra partida ({ $room }). Escribe «{ word_games }» o «{ word_join } { $code }».
ended_elsewhere = { $room }. { $outcome }

## At a table

table_title = Sala { $room } · { $game }
waiting_for = Esperando a que acepte { $players }.
waiting_open = Esperando jugadores. Para entrar se escribe «{ word_join } { $host }» o «{ word_join } { $room }».
waiting_unlisted = Esperando jugadores. La sala de { $host } no está publicada: para entrar se escribe «{ word_join } { $room }».
waiting_cancel = X cancela.
joined = Entró { $player }.
left_the_room = { $player } salió de la sala.
your_turn = Tu turno, { $player } ({ $seat }).
their_turn = Turno de { $player } ({ $seat }).
sending = Enviando { $order }…
still_sending = { $order } todavía está en camino.
column_holders = Columnas: { $holders }
neither_move_nor_command = «{ $text }» no es una jugada ni una orden. «{ word_help }» las muestra, y «{ word_say }» sirve para hablar.
only_watching = Solo estás mirando esta partida.
confirm_resign = { $player }, ¿abandonas y pierdes la partida?
ask_who_resigns = ¿Quién abandona y pierde la partida?
nobody_resigns = Nadie: seguir jugando
not_at_this_keyboard = Nadie que se llame «{ $text }» juega esta partida en este teclado.
draw_offered = { $maker } ofrece empate.
draw_question = { $maker } ofrece empate. { $player }, escribe E o «sí» para aceptar, o «no».
first_move_countdown = { $player } tiene { $time } para la primera jugada, o se anula la partida.
is_stood_in = Un bot juega por { $player } hasta que vuelva.
claim_forfeit = reclamar la partida
claim_call_off = anular la partida
claim_stand_in = poner un bot en su lugar
is_out = { $player } queda fuera y un bot juega en su puesto.
away = Sin conexión: { $players }.
away_countdown = Sin conexión: { $players }. Podrás { $effect } en { $time }.
away_claim = Sin conexión: { $players }. Escribe «{ word_claim }» para { $effect }, o sigue esperando.
is_back = Volvió { $player }.
game_over_what_next = La partida terminó: escribe «{ word_rematch }» o «{ word_menu }».
moves_title = Jugadas posibles: { $count }
no_moves_like = Ninguna jugada posible empieza por «{ $text }»: indica una ficha de quien tiene el turno, como «{ word_moves } 1 A1».
hint_is = Pista: { $notation }

## Chat

ask_chat = Tu mensaje:
chat_line = <{ $player }> { $text }
chat_from_spectator = <{ $player }, mirando> { $text }
chat_elsewhere = En la sala { $room }: { $line }
chat_is_on = El chat está activado en esta sala.
chat_or_say = Para hablar, escribe «{ word_say }» y tu mensaje. «{ word_chat } no» desactiva el chat.
muted = Ya no verás lo que diga { $player }.
unmuted = Verás lo que diga { $player }.

## Lists

ranking_title = Ranking de { $game }
your_place = tu puesto: { $place } de { $total }
no_players = Todavía no se registró nadie.
no_more_pages = No hay más páginas en ese sentido.
column_place = #
column_alias = Jugador
column_games = Partidas
column_wins = Ganadas
column_draws = Empates
column_rating = Puntuación
column_game = Juego
column_room = Sala
column_day = Día
column_result = Resultado
column_rivals = Contra
column_points = Puntos
column_cards = Cartas
column_top = Arriba
column_powers = Poderes
column_name = Nombre
column_age = Edad
column_password = Contraseña
column_banned = Expulsado
verdict_won = ganó
verdict_drew = empató
verdict_lost = perdió
verdict_void = anulada
profile_own = { $player } ({ $name }, { $age })
head_to_head = Contra ti en { $game }: { $player } ganó { $wins }, tú ganaste { $losses }, y empates: { $draws }.
history_heading =
    { $count ->
        [0] Todavía no hay partidas terminadas.
       *[other] Partidas terminadas: { $count }. «{ word_replay } CÓDIGO» recorre una.
    }

## Replays and lessons

ask_replay = El código de la sala de la partida:
replay_title = { $players } · jugada { $ply } de { $total }
replay_prompt = Pulsa Intro para ver la jugada siguiente, o escribe el número de una.
reviewing = Revisando: { $done } de { $total }…
chances_of = Las probabilidades de { $player }, jugada a jugada:
not_a_move_number = «{ $text }» no es el número de una jugada: se cuentan desde 1.
lesson_heading = Lección { $number } de { $total }: { $title }
lesson_go_on = Pulsa Intro para seguir.
tutorial_done = Esa era la última lección. Elige «{ menu_play }» para probar una partida contra la máquina.

## Commands

help_title = Ayuda
help_orders =
    En una partida, escribe una jugada, X para abandonar o E para ofrecer o aceptar empate.
    «deshacer» pide retirar tu última jugada. «cancelar» sale de una pregunta.
word_help = ayuda
about_help = Esta lista
word_rules = reglas
about_rules = Las reglas, con una jugada de ejemplo: { word_rules } [JUEGO]
word_tutorial = tutorial
about_tutorial = Aprender Replicado en unas lecciones cortas
word_menu = menú
about_menu = Volver al menú; tus partidas esperan
word_quit = terminar
about_quit = Salir, sin abandonar las partidas
word_play = jugar
about_play = Empezar una partida: { word_play } [JUEGO]
word_challenge = desafiar
about_challenge = Desafiar a un jugador: { word_challenge } ALIAS
word_accept = aceptar
about_accept = Aceptar un desafío o una revancha
word_decline = rechazar
about_decline = Rechazarlo, o salir de una sala en espera
word_join = unirse
about_join = Entrar en una sala: { word_join } ALIAS o CÓDIGO
word_watch = mirar
about_watch = Mirar una partida: { word_watch } ALIAS o CÓDIGO
word_games = partidas
about_games = Cambiar entre tus partidas
word_who = quién
about_who = Quién está en línea
word_rooms = salas
about_rooms = Las salas abiertas y las partidas en curso
word_invite = invitar
about_invite = El enlace y el código QR para invitar
word_connect = conectar
about_connect = Ir a otro servidor: { word_connect } DIRECCIÓN
word_board = tablero
about_board = Mostrar la partida otra vez
word_moves = jugadas
about_moves = Las jugadas posibles, o las de una ficha: { word_moves } [1 A1]
word_hint = pista
about_hint = Una buena jugada, contra la máquina
word_bots = bots
about_bots = Llenar con bots los puestos libres de tu sala: { word_bots } [NIVEL]
word_claim = reclamar
about_claim = Reclamar la partida a quien se fue
word_rematch = revancha
about_rematch = Jugar otra vez, cambiando de puesto
word_say = decir
about_say = Hablar en la sala: { word_say } TEXTO
word_mute = silenciar
about_mute = Ocultar lo que dice un jugador: { word_mute } ALIAS
word_unmute = escuchar
about_unmute = Volver a mostrarlo: { word_unmute } ALIAS
word_chat = chat
about_chat = Activar o desactivar el chat de tu sala: { word_chat } sí o no
word_ranking = ranking
about_ranking = El ranking, por victorias: { word_ranking } [JUEGO]
word_ratings = puntuación
about_ratings = El ranking, por puntuación
word_profile = perfil
about_profile = Totales y partidas anteriores: { word_profile } [ALIAS]
word_replay = repasar
about_replay = Recorrer una partida: { word_replay } [CÓDIGO]
word_review = revisar
about_review = Los momentos clave de una partida terminada: { word_review } [CÓDIGO]
word_retry = reintentar
about_retry = Probar otra vez desde ahí, contra la máquina: { word_retry } [JUGADA]
word_next = siguiente
about_next = La página, jugada o lección siguiente
word_previous = anterior
about_previous = La anterior
word_register = registrar
about_register = Registrar un jugador
word_login = entrar
about_login = Jugar como otra persona, o entrar con contraseña: { word_login } [ALIAS]
word_password = contraseña
about_password = Poner una, para entrar desde otro sitio
word_logout = cerrar-sesión
about_logout = Cerrar sesión y olvidar la cuenta aquí

## The full screen

too_small = Agranda la ventana hasta { $columns }×{ $rows }, o empieza con --lines.
connecting = conectando…
games_calling = te toca en { $count } más
register_to_see = Regístrate para ver quién está.
seat_is_open = puesto libre
seat_is_invited = invitado
seat_is_out = fuera
seat_is_away = ausente
seat_is_stood_in = ausente, juega un bot
points = { $count } ptos.
invitation_above = Envía la línea de arriba a quien quieras invitar, para que la escriba en su terminal.
invitation_scan = Un teléfono puede escanear el código.
invitation_no_room = En una ventana más grande se ve también un código QR.
key_enter = Intro
key_choose = elegir
key_accept = aceptar
key_cancel = cancelar
key_scroll = desplazar
key_game = juego
key_open = abrir
key_close = cerrar
key_quit = terminar
key_step = avanzar
key_ends = inicio, final
key_turning_points = momentos clave
key_pick = marcar
key_undo = deshacer
key_resign = abandonar
key_draw = empate
key_use_hint = usarla
