## The dice page

dados_player = Jugador { $number }
dados_blank = Sin tirar
dados_game_won = ¡El jugador { $number } gana la partida!
dados_new_roll = Nueva tirada
dados_new_game = Nueva partida
dados_reset = Borrar todo
