# This Arabic translation is model-written; corrections are welcome.
#
# counter: حجر, hole: الفراغ, slide: يحرّك, move: نقلة, stuck: محاصَر, game: لعبة, match: مباراة, round: جولة
# challenge: تحدٍّ, seek: بحث, draw: تعادل, rating: تصنيف, puzzle: لغز, streak: سلسلة, hint: تلميح, review: مراجعة
# replay: إعادة العرض, bye: إعفاء, bar: منع, block: حظر, clock: مهلة, board: رقعة
# classic: كلاسيكي, convoy: قافلة, sandwich: شطيرة, misère: معكوس
# ladder: السلّم, rung: درجة, key move: نقلة حاسمة, run: ماراثون

language-name = العربية
language-discord-locales = {""}
language-direction = rtl
language-counters = O X

## Words that players may type

words-up = أعلى فوق لأعلى للأعلى الأعلى لفوق إلى_الأعلى إلى_أعلى
words-down = أسفل تحت لأسفل للأسفل الأسفل لتحت إلى_الأسفل إلى_أسفل
words-left = يسار يسارًا اليسار لليسار إلى_اليسار
words-right = يمين يمينًا اليمين لليمين إلى_اليمين
words-white = أبيض الأبيض بالأبيض
words-black = أسود الأسود بالأسود
words-random = عشوائي عشوائيًا قرعة
words-easy = سهل السهل سهلة
words-medium = متوسط المتوسط متوسطة
words-hard = صعب الصعب صعبة
words-perfect = مثالي المثالي
words-classic = كلاسيكي الكلاسيكي كلاسيكية كلاسيك
words-convoy = قافلة القافلة
words-sandwich = شطيرة الشطيرة ساندويتش ساندويش سندويش
words-misere = معكوس المعكوس معكوسة عكسي ميزير
words-centre = وسط الوسط مركز المركز منتصف المنتصف
words-shuffle = خلط مخلوط مخلوطة بداية_مخلوطة
words-fair = عادل عادلة بداية_عادلة
words-knockout = إقصائي إقصائية إقصاء خروج_المغلوب
words-league = دوري الدوري
words-swiss = سويسري سويسرية السويسري
words-computer = حاسوب الحاسوب كمبيوتر الكمبيوتر
words-chat = دردشة الدردشة مجموعة المجموعة
words-weekly = أسبوعي أسبوعيًا أسبوعية
words-monthly = شهري شهريًا شهرية

words-on = تشغيل تفعيل مفعّل
words-off = إيقاف تعطيل معطّل أوقف
words-arrows = أسهم الأسهم
words-tap = لمس اللمس ضغط الضغط نقر
words-quiet = هدوء الهدوء هادئ
words-together = جماعي اللعب_الجماعي معًا
words-only-here = هنا_فقط فقط_هنا
words-everywhere = في_كل_مكان كل_مكان
words-zone = توقيت التوقيت منطقة المنطقة منطقة_زمنية المنطقة_الزمنية
words-moon = قمر القمر
words-beach = شاطئ الشاطئ
words-fruit = فواكه الفواكه فاكهة
words-shapes = أشكال الأشكال
words-text = نص النص نصي
words-language = العربية عربي عربية arabic ar

unit-seconds = ث ثانية ثوانٍ ثواني
unit-minutes = د دقيقة دقائق دقايق
unit-hours = س ساعة ساعات
unit-days = ي يوم يومًا أيام
unit-weeks = أسبوع أسبوعًا أسابيع
unit-and = و
unit-phrases = ثانية_واحدة:1s ثانيتان:2s ثانيتين:2s دقيقة_واحدة:1m دقيقتان:2m دقيقتين:2m ربع_ساعة:15m ثلث_ساعة:20m نصف_ساعة:30m ساعة_واحدة:1h ساعة_وربع:75m ساعة_ونصف:90m ساعتان:2h ساعتين:2h يوم_واحد:1d يومان:2d يومين:2d أسبوع_واحد:7d أسبوعان:14d أسبوعين:14d
time-hour = {""}
time-am = ص صباحًا
time-pm = م مساءً مساءًا
time-noon = الظهر منتصف_النهار
time-midnight = منتصف_الليل
time-ordinals = {""}

when-weekdays = الاثنين اثنين, الثلاثاء ثلاثاء, الأربعاء أربعاء, الخميس خميس, الجمعة جمعة, السبت سبت, الأحد أحد
when-months = يناير كانون_الثاني جانفي, فبراير شباط فيفري, مارس آذار, أبريل نيسان أفريل, مايو أيار ماي, يونيو يونيه حزيران جوان, يوليو يوليه تموز جويلية يوليوز, أغسطس آب أوت غشت, سبتمبر أيلول شتنبر, أكتوبر تشرين_الأول, نوفمبر تشرين_الثاني نونبر, ديسمبر كانون_الأول دجنبر
when-days = أمس الأمس بالأمس البارحة امبارح, اليوم الليلة, غدًا غد الغد بكرة بكرا, بعد_غد بعد_الغد بعد_بكرة
when-in = بعد خلال
when-later = من_الآن
when-next = القادم القادمة المقبل المقبلة
when-next-week = الأسبوع_القادم الأسبوع_المقبل الأسبوع_الجاي
when-morning = صباحًا صباح الصباح الصبح فجرًا الفجر
when-midday = ظهرًا الظهيرة نهارًا
when-afternoon = بعد_الظهر بعد_الظهيرة
when-evening = مساءً مساءًا المساء عصرًا العصر
when-night = الليلة ليلًا الليل بالليل
when-every = كل
when-spans = أسبوع, شهر
when-fillers = في عند الساعة يوم من هذا هذه تمام بتاريخ
when-zones = الرياض:Asia/Riyadh مكة:Asia/Riyadh جدة:Asia/Riyadh السعودية:Asia/Riyadh القاهرة:Africa/Cairo مصر:Africa/Cairo دبي:Asia/Dubai أبوظبي:Asia/Dubai الإمارات:Asia/Dubai بغداد:Asia/Baghdad العراق:Asia/Baghdad الكويت:Asia/Kuwait الدوحة:Asia/Qatar البحرين:Asia/Bahrain مسقط:Asia/Muscat صنعاء:Asia/Aden الأردن:Asia/Amman بيروت:Asia/Beirut دمشق:Asia/Damascus فلسطين:Asia/Hebron الخرطوم:Africa/Khartoum ليبيا:Africa/Tripoli تونس:Africa/Tunis الجزائر:Africa/Algiers المغرب:Africa/Casablanca

## Examples

example-challenge = /challenge قافلة b2 أسود 1س
example-match = /match شطيرة عادل 1س
example-play = /play سهل قافلة خلط أبيض
example-misere = /play معكوس
example-seek = /seek قافلة 5د
example-together = /together دردشة 30ث
example-move = /move أعلى
example-analyze = /analyze قافلة b2 أعلى يسار
example-moves = /analyze وسط أعلى يسار
example-practice = /practice قافلة سهل
example-yesterday = /puzzle أمس
example-tournament = /tournament سويسري السبت 18:00 قافلة 5د
example-repeat = /tournament السبت 18:00 أسبوعي
example-when = السبت 18:00
example-settings = /settings العربية شاطئ قافلة خلط 1س
example-default = /settings قافلة
example-zone = /settings توقيت القاهرة
example-daily = /daily 09:00 الرياض
example-daily-off = /daily إيقاف
example-name = @الاسم

## Commands and options

command-challenge = تحدَّ صديقًا في لعبة
command-ladder = اصعد 20 درجة في مواجهة الحاسوب
command-seek = ابحث عن خصم لمباراة مصنَّفة
command-play = العب ضد الحاسوب
command-puzzle = لغز اليوم أو لغز سابق
command-run = ألغاز متتالية، حتى ثلاث نقلات خاطئة
command-learn = تعلّم اللعبة في دقيقة
command-together = الدردشة كلها تلعب على رقعة واحدة بالتصويت
command-move = العب نقلة: { example-move }
command-board = اعرض لعبتك من جديد
command-games = ألعاب هذه الدردشة، وفي الخاص كل ألعابك
command-accept = اقبل تحديًا، أو دعوة برمزها
command-decline = ارفض تحديًا أو اسحبه
command-draw = اعرض التعادل أو اقبله
command-history = ألعابك المنتهية
command-resign = استسلم في لعبتك
command-hint = أفضل نقلة ضد الحاسوب
command-undo = تراجع عن نقلتك
command-review = اعرف أين حُسمت لعبتك الأخيرة
command-replay = لعبتك الأخيرة في صورة متحركة
command-analyze = تقييم كل نقلة في وضعية
command-practice = ألغاز لا تنتهي على مستواك
command-match = مباراة عادلة ومصنَّفة من لعبتين
command-tournament = بطولة إقصائية أو دوري أو سويسرية، الآن أو في موعد محدد
command-stats = سجل لاعب وتصنيفه
command-leaderboard = جداول الترتيب في هذه الدردشة
command-daily = للمشرفين: نشر اللغز هنا كل يوم
command-settings = اللغة والمظهر والتذكيرات، وللمشرفين «هنا فقط» و«هدوء»
command-abort = للمشرفين: إنهاء لعبة دون تصنيف أو إزالة تحدٍّ
command-bar = للمشرفين: منع شخص من اللعب هنا
command-block = احظر شخصًا كي لا يتحداك
command-privacy = اعرض بياناتك أو صدّرها أو امحُها
command-rules = القواعد مع رسم توضيحي
command-help = كل الأوامر
command-start = ترحيب قصير

option-opponent = من تتحدى؛ اتركه فارغًا لتحدي أي شخص
option-player = صاحب السجل؛ اتركه فارغًا لعرض سجلك
option-listed = من تضيف؛ اتركه فارغًا لعرض القائمة
option-rules = ما يجوز تحريكه في النقلة؛ في نمط «معكوس» يفوز من يعجز عن التحريك
option-start = وسط، خلط، عادل، مربع أسود مثل b2، أو وضعية
option-position = رقعة أو إعادة عرض ملصقة، أو بداية مثل وسط أو b2، وبعدها أي نقلات
option-side = لونك؛ الأبيض يبدأ
option-clock = من دقيقة واحدة إلى 7 أيام لكل نقلة، أو 3+2 أي 3 دقائق للعبة وثانيتان إضافيتان لكل نقلة
option-level = قوة لعب الحاسوب
option-move = اتجاه حركة الأحجار: أعلى، أسفل، يسار، يمين، يسار2…
option-time = وقت النشر، مثل 09:00، أو إيقاف
option-zone = منطقة زمنية أو مدينة، مثل الرياض أو Africa/Cairo
option-code = رمز الدعوة التي وصلتك، وهو 8 حروف وأرقام
option-format = إقصائي (حتى 64)، دوري (الكل يواجه الكل، حتى 16) أو سويسري (حتى 256)
option-when = موعد البدء التلقائي بتوقيت هذه الدردشة: { example-when }، أو 2027-02-06 18:00
option-repeat = للمشرفين: تكرارها كل أسبوع أو كل شهر
option-day = لغز سابق: أمس، أو تاريخه، أو رقمه
option-difficulty = طول الألغاز؛ اتركه فارغًا ليناسب تصنيفك
option-shared = رمز مراجعة شاركها أحد معك؛ اتركه فارغًا للعبتك الأخيرة
option-vote-clock = مدة بقاء التصويت مفتوحًا بعد أول صوت، من 10 ثوانٍ إلى يوم واحد
option-against = حاسوب، أو دردشة للعب ضد مجموعة أو قناة أخرى

option-name = { $option ->
    [opponent] الخصم
    [player] اللاعب
   *[rules] القواعد
    [start] البداية
    [position] الوضعية
    [side] اللون
    [clock] المهلة
    [level] المستوى
    [move] النقلة
    [time] الوقت
    [zone] المنطقة
    [code] الرمز
    [day] اليوم
    [format] النظام
    [when] الموعد
    [repeat] التكرار
    [against] ضد
}

menu-challenge = دعوة إلى تحدٍّ

