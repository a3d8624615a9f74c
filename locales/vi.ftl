# This Vietnamese translation is model-written; corrections are welcome.
#
# counter: quân, hole: ô trống, slide: trượt, move: nước (đi), stuck: hết nước đi
# game: ván, match: trận, challenge: thách đấu, seek: tìm trận, draw: hòa, position: thế cờ
# rating: điểm xếp hạng, puzzle: câu đố, streak: chuỗi, hint: gợi ý, review: xem lại, replay: phát lại
# bye: miễn đấu, bar: cấm, block: chặn, clock: thời gian (mỗi nước)
# classic: cổ điển, convoy: đoàn tàu, sandwich: kẹp, misère: ngược
# ladder: thang thử thách, rung: bậc, key move: nước then chốt, run: lượt vượt ải

language-name = Tiếng Việt
language-discord-locales = vi
language-direction = ltr
language-counters = O X

## Words that players may type

words-up = lên trên lên_trên đi_lên
words-down = xuống dưới xuống_dưới đi_xuống
words-left = trái sang_trái qua_trái bên_trái
words-right = phải sang_phải qua_phải bên_phải
words-white = trắng bên_trắng quân_trắng
words-black = đen bên_đen quân_đen
words-random = ngẫu_nhiên bốc_thăm
words-easy = dễ
words-medium = vừa trung_bình
words-hard = khó
words-perfect = hoàn_hảo
words-classic = cổ_điển luật_cổ_điển gốc luật_gốc
words-convoy = đoàn_tàu luật_đoàn_tàu đoàn luật_đoàn
words-sandwich = kẹp luật_kẹp
words-misere = ngược luật_ngược đảo_ngược
words-centre = giữa chính_giữa trung_tâm
words-shuffle = xáo_trộn thế_xáo_trộn xáo trộn
words-fair = cân_bằng thế_cân_bằng công_bằng
words-knockout = loại_trực_tiếp đấu_loại
words-league = vòng_tròn đấu_vòng_tròn
words-swiss = Thụy_Sĩ thụy_sỹ hệ_thụy_sĩ hệ_thụy_sỹ
words-computer = máy_tính
words-chat = nhóm nhóm_chat
words-weekly = hằng_tuần mỗi_tuần bảng_tuần
words-monthly = hằng_tháng mỗi_tháng

words-on = bật mở
words-off = tắt dừng ngừng
words-arrows = mũi_tên
words-tap = chạm
words-quiet = yên_lặng im_lặng
words-together = chơi_chung cùng_chơi
words-only-here = chỉ_ở_đây
words-everywhere = mọi_nơi khắp_nơi
words-zone = múi_giờ
words-moon = mặt_trăng
words-beach = bãi_biển biển
words-fruit = trái_cây hoa_quả
words-shapes = hình_khối
words-text = văn_bản chữ
words-language = tiếng_việt việt vietnamese vi

unit-seconds = giây
unit-minutes = phút p ph
unit-hours = giờ tiếng g
unit-days = ngày ng
unit-weeks = tuần
unit-and = và
unit-phrases = một_phút:1m nửa_giờ:30m nửa_tiếng:30m một_giờ:1h một_tiếng:1h hai_tiếng:2h một_tiếng_rưỡi:90m nửa_ngày:12h một_ngày:1d hai_ngày:2d một_tuần:7d
time-hour = giờ g
time-am = SA giờ_sáng
time-pm = CH giờ_chiều
time-noon = giữa_trưa 12_giờ_trưa
time-midnight = nửa_đêm
time-ordinals = {""}

when-weekdays = thứ_hai thứ_2 thứ_hai_tới thứ_2_tới t2, thứ_ba thứ_3 thứ_ba_tới thứ_3_tới t3, thứ_tư thứ_4 thứ_tư_tới thứ_4_tới t4, thứ_năm thứ_5 thứ_năm_tới thứ_5_tới t5, thứ_sáu thứ_6 thứ_sáu_tới thứ_6_tới t6, thứ_bảy thứ_7 thứ_bảy_tới thứ_7_tới t7, chủ_nhật chủ_nhật_tới cn
when-months = tháng_1 tháng_01 tháng_một tháng_giêng thg_1, tháng_2 tháng_02 tháng_hai thg_2, tháng_3 tháng_03 tháng_ba thg_3, tháng_4 tháng_04 tháng_tư thg_4, tháng_5 tháng_05 tháng_năm thg_5, tháng_6 tháng_06 tháng_sáu thg_6, tháng_7 tháng_07 tháng_bảy thg_7, tháng_8 tháng_08 tháng_tám thg_8, tháng_9 tháng_09 tháng_chín thg_9, tháng_10 tháng_mười thg_10, tháng_11 tháng_mười_một thg_11, tháng_12 tháng_mười_hai thg_12
when-days = hôm_qua, hôm_nay bữa_nay sáng_nay trưa_nay chiều_nay tối_nay đêm_nay, ngày_mai mai, ngày_kia ngày_mốt
when-in = sau trong
when-later = nữa
when-next = sắp_tới kế_tiếp tiếp_theo
when-next-week = tuần_sau tuần_tới
when-morning = sáng buổi_sáng sáng_nay
when-midday = trưa buổi_trưa trưa_nay
when-afternoon = {""}
when-evening = chiều tối buổi_chiều buổi_tối chiều_nay tối_nay giờ_chiều
when-night = đêm ban_đêm khuya đêm_nay
when-every = mỗi hằng
when-spans = tuần, tháng
when-fillers = lúc vào ngày mùng mồng năm này
when-zones = việt_nam:Asia/Ho_Chi_Minh hà_nội:Asia/Ho_Chi_Minh sài_gòn:Asia/Ho_Chi_Minh tphcm:Asia/Ho_Chi_Minh hcm:Asia/Ho_Chi_Minh đà_nẵng:Asia/Ho_Chi_Minh hải_phòng:Asia/Ho_Chi_Minh cần_thơ:Asia/Ho_Chi_Minh nhật_bản:Asia/Tokyo hàn_quốc:Asia/Seoul đài_loan:Asia/Taipei trung_quốc:Asia/Shanghai thái_lan:Asia/Bangkok pháp:Europe/Paris đức:Europe/Berlin séc:Europe/Prague anh:Europe/London úc:Australia/Sydney úc:Australia/Brisbane úc:Australia/Adelaide úc:Australia/Perth mỹ:America/New_York mỹ:America/Chicago mỹ:America/Denver mỹ:America/Los_Angeles

## Examples, which must work as they stand.

example-challenge = /challenge đoàn tàu b2 đen 1 giờ
example-match = /match kẹp cân bằng 1 giờ
example-play = /play dễ đoàn tàu xáo trộn trắng
example-misere = /play ngược
example-seek = /seek đoàn tàu 5 phút
example-together = /together nhóm 30 giây
example-move = /move lên
example-analyze = /analyze đoàn tàu b2 lên trái
example-moves = /analyze giữa lên trái
example-practice = /practice đoàn tàu dễ
example-yesterday = /puzzle hôm qua
example-tournament = /tournament Thụy Sĩ thứ bảy 18:00 đoàn tàu 5 phút
example-repeat = /tournament thứ bảy 18:00 hằng tuần
example-when = thứ bảy 18:00
example-settings = /settings tiếng Việt bãi biển đoàn tàu xáo trộn 1 giờ
example-default = /settings đoàn tàu
example-zone = /settings múi giờ Hà Nội
example-daily = /daily 09:00 Hà Nội
example-daily-off = /daily tắt
example-name = @tên

## Commands and options, as menus describe them. At most 100 characters.

command-challenge = Thách bạn bè đấu một ván
command-ladder = Đấu với máy để leo 20 bậc thang
command-seek = Tìm đối thủ cho một trận xếp hạng
command-play = Chơi với máy
command-puzzle = Câu đố hôm nay hoặc một câu đố cũ
command-run = Giải hết câu đố này đến câu khác, tới khi đi sai ba nước
command-learn = Học chơi trong một phút
command-together = Cả nhóm chơi chung một bàn cờ bằng cách bỏ phiếu
command-move = Đi một nước: { example-move }
command-board = Hiện lại bàn cờ của bạn
command-games = Các ván ở đây; khi nhắn riêng là mọi ván của bạn
command-accept = Nhận lời thách đấu, hoặc nhận lời mời bằng mã
command-decline = Từ chối hoặc rút lời thách đấu
command-draw = Xin hòa hoặc đồng ý hòa
command-history = Các ván bạn đã chơi xong
command-resign = Xin thua ván đang chơi
command-hint = Nước đi tốt nhất khi chơi với máy
command-undo = Xin đi lại nước vừa rồi
command-review = Xem lại ván vừa chơi để tìm bước ngoặt
command-replay = Phát lại ván vừa chơi bằng ảnh động
command-analyze = Đánh giá từng nước đi trong một thế cờ
command-practice = Câu đố không giới hạn, vừa sức bạn
command-match = Trận xếp hạng công bằng gồm hai ván
command-tournament = Giải loại trực tiếp, vòng tròn hoặc Thụy Sĩ, đấu ngay hoặc hẹn giờ
command-stats = Thành tích và điểm xếp hạng của một người chơi
command-leaderboard = Các bảng xếp hạng ở đây
command-daily = Quản trị viên: đăng câu đố ở đây mỗi ngày
command-settings = Ngôn ngữ, giao diện, lời nhắc; quản trị viên có thêm “Chỉ ở đây” và “Yên lặng”
command-abort = Quản trị viên: hủy ván (không tính điểm) hoặc xóa lời thách đấu
command-bar = Quản trị viên: cấm ai đó chơi ở đây
command-block = Chặn không cho ai đó thách đấu bạn
command-privacy = Xem, xuất hoặc xóa dữ liệu của bạn
command-rules = Luật chơi, có hình minh họa
command-help = Tất cả các lệnh
command-start = Lời chào ngắn

option-opponent = Thách đấu ai; để trống thì ai cũng nhận được
option-player = Xem thành tích của ai; để trống để xem của bạn
option-listed = Thêm ai; để trống để xem danh sách
option-rules = Mỗi nước được trượt những quân nào; ở luật ngược, ai hết nước đi sẽ thắng
option-start = giữa, xáo trộn, cân bằng, một ô đen như b2, hoặc một thế cờ
option-position = Dán bàn cờ, bản phát lại, hoặc ghi thế đầu như giữa hay b2, rồi các nước đi nếu có
option-side = Màu quân của bạn; bên trắng đi trước
option-clock = Từ 1 phút đến 7 ngày mỗi nước, hoặc 3+2: 3 phút cho cả ván, cộng 2 giây mỗi nước
option-level = Máy chơi giỏi đến đâu
option-move = Hướng quân trượt: lên, xuống, trái, phải, trái2…
option-time = Giờ đăng, ví dụ 09:00, hoặc tắt
option-zone = Múi giờ hoặc thành phố, ví dụ Asia/Ho_Chi_Minh
option-code = Mã mời gồm 8 chữ cái và chữ số mà bạn nhận được
option-format = loại trực tiếp (tối đa 64), vòng tròn (ai cũng gặp nhau, tối đa 16) hoặc Thụy Sĩ (tối đa 256)
option-when = Lúc giải tự bắt đầu, theo múi giờ ở đây: { example-when } hoặc 2027-02-06 18:00
option-repeat = Quản trị viên: tổ chức lại hằng tuần hoặc hằng tháng
option-day = Câu đố cũ: hôm qua, một ngày cụ thể hoặc số thứ tự
option-difficulty = Độ dài câu đố; để trống để chọn theo điểm của bạn
option-shared = Mã của bản xem lại được chia sẻ cho bạn; để trống để xem ván vừa chơi
option-vote-clock = Thời gian bỏ phiếu tính từ phiếu đầu tiên, từ 10 giây đến 1 ngày
option-against = máy tính, hoặc nhóm để đấu với nhóm hay kênh khác

