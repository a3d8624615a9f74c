# This German translation is model-written; corrections are welcome.
#
# counter: Stein
# hole: Loch (`the-hole` has no article, so each sentence gives it: ins, zum, neben dem)
# slide: schieben
# move: Zug, ziehen
# stuck: festsitzen
# game: Partie
# match (= two games): Duell
# challenge: Herausforderung
# seek: Suche
# draw: Remis
# rating: Wertung
# puzzle: Rätsel
# streak: Serie
# hint: Tipp
# review: Rückblick
# replay: Animation
# bye: Freilos
# bar: sperren
# block: blockieren
# clock: Bedenkzeit
# ladder: Leiter
# rung: Sprosse
# key move: Schlüsselzug
# run: Marathon

language-name = Deutsch
language-discord-locales = de
language-direction = ltr
language-counters = O X

## Words that players may type

words-up = hoch oben nach_oben rauf hinauf aufwärts aufwaerts
words-down = runter unten nach_unten hinunter herunter abwärts abwaerts
words-left = links nach_links
words-right = rechts nach_rechts
words-white = Weiß weiße weißen
words-black = Schwarz schwarze schwarzen
words-random = zufällig zufaellig Zufall auslosen
words-easy = leicht einfach
words-medium = mittel mittelschwer normal
words-hard = schwer schwierig
words-perfect = perfekt unschlagbar
words-classic = Klassik klassisch
words-convoy = Konvoi
words-sandwich = Sandwich
words-misere = Misère
words-centre = Mitte Zentrum
words-shuffle = gemischt mischen gemischter_Start
words-fair = fair fairer_Start ausgeglichen
words-knockout = K.-o.-System KO-System K.-o. K.-o.-Turnier KO-Turnier Pokal
words-league = Liga Rundenturnier jeder_gegen_jeden
words-swiss = Schweizer_System Schweizer
words-computer = Computer Rechner
words-chat = Chat Gruppe
words-weekly = wöchentlich woechentlich
words-monthly = monatlich

words-on = an ein einschalten anschalten aktivieren
words-off = aus stopp ausschalten abschalten deaktivieren
words-arrows = Pfeile Pfeil
words-tap = tippen antippen
words-quiet = leise ruhig still
words-together = gemeinsam zusammen
words-only-here = nur_hier
words-everywhere = überall ueberall
words-zone = Zeitzone
words-moon = Mond
words-beach = Strand
words-fruit = Obst Früchte Fruechte
words-shapes = Formen
words-text = Text
words-language = Deutsch German de

unit-seconds = Sek Sekunde Sekunden
unit-minutes = Min Minute Minuten
unit-hours = Std Stunde Stunden
unit-days = T Tg Tag Tage Tagen
unit-weeks = Wo Woche Wochen
unit-and = und
unit-phrases = eine_Minute:1m einer_Minute:1m eine_Viertelstunde:15m einer_Viertelstunde:15m eine_halbe_Stunde:30m einer_halben_Stunde:30m halbe_Stunde:30m eine_Stunde:1h einer_Stunde:1h anderthalb_Stunden:90m eineinhalb_Stunden:90m ein_Tag:1d einen_Tag:1d einem_Tag:1d eine_Woche:7d einer_Woche:7d
time-hour = Uhr
time-am = {""}
time-pm = {""}
time-noon = Mittag
time-midnight = Mitternacht
time-ordinals = ter ten

when-weekdays = Montag montags Mo am_Montag Montagmorgen Montagvormittag Montagmittag Montagnachmittag Montagabend Montagnacht, Dienstag dienstags Di am_Dienstag Dienstagmorgen Dienstagvormittag Dienstagmittag Dienstagnachmittag Dienstagabend Dienstagnacht, Mittwoch mittwochs Mi am_Mittwoch Mittwochmorgen Mittwochvormittag Mittwochmittag Mittwochnachmittag Mittwochabend Mittwochnacht, Donnerstag donnerstags Do am_Donnerstag Donnerstagmorgen Donnerstagvormittag Donnerstagmittag Donnerstagnachmittag Donnerstagabend Donnerstagnacht, Freitag freitags Fr am_Freitag Freitagmorgen Freitagvormittag Freitagmittag Freitagnachmittag Freitagabend Freitagnacht, Samstag samstags Sonnabend sonnabends am_Sonnabend Sa am_Samstag Samstagmorgen Samstagvormittag Samstagmittag Samstagnachmittag Samstagabend Samstagnacht, Sonntag sonntags So am_Sonntag Sonntagmorgen Sonntagvormittag Sonntagmittag Sonntagnachmittag Sonntagabend Sonntagnacht
when-months = Januar Jänner Jaenner Jan, Februar Feber Feb Febr, März Maerz Mär Mrz, April Apr, Mai, Juni Jun, Juli Jul, August Aug, September Sep Sept, Oktober Okt, November Nov, Dezember Dez
when-days = gestern, heute heute_Morgen, morgen, übermorgen uebermorgen
when-in = in
when-later = später spaeter ab_jetzt
when-next = nächsten nächster nächste naechsten naechster naechste kommenden kommender kommende
when-next-week = nächste_Woche naechste_Woche nächster_Woche naechster_Woche kommende_Woche kommender_Woche in_der_nächsten_Woche
when-morning = morgens früh frueh in_der_Früh am_Morgen heute_Morgen Vormittag vormittags am_Vormittag Montagmorgen Montagvormittag Dienstagmorgen Dienstagvormittag Mittwochmorgen Mittwochvormittag Donnerstagmorgen Donnerstagvormittag Freitagmorgen Freitagvormittag Samstagmorgen Samstagvormittag Sonntagmorgen Sonntagvormittag
when-midday = mittags Mittag_um am_Mittag_um Montagmittag Dienstagmittag Mittwochmittag Donnerstagmittag Freitagmittag Samstagmittag Sonntagmittag
when-afternoon = {""}
when-evening = Abend abends am_Abend Nachmittag nachmittags am_Nachmittag Montagnachmittag Montagabend Dienstagnachmittag Dienstagabend Mittwochnachmittag Mittwochabend Donnerstagnachmittag Donnerstagabend Freitagnachmittag Freitagabend Samstagnachmittag Samstagabend Sonntagnachmittag Sonntagabend
when-night = Nacht nachts in_der_Nacht Montagnacht Dienstagnacht Mittwochnacht Donnerstagnacht Freitagnacht Samstagnacht Sonntagnacht
when-every = jeden jede jeder jedes immer
when-spans = Woche, Monat
when-fillers = um am an ab den der dem im gegen diesen dieser diese diesem
when-zones = Deutschland:Europe/Berlin München:Europe/Berlin Muenchen:Europe/Berlin Hamburg:Europe/Berlin Köln:Europe/Berlin Koeln:Europe/Berlin Frankfurt:Europe/Berlin Stuttgart:Europe/Berlin Leipzig:Europe/Berlin Österreich:Europe/Vienna Oesterreich:Europe/Vienna Wien:Europe/Vienna Graz:Europe/Vienna Schweiz:Europe/Zurich Zuerich:Europe/Zurich Bern:Europe/Zurich Basel:Europe/Zurich Genf:Europe/Zurich Luxemburg:Europe/Luxembourg Liechtenstein:Europe/Vaduz Südtirol:Europe/Rome Rom:Europe/Rome Brüssel:Europe/Brussels Lissabon:Europe/Lisbon Moskau:Europe/Moscow

## Examples

example-challenge = /challenge Konvoi b2 Schwarz 1h
example-match = /match Sandwich fair 1h
example-play = /play leicht Konvoi gemischt Weiß
example-misere = /play Misère
example-seek = /seek Konvoi 5min
example-together = /together Chat 30s
example-move = /move hoch
example-analyze = /analyze Konvoi b2 hoch links
example-moves = /analyze Mitte hoch links
example-practice = /practice Konvoi leicht
example-yesterday = /puzzle gestern
example-tournament = /tournament Schweizer Sa 18:00 Konvoi 5min
example-repeat = /tournament Sa 18:00 wöchentlich
example-when = Sa 18:00
example-settings = /settings Deutsch Strand Konvoi gemischt 1h
example-default = /settings Konvoi
example-zone = /settings Zeitzone Wien
example-daily = /daily 09:00 Hamburg
example-daily-off = /daily aus
example-name = @Name

## Commands and options

command-challenge = Fordere jemanden zu einer Partie heraus
command-ladder = Erklimm 20 Sprossen gegen den Computer
command-seek = Finde jemanden für ein gewertetes Duell
command-play = Spiel gegen den Computer
command-puzzle = Das Rätsel von heute oder ein früheres
command-run = Ein Rätsel nach dem anderen, bis zum dritten falschen Zug
command-learn = Lerne das Spiel in einer Minute
command-together = Der ganze Chat spielt an einem Brett, per Abstimmung
command-move = Mach einen Zug: { example-move }
command-board = Deine Partie noch einmal anzeigen
command-games = Die Partien in diesem Chat; im Privatchat alle deine Partien
command-accept = Eine Herausforderung annehmen oder eine Einladung per Code
command-decline = Eine Herausforderung ablehnen oder zurückziehen
command-draw = Remis anbieten oder annehmen
command-history = Deine beendeten Partien
command-resign = Deine Partie aufgeben
command-hint = Der beste Zug gegen den Computer
command-undo = Deinen Zug zurücknehmen
command-review = Sieh nach, wo deine letzte Partie entschieden wurde
command-replay = Deine letzte Partie als Animation
command-analyze = Die Bewertung aller Züge in einer Stellung
command-practice = Rätsel ohne Ende, passend zu deiner Stärke
command-match = Ein faires, gewertetes Duell über zwei Partien
command-tournament = K.-o.-System, Liga oder Schweizer System, sofort oder mit Termin
command-stats = Bilanz und Wertung einer Person
command-leaderboard = Die Ranglisten dieses Chats
command-daily = Admins: das Rätsel jeden Tag hier posten
command-settings = Sprache, Design und Erinnerungen; für Admins „Nur hier“ und „Leise“
command-abort = Admins: eine Partie ungewertet beenden oder eine Herausforderung entfernen
command-bar = Admins: jemanden hier fürs Spielen sperren
command-block = Verhindern, dass dich jemand herausfordert
command-privacy = Deine Daten ansehen, exportieren oder löschen
command-rules = Die Regeln, mit Diagramm
command-help = Alle Befehle
command-start = Eine kurze Begrüßung

option-opponent = Wen du herausforderst; ohne Angabe dürfen alle annehmen
option-player = Wessen Bilanz; ohne Angabe deine
option-listed = Wer auf die Liste soll; ohne Angabe siehst du die Liste
option-rules = Was in einem Zug geschoben werden darf; bei Misère gewinnt, wer nicht ziehen kann
option-start = Mitte, gemischt, fair, ein schwarzes Feld wie b2 oder eine Stellung
option-position = Kopiertes Brett, Text einer Animation oder ein Start wie Mitte oder b2, danach beliebige Züge
option-side = Deine Farbe; Weiß beginnt
option-clock = 1 Minute bis 7 Tage pro Zug oder 3+2: 3 Minuten für die Partie plus 2 Sekunden pro Zug
option-level = Wie stark der Computer spielt
option-move = Wohin die Steine rutschen: hoch, runter, links, rechts, links2 …
option-time = Wann gepostet wird, etwa 09:00, oder „aus“
option-zone = Eine Zeitzone oder Stadt, etwa Europe/Berlin
option-code = Die 8 Buchstaben und Ziffern einer Einladung, die du bekommen hast
option-format = K.-o.-System (bis 64), Liga (jeder gegen jeden, bis 16) oder Schweizer System (bis 256)
option-when = Wann es automatisch beginnt, in der Zeitzone dieses Chats: { example-when } oder 2027-02-06 18:00
option-repeat = Admins: jede Woche oder jeden Monat wiederholen
option-day = Ein früheres Rätsel: gestern, ein Datum oder seine Nummer
option-difficulty = Wie lang die Rätsel sind; ohne Angabe passend zu deiner Wertung
option-shared = Der Code eines Rückblicks, der mit dir geteilt wurde; ohne Angabe deine letzte Partie
option-vote-clock = Wie lange eine Abstimmung nach der ersten Stimme offen bleibt, 10 Sekunden bis 1 Tag
option-against = „Computer“, oder „Chat“ für ein Duell gegen eine andere Gruppe oder einen Kanal