## Buttons

button-accept = ✅ قبول
button-abort = إنهاء…
button-accept-draw = 🤝 قبول التعادل
button-accept-undo = ✅ قبول التراجع
button-add-to-group = ➕ أضفني إلى مجموعة
button-back = رجوع
button-block = 🚫 حظر
button-everywhere = في كل مكان
button-lift = { $list ->
    [bars] رفع المنع عن { $name }
   *[blocks] رفع الحظر عن { $name }
}
button-list = { $list ->
    [bars] الممنوعون
   *[blocks] المحظورون
}
button-list-add = إضافة شخص
button-only-here = هنا فقط
button-quiet = هدوء
button-cancel = إلغاء
button-challenge = ⚔️ تحدٍّ مفتوح
button-confirm = تأكيد
button-controls = { $controls ->
   *[tap] اللعب بالأسهم
    [arrows] اللعب بالضغط
}
button-daily-off = إيقاف النشر اليومي
button-decline = رفض
button-default-clock = المهلة
button-default-rules = القواعد
button-default-start = البداية
button-draw = تعادل
button-erase = محو بياناتي
button-export = تصدير بياناتي
button-fair-game = ⚖️ لعبة عادلة
button-fair-match = ⚖️ مباراة عادلة
button-friend = ⚔️ العب مع صديق
button-game = #{ $number }
button-games = الألعاب الجارية
button-hide-name = { $hidden ->
    [on] إظهار اسمي
   *[off] إخفاء اسمي
}
button-hint = 💡 تلميح
button-history = الألعاب المنتهية
button-inline = 💬 العب في أي دردشة
button-join = انضمام
button-every-time = 🔁 كل مرة
button-keep-playing = متابعة اللعب
button-language = 🌐 اللغة
button-leaderboard = المتصدرون
button-learn = 🎓 تعلّم اللعب
button-secret = 🎓 سر اللعبة
button-more-rules = 🎓 مزيد من القواعد
button-leave = مغادرة
button-next = التالي
button-new-run = 🏃 ماراثون جديد
button-next-level = المستوى التالي: { $level }
button-easier-level = أسهل: { $level }
button-next-mistake = الخطأ التالي
button-next-puzzle = اللغز التالي
button-next-rung = ▶️ الدرجة التالية
button-open-private = فتح الخاص
button-open-here = 👁 فتح هنا، لي وحدي
button-own-games = كل ألعابي
button-own-language = 🌐 لغتي
button-play = 🤖 العب ضد الحاسوب
button-play-now = ▶️ العب الآن
button-misere = 🙃 جرّب «معكوس»
button-more = المزيد
button-live-board = ✨ الرقعة الحية
button-play-here = العب هنا
button-play-in-private = العب في الخاص
button-play-on = أكمل من هنا
button-practice = ألغاز أخرى: تدريب
button-puzzle = 🧩 لغز اليوم
button-rematch = مواجهة أخرى
button-reminders = { $reminders ->
    [on] 🔕 إيقاف التذكير
   *[off] 🔔 ذكّرني
}
button-replay = إعادة العرض
button-retry = 🧩 الخطأ { $number }
button-resign = استسلام
button-review = مراجعة
button-review-first = مراجعة اللعبة الأولى
button-review-slip = 🔍 مراجعة: أين ضاع الفوز
button-run = 🏃 ماراثون الألغاز
button-seats = { $private ->
    [on] البطولات في المجموعة
   *[off] البطولات في الخاص
}
button-seek = 🔎 العب مع أي شخص
button-seek-again = 🔎 بحث جديد
button-share = 📨 مشاركة
button-show-board = عرض الرقعة
button-skip = تخطٍّ
button-solve = 🧩 حُلّ اللغز
button-start = ابدأ
button-start-over = من البداية
button-stats = 📊 سجلي
button-theme = المظهر
button-together = 🗳 لعب جماعي
button-undo = تراجع
button-use-shuffle = بداية مخلوطة
button-withdraw = انسحاب
button-own-board = ♟️ رقعتي
button-own-matches = ألعابي
button-table = الترتيب
button-stop-repeating = إيقاف التكرار
button-next-tournament = البطولة التالية
button-another-tournament = أخرى مثلها
button-zone = المنطقة الزمنية
button-weekly = ترتيب الأسبوع
button-welcome = الترحيب
button-yesterday = أمس
button-archive = 📚 الأرشيف
button-every-day = 🔔 أرسله كل يوم
button-solution = الحل
button-play-out = عرض التكملة
button-try-again = محاولة أخرى
button-confirm-skip = تأكيد التخطي
button-keep-trying = متابعة المحاولة
button-missed = 🧩 لغز: { $counter } النقلة { $number }
button-analyze = 🔍 تحليل
button-other-turn = الدور على { $side }
button-other-rules = قواعد أخرى

## Shared phrases

title = لعبة Lewthwaite
anyone = أي شخص
list-comma = {"، "}
erased-person = لاعب سابق
nameless-person = لاعب
computer = الحاسوب ({ $level })
ladder-computer = الحاسوب
level = { $level ->
    [easy] سهل
   *[medium] متوسط
    [hard] صعب
    [perfect] مثالي
}
side = { $side ->
   *[white] الأبيض
    [black] الأسود
} { $counter }
rule-set-misere = { $rules }-معكوس
pairing = { $white } ضد { $black } · { $rules }
the-hole = الفراغ
hole-at = الفراغ في { $square }.
and-more = …والمزيد ({ $count })
page-of = الصفحة { $page } من { $count }
key-moves = { $found } من { $faced }
running-score = النتيجة حتى الآن: { $score }
how-counters-move = { $rules ->
   *[classic] كلاسيكي: حرّك أحد أحجارك إلى { $hole }.
    [convoy] قافلة: حرّك حجرًا أو صفًا كاملًا من أحجارك نحو { $hole }.
    [sandwich] شطيرة: حرّك أحد أحجارك، أو أي صف طرفاه من أحجارك، نحو { $hole }.
}
outlook-win = { $moves ->
    [zero] تفوز في { $moves } نقلة
    [one] تفوز فورًا
    [two] تفوز في نقلتين
    [few] تفوز في { $moves } نقلات
    [many] تفوز في { $moves } نقلة
   *[other] تفوز في { $moves } نقلة
}
outlook-loss = { $moves ->
    [zero] تخسر في { $moves } نقلة
    [one] تخسر فورًا
    [two] تخسر في نقلتين
    [few] تخسر في { $moves } نقلات
    [many] تخسر في { $moves } نقلة
   *[other] تخسر في { $moves } نقلة
}
outlook-draw = تحافظ على التعادل
outlook-out-of-reach = { $outlook }، وهذا أطول من أن تتسع له لعبة
start-hole = الفراغ في { $square }
start-position = من وضعية محددة
start-shuffle = بداية مخلوطة
start-fair = بداية عادلة
clock-short = { $count }{ $unit ->
   *[minutes] د
    [hours] س
    [days] ي
}
clock-a-move = { $time } لكل نقلة
clock-whole-game = { $clock }: لكل لاعب { $time }
clock-with-increment = { $clock }: لكل لاعب { $time }، وتُضاف { $increment } مع كل نقلة
days = { $count ->
    [zero] { $count } يوم
    [one] يوم واحد
    [two] يومان
    [few] { $count } أيام
    [many] { $count } يومًا
   *[other] { $count } يوم
}
hours = { $count ->
    [zero] { $count } ساعة
    [one] ساعة واحدة
    [two] ساعتان
    [few] { $count } ساعات
    [many] { $count } ساعة
   *[other] { $count } ساعة
}
minutes = { $count ->
    [zero] { $count } دقيقة
    [one] دقيقة واحدة
    [two] دقيقتان
    [few] { $count } دقائق
    [many] { $count } دقيقة
   *[other] { $count } دقيقة
}
seconds = { $count ->
    [zero] { $count } ثانية
    [one] ثانية واحدة
    [two] ثانيتان
    [few] { $count } ثوانٍ
    [many] { $count } ثانية
   *[other] { $count } ثانية
}
date = { $weekday ->
    [1] الاثنين
    [2] الثلاثاء
    [3] الأربعاء
    [4] الخميس
    [5] الجمعة
    [6] السبت
   *[7] الأحد
} { $day } { $month ->
    [1] يناير
    [2] فبراير
    [3] مارس
    [4] أبريل
    [5] مايو
    [6] يونيو
    [7] يوليو
    [8] أغسطس
    [9] سبتمبر
    [10] أكتوبر
    [11] نوفمبر
   *[12] ديسمبر
}
moment = { $date }، { $time }

## Welcome, help and rules

hello = مرحبًا! أنا بوت لعبة Lewthwaite، وهي لعبة لوحية تستغرق دقيقتين. للبدء تحدَّ صديقًا بالأمر /challenge. لا أتكلم إلا عند الطلب.
welcome = يحرّك كل طرف في دوره أحد أحجاره إلى { $hole }. من يعجز عن التحريك يخسر.
bot-description = لعبة Lewthwaite: حرّك حجرًا إلى الفراغ وحاصر صديقك. ومعها لغز كل يوم.
bot-introduction =
    يحرّك كل طرف في دوره أحد أحجاره إلى الفراغ. من يعجز عن التحريك يخسر.
    تعلّمها في دقيقة، ثم العب مع صديق أو شخص جديد أو ضد الحاسوب. وهناك لغز جديد كل يوم.
rules-basics =
    يبدأ { $white } ثم { $black }. في دورك، حرّك أحد أحجارك إلى { $hole } من الأعلى أو الأسفل أو الجانب.
    من يعجز عن التحريك يخسر.
rules-tap = اضغط على حجر لتحريكه. الأحجار التي يمكن تحريكها خضراء، والتي تحركت للتو زرقاء.
rules-arrows = السهم على الزر يبيّن اتجاه حركة الحجر.
rules-draws = في نمطَي «قافلة» و«شطيرة» يقع التعادل إذا ظهرت الوضعية نفسها للمرة الثالثة، أو بعد { $moves ->
    [zero] { $moves } نقلة
    [one] نقلة واحدة
    [two] نقلتين
    [few] { $moves } نقلات
    [many] { $moves } نقلة
   *[other] { $moves } نقلة
} لكل طرف.
rules-misere = معكوس: أضفه إلى أي من هذه الأنماط، فيفوز من يعجز عن التحريك بدل أن يخسر. جرّب { example-misere }
misere-goal = معكوس: من يعجز عن التحريك يفوز.
misere-offer = جرّب الآن نمط «معكوس»، وفيه يفوز من يعجز عن التحريك. لا توجد حيلة تحسمه.
help-arrows = إذا انكسرت صفوف الرقعة على هاتفك، فاستخدم /settings arrows أو «{ $button }» في /settings.
help-main = الأساسيات
help-playing = اللعب
help-improving = التدريب
help-competing = المنافسة
help-managing = هذه الدردشة
help-options-title = الخيارات
help-options =
    أضفها بأي ترتيب:
    { example-challenge }
    القواعد: كلاسيكي، قافلة، شطيرة؛ ويمكن إضافة معكوس إلى أي منها
    البداية: وسط، خلط، عادل، أو مربع أسود مثل b2
    اللون: أبيض، أسود، عشوائي
    المهلة: من دقيقة واحدة (1د) إلى 7 أيام (7ي) لكل نقلة، أو 3+2 للعبة كلها
    المستوى: سهل، متوسط، صعب، مثالي
unknown-input = لم أفهم «{ $text }». الأمر /help يعرض ما يمكنني فعله.
terminal-greeting =
    هذه دردشة جماعية في الطرفية. جرّب:
    {"  "}/ladder           العب الآن ضد الحاسوب
    {"  "}/learn            تعلّم اللعبة في دقيقة
    {"  "}/challenge @bob   العب مع صديق؛ وللرد باسمه اكتب «bob: /accept»
    {"  "}/together         العبوا فريقًا واحدًا بالتصويت
    {"  "}/move أعلى        العب نقلة، أو اكتب رقم زر: «2»، «bob: 2»
    {"  "}/help             كل الأوامر؛ وللخروج /quit أو Ctrl-D
