# This Indonesian translation is model-written; corrections are welcome.
#
# counter: bidak
# hole: lubang
# slide: geser
# move: langkah
# stuck: buntu
# game: permainan
# match (= two games): duel
# challenge: tantangan
# seek: cari lawan
# draw: seri
# rating: rating
# puzzle: teka-teki
# streak: runtunan
# hint: petunjuk
# review: ulasan
# replay: tayangan ulang
# bye: bye
# bar: cekal
# block: blokir
# clock: waktu
# ladder: tangga
# rung: anak tangga
# key move: langkah kunci
# run: maraton

language-name = Indonesia
language-discord-locales = id
language-direction = ltr
language-counters = O X

## Words that players may type

words-up = atas ke_atas keatas naik
words-down = bawah ke_bawah kebawah turun
words-left = kiri ke_kiri kekiri
words-right = kanan ke_kanan kekanan
words-white = putih
words-black = hitam
words-random = acak undi
words-easy = mudah gampang
words-medium = sedang menengah
words-hard = sulit susah sukar
words-perfect = sempurna
words-classic = klasik
words-convoy = konvoi
words-sandwich = apit roti_lapis
words-misere = terbalik kebalikan
words-centre = tengah pusat
words-shuffle = kocok posisi_acak dikocok
words-fair = seimbang posisi_seimbang adil imbang
words-knockout = gugur sistem_gugur
words-league = liga setengah_kompetisi
words-swiss = Swiss sistem_swiss
words-computer = komputer
words-chat = obrolan grup
words-weekly = mingguan seminggu_sekali setiap_minggunya tiap_minggunya
words-monthly = bulanan sebulan_sekali

words-on = aktif aktifkan nyala nyalakan hidup
words-off = nonaktif nonaktifkan mati matikan berhenti hentikan
words-arrows = panah
words-tap = ketuk
words-quiet = senyap hening
words-together = bersama bareng
words-only-here = hanya_di_sini hanya_disini di_sini_saja
words-everywhere = di_mana_saja dimana_saja semua_tempat
words-zone = zona zona_waktu
words-moon = bulan
words-beach = pantai
words-fruit = buah
words-shapes = bentuk
words-text = teks
words-language = indonesia bahasa_indonesia indonesian id

unit-seconds = dtk det detik
unit-minutes = mnt menit
unit-hours = j jam
unit-days = hari
unit-weeks = mgg minggu pekan
unit-and = dan
unit-phrases = semenit:1m seperempat_jam:15m setengah_jam:30m sejam:1h satu_jam:1h dua_jam:2h sehari:1d satu_hari:1d dua_hari:2d seminggu:7d sepekan:7d satu_minggu:7d
time-hour = {""}
time-am = {""}
time-pm = {""}
time-noon = tengah_hari
time-midnight = tengah_malam
time-ordinals = {""}

when-weekdays = senin sen, selasa sel, rabu rab, kamis kam malam_jumat, jumat jum'at jum, sabtu sab malam_minggu, minggu min ahad hari_minggu malam_senin
when-months = januari jan, februari feb pebruari, maret mar, april apr, mei, juni jun, juli jul, agustus agu agt ags, september sep sept, oktober okt, november nov nopember, desember des
when-days = kemarin kemaren kmrn, hari_ini pagi_ini siang_ini nanti_siang malam_ini nanti_malam sore_ini nanti_sore, besok esok bsk, lusa besok_lusa
when-in = dalam
when-later = lagi kemudian dari_sekarang
when-next = depan mendatang berikutnya
when-next-week = minggu_depan pekan_depan
when-morning = pagi pagi_ini subuh dini_hari
when-midday = siang siang_ini nanti_siang
when-afternoon = {""}
when-evening = sore petang sore_ini nanti_sore
when-night = malam malam_ini nanti_malam malam_jumat malam_minggu malam_senin
when-every = setiap tiap
when-spans = pekan, bulan
when-fillers = jam pukul pkl pada hari tanggal tgl tahun ini nanti
when-zones = indonesia:Asia/Jakarta indonesia:Asia/Makassar indonesia:Asia/Jayapura wib:Asia/Jakarta wita:Asia/Makassar wit:Asia/Jayapura surabaya:Asia/Jakarta bandung:Asia/Jakarta medan:Asia/Jakarta semarang:Asia/Jakarta palembang:Asia/Jakarta yogyakarta:Asia/Jakarta jogja:Asia/Jakarta bali:Asia/Makassar denpasar:Asia/Makassar balikpapan:Asia/Makassar manado:Asia/Makassar ambon:Asia/Jayapura papua:Asia/Jayapura singapura:Asia/Singapore jepang:Asia/Tokyo belanda:Europe/Amsterdam arab_saudi:Asia/Riyadh mekkah:Asia/Riyadh kairo:Africa/Cairo

## Examples, which must work as they stand.

example-challenge = /challenge konvoi b2 hitam 1jam
example-match = /match apit seimbang 1jam
example-play = /play mudah konvoi kocok putih
example-misere = /play terbalik
example-seek = /seek konvoi 5mnt
example-together = /together obrolan 30s
example-move = /move atas
example-analyze = /analyze konvoi b2 atas kiri
example-moves = /analyze tengah atas kiri
example-practice = /practice konvoi mudah
example-yesterday = /puzzle kemarin
example-tournament = /tournament swiss sabtu 18:00 konvoi 5mnt
example-repeat = /tournament sabtu 18:00 mingguan
example-when = sabtu 18:00
example-settings = /settings indonesia pantai konvoi kocok 1jam
example-default = /settings konvoi
example-zone = /settings zona Denpasar
example-daily = /daily 09:00 Surabaya
example-daily-off = /daily matikan
example-name = @nama

## Commands and options, as menus describe them. At most 100 characters.

command-challenge = Tantang temanmu bermain
command-ladder = Naiki 20 anak tangga dengan melawan komputer
command-seek = Cari lawan untuk duel ber-rating
command-play = Main lawan komputer
command-puzzle = Teka-teki hari ini, atau yang sudah lewat
command-run = Teka-teki satu demi satu, sampai tiga kali salah langkah
command-learn = Pelajari permainannya dalam semenit
command-together = Seisi obrolan main di satu papan, lewat voting
command-move = Jalankan langkah: { example-move }
command-board = Tampilkan lagi permainanmu
command-games = Permainan di obrolan ini; di obrolan pribadi, semua permainanmu
command-accept = Terima tantangan, atau undangan dengan kodenya
command-decline = Tolak atau tarik tantangan
command-draw = Tawarkan atau terima seri
command-history = Permainanmu yang sudah selesai
command-resign = Menyerah dalam permainanmu
command-hint = Langkah terbaik melawan komputer
command-undo = Urungkan langkahmu
command-review = Lihat titik penentu permainan terakhirmu
command-replay = Permainan terakhirmu dalam animasi
command-analyze = Nilai setiap langkah dalam suatu posisi
command-practice = Teka-teki tanpa batas sesuai levelmu
command-match = Duel dua permainan yang adil dan ber-rating
command-tournament = Sistem gugur, liga, atau Swiss, sekarang atau terjadwal
command-stats = Catatan hasil dan rating pemain
command-leaderboard = Klasemen obrolan ini
command-daily = Admin: kirim teka-teki ke sini setiap hari
command-settings = Bahasa, tema, dan pengingat; untuk admin, Hanya di sini dan Senyap
command-abort = Admin: akhiri permainan tanpa rating, atau hapus tantangan
command-bar = Admin: cekal seseorang agar tidak bisa main di sini
command-block = Blokir seseorang agar tidak bisa menantangmu
command-privacy = Lihat, ekspor, atau hapus datamu
command-rules = Aturan main, dengan diagram
command-help = Semua perintah
command-start = Sambutan singkat

option-opponent = Siapa yang ditantang; kosongkan untuk siapa saja
option-player = Catatan hasil siapa; kosongkan untuk milikmu
option-listed = Siapa yang ditambahkan; kosongkan untuk melihat daftar
option-rules = Apa yang boleh digeser dalam satu langkah; di mode terbalik, yang tak bisa melangkah menang
option-start = tengah, kocok, seimbang, petak hitam seperti b2, atau sebuah posisi
option-position = Salinan papan atau tayangan ulang, atau awal seperti tengah atau b2, boleh diikuti langkah
option-side = Warnamu; putih jalan lebih dulu
option-clock = 1mnt sampai 7hari per langkah, atau 3+2: 3 menit untuk permainan, ditambah 2 detik per langkah
option-level = Seberapa jago komputernya
option-move = Arah geser bidak: atas, bawah, kiri, kanan, kiri2…
option-time = Jam pengiriman, misalnya 09:00, atau matikan
option-zone = Zona waktu atau kota, misalnya Asia/Jakarta
option-code = 8 huruf dan angka dari undangan yang kamu terima
option-format = gugur (maks. 64), liga (semua saling bertemu, maks. 16), atau Swiss (maks. 256)
option-when = Kapan mulai otomatis, menurut zona waktu obrolan ini: { example-when } atau 2027-02-06 18:00
option-repeat = Admin: adakan lagi setiap pekan atau setiap bulan
option-day = Teka-teki yang sudah lewat: kemarin, tanggal, atau nomornya
option-difficulty = Panjang teka-teki; kosongkan agar mengikuti ratingmu
option-shared = Kode ulasan yang dibagikan kepadamu; kosongkan untuk permainan terakhirmu
option-vote-clock = Lama voting dibuka setelah suara pertama, dari 10dtk sampai 1hari
option-against = komputer, atau obrolan untuk melawan grup atau saluran lain

option-name = { $option ->
    [opponent] lawan
    [player] pemain
   *[rules] aturan
    [start] awal
    [position] posisi
    [side] warna
    [clock] waktu
    [level] level
    [move] langkah
    [time] jam
    [zone] zona
    [code] kode
    [day] hari
    [format] format
    [when] kapan
    [repeat] ulangi
    [against] melawan
}

menu-challenge = Tantang

## Buttons

