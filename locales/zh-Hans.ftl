# This Simplified Chinese translation is model-written; corrections are welcome.
#
# counter: 棋子, hole: 空位, slide: 滑动, move: 步 (numbered: 回合), stuck: 无棋可走
# game: 对局／局, match: 比赛／场, challenge: 挑战, seek: 匹配, draw: 和棋, position: 局面
# rating: 等级分, puzzle: 谜题, streak: 连续解题／连胜, hint: 提示, review: 复盘, replay: 回放
# bye: 轮空, bar: 禁赛, block: 屏蔽, clock: 限时
# classic: 经典, convoy: 列队, sandwich: 夹心, misère: 反向
# ladder: 天梯, rung: 阶, key move: 关键步, run: 闯关

language-name = 简体中文
language-discord-locales = zh-CN zh-TW
language-direction = ltr
language-counters = O X

## Words that players may type

words-up = 上 向上 往上 上移
words-down = 下 向下 往下 下移
words-left = 左 向左 往左 左移
words-right = 右 向右 往右 右移
words-white = 白方 白 白棋 白子 白色 执白 執白
words-black = 黑方 黑 黑棋 黑子 黑色 执黑 執黑
words-random = 随机 隨機 猜先
words-easy = 简单 簡單 容易 初级 初級
words-medium = 中等 普通 中级 中級
words-hard = 困难 困難 难 難 高级 高級
words-perfect = 完美
words-classic = 经典 經典
words-convoy = 列队 列隊 车队 車隊
words-sandwich = 夹心 夾心 三明治
words-misere = 反向 反转 反轉
words-centre = 中心 中央 中间 中間
words-shuffle = 打乱 打亂 打乱开局 打亂開局 随机开局 隨機開局 洗牌
words-fair = 公平 公平开局 公平開局 均势 均勢
words-knockout = 淘汰赛 淘汰賽 淘汰 淘汰制
words-league = 循环赛 循環賽 循环 循環 联赛 聯賽
words-swiss = 瑞士制 瑞士轮 瑞士輪
words-computer = 电脑 電腦 人机 人機
words-chat = 群聊 群组 群組 聊天
words-weekly = 每周重复 每週重複 周赛 週賽 周榜 週榜
words-monthly = 每月重复 每月重複 月赛 月賽

words-on = 开启 開啟 开 開 打开 打開
words-off = 关闭 關閉 关 關 停止 停用
words-arrows = 箭头 箭頭
words-tap = 点按 點按 点击 點擊
words-quiet = 安静 安靜 安静模式 安靜模式
words-together = 一起下 一起玩 一起
words-only-here = 仅限此处 僅限此處 仅此处 僅此處
words-everywhere = 不限位置 所有地方
words-zone = 时区 時區
words-moon = 月亮
words-beach = 海滩 海灘 沙滩 沙灘
words-fruit = 水果
words-shapes = 图形 圖形 形状 形狀
words-text = 文字 文本
words-language = 简体中文 簡體中文 中文 简体 簡體 汉语 漢語 chinese zh

unit-seconds = 秒 秒钟 秒鐘
unit-minutes = 分钟 分鐘 分
unit-hours = 小时 小時 个小时 個小時 钟头 鐘頭 个钟头 個鐘頭
unit-days = 天
unit-weeks = 周 週 星期 个星期 個星期 礼拜 禮拜 个礼拜 個禮拜
unit-and = 又 零 和
unit-phrases = 一分钟:1m 一分鐘:1m 五分钟:5m 五分鐘:5m 十分钟:10m 十分鐘:10m 半小时:30m 半小時:30m 半个小时:30m 半個小時:30m 一小时:1h 一小時:1h 一个小时:1h 一個小時:1h 一个半小时:90m 一個半小時:90m 两小时:2h 兩小時:2h 两个小时:2h 兩個小時:2h 半天:12h 一天:1d 两天:2d 兩天:2d 三天:3d 一周:7d 一週:7d
time-hour = 点 點 点钟 點鐘 点整 點整 时 時
time-am = {""}
time-pm = {""}
time-noon = 正午 中午_12_点 中午_12_點
time-midnight = 午夜 零点 零點 凌晨_12_点 凌晨_12_點
time-ordinals = {""}

when-weekdays = 周一 週一 星期一 礼拜一 禮拜一, 周二 週二 星期二 礼拜二 禮拜二, 周三 週三 星期三 礼拜三 禮拜三, 周四 週四 星期四 礼拜四 禮拜四, 周五 週五 星期五 礼拜五 禮拜五, 周六 週六 星期六 礼拜六 禮拜六, 周日 週日 周天 週天 星期日 星期天 礼拜日 禮拜日 礼拜天 禮拜天
when-months = 1_月 01_月 一月, 2_月 02_月 二月, 3_月 03_月 三月, 4_月 04_月 四月, 5_月 05_月 五月, 6_月 06_月 六月, 7_月 07_月 七月, 8_月 08_月 八月, 9_月 09_月 九月, 10_月 十月, 11_月 十一月, 12_月 十二月
when-days = 昨天 昨日, 今天 今日 今晚 今早 今夜, 明天 明日 明晚 明早, 后天 後天
when-in = 过 過 再过 再過
when-later = 后 後 以后 以後 之后 之後
when-next = 下一个 下一個
when-next-week = 下 下个 下個
when-morning = 上午 早上 早晨 清晨 凌晨 今早 明早
when-midday = 中午
when-afternoon = {""}
when-evening = 下午 傍晚 晚上 晚 今晚 明晚
when-night = 夜里 夜裡 夜间 夜間 深夜 半夜 今夜
when-every = 每 每个 每個 每逢
when-spans = 周 週 星期 礼拜 禮拜, 月
when-fillers = 日 号 號 年 分 在 于 於 的 本 这 這 这个 這個
when-zones = 北京:Asia/Shanghai 北京时间:Asia/Shanghai 上海:Asia/Shanghai 广州:Asia/Shanghai 深圳:Asia/Shanghai 中国:Asia/Shanghai 中國:Asia/Shanghai 香港:Asia/Hong_Kong 澳门:Asia/Macau 澳門:Asia/Macau 台北:Asia/Taipei 臺北:Asia/Taipei 台湾:Asia/Taipei 台灣:Asia/Taipei 臺灣:Asia/Taipei 新加坡:Asia/Singapore 吉隆坡:Asia/Kuala_Lumpur 马来西亚:Asia/Kuala_Lumpur 馬來西亞:Asia/Kuala_Lumpur 东京:Asia/Tokyo 東京:Asia/Tokyo 悉尼:Australia/Sydney 雪梨:Australia/Sydney 伦敦:Europe/London 倫敦:Europe/London 纽约:America/New_York 紐約:America/New_York 洛杉矶:America/Los_Angeles 洛杉磯:America/Los_Angeles 温哥华:America/Vancouver 溫哥華:America/Vancouver 多伦多:America/Toronto 多倫多:America/Toronto

## Examples, which must work as they stand.

example-challenge = /challenge 列队 b2 黑方 1小时
example-match = /match 夹心 公平 1小时
example-play = /play 简单 列队 打乱 白方
example-misere = /play 反向
example-seek = /seek 列队 5分钟
example-together = /together 群聊 30秒
example-move = /move 上
example-analyze = /analyze 列队 b2 上 左
example-moves = /analyze 中心 上 左
example-practice = /practice 列队 简单
example-yesterday = /puzzle 昨天
example-tournament = /tournament 瑞士制 周六 18:00 列队 5分钟
example-repeat = /tournament 周六 18:00 每周重复
example-when = 周六 18:00
example-settings = /settings 简体中文 海滩 列队 打乱 1小时
example-default = /settings 列队
example-zone = /settings 时区 上海
example-daily = /daily 09:00 北京
example-daily-off = /daily 关闭
example-name = @用户名

## Commands and options, as menus describe them. At most 100 characters.

command-challenge = 向朋友发起挑战
command-ladder = 和电脑对战，攀登 20 阶天梯
command-seek = 匹配对手，打一场计分赛
command-play = 和电脑对战
command-puzzle = 今日谜题或往期谜题
command-run = 一题接一题闯关，走错三步即结束
command-learn = 一分钟学会玩法
command-together = 全群投票，同下一盘棋
command-move = 走一步棋： { example-move }
command-board = 重新显示你的棋盘
command-games = 本聊天中的对局；私聊时显示你的全部对局
command-accept = 接受挑战，或凭邀请码应战
command-decline = 拒绝或撤回挑战
command-draw = 提和，或同意和棋
command-history = 你已结束的对局
command-resign = 认输
command-hint = 和电脑对战时提示最佳走法
command-undo = 悔棋
command-review = 复盘上一局，看看哪一步决定了胜负
command-replay = 用动图回放上一局
command-analyze = 评估局面中的每种走法
command-practice = 适合你水平的谜题，想练多少都有
command-match = 两局一场的公平计分赛
command-tournament = 淘汰赛、循环赛或瑞士制，可立即或定时开赛
command-stats = 玩家的战绩和等级分
command-leaderboard = 本聊天的排行榜
command-daily = 管理员：每天在这里发布谜题
command-settings = 语言、主题和提醒；管理员还可设置“仅限此处”和“安静模式”
command-abort = 管理员：中止对局且不计分，或清除挑战
command-bar = 管理员：禁止某人在这里下棋
command-block = 屏蔽某人，不再接受其挑战
command-privacy = 查看、导出或删除你的数据
command-rules = 规则与图解
command-help = 全部命令
command-start = 简短的欢迎语