terminal-no-button = لا يوجد زر رقمه { $number }. الأمر /board يعرض لعبتك وأزرارها من جديد.
terminal-saved = حُفظ باسم { $path }
terminal-not-saved = تعذّر حفظ الملف في هذا المجلد: { $cause }

## Invitations

invitation-named = ⚔️ تحدٍّ من { $challenger } إلى { $opponent } في { $format ->
   *[game] لعبة Lewthwaite!
    [match] مباراة من لعبتين مع تبادل اللونين!
}
invitation-open = ⚔️ تحدٍّ مفتوح للجميع من { $challenger } في { $format ->
   *[game] لعبة Lewthwaite!
    [match] مباراة من لعبتين مع تبادل اللونين!
}
invitation-to-you = ⚔️ وصلتك دعوة من { $challenger } إلى { $format ->
   *[game] لعبة Lewthwaite!
    [match] مباراة من لعبتين مع تبادل اللونين!
}
invitation-pass-on = مرّر هذا إلى صديق، وليرسل إليّ ما يلي خلال يوم على Telegram أو Discord:
invitation-link = أو ليفتح { $link }
invitation-find-me = عنواني على Discord هو { $link }
invitation-shared = العب معي لعبة Lewthwaite! افتح الرابط، أو أرسل إلى البوت { $command }
invitation-or-code = أو اقبل التحدي برمزه، كما يفعل من هو في دردشة أخرى: { $command }
already-challenged = وصلك تحدٍّ من { $name } أولًا. اقبله، أو ارفضه لوضع شروطك.
invitation-side = لون { $challenger } هو { $side }.
invitation-side-random = يُحدَّد اللونان بالقرعة.
invitation-rated = ستُحتسب في التصنيف.
invitation-unrated = لن تُحتسب في التصنيف: بلغتما حد اليوم من المباريات المصنَّفة بينكما، وهو { $limit }.
invitation-maybe-rated = ستُحتسب في التصنيف، ما لم تبلغا حد اليوم من المباريات المصنَّفة بينكما، وهو { $limit }.
invitation-set-start = لن تُحتسب في التصنيف لأنها تبدأ من وضعية محددة.
invitation-again = 🔁 تكرر الطلب دون تنبيه. (الأمر /block يوقف تحديات من تحظره.)
invitation-stands = تحديك قائم في الرسالة السابقة أعلاه، بهذه الشروط. تكرار الطلب لا ينبّه أحدًا.
invitation-cleared = أزال أحد المشرفين تحدي { $challenger }.
invitation-accepted = قُبل تحدي { $challenger }.
invitation-declined = رُفض تحدي { $challenger }. لتحدٍّ جديد: /challenge
invitation-withdrawn = سُحب تحدي { $challenger }. لتحدٍّ جديد: /challenge
invitation-lapsed = انتهت صلاحية تحدي { $challenger }. لتحدٍّ جديد: /challenge
invitation-closed-inline = أُغلق تحدي { $challenger }. لتحدٍّ جديد، اكتب @ ثم اسمي في خانة الرسالة.
inline-title = العب بنمط { $rules }
seek-open = 🔎 أبحث عن مباراة مصنَّفة من أجل { $name }.
seek-any-rules = أي قواعد
seek-any-clock = أي مهلة
seek-meanwhile = سأبحث يومًا كاملًا، وأخبرك حين يأتي أحد. وإلى ذلك الحين يمكنك اللعب ضد الحاسوب.
seek-briefly = مدة البحث { $time }، وسأخبرك حين يأتي أحد. لا تبتعد.
seek-held = سأواصل البحث حين تنتهي لعبتك السريعة.
seek-withdrawn = توقف البحث عن هذه المباراة بطلب من { $name }.
seek-cleared = أنهى أحد المشرفين البحث عن مباراة من أجل { $name }.
seek-lapsed = لم أجد مباراة من أجل { $name }، فأوقفت البحث.
seek-again = أرسل /seek من جديد للعثور على خصم آخر.

## Boards

board-slid = نقلة { $name } كانت { $move }.
side-slid = نقلة { $side } كانت { $move }.
board-to-move = الدور على { $player }: حرّك حجرًا إلى { $hole }.
board-to-tap = الدور على { $player }: اضغط على { $how }.
tap-how = حجر أخضر، أي { $rules ->
    [classic] { $counter } بجوار { $hole }
   *[other] { $counter } على خط واحد مع { $hole }؛ وما بينهما يتحرك معه
}
tap-green = حجر أخضر
tap-instruction = اضغط على { $how }.
tap-where = اضغط على الحجر { $place }.
tap-counter = { $count ->
    [zero] الواقع على بعد { $count } مربع
    [one] الواقع مباشرةً
    [two] الواقع على بعد مربعين
    [few] الواقع على بعد { $count } مربعات
    [many] الواقع على بعد { $count } مربعًا
   *[other] الواقع على بعد { $count } مربع
} { $direction ->
   *[up] تحت
    [down] فوق
    [left] إلى يمين
    [right] إلى يسار
} { $hole }
miss-hole = هذا هو الفراغ.
miss-not-yours = هذا الحجر ليس لك: لونك { $side }.
miss-not-in-line = هذا الحجر ليس على خط واحد مع الفراغ.
miss-forbidden = { $rules ->
   *[classic] في نمط «كلاسيكي» لا يتحرك إلا حجر مجاور للفراغ.
    [convoy] في نمط «قافلة» يجب أن تكون كل الأحجار المتحركة لك.
    [sandwich] في نمط «شطيرة» يجب أن يكون الحجر المجاور للفراغ لك أيضًا.
}
board-waiting = ما زلنا بانتظار { $player }.
board-watched = الدور على { $player }. تُلعب هذه اللعبة في الخاص، وهذه الرقعة تتابعها.
board-clock-stopped = ⏸ يتعذر عليّ الوصول إلى { $name }، فأوقفت الوقت. إن طال ذلك انتهت اللعبة.
board-clock-waits = ⏸ لا أستطيع تنبيه { $name } هنا، فلن يبدأ الوقت قبل الضغطة التالية.
board-draw-offered = 🤝 عرض تعادل من { $asker }. { $other }، ما رأيك؟
board-draw-sent = 🤝 أُرسل عرض التعادل. القرار بيد { $other }.
board-undo-sent = طلبت التراجع عن نقلة. القرار بيد { $other }.
board-interrupted = ⏸ توقفت اللعبة مؤقتًا. النقلة التالية لكل طرف لا تُحسب من وقته.
board-no-draw = لا تعادل: اللعبة مستمرة.
board-begun = 🔔 بدأت لعبتك.
board-restored = ⚠️ جرت استعادتي من نسخة احتياطية، فضاعت أي نقلات بعدها. يستمر اللعب من هنا.
board-goal = من يعجز عن التحريك يخسر.
private-board-first-game = اللعبة الأولى: { $result }
private-board-waiting = تتابع هذه الرقعة اللعبة نحو 15 دقيقة. بعد ذلك اضغط «عرض الرقعة».
board-deadline = ⏱ نهاية المهلة: { $moment }
board-confirm-resign = { $name }، هل الاستسلام قرارك الأخير؟
board-undo-asked = طلب تراجع عن نقلة من { $asker }. { $other }، ما رأيك؟
done = تم.
board-follows = ستظهر في هذه الدردشة بعد { $count ->
    [zero] { $count } ثانية
    [one] ثانية واحدة
    [two] ثانيتين
    [few] { $count } ثوانٍ
    [many] { $count } ثانية
   *[other] { $count } ثانية
} تقريبًا.
result-stuck = 🏆 الفوز من نصيب { $winner }: لم تبقَ أي نقلة أمام { $loser }.
result-stuck-wins = 🏆 نفدت نقلات { $winner }، وهذا هو الفوز: في نمط «معكوس» يفوز الطرف المحاصَر.
result-resignation = 🏆 الفوز من نصيب { $winner } بعد استسلام { $loser }.
result-time = 🏆 الفوز من نصيب { $winner }: انتهى وقت { $loser }.
result-absence = 🏆 الفوز من نصيب { $winner }: تعذّر الوصول إلى { $loser }.
result-removal = 🏆 الفوز من نصيب { $winner }: الخسارة على { $loser } بسبب إخراج الخصم من المجموعة.
result-repetition = 🤝 تعادل: ظهرت الوضعية نفسها ثلاث مرات.
result-agreed = 🤝 تعادل بالاتفاق.
result-ply-limit = 🤝 تعادل بعد { $moves ->
    [zero] { $moves } نقلة
    [one] نقلة واحدة
    [two] نقلتين
    [few] { $moves } نقلات
    [many] { $moves } نقلة
   *[other] { $moves } نقلة
} لكل طرف.
result-dropped = لم يلعب أحد، فأُلغيت هذه اللعبة دون تصنيف.
result-abandoned = تُركت هذه اللعبة مدة طويلة، فأُلغيت دون تصنيف.
result-aborted = أنهى أحد المشرفين هذه اللعبة دون تصنيف.
result-voided = أخرج أحد اللاعبَين خصمه من المجموعة، فلا تُحتسب هذه اللعبة.
result-key-moves = 🔑 النقلات الحاسمة المكتشَفة: { $counts }
lopsided-match = من هذه البداية يستطيع أحد الطرفين دائمًا فرض الفوز. أما في المباراة العادلة فيلعب كل منكما باللونين.
lopsided-game = من هذه البداية يضمن أحد الطرفين الفوز بأفضل لعب. أما اللعبة العادلة فبدايتها لا تضمن الفوز لأحد.
reminder = ⏰ { $name }، حان دورك ضد { $opponent }. (لإيقاف التذكيرات: /settings)
notice-begun = 🔔 { $name }، بدأت لعبتك ضد { $opponent }.
notice-move = 🔔 { $name }، حان دورك ضد { $opponent }.
notice-board-ready = 🔔 رقعتك جاهزة: { $names }
notice-clock-restarts = 🔔 { $name }، توقفت لعبتك ضد { $opponent } مؤقتًا. الدور لك، ويبدأ وقتك من جديد الآن.
notice-interrupted = 🔔 { $name }، توقفت لعبتك ضد { $opponent } مؤقتًا. تُستأنف الآن، ولنقلتك التالية دقيقتان لا تُحسبان من وقتك.
notice-draw = 🔔 { $name }، وصلك عرض تعادل من { $opponent }.
notice-undo = 🔔 { $name }، وصلك طلب تراجع عن نقلة من { $opponent }.
notice-ended = 🔔 { $name }: انتهت اللعبة.
notice-first-game-ended = 🔔 { $name }: انتهت اللعبة الأولى وبدأت الثانية.
notice-turn-off = (لإيقاف هذه التذكيرات: /settings)
games-heading = { $count ->
    [zero] { $count } لعبة
    [one] لعبة واحدة
    [two] لعبتان
    [few] { $count } ألعاب
    [many] { $count } لعبة
   *[other] { $count } لعبة
} هنا
games-line = #{ $number } { $game } · دور { $name }
games-own-heading = { $count ->
    [1] لعبتك
    [2] لعبتاك
   *[other] ألعابك ({ $count })
}
games-your-move = دورك
games-your-answer = عرض ينتظر ردك
games-their-move = دور الخصم
games-bring = اختر واحدة للعبها هنا.
history-heading = 📜 الألعاب المنتهية · { $name }
history-won = 🏆 فوز
history-lost = خسارة
history-drawn = تعادل
history-void = ملغاة
which-game = أي لعبة؟
which-resign = الاستسلام في أي لعبة؟
which-invitation = أي تحدٍّ؟
which-abort = أيها أُنهي دون تصنيف؟
label-invitation = تحدٍّ: { $pairing }
label-seek = بحث: { $name }
label-resign-for-chat = الاستسلام في المباراة ضد الدردشة الأخرى

## The live board

