# Every word that a player reads or types. To add a language, translate a copy named after its tag: de, pt-BR.
# Commands are typed in English in every language.
#
# A sentence must need neither the gender nor the case of what is put into it:
#   $name, $player, $winner, $loser, $challenger, $opponent, $asker: a person, the computer or a colour, often with a counter
#   $side, $other, $white, $black: the message `side`, or one of the above
#   $hole: an emoji, or in the text theme `the-hole`
#   $move, $played, $answer, $defence: an arrow

language-name = English
# The names of this language among Discord's locales, or {""} if it has none.
language-discord-locales = {""}
# ltr or rtl. The bot adds the marks that keep boards, commands and figures in order.
language-direction = ltr
# The text theme's White and Black. Neither may suggest the other colour.
language-counters = W B

## Words that players may type, parted by spaces; _ joins the words of a phrase. Case and accents do not matter.
## The bot prints the first of each list from here to words-monthly. A list may be {""}, unless it is printed.

words-up = up u
words-down = down d
words-left = left l
words-right = right r
words-white = white
words-black = black
words-random = random
words-easy = easy
words-medium = medium
words-hard = hard
words-perfect = perfect
words-classic = classic
words-convoy = convoy
words-sandwich = sandwich
words-misere = misere
words-centre = centre center
words-shuffle = shuffle shuffled_start shuffled
words-fair = fair fair_start
words-knockout = knockout ko
words-league = league round-robin
words-swiss = swiss
words-computer = computer
words-chat = chat group
words-weekly = weekly
words-monthly = monthly

# For /settings and /daily.
words-on = on
words-off = off stop
words-arrows = arrows
words-tap = tap
words-quiet = quiet
words-together = together
words-only-here = only_here
words-everywhere = everywhere
words-zone = zone timezone time_zone
words-moon = moon
words-beach = beach
words-fruit = fruit
words-shapes = shapes
words-text = text
words-language = english en

# After a number.
unit-seconds = s sec secs second seconds
unit-minutes = m min mins minute minutes
unit-hours = h hr hrs hour hours
unit-days = d day days
unit-weeks = w wk wks week weeks
unit-and = and
# Lengths of time that have no figure.
unit-phrases = an_hour:1h half_an_hour:30m a_day:1d a_week:7d
# After an hour, or between it and its minutes: 18h, 18h30.
time-hour = h hrs o'clock
time-am = am
time-pm = pm
time-noon = noon midday
time-midnight = midnight
# Joined to the day of a month: 6th.
time-ordinals = st nd rd th

# Commas part the days from Monday, the months, and the days from yesterday to the one after tomorrow.
when-weekdays = monday mondays mon, tuesday tuesdays tue tues, wednesday wednesdays wed, thursday thursdays thu thur thurs, friday fridays fri, saturday saturdays sat, sunday sundays sun
when-months = january jan, february feb, march mar, april apr, may, june jun, july jul, august aug, september sep sept, october oct, november nov, december dec
when-days = yesterday, today tonight, tomorrow, day_after_tomorrow
# Before a length of time, and after one: in 2 hours, 2 hours from now.
when-in = in
when-later = from_now later
when-next = next
when-next-week = next_week
# They settle whether 6 is 06:00 or 18:00. One word may also be a day, or in when-every too.
when-morning = morning in_the_morning
when-midday = lunchtime
# Unlike with the words for evening, 12 after these is noon.
when-afternoon = {""}
when-evening = tonight evening afternoon in_the_evening in_the_afternoon
when-night = night
when-every = every each
when-spans = week, month
# Passed over among the words of a day and a time.
when-fillers = at on the of this
# Places that the zone database does not know by this name. One that has several zones is given once for each.
when-zones = {""}

# These mean the same to every reader, whatever they mean in the reader's own language. A new language leaves this out.
words-for-everyone =
    up u down d left l right r white black random easy medium hard perfect classic convoy sandwich misere centre center
    shuffle fair knockout league swiss weekly monthly off stop moon beach fruit shapes text english en
    s sec secs second seconds m min mins minute minutes h hr hrs hour hours day days w wk wks week weeks and am pm
    noon midday midnight computer chat together

## Examples, which must work as they stand.

example-challenge = /challenge convoy b2 black 1h
example-match = /match sandwich fair 1h
example-play = /play easy convoy shuffle white
example-misere = /play misere
example-seek = /seek convoy 5m
example-together = /together chat 30s
example-move = /move up
example-analyze = /analyze convoy b2 up left
example-moves = /analyze centre up left
example-practice = /practice convoy easy
example-yesterday = /puzzle yesterday
example-tournament = /tournament swiss sat 18:00 convoy 5m
example-repeat = /tournament sat 18:00 weekly
example-when = sat 18:00
example-settings = /settings english beach convoy shuffle 1h
example-default = /settings convoy
example-zone = /settings zone Lisbon
example-daily = /daily 09:00 Madrid
example-daily-off = /daily off
example-name = @name

## Commands and options, as menus describe them. At most 100 characters.

command-challenge = Challenge a friend to a game
command-ladder = Climb 20 rungs against the computer
command-seek = Find an opponent for a rated match
command-play = Play against the computer
command-puzzle = Today's puzzle, or a past one
command-run = Puzzles one after another, until three wrong moves
command-learn = Learn the game in a minute
command-together = The whole chat plays one board, by vote
command-move = Make a move: { example-move }
command-board = Show your game again
command-games = The games in this chat; in private, all of yours
command-accept = Accept a challenge, or an invitation by its code
command-decline = Decline or withdraw a challenge
command-draw = Offer a draw, or accept one
command-history = Your finished games
command-resign = Give up your game
command-hint = The best move against the computer
command-undo = Take back your move
command-review = See where your last game was decided
command-replay = Your last game as an animation
command-analyze = The value of every move in a position
command-practice = Endless puzzles at your level
command-match = A fair, rated match of two games
command-tournament = A knockout, league or Swiss, now or at a set time
command-stats = A player's record and rating
command-leaderboard = This chat's tables
command-daily = Admins: post the puzzle here each day
command-settings = Language, theme and reminders; for admins, Only here and Quiet
command-abort = Admins: end a game unrated, or clear a challenge
command-bar = Admins: keep someone from playing here
command-block = Stop someone from challenging you
command-privacy = See, export or erase your data
command-rules = The rules, with a diagram
command-help = All the commands
command-start = A short welcome

option-opponent = Who to challenge; leave empty for anyone
option-player = Whose record; leave empty for yours
option-listed = Who to add; leave empty to see the list
option-rules = What may slide in one move; in misère, whoever cannot move wins
option-start = centre, shuffle, fair, a black square such as b2, or a position
option-position = A pasted board or replay, or a start such as centre or b2, with any moves after it
option-side = Your colour; White moves first
option-clock = 1m to 7d for each move, or 3+2: 3 minutes for the game and 2 seconds more a move
option-level = How well the computer plays
option-move = The way the counters slide: up, down, left, right, left2…
option-time = When to post, such as 09:00, or off
option-zone = A time zone or city, such as Europe/Madrid
option-code = The 8 letters and digits of an invitation that you were sent
option-format = knockout (up to 64), league (everyone meets everyone, up to 16) or swiss (up to 256)
option-when = When it starts by itself, in this chat's time zone: { example-when }, or 2027-02-06 18:00
option-repeat = Admins: hold it again each week or each month
option-day = A past puzzle: yesterday, a date or its number
option-difficulty = How long the puzzles are; leave empty to follow your rating
option-shared = The code of a review that was shared with you; leave empty for your last game
option-vote-clock = How long a vote stays open after the first, from 10s to 1d
option-against = computer, or chat to play another group or channel

# Each is one word in lower case, or words joined by -.
option-name = { $option ->
    [opponent] opponent
    [player] player
   *[rules] rules
    [start] start
    [position] position
    [side] side
    [clock] clock
    [level] level
    [move] move
    [time] time
    [zone] zone
    [code] code
    [day] day
    [format] format
    [when] when
    [repeat] repeat
    [against] against
}

# In a person's Apps menu on Discord. In English it must be the command's name.
menu-challenge = Challenge

