## The frame

app-name = 陪练
loading = 正在加载…
sections = 栏目
section-play = 对局
section-puzzles = 做题
section-analysis = 分析
section-history = 战绩
cancel = 取消
close = 关闭
dismiss = 知道了
done = 完成
save = 保存
delete = 删除
retry = 重试
stop = 停止
off = 关
lost-server = 连不上陪练服务，请确认它还在运行。已下的棋都保存好了，页面会自动重连。
lost-worker = 游戏引擎加载失败，请检查网络。页面会自动重试。
engine-failed = 引擎思考时出错停止了，棋局没有丢失。
storage-full = 存储空间已满。
storage-read_only = 存储是只读的。
storage-unavailable = 存储不可用。
storage-unsaved = 可以继续下。请不要关闭本页，一旦可以保存就会自动保存。
storage-retrying = 部分对局可能暂时看不到。本页会继续尝试。
update-ready = 新版本已就绪。
update-install = 立即更新

## Settings and profiles

settings = 设置
language = 语言
language-auto = 自动
language-en = English
language-zh = 简体中文
language-failed = 语言文件加载失败。
theme = 外观
theme-auto = 自动
theme-light = 浅色
theme-dark = 深色
prefer-coordinates = 显示坐标
prefer-numbers = 显示手数
prefer-confirmTaps = 触屏点两次才落子
discreet = 低调模式
discreet-help = 隐藏对手名称、提示和局面评估，方便把设备交给孩子。
profiles = 谁在玩？
profiles-help = 每个人都有自己的对局和等级分，保存在这台设备上。
profile-unnamed = { $number ->
    [1] 玩家
   *[other] 玩家 { $number }
  }
profile-new = 新玩家
profile-add = 添加
profile-name = 名字
profile-rename = 改名
rename-named = 给{ $name }改名
delete-named = 删除{ $name }
profile-delete-question = 删除“{ $name }”及其所有对局、等级分和研究？此操作无法撤销。
backup = 备份
backup-help = 一个文件包含所有玩家及其对局、等级分、题目和研究。可以在另一台设备上导入，那里原有的内容不会被删除。
backup-export = 全部导出
backup-import = 导入
backup-import-question = “{ $name }”是一份备份。要把其中的玩家、对局和研究加入这台设备吗？这里原有的内容不会被删除。

## Setting up a game

which-game = 玩什么？
which-opponent = 想让我怎么陪你？
game-gomoku = 五子棋
game-tictactoe = 井字棋
game-rps = 石头剪刀布
ask-adaptive = 旗鼓相当
about-adaptive = 你进步，我也跟着变强
ask-placebo = 让我赢
about-placebo = 有来有回，最后你赢
ask-master = 全力以赴
about-master = 最强水平，绝不留情
ask-level = 自选难度
about-level = 从 1 级到 10 级
ask-friend = 双人对弈
about-friend = 在同一屏幕上轮流下
ask-markov = 教科书算法
about-markov = 统计你每回合之后爱出什么
opponent = 对手
opponent-adaptive = 旗鼓相当
opponent-placebo = 让我赢
opponent-master = 大师
opponent-level = { $level } 级
opponent-markov = 马尔可夫
opponent-friend = 双人对弈
opponent-computer = 电脑
level = 难度
options = 更多选项
begin = 开始
continue = 继续
unfinished-game = 还有一局没下完
seat = 你的先后手
seat-black = { $side }先手
seat-white = { $side }后手
rule = 规则
rule-freestyle = 无禁手
rule-standard = 标准
rule-renju = 连珠
rule-freestyle-help = 连成五子或更多即胜。
rule-standard-help = 恰好连成五子才算胜，长连不算。
rule-renju-help = 有禁手：黑棋不能下三三、四四和长连。
variant = { $rule ->
    [standard] 标准五子棋
    [renju] 连珠
   *[freestyle] 五子棋
  } { $size }×{ $size }
