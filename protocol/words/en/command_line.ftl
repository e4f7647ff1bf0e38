## Starting a server

bad_limit = "{ $text }" is not a limit: write NAME=NUMBER, with a number from 1 up and one of these names: { $names }.
unwritable_folder = Cannot write in { $path } ({ $cause }): check its permissions and free space, or choose another folder with --data-dir.
port_busy = Port { $port } is in use: close the program that has it, or choose another with "replicado host --listen 0.0.0.0:PORT".
cannot_listen = Cannot listen on { $address } ({ $cause }): choose another address with --listen.
bad_certificate = Cannot use { $path } ({ $cause }): --tls-cert and --tls-key take the PEM files of a certificate and its own key.
own_certificate_failed = Cannot make or read the server's own certificate: { $cause }.
database_damaged = The database { $path } is damaged ({ $cause }) and was left as it is: move it away and bring back a copy with "replicado restore FILE".
database_newer = The database { $path } was written by a newer version of Replicado and was left as it is: install that version.
database_failed = Cannot use the database { $path }: { $cause }.
disk_full = Cannot write { $path }, because its disk is full ({ $cause }). Nothing is lost: free some space and try again.

## Backups

no_database = There is no database at { $path }: check the path and --data-dir.
file_exists = { $path } already exists: choose another name.
unwritable_file = Cannot write { $path } ({ $cause }): choose another place.
restore_over_data = { $path } already exists: move it away first, or restore into another folder with --data-dir.
backed_up = The copy is in { $path }. It holds the server's key, so keep it private.
backup_interrupted = The copy was interrupted, and its unfinished file was removed.
restored = The backup is now the database of { $path }.

## The data folder and options

no_home = This user has no home folder: choose a place for the data with --data-dir.
folder_in_use = Another Replicado is already serving { $path }: close it first, or choose another folder with --data-dir.
bad_public_url = --public-url takes the site's address, like https://example.org/juego/.

## Help

usage_heading = Usage:
commands_heading = Commands
arguments_heading = Arguments
options_heading = Options
common_options_heading = Common options
examples =
    Examples:
      replicado                          play on this machine
      replicado host                     play, and let friends connect
      replicado host --anywhere          the same, also from other networks
      replicado connect 192.168.1.20     play on a friend's machine
      replicado serve --join-code otter  run a server for a club
      replicado export K7QFXM > game.txt keep a game

    Every option that sets up a server or a client is also an environment variable: --data-dir is REPLICADO_DATA_DIR.
command_replicado = Replicado, Sacaito and Dados, alone or with friends. With no command, plays on this machine.
command_host = Play on this machine, open to others, and show the invitation
command_connect = Play on another machine's server
command_serve = Run only the server
command_ranking = Print the ranking
command_export = Print a game as a text record
command_replay = Check a game record and show it
command_admin = Manage the players of this machine's server
command_backup = Copy all the server's data to a file, even during play
command_restore = Bring a backup into an empty data folder
command_forget = Stop trusting the key of a server, so as to accept a new one
command_players = List the players with their names and ages
command_reset = Give a locked-out player a new password
command_ban = Keep a player out
command_unban = Let a banned player back in
command_erase = Erase a player's name, age, alias and access for good
command_void = Take a finished game out of all totals and ratings for good
option_help = Show this help
option_version = Show the version
option_data_dir = Where the data is kept (default: the system's folder for user data)
option_lang = The language (default: the system's)
option_account = Play as this player
option_lines = Use line mode instead of the full screen
option_no_remember = Keep no account on this computer, and ask for the password
option_address = A host, host:port, an invitation or a URL
option_server = The server to ask (default: this machine's)
option_game = replicado, sacaito or dados
option_by_rating = Order by rating instead of wins
option_json = Print the result as JSON
option_room = The room's code
option_record = A text file written by "replicado export" or by hand
option_file = The backup file
option_alias = The player's alias
option_listen = Where to listen (default: every address, port 7375)
option_public_url = The address at which players find the site
option_tls_cert = A real certificate chain, in PEM
option_tls_key = Its private key, in PEM
option_trusted_proxy = Believe X-Forwarded-For from this address
option_allow_plain = Let other machines connect without encryption
option_join_code = Ask new players for this code
option_no_chat = Turn chat off in every room
option_limit = Change one of the server's limits
option_no_rate_limit = Lift the rate and per-address limits, for load tests
option_log_json = Write the log as JSON lines

## Other commands

unexpected_reply = The server gave a reply that this version cannot read: update Replicado.
admin_reset =
    The new password of { $alias } is { $password }
    They log in with it, and may then change it.
admin_banned = { $alias } is banned.
admin_unbanned = { $alias } may play again.
admin_erased = The name, age, alias and access of { $alias } are erased. Their games remain, with no name.
admin_voided = The game in room { $room } no longer counts.
forgotten = The key of { $address } is forgotten. The next connection trusts the one that it finds.
not_pinned = No key is remembered for { $address }: check the address and its port.
no_such_file = There is no file { $path }: check its name.
unreadable_file = Cannot read { $path }: { $cause }.
record_too_large = { $path } is larger than { $max } MB, so it is not a game record.
record_error = { $path }, line { $line }: { $cause }
record_goes_on = The game is not finished.
not_printed = Cannot write the output: { $cause }.
metrics_failed = Cannot serve metrics on { $address } ({ $cause }): choose another address with --metrics.

## Help for packagers and hosts

command_completions = Print a shell's completion script
command_manual = Print the man page
option_shell = bash, zsh, fish, elvish or powershell
option_metrics = Serve Prometheus metrics on this address

## Sharing a data folder

options_need_the_folder = Another Replicado is already serving { $path }, so these options would not apply: close it first, or choose another folder with --data-dir.
dedicated_server_stopped = This machine's server has stopped: start it again, or quit and open Replicado anew.
