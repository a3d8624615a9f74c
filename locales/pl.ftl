# This Polish translation is model-written; corrections are welcome.
# ladder: drabina; rung: szczebel; key move: kluczowy ruch; run: maraton

# counter: pionek; hole: luka (the-hole is in the genitive); slide: przesunięcie; move: ruch; stuck: bez ruchu
# game: partia; match (two games): mecz; challenge: wyzwanie; seek: szukanie; draw: remis
# rating: ranking; open rating: ranking otwarty; puzzle: zadanie; streak: seria; hint: podpowiedź
# review: omówienie; replay: powtórka; bye: wolny los; bar: wykluczyć; block: zablokować; clock: tempo

language-name = Polski
language-discord-locales = pl
language-direction = ltr
language-counters = O X

## Words that players may type

words-up = góra górę w_górę do_góry
words-down = dół w_dół na_dół do_dołu
words-left = lewo w_lewo na_lewo lewa
words-right = prawo w_prawo na_prawo prawa
words-white = biały białe białymi białym biała
words-black = czarny czarne czarnymi czarnym czarna
words-random = losowo losowy losowa losowe losuj
words-easy = łatwy łatwe łatwa łatwo
words-medium = średni średnie średnia średnio normalny
words-hard = trudny trudne trudna trudno
words-perfect = bezbłędny bezbłędnie idealny perfekcyjny doskonały
words-classic = klasyka klasykę klasyczny klasyczna klasyczne
words-convoy = konwój
words-sandwich = kanapka kanapkę
words-misere = mizerka mizerkę mizer
words-centre = środek centrum
words-shuffle = tasowany tasowana tasowane tasowanie tasuj potasowany tasowany_start
words-fair = równy równa równe wyrównany uczciwy równy_start
words-knockout = puchar pucharowy system_pucharowy
words-league = liga ligę ligowy kołowy każdy_z_każdym
words-swiss = szwajcarski szwajcar system_szwajcarski
words-computer = komputer komputerem
words-chat = czat grupa
words-weekly = cotygodniowo cotygodniowy cotygodniowa tygodniowo tygodniowy tygodniowa
words-monthly = comiesięcznie comiesięczny miesięcznie miesięczny

words-on = włącz wł włączone tak
words-off = wyłącz wył wyłączone nie
words-arrows = strzałki
words-tap = dotyk dotknij stukanie klikanie
words-quiet = cisza cicho cichy
words-together = razem wspólnie
words-only-here = tylko_tutaj tylko_tu
words-everywhere = wszędzie
words-zone = strefa strefa_czasowa
words-moon = księżyc
words-beach = plaża
words-fruit = owoce owoc
words-shapes = kształty figury
words-text = tekst tekstowy
words-language = polski po_polsku polish pl

unit-seconds = sek sekunda sekundę sekundy sekund
unit-minutes = min minuta minutę minuty minut
unit-hours = godz godzina godzinę godziny godzin g
unit-days = dzień dni dnia doba dobę doby
unit-weeks = tydz tyg tydzień tygodnie tygodni
unit-and = i
unit-phrases = kwadrans:15m pół_godziny:30m półtorej_godziny:90m jedna_godzina:1h jedną_godzinę:1h dwie_godziny:2h jeden_dzień:1d dwa_dni:2d jeden_tydzień:7d
time-hour = {""}
time-am = {""}
time-pm = {""}
time-noon = południe w_południe 12_w_południe
time-midnight = północ północy
time-ordinals = go ego

when-weekdays = poniedziałek poniedziałki pon pn, wtorek wtorki wt, środa środę środy śr, czwartek czwartki czw, piątek piątki piątkowy pt, sobota sobotę soboty sobotni sobotnie sob sb, niedziela niedzielę niedzielny niedzielne niedz ndz nd
when-months = stycznia styczeń sty, lutego luty lut, marca marzec mar, kwietnia kwiecień kwi, maja maj, czerwca czerwiec cze, lipca lipiec lip, sierpnia sierpień sie, września wrzesień wrz, października październik paź, listopada listopad lis, grudnia grudzień gru
when-days = wczoraj wczorajsze, dziś dzisiaj dzisiejsze, jutro, pojutrze
when-in = za
when-later = {""}
when-next = następny następna następną przyszły przyszła przyszłą najbliższy najbliższa najbliższą
when-next-week = przyszłym_tygodniu następnym_tygodniu przyszły_tydzień następny_tydzień przyszłego_tygodnia
when-morning = rano ranem nad_ranem przed_południem
when-midday = w_porze_obiadu
when-afternoon = po_obiedzie
when-evening = wieczorem wieczór po_południu popołudniu
when-night = nocy nocą noc
when-every = co każdy każda każdą każdego każdej każdym
when-spans = tydzień tygodnia tygodniu, miesiąc miesiąca miesiącu
when-fillers = w we o na ten tę ta godz godzinie godzina dnia roku r
when-zones = polska:Europe/Warsaw warszawa:Europe/Warsaw kraków:Europe/Warsaw wrocław:Europe/Warsaw poznań:Europe/Warsaw gdańsk:Europe/Warsaw łódź:Europe/Warsaw londyn:Europe/London anglia:Europe/London wielka_brytania:Europe/London irlandia:Europe/Dublin niemcy:Europe/Berlin holandia:Europe/Amsterdam norwegia:Europe/Oslo paryż:Europe/Paris rzym:Europe/Rome madryt:Europe/Madrid wiedeń:Europe/Vienna praga:Europe/Prague wilno:Europe/Vilnius kijów:Europe/Kyiv nowy_jork:America/New_York tokio:Asia/Tokyo

## Examples, which must work as they stand.

example-challenge = /challenge konwój b2 czarny 1h
example-match = /match kanapka równy 1h
example-play = /play łatwy konwój tasowany biały
example-misere = /play mizerka
example-seek = /seek konwój 5min
example-together = /together czat 30s
example-move = /move góra
example-analyze = /analyze konwój b2 góra lewo
example-moves = /analyze środek góra lewo
example-practice = /practice konwój łatwy
example-yesterday = /puzzle wczoraj
example-tournament = /tournament szwajcarski sobota 18:00 konwój 5min
example-repeat = /tournament sobota 18:00 co tydzień
example-when = sobota 18:00
example-settings = /settings polski plaża konwój tasowany 1h
example-default = /settings konwój
example-zone = /settings strefa Warszawa
example-daily = /daily 09:00 Warszawa
example-daily-off = /daily wyłącz
example-name = @nazwa

## Commands and options, as menus describe them. At most 100 characters.

command-challenge = Wyzwij kogoś na partię
command-ladder = Pokonaj 20 szczebli w grze z komputerem
command-seek = Znajdź rywala do meczu rankingowego
command-play = Zagraj z komputerem
command-puzzle = Dzisiejsze zadanie albo jedno z wcześniejszych
command-run = Zadanie za zadaniem, do trzech złych ruchów
command-learn = Naucz się grać w minutę
command-together = Cały czat gra na jednej planszy, głosując nad ruchami
command-move = Wykonaj ruch: { example-move }
command-board = Zobacz ponownie swoją partię
command-games = Partie na tym czacie; na czacie prywatnym – wszystkie twoje
command-accept = Przyjmij wyzwanie albo zaproszenie z kodem
command-decline = Odrzuć lub wycofaj wyzwanie
command-draw = Zaproponuj lub przyjmij remis
command-history = Twoje zakończone partie
command-resign = Poddaj partię
command-hint = Najlepszy ruch w grze z komputerem
command-undo = Cofnij swój ruch
command-review = Zobacz, gdzie rozstrzygnęła się twoja ostatnia partia
command-replay = Twoja ostatnia partia jako animacja
command-analyze = Ocena każdego ruchu w danej pozycji
command-practice = Zadania bez końca, na twoim poziomie
command-match = Równy mecz rankingowy z dwóch partii
command-tournament = Puchar, liga lub turniej szwajcarski, teraz albo o ustalonej porze
command-stats = Wyniki i ranking gracza
command-leaderboard = Tabele tego czatu
command-daily = Dla adminów: codzienne zadanie na tym czacie
command-settings = Język, motyw i przypomnienia; dla adminów „Tylko tutaj” i „Cisza”
command-abort = Dla adminów: unieważnij partię lub usuń wyzwanie
command-bar = Dla adminów: wyklucz kogoś z gry na tym czacie
command-block = Zablokuj czyjeś wyzwania
command-privacy = Zobacz, wyeksportuj lub usuń swoje dane
command-rules = Zasady z diagramem
command-help = Wszystkie komendy
command-start = Krótkie powitanie

option-opponent = Kogo wyzwać; zostaw puste, by wyzwać kogokolwiek
option-player = Czyje wyniki; zostaw puste, by zobaczyć swoje
option-listed = Kogo dodać; zostaw puste, by zobaczyć listę
option-rules = Co wolno przesunąć w jednym ruchu; mizerka: wygrywa ten, kto nie ma ruchu
option-start = środek, tasowany, równy, czarne pole (np. b2) lub pozycja
option-position = Wklejona plansza lub powtórka albo start (np. środek lub b2), a dalej ewentualne ruchy
option-side = Twój kolor; zaczyna biały
option-clock = Od 1min do 7d na ruch albo 3+2: 3 minuty na partię i dodatkowe 2 sekundy za każdy ruch
option-level = Jak dobrze gra komputer
option-move = Kierunek przesunięcia pionków: góra, dół, lewo, prawo, lewo2…
option-time = Godzina publikacji, np. 09:00, albo „wyłącz”
option-zone = Strefa czasowa lub miasto, np. Europe/Warsaw
option-code = 8 liter i cyfr z otrzymanego zaproszenia
option-format = puchar (do 64), liga (każdy z każdym, do 16) lub szwajcarski (do 256)
option-when = Kiedy ma sam ruszyć, w strefie tego czatu: { example-when } lub 2027-02-06 18:00
option-repeat = Dla adminów: powtarzaj co tydzień lub co miesiąc
option-day = Wcześniejsze zadanie: wczoraj, data lub jego numer
option-difficulty = Długość zadań; zostaw puste, by dopasować ją do swojego rankingu
option-shared = Kod udostępnionego ci omówienia; zostaw puste, by zobaczyć swoją ostatnią partię
option-vote-clock = Ile trwa głosowanie po pierwszym głosie, od 10s do 1d
option-against = komputer albo czat, by zagrać z inną grupą lub kanałem

option-name = { $option ->
    [opponent] rywal
    [player] gracz
   *[rules] zasady
    [start] start
    [position] pozycja
    [side] kolor
    [clock] tempo
    [level] poziom
    [move] ruch
    [time] godzina
    [zone] strefa
    [code] kod
    [day] dzień
    [format] system
    [when] kiedy
    [repeat] powtarzanie
    [against] przeciw
}

menu-challenge = Rzuć wyzwanie

## Buttons

