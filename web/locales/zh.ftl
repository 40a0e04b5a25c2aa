## The frame

app-name = 陪练
loading = 正在加载…
sections = 栏目
section-play = 对局
section-learn = 学棋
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
lost-token = 陪练重新启动过，这个页面的链接已经失效。请打开它显示的新链接或二维码。对局都已保存。
lost-worker = 游戏引擎加载失败，请检查网络。页面会自动重试。
lost-wasm = 这个浏览器关闭了 WebAssembly（例如开启了锁定模式）。请为本网站开启后刷新。
command-dropped = 连接已断开，刚才的操作可能没有完成。恢复连接后请再试一次。
bot-awaited = 正在等你的程序…
bot-failed = 你的程序没有走棋，对局没有丢失。
engine-failed = 引擎思考时出错停止了，棋局没有丢失。
storage-full = 存储空间已满。
storage-read_only = 存储是只读的。
storage-unavailable = 存储不可用。
storage-unsaved = 可以继续下。请不要关闭本页，一旦可以保存就会自动保存。
storage-retrying = 部分对局可能暂时看不到。本页会继续尝试。
unsaved-elsewhere = 另一个标签页里有还没能保存的内容，请不要关闭它。在这里做的备份不会包含那些内容。
update-ready = 新版本已就绪。
update-install = 立即更新

## Settings and profiles

settings = 设置
language = 语言
language-auto = 自动
language-failed = 语言文件加载失败。
appearance = 外观
appearance-auto = 自动
appearance-light = 浅色
appearance-dark = 深色
prefer-coordinates = 显示坐标
prefer-numbers = 显示手数
prefer-confirmTaps = 触屏点两次才落子
prefer-sound = 声音
prefer-threats = 标出威胁：己方绿色，对方红色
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
profile-delete-question = 删除 { $name } 及其全部对局、等级分和研究？此操作无法撤销。
profile-described = { $name }（{ $activity }）
activity = { $games }，最近一次 { $day }
activity-none = 还没有对局
count-profiles = { $count } 位玩家
count-games = { $count } 局对局
count-studies = { $count } 份研究
profiles-merge = 合并两位玩家
merge = 合并
merge-help = 适用于同一个人有两个名字的情况。全部对局、成绩、课程和研究都会归到一个名字下。
merge-into = 保留的名字
merge-from = 同一个人
merge-unnamed = “{ $unnamed }”只是临时称呼，所以合并后的名字是{ $name }。
merge-question = 把 { $from } 的全部内容并入 { $into }？此操作无法撤销。
merged = 两人的对局现在都在 { $name } 名下。
backup = 备份
backup-help = 一个文件包含所有玩家及其对局、等级分、题目和研究。可以在另一台设备上导入，那里原有的内容不会被删除。
backup-export = 全部导出
backup-import = 导入
import-adds = 这份备份会添加 { $what }。
import-updates = 它会更新 { $what }。
import-adds-nothing = 这份备份不会添加玩家、对局或研究。
import-skips = 有 { $skipped } 项已损坏或版本过新，不会导入。
import-known = 本机已有
import-new = 本机没有
import-was-deleted = 已在本机删除
import-who = { $name } 是谁？
import-someone-else = 另一个人
import-same-as = 就是 { $name }
import-join-help = 同一个人的两份记录会合并，合并后无法撤销。
import-bring-back = 恢复已删除的内容
import-deleted = 其中有 { $what }已在本机删除。
import-keeps = 等级分、课程和题目会合并。本机的内容不会被删除。
backup-lacks-unsaved = 其中不含另一个标签页还没保存的内容。
upload-cut-short = “{ $name }”还没有添加，设备就交给了孩子。请重新选择这个文件。
backup-due = 有 { $count } 个对局和研究还没有备份。
install = 安装
install-why = 浏览器可能会清除网站的对局。安装陪练后会更安全。
install-how = 在浏览器菜单中选择“添加到主屏幕”。
install-how-safari = 点“分享”，再点“添加到主屏幕”。安装后是空的，请用“设置”里的“全部导出”把对局带过去。
help = 帮助与关于
help-gomoku = 黑白双方轮流把棋子下在交叉点上，黑棋先下。横、竖、斜任一方向先连成五颗的一方获胜。“更多选项”里有三种规则可选。
help-renju = 黑棋必须正好连成五颗才算赢，并且不能下三三、四四和长连，这些点会用红叉标出。白棋没有限制。
help-tictactoe = X 和 O 轮流在格子里画记号，X 先走。横、竖、斜先连成三个的一方获胜。双方都不出错就是和棋。
help-rps = 石头赢剪刀，剪刀赢布，布赢石头。电脑先于你出拳，并把它封存起来，无法更改。它会寻找你的习惯。
help-opponents = 对手
help-adaptive = 它从你的对局中了解你的水平，然后按这个水平认真下。
help-placebo = 它认真陪你下，但会留一个胜机让你自己找。这些对局不计等级分，只有“战绩”里会写明对手。
help-surprise = 从上面两个对手里抽一个。赢了以后可以猜是哪一个。
help-master = 电脑的最强水平。
help-level = 棋力固定，从 1 级到 10 级。低级别会像人一样看漏。
help-data = 对局保存在哪里
help-data-site = 保存在这台设备的这个浏览器里。不用账号，也不会上传。浏览器清除本网站的数据后，对局就没有了。
help-data-server = 保存在运行陪练的那台电脑的数据文件夹里，并有几份自动副本。不用账号，也不会上传到别处。
help-backup = 请不时在“{ settings }”里做一次备份。用同一个文件也可以把对局带到别的设备上。
help-course = 进阶关卡从第一颗棋子一直带你到 6 级，首页总会给出下一步。做错的内容以后还会再出现。
help-friend = 和朋友下
help-handicap = 选择“双人对弈”。下五子棋时，较弱的一方最多可以受让四子。
help-friend-site = 想远程对弈，就选“通过链接”，每走一步把链接发给对方。不能悔棋。
help-friend-server = 想和同一网络里的人下，就选“另一台设备”。对方的链接只有一个座位，看不到别的内容，你可以随时撤回。
help-install-site = 在浏览器菜单中选择“添加到主屏幕”（iPhone 上在“分享”里）。之后它会像应用一样打开，也可以离线使用。在 iPhone 上安装后是空的，请导入一份备份。
help-install-server = 已经装好了：这个页面来自你电脑上的程序。想在家里用手机玩，请用“sparring serve --host 0.0.0.0”启动，再扫描它显示的二维码。
about = 关于
about-version = { app-name } { $version }
about-credits = 自由软件，采用 MIT 或 Apache 2.0 许可证。它对人们出拳习惯的了解，来自 Brockbank 与 Vul 发布的对局。中文和日文文本由模型翻译。

## Setting up a game

