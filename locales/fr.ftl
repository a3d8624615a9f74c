# This French translation is model-written; corrections are welcome.
# counter: pion; hole: case vide; slide: glisser; move: coup; stuck: bloqué
# game: partie; match (= two games): match; challenge: défi; seek: recherche; draw: nulle, match nul
# rating: cote; rated: classé; open rating: cote générale; table: classement; puzzle: problème; streak: série; hint: indice
# review: bilan; replay: animation; bye: exemption; bar: exclure; block: bloquer; clock: cadence; White, Black: Blanc, Noir
# ladder: échelle; rung: échelon; key move: coup clé; run: marathon

language-name = Français
language-discord-locales = fr
language-direction = ltr
language-counters = O X

## Words that players may type

words-up = haut en_haut vers_le_haut monte monter
words-down = bas en_bas vers_le_bas descends descendre
words-left = gauche à_gauche vers_la_gauche
words-right = droite à_droite vers_la_droite
words-white = blanc blancs blanche blanches
words-black = noir noirs noire noires
words-random = hasard au_hasard aléatoire
words-easy = facile
words-medium = moyen moyenne intermédiaire
words-hard = difficile dur
words-perfect = parfait parfaite
words-classic = classique
words-convoy = convoi
words-sandwich = sandwich
words-misere = misère qui_perd_gagne
words-centre = centre milieu
words-shuffle = mélangé départ_mélangé mélangée mélanger
words-fair = équitable départ_équitable équilibré
words-knockout = coupe élimination élimination_directe éliminatoire
words-league = championnat ligue toutes_rondes
words-swiss = suisse système_suisse
words-computer = ordinateur ordi
words-chat = chat groupe
words-weekly = hebdomadaire hebdo
words-monthly = mensuel mensuelle

words-on = oui activer activé
words-off = non désactiver désactivé arrêter arrête arrêt
words-arrows = flèches flèche
words-tap = toucher tactile
words-quiet = discret silence silencieux
words-together = ensemble
words-only-here = ici_seulement seulement_ici uniquement_ici ici_uniquement
words-everywhere = partout
words-zone = fuseau fuseau_horaire
words-moon = lune
words-beach = plage
words-fruit = fruits
words-shapes = formes
words-text = texte
words-language = français french fr

unit-seconds = seconde secondes
unit-minutes = min mn minute minutes
unit-hours = h heure heures
unit-days = j jour jours
unit-weeks = sem semaine semaines
unit-and = et
unit-phrases = une_minute:1m un_quart_d'heure:15m une_demi-heure:30m demi-heure:30m une_heure:1h une_heure_et_demie:90m un_jour:1d une_journée:1d une_semaine:7d
time-hour = h heure heures
time-am = {""}
time-pm = {""}
time-noon = midi
time-midnight = minuit
time-ordinals = er

when-weekdays = lundi lundis lun, mardi mardis mar, mercredi mercredis mer, jeudi jeudis jeu, vendredi vendredis ven, samedi samedis sam, dimanche dimanches dim
when-months = janvier janv jan, février févr fév, mars, avril avr, mai, juin, juillet juil, août, septembre sept, octobre oct, novembre nov, décembre déc
when-days = hier, aujourd'hui auj ce_matin ce_soir cet_après-midi, demain, après-demain
when-in = dans d'ici
when-later = plus_tard
when-next = prochain prochaine
when-next-week = semaine_prochaine
when-morning = matin matinée ce_matin
when-midday = déjeuner l'heure_du_déjeuner pause_déjeuner pause_de_midi
when-afternoon = {""}
when-evening = soir ce_soir soirée après-midi l'après-midi cet_après-midi aprem
when-night = nuit
when-every = chaque tous_les toutes_les tous toutes
when-spans = semaine semaines, mois
when-fillers = à au le la les de du ce cette vers pour
when-zones = france:Europe/Paris lyon:Europe/Paris marseille:Europe/Paris toulouse:Europe/Paris belgique:Europe/Brussels bruxelles:Europe/Brussels suisse:Europe/Zurich genève:Europe/Zurich londres:Europe/London lisbonne:Europe/Lisbon montréal:America/Toronto québec:America/Toronto maroc:Africa/Casablanca algérie:Africa/Algiers alger:Africa/Algiers tunisie:Africa/Tunis sénégal:Africa/Dakar côte_d'ivoire:Africa/Abidjan cameroun:Africa/Douala yaoundé:Africa/Douala beyrouth:Asia/Beirut la_réunion:Indian/Reunion guyane:America/Cayenne haïti:America/Port-au-Prince nouvelle-calédonie:Pacific/Noumea

## Examples

example-challenge = /challenge convoi b2 noir 1h
example-match = /match sandwich équitable 1h
example-play = /play facile convoi mélangé blanc
example-misere = /play misère
example-seek = /seek convoi 5min
example-together = /together chat 30s
example-move = /move haut
example-analyze = /analyze convoi b2 haut gauche
example-moves = /analyze centre haut gauche
example-practice = /practice convoi facile
example-yesterday = /puzzle hier
example-tournament = /tournament suisse samedi 18:00 convoi 5min
example-repeat = /tournament samedi 18:00 hebdomadaire
example-when = samedi 18:00
example-settings = /settings français plage convoi mélangé 1h
example-default = /settings convoi
example-zone = /settings fuseau Bruxelles
example-daily = /daily 09:00 Lyon
example-daily-off = /daily arrêter
example-name = @nom

## Commands and options

command-challenge = Défier quelqu’un pour une partie
command-ladder = Gravir 20 échelons contre l’ordinateur
command-seek = Trouver un adversaire pour un match classé
command-play = Jouer contre l’ordinateur
command-puzzle = Le problème du jour, ou un précédent
command-run = Des problèmes à la suite, jusqu’à trois mauvais coups
command-learn = Apprendre le jeu en une minute
command-together = Tout le chat joue sur un seul plateau, en votant
command-move = Jouer un coup : { example-move }
command-board = Réafficher ta partie
command-games = Les parties de ce chat ; en privé, toutes les tiennes
command-accept = Accepter un défi, ou une invitation avec son code
command-decline = Refuser ou retirer un défi
command-draw = Proposer ou accepter la nulle
command-history = Tes parties terminées
command-resign = Abandonner ta partie
command-hint = Le meilleur coup contre l’ordinateur
command-undo = Reprendre ton coup
command-review = Voir où s’est jouée ta dernière partie
command-replay = Ta dernière partie en animation
command-analyze = La valeur de chaque coup dans une position
command-practice = Des problèmes à volonté, à ton niveau
command-match = Un match équitable et classé, en deux parties
command-tournament = Une coupe, un championnat ou un tournoi suisse, maintenant ou à une heure fixée
command-stats = Les résultats et la cote de quelqu’un
command-leaderboard = Les classements de ce chat
command-daily = Admins : publier le problème ici chaque jour
command-settings = Langue, thème et rappels ; pour les admins, Ici seulement et Discret
command-abort = Admins : annuler une partie sans la compter, ou supprimer un défi
command-bar = Admins : empêcher quelqu’un de jouer ici
command-block = Empêcher quelqu’un de te défier
command-privacy = Voir, exporter ou effacer tes données
command-rules = Les règles, avec un schéma
command-help = Toutes les commandes
command-start = Un petit mot de bienvenue

option-opponent = Qui défier ; laisse vide pour un défi ouvert à tous
option-player = De qui voir les résultats ; laisse vide pour les tiens
option-listed = Qui ajouter ; laisse vide pour voir la liste
option-rules = Ce qui peut glisser en un coup ; en misère, qui ne peut plus jouer gagne
option-start = centre, mélangé, équitable, une case noire comme b2, ou une position
option-position = Un plateau ou une animation à coller, ou un départ comme centre ou b2, puis d’éventuels coups
option-side = Ta couleur ; Blanc commence
option-clock = De 1min à 7j par coup, ou 3+2 : 3 minutes pour la partie et 2 secondes de plus par coup
option-level = La force de l’ordinateur
option-move = Le sens où glissent les pions : haut, bas, gauche, droite, gauche2…
option-time = L’heure de publication, par exemple 09:00, ou arrêter
option-zone = Un fuseau horaire ou une ville, par exemple Europe/Paris
option-code = Les 8 lettres et chiffres de l’invitation que tu as reçue
option-format = coupe (64 max.), championnat (tous contre tous, 16 max.) ou suisse (256 max.)
option-when = Début automatique, à l’heure de ce chat : { example-when }, ou 2027-02-06 18:00
option-repeat = Admins : le relancer chaque semaine ou chaque mois
option-day = Un ancien problème : hier, une date ou son numéro
option-difficulty = La longueur des problèmes ; laisse vide pour suivre ta cote
option-shared = Le code d’un bilan partagé avec toi ; laisse vide pour ta dernière partie
option-vote-clock = La durée du vote après la première voix, de 10s à 1j
option-against = ordinateur, ou chat pour affronter un autre groupe ou salon

option-name = { $option ->
    [opponent] adversaire
    [player] joueur
   *[rules] règles
    [start] départ
    [position] position
    [side] couleur
    [clock] cadence
    [level] niveau
    [move] coup
    [time] heure
    [zone] fuseau
    [code] code
    [day] jour
    [format] format
    [when] quand
    [repeat] répétition
    [against] contre
}

menu-challenge = Défier

## Buttons