button-accept = ✅ Przyjmij
button-abort = Przerwij…
button-accept-draw = 🤝 Przyjmij remis
button-accept-undo = ✅ Pozwól cofnąć
button-add-to-group = ➕ Dodaj mnie do grupy
button-back = Wróć
button-block = 🚫 Zablokuj
button-everywhere = Wszędzie
button-lift = { $list ->
    [bars] Przywróć: { $name }
   *[blocks] Odblokuj: { $name }
}
button-list = { $list ->
    [bars] Wykluczeni
   *[blocks] Zablokowani
}
button-list-add = Dodaj kogoś
button-only-here = Tylko tutaj
button-quiet = Cisza
button-cancel = Anuluj
button-challenge = ⚔️ Otwarte wyzwanie
button-confirm = Potwierdź
button-controls = { $controls ->
   *[tap] Użyj strzałek
    [arrows] Użyj dotyku
}
button-daily-off = Wyłącz zadanie dnia
button-decline = Odrzuć
button-default-clock = Tempo
button-default-rules = Zasady
button-default-start = Start
button-draw = Remis
button-erase = Usuń moje dane
button-export = Eksportuj moje dane
button-fair-game = ⚖️ Równa partia
button-fair-match = ⚖️ Równy mecz
button-friend = ⚔️ Graj ze znajomym
button-game = nr { $number }
button-games = Trwające partie
button-hide-name = { $hidden ->
    [on] Pokaż moje imię
   *[off] Ukryj moje imię
}
button-hint = 💡 Podpowiedź
button-history = Zakończone partie
button-inline = 💬 Graj na dowolnym czacie
button-join = Dołącz
button-every-time = 🔁 Za każdym razem
button-keep-playing = Graj dalej
button-language = 🌐 Język
button-leaderboard = Tabele
button-learn = 🎓 Naucz się grać
button-secret = 🎓 Sekret gry
button-more-rules = 🎓 Więcej zasad
button-leave = Wypisz się
button-next = Dalej
button-new-run = 🏃 Nowy maraton
button-next-level = Wyższy poziom: { $level }
button-easier-level = Niższy poziom: { $level }
button-next-mistake = Następny błąd
button-next-puzzle = Następne zadanie
button-next-rung = ▶️ Następny szczebel
button-open-private = Otwórz czat prywatny
button-open-here = 👁 Otwórz tu, tylko dla mnie
button-own-games = Wszystkie moje partie
button-own-language = 🌐 Mój język
button-play = 🤖 Graj z komputerem
button-play-now = ▶️ Graj teraz
button-misere = 🙃 Wypróbuj: mizerka
button-more = Więcej opcji
button-live-board = ✨ Plansza na żywo
button-play-here = Graj tutaj
button-play-in-private = Graj prywatnie
button-play-on = Graj od tego miejsca
button-practice = Więcej zadań: trening
button-puzzle = 🧩 Zadanie dnia
button-rematch = Rewanż
button-reminders = { $reminders ->
    [on] 🔕 Nie przypominaj
   *[off] 🔔 Przypominaj
}
button-replay = Powtórka
button-retry = 🧩 Błąd { $number }
button-resign = Poddaj się
button-review = Omówienie
button-review-first = Omówienie pierwszej partii
button-review-slip = 🔍 Omówienie: stracona wygrana
button-run = 🏃 Maraton zadań
button-seats = { $private ->
    [on] Turnieje w grupie
   *[off] Turnieje prywatnie
}
button-seek = 🔎 Znajdź rywala
button-seek-again = 🔎 Szukaj znowu
button-share = 📨 Udostępnij
button-show-board = Pokaż planszę
button-skip = Pomiń
button-solve = 🧩 Rozwiąż
button-start = Zacznij
button-start-over = Od nowa
button-stats = 📊 Moje wyniki
button-theme = Motyw
button-together = 🗳 Grajcie razem
button-undo = Cofnij
button-use-shuffle = Tasowany start
button-withdraw = Wycofaj się
button-own-board = ♟️ Moja plansza
button-own-matches = Moje partie
button-table = Tabela
button-stop-repeating = Nie powtarzaj
button-next-tournament = Następny
button-another-tournament = Jeszcze jeden taki
button-zone = Strefa czasowa
button-weekly = Tabela tygodnia
button-welcome = Powitanie
button-yesterday = Wczoraj
button-archive = 📚 Archiwum
button-every-day = 🔔 Chcę codziennie
button-solution = Rozwiązanie
button-play-out = Dograj do końca
button-try-again = Jeszcze raz
button-confirm-skip = Tak, pomiń
button-keep-trying = Próbuj dalej
button-missed = 🧩 Zadanie: { $counter } ruch { $number }
button-analyze = 🔍 Analiza
button-other-turn = Ruch ma { $side }
button-other-rules = Inne zasady

## Shared phrases

title = Gra Lewthwaite’a
anyone = ktokolwiek
list-comma = {", "}
erased-person = Były gracz
nameless-person = Gracz
computer = Komputer ({ $level })
ladder-computer = Komputer
level = { $level ->
    [easy] łatwy
   *[medium] średni
    [hard] trudny
    [perfect] bezbłędny
}
side = { $side ->
   *[white] biały
    [black] czarny
} { $counter }
rule-set-misere = { $rules }-mizerka
pairing = { $white } kontra { $black } · { $rules }
the-hole = luki
hole-at = Luka jest na polu { $square }.
and-more = …i jeszcze { $count }
page-of = Strona { $page } z { $count }
key-moves = { $found } z { $faced }
running-score = Dotychczasowy wynik: { $score }
how-counters-move = { $rules ->
   *[classic] klasyka: przesuń jeden swój pionek do { $hole }.
    [convoy] konwój: przesuń w stronę { $hole } jeden swój pionek albo cały ich rząd.
    [sandwich] kanapka: przesuń w stronę { $hole } jeden swój pionek albo dowolny rząd z twoimi pionkami na obu końcach.
}
outlook-win = { $moves ->
    [1] od razu wygrywa
    [one] wygrywa w { $moves } ruchu
    [few] wygrywa w { $moves } ruchach
   *[many] wygrywa w { $moves } ruchach
}
outlook-loss = { $moves ->
    [1] od razu przegrywa
    [one] przegrywa w { $moves } ruchu
    [few] przegrywa w { $moves } ruchach
   *[many] przegrywa w { $moves } ruchach
}
outlook-draw = utrzymuje remis
outlook-out-of-reach = { $outlook }, a to za dużo na jedną partię
start-hole = luka na { $square }
start-position = z ustalonej pozycji
start-shuffle = tasowany start
start-fair = równy start
clock-short = { $count }{ $unit ->
   *[minutes] min
    [hours] h
    [days] d
}
clock-a-move = { $time } na ruch
clock-whole-game = { $clock }: { $time } na gracza
clock-with-increment = { $clock }: { $time } na gracza plus { $increment } za ruch
days = { $count } { $count ->
    [one] dzień
    [few] dni
   *[many] dni
}
hours = { $count } { $count ->
    [one] godzina
    [few] godziny
   *[many] godzin
}
minutes = { $count } { $count ->
    [one] minuta
    [few] minuty
   *[many] minut
}
seconds = { $count } { $count ->
    [one] sekunda
    [few] sekundy
   *[many] sekund
}
date = { $weekday ->
    [1] pon.
    [2] wt.
    [3] śr.
    [4] czw.
    [5] pt.
    [6] sob.
   *[7] niedz.
} { $day } { $month ->
    [1] sty
    [2] lut
    [3] mar
    [4] kwi
    [5] maja
    [6] cze
    [7] lip
    [8] sie
    [9] wrz
    [10] paź
    [11] lis
   *[12] gru
}
moment = { $date }, { $time }

## Welcome, help and rules

hello = Cześć! Ze mną zagracie w grę Lewthwaite’a, planszówkę na dwie minuty. Na początek wyzwij kogoś przez /challenge. Odzywam się tylko na prośbę.
welcome = Na zmianę przesuwacie po jednym swoim pionku do { $hole }. Kto nie ma ruchu, przegrywa.
bot-description = Gra Lewthwaite’a: przesuń pionek do luki i zostaw znajomego bez ruchu. Codziennie nowe zadanie.
bot-introduction =
    Na zmianę przesuwacie po jednym swoim pionku do luki. Kto nie ma ruchu, przegrywa.
    Naucz się w minutę, a potem graj ze znajomymi, z nieznajomymi albo z komputerem. Codziennie czeka nowe zadanie.
rules-basics =
    Zaczyna { $white }, potem gra { $black }. W swojej turze przesuń własny pionek do { $hole } z góry, z dołu lub z boku.
    Kto nie ma ruchu, przegrywa.
rules-tap = Dotknij pionka, by go przesunąć. Te, które mogą się ruszyć, są zielone, a właśnie przesunięte – niebieskie.
rules-arrows = Strzałka na przycisku pokazuje, w którą stronę pojedzie pionek.
rules-draws = Warianty konwój i kanapka kończą się remisem, gdy pozycja wystąpi po raz trzeci, albo po { $moves } { $moves ->
    [one] ruchu
    [few] ruchach
   *[many] ruchach
} każdej ze stron.
rules-misere = mizerka: dodaj ją do dowolnego z tych wariantów, a kto nie ma ruchu, wygrywa, zamiast przegrać. Wypróbuj { example-misere }
misere-goal = Mizerka: kto nie ma ruchu, wygrywa.
misere-offer = Teraz wypróbuj wariant mizerka, w którym wygrywa ten, kto nie ma ruchu. Tu nie pomoże żadna sztuczka.
help-arrows = Jeśli rzędy planszy zawijają się na telefonie, użyj /settings arrows albo „{ $button }” w /settings.
help-main = Podstawy
help-playing = Gra
help-improving = Nauka
help-competing = Rywalizacja
help-managing = Ten czat
help-options-title = Opcje
help-options =
    Dopisz je w dowolnej kolejności:
    { example-challenge }
    Zasady: klasyka, konwój, kanapka; do każdego wariantu można dopisać „mizerka”
    Start: środek, tasowany, równy lub czarne pole, np. b2
    Kolor: biały, czarny, losowo
    Tempo: od 1min do 7d na ruch albo 3+2 na całą partię
    Poziom: łatwy, średni, trudny, bezbłędny
unknown-input = Nie rozumiem „{ $text }”. /help pokaże, co potrafię.
terminal-greeting =
    To czat grupowy w twoim terminalu. Wypróbuj:
    {"  "}/ladder           zagraj od razu z komputerem
    {"  "}/learn            naucz się grać w minutę
    {"  "}/challenge @bob   zagraj ze znajomym; odpowiedz za niego: „bob: /accept”
    {"  "}/together         grajcie jako jedna drużyna, głosując
    {"  "}/move góra        wykonaj ruch albo wpisz numer przycisku: „2”, „bob: 2”
    {"  "}/help             wszystkie komendy; wyjście: /quit lub Ctrl-D
terminal-no-button = Nie ma przycisku { $number }. /board pokaże ponownie twoją partię i jej przyciski.
terminal-saved = Zapisano jako { $path }
terminal-not-saved = Nie udało się zapisać pliku w tym folderze: { $cause }

## Invitations