which-game = 玩什么？
which-opponent = 想让我怎么陪你？
game-gomoku = 五子棋
game-tictactoe = 井字棋
game-rps = 石头剪刀布
about-adaptive = 你进步，我也跟着变强
about-placebo = 有来有回，最后你赢
about-placebo-second = 我不会赢，但你后走可能只是和棋
placebo-secret = 只有“战绩”会如实记录。本页不会记住这个选择，“再来一局”则会沿用。
about-surprise = 也许我会让你，你看得出来吗？
about-master = 全力以赴，绝不留情
pick-level = 自选难度
about-level = 从 1 级到 10 级
about-bot = 你指定的程序，不计等级分
about-friend = 同一屏幕，或两台设备
opponent-guest = 客人
opponent-host = 邀请人
opponent-link = 朋友
opponent-teacher = 老师
friend-where = 对方在哪里？
friend-here = 同一屏幕
friend-guest = 另一台设备
friend-link = 通过链接
friend-guest-help = 对方会得到这盘棋一个座位的链接，看不到其他任何内容。
friend-link-help = 每走一步，用任何聊天软件把链接发给对方。陪练自己不会发送任何东西。
handicap = 黑方受让子数
handicap-help = 水平较低的一方执黑。哪怕只让一子，优势也很大。
handicap-suggested = 根据最近几盘棋，建议让 { $stones } 子。
handicap-stones = 让 { $stones } 子
invite = 邀请
invite-begin = 邀请
invite-help = 请对方扫码，或把链接发给对方。双方需要在同一网络中。
invite-code = 链接的二维码
invite-again = 生成新链接
withdraw = 撤回
invitation-withdrawn = 邀请已撤回，原来的链接不能再用。
invitation-ended = 这个邀请已经失效
invitation-ask = 请向邀请你的人要一个新链接。
guest-awaited = 对方还没有打开链接。
guest-arrived = 对方已加入。
lost-host = 连不上对方的电脑。恢复连接后棋局会继续。
friend-to-move = 轮到对方
friend-wins = 对方获胜
friend-chose = 对方选择了{ $side }。
friend-to-throw = 等待对方出拳…
friend-throw = 请出拳。
friend-has-thrown = 对方已经出拳，该你了！
friend-wins-round = 这一局对方赢
proposal-undo = 对方请求悔一步棋。
proposal-draw = 对方提和。
proposal-rematch = 对方想再来一盘。
proposal-waiting = 已发出请求，等待对方回答…
proposal-declined = 对方没有同意。
proposal-accept = 同意
proposal-decline = 拒绝
link-send = 发送链接
link-help = 链接里有到目前为止的整盘棋。对方打开后，就能接着下。
link-waiting = 把链接发给对方，再打开对方发回的链接。
link-ended = 对方还不知道结果，请把链接发过去。
link-their-rematch = 如果再来一局，由对方先下，并发来第一个链接。
link-welcome = 朋友邀请你通过链接对弈。下完你的一手，再把新链接发回去。
link-for-adult = 这个链接是给大人的。请先点小锁，再打开一次。
link-paste = 粘贴对方的链接
link-open = 打开
move-link = 链接
about-markov = 统计你每回合之后爱出什么
opponent = 对手
opponent-adaptive = 旗鼓相当
opponent-placebo = 让我赢
opponent-surprise = 猜猜看
opponent-honest = 如实对弈
opponent-random = 随机
opponent-master = 大师
opponent-level = { $level } 级
opponent-markov = 教科书算法
opponent-bot = 你的程序
opponent-friend = 双人对弈
opponent-computer = 电脑
level = 难度
options = 更多选项
begin = 开始
continue = 继续
unfinished-game = 还有一局没下完
unfinished-more = 还有 { $count } 局没下完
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
value-won = 胜 { $won }
value-drawn = 和 { $drawn }
value-lost = 负 { $lost }
show-values = 显示每步的结果
values-help = 第一行是双方都下最好时的结果，下面是之后所有可能的结局数。

## A game

you = 你
the-computer = 电脑
rated = 计分
your-turn = 轮到你了
thinking = 思考中…
you-win = 你赢了！
you-lose = 电脑赢了
goal = { $game ->
    [tictactoe] 横、竖、斜，先连成三个就赢。
   *[gomoku] 横、竖、斜，先{ $rule ->
        [freestyle] 连成五子
        [renju_white] 连成五子或更多
       *[standard] 正好连成五子
      }就赢。
  }
