# This Russian translation is model-written; corrections are welcome.
# ladder: лестница
# rung: ступень
# key move: ключевой ход
# run: марафон

# counter: фишка
# hole: пустая клетка; $hole always follows a form of «клетка»
# slide: сдвинуть
# move: ход
# stuck: без ходов
# game: партия
# match: матч (две партии)
# challenge: вызов
# seek: поиск
# draw: ничья
# rating: рейтинг; open rating: общий рейтинг
# puzzle: задача
# streak: серия
# hint: подсказка
# review: разбор
# replay: повтор
# bye: тур без пары
# bar: отстранить
# block: заблокировать
# clock: время на ход

language-name = Русский
language-discord-locales = ru
language-direction = ltr
language-counters = O X

## Words that players may type

words-up = вверх наверх верх
words-down = вниз низ
words-left = влево налево лево
words-right = вправо направо право
words-white = белые белыми белый белых за_белых
words-black = чёрные чёрными чёрный чёрных за_чёрных
words-random = жребий случайно наугад рандом
words-easy = лёгкий легко лёгкая простой
words-medium = средний средне средняя нормальный
words-hard = сложный сложно сложная трудный трудно
words-perfect = идеальный идеально идеальная
words-classic = классика классику классический классические
words-convoy = конвой
words-sandwich = сэндвич сендвич
words-misere = поддавки мизер
words-centre = центр из_центра
words-shuffle = вперемешку случайный_старт перемешать
words-fair = равный равный_старт равная честный
words-knockout = на_вылет олимпийка плей-офф на_выбывание
words-league = лига круговой круговая круговик
words-swiss = швейцарка швейцарский швейцарская
words-computer = компьютер комп
words-chat = чат группа
words-weekly = еженедельно еженедельный каждую_неделю раз_в_неделю
words-monthly = ежемесячно ежемесячный раз_в_месяц

words-on = вкл включить включи да
words-off = выкл выключить выключи откл отключить стоп нет
words-arrows = стрелки стрелками
words-tap = нажатия нажатием касания касанием
words-quiet = тихо тихий тихий_режим
words-together = вместе
words-only-here = только_здесь только_тут
words-everywhere = везде всюду
words-zone = пояс часовой_пояс зона
words-moon = луна
words-beach = пляж
words-fruit = фрукты
words-shapes = фигуры
words-text = текст
words-language = русский russian ru рус

unit-seconds = с сек секунда секунду секунды секунд
unit-minutes = м мин минута минуту минуты минут
unit-hours = ч час часа часов
unit-days = д дн день дня дней суток
unit-weeks = нед неделя неделю недели недель
unit-and = и
unit-phrases = один_час:1h два_часа:2h полчаса:30m полтора_часа:90m сутки:1d один_день:1d одну_неделю:7d
time-hour = ч час часа часов
time-am = {""}
time-pm = {""}
time-noon = полдень
time-midnight = полночь
time-ordinals = -го -е

when-weekdays = понедельник понедельникам пн пон, вторник вторникам вт, среда среду средам ср, четверг четвергам чт, пятница пятницу пятницам пт, суббота субботу субботам сб суб, воскресенье воскресеньям вс вск
when-months = января январь янв, февраля февраль фев февр, марта март мар, апреля апрель апр, мая май, июня июнь июн, июля июль июл, августа август авг, сентября сентябрь сен сент, октября октябрь окт, ноября ноябрь ноя нояб, декабря декабрь дек
when-days = вчера вчерашняя, сегодня сегодняшняя, завтра, послезавтра
when-in = через
when-later = спустя
when-next = следующий следующая следующую следующее след
when-next-week = на_следующей_неделе следующей_неделе следующей_недели на_будущей_неделе
when-morning = утра утром
when-midday = днём в_обед часа_дня часов_дня
when-afternoon = {""}
when-evening = вечера вечером после_обеда
when-night = ночи ночью
when-every = каждый каждая каждую каждое по
when-spans = неделю неделя, месяц
when-fillers = в во на этот эта эту это ближайший ближайшую ближайшее года г числа
when-zones = москва:Europe/Moscow мск:Europe/Moscow по_москве:Europe/Moscow по_мск:Europe/Moscow санкт-петербург:Europe/Moscow петербург:Europe/Moscow спб:Europe/Moscow калининград:Europe/Kaliningrad самара:Europe/Samara екатеринбург:Asia/Yekaterinburg омск:Asia/Omsk новосибирск:Asia/Novosibirsk красноярск:Asia/Krasnoyarsk иркутск:Asia/Irkutsk владивосток:Asia/Vladivostok минск:Europe/Minsk киев:Europe/Kyiv алматы:Asia/Almaty астана:Asia/Almaty ташкент:Asia/Tashkent бишкек:Asia/Bishkek тбилиси:Asia/Tbilisi ереван:Asia/Yerevan берлин:Europe/Berlin нью-йорк:America/New_York

## Examples

example-challenge = /challenge конвой b2 чёрные 1ч
example-match = /match сэндвич равный 1ч
example-play = /play лёгкий конвой вперемешку белые
example-misere = /play поддавки
example-seek = /seek конвой 5мин
example-together = /together чат 30s
example-move = /move вверх
example-analyze = /analyze конвой b2 вверх влево
example-moves = /analyze центр вверх влево
example-practice = /practice конвой лёгкий
example-yesterday = /puzzle вчера
example-tournament = /tournament швейцарка сб 18:00 конвой 5мин
example-repeat = /tournament сб 18:00 еженедельно
example-when = сб 18:00
example-settings = /settings русский пляж конвой вперемешку 1ч
example-default = /settings конвой
example-zone = /settings пояс Новосибирск
example-daily = /daily 09:00 Москва
example-daily-off = /daily выкл
example-name = @имя

## Commands and options

command-challenge = Вызвать друга на партию
command-ladder = Пройти 20 ступеней в игре с компьютером
command-seek = Найти соперника для рейтингового матча
command-play = Сыграть с компьютером
command-puzzle = Задача дня или одна из прошлых
command-run = Задачи одна за другой, до трёх ошибок
command-learn = Научиться играть за минуту
command-together = Весь чат играет за одной доской, голосуя за ходы
command-move = Сделать ход: { example-move }
command-board = Снова показать вашу партию
command-games = Партии в этом чате, а в личке — все ваши
command-accept = Принять вызов или приглашение по коду
command-decline = Отклонить или отозвать вызов
command-draw = Предложить или принять ничью
command-history = Ваши сыгранные партии
command-resign = Сдаться
command-hint = Лучший ход против компьютера
command-undo = Взять ход назад
command-review = Узнать, где решилась ваша последняя партия
command-replay = Анимация вашей последней партии
command-analyze = Оценка каждого хода в позиции
command-practice = Бесконечные задачи вашего уровня
command-match = Честный рейтинговый матч из двух партий
command-tournament = Турнир на вылет, лига или швейцарка: сейчас или в назначенное время
command-stats = Результаты и рейтинг игрока
command-leaderboard = Таблицы лидеров этого чата
command-daily = Админам: публиковать здесь задачу каждый день
command-settings = Язык, тема и напоминания; админам — «Только здесь» и «Тихий режим»
command-abort = Админам: прервать партию без учёта в рейтинге или снять вызов
command-bar = Админам: отстранить участника от игры в этом чате
command-block = Запретить кому-то вызывать вас
command-privacy = Посмотреть, скачать или удалить свои данные
command-rules = Правила со схемой
command-help = Все команды
command-start = Короткое приветствие

option-opponent = Кого вызвать; оставьте пустым, чтобы принять мог любой
option-player = Чьи результаты показать; оставьте пустым, чтобы увидеть свои
option-listed = Кого добавить; оставьте пустым, чтобы увидеть список
option-rules = Что можно сдвинуть за ход; в поддавках выигрывает тот, кому нечем ходить
option-start = центр, вперемешку, равный, чёрная клетка (например, b2) или позиция
option-position = Скопированная доска, повтор или старт (например, центр или b2), а за ним, если нужно, ходы
option-side = Ваш цвет; первыми ходят белые
option-clock = От 1 мин до 7 д на ход или 3+2: 3 минуты на партию и ещё 2 секунды за каждый ход
option-level = Насколько сильно играет компьютер
option-move = Куда сдвигаются фишки: вверх, вниз, влево, вправо, влево2…
option-time = Когда публиковать, например 09:00, или выкл
option-zone = Часовой пояс или город, например Москва или Europe/Moscow
option-code = 8 букв и цифр из присланного вам приглашения
option-format = на вылет (до 64), лига (каждый с каждым, до 16) или швейцарка (до 256)
option-when = Когда начать автоматически, по времени этого чата: { example-when } или 2027-02-06 18:00
option-repeat = Админам: повторять каждую неделю или каждый месяц
option-day = Прошлая задача: вчера, дата или номер
option-difficulty = Длина задач; оставьте пустым, чтобы подбирать по вашему рейтингу
option-shared = Код разбора, которым с вами поделились; оставьте пустым для вашей последней партии
option-vote-clock = Сколько длится голосование после первого голоса, от 10 с до 1 д
option-against = компьютер или чат, чтобы сыграть с другой группой или каналом

option-name = { $option ->
    [opponent] соперник
    [player] игрок
   *[rules] правила
    [start] старт
    [position] позиция
    [side] цвет
    [clock] время-на-ход
    [level] уровень
    [move] ход
    [time] время
    [zone] пояс
    [code] код
    [day] день
    [format] формат
    [when] когда
    [repeat] повторять
    [against] против
}

menu-challenge = Вызвать на партию

## Buttons

