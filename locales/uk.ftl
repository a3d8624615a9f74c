# This Ukrainian translation is model-written; corrections are welcome.
# ladder: драбина
# rung: щабель
# key move: ключовий хід
# run: марафон

# counter: фішка
# hole: порожня клітинка; $hole always follows a form of «клітинка»
# slide: посунути
# move: хід
# stuck: без ходів
# game: партія
# match: матч (дві партії)
# challenge: виклик
# seek: пошук
# draw: нічия
# rating: рейтинг; open rating: загальний рейтинг
# puzzle: задача
# streak: серія
# hint: підказка
# review: розбір
# replay: повтор
# bye: тур без пари
# bar: відсторонити
# block: заблокувати
# clock: час на хід

language-name = Українська
language-discord-locales = uk
language-direction = ltr
language-counters = O X

## Words that players may type

words-up = вгору угору догори нагору вверх
words-down = вниз униз донизу
words-left = ліворуч вліво уліво наліво
words-right = праворуч вправо управо направо
words-white = білі білими білий білих за_білих
words-black = чорні чорними чорний чорних за_чорних
words-random = жереб навмання випадково рандом
words-easy = легкий легко легка простий
words-medium = середній середньо середня нормальний
words-hard = складний складно складна важкий важко
words-perfect = ідеальний ідеально ідеальна бездоганний
words-classic = класика класику класичний класичні
words-convoy = конвой
words-sandwich = сендвіч сандвіч
words-misere = піддавки мізер
words-centre = центр з_центру
words-shuffle = упереміш впереміш випадковий_старт перемішати
words-fair = рівний рівний_старт рівна чесний
words-knockout = на_виліт олімпійка плей-оф на_вибування
words-league = ліга коловий колова круговий
words-swiss = швейцарка швейцарський швейцарська
words-computer = комп’ютер комп
words-chat = чат група
words-weekly = щотижня щотижневий щотижнево раз_на_тиждень кожен_тиждень
words-monthly = щомісяця щомісячний щомісячно раз_на_місяць

words-on = увімкнути ввімкнути увімкни увімк увімкнено так
words-off = вимкнути вимкни вимк вимкнено зупинити стоп ні
words-arrows = стрілки стрілками
words-tap = дотик дотиком натискання
words-quiet = тихо тихий тихий_режим
words-together = разом
words-only-here = лише_тут тільки_тут
words-everywhere = усюди всюди скрізь
words-zone = пояс часовий_пояс зона
words-moon = місяць
words-beach = пляж
words-fruit = фрукти
words-shapes = фігури
words-text = текст
words-language = українська ukrainian uk ua укр українською

unit-seconds = с сек секунда секунду секунди секунд
unit-minutes = хв хвилина хвилину хвилини хвилин
unit-hours = г год година годину години годин
unit-days = д дн день дні дня днів доба добу доби діб
unit-weeks = тиж тиждень тижні тижня тижнів
unit-and = і й та
unit-phrases = одну_годину:1h одна_година:1h дві_години:2h пів_години:30m півтори_години:90m одну_добу:1d один_день:1d один_тиждень:7d
time-hour = год годині годину година
time-am = {""}
time-pm = {""}
time-noon = опівдні полудень
time-midnight = опівночі північ
time-ordinals = -го -е

when-weekdays = понеділок понеділка понеділках щопонеділка пн пон, вівторок вівторка вівторках щовівторка вт, середа середу середи середах щосереди ср, четвер четверга четвергах щочетверга чт, п’ятниця п’ятницю п’ятниці п’ятницях щоп’ятниці пʼятниця пʼятницю пʼятниці пʼятницях щопʼятниці пт, субота суботу суботи суботах щосуботи сб суб, неділя неділю неділі неділях щонеділі нд
when-months = січня січень січ, лютого лютий лют, березня березень бер, квітня квітень кві квіт, травня травень тра трав, червня червень чер черв, липня липень лип, серпня серпень сер серп, вересня вересень вер, жовтня жовтень жов жовт, листопада листопад лис лист, грудня грудень гру груд
when-days = учора вчора учорашня вчорашня, сьогодні сьогоднішня, завтра, післязавтра позавтра
when-in = через за
when-later = по_тому потому
when-next = наступний наступна наступну наступного наступної
when-next-week = наступного_тижня наступному_тижні
when-morning = ранку вранці уранці зранку
when-midday = вдень удень в_обід годині_дня години_дня годин_дня
when-afternoon = {""}
when-evening = вечора ввечері увечері пополудні по_обіді після_обіду
when-night = ночі вночі уночі
when-every = кожен кожний кожна кожну кожного кожної що по щопонеділка щовівторка щосереди щочетверга щоп’ятниці щопʼятниці щосуботи щонеділі
when-spans = тиждень тижня, місяць місяця
when-fillers = у в о об на цей ця цю цього цієї найближчий найближчу року р числа
when-zones = київ:Europe/Kyiv за_києвом:Europe/Kyiv україна:Europe/Kyiv львів:Europe/Kyiv харків:Europe/Kyiv одеса:Europe/Kyiv дніпро:Europe/Kyiv запоріжжя:Europe/Kyiv варшава:Europe/Warsaw краків:Europe/Warsaw польща:Europe/Warsaw берлін:Europe/Berlin німеччина:Europe/Berlin прага:Europe/Prague чехія:Europe/Prague відень:Europe/Vienna братислава:Europe/Bratislava вільнюс:Europe/Vilnius лондон:Europe/London париж:Europe/Paris рим:Europe/Rome мадрид:Europe/Madrid торонто:America/Toronto чикаго:America/Chicago нью-йорк:America/New_York

## Examples

example-challenge = /challenge конвой b2 чорні 1год
example-match = /match сендвіч рівний 1год
example-play = /play легкий конвой упереміш білі
example-misere = /play піддавки
example-seek = /seek конвой 5хв
example-together = /together чат 30s
example-move = /move вгору
example-analyze = /analyze конвой b2 вгору ліворуч
example-moves = /analyze центр вгору ліворуч
example-practice = /practice конвой легкий
example-yesterday = /puzzle учора
example-tournament = /tournament швейцарка сб 18:00 конвой 5хв
example-repeat = /tournament сб 18:00 щотижня
example-when = сб 18:00
example-settings = /settings українська пляж конвой упереміш 1год
example-default = /settings конвой
example-zone = /settings пояс Варшава
example-daily = /daily 09:00 Київ
example-daily-off = /daily вимкнути
example-name = @ім’я

## Commands and options

command-challenge = Викликати друга на партію
command-ladder = Подолати 20 щаблів у грі з комп’ютером
command-seek = Знайти суперника для рейтингового матчу
command-play = Зіграти з комп’ютером
command-puzzle = Задача дня або котрась із минулих
command-run = Задачі одна за одною, до трьох помилок
command-learn = Навчитися грати за хвилину
command-together = Увесь чат грає за однією дошкою, голосуючи за ходи
command-move = Зробити хід: { example-move }
command-board = Знову показати вашу партію
command-games = Партії цього чату, а в особистому — усі ваші
command-accept = Прийняти виклик або запрошення за кодом
command-decline = Відхилити чи відкликати виклик
command-draw = Запропонувати нічию або погодитися на неї
command-history = Ваші завершені партії
command-resign = Здатися
command-hint = Найкращий хід проти комп’ютера
command-undo = Повернути свій хід
command-review = Дізнатися, де вирішилася ваша остання партія
command-replay = Анімація вашої останньої партії
command-analyze = Оцінка кожного ходу в позиції
command-practice = Нескінченні задачі вашого рівня
command-match = Чесний рейтинговий матч із двох партій
command-tournament = Турнір на виліт, ліга чи швейцарка: зараз або у визначений час
command-stats = Результати й рейтинг гравця
command-leaderboard = Таблиці лідерів цього чату
command-daily = Адмінам: щодня публікувати тут задачу
command-settings = Мова, тема й нагадування; адмінам — «Лише тут» і «Тихий режим»
command-abort = Адмінам: припинити партію без зміни рейтингу або зняти виклик
command-bar = Адмінам: відсторонити когось від гри в цьому чаті
command-block = Заборонити комусь кидати вам виклики
command-privacy = Переглянути, завантажити чи стерти свої дані
command-rules = Правила зі схемою
command-help = Усі команди
command-start = Коротке привітання

option-opponent = Кого викликати; не заповнюйте, щоб прийняти міг будь-хто
option-player = Чиї результати показати; не заповнюйте, щоб побачити свої
option-listed = Кого додати; не заповнюйте, щоб побачити список
option-rules = Що можна посунути за один хід; у піддавках перемагає той, хто не має ходу
option-start = центр, упереміш, рівний, чорна клітинка (як-от b2) або позиція
option-position = Скопійована дошка, повтор чи старт (як-от центр або b2), а далі, за потреби, ходи
option-side = Ваш колір; починають білі
option-clock = Від 1 хв до 7 д на хід або 3+2: 3 хвилини на партію та ще 2 секунди за кожен хід
option-level = Наскільки вправно грає комп’ютер
option-move = Куди рухаються фішки: вгору, вниз, ліворуч, праворуч, ліворуч2…
option-time = Коли публікувати, як-от 09:00, або вимкнути
option-zone = Часовий пояс або місто, як-от Київ чи Europe/Kyiv
option-code = 8 літер і цифр із запрошення, яке вам надіслали
option-format = на виліт (до 64), ліга (кожен із кожним, до 16) або швейцарка (до 256)
option-when = Коли почати автоматично, за часом цього чату: { example-when } або 2027-02-06 18:00
option-repeat = Адмінам: проводити щотижня або щомісяця
option-day = Минула задача: учора, дата або номер
option-difficulty = Довжина задач; не заповнюйте, щоб добирати за вашим рейтингом
option-shared = Код розбору, яким із вами поділилися; не заповнюйте для своєї останньої партії
option-vote-clock = Скільки триває голосування після першого голосу, від 10 с до 1 д
option-against = комп’ютер або чат, щоб зіграти з іншою групою чи каналом

option-name = { $option ->
    [opponent] суперник
    [player] гравець
   *[rules] правила
    [start] старт
    [position] позиція
    [side] колір
    [clock] час-на-хід
    [level] рівень
    [move] хід
    [time] час
    [zone] пояс
    [code] код
    [day] день
    [format] формат
    [when] коли
    [repeat] повторювати
    [against] проти
}