option-opponent = 要挑战谁；留空则任何人都可应战
option-player = 查看谁的战绩；留空则查看自己的
option-listed = 要添加谁；留空则查看名单
option-rules = 每步可以滑动哪些棋子；反向规则下，无棋可走者获胜
option-start = 中心、打乱、公平、某个黑格（如 b2），或一个局面
option-position = 粘贴的棋盘或回放，或一种开局（如中心、b2），后面可接走法
option-side = 你执哪一方；白方先走
option-clock = 每步1分钟到7天，或 3+2：整局3分钟，每步加2秒
option-level = 电脑的棋力
option-move = 棋子滑动的方向：上、下、左、右、左2……
option-time = 发布时间（如 09:00），或填“关闭”
option-zone = 时区或城市，如 Asia/Shanghai
option-code = 你收到的邀请码，由 8 位字母和数字组成
option-format = 淘汰赛（最多 64 人）、循环赛（两两交手，最多 16 人）或瑞士制（最多 256 人）
option-when = 自动开赛的时间，按本聊天的时区：{ example-when } 或 2027-02-06 18:00
option-repeat = 管理员：每周或每月重复举办
option-day = 往期谜题：昨天、某个日期或题号
option-difficulty = 谜题的步数长短；留空则按你的等级分出题
option-shared = 别人分享给你的复盘码；留空则复盘你的上一局
option-vote-clock = 第一票投出后，投票持续多久，10秒到1天
option-against = 填“电脑”，或填“群聊”与其他群组或频道对战

option-name = { $option ->
    [opponent] 对手
    [player] 玩家
   *[rules] 规则
    [start] 开局
    [position] 局面
    [side] 执子
    [clock] 限时
    [level] 难度
    [move] 走法
    [time] 时间
    [zone] 时区
    [code] 代码
    [day] 日期
    [format] 赛制
    [when] 开赛时间
    [repeat] 重复
    [against] 对战
}

menu-challenge = 发起挑战

## Buttons

button-accept = ✅ 接受
button-abort = 中止…
button-accept-draw = 🤝 同意和棋
button-accept-undo = ✅ 同意悔棋
button-add-to-group = ➕ 添加到群组
button-back = 返回
button-block = 🚫 屏蔽
button-everywhere = 不限位置
button-lift = { $list ->
    [bars] 解禁 { $name }
   *[blocks] 取消屏蔽 { $name }
}
button-list = { $list ->
    [bars] 禁赛名单
   *[blocks] 屏蔽名单
}
button-list-add = 添加
button-only-here = 仅限此处
button-quiet = 安静模式
button-cancel = 取消
button-challenge = ⚔️ 公开挑战
button-confirm = 确认
button-controls = { $controls ->
   *[tap] 改用箭头
    [arrows] 改用点按
}
button-daily-off = 停止每日发布
button-decline = 拒绝
button-default-clock = 限时
button-default-rules = 规则
button-default-start = 开局
button-draw = 提和
button-erase = 删除我的数据
button-export = 导出我的数据
button-fair-game = ⚖️ 公平对局
button-fair-match = ⚖️ 公平比赛
button-friend = ⚔️ 好友对战
button-game = #{ $number }
button-games = 进行中的对局
button-hide-name = { $hidden ->
    [on] 显示我的名字
   *[off] 隐藏我的名字
}
button-hint = 💡 提示
button-history = 已结束的对局
button-inline = 💬 在任意聊天中玩
button-join = 报名
button-every-time = 🔁 每届都参加
button-keep-playing = 继续下
button-language = 🌐 语言
button-leaderboard = 排行榜
button-learn = 🎓 新手教程
button-secret = 🎓 必胜奥秘
button-more-rules = 🎓 更多规则
button-leave = 退出
button-next = 继续
button-new-run = 🏃 再闯一次
button-next-level = 提高难度：{ $level }
button-easier-level = 降低难度：{ $level }
button-next-mistake = 下一处失误
button-next-puzzle = 下一题
button-next-rung = ▶️ 下一阶
button-open-private = 打开私聊
button-open-here = 👁 在此打开，仅我可见
button-own-games = 我的全部对局
button-own-language = 🌐 我的语言
button-play = 🤖 人机对战
button-play-now = ▶️ 马上开玩
button-misere = 🙃 试试反向
button-more = 更多选项
button-live-board = ✨ 实时棋盘
button-play-here = 在这里下
button-play-in-private = 去私聊下
button-play-on = 从这里接着下
button-practice = 再练几题
button-puzzle = 🧩 今日谜题
button-rematch = 再战
button-reminders = { $reminders ->
    [on] 🔕 关闭提醒
   *[off] 🔔 提醒我
}
button-replay = 回放
button-retry = 🧩 错题 { $number }
button-resign = 认输
button-review = 复盘
button-review-first = 复盘第一局
button-review-slip = 🔍 复盘：哪一步错失胜局
button-run = 🏃 谜题闯关
button-seats = { $private ->
    [on] 在群里参赛
   *[off] 在私聊参赛
}
button-seek = 🔎 匹配对手
button-seek-again = 🔎 重新匹配
button-share = 📨 分享
button-show-board = 显示棋盘
button-skip = 跳过
button-solve = 🧩 解题
button-start = 开始
button-start-over = 从头再来
button-stats = 📊 我的战绩
button-theme = 主题
button-together = 🗳 一起下
button-undo = 悔棋
button-use-shuffle = 改用打乱
button-withdraw = 退赛
button-own-board = ♟️ 我的棋盘
button-own-matches = 我的对局
button-table = 积分榜
button-stop-repeating = 停止重复
button-next-tournament = 下一项赛事
button-another-tournament = 再办一届
button-zone = 时区
button-weekly = 周榜
button-welcome = 欢迎页
button-yesterday = 昨天
button-archive = 📚 往期
button-every-day = 🔔 每天推送
button-solution = 答案
button-play-out = 下完这局
button-try-again = 再试一次
button-confirm-skip = 确认跳过
button-keep-trying = 再想想
button-missed = 🧩 谜题：{ $counter } 第 { $number } 回合
button-analyze = 🔍 分析
button-other-turn = 改由{ $side } 走
button-other-rules = 其他规则

## Shared phrases

title = Lewthwaite 棋
anyone = 任何人
list-comma = {"、"}
erased-person = 已注销玩家
nameless-person = 玩家
computer = 电脑（{ $level }）
ladder-computer = 电脑
level = { $level ->
    [easy] 简单
   *[medium] 中等
    [hard] 困难
    [perfect] 完美
}
side = { $side ->
   *[white] 白方
    [black] 黑方
} { $counter }
rule-set-misere = { $rules }（反向）
pairing = { $white } 对 { $black } · { $rules }
the-hole = 空位
hole-at = 空位在 { $square }。
and-more = ……另有 { $count } 个
page-of = 第 { $page }/{ $count } 页
key-moves = { $found }/{ $faced }
running-score = 目前比分：{ $score }
how-counters-move = { $rules ->
   *[classic] 经典：把你的一枚棋子滑入{ $hole }。
    [convoy] 列队：把你的一枚或一整排棋子滑向{ $hole }。
    [sandwich] 夹心：把你的一枚棋子，或两端都是你棋子的一排，滑向{ $hole }。
}
outlook-win = { $moves ->
    [1] 立即获胜
   *[other] 可在 { $moves } 步内获胜
}
outlook-loss = { $moves ->
    [1] 立即落败
   *[other] 将在 { $moves } 步后落败
}
outlook-draw = 可以守和
outlook-out-of-reach = { $outlook }，但超出一局的步数上限
start-hole = 空位在 { $square }
start-position = 指定局面
start-shuffle = 打乱开局
start-fair = 公平开局
clock-short = { $count }{ $unit ->
   *[minutes] 分钟
    [hours] 小时
    [days] 天
}
clock-a-move = 每步 { $time }
clock-whole-game = { $clock }：每方 { $time }
clock-with-increment = { $clock }：每方 { $time }，每步加 { $increment }
days = { $count } 天
hours = { $count } 小时
minutes = { $count } 分钟
seconds = { $count } 秒
date = { $month ->
    [1] 1月
    [2] 2月
    [3] 3月
    [4] 4月
    [5] 5月
    [6] 6月
    [7] 7月
    [8] 8月
    [9] 9月
    [10] 10月
    [11] 11月
   *[12] 12月
}{ $day }日 { $weekday ->
    [1] 周一
    [2] 周二
    [3] 周三
    [4] 周四
    [5] 周五
    [6] 周六
   *[7] 周日
}
moment = { $date } { $time }

## Welcome, help and rules

hello = 你好！我是 Lewthwaite 棋机器人，这种棋两分钟就能下一局。用 /challenge 挑战朋友就能开始。没人叫我时，我不会打扰大家。
welcome = 双方轮流把自己的一枚棋子滑入{ $hole }。谁无棋可走，谁就输。
bot-description = Lewthwaite 棋：把棋子滑入空位，让朋友无棋可走。每天还有一道谜题。
bot-introduction =
    双方轮流把自己的一枚棋子滑入空位。谁无棋可走，谁就输。
    一分钟就能学会，然后和朋友、陌生人或电脑过过招。每天都有新谜题。