live-link = من يفتح هذا الرابط يلعب باسمك، فاحتفظ به لنفسك. يعمل مرة واحدة، ومدة صلاحيته: { $time }.
live-watch-link = يمكن لكل من لديه هذا الرابط المشاهدة حتى تنتهي اللعبة أو مباراتها.
live-mini-app = هذه هي الرقعة الحية. تُفتح فوق هذه الدردشة.
refuse-no-live-board = الرقعة الحية معطّلة هنا. استخدم أزرار الدردشة بدلًا منها.
page-board = الرقعة
page-can-slide = يمكن تحريكه
page-slid = { $side }: من { $from } إلى { $to }.
page-keys = انقر على حجر أو اسحبه، أو استخدم مفاتيح الأسهم.
page-graph = من يفوز بأفضل لعب، نقلة بنقلة
page-low-time = بقي وقت قليل
page-choose-ahead = يمكنك اختيار نقلتك التالية الآن: اضغط على أحد أحجارك.
page-ahead = النقلة التالية
page-ahead-dropped = النقلة التي اخترتها غير ممكنة الآن.
page-awaiting-answer = تبدأ اللعبة هنا فور قبول التحدي.
page-accept-first = اقبل التحدي في الدردشة أولًا، ثم اضغط «الرقعة الحية».
page-watching = أنت تشاهد.
page-connecting = جارٍ الاتصال…
page-reconnecting = جارٍ إعادة الاتصال…
page-stale = كانت الرقعة قد تغيرت، فلم تُلعب أي نقلة.
page-go-back = عُد إلى الدردشة لمتابعة اللعب.
page-expired = استُخدم هذا الرابط أو انتهت صلاحيته. للحصول على رابط جديد، اضغط «الرقعة الحية» في الدردشة.
page-unverified = لا أستطيع معرفة من أنت. أغلق هذه الصفحة، واضغط «الرقعة الحية» في الدردشة مرة أخرى.
page-nothing-to-watch = لا شيء للمشاهدة هنا: انتهت اللعبة، أو الرابط خاطئ. للعبة أخرى، اضغط «الرقعة الحية» في الدردشة.
page-full = الرقعة الحية ممتلئة. العب في الدردشة، أو حاول لاحقًا.
page-too-many-tabs = الرقعة الحية مفتوحة لديك في أماكن أكثر من المسموح. أعد تحميل هذه الصفحة لتلعب هنا.

## Matches

match-rated = مباراة مصنَّفة
match-unrated = مباراة غير مصنَّفة
match-heading = { $kind }، اللعبة { $number } من 2
match-to-beat = 🎯 لكسب المباراة، على { $name } الفوز في أقل من { $moves ->
    [zero] { $moves } نقلة
    [one] نقلة واحدة
    [two] نقلتين
    [few] { $moves } نقلات
    [many] { $moves } نقلة
   *[other] { $moves } نقلة
}.
match-cannot-beat = 🎯 لم يعد بإمكان { $name } كسب المباراة، بعد الاستسلام أو نفاد الوقت في اللعبة الأولى.
match-won = 🥇 المباراة من نصيب { $name }.
match-won-quicker = 🥇 المباراة من نصيب { $name } بفضل الفوز الأسرع: في { $quicker ->
    [zero] { $quicker } نقلة
    [one] نقلة واحدة
    [two] نقلتين
    [few] { $quicker } نقلات
    [many] { $quicker } نقلة
   *[other] { $quicker } نقلة
} مقابل { $slower }.
match-drawn = 🤝 انتهت المباراة بالتعادل.
match-drawn-by-agreement = 🤝 انتهت المباراة بالتعادل اتفاقًا، فلا تغيّر أي تصنيف.
match-unplayed = لا يتغير التصنيف إلا إذا لعب كل من اللاعبَين نقلة.
match-ratings = التصنيف: { $ratings }
match-open-ratings = التصنيف العام، من المباريات بين الدردشات: { $ratings }

## The ladder. The numbers of rungs are figures, from 1 to 20.

ladder-rung = 🪜 الدرجة { $rung }
ladder-up = 🪜 صعود إلى الدرجة { $rung } من { $rungs }.
ladder-new-best = ⭐ صعود إلى الدرجة { $rung } من { $rungs }: رقم قياسي جديد!
ladder-down = 🪜 نزول إلى الدرجة { $rung }.
ladder-top = 👑🎉 قمة السلّم من نصيب { $name } بعد الفوز في الدرجة { $rungs }!

## Playing together: a whole chat votes on each move. Against another chat, $name is that chat's made-up name, such as Vega 123.

this-chat = هذه الدردشة
vote-by-tap = 🗳 اضغط على حجر أخضر للتصويت.
vote-by-arrow = 🗳 اختر سهمًا للتصويت.
vote-waiting = تبدأ المهلة مع أول صوت: { $time }.
vote-open = الأصوات حتى الآن: { $count }. الإغلاق: { $moment }
vote-last-call = ⚠️ إن لم يصوّت أحد، تخسر هذه الدردشة المباراة. آخر موعد: { $moment }
vote-taken = 🗳 صوّتَّ للنقلة { $move }. الوقت المتبقي للتصويت: { $time }.
vote-split = الأصوات: { $split }.
vote-voters = عدد المصوّتين: { $count }.
vote-forced = النقلة { $move } كانت إجبارية.
vote-best = 🔑 أفضل المصوّتين بحسب النقلات الحاسمة المكتشَفة: { $names }
vote-decided = 🎯 النقلة { $number } حسمت اللعبة، والصواب كان { $move }.
vote-decided-in = 🎯 النقلة { $number } حسمت اللعبة { $game }، والصواب كان { $move }.
vote-seen-by = نالت أصوات: { $names }
vote-seen-by-nobody = لم يصوّت لها أحد.
clock-a-vote = { $time } لكل تصويت
chat-match = دردشة ضد دردشة
chat-invitation = ⚔️ تتحدى هذه الدردشة دردشة أخرى في مباراة من لعبتين بالتصويت! ستظهر لهم باسم { $name }.
chat-invitation-pass-on = ليرسل أحدكم هذا خلال يوم في مجموعة أو قناة أخرى أنا عضو فيها، على Telegram أو Discord:
chat-invitation-accepted = بدأت المباراة ضد { $name }.
chat-invitation-closed = أُغلق ذلك التحدي بين الدردشتين. لبدء لعبة أخرى: /together
chat-rematch-sent = ⚔️ طلبت هذه الدردشة مواجهة أخرى. القرار بيد { $name }.
chat-rematch-asked = ⚔️ وصل هذه الدردشة طلب مواجهة أخرى من { $name }.
chat-rematch-declined = جاء رد { $name } برفض مواجهة أخرى.

## Coaching

hint = 💡 النقلة { $move } { $outlook }.
hint-lost = 💡 كل النقلات تخسر أمام أفضل لعب. النقلة { $move } أطولها صمودًا.
hint-out-of-reach = لا يستطيع أي طرف فرض الفوز في ما بقي للعبة من نقلات.
analysis-heading = 🔍 تحليل · { $rules }
analysis-to-move = الدور على { $side }:
analysis-position = بصيغة نصية: { $position }
side-to-move = الدور على { $side }.
assumed-turn = ❓ لم يُذكر صاحب الدور، فافترضت أنه { $side }.
assumed-rules = ❓ لم تُذكر القواعد، فافترضت نمط { $rules }.
assumed-board = ❓ وجدت أكثر من رقعة، فاعتمدت الأخيرة.
replay-start = البداية: { $position }.
share-pass-on = 📨 مرّر هذا لمن شئت. يفتح الشيء نفسه لأي شخص.
share-names = لا يظهر فيه إلا اسمك، كما يراه الغرباء. أما غيرك فيظهر بلونه.
share-puzzle = هل يمكنك حل هذا اللغز من لعبة Lewthwaite؟
share-analysis = ألقِ نظرة على هذه الوضعية من لعبة Lewthwaite.
share-review = شاهد أين حُسمت هذه المواجهة في لعبة Lewthwaite.
share-ladder = 👑 صعدتُ درجات السلّم الـ{ $rungs } كلها في لعبة Lewthwaite. إلى أين يمكنك الوصول؟
share-run = 🏃 نتيجتي { $score } في ماراثون الألغاز في لعبة Lewthwaite. هل يمكنك التفوق عليها؟
share-by-command = أرسل { $command } إلى { $link }
verdict-win = بأفضل لعب، الفوز من نصيب { $side } في { $moves ->
    [zero] { $moves } نقلة
    [one] نقلة واحدة
    [two] نقلتين
    [few] { $moves } نقلات
    [many] { $moves } نقلة
   *[other] { $moves } نقلة
}.
verdict-draw = بأفضل لعب، النتيجة تعادل.
verdict-stuck = لا نقلة أمام { $loser }، فالفوز من نصيب { $winner }.
verdict-must-trap = الفوز من نصيب { $winner }: بعد أي نقلة هنا لا تبقى لهذا الطرف نقلة، وهذا فوز في نمط «معكوس».
verdict-stuck-wins = لا نقلة أمام { $winner }، وهذا هو الفوز.
verdict-out-of-reach = بأفضل لعب، النتيجة تعادل: بإمكان { $side } الفوز في { $moves ->
    [zero] { $moves } نقلة
    [one] نقلة واحدة
    [two] نقلتين
    [few] { $moves } نقلات
    [many] { $moves } نقلة
   *[other] { $moves } نقلة
}، وهذا أكثر مما بقي للعبة.
review-heading = 🔍 { $pairing }
review-here = الرقعة قبل النقلة { $number }: هنا وقع اختيار { $name } على { $move }.
review-lost-from-start = كانت هذه البداية خاسرة من أول نقلة بالنسبة إلى { $name }، وما كانت أي نقلة لتنقذها.
review-began-lost = كانت البداية تفرض الخسارة على { $name }. ثم:
review-flawless = كانت البداية متكافئة، ولم يخطئ أحد.
review-began-level = كانت البداية متكافئة. ثم:
review-not-lost = لم تكن اللعبة قد ضاعت بعد من { $name }، وكان يمكن مواصلة اللعب.
slip = { $counter } { $move } في النقلة { $number } { $cost }؛ { $better }.
slip-let-win = فتحت باب الفوز أمام { $other }
slip-let-draw = فتحت باب التعادل أمام { $other }
slip-would-win = كانت { $move } ستفوز في { $moves ->
    [zero] { $moves } نقلة
    [one] نقلة واحدة
    [two] نقلتين
    [few] { $moves } نقلات
    [many] { $moves } نقلة
   *[other] { $moves } نقلة
}
slip-would-draw = كانت { $move } ستحافظ على التعادل

## Puzzles

