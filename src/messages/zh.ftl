## The server and the store

server-running = 陪练已启动： { $url }
server-already-running = 陪练已经在运行： { $url }
server-scan = 请用同一网络中的设备扫码。拿到链接的人都可以下棋，也能查看或删除已保存的对局。
server-stop = 按 Ctrl+C 停止。
server-port-in-use = 端口 { $port } 已被占用：请用 --port 另选一个，或用 --port 0 自动选择
server-cannot-listen = 无法监听 { $host }：{ $cause }
server-foreign-host = 陪练不响应这个主机名。请使用启动时显示的链接。
server-foreign-origin = 陪练不响应其他网站的请求。
server-no-token = 这个链接缺少口令，或者已经过期。请使用陪练启动时显示的链接或二维码，或者向邀请你的人要一个新链接。
server-busy = 已经打开了 { $limit } 个页面。请关闭一个再试。
store-no-home = 找不到数据文件夹：请设置 SPARRING_HOME
store-newer = { $path } 来自更新版本的陪练，未作任何改动：请升级，或用 SPARRING_HOME 指定别的文件夹。如果这里从未运行过更新的版本，那就是文件损坏了：把它移走，陪练会从最近的自动副本恢复
store-damaged = 保存的数据有损坏，已经修复；损坏的文件保留为 { $path }
store-missing = 数据库不见了，已用自动备份重建；如果想从头开始，请删除它所在的整个文件夹
store-count-read = 仍能读出的数据：{ $count } 项
store-count-restored = 从自动备份恢复到 { $time } 的状态：{ $count } 项
store-count-lost = 确知丢失：{ $count } 项
store-count-unsure = 数据的目录也已丢失，可能还缺少别的内容
store-full = { $path } 所在的磁盘已满：可以继续玩，但腾出空间之前无法保存
store-read-only = { $path } 是只读的：可以继续玩，但无法保存；可用 SPARRING_HOME 指定别的文件夹
store-unavailable = 无法打开 { $path }（{ $detail }）：可以继续玩，但无法保存；可用 SPARRING_HOME 指定别的文件夹

## Errors

error = 错误：{ $cause }
note = 提示：{ $text }
call-unknown = 不认识 { $word }，请看 --help
call-missing = 缺少 { $option }
call-invalid = { $option } 不能是“{ $value }”，可用的值请看 --help
call-conflict = { $option } 不能和 { $other } 一起用
not-a-point = “{ $text }”不是坐标：请写列字母加行号，例如 h8
not-a-throw = “{ $text }”不是手势：请输入石头、布或剪刀（r、p、s 或 1、2、3）
not-a-rule = “{ $text }”不是规则：请选 freestyle、standard 或 renju
not-an-encoding = “{ $text }”不是编码：可以试试 utf-8、gbk、big5、shift_jis 或 windows-1251
rps-bot-line = 请输入对方的手势、双方的手势，或 new
off-board = { $point } 不在 { $size }x{ $size } 的棋盘上
occupied = { $point } 已经有棋子了
game-over = 对局已经结束
bad-size = 棋盘大小 { $size } 不在 5 到 22 之间
renju-size = 连珠只用 15x15 的棋盘，不能用 { $size }x{ $size }
both-won = 双方都已经连成一线
bad-opponent = { $name } 只会玩石头剪刀布：请选 master、level:N、adaptive 或 placebo
gomoku-options = --rule 和 --size 只用于五子棋
no-position = 没有给出局面：请指定文件，或使用 --moves，或使用 --black 和 --white

## Records