rules-basics =
    { $white } 先走，{ $black } 后走。轮到你时，把{ $hole }上下左右的一枚己方棋子滑进去。
    谁无棋可走，谁就输。
rules-tap = 点一下棋子就能滑动。能滑动的显示为绿色，刚滑动过的显示为蓝色。
rules-arrows = 按钮上的箭头表示棋子移动的方向。
rules-draws = 在列队和夹心规则下，同一局面第三次出现，或双方各走满 { $moves } 步，即为和棋。
rules-misere = 反向：可以加在以上任何一种规则上，无棋可走的一方不算输，反而获胜。试试 { example-misere }
misere-goal = 反向：谁无棋可走，谁就赢。
misere-offer = 接下来试试反向吧：谁无棋可走，谁就赢。这回可没有必胜窍门。
help-arrows = 如果棋盘在手机上错行，请发送 /settings arrows，或在 /settings 中点“{ $button }”。
help-main = 入门
help-playing = 对局
help-improving = 进阶
help-competing = 竞技
help-managing = 本聊天
help-options-title = 选项
help-options =
    选项不分先后：
    { example-challenge }
    规则：经典、列队、夹心；都可以加上“反向”
    开局：中心、打乱、公平，或某个黑格（如 b2）
    执子：白方、黑方、随机
    限时：每步1分钟到7天，或整局 3+2
    难度：简单、中等、困难、完美
unknown-input = 我看不懂“{ $text }”。发送 /help 看看我能做什么。
terminal-greeting =
    这是终端里的一个群聊。试试看：
    {"  "}/ladder           马上和电脑对战
    {"  "}/learn            一分钟学会玩法
    {"  "}/challenge @bob   和朋友对战；输入 bob: /accept 可替他应战
    {"  "}/together         大家组成一队，投票走棋
    {"  "}/move 上          走一步棋，也可输入按钮编号：“2”“bob: 2”
    {"  "}/help             全部命令；用 /quit 或 Ctrl-D 退出
terminal-no-button = 没有 { $number } 号按钮。用 /board 可重新显示棋盘和按钮。
terminal-saved = 已保存为 { $path }
terminal-not-saved = 无法把文件保存到此文件夹：{ $cause }

## Invitations

invitation-named = ⚔️ { $challenger } 向 { $opponent } 发起挑战：{ $format ->
   *[game] 来一局 Lewthwaite 棋！
    [match] 来一场比赛，共两局，轮流先手！
}
invitation-open = ⚔️ { $challenger } 发起公开挑战：{ $format ->
   *[game] 来一局 Lewthwaite 棋！
    [match] 来一场比赛，共两局，轮流先手！
}
invitation-to-you = ⚔️ { $challenger } 邀请你{ $format ->
   *[game] 来一局 Lewthwaite 棋！
    [match] 打一场比赛，共两局，轮流先手！
}
invitation-pass-on = 把这条消息转给朋友。对方只需在一天内，在 Telegram 或 Discord 上给我发送：
invitation-link = 或者打开 { $link }
invitation-find-me = 在 Discord 上可以这样找到我： { $link }
invitation-shared = 来和我下 Lewthwaite 棋吧！打开链接，或给机器人发送 { $command }
invitation-or-code = 也可以像其他聊天里的人那样，用邀请码应战： { $command }
already-challenged = { $name } 已经先向你发起挑战。你可以接受，也可以拒绝后自己定条件。
invitation-side = { $challenger } 将作为{ $side } 出战。
invitation-side-random = 随机决定执白执黑。
invitation-rated = 本场计分。
invitation-unrated = 本场不计分：你们今天已经打满 { $limit } 场计分赛。
invitation-maybe-rated = 本场计分，除非你们今天已经打满 { $limit } 场计分赛。
invitation-set-start = 从指定局面开始，因此本场不计分。
invitation-again = 🔁 已再次邀请，未发送通知。（用 /block 可屏蔽某人的挑战。）
invitation-stands = 你的挑战仍在上面那条消息里，条件就是这些。再次邀请不会通知任何人。
invitation-cleared = 管理员清除了 { $challenger } 的挑战。
invitation-accepted = { $challenger } 的挑战已被接受。
invitation-declined = { $challenger } 的挑战被拒绝了。用 /challenge 可重新发起。
invitation-withdrawn = { $challenger } 的挑战已撤回。用 /challenge 可重新发起。
invitation-lapsed = { $challenger } 的挑战已过期。用 /challenge 可重新发起。
invitation-closed-inline = { $challenger } 的挑战已结束。想重新发起，请在输入框中输入我的 @用户名。
inline-title = 来一局：{ $rules }
seek-open = 🔎 正在为 { $name } 匹配计分赛的对手。
seek-any-rules = 任意规则
seek-any-clock = 任意限时
seek-meanwhile = 我会持续匹配一天，有人来就通知你。等待时可以先和电脑下。
seek-briefly = 我会持续匹配 { $time }，有人来就通知你。请别走远。
seek-held = 等你的快棋结束后，我再继续匹配。
seek-withdrawn = { $name } 取消了这次匹配。
seek-cleared = 管理员结束了 { $name } 的匹配。
seek-lapsed = 没能为 { $name } 找到对手，匹配已停止。
seek-again = 再发一次 /seek 即可匹配新对手。

## Boards

board-slid = { $name } 走了 { $move }。
side-slid = { $side } 走了 { $move }。
board-to-move = 轮到 { $player } 走棋：把一枚棋子滑入{ $hole }。
board-to-tap = 轮到 { $player } 走棋：点一下{ $how }。
tap-how = 绿色的棋子，{ $rules ->
    [classic] 即紧挨{ $hole }的 { $counter }
   *[other] 即与{ $hole }同行或同列的 { $counter }，中间的棋子会一起滑动
}
tap-green = 绿色的棋子
tap-instruction = 点一下{ $how }。
tap-where = 点一下{ $place }的棋子。
tap-counter = { $hole }{ $direction ->
   *[up] 下方
    [down] 上方
    [left] 右侧
    [right] 左侧
}{ $count ->
    [1] 紧挨着
   *[other] 第 { $count } 格
}
miss-hole = 那是空位。
miss-not-yours = 那不是你的棋子：你是{ $side }。
miss-not-in-line = 那枚棋子和空位不在同一行或同一列。
miss-forbidden = { $rules ->
   *[classic] 经典规则下，只有紧挨空位的棋子才能滑动。
    [convoy] 列队规则下，滑动的棋子必须全是你的。
    [sandwich] 夹心规则下，紧挨空位的那枚棋子也必须是你的。
}
board-waiting = 正在等待 { $player } 走棋。
board-watched = 轮到 { $player } 走棋。本局在私聊中进行，这里同步显示。
board-clock-stopped = ⏸ 我联系不上 { $name }，计时已暂停。如果一直联系不上，对局就会结束。
board-clock-waits = ⏸ 我在这里无法通知 { $name }，计时将等到对方下次点击。
board-draw-offered = 🤝 { $asker } 提和。{ $other }，你同意吗？
board-draw-sent = 🤝 已提和，等 { $other } 决定。
board-undo-sent = 你已请求悔棋，等 { $other } 决定。
board-interrupted = ⏸ 对局曾中断。双方的下一步都不计入用时。
board-no-draw = 提和未成，对局继续。
board-begun = 🔔 你的对局开始了。
board-restored = ⚠️ 我刚从备份中恢复，备份之后走的棋都丢失了。请从这里继续。
board-goal = 谁无棋可走，谁就输。
private-board-first-game = 第一局：{ $result }
private-board-waiting = 这个棋盘会同步约 15 分钟，之后请点“显示棋盘”。
board-deadline = ⏱ 截止时间：{ $moment }
board-confirm-resign = { $name }，确定要认输吗？
board-undo-asked = { $asker } 请求悔棋。{ $other }，你同意吗？
done = 好了。
board-follows = 约 { $count } 秒后会在这里显示。
result-stuck = 🏆 { $winner } 获胜：{ $loser } 已无棋可走。
result-stuck-wins = 🏆 { $winner } 因无棋可走而获胜：反向规则下，走不了的一方赢。
result-resignation = 🏆 { $winner } 获胜：{ $loser } 认输了。
result-time = 🏆 { $winner } 获胜：{ $loser } 超时了。
result-absence = 🏆 { $winner } 获胜：联系不上 { $loser }。
result-removal = 🏆 { $winner } 获胜：{ $loser } 把对手移出了群组。
result-repetition = 🤝 和棋：同一局面出现了三次。
result-agreed = 🤝 双方同意和棋。
result-ply-limit = 🤝 和棋：双方已各走满 { $moves } 步。
result-dropped = 没有人走棋，本局作废，不计分。
result-abandoned = 本局搁置太久，已作废，不计分。
result-aborted = 管理员中止了本局，不计分。
result-voided = 一方把另一方移出了群组，本局作废。
result-key-moves = 🔑 走对的关键步：{ $counts }
lopsided-match = 这个开局下，总有一方有必胜走法。公平比赛中，两人各执一次黑白。
lopsided-game = 这个开局下，有一方只要不出错就必胜。公平对局的开局则谁都没有必胜走法。
reminder = ⏰ { $name }，你和 { $opponent } 的对局轮到你了。（可在 /settings 中关闭提醒。）
notice-begun = 🔔 { $name }，你和 { $opponent } 的对局开始了。
notice-move = 🔔 { $name }，你和 { $opponent } 的对局轮到你了。
notice-board-ready = 🔔 你的棋盘已就绪：{ $names }
notice-clock-restarts = 🔔 { $name }，你和 { $opponent } 的对局曾中断。轮到你了，现在重新开始计时。
notice-interrupted = 🔔 { $name }，你和 { $opponent } 的对局曾中断，现在继续。你的下一步有两分钟，不计入用时。
notice-draw = 🔔 { $name }，{ $opponent } 向你提和。
notice-undo = 🔔 { $name }，{ $opponent } 请求悔棋。
notice-ended = 🔔 { $name }，对局结束了。
notice-first-game-ended = 🔔 { $name }，第一局已结束，第二局开始了。
notice-turn-off = （可在 /settings 中关闭这些提醒。）
games-heading = 这里有 { $count } 局正在进行
games-line = #{ $number } { $game } · 该 { $name } 走
games-own-heading = 你有 { $count } 局正在进行
games-your-move = 该你走
games-your-answer = 有请求等你答复
games-their-move = 该对手走
games-bring = 选一局，就能在这里下。
history-heading = 📜 历史对局 · { $name }
history-won = 🏆 胜
history-lost = 负
history-drawn = 和
history-void = 作废
which-game = 哪一局？
which-resign = 要在哪一局认输？
which-invitation = 哪个挑战？
which-abort = 要中止哪一个（不计分）？
label-invitation = 挑战：{ $pairing }
label-seek = 匹配：{ $name }
label-resign-for-chat = 在与对方群的比赛中认输

