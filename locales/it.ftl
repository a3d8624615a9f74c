# This Italian translation is model-written; corrections are welcome.
# counter: pedina; hole: casella vuota; slide: far scorrere; move: mossa
# stuck: senza mosse; game: partita; match (= two games): incontro; challenge: sfida; seek: ricerca; draw: patta, pareggio
# rating: punteggio; rated: classificato; open rating: punteggio generale; table: classifica; puzzle: problema; streak: serie
# hint: aiuto; review: revisione; replay: animazione; bye: riposo; bar: escludere; block: bloccare; clock: tempo
# ladder: scala; rung: gradino; key move: mossa chiave; run: maratona
# board: scacchiera; misère: vinciperdi; White, Black: Bianco, Nero

language-name = Italiano
language-discord-locales = it
language-direction = ltr
language-counters = O X

## Words that players may type

words-up = su in_su alto in_alto verso_l'alto sopra
words-down = giù in_giù basso in_basso verso_il_basso sotto
words-left = sinistra a_sinistra verso_sinistra sx
words-right = destra a_destra verso_destra dx
words-white = bianco bianchi bianca bianche
words-black = nero neri nera nere
words-random = casuale a_caso sorteggio
words-easy = facile
words-medium = medio media intermedio normale
words-hard = difficile
words-perfect = perfetto perfetta
words-classic = classico classica classiche
words-convoy = convoglio
words-sandwich = panino
words-misere = vinciperdi a_perdere
words-centre = centro
words-shuffle = mescolato inizio_mescolato mescolata mescola mischiato
words-fair = equo inizio_equo equa equilibrato
words-knockout = eliminazione eliminazione_diretta eliminatoria coppa
words-league = campionato girone girone_all'italiana
words-swiss = svizzero sistema_svizzero
words-computer = computer
words-chat = chat gruppo
words-weekly = settimanale
words-monthly = mensile

words-on = sì attiva attivo attivare
words-off = no disattiva disattivare spegni ferma basta
words-arrows = frecce
words-tap = tocco tocca
words-quiet = discreto silenzioso silenzio
words-together = insieme assieme
words-only-here = solo_qui
words-everywhere = ovunque dappertutto
words-zone = fuso fuso_orario zona
words-moon = luna
words-beach = spiaggia
words-fruit = frutta
words-shapes = forme
words-text = testo
words-language = italiano italian it

unit-seconds = secondo secondi
unit-minutes = min minuto minuti
unit-hours = h ora ore
unit-days = g gg giorno giorni
unit-weeks = sett settimana settimane
unit-and = e
unit-phrases = un_minuto:1m un_quarto_d'ora:15m mezz'ora:30m un'ora:1h un'ora_e_mezza:90m un'ora_e_mezzo:90m un_giorno:1d una_settimana:7d
time-hour = h in_punto
time-am = {""}
time-pm = {""}
time-noon = mezzogiorno
time-midnight = mezzanotte
time-ordinals = º °

when-weekdays = lunedì lun, martedì mar, mercoledì mer, giovedì gio, venerdì ven, sabato sabati sab, domenica domeniche dom
when-months = gennaio gen, febbraio feb, marzo mar, aprile apr, maggio mag, giugno giu, luglio lug, agosto ago, settembre set, ottobre ott, novembre nov, dicembre dic
when-days = ieri, oggi stasera stamattina stamani stamane, domani domattina, dopodomani
when-in = tra fra
when-later = da_ora da_adesso
when-next = prossimo prossima
when-next-week = settimana_prossima prossima_settimana
when-morning = mattina mattino mattinata stamattina stamani stamane domattina
when-midday = pranzo ora_di_pranzo all'ora_di_pranzo pausa_pranzo
when-afternoon = dopo_pranzo
when-evening = sera serata stasera pomeriggio
when-night = notte stanotte
when-every = ogni tutti_i tutte_le
when-spans = settimana settimane, mese mesi
when-fillers = a al alla alle ore il la le di del della questo questa per
when-zones = italia:Europe/Rome roma:Europe/Rome milano:Europe/Rome napoli:Europe/Rome torino:Europe/Rome firenze:Europe/Rome bologna:Europe/Rome palermo:Europe/Rome venezia:Europe/Rome svizzera:Europe/Zurich lugano:Europe/Zurich zurigo:Europe/Zurich londra:Europe/London parigi:Europe/Paris francia:Europe/Paris berlino:Europe/Berlin germania:Europe/Berlin barcellona:Europe/Madrid lisbona:Europe/Lisbon dublino:Europe/Dublin belgio:Europe/Brussels atene:Europe/Athens mosca:Europe/Moscow san_paolo:America/Sao_Paulo pechino:Asia/Shanghai

## Examples

example-challenge = /challenge convoglio b2 nero 1h
example-match = /match panino equo 1h
example-play = /play facile convoglio mescolato bianco
example-misere = /play vinciperdi
example-seek = /seek convoglio 5min
example-together = /together chat 30s
example-move = /move su
example-analyze = /analyze convoglio b2 su sinistra
example-moves = /analyze centro su sinistra
example-practice = /practice convoglio facile
example-yesterday = /puzzle ieri
example-tournament = /tournament svizzero sabato 18:00 convoglio 5min
example-repeat = /tournament sabato 18:00 settimanale
example-when = sabato 18:00
example-settings = /settings italiano spiaggia convoglio mescolato 1h
example-default = /settings convoglio
example-zone = /settings fuso Milano
example-daily = /daily 09:00 Roma
example-daily-off = /daily disattiva
example-name = @nome

## Commands and options

command-challenge = Sfida qualcuno a una partita
command-ladder = Sali 20 gradini giocando contro il computer
command-seek = Trova un avversario per un incontro classificato
command-play = Gioca contro il computer
command-puzzle = Il problema del giorno, o uno passato
command-run = Un problema dopo l’altro, fino a tre mosse sbagliate
command-learn = Impara a giocare in un minuto
command-together = Tutta la chat gioca su una sola scacchiera, votando
command-move = Fai una mossa: { example-move }
command-board = Mostra di nuovo la tua partita
command-games = Le partite di questa chat; in privato, tutte le tue
command-accept = Accetta una sfida, o un invito con il suo codice
command-decline = Rifiuta o ritira una sfida
command-draw = Proponi o accetta la patta
command-history = Le tue partite concluse
command-resign = Abbandona la partita
command-hint = La mossa migliore contro il computer
command-undo = Ritira la tua mossa
command-review = Scopri dove si è decisa la tua ultima partita
command-replay = La tua ultima partita in un’animazione
command-analyze = Il valore di ogni mossa in una posizione
command-practice = Problemi senza fine, al tuo livello
command-match = Un incontro equo e classificato, in due partite
command-tournament = Un torneo a eliminazione, un campionato o uno svizzero, subito o a un’ora fissata
command-stats = Risultati e punteggio di un giocatore
command-leaderboard = Le classifiche di questa chat
command-daily = Admin: pubblica qui il problema ogni giorno
command-settings = Lingua, tema e promemoria; per gli admin, Solo qui e Discreto
command-abort = Admin: interrompi una partita senza che conti, o elimina una sfida
command-bar = Admin: impedisci a qualcuno di giocare qui
command-block = Impedisci a qualcuno di sfidarti
command-privacy = Vedi, esporta o cancella i tuoi dati
command-rules = Le regole, con uno schema
command-help = Tutti i comandi
command-start = Un breve benvenuto

option-opponent = Chi sfidare; lascia vuoto per sfidare chiunque
option-player = Di chi vedere i risultati; lascia vuoto per i tuoi
option-listed = Chi aggiungere; lascia vuoto per vedere l’elenco
option-rules = Cosa può scorrere in una mossa; a vinciperdi vince chi non può muovere
option-start = centro, mescolato, equo, una casella nera come b2, o una posizione
option-position = Una scacchiera o un’animazione incollata, o un inizio come centro o b2, con eventuali mosse
option-side = Il tuo colore; comincia il Bianco
option-clock = Da 1min a 7g per mossa, o 3+2: 3 minuti per la partita e 2 secondi in più a mossa
option-level = Quanto è forte il computer
option-move = La direzione in cui scorrono le pedine: su, giù, sinistra, destra, sinistra2…
option-time = A che ora pubblicare, per esempio 09:00, oppure disattiva
option-zone = Un fuso orario o una città, per esempio Europe/Rome
option-code = Le 8 lettere e cifre dell’invito che hai ricevuto
option-format = eliminazione (fino a 64), campionato (tutti contro tutti, fino a 16) o svizzero (fino a 256)
option-when = Quando parte da solo, nel fuso di questa chat: { example-when }, o 2027-02-06 18:00
option-repeat = Admin: ripetilo ogni settimana o ogni mese
option-day = Un problema passato: ieri, una data o il suo numero
option-difficulty = Quanto sono lunghi i problemi; lascia vuoto per seguire il tuo punteggio
option-shared = Il codice di una revisione condivisa con te; lascia vuoto per la tua ultima partita
option-vote-clock = Quanto dura una votazione dopo il primo voto, da 10s a 1g
option-against = computer, oppure chat per sfidare un altro gruppo o canale

option-name = { $option ->
    [opponent] avversario
    [player] giocatore
   *[rules] regole
    [start] inizio
    [position] posizione
    [side] colore
    [clock] tempo
    [level] livello
    [move] mossa
    [time] ora
    [zone] fuso
    [code] codice
    [day] giorno
    [format] formula
    [when] quando
    [repeat] ripeti
    [against] contro
}

menu-challenge = Sfida

## Buttons