button-accept = ✅ Принять
button-abort = Прервать…
button-accept-draw = 🤝 Принять ничью
button-accept-undo = ✅ Вернуть ход
button-add-to-group = ➕ Добавить в группу
button-back = Назад
button-block = 🚫 Заблокировать
button-everywhere = Везде
button-lift = { $list ->
    [bars] Допустить: { $name }
   *[blocks] Снять блок: { $name }
}
button-list = { $list ->
    [bars] Отстранённые
   *[blocks] Блокировки
}
button-list-add = Добавить
button-only-here = Только здесь
button-quiet = Тихий режим
button-cancel = Отмена
button-challenge = ⚔️ Открытый вызов
button-confirm = Подтвердить
button-controls = { $controls ->
   *[tap] Ходить стрелками
    [arrows] Ходить нажатием
}
button-daily-off = Отключить задачу дня
button-decline = Отклонить
button-default-clock = Время
button-default-rules = Правила
button-default-start = Старт
button-draw = Ничья
button-erase = Удалить мои данные
button-export = Скачать мои данные
button-fair-game = ⚖️ Честная партия
button-fair-match = ⚖️ Честный матч
button-friend = ⚔️ С другом
button-game = №{ $number }
button-games = Текущие партии
button-hide-name = { $hidden ->
    [on] Показывать имя
   *[off] Скрыть имя
}
button-hint = 💡 Подсказка
button-history = Сыгранные партии
button-inline = 💬 В любом чате
button-join = Участвовать
button-every-time = 🔁 Каждый раз
button-keep-playing = Играть дальше
button-language = 🌐 Язык
button-leaderboard = Лидеры
button-learn = 🎓 Научиться
button-secret = 🎓 Секрет игры
button-more-rules = 🎓 Ещё правила
button-leave = Выйти
button-next = Дальше
button-new-run = 🏃 Новый марафон
button-next-level = Сложнее: { $level }
button-easier-level = Полегче: { $level }
button-next-mistake = След. ошибка
button-next-puzzle = Ещё задача
button-next-rung = ▶️ Ступень выше
button-open-private = Открыть личный чат
button-open-here = 👁 Открыть здесь, только мне
button-own-games = Все мои партии
button-own-language = 🌐 Мой язык
button-play = 🤖 С компьютером
button-play-now = ▶️ Играть
button-misere = 🙃 В поддавки
button-more = Ещё
button-live-board = ✨ Живая доска
button-play-here = Играть здесь
button-play-in-private = Играть в личке
button-play-on = Доиграть отсюда
button-practice = Ещё задачи: тренировка
button-puzzle = 🧩 Задача дня
button-rematch = Реванш
button-reminders = { $reminders ->
    [on] 🔕 Не напоминать
   *[off] 🔔 Напоминать
}
button-replay = Повтор
button-retry = 🧩 Ошибка { $number }
button-resign = Сдаться
button-review = Разбор
button-review-first = Разбор первой партии
button-review-slip = 🔍 Разбор: где упущена победа
button-run = 🏃 Марафон задач
button-seats = { $private ->
    [on] Турниры в группе
   *[off] Турниры в личке
}
button-seek = 🔎 Найти соперника
button-seek-again = 🔎 Искать снова
button-share = 📨 Поделиться
button-show-board = Показать доску
button-skip = Пропустить
button-solve = 🧩 Решить
button-start = Начать
button-start-over = Сначала
button-stats = 📊 Мои результаты
button-theme = Тема
button-together = 🗳 Играть вместе
button-undo = Ход назад
button-use-shuffle = Вперемешку
button-withdraw = Сняться
button-own-board = ♟️ Моя доска
button-own-matches = Мои партии
button-table = Таблица
button-stop-repeating = Не повторять
button-next-tournament = Следующий
button-another-tournament = Ещё такой же
button-zone = Часовой пояс
button-weekly = Итоги недели
button-welcome = Приветствие
button-yesterday = Вчера
button-archive = 📚 Архив
button-every-day = 🔔 Каждый день
button-solution = Решение
button-play-out = Что дальше?
button-try-again = Ещё раз
button-confirm-skip = Да, пропустить
button-keep-trying = Решать дальше
button-missed = 🧩 Задача: { $counter } ход { $number }
button-analyze = 🔍 Анализ
button-other-turn = Ходят { $side }
button-other-rules = Другие правила

## Shared phrases

title = Игра Lewthwaite
anyone = любой желающий
list-comma = {", "}
erased-person = Бывший игрок
nameless-person = Игрок
computer = Компьютер ({ $level })
ladder-computer = Компьютер
level = { $level ->
    [easy] лёгкий
   *[medium] средний
    [hard] сложный
    [perfect] идеальный
}
side = { $side ->
   *[white] белые
    [black] чёрные
} { $counter }
rule-set-misere = { $rules }-поддавки
pairing = { $white } — { $black } · { $rules }
the-hole = без фишки
hole-at = Пустая клетка — { $square }.
and-more = …и ещё { $count }
page-of = Страница { $page } из { $count }
key-moves = { $found } из { $faced }
running-score = Текущий счёт: { $score }
how-counters-move = { $rules ->
   *[classic] классика: сдвиньте одну свою фишку на клетку { $hole }.
    [convoy] конвой: сдвиньте одну свою фишку или целую цепочку своих фишек к клетке { $hole }.
    [sandwich] сэндвич: сдвиньте к клетке { $hole } одну свою фишку или любую цепочку с вашими фишками на обоих концах.
}
outlook-win = { $moves ->
    [1] сразу выигрывает
    [one] выигрывает за { $moves } ход
    [few] выигрывает за { $moves } хода
   *[many] выигрывает за { $moves } ходов
}
outlook-loss = { $moves ->
    [1] сразу проигрывает
    [one] проигрывает через { $moves } ход
    [few] проигрывает через { $moves } хода
   *[many] проигрывает через { $moves } ходов
}
outlook-draw = держит ничью
outlook-out-of-reach = { $outlook }, но столько партия не длится
start-hole = пустая клетка { $square }
start-position = с заданной позиции
start-shuffle = случайный старт
start-fair = равный старт
clock-short = { $count } { $unit ->
   *[minutes] мин
    [hours] ч
    [days] д
}
clock-a-move = { $time } на ход
clock-whole-game = { $clock }: { $time } каждому
clock-with-increment = { $clock }: { $time } каждому плюс { $increment } за ход
days = { $count } { $count ->
    [one] день
    [few] дня
   *[many] дней
}
hours = { $count } { $count ->
    [one] час
    [few] часа
   *[many] часов
}
minutes = { $count } { $count ->
    [one] минута
    [few] минуты
   *[many] минут
}
seconds = { $count } { $count ->
    [one] секунда
    [few] секунды
   *[many] секунд
}
date = { $weekday ->
    [1] пн
    [2] вт
    [3] ср
    [4] чт
    [5] пт
    [6] сб
   *[7] вс
}, { $day } { $month ->
    [1] января
    [2] февраля
    [3] марта
    [4] апреля
    [5] мая
    [6] июня
    [7] июля
    [8] августа
    [9] сентября
    [10] октября
    [11] ноября
   *[12] декабря
}
moment = { $date }, { $time }

## Welcome, help and rules

hello = Привет! Со мной можно сыграть в Lewthwaite — настольную игру на две минуты. Для начала вызовите друга: /challenge. Я пишу, только когда ко мне обращаются.
welcome = По очереди сдвигайте по одной своей фишке на клетку { $hole }. Кому нечем ходить, тот проиграл.
bot-description = Игра Lewthwaite: сдвигайте фишки на пустую клетку и оставьте друга без ходов. Каждый день — новая задача.
bot-introduction =
    По очереди сдвигайте по одной своей фишке на пустую клетку. Кому нечем ходить, тот проиграл.
    Научитесь за минуту и сыграйте с другом, незнакомцем или компьютером. Каждый день — новая задача.
rules-basics =
    Первыми ходят { $white }, затем { $black }. В свой ход сдвиньте на клетку { $hole } свою фишку, которая стоит сверху, снизу или сбоку от неё.
    Кому нечем ходить, тот проиграл.
rules-tap = Нажмите на фишку, чтобы сдвинуть её. Зелёным отмечены те, которыми можно пойти, синим — только что сдвинутые.
rules-arrows = Стрелка на кнопке показывает, куда сдвинется фишка.
rules-draws = В конвое и сэндвиче ничья наступает при троекратном повторении позиции или когда каждая сторона сделает { $moves } { $moves ->
    [one] ход
    [few] хода
   *[many] ходов
}.
rules-misere = Поддавки можно добавить к любым из этих правил: тогда кому нечем ходить, тот не проиграл, а выиграл. Попробуйте { example-misere }
misere-goal = Поддавки: кому нечем ходить, тот выиграл.
misere-offer = А теперь попробуйте поддавки: там выигрывает тот, кому нечем ходить. И никакая хитрость не поможет.
help-arrows = Если ряды доски на телефоне переносятся, отправьте /settings arrows или нажмите «{ $button }» в /settings.
help-main = Основы
help-playing = Игра
help-improving = Обучение
help-competing = Состязания
help-managing = Этот чат
help-options-title = Параметры
help-options =
    Добавляйте их в любом порядке:
    { example-challenge }
    Правила: классика, конвой, сэндвич; к любым можно добавить поддавки
    Старт: центр, вперемешку, равный или чёрная клетка, например b2
    Цвет: белые, чёрные, жребий
    Время: от 1 мин до 7 д на ход или 3+2 на всю партию
    Уровень: лёгкий, средний, сложный, идеальный
unknown-input = Не понимаю «{ $text }». Всё, что я умею, — в /help.
terminal-greeting =
    Это групповой чат в вашем терминале. Попробуйте:
    {"  "}/ladder           сразу сыграть с компьютером
    {"  "}/learn            научиться играть за минуту
    {"  "}/challenge @bob   сыграть с другом; ответ за него: «bob: /accept»
    {"  "}/together         играть одной командой, голосуя за ходы
    {"  "}/move вверх       сделать ход; можно ввести и номер кнопки: «2», «bob: 2»
    {"  "}/help             все команды; выход — /quit или Ctrl-D
