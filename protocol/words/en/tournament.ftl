## Refusals

no_such_tournament = There is no tournament { $tournament }: check its code, which has six characters.
bad_tournament_name = A tournament's name has 1 to { $max } characters, with no control characters.
tournament_needs_two_seats = A tournament needs a game for two.
rounds_or_minutes = An arena lasts some minutes, and the other systems some rounds.
tournament_needs_a_quick_clock = A tournament needs a clock of minutes, since its players wait for each other.
tournament_is_over = That tournament is over.
tournament_not_started = That tournament has not started.
tournament_full = That tournament is full: it takes { $max } players.
tournament_needs_players = A tournament needs at least two players to start.
round_robin_has_started = That round robin has started, and its rounds have no place for one more.
not_in_the_group = That tournament is for the group { $group }.
not_entered = That player is not in the tournament.
not_the_organiser = Only the organiser of the tournament can do that.
players_enter_themselves = Players enter by themselves. You can only let back in someone whom you removed.
no_such_pairing = The tournament has no game number { $number }.
bad_winners = The winners are [0], [1], or [] for a draw.
too_many_tournaments = You organise { $max } unfinished tournaments: end one first.
too_many_new_tournaments = You have organised too many tournaments. { retry }
no_rematch_in_tournament = The tournament decides who plays next.

## What every face says

tournaments = Tournaments
system_swiss = Swiss
system_round_robin = Round robin
system_arena = Arena
system_swiss_pitch = A few rounds, each against someone on your score
system_round_robin_pitch = Everyone meets everyone; best for up to ten
system_arena_pitch = As many games as fit in the time
tournament_rounds =
    { $rounds ->
        [one] 1 round
       *[other] { $rounds } rounds
    }
tournament_minutes =
    { $minutes ->
        [one] 1 minute
       *[other] { $minutes } minutes
    }
tournament_double = two games a pairing
tournament_for_group = group { $group }
tournament_waiting =
    { $count ->
        [one] Waiting to start, with 1 player
       *[other] Waiting to start, with { $count } players
    }
tournament_round = Round { $round } of { $rounds }
tournament_under_way = Under way
tournament_held = The organiser is holding the next round
tournament_over = Finished
tournament_stopped = Ended by its organiser
tournament_too_few = Finished: too few players were left
tournament_no_pairings = Finished: no fair round was left to play
tournament_expired = Closed after a long time with no play
tournament_next_in = Next round in
tournament_ends_in = Time left
tournament_boards = Games
tournament_in_play = in play
tournament_to_come = to come
no_entrants = Nobody has entered yet.
entrant_paused = paused
entrant_withdrawn = withdrew
entrant_removed = removed
entrant_finished = You finished in place { $place } of { $total }.
you_are_entered = You are in. Your game will open by itself.
you_have_a_bye = You sit this round out, and get a point.
your_game_is_on = Your game is under way.
you_are_paused = You did not move, so you lost that game and are paused. Enter again to go on playing.
you_withdrew = You have withdrawn. Enter again to go on playing.
you_were_removed = You were removed from this tournament. Only its organiser can let you back in.
award_forfeit = { $score } by forfeit
award_bye = bye
award_adjudicated = { $score } by decision
award_abandoned = not counted
called_off_by_organiser = The tournament stopped this game. Its page has the result.
tournament_first_move_countdown = { $player } has { $time } for the first move, or forfeits the game.
tournament_game_forfeited = { $player } did not move, and forfeits this game of the tournament.
column_buchholz = Buchholz
column_sonneborn_berger = Sonneborn-Berger
column_sb = S-B
confirm_end_tournament = End the tournament now? Games in play are stopped and do not count.
organise_tournament = Organise a tournament

## The terminal

word_tournament = tournament
about_tournament = The tournaments, or one of them: { word_tournament } [CODE]
word_organise = organise
about_organise = Organise a tournament
word_enter = enter
about_enter = Play in a tournament: { word_enter } [CODE]
word_withdraw = withdraw
about_withdraw = Leave the tournament
word_start = start
about_start = Start your tournament
word_hold = hold
about_hold = Hold its next round
word_release = continue
about_release = Let it go on
word_result = result
about_result = Set the result of one of its games: { word_result } NUMBER 1-0, 0-1 or =
word_remove = remove
about_remove = Take a player out of it: { word_remove } ALIAS
word_readmit = readmit
about_readmit = Let them back in: { word_readmit } ALIAS
word_end = end
about_end = End it now
tournament_title = Tournament { $tournament } · { $name }
tournament_how_to_enter = Others enter with "{ word_enter } { $tournament }". "{ word_invite }" shows the link.
tournament_news = { $name }: { $news }
tournament_game_begins = Your tournament game begins.
needs_a_tournament = That is for a tournament's page: type "{ word_tournament }" first.
not_a_tournament_command = "{ $text }" is not a command: "{ word_help }" lists them.
unreadable_result = Type the game's number and 1-0, 0-1 or =, like "{ word_result } 3 1-0".
ask_tournament = Which tournament?
ask_result = The game's number and its result, like 3 1-0:
ask_tournament_game = Which game is the tournament of?
ask_tournament_name = The tournament's name:
ask_system = How are players paired?
ask_rounds = How many rounds?
ask_minutes = For how many minutes?
ask_pause = How many seconds of rest between games?
ask_double = Is each pairing two games, with the colours swapped?
rounds_to_suit = As many as suit the players
or_type_a_number = { $value }, or type another number

## The site

tournament_standings = Standings
tournament_organised_by = Organised by { $alias }
web_no_tournaments = There are no tournaments yet.
web_tournament_name = Name
web_tournament_rounds = Rounds
web_tournament_automatic = Automatic
web_tournament_pause = Seconds of rest
web_tournament_turns = Turns (Por turnos)
web_tournament_double = Two games a pairing, with the colours swapped
web_tournament_group = Who plays
web_tournament_anyone = Whoever enters
web_tournament_create = Create the tournament
web_tournament_scan = Scan it or type the address to enter
web_tournament_enter = Enter
web_tournament_enter_again = Enter again
web_tournament_log_in = Log in to enter
web_tournament_withdraw = Withdraw
web_tournament_start = Start
web_tournament_hold = Hold the next round
web_tournament_release = Go on
web_tournament_end = End now
web_tournament_go_to_game = Go to your game
web_tournament_back = Back to the tournament
web_tournament_direct = Results and players
web_tournament_rounds_page = All rounds
web_tournament_round_number = Round { $round }
web_tournament_set_result = Set the result
web_tournament_remove = Remove
web_tournament_readmit = Let back in
web_tournament_players = Players
web_tournament_download_games = Download all games