board-size = 棋盘大小
thinking-time = 思考时间
seconds = { $count } 秒
match-length = 赛制
first-to = 先赢 { $wins } 回合
endless = 不限回合
opening-rule = 开局规则
opening-rule-free = 无
opening-rule-swap1 = 一手交换
opening-rule-swap2 = Swap2
opening-rule-pro = Pro
opening-rule-rif = RIF 规则
opening-rule-soosyrv8 = 索索夫-8
opening-rule-taraguchi10 = 塔拉山口-10
opening-rule-swap1-help = 一方先下一子，另一方选择执黑或执白。
opening-rule-swap2-help = 一方先摆三子，另一方选择执黑或执白。
opening-rule-pro-help = 黑棋第一手下天元，第三手须在中央 5×5 之外。
opening-rule-rif-help = 三手可交换，五手两打。
opening-rule-soosyrv8-help = 三手可交换，四手后声明打点数（至多八个）并可再交换。
opening-rule-taraguchi10-help = 前五手每手之后都可交换，或者五手十打。
opening-seat-black = 我先下
opening-seat-white = 我后下
clock = 棋钟
clock-of = { $minutes } 分钟，每手加 { $seconds } 秒
openings = 连珠的 26 种开局
openings-open = 练习开局
openings-help = 对手：{ $opponent }。开局规则：{ $rule }。选一种颜色开始。数字是你执这一方的胜、和、负。
opening-practise = 执{ $side }练习{ $name }。{ $won } 胜，{ $drawn } 和，{ $lost } 负。

## The board

board-label = { $size } 路棋盘。方向键移动，回车键落子。
board-confirm = 确认落子 { $point }
stone-black = 黑棋
stone-white = 白棋
letter-black = X 方
letter-white = O 方
played = { $side }下在 { $point }。
pass = 停一手
to-move = 轮到{ $side }
side-wins = { $side }获胜
drawn = 和棋
resigned = { $side }认输。
flagged = { $side }超时。
passed = { $side }停一手。若再停一手即为和棋。
passed-twice = 双方连续停一手。
foul = { $foul ->
    [double_three] 三三禁手
    [double_four] 四四禁手
   *[overline] 长连禁手
  }
foul-meaning = { $foul ->
    [double_three] 一子同时形成两个活三
    [double_four] 一子同时形成两个四
   *[overline] 连成六子或更多
  }
foul-point = 黑棋{ foul }
fouls-marked = 红色 ✕ 是黑棋的禁手点，点一下可查看原因。
lost-by-foul = 黑棋 { $point } 是{ foul }：{ foul-meaning }。
overline-no-win = 连成 { $count } 子不算赢：这种规则要求恰好五子。
value-label = { $result ->
    [win] { $distance } 手胜
    [loss] { $distance } 手负
   *[draw] 和棋
  }
value-endings = 所有结局：胜 { $won }，和 { $drawn }，负 { $lost }
show-values = 显示每步的结果
values-help = 上行是双方都下最好时的结果，下行是之后所有可能的结局数：胜 · 和 · 负。

## A game

you = 你
the-computer = 电脑
rated = 计分
your-turn = 轮到你了
thinking = 思考中…
you-win = 你赢了！
you-lose = 电脑赢了
undo = 悔棋
redo = 恢复
hint = 提示
hurry = 催一催
resign = 认输
resign-question = 确定要认输吗？
undo-copy = 已结束的对局和等级分保持不变。这是一份不计分的副本。
hurry-unrated = 大师被催促了，这局不再计分。
help-unrated = 用了帮助，这局不再计分。
new-game = 新对局
play-again = 再来一局
hint-searching = 正在找好棋…
hint-found = 试试 { $point }。
nudge-look_closely = 仔细看看，这一步就能赢！
nudge-show = 就在这里：下 { $point } 就赢了！
rating-change = 你的等级分：{ $rating }（{ $change }）
fair-offer = 连赢好几局了，要不要来一场真正的较量？
fair-accept = 来一局公平对决
pass-question = 这一手不下了？双方连续停一手即为和棋。
agree-draw = 议和
agree-draw-question = 双方都同意和棋吗？
move-time = 用时 { $seconds } 秒。
player-number = 棋手 { $number }
step-of = { $player }：{ $task }
step-place = 请摆 { $left } 子
step-place-help = 下一子是{ $side }。
step-keep-even = 尽量摆得均衡，因为还可以交换。
zone-point = 须下在 { $from }。
zone-inside = 须下在 { $from } 到 { $to } 的方框内。
zone-outside = 须下在 { $from } 到 { $to } 的方框外。
step-choose = 请选边
step-choose-help = 接下来轮到{ $side }。
step-choose-named = 黑棋第五手须给出 { $count } 个打点。
step-name = 第五手打几个点？
step-name-help = 黑棋须给出这么多打点，对方可以先交换。
step-offer = 请再给出 { $left } 个打点
step-offer-help = 白棋留下其中一个。打点不能互相对称。
step-keep = 请留下一个打点
step-keep-help = 从黑棋标有字母的打点中选一个，然后由你下第六手。
offered = 打点
choice-black = 执黑
choice-white = 执白
choice-place_two = 再摆两子
choice-offer_ten = 执黑，五手十打