puzzle-title = 🧩 اللغز #{ $number } · { $date }
practice-title = 🧩 تدريب · تصنيفك { $rating }
puzzle-task = الدور على { $side }. المطلوب حصار { $other } في { $moves ->
    [zero] { $moves } نقلة
    [one] نقلة واحدة
    [two] نقلتين
    [few] { $moves } نقلات
    [many] { $moves } نقلة
   *[other] { $moves } نقلة
}.
puzzle-task-misere = الدور على { $side }. أوقع نفسك في الحصار بعد { $moves ->
    [zero] { $moves } نقلة
    [one] نقلة واحدة
    [two] نقلتين
    [few] { $moves } نقلات
    [many] { $moves } نقلة
   *[other] { $moves } نقلة
}.
puzzle-task-missed = الدور على { $side }. اعثر على نقلة الفوز التي ضاعت.
puzzle-group-streak = 🔥 سلسلة المجموعة: { $count ->
    [zero] { $count } يوم
    [one] يوم واحد
    [two] يومان
    [few] { $count } أيام
    [many] { $count } يومًا
   *[other] { $count } يوم
}
puzzle-streak = 🔥 سلسلتك: { $count ->
    [zero] { $count } يوم
    [one] يوم واحد
    [two] يومان
    [few] { $count } أيام
    [many] { $count } يومًا
   *[other] { $count } يوم
}
puzzle-crown = الأفضل أمس: { $names } · { $result }
puzzle-next = اللغز التالي: { $moment }
puzzle-next-is-out = صدر اللغز التالي بالفعل.
puzzle-from-archive = من الأرشيف، فلا يُحتسب في أي سلسلة أو ترتيب.
puzzle-from-game = 🧩 من اللعبة، النقلة { $number }
puzzle-shared = 🧩 لغز مشارَك
puzzle-from-run = 🧩 من ماراثونك، لا يُحتسب في التصنيف
practice-again = فاتك حل هذا اللغز قبل أيام. لن يُحتسب في التصنيف مرة أخرى.
practice-comes-again = سيعود إليك بعد أيام.
puzzle-skip-cost = التخطي يُعد إخفاقًا، وينقص تصنيفك بمقدار { $points }. بعده يظهر لك الحل.
puzzle-solution = الحل:
puzzle-refutation = نقلتك، ثم أفضل لعب:
puzzle-goes-on = ويستمر اللعب من هناك بلا فوز لك.
puzzle-left-stuck = ❌ النقلة { $played } تحاصر { $other }، وفي نمط «معكوس» يفوز الطرف المحاصَر.
puzzle-too-slow = ❌ بعد { $played } كانت تلك اللعبة ستنتهي بالتعادل، للتكرار أو لطولها، قبل أن يأتي الفوز.
puzzle-solvers = عدد من حلّوه: { $count }
puzzle-tries = { $count ->
    [zero] { $count } محاولة
    [one] محاولة واحدة
    [two] محاولتان
    [few] { $count } محاولات
    [many] { $count } محاولة
   *[other] { $count } محاولة
}
puzzle-with-hint = 💡 تلميح
puzzle-right = ✅ النقلة { $played } صحيحة. وكان الرد { $defence }.
puzzle-wrong = ❌ بعد { $played } يأتي رد { $other } بالنقلة { $answer }، وهي { $outlook }.
puzzle-try-again = المحاولة { $number }:
puzzle-hint = 💡 جرّب { $move }.
puzzle-solved = 🎉 حللته! { $result }
puzzle-crowd = 👥 عدد من حلّوه حتى الآن: { $count }. بلا أي خطأ: { $percent }%.
puzzle-share = شاركه دون كشف الحل:
puzzle-share-line = Lewthwaite #{ $number } ✅ { $result }
daily-on = يُنشر اللغز هنا كل يوم الساعة { $time } ({ $zone }). التالي: { $moment }.
daily-off = لا يوجد لغز يومي مجدول هنا. يمكن لأي مشرف جدولته: { example-daily }
continue-in-private = لنكمل في الخاص، حفاظًا على هدوء المجموعة.

## Runs: puzzles one after another, until three wrong moves. The score is the number solved.

run-score = 🏃 النتيجة: { $score }
run-rules = حُلّ أكبر عدد ممكن. كل نقلة خاطئة تكلّفك ❤️.
run-solved = 🎉 حللته! اللغز التالي:
run-missed = 💔 النقلة { $played } خاطئة. اللغز التالي:
run-last-life = 💔 كانت هذه ثالث نقلة خاطئة.
run-over = 🏁 انتهى الماراثون. النتيجة: { $score }
run-best = 🏃 أفضل نتيجة في ماراثون: { $score }
run-retry = يمكنك إعادة الألغاز التي أخطأت فيها، دون احتسابها في التصنيف.
run-best-of-week = 🏃 أفضل ماراثون ألغاز هنا هذا الأسبوع: { $name }، بنتيجة { $score }.

## Tournaments

tournament-title = 🏆 بطولة
tournament-league = 🏆 دوري
tournament-swiss = 🏆 بطولة سويسرية
about-knockout = بطولة إقصائية، كل مباراة فيها من لعبتين. عدد اللاعبين من { $fewest } إلى { $most }.
about-league = الكل يواجه الكل في مباراة من لعبتين. عدد اللاعبين من { $fewest } إلى { $most }.
about-swiss = لا يُقصى أحد: في كل جولة لعبتان ضد من يساويك في النقاط. عدد اللاعبين من { $fewest } إلى { $most }.
tournament-started-by = إشارة البدء بيد { $name }.
tournament-starts = 🗓 تبدأ تلقائيًا: { $moment }
tournament-zone = أي { $time } بتوقيت الدردشة، { $zone }.
tournament-weekly = 🔁 تتكرر كل أسبوع.
tournament-monthly = 🔁 تتكرر في اليوم { $day } من كل شهر.
tournament-monthly-weekday = 🔁 تتكرر في { $week ->
    [1] أول
    [2] ثاني
    [3] ثالث
    [4] رابع
   *[5] آخر
} يوم { $weekday ->
    [1] اثنين
    [2] ثلاثاء
    [3] أربعاء
    [4] خميس
    [5] جمعة
    [6] سبت
   *[7] أحد
} من كل شهر.
tournament-waiting = ⏳ ستبدأ حالما تتفرغ لها هذه الدردشة، ما لم يفت الأوان.
tournament-may-overrun = ⚠️ بهذه المهلة يُستبعد أن تنتهي قبل البطولة التالية، فيجري حينها تخطي التالية. مهلة أقصر تمنع ذلك.
tournament-coming-up = قريبًا هنا أيضًا:
tournament-next = البطولة التالية: { $next }
tournament-needs-private = لكثرة اللاعبين تُلعب الألعاب في الخاص. افتح دردشة خاصة معي لأخبرك حين يحين دورك.
tournament-unlisted = لا يرى هذه الألعاب إلا لاعبوها. اضغط «رقعتي» لفتح لعبتك: ربما بدأ وقتك يجري.
tournament-called = 🔔 بدأت البطولة: { $names }
tournament-joined = تم انضمامك.
tournament-joined-late = تم انضمامك بدءًا من الجولة التالية.
tournament-regular = تم انضمامك إلى هذه البطولة وكل ما يليها، إلى أن تغادر أو تغيب عن { $count ->
    [zero] { $count } مباراة
    [one] مباراة واحدة
    [two] مباراتين
    [few] { $count } مباريات
    [many] { $count } مباراة
   *[other] { $count } مباراة
}.
tournament-regular-ended = غبت عن { $count ->
    [zero] { $count } مباراة
    [one] مباراة واحدة
    [two] مباراتين
    [few] { $count } مباريات
    [many] { $count } مباراة
   *[other] { $count } مباراة
}، فلن تُسجَّل كل مرة بعد الآن. يمكنك الانضمام من جديد عند التسجيل التالي.
tournament-left = أُلغي تسجيلك.
tournament-confirm-withdrawal = { $name }، هل الانسحاب من البطولة قرارك الأخير؟ هذا استسلام في مباراتك الجارية.
tournament-withdrawn = انسحبت، ولن تُحدَّد لك مباريات أخرى.
tournament-way-back = ما دامت لك مباريات باقية، يعيدك زر «انضمام».
tournament-stayed = ما زلت في البطولة.
tournament-confirm-calling-off = إلغاء { $tournament } مع أي تكرار لها؟ المسجلون حتى الآن: { $count }.
refuse-when-zone = احذف «{ $text }»: المواعيد هنا بتوقيت الدردشة، { $zone }. يمكن لأي مشرف تغييره من /settings.
tournament-repeat-stopped = ستكون هذه البطولة الأخيرة.
tournament-too-few = أُلغيت لأن عدد المنضمين أقل من { $fewest }.
tournament-too-late = أُلغيت لأنني لم أتمكن من بدئها في وقتها.
tournament-skipped = جرى تخطيها لأن بطولة أخرى ما زالت جارية هنا.
tournament-run-dry = حدث ذلك { $count ->
    [zero] { $count } مرة
    [one] مرة واحدة
    [two] مرتين
    [few] { $count } مرات
    [many] { $count } مرة
   *[other] { $count } مرة
} على التوالي، فلن تتكرر بعد الآن. لفتح بطولة أخرى: /tournament
tournament-no-repeat = لن تتكرر بعد الآن. لفتح بطولة أخرى: /tournament
tournament-open-another = لفتح بطولة أخرى: /tournament
tournament-round-of = الجولة { $round } من { $count }
tournament-played = المباريات المنتهية: { $played } من { $count }
tournament-final-table = الترتيب النهائي
tournament-out = (خارج البطولة)
tournament-champions = 🥇 اللقب مشترك: { $names }
tie-break-league = عند تساوي النقاط تفصل المواجهات المباشرة، ثم نقاط الخصوم المهزومين.
tie-break-swiss = عند تساوي النقاط يتقدم من واجه خصومًا أقوى، وذلك بجمع نقاط خصومه. وإن استمر التساوي حُسب الخصوم الذين هزمهم فقط.
tie-bye = 💤 إعفاء بنقطة: { $name }
own-none = لم تكن لك فيها أي مباراة.
own-standing = مركزك: { $place } من { $count }. نقاطك: { $points }.
own-match = ضد { $name } · { $result }
own-bye = إعفاء بنقطة
own-playing = جارية
own-to-come = قادمة
own-waiting = سأخبرك حين تبدأ مباراتك التالية.
own-done = لعبت كل مبارياتك.
own-dropped = غبت عن { $count ->
    [zero] { $count } مباراة
    [one] مباراة واحدة
    [two] مباراتين
    [few] { $count } مباريات
    [many] { $count } مباراة
   *[other] { $count } مباراة
}، فلن تُحدَّد لك مباريات أخرى.
bulletin = 🔔 { $name } · { $tournament }
    { $news }
bulletin-bye = بدأت جولة، ولك فيها إعفاء يمنحك نقطة.
bulletin-unpaired = بدأت البطولة. مباراتك الأولى لاحقًا، وسأخبرك بموعدها.
bulletin-finished = انتهت البطولة.
tournament-entrants = { $count ->
    [0] لم ينضم أحد بعد.
   *[other] المنضمون ({ $count }): { $names }
}
tournament-quicker-in-private = اللعب أسرع في دردشة خاصة معي. افتحها بالزر، وستكون ألعابك هناك.
tournament-seat-here = ستصل ألعابك في البطولة إلى هذه الدردشة. إن لم يسبق لك الضغط على «انضمام» في المجموعة، فاضغطه الآن.
tournament-seat-in-group = اخترت لعب البطولات في المجموعة. اللعب هنا أسرع.
tournament-cancelled = أُلغيت البطولة.
tournament-lapsed = لم تبدأ خلال يوم.
tournament-round = { $ties ->
    [1] النهائي
    [2] نصف النهائي
    [4] ربع النهائي
   *[other] دور الـ{ $players }
}
tournament-champion = 🥇 اللقب من نصيب { $name }
tournament-no-champion = لا لقب هذه المرة: يلزم أن يبقى الفائز في البطولة، وأن يخوض مباراة يلعب فيها الطرفان.
tie-playing = ⚔️ { $a } – { $b }
tie-waiting = ⏳ { $a } – { $b }
tie-decided = ✅ فوز { $winner } على { $loser }

## Records and tables

record = فوز { $wins }، تعادل { $draws }، خسارة { $losses }
rating-provisional = { $rating } (مبدئي)
stats-heading = 📊 { $name }
stats-rating = التصنيف هنا: { $rating }
stats-open-rating = التصنيف العام، من المباريات بين الدردشات: { $rating }
stats-matches = المباريات المصنَّفة: { $record }
stats-streak = سلسلة الانتصارات: { $current } (الأفضل { $best })
stats-games = الألعاب: { $record }
stats-titles = 🏆 ألقاب البطولات: { $count }
table-games = كل الألعاب
table-month = هذا الشهر
table-last-week = 🏅 الأسبوع الماضي، من { $date }
table-no-games = لا أحد بعد. تحدَّ أحدًا بالأمر /challenge ليكون اسمك الأول.
stats-rival = • ضد { $name }: { $record }
stats-ladder = 🪜 السلّم: الدرجة { $rung } (الأفضل { $best })
stats-key-moves = 🔑 النقلات الحاسمة المكتشَفة في الألعاب الأخيرة: { $count }. وهي الأدوار التي كانت النقلة الخاطئة فيها ستضيّع فوزًا أو تعادلًا.
stats-voter = 🗳 الأصوات في الألعاب المنتهية: { $votes }. النقلات الحاسمة المكتشَفة بالتصويت: { $count }.
stats-puzzles =
    الألغاز اليومية: المحلولة { $solved }، السلسلة { $current } (الأفضل { $best })
    تصنيف التدريب: { $rating }