button-accept = ✅ Accetta
button-abort = Interrompi…
button-accept-draw = 🤝 Accetta la patta
button-accept-undo = ✅ Sì, ritira la mossa
button-add-to-group = ➕ Aggiungimi a un gruppo
button-back = Indietro
button-block = 🚫 Blocca
button-everywhere = Ovunque
button-lift = { $list ->
    [bars] Riammetti { $name }
   *[blocks] Sblocca { $name }
}
button-list = { $list ->
    [bars] Esclusi
   *[blocks] Bloccati
}
button-list-add = Aggiungi qualcuno
button-only-here = Solo qui
button-quiet = Discreto
button-cancel = Annulla
button-challenge = ⚔️ Sfida aperta
button-confirm = Conferma
button-controls = { $controls ->
   *[tap] Usa le frecce
    [arrows] Usa il tocco
}
button-daily-off = Ferma l’invio quotidiano
button-decline = Rifiuta
button-default-clock = Tempo
button-default-rules = Regole
button-default-start = Inizio
button-draw = Patta
button-erase = Cancella i miei dati
button-export = Esporta i miei dati
button-fair-game = ⚖️ Partita equa
button-fair-match = ⚖️ Incontro equo
button-friend = ⚔️ Sfida un amico
button-game = #{ $number }
button-games = Partite in corso
button-hide-name = { $hidden ->
    [on] Mostra il mio nome
   *[off] Nascondi il mio nome
}
button-hint = 💡 Aiuto
button-history = Partite concluse
button-inline = 💬 Gioca in qualsiasi chat
button-join = Partecipa
button-every-time = 🔁 Ogni volta
button-keep-playing = Continua
button-language = 🌐 Lingua
button-leaderboard = Classifiche
button-learn = 🎓 Impara a giocare
button-secret = 🎓 Il segreto
button-more-rules = 🎓 Altre regole
button-leave = Esci
button-next = Avanti
button-new-run = 🏃 Nuova maratona
button-next-level = Prossimo livello: { $level }
button-easier-level = Livello inferiore: { $level }
button-next-mistake = Prossimo errore
button-next-puzzle = Prossimo problema
button-next-rung = ▶️ Prossimo gradino
button-open-private = Apri la chat privata
button-open-here = 👁 Apri qui, solo per me
button-own-games = Tutte le mie partite
button-own-language = 🌐 La mia lingua
button-play = 🤖 Sfida il computer
button-play-now = ▶️ Gioca ora
button-misere = 🙃 Prova vinciperdi
button-more = Altre opzioni
button-live-board = ✨ Scacchiera live
button-play-here = Gioca qui
button-play-in-private = Gioca in privato
button-play-on = Gioca da qui
button-practice = Altri problemi: allenati
button-puzzle = 🧩 Problema del giorno
button-rematch = Rivincita
button-reminders = { $reminders ->
    [on] 🔕 Basta promemoria
   *[off] 🔔 Avvisami
}
button-replay = Animazione
button-retry = 🧩 Errore { $number }
button-resign = Abbandona
button-review = Revisione
button-review-first = Revisione della prima partita
button-review-slip = 🔍 Revisione: dov’è sfuggita la vittoria
button-run = 🏃 Maratona di problemi
button-seats = { $private ->
    [on] Tornei nel gruppo
   *[off] Tornei in privato
}
button-seek = 🔎 Trova avversario
button-seek-again = 🔎 Cerca ancora
button-share = 📨 Condividi
button-show-board = Mostra la scacchiera
button-skip = Salta
button-solve = 🧩 Risolvi
button-start = Avvia
button-start-over = Ricomincia
button-stats = 📊 I miei risultati
button-theme = Tema
button-together = 🗳 Gioca insieme
button-undo = Ritira mossa
button-use-shuffle = Inizio mescolato
button-withdraw = Ritirati
button-own-board = ♟️ La mia scacchiera
button-own-matches = Le mie partite
button-table = Classifica
button-stop-repeating = Non ripetere più
button-next-tournament = Il prossimo
button-another-tournament = Un altro così
button-zone = Fuso orario
button-weekly = Classifica settimanale
button-welcome = Benvenuto
button-yesterday = Ieri
button-archive = 📚 Archivio
button-every-day = 🔔 Ricevilo ogni giorno
button-solution = Soluzione
button-play-out = Gioca il seguito
button-try-again = Riprova
button-confirm-skip = Sì, salta
button-keep-trying = Provo ancora
button-missed = 🧩 Problema: { $counter } mossa { $number }
button-analyze = 🔍 Analizza
button-other-turn = Muove il { $side }
button-other-rules = Altre regole

## Shared phrases

title = Il gioco di Lewthwaite
anyone = chiunque
list-comma = {", "}
erased-person = Ex giocatore
nameless-person = Giocatore
computer = Computer ({ $level })
ladder-computer = Computer
level = { $level ->
    [easy] facile
   *[medium] medio
    [hard] difficile
    [perfect] perfetto
}
side = { $side ->
   *[white] Bianco
    [black] Nero
} { $counter }
rule-set-misere = { $rules }-vinciperdi
pairing = { $white } contro { $black } · { $rules }
the-hole = la casella vuota
hole-at = La casella vuota è in { $square }.
and-more = …e { $count } in più
page-of = Pagina { $page } di { $count }
key-moves = { $found } su { $faced }
running-score = Risultato finora: { $score }
how-counters-move = { $rules ->
   *[classic] classico: fai scorrere una tua pedina dentro { $hole }.
    [convoy] convoglio: fai scorrere una tua pedina, o un’intera fila di tue pedine, verso { $hole }.
    [sandwich] panino: fai scorrere verso { $hole } una tua pedina, o qualsiasi fila con le tue ai due estremi.
}
outlook-win = { $moves ->
    [1] vince subito
   *[other] vince in { $moves } mosse
}
outlook-loss = { $moves ->
    [1] perde subito
   *[other] perde in { $moves } mosse
}
outlook-draw = tiene la patta
outlook-out-of-reach = { $outlook }, troppe per una sola partita
start-hole = casella vuota in { $square }
start-position = da una posizione data
start-shuffle = inizio mescolato
start-fair = inizio equo
clock-short = { $count } { $unit ->
   *[minutes] min
    [hours] h
    [days] g
}
clock-a-move = { $time } a mossa
clock-whole-game = { $clock }: { $time } a testa
clock-with-increment = { $clock }: { $time } a testa, più { $increment } a mossa
days = { $count } { $count ->
    [one] giorno
   *[other] giorni
}
hours = { $count } { $count ->
    [one] ora
   *[other] ore
}
minutes = { $count } { $count ->
    [one] minuto
   *[other] minuti
}
seconds = { $count } { $count ->
    [one] secondo
   *[other] secondi
}
date = { $weekday ->
    [1] lun
    [2] mar
    [3] mer
    [4] gio
    [5] ven
    [6] sab
   *[7] dom
} { $day } { $month ->
    [1] gen
    [2] feb
    [3] mar
    [4] apr
    [5] mag
    [6] giu
    [7] lug
    [8] ago
    [9] set
    [10] ott
    [11] nov
   *[12] dic
}
moment = { $date }, ore { $time }

## Welcome, help and rules

hello = Ciao! Ti presento il gioco di Lewthwaite: un gioco da tavolo che dura due minuti. Per cominciare, sfida qualcuno con /challenge. Parlo solo su richiesta.
welcome = A turno, ognuno fa scorrere una sua pedina dentro { $hole }. Chi non può muovere perde.
bot-description = Il gioco di Lewthwaite: sposta una pedina nella casella vuota e intrappola gli amici. Con un problema al giorno.
bot-introduction =
    A turno, ognuno fa scorrere una sua pedina nella casella vuota. Chi non può muovere perde.
    Impari in un minuto, poi sfidi gli amici, uno sconosciuto o il computer. Ogni giorno c’è un problema nuovo.
rules-basics =
    Comincia il { $white }, poi tocca al { $black }. Al tuo turno, fai scorrere una tua pedina dentro { $hole }, da sopra, da sotto o di lato.
    Chi non può muovere perde.
rules-tap = Tocca una pedina per farla scorrere. Quelle che possono scorrere sono in verde, quelle appena mosse in blu.
rules-arrows = La freccia su un pulsante indica dove va la pedina.
rules-draws = Nelle varianti convoglio e panino è patta quando una posizione si presenta per la terza volta, o dopo { $moves } { $moves ->
    [one] mossa
   *[other] mosse
} a testa.
rules-misere = vinciperdi: aggiungilo a una qualsiasi di queste varianti, e chi non può muovere vince invece di perdere. Prova { example-misere }
misere-goal = Vinciperdi: chi non può muovere vince.
misere-offer = Ora prova vinciperdi, dove chi non può muovere vince. Non c’è trucco che tenga.
help-arrows = Se sul telefono le righe della scacchiera vanno a capo, usa /settings arrows, o «{ $button }» in /settings.
help-main = Le basi
help-playing = Giocare
help-improving = Migliorare
help-competing = Gareggiare
help-managing = Questa chat
help-options-title = Opzioni
help-options =
    Aggiungile nell’ordine che vuoi:
    { example-challenge }
    Regole: classico, convoglio, panino; a ognuna puoi aggiungere vinciperdi
    Inizio: centro, mescolato, equo, o una casella nera come b2
    Colore: bianco, nero, casuale
    Tempo: da 1min a 7g per mossa, o 3+2 per tutta la partita
    Livello: facile, medio, difficile, perfetto
unknown-input = Non conosco «{ $text }». /help elenca quello che so fare.
terminal-greeting =
    Questa è una chat di gruppo nel tuo terminale. Prova:
    {"  "}/ladder           gioca subito, contro il computer
    {"  "}/learn            impara a giocare in un minuto
    {"  "}/challenge @bob   sfida un amico; rispondi al posto suo con «bob: /accept»
    {"  "}/together         gioca in squadra, votando
    {"  "}/move su          fai una mossa, o scrivi il numero di un pulsante: «2», «bob: 2»
    {"  "}/help             tutti i comandi; /quit o Ctrl-D per uscire
terminal-no-button = Il pulsante { $number } non c’è. /board mostra di nuovo la tua partita e i suoi pulsanti.
terminal-saved = Salvato come { $path }
terminal-not-saved = Impossibile salvare il file in questa cartella: { $cause }

## Invitations