option-name = { $option ->
    [opponent] gegner
    [player] person
   *[rules] regeln
    [start] start
    [position] stellung
    [side] farbe
    [clock] bedenkzeit
    [level] stufe
    [move] zug
    [time] uhrzeit
    [zone] zeitzone
    [code] code
    [day] tag
    [format] modus
    [when] wann
    [repeat] wiederholen
    [against] gegen
}

menu-challenge = Herausfordern

## Buttons

button-accept = ✅ Annehmen
button-abort = Beenden …
button-accept-draw = 🤝 Remis annehmen
button-accept-undo = ✅ Erlauben
button-add-to-group = ➕ Zu Gruppe hinzufügen
button-back = Zurück
button-block = 🚫 Blockieren
button-everywhere = Überall
button-lift = { $list ->
    [bars] { $name } entsperren
   *[blocks] { $name } freigeben
}
button-list = { $list ->
    [bars] Gesperrt
   *[blocks] Blockiert
}
button-list-add = Hinzufügen
button-only-here = Nur hier
button-quiet = Leise
button-cancel = Abbrechen
button-challenge = ⚔️ Alle herausfordern
button-confirm = Bestätigen
button-controls = { $controls ->
   *[tap] Pfeile nutzen
    [arrows] Brett antippen
}
button-daily-off = Nicht mehr täglich posten
button-decline = Ablehnen
button-default-clock = Zeit
button-default-rules = Regeln
button-default-start = Start
button-draw = Remis
button-erase = Daten löschen
button-export = Daten exportieren
button-fair-game = ⚖️ Faire Partie
button-fair-match = ⚖️ Faires Duell
button-friend = ⚔️ Gegen Freunde
button-game = #{ $number }
button-games = Laufende Partien
button-hide-name = { $hidden ->
    [on] Namen zeigen
   *[off] Namen verbergen
}
button-hint = 💡 Tipp
button-history = Beendete Partien
button-inline = 💬 In jedem Chat spielen
button-join = Mitmachen
button-every-time = 🔁 Jedes Mal
button-keep-playing = Weiterspielen
button-language = 🌐 Sprache
button-leaderboard = Rangliste
button-learn = 🎓 Spiel lernen
button-secret = 🎓 Das Geheimnis
button-more-rules = 🎓 Mehr Regeln
button-leave = Abmelden
button-next = Weiter
button-new-run = 🏃 Neuer Marathon
button-next-level = Nächste Stufe: { $level }
button-easier-level = Leichter: { $level }
button-next-mistake = Nächster Fehler
button-next-puzzle = Nächstes Rätsel
button-next-rung = ▶️ Nächste Sprosse
button-open-private = Privatchat öffnen
button-open-here = 👁 Hier öffnen, nur für mich
button-own-games = Alle meine Partien
button-own-language = 🌐 Meine Sprache
button-play = 🤖 Gegen Computer
button-play-now = ▶️ Jetzt spielen
button-misere = 🙃 Misère probieren
button-more = Mehr Optionen
button-live-board = ✨ Live-Brett
button-play-here = Hier spielen
button-play-in-private = Privat spielen
button-play-on = Ab hier spielen
button-practice = Mehr Rätsel: Training
button-puzzle = 🧩 Tagesrätsel
button-rematch = Revanche
button-reminders = { $reminders ->
    [on] 🔕 Nicht erinnern
   *[off] 🔔 Erinnern
}
button-replay = Animation
button-retry = 🧩 Fehler { $number }
button-resign = Aufgeben
button-review = Rückblick
button-review-first = Rückblick auf die erste Partie
button-review-slip = 🔍 Rückblick: wo der Sieg entglitt
button-run = 🏃 Rätselmarathon
button-seats = { $private ->
    [on] Turniere in der Gruppe
   *[off] Turniere im Privatchat
}
button-seek = 🔎 Gegner suchen
button-seek-again = 🔎 Neu suchen
button-share = 📨 Teilen
button-show-board = Brett zeigen
button-skip = Überspringen
button-solve = 🧩 Lösen
button-start = Starten
button-start-over = Von vorn
button-stats = 📊 Meine Bilanz
button-theme = Design
button-together = 🗳 Gemeinsam spielen
button-undo = Zug zurück
button-use-shuffle = Gemischt starten
button-withdraw = Aussteigen
button-own-board = ♟️ Mein Brett
button-own-matches = Meine Partien
button-table = Tabelle
button-stop-repeating = Nicht wiederholen
button-next-tournament = Nächstes Turnier
button-another-tournament = Noch so eins
button-zone = Zeitzone
button-weekly = Wochenrangliste
button-welcome = Begrüßung
button-yesterday = Gestern
button-archive = 📚 Archiv
button-every-day = 🔔 Täglich erhalten
button-solution = Lösung
button-play-out = Durchspielen
button-try-again = Noch mal
button-confirm-skip = Ja, überspringen
button-keep-trying = Weiter knobeln
button-missed = 🧩 Rätsel: { $counter } Zug { $number }
button-analyze = 🔍 Analyse
button-other-turn = { $side } am Zug
button-other-rules = Andere Regeln

## Shared phrases

title = Lewthwaites Spiel
anyone = alle
list-comma = {", "}
erased-person = Ehemaliges Mitglied
nameless-person = Spieler
computer = Computer ({ $level })
ladder-computer = Computer
level = { $level ->
    [easy] leicht
   *[medium] mittel
    [hard] schwer
    [perfect] perfekt
}
side = { $side ->
   *[white] Weiß
    [black] Schwarz
} { $counter }
rule-set-misere = { $rules }-Misère
pairing = { $white } gegen { $black } · { $rules }
the-hole = Loch
hole-at = Das Loch ist auf { $square }.
and-more = … und noch { $count }
page-of = Seite { $page } von { $count }
key-moves = { $found } von { $faced }
running-score = Zwischenstand: { $score }
how-counters-move = { $rules ->
   *[classic] Klassik: Schieb einen deiner Steine ins { $hole }.
    [convoy] Konvoi: Schieb einen deiner Steine oder eine ganze Kette davon zum { $hole }.
    [sandwich] Sandwich: Schieb einen deiner Steine oder eine Kette mit deinen Steinen an beiden Enden zum { $hole }.
}
outlook-win = { $moves ->
    [one] gewinnt sofort
   *[other] gewinnt in { $moves } Zügen
}
outlook-loss = { $moves ->
    [one] verliert sofort
   *[other] verliert in { $moves } Zügen
}
outlook-draw = hält das Remis
outlook-out-of-reach = { $outlook }, zu viele für eine Partie
start-hole = Loch auf { $square }
start-position = vorgegebene Stellung
start-shuffle = gemischter Start
start-fair = fairer Start
clock-short = { $count } { $unit ->
   *[minutes] Min.
    [hours] Std.
    [days] { $count ->
        [one] Tag
       *[other] Tage
    }
}
clock-a-move = { $time } pro Zug
clock-whole-game = { $clock }: je { $time }
clock-with-increment = { $clock }: je { $time }, plus { $increment } pro Zug
days = { $count } { $count ->
    [one] Tag
   *[other] Tage
}
hours = { $count } { $count ->
    [one] Stunde
   *[other] Stunden
}
minutes = { $count } { $count ->
    [one] Minute
   *[other] Minuten
}
seconds = { $count } { $count ->
    [one] Sekunde
   *[other] Sekunden
}
date = { $weekday ->
    [1] Mo.
    [2] Di.
    [3] Mi.
    [4] Do.
    [5] Fr.
    [6] Sa.
   *[7] So.
}, { $day }. { $month ->
    [1] Jan.
    [2] Feb.
    [3] März
    [4] Apr.
    [5] Mai
    [6] Juni
    [7] Juli
    [8] Aug.
    [9] Sept.
    [10] Okt.
    [11] Nov.
   *[12] Dez.
}
moment = { $date }, { $time }

## Welcome, help and rules

hello = Hallo! Bei mir gibt’s Lewthwaites Spiel, ein Zwei-Minuten-Brettspiel. Fordere mit /challenge jemanden heraus. Ich melde mich nur, wenn ich gefragt werde.
welcome = Schiebt abwechselnd einen eigenen Stein ins { $hole }. Wer nicht ziehen kann, verliert.
bot-description = Lewthwaites Spiel: Schieb einen Stein ins Loch und setz deine Freunde fest. Mit täglichem Rätsel.
bot-introduction =
    Schiebt abwechselnd einen eigenen Stein ins Loch. Wer nicht ziehen kann, verliert.
    Lerne es in einer Minute und spiel dann gegen Freunde, Fremde oder den Computer. Jeden Tag gibt es ein neues Rätsel.
rules-basics =
    { $white } beginnt, dann zieht { $black }. Bist du dran, schiebst du einen deiner Steine von oben, von unten oder von der Seite ins { $hole }.
    Wer nicht ziehen kann, verliert.
rules-tap = Tippe auf einen Stein, um ihn zu schieben. Bewegliche Steine sind grün, gerade geschobene blau.
rules-arrows = Der Pfeil auf einer Taste zeigt, wohin der Stein rutscht.
rules-draws = Konvoi und Sandwich enden remis, wenn eine Stellung zum dritten Mal vorkommt, oder nach { $moves } { $moves ->
    [one] Zug
   *[other] Zügen
} pro Seite.
rules-misere = Misère lässt sich zu jeder Variante hinzufügen: Wer nicht ziehen kann, gewinnt dann, statt zu verlieren. Probier mal { example-misere }
misere-goal = Misère: Wer nicht ziehen kann, gewinnt.
misere-offer = Probier als Nächstes Misère: Da gewinnt, wer nicht ziehen kann, und kein Trick hilft.
help-arrows = Wenn die Reihen des Bretts auf deinem Handy umbrechen, nimm /settings arrows oder „{ $button }“ in /settings.
help-main = Grundlagen
help-playing = Spielen
help-improving = Üben
help-competing = Wettkampf
help-managing = Dieser Chat
help-options-title = Optionen
help-options =
    Häng sie in beliebiger Reihenfolge an:
    { example-challenge }
    Regeln: Klassik, Konvoi, Sandwich; alle auch mit Misère
    Start: Mitte, gemischt, fair oder ein schwarzes Feld wie b2
    Farbe: Weiß, Schwarz, zufällig
    Bedenkzeit: 1 Minute bis 7 Tage pro Zug oder 3+2 für die ganze Partie
    Stufe: leicht, mittel, schwer, perfekt
