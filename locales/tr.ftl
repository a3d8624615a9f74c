# This Turkish translation is model-written; corrections are welcome.
#
# counter: taş
# hole: boş kare
# slide: kaydırmak, kaydırma
# move: hamle
# stuck: hamlesiz
# game: oyun
# match (= two games): maç
# challenge: meydan okuma
# seek: rakip arama
# draw: beraberlik
# rating: reyting (rated: dereceli)
# puzzle: bulmaca
# streak: seri
# hint: ipucu
# review: inceleme
# replay: tekrar
# bye: bay
# bar: yasaklamak
# block: engellemek
# clock: süre
# ladder: merdiven
# rung: basamak
# key move: kilit hamle
# run: maraton

language-name = Türkçe
language-discord-locales = tr
language-direction = ltr
language-counters = O X

## Words that players may type

words-up = yukarı yukarıya üst üste
words-down = aşağı aşağıya alt alta
words-left = sol sola
words-right = sağ sağa
words-white = beyaz beyazlar beyazla
words-black = siyah siyahlar siyahla
words-random = rastgele rasgele kura
words-easy = kolay
words-medium = orta
words-hard = zor
words-perfect = kusursuz mükemmel
words-classic = klasik
words-convoy = konvoy
words-sandwich = sandviç
words-misere = ters tersine mizer
words-centre = merkez merkezden
words-shuffle = karışık karışık_başlangıç karıştır
words-fair = dengeli dengeli_başlangıç adil
words-knockout = eleme elemeli eleme_usulü
words-league = lig lig_usulü
words-swiss = İsviçre isviçre_sistemi
words-computer = bilgisayar
words-chat = sohbet grup
words-weekly = haftalık haftada_bir
words-monthly = aylık ayda_bir

words-on = açık aç
words-off = kapalı kapat durdur
words-arrows = oklar oklarla
words-tap = dokun dokunma dokunarak
words-quiet = sessiz
words-together = birlikte
words-only-here = yalnız_burada yalnızca_burada sadece_burada
words-everywhere = her_yerde heryerde
words-zone = saat_dilimi dilim zaman_dilimi
words-moon = ay
words-beach = sahil plaj kumsal
words-fruit = meyve meyveler
words-shapes = şekiller şekil
words-text = metin yazı
words-language = türkçe turkish tr

unit-seconds = sn saniye saniyelik
unit-minutes = dk dak dakika dakikalık dakikaya
unit-hours = sa saat saatlik saate
unit-days = g gün günlük güne
unit-weeks = hf hafta
unit-and = ve
unit-phrases = bir_dakika:1m çeyrek_saat:15m yarım_saat:30m bir_saat:1h bir_buçuk_saat:90m iki_saat:2h bir_gün:1d iki_gün:2d bir_hafta:7d
time-hour = 'de 'da 'te 'ta
time-am = öö
time-pm = ös
time-noon = öğle öğleyin öğle_vakti
time-midnight = gece_yarısı gece_yarısında
time-ordinals = {""}

when-weekdays = pazartesi pazartesileri pzt pts, salı salıları sal, çarşamba çarşambaları çar çrş, perşembe perşembeleri per prş, cuma cumaları cum, cumartesi cumartesileri cmt cts, pazar pazarları paz
when-months = ocak oca ocakta ocak'ta, şubat şub şubatta şubat'ta, mart mar martta mart'ta, nisan nis nisanda nisan'da, mayıs may mayısta mayıs'ta, haziran haz haziranda haziran'da, temmuz tem temmuzda temmuz'da, ağustos ağu ağustosta ağustos'ta, eylül eyl eylülde eylül'de, ekim eki ekimde ekim'de, kasım kas kasımda kasım'da, aralık ara aralıkta aralık'ta
when-days = dün dünkü, bugün bugünkü bu_sabah bu_akşam bu_gece, yarın, öbür_gün yarından_sonra
when-in = {""}
when-later = sonra içinde
when-next = gelecek önümüzdeki
when-next-week = haftaya gelecek_hafta önümüzdeki_hafta
when-morning = sabah sabahı sabahları sabahleyin bu_sabah öğleden_önce
when-midday = öğlen öğlenleri
when-afternoon = öğleden_sonra öğleden_sonraları
when-evening = akşam akşamı akşamları akşamleyin akşamüstü bu_akşam
when-night = gece gecesi geceleri geceleyin bu_gece
when-every = her pazartesileri salıları çarşambaları perşembeleri cumaları cumartesileri pazarları
when-spans = hafta, ay
when-fillers = saat günü günleri bu de da te ta
when-zones = türkiye:Europe/Istanbul ankara:Europe/Istanbul izmir:Europe/Istanbul bursa:Europe/Istanbul antalya:Europe/Istanbul adana:Europe/Istanbul tsi:Europe/Istanbul lefkoşa:Asia/Nicosia kktc:Asia/Famagusta bakü:Asia/Baku azerbaycan:Asia/Baku almanya:Europe/Berlin köln:Europe/Berlin münih:Europe/Berlin viyana:Europe/Vienna avusturya:Europe/Vienna hollanda:Europe/Amsterdam brüksel:Europe/Brussels fransa:Europe/Paris londra:Europe/London ingiltere:Europe/London moskova:Europe/Moscow sofya:Europe/Sofia atina:Europe/Athens taşkent:Asia/Tashkent

## Examples, which must work as they stand.

example-challenge = /challenge konvoy b2 siyah 1sa
example-match = /match sandviç dengeli 1sa
example-play = /play kolay konvoy karışık beyaz
example-misere = /play ters
example-seek = /seek konvoy 5dk
example-together = /together sohbet 30s
example-move = /move yukarı
example-analyze = /analyze konvoy b2 yukarı sol
example-moves = /analyze merkez yukarı sol
example-practice = /practice konvoy kolay
example-yesterday = /puzzle dün
example-tournament = /tournament İsviçre cumartesi 18:00 konvoy 5dk
example-repeat = /tournament cumartesi 18:00 haftalık
example-when = cumartesi 18:00
example-settings = /settings türkçe sahil konvoy karışık 1sa
example-default = /settings konvoy
example-zone = /settings saat dilimi Ankara
example-daily = /daily 09:00 Ankara
example-daily-off = /daily kapat
example-name = @isim

## Commands and options, as menus describe them. At most 100 characters.

command-challenge = Bir arkadaşına meydan oku
command-ladder = Bilgisayara karşı 20 basamak tırman
command-seek = Dereceli maç için rakip bul
command-play = Bilgisayara karşı oyna
command-puzzle = Günün bulmacası ya da eskilerden biri
command-run = Üç yanlış hamleye kadar art arda bulmacalar
command-learn = Oyunu bir dakikada öğren
command-together = Tüm sohbet tek tahtada, oylamayla oynar
command-move = Hamle yap: { example-move }
command-board = Oyununu yeniden göster
command-games = Bu sohbetteki oyunlar; özelde tüm oyunların
command-accept = Meydan okumayı ya da koduyla bir daveti kabul et
command-decline = Meydan okumayı reddet ya da geri çek
command-draw = Beraberlik teklif et ya da teklifi kabul et
command-history = Biten oyunların
command-resign = Oyununda pes et
command-hint = Bilgisayara karşı en iyi hamle
command-undo = Hamleni geri al
command-review = Son oyununun kırılma anını gör
command-replay = Son oyununu animasyon olarak izle
command-analyze = Bir konumdaki her hamlenin değeri
command-practice = Seviyene göre sınırsız bulmaca
command-match = İki oyunluk adil, dereceli maç
command-tournament = Eleme, lig ya da İsviçre; hemen ya da belirli bir saatte
command-stats = Bir oyuncunun sonuçları ve reytingi
command-leaderboard = Bu sohbetin sıralamaları
command-daily = Yöneticiler: bulmaca her gün burada paylaşılsın
command-settings = Dil, tema ve hatırlatmalar; yöneticiler için Yalnız burada ve Sessiz
command-abort = Yöneticiler: oyunu derecesiz bitir ya da meydan okumayı kaldır
command-bar = Yöneticiler: birinin burada oynamasını yasakla
command-block = Birinin sana meydan okumasını engelle
command-privacy = Verilerini gör, dışa aktar ya da sil
command-rules = Resimli anlatımla kurallar
command-help = Tüm komutlar
command-start = Kısa bir karşılama

option-opponent = Meydan okuyacağın kişi; herkese açmak için boş bırak
option-player = Kimin sonuçları; kendininkiler için boş bırak
option-listed = Eklenecek kişi; listeyi görmek için boş bırak
option-rules = Bir hamlede nelerin kayabileceği; ters oyunda hamle yapamayan kazanır
option-start = merkez, karışık, dengeli, b2 gibi siyah bir kare ya da bir konum
option-position = Yapıştırılan tahta veya tekrar ya da merkez, b2 gibi bir başlangıç; varsa ardından hamleler
option-side = Rengin; oyuna beyaz başlar
option-clock = Hamle başına 1dk ile 7gün arası ya da 3+2: oyun için 3 dakika, her hamlede 2 saniye daha
option-level = Bilgisayarın ne kadar iyi oynayacağı
option-move = Taşların kayacağı yön: yukarı, aşağı, sol, sağ, sol2…
option-time = Paylaşım saati (örneğin 09:00) ya da kapat
option-zone = Saat dilimi ya da şehir, örneğin Europe/Istanbul
option-code = Sana gönderilen davetin harf ve rakamlardan oluşan 8 karakterlik kodu
option-format = eleme (en çok 64), lig (herkes herkesle, en çok 16) ya da İsviçre (en çok 256)
option-when = Kendiliğinden başlayacağı zaman (sohbetin saatiyle): { example-when } ya da 2027-02-06 18:00
option-repeat = Yöneticiler: her hafta ya da her ay tekrarlansın
option-day = Eski bir bulmaca: dün, bir tarih ya da bulmacanın numarası
option-difficulty = Bulmacaların uzunluğu; reytingine göre olması için boş bırak
option-shared = Seninle paylaşılan incelemenin kodu; son oyunun için boş bırak
option-vote-clock = Oylamanın ilk oydan sonra açık kalacağı süre: 10sn ile 1gün arası
option-against = bilgisayar ya da başka bir grup veya kanalla oynamak için sohbet

option-name = { $option ->
    [opponent] rakip
    [player] oyuncu
   *[rules] kurallar
    [start] başlangıç
    [position] konum
    [side] renk
    [clock] süre
    [level] seviye
    [move] hamle
    [time] saat
    [zone] saat-dilimi
    [code] kod
    [day] gün
    [format] sistem
    [when] zaman
    [repeat] tekrar
    [against] kime-karşı
}

menu-challenge = Meydan oku

## Buttons