terminal-no-button = Кнопки { $number } нет. /board снова покажет вашу партию и её кнопки.
terminal-saved = Сохранено: { $path }
terminal-not-saved = Не удалось сохранить файл в этой папке: { $cause }

## Invitations

invitation-named = ⚔️ { $opponent }, { $challenger } вызывает вас на { $format ->
   *[game] партию в Lewthwaite!
    [match] матч из двух партий со сменой цвета!
}
invitation-open = ⚔️ { $challenger } вызывает любого желающего на { $format ->
   *[game] партию в Lewthwaite!
    [match] матч из двух партий со сменой цвета!
}
invitation-to-you = ⚔️ { $challenger } приглашает вас на { $format ->
   *[game] партию в Lewthwaite!
    [match] матч из двух партий со сменой цвета!
}
invitation-pass-on = Перешлите это другу. Пусть в течение суток отправит мне в Telegram или Discord:
invitation-link = Или откроет { $link }
invitation-find-me = В Discord я здесь: { $link }
invitation-shared = Сыграем в Lewthwaite? Открой ссылку или отправь боту { $command }
invitation-or-code = Или примите вызов по коду, как из другого чата: { $command }
already-challenged = { $name } уже вызывает вас. Примите этот вызов или отклоните его, чтобы предложить свои условия.
invitation-side = { $challenger } берёт { $side }.
invitation-side-random = Цвет определит жребий.
invitation-rated = Игра на рейтинг.
invitation-unrated = Без рейтинга: сегодня вы уже сыграли друг с другом { $limit } { $limit ->
    [one] рейтинговый матч
    [few] рейтинговых матча
   *[many] рейтинговых матчей
}.
invitation-maybe-rated = Игра на рейтинг, если только вы уже не сыграли сегодня друг с другом { $limit } { $limit ->
    [one] рейтинговый матч
    [few] рейтинговых матча
   *[many] рейтинговых матчей
}.
invitation-set-start = Без рейтинга, так как игра начинается с заданной позиции.
invitation-again = 🔁 Повторный вызов, без уведомления. (Запретить чьи-то вызовы: /block.)
invitation-stands = Ваш вызов с этими условиями — в прежнем сообщении выше. О повторном вызове я никого не уведомляю.
invitation-cleared = Вызов от игрока { $challenger } снят админом.
invitation-accepted = Вызов от игрока { $challenger } принят.
invitation-declined = Вызов от игрока { $challenger } отклонён. Новый вызов: /challenge.
invitation-withdrawn = Вызов от игрока { $challenger } отозван. Новый вызов: /challenge.
invitation-lapsed = Вызов от игрока { $challenger } истёк. Новый вызов: /challenge.
invitation-closed-inline = Вызов от игрока { $challenger } закрыт. Чтобы бросить новый, введите моё @имя в поле сообщения.
inline-title = Сыграть: { $rules }
seek-open = 🔎 { $name } ищет соперника для рейтингового матча.
seek-any-rules = любые правила
seek-any-clock = любое время на ход
seek-meanwhile = Буду искать сутки и сообщу, когда кто-нибудь найдётся. А пока можно сыграть с компьютером.
seek-briefly = Сообщу, когда кто-нибудь найдётся. Время поиска — { $time }. Не уходите далеко.
seek-held = Продолжу поиск, когда закончится ваша быстрая партия.
seek-withdrawn = { $name } больше не ищет соперника для этого матча.
seek-cleared = Поиск матча для игрока { $name } остановлен админом.
seek-lapsed = { $name }, соперник не нашёлся, так что поиск окончен.
seek-again = Найти нового соперника: /seek.

## Boards

board-slid = { $name } ходит { $move }.
side-slid = { $side } пошли { $move }.
board-to-move = { $player }, ваш ход: сдвиньте фишку на клетку { $hole }.
board-to-tap = { $player }, ваш ход: нажмите { $how }.
tap-how = на зелёную фишку — { $rules ->
    [classic] { $counter } рядом с клеткой { $hole }
   *[other] { $counter } на одной линии с клеткой { $hole }; фишки между ними тоже сдвинутся
}
tap-green = на зелёную фишку
tap-instruction = Нажмите { $how }.
tap-where = Нажмите на фишку { $place }.
tap-counter = { $count ->
    [1] сразу
    [one] на { $count } шаг
    [few] на { $count } шага
   *[many] на { $count } шагов
} { $direction ->
   *[up] ниже
    [down] выше
    [left] правее
    [right] левее
} клетки { $hole }
miss-hole = Это пустая клетка.
miss-not-yours = Это не ваша фишка: у вас { $side }.
miss-not-in-line = Эта фишка не на одной линии с пустой клеткой.
miss-forbidden = { $rules ->
   *[classic] В классике можно сдвинуть только фишку рядом с пустой клеткой.
    [convoy] В конвое все сдвигаемые фишки должны быть вашими.
    [sandwich] В сэндвиче фишка рядом с пустой клеткой тоже должна быть вашей.
}
board-waiting = Ждём хода: на очереди { $player }.
board-watched = Сейчас на очереди { $player }. Партия идёт в личных чатах, а здесь — её трансляция.
board-clock-stopped = ⏸ { $name } вне связи, поэтому часы остановлены. Если это затянется, партия завершится.
board-clock-waits = ⏸ { $name } не получит здесь уведомления, поэтому часы ждут следующего нажатия.
board-draw-offered = 🤝 { $asker } предлагает ничью. { $other }, согласны?
board-draw-sent = 🤝 Ничья предложена. Решает { $other }.
board-undo-sent = Вы попросили вернуть ход. Решает { $other }.
board-interrupted = ⏸ Партия была прервана. Следующий ход каждой стороны не тратит время на часах.
board-no-draw = Ничья отклонена: партия продолжается.
board-begun = 🔔 Ваша партия началась.
board-restored = ⚠️ Меня восстановили из резервной копии, и более поздние ходы потеряны. Продолжайте с этой позиции.
board-goal = Кому нечем ходить, тот проиграл.
private-board-first-game = Первая партия: { $result }
private-board-waiting = Около 15 минут эта доска будет сама показывать новые ходы. Потом нажимайте «Показать доску».
board-deadline = ⏱ Крайний срок: { $moment }
board-confirm-resign = { $name }, точно сдаётесь?
board-undo-asked = { $asker } просит вернуть ход. { $other }, согласны?
done = Готово.
board-follows = В чате это появится примерно через { $count } { $count ->
    [one] секунду
    [few] секунды
   *[many] секунд
}.
result-stuck = 🏆 Победа — { $winner }! { $loser } без ходов.
result-stuck-wins = 🏆 { $winner } без единого хода — и это победа: в поддавках выигрывает тот, кому нечем ходить.
result-resignation = 🏆 Победа — { $winner }! Соперник ({ $loser }) сдался.
result-time = 🏆 Победа — { $winner }! У соперника ({ $loser }) вышло время.
result-absence = 🏆 Победа — { $winner }! { $loser } вне связи.
result-removal = 🏆 Победа — { $winner }! { $loser } проигрывает за удаление соперника из группы.
result-repetition = 🤝 Ничья: одна и та же позиция возникла трижды.
result-agreed = 🤝 Ничья по соглашению.
result-ply-limit = 🤝 Ничья: каждая сторона сделала { $moves } { $moves ->
    [one] ход
    [few] хода
   *[many] ходов
}.
result-dropped = Никто не сделал хода, поэтому партия отменена без учёта в рейтинге.
result-abandoned = В партии слишком долго не было ходов, поэтому она отменена без учёта в рейтинге.
result-aborted = Партия прервана админом без учёта в рейтинге.
result-voided = Один игрок удалил другого из группы, поэтому партия не засчитывается.
result-key-moves = 🔑 Найдено ключевых ходов: { $counts }
lopsided-match = С этого старта одна из сторон всегда может добиться победы. В честном матче каждый играет за оба цвета.
lopsided-game = С этого старта одна из сторон при лучшей игре всегда выигрывает. В честной партии старт не даёт верной победы никому.
reminder = ⏰ { $name }, пора ходить: { $opponent } ждёт. (Отключить напоминания: /settings.)
notice-begun = 🔔 { $name }, партия началась. Ваш соперник — { $opponent }.
notice-move = 🔔 { $name }, ход за вами. Соперник — { $opponent }.
notice-board-ready = 🔔 Ваша доска готова: { $names }
notice-clock-restarts = 🔔 { $name }, партия была прервана. Ход за вами, и ваши часы снова идут. Соперник — { $opponent }.
notice-interrupted = 🔔 { $name }, партия была прервана и теперь продолжается. На следующий ход у вас две минуты сверх времени на часах. Соперник — { $opponent }.
notice-draw = 🔔 { $name }, { $opponent } предлагает вам ничью.
notice-undo = 🔔 { $name }, { $opponent } просит вернуть ход.
notice-ended = 🔔 { $name }, партия окончена.
notice-first-game-ended = 🔔 { $name }, первая партия окончена, началась вторая.
notice-turn-off = (Отключить эти напоминания: /settings.)
games-heading = Здесь { $count } { $count ->
    [one] партия
    [few] партии
   *[many] партий
}
games-line = №{ $number } { $game } · ходит { $name }
games-own-heading = { $count ->
    [1] Ваша партия
    [one] У вас { $count } партия
    [few] У вас { $count } партии
   *[many] У вас { $count } партий
}
games-your-move = ваш ход
games-your-answer = вам предложение
games-their-move = ход соперника
games-bring = Выберите партию, чтобы играть её здесь.
history-heading = 📜 Сыгранные партии · { $name }
history-won = 🏆 победа
history-lost = поражение
history-drawn = ничья
history-void = отменена
which-game = Какая партия?
which-resign = В какой партии сдаётесь?
which-invitation = Какой вызов?
which-abort = Что прервать без учёта в рейтинге?
label-invitation = Вызов: { $pairing }
label-seek = Поиск: { $name }
label-resign-for-chat = Сдать матч против другого чата