standard-input = 标准输入
located = { $place }：{ $cause }
place-separator = { "" }
list-separator = 、
at-game = 第 { $number } 局
at-line = 第 { $number } 行
at-move = 第 { $number } 手
record-empty = 里面没有对局
record-unknown = 这不是坐标串，也不是 SGF、RenLib、Piskvork、RenjuNet、PlayOK、CCGC 或弈心（Yixin-Board）棋谱
record-unsupported = 这是 { $format } 格式，陪练不能读取
record-undecodable = 有些文字不是 { $encoding } 编码
record-too-large = 大小超过了 { $limit } MB 的上限
record-too-compressed = 解压后超过 { $limit } MB，与文件大小不相称：请先自行解压
record-playok-link = PlayOK 的链接里没有着法：请在编号后面加上 .txt，打开后使用其中的文字
record-too-deep = 手数或变化的层数超过了 { $limit } 的上限
record-too-many = 对局数超过了 { $limit } 的上限
record-too-many-moves = 总手数超过了 { $limit } 的上限
record-too-many-variations = 同一局面的变化数超过了 { $limit } 的上限
record-cut-short = 棋谱不完整
record-unexpected = 这里不应出现“{ $text }”
record-bad-size = “{ $text }”不是正方形棋盘的大小
record-misnumbered = 序号写的是 { $number }，可能漏了或多了一手
record-out-of-turn = 还没轮到{ $side }
omitted-game = { $fault }；已略去这一局
omitted-main-line = { $fault }；已略去主线余下的着法
omitted-variation = { $fault }；已略去这个变化余下的着法
omitted-stone = { $fault }；已略去这颗棋子
omitted-detail = { $fault }；已略去这段文字
omitted-letters = { $fault }，显示为 �；可用 --encoding 另选编码
omitted-rest = { $fault }；已略去文件余下的部分
omitted-more = 另有 { $count } 处问题未列出
encoding-guessed = 推测文字是 { $encoding } 编码，如“{ $sample }”；可用 --encoding 另选
wrong-result = 第 { $game } 局{ $side }已连成五子，但棋谱记的结果与此不符
wrong-results-more = 另有 { $count } 局的结果与棋盘不符
rule-assumed = 棋谱没有写明规则，暂按 { $rule } 处理；可用 --rule 另选
rule-unknown = 不认识规则“{ $name }”，暂按 { $rule } 处理；可用 --rule 另选
would-lose = { $file } 不能完整读取（{ $cause }），所以没有覆盖它：请写入另一个文件
encoding-only-lib = --to-encoding 只用于 --to lib
lib-to-terminal = .lib 不是文本：请用 -o 指定文件
lib-size = .lib 只能存放 15 路棋盘上的对局
no-such-game = --number 太大：{ $file } 只有 { $count } 局
not-tictactoe = { $file } 是五子棋棋谱，不是井字棋
first-of-collection = { $file } 共有 { $count } 局，这里用第一局；可用 --number 另选
dropped = 这种格式存不下，已略去：{ $list }
loss-other-games = 第一局以外的对局
loss-variations = 变化
loss-set-up = 摆放的棋子
loss-later-moves = 停一手或中途摆子之后的着法
loss-comments = 注释
loss-names = 棋手姓名
loss-details = 标记和对局信息
loss-size = 棋盘大小
loss-rule = 规则
loss-other-sizes = 不是 15 路棋盘的对局
loss-tags = 图形标记和对局信息
loss-letters = 这种编码里没有的字

## Analysis

black = 黑方
white = 白方
double-three = 三三禁手
double-four = 四四禁手
overline = 长连禁手
side-wins = { $side }获胜。
drawn = 和棋。
analysis = 轮到{ $side }。深度 { $depth }，{ $nodes } 个节点，{ $ms } 毫秒。
forbidden-points = 禁手点：{ $points }
wins-in = （{ $moves } 手取胜）
loses-in = （{ $moves } 手告负）
equivalents = （与 { $points } 等价）
no-threat = 没有发现针对{ $side }的威胁。
defences-holding = 防得住：{ $points }
defences-unknown = 尚不确定：{ $points }
defences-losing = 必败的应手：{ $count } 个
balance = 最平衡的着法，及{ $side }的胜率：
endings = （结局：{ $won } 胜，{ $drawn } 和，{ $lost } 负）
solved-win = { $side }必胜：{ $line }
solved-vcf = { $side }连续冲四取胜：{ $line }
solved-vct = { $side }连续进攻取胜：{ $line }
solved-none = { $side }没有连续进攻的必胜手段。
solved-unknown = 在限度内没有找到必胜。加大 --time-ms 或 --nodes 也许能有结论。

## The explorer

# These two are padded to the width of their columns.
explored-heading = 着法     局数   黑胜   和棋   白胜
explored-all = 合计
explored-nothing = 没有对局走到过这个局面。
explored-no-games = 这种棋盘上没有符合筛选条件的对局。
explored-novelty = 第 { $number } 手 { $point } 脱谱。
bad-named-opening = 开局应为 D1 到 D13、I1 到 I13，或花月、Kagetsu 这样的名称

## Matches