button-accept = ✅ Kabul et
button-abort = Sonlandır…
button-accept-draw = 🤝 Beraberliği kabul et
button-accept-undo = ✅ Geri alsın
button-add-to-group = ➕ Beni gruba ekle
button-back = Geri
button-block = 🚫 Engelle
button-everywhere = Her yerde
button-lift = { $list ->
    [bars] Yasağı kaldır: { $name }
   *[blocks] Engeli kaldır: { $name }
}
button-list = { $list ->
    [bars] Yasaklılar
   *[blocks] Engellenenler
}
button-list-add = Kişi ekle
button-only-here = Yalnız burada
button-quiet = Sessiz
button-cancel = İptal
button-challenge = ⚔️ Herkese meydan oku
button-confirm = Onayla
button-controls = { $controls ->
   *[tap] Oklarla oyna
    [arrows] Dokunarak oyna
}
button-daily-off = Günlük paylaşımı durdur
button-decline = Reddet
button-default-clock = Süre
button-default-rules = Kurallar
button-default-start = Başlangıç
button-draw = Beraberlik
button-erase = Verilerimi sil
button-export = Verilerimi indir
button-fair-game = ⚖️ Adil oyun
button-fair-match = ⚖️ Adil maç
button-friend = ⚔️ Arkadaşla oyna
button-game = #{ $number }
button-games = Süren oyunlar
button-hide-name = { $hidden ->
    [on] Adımı göster
   *[off] Adımı gizle
}
button-hint = 💡 İpucu
button-history = Biten oyunlar
button-inline = 💬 İstediğin sohbette oyna
button-join = Katıl
button-every-time = 🔁 Her seferinde
button-keep-playing = Oyuna devam
button-language = 🌐 Dil
button-leaderboard = Sıralama
button-learn = 🎓 Oyunu öğren
button-secret = 🎓 Oyunun sırrı
button-more-rules = 🎓 Daha fazla kural
button-leave = Ayrıl
button-next = İleri
button-new-run = 🏃 Yeni maraton
button-next-level = Üst seviye: { $level }
button-easier-level = Daha kolay: { $level }
button-next-mistake = Sonraki hata
button-next-puzzle = Sonraki bulmaca
button-next-rung = ▶️ Sonraki basamak
button-open-private = Özel sohbeti aç
button-open-here = 👁 Burada, yalnız bana aç
button-own-games = Tüm oyunlarım
button-own-language = 🌐 Dilim
button-play = 🤖 Bilgisayarla oyna
button-play-now = ▶️ Hemen oyna
button-misere = 🙃 Ters oyunu dene
button-more = Daha fazla
button-live-board = ✨ Canlı tahta
button-play-here = Burada oyna
button-play-in-private = Özelde oyna
button-play-on = Buradan devam et
button-practice = Daha çok bulmaca: alıştırma
button-puzzle = 🧩 Günün bulmacası
button-rematch = Rövanş
button-reminders = { $reminders ->
    [on] 🔕 Hatırlatmayı kapat
   *[off] 🔔 Hatırlat
}
button-replay = Tekrar izle
button-retry = 🧩 Yanlış { $number }
button-resign = Pes et
button-review = İncele
button-review-first = İlk oyunu incele
button-review-slip = 🔍 İncele: galibiyet nerede kaçtı
button-run = 🏃 Bulmaca maratonu
button-seats = { $private ->
    [on] Turnuvalar grupta
   *[off] Turnuvalar özelde
}
button-seek = 🔎 Rakip bul
button-seek-again = 🔎 Yeniden ara
button-share = 📨 Paylaş
button-show-board = Tahtayı göster
button-skip = Atla
button-solve = 🧩 Çöz
button-start = Başlat
button-start-over = Baştan başla
button-stats = 📊 Sonuçlarım
button-theme = Tema
button-together = 🗳 Birlikte oyna
button-undo = Geri al
button-use-shuffle = Karışık başla
button-withdraw = Çekil
button-own-board = ♟️ Tahtam
button-own-matches = Oyunlarım
button-table = Tablo
button-stop-repeating = Tekrarı durdur
button-next-tournament = Sonraki
button-another-tournament = Bir tane daha
button-zone = Saat dilimi
button-weekly = Haftalık tablo
button-welcome = Karşılama
button-yesterday = Dün
button-archive = 📚 Arşiv
button-every-day = 🔔 Her gün gönder
button-solution = Çözüm
button-play-out = Devamını gör
button-try-again = Yeniden dene
button-confirm-skip = Evet, atla
button-keep-trying = Denemeye devam
button-missed = 🧩 Bulmaca: { $counter } { $number }. hamle
button-analyze = 🔍 Analiz
button-other-turn = Sıra: { $side }
button-other-rules = Diğer kurallar

## Shared phrases

title = Lewthwaite Oyunu
anyone = herkes
list-comma = {", "}
erased-person = Eski oyuncu
nameless-person = Oyuncu
computer = Bilgisayar ({ $level })
ladder-computer = Bilgisayar
level = { $level ->
    [easy] kolay
   *[medium] orta
    [hard] zor
    [perfect] kusursuz
}
side = { $side ->
   *[white] beyaz
    [black] siyah
} { $counter }
rule-set-misere = ters { $rules }
pairing = { $white } – { $black } · { $rules }
the-hole = boş kare
hole-at = Boş kare: { $square }.
and-more = …ve { $count } tane daha
page-of = Sayfa { $page }/{ $count }
key-moves = { $found }/{ $faced }
running-score = Şu ana kadarki skor: { $score }
how-counters-move = { $rules ->
   *[classic] klasik: taşlarından birini { $hole } üzerine kaydır.
    [convoy] konvoy: bir taşını ya da art arda dizili taşlarını { $hole } yönünde kaydır.
    [sandwich] sandviç: bir taşını ya da iki ucunda senin taşın olan bir diziyi { $hole } yönünde kaydır.
}
outlook-win = { $moves ->
    [1] hemen kazanır
   *[other] { $moves } hamlede kazanır
}
outlook-loss = { $moves ->
    [1] hemen kaybeder
   *[other] { $moves } hamlede kaybeder
}
outlook-draw = beraberliği korur
outlook-out-of-reach = { $outlook }, ama bu kadar hamle bir oyuna sığmaz
start-hole = boş kare { $square }
start-position = özel konumdan
start-shuffle = karışık başlangıç
start-fair = dengeli başlangıç
clock-short = { $count }{ $unit ->
   *[minutes] dk
    [hours] sa
    [days] gün
}
clock-a-move = hamle başına { $time }
clock-whole-game = { $clock }: kişi başı { $time }
clock-with-increment = { $clock }: kişi başı { $time }, artı hamle başına { $increment }
days = { $count } gün
hours = { $count } saat
minutes = { $count } dakika
seconds = { $count } saniye
date = { $day } { $month ->
    [1] Oca
    [2] Şub
    [3] Mar
    [4] Nis
    [5] May
    [6] Haz
    [7] Tem
    [8] Ağu
    [9] Eyl
    [10] Eki
    [11] Kas
   *[12] Ara
} { $weekday ->
    [1] Pzt
    [2] Sal
    [3] Çar
    [4] Per
    [5] Cum
    [6] Cmt
   *[7] Paz
}
moment = { $date } { $time }

## Welcome, help and rules

hello = Merhaba! İki dakikalık bir tahta oyunu olan Lewthwaite Oyunu’nu oynatıyorum. Başlamak için /challenge ile bir arkadaşına meydan oku. Sorulmadıkça konuşmam.
welcome = Sıran gelince taşlarından birini { $hole } üzerine kaydır. Hamle yapamayan kaybeder.
bot-description = Lewthwaite Oyunu: taşını boş kareye kaydır, arkadaşını köşeye sıkıştır. Üstelik her gün yeni bir bulmaca.
bot-introduction =
    Sıran gelince taşlarından birini boş kareye kaydır. Hamle yapamayan kaybeder.
    Bir dakikada öğren, sonra bir arkadaşınla, tanımadığın biriyle ya da bilgisayarla oyna. Her gün yeni bir bulmaca var.
rules-basics =
    Önce { $white }, sonra { $black } oynar. Sıran gelince bir taşını üstten, alttan ya da yandan { $hole } üzerine kaydır.
    Hamle yapamayan kaybeder.
rules-tap = Kaydırmak istediğin taşa dokun. Kayabilen taşlar yeşil, az önce kayanlar mavidir.
rules-arrows = Düğmedeki ok, taşın gideceği yönü gösterir.
rules-draws = Konvoy ve sandviçte aynı konum üçüncü kez oluşursa ya da her iki taraf da { $moves } hamle yaparsa oyun berabere biter.
rules-misere = ters: bunlardan herhangi birine eklersen hamle yapamayan kaybetmez, kazanır. Dene: { example-misere }
misere-goal = Ters oyun: hamle yapamayan kazanır.
misere-offer = Şimdi de hamle yapamayanın kazandığı ters oyunu dene. Onu çözen bir püf noktası yok.
help-arrows = Tahtanın satırları telefonunda alta kayıyorsa /settings arrows yaz ya da /settings içinde “{ $button }” düğmesine bas.
help-main = Temel
help-playing = Oyun
help-improving = Gelişim
help-competing = Rekabet
help-managing = Bu sohbet
help-options-title = Seçenekler
help-options =
    İstediğin sırayla ekle:
    { example-challenge }
    Kurallar: klasik, konvoy, sandviç; her birine ters eklenebilir
    Başlangıç: merkez, karışık, dengeli ya da b2 gibi siyah bir kare
    Renk: beyaz, siyah, rastgele
    Süre: hamle başına 1dk ile 7gün arası ya da tüm oyun için 3+2
    Seviye: kolay, orta, zor, kusursuz
unknown-input = “{ $text }” ne demek, anlamadım. Yapabildiklerimi /help ile görebilirsin.
terminal-greeting =
    Bu, terminalinde çalışan bir grup sohbeti. Şunları dene:
    {"  "}/ladder           bilgisayara karşı hemen oyna
    {"  "}/learn            oyunu bir dakikada öğren
    {"  "}/challenge @ali   arkadaşınla oyna; onun yerine yanıt vermek için “ali: /accept” yaz
    {"  "}/together         oylamayla, tek takım olarak oyna
    {"  "}/move yukarı      hamle yap ya da bir düğmenin numarasını yaz: “2”, “ali: 2”
    {"  "}/help             tüm komutlar; çıkmak için /quit ya da Ctrl-D
terminal-no-button = { $number } numaralı bir düğme yok. /board oyununu ve düğmelerini yeniden gösterir.
terminal-saved = Kaydedildi: { $path }
terminal-not-saved = Dosya bu klasöre kaydedilemedi: { $cause }

## Invitations

