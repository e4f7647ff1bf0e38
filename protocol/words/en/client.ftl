## Reaching a server

bad_address = "{ $text }" is not an address: paste the whole invitation, or type a host like 192.168.1.20 or example.org:7375.
unknown_host = Cannot find { $address }: check its spelling and your network.
nobody_listens = Nothing is listening at { $address }: check the address, and that your friend is running "replicado host".
unreachable = Cannot reach { $address }: the host may be asleep or on another network, so ask them to invite you again.
connect_timed_out = No answer from { $address }: the host may be asleep, on another network or behind a firewall, so ask them for an invitation that works from elsewhere.
not_replicado = What answers at { $address } is not a Replicado server: check the address and its port.
needs_tls = { $address } takes only encrypted connections: leave out ws:// or http://.
turned_away = { $address } refused the connection. { $cause }
no_downgrade = { $address } has a real certificate, so it is never used without encryption: leave out ws:// or http://.
not_the_invited_key = The server at { $address } is not the one in the invitation, so nothing was sent: ask the host for a new invitation.
key_changed = The key of { $address } has changed, so nothing was sent: someone may be posing as it. If the host confirms the change, use their new invitation or run "replicado forget { $address }".
no_longer_verified = The certificate of { $address } is no longer valid, so nothing was sent: ask the host to renew it, or for an invitation.
link_lost = The link to { $address } was lost.
server_closed = The host has stopped the server; your games are saved.
reconnecting_because = { $cause } Reconnecting…
reconnecting = reconnecting…
reconnected = Connected again.
connecting_to = Connecting to { $address }…
server_never_returned = The input has ended and { $server } has not come back, so its last lines were not carried out.
request_in_doubt = The link was lost just then, so that may not have been done: check, and try again.
quoted = { $text }
accounts_unreadable = Cannot read your accounts in { $path } ({ $cause }), so it was left as it is: mend it or move it away.
accounts_newer = { $path } was written by a newer version of Replicado: install that version.
terminal_failed = Cannot use this terminal ({ $cause }): try --lines.
this_machine = this machine
destination_here = here
on_server = server: { $server }

## The menu

menu_register = Register a player
menu_play = Play
menu_ranking = See the ranking
menu_quit = Quit
menu_tutorial = Learn to play
menu_invite = Invite a friend
menu_connect = Connect to a friend
menu_account = My account
menu_login = Log in
menu_return = Return to { $address }
menu_this_machine = Play on this machine
group_menu = Menu
group_more = More
group_challenges = Challenges
group_games = Your games
group_rooms = Rooms
group_online = Online
offer_tutorial = New to Replicado? Choose 5 to learn it in five minutes.
home_prompt = Type a number, or "{ word_help }".
home_go_on = Press Enter to go on with your game, or type a number or "{ word_help }".
sheet_to_menu = Press Enter for the menu.
not_in_the_menu = "{ $text }" is not in the menu: type one of its numbers, or "{ word_help }".
your_turn_in = Your turn: { $room }
room_at_move =
    { $room }{ $moves ->
        [0] {""}
       *[other] , after move { $moves }
    }
room_to_join = Join { $room }
room_to_watch = Watch { $room }
you_can_type = You can type: { $words }.
line_too_long = That line is too long: the most is { $max } characters.
needs_a_server = That needs a server, and there is none yet.
needs_a_table = That is for use in a game: choose "{ menu_play }" first.
ask_address = Paste the invitation, or type the address:
confirm_quit_hosting = This machine is still open to guests, and their games would wait until you host again. Quit?
confirm_quit =
    { $count ->
        [1] A guest is
       *[other] { $count } guests are
    } playing on this machine. Their games will wait until you host again. Quit?

## Questions

yes = Yes
no = No
yes_key = y
no_key = n
yes_or_no = Type yes or no.
not_a_choice = "{ $text }" is not one of the choices: type the number of one, up to { $last }, or "{ word_menu }".
answer_needed = An answer is needed to go on. "cancel" leaves the question.
enter_alone = {" "}[Enter]