unknown-input = „{ $text }“ kenne ich nicht. /help zeigt, was ich kann.
terminal-greeting =
    Das ist ein Gruppenchat in deinem Terminal. Probier mal:
    {"  "}/ladder           sofort gegen den Computer spielen
    {"  "}/learn            das Spiel in einer Minute lernen
    {"  "}/challenge @bob   gegen einen Freund spielen; antworte für ihn mit „bob: /accept“
    {"  "}/together         als ein Team spielen, per Abstimmung
    {"  "}/move hoch        ziehen; oder gib die Nummer einer Taste ein: „2“, „bob: 2“
    {"  "}/help             alle Befehle; beenden mit /quit oder Strg+D
terminal-no-button = Es gibt keine Taste { $number }. /board zeigt deine Partie samt Tasten noch einmal.
terminal-saved = Gespeichert als { $path }
terminal-not-saved = Die Datei ließ sich in diesem Ordner nicht speichern: { $cause }

## Invitations

invitation-named = ⚔️ { $challenger } fordert { $opponent } heraus: { $format ->
   *[game] eine Partie Lewthwaites Spiel!
    [match] ein Duell über zwei Partien mit Farbwechsel!
}
invitation-open = ⚔️ { $challenger } fordert alle heraus: Wer spielt { $format ->
   *[game] eine Partie Lewthwaites Spiel?
    [match] ein Duell über zwei Partien mit Farbwechsel?
}
invitation-to-you = ⚔️ { $challenger } lädt dich ein: { $format ->
   *[game] eine Partie Lewthwaites Spiel!
    [match] ein Duell über zwei Partien mit Farbwechsel!
}
invitation-pass-on = Gib das an jemanden weiter. Wer mitspielen will, schickt mir innerhalb eines Tages auf Telegram oder Discord:
invitation-link = Oder über diesen Link: { $link }
invitation-find-me = Auf Discord bin ich hier zu finden: { $link }
invitation-shared = Tritt in Lewthwaites Spiel gegen mich an! Öffne den Link oder schick dem Bot { $command }
invitation-or-code = Oder nimm per Code an, wie jemand aus einem anderen Chat: { $command }
already-challenged = { $name } hat dich zuerst herausgefordert. Nimm an, oder lehne ab, um eigene Bedingungen zu stellen.
invitation-side = { $challenger } spielt mit { $side }.
invitation-side-random = Die Farben werden ausgelost.
invitation-rated = Das Duell wird gewertet.
invitation-unrated = Das Duell wird nicht gewertet: Ihr beide hattet heute schon { $limit } { $limit ->
    [one] gewertetes Duell
   *[other] gewertete Duelle
}.
invitation-maybe-rated = Das Duell wird gewertet, außer ihr beide hattet heute schon { $limit } { $limit ->
    [one] gewertetes Duell
   *[other] gewertete Duelle
}.
invitation-set-start = Das Duell wird nicht gewertet, weil die Startstellung vorgegeben ist.
invitation-again = 🔁 Erneut gefragt, ohne Benachrichtigung. (/block stoppt die Herausforderungen einer Person.)
invitation-stands = Deine Herausforderung steht weiter oben in der früheren Nachricht, mit diesen Bedingungen. Erneutes Fragen benachrichtigt niemanden.
invitation-cleared = Ein Admin hat die Herausforderung von { $challenger } entfernt.
invitation-accepted = Die Herausforderung von { $challenger } wurde angenommen.
invitation-declined = Die Herausforderung von { $challenger } wurde abgelehnt. /challenge startet eine neue.
invitation-withdrawn = Die Herausforderung von { $challenger } wurde zurückgezogen. /challenge startet eine neue.
invitation-lapsed = Die Herausforderung von { $challenger } ist abgelaufen. /challenge startet eine neue.
invitation-closed-inline = Die Herausforderung von { $challenger } ist nicht mehr offen. Für eine neue gib meinen @Namen ins Nachrichtenfeld ein.
inline-title = { $rules } spielen
seek-open = 🔎 Ich suche ein gewertetes Duell für { $name }.
seek-any-rules = Regeln egal
seek-any-clock = Bedenkzeit egal
seek-meanwhile = Ich suche einen Tag lang und melde mich, wenn jemand kommt. Bis dahin kannst du gegen den Computer spielen.
seek-briefly = Ich suche { $time } lang und melde mich, wenn jemand kommt. Bleib in der Nähe.
seek-held = Ich suche weiter, sobald deine schnelle Partie vorbei ist.
seek-withdrawn = { $name } sucht dieses Duell nicht mehr.
seek-cleared = Ein Admin hat die Duellsuche für { $name } beendet.
seek-lapsed = Für { $name } hat sich kein Duell gefunden, deshalb suche ich nicht weiter.
seek-again = Mit einem neuen /seek findest du jemand anderen.

## Boards

board-slid = { $name } hat { $move } gezogen.
side-slid = { $side } hat { $move } gezogen.
board-to-move = { $player } ist am Zug: Schieb einen Stein ins { $hole }.
board-to-tap = { $player } ist am Zug: Tippe auf { $how }.
tap-how = einen grünen Stein, { $rules ->
    [classic] also einen { $counter } neben dem { $hole }
   *[other] also einen { $counter } in einer Linie mit dem { $hole }; die dazwischen rutschen mit
}
tap-green = einen grünen Stein
tap-instruction = Tippe auf { $how }.
tap-where = Tippe auf den Stein { $place }.
tap-counter = { $count ->
    [one] direkt
   *[other] { $count } Felder
} { $direction ->
   *[up] unter dem
    [down] über dem
    [left] rechts vom
    [right] links vom
} { $hole }
miss-hole = Das ist das Loch.
miss-not-yours = Das ist nicht dein Stein: Du spielst { $side }.
miss-not-in-line = Dieser Stein liegt nicht in einer Linie mit dem Loch.
miss-forbidden = { $rules ->
   *[classic] Bei Klassik lässt sich nur ein Stein direkt neben dem Loch schieben.
    [convoy] Bei Konvoi müssen alle geschobenen Steine dir gehören.
    [sandwich] Bei Sandwich muss auch der Stein neben dem Loch dir gehören.
}
board-waiting = Warten auf den Zug von { $player }.
board-watched = { $player } ist am Zug. Diese Partie wird privat gespielt und auf dieses Brett übertragen.
board-clock-stopped = ⏸ Ich erreiche { $name } nicht, deshalb steht die Uhr. Wenn das so bleibt, endet die Partie.
board-clock-waits = ⏸ Ich kann { $name } hier nicht benachrichtigen, deshalb wartet die Uhr auf den nächsten Tastendruck.
board-draw-offered = 🤝 { $asker } bietet Remis an. { $other }, einverstanden?
board-draw-sent = 🤝 Remis angeboten. Jetzt entscheidet { $other }.
board-undo-sent = Du hast gefragt, ob du einen Zug zurücknehmen darfst. Jetzt entscheidet { $other }.
board-interrupted = ⏸ Die Partie war unterbrochen. Der nächste Zug jeder Seite kostet keine Bedenkzeit.
board-no-draw = Kein Remis: Die Partie geht weiter.
board-begun = 🔔 Deine Partie hat begonnen.
board-restored = ⚠️ Ich wurde aus einer Sicherung wiederhergestellt, spätere Züge sind daher verloren. Die Partie geht ab hier weiter.
board-goal = Wer nicht ziehen kann, verliert.
private-board-first-game = Erste Partie: { $result }
private-board-waiting = Dieses Brett folgt der Partie etwa 15 Minuten lang. Drück danach auf „Brett zeigen“.
board-deadline = ⏱ Frist: { $moment }
board-confirm-resign = { $name }, wirklich aufgeben?
board-undo-asked = { $asker } möchte einen Zug zurücknehmen. { $other }, einverstanden?
done = Erledigt.
board-follows = In etwa { $count } { $count ->
    [one] Sekunde
   *[other] Sekunden
} ist es in diesem Chat zu sehen.
result-stuck = 🏆 { $winner } gewinnt: kein Zug mehr für { $loser }.
result-stuck-wins = 🏆 { $winner } kann nicht mehr ziehen und gewinnt: Bei Misère siegt, wer festsitzt.
result-resignation = 🏆 { $winner } gewinnt: { $loser } hat aufgegeben.
result-time = 🏆 { $winner } gewinnt auf Zeit: { $loser } hat zu lange gebraucht.
result-absence = 🏆 { $winner } gewinnt: { $loser } war nicht erreichbar.
result-removal = 🏆 { $winner } gewinnt: { $loser } hat die Gegenseite aus der Gruppe entfernt.
result-repetition = 🤝 Remis: Dieselbe Stellung kam dreimal vor.
result-agreed = 🤝 Remis durch Einigung.
result-ply-limit = 🤝 Remis: Jede Seite hat { $moves } { $moves ->
    [one] Zug
   *[other] Züge
} gemacht.
result-dropped = Niemand hat gezogen, deshalb wurde die Partie ungewertet abgebrochen.
result-abandoned = Diese Partie lag zu lange still und wurde ungewertet abgebrochen.
result-aborted = Ein Admin hat diese Partie ungewertet beendet.
result-voided = Eine Seite hat die andere aus der Gruppe entfernt, deshalb zählt diese Partie nicht.
result-key-moves = 🔑 Gefundene Schlüsselzüge: { $counts }
lopsided-match = Bei diesem Start kann eine Seite den Sieg immer erzwingen. Im fairen Duell spielt ihr beide einmal mit jeder Farbe.
lopsided-game = Bei diesem Start kann eine Seite mit bestem Spiel immer gewinnen. Eine faire Partie beginnt so, dass das keine Seite kann.
reminder = ⏰ { $name }, du bist gegen { $opponent } am Zug. (Erinnerungen schaltest du in /settings aus.)
notice-begun = 🔔 { $name }, deine Partie gegen { $opponent } hat begonnen.
notice-move = 🔔 { $name }, du bist gegen { $opponent } am Zug.
notice-board-ready = 🔔 Dein Brett ist bereit: { $names }
notice-clock-restarts = 🔔 { $name }, deine Partie gegen { $opponent } war unterbrochen. Du bist am Zug, und deine Uhr läuft jetzt wieder.
notice-interrupted = 🔔 { $name }, deine Partie gegen { $opponent } war unterbrochen. Jetzt geht es weiter, und für deinen nächsten Zug hast du zwei Minuten außerhalb der Bedenkzeit.
notice-draw = 🔔 { $name }, { $opponent } bietet dir Remis an.
notice-undo = 🔔 { $name }, { $opponent } möchte einen Zug zurücknehmen.
notice-ended = 🔔 { $name }: Die Partie ist zu Ende.
notice-first-game-ended = 🔔 { $name }: Die erste Partie ist zu Ende, die zweite hat begonnen.
notice-turn-off = (Diese Erinnerungen schaltest du in /settings aus.)
games-heading = { $count ->
    [one] Eine Partie hier
   *[other] { $count } Partien hier
}
games-line = #{ $number } { $game } · { $name } am Zug
games-own-heading = { $count ->
    [one] Deine Partie
   *[other] Deine { $count } Partien
}
games-your-move = du bist dran
games-your-answer = ein Angebot für dich
games-their-move = Gegenseite ist dran
games-bring = Wähl eine aus, um sie hier zu spielen.
history-heading = 📜 Beendete Partien · { $name }
history-won = 🏆 gewonnen
history-lost = verloren
history-drawn = remis
history-void = abgebrochen
which-game = Welche Partie?
which-resign = Welche Partie gibst du auf?
which-invitation = Welche Herausforderung?
which-abort = Was soll ungewertet beendet werden?
label-invitation = Herausforderung: { $pairing }
label-seek = Suche: { $name }
label-resign-for-chat = Das Duell gegen den anderen Chat aufgeben