invitation-named = ⚔️ { $opponent }, { $challenger } sana meydan okuyor: { $format ->
   *[game] Lewthwaite Oyunu’na var mısın?
    [match] renklerin değiştiği iki oyunluk bir maça var mısın?
}
invitation-open = ⚔️ { $challenger } herkese meydan okuyor: { $format ->
   *[game] Lewthwaite Oyunu’na kim var?
    [match] renklerin değiştiği iki oyunluk bir maça kim var?
}
invitation-to-you = ⚔️ { $challenger } seni { $format ->
   *[game] Lewthwaite Oyunu’na davet ediyor!
    [match] renklerin değiştiği iki oyunluk bir maça davet ediyor!
}
invitation-pass-on = Bunu bir arkadaşına ilet. Bir gün içinde Telegram’da ya da Discord’da bana şunu göndersin:
invitation-link = Ya da şu bağlantıyı açsın: { $link }
invitation-find-me = Discord’da buradayım: { $link }
invitation-shared = Gel, Lewthwaite Oyunu oynayalım! Bağlantıyı aç ya da bota şunu gönder: { $command }
invitation-or-code = Ya da başka sohbetteki biri gibi koduyla kabul et: { $command }
already-challenged = { $name } sana daha önce meydan okudu. Kabul et ya da kendi koşullarını belirlemek için reddet.
invitation-side = { $challenger } { $side } taşlarla oynayacak.
invitation-side-random = Renkler kurayla belirlenecek.
invitation-rated = Maç dereceli olacak.
invitation-unrated = Maç derecesiz olacak: bugün aranızdaki { $limit } dereceli maç hakkını doldurdunuz.
invitation-maybe-rated = Bugün aranızda { $limit } dereceli maç yapmadıysanız maç dereceli olacak.
invitation-set-start = Özel bir konumdan başladığı için maç derecesiz olacak.
invitation-again = 🔁 Bildirim gönderilmeden yeniden meydan okundu. (/block birinin meydan okumalarını engeller.)
invitation-stands = Meydan okuman bu koşullarla yukarıdaki mesajda duruyor. Yeniden meydan okuyunca kimseye bildirim gitmez.
invitation-cleared = { $challenger } meydan okumuştu; bir yönetici bunu kaldırdı.
invitation-accepted = { $challenger } meydan okudu, teklifi kabul edildi.
invitation-declined = { $challenger } meydan okudu, teklifi reddedildi. Yenisi için: /challenge
invitation-withdrawn = { $challenger } meydan okumasını geri çekti. Yenisi için: /challenge
invitation-lapsed = { $challenger } meydan okumuştu, ama teklifin süresi doldu. Yenisi için: /challenge
invitation-closed-inline = { $challenger } meydan okumuştu, ama teklif kapandı. Yenisi için mesaj kutusuna @adımı yaz.
inline-title = Oyna: { $rules }
seek-open = 🔎 { $name } için dereceli maç aranıyor.
seek-any-rules = kurallar fark etmez
seek-any-clock = süre fark etmez
seek-meanwhile = Bir gün boyunca arayacağım, biri gelince haber veririm. Bu arada bilgisayarla oynayabilirsin.
seek-briefly = { $time } boyunca arayacağım, biri gelince haber veririm. Uzaklaşma.
seek-held = Hızlı oyunun bitince aramaya devam edeceğim.
seek-withdrawn = { $name } bu maç için rakip aramayı bıraktı.
seek-cleared = Bir yönetici { $name } için yapılan rakip aramasını sonlandırdı.
seek-lapsed = { $name } için rakip bulamadım, aramayı bıraktım.
seek-again = Başka bir rakip bulmak için yeniden /seek yaz.

## Boards

board-slid = { $name } { $move } oynadı.
side-slid = { $side } { $move } oynadı.
board-to-move = Hamle sırası: { $player }. Bir taşı { $hole } üzerine kaydır.
board-to-tap = Hamle sırası: { $player }. { $how }.
tap-how = Yeşil bir taşa dokun: { $rules ->
    [classic] { $hole } yanındaki bir { $counter }
   *[other] { $hole } ile aynı hizadaki bir { $counter }; aradakiler de kayar
}
tap-green = Yeşil bir taşa dokun
tap-instruction = { $how }.
tap-where = { $place } duran taşa dokun.
tap-counter = { $hole } konumunun { $count ->
    [1] hemen
   *[other] { $count } kare
} { $direction ->
   *[up] altında
    [down] üstünde
    [left] sağında
    [right] solunda
}
miss-hole = Orası boş kare.
miss-not-yours = O taş senin değil: senin rengin { $side }.
miss-not-in-line = O taş boş kareyle aynı hizada değil.
miss-forbidden = { $rules ->
   *[classic] Klasikte yalnızca boş karenin yanındaki bir taş kayabilir.
    [convoy] Konvoyda kayan taşların hepsi senin olmalı.
    [sandwich] Sandviçte boş karenin yanındaki taş da senin olmalı.
}
board-waiting = Hamlesi beklenen: { $player }.
board-watched = Hamle sırası: { $player }. Bu oyun özelde oynanıyor, buradan izleyebilirsin.
board-clock-stopped = ⏸ { $name } şu an ulaşılamaz durumda, bu yüzden süre durdu. Böyle sürerse oyun biter.
board-clock-waits = ⏸ { $name } burada bildirim alamıyor, bu yüzden süre bir sonraki dokunuşu bekliyor.
board-draw-offered = 🤝 { $asker } beraberlik teklif etti. { $other }, kabul ediyor musun?
board-draw-sent = 🤝 Beraberlik teklif edildi. Kararı { $other } verecek.
board-undo-sent = Hamleni geri almak istedin. Kararı { $other } verecek.
board-interrupted = ⏸ Oyun kesintiye uğradı. İki tarafın da sıradaki hamlesi süreden düşülmez.
board-no-draw = Beraberlik yok: oyun sürüyor.
board-begun = 🔔 Oyunun başladı.
board-restored = ⚠️ Yedekten geri yüklendim, sonraki hamleler kayboldu. Oyun buradan sürüyor.
board-goal = Hamle yapamayan kaybeder.
private-board-first-game = İlk oyun: { $result }
private-board-waiting = Bu tahta yaklaşık 15 dakika boyunca güncellenir. Sonrasında “Tahtayı göster” düğmesini kullan.
board-deadline = ⏱ Süre bitimi: { $moment }
board-confirm-resign = { $name }, gerçekten pes ediyor musun?
board-undo-asked = { $asker } hamlesini geri almak istiyor. { $other }, kabul ediyor musun?
done = Tamam.
board-follows = Yaklaşık { $count } saniye sonra bu sohbette görünecek.
result-stuck = 🏆 { $winner } kazandı: { $loser } hamlesiz kaldı.
result-stuck-wins = 🏆 { $winner } hamlesi kalmadığı için kazandı: ters oyunda hamlesiz kalan kazanır.
result-resignation = 🏆 { $winner } kazandı: { $loser } pes etti.
result-time = 🏆 { $winner } kazandı: { $loser } süresini aştı.
result-absence = 🏆 { $winner } kazandı: { $loser } ulaşılamaz durumdaydı.
result-removal = 🏆 { $winner } kazandı: { $loser } rakibini gruptan çıkardı.
result-repetition = 🤝 Berabere: aynı konum üç kez oluştu.
result-agreed = 🤝 Anlaşmalı beraberlik.
result-ply-limit = 🤝 Berabere: her iki taraf da { $moves } hamle yaptı.
result-dropped = Kimse hamle yapmadığı için oyun iptal edildi; reytinge sayılmaz.
result-abandoned = Çok uzun süre oynanmadığı için oyun iptal edildi; reytinge sayılmaz.
result-aborted = Bir yönetici bu oyunu sonlandırdı; reytinge sayılmaz.
result-voided = Oyunculardan biri diğerini gruptan çıkardığı için bu oyun geçersiz.
result-key-moves = 🔑 Bulunan kilit hamleler: { $counts }
lopsided-match = Bu başlangıçta taraflardan biri kazanmayı hep garantileyebilir. Adil maçta ikiniz de iki renkle de oynarsınız.
lopsided-game = Bu başlangıçta taraflardan biri en iyi oyunla hep kazanır. Adil oyunun başlangıcında iki taraf da kazanmayı garantileyemez.
reminder = ⏰ { $name }, { $opponent } ile oyununda sıra sende. (Hatırlatmaları /settings ile kapatabilirsin.)
notice-begun = 🔔 { $name }, { $opponent } ile oyunun başladı.
notice-move = 🔔 { $name }, { $opponent } ile oyununda sıra sende.
notice-board-ready = 🔔 Tahtan hazır: { $names }
notice-clock-restarts = 🔔 { $name }, { $opponent } ile oyunun kesintiye uğradı. Sıra sende, süren şimdi yeniden başlıyor.
notice-interrupted = 🔔 { $name }, { $opponent } ile oyunun kesintiye uğradı. Şimdi devam ediyor; sıradaki hamlen için sürenden düşülmeyen iki dakikan var.
notice-draw = 🔔 { $name }, { $opponent } sana beraberlik teklif etti.
notice-undo = 🔔 { $name }, { $opponent } hamlesini geri almak istiyor.
notice-ended = 🔔 { $name }: oyun bitti.
notice-first-game-ended = 🔔 { $name }: ilk oyun bitti, ikincisi başladı.
notice-turn-off = (Bu hatırlatmaları /settings ile kapatabilirsin.)
games-heading = Burada { $count } oyun var
games-line = #{ $number } { $game } · sıra: { $name }
games-own-heading = { $count ->
    [1] Oyunun
   *[other] { $count } oyunun var
}
games-your-move = sıra sende
games-your-answer = sana bir teklif var
games-their-move = sıra rakipte
games-bring = Burada oynamak için birini seç.
history-heading = 📜 Biten oyunlar · { $name }
history-won = 🏆 galibiyet
history-lost = yenilgi
history-drawn = beraberlik
history-void = sayılmadı
which-game = Hangi oyun?
which-resign = Hangi oyunda pes ediyorsun?
which-invitation = Hangi meydan okuma?
which-abort = Hangisi derecesiz olarak sonlandırılsın?
label-invitation = Meydan okuma: { $pairing }
label-seek = Rakip arayan: { $name }
label-resign-for-chat = Diğer sohbete karşı maçta pes et

## The live board

