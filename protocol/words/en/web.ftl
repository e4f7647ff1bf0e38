## The dice page

dados_player = Player { $number }
dados_blank = Not rolled
dados_goal = The higher die wins the roll. The first to win { $rolls } rolls wins the game.
dados_game_won = Player { $number } wins the game!
dados_new_roll = New roll
dados_new_game = New game
dados_reset = Clear all

## Every page

web_play = Play
web_ranking = Ranking
web_learn = Learn
web_dice_for_one = Dados on your own
web_reconnecting = Reconnecting…
web_bot = Bot { $level }
web_previous = Previous
web_next = Next
web_not_found = Not here
web_problem = That did not work
web_no_such_page = There is no page at this address.
web_unreadable_form = That form could not be read. Go back, reload the page and try again.
web_to_lobby = Go to the lobby
web_all_players = See all players

## Accounts

web_register = Register
web_register_and_play = Register and play
web_log_in = Log in
web_log_out = Log out
web_account = Password and log out
web_alias = Alias
web_name = Name
web_age = Age
web_private = Only you and the host see your name and age.
web_password = Password
web_password_optional = Password (optional, for other devices)
web_current_password = Current password
web_new_password = New password
web_save_password = Save password
web_password_why = A password lets you log in from another browser or from the terminal. Saving one logs out your other devices.
web_password_saved = Your password is saved.
web_join_code = Join code (from the host)
web_closed = This server is only for its players. Register with the join code, or log in.
web_remember = Remember me
web_remember_hint = Untick it on a shared computer.
web_have_account = I already have an account
web_no_account = I have no account yet
web_forgot = No password, or forgot it? The host can give you a new one.
web_log_out_warning = You have no password. If you log out now, only the host can give you your account back.
web_log_out_anyway = Log out anyway

## The lobby

web_motto =
    Two boards.
    Every move, twice.
web_pitch = Move on one board, replicate it on the other, and push your rival off the edge. Play a friend or a bot, or sit down to cards and dice.
web_try_tutorial = Learn it in five minutes →
web_new_game = New game
web_game = Game
web_opponent = Opponent
web_a_friend = A friend
web_a_bot = A bot
web_anyone = Anyone
web_rival = Your friend's alias
web_rival_hint = Leave it empty to get a link
web_level = Level
web_clock = Clock
web_no_clock = None
web_other_clock = Another…
web_minutes = Minutes each
web_increment = Seconds a move
web_colour = Your colour
web_random = Random
web_rows = Rows
web_ending = Ending
web_turns = Turns each
web_just_watch = Just watch the bots play
web_unlisted = Private: only those with the link can watch
web_listed = Let anyone take the seat from the list of rooms
web_your_games = Your games
web_rooms = Rooms
web_no_rooms = No open rooms or games to watch right now.
web_room_code = Room code
web_go = Go
web_join = Join
web_watch = Watch
web_online = { $count } online
web_only_you = Only you so far. Start a game and send its link.
web_challenge = Challenge
web_challenges_you = { $alias } challenges you
web_you_play = You play { $colour }.
web_accept = Accept
web_decline = Decline
web_waiting_short = Waiting

## A waiting room

web_waiting = Waiting for players
web_invites_you = { $alias } invites you to play
web_open_seat = Open seat
web_send_link = Send this link, or give the code
web_link = Invitation link
web_copy = Copy
web_copied = Link copied.
web_certificate = Your friend's browser will warn about this server's certificate. Where that is forbidden, the host can use --acme, or --allow-plain on a trusted network.
web_fill = Fill with bots
web_cancel = Leave the room

## The table

web_your_turn = Your turn
web_turn_of = { $player }'s turn
web_you = you
web_winner = wins
web_rules = Rules
web_download = Download
web_board = Board { $number }
web_pick_piece = Tap or drag a piece, on either board.
web_pick_landing = Pick where it goes.
web_pick_replica = Now pick the replica, on the other board.
web_follow_arrows = Follow the arrows: the piece, where it goes, then the replica.
web_not_your_piece = Start with one of your own pieces.
web_piece_is_stuck = That piece has no move that the other board can copy.
web_cannot_land = It cannot go there. Pick a square with a dot.
web_cannot_replicate = That piece is blocked, or would leave the board.
web_tap_the_replica = Tap the piece that copies the move: one with a ring.
web_replica_follows = The replica can only follow its arrow.
web_to_latest = Go to the latest
web_turn_boards = Turn the boards round
web_sound = Sound
web_sending = Sending…
web_pushes = pushes a piece
web_removes = pushes a piece off the board
web_type_move = Type a move
web_move = Move
web_hint = Hint
web_offer_draw = Offer draw
web_draw_offered = You offered a draw.
web_offers_draw = { $player } offers a draw.
web_resign = Resign
web_resign_question = Resign and lose the game?
web_play_on = Keep playing
web_resign_for_sure = Yes, resign
web_claim = Claim the game
web_call_off = Call the game off
web_let_bot_stand_in = Let a bot stand in
web_first_move = Time for the first move:
web_rematch = Rematch
web_accept_rematch = Accept rematch
web_to_rematch = Go to the rematch
web_moves = Moves
web_step_first = First position
web_step_back = Previous move
web_step_forward = Next move
web_step_last = Latest position
web_earlier = This is an earlier position. Go to the latest to move.
web_retry = Try from here against a bot
web_sacar = Draw
web_robar = Steal
web_guardar = Keep
web_tirar = Roll
web_use_power = Steal the top card of every other pile, or keep the power?
web_powers =
    { $count ->
        [1] 1 power
       *[other] { $count } powers
    }
web_deck = Cards in the deck: { $count }
web_hand = Hand { $hand } of { $total }
web_to_the_right = to the right ↺
web_to_the_left = to the left ↻

## Chat and review

web_chat = Chat
web_message = Say something
web_send = Send
web_spectator = (watching)
web_log_in_to_chat = Log in to chat
web_mute = Mute { $alias }
web_unmute = Unmute { $alias }
web_chat_on = Turn chat on
web_chat_off = Turn chat off
web_ask_review = Review the game
web_chart = Red's chances against Blue's, move by move.

## Ranking and profiles

web_player = Player
web_played = Played
web_wins = Won
web_draws = Drawn
web_rating = Rating
web_nobody_yet = Nobody is listed yet.
web_is_online = Online
web_against_you = Against you
web_history = Games
web_no_history = No finished games yet.
web_fate_won = Won
web_fate_lost = Lost
web_fate_drawn = Drawn
web_fate_void = Void

## The tutorial

web_tutorial = Replicado, step by step
web_tutorial_about = Short lessons on real boards, one move each. They need no account.
web_lesson_number = Lesson { $number } of { $total }
web_next_lesson = Next lesson
web_play_level_one = Play level 1
web_try_again = Try again
web_show_solution = Show me how
web_move_is_made = That move is made. Go on with the button below.
web_how_replicado = To move, tap a piece, where it goes, and then the replica on the other board. You can also drag the pieces. Only the legal choices are lit.
web_how_sacaito = Press Draw in your turn. With a power, you then choose Steal or Keep.
web_how_dados = Press Roll in your turn.