## The live board

live-link = По этой ссылке играют от вашего имени, так что не делитесь ею. Она одноразовая, срок действия — { $time }.
live-watch-link = По этой ссылке любой может следить за игрой до конца партии или матча.
live-mini-app = Вот живая доска. Она откроется поверх этого чата.
refuse-no-live-board = Живая доска здесь выключена. Используйте кнопки в чате.
page-board = Доска
page-can-slide = можно сдвинуть
page-slid = { $side }: с { $from } на { $to }.
page-keys = Нажмите на фишку, перетащите её или используйте клавиши со стрелками.
page-graph = Кто выигрывает при лучшей игре, ход за ходом
page-low-time = Осталось мало времени
page-choose-ahead = Следующий ход можно выбрать уже сейчас: нажмите на свою фишку.
page-ahead = Следующий ход
page-ahead-dropped = Выбранный вами ход сейчас невозможен.
page-awaiting-answer = Партия начнётся здесь, как только вызов примут.
page-accept-first = Сначала примите вызов в чате, а затем нажмите «Живая доска».
page-watching = Вы следите за партией.
page-connecting = Подключение…
page-reconnecting = Переподключение…
page-stale = Доска уже изменилась, поэтому ход не сделан.
page-go-back = Чтобы играть дальше, вернитесь в чат.
page-expired = Ссылка уже использована или устарела. Чтобы получить новую, нажмите «Живая доска» в чате.
page-unverified = Не могу определить, кто вы. Закройте это окно и снова нажмите «Живая доска» в чате.
page-nothing-to-watch = Здесь нечего смотреть: партия окончена или ссылка неверна. Чтобы посмотреть другую партию, нажмите «Живая доска» в чате.
page-full = На живой доске нет мест. Играйте в чате или попробуйте позже.
page-too-many-tabs = Живая доска открыта у вас в слишком многих окнах. Обновите страницу, чтобы играть здесь.

## Matches

match-rated = Рейтинговый матч
match-unrated = Матч без рейтинга
match-heading = { $kind }, партия { $number } из 2
match-to-beat = 🎯 { $name }, чтобы взять матч, нужно выиграть меньше чем за { $moves } { $moves ->
    [one] ход
    [few] хода
   *[many] ходов
}.
match-cannot-beat = 🎯 { $name } уже не может выиграть матч: первая партия сдана или проиграна по времени.
match-won = 🥇 { $name } выигрывает матч.
match-won-quicker = 🥇 { $name } выигрывает матч за счёт более быстрой победы: { $quicker } { $quicker ->
    [one] ход
    [few] хода
   *[many] ходов
} против { $slower }.
match-drawn = 🤝 Матч закончился вничью.
match-drawn-by-agreement = 🤝 В матче ничья по соглашению, поэтому рейтинги не меняются.
match-unplayed = Без рейтинга: для него каждый игрок должен сделать ход.
match-ratings = Рейтинги: { $ratings }
match-open-ratings = Общие рейтинги (по матчам между чатами): { $ratings }

## The ladder. The numbers of rungs are figures, from 1 to 20.

ladder-rung = 🪜 Ступень { $rung }
ladder-up = 🪜 Вверх, на ступень { $rung } из { $rungs }.
ladder-new-best = ⭐ Вверх, на ступень { $rung } из { $rungs }: новый рекорд!
ladder-down = 🪜 Вниз, на ступень { $rung }.
ladder-top = 👑🎉 { $name } — на вершине лестницы после победы на ступени { $rungs }!

## Playing together: a whole chat votes on each move. Against another chat, $name is that chat's made-up name, such as Vega 123.

# It stands wherever a player's name does.
this-chat = Этот чат
vote-by-tap = 🗳 Голосуйте нажатием на зелёную фишку.
vote-by-arrow = 🗳 Голосуйте, выбрав стрелку.
vote-waiting = Первый голос запустит часы: { $time }.
vote-open = Голосов: { $count }. Окончание: { $moment }
vote-last-call = ⚠️ Без голосов этот чат проиграет матч. Крайний срок: { $moment }
vote-taken = 🗳 Ваш голос — за { $move }. До конца голосования: { $time }.
vote-split = Голоса: { $split }.
vote-voters = Проголосовало: { $count }.
vote-forced = Ход { $move } был вынужденным.
vote-best = 🔑 Лучшие по найденным ключевым ходам: { $names }
vote-decided = 🎯 Всё решил ход { $number }: верно было { $move }.
vote-decided-in = 🎯 Исход партии { $game } решил ход { $number }: верно было { $move }.
vote-seen-by = Голоса за этот ход: { $names }
vote-seen-by-nobody = За этот ход никто не голосовал.
clock-a-vote = { $time } на голосование
chat-match = Чат против чата
chat-invitation = ⚔️ Этот чат вызывает другой на матч из двух партий с голосованием за ходы! Соперники увидят его под именем { $name }.
chat-invitation-pass-on = В течение суток отправьте это в другую группу или канал, где я есть, в Telegram или Discord:
chat-invitation-accepted = Матч начался. Соперник — { $name }.
chat-invitation-closed = Этот вызов между чатами закрыт. Новая партия — /together.
chat-rematch-sent = ⚔️ Этот чат предложил реванш. Решает { $name }.
chat-rematch-asked = ⚔️ { $name } предлагает этому чату реванш.
chat-rematch-declined = { $name } отказывается от реванша.

## Coaching

hint = 💡 { $move } { $outlook }.
hint-lost = 💡 При лучшей игре соперника проигрывает любой ход. Дольше всего позволит продержаться { $move }.
hint-out-of-reach = За оставшиеся в партии ходы ни одна из сторон не может форсировать победу.
analysis-heading = 🔍 Анализ · { $rules }
analysis-to-move = Ходят { $side }:
analysis-position = Текстом: { $position }
side-to-move = Ходят { $side }.
assumed-turn = ❓ Не указано, чей ход, поэтому считаю, что ходят { $side }.
assumed-rules = ❓ Правила не указаны, поэтому считаю, что это { $rules }.
assumed-board = ❓ Досок несколько, поэтому беру последнюю.
replay-start = Старт: { $position }.
share-pass-on = 📨 Перешлите это — у любого откроется то же самое.
share-names = Там названы только вы — так, как вас видят незнакомцы. Вместо других имён указан цвет.
share-puzzle = Сможешь решить эту задачу из игры Lewthwaite?
share-analysis = Взгляни на эту позицию из игры Lewthwaite.
share-review = Посмотри, где решилась эта партия в Lewthwaite.
share-ladder = 👑 Мне покорились все { $rungs } ступеней лестницы в Lewthwaite. А как высоко поднимешься ты?
share-run = 🏃 Мой счёт в марафоне задач в Lewthwaite — { $score }. Сможешь больше?
share-by-command = Отправь { $command } сюда: { $link }
verdict-win = При лучшей игре { $side } выигрывают за { $moves } { $moves ->
    [one] ход
    [few] хода
   *[many] ходов
}.
verdict-draw = При лучшей игре — ничья.
verdict-stuck = { $loser } не могут пойти, поэтому выиграли { $winner }.
verdict-must-trap = { $winner } выигрывают: после любого хода здесь им нечем ходить, а в поддавках это победа.
verdict-stuck-wins = { $winner } не могут пойти, а значит, выиграли.
verdict-out-of-reach = При лучшей игре — ничья: { $side } могли бы выиграть за { $moves } { $moves ->
    [one] ход
    [few] хода
   *[many] ходов
}, но столько в партии не осталось.
review-heading = 🔍 { $pairing }
review-here = Доска перед ходом { $number }: здесь на очереди { $name }, сыграно { $move }.
review-lost-from-start = { $name } — в проигранной позиции с самого старта: не спасал ни один ход.
review-began-lost = На старте { $name } — в проигранной позиции. Затем:
review-flawless = Старт был равным, и никто не ошибся.
review-began-level = Старт был равным. Затем:
review-not-lost = { $name } ещё не в проигранной позиции: можно было играть дальше.
slip = { $counter } { $move } на { $number }-м ходу { $cost }; { $better }.
slip-let-win = отдаёт победу сопернику ({ $other })
slip-let-draw = дарит ничью сопернику ({ $other })
slip-would-win = ход { $move } выигрывал за { $moves } { $moves ->
    [one] ход
    [few] хода
   *[many] ходов
}
slip-would-draw = ход { $move } держал ничью

## Puzzles

