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

## The site

not_on_yourself = You cannot do that to your own account from here.
password_on_shared_computers = These computers remember nobody, so choose a password.
column_online = Online
web_host = Host
web_host_claim = Use the host's pages as { $alias }
web_host_claim_why = This account will see everyone's real name, and can reset, ban and erase players.
web_host_claim_first = First make your own account, or log in to it.
web_host_import = Import a class
web_host_paste = Paste the list: a name and an age on each line
web_host_file = Or choose its file (.xlsx or .csv)
web_host_group = Group, for rows that name none
web_host_import_button = Import
web_host_everyone = Everyone
web_host_online = Online: { $online } of { $total }
web_host_playing = Playing
web_host_cards = Login cards
web_host_cards_how = Print this page (Ctrl+P) and cut the cards out. It can be printed again at any time.
web_host_no_card = With no card, because they registered or chose a password themselves: { $aliases }
web_host_card_how = Scan the code, or log in at
web_host_hold_tournament = Hold a tournament
web_host_results = Results
web_host_download = Download the spreadsheet
web_host_since = From
web_host_until = To
web_host_show = Show
web_host_shared = Shared computers
web_host_shared_why = Turn it on where pupils take turns at a computer. Everyone then logs in each time, and so needs a card or a password, you too.
web_host_turn_on = Turn on
web_host_turn_off = Turn off
web_host_new_card = Replace the card
web_host_new_card_why = For a lost card or a forgotten password. The old one stops working, and the player is logged out everywhere.
web_host_see_card = See the card
web_host_ban = Ban
web_host_unban = Lift the ban
web_host_ban_why = A banned player cannot log in, and is removed from their tournaments.
web_host_erase = Erase
web_host_erase_why = Removes the name, age, alias and access for good. The games remain, with no name.
web_host_sure = I am sure
web_host_void = Void a game
web_host_void_why = It leaves all totals and ratings for good.
web_host_enter_group = Enter the group
web_shared_not_you = You are { $alias }. Log out when you leave this computer.
web_host_erased = The player's name, age, alias and access are erased.
web_host_one_list = Paste the list or choose its file, but not both. Nothing was imported.