match-no-player = 有一方是空的：请写对手的名字，如 level:3，或一条命令，如 "python3 bot.py"
match-open-quote = 命令 { $name } 里有引号没有闭合
match-not-found = “{ $name }”既不是对手（master、level:1 到 level:10、adaptive、placebo、markov），也不是能找到的程序：命令请写成 "python3 bot.py" 或 ./bot 这样
match-cannot-start = 无法启动“{ $name }”（{ $cause }）：脚本要连同解释器一起写，如 "python3 bot.py"
match-bad-opening = { $file }：第 { $number } 局不能用作开局：它必须是 { $size }x{ $size } 棋盘上未下完的一局，且没有停一手或摆子
match-players = { $first } 对 { $second }
match-score = { $tally }。得分率 { $share }%（95% 置信区间：{ $low }% 到 { $high }%）。
match-lead = 平均每局净胜轮数：{ $lead }。
match-forfeits = 因故障判负：第一方 { $first } 局，第二方 { $second } 局。
match-forfeit = “{ $name }”第 { $game } 局判负。{ $cause }
match-only-swap2 = { $name } 是外部程序，而 Gomocup 协议只支持 swap2 这一种开局规则
match-repeats = { $games } 局里有 { $repeats } 局与之前的某一局完全相同；用 --openings 可以让它们不同
ladder-level = { $name } 相当于 { $level } 级。
ladder-none = { $name } 还不到 1 级。
fault-launch = 它无法再次启动：{ $cause }。
fault-closed = 它关闭了自己的输出。请保持输出打开，并回答每个请求。
fault-ended = 对局还没结束，它就退出了。请一直读到输入结束为止；如果用的是 Python 包，请在文件末尾调用 sparring.run_bot(…)。
fault-crashed = 它崩溃了，退出状态为 { $status }。
fault-killed = 它崩溃了：{ $signal }。
fault-with-errors = { $fault }它的标准错误输出的最后几行是：
fault-silence = 等了 { $ms } 毫秒，它没有输出{ $wanted }。每行输出后都要刷新（Python 里用 print(…, flush=True)），并检查有没有死循环。如果它只是慢，请调大 --patience-ms。
fault-no-answer = 等了 { $ms } 毫秒，它没有输出{ $wanted }。它输出的最后一行是“{ $line }”。用 `sparring match --verbose` 可以看到每一行。
fault-flood = 它不停地输出却不作答，例如“{ $line }”。请检查有没有死循环，调试信息请写到标准错误输出。
fault-out-of-turn = 还没轮到出拳，它就输出了“{ $line }”。请每出一拳就读一行，调试信息请写到标准错误输出。
fault-not-a-throw = 它输出的“{ $line }”不是出拳。请每行只输出 R、P 或 S，调试信息请写到标准错误输出。
fault-off-board = 它下的 { $answer } 在棋盘之外。x 和 y 的范围都是 0 到 { $last }。
fault-occupied = 它下的 { $answer }（{ $point }）已经有子。请记下双方的棋子，并在每次收到 START 时清空。
fault-foul = 它下的 { $point } 是黑方的禁手：{ $foul }。
fault-no-move = 它没有按时落子。
wanted-throw = 要出的拳
wanted-ok = 对 { $request } 的回答 OK
wanted-about = 对 ABOUT 的回答
wanted-move = 对 { $request } 的回答（形如 1,2 的一手棋）

## Review

verdict-mistake = 失误。{ $reason }
verdict-blunder = 败着。{ $reason }
verdict-missed-win = 错过胜机。{ $reason }
turning-points = 转折点：第 { $moves } 手。
win-forced = 必胜
win-by-fours = 连续冲四取胜
win-by-threats = 连续进攻取胜
reason-missed-line = 下 { $point } 就能和 { $stones } 连成一线，直接获胜。
reason-missed-win = 本可以从 { $point } 开始{ $win }：{ $line }。
reason-unblocked-line = 没有挡住 { $stones }，对方下 { $point } 就赢了。
reason-open-three = 没有防守 { $stones } 的活三。
reason-allowed-fork = 这让对方可以下 { $point }，和 { $stones } 同时形成两个威胁。
reason-allowed-win = 这让对方可以从 { $point } 开始{ $win }：{ $line }。
reason-foul = 这是{ $foul }，判负。
reason-weaker = 下 { $point } 更好。
reason-missed-fork = 下 { $point } 就能和 { $stones } 同时形成两个两连。
reason-wrong-end = 这步挡住了 { $stones }，但挡在 { $point } 更好。
reason-wasted-threat = 这步白白用掉了 { $stones }，对方在 { $point } 一挡就行。
reason-missed-shape = 下 { $point } 更好，能和 { $stones } 形成{ $shape }。
reason-allowed-shape = 对方现在可以下 { $point }，和 { $stones } 形成{ $shape }。下 { $best } 就能防住。
shape-two = 眠二
shape-open-two = 活二
shape-three = 眠三
shape-double-two = 两条可发展的线
shape-open-three = 活三
shape-four = 四
shape-fork = 两个威胁

## Playing in the terminal

