# This Dutch translation is model-written; corrections are welcome.
#
# counter: steen
# hole: gat
# slide: schuiven
# move: zet, zetten
# stuck: vastzitten
# game: partij
# match (= two games): duel
# challenge: uitdaging
# seek: zoekopdracht
# draw: remise
# rating: rating
# puzzle: puzzel
# streak: reeks
# hint: hint
# review: terugblik
# replay: herhaling
# bye: vrije ronde
# bar: uitsluiten
# block: blokkeren
# clock: bedenktijd
# ladder: ladder
# rung: trede
# key move: sleutelzet
# run: marathon

language-name = Nederlands
language-discord-locales = nl
language-direction = ltr
language-counters = O X

## Words that players may type

words-up = omhoog boven naar_boven
words-down = omlaag beneden onder naar_beneden naar_onder naar_onderen
words-left = links naar_links
words-right = rechts naar_rechts
words-white = wit witte
words-black = zwart zwarte
words-random = willekeurig loting loten
words-easy = makkelijk gemakkelijk eenvoudig
words-medium = gemiddeld normaal
words-hard = moeilijk lastig
words-perfect = perfect onverslaanbaar
words-classic = klassiek klassieke
words-convoy = konvooi
words-sandwich = sandwich
words-misere = misère miserie
words-centre = midden centrum
words-shuffle = geschud schudden geschudde_start gehusseld husselen
words-fair = eerlijk eerlijke_start
words-knockout = knock-out afvaltoernooi afvalsysteem
words-league = competitie rondtoernooi
words-swiss = Zwitsers Zwitsers_systeem Zwitserse
words-computer = computer
words-chat = chat groep
words-weekly = wekelijks wekelijkse
words-monthly = maandelijks maandelijkse

words-on = aan aanzetten inschakelen
words-off = uit uitzetten uitschakelen stoppen
words-arrows = pijlen pijltjes
words-tap = tikken tik
words-quiet = stil rustig
words-together = samen
words-only-here = alleen_hier
words-everywhere = overal
words-zone = tijdzone
words-moon = maan
words-beach = strand
words-fruit = fruit
words-shapes = vormen
words-text = tekst
words-language = Nederlands Dutch nl Vlaams

unit-seconds = seconde seconden secondes
unit-minutes = min minuut minuten
unit-hours = u uur uren
unit-days = dag dagen dgn
unit-weeks = weken
unit-and = en
unit-phrases = een_minuut:1m een_kwartier:15m kwartier:15m een_half_uur:30m half_uur:30m drie_kwartier:45m een_uur:1h een_uurtje:1h anderhalf_uur:90m een_dag:1d een_week:7d
time-hour = u uur
time-am = {""}
time-pm = {""}
time-noon = middaguur
time-midnight = middernacht
time-ordinals = e de ste

when-weekdays = maandag maandags ma maandagochtend maandagmorgen maandagmiddag maandagavond maandagnacht, dinsdag dinsdags di dinsdagochtend dinsdagmorgen dinsdagmiddag dinsdagavond dinsdagnacht, woensdag woensdags wo woe woensdagochtend woensdagmorgen woensdagmiddag woensdagavond woensdagnacht, donderdag donderdags do donderdagochtend donderdagmorgen donderdagmiddag donderdagavond donderdagnacht, vrijdag vrijdags vr vrij vrijdagochtend vrijdagmorgen vrijdagmiddag vrijdagavond vrijdagnacht, zaterdag zaterdags za zat zaterdagochtend zaterdagmorgen zaterdagmiddag zaterdagavond zaterdagnacht, zondag zondags zo zondagochtend zondagmorgen zondagmiddag zondagavond zondagnacht
when-months = januari jan, februari feb, maart mrt, april apr, mei, juni jun, juli jul, augustus aug, september sep sept, oktober okt, november nov, december dec
when-days = gisteren gister, vandaag vanochtend vanmorgen vanmiddag vanavond, morgen morgenochtend morgenvroeg morgenmiddag morgenavond, overmorgen
when-in = over binnen
when-later = later vanaf_nu
when-next = volgende komende aanstaande a.s.
when-next-week = volgende_week komende_week
when-morning = 's_ochtends ochtends ochtend 's_morgens morgens voormiddag vanochtend vanmorgen morgenochtend morgenvroeg maandagochtend maandagmorgen dinsdagochtend dinsdagmorgen woensdagochtend woensdagmorgen donderdagochtend donderdagmorgen vrijdagochtend vrijdagmorgen zaterdagochtend zaterdagmorgen zondagochtend zondagmorgen
when-midday = 's_middags middags middag tussen_de_middag vanmiddag morgenmiddag maandagmiddag dinsdagmiddag woensdagmiddag donderdagmiddag vrijdagmiddag zaterdagmiddag zondagmiddag
when-afternoon = {""}
when-evening = 's_avonds avonds avond namiddag vanavond morgenavond maandagavond dinsdagavond woensdagavond donderdagavond vrijdagavond zaterdagavond zondagavond
when-night = 's_nachts nachts nacht vannacht maandagnacht dinsdagnacht woensdagnacht donderdagnacht vrijdagnacht zaterdagnacht zondagnacht
when-every = elke iedere elk ieder
when-spans = week, maand
when-fillers = om op de het van deze dit rond in_de
when-zones = Nederland:Europe/Amsterdam Rotterdam:Europe/Amsterdam Den_Haag:Europe/Amsterdam Utrecht:Europe/Amsterdam Eindhoven:Europe/Amsterdam Groningen:Europe/Amsterdam België:Europe/Brussels Vlaanderen:Europe/Brussels Brussel:Europe/Brussels Antwerpen:Europe/Brussels Gent:Europe/Brussels Suriname:America/Paramaribo Willemstad:America/Curacao Bonaire:America/Kralendijk Sint_Maarten:America/Lower_Princes Duitsland:Europe/Berlin Berlijn:Europe/Berlin Frankrijk:Europe/Paris Parijs:Europe/Paris Engeland:Europe/London Londen:Europe/London Wenen:Europe/Vienna Lissabon:Europe/Lisbon Kaapstad:Africa/Johannesburg

## Examples

example-challenge = /challenge konvooi b2 zwart 1u
example-match = /match sandwich eerlijk 1u
example-play = /play makkelijk konvooi geschud wit
example-misere = /play misère
example-seek = /seek konvooi 5min
example-together = /together chat 30s
example-move = /move omhoog
example-analyze = /analyze konvooi b2 omhoog links
example-moves = /analyze midden omhoog links
example-practice = /practice konvooi makkelijk
example-yesterday = /puzzle gisteren
example-tournament = /tournament Zwitsers za 18:00 konvooi 5min
example-repeat = /tournament za 18:00 wekelijks
example-when = za 18:00
example-settings = /settings Nederlands strand konvooi geschud 1u
example-default = /settings konvooi
example-zone = /settings tijdzone Antwerpen
example-daily = /daily 09:00 Utrecht
example-daily-off = /daily uit
example-name = @naam

## Commands and options

command-challenge = Daag een vriend uit voor een partij
command-ladder = Beklim 20 treden tegen de computer
command-seek = Zoek een tegenstander voor een duel om rating
command-play = Speel tegen de computer
command-puzzle = De puzzel van vandaag, of een eerdere
command-run = De ene puzzel na de andere, tot drie foute zetten
command-learn = Leer het spel in een minuut
command-together = De hele chat speelt op één bord, door te stemmen
command-move = Doe een zet: { example-move }
command-board = Bekijk je partij opnieuw
command-games = De partijen in deze chat; in een privéchat al je partijen
command-accept = Neem een uitdaging aan, of een uitnodiging met een code
command-decline = Weiger een uitdaging of trek die in
command-draw = Bied remise aan, of accepteer remise
command-history = Je gespeelde partijen
command-resign = Geef je partij op
command-hint = De beste zet tegen de computer
command-undo = Neem je zet terug
command-review = Kijk waar je laatste partij werd beslist
command-replay = Je laatste partij als animatie
command-analyze = De waarde van elke zet in een stelling
command-practice = Eindeloos puzzelen op jouw niveau
command-match = Een eerlijk duel van twee partijen, om rating
command-tournament = Knock-out, competitie of Zwitsers, nu of op een vast tijdstip
command-stats = De resultaten en rating van een speler
command-leaderboard = De ranglijsten van deze chat
command-daily = Beheerders: plaats de puzzel elke dag hier
command-settings = Taal, thema en herinneringen; voor beheerders ‘Alleen hier’ en ‘Stil’
command-abort = Beheerders: breek een partij af zonder rating, of verwijder een uitdaging
command-bar = Beheerders: sluit iemand hier uit van spelen
command-block = Zorg dat iemand je niet meer kan uitdagen
command-privacy = Bekijk, exporteer of wis je gegevens
command-rules = De spelregels, met een diagram
command-help = Alle commando’s
command-start = Een kort welkom

option-opponent = Wie je uitdaagt; laat leeg voor iedereen
option-player = Van wie je de resultaten wilt zien; laat leeg voor die van jezelf
option-listed = Wie je toevoegt; laat leeg om de lijst te zien
option-rules = Wat er in één zet mag schuiven; bij misère wint wie niet kan zetten
option-start = midden, geschud, eerlijk, een zwart veld zoals b2, of een stelling
option-position = Een geplakt bord of een herhaling, of een start zoals midden of b2, eventueel met zetten erna
option-side = Je kleur; wit begint
option-clock = 1 minuut tot 7 dagen per zet, of 3+2: 3 minuten voor de partij en 2 seconden erbij per zet
option-level = Hoe sterk de computer speelt
option-move = Welke kant de stenen op schuiven: omhoog, omlaag, links, rechts, links2…
option-time = Hoe laat de puzzel komt, bijvoorbeeld 09:00, of ‘uit’
option-zone = Een tijdzone of stad, zoals Europe/Amsterdam
option-code = De 8 letters en cijfers van een uitnodiging die je hebt gekregen
option-format = knock-out (tot 64), competitie (iedereen tegen iedereen, tot 16) of Zwitsers (tot 256)
option-when = Wanneer het automatisch begint, in de tijdzone van deze chat: { example-when } of 2027-02-06 18:00
option-repeat = Beheerders: houd het elke week of elke maand opnieuw
option-day = Een eerdere puzzel: gisteren, een datum of het nummer
option-difficulty = Hoe lang de puzzels zijn; laat leeg om je rating te volgen
option-shared = De code van een terugblik die met je is gedeeld; laat leeg voor je laatste partij
option-vote-clock = Hoelang een stemming na de eerste stem openblijft, van 10 seconden tot 1 dag
option-against = computer, of chat om tegen een andere groep of een kanaal te spelen

