# This Catalan translation is model-written; corrections are welcome.
#
# counter: fitxa; hole: casella buida; slide: fer lliscar; move: jugada; stuck: sense jugades
# game: partida; match: duel; challenge: repte; seek: cerca; draw: taules (empat for a match and in records)
# rating: puntuació; table: classificació; puzzle: problema; streak: ratxa; hint: pista; review: revisió
# replay: animació; bye: descans; bar: vet; block: bloqueig; clock: rellotge; computer: ordinador; rule set: mode
# ladder: escala; rung: esglaó; key move: jugada clau; run: marató
# side: "les blanques", a plural, so no verb may agree with a name that can be a colour; no "de" before a name, as it may elide

language-name = Català
language-discord-locales = {""}
language-direction = ltr
language-counters = O X

## Words that players may type

words-up = amunt dalt puja pujar cap_amunt a_dalt
words-down = avall baix baixa baixar cap_avall a_baix
words-left = esquerra esq a_l'esquerra
words-right = dreta dta a_la_dreta
words-white = blanques blanca blanc blancs les_blanques
words-black = negres negra negre les_negres
words-random = atzar aleatori aleatòria sorteig a_l'atzar
words-easy = fàcil
words-medium = mitjà mitjana intermedi normal
words-hard = difícil
words-perfect = perfecte perfecta
words-classic = clàssic clàssica clàssiques
words-convoy = comboi
words-sandwich = sandvitx entrepà
words-misere = misère
words-centre = centre central
words-shuffle = barrejat barreja barrejada barrejar inici_barrejat inici_a_l'atzar
words-fair = just equilibrat justa equilibrada inici_just inici_equilibrat
words-knockout = eliminatòria eliminació eliminació_directa
words-league = lliga lligueta tots_contra_tots
words-swiss = suís sistema_suís
words-computer = ordinador bot
words-chat = xat grup
words-weekly = setmanal setmanalment
words-monthly = mensual mensualment

words-on = activa sí activar activat
words-off = desactiva desactivar apaga apagar atura aturar prou desactivat no
words-arrows = fletxes
words-tap = toca tocar
words-quiet = discret silenci
words-together = junts juntes
words-only-here = només_aquí
words-everywhere = arreu a_tot_arreu pertot
words-zone = zona fus_horari zona_horària
words-moon = lluna
words-beach = platja
words-fruit = fruita fruites
words-shapes = formes
words-text = text
words-language = català catalan ca

unit-seconds = segon segons
unit-minutes = min minut minuts
unit-hours = hora hores
unit-days = dia dies
unit-weeks = setmana setmanes
unit-and = i
unit-phrases = una_hora:1h mitja_hora:30m un_dia:1d una_setmana:7d un_minut:1m un_quart_d'hora:15m hora_i_mitja:90m una_hora_i_mitja:90m
time-hour = hores en_punt
time-am = {""}
time-pm = {""}
time-noon = migdia
time-midnight = mitjanit
time-ordinals = r n t è

when-weekdays = dilluns dl, dimarts dt, dimecres dc, dijous dj, divendres dv, dissabte dissabtes ds, diumenge diumenges dg
when-months = gener gen, febrer febr feb, març, abril abr d'abril d'abr, maig, juny, juliol jul, agost ag d'agost d'ag, setembre set, octubre oct d'octubre d'oct, novembre nov, desembre des
when-days = ahir, avui hui aquesta_tarda aquest_vespre aquesta_nit, demà, demà_passat passat_demà
when-in = d'aquí d'aquí_a d'ací d'ací_a en
when-later = {""}
when-next = proper propera vinent pròxim pròxima que_ve
when-next-week = setmana_que_ve setmana_vinent propera_setmana pròxima_setmana setmana_següent
when-morning = matí matinada
when-midday = del_migdia de_migdia
when-afternoon = {""}
when-evening = tarda vespre vesprada aquesta_tarda aquest_vespre
when-night = nit aquesta_nit
when-every = cada tots_els totes_les
when-spans = setmana setmanes, mes mesos
when-fillers = a les la el els de del aquest aquesta per al
when-zones = espanya:Europe/Madrid espanya:Atlantic/Canary catalunya:Europe/Madrid barcelona:Europe/Madrid girona:Europe/Madrid lleida:Europe/Madrid tarragona:Europe/Madrid valència:Europe/Madrid alacant:Europe/Madrid palma:Europe/Madrid mallorca:Europe/Madrid andorra_la_vella:Europe/Andorra perpinyà:Europe/Paris l'alguer:Europe/Rome canàries:Atlantic/Canary londres:Europe/London lisboa:Europe/Lisbon frança:Europe/Paris alemanya:Europe/Berlin itàlia:Europe/Rome roma:Europe/Rome nova_york:America/New_York

words-for-everyone =
    amunt dalt puja pujar avall baix baixa baixar esquerra esq dreta dta blanques blanca blanc blancs negres negra negre atzar
    aleatori aleatòria sorteig fàcil mitjà mitjana intermedi normal difícil perfecte perfecta desactiva desactivar apaga
    apagar atura aturar prou català catalan ca segon segons minut minuts hores dies setmana setmanes i migdia mitjanit

## Examples

example-challenge = /challenge comboi b2 negres 1h
example-match = /match sandvitx just 1h
example-play = /play fàcil comboi barrejat blanques
example-misere = /play misère
example-seek = /seek comboi 5min
example-together = /together xat 30s
example-move = /move amunt
example-analyze = /analyze comboi b2 amunt esquerra
example-moves = /analyze centre amunt esquerra
example-practice = /practice comboi fàcil
example-yesterday = /puzzle ahir
example-tournament = /tournament suís dissabte 18:00 comboi 5min
example-repeat = /tournament dissabte 18:00 setmanal
example-when = dissabte 18:00
example-settings = /settings català platja comboi barrejat 1h
example-default = /settings comboi
example-zone = /settings zona Barcelona
example-daily = /daily 09:00 Barcelona
example-daily-off = /daily desactiva
example-name = @nom

## Commands and options

command-challenge = Repta algú a una partida
command-ladder = Puja 20 esglaons jugant contra l'ordinador
command-seek = Busca rival per a un duel puntuable
command-play = Juga contra l'ordinador
command-puzzle = El problema d'avui, o un d'anterior
command-run = Un problema rere l'altre, fins a tres errades
command-learn = Aprèn a jugar en un minut
command-together = Tot el xat juga en un sol tauler, per votació
command-move = Fes una jugada: { example-move }
command-board = Torna a veure la teva partida
command-games = Les partides d'aquest xat; en privat, totes les teves
command-accept = Accepta un repte, o una invitació amb el seu codi
command-decline = Rebutja o retira un repte
command-draw = Ofereix taules, o accepta-les
command-history = Les teves partides acabades
command-resign = Abandona la partida
command-hint = La millor jugada contra l'ordinador
command-undo = Desfés la teva jugada
command-review = Mira on s'ha decidit la teva última partida
command-replay = La teva última partida, animada
command-analyze = El valor de cada jugada en una posició
command-practice = Problemes sense fi, al teu nivell
command-match = Un duel just i puntuable a dues partides
command-tournament = Una eliminatòria, una lliga o un suís, ara o a una hora fixada
command-stats = Els resultats i la puntuació d'algú
command-leaderboard = Les classificacions d'aquest xat
command-daily = Admins: publica aquí el problema cada dia
command-settings = Idioma, tema i avisos; per als admins, Només aquí i Discret
command-abort = Admins: anul·la una partida, sense que puntuï, o un repte
command-bar = Admins: impedeix que algú jugui aquí
command-block = Impedeix que algú et repti
command-privacy = Consulta, exporta o esborra les teves dades
command-rules = Les regles, amb un diagrama
command-help = Totes les ordres
command-start = Una breu benvinguda

option-opponent = Qui vols reptar; deixa-ho buit per reptar qualsevol
option-player = De qui són els resultats; deixa-ho buit per veure els teus
option-listed = Qui vols afegir; deixa-ho buit per veure la llista
option-rules = Què pot lliscar en una jugada; en misère guanya qui no pot moure
option-start = centre, barrejat, just, una casella negra com b2 o una posició
option-position = Enganxa un tauler o una animació, o indica un inici com centre o b2 i, si vols, jugades
option-side = El teu color; comencen les blanques
option-clock = D'1 minut a 7 dies per jugada, o 3+2: 3 minuts per a la partida i 2 segons més per jugada
option-level = El nivell de joc de l'ordinador
option-move = Cap a on llisquen les fitxes: amunt, avall, esquerra, dreta, esquerra2…
option-time = A quina hora es publica, com ara 09:00, o bé «desactiva»
option-zone = Una zona horària o una ciutat, com ara Europe/Madrid
option-code = Les 8 lletres i xifres de la invitació que t'han enviat
option-format = eliminatòria (fins a 64), lliga (tots contra tots, fins a 16) o suís (fins a 256)
option-when = Quan comença automàticament, en la zona horària del xat: { example-when } o 2027-02-06 18:00
option-repeat = Admins: repeteix-lo cada setmana o cada mes
option-day = Un problema anterior: ahir, una data o el seu número
option-difficulty = La llargada dels problemes; deixa-ho buit per ajustar-la a la teva puntuació
option-shared = El codi d'una revisió compartida amb tu; deixa-ho buit per veure la teva última partida
option-vote-clock = Quant dura una votació després del primer vot, de 10 segons a 1 dia
option-against = ordinador, o xat per jugar contra un altre grup o canal

option-name = { $option ->
    [opponent] rival
    [player] jugador
   *[rules] regles
    [start] inici
    [position] posició
    [side] color
    [clock] rellotge
    [level] nivell
    [move] jugada
    [time] hora
    [zone] zona
    [code] codi
    [day] dia
    [format] format
    [when] quan
    [repeat] repetició
    [against] contra
}

menu-challenge = Repta

## Buttons