## Buttons

button-accept = ✅ Accept
button-abort = Abort…
button-accept-draw = 🤝 Accept Draw
button-accept-undo = ✅ Accept undo
button-add-to-group = ➕ Add me to a group
button-back = Back
button-block = 🚫 Block
button-everywhere = Everywhere
button-lift = { $list ->
    [bars] Unbar { $name }
   *[blocks] Unblock { $name }
}
button-list = { $list ->
    [bars] Barred
   *[blocks] Blocked
}
button-list-add = Add someone
button-only-here = Only here
button-quiet = Quiet
button-cancel = Cancel
button-challenge = ⚔️ Challenge anyone
button-confirm = Confirm
button-controls = { $controls ->
   *[tap] Use arrows
    [arrows] Use tap
}
button-daily-off = Stop the daily post
button-decline = Decline
button-default-clock = Clock
button-default-rules = Rules
button-default-start = Start
button-draw = Draw
button-erase = Erase my data
button-export = Export my data
button-fair-game = ⚖️ Fair game
button-fair-match = ⚖️ Fair match
button-friend = ⚔️ Play a friend
button-game = #{ $number }
button-games = Games under way
button-hide-name = { $hidden ->
    [on] Show my name
   *[off] Hide my name
}
button-hint = 💡 Hint
button-history = Finished games
button-inline = 💬 Play in any chat
button-join = Join
button-every-time = 🔁 Every time
button-keep-playing = Keep playing
button-language = Language
button-leaderboard = Leaderboard
button-learn = 🎓 Learn to play
button-secret = 🎓 The secret
button-more-rules = 🎓 More rules
button-leave = Leave
button-next = Next
button-new-run = 🏃 New run
button-next-level = Next level: { $level }
button-easier-level = Easier: { $level }
button-next-mistake = Next mistake
button-next-puzzle = Next puzzle
button-next-rung = ▶️ Next rung
button-open-private = Open private chat
button-open-here = 👁 Open here, only for me
button-own-games = All my games
button-own-language = My language
button-play = 🤖 Play the computer
button-play-now = ▶️ Play now
button-misere = 🙃 Try misère
button-more = More options
button-live-board = ✨ Live board
button-play-here = Play here
button-play-in-private = Play in private
button-play-on = Play on from here
button-practice = More puzzles: practice
button-puzzle = 🧩 Today's puzzle
button-rematch = Rematch
button-reminders = { $reminders ->
    [on] 🔕 Stop reminders
   *[off] 🔔 Remind me
}
button-replay = Replay
button-retry = 🧩 Missed { $number }
button-resign = Resign
button-review = Review
button-review-first = Review the first game
button-review-slip = 🔍 Review: where the win slipped away
button-run = 🏃 Puzzle run
button-seats = { $private ->
    [on] Tournaments in the group
   *[off] Tournaments in private
}
button-seek = 🔎 Play anyone
button-seek-again = 🔎 Seek again
button-share = 📨 Share
button-show-board = Show the board
button-skip = Skip
button-solve = 🧩 Solve
button-start = Start
button-start-over = Start over
button-stats = 📊 My record
button-theme = Theme
button-together = 🗳 Play together
button-undo = Undo
button-use-shuffle = Use shuffle
button-withdraw = Withdraw
button-own-board = ♟️ My board
button-own-matches = My games
button-table = Table
button-stop-repeating = Stop repeating
button-next-tournament = The next one
button-another-tournament = Another like it
button-zone = Time zone
button-weekly = Weekly table
button-welcome = Welcome
button-yesterday = Yesterday
button-archive = 📚 Archive
button-every-day = 🔔 Get it every day
button-solution = Solution
button-play-out = Play it out
button-try-again = Try again
button-confirm-skip = Confirm: Skip
button-keep-trying = Keep trying
button-missed = 🧩 Puzzle: { $counter } move { $number }
button-analyze = 🔍 Analyze
button-other-turn = { $side } to move
button-other-rules = Other rules

## Shared phrases

title = Lewthwaite's Game
anyone = anyone
list-comma = {", "}
erased-person = Former player
nameless-person = Player
computer = Computer ({ $level })
ladder-computer = Computer
level = { $level ->
    [easy] easy
   *[medium] medium
    [hard] hard
    [perfect] perfect
}
# As within a sentence. The bot gives it a capital where it begins one.
side = { $side ->
   *[white] White
    [black] Black
} { $counter }
rule-set-misere = { $rules }-misere
pairing = { $white } vs { $black } · { $rules }
# The text theme has no emoji for the hole.
the-hole = the hole
hole-at = The hole is on { $square }.
and-more = …and { $count } more
page-of = Page { $page } of { $count }
key-moves = { $found } of { $faced }
running-score = Score so far: { $score }
how-counters-move = { $rules ->
   *[classic] classic: slide one of your counters into { $hole }.
    [convoy] convoy: slide one or a whole line of your counters towards { $hole }.
    [sandwich] sandwich: slide one of your counters, or any line with yours at both ends, towards { $hole }.
}
outlook-win = { $moves ->
    [one] wins at once
   *[other] wins in { $moves } moves
}
outlook-loss = { $moves ->
    [one] loses at once
   *[other] loses in { $moves } moves
}
outlook-draw = holds the draw
outlook-out-of-reach = { $outlook }, too many for one game
start-hole = hole on { $square }
start-position = from a set position
start-shuffle = shuffled start
start-fair = fair start
# Players must be able to type this, and the four lengths of time below.
clock-short = { $count }{ $unit ->
   *[minutes] m
    [hours] h
    [days] d
}
clock-a-move = { $time } a move
# A clock for the whole game. $clock is like 3+2, $time is each player's minutes, and $increment the seconds gained with each move.
clock-whole-game = { $clock }: { $time } each
clock-with-increment = { $clock }: { $time } each, plus { $increment } a move
days = { $count } { $count ->
    [one] day
   *[other] days
}
hours = { $count } { $count ->
    [one] hour
   *[other] hours
}
minutes = { $count } { $count ->
    [one] minute
   *[other] minutes
}
seconds = { $count } { $count ->
    [one] second
   *[other] seconds
}
date = { $weekday ->
    [1] Mon
    [2] Tue
    [3] Wed
    [4] Thu
    [5] Fri
    [6] Sat
   *[7] Sun
} { $day } { $month ->
    [1] Jan
    [2] Feb
    [3] Mar
    [4] Apr
    [5] May
    [6] Jun
    [7] Jul
    [8] Aug
    [9] Sep
    [10] Oct
    [11] Nov
   *[12] Dec
}
moment = { $date }, { $time }

## Welcome, help and rules

hello = Hello! I play Lewthwaite's Game, a two-minute board game. /challenge a friend to begin. I only speak when asked.
welcome = Take turns to slide one of your counters into { $hole }. Whoever cannot move loses.
# At most 120 characters.
bot-description = Lewthwaite's Game: slide a counter into the hole, and trap your friend. With a daily puzzle.
# Shown in an empty private chat on Telegram. At most 512 characters.
bot-introduction =
    Take turns to slide one of your counters into the hole. Whoever cannot move loses.
    Learn it in a minute, and then play a friend, a stranger or the computer. There is a new puzzle every day.
rules-basics =
    { $white } moves first, then { $black }. On your turn, slide a counter of yours into { $hole } from above, below or beside it.
    Whoever cannot move loses.
rules-tap = Tap a counter to slide it. Those that can slide are green, and those that just did are blue.
rules-arrows = A button's arrow shows the way the counter travels.
rules-draws = convoy and sandwich are drawn when a position occurs for the third time, or after { $moves } moves each.
rules-misere = misère: add it to any of these, and whoever cannot move wins instead of losing. Try { example-misere }
misere-goal = Misère: whoever cannot move wins.
misere-offer = Next, try misère, where whoever cannot move wins. No trick solves it.
help-arrows = If a board's rows wrap on your phone, use /settings arrows, or “{ $button }” in /settings.
help-main = Basics
help-playing = Playing
help-improving = Improving
help-competing = Competing
help-managing = This chat
help-options-title = Options
help-options =
    Add them in any order:
    { example-challenge }
    Rules: classic, convoy, sandwich; add misere to any
    Start: centre, shuffle, fair, or a black square such as b2
    Side: white, black, random
    Clock: 1m to 7d for each move, or 3+2 for the whole game
    Level: easy, medium, hard, perfect