invitation-named = ⚔️ { $challenger } sfida { $opponent } { $format ->
   *[game] al gioco di Lewthwaite!
    [match] a un incontro di due partite, a colori alterni!
}
invitation-open = ⚔️ { $challenger } sfida chiunque { $format ->
   *[game] al gioco di Lewthwaite!
    [match] a un incontro di due partite, a colori alterni!
}
invitation-to-you = ⚔️ { $challenger } ti invita { $format ->
   *[game] al gioco di Lewthwaite!
    [match] a un incontro di due partite, a colori alterni!
}
invitation-pass-on = Inoltra il messaggio a chi vuoi sfidare. Avrà un giorno per mandarmi questo, su Telegram o Discord:
invitation-link = Oppure può aprire { $link }
invitation-find-me = Su Discord mi trovi qui: { $link }
invitation-shared = Sfidami al gioco di Lewthwaite! Apri il link, o manda al bot { $command }
invitation-or-code = Oppure accetta con il codice, come farebbe qualcuno da un’altra chat: { $command }
already-challenged = { $name } ti ha già lanciato una sfida. Accettala, oppure rifiutala per dettare le tue condizioni.
invitation-side = { $challenger } giocherà con il { $side }.
invitation-side-random = I colori saranno sorteggiati.
invitation-rated = L’incontro sarà classificato.
invitation-unrated = L’incontro non sarà classificato: oggi voi due avete già giocato { $limit } { $limit ->
    [one] incontro classificato
   *[other] incontri classificati
}, il massimo.
invitation-maybe-rated = L’incontro sarà classificato, a meno che oggi voi due non abbiate già giocato { $limit } { $limit ->
    [one] incontro classificato
   *[other] incontri classificati
}.
invitation-set-start = L’incontro non sarà classificato, perché parte da una posizione data.
invitation-again = 🔁 Sfida rilanciata, senza notifica. (/block ferma le sfide di qualcuno.)
invitation-stands = La tua sfida è nel messaggio di prima, qui sopra, con queste condizioni. Rilanciarla non manda notifiche a nessuno.
invitation-cleared = Un admin ha eliminato la sfida di { $challenger }.
invitation-accepted = La sfida di { $challenger } è stata accettata.
invitation-declined = La sfida di { $challenger } è stata rifiutata. /challenge ne lancia un’altra.
invitation-withdrawn = La sfida di { $challenger } è stata ritirata. /challenge ne lancia un’altra.
invitation-lapsed = La sfida di { $challenger } è scaduta. /challenge ne lancia un’altra.
invitation-closed-inline = La sfida di { $challenger } è chiusa. Per lanciarne un’altra, scrivi il mio @nome nel campo del messaggio.
inline-title = Gioca: { $rules }
seek-open = 🔎 Cerco un incontro classificato per { $name }.
seek-any-rules = regole qualsiasi
seek-any-clock = tempo qualsiasi
seek-meanwhile = Cercherò per un giorno e ti avviserò quando arriva qualcuno. Intanto c’è il computer.
seek-briefly = Cercherò per { $time } e ti avviserò quando arriva qualcuno. Resta nei paraggi.
seek-held = Riprenderò a cercare quando finisce la tua partita veloce.
seek-withdrawn = { $name } non cerca più questo incontro.
seek-cleared = Un admin ha interrotto la ricerca di un incontro per { $name }.
seek-lapsed = Non ho trovato un incontro per { $name }, quindi ho smesso di cercare.
seek-again = Con un nuovo /seek trovi un altro avversario.

## Boards

board-slid = { $name } ha mosso { $move }.
side-slid = Il { $side } ha mosso { $move }.
board-to-move = Muove { $player }: fai scorrere una pedina dentro { $hole }.
board-to-tap = Muove { $player }: tocca { $how }.
tap-how = una pedina in verde, { $rules ->
    [classic] una { $counter } a contatto con { $hole }
   *[other] una { $counter } in linea con { $hole }; scorrono anche quelle in mezzo
}
tap-green = una pedina in verde
tap-instruction = Tocca { $how }.
tap-where = Tocca { $place }.
tap-counter = la pedina con { $hole } { $count ->
    [1] subito
   *[other] { $count } caselle più
} { $direction ->
   *[up] sopra
    [down] sotto
    [left] a sinistra
    [right] a destra
}
miss-hole = Quella è la casella vuota.
miss-not-yours = Quella pedina non è tua: giochi con il { $side }.
miss-not-in-line = Quella pedina non è in linea con la casella vuota.
miss-forbidden = { $rules ->
   *[classic] Nella variante classica può scorrere solo una pedina accanto alla casella vuota.
    [convoy] Nella variante convoglio tutte le pedine che scorrono devono essere tue.
    [sandwich] Nella variante panino dev’essere tua anche la pedina accanto alla casella vuota.
}
board-waiting = In attesa della mossa di { $player }.
board-watched = Muove { $player }. La partita si gioca in privato, e questa scacchiera la segue.
board-clock-stopped = ⏸ Non riesco a contattare { $name }, quindi l’orologio è fermo. Se continua così, la partita finirà.
board-clock-waits = ⏸ Qui non posso avvisare { $name }, quindi l’orologio aspetta il suo prossimo tocco.
board-draw-offered = 🤝 { $asker } propone la patta. { $other }, accetti?
board-draw-sent = 🤝 Patta proposta. Ora decide { $other }.
board-undo-sent = Hai chiesto di ritirare una mossa. Ora decide { $other }.
board-interrupted = ⏸ La partita si era interrotta. La prossima mossa di ciascuno non conta sull’orologio.
board-no-draw = Niente patta: la partita continua.
board-begun = 🔔 La tua partita è cominciata.
board-restored = ⚠️ Sono ripartito da un backup, quindi le mosse successive sono andate perse. La partita riprende da qui.
board-goal = Chi non può muovere perde.
private-board-first-game = Prima partita: { $result }
private-board-waiting = Questa scacchiera segue la partita per circa 15 minuti. Dopo, usa «Mostra la scacchiera».
board-deadline = ⏱ Scadenza: { $moment }
board-confirm-resign = { $name }, vuoi davvero abbandonare?
board-undo-asked = { $asker } chiede di ritirare una mossa. { $other }, accetti?
done = Fatto.
board-follows = Comparirà in questa chat tra circa { $count } { $count ->
    [one] secondo
   *[other] secondi
}.
result-stuck = 🏆 { $winner } ha vinto: { $loser } non ha più mosse.
result-stuck-wins = 🏆 { $winner } resta senza mosse e vince: a vinciperdi, vince chi non può muovere.
result-resignation = 🏆 { $winner } ha vinto per abbandono di { $loser }.
result-time = 🏆 { $winner } ha vinto: { $loser } ha esaurito il tempo.
result-absence = 🏆 { $winner } ha vinto perché { $loser } è irraggiungibile.
result-removal = 🏆 { $winner } ha vinto perché { $loser } ha rimosso l’avversario dal gruppo.
result-repetition = 🤝 Patta: la stessa posizione si è presentata tre volte.
result-agreed = 🤝 Patta, di comune accordo.
result-ply-limit = 🤝 Patta: ogni colore ha fatto { $moves } { $moves ->
    [one] mossa
   *[other] mosse
}.
result-dropped = Nessuno ha mosso, quindi la partita è annullata e non conta.
result-abandoned = La partita è rimasta ferma troppo a lungo, quindi è annullata e non conta.
result-aborted = Un admin ha interrotto questa partita, che non conta.
result-voided = Un giocatore ha rimosso l’altro dal gruppo, quindi questa partita è annullata.
result-key-moves = 🔑 Mosse chiave trovate: { $counts }
lopsided-match = Con questo inizio, un colore può sempre forzare la vittoria. In un incontro equo, ognuno gioca con entrambi i colori.
lopsided-game = Con questo inizio, un colore vince sempre se gioca al meglio. Una partita equa parte da una posizione in cui nessuno dei due può forzare la vittoria.
reminder = ⏰ { $name }, tocca a te contro { $opponent }. (Puoi disattivare i promemoria in /settings.)
notice-begun = 🔔 { $name }, la tua partita contro { $opponent } è cominciata.
notice-move = 🔔 { $name }, tocca a te contro { $opponent }.
notice-board-ready = 🔔 La tua scacchiera è pronta: { $names }
notice-clock-restarts = 🔔 { $name }, la tua partita contro { $opponent } si era interrotta. Tocca a te, e il tuo orologio riparte ora.
notice-interrupted = 🔔 { $name }, la tua partita contro { $opponent } si era interrotta. Ora riprende, e per la prossima mossa hai due minuti che non contano sull’orologio.
notice-draw = 🔔 { $name }, { $opponent } ti propone la patta.
notice-undo = 🔔 { $name }, { $opponent } chiede di ritirare una mossa.
notice-ended = 🔔 { $name }: la partita è finita.
notice-first-game-ended = 🔔 { $name }: la prima partita è finita ed è cominciata la seconda.
notice-turn-off = (Puoi disattivare questi promemoria in /settings.)
games-heading = { $count ->
    [1] Una partita qui
   *[other] { $count } partite qui
}
games-line = #{ $number } { $game } · muove { $name }
games-own-heading = { $count ->
    [1] La tua partita
   *[other] Le tue { $count } partite
}
games-your-move = tocca a te
games-your-answer = una proposta per te
games-their-move = tocca all’avversario
games-bring = Scegline una per giocarla qui.
history-heading = 📜 Partite concluse · { $name }
history-won = 🏆 vittoria
history-lost = sconfitta
history-drawn = pareggio
history-void = annullata
which-game = Quale partita?
which-resign = Quale partita abbandoni?
which-invitation = Quale sfida?
which-abort = Cosa vuoi interrompere, senza effetti sui punteggi?
label-invitation = Sfida: { $pairing }
label-seek = Ricerca: { $name }
label-resign-for-chat = Abbandona l’incontro con l’altra chat

## The live board