## The live board

live-link = Dieser Link spielt in deinem Namen, also behalte ihn für dich. Er gilt { $time } lang und nur einmal.
live-watch-link = Wer diesen Link hat, kann zuschauen, bis die Partie oder ihr Duell endet.
live-mini-app = Hier ist das Live-Brett. Es öffnet sich über diesem Chat.
refuse-no-live-board = Das Live-Brett ist hier ausgeschaltet. Nimm stattdessen die Tasten im Chat.
page-board = Brett
page-can-slide = lässt sich schieben
page-slid = { $side }: von { $from } nach { $to }.
page-keys = Klick auf einen Stein, zieh ihn oder nimm die Pfeiltasten.
page-graph = Wer bei bestem Spiel gewinnt, Zug für Zug
page-low-time = Nur noch wenig Zeit
page-choose-ahead = Du kannst deinen nächsten Zug schon wählen: Tippe auf einen deiner Steine.
page-ahead = Nächster Zug
page-ahead-dropped = Dein gewählter Zug ist jetzt nicht möglich.
page-awaiting-answer = Die Partie beginnt hier, sobald die Herausforderung angenommen ist.
page-accept-first = Nimm zuerst im Chat die Herausforderung an und drück dann auf „Live-Brett“.
page-watching = Du schaust zu.
page-connecting = Verbinde…
page-reconnecting = Verbinde neu…
page-stale = Das Brett hatte sich geändert, daher wurde nichts gezogen.
page-go-back = Geh zurück in den Chat, um weiterzuspielen.
page-expired = Dieser Link wurde schon benutzt oder ist abgelaufen. Drück für einen neuen im Chat auf „Live-Brett“.
page-unverified = Ich kann nicht erkennen, wer du bist. Schließ diese Seite und drück im Chat noch einmal auf „Live-Brett“.
page-nothing-to-watch = Hier gibt es nichts zu sehen: Die Partie ist zu Ende oder der Link ist falsch. Drück für eine andere Partie im Chat auf „Live-Brett“.
page-full = Das Live-Brett ist voll. Spiel im Chat oder versuch es später noch einmal.
page-too-many-tabs = Du hast das Live-Brett an zu vielen Stellen offen. Lade diese Seite neu, um hier zu spielen.

## Matches

match-rated = Gewertetes Duell
match-unrated = Ungewertetes Duell
match-heading = { $kind }, Partie { $number } von 2
match-to-beat = 🎯 Für den Duellsieg muss { $name } in weniger als { $moves } { $moves ->
    [one] Zug
   *[other] Zügen
} gewinnen.
match-cannot-beat = 🎯 { $name } hat Partie 1 aufgegeben oder auf Zeit verloren und kann das Duell nicht mehr gewinnen.
match-won = 🥇 { $name } gewinnt das Duell.
match-won-quicker = 🥇 { $name } gewinnt das Duell mit dem schnelleren Sieg: { $quicker } { $quicker ->
    [one] Zug
   *[other] Züge
} gegenüber { $slower }.
match-drawn = 🤝 Das Duell endet unentschieden.
match-drawn-by-agreement = 🤝 Das Duell endet durch Einigung unentschieden, die Wertungen ändern sich daher nicht.
match-unplayed = Ungewertet: Dafür müssen beide mindestens einmal ziehen.
match-ratings = Wertungen: { $ratings }
match-open-ratings = Offene Wertungen, aus chatübergreifenden Duellen: { $ratings }

## The ladder

ladder-rung = 🪜 Sprosse { $rung }
ladder-up = 🪜 Hoch auf Sprosse { $rung } von { $rungs }.
ladder-new-best = ⭐ Hoch auf Sprosse { $rung } von { $rungs }: neuer Rekord!
ladder-down = 🪜 Runter auf Sprosse { $rung }.
ladder-top = 👑🎉 { $name } ist ganz oben auf der Leiter angekommen, mit einem Sieg auf Sprosse { $rungs }!

## Playing together

this-chat = Unser Team
vote-by-tap = 🗳 Tippe zum Abstimmen auf einen grünen Stein.
vote-by-arrow = 🗳 Wähle zum Abstimmen einen Pfeil.
vote-waiting = Die erste Stimme startet die Uhr: { $time }.
vote-open = Stimmen bisher: { $count }. Ende: { $moment }
vote-last-call = ⚠️ Stimmt niemand ab, verliert dieser Chat das Duell. Frist: { $moment }
vote-taken = 🗳 Du hast für { $move } gestimmt. Restzeit: { $time }.
vote-split = Stimmen: { $split }.
vote-voters = Abstimmende: { $count }.
vote-forced = { $move } war erzwungen.
vote-best = 🔑 Am besten abgestimmt, nach gefundenen Schlüsselzügen: { $names }
vote-decided = 🎯 Zug { $number } war entscheidend, richtig war { $move }.
vote-decided-in = 🎯 Zug { $number } hat Partie { $game } entschieden, richtig war { $move }.
vote-seen-by = Dafür gestimmt: { $names }
vote-seen-by-nobody = Dafür hat niemand gestimmt.
clock-a-vote = { $time } pro Abstimmung
chat-match = Chat gegen Chat
chat-invitation = ⚔️ Dieser Chat fordert einen anderen zu einem Duell über zwei Partien heraus, per Abstimmung! Dort heißt er { $name }.
chat-invitation-pass-on = Jemand muss das binnen eines Tages in einer anderen Gruppe oder einem Kanal senden, wo ich dabei bin, auf Telegram oder Discord:
chat-invitation-accepted = Das Duell gegen { $name } hat begonnen.
chat-invitation-closed = Diese Herausforderung zwischen Chats ist nicht mehr offen. /together startet eine neue Partie.
chat-rematch-sent = ⚔️ Dieser Chat möchte eine Revanche. Jetzt entscheidet { $name }.
chat-rematch-asked = ⚔️ { $name } möchte eine Revanche gegen diesen Chat.
chat-rematch-declined = { $name } hat die Revanche abgelehnt.

## Coaching

hint = 💡 { $move } { $outlook }.
hint-lost = 💡 Bei bestem Gegenspiel verliert jeder Zug. Mit { $move } hältst du am längsten durch.
hint-out-of-reach = In den Zügen, die der Partie noch bleiben, kann keine Seite den Sieg erzwingen.
analysis-heading = 🔍 Analyse · { $rules }
analysis-to-move = { $side } ist am Zug:
analysis-position = Als Text: { $position }
side-to-move = { $side } ist am Zug.
assumed-turn = ❓ Es war keine Seite angegeben, also lasse ich { $side } ziehen.
assumed-rules = ❓ Es waren keine Regeln angegeben, also gehe ich von { $rules } aus.
assumed-board = ❓ Es gab mehrere Bretter, also habe ich das letzte genommen.
replay-start = Start: { $position }.
share-pass-on = 📨 Gib das weiter. Wer es öffnet, sieht dasselbe.
share-names = Nur du wirst darin genannt, so wie Fremde dich sehen. Alle anderen erscheinen als Farbe.
share-puzzle = Kannst du dieses Rätsel aus Lewthwaites Spiel lösen?
share-analysis = Schau dir diese Stellung aus Lewthwaites Spiel an.
share-review = Schau, wo diese Partie von Lewthwaites Spiel entschieden wurde.
share-ladder = 👑 Ich habe in Lewthwaites Spiel alle { $rungs } Sprossen der Leiter erklommen. Wie weit kommst du?
share-run = 🏃 Ich habe es im Rätselmarathon in Lewthwaites Spiel auf { $score } gebracht. Schaffst du mehr?
share-by-command = Schick { $command } an { $link }
verdict-win = Bei bestem Spiel gewinnt { $side } in { $moves } { $moves ->
    [one] Zug
   *[other] Zügen
}.
verdict-draw = Bei bestem Spiel endet es remis.
verdict-stuck = { $loser } kann nicht ziehen, also hat { $winner } gewonnen.
verdict-must-trap = { $winner } gewinnt: Egal, welcher Zug jetzt kommt, danach sitzt diese Seite fest, und bei Misère ist das der Sieg.
verdict-stuck-wins = { $winner } kann nicht ziehen und hat damit gewonnen.
verdict-out-of-reach = Bei bestem Spiel endet es remis: { $side } könnte in { $moves } { $moves ->
    [one] Zug
   *[other] Zügen
} gewinnen, doch so lange dauert die Partie nicht mehr.
review-heading = 🔍 { $pairing }
review-here = Das Brett vor Zug { $number }: An dieser Stelle zog { $name } { $move }.
review-lost-from-start = Dieser Start war für { $name } von Anfang an verloren, kein Zug hätte daran etwas geändert.
review-began-lost = Der Start war für { $name } bei bestem Gegenspiel verloren. Dann:
review-flawless = Der Start war ausgeglichen, und niemand hat einen Fehler gemacht.
review-began-level = Der Start war ausgeglichen. Dann:
review-not-lost = Die Partie war noch nicht verloren: { $name } hätte weiterspielen können.
slip = { $counter } { $move } in Zug { $number } { $cost }; { $better }.
slip-let-win = gab { $other } die Chance zum Sieg
slip-let-draw = gab { $other } die Chance zum Remis
slip-would-win = { $move } hätte in { $moves } { $moves ->
    [one] Zug
   *[other] Zügen
} gewonnen
slip-would-draw = { $move } hätte das Remis gehalten

## Puzzles

puzzle-title = 🧩 Rätsel #{ $number } · { $date }
practice-title = 🧩 Training · deine Wertung: { $rating }
puzzle-task = { $side } ist am Zug. Setz { $other } in { $moves } { $moves ->
    [one] Zug
   *[other] Zügen
} fest.
puzzle-task-misere = { $side } ist am Zug. Sorg dafür, dass du nach { $moves } { $moves ->
    [one] Zug
   *[other] Zügen
} selbst festsitzt.
puzzle-task-missed = { $side } ist am Zug. Finde den verpassten Gewinnzug.
puzzle-group-streak = 🔥 Gruppenserie: { $count } { $count ->
    [one] Tag
   *[other] Tage
}
puzzle-streak = 🔥 Deine Serie: { $count } { $count ->
    [one] Tag
   *[other] Tage
}
puzzle-crown = Bestleistung gestern: { $names } · { $result }
puzzle-next = Das nächste Rätsel: { $moment }
puzzle-next-is-out = Das nächste Rätsel ist schon da.
puzzle-from-archive = Aus dem Archiv, zählt also weder für Serie noch Rangliste.
puzzle-from-game = 🧩 Aus der Partie, Zug { $number }
puzzle-shared = 🧩 Ein geteiltes Rätsel
puzzle-from-run = 🧩 Aus deinem Marathon, ohne Wertung
practice-again = Dieses Rätsel hast du vor ein paar Tagen nicht geschafft. Es wird nicht noch einmal gewertet.
practice-comes-again = Es kommt in ein paar Tagen wieder.
puzzle-skip-cost = Überspringen zählt als nicht gelöst und kostet dich { $points } { $points ->
    [one] Wertungspunkt
   *[other] Wertungspunkte
}. Danach siehst du die Lösung.
puzzle-solution = Lösung:
puzzle-refutation = Dein Zug, danach bestes Spiel:
puzzle-goes-on = So geht es weiter, und gewinnen kannst du nicht mehr.
puzzle-left-stuck = ❌ Nach { $played } sitzt { $other } fest, und bei Misère gewinnt, wer festsitzt.
puzzle-too-slow = ❌ Nach { $played } wäre die Partie noch vor dem Sieg remis, durch Wiederholung oder wegen ihrer Länge.
puzzle-solvers = Gelöst von { $count } { $count ->
    [one] Person
   *[other] Personen
}
puzzle-tries = { $count } { $count ->
    [one] Versuch
   *[other] Versuche
}
puzzle-with-hint = 💡 Tipp
puzzle-right = ✅ { $played } ist richtig. Die Antwort war { $defence }.
puzzle-wrong = ❌ Auf { $played } antwortet { $other } mit { $answer } und { $outlook }.
puzzle-try-again = Versuch { $number }:
puzzle-hint = 💡 Probier { $move }.
puzzle-solved = 🎉 Gelöst! { $result }
puzzle-crowd = 👥 Bisher gelöst: { $count }-mal. Davon fehlerfrei: { $percent } %.
puzzle-share = Teile es, ohne etwas zu verraten:
puzzle-share-line = Lewthwaite #{ $number } ✅ { $result }
daily-on = Das Rätsel erscheint hier täglich um { $time } ({ $zone }). Das nächste: { $moment }.
daily-off = Hier ist kein Tagesrätsel eingerichtet. Admins können das ändern: { example-daily }
continue-in-private = Machen wir das im Privatchat, damit es in der Gruppe ruhig bleibt.

