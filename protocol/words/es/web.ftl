## The dice page

dados_player = Jugador { $number }
dados_blank = Sin tirar
dados_goal = El dado más alto gana la tirada. El primero en ganar { $rolls } tiradas gana la partida.
dados_game_won = ¡El jugador { $number } gana la partida!
dados_new_roll = Nueva tirada
dados_new_game = Nueva partida
dados_reset = Borrar todo

## Every page

web_play = Jugar
web_ranking = Ranking
web_learn = Aprender
web_dice_for_one = Dados en solitario
web_reconnecting = Reconectando…
web_bot = Bot { $level }
web_previous = Anterior
web_next = Siguiente
web_not_found = No está aquí
web_problem = Eso no funcionó
web_no_such_page = No hay ninguna página en esta dirección.
web_unreadable_form = No se pudo leer ese formulario. Vuelve atrás, recarga la página e inténtalo de nuevo.
web_to_lobby = Ir al inicio
web_all_players = Ver los jugadores

## Accounts

web_register = Regístrate
web_register_and_play = Registrarme y jugar
web_log_in = Entrar
web_log_out = Cerrar sesión
web_account = Contraseña y sesión
web_alias = Alias
web_name = Nombre
web_age = Edad
web_private = Solo tú y el anfitrión ven tu nombre y tu edad.
web_password = Contraseña
web_password_optional = Contraseña (opcional, para otros equipos)
web_current_password = Contraseña actual
web_new_password = Contraseña nueva
web_save_password = Guardar contraseña
web_password_why = Con una contraseña puedes entrar desde otro navegador o desde la terminal. Al guardarla se cierra la sesión en tus otros equipos.
web_password_saved = Tu contraseña quedó guardada.
web_join_code = Código de acceso (lo da el anfitrión)
web_closed = Este servidor es solo para sus jugadores. Regístrate con el código de acceso, o entra.
web_remember = Recordarme
web_remember_hint = Desmárcalo en un equipo compartido.
web_have_account = Ya tengo una cuenta
web_no_account = Todavía no tengo cuenta
web_forgot = ¿No tienes contraseña o la olvidaste? El anfitrión puede darte una nueva.
web_log_out_warning = No tienes contraseña. Si cierras la sesión ahora, solo el anfitrión podrá devolverte la cuenta.
web_log_out_anyway = Cerrar sesión igualmente

## The lobby

web_motto =
    Dos tableros.
    Cada jugada, dos veces.
web_pitch = Mueve en un tablero, replica en el otro y empuja a tu rival fuera del borde. Juega con amigos o contra un bot, o siéntate a las cartas y los dados.
web_try_tutorial = Apréndelo en cinco minutos →
web_new_game = Nueva partida
web_game = Juego
web_opponent = Rival
web_a_friend = Un amigo
web_a_bot = Un bot
web_anyone = Cualquiera
web_rival = Alias de tu amigo
web_rival_hint = Vacío: te damos un enlace
web_level = Nivel
web_clock = Reloj
web_no_clock = Sin reloj
web_other_clock = Otro…
web_minutes = Minutos
web_increment = Incremento (s)
web_colour = Tu color
web_random = Al azar
web_rows = Filas
web_ending = Final
web_turns = Turnos de cada uno
web_just_watch = Solo mirar cómo juegan los bots
web_unlisted = Privada: solo puede mirar quien tenga el enlace
web_listed = Dejar que cualquiera ocupe el lugar desde la lista de salas
web_your_games = Tus partidas
web_rooms = Salas
web_no_rooms = Ahora no hay salas abiertas ni partidas para mirar.
web_room_code = Código de sala
web_go = Ir
web_join = Unirme
web_watch = Mirar
web_online = { $count } en línea
web_only_you = Por ahora solo tú. Crea una partida y envía el enlace.
web_challenge = Desafiar
web_challenges_you = { $alias } te desafía
web_you_play = Juegas con { $colour }.
web_accept = Aceptar
web_decline = Rechazar
web_waiting_short = En espera

## A waiting room

web_waiting = Esperando jugadores
web_invites_you = { $alias } te invita a jugar
web_open_seat = Puesto libre
web_send_link = Envía este enlace, o dicta el código
web_link = Enlace de invitación
web_copy = Copiar
web_copied = Enlace copiado.
web_certificate = El navegador de tu amigo avisará del certificado de este servidor. Si eso está prohibido, el anfitrión puede usar --acme, o --allow-plain en una red de confianza.
web_fill = Completar con bots
web_cancel = Salir de la sala