menu-challenge = Кинути виклик

## Buttons

button-accept = ✅ Прийняти
button-abort = Припинити…
button-accept-draw = 🤝 Згода на нічию
button-accept-undo = ✅ Повернути хід
button-add-to-group = ➕ Додати до групи
button-back = Назад
button-block = 🚫 Заблокувати
button-everywhere = Усюди
button-lift = { $list ->
    [bars] Допустити: { $name }
   *[blocks] Розблокувати: { $name }
}
button-list = { $list ->
    [bars] Відсторонені
   *[blocks] Заблоковані
}
button-list-add = Додати
button-only-here = Лише тут
button-quiet = Тихий режим
button-cancel = Скасувати
button-challenge = ⚔️ Відкритий виклик
button-confirm = Підтвердити
button-controls = { $controls ->
   *[tap] Ходити стрілками
    [arrows] Ходити дотиком
}
button-daily-off = Вимкнути задачу дня
button-decline = Відхилити
button-default-clock = Час
button-default-rules = Правила
button-default-start = Старт
button-draw = Нічия
button-erase = Стерти мої дані
button-export = Завантажити мої дані
button-fair-game = ⚖️ Чесна партія
button-fair-match = ⚖️ Чесний матч
button-friend = ⚔️ З другом
button-game = №{ $number }
button-games = Поточні партії
button-hide-name = { $hidden ->
    [on] Показувати ім’я
   *[off] Приховати ім’я
}
button-hint = 💡 Підказка
button-history = Завершені партії
button-inline = 💬 У будь-якому чаті
button-join = Долучитися
button-every-time = 🔁 Щоразу
button-keep-playing = Грати далі
button-language = 🌐 Мова
button-leaderboard = Лідери
button-learn = 🎓 Навчитися
button-secret = 🎓 Таємниця гри
button-more-rules = 🎓 Ще правила
button-leave = Вийти
button-next = Далі
button-new-run = 🏃 Новий марафон
button-next-level = Важче: { $level }
button-easier-level = Легше: { $level }
button-next-mistake = Наступна помилка
button-next-puzzle = Ще задача
button-next-rung = ▶️ Наступний щабель
button-open-private = Відкрити особистий чат
button-open-here = 👁 Відкрити тут, лише мені
button-own-games = Усі мої партії
button-own-language = 🌐 Моя мова
button-play = 🤖 З комп’ютером
button-play-now = ▶️ Грати
button-misere = 🙃 У піддавки
button-more = Ще
button-live-board = ✨ Жива дошка
button-play-here = Грати тут
button-play-in-private = Грати в особистих
button-play-on = Дограти звідси
button-practice = Ще задачі: тренування
button-puzzle = 🧩 Задача дня
button-rematch = Реванш
button-reminders = { $reminders ->
    [on] 🔕 Не нагадувати
   *[off] 🔔 Нагадувати
}
button-replay = Повтор
button-retry = 🧩 Помилка { $number }
button-resign = Здатися
button-review = Розбір
button-review-first = Розбір першої партії
button-review-slip = 🔍 Розбір: де втрачено перемогу
button-run = 🏃 Марафон задач
button-seats = { $private ->
    [on] Турніри в групі
   *[off] Турніри в особистих
}
button-seek = 🔎 Знайти суперника
button-seek-again = 🔎 Шукати знову
button-share = 📨 Поділитися
button-show-board = Показати дошку
button-skip = Пропустити
button-solve = 🧩 Розв’язати
button-start = Почати
button-start-over = Спочатку
button-stats = 📊 Мої результати
button-theme = Тема
button-together = 🗳 Грати разом
button-undo = Хід назад
button-use-shuffle = Упереміш
button-withdraw = Знятися
button-own-board = ♟️ Моя дошка
button-own-matches = Мої партії
button-table = Таблиця
button-stop-repeating = Не повторювати
button-next-tournament = Наступний
button-another-tournament = Ще один такий
button-zone = Часовий пояс
button-weekly = Підсумки тижня
button-welcome = Привітання
button-yesterday = Учора
button-archive = 📚 Архів
button-every-day = 🔔 Отримувати щодня
button-solution = Розв’язок
button-play-out = А що далі?
button-try-again = Ще раз
button-confirm-skip = Так, пропустити
button-keep-trying = Думати далі
button-missed = 🧩 Задача: { $counter } хід { $number }
button-analyze = 🔍 Аналіз
button-other-turn = Ходять { $side }
button-other-rules = Інші правила

## Shared phrases

title = Гра Lewthwaite
anyone = будь-хто
list-comma = {", "}
erased-person = Колишній гравець
nameless-person = Гравець
computer = Комп’ютер ({ $level })
ladder-computer = Комп’ютер
level = { $level ->
    [easy] легкий
   *[medium] середній
    [hard] складний
    [perfect] ідеальний
}
side = { $side ->
   *[white] білі
    [black] чорні
} { $counter }
rule-set-misere = { $rules }-піддавки
pairing = { $white } — { $black } · { $rules }
the-hole = без фішки
hole-at = Порожня клітинка — { $square }.
and-more = …і ще { $count }
page-of = Сторінка { $page } з { $count }
key-moves = { $found } з { $faced }
running-score = Поточний рахунок: { $score }
how-counters-move = { $rules ->
   *[classic] класика: посуньте одну свою фішку на клітинку { $hole }.
    [convoy] конвой: посуньте одну свою фішку або цілу низку своїх фішок в бік клітинки { $hole }.
    [sandwich] сендвіч: посуньте в бік клітинки { $hole } одну свою фішку або будь-яку низку з вашими фішками на обох кінцях.
}
outlook-win = { $moves ->
    [1] одразу виграє
    [one] виграє за { $moves } хід
    [few] виграє за { $moves } ходи
   *[many] виграє за { $moves } ходів
}
outlook-loss = { $moves ->
    [1] одразу програє
    [one] програє за { $moves } хід
    [few] програє за { $moves } ходи
   *[many] програє за { $moves } ходів
}
outlook-draw = втримує нічию
outlook-out-of-reach = { $outlook }, а це забагато для однієї партії
start-hole = порожня клітинка { $square }
start-position = із заданої позиції
start-shuffle = випадковий старт
start-fair = рівний старт
clock-short = { $count } { $unit ->
   *[minutes] хв
    [hours] год
    [days] д
}
clock-a-move = { $time } на хід
clock-whole-game = { $clock }: { $time } кожному
clock-with-increment = { $clock }: { $time } кожному плюс { $increment } за хід
days = { $count } { $count ->
    [one] день
    [few] дні
   *[many] днів
}
hours = { $count } { $count ->
    [one] година
    [few] години
   *[many] годин
}
minutes = { $count } { $count ->
    [one] хвилина
    [few] хвилини
   *[many] хвилин
}
seconds = { $count } { $count ->
    [one] секунда
    [few] секунди
   *[many] секунд
}
date = { $weekday ->
    [1] пн
    [2] вт
    [3] ср
    [4] чт
    [5] пт
    [6] сб
   *[7] нд
}, { $day } { $month ->
    [1] січня
    [2] лютого
    [3] березня
    [4] квітня
    [5] травня
    [6] червня
    [7] липня
    [8] серпня
    [9] вересня
    [10] жовтня
    [11] листопада
   *[12] грудня
}
moment = { $date }, { $time }

## Welcome, help and rules

hello = Привіт! Зі мною можна зіграти в Lewthwaite — настільну гру на дві хвилини. Щоб почати, киньте виклик другові: /challenge. Я озиваюся, лише коли до мене звертаються.
welcome = По черзі посувайте по одній своїй фішці на клітинку { $hole }. Хто не має ходу, той програє.
bot-description = Гра Lewthwaite: посувайте фішки на порожню клітинку й заженіть друга в пастку. Щодня нова задача.
bot-introduction =
    По черзі посувайте по одній своїй фішці на порожню клітинку. Хто не має ходу, той програє.
    Навчіться за хвилину й зіграйте з другом, незнайомцем чи комп’ютером. Щодня на вас чекає нова задача.
rules-basics =
    Починають { $white }, потім ходять { $black }. Коли ваша черга, посуньте на клітинку { $hole } свою фішку, що стоїть над нею, під нею або збоку.
    Хто не має ходу, той програє.
rules-tap = Торкніться фішки, щоб посунути її. Зеленим позначено ті, якими можна ходити, а синім — щойно посунуті.
rules-arrows = Стрілка на кнопці показує, куди рушить фішка.
rules-draws = У конвої та сендвічі настає нічия, коли позиція виникає втретє або коли кожна сторона зробить { $moves } { $moves ->
    [one] хід
    [few] ходи
   *[many] ходів
}.
rules-misere = Піддавки можна додати до будь-яких із цих правил: тоді хто не має ходу, той не програє, а перемагає. Спробуйте { example-misere }
misere-goal = Піддавки: хто не має ходу, той перемагає.
misere-offer = А тепер спробуйте піддавки, де перемагає той, хто не має ходу. Тут жодні хитрощі не зарадять.
help-arrows = Якщо ряди дошки на телефоні переносяться, надішліть /settings arrows або натисніть «{ $button }» у /settings.
help-main = Основи
help-playing = Гра
help-improving = Навчання
help-competing = Змагання
help-managing = Цей чат
help-options-title = Параметри
help-options =
    Додавайте їх у довільному порядку:
    { example-challenge }
    Правила: класика, конвой, сендвіч; до будь-яких можна додати піддавки
    Старт: центр, упереміш, рівний або чорна клітинка, як-от b2
    Колір: білі, чорні, жереб
    Час: від 1 хв до 7 д на хід або 3+2 на всю партію
    Рівень: легкий, середній, складний, ідеальний
unknown-input = Не розумію «{ $text }». Усе, що я вмію, є в /help.
terminal-greeting =
    Це груповий чат у вашому терміналі. Спробуйте:
    {"  "}/ladder           одразу зіграти з комп’ютером
    {"  "}/learn            навчитися грати за хвилину
    {"  "}/challenge @bob   зіграти з другом; відповідь за нього: «bob: /accept»
    {"  "}/together         грати однією командою, голосуючи за ходи
    {"  "}/move вгору       зробити хід; або введіть номер кнопки: «2», «bob: 2»
    {"  "}/help             усі команди; вихід — /quit або Ctrl-D