loss-comfort = 谢谢对局。复盘可以看到决定胜负的那一手。
look-again = 再看看！
look-again-three = 圈出的这条线两头都空着，再不挡就挡不住了。
look-again-win = 圈出的这条线只差一步就赢了。
look-again-block = 下在绿点上就能挡住。
look-again-stone = 有威胁
praise = { $who }{ $did }。
praise-both = { $who }{ $did }，还{ $also }。
praise-row = 连成了一条线
praise-open_four = 做出了两头都空的活四
praise-fork = 一步做出了两条线
praise-double_three = 一步做出了两个活三
praise-four_three = 一步做出了四三
praise-double_four = 一步做出了两个四
praise-forbidden_block = 做出了黑棋因禁手挡不了的四
praise-run_of_fours = 连续冲四，一攻到底
praise-blocked = 挡住了 { $count } 次威胁
praise-best = 有 { $count } 手下出了最佳着法
praise-stone = 制胜的棋子
surprise-question = 你觉得我让你了吗？
surprise-yes = 让了
surprise-no = 没让
surprise-tell = 直接告诉我
surprise-right = 猜对了！
surprise-wrong = 猜错了！
surprise-placebo = 这一局我在让你。
surprise-even = 这一局我是真想赢的。
surprise-tally = 你猜了 { $total } 次，猜对 { $right } 次。
surprise-tally-placebo = 它让你的 { $total } 局，猜对 { $right } 局。
surprise-tally-even = 它没让你的 { $total } 局，猜对 { $right } 局。
surprise-was = { opponent-surprise }：{ $name }
dead-position = 双方都已连不成五。
play-out = 把棋下完
undo = 悔棋
redo = 恢复
hint = 提示
hurry = 催一催
resign = 认输
resign-question = 确定要认输吗？
resign-who = 谁认输？
undo-copy = 已结束的对局和等级分保持不变。这是一份不计分的副本。
hurry-unrated = 大师被催促了，这局不再计分。
help-unrated = 用了帮助，这局不再计分。
new-game = 新对局
play-again = 再来一局
hint-searching = 正在找好棋…
hint-found = 试试 { $point }。
hint-lost = 只要对方不走错，这一局已经守不住了。
nudge-look_closely = 仔细看看，这一步就能赢！
nudge-show = 就在这里：下 { $point } 就赢了！
rating-change = 你的等级分：{ $rating }（{ $change }）。
rating-change-provisional = 暂定等级分：{ $rating }（{ $change }）。
rating-by-moves = 除了胜负，每步棋的好坏也算在等级分里。
rating-provisional = 最初五局是暂定分，每局的变动都会很大。
rating-run = 最近的表现出乎预料，所以变动较大。
fair-offer = 连赢好几局了，要不要试试更强的对手？
fair-accept = 试一试
pass-question = 这一手不下了？双方连续停一手即为和棋。
agree-draw = 议和
agree-draw-question = 双方都同意和棋吗？
offer-draw = 提和
offer-draw-question = 如果电脑同意，这一局就是和棋。
move-time = 这一步用时 { $seconds } 秒。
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
computer-chose = 电脑选择了{ $side }。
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
decider = 我领先了，不过再来一回合吧：一局定胜负！
rps-ready = 准备出拳
rps-throws = 你出{ $yours }，电脑出{ $theirs }。
rps-score = 胜 { $wins } · 平 { $draws } · 负 { $losses }
rps-lead = 你的净胜回合
rps-placebo-note = 我仍然比你先出，所以只有猜中你才帮得上忙。如果你完全随机出拳，我就帮不了你。
proof = 公平验证
proof-stamp = 我的出拳已封存：
proof-stamp-new = 我重新选了，新封条：
proof-sealed = 我下一拳的封条：
proof-checked = 已验证 { $count } 回合，出拳都与封条一致。
proof-checked-some = 已验证其中 { $count } 回合，出拳都与封条一致。
proof-unseen = 有 { $count } 回合是在刷新之前或其他标签页里进行的，本页无法验证。下一拳的封条是新的：在你出拳之前，我从不保存自己的出拳。
proof-broken = 有 { $count } 回合的出拳与封条不符。
proof-how = 这是怎么验证的？
proof-help = 封条是我的出拳加一个随机数的 SHA-256 哈希值。你出拳后我公开这两项，由本页面重新计算核对。你也可以用任何 SHA-256 工具自己验算。
proof-reload = 保存下来的出拳可能被人看到，所以我不保存。刷新或离开再回来之后，我会重新选择，并换一个新封条。
proof-before = 上回合的封条
proof-revealed = 公开的内容
proof-hash = 它的 SHA-256
reading = 我是怎么猜你的
reading-odds = 上一回合，我估计你会出：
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
players-unnamed = 未署名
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
study-copy = 两台设备都改过，这是另一个版本
game-copy = 来自另一台设备的另一个版本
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
comment-moved = 你正在评注的那一步已在另一个标签页中被删除。你写的文字移到了之前的局面，可以在这里修改或清除。
comment-elsewhere = 你写注释期间，棋盘换到了另一个局面。你写的文字移到了这个局面，可以在这里修改或清除。
comment-unsaved = 所属的研究已经关闭，这条注释没能保存：{ $text }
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
omitted-by-rule = 如果规则不对，请在“打开”里选好规则，再重新打开文件。
wrong-results = 有 { $count } 局的结果与棋盘不符
wrong-result = 第 { $number } 局以{ $side }连五结束，但记录的结果不是这样。
wrong-result-kept = 结果仍按文件里的记录保留。
encoding-guessed = 文字编码推测为{ $encoding }，读出来是“{ $sample }”。
encoding-picked = 文字按{ $encoding }读取。
encoding-change = 换一种编码
collection = 第 { $number } 局，共 { $count } 局
game-previous = 上一局
game-next = 下一局
explorer = 开局统计
explorer-help = 看看这个局面下过哪些着法，战绩如何。可以用你自己的对局，也可以用打开过的棋谱合集。
explorer-nothing = 没有对局走到过这个局面。
explorer-filtered = 共 { $total } 局，筛选后剩 { $passing } 局。
source-none = 关闭
source-this = 这份研究
source-own = 我的对局
tally = { $games }：黑胜 { $black_wins }，白胜 { $white_wins }，和棋 { $draws }
tally-known = { $tally }。研究里已有这一手
tally-move = 着法
tally-games = 局数
tally-all = 合计
tally-black = 黑胜
tally-draw = 和棋
tally-white = 白胜
novelty-find = 这局棋在哪里脱谱？
novelty = 第 { $number } 手 { $point } 脱谱。
novelty-none = 这路棋没有脱谱。
novelty-mark = 脱谱
list = 对局
list-position = 走到这个局面的
list-all = 全部对局
list-export = 导出这些对局
order = 排序
order-number = 按编号
order-newest = 从新到旧
order-oldest = 从旧到新
order-black = 按黑方姓名
order-white = 按白方姓名
order-shortest = 手数从少到多
order-longest = 手数从多到少
ended-black = 黑胜
ended-white = 白胜
ended-draw = 和棋
ended-won = 该棋手胜
ended-lost = 该棋手负
filter = 筛选
filter-player = 棋手
filter-event = 赛事
filter-opening = 开局
filter-color = 该棋手执子
filter-result = 结果
filter-since = 起始日期
filter-until = 截止日期
filter-date = 年-月-日
filter-rule_name = 规则
filter-any = 不限
filter-you = 你
filter-lacks-player = 请填写棋手，否则执子和胜负可以是任何一方的。
filter-apply = 应用
filter-clear = 清除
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
drill = 背谱
drill-help = 凭记忆下出你这一方的着法。电脑按研究里的变化应对，棋盘会随机旋转或翻转。
drill-from = 起点
drill-here = 从这个局面
drill-start = 从头
drill-as = 执{ $side }练习
drill-answer = 研究里下在 { $answer }
drill-wrong = 研究里没有 { $played }。下出研究里的这一手再继续。
drill-go-on = 下出这一手再继续。
drill-other = 研究里也有 { $played }
drill-other-help = 不过该复习的是另一路变化。下在哪里？
drill-clean = 整路变化都对了
drill-done = 这路变化下完了
drill-returns = 这路变化过一会儿还会再出现。
drill-next = 下一路
drill-show = 看答案
drill-study = 回到研究
drill-passed = 共 { $lines } 路，已掌握 { $passed } 路
drill-due = { $count } 路待复习
drill-due-as = 执{ $side }有 { $count } 路变化待复习。
drill-now = 去复习
drill-play-on = 从当前局面开始对局，你仍执练习的一方。
drill-mark-wrong = 研究里没有
drill-mark-answer = 研究里的着法
open = 打开
open-title = 打开棋谱
open-file = 选择文件
open-help = 支持 SGF、RenLib、Piskvork、RenjuNet、PlayOK、弈心棋谱，Gomocalc 链接和坐标串，最大 32 MB。也可以把文件拖到页面上。
open-paste = 或者粘贴到这里
open-text = 打开粘贴的棋谱
open-variant = 用于空棋盘，或未注明规则的棋谱
open-library-rule = RenLib 棋库的规则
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
export-letters = 这种编码缺少棋谱里的一些字，导出后会变成乱码。要保留这些字，请取消，再换一种编码导出，或导出为 SGF。
format-picture = 图片
format-picture-help = 当前棋盘的 PNG 图片
picture-failed = 浏览器未能生成图片。
link = 当前局面的链接
copy = 复制
copied = 已复制。
copy-by-hand = 已选中，请手动复制。
downloaded = 请在“下载”中查找“{ $name }”。
download-missing = 没找到？
save-otherwise = 换一种方式保存
save-text = 把这段文字存到备忘录或聊天里。要再次打开，请在“分析”的“打开”中粘贴。
save-picture = 长按图片即可保存。
save-elsewhere = 如果这个浏览器无法下载或分享，请在 Safari 或 Chrome 中使用陪练。
share = 分享
share-failed = 浏览器拒绝了分享。
export-dropped = 这种格式无法保存：{ $what }。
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
dropped-tags = 图形标记、日期等信息
dropped-letters = 这种编码里没有的字

