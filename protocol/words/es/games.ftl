## Any game

outcome =
    { $reason ->
        [abandoned] La partida se anuló y no cuenta.
       *[other]
            { $count ->
                [0] Empate: { ending }.
                [1] Gana { $winners }: { ending }.
               *[other] Ganan { $winners }: { ending }.
            }
    }
ending =
    { $reason ->
        [no_pieces] un tablero quedó sin fichas rivales
        [no_moves] el rival no tiene jugadas
        [columns] se contaron las columnas
        [stalled] 100 jugadas de cada lado sin sacar una ficha
        [points] más puntos
        [rolls] tres tiradas ganadas
        [resigned] por abandono
        [agreed] de común acuerdo
        [time] por tiempo
        [left] el rival se fue
       *[abandoned] anulada
    }
called_off_withdrawn = { $player } se fue, así que la sala se canceló.
called_off_declined = { $player } rechazó el desafío.
called_off_expired = Nadie volvió a la sala, así que se cerró.
called_off_no_first_move = { $player } no hizo su primera jugada a tiempo, así que la partida no cuenta.
called_off_left = { $player } se fue antes de que todos jugaran, así que la partida no cuenta.
called_off_replaced = Cancelada: { $player } busca otra partida.
called_off_gone = Cancelada: { $player } ya no está en este servidor.
span =
    { $count } { $unit ->
        [day] días
        [hour] horas
        [minute] minutos
       *[second] s
    }
provisional = Una puntuación con ? es provisional: se basa en pocas partidas recientes.

## Replicado

title_replicado = Replicado
about_replicado = Estrategia para dos
describe_replicado =
    Replicado, { $rows } filas, { $turns ->
        [0] Sin Fichas
        [1] 1 turno
       *[other] { $turns } turnos
    }
colour_red = Rojo
colour_blue = Azul
replicado_prompt = Escribe una jugada, como { $example }.
replicado_moved = { $player } jugó { $notation }: de { $from } a { $to } en el tablero { $board }, con réplica de { $replica_from } a { $replica_to } en el { $other }.
replicado_pushed = La réplica empujó la ficha de { $from } a { $to }.
replicado_pushed_off = La réplica sacó del tablero la ficha de { $from }.
turns_left =
    { $count ->
        [0] No quedan turnos.
        [1] Último turno.
       *[other] Quedan { $count } turnos.
    }
stall_countdown =
    Empate en { $count ->
        [1] 1 jugada
       *[other] { $count } jugadas
    } si no sale ninguna ficha.
typing_replicado =
    Escribe el tablero, la ficha, el sentido, la cantidad y la ficha de la réplica. Los sentidos son N NE E SE S SO O NO, y el norte queda hacia la fila A.

    Por ejemplo, 1 A1 SE 2 A3 mueve A1 dos casillas al sureste hasta C3 en el tablero 1, y luego A3 dos casillas al sureste hasta C5 en el tablero 2.

    El tablero 1 es el de arriba. X abandona, y E ofrece o acepta un empate.
rules_replicado =
    Rojo (R) y Azul (A) juegan en dos tableros, el 1 y el 2. Empieza Rojo y nadie puede pasar. Cada jugada tiene dos partes.

    Preparación: mueve una ficha tuya en línea recta en cualquiera de los tableros, solo por casillas vacías.

    Réplica: en el otro tablero, mueve una ficha tuya en el mismo sentido y la misma cantidad. No puede cruzar fichas tuyas, pero sí empujar una rival, que queda justo después de la casilla de llegada. Una ficha empujada fuera del tablero se retira. Nunca se pueden empujar dos.

    Sin Fichas: gana quien deja un tablero sin fichas rivales. Tras 100 jugadas de cada lado sin sacar una ficha, es empate.

    Por turnos: al acabarse los turnos, los dos tableros se leen como uno. Cada columna es de quien tiene más fichas en ella, y gana quien tiene más columnas.

    Quien no puede mover, pierde. Puedes abandonar u ofrecer empate en cualquier momento.

## Sacaito

title_sacaito = Sacaito
about_sacaito = Cartas para cuatro
sacaito_progress =
    Mano { $hand } de { $hands }, hacia la { $way ->
        [right] derecha
       *[left] izquierda
    }. Cartas en el mazo: { $deck }.
sacaito_prompt = Pulsa Intro para sacar.
sacaito_question = ¿Usas tu poder ahora, por { $points } puntos? Escribe sí o no.
sacaito_opening =
    { $round ->
        [1] Sorteo inicial: { $cards }.
       *[other] Hay empate y vuelven a sacar: { $cards }.
    }
sacaito_starts = Empieza { $player }. Las cartas vuelven al mazo y se baraja.
sacaito_drew =
    { $player } saca { $card }{ $value ->
        [0] {" "}y gana un poder.
       *[other] {" "}(+{ $value }).
    }
sacaito_used_power =
    { $count ->
        [0] { $player } usa un poder, pero no hay nada que robar.
       *[other] { $player } usa un poder.
    }
sacaito_stole = { $player } le roba { $card } a { $victim }.
sacaito_kept = { $player } guarda el poder para después.
sacaito_standings = Posiciones tras la mano { $hand }: { $totals }.
sacaito_totals = Totales finales: { $totals }.
typing_sacaito = Escribe sacar (o solo Intro) para sacar, robar para usar un poder y guardar para guardarlo. X abandona.
rules_sacaito =
    Cuatro jugadores comparten un mazo de 52 cartas. Del 2 al 10 valen su número, la J 11, la Q 12, la K 13 y el A nada.

    Cada jugador saca una carta y empieza la más alta. Una mano es un turno de cada jugador. La primera va hacia la derecha; quien la cierra abre la siguiente, que va al revés. Son 13 manos.

    En tu turno, saca una carta y ponla en tu pila.

    Sacar un A te da un poder: robar la carta de arriba de cada una de las otras pilas. Cada vez que saques, puedes usarlo o guardarlo. Un A robado no da poder.

    Al acabarse el mazo gana quien tiene más puntos. Si abandonas, un bot termina de jugar en tu puesto.

## Dados

title_dados = Dados
about_dados = Suerte para dos
dados_prompt = Pulsa Intro para tirar.
dados_rolled = { $player } saca un { $die }.
dados_won_roll = { $player } gana la tirada.
dados_tied = Empate: la tirada no cuenta.
dados_dice = Dados
dados_rolls = Tiradas
dados_games = Partidas
typing_dados = Escribe tirar (o solo Intro) para tirar. X abandona.
rules_dados =
    Dos jugadores tiran un dado cada uno y el más alto gana la tirada. Un empate no cuenta.

    Gana la partida el primero en ganar tres tiradas. La revancha sigue la cuenta de partidas.


## Seats and options, as a menu asks for them

seat_replicado =
    { $seat ->
        [1] { colour_red }
       *[2] { colour_blue }
    }
seat_numbered = Puesto { $seat }
ask_rows = ¿Cuántas filas?
value_rows = { $value } filas
whether_turns = ¿Qué final? Elige uno, o escribe un número de turnos desde 3.
without_turns = Sin Fichas: dejar un tablero sin fichas rivales
with_turns = Por turnos: dominar más columnas al acabarse los turnos
ask_turns = ¿Cuántos turnos para cada uno? (de { $min } a { $max })
declined_draw = { $player } rechazó el empate.
declined_undo = { $player } no aceptó deshacer la jugada.
clock_days =
    { $count ->
        [1] 1 día por jugada
       *[other] { $count } días por jugada
    }
call_your_turn_within = Te toca: tienes { span }