invitation-named = ⚔️ { $challenger } rzuca wyzwanie! { $opponent }, czeka na ciebie { $format ->
   *[game] gra Lewthwaite’a!
    [match] mecz z dwóch partii, ze zmianą kolorów!
}
invitation-open = ⚔️ { $challenger } rzuca wyzwanie! Kto zagra { $format ->
   *[game] w grę Lewthwaite’a?
    [match] mecz z dwóch partii, ze zmianą kolorów?
}
invitation-to-you = ⚔️ { $challenger } zaprasza cię { $format ->
   *[game] do gry Lewthwaite’a!
    [match] na mecz z dwóch partii, ze zmianą kolorów!
}
invitation-pass-on = Przekaż to znajomej osobie. Wystarczy, że w ciągu doby wyśle mi na Telegramie lub Discordzie:
invitation-link = Może też otworzyć { $link }
invitation-find-me = Na Discordzie jestem tutaj: { $link }
invitation-shared = Zagraj ze mną w grę Lewthwaite’a! Otwórz link albo wyślij botowi { $command }
invitation-or-code = Wyzwanie można też przyjąć kodem, tak jak z innego czatu: { $command }
already-challenged = { $name } już czeka na ciebie ze swoim wyzwaniem. Przyjmij je albo odrzuć, by ustalić własne warunki.
invitation-side = { $challenger } zagra jako { $side }.
invitation-side-random = Kolory zostaną wylosowane.
invitation-rated = Wynik liczy się do rankingu.
invitation-unrated = Wynik nie liczy się do rankingu: macie już dziś za sobą { $limit } { $limit ->
    [one] wspólny mecz rankingowy
    [few] wspólne mecze rankingowe
   *[many] wspólnych meczów rankingowych
}, a to limit.
invitation-maybe-rated = Wynik liczy się do rankingu, chyba że macie już dziś za sobą { $limit } { $limit ->
    [one] wspólny mecz rankingowy
    [few] wspólne mecze rankingowe
   *[many] wspólnych meczów rankingowych
}.
invitation-set-start = Wynik nie liczy się do rankingu, bo gra zaczyna się z ustalonej pozycji.
invitation-again = 🔁 Wyzwanie ponowione, bez powiadomienia. (/block blokuje czyjeś wyzwania.)
invitation-stands = Twoje wyzwanie, z tymi warunkami, jest we wcześniejszej wiadomości powyżej. Ponowienie nikogo nie powiadamia.
invitation-cleared = Wyzwanie ({ $challenger }) zostało usunięte przez admina.
invitation-accepted = Wyzwanie ({ $challenger }) zostało przyjęte.
invitation-declined = Wyzwanie ({ $challenger }) zostało odrzucone. Nowe rzucisz przez /challenge.
invitation-withdrawn = { $challenger } wycofuje wyzwanie. Nowe rzucisz przez /challenge.
invitation-lapsed = Wyzwanie ({ $challenger }) wygasło. Nowe rzucisz przez /challenge.
invitation-closed-inline = Wyzwanie ({ $challenger }) jest już zamknięte. Aby rzucić nowe, wpisz moją @nazwę w polu wiadomości.
inline-title = Zagraj: { $rules }
seek-open = 🔎 { $name } szuka meczu rankingowego.
seek-any-rules = dowolne zasady
seek-any-clock = dowolne tempo
seek-meanwhile = Będę szukać przez dobę i dam znać, gdy ktoś się pojawi. Tymczasem możesz zagrać z komputerem.
seek-briefly = Dam znać, gdy ktoś się pojawi. Czas szukania: { $time }. Bądź w pobliżu.
seek-held = Wznowię szukanie, gdy skończy się twoja szybka partia.
seek-withdrawn = { $name } nie szuka już tego meczu.
seek-cleared = Szukanie meczu ({ $name }) zostało przerwane przez admina.
seek-lapsed = { $name }, nie udało się znaleźć meczu, więc kończę szukanie.
seek-again = Kolejnego rywala znajdziesz przez /seek.

## Boards

board-slid = { $name } gra { $move }.
side-slid = { $side } gra { $move }.
board-to-move = Ruch ma { $player }: przesuń pionek do { $hole }.
board-to-tap = Ruch ma { $player }: dotknij { $how }.
tap-how = zielonego pionka, czyli { $rules ->
    [classic] { $counter } obok { $hole }
   *[other] { $counter } w wierszu lub kolumnie { $hole }; pionki pomiędzy też się przesuną
}
tap-green = zielonego pionka
tap-instruction = Dotknij { $how }.
tap-where = Dotknij pionka { $place }.
tap-counter = { $count ->
    [1] zaraz
    [one] { $count } pole
    [few] { $count } pola
   *[many] { $count } pól
} { $direction ->
   *[up] poniżej
    [down] powyżej
    [left] na prawo od
    [right] na lewo od
} { $hole }
miss-hole = To jest luka.
miss-not-yours = To nie twój pionek: grasz jako { $side }.
miss-not-in-line = Ten pionek nie stoi w jednej linii z luką.
miss-forbidden = { $rules ->
   *[classic] W wariancie klasyka można przesunąć tylko pionek stojący obok luki.
    [convoy] W wariancie konwój wszystkie przesuwane pionki muszą być twoje.
    [sandwich] W wariancie kanapka pionek obok luki też musi być twój.
}
board-waiting = Czekamy, aż { $player } wykona ruch.
board-watched = Ruch ma { $player }. Ta partia toczy się prywatnie, a plansza pokazuje jej przebieg.
board-clock-stopped = ⏸ { $name } jest poza moim zasięgiem, więc zegar stoi. Jeśli to potrwa, partia się zakończy.
board-clock-waits = ⏸ { $name } nie dostanie tu powiadomienia, więc zegar czeka na następne kliknięcie.
board-draw-offered = 🤝 { $asker } proponuje remis. { $other }, zgadzasz się?
board-draw-sent = 🤝 Zaproponowano remis. Decyduje { $other }.
board-undo-sent = Prosisz o cofnięcie ruchu. Decyduje { $other }.
board-interrupted = ⏸ Partia była przerwana. Następny ruch każdej ze stron nie zużywa czasu z zegara.
board-no-draw = Remisu nie będzie: gramy dalej.
board-begun = 🔔 Twoja partia się zaczęła.
board-restored = ⚠️ Przywrócono mnie z kopii zapasowej, więc późniejsze ruchy przepadły. Gramy dalej od tego miejsca.
board-goal = Kto nie ma ruchu, przegrywa.
private-board-first-game = Pierwsza partia: { $result }
private-board-waiting = Ta plansza śledzi partię przez około 15 minut. Potem naciśnij „Pokaż planszę”.
board-deadline = ⏱ Termin: { $moment }
board-confirm-resign = { $name }, na pewno się poddajesz?
board-undo-asked = { $asker } prosi o cofnięcie ruchu. { $other }, zgadzasz się?
done = Gotowe.
board-follows = Na tym czacie pojawi się to za około { $count } { $count ->
    [one] sekundę
    [few] sekundy
   *[many] sekund
}.
result-stuck = 🏆 Wygrywa { $winner }: { $loser } nie ma już ruchu.
result-stuck-wins = 🏆 Wygrywa { $winner }, bo zostaje bez ruchu: w wariancie mizerka to oznacza zwycięstwo.
result-resignation = 🏆 Wygrywa { $winner }: { $loser } poddaje partię.
result-time = 🏆 Wygrywa { $winner }: { $loser } przekracza czas.
result-absence = 🏆 Wygrywa { $winner }: { $loser } jest poza zasięgiem.
result-removal = 🏆 Wygrywa { $winner }: { $loser } przegrywa za usunięcie przeciwnika z grupy.
result-repetition = 🤝 Remis: ta sama pozycja wystąpiła trzy razy.
result-agreed = 🤝 Remis za zgodą obu stron.
result-ply-limit = 🤝 Remis: każda ze stron wykonała { $moves } { $moves ->
    [one] ruch
    [few] ruchy
   *[many] ruchów
}.
result-dropped = Nikt nie wykonał ruchu, więc partię unieważniono, bez zmian w rankingu.
result-abandoned = Partia zbyt długo stała w miejscu, więc ją unieważniono, bez zmian w rankingu.
result-aborted = Partia przerwana przez admina, bez zmian w rankingu.
result-voided = Jeden z graczy usunął drugiego z grupy, więc ta partia się nie liczy.
result-key-moves = 🔑 Znalezione kluczowe ruchy: { $counts }
lopsided-match = Przy tym starcie jedna ze stron zawsze może wymusić wygraną. W równym meczu każde z was gra oboma kolorami.
lopsided-game = Przy tym starcie jedna ze stron zawsze wygra, jeśli zagra najlepiej. W równej partii start nikomu nie daje pewnej wygranej.
reminder = ⏰ { $name }, twój ruch – { $opponent } czeka. (Przypomnienia wyłączysz w /settings.)
notice-begun = 🔔 { $name }, zaczęła się twoja partia. Gra z tobą { $opponent }.
notice-move = 🔔 { $name }, twój ruch – { $opponent } czeka.
notice-board-ready = 🔔 Twoja plansza czeka: { $names }
notice-clock-restarts = 🔔 { $name }, partia była przerwana. Twój ruch – { $opponent } czeka, a twój zegar właśnie ruszył.
notice-interrupted = 🔔 { $name }, partia była przerwana, ale już trwa. Gra z tobą { $opponent }. Na następny ruch masz dwie minuty poza zegarem.
notice-draw = 🔔 { $name }, { $opponent } proponuje ci remis.
notice-undo = 🔔 { $name }, { $opponent } prosi o cofnięcie ruchu.
notice-ended = 🔔 { $name }: partia się skończyła.
notice-first-game-ended = 🔔 { $name }: pierwsza partia się skończyła i ruszyła druga.
notice-turn-off = (Te przypomnienia wyłączysz w /settings.)
games-heading = { $count } { $count ->
    [one] partia
    [few] partie
   *[many] partii
} na tym czacie
games-line = nr { $number } { $game } · ruch ma { $name }
games-own-heading = { $count ->
    [1] Twoja partia
   *[other] Twoje partie ({ $count })
}
games-your-move = twój ruch
games-your-answer = propozycja dla ciebie
games-their-move = ruch rywala
games-bring = Wybierz jedną, by grać w nią tutaj.
history-heading = 📜 Zakończone partie · { $name }
history-won = 🏆 wygrana
history-lost = porażka
history-drawn = remis
history-void = unieważniona
which-game = Która partia?
which-resign = Którą partię poddajesz?
which-invitation = Które wyzwanie?
which-abort = Co przerwać, bez zmian w rankingu?
label-invitation = Wyzwanie: { $pairing }
label-seek = Szuka meczu: { $name }
label-resign-for-chat = Poddaj mecz z drugim czatem

## The live board