option-name = { $option ->
    [opponent] tegenstander
    [player] speler
   *[rules] regels
    [start] start
    [position] stelling
    [side] kleur
    [clock] bedenktijd
    [level] niveau
    [move] zet
    [time] tijd
    [zone] tijdzone
    [code] code
    [day] dag
    [format] vorm
    [when] wanneer
    [repeat] herhalen
    [against] tegen
}

menu-challenge = Uitdagen

## Buttons

button-accept = ✅ Aannemen
button-abort = Afbreken…
button-accept-draw = 🤝 Remise aannemen
button-accept-undo = ✅ Toestaan
button-add-to-group = ➕ Aan groep toevoegen
button-back = Terug
button-block = 🚫 Blokkeren
button-everywhere = Overal
button-lift = { $list ->
    [bars] { $name } toelaten
   *[blocks] { $name } deblokkeren
}
button-list = { $list ->
    [bars] Uitgesloten
   *[blocks] Geblokkeerd
}
button-list-add = Toevoegen
button-only-here = Alleen hier
button-quiet = Stil
button-cancel = Annuleren
button-challenge = ⚔️ Iedereen uitdagen
button-confirm = Bevestigen
button-controls = { $controls ->
   *[tap] Pijlen gebruiken
    [arrows] Op bord tikken
}
button-daily-off = Dagpuzzel stoppen
button-decline = Weigeren
button-default-clock = Tijd
button-default-rules = Regels
button-default-start = Start
button-draw = Remise
button-erase = Gegevens wissen
button-export = Gegevens exporteren
button-fair-game = ⚖️ Eerlijke partij
button-fair-match = ⚖️ Eerlijk duel
button-friend = ⚔️ Tegen een vriend
button-game = #{ $number }
button-games = Lopende partijen
button-hide-name = { $hidden ->
    [on] Naam tonen
   *[off] Naam verbergen
}
button-hint = 💡 Hint
button-history = Gespeelde partijen
button-inline = 💬 Speel in elke chat
button-join = Meedoen
button-every-time = 🔁 Elke keer
button-keep-playing = Doorspelen
button-language = 🌐 Taal
button-leaderboard = Ranglijst
button-learn = 🎓 Leer het spel
button-secret = 🎓 Het geheim
button-more-rules = 🎓 Meer regels
button-leave = Afmelden
button-next = Volgende
button-new-run = 🏃 Nieuwe marathon
button-next-level = Niveau hoger: { $level }
button-easier-level = Niveau lager: { $level }
button-next-mistake = Volgende fout
button-next-puzzle = Volgende puzzel
button-next-rung = ▶️ Volgende trede
button-open-private = Privéchat openen
button-open-here = 👁 Hier openen, alleen voor mij
button-own-games = Al mijn partijen
button-own-language = 🌐 Mijn taal
button-play = 🤖 Tegen de computer
button-play-now = ▶️ Nu spelen
button-misere = 🙃 Probeer misère
button-more = Meer opties
button-live-board = ✨ Livebord
button-play-here = Hier spelen
button-play-in-private = Privé spelen
button-play-on = Speel vanaf hier
button-practice = Meer puzzels: oefenen
button-puzzle = 🧩 Dagpuzzel
button-rematch = Revanche
button-reminders = { $reminders ->
    [on] 🔕 Niet herinneren
   *[off] 🔔 Herinner me
}
button-replay = Herhaling
button-retry = 🧩 Gemist { $number }
button-resign = Opgeven
button-review = Terugblik
button-review-first = Terugblik op de eerste partij
button-review-slip = 🔍 Terugblik: waar de winst wegglipte
button-run = 🏃 Puzzelmarathon
button-seats = { $private ->
    [on] Toernooien in de groep
   *[off] Toernooien privé
}
button-seek = 🔎 Zoek tegenstander
button-seek-again = 🔎 Opnieuw zoeken
button-share = 📨 Delen
button-show-board = Bord tonen
button-skip = Overslaan
button-solve = 🧩 Oplossen
button-start = Starten
button-start-over = Opnieuw
button-stats = 📊 Mijn resultaten
button-theme = Thema
button-together = 🗳 Samen spelen
button-undo = Zet terug
button-use-shuffle = Geschud starten
button-withdraw = Terugtrekken
button-own-board = ♟️ Mijn bord
button-own-matches = Mijn partijen
button-table = Stand
button-stop-repeating = Niet herhalen
button-next-tournament = Volgend toernooi
button-another-tournament = Nog zo’n toernooi
button-zone = Tijdzone
button-weekly = Weekranglijst
button-welcome = Welkom
button-yesterday = Gisteren
button-archive = 📚 Archief
button-every-day = 🔔 Elke dag ontvangen
button-solution = Oplossing
button-play-out = Uitspelen
button-try-again = Nog eens
button-confirm-skip = Ja, overslaan
button-keep-trying = Blijf proberen
button-missed = 🧩 Puzzel: { $counter } zet { $number }
button-analyze = 🔍 Analyse
button-other-turn = { $side } aan zet
button-other-rules = Andere regels

## Shared phrases

title = Het spel van Lewthwaite
anyone = iedereen
list-comma = {", "}
erased-person = Oud-speler
nameless-person = Speler
computer = Computer ({ $level })
ladder-computer = Computer
level = { $level ->
    [easy] makkelijk
   *[medium] gemiddeld
    [hard] moeilijk
    [perfect] perfect
}
side = { $side ->
   *[white] wit
    [black] zwart
} { $counter }
rule-set-misere = { $rules }-misère
pairing = { $white } tegen { $black } · { $rules }
the-hole = het gat
hole-at = Het gat zit op { $square }.
and-more = … en nog { $count }
page-of = Pagina { $page } van { $count }
key-moves = { $found } van de { $faced }
running-score = Tussenstand: { $score }
how-counters-move = { $rules ->
   *[classic] Klassiek: schuif een van je stenen in { $hole }.
    [convoy] Konvooi: schuif één steen of een hele rij van je stenen richting { $hole }.
    [sandwich] Sandwich: schuif een van je stenen, of een rij met jouw stenen aan beide uiteinden, richting { $hole }.
}
outlook-win = { $moves ->
    [one] wint meteen
   *[other] wint in { $moves } zetten
}
outlook-loss = { $moves ->
    [one] verliest meteen
   *[other] verliest in { $moves } zetten
}
outlook-draw = houdt remise
outlook-out-of-reach = { $outlook }, te veel voor één partij
start-hole = gat op { $square }
start-position = vanuit een gekozen stelling
start-shuffle = geschudde start
start-fair = eerlijke start
clock-short = { $count } { $unit ->
   *[minutes] min
    [hours] uur
    [days] { $count ->
        [one] dag
       *[other] dagen
    }
}
clock-a-move = { $time } per zet
clock-whole-game = { $clock }: { $time } per speler
clock-with-increment = { $clock }: { $time } per speler, plus { $increment } per zet
days = { $count } { $count ->
    [one] dag
   *[other] dagen
}
hours = { $count } uur
minutes = { $count } { $count ->
    [one] minuut
   *[other] minuten
}
seconds = { $count } { $count ->
    [one] seconde
   *[other] seconden
}
date = { $weekday ->
    [1] ma
    [2] di
    [3] wo
    [4] do
    [5] vr
    [6] za
   *[7] zo
} { $day } { $month ->
    [1] jan
    [2] feb
    [3] mrt
    [4] apr
    [5] mei
    [6] jun
    [7] jul
    [8] aug
    [9] sep
    [10] okt
    [11] nov
   *[12] dec
}
moment = { $date }, { $time }

## Welcome, help and rules

hello = Hoi! Bij mij speel je het spel van Lewthwaite, een bordspel van twee minuten. Daag met /challenge een vriend uit. Ik zeg alleen iets als me wat gevraagd wordt.
welcome = Schuif om de beurt een van je stenen in { $hole }. Wie niet kan zetten, verliest.
bot-description = Het spel van Lewthwaite: schuif een steen in het gat en zet je vrienden vast. Met elke dag een puzzel.
bot-introduction =
    Schuif om de beurt een van je stenen in het gat. Wie niet kan zetten, verliest.
    Leer het in een minuut en speel dan tegen een vriend, een onbekende of de computer. Elke dag is er een nieuwe puzzel.
rules-basics =
    { $white } begint, daarna volgt { $black }. Ben je aan de beurt, dan schuif je een van je stenen van boven, van onder of van opzij in { $hole }.
    Wie niet kan zetten, verliest.
rules-tap = Tik op een steen om hem te schuiven. Stenen die kunnen schuiven zijn groen, stenen die net geschoven zijn blauw.
rules-arrows = De pijl op een knop laat zien welke kant de steen op gaat.
rules-draws = Bij konvooi en sandwich is het remise als een stelling voor de derde keer voorkomt, of na { $moves } { $moves ->
    [one] zet
   *[other] zetten
} per kant.
rules-misere = misère kun je aan elke variant toevoegen: wie niet kan zetten, wint dan in plaats van te verliezen. Probeer { example-misere }
misere-goal = Misère: wie niet kan zetten, wint.
misere-offer = Probeer nu eens misère: wie niet kan zetten, wint. Daar helpt geen truc.
help-arrows = Breken de rijen van het bord af op je telefoon? Gebruik /settings arrows, of ‘{ $button }’ in /settings.
help-main = Basis
help-playing = Spelen
help-improving = Beter worden
help-competing = Wedstrijden
help-managing = Deze chat
help-options-title = Opties
help-options =
    Voeg ze toe, in welke volgorde je wilt:
    { example-challenge }
    Regels: klassiek, konvooi, sandwich; allemaal ook met misère
    Start: midden, geschud, eerlijk, of een zwart veld zoals b2
    Kleur: wit, zwart, willekeurig
    Bedenktijd: 1 minuut tot 7 dagen per zet, of 3+2 voor de hele partij
    Niveau: makkelijk, gemiddeld, moeilijk, perfect
unknown-input = ‘{ $text }’ ken ik niet. /help laat zien wat ik kan.
terminal-greeting =
    Dit is een groepschat in je terminal. Probeer eens:
    {"  "}/ladder           speel meteen, tegen de computer
    {"  "}/learn            leer het spel in een minuut
    {"  "}/challenge @bob   speel tegen een vriend; antwoord namens hem met ‘bob: /accept’
    {"  "}/together         speel als één team, door te stemmen
    {"  "}/move omhoog      doe een zet, of typ het nummer van een knop: ‘2’, ‘bob: 2’
    {"  "}/help             alle commando’s; stoppen doe je met /quit of Ctrl-D