misplaced-option = { $option } 不适用于这种游戏
out-of-range = --{ $option } 必须在 { $min } 到 { $max } 之间
bad-name = 名字需要 1 到 { $longest } 个字
forbidden = 黑方不能下在 { $point }：{ $foul }
not-your-turn = 还没轮到你
choose-color = 请先选择黑白
outside-zone = 按开局规则，这一手不能下在那里
equivalent-offer = { $point } 与已给出的 { $offered } 等价
not-offered = { $point } 不是打点
board-too-small = 这种开局规则至少需要 { $smallest } 路棋盘
bad-opening = 开局是 D1 到 D13 或 I1 到 I13，用于 15 路棋盘
bad-opening-rule = 开局规则是 free、swap1、swap2、pro、rif、soosyrv8 或 taraguchi10
bad-clock = 棋钟写作“分钟+每手加秒”，例如 5+3
nothing-to-undo = 没有可以悔的棋
nothing-to-redo = 没有可以重做的棋
not-now = 现在不能这样做
child-profile = 当前玩家是孩子：棋盘较小，对手由家长选定。可用 --profile 换一位玩家。
profile-merged = 这位玩家已与另一位合并，现在使用合并后的名字。
nothing-to-resume = 没有可以继续的此类未完成对局。
game-deleted = 这局棋已被删除
game-damaged = 部分已保存的数据无法读取，已保持原样：{ $detail }
game-newer = 这局棋是由更新版本的陪练保存的
changed-elsewhere = 这局棋已在另一个窗口继续
profile-deleted = 这位玩家已在另一个窗口中被删除
store-repaired = 保存的数据曾有损坏，已尽量修复
store-failed = 无法访问保存的数据（{ $detail }）
left-unsaved = 最近的内容未能保存（{ $detail }）
forgotten = 我已经忘掉你的习惯了。
unsaved-full = 磁盘已满，腾出空间后这局才会保存。
unsaved-read-only = 数据文件夹是只读的，这局不会保存。
unsaved = 这局不会保存：{ $detail }
search-failed = 电脑的计算出错了，你下一次落子时会重试。
bot-failed = 你的程序没有走棋。对局已按现状保存。
bot-retry = 随便试走一步，就会重新启动它。
bot-missing = 这一局的对手是你自己的程序。要接着下，请加上 --bot 和它的命令行。
bot-awaited = 正在等你的程序…
bot-game = “{ $name }”不是游戏名：请先写 gomoku、tictactoe 或 rps，如 --bot tictactoe "python3 bot.py"
bot-twice = { $name } 的 --bot 给了两次
gomoku-freestyle = 五子棋 { $size }x{ $size }，无禁手
gomoku-standard = 五子棋 { $size }x{ $size }，正好五连
gomoku-renju = 连珠 { $size }x{ $size }，有禁手
tictactoe = 井字棋
opponent = 对手：{ $name }
you-are = 你是{ $side }。
your-move = 轮到你了。
side-to-move = 轮到{ $side }。
thinking = 思考中……
computer-played = 电脑下在 { $points }。
computer-chose = 电脑选择了{ $side }。
hint = 提示：{ $point }
nudge-look = 仔细看看：你现在就能赢。
nudge-show = 下在 { $point } 就赢了。
look-again = 再看看 { $points }。
look-again-block = 可以挡在 { $points }。
look-again-offer = 可以重下一手，或者不改了（K）。
overline-no-win = 按这种规则，六子及以上的长连不算赢。
opening = 开局：{ $code } { $chinese }（{ $romanized }）
step-you = 你现在执{ $side }。
step-player = 轮到棋手 { $number }，现在执{ $side }。
step-place = 请摆子：还剩 { $left } 子，下一子是{ $side }。
zone-inside = 须下在 { $from } 到 { $to } 之内。
zone-outside = 须下在 { $from } 到 { $to } 之外。
step-choose = 请选择执黑（B）或执白（W）。
step-choose-or-place = 请选择执黑（B）、执白（W），或再摆两子（T）。
step-choose-or-offer = 请选择执黑（B）、执白（W），或执黑五手十打（T）。
step-name = 请声明第五手的打点数，1 到 { $most }。
step-named = 黑棋第五手须给出 { $count } 个打点。
step-offer = 请给出打点：还剩 { $left } 个。
step-keep = 请留下黑棋的一个打点。
offers = 打点：{ $points }
passed = { $side }停一手。若再停一手即为和棋。
flagged = { $side }超时。
resigned = { $side }认输。
you-win = 你赢了！
you-lose = 电脑赢了。
dead-position = 双方都已连不成五。
draw-declined = 电脑想继续下。
play-out-offer = 按 K 可以把棋下完。
praise-row = 靠一条没被挡住的线取胜：{ $points }。
praise-open-four = 靠活四取胜：{ $points }。
praise-fork = 靠同时做出两条线取胜：{ $points }。
praise-double-three = 靠双活三取胜：{ $points }。
praise-four-three = 靠四三取胜：{ $points }。
praise-double-four = 靠双四取胜：{ $points }。
praise-forbidden-block = 靠抓禁手取胜：{ $points }。
praise-run-of-fours = 靠连续冲四取胜：{ $points }。
praise-blocked = 一路挡住了 { $count } 次威胁。
surprise-question = 它是在让你吗？是（Y），还是旗鼓相当的对手（E）？
surprise-placebo = 这局的对手是 placebo：它在让你。
surprise-even = 这局的对手和你旗鼓相当，没有让你。
surprise-tally = 你猜了 { $total } 次，猜对 { $right } 次。
rated = 这局计分。
rating = 你的等级分：{ $before } → { $after }
rating-provisional = 你的等级分：{ $before } → { $after }。这是暂定分：最初几局变动很大，着法也计算在内。
fair-game-offer = 想试试更强的对手吗？按 F 开始。
value-win = { $moves } 手胜
value-draw = 和
value-loss = { $moves } 手负
cursor = 光标：{ $point }
last-move = 上一手：{ $point }
press-again = 这会结束当前对局，再按一次确认。
press-again-draw = 如果双方都同意，这一局就是和棋。再按一次提和。
window-too-small = 请把窗口调到至少 { $width }x{ $height }，或按 Q 退出后使用 --plain。
keys-gomoku =
    方向键加回车，或点击鼠标
    U 悔棋  R 重做  H 提示
    S 催电脑落子
    P 停一手  D 提和
    N 新局  G 认输  Q 退出
