## A program that loses by its own fault

fault_cannot_start = It could not be started: "{ $command }": { $cause }. Give the whole command, like "python3 mine.py".
fault_finished = It ended before the game did. It must go on reading a line for each turn.
fault_crashed = It crashed ({ $status }).
fault_closed_output = It closed its output.
fault_silent = It printed nothing in { $millis } ms. Flush the output after each move, or allow more with --time.
fault_unfinished_line = It printed "{ $printed }", but did not end the line in { $millis } ms.
fault_flood = It flooded its output, starting with "{ $printed }". A move is one short line.
fault_out_of_turn = It printed "{ $printed }" after its last move. Print one line a turn, and the rest on standard error.
fault_bad_move = It printed "{ $printed }", which is not a legal move. { $cause }
fault_resigned = It resigned.
fault_position = The position, with seat { $seat } to move:
log_cut_short = (The rest of its standard error is not shown: it passed { $kilobytes } kB in this game.)

## A match

bad_command = Cannot read the command "{ $text }": it is empty, or leaves a quote open.
bad_move_time = "{ $text }" is not a time: write seconds, like 2 or 0.5, or milliseconds, like 200ms, up to an hour.
match_title = { $game } · { $count ->
        [one] 1 game
       *[other] { $count } games
    } · seed { $seed }
match_losses = Lost
match_share = Score
match_interval = 95% interval
match_decimal_mark = { "." }
match_stronger = { $better } is stronger than { $worse }.
match_too_close = These games do not tell which is stronger: the interval includes 50%.
match_forfeit = Game { $number }: { $player } loses to { $opponent } at ply { $ply }. { $cause }
match_forfeits = { $player } forfeited { $count ->
        [one] 1 game.
       *[other] { $count } games. The first:
    } { $cause }
match_interrupted = The match was interrupted. The results are those of the games that had finished.

## A program on a server

bot_needs_alias = Give the program an alias of its own with --as, like "replicado bot --as ana-bot -- python3 mine.py".
bot_needs_password = This computer keeps no accounts, so give the program a password with --password.
bot_alias_taken = Someone has the alias { $alias }. Choose another with --as or, if it is this program, give its password with --password.
bot_is_a_person = { $alias } is a person's account. Give the program an alias of its own with --as.
bot_join_code = { $cause } Give it with --join-code.
bot_refused = The server does not let { $alias } in. { $cause }
bot_ready = { $alias } is connected, and takes challenges. Ctrl-C stops it.
bot_reconnecting = { $cause } Trying again…
bot_playing = Room { $room }: { $players } play { $game }.
bot_in_room = Room { $room }: { $text }
bot_is_out = The program is out, and the others play on.
bot_forfeits = Room { $room }: the program loses at ply { $ply }. { $cause }

## Programs among the players

kind_people = People
kind_programs = Programs
programs_ranking_title = { $game } ranking of programs
no_programs = No program plays here yet. "replicado bot" connects one.
is_a_program = This is a program. Only its games against other programs count.
programs_do_not_chat = A program cannot chat.
word_programs = programs
about_programs = The ranking of programs
ask_takes = Who may enter?
takes_people = People only
takes_programs = Programs only
takes_both = People and programs
tournament_is_for_people = This tournament is for people only.
tournament_is_for_programs = This tournament is for programs only. One enters with "replicado bot --tournament".
how_programs_enter = A program enters with "replicado bot --tournament { $tournament }".
ask_level_to_add = Which level of the computer enters, from 1 to 5?
add_level = Add this level
auto_needs_a_person = bot:auto follows the strength of a person, so here choose a level, from bot:1 to bot:5.

## Help

command_match = Play programs and built-in levels against each other, with no server
option_contestants = Two or more of: a command in quotes, a file, or bot:1 to bot:5
option_match_games = The games that each pair plays
option_rows = The rows of a Replicado board: 5, 6 or 7
option_turns = Play Por turnos, with this many moves each
option_move_time = The most that a move may take, like 2, 0.5 or 200ms
option_startup = The further time that a program's first move may take
option_seed = Chooses the openings, the cards and the dice
option_jobs = The games played at once (default: one for each core)
option_interpreter = Run each player that is a file with this command, like python3
option_save_records = Keep each game's record in this folder
option_hide_logs = Do not show the programs' standard error
option_match_json = Print the results as JSON
command_bot = Let a program play on a server, under the alias given with --as
option_program = The command that starts the program
option_bot_join_code = The server's join code, if it has one
option_author = Who wrote it, for the host's list of players
option_bot_password = A password, with which the account works from other machines too
option_bot_games = Stop after this many games (default: never, or one with --challenge)
option_challenge = Challenge this player or level, to the game that --game, --rows, --turns and --clock describe
option_challenge_clock = The minutes for each player, and the seconds added a move
option_programs = Rank the programs instead of the people
option_bot_tournament = Enter this tournament, and stop when it is over