option-name = { $option ->
    [opponent] đối-thủ
    [player] người-chơi
   *[rules] luật
    [start] thế-đầu
    [position] thế-cờ
    [side] bên
    [clock] thời-gian
    [level] mức
    [move] nước-đi
    [time] giờ
    [zone] múi-giờ
    [code] mã
    [day] ngày
    [format] thể-thức
    [when] khi-nào
    [repeat] lặp-lại
    [against] đấu-với
}

menu-challenge = Thách đấu

## Buttons

button-accept = ✅ Nhận lời
button-abort = Hủy bỏ…
button-accept-draw = 🤝 Đồng ý hòa
button-accept-undo = ✅ Cho đi lại
button-add-to-group = ➕ Thêm vào nhóm
button-back = Quay lại
button-block = 🚫 Chặn
button-everywhere = Mọi nơi
button-lift = { $list ->
    [bars] Bỏ cấm { $name }
   *[blocks] Bỏ chặn { $name }
}
button-list = { $list ->
    [bars] Đã cấm
   *[blocks] Đã chặn
}
button-list-add = Thêm người
button-only-here = Chỉ ở đây
button-quiet = Yên lặng
button-cancel = Hủy
button-challenge = ⚔️ Thách mọi người
button-confirm = Xác nhận
button-controls = { $controls ->
   *[tap] Dùng mũi tên
    [arrows] Chạm để đi
}
button-daily-off = Ngừng đăng hằng ngày
button-decline = Từ chối
button-default-clock = Thời gian
button-default-rules = Luật
button-default-start = Thế đầu
button-draw = Xin hòa
button-erase = Xóa dữ liệu
button-export = Xuất dữ liệu
button-fair-game = ⚖️ Ván công bằng
button-fair-match = ⚖️ Trận công bằng
button-friend = ⚔️ Chơi với bạn bè
button-game = #{ $number }
button-games = Ván đang chơi
button-hide-name = { $hidden ->
    [on] Hiện tên tôi
   *[off] Ẩn tên tôi
}
button-hint = 💡 Gợi ý
button-history = Ván đã xong
button-inline = 💬 Chơi ở chat bất kỳ
button-join = Tham gia
button-every-time = 🔁 Dự mọi kỳ
button-keep-playing = Chơi tiếp
button-language = 🌐 Ngôn ngữ
button-leaderboard = Xếp hạng
button-learn = 🎓 Học chơi
button-secret = 🎓 Bí quyết
button-more-rules = 🎓 Thêm luật chơi
button-leave = Rời giải
button-next = Tiếp
button-new-run = 🏃 Lượt mới
button-next-level = Lên mức: { $level }
button-easier-level = Hạ mức: { $level }
button-next-mistake = Lỗi tiếp theo
button-next-puzzle = Câu đố tiếp
button-next-rung = ▶️ Bậc tiếp theo
button-open-private = Nhắn riêng
button-open-here = 👁 Mở tại đây, chỉ tôi thấy
button-own-games = Mọi ván của tôi
button-own-language = 🌐 Ngôn ngữ của tôi
button-play = 🤖 Chơi với máy
button-play-now = ▶️ Chơi ngay
button-misere = 🙃 Thử luật ngược
button-more = Tùy chọn khác
button-live-board = ✨ Bàn cờ trực tiếp
button-play-here = Chơi ở đây
button-play-in-private = Chơi riêng
button-play-on = Chơi tiếp từ đây
button-practice = Luyện thêm câu đố
button-puzzle = 🧩 Câu đố hôm nay
button-rematch = Tái đấu
button-reminders = { $reminders ->
    [on] 🔕 Tắt lời nhắc
   *[off] 🔔 Nhắc tôi
}
button-replay = Phát lại
button-retry = 🧩 Câu sai { $number }
button-resign = Xin thua
button-review = Xem lại
button-review-first = Xem lại ván đầu
button-review-slip = 🔍 Xem lại: lúc vuột chiến thắng
button-run = 🏃 Vượt ải câu đố
button-seats = { $private ->
    [on] Đấu giải trong nhóm
   *[off] Đấu giải qua chat riêng
}
button-seek = 🔎 Tìm đối thủ
button-seek-again = 🔎 Tìm lại
button-share = 📨 Chia sẻ
button-show-board = Hiện bàn cờ
button-skip = Bỏ qua
button-solve = 🧩 Giải đố
button-start = Bắt đầu
button-start-over = Làm lại
button-stats = 📊 Thành tích của tôi
button-theme = Giao diện
button-together = 🗳 Chơi chung
button-undo = Đi lại
button-use-shuffle = Dùng xáo trộn
button-withdraw = Rút lui
button-own-board = ♟️ Bàn của tôi
button-own-matches = Ván của tôi
button-table = Bảng điểm
button-stop-repeating = Ngừng lặp lại
button-next-tournament = Giải kế tiếp
button-another-tournament = Mở giải tương tự
button-zone = Múi giờ
button-weekly = Bảng tuần
button-welcome = Lời chào
button-yesterday = Hôm qua
button-archive = 📚 Kho câu đố
button-every-day = 🔔 Nhận mỗi ngày
button-solution = Lời giải
button-play-out = Chơi đến cùng
button-try-again = Thử lại
button-confirm-skip = Xác nhận bỏ qua
button-keep-trying = Thử tiếp
button-missed = 🧩 Câu đố: { $counter } nước { $number }
button-analyze = 🔍 Phân tích
button-other-turn = Lượt { $side }
button-other-rules = Luật khác

## Shared phrases

title = Cờ Lewthwaite
anyone = bất kỳ ai
list-comma = {", "}
erased-person = Người chơi cũ
nameless-person = Người chơi
computer = Máy ({ $level })
ladder-computer = Máy
level = { $level ->
    [easy] dễ
   *[medium] vừa
    [hard] khó
    [perfect] hoàn hảo
}
side = { $side ->
   *[white] bên trắng
    [black] bên đen
} { $counter }
rule-set-misere = { $rules } ngược
pairing = { $white } gặp { $black } · { $rules }
the-hole = ô trống
hole-at = Ô trống ở { $square }.
and-more = …và { $count } nữa
page-of = Trang { $page }/{ $count }
key-moves = { $found }/{ $faced }
running-score = Tỉ số hiện tại: { $score }
how-counters-move = { $rules ->
   *[classic] Luật cổ điển: trượt một quân của bạn vào { $hole }.
    [convoy] Luật đoàn tàu: trượt một quân hoặc cả dãy quân của bạn về phía { $hole }.
    [sandwich] Luật kẹp: trượt một quân của bạn, hoặc một dãy có quân bạn ở hai đầu, về phía { $hole }.
}
outlook-win = { $moves ->
    [1] thắng ngay
   *[other] thắng sau { $moves } nước
}
outlook-loss = { $moves ->
    [1] thua ngay
   *[other] thua sau { $moves } nước
}
outlook-draw = giữ được thế hòa
outlook-out-of-reach = { $outlook }, quá dài cho một ván
start-hole = ô trống ở { $square }
start-position = từ thế cờ xếp sẵn
start-shuffle = thế xáo trộn
start-fair = thế cân bằng
clock-short = { $count } { $unit ->
   *[minutes] phút
    [hours] giờ
    [days] ngày
}
clock-a-move = { $time } mỗi nước
clock-whole-game = { $clock }: mỗi bên { $time }
clock-with-increment = { $clock }: mỗi bên { $time }, cộng { $increment } mỗi nước
days = { $count } ngày
hours = { $count } giờ
minutes = { $count } phút
seconds = { $count } giây
date = { $weekday ->
    [1] T2
    [2] T3
    [3] T4
    [4] T5
    [5] T6
    [6] T7
   *[7] CN
}, { $day } tháng { $month ->
    [1] 1
    [2] 2
    [3] 3
    [4] 4
    [5] 5
    [6] 6
    [7] 7
    [8] 8
    [9] 9
    [10] 10
    [11] 11
   *[12] 12
}
moment = { $time }, { $date }

## Welcome, help and rules

hello = Xin chào! Mình là bot cờ Lewthwaite, trò chơi mỗi ván chỉ hai phút. Gõ /challenge để thách đấu bạn bè nhé. Mình chỉ lên tiếng khi được gọi.
welcome = Hai bên lần lượt trượt một quân của mình vào { $hole }. Ai hết nước đi sẽ thua.
bot-description = Cờ Lewthwaite: trượt quân vào ô trống, dồn bạn bè vào thế bí. Có câu đố mỗi ngày.
bot-introduction =
    Hai bên lần lượt trượt một quân của mình vào ô trống. Ai hết nước đi sẽ thua.
    Chỉ mất một phút để học, rồi bạn có thể chơi với bạn bè, người lạ hoặc máy. Mỗi ngày đều có câu đố mới.
rules-basics =
    { $white } đi trước, rồi tới { $black }. Khi tới lượt, hãy trượt một quân của bạn vào { $hole } từ phía trên, phía dưới hoặc bên cạnh.
    Ai hết nước đi sẽ thua.
rules-tap = Chạm vào quân để trượt. Quân trượt được có màu xanh lá, quân vừa trượt có màu xanh dương.
rules-arrows = Mũi tên trên nút chỉ hướng quân di chuyển.
rules-draws = Ở luật đoàn tàu và luật kẹp, ván sẽ hòa khi một thế cờ xuất hiện lần thứ ba, hoặc khi mỗi bên đã đi { $moves } nước.
rules-misere = Luật ngược: ghép với luật nào ở trên cũng được, khi đó ai hết nước đi sẽ thắng thay vì thua. Hãy thử { example-misere }
misere-goal = Luật ngược: ai hết nước đi sẽ thắng.
misere-offer = Giờ hãy thử luật ngược: ai hết nước đi sẽ thắng. Không mẹo nào giải được đâu.
help-arrows = Nếu các hàng của bàn cờ bị xuống dòng trên điện thoại, hãy gõ /settings arrows, hoặc bấm “{ $button }” trong /settings.
help-main = Cơ bản
help-playing = Chơi cờ
help-improving = Luyện tập
help-competing = Thi đấu
help-managing = Chat này
help-options-title = Tùy chọn
help-options =
    Thêm theo thứ tự nào cũng được:
    { example-challenge }
    Luật: cổ điển, đoàn tàu, kẹp; luật nào cũng có thể thêm ngược
    Thế đầu: giữa, xáo trộn, cân bằng, hoặc một ô đen như b2
    Bên: trắng, đen, ngẫu nhiên
    Thời gian: từ 1 phút đến 7 ngày mỗi nước, hoặc 3+2 cho cả ván
    Mức: dễ, vừa, khó, hoàn hảo