table-heading = 🏅 { $contest } · { $period }
table-matches = المباريات
table-open = التصنيف العام
table-open-meaning = يُحسب من المباريات بين الدردشات، التي تبدأ بالأمر /seek أو برمز.
table-puzzles = الألغاز
table-ladder = السلّم
table-runs = الماراثون
table-week = هذا الأسبوع
table-ever = كل الأوقات
table-line = { $place }. { $name } · { $score }
table-points = { $points } من { $played }
table-rung = الدرجة { $rung }
table-solved = حل { $solved ->
    [zero] { $solved } لغز
    [one] لغز واحد
    [two] لغزين
    [few] { $solved } ألغاز
    [many] { $solved } لغزًا
   *[other] { $solved } لغز
} في { $tries ->
    [zero] { $tries } محاولة
    [one] محاولة واحدة
    [two] محاولتين
    [few] { $tries } محاولات
    [many] { $tries } محاولة
   *[other] { $tries } محاولة
}
table-no-matches = لا أحد بعد. العب مباراة بالأمر /match ليكون اسمك الأول.
table-no-open-matches = لا أحد بعد. ابحث عن مباراة بالأمر /seek ليكون اسمك الأول.
table-no-puzzles = لا أحد بعد. حُلّ اللغز بالأمر /puzzle ليكون اسمك الأول.
table-no-climbers = لا أحد بعد. العب على السلّم بالأمر /ladder ليكون اسمك الأول.
table-no-runs = لا أحد بعد. أكمل ماراثونًا بالأمر /run ليكون اسمك الأول.

## Settings and privacy

settings-title = ⚙️ الإعدادات
settings-shared-chat = هذه الدردشة (للمشرفين فقط):
settings-own-chat = هذه الدردشة:
settings-chat =
    اللغة: { $language }
    المظهر: { $theme }
    القواعد الافتراضية: { $rules }
    البداية الافتراضية: { $start }
    المهلة الافتراضية: { $clock }
settings-zone = المنطقة الزمنية: { $zone }
settings-weekly = ترتيب الأسبوع: { $weekly ->
   *[off] معطّل
    [on] مفعّل، فيُنشر هنا ترتيب الأسبوع الماضي مطلع كل أسبوع
}
settings-choose-zone = ما المنطقة الزمنية لهذه الدردشة؟ عليها تسير البطولات واللغز اليومي. وهي الآن { $zone }.
    لاختيار منطقة أخرى، اذكر مدينتها: { example-zone }
settings-controls = النقلات: { $controls ->
   *[tap] بالضغط على الرقعة
    [arrows] بالأسهم
}
settings-confinement = هنا فقط: { $rooms ->
   *[none] معطّل، فأرد في كل قناة أو موضوع
    [here] مفعّل، فلا أرد إلا هنا وفي أي مكان آخر فعّله فيه مشرف
    [elsewhere] مفعّل في قناة أخرى أو موضوع آخر، فلا يمكن بدء لعبة أو لغز يومي هنا
}
settings-quiet = هدوء: { $quiet ->
   *[off] معطّل، فيرى الجميع ألعاب الحاسوب والإحصاءات وجداول الترتيب
    [on] مفعّل، فألعاب الحاسوب والإحصاءات وجداول الترتيب خاصة
}
settings-together = اللعب الجماعي: { $together ->
   *[on] مفعّل
    [off] معطّل
}
settings-own =
    إعدادات { $name }:
    التذكيرات: { $reminders ->
        [on] مفعّلة
       *[off] معطّلة
    }
    الردود الخاصة: { $language }
settings-strangers = ما يراه الغرباء: { $name }
settings-seats = البطولات: { $private ->
    [on] في الخاص
   *[off] في المجموعة
}
settings-usual = { $game } (وفي المباراة: { $series })
settings-reset = إعادة الضبط: { $value }
settings-automatic = لغة التطبيق
settings-choose-language = بأي لغة أتحدث في هذه الدردشة؟
settings-choose-own-language = بأي لغة أكتب الردود الموجهة إليك وحدك؟
settings-choose-theme = مظهر الرقعة هنا الآن { $theme }:
settings-choose-rules = ما قواعد اللعب إن لم يُذكر غيرها؟
settings-choose-start =
    من أين تبدأ الألعاب إن لم تُذكر بداية أخرى؟
    وسط: الرقعة المعتادة. خلط: رقعة عشوائية. عادل: رقعة عشوائية متكافئة. مربع: يبدأ الفراغ منه.
settings-choose-clock = ما مهلة اللعب إن لم يُذكر غيرها؟ 3+2 تعني 3 دقائق للعبة وثانيتين إضافيتين لكل نقلة. والخيار الذي بلا + مهلة لكل نقلة.
theme = { $theme ->
   *[moon] قمر
    [beach] شاطئ
    [fruit] فواكه
    [shapes] أشكال
    [text] نص
} { $sample }
privacy-title = 🔒 بياناتك
privacy-stored = أحتفظ بمعرّف حسابك واسمك واسم المستخدم، وبقائمة الدردشات التي تستخدمني فيها، وبألعابك وأصواتك ونتائجك وتصنيفاتك، وبتقدمك في الألغاز والسلّم، وبإعداداتك. لا أحتفظ بأي رسائل. لا يرى الغرباء إلا اسمك وتصنيفك من المباريات بين الدردشات، ويمكن إخفاء الاسم من /settings.
privacy-confirm = هذا يعني الاستسلام في ألعابك الجارية، وحذف معرّفك وأسمائك وتصنيفاتك وسلاسلك ودردشتك الخاصة نهائيًا. يحتفظ خصومك بنتائجهم. هل أتابع؟
privacy-exported = هذا كل ما أحتفظ به عنك.
privacy-erased = تم: نسيت كل شيء عنك. إن عدت إليّ فالبداية من الصفر.
list-heading = { $list ->
    [bars] 🚫 الممنوعون في هذه الدردشة
   *[blocks] 🚫 المحظورون لديك
}
list-meaning = { $list ->
    [bars] لا يمكنهم بدء شيء هنا أو الانضمام إليه. ألعابهم الجارية تستمر، ولإنهاء إحداها: /abort
   *[blocks] لا يمكنهم تحديك أو قبول دعواتك أو مواجهتك عبر /seek، ولا يُبلَّغون بذلك.
}
list-empty = لا أحد في هذه القائمة.
list-choose = { $list ->
    [bars] من أمنع؟ هؤلاء بدؤوا شيئًا هنا مؤخرًا.
   *[blocks] من أحظر؟ هؤلاء تحدّوك أو لعبوا معك مؤخرًا.
}
list-nobody-met = ليس لديّ من أقترحه من الأسبوع الأخير.
list-anyone-else = لأي شخص آخر، أرسل { $command } مع @ واسمه.
list-blocked = تم حظر { $name } دون أي إبلاغ. لعرض المحظورين ورفع الحظر: /block
list-noted = تم. القائمة في دردشتنا الخاصة.
list-barred = تم منع { $name } من بدء أي شيء أو الانضمام إليه في هذه الدردشة. لعرض الممنوعين ورفع المنع: /bar
list-lifted = { $list ->
    [bars] ✅ رُفع المنع عن { $name }.
   *[blocks] ✅ رُفع الحظر عن { $name }.
}

## The lesson

lesson-heading = 🎓 الدرس { $number } من { $total }
lesson-slide = لونك { $white }. حرّك أحد أحجارك إلى { $hole }: السهم هو اتجاه حركته.
lesson-tap = لونك { $white }. اضغط على حجر أخضر، أي أحد أحجارك بجوار { $hole }، فينزلق إليه.
lesson-slid = ✅ حرّكت باتجاه { $move }. يتناوب الطرفان على ذلك.
lesson-trap = من يعجز عن التحريك يخسر. اعثر على نقلة { $white } التي تترك { $black } بلا حجر بجوار { $hole }.
lesson-not-trapped = ليست هذه: ما زال بإمكان الخصم التحريك.
lesson-trapped = 🎉 لم يبقَ لدى { $black } حجر بجوار { $hole }، فالفوز لك. هذه هي اللعبة كلها!
lesson-colours = من هذه البداية يستطيع الأسود الفوز دائمًا. أول خيط: الحجر الذي تحرك مرة لا يتحرك ثانية أبدًا، لأن { $hole } لا يجاوره أبدًا في دور صاحبه.
lesson-dominoes = قسّم الأحجار الـ24 أزواجًا كقطع الدومينو. كلما حرّك { $white } نصف قطعة، حرّك { $black } نصفها الآخر. وهكذا يجد الأسود نقلة دائمًا، فيفوز.
lesson-centre = لونك { $black }، وخصمك الحاسوب المثالي. ردّ دائمًا بالنصف الآخر من قطعة الدومينو.
lesson-advice = النصف الآخر من تلك القطعة يتحرك باتجاه { $move }.
lesson-off-domino = هذه النقلة تتيح الفوز للأبيض. جرّب غيرها.
lesson-strayed = لم يكن هذا النصف الآخر من القطعة، فقد لا ترشدك قطع الدومينو بعد الآن. ما زال بإمكانك الفوز.
lesson-won = 🎉 هزمت اللاعب المثالي!
lesson-elsewhere = تنجح الحيلة أينما بدأ الفراغ. هذه قطع الدومينو حين يكون الفراغ في الزاوية.
lesson-corner = والآن وحدك، ولونك { $black }: اتبع قطع الدومينو في الصورة.
lesson-convoy = القواعد الأخرى تُبطل هذه الحيلة. في نمط «قافلة» يمكن تحريك صف كامل من أحجارك دفعة واحدة. حرّك عدة أحجار.
lesson-several-tap = اضغط على أبعد حجر يُراد تحريكه.
lesson-several-arrows = الرقم على الزر يبيّن عددها.
lesson-sandwich = في نمط «شطيرة» يكفي أن يكون طرفا الصف لك، وما بينهما يتحرك معهما. حرّك عدة أحجار.
lesson-only-one = هذا يحرّك حجرًا واحدًا فقط.
lesson-slid-several = 🎉 حرّكت { $count ->
    [zero] { $count } حجر
    [one] حجرًا واحدًا
    [two] حجرين
    [few] { $count } أحجار
    [many] { $count } حجرًا
   *[other] { $count } حجر
} في نقلة واحدة.
lesson-misere = في نمط «معكوس» ينقلب الهدف: من يعجز عن التحريك يفوز. لونك { $white }: اعثر على النقلة التي تجبر { $black } على حصارك.
lesson-not-stuck = ليست هذه: إنها تحاصر الخصم، وهذا فوز له في نمط «معكوس».
lesson-stuck = 🎉 مهما حرّك { $black } الآن فلن تبقى لك نقلة، فالفوز لك.
lesson-done = هذا كل شيء! لمواجهة عادلة مع صديق، العب مباراة بالأمر /match: يلعب كل منكما باللونين من بداية مخلوطة.

## Refusals