terminal-no-button = Er is geen knop { $number }. /board toont je partij en de knoppen opnieuw.
terminal-saved = Opgeslagen als { $path }
terminal-not-saved = Het bestand kon niet in deze map worden opgeslagen: { $cause }

## Invitations

invitation-named = ⚔️ { $challenger } daagt { $opponent } uit voor { $format ->
   *[game] het spel van Lewthwaite!
    [match] een duel van twee partijen, met wisselende kleuren!
}
invitation-open = ⚔️ { $challenger } daagt iedereen uit voor { $format ->
   *[game] het spel van Lewthwaite!
    [match] een duel van twee partijen, met wisselende kleuren!
}
invitation-to-you = ⚔️ { $challenger } nodigt je uit voor { $format ->
   *[game] het spel van Lewthwaite!
    [match] een duel van twee partijen, met wisselende kleuren!
}
invitation-pass-on = Stuur dit door naar een vriend. Die stuurt mij binnen een dag het volgende, op Telegram of Discord:
invitation-link = Of via deze link: { $link }
invitation-find-me = Op Discord vind je me via { $link }
invitation-shared = Speel het spel van Lewthwaite met me! Open de link, of stuur de bot { $command }
invitation-or-code = Of neem de uitdaging aan met de code, zoals iemand in een andere chat zou doen: { $command }
already-challenged = { $name } heeft jou eerst uitgedaagd. Neem die uitdaging aan, of weiger en stel je eigen voorwaarden.
invitation-side = { $challenger } speelt met { $side }.
invitation-side-random = Om de kleuren wordt geloot.
invitation-rated = Het telt mee voor de rating.
invitation-unrated = Het telt niet mee voor de rating: jullie hebben vandaag al { $limit } { $limit ->
    [one] duel
   *[other] duels
} om rating gespeeld.
invitation-maybe-rated = Het telt mee voor de rating, tenzij jullie vandaag al { $limit } { $limit ->
    [one] duel
   *[other] duels
} om rating hebben gespeeld.
invitation-set-start = Het telt niet mee voor de rating, omdat het vanuit een gekozen stelling begint.
invitation-again = 🔁 Opnieuw gevraagd, zonder melding. (Met /block stop je iemands uitdagingen.)
invitation-stands = Je uitdaging staat in het eerdere bericht hierboven, met deze voorwaarden. Als je het opnieuw vraagt, krijgt niemand een melding.
invitation-cleared = Een beheerder heeft de uitdaging van { $challenger } verwijderd.
invitation-accepted = De uitdaging van { $challenger } is aangenomen.
invitation-declined = De uitdaging van { $challenger } is geweigerd. Met /challenge start je een nieuwe.
invitation-withdrawn = De uitdaging van { $challenger } is ingetrokken. Met /challenge start je een nieuwe.
invitation-lapsed = De uitdaging van { $challenger } is verlopen. Met /challenge start je een nieuwe.
invitation-closed-inline = De uitdaging van { $challenger } is gesloten. Typ mijn @naam in het berichtveld voor een nieuwe.
inline-title = Speel { $rules }
seek-open = 🔎 Ik zoek voor { $name } een duel om rating.
seek-any-rules = elke variant
seek-any-clock = elke bedenktijd
seek-meanwhile = Ik zoek een dag lang en laat het weten als er iemand komt. Intussen kun je tegen de computer spelen.
seek-briefly = Ik zoek { $time } lang en laat het weten als er iemand komt. Blijf in de buurt.
seek-held = Ik zoek verder zodra je snelle partij voorbij is.
seek-withdrawn = { $name } zoekt dit duel niet meer.
seek-cleared = Een beheerder heeft het zoeken naar een duel voor { $name } gestopt.
seek-lapsed = Ik heb geen duel kunnen vinden voor { $name } en ben gestopt met zoeken.
seek-again = Met een nieuwe /seek vind je een andere tegenstander.

## Boards

board-slid = { $name } schoof { $move }.
side-slid = { $side } schoof { $move }.
board-to-move = { $player } is aan zet: schuif een steen in { $hole }.
board-to-tap = { $player } is aan zet: tik op { $how }.
tap-how = een groene steen, { $rules ->
    [classic] dus een { $counter } naast { $hole }
   *[other] dus een { $counter } op één lijn met { $hole }; de stenen ertussen schuiven mee
}
tap-green = een groene steen
tap-instruction = Tik op { $how }.
tap-where = Tik op de steen { $place }.
tap-counter = { $count ->
    [one] direct
   *[other] { $count } velden
} { $direction ->
   *[up] onder
    [down] boven
    [left] rechts van
    [right] links van
} { $hole }
miss-hole = Dat is het gat.
miss-not-yours = Die steen is niet van jou: jij speelt met { $side }.
miss-not-in-line = Die steen ligt niet op één lijn met het gat.
miss-forbidden = { $rules ->
   *[classic] Bij klassiek kan alleen een steen naast het gat schuiven.
    [convoy] Bij konvooi moeten alle stenen die schuiven van jou zijn.
    [sandwich] Bij sandwich moet ook de steen naast het gat van jou zijn.
}
board-waiting = Wachten op de zet van { $player }.
board-watched = { $player } is aan zet. Deze partij wordt privé gespeeld en is op dit bord te volgen.
board-clock-stopped = ⏸ Ik kan { $name } niet bereiken, dus de klok staat stil. Als dat zo blijft, eindigt de partij.
board-clock-waits = ⏸ Ik kan { $name } hier geen melding sturen, dus de klok wacht op de volgende tik.
board-draw-offered = 🤝 { $asker } biedt remise aan. { $other }, ga je akkoord?
board-draw-sent = 🤝 Remise aangeboden. Nu beslist { $other }.
board-undo-sent = Je hebt gevraagd of je een zet mag terugnemen. Nu beslist { $other }.
board-interrupted = ⏸ De partij was onderbroken. De volgende zet van elke speler valt buiten de bedenktijd.
board-no-draw = Geen remise: de partij gaat door.
board-begun = 🔔 Je partij is begonnen.
board-restored = ⚠️ Ik ben hersteld vanuit een back-up, dus latere zetten zijn verloren gegaan. Speel vanaf hier verder.
board-goal = Wie niet kan zetten, verliest.
private-board-first-game = Eerste partij: { $result }
private-board-waiting = Dit bord volgt de partij ongeveer 15 minuten. Druk daarna op ‘Bord tonen’.
board-deadline = ⏱ Uiterlijk: { $moment }
board-confirm-resign = { $name }, wil je echt opgeven?
board-undo-asked = { $asker } wil een zet terugnemen. { $other }, ga je akkoord?
done = Klaar.
board-follows = Over ongeveer { $count } { $count ->
    [one] seconde
   *[other] seconden
} zie je het in deze chat.
result-stuck = 🏆 { $winner } wint: geen zet meer voor { $loser }.
result-stuck-wins = 🏆 { $winner } kan niet meer zetten en wint: bij misère wint wie vastzit.
result-resignation = 🏆 { $winner } wint: { $loser } heeft opgegeven.
result-time = 🏆 { $winner } wint op tijd: { $loser } heeft te lang nagedacht.
result-absence = 🏆 { $winner } wint: { $loser } was niet bereikbaar.
result-removal = 🏆 { $winner } wint: { $loser } heeft de tegenstander uit de groep gezet.
result-repetition = 🤝 Remise: dezelfde stelling kwam drie keer voor.
result-agreed = 🤝 Remise overeengekomen.
result-ply-limit = 🤝 Remise: elke kant heeft { $moves } { $moves ->
    [one] zet
   *[other] zetten
} gedaan.
result-dropped = Niemand heeft gezet, dus deze partij is vervallen en telt niet mee voor de rating.
result-abandoned = Deze partij is vervallen omdat er te lang niet is gezet, en telt niet mee voor de rating.
result-aborted = Een beheerder heeft deze partij afgebroken. De partij telt niet mee voor de rating.
result-voided = De ene speler heeft de andere uit de groep gezet, dus deze partij telt niet.
result-key-moves = 🔑 Gevonden sleutelzetten: { $counts }
lopsided-match = Vanaf deze start kan één kant altijd de winst afdwingen. In een eerlijk duel spelen jullie allebei met beide kleuren.
lopsided-game = Vanaf deze start kan één kant bij perfect spel altijd winnen. Een eerlijke partij begint zo dat geen van beide dat kan.
reminder = ⏰ { $name }, je bent aan zet tegen { $opponent }. (In /settings zet je herinneringen uit.)
notice-begun = 🔔 { $name }, je partij tegen { $opponent } is begonnen.
notice-move = 🔔 { $name }, je bent aan zet tegen { $opponent }.
notice-board-ready = 🔔 Je bord staat klaar: { $names }
notice-clock-restarts = 🔔 { $name }, je partij tegen { $opponent } was onderbroken. Je bent aan zet, en je klok loopt nu weer.
notice-interrupted = 🔔 { $name }, je partij tegen { $opponent } was onderbroken en gaat nu verder. Voor je volgende zet krijg je twee minuten buiten je bedenktijd.
notice-draw = 🔔 { $name }, { $opponent } biedt je remise aan.
notice-undo = 🔔 { $name }, { $opponent } wil een zet terugnemen.
notice-ended = 🔔 { $name }: de partij is afgelopen.
notice-first-game-ended = 🔔 { $name }: de eerste partij is afgelopen en de tweede is begonnen.
notice-turn-off = (In /settings zet je deze herinneringen uit.)
games-heading = { $count ->
    [one] Eén partij hier
   *[other] { $count } partijen hier
}
games-line = #{ $number } { $game } · { $name } aan zet
games-own-heading = { $count ->
    [one] Je partij
   *[other] Je { $count } partijen
}
games-your-move = jouw beurt
games-your-answer = een voorstel voor jou
games-their-move = beurt van de ander
games-bring = Kies er een om hier te spelen.
history-heading = 📜 Gespeelde partijen · { $name }
history-won = 🏆 gewonnen
history-lost = verloren
history-drawn = remise
history-void = vervallen
which-game = Welke partij?
which-resign = Welke partij geef je op?
which-invitation = Welke uitdaging?
which-abort = Wat wil je afbreken, zonder dat het meetelt voor de rating?
label-invitation = Uitdaging: { $pairing }
label-seek = Zoekopdracht: { $name }
label-resign-for-chat = Het duel tegen de andere chat opgeven

