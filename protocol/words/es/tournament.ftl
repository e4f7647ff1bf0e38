## Refusals

no_such_tournament = No existe el torneo { $tournament }: revisa el código, que tiene seis caracteres.
bad_tournament_name = El nombre de un torneo lleva de 1 a { $max } caracteres, sin caracteres de control.
tournament_needs_two_seats = Un torneo necesita un juego de dos jugadores.
rounds_or_minutes = Una arena dura unos minutos, y los otros sistemas unas rondas.
tournament_needs_a_quick_clock = Un torneo necesita un reloj de minutos, porque los jugadores se esperan unos a otros.
tournament_is_over = Ese torneo ya terminó.
tournament_not_started = Ese torneo todavía no empezó.
tournament_full = Ese torneo está lleno: admite { $max } jugadores.
tournament_needs_players = Un torneo necesita al menos dos jugadores para empezar.
round_robin_has_started = Ese torneo de todos contra todos ya empezó, y sus rondas no tienen sitio para uno más.
not_in_the_group = Ese torneo es para el grupo { $group }.
not_entered = Ese jugador no está en el torneo.
not_the_organiser = Solo quien organiza el torneo puede hacer eso.
players_enter_themselves = Cada jugador se inscribe por sí mismo. Solo puedes readmitir a quien quitaste.
no_such_pairing = El torneo no tiene una partida número { $number }.
bad_winners = Los ganadores son [0], [1], o [] para un empate.
too_many_tournaments = Organizas { $max } torneos sin terminar: termina alguno primero.
too_many_new_tournaments = Organizaste demasiados torneos. { retry }
no_rematch_in_tournament = El torneo decide quién juega después.

## What every face says

tournaments = Torneos
system_swiss = Suizo
system_round_robin = Todos contra todos
system_arena = Arena
system_swiss_pitch = Unas pocas rondas, cada una contra alguien con tus puntos
system_round_robin_pitch = Todos se enfrentan entre sí; mejor hasta diez jugadores
system_arena_pitch = Tantas partidas como quepan en el tiempo
tournament_rounds =
    { $rounds ->
        [one] 1 ronda
       *[other] { $rounds } rondas
    }
tournament_minutes =
    { $minutes ->
        [one] 1 minuto
       *[other] { $minutes } minutos
    }
tournament_double = ida y vuelta
tournament_for_group = grupo { $group }
tournament_waiting =
    { $count ->
        [one] Por empezar, con 1 jugador
       *[other] Por empezar, con { $count } jugadores
    }
tournament_round = Ronda { $round } de { $rounds }
tournament_under_way = En juego
tournament_held = La próxima ronda está en espera
tournament_over = Terminado
tournament_stopped = Terminado por quien lo organiza
tournament_too_few = Terminado: quedaban muy pocos jugadores
tournament_no_pairings = Terminado: no quedaba ninguna ronda justa por jugar
tournament_expired = Cerrado tras mucho tiempo sin juego
tournament_next_in = Próxima ronda en
tournament_ends_in = Tiempo restante
tournament_boards = Partidas
tournament_in_play = en juego
tournament_to_come = por jugar
no_entrants = Todavía no se inscribió nadie.
entrant_paused = en pausa
entrant_withdrawn = se retiró
entrant_removed = fuera
entrant_finished = Terminaste en el puesto { $place } de { $total }.
you_are_entered = Estás dentro. Tu partida se abrirá sola.
you_have_a_bye = Descansas esta ronda y ganas un punto.
your_game_is_on = Tu partida está en juego.
you_are_paused = No jugaste, así que perdiste esa partida y estás en pausa. Inscríbete de nuevo para seguir.
you_withdrew = Te retiraste. Inscríbete de nuevo para seguir.
you_were_removed = Te quitaron de este torneo. Solo quien lo organiza puede readmitirte.
award_forfeit = { $score } por ausencia
award_bye = descansa
award_adjudicated = { $score } por decisión
award_abandoned = no cuenta
called_off_by_organiser = El torneo detuvo esta partida. El resultado está en su página.
tournament_first_move_countdown = { $player } tiene { $time } para la primera jugada, o pierde la partida.
tournament_game_forfeited = { $player } no jugó, y pierde esta partida del torneo por ausencia.
column_buchholz = Buchholz
column_sonneborn_berger = Sonneborn-Berger
column_sb = S-B
confirm_end_tournament = ¿Terminar el torneo ahora? Las partidas en juego se detienen y no cuentan.
organise_tournament = Organizar un torneo