live-link = Bu bağlantıyı açan senin adına oynar, kimseyle paylaşma. { $time } içinde, bir kez kullanılabilir.
live-watch-link = Bu bağlantıya sahip herkes, oyun ya da maç bitene kadar izleyebilir.
live-mini-app = İşte canlı tahta. Bu sohbetin üzerinde açılır.
refuse-no-live-board = Canlı tahta burada kapalı. Sohbetteki düğmeleri kullan.
page-board = Tahta
page-can-slide = kayabilir
page-slid = { $side }: { $from } karesinden { $to } karesine.
page-keys = Bir taşa tıkla, taşı sürükle ya da ok tuşlarını kullan.
page-graph = En iyi oyunla kim kazanır, hamle hamle
page-low-time = Az süre kaldı
page-choose-ahead = Sıradaki hamleni şimdiden seçebilirsin: taşlarından birine dokun.
page-ahead = Sıradaki hamle
page-ahead-dropped = Seçtiğin hamle şu an yapılamıyor.
page-awaiting-answer = Meydan okuma kabul edilince oyun burada başlar.
page-accept-first = Önce sohbette meydan okumayı kabul et, sonra “Canlı tahta” düğmesine bas.
page-watching = İzliyorsun.
page-connecting = Bağlanıyor…
page-reconnecting = Yeniden bağlanıyor…
page-stale = Tahta bu arada değişti, bu yüzden hamle yapılmadı.
page-go-back = Oynamaya devam etmek için sohbete dön.
page-expired = Bu bağlantı kullanılmış ya da süresi dolmuş. Yenisi için sohbette “Canlı tahta” düğmesine bas.
page-unverified = Kim olduğunu anlayamadım. Burayı kapat ve sohbette “Canlı tahta” düğmesine yeniden bas.
page-nothing-to-watch = Burada izlenecek bir şey yok: oyun bitmiş ya da bağlantı yanlış. Başka bir oyun için sohbette “Canlı tahta” düğmesine bas.
page-full = Canlı tahta dolu. Sohbette oyna ya da sonra yeniden dene.
page-too-many-tabs = Canlı tahtayı çok fazla yerde açtın. Burada oynamak için sayfayı yenile.

## Matches

match-rated = Dereceli maç
match-unrated = Derecesiz maç
match-heading = { $kind }, oyun { $number }/2
match-to-beat = 🎯 { $name } maçı almak için { $moves } hamlenin altında kazanmalı.
match-cannot-beat = 🎯 { $name } ilk oyunda pes ettiği ya da süresini aştığı için artık maçı alamaz.
match-won = 🥇 { $name } maçı kazandı.
match-won-quicker = 🥇 { $name } daha hızlı galibiyetiyle maçı kazandı: { $slower } hamleye karşı { $quicker }.
match-drawn = 🤝 Maç berabere bitti.
match-drawn-by-agreement = 🤝 Maç anlaşmayla berabere bittiği için reytingler değişmedi.
match-unplayed = Reytingsiz: reyting için iki oyuncunun da hamle yapması gerekir.
match-ratings = Reytingler: { $ratings }
match-open-ratings = Genel reytingler (sohbetler arası maçlardan): { $ratings }

## The ladder. The numbers of rungs are figures, from 1 to 20.

ladder-rung = 🪜 { $rung }. basamak
ladder-up = 🪜 Bir üst basamağa: { $rung }/{ $rungs }.
ladder-new-best = ⭐ Bir üst basamağa: { $rung }/{ $rungs }. Yeni rekor!
ladder-down = 🪜 Bir alt basamağa: { $rung }.
ladder-top = 👑🎉 { $name }, { $rungs }. basamakta kazanarak merdivenin zirvesine ulaştı!

## Playing together

this-chat = Bu sohbet
vote-by-tap = 🗳 Oy vermek için yeşil bir taşa dokun.
vote-by-arrow = 🗳 Oy vermek için bir ok seç.
vote-waiting = İlk oy süreyi başlatır: { $time }.
vote-open = Şu ana kadarki oylar: { $count }. Bitiş: { $moment }
vote-last-call = ⚠️ Oy gelmezse bu sohbet maçı kaybeder. Süre sonu: { $moment }
vote-taken = 🗳 { $move } için oy verdin. Kalan süre: { $time }.
vote-split = Oylar: { $split }.
vote-voters = Oy veren sayısı: { $count }.
vote-forced = { $move } zorunluydu.
vote-best = 🔑 Bulunan kilit hamlelere göre en iyi oy verenler: { $names }
vote-decided = 🎯 Sonucu { $number }. hamle belirledi; doğrusu: { $move }.
vote-decided-in = 🎯 { $game }. oyunun sonucunu { $number }. hamle belirledi; doğrusu: { $move }.
vote-seen-by = Buna oy verenler: { $names }
vote-seen-by-nobody = Buna kimse oy vermedi.
clock-a-vote = oylama başına { $time }
chat-match = Sohbete karşı sohbet
chat-invitation = ⚔️ Bu sohbet, oylamayla oynanacak iki oyunluk bir maç için başka bir sohbete meydan okuyor! Karşı tarafın göreceği ad: { $name }.
chat-invitation-pass-on = Biri bunu bir gün içinde, Telegram’da ya da Discord’da bulunduğum başka bir gruba veya kanala göndersin:
chat-invitation-accepted = { $name } ile maç başladı.
chat-invitation-closed = Sohbetler arası o meydan okuma artık açık değil. /together yeni bir oyun başlatır.
chat-rematch-sent = ⚔️ Bu sohbet rövanş istedi. Kararı { $name } verecek.
chat-rematch-asked = ⚔️ { $name } bu sohbetten rövanş istedi.
chat-rematch-declined = { $name } rövanşı reddetti.

## Coaching

hint = 💡 { $move }: { $outlook }.
hint-lost = 💡 En iyi oyuna karşı her hamle kaybediyor. En uzun direnen: { $move }.
hint-out-of-reach = Oyunun kalan hamlelerinde iki taraf da kazanmayı garantileyemez.
analysis-heading = 🔍 Analiz · { $rules }
analysis-to-move = Hamle sırası: { $side }. Seçenekler:
analysis-position = Metin olarak: { $position }
side-to-move = Hamle sırası: { $side }.
assumed-turn = ❓ Sıranın kimde olduğu belirtilmemiş; { $side } oynayacak diye varsaydım.
assumed-rules = ❓ Kurallar belirtilmemiş; { $rules } olduğunu varsaydım.
assumed-board = ❓ Birden çok tahta vardı; sonuncusunu aldım.
replay-start = Başlangıç: { $position }.
share-pass-on = 📨 Bunu ilet. Kim açarsa aynısını görür.
share-names = İçinde yalnızca senin adın geçer, o da tanımadığın kişilerin gördüğü hâliyle. Diğerleri renkleriyle anılır.
share-puzzle = Lewthwaite Oyunu’ndan bu bulmacayı çözebilir misin?
share-analysis = Lewthwaite Oyunu’ndan şu konuma bir bak.
share-review = Bu Lewthwaite Oyunu karşılaşmasının kırılma anını gör.
share-ladder = 👑 Lewthwaite Oyunu’nda merdivenin { $rungs } basamağının hepsini tırmandım. Sen nereye kadar çıkabilirsin?
share-run = 🏃 Lewthwaite Oyunu’nda bulmaca maratonunda { $score } bulmaca çözdüm. Beni geçebilir misin?
share-by-command = { $link } adresindeki bota şunu gönder: { $command }
verdict-win = En iyi oyunla { $side } { $moves } hamlede kazanır.
verdict-draw = En iyi oyunla sonuç beraberlik.
verdict-stuck = { $loser } hamle yapamıyor, yani { $winner } kazandı.
verdict-must-trap = { $winner } kazanır: burada ne oynanırsa oynansın hamlesiz kalır, ters oyunda bu da galibiyet demektir.
verdict-stuck-wins = { $winner } hamle yapamıyor, yani kazandı.
verdict-out-of-reach = En iyi oyunla sonuç beraberlik: { $side } { $moves } hamlede kazanabilirdi, ama oyunda o kadar hamle kalmadı.
review-heading = 🔍 { $pairing }
review-here = Tahtanın bu hamleden önceki hâli. { $number }. hamle: burada { $name } { $move } oynadı.
review-lost-from-start = Bu başlangıç { $name } için ilk hamleden kayıptı; hiçbir hamle kurtaramazdı.
review-began-lost = Başlangıç, en iyi oyuna karşı { $name } için kayıptı. Sonra:
review-flawless = Başlangıç dengeliydi ve kimse hata yapmadı.
review-began-level = Başlangıç dengeliydi. Sonra:
review-not-lost = { $name } henüz kaybetmiş değildi, oyuna devam edebilirdi.
slip = { $counter } { $number }. hamlede { $move } oynayarak { $cost }; { $better }.
slip-let-win = { $other } için galibiyetin yolunu açtı
slip-let-draw = { $other } için beraberliğin yolunu açtı
slip-would-win = { $move } ile { $moves } hamlede kazanırdı
slip-would-draw = { $move } ile beraberliği korurdu

## Puzzles

puzzle-title = 🧩 Bulmaca #{ $number } · { $date }
practice-title = 🧩 Alıştırma · reytingin { $rating }
puzzle-task = Hamle sırası: { $side }. Öyle oyna ki { $other } { $moves } hamlede hamlesiz kalsın.
puzzle-task-misere = Hamle sırası: { $side }. Öyle oyna ki { $moves } hamle sonra hamlesiz kalan sen olasın.
puzzle-task-missed = Hamle sırası: { $side }. Kaçırılan kazanç hamlesini bul.
puzzle-group-streak = 🔥 Grubun serisi: { $count } gün
puzzle-streak = 🔥 Bulmaca serin: { $count } gün
puzzle-crown = Dünün en iyisi: { $names } · { $result }
puzzle-next = Sonraki bulmaca: { $moment }
puzzle-next-is-out = Sonraki bulmaca çıktı bile.
puzzle-from-archive = Arşivden olduğu için seriye ve sıralamaya sayılmaz.
puzzle-from-game = 🧩 Oyundan, { $number }. hamle
puzzle-shared = 🧩 Paylaşılan bulmaca
puzzle-from-run = 🧩 Maratonundan, reytinge sayılmaz
practice-again = Bunu birkaç gün önce çözememiştin. Bu kez reytinge sayılmaz.
practice-comes-again = Birkaç gün sonra yine karşına çıkacak.
puzzle-skip-cost = Atlarsan çözememiş sayılırsın ve reytingin { $points } puan düşer. Ardından çözümü görürsün.
puzzle-solution = Çözüm:
puzzle-refutation = Senin hamlen, ardından en iyi oyun:
puzzle-goes-on = Oyun buradan sürüyor ve kazanma yolun yok.
puzzle-left-stuck = ❌ { $played } sonrasında { $other } hamlesiz kalır; ters oyunda da hamlesiz kalan kazanır.
puzzle-too-slow = ❌ { $played } sonrasında o oyun, galibiyet gelmeden konum tekrarı ya da hamle sınırı yüzünden berabere biterdi.
puzzle-solvers = { $count } kişi çözdü
puzzle-tries = { $count } deneme
puzzle-with-hint = 💡 ipucuyla
puzzle-right = ✅ { $played } doğru. Rakibin yanıtı: { $defence }.
puzzle-wrong = ❌ { $played } sonrasında { $other } { $answer } ile yanıt verir ve { $outlook }.
puzzle-try-again = { $number }. deneme:
puzzle-hint = 💡 { $move } hamlesini dene.
puzzle-solved = 🎉 Çözdün! { $result }
puzzle-crowd = 👥 Şimdiye kadar çözenler: { $count }. Hatasız çözenler: %{ $percent }.
puzzle-share = Çözümü ele vermeden paylaş:
puzzle-share-line = Lewthwaite #{ $number } ✅ { $result }
daily-on = Bulmaca her gün saat { $time } ({ $zone }) olunca burada paylaşılır. Sıradaki: { $moment }.
daily-off = Burada günlük bulmaca ayarlı değil. Bir yönetici ayarlayabilir: { example-daily }
continue-in-private = Grubu meşgul etmemek için özelden devam edelim.