## Rock-paper-scissors

throw-rock = 石头
throw-paper = 布
throw-scissors = 剪刀
round = 第 { $round } 回合
round-win = 这回合你赢了
round-draw = 平手
round-loss = 这回合你输了
match-win = 你赢下了比赛！
match-draw = 比赛打平
match-loss = 电脑赢下了比赛
end-match = 结束比赛
end-match-question = 放弃这场比赛？即使你领先，也算输。
end-endless-question = 按现在的比分结束这场比赛？
rps-limit = 一场比赛最多 { $limit } 回合。
rps-prompt = 我选好了，请出拳！
rps-ready = 准备出拳
rps-throws = 你出{ $yours }，电脑出{ $theirs }。
rps-score = 胜 { $wins } · 平 { $draws } · 负 { $losses }
rps-lead = 你的净胜回合
rps-placebo-note = 我仍然比你先出，所以只有猜中你才帮得上忙。如果你完全随机出拳，我就帮不了你。
proof = 公平验证
proof-stamp = 我的出拳已封存：
proof-sealed = 我下一拳的封条：
proof-checked = 已验证 { $count } 回合，出拳都与封条一致。
proof-checked-some = 已验证其中 { $count } 回合，出拳都与封条一致。
proof-unseen = 有 { $count } 回合是在刷新之前或其他标签页里进行的，本页无法验证。下一拳的封条是新的：在你出拳之前，我从不保存自己的出拳。
proof-broken = 有 { $count } 回合的出拳与封条不符。
proof-how = 这是怎么验证的？
proof-help = 封条是我的出拳加一个随机数的 SHA-256 哈希值。你出拳后我公开这两项，由本页面重新计算核对。你也可以用任何 SHA-256 工具自己验算。
proof-reload = 保存下来的出拳可能被人看到，所以我不保存。刷新之后我会重新选择，并换一个新封条。
proof-before = 上回合的封条
proof-revealed = 公开的内容
proof-hash = 它的 SHA-256
reading = 我是怎么猜你的
reading-odds = 上一回合，我估计你会出：
reading-counts = 查看背后的计数
reading-counts-help = 在同样的一对出拳之后：石头 { $rock }，布 { $paper }，剪刀 { $scissors }。每项都从 1 开始计。
reading-no-habits = 暂时没发现你有什么明显的习惯。
habit-count = { $out_of } 次里有 { $times } 次
habit-throw = { $throw ->
    [rock] 石头
    [paper] 布
   *[scissors] 剪刀
  }
habit-favours = 你爱出{ habit-throw }：{ $count }。
habit-avoids = 你很少出{ habit-throw }：{ $count }。
habit-follows = 出过{ $after ->
    [rock] 石头
    [paper] 布
   *[scissors] 剪刀
  }之后，你接着出{ habit-throw }：{ $count }。
habit-reacts = { $after ->
    [win] 赢了之后，你
    [draw] 平手之后，你
    [loss] 输了之后，你
   *[any] 你
  }{ $reaction ->
    [stay] 会再出同一种
    [switch] 会换一种出
    [step_up] 会出能赢自己上一拳的
    [step_down] 会出输给自己上一拳的
    [copy] 会照搬我的上一拳
   *[counter] 会出能赢我上一拳的
  }：{ $count }。
forget = 忘掉我的习惯
forget-question = 要让我忘掉你所有的出拳习惯吗？

## History

history-empty = 下过的对局会显示在这里。下完一局计分对局后，还能看到等级分走势。
game-count = 共 { $total } 局
move-count = { $count } 手
round-count = { $count } 回合
result-win = 胜
result-draw = 和
result-loss = 负
result-open = 未完
result-side = { $side }胜
assisted = 用过悔棋或提示
rating-of = { $game }等级分
rating-graph = 最近 { $count } 局的等级分，从 { $first } 到 { $last }
replay = 回放
view = 查看
game-delete-question = 删除这一局？等级分不会改变。此操作无法撤销。
game-unreadable = 这一局无法读取。导入含有它的备份即可恢复。

## The analysis board