puzzle-title = 🧩 Задача №{ $number } · { $date }
practice-title = 🧩 Тренировка · ваш рейтинг { $rating }
puzzle-task = Ходят { $side }. Сделайте так, чтобы через { $moves } { $moves ->
    [one] ход
    [few] хода
   *[many] ходов
} { $other } не смогли пойти.
puzzle-task-misere = Ходят { $side }. Сделайте так, чтобы через { $moves } { $moves ->
    [one] ход
    [few] хода
   *[many] ходов
} вам самим было нечем ходить.
puzzle-task-missed = Ходят { $side }. Найдите упущенный выигрывающий ход.
puzzle-group-streak = 🔥 Серия группы: { $count } { $count ->
    [one] день
    [few] дня
   *[many] дней
}
puzzle-streak = 🔥 Ваша серия: { $count } { $count ->
    [one] день
    [few] дня
   *[many] дней
}
puzzle-crown = Лучший результат вчера: { $names } · { $result }
puzzle-next = Следующая задача: { $moment }
puzzle-next-is-out = Следующая задача уже вышла.
puzzle-from-archive = Задача из архива: в серию и таблицу не засчитывается.
puzzle-from-game = 🧩 Из партии, ход { $number }
puzzle-shared = 🧩 Присланная задача
puzzle-from-run = 🧩 Из вашего марафона, без рейтинга
practice-again = Несколько дней назад эта задача вам не далась. На рейтинг она больше не влияет.
practice-comes-again = Через несколько дней она встретится снова.
puzzle-skip-cost = Пропуск считается неудачей и отнимет { $points } { $points ->
    [one] очко
    [few] очка
   *[many] очков
} рейтинга. После него вы увидите решение.
puzzle-solution = Решение:
puzzle-refutation = Ваш ход, затем лучшая игра сторон:
puzzle-goes-on = Игра продолжается, но выигрыша у вас нет.
puzzle-left-stuck = ❌ После { $played } { $other } остаются без ходов, а в поддавках это их победа.
puzzle-too-slow = ❌ После { $played } партия закончилась бы вничью из-за повторения или лимита ходов раньше, чем дошло бы до победы.
puzzle-solvers = Решили: { $count }
puzzle-tries = { $count } { $count ->
    [one] попытка
    [few] попытки
   *[many] попыток
}
puzzle-with-hint = 💡 с подсказкой
puzzle-right = ✅ { $played } — верно. Ответ соперника: { $defence }.
puzzle-wrong = ❌ На { $played } { $other } отвечают { $answer }, и этот ход { $outlook }.
puzzle-try-again = Попытка { $number }:
puzzle-hint = 💡 Попробуйте { $move }.
puzzle-solved = 🎉 Решено! { $result }
puzzle-crowd = 👥 Уже решили: { $count }. Без ошибок: { $percent }%.
puzzle-share = Поделитесь без спойлеров:
puzzle-share-line = Lewthwaite №{ $number } ✅ { $result }
daily-on = Задача выходит здесь каждый день в { $time } ({ $zone }). Следующая: { $moment }.
daily-off = Задача дня здесь не публикуется. Включить её может админ: { example-daily }
continue-in-private = Продолжим в личке, чтобы не шуметь в группе.

## Runs: puzzles one after another, until three wrong moves. The score is the number solved.

run-score = 🏃 Счёт: { $score }
run-rules = Решите как можно больше задач. Каждый неверный ход отнимает ❤️.
run-solved = 🎉 Решено! Следующая задача:
run-missed = 💔 { $played } — неверный ход. Следующая задача:
run-last-life = 💔 Это был третий неверный ход.
run-over = 🏁 Марафон окончен. Счёт: { $score }
run-best = 🏃 Рекорд в марафоне: { $score }
run-retry = Нерешённые задачи можно пройти ещё раз, без влияния на рейтинг.
run-best-of-week = 🏃 Лучший марафон задач в этом чате на этой неделе: { $name }, счёт — { $score }.

## Tournaments

tournament-title = 🏆 Турнир
tournament-league = 🏆 Лига
tournament-swiss = 🏆 Швейцарка
about-knockout = Матчи из двух партий, на вылет. Участников: от { $fewest } до { $most }.
about-league = Каждый играет с каждым матч из двух партий. Участников: от { $fewest } до { $most }.
about-swiss = Никто не выбывает: в каждом туре вы играете две партии с тем, у кого столько же очков. Участников: от { $fewest } до { $most }.
tournament-started-by = Турнир запустит { $name }.
tournament-starts = 🗓 Начнётся автоматически: { $moment }
tournament-zone = Это { $time } по времени чата ({ $zone }).
tournament-weekly = 🔁 Проводится каждую неделю.
tournament-monthly = 🔁 Проводится каждый месяц, { $day }-го числа.
tournament-monthly-weekday = 🔁 Проводится по { $week ->
    [1] первым
    [2] вторым
    [3] третьим
    [4] четвёртым
   *[5] последним
} { $weekday ->
    [1] понедельникам
    [2] вторникам
    [3] средам
    [4] четвергам
    [5] пятницам
    [6] субботам
   *[7] воскресеньям
} каждого месяца.
tournament-waiting = ⏳ Начнётся, как только чат освободится, если не будет слишком поздно.
tournament-may-overrun = ⚠️ С таким временем на ход турнир вряд ли закончится до следующего, и тогда тот будет пропущен. Чтобы этого избежать, сократите время на ход.
tournament-coming-up = Ещё здесь запланированы:
tournament-next = Следующий: { $next }
tournament-needs-private = Игроков много, поэтому партии идут в личке. Откройте личный чат со мной, чтобы я мог сообщать, когда ваш ход.
tournament-unlisted = Эти партии видны только их участникам. Откройте свою кнопкой «Моя доска»: возможно, ваше время уже идёт.
tournament-called = 🔔 Турнир начался: { $names }
tournament-joined = Вы участвуете.
tournament-joined-late = Вы участвуете со следующего тура.
tournament-regular = Вы участвуете в этом турнире и во всех следующих, пока не выйдете или не пропустите { $count } { $count ->
    [one] матч
    [few] матча
   *[many] матчей
}.
tournament-regular-ended = Вы пропустили { $count } { $count ->
    [one] матч
    [few] матча
   *[many] матчей
}, поэтому я больше не записываю вас каждый раз. Можно вернуться, когда откроется следующая запись.
tournament-left = Ваша запись отменена.
tournament-confirm-withdrawal = { $name }, сняться с турнира? В текущем матче вам будет засчитано поражение.
tournament-withdrawn = Вы снялись с турнира и больше не попадёте в пары.
tournament-way-back = Пока для вас остаются матчи, можно вернуться кнопкой «Участвовать».
tournament-stayed = Вы остаётесь в турнире.
tournament-confirm-calling-off = Отменить турнир ({ $tournament }) вместе со всеми повторами? Уже записались: { $count }.
refuse-when-zone = Уберите «{ $text }»: время здесь указывается в часовом поясе чата ({ $zone }). Админ может сменить его в /settings.
tournament-repeat-stopped = Этот турнир будет последним.
tournament-too-few = Турнир отменён: участников набралось меньше { $fewest }.
tournament-too-late = Турнир отменён: мне не удалось начать его вовремя.
tournament-skipped = Турнир пропущен: здесь ещё идёт другой.
tournament-run-dry = Так вышло { $count } { $count ->
    [one] раз
    [few] раза
   *[many] раз
} подряд, поэтому повторов больше не будет. Новый турнир: /tournament.
tournament-no-repeat = Повторов больше не будет. Новый турнир: /tournament.
tournament-open-another = Новый турнир: /tournament.
tournament-round-of = Тур { $round } из { $count }
tournament-played = Сыграно матчей: { $played } из { $count }
tournament-final-table = Итоговая таблица
tournament-out = (вне игры)
tournament-champions = 🥇 Первое место делят: { $names }
tie-break-league = При равенстве очков решают личные встречи, затем очки побеждённых соперников.
tie-break-swiss = При равенстве очков выше тот, у кого соперники были сильнее: их очки складываются. Если снова поровну, считаются только побеждённые соперники.
tie-bye = 💤 Без пары, получает очко: { $name }
own-none = В этом турнире у вас не было матчей.
own-standing = Ваше место: { $place } из { $count }. Очки: { $points }.
own-match = Соперник: { $name } · { $result }
own-bye = Тур без пары, за него очко
own-playing = идёт
own-to-come = впереди
own-waiting = Я сообщу, когда начнётся ваш следующий матч.
own-done = Вы сыграли все свои матчи.
own-dropped = Вы пропустили { $count } { $count ->
    [one] матч
    [few] матча
   *[many] матчей
} и больше не попадёте в пары.
bulletin = 🔔 { $name } · { $tournament }
    { $news }
bulletin-bye = Начался новый тур. В нём вы без пары и получаете очко.
bulletin-unpaired = Турнир начался. Ваш первый матч будет позже — я сообщу когда.
bulletin-finished = Турнир завершён.
tournament-entrants = { $count ->
    [0] Пока никто не записался.
   *[other] Участники ({ $count }): { $names }
}
tournament-quicker-in-private = В личном чате со мной партии идут быстрее. Откройте его кнопкой, и ваши партии будут приходить туда.
tournament-seat-here = Ваши турнирные партии будут приходить в этот чат. Если вы ещё не нажали «Участвовать» в группе, сделайте это сейчас.
tournament-seat-in-group = Вы решили играть турниры в группе. Здесь они идут быстрее.
tournament-cancelled = Турнир отменён.
tournament-lapsed = Турнир так и не начали в течение суток.
tournament-round = { $ties ->
    [1] Финал
    [2] Полуфиналы
    [4] Четвертьфиналы
   *[other] 1/{ $ties } финала (игроков: { $players })
}
tournament-champion = 🥇 Чемпион: { $name }
tournament-no-champion = Титула нет: нужно оставаться в турнире и сыграть матч, в котором ходили обе стороны.
tie-playing = ⚔️ { $a } — { $b }
tie-waiting = ⏳ { $a } — { $b }
tie-decided = ✅ { $winner } побеждает, { $loser } проигрывает

## Records and tables

record = { $wins } { $wins ->
    [one] победа
    [few] победы
   *[many] побед
}, { $draws } { $draws ->
    [one] ничья
    [few] ничьи
   *[many] ничьих
}, { $losses } { $losses ->
    [one] поражение
    [few] поражения
   *[many] поражений
}
rating-provisional = { $rating } (предварительный)
stats-heading = 📊 { $name }
stats-rating = Рейтинг в этом чате: { $rating }
stats-open-rating = Общий рейтинг (по матчам между чатами): { $rating }
stats-matches = Рейтинговые матчи: { $record }
stats-streak = Серия побед: { $current } (рекорд — { $best })
stats-games = Партии: { $record }
stats-titles = 🏆 Побед в турнирах: { $count }
table-games = Все партии
table-month = Этот месяц
table-last-week = 🏅 Прошлая неделя (начало — { $date })
table-no-games = Пока никого. Откройте счёт: вызовите кого-нибудь через /challenge.
stats-rival = • соперник { $name }: { $record }
stats-ladder = 🪜 Лестница: ступень { $rung } (рекорд — { $best })
stats-key-moves = 🔑 Найдено ключевых ходов в последних партиях: { $count }. Это ходы, на которых ошибка стоила бы победы или ничьей.
stats-voter = 🗳 Голосов в сыгранных партиях: { $votes }. Найдено ключевых ходов в голосованиях: { $count }.
stats-puzzles =
    Задачи дня: решено { $solved }, серия { $current } (рекорд — { $best })
    Рейтинг в тренировке: { $rating }