unknown-input = Mình không hiểu “{ $text }”. Gõ /help để xem mình làm được gì.
terminal-greeting =
    Đây là một nhóm chat ngay trong cửa sổ dòng lệnh. Hãy thử:
    {"  "}/ladder           chơi ngay với máy
    {"  "}/learn            học chơi trong một phút
    {"  "}/challenge @nam   chơi với bạn bè; trả lời thay Nam bằng “nam: /accept”
    {"  "}/together         chơi chung một đội bằng cách bỏ phiếu
    {"  "}/move lên         đi một nước, hoặc gõ số của nút: “2”, “nam: 2”
    {"  "}/help             tất cả các lệnh; /quit hoặc Ctrl-D để thoát
terminal-no-button = Không có nút { $number }. Gõ /board để hiện lại bàn cờ và các nút.
terminal-saved = Đã lưu vào { $path }
terminal-not-saved = Không lưu được tệp vào thư mục này: { $cause }

## Invitations

invitation-named = ⚔️ { $challenger } thách { $opponent } đấu { $format ->
   *[game] một ván cờ Lewthwaite!
    [match] một trận hai ván, có đổi bên!
}
invitation-open = ⚔️ { $challenger } thách mọi người đấu { $format ->
   *[game] một ván cờ Lewthwaite!
    [match] một trận hai ván, có đổi bên!
}
invitation-to-you = ⚔️ { $challenger } mời bạn đấu { $format ->
   *[game] một ván cờ Lewthwaite!
    [match] một trận hai ván, có đổi bên!
}
invitation-pass-on = Hãy chuyển tin này cho một người bạn. Trong vòng một ngày, người đó cần gửi cho mình lệnh sau trên Telegram hoặc Discord:
invitation-link = Hoặc mở { $link }
invitation-find-me = Trên Discord, tìm mình tại { $link }
invitation-shared = Chơi cờ Lewthwaite với mình nhé! Mở liên kết, hoặc gửi cho bot lệnh { $command }
invitation-or-code = Hoặc nhận lời bằng mã, như người ở cuộc chat khác: { $command }
already-challenged = { $name } đã thách đấu bạn trước. Hãy nhận lời, hoặc từ chối để tự đặt điều kiện.
invitation-side = { $challenger } sẽ chơi { $side }.
invitation-side-random = Màu quân được chia ngẫu nhiên.
invitation-rated = Có tính điểm xếp hạng.
invitation-unrated = Không tính điểm: hôm nay hai bạn đã đấu đủ { $limit } trận xếp hạng.
invitation-maybe-rated = Có tính điểm xếp hạng, trừ khi hôm nay hai bạn đã đấu đủ { $limit } trận xếp hạng.
invitation-set-start = Không tính điểm, vì bắt đầu từ thế cờ xếp sẵn.
invitation-again = 🔁 Đã mời lại, không gửi thông báo. (Dùng /block để chặn lời thách đấu của ai đó.)
invitation-stands = Lời thách đấu của bạn vẫn ở tin nhắn phía trên, với các điều kiện này. Mời lại sẽ không gửi thông báo cho ai.
invitation-cleared = Quản trị viên đã xóa lời thách đấu của { $challenger }.
invitation-accepted = Lời thách đấu của { $challenger } đã được chấp nhận.
invitation-declined = Lời thách đấu của { $challenger } đã bị từ chối. Gõ /challenge để thách đấu lại.
invitation-withdrawn = Lời thách đấu của { $challenger } đã được rút lại. Gõ /challenge để thách đấu lại.
invitation-lapsed = Lời thách đấu của { $challenger } đã hết hạn. Gõ /challenge để thách đấu lại.
invitation-closed-inline = Lời thách đấu của { $challenger } đã đóng. Để thách đấu lại, hãy gõ @tên của bot vào ô soạn tin.
inline-title = Chơi luật { $rules }
seek-open = 🔎 Đang tìm trận xếp hạng cho { $name }.
seek-any-rules = luật bất kỳ
seek-any-clock = thời gian bất kỳ
seek-meanwhile = Mình sẽ tìm trong một ngày và báo khi có người. Trong lúc chờ, bạn có thể chơi với máy.
seek-briefly = Mình sẽ tìm trong { $time } và báo khi có người. Bạn đừng đi xa nhé.
seek-held = Mình sẽ tìm tiếp khi ván nhanh của bạn kết thúc.
seek-withdrawn = { $name } đã ngừng tìm trận này.
seek-cleared = Quản trị viên đã dừng tìm trận cho { $name }.
seek-lapsed = Không có trận nào cho { $name } nên mình đã ngừng tìm.
seek-again = Gõ lại /seek để tìm đối thủ khác.

## Boards

board-slid = { $name } vừa trượt { $move }.
side-slid = { $side } vừa trượt { $move }.
board-to-move = Đến lượt { $player } đi: trượt một quân vào { $hole }.
board-to-tap = Đến lượt { $player } đi: chạm vào { $how }.
tap-how = quân nền xanh lá, { $rules ->
    [classic] tức quân { $counter } sát { $hole }
   *[other] tức quân { $counter } thẳng hàng với { $hole }; các quân ở giữa sẽ trượt theo
}
tap-green = quân nền xanh lá
tap-instruction = Chạm vào { $how }.
tap-where = Chạm vào quân { $place }.
tap-counter = { $count ->
    [1] ngay
   *[other] thứ { $count }
} { $direction ->
   *[up] phía dưới
    [down] phía trên
    [left] bên phải
    [right] bên trái
} { $hole }
miss-hole = Đó là ô trống.
miss-not-yours = Quân đó không phải của bạn: bạn chơi { $side }.
miss-not-in-line = Quân đó không thẳng hàng với ô trống.
miss-forbidden = { $rules ->
   *[classic] Ở luật cổ điển, chỉ quân sát ô trống mới trượt được.
    [convoy] Ở luật đoàn tàu, mọi quân trượt đều phải là quân của bạn.
    [sandwich] Ở luật kẹp, quân sát ô trống cũng phải là quân của bạn.
}
board-waiting = Đang chờ { $player } đi quân.
board-watched = Đến lượt { $player } đi. Ván này diễn ra trong chat riêng và được cập nhật tại đây.
board-clock-stopped = ⏸ Mình không liên lạc được với { $name } nên đồng hồ tạm dừng. Nếu kéo dài, ván sẽ kết thúc.
board-clock-waits = ⏸ Mình không báo được cho { $name } ở đây nên đồng hồ chờ lần bấm tiếp theo.
board-draw-offered = 🤝 { $asker } xin hòa. { $other } có đồng ý không?
board-draw-sent = 🤝 Đã xin hòa. Chờ { $other } quyết định.
board-undo-sent = Bạn đã xin đi lại. Chờ { $other } quyết định.
board-interrupted = ⏸ Ván đã bị gián đoạn. Nước tiếp theo của mỗi bên không tính vào đồng hồ.
board-no-draw = Không hòa: ván đấu tiếp tục.
board-begun = 🔔 Ván của bạn đã bắt đầu.
board-restored = ⚠️ Mình vừa được khôi phục từ bản sao lưu nên các nước đi sau đó đã mất. Hãy chơi tiếp từ đây.
board-goal = Ai hết nước đi sẽ thua.
private-board-first-game = Ván đầu: { $result }
private-board-waiting = Bàn cờ này tự cập nhật trong khoảng 15 phút. Sau đó, hãy bấm “Hiện bàn cờ”.
board-deadline = ⏱ Hạn chót: { $moment }
board-confirm-resign = { $name }, bạn chắc muốn xin thua chứ?
board-undo-asked = { $asker } xin đi lại. { $other } có đồng ý không?
done = Xong.
board-follows = Khoảng { $count } giây nữa sẽ hiện ở đây.
result-stuck = 🏆 { $winner } thắng: { $loser } hết nước đi.
result-stuck-wins = 🏆 { $winner } thắng nhờ hết nước đi: ở luật ngược, bên bị bí là bên thắng.
result-resignation = 🏆 { $winner } thắng: { $loser } xin thua.
result-time = 🏆 { $winner } thắng: { $loser } hết giờ.
result-absence = 🏆 { $winner } thắng: không liên lạc được với { $loser }.
result-removal = 🏆 { $winner } thắng: { $loser } đã xóa đối thủ khỏi nhóm.
result-repetition = 🤝 Hòa: một thế cờ xuất hiện ba lần.
result-agreed = 🤝 Hai bên đồng ý hòa.
result-ply-limit = 🤝 Hòa: mỗi bên đã đi { $moves } nước.
result-dropped = Không ai đi nên ván này bị hủy, không tính điểm.
result-abandoned = Ván này bị bỏ dở quá lâu nên đã hủy, không tính điểm.
result-aborted = Quản trị viên đã hủy ván này, không tính điểm.
result-voided = Một người chơi đã xóa người kia khỏi nhóm nên ván này bị hủy.
result-key-moves = 🔑 Nước then chốt đã tìm ra: { $counts }
lopsided-match = Từ thế đầu này, một bên luôn có cách chắc thắng. Trong trận công bằng, mỗi người lần lượt chơi cả hai bên.
lopsided-game = Từ thế đầu này, một bên luôn thắng nếu đi chuẩn. Ván công bằng bắt đầu từ thế mà không bên nào chắc thắng.
reminder = ⏰ { $name } ơi, tới lượt bạn trong ván với { $opponent }. (Tắt lời nhắc trong /settings.)
notice-begun = 🔔 { $name } ơi, ván của bạn với { $opponent } đã bắt đầu.
notice-move = 🔔 { $name } ơi, tới lượt bạn trong ván với { $opponent }.
notice-board-ready = 🔔 Bàn của bạn đã sẵn sàng: { $names }
notice-clock-restarts = 🔔 { $name } ơi, ván của bạn với { $opponent } đã bị gián đoạn. Tới lượt bạn, và đồng hồ của bạn chạy lại từ bây giờ.
notice-interrupted = 🔔 { $name } ơi, ván của bạn với { $opponent } đã bị gián đoạn. Giờ ván tiếp tục, và bạn có hai phút cho nước tiếp theo, không tính vào đồng hồ.
notice-draw = 🔔 { $name } ơi, { $opponent } xin hòa.
notice-undo = 🔔 { $name } ơi, { $opponent } xin đi lại.
notice-ended = 🔔 { $name } ơi, ván đấu đã kết thúc.
notice-first-game-ended = 🔔 { $name } ơi, ván đầu đã xong và ván thứ hai đã bắt đầu.
notice-turn-off = (Tắt những lời nhắc này trong /settings.)
games-heading = Ở đây có { $count } ván
games-line = #{ $number } { $game } · lượt của { $name }
games-own-heading = Bạn có { $count } ván
games-your-move = lượt của bạn
games-your-answer = có đề nghị chờ bạn
games-their-move = lượt đối thủ
games-bring = Chọn một ván để chơi tại đây.
history-heading = 📜 Các ván đã xong · { $name }
history-won = 🏆 thắng
history-lost = thua
history-drawn = hòa
history-void = đã hủy
which-game = Ván nào?
which-resign = Bạn xin thua ván nào?
which-invitation = Lời thách đấu nào?
which-abort = Hủy mục nào (không tính điểm)?
label-invitation = Thách đấu: { $pairing }
label-seek = Tìm trận: { $name }
label-resign-for-chat = Xin thua trận đấu với nhóm kia

## The live board