## Accounts

register_first = First, tell us who you are. If you already have an account here, type /{ word_login }.
ask_name = Your name (only you and the host see it):
ask_age = Your age:
ask_alias = Your alias, which everyone sees:
if_alias_is_yours = If it is yours, type /{ word_login } { $alias }.
ask_join_code = The join code:
registered = Welcome, { $alias }!
ask_has_account = Do you already have an account on this server?
ask_own_alias = Your alias:
ask_password = The password of { $alias }:
ask_current_password = Your current password:
ask_new_password = A new password:
ask_password_again = The same password again:
password_never_came = The input ended where a password was needed: check the alias, or give the password on the next line.
password_needed = A password is needed to go on. Escape leaves the question.
password_needed_here = This computer remembers nobody, so a password is your only way back in. Escape leaves the question.
passwords_differ = The two passwords differ.
password_set = The password is set. With it you can log in from another machine or a browser.
account_refused = Cannot play as { $alias }. { $cause }
ask_account = Your account:
account_profile = My profile and past games
account_password = Set a password
account_logout = Log out
account_switch = Play as { $alias }
account_other = Log in with a password
confirm_logout = { $alias } has no password, so only the host could let you back in. Log out anyway?
confirm_logout_with_password = Log out? You will need your password to come back.
logged_out = { $alias } is logged out.

## Setting up a game

ask_play = What would you like to play?
play_computer = Replicado against the computer
play_replicado = Replicado: two boards, each move mirrored
play_sacaito = Sacaito: cards, for four
play_dados = Dados: dice, for two
play_join = Join a friend's room, by alias or code
play_rooms = See the open rooms and games to watch
play_at_keyboard = Replicado for two at this keyboard
ask_way = { $game }: with whom?
way_pick = Pick the players, at this keyboard or elsewhere
way_open = Open a room and wait
way_anyone = Play anyone who wants the same
way_computer = Against the computer
way_watch = Watch the computer play itself
ask_challenge = Challenge { $player } to which game?
ask_level = How strong?
other_colour_or_rows = Change your colour or the board ({ $seat }, { $rows } rows)
ask_colour = Your colour? Red moves first.
level =
    { $level ->
        [1] Beginner
        [2] Casual
        [3] Club player
        [4] Strong
       *[5] Master
    }
ask_sitter = { $seat }: who? Pick one, or type an alias.
someone_new = Someone new
player_here = { $player } (this machine)
player_online = { $player } (online)
player_away = { $player } (offline)
seat_for_anyone = Leave the seat open
seat_for_computer = The computer
ask_at_keyboard = Does { $player } play at this keyboard? If not, they get a challenge.
ask_clock = A clock? Pick one, or type minutes+increment, or days like 3d.
no_clock = No clock
clock_choice =
    { $minutes ->
        [1] 1 minute
       *[other] { $minutes } minutes
    } each{ $increment ->
        [0] {""}
       *[other] , plus { $increment } seconds a move
    }
ask_listed = List the room, so that anyone can find it? If not, only its code leads to it.

## Finding a room

ask_room = The player's alias, or the room's code:
ask_player = Which player?
no_room_or_player = No room or player here is called "{ $text }": check its spelling.
ask_own_game = Which game?
no_games = You have no games going.
ask_listed_room = Which room?
no_rooms = No other room is open.
ask_whom = Online now. Pick someone to challenge:
nobody_online = Nobody else is online.
challenged = { $player } challenges you to { $game }. Type "{ word_accept }" or "{ word_decline }".
rematch_offered = { $player } wants a rematch of { $game }. Type "{ word_accept }" or "{ word_decline }".
no_challenge = No such challenge is waiting for you.
room_left = You have left the room.
wanted_elsewhere = Another game awaits you ({ $room }). Type "{ word_games }" or "{ word_join } { $code }".
ended_elsewhere = { $room }. { $outcome }

