## The dice page

dados_player = Player { $number }
dados_blank = Not rolled
dados_game_won = Player { $number } wins the game!
dados_new_roll = New roll
dados_new_game = New game
dados_reset = Clear all