button-accept = ✅ Terima
button-abort = Hentikan…
button-accept-draw = 🤝 Terima seri
button-accept-undo = ✅ Izinkan
button-add-to-group = ➕ Tambahkan ke grup
button-back = Kembali
button-block = 🚫 Blokir
button-everywhere = Di mana saja
button-lift = { $list ->
    [bars] Cabut cekal { $name }
   *[blocks] Buka blokir { $name }
}
button-list = { $list ->
    [bars] Dicekal
   *[blocks] Diblokir
}
button-list-add = Tambah orang
button-only-here = Hanya di sini
button-quiet = Senyap
button-cancel = Batal
button-challenge = ⚔️ Tantang siapa saja
button-confirm = Konfirmasi
button-controls = { $controls ->
   *[tap] Pakai panah
    [arrows] Pakai ketukan
}
button-daily-off = Hentikan kiriman harian
button-decline = Tolak
button-default-clock = Waktu
button-default-rules = Aturan
button-default-start = Awal
button-draw = Seri
button-erase = Hapus dataku
button-export = Ekspor dataku
button-fair-game = ⚖️ Permainan adil
button-fair-match = ⚖️ Duel adil
button-friend = ⚔️ Lawan teman
button-game = #{ $number }
button-games = Permainan berjalan
button-hide-name = { $hidden ->
    [on] Tampilkan namaku
   *[off] Sembunyikan namaku
}
button-hint = 💡 Petunjuk
button-history = Permainan selesai
button-inline = 💬 Main di obrolan mana saja
button-join = Ikut
button-every-time = 🔁 Selalu ikut
button-keep-playing = Lanjut main
button-language = 🌐 Bahasa
button-leaderboard = Klasemen
button-learn = 🎓 Belajar main
button-secret = 🎓 Rahasianya
button-more-rules = 🎓 Aturan lainnya
button-leave = Keluar
button-next = Lanjut
button-new-run = 🏃 Maraton baru
button-next-level = Naik level: { $level }
button-easier-level = Turun level: { $level }
button-next-mistake = Kesalahan berikutnya
button-next-puzzle = Teka-teki berikutnya
button-next-rung = ▶️ Anak tangga berikutnya
button-open-private = Buka obrolan pribadi
button-open-here = 👁 Buka di sini, hanya untukku
button-own-games = Semua permainanku
button-own-language = 🌐 Bahasaku
button-play = 🤖 Lawan komputer
button-play-now = ▶️ Main sekarang
button-misere = 🙃 Coba mode terbalik
button-more = Opsi lain
button-live-board = ✨ Papan live
button-play-here = Main di sini
button-play-in-private = Main di obrolan pribadi
button-play-on = Lanjutkan dari sini
button-practice = Teka-teki lain: latihan
button-puzzle = 🧩 Teka-teki hari ini
button-rematch = Main lagi
button-reminders = { $reminders ->
    [on] 🔕 Matikan pengingat
   *[off] 🔔 Ingatkan aku
}
button-replay = Tayang ulang
button-retry = 🧩 Gagal { $number }
button-resign = Menyerah
button-review = Ulasan
button-review-first = Ulasan permainan pertama
button-review-slip = 🔍 Ulasan: saat kemenangan lepas
button-run = 🏃 Maraton teka-teki
button-seats = { $private ->
    [on] Turnamen di grup
   *[off] Turnamen di obrolan pribadi
}
button-seek = 🔎 Cari lawan
button-seek-again = 🔎 Cari lagi
button-share = 📨 Bagikan
button-show-board = Lihat papan
button-skip = Lewati
button-solve = 🧩 Pecahkan
button-start = Mulai
button-start-over = Mulai ulang
button-stats = 📊 Catatan hasilku
button-theme = Tema
button-together = 🗳 Main bersama
button-undo = Urungkan
button-use-shuffle = Pakai posisi acak
button-withdraw = Mundur
button-own-board = ♟️ Papanku
button-own-matches = Permainanku
button-table = Klasemen
button-stop-repeating = Jangan ulangi
button-next-tournament = Berikutnya
button-another-tournament = Adakan lagi
button-zone = Zona waktu
button-weekly = Klasemen mingguan
button-welcome = Sambutan
button-yesterday = Kemarin
button-archive = 📚 Arsip
button-every-day = 🔔 Kirim tiap hari
button-solution = Solusi
button-play-out = Lihat lanjutannya
button-try-again = Coba lagi
button-confirm-skip = Ya, lewati
button-keep-trying = Coba terus
button-missed = 🧩 Teka-teki: { $counter } langkah { $number }
button-analyze = 🔍 Analisis
button-other-turn = Giliran { $side }
button-other-rules = Aturan lain

## Shared phrases

title = Permainan Lewthwaite
anyone = siapa saja
list-comma = {", "}
erased-person = Mantan pemain
nameless-person = Pemain
computer = Komputer ({ $level })
ladder-computer = Komputer
level = { $level ->
    [easy] mudah
   *[medium] sedang
    [hard] sulit
    [perfect] sempurna
}
side = { $side ->
   *[white] putih
    [black] hitam
} { $counter }
rule-set-misere = { $rules } terbalik
pairing = { $white } vs { $black } · { $rules }
the-hole = lubang
hole-at = Lubang ada di { $square }.
and-more = …dan { $count } lainnya
page-of = Halaman { $page } dari { $count }
key-moves = { $found } dari { $faced }
running-score = Skor sementara: { $score }
how-counters-move = { $rules ->
   *[classic] klasik: geser satu bidakmu ke { $hole }.
    [convoy] konvoi: geser satu atau sederet bidakmu ke arah { $hole }.
    [sandwich] apit: geser satu bidakmu, atau deretan yang kedua ujungnya bidakmu, ke arah { $hole }.
}
outlook-win = { $moves ->
    [1] langsung menang
   *[other] menang dalam { $moves } langkah
}
outlook-loss = { $moves ->
    [1] langsung kalah
   *[other] kalah dalam { $moves } langkah
}
outlook-draw = menahan seri
outlook-out-of-reach = { $outlook }, terlalu panjang untuk satu permainan
start-hole = lubang di { $square }
start-position = dari posisi khusus
start-shuffle = posisi acak
start-fair = posisi seimbang
clock-short = { $count }{ $unit ->
   *[minutes] mnt
    [hours] jam
    [days] hari
}
clock-a-move = { $time } per langkah
clock-whole-game = { $clock }: { $time } per pemain
clock-with-increment = { $clock }: { $time } per pemain, ditambah { $increment } per langkah
days = { $count } hari
hours = { $count } jam
minutes = { $count } menit
seconds = { $count } detik
date = { $weekday ->
    [1] Sen
    [2] Sel
    [3] Rab
    [4] Kam
    [5] Jum
    [6] Sab
   *[7] Min
}, { $day } { $month ->
    [1] Jan
    [2] Feb
    [3] Mar
    [4] Apr
    [5] Mei
    [6] Jun
    [7] Jul
    [8] Agu
    [9] Sep
    [10] Okt
    [11] Nov
   *[12] Des
}
moment = { $date } pukul { $time }

## Welcome, help and rules

hello = Halo! Aku bot Permainan Lewthwaite, permainan papan dua menit. Tantang teman dengan /challenge untuk mulai. Aku hanya bicara kalau diminta.
welcome = Secara bergiliran, geser satu bidakmu ke { $hole }. Yang tak bisa melangkah kalah.
bot-description = Permainan Lewthwaite: geser bidak ke lubang dan jebak temanmu. Ada teka-teki harian juga.
bot-introduction =
    Secara bergiliran, geser satu bidakmu ke lubang. Yang tak bisa melangkah kalah.
    Pelajari dalam semenit, lalu lawan teman, orang baru, atau komputer. Ada teka-teki baru setiap hari.
rules-basics =
    { $white } jalan lebih dulu, lalu { $black }. Saat giliranmu, geser satu bidakmu ke { $hole } dari atas, bawah, atau sampingnya.
    Yang tak bisa melangkah kalah.
rules-tap = Ketuk bidak untuk menggesernya. Yang bisa digeser berwarna hijau, dan yang baru digeser berwarna biru.
rules-arrows = Panah pada tombol menunjukkan arah gerak bidak.
rules-draws = Konvoi dan apit berakhir seri jika posisi yang sama muncul tiga kali, atau setelah tiap pihak menjalankan { $moves } langkah.
rules-misere = terbalik: tambahkan ke aturan mana pun di atas, maka yang tak bisa melangkah menang, bukan kalah. Coba { example-misere }
misere-goal = Mode terbalik: yang tak bisa melangkah menang.
misere-offer = Berikutnya, coba mode terbalik: yang tak bisa melangkah menang. Tidak ada trik untuk memecahkannya.
help-arrows = Jika baris papan terpotong di ponselmu, pakai /settings arrows, atau “{ $button }” di /settings.
help-main = Dasar
help-playing = Bermain
help-improving = Berlatih
help-competing = Bertanding
help-managing = Obrolan ini
help-options-title = Opsi
help-options =
    Tambahkan dalam urutan bebas:
    { example-challenge }
    Aturan: klasik, konvoi, apit; semuanya bisa ditambah terbalik
    Awal: tengah, kocok, seimbang, atau petak hitam seperti b2
    Warna: putih, hitam, acak
    Waktu: 1mnt sampai 7hari per langkah, atau 3+2 untuk seluruh permainan
    Level: mudah, sedang, sulit, sempurna
unknown-input = Aku tidak mengerti “{ $text }”. Lihat yang bisa kulakukan di /help.
terminal-greeting =
    Ini obrolan grup di terminalmu. Coba:
    {"  "}/ladder           main sekarang, lawan komputer
    {"  "}/learn            pelajari permainannya dalam semenit
    {"  "}/challenge @budi  lawan teman; jawab sebagai dia dengan “budi: /accept”
    {"  "}/together         main sebagai satu tim, lewat voting
    {"  "}/move atas        jalankan langkah, atau ketik nomor tombol: “2”, “budi: 2”
    {"  "}/help             semua perintah; /quit atau Ctrl-D untuk keluar
terminal-no-button = Tidak ada tombol { $number }. /board menampilkan lagi permainanmu beserta tombolnya.
terminal-saved = Disimpan sebagai { $path }
terminal-not-saved = Berkas tidak bisa disimpan di folder ini: { $cause }

## Invitations