button-accept = ✅ Accepter
button-abort = Interrompre…
button-accept-draw = 🤝 Accepter la nulle
button-accept-undo = ✅ Accepter la reprise
button-add-to-group = ➕ M’ajouter à un groupe
button-back = Retour
button-block = 🚫 Bloquer
button-everywhere = Partout
button-lift = { $list ->
    [bars] Réadmettre { $name }
   *[blocks] Débloquer { $name }
}
button-list = { $list ->
    [bars] Exclusions
   *[blocks] Blocages
}
button-list-add = Ajouter quelqu’un
button-only-here = Ici seulement
button-quiet = Discret
button-cancel = Annuler
button-challenge = ⚔️ Défi ouvert
button-confirm = Confirmer
button-controls = { $controls ->
   *[tap] Mode flèches
    [arrows] Mode tactile
}
button-daily-off = Arrêter l’envoi quotidien
button-decline = Refuser
button-default-clock = Cadence
button-default-rules = Règles
button-default-start = Départ
button-draw = Nulle
button-erase = Effacer mes données
button-export = Exporter mes données
button-fair-game = ⚖️ Partie équitable
button-fair-match = ⚖️ Match équitable
button-friend = ⚔️ Jouer entre amis
button-game = #{ $number }
button-games = Parties en cours
button-hide-name = { $hidden ->
    [on] Afficher mon nom
   *[off] Masquer mon nom
}
button-hint = 💡 Indice
button-history = Parties terminées
button-inline = 💬 Jouer n’importe où
button-join = Participer
button-every-time = 🔁 À chaque fois
button-keep-playing = Continuer
button-language = 🌐 Langue
button-leaderboard = Classements
button-learn = 🎓 Apprendre
button-secret = 🎓 Le secret
button-more-rules = 🎓 Plus de règles
button-leave = Quitter
button-next = Suivant
button-new-run = 🏃 Nouveau marathon
button-next-level = Niveau suivant : { $level }
button-easier-level = Niveau inférieur : { $level }
button-next-mistake = Erreur suivante
button-next-puzzle = Problème suivant
button-next-rung = ▶️ Échelon suivant
button-open-private = Ouvrir le chat privé
button-open-here = 👁 Ouvrir ici, juste pour moi
button-own-games = Toutes mes parties
button-own-language = 🌐 Ma langue
button-play = 🤖 Contre l’ordi
button-play-now = ▶️ Jouer
button-misere = 🙃 Essayer misère
button-more = Plus d’options
button-live-board = ✨ Plateau en direct
button-play-here = Jouer ici
button-play-in-private = Jouer en privé
button-play-on = Jouer à partir d’ici
button-practice = S’entraîner : autres problèmes
button-puzzle = 🧩 Problème du jour
button-rematch = Revanche
button-reminders = { $reminders ->
    [on] 🔕 Couper les rappels
   *[off] 🔔 Activer les rappels
}
button-replay = Animation
button-retry = 🧩 Raté { $number }
button-resign = Abandon
button-review = Bilan
button-review-first = Bilan de la première partie
button-review-slip = 🔍 Bilan : où la victoire a filé
button-run = 🏃 Marathon de problèmes
button-seats = { $private ->
    [on] Tournois dans le groupe
   *[off] Tournois en privé
}
button-seek = 🔎 Trouver un match
button-seek-again = 🔎 Chercher encore
button-share = 📨 Partager
button-show-board = Voir le plateau
button-skip = Passer
button-solve = 🧩 Résoudre
button-start = Lancer
button-start-over = Recommencer
button-stats = 📊 Mes résultats
button-theme = Thème
button-together = 🗳 Jouer ensemble
button-undo = Reprendre le coup
button-use-shuffle = Départ mélangé
button-withdraw = Me retirer
button-own-board = ♟️ Mon plateau
button-own-matches = Mes parties
button-table = Classement
button-stop-repeating = Ne plus répéter
button-next-tournament = Le prochain
button-another-tournament = En refaire un
button-zone = Fuseau horaire
button-weekly = Classement hebdo
button-welcome = Accueil
button-yesterday = Hier
button-archive = 📚 Archives
button-every-day = 🔔 Recevoir chaque jour
button-solution = Solution
button-play-out = Jouer la suite
button-try-again = Réessayer
button-confirm-skip = Oui, passer
button-keep-trying = Chercher encore
button-missed = 🧩 Problème : { $counter } coup { $number }
button-analyze = 🔍 Analyser
button-other-turn = À { $side } de jouer
button-other-rules = Autres règles

## Shared phrases

title = Le jeu de Lewthwaite
anyone = n’importe qui
list-comma = {", "}
erased-person = Compte effacé
nameless-person = Joueur
computer = Ordinateur ({ $level })
ladder-computer = Ordinateur
level = { $level ->
    [easy] facile
   *[medium] moyen
    [hard] difficile
    [perfect] parfait
}
side = { $side ->
   *[white] Blanc
    [black] Noir
} { $counter }
rule-set-misere = { $rules }-misère
pairing = { $white } contre { $black } · { $rules }
the-hole = la case vide
hole-at = La case vide est en { $square }.
and-more = … et { $count } de plus
page-of = Page { $page } sur { $count }
key-moves = { $found } sur { $faced }
running-score = Score actuel : { $score }
how-counters-move = { $rules ->
   *[classic] classique : fais glisser un de tes pions dans { $hole }.
    [convoy] convoi : fais glisser un de tes pions, ou toute une file de tes pions, vers { $hole }.
    [sandwich] sandwich : fais glisser vers { $hole } un de tes pions, ou n’importe quelle file dont les deux bouts sont à toi.
}
outlook-win = { $moves ->
    [1] gagne aussitôt
   *[other] gagne en { $moves } coups
}
outlook-loss = { $moves ->
    [1] perd aussitôt
   *[other] perd en { $moves } coups
}
outlook-draw = tient la nulle
outlook-out-of-reach = { $outlook }, trop pour une seule partie
start-hole = case vide en { $square }
start-position = depuis une position donnée
start-shuffle = départ mélangé
start-fair = départ équitable
clock-short = { $count } { $unit ->
   *[minutes] min
    [hours] h
    [days] j
}
clock-a-move = { $time } par coup
clock-whole-game = { $clock } : { $time } par joueur
clock-with-increment = { $clock } : { $time } par joueur, plus { $increment } par coup
days = { $count } { $count ->
    [one] jour
   *[other] jours
}
hours = { $count } { $count ->
    [one] heure
   *[other] heures
}
minutes = { $count } { $count ->
    [one] minute
   *[other] minutes
}
seconds = { $count } { $count ->
    [one] seconde
   *[other] secondes
}
date = { $weekday ->
    [1] lun.
    [2] mar.
    [3] mer.
    [4] jeu.
    [5] ven.
    [6] sam.
   *[7] dim.
} { $day ->
    [1] 1er
   *[other] { $day }
} { $month ->
    [1] janvier
    [2] février
    [3] mars
    [4] avril
    [5] mai
    [6] juin
    [7] juillet
    [8] août
    [9] septembre
    [10] octobre
    [11] novembre
   *[12] décembre
}
moment = { $date } à { $time }

## Welcome, help and rules

hello = Salut ! J’anime le jeu de Lewthwaite, un jeu de plateau qui se joue en deux minutes. Pour commencer, défie quelqu’un avec /challenge. Je ne parle que si on me le demande.
welcome = À tour de rôle, chacun fait glisser un de ses pions dans { $hole }. Qui ne peut plus jouer a perdu.
bot-description = Le jeu de Lewthwaite : glisse un pion dans la case vide et piège tes amis. Avec un problème par jour.
bot-introduction =
    À tour de rôle, chacun fait glisser un de ses pions dans la case vide. Qui ne peut plus jouer a perdu.
    Apprends en une minute, puis affronte tes amis, des inconnus ou l’ordinateur. Un nouveau problème t’attend chaque jour.
rules-basics =
    { $white } commence, puis { $black } joue. À ton tour, fais glisser un de tes pions dans { $hole }, par le haut, le bas ou le côté.
    Qui ne peut plus jouer a perdu.
rules-tap = Touche un pion pour le faire glisser. Ceux qui peuvent glisser sont en vert, ceux qui viennent de bouger en bleu.
rules-arrows = La flèche d’un bouton indique le sens où va le pion.
rules-draws = En convoi et en sandwich, la partie est nulle quand une position apparaît pour la troisième fois, ou après { $moves } { $moves ->
    [one] coup
   *[other] coups
} de chaque camp.
rules-misere = misère : ajoute ce mode à n’importe quelle variante, et qui ne peut plus jouer gagne au lieu de perdre. Essaie { example-misere }
misere-goal = Misère : qui ne peut plus jouer gagne.
misere-offer = Essaie maintenant le mode misère : qui ne peut plus jouer gagne. Aucune astuce n’en vient à bout.
help-arrows = Si les rangées du plateau sont coupées sur ton téléphone, utilise /settings arrows, ou « { $button } » dans /settings.
help-main = Les bases
help-playing = Jouer
help-improving = Progresser
help-competing = Compétition
help-managing = Ce chat
help-options-title = Options
help-options =
    Ajoute-les dans n’importe quel ordre :
    { example-challenge }
    Règles : classique, convoi, sandwich ; misère s’ajoute à chacune
    Départ : centre, mélangé, équitable, ou une case noire comme b2
    Couleur : blanc, noir, hasard
    Cadence : de 1min à 7j par coup, ou 3+2 pour toute la partie
    Niveau : facile, moyen, difficile, parfait
unknown-input = Je ne connais pas « { $text } ». /help montre ce que je sais faire.
terminal-greeting =
    Voici un chat de groupe dans ton terminal. Essaie :
    {"  "}/ladder           jouer tout de suite, contre l’ordinateur
    {"  "}/learn            apprendre le jeu en une minute
    {"  "}/challenge @bob   défier un ami ; réponds à sa place avec « bob: /accept »
    {"  "}/together         jouer en équipe, en votant
    {"  "}/move haut        jouer un coup, ou tape le numéro d’un bouton : « 2 », « bob: 2 »
    {"  "}/help             toutes les commandes ; /quit ou Ctrl-D pour quitter
terminal-no-button = Il n’y a pas de bouton { $number }. /board réaffiche ta partie et ses boutons.
terminal-saved = Enregistré sous { $path }
terminal-not-saved = Impossible d’enregistrer le fichier dans ce dossier : { $cause }

## Invitations