unknown-input = I don't know “{ $text }”. /help lists what I can do.
terminal-greeting =
    This is a group chat in your terminal. Try:
    {"  "}/ladder           play now, against the computer
    {"  "}/learn            learn the game in a minute
    {"  "}/challenge @bob   play a friend; answer as him with "bob: /accept"
    {"  "}/together         play as one team, by vote
    {"  "}/move up          make a move, or type a button's number: "2", "bob: 2"
    {"  "}/help             all the commands; /quit or Ctrl-D leaves
terminal-no-button = There is no button { $number }. /board shows your game and its buttons again.
terminal-saved = Saved as { $path }
terminal-not-saved = The file could not be saved in this folder: { $cause }

## Invitations

invitation-named = ⚔️ { $challenger } challenged { $opponent } to { $format ->
   *[game] Lewthwaite's Game!
    [match] a match of two games, sides swapped!
}
invitation-open = ⚔️ { $challenger } challenged anyone to { $format ->
   *[game] Lewthwaite's Game!
    [match] a match of two games, sides swapped!
}
invitation-to-you = ⚔️ { $challenger } invited you to { $format ->
   *[game] Lewthwaite's Game!
    [match] a match of two games, sides swapped!
}
invitation-pass-on = Pass this on to a friend. Within a day, they send me this, on Telegram or Discord:
invitation-link = Or they open { $link }
invitation-find-me = On Discord, I am at { $link }
invitation-shared = Play Lewthwaite's Game with me! Open the link, or send the bot { $command }
invitation-or-code = Or accept it by its code, as someone in another chat would: { $command }
already-challenged = { $name } challenged you first. Accept that challenge, or decline it to set your own terms.
invitation-side = { $challenger } will play { $side }.
invitation-side-random = Sides are drawn at random.
invitation-rated = It will be rated.
invitation-unrated = It will be unrated: you two have had your { $limit } rated matches today.
invitation-maybe-rated = It will be rated, unless you two have had { $limit } rated matches today.
invitation-set-start = It will be unrated, since it starts from a set position.
invitation-again = 🔁 Asked again, with no ping. (/block stops someone's challenges.)
invitation-stands = Your challenge is in its earlier message above, with these terms. Asking again pings nobody.
invitation-cleared = An admin cleared the challenge from { $challenger }.
invitation-accepted = The challenge from { $challenger } was accepted.
invitation-declined = The challenge from { $challenger } was declined. /challenge starts another.
invitation-withdrawn = The challenge from { $challenger } was withdrawn. /challenge starts another.
invitation-lapsed = The challenge from { $challenger } lapsed. /challenge starts another.
invitation-closed-inline = The challenge from { $challenger } is closed. To start another, type my @name in the message box.
inline-title = Play { $rules }
seek-open = 🔎 Looking for a rated match for { $name }.
seek-any-rules = any rules
seek-any-clock = any clock
seek-meanwhile = I will look for a day, and say when someone comes. Meanwhile, there is the computer.
seek-briefly = I will look for { $time }, and say when someone comes. Stay near.
seek-held = I will go on looking once your quick game is over.
seek-withdrawn = { $name } stopped looking for this match.
seek-cleared = An admin ended the search for a match for { $name }.
seek-lapsed = No match could be found for { $name }, so I have stopped looking.
seek-again = A fresh /seek finds another opponent.

## Boards

# In board-slid, $name is a person or the computer, and never a colour.
# /analyze learns whose move it is from a pasted message. So in board-to-move, board-to-tap, board-waiting, board-watched,
# side-to-move, analysis-to-move, the three puzzle-tasks, review-here, result-stuck, result-stuck-wins and result-time,
# the words right beside the one who is to move must be unlike those beside a player in any other sentence.
board-slid = { $name } slid { $move }.
side-slid = { $side } slid { $move }.
board-to-move = { $player } to move: slide a counter into { $hole }.
board-to-tap = { $player } to move: tap { $how }.
tap-how = a green counter, { $rules ->
    [classic] a { $counter } next to { $hole }
   *[other] a { $counter } in line with { $hole }; those between slide too
}
tap-green = a green counter
tap-instruction = Tap { $how }.
tap-where = Tap the counter { $place }.
# It also stands alone, beside each move of an analysis.
tap-counter = { $count ->
    [one] just
   *[other] { $count } squares
} { $direction ->
   *[up] below
    [down] above
    [left] right of
    [right] left of
} { $hole }
miss-hole = That is the hole.
miss-not-yours = That counter is not yours: you are { $side }.
miss-not-in-line = That counter is not in line with the hole.
miss-forbidden = { $rules ->
   *[classic] In classic, only a counter next to the hole can slide.
    [convoy] In convoy, every counter that slides must be yours.
    [sandwich] In sandwich, the counter next to the hole must be yours too.
}
board-waiting = Waiting for { $player } to move.
board-watched = { $player } to move. This game is being played in private, and this board follows it.
board-clock-stopped = ⏸ I cannot reach { $name }, so the clock is stopped. If that lasts, the game ends.
board-clock-waits = ⏸ I cannot notify { $name } here, so the clock waits for their next tap.
board-draw-offered = 🤝 { $asker } offered a draw. { $other }, do you agree?
board-draw-sent = 🤝 Draw offered. It is up to { $other }.
board-undo-sent = You asked to take back a move. It is up to { $other }.
board-interrupted = ⏸ The game was interrupted. Each side's next move is outside the clock.
board-no-draw = No draw: the game goes on.
board-begun = 🔔 Your game has begun.
board-restored = ⚠️ I was restored from a backup, so any later moves are lost. Play on from here.
board-goal = Whoever cannot move loses.
private-board-first-game = First game: { $result }
private-board-waiting = This board follows the game for about 15 minutes. After that, use Show the board.
board-deadline = ⏱ Deadline: { $moment }
board-confirm-resign = { $name }, really give up?
board-undo-asked = { $asker } asked to take back a move. { $other }, do you agree?
done = Done.
board-follows = This chat will show it in about { $count } { $count ->
    [one] second
   *[other] seconds
}.
result-stuck = 🏆 { $winner } won: no move left for { $loser }.
result-stuck-wins = 🏆 { $winner } won by having no move left: in misère, the stuck side wins.
result-resignation = 🏆 { $winner } won: { $loser } resigned.
result-time = 🏆 { $winner } won: { $loser } ran out of time.
result-absence = 🏆 { $winner } won: { $loser } could not be reached.
result-removal = 🏆 { $winner } won: { $loser } removed their opponent from the group.
result-repetition = 🤝 A draw: the same position occurred three times.
result-agreed = 🤝 A draw, by agreement.
result-ply-limit = 🤝 A draw: each side has made { $moves } moves.
result-dropped = Nobody moved, so this game was dropped, unrated.
result-abandoned = This game was left unplayed for too long, so it was dropped, unrated.
result-aborted = An admin ended this game, unrated.
result-voided = One player removed the other from the group, so this game is void.
result-key-moves = 🔑 Key moves found: { $counts }
lopsided-match = From this start, one side can always force a win. In a fair match, you each play both sides.
lopsided-game = From this start, one side can always win with best play. A fair game has a start from which neither can.
reminder = ⏰ { $name }, it's your move against { $opponent }. (/settings turns reminders off.)
notice-begun = 🔔 { $name }, your game against { $opponent } has begun.
notice-move = 🔔 { $name }, it's your move against { $opponent }.
notice-board-ready = 🔔 Your board is ready: { $names }
notice-clock-restarts = 🔔 { $name }, your game against { $opponent } was interrupted. It's your move, and your clock starts again now.
notice-interrupted = 🔔 { $name }, your game against { $opponent } was interrupted. It goes on now, and your next move has two minutes outside the clock.
notice-draw = 🔔 { $name }, { $opponent } offered you a draw.
notice-undo = 🔔 { $name }, { $opponent } asked to take back a move.
notice-ended = 🔔 { $name }: the game is over.
notice-first-game-ended = 🔔 { $name }: the first game is over, and the second has begun.
notice-turn-off = (/settings turns these reminders off.)
games-heading = { $count ->
    [one] One game here
   *[other] { $count } games here
}
games-line = #{ $number } { $game } · { $name } to move
games-own-heading = { $count ->
    [one] Your game
   *[other] Your { $count } games
}
games-your-move = your move
games-your-answer = an offer for you
games-their-move = their move
games-bring = Pick one to play it here.
history-heading = 📜 Finished games · { $name }
history-won = 🏆 won
history-lost = lost
history-drawn = drawn
history-void = dropped
which-game = Which game?
which-resign = Which game do you give up?
which-invitation = Which challenge?
which-abort = Which one should end, unrated?
label-invitation = Challenge: { $pairing }
label-seek = Seek: { $name }
label-resign-for-chat = Resign the match against the other chat

## The live board: a web page on which counters slide. "Live board" is the label of button-live-board.

live-link = This link plays as you, so keep it to yourself. It works once, within { $time }.
live-watch-link = Anyone with this link can watch, until the game or its match ends.
live-mini-app = Here is the live board. It opens over this chat.
refuse-no-live-board = The live board is turned off here. Use the buttons in the chat instead.
# For a screen reader: the board's name, what is said of a counter that may move, and a move. $from and $to are squares, such as c2.
page-board = Board
page-can-slide = can slide
page-slid = { $side }: { $from } to { $to }.
page-keys = Click or drag a counter, or use the arrow keys.
page-graph = Who wins with best play, move by move
page-low-time = Little time left
# A move that is chosen while the opponent thinks, and played as soon as they have moved. A square follows page-ahead.
page-choose-ahead = You can choose your next move now: tap one of your counters.
page-ahead = Next move
page-ahead-dropped = The move that you chose is not possible now.
page-awaiting-answer = The game begins here once it is accepted.
page-accept-first = Accept the challenge in the chat first, and then press Live board.
page-watching = You are watching.
page-connecting = Connecting…
page-reconnecting = Reconnecting…
page-stale = The board had changed, so nothing was played.
page-go-back = Go back to the chat to play on.
page-expired = This link has been used or has ended. For a new one, press Live board in the chat.
page-unverified = I cannot tell who you are. Close this, and press Live board in the chat again.
page-nothing-to-watch = There is nothing to watch here: the game is over, or the link is wrong. For another game, press Live board in the chat.
page-full = The live board is full. Play in the chat, or try again later.
page-too-many-tabs = You have the live board open in too many places. Reload this page to play here.

## Matches

match-rated = Rated match
match-unrated = Unrated match
match-heading = { $kind }, game { $number } of 2
match-to-beat = 🎯 For the match, { $name } must win in fewer than { $moves } { $moves ->
        [one] move
       *[other] moves
    }.
match-cannot-beat = 🎯 { $name } cannot win the match now, having resigned or timed out in game 1.
match-won = 🥇 { $name } won the match.
match-won-quicker = 🥇 { $name } won the match with the quicker win: { $quicker } { $quicker ->
        [one] move
       *[other] moves
    } against { $slower }.
match-drawn = 🤝 The match is drawn.
match-drawn-by-agreement = 🤝 The match is drawn by agreement, so it changes no rating.
match-unplayed = Unrated: a rating needs a move from both players.
match-ratings = Ratings: { $ratings }
match-open-ratings = Open ratings, from matches across chats: { $ratings }

## The ladder. The numbers of rungs are figures, from 1 to 20.

ladder-rung = 🪜 Rung { $rung }
ladder-up = 🪜 Up to rung { $rung } of { $rungs }.
ladder-new-best = ⭐ Up to rung { $rung } of { $rungs }: a new best!
ladder-down = 🪜 Down to rung { $rung }.
ladder-top = 👑🎉 { $name } reached the top of the ladder, with a win on rung { $rungs }!

## Playing together: a whole chat votes on each move. Against another chat, $name is that chat's made-up name, such as Vega 123.

# It stands wherever a player's name does.
this-chat = This chat
vote-by-tap = 🗳 Tap a green counter to vote.
vote-by-arrow = 🗳 Pick an arrow to vote.
vote-waiting = The first vote starts the clock: { $time }.
vote-open = Votes so far: { $count }. Closes: { $moment }
vote-last-call = ⚠️ With no vote, this chat loses the match. Deadline: { $moment }
vote-taken = 🗳 You voted for { $move }. The vote closes in { $time }.
# $split is a list such as ⬆️ ×3, ⬅️ ×1.
vote-split = Votes: { $split }.
vote-voters = Voters: { $count }.
vote-forced = { $move } was forced.
vote-best = 🔑 Best voters, by key moves found: { $names }
vote-decided = 🎯 Move { $number } decided it, and { $move } was right.
vote-decided-in = 🎯 Move { $number } decided game { $game }, and { $move } was right.
vote-seen-by = Voted for by: { $names }
vote-seen-by-nobody = Nobody voted for that.
clock-a-vote = { $time } a vote
chat-match = Chat against chat
chat-invitation = ⚔️ This chat challenges another to a match of two games, by vote! They will know it as { $name }.
chat-invitation-pass-on = Within a day, someone sends this in another group or channel that has me, on Telegram or Discord:
chat-invitation-accepted = The match against { $name } has begun.
chat-invitation-closed = That challenge between chats is closed. /together begins another game.
chat-rematch-sent = ⚔️ This chat asked for a rematch. It is up to { $name }.
chat-rematch-asked = ⚔️ { $name } asked this chat for a rematch.
chat-rematch-declined = { $name } declined the rematch.

## Coaching

hint = 💡 { $move } { $outlook }.
hint-lost = 💡 Every move loses against best play. { $move } holds out longest.
hint-out-of-reach = Neither side can force a win in the moves that the game has left.
analysis-heading = 🔍 Analysis · { $rules }
analysis-to-move = { $side } to move:
analysis-position = As text: { $position }
side-to-move = { $side } to move.
assumed-turn = ❓ No side was given, so I assumed that { $side } moves.
assumed-rules = ❓ No rules were given, so I assumed { $rules }.
assumed-board = ❓ There were several boards, so I assumed the last.
replay-start = Start: { $position }.
share-pass-on = 📨 Pass this on. It opens the same thing for anyone.
share-names = Only you are named in it, as strangers see you. Anyone else is a colour.
share-puzzle = Can you solve this puzzle from Lewthwaite's Game?
share-analysis = Have a look at this position from Lewthwaite's Game.
share-review = See where this round of Lewthwaite's Game was decided.
share-ladder = 👑 I climbed all { $rungs } rungs of the ladder in Lewthwaite's Game. How far can you get?
share-run = 🏃 I scored { $score } in a puzzle run in Lewthwaite's Game. Can you beat that?
share-by-command = Send { $command } to { $link }
verdict-win = With best play, { $side } wins in { $moves } { $moves ->
    [one] move
   *[other] moves
}.
verdict-draw = With best play it is a draw.
verdict-stuck = { $loser } cannot move, so { $winner } has won.
verdict-must-trap = { $winner } wins: after any move here, they have no move left, and in misère that wins.
verdict-stuck-wins = { $winner } cannot move, and so has won.
verdict-out-of-reach = With best play it is a draw: { $side } could win in { $moves } { $moves ->
    [one] move
    *[other] moves
    }, which is more than the game has left.
review-heading = 🔍 { $pairing }
review-here = The board before move { $number }: here { $name } slid { $move }.
review-lost-from-start = This start was lost from the first move for { $name }, and no move could have saved it.
review-began-lost = The start was a forced loss for { $name }. Then:
review-flawless = The start was level, and nobody made a mistake.
review-began-level = The start was level. Then:
review-not-lost = The game was not yet lost for { $name }, who could have played on.
slip = { $counter } { $move } on move { $number } { $cost }; { $better }.
slip-let-win = let { $other } win
slip-let-draw = let { $other } draw
slip-would-win = { $move } would have won in { $moves }
slip-would-draw = { $move } would have held the draw

## Puzzles

puzzle-title = 🧩 Puzzle #{ $number } · { $date }
practice-title = 🧩 Practice · your rating { $rating }
puzzle-task = { $side } to move. Leave { $other } stuck in { $moves } { $moves ->
    [one] move
   *[other] moves
}.
puzzle-task-misere = { $side } to move. Get stuck yourself, after { $moves } { $moves ->
    [one] move
   *[other] moves
}.
puzzle-task-missed = { $side } to move. Find the winning move that was missed.
puzzle-group-streak = 🔥 Group streak: { $count } { $count ->
    [one] day
   *[other] days
}
puzzle-streak = 🔥 Your streak: { $count } { $count ->
    [one] day
   *[other] days
}
puzzle-crown = Yesterday's best: { $names } · { $result }
puzzle-next = The next puzzle: { $moment }
puzzle-next-is-out = The next puzzle is out already.
puzzle-from-archive = From the archive, so it counts for no streak or table.
puzzle-from-game = 🧩 From the game, move { $number }
puzzle-shared = 🧩 A shared puzzle
puzzle-from-run = 🧩 From your run, unrated
practice-again = You missed this one some days ago. It is not rated again.
practice-comes-again = It will come again in a few days.
puzzle-skip-cost = Skipping counts as a miss, and costs { $points } of your rating points. You then see the solution.
puzzle-solution = Solution:
puzzle-refutation = Your move, then best play:
puzzle-goes-on = It goes on from there, and you have no win.
puzzle-left-stuck = ❌ { $played } leaves { $other } stuck, and in misère the stuck side wins.
puzzle-too-slow = ❌ After { $played }, that game would be drawn by repetition or by its length before the win came.
puzzle-solvers = Solved by { $count }
puzzle-tries = { $count } { $count ->
    [one] try
   *[other] tries
}
puzzle-with-hint = 💡 hint
puzzle-right = ✅ { $played } is right. The reply was { $defence }.
puzzle-wrong = ❌ After { $played }, { $other } answers { $answer } and { $outlook }.
puzzle-try-again = Try { $number }:
puzzle-hint = 💡 Try { $move }.
puzzle-solved = 🎉 Solved! { $result }
puzzle-crowd = 👥 Solvers so far: { $count }. With no slip: { $percent }%.
puzzle-share = Share it, with no spoilers:
puzzle-share-line = Lewthwaite #{ $number } ✅ { $result }
daily-on = The puzzle is posted here each day at { $time } ({ $zone }). The next: { $moment }.
daily-off = No daily puzzle is scheduled here. An admin can set one: { example-daily }
continue-in-private = Let's do this in private, to keep the group quiet.

## Runs: puzzles one after another, until three wrong moves. The score is the number solved.

run-score = 🏃 Score { $score }
run-rules = Solve as many as you can. Each wrong move costs a ❤️.
run-solved = 🎉 Solved! Next puzzle:
run-missed = 💔 { $played } was wrong. Next puzzle:
run-last-life = 💔 That was the third wrong move.
run-over = 🏁 The run is over. Score { $score }
run-best = 🏃 Best score in a run: { $score }
run-retry = You can play the missed puzzles again, unrated.
run-best-of-week = 🏃 This week's best puzzle run here: { $name }, with { $score }.

## Tournaments

tournament-title = 🏆 Tournament
tournament-league = 🏆 League
tournament-swiss = 🏆 Swiss tournament
about-knockout = A knockout of two-game matches for { $fewest } to { $most } people.
about-league = Everyone meets everyone in a match of two games. For { $fewest } to { $most } people.
about-swiss = Nobody is knocked out: each round you play two games against someone with your score. For { $fewest } to { $most } people.
tournament-started-by = { $name } will start it.
tournament-starts = 🗓 It starts by itself: { $moment }
tournament-zone = That is { $time } in the chat's time zone, { $zone }.
tournament-weekly = 🔁 It repeats weekly.
tournament-monthly = 🔁 It repeats monthly, on day { $day }.
tournament-monthly-weekday = 🔁 It repeats monthly, on the { $week ->
    [1] first
    [2] second
    [3] third
    [4] fourth
   *[5] last
} { $weekday ->
    [1] Monday
    [2] Tuesday
    [3] Wednesday
    [4] Thursday
    [5] Friday
    [6] Saturday
   *[7] Sunday
}.
tournament-waiting = ⏳ It will start as soon as this chat is free for it, unless that is too late.
tournament-may-overrun = ⚠️ With this clock it is unlikely to end before the next one, which would then be skipped. A shorter clock avoids that.
tournament-coming-up = Also coming up here:
tournament-next = Next: { $next }
tournament-needs-private = With so many players, games are private. Open a private chat with me, so that I can tell you when it is your move.
tournament-unlisted = Only the players see these games. Press My board to open yours: your clock may be running.
tournament-called = 🔔 It has begun: { $names }
tournament-joined = You are in.
tournament-joined-late = You are in, from the next round.
tournament-regular = You are in this one and each that follows, until you leave or miss { $count } matches.
tournament-regular-ended = You have missed { $count } matches, so you are no longer entered every time. You can join again on the next sign-up.
tournament-left = You have left the sign-up.
tournament-confirm-withdrawal = { $name }, withdraw from the tournament? That resigns the match that you are playing.
tournament-withdrawn = You have withdrawn, and are paired no more.
tournament-way-back = While there are matches left for you, Join brings you back.
tournament-stayed = You are still in.
tournament-confirm-calling-off = Call off { $tournament }, with any repeats? Entrants so far: { $count }.
refuse-when-zone = Leave out “{ $text }”: times here are in the chat's time zone, { $zone }. An admin can change that in /settings.
tournament-repeat-stopped = This one will be the last.
tournament-too-few = It was called off, since fewer than { $fewest } joined.
tournament-too-late = It was called off, since I could not start it in time.
tournament-skipped = It was skipped, since another tournament is still running here.
tournament-run-dry = After { $count } such in a row, it repeats no more. /tournament opens another.
tournament-no-repeat = It repeats no more. /tournament opens another.
tournament-open-another = /tournament opens another.
tournament-round-of = Round { $round } of { $count }
tournament-played = Matches played: { $played } of { $count }
tournament-final-table = Final table
tournament-out = (out)
tournament-champions = 🥇 Champions together: { $names }
tie-break-league = Equal points go by the matches between them, then by the points of those they beat.
tie-break-swiss = On equal points, whoever met stronger opponents ranks higher: their opponents' points are added up. If still level, only the opponents they beat count.
tie-bye = 💤 Bye, for a point: { $name }
own-none = You have had no match in it.
own-standing = Your place: { $place } of { $count }. Your points: { $points }.
own-match = vs { $name } · { $result }
own-bye = A bye, for a point
own-playing = being played
own-to-come = to come
own-waiting = I will tell you when your next match begins.
own-done = You have played all your matches.
own-dropped = You have missed { $count } matches, so you are paired no more.
bulletin = 🔔 { $name } · { $tournament }
    { $news }
bulletin-bye = A round has begun, and you have its bye, which scores a point.
bulletin-unpaired = It has begun. Your first match comes later, and I will tell you when.
bulletin-finished = It is over.
tournament-entrants = { $count ->
    [0] Nobody has joined yet.
   *[other] Joined ({ $count }): { $names }
}
tournament-quicker-in-private = Games are quicker in a private chat with me. Open it with the button, and yours will be there.
tournament-seat-here = Your tournament games will come to this chat. If you have not pressed Join in the group yet, do that now.
tournament-seat-in-group = You have chosen to play tournaments in the group. They are quicker here.
tournament-cancelled = It was called off.
tournament-lapsed = It was not started within a day.
tournament-round = { $ties ->
    [1] Final
    [2] Semi-finals
    [4] Quarter-finals
   *[other] Round of { $players }
}
tournament-champion = 🥇 Champion: { $name }
tournament-no-champion = No title: the winner must still be in, and have played a match in which both sides moved.
tie-playing = ⚔️ { $a } – { $b }
tie-waiting = ⏳ { $a } – { $b }
tie-decided = ✅ { $winner } beat { $loser }

## Records and tables

record = { $wins } won, { $draws } drawn, { $losses } lost
rating-provisional = { $rating } (provisional)
stats-heading = 📊 { $name }
stats-rating = Rating here: { $rating }
stats-open-rating = Open rating, from matches across chats: { $rating }
stats-matches = Rated matches: { $record }
stats-streak = Winning streak: { $current } (best { $best })
stats-games = Games: { $record }
stats-titles = 🏆 Tournament titles: { $count }
table-games = All games
table-month = This month
table-last-week = 🏅 Last week, from { $date }
table-no-games = Nobody yet. /challenge someone to be the first.
stats-rival = • vs { $name }: { $record }
stats-ladder = 🪜 Ladder: rung { $rung } (best { $best })
stats-key-moves = 🔑 Key moves found in recent games: { $count }. They are the turns at which a wrong move would have cost a win or a draw.
stats-voter = 🗳 Votes in finished games: { $votes }. Key moves found by vote: { $count }.
stats-puzzles =
    Daily puzzles: { $solved } solved, streak { $current } (best { $best })
    Practice rating: { $rating }
table-heading = 🏅 { $contest } · { $period }
table-matches = Matches
table-open = Open rating
table-open-meaning = It comes from matches across chats, begun by /seek or a code.
table-puzzles = Puzzles
table-ladder = Ladder
table-runs = Runs
table-week = This week
table-ever = All time
table-line = { $place }. { $name } · { $score }
table-points = { $points } out of { $played }
table-rung = rung { $rung }
table-solved = { $solved } solved in { $tries } { $tries ->
    [one] try
   *[other] tries
}
table-no-matches = Nobody yet. Play a /match to be the first.
table-no-open-matches = Nobody yet. Find a match with /seek to be the first.
table-no-puzzles = Nobody yet. Solve the /puzzle to be the first.
table-no-climbers = Nobody yet. Play on the /ladder to be the first.
table-no-runs = Nobody yet. Finish a /run to be the first.

## Settings and privacy

settings-title = ⚙️ Settings
settings-shared-chat = This chat (admins only):
settings-own-chat = This chat:
settings-chat =
    Language: { $language }
    Theme: { $theme }
    Default rules: { $rules }
    Default start: { $start }
    Default clock: { $clock }
settings-zone = Time zone: { $zone }
settings-weekly = Weekly table: { $weekly ->
   *[off] off
    [on] on, so last week's is posted here at the start of each week
}
settings-choose-zone = Which time zone is this chat in? Tournaments and the daily puzzle go by it. It is now { $zone }.
    For any other, name its city: { example-zone }
settings-controls = Moves: { $controls ->
   *[tap] tap the board
    [arrows] arrows
}
settings-confinement = Only here: { $rooms ->
       *[none] off, so I answer in every channel or topic
        [here] on, so I answer only here and wherever else an admin has turned it on
        [elsewhere] on in another channel or topic, so no game or daily puzzle can begin in this one
    }
settings-quiet = Quiet: { $quiet ->
   *[off] off, so everyone sees computer games, stats and tables
    [on] on, so computer games, stats and tables are private
}
settings-together = Playing together: { $together ->
   *[on] on
    [off] off
}
settings-own =
    For { $name }:
    Reminders: { $reminders ->
        [on] on
       *[off] off
    }
    Private answers: { $language }
settings-strangers = Strangers see: { $name }
settings-seats = Tournaments: { $private ->
    [on] in private
   *[off] in the group
}
settings-usual = { $game } ({ $series } in a match)
settings-reset = Reset: { $value }
settings-automatic = the app's language
settings-choose-language = Which language should I speak in this chat?
settings-choose-own-language = Which language should answers meant only for you be in?
settings-choose-theme = Boards here now use { $theme }:
settings-choose-rules = Which rules should games have, unless others are named?
settings-choose-start =
    Where should games begin, unless another start is named?
    centre: the usual board. shuffle: a random one. fair: a random one that is level. A square: the hole begins there.
settings-choose-clock = How long should players have, unless another clock is named? 3+2 is 3 minutes for the game, and 2 seconds more a move. A choice with no + is for each move.
theme = { $theme ->
   *[moon] Moon
    [beach] Beach
    [fruit] Fruit
    [shapes] Shapes
    [text] Text
} { $sample }
privacy-title = 🔒 Your data
privacy-stored = I keep your account's id, name and username, the chats where you use me, your games, votes, results and ratings, your puzzle and ladder progress and your settings. I keep no messages. Strangers see only your name and your rating from matches across chats, and /settings can hide the name.
privacy-confirm = This resigns your live games, and removes your id, names, ratings, streaks and private chat for good. Opponents keep their results. Go ahead?
privacy-exported = This is everything that I keep about you.
privacy-erased = Done: I have forgotten you. If you use me again, you start afresh.
list-heading = { $list ->
    [bars] 🚫 Barred in this chat
   *[blocks] 🚫 Your blocks
}
list-meaning = { $list ->
    [bars] They can begin or join nothing here. Their games under way go on; /abort ends one.
   *[blocks] They cannot challenge you, accept your invitations or be paired with you by /seek, and are not told so.
}
list-empty = Nobody is on this list.
list-choose = { $list ->
    [bars] Who should be barred? These have begun something here lately.
   *[blocks] Who should be blocked? These have challenged or played you lately.
}
list-nobody-met = I have nobody to suggest from the last week.
list-anyone-else = For anyone else, send { $command } with their @name.
list-blocked = Blocked: { $name }. They will not be told. /block lists your blocks, and lifts them.
list-noted = Done. The list is in our private chat.
list-barred = Barred: { $name } can begin or join nothing in this chat. /bar lists the bars, and lifts them.
list-lifted = { $list ->
    [bars] ✅ No longer barred: { $name }.
   *[blocks] ✅ No longer blocked: { $name }.
}

## The lesson

lesson-heading = 🎓 Lesson { $number } of { $total }
lesson-slide = You are { $white }. Slide one of your counters into { $hole }: the arrow is the way that it travels.
lesson-tap = You are { $white }. Tap a green counter, one of yours next to { $hole }, and it slides in.
lesson-slid = ✅ You slid { $move }. The two sides take turns to do that.
lesson-trap = Whoever cannot move loses. Find the move for { $white } that leaves { $black } no counter beside { $hole }.
lesson-not-trapped = Not that one: the other side could still move.
lesson-trapped = 🎉 { $black } has no counter beside { $hole }, so you have won. That is the whole game!
lesson-colours = From this start, Black can always win. The first clue: once a counter has slid, it can never slide again, because { $hole } is never beside it on its own turn.
lesson-dominoes = Pair the 24 counters into dominoes. Whenever { $white } slides one half of a domino, { $black } slides the other half. So Black always has a move, and wins.
lesson-centre = You are { $black }, against the perfect computer. Always answer with the other half of the domino.
lesson-advice = The other half of that domino slides { $move }.
lesson-off-domino = That move would let White win. Try another.
lesson-strayed = That was not the other half of the domino, so the dominoes may no longer guide you. You can still win.
lesson-won = 🎉 You beat the perfect player!
lesson-elsewhere = It works wherever the hole begins. Here are dominoes for a hole in the corner.
lesson-corner = Now on your own, as { $black }: follow the dominoes in the picture.
lesson-convoy = Other rules spoil that trick. In convoy, a whole line of your counters may slide at once. Slide several.
lesson-several-tap = Tap the farthest one that is to slide.
lesson-several-arrows = The number on a button says how many.
lesson-sandwich = In sandwich only the two ends of the line must be yours, and whatever lies between slides too. Slide several.
lesson-only-one = That slides just one.
lesson-slid-several = 🎉 { $count } counters slid in one move.
lesson-misere = In misère the goal is turned round: whoever cannot move wins. You are { $white }: find the move after which { $black } has to leave you stuck.
lesson-not-stuck = Not that one: it leaves the other side stuck, and in misère that wins for them.
lesson-stuck = 🎉 Whatever { $black } slides now, you will have no move, and so you win.
lesson-done = That's all! For a fair fight with a friend, play a /match: you each get both sides of a shuffled start.

## Refusals. On Telegram many are shown as a pop-up of at most 200 characters, with no buttons.

refuse-unknown-button = That button no longer works. /board or /help shows what does.
refuse-stale = The board has changed since then, so nothing was played. Use its latest buttons, or /board.
refuse-restored = I was restored from a backup that is older than this button, so nothing was played. The board now shows where the game goes on from.
refuse-second-tap = That move stands, and this second tap changed nothing.
refuse-board-blocked = I could not update this board, so nothing was played. If it stays like this, ask an admin to let me post here.
refuse-catching-up = The board is catching up, so nothing was played. Wait a moment for its new buttons.
refuse-spectator = You are not in this game. Start your own with /challenge or /play.
refuse-not-your-turn = It's not your turn: waiting for { $name }.
refuse-game-over = This game is over. Start another with /challenge or /play.
refuse-not-your-question = That question is for someone else. Use the command yourself to get your own.
refuse-no-game = You have no game here. Start one with /challenge or /play.
refuse-no-games = No games are going on here. Start one with /challenge or /play.
refuse-no-own-games = You have no games going on. Start one with /challenge, /seek or /play.
refuse-still-seeking = You have no games going on. I am still looking for your opponent, and will say when someone comes.
refuse-game-elsewhere = Your board for that game is in another chat. In a private chat with me, /games brings it.
refuse-no-finished-game = You have not finished a game here yet. Start one with /challenge or /play.
refuse-illegal-move = { $move } is not possible here. You can play: { $legal }.
refuse-unreadable-move = I can't read “{ $text }” as a move. You can play: { $legal }.
refuse-square-not-in-line = { $square } is not a counter in line with the hole. You can play: { $legal }.
refuse-unknown-word = I don't know the option “{ $word }”. Try something like: { $example }
refuse-bare-name = To name a person, put @ before their username, or send the command as a reply to them.
refuse-no-options = /{ $command } takes no options, so I don't know what “{ $word }” means. Send /{ $command } alone.
refuse-bad-option = “{ $word }” does not work for the option { $option }. { $expected }.
refuse-conflict = “{ $word }” contradicts an earlier option. Give just one for { $option }.
refuse-white-square = { $square } is a white square. The hole starts on a black one, such as a1, b2 or c5.
refuse-position = That is not a position: { $cause }. For example: { $example }
position-row-count = it needs 5 rows separated by /, and has { $count }
position-row-length = row { $row } has { $length } squares instead of 5
position-character = “{ $character }” is not w, b or a dot for the hole
position-counters = it needs 12 w, 12 b and one hole, and has { $white } w and { $black } b
position-turn = the rows must be followed by a space and the side to move, w or b
refuse-stuck-start = In that position the side to move is already stuck. Change it, or give the other side the move.
refuse-no-fair-classic = classic has no fair start: someone can always force a win. Use shuffle, or convoy or sandwich with fair.
refuse-no-fair-misere = classic-misere has no fair start: someone can always force a win. Use shuffle, or convoy-misere, which is even from the usual start.
refuse-clock-range = “{ $word }” is outside the range of clocks, which is 1m to 7d for each move.
refuse-game-clock-range = “{ $word }” is outside the range of clocks for a whole game, which is 1+0 to 180+180.
refuse-out-of-time = Your time had run out, so that came too late.
refuse-two-opponents = Name just one person.
refuse-self = You can't challenge yourself. Name someone else, or /play the computer.
refuse-this-bot = To play against me, use /play.
refuse-other-bot = Bots can't play. Name a person, or /play the computer.
refuse-alone = Only you and I are here. Add me to a group for a tournament, or find a match with /seek.
refuse-code = That code is not open. Check it, or ask for a new one.
refuse-code-missing = Add the code that you were sent, as in /accept ABCD2345. To make one of your own, use /challenge.
refuse-own-code = That is your own invitation. Pass it on to a friend, or withdraw it with Cancel.
refuse-too-many-codes = That is too many wrong codes. Try again in { $time }.
refuse-use-direct-messages = I cannot post here by myself, so your opponent's moves would not reach you. Do this in a direct message with me.
refuse-seek-names-nobody = /seek finds anyone, so it takes no name. To play that person, use /match.
refuse-not-your-seek = Someone else is looking for that match. Use /seek to look for one too.
refuse-seek-closed = That search is over. /games shows your games, and /seek looks again.
refuse-anonymous = I can't tell who you are while you post anonymously or as a channel. Use your own account.
refuse-no-invitation = No challenge is waiting for you here. Start one with /challenge.
refuse-invitation-closed = That challenge is no longer open. Start another with /challenge.
refuse-own-invitation = That is your own challenge. Wait for an answer, or withdraw it with Decline.
refuse-not-invited = That challenge is for someone else. Start your own with /challenge.
refuse-decline-open = That challenge is open to anyone, so only { $name } can withdraw it. Just let it be.
refuse-rematch-asked = You have already asked for a rematch. Wait for the answer.
refuse-rematch-begun = The next game has already begun. /board shows it.
refuse-rematch-once = You have asked for this rematch once already. Find another opponent with /seek.
refuse-rematch-at-home = Press Rematch in the chat where this game began. I cannot post there by myself.
refuse-opponent-gone = Your opponent has left. Find another with /challenge.
refuse-no-hints = There are no hints between people. You can /review the game afterwards.
refuse-ladder-help = The ladder has no hints or undo. Review the game once it is over.
refuse-undo-rated = There is no undo in a rated game.
refuse-nothing-to-undo = You have no move to take back yet.
refuse-undo-asked = You have already asked to take back a move. It is up to your opponent.
refuse-draw-offered = You have already offered a draw. It is up to your opponent.
refuse-draw-spent = You have offered a draw once this turn. You can again after the next move.
refuse-draw-computer = The computer always plays on. To stop, use /resign.
refuse-undo-puzzle = A puzzle has no undo: after a wrong move you just go again.
refuse-run-help = A run has no hints, skips or undo. You can play its missed puzzles again once it is over.
refuse-nothing-asked = There is nothing for you to answer on this board.
refuse-daily-position = That is today's puzzle, so no help from me! Try it with /puzzle.
refuse-practice-position = That is your practice puzzle. Use its Hint button, or ask again once it is solved.
refuse-run-position = That is the puzzle of your run. Ask again once you are past it.
refuse-rated-position = That position is from a rated match of yours. Ask again once the match is over.
refuse-ladder-position = That position is from a game on the ladder. Ask again once it is over.
refuse-watched-position = That position is from a rated match that is being played here. Ask again once it is over.
refuse-vote-position = That position is from a game that a chat is voting on. Ask again once it is over.
refuse-together-alone = /together is for a group, where everyone votes. Here you can climb the /ladder by yourself.
refuse-together-off = Playing together is turned off in this chat. An admin can turn it on in /settings.
refuse-together-shut-out = I cannot post here by myself, so I could not show the votes. Ask an admin to let me.
refuse-together-under-way = This chat's game is under way, and it has one at a time. Vote on its board, which /together brings here.
refuse-vote-clock-range = “{ $word }” is outside the range for a vote, which is 10s to 1d.
refuse-vote-closed = That vote has closed, so this tap was not counted. The board will show what was played.
refuse-vote-typed = Everyone can read a typed move, so it is not a vote. Vote on the board, which /together brings here.
refuse-vote-other-side = You have voted for the other chat in this match, so you cannot vote for this one too.
refuse-vote-help = The chat's game takes only votes. An admin can end it with /abort.
refuse-chat-terminal = The terminal is a single chat, so it has no other to play. /together alone plays the computer.
refuse-chat-code-alone = That code is for a whole chat. Send it in a group or channel that I am a member of.
refuse-chat-code-own = That is this chat's own challenge. Send the code in another group or channel.
refuse-chat-busy = That chat is in another game now. Try again when it is over.
refuse-review-during-match = The second game has the same start, so the review waits until the match is over.
refuse-review-shown = The review is already in this chat. If you cannot find it, /review brings up your last game's.
refuse-replay-shown = The replay is already in this chat. If you cannot find it, /replay brings up your last game's.
refuse-stale-puzzle = That button was for an earlier step, so nothing was played. This is where you are now.
refuse-second-tournament = A chat holds one tournament at a time, and this is the current one.
refuse-puzzle-over = That puzzle is not today's. Get today's with /puzzle.
refuse-puzzle-replaced = You have opened another puzzle since that one. /board shows it, and /puzzle or /practice gives you more.
refuse-day = I can't read “{ $text }” as a day. Try { example-yesterday }, /puzzle 2026-12-24 or /puzzle 12.
refuse-no-such-puzzle = No puzzle is out for { $date }. So far they run from #1 to today's, #{ $last }.
refuse-still-open = You can still solve that one for your streak, so I won't give it away.
refuse-still-today = That is still today's puzzle in another chat where you play, so I won't give it away before { $moment }.
refuse-not-a-puzzle = That position is no puzzle, which needs a short win with only one right move at each turn. /analyze values it.
refuse-board-size = That is not a whole board: it needs 25 squares, and I count { $count } in a row. Paste all five rows together.
refuse-board-counters = That board cannot be read: it needs 12 counters of each colour, and one hole.
refuse-no-board = I can't find a board that I know in that text. Paste five rows in one of my themes, or a /replay. A board of buttons cannot be copied: on Telegram, reply to it with /analyze.
refuse-no-board-there = I can't find a board in the message that you replied to. Reply to one, or send /analyze by itself for the usual start.
refuse-moves-alone = Those moves need the start that they were played from, as in: { example-moves }
refuse-listed-move = Move { $number } of that list, { $move }, is not possible in { $rules }. There you could play: { $legal }
refuse-review-code = “{ $word }” is not the code of a shared review. Send /review alone for your last game.
refuse-share-gone = That review is not shared, or its game has been deleted. Ask for the link again.
refuse-not-your-puzzle = That is someone else's puzzle. Get your own with /puzzle.
refuse-time = I can't read “{ $text }” as a time. Try { example-daily }, or { example-daily-off }.
refuse-time-missing = Add a time, as in: /daily 09:00 { $zone }
refuse-zone = I don't know the time zone “{ $text }”. Use a name such as Europe/Madrid, a big city, or UTC+2.
refuse-zone-suggestions = I'm not sure which time zone “{ $text }” is. Did you mean: { $zones }?
refuse-admins-only = Only this chat's admins can do that. Ask one of them.
refuse-unverified = I could not check that you are an admin. Type the command instead, such as { example-default }.
refuse-unverified-typed = Telegram did not tell me whether you are an admin, so nothing was changed. Try again in a minute.
refuse-nothing-to-abort = No game, challenge or tournament is going on here.
refuse-abort-elsewhere = That game did not begin in this chat, so it cannot be ended here. Its players can use /draw or /resign.
refuse-abort-own = You are playing in that rated match, so you cannot void it. Play on, /resign, or ask another admin.
refuse-abort-anonymous = That would void a rated match, which its own players may not do. Press Confirm, so that I can check. Nobody is shown who did.
refuse-barred = The admins have barred you from beginning or joining anything in the group. Ask one of them, or play in a private chat with me.
refuse-opponent-barred = That person cannot play in this chat. Use /challenge alone to ask anyone.
refuse-banned = This bot's operator has closed /seek and the open table to you. You can still /challenge a friend or /play.
refuse-not-available = That game is not available.
refuse-you-blocked = That game is not available. If you want it, look at your /block list.
refuse-only-there = In this chat, I play only in { $rooms }
refuse-not-a-group = That setting is for groups and servers that I am a member of. /settings shows what can be set here.
refuse-bar-alone = /bar is for a group's admins, in that group. To keep someone away from you, use /block.
refuse-list-self = That is you. Name someone else.
refuse-list-bot = Bots cannot play, so there is no need. Name a person.
refuse-list-full = That list is full at { $most } people. Take someone off it first.
refuse-not-listed = They are not on your list, or no longer. Send the command again to see it as it is now.
refuse-no-record-there = That player has finished no game in that chat yet. /stats shows your own record.
refuse-organiser-only = Only { $name } or an admin can do that.
refuse-sign-up-closed = Sign-up for this tournament has closed. /tournament shows the current one, or opens another.
refuse-already-joined = You have already joined.
refuse-not-joined = You have not joined, so there is nothing to leave.
refuse-tournament-full = The tournament is full at { $most } players. You can still play a /match.
refuse-too-few = A tournament needs at least { $fewest } players. Ask others to press Join.
refuse-another-running = Another tournament is running here. Start this one when that is over.
refuse-tournament-over = That tournament is over. /tournament opens another.
refuse-not-entered = You are not in that tournament. Press Join on its message, or wait for the next.
refuse-dropped = You have missed two matches, so you cannot come back to this one. You can join the next.
refuse-already-withdrawn = You are already out of this tournament.
refuse-no-more-matches = This tournament has no more matches for you. You can still play a /match.
refuse-second-booking = You already have a tournament scheduled in this chat. Cancel that one first, or ask an admin.
refuse-too-many-bookings = { $count } tournaments are scheduled here already. Wait for one to start, or have one cancelled.
refuse-repeat-alone = To repeat, it needs a day and a time, as in: { example-repeat }
refuse-when = I can't read “{ $text }” as a day and a time. Try { example-when }, or 2027-02-06 18:00.
refuse-when-no-time = Add a time to “{ $text }”, such as 18:00.
refuse-when-date-or-time = “{ $text }” could be a date or a time. Write the time as { $time }, or give both: 2027-02-06 18:00.
refuse-when-either = “{ $text }” could mean { $one } or { $other }. Send it again with one of those.
refuse-when-weekday = The weekday in “{ $text }” does not fit its date, which is { $date }. Give just one of them.
refuse-when-past = “{ $text }” is in the past: in this chat's time zone, { $zone }, it is now { $now }. Choose a later time.
refuse-when-far = “{ $text }” is more than { $days } days ahead. Choose an earlier day.
refuse-when-skipped = There is no { $time } on { $date } in { $zone }: the clocks skip it. Choose another time.
refuse-when-twice = { $time } comes twice on { $date } in { $zone }, since the clocks go back. Choose another time.
refuse-unknown-player = I have not seen that player yet. Once they have played, try again.
refuse-bot-stats = Bots have no record. Name a person, or send /stats alone for yours.
refuse-needs-member = That needs me to be a member of this chat. Ask an admin to add me; /challenge and /play work anyway.
refuse-inline = That cannot be done from an inline message. Open a chat with me instead.
refuse-too-long = That command is over { $most } characters long. Send a shorter one.
refuse-too-fast = That is too much at once. Wait a minute, and try again.
refuse-over-share = You are asking faster than I can answer here. Until I catch up I will skip your requests, but your moves still count.
refuse-too-many-invitations = You already have { $most } open challenges. Withdraw one with /decline first.
refuse-too-many-games = { $most } games at once is the limit, and it has been reached for { $name }. One must end first.
missing-permissions = I cannot post in this channel by myself, so reminders and results may be late. Ask an admin to give me: { $permissions }.
permission-view-channel = View Channel
permission-send-messages = Send Messages
permission-send-in-threads = Send Messages in Threads
fault = Something went wrong on my side, and nothing was changed. Please try again.
outage = I can't save anything right now, so nothing was changed. Please try again in a moment.
outage-kept = I can't save anything right now. I will deal with this as soon as I can.
outage-press = I can't save anything right now. If nothing has changed in a few minutes, press again.
invitation-hidden = This server shows my messages only to you, so nobody else can see your challenge. Use /challenge in a direct message with me, and pass on the code that you get.
answer-refused = This chat refused my answer. If you are in a game, /board shows how it stands. If this happens again, tell an admin.
file-refused = (This chat refused the file.)
rehearsal = 🎭 This is a rehearsal, so its buttons do nothing.