button-accept = ✅ Accepta
button-abort = Anul·la…
button-accept-draw = 🤝 Accepta taules
button-accept-undo = ✅ D'acord
button-add-to-group = ➕ Afegeix-me a un grup
button-back = Enrere
button-block = 🚫 Bloqueja
button-everywhere = Arreu
button-lift = { $list ->
    [bars] Readmet: { $name }
   *[blocks] Desbloqueja: { $name }
}
button-list = { $list ->
    [bars] Vets
   *[blocks] Bloquejos
}
button-list-add = Afegeix algú
button-only-here = Només aquí
button-quiet = Discret
button-cancel = Cancel·la
button-challenge = ⚔️ Repte obert
button-confirm = Confirma
button-controls = { $controls ->
   *[tap] Usa fletxes
    [arrows] Toca fitxes
}
button-daily-off = Deixa de publicar
button-decline = Rebutja
button-default-clock = Rellotge
button-default-rules = Regles
button-default-start = Inici
button-draw = Taules
button-erase = Esborra les meves dades
button-export = Exporta les meves dades
button-fair-game = ⚖️ Partida justa
button-fair-match = ⚖️ Duel just
button-friend = ⚔️ Convida algú
button-game = #{ $number }
button-games = Partides en curs
button-hide-name = { $hidden ->
    [on] Mostra el meu nom
   *[off] Amaga el meu nom
}
button-hint = 💡 Pista
button-history = Partides acabades
button-inline = 💬 En qualsevol xat
button-join = M'hi apunto
button-every-time = 🔁 Cada vegada
button-keep-playing = Continua jugant
button-language = 🌐 Idioma
button-leaderboard = Classificació
button-learn = 🎓 Aprèn a jugar
button-secret = 🎓 El secret
button-more-rules = 🎓 Més regles
button-leave = Em desapunto
button-next = Següent
button-new-run = 🏃 Nova marató
button-next-level = Nivell següent: { $level }
button-easier-level = Baixa el nivell: { $level }
button-next-mistake = Error següent
button-next-puzzle = Un altre problema
button-next-rung = ▶️ Esglaó següent
button-open-private = Obre el xat privat
button-open-here = 👁 Obre aquí, només per a mi
button-own-games = Totes les meves partides
button-own-language = 🌐 El meu idioma
button-play = 🤖 Contra l'ordinador
button-play-now = ▶️ Juga ara
button-misere = 🙃 Prova el misère
button-more = Més opcions
button-live-board = ✨ Tauler en directe
button-play-here = Juga aquí
button-play-in-private = Juga en privat
button-play-on = Juga des d'aquí
button-practice = Més problemes: pràctica
button-puzzle = 🧩 Problema d'avui
button-rematch = Revenja
button-reminders = { $reminders ->
    [on] 🔕 Treu els avisos
   *[off] 🔔 Activa avisos
}
button-replay = Animació
button-retry = 🧩 Errada { $number }
button-resign = Abandona
button-review = Revisa
button-review-first = Revisa la primera partida
button-review-slip = 🔍 Revisa: on s'ha escapat la victòria
button-run = 🏃 Marató de problemes
button-seats = { $private ->
    [on] Torneigs al grup
   *[off] Torneigs en privat
}
button-seek = 🔎 Busca rival
button-seek-again = 🔎 Torna a buscar
button-share = 📨 Comparteix
button-show-board = Mostra el tauler
button-skip = Salta
button-solve = 🧩 Resol
button-start = Comença
button-start-over = Reinicia
button-stats = 📊 Els meus resultats
button-theme = Tema
button-together = 🗳 Juguem junts
button-undo = Desfés
button-use-shuffle = Usa barrejat
button-withdraw = Em retiro
button-own-board = ♟️ El meu tauler
button-own-matches = Les meves partides
button-table = Classificació
button-stop-repeating = No el repeteixis
button-next-tournament = El següent
button-another-tournament = Un altre d'igual
button-zone = Zona horària
button-weekly = Classificació setmanal
button-welcome = Benvinguda
button-yesterday = Ahir
button-archive = 📚 Arxiu
button-every-day = 🔔 Rep-lo cada dia
button-solution = Solució
button-play-out = Mira com segueix
button-try-again = Torna-ho a provar
button-confirm-skip = Sí, salta'l
button-keep-trying = Continua provant
button-missed = 🧩 Problema: { $counter } jugada { $number }
button-analyze = 🔍 Analitza
button-other-turn = Juguen { $side }
button-other-rules = Altres regles

## Shared phrases

title = El joc de Lewthwaite
anyone = qualsevol
list-comma = {", "}
erased-person = Exparticipant
nameless-person = Participant
computer = Ordinador ({ $level })
ladder-computer = Ordinador
level = { $level ->
    [easy] fàcil
   *[medium] mitjà
    [hard] difícil
    [perfect] perfecte
}
side = { $side ->
   *[white] les blanques
    [black] les negres
} { $counter }
rule-set-misere = { $rules }-misère
pairing = { $white } vs. { $black } · { $rules }
the-hole = la casella buida
hole-at = La casella buida és { $square }.
and-more = …i { $count } més
page-of = Pàgina { $page } { $count ->
    [1] d'{ $count }
    [11] d'{ $count }
   *[other] de { $count }
}
key-moves = { $found } sobre { $faced }
running-score = Marcador fins ara: { $score }
how-counters-move = { $rules ->
   *[classic] clàssic: fes lliscar una fitxa teva fins a { $hole }.
    [convoy] comboi: fes lliscar una fitxa teva, o tota una línia de fitxes teves, cap a { $hole }.
    [sandwich] sandvitx: fes lliscar una fitxa teva, o qualsevol línia amb fitxes teves als dos extrems, cap a { $hole }.
}
outlook-win = { $moves ->
    [one] guanya a l'instant
   *[other] guanya en { $moves } jugades
}
outlook-loss = { $moves ->
    [one] perd a l'instant
   *[other] perd en { $moves } jugades
}
outlook-draw = manté les taules
outlook-out-of-reach = { $outlook }, massa per a una partida
start-hole = casella { $square } buida
start-position = des d'una posició preparada
start-shuffle = inici barrejat
start-fair = inici just
clock-short = { $count } { $unit ->
   *[minutes] min
    [hours] h
    [days] d
}
clock-a-move = { $time } per jugada
clock-whole-game = { $clock }: { $time } per jugador
clock-with-increment = { $clock }: { $time } per jugador, més { $increment } per jugada
days = { $count } { $count ->
    [one] dia
   *[other] dies
}
hours = { $count } { $count ->
    [one] hora
   *[other] hores
}
minutes = { $count } { $count ->
    [one] minut
   *[other] minuts
}
seconds = { $count } { $count ->
    [one] segon
   *[other] segons
}
date = { $weekday ->
    [1] dl.
    [2] dt.
    [3] dc.
    [4] dj.
    [5] dv.
    [6] ds.
   *[7] dg.
} { $day } { $month ->
    [1] de gen.
    [2] de febr.
    [3] de març
    [4] d'abr.
    [5] de maig
    [6] de juny
    [7] de jul.
    [8] d'ag.
    [9] de set.
    [10] d'oct.
    [11] de nov.
   *[12] de des.
}
moment = { $date }, { $time }

## Welcome, help and rules

hello = Hola! Amb mi pots jugar a Lewthwaite, un joc de taula que dura dos minuts. Per començar, repta algú amb /challenge. Només parlo quan m'ho demanen.
welcome = Quan et toqui, fes lliscar una fitxa teva fins a { $hole }. Perd qui no pot moure.
bot-description = El joc de Lewthwaite: fes lliscar una fitxa a la casella buida i deixa el rival sense jugades. Amb un problema diari.
bot-introduction =
    Quan et toqui, fes lliscar una fitxa teva fins a la casella buida. Perd qui no pot moure.
    Aprèn-ne en un minut i juga amb els amics, amb desconeguts o contra l'ordinador. Cada dia hi ha un problema nou.
rules-basics =
    Comencen { $white } i després juguen { $black }. Quan et toqui, fes lliscar una fitxa teva fins a { $hole } des de dalt, des de baix o des d'un costat.
    Perd qui no pot moure.
rules-tap = Toca una fitxa per fer-la lliscar. Les que es poden moure surten en verd, i les que ho acaben de fer, en blau.
rules-arrows = La fletxa de cada botó indica cap a on va la fitxa.
rules-draws = En comboi i sandvitx hi ha taules si una posició es dona per tercera vegada, o en arribar a { $moves } { $moves ->
    [one] jugada
   *[other] jugades
} de cada color.
rules-misere = misère: afegeix-lo a qualsevol d'aquests modes, i qui no pot moure guanya en lloc de perdre. Prova { example-misere }
misere-goal = Misère: guanya qui no pot moure.
misere-offer = Ara prova el misère, on guanya qui no pot moure. No hi ha cap truc que el resolgui.
help-arrows = Si les files del tauler es parteixen al mòbil, usa /settings arrows, o «{ $button }» a /settings.
help-main = Per començar
help-playing = Jugar
help-improving = Millorar
help-competing = Competir
help-managing = Aquest xat
help-options-title = Opcions
help-options =
    Afegeix-les en qualsevol ordre:
    { example-challenge }
    Regles: clàssic, comboi, sandvitx; afegeix misère a qualsevol
    Inici: centre, barrejat, just o una casella negra com b2
    Color: blanques, negres, atzar
    Rellotge: d'1 minut a 7 dies per jugada, o 3+2 per a tota la partida
    Nivell: fàcil, mitjà, difícil, perfecte
unknown-input = No entenc «{ $text }». Mira a /help què sé fer.
terminal-greeting =
    Això és un xat de grup al teu terminal. Prova:
    {"  "}/ladder           juga ara, contra l'ordinador
    {"  "}/learn            aprèn a jugar en un minut
    {"  "}/challenge @bob   repta un amic; respon per ell amb «bob: /accept»
    {"  "}/together         juga en equip, per votació
    {"  "}/move amunt       fes una jugada, o escriu el número d'un botó: «2», «bob: 2»
    {"  "}/help             totes les ordres; surt amb /quit o Ctrl-D
terminal-no-button = No hi ha cap botó { $number }. /board torna a mostrar la partida i els botons.
terminal-saved = S'ha desat com a { $path }
terminal-not-saved = No s'ha pogut desar el fitxer en aquesta carpeta: { $cause }

## Invitations