invitation-named = ⚔️ { $challenger } menantang { $opponent } { $format ->
   *[game] dalam Permainan Lewthwaite!
    [match] berduel dalam dua permainan dengan bertukar warna!
}
invitation-open = ⚔️ { $challenger } menantang siapa saja { $format ->
   *[game] dalam Permainan Lewthwaite!
    [match] berduel dalam dua permainan dengan bertukar warna!
}
invitation-to-you = ⚔️ { $challenger } mengajakmu { $format ->
   *[game] beradu dalam Permainan Lewthwaite!
    [match] berduel dalam dua permainan dengan bertukar warna!
}
invitation-pass-on = Teruskan ini ke temanmu. Dalam sehari, dia perlu mengirim perintah berikut kepadaku di Telegram atau Discord:
invitation-link = Atau dia bisa membuka { $link }
invitation-find-me = Di Discord, aku ada di { $link }
invitation-shared = Ayo coba Permainan Lewthwaite bersamaku! Buka tautannya, atau kirim ini ke bot: { $command }
invitation-or-code = Atau terima dengan kodenya, seperti orang dari obrolan lain: { $command }
already-challenged = { $name } sudah menantangmu duluan. Terima tantangan itu, atau tolak untuk membuat ketentuanmu sendiri.
invitation-side = { $challenger } akan memegang { $side }.
invitation-side-random = Warna akan diundi.
invitation-rated = Duel ini ber-rating.
invitation-unrated = Duel ini tanpa rating: jatah { $limit } duel ber-rating kalian hari ini sudah habis.
invitation-maybe-rated = Duel ini ber-rating, kecuali kalian berdua sudah main { $limit } duel ber-rating hari ini.
invitation-set-start = Duel ini tanpa rating karena dimulai dari posisi khusus.
invitation-again = 🔁 Diajukan lagi, tanpa notifikasi. (/block menghentikan tantangan dari seseorang.)
invitation-stands = Tantanganmu ada di pesan sebelumnya di atas, dengan ketentuan ini. Mengajukannya lagi tidak mengirim notifikasi.
invitation-cleared = Admin menghapus tantangan dari { $challenger }.
invitation-accepted = Tantangan dari { $challenger } diterima.
invitation-declined = Tantangan dari { $challenger } ditolak. Buat yang baru dengan /challenge.
invitation-withdrawn = Tantangan dari { $challenger } ditarik. Buat yang baru dengan /challenge.
invitation-lapsed = Tantangan dari { $challenger } kedaluwarsa. Buat yang baru dengan /challenge.
invitation-closed-inline = Tantangan dari { $challenger } sudah ditutup. Untuk membuat yang baru, ketik @namaku di kotak pesan.
inline-title = Main { $rules }
seek-open = 🔎 Mencari lawan duel ber-rating untuk { $name }.
seek-any-rules = aturan apa saja
seek-any-clock = waktu berapa saja
seek-meanwhile = Aku akan mencari selama sehari dan mengabarimu kalau ada yang datang. Sambil menunggu, kamu bisa melawan komputer.
seek-briefly = Aku akan mencari selama { $time } dan mengabarimu kalau ada yang datang. Jangan jauh-jauh.
seek-held = Aku akan mencari lagi setelah permainan cepatmu selesai.
seek-withdrawn = { $name } berhenti mencari lawan untuk duel ini.
seek-cleared = Admin menghentikan pencarian lawan untuk { $name }.
seek-lapsed = Tidak ada lawan untuk { $name }, jadi aku berhenti mencari.
seek-again = Kirim /seek lagi untuk mencari lawan lain.

## Boards

board-slid = { $name } menggeser { $move }.
side-slid = { $side } menggeser { $move }.
board-to-move = Giliran { $player }: geser bidak ke { $hole }.
board-to-tap = Giliran { $player }: ketuk { $how }.
tap-how = bidak hijau, yaitu { $rules ->
    [classic] { $counter } di sebelah { $hole }
   *[other] { $counter } yang segaris dengan { $hole }; bidak di antaranya ikut bergeser
}
tap-green = bidak hijau
tap-instruction = Ketuk { $how }.
tap-where = Ketuk bidak yang berada { $place }.
tap-counter = { $count ->
    [1] tepat
   *[other] { $count } petak
} { $direction ->
   *[up] di bawah
    [down] di atas
    [left] di kanan
    [right] di kiri
} { $hole }
miss-hole = Itu lubangnya.
miss-not-yours = Itu bukan bidakmu: kamu memegang { $side }.
miss-not-in-line = Bidak itu tidak segaris dengan lubang.
miss-forbidden = { $rules ->
   *[classic] Dalam klasik, hanya bidak di sebelah lubang yang bisa digeser.
    [convoy] Dalam konvoi, semua bidak yang bergeser harus milikmu.
    [sandwich] Dalam apit, bidak di sebelah lubang juga harus milikmu.
}
board-waiting = Menunggu { $player } melangkah.
board-watched = Giliran { $player }. Permainan ini berlangsung di obrolan pribadi, dan papan ini mengikutinya.
board-clock-stopped = ⏸ Aku tidak bisa menghubungi { $name }, jadi waktu dihentikan. Kalau terus begini, permainan berakhir.
board-clock-waits = ⏸ Aku tidak bisa mengabari { $name } di sini, jadi waktu menunggu ketukan berikutnya.
board-draw-offered = 🤝 { $asker } menawarkan seri. { $other }, setuju?
board-draw-sent = 🤝 Seri ditawarkan. Keputusan ada pada { $other }.
board-undo-sent = Kamu meminta mengurungkan langkah. Keputusan ada pada { $other }.
board-interrupted = ⏸ Permainan sempat terhenti. Langkah berikutnya dari tiap pihak tidak mengurangi waktu.
board-no-draw = Tidak jadi seri: permainan berlanjut.
board-begun = 🔔 Permainanmu sudah dimulai.
board-restored = ⚠️ Aku dipulihkan dari cadangan, jadi langkah-langkah sesudahnya hilang. Lanjutkan permainan dari sini.
board-goal = Yang tak bisa melangkah kalah.
private-board-first-game = Permainan pertama: { $result }
private-board-waiting = Papan ini mengikuti permainan sekitar 15 menit. Setelah itu, tekan “Lihat papan”.
board-deadline = ⏱ Batas waktu: { $moment }
board-confirm-resign = { $name }, yakin mau menyerah?
board-undo-asked = { $asker } ingin mengurungkan langkah. { $other }, setuju?
done = Beres.
board-follows = Akan tampil di obrolan ini sekitar { $count } detik lagi.
result-stuck = 🏆 { $winner } menang: { $loser } kehabisan langkah.
result-stuck-wins = 🏆 { $winner } menang karena kehabisan langkah: di mode terbalik, pihak yang buntu menang.
result-resignation = 🏆 { $winner } menang: { $loser } menyerah.
result-time = 🏆 { $winner } menang: { $loser } kehabisan waktu.
result-absence = 🏆 { $winner } menang: { $loser } tidak bisa dihubungi.
result-removal = 🏆 { $winner } menang: { $loser } mengeluarkan lawannya dari grup.
result-repetition = 🤝 Seri: posisi yang sama muncul tiga kali.
result-agreed = 🤝 Seri atas kesepakatan.
result-ply-limit = 🤝 Seri: tiap pihak sudah menjalankan { $moves } langkah.
result-dropped = Tidak ada yang melangkah, jadi permainan ini dibatalkan tanpa rating.
result-abandoned = Permainan ini terlalu lama ditinggal, jadi dibatalkan tanpa rating.
result-aborted = Admin mengakhiri permainan ini tanpa rating.
result-voided = Salah satu pemain mengeluarkan lawannya dari grup, jadi permainan ini batal.
result-key-moves = 🔑 Langkah kunci yang ditemukan: { $counts }
lopsided-match = Dari posisi awal ini, satu pihak selalu bisa memaksakan kemenangan. Dalam duel adil, kalian bergantian memegang kedua warna.
lopsided-game = Dari posisi awal ini, satu pihak pasti menang jika bermain sempurna. Dalam permainan adil, tidak ada pihak yang pasti menang.
reminder = ⏰ { $name }, giliranmu melawan { $opponent }. (Pengingat bisa dimatikan di /settings.)
notice-begun = 🔔 { $name }, permainanmu melawan { $opponent } sudah dimulai.
notice-move = 🔔 { $name }, giliranmu melawan { $opponent }.
notice-board-ready = 🔔 Papanmu sudah siap: { $names }
notice-clock-restarts = 🔔 { $name }, permainanmu melawan { $opponent } sempat terhenti. Giliranmu, dan waktumu berjalan lagi sekarang.
notice-interrupted = 🔔 { $name }, permainanmu melawan { $opponent } sempat terhenti. Sekarang berlanjut, dan untuk langkah berikutnya kamu punya dua menit tanpa mengurangi waktumu.
notice-draw = 🔔 { $name }, { $opponent } menawarimu seri.
notice-undo = 🔔 { $name }, { $opponent } ingin mengurungkan langkah.
notice-ended = 🔔 { $name }: permainan sudah selesai.
notice-first-game-ended = 🔔 { $name }: permainan pertama selesai, dan yang kedua sudah dimulai.
notice-turn-off = (Pengingat ini bisa dimatikan di /settings.)
games-heading = { $count } permainan di sini
games-line = #{ $number } { $game } · giliran { $name }
games-own-heading = { $count ->
    [1] Permainanmu
   *[other] { $count } permainanmu
}
games-your-move = giliranmu
games-your-answer = ada tawaran untukmu
games-their-move = giliran lawan
games-bring = Pilih satu untuk dimainkan di sini.
history-heading = 📜 Permainan selesai · { $name }
history-won = 🏆 menang
history-lost = kalah
history-drawn = seri
history-void = batal
which-game = Permainan yang mana?
which-resign = Menyerah di permainan yang mana?
which-invitation = Tantangan yang mana?
which-abort = Mana yang mau diakhiri tanpa rating?
label-invitation = Tantangan: { $pairing }
label-seek = Cari lawan: { $name }
label-resign-for-chat = Menyerah dalam duel melawan obrolan lain

## The live board

live-link = Tautan ini bermain atas namamu, jadi jangan dibagikan. Hanya bisa dipakai sekali, dalam { $time }.
live-watch-link = Siapa pun yang punya tautan ini bisa menonton, sampai permainan atau duelnya selesai.
live-mini-app = Ini papan live-nya. Papan terbuka di atas obrolan ini.
refuse-no-live-board = Papan live dinonaktifkan di sini. Pakai tombol di obrolan saja.
page-board = Papan
page-can-slide = bisa digeser
page-slid = { $side }: dari { $from } ke { $to }.
page-keys = Klik atau seret bidak, atau pakai tombol panah.
page-graph = Siapa yang menang jika kedua pihak bermain sempurna, langkah demi langkah
page-low-time = Waktu tinggal sedikit
page-choose-ahead = Kamu bisa memilih langkah berikutnya sekarang: ketuk salah satu bidakmu.
page-ahead = Langkah berikutnya
page-ahead-dropped = Langkah yang kamu pilih tidak bisa dimainkan sekarang.
page-awaiting-answer = Permainan dimulai di sini setelah tantangan diterima.
page-accept-first = Terima dulu tantangannya di obrolan, lalu tekan “Papan live”.
page-watching = Kamu sedang menonton.
page-connecting = Menghubungkan…
page-reconnecting = Menghubungkan ulang…
page-stale = Papannya sudah berubah, jadi langkah tidak dijalankan.
page-go-back = Kembali ke obrolan untuk lanjut bermain.
page-expired = Tautan ini sudah dipakai atau kedaluwarsa. Untuk tautan baru, tekan “Papan live” di obrolan.
page-unverified = Aku tidak bisa mengenalimu. Tutup ini, lalu tekan lagi “Papan live” di obrolan.
page-nothing-to-watch = Tidak ada yang bisa ditonton di sini: permainan sudah selesai, atau tautannya salah. Untuk permainan lain, tekan “Papan live” di obrolan.
page-full = Papan live sedang penuh. Main di obrolan, atau coba lagi nanti.
page-too-many-tabs = Kamu membuka papan live di terlalu banyak tempat. Muat ulang halaman ini untuk main di sini.