## Review

review = 复盘
review-progress = 正在复盘：{ $done } / { $total } 手
review-start = 对局开始
review-summary = { $count ->
    [0] 这局棋没有明显的转折点。
   *[other] 这局棋有 { $count } 个转折点。
  }
review-first = 看转折点
review-main = 看最值得改进的一手
review-next = 下一个失误
review-clean = 复盘没有发现失误。
review-was-hard = 局面本来就很难，但还能多坚持一阵。
review-more = 更多
review-deep = 较难看出的失误
review-verdict = { $point }：{ $verdict }
review-marked = 构成威胁的棋子
review-key-point = 要点
review-analyze = 在分析棋盘中打开
review-deciding = 这一手决定了胜负。
review-yours = 你的失误
story-changes = 优势 { $count } 次易手。
story-lead = 从第 { $move } 手起，{ $who }一直领先。
story-level = 到最后，双方都没有明显优势。
review-theirs = 电脑的失误
review-all = 失误
line-show = 逐步演示
line-back = 演示上一步
line-forward = 演示下一步
shape = { $shape ->
    [two] 眠二
    [open_two] 活二
    [three] 眠三
    [double_two] 两条线
    [open_three] 活三
    [four] 冲四
   *[fork] 双重威胁
  }
chance-yours = 你的胜率
chance-of = { $side }胜率
verdict-best = 最佳
verdict-good = 好棋
verdict-hopeless = 为时已晚
verdict-mistake = 失误
verdict-blunder = 败着
verdict-missed_win = 错失胜机
verdict-opening = 开局步骤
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
reason-missed_fork = { $mover }本可以下 { $point }，同时形成两个二连。
reason-missed_fork_ahead = 从 { $point } 开始，本可以逼出两个二连。
reason-allowed_fork_ahead = 对方从 { $point } 开始，可以逼出两个二连。
reason-wrong_end = { $stones } 的活三是该挡，但应该挡在 { $best }。
reason-wasted_threat = 这个先手白白浪费了：对方挡在 { $block } 就行。
reason-missed_shape = 下 { $point } 可以形成{ shape }。
reason-allowed_shape = 这让对方可以在 { $point } 形成{ shape }，下 { $best } 就能防住。
reason-allowed_point = 这让对方可以在 { $point } 形成{ shape }，先占住这一点就能防住。
try-again = 重下这一手
retry-prompt = 帮{ $side }找一步更好的棋
retry-leave = 回到实战

## Puzzles

puzzles-help = 下一题会按你的水平挑选。对局中错失的胜机，也会变成你的专属题目。
puzzles-own = 来自你的对局
puzzles-all = 全部题目
puzzle-number = 第 { $number } 题
puzzle-number-solved = 第 { $number } 题，已解出
puzzle-next = 下一题
puzzle-restart = 重来
puzzle-your_move = 轮到你了
puzzle-thinking = 思考中…
puzzle-wrong = 这一手不行
puzzle-try-another = 换个位置试试。
puzzle-solved = 解出来了！
puzzle = 题目
puzzle-skip = 跳过
puzzle-returns = 这道题过一会儿还会再出现。
puzzles-practise = 练习这类题
goal-win = { $side }先下，{ $moves } 步取胜。
goal-defend = 你执{ $side }，别让{ $rival }赢。
goal-open_three = 做一个活三。
goal-twos = 一步做出两个活二。
goal-open_two = 紧挨着自己的棋子，做一个两头都通的二。
goal-block_two = 挡住白棋的活二，不让它变成活三。
goal-block_and_build = 挡住活三，同时做出自己的活二。
goal-keep_the_move = 做一个活三，不管怎么挡都还能再做一个。
goal-save_fours = 先别进攻，为四三做准备。
goal-room = 往最开阔的一边做活三。
goal-centre = 下在中间，紧挨着自己的棋子，选一条通的线。
puzzle-rating = 解题等级分
puzzle-rating-help = 每道题只算第一次，和对弈的等级分分开计算。
puzzle-rating-graph = { $count } 道题，从 { $first } 到 { $last }。
practice = 需要 { $needed } 题，已完成 { $score } 题
flaw-illegal = 这里不能下。
flaw-loses = { $code ->
    [unblocked_line] 这样{ $rival }就连成一线了。
    [unanswered_three] 这样{ $rival }会做成活四，挡不住了。
    [allowed_fork] 这样{ $rival }一步就能做出两个威胁。
    [foul] 这是禁手。
   *[other] 这样{ $rival }可以一路进攻取胜。
  }
flaw-too_slow = { $moves ->
    [1] 这里一步就能赢，再看看。
   *[other] 对方这样应，{ $moves } 步就赢不了了。
  }
flaw-defended = { $rival }下在这里就挡住了。
misses-open_two = 好的二要两颗子挨着，两头都通。
misses-twos = 这一手没有同时做出两个活二。
misses-open_three = 这不是两头都通的三。
misses-block_two = 白棋还是能做出活三。
misses-block_and_build = 这样挡，没有连上你自己的棋子。
misses-keep_the_move = 这样下，先手就可能到白棋那边了。
misses-save_fours = 这一手不是用掉了威胁，就是没有准备好四三。
misses-room = 找一找发展空间最大的那个活三。
misses-centre = 要下在正中间一带，挨着自己的棋子。

## The coach

coach = 教练
coach-help = 标出威胁、分步提示、提醒悔棋。这一局不计等级分。
coach-help-plain = 标出威胁、分步提示。这一局不计等级分。
coach-unrates = 打开后这一局不计等级分。
blunder = 小心，这一手会输
blunder-take-back = 悔一步
blunder-keep = 就这样下
hint-step = { $step ->
    [1] 提示
    [2] 看棋子
   *[3] 看落点
  }
hint-stone = 注意这颗棋子
threat = { $kind ->
    [open_four] 活四的一部分
    [four] 冲四的一部分
    [two_in_row] 二连的一部分
   *[open_three] 活三的一部分
  }

