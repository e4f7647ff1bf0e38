## Naming a puzzle

puzzle_title = Puzzle { $number }
puzzle_daily_title = Today's puzzle: { $number }
puzzle_mistake_title = From your game { $room }
no_such_puzzle = There is no puzzle "{ $text }". They are numbered from 1 to { $last }.
no_such_mistake = That puzzle is not one of your own mistakes.
no_mistakes = You have no mistakes to solve. Review a game of yours, and its mistakes become puzzles.
no_mistakes_due =
    { $count ->
        [1] Your last mistake comes back in a few minutes.
       *[other] Your { $count } mistakes come back in a few minutes.
    }

## The task

puzzle_win =
    { colour_of_letter } to play. { $moves ->
        [1] Win in one move.
       *[other] Win in { $moves } moves.
    }
puzzle_win_piece =
    { colour_of_letter } to play. { $moves ->
        [1] Win a piece, without losing one in return.
       *[other] Win a piece in { $moves } moves.
    }
puzzle_defend =
    { colour_of_letter } to play. { $moves ->
        [1] Find the only move that does not lose at once.
       *[other] Find the only move that does not lose within { $moves } moves.
    }
puzzle_save_piece = { colour_of_letter } to play. Find the only move that does not cost a piece.
puzzle_improve = { colour_of_letter } to play. Here you played { $notation }. Find a better move.
puzzle_best = { colour_of_letter } to play. Find the best move.
puzzle_hint = Look at your piece on { $square } of board { $board }.

## The answer to a try

puzzle_right = Right. { colour_of_letter } answers { $notation }.
puzzle_solved = Solved!
puzzle_missed_win = { $notation } does not win in time.
puzzle_missed_piece = { $notation } does not win a piece in time.
puzzle_missed_defence = { $notation } is not the defence.
puzzle_missed_again = { $notation } is what you did in the game.
puzzle_missed_better = There is a better move than { $notation }.
puzzle_refuted = { colour_of_letter } would answer { $notation }.
puzzle_reply_wins = That wins the game.
puzzle_reply_removes = That pushes { $square } off board { $board }.
puzzle_about = Rated { $rating }. Themes, labelled by rule: { $themes }.
theme_quiet = quiet move
theme_push = push
theme_push_off = pushing off
theme_long_slide = long move
theme_double_threat = double threat
theme_sacrifice = sacrifice
theme_stuck = no moves left

## The solver

solver_record = Puzzle rating { $rating } · { $solved } of { $tried } at the first try
solver_mistakes =
    { $count ->
        [1] 1 mistake of yours to solve
       *[other] { $count } mistakes of yours to solve
    }
tried_up = Your puzzle rating goes up by { $points }.
tried_down = Your puzzle rating goes down by { $points }.
tried_before = Only your first try at a puzzle is rated.
tried_as_visitor = With an account, your puzzles are rated.
tried_returns = This one comes back until you solve it at the first try.
tried_mended = That mistake is mended.

## Progress

progress_of = Progress of { $player }
progress_rating = Rating against people
progress_no_rating = It starts with the first game against a person.
progress_puzzles = Puzzles
progress_no_puzzles = It starts with the first puzzle.
progress_levels = Against the computer
progress_level = Level { $level }
progress_following = At your strength
progress_won = Won
progress_drawn = Drawn
progress_lost = Lost
progress_next_level = The level to try next is { $level }.
progress_strength = The computer that follows the player would now play at { $strength }.
graph_summary = From { $first } on { $day } to { $last }. Highest: { $highest }.
level_auto = At your strength: it follows your results

## In the terminal

menu_puzzles = Solve puzzles
word_puzzle = puzzle
about_puzzle = Solve a puzzle: { word_puzzle } [daily, mistakes or NUMBER]
word_progress = progress
about_progress = Ratings and levels over time: { word_progress } [ALIAS]
puzzle_go_on = Press Enter for the next one.
puzzle_link = Its link: { $link }
see_progress = Graphs, puzzles and levels: "{ word_progress } { $player }".

## The sheet

sheet_title = Replicado puzzles
sheet_notation = Write a move as the board, the piece, the direction, the count and the piece that copies: 1 A1 SE 2 A3.
sheet_answers = Answers
sheet_answers_note = Every second move is the reply. A move that pushes nothing may be prepared on either board, and any last move that reaches the goal is right.
command_puzzles = Print a sheet of puzzles with their answers, or all of them as JSON
option_first = The number of the first puzzle. They get harder as they go
option_count = How many (default: 12, or all as JSON)
option_as_json = Print them as JSON, for programs
sheet_size = A sheet has from 1 to { $max } puzzles.
web_sheet = A sheet to print
web_sheet_about = The puzzles go from 1, the easiest, to { $last }. The answers print on a page of their own.
web_sheet_first = From number
web_sheet_count = How many
web_sheet_show = Show
web_sheet_print = Print

## In the browser

web_puzzles_about = Win the game, win a piece or find the only defence. They get harder as you get better.
web_next_puzzle = Next puzzle
web_skip_puzzle = Another one
web_daily_puzzle = Today's puzzle
web_puzzle_link = Link to this puzzle
web_analyse_puzzle = Analyse it
web_play_level = Play level { $level }
web_play_following = Play at my strength