invitation-named = ⚔️ { $challenger } défie { $opponent } { $format ->
   *[game] au jeu de Lewthwaite !
    [match] en un match de deux parties, avec échange des couleurs !
}
invitation-open = ⚔️ { $challenger } défie qui veut { $format ->
   *[game] au jeu de Lewthwaite !
    [match] en un match de deux parties, avec échange des couleurs !
}
invitation-to-you = ⚔️ { $challenger } t’invite { $format ->
   *[game] à jouer au jeu de Lewthwaite !
    [match] à un match de deux parties, avec échange des couleurs !
}
invitation-pass-on = Transmets ce message à quelqu’un. Cette personne a un jour pour m’envoyer ceci, sur Telegram ou Discord :
invitation-link = Elle peut aussi ouvrir { $link }
invitation-find-me = Sur Discord, je suis ici : { $link }
invitation-shared = Viens jouer au jeu de Lewthwaite avec moi ! Ouvre le lien, ou envoie au bot { $command }
invitation-or-code = Ou accepte-le avec son code, comme on le ferait depuis un autre chat : { $command }
already-challenged = { $name } t’a déjà lancé un défi. Accepte-le, ou refuse-le pour fixer tes propres conditions.
invitation-side = { $challenger } jouera { $side }.
invitation-side-random = Les couleurs sont tirées au sort.
invitation-rated = Ce match sera classé.
invitation-unrated = Ce match ne sera pas classé : vous avez déjà joué { $limit } { $limit ->
    [one] match classé
   *[other] matchs classés
} ensemble aujourd’hui, le maximum.
invitation-maybe-rated = Ce match sera classé, sauf si vous avez déjà joué { $limit } { $limit ->
    [one] match classé
   *[other] matchs classés
} ensemble aujourd’hui.
invitation-set-start = Ce match ne sera pas classé, car il part d’une position donnée.
invitation-again = 🔁 Défi relancé, sans notification. (/block arrête les défis de quelqu’un.)
invitation-stands = Ton défi est dans son message d’origine, plus haut, avec ces conditions. Le relancer ne notifie personne.
invitation-cleared = Un admin a supprimé le défi lancé par { $challenger }.
invitation-accepted = Le défi lancé par { $challenger } a été accepté.
invitation-declined = Le défi lancé par { $challenger } a été refusé. /challenge en lance un autre.
invitation-withdrawn = Le défi lancé par { $challenger } a été retiré. /challenge en lance un autre.
invitation-lapsed = Le défi lancé par { $challenger } a expiré. /challenge en lance un autre.
invitation-closed-inline = Le défi lancé par { $challenger } est clos. Pour en lancer un autre, tape mon @nom dans le champ de message.
inline-title = Jouer en { $rules }
seek-open = 🔎 Je cherche un match classé pour { $name }.
seek-any-rules = toutes règles
seek-any-clock = toute cadence
seek-meanwhile = Je chercherai pendant 24 heures, et je te préviendrai dès que quelqu’un arrivera. En attendant, il y a l’ordinateur.
seek-briefly = Je chercherai pendant { $time }, et je te préviendrai dès que quelqu’un arrivera. Ne t’éloigne pas.
seek-held = Je reprendrai la recherche après ta partie rapide.
seek-withdrawn = { $name } ne cherche plus ce match.
seek-cleared = Un admin a arrêté la recherche de match pour { $name }.
seek-lapsed = Je n’ai pas trouvé de match pour { $name }, alors j’arrête de chercher.
seek-again = Relance /seek pour trouver un autre adversaire.

## Boards

board-slid = { $name } a joué { $move }.
side-slid = { $side } a joué { $move }.
board-to-move = À { $player } de jouer : fais glisser un pion dans { $hole }.
board-to-tap = À { $player } de jouer : touche { $how }.
tap-how = un pion en vert, { $rules ->
    [classic] un { $counter } à côté de { $hole }
   *[other] un { $counter } aligné avec { $hole } ; ceux entre les deux glissent aussi
}
tap-green = un pion en vert
tap-instruction = Touche { $how }.
tap-where = Touche le pion { $place }.
tap-counter = { $count ->
    [1] juste
   *[other] situé { $count } cases
} { $direction ->
   *[up] en dessous de
    [down] au-dessus de
    [left] à droite de
    [right] à gauche de
} { $hole }
miss-hole = Ça, c’est la case vide.
miss-not-yours = Ce pion n’est pas à toi : tu joues { $side }.
miss-not-in-line = Ce pion n’est pas aligné avec la case vide.
miss-forbidden = { $rules ->
   *[classic] En classique, seul un pion voisin de la case vide peut glisser.
    [convoy] En convoi, tous les pions qui glissent doivent être à toi.
    [sandwich] En sandwich, le pion voisin de la case vide doit aussi être à toi.
}
board-waiting = En attente : c’est à { $player } de jouer.
board-watched = À { $player } de jouer. Cette partie se joue en privé, et ce plateau la retransmet.
board-clock-stopped = ⏸ Je n’arrive pas à joindre { $name }, la pendule est donc arrêtée. Si ça dure, la partie prendra fin.
board-clock-waits = ⏸ Je ne peux pas prévenir { $name } ici, la pendule attend donc son prochain appui.
board-draw-offered = 🤝 { $asker } propose la nulle. { $other }, tu acceptes ?
board-draw-sent = 🤝 Nulle proposée. La décision revient à { $other }.
board-undo-sent = Tu as demandé à reprendre un coup. La décision revient à { $other }.
board-interrupted = ⏸ La partie a été interrompue. Le prochain coup de chaque camp ne compte pas à la pendule.
board-no-draw = Pas de nulle : la partie continue.
board-begun = 🔔 Ta partie a commencé.
board-restored = ⚠️ J’ai été restauré depuis une sauvegarde : les coups joués après sont perdus. La partie reprend ici.
board-goal = Qui ne peut plus jouer a perdu.
private-board-first-game = Première partie : { $result }
private-board-waiting = Ce plateau suit la partie pendant environ 15 minutes. Ensuite, appuie sur « Voir le plateau ».
board-deadline = ⏱ Échéance : { $moment }
board-confirm-resign = { $name }, tu abandonnes vraiment ?
board-undo-asked = { $asker } demande à reprendre un coup. { $other }, tu acceptes ?
done = C’est fait.
board-follows = Ce chat l’affichera dans environ { $count } { $count ->
    [one] seconde
   *[other] secondes
}.
result-stuck = 🏆 { $winner } gagne : { $loser } ne peut plus jouer.
result-stuck-wins = 🏆 { $winner } n’a plus de coup et gagne : en misère, le camp bloqué l’emporte.
result-resignation = 🏆 { $winner } l’emporte : { $loser } a abandonné.
result-time = 🏆 { $winner } gagne au temps : { $loser } a dépassé le délai.
result-absence = 🏆 { $winner } l’emporte : { $loser } est injoignable.
result-removal = 🏆 { $winner } l’emporte : { $loser } a exclu son adversaire du groupe.
result-repetition = 🤝 Partie nulle : la même position est apparue trois fois.
result-agreed = 🤝 Partie nulle, d’un commun accord.
result-ply-limit = 🤝 Partie nulle : chaque camp a joué { $moves } { $moves ->
    [one] coup
   *[other] coups
}.
result-dropped = Personne n’a joué : la partie est annulée et ne compte pas.
result-abandoned = Personne n’a joué depuis trop longtemps : la partie est annulée et ne compte pas.
result-aborted = Un admin a interrompu cette partie, qui ne compte pas.
result-voided = Un joueur a exclu l’autre du groupe : cette partie est annulée.
result-key-moves = 🔑 Coups clés trouvés : { $counts }
lopsided-match = Avec ce départ, un camp peut toujours forcer le gain. Dans un match équitable, chacun joue les deux couleurs.
lopsided-game = Avec ce départ, un camp gagne toujours s’il joue au mieux. Une partie équitable part d’une position où aucun des deux ne peut forcer le gain.
reminder = ⏰ { $name }, à toi de jouer contre { $opponent }. (/settings permet de couper les rappels.)
notice-begun = 🔔 { $name }, ta partie contre { $opponent } a commencé.
notice-move = 🔔 { $name }, à toi de jouer contre { $opponent }.
notice-board-ready = 🔔 Ton plateau est prêt : { $names }
notice-clock-restarts = 🔔 { $name }, ta partie contre { $opponent } a été interrompue. À toi de jouer : ta pendule repart maintenant.
notice-interrupted = 🔔 { $name }, ta partie contre { $opponent } a été interrompue. Elle reprend : pour ton prochain coup, tu as deux minutes qui ne comptent pas à la pendule.
notice-draw = 🔔 { $name }, { $opponent } te propose la nulle.
notice-undo = 🔔 { $name }, { $opponent } demande à reprendre un coup.
notice-ended = 🔔 { $name } : la partie est terminée.
notice-first-game-ended = 🔔 { $name } : la première partie est terminée, et la seconde a commencé.
notice-turn-off = (/settings permet de couper ces rappels.)
games-heading = { $count } { $count ->
    [one] partie
   *[other] parties
} ici
games-line = #{ $number } { $game } · trait à { $name }
games-own-heading = { $count ->
    [1] Ta partie
   *[other] Tes { $count } parties
}
games-your-move = à toi de jouer
games-your-answer = une proposition t’attend
games-their-move = à l’adversaire de jouer
games-bring = Choisis-en une pour la jouer ici.
history-heading = 📜 Parties terminées · { $name }
history-won = 🏆 victoire
history-lost = défaite
history-drawn = égalité
history-void = annulée
which-game = Quelle partie ?
which-resign = Quelle partie abandonnes-tu ?
which-invitation = Quel défi ?
which-abort = Que faut-il interrompre, sans effet sur les cotes ?
label-invitation = Défi : { $pairing }
label-seek = Recherche : { $name }
label-resign-for-chat = Abandonner le match contre l’autre chat

## The live board