terminal-no-button = Кнопки { $number } немає. /board знову покаже вашу партію та її кнопки.
terminal-saved = Збережено як { $path }
terminal-not-saved = Не вдалося зберегти файл у цій папці: { $cause }

## Invitations

invitation-named = ⚔️ { $opponent }, { $challenger } викликає вас на { $format ->
   *[game] партію в Lewthwaite!
    [match] матч із двох партій зі зміною кольору!
}
invitation-open = ⚔️ { $challenger } викликає будь-кого з охочих на { $format ->
   *[game] партію в Lewthwaite!
    [match] матч із двох партій зі зміною кольору!
}
invitation-to-you = ⚔️ { $challenger } запрошує вас на { $format ->
   *[game] партію в Lewthwaite!
    [match] матч із двох партій зі зміною кольору!
}
invitation-pass-on = Передайте це другові. Нехай протягом доби надішле мені в Telegram або Discord:
invitation-link = Або відкриє { $link }
invitation-find-me = У Discord я тут: { $link }
invitation-shared = Зіграймо в Lewthwaite! Відкрий посилання або надішли ботові { $command }
invitation-or-code = Або прийміть виклик за кодом, як з іншого чату: { $command }
already-challenged = { $name } уже викликає вас. Прийміть той виклик або відхиліть його, щоб запропонувати свої умови.
invitation-side = { $challenger } бере { $side }.
invitation-side-random = Кольори визначить жереб.
invitation-rated = Гра на рейтинг.
invitation-unrated = Без рейтингу: сьогодні ви вже зіграли між собою { $limit } { $limit ->
    [one] рейтинговий матч
    [few] рейтингові матчі
   *[many] рейтингових матчів
}.
invitation-maybe-rated = Гра на рейтинг, хіба що сьогодні ви вже зіграли між собою { $limit } { $limit ->
    [one] рейтинговий матч
    [few] рейтингові матчі
   *[many] рейтингових матчів
}.
invitation-set-start = Без рейтингу, бо гра починається із заданої позиції.
invitation-again = 🔁 Повторний виклик, без сповіщення. (Заборонити чиїсь виклики: /block.)
invitation-stands = Ваш виклик із цими умовами — у попередньому повідомленні вище. Про повторний виклик я нікого не сповіщаю.
invitation-cleared = Адмін зняв виклик від гравця { $challenger }.
invitation-accepted = Виклик від гравця { $challenger } прийнято.
invitation-declined = Виклик від гравця { $challenger } відхилено. Кинути новий: /challenge.
invitation-withdrawn = Виклик від гравця { $challenger } відкликано. Кинути новий: /challenge.
invitation-lapsed = Термін виклику від гравця { $challenger } минув. Кинути новий: /challenge.
invitation-closed-inline = Виклик від гравця { $challenger } закрито. Щоб кинути новий, введіть моє @ім’я в полі повідомлення.
inline-title = Зіграти: { $rules }
seek-open = 🔎 { $name } шукає суперника для рейтингового матчу.
seek-any-rules = будь-які правила
seek-any-clock = будь-який час на хід
seek-meanwhile = Шукатиму добу й дам знати, щойно хтось з’явиться. А тим часом можна зіграти з комп’ютером.
seek-briefly = Дам знати, щойно хтось з’явиться. Час пошуку — { $time }. Будьте поруч.
seek-held = Продовжу пошук, коли закінчиться ваша швидка партія.
seek-withdrawn = { $name } більше не шукає суперника для цього матчу.
seek-cleared = Адмін припинив пошук матчу для гравця { $name }.
seek-lapsed = { $name }, суперника знайти не вдалося, тож пошук припинено.
seek-again = Знайти іншого суперника: /seek.

## Boards

board-slid = { $name } ходить { $move }.
side-slid = { $side } зіграли { $move }.
board-to-move = { $player }, ваш хід: посуньте фішку на клітинку { $hole }.
board-to-tap = { $player }, ваш хід: торкніться { $how }.
tap-how = зеленої фішки — { $rules ->
    [classic] { $counter } поруч із клітинкою { $hole }
   *[other] { $counter } на одній лінії з клітинкою { $hole }; фішки між ними теж посунуться
}
tap-green = зеленої фішки
tap-instruction = Торкніться { $how }.
tap-where = Торкніться фішки { $place }.
tap-counter = { $count ->
    [1] одразу
    [one] на { $count } крок
    [few] на { $count } кроки
   *[many] на { $count } кроків
} { $direction ->
   *[up] нижче
    [down] вище
    [left] праворуч
    [right] ліворуч
} від клітинки { $hole }
miss-hole = Це порожня клітинка.
miss-not-yours = Це не ваша фішка: у вас { $side }.
miss-not-in-line = Ця фішка не на одній лінії з порожньою клітинкою.
miss-forbidden = { $rules ->
   *[classic] У класиці можна посунути лише фішку поруч із порожньою клітинкою.
    [convoy] У конвої всі фішки, які ви посуваєте, мають бути вашими.
    [sandwich] У сендвічі фішка поруч із порожньою клітинкою теж має бути вашою.
}
board-waiting = Чекаємо на хід: на черзі { $player }.
board-watched = Зараз на черзі { $player }. Партія триває в особистих чатах, а ця дошка її транслює.
board-clock-stopped = ⏸ { $name } не на зв’язку, тож годинник зупинено. Якщо так буде й далі, партія завершиться.
board-clock-waits = ⏸ { $name } не отримає тут сповіщення, тож годинник чекає на наступне натискання.
board-draw-offered = 🤝 { $asker } пропонує нічию. { $other }, погоджуєтеся?
board-draw-sent = 🤝 Нічию запропоновано. Вирішує { $other }.
board-undo-sent = Ви попросили повернути хід. Вирішує { $other }.
board-interrupted = ⏸ Партію було перервано. Наступний хід кожної сторони не витрачає часу на годиннику.
board-no-draw = Нічиєї не буде: партія триває.
board-begun = 🔔 Ваша партія почалася.
board-restored = ⚠️ Мене відновили з резервної копії, тож пізніші ходи втрачено. Продовжуйте з цієї позиції.
board-goal = Хто не має ходу, той програє.
private-board-first-game = Перша партія: { $result }
private-board-waiting = Близько 15 хвилин ця дошка сама показуватиме нові ходи. Далі натискайте «Показати дошку».
board-deadline = ⏱ Час на хід спливає: { $moment }
board-confirm-resign = { $name }, справді здаєтеся?
board-undo-asked = { $asker } просить повернути хід. { $other }, погоджуєтеся?
done = Готово.
board-follows = У цьому чаті це з’явиться приблизно за { $count } { $count ->
    [one] секунду
    [few] секунди
   *[many] секунд
}.
result-stuck = 🏆 Перемога — { $winner }! { $loser } без ходів.
result-stuck-wins = 🏆 { $winner } без жодного ходу — і це перемога: у піддавках виграє той, кому нічим ходити.
result-resignation = 🏆 Перемога — { $winner }! Суперник ({ $loser }) здався.
result-time = 🏆 Перемога — { $winner }! У суперника ({ $loser }) скінчився час.
result-absence = 🏆 Перемога — { $winner }! { $loser } не на зв’язку.
result-removal = 🏆 Перемога — { $winner }! { $loser } програє через видалення суперника з групи.
result-repetition = 🤝 Нічия: та сама позиція виникла тричі.
result-agreed = 🤝 Нічия за згодою.
result-ply-limit = 🤝 Нічия: кожна сторона зробила { $moves } { $moves ->
    [one] хід
    [few] ходи
   *[many] ходів
}.
result-dropped = Ніхто не зробив ходу, тож партію скасовано без зміни рейтингу.
result-abandoned = У партії надто довго не було ходів, тож її скасовано без зміни рейтингу.
result-aborted = Адмін припинив цю партію без зміни рейтингу.
result-voided = Один гравець видалив іншого з групи, тож партія не зараховується.
result-key-moves = 🔑 Знайдено ключових ходів: { $counts }
lopsided-match = З цього старту одна зі сторін завжди може домогтися перемоги. У чесному матчі кожен грає за обидва кольори.
lopsided-game = З цього старту одна зі сторін за найкращої гри завжди перемагає. У чесній партії старт не гарантує перемоги нікому.
reminder = ⏰ { $name }, час ходити: { $opponent } чекає. (Вимкнути нагадування: /settings.)
notice-begun = 🔔 { $name }, партія почалася. Проти вас грає { $opponent }.
notice-move = 🔔 { $name }, час ходити. Проти вас грає { $opponent }.
notice-board-ready = 🔔 Ваша дошка готова: { $names }
notice-clock-restarts = 🔔 { $name }, партію було перервано. Ваш хід, і ваш годинник знову йде. Проти вас грає { $opponent }.
notice-interrupted = 🔔 { $name }, партію було перервано, а тепер вона триває. На наступний хід маєте дві хвилини понад час на годиннику. Проти вас грає { $opponent }.
notice-draw = 🔔 { $name }, { $opponent } пропонує вам нічию.
notice-undo = 🔔 { $name }, { $opponent } просить повернути хід.
notice-ended = 🔔 { $name }, партію завершено.
notice-first-game-ended = 🔔 { $name }, першу партію завершено, почалася друга.
notice-turn-off = (Вимкнути ці нагадування: /settings.)
games-heading = Тут { $count } { $count ->
    [one] партія
    [few] партії
   *[many] партій
}
games-line = №{ $number } { $game } · ходить { $name }
games-own-heading = { $count ->
    [1] Ваша партія
    [one] У вас { $count } партія
    [few] У вас { $count } партії
   *[many] У вас { $count } партій
}
games-your-move = ваш хід
games-your-answer = вам пропозиція
games-their-move = хід суперника
games-bring = Виберіть партію, щоб грати її тут.
history-heading = 📜 Завершені партії · { $name }
history-won = 🏆 перемога
history-lost = поразка
history-drawn = нічия
history-void = скасовано
which-game = Котра партія?
which-resign = У котрій партії здаєтеся?
which-invitation = Котрий виклик?
which-abort = Що припинити без зміни рейтингу?
label-invitation = Виклик: { $pairing }
label-seek = Пошук: { $name }
label-resign-for-chat = Здати матч проти іншого чату