invitation-named = ⚔️ { $challenger } repta { $opponent } { $format ->
   *[game] al joc de Lewthwaite!
    [match] a un duel de dues partides, una amb cada color!
}
invitation-open = ⚔️ { $challenger } repta qualsevol { $format ->
   *[game] al joc de Lewthwaite!
    [match] a un duel de dues partides, una amb cada color!
}
invitation-to-you = ⚔️ { $challenger } et convida { $format ->
   *[game] al joc de Lewthwaite!
    [match] a un duel de dues partides, una amb cada color!
}
invitation-pass-on = Reenvia aquest missatge a qui vulguis. Té un dia per enviar-me això per Telegram o Discord:
invitation-link = O pot obrir { $link }
invitation-find-me = A Discord soc a { $link }
invitation-shared = Juga amb mi al joc de Lewthwaite! Obre l'enllaç, o envia al bot { $command }
invitation-or-code = O accepta'l amb el codi, com faria algú d'un altre xat: { $command }
already-challenged = { $name } ja t'ha reptat. Accepta aquest repte, o rebutja'l per posar les teves condicions.
invitation-side = { $challenger } jugarà amb { $side }.
invitation-side-random = Els colors se sortegen.
invitation-rated = Serà puntuable.
invitation-unrated = No serà puntuable: avui ja heu jugat { $limit } { $limit ->
    [one] duel puntuable
   *[other] duels puntuables
} entre vosaltres.
invitation-maybe-rated = Serà puntuable, tret que avui ja hàgiu jugat { $limit } { $limit ->
    [one] duel puntuable
   *[other] duels puntuables
} entre vosaltres.
invitation-set-start = No serà puntuable, perquè comença en una posició preparada.
invitation-again = 🔁 Repte repetit, sense avís. (Amb /block, aquesta persona ja no et podrà reptar.)
invitation-stands = El teu repte continua al missatge de més amunt, amb aquestes condicions. Repetir-lo no avisa ningú.
invitation-cleared = Un admin ha anul·lat el repte llançat per { $challenger }.
invitation-accepted = S'ha acceptat el repte llançat per { $challenger }.
invitation-declined = S'ha rebutjat el repte llançat per { $challenger }. Llança'n un altre amb /challenge.
invitation-withdrawn = S'ha retirat el repte llançat per { $challenger }. Llança'n un altre amb /challenge.
invitation-lapsed = Ha caducat el repte llançat per { $challenger }. Llança'n un altre amb /challenge.
invitation-closed-inline = S'ha tancat el repte llançat per { $challenger }. Per llançar-ne un altre, escriu el meu @nom al camp del missatge.
inline-title = Juga en mode { $rules }
seek-open = 🔎 Buscant un duel puntuable per a { $name }.
seek-any-rules = qualsevol mode
seek-any-clock = qualsevol rellotge
seek-meanwhile = Buscaré durant un dia i avisaré quan arribi algú. Mentrestant, pots jugar contra l'ordinador.
seek-briefly = Buscaré durant { $time } i avisaré quan arribi algú. No te'n vagis gaire lluny.
seek-held = Continuaré buscant quan acabi la teva partida ràpida.
seek-withdrawn = { $name } ja no busca aquest duel.
seek-cleared = Un admin ha anul·lat la cerca de duel per a { $name }.
seek-lapsed = No he trobat cap duel per a { $name }, així que he deixat de buscar.
seek-again = Amb /seek pots buscar un altre rival.

## Boards

board-slid = { $name } ha jugat { $move }.
side-slid = { $side } han jugat { $move }.
board-to-move = Juga { $player }: fes lliscar una fitxa fins a { $hole }.
board-to-tap = Juga { $player }: toca { $how }.
tap-how = una fitxa en verd, { $rules ->
    [classic] una { $counter } al costat de { $hole }
   *[other] una { $counter } en línia amb { $hole }; les del mig també llisquen
}
tap-green = una fitxa en verd
tap-instruction = Toca { $how }.
tap-where = Toca la fitxa que hi ha { $place }.
tap-counter = { $count ->
    [one] just
   *[other] { $count } caselles
} { $direction ->
   *[up] a sota de
    [down] a sobre de
    [left] a la dreta de
    [right] a l'esquerra de
} { $hole }
miss-hole = Això és la casella buida.
miss-not-yours = Aquesta fitxa no és teva: jugues amb { $side }.
miss-not-in-line = Aquesta fitxa no està en línia amb la casella buida.
miss-forbidden = { $rules ->
   *[classic] En el mode clàssic només pot lliscar una fitxa del costat de la casella buida.
    [convoy] En comboi, totes les fitxes que llisquen han de ser teves.
    [sandwich] En sandvitx, la fitxa del costat de la casella buida també ha de ser teva.
}
board-waiting = Esperant que mogui { $player }.
board-watched = Mou { $player }. La partida es juga en privat, i aquest tauler la va seguint.
board-clock-stopped = ⏸ No puc contactar amb { $name }, així que el rellotge està aturat. Si continua així, la partida s'acabarà.
board-clock-waits = ⏸ Aquí no puc avisar { $name }, així que el rellotge espera el seu pròxim toc.
board-draw-offered = 🤝 { $asker } ofereix taules. { $other }, les acceptes?
board-draw-sent = 🤝 Has ofert taules. Ara decideix { $other }.
board-undo-sent = Has demanat desfer una jugada. Ara decideix { $other }.
board-interrupted = ⏸ La partida s'ha interromput. La pròxima jugada de cada jugador no compta al rellotge.
board-no-draw = No hi ha taules: la partida continua.
board-begun = 🔔 Ha començat la teva partida.
board-restored = ⚠️ M'han restaurat des d'una còpia de seguretat i s'han perdut les jugades posteriors. La partida continua des d'aquí.
board-goal = Perd qui no pot moure.
private-board-first-game = Primera partida: { $result }
private-board-waiting = Aquest tauler segueix la partida durant uns 15 minuts. Després, prem «Mostra el tauler».
board-deadline = ⏱ Termini: { $moment }
board-confirm-resign = { $name }, segur que vols abandonar?
board-undo-asked = { $asker } demana desfer una jugada. { $other }, hi estàs d'acord?
done = Fet.
board-follows = Es veurà en aquest xat d'aquí a { $count ->
    [one] un segon
   *[other] uns { $count } segons
}.
result-stuck = 🏆 Victòria per a { $winner }: no queden jugades per a { $loser }.
result-stuck-wins = 🏆 Victòria per a { $winner } en quedar-se sense jugades: en misère guanya qui no pot moure.
result-resignation = 🏆 Victòria per a { $winner }: partida abandonada per { $loser }.
result-time = 🏆 Victòria per a { $winner }: s'ha acabat el temps per a { $loser }.
result-absence = 🏆 Victòria per a { $winner }: no s'ha pogut contactar amb { $loser }.
result-removal = 🏆 Victòria per a { $winner }: { $loser } ha expulsat el seu rival del grup.
result-repetition = 🤝 Taules: la mateixa posició s'ha donat tres vegades.
result-agreed = 🤝 Taules de mutu acord.
result-ply-limit = 🤝 Taules: cada color ha fet { $moves } { $moves ->
    [one] jugada
   *[other] jugades
}.
result-dropped = Ningú no ha mogut, així que la partida s'ha anul·lat i no puntua.
result-abandoned = Aquesta partida feia massa temps que estava aturada, així que s'ha anul·lat i no puntua.
result-aborted = Un admin ha anul·lat aquesta partida, que no puntua.
result-voided = Un jugador ha expulsat l'altre del grup, així que aquesta partida no compta.
result-key-moves = 🔑 Jugades clau trobades: { $counts }
lopsided-match = Amb aquest inici, un color sempre pot forçar la victòria. En un duel just, cadascú juga amb tots dos colors.
lopsided-game = Amb aquest inici i joc perfecte, un color sempre pot guanyar. Una partida justa té un inici en què cap dels dos no pot forçar la victòria.
reminder = ⏰ { $name }, et toca jugar contra { $opponent }. (Pots treure els avisos a /settings.)
notice-begun = 🔔 { $name }, ha començat la teva partida contra { $opponent }.
notice-move = 🔔 { $name }, et toca jugar contra { $opponent }.
notice-board-ready = 🔔 El teu tauler és a punt: { $names }
notice-clock-restarts = 🔔 { $name }, la teva partida contra { $opponent } s'ha interromput. Et toca, i el teu rellotge torna a córrer ara.
notice-interrupted = 🔔 { $name }, la teva partida contra { $opponent } s'ha interromput. Ara continua, i per a la pròxima jugada tens dos minuts que no compten al rellotge.
notice-draw = 🔔 { $name }, { $opponent } t'ofereix taules.
notice-undo = 🔔 { $name }, { $opponent } demana desfer una jugada.
notice-ended = 🔔 { $name }: la partida s'ha acabat.
notice-first-game-ended = 🔔 { $name }: s'ha acabat la primera partida i ha començat la segona.
notice-turn-off = (Pots treure aquests avisos a /settings.)
games-heading = { $count ->
    [one] Una partida aquí
   *[other] { $count } partides aquí
}
games-line = #{ $number } { $game } · juga { $name }
games-own-heading = { $count ->
    [one] La teva partida
   *[other] Les teves { $count } partides
}
games-your-move = et toca
games-your-answer = tens una proposta
games-their-move = juga el rival
games-bring = Tria'n una per jugar-la aquí.
history-heading = 📜 Partides acabades · { $name }
history-won = 🏆 victòria
history-lost = derrota
history-drawn = taules
history-void = anul·lada
which-game = Quina partida?
which-resign = Quina partida abandones?
which-invitation = Quin repte?
which-abort = Què vols anul·lar, sense que puntuï?
label-invitation = Repte: { $pairing }
label-seek = Cerca: { $name }
label-resign-for-chat = Abandona el duel contra l'altre xat

## The live board

