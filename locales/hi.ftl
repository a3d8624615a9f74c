# This Hindi translation is model-written; corrections are welcome.
#
# counter: गोटी, hole: खाली जगह, slide: खिसकाना, move: चाल, stuck: फँसना, game: बाज़ी, match: मैच
# challenge: चुनौती, seek: खोज, draw: ड्रॉ, rating: रेटिंग, puzzle: पहेली, streak: स्ट्रीक, hint: हिंट, review: रिव्यू
# replay: रीप्ले, bye: बाई, bar: रोक, block: ब्लॉक, clock: समय-सीमा, square: खाना
# White, Black: व्हाइट, ब्लैक (काला would change before ने, का and को)
# classic: क्लासिक, convoy: कारवाँ, sandwich: सैंडविच, misère: रिवर्स
# ladder: सीढ़ी, rung: पायदान, key move: अहम चाल, run: मैराथन

language-name = हिन्दी
language-discord-locales = hi
language-direction = ltr
language-counters = O X

## Words that players may type

words-up = ऊपर उपर upar oopar uper
words-down = नीचे निचे neeche niche nichey
words-left = बाएँ बायें बाईं बायीं बायाँ बाए लेफ़्ट baayein bayein baaye baye baen baayen bayen
words-right = दाएँ दायें दाईं दायीं दायाँ दाए दाहिने राइट daayein dayein daaye daye daen daayen dayen dahine
words-white = व्हाइट वाइट सफ़ेद safed
words-black = ब्लैक काला काले काली kala kaala kaale kaali
words-random = रैंडम कोई_भी koi_bhi
words-easy = आसान सरल aasan aasaan asan
words-medium = मध्यम मीडियम madhyam
words-hard = मुश्किल कठिन mushkil kathin
words-perfect = अचूक परफ़ेक्ट achook
words-classic = क्लासिक
words-convoy = कारवाँ काफ़िला कॉन्वॉय karvan karwan kafila
words-sandwich = सैंडविच सैण्डविच
words-misere = रिवर्स उल्टा उलटा मिज़ेर ulta
words-centre = बीच सेंटर केंद्र beech
words-shuffle = शफ़ल शफ़ल_शुरुआत फेंटो
words-fair = बराबरी बराबर बराबरी_की_शुरुआत फ़ेयर barabari barabar
words-knockout = नॉकआउट नॉक_आउट
words-league = लीग राउंड_रॉबिन
words-swiss = स्विस
words-computer = कंप्यूटर कम्प्यूटर
words-chat = चैट ग्रुप समूह
words-weekly = साप्ताहिक हफ़्तावार saptahik
words-monthly = मासिक माहवार masik

words-on = चालू ऑन chalu chaalu
words-off = बंद बन्द ऑफ़ रोको band
words-arrows = तीर ऐरो teer
words-tap = टैप
words-quiet = शांत शान्त shant shaant
words-together = मिलकर मिलकर_खेलना milkar
words-only-here = सिर्फ़_यहाँ सिर्फ़_यहीं केवल_यहाँ sirf_yahan
words-everywhere = हर_जगह सब_जगह har_jagah
words-zone = ज़ोन टाइम_ज़ोन समय_क्षेत्र
words-moon = चाँद chand chaand
words-beach = समंदर समुद्र samandar
words-fruit = फल phal
words-shapes = आकार आकृतियाँ aakar
words-text = टेक्स्ट
words-language = हिन्दी हिंदी hindi hi

unit-seconds = सेकंड सेकेंड सेकण्ड सेकेण्ड
unit-minutes = मिनट मिनटों मि minat mint
unit-hours = घंटा घंटे घंटों घण्टा घण्टे घं ghanta ghante
unit-days = दिन दिनों din
unit-weeks = हफ़्ता हफ़्ते हफ़्तों सप्ताह hafta hafte
unit-and = और aur
unit-phrases = एक_मिनट:1m दो_मिनट:2m पाँच_मिनट:5m दस_मिनट:10m आधा_घंटा:30m आधे_घंटे:30m एक_घंटा:1h एक_घंटे:1h डेढ़_घंटा:90m डेढ़_घंटे:90m दो_घंटे:2h ढाई_घंटे:150m एक_दिन:1d दो_दिन:2d एक_हफ़्ता:7d एक_हफ़्ते:7d aadha_ghanta:30m aadhe_ghante:30m ek_ghanta:1h ek_ghante:1h dedh_ghanta:90m ek_din:1d
time-hour = बजे बजकर baje
time-am = पूर्वाह्न एएम
time-pm = अपराह्न पीएम
time-noon = मध्याह्न
time-midnight = आधी_रात मध्यरात्रि aadhi_raat
time-ordinals = {""}

when-weekdays = सोमवार सोम somvar somwar, मंगलवार मंगल mangalvar mangalwar, बुधवार बुध budhvar budhwar, गुरुवार गुरु गुरूवार बृहस्पतिवार वीरवार guruvar guruwar, शुक्रवार शुक्र shukravar shukrawar, शनिवार शनि shanivar shaniwar, रविवार रवि इतवार ravivar raviwar itwar
when-months = जनवरी जन, फ़रवरी फ़र, मार्च, अप्रैल, मई, जून, जुलाई, अगस्त अग, सितंबर सितम्बर सित, अक्टूबर अक्तूबर, नवंबर नवम्बर नव, दिसंबर दिसम्बर दिस
when-days = कल बीता_कल बीते_कल kal, आज aaj, कल आने_वाला_कल kal, परसों parso parson
when-in = {""}
when-later = में बाद के_बाद mein baad
when-next = अगले अगला अगली agle agla
when-next-week = अगले_हफ़्ते अगले_सप्ताह agle_hafte
when-morning = सुबह सवेरे तड़के subah
when-midday = दोपहर दोपहर_में dopahar
when-afternoon = दोपहर_बाद
when-evening = शाम शाम_में shaam sham
when-night = रात रात_में raat
when-every = हर प्रत्येक har
when-spans = हफ़्ते हफ़्ता सप्ताह hafte, महीने महीना माह mahine
when-fillers = को पर के की का इस तारीख़
when-zones = भारत:Asia/Kolkata इंडिया:Asia/Kolkata दिल्ली:Asia/Kolkata नई_दिल्ली:Asia/Kolkata मुंबई:Asia/Kolkata कोलकाता:Asia/Kolkata चेन्नई:Asia/Kolkata बेंगलुरु:Asia/Kolkata हैदराबाद:Asia/Kolkata पुणे:Asia/Kolkata लखनऊ:Asia/Kolkata जयपुर:Asia/Kolkata पटना:Asia/Kolkata भोपाल:Asia/Kolkata bharat:Asia/Kolkata dilli:Asia/Kolkata नेपाल:Asia/Kathmandu काठमांडू:Asia/Kathmandu दुबई:Asia/Dubai सिंगापुर:Asia/Singapore लंदन:Europe/London न्यूयॉर्क:America/New_York टोरंटो:America/Toronto सिडनी:Australia/Sydney

## Examples

example-challenge = /challenge कारवाँ b2 ब्लैक 1 घंटा
example-match = /match सैंडविच बराबरी 1 घंटा
example-play = /play आसान कारवाँ शफ़ल व्हाइट
example-misere = /play रिवर्स
example-seek = /seek कारवाँ 5 मिनट
example-together = /together चैट 30 सेकंड
example-move = /move ऊपर
example-analyze = /analyze कारवाँ b2 ऊपर बाएँ
example-moves = /analyze बीच ऊपर बाएँ
example-practice = /practice कारवाँ आसान
example-yesterday = /puzzle कल
example-tournament = /tournament स्विस शनिवार 18:00 कारवाँ 5 मिनट
example-repeat = /tournament शनिवार 18:00 साप्ताहिक
example-when = शनिवार 18:00
example-settings = /settings हिन्दी समंदर कारवाँ शफ़ल 1 घंटा
example-default = /settings कारवाँ
example-zone = /settings ज़ोन मुंबई
example-daily = /daily 09:00 दिल्ली
example-daily-off = /daily बंद
example-name = @नाम

## Commands and options

command-challenge = दोस्त को एक बाज़ी की चुनौती दें
command-ladder = कंप्यूटर से खेलकर 20 पायदान चढ़ें
command-seek = रेटेड मैच के लिए विरोधी खोजें
command-play = कंप्यूटर से खेलें
command-puzzle = आज की पहेली, या कोई पुरानी
command-run = एक के बाद एक पहेलियाँ, तीन गलत चालें होने तक
command-learn = एक मिनट में खेल सीखें
command-together = पूरी चैट वोट देकर एक ही बोर्ड पर खेले
command-move = चाल चलें: { example-move }
command-board = अपनी बाज़ी फिर से देखें
command-games = इस चैट की बाज़ियाँ; निजी चैट में आपकी सारी बाज़ियाँ
command-accept = चुनौती स्वीकारें, या कोड से कोई न्योता
command-decline = चुनौती ठुकराएँ या वापस लें
command-draw = ड्रॉ की पेशकश करें या मानें
command-history = आपकी पूरी हो चुकी बाज़ियाँ
command-resign = अपनी बाज़ी में हार मानें
command-hint = कंप्यूटर के खिलाफ़ सबसे अच्छी चाल
command-undo = अपनी चाल वापस लें
command-review = देखें कि पिछली बाज़ी का फ़ैसला कहाँ हुआ
command-replay = आपकी पिछली बाज़ी का ऐनिमेशन
command-analyze = किसी स्थिति में हर चाल का नतीजा
command-practice = आपके लेवल की अनगिनत पहेलियाँ
command-match = दो बाज़ियों का बराबरी वाला रेटेड मैच
command-tournament = नॉकआउट, लीग या स्विस, अभी या तय समय पर
command-stats = खिलाड़ी का रिकॉर्ड और रेटिंग
command-leaderboard = इस चैट की तालिकाएँ
command-daily = एडमिन: यहाँ रोज़ पहेली पोस्ट करें
command-settings = भाषा, थीम और रिमाइंडर; एडमिन के लिए “सिर्फ़ यहाँ” और “शांत”
command-abort = एडमिन: बाज़ी बिना रेटिंग खत्म करें, या चुनौती हटाएँ
command-bar = एडमिन: किसी को यहाँ खेलने से रोकें
command-block = किसी की चुनौतियाँ ब्लॉक करें
command-privacy = अपना डेटा देखें, एक्सपोर्ट करें या मिटाएँ
command-rules = नियम, चित्र के साथ
command-help = सारी कमांड
command-start = छोटा-सा परिचय

option-opponent = किसे चुनौती देनी है; खुली चुनौती के लिए खाली छोड़ें
option-player = किसका रिकॉर्ड; अपने लिए खाली छोड़ें
option-listed = किसे जोड़ना है; सूची देखने के लिए खाली छोड़ें
option-rules = एक चाल में क्या खिसक सकता है; रिवर्स में जो चल न सके, उसकी जीत
option-start = बीच, शफ़ल, बराबरी, b2 जैसा कोई काला खाना, या कोई स्थिति
option-position = पेस्ट किया बोर्ड या रीप्ले, या “बीच” या b2 जैसी शुरुआत, और चाहें तो आगे की चालें
option-side = आपका रंग; पहली चाल व्हाइट की
option-clock = हर चाल के लिए 1 मिनट से 7 दिन, या 3+2: बाज़ी के लिए 3 मिनट और हर चाल पर 2 सेकंड अतिरिक्त
option-level = कंप्यूटर कितना अच्छा खेले
option-move = गोटियाँ किधर खिसकें: ऊपर, नीचे, बाएँ, दाएँ, बाएँ2…
option-time = कब पोस्ट हो, जैसे 09:00, या बंद
option-zone = टाइम ज़ोन या शहर, जैसे दिल्ली या Asia/Kolkata
option-code = आपको मिले न्योते के 8 अक्षर और अंक
option-format = नॉकआउट (64 तक), लीग (हर किसी का हर किसी से मैच, 16 तक) या स्विस (256 तक)
option-when = अपने-आप कब शुरू हो, इस चैट के टाइम ज़ोन में: { example-when }, या 2027-02-06 18:00
option-repeat = एडमिन: इसे हर हफ़्ते या हर महीने दोहराएँ
option-day = पुरानी पहेली: कल, कोई तारीख या उसका नंबर
option-difficulty = पहेलियाँ कितनी लंबी हों; अपनी रेटिंग के हिसाब से चाहिए तो खाली छोड़ें
option-shared = आपसे शेयर किए गए रिव्यू का कोड; अपनी पिछली बाज़ी के लिए खाली छोड़ें
option-vote-clock = पहले वोट के बाद वोटिंग कितनी देर खुली रहे, 10 सेकंड से 1 दिन तक
option-against = कंप्यूटर, या दूसरे ग्रुप या चैनल से खेलने के लिए चैट