## The live board

live-link = За цим посиланням грають від вашого імені, тож не діліться ним. Воно одноразове, термін дії — { $time }.
live-watch-link = За цим посиланням будь-хто може стежити за грою до кінця партії або матчу.
live-mini-app = Ось жива дошка. Вона відкриється поверх цього чату.
refuse-no-live-board = Живу дошку тут вимкнено. Скористайтеся кнопками в чаті.
page-board = Дошка
page-can-slide = можна посунути
page-slid = { $side }: з { $from } на { $to }.
page-keys = Натисніть на фішку, перетягніть її або скористайтеся клавішами зі стрілками.
page-graph = Хто перемагає за найкращої гри, хід за ходом
page-low-time = Лишилося мало часу
page-choose-ahead = Наступний хід можна вибрати вже зараз: торкніться своєї фішки.
page-ahead = Наступний хід
page-ahead-dropped = Вибраний вами хід зараз неможливий.
page-awaiting-answer = Партія почнеться тут, щойно виклик приймуть.
page-accept-first = Спершу прийміть виклик у чаті, а потім натисніть «Жива дошка».
page-watching = Ви стежите за партією.
page-connecting = Підключення…
page-reconnecting = Повторне підключення…
page-stale = Дошка вже змінилася, тож хід не зроблено.
page-go-back = Щоб грати далі, поверніться в чат.
page-expired = Посилання вже використане або застаріло. Щоб отримати нове, натисніть «Жива дошка» у чаті.
page-unverified = Не можу визначити, хто ви. Закрийте це вікно й знову натисніть «Жива дошка» у чаті.
page-nothing-to-watch = Тут немає чого дивитися: партію завершено або посилання хибне. Щоб подивитися іншу партію, натисніть «Жива дошка» у чаті.
page-full = На живій дошці немає місць. Грайте в чаті або спробуйте пізніше.
page-too-many-tabs = Живу дошку відкрито у вас у надто багатьох вікнах. Оновіть сторінку, щоб грати тут.

## Matches

match-rated = Рейтинговий матч
match-unrated = Матч без рейтингу
match-heading = { $kind }, партія { $number } з 2
match-to-beat = 🎯 Щоб узяти матч, { $name } має перемогти менш ніж за { $moves } { $moves ->
    [one] хід
    [few] ходи
   *[many] ходів
}.
match-cannot-beat = 🎯 { $name } уже не може виграти матч: першу партію здано або програно за часом.
match-won = 🥇 { $name } перемагає в матчі.
match-won-quicker = 🥇 { $name } виграє матч завдяки швидшій перемозі: { $quicker } { $quicker ->
    [one] хід
    [few] ходи
   *[many] ходів
} проти { $slower }.
match-drawn = 🤝 Матч завершився внічию.
match-drawn-by-agreement = 🤝 У матчі нічия за згодою, тож рейтинги не змінюються.
match-unplayed = Без рейтингу: для нього кожен гравець має зробити хід.
match-ratings = Рейтинги: { $ratings }
match-open-ratings = Загальні рейтинги (за матчами між чатами): { $ratings }

## The ladder. The numbers of rungs are figures, from 1 to 20.

ladder-rung = 🪜 Щабель { $rung }
ladder-up = 🪜 Угору, на щабель { $rung } з { $rungs }.
ladder-new-best = ⭐ Угору, на щабель { $rung } з { $rungs }: новий рекорд!
ladder-down = 🪜 Униз, на щабель { $rung }.
ladder-top = 👑🎉 { $name } — на вершині драбини після перемоги на щаблі { $rungs }!

## Playing together: a whole chat votes on each move. Against another chat, $name is that chat's made-up name, such as Vega 123.

# It stands wherever a player's name does.
this-chat = Цей чат
vote-by-tap = 🗳 Голосуйте дотиком до зеленої фішки.
vote-by-arrow = 🗳 Голосуйте, обравши стрілку.
vote-waiting = Перший голос запустить годинник: { $time }.
vote-open = Голосів: { $count }. Завершення: { $moment }
vote-last-call = ⚠️ Без голосів цей чат програє матч. Час спливає: { $moment }
vote-taken = 🗳 Ваш голос — за { $move }. До кінця голосування: { $time }.
vote-split = Голоси: { $split }.
vote-voters = Проголосувало: { $count }.
vote-forced = Хід { $move } був вимушеним.
vote-best = 🔑 Найкращі за знайденими ключовими ходами: { $names }
vote-decided = 🎯 Усе вирішив хід { $number }: правильно було { $move }.
vote-decided-in = 🎯 Долю партії { $game } вирішив хід { $number }: правильно було { $move }.
vote-seen-by = Голоси за цей хід: { $names }
vote-seen-by-nobody = За цей хід ніхто не голосував.
clock-a-vote = { $time } на голосування
chat-match = Чат проти чату
chat-invitation = ⚔️ Цей чат викликає інший на матч із двох партій з голосуванням за ходи! Суперники бачитимуть його під назвою { $name }.
chat-invitation-pass-on = Протягом доби надішліть це в іншу групу чи канал, де я є, у Telegram або Discord:
chat-invitation-accepted = Матч почався. Суперник — { $name }.
chat-invitation-closed = Цей виклик між чатами закрито. Нова партія — /together.
chat-rematch-sent = ⚔️ Цей чат запропонував реванш. Вирішує { $name }.
chat-rematch-asked = ⚔️ { $name } пропонує цьому чату реванш.
chat-rematch-declined = { $name } відмовляється від реваншу.

## Coaching

hint = 💡 { $move } { $outlook }.
hint-lost = 💡 За найкращої гри суперника будь-який хід веде до поразки. Найдовше дає протриматися { $move }.
hint-out-of-reach = За ходи, що лишилися в партії, жодна сторона не може форсувати перемогу.
analysis-heading = 🔍 Аналіз · { $rules }
analysis-to-move = Ходять { $side }:
analysis-position = Текстом: { $position }
side-to-move = Ходять { $side }.
assumed-turn = ❓ Не вказано, чий хід, тож припускаю, що ходять { $side }.
assumed-rules = ❓ Правил не вказано, тож припускаю, що це { $rules }.
assumed-board = ❓ Дощок кілька, тож беру останню.
replay-start = Старт: { $position }.
share-pass-on = 📨 Передайте це далі — у кожного відкриється те саме.
share-names = Там названо лише вас — так, як вас бачать незнайомці. Замість інших імен стоїть колір.
share-puzzle = Чи розв’яжеш цю задачу з гри Lewthwaite?
share-analysis = Поглянь на цю позицію з гри Lewthwaite.
share-review = Подивися, де вирішилася ця партія в Lewthwaite.
share-ladder = 👑 Мені підкорилися всі { $rungs } щаблів драбини в Lewthwaite. А як високо піднімешся ти?
share-run = 🏃 Мій рахунок у марафоні задач у Lewthwaite — { $score }. Зможеш більше?
share-by-command = Надішли { $command } сюди: { $link }
verdict-win = За найкращої гри { $side } перемагають за { $moves } { $moves ->
    [one] хід
    [few] ходи
   *[many] ходів
}.
verdict-draw = За найкращої гри буде нічия.
verdict-stuck = { $loser } не мають ходу, тож перемогли { $winner }.
verdict-must-trap = { $winner } перемагають: після будь-якого ходу тут їм нічим ходити, а в піддавках це перемога.
verdict-stuck-wins = { $winner } не мають ходу, а отже, перемогли.
verdict-out-of-reach = За найкращої гри буде нічия: { $side } могли б перемогти за { $moves } { $moves ->
    [one] хід
    [few] ходи
   *[many] ходів
}, але стільки в партії не лишилося.
review-heading = 🔍 { $pairing }
review-here = Дошка перед ходом { $number }: тут на черзі { $name }, зіграно { $move }.
review-lost-from-start = { $name } — у програшній позиції від самого старту: не рятував жоден хід.
review-began-lost = На старті { $name } — у програшній позиції. Далі:
review-flawless = Старт був рівний, і ніхто не помилився.
review-began-level = Старт був рівний. Далі:
review-not-lost = { $name } ще не в програшній позиції: можна було грати далі.
slip = { $counter } { $move } на { $number }-му ході { $cost }; { $better }.
slip-let-win = віддає перемогу суперникові ({ $other })
slip-let-draw = дарує нічию суперникові ({ $other })
slip-would-win = хід { $move } дав би перемогу за { $moves } { $moves ->
    [one] хід
    [few] ходи
   *[many] ходів
}
slip-would-draw = хід { $move } утримав би нічию

## Puzzles