live-link = Ce lien joue en ton nom : garde-le pour toi. Il ne sert qu’une fois et expire dans { $time }.
live-watch-link = Toute personne qui a ce lien peut regarder, jusqu’à la fin de la partie ou de son match.
live-mini-app = Voici le plateau en direct. Il s’ouvre par-dessus ce chat.
refuse-no-live-board = Le plateau en direct est désactivé ici. Utilise plutôt les boutons du chat.
page-board = Plateau
page-can-slide = peut glisser
page-slid = { $side } : de { $from } à { $to }.
page-keys = Clique sur un pion, fais-le glisser ou utilise les touches fléchées.
page-graph = Qui gagne si chacun joue au mieux, coup par coup
page-low-time = Il reste peu de temps
page-choose-ahead = Tu peux déjà choisir ton prochain coup : touche un de tes pions.
page-ahead = Prochain coup
page-ahead-dropped = Le coup que tu as choisi n’est pas possible maintenant.
page-awaiting-answer = La partie commencera ici dès que le défi sera accepté.
page-accept-first = Accepte d’abord le défi dans le chat, puis appuie sur « Plateau en direct ».
page-watching = Tu regardes la partie.
page-connecting = Connexion…
page-reconnecting = Reconnexion…
page-stale = Le plateau avait changé : rien n’a été joué.
page-go-back = Retourne dans le chat pour continuer à jouer.
page-expired = Ce lien a déjà servi ou a expiré. Pour en avoir un autre, appuie sur « Plateau en direct » dans le chat.
page-unverified = Je n’arrive pas à t’identifier. Ferme cette page et appuie de nouveau sur « Plateau en direct » dans le chat.
page-nothing-to-watch = Rien à regarder ici : la partie est terminée, ou le lien est incorrect. Pour une autre partie, appuie sur « Plateau en direct » dans le chat.
page-full = Le plateau en direct est complet. Joue dans le chat, ou réessaie plus tard.
page-too-many-tabs = Tu as ouvert le plateau en direct à trop d’endroits. Recharge cette page pour jouer ici.

## Matches

match-rated = Match classé
match-unrated = Match non classé
match-heading = { $kind }, partie { $number } sur 2
match-to-beat = 🎯 Pour remporter le match, { $name } doit gagner en moins de { $moves } { $moves ->
    [one] coup
   *[other] coups
}.
match-cannot-beat = 🎯 { $name } ne peut plus remporter le match, après avoir abandonné ou perdu au temps dans la partie 1.
match-won = 🥇 { $name } remporte le match.
match-won-quicker = 🥇 { $name } remporte le match grâce à la victoire la plus rapide : { $quicker } { $quicker ->
    [one] coup
   *[other] coups
} contre { $slower }.
match-drawn = 🤝 Match nul.
match-drawn-by-agreement = 🤝 Match nul d’un commun accord : les cotes ne changent pas.
match-unplayed = Non coté : chaque joueur doit avoir joué un coup.
match-ratings = Cotes : { $ratings }
match-open-ratings = Cotes générales, issues des matchs d’un chat à l’autre : { $ratings }

## The ladder

ladder-rung = 🪜 Échelon { $rung }
ladder-up = 🪜 Tu montes à l’échelon { $rung } sur { $rungs }.
ladder-new-best = ⭐ Tu montes à l’échelon { $rung } sur { $rungs } : nouveau record !
ladder-down = 🪜 Tu descends à l’échelon { $rung }.
ladder-top = 👑🎉 { $name } a atteint le sommet de l’échelle, avec une victoire à l’échelon { $rungs } !

## Playing together: a whole chat votes on each move. Against another chat, $name is that chat's made-up name, such as Vega 123.

# It stands wherever a player's name does.
this-chat = Ce chat
vote-by-tap = 🗳 Touche un pion en vert pour voter.
vote-by-arrow = 🗳 Choisis une flèche pour voter.
vote-waiting = La première voix lance la pendule : { $time }.
vote-open = Voix reçues : { $count }. Clôture : { $moment }
vote-last-call = ⚠️ Sans vote, ce chat perd le match. Échéance : { $moment }
vote-taken = 🗳 Tu as voté pour { $move }. Clôture du vote dans { $time }.
vote-split = Voix : { $split }.
vote-voters = Votants : { $count }.
vote-forced = Le coup { $move } était forcé.
vote-best = 🔑 Meilleurs votants, par coups clés trouvés : { $names }
vote-decided = 🎯 Le coup { $number } a été décisif : il fallait jouer { $move }.
vote-decided-in = 🎯 Le coup { $number } a décidé de la partie { $game } : il fallait jouer { $move }.
vote-seen-by = Voix pour ce coup : { $names }
vote-seen-by-nobody = Personne n’a voté pour ce coup.
clock-a-vote = { $time } par vote
chat-match = Chat contre chat
chat-invitation = ⚔️ Ce chat en défie un autre en un match de deux parties, par vote ! L’autre le verra sous le nom de { $name }.
chat-invitation-pass-on = D’ici un jour, quelqu’un doit envoyer ceci dans un autre groupe ou salon où je suis, sur Telegram ou Discord :
chat-invitation-accepted = Le match contre { $name } a commencé.
chat-invitation-closed = Ce défi entre chats est clos. /together lance une autre partie.
chat-rematch-sent = ⚔️ Ce chat a demandé une revanche. À { $name } de décider.
chat-rematch-asked = ⚔️ { $name } demande une revanche à ce chat.
chat-rematch-declined = { $name } a refusé la revanche.

## Coaching

hint = 💡 { $move } { $outlook }.
hint-lost = 💡 Face à un jeu parfait, tous les coups perdent. { $move } résiste le plus longtemps.
hint-out-of-reach = Aucun camp ne peut forcer le gain dans les coups qui restent à jouer.
analysis-heading = 🔍 Analyse · { $rules }
analysis-to-move = À { $side } de jouer :
analysis-position = En texte : { $position }
side-to-move = À { $side } de jouer.
assumed-turn = ❓ Le camp n’était pas précisé : j’ai supposé que { $side } a le trait.
assumed-rules = ❓ Les règles n’étaient pas précisées : j’ai choisi { $rules }.
assumed-board = ❓ Il y avait plusieurs plateaux : j’ai pris le dernier.
replay-start = Départ : { $position }.
share-pass-on = 📨 Fais passer : tout le monde y verra la même chose.
share-names = Seul ton nom y figure, tel que le voient les inconnus. Les autres sont désignés par leur couleur.
share-puzzle = Sauras-tu résoudre ce problème du jeu de Lewthwaite ?
share-analysis = Jette un œil à cette position du jeu de Lewthwaite.
share-review = Regarde où s’est décidée cette partie du jeu de Lewthwaite.
share-ladder = 👑 J’ai gravi les { $rungs } échelons de l’échelle du jeu de Lewthwaite. Et toi, jusqu’où iras-tu ?
share-run = 🏃 J’ai fait un score de { $score } au marathon de problèmes du jeu de Lewthwaite. Feras-tu mieux ?
share-by-command = Envoie { $command } à { $link }
verdict-win = En jouant au mieux, { $side } gagne en { $moves } { $moves ->
    [one] coup
   *[other] coups
}.
verdict-draw = Si chacun joue au mieux, la partie est nulle.
verdict-stuck = { $loser } ne peut plus jouer, donc { $winner } a gagné.
verdict-must-trap = { $winner } gagne : après n’importe quel coup ici, ce camp ne peut plus jouer, ce qui fait gagner en mode misère.
verdict-stuck-wins = { $winner } ne peut plus jouer, et a donc gagné.
verdict-out-of-reach = Si chacun joue au mieux, la partie est nulle : { $side } pourrait gagner en { $moves } { $moves ->
    [one] coup
   *[other] coups
}, mais il n’en reste pas assez.
review-heading = 🔍 { $pairing }
review-here = Le plateau avant le coup { $number } : ici, { $name } a choisi { $move }.
review-lost-from-start = Ce départ était perdu d’avance pour { $name } : aucun coup n’aurait sauvé la partie.
review-began-lost = Le départ était perdant pour { $name }. Ensuite :
review-flawless = Le départ était équilibré, et personne n’a fait d’erreur.
review-began-level = Le départ était équilibré. Ensuite :
review-not-lost = La partie n’était pas encore perdue pour { $name }, qui aurait pu continuer.
slip = { $counter } { $move } au coup { $number } { $cost } ; { $better }.
slip-let-win = a offert le gain à { $other }
slip-let-draw = a offert la nulle à { $other }
slip-would-win = { $move } gagnait en { $moves } { $moves ->
    [one] coup
   *[other] coups
}
slip-would-draw = { $move } tenait la nulle

## Puzzles

puzzle-title = 🧩 Problème #{ $number } · { $date }
practice-title = 🧩 Entraînement · ta cote : { $rating }
puzzle-task = À { $side } de jouer. Bloque { $other } en { $moves } { $moves ->
    [one] coup
   *[other] coups
}.
puzzle-task-misere = À { $side } de jouer. Fais-toi bloquer au bout de { $moves } { $moves ->
    [one] coup
   *[other] coups
}.
puzzle-task-missed = À { $side } de jouer. Trouve le coup gagnant qui a été manqué.
puzzle-group-streak = 🔥 Série du groupe : { $count } { $count ->
    [one] jour
   *[other] jours
}
puzzle-streak = 🔥 Ta série : { $count } { $count ->
    [one] jour
   *[other] jours
}
puzzle-crown = En tête hier : { $names } · { $result }
puzzle-next = Prochain problème : { $moment }
puzzle-next-is-out = Le problème suivant est déjà sorti.
puzzle-from-archive = Tiré des archives, il ne compte ni pour les séries ni pour les classements.
puzzle-from-game = 🧩 Tiré de la partie, coup { $number }
puzzle-shared = 🧩 Problème partagé
puzzle-from-run = 🧩 Tiré de ton marathon, non classé
practice-again = Tu as raté celui-ci il y a quelques jours. Cette fois, il ne compte pas pour ta cote.
practice-comes-again = Il reviendra dans quelques jours.
puzzle-skip-cost = Passer compte comme un échec, et retire { $points } { $points ->
    [one] point
   *[other] points
} à ta cote. Tu verras ensuite la solution.
puzzle-solution = Solution :
puzzle-refutation = Ton coup, puis la meilleure suite :
puzzle-goes-on = La partie continue, sans gain possible pour toi.
puzzle-left-stuck = ❌ { $played } bloque { $other }, et en misère, c’est le camp bloqué qui gagne.
puzzle-too-slow = ❌ Après { $played }, la partie serait nulle, par répétition ou par sa longueur, avant que le gain n’arrive.
puzzle-solvers = Résolu par { $count } { $count ->
    [one] personne
   *[other] personnes
}
puzzle-tries = { $count } { $count ->
    [one] essai
   *[other] essais
}
puzzle-with-hint = 💡 indice
puzzle-right = ✅ { $played } est le bon coup. Réponse adverse : { $defence }.
puzzle-wrong = ❌ Après { $played }, { $other } répond { $answer } et { $outlook }.
puzzle-try-again = Essai { $number } :
puzzle-hint = 💡 Essaie { $move }.
puzzle-solved = 🎉 Résolu ! { $result }
puzzle-crowd = 👥 Personnes l’ayant résolu jusqu’ici : { $count }. Sans erreur : { $percent } %.
puzzle-share = Partage-le sans rien dévoiler :
puzzle-share-line = Lewthwaite #{ $number } ✅ { $result }
daily-on = Le problème est publié ici chaque jour à { $time } ({ $zone }). Le prochain : { $moment }.
daily-off = Aucun problème du jour n’est programmé ici. Un admin peut s’en charger : { example-daily }
continue-in-private = Passons en privé, pour ne pas déranger le groupe.