option-name = { $option ->
    [opponent] विरोधी
    [player] खिलाड़ी
   *[rules] नियम
    [start] शुरुआत
    [position] स्थिति
    [side] रंग
    [clock] समय-सीमा
    [level] लेवल
    [move] चाल
    [time] समय
    [zone] ज़ोन
    [code] कोड
    [day] दिन
    [format] फ़ॉर्मैट
    [when] कब
    [repeat] दोहराव
    [against] बनाम
}

menu-challenge = चुनौती दें

## Buttons

button-accept = ✅ मंज़ूर
button-abort = खत्म करें…
button-accept-draw = 🤝 ड्रॉ मंज़ूर
button-accept-undo = ✅ वापसी मंज़ूर
button-add-to-group = ➕ मुझे ग्रुप में जोड़ें
button-back = पीछे
button-block = 🚫 ब्लॉक करें
button-everywhere = हर जगह
button-lift = { $list ->
    [bars] { $name } से रोक हटाएँ
   *[blocks] { $name } को अनब्लॉक करें
}
button-list = { $list ->
    [bars] रोक सूची
   *[blocks] ब्लॉक सूची
}
button-list-add = किसी को जोड़ें
button-only-here = सिर्फ़ यहाँ
button-quiet = शांत
button-cancel = रद्द करें
button-challenge = ⚔️ खुली चुनौती
button-confirm = पक्का करें
button-controls = { $controls ->
   *[tap] तीरों से खेलें
    [arrows] टैप से खेलें
}
button-daily-off = रोज़ की पोस्ट बंद करें
button-decline = नामंज़ूर
button-default-clock = समय-सीमा
button-default-rules = नियम
button-default-start = शुरुआत
button-draw = ड्रॉ
button-erase = मेरा डेटा मिटाएँ
button-export = मेरा डेटा एक्सपोर्ट करें
button-fair-game = ⚖️ बराबरी की बाज़ी
button-fair-match = ⚖️ बराबरी का मैच
button-friend = ⚔️ दोस्त से खेलें
button-game = #{ $number }
button-games = चल रही बाज़ियाँ
button-hide-name = { $hidden ->
    [on] मेरा नाम दिखाएँ
   *[off] मेरा नाम छिपाएँ
}
button-hint = 💡 हिंट
button-history = पूरी हुई बाज़ियाँ
button-inline = 💬 किसी भी चैट में खेलें
button-join = जुड़ें
button-every-time = 🔁 हर बार
button-keep-playing = खेलते रहें
button-language = 🌐 भाषा
button-leaderboard = लीडरबोर्ड
button-learn = 🎓 खेलना सीखें
button-secret = 🎓 खेल का राज़
button-more-rules = 🎓 और नियम
button-leave = छोड़ें
button-next = आगे
button-new-run = 🏃 नई मैराथन
button-next-level = अगला लेवल: { $level }
button-easier-level = पिछला लेवल: { $level }
button-next-mistake = अगली गलती
button-next-puzzle = अगली पहेली
button-next-rung = ▶️ अगला पायदान
button-open-private = निजी चैट खोलें
button-open-here = 👁 यहीं खोलें, सिर्फ़ मेरे लिए
button-own-games = मेरी सारी बाज़ियाँ
button-own-language = 🌐 मेरी भाषा
button-play = 🤖 कंप्यूटर से खेलें
button-play-now = ▶️ अभी खेलें
button-misere = 🙃 रिवर्स आज़माएँ
button-more = और विकल्प
button-live-board = ✨ लाइव बोर्ड
button-play-here = यहीं खेलें
button-play-in-private = निजी चैट में खेलें
button-play-on = यहाँ से आगे खेलें
button-practice = और पहेलियाँ: अभ्यास
button-puzzle = 🧩 आज की पहेली
button-rematch = रीमैच
button-reminders = { $reminders ->
    [on] 🔕 रिमाइंडर बंद करें
   *[off] 🔔 याद दिलाएँ
}
button-replay = रीप्ले
button-retry = 🧩 चूक { $number }
button-resign = हार मानें
button-review = रिव्यू
button-review-first = पहली बाज़ी का रिव्यू
button-review-slip = 🔍 रिव्यू: जीत कहाँ फिसली
button-run = 🏃 पहेली मैराथन
button-seats = { $private ->
    [on] ग्रुप में टूर्नामेंट
   *[off] निजी चैट में टूर्नामेंट
}
button-seek = 🔎 किसी से भी खेलें
button-seek-again = 🔎 फिर खोजें
button-share = 📨 शेयर करें
button-show-board = बोर्ड दिखाएँ
button-skip = स्किप
button-solve = 🧩 हल करें
button-start = शुरू करें
button-start-over = फिर शुरू से
button-stats = 📊 मेरा रिकॉर्ड
button-theme = थीम
button-together = 🗳 मिलकर खेलें
button-undo = चाल वापस
button-use-shuffle = शफ़ल चुनें
button-withdraw = नाम वापस लें
button-own-board = ♟️ मेरा बोर्ड
button-own-matches = मेरी बाज़ियाँ
button-table = तालिका
button-stop-repeating = दोहराना बंद करें
button-next-tournament = अगला टूर्नामेंट
button-another-tournament = ऐसा ही एक और
button-zone = टाइम ज़ोन
button-weekly = हफ़्ते की तालिका
button-welcome = परिचय
button-yesterday = कल वाली
button-archive = 📚 पुरानी पहेलियाँ
button-every-day = 🔔 रोज़ पाएँ
button-solution = हल
button-play-out = खेलकर देखें
button-try-again = फिर कोशिश करें
button-confirm-skip = हाँ, स्किप करें
button-keep-trying = कोशिश जारी रखें
button-missed = 🧩 पहेली: { $counter } चाल { $number }
button-analyze = 🔍 विश्लेषण
button-other-turn = { $side } की बारी
button-other-rules = दूसरे नियम

## Shared phrases

title = Lewthwaite का खेल
anyone = कोई भी
list-comma = {", "}
erased-person = पूर्व खिलाड़ी
nameless-person = खिलाड़ी
computer = कंप्यूटर ({ $level })
ladder-computer = कंप्यूटर
level = { $level ->
    [easy] आसान
   *[medium] मध्यम
    [hard] मुश्किल
    [perfect] अचूक
}
side = { $side ->
   *[white] व्हाइट
    [black] ब्लैक
} { $counter }
rule-set-misere = { $rules }-रिवर्स
pairing = { $white } बनाम { $black } · { $rules }
the-hole = खाली जगह
hole-at = खाली जगह { $square } पर है।
and-more = …और { $count } अन्य
page-of = पेज { $page } / { $count }
key-moves = { $faced } में से { $found }
running-score = अब तक का स्कोर: { $score }
how-counters-move = { $rules ->
   *[classic] क्लासिक: अपनी एक गोटी { $hole } में खिसकाएँ।
    [convoy] कारवाँ: अपनी एक गोटी या अपनी गोटियों की पूरी कतार { $hole } की ओर खिसकाएँ।
    [sandwich] सैंडविच: अपनी एक गोटी, या ऐसी कतार जिसके दोनों सिरों पर आपकी गोटियाँ हों, { $hole } की ओर खिसकाएँ।
}
outlook-win = { $moves ->
    [1] से तुरंत जीत
   *[other] से { $moves } चालों में जीत
}
outlook-loss = { $moves ->
    [1] से तुरंत हार
   *[other] से { $moves } चालों में हार
}
outlook-draw = से ड्रॉ कायम
outlook-out-of-reach = { $outlook }, पर एक बाज़ी में इतनी चालें नहीं होतीं
start-hole = खाली जगह { $square } पर
start-position = तय स्थिति से
start-shuffle = शफ़ल शुरुआत
start-fair = बराबरी की शुरुआत
clock-short = { $count } { $unit ->
   *[minutes] मिनट
    [hours] घं
    [days] दिन
}
clock-a-move = हर चाल के लिए { $time }
clock-whole-game = { $clock }: हर खिलाड़ी को { $time }
clock-with-increment = { $clock }: हर खिलाड़ी को { $time }, और हर चाल पर { $increment } अतिरिक्त
days = { $count } दिन
hours = { $count } { $count ->
    [one] घंटा
   *[other] घंटे
}
minutes = { $count } मिनट
seconds = { $count } सेकंड
date = { $weekday ->
    [1] सोम
    [2] मंगल
    [3] बुध
    [4] गुरु
    [5] शुक्र
    [6] शनि
   *[7] रवि
}, { $day } { $month ->
    [1] जनवरी
    [2] फ़रवरी
    [3] मार्च
    [4] अप्रैल
    [5] मई
    [6] जून
    [7] जुलाई
    [8] अगस्त
    [9] सितंबर
    [10] अक्टूबर
    [11] नवंबर
   *[12] दिसंबर
}
moment = { $date }, { $time }

## Welcome, help and rules

hello = नमस्ते! मेरे साथ खेलिए Lewthwaite का खेल, दो मिनट का बोर्ड गेम। शुरू करने के लिए /challenge से किसी दोस्त को चुनौती दें। मैं पूछने पर ही बोलता हूँ।
welcome = बारी-बारी से अपनी एक गोटी { $hole } में खिसकाएँ। जो चल न सके, उसकी हार।
bot-description = Lewthwaite का खेल: गोटी खाली जगह में खिसकाएँ और दोस्त को फँसाएँ। साथ में रोज़ एक पहेली।
bot-introduction =
    बारी-बारी से अपनी एक गोटी खाली जगह में खिसकाएँ। जो चल न सके, उसकी हार।
    एक मिनट में सीखें, फिर किसी दोस्त, अजनबी या कंप्यूटर से खेलें। हर दिन एक नई पहेली भी है।
rules-basics =
    पहली चाल { $white } की, फिर { $black } की। अपनी बारी में अपनी एक गोटी ऊपर, नीचे या बगल से { $hole } में खिसकाएँ।
    जो चल न सके, उसकी हार।
rules-tap = गोटी खिसकाने के लिए उस पर टैप करें। जो खिसक सकती हैं वे हरी हैं, और जो अभी खिसकी हैं वे नीली।
rules-arrows = बटन का तीर बताता है कि गोटी किधर जाएगी।
rules-draws = कारवाँ और सैंडविच में एक ही स्थिति तीसरी बार आने पर, या हर पक्ष की { $moves } चालों के बाद, बाज़ी ड्रॉ हो जाती है।
rules-misere = रिवर्स: इसे इनमें से किसी के भी साथ जोड़ें, तो जो चल न सके उसकी हार नहीं, जीत होती है। आज़माएँ: { example-misere }
misere-goal = रिवर्स: जो चल न सके, उसकी जीत।
misere-offer = अब रिवर्स आज़माएँ: इसमें जो चल न सके, उसकी जीत। यहाँ कोई तरकीब नहीं चलती।
help-arrows = अगर आपके फ़ोन पर बोर्ड की पंक्तियाँ टूट जाएँ, तो /settings arrows भेजें, या /settings में “{ $button }” दबाएँ।
help-main = बुनियादी बातें
help-playing = खेलना
help-improving = खेल सुधारना
help-competing = मुकाबले
help-managing = यह चैट
help-options-title = विकल्प
help-options =
    इन्हें किसी भी क्रम में जोड़ें:
    { example-challenge }
    नियम: क्लासिक, कारवाँ, सैंडविच; किसी के भी साथ रिवर्स जोड़ें
    शुरुआत: बीच, शफ़ल, बराबरी, या b2 जैसा कोई काला खाना
    रंग: व्हाइट, ब्लैक, रैंडम
    समय-सीमा: हर चाल के लिए 1 मिनट से 7 दिन तक, या पूरी बाज़ी के लिए 3+2
    लेवल: आसान, मध्यम, मुश्किल, अचूक
unknown-input = “{ $text }” समझ नहीं आया। /help में देखें कि मैं क्या कर सकता हूँ।
terminal-greeting =
    यह आपके टर्मिनल में एक ग्रुप चैट है। आज़माएँ:
    {"  "}/ladder           अभी कंप्यूटर से खेलें
    {"  "}/learn            एक मिनट में खेल सीखें
    {"  "}/challenge @bob   दोस्त से खेलें; उसकी ओर से जवाब दें: “bob: /accept”
    {"  "}/together         वोट देकर एक टीम की तरह खेलें
    {"  "}/move ऊपर         चाल चलें, या बटन का नंबर लिखें: “2”, “bob: 2”
    {"  "}/help             सारी कमांड; बाहर जाने के लिए /quit या Ctrl-D
terminal-no-button = { $number } नंबर का कोई बटन नहीं है। /board से अपनी बाज़ी और उसके बटन फिर देखें।
terminal-saved = { $path } नाम से सेव हो गया
terminal-not-saved = फ़ाइल इस फ़ोल्डर में सेव नहीं हो सकी: { $cause }

## Invitations