puzzle-title = 🧩 Задача №{ $number } · { $date }
practice-title = 🧩 Тренування · ваш рейтинг { $rating }
puzzle-task = Ходять { $side }. Зробіть так, щоб за { $moves } { $moves ->
    [one] хід
    [few] ходи
   *[many] ходів
} { $other } не мали чим ходити.
puzzle-task-misere = Ходять { $side }. Зробіть так, щоб за { $moves } { $moves ->
    [one] хід
    [few] ходи
   *[many] ходів
} ви самі не мали чим ходити.
puzzle-task-missed = Ходять { $side }. Знайдіть переможний хід, який проґавили в партії.
puzzle-group-streak = 🔥 Серія групи: { $count } { $count ->
    [one] день
    [few] дні
   *[many] днів
}
puzzle-streak = 🔥 Ваша серія: { $count } { $count ->
    [one] день
    [few] дні
   *[many] днів
}
puzzle-crown = Найкращий результат учора: { $names } · { $result }
puzzle-next = Наступна задача: { $moment }
puzzle-next-is-out = Наступна задача вже вийшла.
puzzle-from-archive = Задача з архіву, тож до серії й таблиці не зараховується.
puzzle-from-game = 🧩 З партії, хід { $number }
puzzle-shared = 🧩 Надіслана задача
puzzle-from-run = 🧩 З вашого марафону, без рейтингу
practice-again = Кілька днів тому ця задача вам не піддалася. На рейтинг вона більше не впливає.
practice-comes-again = За кілька днів вона трапиться знову.
puzzle-skip-cost = Пропуск вважається невдачею й забере { $points } { $points ->
    [one] бал
    [few] бали
   *[many] балів
} рейтингу. Після цього ви побачите розв’язок.
puzzle-solution = Розв’язок:
puzzle-refutation = Ваш хід, а далі найкраща гра сторін:
puzzle-goes-on = Гра триває, але перемоги у вас немає.
puzzle-left-stuck = ❌ Після { $played } { $other } лишаються без ходів, а в піддавках це їхня перемога.
puzzle-too-slow = ❌ Після { $played } партія завершилася б унічию через повторення або ліміт ходів, перш ніж дійшло б до перемоги.
puzzle-solvers = Розв’язали: { $count }
puzzle-tries = { $count } { $count ->
    [one] спроба
    [few] спроби
   *[many] спроб
}
puzzle-with-hint = 💡 з підказкою
puzzle-right = ✅ { $played } — правильно. Відповідь суперника: { $defence }.
puzzle-wrong = ❌ На { $played } { $other } відповідають { $answer }, і цей хід { $outlook }.
puzzle-try-again = Спроба { $number }:
puzzle-hint = 💡 Спробуйте { $move }.
puzzle-solved = 🎉 Розв’язано! { $result }
puzzle-crowd = 👥 Уже розв’язали: { $count }. Без помилок: { $percent }%.
puzzle-share = Поділіться без спойлерів:
puzzle-share-line = Lewthwaite №{ $number } ✅ { $result }
daily-on = Задача виходить тут щодня, час публікації — { $time } ({ $zone }). Наступна: { $moment }.
daily-off = Задачу дня тут не заплановано. Увімкнути її може адмін: { example-daily }
continue-in-private = Перейдімо в особистий чат, щоб не заважати групі.

## Runs: puzzles one after another, until three wrong moves. The score is the number solved.

run-score = 🏃 Рахунок: { $score }
run-rules = Розв’яжіть якомога більше задач. Кожен хибний хід забирає ❤️.
run-solved = 🎉 Розв’язано! Наступна задача:
run-missed = 💔 { $played } — хибний хід. Наступна задача:
run-last-life = 💔 Це був третій хибний хід.
run-over = 🏁 Марафон завершено. Рахунок: { $score }
run-best = 🏃 Рекорд у марафоні: { $score }
run-retry = Нерозв’язані задачі можна пройти ще раз, без впливу на рейтинг.
run-best-of-week = 🏃 Найкращий марафон задач у цьому чаті цього тижня: { $name }, рахунок — { $score }.

## Tournaments

tournament-title = 🏆 Турнір
tournament-league = 🏆 Ліга
tournament-swiss = 🏆 Швейцарка
about-knockout = Матчі з двох партій, на виліт. Учасників: від { $fewest } до { $most }.
about-league = Кожен грає з кожним матч із двох партій. Учасників: від { $fewest } до { $most }.
about-swiss = Ніхто не вибуває: у кожному турі ви граєте дві партії з тим, хто має стільки ж очок. Учасників: від { $fewest } до { $most }.
tournament-started-by = Турнір розпочне { $name }.
tournament-starts = 🗓 Почнеться автоматично: { $moment }
tournament-zone = Це { $time } за часом чату ({ $zone }).
tournament-weekly = 🔁 Відбувається щотижня.
tournament-monthly = 🔁 Відбувається щомісяця, { $day }-го числа.
tournament-monthly-weekday = 🔁 Відбувається в { $week ->
    [1] перші
    [2] другі
    [3] треті
    [4] четверті
   *[5] останні
} { $weekday ->
    [1] понеділки
    [2] вівторки
    [3] середи
    [4] четверги
    [5] п’ятниці
    [6] суботи
   *[7] неділі
} кожного місяця.
tournament-waiting = ⏳ Почнеться, щойно чат звільниться, якщо не буде запізно.
tournament-may-overrun = ⚠️ З таким часом на хід турнір навряд чи завершиться до наступного, і тоді наступний буде пропущено. Щоб цього уникнути, скоротіть час на хід.
tournament-coming-up = Також тут заплановано:
tournament-next = Наступний: { $next }
tournament-needs-private = Гравців багато, тож партії відбуваються в особистих чатах. Відкрийте чат зі мною, щоб я міг сповіщати, коли ваш хід.
tournament-unlisted = Ці партії бачать лише їхні учасники. Відкрийте свою кнопкою «Моя дошка»: можливо, ваш час уже йде.
tournament-called = 🔔 Турнір почався: { $names }
tournament-joined = Ви берете участь.
tournament-joined-late = Ви берете участь із наступного туру.
tournament-regular = Ви берете участь у цьому турнірі й у всіх наступних, доки не вийдете або не пропустите { $count } { $count ->
    [one] матч
    [few] матчі
   *[many] матчів
}.
tournament-regular-ended = Ви пропустили { $count } { $count ->
    [one] матч
    [few] матчі
   *[many] матчів
}, тож я більше не реєструю вас щоразу. Можна долучитися знову під час наступної реєстрації.
tournament-left = Вашу реєстрацію скасовано.
tournament-confirm-withdrawal = { $name }, знятися з турніру? У поточному матчі вам зарахують поразку.
tournament-withdrawn = Ви знялися з турніру й більше не отримуватимете суперників.
tournament-way-back = Доки для вас лишаються матчі, можна повернутися кнопкою «Долучитися».
tournament-stayed = Ви лишаєтеся в турнірі.
tournament-confirm-calling-off = Скасувати турнір ({ $tournament }) разом з усіма повтореннями? Уже зареєстровано: { $count }.
refuse-when-zone = Приберіть «{ $text }»: час тут зазначають у часовому поясі чату ({ $zone }). Адмін може змінити його в /settings.
tournament-repeat-stopped = Цей турнір буде останнім.
tournament-too-few = Турнір скасовано: учасників зібралося менше ніж { $fewest }.
tournament-too-late = Турнір скасовано: мені не вдалося почати його вчасно.
tournament-skipped = Турнір пропущено: тут досі триває інший.
tournament-run-dry = Так сталося { $count } { $count ->
    [one] раз
    [few] рази
   *[many] разів
} поспіль, тож він більше не повторюватиметься. Новий турнір: /tournament.
tournament-no-repeat = Він більше не повторюватиметься. Новий турнір: /tournament.
tournament-open-another = Новий турнір: /tournament.
tournament-round-of = Тур { $round } з { $count }
tournament-played = Зіграно матчів: { $played } з { $count }
tournament-final-table = Підсумкова таблиця
tournament-out = (поза грою)
tournament-champions = 🥇 Перше місце ділять: { $names }
tie-break-league = Якщо очок порівну, вирішують особисті зустрічі, а далі — очки переможених суперників.
tie-break-swiss = Якщо очок порівну, вище той, хто мав сильніших суперників: їхні очки додаються. Якщо знову порівну, рахуються лише переможені суперники.
tie-bye = 💤 Без пари, отримує очко: { $name }
own-none = У цьому турнірі ви не мали матчів.
own-standing = Ваше місце: { $place } з { $count }. Очки: { $points }.
own-match = Суперник: { $name } · { $result }
own-bye = Тур без пари, за нього очко
own-playing = триває
own-to-come = попереду
own-waiting = Я дам знати, коли почнеться ваш наступний матч.
own-done = Ви зіграли всі свої матчі.
own-dropped = Ви пропустили { $count } { $count ->
    [one] матч
    [few] матчі
   *[many] матчів
}, тож більше не отримуватимете суперників.
bulletin = 🔔 { $name } · { $tournament }
    { $news }
bulletin-bye = Почався новий тур. У ньому ви без пари й отримуєте очко.
bulletin-unpaired = Турнір почався. Ваш перший матч буде згодом — я дам знати коли.
bulletin-finished = Турнір завершено.
tournament-entrants = { $count ->
    [0] Ще ніхто не долучився.
   *[other] Учасники ({ $count }): { $names }
}
tournament-quicker-in-private = В особистому чаті зі мною партії йдуть швидше. Відкрийте його кнопкою, і ваші партії надходитимуть туди.
tournament-seat-here = Ваші турнірні партії надходитимуть у цей чат. Якщо ви ще не натиснули «Долучитися» в групі, зробіть це зараз.
tournament-seat-in-group = Ви вирішили грати турніри в групі. Тут вони йдуть швидше.
tournament-cancelled = Турнір скасовано.
tournament-lapsed = Турнір так і не почали протягом доби.
tournament-round = { $ties ->
    [1] Фінал
    [2] Півфінали
    [4] Чвертьфінали
   *[other] 1/{ $ties } фіналу (гравців: { $players })
}
tournament-champion = 🥇 Чемпіон: { $name }
tournament-no-champion = Титулу немає: треба залишатися в турнірі й зіграти матч, у якому ходили обидві сторони.
tie-playing = ⚔️ { $a } — { $b }
tie-waiting = ⏳ { $a } — { $b }
tie-decided = ✅ { $winner } перемагає, { $loser } програє

## Records and tables

record = { $wins } { $wins ->
    [one] перемога
    [few] перемоги
   *[many] перемог
}, { $draws } { $draws ->
    [one] нічия
    [few] нічиї
   *[many] нічиїх
}, { $losses } { $losses ->
    [one] поразка
    [few] поразки
   *[many] поразок
}
rating-provisional = { $rating } (попередній)
stats-heading = 📊 { $name }
stats-rating = Рейтинг у цьому чаті: { $rating }
stats-open-rating = Загальний рейтинг (за матчами між чатами): { $rating }
stats-matches = Рейтингові матчі: { $record }
stats-streak = Серія перемог: { $current } (рекорд — { $best })
stats-games = Партії: { $record }
stats-titles = 🏆 Перемог у турнірах: { $count }
table-games = Усі партії
table-month = Цей місяць
table-last-week = 🏅 Минулий тиждень (початок — { $date })
table-no-games = Ще нікого. Відкрийте рахунок: киньте комусь виклик через /challenge.
stats-rival = • суперник { $name }: { $record }
stats-ladder = 🪜 Драбина: щабель { $rung } (рекорд — { $best })
stats-key-moves = 🔑 Знайдено ключових ходів в останніх партіях: { $count }. Це ходи, на яких помилка коштувала б перемоги чи нічиєї.
stats-voter = 🗳 Голосів у завершених партіях: { $votes }. Знайдено ключових ходів у голосуваннях: { $count }.
stats-puzzles =
    Задачі дня: розв’язано { $solved }, серія { $current } (рекорд — { $best })
    Рейтинг у тренуванні: { $rating }
