## Any lesson

lesson_moved = Moviste de { $from } a { $to } en el tablero { $board }, con réplica de { $replica_from } a { $replica_to } en el { $other }.
lesson_solution = Una forma de hacerlo: { $notation }
lesson_not_far_enough = Esa es la ficha, pero sigue en el tablero. Empújala más lejos, hasta que tu réplica llegue al borde.

## The lessons

lesson_prepare_title = La preparación
lesson_notation = Una jugada se escribe así: tablero, ficha, sentido, cantidad y ficha que copia. 1 A2 S 1 A5 mueve A2 una casilla al sur en el tablero 1, y A5 igual en el 2. Los sentidos son N NE E SE S SO O NO.
lesson_prepare_explanation = Juegas con Rojo (R), y cada jugada tiene dos partes. Primero va la preparación: una ficha tuya se desliza en línea recta por casillas vacías. Después, una ficha tuya del otro tablero la copia.
lesson_prepare_task = Lleva una ficha a C3, el centro del tablero 1.
lesson_prepare_missed = La jugada es válida, pero C3 del tablero 1 sigue vacía. Está dos casillas al sur de A3.
lesson_prepare_solved = Muy bien. Una jugada, dos fichas movidas.
lesson_replicate_title = La réplica
lesson_replicate_explanation = La copia se llama réplica. Va en el mismo sentido y la misma cantidad que la preparación, en el otro tablero. Puedes preparar en cualquiera de los dos, pero si una de las partes no se puede hacer, no hay jugada.
lesson_replicate_task = Lleva A2 hasta D2 en el tablero 2. Solo una de tus fichas del tablero 1 puede hacer el mismo recorrido.
lesson_replicate_missed = D2 está tres casillas al sur de A2. ¿Qué ficha del tablero 1 tiene tres casillas vacías hacia el sur?
lesson_replicate_solved = Esa es. Lo que puedes hacer en un tablero siempre depende del otro.
lesson_push_title = Empujar
lesson_push_explanation = La preparación necesita el camino libre, pero la réplica puede empujar una ficha rival. La ficha empujada queda justo después de la casilla a la que llega la tuya.
lesson_push_task = Empuja la ficha azul (A) de C2 en el tablero 2. Prepara en el tablero 1.
lesson_push_missed = No empujaste nada. C2 está al este de tu ficha de C1, así que prepara hacia el este en el tablero 1.
lesson_push_solved = Bien. Para empujar en un tablero, se prepara en el otro.
lesson_push_off_title = Sacar una ficha
lesson_push_off_explanation = Si tu réplica empuja una ficha y llega a la última casilla de su línea, esa ficha cae del tablero y queda fuera del juego.
lesson_push_off_task = Saca del tablero 2 la ficha azul de C4.
lesson_push_off_missed = Sigue en el tablero. Tu ficha de C2 tiene que llegar hasta C5.
lesson_push_off_solved = ¡Afuera! Una ficha no necesita estar en el borde para correr peligro.
lesson_two_in_line_title = Lo que no se puede empujar
lesson_two_in_line_explanation = La réplica nunca empuja dos fichas ni cruza una tuya. Tampoco puede empujar una ficha hacia una casilla ocupada.
lesson_two_in_line_task = Solo una ficha azul se puede sacar del tablero 2. Sácala.
lesson_two_in_line_missed = No cayó ninguna. A lo largo de la fila C se protegen entre sí: busca una que esté sola en tu línea.
lesson_two_in_line_solved = Sí. Dos fichas están a salvo en la línea que comparten, y así se defienden las tuyas.
lesson_no_pieces_title = Ganar en Sin Fichas
lesson_no_pieces_explanation = Cada partida tiene uno de dos finales, que se elige antes de empezar. En Sin Fichas gana quien deja un tablero sin fichas rivales, sin importar cuántas queden en el otro.
lesson_no_pieces_task = Gana en una jugada.
lesson_no_pieces_missed = Azul todavía tiene fichas en los dos tableros. En el 1 solo le queda la de D4: sácala con tu réplica.
lesson_no_pieces_solved = Ganaste. Ataca el tablero donde tu rival es más débil.
lesson_columns_title = Ganar en Por turnos
lesson_columns_explanation = En Por turnos la partida dura una cantidad fija de turnos. Al final, los dos tableros se leen como uno: cada columna es de quien tiene más fichas en ella, y gana quien tiene más columnas. En los dos finales, quien no puede mover pierde.
lesson_columns_task = Ahora juegas con Azul (A) y tienes la última jugada. Rojo tiene las columnas 1, 2 y 4, y tú la 3 y la 5. Gana la partida.
lesson_columns_counted = Columnas: Rojo { $red }, Azul { $blue }.
lesson_columns_missed = No alcanza. Te sobran dos fichas en la columna 3, y Rojo tiene una sola en la 4.
lesson_columns_solved = Ganaste, y ya conoces todas las reglas. Prueba una partida contra el nivel 1.