invitation-named = ⚔️ { $challenger } ने { $opponent } को चुनौती दी: { $format ->
   *[game] हो जाए Lewthwaite का खेल!
    [match] रंग बदलकर दो बाज़ियों का मैच!
}
invitation-open = ⚔️ { $challenger } ने खुली चुनौती दी: { $format ->
   *[game] हो जाए Lewthwaite का खेल!
    [match] रंग बदलकर दो बाज़ियों का मैच!
}
invitation-to-you = ⚔️ { $challenger } ने आपको न्योता दिया: { $format ->
   *[game] हो जाए Lewthwaite का खेल!
    [match] रंग बदलकर दो बाज़ियों का मैच!
}
invitation-pass-on = इसे किसी दोस्त को भेजें। उन्हें एक दिन के अंदर Telegram या Discord पर मुझे यह भेजना होगा:
invitation-link = या वे यह खोलें: { $link }
invitation-find-me = Discord पर मैं यहाँ हूँ: { $link }
invitation-shared = मेरे साथ Lewthwaite का खेल खेलो! लिंक खोलो, या बॉट को यह भेजो: { $command }
invitation-or-code = या इसे कोड से स्वीकार करें, जैसे किसी दूसरी चैट से करते हैं: { $command }
already-challenged = { $name } ने आपको पहले ही चुनौती दी है। उसे मंज़ूर करें, या अपनी शर्तें रखने के लिए नामंज़ूर करें।
invitation-side = { $challenger } का रंग { $side } होगा।
invitation-side-random = रंग टॉस से तय होंगे।
invitation-rated = यह मुकाबला रेटेड होगा।
invitation-unrated = यह मुकाबला रेटेड नहीं होगा: आप दोनों के आज के { $limit } रेटेड मैच हो चुके हैं।
invitation-maybe-rated = यह मुकाबला रेटेड होगा, बशर्ते आज आप दोनों के { $limit } रेटेड मैच न हो चुके हों।
invitation-set-start = यह मुकाबला रेटेड नहीं होगा, क्योंकि शुरुआत तय स्थिति से है।
invitation-again = 🔁 फिर से पूछा गया, बिना पिंग के। (/block से किसी की चुनौतियाँ रुक जाती हैं।)
invitation-stands = आपकी चुनौती ऊपर पहले वाले मैसेज में है, इन्हीं शर्तों के साथ। दोबारा पूछने से किसी को पिंग नहीं जाता।
invitation-cleared = एडमिन ने { $challenger } की चुनौती हटा दी।
invitation-accepted = { $challenger } की चुनौती मंज़ूर हुई।
invitation-declined = { $challenger } की चुनौती नामंज़ूर हुई। नई चुनौती के लिए /challenge भेजें।
invitation-withdrawn = { $challenger } की चुनौती वापस ले ली गई। नई चुनौती के लिए /challenge भेजें।
invitation-lapsed = { $challenger } की चुनौती का समय निकल गया। नई चुनौती के लिए /challenge भेजें।
invitation-closed-inline = { $challenger } की चुनौती बंद हो चुकी है। नई चुनौती के लिए मैसेज बॉक्स में मेरा @नाम लिखें।
inline-title = { $rules } खेलें
seek-open = 🔎 { $name } के लिए रेटेड मैच की खोज जारी है।
seek-any-rules = कोई भी नियम
seek-any-clock = कोई भी समय-सीमा
seek-meanwhile = मैं एक दिन तक खोजूँगा, और किसी के आते ही बताऊँगा। तब तक कंप्यूटर तो है ही।
seek-briefly = मैं { $time } तक खोजूँगा, और किसी के आते ही बताऊँगा। आस-पास ही रहें।
seek-held = आपकी तेज़ बाज़ी खत्म होते ही मैं फिर खोजूँगा।
seek-withdrawn = { $name } ने इस मैच की खोज बंद कर दी।
seek-cleared = एडमिन ने { $name } के लिए मैच की खोज बंद कर दी।
seek-lapsed = { $name } के लिए कोई मैच नहीं मिला, इसलिए मैंने खोज बंद कर दी।
seek-again = दूसरे विरोधी के लिए फिर से /seek भेजें।

## Boards

board-slid = { $name } ने { $move } चाल चली।
side-slid = { $side } ने { $move } चाल चली।
board-to-move = { $player } की बारी: एक गोटी { $hole } में खिसकाएँ।
board-to-tap = { $player } की बारी: टैप करें { $how }।
tap-how = हरी गोटी पर, यानी { $rules ->
    [classic] { $hole } से सटी { $counter } पर
   *[other] { $hole } की सीध वाली { $counter } पर; बीच वाली भी साथ खिसकेंगी
}
tap-green = हरी गोटी पर
tap-instruction = टैप करें { $how }।
tap-where = { $place } वाली गोटी पर टैप करें।
tap-counter = { $hole } { $count ->
    [1] के ठीक
   *[other] से { $count } खाने
} { $direction ->
   *[up] नीचे
    [down] ऊपर
    [left] दाएँ
    [right] बाएँ
}
miss-hole = यह तो खाली जगह है।
miss-not-yours = यह गोटी आपकी नहीं है: आपका रंग { $side } है।
miss-not-in-line = यह गोटी खाली जगह की सीध में नहीं है।
miss-forbidden = { $rules ->
   *[classic] क्लासिक में सिर्फ़ खाली जगह से सटी गोटी खिसक सकती है।
    [convoy] कारवाँ में खिसकने वाली हर गोटी आपकी होनी चाहिए।
    [sandwich] सैंडविच में खाली जगह से सटी गोटी भी आपकी होनी चाहिए।
}
board-waiting = { $player } के चलने का इंतज़ार है।
board-watched = { $player } की बारी है। यह बाज़ी निजी चैट में चल रही है, और इस बोर्ड पर साथ-साथ दिखती है।
board-clock-stopped = ⏸ { $name } से संपर्क नहीं हो पा रहा, इसलिए घड़ी रुकी है। ऐसा ही रहा तो बाज़ी खत्म हो जाएगी।
board-clock-waits = ⏸ मैं यहाँ { $name } को सूचना नहीं भेज सकता, इसलिए घड़ी उनके अगले टैप तक रुकी है।
board-draw-offered = 🤝 { $asker } ने ड्रॉ की पेशकश की है। { $other }, मंज़ूर है?
board-draw-sent = 🤝 ड्रॉ की पेशकश भेज दी। फ़ैसला { $other } के हाथ में है।
board-undo-sent = आपने चाल वापस लेने को कहा है। फ़ैसला { $other } के हाथ में है।
board-interrupted = ⏸ बाज़ी रुक गई थी। दोनों की अगली चाल का समय घड़ी से नहीं कटेगा।
board-no-draw = ड्रॉ नहीं हुआ: बाज़ी जारी है।
board-begun = 🔔 आपकी बाज़ी शुरू हो गई है।
board-restored = ⚠️ मुझे बैकअप से बहाल किया गया है, इसलिए उसके बाद की चालें मिट गई हैं। यहाँ से आगे खेलें।
board-goal = जो चल न सके, उसकी हार।
private-board-first-game = पहली बाज़ी: { $result }
private-board-waiting = इस बोर्ड पर बाज़ी करीब 15 मिनट तक साथ-साथ दिखेगी। उसके बाद “बोर्ड दिखाएँ” दबाएँ।
board-deadline = ⏱ समय खत्म होगा: { $moment }
board-confirm-resign = { $name }, सच में हार माननी है?
board-undo-asked = { $asker } को एक चाल वापस लेनी है। { $other }, मंज़ूर है?
done = हो गया।
board-follows = इस चैट में यह करीब { $count } सेकंड में दिखेगा।
result-stuck = 🏆 { $winner } की जीत: { $loser } के पास कोई चाल नहीं बची।
result-stuck-wins = 🏆 { $winner } को फँसने से जीत मिली: रिवर्स में जिसकी कोई चाल न बचे, जीत उसी की।
result-resignation = 🏆 { $winner } की जीत: { $loser } ने हार मान ली।
result-time = 🏆 { $winner } की जीत: { $loser } का समय खत्म हो गया।
result-absence = 🏆 { $winner } की जीत: { $loser } से संपर्क नहीं हो सका।
result-removal = 🏆 { $winner } की जीत: { $loser } ने अपने प्रतिद्वंद्वी को ग्रुप से हटा दिया।
result-repetition = 🤝 ड्रॉ: एक ही स्थिति तीन बार आई।
result-agreed = 🤝 आपसी सहमति से ड्रॉ।
result-ply-limit = 🤝 ड्रॉ: हर पक्ष की { $moves } चालें पूरी हो गईं।
result-dropped = किसी ने चाल नहीं चली, इसलिए यह बाज़ी बिना रेटिंग रद्द हो गई।
result-abandoned = यह बाज़ी बहुत समय से अधूरी पड़ी थी, इसलिए बिना रेटिंग रद्द हो गई।
result-aborted = एडमिन ने यह बाज़ी बिना रेटिंग खत्म कर दी।
result-voided = एक खिलाड़ी ने दूसरे को ग्रुप से हटा दिया, इसलिए यह बाज़ी रद्द है।
result-key-moves = 🔑 ढूँढी गई अहम चालें: { $counts }
lopsided-match = इस शुरुआत से एक पक्ष हमेशा अपनी जीत पक्की कर सकता है। बराबरी के मैच में आप दोनों को दोनों रंग खेलने को मिलते हैं।
lopsided-game = इस शुरुआत से एक पक्ष सही खेलकर हमेशा जीत सकता है। बराबरी की बाज़ी की शुरुआत में किसी की जीत पक्की नहीं होती।
reminder = ⏰ { $name }, { $opponent } के खिलाफ़ आपकी बारी है। (रिमाइंडर बंद करने के लिए /settings भेजें।)
notice-begun = 🔔 { $name }, { $opponent } के खिलाफ़ आपकी बाज़ी शुरू हो गई है।
notice-move = 🔔 { $name }, { $opponent } के खिलाफ़ आपकी बारी है।
notice-board-ready = 🔔 आपका बोर्ड तैयार है: { $names }
notice-clock-restarts = 🔔 { $name }, { $opponent } के खिलाफ़ आपकी बाज़ी रुक गई थी। आपकी बारी है, और आपकी घड़ी अब फिर चल रही है।
notice-interrupted = 🔔 { $name }, { $opponent } के खिलाफ़ आपकी बाज़ी रुक गई थी। अब यह फिर चल रही है, और अगली चाल के लिए आपके पास दो मिनट हैं, जो घड़ी से नहीं कटेंगे।
notice-draw = 🔔 { $name }, { $opponent } ने आपको ड्रॉ की पेशकश की है।
notice-undo = 🔔 { $name }, { $opponent } ने एक चाल वापस लेने की इजाज़त माँगी है।
notice-ended = 🔔 { $name }: बाज़ी खत्म हो गई।
notice-first-game-ended = 🔔 { $name }: पहली बाज़ी खत्म हुई, और दूसरी शुरू हो गई है।
notice-turn-off = (ये रिमाइंडर बंद करने के लिए /settings भेजें।)
games-heading = { $count ->
    [one] यहाँ { $count } बाज़ी
   *[other] यहाँ { $count } बाज़ियाँ
}
games-line = #{ $number } { $game } · { $name } की बारी
games-own-heading = { $count ->
    [1] आपकी बाज़ी
   *[other] आपकी { $count } बाज़ियाँ
}
games-your-move = आपकी बारी
games-your-answer = आपके लिए पेशकश
games-their-move = उनकी बारी
games-bring = यहाँ खेलने के लिए कोई एक चुनें।
history-heading = 📜 पूरी हुई बाज़ियाँ · { $name }
history-won = 🏆 जीत
history-lost = हार
history-drawn = ड्रॉ
history-void = रद्द
which-game = कौन-सी बाज़ी?
which-resign = किस बाज़ी में हार माननी है?
which-invitation = कौन-सी चुनौती?
which-abort = इनमें से क्या बिना रेटिंग खत्म करना है?
label-invitation = चुनौती: { $pairing }
label-seek = खोज: { $name }
label-resign-for-chat = दूसरी चैट के खिलाफ़ मैच में हार मानें

## The live board