## The live board

live-link = 打开此链接就能以你的身份下棋，请勿分享。{ $time }内有效，只能用一次。
live-watch-link = 任何人都能用此链接观战，直到本局或整场比赛结束。
live-mini-app = 这是实时棋盘，会直接在本聊天上打开。
refuse-no-live-board = 这里已关闭实时棋盘。请使用聊天里的按钮。
page-board = 棋盘
page-can-slide = 可以滑动
page-slid = { $side }：从 { $from } 到 { $to }。
page-keys = 点击或拖动棋子，也可以用方向键。
page-graph = 按最佳走法，每一步之后谁会赢
page-low-time = 时间不多了
page-choose-ahead = 现在可以预选下一步：点一下你的一枚棋子。
page-ahead = 下一步
page-ahead-dropped = 你预选的那步现在走不了。
page-awaiting-answer = 挑战被接受后，对局就在这里开始。
page-accept-first = 请先在聊天里接受挑战，再点“实时棋盘”。
page-watching = 你正在观战。
page-connecting = 正在连接…
page-reconnecting = 正在重新连接…
page-stale = 棋盘已经变了，这步没有生效。
page-go-back = 请回到聊天里继续下。
page-expired = 此链接已用过或已失效。请在聊天里点“实时棋盘”获取新链接。
page-unverified = 我无法确认你的身份。请关闭本页，再到聊天里点一次“实时棋盘”。
page-nothing-to-watch = 这里没有可看的对局：对局已结束，或链接有误。想看别的对局，请在聊天里点“实时棋盘”。
page-full = 实时棋盘人数已满。请在聊天里下，或稍后再试。
page-too-many-tabs = 你打开的实时棋盘太多了。刷新本页即可在这里下。

## Matches

match-rated = 计分赛
match-unrated = 不计分比赛
match-heading = { $kind }，第 { $number }/2 局
match-to-beat = 🎯 要赢下比赛，{ $name } 必须用不到 { $moves } 步获胜。
match-cannot-beat = 🎯 { $name } 在第 1 局认输或超时，已无法赢下比赛。
match-won = 🥇 { $name } 赢得比赛。
match-won-quicker = 🥇 { $name } 取胜更快，赢得比赛：{ $quicker } 步对 { $slower } 步。
match-drawn = 🤝 比赛打平。
match-drawn-by-agreement = 🤝 双方议和，比赛打平，等级分不变。
match-unplayed = 不计等级分：双方都须至少走一步。
match-ratings = 等级分：{ $ratings }
match-open-ratings = 公开等级分（来自跨聊天的比赛）：{ $ratings }

## The ladder. The numbers of rungs are figures, from 1 to 20.

ladder-rung = 🪜 第 { $rung } 阶
ladder-up = 🪜 升到第 { $rung } 阶（共 { $rungs } 阶）。
ladder-new-best = ⭐ 升到第 { $rung } 阶（共 { $rungs } 阶）：新纪录！
ladder-down = 🪜 降到第 { $rung } 阶。
ladder-top = 👑🎉 { $name } 在第 { $rungs } 阶获胜，登顶天梯！

## Playing together: a whole chat votes on each move. Against another chat, $name is that chat's made-up name, such as Vega 123.

this-chat = 本群
vote-by-tap = 🗳 点绿色的棋子投票。
vote-by-arrow = 🗳 选一个箭头投票。
vote-waiting = 第一票投出后开始计时：{ $time }。
vote-open = 已有 { $count } 票。截止：{ $moment }
vote-last-call = ⚠️ 若无人投票，本群将输掉比赛。截止：{ $moment }
vote-taken = 🗳 你投给了 { $move }。投票将在 { $time }后截止。
vote-split = 票数：{ $split }。
vote-voters = 投票人数：{ $count }。
vote-forced = 只能走 { $move }。
vote-best = 🔑 投对关键步最多的人：{ $names }
vote-decided = 🎯 第 { $number } 回合决定了结果，正解是 { $move }。
vote-decided-in = 🎯 第 { $number } 回合决定了第 { $game } 局的结果，正解是 { $move }。
vote-seen-by = 投了这一步的人：{ $names }
vote-seen-by-nobody = 没有人投这一步。
clock-a-vote = 每次投票 { $time }
chat-match = 群对群
chat-invitation = ⚔️ 本群向其他群发起挑战：投票走棋，比赛两局！对方看到的本群名字是 { $name }。
chat-invitation-pass-on = 请在一天内，把这条命令发到另一个有我在的 Telegram 或 Discord 群组或频道：
chat-invitation-accepted = 与 { $name } 的比赛开始了。
chat-invitation-closed = 那个群对群挑战已结束。用 /together 可另开一局。
chat-rematch-sent = ⚔️ 本群已邀请再战，等待 { $name } 答复。
chat-rematch-asked = ⚔️ { $name } 邀请本群再战。
chat-rematch-declined = { $name } 拒绝了再战。

## Coaching

hint = 💡 走 { $move } { $outlook }。
hint-lost = 💡 只要对手不出错，怎么走都会输。走 { $move } 能撑得最久。
hint-out-of-reach = 在本局剩余的步数内，双方都无法强行取胜。
analysis-heading = 🔍 分析 · { $rules }
analysis-to-move = 轮到{ $side } 走棋：
analysis-position = 文本格式：{ $position }
side-to-move = 轮到{ $side } 走棋。
assumed-turn = ❓ 没有说明该谁走，我按{ $side } 先走来分析。
assumed-rules = ❓ 没有说明规则，我按{ $rules }规则来分析。
assumed-board = ❓ 有多个棋盘，我取了最后一个。
replay-start = 开局：{ $position }。
share-pass-on = 📨 把它转发出去吧，任何人打开都能看到同样的内容。
share-names = 其中只会出现你的名字，与陌生人看到的一样。其他人只显示为黑方或白方。
share-puzzle = 这道 Lewthwaite 棋谜题，你解得开吗？
share-analysis = 来看看这个 Lewthwaite 棋局面。
share-review = 来看看这局 Lewthwaite 棋是哪一步决定了胜负。
share-ladder = 👑 我爬完了 Lewthwaite 棋天梯的全部 { $rungs } 阶。你能爬多高？
share-run = 🏃 我在 Lewthwaite 棋的谜题闯关中得了 { $score } 分。你能超过我吗？
share-by-command = 把 { $command } 发送给 { $link }
verdict-win = 按最佳走法，{ $side } 可在 { $moves } 步内获胜。
verdict-draw = 按最佳走法，结果是和棋。
verdict-stuck = { $loser } 无棋可走，{ $winner } 获胜。
verdict-must-trap = { $winner } 获胜：此时无论怎么走，该方都会无棋可走，而在反向规则下这就算赢。
verdict-stuck-wins = { $winner } 无棋可走，因此获胜。
verdict-out-of-reach = 按最佳走法，结果是和棋：{ $side } 需要 { $moves } 步才能获胜，超过了本局剩余的步数。
review-heading = 🔍 { $pairing }
review-here = 走这步之前的棋盘。第 { $number } 回合：此时 { $name } 选择了 { $move }。
review-lost-from-start = 这个开局对 { $name } 来说从第一步起就是败局，怎么走都救不回来。
review-began-lost = 开局时 { $name } 处于必败局面。之后：
review-flawless = 开局是均势，双方都没有失误。
review-began-level = 开局是均势。之后：
review-not-lost = 当时 { $name } 还没有输，本可以继续下。
slip = { $counter } 第 { $number } 回合走 { $move }，{ $cost }；{ $better }。
slip-let-win = 给了 { $other } 获胜的机会
slip-let-draw = 给了 { $other } 守和的机会
slip-would-win = 改走 { $move } 本可在 { $moves } 步内获胜
slip-would-draw = 改走 { $move } 本可守和