## Matches

match-rated = Duel ber-rating
match-unrated = Duel tanpa rating
match-heading = { $kind }, permainan { $number } dari 2
match-to-beat = 🎯 Untuk merebut duel, { $name } harus menang dalam kurang dari { $moves } langkah.
match-cannot-beat = 🎯 { $name } tidak bisa lagi memenangi duel ini, karena menyerah atau kehabisan waktu di permainan 1.
match-won = 🥇 { $name } memenangi duel.
match-won-quicker = 🥇 { $name } memenangi duel karena menang lebih cepat: { $quicker } langkah berbanding { $slower }.
match-drawn = 🤝 Duel berakhir seri.
match-drawn-by-agreement = 🤝 Duel berakhir seri atas kesepakatan, jadi rating tidak berubah.
match-unplayed = Tanpa rating: kedua pemain harus melangkah dulu.
match-ratings = Rating: { $ratings }
match-open-ratings = Rating umum, dari duel antarobrolan: { $ratings }

## The ladder

ladder-rung = 🪜 Anak tangga { $rung }
ladder-up = 🪜 Naik ke anak tangga { $rung } dari { $rungs }.
ladder-new-best = ⭐ Naik ke anak tangga { $rung } dari { $rungs }: rekor baru!
ladder-down = 🪜 Turun ke anak tangga { $rung }.
ladder-top = 👑🎉 { $name } mencapai puncak tangga, dengan kemenangan di anak tangga { $rungs }!

## Playing together: a whole chat votes on each move. Against another chat, $name is that chat's made-up name, such as Vega 123.

# It stands wherever a player's name does.
this-chat = Obrolan ini
vote-by-tap = 🗳 Ketuk bidak hijau untuk memilih.
vote-by-arrow = 🗳 Ketuk panah untuk memilih.
vote-waiting = Waktu berjalan sejak suara pertama: { $time }.
vote-open = Suara masuk: { $count }. Ditutup: { $moment }
vote-last-call = ⚠️ Tanpa suara, obrolan ini kalah duel. Batas waktu: { $moment }
vote-taken = 🗳 Kamu memilih { $move }. Voting ditutup dalam { $time }.
vote-split = Suara: { $split }.
vote-voters = Pemilih: { $count }.
vote-forced = { $move } adalah satu-satunya langkah.
vote-best = 🔑 Pemilih terbaik, menurut langkah kunci yang ditemukan: { $names }
vote-decided = 🎯 Langkah { $number } jadi penentu, dan yang tepat adalah { $move }.
vote-decided-in = 🎯 Langkah { $number } jadi penentu permainan { $game }, dan yang tepat adalah { $move }.
vote-seen-by = Dipilih oleh: { $names }
vote-seen-by-nobody = Tidak ada yang memilihnya.
clock-a-vote = { $time } per voting
chat-match = Obrolan lawan obrolan
chat-invitation = ⚔️ Obrolan ini menantang obrolan lain berduel dua permainan, lewat voting! Lawan akan mengenalnya sebagai { $name }.
chat-invitation-pass-on = Dalam sehari, kirim ini di grup atau saluran lain tempat aku berada, di Telegram atau Discord:
chat-invitation-accepted = Duel melawan { $name } sudah dimulai.
chat-invitation-closed = Tantangan antarobrolan itu sudah ditutup. /together memulai permainan baru.
chat-rematch-sent = ⚔️ Obrolan ini mengajak main lagi. Keputusan ada pada { $name }.
chat-rematch-asked = ⚔️ { $name } mengajak obrolan ini main lagi.
chat-rematch-declined = { $name } menolak main lagi.

## Coaching

hint = 💡 { $move } { $outlook }.
hint-lost = 💡 Semua langkah kalah jika lawan bermain sempurna. { $move } bertahan paling lama.
hint-out-of-reach = Tidak ada pihak yang bisa memaksakan kemenangan dalam sisa langkah permainan ini.
analysis-heading = 🔍 Analisis · { $rules }
analysis-to-move = Giliran { $side }:
analysis-position = Dalam teks: { $position }
side-to-move = Giliran { $side }.
assumed-turn = ❓ Tidak disebut siapa yang jalan, jadi kuanggap giliran { $side }.
assumed-rules = ❓ Aturannya tidak disebut, jadi kuanggap { $rules }.
assumed-board = ❓ Ada beberapa papan, jadi kupakai yang terakhir.
replay-start = Awal: { $position }.
share-pass-on = 📨 Teruskan ini. Siapa pun yang membukanya akan melihat hal yang sama.
share-names = Hanya namamu yang muncul, seperti yang dilihat orang tak dikenal. Pemain lain disebut dengan warnanya.
share-puzzle = Bisakah kamu memecahkan teka-teki Permainan Lewthwaite ini?
share-analysis = Coba lihat posisi dari Permainan Lewthwaite ini.
share-review = Lihat titik penentu dalam Permainan Lewthwaite ini.
share-ladder = 👑 Aku sudah menaiki seluruh { $rungs } anak tangga di Permainan Lewthwaite. Kamu bisa sampai mana?
share-run = 🏃 Skorku { $score } dalam maraton teka-teki di Permainan Lewthwaite. Kamu bisa mengalahkannya?
share-by-command = Kirim { $command } ke { $link }
verdict-win = Jika kedua pihak bermain sempurna, { $side } menang dalam { $moves } langkah.
verdict-draw = Jika kedua pihak bermain sempurna, hasilnya seri.
verdict-stuck = { $loser } tak bisa melangkah, jadi { $winner } menang.
verdict-must-trap = Pemenangnya { $winner }: setelah langkah apa pun di sini, dia tak bisa melangkah lagi, dan dalam mode terbalik itu berarti menang.
verdict-stuck-wins = { $winner } tak bisa melangkah, jadi menang.
verdict-out-of-reach = Jika kedua pihak bermain sempurna, hasilnya seri: { $side } bisa menang dalam { $moves } langkah, tetapi sisa langkah permainan tidak cukup.
review-heading = 🔍 { $pairing }
review-here = Papan sebelum langkah { $number }: di sini { $name } menggeser { $move }.
review-lost-from-start = Dari posisi awal ini, { $name } sudah kalah sejak langkah pertama, dan tidak ada langkah yang bisa menyelamatkannya.
review-began-lost = Di posisi awal, { $name } pasti kalah jika lawan bermain sempurna. Lalu:
review-flawless = Posisi awalnya seimbang, dan tidak ada yang membuat kesalahan.
review-began-level = Posisi awalnya seimbang. Lalu:
review-not-lost = { $name } sebenarnya belum kalah dan masih bisa lanjut bermain.
slip = { $counter } { $move } pada langkah { $number } { $cost }; { $better }.
slip-let-win = membuka jalan menang bagi { $other }
slip-let-draw = membuka jalan seri bagi { $other }
slip-would-win = padahal { $move } menang dalam { $moves } langkah
slip-would-draw = padahal { $move } bisa menahan seri

## Puzzles

puzzle-title = 🧩 Teka-teki #{ $number } · { $date }
practice-title = 🧩 Latihan · ratingmu { $rating }
puzzle-task = Giliran { $side }. Buat { $other } buntu dalam { $moves } langkah.
puzzle-task-misere = Giliran { $side }. Buat dirimu sendiri buntu setelah { $moves } langkah.
puzzle-task-missed = Giliran { $side }. Temukan langkah kemenangan yang terlewat.
puzzle-group-streak = 🔥 Runtunan grup: { $count } hari
puzzle-streak = 🔥 Runtunanmu: { $count } hari
puzzle-crown = Terbaik kemarin: { $names } · { $result }
puzzle-next = Teka-teki berikutnya: { $moment }
puzzle-next-is-out = Teka-teki berikutnya sudah terbit.
puzzle-from-archive = Dari arsip, jadi tidak dihitung untuk runtunan atau klasemen.
puzzle-from-game = 🧩 Dari permainan, langkah { $number }
puzzle-shared = 🧩 Teka-teki yang dibagikan
puzzle-from-run = 🧩 Dari maratonmu, tidak dihitung untuk rating
practice-again = Kamu gagal di teka-teki ini beberapa hari lalu. Kali ini tidak dihitung untuk rating.
practice-comes-again = Teka-teki ini akan muncul lagi dalam beberapa hari.
puzzle-skip-cost = Melewati dihitung gagal dan mengurangi ratingmu { $points } poin. Setelah itu, solusinya ditampilkan.
puzzle-solution = Solusi:
puzzle-refutation = Langkahmu, lalu lanjutan terbaiknya:
puzzle-goes-on = Permainan berlanjut dari situ, dan kamu tidak punya jalan menang.
puzzle-left-stuck = ❌ { $played } membuat { $other } buntu, padahal di mode terbalik pihak yang buntu menang.
puzzle-too-slow = ❌ Setelah { $played }, permainan itu akan seri karena pengulangan atau batas langkah sebelum sempat dimenangi.
puzzle-solvers = Dipecahkan { $count } orang
puzzle-tries = { $count } percobaan
puzzle-with-hint = 💡 petunjuk
puzzle-right = ✅ { $played } benar. Lawan membalas { $defence }.
puzzle-wrong = ❌ Setelah { $played }, { $other } membalas { $answer } dan { $outlook }.
puzzle-try-again = Percobaan ke-{ $number }:
puzzle-hint = 💡 Coba { $move }.
puzzle-solved = 🎉 Terpecahkan! { $result }
puzzle-crowd = 👥 Sejauh ini dipecahkan { $count } orang. Tanpa salah langkah: { $percent }%.
puzzle-share = Bagikan tanpa membocorkan jawaban:
puzzle-share-line = Lewthwaite #{ $number } ✅ { $result }
daily-on = Teka-teki dikirim ke sini setiap hari pukul { $time } ({ $zone }). Berikutnya: { $moment }.
daily-off = Belum ada jadwal teka-teki harian di sini. Admin bisa mengaturnya: { example-daily }
continue-in-private = Kita lanjutkan di obrolan pribadi, ya, supaya grup tidak ramai.

## Runs: puzzles one after another, until three wrong moves. The score is the number solved.