keys-tictactoe =
    方向键加回车，或点击鼠标
    U 悔棋  R 重做  H 提示  V 估值
    N 新局  G 认输  Q 退出
keys-rps =
    R 或 1 石头   P 或 2 布   S 或 3 剪刀
    W 我怎么猜你   N 新比赛   G 结束比赛   Q 退出
plain-help-gomoku = 请输入坐标（如 c3），或：悔棋、重做、提示、停一手、议和、认输、新局、退出。X 是黑棋，O 是白棋。
plain-help-tictactoe = 请输入 a1 到 c3 之间的格子，或：悔棋、重做、提示、估值、认输、新局、退出。
plain-help-rps = 请输入石头、布或剪刀（r、p、s 或 1、2、3），或：分析、忘记、新局、退出。

## Rock-paper-scissors

rps = 石头剪刀布
rock = 石头
paper = 布
scissors = 剪刀
first-to = 先赢 { $wins } 轮者胜。
decider = 再来一回合定胜负吧？谁赢下一回合，谁就赢。
score = 胜 { $wins }，平 { $draws }，负 { $losses }
round-win = 你出{ $yours }，我出{ $theirs }：这轮你赢。
round-draw = 你出{ $yours }，我出{ $theirs }：这轮打平。
round-loss = 你出{ $yours }，我出{ $theirs }：这轮你输。
round-sealed = 第 { $round } 轮。我已经选好了，用这个 SHA-256 封存：
proof-holds = 已验证：封存值正是 { $message } 的 SHA-256
proof-fails = 不符：封存值不是 { $message } 的 SHA-256
reading = 我怎么猜你
reading-odds = 上一轮我估计你出石头 { $rock }%，布 { $paper }%，剪刀 { $scissors }%。
reading-counts = 依据的计数：石头 { $rock }，布 { $paper }，剪刀 { $scissors }。
reading-none = 我还没发现巧合解释不了的习惯。
reading-hidden = 儿童模式下不显示这些内容。
habit-favours = { $total } 次里你有 { $times } 次出{ $throw }。
habit-avoids = { $total } 次里你只有 { $times } 次出{ $throw }。
habit-follows = 出完{ $after }之后，{ $total } 次里你有 { $times } 次出{ $throw }。
habit-after-win = 赢了之后，{ $total } 次里你有 { $times } 次{ $did }。
habit-after-draw = 打平之后，{ $total } 次里你有 { $times } 次{ $did }。
habit-after-loss = 输了之后，{ $total } 次里你有 { $times } 次{ $did }。
habit-after-any = { $total } 次里你有 { $times } 次{ $did }。
reaction-stay = 不换手势
reaction-switch = 换了手势
reaction-step-up = 出能赢自己上一手的手势
reaction-step-down = 出会输给自己上一手的手势
reaction-copy = 照着我的上一手出
reaction-counter = 出能赢我上一手的手势