## Runs: puzzles one after another, until three wrong moves. The score is the number solved.

run-score = 🏃 Skor: { $score }
run-rules = Çözebildiğin kadar çöz. Her yanlış hamlede bir ❤️ gider.
run-solved = 🎉 Çözdün! Sonraki bulmaca:
run-missed = 💔 { $played } yanlıştı. Sonraki bulmaca:
run-last-life = 💔 Bu, üçüncü yanlış hamleydi.
run-over = 🏁 Maraton bitti. Skor: { $score }
run-best = 🏃 En iyi maraton skoru: { $score }
run-retry = Çözemediğin bulmacaları yeniden oynayabilirsin; reytinge sayılmaz.
run-best-of-week = 🏃 Burada bu haftanın en iyi bulmaca maratonu: { $name }, skor { $score }.

## Tournaments

tournament-title = 🏆 Turnuva
tournament-league = 🏆 Lig
tournament-swiss = 🏆 İsviçre sistemi turnuva
about-knockout = İki oyunluk maçlarla eleme usulü. { $fewest }–{ $most } kişilik.
about-league = Herkes herkesle iki oyunluk bir maç yapar. { $fewest }–{ $most } kişilik.
about-swiss = Kimse elenmez: her turda seninle aynı puandaki biriyle iki oyun oynarsın. { $fewest }–{ $most } kişilik.
tournament-started-by = Turnuvayı { $name } başlatacak.
tournament-starts = 🗓 Kendiliğinden başlayacak: { $moment }
tournament-zone = Sohbetin saat dilimine ({ $zone }) göre saat { $time }.
tournament-weekly = 🔁 Her hafta tekrarlanır.
tournament-monthly = 🔁 Her ayın { $day }. günü tekrarlanır.
tournament-monthly-weekday = 🔁 Her ayın { $week ->
    [1] ilk
    [2] ikinci
    [3] üçüncü
    [4] dördüncü
   *[5] son
} { $weekday ->
    [1] pazartesi
    [2] salı
    [3] çarşamba
    [4] perşembe
    [5] cuma
    [6] cumartesi
   *[7] pazar
} günü tekrarlanır.
tournament-waiting = ⏳ Çok geç olmazsa, bu sohbet müsait olur olmaz başlayacak.
tournament-may-overrun = ⚠️ Bu süreyle turnuvanın bir sonrakinden önce bitmesi zor; bitmezse sonraki atlanır. Daha kısa bir süre bunu önler.
tournament-coming-up = Burada yapılacak diğer turnuvalar:
tournament-next = Sıradaki: { $next }
tournament-needs-private = Oyuncu çok olduğu için oyunlar özelde oynanıyor. Benimle özel sohbet aç ki sıran gelince haber verebileyim.
tournament-unlisted = Bu oyunları yalnızca oynayanlar görür. Kendi oyununu “Tahtam” ile aç: süren işliyor olabilir.
tournament-called = 🔔 Turnuva başladı: { $names }
tournament-joined = Katıldın.
tournament-joined-late = Katıldın, sonraki turda başlıyorsun.
tournament-regular = Ayrılmadığın ya da { $count } maç kaçırmadığın sürece bu turnuvada ve sonrakilerin hepsinde varsın.
tournament-regular-ended = { $count } maça çıkmadığın için artık her seferinde kaydedilmeyeceksin. Sonraki kayıtlarda yeniden katılabilirsin.
tournament-left = Kaydın silindi.
tournament-confirm-withdrawal = { $name }, turnuvadan çekiliyor musun? Oynadığın maçta pes etmiş sayılırsın.
tournament-withdrawn = Turnuvadan çekildin, artık eşleştirilmeyeceksin.
tournament-way-back = Oynayabileceğin maç kaldığı sürece “Katıl” ile geri dönebilirsin.
tournament-stayed = Hâlâ turnuvadasın.
tournament-confirm-calling-off = { $tournament }, varsa tekrarlarıyla birlikte iptal edilsin mi? Şu ana kadar { $count } kişi katıldı.
refuse-when-zone = “{ $text }” kısmını çıkar: burada saatler sohbetin saat dilimine ({ $zone }) göredir. Bir yönetici bunu /settings ile değiştirebilir.
tournament-repeat-stopped = Bu sonuncusu olacak.
tournament-too-few = Katılım { $fewest } kişiyi bulmadığı için iptal edildi.
tournament-too-late = Zamanında başlatamadığım için iptal edildi.
tournament-skipped = Burada başka bir turnuva sürdüğü için atlandı.
tournament-run-dry = Üst üste { $count } kez böyle olduğu için artık tekrarlanmayacak. Yenisi için: /tournament
tournament-no-repeat = Artık tekrarlanmayacak. Yenisi için: /tournament
tournament-open-another = Yenisi için: /tournament
tournament-round-of = Tur { $round }/{ $count }
tournament-played = Oynanan maçlar: { $played }/{ $count }
tournament-final-table = Son puan durumu
tournament-out = (turnuva dışı)
tournament-champions = 🥇 Ortak şampiyonlar: { $names }
tie-break-league = Puanlar eşitse önce aralarındaki maçlara, sonra yendikleri oyuncuların puanlarına bakılır.
tie-break-swiss = Puanlar eşitse daha güçlü rakiplerle karşılaşan üstte yer alır: rakiplerinin puanları toplanır. Eşitlik sürerse yalnızca yendiği rakipler sayılır.
tie-bye = 💤 Bay geçip bir puan alan: { $name }
own-none = Bu turnuvada hiç maçın olmadı.
own-standing = Sıralamadaki yerin: { $place }/{ $count }. Puanın: { $points }.
own-match = Rakip: { $name } · { $result }
own-bye = Bay, bir puan
own-playing = oynanıyor
own-to-come = oynanacak
own-waiting = Sonraki maçın başlayınca haber veririm.
own-done = Tüm maçlarını oynadın.
own-dropped = { $count } maça çıkmadığın için artık eşleştirilmeyeceksin.
bulletin = 🔔 { $name } · { $tournament }
    { $news }
bulletin-bye = Yeni tur başladı. Bu turu bay geçiyor ve bir puan alıyorsun.
bulletin-unpaired = Turnuva başladı. İlk maçın daha sonra; zamanı gelince haber veririm.
bulletin-finished = Turnuva bitti.
tournament-entrants = { $count ->
    [0] Henüz katılan yok.
   *[other] Katılanlar ({ $count }): { $names }
}
tournament-quicker-in-private = Oyunlar benimle özel sohbette daha hızlı ilerler. Düğmeyle sohbeti aç, oyunların oraya gelsin.
tournament-seat-here = Turnuva oyunların bu sohbete gelecek. Grupta “Katıl” düğmesine henüz basmadıysan şimdi bas.
tournament-seat-in-group = Turnuvaları grupta oynamayı seçtin. Burada daha hızlı ilerler.
tournament-cancelled = İptal edildi.
tournament-lapsed = Bir gün içinde başlatılmadı.
tournament-round = { $ties ->
    [1] Final
    [2] Yarı final
    [4] Çeyrek final
   *[other] Son { $players } turu
}
tournament-champion = 🥇 Şampiyon: { $name }
tournament-no-champion = Şampiyon yok: kazananın hâlâ turnuvada olması ve iki tarafın da hamle yaptığı bir maç oynamış olması gerekir.
tie-playing = ⚔️ { $a } – { $b }
tie-waiting = ⏳ { $a } – { $b }
tie-decided = ✅ { $winner } kazandı, { $loser } kaybetti

## Records and tables

record = { $wins } galibiyet, { $draws } beraberlik, { $losses } yenilgi
rating-provisional = { $rating } (geçici)
stats-heading = 📊 { $name }
stats-rating = Buradaki reyting: { $rating }
stats-open-rating = Genel reyting (sohbetler arası maçlardan): { $rating }
stats-matches = Dereceli maçlar: { $record }
stats-streak = Galibiyet serisi: { $current } (rekor { $best })
stats-games = Oyunlar: { $record }
stats-titles = 🏆 Turnuva şampiyonluğu: { $count }
table-games = Tüm oyunlar
table-month = Bu ay
table-last-week = 🏅 Geçen hafta (başlangıç: { $date })
table-no-games = Henüz kimse yok. İlk olmak için /challenge ile birine meydan oku.
stats-rival = • { $name } karşısında: { $record }
stats-ladder = 🪜 Merdiven: { $rung }. basamak (rekor { $best })
stats-key-moves = 🔑 Son oyunlarda bulunan kilit hamleler: { $count }. Bunlar, yanlış bir hamlenin galibiyete ya da beraberliğe mal olacağı anlardır.
stats-voter = 🗳 Biten oyunlardaki oylar: { $votes }. Oylamada bulunan kilit hamleler: { $count }.
stats-puzzles =
    Günlük bulmacalar: { $solved } çözüm, seri { $current } (rekor { $best })
    Alıştırma reytingi: { $rating }
table-heading = 🏅 { $contest } · { $period }
table-matches = Maçlar
table-open = Genel reyting
table-open-meaning = /seek ya da bir kodla başlayan, sohbetler arası maçlardan hesaplanır.
table-puzzles = Bulmacalar
table-ladder = Merdiven
table-runs = Maratonlar
table-week = Bu hafta
table-ever = Tüm zamanlar
table-line = { $place }. { $name } · { $score }
table-points = { $played } üzerinden { $points }
table-rung = basamak { $rung }
table-solved = { $tries } denemede { $solved } çözüm
table-no-matches = Henüz kimse yok. İlk olmak için /match ile bir maç yap.
table-no-open-matches = Henüz kimse yok. İlk olmak için /seek ile rakip bul.
table-no-puzzles = Henüz kimse yok. İlk olmak için /puzzle ile bulmacayı çöz.
table-no-climbers = Henüz kimse yok. İlk olmak için /ladder ile merdivende oyna.
table-no-runs = Henüz kimse yok. İlk olmak için /run ile bir maraton bitir.