## The terminal

word_tournament = torneo
about_tournament = Los torneos, o uno de ellos: { word_tournament } [CÓDIGO]
word_organise = organizar
about_organise = Organizar un torneo
word_enter = inscribirse
about_enter = Jugar un torneo: { word_enter } [CÓDIGO]
word_withdraw = retirarse
about_withdraw = Dejar el torneo
word_start = empezar
about_start = Empezar tu torneo
word_hold = esperar
about_hold = Poner en espera su próxima ronda
word_release = continuar
about_release = Dejar que siga
word_result = resultado
about_result = Fijar el resultado de una de sus partidas: { word_result } NÚMERO 1-0, 0-1 o =
word_remove = quitar
about_remove = Quitar de él a un jugador: { word_remove } ALIAS
word_readmit = readmitir
about_readmit = Readmitirlo: { word_readmit } ALIAS
word_end = finalizar
about_end = Finalizarlo ahora
tournament_title = Torneo { $tournament } · { $name }
tournament_how_to_enter = Los demás se inscriben con «{ word_enter } { $tournament }». «{ word_invite }» muestra el enlace.
tournament_news = { $name }: { $news }
tournament_game_begins = Empieza tu partida del torneo.
needs_a_tournament = Eso se usa en la página de un torneo: escribe primero «{ word_tournament }».
not_a_tournament_command = «{ $text }» no es una orden: «{ word_help }» las muestra.
unreadable_result = Escribe el número de la partida y 1-0, 0-1 o =, como «{ word_result } 3 1-0».
ask_tournament = ¿Qué torneo?
ask_result = El número de la partida y su resultado, como 3 1-0:
ask_tournament_game = ¿De qué juego es el torneo?
ask_tournament_name = El nombre del torneo:
ask_system = ¿Cómo se empareja a los jugadores?
ask_rounds = ¿Cuántas rondas?
ask_minutes = ¿Durante cuántos minutos?
ask_pause = ¿Cuántos segundos de descanso entre partidas?
ask_double = ¿Cada emparejamiento es de ida y vuelta, cambiando de color?
rounds_to_suit = Las que convengan a los jugadores
or_type_a_number = { $value }, o escribe otro número

## The site

tournament_standings = Clasificación
tournament_organised_by = Organiza { $alias }
web_no_tournaments = Todavía no hay torneos.
web_tournament_name = Nombre
web_tournament_rounds = Rondas
web_tournament_automatic = Automático
web_tournament_pause = Segundos de descanso
web_tournament_turns = Turnos (Por turnos)
web_tournament_double = Ida y vuelta, cambiando de color
web_tournament_group = Quién juega
web_tournament_anyone = Quien se inscriba
web_tournament_create = Crear el torneo
web_tournament_scan = Escanéalo o escribe la dirección para entrar
web_tournament_enter = Inscribirme
web_tournament_enter_again = Inscribirme de nuevo
web_tournament_log_in = Entra para inscribirte
web_tournament_withdraw = Retirarme
web_tournament_start = Empezar
web_tournament_hold = Poner en espera la próxima ronda
web_tournament_release = Continuar
web_tournament_end = Terminar ahora
web_tournament_go_to_game = Ir a tu partida
web_tournament_back = Volver al torneo
web_tournament_direct = Resultados y jugadores
web_tournament_rounds_page = Todas las rondas
web_tournament_round_number = Ronda { $round }
web_tournament_set_result = Fijar el resultado
web_tournament_remove = Quitar
web_tournament_readmit = Readmitir
web_tournament_players = Jugadores
web_tournament_download_games = Descargar todas las partidas