## Runs: puzzles one after another, until three wrong moves. The score is the number solved.

run-score = 🏃 Gelöst: { $score }
run-rules = Löse so viele, wie du kannst. Jeder falsche Zug kostet ein ❤️.
run-solved = 🎉 Gelöst! Nächstes Rätsel:
run-missed = 💔 { $played } war falsch. Nächstes Rätsel:
run-last-life = 💔 Das war der dritte falsche Zug.
run-over = 🏁 Der Marathon ist vorbei. Gelöst: { $score }
run-best = 🏃 Rekord im Marathon: { $score }
run-retry = Die nicht gelösten Rätsel kannst du noch einmal spielen, ohne Wertung.
run-best-of-week = 🏃 Bester Rätselmarathon dieser Woche hier: { $name } mit { $score }.

## Tournaments

tournament-title = 🏆 Turnier
tournament-league = 🏆 Liga
tournament-swiss = 🏆 Turnier im Schweizer System
about-knockout = K.-o.-System mit Duellen über zwei Partien, für { $fewest } bis { $most } Personen.
about-league = Jeder gegen jeden, in Duellen über zwei Partien. Für { $fewest } bis { $most } Personen.
about-swiss = Niemand scheidet aus: In jeder Runde spielst du zwei Partien gegen jemanden mit deiner Punktzahl. Für { $fewest } bis { $most } Personen.
tournament-started-by = { $name } gibt den Startschuss.
tournament-starts = 🗓 Beginnt automatisch: { $moment }
tournament-zone = Das ist { $time } in der Zeitzone des Chats, { $zone }.
tournament-weekly = 🔁 Findet jede Woche statt.
tournament-monthly = 🔁 Findet am { $day }. jedes Monats statt.
tournament-monthly-weekday = 🔁 Findet jeden { $week ->
    [1] ersten
    [2] zweiten
    [3] dritten
    [4] vierten
   *[5] letzten
} { $weekday ->
    [1] Montag
    [2] Dienstag
    [3] Mittwoch
    [4] Donnerstag
    [5] Freitag
    [6] Samstag
   *[7] Sonntag
} im Monat statt.
tournament-waiting = ⏳ Das Turnier beginnt, sobald dieser Chat dafür frei ist, falls es dann nicht zu spät ist.
tournament-may-overrun = ⚠️ Mit dieser Bedenkzeit endet das Turnier kaum vor dem nächsten, das dann ausfiele. Eine kürzere Bedenkzeit verhindert das.
tournament-coming-up = Außerdem hier geplant:
tournament-next = Als Nächstes: { $next }
tournament-needs-private = Bei so vielen Leuten wird privat gespielt. Öffne einen Privatchat mit mir, damit ich dir sagen kann, wann du dran bist.
tournament-unlisted = Diese Partien sieht nur, wer sie spielt. Öffne deine mit „Mein Brett“: Deine Uhr läuft vielleicht schon.
tournament-called = 🔔 Es geht los: { $names }
tournament-joined = Du bist dabei.
tournament-joined-late = Du bist ab der nächsten Runde dabei.
tournament-regular = Du bist bei diesem und jedem weiteren Turnier dabei, bis du dich abmeldest oder { $count } { $count ->
    [one] Duell
   *[other] Duelle
} verpasst.
tournament-regular-ended = Du hast { $count } { $count ->
    [one] Duell
   *[other] Duelle
} verpasst und wirst daher nicht mehr jedes Mal angemeldet. Bei der nächsten Anmeldung kannst du wieder mitmachen.
tournament-left = Du hast dich abgemeldet.
tournament-confirm-withdrawal = { $name }, aus dem Turnier aussteigen? Damit gibst du dein laufendes Duell auf.
tournament-withdrawn = Du bist ausgestiegen und wirst nicht mehr eingeteilt.
tournament-way-back = Solange es noch Duelle für dich gibt, kommst du mit „Mitmachen“ zurück.
tournament-stayed = Du bist weiter dabei.
tournament-confirm-calling-off = { $tournament } absagen, samt allen Wiederholungen? Anmeldungen bisher: { $count }.
refuse-when-zone = Lass „{ $text }“ weg: Uhrzeiten gelten hier in der Zeitzone des Chats, { $zone }. Admins können sie in /settings ändern.
tournament-repeat-stopped = Dieses Turnier ist das letzte.
tournament-too-few = Das Turnier wurde abgesagt, weil es weniger als { $fewest } { $fewest ->
    [one] Anmeldung
   *[other] Anmeldungen
} gab.
tournament-too-late = Das Turnier wurde abgesagt, weil ich es nicht rechtzeitig starten konnte.
tournament-skipped = Das Turnier ist ausgefallen, weil hier noch ein anderes läuft.
tournament-run-dry = Nach { $count } { $count ->
    [one] Ausfall
   *[other] Ausfällen
} in Folge wird es nicht mehr wiederholt. /tournament eröffnet ein neues.
tournament-no-repeat = Es wird nicht mehr wiederholt. /tournament eröffnet ein neues.
tournament-open-another = /tournament eröffnet ein neues.
tournament-round-of = Runde { $round } von { $count }
tournament-played = Gespielte Duelle: { $played } von { $count }
tournament-final-table = Endstand
tournament-out = (raus)
tournament-champions = 🥇 Geteilter Turniersieg: { $names }
tie-break-league = Bei Punktgleichheit zählt der direkte Vergleich, danach die Punkte der besiegten Gegner.
tie-break-swiss = Bei Punktgleichheit liegt vorn, wer stärkere Gegner hatte: Dazu werden die Punkte der Gegner addiert. Steht es dann noch gleich, zählen nur die besiegten Gegner.
tie-bye = 💤 Freilos, ein Punkt: { $name }
own-none = Du hattest in diesem Turnier kein Duell.
own-standing = Dein Platz: { $place } von { $count }. Deine Punkte: { $points }.
own-match = gegen { $name } · { $result }
own-bye = Freilos, ein Punkt
own-playing = läuft
own-to-come = steht noch aus
own-waiting = Ich sage dir Bescheid, wenn dein nächstes Duell beginnt.
own-done = Du hast alle deine Duelle gespielt.
own-dropped = Du hast { $count } { $count ->
    [one] Duell
   *[other] Duelle
} verpasst und wirst deshalb nicht mehr eingeteilt.
bulletin = 🔔 { $name } · { $tournament }
    { $news }
bulletin-bye = Eine Runde hat begonnen. Du hast das Freilos und bekommst dafür einen Punkt.
bulletin-unpaired = Das Turnier hat begonnen. Dein erstes Duell kommt später, ich sage dir dann Bescheid.
bulletin-finished = Das Turnier ist zu Ende.
tournament-entrants = { $count ->
    [0] Noch hat sich niemand angemeldet.
   *[other] Dabei ({ $count }): { $names }
}
tournament-quicker-in-private = Im Privatchat mit mir laufen Partien schneller. Öffne ihn über die Taste, dann spielst du deine dort.
tournament-seat-here = Deine Turnierpartien kommen in diesen Chat. Falls du in der Gruppe noch nicht auf „Mitmachen“ gedrückt hast, tu es jetzt.
tournament-seat-in-group = Du hast eingestellt, dass du Turniere in der Gruppe spielst. Hier geht es schneller.
tournament-cancelled = Das Turnier wurde abgesagt.
tournament-lapsed = Das Turnier wurde nicht innerhalb eines Tages gestartet.
tournament-round = { $ties ->
    [1] Finale
    [2] Halbfinale
    [4] Viertelfinale
   *[other] Runde der letzten { $players }
}
tournament-champion = 🥇 Turniersieg: { $name }
tournament-no-champion = Kein Titel: Wer gewinnt, muss noch dabei sein und ein Duell gespielt haben, in dem beide gezogen haben.
tie-playing = ⚔️ { $a } – { $b }
tie-waiting = ⏳ { $a } – { $b }
tie-decided = ✅ { $winner } schlägt { $loser }

## Records and tables

record = { $wins } gewonnen, { $draws } unentschieden, { $losses } verloren
rating-provisional = { $rating } (vorläufig)
stats-heading = 📊 { $name }
stats-rating = Wertung hier: { $rating }
stats-open-rating = Offene Wertung, aus chatübergreifenden Duellen: { $rating }
stats-matches = Gewertete Duelle: { $record }
stats-streak = Siegesserie: { $current } (Rekord: { $best })
stats-games = Partien: { $record }
stats-titles = 🏆 Turniersiege: { $count }
table-games = Alle Partien
table-month = Dieser Monat
table-last-week = 🏅 Letzte Woche, ab { $date }
table-no-games = Noch niemand. Mach den Anfang und fordere mit /challenge jemanden heraus.
stats-rival = • gegen { $name }: { $record }
stats-ladder = 🪜 Leiter: Sprosse { $rung } (Rekord: { $best })
stats-key-moves = 🔑 Gefundene Schlüsselzüge in den letzten Partien: { $count }. Das sind die Stellen, an denen ein falscher Zug den Sieg oder das Remis gekostet hätte.
stats-voter = 🗳 Stimmen in beendeten Partien: { $votes }. Beim Abstimmen gefundene Schlüsselzüge: { $count }.
stats-puzzles =
    Tagesrätsel: { $solved } gelöst, Serie: { $current } (Rekord: { $best })
    Trainingswertung: { $rating }
