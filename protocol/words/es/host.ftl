## Class lists

bad_row = Fila { $row }: { $cause } No se importó nada.
bad_encoding = La fila { $row } no es texto UTF-8, así que no se pueden leer sus tildes. Guarda la lista como .xlsx o como «CSV UTF-8», o pégala. No se importó nada.
unreadable_workbook = No se puede leer ese libro ({ $cause }). Vuelve a guardarlo como .xlsx, sin contraseña.
no_pupils = No se encontraron nombres y edades. Titula las columnas «Nombre» y «Edad», o escribe un alumno por línea, como «Ana Muñoz, 10».
name_missing = Falta el nombre.
age_missing = { $name } no tiene edad. Si es un título, pon debajo los encabezados «Nombre» y «Edad».
not_an_age = «{ $text }» no es una edad: escribe un número entero.
cell_too_many = «{ $text }» queda después de la última columna. Un nombre con una coma va entre comillas.
alias_twice = Una fila anterior también tiene el alias { $alias }.
bad_group = El nombre de un grupo lleva de 1 a { $max } caracteres, sin caracteres de control.
too_many_pupils = Una lista puede tener { $max } alumnos: impórtala por partes.
list_too_large = Una lista puede ocupar { $max } kB: guarda solo los nombres, las edades, los alias y los grupos.
imported = Cuentas nuevas: { $added }. Ya tenían cuenta: { $known }.

## Other refusals

no_such_group = No existe el grupo { $group }: revisa cómo se escribe.
bad_day = «{ $text }» no es un día: escríbelo como 2027-01-31.
tournament_or_period = Un torneo tiene su juego y sus días: indica el torneo, o un juego y un periodo, pero no ambos.
only_for_the_host = Esto es solo para el anfitrión. Si eres tú, escribe «anfitrión» en la terminal donde corre Replicado, o ejecuta «replicado admin link».
host_link_spent = Ese enlace ya se usó o caducó. Pide otro en la terminal donde corre Replicado.

## Columns

results_place = Puesto
column_group = Grupo
column_losses = Perdidas
column_secret = Clave
own_password = no tiene tarjeta

## The command line and the terminal

command_link = Mostrar un enlace de un solo uso a las páginas del anfitrión
command_dismiss = Quitar a un jugador las páginas del anfitrión
command_import = Crear las cuentas de una clase a partir de su lista
command_cards = Mostrar las tarjetas de acceso
command_card = Cambiar la tarjeta o la contraseña de un jugador por una tarjeta nueva
command_online = Listar quién está en línea y dónde juega
command_enter = Inscribir a todo un grupo en un torneo
command_shared = Indicar si los jugadores comparten equipos, que entonces no recuerdan a nadie
command_results = Mostrar los resultados de un torneo, o un ranking por grupo y periodo, con los nombres reales
command_games = Escribir todas las partidas de un torneo
option_list = Un archivo .csv, .xlsx o de texto con nombres y edades, y si se quiere alias y grupos
option_group = Un grupo de alumnos, como 5B
option_tournament = El código del torneo
option_is_shared = on u off
option_since = El primer día que cuenta, como 2027-01-31
option_until = El último día que cuenta
option_csv = Escribirlo como CSV, para una hoja de cálculo en este idioma
option_only_online = Solo quienes están en línea
host_link = Abre este enlace en tu navegador para importar una clase y llevar sus torneos. Sirve una vez, durante { $minutes } minutos; no se lo muestres a nadie.
admin_dismissed = { $alias } ya no puede usar las páginas del anfitrión.
admin_entered = El torneo tiene ahora { $count } jugadores.
shared_is_on = Ahora ninguna terminal ni navegador recuerda a un jugador.
shared_is_off = Las terminales y los navegadores pueden recordar a sus jugadores.
word_host = anfitrión
about_host = Las páginas del anfitrión, para clases y resultados
host_pages = Páginas del anfitrión
offer_host_pages = ¿Das clase? Escribe «{ word_host }» para importar tu lista.

## The site

not_on_yourself = No puedes hacer eso con tu propia cuenta desde aquí.
password_on_shared_computers = Estos equipos no recuerdan a nadie, así que elige una contraseña.
column_online = En línea
web_host = Anfitrión
web_host_claim = Usar las páginas del anfitrión como { $alias }
web_host_claim_why = Esta cuenta verá el nombre real de todos, y podrá restablecer, expulsar y borrar jugadores.
web_host_claim_first = Primero crea tu propia cuenta, o entra en ella.
web_host_import = Importar una clase
web_host_paste = Pega la lista: un nombre y una edad por línea
web_host_file = O elige su archivo (.xlsx o .csv)
web_host_group = Grupo, para las filas que no lo indiquen
web_host_import_button = Importar
web_host_everyone = Todos
web_host_online = En línea: { $online } de { $total }
web_host_playing = Jugando
web_host_cards = Tarjetas de acceso
web_host_cards_how = Imprime esta página (Ctrl+P) y recorta las tarjetas. Puedes volver a imprimirla cuando quieras.
web_host_no_card = Sin tarjeta, porque se registraron o eligieron una contraseña por su cuenta: { $aliases }
web_host_card_how = Escanea el código, o entra en
web_host_hold_tournament = Hacer un torneo
web_host_results = Resultados
web_host_download = Descargar la hoja de cálculo
web_host_since = Desde
web_host_until = Hasta
web_host_show = Mostrar
web_host_shared = Equipos compartidos
web_host_shared_why = Actívalo donde los alumnos se turnan en un equipo. Entonces todos entran cada vez, así que necesitan una tarjeta o una contraseña, tú también.
web_host_turn_on = Activar
web_host_turn_off = Desactivar
web_host_new_card = Cambiar la tarjeta
web_host_new_card_why = Para una tarjeta perdida o una contraseña olvidada. La anterior deja de servir y se cierra la sesión del jugador en todas partes.
web_host_see_card = Ver la tarjeta
web_host_ban = Expulsar
web_host_unban = Readmitir
web_host_ban_why = Un jugador expulsado no puede entrar, y se le quita de sus torneos.
web_host_erase = Borrar
web_host_erase_why = Borra para siempre el nombre, la edad, el alias y el acceso. Las partidas quedan, sin nombre.
web_host_sure = Lo confirmo
web_host_void = Anular una partida
web_host_void_why = Deja de contar para siempre en los totales y las puntuaciones.
web_host_enter_group = Inscribir al grupo
web_shared_not_you = Eres { $alias }. Cierra la sesión cuando dejes este equipo.
web_host_erased = Se borraron el nombre, la edad, el alias y el acceso del jugador.
web_host_one_list = Pega la lista o elige su archivo, pero no ambas cosas. No se importó nada.