## The live board

live-link = Wie deze link opent, speelt onder jouw naam, dus deel hem niet. Hij werkt één keer, binnen { $time }.
live-watch-link = Iedereen met deze link kan meekijken tot de partij of het duel is afgelopen.
live-mini-app = Hier is het livebord. Het opent boven op deze chat.
refuse-no-live-board = Het livebord staat hier uit. Gebruik de knoppen in de chat.
page-board = Bord
page-can-slide = kan schuiven
page-slid = { $side }: van { $from } naar { $to }.
page-keys = Klik op een steen, sleep hem of gebruik de pijltjestoetsen.
page-graph = Wie wint bij perfect spel, zet voor zet
page-low-time = Nog weinig tijd
page-choose-ahead = Je kunt je volgende zet nu al kiezen: tik op een van je stenen.
page-ahead = Volgende zet
page-ahead-dropped = De zet die je koos, kan nu niet.
page-awaiting-answer = De partij begint hier zodra de uitdaging is aangenomen.
page-accept-first = Neem eerst de uitdaging aan in de chat en druk dan op ‘Livebord’.
page-watching = Je kijkt mee.
page-connecting = Verbinden…
page-reconnecting = Opnieuw verbinden…
page-stale = Het bord is intussen veranderd, dus er is niets gespeeld.
page-go-back = Ga terug naar de chat om verder te spelen.
page-expired = Deze link is al gebruikt of verlopen. Druk in de chat op ‘Livebord’ voor een nieuwe.
page-unverified = Ik kan niet zien wie je bent. Sluit dit en druk in de chat opnieuw op ‘Livebord’.
page-nothing-to-watch = Hier is niets te zien: de partij is afgelopen of de link klopt niet. Druk in de chat op ‘Livebord’ voor een andere partij.
page-full = Het livebord zit vol. Speel in de chat of probeer het later opnieuw.
page-too-many-tabs = Je hebt het livebord op te veel plekken open. Laad deze pagina opnieuw om hier te spelen.

## Matches

match-rated = Duel om rating
match-unrated = Duel zonder rating
match-heading = { $kind }, partij { $number } van 2
match-to-beat = 🎯 Om het duel te pakken moet { $name } winnen in minder dan { $moves } { $moves ->
    [one] zet
   *[other] zetten
}.
match-cannot-beat = 🎯 { $name } heeft partij 1 opgegeven of op tijd verloren, en kan het duel niet meer winnen.
match-won = 🥇 { $name } wint het duel.
match-won-quicker = 🥇 { $name } wint het duel met de snelste zege: { $quicker } { $quicker ->
    [one] zet
   *[other] zetten
} tegen { $slower }.
match-drawn = 🤝 Het duel eindigt gelijk.
match-drawn-by-agreement = 🤝 Het duel eindigt in overleg gelijk, dus de ratings veranderen niet.
match-unplayed = Zonder rating: daarvoor moeten beide spelers een zet doen.
match-ratings = Ratings: { $ratings }
match-open-ratings = Open ratings, uit duels tussen chats: { $ratings }

## The ladder

ladder-rung = 🪜 Trede { $rung }
ladder-up = 🪜 Omhoog naar trede { $rung } van { $rungs }.
ladder-new-best = ⭐ Omhoog naar trede { $rung } van { $rungs }: een nieuw record!
ladder-down = 🪜 Omlaag naar trede { $rung }.
ladder-top = 👑🎉 { $name } heeft de top van de ladder bereikt, met winst op trede { $rungs }!

## Playing together

this-chat = Deze chat
vote-by-tap = 🗳 Tik op een groene steen om te stemmen.
vote-by-arrow = 🗳 Kies een pijl om te stemmen.
vote-waiting = De eerste stem start de klok: { $time }.
vote-open = Stemmen tot nu toe: { $count }. Sluit: { $moment }
vote-last-call = ⚠️ Als niemand stemt, verliest deze chat het duel. Uiterlijk: { $moment }
vote-taken = 🗳 Je hebt op { $move } gestemd. De stemming sluit over { $time }.
vote-split = Stemmen: { $split }.
vote-voters = Stemmers: { $count }.
vote-forced = { $move } was gedwongen.
vote-best = 🔑 Beste stemmers, naar gevonden sleutelzetten: { $names }
vote-decided = 🎯 Zet { $number } was beslissend, en { $move } was juist.
vote-decided-in = 🎯 Zet { $number } besliste partij { $game }, en { $move } was juist.
vote-seen-by = Daarop gestemd: { $names }
vote-seen-by-nobody = Daar heeft niemand op gestemd.
clock-a-vote = { $time } per stemming
chat-match = Chat tegen chat
chat-invitation = ⚔️ Deze chat daagt een andere uit voor een duel van twee partijen, waarin over elke zet wordt gestemd! Daar heet deze chat { $name }.
chat-invitation-pass-on = Laat iemand dit binnen een dag sturen in een andere groep of een kanaal waar ik lid van ben, op Telegram of Discord:
chat-invitation-accepted = Het duel tegen { $name } is begonnen.
chat-invitation-closed = Die uitdaging tussen chats staat niet meer open. Met /together begin je een nieuwe partij.
chat-rematch-sent = ⚔️ Deze chat heeft om revanche gevraagd. Nu beslist { $name }.
chat-rematch-asked = ⚔️ { $name } heeft deze chat om revanche gevraagd.
chat-rematch-declined = { $name } heeft de revanche geweigerd.

## Coaching

hint = 💡 { $move } { $outlook }.
hint-lost = 💡 Tegen perfect spel verliest elke zet. Met { $move } houd je het langst stand.
hint-out-of-reach = Geen van beide kanten kan winst afdwingen in de zetten die nog over zijn.
analysis-heading = 🔍 Analyse · { $rules }
analysis-to-move = { $side } is aan zet:
analysis-position = Als tekst: { $position }
side-to-move = { $side } is aan zet.
assumed-turn = ❓ Er stond niet bij wie aan zet is, dus ik ga uit van { $side }.
assumed-rules = ❓ Er stonden geen regels bij, dus ik ga uit van { $rules }.
assumed-board = ❓ Er waren meerdere borden, dus ik heb het laatste genomen.
replay-start = Start: { $position }.
share-pass-on = 📨 Stuur dit door. Wie het opent, ziet hetzelfde.
share-names = Alleen jij wordt erin genoemd, zoals onbekenden je zien. Anderen staan erin als kleur.
share-puzzle = Kun jij deze puzzel uit het spel van Lewthwaite oplossen?
share-analysis = Kijk eens naar deze stelling uit het spel van Lewthwaite.
share-review = Kijk waar deze partij van het spel van Lewthwaite werd beslist.
share-ladder = 👑 Ik heb alle { $rungs } treden van de ladder in het spel van Lewthwaite beklommen. Hoe ver kom jij?
share-run = 🏃 Ik heb { $score } gescoord in een puzzelmarathon in het spel van Lewthwaite. Kun jij dat verbeteren?
share-by-command = Stuur { $command } naar { $link }
verdict-win = Bij perfect spel wint { $side } in { $moves } { $moves ->
    [one] zet
   *[other] zetten
}.
verdict-draw = Bij perfect spel is het remise.
verdict-stuck = { $loser } kan niet zetten, dus { $winner } heeft gewonnen.
verdict-must-trap = Winst voor { $winner }: welke zet er nu ook komt, die kant zit daarna vast, en bij misère win je daarmee.
verdict-stuck-wins = { $winner } kan niet zetten en heeft dus gewonnen.
verdict-out-of-reach = Bij perfect spel is het remise: { $side } zou in { $moves } { $moves ->
    [one] zet
   *[other] zetten
} kunnen winnen, maar zo lang duurt de partij niet meer.
review-heading = 🔍 { $pairing }
review-here = Het bord vóór zet { $number }: hier speelde { $name } { $move }.
review-lost-from-start = Deze start was voor { $name } vanaf de eerste zet verloren; geen enkele zet had nog geholpen.
review-began-lost = De start was voor { $name } bij perfect tegenspel verloren. Daarna:
review-flawless = De start was in evenwicht en niemand maakte een fout.
review-began-level = De start was in evenwicht. Daarna:
review-not-lost = De partij was nog niet verloren: { $name } had kunnen doorspelen.
slip = { $counter } { $move } op zet { $number } { $cost }; { $better }.
slip-let-win = gaf { $other } de kans om te winnen
slip-let-draw = gaf { $other } de kans op remise
slip-would-win = { $move } had in { $moves } { $moves ->
    [one] zet
   *[other] zetten
} gewonnen
slip-would-draw = { $move } had remise gehouden

## Puzzles

puzzle-title = 🧩 Puzzel #{ $number } · { $date }
practice-title = 🧩 Oefenen · je rating: { $rating }
puzzle-task = { $side } is aan zet. Zorg dat { $other } na { $moves } { $moves ->
    [one] zet
   *[other] zetten
} vastzit.
puzzle-task-misere = { $side } is aan zet. Zorg dat je na { $moves } { $moves ->
    [one] zet
   *[other] zetten
} zelf vastzit.
puzzle-task-missed = { $side } is aan zet. Vind de winnende zet die werd gemist.
puzzle-group-streak = 🔥 Groepsreeks: { $count } { $count ->
    [one] dag
   *[other] dagen
}
puzzle-streak = 🔥 Jouw reeks: { $count } { $count ->
    [one] dag
   *[other] dagen
}
puzzle-crown = Beste van gisteren: { $names } · { $result }
puzzle-next = De volgende puzzel: { $moment }
puzzle-next-is-out = De volgende puzzel is er al.
puzzle-from-archive = Uit het archief, dus deze telt niet mee voor een reeks of ranglijst.
puzzle-from-game = 🧩 Uit de partij, zet { $number }
puzzle-shared = 🧩 Een gedeelde puzzel
puzzle-from-run = 🧩 Uit je marathon, telt niet voor je rating
practice-again = Deze lukte je een paar dagen geleden niet. Hij telt niet opnieuw mee voor je rating.
practice-comes-again = Over een paar dagen komt hij terug.
puzzle-skip-cost = Overslaan telt als niet opgelost en kost je { $points } { $points ->
    [one] ratingpunt
   *[other] ratingpunten
}. Daarna zie je de oplossing.
puzzle-solution = Oplossing:
puzzle-refutation = Jouw zet, daarna perfect spel:
puzzle-goes-on = Zo gaat het verder, en winnen kun je niet meer.
puzzle-left-stuck = ❌ Na { $played } zit { $other } vast, en bij misère wint wie vastzit.
puzzle-too-slow = ❌ Na { $played } zou de partij nog vóór de winst remise worden, door zetherhaling of door de lengte.
puzzle-solvers = Opgelost door { $count } { $count ->
    [one] speler
   *[other] spelers
}
puzzle-tries = { $count } { $count ->
    [one] poging
   *[other] pogingen
}
puzzle-with-hint = 💡 hint
puzzle-right = ✅ { $played } is goed. Het antwoord was { $defence }.
puzzle-wrong = ❌ Op { $played } antwoordt { $other } met { $answer } en { $outlook }.
puzzle-try-again = Poging { $number }:
puzzle-hint = 💡 Probeer { $move }.
puzzle-solved = 🎉 Opgelost! { $result }
puzzle-crowd = 👥 Tot nu toe { $count } keer opgelost. Zonder fout: { $percent }%.
puzzle-share = Deel het, zonder iets te verklappen:
puzzle-share-line = Lewthwaite #{ $number } ✅ { $result }
daily-on = De puzzel verschijnt hier elke dag om { $time } ({ $zone }). De volgende: { $moment }.
daily-off = Hier staat geen dagpuzzel ingepland. Een beheerder kan dat instellen: { example-daily }
continue-in-private = Laten we dit privé doen, dan blijft het rustig in de groep.