step-first = 最前
step-previous = 后退
step-next = 前进
step-last = 最后
moves = 棋谱
analysis-empty = 可以直接在棋盘上落子，也可以打开、拖入或粘贴棋谱。
studies = 研究
studies-empty = 打开棋谱，或在分析棋盘上落子，就会作为一份研究保存在这里。
study-new = 新建研究
study-name = 名称
study-rename = 为这份研究命名
study-unnamed = 未命名的研究
study-saved = 改动会自动保存
study-unsaved = 添加一步棋，就会保存为研究。
study-copy = 另一台设备上的版本
study-edited = 已编辑
study-delete-question = 删除研究“{ $name }”？此操作无法撤销。
variation = 有变化
variations = 下一手：
variation-delete = 删除这一手及其后续
variation-promote = 设为主线
variation-earlier = 上移这个变化
variation-later = 下移这个变化
edit-more = 更多编辑
edit-help = 每次编辑都可以撤销，刷新之后也可以。
edit-undo = 撤销上一次编辑
edit-redo = 重做编辑
bookmark = 给这一手加书签
bookmark-remove = 去掉书签
pass-move = 停一手
no-move = 注
comment = 注释
comment-label = 当前局面的注释
elsewhere = 另一条变化里也有这个局面（可能是对称的），这里显示了它的着法和注释。
elsewhere-go = 转到那里
mark = 标签和标记
mark-help = 点击一个交叉点。标记只属于当前局面。
pen = 添加
pen-label = 标签
pen-circle = 圆圈
pen-triangle = 三角
pen-square = 方块
pen-cross = 叉
pen-erase = 擦除
label-text = 文字
opening-name = { $name }（{ $code }）
rule-change = 更改规则
rule-assumed = 棋谱没有写明规则，暂按{ $rule }处理。
rule-unknown = 不认识规则“{ $name }”，暂按{ $rule }处理。
omitted = 文件中有 { $count } 处无法读取
omitted-game = 已略去这一局。
omitted-main_line = 已略去主线余下的着法。
omitted-variation = 已略去这个变化余下的着法。
omitted-stone = 已略去这颗棋子。
omitted-detail = 已略去这段文字。
omitted-rest = 已略去文件余下的部分。
collection = 第 { $number } 局，共 { $count } 局
filter = 筛选
filter-player = 棋手
filter-event = 赛事
filter-opening = 开局
search-comments = 搜索注释
search-text = 文字
search = 搜索
search-found = { $total ->
    [0] 没有注释包含这些文字。
   *[other] 共 { $total } 条，显示 { $shown } 条。
  }
best-lines = 推荐着法
win-chance = 胜率 { $chance }
wins-in = { $moves } 手胜
loses-in = { $moves } 手负
search-effort = { $side }胜率 · 深度 { $depth } · { $nodes } 个节点
search-again = 重新计算
equivalents = 与 { $points } 等价
engine-settings = 引擎设置
threads = 线程
memory = 内存
exclude = { $count ->
    [0] 屏蔽选点
   *[other] 已屏蔽 { $count } 点
  }