live-link = Aquest enllaç juga en nom teu, així que no el comparteixis. Serveix un sol cop i caduca d'aquí a { $time }.
live-watch-link = Qui tingui aquest enllaç pot mirar fins que s'acabi la partida o el seu duel.
live-mini-app = Aquí tens el tauler en directe. S'obre damunt d'aquest xat.
refuse-no-live-board = El tauler en directe està desactivat aquí. Usa els botons del xat.
page-board = Tauler
page-can-slide = pot lliscar
page-slid = { $side }: des de { $from } fins a { $to }.
page-keys = Clica o arrossega una fitxa, o usa les tecles de fletxa.
page-graph = Qui guanya amb joc perfecte, jugada a jugada
page-low-time = Queda poc temps
page-choose-ahead = Ja pots triar la pròxima jugada: toca una de les teves fitxes.
page-ahead = Pròxima jugada
page-ahead-dropped = La jugada que has triat ara no és possible.
page-awaiting-answer = La partida començarà aquí quan s'accepti el repte.
page-accept-first = Primer accepta el repte al xat i després prem «Tauler en directe».
page-watching = Estàs mirant.
page-connecting = Connectant…
page-reconnecting = Reconnectant…
page-stale = El tauler havia canviat, així que no s'ha jugat res.
page-go-back = Torna al xat per continuar jugant.
page-expired = Aquest enllaç ja s'ha usat o ha caducat. Per tenir-ne un de nou, prem «Tauler en directe» al xat.
page-unverified = No puc saber qui ets. Tanca això i torna a prémer «Tauler en directe» al xat.
page-nothing-to-watch = Aquí no hi ha res a mirar: la partida s'ha acabat o l'enllaç és incorrecte. Per a una altra partida, prem «Tauler en directe» al xat.
page-full = El tauler en directe és ple. Juga al xat o torna-ho a provar més tard.
page-too-many-tabs = Tens el tauler en directe obert en massa llocs. Recarrega aquesta pàgina per jugar aquí.

## Matches

match-rated = Duel puntuable
match-unrated = Duel no puntuable
match-heading = { $kind }, partida { $number } de 2
match-to-beat = 🎯 Per endur-se el duel, { $name } ha de guanyar en menys { $moves ->
    [11] d'{ $moves } jugades
    [one] d'{ $moves } jugada
   *[other] de { $moves } jugades
}.
match-cannot-beat = 🎯 { $name } ja no pot guanyar el duel: ha abandonat o ha esgotat el temps a la partida 1.
match-won = 🥇 { $name } guanya el duel.
match-won-quicker = 🥇 { $name } guanya el duel per la victòria més ràpida: { $quicker } { $quicker ->
    [one] jugada
   *[other] jugades
} contra { $slower }.
match-drawn = 🤝 El duel acaba en empat.
match-drawn-by-agreement = 🤝 El duel acaba en empat de mutu acord, així que no canvia cap puntuació.
match-unplayed = No puntua: cal que tots dos jugadors facin una jugada.
match-ratings = Puntuacions: { $ratings }
match-open-ratings = Puntuacions obertes, dels duels entre xats: { $ratings }

## The ladder

ladder-rung = 🪜 Esglaó { $rung }
ladder-up = 🪜 Puges a l'esglaó { $rung } de { $rungs }.
ladder-new-best = ⭐ Puges a l'esglaó { $rung } de { $rungs }: nou rècord!
ladder-down = 🪜 Baixes a l'esglaó { $rung }.
ladder-top = 👑🎉 { $name } ha arribat al capdamunt de l'escala, amb una victòria a l'esglaó { $rungs }!

## Playing together: a whole chat votes on each move. Against another chat, $name is that chat's made-up name, such as Vega 123.

# It stands wherever a player's name does.
this-chat = Aquest xat
vote-by-tap = 🗳 Toca una fitxa verda per votar.
vote-by-arrow = 🗳 Tria una fletxa per votar.
vote-waiting = El primer vot engega el rellotge: { $time }.
vote-open = Vots fins ara: { $count }. Tancament: { $moment }
vote-last-call = ⚠️ Si ningú no vota, aquest xat perd el duel. Termini: { $moment }
vote-taken = 🗳 Has votat { $move }. La votació es tanca d'aquí a { $time }.
# $split is a list such as ⬆️ ×3, ⬅️ ×1.
vote-split = Vots: { $split }.
vote-voters = Votants: { $count }.
vote-forced = { $move } era l'única jugada.
vote-best = 🔑 Millors votants, per jugades clau trobades: { $names }
vote-decided = 🎯 La jugada { $number } ha estat decisiva, i la bona era { $move }.
vote-decided-in = 🎯 La jugada { $number } ha decidit la partida { $game }, i la bona era { $move }.
vote-seen-by = Vots a favor: { $names }
vote-seen-by-nobody = Ningú no l'ha votada.
clock-a-vote = { $time } per votació
chat-match = Xat contra xat
chat-invitation = ⚔️ Aquest xat en repta un altre a un duel de dues partides, per votació! Allà el coneixeran com a { $name }.
chat-invitation-pass-on = En el termini d'un dia, algú ha d'enviar això a un altre grup o canal on jo sigui, a Telegram o Discord:
chat-invitation-accepted = Ha començat el duel contra { $name }.
chat-invitation-closed = Aquest repte entre xats està tancat. Comença una altra partida amb /together.
chat-rematch-sent = ⚔️ Aquest xat ha demanat la revenja. Ara decideix { $name }.
chat-rematch-asked = ⚔️ { $name } ha demanat la revenja a aquest xat.
chat-rematch-declined = { $name } ha rebutjat la revenja.

## Coaching

hint = 💡 { $move } { $outlook }.
hint-lost = 💡 Contra un joc perfecte, totes les jugades perden. { $move } és la que resisteix més.
hint-out-of-reach = Ningú no pot forçar la victòria en les jugades que queden de partida.
analysis-heading = 🔍 Anàlisi · { $rules }
analysis-to-move = Juguen { $side }:
analysis-position = En text: { $position }
side-to-move = Juguen { $side }.
assumed-turn = ❓ No s'ha indicat a qui toca, així que suposo que juguen { $side }.
assumed-rules = ❓ No s'han indicat les regles, així que suposo que el mode és { $rules }.
assumed-board = ❓ Hi havia diversos taulers, així que agafo l'últim.
replay-start = Inici: { $position }.
share-pass-on = 📨 Passa això a qui vulguis: li obrirà el mateix.
share-names = Només hi surt el teu nom, tal com el veuen els desconeguts. Els altres hi figuren amb el seu color.
share-puzzle = Sabries resoldre aquest problema del joc de Lewthwaite?
share-analysis = Mira aquesta posició del joc de Lewthwaite.
share-review = Mira on es va decidir aquesta partida del joc de Lewthwaite.
share-ladder = 👑 He pujat els { $rungs } esglaons de l'escala del joc de Lewthwaite. Fins on arribes tu?
share-run = 🏃 He arribat a { $score } en una marató de problemes del joc de Lewthwaite. Ho pots superar?
share-by-command = Envia { $command } a { $link }
verdict-win = Amb joc perfecte, { $side } guanyen en { $moves } { $moves ->
    [one] jugada
   *[other] jugades
}.
verdict-draw = Amb joc perfecte, són taules.
verdict-stuck = { $loser } no poden moure, així que guanyen { $winner }.
verdict-must-trap = Guanyen { $winner }: després de qualsevol jugada aquí es queden sense poder moure, i en misère això dona la victòria.
verdict-stuck-wins = { $winner } no poden moure, així que guanyen.
verdict-out-of-reach = Amb joc perfecte, són taules: { $side } podrien guanyar en { $moves } { $moves ->
    [one] jugada
   *[other] jugades
}, més de les que queden de partida.
review-heading = 🔍 { $pairing }
review-here = El tauler abans de la jugada { $number }: aquí l'opció triada per { $name } va ser { $move }.
review-lost-from-start = Aquest inici estava perdut per a { $name } des de la primera jugada, i cap no el podia salvar.
review-began-lost = L'inici era una derrota forçada per a { $name }. Després:
review-flawless = L'inici era equilibrat i ningú no va cometre cap error.
review-began-level = L'inici era equilibrat. Després:
review-not-lost = La partida encara no estava perduda per a { $name }: es podia continuar jugant.
slip = { $counter } { $move } a la jugada { $number } { $cost }; { $better }.
slip-let-win = va deixar guanyar { $other }
slip-let-draw = va regalar les taules a { $other }
slip-would-win = { $move } guanyava en { $moves } { $moves ->
    [one] jugada
   *[other] jugades
}
slip-would-draw = { $move } mantenia les taules

## Puzzles

puzzle-title = 🧩 Problema #{ $number } · { $date }
practice-title = 🧩 Pràctica · la teva puntuació: { $rating }
puzzle-task = Juguen { $side }. Deixa { $other } sense poder moure en { $moves } { $moves ->
    [one] jugada
   *[other] jugades
}.
puzzle-task-misere = Juguen { $side }. Aconsegueix quedar-te sense poder moure després { $moves ->
    [11] d'{ $moves } jugades
    [one] d'{ $moves } jugada
   *[other] de { $moves } jugades
}.
puzzle-task-missed = Juguen { $side }. Troba la jugada guanyadora que es va passar per alt.
puzzle-group-streak = 🔥 Ratxa del grup: { $count } { $count ->
    [one] dia
   *[other] dies
}
puzzle-streak = 🔥 La teva ratxa: { $count } { $count ->
    [one] dia
   *[other] dies
}
puzzle-crown = Millor resultat d'ahir: { $names } · { $result }
puzzle-next = El proper problema: { $moment }
puzzle-next-is-out = Ja ha sortit el problema següent.
puzzle-from-archive = És de l'arxiu, així que no compta per a ratxes ni classificacions.
puzzle-from-game = 🧩 De la partida, jugada { $number }
puzzle-shared = 🧩 Un problema compartit
puzzle-from-run = 🧩 De la teva marató, no puntua
practice-again = Aquest se't va escapar fa uns dies. No torna a puntuar.
practice-comes-again = Tornarà d'aquí a uns dies.
puzzle-skip-cost = Saltar-lo compta com a errada i et resta { $points } { $points ->
    [one] punt
   *[other] punts
}. Després veuràs la solució.
puzzle-solution = Solució:
puzzle-refutation = La teva jugada i, després, joc perfecte:
puzzle-goes-on = La partida continua, però ja no pots forçar la victòria.
puzzle-left-stuck = ❌ { $played } deixa { $other } sense jugades, i en misère guanya qui no pot moure.
puzzle-too-slow = ❌ Després de { $played }, aquella partida acabaria en taules, per repetició o per llargada, abans que arribés la victòria.
puzzle-solvers = Resolt per { $count } { $count ->
    [one] persona
   *[other] persones
}
puzzle-tries = { $count } { $count ->
    [one] intent
   *[other] intents
}
puzzle-with-hint = 💡 pista
puzzle-right = ✅ { $played } és correcte. El rival ha respost { $defence }.
puzzle-wrong = ❌ Després de { $played }, { $other } responen amb { $answer }, que { $outlook }.
puzzle-try-again = Intent { $number }:
puzzle-hint = 💡 Prova { $move }.
puzzle-solved = 🎉 Resolt! { $result }
puzzle-crowd = 👥 Persones que l'han resolt fins ara: { $count }. Sense cap errada: { $percent }%.
puzzle-share = Comparteix-ho sense revelar la solució:
puzzle-share-line = Lewthwaite #{ $number } ✅ { $result }
daily-on = El problema es publica aquí cada dia a les { $time } ({ $zone }). El proper: { $moment }.
daily-off = Aquí no hi ha cap problema diari programat. Un admin el pot programar: { example-daily }
continue-in-private = Continuem en privat, per no molestar el grup.