## Runs: puzzles one after another, until three wrong moves. The score is the number solved.

run-score = 🏃 Score { $score }
run-rules = Los er zoveel mogelijk op. Elke foute zet kost een ❤️.
run-solved = 🎉 Opgelost! Volgende puzzel:
run-missed = 💔 { $played } was fout. Volgende puzzel:
run-last-life = 💔 Dat was de derde foute zet.
run-over = 🏁 De marathon is voorbij. Score { $score }
run-best = 🏃 Beste score in een marathon: { $score }
run-retry = Je kunt de gemiste puzzels opnieuw spelen. Ze tellen niet mee voor je rating.
run-best-of-week = 🏃 De beste puzzelmarathon van deze week hier: { $name }, met { $score }.

## Tournaments

tournament-title = 🏆 Toernooi
tournament-league = 🏆 Competitie
tournament-swiss = 🏆 Zwitsers toernooi
about-knockout = Een knock-out met duels van twee partijen, voor { $fewest } tot { $most } spelers.
about-league = Iedereen speelt tegen iedereen een duel van twee partijen. Voor { $fewest } tot { $most } spelers.
about-swiss = Niemand valt af: elke ronde speel je twee partijen tegen iemand met jouw score. Voor { $fewest } tot { $most } spelers.
tournament-started-by = { $name } geeft het startsein.
tournament-starts = 🗓 Begint automatisch: { $moment }
tournament-zone = Dat is { $time } in de tijdzone van de chat, { $zone }.
tournament-weekly = 🔁 Wordt elke week gehouden.
tournament-monthly = 🔁 Wordt elke maand gehouden, op de { $day }e.
tournament-monthly-weekday = 🔁 Wordt elke maand gehouden, op de { $week ->
    [1] eerste
    [2] tweede
    [3] derde
    [4] vierde
   *[5] laatste
} { $weekday ->
    [1] maandag
    [2] dinsdag
    [3] woensdag
    [4] donderdag
    [5] vrijdag
    [6] zaterdag
   *[7] zondag
}.
tournament-waiting = ⏳ Het toernooi begint zodra deze chat er vrij voor is, tenzij het dan te laat is.
tournament-may-overrun = ⚠️ Met deze bedenktijd is het toernooi waarschijnlijk niet klaar voor het volgende begint, en dat wordt dan overgeslagen. Een kortere bedenktijd voorkomt dat.
tournament-coming-up = Hier ook gepland:
tournament-next = Hierna: { $next }
tournament-needs-private = Met zoveel spelers zijn de partijen privé. Open een privéchat met mij, dan kan ik je laten weten wanneer je aan zet bent.
tournament-unlisted = Alleen de spelers zien deze partijen. Open die van jou met ‘Mijn bord’: misschien loopt je klok al.
tournament-called = 🔔 Het toernooi is begonnen: { $names }
tournament-joined = Je doet mee.
tournament-joined-late = Je doet mee vanaf de volgende ronde.
tournament-regular = Je doet mee aan dit toernooi en elk volgende, tot je je afmeldt of { $count } { $count ->
    [one] duel
   *[other] duels
} mist.
tournament-regular-ended = Je hebt { $count } { $count ->
    [one] duel
   *[other] duels
} gemist, dus je wordt niet meer elke keer aangemeld. Bij de volgende aanmelding kun je weer meedoen.
tournament-left = Je hebt je afgemeld.
tournament-confirm-withdrawal = { $name }, wil je je terugtrekken uit het toernooi? Daarmee geef je je lopende duel op.
tournament-withdrawn = Je hebt je teruggetrokken en wordt niet meer ingedeeld.
tournament-way-back = Zolang er nog duels voor je zijn, kom je met ‘Meedoen’ terug.
tournament-stayed = Je doet nog steeds mee.
tournament-confirm-calling-off = { $tournament } afgelasten, met alle volgende edities? Aanmeldingen tot nu toe: { $count }.
refuse-when-zone = Laat ‘{ $text }’ weg: tijden gelden hier in de tijdzone van de chat, { $zone }. Een beheerder kan die wijzigen in /settings.
tournament-repeat-stopped = Dit wordt de laatste editie.
tournament-too-few = Het toernooi is afgelast, omdat er minder dan { $fewest } { $fewest ->
    [one] aanmelding was
   *[other] aanmeldingen waren
}.
tournament-too-late = Het toernooi is afgelast, omdat ik het niet op tijd kon starten.
tournament-skipped = Deze editie is overgeslagen, omdat hier nog een ander toernooi bezig is.
tournament-run-dry = Het ging { $count } keer op rij niet door en wordt daarom niet meer herhaald. Met /tournament open je een nieuw toernooi.
tournament-no-repeat = Het wordt niet meer herhaald. Met /tournament open je een nieuw toernooi.
tournament-open-another = Met /tournament open je een nieuw toernooi.
tournament-round-of = Ronde { $round } van { $count }
tournament-played = Gespeelde duels: { $played } van { $count }
tournament-final-table = Eindstand
tournament-out = (eruit)
tournament-champions = 🥇 Samen kampioen: { $names }
tie-break-league = Bij gelijke punten telt het onderlinge resultaat, daarna de punten van verslagen tegenstanders.
tie-break-swiss = Bij gelijke punten staat hoger wie sterkere tegenstanders had: de punten van de tegenstanders worden opgeteld. Is het dan nog gelijk, dan tellen alleen de verslagen tegenstanders.
tie-bye = 💤 Vrije ronde, goed voor een punt: { $name }
own-none = Je hebt in dit toernooi geen duel gehad.
own-standing = Je plaats: { $place } van { $count }. Je punten: { $points }.
own-match = tegen { $name } · { $result }
own-bye = Vrije ronde, goed voor een punt
own-playing = bezig
own-to-come = komt nog
own-waiting = Ik laat het je weten als je volgende duel begint.
own-done = Je hebt al je duels gespeeld.
own-dropped = Je hebt { $count } { $count ->
    [one] duel
   *[other] duels
} gemist en wordt daarom niet meer ingedeeld.
bulletin = 🔔 { $name } · { $tournament }
    { $news }
bulletin-bye = Er is een ronde begonnen. Jij bent vrij en krijgt daarvoor een punt.
bulletin-unpaired = Het toernooi is begonnen. Je eerste duel komt later; ik laat je weten wanneer.
bulletin-finished = Het toernooi is afgelopen.
tournament-entrants = { $count ->
    [0] Nog niemand heeft zich aangemeld.
   *[other] Aangemeld ({ $count }): { $names }
}
tournament-quicker-in-private = In een privéchat met mij gaan partijen sneller. Open die met de knop, dan speel je daar.
tournament-seat-here = Je toernooipartijen komen in deze chat. Heb je in de groep nog niet op ‘Meedoen’ gedrukt, doe dat dan nu.
tournament-seat-in-group = Je hebt ervoor gekozen toernooien in de groep te spelen. Hier gaat het sneller.
tournament-cancelled = Het toernooi is afgelast.
tournament-lapsed = Het toernooi is niet binnen een dag gestart.
tournament-round = { $ties ->
    [1] Finale
    [2] Halve finales
    [4] Kwartfinales
   *[other] Laatste { $players }
}
tournament-champion = 🥇 Kampioen: { $name }
tournament-no-champion = Geen titel: de winnaar moet nog meedoen en een duel hebben gespeeld waarin beiden een zet deden.
tie-playing = ⚔️ { $a } – { $b }
tie-waiting = ⏳ { $a } – { $b }
tie-decided = ✅ { $winner } verslaat { $loser }

## Records and tables

record = { $wins } gewonnen, { $draws } gelijk, { $losses } verloren
rating-provisional = { $rating } (voorlopig)
stats-heading = 📊 { $name }
stats-rating = Rating hier: { $rating }
stats-open-rating = Open rating, uit duels tussen chats: { $rating }
stats-matches = Duels om rating: { $record }
stats-streak = Zegereeks: { $current } (record: { $best })
stats-games = Partijen: { $record }
stats-titles = 🏆 Toernooizeges: { $count }
table-games = Alle partijen
table-month = Deze maand
table-last-week = 🏅 Vorige week, vanaf { $date }
table-no-games = Nog niemand. Wees de eerste en daag iemand uit met /challenge.
stats-rival = • tegen { $name }: { $record }
stats-ladder = 🪜 Ladder: trede { $rung } (record: { $best })
stats-key-moves = 🔑 Gevonden sleutelzetten in recente partijen: { $count }. Dat zijn de beurten waarin een verkeerde zet de winst of de remise had gekost.
stats-voter = 🗳 Stemmen in uitgespeelde partijen: { $votes }. Bij het stemmen gevonden sleutelzetten: { $count }.
stats-puzzles =
    Dagpuzzels: { $solved } opgelost, reeks: { $current } (record: { $best })
    Oefenrating: { $rating }
