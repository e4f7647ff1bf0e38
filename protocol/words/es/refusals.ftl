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
prepare_blocked = { $square } bloquea la preparación.
replica_not_own = La réplica necesita una ficha tuya, y en { $square } del tablero { $board } no hay.
replica_off_board = La réplica sacaría { $square } del tablero { $board }.
replica_own_in_path = Tu propia ficha de { $square } bloquea la réplica.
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
        [seconds] Los segundos del reloj
        [increment] Los segundos de incremento
        [rows] Las filas
        [turns] Los turnos
       *[other] Los valores de «{ $option }»
    }
out_of_range = { option_name } van de { $min } a { $max }.
not_a_number = «{ $text }» no es un número entero.
unreadable_clock = Escribe los minutos y el incremento, como 5+3, o los segundos, como 30s+0.
bad_alias = Un alias lleva de { $min } a { $max } letras latinas, dígitos, «_», «-» o «.», sin espacios.
bad_name = Un nombre lleva de { $min } a { $max } caracteres, sin caracteres de control.
bad_age = La edad debe ser un número entero de { $min } a { $max }.
bad_password = Una contraseña lleva de { $min } a { $max } caracteres.
bad_bot = No existe «{ $text }»: los bots van de bot:{ $min } a bot:{ $max }.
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
record_result = Escribe el resultado con un 1 o un 0 por asiento y el motivo, como «1-0 resigned» o «0-0 agreed».
record_other_result = Las jugadas llevan a otro resultado: { $result }.
record_unfinished = Las jugadas no llegan a ese final; puede que falten algunas.

## Invitations

invitation =
    Para jugar aquí, tu invitado escribe:
    replicado connect { $link }
invitation_this_network = Solo funciona en esta red. Desde fuera hace falta redirigir un puerto o usar un túnel.