live-link = इस लिंक से आपके नाम पर खेला जाता है, इसलिए इसे अपने तक रखें। यह { $time } के अंदर, सिर्फ़ एक बार चलेगा।
live-watch-link = जिसके पास यह लिंक है, वह बाज़ी या उसका मैच खत्म होने तक देख सकता है।
live-mini-app = यह रहा लाइव बोर्ड। यह इसी चैट के ऊपर खुलता है।
refuse-no-live-board = यहाँ लाइव बोर्ड बंद है। इसकी जगह चैट के बटन दबाएँ।
page-board = बोर्ड
page-can-slide = खिसक सकती है
page-slid = { $side }: { $from } से { $to } पर।
page-keys = गोटी पर क्लिक करें या उसे खींचें, या तीर वाली कुंजियाँ दबाएँ।
page-graph = दोनों सही खेलें तो कौन जीतेगा, चाल-दर-चाल
page-low-time = समय कम बचा है
page-choose-ahead = आप अगली चाल अभी चुन सकते हैं: अपनी किसी गोटी पर टैप करें।
page-ahead = अगली चाल
page-ahead-dropped = आपकी चुनी हुई चाल अभी नहीं चली जा सकती।
page-awaiting-answer = चुनौती मंज़ूर होते ही बाज़ी यहाँ शुरू होगी।
page-accept-first = पहले चैट में चुनौती मंज़ूर करें, फिर “लाइव बोर्ड” दबाएँ।
page-watching = आप देख रहे हैं।
page-connecting = कनेक्ट हो रहा है…
page-reconnecting = फिर से कनेक्ट हो रहा है…
page-stale = बोर्ड बदल चुका था, इसलिए कोई चाल नहीं चली गई।
page-go-back = आगे खेलने के लिए चैट में लौटें।
page-expired = यह लिंक इस्तेमाल हो चुका है या इसका समय खत्म हो गया है। नए लिंक के लिए चैट में “लाइव बोर्ड” दबाएँ।
page-unverified = मैं आपको पहचान नहीं पा रहा। इसे बंद करें, और चैट में फिर से “लाइव बोर्ड” दबाएँ।
page-nothing-to-watch = यहाँ देखने को कुछ नहीं है: बाज़ी खत्म हो चुकी है, या लिंक गलत है। दूसरी बाज़ी के लिए चैट में “लाइव बोर्ड” दबाएँ।
page-full = लाइव बोर्ड पर अभी जगह नहीं है। चैट में खेलें, या बाद में फिर कोशिश करें।
page-too-many-tabs = आपने लाइव बोर्ड बहुत ज़्यादा जगहों पर खोल रखा है। यहाँ खेलने के लिए यह पेज रीलोड करें।

## Matches

match-rated = रेटेड मैच
match-unrated = बिना रेटिंग का मैच
match-heading = { $kind }, बाज़ी { $number } / 2
match-to-beat = 🎯 मैच के लिए { $name } को { $moves } से कम { $moves ->
    [one] चाल
   *[other] चालों
} में जीतना होगा।
match-cannot-beat = 🎯 पहली बाज़ी में हार मानने या समय खत्म होने के कारण { $name } के लिए अब मैच जीतना मुमकिन नहीं।
match-won = 🥇 { $name } ने मैच जीता।
match-won-quicker = 🥇 { $name } ने ज़्यादा तेज़ जीत के दम पर मैच जीता: { $slower } के मुकाबले { $quicker } { $quicker ->
    [one] चाल
   *[other] चालें
}।
match-drawn = 🤝 मैच ड्रॉ रहा।
match-drawn-by-agreement = 🤝 मैच सहमति से ड्रॉ हुआ, इसलिए किसी की रेटिंग नहीं बदलेगी।
match-unplayed = रेटिंग नहीं बदली: इसके लिए दोनों खिलाड़ियों की एक चाल ज़रूरी है।
match-ratings = रेटिंग: { $ratings }
match-open-ratings = ओपन रेटिंग (अलग-अलग चैट के बीच हुए मैचों से): { $ratings }

## The ladder. The numbers of rungs are figures, from 1 to 20.

ladder-rung = 🪜 पायदान { $rung }
ladder-up = 🪜 चढ़कर अब { $rungs } में से पायदान { $rung } पर।
ladder-new-best = ⭐ चढ़कर अब { $rungs } में से पायदान { $rung } पर: नया रिकॉर्ड!
ladder-down = 🪜 उतरकर अब पायदान { $rung } पर।
ladder-top = 👑🎉 { $name } ने पायदान { $rungs } पर जीतकर सीढ़ी की चोटी छू ली!

## Playing together: a whole chat votes on each move. Against another chat, $name is that chat's made-up name, such as Vega 123.

this-chat = हमारी चैट
vote-by-tap = 🗳 वोट के लिए हरी गोटी पर टैप करें।
vote-by-arrow = 🗳 वोट के लिए तीर चुनें।
vote-waiting = पहले वोट से घड़ी चलेगी: { $time }।
vote-open = अब तक वोट: { $count }। वोटिंग बंद: { $moment }
vote-last-call = ⚠️ कोई वोट न आया तो यह चैट मैच हार जाएगी। आखिरी समय: { $moment }
vote-taken = 🗳 आपने { $move } को वोट दिया। वोटिंग का बचा समय: { $time }।
vote-split = वोट: { $split }।
vote-voters = वोटर: { $count }।
vote-forced = { $move } ही अकेली चाल थी।
vote-best = 🔑 सबसे ज़्यादा अहम चालें ढूँढने वाले वोटर: { $names }
vote-decided = 🎯 फ़ैसला चाल { $number } पर हुआ, और सही चाल { $move } थी।
vote-decided-in = 🎯 बाज़ी { $game } का फ़ैसला चाल { $number } पर हुआ, और सही चाल { $move } थी।
vote-seen-by = इसे वोट दिया: { $names }
vote-seen-by-nobody = इसे किसी ने वोट नहीं दिया।
clock-a-vote = हर वोटिंग के लिए { $time }
chat-match = चैट बनाम चैट
chat-invitation = ⚔️ यह चैट किसी दूसरी चैट को वोट से दो बाज़ियों का मैच खेलने की चुनौती देती है! उन्हें इसका नाम { $name } दिखेगा।
chat-invitation-pass-on = एक दिन के अंदर कोई इसे Telegram या Discord के किसी दूसरे ग्रुप या चैनल में भेजे, जिसमें मैं हूँ:
chat-invitation-accepted = { $name } के खिलाफ़ मैच शुरू हो गया है।
chat-invitation-closed = चैट बनाम चैट की वह चुनौती बंद हो चुकी है। नई बाज़ी /together से शुरू करें।
chat-rematch-sent = ⚔️ इस चैट ने रीमैच के लिए पूछा है। फ़ैसला { $name } के हाथ में है।
chat-rematch-asked = ⚔️ { $name } ने इस चैट से रीमैच के लिए पूछा है।
chat-rematch-declined = { $name } ने रीमैच से मना कर दिया।

## Coaching

hint = 💡 { $move } { $outlook }।
hint-lost = 💡 सही खेल के सामने हर चाल हारती है। { $move } सबसे देर तक टिकती है।
hint-out-of-reach = बाज़ी में जितनी चालें बची हैं, उनमें कोई पक्ष जीत पक्की नहीं कर सकता।
analysis-heading = 🔍 विश्लेषण · { $rules }
analysis-to-move = { $side } की बारी:
analysis-position = टेक्स्ट में: { $position }
side-to-move = { $side } की बारी है।
assumed-turn = ❓ बारी नहीं बताई गई थी, इसलिए मैंने माना कि { $side } को चलना है।
assumed-rules = ❓ नियम नहीं बताए गए थे, इसलिए मैंने { $rules } मान लिया।
assumed-board = ❓ कई बोर्ड थे, इसलिए मैंने आखिरी वाला लिया।
replay-start = शुरुआत: { $position }
share-pass-on = 📨 इसे आगे भेजें। इससे हर किसी के लिए यही खुलेगा।
share-names = इसमें सिर्फ़ आपका नाम है, जैसा अजनबियों को दिखता है। बाकी लोगों का सिर्फ़ रंग दिखेगा।
share-puzzle = क्या Lewthwaite के खेल की यह पहेली आपसे हल होगी?
share-analysis = Lewthwaite के खेल की यह स्थिति देखिए।
share-review = देखिए, Lewthwaite के खेल की इस बाज़ी का फ़ैसला कहाँ हुआ।
share-ladder = 👑 मैंने Lewthwaite के खेल में सीढ़ी के सभी { $rungs } पायदान पार कर लिए। आप कहाँ तक पहुँचेंगे?
share-run = 🏃 Lewthwaite के खेल की पहेली मैराथन में मेरा स्कोर { $score } रहा। क्या आप इससे आगे निकल सकते हैं?
share-by-command = { $link } को { $command } भेजें
verdict-win = दोनों सही खेलें तो { $moves } { $moves ->
    [one] चाल
   *[other] चालों
} में { $side } की जीत है।
verdict-draw = दोनों सही खेलें तो बाज़ी ड्रॉ है।
verdict-stuck = { $loser } के पास कोई चाल नहीं, इसलिए { $winner } की जीत हुई।
verdict-must-trap = { $winner } की जीत है: यहाँ कोई भी चाल चली जाए, उसके पास चाल नहीं बचती, और रिवर्स में यही जीत है।
verdict-stuck-wins = { $winner } के पास कोई चाल नहीं, और यही जीत है।
verdict-out-of-reach = दोनों सही खेलें तो बाज़ी ड्रॉ है: { $side } की जीत { $moves } { $moves ->
    [one] चाल
   *[other] चालों
} में हो सकती थी, पर बाज़ी में इतनी चालें नहीं बचीं।
review-heading = 🔍 { $pairing }
review-here = इस चाल से पहले का बोर्ड। चाल { $number }: यहाँ { $name } की चाल थी { $move }।
review-lost-from-start = इस शुरुआत में { $name } की हार पहली चाल से ही तय थी, कोई चाल इसे टाल नहीं सकती थी।
review-began-lost = शुरुआत में { $name } की हार तय थी। फिर:
review-flawless = शुरुआत बराबरी की थी, और किसी ने गलती नहीं की।
review-began-level = शुरुआत बराबरी की थी। फिर:
review-not-lost = { $name } की हार अभी तय नहीं थी, खेल जारी रखा जा सकता था।
slip = चाल { $number } पर { $counter } { $move } ने { $cost }; { $better }।
slip-let-win = { $other } को जीत का मौका दे दिया
slip-let-draw = { $other } को ड्रॉ का मौका दे दिया
slip-would-win = { $move } से { $moves } { $moves ->
    [one] चाल
   *[other] चालों
} में जीत मिल जाती
slip-would-draw = { $move } से ड्रॉ कायम रहता

## Puzzles

puzzle-title = 🧩 पहेली #{ $number } · { $date }
practice-title = 🧩 अभ्यास · आपकी रेटिंग { $rating }
puzzle-task = { $side } की बारी है। { $other } को { $moves } { $moves ->
    [one] चाल
   *[other] चालों
} में फँसाएँ।
puzzle-task-misere = { $side } की बारी है। खुद को { $moves } { $moves ->
    [one] चाल
   *[other] चालों
} के बाद फँसा लें।
puzzle-task-missed = { $side } की बारी है। जीत की वह चाल ढूँढें जो छूट गई थी।
puzzle-group-streak = 🔥 ग्रुप की स्ट्रीक: { $count } दिन
puzzle-streak = 🔥 आपकी स्ट्रीक: { $count } दिन
puzzle-crown = कल सबसे आगे: { $names } · { $result }
puzzle-next = अगली पहेली: { $moment }
puzzle-next-is-out = अगली पहेली आ चुकी है।
puzzle-from-archive = यह पुरानी पहेली है, इसलिए किसी स्ट्रीक या तालिका में नहीं गिनी जाएगी।
puzzle-from-game = 🧩 बाज़ी से, चाल { $number }
puzzle-shared = 🧩 शेयर की गई पहेली
puzzle-from-run = 🧩 आपकी मैराथन से, रेटिंग पर असर नहीं
practice-again = कुछ दिन पहले यह आपसे हल नहीं हुई थी। इस बार रेटिंग पर असर नहीं होगा।
practice-comes-again = यह कुछ दिनों में फिर आएगी।
puzzle-skip-cost = स्किप करना चूक गिना जाएगा, और आपकी रेटिंग { $points } अंक घटेगी। उसके बाद हल दिखेगा।
puzzle-solution = हल:
puzzle-refutation = आपकी चाल, फिर सबसे सही खेल:
puzzle-goes-on = खेल यहाँ से आगे चलता है, पर आपकी जीत नहीं बनती।
puzzle-left-stuck = ❌ { $played } से { $other } के पास कोई चाल नहीं बचती, और रिवर्स में फँसने वाले की जीत होती है।
puzzle-too-slow = ❌ { $played } के बाद वह बाज़ी जीत से पहले ही दोहराव या लंबाई की वजह से ड्रॉ हो जाती।
puzzle-solvers = { $count } ने हल की
puzzle-tries = { $count } { $count ->
    [one] कोशिश
   *[other] कोशिशें
}
puzzle-with-hint = 💡 हिंट
puzzle-right = ✅ { $played } सही है। जवाबी चाल { $defence } थी।
puzzle-wrong = ❌ { $played } के बाद { $other } के लिए जवाबी चाल { $answer } { $outlook }।
puzzle-try-again = कोशिश { $number }:
puzzle-hint = 💡 { $move } आज़माएँ।
puzzle-solved = 🎉 हल हो गई! { $result }
puzzle-crowd = 👥 अब तक हल करने वाले: { $count }। बिना गलती के: { $percent }%।
puzzle-share = हल बताए बिना शेयर करें:
puzzle-share-line = Lewthwaite #{ $number } ✅ { $result }
daily-on = पहेली यहाँ रोज़ { $time } बजे ({ $zone }) पोस्ट होती है। अगली: { $moment }।
daily-off = यहाँ रोज़ की पहेली चालू नहीं है। एडमिन इसे ऐसे चालू करें: { example-daily }
continue-in-private = चलिए, यह निजी चैट में करते हैं, ताकि ग्रुप में शोर न हो।