run-score = 🏃 Skor { $score }
run-rules = Pecahkan sebanyak mungkin. Tiap langkah salah mengurangi satu ❤️.
run-solved = 🎉 Terpecahkan! Teka-teki berikutnya:
run-missed = 💔 Langkah { $played } salah. Teka-teki berikutnya:
run-last-life = 💔 Itu langkah salah yang ketiga.
run-over = 🏁 Maraton selesai. Skor { $score }
run-best = 🏃 Skor maraton terbaik: { $score }
run-retry = Teka-teki yang gagal bisa kamu mainkan lagi, tanpa dihitung untuk rating.
run-best-of-week = 🏃 Maraton teka-teki terbaik pekan ini di sini: { $name }, dengan skor { $score }.

## Tournaments

tournament-title = 🏆 Turnamen
tournament-league = 🏆 Liga
tournament-swiss = 🏆 Turnamen sistem Swiss
about-knockout = Sistem gugur dengan duel dua permainan, untuk { $fewest } sampai { $most } orang.
about-league = Semua saling bertemu dalam duel dua permainan. Untuk { $fewest } sampai { $most } orang.
about-swiss = Tidak ada yang gugur: tiap babak kamu main dua kali melawan orang yang poinnya sama. Untuk { $fewest } sampai { $most } orang.
tournament-started-by = { $name } yang akan memulainya.
tournament-starts = 🗓 Dimulai otomatis: { $moment }
tournament-zone = Itu pukul { $time } menurut zona waktu obrolan ini, { $zone }.
tournament-weekly = 🔁 Diulang setiap pekan.
tournament-monthly = 🔁 Diulang setiap bulan pada tanggal { $day }.
tournament-monthly-weekday = 🔁 Diulang setiap bulan pada hari { $weekday ->
    [1] Senin
    [2] Selasa
    [3] Rabu
    [4] Kamis
    [5] Jumat
    [6] Sabtu
   *[7] Minggu
} { $week ->
    [1] pertama
    [2] kedua
    [3] ketiga
    [4] keempat
   *[5] terakhir
}.
tournament-waiting = ⏳ Akan dimulai begitu obrolan ini bisa menggelarnya, kecuali sudah terlambat.
tournament-may-overrun = ⚠️ Dengan waktu per langkah ini, turnamen kemungkinan belum selesai sebelum yang berikutnya, sehingga yang berikutnya dilewati. Persingkat waktunya untuk menghindari itu.
tournament-coming-up = Juga akan digelar di sini:
tournament-next = Berikutnya: { $next }
tournament-needs-private = Karena pemainnya banyak, permainan berlangsung di obrolan pribadi. Buka obrolan pribadi denganku agar aku bisa mengabarimu saat giliranmu tiba.
tournament-unlisted = Permainan ini hanya terlihat oleh pemainnya. Tekan “Papanku” untuk membuka permainanmu: waktumu mungkin sudah berjalan.
tournament-called = 🔔 Sudah dimulai: { $names }
tournament-joined = Kamu sudah terdaftar.
tournament-joined-late = Kamu ikut mulai babak berikutnya.
tournament-regular = Kamu ikut turnamen ini dan semua yang berikutnya, sampai kamu keluar atau melewatkan { $count } duel.
tournament-regular-ended = Kamu sudah melewatkan { $count } duel, jadi tidak lagi didaftarkan otomatis. Kamu bisa ikut lagi di pendaftaran berikutnya.
tournament-left = Pendaftaranmu dibatalkan.
tournament-confirm-withdrawal = { $name }, mundur dari turnamen? Kamu akan dianggap menyerah di duel yang sedang kamu mainkan.
tournament-withdrawn = Kamu sudah mundur dan tidak akan dipasangkan lagi.
tournament-way-back = Selama masih ada duel untukmu, tekan “Ikut” untuk kembali.
tournament-stayed = Kamu masih ikut.
tournament-confirm-calling-off = Batalkan { $tournament }, termasuk pengulangannya jika ada? Peserta sejauh ini: { $count }.
refuse-when-zone = Hapus “{ $text }”: waktu di sini mengikuti zona waktu obrolan, { $zone }. Admin bisa mengubahnya di /settings.
tournament-repeat-stopped = Ini akan menjadi yang terakhir.
tournament-too-few = Dibatalkan karena pesertanya kurang dari { $fewest }.
tournament-too-late = Dibatalkan karena aku tidak bisa memulainya tepat waktu.
tournament-skipped = Dilewati karena turnamen lain masih berlangsung di sini.
tournament-run-dry = Setelah { $count } kali berturut-turut begini, turnamen tidak diulang lagi. Buka yang baru dengan /tournament.
tournament-no-repeat = Turnamen ini tidak diulang lagi. Buka yang baru dengan /tournament.
tournament-open-another = Buka yang baru dengan /tournament.
tournament-round-of = Babak { $round } dari { $count }
tournament-played = Duel selesai: { $played } dari { $count }
tournament-final-table = Klasemen akhir
tournament-out = (keluar)
tournament-champions = 🥇 Juara bersama: { $names }
tie-break-league = Jika poin sama, urutan ditentukan oleh duel di antara mereka, lalu oleh poin lawan yang mereka kalahkan.
tie-break-swiss = Jika poin sama, yang menghadapi lawan lebih kuat berperingkat lebih tinggi: poin lawan-lawannya dijumlahkan. Jika masih sama, hanya lawan yang dikalahkannya yang dihitung.
tie-bye = 💤 Dapat bye, satu poin: { $name }
own-none = Kamu belum punya duel di turnamen ini.
own-standing = Peringkatmu: { $place } dari { $count }. Poinmu: { $points }.
own-match = vs { $name } · { $result }
own-bye = Dapat bye, satu poin
own-playing = sedang berlangsung
own-to-come = akan datang
own-waiting = Akan kukabari saat duelmu berikutnya dimulai.
own-done = Semua duelmu sudah dimainkan.
own-dropped = Kamu absen di { $count } duel, jadi tidak akan dipasangkan lagi.
bulletin = 🔔 { $name } · { $tournament }
    { $news }
bulletin-bye = Babak baru dimulai, dan kamu dapat bye yang bernilai satu poin.
bulletin-unpaired = Turnamen sudah dimulai. Duel pertamamu menyusul, nanti kukabari.
bulletin-finished = Turnamen sudah selesai.
tournament-entrants = { $count ->
    [0] Belum ada yang ikut.
   *[other] Peserta ({ $count }): { $names }
}
tournament-quicker-in-private = Permainan lebih cepat di obrolan pribadi denganku. Buka lewat tombolnya, dan permainanmu akan ada di sana.
tournament-seat-here = Permainan turnamenmu akan masuk ke obrolan ini. Kalau belum menekan “Ikut” di grup, tekan sekarang.
tournament-seat-in-group = Kamu memilih main turnamen di grup. Di sini lebih cepat.
tournament-cancelled = Turnamen dibatalkan.
tournament-lapsed = Turnamen tidak dimulai dalam sehari.
tournament-round = { $ties ->
    [1] Final
    [2] Semifinal
    [4] Perempat final
   *[other] Babak { $players } besar
}
tournament-champion = 🥇 Juara: { $name }
tournament-no-champion = Tidak ada gelar: pemenang harus masih ikut, dan pernah memainkan duel yang kedua pihaknya melangkah.
tie-playing = ⚔️ { $a } – { $b }
tie-waiting = ⏳ { $a } – { $b }
tie-decided = ✅ { $winner } mengalahkan { $loser }

## Records and tables

record = { $wins } menang, { $draws } seri, { $losses } kalah
rating-provisional = { $rating } (sementara)
stats-heading = 📊 { $name }
stats-rating = Rating di sini: { $rating }
stats-open-rating = Rating umum, dari duel antarobrolan: { $rating }
stats-matches = Duel ber-rating: { $record }
stats-streak = Menang beruntun: { $current } (rekor { $best })
stats-games = Permainan: { $record }
stats-titles = 🏆 Gelar juara turnamen: { $count }
table-games = Semua permainan
table-month = Bulan ini
table-last-week = 🏅 Pekan lalu, mulai { $date }
table-no-games = Belum ada siapa-siapa. Tantang seseorang dengan /challenge dan jadilah yang pertama.
stats-rival = • vs { $name }: { $record }
stats-ladder = 🪜 Tangga: anak tangga { $rung } (rekor { $best })
stats-key-moves = 🔑 Langkah kunci yang ditemukan di beberapa permainan terakhir: { $count }. Itu adalah giliran ketika salah langkah akan membuat kemenangan atau hasil seri lepas.
stats-voter = 🗳 Suara di permainan yang selesai: { $votes }. Langkah kunci yang ditemukan lewat voting: { $count }.
stats-puzzles =
    Teka-teki harian: { $solved } terpecahkan, runtunan { $current } (rekor { $best })
    Rating latihan: { $rating }
table-heading = 🏅 { $contest } · { $period }
table-matches = Duel
table-open = Rating umum
table-open-meaning = Rating ini berasal dari duel antarobrolan, yang dimulai dengan /seek atau kode.
table-puzzles = Teka-teki
table-ladder = Tangga
table-runs = Maraton
table-week = Pekan ini
table-ever = Sepanjang masa
table-line = { $place }. { $name } · { $score }
table-points = { $points } dari { $played }
table-rung = anak tangga { $rung }
table-solved = { $solved } terpecahkan dalam { $tries } percobaan
table-no-matches = Belum ada siapa-siapa. Berduellah dengan /match dan jadilah yang pertama.
table-no-open-matches = Belum ada siapa-siapa. Cari lawan dengan /seek dan jadilah yang pertama.
table-no-puzzles = Belum ada siapa-siapa. Pecahkan /puzzle dan jadilah yang pertama.
table-no-climbers = Belum ada siapa-siapa. Naiki tangga dengan /ladder dan jadilah yang pertama.
table-no-runs = Belum ada siapa-siapa. Selesaikan maraton dengan /run dan jadilah yang pertama.

## Settings and privacy

settings-title = ⚙️ Pengaturan
settings-shared-chat = Obrolan ini (khusus admin):
settings-own-chat = Obrolan ini:
settings-chat =
    Bahasa: { $language }
    Tema: { $theme }
    Aturan bawaan: { $rules }
    Posisi awal bawaan: { $start }
    Waktu bawaan: { $clock }
settings-zone = Zona waktu: { $zone }
settings-weekly = Klasemen mingguan: { $weekly ->
   *[off] nonaktif
    [on] aktif, jadi klasemen pekan lalu dikirim ke sini setiap awal pekan
}
settings-choose-zone = Obrolan ini ada di zona waktu mana? Turnamen dan teka-teki harian mengikutinya. Saat ini: { $zone }.
    Untuk zona lain, sebutkan kotanya: { example-zone }