## Runs: puzzles one after another, until three wrong moves. The score is the number solved.

run-score = 🏃 Resolts: { $score }
run-rules = Resol-ne tants com puguis. Cada errada et costa un ❤️.
run-solved = 🎉 Resolt! Problema següent:
run-missed = 💔 { $played } no era la jugada bona. Problema següent:
run-last-life = 💔 Aquesta ha estat la tercera errada.
run-over = 🏁 S'ha acabat la marató. Resolts: { $score }
run-best = 🏃 Rècord en una marató: { $score }
run-retry = Pots tornar a jugar els problemes que has fallat, sense que puntuïn.
run-best-of-week = 🏃 La millor marató de problemes d'aquesta setmana aquí: { $name }, amb { $score }.

## Tournaments

tournament-title = 🏆 Torneig
tournament-league = 🏆 Lliga
tournament-swiss = 🏆 Torneig suís
about-knockout = Eliminatòria amb duels de dues partides. De { $fewest } a { $most } persones.
about-league = Tots contra tots, en duels de dues partides. De { $fewest } a { $most } persones.
about-swiss = No s'elimina ningú: a cada ronda jugues dues partides contra algú amb els mateixos punts que tu. De { $fewest } a { $most } persones.
tournament-started-by = Començarà quan ho decideixi { $name }.
tournament-starts = 🗓 Comença automàticament: { $moment }
tournament-zone = En la zona horària del xat ({ $zone }): { $time }.
tournament-weekly = 🔁 Es repeteix cada setmana.
tournament-monthly = 🔁 Es repeteix el dia { $day } de cada mes.
tournament-monthly-weekday = 🔁 Es repeteix { $week ->
    [1] el primer
    [2] el segon
    [3] el tercer
    [4] el quart
   *[5] l'últim
} { $weekday ->
    [1] dilluns
    [2] dimarts
    [3] dimecres
    [4] dijous
    [5] divendres
    [6] dissabte
   *[7] diumenge
} de cada mes.
tournament-waiting = ⏳ Començarà tan bon punt aquest xat quedi lliure, si no és massa tard.
tournament-may-overrun = ⚠️ Amb aquest rellotge és poc probable que s'acabi abans del següent, que aleshores no es jugaria. Un rellotge més curt ho evita.
tournament-coming-up = Altres torneigs programats aquí:
tournament-next = Següent: { $next }
tournament-needs-private = Amb tanta gent, les partides són privades. Obre un xat privat amb mi perquè et pugui avisar quan et toqui.
tournament-unlisted = Aquestes partides només les veu qui les juga. Prem «El meu tauler» per obrir la teva: potser el teu rellotge ja corre.
tournament-called = 🔔 Ha començat: { $names }
tournament-joined = Ja ets al torneig.
tournament-joined-late = Hi entres a partir de la propera ronda.
tournament-regular = Ets en aquest torneig i en tots els següents, fins que en surtis o faltis a { $count } { $count ->
    [one] duel
   *[other] duels
}.
tournament-regular-ended = Has faltat a { $count } { $count ->
    [one] duel
   *[other] duels
}, així que ja no t'inscric cada vegada. Pots tornar a apuntar-t'hi a la propera inscripció.
tournament-left = Has anul·lat la inscripció.
tournament-confirm-withdrawal = { $name }, et retires del torneig? Així abandones el duel que estàs jugant.
tournament-withdrawn = T'has retirat i no tindràs més duels.
tournament-way-back = Mentre et quedin duels, pots tornar amb «M'hi apunto».
tournament-stayed = Continues al torneig.
tournament-confirm-calling-off = Vols cancel·lar { $tournament }, i les repeticions si en té? Inscripcions fins ara: { $count }.
refuse-when-zone = Treu «{ $text }»: aquí les hores van en la zona horària del xat, { $zone }. Un admin la pot canviar a /settings.
tournament-repeat-stopped = Aquest serà l'últim.
tournament-too-few = S'ha cancel·lat perquè no s'ha arribat a { $fewest } { $fewest ->
    [one] participant
   *[other] participants
}.
tournament-too-late = S'ha cancel·lat perquè no l'he pogut començar a temps.
tournament-skipped = No es juga perquè aquí encara hi ha un altre torneig en marxa.
tournament-run-dry = Com que ha passat { $count } { $count ->
    [one] vegada
   *[other] vegades seguides
}, es deixa de repetir. Obre'n un altre amb /tournament.
tournament-no-repeat = Es deixa de repetir. Obre'n un altre amb /tournament.
tournament-open-another = Obre'n un altre amb /tournament.
tournament-round-of = Ronda { $round } { $count ->
    [1] d'{ $count }
    [11] d'{ $count }
   *[other] de { $count }
}
tournament-played = Duels jugats: { $played } { $count ->
    [1] d'{ $count }
    [11] d'{ $count }
   *[other] de { $count }
}
tournament-final-table = Classificació final
tournament-out = (fora)
tournament-champions = 🥇 Comparteixen el títol: { $names }
tie-break-league = A igualtat de punts decideixen els duels directes i, després, els punts dels rivals vençuts.
tie-break-swiss = A igualtat de punts, va al davant qui ha tingut rivals més forts: se sumen els punts dels seus rivals. Si l'empat continua, només compten els rivals que ha vençut.
tie-bye = 💤 Descansa i suma un punt: { $name }
own-none = No has tingut cap duel en aquest torneig.
own-standing = El teu lloc: { $place } { $count ->
    [1] d'{ $count }
    [11] d'{ $count }
   *[other] de { $count }
}. Els teus punts: { $points }.
own-match = contra { $name } · { $result }
own-bye = Descans, que val un punt
own-playing = en joc
own-to-come = pendent
own-waiting = T'avisaré quan comenci el teu proper duel.
own-done = Ja has jugat tots els teus duels.
own-dropped = Has faltat a { $count } { $count ->
    [one] duel
   *[other] duels
}, així que no en tindràs més.
bulletin = 🔔 { $name } · { $tournament }
    { $news }
bulletin-bye = Ha començat una ronda en què descanses i sumes un punt.
bulletin-unpaired = Ha començat. El teu primer duel serà més tard; ja t'avisaré.
bulletin-finished = S'ha acabat.
tournament-entrants = { $count ->
    [0] Encara no s'hi ha apuntat ningú.
   *[other] Participants ({ $count }): { $names }
}
tournament-quicker-in-private = Les partides van més ràpid en un xat privat amb mi. Obre'l amb el botó i les teves es jugaran allà.
tournament-seat-here = Les teves partides de torneig arribaran a aquest xat. Si encara no has premut «M'hi apunto» al grup, fes-ho ara.
tournament-seat-in-group = Has triat jugar els torneigs al grup. Aquí van més ràpid.
tournament-cancelled = S'ha cancel·lat.
tournament-lapsed = Ha passat un dia sense que comencés.
tournament-round = { $ties ->
    [1] Final
    [2] Semifinals
    [4] Quarts de final
    [8] Vuitens de final
   *[other] Ronda de { $players }
}
tournament-champion = 🥇 { $name } guanya el torneig
tournament-no-champion = No hi ha títol: qui guanya ha de continuar al torneig i haver jugat un duel en què tots dos hagin mogut.
tie-playing = ⚔️ { $a } – { $b }
tie-waiting = ⏳ { $a } – { $b }
tie-decided = ✅ { $winner } ha derrotat { $loser }

## Records and tables

record = { $wins } { $wins ->
    [one] victòria
   *[other] victòries
}, { $draws } { $draws ->
    [one] empat
   *[other] empats
}, { $losses } { $losses ->
    [one] derrota
   *[other] derrotes
}
rating-provisional = { $rating } (provisional)
stats-heading = 📊 { $name }
stats-rating = Puntuació aquí: { $rating }
stats-open-rating = Puntuació oberta, dels duels entre xats: { $rating }
stats-matches = Duels puntuables: { $record }
stats-streak = Ratxa de victòries: { $current } (rècord: { $best })
stats-games = Partides: { $record }
stats-titles = 🏆 Torneigs guanyats: { $count }
table-games = Totes les partides
table-month = Aquest mes
table-last-week = 🏅 La setmana passada, des del { $date }
table-no-games = Encara no hi ha ningú. Repta algú amb /challenge i estrena la classificació.
stats-rival = • contra { $name }: { $record }
stats-ladder = 🪜 Escala: esglaó { $rung } (rècord: { $best })
stats-key-moves = 🔑 Jugades clau trobades a les últimes partides: { $count }. Són els torns en què un error hauria costat la victòria o les taules.
stats-voter = 🗳 Vots en partides acabades: { $votes }. Jugades clau trobades votant: { $count }.
stats-puzzles =
    Problemes diaris: { $solved } { $solved ->
        [one] resolt
       *[other] resolts
    }, ratxa: { $current } (rècord: { $best })
    Puntuació de pràctica: { $rating }
