# This Spanish translation is model-written; corrections are welcome.
#
# counter: ficha; hole: hueco; slide: deslizar; move: jugada; stuck: sin jugadas
# game: partida; match: duelo; challenge: reto; seek: búsqueda; draw: tablas (empate for a match and in records)
# rating: puntuación; table: clasificación; puzzle: problema; streak: racha; hint: pista; review: revisión
# replay: animación; bye: descanso; bar: veto; block: bloqueo; clock: reloj; computer: bot; rule set: modo
# ladder: escalera; rung: peldaño; key move: jugada clave; run: maratón
# side: "las blancas", a plural, so no verb may agree with a name that can be a colour

language-name = Español
language-discord-locales = es-ES es-419
language-direction = ltr
language-counters = O X

## Words that players may type

words-up = arriba sube subir hacia_arriba
words-down = abajo baja bajar hacia_abajo
words-left = izquierda izq izqda izda a_la_izquierda
words-right = derecha der dcha a_la_derecha
words-white = blancas blanca blanco blancos las_blancas
words-black = negras negra negro negros las_negras
words-random = azar aleatorio aleatoria sorteo al_azar
words-easy = fácil
words-medium = medio intermedio normal
words-hard = difícil
words-perfect = perfecto perfecta
words-classic = clásico clásica clásicas
words-convoy = convoy
words-sandwich = sándwich
words-misere = misère
words-centre = centro central
words-shuffle = barajado barajar mezclado barajada mezclar inicio_barajado inicio_al_azar
words-fair = justo equilibrado justa equilibrada inicio_justo inicio_equilibrado
words-knockout = eliminatoria eliminación eliminación_directa
words-league = liga liguilla todos_contra_todos
words-swiss = suizo sistema_suizo
words-computer = bot ordenador computadora computador
words-chat = chat grupo
words-weekly = semanal semanalmente
words-monthly = mensual mensualmente

words-on = activar sí activa activado
words-off = desactivar desactiva apagar apaga detener parar quitar desactivado no
words-arrows = flechas
words-tap = tocar
words-quiet = discreto silencio
words-together = juntos juntas
words-only-here = solo_aquí
words-everywhere = todos en_todos en_todas_partes
words-zone = zona zona_horaria huso huso_horario
words-moon = luna
words-beach = playa
words-fruit = fruta frutas
words-shapes = formas
words-text = texto
words-language = español castellano spanish es

unit-seconds = seg segs segundo segundos
unit-minutes = min minuto minutos
unit-hours = hora horas
unit-days = día días
unit-weeks = sem semana semanas
unit-and = y
unit-phrases = una_hora:1h media_hora:30m un_día:1d una_semana:7d un_minuto:1m un_cuarto_de_hora:15m hora_y_media:90m una_hora_y_media:90m
time-hour = hs horas en_punto
time-am = {""}
time-pm = {""}
time-noon = mediodía
time-midnight = medianoche
time-ordinals = º

when-weekdays = lunes lun, martes mar, miércoles mié, jueves jue, viernes vie, sábado sábados sáb, domingo domingos dom
when-months = enero ene, febrero feb, marzo mar, abril abr, mayo may, junio jun, julio jul, agosto ago, septiembre sep sept setiembre, octubre oct, noviembre nov, diciembre dic
when-days = ayer, hoy esta_tarde esta_noche, mañana, pasado_mañana
when-in = en dentro dentro_de
when-later = {""}
when-next = próximo próxima que_viene siguiente
when-next-week = semana_que_viene próxima_semana semana_próxima semana_siguiente siguiente_semana
when-morning = madrugada por_la_mañana de_la_mañana en_la_mañana esta_mañana
when-midday = del_mediodía de_mediodía
when-afternoon = {""}
when-evening = tarde esta_tarde
when-night = noche esta_noche
when-every = cada todos_los todas_las
when-spans = semana semanas, mes meses
when-fillers = a las la el los de del este esta por
when-zones = españa:Europe/Madrid españa:Atlantic/Canary madrid:Europe/Madrid cataluña:Europe/Madrid canarias:Atlantic/Canary londres:Europe/London lisboa:Europe/Lisbon francia:Europe/Paris alemania:Europe/Berlin italia:Europe/Rome roma:Europe/Rome nueva_york:America/New_York eeuu:America/New_York eeuu:America/Chicago eeuu:America/Denver eeuu:America/Los_Angeles cdmx:America/Mexico_City ciudad_de_méxico:America/Mexico_City bogotá:America/Bogota colombia:America/Bogota perú:America/Lima argentina:America/Argentina/Buenos_Aires santiago_de_chile:America/Santiago venezuela:America/Caracas quito:America/Guayaquil uruguay:America/Montevideo la_habana:America/Havana

words-for-everyone =
    arriba sube subir abajo baja bajar izquierda izq izqda izda derecha der dcha blancas blanca blanco blancos negras negra
    negro negros azar aleatorio aleatoria sorteo fácil medio intermedio normal difícil perfecto perfecta desactivar desactiva
    apagar apaga detener parar quitar español castellano spanish es seg segs segundo segundos minuto minutos hora horas día
    días sem semana semanas y hs mediodía medianoche

## Examples

example-challenge = /challenge convoy b2 negras 1h
example-match = /match sándwich justo 1h
example-play = /play fácil convoy barajado blancas
example-misere = /play misère
example-seek = /seek convoy 5min
example-together = /together chat 30s
example-move = /move arriba
example-analyze = /analyze convoy b2 arriba izquierda
example-moves = /analyze centro arriba izquierda
example-practice = /practice convoy fácil
example-yesterday = /puzzle ayer
example-tournament = /tournament suizo sábado 18:00 convoy 5min
example-repeat = /tournament sábado 18:00 semanal
example-when = sábado 18:00
example-settings = /settings español playa convoy barajado 1h
example-default = /settings convoy
example-zone = /settings zona Bogotá
example-daily = /daily 09:00 Madrid
example-daily-off = /daily desactivar
example-name = @nombre

## Commands and options

command-challenge = Reta a alguien a una partida
command-ladder = Sube 20 peldaños jugando contra el bot
command-seek = Busca rival para un duelo puntuable
command-play = Juega contra el bot
command-puzzle = El problema de hoy, o uno anterior
command-run = Un problema tras otro, hasta tres fallos
command-learn = Aprende a jugar en un minuto
command-together = Todo el chat juega en un tablero, por votación
command-move = Haz una jugada: { example-move }
command-board = Vuelve a ver tu partida
command-games = Las partidas de este chat; en privado, todas las tuyas
command-accept = Acepta un reto, o una invitación con su código
command-decline = Rechaza o retira un reto
command-draw = Ofrece tablas, o acéptalas
command-history = Tus partidas terminadas
command-resign = Ríndete en tu partida
command-hint = La mejor jugada contra el bot
command-undo = Deshaz tu jugada
command-review = Mira dónde se decidió tu última partida
command-replay = Tu última partida, animada
command-analyze = El valor de cada jugada en una posición
command-practice = Problemas sin fin, a tu nivel
command-match = Un duelo justo y puntuable a dos partidas
command-tournament = Una eliminatoria, una liga o un suizo, ahora o a una hora fijada
command-stats = Los resultados y la puntuación de alguien
command-leaderboard = Las clasificaciones de este chat
command-daily = Admins: publica aquí el problema cada día
command-settings = Idioma, tema y avisos; para admins, Solo aquí y Discreto
command-abort = Admins: anula una partida, sin que puntúe, o un reto
command-bar = Admins: impide que alguien juegue aquí
command-block = Impide que alguien te rete
command-privacy = Consulta, exporta o borra tus datos
command-rules = Las reglas, con un diagrama
command-help = Todos los comandos
command-start = Una breve bienvenida

option-opponent = A quién retas; déjalo vacío para retar a cualquiera
option-player = De quién son los resultados; déjalo vacío para ver los tuyos
option-listed = A quién añadir; déjalo vacío para ver la lista
option-rules = Qué se puede deslizar en una jugada; en misère gana quien no puede mover
option-start = centro, barajado, justo, una casilla negra como b2 o una posición
option-position = Pega un tablero o una animación, o indica un inicio como centro o b2 y, si quieres, jugadas
option-side = Tu color; empiezan las blancas
option-clock = De 1 minuto a 7 días por jugada, o 3+2: 3 minutos para la partida y 2 segundos más por jugada
option-level = El nivel de juego del bot
option-move = Hacia dónde van las fichas: arriba, abajo, izquierda, derecha, izquierda2…
option-time = A qué hora publicarlo, como 09:00, o «desactivar»
option-zone = Una zona horaria o una ciudad, como Europe/Madrid
option-code = Las 8 letras y cifras de la invitación que te enviaron
option-format = eliminatoria (hasta 64), liga (todos contra todos, hasta 16) o suizo (hasta 256)
option-when = Cuándo empieza automáticamente, en la zona horaria del chat: { example-when } o 2027-02-06 18:00
option-repeat = Admins: repítelo cada semana o cada mes
option-day = Un problema anterior: ayer, una fecha o su número
option-difficulty = La longitud de los problemas; déjalo vacío para ajustarla a tu puntuación
option-shared = El código de una revisión compartida contigo; déjalo vacío para ver tu última partida
option-vote-clock = Cuánto dura una votación tras el primer voto, de 10 segundos a 1 día
option-against = bot, o chat para jugar contra otro grupo o canal

option-name = { $option ->
    [opponent] rival
    [player] jugador
   *[rules] reglas
    [start] inicio
    [position] posición
    [side] color
    [clock] reloj
    [level] nivel
    [move] jugada
    [time] hora
    [zone] zona
    [code] código
    [day] día
    [format] formato
    [when] cuándo
    [repeat] repetir
    [against] contra
}

menu-challenge = Retar

## Buttons