table-heading = 🏅 { $contest } · { $period }
table-matches = Duels
table-open = Open rating
table-open-meaning = Die komt uit duels tussen chats, begonnen met /seek of een code.
table-puzzles = Puzzels
table-ladder = Ladder
table-runs = Marathons
table-week = Deze week
table-ever = Totaal
table-line = { $place }. { $name } · { $score }
table-points = { $points } uit { $played }
table-rung = trede { $rung }
table-solved = { $solved } opgelost in { $tries } { $tries ->
    [one] poging
   *[other] pogingen
}
table-no-matches = Nog niemand. Wees de eerste en speel een duel met /match.
table-no-open-matches = Nog niemand. Wees de eerste en zoek een duel met /seek.
table-no-puzzles = Nog niemand. Wees de eerste en los de puzzel op: /puzzle
table-no-climbers = Nog niemand. Wees de eerste en beklim de ladder: /ladder
table-no-runs = Nog niemand. Wees de eerste en speel een marathon uit: /run

## Settings and privacy

settings-title = ⚙️ Instellingen
settings-shared-chat = Deze chat (alleen beheerders):
settings-own-chat = Deze chat:
settings-chat =
    Taal: { $language }
    Thema: { $theme }
    Standaardregels: { $rules }
    Standaardstart: { $start }
    Standaardbedenktijd: { $clock }
settings-zone = Tijdzone: { $zone }
settings-weekly = Weekranglijst: { $weekly ->
   *[off] uit
    [on] aan, dus aan het begin van elke week verschijnt hier die van de week ervoor
}
settings-choose-zone = In welke tijdzone zit deze chat? Die geldt voor toernooien en de dagpuzzel. Nu is het { $zone }.
    Noem voor een andere zone een stad: { example-zone }
settings-controls = Zetten: { $controls ->
   *[tap] op het bord tikken
    [arrows] pijlen
}
settings-confinement = Alleen hier: { $rooms ->
   *[none] uit, dus ik antwoord in elk kanaal of onderwerp
    [here] aan, dus ik antwoord alleen hier en overal waar een beheerder het ook heeft aangezet
    [elsewhere] aan in een ander kanaal of onderwerp, dus hier kan geen partij of dagpuzzel beginnen
}
settings-quiet = Stil: { $quiet ->
   *[off] uit, dus iedereen ziet computerpartijen, statistieken en ranglijsten
    [on] aan, dus computerpartijen, statistieken en ranglijsten zijn privé
}
settings-together = Samen spelen: { $together ->
   *[on] aan
    [off] uit
}
settings-own =
    Voor { $name }:
    Herinneringen: { $reminders ->
        [on] aan
       *[off] uit
    }
    Privéantwoorden: { $language }
settings-strangers = Onbekenden zien je als: { $name }
settings-seats = Toernooien: { $private ->
    [on] privé
   *[off] in de groep
}
settings-usual = { $game } ({ $series } in een duel)
settings-reset = Herstel: { $value }
settings-automatic = de taal van de app
settings-choose-language = Welke taal moet ik in deze chat spreken?
settings-choose-own-language = In welke taal wil je antwoorden die alleen voor jou zijn?
settings-choose-theme = Borden hebben hier nu het thema { $theme }:
settings-choose-rules = Welke regels gelden als er geen andere worden genoemd?
settings-choose-start =
    Hoe beginnen partijen als er geen andere start wordt genoemd?
    Midden: het gewone bord. Geschud: een willekeurig bord. Eerlijk: een willekeurig bord dat in evenwicht is. Een veld: daar begint het gat.
settings-choose-clock = Welke bedenktijd geldt als er geen andere wordt genoemd? 3+2 is 3 minuten voor de partij en 2 seconden erbij per zet. Een keuze zonder + geldt per zet.
theme = { $theme ->
   *[moon] Maan
    [beach] Strand
    [fruit] Fruit
    [shapes] Vormen
    [text] Tekst
} { $sample }
privacy-title = 🔒 Je gegevens
privacy-stored = Ik bewaar het ID, de naam en de gebruikersnaam van je account, de chats waarin je me gebruikt, je partijen, stemmen, resultaten en ratings, je voortgang bij de puzzels en op de ladder, en je instellingen. Berichten bewaar ik niet. Onbekenden zien alleen je naam en je rating uit duels tussen chats, en in /settings kun je je naam verbergen.
privacy-confirm = Hiermee geef je je lopende partijen op en worden je ID, namen, ratings, reeksen en privéchat voorgoed verwijderd. Tegenstanders houden hun resultaten. Doorgaan?
privacy-exported = Dit is alles wat ik over je bewaar.
privacy-erased = Klaar: ik ben je vergeten. Als je terugkomt, begin je met een schone lei.
list-heading = { $list ->
    [bars] 🚫 Uitgesloten in deze chat
   *[blocks] 🚫 Door jou geblokkeerd
}
list-meaning = { $list ->
    [bars] Zij kunnen hier niets beginnen en nergens aan meedoen. Hun lopende partijen gaan door; met /abort breek je er een af.
   *[blocks] Zij kunnen je niet uitdagen, je uitnodigingen niet aannemen en worden door /seek niet aan je gekoppeld. Ze krijgen dat niet te horen.
}
list-empty = Er staat niemand op deze lijst.
list-choose = { $list ->
    [bars] Wie wil je uitsluiten? Deze mensen zijn hier onlangs iets begonnen.
   *[blocks] Wie wil je blokkeren? Deze mensen hebben je onlangs uitgedaagd of tegen je gespeeld.
}
list-nobody-met = Uit de afgelopen week kan ik niemand voorstellen.
list-anyone-else = Stuur voor iemand anders { $command } met de @naam erbij.
list-blocked = Geblokkeerd: { $name }. Diegene krijgt dat niet te horen. Met /block zie je je blokkeringen en hef je ze op.
list-noted = Klaar. De lijst staat in onze privéchat.
list-barred = Uitgesloten: { $name } kan in deze chat niets beginnen en nergens aan meedoen. Met /bar zie je de uitsluitingen en hef je ze op.
list-lifted = { $list ->
    [bars] ✅ Niet meer uitgesloten: { $name }.
   *[blocks] ✅ Niet meer geblokkeerd: { $name }.
}

## The lesson

lesson-heading = 🎓 Les { $number } van { $total }
lesson-slide = Je speelt met { $white }. Schuif een van je stenen in { $hole }: de pijl laat zien welke kant hij op gaat.
lesson-tap = Je speelt met { $white }. Tik op een groene steen, dus een van jouw stenen naast { $hole }, dan schuift hij erin.
lesson-slid = ✅ Je schoof { $move }. Dat doen beide kanten om de beurt.
lesson-trap = Wie niet kan zetten, verliest. Vind de zet voor { $white } waarna { $black } geen steen meer naast { $hole } heeft.
lesson-not-trapped = Niet die zet: de ander zou nog kunnen zetten.
lesson-trapped = 🎉 { $black } heeft geen steen naast { $hole }, dus jij hebt gewonnen. Dat is het hele spel!
lesson-colours = Vanaf deze start kan zwart altijd winnen. De eerste aanwijzing: een steen die al geschoven is, kan nooit meer schuiven, want { $hole } ligt er nooit naast als zijn kant aan de beurt is.
lesson-dominoes = Verdeel de 24 stenen in paren, als domino’s. Telkens als { $white } de ene helft van een domino schuift, schuift { $black } de andere. Zo heeft zwart altijd een zet, en wint.
lesson-centre = Je speelt met { $black } tegen de perfecte computer. Antwoord altijd met de andere helft van de domino.
lesson-advice = De andere helft van die domino schuift { $move }.
lesson-off-domino = Na die zet kan wit winnen. Probeer een andere.
lesson-strayed = Dat was niet de andere helft van de domino, dus de domino’s wijzen je misschien niet meer de weg. Je kunt nog steeds winnen.
lesson-won = 🎉 Je hebt de perfecte speler verslagen!
lesson-elsewhere = Het werkt altijd, waar het gat ook begint. Dit zijn de domino’s voor een gat in de hoek.
lesson-corner = Nu zelf, met { $black }: volg de domino’s op het plaatje.
lesson-convoy = Met andere regels werkt die truc niet. Bij konvooi mag een hele rij van je stenen tegelijk schuiven. Schuif er meerdere.
lesson-several-tap = Tik op de verste steen die mee moet schuiven.
lesson-several-arrows = Het getal op de knop zegt hoeveel.
lesson-sandwich = Bij sandwich hoeven alleen de twee uiteinden van de rij van jou te zijn, en alles ertussen schuift mee. Schuif er meerdere.
lesson-only-one = Zo schuif je er maar één.
lesson-slid-several = 🎉 { $count } { $count ->
    [one] steen
   *[other] stenen
} geschoven in één zet.
lesson-misere = Bij misère is het doel omgekeerd: wie niet kan zetten, wint. Je speelt met { $white }: vind de zet waarna { $black } jou wel móét vastzetten.
lesson-not-stuck = Niet die zet: dan zit de ander vast, en bij misère wint die daarmee.
lesson-stuck = 🎉 Wat { $black } nu ook schuift, jij hebt daarna geen zet meer, en dus win je.
lesson-done = Dat was alles! Speel voor een eerlijke strijd met een vriend een duel met /match: jullie krijgen allebei beide kleuren van een geschudde start.

## Refusals