## Runs: puzzles one after another, until three wrong moves. The score is the number solved.

run-score = 🏃 स्कोर { $score }
run-rules = जितनी हो सकें, उतनी पहेलियाँ हल करें। हर गलत चाल पर एक ❤️ कम होगा।
run-solved = 🎉 हल हो गई! अगली पहेली:
run-missed = 💔 { $played } गलत चाल थी। अगली पहेली:
run-last-life = 💔 यह तीसरी गलत चाल थी।
run-over = 🏁 मैराथन खत्म हुई। स्कोर { $score }
run-best = 🏃 मैराथन में सबसे अच्छा स्कोर: { $score }
run-retry = जिन पहेलियों में चूक हुई, उन्हें फिर से खेल सकते हैं। रेटिंग पर असर नहीं होगा।
run-best-of-week = 🏃 यहाँ इस हफ़्ते की सबसे अच्छी पहेली मैराथन: { $name }, स्कोर { $score }।

## Tournaments

tournament-title = 🏆 टूर्नामेंट
tournament-league = 🏆 लीग
tournament-swiss = 🏆 स्विस टूर्नामेंट
about-knockout = दो-दो बाज़ियों के मैचों वाला नॉकआउट, { $fewest } से { $most } लोगों के लिए।
about-league = हर किसी का हर किसी से दो बाज़ियों का मैच। { $fewest } से { $most } लोगों के लिए।
about-swiss = कोई बाहर नहीं होता: हर राउंड में आपके बराबर अंक वाले खिलाड़ी से दो बाज़ियाँ होती हैं। { $fewest } से { $most } लोगों के लिए।
tournament-started-by = इसे शुरू करना { $name } के हाथ में है।
tournament-starts = 🗓 अपने-आप शुरू होगा: { $moment }
tournament-zone = यानी चैट के टाइम ज़ोन ({ $zone }) में { $time }।
tournament-weekly = 🔁 यह हर हफ़्ते होता है।
tournament-monthly = 🔁 यह हर महीने की { $day } तारीख को होता है।
tournament-monthly-weekday = 🔁 यह हर महीने के { $week ->
    [1] पहले
    [2] दूसरे
    [3] तीसरे
    [4] चौथे
   *[5] आखिरी
} { $weekday ->
    [1] सोमवार
    [2] मंगलवार
    [3] बुधवार
    [4] गुरुवार
    [5] शुक्रवार
    [6] शनिवार
   *[7] रविवार
} को होता है।
tournament-waiting = ⏳ इस चैट के खाली होते ही यह शुरू होगा, बशर्ते तब तक बहुत देर न हो जाए।
tournament-may-overrun = ⚠️ इस समय-सीमा के साथ यह शायद अगले टूर्नामेंट से पहले खत्म न हो, और तब अगला नहीं होगा। इससे बचने के लिए समय-सीमा कम रखें।
tournament-coming-up = यहाँ आगे ये भी होंगे:
tournament-next = अगला: { $next }
tournament-needs-private = खिलाड़ी ज़्यादा हैं, इसलिए बाज़ियाँ निजी चैट में होंगी। मेरे साथ निजी चैट खोलें, ताकि आपकी बारी आने पर बता सकूँ।
tournament-unlisted = ये बाज़ियाँ सिर्फ़ इनके खिलाड़ियों को दिखती हैं। अपनी बाज़ी “मेरा बोर्ड” दबाकर खोलें: हो सकता है आपकी घड़ी चल रही हो।
tournament-called = 🔔 मुकाबला शुरू: { $names }
tournament-joined = आपका नाम जुड़ गया।
tournament-joined-late = आपका नाम जुड़ गया, अगले राउंड से।
tournament-regular = आपका नाम इसमें और आगे के हर टूर्नामेंट में रहेगा, जब तक आप छोड़ न दें या आपके { $count } मैच न छूट जाएँ।
tournament-regular-ended = आपके { $count } मैच छूट गए, इसलिए अब आपका नाम हर बार नहीं जुड़ेगा। अगली बार नाम लिखे जाने पर आप फिर जुड़ सकते हैं।
tournament-left = आपका नाम सूची से हट गया।
tournament-confirm-withdrawal = { $name }, टूर्नामेंट से नाम वापस लेना है? इससे अभी चल रहे मैच में आपकी हार मानी जाएगी।
tournament-withdrawn = आपने नाम वापस ले लिया है, अब आपका कोई मैच नहीं लगेगा।
tournament-way-back = जब तक आपके मैच बाकी हैं, “जुड़ें” दबाकर वापसी हो सकती है।
tournament-stayed = आप अब भी टूर्नामेंट में हैं।
tournament-confirm-calling-off = { $tournament } को, आगे के सभी दोहरावों समेत, रद्द करें? अब तक के खिलाड़ी: { $count }।
refuse-when-zone = “{ $text }” हटा दें: यहाँ समय चैट के टाइम ज़ोन ({ $zone }) से चलता है। एडमिन उसे /settings में बदल सकते हैं।
tournament-repeat-stopped = यह आखिरी होगा।
tournament-too-few = { $fewest } से कम लोग जुड़े, इसलिए यह रद्द हो गया।
tournament-too-late = मैं इसे समय पर शुरू नहीं कर सका, इसलिए यह रद्द हो गया।
tournament-skipped = यहाँ दूसरा टूर्नामेंट अभी चल रहा है, इसलिए यह इस बार नहीं हुआ।
tournament-run-dry = लगातार { $count } बार ऐसा होने के बाद अब यह नहीं दोहराया जाएगा। नया /tournament से खोलें।
tournament-no-repeat = अब यह नहीं दोहराया जाएगा। नया /tournament से खोलें।
tournament-open-another = नया टूर्नामेंट /tournament से खोलें।
tournament-round-of = राउंड { $round } / { $count }
tournament-played = खेले गए मैच: { $count } में से { $played }
tournament-final-table = अंतिम तालिका
tournament-out = (बाहर)
tournament-champions = 🥇 संयुक्त चैंपियन: { $names }
tie-break-league = अंक बराबर हों तो पहले आपसी मैच देखे जाते हैं, फिर हराए गए विरोधियों के अंक।
tie-break-swiss = अंक बराबर हों तो ऊपर वह रहता है जिसके विरोधी ज़्यादा मज़बूत थे: इसके लिए विरोधियों के अंक जोड़े जाते हैं। फिर भी बराबरी रहे तो सिर्फ़ हराए गए विरोधी गिने जाते हैं।
tie-bye = 💤 बाई, एक अंक के साथ: { $name }
own-none = इसमें आपका कोई मैच नहीं हुआ।
own-standing = आपका स्थान: { $count } में से { $place }। आपके अंक: { $points }।
own-match = बनाम { $name } · { $result }
own-bye = बाई, एक अंक के साथ
own-playing = जारी है
own-to-come = होना बाकी
own-waiting = आपका अगला मैच शुरू होने पर मैं बताऊँगा।
own-done = आपके सारे मैच हो चुके हैं।
own-dropped = आपसे { $count } मैच छूट गए, इसलिए अब आपका कोई मैच नहीं लगेगा।
bulletin = 🔔 { $name } · { $tournament }
    { $news }
bulletin-bye = नया राउंड शुरू हुआ है, और इसमें आपको बाई मिली है, यानी एक अंक।
bulletin-unpaired = टूर्नामेंट शुरू हो गया। आपका पहला मैच बाद में है, समय आने पर बताऊँगा।
bulletin-finished = टूर्नामेंट खत्म हो गया।
tournament-entrants = { $count ->
    [0] अभी कोई नहीं जुड़ा।
   *[other] खिलाड़ी ({ $count }): { $names }
}
tournament-quicker-in-private = मेरे साथ निजी चैट में बाज़ियाँ तेज़ चलती हैं। बटन से उसे खोलें, आपकी बाज़ियाँ वहीं आएँगी।
tournament-seat-here = टूर्नामेंट की आपकी बाज़ियाँ इसी चैट में आएँगी। ग्रुप में अभी तक “जुड़ें” नहीं दबाया है, तो अब दबा दें।
tournament-seat-in-group = आपने ग्रुप में टूर्नामेंट खेलना चुना है। यहाँ वे तेज़ चलते हैं।
tournament-cancelled = यह रद्द कर दिया गया।
tournament-lapsed = यह एक दिन के अंदर शुरू नहीं किया गया।
tournament-round = { $ties ->
    [1] फ़ाइनल
    [2] सेमीफ़ाइनल
    [4] क्वार्टर फ़ाइनल
   *[other] अंतिम { $players } का राउंड
}
tournament-champion = 🥇 चैंपियन: { $name }
tournament-no-champion = कोई खिताब नहीं: विजेता का टूर्नामेंट में बने रहना और ऐसा मैच खेलना ज़रूरी है जिसमें दोनों ने चाल चली हो।
tie-playing = ⚔️ { $a } – { $b }
tie-waiting = ⏳ { $a } – { $b }
tie-decided = ✅ { $winner } ने { $loser } को हराया

## Records and tables

record = { $wins } जीत, { $draws } ड्रॉ, { $losses } हार
rating-provisional = { $rating } (अस्थायी)
stats-heading = 📊 { $name }
stats-rating = यहाँ की रेटिंग: { $rating }
stats-open-rating = ओपन रेटिंग (अलग-अलग चैट के बीच हुए मैचों से): { $rating }
stats-matches = रेटेड मैच: { $record }
stats-streak = जीत की स्ट्रीक: { $current } (सबसे लंबी { $best })
stats-games = बाज़ियाँ: { $record }
stats-titles = 🏆 टूर्नामेंट खिताब: { $count }
table-games = सारी बाज़ियाँ
table-month = इस महीने
table-last-week = 🏅 पिछला हफ़्ता, { $date } से
table-no-games = अभी कोई नहीं। /challenge से किसी को चुनौती दें और सबसे पहले अपना नाम दर्ज कराएँ।
stats-rival = • बनाम { $name }: { $record }
stats-ladder = 🪜 सीढ़ी: पायदान { $rung } (सबसे ऊँचा { $best })
stats-key-moves = 🔑 हाल की बाज़ियों में ढूँढी गई अहम चालें: { $count }। ये वे मौके हैं जहाँ गलत चाल से जीत या ड्रॉ हाथ से निकल जाता।
stats-voter = 🗳 पूरी हुई बाज़ियों में वोट: { $votes }। वोट से ढूँढी गई अहम चालें: { $count }।
stats-puzzles =
    रोज़ की पहेलियाँ: { $solved } हल, स्ट्रीक { $current } (सबसे लंबी { $best })
    अभ्यास की रेटिंग: { $rating }
table-heading = 🏅 { $contest } · { $period }
table-matches = मैच
table-open = ओपन रेटिंग
table-open-meaning = यह अलग-अलग चैट के बीच हुए मैचों से बनती है, जो /seek या कोड से शुरू होते हैं।
table-puzzles = पहेलियाँ
table-ladder = सीढ़ी
table-runs = मैराथन
table-week = इस हफ़्ते
table-ever = अब तक
table-line = { $place }. { $name } · { $score }
table-points = { $played } में से { $points }
table-rung = पायदान { $rung }
table-solved = { $tries } { $tries ->
    [one] कोशिश
   *[other] कोशिशों
} में { $solved } हल
table-no-matches = अभी कोई नहीं। एक /match खेलें और सबसे पहले अपना नाम दर्ज कराएँ।
table-no-open-matches = अभी कोई नहीं। /seek से मैच खोजें और सबसे पहले अपना नाम दर्ज कराएँ।
table-no-puzzles = अभी कोई नहीं। /puzzle हल करें और सबसे पहले अपना नाम दर्ज कराएँ।
table-no-climbers = अभी कोई नहीं। /ladder से सीढ़ी चढ़ें और सबसे पहले अपना नाम दर्ज कराएँ।
table-no-runs = अभी कोई नहीं। /run से एक मैराथन पूरी करें और सबसे पहले अपना नाम दर्ज कराएँ।

## Settings and privacy