settings-controls = Cara melangkah: { $controls ->
   *[tap] ketuk papan
    [arrows] panah
}
settings-confinement = Hanya di sini: { $rooms ->
   *[none] nonaktif, jadi aku menjawab di semua saluran atau topik
    [here] aktif, jadi aku hanya menjawab di sini dan di tempat lain yang juga diaktifkan admin
    [elsewhere] aktif di saluran atau topik lain, jadi permainan dan teka-teki harian tidak bisa dimulai di sini
}
settings-quiet = Senyap: { $quiet ->
   *[off] nonaktif, jadi semua orang melihat permainan lawan komputer, statistik, dan klasemen
    [on] aktif, jadi permainan lawan komputer, statistik, dan klasemen ditampilkan secara pribadi
}
settings-together = Main bersama: { $together ->
   *[on] aktif
    [off] nonaktif
}
settings-own =
    Untuk { $name }:
    Pengingat: { $reminders ->
        [on] aktif
       *[off] nonaktif
    }
    Jawaban pribadi: { $language }
settings-strangers = Orang tak dikenal melihat: { $name }
settings-seats = Turnamen: { $private ->
    [on] di obrolan pribadi
   *[off] di grup
}
settings-usual = { $game } ({ $series } dalam duel)
settings-reset = Atur ulang: { $value }
settings-automatic = bahasa aplikasi
settings-choose-language = Aku harus pakai bahasa apa di obrolan ini?
settings-choose-own-language = Jawaban yang hanya untukmu mau pakai bahasa apa?
settings-choose-theme = Papan di sini sekarang bertema { $theme }:
settings-choose-rules = Aturan mana yang dipakai jika tidak disebutkan?
settings-choose-start =
    Posisi awal mana yang dipakai jika tidak disebutkan?
    tengah: papan biasa. kocok: papan acak. seimbang: papan acak yang imbang. Nama petak: letak awal lubang.
settings-choose-clock = Waktu mana yang dipakai jika tidak disebutkan? 3+2 berarti 3 menit untuk seluruh permainan, ditambah 2 detik per langkah. Pilihan tanpa + berlaku per langkah.
theme = { $theme ->
   *[moon] Bulan
    [beach] Pantai
    [fruit] Buah
    [shapes] Bentuk
    [text] Teks
} { $sample }
privacy-title = 🔒 Datamu
privacy-stored = Aku menyimpan ID, nama, dan nama pengguna akunmu; obrolan tempat kamu memakaiku; permainan, suara voting, hasil, dan ratingmu; kemajuanmu di teka-teki dan tangga; serta pengaturanmu. Aku tidak menyimpan pesan. Orang tak dikenal hanya melihat namamu dan ratingmu dari duel antarobrolan, dan namamu bisa disembunyikan di /settings.
privacy-confirm = Kamu akan dianggap menyerah di permainan yang sedang berjalan, lalu ID, nama, rating, runtunan, dan obrolan pribadimu dihapus selamanya. Hasil milik lawan tetap tersimpan. Lanjutkan?
privacy-exported = Ini semua yang kusimpan tentangmu.
privacy-erased = Beres: aku sudah melupakanmu. Kalau memakaiku lagi, kamu mulai dari nol.
list-heading = { $list ->
    [bars] 🚫 Dicekal di obrolan ini
   *[blocks] 🚫 Daftar blokirmu
}
list-meaning = { $list ->
    [bars] Mereka tidak bisa memulai atau mengikuti apa pun di sini. Permainan mereka yang sedang berjalan tetap berlanjut; /abort bisa mengakhirinya.
   *[blocks] Mereka tidak bisa menantangmu, menerima undanganmu, atau dipasangkan denganmu lewat /seek, dan mereka tidak diberi tahu.
}
list-empty = Daftar ini kosong.
list-choose = { $list ->
    [bars] Siapa yang mau dicekal? Mereka belum lama ini memulai sesuatu di sini.
   *[blocks] Siapa yang mau diblokir? Mereka belum lama ini menantang atau melawanmu.
}
list-nobody-met = Tidak ada yang bisa kusarankan dari sepekan terakhir.
list-anyone-else = Untuk orang lain, kirim { $command } dengan @namanya.
list-blocked = { $name } diblokir. Dia tidak akan diberi tahu. Lihat dan buka blokir dengan /block.
list-noted = Beres. Daftarnya ada di obrolan pribadi kita.
list-barred = { $name } dicekal: tidak bisa memulai atau mengikuti apa pun di obrolan ini. Lihat dan cabut cekal dengan /bar.
list-lifted = { $list ->
    [bars] ✅ { $name } tidak lagi dicekal.
   *[blocks] ✅ { $name } tidak lagi diblokir.
}

## The lesson

lesson-heading = 🎓 Pelajaran { $number } dari { $total }
lesson-slide = Kamu memegang { $white }. Geser satu bidakmu ke { $hole }: panah menunjukkan arah geraknya.
lesson-tap = Kamu memegang { $white }. Ketuk bidak hijau, yaitu bidakmu di sebelah { $hole }, dan bidak itu akan bergeser masuk.
lesson-slid = ✅ Kamu menggeser { $move }. Kedua pihak melakukannya bergantian.
lesson-trap = Yang tak bisa melangkah kalah. Cari langkah { $white } yang membuat { $black } tidak punya bidak di sebelah { $hole }.
lesson-not-trapped = Bukan yang itu: lawan masih bisa melangkah.
lesson-trapped = 🎉 { $black } tidak punya bidak di sebelah { $hole }, jadi kamu menang. Cuma itu permainannya!
lesson-colours = Dari posisi awal ini, hitam selalu bisa menang. Petunjuk pertama: bidak yang sudah digeser tidak bisa digeser lagi, karena { $hole } tidak pernah ada di sebelahnya saat gilirannya tiba.
lesson-dominoes = Pasangkan ke-24 bidak menjadi domino. Setiap kali { $white } menggeser separuh domino, { $black } menggeser separuh lainnya. Jadi, hitam selalu punya langkah dan menang.
lesson-centre = Kamu memegang { $black }, melawan komputer yang sempurna. Selalu balas dengan separuh lain dari domino yang sama.
lesson-advice = Separuh lain domino itu bergeser { $move }.
lesson-off-domino = Langkah itu membuat putih bisa menang. Coba yang lain.
lesson-strayed = Itu bukan separuh lain dominonya, jadi domino mungkin tidak bisa lagi jadi panduan. Kamu masih bisa menang.
lesson-won = 🎉 Kamu mengalahkan pemain sempurna!
lesson-elsewhere = Cara ini berlaku di mana pun letak awal lubangnya. Ini susunan domino untuk lubang di sudut.
lesson-corner = Sekarang coba sendiri, sebagai { $black }: ikuti domino pada gambar.
lesson-convoy = Aturan lain mematahkan trik itu. Dalam konvoi, sederet bidakmu boleh bergeser sekaligus. Geser beberapa bidak.
lesson-several-tap = Ketuk bidak terjauh yang mau digeser.
lesson-several-arrows = Angka pada tombol menunjukkan jumlahnya.
lesson-sandwich = Dalam apit, hanya kedua ujung deretan yang harus milikmu, dan apa pun di antaranya ikut bergeser. Geser beberapa bidak.
lesson-only-one = Itu hanya menggeser satu bidak.
lesson-slid-several = 🎉 { $count } bidak bergeser dalam satu langkah.
lesson-misere = Di mode terbalik, tujuannya dibalik: yang tak bisa melangkah menang. Kamu memegang { $white }: cari langkah yang memaksa { $black } membuatmu buntu.
lesson-not-stuck = Bukan yang itu: lawan jadi buntu, dan di mode terbalik itu berarti dia menang.
lesson-stuck = 🎉 Apa pun yang digeser { $black } sekarang, kamu akan kehabisan langkah, jadi kamu menang.
lesson-done = Selesai! Untuk adu yang adil dengan teman, mainkan /match: kalian bergantian memegang kedua warna dari satu posisi acak.

## Refusals. On Telegram many are shown as a pop-up of at most 200 characters, with no buttons.