excluded = 已屏蔽
exclude-help = 点击不想让引擎在当前局面考虑的点。
exclude-none = 全部恢复
defences = 显示所有防点
defences-searching = 正在逐一检验……
defences-no-threat = 没有发现针对{ $side }的威胁。
defences-found = 防得住（✓）：{ $holding } 点；不确定（?）：{ $unknown } 点；必败（红点）：{ $losing } 点。
defence-holds = 防得住
defence-loses = 必败
defence-unknown = 不确定
balance-one = 一手平衡
balance-two = 两手平衡
balance-searching = 正在为{ $side }寻找最平衡的着法……
balance-found = 最平衡的着法，及{ $side }的胜率：
solve = 有必胜吗？
solution-searching = 正在算杀…
solution-fours = 有，连续冲四胜（VCF）：{ $line }
solution-threats = 有，连续进攻胜（VCT）：{ $line }
solution-none = 没有连续进攻取胜的下法。
solution-unknown = 搜索结束前没有找到，还不能确定。
set-up = 摆子
set-up-brush = 摆放
set-up-turn = 轮到
set-up-help = 改动棋子会新建一份研究，当前打开的研究保持不变。
set-up-clear = 清空棋盘
erase = 擦除
play-on = 接着下
play-on-help = 从当前局面开始对局，由你先走。
open = 打开
open-title = 打开棋谱
open-file = 选择文件
open-help = 支持 SGF、RenLib、Piskvork、RenjuNet、PlayOK、弈心棋谱，Gomocalc 链接和坐标串，最大 32 MB。也可以把文件拖到页面上。
open-paste = 或者粘贴到这里
open-text = 打开粘贴的棋谱
open-variant = 用于空棋盘，或未注明规则的棋谱
open-empty = 新建空棋盘
encoding = 文字编码
encoding-auto = 自动判断
encoding-utf-8 = Unicode（UTF-8）
encoding-gbk = 简体中文（GBK）
encoding-big5 = 繁体中文（Big5）
encoding-shift_jis = 日文（Shift JIS）
encoding-euc-kr = 韩文（EUC-KR）
encoding-windows-1251 = 西里尔文（Windows-1251）
encoding-windows-1252 = 西欧文字（Windows-1252）
file-too-large = 内容太大，无法打开：上限是 { $limit } MB。
file-unreadable = 无法读取 { $name }。
export = 导出
format-sgf = SGF
format-sgf-help = 包含变化、注释和棋手姓名
format-psq = Piskvork（.psq）
format-psq-help = 仅主线
format-pos = 坐标序列
format-pos-help = 纯文本，如 h8 i9 j10
format-lib = RenLib .lib
format-lib-help = 含变化、注释和盘面文字
format-lib-encoding = RenLib 按所在电脑的编码读取注释。
export-letters = 这种编码缺少棋谱里的一些字，导出后会变成乱码。可以取消，另选一种编码。
format-picture = 图片
format-picture-help = 当前棋盘的 PNG 图片
picture-failed = 浏览器未能生成图片。
link = 当前局面的链接
copy = 复制
copied = 链接已复制。
copy-by-hand = 已选中链接，请手动复制。
export-dropped = 已导出，但这种格式无法保存：{ $what }。
dropped-variations = 变化
dropped-comments = 注释
dropped-names = 棋手姓名
dropped-setup_stones = 摆放的棋子
dropped-later_moves = 后续着法
dropped-rule = 规则
dropped-size = 棋盘大小
dropped-details = 标记和其他信息
dropped-other_games = 其他对局
dropped-other_sizes = 不是 15 路棋盘的对局
dropped-letters = 这种编码里没有的字

## Review

review = 复盘
review-progress = 正在复盘：{ $done } / { $total } 手
review-start = 对局开始
review-summary = { $count ->
    [0] 这局棋没有明显的转折点。
   *[other] 这局棋有 { $count } 个转折点。
  }
review-first = 第一个转折点
review-next = 下一个转折点
review-verdict = { $point }：{ $verdict }
review-marked = 构成威胁的棋子
review-key-point = 要点
review-analyze = 在分析棋盘中打开
chance-yours = 你的胜率
chance-of = { $side }胜率
verdict-best = 最佳
verdict-good = 好棋
verdict-mistake = 失误
verdict-blunder = 败着
verdict-missed_win = 错失胜机
win-kind = { $kind ->
    [fours] 连续冲四
   *[threats] 连续进攻
  }
reason-missed_line = { $mover }本可以下 { $point } 直接获胜。
reason-missed_win = { $mover }本可以从 { $point } 开始，{ win-kind }取胜。
reason-unblocked_line = 没有挡住 { $stones }，对方下 { $point } 就赢了。
reason-unanswered_three = 没有防守 { $stones } 的活三。
reason-allowed_fork = 这让对方可以下 { $point }，同时形成两个威胁。
reason-allowed_win = 这让对方可以从 { $point } 开始，{ win-kind }取胜。
reason-foul = 这是{ foul }：{ foul-meaning }。
reason-weaker = 下 { $best } 更好。
try-again = 重下这一手
retry-prompt = 帮{ $side }找一步更好的棋
retry-leave = 回到实战

## Puzzles

puzzles-help = 找出必胜的下法。复盘时发现的错失胜机，也会变成你的专属题目。
puzzles-own = 来自你的对局
puzzles-all = 全部题目
puzzle-grade = { $grade ->
    [1] 一步胜
    [2] 初级
    [3] 中级
    [4] 高级
   *[5] 专家
  }
puzzle-number = 第 { $number } 题
puzzle-number-solved = 第 { $number } 题，已解出
puzzle-next = 下一题
puzzle-restart = 重来
puzzle-task = { $side }先行，如何取胜？
puzzle-length = { $moves } 步可以取胜。
puzzle-your_move = 轮到你了
puzzle-thinking = 思考中…
puzzle-wrong = { $point } 不对
puzzle-wrong-help = 这样下找不到必胜，换一步试试。
puzzle-solved = 解出来了！

## Why a command was refused, and other news