live-link = Questo link gioca a nome tuo, quindi tienilo per te. Funziona una sola volta, entro { $time }.
live-watch-link = Chiunque abbia questo link può guardare, fino alla fine della partita o del suo incontro.
live-mini-app = Ecco la scacchiera live. Si apre sopra questa chat.
refuse-no-live-board = Qui la scacchiera live è disattivata. Usa i pulsanti nella chat.
page-board = Scacchiera
page-can-slide = può scorrere
page-slid = { $side }: da { $from } a { $to }.
page-keys = Clicca o trascina una pedina, o usa i tasti freccia.
page-graph = Chi vince se entrambi giocano al meglio, mossa per mossa
page-low-time = Resta poco tempo
page-choose-ahead = Puoi già scegliere la prossima mossa: tocca una delle tue pedine.
page-ahead = Prossima mossa
page-ahead-dropped = La mossa che hai scelto ora non è possibile.
page-awaiting-answer = La partita inizia qui appena la sfida viene accettata.
page-accept-first = Prima accetta la sfida nella chat, poi premi «Scacchiera live».
page-watching = Stai guardando.
page-connecting = Connessione…
page-reconnecting = Riconnessione…
page-stale = La scacchiera era cambiata, quindi non è stato giocato nulla.
page-go-back = Torna nella chat per continuare a giocare.
page-expired = Questo link è già stato usato o è scaduto. Per averne uno nuovo, premi «Scacchiera live» nella chat.
page-unverified = Non riesco a capire chi sei. Chiudi questa pagina e premi di nuovo «Scacchiera live» nella chat.
page-nothing-to-watch = Qui non c’è nulla da guardare: la partita è finita, o il link è sbagliato. Per un’altra partita, premi «Scacchiera live» nella chat.
page-full = La scacchiera live è al completo. Gioca nella chat, o riprova più tardi.
page-too-many-tabs = Hai la scacchiera live aperta in troppi posti. Ricarica questa pagina per giocare qui.

## Matches

match-rated = Incontro classificato
match-unrated = Incontro non classificato
match-heading = { $kind }, partita { $number } di 2
match-to-beat = 🎯 Per aggiudicarsi l’incontro, { $name } deve vincere in meno di { $moves } { $moves ->
    [one] mossa
   *[other] mosse
}.
match-cannot-beat = 🎯 { $name } non può più vincere l’incontro, avendo abbandonato o esaurito il tempo nella partita 1.
match-won = 🥇 { $name } ha vinto l’incontro.
match-won-quicker = 🥇 { $name } si aggiudica l’incontro con la vittoria più rapida: { $quicker } { $quicker ->
    [one] mossa
   *[other] mosse
} contro { $slower }.
match-drawn = 🤝 L’incontro finisce in parità.
match-drawn-by-agreement = 🤝 L’incontro finisce in parità di comune accordo, quindi i punteggi non cambiano.
match-unplayed = Non vale per il punteggio: serve una mossa da entrambi i giocatori.
match-ratings = Punteggi: { $ratings }
match-open-ratings = Punteggi generali, dagli incontri tra chat diverse: { $ratings }

## The ladder

ladder-rung = 🪜 Gradino { $rung }
ladder-up = 🪜 Sali al gradino { $rung } di { $rungs }.
ladder-new-best = ⭐ Sali al gradino { $rung } di { $rungs }: nuovo record!
ladder-down = 🪜 Scendi al gradino { $rung }.
ladder-top = 👑🎉 { $name } ha raggiunto la cima della scala, con una vittoria sul gradino { $rungs }!

## Playing together: a whole chat votes on each move. Against another chat, $name is that chat's made-up name, such as Vega 123.

# It stands wherever a player's name does.
this-chat = Questa chat
vote-by-tap = 🗳 Tocca una pedina verde per votare.
vote-by-arrow = 🗳 Scegli una freccia per votare.
vote-waiting = Il primo voto fa partire il tempo: { $time }.
vote-open = Voti finora: { $count }. Chiusura: { $moment }
vote-last-call = ⚠️ Se nessuno vota, questa chat perde l’incontro. Scadenza: { $moment }
vote-taken = 🗳 Hai votato { $move }. La votazione si chiude tra { $time }.
# $split is a list such as ⬆️ ×3, ⬅️ ×1.
vote-split = Voti: { $split }.
vote-voters = Votanti: { $count }.
vote-forced = { $move } era l’unica mossa.
vote-best = 🔑 Migliori votanti, per mosse chiave trovate: { $names }
vote-decided = 🎯 La mossa { $number } è stata decisiva, e quella giusta era { $move }.
vote-decided-in = 🎯 La mossa { $number } ha deciso la partita { $game }, e quella giusta era { $move }.
vote-seen-by = Votata da: { $names }
vote-seen-by-nobody = Nessuno l’ha votata.
clock-a-vote = { $time } a votazione
chat-match = Chat contro chat
chat-invitation = ⚔️ Questa chat ne sfida un’altra a un incontro di due partite, a votazione! Lì la conosceranno come { $name }.
chat-invitation-pass-on = Entro un giorno, qualcuno deve inviare questo in un altro gruppo o canale in cui ci sono anch’io, su Telegram o Discord:
chat-invitation-accepted = L’incontro con { $name } è iniziato.
chat-invitation-closed = Quella sfida tra chat è chiusa. /together avvia un’altra partita.
chat-rematch-sent = ⚔️ Questa chat ha chiesto la rivincita. Ora decide { $name }.
chat-rematch-asked = ⚔️ { $name } ha chiesto la rivincita a questa chat.
chat-rematch-declined = { $name } ha rifiutato la rivincita.

## Coaching

hint = 💡 { $move } { $outlook }.
hint-lost = 💡 Contro un gioco perfetto ogni mossa perde. { $move } resiste più a lungo.
hint-out-of-reach = Nessuno dei due può forzare la vittoria nelle mosse che restano alla partita.
analysis-heading = 🔍 Analisi · { $rules }
analysis-to-move = Muove il { $side }:
analysis-position = Come testo: { $position }
side-to-move = Tocca al { $side }.
assumed-turn = ❓ Il turno non era indicato, quindi ho supposto che muova il { $side }.
assumed-rules = ❓ Le regole non erano indicate, quindi ho scelto { $rules }.
assumed-board = ❓ C’erano più scacchiere, quindi ho preso l’ultima.
replay-start = Inizio: { $position }.
share-pass-on = 📨 Fallo girare: chiunque lo apra vedrà la stessa cosa.
share-names = Compare solo il tuo nome, come lo vedono gli sconosciuti. Gli altri sono indicati dal colore.
share-puzzle = Sai risolvere questo problema del gioco di Lewthwaite?
share-analysis = Dai un’occhiata a questa posizione del gioco di Lewthwaite.
share-review = Guarda dove si è decisa questa partita al gioco di Lewthwaite.
share-ladder = 👑 Ho salito tutti i { $rungs } gradini della scala nel gioco di Lewthwaite. Tu fin dove arrivi?
share-run = 🏃 Ho raggiunto quota { $score } in una maratona di problemi nel gioco di Lewthwaite. Sai fare di meglio?
share-by-command = Manda { $command } a { $link }
verdict-win = Giocando al meglio, il { $side } vince in { $moves } { $moves ->
    [one] mossa
   *[other] mosse
}.
verdict-draw = Se entrambi giocano al meglio, è patta.
verdict-stuck = Il { $loser } non può muovere, quindi ha vinto il { $winner }.
verdict-must-trap = Vince il { $winner }: qui, dopo qualsiasi mossa, resta senza mosse, e a vinciperdi così si vince.
verdict-stuck-wins = Il { $winner } non può muovere, e quindi ha vinto.
verdict-out-of-reach = Se entrambi giocano al meglio, è patta: il { $side } potrebbe vincere in { $moves } { $moves ->
    [one] mossa
   *[other] mosse
}, ma alla partita non ne restano abbastanza.
review-heading = 🔍 { $pairing }
review-here = La scacchiera prima della mossa { $number }: qui { $name } ha scelto { $move }.
review-lost-from-start = Per { $name } la partita era persa in partenza, e nessuna mossa avrebbe potuto salvarla.
review-began-lost = L’inizio era perdente per { $name }. Poi:
review-flawless = L’inizio era in equilibrio, e nessuno ha sbagliato.
review-began-level = L’inizio era in equilibrio. Poi:
review-not-lost = La partita non era ancora persa per { $name }, che avrebbe potuto continuare.
slip = { $counter } { $move } alla mossa { $number } { $cost }; { $better }.
slip-let-win = ha lasciato vincere { $other }
slip-let-draw = ha lasciato pattare { $other }
slip-would-win = { $move } avrebbe vinto in { $moves } { $moves ->
    [one] mossa
   *[other] mosse
}
slip-would-draw = { $move } avrebbe tenuto la patta

## Puzzles

puzzle-title = 🧩 Problema #{ $number } · { $date }
practice-title = 🧩 Allenamento · il tuo punteggio: { $rating }
puzzle-task = Tocca al { $side }. Blocca il { $other } in { $moves } { $moves ->
    [one] mossa
   *[other] mosse
}.
puzzle-task-misere = Tocca al { $side }. Fatti bloccare dopo { $moves } { $moves ->
    [one] mossa
   *[other] mosse
}.
puzzle-task-missed = Tocca al { $side }. Trova la mossa vincente che è sfuggita.
puzzle-group-streak = 🔥 Serie del gruppo: { $count } { $count ->
    [one] giorno
   *[other] giorni
}
puzzle-streak = 🔥 La tua serie: { $count } { $count ->
    [one] giorno
   *[other] giorni
}
puzzle-crown = In testa ieri: { $names } · { $result }
puzzle-next = Prossimo problema: { $moment }
puzzle-next-is-out = Il problema successivo è già uscito.
puzzle-from-archive = Viene dall’archivio, quindi non conta per serie e classifiche.
puzzle-from-game = 🧩 Dalla partita, mossa { $number }
puzzle-shared = 🧩 Problema condiviso
puzzle-from-run = 🧩 Dalla tua maratona, non conta per il punteggio
practice-again = Questo l’hai sbagliato qualche giorno fa. Stavolta non conta per il punteggio.
practice-comes-again = Tornerà tra qualche giorno.
puzzle-skip-cost = Saltare conta come un errore e toglie { $points } { $points ->
    [one] punto
   *[other] punti
} al tuo punteggio. Poi vedrai la soluzione.
puzzle-solution = Soluzione:
puzzle-refutation = La tua mossa, poi il seguito migliore:
puzzle-goes-on = Da lì si va avanti, e non puoi più forzare la vittoria.
puzzle-left-stuck = ❌ { $played } lascia il { $other } senza mosse, e a vinciperdi chi non può muovere vince.
puzzle-too-slow = ❌ Dopo { $played }, la partita finirebbe patta, per ripetizione o per lunghezza, prima di arrivare alla vittoria.
puzzle-solvers = Risolto da { $count } { $count ->
    [one] persona
   *[other] persone
}
puzzle-tries = { $count } { $count ->
    [one] tentativo
   *[other] tentativi
}
puzzle-with-hint = 💡 aiuto
puzzle-right = ✅ { $played } è la mossa giusta. La risposta è stata { $defence }.
puzzle-wrong = ❌ Dopo { $played }, il { $other } risponde { $answer } e { $outlook }.
puzzle-try-again = Tentativo { $number }:
puzzle-hint = 💡 Prova { $move }.
puzzle-solved = 🎉 Risolto! { $result }
puzzle-crowd = 👥 Persone che l’hanno risolto finora: { $count }. Senza errori: { $percent }%.
puzzle-share = Condividilo, senza svelare nulla:
puzzle-share-line = Lewthwaite #{ $number } ✅ { $result }
daily-on = Il problema esce qui ogni giorno alle { $time } ({ $zone }). Il prossimo: { $moment }.
daily-off = Qui il problema del giorno non è programmato. Può impostarlo un admin: { example-daily }
continue-in-private = Continuiamo in privato, per non disturbare il gruppo.

