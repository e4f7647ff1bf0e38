## Any lesson

lesson_moved = You moved { $from } to { $to } on board { $board }, and replicated from { $replica_from } to { $replica_to } on board { $other }.
lesson_solution = One way to do it: { $notation }
lesson_not_far_enough = That is the right piece, but it is still on the board. Push it farther, until your replica reaches the edge.

## The lessons

lesson_prepare_title = The preparation
lesson_notation = A move is written as the board, the piece, the direction, the count and the piece that copies. 1 A2 S 1 A5 moves A2 one square south on board 1, and A5 likewise on board 2. The directions are N NE E SE S SO O NO, where O is west.
lesson_prepare_explanation = You are Red (R), and every move you make has two parts. First comes the preparation: one of your pieces slides in a straight line over empty squares. Then one of your pieces on the other board copies it.
lesson_prepare_task = Bring a piece to C3, the centre of board 1.
lesson_prepare_missed = That is a legal move, but C3 on board 1 is still empty. It is two squares south of A3.
lesson_prepare_solved = Well done. One move, and two pieces moved.
lesson_replicate_title = The replica
lesson_replicate_explanation = The copy is called the replica. It goes in the same direction and by the same count as the preparation, on the other board. You may prepare on either board, but if one of the two parts cannot be made, there is no move.
lesson_replicate_task = Take A2 to D2 on board 2. Only one of your pieces on board 1 can go the same way.
lesson_replicate_missed = D2 is three squares south of A2. Which piece on board 1 has three empty squares to its south?
lesson_replicate_solved = That is the one. What you can do on one board always depends on the other.
lesson_push_title = Pushing
lesson_push_explanation = A preparation needs an empty path, but a replica may push one enemy piece. The pushed piece ends just beyond the square where yours lands.
lesson_push_task = Push the blue piece (A) on C2 of board 2. Prepare on board 1.
lesson_push_missed = Nothing was pushed. C2 is east of your piece on C1, so prepare by going east on board 1.
lesson_push_solved = Good. To push on one board, prepare on the other.
lesson_push_off_title = Pushing off
lesson_push_off_explanation = If your replica pushes a piece and lands on the last square of its line, that piece falls off the board and is out of the game.
lesson_push_off_task = Push the blue piece on C4 off board 2.
lesson_push_off_missed = It is still on the board. Your piece on C2 must go all the way to C5.
lesson_push_off_solved = Off it goes. A piece need not be on the edge to be in danger.
lesson_two_in_line_title = What cannot be pushed
lesson_two_in_line_explanation = A replica never pushes two pieces, and never crosses one of your own. Nor can it push a piece onto a square that is taken.
lesson_two_in_line_task = Only one blue piece can be pushed off board 2. Push it off.
lesson_two_in_line_missed = No piece fell. Along row C they shield each other, so look for one that is alone on your line.
lesson_two_in_line_solved = Yes. Two pieces are safe along the line that they share, and that is how you defend yours.
lesson_no_pieces_title = Winning in Sin Fichas
lesson_no_pieces_explanation = A game has one of two endings, chosen before it starts. In Sin Fichas you win by leaving one board without enemy pieces, however many remain on the other.
lesson_no_pieces_task = Win in one move.
lesson_no_pieces_missed = Blue still has pieces on both boards. Its only one on board 1 is on D4: push it off with your replica.
lesson_no_pieces_solved = You win. Attack the board where your opponent is weakest.
lesson_columns_title = Winning in Por turnos
lesson_columns_explanation = In Por turnos the game lasts a set number of turns. Then both boards are read as one: each column belongs to whoever has more pieces in it, and more columns wins. In either ending, a player who cannot move loses.
lesson_columns_task = Now you are Blue (A), with the last move. Red holds columns 1, 2 and 4, and you hold 3 and 5. Win the game.
lesson_columns_counted = Columns: Red { $red }, Blue { $blue }.
lesson_columns_missed = That is not enough. You have two pieces to spare in column 3, and Red has only one in column 4.
lesson_columns_solved = You win, and you know all the rules. Try a game against level 1.