## Puzzles

puzzle-title = 🧩 谜题 #{ $number } · { $date }
practice-title = 🧩 练习 · 你的等级分 { $rating }
puzzle-task = 轮到{ $side } 走棋。请在 { $moves } 步内让{ $other } 无棋可走。
puzzle-task-misere = 轮到{ $side } 走棋。请在 { $moves } 步后让自己无棋可走。
puzzle-task-missed = 轮到{ $side } 走棋。请找出当时错过的制胜一步。
puzzle-group-streak = 🔥 本群已连续解题 { $count } 天
puzzle-streak = 🔥 你已连续解题 { $count } 天
puzzle-crown = 昨日最佳：{ $names } · { $result }
puzzle-next = 下一道谜题：{ $moment }
puzzle-next-is-out = 下一道谜题已经发布。
puzzle-from-archive = 这是往期谜题，不计入连续天数和排行榜。
puzzle-from-game = 🧩 选自对局第 { $number } 回合
puzzle-shared = 🧩 分享的谜题
puzzle-from-run = 🧩 选自你的闯关，不计等级分
practice-again = 这道题你几天前没做对，这次不再计分。
practice-comes-again = 过几天它还会再出现。
puzzle-skip-cost = 跳过算作没做对，会扣 { $points } 点等级分，随后显示答案。
puzzle-solution = 答案：
puzzle-refutation = 你的走法，以及之后的最佳应对：
puzzle-goes-on = 之后还能继续下，但你赢不了。
puzzle-left-stuck = ❌ 走 { $played } 会让{ $other } 无棋可走，而反向规则下，走不了的一方赢。
puzzle-too-slow = ❌ 走 { $played } 的话，还没等到获胜，那局棋就会因局面重复或步数用尽而判和。
puzzle-solvers = { $count } 人已解出
puzzle-tries = 尝试 { $count } 次
puzzle-with-hint = 💡 用了提示
puzzle-right = ✅ { $played } 走对了。对方回应了 { $defence }。
puzzle-wrong = ❌ 走 { $played } 之后，{ $other } 回应 { $answer }，{ $outlook }。
puzzle-try-again = 第 { $number } 次尝试：
puzzle-hint = 💡 试试 { $move }。
puzzle-solved = 🎉 解出来了！{ $result }
puzzle-crowd = 👥 目前已有 { $count } 人解出，其中 { $percent }% 一步未错。
puzzle-share = 分享成绩，不会剧透：
puzzle-share-line = Lewthwaite #{ $number } ✅ { $result }
daily-on = 谜题每天 { $time }（{ $zone }）在这里发布。下一次：{ $moment }。
daily-off = 这里还没有安排每日谜题。管理员可以这样设置： { example-daily }
continue-in-private = 我们私聊继续吧，免得打扰群里。

## Runs: puzzles one after another, until three wrong moves. The score is the number solved.

run-score = 🏃 得分 { $score }
run-rules = 解出的题越多越好。每走错一步扣一颗 ❤️。
run-solved = 🎉 解出来了！下一题：
run-missed = 💔 { $played } 走错了。下一题：
run-last-life = 💔 这是第三次走错。
run-over = 🏁 闯关结束。得分 { $score }
run-best = 🏃 闯关最高得分：{ $score }
run-retry = 错题可以重做，不计等级分。
run-best-of-week = 🏃 本群本周谜题闯关最佳：{ $name }，{ $score } 分。

## Tournaments

tournament-title = 🏆 锦标赛
tournament-league = 🏆 循环赛
tournament-swiss = 🏆 瑞士制锦标赛
about-knockout = 淘汰制，每场两局。限 { $fewest } 至 { $most } 人。
about-league = 所有人两两交手，每场两局。限 { $fewest } 至 { $most } 人。
about-swiss = 无人淘汰：每轮和同分的对手下两局。限 { $fewest } 至 { $most } 人。
tournament-started-by = 由 { $name } 宣布开赛。
tournament-starts = 🗓 自动开赛：{ $moment }
tournament-zone = 即本聊天所在时区（{ $zone }）的 { $time }。
tournament-weekly = 🔁 每周举办。
tournament-monthly = 🔁 每月 { $day } 日举办。
tournament-monthly-weekday = 🔁 每月{ $week ->
    [1] 第一个
    [2] 第二个
    [3] 第三个
    [4] 第四个
   *[5] 最后一个
}{ $weekday ->
    [1] 周一
    [2] 周二
    [3] 周三
    [4] 周四
    [5] 周五
    [6] 周六
   *[7] 周日
}举办。
tournament-waiting = ⏳ 等这里的其他赛事结束就开赛，除非那时已经太晚。
tournament-may-overrun = ⚠️ 按这个限时，本届很可能无法在下一届开赛前结束，届时下一届会被跳过。缩短限时即可避免。
tournament-coming-up = 这里即将举办的还有：
tournament-next = 下一项赛事：{ $next }
tournament-needs-private = 人数较多，对局将在私聊中进行。请先和我私聊，轮到你时我才能通知你。
tournament-unlisted = 这些对局只有对局双方能看到。点“我的棋盘”进入你的对局：你的计时可能已经开始了。
tournament-called = 🔔 开赛了：{ $names }
tournament-joined = 报名成功。
tournament-joined-late = 报名成功，你将从下一轮起参赛。
tournament-regular = 你已报名本届及以后各届，直到你退出或缺席 { $count } 场比赛为止。
tournament-regular-ended = 你已缺席 { $count } 场比赛，不再每届自动报名。下次报名时可以重新参加。
tournament-left = 你已取消报名。
tournament-confirm-withdrawal = { $name }，确定要退赛吗？正在进行的比赛将按认输处理。
tournament-withdrawn = 你已退赛，不会再为你配对。
tournament-way-back = 只要还有你的场次，点“报名”就能回来。
tournament-stayed = 你仍在参赛。
tournament-confirm-calling-off = 要取消 { $tournament } 及其后续各届吗？目前已有 { $count } 人报名。
refuse-when-zone = 请去掉“{ $text }”：这里的时间一律按本聊天的时区（{ $zone }）计算。管理员可在 /settings 中修改。
tournament-repeat-stopped = 这将是最后一届。
tournament-too-few = 报名不足 { $fewest } 人，本届已取消。
tournament-too-late = 我没能按时开赛，本届已取消。
tournament-skipped = 这里还有锦标赛没结束，本届已跳过。
tournament-run-dry = 已连续 { $count } 届如此，不再重复举办。用 /tournament 可另办一届。
tournament-no-repeat = 不再重复举办。用 /tournament 可另办一届。
tournament-open-another = 用 /tournament 可另办一届。
tournament-round-of = 第 { $round }/{ $count } 轮
tournament-played = 已赛 { $played }/{ $count } 场
tournament-final-table = 最终排名
tournament-out = （已退出）
tournament-champions = 🥇 并列冠军：{ $names }
tie-break-league = 同分时先比相互战绩，再比所胜对手的积分。
tie-break-swiss = 同分时，对手更强的人排名靠前，即比较各自对手的积分总和。若仍相同，则只算所战胜的对手。
tie-bye = 💤 轮空，得 1 分：{ $name }
own-none = 你在本届还没有比赛。
own-standing = 你的名次：{ $place }/{ $count }。积分：{ $points }。
own-match = 对 { $name } · { $result }
own-bye = 轮空，得 1 分
own-playing = 进行中
own-to-come = 未开始
own-waiting = 你的下一场比赛开始时，我会通知你。
own-done = 你的比赛已全部打完。
own-dropped = 你已缺席 { $count } 场比赛，不会再为你配对。
bulletin = 🔔 { $name } · { $tournament }
    { $news }
bulletin-bye = 新一轮开始了。你本轮轮空，得 1 分。
bulletin-unpaired = 开赛了。你的第一场稍后进行，到时我会通知你。
bulletin-finished = 本届已结束。
tournament-entrants = { $count ->
    [0] 还没有人报名。
   *[other] 已报名（{ $count } 人）：{ $names }
}
tournament-quicker-in-private = 在私聊里下棋更快。点按钮打开私聊，你的对局就会在那里进行。
tournament-seat-here = 你的锦标赛对局会发到这里。如果还没在群里点“报名”，现在就去点吧。
tournament-seat-in-group = 你选择了在群里参赛。在这里下会更快。
tournament-cancelled = 本届已取消。
tournament-lapsed = 一天内未开赛，本届已过期。
tournament-round = { $ties ->
    [1] 决赛
    [2] 半决赛
    [4] 四分之一决赛
   *[other] { $players } 强赛
}
tournament-champion = 🥇 冠军：{ $name }
tournament-no-champion = 没有冠军：获胜者须仍在参赛，并且下过一场双方都走了棋的比赛。
tie-playing = ⚔️ { $a } – { $b }
tie-waiting = ⏳ { $a } – { $b }
tie-decided = ✅ { $winner } 胜 { $loser }

## Records and tables