## Each theme: its name, and a hint’s three steps

theme-five = 连五
idea-five = 现在就能赢了！
look-five = 看这四颗棋子，再下一颗就连成五颗。
why-five = 下在这里，连成五颗！
theme-block_four = 挡四
idea-block_four = 对方马上就要赢了。
look-block_four = 这四颗只差一颗了，快挡住。
why-block_four = 挡在这里，不然对方就连成五颗了。
theme-open_four = 活四
idea-open_four = 你可以做出一个挡不住的四。
look-open_four = 这三颗棋子两头都有空位。
why-open_four = 下在这里成为活四，对方只能挡住一头。
theme-block_three = 挡活三
idea-block_three = 对方有一个危险的活三。
look-block_three = 这三颗两头都有空位，要挡住。
why-block_three = 挡在这里，别让它变成活四。
theme-open_three = 活三
idea-open_three = 你可以做一个对方必须应的威胁。
look-open_three = 这几颗棋子还有发展的空间。
why-open_three = 下在这里成为活三，对方必须挡。
theme-twos = 做活二
idea-twos = 现在没有危险，先做棋。
look-twos = 在自己的这几颗棋子旁边下。
why-twos = 下在这里，棋子连起来，以后好发展。
theme-block_two = 及早防守
idea-block_two = 对方正在做棋。
look-block_two = 这几颗棋子会变成威胁。
why-block_two = 下在这里，不让它们发展。
theme-open_two = 有空间的二
idea-open_two = 做一个两头都没被挡的二。
look-open_two = 这颗棋子还有一条线是通的。
why-open_two = 这个二两头都能发展。
theme-block_and_build = 连挡带做
idea-block_and_build = 有一个挡法还能帮到自己的棋。
look-block_and_build = 挡在和这几颗棋子连得上的地方。
why-block_and_build = 既挡住了活三，又做了自己的棋。
theme-keep_the_move = 保持先手
idea-keep_the_move = 选那个挡了以后还有后续的活三。
look-keep_the_move = 用这几颗棋子做活三。
why-keep_the_move = 不管挡哪里，你都能再做一个活三。
theme-save_fours = 保留冲四
idea-save_fours = 现在冲四只会被挡住，先做准备。
look-save_fours = 在这几颗棋子上做文章。
why-save_fours = 这样，下一步冲四就带着活三了。
theme-room = 向开阔处发展
idea-room = 往阻挡少的那一边发展。
look-room = 这几颗棋子可以往空处发展。
why-room = 从这里出发，通的线最多。
theme-double_four = 双四
idea-double_four = 一颗棋子可以做出两个威胁。
look-double_four = 这些棋子连成的线在哪里相交？
why-double_four = 下在这里同时有两个四，对方只能挡一个。
theme-double_three = 双三
idea-double_three = 一颗棋子可以做出两个威胁。
look-double_three = 这些棋子连成的线在哪里相交？
why-double_three = 下在这里同时有两个活三，对方只能挡一个。
theme-four_three = 四三
idea-four_three = 一颗棋子可以做出两个威胁。
look-four_three = 这些棋子连成的线在哪里相交？
why-four_three = 下在这里是四三：对方挡住四，活三就赢了。
theme-stop_fork = 防双杀
idea-stop_fork = 对方下一步就能做出两个威胁。
look-stop_fork = 这些棋子连成的线快要相交了。
why-stop_fork = 下在这里，提前防住。
theme-which_end = 挡哪一头
idea-which_end = 要挡活三，而且挡在哪里很重要。
look-which_end = 哪一头靠近对方别的棋子？
why-which_end = 挡在这里，还能妨碍对方的下一个威胁。
theme-fours = 连续冲四
idea-fours = 连续冲四就能赢。
look-fours = 用这几颗棋子冲四，对方必须挡。
why-fours = 从这个冲四开始，一个接一个。
theme-counter_four = 反冲四
idea-counter_four = 光挡是不够的，要先出手。
look-counter_four = 这几颗棋子可以冲四。
why-counter_four = 这个冲四对方必须应，他的计划就落空了。
theme-stop_attack = 防连续进攻
idea-stop_attack = 对方已经准备好连续进攻了。
look-stop_attack = 对方的进攻要靠这几颗棋子。
why-stop_attack = 下在这里，对方的进攻就断了。
theme-threats = 连续进攻
idea-threats = 不停地进攻就能赢。
look-threats = 从这几颗棋子开始。
why-threats = 从这里开始，不停地做威胁。
theme-foul = 禁手
idea-foul = 有些点黑棋不能下。
look-foul = 看这几颗棋子，避开打叉的点。
why-foul = 这里不是禁手，可以下。
theme-foul_trap = 抓禁手
idea-foul_trap = 黑棋不能挡在禁手点上。
look-foul_trap = 用这几颗棋子朝禁手点进攻。
why-foul_trap = 这样下，黑棋唯一能挡的点就是禁手。
theme-centre = 占中央
idea-centre = 中间的空间最大。
look-centre = 中间的空间最大。
why-centre = 下在这里，四面八方都能发展。
theme-quiet = 稳健的一手
idea-quiet = 现在没有危险，找一个好位置。
look-quiet = 在这附近下。
why-quiet = 这里是个好位置。
theme-three_in_row = 三连
idea-three_in_row = 现在就能赢了！
look-three_in_row = 看这两个，再下一个就连成三个。
why-three_in_row = 下在这里，连成三个！
theme-block_row = 挡二连
idea-block_row = 对方马上就要赢了。
look-block_row = 这两个只差一个了，快挡住。
why-block_row = 挡在这里，不然对方就连成三个了。
theme-fork = 双二连
idea-fork = 一步可以做出两个威胁。
look-fork = 它们所在的线在哪里相交？
why-fork = 下在这里同时有两个二连，对方只能挡一个。
theme-block_fork = 防双二连
idea-block_fork = 对方想一步做出两个威胁。
look-block_fork = 它们所在的线会相交。
why-block_fork = 下在这里，提前防住。
theme-two_in_row = 二连
idea-two_in_row = 你可以做一个威胁。
look-two_in_row = 在这条线上再下一个。
why-two_in_row = 下在这里成为二连，对方必须挡。

## Lessons and progress