live-link = Ai mở liên kết này sẽ chơi dưới tên bạn, nên đừng chia sẻ nhé. Chỉ dùng được một lần, trong vòng { $time }.
live-watch-link = Ai có liên kết này đều xem được, đến khi hết ván hoặc hết trận.
live-mini-app = Đây là bàn cờ trực tiếp. Bàn cờ sẽ mở ngay trên chat này.
refuse-no-live-board = Bàn cờ trực tiếp đang tắt ở đây. Hãy dùng các nút trong chat.
page-board = Bàn cờ
page-can-slide = trượt được
page-slid = { $side }: từ { $from } đến { $to }.
page-keys = Bấm hoặc kéo một quân, hoặc dùng các phím mũi tên.
page-graph = Ai thắng nếu hai bên đi chuẩn, theo từng nước
page-low-time = Sắp hết giờ
page-choose-ahead = Bạn có thể chọn trước nước tiếp theo: chạm vào một quân của bạn.
page-ahead = Nước tiếp theo
page-ahead-dropped = Nước bạn đã chọn hiện không đi được.
page-awaiting-answer = Ván sẽ bắt đầu ở đây khi đối thủ nhận lời.
page-accept-first = Hãy nhận lời thách đấu trong chat trước, rồi bấm “Bàn cờ trực tiếp”.
page-watching = Bạn đang xem.
page-connecting = Đang kết nối…
page-reconnecting = Đang kết nối lại…
page-stale = Bàn cờ đã thay đổi nên nước đi không được tính.
page-go-back = Hãy quay lại chat để chơi tiếp.
page-expired = Liên kết này đã được dùng hoặc đã hết hạn. Để lấy liên kết mới, hãy bấm “Bàn cờ trực tiếp” trong chat.
page-unverified = Mình không xác định được bạn là ai. Hãy đóng trang này rồi bấm lại “Bàn cờ trực tiếp” trong chat.
page-nothing-to-watch = Không có gì để xem ở đây: ván đã kết thúc hoặc liên kết bị sai. Để xem ván khác, hãy bấm “Bàn cờ trực tiếp” trong chat.
page-full = Bàn cờ trực tiếp đã hết chỗ. Hãy chơi trong chat, hoặc thử lại sau.
page-too-many-tabs = Bạn đang mở bàn cờ trực tiếp ở quá nhiều nơi. Hãy tải lại trang này để chơi ở đây.

## Matches

match-rated = Trận xếp hạng
match-unrated = Trận không tính điểm
match-heading = { $kind }, ván { $number }/2
match-to-beat = 🎯 Muốn thắng trận, { $name } phải thắng với ít hơn { $moves } nước.
match-cannot-beat = 🎯 { $name } không thể thắng trận nữa vì đã xin thua hoặc hết giờ ở ván 1.
match-won = 🥇 { $name } thắng chung cuộc.
match-won-quicker = 🥇 { $name } thắng chung cuộc nhờ thắng nhanh hơn: { $quicker } nước so với { $slower }.
match-drawn = 🤝 Trận đấu hòa.
match-drawn-by-agreement = 🤝 Trận đấu hòa theo thỏa thuận nên điểm xếp hạng không đổi.
match-unplayed = Không tính điểm: cả hai người chơi phải đi ít nhất một nước.
match-ratings = Điểm xếp hạng: { $ratings }
match-open-ratings = Điểm xếp hạng chung (từ các trận giữa những cuộc chat): { $ratings }

## The ladder. The numbers of rungs are figures, from 1 to 20.

ladder-rung = 🪜 Bậc { $rung }
ladder-up = 🪜 Lên bậc { $rung }/{ $rungs }.
ladder-new-best = ⭐ Lên bậc { $rung }/{ $rungs }: kỷ lục mới!
ladder-down = 🪜 Xuống bậc { $rung }.
ladder-top = 👑🎉 { $name } đã lên tới đỉnh thang thử thách với chiến thắng ở bậc { $rungs }!

## Playing together: a whole chat votes on each move. Against another chat, $name is that chat's made-up name, such as Vega 123.

this-chat = Nhóm này
vote-by-tap = 🗳 Chạm quân nền xanh lá để bỏ phiếu.
vote-by-arrow = 🗳 Chọn mũi tên để bỏ phiếu.
vote-waiting = Tính giờ từ phiếu đầu tiên: { $time }.
vote-open = Đã có { $count } phiếu. Hạn chót: { $moment }
vote-last-call = ⚠️ Không ai bỏ phiếu thì nhóm này thua trận. Hạn chót: { $moment }
vote-taken = 🗳 Bạn đã bỏ phiếu cho { $move }. Còn { $time } để bỏ phiếu.
vote-split = Số phiếu: { $split }.
vote-voters = Số người bỏ phiếu: { $count }.
vote-forced = { $move } là nước bắt buộc.
vote-best = 🔑 Bỏ phiếu đúng nhiều nước then chốt nhất: { $names }
vote-decided = 🎯 Nước { $number } quyết định ván cờ, và nước đúng là { $move }.
vote-decided-in = 🎯 Nước { $number } quyết định ván { $game }, và nước đúng là { $move }.
vote-seen-by = Người chọn nước đó: { $names }
vote-seen-by-nobody = Không ai chọn nước đó.
clock-a-vote = { $time } mỗi lượt bỏ phiếu
chat-match = Nhóm đấu nhóm
chat-invitation = ⚔️ Nhóm này thách một nhóm khác đấu trận hai ván bằng cách bỏ phiếu! Bên kia sẽ thấy nhóm này với tên { $name }.
chat-invitation-pass-on = Trong vòng một ngày, hãy gửi dòng này vào một nhóm hoặc kênh khác có mình, trên Telegram hoặc Discord:
chat-invitation-accepted = Trận đấu với { $name } đã bắt đầu.
chat-invitation-closed = Lời thách đấu giữa hai nhóm đó đã đóng. Gõ /together để bắt đầu ván mới.
chat-rematch-sent = ⚔️ Nhóm này đã xin tái đấu. Đang chờ { $name } trả lời.
chat-rematch-asked = ⚔️ { $name } xin tái đấu với nhóm này.
chat-rematch-declined = { $name } đã từ chối tái đấu.

## Coaching

hint = 💡 Đi { $move } thì { $outlook }.
hint-lost = 💡 Nước nào cũng thua nếu đối thủ đi chuẩn. { $move } cầm cự được lâu nhất.
hint-out-of-reach = Với số nước còn lại của ván, không bên nào ép thắng được.
analysis-heading = 🔍 Phân tích · { $rules }
analysis-to-move = Đến lượt { $side } đi:
analysis-position = Dạng văn bản: { $position }
side-to-move = Đến lượt { $side } đi.
assumed-turn = ❓ Không ghi bên nào đi, nên mình coi như đang là lượt của { $side }.
assumed-rules = ❓ Không ghi luật, nên mình dùng luật { $rules }.
assumed-board = ❓ Có nhiều bàn cờ, nên mình lấy bàn cuối cùng.
replay-start = Thế đầu: { $position }.
share-pass-on = 📨 Hãy chuyển tiếp tin này. Ai mở cũng thấy đúng nội dung đó.
share-names = Trong đó chỉ có tên bạn, đúng như người lạ vẫn thấy. Người khác chỉ hiện màu quân.
share-puzzle = Bạn giải được câu đố cờ Lewthwaite này không?
share-analysis = Xem thử thế cờ Lewthwaite này nhé.
share-review = Xem bước ngoặt của ván cờ Lewthwaite này nhé.
share-ladder = 👑 Mình đã leo hết { $rungs } bậc của thang thử thách trong cờ Lewthwaite. Bạn leo được tới đâu?
share-run = 🏃 Mình giải được { $score } câu trong một lượt vượt ải câu đố của cờ Lewthwaite. Bạn có hơn được không?
share-by-command = Gửi { $command } cho { $link }
verdict-win = Nếu đi chuẩn, { $side } thắng sau { $moves } nước.
verdict-draw = Nếu hai bên đi chuẩn thì hòa.
verdict-stuck = { $loser } hết nước đi nên { $winner } thắng.
verdict-must-trap = { $winner } thắng: sau bất kỳ nước nào ở đây, bên này đều hết nước đi, mà theo luật ngược thì như vậy là thắng.
verdict-stuck-wins = { $winner } hết nước đi nên giành chiến thắng.
verdict-out-of-reach = Nếu hai bên đi chuẩn thì hòa: { $side } cần { $moves } nước để thắng, nhiều hơn số nước còn lại của ván.
review-heading = 🔍 { $pairing }
review-here = Bàn cờ trước nước { $number }: ở đây { $name } đã chọn { $move }.
review-lost-from-start = Với thế đầu này, { $name } đã thua ngay từ nước đầu tiên, không nước nào cứu được.
review-began-lost = Thế đầu vốn là thế thua cho { $name }. Sau đó:
review-flawless = Thế đầu cân bằng và không ai mắc lỗi.
review-began-level = Thế đầu cân bằng. Sau đó:
review-not-lost = Lúc đó { $name } chưa thua và vẫn có thể chơi tiếp.
slip = { $counter } { $move } ở nước { $number } { $cost }; { $better }.
slip-let-win = mở đường thắng cho { $other }
slip-let-draw = để { $other } gỡ hòa
slip-would-win = đi { $move } thì đã thắng sau { $moves } nước
slip-would-draw = đi { $move } thì đã giữ được thế hòa

## Puzzles

puzzle-title = 🧩 Câu đố #{ $number } · { $date }
practice-title = 🧩 Luyện tập · điểm của bạn: { $rating }
puzzle-task = Đến lượt { $side } đi. Hãy khiến { $other } hết nước đi trong { $moves } nước.
puzzle-task-misere = Đến lượt { $side } đi. Hãy đi sao cho chính bạn hết nước đi sau { $moves } nước.
puzzle-task-missed = Đến lượt { $side } đi. Hãy tìm nước thắng đã bị bỏ lỡ.
puzzle-group-streak = 🔥 Chuỗi của nhóm: { $count } ngày
puzzle-streak = 🔥 Chuỗi của bạn: { $count } ngày
puzzle-crown = Giỏi nhất hôm qua: { $names } · { $result }
puzzle-next = Câu đố tiếp theo: { $moment }
puzzle-next-is-out = Đã có câu đố tiếp theo.
puzzle-from-archive = Lấy từ kho câu đố nên không tính vào chuỗi hay bảng xếp hạng.
puzzle-from-game = 🧩 Từ ván đấu, nước { $number }
puzzle-shared = 🧩 Câu đố được chia sẻ
puzzle-from-run = 🧩 Từ lượt vượt ải của bạn, không tính điểm
practice-again = Mấy hôm trước bạn chưa giải được câu này. Lần này không tính điểm.
practice-comes-again = Vài ngày nữa bạn sẽ gặp lại câu này.
puzzle-skip-cost = Bỏ qua được tính là không giải được, và bạn mất { $points } điểm. Sau đó bạn sẽ thấy lời giải.
puzzle-solution = Lời giải:
puzzle-refutation = Nước của bạn, rồi diễn biến khi đi chuẩn:
puzzle-goes-on = Ván còn tiếp diễn, nhưng bạn không có đường thắng.
puzzle-left-stuck = ❌ { $played } khiến { $other } hết nước đi, mà ở luật ngược thì bên bị bí là bên thắng.
puzzle-too-slow = ❌ Sau { $played }, ván đó sẽ hòa do lặp thế hoặc quá dài trước khi kịp thắng.
puzzle-solvers = { $count } người đã giải
puzzle-tries = { $count } lần thử
puzzle-with-hint = 💡 có gợi ý
puzzle-right = ✅ { $played } đúng rồi. Đối thủ đáp { $defence }.
puzzle-wrong = ❌ Sau { $played }, { $other } đáp { $answer } và { $outlook }.
puzzle-try-again = Lần thử { $number }:
puzzle-hint = 💡 Thử { $move } xem.
puzzle-solved = 🎉 Giải được rồi! { $result }
puzzle-crowd = 👥 Đến giờ đã có { $count } người giải được. Không sai nước nào: { $percent }%.
puzzle-share = Chia sẻ mà không lộ lời giải:
puzzle-share-line = Lewthwaite #{ $number } ✅ { $result }
daily-on = Câu đố được đăng ở đây mỗi ngày lúc { $time } ({ $zone }). Lần tới: { $moment }.
daily-off = Ở đây chưa có lịch đăng câu đố hằng ngày. Quản trị viên có thể đặt lịch: { example-daily }
continue-in-private = Mình nhắn riêng nhé, để khỏi làm phiền nhóm.