## Runs: puzzles one after another, until three wrong moves. The score is the number solved.

run-score = 🏃 Score : { $score }
run-rules = Résous-en le plus possible. Chaque mauvais coup coûte un ❤️.
run-solved = 🎉 Résolu ! Problème suivant :
run-missed = 💔 { $played } était un mauvais coup. Problème suivant :
run-last-life = 💔 C’était le troisième mauvais coup.
run-over = 🏁 Le marathon est terminé. Score : { $score }
run-best = 🏃 Meilleur score en marathon : { $score }
run-retry = Tu peux rejouer les problèmes ratés, sans effet sur ta cote.
run-best-of-week = 🏃 Meilleur marathon de problèmes de la semaine ici : { $name }, avec un score de { $score }.

## Tournaments

tournament-title = 🏆 Tournoi
tournament-league = 🏆 Championnat
tournament-swiss = 🏆 Tournoi suisse
about-knockout = Une coupe à élimination directe, en matchs de deux parties. De { $fewest } à { $most } personnes.
about-league = Tout le monde se rencontre, en matchs de deux parties. De { $fewest } à { $most } personnes.
about-swiss = Personne n’est éliminé : à chaque ronde, tu joues deux parties contre quelqu’un qui a le même score que toi. De { $fewest } à { $most } personnes.
tournament-started-by = { $name } donnera le départ.
tournament-starts = 🗓 Début automatique : { $moment }
tournament-zone = Soit { $time } dans le fuseau du chat, { $zone }.
tournament-weekly = 🔁 Il revient chaque semaine.
tournament-monthly = 🔁 Il revient le { $day ->
    [1] 1er
   *[other] { $day }
} de chaque mois.
tournament-monthly-weekday = 🔁 Il revient le { $week ->
    [1] premier
    [2] deuxième
    [3] troisième
    [4] quatrième
   *[5] dernier
} { $weekday ->
    [1] lundi
    [2] mardi
    [3] mercredi
    [4] jeudi
    [5] vendredi
    [6] samedi
   *[7] dimanche
} de chaque mois.
tournament-waiting = ⏳ Il commencera dès que ce chat sera libre, sauf s’il est alors trop tard.
tournament-may-overrun = ⚠️ À cette cadence, il a peu de chances de finir avant le suivant, qui serait alors sauté. Une cadence plus rapide évite cela.
tournament-coming-up = Également à venir ici :
tournament-next = Prochain : { $next }
tournament-needs-private = Avec autant de monde, les parties se jouent en privé. Ouvre un chat privé avec moi, pour que je te prévienne quand c’est à toi.
tournament-unlisted = Seuls les joueurs voient ces parties. Appuie sur « Mon plateau » pour ouvrir la tienne : ta pendule tourne peut-être déjà.
tournament-called = 🔔 C’est parti : { $names }
tournament-joined = Inscription confirmée.
tournament-joined-late = Inscription confirmée, à partir de la prochaine ronde.
tournament-regular = Tu participes à ce tournoi et à tous les suivants, jusqu’à ce que tu te retires ou que tu manques { $count } { $count ->
    [one] match
   *[other] matchs
}.
tournament-regular-ended = Tu as manqué { $count } { $count ->
    [one] match
   *[other] matchs
} : ton inscription n’est donc plus automatique. Tu pourras revenir aux prochaines inscriptions.
tournament-left = Ton inscription est annulée.
tournament-confirm-withdrawal = { $name }, tu te retires du tournoi ? Tu perdras ton match en cours par abandon.
tournament-withdrawn = Tu as quitté le tournoi, et tu n’auras plus d’adversaire.
tournament-way-back = Tant qu’il te reste des matchs, « Participer » te permet de revenir.
tournament-stayed = Tu es toujours en lice.
tournament-confirm-calling-off = Annuler { $tournament }, ainsi que ses éventuelles répétitions ? Inscriptions à ce jour : { $count }.
refuse-when-zone = Enlève « { $text } » : ici, les heures suivent le fuseau du chat, { $zone }. Un admin peut le changer dans /settings.
tournament-repeat-stopped = Ce sera le dernier.
tournament-too-few = Il a été annulé : il y avait moins de { $fewest } { $fewest ->
    [one] inscription
   *[other] inscriptions
}.
tournament-too-late = Il a été annulé : je n’ai pas pu le lancer à temps.
tournament-skipped = Il n’a pas eu lieu : un autre tournoi est encore en cours ici.
tournament-run-dry = Comme c’est arrivé { $count } fois de suite, il ne reviendra plus. /tournament en ouvre un autre.
tournament-no-repeat = Il ne reviendra plus. /tournament en ouvre un autre.
tournament-open-another = /tournament en ouvre un autre.
tournament-round-of = Ronde { $round } sur { $count }
tournament-played = Matchs joués : { $played } sur { $count }
tournament-final-table = Classement final
tournament-out = (hors course)
tournament-champions = 🥇 Titre partagé : { $names }
tie-break-league = À égalité de points, on regarde les confrontations directes, puis les points des adversaires battus.
tie-break-swiss = À égalité de points, qui a affronté les adversaires les plus forts passe devant : on additionne les points de ses adversaires. Si l’égalité persiste, seuls les adversaires battus comptent.
tie-bye = 💤 Exemption, qui vaut un point : { $name }
own-none = Tu n’y as joué aucun match.
own-standing = Ta place : { $place } sur { $count }. Tes points : { $points }.
own-match = contre { $name } · { $result }
own-bye = Exemption, qui vaut un point
own-playing = en cours
own-to-come = à venir
own-waiting = Je te préviendrai quand ton prochain match commencera.
own-done = Tu as joué tous tes matchs.
own-dropped = Tu as manqué { $count } { $count ->
    [one] match
   *[other] matchs
} : tu n’auras donc plus d’adversaire.
bulletin = 🔔 { $name } · { $tournament }
    { $news }
bulletin-bye = Une ronde a commencé. Cette fois, tu ne joues pas : l’exemption te rapporte un point.
bulletin-unpaired = C’est parti. Ton premier match viendra plus tard, et je te préviendrai.
bulletin-finished = C’est terminé.
tournament-entrants = { $count ->
    [0] Aucune inscription pour l’instant.
   *[other] Inscriptions ({ $count }) : { $names }
}
tournament-quicker-in-private = Les parties vont plus vite en privé avec moi. Ouvre le chat avec le bouton, et les tiennes s’y joueront.
tournament-seat-here = Tes parties de tournoi arriveront dans ce chat. Si tu n’as pas encore appuyé sur « Participer » dans le groupe, fais-le maintenant.
tournament-seat-in-group = Tu as choisi de jouer les tournois dans le groupe. Ils vont plus vite ici.
tournament-cancelled = Il a été annulé.
tournament-lapsed = Il n’a pas été lancé dans les 24 heures.
tournament-round = { $ties ->
    [1] Finale
    [2] Demi-finales
    [4] Quarts de finale
    [8] Huitièmes de finale
    [16] Seizièmes de finale
    [32] Trente-deuxièmes de finale
   *[other] Tableau de { $players }
}
tournament-champion = 🥇 Le titre revient à { $name }
tournament-no-champion = Pas de titre : il faut être encore en lice et avoir disputé un match où les deux camps ont joué.
tie-playing = ⚔️ { $a } – { $b }
tie-waiting = ⏳ { $a } – { $b }
tie-decided = ✅ { $winner } a battu { $loser }

## Records and tables

record = { $wins } { $wins ->
    [one] victoire
   *[other] victoires
}, { $draws } { $draws ->
    [one] nul
   *[other] nuls
}, { $losses } { $losses ->
    [one] défaite
   *[other] défaites
}
rating-provisional = { $rating } (provisoire)
stats-heading = 📊 { $name }
stats-rating = Cote ici : { $rating }
stats-open-rating = Cote générale, issue des matchs d’un chat à l’autre : { $rating }
stats-matches = Matchs classés : { $record }
stats-streak = Série de victoires : { $current } (record : { $best })
stats-games = Parties : { $record }
stats-titles = 🏆 Tournois remportés : { $count }
table-games = Toutes les parties
table-month = Ce mois-ci
table-last-week = 🏅 La semaine dernière, à partir du { $date }
table-no-games = Personne pour l’instant. Lance un défi avec /challenge pour ouvrir le bal.
stats-rival = • contre { $name } : { $record }
stats-ladder = 🪜 Échelle : échelon { $rung } (record : { $best })
stats-key-moves = 🔑 Coups clés trouvés dans les dernières parties : { $count }. Ce sont les tours où un mauvais coup aurait coûté la victoire ou la nulle.
stats-voter = 🗳 Votes dans les parties terminées : { $votes }. Coups clés trouvés en votant : { $count }.
stats-puzzles =
    Problèmes du jour : { $solved } { $solved ->
        [one] résolu
       *[other] résolus
    }, série de { $current } (record : { $best })
    Cote d’entraînement : { $rating }
table-heading = 🏅 { $contest } · { $period }
table-matches = Matchs
table-open = Cote générale
table-open-meaning = Elle vient des matchs d’un chat à l’autre, lancés avec /seek ou un code.
table-puzzles = Problèmes
table-ladder = Échelle
table-runs = Marathons
table-week = Cette semaine
table-ever = Depuis le début
table-line = { $place }. { $name } · { $score }
table-points = { $points } sur { $played }
table-rung = échelon { $rung }
table-solved = { $solved } { $solved ->
    [one] résolu
   *[other] résolus
} en { $tries } { $tries ->
    [one] essai
   *[other] essais
}
table-no-matches = Personne pour l’instant. Joue un /match pour ouvrir le bal.
table-no-open-matches = Personne pour l’instant. Trouve un match avec /seek pour ouvrir le bal.
table-no-puzzles = Personne pour l’instant. Résous le problème avec /puzzle pour ouvrir le bal.
table-no-climbers = Personne pour l’instant. Grimpe à l’échelle avec /ladder pour ouvrir le bal.
table-no-runs = Personne pour l’instant. Termine un marathon avec /run pour ouvrir le bal.