table-heading = 🏅 { $contest } · { $period }
table-matches = Duels
table-open = Puntuació oberta
table-open-meaning = Surt dels duels entre xats, que comencen amb /seek o amb un codi.
table-puzzles = Problemes
table-ladder = Escala
table-runs = Maratons
table-week = Aquesta setmana
table-ever = Des de sempre
table-line = { $place }. { $name } · { $score }
table-points = { $points } sobre { $played }
table-rung = esglaó { $rung }
table-solved = { $solved } { $solved ->
    [one] resolt
   *[other] resolts
} en { $tries } { $tries ->
    [one] intent
   *[other] intents
}
table-no-matches = Encara no hi ha ningú. Juga un duel amb /match i estrena la classificació.
table-no-open-matches = Encara no hi ha ningú. Busca un duel amb /seek i estrena la classificació.
table-no-puzzles = Encara no hi ha ningú. Resol el problema de /puzzle i estrena la classificació.
table-no-climbers = Encara no hi ha ningú. Juga a l'escala amb /ladder i estrena la classificació.
table-no-runs = Encara no hi ha ningú. Acaba una marató amb /run i estrena la classificació.

## Settings and privacy

settings-title = ⚙️ Configuració
settings-shared-chat = Aquest xat (només admins):
settings-own-chat = Aquest xat:
settings-chat =
    Idioma: { $language }
    Tema: { $theme }
    Regles per defecte: { $rules }
    Inici per defecte: { $start }
    Rellotge per defecte: { $clock }
settings-zone = Zona horària: { $zone }
settings-weekly = Classificació setmanal: { $weekly ->
   *[off] no
    [on] sí, així que en començar cada setmana publico aquí la de l'anterior
}
settings-choose-zone = En quina zona horària és aquest xat? Els torneigs i el problema diari la segueixen. Ara és { $zone }.
    Per a qualsevol altra, indica'n la ciutat: { example-zone }
settings-controls = Jugades: { $controls ->
   *[tap] tocant el tauler
    [arrows] amb fletxes
}
settings-confinement = Només aquí: { $rooms ->
   *[none] no, així que responc a tots els canals o temes
    [here] sí, així que només responc aquí i allà on un admin també ho hagi activat
    [elsewhere] activat en un altre canal o tema, així que en aquest no pot començar cap partida ni el problema diari
}
settings-quiet = Discret: { $quiet ->
   *[off] no, així que tothom veu les partides contra l'ordinador, les estadístiques i les classificacions
    [on] sí, així que les partides contra l'ordinador, les estadístiques i les classificacions són privades
}
settings-together = Jugar junts: { $together ->
   *[on] sí
    [off] no
}
settings-own =
    Per a { $name }:
    Avisos: { $reminders ->
        [on] activats
       *[off] desactivats
    }
    Respostes privades: { $language }
settings-strangers = Els desconeguts veuen: { $name }
settings-seats = Torneigs: { $private ->
    [on] en privat
   *[off] al grup
}
settings-usual = { $game } ({ $series } en un duel)
settings-reset = Restableix: { $value }
settings-automatic = idioma de l'app
settings-choose-language = En quin idioma he de parlar en aquest xat?
settings-choose-own-language = En quin idioma vols les respostes que són només per a tu?
settings-choose-theme = Ara els taulers d'aquí tenen el tema { $theme }:
settings-choose-rules = Amb quines regles es juga si no se n'indiquen d'altres?
settings-choose-start =
    Com comencen les partides si no s'indica un altre inici?
    centre: el tauler habitual. barrejat: un a l'atzar. just: un a l'atzar, però equilibrat. Una casella: és la que comença buida.
settings-choose-clock = Amb quin rellotge es juga si no se n'indica un altre? 3+2 són 3 minuts per a la partida i 2 segons més per jugada. Les opcions sense + són per jugada.
theme = { $theme ->
   *[moon] Lluna
    [beach] Platja
    [fruit] Fruita
    [shapes] Formes
    [text] Text
} { $sample }
privacy-title = 🔒 Les teves dades
privacy-stored = Deso l'ID, el nom i el nom d'usuari del teu compte, els xats on em fas servir, les teves partides, vots, resultats i puntuacions, el teu progrés en els problemes i a l'escala, i la teva configuració. No deso cap missatge. Els desconeguts només veuen el teu nom i la teva puntuació dels duels entre xats, i a /settings pots amagar el nom.
privacy-confirm = Abandonaràs les partides en curs i s'esborraran per sempre el teu ID, els noms, les puntuacions, les ratxes i el xat privat. Els rivals conserven els seus resultats. Vols continuar?
privacy-exported = Això és tot el que deso sobre tu.
privacy-erased = Fet: ja t'he oblidat. Si tornes, començaràs de zero.
list-heading = { $list ->
    [bars] 🚫 Vets d'aquest xat
   *[blocks] 🚫 Els teus bloquejos
}
list-meaning = { $list ->
    [bars] No poden començar res aquí ni apuntar-se a res. Les seves partides en curs continuen; /abort n'anul·la una.
   *[blocks] No et poden reptar, acceptar les teves invitacions ni aparellar-se amb tu a /seek, i no en reben cap avís.
}
list-empty = No hi ha ningú en aquesta llista.
list-choose = { $list ->
    [bars] Qui veto? Aquestes persones han començat alguna cosa aquí fa poc.
   *[blocks] Qui bloquejo? Aquestes persones t'han reptat o han jugat amb tu fa poc.
}
list-nobody-met = No tinc ningú per suggerir de l'última setmana.
list-anyone-else = Per a qualsevol altra persona, envia { $command } amb el seu @nom.
list-blocked = Bloqueig afegit: { $name }. No en rebrà cap avís. Amb /block veus els teus bloquejos i els treus.
list-noted = Fet. La llista és al nostre xat privat.
list-barred = Vet afegit: { $name } no pot començar res en aquest xat ni apuntar-se a res. Amb /bar veus els vets i els treus.
list-lifted = { $list ->
    [bars] ✅ Vet retirat: { $name }.
   *[blocks] ✅ Bloqueig retirat: { $name }.
}

## The lesson

lesson-heading = 🎓 Lliçó { $number } { $total ->
    [11] d'{ $total }
   *[other] de { $total }
}
lesson-slide = Jugues amb { $white }. Fes lliscar una fitxa teva fins a { $hole }: la fletxa indica cap a on va.
lesson-tap = Jugues amb { $white }. Toca una fitxa en verd, una de les teves del costat de { $hole }, i hi lliscarà.
lesson-slid = ✅ Has jugat { $move }. Els dos colors mouen així, per torns.
lesson-trap = Perd qui no pot moure. Troba la jugada de { $white } que deixa { $black } sense cap fitxa al costat de { $hole }.
lesson-not-trapped = Aquesta no: el rival encara podria moure.
lesson-trapped = 🎉 Cap fitxa de { $black } no toca { $hole }, així que has guanyat. El joc és només això!
lesson-colours = Amb aquest inici, les negres sempre poden guanyar. Primera pista: una fitxa que ja ha lliscat no pot tornar-ho a fer, perquè mai no té { $hole } al costat quan li toca.
lesson-dominoes = Aparella les 24 fitxes formant dòminos. Cada cop que { $white } fan lliscar una meitat d'un dòmino, { $black } fan lliscar l'altra. Així, les negres sempre poden moure, i guanyen.
lesson-centre = Jugues amb { $black } contra l'ordinador perfecte. Respon sempre amb l'altra meitat del dòmino.
lesson-advice = L'altra meitat d'aquest dòmino llisca amb { $move }.
lesson-off-domino = Aquesta jugada deixaria guanyar les blanques. Prova'n una altra.
lesson-strayed = Aquesta no era l'altra meitat del dòmino, així que potser els dòminos ja no et guiaran. Encara pots guanyar.
lesson-won = 🎉 Has derrotat l'ordinador perfecte!
lesson-elsewhere = Funciona sigui quina sigui la casella que comença buida. Aquests són els dòminos quan és la de la cantonada.
lesson-corner = Ara sense ajuda, amb { $black }: segueix els dòminos de la imatge.
lesson-convoy = Amb altres regles aquest truc no serveix. En comboi pot lliscar de cop tota una línia de fitxes teves. Fes-ne lliscar més d'una.
lesson-several-tap = Toca la més llunyana que vulguis fer lliscar.
lesson-several-arrows = El número del botó indica quantes en llisquen.
lesson-sandwich = En sandvitx només han de ser teus els dos extrems de la línia, i el que hi hagi al mig també llisca. Fes lliscar més d'una fitxa.
lesson-only-one = Així només en llisca una.
lesson-slid-several = 🎉 Has fet lliscar { $count } { $count ->
    [one] fitxa
   *[other] fitxes
} en una sola jugada.
lesson-misere = En misère l'objectiu és el contrari: guanya qui no pot moure. Jugues amb { $white }: troba la jugada que obliga { $black } a deixar-te sense jugades.
lesson-not-stuck = Aquesta no: deixa el rival sense jugades, i en misère això li dona la victòria.
lesson-stuck = 🎉 Moguin el que moguin { $black }, et quedaràs sense jugades, així que guanyes.
lesson-done = Això és tot! Per enfrontar-te a algú en igualtat, juga un duel amb /match: cadascú porta tots dos colors des d'un inici barrejat.

## Refusals