button-accept = ✅ Aceptar
button-abort = Anular…
button-accept-draw = 🤝 Aceptar tablas
button-accept-undo = ✅ Permitir
button-add-to-group = ➕ Añádeme a un grupo
button-back = Volver
button-block = 🚫 Bloquear
button-everywhere = En todos
button-lift = { $list ->
    [bars] Readmitir: { $name }
   *[blocks] Desbloquear: { $name }
}
button-list = { $list ->
    [bars] Vetos
   *[blocks] Bloqueos
}
button-list-add = Añadir a alguien
button-only-here = Solo aquí
button-quiet = Discreto
button-cancel = Cancelar
button-challenge = ⚔️ Reto abierto
button-confirm = Confirmar
button-controls = { $controls ->
   *[tap] Usar flechas
    [arrows] Tocar fichas
}
button-daily-off = Dejar de publicar
button-decline = Rechazar
button-default-clock = Reloj
button-default-rules = Reglas
button-default-start = Inicio
button-draw = Tablas
button-erase = Borrar mis datos
button-export = Exportar mis datos
button-fair-game = ⚖️ Partida justa
button-fair-match = ⚖️ Duelo justo
button-friend = ⚔️ Invitar a alguien
button-game = #{ $number }
button-games = Partidas en curso
button-hide-name = { $hidden ->
    [on] Mostrar mi nombre
   *[off] Ocultar mi nombre
}
button-hint = 💡 Pista
button-history = Partidas terminadas
button-inline = 💬 En cualquier chat
button-join = Unirme
button-every-time = 🔁 Siempre
button-keep-playing = Seguir jugando
button-language = 🌐 Idioma
button-leaderboard = Clasificación
button-learn = 🎓 Aprender
button-secret = 🎓 El secreto
button-more-rules = 🎓 Más reglas
button-leave = Salir
button-next = Siguiente
button-new-run = 🏃 Nuevo maratón
button-next-level = Siguiente nivel: { $level }
button-easier-level = Bajar nivel: { $level }
button-next-mistake = Siguiente error
button-next-puzzle = Otro problema
button-next-rung = ▶️ Siguiente peldaño
button-open-private = Abrir chat privado
button-open-here = 👁 Abrir aquí, solo para mí
button-own-games = Todas mis partidas
button-own-language = 🌐 Mi idioma
button-play = 🤖 Contra el bot
button-play-now = ▶️ Jugar ya
button-misere = 🙃 Probar misère
button-more = Más opciones
button-live-board = ✨ Tablero en vivo
button-play-here = Jugar aquí
button-play-in-private = Jugar en privado
button-play-on = Jugar desde aquí
button-practice = Más problemas: práctica
button-puzzle = 🧩 Problema de hoy
button-rematch = Revancha
button-reminders = { $reminders ->
    [on] 🔕 Quitar avisos
   *[off] 🔔 Activar avisos
}
button-replay = Animación
button-retry = 🧩 Fallo { $number }
button-resign = Rendirme
button-review = Revisar
button-review-first = Revisar la primera partida
button-review-slip = 🔍 Revisar: dónde se escapó la victoria
button-run = 🏃 Maratón de problemas
button-seats = { $private ->
    [on] Torneos en el grupo
   *[off] Torneos en privado
}
button-seek = 🔎 Buscar rival
button-seek-again = 🔎 Buscar otra vez
button-share = 📨 Compartir
button-show-board = Ver el tablero
button-skip = Saltar
button-solve = 🧩 Resolver
button-start = Empezar
button-start-over = Reiniciar
button-stats = 📊 Mis resultados
button-theme = Tema
button-together = 🗳 Jugar juntos
button-undo = Deshacer
button-use-shuffle = Usar barajado
button-withdraw = Retirarme
button-own-board = ♟️ Mi tablero
button-own-matches = Mis partidas
button-table = Clasificación
button-stop-repeating = No repetir más
button-next-tournament = El siguiente
button-another-tournament = Otro igual
button-zone = Zona horaria
button-weekly = Clasificación semanal
button-welcome = Bienvenida
button-yesterday = Ayer
button-archive = 📚 Archivo
button-every-day = 🔔 Recibirlo cada día
button-solution = Solución
button-play-out = Ver cómo sigue
button-try-again = Probar otra vez
button-confirm-skip = Sí, saltarlo
button-keep-trying = Seguir probando
button-missed = 🧩 Problema: { $counter } jugada { $number }
button-analyze = 🔍 Analizar
button-other-turn = Juegan { $side }
button-other-rules = Otras reglas

## Shared phrases

title = El juego de Lewthwaite
anyone = cualquiera
list-comma = {", "}
erased-person = Exparticipante
nameless-person = Participante
computer = Bot ({ $level })
ladder-computer = Bot
level = { $level ->
    [easy] fácil
   *[medium] medio
    [hard] difícil
    [perfect] perfecto
}
side = { $side ->
   *[white] las blancas
    [black] las negras
} { $counter }
rule-set-misere = { $rules }-misère
pairing = { $white } vs. { $black } · { $rules }
the-hole = el hueco
hole-at = El hueco está en { $square }.
and-more = …y { $count } más
page-of = Página { $page } de { $count }
key-moves = { $found } de { $faced }
running-score = Marcador hasta ahora: { $score }
how-counters-move = { $rules ->
   *[classic] clásico: desliza una ficha tuya hasta { $hole }.
    [convoy] convoy: desliza una ficha tuya, o toda una línea de ellas, hacia { $hole }.
    [sandwich] sándwich: desliza una ficha tuya, o cualquier línea con fichas tuyas en ambos extremos, hacia { $hole }.
}
outlook-win = { $moves ->
    [one] gana de inmediato
   *[other] gana en { $moves } jugadas
}
outlook-loss = { $moves ->
    [one] pierde de inmediato
   *[other] pierde en { $moves } jugadas
}
outlook-draw = mantiene las tablas
outlook-out-of-reach = { $outlook }, demasiadas para una partida
start-hole = hueco en { $square }
start-position = desde una posición preparada
start-shuffle = inicio barajado
start-fair = inicio justo
clock-short = { $count } { $unit ->
   *[minutes] min
    [hours] h
    [days] d
}
clock-a-move = { $time } por jugada
clock-whole-game = { $clock }: { $time } por jugador
clock-with-increment = { $clock }: { $time } por jugador, más { $increment } por jugada
days = { $count } { $count ->
    [one] día
   *[other] días
}
hours = { $count } { $count ->
    [one] hora
   *[other] horas
}
minutes = { $count } { $count ->
    [one] minuto
   *[other] minutos
}
seconds = { $count } { $count ->
    [one] segundo
   *[other] segundos
}
date = { $weekday ->
    [1] lun
    [2] mar
    [3] mié
    [4] jue
    [5] vie
    [6] sáb
   *[7] dom
} { $day } { $month ->
    [1] ene
    [2] feb
    [3] mar
    [4] abr
    [5] may
    [6] jun
    [7] jul
    [8] ago
    [9] sep
    [10] oct
    [11] nov
   *[12] dic
}
moment = { $date }, { $time }

## Welcome, help and rules

hello = ¡Hola! Conmigo puedes jugar a Lewthwaite, un juego de mesa que dura dos minutos. Para empezar, reta a alguien con /challenge. Solo hablo cuando me lo piden.
welcome = En tu turno, desliza una ficha tuya hasta { $hole }. Pierde quien no pueda mover.
bot-description = El juego de Lewthwaite: desliza una ficha hasta el hueco y deja a tu rival sin jugadas. Con un problema diario.
bot-introduction =
    En tu turno, desliza una ficha tuya hasta el hueco. Pierde quien no pueda mover.
    Aprende en un minuto y juega con tus amigos, con desconocidos o contra el bot. Cada día hay un problema nuevo.
rules-basics =
    Empiezan { $white } y siguen { $black }. En tu turno, desliza una ficha tuya hasta { $hole } desde arriba, desde abajo o desde un lado.
    Pierde quien no pueda mover.
rules-tap = Toca una ficha para deslizarla. Las que pueden moverse salen en verde, y las que acaban de hacerlo, en azul.
rules-arrows = La flecha de cada botón indica hacia dónde va la ficha.
rules-draws = En convoy y sándwich hay tablas si una posición se da por tercera vez, o tras { $moves } { $moves ->
    [one] jugada
   *[other] jugadas
} de cada color.
rules-misere = misère: añádelo a cualquiera de estos modos, y quien no pueda mover gana en vez de perder. Prueba { example-misere }
misere-goal = Misère: gana quien no pueda mover.
misere-offer = Ahora prueba misère, donde gana quien no pueda mover. No hay truco que lo resuelva.
help-arrows = Si las filas del tablero se parten en tu teléfono, usa /settings arrows, o «{ $button }» en /settings.
help-main = Lo básico
help-playing = Jugar
help-improving = Mejorar
help-competing = Competir
help-managing = Este chat
help-options-title = Opciones
help-options =
    Añádelas en cualquier orden:
    { example-challenge }
    Reglas: clásico, convoy, sándwich; añade misère a cualquiera
    Inicio: centro, barajado, justo o una casilla negra como b2
    Color: blancas, negras, azar
    Reloj: de 1 minuto a 7 días por jugada, o 3+2 para toda la partida
    Nivel: fácil, medio, difícil, perfecto
unknown-input = No entiendo «{ $text }». Mira en /help lo que sé hacer.
terminal-greeting =
    Esto es un chat de grupo en tu terminal. Prueba:
    {"  "}/ladder           juega ya, contra el bot
    {"  "}/learn            aprende a jugar en un minuto
    {"  "}/challenge @bob   reta a un amigo; responde por él con «bob: /accept»
    {"  "}/together         juega en equipo, por votación
    {"  "}/move arriba      haz una jugada, o escribe el número de un botón: «2», «bob: 2»
    {"  "}/help             todos los comandos; sal con /quit o Ctrl-D
terminal-no-button = No hay botón { $number }. /board vuelve a mostrar tu partida y sus botones.
terminal-saved = Guardado como { $path }
terminal-not-saved = No se pudo guardar el archivo en esta carpeta: { $cause }