table-heading = 🏅 { $contest } · { $period }
table-matches = Duelle
table-open = Offene Wertung
table-open-meaning = Sie stammt aus chatübergreifenden Duellen, die mit /seek oder einem Code beginnen.
table-puzzles = Rätsel
table-ladder = Leiter
table-runs = Marathons
table-week = Diese Woche
table-ever = Gesamt
table-line = { $place }. { $name } · { $score }
table-points = { $points } aus { $played }
table-rung = Sprosse { $rung }
table-solved = { $solved } gelöst in { $tries } { $tries ->
    [one] Versuch
   *[other] Versuchen
}
table-no-matches = Noch niemand. Mach den Anfang und spiel ein Duell mit /match.
table-no-open-matches = Noch niemand. Mach den Anfang und such dir mit /seek ein Duell.
table-no-puzzles = Noch niemand. Mach den Anfang und löse das Rätsel: /puzzle
table-no-climbers = Noch niemand. Mach den Anfang und steig auf die Leiter: /ladder
table-no-runs = Noch niemand. Mach den Anfang und spiel einen Marathon zu Ende: /run

## Settings and privacy

settings-title = ⚙️ Einstellungen
settings-shared-chat = Dieser Chat (nur Admins):
settings-own-chat = Dieser Chat:
settings-chat =
    Sprache: { $language }
    Design: { $theme }
    Voreingestellte Regeln: { $rules }
    Voreingestellter Start: { $start }
    Voreingestellte Bedenkzeit: { $clock }
settings-zone = Zeitzone: { $zone }
settings-weekly = Wochenrangliste: { $weekly ->
   *[off] aus
    [on] an – zu Wochenbeginn erscheint hier die der Vorwoche
}
settings-choose-zone = In welcher Zeitzone ist dieser Chat? Turniere und das Tagesrätsel richten sich danach. Derzeit gilt { $zone }.
    Für jede andere nenn eine Stadt darin: { example-zone }
settings-controls = Züge: { $controls ->
   *[tap] aufs Brett tippen
    [arrows] Pfeile
}
settings-confinement = Nur hier: { $rooms ->
   *[none] aus – ich antworte in allen Kanälen und Themen
    [here] an – ich antworte nur hier und überall, wo ein Admin es auch eingeschaltet hat
    [elsewhere] in einem anderen Kanal oder Thema an – hier kann keine Partie und kein Tagesrätsel beginnen
}
settings-quiet = Leise: { $quiet ->
   *[off] aus – alle sehen Computerpartien, Statistiken und Ranglisten
    [on] an – Computerpartien, Statistiken und Ranglisten sind privat
}
settings-together = Gemeinsam spielen: { $together ->
   *[on] an
    [off] aus
}
settings-own =
    Für { $name }:
    Erinnerungen: { $reminders ->
        [on] an
       *[off] aus
    }
    Private Antworten: { $language }
settings-strangers = Fremde sehen dich als: { $name }
settings-seats = Turniere: { $private ->
    [on] im Privatchat
   *[off] in der Gruppe
}
settings-usual = { $game } (im Duell { $series })
settings-reset = Zurücksetzen: { $value }
settings-automatic = Sprache der App
settings-choose-language = Welche Sprache soll ich in diesem Chat sprechen?
settings-choose-own-language = In welcher Sprache möchtest du Antworten, die nur für dich sind?
settings-choose-theme = Die Bretter haben hier jetzt das Design { $theme }:
settings-choose-rules = Welche Regeln sollen gelten, wenn keine anderen genannt werden?
settings-choose-start =
    Wie sollen Partien beginnen, wenn kein anderer Start genannt wird?
    Mitte: das übliche Brett. Gemischt: ein zufälliges. Fair: ein zufälliges, das ausgeglichen ist. Ein Feld: Dort ist anfangs das Loch.
settings-choose-clock = Welche Bedenkzeit soll gelten, wenn keine andere genannt wird? 3+2 heißt 3 Minuten für die Partie plus 2 Sekunden pro Zug. Angaben ohne + gelten pro Zug.
theme = { $theme ->
   *[moon] Mond
    [beach] Strand
    [fruit] Obst
    [shapes] Formen
    [text] Text
} { $sample }
privacy-title = 🔒 Deine Daten
privacy-stored = Ich speichere ID, Namen und Benutzernamen deines Kontos, die Chats, in denen du mich nutzt, deine Partien, Stimmen, Ergebnisse und Wertungen, deinen Fortschritt bei den Rätseln und auf der Leiter und deine Einstellungen. Nachrichten speichere ich nicht. Fremde sehen nur deinen Namen und deine Wertung aus chatübergreifenden Duellen; den Namen kannst du in /settings verbergen.
privacy-confirm = Damit gibst du deine laufenden Partien auf, und deine ID, deine Namen, Wertungen und Serien sowie dein Privatchat werden endgültig gelöscht. Deine Gegner behalten ihre Ergebnisse. Fortfahren?
privacy-exported = Das ist alles, was ich über dich speichere.
privacy-erased = Erledigt: Ich habe dich vergessen. Wenn du wiederkommst, fängst du von vorn an.
list-heading = { $list ->
    [bars] 🚫 In diesem Chat gesperrt
   *[blocks] 🚫 Von dir blockiert
}
list-meaning = { $list ->
    [bars] Diese Personen können hier nichts beginnen und nirgends mitmachen. Ihre laufenden Partien gehen weiter; /abort beendet eine davon.
   *[blocks] Diese Personen können dich nicht herausfordern, deine Einladungen nicht annehmen und werden dir bei /seek nicht zugeteilt. Sie erfahren nichts davon.
}
list-empty = Auf dieser Liste steht niemand.
list-choose = { $list ->
    [bars] Wer soll gesperrt werden? Diese Personen haben hier kürzlich etwas begonnen.
   *[blocks] Wer soll blockiert werden? Diese Personen haben dich kürzlich herausgefordert oder gegen dich gespielt.
}
list-nobody-met = Aus der letzten Woche kann ich niemanden vorschlagen.
list-anyone-else = Für alle anderen schick { $command } mit dem @Namen der Person.
list-blocked = Blockiert: { $name }. Die Person erfährt nichts davon. Mit /block siehst du, wen du blockiert hast, und kannst es aufheben.
list-noted = Erledigt. Die Liste steht in unserem Privatchat.
list-barred = Gesperrt: { $name } kann in diesem Chat nichts beginnen und nirgends mitmachen. Mit /bar siehst du die Sperren und kannst sie aufheben.
list-lifted = { $list ->
    [bars] ✅ Nicht mehr gesperrt: { $name }.
   *[blocks] ✅ Nicht mehr blockiert: { $name }.
}

## The lesson

lesson-heading = 🎓 Lektion { $number } von { $total }
lesson-slide = Du spielst { $white }. Schieb einen deiner Steine ins { $hole }: Der Pfeil zeigt, wohin er rutscht.
lesson-tap = Du spielst { $white }. Tippe auf einen grünen Stein, also einen von deinen neben dem { $hole }, und er rutscht hinein.
lesson-slid = ✅ Du hast { $move } gezogen. Das tun beide Seiten abwechselnd.
lesson-trap = Wer nicht ziehen kann, verliert. Finde den Zug für { $white }, nach dem { $black } keinen Stein mehr neben dem { $hole } hat.
lesson-not-trapped = Nicht dieser Zug: Die andere Seite könnte noch ziehen.
lesson-trapped = 🎉 { $black } hat keinen Stein neben dem { $hole }, also hast du gewonnen. Das ist schon das ganze Spiel!
lesson-colours = Bei diesem Start kann Schwarz immer gewinnen. Der erste Hinweis: Ein Stein, der einmal geschoben wurde, kann nie wieder ziehen, denn das { $hole } liegt nie neben ihm, wenn seine Seite dran ist.
lesson-dominoes = Fass die 24 Steine paarweise zu Dominos zusammen. Immer wenn { $white } die eine Hälfte eines Dominos schiebt, schiebt { $black } die andere. So hat Schwarz immer einen Zug und gewinnt.
lesson-centre = Du spielst { $black } gegen den perfekten Computer. Antworte immer mit der anderen Hälfte des Dominos.
lesson-advice = Die andere Hälfte dieses Dominos schiebst du mit { $move }.
lesson-off-domino = Nach diesem Zug könnte Weiß gewinnen. Probier einen anderen.
lesson-strayed = Das war nicht die andere Hälfte des Dominos, also helfen dir die Dominos vielleicht nicht mehr weiter. Gewinnen kannst du trotzdem noch.
lesson-won = 🎉 Du hast den perfekten Gegner geschlagen!
lesson-elsewhere = Das klappt, egal wo das Loch anfangs ist. Hier sind die Dominos für ein Loch in der Ecke.
lesson-corner = Jetzt du allein, mit { $black }: Folge den Dominos im Bild.
lesson-convoy = Andere Regeln machen den Trick zunichte. Bei Konvoi darfst du eine ganze Kette deiner Steine auf einmal schieben. Schieb mehrere.
lesson-several-tap = Tippe auf den hintersten, der mitrutschen soll.
lesson-several-arrows = Die Zahl auf der Taste sagt, wie viele.
lesson-sandwich = Bei Sandwich müssen nur die beiden Enden der Kette dir gehören, und alles dazwischen rutscht mit. Schieb mehrere.
lesson-only-one = Damit schiebst du nur einen.
lesson-slid-several = 🎉 { $count } { $count ->
    [one] Stein
   *[other] Steine
} in einem Zug geschoben.
lesson-misere = Bei Misère ist das Ziel umgekehrt: Wer nicht ziehen kann, gewinnt. Du spielst { $white }: Finde den Zug, nach dem { $black } dich festsetzen muss.
lesson-not-stuck = Nicht dieser Zug: Danach sitzt die andere Seite fest, und bei Misère gewinnt sie damit.
lesson-stuck = 🎉 Egal, was { $black } jetzt schiebt: Du hast danach keinen Zug mehr und gewinnst.
lesson-done = Das war’s! Für einen fairen Kampf unter Freunden spielt ein Duell mit /match: Ihr bekommt einen gemischten Start einmal mit jeder Farbe.

## Refusals