## Runs: puzzles one after another, until three wrong moves. The score is the number solved.

run-score = 🏃 Risolti: { $score }
run-rules = Risolvine più che puoi. Ogni mossa sbagliata costa un ❤️.
run-solved = 🎉 Risolto! Prossimo problema:
run-missed = 💔 La mossa { $played } era sbagliata. Prossimo problema:
run-last-life = 💔 Era la terza mossa sbagliata.
run-over = 🏁 La maratona è finita. Risolti: { $score }
run-best = 🏃 Record in una maratona: { $score }
run-retry = Puoi rigiocare i problemi sbagliati, senza che contino per il punteggio.
run-best-of-week = 🏃 La migliore maratona di problemi di questa settimana qui: { $name }, a quota { $score }.

## Tournaments

tournament-title = 🏆 Torneo
tournament-league = 🏆 Campionato
tournament-swiss = 🏆 Torneo svizzero
about-knockout = Eliminazione diretta, con incontri di due partite. Da { $fewest } a { $most } persone.
about-league = Tutti contro tutti, con incontri di due partite. Da { $fewest } a { $most } persone.
about-swiss = Nessuno viene eliminato: a ogni turno giochi due partite contro chi ha i tuoi stessi punti. Da { $fewest } a { $most } persone.
tournament-started-by = Lo avvierà { $name }.
tournament-starts = 🗓 Inizio automatico: { $moment }
tournament-zone = Cioè alle { $time } nel fuso della chat, { $zone }.
tournament-weekly = 🔁 Si ripete ogni settimana.
tournament-monthly = 🔁 Si ripete ogni mese, il giorno { $day }.
tournament-monthly-weekday = 🔁 Si ripete ogni { $weekday ->
    [7] { $week ->
        [1] prima
        [2] seconda
        [3] terza
        [4] quarta
       *[5] ultima
    }
   *[other] { $week ->
        [1] primo
        [2] secondo
        [3] terzo
        [4] quarto
       *[5] ultimo
    }
} { $weekday ->
    [1] lunedì
    [2] martedì
    [3] mercoledì
    [4] giovedì
    [5] venerdì
    [6] sabato
   *[7] domenica
} del mese.
tournament-waiting = ⏳ Partirà appena questa chat sarà libera, se non sarà troppo tardi.
tournament-may-overrun = ⚠️ Con questo tempo difficilmente finirà prima del prossimo, che in tal caso salterebbe. Un tempo più breve lo evita.
tournament-coming-up = Altri tornei in programma qui:
tournament-next = Prossimo: { $next }
tournament-needs-private = Con così tanti giocatori, le partite si giocano in privato. Apri una chat privata con me, così posso avvisarti quando tocca a te.
tournament-unlisted = Queste partite le vede solo chi le gioca. Premi «La mia scacchiera» per aprire la tua: il tuo tempo potrebbe già scorrere.
tournament-called = 🔔 Si comincia: { $names }
tournament-joined = Iscrizione confermata.
tournament-joined-late = Iscrizione confermata, dal prossimo turno.
tournament-regular = Partecipi a questo e a tutti i prossimi, finché non esci o salti { $count } { $count ->
    [one] incontro
   *[other] incontri
}.
tournament-regular-ended = Hai saltato { $count } { $count ->
    [one] incontro
   *[other] incontri
}, quindi non ti iscrivo più ogni volta. Puoi partecipare di nuovo alle prossime iscrizioni.
tournament-left = Hai annullato l’iscrizione.
tournament-confirm-withdrawal = { $name }, vuoi ritirarti dal torneo? Così abbandoni l’incontro che stai giocando.
tournament-withdrawn = Hai lasciato il torneo e non avrai altri abbinamenti.
tournament-way-back = Finché restano incontri per te, puoi rientrare con «Partecipa».
tournament-stayed = Sei ancora in gara.
tournament-confirm-calling-off = Annullare { $tournament }, con le eventuali ripetizioni? Iscritti finora: { $count }.
refuse-when-zone = Togli «{ $text }»: qui gli orari seguono il fuso della chat, { $zone }. Un admin può cambiarlo in /settings.
tournament-repeat-stopped = Questo sarà l’ultimo.
tournament-too-few = È stato annullato, perché gli iscritti erano meno di { $fewest }.
tournament-too-late = È stato annullato, perché non ho potuto avviarlo in tempo.
tournament-skipped = È saltato, perché qui è ancora in corso un altro torneo.
tournament-run-dry = È successo { $count } { $count ->
    [one] volta
   *[other] volte
} di fila, quindi non si ripeterà più. /tournament ne apre un altro.
tournament-no-repeat = Non si ripeterà più. /tournament ne apre un altro.
tournament-open-another = /tournament ne apre un altro.
tournament-round-of = Turno { $round } di { $count }
tournament-played = Incontri giocati: { $played } su { $count }
tournament-final-table = Classifica finale
tournament-out = (fuori)
tournament-champions = 🥇 Titolo a pari merito: { $names }
tie-break-league = A pari punti contano gli scontri diretti, poi i punti degli avversari battuti.
tie-break-swiss = A pari punti, è davanti chi ha affrontato avversari più forti: si sommano i punti dei suoi avversari. Se la parità resta, contano solo gli avversari battuti.
tie-bye = 💤 Riposa, con un punto: { $name }
own-none = Non hai giocato incontri in questo torneo.
own-standing = La tua posizione: { $place } su { $count }. I tuoi punti: { $points }.
own-match = contro { $name } · { $result }
own-bye = Turno di riposo, vale un punto
own-playing = in corso
own-to-come = da giocare
own-waiting = Ti avviserò quando comincia il tuo prossimo incontro.
own-done = Hai giocato tutti i tuoi incontri.
own-dropped = Hai saltato { $count } { $count ->
    [one] incontro
   *[other] incontri
}, quindi non avrai altri abbinamenti.
bulletin = 🔔 { $name } · { $tournament }
    { $news }
bulletin-bye = È cominciato un turno in cui riposi, e ti vale un punto.
bulletin-unpaired = È cominciato. Il tuo primo incontro arriverà più avanti, e ti avviserò io.
bulletin-finished = È finito.
tournament-entrants = { $count ->
    [0] Ancora nessun iscritto.
   *[other] Iscritti ({ $count }): { $names }
}
tournament-quicker-in-private = In chat privata con me le partite sono più veloci. Aprila con il pulsante, e troverai lì le tue.
tournament-seat-here = Le tue partite del torneo arriveranno in questa chat. Se non hai ancora premuto «Partecipa» nel gruppo, fallo adesso.
tournament-seat-in-group = Hai scelto di giocare i tornei nel gruppo. Qui sono più veloci.
tournament-cancelled = È stato annullato.
tournament-lapsed = Non è stato avviato entro un giorno.
tournament-round = { $ties ->
    [1] Finale
    [2] Semifinali
    [4] Quarti di finale
    [8] Ottavi di finale
    [16] Sedicesimi di finale
    [32] Trentaduesimi di finale
   *[other] Turno a { $players }
}
tournament-champion = 🥇 Vince il torneo: { $name }
tournament-no-champion = Nessun titolo: chi vince deve essere ancora in gara e aver giocato un incontro in cui entrambi hanno mosso.
tie-playing = ⚔️ { $a } – { $b }
tie-waiting = ⏳ { $a } – { $b }
tie-decided = ✅ { $winner } ha battuto { $loser }

## Records and tables

record = { $wins } { $wins ->
    [one] vittoria
   *[other] vittorie
}, { $draws } { $draws ->
    [one] pareggio
   *[other] pareggi
}, { $losses } { $losses ->
    [one] sconfitta
   *[other] sconfitte
}
rating-provisional = { $rating } (provvisorio)
stats-heading = 📊 { $name }
stats-rating = Punteggio qui: { $rating }
stats-open-rating = Punteggio generale, dagli incontri tra chat diverse: { $rating }
stats-matches = Incontri classificati: { $record }
stats-streak = Serie di vittorie: { $current } (record: { $best })
stats-games = Partite: { $record }
stats-titles = 🏆 Tornei vinti: { $count }
table-games = Tutte le partite
table-month = Questo mese
table-last-week = 🏅 La settimana scorsa, da { $date }
table-no-games = Ancora nessuno. Sfida qualcuno con /challenge e rompi il ghiaccio.
stats-rival = • contro { $name }: { $record }
stats-ladder = 🪜 Scala: gradino { $rung } (record: { $best })
stats-key-moves = 🔑 Mosse chiave trovate nelle ultime partite: { $count }. Sono i turni in cui una mossa sbagliata sarebbe costata la vittoria o la patta.
stats-voter = 🗳 Voti nelle partite concluse: { $votes }. Mosse chiave trovate votando: { $count }.
stats-puzzles =
    Problemi del giorno: { $solved } { $solved ->
        [one] risolto
       *[other] risolti
    }, serie di { $current } (record: { $best })
    Punteggio di allenamento: { $rating }