## Invitations

invitation-named = ⚔️ ¡{ $challenger } reta a { $opponent } { $format ->
   *[game] al juego de Lewthwaite!
    [match] a un duelo de dos partidas, una con cada color!
}
invitation-open = ⚔️ ¡{ $challenger } reta a cualquiera { $format ->
   *[game] al juego de Lewthwaite!
    [match] a un duelo de dos partidas, una con cada color!
}
invitation-to-you = ⚔️ ¡{ $challenger } te invita { $format ->
   *[game] al juego de Lewthwaite!
    [match] a un duelo de dos partidas, una con cada color!
}
invitation-pass-on = Reenvía este mensaje a quien quieras. Tiene un día para enviarme esto por Telegram o Discord:
invitation-link = O puede abrir { $link }
invitation-find-me = En Discord estoy en { $link }
invitation-shared = ¡Juega conmigo al juego de Lewthwaite! Abre el enlace, o envíale al bot { $command }
invitation-or-code = O acéptalo con su código, como haría alguien de otro chat: { $command }
already-challenged = { $name } ya te ha retado. Acepta ese reto, o recházalo para poner tus condiciones.
invitation-side = { $challenger } jugará con { $side }.
invitation-side-random = Los colores se sortean.
invitation-rated = Será puntuable.
invitation-unrated = No será puntuable: estas dos personas ya han jugado hoy { $limit ->
    [one] su duelo puntuable
   *[other] sus { $limit } duelos puntuables
}.
invitation-maybe-rated = Será puntuable, salvo que hoy ya hayan jugado entre sí { $limit } { $limit ->
    [one] duelo puntuable
   *[other] duelos puntuables
}.
invitation-set-start = No será puntuable, porque empieza en una posición preparada.
invitation-again = 🔁 Reto repetido, sin aviso. (Con /block, esa persona ya no podrá retarte.)
invitation-stands = Tu reto sigue en el mensaje de más arriba, con estas condiciones. Repetirlo no avisa a nadie.
invitation-cleared = Un admin anuló el reto de { $challenger }.
invitation-accepted = Se aceptó el reto de { $challenger }.
invitation-declined = Se rechazó el reto de { $challenger }. Lanza otro con /challenge.
invitation-withdrawn = Se retiró el reto de { $challenger }. Lanza otro con /challenge.
invitation-lapsed = El reto de { $challenger } caducó. Lanza otro con /challenge.
invitation-closed-inline = El reto de { $challenger } está cerrado. Para lanzar otro, escribe mi @nombre en el campo de mensaje.
inline-title = Jugar en modo { $rules }
seek-open = 🔎 Buscando un duelo puntuable para { $name }.
seek-any-rules = cualquier modo
seek-any-clock = cualquier reloj
seek-meanwhile = Buscaré durante un día y avisaré cuando llegue alguien. Mientras, puedes jugar contra el bot.
seek-briefly = Buscaré durante { $time } y avisaré cuando llegue alguien. No te alejes.
seek-held = Seguiré buscando cuando termine tu partida rápida.
seek-withdrawn = { $name } ya no busca este duelo.
seek-cleared = Un admin anuló la búsqueda de duelo de { $name }.
seek-lapsed = No encontré duelo para { $name }, así que he dejado de buscar.
seek-again = Con /seek puedes buscar otro rival.

## Boards

board-slid = { $name } jugó { $move }.
side-slid = { $side } jugaron { $move }.
board-to-move = Juega { $player }: desliza una ficha hasta { $hole }.
board-to-tap = Juega { $player }: toca { $how }.
tap-how = una ficha en verde, { $rules ->
    [classic] una { $counter } junto a { $hole }
   *[other] una { $counter } en línea con { $hole }; las de en medio también se deslizan
}
tap-green = una ficha en verde
tap-instruction = Toca { $how }.
tap-where = Toca la ficha que está { $place }.
tap-counter = { $count ->
    [one] justo
   *[other] { $count } casillas
} { $direction ->
   *[up] debajo de
    [down] encima de
    [left] a la derecha de
    [right] a la izquierda de
} { $hole }
miss-hole = Eso es el hueco.
miss-not-yours = Esa ficha no es tuya: juegas con { $side }.
miss-not-in-line = Esa ficha no está en línea con el hueco.
miss-forbidden = { $rules ->
   *[classic] En el modo clásico solo puede deslizarse una ficha que esté junto al hueco.
    [convoy] En convoy, todas las fichas que se deslizan deben ser tuyas.
    [sandwich] En sándwich, la ficha que está junto al hueco también debe ser tuya.
}
board-waiting = Esperando a que mueva { $player }.
board-watched = Mueve { $player }. La partida se juega en privado, y este tablero la va siguiendo.
board-clock-stopped = ⏸ No puedo contactar con { $name }, así que el reloj está parado. Si sigue así, la partida terminará.
board-clock-waits = ⏸ Aquí no puedo avisar a { $name }, así que el reloj espera a su próximo toque.
board-draw-offered = 🤝 { $asker } ofrece tablas. { $other }, ¿las aceptas?
board-draw-sent = 🤝 Has ofrecido tablas. Ahora decide { $other }.
board-undo-sent = Has pedido deshacer una jugada. Ahora decide { $other }.
board-interrupted = ⏸ La partida se interrumpió. La próxima jugada de cada jugador no cuenta en el reloj.
board-no-draw = No hay tablas: la partida sigue.
board-begun = 🔔 Ha empezado tu partida.
board-restored = ⚠️ Me han restaurado desde una copia de seguridad y se han perdido las jugadas posteriores. La partida sigue desde aquí.
board-goal = Pierde quien no pueda mover.
private-board-first-game = Primera partida: { $result }
private-board-waiting = Este tablero sigue la partida durante unos 15 minutos. Después, pulsa «Ver el tablero».
board-deadline = ⏱ Plazo: { $moment }
board-confirm-resign = { $name }, ¿seguro que te rindes?
board-undo-asked = { $asker } pide deshacer una jugada. { $other }, ¿lo permites?
done = Hecho.
board-follows = Se verá en este chat en { $count ->
    [one] un segundo
   *[other] unos { $count } segundos
}.
result-stuck = 🏆 Victoria de { $winner }: no quedan jugadas para { $loser }.
result-stuck-wins = 🏆 Victoria de { $winner } al quedarse sin jugadas: en misère gana quien no puede mover.
result-resignation = 🏆 Victoria de { $winner } por rendición de { $loser }.
result-time = 🏆 Victoria de { $winner }: se agotó el tiempo de { $loser }.
result-absence = 🏆 Victoria de { $winner }: no se pudo contactar con { $loser }.
result-removal = 🏆 Victoria de { $winner }: { $loser } expulsó a su rival del grupo.
result-repetition = 🤝 Tablas: la misma posición se dio tres veces.
result-agreed = 🤝 Tablas de mutuo acuerdo.
result-ply-limit = 🤝 Tablas: cada color ha hecho { $moves } { $moves ->
    [one] jugada
   *[other] jugadas
}.
result-dropped = Nadie movió, así que la partida se anuló y no puntúa.
result-abandoned = Esta partida llevaba demasiado tiempo parada, así que se anuló y no puntúa.
result-aborted = Un admin anuló esta partida, que no puntúa.
result-voided = Un jugador expulsó al otro del grupo, así que esta partida no cuenta.
result-key-moves = 🔑 Jugadas clave encontradas: { $counts }
lopsided-match = Con este inicio, un color siempre puede forzar la victoria. En un duelo justo, cada cual juega con los dos colores.
lopsided-game = Con este inicio y juego perfecto, un color siempre puede ganar. Una partida justa tiene un inicio en el que ninguno puede forzar la victoria.
reminder = ⏰ { $name }, te toca jugar contra { $opponent }. (Puedes quitar los avisos en /settings.)
notice-begun = 🔔 { $name }, ha empezado tu partida contra { $opponent }.
notice-move = 🔔 { $name }, te toca jugar contra { $opponent }.
notice-board-ready = 🔔 Tu tablero está listo: { $names }
notice-clock-restarts = 🔔 { $name }, tu partida contra { $opponent } se interrumpió. Te toca, y tu reloj vuelve a correr ahora.
notice-interrupted = 🔔 { $name }, tu partida contra { $opponent } se interrumpió. Ahora continúa, y para tu próxima jugada tienes dos minutos que no cuentan en el reloj.
notice-draw = 🔔 { $name }, { $opponent } te ofrece tablas.
notice-undo = 🔔 { $name }, { $opponent } pide deshacer una jugada.
notice-ended = 🔔 { $name }: la partida ha terminado.
notice-first-game-ended = 🔔 { $name }: terminó la primera partida y ha empezado la segunda.
notice-turn-off = (Puedes quitar estos avisos en /settings.)
games-heading = { $count ->
    [one] Una partida aquí
   *[other] { $count } partidas aquí
}
games-line = #{ $number } { $game } · juega { $name }
games-own-heading = { $count ->
    [one] Tu partida
   *[other] Tus { $count } partidas
}
games-your-move = te toca
games-your-answer = tienes una propuesta
games-their-move = juega tu rival
games-bring = Elige una para jugarla aquí.
history-heading = 📜 Partidas terminadas · { $name }
history-won = 🏆 victoria
history-lost = derrota
history-drawn = tablas
history-void = anulada
which-game = ¿Qué partida?
which-resign = ¿En qué partida te rindes?
which-invitation = ¿Qué reto?
which-abort = ¿Qué quieres anular, sin que puntúe?
label-invitation = Reto: { $pairing }
label-seek = Búsqueda: { $name }
label-resign-for-chat = Rendirse en el duelo contra el otro chat

## The live board