live-link = Ten link pozwala grać w twoim imieniu, więc nie dawaj go nikomu. Działa tylko raz. Ważność: { $time }.
live-watch-link = Każdy, kto ma ten link, może oglądać grę do końca partii lub meczu.
live-mini-app = Oto plansza na żywo. Otworzy się nad tym czatem.
refuse-no-live-board = Plansza na żywo jest tu wyłączona. Użyj przycisków na czacie.
page-board = Plansza
page-can-slide = można przesunąć
page-slid = { $side }: z { $from } na { $to }.
page-keys = Kliknij lub przeciągnij pionek albo użyj klawiszy strzałek.
page-graph = Kto wygrywa przy najlepszej grze, ruch po ruchu
page-low-time = Zostało mało czasu
page-choose-ahead = Możesz już wybrać następny ruch: dotknij swojego pionka.
page-ahead = Następny ruch
page-ahead-dropped = Wybrany ruch nie jest teraz możliwy.
page-awaiting-answer = Partia zacznie się tutaj po przyjęciu wyzwania.
page-accept-first = Najpierw przyjmij wyzwanie na czacie, a potem naciśnij „Plansza na żywo”.
page-watching = Oglądasz partię.
page-connecting = Łączenie…
page-reconnecting = Ponowne łączenie…
page-stale = Plansza zdążyła się zmienić, więc ruch nie został wykonany.
page-go-back = Wróć na czat, by grać dalej.
page-expired = Ten link został już użyty lub wygasł. By dostać nowy, naciśnij „Plansza na żywo” na czacie.
page-unverified = Nie mogę ustalić, kim jesteś. Zamknij to okno i ponownie naciśnij „Plansza na żywo” na czacie.
page-nothing-to-watch = Nie ma tu czego oglądać: partia się skończyła albo link jest błędny. By obejrzeć inną, naciśnij „Plansza na żywo” na czacie.
page-full = Na planszy na żywo brak miejsc. Graj na czacie albo spróbuj później.
page-too-many-tabs = Masz planszę na żywo otwartą w zbyt wielu miejscach. Odśwież tę stronę, by grać tutaj.

## Matches

match-rated = Mecz rankingowy
match-unrated = Mecz towarzyski
match-heading = { $kind }, partia { $number } z 2
match-to-beat = 🎯 Aby zwyciężyć w meczu, { $name } musi wygrać w mniej niż { $moves } { $moves ->
    [one] ruchu
    [few] ruchach
   *[many] ruchach
}.
match-cannot-beat = 🎯 Po poddaniu pierwszej partii lub przegraniu jej na czas { $name } nie może już wygrać meczu.
match-won = 🥇 Mecz wygrywa { $name }.
match-won-quicker = 🥇 Mecz wygrywa { $name } dzięki szybszemu zwycięstwu: { $quicker } { $quicker ->
    [one] ruch
    [few] ruchy
   *[many] ruchów
} wobec { $slower }.
match-drawn = 🤝 Mecz kończy się remisem.
match-drawn-by-agreement = 🤝 Mecz kończy się uzgodnionym remisem, więc ranking się nie zmienia.
match-unplayed = Bez rankingu: obie strony muszą wykonać ruch.
match-ratings = Ranking: { $ratings }
match-open-ratings = Ranking otwarty (z meczów między czatami): { $ratings }

## The ladder. The numbers of rungs are figures, from 1 to 20.

ladder-rung = 🪜 Szczebel { $rung }
ladder-up = 🪜 Awans na szczebel { $rung } z { $rungs }.
ladder-new-best = ⭐ Awans na szczebel { $rung } z { $rungs }: nowy rekord!
ladder-down = 🪜 Spadek na szczebel { $rung }.
ladder-top = 👑🎉 { $name } wygrywa na szczeblu { $rungs } i zdobywa szczyt drabiny!

## Playing together

this-chat = Ten czat
vote-by-tap = 🗳 Dotknij zielonego pionka, by zagłosować.
vote-by-arrow = 🗳 Wybierz strzałkę, by zagłosować.
vote-waiting = Pierwszy głos uruchamia zegar: { $time }.
vote-open = Głosy do tej pory: { $count }. Koniec: { $moment }
vote-last-call = ⚠️ Jeśli nikt nie zagłosuje, ten czat przegra mecz. Termin: { $moment }
vote-taken = 🗳 Twój głos: { $move }. Do końca głosowania: { $time }.
vote-split = Głosy: { $split }.
vote-voters = Głosujących: { $count }.
vote-forced = Ruch { $move } był wymuszony.
vote-best = 🔑 Najlepsi głosujący według znalezionych kluczowych ruchów: { $names }
vote-decided = 🎯 Rozstrzygnął ruch { $number }: właściwy wybór to { $move }.
vote-decided-in = 🎯 Partię { $game } rozstrzygnął ruch { $number }: właściwy wybór to { $move }.
vote-seen-by = Głosy za tym ruchem: { $names }
vote-seen-by-nobody = Nikt na to nie zagłosował.
clock-a-vote = { $time } na głosowanie
chat-match = Czat kontra czat
chat-invitation = ⚔️ Ten czat wyzywa inny na mecz z dwóch partii, z głosowaniem nad ruchami! Wystąpi w nim jako { $name }.
chat-invitation-pass-on = Niech ktoś w ciągu doby wyśle to w innej grupie lub na kanale, gdzie jestem, na Telegramie albo Discordzie:
chat-invitation-accepted = Mecz się zaczął. Rywal: { $name }.
chat-invitation-closed = To wyzwanie między czatami jest już zamknięte. Nową partię zaczniesz przez /together.
chat-rematch-sent = ⚔️ Ten czat prosi o rewanż. Teraz decyduje { $name }.
chat-rematch-asked = ⚔️ { $name } prosi ten czat o rewanż.
chat-rematch-declined = { $name } odrzuca rewanż.

## Coaching

hint = 💡 { $move } { $outlook }.
hint-lost = 💡 Przy najlepszej grze rywala każdy ruch przegrywa. Najdłużej pozwala się bronić { $move }.
hint-out-of-reach = Żadna ze stron nie wymusi wygranej w ruchach, które zostały do końca partii.
analysis-heading = 🔍 Analiza · { $rules }
analysis-to-move = Ruch ma { $side }:
analysis-position = Zapis: { $position }
side-to-move = Ruch ma { $side }.
assumed-turn = ❓ Nie podano, czyj ruch, więc zakładam, że gra { $side }.
assumed-rules = ❓ Nie podano zasad, więc zakładam wariant { $rules }.
assumed-board = ❓ Było kilka plansz, więc biorę ostatnią.
replay-start = Start: { $position }.
share-pass-on = 📨 Podaj dalej. Każdemu otworzy się to samo.
share-names = Z imienia występujesz tam tylko ty, tak jak widzą cię nieznajomi. Zamiast imion innych osób widać kolory.
share-puzzle = Rozwiążesz to zadanie z gry Lewthwaite’a?
share-analysis = Spójrz na tę pozycję z gry Lewthwaite’a.
share-review = Zobacz, gdzie rozstrzygnęła się ta partia gry Lewthwaite’a.
share-ladder = 👑 Mam za sobą wszystkie { $rungs } szczebli drabiny w grze Lewthwaite’a. A ty jak wysoko dojdziesz?
share-run = 🏃 Mój wynik w maratonie zadań w grze Lewthwaite’a to { $score }. Pobijesz go?
share-by-command = Wyślij { $command } do { $link }
verdict-win = Przy najlepszej grze { $side } wygrywa w { $moves } { $moves ->
    [one] ruchu
    [few] ruchach
   *[many] ruchach
}.
verdict-draw = Przy najlepszej grze jest remis.
verdict-stuck = { $loser } nie ma ruchu, więc wygrywa { $winner }.
verdict-must-trap = Wygrywa { $winner }: po dowolnym ruchu w tej pozycji nie ma się czym ruszyć, a w mizerce to wygrana.
verdict-stuck-wins = { $winner } nie ma ruchu, a więc wygrywa.
verdict-out-of-reach = Przy najlepszej grze jest remis: { $side } potrzebuje do wygranej { $moves } { $moves ->
    [one] ruchu
    [few] ruchów
   *[many] ruchów
}, a tyle już w partii nie zostało.
review-heading = 🔍 { $pairing }
review-here = Plansza przed ruchem { $number }: tutaj { $name } wybiera { $move }.
review-lost-from-start = { $name } ma tu przegraną pozycję od samego startu i żaden ruch nie mógł tego zmienić.
review-began-lost = Na starcie { $name } ma przegraną pozycję. Potem:
review-flawless = Start był równy i nikt nie popełnił błędu.
review-began-level = Start był równy. Potem:
review-not-lost = { $name } nie ma tu jeszcze przegranej pozycji: można było grać dalej.
slip = { $counter } { $move } w ruchu { $number } { $cost }; { $better }.
slip-let-win = sprawia, że { $other } może wygrać
slip-let-draw = sprawia, że { $other } może zremisować
slip-would-win = ruch { $move } wygrywał w { $moves } { $moves ->
    [one] ruchu
    [few] ruchach
   *[many] ruchach
}
slip-would-draw = ruch { $move } utrzymywał remis

## Puzzles

puzzle-title = 🧩 Zadanie nr { $number } · { $date }
practice-title = 🧩 Trening · twój ranking: { $rating }
puzzle-task = Ruch ma { $side }. Spraw, by po { $moves } { $moves ->
    [one] ruchu
    [few] ruchach
   *[many] ruchach
} { $other } nie mógł się ruszyć.
puzzle-task-misere = Ruch ma { $side }. Daj się unieruchomić po { $moves } { $moves ->
    [one] ruchu
    [few] ruchach
   *[many] ruchach
}.
puzzle-task-missed = Ruch ma { $side }. Znajdź przeoczony wygrywający ruch.
puzzle-group-streak = 🔥 Seria grupy: { $count } { $count ->
    [one] dzień
    [few] dni
   *[many] dni
}
puzzle-streak = 🔥 Twoja seria: { $count } { $count ->
    [one] dzień
    [few] dni
   *[many] dni
}
puzzle-crown = Najlepszy wynik wczoraj: { $names } · { $result }
puzzle-next = Następne zadanie: { $moment }
puzzle-next-is-out = Następne zadanie już jest.
puzzle-from-archive = To zadanie z archiwum, więc nie liczy się do serii ani tabeli.
puzzle-from-game = 🧩 Z partii, ruch { $number }
puzzle-shared = 🧩 Udostępnione zadanie
puzzle-from-run = 🧩 Z twojego maratonu, nie liczy się do rankingu
practice-again = Kilka dni temu to zadanie ci nie wyszło. Tym razem nie liczy się do rankingu.
practice-comes-again = Wróci za kilka dni.
puzzle-skip-cost = Pominięcie liczy się jak błąd i obniża twój ranking o { $points } pkt. Potem zobaczysz rozwiązanie.
puzzle-solution = Rozwiązanie:
puzzle-refutation = Twój ruch, a po nim najlepsza gra:
puzzle-goes-on = Gra toczy się dalej, a ty nie masz już wygranej.
puzzle-left-stuck = ❌ Po { $played } { $other } zostaje bez ruchu, a w wariancie mizerka to oznacza zwycięstwo.
puzzle-too-slow = ❌ Po { $played } partia skończyłaby się remisem przez powtórzenie lub limit długości, zanim doszłoby do wygranej.
puzzle-solvers = Rozwiązane przez { $count } { $count ->
    [one] osobę
    [few] osoby
   *[many] osób
}
puzzle-tries = { $count } { $count ->
    [one] próba
    [few] próby
   *[many] prób
}
puzzle-with-hint = 💡 podpowiedź
puzzle-right = ✅ { $played } to dobry ruch. Odpowiedź rywala: { $defence }.
puzzle-wrong = ❌ Po { $played } { $other } odpowiada { $answer } i { $outlook }.
puzzle-try-again = Próba { $number }:
puzzle-hint = 💡 Spróbuj { $move }.
puzzle-solved = 🎉 Rozwiązane! { $result }
puzzle-crowd = 👥 Dotychczasowe rozwiązania: { $count }. Bez błędu: { $percent }%.
puzzle-share = Pochwal się, nie zdradzając rozwiązania:
puzzle-share-line = Lewthwaite nr { $number } ✅ { $result }
daily-on = Zadanie pojawia się tu codziennie o { $time } ({ $zone }). Następne: { $moment }.
daily-off = Nie zaplanowano tu zadania dnia. Admin może je ustawić: { example-daily }
continue-in-private = Przejdźmy na czat prywatny, żeby nie zaśmiecać grupy.