## Settings and privacy

settings-title = ⚙️ Paramètres
settings-shared-chat = Ce chat (réservé aux admins) :
settings-own-chat = Ce chat :
settings-chat =
    Langue : { $language }
    Thème : { $theme }
    Règles par défaut : { $rules }
    Départ par défaut : { $start }
    Cadence par défaut : { $clock }
settings-zone = Fuseau horaire : { $zone }
settings-weekly = Classement hebdo : { $weekly ->
   *[off] non
    [on] oui, celui de la semaine passée est publié ici chaque début de semaine
}
settings-choose-zone = Quel est le fuseau horaire de ce chat ? Les tournois et le problème du jour en dépendent. Pour l’instant, c’est { $zone }.
    Pour un autre, indique sa ville : { example-zone }
settings-controls = Coups : { $controls ->
   *[tap] en touchant le plateau
    [arrows] avec les flèches
}
settings-confinement = Ici seulement : { $rooms ->
   *[none] non, je réponds dans tous les salons ou sujets
    [here] oui, je ne réponds qu’ici et là où un admin l’a aussi activé
    [elsewhere] activé dans un autre salon ou sujet, donc ni partie ni problème du jour ne peut commencer dans celui-ci
}
settings-quiet = Discret : { $quiet ->
   *[off] non, tout le monde voit les parties contre l’ordinateur, les stats et les classements
    [on] oui, les parties contre l’ordinateur, les stats et les classements sont privés
}
settings-together = Jouer ensemble : { $together ->
   *[on] oui
    [off] non
}
settings-own =
    Pour { $name } :
    Rappels : { $reminders ->
        [on] oui
       *[off] non
    }
    Réponses privées : { $language }
settings-strangers = Les inconnus voient : { $name }
settings-seats = Tournois : { $private ->
    [on] en privé
   *[off] dans le groupe
}
settings-usual = { $game } ({ $series } en match)
settings-reset = Rétablir : { $value }
settings-automatic = la langue de l’appli
settings-choose-language = Quelle langue dois-je parler dans ce chat ?
settings-choose-own-language = Dans quelle langue veux-tu les réponses qui ne s’adressent qu’à toi ?
settings-choose-theme = Les plateaux ont maintenant ici le thème { $theme } :
settings-choose-rules = Quelles règles pour les parties, si rien n’est précisé ?
settings-choose-start =
    Quel départ pour les parties, si rien n’est précisé ?
    centre : le plateau habituel. mélangé : un plateau au hasard. équitable : au hasard, mais équilibré. Une case : c’est elle qui est vide au départ.
settings-choose-clock = Quelle cadence pour les parties, si rien n’est précisé ? 3+2, c’est 3 minutes pour la partie et 2 secondes de plus par coup. Un choix sans + est un temps par coup.
theme = { $theme ->
   *[moon] Lune
    [beach] Plage
    [fruit] Fruits
    [shapes] Formes
    [text] Texte
} { $sample }
privacy-title = 🔒 Tes données
privacy-stored = Je conserve l’identifiant, le nom et le pseudo de ton compte, les chats où tu m’utilises, tes parties, votes, résultats et cotes, ta progression dans les problèmes et sur l’échelle, et tes paramètres. Je ne garde aucun message. Les inconnus ne voient que ton nom et ta cote issue des matchs d’un chat à l’autre, et /settings permet de masquer le nom.
privacy-confirm = Tu vas abandonner tes parties en cours, et effacer pour de bon ton identifiant, tes noms, tes cotes, tes séries et ton chat privé. Tes adversaires gardent leurs résultats. On continue ?
privacy-exported = Voici tout ce que je conserve à ton sujet.
privacy-erased = C’est fait : j’ai tout oublié de toi. Si tu reviens, tu repartiras de zéro.
list-heading = { $list ->
    [bars] 🚫 Personnes exclues de ce chat
   *[blocks] 🚫 Personnes que tu as bloquées
}
list-meaning = { $list ->
    [bars] Elles ne peuvent rien lancer ni rejoindre ici. Leurs parties en cours continuent ; /abort en interrompt une.
   *[blocks] Elles ne peuvent ni te défier, ni accepter tes invitations, ni tomber sur toi avec /seek, et n’en sont pas informées.
}
list-empty = Il n’y a personne sur cette liste.
list-choose = { $list ->
    [bars] Qui exclure ? Ces personnes ont lancé quelque chose ici récemment.
   *[blocks] Qui bloquer ? Ces personnes t’ont lancé un défi ou ont joué contre toi récemment.
}
list-nobody-met = Je n’ai personne à suggérer sur les sept derniers jours.
list-anyone-else = Pour quelqu’un d’autre, envoie { $command } avec son @nom.
list-blocked = Tu as bloqué { $name }, qui n’en saura rien. /block affiche tes blocages et permet de les lever.
list-noted = C’est fait. La liste est dans notre chat privé.
list-barred = Exclusion : { $name } ne peut plus rien lancer ni rejoindre dans ce chat. /bar affiche les exclusions et permet de les lever.
list-lifted = { $list ->
    [bars] ✅ Exclusion levée : { $name }.
   *[blocks] ✅ Blocage levé : { $name }.
}

## The lesson

lesson-heading = 🎓 Leçon { $number } sur { $total }
lesson-slide = Tu joues { $white }. Fais glisser un de tes pions dans { $hole } : la flèche indique le sens où il va.
lesson-tap = Tu joues { $white }. Touche un pion en vert, l’un des tiens à côté de { $hole }, et il y glissera.
lesson-slid = ✅ Tu as joué { $move }. Les deux camps font cela à tour de rôle.
lesson-trap = Qui ne peut plus jouer a perdu. Trouve le coup de { $white } qui ne laisse à { $black } aucun pion à côté de { $hole }.
lesson-not-trapped = Pas celui-là : l’autre camp pourrait encore jouer.
lesson-trapped = 🎉 { $black } n’a plus de pion à côté de { $hole } : tu as gagné. Voilà tout le jeu !
lesson-colours = Avec ce départ, Noir peut toujours gagner. Premier indice : un pion qui a glissé ne peut plus jamais glisser, car { $hole } n’est jamais à côté de lui quand vient son tour.
lesson-dominoes = Groupe les 24 pions deux par deux, en dominos. Dès que { $white } fait glisser une moitié de domino, { $black } fait glisser l’autre. Noir a donc toujours un coup, et gagne.
lesson-centre = Tu joues { $black }, contre l’ordinateur parfait. Réponds toujours par l’autre moitié du domino.
lesson-advice = L’autre moitié de ce domino glisse ainsi : { $move }.
lesson-off-domino = Ce coup laisserait Blanc gagner. Essaies-en un autre.
lesson-strayed = Ce n’était pas l’autre moitié du domino : les dominos risquent de ne plus te guider. Tu peux encore gagner.
lesson-won = 🎉 Tu as battu le joueur parfait !
lesson-elsewhere = Ça marche où que soit la case vide au départ. Voici les dominos quand elle est dans le coin.
lesson-corner = À toi maintenant, sans aide, avec { $black } : suis les dominos de l’image.
lesson-convoy = D’autres règles déjouent cette astuce. En convoi, toute une file de tes pions peut glisser d’un coup. Fais-en glisser plusieurs.
lesson-several-tap = Touche le plus éloigné de ceux qui doivent glisser.
lesson-several-arrows = Le chiffre du bouton indique combien.
lesson-sandwich = En sandwich, seuls les deux bouts de la file doivent être à toi, et tout ce qui est entre eux glisse aussi. Fais-en glisser plusieurs.
lesson-only-one = Ce coup n’en fait glisser qu’un.
lesson-slid-several = 🎉 { $count } { $count ->
    [one] pion a glissé
   *[other] pions ont glissé
} en un seul coup.
lesson-misere = En misère, le but est inversé : qui ne peut plus jouer gagne. Tu joues { $white } : trouve le coup qui oblige { $black } à te bloquer.
lesson-not-stuck = Pas celui-là : il bloque l’autre camp, et en misère, ça le fait gagner.
lesson-stuck = 🎉 Quoi que joue { $black }, tu n’auras plus de coup : tu gagnes donc.
lesson-done = C’est tout ! Pour un duel équitable entre amis, joue un /match : chacun y prend tour à tour les deux couleurs d’un départ mélangé.

## Refusals