live-link = Este enlace juega en tu nombre, así que no lo compartas. Sirve una sola vez y caduca en { $time }.
live-watch-link = Cualquiera con este enlace puede mirar hasta que termine la partida o su duelo.
live-mini-app = Aquí tienes el tablero en vivo. Se abre sobre este chat.
refuse-no-live-board = El tablero en vivo está desactivado aquí. Usa los botones del chat.
page-board = Tablero
page-can-slide = se puede deslizar
page-slid = { $side }: de { $from } a { $to }.
page-keys = Haz clic en una ficha, arrástrala o usa las teclas de flecha.
page-graph = Quién gana con juego perfecto, jugada a jugada
page-low-time = Queda poco tiempo
page-choose-ahead = Ya puedes elegir tu próxima jugada: toca una de tus fichas.
page-ahead = Próxima jugada
page-ahead-dropped = La jugada que elegiste no es posible ahora.
page-awaiting-answer = La partida empezará aquí cuando se acepte el reto.
page-accept-first = Primero acepta el reto en el chat y luego pulsa «Tablero en vivo».
page-watching = Estás mirando.
page-connecting = Conectando…
page-reconnecting = Reconectando…
page-stale = El tablero había cambiado, así que no se jugó nada.
page-go-back = Vuelve al chat para seguir jugando.
page-expired = Este enlace ya se usó o caducó. Para obtener otro, pulsa «Tablero en vivo» en el chat.
page-unverified = No puedo saber quién eres. Cierra esto y vuelve a pulsar «Tablero en vivo» en el chat.
page-nothing-to-watch = Aquí no hay nada que ver: la partida terminó o el enlace es incorrecto. Para otra partida, pulsa «Tablero en vivo» en el chat.
page-full = El tablero en vivo está lleno. Juega en el chat o vuelve a probar más tarde.
page-too-many-tabs = Tienes el tablero en vivo abierto en demasiados sitios. Recarga esta página para jugar aquí.

## Matches

match-rated = Duelo puntuable
match-unrated = Duelo no puntuable
match-heading = { $kind }, partida { $number } de 2
match-to-beat = 🎯 Para llevarse el duelo, { $name } debe ganar en menos de { $moves } { $moves ->
    [one] jugada
   *[other] jugadas
}.
match-cannot-beat = 🎯 { $name } ya no puede ganar el duelo: se rindió o agotó su tiempo en la partida 1.
match-won = 🥇 { $name } gana el duelo.
match-won-quicker = 🥇 { $name } gana el duelo por la victoria más rápida: { $quicker } { $quicker ->
    [one] jugada
   *[other] jugadas
} frente a { $slower }.
match-drawn = 🤝 El duelo termina en empate.
match-drawn-by-agreement = 🤝 El duelo termina en empate de mutuo acuerdo, así que no cambia ninguna puntuación.
match-unplayed = No puntúa: ambos jugadores deben hacer alguna jugada.
match-ratings = Puntuaciones: { $ratings }
match-open-ratings = Puntuaciones abiertas, de los duelos entre chats: { $ratings }

## The ladder

ladder-rung = 🪜 Peldaño { $rung }
ladder-up = 🪜 Subes al peldaño { $rung } de { $rungs }.
ladder-new-best = ⭐ Subes al peldaño { $rung } de { $rungs }: ¡nuevo récord!
ladder-down = 🪜 Bajas al peldaño { $rung }.
ladder-top = 👑🎉 ¡{ $name } ha llegado a lo más alto de la escalera, con una victoria en el peldaño { $rungs }!

## Playing together: a whole chat votes on each move. Against another chat, $name is that chat's made-up name, such as Vega 123.

# It stands wherever a player's name does.
this-chat = Nuestro chat
vote-by-tap = 🗳 Toca una ficha verde para votar.
vote-by-arrow = 🗳 Elige una flecha para votar.
vote-waiting = El primer voto activa el reloj: { $time }.
vote-open = Votos por ahora: { $count }. Cierre: { $moment }
vote-last-call = ⚠️ Si nadie vota, este chat pierde el duelo. Plazo: { $moment }
vote-taken = 🗳 Has votado por { $move }. La votación se cierra en { $time }.
# $split is a list such as ⬆️ ×3, ⬅️ ×1.
vote-split = Votos: { $split }.
vote-voters = Votantes: { $count }.
vote-forced = { $move } era la única jugada.
vote-best = 🔑 Mejores votantes, por jugadas clave encontradas: { $names }
vote-decided = 🎯 La jugada { $number } fue decisiva, y lo correcto era { $move }.
vote-decided-in = 🎯 La jugada { $number } decidió la partida { $game }, y lo correcto era { $move }.
vote-seen-by = Votos a favor: { $names }
vote-seen-by-nobody = Nadie votó por esa jugada.
clock-a-vote = { $time } por votación
chat-match = Chat contra chat
chat-invitation = ⚔️ ¡Este chat reta a otro a un duelo de dos partidas, por votación! Allí lo conocerán como { $name }.
chat-invitation-pass-on = En el plazo de un día, alguien debe enviar esto en otro grupo o canal donde yo esté, en Telegram o Discord:
chat-invitation-accepted = Ha empezado el duelo contra { $name }.
chat-invitation-closed = Ese reto entre chats está cerrado. Empieza otra partida con /together.
chat-rematch-sent = ⚔️ Este chat ha pedido la revancha. Ahora decide { $name }.
chat-rematch-asked = ⚔️ { $name } ha pedido la revancha a este chat.
chat-rematch-declined = { $name } ha rechazado la revancha.

## Coaching

hint = 💡 { $move } { $outlook }.
hint-lost = 💡 Contra un juego perfecto, todas las jugadas pierden. { $move } es la que más resiste.
hint-out-of-reach = Nadie puede forzar la victoria en las jugadas que le quedan a la partida.
analysis-heading = 🔍 Análisis · { $rules }
analysis-to-move = Juegan { $side }:
analysis-position = En texto: { $position }
side-to-move = Juegan { $side }.
assumed-turn = ❓ No se indicó a quién le toca, así que supongo que a { $side }.
assumed-rules = ❓ No se indicaron las reglas, así que supongo que el modo es { $rules }.
assumed-board = ❓ Había varios tableros, así que tomo el último.
replay-start = Inicio: { $position }.
share-pass-on = 📨 Pásale esto a quien quieras: le abrirá lo mismo.
share-names = Solo aparece tu nombre, tal como lo ven los desconocidos. Los demás figuran con su color.
share-puzzle = ¿Sabrías resolver este problema del juego de Lewthwaite?
share-analysis = Mira esta posición del juego de Lewthwaite.
share-review = Mira dónde se decidió esta partida del juego de Lewthwaite.
share-ladder = 👑 He subido los { $rungs } peldaños de la escalera del juego de Lewthwaite. ¿Hasta dónde llegas tú?
share-run = 🏃 He llegado a { $score } en un maratón de problemas del juego de Lewthwaite. ¿Puedes superarlo?
share-by-command = Envía { $command } a { $link }
verdict-win = Con juego perfecto, { $side } ganan en { $moves } { $moves ->
    [one] jugada
   *[other] jugadas
}.
verdict-draw = Con juego perfecto, son tablas.
verdict-stuck = { $loser } no pueden mover, así que ganan { $winner }.
verdict-must-trap = Ganan { $winner }: tras cualquier jugada aquí se quedan sin poder mover, y en misère eso da la victoria.
verdict-stuck-wins = { $winner } no pueden mover, así que ganan.
verdict-out-of-reach = Con juego perfecto, son tablas: { $side } podrían ganar en { $moves } { $moves ->
    [one] jugada
   *[other] jugadas
}, más de las que le quedan a la partida.
review-heading = 🔍 { $pairing }
review-here = El tablero antes de la jugada { $number }: aquí la elección de { $name } fue { $move }.
review-lost-from-start = Este inicio estaba perdido para { $name } desde la primera jugada, y ninguna podía salvarlo.
review-began-lost = El inicio era una derrota forzada para { $name }. Después:
review-flawless = El inicio estaba equilibrado y nadie cometió errores.
review-began-level = El inicio estaba equilibrado. Después:
review-not-lost = La partida aún no estaba perdida para { $name }: se podía seguir jugando.
slip = { $counter } { $move } en la jugada { $number } { $cost }; { $better }.
slip-let-win = dejó ganar a { $other }
slip-let-draw = dejó hacer tablas a { $other }
slip-would-win = { $move } ganaba en { $moves } { $moves ->
    [one] jugada
   *[other] jugadas
}
slip-would-draw = { $move } mantenía las tablas

## Puzzles