table-heading = 🏅 { $contest } · { $period }
table-matches = Матчи
table-open = Общий рейтинг
table-open-meaning = Он складывается из матчей между чатами, начатых через /seek или по коду.
table-puzzles = Задачи
table-ladder = Лестница
table-runs = Марафоны
table-week = Эта неделя
table-ever = За всё время
table-line = { $place }. { $name } · { $score }
table-points = { $points } из { $played }
table-rung = ступень { $rung }
table-solved = решено { $solved } за { $tries } { $tries ->
    [one] попытку
    [few] попытки
   *[many] попыток
}
table-no-matches = Пока никого. Откройте счёт: сыграйте /match.
table-no-open-matches = Пока никого. Откройте счёт: найдите матч через /seek.
table-no-puzzles = Пока никого. Откройте счёт: решите /puzzle.
table-no-climbers = Пока никого. Откройте счёт: сыграйте на лестнице — /ladder.
table-no-runs = Пока никого. Откройте счёт: пройдите марафон — /run.

## Settings and privacy

settings-title = ⚙️ Настройки
settings-shared-chat = Этот чат (только для админов):
settings-own-chat = Этот чат:
settings-chat =
    Язык: { $language }
    Тема: { $theme }
    Правила по умолчанию: { $rules }
    Старт по умолчанию: { $start }
    Время на ход по умолчанию: { $clock }
settings-zone = Часовой пояс: { $zone }
settings-weekly = Итоги недели: { $weekly ->
   *[off] выкл
    [on] вкл — в начале каждой недели здесь выходит таблица за прошлую
}
settings-choose-zone = Какой часовой пояс у этого чата? По нему идут турниры и выходит задача дня. Сейчас это { $zone }.
    Если нужен другой, назовите город: { example-zone }
settings-controls = Ходы: { $controls ->
   *[tap] нажатием на доску
    [arrows] стрелками
}
settings-confinement = Только здесь: { $rooms ->
   *[none] выкл — отвечаю во всех каналах и темах
    [here] вкл — отвечаю только здесь и там, где это тоже включил админ
    [elsewhere] вкл в другом канале или теме — здесь нельзя начать ни партию, ни задачу дня
}
settings-quiet = Тихий режим: { $quiet ->
   *[off] выкл — партии с компьютером, статистику и таблицы видят все
    [on] вкл — партии с компьютером, статистику и таблицы показываю лично
}
settings-together = Игра вместе: { $together ->
   *[on] вкл
    [off] выкл
}
settings-own =
    { $name }, ваши настройки:
    Напоминания: { $reminders ->
        [on] вкл
       *[off] выкл
    }
    Личные ответы: { $language }
settings-strangers = Незнакомцы видят: { $name }
settings-seats = Турниры: { $private ->
    [on] в личке
   *[off] в группе
}
settings-usual = { $game } (в матче — { $series })
settings-reset = Сбросить: { $value }
settings-automatic = язык приложения
settings-choose-language = На каком языке мне говорить в этом чате?
settings-choose-own-language = На каком языке отвечать лично вам?
settings-choose-theme = Теперь тема досок здесь — { $theme }:
settings-choose-rules = По каким правилам играть, если не указаны другие?
settings-choose-start =
    С чего начинать партии, если не указан другой старт?
    центр — обычная доска; вперемешку — случайная; равный — случайная с равными шансами; клетка — она и будет пустой.
settings-choose-clock = Сколько времени давать, если не указано другое? 3+2 — это 3 минуты на партию и ещё 2 секунды за каждый ход. Вариант без + задаёт время на ход.
theme = { $theme ->
   *[moon] Луна
    [beach] Пляж
    [fruit] Фрукты
    [shapes] Фигуры
    [text] Текст
} { $sample }
privacy-title = 🔒 Ваши данные
privacy-stored = Я храню идентификатор вашего аккаунта, имя и имя пользователя, список чатов, где вы мной пользуетесь, ваши партии, голоса, результаты и рейтинги, успехи в задачах и на лестнице, а также настройки. Сообщения я не храню. Незнакомцы видят только ваше имя и рейтинг по матчам между чатами, а имя можно скрыть в /settings.
privacy-confirm = В текущих партиях вам засчитают поражение, а ваш идентификатор, имена, рейтинги, серии и личный чат будут удалены навсегда. У соперников их результаты останутся. Продолжить?
privacy-exported = Это всё, что я о вас храню.
privacy-erased = Готово: я вас забыл. Если вернётесь, начнёте с чистого листа.
list-heading = { $list ->
    [bars] 🚫 Отстранённые в этом чате
   *[blocks] 🚫 Ваши блокировки
}
list-meaning = { $list ->
    [bars] Они не могут здесь ничего начинать и ни к чему присоединяться. Начатые партии продолжаются; прервать партию можно через /abort.
   *[blocks] Они не могут вызывать вас, принимать ваши приглашения и попадаться вам в /seek. Им об этом не сообщается.
}
list-empty = В этом списке никого нет.
list-choose = { $list ->
    [bars] Кого отстранить? Вот кто недавно что-то здесь начинал.
   *[blocks] Кого заблокировать? Вот кто недавно вызывал вас или играл с вами.
}
list-nobody-met = Предложить некого: за последнюю неделю таких не было.
list-anyone-else = Если нужен кто-то другой, отправьте { $command } и @имя этого человека.
list-blocked = { $name } теперь в списке блокировок. Уведомления об этом не будет. Посмотреть и снять блокировки: /block.
list-noted = Готово. Список — в нашем личном чате.
list-barred = { $name } теперь в списке отстранённых и не может ничего начинать в этом чате и ни к чему присоединяться. Посмотреть список и снять отстранение: /bar.
list-lifted = { $list ->
    [bars] ✅ Отстранение снято: { $name }.
   *[blocks] ✅ Блокировка снята: { $name }.
}

## The lesson

lesson-heading = 🎓 Урок { $number } из { $total }
lesson-slide = У вас { $white }. Сдвиньте одну свою фишку на клетку { $hole }: стрелка показывает, куда она пойдёт.
lesson-tap = У вас { $white }. Нажмите на зелёную фишку — свою, рядом с клеткой { $hole }, — и она сдвинется туда.
lesson-slid = ✅ Вы пошли { $move }. Так стороны и ходят по очереди.
lesson-trap = Кому нечем ходить, тот проиграл. Ходят { $white }: найдите ход, после которого { $black } останутся без фишек рядом с клеткой { $hole }.
lesson-not-trapped = Не то: у соперника ещё есть ход.
lesson-trapped = 🎉 { $black } остались без фишек рядом с клеткой { $hole } — вы выиграли. Вот и вся игра!
lesson-colours = С этого старта чёрные всегда могут выиграть. Первая зацепка: сдвинутая фишка больше никогда не пойдёт, потому что в ход её стороны клетка { $hole } уже не окажется с ней рядом.
lesson-dominoes = Разбейте 24 фишки на пары — костяшки домино. Когда { $white } сдвигают одну половинку домино, { $black } сдвигают другую. Так у чёрных всегда есть ход, и они выигрывают.
lesson-centre = У вас { $black }, против вас идеальный компьютер. Всегда отвечайте второй половинкой домино.
lesson-advice = Вторая половинка этого домино идёт { $move }.
lesson-off-domino = Этот ход позволит белым выиграть. Попробуйте другой.
lesson-strayed = Это была не вторая половинка домино, так что схема может больше не помочь. Но выиграть ещё можно.
lesson-won = 🎉 Вы обыграли идеального соперника!
lesson-elsewhere = Это работает, где бы ни была пустая клетка вначале. Вот домино для пустой клетки в углу.
lesson-corner = Теперь сами. У вас { $black }: следуйте схеме домино на картинке.
lesson-convoy = При других правилах эта хитрость не работает. В конвое можно сдвинуть сразу целую цепочку своих фишек. Сдвиньте несколько.
lesson-several-tap = Нажмите на самую дальнюю из тех, что хотите сдвинуть.
lesson-several-arrows = Число на кнопке показывает, сколько фишек сдвинется.
lesson-sandwich = В сэндвиче вашими должны быть только концы цепочки, а всё, что между ними, сдвигается заодно. Сдвиньте несколько фишек.
lesson-only-one = Так сдвинется только одна.
lesson-slid-several = 🎉 { $count } { $count ->
    [one] фишка
    [few] фишки
   *[many] фишек
} за один ход!
lesson-misere = В поддавках всё наоборот: кому нечем ходить, тот выиграл. У вас { $white }: найдите ход, после которого { $black } будут вынуждены оставить вас без ходов.
lesson-not-stuck = Не то: так без ходов останется соперник, а в поддавках это его победа.
lesson-stuck = 🎉 Как бы теперь ни пошли { $black }, у вас не будет хода, а значит, вы выиграли.
lesson-done = Вот и всё! Для честной борьбы с другом есть /match: каждый сыграет случайный старт за оба цвета.

## Refusals