refuse-unknown-button = Diese Taste funktioniert nicht mehr. /board oder /help zeigt, was geht.
refuse-stale = Das Brett hat sich inzwischen geändert, daher wurde nichts gezogen. Nimm die neuesten Tasten oder /board.
refuse-restored = Ich wurde aus einer Sicherung wiederhergestellt, die älter ist als diese Taste, daher wurde nichts gezogen. Das Brett zeigt jetzt, wo die Partie weitergeht.
refuse-second-tap = Der Zug gilt, das zweite Tippen hat nichts geändert.
refuse-board-blocked = Ich konnte dieses Brett nicht aktualisieren, daher wurde nichts gezogen. Wenn das so bleibt, bitte einen Admin, mich hier posten zu lassen.
refuse-catching-up = Das Brett hinkt noch hinterher, daher wurde nichts gezogen. Warte kurz auf die neuen Tasten.
refuse-spectator = Du spielst in dieser Partie nicht mit. Starte eine eigene mit /challenge oder /play.
refuse-not-your-turn = Du bist nicht dran: Wir warten auf { $name }.
refuse-game-over = Diese Partie ist zu Ende. Starte eine neue mit /challenge oder /play.
refuse-not-your-question = Diese Frage gilt jemand anderem. Schick den Befehl selbst, dann bekommst du deine eigene.
refuse-no-game = Du hast hier keine Partie. Starte eine mit /challenge oder /play.
refuse-no-games = Hier läuft keine Partie. Starte eine mit /challenge oder /play.
refuse-no-own-games = Du hast keine laufende Partie. Starte eine mit /challenge, /seek oder /play.
refuse-still-seeking = Du hast keine laufende Partie. Ich suche weiter für dich und melde mich, wenn jemand kommt.
refuse-game-elsewhere = Dein Brett für diese Partie ist in einem anderen Chat. Im Privatchat mit mir holst du es mit /games.
refuse-no-finished-game = Du hast hier noch keine Partie beendet. Starte eine mit /challenge oder /play.
refuse-illegal-move = { $move } geht hier nicht. Mögliche Züge: { $legal }.
refuse-unreadable-move = „{ $text }“ verstehe ich nicht als Zug. Mögliche Züge: { $legal }.
refuse-square-not-in-line = { $square } ist kein Stein in einer Linie mit dem Loch. Mögliche Züge: { $legal }.
refuse-unknown-word = Die Option „{ $word }“ kenne ich nicht. Versuch es etwa so: { $example }
refuse-bare-name = Um eine Person zu nennen, setz ein @ vor ihren Benutzernamen oder sende den Befehl als Antwort auf eine Nachricht von ihr.
refuse-no-options = /{ $command } hat keine Optionen, daher weiß ich nicht, was „{ $word }“ bedeutet. Schick nur /{ $command }.
refuse-bad-option = „{ $word }“ passt nicht zur Option „{ $option }“. { $expected }.
refuse-conflict = „{ $word }“ widerspricht einer früheren Angabe. Gib für „{ $option }“ nur einen Wert an.
refuse-white-square = { $square } ist ein weißes Feld. Das Loch beginnt auf einem schwarzen, etwa a1, b2 oder c5.
refuse-position = Das ist keine Stellung: { $cause }. Ein Beispiel: { $example }
position-row-count = Nötig sind 5 durch / getrennte Reihen, nicht { $count }
position-row-length = Reihe { $row } hat { $length } { $length ->
    [one] Feld
   *[other] Felder
} statt 5
position-character = „{ $character }“ ist weder w noch b noch ein Punkt für das Loch
position-counters = Nötig sind 12 w, 12 b und ein Loch, hier sind es { $white } w und { $black } b
position-turn = Nach den Reihen müssen ein Leerzeichen und die Seite am Zug stehen, w oder b
refuse-stuck-start = In dieser Stellung sitzt die Seite am Zug schon fest. Ändere die Stellung oder lass die andere Seite ziehen.
refuse-no-fair-classic = Bei Klassik gibt es keinen fairen Start: Eine Seite kann den Sieg immer erzwingen. Nimm „gemischt“, oder „fair“ mit Konvoi oder Sandwich.
refuse-no-fair-misere = Bei Klassik-Misère gibt es keinen fairen Start: Eine Seite kann den Sieg immer erzwingen. Nimm „gemischt“ oder Konvoi-Misère, das schon beim üblichen Start ausgeglichen ist.
refuse-clock-range = „{ $word }“ geht als Bedenkzeit nicht: Möglich sind 1 Minute bis 7 Tage pro Zug.
refuse-game-clock-range = „{ $word }“ geht als Bedenkzeit für die ganze Partie nicht: Möglich sind 1+0 bis 180+180.
refuse-out-of-time = Das kam zu spät: Deine Zeit war schon abgelaufen.
refuse-two-opponents = Nenn nur eine Person.
refuse-self = Du kannst dich nicht selbst herausfordern. Nenn jemand anderen oder spiel mit /play gegen den Computer.
refuse-this-bot = Gegen mich spielst du mit /play.
refuse-other-bot = Bots können nicht spielen. Nenn eine Person oder spiel mit /play gegen den Computer.
refuse-alone = Hier sind nur wir zwei. Füg mich für ein Turnier einer Gruppe hinzu oder such dir mit /seek ein Duell.
refuse-code = Dieser Code ist nicht gültig. Prüf ihn oder lass dir einen neuen geben.
refuse-code-missing = Häng den Code an, den du bekommen hast, etwa so: /accept ABCD2345. Einen eigenen erstellst du mit /challenge.
refuse-own-code = Das ist deine eigene Einladung. Gib sie weiter oder zieh sie mit „Abbrechen“ zurück.
refuse-too-many-codes = Zu viele falsche Codes. Warte { $time } und versuch es dann noch einmal.
refuse-use-direct-messages = Ich kann hier nicht von mir aus posten, die Züge der Gegenseite kämen also nicht bei dir an. Mach das per Direktnachricht an mich.
refuse-seek-names-nobody = /seek sucht irgendjemanden und braucht daher keinen Namen. Gegen diese Person spielst du mit /match.
refuse-not-your-seek = Dieses Duell sucht jemand anderes. Mit /seek kannst du selbst eins suchen.
refuse-seek-closed = Diese Suche ist beendet. /games zeigt deine Partien, /seek sucht erneut.
refuse-anonymous = Wenn du anonym oder als Kanal schreibst, weiß ich nicht, wer du bist. Nimm dein eigenes Konto.
refuse-no-invitation = Hier wartet keine Herausforderung auf dich. Starte eine mit /challenge.
refuse-invitation-closed = Diese Herausforderung ist nicht mehr offen. Starte eine neue mit /challenge.
refuse-own-invitation = Das ist deine eigene Herausforderung. Warte auf eine Antwort oder zieh sie mit „Ablehnen“ zurück.
refuse-not-invited = Diese Herausforderung gilt jemand anderem. Starte eine eigene mit /challenge.
refuse-decline-open = Diese Herausforderung gilt allen, daher kann nur { $name } sie zurückziehen. Lass sie einfach stehen.
refuse-rematch-asked = Du hast schon eine Revanche angeboten. Warte auf die Antwort.
refuse-rematch-begun = Die nächste Partie hat schon begonnen. /board zeigt sie.
refuse-rematch-once = Diese Revanche hast du schon einmal angeboten. Such dir mit /seek jemand anderen.
refuse-rematch-at-home = Drück in dem Chat auf „Revanche“, in dem diese Partie begonnen hat. Ich kann dort nicht von mir aus posten.
refuse-opponent-gone = Dein Gegenüber ist nicht mehr da. Such dir mit /challenge jemand anderen.
refuse-no-hints = In Partien zwischen Menschen gibt es keine Tipps. Hinterher zeigt dir /review den Rückblick.
refuse-ladder-help = Auf der Leiter gibt es keine Tipps und kein Zurücknehmen. Sieh dir nach der Partie den Rückblick an.
refuse-undo-rated = In gewerteten Partien lassen sich keine Züge zurücknehmen.
refuse-nothing-to-undo = Du hast noch keinen Zug, den du zurücknehmen könntest.
refuse-undo-asked = Du hast schon gefragt, ob du einen Zug zurücknehmen darfst. Jetzt entscheidet dein Gegenüber.
refuse-draw-offered = Du hast schon Remis angeboten. Jetzt entscheidet dein Gegenüber.
refuse-draw-spent = Du hast in diesem Zug schon einmal Remis angeboten. Nach dem nächsten Zug geht es wieder.
refuse-draw-computer = Der Computer spielt immer weiter. Aufhören kannst du mit /resign.
refuse-undo-puzzle = Im Rätsel nimmst du nichts zurück: Nach einem falschen Zug versuchst du es einfach noch einmal.
refuse-run-help = Im Marathon gibt es keine Tipps, kein Überspringen und kein Zurücknehmen. Danach kannst du die nicht gelösten Rätsel noch einmal spielen.
refuse-nothing-asked = Auf diesem Brett gibt es für dich nichts zu beantworten.
refuse-daily-position = Das ist das Rätsel von heute, da helfe ich nicht! Versuch es mit /puzzle.
refuse-practice-position = Das ist dein Trainingsrätsel. Drück dort auf „Tipp“ oder frag noch einmal, wenn es gelöst ist.
refuse-run-position = Das ist das Rätsel aus deinem Marathon. Frag noch einmal, wenn du es hinter dir hast.
refuse-rated-position = Diese Stellung stammt aus einem deiner gewerteten Duelle. Frag noch einmal, wenn es zu Ende ist.
refuse-ladder-position = Diese Stellung stammt aus einer Partie auf der Leiter. Frag noch einmal, wenn die Partie zu Ende ist.
refuse-watched-position = Diese Stellung stammt aus einem gewerteten Duell, das hier gerade läuft. Frag noch einmal, wenn es zu Ende ist.
refuse-vote-position = Diese Stellung stammt aus einer Partie, über die ein Chat gerade abstimmt. Frag noch mal, wenn sie vorbei ist.
refuse-together-alone = /together ist für Gruppen, in denen alle abstimmen. Hier kannst du mit /ladder allein die Leiter erklimmen.
refuse-together-off = Gemeinsames Spielen ist in diesem Chat ausgeschaltet. Admins können es in /settings einschalten.
refuse-together-shut-out = Ich kann hier nicht von mir aus posten und könnte die Stimmen daher nicht zeigen. Bitte einen Admin, es mir zu erlauben.
refuse-together-under-way = Die Partie dieses Chats läuft schon, und es gibt immer nur eine. Stimm auf ihrem Brett ab; /together holt es her.
refuse-vote-clock-range = „{ $word }“ geht für eine Abstimmung nicht: Möglich sind 10 Sekunden bis 1 Tag.
refuse-vote-closed = Diese Abstimmung ist vorbei, daher zählt dein Tippen nicht. Das Brett zeigt gleich, was gezogen wurde.
refuse-vote-typed = Einen geschriebenen Zug können alle lesen, daher zählt er nicht als Stimme. Stimm auf dem Brett ab; /together holt es her.
refuse-vote-other-side = Du hast in diesem Duell schon für den anderen Chat abgestimmt, daher geht das nicht auch für diesen.
refuse-vote-help = In der Partie des Chats kann man nur abstimmen. Admins können sie mit /abort beenden.
refuse-chat-terminal = Das Terminal ist ein einzelner Chat, es gibt also keinen zweiten als Gegner. /together ohne Zusatz startet eine Partie gegen den Computer.
refuse-chat-code-alone = Dieser Code ist für einen ganzen Chat. Sende ihn in einer Gruppe oder einem Kanal, wo ich Mitglied bin.
refuse-chat-code-own = Das ist die eigene Herausforderung dieses Chats. Sende den Code in einer anderen Gruppe oder einem anderen Kanal.
refuse-chat-busy = Der andere Chat spielt gerade eine andere Partie. Versuch es noch mal, wenn sie vorbei ist.
refuse-review-during-match = Die zweite Partie hat denselben Start, daher gibt es den Rückblick erst nach dem Duell.
refuse-review-shown = Der Rückblick steht schon in diesem Chat. Falls du ihn nicht findest: /review zeigt den zu deiner letzten Partie.
refuse-replay-shown = Die Animation steht schon in diesem Chat. Falls du sie nicht findest: /replay zeigt die zu deiner letzten Partie.
refuse-stale-puzzle = Diese Taste gehörte zu einem früheren Schritt, daher wurde nichts gezogen. Hier stehst du jetzt.
refuse-second-tournament = Pro Chat gibt es nur ein Turnier auf einmal, und das hier ist das aktuelle.
refuse-puzzle-over = Das ist nicht das Rätsel von heute. Das bekommst du mit /puzzle.
refuse-puzzle-replaced = Du hast inzwischen ein anderes Rätsel geöffnet. /board zeigt es, und mit /puzzle oder /practice bekommst du mehr.
refuse-day = „{ $text }“ verstehe ich nicht als Tag. Versuch { example-yesterday }, /puzzle 2026-12-24 oder /puzzle 12.
refuse-no-such-puzzle = Für { $date } ist kein Rätsel erschienen. Bisher reichen sie von #1 bis zum heutigen, #{ $last }.
refuse-still-open = Das kannst du noch für deine Serie lösen, deshalb verrate ich nichts.
refuse-still-today = In einem anderen Chat, in dem du spielst, ist das noch das Rätsel von heute. Bis { $moment } verrate ich deshalb nichts.
refuse-not-a-puzzle = Diese Stellung ist kein Rätsel: Dafür braucht es einen kurzen Gewinnweg mit jeweils nur einem richtigen Zug. /analyze bewertet sie.
refuse-board-size = Das ist kein ganzes Brett: Es braucht 25 Felder, und ich zähle { $count } am Stück. Füg alle fünf Reihen zusammen ein.
refuse-board-counters = Dieses Brett kann ich nicht lesen: Es braucht 12 Steine jeder Farbe und ein Loch.
refuse-no-board = Ich erkenne darin kein Brett. Füg fünf Reihen in einem meiner Designs oder ein /replay ein. Ein Brett aus Tasten lässt sich nicht kopieren: Antworte auf Telegram mit /analyze darauf.
refuse-no-board-there = In der Nachricht, auf die du geantwortet hast, finde ich kein Brett. Antworte auf ein Brett oder schick nur /analyze für den üblichen Start.
refuse-moves-alone = Zu diesen Zügen fehlt der Start, von dem aus sie gespielt wurden, etwa so: { example-moves }
refuse-listed-move = Zug { $number } dieser Liste, { $move }, geht bei { $rules } nicht. Mögliche Züge an der Stelle: { $legal }
refuse-review-code = „{ $word }“ ist kein Code eines geteilten Rückblicks. Schick nur /review für deine letzte Partie.
refuse-share-gone = Dieser Rückblick ist nicht geteilt, oder die Partie wurde gelöscht. Lass dir den Link noch einmal geben.
refuse-not-your-puzzle = Das ist das Rätsel von jemand anderem. Dein eigenes bekommst du mit /puzzle.
refuse-time = „{ $text }“ verstehe ich nicht als Uhrzeit. Versuch { example-daily } oder { example-daily-off }.
refuse-time-missing = Gib eine Uhrzeit an, etwa so: /daily 09:00 { $zone }
refuse-zone = Die Zeitzone „{ $text }“ kenne ich nicht. Nimm einen Namen wie Europe/Berlin, eine Großstadt oder UTC+2.
refuse-zone-suggestions = Ich bin nicht sicher, welche Zeitzone „{ $text }“ ist. Meintest du: { $zones }?
refuse-admins-only = Das dürfen nur die Admins dieses Chats. Wende dich an sie.
refuse-unverified = Ich konnte nicht prüfen, ob du Admin bist. Gib stattdessen den Befehl ein, etwa { example-default }.
refuse-unverified-typed = Telegram hat mir nicht gesagt, ob du Admin bist, daher wurde nichts geändert. Versuch es in einer Minute noch einmal.
refuse-nothing-to-abort = Hier läuft keine Partie, keine Herausforderung und kein Turnier.
refuse-abort-elsewhere = Diese Partie hat nicht in diesem Chat begonnen und lässt sich hier nicht beenden. Wer sie spielt, kann /draw oder /resign nutzen.
refuse-abort-own = Du spielst selbst in diesem gewerteten Duell und kannst es daher nicht annullieren. Spiel weiter, gib mit /resign auf oder frag einen anderen Admin.
refuse-abort-anonymous = Das würde ein gewertetes Duell annullieren, und wer darin spielt, darf das nicht. Drück auf „Bestätigen“, damit ich das prüfen kann. Niemand sieht, wer es war.
refuse-barred = Die Admins haben dich gesperrt: In der Gruppe kannst du nichts beginnen und nirgends mitmachen. Wende dich an sie oder spiel im Privatchat mit mir.
refuse-opponent-barred = Diese Person kann in diesem Chat nicht spielen. Schick nur /challenge, um alle zu fragen.
refuse-banned = Der Betreiber dieses Bots hat dich von /seek und der offenen Rangliste ausgeschlossen. /challenge gegen Freunde und /play gehen weiterhin.
refuse-not-available = Diese Partie ist nicht verfügbar.
refuse-you-blocked = Diese Partie ist nicht verfügbar. Wenn du sie spielen möchtest, sieh dir deine Liste unter /block an.
refuse-only-there = In diesem Chat spiele ich nur in { $rooms }
refuse-not-a-group = Diese Einstellung ist für Gruppen und Server, in denen ich Mitglied bin. /settings zeigt, was sich hier einstellen lässt.
refuse-bar-alone = /bar ist für die Admins einer Gruppe, und zwar in dieser Gruppe. Mit /block hältst du jemanden von dir fern.
refuse-list-self = Das bist du. Nenn jemand anderen.
refuse-list-bot = Bots können nicht spielen, das ist also nicht nötig. Nenn eine Person.
refuse-list-full = Diese Liste ist mit { $most } { $most ->
    [one] Person
   *[other] Personen
} voll. Entferne zuerst jemanden.
refuse-not-listed = Diese Person steht nicht oder nicht mehr auf deiner Liste. Schick den Befehl noch einmal, um den aktuellen Stand zu sehen.
refuse-no-record-there = Diese Person hat in dem Chat noch keine Partie beendet. /stats zeigt deine eigene Bilanz.
refuse-organiser-only = Das darf nur { $name } oder ein Admin.
refuse-sign-up-closed = Die Anmeldung für dieses Turnier ist geschlossen. /tournament zeigt das aktuelle oder eröffnet ein neues.
refuse-already-joined = Du bist schon dabei.
refuse-not-joined = Du bist nicht angemeldet und musst dich daher auch nicht abmelden.
refuse-tournament-full = Das Turnier ist mit { $most } { $most ->
    [one] Person
   *[other] Personen
} voll. Ein Duell mit /match geht trotzdem.
refuse-too-few = Ein Turnier braucht mindestens { $fewest } { $fewest ->
    [one] Person
   *[other] Personen
}. Bitte andere, auf „Mitmachen“ zu drücken.
refuse-another-running = Hier läuft noch ein anderes Turnier. Starte dieses, wenn es zu Ende ist.
refuse-tournament-over = Dieses Turnier ist zu Ende. /tournament eröffnet ein neues.
refuse-not-entered = Du bist bei diesem Turnier nicht dabei. Drück in der Turniernachricht auf „Mitmachen“ oder warte aufs nächste.
refuse-dropped = Du hast zwei Duelle verpasst und kannst daher nicht in dieses Turnier zurück. Beim nächsten kannst du wieder mitmachen.
refuse-already-withdrawn = Du bist aus diesem Turnier schon raus.
refuse-no-more-matches = In diesem Turnier gibt es keine Duelle mehr für dich. Mit /match kannst du trotzdem eins spielen.
refuse-second-booking = Du hast in diesem Chat schon ein Turnier geplant. Sag es zuerst mit „Abbrechen“ ab oder frag einen Admin.
refuse-too-many-bookings = Hier { $count ->
    [one] ist schon { $count } Turnier
   *[other] sind schon { $count } Turniere
} geplant. Warte, bis eins beginnt, oder lass eins absagen.
refuse-repeat-alone = Zum Wiederholen braucht es Tag und Uhrzeit, etwa so: { example-repeat }
refuse-when = „{ $text }“ verstehe ich nicht als Tag und Uhrzeit. Versuch { example-when } oder 2027-02-06 18:00.
refuse-when-no-time = Ergänze „{ $text }“ um eine Uhrzeit, etwa 18:00.
refuse-when-date-or-time = „{ $text }“ kann ein Datum oder eine Uhrzeit sein. Schreib die Uhrzeit als { $time }, oder gib beides an: 2027-02-06 18:00.
refuse-when-either = „{ $text }“ kann { $one } oder { $other } bedeuten. Schick es noch einmal mit einem von beiden.
refuse-when-weekday = Der Wochentag in „{ $text }“ passt nicht zum Datum ({ $date }). Gib nur eins von beiden an.
refuse-when-past = „{ $text }“ liegt in der Vergangenheit: In der Zeitzone dieses Chats, { $zone }, ist es jetzt { $now }. Wähl einen späteren Zeitpunkt.
refuse-when-far = „{ $text }“ liegt mehr als { $days } { $days ->
    [one] Tag
   *[other] Tage
} in der Zukunft. Wähl einen früheren Tag.
refuse-when-skipped = { $time } gibt es am { $date } in { $zone } nicht, weil die Uhren vorgestellt werden. Wähl eine andere Uhrzeit.
refuse-when-twice = { $time } gibt es am { $date } in { $zone } zweimal, weil die Uhren zurückgestellt werden. Wähl eine andere Uhrzeit.
refuse-unknown-player = Diese Person kenne ich noch nicht. Versuch es wieder, wenn sie gespielt hat.
refuse-bot-stats = Bots haben keine Bilanz. Nenn eine Person oder schick nur /stats für deine eigene.
refuse-needs-member = Dafür muss ich Mitglied dieses Chats sein. Bitte einen Admin, mich hinzuzufügen; /challenge und /play gehen auch so.
refuse-inline = Aus einer Inline-Nachricht geht das nicht. Öffne stattdessen einen Chat mit mir.
refuse-too-long = Dieser Befehl hat mehr als { $most } Zeichen. Schick einen kürzeren.
refuse-too-fast = Das ist zu viel auf einmal. Warte eine Minute und versuch es dann noch einmal.
refuse-over-share = Du fragst schneller, als ich hier antworten kann. Bis ich aufgeholt habe, überspringe ich deine Anfragen, aber deine Züge zählen weiter.
refuse-too-many-invitations = Du hast schon { $most } offene { $most ->
    [one] Herausforderung
   *[other] Herausforderungen
}. Zieh zuerst eine mit /decline zurück.
refuse-too-many-games = Die Grenze liegt bei { $most } { $most ->
    [one] Partie
   *[other] Partien
} gleichzeitig, und { $name } hat sie erreicht. Erst muss eine enden.
missing-permissions = Ich kann in diesem Kanal nicht von mir aus posten, daher können sich Erinnerungen und Ergebnisse verspäten. Bitte einen Admin, mir diese Berechtigungen zu geben: { $permissions }.
permission-view-channel = Kanal anzeigen
permission-send-messages = Nachrichten senden
permission-send-in-threads = Nachrichten in Threads senden
fault = Bei mir ist etwas schiefgegangen, und es wurde nichts geändert. Bitte versuch es noch einmal.
outage = Ich kann gerade nichts speichern, daher wurde nichts geändert. Bitte versuch es gleich noch einmal.
outage-kept = Ich kann gerade nichts speichern. Ich kümmere mich darum, sobald es geht.
outage-press = Ich kann gerade nichts speichern. Wenn sich in ein paar Minuten nichts getan hat, drück noch einmal.
invitation-hidden = Auf diesem Server siehst nur du meine Nachrichten, also sieht niemand sonst deine Herausforderung. Schick mir /challenge als Direktnachricht und gib den Code weiter, den du bekommst.
answer-refused = Dieser Chat hat meine Antwort abgelehnt. Wenn du gerade spielst, zeigt /board den Stand. Passiert das wieder, sag einem Admin Bescheid.
file-refused = (Dieser Chat hat die Datei abgelehnt.)
rehearsal = 🎭 Das ist eine Probe, daher tun die Tasten nichts.