puzzle-title = 🧩 Problema #{ $number } · { $date }
practice-title = 🧩 Práctica · tu puntuación: { $rating }
puzzle-task = Juegan { $side }. Deja a { $other } sin poder mover en { $moves } { $moves ->
    [one] jugada
   *[other] jugadas
}.
puzzle-task-misere = Juegan { $side }. Consigue quedarte sin poder mover tras { $moves } { $moves ->
    [one] jugada
   *[other] jugadas
}.
puzzle-task-missed = Juegan { $side }. Encuentra la jugada ganadora que se pasó por alto.
puzzle-group-streak = 🔥 Racha del grupo: { $count } { $count ->
    [one] día
   *[other] días
}
puzzle-streak = 🔥 Tu racha: { $count } { $count ->
    [one] día
   *[other] días
}
puzzle-crown = Mejor resultado de ayer: { $names } · { $result }
puzzle-next = El próximo problema: { $moment }
puzzle-next-is-out = Ya ha salido el siguiente problema.
puzzle-from-archive = Es del archivo, así que no cuenta para rachas ni clasificaciones.
puzzle-from-game = 🧩 De la partida, jugada { $number }
puzzle-shared = 🧩 Un problema compartido
puzzle-from-run = 🧩 De tu maratón, no puntúa
practice-again = Este se te escapó hace unos días. No vuelve a puntuar.
practice-comes-again = Volverá dentro de unos días.
puzzle-skip-cost = Saltarlo cuenta como fallo y te resta { $points } { $points ->
    [one] punto
   *[other] puntos
}. Después verás la solución.
puzzle-solution = Solución:
puzzle-refutation = Tu jugada y, después, juego perfecto:
puzzle-goes-on = La partida sigue, pero ya no puedes forzar la victoria.
puzzle-left-stuck = ❌ { $played } deja sin jugadas a { $other }, y en misère gana quien no puede mover.
puzzle-too-slow = ❌ Tras { $played }, esa partida acabaría en tablas, por repetición o por su duración, antes de que llegara la victoria.
puzzle-solvers = Resuelto por { $count } { $count ->
    [one] persona
   *[other] personas
}
puzzle-tries = { $count } { $count ->
    [one] intento
   *[other] intentos
}
puzzle-with-hint = 💡 pista
puzzle-right = ✅ { $played } es correcto. Tu rival respondió { $defence }.
puzzle-wrong = ❌ Tras { $played }, { $other } responden con { $answer }, que { $outlook }.
puzzle-try-again = Intento { $number }:
puzzle-hint = 💡 Prueba { $move }.
puzzle-solved = 🎉 ¡Resuelto! { $result }
puzzle-crowd = 👥 Personas que lo han resuelto hasta ahora: { $count }. Sin fallos: { $percent } %.
puzzle-share = Compártelo sin revelar la solución:
puzzle-share-line = Lewthwaite #{ $number } ✅ { $result }
daily-on = El problema se publica aquí cada día a las { $time } ({ $zone }). El próximo: { $moment }.
daily-off = Aquí no hay un problema diario programado. Un admin puede programarlo: { example-daily }
continue-in-private = Sigamos en privado, para no molestar al grupo.

## Runs: puzzles one after another, until three wrong moves. The score is the number solved.

run-score = 🏃 Resueltos: { $score }
run-rules = Resuelve todos los que puedas. Cada fallo te cuesta un ❤️.
run-solved = 🎉 ¡Resuelto! Siguiente problema:
run-missed = 💔 { $played } no era la jugada correcta. Siguiente problema:
run-last-life = 💔 Ese ha sido el tercer fallo.
run-over = 🏁 Se acabó el maratón. Resueltos: { $score }
run-best = 🏃 Récord en un maratón: { $score }
run-retry = Puedes volver a jugar los problemas que fallaste, sin que puntúen.
run-best-of-week = 🏃 El mejor maratón de problemas de esta semana aquí: { $name }, con { $score }.

## Tournaments

tournament-title = 🏆 Torneo
tournament-league = 🏆 Liga
tournament-swiss = 🏆 Torneo suizo
about-knockout = Eliminatoria con duelos de dos partidas. De { $fewest } a { $most } personas.
about-league = Todos contra todos, en duelos de dos partidas. De { $fewest } a { $most } personas.
about-swiss = No se elimina a nadie: en cada ronda juegas dos partidas contra alguien con tus mismos puntos. De { $fewest } a { $most } personas.
tournament-started-by = Empezará cuando lo decida { $name }.
tournament-starts = 🗓 Empieza automáticamente: { $moment }
tournament-zone = En la zona horaria del chat ({ $zone }): { $time }.
tournament-weekly = 🔁 Se repite cada semana.
tournament-monthly = 🔁 Se repite el día { $day } de cada mes.
tournament-monthly-weekday = 🔁 Se repite el { $week ->
    [1] primer
    [2] segundo
    [3] tercer
    [4] cuarto
   *[5] último
} { $weekday ->
    [1] lunes
    [2] martes
    [3] miércoles
    [4] jueves
    [5] viernes
    [6] sábado
   *[7] domingo
} de cada mes.
tournament-waiting = ⏳ Empezará en cuanto este chat quede libre, si no es demasiado tarde.
tournament-may-overrun = ⚠️ Con este reloj es poco probable que termine antes del siguiente, que entonces no se jugaría. Un reloj más corto lo evita.
tournament-coming-up = Otros torneos programados aquí:
tournament-next = Siguiente: { $next }
tournament-needs-private = Con tanta gente, las partidas son privadas. Abre un chat privado conmigo para que pueda avisarte cuando te toque.
tournament-unlisted = Solo quienes juegan ven estas partidas. Pulsa «Mi tablero» para abrir la tuya: puede que tu reloj ya esté corriendo.
tournament-called = 🔔 Ha empezado: { $names }
tournament-joined = Ya estás en el torneo.
tournament-joined-late = Entras a partir de la próxima ronda.
tournament-regular = Estás en este torneo y en todos los siguientes, hasta que salgas o faltes a { $count } { $count ->
    [one] duelo
   *[other] duelos
}.
tournament-regular-ended = Has faltado a { $count } { $count ->
    [one] duelo
   *[other] duelos
}, así que ya no te inscribo siempre. Puedes volver a unirte en la próxima inscripción.
tournament-left = Has anulado tu inscripción.
tournament-confirm-withdrawal = { $name }, ¿te retiras del torneo? Con eso te rindes en el duelo que estás jugando.
tournament-withdrawn = Te has retirado y no tendrás más duelos.
tournament-way-back = Mientras te queden duelos, puedes volver con «Unirme».
tournament-stayed = Sigues en el torneo.
tournament-confirm-calling-off = ¿Cancelar { $tournament }, y sus repeticiones si las tiene? Inscripciones hasta ahora: { $count }.
refuse-when-zone = Quita «{ $text }»: aquí las horas van en la zona horaria del chat, { $zone }. Un admin puede cambiarla en /settings.
tournament-repeat-stopped = Este será el último.
tournament-too-few = Se canceló porque no se llegó a { $fewest } { $fewest ->
    [one] participante
   *[other] participantes
}.
tournament-too-late = Se canceló porque no pude empezarlo a tiempo.
tournament-skipped = No se juega porque aquí sigue en marcha otro torneo.
tournament-run-dry = Como ha pasado { $count } { $count ->
    [one] vez
   *[other] veces seguidas
}, deja de repetirse. Abre otro con /tournament.
tournament-no-repeat = Deja de repetirse. Abre otro con /tournament.
tournament-open-another = Abre otro con /tournament.
tournament-round-of = Ronda { $round } de { $count }
tournament-played = Duelos jugados: { $played } de { $count }
tournament-final-table = Clasificación final
tournament-out = (fuera)
tournament-champions = 🥇 Comparten el título: { $names }
tie-break-league = A igualdad de puntos deciden los duelos directos y, después, los puntos de los rivales vencidos.
tie-break-swiss = A igualdad de puntos, va delante quien tuvo rivales más fuertes: se suman los puntos de sus rivales. Si sigue el empate, solo cuentan los rivales a los que venció.
tie-bye = 💤 Descansa y suma un punto: { $name }
own-none = No has tenido ningún duelo en este torneo.
own-standing = Tu puesto: { $place } de { $count }. Tus puntos: { $points }.
own-match = contra { $name } · { $result }
own-bye = Descanso, que vale un punto
own-playing = en juego
own-to-come = pendiente
own-waiting = Te avisaré cuando empiece tu próximo duelo.
own-done = Ya has jugado todos tus duelos.
own-dropped = Has faltado a { $count } { $count ->
    [one] duelo
   *[other] duelos
}, así que no tendrás más.
bulletin = 🔔 { $name } · { $tournament }
    { $news }
bulletin-bye = Ha empezado una ronda en la que descansas y sumas un punto.
bulletin-unpaired = Ha empezado. Tu primer duelo será más tarde; ya te avisaré.
bulletin-finished = Ha terminado.
tournament-entrants = { $count ->
    [0] Aún no se ha unido nadie.
   *[other] Participantes ({ $count }): { $names }
}
tournament-quicker-in-private = Las partidas van más rápido en un chat privado conmigo. Ábrelo con el botón y las tuyas se jugarán allí.
tournament-seat-here = Tus partidas de torneo llegarán a este chat. Si aún no has pulsado «Unirme» en el grupo, hazlo ahora.
tournament-seat-in-group = Elegiste jugar los torneos en el grupo. Aquí van más rápido.
tournament-cancelled = Se canceló.
tournament-lapsed = Pasó un día sin que empezara.
tournament-round = { $ties ->
    [1] Final
    [2] Semifinales
    [4] Cuartos de final
    [8] Octavos de final
   *[other] Ronda de { $players }
}
tournament-champion = 🥇 { $name } gana el torneo
tournament-no-champion = No hay título: quien gana debe seguir en el torneo y haber jugado un duelo en el que ambos movieran.
tie-playing = ⚔️ { $a } – { $b }
tie-waiting = ⏳ { $a } – { $b }
tie-decided = ✅ { $winner } venció a { $loser }

## Records and tables

record = { $wins } { $wins ->
    [one] victoria
   *[other] victorias
}, { $draws } { $draws ->
    [one] empate
   *[other] empates
}, { $losses } { $losses ->
    [one] derrota
   *[other] derrotas
}
rating-provisional = { $rating } (provisional)
stats-heading = 📊 { $name }
stats-rating = Puntuación aquí: { $rating }
stats-open-rating = Puntuación abierta, de los duelos entre chats: { $rating }
stats-matches = Duelos puntuables: { $record }
stats-streak = Racha de victorias: { $current } (récord: { $best })
stats-games = Partidas: { $record }
stats-titles = 🏆 Torneos ganados: { $count }
table-games = Todas las partidas
table-month = Este mes
table-last-week = 🏅 La semana pasada, desde el { $date }
table-no-games = Aún no hay nadie. Reta a alguien con /challenge y estrena la clasificación.
stats-rival = • contra { $name }: { $record }
stats-ladder = 🪜 Escalera: peldaño { $rung } (récord: { $best })
stats-key-moves = 🔑 Jugadas clave encontradas en las últimas partidas: { $count }. Son los turnos en los que un error habría costado la victoria o las tablas.
stats-voter = 🗳 Votos en partidas terminadas: { $votes }. Jugadas clave encontradas al votar: { $count }.
stats-puzzles =
    Problemas diarios: { $solved } { $solved ->
        [one] resuelto
       *[other] resueltos
    }, racha de { $current } (récord: { $best })
    Puntuación de práctica: { $rating }