## Runs: puzzles one after another, until three wrong moves. The score is the number solved.

run-score = 🏃 Wynik: { $score }
run-rules = Rozwiąż jak najwięcej zadań. Każdy zły ruch kosztuje jedno ❤️.
run-solved = 🎉 Rozwiązane! Następne zadanie:
run-missed = 💔 { $played } to zły ruch. Następne zadanie:
run-last-life = 💔 To był trzeci zły ruch.
run-over = 🏁 Koniec maratonu. Wynik: { $score }
run-best = 🏃 Najlepszy wynik w maratonie: { $score }
run-retry = Do nierozwiązanych zadań możesz podejść jeszcze raz, bez wpływu na ranking.
run-best-of-week = 🏃 Najlepszy maraton zadań w tym tygodniu na tym czacie: { $name }, z wynikiem { $score }.

## Tournaments

tournament-title = 🏆 Turniej
tournament-league = 🏆 Liga
tournament-swiss = 🏆 Turniej szwajcarski
about-knockout = System pucharowy, mecze po dwie partie. Od { $fewest } do { $most } osób.
about-league = Każdy gra z każdym mecz z dwóch partii. Od { $fewest } do { $most } osób.
about-swiss = Nikt nie odpada: w każdej rundzie grasz dwie partie z kimś, kto ma tyle punktów co ty. Od { $fewest } do { $most } osób.
tournament-started-by = Sygnał do startu da { $name }.
tournament-starts = 🗓 Ruszy automatycznie: { $moment }
tournament-zone = Czyli o { $time } w strefie czasowej czatu ({ $zone }).
tournament-weekly = 🔁 Powtarza się co tydzień.
tournament-monthly = 🔁 Powtarza się { $day }. dnia każdego miesiąca.
tournament-monthly-weekday = 🔁 Powtarza się w { $weekday ->
    [3] { $week ->
        [1] pierwszą
        [2] drugą
        [3] trzecią
        [4] czwartą
       *[5] ostatnią
    }
    [6] { $week ->
        [1] pierwszą
        [2] drugą
        [3] trzecią
        [4] czwartą
       *[5] ostatnią
    }
    [7] { $week ->
        [1] pierwszą
        [2] drugą
        [3] trzecią
        [4] czwartą
       *[5] ostatnią
    }
   *[other] { $week ->
        [1] pierwszy
        [2] drugi
        [3] trzeci
        [4] czwarty
       *[5] ostatni
    }
} { $weekday ->
    [1] poniedziałek
    [2] wtorek
    [3] środę
    [4] czwartek
    [5] piątek
    [6] sobotę
   *[7] niedzielę
} każdego miesiąca.
tournament-waiting = ⏳ Ruszy, gdy tylko ten czat się zwolni, chyba że będzie już za późno.
tournament-may-overrun = ⚠️ Przy tym tempie turniej raczej nie skończy się przed następnym, a wtedy tamten zostanie pominięty. Zapobiegnie temu krótszy czas na ruch.
tournament-coming-up = Wkrótce tutaj także:
tournament-next = Następny: { $next }
tournament-needs-private = Przy tylu graczach partie toczą się prywatnie. Otwórz prywatny czat ze mną, a dam ci znać, kiedy twój ruch.
tournament-unlisted = Te partie widzą tylko ich gracze. Swoją otworzysz przyciskiem „Moja plansza”: twój zegar może już chodzić.
tournament-called = 🔔 Zaczynamy: { $names }
tournament-joined = Jesteś na liście.
tournament-joined-late = Grasz od następnej rundy.
tournament-regular = Grasz w tym turnieju i w każdym kolejnym, dopóki się nie wypiszesz lub nie opuścisz { $count } { $count ->
    [one] meczu
    [few] meczów
   *[many] meczów
}.
tournament-regular-ended = Masz na koncie { $count } { $count ->
    [one] opuszczony mecz
    [few] opuszczone mecze
   *[many] opuszczonych meczów
}, więc nie zapisuję cię już za każdym razem. Możesz znów dołączyć przy następnych zapisach.
tournament-left = Nie ma cię już na liście.
tournament-confirm-withdrawal = { $name }, wycofujesz się z turnieju? To oznacza poddanie trwającego meczu.
tournament-withdrawn = Wycofujesz się z turnieju i nie dostaniesz już rywali.
tournament-way-back = Dopóki są jeszcze mecze dla ciebie, możesz wrócić przyciskiem „Dołącz”.
tournament-stayed = Grasz dalej.
tournament-confirm-calling-off = { $tournament } – odwołać, razem z ewentualnymi kolejnymi edycjami? Zapisanych dotąd: { $count }.
refuse-when-zone = Pomiń „{ $text }”: godziny podaje się tu w strefie czasowej czatu ({ $zone }). Admin może ją zmienić w /settings.
tournament-repeat-stopped = Ten będzie ostatni.
tournament-too-few = Turniej odwołano, bo zgłoszeń było mniej niż { $fewest }.
tournament-too-late = Turniej odwołano, bo nie udało mi się go zacząć na czas.
tournament-skipped = Ta edycja się nie odbyła, bo wciąż trwa tu inny turniej.
tournament-run-dry = Po { $count } { $count ->
    [one] takim przypadku
    [few] takich przypadkach z rzędu
   *[many] takich przypadkach z rzędu
} turniej nie będzie już powtarzany. Nowy otworzysz przez /tournament.
tournament-no-repeat = Turniej nie będzie już powtarzany. Nowy otworzysz przez /tournament.
tournament-open-another = Nowy otworzysz przez /tournament.
tournament-round-of = Runda { $round } z { $count }
tournament-played = Rozegrane mecze: { $played } z { $count }
tournament-final-table = Tabela końcowa
tournament-out = (poza grą)
tournament-champions = 🥇 Tytuł zdobywają wspólnie: { $names }
tie-break-league = Przy równej liczbie punktów decydują mecze bezpośrednie, a potem punkty pokonanych rywali.
tie-break-swiss = Przy równej liczbie punktów wyżej jest ten, kto miał silniejszych rywali: sumuje się ich punkty. Jeśli nadal jest równo, liczą się tylko pokonani rywale.
tie-bye = 💤 Wolny los, za punkt: { $name }
own-none = Nie masz za sobą żadnego meczu w tym turnieju.
own-standing = Twoje miejsce: { $place } na { $count }. Twoje punkty: { $points }.
own-match = kontra { $name } · { $result }
own-bye = Wolny los, za punkt
own-playing = trwa
own-to-come = przed tobą
own-waiting = Dam ci znać, gdy zacznie się twój następny mecz.
own-done = Wszystkie twoje mecze są już rozegrane.
own-dropped = Masz na koncie { $count } { $count ->
    [one] opuszczony mecz
    [few] opuszczone mecze
   *[many] opuszczonych meczów
}, więc nie dostaniesz już rywali.
bulletin = 🔔 { $name } · { $tournament }
    { $news }
bulletin-bye = Zaczęła się runda, w której masz wolny los. Dostajesz za niego punkt.
bulletin-unpaired = Turniej ruszył. Twój pierwszy mecz będzie później – dam ci znać.
bulletin-finished = Turniej dobiegł końca.
tournament-entrants = { $count ->
    [0] Nikt się jeszcze nie zapisał.
   *[other] Zapisani ({ $count }): { $names }
}
tournament-quicker-in-private = Na prywatnym czacie ze mną gra się szybciej. Otwórz go przyciskiem, a twoje partie trafią tam.
tournament-seat-here = Twoje partie turniejowe będą trafiać na ten czat. Jeśli nie ma cię jeszcze na liście, naciśnij teraz „Dołącz” w grupie.
tournament-seat-in-group = Zgodnie z twoim wyborem turnieje grasz w grupie. Tutaj idą szybciej.
tournament-cancelled = Turniej odwołano.
tournament-lapsed = Turnieju nie rozpoczęto w ciągu doby.
tournament-round = { $ties ->
    [1] Finał
    [2] Półfinały
    [4] Ćwierćfinały
    [8] 1/8 finału
    [16] 1/16 finału
    [32] 1/32 finału
   *[other] Runda { $players } graczy
}
tournament-champion = 🥇 Tytuł zdobywa { $name }
tournament-no-champion = Bez tytułu: trzeba nadal być w turnieju i rozegrać mecz, w którym obie strony wykonały ruch.
tie-playing = ⚔️ { $a } – { $b }
tie-waiting = ⏳ { $a } – { $b }
tie-decided = ✅ { $winner } wygrywa, { $loser } przegrywa

## Records and tables

record = { $wins } { $wins ->
    [one] wygrana
    [few] wygrane
   *[many] wygranych
}, { $draws } { $draws ->
    [one] remis
    [few] remisy
   *[many] remisów
}, { $losses } { $losses ->
    [one] porażka
    [few] porażki
   *[many] porażek
}
rating-provisional = { $rating } (tymczasowy)
stats-heading = 📊 { $name }
stats-rating = Ranking tutaj: { $rating }
stats-open-rating = Ranking otwarty (z meczów między czatami): { $rating }
stats-matches = Mecze rankingowe: { $record }
stats-streak = Seria zwycięstw: { $current } (rekord: { $best })
stats-games = Partie: { $record }
stats-titles = 🏆 Wygrane turnieje: { $count }
table-games = Wszystkie partie
table-month = Ten miesiąc
table-last-week = 🏅 Poprzedni tydzień, od { $date }
table-no-games = Jeszcze nikogo tu nie ma. Wyzwij kogoś przez /challenge, by trafić tu przed innymi.
stats-rival = • kontra { $name }: { $record }
stats-ladder = 🪜 Drabina: szczebel { $rung } (rekord: { $best })
stats-key-moves = 🔑 Kluczowe ruchy znalezione w ostatnich partiach: { $count }. To te chwile, w których zły ruch kosztowałby wygraną lub remis.
stats-voter = 🗳 Głosy w zakończonych partiach: { $votes }. Kluczowe ruchy znalezione w głosowaniach: { $count }.
stats-puzzles =
    Zadania dnia: rozwiązano { $solved }, seria { $current } (rekord: { $best })
    Ranking treningowy: { $rating }