refuse-unknown-button = هذا الزر لم يعد يعمل. لمعرفة المتاح أرسل /board أو /help.
refuse-stale = تغيرت الرقعة منذ ذلك الحين، فلم تُلعب أي نقلة. استخدم أحدث أزرارها أو /board.
refuse-restored = جرت استعادتي من نسخة احتياطية أقدم من هذا الزر، فلم تُلعب أي نقلة. تعرض الرقعة الآن الوضعية التي تستمر منها اللعبة.
refuse-second-tap = النقلة محسوبة، وهذه الضغطة الثانية لم تغيّر شيئًا.
refuse-board-blocked = تعذّر تحديث هذه الرقعة، فلم تُلعب أي نقلة. إن استمر ذلك فاطلب من مشرف السماح لي بالنشر هنا.
refuse-catching-up = الرقعة قيد التحديث، فلم تُلعب أي نقلة. انتظر أزرارها الجديدة لحظة.
refuse-spectator = لست في هذه اللعبة. ابدأ لعبتك بالأمر /challenge أو /play.
refuse-not-your-turn = ليس دورك: نحن بانتظار { $name }.
refuse-game-over = انتهت هذه اللعبة. ابدأ غيرها بالأمر /challenge أو /play.
refuse-not-your-question = هذا السؤال لشخص آخر. أرسل الأمر بنفسك ليصلك سؤالك.
refuse-no-game = ليست لديك لعبة هنا. ابدأ لعبة بالأمر /challenge أو /play.
refuse-no-games = لا ألعاب جارية هنا. ابدأ لعبة بالأمر /challenge أو /play.
refuse-no-own-games = ليست لديك ألعاب جارية. ابدأ لعبة بالأمر /challenge أو /seek أو /play.
refuse-still-seeking = ليست لديك ألعاب جارية. ما زلت أبحث لك عن خصم، وسأخبرك حين يأتي أحد.
refuse-game-elsewhere = رقعتك لتلك اللعبة في دردشة أخرى. لإحضارها أرسل /games في دردشة خاصة معي.
refuse-no-finished-game = ليست لديك لعبة منتهية هنا بعد. ابدأ لعبة بالأمر /challenge أو /play.
refuse-illegal-move = النقلة { $move } غير ممكنة هنا. يمكنك لعب: { $legal }.
refuse-unreadable-move = لم أفهم أي نقلة من «{ $text }». يمكنك لعب: { $legal }.
refuse-square-not-in-line = ليس في { $square } حجر على خط واحد مع الفراغ. يمكنك لعب: { $legal }.
refuse-unknown-word = لا أعرف الخيار «{ $word }». جرّب مثلًا: { $example }
refuse-bare-name = لتحديد شخص، ضع @ قبل اسم المستخدم الخاص به، أو أرسل الأمر ردًا على رسالته.
refuse-no-options = الأمر /{ $command } لا يقبل خيارات، فلا أعرف المقصود من «{ $word }». أرسل /{ $command } وحده.
refuse-bad-option = القيمة «{ $word }» لا تصلح لخيار { $option }. { $expected }.
refuse-conflict = القيمة «{ $word }» تتعارض مع خيار سابق. اذكر قيمة واحدة فقط لخيار { $option }.
refuse-white-square = المربع { $square } أبيض. يبدأ الفراغ في مربع أسود، مثل a1 أو b2 أو c5.
refuse-position = هذه ليست وضعية: { $cause }. مثال: { $example }
position-row-count = يلزم 5 صفوف تفصل بينها /، والموجود { $count }
position-row-length = عدد مربعات الصف { $row } هو { $length } بدلًا من 5
position-character = الرمز «{ $character }» ليس w ولا b ولا نقطة الفراغ
position-counters = يلزم 12 من w، و12 من b، وفراغ واحد، والموجود { $white } من w، و{ $black } من b
position-turn = يجب أن تلي الصفوفَ مسافة ثم صاحب الدور، w أو b
refuse-stuck-start = صاحب الدور محاصَر أصلًا في هذه الوضعية. غيّرها، أو اجعل الدور للطرف الآخر.
refuse-no-fair-classic = لا بداية عادلة في نمط «كلاسيكي»: يستطيع أحد الطرفين دائمًا فرض الفوز. استخدم «خلط»، أو «عادل» مع «قافلة» أو «شطيرة».
refuse-no-fair-misere = لا بداية عادلة في «كلاسيكي-معكوس»: يستطيع أحد الطرفين دائمًا فرض الفوز. استخدم «خلط»، أو «قافلة-معكوس» المتكافئ من البداية المعتادة.
refuse-clock-range = المهلة «{ $word }» خارج المدى المسموح، وهو من دقيقة واحدة إلى 7 أيام لكل نقلة.
refuse-game-clock-range = المهلة «{ $word }» خارج المدى المسموح للعبة كلها، وهو من 1+0 إلى 180+180.
refuse-out-of-time = كان وقتك قد انتهى، ففات الأوان.
refuse-two-opponents = اذكر شخصًا واحدًا فقط.
refuse-self = لا يمكنك تحدي نفسك. اذكر شخصًا آخر، أو العب ضد الحاسوب بالأمر /play.
refuse-this-bot = للعب ضدي استخدم /play.
refuse-other-bot = البوتات لا تلعب. اذكر شخصًا، أو العب ضد الحاسوب بالأمر /play.
refuse-alone = لا أحد هنا غيري وغيرك. أضفني إلى مجموعة لإقامة بطولة، أو ابحث عن مباراة بالأمر /seek.
refuse-code = هذا الرمز غير متاح. تحقق منه أو اطلب رمزًا جديدًا.
refuse-code-missing = أضف الرمز الذي وصلك، مثل /accept ABCD2345. ولإنشاء رمز خاص بك استخدم /challenge.
refuse-own-code = هذه دعوتك أنت. مرّرها إلى صديق، أو اسحبها بزر «إلغاء».
refuse-too-many-codes = كثرت الرموز الخاطئة. مدة الانتظار قبل المحاولة التالية: { $time }.
refuse-use-direct-messages = لا يمكنني النشر هنا من تلقاء نفسي، فلن تصلك نقلات خصمك. افعل ذلك في رسالة خاصة معي.
refuse-seek-names-nobody = الأمر /seek يبحث عن أي خصم، فلا يقبل اسمًا. للعب مع ذلك الشخص استخدم /match.
refuse-not-your-seek = شخص آخر يبحث عن تلك المباراة. استخدم /seek للبحث عن مباراة لك.
refuse-seek-closed = انتهى ذلك البحث. الأمر /games يعرض ألعابك، والأمر /seek يبحث من جديد.
refuse-anonymous = لا يمكنني معرفتك عند النشر بهوية مخفية أو باسم قناة. استخدم حسابك الشخصي.
refuse-no-invitation = لا يوجد تحدٍّ بانتظارك هنا. ابدأ تحديًا بالأمر /challenge.
refuse-invitation-closed = لم يعد ذلك التحدي متاحًا. ابدأ غيره بالأمر /challenge.
refuse-own-invitation = هذا تحديك أنت. انتظر الرد، أو اسحبه بزر «رفض».
refuse-not-invited = هذا التحدي لشخص آخر. ابدأ تحديك بالأمر /challenge.
refuse-decline-open = هذا التحدي مفتوح للجميع، فسحبه بيد { $name } فقط. يكفي تجاهله.
refuse-rematch-asked = سبق أن طلبت مواجهة أخرى. انتظر الرد.
refuse-rematch-begun = بدأت اللعبة التالية بالفعل. لعرضها: /board
refuse-rematch-once = سبق أن طلبت هذه المواجهة مرة. ابحث عن خصم آخر بالأمر /seek.
refuse-rematch-at-home = اضغط «مواجهة أخرى» في الدردشة التي بدأت فيها هذه اللعبة. لا يمكنني النشر هناك من تلقاء نفسي.
refuse-opponent-gone = غادر خصمك. ابحث عن غيره بالأمر /challenge.
refuse-no-hints = لا تلميحات في اللعب بين الأشخاص. يمكنك مراجعة اللعبة بعد انتهائها بالأمر /review.
refuse-ladder-help = لا تلميحات ولا تراجع في السلّم. يمكنك مراجعة اللعبة بعد انتهائها.
refuse-undo-rated = لا تراجع في لعبة مصنَّفة.
refuse-nothing-to-undo = ليست لديك بعد نقلة يمكن التراجع عنها.
refuse-undo-asked = سبق أن طلبت التراجع عن نقلة. القرار بيد خصمك.
refuse-draw-offered = سبق أن عرضت التعادل. القرار بيد خصمك.
refuse-draw-spent = عرضت التعادل مرة في هذا الدور. يمكنك عرضه مجددًا بعد النقلة التالية.
refuse-draw-computer = الحاسوب يواصل اللعب دائمًا. للتوقف استخدم /resign.
refuse-undo-puzzle = لا تراجع في الألغاز: بعد النقلة الخاطئة أعد المحاولة فحسب.
refuse-run-help = لا تلميحات ولا تخطي ولا تراجع في الماراثون. بعد انتهائه يمكنك إعادة الألغاز التي أخطأت فيها.
refuse-nothing-asked = لا شيء ينتظر ردك على هذه الرقعة.
refuse-daily-position = هذا لغز اليوم، فلا مساعدة مني! جرّبه بالأمر /puzzle.
refuse-practice-position = هذا لغزك التدريبي. استخدم زر «تلميح» فيه، أو اسألني بعد حله.
refuse-run-position = هذا لغزك الحالي في الماراثون. اسألني بعد أن تتجاوزه.
refuse-rated-position = هذه الوضعية من مباراة مصنَّفة لك. اسألني بعد انتهاء المباراة.
refuse-ladder-position = هذه الوضعية من لعبة على السلّم. اسألني بعد انتهائها.
refuse-watched-position = هذه الوضعية من مباراة مصنَّفة جارية هنا. اسألني بعد انتهائها.
refuse-vote-position = هذه الوضعية من لعبة تصوّت عليها إحدى الدردشات. اسأل من جديد بعد انتهائها.
refuse-together-alone = الأمر /together للمجموعات، حيث يصوّت الجميع. هنا يمكنك صعود السلّم وحدك بالأمر /ladder.
refuse-together-off = اللعب الجماعي معطّل في هذه الدردشة. يمكن لأحد المشرفين تفعيله من /settings.
refuse-together-shut-out = لا يمكنني النشر هنا من تلقاء نفسي، فلن أستطيع عرض الأصوات. اطلب من أحد المشرفين السماح لي.
refuse-together-under-way = لعبة هذه الدردشة جارية، ولا تتسع إلا للعبة واحدة في كل مرة. صوّت على رقعتها، والأمر /together يعرضها هنا.
refuse-vote-clock-range = «{ $word }» خارج نطاق مهلة التصويت، وهو من 10 ثوانٍ إلى يوم واحد.
refuse-vote-closed = أُغلق ذلك التصويت، فلم تُحتسب هذه الضغطة. ستعرض الرقعة النقلة التي لُعبت.
refuse-vote-typed = النقلة المكتوبة يقرؤها الجميع، فلا تُعدّ صوتًا. صوّت على الرقعة، والأمر /together يعرضها هنا.
refuse-vote-other-side = سبق أن صوّتَّ مع الدردشة الأخرى في هذه المباراة، فلا يمكنك التصويت مع هذه أيضًا.
refuse-vote-help = لعبة الدردشة لا تقبل إلا الأصوات. يمكن لأحد المشرفين إنهاؤها بالأمر /abort.
refuse-chat-terminal = الطرفية دردشة واحدة، فلا توجد أخرى تلعب ضدها. أرسل /together وحده للعب ضد الحاسوب.
refuse-chat-code-alone = هذا الرمز لدردشة كاملة. أرسله في مجموعة أو قناة أنا عضو فيها.
refuse-chat-code-own = هذا تحدي هذه الدردشة نفسها. أرسل الرمز في مجموعة أو قناة أخرى.
refuse-chat-busy = تلك الدردشة مشغولة بلعبة أخرى الآن. حاول من جديد بعد انتهائها.
refuse-review-during-match = للعبة الثانية البداية نفسها، فالمراجعة مؤجلة إلى نهاية المباراة.
refuse-review-shown = المراجعة موجودة في هذه الدردشة. إن تعذّر العثور عليها فالأمر /review يعرض مراجعة لعبتك الأخيرة.
refuse-replay-shown = إعادة العرض موجودة في هذه الدردشة. إن تعذّر العثور عليها فالأمر /replay يعيد عرض لعبتك الأخيرة.
refuse-stale-puzzle = كان ذلك الزر لخطوة سابقة، فلم تُلعب أي نقلة. هذه وضعيتك الآن.
refuse-second-tournament = تتسع الدردشة لبطولة واحدة في كل مرة، وهذه هي الحالية.
refuse-puzzle-over = هذا ليس لغز اليوم. للغز اليوم أرسل /puzzle.
refuse-puzzle-replaced = فتحت لغزًا آخر بعد ذلك اللغز. لعرضه أرسل /board، وللمزيد /puzzle أو /practice.
refuse-day = لم أفهم أي يوم من «{ $text }». جرّب { example-yesterday } أو /puzzle 2026-12-24 أو /puzzle 12.
refuse-no-such-puzzle = لم يصدر لغز بتاريخ { $date }. الألغاز حتى الآن من #1 إلى لغز اليوم، #{ $last }.
refuse-still-open = ما زال بإمكانك حل ذلك اللغز لسلسلتك، فلن أكشف حله.
refuse-still-today = ما زال هذا لغز اليوم في دردشة أخرى من دردشاتك، فلن أكشف حله قبل { $moment }.
refuse-not-a-puzzle = هذه الوضعية ليست لغزًا، فاللغز يتطلب فوزًا قصيرًا بنقلة صحيحة وحيدة في كل دور. لتقييمها استخدم /analyze.
refuse-board-size = هذه ليست رقعة كاملة: يلزم 25 مربعًا، والمتتالي منها هنا { $count }. الصق الصفوف الخمسة معًا.
refuse-board-counters = تتعذر قراءة هذه الرقعة: يلزم 12 حجرًا من كل لون وفراغ واحد.
refuse-no-board = لا أجد في هذا النص رقعة أعرفها. الصق خمسة صفوف بأحد مظاهري، أو ناتج /replay. رقعة الأزرار لا تُنسخ: على Telegram ردّ عليها بالأمر /analyze.
refuse-no-board-there = لا أجد رقعة في الرسالة التي رددت عليها. ردّ على رقعة، أو أرسل /analyze وحده للبداية المعتادة.
refuse-moves-alone = تحتاج هذه النقلات إلى البداية التي لُعبت منها، مثل: { example-moves }
refuse-listed-move = النقلة { $number } في تلك القائمة، { $move }، غير ممكنة في نمط { $rules }. الممكن هناك: { $legal }
refuse-review-code = النص «{ $word }» ليس رمز مراجعة مشارَكة. أرسل /review وحده للعبتك الأخيرة.
refuse-share-gone = هذه المراجعة غير مشارَكة، أو حُذفت لعبتها. اطلب الرابط من جديد.
refuse-not-your-puzzle = هذا لغز شخص آخر. احصل على لغزك بالأمر /puzzle.
refuse-time = لم أفهم أي وقت من «{ $text }». جرّب { example-daily }، أو { example-daily-off }.
refuse-time-missing = أضف وقتًا، مثل: /daily 09:00 { $zone }
refuse-zone = لا أعرف المنطقة الزمنية «{ $text }». استخدم اسمًا مثل Africa/Cairo، أو مدينة كبيرة، أو UTC+2.
refuse-zone-suggestions = لم يتضح لي أي منطقة زمنية هي «{ $text }». هل المقصود: { $zones }؟
refuse-admins-only = هذا لمشرفي الدردشة فقط. اطلبه من أحدهم.
refuse-unverified = تعذّر التحقق من أنك من المشرفين. اكتب الأمر بدلًا من ذلك، مثل { example-default }.
refuse-unverified-typed = لم يخبرني Telegram إن كنت من المشرفين، فلم يتغير شيء. أعد المحاولة بعد دقيقة.
refuse-nothing-to-abort = لا توجد هنا الآن لعبة ولا تحدٍّ ولا بطولة.
refuse-abort-elsewhere = لم تبدأ تلك اللعبة في هذه الدردشة، فلا يمكن إنهاؤها هنا. يمكن لطرفيها استخدام /draw أو /resign.
refuse-abort-own = أنت طرف في تلك المباراة المصنَّفة، فلا يمكنك إلغاؤها. واصل اللعب، أو استسلم بالأمر /resign، أو اطلب من مشرف آخر.
refuse-abort-anonymous = هذا يلغي مباراة مصنَّفة، ولا يحق ذلك لطرفيها. اضغط «تأكيد» لأتحقق. لن تُكشف هويتك لأحد.
refuse-barred = منعك المشرفون من بدء أي شيء أو الانضمام إليه في المجموعة. راجع أحدهم، أو العب في دردشة خاصة معي.
refuse-opponent-barred = لا يمكن لهذا الشخص اللعب في هذه الدردشة. أرسل /challenge وحده لتحدي أي شخص.
refuse-banned = أغلق مشغّل هذا البوت أمامك /seek والترتيب العام. ما زال بإمكانك تحدي صديق بالأمر /challenge أو استخدام /play.
refuse-not-available = هذه اللعبة غير متاحة.
refuse-you-blocked = هذه اللعبة غير متاحة. إن أردتها فراجع قائمة المحظورين بالأمر /block.
refuse-only-there = في هذه الدردشة لا ألعب إلا في { $rooms }
refuse-not-a-group = هذا الإعداد للمجموعات والخوادم التي أنا عضو فيها. الأمر /settings يعرض ما يمكن ضبطه هنا.
refuse-bar-alone = الأمر /bar لمشرفي المجموعة، ويُستخدم داخلها. لإبعاد شخص عنك استخدم /block.
refuse-list-self = هذا حسابك أنت. اذكر شخصًا آخر.
refuse-list-bot = البوتات لا تلعب، فلا حاجة إلى ذلك. اذكر شخصًا.
refuse-list-full = بلغت القائمة حدها الأقصى، وهو { $most }. أزل أحدًا منها أولًا.
refuse-not-listed = هذا الشخص ليس في قائمتك، أو لم يعد فيها. أرسل الأمر من جديد لعرضها كما هي الآن.
refuse-no-record-there = ليست لهذا الشخص لعبة منتهية في تلك الدردشة بعد. الأمر /stats يعرض سجلك.
refuse-organiser-only = هذا بيد { $name } أو أحد المشرفين فقط.
refuse-sign-up-closed = أُغلق التسجيل في هذه البطولة. الأمر /tournament يعرض البطولة الحالية أو يفتح غيرها.
refuse-already-joined = سبق أن انضممت.
refuse-not-joined = لم يسبق لك الانضمام، فلا حاجة إلى المغادرة.
refuse-tournament-full = اكتمل عدد اللاعبين في البطولة، وهو { $most }. ما زال بإمكانك لعب مباراة بالأمر /match.
refuse-too-few = تحتاج البطولة إلى { $fewest ->
    [zero] { $fewest } لاعب
    [one] لاعب واحد
    [two] لاعبَين
    [few] { $fewest } لاعبين
    [many] { $fewest } لاعبًا
   *[other] { $fewest } لاعب
} على الأقل. اطلب من غيرك الضغط على «انضمام».
refuse-another-running = هناك بطولة أخرى جارية هنا. ابدأ هذه بعد انتهائها.
refuse-tournament-over = انتهت تلك البطولة. لفتح بطولة أخرى: /tournament
refuse-not-entered = لست في تلك البطولة. اضغط «انضمام» في رسالتها، أو انتظر البطولة التالية.
refuse-dropped = غبت عن مباراتين، فلا يمكنك العودة إلى هذه البطولة. يمكنك الانضمام إلى التالية.
refuse-already-withdrawn = أنت خارج هذه البطولة بالفعل.
refuse-no-more-matches = لم تبقَ لك مباريات في هذه البطولة. ما زال بإمكانك لعب مباراة بالأمر /match.
refuse-second-booking = لديك بطولة مجدولة في هذه الدردشة. ألغِها أولًا، أو اطلب من أحد المشرفين.
refuse-too-many-bookings = بلغ عدد البطولات المجدولة هنا { $count }. انتظر بدء إحداها، أو اطلب إلغاء واحدة.
refuse-repeat-alone = يحتاج التكرار إلى يوم ووقت، مثل: { example-repeat }
refuse-when = لم أفهم يومًا ووقتًا من «{ $text }». جرّب { example-when }، أو 2027-02-06 18:00.
refuse-when-no-time = أضف وقتًا إلى «{ $text }»، مثل 18:00.
refuse-when-date-or-time = قد يكون «{ $text }» تاريخًا أو وقتًا. اكتب الوقت هكذا: { $time }، أو اكتب اليوم والوقت: 2027-02-06 18:00.
refuse-when-either = قد يكون معنى «{ $text }» { $one } أو { $other }. أعد الإرسال بأحدهما.
refuse-when-weekday = يوم الأسبوع في «{ $text }» لا يوافق تاريخه، وهو { $date }. اذكر أحدهما فقط.
refuse-when-past = الموعد «{ $text }» قد مضى: الوقت الآن { $now } بتوقيت هذه الدردشة، { $zone }. اختر موعدًا لاحقًا.
refuse-when-far = الموعد «{ $text }» بعد أكثر من { $days ->
    [zero] { $days } يوم
    [one] يوم واحد
    [two] يومين
    [few] { $days } أيام
    [many] { $days } يومًا
   *[other] { $days } يوم
}. اختر يومًا أقرب.
refuse-when-skipped = لا وجود للساعة { $time } يوم { $date } في { $zone } بسبب تقديم التوقيت. اختر وقتًا آخر.
refuse-when-twice = تأتي الساعة { $time } مرتين يوم { $date } في { $zone } بسبب تأخير التوقيت. اختر وقتًا آخر.
refuse-unknown-player = لم أرَ هذا الشخص بعد. أعد المحاولة بعد أن يلعب.
refuse-bot-stats = لا سجل للبوتات. اذكر شخصًا، أو أرسل /stats وحده لعرض سجلك.
refuse-needs-member = يتطلب هذا أن أكون عضوًا في الدردشة. اطلب من مشرف إضافتي؛ ويعمل /challenge وكذلك /play في كل حال.
refuse-inline = لا يمكن ذلك من رسالة مضمّنة. افتح دردشة معي.
refuse-too-long = يزيد طول هذا الأمر على { $most ->
    [zero] { $most } حرف
    [one] حرف واحد
    [two] حرفين
    [few] { $most } أحرف
    [many] { $most } حرفًا
   *[other] { $most } حرف
}. أرسل أمرًا أقصر.
refuse-too-fast = هذا كثير دفعة واحدة. انتظر دقيقة ثم أعد المحاولة.
refuse-over-share = طلباتك أسرع من قدرتي على الرد هنا. سأتخطاها حتى أنجز ما تراكم، لكن نقلاتك تبقى محسوبة.
refuse-too-many-invitations = بلغ عدد تحدياتك المفتوحة { $most }. اسحب أحدها أولًا بالأمر /decline.
refuse-too-many-games = بلغت ألعاب { $name } الحد الأقصى في وقت واحد، وهو { $most }. يجب أن تنتهي إحداها أولًا.
missing-permissions = لا يمكنني النشر في هذه القناة من تلقاء نفسي، فقد تتأخر التذكيرات والنتائج. اطلب من مشرف منحي: { $permissions }.
permission-view-channel = عرض القناة
permission-send-messages = إرسال الرسائل
permission-send-in-threads = إرسال الرسائل في المواضيع
fault = حدث خطأ من جهتي، ولم يتغير شيء. يُرجى إعادة المحاولة.
outage = لا يمكنني حفظ أي شيء الآن، فلم يتغير شيء. يُرجى إعادة المحاولة بعد قليل.
outage-kept = لا يمكنني حفظ أي شيء الآن. سأتولى هذا في أقرب وقت ممكن.
outage-press = لا يمكنني حفظ أي شيء الآن. إن لم يتغير شيء خلال دقائق فاضغط مرة أخرى.
invitation-hidden = هذا الخادم يعرض رسائلي لك وحدك، فلا يرى غيرك تحديك. استخدم /challenge في رسالة خاصة معي، ثم مرّر الرمز الذي يصلك.
answer-refused = رفضت هذه الدردشة ردي. إن كانت لديك لعبة جارية، فسيعرضها /board. وإذا تكرر ذلك، فأخبر أحد المشرفين.
file-refused = (رفضت هذه الدردشة الملف.)
rehearsal = 🎭 هذه تجربة فقط، وأزرارها لا تفعل شيئًا.
