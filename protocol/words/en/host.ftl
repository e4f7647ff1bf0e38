## Class lists

bad_row = Row { $row }: { $cause } Nothing was imported.
bad_encoding = Row { $row } is not UTF-8 text, so its accents cannot be read. Save the list as .xlsx or as "CSV UTF-8", or paste it. Nothing was imported.
unreadable_workbook = That workbook cannot be read ({ $cause }). Save it again as .xlsx, with no password.
no_pupils = No names and ages were found. Head the columns "Name" and "Age", or write a pupil on each line, like "Ana Muñoz, 10".
name_missing = The name is missing.
age_missing = { $name } has no age. If that is a title, put the headings "Name" and "Age" below it.
not_an_age = "{ $text }" is not an age: write a whole number.
cell_too_many = "{ $text }" is past the last column. A name with a comma needs quotation marks round it.
alias_twice = An earlier row has the alias { $alias } too.
bad_group = A group's name has 1 to { $max } characters, with no control characters.
too_many_pupils = A list may have { $max } pupils: import it in parts.
list_too_large = A list may take { $max } kB: save only its names, ages, aliases and groups.
imported = Added: { $added }. Already had an account: { $known }.

## Other refusals

no_such_group = There is no group { $group }: check its spelling.
bad_day = "{ $text }" is not a day: write it like 2027-01-31.
tournament_or_period = A tournament has its own game and days: give it, or a game and a period, but not both.
only_for_the_host = This is only for the host. If that is you, type "host" in the terminal where Replicado runs, or run "replicado admin link".
host_link_spent = That link has been used, or is too old. Get a new one from the terminal where Replicado runs.

## Columns

results_place = Place
column_group = Group
column_losses = Lost
column_secret = Secret
own_password = has no card

## The command line and the terminal

command_link = Print a one-time link to the host's pages
command_dismiss = Take the host's pages away from a player
command_import = Make the accounts of a class from its list
command_cards = Print the login cards
command_card = Replace a player's login card or password with a new card
command_online = List who is online and where they are playing
command_enter = Enter a whole group in a tournament
command_shared = Say whether players share computers, which then remember nobody
command_results = Print a tournament's results, or a ranking by group and period, with real names
command_games = Print all the games of a tournament
option_list = A .csv, .xlsx or text file with names and ages, and optionally aliases and groups
option_group = A group of pupils, such as 5B
option_tournament = The tournament's code
option_is_shared = on or off
option_since = The first day that counts, like 2027-01-31
option_until = The last day that counts
option_csv = Print it as CSV, for a spreadsheet program in this language
option_only_online = Only those who are online
host_link = Open this link in your browser to import a class and run its tournaments. It works once, within { $minutes } minutes; show it to nobody else.
admin_dismissed = { $alias } can no longer use the host's pages.
admin_entered = The tournament now has { $count } players.
shared_is_on = No terminal or browser remembers a player now.
shared_is_off = Terminals and browsers may remember their players.
word_host = host
about_host = The host's pages, for classes and results
host_pages = The host's pages
offer_host_pages = A teacher? Type "{ word_host }" to import a class.