notice-occupied = { $point } 已经有棋子了。
notice-off_board = { $point } 不在 { $size }×{ $size } 的棋盘上。
notice-forbidden = 黑棋不能下 { $point }，这是{ foul }：{ foul-meaning }。
notice-game_over = 对局已经结束了。
notice-not_your_turn = 还没轮到你。
notice-choose_color = 请先选边。
notice-outside_zone = 按开局规则，这一手不能下在暗色区域。
notice-equivalent_offer = { $point } 与已给出的 { $offered } 等价：打点不能互相对称。
notice-not_offered = { $point } 不是打点。
notice-board_too_small = 这种开局规则至少需要 { $smallest }×{ $smallest } 的棋盘。
notice-bad_opening = 这个棋盘上没有这种开局。
notice-nothing_to_undo = 没有可以悔的棋。
notice-nothing_to_redo = 没有可以恢复的棋。
notice-not_now = 现在不能这样操作。
notice-discreet = 低调模式下不显示这项内容，可以在设置中关闭。
notice-bad_size = 不支持 { $size }×{ $size } 的棋盘。
notice-renju_size = 连珠只能用 15×15 的棋盘，不能用 { $size }×{ $size }。
notice-both_won = 双方不能同时连成一线。
notice-bad_opponent = 这个游戏没有叫“{ $name }”的对手。
notice-bad_name = 名字需要 1 到 { $longest } 个字符。
notice-name_taken = 已经有叫“{ $name }”的玩家了。
notice-out_of_range = { $what ->
    [comment] 注释的长度
    [label] 标签的长度
    [search] 文字的长度
    [bytes] 字节数
    [link] 链接长度
    [profiles] 玩家人数
   *[other] 数值
  }必须在 { $min } 到 { $max } 之间。
notice-not_found = 没有找到，可能已被删除。
notice-bad_record = 无法打开这份棋谱：{ $detail }
notice-bad_backup = 这不是陪练的备份，或者文件不完整。没有导入任何内容。
notice-damaged = 部分已保存的数据已损坏，无法读取。它保持原样，其他内容不受影响。
notice-newer_version = 这是新版陪练保存的数据，请更新后再打开。
notice-bad_command = 无法识别这个请求：{ $detail }
notice-changed_elsewhere = 内容已在另一个标签页中更改，现在显示的是最新状态。
notice-imported = 已导入。新增 { $profiles } 位玩家、{ $games } 局对局；等级分、题目和研究已合并。
notice-forgotten = 已经忘掉你的习惯了。
notice-imported_in_part = { notice-imported }另有 { $skipped } 项因损坏或版本过新而未导入。
notice-exported_in_part = 无法读取存储，这份备份不完整，只含本页尚未保存的内容。
notice-is_backup = 这是备份，不是棋谱。请在“战绩”中导入。
notice-storage_failed = 没有做任何改动。
notice-store_repaired = 保存的数据曾有损坏。能读出的内容都在这里，损坏的文件保留在数据文件夹中。
notice-profile_deleted = 这个标签页所用的玩家已被删除。
notice-other_profile = 这一局属于“{ $name }”。请先选择这位玩家。
notice-would_remove = 按这种规则，有 { $variations } 个变化在胜负已分或禁手之后还在继续，将在那里截断。之后可以撤销。

## What is wrong with a record

bad-record-at = 无法打开这份棋谱（{ $place }）：{ $cause }
fault-at = { $place }：{ $cause }
place-game = 第 { $number } 局
place-line = 第 { $number } 行
place-move_number = 第 { $number } 手
fault-empty = 里面没有对局。
fault-unknown_format = 陪练不认识这种格式。
fault-too_deep = 手数或变化的层数超过了 { $limit } 的上限。
fault-too_many_games = 对局数超过了 { $limit } 的上限。
fault-too_many_moves = 总手数超过了 { $limit } 的上限。
fault-too_many_variations = 同一局面的变化数超过了 { $limit } 的上限。
fault-unsupported = 这是 { $format } 格式，陪练不能读取。
fault-undecodable = 有些文字不是 { $encoding } 编码。可以在“打开”对话框里另选编码。
fault-unknown_encoding = “{ $text }”不是一种编码。
fault-cut_short = 棋谱不完整。
fault-unexpected = 这里不应出现“{ $text }”。
fault-not_a_point = “{ $text }”不是 h8 这样的坐标。
fault-not_a_size = “{ $text }”不是正方形棋盘的大小。
fault-misnumbered = 这一手的序号是 { $number }，可能漏了或多了一手。
fault-out_of_turn = 还没轮到{ $color ->
    [black] 黑棋
   *[white] 白棋
  }。