table-heading = 🏅 { $contest } · { $period }
table-matches = Mecze
table-open = Ranking otwarty
table-open-meaning = Liczą się do niego mecze między czatami, rozpoczęte przez /seek lub kodem.
table-puzzles = Zadania
table-ladder = Drabina
table-runs = Maratony
table-week = Ten tydzień
table-ever = Od początku
table-line = { $place }. { $name } · { $score }
table-points = { $points } z { $played }
table-rung = szczebel { $rung }
table-solved = rozwiązano { $solved } w { $tries } { $tries ->
    [one] próbie
    [few] próbach
   *[many] próbach
}
table-no-matches = Jeszcze nikogo tu nie ma. Zagraj mecz przez /match, by trafić tu przed innymi.
table-no-open-matches = Jeszcze nikogo tu nie ma. Znajdź mecz przez /seek, by trafić tu przed innymi.
table-no-puzzles = Jeszcze nikogo tu nie ma. Rozwiąż zadanie z /puzzle, by trafić tu przed innymi.
table-no-climbers = Jeszcze nikogo tu nie ma. Zagraj na drabinie przez /ladder, by trafić tu przed innymi.
table-no-runs = Jeszcze nikogo tu nie ma. Ukończ maraton przez /run, by trafić tu przed innymi.

## Settings and privacy

settings-title = ⚙️ Ustawienia
settings-shared-chat = Ten czat (tylko admini):
settings-own-chat = Ten czat:
settings-chat =
    Język: { $language }
    Motyw: { $theme }
    Domyślne zasady: { $rules }
    Domyślny start: { $start }
    Domyślne tempo: { $clock }
settings-zone = Strefa czasowa: { $zone }
settings-weekly = Tabela tygodnia: { $weekly ->
   *[off] wyłączona
    [on] włączona, więc na początku każdego tygodnia pojawia się tu tabela z poprzedniego
}
settings-choose-zone = W jakiej strefie czasowej jest ten czat? Według niej działają turnieje i zadanie dnia. Teraz to { $zone }.
    Aby wybrać inną, podaj miasto: { example-zone }
settings-controls = Ruchy: { $controls ->
   *[tap] dotykiem na planszy
    [arrows] strzałkami
}
settings-confinement = Tylko tutaj: { $rooms ->
   *[none] wyłączone, więc odpowiadam na każdym kanale i w każdym temacie
    [here] włączone, więc odpowiadam tylko tutaj i tam, gdzie admin też to włączył
    [elsewhere] włączone na innym kanale lub w innym temacie, więc tutaj nie można zacząć partii ani zadania dnia
}
settings-quiet = Cisza: { $quiet ->
   *[off] wyłączona, więc partie z komputerem, statystyki i tabele widzą wszyscy
    [on] włączona, więc partie z komputerem, statystyki i tabele są prywatne
}
settings-together = Gra razem: { $together ->
   *[on] włączona
    [off] wyłączona
}
settings-own =
    Ustawienia osobiste ({ $name }):
    Przypomnienia: { $reminders ->
        [on] włączone
       *[off] wyłączone
    }
    Odpowiedzi prywatne: { $language }
settings-strangers = Nieznajomi widzą: { $name }
settings-seats = Turnieje: { $private ->
    [on] prywatnie
   *[off] w grupie
}
settings-usual = { $game } (w meczu: { $series })
settings-reset = Przywróć: { $value }
settings-automatic = język aplikacji
settings-choose-language = W jakim języku mam pisać na tym czacie?
settings-choose-own-language = W jakim języku mają być odpowiedzi przeznaczone tylko dla ciebie?
settings-choose-theme = Plansze mają tu teraz motyw { $theme }:
settings-choose-rules = Jakie zasady mają obowiązywać, gdy nikt nie poda innych?
settings-choose-start =
    Jak mają się zaczynać partie, gdy nikt nie poda innego startu?
    środek: zwykła plansza. tasowany: losowa. równy: losowa, ale z równymi szansami. Pole: tam na początku jest luka.
settings-choose-clock = Jakie tempo ma obowiązywać, gdy nikt nie poda innego? 3+2 to 3 minuty na partię i dodatkowe 2 sekundy za każdy ruch. Opcja bez + to czas na ruch.
theme = { $theme ->
   *[moon] Księżyc
    [beach] Plaża
    [fruit] Owoce
    [shapes] Kształty
    [text] Tekst
} { $sample }
privacy-title = 🔒 Twoje dane
privacy-stored = Przechowuję identyfikator, imię i nazwę użytkownika z twojego konta, listę czatów, na których ze mnie korzystasz, twoje partie, głosy, wyniki i rankingi, postępy w zadaniach i na drabinie oraz ustawienia. Nie przechowuję wiadomości. Nieznajomi widzą tylko twoje imię i ranking z meczów między czatami, a imię możesz ukryć w /settings.
privacy-confirm = Twoje trwające partie zostaną poddane, a identyfikator, nazwy, rankingi, serie i czat prywatny – usunięte na zawsze. Rywale zachowają swoje wyniki. Kontynuować?
privacy-exported = To wszystko, co o tobie przechowuję.
privacy-erased = Gotowe: już cię nie pamiętam. Jeśli wrócisz, zaczniesz od zera.
list-heading = { $list ->
    [bars] 🚫 Wykluczeni na tym czacie
   *[blocks] 🚫 Twoje blokady
}
list-meaning = { $list ->
    [bars] Te osoby nie mogą tu niczego zacząć ani do niczego dołączyć. Ich rozpoczęte partie trwają dalej; przerwiesz je przez /abort.
   *[blocks] Te osoby nie mogą cię wyzwać, przyjąć twojego zaproszenia ani trafić na ciebie przez /seek i nie są o tym informowane.
}
list-empty = Na tej liście nikogo nie ma.
list-choose = { $list ->
    [bars] Kogo wykluczyć? Te osoby ostatnio coś tu zaczynały.
   *[blocks] Kogo zablokować? Te osoby ostatnio rzuciły ci wyzwanie lub z tobą grały.
}
list-nobody-met = Z ostatniego tygodnia nie mam kogo zaproponować.
list-anyone-else = Aby dodać kogoś innego, wyślij { $command } i @nazwę tej osoby.
list-blocked = Zablokowano: { $name }. Ta osoba nie dostanie o tym wiadomości. Blokady przejrzysz i zdejmiesz przez /block.
list-noted = Gotowe. Lista jest na naszym prywatnym czacie.
list-barred = Wykluczono: { $name } nie może na tym czacie niczego zacząć ani do niczego dołączyć. Wykluczenia przejrzysz i cofniesz przez /bar.
list-lifted = { $list ->
    [bars] ✅ Cofnięto wykluczenie: { $name }.
   *[blocks] ✅ Odblokowano: { $name }.
}

## The lesson

lesson-heading = 🎓 Lekcja { $number } z { $total }
lesson-slide = Grasz jako { $white }. Przesuń jeden ze swoich pionków do { $hole }: strzałka pokazuje, w którą stronę pojedzie.
lesson-tap = Grasz jako { $white }. Dotknij zielonego pionka, czyli swojego obok { $hole }, a wsunie się na to miejsce.
lesson-slid = ✅ Twój pionek pojechał { $move }. Obie strony robią tak na zmianę.
lesson-trap = Kto nie ma ruchu, przegrywa. Teraz gra { $white }: znajdź ruch, po którym { $black } nie ma żadnego pionka obok { $hole }.
lesson-not-trapped = Nie ten: rywal wciąż miałby ruch.
lesson-trapped = 🎉 { $black } nie ma pionka obok { $hole }, więc wygrywasz. To już cała gra!
lesson-colours = Przy tym starcie czarny zawsze może wygrać. Pierwszy trop: raz przesunięty pionek już nigdy się nie ruszy, bo w swojej turze nigdy nie stoi obok { $hole }.
lesson-dominoes = Połącz 24 pionki w pary, jak kostki domina. Gdy { $white } przesuwa jedną połówkę kostki, { $black } przesuwa drugą. Dzięki temu czarny zawsze ma ruch i wygrywa.
lesson-centre = Grasz jako { $black } przeciwko bezbłędnemu komputerowi. Zawsze odpowiadaj drugą połówką kostki.
lesson-advice = Druga połówka tej kostki jedzie { $move }.
lesson-off-domino = Po tym ruchu biały mógłby wygrać. Spróbuj innego.
lesson-strayed = To nie była druga połówka kostki, więc kostki mogą już nie wskazywać dobrych ruchów. Nadal możesz wygrać.
lesson-won = 🎉 Wygrywasz z bezbłędnym graczem!
lesson-elsewhere = To działa bez względu na to, gdzie na początku jest luka. Oto kostki dla luki w rogu.
lesson-corner = Teraz samodzielnie, jako { $black }: trzymaj się kostek z obrazka.
lesson-convoy = Inne zasady psują tę sztuczkę. W wariancie konwój możesz przesunąć naraz cały rząd swoich pionków. Przesuń kilka.
lesson-several-tap = Dotknij najdalszego z tych, które mają się przesunąć.
lesson-several-arrows = Liczba na przycisku mówi, ile ich pojedzie.
lesson-sandwich = W wariancie kanapka twoje muszą być tylko oba końce rzędu, a wszystko pomiędzy jedzie razem z nimi. Przesuń kilka pionków.
lesson-only-one = Tak przesuniesz tylko jeden.
lesson-slid-several = 🎉 { $count } { $count ->
    [one] pionek
    [few] pionki
   *[many] pionków
} w jednym ruchu.
lesson-misere = Wariant mizerka odwraca cel: kto nie ma ruchu, wygrywa. Grasz jako { $white }: znajdź ruch, po którym { $black } musi cię unieruchomić.
lesson-not-stuck = Nie ten: rywal zostaje po nim bez ruchu, a w wariancie mizerka to daje mu wygraną.
lesson-stuck = 🎉 Cokolwiek { $black } teraz przesunie, zostaniesz bez ruchu, a więc wygrywasz.
lesson-done = To wszystko! Na uczciwy pojedynek ze znajomym wybierz /match: każde z was zagra oboma kolorami z tasowanego startu.

## Refusals. On Telegram many are shown as a pop-up of at most 200 characters, with no buttons.