## Settings and privacy

settings-title = ⚙️ Ayarlar
settings-shared-chat = Bu sohbet (yalnızca yöneticiler):
settings-own-chat = Bu sohbet:
settings-chat =
    Dil: { $language }
    Tema: { $theme }
    Varsayılan kurallar: { $rules }
    Varsayılan başlangıç: { $start }
    Varsayılan süre: { $clock }
settings-zone = Saat dilimi: { $zone }
settings-weekly = Haftalık tablo: { $weekly ->
   *[off] kapalı
    [on] açık; her hafta başında geçen haftanın tablosu burada paylaşılır
}
settings-choose-zone = Bu sohbet hangi saat diliminde? Turnuvalar ve günlük bulmaca buna göre işler. Şu anki: { $zone }.
    Başka bir dilim için şehrini yaz: { example-zone }
settings-controls = Hamleler: { $controls ->
   *[tap] tahtaya dokunarak
    [arrows] oklarla
}
settings-confinement = Yalnız burada: { $rooms ->
   *[none] kapalı; her kanalda ya da konuda yanıt veririm
    [here] açık; yalnızca burada ve bir yöneticinin bunu açtığı diğer yerlerde yanıt veririm
    [elsewhere] başka bir kanalda ya da konuda açık; burada oyun da günlük bulmaca da başlatılamaz
}
settings-quiet = Sessiz: { $quiet ->
   *[off] kapalı; bilgisayarla oyunları, istatistikleri ve sıralamaları herkes görür
    [on] açık; bilgisayarla oyunlar, istatistikler ve sıralamalar kişiye özeldir
}
settings-together = Birlikte oynama: { $together ->
   *[on] açık
    [off] kapalı
}
settings-own =
    { $name } için:
    Hatırlatmalar: { $reminders ->
        [on] açık
       *[off] kapalı
    }
    Özel yanıtlar: { $language }
settings-strangers = Tanımadığın kişilerin gördüğü ad: { $name }
settings-seats = Turnuvalar: { $private ->
    [on] özelde
   *[off] grupta
}
settings-usual = { $game } (maçta { $series })
settings-reset = Sıfırla: { $value }
settings-automatic = uygulamanın dili
settings-choose-language = Bu sohbette hangi dili konuşayım?
settings-choose-own-language = Yalnızca sana özel yanıtlar hangi dilde olsun?
settings-choose-theme = Buradaki tahtaların teması artık { $theme }:
settings-choose-rules = Aksi belirtilmedikçe oyunlar hangi kurallarla oynansın?
settings-choose-start =
    Aksi belirtilmedikçe oyunlar nasıl başlasın?
    merkez: standart tahta. karışık: rastgele bir tahta. dengeli: rastgele ama eşit bir tahta. Bir kare: oyun başında o kare boş olur.
settings-choose-clock = Aksi belirtilmedikçe oyunlar hangi süreyle oynansın? 3+2, oyun için 3 dakika ve her hamlede 2 saniye daha demek. İçinde + olmayan seçenekler hamle başınadır.
theme = { $theme ->
   *[moon] Ay
    [beach] Sahil
    [fruit] Meyve
    [shapes] Şekiller
    [text] Metin
} { $sample }
privacy-title = 🔒 Verilerin
privacy-stored = Hesabının kimlik numarasını, adını ve kullanıcı adını; beni hangi sohbetlerde kullandığını; oyunlarını, oylarını, sonuçlarını ve reytinglerini; bulmaca ve merdiven ilerlemeni ve ayarlarını saklıyorum. Mesaj saklamıyorum. Tanımadığın kişiler yalnızca adını ve sohbetler arası maçlardaki reytingini görür; adını /settings ile gizleyebilirsin.
privacy-confirm = Süren oyunlarında pes etmiş sayılacaksın; kimlik numaran, adların, reytinglerin, serilerin ve özel sohbetin kalıcı olarak silinecek. Rakiplerinin sonuçları kalır. Devam edilsin mi?
privacy-exported = Hakkında sakladığım her şey bu.
privacy-erased = Tamam: seni unuttum. Beni yeniden kullanırsan sıfırdan başlarsın.
list-heading = { $list ->
    [bars] 🚫 Bu sohbetteki yasaklılar
   *[blocks] 🚫 Engellediklerin
}
list-meaning = { $list ->
    [bars] Burada hiçbir şey başlatamaz, hiçbir şeye katılamazlar. Süren oyunları devam eder; bir oyunu /abort ile sonlandırabilirsin.
   *[blocks] Sana meydan okuyamaz, davetlerini kabul edemez, /seek ile seninle eşleşemezler. Bu onlara söylenmez.
}
list-empty = Bu listede kimse yok.
list-choose = { $list ->
    [bars] Kim yasaklansın? Bu kişiler yakın zamanda burada bir şey başlattı.
   *[blocks] Kim engellensin? Bu kişiler yakın zamanda sana meydan okudu ya da seninle oynadı.
}
list-nobody-met = Son bir haftadan önerebileceğim kimse yok.
list-anyone-else = Başka biri için { $command } komutunu onun @adıyla gönder.
list-blocked = { $name } engellendi. Bu kendisine söylenmeyecek. Engelleri /block ile görüp kaldırabilirsin.
list-noted = Tamam. Liste özel sohbetimizde.
list-barred = { $name } yasaklandı: bu sohbette hiçbir şey başlatamaz, hiçbir şeye katılamaz. Yasakları /bar ile görüp kaldırabilirsin.
list-lifted = { $list ->
    [bars] ✅ { $name } artık yasaklı değil.
   *[blocks] ✅ { $name } artık engelli listende değil.
}

## The lesson

lesson-heading = 🎓 Ders { $number }/{ $total }
lesson-slide = Rengin { $white }. Taşlarından birini { $hole } üzerine kaydır: ok, taşın gideceği yönü gösterir.
lesson-tap = Rengin { $white }. Yeşil bir taşa, yani { $hole } yanındaki taşlarından birine dokun, oraya kaysın.
lesson-slid = ✅ { $move } oynadın. İki taraf bunu sırayla yapar.
lesson-trap = Hamle yapamayan kaybeder. { $white } için öyle bir hamle bul ki { $hole } yanında hiç { $black } taş kalmasın.
lesson-not-trapped = O değil: rakip yine hamle yapabilir.
lesson-trapped = 🎉 { $hole } yanında hiç { $black } taş kalmadı, yani kazandın. Bütün oyun bu!
lesson-colours = Bu başlangıçta siyah her zaman kazanabilir. İlk ipucu: bir kez kayan taş bir daha kayamaz, çünkü sıra kendi tarafındayken { $hole } asla onun yanında olmaz.
lesson-dominoes = 24 taşı ikişer ikişer eşleyip domino yap. { $white } bir dominonun yarısını kaydırınca { $black } öbür yarısını kaydırır. Böylece siyahın hep bir hamlesi olur ve siyah kazanır.
lesson-centre = Rengin { $black }, rakibin kusursuz bilgisayar. Hep dominonun öbür yarısıyla yanıt ver.
lesson-advice = O dominonun öbür yarısı { $move } yönünde kayar.
lesson-off-domino = O hamle beyaza kazandırır. Başkasını dene.
lesson-strayed = O, dominonun öbür yarısı değildi; dominolar artık yol göstermeyebilir. Yine de kazanabilirsin.
lesson-won = 🎉 Kusursuz oyuncuyu yendin!
lesson-elsewhere = Boş kare nerede başlarsa başlasın bu yöntem işler. İşte köşedeki boş kare için dominolar.
lesson-corner = Şimdi tek başınasın, rengin { $black }: resimdeki dominoları izle.
lesson-convoy = Diğer kurallarda bu püf noktası işe yaramaz. Konvoyda art arda dizili taşların hep birlikte kayabilir. Birkaçını birden kaydır.
lesson-several-tap = Kayacak taşlardan en uzaktakine dokun.
lesson-several-arrows = Düğmedeki sayı kaç taşın kayacağını gösterir.
lesson-sandwich = Sandviçte dizinin iki ucunun senin olması yeter; arada ne varsa o da kayar. Birkaçını birden kaydır.
lesson-only-one = Böyle yalnızca bir taş kayar.
lesson-slid-several = 🎉 Tek hamlede { $count } taş kaydı.
lesson-misere = Ters oyunda amaç tersine döner: hamle yapamayan kazanır. Rengin { $white }: öyle bir hamle bul ki { $black } seni hamlesiz bırakmak zorunda kalsın.
lesson-not-stuck = O değil: rakip hamlesiz kalır, ters oyunda da bu ona kazandırır.
lesson-stuck = 🎉 { $black } şimdi ne oynarsa oynasın hamlen kalmayacak, yani kazanıyorsun.
lesson-done = Hepsi bu! Bir arkadaşınla adil bir kapışma için /match dene: ikiniz de aynı karışık başlangıcı sırayla iki renkle de oynarsınız.

## Refusals. On Telegram many are shown as a pop-up of at most 200 characters, with no buttons.