## At a table

table_title = Room { $room } · { $game }
waiting_for = Waiting for { $players } to accept.
waiting_open = Waiting for players. A friend joins with "{ word_join } { $host }" or "{ word_join } { $room }".
waiting_unlisted = Waiting for players. The room of { $host } is unlisted: a friend joins with "{ word_join } { $room }".
waiting_cancel = X cancels.
joined = { $player } has joined.
left_the_room = { $player } has left the room.
your_turn = Your turn, { $player } ({ $seat }).
their_turn = It is { $player }'s turn ({ $seat }).
sending = Sending { $order }…
still_sending = { $order } is still on its way.
column_holders = Columns: { $holders }
neither_move_nor_command = "{ $text }" is neither a move nor a command. "{ word_help }" lists them, and "{ word_say }" chats.
only_watching = You are only watching this game.
confirm_resign = { $player }, resign and lose the game?
ask_who_resigns = Who resigns, and loses the game?
nobody_resigns = Nobody: play on
not_at_this_keyboard = Nobody called "{ $text }" is playing this game at this keyboard.
draw_offered = { $maker } offers a draw.
draw_question = { $maker } offers a draw. { $player }, type E or "yes" to accept, or "no".
first_move_countdown = { $player } has { $time } for the first move, or the game is called off.
is_stood_in = A bot plays for { $player } until they return.
claim_forfeit = claim the game
claim_call_off = call the game off
claim_stand_in = let a bot stand in
is_out = { $player } is out, and a bot plays the seat.
away = Away: { $players }.
away_countdown = Away: { $players }. You can { $effect } in { $time }.
away_claim = Away: { $players }. Type "{ word_claim }" to { $effect }, or wait on.
is_back = { $player } is back.
game_over_what_next = The game is over: type "{ word_rematch }" or "{ word_menu }".
moves_title = Legal moves: { $count }
no_moves_like = No legal move starts with "{ $text }": name a piece of the player on turn, like "{ word_moves } 1 A1".
hint_is = Hint: { $notation }

## Chat

ask_chat = Your message:
chat_line = <{ $player }> { $text }
chat_from_spectator = <{ $player }, watching> { $text }
chat_elsewhere = In room { $room }: { $line }
chat_is_on = Chat is on in this room.
chat_or_say = To talk, type "{ word_say }" and your message. "{ word_chat } no" turns chat off.
muted = You will no longer see what { $player } says.
unmuted = You will see what { $player } says.

## Lists

ranking_title = { $game } ranking
your_place = you are { $place } of { $total }
no_players = Nobody has registered yet.
no_more_pages = There is no other page that way.
column_place = #
column_alias = Player
column_games = Played
column_wins = Won
column_draws = Drawn
column_rating = Rating
column_game = Game
column_room = Room
column_day = Day
column_result = Result
column_rivals = Against
column_points = Points
column_cards = Cards
column_top = Top
column_powers = Powers
column_name = Name
column_age = Age
column_password = Password
column_banned = Banned
verdict_won = won
verdict_drew = drew
verdict_lost = lost
verdict_void = void
profile_own = { $player } ({ $name }, { $age })
head_to_head = Against you at { $game }: { $player } won { $wins }, you won { $losses }, and { $draws } drawn.
history_heading =
    { $count ->
        [0] No finished games yet.
       *[other] Finished games: { $count }. "{ word_replay } CODE" steps through one.
    }

## Replays and lessons

ask_replay = The code of the game's room:
replay_title = { $players } · move { $ply } of { $total }
replay_prompt = Press Enter for the next move, or type the number of one.
reviewing = Reviewing: { $done } of { $total }…
chances_of = The chances of { $player }, move by move:
not_a_move_number = "{ $text }" is not the number of a move: they count from 1.
lesson_heading = Lesson { $number } of { $total }: { $title }
lesson_go_on = Press Enter to go on.
tutorial_done = That was the last lesson. Choose "{ menu_play }" to try a game against the computer.