## Runs: puzzles one after another, until three wrong moves. The score is the number solved.

run-score = 🏃 Đã giải: { $score }
run-rules = Giải càng nhiều càng tốt. Mỗi nước sai mất một ❤️.
run-solved = 🎉 Giải được rồi! Câu đố tiếp:
run-missed = 💔 { $played } là nước sai. Câu đố tiếp:
run-last-life = 💔 Đó là nước sai thứ ba.
run-over = 🏁 Lượt vượt ải đã kết thúc. Đã giải: { $score }
run-best = 🏃 Kỷ lục vượt ải: { $score } câu
run-retry = Bạn có thể chơi lại các câu đã sai, không tính điểm.
run-best-of-week = 🏃 Lượt vượt ải câu đố tốt nhất tuần này ở đây: { $name }, với { $score } câu.

## Tournaments

tournament-title = 🏆 Giải đấu
tournament-league = 🏆 Giải vòng tròn
tournament-swiss = 🏆 Giải hệ Thụy Sĩ
about-knockout = Loại trực tiếp, mỗi trận hai ván. Dành cho { $fewest } đến { $most } người.
about-league = Ai cũng gặp nhau một trận hai ván. Dành cho { $fewest } đến { $most } người.
about-swiss = Không ai bị loại: mỗi vòng bạn đấu hai ván với một người bằng điểm bạn. Dành cho { $fewest } đến { $most } người.
tournament-started-by = { $name } sẽ bắt đầu giải.
tournament-starts = 🗓 Tự động bắt đầu: { $moment }
tournament-zone = Tức { $time } theo múi giờ ở đây, { $zone }.
tournament-weekly = 🔁 Lặp lại hằng tuần.
tournament-monthly = 🔁 Lặp lại vào ngày { $day } hằng tháng.
tournament-monthly-weekday = 🔁 Lặp lại vào { $weekday ->
    [1] thứ Hai
    [2] thứ Ba
    [3] thứ Tư
    [4] thứ Năm
    [5] thứ Sáu
    [6] thứ Bảy
   *[7] Chủ nhật
} { $week ->
    [1] đầu tiên
    [2] lần thứ 2
    [3] lần thứ 3
    [4] lần thứ 4
   *[5] cuối cùng
} của mỗi tháng.
tournament-waiting = ⏳ Giải sẽ bắt đầu ngay khi ở đây không còn vướng giải khác, trừ khi đã quá muộn.
tournament-may-overrun = ⚠️ Với thời gian này, giải khó xong trước giải kế tiếp, và khi đó giải kế tiếp sẽ bị bỏ qua. Rút ngắn thời gian mỗi nước sẽ tránh được điều đó.
tournament-coming-up = Các giải khác sắp diễn ra ở đây:
tournament-next = Kế tiếp: { $next }
tournament-needs-private = Vì đông người nên các ván diễn ra trong chat riêng. Hãy nhắn riêng cho mình để mình báo khi tới lượt bạn.
tournament-unlisted = Chỉ người chơi mới thấy các ván này. Bấm “Bàn của tôi” để mở ván của bạn: đồng hồ của bạn có thể đang chạy.
tournament-called = 🔔 Giải đã bắt đầu: { $names }
tournament-joined = Bạn đã tham gia.
tournament-joined-late = Bạn đã tham gia và sẽ đấu từ vòng sau.
tournament-regular = Bạn sẽ dự giải này và mọi kỳ sau, cho đến khi rời giải hoặc bỏ lỡ { $count } trận.
tournament-regular-ended = Bạn đã bỏ lỡ { $count } trận nên không còn được tự động ghi danh mỗi kỳ. Bạn có thể tham gia lại ở đợt đăng ký sau.
tournament-left = Bạn đã hủy đăng ký.
tournament-confirm-withdrawal = { $name }, bạn muốn rút khỏi giải? Trận đang đấu sẽ bị tính là xin thua.
tournament-withdrawn = Bạn đã rút lui và sẽ không được xếp cặp nữa.
tournament-way-back = Khi vẫn còn trận cho bạn, bấm “Tham gia” là quay lại được.
tournament-stayed = Bạn vẫn ở lại giải.
tournament-confirm-calling-off = Hủy { $tournament } cùng mọi lần lặp lại? Số người đã đăng ký: { $count }.
refuse-when-zone = Hãy bỏ “{ $text }”: giờ giấc ở đây tính theo múi giờ { $zone }. Quản trị viên có thể đổi trong /settings.
tournament-repeat-stopped = Đây sẽ là giải cuối cùng.
tournament-too-few = Giải bị hủy vì chưa đủ { $fewest } người tham gia.
tournament-too-late = Giải bị hủy vì mình không kịp bắt đầu đúng giờ.
tournament-skipped = Giải này bị bỏ qua vì ở đây vẫn còn giải khác đang diễn ra.
tournament-run-dry = Đã { $count } lần liên tiếp như vậy nên giải sẽ không lặp lại nữa. Gõ /tournament để mở giải mới.
tournament-no-repeat = Giải sẽ không lặp lại nữa. Gõ /tournament để mở giải mới.
tournament-open-another = Gõ /tournament để mở giải mới.
tournament-round-of = Vòng { $round }/{ $count }
tournament-played = Số trận đã đấu: { $played }/{ $count }
tournament-final-table = Bảng điểm chung cuộc
tournament-out = (đã rời giải)
tournament-champions = 🥇 Đồng vô địch: { $names }
tie-break-league = Bằng điểm thì xét kết quả đối đầu, rồi đến điểm của những đối thủ mà mỗi người đã thắng.
tie-break-swiss = Bằng điểm thì ai gặp đối thủ mạnh hơn sẽ xếp trên, tính theo tổng điểm của các đối thủ. Nếu vẫn bằng thì chỉ tính những đối thủ mà người đó đã thắng.
tie-bye = 💤 Miễn đấu, được một điểm: { $name }
own-none = Bạn chưa có trận nào ở giải này.
own-standing = Hạng của bạn: { $place }/{ $count }. Điểm: { $points }.
own-match = gặp { $name } · { $result }
own-bye = Miễn đấu, được một điểm
own-playing = đang đấu
own-to-come = sắp đấu
own-waiting = Mình sẽ báo khi trận tiếp theo của bạn bắt đầu.
own-done = Bạn đã đấu xong mọi trận.
own-dropped = Bạn đã bỏ { $count } trận nên không được xếp cặp nữa.
bulletin = 🔔 { $name } · { $tournament }
    { $news }
bulletin-bye = Vòng mới đã bắt đầu. Vòng này bạn được miễn đấu và nhận một điểm.
bulletin-unpaired = Giải đã bắt đầu. Trận đầu của bạn diễn ra sau, đến lúc đó mình sẽ báo.
bulletin-finished = Giải đã kết thúc.
tournament-entrants = { $count ->
    [0] Chưa có ai tham gia.
   *[other] Đã tham gia ({ $count }): { $names }
}
tournament-quicker-in-private = Chơi trong chat riêng với mình sẽ nhanh hơn. Bấm nút để mở, các ván của bạn sẽ ở đó.
tournament-seat-here = Các ván đấu giải của bạn sẽ được gửi vào đây. Nếu chưa bấm “Tham gia” trong nhóm, hãy bấm ngay nhé.
tournament-seat-in-group = Bạn đã chọn đấu giải trong nhóm. Đấu ở đây sẽ nhanh hơn.
tournament-cancelled = Giải đã bị hủy.
tournament-lapsed = Đã quá một ngày mà giải chưa bắt đầu.
tournament-round = { $ties ->
    [1] Chung kết
    [2] Bán kết
    [4] Tứ kết
   *[other] Vòng { $players } người
}
tournament-champion = 🥇 Vô địch: { $name }
tournament-no-champion = Không có nhà vô địch: người thắng phải còn trong giải và đã đấu một trận mà cả hai bên đều đi quân.
tie-playing = ⚔️ { $a } – { $b }
tie-waiting = ⏳ { $a } – { $b }
tie-decided = ✅ { $winner } thắng { $loser }

## Records and tables

record = { $wins } thắng, { $draws } hòa, { $losses } thua
rating-provisional = { $rating } (tạm tính)
stats-heading = 📊 { $name }
stats-rating = Điểm xếp hạng ở đây: { $rating }
stats-open-rating = Điểm xếp hạng chung (từ các trận giữa những cuộc chat): { $rating }
stats-matches = Trận xếp hạng: { $record }
stats-streak = Chuỗi thắng: { $current } (kỷ lục { $best })
stats-games = Các ván: { $record }
stats-titles = 🏆 Số lần vô địch: { $count }
table-games = Mọi ván
table-month = Tháng này
table-last-week = 🏅 Tuần trước, từ { $date }
table-no-games = Chưa có ai. Hãy thách đấu bằng /challenge để là người đầu tiên.
stats-rival = • gặp { $name }: { $record }
stats-ladder = 🪜 Thang thử thách: bậc { $rung } (kỷ lục { $best })
stats-key-moves = 🔑 Nước then chốt đã tìm ra trong các ván gần đây: { $count }. Đó là những lượt mà đi sai sẽ mất thế thắng hoặc thế hòa.
stats-voter = 🗳 Số phiếu trong các ván đã xong: { $votes }. Nước then chốt đã tìm ra khi bỏ phiếu: { $count }.
stats-puzzles =
    Câu đố hằng ngày: đã giải { $solved }, chuỗi { $current } (kỷ lục { $best })
    Điểm luyện tập: { $rating }
table-heading = 🏅 { $contest } · { $period }
table-matches = Trận đấu
table-open = Xếp hạng chung
table-open-meaning = Điểm này tính từ các trận giữa những cuộc chat khác nhau, bắt đầu bằng /seek hoặc mã mời.
table-puzzles = Câu đố
table-ladder = Thang thử thách
table-runs = Vượt ải
table-week = Tuần này
table-ever = Từ trước đến nay
table-line = { $place }. { $name } · { $score }
table-points = { $points }/{ $played } điểm
table-rung = bậc { $rung }
table-solved = giải { $solved } câu với { $tries } lần thử
table-no-matches = Chưa có ai. Đấu một trận /match để là người đầu tiên nhé.
table-no-open-matches = Chưa có ai. Tìm trận bằng /seek để là người đầu tiên nhé.
table-no-puzzles = Chưa có ai. Giải câu đố /puzzle để là người đầu tiên nhé.
table-no-climbers = Chưa có ai. Leo thang thử thách /ladder để là người đầu tiên nhé.
table-no-runs = Chưa có ai. Chơi hết một lượt vượt ải /run để là người đầu tiên nhé.