table-heading = 🏅 { $contest } · { $period }
table-matches = Duelos
table-open = Puntuación abierta
table-open-meaning = Sale de los duelos entre chats, que empiezan con /seek o con un código.
table-puzzles = Problemas
table-ladder = Escalera
table-runs = Maratones
table-week = Esta semana
table-ever = Desde siempre
table-line = { $place }. { $name } · { $score }
table-points = { $points } de { $played }
table-rung = peldaño { $rung }
table-solved = { $solved } { $solved ->
    [one] resuelto
   *[other] resueltos
} en { $tries } { $tries ->
    [one] intento
   *[other] intentos
}
table-no-matches = Aún no hay nadie. Juega un duelo con /match y estrena la clasificación.
table-no-open-matches = Aún no hay nadie. Busca un duelo con /seek y estrena la clasificación.
table-no-puzzles = Aún no hay nadie. Resuelve el problema de /puzzle y estrena la clasificación.
table-no-climbers = Aún no hay nadie. Juega en la escalera con /ladder y estrena la clasificación.
table-no-runs = Aún no hay nadie. Termina un maratón con /run y estrena la clasificación.

## Settings and privacy

settings-title = ⚙️ Ajustes
settings-shared-chat = Este chat (solo admins):
settings-own-chat = Este chat:
settings-chat =
    Idioma: { $language }
    Tema: { $theme }
    Reglas por defecto: { $rules }
    Inicio por defecto: { $start }
    Reloj por defecto: { $clock }
settings-zone = Zona horaria: { $zone }
settings-weekly = Clasificación semanal: { $weekly ->
   *[off] no
    [on] sí, así que al empezar cada semana publico aquí la de la anterior
}
settings-choose-zone = ¿En qué zona horaria está este chat? Los torneos y el problema diario se rigen por ella. Ahora es { $zone }.
    Para cualquier otra, indica su ciudad: { example-zone }
settings-controls = Jugadas: { $controls ->
   *[tap] tocando el tablero
    [arrows] con flechas
}
settings-confinement = Solo aquí: { $rooms ->
   *[none] no, así que respondo en todos los canales o temas
    [here] sí, así que solo respondo aquí y donde un admin también lo haya activado
    [elsewhere] activado en otro canal o tema, así que en este no puede empezar ninguna partida ni el problema diario
}
settings-quiet = Discreto: { $quiet ->
   *[off] no, así que todos ven las partidas contra el bot, las estadísticas y las clasificaciones
    [on] sí, así que las partidas contra el bot, las estadísticas y las clasificaciones son privadas
}
settings-together = Jugar juntos: { $together ->
   *[on] sí
    [off] no
}
settings-own =
    Para { $name }:
    Avisos: { $reminders ->
        [on] activados
       *[off] desactivados
    }
    Respuestas privadas: { $language }
settings-strangers = Los desconocidos ven: { $name }
settings-seats = Torneos: { $private ->
    [on] en privado
   *[off] en el grupo
}
settings-usual = { $game } ({ $series } en un duelo)
settings-reset = Restablecer: { $value }
settings-automatic = idioma de la app
settings-choose-language = ¿En qué idioma hablo en este chat?
settings-choose-own-language = ¿En qué idioma quieres las respuestas que son solo para ti?
settings-choose-theme = Los tableros de aquí usan ahora el tema { $theme }:
settings-choose-rules = ¿Con qué reglas se juega si no se indican otras?
settings-choose-start =
    ¿Cómo empiezan las partidas si no se indica otro inicio?
    centro: el tablero habitual. barajado: uno al azar. justo: uno al azar, pero equilibrado. Una casilla: el hueco empieza ahí.
settings-choose-clock = ¿Con qué reloj se juega si no se indica otro? 3+2 son 3 minutos para la partida y 2 segundos más por jugada. Las opciones sin + son por jugada.
theme = { $theme ->
   *[moon] Luna
    [beach] Playa
    [fruit] Frutas
    [shapes] Formas
    [text] Texto
} { $sample }
privacy-title = 🔒 Tus datos
privacy-stored = Guardo el ID, el nombre y el nombre de usuario de tu cuenta, los chats en los que me usas, tus partidas, votos, resultados y puntuaciones, tu progreso en los problemas y en la escalera, y tus ajustes. No guardo mensajes. Los desconocidos solo ven tu nombre y tu puntuación de los duelos entre chats, y en /settings puedes ocultar el nombre.
privacy-confirm = Te rendirás en tus partidas en curso y se borrarán para siempre tu ID, tus nombres, puntuaciones y rachas, y tu chat privado. Tus rivales conservan sus resultados. ¿Continuar?
privacy-exported = Esto es todo lo que guardo sobre ti.
privacy-erased = Hecho: te he olvidado. Si vuelves, empezarás de cero.
list-heading = { $list ->
    [bars] 🚫 Vetos de este chat
   *[blocks] 🚫 Tus bloqueos
}
list-meaning = { $list ->
    [bars] No pueden empezar nada aquí ni unirse a nada. Sus partidas en curso siguen; /abort anula una.
   *[blocks] No pueden retarte, aceptar tus invitaciones ni emparejarse contigo en /seek, y no se les avisa.
}
list-empty = No hay nadie en esta lista.
list-choose = { $list ->
    [bars] ¿A quién veto? Estas personas han empezado algo aquí hace poco.
   *[blocks] ¿A quién bloqueo? Estas personas te han retado o han jugado contigo hace poco.
}
list-nobody-met = No tengo a nadie que sugerir de la última semana.
list-anyone-else = Para cualquier otra persona, envía { $command } con su @nombre.
list-blocked = Bloqueo añadido: { $name }. No se le avisará. Con /block ves tus bloqueos y los quitas.
list-noted = Hecho. La lista está en nuestro chat privado.
list-barred = Veto añadido: { $name } no puede empezar nada en este chat ni unirse a nada. Con /bar ves los vetos y los quitas.
list-lifted = { $list ->
    [bars] ✅ Veto retirado: { $name }.
   *[blocks] ✅ Bloqueo retirado: { $name }.
}

## The lesson

lesson-heading = 🎓 Lección { $number } de { $total }
lesson-slide = Juegas con { $white }. Desliza una ficha tuya hasta { $hole }: la flecha indica hacia dónde va.
lesson-tap = Juegas con { $white }. Toca una ficha en verde, una de las tuyas que toque { $hole }, y se deslizará hasta allí.
lesson-slid = ✅ Jugaste { $move }. Los dos colores mueven así, por turnos.
lesson-trap = Pierde quien no pueda mover. Encuentra la jugada de { $white } que deja a { $black } sin ninguna ficha que toque { $hole }.
lesson-not-trapped = Esa no: tu rival aún podría mover.
lesson-trapped = 🎉 Ninguna ficha de { $black } toca { $hole }, así que ganas. ¡Ese es todo el juego!
lesson-colours = Con este inicio, las negras siempre pueden ganar. Primera pista: una ficha que ya se ha deslizado no puede volver a hacerlo, porque { $hole } nunca está a su lado cuando le toca.
lesson-dominoes = Empareja las 24 fichas formando dominós. Cada vez que { $white } deslizan una mitad de un dominó, { $black } deslizan la otra. Así, las negras siempre pueden mover, y ganan.
lesson-centre = Juegas con { $black } contra el bot perfecto. Responde siempre con la otra mitad del dominó.
lesson-advice = La otra mitad de ese dominó se desliza con { $move }.
lesson-off-domino = Esa jugada dejaría ganar a las blancas. Prueba otra.
lesson-strayed = Esa no era la otra mitad del dominó, así que puede que los dominós ya no te guíen. Aún puedes ganar.
lesson-won = 🎉 ¡Venciste al bot perfecto!
lesson-elsewhere = Funciona empiece donde empiece el hueco. Estos son los dominós con el hueco en la esquina.
lesson-corner = Ahora sin ayuda, con { $black }: sigue los dominós de la imagen.
lesson-convoy = Con otras reglas ese truco no sirve. En convoy puedes deslizar de golpe toda una línea de fichas tuyas. Desliza varias.
lesson-several-tap = Toca la más lejana que quieras deslizar.
lesson-several-arrows = El número del botón indica cuántas.
lesson-sandwich = En sándwich basta con que sean tuyos los dos extremos de la línea; lo que haya en medio también se desliza. Desliza varias fichas.
lesson-only-one = Así solo deslizas una.
lesson-slid-several = 🎉 Deslizaste { $count } { $count ->
    [one] ficha
   *[other] fichas
} en una sola jugada.
lesson-misere = En misère el objetivo es el contrario: gana quien no pueda mover. Juegas con { $white }: encuentra la jugada que obliga a { $black } a dejarte sin jugadas.
lesson-not-stuck = Esa no: deja a tu rival sin jugadas, y en misère eso le da la victoria.
lesson-stuck = 🎉 Muevan lo que muevan { $black }, te quedarás sin jugadas, así que ganas.
lesson-done = ¡Eso es todo! Para medirte con alguien en igualdad, juega un duelo con /match: cada cual lleva los dos colores desde un inicio barajado.

## Refusals