## Commands

help_title = Help
help_orders =
    In a game, type a move, X to resign, or E to offer or accept a draw.
    "undo" asks to take your last move back. "cancel" leaves a question.
word_help = help
about_help = This list
word_rules = rules
about_rules = The rules, with a worked move: { word_rules } [GAME]
word_tutorial = tutorial
about_tutorial = Learn Replicado in a few short lessons
word_menu = menu
about_menu = Back to the menu; your games wait
word_quit = quit
about_quit = Leave, without resigning
word_play = play
about_play = Start a game: { word_play } [GAME]
word_challenge = challenge
about_challenge = Challenge a player: { word_challenge } ALIAS
word_accept = accept
about_accept = Accept a challenge or a rematch
word_decline = decline
about_decline = Decline one, or leave a waiting room
word_join = join
about_join = Join a room: { word_join } ALIAS or CODE
word_watch = watch
about_watch = Watch a game: { word_watch } ALIAS or CODE
word_games = games
about_games = Switch between your games
word_who = who
about_who = Who is online
word_rooms = rooms
about_rooms = The open rooms and games to watch
word_invite = invite
about_invite = The link and QR code for a friend
word_connect = connect
about_connect = Go to another server: { word_connect } ADDRESS
word_board = board
about_board = Show the game again
word_moves = moves
about_moves = The legal moves, or those of a piece: { word_moves } [1 A1]
word_hint = hint
about_hint = A good move, against the computer
word_bots = bots
about_bots = Fill your room's empty seats with bots: { word_bots } [LEVEL]
word_claim = claim
about_claim = Claim the game from a player who left
word_rematch = rematch
about_rematch = Play again, changing seats
word_say = say
about_say = Chat in the room: { word_say } TEXT
word_mute = mute
about_mute = Hide a player's chat: { word_mute } ALIAS
word_unmute = unmute
about_unmute = Show it again: { word_unmute } ALIAS
word_chat = chat
about_chat = Turn chat on or off in your room: { word_chat } yes or no
word_ranking = ranking
about_ranking = The ranking, by wins: { word_ranking } [GAME]
word_ratings = ratings
about_ratings = The ranking, by rating
word_profile = profile
about_profile = Totals and past games: { word_profile } [ALIAS]
word_replay = replay
about_replay = Step through a game: { word_replay } [CODE]
word_review = review
about_review = The turning points of a finished game: { word_review } [CODE]
word_retry = retry
about_retry = Try again from there, against the computer: { word_retry } [MOVE]
word_next = next
about_next = The next page, move or lesson
word_previous = previous
about_previous = The one before
word_register = register
about_register = Register a player
word_login = login
about_login = Play as someone else, or log in: { word_login } [ALIAS]
word_password = password
about_password = Set one, to log in from elsewhere
word_logout = logout
about_logout = Log out, and forget the account here

## The full screen

too_small = Make the window at least { $columns }×{ $rows }, or start with --lines.
connecting = connecting…
games_calling = your turn in { $count } more
register_to_see = Register to see who is here.
seat_is_open = open seat
seat_is_invited = invited
seat_is_out = out
seat_is_away = away
seat_is_stood_in = away, a bot plays
points = { $count } pts
invitation_above = Send a friend the line above, to type in their terminal.
invitation_scan = A phone can scan the code.
invitation_no_room = A larger window shows a QR code too.
key_enter = Enter
key_choose = choose
key_accept = accept
key_cancel = cancel
key_scroll = scroll
key_game = game
key_open = open
key_close = close
key_quit = quit
key_step = step
key_ends = start, end
key_turning_points = turning points
key_pick = pick
key_undo = undo
key_resign = resign
key_draw = draw
key_use_hint = use it