refuse-unknown-button = Tombol itu sudah tidak berfungsi. Lihat yang masih bisa dipakai di /board atau /help.
refuse-stale = Papannya sudah berubah, jadi langkah tidak dijalankan. Pakai tombol terbarunya, atau /board.
refuse-restored = Aku dipulihkan dari cadangan yang lebih lama daripada tombol ini, jadi langkah tidak dijalankan. Papan kini menunjukkan dari mana permainan berlanjut.
refuse-second-tap = Langkah itu tetap berlaku, dan ketukan kedua ini tidak mengubah apa pun.
refuse-board-blocked = Aku tidak bisa memperbarui papan ini, jadi langkah tidak dijalankan. Kalau terus begini, minta admin mengizinkanku mengirim pesan di sini.
refuse-catching-up = Papan sedang diperbarui, jadi langkah tidak dijalankan. Tunggu sebentar sampai tombol barunya muncul.
refuse-spectator = Kamu tidak ikut permainan ini. Mulai permainanmu sendiri dengan /challenge atau /play.
refuse-not-your-turn = Belum giliranmu: masih menunggu { $name }.
refuse-game-over = Permainan ini sudah selesai. Mulai yang baru dengan /challenge atau /play.
refuse-not-your-question = Pertanyaan itu untuk orang lain. Kirim sendiri perintahnya agar kamu juga ditanya.
refuse-no-game = Kamu tidak punya permainan di sini. Mulai dengan /challenge atau /play.
refuse-no-games = Tidak ada permainan yang berjalan di sini. Mulai dengan /challenge atau /play.
refuse-no-own-games = Tidak ada permainanmu yang sedang berjalan. Mulai dengan /challenge, /seek, atau /play.
refuse-still-seeking = Tidak ada permainanmu yang sedang berjalan. Aku masih mencarikan lawan dan akan mengabarimu kalau ada yang datang.
refuse-game-elsewhere = Papanmu untuk permainan itu ada di obrolan lain. Kirim /games di obrolan pribadi denganku untuk memunculkannya.
refuse-no-finished-game = Kamu belum menyelesaikan permainan di sini. Mulai dengan /challenge atau /play.
refuse-illegal-move = { $move } tidak bisa dimainkan di sini. Pilihanmu: { $legal }.
refuse-unreadable-move = Aku tidak bisa membaca “{ $text }” sebagai langkah. Pilihanmu: { $legal }.
refuse-square-not-in-line = { $square } bukan bidak yang segaris dengan lubang. Pilihanmu: { $legal }.
refuse-unknown-word = Aku tidak kenal opsi “{ $word }”. Coba seperti ini: { $example }
refuse-bare-name = Untuk menyebut seseorang, tulis @ sebelum nama penggunanya, atau kirim perintah sebagai balasan ke pesannya.
refuse-no-options = /{ $command } tidak punya opsi, jadi aku tidak tahu maksud “{ $word }”. Kirim /{ $command } saja.
refuse-bad-option = “{ $word }” tidak cocok untuk opsi { $option }. { $expected }.
refuse-conflict = “{ $word }” bertentangan dengan opsi sebelumnya. Berikan satu saja untuk { $option }.
refuse-white-square = { $square } adalah petak putih. Letak awal lubang harus di petak hitam, seperti a1, b2, atau c5.
refuse-position = Itu bukan posisi yang sah: { $cause }. Contoh: { $example }
position-row-count = harus ada 5 baris yang dipisahkan /, tetapi ini ada { $count }
position-row-length = baris { $row } berisi { $length } petak, bukan 5
position-character = “{ $character }” bukan w, b, atau titik untuk lubang
position-counters = harus ada 12 w, 12 b, dan satu lubang, tetapi ini ada { $white } w dan { $black } b
position-turn = setelah baris terakhir harus ada spasi dan pihak yang mendapat giliran, w atau b
refuse-stuck-start = Di posisi itu, pihak yang mendapat giliran sudah buntu. Ubah posisinya, atau berikan giliran ke pihak lain.
refuse-no-fair-classic = Klasik tidak punya posisi seimbang: selalu ada pihak yang bisa memaksakan kemenangan. Pakai opsi kocok, atau pilih konvoi atau apit dengan opsi seimbang.
refuse-no-fair-misere = Klasik terbalik tidak punya posisi seimbang: selalu ada pihak yang bisa memaksakan kemenangan. Pakai opsi kocok, atau konvoi terbalik, yang seimbang dari posisi awal biasa.
refuse-clock-range = “{ $word }” di luar rentang waktu, yaitu 1mnt sampai 7hari per langkah.
refuse-game-clock-range = “{ $word }” di luar rentang waktu untuk seluruh permainan, yaitu 1+0 sampai 180+180.
refuse-out-of-time = Sudah terlambat: waktumu sudah habis.
refuse-two-opponents = Sebutkan satu orang saja.
refuse-self = Kamu tidak bisa menantang diri sendiri. Sebutkan orang lain, atau lawan komputer dengan /play.
refuse-this-bot = Untuk melawanku, pakai /play.
refuse-other-bot = Bot tidak bisa bermain. Sebutkan seseorang, atau lawan komputer dengan /play.
refuse-alone = Di sini hanya ada kita berdua. Tambahkan aku ke grup untuk turnamen, atau cari lawan dengan /seek.
refuse-code = Kode itu tidak berlaku. Periksa lagi, atau minta kode baru.
refuse-code-missing = Sertakan kode yang kamu terima, misalnya /accept ABCD2345. Untuk membuat kode sendiri, pakai /challenge.
refuse-own-code = Itu undanganmu sendiri. Teruskan ke teman, atau tarik dengan tombol “Batal”.
refuse-too-many-codes = Terlalu banyak kode yang salah. Coba lagi dalam { $time }.
refuse-use-direct-messages = Aku tidak bisa mengirim pesan tanpa diminta di sini, jadi langkah lawan tidak akan sampai kepadamu. Lakukan ini lewat pesan langsung denganku.
refuse-seek-names-nobody = /seek mencari siapa saja, jadi tidak perlu nama. Untuk melawan orang itu, pakai /match.
refuse-not-your-seek = Itu pencarian lawan milik orang lain. Pakai /seek untuk ikut mencari.
refuse-seek-closed = Pencarian itu sudah berakhir. Lihat permainanmu dengan /games, atau cari lagi dengan /seek.
refuse-anonymous = Aku tidak tahu siapa kamu kalau kamu mengirim pesan secara anonim atau sebagai saluran. Pakai akunmu sendiri.
refuse-no-invitation = Tidak ada tantangan yang menunggumu di sini. Buat dengan /challenge.
refuse-invitation-closed = Tantangan itu sudah ditutup. Buat yang baru dengan /challenge.
refuse-own-invitation = Itu tantanganmu sendiri. Tunggu jawabannya, atau tarik dengan tombol “Tolak”.
refuse-not-invited = Tantangan itu untuk orang lain. Buat tantanganmu sendiri dengan /challenge.
refuse-decline-open = Tantangan itu terbuka untuk siapa saja, jadi hanya { $name } yang bisa menariknya. Biarkan saja.
refuse-rematch-asked = Kamu sudah mengajak main lagi. Tunggu jawabannya.
refuse-rematch-begun = Permainan berikutnya sudah dimulai. Lihat dengan /board.
refuse-rematch-once = Kamu sudah sekali mengajaknya main lagi. Cari lawan lain dengan /seek.
refuse-rematch-at-home = Tekan “Main lagi” di obrolan tempat permainan ini dimulai. Aku tidak bisa mengirim pesan tanpa diminta di sana.
refuse-opponent-gone = Lawanmu sudah pergi. Cari yang lain dengan /challenge.
refuse-no-hints = Tidak ada petunjuk saat melawan orang. Setelah selesai, kamu bisa mengulasnya dengan /review.
refuse-ladder-help = Di tangga tidak ada petunjuk, dan langkah tidak bisa diurungkan. Ulas permainannya setelah selesai.
refuse-undo-rated = Langkah tidak bisa diurungkan dalam permainan ber-rating.
refuse-nothing-to-undo = Belum ada langkahmu yang bisa diurungkan.
refuse-undo-asked = Kamu sudah meminta mengurungkan langkah. Keputusan ada pada lawanmu.
refuse-draw-offered = Kamu sudah menawarkan seri. Keputusan ada pada lawanmu.
refuse-draw-spent = Kamu sudah menawarkan seri di giliran ini. Kamu bisa menawarkannya lagi setelah langkah berikutnya.
refuse-draw-computer = Komputer selalu lanjut bermain. Untuk berhenti, pakai /resign.
refuse-undo-puzzle = Langkah di teka-teki tidak bisa diurungkan: kalau salah, tinggal coba lagi.
refuse-run-help = Di maraton tidak ada petunjuk, dan kamu tidak bisa melewati teka-teki atau mengurungkan langkah. Setelah selesai, teka-teki yang gagal bisa dimainkan lagi.
refuse-nothing-asked = Tidak ada yang perlu kamu jawab di papan ini.
refuse-daily-position = Itu teka-teki hari ini, jadi aku tidak mau membantu! Coba sendiri dengan /puzzle.
refuse-practice-position = Itu teka-teki latihanmu. Pakai tombol “Petunjuk”, atau tanya lagi setelah terpecahkan.
refuse-run-position = Itu teka-teki maratonmu. Tanya lagi setelah kamu lanjut ke yang berikutnya.
refuse-rated-position = Posisi itu dari duel ber-rating milikmu. Tanya lagi setelah duelnya selesai.
refuse-ladder-position = Posisi itu dari permainan di tangga. Tanya lagi setelah permainannya selesai.
refuse-watched-position = Posisi itu dari duel ber-rating yang sedang berlangsung di sini. Tanya lagi setelah duelnya selesai.
refuse-vote-position = Posisi itu dari permainan yang sedang dimainkan sebuah obrolan lewat voting. Tanya lagi setelah selesai.
refuse-together-alone = /together untuk grup, tempat semua orang ikut memilih. Di sini kamu bisa naik tangga sendiri dengan /ladder.
refuse-together-off = Main bersama dinonaktifkan di obrolan ini. Admin bisa mengaktifkannya di /settings.
refuse-together-shut-out = Aku tidak bisa mengirim pesan sendiri di sini, jadi tidak bisa menampilkan suara. Minta admin mengizinkanku.
refuse-together-under-way = Permainan obrolan ini sedang berjalan, dan hanya boleh ada satu. Beri suara di papannya, yang bisa ditampilkan di sini dengan /together.
refuse-vote-clock-range = “{ $word }” di luar rentang waktu voting, yaitu 10dtk sampai 1hari.
refuse-vote-closed = Voting itu sudah ditutup, jadi ketukan ini tidak dihitung. Papan akan menampilkan langkah yang dijalankan.
refuse-vote-typed = Langkah yang diketik bisa dibaca semua orang, jadi tidak dihitung sebagai suara. Beri suara di papan, yang bisa ditampilkan di sini dengan /together.
refuse-vote-other-side = Kamu sudah memberi suara untuk obrolan lawan di duel ini, jadi tidak bisa memberi suara untuk obrolan ini juga.
refuse-vote-help = Permainan obrolan ini hanya menerima suara. Admin bisa mengakhirinya dengan /abort.
refuse-chat-terminal = Terminal hanya satu obrolan, jadi tidak ada obrolan lain untuk dilawan. Ketik /together saja untuk melawan komputer.
refuse-chat-code-alone = Kode itu untuk seisi obrolan. Kirim di grup atau saluran tempat aku menjadi anggota.
refuse-chat-code-own = Itu tantangan obrolan ini sendiri. Kirim kodenya di grup atau saluran lain.
refuse-chat-busy = Obrolan itu sedang dalam permainan lain. Coba lagi setelah selesai.
refuse-review-during-match = Permainan kedua memakai posisi awal yang sama, jadi ulasan baru tersedia setelah duel selesai.
refuse-review-shown = Ulasannya sudah ada di obrolan ini. Kalau tidak ketemu, /review memunculkan ulasan permainan terakhirmu.
refuse-replay-shown = Tayangan ulangnya sudah ada di obrolan ini. Kalau tidak ketemu, /replay memunculkan tayangan permainan terakhirmu.
refuse-stale-puzzle = Tombol itu untuk tahap sebelumnya, jadi langkah tidak dijalankan. Ini posisimu sekarang.
refuse-second-tournament = Satu obrolan hanya bisa menggelar satu turnamen dalam satu waktu, dan inilah yang sedang berjalan.
refuse-puzzle-over = Itu bukan teka-teki hari ini. Buka yang hari ini dengan /puzzle.
refuse-puzzle-replaced = Kamu sudah membuka teka-teki lain setelah yang itu. Lihat dengan /board, atau minta lagi dengan /puzzle atau /practice.
refuse-day = Aku tidak bisa membaca “{ $text }” sebagai hari. Coba { example-yesterday }, /puzzle 2026-12-24, atau /puzzle 12.
refuse-no-such-puzzle = Tidak ada teka-teki yang terbit untuk { $date }. Sejauh ini ada #1 sampai yang hari ini, #{ $last }.
refuse-still-open = Kamu masih bisa memecahkannya untuk runtunanmu, jadi tidak akan kubocorkan.
refuse-still-today = Itu masih teka-teki hari ini di obrolan lain tempatmu bermain, jadi tidak akan kubocorkan sebelum { $moment }.
refuse-not-a-puzzle = Posisi itu bukan teka-teki: harus ada kemenangan singkat dengan hanya satu langkah benar di tiap giliran. Lihat nilainya dengan /analyze.
refuse-board-size = Papan itu tidak utuh: harus ada 25 petak, tetapi kuhitung ada { $count } berturut-turut. Tempelkan kelima barisnya sekaligus.
refuse-board-counters = Papan itu tidak bisa dibaca: harus ada 12 bidak tiap warna dan satu lubang.
refuse-no-board = Tidak ada papan yang kukenal di teks itu. Tempelkan lima baris dalam salah satu temaku, atau hasil /replay. Papan tombol tidak bisa disalin: di Telegram, balas papannya dengan /analyze.
refuse-no-board-there = Tidak ada papan di pesan yang kamu balas. Balas pesan yang berisi papan, atau kirim /analyze saja untuk posisi awal biasa.
refuse-moves-alone = Langkah-langkah itu perlu disertai posisi awalnya, misalnya: { example-moves }
refuse-listed-move = Langkah { $number } di daftar itu, { $move }, tidak bisa dimainkan dalam { $rules }. Pilihanmu di situ: { $legal }
refuse-review-code = “{ $word }” bukan kode ulasan yang dibagikan. Kirim /review saja untuk permainan terakhirmu.
refuse-share-gone = Ulasan itu tidak dibagikan, atau permainannya sudah dihapus. Minta lagi tautannya.
refuse-not-your-puzzle = Itu teka-teki orang lain. Buka milikmu sendiri dengan /puzzle.
refuse-time = Aku tidak bisa membaca “{ $text }” sebagai jam. Coba { example-daily }, atau { example-daily-off }.
refuse-time-missing = Tambahkan jamnya, misalnya: /daily 09:00 { $zone }
refuse-zone = Aku tidak kenal zona waktu “{ $text }”. Pakai nama seperti Asia/Jakarta, kota besar, atau UTC+7.
refuse-zone-suggestions = Aku tidak yakin “{ $text }” itu zona waktu yang mana. Mungkin maksudmu: { $zones }?
refuse-admins-only = Hanya admin obrolan ini yang bisa melakukannya. Minta bantuan salah satu dari mereka.
refuse-unverified = Aku tidak bisa memastikan bahwa kamu admin. Ketik saja perintahnya, misalnya { example-default }.
refuse-unverified-typed = Telegram tidak memberi tahu apakah kamu admin, jadi tidak ada yang diubah. Coba lagi dalam semenit.
refuse-nothing-to-abort = Tidak ada permainan, tantangan, atau turnamen yang berjalan di sini.
refuse-abort-elsewhere = Permainan itu tidak dimulai di obrolan ini, jadi tidak bisa diakhiri di sini. Para pemainnya bisa memakai /draw atau /resign.
refuse-abort-own = Kamu ikut bermain di duel ber-rating itu, jadi tidak bisa membatalkannya. Lanjutkan, menyerah dengan /resign, atau minta bantuan admin lain.
refuse-abort-anonymous = Itu akan membatalkan duel ber-rating, dan pemainnya sendiri tidak boleh melakukannya. Tekan “Konfirmasi” agar bisa kuperiksa. Siapa yang menekan tidak akan ditampilkan.
refuse-barred = Admin mencekalmu, jadi kamu tidak bisa memulai atau mengikuti apa pun di grup. Hubungi salah satu admin, atau main di obrolan pribadi denganku.
refuse-opponent-barred = Orang itu tidak bisa bermain di obrolan ini. Kirim /challenge saja untuk menantang siapa pun.
refuse-banned = Pengelola bot ini menutup /seek dan klasemen umum untukmu. Kamu masih bisa menantang teman dengan /challenge, atau memakai /play.
refuse-not-available = Permainan itu tidak tersedia.
refuse-you-blocked = Permainan itu tidak tersedia. Kalau ingin memainkannya, periksa daftar /block milikmu.
refuse-only-there = Di obrolan ini, aku hanya bermain di { $rooms }
refuse-not-a-group = Pengaturan itu untuk grup dan server tempat aku menjadi anggota. Lihat yang bisa diatur di sini dengan /settings.
refuse-bar-alone = /bar hanya untuk admin grup, di grup itu. Agar seseorang tidak mengganggumu, pakai /block.
refuse-list-self = Itu kamu sendiri. Sebutkan orang lain.
refuse-list-bot = Bot tidak bisa bermain, jadi tidak perlu. Sebutkan seseorang.
refuse-list-full = Daftar itu sudah penuh dengan { $most } orang. Hapus seseorang dulu.
refuse-not-listed = Dia tidak ada di daftarmu, atau sudah dihapus. Kirim lagi perintahnya untuk melihat daftar terbaru.
refuse-no-record-there = Pemain itu belum menyelesaikan permainan di obrolan itu. /stats menampilkan catatan hasilmu sendiri.
refuse-organiser-only = Hanya { $name } atau admin yang bisa melakukannya.
refuse-sign-up-closed = Pendaftaran turnamen ini sudah ditutup. /tournament menampilkan yang sedang berjalan, atau membuka yang baru.
refuse-already-joined = Kamu sudah terdaftar.
refuse-not-joined = Kamu belum terdaftar, jadi tidak perlu keluar.
refuse-tournament-full = Turnamen sudah penuh dengan { $most } pemain. Kamu masih bisa berduel dengan /match.
refuse-too-few = Turnamen butuh minimal { $fewest } pemain. Ajak yang lain menekan “Ikut”.
refuse-another-running = Turnamen lain sedang berlangsung di sini. Mulai yang ini setelah turnamen itu selesai.
refuse-tournament-over = Turnamen itu sudah selesai. Buka yang baru dengan /tournament.
refuse-not-entered = Kamu bukan peserta turnamen itu. Tekan “Ikut” di pesannya, atau tunggu yang berikutnya.
refuse-dropped = Kamu absen di dua duel, jadi tidak bisa kembali ke turnamen ini. Kamu bisa ikut yang berikutnya.
refuse-already-withdrawn = Kamu sudah keluar dari turnamen ini.
refuse-no-more-matches = Tidak ada lagi duel untukmu di turnamen ini. Kamu masih bisa berduel dengan /match.
refuse-second-booking = Kamu sudah menjadwalkan turnamen di obrolan ini. Batalkan dulu yang itu, atau minta bantuan admin.
refuse-too-many-bookings = Sudah ada { $count } turnamen terjadwal di sini. Tunggu salah satunya dimulai, atau minta salah satunya dibatalkan.
refuse-repeat-alone = Agar bisa diulang, perlu hari dan jam, misalnya: { example-repeat }
refuse-when = Aku tidak bisa membaca “{ $text }” sebagai hari dan jam. Coba { example-when }, atau 2027-02-06 18:00.
refuse-when-no-time = Tambahkan jam pada “{ $text }”, misalnya 18:00.
refuse-when-date-or-time = “{ $text }” bisa berarti tanggal atau jam. Tulis jamnya sebagai { $time }, atau sebutkan keduanya: 2027-02-06 18:00.
refuse-when-either = “{ $text }” bisa berarti { $one } atau { $other }. Kirim lagi dengan salah satunya.
refuse-when-weekday = Nama hari dalam “{ $text }” tidak cocok dengan tanggalnya, yaitu { $date }. Sebutkan salah satu saja.
refuse-when-past = “{ $text }” sudah lewat: di zona waktu obrolan ini, { $zone }, sekarang { $now }. Pilih waktu sesudahnya.
refuse-when-far = “{ $text }” masih lebih dari { $days } hari lagi. Pilih hari yang lebih dekat.
refuse-when-skipped = Tidak ada pukul { $time } pada { $date } di { $zone } karena jam dimajukan. Pilih waktu lain.
refuse-when-twice = Pukul { $time } terjadi dua kali pada { $date } di { $zone } karena jam dimundurkan. Pilih waktu lain.
refuse-unknown-player = Aku belum pernah melihat pemain itu. Coba lagi setelah dia bermain.
refuse-bot-stats = Bot tidak punya catatan hasil. Sebutkan seseorang, atau kirim /stats saja untuk milikmu.
refuse-needs-member = Untuk itu, aku harus menjadi anggota obrolan ini. Minta admin menambahkanku; /challenge dan /play tetap bisa dipakai.
refuse-inline = Itu tidak bisa dilakukan dari pesan sebaris. Buka obrolan denganku saja.
refuse-too-long = Perintah itu lebih dari { $most } karakter. Kirim yang lebih pendek.
refuse-too-fast = Terlalu banyak sekaligus. Tunggu semenit, lalu coba lagi.
refuse-over-share = Permintaanmu lebih cepat daripada yang bisa kujawab di sini. Sampai aku bisa menyusul, permintaanmu kulewati, tetapi langkahmu tetap dihitung.
refuse-too-many-invitations = Kamu sudah punya { $most } tantangan terbuka. Tarik dulu salah satunya dengan /decline.
refuse-too-many-games = Batasnya { $most } permainan sekaligus, dan { $name } sudah mencapainya. Salah satunya harus selesai dulu.
missing-permissions = Aku tidak bisa mengirim pesan tanpa diminta di saluran ini, jadi pengingat dan hasil bisa terlambat. Minta admin memberiku izin: { $permissions }.
permission-view-channel = Lihat Saluran
permission-send-messages = Kirim Pesan
permission-send-in-threads = Kirim Pesan di Utas
fault = Ada masalah di pihakku, dan tidak ada yang diubah. Silakan coba lagi.
outage = Saat ini aku tidak bisa menyimpan apa pun, jadi tidak ada yang diubah. Silakan coba sebentar lagi.
outage-kept = Saat ini aku tidak bisa menyimpan apa pun. Ini akan kutangani secepatnya.
outage-press = Saat ini aku tidak bisa menyimpan apa pun. Kalau dalam beberapa menit tidak ada perubahan, tekan lagi.
invitation-hidden = Server ini hanya menampilkan pesanku kepadamu, jadi orang lain tidak bisa melihat tantanganmu. Pakai /challenge lewat pesan langsung denganku, lalu teruskan kode yang kamu dapat.
answer-refused = Obrolan ini menolak jawabanku. Jika kamu sedang bermain, /board menampilkan keadaannya. Jika terjadi lagi, beri tahu admin.
file-refused = (Obrolan ini menolak berkasnya.)
rehearsal = 🎭 Ini hanya uji coba, jadi tombolnya tidak berfungsi.