## The table

web_your_turn = Te toca
web_turn_of = Le toca a { $player }
web_you = tú
web_winner = gana
web_rules = Reglas
web_download = Descargar
web_board = Tablero { $number }
web_pick_piece = Toca o arrastra una ficha de cualquier tablero.
web_pick_landing = Elige adónde va.
web_pick_replica = Ahora elige la réplica en el otro tablero.
web_follow_arrows = Sigue las flechas: la ficha, adónde va y luego la réplica.
web_not_your_piece = Empieza por una ficha tuya.
web_piece_is_stuck = Esa ficha no tiene jugada que el otro tablero pueda copiar.
web_cannot_land = No puede ir ahí. Elige una casilla con punto.
web_cannot_replicate = Esa ficha está bloqueada o se saldría del tablero.
web_tap_the_replica = Toca la ficha que copia la jugada: una con aro.
web_replica_follows = La réplica solo puede seguir su flecha.
web_to_latest = Ir a la última
web_turn_boards = Girar los tableros
web_sound = Sonido
web_sending = Enviando…
web_pushes = empuja una ficha
web_removes = saca una ficha del tablero
web_type_move = Escribe una jugada
web_move = Mover
web_hint = Pista
web_offer_draw = Ofrecer empate
web_draw_offered = Ofreciste un empate.
web_offers_draw = { $player } ofrece empate.
web_resign = Abandonar
web_resign_question = ¿Abandonas y pierdes la partida?
web_play_on = Seguir jugando
web_resign_for_sure = Sí, abandonar
web_claim = Reclamar la partida
web_call_off = Anular la partida
web_let_bot_stand_in = Que un bot ocupe su lugar
web_first_move = Tiempo para la primera jugada:
web_rematch = Revancha
web_accept_rematch = Aceptar revancha
web_to_rematch = Ir a la revancha
web_moves = Jugadas
web_step_first = Posición inicial
web_step_back = Jugada anterior
web_step_forward = Jugada siguiente
web_step_last = Última posición
web_earlier = Esta posición es anterior. Ve a la última para mover.
web_retry = Probar desde aquí contra un bot
web_sacar = Sacar
web_robar = Robar
web_guardar = Guardar
web_tirar = Tirar
web_use_power = ¿Robas la carta de arriba de las otras pilas, o guardas el poder?
web_powers =
    { $count ->
        [1] 1 poder
       *[other] { $count } poderes
    }
web_deck = Cartas en el mazo: { $count }
web_hand = Mano { $hand } de { $total }
web_to_the_right = a la derecha ↺
web_to_the_left = a la izquierda ↻

## Chat and review

web_chat = Chat
web_message = Escribe algo
web_send = Enviar
web_spectator = (mirando)
web_log_in_to_chat = Entra para chatear
web_mute = Silenciar a { $alias }
web_unmute = Volver a oír a { $alias }
web_chat_on = Activar el chat
web_chat_off = Apagar el chat
web_ask_review = Revisar la partida
web_chart = Las opciones de Rojo frente a las de Azul, jugada a jugada.

## Ranking and profiles

web_player = Jugador
web_played = Partidas
web_wins = Ganadas
web_draws = Empates
web_rating = Puntuación
web_nobody_yet = Todavía no hay nadie.
web_is_online = En línea
web_against_you = Contra ti
web_history = Partidas
web_no_history = Todavía no hay partidas terminadas.
web_fate_won = Ganada
web_fate_lost = Perdida
web_fate_drawn = Empate
web_fate_void = Anulada

## The tutorial

web_tutorial = Replicado, paso a paso
web_tutorial_about = Lecciones cortas en tableros de verdad, de una jugada cada una. No hace falta cuenta.
web_lesson_number = Lección { $number } de { $total }
web_next_lesson = Siguiente lección
web_play_level_one = Jugar contra el nivel 1
web_try_again = Intentar de nuevo
web_show_solution = Muéstrame cómo
web_move_is_made = Esa jugada ya está hecha. Sigue con el botón de abajo.
web_how_replicado = Para mover, toca una ficha, adónde va y luego la réplica en el otro tablero. También puedes arrastrar las fichas. Solo se iluminan las opciones válidas.
web_how_sacaito = En tu turno, pulsa Sacar. Si tienes un poder, después eliges Robar o Guardar.
web_how_dados = En tu turno, pulsa Tirar.