settings-title = ⚙️ सेटिंग
settings-shared-chat = यह चैट (सिर्फ़ एडमिन के लिए):
settings-own-chat = यह चैट:
settings-chat =
    भाषा: { $language }
    थीम: { $theme }
    डिफ़ॉल्ट नियम: { $rules }
    डिफ़ॉल्ट शुरुआत: { $start }
    डिफ़ॉल्ट समय-सीमा: { $clock }
settings-zone = टाइम ज़ोन: { $zone }
settings-weekly = हफ़्ते की तालिका: { $weekly ->
   *[off] बंद
    [on] चालू, यानी हर हफ़्ते की शुरुआत में पिछले हफ़्ते की तालिका यहाँ पोस्ट होगी
}
settings-choose-zone = यह चैट किस टाइम ज़ोन में है? टूर्नामेंट और रोज़ की पहेली उसी से चलते हैं। अभी यह { $zone } है।
    कोई और चाहिए तो उसका शहर लिखें: { example-zone }
settings-controls = चालें: { $controls ->
   *[tap] बोर्ड पर टैप से
    [arrows] तीरों से
}
settings-confinement = सिर्फ़ यहाँ: { $rooms ->
   *[none] बंद, यानी मैं हर चैनल या टॉपिक में जवाब देता हूँ
    [here] चालू, यानी मैं सिर्फ़ यहाँ और उन जगहों पर जवाब देता हूँ जहाँ किसी एडमिन ने इसे चालू किया है
    [elsewhere] किसी दूसरे चैनल या टॉपिक में चालू, यानी यहाँ न कोई बाज़ी शुरू हो सकती है, न रोज़ की पहेली
}
settings-quiet = शांत: { $quiet ->
   *[off] बंद, यानी कंप्यूटर वाली बाज़ियाँ, आँकड़े और तालिकाएँ सबको दिखती हैं
    [on] चालू, यानी कंप्यूटर वाली बाज़ियाँ, आँकड़े और तालिकाएँ निजी रहती हैं
}
settings-together = मिलकर खेलना: { $together ->
   *[on] चालू
    [off] बंद
}
settings-own =
    { $name } के लिए:
    रिमाइंडर: { $reminders ->
        [on] चालू
       *[off] बंद
    }
    निजी जवाब: { $language }
settings-strangers = अजनबियों को दिखता है: { $name }
settings-seats = टूर्नामेंट: { $private ->
    [on] निजी चैट में
   *[off] ग्रुप में
}
settings-usual = { $game } (मैच में { $series })
settings-reset = रीसेट: { $value }
settings-automatic = ऐप की भाषा
settings-choose-language = इस चैट में मैं कौन-सी भाषा बोलूँ?
settings-choose-own-language = जो जवाब सिर्फ़ आपके लिए हों, वे किस भाषा में दूँ?
settings-choose-theme = यहाँ बोर्ड की थीम अब { $theme } है:
settings-choose-rules = नियम न बताए जाएँ, तो बाज़ियाँ किन नियमों से हों?
settings-choose-start =
    शुरुआत न बताई जाए, तो बाज़ियाँ कहाँ से शुरू हों?
    बीच: आम बोर्ड। शफ़ल: रैंडम बोर्ड। बराबरी: रैंडम, पर बराबरी का बोर्ड। कोई खाना: खाली जगह वहीं से शुरू होगी।
settings-choose-clock = समय-सीमा न बताई जाए, तो बाज़ियों में कौन-सी लागू हो? 3+2 यानी बाज़ी के लिए 3 मिनट और हर चाल पर 2 सेकंड अतिरिक्त। बिना + वाला विकल्प हर चाल का समय है।
theme = { $theme ->
   *[moon] चाँद
    [beach] समंदर
    [fruit] फल
    [shapes] आकार
    [text] टेक्स्ट
} { $sample }
privacy-title = 🔒 आपका डेटा
privacy-stored = मैं आपके खाते की आईडी, नाम और यूज़रनेम, उन चैट की सूची जिनमें आप मेरा इस्तेमाल करते हैं, आपकी बाज़ियाँ, वोट, नतीजे और रेटिंग, पहेलियों और सीढ़ी में आपकी प्रगति और आपकी सेटिंग रखता हूँ। कोई मैसेज नहीं रखता। अजनबियों को सिर्फ़ आपका नाम और अलग-अलग चैट के बीच हुए मैचों की रेटिंग दिखती है, और नाम /settings में छिपाया जा सकता है।
privacy-confirm = इससे चल रही बाज़ियों में आपकी हार मानी जाएगी, और आपकी आईडी, नाम, रेटिंग, स्ट्रीक और निजी चैट हमेशा के लिए हट जाएँगे। विरोधियों के नतीजे बने रहेंगे। आगे बढ़ें?
privacy-exported = आपके बारे में मेरे पास बस इतना ही है।
privacy-erased = हो गया: मैं आपको भूल चुका हूँ। दोबारा आने पर नई शुरुआत होगी।
list-heading = { $list ->
    [bars] 🚫 इस चैट की रोक सूची
   *[blocks] 🚫 आपकी ब्लॉक सूची
}
list-meaning = { $list ->
    [bars] ये लोग यहाँ न कुछ शुरू कर सकते हैं, न किसी में जुड़ सकते हैं। इनकी चल रही बाज़ियाँ जारी रहेंगी; कोई बाज़ी खत्म करनी हो तो /abort भेजें।
   *[blocks] ये लोग न आपको चुनौती दे सकते हैं, न आपका न्योता मंज़ूर कर सकते हैं, न /seek से आपके विरोधी बन सकते हैं। इन्हें यह बताया नहीं जाता।
}
list-empty = इस सूची में कोई नहीं है।
list-choose = { $list ->
    [bars] किस पर रोक लगानी है? इन लोगों ने हाल में यहाँ कुछ शुरू किया है।
   *[blocks] किसे ब्लॉक करना है? इन लोगों ने हाल में आपको चुनौती दी है या आपके साथ खेला है।
}
list-nobody-met = पिछले हफ़्ते से सुझाने लायक कोई नाम मेरे पास नहीं है।
list-anyone-else = किसी और के लिए { $command } के साथ उनका @नाम भेजें।
list-blocked = { $name } को ब्लॉक कर दिया। उन्हें बताया नहीं जाएगा। सूची देखने और अनब्लॉक करने के लिए /block भेजें।
list-noted = हो गया। सूची हमारी निजी चैट में है।
list-barred = { $name } पर इस चैट में कुछ भी शुरू करने या उसमें जुड़ने की रोक लग गई। सूची देखने और रोक हटाने के लिए /bar भेजें।
list-lifted = { $list ->
    [bars] ✅ { $name } से रोक हट गई।
   *[blocks] ✅ { $name } को अनब्लॉक कर दिया।
}

## The lesson

lesson-heading = 🎓 पाठ { $number } / { $total }
lesson-slide = आपका रंग { $white } है। अपनी एक गोटी { $hole } में खिसकाएँ: तीर बताता है कि वह किधर जाएगी।
lesson-tap = आपका रंग { $white } है। किसी हरी गोटी पर, यानी { $hole } से सटी अपनी गोटी पर टैप करें, वह उसमें खिसक जाएगी।
lesson-slid = ✅ आपने { $move } चाल चली। दोनों पक्ष बारी-बारी से यही करते हैं।
lesson-trap = जो चल न सके, उसकी हार। { $white } की वह चाल ढूँढें जिसके बाद { $black } की कोई गोटी { $hole } से सटी न रहे।
lesson-not-trapped = यह नहीं: इसके बाद भी विरोधी के पास चाल बचती है।
lesson-trapped = 🎉 { $black } की कोई गोटी { $hole } से सटी नहीं है, यानी जीत आपकी। बस यही पूरा खेल है!
lesson-colours = इस शुरुआत से ब्लैक हमेशा जीत सकता है। पहला सुराग: जो गोटी एक बार खिसक गई, वह दोबारा नहीं खिसक सकती, क्योंकि अपनी बारी में वह कभी { $hole } से सटी नहीं होती।
lesson-dominoes = 24 गोटियों की डोमिनो जैसी जोड़ियाँ बना लें। जब भी { $white } किसी जोड़ी की एक गोटी खिसकाए, { $black } उसकी दूसरी गोटी खिसका दे। इस तरह ब्लैक के पास हमेशा चाल रहती है, और जीत उसी की होती है।
lesson-centre = आपका रंग { $black } है, और सामने अचूक कंप्यूटर है। जवाब में हमेशा जोड़ी की दूसरी गोटी चलें।
lesson-advice = उस जोड़ी की दूसरी गोटी { $move } खिसकती है।
lesson-off-domino = इस चाल से व्हाइट को जीत का मौका मिल जाएगा। कोई और आज़माएँ।
lesson-strayed = यह जोड़ी की दूसरी गोटी नहीं थी, इसलिए शायद अब जोड़ियाँ रास्ता न दिखाएँ। जीत अब भी आपकी हो सकती है।
lesson-won = 🎉 आपने अचूक खिलाड़ी को हरा दिया!
lesson-elsewhere = खाली जगह कहीं से भी शुरू हो, तरकीब चलती है। खाली जगह कोने में हो, तो जोड़ियाँ ऐसे बनती हैं।
lesson-corner = अब खुद खेलें, रंग { $black } है: चित्र की जोड़ियों के हिसाब से चलें।
lesson-convoy = दूसरे नियमों में यह तरकीब नहीं चलती। कारवाँ में आपकी गोटियों की पूरी कतार एक साथ खिसक सकती है। कई गोटियाँ खिसकाएँ।
lesson-several-tap = जिन्हें खिसकाना है, उनमें सबसे दूर वाली पर टैप करें।
lesson-several-arrows = बटन का नंबर बताता है कि कितनी खिसकेंगी।
lesson-sandwich = सैंडविच में कतार के बस दोनों सिरे आपके होने चाहिए, बीच में जो भी हो वह साथ खिसकता है। कई गोटियाँ खिसकाएँ।
lesson-only-one = इससे तो एक ही खिसकती है।
lesson-slid-several = 🎉 एक चाल में { $count } गोटियाँ खिसकीं।
lesson-misere = रिवर्स में लक्ष्य उलट जाता है: जो चल न सके, उसकी जीत। आपका रंग { $white } है: वह चाल ढूँढें जिसके बाद { $black } को आपको फँसाना ही पड़े।
lesson-not-stuck = यह नहीं: इससे सामने वाला पक्ष फँसता है, और रिवर्स में यह उसकी जीत है।
lesson-stuck = 🎉 अब { $black } की चाल जो भी हो, आपके पास कोई चाल नहीं बचेगी, यानी जीत आपकी।
lesson-done = बस इतना ही! दोस्त से बराबरी की टक्कर के लिए /match खेलें: दोनों को शफ़ल शुरुआत के दोनों रंग मिलते हैं।

## Refusals