refuse-unknown-button = Aquest botó ja no funciona. Usa /board o /help per veure els que sí que van.
refuse-stale = El tauler ha canviat, així que no s'ha jugat res. Usa els botons més recents o /board.
refuse-restored = M'han restaurat des d'una còpia anterior a aquest botó, i per tant no s'ha jugat res. Ara el tauler mostra des d'on continua la partida.
refuse-second-tap = La jugada ja està feta, i aquest segon toc no ha canviat res.
refuse-board-blocked = No he pogut actualitzar el tauler, i no s'ha jugat res. Si continua així, demana a un admin que em deixi escriure aquí.
refuse-catching-up = El tauler s'està actualitzant, i no s'ha jugat res. Espera un moment els botons nous.
refuse-spectator = No jugues en aquesta partida. Comença la teva amb /challenge o /play.
refuse-not-your-turn = No és el teu torn: ara juga { $name }.
refuse-game-over = Aquesta partida s'ha acabat. Comença'n una altra amb /challenge o /play.
refuse-not-your-question = Aquesta pregunta és per a una altra persona. Envia tu l'ordre per rebre la teva.
refuse-no-game = Aquí no tens cap partida. Comença'n una amb /challenge o /play.
refuse-no-games = Aquí no hi ha cap partida en curs. Comença'n una amb /challenge o /play.
refuse-no-own-games = No tens cap partida en curs. Comença'n una amb /challenge, /seek o /play.
refuse-still-seeking = No tens cap partida en curs. Continuo buscant-te rival, i t'avisaré quan arribi algú.
refuse-game-elsewhere = El teu tauler d'aquesta partida és en un altre xat. En un xat privat amb mi, /games te'l porta.
refuse-no-finished-game = Aquí encara no has acabat cap partida. Comença'n una amb /challenge o /play.
refuse-illegal-move = { $move } no és possible aquí. Pots jugar: { $legal }.
refuse-unreadable-move = No entenc «{ $text }» com a jugada. Pots jugar: { $legal }.
refuse-square-not-in-line = A { $square } no hi ha cap fitxa en línia amb la casella buida. Pots jugar: { $legal }.
refuse-unknown-word = No conec l'opció «{ $word }». Prova, per exemple: { $example }
refuse-bare-name = Per indicar una persona, posa @ davant del seu nom d'usuari o envia l'ordre com a resposta a un missatge seu.
refuse-no-options = /{ $command } no té opcions, així que no entenc «{ $word }». Envia només /{ $command }.
refuse-bad-option = «{ $word }» no serveix per a l'opció { $option }. { $expected }.
refuse-conflict = «{ $word }» contradiu una opció anterior. Indica un sol valor per a { $option }.
refuse-white-square = { $square } és una casella blanca. La que comença buida ha de ser negra, com ara a1, b2 o c5.
refuse-position = Això no és una posició: { $cause }. Per exemple: { $example }
position-row-count = calen 5 files separades per / i en té { $count }
position-row-length = la fila { $row } té { $length } { $length ->
    [one] casella
   *[other] caselles
} en lloc de 5
position-character = «{ $character }» no és w (blanca), b (negra) ni un punt (la casella buida)
position-counters = calen 12 w, 12 b i una casella buida, i té { $white } w i { $black } b
position-turn = després de les files cal un espai i el color que juga, w (blanques) o b (negres)
refuse-stuck-start = En aquesta posició, el color que juga ja no pot moure. Canvia-la o dona el torn a l'altre.
refuse-no-fair-classic = El mode clàssic no té cap inici just: sempre hi ha qui pot forçar la victòria. Usa «barrejat», o bé «just» amb comboi o sandvitx.
refuse-no-fair-misere = El mode clàssic-misère no té cap inici just: sempre hi ha qui pot forçar la victòria. Usa «barrejat», o bé comboi-misère, que és equilibrat des de l'inici habitual.
refuse-clock-range = «{ $word }» és fora dels límits del rellotge: d'1 minut a 7 dies per jugada.
refuse-game-clock-range = «{ $word }» és fora dels límits del rellotge per a tota la partida: d'1+0 a 180+180.
refuse-out-of-time = Se t'havia acabat el temps, així que això ha arribat massa tard.
refuse-two-opponents = Indica una sola persona.
refuse-self = No et pots reptar. Indica una altra persona o juga contra l'ordinador amb /play.
refuse-this-bot = Per jugar contra mi, usa /play.
refuse-other-bot = Els bots no poden jugar. Indica una persona o juga contra l'ordinador amb /play.
refuse-alone = Aquí només hi som tu i jo. Afegeix-me a un grup per fer un torneig, o busca un duel amb /seek.
refuse-code = Aquest codi no està actiu. Revisa'l o demana'n un altre.
refuse-code-missing = Afegeix-hi el codi que t'han enviat, com ara /accept ABCD2345. Per crear-ne un de teu, usa /challenge.
refuse-own-code = Aquesta invitació és teva. Passa-la a algú o retira-la amb «Cancel·la».
refuse-too-many-codes = Són massa codis equivocats. Torna-ho a provar d'aquí a { $time }.
refuse-use-direct-messages = Aquí no puc escriure pel meu compte, així que no t'arribarien les jugades del rival. Fes-ho en un missatge directe amb mi.
refuse-seek-names-nobody = /seek busca qualsevol, així que no porta nom. Per jugar amb aquesta persona, usa /match.
refuse-not-your-seek = Aquest duel el busca una altra persona. Usa /seek per buscar-ne tu també.
refuse-seek-closed = Aquesta cerca ja s'ha acabat. /games mostra les teves partides, i /seek torna a buscar.
refuse-anonymous = No sé qui ets si escrius de manera anònima o com a canal. Usa el teu compte.
refuse-no-invitation = Aquí no tens cap repte pendent. Llança'n un amb /challenge.
refuse-invitation-closed = Aquest repte ja no està obert. Llança'n un altre amb /challenge.
refuse-own-invitation = Aquest repte és teu. Espera una resposta o retira'l amb «Rebutja».
refuse-not-invited = Aquest repte és per a una altra persona. Llança el teu amb /challenge.
refuse-decline-open = Aquest repte és obert a tothom, així que només { $name } el pot retirar. El pots ignorar.
refuse-rematch-asked = Ja has demanat la revenja. Espera la resposta.
refuse-rematch-begun = La partida següent ja ha començat. /board la mostra.
refuse-rematch-once = Ja has demanat aquesta revenja un cop. Busca un altre rival amb /seek.
refuse-rematch-at-home = Prem «Revenja» al xat on va començar aquesta partida. Allà no puc escriure pel meu compte.
refuse-opponent-gone = Qui jugava contra tu ja no hi és. Busca algú altre amb /challenge.
refuse-no-hints = Entre persones no hi ha pistes. En acabar, pots revisar la partida amb /review.
refuse-ladder-help = A l'escala no hi ha pistes ni es pot desfer cap jugada. Revisa la partida quan s'acabi.
refuse-undo-rated = En una partida puntuable no es pot desfer cap jugada.
refuse-nothing-to-undo = Encara no tens cap jugada per desfer.
refuse-undo-asked = Ja has demanat desfer una jugada. Ara decideix el rival.
refuse-draw-offered = Ja has ofert taules. Ara decideix el rival.
refuse-draw-spent = Ja has ofert taules en aquest torn. Podràs tornar-hi després de la jugada següent.
refuse-draw-computer = L'ordinador sempre continua jugant. Per deixar-ho, usa /resign.
refuse-undo-puzzle = En un problema no es desfà res: si falles, ho tornes a provar.
refuse-run-help = En una marató no hi ha pistes ni es pot saltar o desfer res. Quan s'acabi, podràs tornar a jugar els problemes que hagis fallat.
refuse-nothing-asked = No has de respondre res en aquest tauler.
refuse-daily-position = Aquest és el problema d'avui, així que res d'ajudes! Prova'l amb /puzzle.
refuse-practice-position = Aquest és el teu problema de pràctica. Usa el botó «Pista», o torna-ho a demanar quan l'hagis resolt.
refuse-run-position = Aquest és el problema de la teva marató. Torna-ho a demanar quan l'hagis deixat enrere.
refuse-rated-position = Aquesta posició és d'un duel puntuable teu. Torna-ho a demanar quan s'acabi.
refuse-ladder-position = Aquesta posició és d'una partida de l'escala. Torna-ho a demanar quan s'acabi.
refuse-watched-position = Aquesta posició és d'un duel puntuable que s'està jugant aquí. Torna-ho a demanar quan s'acabi.
refuse-vote-position = Aquesta posició és d'una partida que un xat està jugant per votació. Torna-ho a demanar quan s'acabi.
refuse-together-alone = /together és per a grups, on tothom vota. Aquí pots pujar l'escala pel teu compte amb /ladder.
refuse-together-off = L'opció de jugar junts està desactivada en aquest xat. Un admin la pot activar a /settings.
refuse-together-shut-out = No puc publicar aquí pel meu compte, així que no podria mostrar els vots. Demana a un admin que m'hi doni permís.
refuse-together-under-way = Aquest xat ja té una partida en curs, i només en pot jugar una alhora. Vota al seu tauler: /together el porta aquí.
refuse-vote-clock-range = «{ $word }» és fora dels límits d'una votació: de 10 segons a 1 dia.
refuse-vote-closed = Aquesta votació ja s'ha tancat, així que aquest toc no compta. El tauler mostrarà què s'ha jugat.
refuse-vote-typed = Tothom pot llegir una jugada escrita, així que no val com a vot. Vota al tauler: /together el porta aquí.
refuse-vote-other-side = Ja has votat amb l'altre xat en aquest duel, així que no pots votar també amb aquest.
refuse-vote-help = La partida del xat només admet vots. Un admin la pot anul·lar amb /abort.
refuse-chat-terminal = El terminal és un sol xat, així que no n'hi ha cap altre per jugar-hi. Amb /together tot sol es juga contra l'ordinador.
refuse-chat-code-alone = Aquest codi és per a tot un xat. Envia'l a un grup o canal d'on jo sigui membre.
refuse-chat-code-own = Aquest repte és d'aquest mateix xat. Envia el codi a un altre grup o canal.
refuse-chat-busy = Aquell xat ara juga una altra partida. Torna-ho a provar quan s'acabi.
refuse-review-during-match = La segona partida té el mateix inici, així que no hi ha revisió fins que s'acabi el duel.
refuse-review-shown = La revisió ja és en aquest xat. Si no la trobes, /review porta la de la teva última partida.
refuse-replay-shown = L'animació ja és en aquest xat. Si no la trobes, /replay porta la de la teva última partida.
refuse-stale-puzzle = Aquest botó era d'un pas anterior, així que no s'ha jugat res. Ara ets aquí.
refuse-second-tournament = A cada xat només hi pot haver un torneig alhora, i aquest és l'actual.
refuse-puzzle-over = Aquest problema no és el d'avui. Demana el d'avui amb /puzzle.
refuse-puzzle-replaced = Després d'aquest has obert un altre problema. /board el mostra, i /puzzle o /practice te'n donen més.
refuse-day = No entenc «{ $text }» com a dia. Prova { example-yesterday }, /puzzle 2026-12-24 o /puzzle 12.
refuse-no-such-puzzle = No ha sortit cap problema per a aquest dia ({ $date }). De moment van del #1 al d'avui, el #{ $last }.
refuse-still-open = Aquest encara el pots resoldre per a la teva ratxa, així que no te'l revelo.
refuse-still-today = Aquest encara és el problema d'avui en un altre xat on jugues, així que no te'l revelo fins que s'hi acabi el dia ({ $moment }).
refuse-not-a-puzzle = Aquesta posició no és un problema: cal una victòria curta amb una sola jugada bona a cada torn. /analyze l'avalua.
refuse-board-size = Això no és un tauler sencer: necessita 25 caselles i en compto { $count } de seguides. Enganxa les cinc files juntes.
refuse-board-counters = No puc llegir aquest tauler: necessita 12 fitxes de cada color i una casella buida.
refuse-no-board = No trobo en aquest text cap tauler que conegui. Enganxa cinc files en un dels meus temes, o un /replay. Un tauler de botons no es pot copiar: a Telegram, respon-hi amb /analyze.
refuse-no-board-there = No trobo cap tauler al missatge a què respons. Respon a un tauler, o envia només /analyze per a l'inici habitual.
refuse-moves-alone = A aquestes jugades els falta l'inici des d'on es van jugar, com ara: { example-moves }
refuse-listed-move = La jugada { $number } de la llista, { $move }, no és possible en mode { $rules }. Allà es podia jugar: { $legal }
refuse-review-code = «{ $word }» no és el codi d'una revisió compartida. Envia només /review per a la teva última partida.
refuse-share-gone = Aquesta revisió no està compartida, o la partida s'ha esborrat. Torna a demanar l'enllaç.
refuse-not-your-puzzle = Aquest problema és d'una altra persona. Demana el teu amb /puzzle.
refuse-time = No entenc «{ $text }» com a hora. Prova { example-daily } o { example-daily-off }.
refuse-time-missing = Afegeix-hi una hora, per exemple: /daily 09:00 { $zone }
refuse-zone = No conec la zona horària «{ $text }». Usa un nom com Europe/Madrid, una ciutat gran o UTC+2.
refuse-zone-suggestions = No tinc clar quina zona horària és «{ $text }». Volies dir { $zones }?
refuse-admins-only = Això només ho poden fer els admins d'aquest xat. Demana'ls-ho.
refuse-unverified = No he pogut comprovar que ets admin. Escriu l'ordre directament, per exemple { example-default }.
refuse-unverified-typed = Telegram no m'ha dit si ets admin, així que no he canviat res. Torna-ho a provar d'aquí a un minut.
refuse-nothing-to-abort = Aquí no hi ha cap partida, repte ni torneig en curs.
refuse-abort-elsewhere = Aquesta partida no va començar en aquest xat, així que no es pot anul·lar aquí. Els qui juguen poden usar /draw o /resign.
refuse-abort-own = Jugues en aquest duel puntuable, així que no el pots anul·lar. Continua jugant, usa /resign o demana-ho a un altre admin.
refuse-abort-anonymous = Això anul·laria un duel puntuable, i els qui el juguen no ho poden fer. Prem «Confirma» perquè ho comprovi. Ningú no veurà qui ha estat.
refuse-barred = Els admins t'han vetat: no pots començar res ni apuntar-te a res al grup. Parla-hi, o juga en privat amb mi.
refuse-opponent-barred = Aquesta persona no pot jugar en aquest xat. Usa /challenge tot sol per reptar qualsevol.
refuse-banned = Qui gestiona aquest bot t'ha tancat /seek i la classificació oberta. Encara pots reptar algú amb /challenge o usar /play.
refuse-not-available = Aquesta partida no està disponible.
refuse-you-blocked = Aquesta partida no està disponible. Si la vols, revisa la teva llista de /block.
refuse-only-there = En aquest xat només jugo a { $rooms }
refuse-not-a-group = Aquesta opció és per a grups i servidors dels quals soc membre. /settings mostra què es pot configurar aquí.
refuse-bar-alone = /bar és per als admins d'un grup, en aquell grup. Perquè algú et deixi en pau, usa /block.
refuse-list-self = Aquesta persona ets tu. Indica'n una altra.
refuse-list-bot = Els bots no juguen, així que no cal. Indica una persona.
refuse-list-full = Aquesta llista és plena, amb { $most } { $most ->
    [one] persona
   *[other] persones
}. Treu-ne algú abans.
refuse-not-listed = Aquesta persona no és a la teva llista, o ja se n'ha tret. Torna a enviar l'ordre per veure la llista actual.
refuse-no-record-there = Aquesta persona encara no ha acabat cap partida en aquell xat. /stats mostra els teus resultats.
refuse-organiser-only = Això només ho pot fer { $name } o un admin.
refuse-sign-up-closed = La inscripció a aquest torneig s'ha tancat. /tournament mostra l'actual o n'obre un altre.
refuse-already-joined = Ja t'hi has apuntat.
refuse-not-joined = No t'hi has apuntat, així que no cal que te'n desapuntis.
refuse-tournament-full = El torneig és ple, amb { $most } { $most ->
    [one] participant
   *[other] participants
}. Encara pots jugar un duel amb /match.
refuse-too-few = Un torneig necessita almenys { $fewest } { $fewest ->
    [one] participant
   *[other] participants
}. Demana a més gent que premi «M'hi apunto».
refuse-another-running = Aquí hi ha un altre torneig en marxa. Comença aquest quan s'acabi.
refuse-tournament-over = Aquest torneig s'ha acabat. Obre'n un altre amb /tournament.
refuse-not-entered = No ets en aquest torneig. Prem «M'hi apunto» al seu missatge o espera el següent.
refuse-dropped = Has faltat a dos duels, així que no pots tornar a aquest torneig. Et pots apuntar al següent.
refuse-already-withdrawn = Ja ets fora d'aquest torneig.
refuse-no-more-matches = En aquest torneig ja no et queden duels. Encara en pots jugar un amb /match.
refuse-second-booking = Ja tens un torneig programat en aquest xat. Cancel·la'l abans o parla amb un admin.
refuse-too-many-bookings = Aquí ja hi ha { $count } { $count ->
    [one] torneig programat
   *[other] torneigs programats
}. Espera que en comenci algun o demana que se'n cancel·li un.
refuse-repeat-alone = Per repetir-se necessita un dia i una hora, com ara: { example-repeat }
refuse-when = No entenc «{ $text }» com a dia i hora. Prova amb { example-when } o 2027-02-06 18:00.
refuse-when-no-time = Afegeix una hora a «{ $text }», com ara 18:00.
refuse-when-date-or-time = «{ $text }» pot ser una data o una hora. Escriu l'hora com a { $time }, o dona totes dues: 2027-02-06 18:00.
refuse-when-either = «{ $text }» pot ser { $one } o { $other }. Torna-ho a enviar amb una d'aquestes formes.
refuse-when-weekday = El dia de la setmana de «{ $text }» no quadra amb la data ({ $date }). Indica'n només un dels dos.
refuse-when-past = «{ $text }» ja ha passat: a la zona horària del xat, { $zone }, ara és { $now }. Tria una hora posterior.
refuse-when-far = Per a «{ $text }» { $days ->
    [one] falta més d'{ $days } dia
   *[other] falten més de { $days } dies
}. Tria un dia anterior.
refuse-when-skipped = L'hora { $time } no existeix a { $zone } aquest dia ({ $date }): els rellotges se la salten. Tria'n una altra.
refuse-when-twice = L'hora { $time } passa dues vegades a { $zone } aquest dia ({ $date }), perquè s'endarrereixen els rellotges. Tria'n una altra.
refuse-unknown-player = Encara no conec aquesta persona. Torna-ho a provar quan hagi jugat.
refuse-bot-stats = Els bots no tenen resultats. Indica una persona o envia només /stats per veure els teus.
refuse-needs-member = Per fer això he de ser membre d'aquest xat. Demana a un admin que m'hi afegeixi; /challenge i /play funcionen igualment.
refuse-inline = Això no es pot fer des d'un missatge integrat. Obre un xat amb mi.
refuse-too-long = Aquesta ordre té més de { $most } { $most ->
    [one] caràcter
   *[other] caràcters
}. Envia'n una de més curta.
refuse-too-fast = Vas massa de pressa. Espera un minut i torna-ho a provar.
refuse-over-share = Demanes més de pressa del que puc respondre aquí. Fins que em posi al dia ometré les teves peticions, però les teves jugades continuen comptant.
refuse-too-many-invitations = Ja tens { $most } { $most ->
    [one] repte obert
   *[other] reptes oberts
}. Abans, retira'n un amb /decline.
refuse-too-many-games = { $name } ja té { $most } { $most ->
    [one] partida
   *[other] partides
} alhora, que és el límit. Abans se n'ha d'acabar una.
missing-permissions = No puc publicar pel meu compte en aquest canal, així que els avisos i els resultats poden arribar tard. Demana a un admin que em doni aquests permisos: { $permissions }.
permission-view-channel = Veure el canal (View Channel)
permission-send-messages = Enviar missatges (Send Messages)
permission-send-in-threads = Enviar missatges als fils (Send Messages in Threads)
fault = He tingut un error i no s'ha canviat res. Torna-ho a provar.
outage = Ara no puc desar res, així que no hi ha hagut cap canvi. Torna-ho a provar d'aquí a un moment.
outage-kept = Ara no puc desar res. Me n'ocuparé tan aviat com pugui.
outage-press = Ara mateix no puc desar res. Si d'aquí a uns minuts no ha canviat res, torna a prémer.
invitation-hidden = Aquest servidor només et mostra els meus missatges a tu, i per tant ningú més no pot veure el teu repte. Fes servir /challenge en un missatge directe amb mi i passa el codi que rebis.
answer-refused = Aquest xat ha rebutjat la meva resposta. Si tens una partida, /board mostra com va. Si torna a passar, avisa un administrador.
file-refused = (Aquest xat ha rebutjat el fitxer.)
rehearsal = 🎭 Això és un assaig, i els botons no fan res.