learn-lessons = 讲解
learn-puzzles = 题目
learn-progress = 进度
learn-course = 闯关
course-help = 每一关都有讲解、题目和一盘棋。已经会了的话，做对三道题就能跳过这一关；赢了本章的等级，就能跳过整章。
course-progress = 共 { $total } 关，已过 { $done } 关
course-go = 开始
course-onward = 下一步
course-finished = 你已经学完了全部关卡。接下来可以挑战 7 级，或者继续做题。
chapter-1 = 1. 五连和四
chapter-2 = 2. 活三
chapter-3 = 3. 活二相交
chapter-4 = 4. 双重威胁
chapter-5 = 5. 多想一步
chapter-6 = 6. 连续进攻
step-lesson = 讲解：{ $idea }
step-puzzles = 做题：{ $idea }
step-game = 指导棋：{ $idea }
step-revision = 复习：{ $idea }
step-match = 战胜 { $level } 级
stage-lesson = 讲解
stage-game = 指导棋
stage-match = 对弈
stage-done = 已完成
stage-skipped = 你已经会了
stage-closed = 以后再学
teaching-five = 这是指导棋。电脑会留一条线让你连成五。
teaching-block_four = 这是指导棋。挡住电脑的四，它就会让你赢。
teaching-open_four = 这是指导棋。多做活三，电脑会留一个让你做成活四。
teaching-block_three = 这是指导棋。挡住电脑的活三，它就会让你赢。
teaching-fork = 这是指导棋。单个威胁电脑会挡，但会给双重威胁留出空间。
teaching-combination = 这是指导棋。电脑打算输给你，等着你连续进攻。
lesson-offer = 还不会下五子棋？
lesson-offer-accept = 上第一课
lessons-all = 全部讲解
lessons-choose = 我们学点什么？
lesson-done = 已完成
lesson-try = 试一试
lesson-onward = 下一题
lesson-next = 下一课
lesson-picture = 看讲解
lesson-right = 对了！
lesson-finished = 这一课学完啦！
lesson-step = 第 { $step } 题，共 { $steps } 题
lesson-five = 连成五颗
lesson-five-text = 五颗棋子连成一排就赢。在绿点再下一颗，就是五颗。
lesson-five-gap = 斜线和空档
lesson-five-gap-text = 斜着连也可以，最后一颗还能下在中间。把空档补上。
lesson-block-four = 挡住四颗
lesson-block-four-text = 白棋已经有四颗，只差一颗了。你先把那里占住。
lesson-win-first = 能赢就不用挡
lesson-win-first-text = 你们都有四颗，现在轮到你。不用挡，直接赢！
lesson-open-four = 活四
lesson-open-four-text = 连成四颗，两头都空着，叫活四。白棋只能挡住一头。
lesson-block-three = 挡住活三
lesson-block-three-text = 白棋的三颗两头都空着，叫活三。现在就挡，别等它变成活四。
lesson-broken-three = 跳活三
lesson-broken-three-text = 中间有空档的三一样危险。挡在中间，或者挡在一头。
lesson-open-three = 做活三
lesson-open-three-text = 两颗棋子旁边有空位，再加一颗就是活三，白棋必须挡。
lesson-twos = 做活二
lesson-twos-text = 在绿点下一颗，同时做出两个活二，都有发展的空间。
lesson-first-moves = 开局五步
lesson-first-moves-text = 从中间开始，让自己的棋子挨在一起，选没被挡住的线。
lesson-good-twos = 有空间的二
lesson-good-twos-text = 挨着自己的棋子下，选两头都通的线。前面有白棋的二很容易被防住。
lesson-block-two = 挡活二
lesson-block-two-text = 白棋有个活二，而你还没有攻势。趁它没变成活三，先挡住。
lesson-block-and-build = 连挡带做
lesson-block-and-build-text = 这个活三不止一种挡法。选和自己的棋子连得上的那一个。
lesson-make-room = 向开阔处发展
lesson-make-room-text = 两头都能做活三。避开白棋和边线，往能连出更多棋的地方走。
lesson-save-fours = 保留冲四
lesson-save-fours-text = 单独冲四，挡住就没了。先留着，下一颗棋子，让冲四能带出活三。
lesson-keep-the-move = 保持先手
lesson-keep-the-move-text = 白棋忙着挡，就没空进攻。选那个挡完以后还能再做活三的。
lesson-double-four = 双四
lesson-double-four-text = 一颗棋子做出两个四，白棋只能挡住一个。
lesson-double-three = 双三
lesson-double-three-text = 一颗棋子做出两个活三，白棋只能挡住一个。
lesson-four-three = 四三
lesson-four-three-text = 一颗棋子同时做出冲四和活三。白棋挡住四，活三就赢了。
lesson-stop-fork = 防住双杀
lesson-stop-fork-text = 白棋想下绿点，一步做出两个活三。你先把它占住。
lesson-which-end = 挡哪一头
lesson-which-end-text = 这个活三只有挡一头才安全：靠近其他白棋的那一头。
lesson-fours = 连续冲四
lesson-fours-text = 每个冲四白棋都必须挡。一个接一个地冲，直到挡不住。
lesson-counter-four = 反冲四
lesson-counter-four-text = 光挡已经晚了。要用自己的冲四来挡，白棋必须应。
lesson-stop-fours = 防连续冲四
lesson-stop-fours-text = 白棋准备连续冲四取胜。先占住它需要的点。
lesson-threats = 连续进攻
lesson-threats-text = 活三也是必须应的。不停地做活三和冲四，直到一步做出两个。
lesson-fouls = 连珠的禁手
lesson-fouls-text = 连珠规则里，黑棋不能一步做出两个活三、两个四或六连。
lesson-foul-trap = 抓禁手
lesson-foul-trap-text = 你执白棋。冲一个四，让黑棋只能挡在禁手点上。
examining = 正在查看你的对局，还有 { $games } 局…
progress-lessons = 已学完的课程
progress-puzzles = 已解出的题目
progress-misses = 你最常漏掉的
progress-games = 来自你最近与电脑下的 { $games } 局。
progress-failed = 还没做对的 { $count } 道题也算在内。
progress-times = { $count } 次
progress-lesson = 上这一课
progress-empty = 和电脑下完一局，这里就会告诉你该练什么。
progress-clean = 你最近的对局里，没有需要专门练习的失误。

## A child’s profile