refuse-unknown-button = यह बटन अब काम नहीं करता। जो काम करते हैं, वे /board या /help में मिलेंगे।
refuse-stale = तब से बोर्ड बदल चुका है, इसलिए कोई चाल नहीं चली गई। उसके नए बटन दबाएँ, या /board भेजें।
refuse-restored = मुझे जिस बैकअप से बहाल किया गया, वह इस बटन से पुराना है, इसलिए कोई चाल नहीं चली गई। बाज़ी जहाँ से आगे चलेगी, बोर्ड अब वही दिखा रहा है।
refuse-second-tap = वह चाल हो चुकी है, इस दूसरे टैप से कुछ नहीं बदला।
refuse-board-blocked = मैं यह बोर्ड अपडेट नहीं कर सका, इसलिए कोई चाल नहीं चली गई। ऐसा ही रहे तो एडमिन से कहें कि मुझे यहाँ पोस्ट करने दें।
refuse-catching-up = बोर्ड अभी अपडेट हो रहा है, इसलिए कोई चाल नहीं चली गई। नए बटनों के लिए ज़रा रुकें।
refuse-spectator = आप इस बाज़ी में नहीं हैं। /challenge या /play से अपनी बाज़ी शुरू करें।
refuse-not-your-turn = अभी आपकी बारी नहीं है: { $name } का इंतज़ार है।
refuse-game-over = यह बाज़ी खत्म हो चुकी है। /challenge या /play से नई शुरू करें।
refuse-not-your-question = यह सवाल किसी और के लिए है। अपने लिए खुद कमांड भेजें।
refuse-no-game = यहाँ आपकी कोई बाज़ी नहीं है। /challenge या /play से शुरू करें।
refuse-no-games = यहाँ कोई बाज़ी नहीं चल रही। /challenge या /play से शुरू करें।
refuse-no-own-games = आपकी कोई बाज़ी नहीं चल रही। /challenge, /seek या /play से शुरू करें।
refuse-still-seeking = आपकी कोई बाज़ी नहीं चल रही। आपके विरोधी की खोज जारी है, किसी के आते ही बताऊँगा।
refuse-game-elsewhere = उस बाज़ी का आपका बोर्ड दूसरी चैट में है। उसे लाने के लिए मुझे निजी चैट में /games भेजें।
refuse-no-finished-game = यहाँ अभी आपकी कोई बाज़ी पूरी नहीं हुई। /challenge या /play से शुरू करें।
refuse-illegal-move = यहाँ { $move } मुमकिन नहीं। मुमकिन चालें: { $legal }।
refuse-unreadable-move = “{ $text }” से कोई चाल समझ नहीं आई। मुमकिन चालें: { $legal }।
refuse-square-not-in-line = { $square } पर खाली जगह की सीध वाली गोटी नहीं है। मुमकिन चालें: { $legal }।
refuse-unknown-word = “{ $word }” नाम का विकल्प मुझे नहीं पता। कुछ ऐसा आज़माएँ: { $example }
refuse-bare-name = किसी का नाम देने के लिए उनके यूज़रनेम से पहले @ लगाएँ, या उनके मैसेज के जवाब में कमांड भेजें।
refuse-no-options = /{ $command } में कोई विकल्प नहीं लगता, इसलिए “{ $word }” समझ नहीं आया। सिर्फ़ /{ $command } भेजें।
refuse-bad-option = “{ $option }” विकल्प में “{ $word }” नहीं चलेगा। { $expected }।
refuse-conflict = “{ $word }” पहले दिए विकल्प से टकराता है। “{ $option }” के लिए एक ही दें।
refuse-white-square = { $square } सफ़ेद खाना है। खाली जगह काले खाने से शुरू होती है, जैसे a1, b2 या c5।
refuse-position = यह सही स्थिति नहीं है: { $cause }। उदाहरण: { $example }
position-row-count = / से अलग की गई 5 पंक्तियाँ चाहिए, पर इसमें गिनती { $count } है
position-row-length = पंक्ति { $row } में खानों की गिनती 5 की जगह { $length } है
position-character = “{ $character }” न w है, न b, न खाली जगह का बिंदु
position-counters = 12 w, 12 b और एक खाली जगह चाहिए, पर इसमें { $white } w और { $black } b हैं
position-turn = पंक्तियों के बाद एक स्पेस देकर लिखना होगा कि बारी किसकी है, w या b
refuse-stuck-start = इस स्थिति में जिस पक्ष की बारी है, वह पहले से फँसा है। स्थिति बदलें, या बारी दूसरे पक्ष को दें।
refuse-no-fair-classic = क्लासिक में बराबरी की शुरुआत नहीं होती: एक पक्ष हमेशा जीत पक्की कर सकता है। शफ़ल चुनें, या बराबरी के साथ कारवाँ या सैंडविच।
refuse-no-fair-misere = क्लासिक-रिवर्स में बराबरी की शुरुआत नहीं होती: एक पक्ष हमेशा जीत पक्की कर सकता है। शफ़ल चुनें, या कारवाँ-रिवर्स, जो आम शुरुआत से ही बराबरी का है।
refuse-clock-range = “{ $word }” दायरे से बाहर है: हर चाल की समय-सीमा 1 मिनट से 7 दिन तक हो सकती है।
refuse-game-clock-range = “{ $word }” दायरे से बाहर है: पूरी बाज़ी की समय-सीमा 1+0 से 180+180 तक हो सकती है।
refuse-out-of-time = देर हो गई: आपका समय पहले ही खत्म हो चुका था।
refuse-two-opponents = सिर्फ़ एक व्यक्ति का नाम दें।
refuse-self = खुद को चुनौती नहीं दी जा सकती। किसी और का नाम दें, या /play से कंप्यूटर के साथ खेलें।
refuse-this-bot = मुझसे खेलने के लिए /play भेजें।
refuse-other-bot = बॉट नहीं खेल सकते। किसी व्यक्ति का नाम दें, या /play से कंप्यूटर के साथ खेलें।
refuse-alone = यहाँ बस आप और मैं हैं। टूर्नामेंट के लिए मुझे किसी ग्रुप में जोड़ें, या /seek से मैच खोजें।
refuse-code = यह कोड चालू नहीं है। इसे जाँच लें, या नया माँगें।
refuse-code-missing = आपको मिला कोड भी लिखें, जैसे /accept ABCD2345। अपना कोड बनाने के लिए /challenge भेजें।
refuse-own-code = यह आपका ही न्योता है। इसे किसी दोस्त को भेजें, या “रद्द करें” दबाकर वापस लें।
refuse-too-many-codes = बहुत सारे गलत कोड हो गए। { $time } रुककर फिर कोशिश करें।
refuse-use-direct-messages = मैं यहाँ खुद से पोस्ट नहीं कर सकता, इसलिए विरोधी की चालें आप तक नहीं पहुँचेंगी। यह मुझे डायरेक्ट मैसेज में भेजें।
refuse-seek-names-nobody = /seek किसी को भी खोजता है, इसलिए इसमें नाम नहीं लगता। उस व्यक्ति से खेलने के लिए /match भेजें।
refuse-not-your-seek = यह खोज किसी और की है। अपने लिए मैच /seek से खोजें।
refuse-seek-closed = वह खोज खत्म हो चुकी है। /games से अपनी बाज़ियाँ देखें, या /seek से फिर खोजें।
refuse-anonymous = गुमनाम या चैनल के नाम से पोस्ट करने पर मैं आपको पहचान नहीं सकता। अपना खाता इस्तेमाल करें।
refuse-no-invitation = यहाँ आपके लिए कोई चुनौती नहीं है। /challenge से खुद चुनौती दें।
refuse-invitation-closed = वह चुनौती अब खुली नहीं है। /challenge से नई चुनौती दें।
refuse-own-invitation = यह आपकी ही चुनौती है। जवाब का इंतज़ार करें, या “नामंज़ूर” दबाकर वापस लें।
refuse-not-invited = यह चुनौती किसी और के लिए है। /challenge से अपनी चुनौती दें।
refuse-decline-open = यह चुनौती सबके लिए खुली है, इसलिए इसे वापस लेना सिर्फ़ { $name } के हाथ में है। इसे रहने दें।
refuse-rematch-asked = आपने रीमैच के लिए पहले ही पूछ लिया है। जवाब का इंतज़ार करें।
refuse-rematch-begun = अगली बाज़ी शुरू हो चुकी है। /board से देखें।
refuse-rematch-once = आपने इस रीमैच के लिए एक बार पूछ लिया है। /seek से दूसरा विरोधी खोजें।
refuse-rematch-at-home = “रीमैच” उसी चैट में दबाएँ जहाँ यह बाज़ी शुरू हुई थी। मैं वहाँ खुद से पोस्ट नहीं कर सकता।
refuse-opponent-gone = आपके विरोधी अब यहाँ नहीं हैं। /challenge से किसी और को बुलाएँ।
refuse-no-hints = लोगों की आपसी बाज़ी में हिंट नहीं मिलते। बाद में /review से बाज़ी परख लें।
refuse-ladder-help = सीढ़ी में न हिंट मिलते हैं, न चाल वापस होती है। बाज़ी खत्म होने पर उसका रिव्यू देखें।
refuse-undo-rated = रेटेड बाज़ी में चाल वापस नहीं होती।
refuse-nothing-to-undo = वापस लेने के लिए अभी आपकी कोई चाल नहीं है।
refuse-undo-asked = आपने चाल वापस लेने के लिए पहले ही पूछ लिया है। फ़ैसला विरोधी के हाथ में है।
refuse-draw-offered = आपने ड्रॉ की पेशकश पहले ही कर दी है। फ़ैसला विरोधी के हाथ में है।
refuse-draw-spent = इस बारी में आपकी ड्रॉ की पेशकश हो चुकी है। अगली चाल के बाद फिर करें।
refuse-draw-computer = कंप्यूटर हमेशा खेलता रहता है। रुकना हो तो /resign भेजें।
refuse-undo-puzzle = पहेली में चाल वापस नहीं होती: गलत चाल के बाद बस फिर से चलें।
refuse-run-help = मैराथन में न हिंट मिलते हैं, न स्किप होता है, न चाल वापस होती है। जिन पहेलियों में चूक हो, उन्हें मैराथन खत्म होने पर फिर से खेल सकते हैं।
refuse-nothing-asked = इस बोर्ड पर आपके जवाब देने के लिए कुछ नहीं है।
refuse-daily-position = यह तो आज की पहेली है, इसमें मेरी मदद नहीं मिलेगी! /puzzle से खुद आज़माएँ।
refuse-practice-position = यह आपकी अभ्यास वाली पहेली है। उसका “हिंट” बटन दबाएँ, या हल होने के बाद पूछें।
refuse-run-position = यह आपकी मैराथन की पहेली है। इससे आगे बढ़ने के बाद पूछें।
refuse-rated-position = यह स्थिति आपके एक रेटेड मैच की है। मैच खत्म होने के बाद पूछें।
refuse-ladder-position = यह स्थिति सीढ़ी की एक बाज़ी की है। बाज़ी खत्म होने के बाद पूछें।
refuse-watched-position = यह स्थिति यहाँ चल रहे एक रेटेड मैच की है। उसके खत्म होने के बाद पूछें।
refuse-vote-position = यह स्थिति उस बाज़ी की है जिस पर एक चैट वोट कर रही है। उसके खत्म होने पर फिर पूछें।
refuse-together-alone = /together ग्रुप के लिए है, जहाँ सब वोट देते हैं। यहाँ आप /ladder से अकेले सीढ़ी चढ़ सकते हैं।
refuse-together-off = इस चैट में मिलकर खेलना बंद है। एडमिन इसे /settings में चालू कर सकते हैं।
refuse-together-shut-out = मैं यहाँ खुद से पोस्ट नहीं कर सकता, इसलिए वोट नहीं दिखा पाऊँगा। किसी एडमिन से मुझे अनुमति देने को कहें।
refuse-together-under-way = इस चैट की बाज़ी चल रही है, और एक समय पर एक ही होती है। उसके बोर्ड पर वोट दें, जो /together से यहाँ आ जाएगा।
refuse-vote-clock-range = “{ $word }” वोटिंग की समय-सीमा से बाहर है, जो 10 सेकंड से 1 दिन तक है।
refuse-vote-closed = वह वोटिंग बंद हो चुकी है, इसलिए यह टैप नहीं गिना गया। जो चाल चली गई, वह बोर्ड पर दिखेगी।
refuse-vote-typed = लिखी हुई चाल सब पढ़ सकते हैं, इसलिए वह वोट नहीं है। बोर्ड पर वोट दें, जो /together से यहाँ आ जाएगा।
refuse-vote-other-side = इस मैच में आपने दूसरी चैट की ओर से वोट दिया है, इसलिए इस चैट की ओर से नहीं दे सकते।
refuse-vote-help = चैट की बाज़ी में सिर्फ़ वोट चलते हैं। एडमिन इसे /abort से खत्म कर सकते हैं।
refuse-chat-terminal = टर्मिनल में एक ही चैट है, इसलिए खेलने को कोई दूसरी नहीं। कंप्यूटर से खेलने के लिए सिर्फ़ /together भेजें।
refuse-chat-code-alone = यह कोड पूरी चैट के लिए है। इसे किसी ऐसे ग्रुप या चैनल में भेजें जिसका मैं सदस्य हूँ।
refuse-chat-code-own = यह इसी चैट की चुनौती है। कोड किसी दूसरे ग्रुप या चैनल में भेजें।
refuse-chat-busy = वह चैट अभी दूसरी बाज़ी खेल रही है। उसके खत्म होने पर फिर कोशिश करें।
refuse-review-during-match = दूसरी बाज़ी की शुरुआत भी यही है, इसलिए रिव्यू मैच खत्म होने पर मिलेगा।
refuse-review-shown = रिव्यू इस चैट में पहले से है। न मिले तो /review से अपनी पिछली बाज़ी का रिव्यू मँगाएँ।
refuse-replay-shown = रीप्ले इस चैट में पहले से है। न मिले तो /replay से अपनी पिछली बाज़ी का रीप्ले मँगाएँ।
refuse-stale-puzzle = वह बटन पिछले कदम का था, इसलिए कोई चाल नहीं चली गई। अभी आप यहाँ हैं।
refuse-second-tournament = एक चैट में एक समय पर एक ही टूर्नामेंट होता है, और अभी वाला यह है।
refuse-puzzle-over = यह आज की पहेली नहीं है। आज की पहेली /puzzle से पाएँ।
refuse-puzzle-replaced = उसके बाद आपने दूसरी पहेली खोल ली है। उसे /board से देखें, या /puzzle या /practice से और पहेलियाँ पाएँ।
refuse-day = “{ $text }” से कोई दिन समझ नहीं आया। { example-yesterday }, /puzzle 2026-12-24 या /puzzle 12 आज़माएँ।
refuse-no-such-puzzle = { $date } की कोई पहेली नहीं आई है। अब तक पहेलियाँ #1 से आज की #{ $last } तक हैं।
refuse-still-open = आपकी स्ट्रीक के लिए वह पहेली अब भी हल की जा सकती है, इसलिए मैं हल नहीं बताऊँगा।
refuse-still-today = आपकी एक दूसरी चैट में यह अब भी आज की पहेली है, इसलिए { $moment } से पहले हल नहीं बताऊँगा।
refuse-not-a-puzzle = यह स्थिति पहेली नहीं बनती: उसके लिए जल्दी जीत चाहिए, जिसमें हर बारी एक ही चाल सही हो। इसे /analyze से परखें।
refuse-board-size = यह पूरा बोर्ड नहीं है: 25 खाने चाहिए, पर मुझे लगातार { $count } मिले। पाँचों पंक्तियाँ एक साथ पेस्ट करें।
refuse-board-counters = यह बोर्ड पढ़ा नहीं जा सकता: हर रंग की 12 गोटियाँ और एक खाली जगह चाहिए।
refuse-no-board = इस टेक्स्ट में मेरी पहचान का कोई बोर्ड नहीं मिला। मेरी किसी थीम की पाँच पंक्तियाँ या कोई /replay पेस्ट करें। बटनों वाला बोर्ड कॉपी नहीं होता: Telegram पर उसके जवाब में /analyze भेजें।
refuse-no-board-there = जिस मैसेज का आपने जवाब दिया, उसमें बोर्ड नहीं मिला। किसी बोर्ड का जवाब दें, या आम शुरुआत के लिए सिर्फ़ /analyze भेजें।
refuse-moves-alone = इन चालों के साथ वह शुरुआत भी चाहिए जहाँ से ये चली गईं, जैसे: { example-moves }
refuse-listed-move = उस सूची की चाल { $number }, { $move }, { $rules } में मुमकिन नहीं। वहाँ मुमकिन चालें: { $legal }
refuse-review-code = “{ $word }” किसी शेयर किए गए रिव्यू का कोड नहीं है। अपनी पिछली बाज़ी के लिए सिर्फ़ /review भेजें।
refuse-share-gone = यह रिव्यू शेयर नहीं किया गया है, या इसकी बाज़ी मिट चुकी है। लिंक फिर से माँगें।
refuse-not-your-puzzle = यह किसी और की पहेली है। अपनी पहेली /puzzle से पाएँ।
refuse-time = “{ $text }” से कोई समय समझ नहीं आया। { example-daily } या { example-daily-off } आज़माएँ।
refuse-time-missing = समय भी लिखें, जैसे: /daily 09:00 { $zone }
refuse-zone = “{ $text }” टाइम ज़ोन मुझे नहीं पता। Asia/Kolkata जैसा नाम, कोई बड़ा शहर, या UTC+2 लिखें।
refuse-zone-suggestions = पक्का नहीं कि “{ $text }” कौन-सा टाइम ज़ोन है। क्या आपका मतलब यह था: { $zones }?
refuse-admins-only = यह सिर्फ़ इस चैट के एडमिन कर सकते हैं। उनमें से किसी से कहें।
refuse-unverified = मैं जाँच नहीं सका कि आप एडमिन हैं। इसकी जगह कमांड लिखें, जैसे { example-default }।
refuse-unverified-typed = Telegram ने नहीं बताया कि आप एडमिन हैं या नहीं, इसलिए कुछ नहीं बदला। एक मिनट बाद फिर कोशिश करें।
refuse-nothing-to-abort = यहाँ कोई बाज़ी, चुनौती या टूर्नामेंट नहीं चल रहा।
refuse-abort-elsewhere = वह बाज़ी इस चैट में शुरू नहीं हुई थी, इसलिए यहाँ खत्म नहीं हो सकती। उसके खिलाड़ी /draw या /resign भेज सकते हैं।
refuse-abort-own = वह रेटेड मैच आपका अपना है, इसलिए आपको उसे रद्द करने की इजाज़त नहीं। खेलते रहें, /resign भेजें, या दूसरे एडमिन से कहें।
refuse-abort-anonymous = इससे एक रेटेड मैच रद्द होगा, जो उसके अपने खिलाड़ी नहीं कर सकते। “पक्का करें” दबाएँ, ताकि मैं जाँच सकूँ। किसने दबाया, यह किसी को नहीं दिखेगा।
refuse-barred = एडमिन ने आप पर ग्रुप में कुछ भी शुरू करने या उसमें जुड़ने की रोक लगाई है। किसी एडमिन से बात करें, या मेरे साथ निजी चैट में खेलें।
refuse-opponent-barred = उस व्यक्ति को इस चैट में खेलने की इजाज़त नहीं है। खुली चुनौती के लिए सिर्फ़ /challenge भेजें।
refuse-banned = इस बॉट के संचालक ने आपके लिए /seek और ओपन तालिका बंद कर दी है। दोस्त को /challenge देना और /play अब भी चालू हैं।
refuse-not-available = यह बाज़ी उपलब्ध नहीं है।
refuse-you-blocked = यह बाज़ी उपलब्ध नहीं है। खेलनी हो तो अपनी /block सूची देखें।
refuse-only-there = इस चैट में मैं सिर्फ़ यहाँ खेलता हूँ: { $rooms }
refuse-not-a-group = यह सेटिंग उन ग्रुप और सर्वर के लिए है जिनका मैं सदस्य हूँ। यहाँ क्या बदला जा सकता है, /settings में देखें।
refuse-bar-alone = /bar ग्रुप के एडमिन के लिए है, उसी ग्रुप में। किसी को खुद से दूर रखने के लिए /block भेजें।
refuse-list-self = यह तो आप ही हैं। किसी और का नाम दें।
refuse-list-bot = बॉट खेल नहीं सकते, इसलिए इसकी ज़रूरत नहीं। किसी व्यक्ति का नाम दें।
refuse-list-full = सूची { $most } लोगों से भर चुकी है। पहले किसी को हटाएँ।
refuse-not-listed = यह नाम आपकी सूची में नहीं है, या हट चुका है। ताज़ा सूची के लिए कमांड फिर भेजें।
refuse-no-record-there = उस खिलाड़ी ने उस चैट में अभी कोई बाज़ी पूरी नहीं की। अपना रिकॉर्ड /stats से देखें।
refuse-organiser-only = इसकी इजाज़त सिर्फ़ { $name } या एडमिन को है।
refuse-sign-up-closed = इस टूर्नामेंट में नाम लिखवाना बंद हो चुका है। /tournament से अभी वाला देखें, या नया खोलें।
refuse-already-joined = आपका नाम पहले से जुड़ा है।
refuse-not-joined = आपका नाम जुड़ा ही नहीं है, तो छोड़ने को कुछ नहीं।
refuse-tournament-full = टूर्नामेंट { $most } खिलाड़ियों से भर चुका है। चाहें तो एक /match खेलें।
refuse-too-few = टूर्नामेंट के लिए कम से कम { $fewest } खिलाड़ी चाहिए। दूसरों से “जुड़ें” दबाने को कहें।
refuse-another-running = यहाँ दूसरा टूर्नामेंट चल रहा है। उसके खत्म होने पर इसे शुरू करें।
refuse-tournament-over = वह टूर्नामेंट खत्म हो चुका है। नया /tournament से खोलें।
refuse-not-entered = आप उस टूर्नामेंट में नहीं हैं। उसके मैसेज पर “जुड़ें” दबाएँ, या अगले का इंतज़ार करें।
refuse-dropped = आपसे दो मैच छूट गए, इसलिए इसमें वापसी नहीं हो सकती। चाहें तो अगले में जुड़ें।
refuse-already-withdrawn = आप इस टूर्नामेंट से पहले ही बाहर हैं।
refuse-no-more-matches = इस टूर्नामेंट में आपका कोई और मैच नहीं है। चाहें तो एक /match खेलें।
refuse-second-booking = इस चैट में आपका एक टूर्नामेंट पहले से तय है। पहले उसे रद्द करें, या एडमिन से कहें।
refuse-too-many-bookings = यहाँ { $count } टूर्नामेंट पहले से तय हैं। किसी के शुरू होने तक रुकें, या कोई एक रद्द करवाएँ।
refuse-repeat-alone = दोहराने के लिए दिन और समय चाहिए, जैसे: { example-repeat }
refuse-when = “{ $text }” से दिन और समय समझ नहीं आया। { example-when } या 2027-02-06 18:00 आज़माएँ।
refuse-when-no-time = “{ $text }” के साथ समय भी लिखें, जैसे 18:00।
refuse-when-date-or-time = “{ $text }” तारीख़ भी हो सकती है और समय भी। समय ऐसे लिखें: { $time }, या दोनों दें: 2027-02-06 18:00।
refuse-when-either = “{ $text }” का मतलब { $one } भी हो सकता है और { $other } भी। इनमें से एक लिखकर फिर भेजें।
refuse-when-weekday = “{ $text }” में दिन और तारीख मेल नहीं खाते: वह तारीख { $date } है। दोनों में से एक ही लिखें।
refuse-when-past = “{ $text }” बीत चुका है: इस चैट के टाइम ज़ोन ({ $zone }) में अभी { $now } है। आगे का समय चुनें।
refuse-when-far = “{ $text }” { $days } दिन से भी आगे है। कोई पहले का दिन चुनें।
refuse-when-skipped = { $zone } में { $date } को { $time } का समय आता ही नहीं: घड़ियाँ आगे कर दी जाती हैं। दूसरा समय चुनें।
refuse-when-twice = { $zone } में { $date } को { $time } का समय दो बार आता है, क्योंकि घड़ियाँ पीछे की जाती हैं। दूसरा समय चुनें।
refuse-unknown-player = मैंने उस खिलाड़ी को अभी नहीं देखा। उनके खेलने के बाद फिर कोशिश करें।
refuse-bot-stats = बॉट का कोई रिकॉर्ड नहीं होता। किसी व्यक्ति का नाम दें, या अपने लिए सिर्फ़ /stats भेजें।
refuse-needs-member = इसके लिए मेरा इस चैट का सदस्य होना ज़रूरी है। एडमिन से मुझे जोड़ने को कहें; /challenge और /play वैसे भी चलते हैं।
refuse-inline = यह इनलाइन मैसेज से नहीं हो सकता। मेरे साथ चैट खोलें।
refuse-too-long = यह कमांड { $most } अक्षरों से लंबी है। छोटी करके भेजें।
refuse-too-fast = एक साथ बहुत ज़्यादा हो गया। एक मिनट रुककर फिर कोशिश करें।
refuse-over-share = आपके अनुरोध इतनी तेज़ी से आ रहे हैं कि मैं यहाँ जवाब नहीं दे पा रहा। बाकी काम निपटने तक उन्हें छोड़ दूँगा, पर आपकी चालें गिनी जाएँगी।
refuse-too-many-invitations = आपकी { $most } चुनौतियाँ पहले से खुली हैं। पहले /decline से कोई एक वापस लें।
refuse-too-many-games = एक साथ { $most } बाज़ियों की सीमा है, और { $name } की इतनी चल रही हैं। पहले कोई एक खत्म होनी चाहिए।
missing-permissions = मैं इस चैनल में खुद से पोस्ट नहीं कर सकता, इसलिए रिमाइंडर और नतीजे देर से आ सकते हैं। एडमिन से मुझे ये अनुमतियाँ देने को कहें: { $permissions }।
permission-view-channel = चैनल देखें
permission-send-messages = मैसेज भेजें
permission-send-in-threads = थ्रेड्स में मैसेज भेजें
fault = मेरी तरफ़ कुछ गड़बड़ हुई, और कुछ नहीं बदला। कृपया फिर कोशिश करें।
outage = मैं अभी कुछ सेव नहीं कर पा रहा, इसलिए कुछ नहीं बदला। कृपया थोड़ी देर में फिर कोशिश करें।
outage-kept = मैं अभी कुछ सेव नहीं कर पा रहा। जैसे ही हो सकेगा, इसे निपटा दूँगा।
outage-press = मैं अभी कुछ सेव नहीं कर पा रहा। कुछ मिनटों में कुछ न बदले, तो फिर दबाएँ।
invitation-hidden = इस सर्वर पर मेरे मैसेज सिर्फ़ आपको दिखते हैं, इसलिए आपकी चुनौती कोई और नहीं देख सकता। मुझे डायरेक्ट मैसेज में /challenge भेजें, और जो कोड मिले उसे आगे भेज दें।
answer-refused = इस चैट ने मेरा जवाब नहीं लिया। अगर आपकी बाज़ी चल रही है, तो /board से उसे देखें। ऐसा फिर हो, तो किसी एडमिन को बताएँ।
file-refused = (इस चैट ने फ़ाइल नहीं ली।)
rehearsal = 🎭 यह एक रिहर्सल है, इसलिए इसके बटन कुछ नहीं करते।