refuse-unknown-button = Ten przycisk już nie działa. Aktualne znajdziesz przez /board lub /help.
refuse-stale = Plansza zdążyła się zmienić, więc ruch nie został wykonany. Użyj najnowszych przycisków albo /board.
refuse-restored = Przywrócono mnie z kopii zapasowej starszej niż ten przycisk, więc ruch nie został wykonany. Plansza pokazuje teraz, od którego miejsca gramy dalej.
refuse-second-tap = Tamten ruch się liczy, a drugie dotknięcie niczego nie zmieniło.
refuse-board-blocked = Nie udało się odświeżyć planszy, więc ruch nie został wykonany. Jeśli tak zostanie, poproś admina, by pozwolił mi tu pisać.
refuse-catching-up = Plansza właśnie się odświeża, więc ruch nie został wykonany. Poczekaj chwilę na nowe przyciski.
refuse-spectator = Nie grasz w tej partii. Zacznij własną przez /challenge lub /play.
refuse-not-your-turn = To nie twoja kolej: teraz gra { $name }.
refuse-game-over = Ta partia się skończyła. Zacznij nową przez /challenge lub /play.
refuse-not-your-question = To pytanie jest do kogoś innego. Wyślij komendę, a dostaniesz własne.
refuse-no-game = Nie masz tu żadnej partii. Zacznij grę przez /challenge lub /play.
refuse-no-games = Nie trwa tu żadna partia. Zacznij grę przez /challenge lub /play.
refuse-no-own-games = Nie masz żadnej trwającej partii. Zacznij grę przez /challenge, /seek lub /play.
refuse-still-seeking = Nie masz żadnej trwającej partii. Wciąż szukam ci rywala i dam znać, gdy ktoś się pojawi.
refuse-game-elsewhere = Twoja plansza tej partii jest na innym czacie. Na prywatnym czacie ze mną przywołasz ją przez /games.
refuse-no-finished-game = Nie masz tu jeszcze zakończonej partii. Zacznij grę przez /challenge lub /play.
refuse-illegal-move = Ruch { $move } jest tu niemożliwy. Możesz zagrać: { $legal }.
refuse-unreadable-move = „{ $text }” nie wygląda mi na ruch. Możesz zagrać: { $legal }.
refuse-square-not-in-line = { $square } to nie pionek w jednej linii z luką. Możesz zagrać: { $legal }.
refuse-unknown-word = Nie znam opcji „{ $word }”. Spróbuj na przykład: { $example }
refuse-bare-name = Aby wskazać osobę, wpisz @ przed jej nazwą użytkownika albo wyślij komendę w odpowiedzi na jej wiadomość.
refuse-no-options = /{ $command } nie ma opcji, więc nie wiem, co znaczy „{ $word }”. Wyślij samo /{ $command }.
refuse-bad-option = „{ $word }” nie pasuje do opcji „{ $option }”. { $expected }.
refuse-conflict = „{ $word }” kłóci się z wcześniejszą opcją. Podaj tylko jedną wartość opcji „{ $option }”.
refuse-white-square = { $square } to białe pole. Na początku luka musi być na czarnym, np. a1, b2 lub c5.
refuse-position = To nie jest pozycja: { $cause }. Przykład: { $example }
position-row-count = potrzeba 5 wierszy rozdzielonych znakiem /, a naliczono { $count }
position-row-length = wiersz { $row } ma { $length } { $length ->
    [one] pole
    [few] pola
   *[many] pól
} zamiast 5
position-character = „{ $character }” to ani w, ani b, ani kropka oznaczająca lukę
position-counters = potrzeba 12 w, 12 b i jednej luki, a naliczono { $white } w i { $black } b
position-turn = po wierszach musi być spacja i strona, która ma ruch: w lub b
refuse-stuck-start = W tej pozycji strona, która ma grać, już jest bez ruchu. Zmień pozycję albo oddaj ruch drugiej stronie.
refuse-no-fair-classic = Wariant klasyka nie ma równego startu: ktoś zawsze może wymusić wygraną. Wybierz start tasowany albo wariant konwój lub kanapka z opcją „równy”.
refuse-no-fair-misere = Wariant klasyka-mizerka nie ma równego startu: ktoś zawsze może wymusić wygraną. Wybierz start tasowany albo wariant konwój-mizerka, równy już przy zwykłym starcie.
refuse-clock-range = „{ $word }” wykracza poza zakres tempa: od 1min do 7d na ruch.
refuse-game-clock-range = „{ $word }” wykracza poza zakres tempa na całą partię: od 1+0 do 180+180.
refuse-out-of-time = Za późno: twój czas już się skończył.
refuse-two-opponents = Wskaż tylko jedną osobę.
refuse-self = Nie możesz wyzwać siebie. Wskaż kogoś innego albo zagraj z komputerem przez /play.
refuse-this-bot = Aby zagrać ze mną, użyj /play.
refuse-other-bot = Boty nie grają. Wskaż człowieka albo zagraj z komputerem przez /play.
refuse-alone = Jesteśmy tu tylko ty i ja. Dodaj mnie do grupy, by zrobić turniej, albo znajdź mecz przez /seek.
refuse-code = Ten kod nie jest aktywny. Sprawdź go albo poproś o nowy.
refuse-code-missing = Dopisz otrzymany kod, np. /accept ABCD2345. Własny utworzysz przez /challenge.
refuse-own-code = To twoje własne zaproszenie. Przekaż je komuś albo wycofaj przyciskiem „Anuluj”.
refuse-too-many-codes = Za dużo błędnych kodów. Czas do następnej próby: { $time }.
refuse-use-direct-messages = Nie mogę tu pisać z własnej inicjatywy, więc ruchy rywala by do ciebie nie docierały. Zrób to w wiadomości prywatnej do mnie.
refuse-seek-names-nobody = /seek szuka kogokolwiek, więc nie przyjmuje nazwy. Aby zagrać z tą osobą, użyj /match.
refuse-not-your-seek = Tego meczu szuka ktoś inny. Ty też możesz poszukać przez /seek.
refuse-seek-closed = To szukanie już się skończyło. /games pokaże twoje partie, a /seek poszuka od nowa.
refuse-anonymous = Nie wiem, kim jesteś, gdy piszesz anonimowo lub jako kanał. Użyj własnego konta.
refuse-no-invitation = Nie czeka tu na ciebie żadne wyzwanie. Rzuć własne przez /challenge.
refuse-invitation-closed = To wyzwanie jest już nieaktualne. Rzuć nowe przez /challenge.
refuse-own-invitation = To twoje własne wyzwanie. Poczekaj na odpowiedź albo wycofaj je przyciskiem „Odrzuć”.
refuse-not-invited = To wyzwanie jest dla kogoś innego. Rzuć własne przez /challenge.
refuse-decline-open = To wyzwanie jest otwarte dla wszystkich, więc wycofać je może tylko { $name }. Po prostu je zignoruj.
refuse-rematch-asked = Twoja prośba o rewanż została już wysłana. Poczekaj na odpowiedź.
refuse-rematch-begun = Następna partia już się zaczęła. Pokaże ją /board.
refuse-rematch-once = Twoja prośba o ten rewanż została już raz wysłana. Znajdź innego rywala przez /seek.
refuse-rematch-at-home = Naciśnij „Rewanż” na czacie, na którym zaczęła się ta partia. Nie mogę tam pisać z własnej inicjatywy.
refuse-opponent-gone = Twojego rywala już nie ma. Znajdź innego przez /challenge.
refuse-no-hints = W grze między ludźmi nie ma podpowiedzi. Po partii możesz ją omówić przez /review.
refuse-ladder-help = Na drabinie nie ma podpowiedzi ani cofania ruchów. Po partii możesz zobaczyć jej omówienie.
refuse-undo-rated = W partii rankingowej nie można cofać ruchów.
refuse-nothing-to-undo = Nie masz jeszcze ruchu do cofnięcia.
refuse-undo-asked = Twoja prośba o cofnięcie ruchu została już wysłana. Decyzja należy do rywala.
refuse-draw-offered = Twoja propozycja remisu została już wysłana. Decyzja należy do rywala.
refuse-draw-spent = W tej turze była już twoja propozycja remisu. Kolejną możesz złożyć po następnym ruchu.
refuse-draw-computer = Komputer zawsze gra do końca. Aby skończyć, użyj /resign.
refuse-undo-puzzle = W zadaniu nie ma cofania: po złym ruchu po prostu próbujesz jeszcze raz.
refuse-run-help = W maratonie nie ma podpowiedzi, pomijania ani cofania ruchów. Gdy się skończy, możesz wrócić do nierozwiązanych zadań.
refuse-nothing-asked = Na tej planszy nic nie czeka na twoją odpowiedź.
refuse-daily-position = To dzisiejsze zadanie, więc nie pomogę! Zmierz się z nim przez /puzzle.
refuse-practice-position = To twoje zadanie treningowe. Użyj przycisku „Podpowiedź” albo zapytaj po rozwiązaniu.
refuse-run-position = To zadanie z twojego maratonu. Zapytaj, gdy będzie już za tobą.
refuse-rated-position = Ta pozycja pochodzi z twojego meczu rankingowego. Zapytaj, gdy mecz się skończy.
refuse-ladder-position = Ta pozycja pochodzi z partii na drabinie. Zapytaj, gdy partia się skończy.
refuse-watched-position = Ta pozycja pochodzi z trwającego tu meczu rankingowego. Zapytaj, gdy się skończy.
refuse-vote-position = To pozycja z partii, w której czat właśnie głosuje. Zapytaj ponownie po jej zakończeniu.
refuse-together-alone = /together jest dla grup, w których głosują wszyscy. Tu możesz samodzielnie wspinać się po drabinie: /ladder.
refuse-together-off = Gra razem jest na tym czacie wyłączona. Admin może ją włączyć w /settings.
refuse-together-shut-out = Nie mogę tu pisać z własnej inicjatywy, więc nie pokażę głosów. Poproś admina, by mi na to pozwolił.
refuse-together-under-way = Partia tego czatu już trwa, a może być tylko jedna naraz. Głosuj na jej planszy, którą przywołasz przez /together.
refuse-vote-clock-range = „{ $word }” wykracza poza zakres czasu głosowania: od 10s do 1d.
refuse-vote-closed = To głosowanie się skończyło, więc dotknięcie się nie liczy. Plansza pokaże, co zagrano.
refuse-vote-typed = Wpisany ruch widzą wszyscy, więc nie liczy się jako głos. Głosuj na planszy, którą przywołasz przez /together.
refuse-vote-other-side = W tym meczu głosujesz już po stronie drugiego czatu, więc nie możesz głosować także tutaj.
refuse-vote-help = W partii czatu można tylko głosować. Admin może ją przerwać przez /abort.
refuse-chat-terminal = Terminal to jeden czat, więc nie ma drugiego, z którym można zagrać. Samo /together zaczyna grę z komputerem.
refuse-chat-code-alone = Ten kod jest dla całego czatu. Wyślij go w grupie lub na kanale, do których należę.
refuse-chat-code-own = To własne wyzwanie tego czatu. Wyślij kod w innej grupie lub na innym kanale.
refuse-chat-busy = Tamten czat gra teraz inną partię. Spróbuj ponownie, gdy się skończy.
refuse-review-during-match = Druga partia ma ten sam start, więc omówienie poczeka do końca meczu.
refuse-review-shown = Omówienie jest już na tym czacie. Jeśli go nie widzisz, /review pokaże omówienie twojej ostatniej partii.
refuse-replay-shown = Powtórka jest już na tym czacie. Jeśli jej nie widzisz, /replay pokaże powtórkę twojej ostatniej partii.
refuse-stale-puzzle = Ten przycisk dotyczył wcześniejszego kroku, więc ruch nie został wykonany. Teraz jesteś tutaj.
refuse-second-tournament = Na czacie może trwać tylko jeden turniej naraz, a teraz jest to ten.
refuse-puzzle-over = To nie jest dzisiejsze zadanie. Dzisiejsze otworzysz przez /puzzle.
refuse-puzzle-replaced = Masz już otwarte nowsze zadanie. Pokaże je /board, a kolejne dostaniesz przez /puzzle lub /practice.
refuse-day = „{ $text }” nie wygląda mi na dzień. Spróbuj { example-yesterday }, /puzzle 2026-12-24 lub /puzzle 12.
refuse-no-such-puzzle = Nie ma zadania na ten dzień ({ $date }). Na razie są zadania od nr 1 do dzisiejszego, nr { $last }.
refuse-still-open = To zadanie wciąż możesz zaliczyć do swojej serii, więc nie zdradzę rozwiązania.
refuse-still-today = Na innym czacie, na którym grasz, to wciąż dzisiejsze zadanie, więc rozwiązanie zdradzę najwcześniej: { $moment }.
refuse-not-a-puzzle = Ta pozycja nie nadaje się na zadanie: potrzeba krótkiej wygranej z jednym dobrym ruchem w każdej turze. Oceni ją /analyze.
refuse-board-size = To nie jest cała plansza: potrzeba 25 pól, a widzę { $count } z rzędu. Wklej wszystkie pięć wierszy razem.
refuse-board-counters = Nie da się odczytać tej planszy: potrzeba po 12 pionków każdego koloru i jednej luki.
refuse-no-board = Nie widzę tu znanej mi planszy. Wklej pięć wierszy w jednym z moich motywów albo /replay. Planszy z przycisków nie da się skopiować: na Telegramie odpowiedz na nią komendą /analyze.
refuse-no-board-there = W wiadomości, na którą odpowiadasz, nie widzę planszy. Odpowiedz na planszę albo wyślij samo /analyze, by zobaczyć zwykły start.
refuse-moves-alone = Do tych ruchów trzeba podać start, z którego je zagrano, np.: { example-moves }
refuse-listed-move = Ruch { $number } z tej listy, { $move }, jest niemożliwy w wariancie { $rules }. Można tam zagrać: { $legal }
refuse-review-code = „{ $word }” nie jest kodem udostępnionego omówienia. Wyślij samo /review, by zobaczyć swoją ostatnią partię.
refuse-share-gone = To omówienie nie jest udostępnione albo partię usunięto. Poproś o link jeszcze raz.
refuse-not-your-puzzle = To zadanie kogoś innego. Własne otworzysz przez /puzzle.
refuse-time = „{ $text }” nie wygląda mi na godzinę. Spróbuj { example-daily } lub { example-daily-off }.
refuse-time-missing = Dopisz godzinę, np.: /daily 09:00 { $zone }
refuse-zone = Nie znam strefy czasowej „{ $text }”. Podaj nazwę w rodzaju Europe/Warsaw, duże miasto albo UTC+2.
refuse-zone-suggestions = Nie mam pewności, która strefa czasowa to „{ $text }”. Czy chodzi o: { $zones }?
refuse-admins-only = To mogą zrobić tylko admini tego czatu. Poproś kogoś z nich.
refuse-unverified = Nie udało się sprawdzić, czy jesteś adminem. Zamiast tego wpisz komendę, np. { example-default }.
refuse-unverified-typed = Telegram nie odpowiedział, czy jesteś adminem, więc nic się nie zmieniło. Spróbuj ponownie za minutę.
refuse-nothing-to-abort = Nie trwa tu żadna partia, wyzwanie ani turniej.
refuse-abort-elsewhere = Ta partia nie zaczęła się na tym czacie, więc nie można jej tu przerwać. Jej gracze mogą użyć /draw lub /resign.
refuse-abort-own = Grasz w tym meczu rankingowym, więc nie możesz go unieważnić. Graj dalej, poddaj się przez /resign albo poproś innego admina.
refuse-abort-anonymous = To unieważni mecz rankingowy, a tego nie mogą zrobić jego uczestnicy. Naciśnij „Potwierdź”, a to sprawdzę. Nikt nie zobaczy, kto nacisnął.
refuse-barred = Admini wykluczyli cię z gry w grupie: nie możesz niczego zacząć ani do niczego dołączyć. Napisz do kogoś z nich albo graj na prywatnym czacie ze mną.
refuse-opponent-barred = Ta osoba nie może grać na tym czacie. Wyślij samo /challenge, by wyzwać kogokolwiek.
refuse-banned = Operator bota zamknął ci dostęp do /seek i tabeli rankingu otwartego. Nadal możesz wyzwać znajomych przez /challenge albo użyć /play.
refuse-not-available = Ta partia jest niedostępna.
refuse-you-blocked = Ta partia jest niedostępna. Jeśli chcesz w nią zagrać, zajrzyj na swoją listę /block.
refuse-only-there = Na tym czacie gram tylko tutaj: { $rooms }
refuse-not-a-group = To ustawienie dotyczy grup i serwerów, do których należę. /settings pokaże, co można ustawić tutaj.
refuse-bar-alone = /bar jest dla adminów grupy i działa w tej grupie. Aby mieć od kogoś spokój, użyj /block.
refuse-list-self = To przecież ty. Wskaż kogoś innego.
refuse-list-bot = Boty nie grają, więc nie ma potrzeby. Wskaż człowieka.
refuse-list-full = Lista jest pełna: mieści { $most } { $most ->
    [one] osobę
    [few] osoby
   *[many] osób
}. Najpierw kogoś z niej usuń.
refuse-not-listed = Tej osoby nie ma na twojej liście albo już z niej zniknęła. Wyślij komendę ponownie, by zobaczyć aktualną listę.
refuse-no-record-there = Ta osoba nie skończyła jeszcze żadnej partii na tamtym czacie. Twoje wyniki pokaże /stats.
refuse-organiser-only = To może zrobić tylko { $name } lub admin.
refuse-sign-up-closed = Zapisy do tego turnieju są zamknięte. /tournament pokaże bieżący albo otworzy nowy.
refuse-already-joined = Już jesteś na liście.
refuse-not-joined = Nie ma cię na liście, więc nie masz się z czego wypisać.
refuse-tournament-full = Turniej ma komplet: { $most } { $most ->
    [one] osoba
    [few] osoby
   *[many] osób
}. Nadal możesz zagrać mecz przez /match.
refuse-too-few = Turniej wymaga co najmniej { $fewest } graczy. Poproś innych, by nacisnęli „Dołącz”.
refuse-another-running = Trwa tu inny turniej. Zacznij ten, gdy tamten się skończy.
refuse-tournament-over = Ten turniej się skończył. Nowy otworzysz przez /tournament.
refuse-not-entered = Nie grasz w tym turnieju. Naciśnij „Dołącz” pod jego wiadomością albo poczekaj na następny.
refuse-dropped = Masz dwa opuszczone mecze, więc do tego turnieju już nie wrócisz. Możesz dołączyć do następnego.
refuse-already-withdrawn = Już nie grasz w tym turnieju.
refuse-no-more-matches = W tym turnieju nie ma już meczów dla ciebie. Nadal możesz zagrać mecz przez /match.
refuse-second-booking = Masz już zaplanowany turniej na tym czacie. Najpierw go odwołaj albo poproś admina.
refuse-too-many-bookings = Zaplanowano tu już { $count } { $count ->
    [one] turniej
    [few] turnieje
   *[many] turniejów
}. Poczekaj, aż któryś ruszy, albo poproś o odwołanie jednego.
refuse-repeat-alone = Do powtarzania potrzeba dnia i godziny, np.: { example-repeat }
refuse-when = „{ $text }” nie wygląda mi na dzień i godzinę. Spróbuj: { example-when } lub 2027-02-06 18:00.
refuse-when-no-time = Dopisz godzinę do „{ $text }”, np. 18:00.
refuse-when-date-or-time = „{ $text }” może być datą albo godziną. Zapisz godzinę jako { $time } albo podaj obie: 2027-02-06 18:00.
refuse-when-either = „{ $text }” może oznaczać { $one } albo { $other }. Wyślij ponownie, podając jedno z nich.
refuse-when-weekday = Dzień tygodnia w „{ $text }” nie pasuje do daty, bo to { $date }. Podaj tylko jedno z nich.
refuse-when-past = „{ $text }” to już przeszłość: w strefie czasowej tego czatu ({ $zone }) jest teraz { $now }. Wybierz późniejszy termin.
refuse-when-far = „{ $text }” wypada za ponad { $days } { $days ->
    [one] dzień
    [few] dni
   *[many] dni
}. Wybierz wcześniejszy termin.
refuse-when-skipped = Tego dnia ({ $date }) w strefie { $zone } nie ma godziny { $time }: znika przez zmianę czasu. Wybierz inną.
refuse-when-twice = Tego dnia ({ $date }) w strefie { $zone } godzina { $time } wypada dwa razy, bo cofa się zegarki. Wybierz inną.
refuse-unknown-player = Jeszcze nie znam tej osoby. Spróbuj ponownie, gdy coś zagra.
refuse-bot-stats = Boty nie mają wyników. Wskaż człowieka albo wyślij samo /stats, by zobaczyć swoje.
refuse-needs-member = Do tego muszę należeć do tego czatu. Poproś admina, by mnie dodał; /challenge i /play działają i bez tego.
refuse-inline = Tego nie da się zrobić z wiadomości wysłanej w trybie inline. Otwórz czat ze mną.
refuse-too-long = Ta komenda ma ponad { $most } { $most ->
    [one] znak
    [few] znaki
   *[many] znaków
}. Wyślij krótszą.
refuse-too-fast = Za dużo naraz. Odczekaj minutę i spróbuj ponownie.
refuse-over-share = Pytasz szybciej, niż mogę tu odpowiadać. Dopóki nie nadrobię, będę pomijać twoje prośby, ale twoje ruchy nadal się liczą.
refuse-too-many-invitations = Masz już { $most } { $most ->
    [one] otwarte wyzwanie
    [few] otwarte wyzwania
   *[many] otwartych wyzwań
}. Najpierw wycofaj jedno przez /decline.
refuse-too-many-games = Limit to { $most } { $most ->
    [one] partia
    [few] partie
   *[many] partii
} naraz, a { $name } już tyle ma. Najpierw któraś musi się skończyć.
missing-permissions = Nie mogę pisać na tym kanale z własnej inicjatywy, więc przypomnienia i wyniki mogą się spóźniać. Poproś admina o te uprawnienia dla mnie: { $permissions }.
permission-view-channel = Wyświetlanie kanału
permission-send-messages = Wysyłanie wiadomości
permission-send-in-threads = Wysyłanie wiadomości w wątkach
fault = Coś poszło nie tak po mojej stronie i nic się nie zmieniło. Spróbuj ponownie.
outage = Nie mogę teraz niczego zapisać, więc nic się nie zmieniło. Spróbuj ponownie za chwilę.
outage-kept = Nie mogę teraz niczego zapisać. Zajmę się tym, gdy tylko się da.
outage-press = Nie mogę teraz niczego zapisać. Jeśli za kilka minut nic się nie zmieni, naciśnij ponownie.
invitation-hidden = Ten serwer pokazuje moje wiadomości tylko tobie, więc nikt inny nie widzi twojego wyzwania. Użyj /challenge w wiadomości prywatnej do mnie i przekaż otrzymany kod.
answer-refused = Ten czat odrzucił moją odpowiedź. Jeśli grasz partię, /board pokaże jej stan. Jeśli to się powtórzy, daj znać administratorowi.
file-refused = (Ten czat odrzucił plik.)
rehearsal = 🎭 To tylko próba, więc przyciski nic nie robią.
