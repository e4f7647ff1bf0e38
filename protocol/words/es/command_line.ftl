## Starting a server

bad_limit = «{ $text }» no es un límite: escribe NOMBRE=NÚMERO, con un número de 1 en adelante y uno de estos nombres: { $names }.
unwritable_folder = No se puede escribir en { $path } ({ $cause }): revisa sus permisos y el espacio libre, o elige otra carpeta con --data-dir.
port_busy = El puerto { $port } está ocupado: cierra el programa que lo usa o elige otro con «replicado host --listen 0.0.0.0:PUERTO».
cannot_listen = No se puede escuchar en { $address } ({ $cause }): elige otra dirección con --listen.
bad_certificate = No se puede usar { $path } ({ $cause }): --tls-cert y --tls-key llevan los archivos PEM de un certificado y de su propia clave.
own_certificate_failed = No se puede crear o leer el certificado propio del servidor: { $cause }.
database_damaged = La base de datos { $path } está dañada ({ $cause }) y quedó como estaba: muévela a otro sitio y recupera una copia con «replicado restore ARCHIVO».
database_newer = La base de datos { $path } es de una versión más nueva de Replicado y quedó como estaba: instala esa versión.
database_failed = No se puede usar la base de datos { $path }: { $cause }.
disk_full = No se puede escribir { $path } porque su disco está lleno ({ $cause }). No se perdió nada: libera espacio e inténtalo de nuevo.

## Backups

no_database = No hay ninguna base de datos en { $path }: revisa la ruta y --data-dir.
file_exists = { $path } ya existe: elige otro nombre.
unwritable_file = No se puede escribir { $path } ({ $cause }): elige otro lugar.
restore_over_data = { $path } ya existe: muévelo primero, o restaura en otra carpeta con --data-dir.
backed_up = La copia está en { $path }. Contiene la clave del servidor: guárdala en privado.
backup_interrupted = La copia se interrumpió y se borró su archivo incompleto.
restored = La copia es ahora la base de datos de { $path }.

## The data folder and options

no_home = Este usuario no tiene carpeta personal: elige un lugar para los datos con --data-dir.
folder_in_use = Otro Replicado ya está sirviendo { $path }: ciérralo primero o elige otra carpeta con --data-dir.
bad_public_url = --public-url lleva la dirección del sitio, como https://example.org/juego/.

## Help

usage_heading = Uso:
commands_heading = Órdenes
arguments_heading = Argumentos
options_heading = Opciones
common_options_heading = Opciones comunes
examples =
    Ejemplos:
      replicado                             jugar en esta máquina
      replicado host                        jugar y dejar que otros se conecten
      replicado host --anywhere             lo mismo, también desde otras redes
      replicado connect 192.168.1.20        jugar en la máquina de otra persona
      replicado serve --join-code nutria    mantener el servidor de un club
      replicado export K7QFXM > partida.txt guardar una partida

    Cada opción que configura un servidor o un cliente es también una variable de entorno: --data-dir es REPLICADO_DATA_DIR.
command_replicado = Replicado, Sacaito y Dados, a solas o con amigos. Sin ninguna orden, se juega en esta máquina.
command_host = Jugar en esta máquina, abierta a otras, y mostrar la invitación
command_connect = Jugar en el servidor de otra máquina
command_serve = Ejecutar solo el servidor
command_ranking = Mostrar el ranking
command_export = Escribir una partida como texto
command_replay = Comprobar el registro de una partida y mostrarla
command_admin = Administrar los jugadores del servidor de esta máquina
command_backup = Copiar todos los datos del servidor a un archivo, incluso en pleno juego
command_restore = Restaurar una copia en una carpeta de datos vacía
command_forget = Dejar de confiar en la clave de un servidor, para aceptar una nueva
command_players = Listar los jugadores con su nombre y su edad
command_reset = Dar una contraseña nueva a quien perdió el acceso
command_ban = Expulsar a un jugador
command_unban = Readmitir a un jugador expulsado
command_erase = Borrar para siempre el nombre, la edad, el alias y el acceso de un jugador
command_void = Quita para siempre una partida terminada de los totales y las puntuaciones
option_help = Mostrar esta ayuda
option_version = Mostrar la versión
option_data_dir = Dónde se guardan los datos (por defecto, la carpeta del sistema para datos de usuario)
option_lang = El idioma (por defecto, el del sistema)
option_account = Jugar como este jugador
option_lines = Usar el modo de líneas en vez de la pantalla completa
option_no_remember = No guardar ninguna cuenta en este equipo y pedir la contraseña
option_address = Un equipo, equipo:puerto, una invitación o una URL
option_server = El servidor al que se pregunta (por defecto, el de esta máquina)
option_game = replicado, sacaito o dados
option_by_rating = Ordenar por puntuación en vez de por victorias
option_json = Imprimir el resultado como JSON
option_room = El código de la sala
option_record = Un archivo de texto escrito por «replicado export» o a mano
option_file = El archivo de la copia
option_alias = El alias del jugador
option_listen = Dónde escuchar (por defecto, todas las direcciones, puerto 7375)
option_public_url = La dirección en la que los jugadores encuentran el sitio
option_tls_cert = Una cadena de certificados real, en PEM
option_tls_key = Su clave privada, en PEM
option_trusted_proxy = Creer el X-Forwarded-For de esta dirección
option_allow_plain = Dejar que otras máquinas se conecten sin cifrado
option_join_code = Pedir este código a los jugadores nuevos
option_no_chat = Desactivar el chat en todas las salas
option_limit = Cambiar uno de los límites del servidor
option_no_rate_limit = Quitar los límites de ritmo y por dirección, para pruebas de carga
option_log_json = Escribir el registro como líneas JSON

## Other commands

unexpected_reply = El servidor dio una respuesta que esta versión no entiende: actualiza Replicado.
admin_reset =
    La nueva contraseña de { $alias } es { $password }
    Puede entrar con ella y después cambiarla.
admin_banned = { $alias } ya no puede entrar.
admin_unbanned = { $alias } puede volver a jugar.
admin_erased = Se borraron el nombre, la edad, el alias y el acceso de { $alias }. Sus partidas quedan, sin nombre.
admin_voided = La partida de la sala { $room } ya no cuenta.
forgotten = Se olvidó la clave de { $address }. La próxima conexión confiará en la que encuentre.
not_pinned = No hay ninguna clave recordada para { $address }: revisa la dirección y su puerto.
no_such_file = No existe el archivo { $path }: revisa su nombre.
unreadable_file = No se puede leer { $path }: { $cause }.
record_too_large = { $path } ocupa más de { $max } MB, así que no es el registro de una partida.
record_error = { $path }, línea { $line }: { $cause }
record_goes_on = La partida no ha terminado.
not_printed = No se puede escribir la salida: { $cause }.
metrics_failed = No se pueden servir las métricas en { $address } ({ $cause }): elige otra dirección con --metrics.

## Help for packagers and hosts

command_completions = Escribir el script de autocompletado de un intérprete
command_manual = Escribir la página de manual
option_shell = bash, zsh, fish, elvish o powershell
option_metrics = Servir métricas de Prometheus en esta dirección

## Sharing a data folder

options_need_the_folder = Otro Replicado ya está sirviendo { $path }, así que estas opciones no se aplicarían: ciérralo primero o elige otra carpeta con --data-dir.
dedicated_server_stopped = El servidor de esta máquina se detuvo: vuelve a iniciarlo, o termina y abre Replicado de nuevo.