## Settings and privacy

settings-title = ⚙️ Cài đặt
settings-shared-chat = Chat này (chỉ quản trị viên):
settings-own-chat = Chat này:
settings-chat =
    Ngôn ngữ: { $language }
    Giao diện: { $theme }
    Luật mặc định: { $rules }
    Thế đầu mặc định: { $start }
    Thời gian mặc định: { $clock }
settings-zone = Múi giờ: { $zone }
settings-weekly = Bảng tuần: { $weekly ->
   *[off] tắt
    [on] bật, đầu mỗi tuần sẽ đăng bảng xếp hạng tuần trước ở đây
}
settings-choose-zone = Chat này ở múi giờ nào? Giải đấu và câu đố hằng ngày sẽ theo múi giờ đó. Hiện là { $zone }.
    Muốn chọn múi giờ khác, hãy ghi tên thành phố: { example-zone }
settings-controls = Cách đi: { $controls ->
   *[tap] chạm vào bàn cờ
    [arrows] mũi tên
}
settings-confinement = Chỉ ở đây: { $rooms ->
   *[none] tắt, mình trả lời ở mọi kênh hoặc chủ đề
    [here] bật, mình chỉ trả lời ở đây và những nơi khác mà quản trị viên đã bật
    [elsewhere] đang bật ở kênh hoặc chủ đề khác, nên ở đây không thể bắt đầu ván hay câu đố hằng ngày
}
settings-quiet = Yên lặng: { $quiet ->
   *[off] tắt, ai cũng thấy ván chơi với máy, thống kê và bảng xếp hạng
    [on] bật, ván chơi với máy, thống kê và bảng xếp hạng chỉ hiện riêng
}
settings-together = Chơi chung: { $together ->
   *[on] bật
    [off] tắt
}
settings-own =
    Riêng cho { $name }:
    Lời nhắc: { $reminders ->
        [on] bật
       *[off] tắt
    }
    Ngôn ngữ trả lời riêng: { $language }
settings-strangers = Người lạ thấy: { $name }
settings-seats = Đấu giải: { $private ->
    [on] qua chat riêng
   *[off] trong nhóm
}
settings-usual = { $game } (trong trận: { $series })
settings-reset = Đặt lại: { $value }
settings-automatic = theo ứng dụng
settings-choose-language = Mình nên dùng ngôn ngữ nào ở đây?
settings-choose-own-language = Khi trả lời riêng cho bạn, mình nên dùng ngôn ngữ nào?
settings-choose-theme = Bàn cờ ở đây đang dùng giao diện { $theme }:
settings-choose-rules = Nếu không ghi luật thì các ván dùng luật nào?
settings-choose-start =
    Nếu không ghi thế đầu thì các ván dùng thế đầu nào?
    giữa: bàn cờ thông thường. xáo trộn: xếp ngẫu nhiên. cân bằng: xếp ngẫu nhiên nhưng hai bên ngang nhau. Tên một ô: ô trống bắt đầu ở đó.
settings-choose-clock = Nếu không ghi thời gian thì các ván dùng thời gian nào? 3+2 là 3 phút cho cả ván, cộng 2 giây mỗi nước. Lựa chọn không có dấu + là thời gian mỗi nước.
theme = { $theme ->
   *[moon] Mặt trăng
    [beach] Bãi biển
    [fruit] Trái cây
    [shapes] Hình khối
    [text] Văn bản
} { $sample }
privacy-title = 🔒 Dữ liệu của bạn
privacy-stored = Mình lưu mã tài khoản, tên và tên người dùng của bạn, danh sách cuộc chat mà bạn dùng mình, các ván đấu, phiếu bầu, kết quả, điểm xếp hạng, tiến độ giải đố và leo thang thử thách, cùng cài đặt. Mình không lưu tin nhắn. Người lạ chỉ thấy tên bạn và điểm xếp hạng từ các trận giữa những cuộc chat, và bạn có thể ẩn tên trong /settings.
privacy-confirm = Các ván bạn đang chơi sẽ bị xử thua. Mã tài khoản, tên, điểm xếp hạng, các chuỗi và chat riêng của bạn sẽ bị xóa vĩnh viễn. Đối thủ vẫn giữ kết quả của họ. Tiếp tục chứ?
privacy-exported = Đây là tất cả những gì mình lưu về bạn.
privacy-erased = Xong: mình đã quên bạn rồi. Nếu quay lại, bạn sẽ bắt đầu từ đầu.
list-heading = { $list ->
    [bars] 🚫 Những người bị cấm ở đây
   *[blocks] 🚫 Những người bạn đã chặn
}
list-meaning = { $list ->
    [bars] Họ không thể mở hay tham gia bất cứ gì ở đây. Các ván đang chơi vẫn tiếp tục; dùng /abort để hủy một ván.
   *[blocks] Họ không thể thách đấu bạn, nhận lời mời của bạn hay được /seek ghép cặp với bạn, và không được báo về việc này.
}
list-empty = Danh sách này chưa có ai.
list-choose = { $list ->
    [bars] Cấm ai? Đây là những người mới mở ván, lời thách đấu hoặc giải ở đây.
   *[blocks] Chặn ai? Đây là những người gần đây đã thách đấu hoặc chơi với bạn.
}
list-nobody-met = Trong tuần qua không có ai để mình gợi ý.
list-anyone-else = Với người khác, hãy gửi { $command } kèm @tên của họ.
list-blocked = Đã chặn { $name }. Người đó sẽ không được báo. Gõ /block để xem danh sách và bỏ chặn.
list-noted = Xong. Danh sách nằm trong chat riêng của bạn với mình.
list-barred = Đã cấm: { $name } không thể mở hay tham gia bất cứ gì ở đây. Gõ /bar để xem danh sách và bỏ cấm.
list-lifted = { $list ->
    [bars] ✅ Đã bỏ cấm: { $name }.
   *[blocks] ✅ Đã bỏ chặn: { $name }.
}

## The lesson

lesson-heading = 🎓 Bài { $number }/{ $total }
lesson-slide = Bạn chơi { $white }. Hãy trượt một quân của bạn vào { $hole }: mũi tên chỉ hướng quân di chuyển.
lesson-tap = Bạn chơi { $white }. Chạm vào một quân nền xanh lá, tức quân của bạn sát { $hole }, quân đó sẽ trượt vào.
lesson-slid = ✅ Bạn vừa trượt { $move }. Hai bên thay phiên nhau đi như vậy.
lesson-trap = Ai hết nước đi sẽ thua. Hãy tìm cho { $white } nước đi khiến { $black } không còn quân nào sát { $hole }.
lesson-not-trapped = Chưa đúng: bên kia vẫn còn nước đi.
lesson-trapped = 🎉 { $black } không còn quân nào sát { $hole } nên bạn thắng. Trò chơi chỉ có vậy!
lesson-colours = Từ thế đầu này, bên đen luôn có cách thắng. Manh mối đầu tiên: quân đã trượt một lần thì không thể trượt nữa, vì khi tới lượt bên đó, { $hole } không bao giờ nằm sát quân ấy.
lesson-dominoes = Ghép 24 quân thành từng cặp như đô-mi-nô. Hễ { $white } trượt một nửa đô-mi-nô thì { $black } trượt nửa còn lại. Nhờ vậy bên đen luôn có nước đi và sẽ thắng.
lesson-centre = Bạn chơi { $black }, đấu với máy mức hoàn hảo. Hãy luôn đáp lại bằng nửa còn lại của đô-mi-nô.
lesson-advice = Nửa còn lại của đô-mi-nô đó trượt { $move }.
lesson-off-domino = Đi nước đó thì bên trắng sẽ thắng. Thử nước khác nhé.
lesson-strayed = Đó không phải nửa còn lại của đô-mi-nô, nên từ đây các cặp có thể không còn chỉ đúng đường. Bạn vẫn có thể thắng.
lesson-won = 🎉 Bạn đã thắng đối thủ hoàn hảo!
lesson-elsewhere = Ô trống bắt đầu ở đâu thì mẹo này cũng đúng. Đây là cách ghép đô-mi-nô khi ô trống ở góc.
lesson-corner = Giờ bạn tự chơi { $black } nhé: cứ theo các đô-mi-nô trong hình.
lesson-convoy = Các luật khác làm mẹo đó mất tác dụng. Ở luật đoàn tàu, cả dãy quân của bạn có thể trượt cùng lúc. Hãy trượt nhiều quân.
lesson-several-tap = Chạm vào quân xa nhất mà bạn muốn trượt.
lesson-several-arrows = Con số trên nút là số quân sẽ trượt.
lesson-sandwich = Ở luật kẹp, chỉ cần hai đầu dãy là quân của bạn, quân nào ở giữa cũng trượt theo. Hãy trượt nhiều quân.
lesson-only-one = Nước đó chỉ trượt một quân.
lesson-slid-several = 🎉 Một nước trượt được { $count } quân.
lesson-misere = Ở luật ngược, mục tiêu đảo lại: ai hết nước đi sẽ thắng. Bạn chơi { $white }: hãy tìm nước buộc { $black } phải làm bạn hết nước đi.
lesson-not-stuck = Chưa đúng: nước đó khiến bên kia hết nước đi, mà ở luật ngược như vậy là họ thắng.
lesson-stuck = 🎉 Giờ { $black } trượt quân nào thì bạn cũng hết nước đi, tức là bạn thắng.
lesson-done = Hết bài rồi! Muốn so tài công bằng với bạn bè, hãy dùng /match: mỗi người lần lượt chơi cả hai bên của một thế xáo trộn.

## Refusals. On Telegram many are shown as a pop-up of at most 200 characters, with no buttons.