table-heading = 🏅 { $contest } · { $period }
table-matches = Матчі
table-open = Загальний рейтинг
table-open-meaning = Його визначають матчі між чатами, розпочаті через /seek або за кодом.
table-puzzles = Задачі
table-ladder = Драбина
table-runs = Марафони
table-week = Цей тиждень
table-ever = За весь час
table-line = { $place }. { $name } · { $score }
table-points = { $points } з { $played }
table-rung = щабель { $rung }
table-solved = розв’язано { $solved } за { $tries } { $tries ->
    [one] спробу
    [few] спроби
   *[many] спроб
}
table-no-matches = Ще нікого. Відкрийте рахунок: зіграйте /match.
table-no-open-matches = Ще нікого. Відкрийте рахунок: знайдіть матч через /seek.
table-no-puzzles = Ще нікого. Відкрийте рахунок: розв’яжіть /puzzle.
table-no-climbers = Ще нікого. Відкрийте рахунок: зіграйте на драбині — /ladder.
table-no-runs = Ще нікого. Відкрийте рахунок: пройдіть марафон — /run.

## Settings and privacy

settings-title = ⚙️ Налаштування
settings-shared-chat = Цей чат (лише для адмінів):
settings-own-chat = Цей чат:
settings-chat =
    Мова: { $language }
    Тема: { $theme }
    Типові правила: { $rules }
    Типовий старт: { $start }
    Типовий час на хід: { $clock }
settings-zone = Часовий пояс: { $zone }
settings-weekly = Підсумки тижня: { $weekly ->
   *[off] вимкнено
    [on] увімкнено — на початку кожного тижня тут виходить таблиця за минулий
}
settings-choose-zone = У якому часовому поясі цей чат? За ним відбуваються турніри й виходить задача дня. Зараз це { $zone }.
    Якщо потрібен інший, назвіть місто: { example-zone }
settings-controls = Ходи: { $controls ->
   *[tap] дотиком до дошки
    [arrows] стрілками
}
settings-confinement = Лише тут: { $rooms ->
   *[none] вимкнено — відповідаю в усіх каналах і гілках
    [here] увімкнено — відповідаю тільки тут і там, де це теж увімкнув адмін
    [elsewhere] увімкнено в іншому каналі чи гілці — тут не можна почати ні партії, ні задачі дня
}
settings-quiet = Тихий режим: { $quiet ->
   *[off] вимкнено — партії з комп’ютером, статистику й таблиці бачать усі
    [on] увімкнено — партії з комп’ютером, статистику й таблиці показую особисто
}
settings-together = Гра разом: { $together ->
   *[on] увімкнено
    [off] вимкнено
}
settings-own =
    { $name }, ваші налаштування:
    Нагадування: { $reminders ->
        [on] увімкнено
       *[off] вимкнено
    }
    Особисті відповіді: { $language }
settings-strangers = Незнайомці бачать: { $name }
settings-seats = Турніри: { $private ->
    [on] в особистому чаті
   *[off] у групі
}
settings-usual = { $game } (у матчі — { $series })
settings-reset = Скинути: { $value }
settings-automatic = мова застосунку
settings-choose-language = Якою мовою мені говорити в цьому чаті?
settings-choose-own-language = Якою мовою відповідати особисто вам?
settings-choose-theme = Відтепер тема дощок тут — { $theme }:
settings-choose-rules = За якими правилами грати, якщо не вказано інших?
settings-choose-start =
    З чого починати партії, якщо не вказано іншого старту?
    центр — звичайна дошка; упереміш — випадкова; рівний — випадкова з рівними шансами; клітинка — саме вона буде порожньою.
settings-choose-clock = Скільки часу давати, якщо не вказано іншого? 3+2 — це 3 хвилини на партію та ще 2 секунди за кожен хід. Варіант без + задає час на хід.
theme = { $theme ->
   *[moon] Місяць
    [beach] Пляж
    [fruit] Фрукти
    [shapes] Фігури
    [text] Текст
} { $sample }
privacy-title = 🔒 Ваші дані
privacy-stored = Я зберігаю ідентифікатор вашого облікового запису, ім’я та ім’я користувача, перелік чатів, де ви мною користуєтеся, ваші партії, голоси, результати й рейтинги, успіхи в задачах і на драбині, а також налаштування. Повідомлень я не зберігаю. Незнайомці бачать лише ваше ім’я та рейтинг за матчами між чатами, а ім’я можна приховати в /settings.
privacy-confirm = У поточних партіях вам зарахують поразку, а ваш ідентифікатор, імена, рейтинги, серії та особистий чат буде стерто назавжди. Суперники збережуть свої результати. Продовжити?
privacy-exported = Це все, що я про вас зберігаю.
privacy-erased = Готово: я вас забув. Якщо повернетеся, почнете з чистого аркуша.
list-heading = { $list ->
    [bars] 🚫 Відсторонені в цьому чаті
   *[blocks] 🚫 Заблоковані вами
}
list-meaning = { $list ->
    [bars] Вони не можуть тут нічого починати й ні до чого долучатися. Розпочаті партії тривають; припинити партію можна через /abort.
   *[blocks] Вони не можуть кидати вам виклики, приймати ваші запрошення чи траплятися вам у /seek. Їх про це не сповіщають.
}
list-empty = У цьому списку нікого немає.
list-choose = { $list ->
    [bars] Кого відсторонити? Ось хто нещодавно щось тут починав.
   *[blocks] Кого заблокувати? Ось хто нещодавно викликав вас або грав із вами.
}
list-nobody-met = Запропонувати нікого: за останній тиждень таких не було.
list-anyone-else = Якщо потрібен хтось інший, надішліть { $command } і @ім’я цієї людини.
list-blocked = Заблоковано: { $name }. Сповіщення про це не буде. Переглянути й зняти блокування: /block.
list-noted = Готово. Список — у нашому особистому чаті.
list-barred = Відсторонено: { $name } не може нічого починати в цьому чаті й ні до чого долучатися. Переглянути й скасувати відсторонення: /bar.
list-lifted = { $list ->
    [bars] ✅ Відсторонення скасовано: { $name }.
   *[blocks] ✅ Розблоковано: { $name }.
}

## The lesson

lesson-heading = 🎓 Урок { $number } з { $total }
lesson-slide = У вас { $white }. Посуньте одну свою фішку на клітинку { $hole }: стрілка показує, куди вона рушить.
lesson-tap = У вас { $white }. Торкніться зеленої фішки — своєї, поруч із клітинкою { $hole }, — і вона посунеться туди.
lesson-slid = ✅ Ви зробили хід { $move }. Так сторони й ходять по черзі.
lesson-trap = Хто не має ходу, той програє. Ходять { $white }: знайдіть хід, після якого { $black } не матимуть жодної фішки поруч із клітинкою { $hole }.
lesson-not-trapped = Не цей: суперник іще має хід.
lesson-trapped = 🎉 { $black } не мають жодної фішки поруч із клітинкою { $hole }, тож ви перемогли. Оце й уся гра!
lesson-colours = З цього старту чорні завжди можуть перемогти. Перша зачіпка: посунута фішка більше ніколи не зрушить з місця, бо під час ходу її сторони клітинка { $hole } вже не опиниться поруч із нею.
lesson-dominoes = Поділіть 24 фішки на пари — кісточки доміно. Щойно { $white } посувають одну половинку доміно, { $black } посувають другу. Тож чорні завжди мають хід і перемагають.
lesson-centre = У вас { $black }, а проти вас — ідеальний комп’ютер. Завжди відповідайте другою половинкою доміно.
lesson-advice = Друга половинка цього доміно ходить { $move }.
lesson-off-domino = Цей хід дасть білим перемогти. Спробуйте інший.
lesson-strayed = Це була не друга половинка доміно, тож схема може більше не допомогти. Але перемогти ще можна.
lesson-won = 🎉 Ви здолали ідеального суперника!
lesson-elsewhere = Це діє, хоч би де спочатку була порожня клітинка. Ось доміно для порожньої клітинки в куті.
lesson-corner = Тепер самотужки. У вас { $black }: дотримуйтеся схеми доміно на малюнку.
lesson-convoy = За інших правил ці хитрощі не діють. У конвої можна посунути одразу цілу низку своїх фішок. Посуньте кілька.
lesson-several-tap = Торкніться найдальшої з тих, які хочете посунути.
lesson-several-arrows = Число на кнопці показує, скільки фішок посунеться.
lesson-sandwich = У сендвічі вашими мають бути лише обидва кінці низки, а все, що між ними, рухається разом із ними. Посуньте кілька фішок.
lesson-only-one = Так посунеться лише одна.
lesson-slid-several = 🎉 { $count } { $count ->
    [one] фішка
    [few] фішки
   *[many] фішок
} за один хід!
lesson-misere = У піддавках мета протилежна: хто не має ходу, той перемагає. У вас { $white }: знайдіть хід, після якого { $black } муситимуть лишити вас без ходів.
lesson-not-stuck = Не цей: так без ходів лишиться суперник, а в піддавках це його перемога.
lesson-stuck = 🎉 Хоч що тепер посунуть { $black }, ви не матимете ходу, а отже, перемагаєте.
lesson-done = Оце й усе! Для чесного двобою з другом є /match: кожен зіграє випадковий старт за обидва кольори.

## Refusals