table-heading = 🏅 { $contest } · { $period }
table-matches = Incontri
table-open = Punteggio generale
table-open-meaning = Viene dagli incontri tra chat diverse, avviati con /seek o con un codice.
table-puzzles = Problemi
table-ladder = Scala
table-runs = Maratone
table-week = Questa settimana
table-ever = Di sempre
table-line = { $place }. { $name } · { $score }
table-points = { $points } su { $played }
table-rung = gradino { $rung }
table-solved = { $solved } { $solved ->
    [one] risolto
   *[other] risolti
} in { $tries } { $tries ->
    [one] tentativo
   *[other] tentativi
}
table-no-matches = Ancora nessuno. Gioca un incontro con /match e rompi il ghiaccio.
table-no-open-matches = Ancora nessuno. Trova un incontro con /seek e rompi il ghiaccio.
table-no-puzzles = Ancora nessuno. Risolvi il problema con /puzzle e rompi il ghiaccio.
table-no-climbers = Ancora nessuno. Sali la scala con /ladder e rompi il ghiaccio.
table-no-runs = Ancora nessuno. Finisci una maratona con /run e rompi il ghiaccio.

## Settings and privacy

settings-title = ⚙️ Impostazioni
settings-shared-chat = Questa chat (solo admin):
settings-own-chat = Questa chat:
settings-chat =
    Lingua: { $language }
    Tema: { $theme }
    Regole predefinite: { $rules }
    Inizio predefinito: { $start }
    Tempo predefinito: { $clock }
settings-zone = Fuso orario: { $zone }
settings-weekly = Classifica settimanale: { $weekly ->
   *[off] no
    [on] sì, a ogni inizio settimana pubblico qui quella della precedente
}
settings-choose-zone = Qual è il fuso orario di questa chat? Vale per i tornei e per il problema del giorno. Ora è { $zone }.
    Per sceglierne un altro, indica la città: { example-zone }
settings-controls = Mosse: { $controls ->
   *[tap] toccando la scacchiera
    [arrows] con le frecce
}
settings-confinement = Solo qui: { $rooms ->
   *[none] no, rispondo in ogni canale o argomento
    [here] sì, rispondo solo qui e negli altri posti in cui un admin l’ha attivato
    [elsewhere] attivo in un altro canale o argomento, quindi in questo non possono iniziare né partite né il problema del giorno
}
settings-quiet = Discreto: { $quiet ->
   *[off] no, tutti vedono le partite contro il computer, le statistiche e le classifiche
    [on] sì, le partite contro il computer, le statistiche e le classifiche sono private
}
settings-together = Giocare insieme: { $together ->
   *[on] sì
    [off] no
}
settings-own =
    Per { $name }:
    Promemoria: { $reminders ->
        [on] sì
       *[off] no
    }
    Risposte private: { $language }
settings-strangers = Gli sconosciuti vedono: { $name }
settings-seats = Tornei: { $private ->
    [on] in privato
   *[off] nel gruppo
}
settings-usual = { $game } ({ $series } in un incontro)
settings-reset = Ripristina: { $value }
settings-automatic = la lingua dell’app
settings-choose-language = Che lingua devo parlare in questa chat?
settings-choose-own-language = In che lingua vuoi le risposte destinate solo a te?
settings-choose-theme = Ora qui le scacchiere usano il tema { $theme }:
settings-choose-rules = Con quali regole si gioca, se non ne vengono indicate altre?
settings-choose-start =
    Da quale inizio si parte, se non ne viene indicato un altro?
    centro: la solita scacchiera. mescolato: una a caso. equo: una a caso, ma in equilibrio. Una casella: all’inizio è vuota quella.
settings-choose-clock = Con quale tempo si gioca, se non ne viene indicato un altro? 3+2 vuol dire 3 minuti per la partita e 2 secondi in più a mossa. Le scelte senza + valgono per ogni mossa.
theme = { $theme ->
   *[moon] Luna
    [beach] Spiaggia
    [fruit] Frutta
    [shapes] Forme
    [text] Testo
} { $sample }
privacy-title = 🔒 I tuoi dati
privacy-stored = Conservo ID, nome e nome utente del tuo account, le chat in cui mi usi, le tue partite, i voti, i risultati e i punteggi, i tuoi progressi nei problemi e sulla scala e le tue impostazioni. Non conservo messaggi. Gli sconosciuti vedono solo il tuo nome e il punteggio degli incontri tra chat diverse, e in /settings puoi nascondere il nome.
privacy-confirm = Così abbandoni le partite in corso e cancelli per sempre ID, nomi, punteggi, serie e chat privata. Gli avversari conservano i loro risultati. Procedo?
privacy-exported = Ecco tutto quello che conservo su di te.
privacy-erased = Fatto: ho dimenticato tutto di te. Se torni, ricomincerai da zero.
list-heading = { $list ->
    [bars] 🚫 Persone escluse in questa chat
   *[blocks] 🚫 Persone che hai bloccato
}
list-meaning = { $list ->
    [bars] Qui non possono avviare nulla né partecipare. Le loro partite in corso continuano; /abort ne interrompe una.
   *[blocks] Non possono sfidarti, accettare i tuoi inviti o essere abbinate a te da /seek, e non ne vengono informate.
}
list-empty = In questo elenco non c’è nessuno.
list-choose = { $list ->
    [bars] Chi vuoi escludere? Queste persone hanno avviato qualcosa qui di recente.
   *[blocks] Chi vuoi bloccare? Queste persone ti hanno lanciato una sfida o hanno giocato con te di recente.
}
list-nobody-met = Non ho nessuno da suggerire per l’ultima settimana.
list-anyone-else = Per qualcun altro, manda { $command } con il suo @nome.
list-blocked = Hai bloccato { $name }, che non lo saprà. /block elenca i tuoi blocchi e permette di toglierli.
list-noted = Fatto. L’elenco è nella nostra chat privata.
list-barred = Esclusione: in questa chat { $name } non può avviare nulla né partecipare. /bar elenca le esclusioni e permette di revocarle.
list-lifted = { $list ->
    [bars] ✅ Esclusione revocata: { $name }.
   *[blocks] ✅ Blocco tolto: { $name }.
}

## The lesson

lesson-heading = 🎓 Lezione { $number } di { $total }
lesson-slide = Giochi con il { $white }. Fai scorrere una tua pedina dentro { $hole }: la freccia indica dove va.
lesson-tap = Giochi con il { $white }. Tocca una pedina in verde, una delle tue a contatto con { $hole }, e ci scorrerà dentro.
lesson-slid = ✅ Hai mosso { $move }. I due colori lo fanno a turno.
lesson-trap = Chi non può muovere perde. Trova la mossa del { $white } che lascia il { $black } senza pedine a contatto con { $hole }.
lesson-not-trapped = Non quella: l’avversario potrebbe ancora muovere.
lesson-trapped = 🎉 Il { $black } non ha pedine a contatto con { $hole }, quindi hai vinto. Il gioco è tutto qui!
lesson-colours = Con questo inizio, il Nero può sempre vincere. Primo indizio: una pedina già mossa non può più scorrere, perché al suo turno non è mai a contatto con { $hole }.
lesson-dominoes = Abbina le 24 pedine come tessere del domino. Ogni volta che il { $white } fa scorrere metà di una tessera, il { $black } fa scorrere l’altra. Così il Nero ha sempre una mossa, e vince.
lesson-centre = Giochi con il { $black }, contro il computer perfetto. Rispondi sempre con l’altra metà della tessera.
lesson-advice = L’altra metà di quella tessera scorre così: { $move }.
lesson-off-domino = Quella mossa farebbe vincere il Bianco. Provane un’altra.
lesson-strayed = Non era l’altra metà della tessera, quindi il domino potrebbe non guidarti più. Puoi ancora vincere.
lesson-won = 🎉 Hai battuto il giocatore perfetto!
lesson-elsewhere = Funziona ovunque sia la casella vuota all’inizio. Ecco le tessere per quando è nell’angolo.
lesson-corner = Ora senza aiuti, con il { $black }: segui le tessere nell’immagine.
lesson-convoy = Con altre regole il trucco non funziona. Nella variante convoglio può scorrere in un colpo solo un’intera fila di tue pedine. Fanne scorrere più di una.
lesson-several-tap = Tocca la più lontana tra quelle da far scorrere.
lesson-several-arrows = Il numero sul pulsante dice quante.
lesson-sandwich = Nella variante panino devono essere tuoi solo i due estremi della fila, e scorre anche tutto ciò che sta in mezzo. Fanne scorrere più di una.
lesson-only-one = Così ne scorre una sola.
lesson-slid-several = 🎉 Hai fatto scorrere { $count } { $count ->
    [one] pedina
   *[other] pedine
} in una sola mossa.
lesson-misere = A vinciperdi lo scopo è ribaltato: chi non può muovere vince. Giochi con il { $white }: trova la mossa che costringe il { $black } a lasciarti senza mosse.
lesson-not-stuck = Non quella: lascia senza mosse l’avversario, che a vinciperdi così vince.
lesson-stuck = 🎉 Qualunque cosa muova ora il { $black }, resterai senza mosse, e quindi vinci.
lesson-done = È tutto! Per una sfida ad armi pari tra amici, gioca un incontro con /match: ognuno ha a turno entrambi i colori di un inizio mescolato.

## Refusals