refuse-unknown-button = Die knop werkt niet meer. /board of /help laat zien wat wel werkt.
refuse-stale = Het bord is intussen veranderd, dus er is niets gespeeld. Gebruik de nieuwste knoppen, of /board.
refuse-restored = Ik ben hersteld vanuit een back-up die ouder is dan deze knop, dus er is niets gespeeld. Het bord laat nu zien waar de partij verdergaat.
refuse-second-tap = Die zet blijft staan; deze tweede tik heeft niets veranderd.
refuse-board-blocked = Ik kon dit bord niet bijwerken, dus er is niets gespeeld. Blijft dat zo, vraag dan een beheerder om mij hier berichten te laten plaatsen.
refuse-catching-up = Het bord loopt nog achter, dus er is niets gespeeld. Wacht even op de nieuwe knoppen.
refuse-spectator = Je speelt niet mee in deze partij. Begin er zelf een met /challenge of /play.
refuse-not-your-turn = Je bent niet aan de beurt: we wachten op { $name }.
refuse-game-over = Deze partij is afgelopen. Begin een nieuwe met /challenge of /play.
refuse-not-your-question = Die vraag is voor iemand anders. Gebruik het commando zelf, dan krijg je je eigen vraag.
refuse-no-game = Je hebt hier geen partij. Begin er een met /challenge of /play.
refuse-no-games = Er zijn hier geen partijen bezig. Begin er een met /challenge of /play.
refuse-no-own-games = Je hebt geen lopende partijen. Begin er een met /challenge, /seek of /play.
refuse-still-seeking = Je hebt geen lopende partijen. Ik zoek nog een tegenstander voor je en laat het weten als er iemand komt.
refuse-game-elsewhere = Je bord voor die partij staat in een andere chat. In een privéchat met mij haal je het op met /games.
refuse-no-finished-game = Je hebt hier nog geen partij uitgespeeld. Begin er een met /challenge of /play.
refuse-illegal-move = { $move } kan hier niet. Mogelijke zetten: { $legal }.
refuse-unreadable-move = Ik herken ‘{ $text }’ niet als zet. Mogelijke zetten: { $legal }.
refuse-square-not-in-line = { $square } is geen steen op één lijn met het gat. Mogelijke zetten: { $legal }.
refuse-unknown-word = De optie ‘{ $word }’ ken ik niet. Probeer iets als: { $example }
refuse-bare-name = Om iemand te noemen zet je @ voor de gebruikersnaam, of stuur je het commando als antwoord op een bericht van die persoon.
refuse-no-options = /{ $command } heeft geen opties, dus ik weet niet wat ‘{ $word }’ betekent. Stuur alleen /{ $command }.
refuse-bad-option = ‘{ $word }’ past niet bij de optie ‘{ $option }’. { $expected }.
refuse-conflict = ‘{ $word }’ is in strijd met een eerdere optie. Geef er maar één op voor ‘{ $option }’.
refuse-white-square = { $square } is een wit veld. Het gat begint op een zwart veld, zoals a1, b2 of c5.
refuse-position = Dat is geen stelling: { $cause }. Een voorbeeld: { $example }
position-row-count = er zijn 5 rijen nodig, gescheiden door /, en ik tel er { $count }
position-row-length = rij { $row } heeft { $length } { $length ->
    [one] veld
   *[other] velden
} in plaats van 5
position-character = ‘{ $character }’ is geen w, geen b en geen punt voor het gat
position-counters = er zijn 12 w, 12 b en één gat nodig, en ik tel { $white } w en { $black } b
position-turn = na de rijen hoort een spatie en dan de kant die aan zet is, w of b
refuse-stuck-start = In die stelling zit de kant die aan zet is al vast. Pas de stelling aan, of geef de andere kant de beurt.
refuse-no-fair-classic = Klassiek heeft geen eerlijke start: één kant kan altijd winst afdwingen. Kies ‘geschud’, of ‘eerlijk’ met konvooi of sandwich.
refuse-no-fair-misere = Klassiek-misère heeft geen eerlijke start: één kant kan altijd winst afdwingen. Kies ‘geschud’, of konvooi-misère, dat vanaf de gewone start in evenwicht is.
refuse-clock-range = ‘{ $word }’ kan niet als bedenktijd: die loopt van 1 minuut tot 7 dagen per zet.
refuse-game-clock-range = ‘{ $word }’ kan niet als bedenktijd voor een hele partij: die loopt van 1+0 tot 180+180.
refuse-out-of-time = Je tijd was al om, dus dat kwam te laat.
refuse-two-opponents = Noem maar één persoon.
refuse-self = Je kunt jezelf niet uitdagen. Noem iemand anders, of speel met /play tegen de computer.
refuse-this-bot = Tegen mij speel je met /play.
refuse-other-bot = Bots kunnen niet spelen. Noem een persoon, of speel met /play tegen de computer.
refuse-alone = We zijn hier maar met z’n tweeën. Voeg me toe aan een groep voor een toernooi, of zoek een duel met /seek.
refuse-code = Die code is niet geldig. Controleer hem, of vraag een nieuwe.
refuse-code-missing = Zet de code die je hebt gekregen erbij, zoals in /accept ABCD2345. Met /challenge maak je er zelf een.
refuse-own-code = Dat is je eigen uitnodiging. Stuur die door naar een vriend, of trek die in met ‘Annuleren’.
refuse-too-many-codes = Dat zijn te veel foute codes. Probeer het over { $time } opnieuw.
refuse-use-direct-messages = Ik kan hier niet uit mezelf berichten plaatsen, dus de zetten van je tegenstander zouden je niet bereiken. Doe dit in een privébericht aan mij.
refuse-seek-names-nobody = /seek zoekt een willekeurige tegenstander, dus er hoort geen naam bij. Tegen die persoon speel je met /match.
refuse-not-your-seek = Iemand anders zoekt dat duel. Met /seek zoek je er zelf ook een.
refuse-seek-closed = Die zoekopdracht is afgelopen. /games toont je partijen, en met /seek zoek je opnieuw.
refuse-anonymous = Ik kan niet zien wie je bent als je anoniem of als kanaal schrijft. Gebruik je eigen account.
refuse-no-invitation = Er wacht hier geen uitdaging op je. Start er een met /challenge.
refuse-invitation-closed = Die uitdaging staat niet meer open. Start een nieuwe met /challenge.
refuse-own-invitation = Dat is je eigen uitdaging. Wacht op antwoord, of trek die in met ‘Weigeren’.
refuse-not-invited = Die uitdaging is voor iemand anders. Start er zelf een met /challenge.
refuse-decline-open = Die uitdaging is voor iedereen, dus alleen { $name } kan die intrekken. Laat maar gewoon staan.
refuse-rematch-asked = Je hebt al om revanche gevraagd. Wacht op het antwoord.
refuse-rematch-begun = De volgende partij is al begonnen. Je ziet die met /board.
refuse-rematch-once = Je hebt al eens om deze revanche gevraagd. Zoek een andere tegenstander met /seek.
refuse-rematch-at-home = Druk op ‘Revanche’ in de chat waar deze partij begon. Ik kan daar niet uit mezelf berichten plaatsen.
refuse-opponent-gone = Je tegenstander is vertrokken. Zoek een andere met /challenge.
refuse-no-hints = In partijen tussen mensen zijn er geen hints. Achteraf kun je terugblikken met /review.
refuse-ladder-help = Op de ladder zijn er geen hints en kun je geen zet terugnemen. Bekijk na de partij de terugblik.
refuse-undo-rated = In een partij om rating kun je geen zet terugnemen.
refuse-nothing-to-undo = Je hebt nog geen zet om terug te nemen.
refuse-undo-asked = Je hebt al gevraagd of je een zet mag terugnemen. Nu beslist je tegenstander.
refuse-draw-offered = Je hebt al remise aangeboden. Nu beslist je tegenstander.
refuse-draw-spent = Je hebt deze beurt al een keer remise aangeboden. Na de volgende zet kan het weer.
refuse-draw-computer = De computer speelt altijd door. Stoppen kan met /resign.
refuse-undo-puzzle = In een puzzel neem je niets terug: na een foute zet probeer je het gewoon opnieuw.
refuse-run-help = In een marathon zijn er geen hints en kun je niets overslaan of terugnemen. Na afloop kun je de gemiste puzzels opnieuw spelen.
refuse-nothing-asked = Op dit bord hoef je nergens op te antwoorden.
refuse-daily-position = Dat is de puzzel van vandaag, dus daar help ik niet mee! Probeer hem met /puzzle.
refuse-practice-position = Dat is je oefenpuzzel. Druk daar op ‘Hint’, of vraag het opnieuw als hij is opgelost.
refuse-run-position = Dat is de puzzel van je marathon. Vraag het opnieuw als je die achter de rug hebt.
refuse-rated-position = Die stelling komt uit een duel van jou om rating. Vraag het opnieuw als het duel is afgelopen.
refuse-ladder-position = Die stelling komt uit een partij op de ladder. Vraag het opnieuw als de partij is afgelopen.
refuse-watched-position = Die stelling komt uit een duel om rating dat hier bezig is. Vraag het opnieuw als het is afgelopen.
refuse-vote-position = Die stelling komt uit een partij waarover een chat aan het stemmen is. Vraag het opnieuw als die is afgelopen.
refuse-together-alone = /together is voor een groep, waar iedereen stemt. Hier kun je in je eentje de /ladder beklimmen.
refuse-together-off = Samen spelen staat in deze chat uit. Een beheerder kan het aanzetten in /settings.
refuse-together-shut-out = Ik kan hier niet uit mezelf berichten plaatsen, dus ik zou de stemmen niet kunnen tonen. Vraag een beheerder om dat toe te staan.
refuse-together-under-way = De partij van deze chat is al bezig, en er kan er maar één tegelijk. Stem op het bord, dat je met /together hierheen haalt.
refuse-vote-clock-range = ‘{ $word }’ kan niet voor een stemming: die duurt van 10 seconden tot 1 dag.
refuse-vote-closed = Die stemming is gesloten, dus deze tik telt niet mee. Het bord laat zo zien wat er is gespeeld.
refuse-vote-typed = Een getypte zet kan iedereen lezen, dus die telt niet als stem. Stem op het bord, dat je met /together hierheen haalt.
refuse-vote-other-side = Je hebt in dit duel al voor de andere chat gestemd, dus je kunt niet ook voor deze stemmen.
refuse-vote-help = In de partij van de chat kun je alleen stemmen. Een beheerder kan die afbreken met /abort.
refuse-chat-terminal = De terminal is maar één chat, dus er is geen andere om tegen te spelen. Met alleen /together speel je tegen de computer.
refuse-chat-code-alone = Die code is voor een hele chat. Stuur hem in een groep of kanaal waar ik lid van ben.
refuse-chat-code-own = Dat is de eigen uitdaging van deze chat. Stuur de code in een andere groep of een ander kanaal.
refuse-chat-busy = Die chat is nu met een andere partij bezig. Probeer het opnieuw als die is afgelopen.
refuse-review-during-match = De tweede partij heeft dezelfde start, dus de terugblik komt pas na het duel.
refuse-review-shown = De terugblik staat al in deze chat. Kun je hem niet vinden, dan toont /review die van je laatste partij.
refuse-replay-shown = De herhaling staat al in deze chat. Kun je hem niet vinden, dan toont /replay die van je laatste partij.
refuse-stale-puzzle = Die knop hoorde bij een eerdere stap, dus er is niets gespeeld. Zo sta je er nu voor.
refuse-second-tournament = Een chat heeft één toernooi tegelijk, en dit is het huidige.
refuse-puzzle-over = Dat is niet de puzzel van vandaag. Die krijg je met /puzzle.
refuse-puzzle-replaced = Je hebt intussen een andere puzzel geopend. /board toont die, en met /puzzle of /practice krijg je er meer.
refuse-day = Ik herken ‘{ $text }’ niet als dag. Probeer { example-yesterday }, /puzzle 2026-12-24 of /puzzle 12.
refuse-no-such-puzzle = Voor { $date } is geen puzzel verschenen. Tot nu toe lopen ze van #1 tot die van vandaag, #{ $last }.
refuse-still-open = Die kun je nog oplossen voor je reeks, dus ik verklap niets.
refuse-still-today = In een andere chat waar je speelt is dat nog de puzzel van vandaag, dus ik verklap niets vóór { $moment }.
refuse-not-a-puzzle = Die stelling is geen puzzel: daarvoor is een korte winst nodig met elke beurt maar één goede zet. /analyze beoordeelt de stelling wel.
refuse-board-size = Dat is geen heel bord: er zijn 25 velden nodig en ik tel er { $count } achter elkaar. Plak alle vijf de rijen in één keer.
refuse-board-counters = Dat bord kan ik niet lezen: er zijn 12 stenen van elke kleur nodig, en één gat.
refuse-no-board = Ik herken geen bord in die tekst. Plak vijf rijen in een van mijn thema’s, of een /replay. Een bord van knoppen kun je niet kopiëren: beantwoord het op Telegram met /analyze.
refuse-no-board-there = Ik vind geen bord in het bericht waarop je antwoordde. Antwoord op een bord, of stuur alleen /analyze voor de gewone start.
refuse-moves-alone = Bij die zetten hoort de start van waaruit ze zijn gespeeld, zoals in: { example-moves }
refuse-listed-move = Zet { $number } van die lijst, { $move }, kan niet bij { $rules }. Mogelijke zetten op dat punt: { $legal }
refuse-review-code = ‘{ $word }’ is geen code van een gedeelde terugblik. Stuur alleen /review voor je laatste partij.
refuse-share-gone = Die terugblik is niet gedeeld, of de partij is verwijderd. Vraag opnieuw om de link.
refuse-not-your-puzzle = Dat is de puzzel van iemand anders. Met /puzzle krijg je er zelf een.
refuse-time = Ik herken ‘{ $text }’ niet als tijdstip. Probeer { example-daily } of { example-daily-off }.
refuse-time-missing = Zet er een tijd bij, zoals in: /daily 09:00 { $zone }
refuse-zone = De tijdzone ‘{ $text }’ ken ik niet. Gebruik een naam als Europe/Amsterdam, een grote stad of UTC+2.
refuse-zone-suggestions = Ik weet niet zeker welke tijdzone ‘{ $text }’ is. Bedoel je: { $zones }?
refuse-admins-only = Dat kunnen alleen de beheerders van deze chat. Vraag het een van hen.
refuse-unverified = Ik kon niet controleren of je beheerder bent. Typ daarom het commando, bijvoorbeeld { example-default }.
refuse-unverified-typed = Telegram heeft me niet verteld of je beheerder bent, dus er is niets gewijzigd. Probeer het over een minuut opnieuw.
refuse-nothing-to-abort = Er loopt hier geen partij, uitdaging of toernooi.
refuse-abort-elsewhere = Die partij is niet in deze chat begonnen en kan hier dus niet worden afgebroken. De spelers kunnen /draw of /resign gebruiken.
refuse-abort-own = Je speelt zelf in dat duel om rating, dus je kunt het niet ongeldig verklaren. Speel door, geef op met /resign of vraag een andere beheerder.
refuse-abort-anonymous = Dat maakt een duel om rating ongeldig, en de spelers zelf mogen dat niet doen. Druk op ‘Bevestigen’, dan kan ik het controleren. Niemand ziet wie het was.
refuse-barred = De beheerders hebben je uitgesloten: in de groep kun je niets beginnen en nergens aan meedoen. Vraag het een van hen, of speel in een privéchat met mij.
refuse-opponent-barred = Die persoon kan in deze chat niet spelen. Stuur alleen /challenge om iedereen uit te dagen.
refuse-banned = De eigenaar van deze bot heeft /seek en de open ranglijst voor je gesloten. Je kunt nog wel een vriend uitdagen met /challenge, of /play gebruiken.
refuse-not-available = Die partij is niet beschikbaar.
refuse-you-blocked = Die partij is niet beschikbaar. Wil je toch spelen, bekijk dan je lijst met /block.
refuse-only-there = In deze chat speel ik alleen in { $rooms }
refuse-not-a-group = Die instelling is voor groepen en servers waar ik lid van ben. /settings laat zien wat je hier kunt instellen.
refuse-bar-alone = /bar is voor de beheerders van een groep, in die groep. Met /block houd je iemand bij je vandaan.
refuse-list-self = Dat ben je zelf. Noem iemand anders.
refuse-list-bot = Bots kunnen niet spelen, dus dat hoeft niet. Noem een persoon.
refuse-list-full = Die lijst zit met { $most } { $most ->
    [one] persoon
   *[other] personen
} vol. Haal er eerst iemand af.
refuse-not-listed = Die persoon staat niet of niet meer op je lijst. Stuur het commando opnieuw om de huidige lijst te zien.
refuse-no-record-there = Die speler heeft in die chat nog geen partij uitgespeeld. /stats toont je eigen resultaten.
refuse-organiser-only = Dat kan alleen { $name } of een beheerder doen.
refuse-sign-up-closed = De aanmelding voor dit toernooi is gesloten. /tournament toont het huidige, of opent een nieuw toernooi.
refuse-already-joined = Je doet al mee.
refuse-not-joined = Je hebt je niet aangemeld, dus afmelden hoeft niet.
refuse-tournament-full = Het toernooi zit met { $most } { $most ->
    [one] speler
   *[other] spelers
} vol. Je kunt nog wel een duel spelen met /match.
refuse-too-few = Een toernooi heeft minstens { $fewest } { $fewest ->
    [one] speler
   *[other] spelers
} nodig. Vraag anderen om op ‘Meedoen’ te drukken.
refuse-another-running = Er is hier nog een ander toernooi bezig. Start dit toernooi als dat is afgelopen.
refuse-tournament-over = Dat toernooi is afgelopen. Met /tournament open je een nieuw toernooi.
refuse-not-entered = Je doet niet mee aan dat toernooi. Druk in het toernooibericht op ‘Meedoen’, of wacht op het volgende.
refuse-dropped = Je hebt twee duels gemist, dus je kunt niet terug in dit toernooi. Aan het volgende kun je weer meedoen.
refuse-already-withdrawn = Je bent al uit dit toernooi.
refuse-no-more-matches = Dit toernooi heeft geen duels meer voor je. Je kunt er nog wel een spelen met /match.
refuse-second-booking = Je hebt in deze chat al een toernooi gepland. Annuleer dat eerst, of vraag een beheerder.
refuse-too-many-bookings = Er { $count ->
    [one] staat hier al { $count } toernooi
   *[other] staan hier al { $count } toernooien
} gepland. Wacht tot er een begint, of laat er een annuleren.
refuse-repeat-alone = Om te herhalen zijn een dag en een tijd nodig, zoals in: { example-repeat }
refuse-when = Ik herken ‘{ $text }’ niet als dag en tijd. Probeer { example-when } of 2027-02-06 18:00.
refuse-when-no-time = Zet een tijd bij ‘{ $text }’, bijvoorbeeld 18:00.
refuse-when-date-or-time = ‘{ $text }’ kan een datum of een tijd zijn. Schrijf de tijd als { $time }, of geef beide: 2027-02-06 18:00.
refuse-when-either = ‘{ $text }’ kan { $one } of { $other } betekenen. Stuur het opnieuw met een van die twee.
refuse-when-weekday = De weekdag in ‘{ $text }’ klopt niet met de datum, want dat is { $date }. Geef maar een van de twee op.
refuse-when-past = ‘{ $text }’ ligt in het verleden: in de tijdzone van deze chat, { $zone }, is het nu { $now }. Kies een later tijdstip.
refuse-when-far = ‘{ $text }’ ligt meer dan { $days } { $days ->
    [one] dag
   *[other] dagen
} in de toekomst. Kies een eerdere dag.
refuse-when-skipped = { $time } bestaat niet op { $date } in { $zone }, omdat de klok dan vooruitgaat. Kies een andere tijd.
refuse-when-twice = { $time } komt op { $date } in { $zone } twee keer voor, omdat de klok dan teruggaat. Kies een andere tijd.
refuse-unknown-player = Die speler ken ik nog niet. Probeer het opnieuw als diegene heeft gespeeld.
refuse-bot-stats = Bots hebben geen resultaten. Noem een persoon, of stuur alleen /stats voor die van jezelf.
refuse-needs-member = Daarvoor moet ik lid zijn van deze chat. Vraag een beheerder om me toe te voegen; /challenge en /play werken ook zonder.
refuse-inline = Dat kan niet vanuit een inlinebericht. Open daarvoor een chat met mij.
refuse-too-long = Dat commando is langer dan { $most } { $most ->
    [one] teken
   *[other] tekens
}. Stuur een korter commando.
refuse-too-fast = Dat is te veel tegelijk. Wacht een minuut en probeer het opnieuw.
refuse-over-share = Je vraagt sneller dan ik hier kan antwoorden. Tot ik weer bij ben, sla ik je verzoeken over, maar je zetten tellen gewoon.
refuse-too-many-invitations = Je hebt al { $most } open { $most ->
    [one] uitdaging
   *[other] uitdagingen
}. Trek er eerst een in met /decline.
refuse-too-many-games = Het maximum is { $most } { $most ->
    [one] partij
   *[other] partijen
} tegelijk, en dat heeft { $name } bereikt. Er moet er eerst een aflopen.
missing-permissions = Ik kan in dit kanaal niet uit mezelf berichten plaatsen, dus herinneringen en uitslagen kunnen te laat komen. Vraag een beheerder om mij deze machtigingen te geven: { $permissions }.
permission-view-channel = Kanaal bekijken
permission-send-messages = Berichten verzenden
permission-send-in-threads = Berichten verzenden in threads
fault = Er ging bij mij iets mis, en er is niets gewijzigd. Probeer het opnieuw.
outage = Ik kan nu niets opslaan, dus er is niets gewijzigd. Probeer het zo nog eens.
outage-kept = Ik kan nu niets opslaan. Ik handel dit af zodra het kan.
outage-press = Ik kan nu niets opslaan. Is er over een paar minuten niets veranderd, druk dan opnieuw.
invitation-hidden = Op deze server zie alleen jij mijn berichten, dus niemand anders ziet je uitdaging. Stuur me /challenge in een privébericht en geef de code door die je dan krijgt.
answer-refused = Deze chat weigerde mijn antwoord. Speel je een partij, dan toont /board de stand. Gebeurt dit weer, meld het dan aan een beheerder.
file-refused = (Deze chat weigerde het bestand.)
rehearsal = 🎭 Dit is een proef, dus de knoppen doen niets.