refuse-unknown-button = Ce bouton ne marche plus. /board ou /help te montre ce qui marche.
refuse-stale = Le plateau a changé entre-temps : rien n’a été joué. Utilise ses derniers boutons, ou /board.
refuse-restored = J’ai été restauré depuis une sauvegarde plus ancienne que ce bouton : rien n’a été joué. Le plateau montre maintenant où la partie reprend.
refuse-second-tap = Ton coup est bien joué, et ce second appui n’a rien changé.
refuse-board-blocked = Je n’ai pas pu mettre ce plateau à jour : rien n’a été joué. Si ça dure, demande à un admin de m’autoriser à écrire ici.
refuse-catching-up = Le plateau rattrape son retard : rien n’a été joué. Attends un instant ses nouveaux boutons.
refuse-spectator = Tu ne joues pas cette partie. Lance la tienne avec /challenge ou /play.
refuse-not-your-turn = Ce n’est pas ton tour : on attend { $name }.
refuse-game-over = Cette partie est terminée. Lances-en une autre avec /challenge ou /play.
refuse-not-your-question = Cette question s’adresse à quelqu’un d’autre. Envoie la commande toi-même pour avoir la tienne.
refuse-no-game = Tu n’as pas de partie ici. Lances-en une avec /challenge ou /play.
refuse-no-games = Aucune partie n’est en cours ici. Lances-en une avec /challenge ou /play.
refuse-no-own-games = Tu n’as aucune partie en cours. Lances-en une avec /challenge, /seek ou /play.
refuse-still-seeking = Tu n’as aucune partie en cours. Je te cherche toujours un adversaire, et je te préviens dès que quelqu’un arrive.
refuse-game-elsewhere = Ton plateau pour cette partie est dans un autre chat. En privé avec moi, /games permet de le récupérer.
refuse-no-finished-game = Tu n’as pas encore terminé de partie ici. Lances-en une avec /challenge ou /play.
refuse-illegal-move = { $move } est impossible ici. Tu peux jouer : { $legal }.
refuse-unreadable-move = Je ne reconnais pas de coup dans « { $text } ». Tu peux jouer : { $legal }.
refuse-square-not-in-line = { $square } n’est pas un pion aligné avec la case vide. Tu peux jouer : { $legal }.
refuse-unknown-word = Je ne connais pas l’option « { $word } ». Essaie par exemple : { $example }
refuse-bare-name = Pour indiquer une personne, mets @ devant son pseudo, ou envoie la commande en réponse à l’un de ses messages.
refuse-no-options = /{ $command } n’a pas d’options, je ne sais donc pas ce que veut dire « { $word } ». Envoie juste /{ $command }.
refuse-bad-option = « { $word } » ne convient pas pour l’option { $option }. { $expected }.
refuse-conflict = « { $word } » contredit une option précédente. Donne une seule valeur pour l’option { $option }.
refuse-white-square = { $square } est une case blanche. Au départ, la case vide est une case noire, comme a1, b2 ou c5.
refuse-position = Ce n’est pas une position : { $cause }. Par exemple : { $example }
position-row-count = il faut 5 rangées séparées par /, et il y en a { $count }
position-row-length = la rangée { $row } a { $length } { $length ->
    [one] case
   *[other] cases
} au lieu de 5
position-character = « { $character } » n’est ni w, ni b, ni un point pour la case vide
position-counters = il faut 12 w, 12 b et une case vide, et il y a { $white } w et { $black } b
position-turn = les rangées doivent être suivies d’une espace et du camp qui a le trait, w ou b
refuse-stuck-start = Dans cette position, le camp qui a le trait est déjà bloqué. Modifie-la, ou donne le trait à l’autre camp.
refuse-no-fair-classic = En classique, aucun départ n’est équitable : un camp peut toujours forcer le gain. Choisis mélangé, ou bien convoi ou sandwich avec équitable.
refuse-no-fair-misere = En classique-misère, aucun départ n’est équitable : un camp peut toujours forcer le gain. Choisis mélangé, ou convoi-misère, équilibré dès le départ habituel.
refuse-clock-range = « { $word } » est hors limites : la cadence va de 1min à 7j par coup.
refuse-game-clock-range = « { $word } » est hors limites : pour toute une partie, la cadence va de 1+0 à 180+180.
refuse-out-of-time = Trop tard : ton temps était déjà écoulé.
refuse-two-opponents = Indique une seule personne.
refuse-self = Tu ne peux pas te défier toi-même. Indique quelqu’un d’autre, ou affronte l’ordinateur avec /play.
refuse-this-bot = Pour jouer contre moi, utilise /play.
refuse-other-bot = Les bots ne peuvent pas jouer. Indique une personne, ou affronte l’ordinateur avec /play.
refuse-alone = Il n’y a que toi et moi ici. Ajoute-moi à un groupe pour un tournoi, ou trouve un match avec /seek.
refuse-code = Ce code n’est pas actif. Vérifie-le, ou demandes-en un nouveau.
refuse-code-missing = Ajoute le code que tu as reçu, par exemple /accept ABCD2345. Pour créer le tien, utilise /challenge.
refuse-own-code = C’est ta propre invitation. Transmets-la à quelqu’un, ou retire-la avec « Annuler ».
refuse-too-many-codes = Trop de codes incorrects. Réessaie dans { $time }.
refuse-use-direct-messages = Je ne peux pas écrire ici de moi-même : tu ne recevrais pas les coups de ton adversaire. Fais-le en message privé avec moi.
refuse-seek-names-nobody = /seek cherche n’importe qui, et ne prend donc pas de nom. Pour affronter cette personne, utilise /match.
refuse-not-your-seek = C’est quelqu’un d’autre qui cherche ce match. Utilise /seek pour en chercher un aussi.
refuse-seek-closed = Cette recherche est terminée. /games montre tes parties, et /seek relance une recherche.
refuse-anonymous = Je ne sais pas qui tu es quand tu écris anonymement ou au nom d’un canal. Utilise ton propre compte.
refuse-no-invitation = Aucun défi ne t’attend ici. Lances-en un avec /challenge.
refuse-invitation-closed = Ce défi n’est plus ouvert. Lances-en un autre avec /challenge.
refuse-own-invitation = C’est ton propre défi. Attends une réponse, ou retire-le avec « Refuser ».
refuse-not-invited = Ce défi s’adresse à quelqu’un d’autre. Lance le tien avec /challenge.
refuse-decline-open = Ce défi est ouvert à tous, et il n’y a que { $name } qui puisse le retirer. Tu peux simplement l’ignorer.
refuse-rematch-asked = Tu as déjà demandé une revanche. Attends la réponse.
refuse-rematch-begun = La partie suivante a déjà commencé. /board l’affiche.
refuse-rematch-once = Tu as déjà demandé cette revanche une fois. Trouve un autre adversaire avec /seek.
refuse-rematch-at-home = Appuie sur « Revanche » dans le chat où cette partie a commencé. Je ne peux pas y écrire de moi-même.
refuse-opponent-gone = Ton adversaire n’est plus là. Trouves-en un autre avec /challenge.
refuse-no-hints = Pas d’indices entre humains. Tu pourras voir le bilan après la partie avec /review.
refuse-ladder-help = Sur l’échelle, il n’y a pas d’indices et on ne reprend pas son coup. Regarde le bilan une fois la partie terminée.
refuse-undo-rated = On ne reprend pas son coup dans une partie classée.
refuse-nothing-to-undo = Tu n’as pas encore de coup à reprendre.
refuse-undo-asked = Tu as déjà demandé à reprendre un coup. La décision revient à ton adversaire.
refuse-draw-offered = Tu as déjà proposé la nulle. La décision revient à ton adversaire.
refuse-draw-spent = Tu as déjà proposé la nulle à ce tour. Tu pourras recommencer après le prochain coup.
refuse-draw-computer = L’ordinateur joue toujours jusqu’au bout. Pour arrêter, utilise /resign.
refuse-undo-puzzle = Pas de reprise dans un problème : après un mauvais coup, tu réessaies, tout simplement.
refuse-run-help = Dans un marathon, il n’y a pas d’indices, on ne passe pas et on ne reprend pas son coup. Une fois qu’il sera terminé, tu pourras rejouer les problèmes ratés.
refuse-nothing-asked = Rien n’attend ta réponse sur ce plateau.
refuse-daily-position = C’est le problème du jour, alors ne compte pas sur moi ! Tente-le avec /puzzle.
refuse-practice-position = C’est ton problème d’entraînement. Utilise son bouton « Indice », ou redemande quand il sera résolu.
refuse-run-position = C’est le problème de ton marathon. Redemande quand il sera derrière toi.
refuse-rated-position = Cette position vient d’un de tes matchs classés. Redemande quand il sera terminé.
refuse-ladder-position = Cette position vient d’une partie de l’échelle. Redemande quand elle sera terminée.
refuse-watched-position = Cette position vient d’un match classé en cours ici. Redemande quand il sera terminé.
refuse-vote-position = Cette position vient d’une partie où un chat est en train de voter. Redemande quand elle sera terminée.
refuse-together-alone = /together se joue dans un groupe, où tout le monde vote. Ici, tu peux gravir l’échelle en solo avec /ladder.
refuse-together-off = « Jouer ensemble » est désactivé dans ce chat. Un admin peut l’activer dans /settings.
refuse-together-shut-out = Je ne peux pas écrire ici de moi-même, donc je ne pourrais pas afficher les votes. Demande à un admin de m’y autoriser.
refuse-together-under-way = Ce chat a déjà une partie en cours, et n’en joue qu’une à la fois. Vote sur son plateau, que /together ramène ici.
refuse-vote-clock-range = « { $word } » est hors limites : un vote dure de 10s à 1j.
refuse-vote-closed = Ce vote est clos : ta voix n’a pas été comptée. Le plateau montrera le coup joué.
refuse-vote-typed = Tout le monde peut lire un coup écrit : il ne compte donc pas comme un vote. Vote sur le plateau, que /together ramène ici.
refuse-vote-other-side = Tu as voté pour l’autre chat dans ce match, tu ne peux donc pas voter aussi pour celui-ci.
refuse-vote-help = La partie du chat n’accepte que des votes. Un admin peut l’interrompre avec /abort.
refuse-chat-terminal = Le terminal est un seul chat : il n’en a pas d’autre à affronter. /together tout court joue contre l’ordinateur.
refuse-chat-code-alone = Ce code est pour un chat entier. Envoie-le dans un groupe ou un salon dont je suis membre.
refuse-chat-code-own = Ce défi vient de ce chat. Envoie le code dans un autre groupe ou salon.
refuse-chat-busy = Ce chat-là joue déjà une autre partie. Réessaie quand elle sera terminée.
refuse-review-during-match = La seconde partie a le même départ : le bilan attendra donc la fin du match.
refuse-review-shown = Le bilan est déjà dans ce chat. Si tu ne le trouves pas, /review affiche celui de ta dernière partie.
refuse-replay-shown = L’animation est déjà dans ce chat. Si tu ne la trouves pas, /replay affiche celle de ta dernière partie.
refuse-stale-puzzle = Ce bouton était celui d’une étape précédente : rien n’a été joué. Voici où tu en es.
refuse-second-tournament = Un chat n’accueille qu’un tournoi à la fois, et voici celui du moment.
refuse-puzzle-over = Ce problème n’est pas celui du jour. /puzzle te donne celui d’aujourd’hui.
refuse-puzzle-replaced = Tu as ouvert un autre problème depuis. /board l’affiche, et /puzzle ou /practice t’en donne d’autres.
refuse-day = Je ne reconnais pas de jour dans « { $text } ». Essaie { example-yesterday }, /puzzle 2026-12-24 ou /puzzle 12.
refuse-no-such-puzzle = Aucun problème n’est sorti pour le { $date }. Pour l’instant, ils vont du #1 à celui du jour, le #{ $last }.
refuse-still-open = Tu peux encore le résoudre pour ta série, alors je ne dévoile rien.
refuse-still-today = C’est encore le problème du jour dans un autre chat où tu joues. Je ne dévoile donc rien avant cette échéance : { $moment }.
refuse-not-a-puzzle = Cette position n’est pas un problème : il faut un gain rapide, avec un seul bon coup à chaque tour. /analyze peut l’évaluer.
refuse-board-size = Ce plateau n’est pas complet : il faut 25 cases, et j’en compte { $count } à la suite. Colle les cinq rangées ensemble.
refuse-board-counters = Ce plateau est illisible : il faut 12 pions de chaque couleur et une case vide.
refuse-no-board = Aucun plateau connu dans ce texte. Colle cinq rangées dans un de mes thèmes, ou un /replay. Un plateau de boutons ne se copie pas : sur Telegram, réponds-y avec /analyze.
refuse-no-board-there = Je ne trouve pas de plateau dans le message auquel tu réponds. Réponds à un plateau, ou envoie juste /analyze pour le départ habituel.
refuse-moves-alone = Il faut aussi le départ d’où ces coups ont été joués, par exemple : { example-moves }
refuse-listed-move = Le coup { $number } de cette liste, { $move }, est impossible en { $rules }. À ce moment, tu pouvais jouer : { $legal }
refuse-review-code = « { $word } » n’est pas le code d’un bilan partagé. Envoie juste /review pour ta dernière partie.
refuse-share-gone = Ce bilan n’est pas partagé, ou sa partie a été supprimée. Redemande le lien.
refuse-not-your-puzzle = C’est le problème de quelqu’un d’autre. Ouvre le tien avec /puzzle.
refuse-time = Je ne reconnais pas d’heure dans « { $text } ». Essaie { example-daily }, ou { example-daily-off }.
refuse-time-missing = Ajoute une heure, par exemple : /daily 09:00 { $zone }
refuse-zone = Je ne connais pas le fuseau horaire « { $text } ». Donne un nom comme Europe/Paris, une grande ville, ou UTC+2.
refuse-zone-suggestions = J’hésite sur le fuseau horaire « { $text } ». Voulais-tu dire : { $zones } ?
refuse-admins-only = C’est réservé aux admins de ce chat. Demande à l’un d’eux.
refuse-unverified = Je n’ai pas pu vérifier que tu es admin. Tape plutôt la commande, par exemple { example-default }.
refuse-unverified-typed = Telegram ne m’a pas dit si tu es admin : rien n’a été modifié. Réessaie dans une minute.
refuse-nothing-to-abort = Il n’y a ni partie, ni défi, ni tournoi en cours ici.
refuse-abort-elsewhere = Cette partie n’a pas commencé dans ce chat : impossible de l’interrompre ici. Ses joueurs peuvent utiliser /draw ou /resign.
refuse-abort-own = Tu joues ce match classé, tu ne peux donc pas l’annuler. Continue, abandonne avec /resign, ou demande à un autre admin.
refuse-abort-anonymous = Cela annulerait un match classé, ce qui est interdit à ses joueurs. Appuie sur « Confirmer » pour que je vérifie. Personne ne verra qui a appuyé.
refuse-barred = Les admins t’ont interdit de lancer ou de rejoindre quoi que ce soit dans le groupe. Adresse-toi à l’un d’eux, ou joue en privé avec moi.
refuse-opponent-barred = Cette personne ne peut pas jouer dans ce chat. Envoie juste /challenge pour un défi ouvert à tous.
refuse-banned = La personne qui gère ce bot t’a retiré l’accès à /seek et au classement général. Tu peux toujours défier tes amis avec /challenge, ou utiliser /play.
refuse-not-available = Cette partie n’est pas disponible.
refuse-you-blocked = Cette partie n’est pas disponible. Si tu veux la jouer, regarde ta liste /block.
refuse-only-there = Dans ce chat, je ne joue que dans { $rooms }
refuse-not-a-group = Ce paramètre concerne les groupes et serveurs dont je suis membre. /settings montre ce qui se règle ici.
refuse-bar-alone = /bar est réservé aux admins d’un groupe, dans ce groupe. Pour tenir quelqu’un à distance, utilise /block.
refuse-list-self = Ça, c’est toi. Indique quelqu’un d’autre.
refuse-list-bot = Inutile, les bots ne peuvent pas jouer. Indique une personne.
refuse-list-full = Cette liste est pleine, avec { $most } personnes. Retire d’abord quelqu’un.
refuse-not-listed = Cette personne n’est pas, ou n’est plus, sur ta liste. Renvoie la commande pour voir la liste à jour.
refuse-no-record-there = Cette personne n’a pas encore terminé de partie dans ce chat-là. /stats montre tes propres résultats.
refuse-organiser-only = C’est réservé à { $name } et aux admins.
refuse-sign-up-closed = Les inscriptions à ce tournoi sont closes. /tournament montre celui du moment, ou en ouvre un autre.
refuse-already-joined = Tu participes déjà.
refuse-not-joined = Tu ne participes pas, il n’y a donc rien à quitter.
refuse-tournament-full = Le tournoi est complet, avec { $most } joueurs. Tu peux toujours jouer un /match.
refuse-too-few = Il faut au moins { $fewest } joueurs pour un tournoi. Invite les autres à appuyer sur « Participer ».
refuse-another-running = Un autre tournoi est en cours ici. Lance celui-ci quand l’autre sera terminé.
refuse-tournament-over = Ce tournoi est terminé. /tournament en ouvre un autre.
refuse-not-entered = Tu ne participes pas à ce tournoi. Appuie sur « Participer » sous son message, ou attends le prochain.
refuse-dropped = Tu as manqué deux matchs, tu ne peux donc pas revenir dans ce tournoi. Tu pourras participer au prochain.
refuse-already-withdrawn = Tu ne fais déjà plus partie de ce tournoi.
refuse-no-more-matches = Ce tournoi n’a plus de match pour toi. Tu peux toujours jouer un /match.
refuse-second-booking = Tu as déjà programmé un tournoi dans ce chat. Annule-le d’abord, ou demande à un admin.
refuse-too-many-bookings = Il y a déjà { $count } { $count ->
    [one] tournoi programmé
   *[other] tournois programmés
} ici. Attends qu’un tournoi commence, ou fais-en annuler un.
refuse-repeat-alone = Pour se répéter, il lui faut un jour et une heure, par exemple : { example-repeat }
refuse-when = Je ne reconnais pas de jour et d’heure dans « { $text } ». Essaie { example-when }, ou 2027-02-06 18:00.
refuse-when-no-time = Ajoute une heure à « { $text } », par exemple 18:00.
refuse-when-date-or-time = « { $text } » peut être une date ou une heure. Écris l’heure ainsi : { $time }, ou donne les deux : 2027-02-06 18:00.
refuse-when-either = « { $text } » peut vouloir dire { $one } ou { $other }. Renvoie la commande avec l’un des deux.
refuse-when-weekday = Dans « { $text } », le jour de la semaine ne correspond pas à la date, qui est le { $date }. Donne seulement l’un des deux.
refuse-when-past = « { $text } », c’est déjà passé. Dans le fuseau de ce chat, { $zone }, l’horloge indique : { $now }. Choisis un moment plus tardif.
refuse-when-far = « { $text } », c’est dans plus de { $days } { $days ->
    [one] jour
   *[other] jours
}. Choisis une date plus proche.
refuse-when-skipped = Le { $date }, { $time } n’existe pas dans le fuseau { $zone }, à cause du changement d’heure. Choisis une autre heure.
refuse-when-twice = Le { $date }, il sera deux fois { $time } dans le fuseau { $zone }, car on recule les horloges. Choisis une autre heure.
refuse-unknown-player = Je ne connais pas encore cette personne. Réessaie quand elle aura joué.
refuse-bot-stats = Les bots n’ont pas de résultats. Indique une personne, ou envoie juste /stats pour les tiens.
refuse-needs-member = Pour ça, je dois être membre de ce chat. Demande à un admin de m’ajouter ; /challenge et /play marchent quand même.
refuse-inline = Impossible depuis un message intégré. Ouvre plutôt un chat avec moi.
refuse-too-long = Cette commande dépasse { $most } caractères. Envoies-en une plus courte.
refuse-too-fast = Ça fait trop d’un coup. Attends une minute, puis réessaie.
refuse-over-share = Tu demandes plus vite que je ne peux répondre ici. Le temps de rattraper mon retard, j’ignore tes demandes, mais tes coups comptent toujours.
refuse-too-many-invitations = Tu as déjà { $most } défis en attente. Retires-en d’abord un avec /decline.
refuse-too-many-games = La limite est de { $most } parties à la fois, et { $name } l’a atteinte. Il faut d’abord en terminer une.
missing-permissions = Je ne peux pas écrire de moi-même dans ce salon : les rappels et les résultats risquent d’arriver en retard. Demande à un admin de m’accorder : { $permissions }.
permission-view-channel = Voir le salon
permission-send-messages = Envoyer des messages
permission-send-in-threads = Envoyer des messages dans les fils
fault = J’ai eu un souci de mon côté, et rien n’a été modifié. Merci de réessayer.
outage = Je ne peux rien enregistrer pour le moment : rien n’a été modifié. Réessaie dans un instant.
outage-kept = Je ne peux rien enregistrer pour le moment. Je m’en occupe dès que possible.
outage-press = Je ne peux rien enregistrer pour le moment. Si rien n’a changé dans quelques minutes, appuie de nouveau.
invitation-hidden = Ce serveur ne montre mes messages qu’à toi : personne d’autre ne peut voir ton défi. Utilise /challenge en message privé avec moi, puis transmets le code obtenu.
answer-refused = Ce chat a refusé ma réponse. Si tu as une partie en cours, /board montre où elle en est. Si cela se reproduit, préviens un admin.
file-refused = (Ce chat a refusé le fichier.)
rehearsal = 🎭 Ceci est une répétition : ses boutons ne font rien.