refuse-unknown-button = Quel pulsante non funziona più. /board o /help ti mostrano cosa puoi usare.
refuse-stale = Nel frattempo la scacchiera è cambiata, quindi non è stato giocato nulla. Usa i pulsanti più recenti, o /board.
refuse-restored = Sono ripartito da un backup più vecchio di questo pulsante, quindi non è stato giocato nulla. Ora la scacchiera mostra da dove riprende la partita.
refuse-second-tap = La mossa resta valida, e questo secondo tocco non ha cambiato nulla.
refuse-board-blocked = Non ho potuto aggiornare la scacchiera, quindi non è stato giocato nulla. Se continua così, chiedi a un admin di lasciarmi scrivere qui.
refuse-catching-up = La scacchiera si sta aggiornando, quindi non è stato giocato nulla. Aspetta un attimo i nuovi pulsanti.
refuse-spectator = Non giochi in questa partita. Avviane una tua con /challenge o /play.
refuse-not-your-turn = Non è il tuo turno: deve muovere { $name }.
refuse-game-over = Questa partita è finita. Avviane un’altra con /challenge o /play.
refuse-not-your-question = Quella domanda è per qualcun altro. Usa tu il comando per avere la tua.
refuse-no-game = Qui non hai partite. Avviane una con /challenge o /play.
refuse-no-games = Qui non ci sono partite in corso. Avviane una con /challenge o /play.
refuse-no-own-games = Non hai partite in corso. Avviane una con /challenge, /seek o /play.
refuse-still-seeking = Non hai partite in corso. Ti sto ancora cercando un avversario, e ti avviserò quando arriva qualcuno.
refuse-game-elsewhere = La tua scacchiera di quella partita è in un’altra chat. In privato con me, la recuperi con /games.
refuse-no-finished-game = Qui non hai ancora concluso una partita. Avviane una con /challenge o /play.
refuse-illegal-move = Qui { $move } non è possibile. Puoi giocare: { $legal }.
refuse-unreadable-move = Non riconosco «{ $text }» come mossa. Puoi giocare: { $legal }.
refuse-square-not-in-line = In { $square } non c’è una pedina in linea con la casella vuota. Puoi giocare: { $legal }.
refuse-unknown-word = Non conosco l’opzione «{ $word }». Prova per esempio: { $example }
refuse-bare-name = Per indicare una persona, metti @ davanti al suo nome utente, o invia il comando in risposta a un suo messaggio.
refuse-no-options = /{ $command } non ha opzioni, quindi non so cosa significhi «{ $word }». Manda solo /{ $command }.
refuse-bad-option = «{ $word }» non va bene per l’opzione { $option }. { $expected }.
refuse-conflict = «{ $word }» contraddice un’opzione precedente. Indica un solo valore per l’opzione { $option }.
refuse-white-square = { $square } è una casella bianca. All’inizio quella vuota dev’essere nera, come a1, b2 o c5.
refuse-position = Non è una posizione: { $cause }. Per esempio: { $example }
position-row-count = servono 5 righe separate da /, e ne ha { $count }
position-row-length = la riga { $row } ha { $length } { $length ->
    [one] casella
   *[other] caselle
} invece di 5
position-character = «{ $character }» non è w, né b, né un punto per la casella vuota
position-counters = servono 12 w, 12 b e una casella vuota, e ha { $white } w e { $black } b
position-turn = dopo le righe servono uno spazio e il colore che muove, w o b
refuse-stuck-start = In quella posizione chi deve muovere è già senza mosse. Cambiala, o fai muovere l’altro colore.
refuse-no-fair-classic = Nel classico non c’è un inizio equo: qualcuno può sempre forzare la vittoria. Usa mescolato, oppure convoglio o panino con equo.
refuse-no-fair-misere = Nel classico-vinciperdi non c’è un inizio equo: qualcuno può sempre forzare la vittoria. Usa mescolato, o convoglio-vinciperdi, in equilibrio già dal solito inizio.
refuse-clock-range = «{ $word }» è fuori dai limiti: il tempo va da 1min a 7g per mossa.
refuse-game-clock-range = «{ $word }» è fuori dai limiti: il tempo per tutta la partita va da 1+0 a 180+180.
refuse-out-of-time = Troppo tardi: il tuo tempo era già scaduto.
refuse-two-opponents = Indica una sola persona.
refuse-self = Non puoi sfidarti. Indica qualcun altro, o gioca contro il computer con /play.
refuse-this-bot = Per giocare contro di me, usa /play.
refuse-other-bot = I bot non possono giocare. Indica una persona, o gioca contro il computer con /play.
refuse-alone = Qui ci siamo solo tu e io. Aggiungimi a un gruppo per un torneo, o trova un incontro con /seek.
refuse-code = Quel codice non è attivo. Controllalo, o chiedine uno nuovo.
refuse-code-missing = Aggiungi il codice che hai ricevuto, per esempio /accept ABCD2345. Per crearne uno tuo, usa /challenge.
refuse-own-code = Quello è il tuo invito. Inoltralo a qualcuno, o ritiralo con «Annulla».
refuse-too-many-codes = Troppi codici sbagliati. Riprova tra { $time }.
refuse-use-direct-messages = Qui non posso scrivere di mia iniziativa, quindi le mosse del tuo avversario non ti arriverebbero. Fallo in un messaggio diretto con me.
refuse-seek-names-nobody = /seek cerca chiunque, quindi non accetta nomi. Per giocare con quella persona, usa /match.
refuse-not-your-seek = Quell’incontro lo sta cercando qualcun altro. Usa /seek per cercarne uno anche tu.
refuse-seek-closed = Quella ricerca è finita. /games mostra le tue partite, e /seek cerca di nuovo.
refuse-anonymous = Non so chi sei se scrivi in forma anonima o come canale. Usa il tuo account.
refuse-no-invitation = Qui non ti aspetta nessuna sfida. Lanciane una con /challenge.
refuse-invitation-closed = Quella sfida non è più aperta. Lanciane un’altra con /challenge.
refuse-own-invitation = Quella è la tua sfida. Aspetta una risposta, o ritirala con «Rifiuta».
refuse-not-invited = Quella sfida è per qualcun altro. Lanciane una tua con /challenge.
refuse-decline-open = Quella sfida è aperta a tutti, quindi può ritirarla solo { $name }. Basta ignorarla.
refuse-rematch-asked = Hai già chiesto la rivincita. Aspetta la risposta.
refuse-rematch-begun = La partita successiva è già cominciata. La vedi con /board.
refuse-rematch-once = Hai già chiesto questa rivincita una volta. Trova un altro avversario con /seek.
refuse-rematch-at-home = Premi «Rivincita» nella chat in cui è cominciata questa partita. Lì non posso scrivere di mia iniziativa.
refuse-opponent-gone = Il tuo avversario non c’è più. Trovane un altro con /challenge.
refuse-no-hints = Niente aiuti nelle partite tra persone. Dopo potrai rivederla con /review.
refuse-ladder-help = Sulla scala non ci sono aiuti e le mosse non si ritirano. Rivedi la partita quando sarà finita.
refuse-undo-rated = In una partita classificata le mosse non si ritirano.
refuse-nothing-to-undo = Non hai ancora mosse da ritirare.
refuse-undo-asked = Hai già chiesto di ritirare una mossa. Ora decide il tuo avversario.
refuse-draw-offered = Hai già proposto la patta. Ora decide il tuo avversario.
refuse-draw-spent = In questo turno hai già proposto la patta. Potrai rifarlo dopo la prossima mossa.
refuse-draw-computer = Il computer gioca sempre fino in fondo. Per smettere, usa /resign.
refuse-undo-puzzle = Nei problemi le mosse non si ritirano: se sbagli, riprovi e basta.
refuse-run-help = In una maratona non ci sono aiuti, i problemi non si saltano e le mosse non si ritirano. Quando sarà finita, potrai rigiocare i problemi sbagliati.
refuse-nothing-asked = Su questa scacchiera non c’è nulla a cui rispondere.
refuse-daily-position = È il problema del giorno, quindi da me niente aiuti! Provaci con /puzzle.
refuse-practice-position = È il tuo problema di allenamento. Usa il suo pulsante «Aiuto», o richiedimelo dopo averlo risolto.
refuse-run-position = È il problema della tua maratona. Richiedimelo quando sarai più avanti.
refuse-rated-position = Quella posizione viene da un tuo incontro classificato. Riprova quando sarà finito.
refuse-ladder-position = Quella posizione viene da una partita della scala. Riprova quando sarà finita.
refuse-watched-position = Quella posizione viene da un incontro classificato in corso qui. Riprova quando sarà finito.
refuse-vote-position = Quella posizione viene da una partita in cui una chat sta votando. Riprova quando sarà finita.
refuse-together-alone = /together è per i gruppi, dove tutti votano. Qui puoi salire la scala per conto tuo con /ladder.
refuse-together-off = In questa chat l’opzione «Giocare insieme» è disattivata. Un admin può attivarla in /settings.
refuse-together-shut-out = Qui non posso scrivere di mia iniziativa, quindi non potrei mostrare i voti. Chiedi a un admin di permettermelo.
refuse-together-under-way = Questa chat ha già una partita in corso, e ne gioca una alla volta. Vota sulla sua scacchiera: /together la porta qui.
refuse-vote-clock-range = «{ $word }» è fuori dai limiti: una votazione dura da 10s a 1g.
refuse-vote-closed = Quella votazione è chiusa, quindi questo tocco non conta. La scacchiera mostrerà la mossa giocata.
refuse-vote-typed = Tutti possono leggere una mossa scritta, quindi non vale come voto. Vota sulla scacchiera: /together la porta qui.
refuse-vote-other-side = In questo incontro hai votato per l’altra chat, quindi non puoi votare anche per questa.
refuse-vote-help = La partita della chat accetta solo voti. Un admin può interromperla con /abort.
refuse-chat-terminal = Il terminale è un’unica chat, quindi non ne ha altre da sfidare. Con il solo /together si gioca contro il computer.
refuse-chat-code-alone = Quel codice è per una chat intera. Invialo in un gruppo o canale di cui faccio parte.
refuse-chat-code-own = Quella sfida è partita da questa chat. Invia il codice in un altro gruppo o canale.
refuse-chat-busy = Quella chat ora sta giocando un’altra partita. Riprova quando sarà finita.
refuse-review-during-match = La seconda partita ha lo stesso inizio, quindi per la revisione bisogna aspettare la fine dell’incontro.
refuse-review-shown = La revisione è già in questa chat. Se non la trovi, /review mostra quella della tua ultima partita.
refuse-replay-shown = L’animazione è già in questa chat. Se non la trovi, /replay mostra quella della tua ultima partita.
refuse-stale-puzzle = Quel pulsante era di un passaggio precedente, quindi non è stato giocato nulla. Ecco a che punto sei.
refuse-second-tournament = Una chat ospita un torneo alla volta, e quello attuale è questo.
refuse-puzzle-over = Quel problema non è di oggi. Per quello di oggi, usa /puzzle.
refuse-puzzle-replaced = Nel frattempo hai aperto un altro problema. Lo vedi con /board, e ne trovi altri con /puzzle o /practice.
refuse-day = Non riconosco «{ $text }» come giorno. Prova { example-yesterday }, /puzzle 2026-12-24 o /puzzle 12.
refuse-no-such-puzzle = Non è uscito nessun problema per { $date }. Finora vanno dal #1 a quello di oggi, #{ $last }.
refuse-still-open = Puoi ancora risolverlo per la tua serie, quindi non te lo svelo.
refuse-still-today = È ancora il problema del giorno in un’altra chat in cui giochi, quindi non lo svelo prima di questa scadenza: { $moment }.
refuse-not-a-puzzle = Quella posizione non è un problema: serve una vittoria breve, con una sola mossa giusta a ogni turno. Puoi valutarla con /analyze.
refuse-board-size = Non è una scacchiera intera: servono 25 caselle, e ne conto { $count } di seguito. Incolla tutte e cinque le righe insieme.
refuse-board-counters = Quella scacchiera è illeggibile: servono 12 pedine per colore e una casella vuota.
refuse-no-board = Lì non riconosco nessuna scacchiera. Incolla cinque righe in un mio tema, o un /replay. Una scacchiera di pulsanti non si copia: su Telegram, rispondile con /analyze.
refuse-no-board-there = Non trovo una scacchiera nel messaggio a cui hai risposto. Rispondi a una scacchiera, o manda solo /analyze per il solito inizio.
refuse-moves-alone = Serve anche l’inizio da cui sono state giocate quelle mosse, per esempio: { example-moves }
refuse-listed-move = La mossa { $number } dell’elenco, { $move }, non è possibile nella variante { $rules }. Lì potevi giocare: { $legal }
refuse-review-code = «{ $word }» non è il codice di una revisione condivisa. Manda solo /review per la tua ultima partita.
refuse-share-gone = Quella revisione non è condivisa, o la sua partita è stata eliminata. Fatti rimandare il link.
refuse-not-your-puzzle = Quello è il problema di qualcun altro. Apri il tuo con /puzzle.
refuse-time = Non riconosco «{ $text }» come orario. Prova { example-daily }, oppure { example-daily-off }.
refuse-time-missing = Aggiungi un orario, per esempio: /daily 09:00 { $zone }
refuse-zone = Non conosco il fuso orario «{ $text }». Usa un nome come Europe/Rome, una grande città, o UTC+2.
refuse-zone-suggestions = Non so bene quale fuso orario sia «{ $text }». Intendevi: { $zones }?
refuse-admins-only = Possono farlo solo gli admin di questa chat. Chiedi a uno di loro.
refuse-unverified = Non ho potuto verificare che tu sia admin. Scrivi invece il comando, per esempio { example-default }.
refuse-unverified-typed = Telegram non mi ha detto se sei admin, quindi non è cambiato nulla. Riprova tra un minuto.
refuse-nothing-to-abort = Qui non ci sono partite, sfide o tornei in corso.
refuse-abort-elsewhere = Quella partita non è cominciata in questa chat, quindi non si può interrompere da qui. Chi la gioca può usare /draw o /resign.
refuse-abort-own = Stai giocando in quell’incontro classificato, quindi non puoi annullarlo. Continua, abbandona con /resign, o chiedi a un altro admin.
refuse-abort-anonymous = Così annulleresti un incontro classificato, e chi lo gioca non può farlo. Premi «Conferma» per farmi controllare. Nessuno vedrà chi ha premuto.
refuse-barred = Gli admin ti hanno vietato di avviare qualsiasi cosa o di partecipare nel gruppo. Rivolgiti a uno di loro, o gioca in chat privata con me.
refuse-opponent-barred = Quella persona non può giocare in questa chat. Manda solo /challenge per sfidare chiunque.
refuse-banned = Chi gestisce questo bot ti ha tolto l’accesso a /seek e alla classifica generale. Puoi ancora sfidare gli amici con /challenge, o usare /play.
refuse-not-available = Quella partita non è disponibile.
refuse-you-blocked = Quella partita non è disponibile. Se vuoi giocarla, controlla il tuo elenco /block.
refuse-only-there = In questa chat gioco solo in { $rooms }
refuse-not-a-group = Quell’impostazione è per i gruppi e i server di cui faccio parte. /settings mostra cosa si può impostare qui.
refuse-bar-alone = /bar è per gli admin di un gruppo, dentro quel gruppo. Per tenere qualcuno alla larga, usa /block.
refuse-list-self = Ma sei tu! Indica qualcun altro.
refuse-list-bot = Non serve: i bot non possono giocare. Indica una persona.
refuse-list-full = L’elenco è pieno, con { $most } persone. Prima togli qualcuno.
refuse-not-listed = Quella persona non è nel tuo elenco, o non c’è più. Rimanda il comando per vederlo aggiornato.
refuse-no-record-there = Quella persona non ha ancora concluso partite in quella chat. /stats mostra i tuoi risultati.
refuse-organiser-only = Può farlo solo { $name } o un admin.
refuse-sign-up-closed = Le iscrizioni a questo torneo sono chiuse. /tournament mostra quello attuale, o ne apre un altro.
refuse-already-joined = Partecipi già.
refuse-not-joined = Non partecipi, quindi non c’è nulla da cui uscire.
refuse-tournament-full = Il torneo è al completo, con { $most } giocatori. Puoi sempre giocare un incontro con /match.
refuse-too-few = Per un torneo servono almeno { $fewest } giocatori. Invita gli altri a premere «Partecipa».
refuse-another-running = Qui è in corso un altro torneo. Avvia questo quando sarà finito quello.
refuse-tournament-over = Quel torneo è finito. /tournament ne apre un altro.
refuse-not-entered = Non partecipi a quel torneo. Premi «Partecipa» sul suo messaggio, o aspetta il prossimo.
refuse-dropped = Hai saltato due incontri, quindi non puoi rientrare in questo torneo. Potrai partecipare al prossimo.
refuse-already-withdrawn = Sei già fuori da questo torneo.
refuse-no-more-matches = Questo torneo non ha altri incontri per te. Puoi sempre giocarne uno con /match.
refuse-second-booking = Hai già un torneo in programma in questa chat. Prima annulla quello, o chiedi a un admin.
refuse-too-many-bookings = Qui { $count ->
    [one] c’è già
   *[other] ci sono già
} { $count } { $count ->
    [one] torneo
   *[other] tornei
} in programma. Aspetta che ne cominci uno, o fanne annullare uno.
refuse-repeat-alone = Per ripeterlo servono un giorno e un orario, per esempio: { example-repeat }
refuse-when = Non riconosco «{ $text }» come giorno e orario. Prova { example-when }, o 2027-02-06 18:00.
refuse-when-no-time = Aggiungi un orario a «{ $text }», per esempio 18:00.
refuse-when-date-or-time = «{ $text }» può essere una data o un orario. Scrivi l’orario come { $time }, oppure indica entrambi: 2027-02-06 18:00.
refuse-when-either = «{ $text }» può voler dire { $one } oppure { $other }. Rimanda il comando con uno dei due.
refuse-when-weekday = In «{ $text }» il giorno della settimana non corrisponde alla data, che è { $date }. Indica solo uno dei due.
refuse-when-past = «{ $text }» è nel passato. Nel fuso di questa chat, { $zone }, l’orologio segna: { $now }. Scegli un orario successivo.
refuse-when-far = «{ $text }» è tra più di { $days } { $days ->
    [one] giorno
   *[other] giorni
}. Scegli una data più vicina.
refuse-when-skipped = Nel fuso { $zone }, { $date } l’orario { $time } non esiste: gli orologi lo saltano. Scegline un altro.
refuse-when-twice = Nel fuso { $zone }, { $date } l’orario { $time } capita due volte, perché gli orologi tornano indietro. Scegline un altro.
refuse-unknown-player = Non conosco ancora quella persona. Riprova dopo che avrà giocato.
refuse-bot-stats = I bot non hanno risultati. Indica una persona, o manda solo /stats per i tuoi.
refuse-needs-member = Per questo devo far parte della chat. Chiedi a un admin di aggiungermi; /challenge e /play funzionano comunque.
refuse-inline = Non si può fare da un messaggio inline. Apri invece una chat con me.
refuse-too-long = Quel comando supera il limite di { $most } caratteri. Mandane uno più corto.
refuse-too-fast = Troppe cose tutte insieme. Aspetta un minuto e riprova.
refuse-over-share = Chiedi più in fretta di quanto io riesca a rispondere qui. Finché non recupero salterò le tue richieste, ma le tue mosse valgono comunque.
refuse-too-many-invitations = Hai già { $most } sfide aperte. Prima ritirane una con /decline.
refuse-too-many-games = Il limite è di { $most } partite alla volta, e { $name } l’ha raggiunto. Prima deve finirne una.
missing-permissions = In questo canale non posso scrivere di mia iniziativa, quindi promemoria e risultati potrebbero tardare. Chiedi a un admin di concedermi: { $permissions }.
permission-view-channel = Visualizzare il canale
permission-send-messages = Inviare messaggi
permission-send-in-threads = Inviare messaggi nei thread
fault = Qualcosa è andato storto da parte mia, e non è cambiato nulla. Riprova, per favore.
outage = Al momento non riesco a salvare, quindi non è cambiato nulla. Riprova tra poco.
outage-kept = Al momento non riesco a salvare nulla. Me ne occuperò appena possibile.
outage-press = Al momento non riesco a salvare nulla. Se tra qualche minuto non è cambiato niente, premi di nuovo.
invitation-hidden = Questo server mostra i miei messaggi solo a te, quindi nessun altro può vedere la tua sfida. Usa /challenge in un messaggio diretto con me, e inoltra il codice che ricevi.
answer-refused = Questa chat ha rifiutato la mia risposta. Se hai una partita in corso, /board mostra a che punto è. Se succede ancora, avvisa un admin.
file-refused = (Questa chat ha rifiutato il file.)
rehearsal = 🎭 Questa è una prova, quindi i pulsanti non fanno nulla.