refuse-unknown-button = Ese botón ya no funciona. Usa /board o /help para ver los que sí.
refuse-stale = El tablero cambió, así que no se jugó nada. Usa sus botones más recientes o /board.
refuse-restored = Me han restaurado desde una copia anterior a este botón, así que no se ha jugado nada. El tablero muestra ahora desde dónde sigue la partida.
refuse-second-tap = La jugada ya está hecha, y este segundo toque no cambió nada.
refuse-board-blocked = No pude actualizar este tablero, así que no se jugó nada. Si sigue así, pide a un admin que me deje escribir aquí.
refuse-catching-up = El tablero se está actualizando, así que no se jugó nada. Espera un momento a sus nuevos botones.
refuse-spectator = No juegas en esta partida. Empieza la tuya con /challenge o /play.
refuse-not-your-turn = No es tu turno: le toca a { $name }.
refuse-game-over = Esta partida ya terminó. Empieza otra con /challenge o /play.
refuse-not-your-question = Esa pregunta es para otra persona. Usa tú el comando para recibir la tuya.
refuse-no-game = No tienes ninguna partida aquí. Empieza una con /challenge o /play.
refuse-no-games = Aquí no hay partidas en curso. Empieza una con /challenge o /play.
refuse-no-own-games = No tienes partidas en curso. Empieza una con /challenge, /seek o /play.
refuse-still-seeking = No tienes partidas en curso. Sigo buscándote rival, y te avisaré cuando llegue alguien.
refuse-game-elsewhere = Tu tablero de esa partida está en otro chat. En un chat privado conmigo, /games te lo trae.
refuse-no-finished-game = Aún no has terminado ninguna partida aquí. Empieza una con /challenge o /play.
refuse-illegal-move = { $move } no es posible aquí. Puedes jugar: { $legal }.
refuse-unreadable-move = No entiendo «{ $text }» como jugada. Puedes jugar: { $legal }.
refuse-square-not-in-line = En { $square } no hay una ficha en línea con el hueco. Puedes jugar: { $legal }.
refuse-unknown-word = No conozco la opción «{ $word }». Prueba algo como: { $example }
refuse-bare-name = Para indicar a una persona, pon @ delante de su nombre de usuario o envía el comando como respuesta a un mensaje suyo.
refuse-no-options = /{ $command } no lleva opciones, así que no entiendo «{ $word }». Envía solo /{ $command }.
refuse-bad-option = «{ $word }» no sirve para la opción { $option }. { $expected }.
refuse-conflict = «{ $word }» contradice una opción anterior. Indica un solo valor para { $option }.
refuse-white-square = { $square } es una casilla blanca. El hueco empieza en una negra, como a1, b2 o c5.
refuse-position = Eso no es una posición: { $cause }. Por ejemplo: { $example }
position-row-count = necesita 5 filas separadas por / y tiene { $count }
position-row-length = la fila { $row } tiene { $length } { $length ->
    [one] casilla
   *[other] casillas
} en vez de 5
position-character = «{ $character }» no es w (blanca), b (negra) ni un punto (el hueco)
position-counters = necesita 12 w, 12 b y un hueco, y tiene { $white } w y { $black } b
position-turn = tras las filas van un espacio y el color que juega, w (blancas) o b (negras)
refuse-stuck-start = En esa posición, el color que juega ya no puede mover. Cámbiala o dale el turno al otro.
refuse-no-fair-classic = El modo clásico no tiene inicio justo: alguien siempre puede forzar la victoria. Usa «barajado», o bien «justo» con convoy o sándwich.
refuse-no-fair-misere = El modo clásico-misère no tiene inicio justo: alguien siempre puede forzar la victoria. Usa «barajado», o bien convoy-misère, que está equilibrado desde el inicio habitual.
refuse-clock-range = «{ $word }» está fuera de los límites del reloj: de 1 minuto a 7 días por jugada.
refuse-game-clock-range = «{ $word }» está fuera de los límites del reloj para toda la partida: de 1+0 a 180+180.
refuse-out-of-time = Se te había acabado el tiempo, así que eso llegó tarde.
refuse-two-opponents = Indica a una sola persona.
refuse-self = No puedes retarte. Indica a otra persona o juega contra el bot con /play.
refuse-this-bot = Para jugar contra mí, usa /play.
refuse-other-bot = Los demás bots no pueden jugar. Indica a una persona o juega contra mí con /play.
refuse-alone = Aquí solo estamos tú y yo. Añádeme a un grupo para un torneo, o busca un duelo con /seek.
refuse-code = Ese código no está activo. Revísalo o pide otro.
refuse-code-missing = Añade el código que te enviaron, como en /accept ABCD2345. Para crear uno tuyo, usa /challenge.
refuse-own-code = Esa invitación es tuya. Pásasela a alguien o retírala con «Cancelar».
refuse-too-many-codes = Son demasiados códigos equivocados. Vuelve a probar en { $time }.
refuse-use-direct-messages = Aquí no puedo escribir por mi cuenta, así que no te llegarían las jugadas de tu rival. Hazlo en un mensaje directo conmigo.
refuse-seek-names-nobody = /seek busca a cualquiera, así que no lleva nombre. Para jugar con esa persona, usa /match.
refuse-not-your-seek = Ese duelo lo busca otra persona. Usa /seek para buscar tú también.
refuse-seek-closed = Esa búsqueda ya terminó. /games muestra tus partidas, y /seek vuelve a buscar.
refuse-anonymous = No sé quién eres si escribes de forma anónima o como canal. Usa tu propia cuenta.
refuse-no-invitation = No tienes retos pendientes aquí. Lanza uno con /challenge.
refuse-invitation-closed = Ese reto ya no está abierto. Lanza otro con /challenge.
refuse-own-invitation = Ese reto es tuyo. Espera una respuesta o retíralo con «Rechazar».
refuse-not-invited = Ese reto es para otra persona. Lanza el tuyo con /challenge.
refuse-decline-open = Ese reto está abierto a cualquiera, así que solo { $name } puede retirarlo. Puedes ignorarlo.
refuse-rematch-asked = Ya pediste la revancha. Espera la respuesta.
refuse-rematch-begun = La siguiente partida ya empezó. /board la muestra.
refuse-rematch-once = Ya pediste esta revancha una vez. Busca otro rival con /seek.
refuse-rematch-at-home = Pulsa «Revancha» en el chat donde empezó esta partida. Allí no puedo escribir por mi cuenta.
refuse-opponent-gone = Tu rival ya no está. Busca a alguien más con /challenge.
refuse-no-hints = Entre personas no hay pistas. Al terminar, puedes revisar la partida con /review.
refuse-ladder-help = En la escalera no hay pistas ni se puede deshacer. Revisa la partida cuando termine.
refuse-undo-rated = En una partida puntuable no se puede deshacer.
refuse-nothing-to-undo = Aún no tienes jugadas que deshacer.
refuse-undo-asked = Ya pediste deshacer una jugada. Ahora decide tu rival.
refuse-draw-offered = Ya ofreciste tablas. Ahora decide tu rival.
refuse-draw-spent = Ya ofreciste tablas en este turno. Podrás volver a hacerlo tras la próxima jugada.
refuse-draw-computer = El bot siempre sigue jugando. Para dejarlo, usa /resign.
refuse-undo-puzzle = En un problema no se deshace: si fallas, lo intentas otra vez.
refuse-run-help = En un maratón no hay pistas ni se puede saltar o deshacer. Cuando termine, podrás volver a jugar los problemas que hayas fallado.
refuse-nothing-asked = No tienes nada que responder en este tablero.
refuse-daily-position = Ese es el problema de hoy, ¡así que nada de ayuda! Inténtalo con /puzzle.
refuse-practice-position = Ese es tu problema de práctica. Usa su botón «Pista», o vuelve a preguntar cuando lo resuelvas.
refuse-run-position = Ese es el problema de tu maratón. Vuelve a preguntar cuando lo hayas dejado atrás.
refuse-rated-position = Esa posición es de un duelo puntuable tuyo. Vuelve a preguntar cuando termine.
refuse-ladder-position = Esa posición es de una partida de la escalera. Vuelve a preguntar cuando termine.
refuse-watched-position = Esa posición es de un duelo puntuable que se está jugando aquí. Vuelve a preguntar cuando termine.
refuse-vote-position = Esa posición es de una partida que un chat está jugando por votación. Vuelve a preguntar cuando termine.
refuse-together-alone = /together es para grupos, donde todos votan. Aquí puedes subir la escalera por tu cuenta con /ladder.
refuse-together-off = Jugar juntos está desactivado en este chat. Un admin puede activarlo en /settings.
refuse-together-shut-out = No puedo publicar aquí por mi cuenta, así que no podría mostrar los votos. Pide a un admin que me dé permiso.
refuse-together-under-way = Este chat ya tiene una partida en curso, y solo juega una a la vez. Vota en su tablero: /together lo trae aquí.
refuse-vote-clock-range = «{ $word }» está fuera de los límites de una votación: de 10 segundos a 1 día.
refuse-vote-closed = Esa votación ya se cerró, así que este toque no cuenta. El tablero mostrará qué se jugó.
refuse-vote-typed = Todos pueden leer una jugada escrita, así que no vale como voto. Vota en el tablero: /together lo trae aquí.
refuse-vote-other-side = Ya has votado con el otro chat en este duelo, así que no puedes votar también con este.
refuse-vote-help = La partida del chat solo admite votos. Un admin puede anularla con /abort.
refuse-chat-terminal = La terminal es un único chat, así que no hay otro contra el que jugar. Con /together a secas se juega contra el bot.
refuse-chat-code-alone = Ese código es para un chat entero. Envíalo en un grupo o canal del que yo sea miembro.
refuse-chat-code-own = Ese reto es de este mismo chat. Envía el código en otro grupo o canal.
refuse-chat-busy = Ese chat está ahora en otra partida. Vuelve a intentarlo cuando termine.
refuse-review-during-match = La segunda partida tiene el mismo inicio, así que no hay revisión hasta que termine el duelo.
refuse-review-shown = La revisión ya está en este chat. Si no la encuentras, /review trae la de tu última partida.
refuse-replay-shown = La animación ya está en este chat. Si no la encuentras, /replay trae la de tu última partida.
refuse-stale-puzzle = Ese botón era de un paso anterior, así que no se jugó nada. Ahora estás aquí.
refuse-second-tournament = Solo puede haber un torneo a la vez en cada chat, y este es el actual.
refuse-puzzle-over = Ese problema no es el de hoy. Pide el de hoy con /puzzle.
refuse-puzzle-replaced = Después de ese abriste otro problema. /board lo muestra, y /puzzle o /practice te dan más.
refuse-day = No entiendo «{ $text }» como día. Prueba { example-yesterday }, /puzzle 2026-12-24 o /puzzle 12.
refuse-no-such-puzzle = No ha salido ningún problema para el { $date }. Por ahora van del #1 al de hoy, el #{ $last }.
refuse-still-open = Ese aún puedes resolverlo para tu racha, así que no te lo desvelo.
refuse-still-today = Ese sigue siendo el problema de hoy en otro chat donde juegas, así que no te lo desvelo hasta que acabe el día allí ({ $moment }).
refuse-not-a-puzzle = Esa posición no es un problema: hace falta una victoria corta con una sola jugada buena en cada turno. /analyze la evalúa.
refuse-board-size = Eso no es un tablero entero: necesita 25 casillas y cuento { $count } seguidas. Pega las cinco filas juntas.
refuse-board-counters = No puedo leer ese tablero: necesita 12 fichas de cada color y un hueco.
refuse-no-board = No encuentro en ese texto un tablero que conozca. Pega cinco filas en uno de mis temas, o un /replay. Un tablero de botones no se puede copiar: en Telegram, respóndele con /analyze.
refuse-no-board-there = No encuentro un tablero en el mensaje al que respondes. Responde a uno, o envía /analyze sin más para el inicio habitual.
refuse-moves-alone = A esas jugadas les falta el inicio desde el que se jugaron, como en: { example-moves }
refuse-listed-move = La jugada { $number } de esa lista, { $move }, no es posible en modo { $rules }. Ahí se podía jugar: { $legal }
refuse-review-code = «{ $word }» no es el código de una revisión compartida. Envía /review sin más para tu última partida.
refuse-share-gone = Esa revisión no está compartida, o su partida se ha borrado. Vuelve a pedir el enlace.
refuse-not-your-puzzle = Ese problema es de otra persona. Pide el tuyo con /puzzle.
refuse-time = No entiendo «{ $text }» como hora. Prueba { example-daily } o { example-daily-off }.
refuse-time-missing = Añade una hora, por ejemplo: /daily 09:00 { $zone }
refuse-zone = No conozco la zona horaria «{ $text }». Usa un nombre como Europe/Madrid, una ciudad grande o UTC+2.
refuse-zone-suggestions = No tengo claro qué zona horaria es «{ $text }». ¿Quisiste decir { $zones }?
refuse-admins-only = Solo los admins de este chat pueden hacer eso. Pídeselo a ellos.
refuse-unverified = No pude comprobar que eres admin. Mejor escribe el comando, por ejemplo { example-default }.
refuse-unverified-typed = Telegram no me dijo si eres admin, así que no cambié nada. Vuelve a intentarlo en un minuto.
refuse-nothing-to-abort = Aquí no hay partidas, retos ni torneos en curso.
refuse-abort-elsewhere = Esa partida no empezó en este chat, así que no se puede anular aquí. Quienes juegan pueden usar /draw o /resign.
refuse-abort-own = Juegas en ese duelo puntuable, así que no puedes anularlo. Sigue jugando, usa /resign o pídeselo a otro admin.
refuse-abort-anonymous = Eso anularía un duelo puntuable, y quienes lo juegan no pueden hacerlo. Pulsa «Confirmar» para que lo compruebe. Nadie verá quién fue.
refuse-barred = Los admins te han vetado: no puedes empezar nada ni unirte a nada en el grupo. Habla con ellos o juega en privado conmigo.
refuse-opponent-barred = Esa persona no puede jugar en este chat. Usa /challenge sin más para retar a cualquiera.
refuse-banned = Quien gestiona este bot te ha cerrado /seek y la clasificación abierta. Aún puedes retar a alguien con /challenge o usar /play.
refuse-not-available = Esa partida no está disponible.
refuse-you-blocked = Esa partida no está disponible. Si la quieres, revisa tu lista de /block.
refuse-only-there = En este chat solo juego en { $rooms }
refuse-not-a-group = Ese ajuste es para grupos y servidores de los que soy miembro. /settings muestra qué se puede ajustar aquí.
refuse-bar-alone = /bar es para los admins de un grupo, en ese grupo. Para que alguien te deje en paz, usa /block.
refuse-list-self = Esa persona eres tú. Indica a otra.
refuse-list-bot = Los bots no juegan, así que no hace falta. Indica a una persona.
refuse-list-full = Esa lista está llena, con { $most } { $most ->
    [one] persona
   *[other] personas
}. Quita antes a alguien.
refuse-not-listed = Esa persona no está en tu lista, o ya se quitó. Vuelve a enviar el comando para ver la lista actual.
refuse-no-record-there = Esa persona aún no ha terminado ninguna partida en ese chat. /stats muestra tus resultados.
refuse-organiser-only = Solo { $name } o un admin pueden hacer eso.
refuse-sign-up-closed = La inscripción a este torneo ya se cerró. /tournament muestra el actual o abre otro.
refuse-already-joined = Ya estás en el torneo.
refuse-not-joined = No estás en el torneo, así que no hace falta salir.
refuse-tournament-full = El torneo está completo, con { $most } { $most ->
    [one] participante
   *[other] participantes
}. Aún puedes jugar un duelo con /match.
refuse-too-few = Un torneo necesita al menos { $fewest } { $fewest ->
    [one] participante
   *[other] participantes
}. Pide a más gente que pulse «Unirme».
refuse-another-running = Aquí hay otro torneo en marcha. Empieza este cuando termine.
refuse-tournament-over = Ese torneo ha terminado. Abre otro con /tournament.
refuse-not-entered = No estás en ese torneo. Pulsa «Unirme» en su mensaje o espera al siguiente.
refuse-dropped = Has faltado a dos duelos, así que no puedes volver a este torneo. Puedes unirte al siguiente.
refuse-already-withdrawn = Ya estás fuera de este torneo.
refuse-no-more-matches = En este torneo ya no te quedan duelos. Aún puedes jugar uno con /match.
refuse-second-booking = Ya tienes un torneo programado en este chat. Cancélalo antes o habla con un admin.
refuse-too-many-bookings = Aquí ya hay { $count } { $count ->
    [one] torneo programado
   *[other] torneos programados
}. Espera a que empiece alguno o pide que se cancele.
refuse-repeat-alone = Para repetirse necesita un día y una hora, como en: { example-repeat }
refuse-when = No entiendo «{ $text }» como día y hora. Prueba con { example-when } o 2027-02-06 18:00.
refuse-when-no-time = Añade una hora a «{ $text }», como 18:00.
refuse-when-date-or-time = «{ $text }» puede ser una fecha o una hora. Escribe la hora como { $time }, o indica ambas: 2027-02-06 18:00.
refuse-when-either = «{ $text }» puede ser { $one } o { $other }. Envíalo de nuevo con una de esas formas.
refuse-when-weekday = El día de la semana de «{ $text }» no cuadra con su fecha, que es { $date }. Indica solo uno de los dos.
refuse-when-past = «{ $text }» ya ha pasado: en la zona horaria del chat, { $zone }, ahora es { $now }. Elige una hora posterior.
refuse-when-far = Para «{ $text }» { $days ->
    [one] falta más de { $days } día
   *[other] faltan más de { $days } días
}. Elige un día anterior.
refuse-when-skipped = El { $date } no existe la hora { $time } en { $zone }: los relojes se la saltan. Elige otra.
refuse-when-twice = El { $date } la hora { $time } se da dos veces en { $zone }, porque se atrasan los relojes. Elige otra.
refuse-unknown-player = Aún no conozco a esa persona. Prueba otra vez cuando haya jugado.
refuse-bot-stats = Los bots no tienen resultados. Indica a una persona o envía solo /stats para ver los tuyos.
refuse-needs-member = Para eso tengo que ser miembro de este chat. Pide a un admin que me añada; /challenge y /play funcionan igualmente.
refuse-inline = Eso no se puede hacer desde un mensaje integrado. Abre un chat conmigo.
refuse-too-long = Ese comando tiene más de { $most } { $most ->
    [one] carácter
   *[other] caracteres
}. Envía uno más corto.
refuse-too-fast = Vas demasiado rápido. Espera un minuto y prueba otra vez.
refuse-over-share = Pides más deprisa de lo que puedo responder aquí. Hasta ponerme al día omitiré tus peticiones, pero tus jugadas siguen contando.
refuse-too-many-invitations = Ya tienes { $most } { $most ->
    [one] reto abierto
   *[other] retos abiertos
}. Retira uno antes con /decline.
refuse-too-many-games = { $name } ya llegó al límite de { $most } { $most ->
    [one] partida
   *[other] partidas
} a la vez. Antes tiene que terminar alguna.
missing-permissions = No puedo publicar por mi cuenta en este canal, así que los avisos y resultados pueden llegar tarde. Pide a un admin que me dé estos permisos: { $permissions }.
permission-view-channel = Ver canal
permission-send-messages = Enviar mensajes
permission-send-in-threads = Enviar mensajes en hilos
fault = Algo falló por mi parte y no se cambió nada. Prueba otra vez.
outage = Ahora no puedo guardar nada, así que no hubo cambios. Prueba otra vez en un momento.
outage-kept = Ahora no puedo guardar nada. Me ocuparé de esto en cuanto pueda.
outage-press = Ahora mismo no puedo guardar nada. Si en unos minutos no ha cambiado nada, vuelve a pulsar.
invitation-hidden = Este servidor solo te muestra mis mensajes a ti, así que nadie más puede ver tu reto. Usa /challenge en un mensaje directo conmigo y pasa el código que recibas.
answer-refused = Este chat rechazó mi respuesta. Si tienes una partida, /board muestra cómo va. Si vuelve a pasar, avisa a un administrador.
file-refused = (Este chat rechazó el archivo.)
rehearsal = 🎭 Esto es un ensayo, así que sus botones no hacen nada.