refuse-unknown-button = Эта кнопка больше не работает. Рабочие покажет /board или /help.
refuse-stale = Доска с тех пор изменилась, поэтому ход не сделан. Используйте её новые кнопки или /board.
refuse-restored = Меня восстановили из копии, которая старше этой кнопки, поэтому ход не сделан. Сейчас на доске позиция, с которой продолжается партия.
refuse-second-tap = Ход уже сделан, второе нажатие ничего не изменило.
refuse-board-blocked = Не удалось обновить доску, поэтому ход не сделан. Если так будет и дальше, попросите админа разрешить мне здесь писать.
refuse-catching-up = Доска ещё обновляется, поэтому ход не сделан. Дождитесь новых кнопок.
refuse-spectator = Вы не играете в этой партии. Начните свою: /challenge или /play.
refuse-not-your-turn = Сейчас не ваш ход: ходит { $name }.
refuse-game-over = Эта партия окончена. Начните новую: /challenge или /play.
refuse-not-your-question = Этот вопрос не вам. Отправьте команду сами, и я спрошу вас.
refuse-no-game = У вас здесь нет партии. Начните её: /challenge или /play.
refuse-no-games = Здесь сейчас никто не играет. Начните партию: /challenge или /play.
refuse-no-own-games = У вас нет текущих партий. Начните новую: /challenge, /seek или /play.
refuse-still-seeking = У вас нет текущих партий. Я всё ещё ищу соперника и сообщу, когда он найдётся.
refuse-game-elsewhere = Ваша доска этой партии — в другом чате. Её можно перенести в личный чат со мной, отправив там /games.
refuse-no-finished-game = У вас здесь ещё нет сыгранных партий. Начните первую: /challenge или /play.
refuse-illegal-move = Ход { $move } здесь невозможен. Можно пойти: { $legal }.
refuse-unreadable-move = «{ $text }» не похоже на ход. Можно пойти: { $legal }.
refuse-square-not-in-line = На { $square } нет фишки, стоящей на одной линии с пустой клеткой. Можно пойти: { $legal }.
refuse-unknown-word = Не знаю параметра «{ $word }». Попробуйте, например: { $example }
refuse-bare-name = Чтобы указать человека, поставьте @ перед его именем пользователя или отправьте команду в ответ на его сообщение.
refuse-no-options = У /{ $command } нет параметров, поэтому не понимаю, что значит «{ $word }». Отправьте просто /{ $command }.
refuse-bad-option = «{ $word }» не подходит для параметра «{ $option }». { $expected }.
refuse-conflict = «{ $word }» противоречит тому, что указано раньше. Оставьте одно значение параметра «{ $option }».
refuse-white-square = { $square } — белая клетка. Вначале пустой должна быть чёрная, например a1, b2 или c5.
refuse-position = Это не позиция: { $cause }. Пример: { $example }
position-row-count = нужно 5 рядов через /, а здесь их { $count }
position-row-length = в ряду { $row } не 5 клеток, а { $length }
position-character = «{ $character }» — это не w, не b и не точка (пустая клетка)
position-counters = нужны 12 w, 12 b и одна пустая клетка, а здесь { $white } w и { $black } b
position-turn = после рядов нужны пробел и очередь хода: w или b
refuse-stuck-start = В этой позиции стороне, чья очередь, уже нечем ходить. Измените позицию или передайте ход другой стороне.
refuse-no-fair-classic = В классике равного старта нет: кто-то всегда может форсировать победу. Выберите старт «вперемешку» или другие правила: «конвой равный», «сэндвич равный».
refuse-no-fair-misere = В режиме «классика-поддавки» равного старта нет: кто-то всегда может форсировать победу. Выберите «вперемешку» или «конвой-поддавки», где шансы равны и с обычного старта.
refuse-clock-range = «{ $word }» не подходит: на ход можно дать от 1 мин до 7 д.
refuse-game-clock-range = «{ $word }» не подходит: на всю партию можно дать от 1+0 до 180+180.
refuse-out-of-time = Слишком поздно: ваше время уже вышло.
refuse-two-opponents = Укажите только одного человека.
refuse-self = Себя вызвать нельзя. Укажите кого-то другого или сыграйте с компьютером: /play.
refuse-this-bot = Чтобы сыграть со мной, отправьте /play.
refuse-other-bot = Боты не играют. Укажите человека или сыграйте с компьютером: /play.
refuse-alone = Здесь только мы с вами. Для турнира добавьте меня в группу или найдите матч через /seek.
refuse-code = Этот код не действует. Проверьте его или попросите новый.
refuse-code-missing = Добавьте присланный вам код, например /accept ABCD2345. Создать свой можно через /challenge.
refuse-own-code = Это ваше собственное приглашение. Перешлите его другу или отзовите кнопкой «Отмена».
refuse-too-many-codes = Слишком много неверных кодов. До следующей попытки — { $time }.
refuse-use-direct-messages = Я не могу писать здесь сам, поэтому ходы соперника до вас не дойдут. Сделайте это в личном чате со мной.
refuse-seek-names-nobody = /seek ищет любого соперника, имя указывать не нужно. Чтобы сыграть с этим человеком, используйте /match.
refuse-not-your-seek = Этот матч ищет кто-то другой. Начните свой поиск: /seek.
refuse-seek-closed = Этот поиск завершён. Ваши партии — в /games, новый поиск — /seek.
refuse-anonymous = Пока вы пишете анонимно или от имени канала, я не знаю, кто вы. Напишите со своего аккаунта.
refuse-no-invitation = Вас здесь никто не вызывал. Бросьте вызов сами: /challenge.
refuse-invitation-closed = Этот вызов уже закрыт. Новый вызов: /challenge.
refuse-own-invitation = Это ваш собственный вызов. Дождитесь ответа или отзовите его кнопкой «Отклонить».
refuse-not-invited = Этот вызов не вам. Бросьте свой: /challenge.
refuse-decline-open = Этот вызов открыт для всех, и отозвать его может только { $name }. Просто не отвечайте на него.
refuse-rematch-asked = Вы уже предложили реванш. Дождитесь ответа.
refuse-rematch-begun = Следующая партия уже началась. Её покажет /board.
refuse-rematch-once = Вы уже предлагали этот реванш. Найдите другого соперника: /seek.
refuse-rematch-at-home = Нажмите «Реванш» в чате, где началась эта партия. Сам я писать туда не могу.
refuse-opponent-gone = Вашего соперника здесь больше нет. Найдите другого: /challenge.
refuse-no-hints = В игре с людьми подсказок нет. После партии можно посмотреть разбор: /review.
refuse-ladder-help = На лестнице нет подсказок и ходы назад не берут. После партии можно посмотреть разбор.
refuse-undo-rated = В рейтинговой партии ходы назад не берут.
refuse-nothing-to-undo = Пока нет хода, который вы могли бы взять назад.
refuse-undo-asked = Вы уже попросили вернуть ход. Решает соперник.
refuse-draw-offered = Вы уже предложили ничью. Решает соперник.
refuse-draw-spent = На этом ходу вы уже предлагали ничью. Снова можно будет после следующего хода.
refuse-draw-computer = Компьютер всегда играет до конца. Чтобы закончить, отправьте /resign.
refuse-undo-puzzle = В задаче ходы не отменяются: после ошибки просто попробуйте ещё раз.
refuse-run-help = В марафоне нет подсказок и пропусков, и ходы назад не берут. Когда он закончится, к нерешённым задачам можно будет вернуться.
refuse-nothing-asked = На этой доске вам не на что отвечать.
refuse-daily-position = Это сегодняшняя задача, так что подсказывать не буду! Решите её сами: /puzzle.
refuse-practice-position = Это ваша тренировочная задача. Нажмите в ней «Подсказка» или спросите снова, когда решите.
refuse-run-position = Это задача из вашего марафона. Спросите снова, когда она останется позади.
refuse-rated-position = Это позиция из вашего рейтингового матча. Спросите снова, когда он закончится.
refuse-ladder-position = Это позиция из партии на лестнице. Спросите снова, когда она закончится.
refuse-watched-position = Это позиция из рейтингового матча, который сейчас здесь идёт. Спросите снова, когда он закончится.
refuse-vote-position = Это позиция из партии, в которой сейчас голосует чат. Спросите снова, когда она закончится.
refuse-together-alone = /together — для группы, где голосуют все. Здесь можно в одиночку подняться по лестнице: /ladder.
refuse-together-off = Игра вместе в этом чате выключена. Админ может включить её в /settings.
refuse-together-shut-out = Я не могу писать сюда по своей инициативе, поэтому не смогу показывать голоса. Попросите админа разрешить это.
refuse-together-under-way = Партия этого чата уже идёт, а она может быть только одна. Голосуйте на её доске: /together покажет её здесь.
refuse-vote-clock-range = «{ $word }» не подходит: на голосование можно дать от 10 с до 1 д.
refuse-vote-closed = Это голосование закончилось, поэтому нажатие не учтено. Доска покажет, какой ход сделан.
refuse-vote-typed = Написанный ход видят все, поэтому он не считается голосом. Голосуйте на доске: /together покажет её здесь.
refuse-vote-other-side = В этом матче вы уже голосовали за другой чат, поэтому за этот голосовать нельзя.
refuse-vote-help = В партии чата можно только голосовать. Админ может прервать её командой /abort.
refuse-chat-terminal = В терминале всего один чат, и другого для игры нет. Просто /together — партия с компьютером.
refuse-chat-code-alone = Это код для целого чата. Отправьте его в группу или канал, где я есть.
refuse-chat-code-own = Это вызов от этого же чата. Отправьте код в другую группу или канал.
refuse-chat-busy = Тот чат сейчас играет другую партию. Попробуйте снова, когда она закончится.
refuse-review-during-match = У второй партии тот же старт, поэтому разбор будет после матча.
refuse-review-shown = Разбор уже есть в этом чате. Если не найдёте, /review покажет разбор вашей последней партии.
refuse-replay-shown = Повтор уже есть в этом чате. Если не найдёте, /replay покажет повтор вашей последней партии.
refuse-stale-puzzle = Эта кнопка от одного из прошлых шагов, поэтому ход не сделан. Вот где вы сейчас.
refuse-second-tournament = В чате может идти только один турнир одновременно. Вот текущий.
refuse-puzzle-over = Это не сегодняшняя задача. Сегодняшняя — в /puzzle.
refuse-puzzle-replaced = С тех пор вы открыли другую задачу. Её покажет /board, а новые дадут /puzzle и /practice.
refuse-day = «{ $text }» не похоже на день. Попробуйте { example-yesterday }, /puzzle 2026-12-24 или /puzzle 12.
refuse-no-such-puzzle = На эту дату ({ $date }) задачи нет. Пока вышли задачи с №1 по сегодняшнюю, №{ $last }.
refuse-still-open = Эту задачу ещё можно решить в зачёт серии, так что ответ не раскрою.
refuse-still-today = В другом чате, где вы играете, это всё ещё задача дня, так что ответ пока не раскрою. Он откроется: { $moment }.
refuse-not-a-puzzle = Эта позиция — не задача: нужен короткий выигрыш с единственным верным ходом на каждом шаге. Оценить её можно через /analyze.
refuse-board-size = Это не вся доска: нужно 25 клеток, а я вижу подряд { $count }. Вставьте все пять рядов вместе.
refuse-board-counters = Не могу прочитать доску: нужно по 12 фишек каждого цвета и одна пустая клетка.
refuse-no-board = Не вижу в тексте знакомой доски. Вставьте пять рядов в одной из моих тем или /replay. Доску из кнопок не скопировать: в Telegram ответьте на неё командой /analyze.
refuse-no-board-there = В сообщении, на которое вы ответили, нет доски. Ответьте на сообщение с доской или отправьте просто /analyze для обычного старта.
refuse-moves-alone = К этим ходам нужен старт, с которого они сделаны, например: { example-moves }
refuse-listed-move = Ход { $number } из списка, { $move }, невозможен по правилам «{ $rules }». Там можно было пойти: { $legal }
refuse-review-code = «{ $word }» — не код разбора, которым поделились. Для своей последней партии отправьте просто /review.
refuse-share-gone = Этим разбором не делились, или партия удалена. Попросите ссылку ещё раз.
refuse-not-your-puzzle = Это чужая задача. Откройте свою: /puzzle.
refuse-time = «{ $text }» не похоже на время. Попробуйте { example-daily } или { example-daily-off }.
refuse-time-missing = Добавьте время, например: /daily 09:00 { $zone }
refuse-zone = Не знаю часового пояса «{ $text }». Укажите название вроде Europe/Moscow, крупный город или UTC+2.
refuse-zone-suggestions = Не уверен, какой это часовой пояс — «{ $text }». Может быть, { $zones }?
refuse-admins-only = Это могут только админы чата. Попросите кого-нибудь из них.
refuse-unverified = Не удалось проверить, админ ли вы. Введите команду текстом, например { example-default }.
refuse-unverified-typed = Telegram не сообщил, админ ли вы, поэтому ничего не изменилось. Попробуйте через минуту.
refuse-nothing-to-abort = Здесь сейчас нет ни партий, ни вызовов, ни турниров.
refuse-abort-elsewhere = Эта партия началась в другом чате, поэтому прервать её здесь нельзя. Игроки могут использовать /draw или /resign.
refuse-abort-own = Вы сами играете в этом рейтинговом матче, поэтому аннулировать его не можете. Играйте дальше, сдайтесь (/resign) или попросите другого админа.
refuse-abort-anonymous = Это аннулирует рейтинговый матч, а его участникам так делать нельзя. Нажмите «Подтвердить», чтобы я проверил. Никто не увидит, кто нажал.
refuse-barred = Админы отстранили вас: в группе вы не можете ничего начинать и ни к чему присоединяться. Обратитесь к ним или играйте в личном чате со мной.
refuse-opponent-barred = Этот человек не может играть в этом чате. Чтобы вызвать любого желающего, отправьте просто /challenge.
refuse-banned = Владелец бота закрыл вам доступ к /seek и таблице общего рейтинга. Вы по-прежнему можете вызвать друга (/challenge) или сыграть с компьютером (/play).
refuse-not-available = Эта партия недоступна.
refuse-you-blocked = Эта партия недоступна. Если хотите её сыграть, проверьте свой список /block.
refuse-only-there = В этом чате я играю только в отмеченных каналах или темах: { $rooms }
refuse-not-a-group = Эта настройка — для групп и серверов, куда я добавлен. Что можно настроить здесь, покажет /settings.
refuse-bar-alone = /bar — команда для админов, и работает она в их группе. Чтобы оградить себя от кого-то, используйте /block.
refuse-list-self = Это вы. Укажите кого-то другого.
refuse-list-bot = Боты не играют, так что это ни к чему. Укажите человека.
refuse-list-full = Список заполнен: в нём { $most } { $most ->
    [one] человек
    [few] человека
   *[many] человек
}. Сначала уберите кого-нибудь.
refuse-not-listed = Этого человека в вашем списке нет или уже нет. Отправьте команду ещё раз, чтобы увидеть текущий список.
refuse-no-record-there = У этого игрока в том чате ещё нет сыгранных партий. Ваши результаты покажет /stats.
refuse-organiser-only = Это может только { $name } или админ.
refuse-sign-up-closed = Запись на этот турнир закрыта. /tournament покажет текущий или откроет новый.
refuse-already-joined = Вы уже участвуете.
refuse-not-joined = Вы не записывались, так что выходить неоткуда.
refuse-tournament-full = Мест нет: в турнире уже { $most } { $most ->
    [one] игрок
    [few] игрока
   *[many] игроков
}. Но можно сыграть /match.
refuse-too-few = Для турнира нужно не меньше { $fewest } { $fewest ->
    [one] игрока
    [few] игроков
   *[many] игроков
}. Попросите других нажать «Участвовать».
refuse-another-running = Здесь идёт другой турнир. Начните этот, когда тот закончится.
refuse-tournament-over = Этот турнир завершён. Новый турнир: /tournament.
refuse-not-entered = Вы не участвуете в этом турнире. Нажмите «Участвовать» в его сообщении или дождитесь следующего.
refuse-dropped = Вы пропустили два матча, поэтому вернуться в этот турнир нельзя. Записывайтесь на следующий.
refuse-already-withdrawn = Вы уже выбыли из этого турнира.
refuse-no-more-matches = В этом турнире для вас больше нет матчей. Но можно сыграть /match.
refuse-second-booking = У вас уже запланирован турнир в этом чате. Сначала отмените его или обратитесь к админу.
refuse-too-many-bookings = В расписании чата уже { $count } { $count ->
    [one] турнир
    [few] турнира
   *[many] турниров
}. Подождите, пока один начнётся, или попросите отменить какой-нибудь.
refuse-repeat-alone = Чтобы турнир повторялся, нужны день и время, например: { example-repeat }
refuse-when = «{ $text }» не похоже на день и время. Попробуйте { example-when } или 2027-02-06 18:00.
refuse-when-no-time = Добавьте к «{ $text }» время, например 18:00.
refuse-when-date-or-time = «{ $text }» может быть датой или временем. Напишите время как { $time } или укажите и то и другое: 2027-02-06 18:00.
refuse-when-either = «{ $text }» можно понять двояко: { $one } или { $other }. Отправьте ещё раз с одним из этих вариантов.
refuse-when-weekday = День недели в «{ $text }» не совпадает с датой: это { $date }. Укажите что-то одно.
refuse-when-past = «{ $text }» уже в прошлом: по времени чата ({ $zone }) сейчас { $now }. Выберите время попозже.
refuse-when-far = «{ $text }» — это больше чем через { $days } { $days ->
    [one] день
    [few] дня
   *[many] дней
}. Выберите день пораньше.
refuse-when-skipped = В этот день ({ $date }) в поясе { $zone } не будет { $time }: часы переводят вперёд. Выберите другое время.
refuse-when-twice = В этот день ({ $date }) в поясе { $zone } { $time } наступит дважды: часы переводят назад. Выберите другое время.
refuse-unknown-player = Этого игрока я ещё не видел. Попробуйте снова после его первой партии.
refuse-bot-stats = У ботов нет статистики. Укажите человека или отправьте просто /stats, чтобы увидеть свою.
refuse-needs-member = Для этого я должен быть участником чата. Попросите админа добавить меня; /challenge и /play работают и так.
refuse-inline = Из встроенного сообщения это сделать нельзя. Откройте чат со мной.
refuse-too-long = Эта команда длиннее { $most } { $most ->
    [one] символа
    [few] символов
   *[many] символов
}. Отправьте покороче.
refuse-too-fast = Слишком много сразу. Подождите минуту и попробуйте снова.
refuse-over-share = Вы спрашиваете быстрее, чем я успеваю здесь отвечать. Пока не догоню, буду пропускать ваши запросы, но ходы по-прежнему засчитываются.
refuse-too-many-invitations = У вас уже { $most } { $most ->
    [one] вызов
    [few] вызова
   *[many] вызовов
} без ответа. Сначала отзовите один: /decline.
refuse-too-many-games = { $name } уже ведёт { $most } { $most ->
    [one] партию
    [few] партии
   *[many] партий
} одновременно, а это предел. Сначала одна из них должна закончиться.
missing-permissions = Я не могу писать в этом канале сам, поэтому напоминания и результаты могут опаздывать. Попросите админа выдать мне права: { $permissions }.
permission-view-channel = Просмотр канала
permission-send-messages = Отправлять сообщения
permission-send-in-threads = Отправлять сообщения в ветках
fault = У меня что-то пошло не так, и ничего не изменилось. Попробуйте ещё раз.
outage = Сейчас я не могу ничего сохранить, поэтому ничего не изменилось. Попробуйте чуть позже.
outage-kept = Сейчас я не могу ничего сохранить. Займусь этим, как только смогу.
outage-press = Сейчас я не могу ничего сохранить. Если через несколько минут ничего не изменится, нажмите ещё раз.
invitation-hidden = На этом сервере мои сообщения видны только вам, так что ваш вызов никто не увидит. Отправьте /challenge в личном чате со мной и передайте полученный код.
answer-refused = Этот чат не принял мой ответ. Если у вас идёт партия, её покажет /board. Если это повторится, сообщите администратору.
file-refused = (Этот чат не принял файл.)
rehearsal = 🎭 Это репетиция, поэтому кнопки ничего не делают.