refuse-unknown-button = Nút đó không còn dùng được. Gõ /board hoặc /help để xem bạn có thể làm gì.
refuse-stale = Bàn cờ đã thay đổi nên nước đi không được tính. Hãy dùng các nút mới nhất, hoặc gõ /board.
refuse-restored = Mình vừa được khôi phục từ bản sao lưu cũ hơn nút này nên nước đi không được tính. Ván sẽ tiếp tục từ thế đang hiện trên bàn cờ.
refuse-second-tap = Nước đó đã được tính, lần chạm thứ hai không thay đổi gì.
refuse-board-blocked = Mình không cập nhật được bàn cờ này nên nước đi không được tính. Nếu vẫn vậy, hãy nhờ quản trị viên cho mình gửi tin ở đây.
refuse-catching-up = Bàn cờ đang cập nhật nên nước đi không được tính. Chờ các nút mới một chút nhé.
refuse-spectator = Bạn không chơi ván này. Gõ /challenge hoặc /play để mở ván của bạn.
refuse-not-your-turn = Chưa tới lượt bạn: đang chờ { $name }.
refuse-game-over = Ván này đã kết thúc. Gõ /challenge hoặc /play để chơi ván mới.
refuse-not-your-question = Câu hỏi đó dành cho người khác. Hãy tự gõ lệnh để có câu hỏi của bạn.
refuse-no-game = Bạn không có ván nào ở đây. Gõ /challenge hoặc /play để bắt đầu.
refuse-no-games = Ở đây không có ván nào đang diễn ra. Gõ /challenge hoặc /play để bắt đầu.
refuse-no-own-games = Bạn không có ván nào đang chơi. Gõ /challenge, /seek hoặc /play để bắt đầu.
refuse-still-seeking = Bạn không có ván nào đang chơi. Mình vẫn đang tìm đối thủ và sẽ báo khi có người.
refuse-game-elsewhere = Bàn cờ ván đó của bạn nằm ở chat khác. Nhắn riêng /games cho mình để chuyển nó về.
refuse-no-finished-game = Bạn chưa chơi xong ván nào ở đây. Gõ /challenge hoặc /play để bắt đầu.
refuse-illegal-move = Ở đây không đi { $move } được. Bạn có thể đi: { $legal }.
refuse-unreadable-move = Mình không hiểu nước đi “{ $text }”. Bạn có thể đi: { $legal }.
refuse-square-not-in-line = { $square } không phải quân thẳng hàng với ô trống. Bạn có thể đi: { $legal }.
refuse-unknown-word = Mình không hiểu tùy chọn “{ $word }”. Thử kiểu này xem: { $example }
refuse-bare-name = Để chỉ định một người, hãy thêm @ trước tên người dùng của họ, hoặc gửi lệnh bằng cách trả lời tin nhắn của họ.
refuse-no-options = /{ $command } không có tùy chọn nên mình không hiểu “{ $word }” là gì. Chỉ cần gửi /{ $command } thôi.
refuse-bad-option = “{ $word }” không dùng được cho tùy chọn { $option }. { $expected }.
refuse-conflict = “{ $word }” mâu thuẫn với một tùy chọn trước đó. Chỉ ghi một giá trị cho { $option } thôi.
refuse-white-square = { $square } là ô trắng. Ô trống phải bắt đầu ở ô đen, như a1, b2 hoặc c5.
refuse-position = Thế cờ không hợp lệ: { $cause }. Ví dụ: { $example }
position-row-count = cần 5 hàng ngăn cách bằng dấu /, nhưng lại có { $count }
position-row-length = hàng { $row } có { $length } ô thay vì 5
position-character = “{ $character }” không phải w, b hay dấu chấm chỉ ô trống
position-counters = cần 12 w, 12 b và một ô trống, nhưng lại có { $white } w và { $black } b
position-turn = sau các hàng phải có dấu cách và bên được đi, w hoặc b
refuse-stuck-start = Ở thế cờ đó, bên được đi đã hết nước. Hãy sửa thế cờ hoặc cho bên kia đi trước.
refuse-no-fair-classic = Luật cổ điển không có thế cân bằng: luôn có một bên ép thắng được. Hãy chọn xáo trộn, hoặc chọn cân bằng với luật đoàn tàu hay kẹp.
refuse-no-fair-misere = Luật cổ điển ngược không có thế cân bằng: luôn có một bên ép thắng được. Hãy chọn xáo trộn, hoặc luật đoàn tàu ngược, vốn cân bằng ngay từ thế đầu thông thường.
refuse-clock-range = “{ $word }” nằm ngoài khoảng cho phép: từ 1 phút đến 7 ngày mỗi nước.
refuse-game-clock-range = “{ $word }” nằm ngoài khoảng thời gian cho cả ván: từ 1+0 đến 180+180.
refuse-out-of-time = Bạn đã hết giờ nên không kịp nữa.
refuse-two-opponents = Chỉ ghi tên một người thôi.
refuse-self = Bạn không thể tự thách đấu. Hãy chọn người khác, hoặc gõ /play để chơi với máy.
refuse-this-bot = Muốn chơi với mình, hãy gõ /play.
refuse-other-bot = Bot không chơi được. Hãy chọn một người, hoặc gõ /play để chơi với máy.
refuse-alone = Ở đây chỉ có bạn và mình. Hãy thêm mình vào nhóm để mở giải, hoặc tìm trận bằng /seek.
refuse-code = Mã đó không dùng được. Hãy kiểm tra lại hoặc xin mã mới.
refuse-code-missing = Hãy kèm mã bạn nhận được, ví dụ /accept ABCD2345. Muốn tự tạo mã, hãy gõ /challenge.
refuse-own-code = Đó là lời mời của chính bạn. Hãy chuyển cho bạn bè, hoặc bấm “Hủy” để rút lại.
refuse-too-many-codes = Bạn nhập sai mã quá nhiều lần. Hãy thử lại sau { $time }.
refuse-use-direct-messages = Mình không tự gửi tin ở đây được nên bạn sẽ không nhận được nước đi của đối thủ. Hãy nhắn riêng cho mình để làm việc này.
refuse-seek-names-nobody = /seek tìm đối thủ bất kỳ nên không kèm tên. Muốn đấu với người đó, hãy dùng /match.
refuse-not-your-seek = Người khác đang tìm trận đó. Gõ /seek nếu bạn cũng muốn tìm.
refuse-seek-closed = Lần tìm trận đó đã kết thúc. Gõ /games để xem các ván của bạn, hoặc /seek để tìm lại.
refuse-anonymous = Mình không biết bạn là ai khi bạn nhắn ẩn danh hoặc dưới tên kênh. Hãy dùng tài khoản của bạn.
refuse-no-invitation = Ở đây không có lời thách đấu nào chờ bạn. Gõ /challenge để thách đấu.
refuse-invitation-closed = Lời thách đấu đó đã đóng. Gõ /challenge để thách đấu lại.
refuse-own-invitation = Đó là lời thách đấu của chính bạn. Hãy chờ trả lời, hoặc bấm “Từ chối” để rút lại.
refuse-not-invited = Lời thách đấu đó dành cho người khác. Gõ /challenge để tạo lời thách đấu của bạn.
refuse-decline-open = Lời thách đấu đó dành cho mọi người nên chỉ { $name } mới rút được. Bạn cứ bỏ qua nhé.
refuse-rematch-asked = Bạn đã xin tái đấu rồi. Hãy chờ trả lời.
refuse-rematch-begun = Ván tiếp theo đã bắt đầu. Gõ /board để xem.
refuse-rematch-once = Bạn đã xin tái đấu một lần rồi. Gõ /seek để tìm đối thủ khác.
refuse-rematch-at-home = Hãy bấm “Tái đấu” ở nơi ván này bắt đầu. Mình không tự gửi tin vào đó được.
refuse-opponent-gone = Đối thủ của bạn đã rời đi. Gõ /challenge để tìm người khác.
refuse-no-hints = Đấu với người thì không có gợi ý. Chơi xong, bạn có thể gõ /review để xem lại ván.
refuse-ladder-help = Thang thử thách không có gợi ý và không được đi lại. Chơi xong, bạn có thể xem lại ván.
refuse-undo-rated = Ván xếp hạng không được đi lại.
refuse-nothing-to-undo = Bạn chưa có nước nào để đi lại.
refuse-undo-asked = Bạn đã xin đi lại rồi. Chờ đối thủ quyết định nhé.
refuse-draw-offered = Bạn đã xin hòa rồi. Chờ đối thủ quyết định nhé.
refuse-draw-spent = Lượt này bạn đã xin hòa một lần. Sau nước tiếp theo bạn có thể xin lại.
refuse-draw-computer = Máy luôn chơi đến cùng. Muốn dừng, hãy gõ /resign.
refuse-undo-puzzle = Câu đố không có đi lại: đi sai thì cứ thử lần nữa.
refuse-run-help = Khi vượt ải không có gợi ý, không được bỏ qua hay đi lại. Hết lượt, bạn có thể chơi lại các câu đã sai.
refuse-nothing-asked = Bàn cờ này không có đề nghị nào chờ bạn trả lời.
refuse-daily-position = Đó là câu đố hôm nay nên mình không giúp đâu! Gõ /puzzle để thử sức.
refuse-practice-position = Đó là câu đố bạn đang luyện. Hãy bấm “Gợi ý” ở đó, hoặc hỏi lại khi đã giải xong.
refuse-run-position = Đó là câu đố trong lượt vượt ải của bạn. Hãy hỏi lại khi đã qua câu đó.
refuse-rated-position = Thế cờ đó thuộc một trận xếp hạng của bạn. Hết trận rồi hỏi lại nhé.
refuse-ladder-position = Thế cờ đó thuộc một ván trên thang thử thách. Hết ván rồi hỏi lại nhé.
refuse-watched-position = Thế cờ đó thuộc một trận xếp hạng đang diễn ra ở đây. Hết trận rồi hỏi lại nhé.
refuse-vote-position = Thế cờ đó thuộc một ván đang được một nhóm bỏ phiếu. Hãy hỏi lại khi ván kết thúc.
refuse-together-alone = /together dành cho nhóm, nơi mọi người cùng bỏ phiếu. Ở đây bạn có thể tự leo thang thử thách bằng /ladder.
refuse-together-off = Chơi chung đang tắt ở chat này. Quản trị viên có thể bật trong /settings.
refuse-together-shut-out = Mình không tự gửi tin ở đây được nên không thể hiện phiếu bầu. Hãy nhờ quản trị viên cấp quyền cho mình.
refuse-together-under-way = Ván của nhóm này đang diễn ra, và mỗi lúc chỉ có một ván. Gõ /together để hiện bàn cờ ở đây rồi bỏ phiếu.
refuse-vote-clock-range = “{ $word }” nằm ngoài khoảng thời gian bỏ phiếu, từ 10 giây đến 1 ngày.
refuse-vote-closed = Lượt bỏ phiếu đó đã đóng nên lần chạm này không được tính. Bàn cờ sẽ hiện nước đã đi.
refuse-vote-typed = Nước đi gõ ra thì ai cũng đọc được nên không tính là phiếu. Gõ /together để hiện bàn cờ ở đây rồi bỏ phiếu.
refuse-vote-other-side = Trận này bạn đã bỏ phiếu cho nhóm kia nên không thể bỏ phiếu cho cả nhóm này.
refuse-vote-help = Ván của nhóm chỉ nhận phiếu bầu. Quản trị viên có thể hủy ván bằng /abort.
refuse-chat-terminal = Cửa sổ dòng lệnh chỉ có một chat nên không có nhóm khác để đấu. Chỉ gõ /together để chơi với máy.
refuse-chat-code-alone = Mã đó dành cho cả một nhóm. Hãy gửi vào nhóm hoặc kênh có mình là thành viên.
refuse-chat-code-own = Đó là lời thách đấu của chính nhóm này. Hãy gửi mã vào nhóm hoặc kênh khác.
refuse-chat-busy = Nhóm đó đang chơi ván khác. Hãy thử lại khi ván đó kết thúc.
refuse-review-during-match = Ván thứ hai có cùng thế đầu nên phải hết trận mới xem lại được.
refuse-review-shown = Bản xem lại đã có ở đây. Nếu không tìm thấy, gõ /review để xem bản của ván bạn vừa chơi.
refuse-replay-shown = Bản phát lại đã có ở đây. Nếu không tìm thấy, gõ /replay để xem bản của ván bạn vừa chơi.
refuse-stale-puzzle = Nút đó thuộc một bước trước nên nước đi không được tính. Đây là thế cờ hiện tại của bạn.
refuse-second-tournament = Mỗi chat chỉ có một giải cùng lúc, và đây là giải hiện tại.
refuse-puzzle-over = Đó không phải câu đố hôm nay. Gõ /puzzle để lấy câu đố hôm nay.
refuse-puzzle-replaced = Sau câu đố đó bạn đã mở một câu khác. Gõ /board để xem, hoặc /puzzle hay /practice để giải thêm.
refuse-day = Mình không hiểu “{ $text }” là ngày nào. Hãy thử { example-yesterday }, /puzzle 2026-12-24 hoặc /puzzle 12.
refuse-no-such-puzzle = Không có câu đố cho { $date }. Hiện có từ #1 đến #{ $last } của hôm nay.
refuse-still-open = Bạn vẫn có thể giải câu đó để giữ chuỗi nên mình chưa tiết lộ đâu.
refuse-still-today = Ở một chat khác mà bạn chơi, đó vẫn là câu đố hôm nay nên mình chưa tiết lộ trước { $moment }.
refuse-not-a-puzzle = Thế cờ đó không thành câu đố: cần có đường thắng ngắn, mỗi lượt chỉ một nước đúng. Dùng /analyze để đánh giá nó.
refuse-board-size = Bàn cờ chưa đúng cỡ: cần 25 ô, mà mình đếm được { $count } ô liền nhau. Hãy dán cả năm hàng cùng lúc.
refuse-board-counters = Mình không đọc được bàn cờ đó: cần 12 quân mỗi màu và một ô trống.
refuse-no-board = Mình không nhận ra bàn cờ nào. Hãy dán năm hàng theo một giao diện của bot, hoặc một bản /replay. Bàn cờ dạng nút không sao chép được: trên Telegram, hãy trả lời nó bằng /analyze.
refuse-no-board-there = Tin nhắn bạn trả lời không có bàn cờ. Hãy trả lời một tin có bàn cờ, hoặc chỉ gửi /analyze để xem thế đầu thông thường.
refuse-moves-alone = Các nước đó cần đi kèm thế đầu, ví dụ: { example-moves }
refuse-listed-move = Nước số { $number } trong dãy đó, { $move }, không hợp lệ ở luật { $rules }. Lúc đó bạn có thể đi: { $legal }
refuse-review-code = “{ $word }” không phải mã của bản xem lại được chia sẻ. Chỉ gửi /review để xem ván bạn vừa chơi.
refuse-share-gone = Bản xem lại đó không được chia sẻ, hoặc ván đã bị xóa. Hãy xin lại liên kết.
refuse-not-your-puzzle = Đó là câu đố của người khác. Gõ /puzzle để lấy câu đố của bạn.
refuse-time = Mình không hiểu “{ $text }” là mấy giờ. Hãy thử { example-daily }, hoặc { example-daily-off }.
refuse-time-missing = Hãy thêm giờ, ví dụ: /daily 09:00 { $zone }
refuse-zone = Mình không biết múi giờ “{ $text }”. Hãy dùng tên như Asia/Ho_Chi_Minh, một thành phố lớn, hoặc UTC+7.
refuse-zone-suggestions = Mình không chắc “{ $text }” là múi giờ nào. Có phải ý bạn là: { $zones }?
refuse-admins-only = Chỉ quản trị viên ở đây mới làm được việc đó. Hãy nhờ họ nhé.
refuse-unverified = Mình không xác minh được bạn là quản trị viên. Hãy gõ lệnh trực tiếp, ví dụ { example-default }.
refuse-unverified-typed = Telegram chưa cho mình biết bạn có phải quản trị viên không, nên chưa có gì thay đổi. Một phút nữa thử lại nhé.
refuse-nothing-to-abort = Ở đây không có ván, lời thách đấu hay giải nào đang diễn ra.
refuse-abort-elsewhere = Ván đó không bắt đầu ở đây nên không thể hủy từ đây. Người chơi có thể dùng /draw hoặc /resign.
refuse-abort-own = Bạn đang đấu trận xếp hạng đó nên không thể hủy. Hãy chơi tiếp, gõ /resign, hoặc nhờ quản trị viên khác.
refuse-abort-anonymous = Thao tác đó sẽ hủy một trận xếp hạng, điều mà người trong trận không được làm. Hãy bấm “Xác nhận” để mình kiểm tra. Sẽ không ai thấy người bấm là ai.
refuse-barred = Quản trị viên đã cấm bạn mở hay tham gia bất cứ gì trong nhóm. Hãy hỏi họ, hoặc nhắn riêng cho mình để chơi.
refuse-opponent-barred = Người đó không được chơi ở đây. Gõ /challenge không kèm tên để thách mọi người.
refuse-banned = Người vận hành bot đã khóa /seek và bảng xếp hạng chung với bạn. Bạn vẫn có thể dùng /challenge với bạn bè hoặc /play.
refuse-not-available = Không thể chơi ván đó.
refuse-you-blocked = Không thể chơi ván đó. Nếu muốn chơi, hãy xem lại danh sách /block của bạn.
refuse-only-there = Ở nhóm này, mình chỉ chơi tại { $rooms }
refuse-not-a-group = Cài đặt đó dành cho nhóm và máy chủ có mình là thành viên. Gõ /settings để xem ở đây chỉnh được gì.
refuse-bar-alone = /bar dành cho quản trị viên, dùng ngay trong nhóm của họ. Muốn tránh ai đó, hãy dùng /block.
refuse-list-self = Đó là bạn mà. Hãy chọn người khác.
refuse-list-bot = Bot không chơi được nên không cần đâu. Hãy chọn một người.
refuse-list-full = Danh sách đã đủ { $most } người. Hãy bỏ bớt ai đó trước.
refuse-not-listed = Người đó không có, hoặc không còn, trong danh sách của bạn. Gửi lại lệnh để xem danh sách hiện tại.
refuse-no-record-there = Người đó chưa chơi xong ván nào ở chat đó. Gõ /stats để xem thành tích của bạn.
refuse-organiser-only = Chỉ { $name } hoặc quản trị viên mới làm được việc đó.
refuse-sign-up-closed = Giải này đã đóng đăng ký. Gõ /tournament để xem giải hiện tại hoặc mở giải mới.
refuse-already-joined = Bạn đã tham gia rồi.
refuse-not-joined = Bạn chưa tham gia nên không cần rời giải.
refuse-tournament-full = Giải đã đủ { $most } người. Bạn vẫn có thể đấu một trận /match.
refuse-too-few = Giải cần ít nhất { $fewest } người. Hãy rủ mọi người bấm “Tham gia”.
refuse-another-running = Ở đây đang có giải khác. Chờ giải đó xong rồi hãy bắt đầu giải này.
refuse-tournament-over = Giải đó đã kết thúc. Gõ /tournament để mở giải mới.
refuse-not-entered = Bạn không có tên trong giải đó. Hãy bấm “Tham gia” ở tin nhắn của giải, hoặc chờ giải sau.
refuse-dropped = Bạn đã bỏ hai trận nên không thể quay lại giải này. Bạn có thể tham gia giải sau.
refuse-already-withdrawn = Bạn đã rời giải này rồi.
refuse-no-more-matches = Giải này không còn trận nào cho bạn. Bạn vẫn có thể đấu một trận /match.
refuse-second-booking = Bạn đã lên lịch một giải ở đây rồi. Hãy hủy giải đó trước, hoặc nhờ quản trị viên.
refuse-too-many-bookings = Ở đây đã có { $count } giải được lên lịch. Hãy chờ một giải bắt đầu, hoặc nhờ hủy bớt một giải.
refuse-repeat-alone = Muốn lặp lại thì cần có ngày và giờ, ví dụ: { example-repeat }
refuse-when = Mình không hiểu “{ $text }” là ngày giờ nào. Hãy thử { example-when } hoặc 2027-02-06 18:00.
refuse-when-no-time = Hãy thêm giờ cho “{ $text }”, ví dụ 18:00.
refuse-when-date-or-time = “{ $text }” có thể là ngày hoặc giờ. Hãy viết giờ là { $time }, hoặc ghi cả hai: 2027-02-06 18:00.
refuse-when-either = “{ $text }” có thể là { $one } hoặc { $other }. Hãy gửi lại với một trong hai.
refuse-when-weekday = Thứ và ngày trong “{ $text }” không khớp nhau: hôm đó là { $date }. Chỉ ghi một trong hai thôi.
refuse-when-past = “{ $text }” đã qua rồi: theo múi giờ ở đây, { $zone }, bây giờ là { $now }. Hãy chọn lúc muộn hơn.
refuse-when-far = “{ $text }” còn cách hơn { $days } ngày. Hãy chọn ngày sớm hơn.
refuse-when-skipped = Ở { $zone } không có { $time } vào { $date }, vì đồng hồ được chỉnh nhảy qua giờ đó. Hãy chọn giờ khác.
refuse-when-twice = Ở { $zone }, { $time } xuất hiện hai lần vào { $date }, vì đồng hồ được chỉnh lùi. Hãy chọn giờ khác.
refuse-unknown-player = Mình chưa gặp người chơi đó. Khi họ đã chơi, hãy thử lại nhé.
refuse-bot-stats = Bot không có thành tích. Hãy chọn một người, hoặc chỉ gửi /stats để xem của bạn.
refuse-needs-member = Việc đó cần mình là thành viên ở đây. Hãy nhờ quản trị viên thêm mình vào; /challenge và /play thì vẫn dùng được.
refuse-inline = Không thể làm việc đó từ tin nhắn gửi qua bot. Hãy mở chat với mình nhé.
refuse-too-long = Lệnh đó dài quá { $most } ký tự. Hãy gửi lệnh ngắn hơn.
refuse-too-fast = Dồn dập quá rồi. Chờ một phút rồi thử lại nhé.
refuse-over-share = Bạn gửi nhanh hơn mức mình trả lời được ở đây. Mình sẽ bỏ qua yêu cầu của bạn cho đến khi theo kịp, nhưng các nước đi vẫn được tính.
refuse-too-many-invitations = Bạn đã có { $most } lời thách đấu đang chờ. Hãy dùng /decline để rút bớt một lời trước.
refuse-too-many-games = Mỗi người chỉ được chơi { $most } ván cùng lúc, và { $name } đã tới giới hạn. Cần xong một ván trước đã.
missing-permissions = Mình không tự gửi tin trong kênh này được nên lời nhắc và kết quả có thể đến muộn. Hãy nhờ quản trị viên cấp cho mình quyền: { $permissions }.
permission-view-channel = Xem Kênh
permission-send-messages = Gửi Tin Nhắn
permission-send-in-threads = Gửi Tin Nhắn trong Chủ Đề
fault = Phía mình gặp lỗi, và chưa có gì thay đổi. Bạn thử lại nhé.
outage = Hiện mình không lưu được gì nên chưa có gì thay đổi. Lát nữa bạn thử lại nhé.
outage-kept = Hiện mình không lưu được gì. Mình sẽ xử lý việc này ngay khi có thể.
outage-press = Hiện mình không lưu được gì. Nếu vài phút nữa vẫn chưa có gì thay đổi, hãy bấm lại.
invitation-hidden = Máy chủ này chỉ hiện tin nhắn của mình cho riêng bạn nên không ai khác thấy lời thách đấu. Hãy nhắn riêng /challenge cho mình rồi chuyển mã nhận được cho bạn bè.
answer-refused = Cuộc trò chuyện này từ chối câu trả lời của mình. Nếu bạn đang chơi dở, gõ /board để xem ván cờ. Nếu còn lặp lại, hãy báo quản trị viên.
file-refused = (Cuộc trò chuyện này từ chối tệp.)
rehearsal = 🎭 Đây chỉ là chạy thử, nên các nút không có tác dụng.