refuse-unknown-button = Ця кнопка вже не працює. Ті, що працюють, покаже /board або /help.
refuse-stale = Дошка відтоді змінилася, тож хід не зроблено. Скористайтеся її новими кнопками або /board.
refuse-restored = Мене відновили з копії, давнішої за цю кнопку, тож хід не зроблено. Тепер на дошці позиція, з якої партія триває далі.
refuse-second-tap = Хід уже зроблено, а другий дотик нічого не змінив.
refuse-board-blocked = Не вдалося оновити дошку, тож хід не зроблено. Якщо так буде й далі, попросіть адміна дозволити мені тут писати.
refuse-catching-up = Дошка ще оновлюється, тож хід не зроблено. Зачекайте мить на нові кнопки.
refuse-spectator = Ви не граєте в цій партії. Почніть свою: /challenge або /play.
refuse-not-your-turn = Зараз не ваша черга: ходить { $name }.
refuse-game-over = Цю партію завершено. Почніть нову: /challenge або /play.
refuse-not-your-question = Це запитання не до вас. Надішліть команду самі, і я запитаю вас.
refuse-no-game = Ви не маєте тут партії. Почніть її: /challenge або /play.
refuse-no-games = Тут зараз ніхто не грає. Почніть партію: /challenge або /play.
refuse-no-own-games = Ви не маєте поточних партій. Почніть нову: /challenge, /seek або /play.
refuse-still-seeking = Ви не маєте поточних партій. Я досі шукаю суперника й дам знати, щойно хтось з’явиться.
refuse-game-elsewhere = Ваша дошка цієї партії — в іншому чаті. Її можна перенести в особистий чат зі мною, надіславши там /games.
refuse-no-finished-game = Ви ще не завершили тут жодної партії. Почніть гру: /challenge або /play.
refuse-illegal-move = Хід { $move } тут неможливий. Можна зіграти: { $legal }.
refuse-unreadable-move = «{ $text }» не схоже на хід. Можна зіграти: { $legal }.
refuse-square-not-in-line = На { $square } немає фішки, що стоїть на одній лінії з порожньою клітинкою. Можна зіграти: { $legal }.
refuse-unknown-word = Не знаю параметра «{ $word }». Спробуйте, наприклад: { $example }
refuse-bare-name = Щоб указати людину, поставте @ перед її іменем користувача або надішліть команду у відповідь на її повідомлення.
refuse-no-options = /{ $command } не має параметрів, тож я не розумію, що означає «{ $word }». Надішліть просто /{ $command }.
refuse-bad-option = «{ $word }» не годиться для параметра «{ $option }». { $expected }.
refuse-conflict = «{ $word }» суперечить тому, що вказано раніше. Залиште одне значення параметра «{ $option }».
refuse-white-square = { $square } — біла клітинка. На початку порожньою має бути чорна, як-от a1, b2 чи c5.
refuse-position = Це не позиція: { $cause }. Приклад: { $example }
position-row-count = потрібно 5 рядів, розділених /, а тут їх { $count }
position-row-length = у ряду { $row } не 5 клітинок, а { $length }
position-character = «{ $character }» — це не w, не b і не крапка (порожня клітинка)
position-counters = потрібно 12 w, 12 b й одну порожню клітинку, а тут { $white } w і { $black } b
position-turn = після рядів має бути пробіл і сторона, що ходить: w або b
refuse-stuck-start = У цій позиції сторона, чия черга, уже не має ходу. Змініть позицію або віддайте хід іншій стороні.
refuse-no-fair-classic = У класиці рівного старту немає: хтось завжди може форсувати перемогу. Виберіть старт «упереміш» або інші правила: «конвой рівний», «сендвіч рівний».
refuse-no-fair-misere = У режимі «класика-піддавки» рівного старту немає: хтось завжди може форсувати перемогу. Виберіть «упереміш» або «конвой-піддавки», де шанси рівні й зі звичайного старту.
refuse-clock-range = «{ $word }» не годиться: на хід можна дати від 1 хв до 7 д.
refuse-game-clock-range = «{ $word }» не годиться: на всю партію можна дати від 1+0 до 180+180.
refuse-out-of-time = Запізно: ваш час уже скінчився.
refuse-two-opponents = Назвіть лише одну людину.
refuse-self = Себе викликати не можна. Назвіть когось іншого або зіграйте з комп’ютером: /play.
refuse-this-bot = Щоб зіграти зі мною, надішліть /play.
refuse-other-bot = Боти не грають. Назвіть людину або зіграйте з комп’ютером: /play.
refuse-alone = Тут лише ми з вами. Додайте мене до групи, щоб провести турнір, або знайдіть матч через /seek.
refuse-code = Цей код недійсний. Перевірте його або попросіть новий.
refuse-code-missing = Додайте код, який вам надіслали, як-от /accept ABCD2345. Створити власний можна через /challenge.
refuse-own-code = Це ваше власне запрошення. Передайте його другові або відкличте кнопкою «Скасувати».
refuse-too-many-codes = Забагато хибних кодів. До наступної спроби — { $time }.
refuse-use-direct-messages = Я не можу сам тут писати, тож ходи суперника до вас не дійдуть. Зробіть це в особистому чаті зі мною.
refuse-seek-names-nobody = /seek шукає будь-кого, тож ім’я не потрібне. Щоб зіграти з цією людиною, скористайтеся /match.
refuse-not-your-seek = Цей матч шукає хтось інший. Почніть власний пошук: /seek.
refuse-seek-closed = Цей пошук завершено. Ваші партії — у /games, новий пошук — /seek.
refuse-anonymous = Поки ви пишете анонімно чи від імені каналу, я не знаю, хто ви. Напишіть із власного облікового запису.
refuse-no-invitation = Тут на вас не чекає жоден виклик. Киньте свій: /challenge.
refuse-invitation-closed = Цей виклик уже закрито. Киньте новий: /challenge.
refuse-own-invitation = Це ваш власний виклик. Зачекайте на відповідь або відкличте його кнопкою «Відхилити».
refuse-not-invited = Цей виклик не для вас. Киньте свій: /challenge.
refuse-decline-open = Цей виклик відкритий для всіх, тож відкликати його може лише { $name }. Просто не зважайте на нього.
refuse-rematch-asked = Ви вже запропонували реванш. Зачекайте на відповідь.
refuse-rematch-begun = Наступна партія вже почалася. Її покаже /board.
refuse-rematch-once = Ви вже раз пропонували цей реванш. Знайдіть іншого суперника: /seek.
refuse-rematch-at-home = Натисніть «Реванш» у чаті, де почалася ця партія. Сам я туди писати не можу.
refuse-opponent-gone = Вашого суперника тут уже немає. Знайдіть іншого: /challenge.
refuse-no-hints = У грі між людьми підказок немає. Після партії можна переглянути розбір: /review.
refuse-ladder-help = На драбині немає підказок і ходів не повертають. Після партії можна переглянути розбір.
refuse-undo-rated = У рейтинговій партії ходів не повертають.
refuse-nothing-to-undo = Ви ще не маєте ходу, який можна повернути.
refuse-undo-asked = Ви вже попросили повернути хід. Вирішує суперник.
refuse-draw-offered = Ви вже запропонували нічию. Вирішує суперник.
refuse-draw-spent = На цьому ході ви вже пропонували нічию. Знову зможете після наступного ходу.
refuse-draw-computer = Комп’ютер завжди грає до кінця. Щоб завершити, надішліть /resign.
refuse-undo-puzzle = У задачі ходів не повертають: після помилки просто спробуйте ще раз.
refuse-run-help = У марафоні немає підказок і пропусків, а ходів не повертають. Коли він завершиться, нерозв’язані задачі можна буде пройти ще раз.
refuse-nothing-asked = На цій дошці вам немає на що відповідати.
refuse-daily-position = Це сьогоднішня задача, тож не підказуватиму! Спробуйте самі: /puzzle.
refuse-practice-position = Це ваша тренувальна задача. Натисніть у ній «Підказка» або запитайте знову, коли розв’яжете.
refuse-run-position = Це задача з вашого марафону. Запитайте знову, коли вона залишиться позаду.
refuse-rated-position = Це позиція з вашого рейтингового матчу. Запитайте знову, коли він завершиться.
refuse-ladder-position = Це позиція з партії на драбині. Запитайте знову, коли вона завершиться.
refuse-watched-position = Це позиція з рейтингового матчу, який саме тут триває. Запитайте знову, коли він завершиться.
refuse-vote-position = Це позиція з партії, у якій зараз голосує чат. Запитайте знову, коли вона завершиться.
refuse-together-alone = /together — для групи, де голосують усі. Тут можна самотужки підійматися драбиною: /ladder.
refuse-together-off = Гру разом у цьому чаті вимкнено. Адмін може ввімкнути її в /settings.
refuse-together-shut-out = Я не можу писати сюди з власної ініціативи, тож не зможу показувати голоси. Попросіть адміна дозволити це.
refuse-together-under-way = Партія цього чату вже триває, а вона може бути лише одна. Голосуйте на її дошці: /together покаже її тут.
refuse-vote-clock-range = «{ $word }» не годиться: на голосування можна дати від 10 с до 1 д.
refuse-vote-closed = Це голосування завершилося, тож натискання не враховано. Дошка покаже, який хід зроблено.
refuse-vote-typed = Написаний хід бачать усі, тож він не вважається голосом. Голосуйте на дошці: /together покаже її тут.
refuse-vote-other-side = У цьому матчі ви вже голосували за інший чат, тож за цей голосувати не можна.
refuse-vote-help = У партії чату можна лише голосувати. Адмін може припинити її командою /abort.
refuse-chat-terminal = У терміналі лише один чат, тож іншого для гри немає. Просто /together — партія з комп’ютером.
refuse-chat-code-alone = Це код для цілого чату. Надішліть його в групу чи канал, де я є.
refuse-chat-code-own = Це виклик від цього ж чату. Надішліть код в іншу групу чи канал.
refuse-chat-busy = Той чат зараз грає іншу партію. Спробуйте знову, коли вона завершиться.
refuse-review-during-match = Друга партія має той самий старт, тож розбір буде після матчу.
refuse-review-shown = Розбір уже є в цьому чаті. Якщо не знайдете, /review покаже розбір вашої останньої партії.
refuse-replay-shown = Повтор уже є в цьому чаті. Якщо не знайдете, /replay покаже повтор вашої останньої партії.
refuse-stale-puzzle = Ця кнопка — з одного з попередніх кроків, тож хід не зроблено. Ось де ви зараз.
refuse-second-tournament = У чаті може тривати лише один турнір водночас. Ось поточний.
refuse-puzzle-over = Це не сьогоднішня задача. Сьогоднішню відкриє /puzzle.
refuse-puzzle-replaced = Відтоді ви відкрили іншу задачу. Її покаже /board, а нові дадуть /puzzle і /practice.
refuse-day = «{ $text }» не схоже на день. Спробуйте { example-yesterday }, /puzzle 2026-12-24 або /puzzle 12.
refuse-no-such-puzzle = На цю дату ({ $date }) задачі немає. Наразі є задачі від №1 до сьогоднішньої, №{ $last }.
refuse-still-open = Цю задачу ще можна розв’язати для своєї серії, тож відповіді не викажу.
refuse-still-today = В іншому чаті, де ви граєте, це досі задача дня, тож відповіді поки не викажу. Вона відкриється: { $moment }.
refuse-not-a-puzzle = Ця позиція — не задача: потрібна швидка перемога з єдиним правильним ходом на кожному кроці. Оцінити її можна через /analyze.
refuse-board-size = Це не вся дошка: потрібно 25 клітинок, а я бачу поспіль { $count }. Вставте всі п’ять рядів разом.
refuse-board-counters = Не можу прочитати дошку: на ній має бути по 12 фішок кожного кольору й одна порожня клітинка.
refuse-no-board = Не бачу в тексті знайомої дошки. Вставте п’ять рядів в одній із моїх тем або /replay. Дошку з кнопок не скопіювати: у Telegram дайте на неї відповідь командою /analyze.
refuse-no-board-there = У повідомленні, на яке ви відповіли, немає дошки. Дайте відповідь на дошку або надішліть просто /analyze для звичайного старту.
refuse-moves-alone = До цих ходів потрібен старт, з якого їх зроблено, наприклад: { example-moves }
refuse-listed-move = Хід { $number } зі списку, { $move }, неможливий за правилами «{ $rules }». Там можна було зіграти: { $legal }
refuse-review-code = «{ $word }» — не код розбору, яким поділилися. Для своєї останньої партії надішліть просто /review.
refuse-share-gone = Цим розбором не ділилися, або його партію видалено. Попросіть посилання ще раз.
refuse-not-your-puzzle = Це чужа задача. Відкрийте свою: /puzzle.
refuse-time = «{ $text }» не схоже на час. Спробуйте { example-daily } або { example-daily-off }.
refuse-time-missing = Додайте час, наприклад: /daily 09:00 { $zone }
refuse-zone = Не знаю часового поясу «{ $text }». Укажіть назву на зразок Europe/Kyiv, велике місто або UTC+2.
refuse-zone-suggestions = Не певен, що це за часовий пояс — «{ $text }». Можливо, { $zones }?
refuse-admins-only = Це можуть лише адміни чату. Попросіть когось із них.
refuse-unverified = Не вдалося перевірити, чи ви адмін. Натомість введіть команду, як-от { example-default }.
refuse-unverified-typed = Telegram не повідомив, чи ви адмін, тож нічого не змінено. Спробуйте за хвилину.
refuse-nothing-to-abort = Тут зараз немає ні партій, ні викликів, ні турнірів.
refuse-abort-elsewhere = Ця партія почалася в іншому чаті, тож припинити її тут не можна. Її гравці можуть скористатися /draw або /resign.
refuse-abort-own = Ви самі граєте в цьому рейтинговому матчі, тож не можете його анулювати. Грайте далі, здайтеся (/resign) або попросіть іншого адміна.
refuse-abort-anonymous = Це анулює рейтинговий матч, а його гравцям так робити не можна. Натисніть «Підтвердити», щоб я перевірив. Ніхто не побачить, хто натиснув.
refuse-barred = Адміни відсторонили вас: у групі ви не можете нічого починати й ні до чого долучатися. Зверніться до них або грайте в особистому чаті зі мною.
refuse-opponent-barred = Ця людина не може грати в цьому чаті. Щоб викликати будь-кого, надішліть просто /challenge.
refuse-banned = Власник бота закрив вам доступ до /seek і таблиці загального рейтингу. Ви й далі можете викликати друга (/challenge) або грати з комп’ютером (/play).
refuse-not-available = Ця партія недоступна.
refuse-you-blocked = Ця партія недоступна. Якщо хочете її зіграти, перегляньте свій список /block.
refuse-only-there = У цьому чаті я граю лише в позначених каналах чи гілках: { $rooms }
refuse-not-a-group = Це налаштування — для груп і серверів, до яких мене додано. Що можна налаштувати тут, покаже /settings.
refuse-bar-alone = /bar — команда для адмінів, і діє вона в їхній групі. Щоб убезпечитися від когось, скористайтеся /block.
refuse-list-self = Це ж ви. Назвіть когось іншого.
refuse-list-bot = Боти не грають, тож у цьому немає потреби. Назвіть людину.
refuse-list-full = Список повний: у ньому { $most } { $most ->
    [one] людина
    [few] людини
   *[many] людей
}. Спершу вилучіть когось.
refuse-not-listed = Цієї людини у вашому списку немає або вже немає. Надішліть команду ще раз, щоб побачити поточний список.
refuse-no-record-there = Цей гравець ще не має завершених партій у тому чаті. Ваші результати покаже /stats.
refuse-organiser-only = Це може лише { $name } або адмін.
refuse-sign-up-closed = Реєстрацію на цей турнір закрито. /tournament покаже поточний або відкриє новий.
refuse-already-joined = Ви вже долучилися.
refuse-not-joined = Ви не долучалися, тож немає звідки виходити.
refuse-tournament-full = Місць немає: у турнірі вже { $most } { $most ->
    [one] гравець
    [few] гравці
   *[many] гравців
}. Але можна зіграти /match.
refuse-too-few = Турнір потребує щонайменше { $fewest } { $fewest ->
    [one] гравця
    [few] гравців
   *[many] гравців
}. Попросіть інших натиснути «Долучитися».
refuse-another-running = Тут триває інший турнір. Почніть цей, коли той завершиться.
refuse-tournament-over = Цей турнір завершено. Новий турнір: /tournament.
refuse-not-entered = Ви не берете участі в цьому турнірі. Натисніть «Долучитися» в його повідомленні або зачекайте на наступний.
refuse-dropped = Ви пропустили два матчі, тож повернутися до цього турніру не можна. Долучайтеся до наступного.
refuse-already-withdrawn = Ви вже вибули з цього турніру.
refuse-no-more-matches = У цьому турнірі для вас більше немає матчів. Але можна зіграти /match.
refuse-second-booking = Ви вже запланували турнір у цьому чаті. Спершу скасуйте його або зверніться до адміна.
refuse-too-many-bookings = Тут уже заплановано { $count } { $count ->
    [one] турнір
    [few] турніри
   *[many] турнірів
}. Зачекайте, доки один почнеться, або попросіть котрийсь скасувати.
refuse-repeat-alone = Щоб турнір повторювався, потрібні день і час, наприклад: { example-repeat }
refuse-when = «{ $text }» не схоже на день і час. Спробуйте { example-when } або 2027-02-06 18:00.
refuse-when-no-time = Додайте до «{ $text }» час, як-от 18:00.
refuse-when-date-or-time = «{ $text }» може бути датою або часом. Напишіть час як { $time } або вкажіть і те, і те: 2027-02-06 18:00.
refuse-when-either = «{ $text }» може означати { $one } або { $other }. Надішліть ще раз з одним із цих варіантів.
refuse-when-weekday = День тижня в «{ $text }» не збігається з датою: це { $date }. Укажіть щось одне.
refuse-when-past = «{ $text }» уже минуло: за часом чату ({ $zone }) зараз { $now }. Виберіть пізніший час.
refuse-when-far = До «{ $text }» понад { $days } { $days ->
    [one] день
    [few] дні
   *[many] днів
}. Виберіть ближчу дату.
refuse-when-skipped = Того дня ({ $date }) у поясі { $zone } не буде { $time }: годинники переводять уперед. Виберіть інший час.
refuse-when-twice = Того дня ({ $date }) у поясі { $zone } { $time } настане двічі: годинники переводять назад. Виберіть інший час.
refuse-unknown-player = Цього гравця я ще не бачив. Спробуйте знову після його першої партії.
refuse-bot-stats = Боти не мають статистики. Назвіть людину або надішліть просто /stats, щоб побачити свою.
refuse-needs-member = Для цього я маю бути учасником чату. Попросіть адміна додати мене; /challenge і /play працюють і так.
refuse-inline = Із вбудованого повідомлення цього зробити не можна. Натомість відкрийте чат зі мною.
refuse-too-long = У цій команді понад { $most } { $most ->
    [one] символ
    [few] символи
   *[many] символів
}. Надішліть коротшу.
refuse-too-fast = Забагато за раз. Зачекайте хвилину й спробуйте знову.
refuse-over-share = Ви запитуєте швидше, ніж я встигаю тут відповідати. Доки не надолужу, пропускатиму ваші запити, але ходи й далі зараховуються.
refuse-too-many-invitations = Ви вже маєте { $most } { $most ->
    [one] виклик
    [few] виклики
   *[many] викликів
} без відповіді. Спершу відкличте один: /decline.
refuse-too-many-games = { $name } уже грає { $most } { $most ->
    [one] партію
    [few] партії
   *[many] партій
} водночас, а це межа. Спершу одна з них має завершитися.
missing-permissions = Я не можу сам писати в цьому каналі, тож нагадування й результати можуть запізнюватися. Попросіть адміна надати мені дозволи: { $permissions }.
permission-view-channel = Переглядати канал
permission-send-messages = Надсилати повідомлення
permission-send-in-threads = Надсилати повідомлення в гілках
fault = У мене стався збій, і нічого не змінено. Спробуйте ще раз.
outage = Зараз я не можу нічого зберегти, тож нічого не змінено. Спробуйте трохи згодом.
outage-kept = Зараз я не можу нічого зберегти. Візьмуся за це, щойно зможу.
outage-press = Зараз я не можу нічого зберегти. Якщо за кілька хвилин нічого не зміниться, натисніть ще раз.
invitation-hidden = На цьому сервері мої повідомлення бачите лише ви, тож вашого виклику ніхто не побачить. Надішліть /challenge в особистому чаті зі мною й передайте отриманий код.
answer-refused = Цей чат не прийняв мою відповідь. Якщо у вас триває партія, її покаже /board. Якщо це повториться, повідомте адміністратора.
file-refused = (Цей чат не прийняв файл.)
rehearsal = 🎭 Це репетиція, тож кнопки нічого не роблять.