record = { $wins } 胜 { $draws } 和 { $losses } 负
rating-provisional = { $rating }（暂定）
stats-heading = 📊 { $name }
stats-rating = 本聊天等级分：{ $rating }
stats-open-rating = 公开等级分（来自跨聊天的比赛）：{ $rating }
stats-matches = 计分赛：{ $record }
stats-streak = 连胜：{ $current }（最高 { $best }）
stats-games = 对局：{ $record }
stats-titles = 🏆 锦标赛夺冠：{ $count } 次
table-games = 全部对局
table-month = 本月
table-last-week = 🏅 上周（{ $date }起）
table-no-games = 还没有人上榜。用 /challenge 发起挑战，抢个头名吧。
stats-rival = • 对 { $name }：{ $record }
stats-ladder = 🪜 天梯：第 { $rung } 阶（最高 { $best }）
stats-key-moves = 🔑 最近对局中走对的关键步：{ $count }。关键步是指一旦走错就会丢掉胜局或和局的那几步。
stats-voter = 🗳 已结束对局中的投票次数：{ $votes }。投对的关键步：{ $count }。
stats-puzzles =
    每日谜题：已解 { $solved } 题，连续 { $current } 天（最高 { $best } 天）
    练习等级分：{ $rating }
table-heading = 🏅 { $contest } · { $period }
table-matches = 比赛
table-open = 公开等级分
table-open-meaning = 它来自通过 /seek 或邀请码开始的跨聊天比赛。
table-puzzles = 谜题
table-ladder = 天梯
table-runs = 闯关
table-week = 本周
table-ever = 总榜
table-line = { $place }. { $name } · { $score }
table-points = { $points }/{ $played } 分
table-rung = 第 { $rung } 阶
table-solved = 解出 { $solved } 题，共尝试 { $tries } 次
table-no-matches = 还没有人上榜。用 /match 打一场比赛，抢个头名吧。
table-no-open-matches = 还没有人上榜。用 /seek 匹配一场比赛，抢个头名吧。
table-no-puzzles = 还没有人上榜。用 /puzzle 解一道谜题，抢个头名吧。
table-no-climbers = 还没有人上榜。用 /ladder 爬天梯，抢个头名吧。
table-no-runs = 还没有人上榜。用 /run 完成一次闯关，抢个头名吧。

## Settings and privacy

settings-title = ⚙️ 设置
settings-shared-chat = 本聊天（仅管理员可改）：
settings-own-chat = 本聊天：
settings-chat =
    语言：{ $language }
    主题：{ $theme }
    默认规则：{ $rules }
    默认开局：{ $start }
    默认限时：{ $clock }
settings-zone = 时区：{ $zone }
settings-weekly = 周榜：{ $weekly ->
   *[off] 关闭
    [on] 开启，每周开始时在这里发布上周的排行榜
}
settings-choose-zone = 本聊天使用哪个时区？锦标赛和每日谜题都以它为准。当前是 { $zone }。
    如需其他时区，请写出城市名： { example-zone }
settings-controls = 走棋方式：{ $controls ->
   *[tap] 点按棋盘
    [arrows] 箭头
}
settings-confinement = 仅限此处：{ $rooms ->
   *[none] 关闭，我在所有频道或话题中都会回应
    [here] 开启，我只在这里以及管理员同样开启了此项的地方回应
    [elsewhere] 已在其他频道或话题开启，所以这里不能开始对局或每日谜题
}
settings-quiet = 安静模式：{ $quiet ->
   *[off] 关闭，人机对局、战绩和排行榜所有人可见
    [on] 开启，人机对局、战绩和排行榜仅本人可见
}
settings-together = 一起下：{ $together ->
   *[on] 开启
    [off] 关闭
}
settings-own =
    { $name } 的个人设置：
    提醒：{ $reminders ->
        [on] 开启
       *[off] 关闭
    }
    私密回复的语言：{ $language }
settings-strangers = 陌生人看到的名字：{ $name }
settings-seats = 锦标赛：{ $private ->
    [on] 在私聊参赛
   *[off] 在群里参赛
}
settings-usual = { $game }（比赛中为{ $series }）
settings-reset = 重置：{ $value }
settings-automatic = 跟随应用语言
settings-choose-language = 我在本聊天中用哪种语言？
settings-choose-own-language = 只给你看的回复用哪种语言？
settings-choose-theme = 这里的棋盘当前主题为{ $theme }：
settings-choose-rules = 未指定规则时，默认用哪种规则？
settings-choose-start =
    未指定开局时，默认用哪种开局？
    中心：常规棋盘。打乱：随机摆放。公平：随机摆放且双方均势。某个格子：空位从那里开始。
settings-choose-clock = 如果没有指定限时，默认用哪种？3+2 表示整局3分钟，每步加2秒。不带 + 的选项是每步限时。
theme = { $theme ->
   *[moon] 月亮
    [beach] 海滩
    [fruit] 水果
    [shapes] 图形
    [text] 文字
} { $sample }
privacy-title = 🔒 你的数据
privacy-stored = 我会保存你的账号编号、名字和用户名，你在哪些聊天中用过我，你的对局、投票、结果和等级分，以及解题进度、天梯进度和设置。我不保存消息。陌生人只能看到你的名字和跨聊天比赛的等级分，名字可在 /settings 中隐藏。
privacy-confirm = 你正在进行的对局将按认输处理，账号编号、名字、等级分、连续记录和私聊将被永久删除。对手的战绩会保留。确定继续吗？
privacy-exported = 这是我保存的关于你的全部数据。
privacy-erased = 好了，我已经忘记你了。下次再来，一切从头开始。
list-heading = { $list ->
    [bars] 🚫 本聊天的禁赛名单
   *[blocks] 🚫 你的屏蔽名单
}
list-meaning = { $list ->
    [bars] 他们不能在这里发起或参加任何活动。进行中的对局不受影响，可用 /abort 中止。
   *[blocks] 他们不能挑战你、接受你的邀请，也不会通过 /seek 匹配到你，并且不会收到通知。
}
list-empty = 名单是空的。
list-choose = { $list ->
    [bars] 要将谁禁赛？这些人最近在这里发起过活动。
   *[blocks] 要屏蔽谁？这些人最近挑战过你或和你下过棋。
}
list-nobody-met = 最近一周没有可列出的人。
list-anyone-else = 如果是其他人，请发送 { $command } 并加上对方的 @用户名。
list-blocked = 已屏蔽 { $name }，对方不会收到通知。用 /block 可查看名单或取消屏蔽。
list-noted = 好了。名单在我们的私聊里。
list-barred = 已禁赛：{ $name } 不能在本聊天中发起或参加任何活动。用 /bar 可查看名单或解禁。
list-lifted = { $list ->
    [bars] ✅ 已解禁：{ $name }。
   *[blocks] ✅ 已取消屏蔽：{ $name }。
}

## The lesson

lesson-heading = 🎓 第 { $number }/{ $total } 课
lesson-slide = 你是{ $white }。把你的一枚棋子滑入{ $hole }：箭头就是棋子移动的方向。
lesson-tap = 你是{ $white }。点一下绿色的棋子，即紧挨{ $hole }的己方棋子，它就会滑进去。
lesson-slid = ✅ 你走了 { $move }。双方就这样轮流走棋。
lesson-trap = 谁无棋可走，谁就输。为{ $white } 找出一步棋，让{ $black } 没有棋子挨着{ $hole }。
lesson-not-trapped = 不是这步：对方还有棋可走。
lesson-trapped = 🎉 { $black } 没有棋子挨着{ $hole }，你赢了。玩法就这么简单！
lesson-colours = 这个开局下，黑方总有办法获胜。第一条线索：棋子滑动过一次就再也不能滑动，因为轮到己方时，{ $hole }绝不会挨着它。
lesson-dominoes = 把 24 枚棋子两两配成多米诺骨牌。每当{ $white } 滑动骨牌的一半，{ $black } 就滑动另一半。这样黑方总有棋可走，必然获胜。
lesson-centre = 你是{ $black }，对手是完美难度的电脑。每次都用骨牌的另一半来应对。
lesson-advice = 这张骨牌的另一半应该走 { $move }。
lesson-off-domino = 这样走白方就能赢了。换一步试试。
lesson-strayed = 这不是骨牌的另一半，之后照着骨牌走可能就不灵了。不过你仍有机会赢。
lesson-won = 🎉 你战胜了完美的对手！
lesson-elsewhere = 不管空位从哪里开始，这招都管用。这是空位在角上时的骨牌摆法。
lesson-corner = 现在自己来吧，你是{ $black }：照着图中的骨牌走。
lesson-convoy = 换了规则，这招就不灵了。列队规则下，你的一整排棋子可以同时滑动。试着一次滑动多枚。
lesson-several-tap = 在要滑动的棋子中，点最远的那一枚。
lesson-several-arrows = 按钮上的数字表示滑动几枚。
lesson-sandwich = 夹心规则下，只要一排的两端是你的棋子，夹在中间的都会一起滑动。试着一次滑动多枚。
lesson-only-one = 这样只滑动了一枚。
lesson-slid-several = 🎉 一步滑动了 { $count } 枚棋子。
lesson-misere = 反向规则的目标正好相反：谁无棋可走，谁就赢。你是{ $white }：找出一步棋，逼{ $black } 只能让你无棋可走。
lesson-not-stuck = 不是这步：这会让对方无棋可走，在反向规则下就是对方赢了。
lesson-stuck = 🎉 现在不管{ $black } 怎么走，你都会无棋可走，所以你赢了。
lesson-done = 教程结束！想和朋友公平较量，就用 /match 打一场比赛：开局随机打乱，两人各执一次黑白。