refuse-unknown-button = O düğme artık çalışmıyor. Çalışanları /board ya da /help gösterir.
refuse-stale = Tahta bu arada değişti, bu yüzden hamle yapılmadı. En yeni düğmeleri ya da /board komutunu kullan.
refuse-restored = Bu düğmeden daha eski bir yedekten geri yüklendim, bu yüzden hamle yapılmadı. Tahta şimdi oyunun süreceği konumu gösteriyor.
refuse-second-tap = O hamle geçerli; bu ikinci dokunuş bir şeyi değiştirmedi.
refuse-board-blocked = Bu tahtayı güncelleyemedim, bu yüzden hamle yapılmadı. Böyle sürerse bir yöneticiden burada yazmama izin vermesini iste.
refuse-catching-up = Tahta güncelleniyor, bu yüzden hamle yapılmadı. Yeni düğmeler için biraz bekle.
refuse-spectator = Bu oyunda değilsin. /challenge ya da /play ile kendi oyununu başlat.
refuse-not-your-turn = Sıra sende değil: { $name } oynayacak.
refuse-game-over = Bu oyun bitti. /challenge ya da /play ile yenisini başlat.
refuse-not-your-question = O soru başkasına soruldu. Sana da sorulması için komutu kendin kullan.
refuse-no-game = Burada oyunun yok. /challenge ya da /play ile başlat.
refuse-no-games = Burada süren oyun yok. /challenge ya da /play ile başlat.
refuse-no-own-games = Süren oyunun yok. /challenge, /seek ya da /play ile başlat.
refuse-still-seeking = Süren oyunun yok. Sana hâlâ rakip arıyorum, biri gelince haber veririm.
refuse-game-elsewhere = O oyundaki tahtan başka bir sohbette. Benimle özel sohbette /games yazarak getirebilirsin.
refuse-no-finished-game = Burada henüz biten bir oyunun yok. /challenge ya da /play ile başlat.
refuse-illegal-move = Burada { $move } oynanamaz. Oynayabileceklerin: { $legal }.
refuse-unreadable-move = “{ $text }” bir hamleye benzemiyor. Oynayabileceklerin: { $legal }.
refuse-square-not-in-line = { $square } boş kareyle aynı hizada bir taş değil. Oynayabileceklerin: { $legal }.
refuse-unknown-word = “{ $word }” diye bir seçenek bilmiyorum. Şöyle bir şey dene: { $example }
refuse-bare-name = Birini belirtmek için kullanıcı adının başına @ koy ya da komutu onun mesajına yanıt olarak gönder.
refuse-no-options = /{ $command } seçenek almaz, bu yüzden “{ $word }” ne demek anlamadım. Yalnızca /{ $command } gönder.
refuse-bad-option = “{ $word }”, { $option } seçeneği için geçerli değil. { $expected }.
refuse-conflict = “{ $word }” önceki bir seçenekle çelişiyor. { $option } için yalnızca bir değer ver.
refuse-white-square = { $square } beyaz bir kare. Oyun başında a1, b2 ya da c5 gibi siyah bir kare boş olmalı.
refuse-position = Bu geçerli bir konum değil: { $cause }. Örnek: { $example }
position-row-count = / ile ayrılmış 5 satır gerekiyor, ama { $count } satır var
position-row-length = { $row }. satırda 5 yerine { $length } kare var
position-character = “{ $character }” yerine w, b ya da boş kare için nokta olmalı
position-counters = 12 w, 12 b ve bir boş kare gerekiyor, ama { $white } w ve { $black } b var
position-turn = satırlardan sonra bir boşluk ve sırası gelen taraf (w ya da b) yazılmalı
refuse-stuck-start = O konumda sırası gelen taraf zaten hamlesiz. Konumu değiştir ya da sırayı öbür tarafa ver.
refuse-no-fair-classic = Klasikte dengeli başlangıç yok: bir taraf hep kazanmayı garantileyebilir. Karışık başla ya da dengeli başlangıç için konvoy veya sandviç seç.
refuse-no-fair-misere = Ters klasikte dengeli başlangıç yok: bir taraf hep kazanmayı garantileyebilir. Karışık başla ya da standart başlangıçta dengeli olan ters konvoyu seç.
refuse-clock-range = “{ $word }” süre sınırlarının dışında: hamle başına 1dk ile 7gün arası olmalı.
refuse-game-clock-range = “{ $word }” süre sınırlarının dışında: tüm oyun için 1+0 ile 180+180 arası olmalı.
refuse-out-of-time = Süren dolmuştu, artık çok geç.
refuse-two-opponents = Yalnızca bir kişi belirt.
refuse-self = Kendine meydan okuyamazsın. Başka birini belirt ya da /play ile bilgisayarla oyna.
refuse-this-bot = Benimle oynamak için /play yaz.
refuse-other-bot = Botlar oynayamaz. Bir kişi belirt ya da /play ile bilgisayarla oyna.
refuse-alone = Burada yalnızca ikimiz varız. Turnuva için beni bir gruba ekle ya da /seek ile rakip bul.
refuse-code = O kod geçerli değil. Kontrol et ya da yenisini iste.
refuse-code-missing = Sana gönderilen kodu ekle, örneğin /accept ABCD2345. Kendi kodunu oluşturmak için /challenge yaz.
refuse-own-code = Bu senin kendi davetin. Bir arkadaşına ilet ya da “İptal” ile geri çek.
refuse-too-many-codes = Çok fazla yanlış kod girdin. { $time } sonra yeniden dene.
refuse-use-direct-messages = Buraya kendiliğimden yazamıyorum, bu yüzden rakibinin hamleleri sana ulaşmaz. Bunu bana direkt mesaj göndererek yap.
refuse-seek-names-nobody = /seek herhangi bir rakip bulur, bu yüzden isim almaz. O kişiyle oynamak için /match kullan.
refuse-not-your-seek = O maçı başka biri arıyor. Sen de aramak için /seek yaz.
refuse-seek-closed = O arama bitti. /games oyunlarını gösterir, /seek yeniden arar.
refuse-anonymous = Anonim olarak ya da kanal adına yazdığında kim olduğunu bilemiyorum. Kendi hesabını kullan.
refuse-no-invitation = Burada seni bekleyen bir meydan okuma yok. /challenge ile sen meydan oku.
refuse-invitation-closed = O meydan okuma artık açık değil. /challenge ile yenisini başlat.
refuse-own-invitation = Bu senin kendi meydan okuman. Yanıt bekle ya da “Reddet” ile geri çek.
refuse-not-invited = O meydan okuma başkası için. /challenge ile sen de meydan oku.
refuse-decline-open = O meydan okuma herkese açık; yalnızca { $name } geri çekebilir. Bir şey yapmana gerek yok.
refuse-rematch-asked = Zaten rövanş istedin. Yanıtı bekle.
refuse-rematch-begun = Sonraki oyun başladı bile. Görmek için /board yaz.
refuse-rematch-once = Bu rövanşı zaten bir kez istedin. /seek ile başka bir rakip bul.
refuse-rematch-at-home = Bu oyunun başladığı sohbette “Rövanş” düğmesine bas. Oraya kendiliğimden yazamıyorum.
refuse-opponent-gone = Rakibin ayrıldı. /challenge ile başkasını bul.
refuse-no-hints = İki kişi arasındaki oyunlarda ipucu yok. Oyun bitince /review ile inceleyebilirsin.
refuse-ladder-help = Merdivende ipucu ve geri alma yok. Oyun bitince inceleyebilirsin.
refuse-undo-rated = Dereceli oyunda hamle geri alınamaz.
refuse-nothing-to-undo = Henüz geri alabileceğin bir hamlen yok.
refuse-undo-asked = Hamleni geri almayı zaten istedin. Karar rakibinde.
refuse-draw-offered = Zaten beraberlik teklif ettin. Karar rakibinde.
refuse-draw-spent = Bu hamlede bir kez beraberlik teklif ettin. Sonraki hamleden sonra yine edebilirsin.
refuse-draw-computer = Bilgisayar hep oyuna devam eder. Bırakmak için /resign yaz.
refuse-undo-puzzle = Bulmacada geri alma yok: yanlış hamleden sonra yeniden denersin.
refuse-run-help = Maratonda ipucu, atlama ve geri alma yok. Maraton bitince çözemediğin bulmacaları yeniden oynayabilirsin.
refuse-nothing-asked = Bu tahtada yanıtlaman gereken bir şey yok.
refuse-daily-position = O, günün bulmacası; benden yardım yok! /puzzle ile kendin dene.
refuse-practice-position = O, senin alıştırma bulmacan. “İpucu” düğmesini kullan ya da çözdükten sonra yeniden sor.
refuse-run-position = O, maratonundaki bulmaca. Onu geride bıraktıktan sonra yeniden sor.
refuse-rated-position = O konum senin dereceli bir maçından. Maç bitince yeniden sor.
refuse-ladder-position = O konum merdivendeki bir oyundan. Oyun bitince yeniden sor.
refuse-watched-position = O konum burada oynanan dereceli bir maçtan. Maç bitince yeniden sor.
refuse-vote-position = O konum bir sohbetin oylamayla oynadığı bir oyundan. Oyun bitince yeniden sor.
refuse-together-alone = /together, herkesin oy verdiği gruplar içindir. Burada /ladder ile merdiveni tek başına tırmanabilirsin.
refuse-together-off = Bu sohbette birlikte oynama kapalı. Bir yönetici /settings ile açabilir.
refuse-together-shut-out = Buraya kendiliğimden yazamıyorum, bu yüzden oyları gösteremem. Bir yöneticiden izin vermesini iste.
refuse-together-under-way = Bu sohbetin oyunu sürüyor; aynı anda tek oyun olur. Tahtada oy ver; /together tahtayı buraya getirir.
refuse-vote-clock-range = “{ $word }” oylama süresi sınırlarının dışında: 10sn ile 1gün arası olmalı.
refuse-vote-closed = O oylama kapandı, bu yüzden bu dokunuş sayılmadı. Ne oynandığını tahta gösterecek.
refuse-vote-typed = Yazılan hamleyi herkes okuyabilir, bu yüzden oy sayılmaz. Tahtada oy ver; /together tahtayı buraya getirir.
refuse-vote-other-side = Bu maçta diğer sohbet adına oy verdin, bu yüzden bu sohbet adına da oy veremezsin.
refuse-vote-help = Sohbetin oyununda yalnızca oy verilebilir. Bir yönetici /abort ile sonlandırabilir.
refuse-chat-terminal = Terminal tek bir sohbet olduğu için oynayacak başka sohbet yok. Bilgisayarla oynamak için yalnızca /together yaz.
refuse-chat-code-alone = O kod bütün bir sohbet için. Üyesi olduğum bir gruba ya da kanala gönder.
refuse-chat-code-own = Bu, bu sohbetin kendi meydan okuması. Kodu başka bir gruba ya da kanala gönder.
refuse-chat-busy = O sohbet şu an başka bir oyunda. Oyun bitince yeniden dene.
refuse-review-during-match = İkinci oyunun başlangıcı da aynı, bu yüzden inceleme maç bitince açılır.
refuse-review-shown = İnceleme zaten bu sohbette. Bulamıyorsan /review son oyununun incelemesini getirir.
refuse-replay-shown = Oyunun tekrarı zaten bu sohbette. Bulamıyorsan /replay son oyununun tekrarını getirir.
refuse-stale-puzzle = O düğme önceki bir adıma aitti, bu yüzden hamle yapılmadı. Şu an buradasın.
refuse-second-tournament = Bir sohbette aynı anda tek turnuva olur; şu anki de bu.
refuse-puzzle-over = O, bugünün bulmacası değil. Bugünkü için /puzzle yaz.
refuse-puzzle-replaced = Ondan sonra başka bir bulmaca açtın. /board onu gösterir; yenileri için /puzzle ya da /practice yaz.
refuse-day = “{ $text }” hangi gün, anlamadım. Şunlardan birini dene: { example-yesterday }, /puzzle 2026-12-24 ya da /puzzle 12.
refuse-no-such-puzzle = { $date } için yayımlanmış bulmaca yok. Şimdilik #1 ile bugünkü #{ $last } arasındakiler var.
refuse-still-open = Onu hâlâ çözüp serini sürdürebilirsin, o yüzden çözümü söylemem.
refuse-still-today = Oynadığın başka bir sohbette o hâlâ günün bulmacası. Çözümü en erken şu zaman söyleyebilirim: { $moment }.
refuse-not-a-puzzle = O konumdan bulmaca olmaz: her adımda tek doğru hamlesi olan kısa bir kazanç gerekir. /analyze ile değerlendirebilirsin.
refuse-board-size = Bu tam bir tahta değil: 25 kare gerekiyor, ben art arda { $count } kare sayıyorum. Beş satırı birlikte yapıştır.
refuse-board-counters = O tahta okunamıyor: her renkten 12 taş ve bir boş kare olmalı.
refuse-no-board = O metinde tanıdığım bir tahta yok. Temalarımdan biriyle beş satır ya da bir /replay çıktısı yapıştır. Düğmeli tahta kopyalanamaz: Telegram’da onu /analyze ile yanıtla.
refuse-no-board-there = Yanıtladığın mesajda tahta bulamadım. Bir tahtayı yanıtla ya da standart başlangıç için yalnızca /analyze gönder.
refuse-moves-alone = O hamlelerin hangi başlangıçtan oynandığını da yaz, örneğin: { example-moves }
refuse-listed-move = Listedeki { $number }. hamle ({ $move }) { $rules } kurallarıyla oynanamaz. Orada oynayabileceklerin: { $legal }
refuse-review-code = “{ $word }” paylaşılan bir incelemenin kodu değil. Son oyunun için yalnızca /review gönder.
refuse-share-gone = O inceleme paylaşılmıyor ya da oyunu silinmiş. Bağlantıyı yeniden iste.
refuse-not-your-puzzle = O başkasının bulmacası. Kendininki için /puzzle yaz.
refuse-time = “{ $text }” bir saate benzemiyor. { example-daily } ya da { example-daily-off } yazmayı dene.
refuse-time-missing = Bir saat ekle, örneğin: /daily 09:00 { $zone }
refuse-zone = “{ $text }” diye bir saat dilimi bilmiyorum. Europe/Istanbul gibi bir ad, büyük bir şehir ya da UTC+3 yaz.
refuse-zone-suggestions = “{ $text }” hangi saat dilimi, emin olamadım. Şunlardan biri mi: { $zones }?
refuse-admins-only = Bunu yalnızca bu sohbetin yöneticileri yapabilir. Onlardan birine başvur.
refuse-unverified = Yönetici olduğunu doğrulayamadım. Bunun yerine komutu yaz, örneğin { example-default }.
refuse-unverified-typed = Telegram yönetici olup olmadığını bildirmedi, bu yüzden hiçbir şey değişmedi. Bir dakika sonra yeniden dene.
refuse-nothing-to-abort = Burada süren bir oyun, meydan okuma ya da turnuva yok.
refuse-abort-elsewhere = O oyun bu sohbette başlamadığı için buradan sonlandırılamaz. Oyuncuları /draw ya da /resign kullanabilir.
refuse-abort-own = O dereceli maçta sen de oynuyorsun, bu yüzden iptal edemezsin. Oynamaya devam et, /resign ile pes et ya da başka bir yöneticiye başvur.
refuse-abort-anonymous = Bu, dereceli bir maçı iptal eder; maçın kendi oyuncuları bunu yapamaz. Kontrol edebilmem için “Onayla” düğmesine bas. Kimin bastığı kimseye gösterilmez.
refuse-barred = Yöneticiler grupta bir şey başlatmanı ya da bir şeye katılmanı yasakladı. Onlardan birine başvur ya da benimle özel sohbette oyna.
refuse-opponent-barred = O kişi bu sohbette oynayamaz. Herkese meydan okumak için yalnızca /challenge yaz.
refuse-banned = Bu botun işletmecisi /seek komutunu ve genel sıralamayı sana kapattı. /challenge ile arkadaşınla ya da /play ile bilgisayarla yine oynayabilirsin.
refuse-not-available = O oyun şu an oynanamıyor.
refuse-you-blocked = O oyun şu an oynanamıyor. Oynamak istiyorsan /block listene bak.
refuse-only-there = Bu sohbette yalnızca şurada oynatıyorum: { $rooms }
refuse-not-a-group = O ayar, üyesi olduğum gruplar ve sunucular için. Burada ayarlanabilenleri /settings gösterir.
refuse-bar-alone = /bar komutunu grup yöneticileri kendi gruplarında kullanır. Birini kendinden uzak tutmak için /block kullan.
refuse-list-self = O sensin. Başka birini belirt.
refuse-list-bot = Botlar oynayamadığı için buna gerek yok. Bir kişi belirt.
refuse-list-full = O liste doldu: en çok { $most } kişi alır. Önce birini çıkar.
refuse-not-listed = O kişi listende yok ya da çıkarılmış. Güncel listeyi görmek için komutu yeniden gönder.
refuse-no-record-there = O oyuncunun o sohbette henüz biten bir oyunu yok. /stats kendi sonuçlarını gösterir.
refuse-organiser-only = Bunu yalnızca { $name } ya da bir yönetici yapabilir.
refuse-sign-up-closed = Bu turnuvanın kayıtları kapandı. /tournament süren turnuvayı gösterir ya da yenisini açar.
refuse-already-joined = Zaten katıldın.
refuse-not-joined = Katılmadığın için ayrılmana da gerek yok.
refuse-tournament-full = Turnuva { $most } oyuncuyla doldu. Yine de /match ile maç yapabilirsin.
refuse-too-few = Turnuva için en az { $fewest } oyuncu gerekir. Başkalarından da “Katıl” düğmesine basmalarını iste.
refuse-another-running = Burada başka bir turnuva sürüyor. Bunu o bitince başlat.
refuse-tournament-over = O turnuva bitti. Yenisi için: /tournament
refuse-not-entered = O turnuvada değilsin. Mesajındaki “Katıl” düğmesine bas ya da sonrakini bekle.
refuse-dropped = İki maça çıkmadığın için bu turnuvaya dönemezsin. Sonrakine katılabilirsin.
refuse-already-withdrawn = Zaten bu turnuvanın dışındasın.
refuse-no-more-matches = Bu turnuvada başka maçın kalmadı. Yine de /match ile maç yapabilirsin.
refuse-second-booking = Bu sohbette zaten planladığın bir turnuva var. Önce onu iptal et ya da bir yöneticiye başvur.
refuse-too-many-bookings = Burada zaten { $count } turnuva planlanmış. Birinin başlamasını bekle ya da birini iptal ettir.
refuse-repeat-alone = Tekrarlanması için gün ve saat gerekir, örneğin: { example-repeat }
refuse-when = “{ $text }” hangi gün ve saat, anlamadım. { example-when } ya da 2027-02-06 18:00 gibi yaz.
refuse-when-no-time = “{ $text }” için bir de saat ekle, örneğin 18:00.
refuse-when-date-or-time = “{ $text }” tarih de olabilir, saat de. Saati { $time } biçiminde yaz ya da ikisini birden ver: 2027-02-06 18:00.
refuse-when-either = “{ $text }” iki anlama gelebilir: { $one } ya da { $other }. Bunlardan biriyle yeniden gönder.
refuse-when-weekday = “{ $text }” içindeki gün adı tarihle ({ $date }) uyuşmuyor. Yalnızca birini yaz.
refuse-when-past = “{ $text }” geçmişte kaldı: bu sohbetin saat diliminde ({ $zone }) şu an { $now }. Daha ileri bir zaman seç.
refuse-when-far = “{ $text }” için { $days } günden fazla var. Daha yakın bir gün seç.
refuse-when-skipped = { $zone } diliminde { $date } günü { $time } diye bir saat yok, çünkü saatler ileri alınıyor. Başka bir saat seç.
refuse-when-twice = { $zone } diliminde { $date } günü saat { $time } iki kez yaşanıyor, çünkü saatler geri alınıyor. Başka bir saat seç.
refuse-unknown-player = O oyuncuyu henüz görmedim. Kendisi bir oyun oynadıktan sonra yeniden dene.
refuse-bot-stats = Botların istatistiği olmaz. Bir kişi belirt ya da kendininkiler için yalnızca /stats gönder.
refuse-needs-member = Bunun için bu sohbete üye olmam gerekiyor. Bir yöneticiden beni eklemesini iste; /challenge ve /play yine de çalışır.
refuse-inline = Bu, satır içi mesajdan yapılamaz. Bunun yerine benimle bir sohbet aç.
refuse-too-long = O komut { $most } karakterden uzun. Daha kısasını gönder.
refuse-too-fast = Bir anda çok fazla istek geldi. Bir dakika bekleyip yeniden dene.
refuse-over-share = Burada yanıtlayabileceğimden hızlı istek gönderiyorsun. Yetişene kadar isteklerini atlayacağım, ama hamlelerin yine sayılır.
refuse-too-many-invitations = Zaten { $most } açık meydan okuman var. Önce birini /decline ile geri çek.
refuse-too-many-games = Aynı anda en çok { $most } oyun oynanabilir ve { $name } bu sınıra ulaştı. Önce oyunlardan biri bitmeli.
missing-permissions = Bu kanala kendiliğimden yazamıyorum, bu yüzden hatırlatmalar ve sonuçlar gecikebilir. Bir yöneticiden bana şu izinleri vermesini iste: { $permissions }.
permission-view-channel = Kanalı Görüntüle
permission-send-messages = Mesaj Gönder
permission-send-in-threads = Alt Başlıklarda Mesaj Gönder
fault = Benim tarafımda bir sorun çıktı, hiçbir şey değişmedi. Lütfen yeniden dene.
outage = Şu an hiçbir şeyi kaydedemiyorum, bu yüzden bir değişiklik olmadı. Lütfen birazdan yeniden dene.
outage-kept = Şu an hiçbir şeyi kaydedemiyorum. İlk fırsatta bununla ilgileneceğim.
outage-press = Şu an hiçbir şeyi kaydedemiyorum. Birkaç dakika içinde bir şey değişmezse yeniden bas.
invitation-hidden = Bu sunucu mesajlarımı yalnızca sana gösteriyor, yani meydan okumanı başka kimse göremez. Bana direkt mesajla /challenge gönder ve aldığın kodu ilet.
answer-refused = Bu sohbet yanıtımı reddetti. Bir oyundaysan /board son durumu gösterir. Yine olursa bir yöneticiye haber ver.
file-refused = (Bu sohbet dosyayı reddetti.)
rehearsal = 🎭 Bu bir prova, bu yüzden düğmeler hiçbir şey yapmaz.