child-add = 添加孩子
child-offer = 给孩子玩？孩子有自己的界面和小动物对手，也看不到你的这个选择。
child-convert = 把“{ $name }”设为儿童模式
child-setup = 设置儿童模式
child-setup-help = 孩子只会看到小动物、游戏、课程和题目。点小锁、答对一道乘法题就能回来，没有需要记的密码。
child-name = 孩子的名字
child-begin = 交给孩子
child-opponent = 实际由谁来下？
child-opponent-honest-help = 从 1 级开始，每个小动物高一级
child-opponent-adaptive-help = 按孩子的水平下，有输有赢
child-opponent-placebo-help = 认真陪练，最后让孩子赢。战绩里会如实记录
child-hand-back = 交还给{ $name }
child-end = 退出儿童模式
child-end-question = { $name }的对局都会保留，之后会看到完整的界面，包括以前对手的名字。
parent-title = { $name }的儿童模式
parent-note = 这里只给家长看。
parent-help = 你的选择对之后的每一局都有效，直到你再次更改。想自己下，请在顶部换成你的名字。
parent-games = 孩子的对局
parent-now = 现在
parent-coming = 接下来
parent-together = 一起试试
parent-beginning = { $name }刚刚出发。
parent-can = { $name }已经会：{ $skills }。
parent-next = 学习{ $skill }。
parent-next-again = 再复习一下：{ $skill }。
parent-next-match = 赢了{ $animal }，就能打开下一段地图。
parent-finished = 地图已经走完了。完整的页面里有更强的对手，还能复盘。
parent-secret = 如果{ $animal }太难赢
together-1 = 点“一起下”，让{ $name }四子。你每连成四个就说一声“四！”，让孩子自己找该挡哪里。
together-2 = 点“一起下”。每走一步之前，请{ $name }指一指哪里有两头都通的三。
together-3 = 点“一起下”，让{ $name }大声数一数，每颗新棋子连上了几条线。
together-4 = { $name }要挡棋的时候，问问挡哪一头对自己更有用，为什么。
together-5 = 你每走一步之前，让{ $name }猜猜你想下在哪里。
together-6 = 一起做一道题，先让{ $name }把整个过程指出来，再落子。
skill-five = 连成五子
skill-block_four = 挡住四子
skill-open_four = 做出挡不住的四
skill-block_three = 及时挡住活三
skill-centre = 从中间开局
skill-open_two = 在有空间的地方起头
skill-open_three = 做出对方必须挡的三
skill-block_two = 提早挡住对方
skill-twos = 一颗棋子连两条线
skill-double_three = 同时做出两个活三
skill-block_and_build = 一边挡一边做棋
skill-double_four = 同时做出两个四
skill-room = 往开阔的地方发展
skill-four_three = 同时做出四和三
skill-stop_fork = 提前看出双重威胁
skill-save_fours = 把冲四留到关键时候
skill-which_end = 选对挡哪一头
skill-keep_the_move = 让对方一直应对
skill-fours = 连续冲四取胜
skill-counter_four = 用进攻来防守
skill-stop_attack = 提前破坏连续进攻
skill-threats = 提前几步算出胜利
gate = 家长入口
gate-help = 答对这道题才能继续。
gate-question = { $left } × { $right } 等于多少？
gate-open = 进入
mute = 关闭声音
unmute = 打开声音
child-home = 回首页
child-choose = 你想和谁玩？
character-chick = 小鸡
character-rabbit = 小兔
character-cat = 小猫
character-panda = 熊猫
character-fox = 狐狸
character-dragon = 小龙
character-state = { $state ->
    [beaten] { $name }，已经赢过
    [closed] { $name }，还没解锁
   *[next] { $name }
  }
child-goal = { $game ->
    [tictactoe] 连成三个就赢！
    [rps] 石头、剪刀、布！先得三颗星就赢！
   *[gomoku] 连成五颗就赢！
  }
child-turn = 该你啦
child-block = 连成五颗就赢！也要小心我的棋哦！
child-thinking = 嗯……
child-nudge = 仔细看，你能赢了！
child-look-again = 再看看！你能挡住我这条线吗？
child-play-on = 就这样
child-decider = 再来一次！这次谁赢，就算谁赢！
child-win = 你赢啦！真棒！
child-draw = 平局！再来一局吧？
child-loss = 这局真好玩！再来一局吧？
child-again = 再来
child-continue = 继续
child-undo = 悔棋
child-onward = 出发
child-together = 一起下
child-here = 就下这里！
child-found = 你赢啦！看看找到了什么！
child-finished = 你走完了全程！还想和谁再下一盘？
child-step-lesson = 来学点新东西吧！点绿色的按钮。
child-step-puzzles = 来做道题吧！点绿色的按钮。
child-step-revision = 还记得这个吗？点绿色的按钮。
child-step-game = 赢一盘棋，就能找到宝贝！点绿色的按钮。
child-step-match = { $name }在等你呢！点绿色的按钮。
habit-of-chick = { $name }只盯着自己横着的那一排。做一个两头都通的三吧！
habit-of-rabbit = { $name }最爱斜线，看不见直着的三。试试横着或竖着连！
habit-of-cat = { $name }总跟着你的棋子走，看不见中间有空的三。隔一格下试试！
habit-of-panda = { $name }喜欢待在中间。到外面一点去连吧！
habit-of-fox = { $name }一有机会就进攻，很快就没招了。稳稳地挡住，就轮到你啦！
habit-of-dragon = { $name }什么都挡，但一次只能挡一个。同时做出两个威胁吧！
stop-state = { $state ->
    [beaten] { $name }，已完成
    [closed] { $name }，还没到
   *[next] { $name }
}
child-round = { $result ->
    [draw] 一样！再出一次。
    [win] { child-beats }你得一颗星！
   *[loss] { child-beats }我得一颗星。
  }
child-beats = { $winning ->
    [rock] 石头砸剪刀。
    [paper] 布包石头。
   *[scissors] 剪刀剪布。
  }
child-points = { $side ->
    [yours] 你的星星：{ $points }
   *[theirs] 我的星星：{ $points }
  }

## How it thinks

how-it-thinks = 它是怎么想的
thinking-unrates = 这里会显示最佳下法，这一局将不再计等级分。
impression-help = 神经网络看一眼棋盘，猜哪些点值得一试：颜色越红，可能性越大。搜索先试这些点，替双方往下推演，再给最好的几手编号。
impression-glance = 第一感
impression-glance-help = 每一手是最佳下法的可能性
impression-search = 搜索之后
impression-search-help = 算过 { $nodes } 个局面之后的胜率
impression-rank = 搜索的第 { $rank } 选
impression-agrees = 搜索的结果和第一感一致：{ $point }。
impression-differs = 第一感是 { $first }，但搜索之后更看好 { $point }。
tree-reader = 用谁的眼光看这棵树
tree-master-help = 双方都选对自己最好的一手，结果就从终局一层层传上来。每个局面下方是谁会赢，= 表示和棋。点一下可以展开。颜色浅的是 α-β 剪枝跳过的。
tree-placebo-help = 还是这棵树，但目标是输。每个局面下方是对方随便下也能赢的概率。它会选深绿色的一手：先避开可能被迫获胜的下法（红色），再找对方只要看见就能赢的下法（浅绿色），然后找能让对方下出双重威胁的下法，最后比较概率。
tree-counts = 普通的极小化极大要看 { $all } 个局面；α-β 剪枝只看 { $visited } 个，跳过 { $skipped } 个。
tree-turn = { $side } 从中选最好的
tree-turn-placebo = { $side } 从中选最让对方的
tree-turn-person = { $side } 可能下其中任何一手
tree-waiting = 还没有结果。
tree-exact = { $result }。
tree-skipped = 被跳过，因为它不会改变选择。（{ $result }）
tree-bound = { $bound ->
    [most] 对 { $side } 来说最多是和棋，不比之前的选择好。
   *[least] 对 { $side } 来说至少是和棋，所以对方不会走到这里。
  }