## Refusals. On Telegram many are shown as a pop-up of at most 200 characters, with no buttons.

refuse-unknown-button = 这个按钮已失效。用 /board 或 /help 看看现在能做什么。
refuse-stale = 棋盘已经变了，这步没有生效。请使用最新的按钮，或发送 /board 查看。
refuse-restored = 我刚从备份中恢复，而备份比这个按钮更早，所以这步没有生效。对局将从棋盘现在的局面继续。
refuse-second-tap = 那步棋已经生效，第二次点按不起作用。
refuse-board-blocked = 我无法更新这个棋盘，这步没有生效。如果一直这样，请让管理员允许我在这里发消息。
refuse-catching-up = 棋盘正在更新，这步没有生效。请稍等新按钮出现。
refuse-spectator = 你不是本局的玩家。用 /challenge 或 /play 自己开一局吧。
refuse-not-your-turn = 还没轮到你，正在等 { $name }。
refuse-game-over = 本局已结束。用 /challenge 或 /play 再开一局吧。
refuse-not-your-question = 这是问别人的。请自己发送命令再作选择。
refuse-no-game = 你在这里没有对局。用 /challenge 或 /play 开一局吧。
refuse-no-games = 这里没有进行中的对局。用 /challenge 或 /play 开一局吧。
refuse-no-own-games = 你没有进行中的对局。用 /challenge 或 /seek 或 /play 开一局吧。
refuse-still-seeking = 你没有进行中的对局。我还在为你找对手，有人来就通知你。
refuse-game-elsewhere = 那局的棋盘在另一个聊天里。私聊我发送 /games 就能把它调过来。
refuse-no-finished-game = 你还没在这里下完过一局。用 /challenge 或 /play 开一局吧。
refuse-illegal-move = 现在不能走 { $move }。可以走：{ $legal }。
refuse-unreadable-move = 我看不懂“{ $text }”是哪一步。可以走：{ $legal }。
refuse-square-not-in-line = { $square } 不是与空位同行或同列的棋子。可以走：{ $legal }。
refuse-unknown-word = 我不认识选项“{ $word }”。可以这样写： { $example }
refuse-bare-name = 要指定某人，请在其用户名前加上 @，或在回复对方消息时发送这条命令。
refuse-no-options = /{ $command } 不带选项，所以我看不懂“{ $word }”。单独发送 /{ $command } 即可。
refuse-bad-option = “{ $word }”不能用于“{ $option }”选项。{ $expected }。
refuse-conflict = “{ $word }”与前面的选项冲突。“{ $option }”只能填一个。
refuse-white-square = { $square } 是白格。空位必须从黑格开始，如 a1、b2 或 c5。
refuse-position = 这不是有效的局面：{ $cause }。示例： { $example }
position-row-count = 需要用 / 分隔的 5 行，实际有 { $count } 行
position-row-length = 第 { $row } 行有 { $length } 格，应为 5 格
position-character = “{ $character }”不是 w、b 或表示空位的点
position-counters = 需要 12 个 w、12 个 b 和一个空位，实际有 { $white } 个 w 和 { $black } 个 b
position-turn = 各行之后要加一个空格，再用 w 或 b 写明该谁走
refuse-stuck-start = 这个局面中，该走的一方已经无棋可走。请修改局面，或改由另一方先走。
refuse-no-fair-classic = 经典规则没有公平开局：总有一方必胜。请改用“打乱”，或用“列队”或“夹心”搭配“公平”。
refuse-no-fair-misere = 经典（反向）规则没有公平开局：总有一方必胜。请改用“打乱”，或改玩列队（反向），它从常规开局起就是均势。
refuse-clock-range = “{ $word }”超出了限时范围：每步1分钟到7天。
refuse-game-clock-range = “{ $word }”超出了整局限时的范围：1+0 到 180+180。
refuse-out-of-time = 你已超时，这次操作来不及了。
refuse-two-opponents = 只能指定一个人。
refuse-self = 不能挑战自己。换个人，或用 /play 和电脑下。
refuse-this-bot = 想和我下，用 /play 就行。
refuse-other-bot = 机器人不能下棋。请指定一位真人，或用 /play 和电脑下。
refuse-alone = 这里只有你和我。想办锦标赛，请把我加进群组；也可以用 /seek 匹配一场比赛。
refuse-code = 这个邀请码无效。请检查一下，或再要一个。
refuse-code-missing = 请加上你收到的邀请码，像 /accept ABCD2345 这样。想自己生成一个，就用 /challenge 发起挑战。
refuse-own-code = 这是你自己的邀请。把它转给朋友，或点“取消”撤回。
refuse-too-many-codes = 输错的次数太多了。请在 { $time }后再试。
refuse-use-direct-messages = 我不能在这里主动发消息，你会收不到对手的走法。请私信我进行此操作。
refuse-seek-names-nobody = /seek 是随机匹配，不能指定对手。想和那个人下，请用 /match 发起比赛。
refuse-not-your-seek = 这是别人发起的匹配。你也可以用 /seek 找对手。
refuse-seek-closed = 那次匹配已结束。用 /games 查看你的对局，或用 /seek 重新匹配。
refuse-anonymous = 你匿名或以频道身份发言时，我认不出你是谁。请使用自己的账号。
refuse-no-invitation = 这里没有等你答复的挑战。用 /challenge 发起一个吧。
refuse-invitation-closed = 那个挑战已结束。用 /challenge 重新发起吧。
refuse-own-invitation = 这是你自己的挑战。请等待答复，或点“拒绝”撤回。
refuse-not-invited = 这个挑战是给别人的。用 /challenge 自己发起一个吧。
refuse-decline-open = 这是公开挑战，只有 { $name } 能撤回。不想应战的话，不用理会就好。
refuse-rematch-asked = 你已经邀请再战了，请等待答复。
refuse-rematch-begun = 下一局已经开始了。用 /board 即可查看。
refuse-rematch-once = 你已经邀请过一次再战了。用 /seek 另找对手吧。
refuse-rematch-at-home = 请到本局开始的那个聊天里点“再战”。我不能在那里主动发消息。
refuse-opponent-gone = 你的对手已经离开。用 /challenge 另找一位吧。
refuse-no-hints = 真人对局没有提示。下完后可以用 /review 复盘。
refuse-ladder-help = 天梯没有提示，也不能悔棋。下完后可以复盘。
refuse-undo-rated = 计分对局不能悔棋。
refuse-nothing-to-undo = 你还没有可以悔的棋。
refuse-undo-asked = 你已经请求悔棋了，等对手决定吧。
refuse-draw-offered = 你已经提和了，等对手决定吧。
refuse-draw-spent = 这一步你已经提过和了。下一步之后可以再提。
refuse-draw-computer = 电脑总是下到底。不想下了，可以用 /resign 认输。
refuse-undo-puzzle = 谜题不能悔棋：走错了再试一次就好。
refuse-run-help = 闯关没有提示，不能跳过，也不能悔棋。结束后可以重做错题。
refuse-nothing-asked = 这局棋没有需要你答复的请求。
refuse-daily-position = 这是今日谜题，我可不帮忙！用 /puzzle 自己试试吧。
refuse-practice-position = 这是你正在练习的谜题。请点题目下的“提示”，或解出后再来问。
refuse-run-position = 这是你正在闯关的谜题。过了这道题再来问吧。
refuse-rated-position = 这个局面来自你的一场计分赛。等比赛结束再来问吧。
refuse-ladder-position = 这个局面来自一局天梯对局。等对局结束再来问吧。
refuse-watched-position = 这个局面来自这里正在进行的一场计分赛。等比赛结束再来问吧。
refuse-vote-position = 这个局面来自某个群正在投票的对局。请等对局结束后再问。
refuse-together-alone = /together 用于群组，由大家投票。在这里，你可以用 /ladder 独自挑战天梯。
refuse-together-off = 本聊天已关闭“一起下”。管理员可在 /settings 中开启。
refuse-together-shut-out = 我不能在这里主动发消息，所以无法显示投票。请找管理员给我授权。
refuse-together-under-way = 本群的对局正在进行，同时只能下一局。请用 /together 调出棋盘，在上面投票。
refuse-vote-clock-range = “{ $word }”超出了投票限时的范围：10秒到1天。
refuse-vote-closed = 那次投票已截止，这次点按不计入。棋盘会显示实际走的那一步。
refuse-vote-typed = 输入的走法人人可见，所以不算投票。请用 /together 调出棋盘，在上面投票。
refuse-vote-other-side = 这场比赛你已经替对方群投过票，不能再替本群投票。
refuse-vote-help = 全群的对局只接受投票。管理员可用 /abort 中止。
refuse-chat-terminal = 终端里只有一个聊天，没有别的群可以对战。只发送 /together 即可和电脑对战。
refuse-chat-code-alone = 这个邀请码是给整个群的。请发到我已加入的群组或频道。
refuse-chat-code-own = 这是本群自己发起的挑战。请把邀请码发到其他群组或频道。
refuse-chat-busy = 那个群正在下另一局。请等结束后再试。
refuse-review-during-match = 第二局的开局相同，所以要等比赛结束才能复盘。
refuse-review-shown = 复盘已经发在本聊天里了。找不到的话，用 /review 可调出你上一局的复盘。
refuse-replay-shown = 回放已经发在本聊天里了。找不到的话，用 /replay 可调出你上一局的回放。
refuse-stale-puzzle = 那是之前某一步的按钮，这步没有生效。这是你现在的局面。
refuse-second-tournament = 每个聊天同时只能进行一届锦标赛，这是当前这一届。
refuse-puzzle-over = 那不是今天的谜题。用 /puzzle 获取今日谜题。
refuse-puzzle-replaced = 你后来又打开了别的谜题。用 /board 可以查看，用 /puzzle 或 /practice 可以做更多题。
refuse-day = 我看不懂“{ $text }”是哪一天。试试 { example-yesterday } 或 /puzzle 2026-12-24 或 /puzzle 12 这样的写法。
refuse-no-such-puzzle = { $date } 没有已发布的谜题。目前只有 #1 到今天的 #{ $last }。
refuse-still-open = 那道题你现在解出仍能计入连续天数，所以我先不揭晓答案。
refuse-still-today = 在你参与的另一个聊天里，它仍是今日谜题，所以 { $moment } 之前我不会揭晓答案。
refuse-not-a-puzzle = 这个局面成不了谜题：谜题要能几步取胜，且每步只有一种正解。可以用 /analyze 评估它。
refuse-board-size = 棋盘不完整：需要 25 格，我数到连续的 { $count } 格。请把五行一起粘贴。
refuse-board-counters = 无法识别这个棋盘：需要双方各 12 枚棋子和一个空位。
refuse-no-board = 这段文字里没有我认得的棋盘。请粘贴我任一主题的五行棋盘，或 /replay 的回放内容。按钮棋盘无法复制：在 Telegram 上，可以用 /analyze 回复它。
refuse-no-board-there = 你回复的消息里没有棋盘。请回复带棋盘的消息，或单独发送 /analyze 分析常规开局。
refuse-moves-alone = 这些走法前面要写明开局，例如： { example-moves }
refuse-listed-move = 其中第 { $number } 步 { $move } 不符合{ $rules }规则。那时可以走：{ $legal }
refuse-review-code = “{ $word }”不是分享的复盘码。单独发送 /review 可复盘你的上一局。
refuse-share-gone = 这份复盘没有分享，或对局已被删除。请重新索取链接。
refuse-not-your-puzzle = 这是别人的谜题。用 /puzzle 获取你自己的吧。
refuse-time = 我看不懂“{ $text }”是几点。试试 { example-daily } 或 { example-daily-off } 这样的写法。
refuse-time-missing = 请加上时间，例如： /daily 09:00 { $zone }
refuse-zone = 我不认识时区“{ $text }”。请使用 Asia/Shanghai 这样的名称、大城市名或 UTC+8。
refuse-zone-suggestions = 我不确定“{ $text }”是哪个时区。你是指 { $zones } 吗？
refuse-admins-only = 只有本聊天的管理员才能这样做。请找管理员帮忙。
refuse-unverified = 我无法确认你是管理员。请直接输入命令，像 { example-default } 这样。
refuse-unverified-typed = Telegram 没有告诉我你是不是管理员，所以未作任何更改。请过一分钟再试。
refuse-nothing-to-abort = 这里没有进行中的对局、挑战或锦标赛。
refuse-abort-elsewhere = 那局不是在本聊天开始的，不能在这里中止。对局双方可以用 /draw 或 /resign 结束它。
refuse-abort-own = 你是那场计分赛的选手，不能将它作废。请继续下、用 /resign 认输，或找其他管理员。
refuse-abort-anonymous = 这会作废一场计分赛，而选手本人不能这样做。请点“确认”让我核实。不会公开是谁点的。
refuse-barred = 管理员已禁止你在该群发起或参加任何活动。请联系管理员，或和我私聊下棋。
refuse-opponent-barred = 对方不能在本聊天中下棋。单独发送 /challenge 可发起公开挑战。
refuse-banned = 本机器人的运营者已禁止你使用 /seek 和公开排行榜。你仍可以用 /challenge 挑战朋友，或用 /play 和电脑下。
refuse-not-available = 无法进行这场对局。
refuse-you-blocked = 无法进行这场对局。如果想下，请用 /block 查看你的屏蔽名单。
refuse-only-there = 在本聊天中，我只在这些地方下棋：{ $rooms }
refuse-not-a-group = 这项设置只适用于我已加入的群组和服务器。用 /settings 看看这里能设置什么。
refuse-bar-alone = /bar 仅供管理员在自己的群里使用。不想被某人打扰，请用 /block 屏蔽对方。
refuse-list-self = 这是你自己。请指定别人。
refuse-list-bot = 机器人不能下棋，没必要添加。请指定一位真人。
refuse-list-full = 名单已满 { $most } 人。请先移除一位。
refuse-not-listed = 对方不在你的名单上，或已被移除。再发一次命令可查看最新名单。
refuse-no-record-there = 这位玩家还没在那个聊天里下完过一局。用 /stats 可查看你自己的战绩。
refuse-organiser-only = 只有 { $name } 或管理员才能这样做。
refuse-sign-up-closed = 本届锦标赛已截止报名。用 /tournament 可查看当前一届，或另办一届。
refuse-already-joined = 你已经报过名了。
refuse-not-joined = 你还没有报名，无需退出。
refuse-tournament-full = 锦标赛已满 { $most } 人。你仍可以用 /match 打一场比赛。
refuse-too-few = 锦标赛至少需要 { $fewest } 人。叫大家来点“报名”吧。
refuse-another-running = 这里还有锦标赛正在进行。等它结束再开始这一届吧。
refuse-tournament-over = 那届锦标赛已结束。用 /tournament 可另办一届。
refuse-not-entered = 你没有参加那届锦标赛。请在它的消息上点“报名”，或等下一届。
refuse-dropped = 你已缺席两场比赛，不能再回到本届。可以参加下一届。
refuse-already-withdrawn = 你已经退出本届锦标赛了。
refuse-no-more-matches = 本届锦标赛已经没有你的场次了。你仍可以用 /match 打一场比赛。
refuse-second-booking = 你已在本聊天预约了一届锦标赛。请先取消它，或找管理员帮忙。
refuse-too-many-bookings = 这里已预约了 { $count } 届锦标赛。请等其中一届开赛，或先取消一届。
refuse-repeat-alone = 要重复举办，需要写明日期和时间，例如： { example-repeat }
refuse-when = 我看不懂“{ $text }”是哪天几点。试试“{ example-when }”或“2027-02-06 18:00”。
refuse-when-no-time = 请给“{ $text }”加上时间，如 18:00。
refuse-when-date-or-time = “{ $text }”可能是日期，也可能是时间。时间请写成 { $time }，或两者都写：2027-02-06 18:00。
refuse-when-either = “{ $text }”可能是 { $one }，也可能是 { $other }。请选一个重新发送。
refuse-when-weekday = “{ $text }”中的星期和日期对不上，那天是 { $date }。只写其中一个就好。
refuse-when-past = “{ $text }”已经过去了：按本聊天的时区（{ $zone }），现在是 { $now }。请选晚一些的时间。
refuse-when-far = “{ $text }”距今超过 { $days } 天。请选早一些的日期。
refuse-when-skipped = 由于时钟拨快，{ $zone } 在 { $date }没有 { $time } 这个时刻。请另选时间。
refuse-when-twice = 由于时钟回拨，{ $zone } 在 { $date }会出现两次 { $time }。请另选时间。
refuse-unknown-player = 我还没见过这位玩家。等对方下过棋再试吧。
refuse-bot-stats = 机器人没有战绩。请指定一位真人，或单独发送 /stats 查看自己的。
refuse-needs-member = 我得先加入本聊天才能这样做。请让管理员添加我；不添加也能使用 /challenge 和 /play 命令。
refuse-inline = 内联消息中无法进行此操作。请直接和我聊天。
refuse-too-long = 命令超过了 { $most } 个字符，请缩短后再发。
refuse-too-fast = 操作太频繁了。请过一分钟再试。
refuse-over-share = 你发得太快，我在这里回复不过来。忙完之前我会跳过你的请求，但你走的棋仍然有效。
refuse-too-many-invitations = 你已有 { $most } 个挑战在等待答复。请先用 /decline 撤回一个。
refuse-too-many-games = 每人最多同时下 { $most } 局，{ $name } 已达上限，需要先结束一局。
missing-permissions = 我不能在此频道主动发消息，提醒和结果可能会延迟。请让管理员授予我以下权限：{ $permissions }。
permission-view-channel = 查看频道
permission-send-messages = 发送消息
permission-send-in-threads = 在子区内发送消息
fault = 我这边出了点问题，未作任何更改。请再试一次。
outage = 我现在无法保存数据，未作任何更改。请稍后再试。
outage-kept = 我现在无法保存数据，恢复后会尽快处理。
outage-press = 我现在无法保存数据。如果几分钟后仍没有变化，请再点一次。
invitation-hidden = 在这个服务器里，我的消息只有你能看到，所以别人看不到你的挑战。请私信我发送 /challenge 获取邀请码，再把它转给朋友。
answer-refused = 本聊天拒收了我的回复。如果你正在对局，发送 /board 可查看局面。如果再次出现，请告诉管理员。
file-refused = （本聊天拒收了文件。）
rehearsal = 🎭 这只是演练，按钮不起作用。