tree-prospect = { $outlook ->
    [risk] 它可能被迫获胜。
    [sure] 对方只要不漏掉胜机就能赢。
   *[open] 它一定可以不赢。
  }对方随便下的胜率是 { $chance }。
tree-step-begin = 一步步看搜索
tree-step = 下一步
tree-step-over = 算完这一手
tree-tries = 试下 { $point }，再看对方的应法。
tree-ends = { $point } 之后对局结束，结果就知道了。
tree-rises = 对方最好的应法的结果传给 { $point }。
tree-cuts = 这已经够好了，剩下的 { $count } 手不用再看。
tree-so-far = 已看过 { $visited } 个局面。
markov-offer = 我会综合许多种对你的猜测。“教科书算法”只用一种，靠的是一张表，你可以看着它一点点填满。
markov-play = 和教科书算法玩
markov-help = 我会记下每种回合之后你出了什么，从 1 开始数。下一次猜测就从框出的那一行里抽。
markov-after = 你、我
markov-start = 开局
markov-draw = 上一回合我从 { $tickets } 张签里抽到第 { $ticket } 张，是{ $prediction }，所以我出了{ $thrown }。

## Why a command was refused, and other news

notice-occupied = { $point } 已经有棋子了。
notice-off_board = { $point } 不在 { $size }×{ $size } 的棋盘上。
notice-forbidden = 黑棋不能下 { $point }，这是{ foul }：{ foul-meaning }。
notice-game_over = 对局已经结束了。
notice-not_your_turn = 还没轮到你。
notice-not_shared = 其他设备现在还连不上陪练。请先退出，再用“sparring serve --host 0.0.0.0”启动。
notice-bad_move_link = { $fault ->
    [old] 这是较早的链接。现在的局面是这样。
    [own] 这是你自己的链接，请把它发给对方。
    [differs] 这个链接和这盘棋对不上：着法或规则不同。你的棋局没有改动。
    [played_elsewhere] 链接里有你没在这里下过的着法。如果是在别的浏览器里下的，请回那里继续，或在“战绩”里删除这盘棋后重新打开链接。
   *[altered] 这个链接不完整，或者被改动过。请让对方重发，并打开完整的链接。
}
notice-draw_declined = 电脑想继续下。
notice-choose_color = 请先选边。
notice-outside_zone = 按开局规则，这一手不能下在暗色区域。
notice-equivalent_offer = { $point } 与已给出的 { $offered } 等价：打点不能互相对称。
already-offered = { $point } 已经是打点了，悔棋可以收回。
notice-not_offered = { $point } 不是打点。
notice-board_too_small = 这种开局规则至少需要 { $smallest }×{ $smallest } 的棋盘。
notice-bad_opening = 这个棋盘上没有这种开局。
notice-nothing_to_undo = 没有可以悔的棋。
notice-nothing_to_redo = 没有可以恢复的棋。
notice-not_now = 现在不能这样操作。
notice-bad_size = 不支持 { $size }×{ $size } 的棋盘。
notice-renju_size = 连珠只能用 15×15 的棋盘，不能用 { $size }×{ $size }。
notice-both_won = 双方不能同时连成一线。
notice-no_bot = 这一局的对手是你自己的程序。要和它下，请这样启动：sparring serve --bot { $game } 命令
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
notice-not_found = 没有找到，可能属于另一位玩家，或已被删除。
notice-bad_record = 无法打开这份棋谱：{ $cause }
notice-bad_backup = 这不是陪练的备份，或者文件不完整。没有导入任何内容。
notice-damaged = 部分已保存的数据已损坏。其他内容不受影响，导入一份备份可以修复它。
notice-newer_version = 这是新版陪练保存的数据，请更新后再打开。
notice-bad_command = 无法理解这个请求。请刷新页面后再试。
notice-changed_elsewhere = 内容已在另一个标签页中更改，现在显示的是最新状态。
notice-undid_another_tab = 刚才撤销的是另一个标签页里的修改。点“重做”可以恢复。
notice-study_elsewhere = 这份研究在另一台设备上，或属于另一位玩家，所以只显示它的局面。
notice-bad_date = 日期请写成 2020、2020-05 或 2020-05-17。
notice-nothing_to_drill = 从这里往后，研究里没有这一方的着法。
notice-imported = 已导入。
imported-new = 新增 { $what }。
imported-updated = 更新了 { $what }。
notice-brought_back = 其中 { $what }曾在本机删除。
notice-forgotten = 已经忘掉你的习惯了。
notice-imported_in_part = { notice-imported }另有 { $skipped } 项因损坏或版本过新而未导入。
notice-both_versions_kept = 有对局或研究在两台设备上都改过，两个版本都已保留。
notice-exported_in_part = 无法读取存储，这份备份不完整，只含本页尚未保存的内容。
notice-is_backup = 这是备份，不是棋谱。请在“战绩”中导入。
notice-storage_failed = 没有做任何改动。
notice-store_repaired = 保存的数据曾有损坏，现已修复。仍能读出 { $read } 项。
repair-restored = 从 { $time } 的自动副本恢复了 { $restored } 项。
repair-lost = 丢失 { $lost } 项。
repair-unsure = 可能还有其他内容丢失。
repair-file = 损坏的文件保留为 { $file }。
notice-profile_merged = 使用这个标签页的玩家已与另一位玩家合并。
notice-profile_deleted = 这个标签页所用的玩家已被删除。
notice-other_profile = 这一局属于“{ $name }”。请先选择这位玩家。
notice-would_remove = 按这种规则，有 { $variations } 个变化在胜负已分或禁手之后还在继续，将在那里截断。之后可以撤销。
notice-locked = 这需要家长来操作。
notice-wrong_answer = 不对，换一道题再试。

## What is wrong with a record

bad-record-at = 无法打开这份棋谱（{ $place }）：{ $cause }
fault-at = { $place }：{ $cause }
place-game = 第 { $number } 局
place-line = 第 { $number } 行
place-move_number = 第 { $number } 手
fault-empty = 里面没有对局。
fault-too_large = 解压后超过了大小上限。
fault-unknown_format = 陪练不认识这种格式。
fault-too_deep = 手数或变化的层数超过了 { $limit } 的上限。
fault-too_many_games = 对局数超过了 { $limit } 的上限。
fault-too_many_moves = 总手数超过了 { $limit } 的上限。
fault-too_many_variations = 同一局面的变化数超过了 { $limit } 的上限。
fault-playok_link = PlayOK 的链接里没有着法。请在链接的编号后面加上 .txt，打开后把文字粘贴到这里。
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
