## The frame

app-name = 陪練
loading = 正在載入…
sections = 選單
section-play = 對局
section-learn = 學棋
section-analysis = 分析
section-history = 戰績
cancel = 取消
close = 關閉
dismiss = 知道了
done = 完成
save = 儲存
delete = 刪除
retry = 重試
stop = 停止
off = 關
lost-server = 連不上陪練服務，請確認它還在執行。已下的棋都儲存好了，頁面會自動重新連線。
lost-token = 陪練重新啟動過，這個頁面的連結已經失效。請開啟它顯示的新連結或 QR 碼。對局都已儲存。
lost-worker = 遊戲引擎載入失敗，請檢查網路。頁面會自動重試。
lost-wasm = 這個瀏覽器關閉了 WebAssembly（例如開啟了鎖定模式）。請為本網站開啟後重新整理。
command-dropped = 連線已中斷，剛才的操作可能沒有完成。恢復連線後請再試一次。
bot-awaited = 正在等你的程式…
bot-failed = 你的程式沒有走棋，對局沒有遺失。
engine-failed = 引擎思考時出錯停止了，棋局沒有遺失。
storage-full = 儲存空間已滿。
storage-read_only = 儲存空間是唯讀的。
storage-unavailable = 無法使用儲存空間。
storage-unsaved = 可以繼續下。請不要關閉本頁，一旦可以儲存就會自動儲存。
storage-retrying = 部分對局可能暫時看不到。本頁會繼續嘗試。
unsaved-elsewhere = 另一個分頁裡有還沒能儲存的內容，請不要關閉它。在這裡做的備份不會包含那些內容。
update-ready = 新版本已就緒。
update-install = 立即更新

## Settings and profiles

settings = 設定
language = 語言
language-auto = 自動
language-failed = 語言檔案載入失敗。
appearance = 外觀
appearance-auto = 自動
appearance-light = 淺色
appearance-dark = 深色
prefer-coordinates = 顯示座標
prefer-numbers = 顯示手數
prefer-confirmTaps = 觸控時點兩次才落子
prefer-sound = 聲音
prefer-threats = 標出威脅：己方綠色，對方紅色
profiles = 誰在玩？
profiles-help = 每個人都有自己的對局和等級分，儲存在這台裝置上。
profile-unnamed = { $number ->
    [1] 玩家
   *[other] 玩家 { $number }
  }
profile-new = 新玩家
profile-add = 新增
profile-name = 名字
profile-rename = 改名
rename-named = 給{ $name }改名
delete-named = 刪除{ $name }
profile-delete-question = 刪除 { $name } 及其全部對局、等級分和研究？此操作無法復原。
profile-described = { $name }（{ $activity }）
activity = { $games }，最近一次 { $day }
activity-none = 還沒有對局
count-profiles = { $count } 位玩家
count-games = { $count } 局對局
count-studies = { $count } 份研究
profiles-merge = 合併兩位玩家
merge = 合併
merge-help = 適用於同一個人有兩個名字的情況。全部對局、成績、課程和研究都會歸到一個名字下。
merge-into = 保留的名字
merge-from = 同一個人
merge-unnamed = 「{ $unnamed }」只是臨時稱呼，所以合併後的名字是{ $name }。
merge-question = 把 { $from } 的全部內容併入 { $into }？此操作無法復原。
merged = 兩人的對局現在都在 { $name } 名下。
backup = 備份
backup-help = 一個檔案包含所有玩家及其對局、等級分、題目和研究。可以在另一台裝置上匯入，那裡原有的內容不會被刪除。
backup-export = 全部匯出
backup-import = 匯入
import-adds = 這份備份會新增 { $what }。
import-updates = 它會更新 { $what }。
import-adds-nothing = 這份備份不會新增玩家、對局或研究。
import-skips = 有 { $skipped } 項已損壞或版本過新，不會匯入。
import-known = 本機已有
import-new = 本機沒有
import-was-deleted = 已在本機刪除
import-who = { $name } 是誰？
import-someone-else = 另一個人
import-same-as = 就是 { $name }
import-join-help = 同一個人的兩份記錄會合併，合併後無法復原。
import-bring-back = 恢復已刪除的內容
import-deleted = 其中有 { $what }已在本機刪除。
import-keeps = 等級分、課程和題目會合併。本機的內容不會被刪除。
backup-lacks-unsaved = 其中不含另一個分頁還沒儲存的內容。
upload-cut-short = 「{ $name }」還沒有新增，裝置就交給了孩子。請重新選擇這個檔案。
backup-due = 有 { $count } 個對局和研究還沒有備份。
install = 安裝
install-why = 瀏覽器可能會清除網站的對局。安裝陪練後會更安全。
install-how = 在瀏覽器選單中選擇「加入主畫面」。
install-how-safari = 點「分享」，再點「加入主畫面」。安裝後是空的，請用「設定」裡的「全部匯出」把對局帶過去。
help = 說明與關於
help-gomoku = 黑白雙方輪流把棋子下在交叉點上，黑棋先下。橫、豎、斜任一方向先連成五顆的一方獲勝。「更多選項」裡有三種規則可選。
help-renju = 黑棋必須正好連成五顆才算贏，並且不能下三三、四四和長連，這些點會用紅叉標出。白棋沒有限制。
help-tictactoe = X 和 O 輪流在格子裡畫記號，X 先走。橫、豎、斜先連成三個的一方獲勝。雙方都不出錯就是和棋。
help-rps = 石頭贏剪刀，剪刀贏布，布贏石頭。電腦先於你出拳，並把它封存起來，無法更改。它會尋找你的習慣。
help-opponents = 對手
help-adaptive = 它從你的對局中了解你的水準，然後按這個水準認真下。
help-placebo = 它認真陪你下，但會留一個勝機讓你自己找。這些對局不計等級分，只有「戰績」裡會寫明對手。
help-surprise = 從上面兩個對手裡抽一個。贏了以後可以猜是哪一個。
help-master = 電腦的最強水準。
help-level = 棋力固定，從 1 級到 10 級。低級別會像人一樣看漏。
help-data = 對局儲存在哪裡
help-data-site = 儲存在這台裝置的這個瀏覽器裡。不用帳號，也不會上傳。瀏覽器清除本網站的資料後，對局就沒有了。
help-data-server = 儲存在執行陪練的那台電腦的資料夾裡，並有幾份自動副本。不用帳號，也不會上傳到別處。
help-backup = 請不時在「{ settings }」裡做一次備份。用同一個檔案也可以把對局帶到別的裝置上。
help-course = 進階關卡從第一顆棋子一直帶你到 6 級，首頁總會給出下一步。做錯的內容以後還會再出現。
help-friend = 和朋友下
help-handicap = 選擇「雙人對弈」。下五子棋時，較弱的一方最多可以受讓四子。
help-friend-site = 想遠端對弈，就選「透過連結」，每走一步把連結傳給對方。不能悔棋。
help-friend-server = 想和同一網路裡的人下，就選「另一台裝置」。對方的連結只有一個座位，看不到別的內容，你可以隨時撤回。
help-install-site = 在瀏覽器選單中選擇「加入主畫面」（iPhone 上在「分享」裡）。之後它會像 App 一樣開啟，也可以離線使用。在 iPhone 上安裝後是空的，請匯入一份備份。
help-install-server = 已經裝好了：這個頁面來自你電腦上的程式。想在家裡用手機玩，請用「sparring serve --host 0.0.0.0」啟動，再掃描它顯示的 QR 碼。
about = 關於
about-version = { app-name } { $version }
about-credits = 自由軟體，採用 MIT 或 Apache 2.0 授權。它對人們出拳習慣的了解，來自 Brockbank 與 Vul 發布的對局。中文和日文文字由模型翻譯。

## Setting up a game

which-game = 玩什麼？
which-opponent = 想讓我怎麼陪你？
game-gomoku = 五子棋
game-tictactoe = 井字棋
game-rps = 剪刀石頭布
about-adaptive = 你進步，我也跟著變強
about-placebo = 有來有回，最後你贏
about-placebo-second = 我不會贏，但你後走可能只是和棋
placebo-secret = 只有「戰績」會如實記錄。本頁不會記住這個選擇，「再來一局」則會沿用。
about-surprise = 也許我會讓你，你看得出來嗎？
about-master = 全力以赴，絕不留情
pick-level = 自選難度
about-level = 從 1 級到 10 級
about-bot = 你指定的程式，不計等級分
about-friend = 同一螢幕，或兩台裝置
opponent-guest = 客人
opponent-host = 邀請人
opponent-link = 朋友
opponent-teacher = 老師
friend-where = 對方在哪裡？
friend-here = 同一螢幕
friend-guest = 另一台裝置
friend-link = 透過連結
friend-guest-help = 對方會得到這盤棋一個座位的連結，看不到其他任何內容。
friend-link-help = 每走一步，用任何通訊軟體把連結傳給對方。陪練自己不會傳送任何東西。
handicap = 黑方受讓子數
handicap-help = 水準較低的一方執黑。哪怕只讓一子，優勢也很大。
handicap-suggested = 根據最近幾盤棋，建議讓 { $stones } 子。
handicap-stones = 讓 { $stones } 子
invite = 邀請
invite-begin = 邀請
invite-help = 請對方掃碼，或把連結傳給對方。雙方需要在同一網路中。
invite-code = 連結的 QR 碼
invite-again = 產生新連結
withdraw = 撤回
invitation-withdrawn = 邀請已撤回，原來的連結不能再用。
invitation-ended = 這個邀請已經失效
invitation-ask = 請向邀請你的人要一個新連結。
guest-awaited = 對方還沒有開啟連結。
guest-arrived = 對方已加入。
lost-host = 連不上對方的電腦。恢復連線後棋局會繼續。
friend-to-move = 輪到對方
friend-wins = 對方獲勝
friend-chose = 對方選擇了{ $side }。
friend-to-throw = 等待對方出拳…
friend-throw = 請出拳。
friend-has-thrown = 對方已經出拳，該你了！
friend-wins-round = 這一局對方贏
proposal-undo = 對方請求悔一步棋。
proposal-draw = 對方提和。
proposal-rematch = 對方想再來一盤。
proposal-waiting = 已發出請求，等待對方回答…
proposal-declined = 對方沒有同意。
proposal-accept = 同意
proposal-decline = 拒絕
link-send = 傳送連結
link-help = 連結裡有到目前為止的整盤棋。對方開啟後，就能接著下。
link-waiting = 把連結傳給對方，再開啟對方傳回的連結。
link-ended = 對方還不知道結果，請把連結傳過去。
link-their-rematch = 如果再來一局，由對方先下，並傳來第一個連結。
link-welcome = 朋友邀請你透過連結對弈。下完你的一手，再把新連結傳回去。
link-for-adult = 這個連結是給大人的。請先點小鎖，再開啟一次。
link-paste = 貼上對方的連結
link-open = 開啟
move-link = 連結
about-markov = 統計你每回合之後愛出什麼
opponent = 對手
opponent-adaptive = 旗鼓相當
opponent-placebo = 讓我贏
opponent-surprise = 猜猜看
opponent-honest = 如實對弈
opponent-random = 隨機
opponent-master = 大師
opponent-level = { $level } 級
opponent-markov = 教科書演算法
opponent-bot = 你的程式
opponent-friend = 雙人對弈
opponent-computer = 電腦
level = 難度
options = 更多選項
begin = 開始
continue = 繼續
unfinished-game = 還有一局沒下完
unfinished-more = 還有 { $count } 局沒下完
seat = 你的先後手
seat-black = { $side }先手
seat-white = { $side }後手
rule = 規則
rule-freestyle = 無禁手
rule-standard = 標準
rule-renju = 連珠
rule-freestyle-help = 連成五子或更多即勝。
rule-standard-help = 恰好連成五子才算勝，長連不算。
rule-renju-help = 有禁手：黑棋不能下三三、四四和長連。
variant = { $rule ->
    [standard] 標準五子棋
    [renju] 連珠
   *[freestyle] 五子棋
  } { $size }×{ $size }
board-size = 棋盤大小
thinking-time = 思考時間
seconds = { $count } 秒
match-length = 賽制
first-to = 先贏 { $wins } 回合
endless = 不限回合
opening-rule = 開局規則
opening-rule-free = 無
opening-rule-swap1 = 一手交換
opening-rule-swap2 = Swap2
opening-rule-pro = Pro
opening-rule-rif = RIF 規則
opening-rule-soosyrv8 = 索索夫-8
opening-rule-taraguchi10 = 塔拉山口-10
opening-rule-swap1-help = 一方先下一子，另一方選擇執黑或執白。
opening-rule-swap2-help = 一方先擺三子，另一方選擇執黑或執白。
opening-rule-pro-help = 黑棋第一手下天元，第三手須在中央 5×5 之外。
opening-rule-rif-help = 三手可交換，五手兩打。
opening-rule-soosyrv8-help = 三手可交換，四手後宣告打點數（至多八個）並可再交換。
opening-rule-taraguchi10-help = 前五手每手之後都可交換，或者五手十打。
opening-seat-black = 我先下
opening-seat-white = 我後下
clock = 棋鐘
clock-of = { $minutes } 分鐘，每手加 { $seconds } 秒
openings = 連珠的 26 種開局
openings-open = 練習開局
openings-help = 對手：{ $opponent }。開局規則：{ $rule }。選一種顏色開始。數字是你執這一方的勝、和、負。
opening-practise = 執{ $side }練習{ $name }。{ $won } 勝，{ $drawn } 和，{ $lost } 負。

## The board

board-label = { $size } 路棋盤。方向鍵移動，Enter 鍵落子。
board-confirm = 確認落子 { $point }
stone-black = 黑棋
stone-white = 白棋
letter-black = X 方
letter-white = O 方
played = { $side }下在 { $point }。
pass = 停一手
to-move = 輪到{ $side }
side-wins = { $side }獲勝
drawn = 和棋
resigned = { $side }認輸。
flagged = { $side }超時。
passed = { $side }停一手。若再停一手即為和棋。
passed-twice = 雙方連續停一手。
foul = { $foul ->
    [double_three] 三三禁手
    [double_four] 四四禁手
   *[overline] 長連禁手
  }
foul-meaning = { $foul ->
    [double_three] 一子同時形成兩個活三
    [double_four] 一子同時形成兩個四
   *[overline] 連成六子或更多
  }
foul-point = 黑棋{ foul }
fouls-marked = 紅色 ✕ 是黑棋的禁手點，點一下可檢視原因。
lost-by-foul = 黑棋 { $point } 是{ foul }：{ foul-meaning }。
overline-no-win = 連成 { $count } 子不算贏：這種規則要求恰好五子。
value-label = { $result ->
    [win] { $distance } 手勝
    [loss] { $distance } 手負
   *[draw] 和棋
  }
value-endings = 所有結局：勝 { $won }，和 { $drawn }，負 { $lost }
value-won = 勝 { $won }
value-drawn = 和 { $drawn }
value-lost = 負 { $lost }
show-values = 顯示每步的結果
values-help = 第一行是雙方都下最好時的結果，下面是之後所有可能的結局數。

## A game

you = 你
the-computer = 電腦
rated = 計分
your-turn = 輪到你了
thinking = 思考中…
you-win = 你贏了！
you-lose = 電腦贏了
goal = { $game ->
    [tictactoe] 橫、豎、斜，先連成三個就贏。
   *[gomoku] 橫、豎、斜，先{ $rule ->
        [freestyle] 連成五子
        [renju_white] 連成五子或更多
       *[standard] 正好連成五子
      }就贏。
  }
loss-comfort = 謝謝對局。覆盤可以看到決定勝負的那一手。
look-again = 再看看！
look-again-three = 圈出的這條線兩頭都空著，再不擋就擋不住了。
look-again-win = 圈出的這條線只差一步就贏了。
look-again-block = 下在綠點上就能擋住。
look-again-stone = 有威脅
praise = { $who }{ $did }。
praise-both = { $who }{ $did }，還{ $also }。
praise-row = 連成了一條線
praise-open_four = 做出了兩頭都空的活四
praise-fork = 一步做出了兩條線
praise-double_three = 一步做出了兩個活三
praise-four_three = 一步做出了四三
praise-double_four = 一步做出了兩個四
praise-forbidden_block = 做出了黑棋因禁手擋不了的四
praise-run_of_fours = 連續衝四，一攻到底
praise-blocked = 擋住了 { $count } 次威脅
praise-best = 有 { $count } 手下出了最佳著法
praise-stone = 致勝的棋子
surprise-question = 你覺得我讓你了嗎？
surprise-yes = 讓了
surprise-no = 沒讓
surprise-tell = 直接告訴我
surprise-right = 猜對了！
surprise-wrong = 猜錯了！
surprise-placebo = 這一局我在讓你。
surprise-even = 這一局我是真想贏的。
surprise-tally = 你猜了 { $total } 次，猜對 { $right } 次。
surprise-tally-placebo = 它讓你的 { $total } 局，猜對 { $right } 局。
surprise-tally-even = 它沒讓你的 { $total } 局，猜對 { $right } 局。
surprise-was = { opponent-surprise }：{ $name }
dead-position = 雙方都已連不成五。
play-out = 把棋下完
undo = 悔棋
redo = 重做
hint = 提示
hurry = 催一催
resign = 認輸
resign-question = 確定要認輸嗎？
resign-who = 誰認輸？
undo-copy = 已結束的對局和等級分保持不變。這是一份不計分的副本。
hurry-unrated = 大師被催促了，這局不再計分。
help-unrated = 用了幫助，這局不再計分。
new-game = 新對局
play-again = 再來一局
hint-searching = 正在找好棋…
hint-found = 試試 { $point }。
hint-lost = 只要對方不走錯，這一局已經守不住了。
nudge-look_closely = 仔細看看，這一步就能贏！
nudge-show = 就在這裡：下 { $point } 就贏了！
rating-change = 你的等級分：{ $rating }（{ $change }）。
rating-change-provisional = 暫定等級分：{ $rating }（{ $change }）。
rating-by-moves = 除了勝負，每步棋的好壞也算在等級分裡。
rating-provisional = 最初五局是暫定分，每局的變動都會很大。
rating-run = 最近的表現出乎預料，所以變動較大。
fair-offer = 連贏好幾局了，要不要試試更強的對手？
fair-accept = 試一試
pass-question = 這一手不下了？雙方連續停一手即為和棋。
agree-draw = 議和
agree-draw-question = 雙方都同意和棋嗎？
offer-draw = 提和
offer-draw-question = 如果電腦同意，這一局就是和棋。
move-time = 這一步用時 { $seconds } 秒。
player-number = 棋手 { $number }
step-of = { $player }：{ $task }
step-place = 請擺 { $left } 子
step-place-help = 下一子是{ $side }。
step-keep-even = 儘量擺得均衡，因為還可以交換。
zone-point = 須下在 { $from }。
zone-inside = 須下在 { $from } 到 { $to } 的方框內。
zone-outside = 須下在 { $from } 到 { $to } 的方框外。
step-choose = 請選邊
step-choose-help = 接下來輪到{ $side }。
computer-chose = 電腦選擇了{ $side }。
step-choose-named = 黑棋第五手須給出 { $count } 個打點。
step-name = 第五手打幾個點？
step-name-help = 黑棋須給出這麼多打點，對方可以先交換。
step-offer = 請再給出 { $left } 個打點
step-offer-help = 白棋留下其中一個。打點不能互相對稱。
step-keep = 請留下一個打點
step-keep-help = 從黑棋標有字母的打點中選一個，然後由你下第六手。
offered = 打點
choice-black = 執黑
choice-white = 執白
choice-place_two = 再擺兩子
choice-offer_ten = 執黑，五手十打

## Rock-paper-scissors

throw-rock = 石頭
throw-paper = 布
throw-scissors = 剪刀
round = 第 { $round } 回合
round-win = 這回合你贏了
round-draw = 平手
round-loss = 這回合你輸了
match-win = 你贏下了比賽！
match-draw = 比賽打平
match-loss = 電腦贏下了比賽
end-match = 結束比賽
end-match-question = 放棄這場比賽？即使你領先，也算輸。
end-endless-question = 按現在的比分結束這場比賽？
rps-limit = 一場比賽最多 { $limit } 回合。
rps-prompt = 我選好了，請出拳！
decider = 我領先了，不過再來一回合吧：一局定勝負！
rps-ready = 準備出拳
rps-throws = 你出{ $yours }，電腦出{ $theirs }。
rps-score = 勝 { $wins } · 平 { $draws } · 負 { $losses }
rps-lead = 你的淨勝回合
rps-placebo-note = 我仍然比你先出，所以只有猜中你才幫得上忙。如果你完全隨機出拳，我就幫不了你。
proof = 公平驗證
proof-stamp = 我的出拳已封存：
proof-stamp-new = 我重新選了，新封條：
proof-sealed = 我下一拳的封條：
proof-checked = 已驗證 { $count } 回合，出拳都與封條一致。
proof-checked-some = 已驗證其中 { $count } 回合，出拳都與封條一致。
proof-unseen = 有 { $count } 回合是在重新整理之前或其他分頁裡進行的，本頁無法驗證。下一拳的封條是新的：在你出拳之前，我從不儲存自己的出拳。
proof-broken = 有 { $count } 回合的出拳與封條不符。
proof-how = 這是怎麼驗證的？
proof-help = 封條是我的出拳加一個亂數的 SHA-256 雜湊值。你出拳後我公開這兩項，由本頁面重新計算核對。你也可以用任何 SHA-256 工具自己驗算。
proof-reload = 儲存下來的出拳可能被人看到，所以我不儲存。重新整理或離開再回來之後，我會重新選擇，並換一個新封條。
proof-before = 上回合的封條
proof-revealed = 公開的內容
proof-hash = 它的 SHA-256
reading = 我是怎麼猜你的
reading-odds = 上一回合，我估計你會出：
reading-no-habits = 暫時沒發現你有什麼明顯的習慣。
habit-count = { $out_of } 次裡有 { $times } 次
habit-throw = { $throw ->
    [rock] 石頭
    [paper] 布
   *[scissors] 剪刀
  }
habit-favours = 你愛出{ habit-throw }：{ $count }。
habit-avoids = 你很少出{ habit-throw }：{ $count }。
habit-follows = 出過{ $after ->
    [rock] 石頭
    [paper] 布
   *[scissors] 剪刀
  }之後，你接著出{ habit-throw }：{ $count }。
habit-reacts = { $after ->
    [win] 贏了之後，你
    [draw] 平手之後，你
    [loss] 輸了之後，你
   *[any] 你
  }{ $reaction ->
    [stay] 會再出同一種
    [switch] 會換一種出
    [step_up] 會出能贏自己上一拳的
    [step_down] 會出輸給自己上一拳的
    [copy] 會照搬我的上一拳
   *[counter] 會出能贏我上一拳的
  }：{ $count }。
forget = 忘掉我的習慣
forget-question = 要讓我忘掉你所有的出拳習慣嗎？

## History

history-empty = 下過的對局會顯示在這裡。下完一局計分對局後，還能看到等級分走勢。
game-count = 共 { $total } 局
move-count = { $count } 手
players-unnamed = 未署名
round-count = { $count } 回合
result-win = 勝
result-draw = 和
result-loss = 負
result-open = 未完
result-side = { $side }勝
assisted = 用過悔棋或提示
rating-of = { $game }等級分
rating-graph = 最近 { $count } 局的等級分，從 { $first } 到 { $last }
replay = 重播
view = 檢視
game-delete-question = 刪除這一局？等級分不會改變。此操作無法復原。
game-unreadable = 這一局無法讀取。匯入含有它的備份即可恢復。

## The analysis board

step-first = 最前
step-previous = 後退
step-next = 前進
step-last = 最後
moves = 棋譜
analysis-empty = 可以直接在棋盤上落子，也可以開啟、拖入或貼上棋譜。
studies = 研究
studies-empty = 開啟棋譜，或在分析棋盤上落子，就會作為一份研究儲存在這裡。
study-new = 新增研究
study-name = 名稱
study-rename = 為這份研究命名
study-unnamed = 未命名的研究
study-saved = 改動會自動儲存
study-unsaved = 新增一步棋，就會儲存為研究。
study-copy = 兩台裝置都改過，這是另一個版本
game-copy = 來自另一台裝置的另一個版本
study-edited = 已編輯
study-delete-question = 刪除研究「{ $name }」？此操作無法復原。
variation = 有變化
variations = 下一手：
variation-delete = 刪除這一手及其後續
variation-promote = 設為主線
variation-earlier = 上移這個變化
variation-later = 下移這個變化
edit-more = 更多編輯
edit-help = 每次編輯都可以復原，重新整理之後也可以。
edit-undo = 復原上一次編輯
edit-redo = 重做編輯
bookmark = 給這一手加書籤
bookmark-remove = 去掉書籤
pass-move = 停一手
no-move = 註
comment = 註解
comment-moved = 你正在評註的那一步已在另一個分頁中被刪除。你寫的文字移到了之前的局面，可以在這裡修改或清除。
comment-elsewhere = 你寫註解期間，棋盤換到了另一個局面。你寫的文字移到了這個局面，可以在這裡修改或清除。
comment-unsaved = 所屬的研究已經關閉，這則註解沒能儲存：{ $text }
comment-label = 目前局面的註解
elsewhere = 另一條變化裡也有這個局面（可能是對稱的），這裡顯示了它的著法和註解。
elsewhere-go = 轉到那裡
mark = 標籤和標記
mark-help = 點選一個交叉點。標記只屬於目前局面。
pen = 新增
pen-label = 標籤
pen-circle = 圓圈
pen-triangle = 三角
pen-square = 方塊
pen-cross = 叉
pen-erase = 擦除
label-text = 文字
opening-name = { $name }（{ $code }）
rule-change = 更改規則
rule-assumed = 棋譜沒有寫明規則，暫按{ $rule }處理。
rule-unknown = 不認識規則「{ $name }」，暫按{ $rule }處理。
omitted = 檔案中有 { $count } 處無法讀取
omitted-game = 已略去這一局。
omitted-main_line = 已略去主線餘下的著法。
omitted-variation = 已略去這個變化餘下的著法。
omitted-stone = 已略去這顆棋子。
omitted-detail = 已略去這段文字。
omitted-rest = 已略去檔案餘下的部分。
omitted-by-rule = 如果規則不對，請在「開啟」裡選好規則，再重新開啟檔案。
wrong-results = 有 { $count } 局的結果與棋盤不符
wrong-result = 第 { $number } 局以{ $side }連五結束，但記錄的結果不是這樣。
wrong-result-kept = 結果仍按檔案裡的記錄保留。
encoding-guessed = 文字編碼推測為{ $encoding }，讀出來是「{ $sample }」。
encoding-picked = 文字按{ $encoding }讀取。
encoding-change = 換一種編碼
collection = 第 { $number } 局，共 { $count } 局
game-previous = 上一局
game-next = 下一局
explorer = 開局統計
explorer-help = 看看這個局面下過哪些著法，戰績如何。可以用你自己的對局，也可以用開啟過的棋譜合集。
explorer-nothing = 沒有對局走到過這個局面。
explorer-filtered = 共 { $total } 局，篩選後剩 { $passing } 局。
source-none = 關閉
source-this = 這份研究
source-own = 我的對局
tally = { $games }：黑勝 { $black_wins }，白勝 { $white_wins }，和棋 { $draws }
tally-known = { $tally }。研究裡已有這一手
tally-move = 著法
tally-games = 局數
tally-all = 合計
tally-black = 黑勝
tally-draw = 和棋
tally-white = 白勝
novelty-find = 這局棋在哪裡脫譜？
novelty = 第 { $number } 手 { $point } 脫譜。
novelty-none = 這路棋沒有脫譜。
novelty-mark = 脫譜
list = 對局
list-position = 走到這個局面的
list-all = 全部對局
list-export = 匯出這些對局
order = 排序
order-number = 按編號
order-newest = 從新到舊
order-oldest = 從舊到新
order-black = 按黑方姓名
order-white = 按白方姓名
order-shortest = 手數從少到多
order-longest = 手數從多到少
ended-black = 黑勝
ended-white = 白勝
ended-draw = 和棋
ended-won = 該棋手勝
ended-lost = 該棋手負
filter = 篩選
filter-player = 棋手
filter-event = 賽事
filter-opening = 開局
filter-color = 該棋手執子
filter-result = 結果
filter-since = 起始日期
filter-until = 截止日期
filter-date = 年-月-日
filter-rule_name = 規則
filter-any = 不限
filter-you = 你
filter-lacks-player = 請填寫棋手，否則執子和勝負可以是任何一方的。
filter-apply = 套用
filter-clear = 清除
search-comments = 搜尋註解
search-text = 文字
search = 搜尋
search-found = { $total ->
    [0] 沒有註解包含這些文字。
   *[other] 共 { $total } 條，顯示 { $shown } 條。
  }
best-lines = 推薦著法
win-chance = 勝率 { $chance }
wins-in = { $moves } 手勝
loses-in = { $moves } 手負
search-effort = { $side }勝率 · 深度 { $depth } · { $nodes } 個節點
search-again = 重新計算
equivalents = 與 { $points } 等價
engine-settings = 引擎設定
threads = 執行緒
memory = 記憶體
exclude = { $count ->
    [0] 排除選點
   *[other] 已排除 { $count } 點
  }
excluded = 已排除
exclude-help = 點選不想讓引擎在目前局面考慮的點。
exclude-none = 全部恢復
defences = 顯示所有防點
defences-searching = 正在逐一檢驗……
defences-no-threat = 沒有發現針對{ $side }的威脅。
defences-found = 防得住（✓）：{ $holding } 點；不確定（?）：{ $unknown } 點；必敗（紅點）：{ $losing } 點。
defence-holds = 防得住
defence-loses = 必敗
defence-unknown = 不確定
balance-one = 一手平衡
balance-two = 兩手平衡
balance-searching = 正在為{ $side }尋找最平衡的著法……
balance-found = 最平衡的著法，及{ $side }的勝率：
solve = 有必勝嗎？
solution-searching = 正在算殺…
solution-fours = 有，連續衝四勝（VCF）：{ $line }
solution-threats = 有，連續進攻勝（VCT）：{ $line }
solution-none = 沒有連續進攻取勝的下法。
solution-unknown = 搜尋結束前沒有找到，還不能確定。
set-up = 擺子
set-up-brush = 擺放
set-up-turn = 輪到
set-up-help = 改動棋子會新增一份研究，目前開啟的研究保持不變。
set-up-clear = 清空棋盤
erase = 擦除
play-on = 接著下
play-on-help = 從目前局面開始對局，由你先走。
drill = 背譜
drill-help = 憑記憶下出你這一方的著法。電腦按研究裡的變化應對，棋盤會隨機旋轉或翻轉。
drill-from = 起點
drill-here = 從這個局面
drill-start = 從頭
drill-as = 執{ $side }練習
drill-answer = 研究裡下在 { $answer }
drill-wrong = 研究裡沒有 { $played }。下出研究裡的這一手再繼續。
drill-go-on = 下出這一手再繼續。
drill-other = 研究裡也有 { $played }
drill-other-help = 不過該複習的是另一路變化。下在哪裡？
drill-clean = 整路變化都對了
drill-done = 這路變化下完了
drill-returns = 這路變化過一會兒還會再出現。
drill-next = 下一路
drill-show = 看答案
drill-study = 回到研究
drill-passed = 共 { $lines } 路，已掌握 { $passed } 路
drill-due = { $count } 路待複習
drill-due-as = 執{ $side }有 { $count } 路變化待複習。
drill-now = 去複習
drill-play-on = 從目前局面開始對局，你仍執練習的一方。
drill-mark-wrong = 研究裡沒有
drill-mark-answer = 研究裡的著法
open = 開啟
open-title = 開啟棋譜
open-file = 選擇檔案
open-help = 支援 SGF、RenLib、Piskvork、RenjuNet、PlayOK、弈心棋譜，Gomocalc 連結和座標串，最大 32 MB。也可以把檔案拖到頁面上。
open-paste = 或者貼上到這裡
open-text = 開啟貼上的棋譜
open-variant = 用於空棋盤，或未註明規則的棋譜
open-library-rule = RenLib 棋庫的規則
open-empty = 新增空棋盤
encoding = 文字編碼
encoding-auto = 自動判斷
encoding-utf-8 = Unicode（UTF-8）
encoding-gbk = 簡體中文（GBK）
encoding-big5 = 繁體中文（Big5）
encoding-shift_jis = 日文（Shift JIS）
encoding-euc-kr = 韓文（EUC-KR）
encoding-windows-1251 = 斯拉夫文（Windows-1251）
encoding-windows-1252 = 西歐文字（Windows-1252）
file-too-large = 內容太大，無法開啟：上限是 { $limit } MB。
file-unreadable = 無法讀取 { $name }。
export = 匯出
format-sgf = SGF
format-sgf-help = 包含變化、註解和棋手姓名
format-psq = Piskvork（.psq）
format-psq-help = 僅主線
format-pos = 座標序列
format-pos-help = 純文字，如 h8 i9 j10
format-lib = RenLib .lib
format-lib-help = 含變化、註解和盤面文字
format-lib-encoding = RenLib 按所在電腦的編碼讀取註解。
export-letters = 這種編碼缺少棋譜裡的一些字，匯出後會變成亂碼。要保留這些字，請取消，再換一種編碼匯出，或匯出為 SGF。
format-picture = 圖片
format-picture-help = 目前棋盤的 PNG 圖片
picture-failed = 瀏覽器未能生成圖片。
link = 目前局面的連結
copy = 複製
copied = 已複製。
copy-by-hand = 已選取，請手動複製。
downloaded = 請在「下載」中尋找「{ $name }」。
download-missing = 沒找到？
save-otherwise = 換一種方式儲存
save-text = 把這段文字存到備忘錄或聊天裡。要再次開啟，請在「分析」的「開啟」中貼上。
save-picture = 長按圖片即可儲存。
save-elsewhere = 如果這個瀏覽器無法下載或分享，請在 Safari 或 Chrome 中使用陪練。
share = 分享
share-failed = 瀏覽器拒絕了分享。
export-dropped = 這種格式無法儲存：{ $what }。
dropped-variations = 變化
dropped-comments = 註解
dropped-names = 棋手姓名
dropped-setup_stones = 擺放的棋子
dropped-later_moves = 後續著法
dropped-rule = 規則
dropped-size = 棋盤大小
dropped-details = 標記和其他資訊
dropped-other_games = 其他對局
dropped-other_sizes = 不是 15 路棋盤的對局
dropped-tags = 圖形標記、日期等資訊
dropped-letters = 這種編碼裡沒有的字

## Review

review = 覆盤
review-progress = 正在覆盤：{ $done } / { $total } 手
review-start = 對局開始
review-summary = { $count ->
    [0] 這局棋沒有明顯的轉折點。
   *[other] 這局棋有 { $count } 個轉折點。
  }
review-first = 看轉折點
review-main = 看最值得改進的一手
review-next = 下一個失誤
review-clean = 覆盤沒有發現失誤。
review-was-hard = 局面本來就很難，但還能多堅持一陣。
review-more = 更多
review-deep = 較難看出的失誤
review-verdict = { $point }：{ $verdict }
review-marked = 構成威脅的棋子
review-key-point = 要點
review-analyze = 在分析棋盤中開啟
review-deciding = 這一手決定了勝負。
review-yours = 你的失誤
story-changes = 優勢 { $count } 次易手。
story-lead = 從第 { $move } 手起，{ $who }一直領先。
story-level = 到最後，雙方都沒有明顯優勢。
review-theirs = 電腦的失誤
review-all = 失誤
line-show = 逐步演示
line-back = 演示上一步
line-forward = 演示下一步
shape = { $shape ->
    [two] 眠二
    [open_two] 活二
    [three] 眠三
    [double_two] 兩條線
    [open_three] 活三
    [four] 衝四
   *[fork] 雙重威脅
  }
chance-yours = 你的勝率
chance-of = { $side }勝率
verdict-best = 最佳
verdict-good = 好棋
verdict-hopeless = 為時已晚
verdict-mistake = 失誤
verdict-blunder = 敗著
verdict-missed_win = 錯失勝機
verdict-opening = 開局步驟
win-kind = { $kind ->
    [fours] 連續衝四
   *[threats] 連續進攻
  }
reason-missed_line = { $mover }本可以下 { $point } 直接獲勝。
reason-missed_win = { $mover }本可以從 { $point } 開始，{ win-kind }取勝。
reason-unblocked_line = 沒有擋住 { $stones }，對方下 { $point } 就贏了。
reason-unanswered_three = 沒有防守 { $stones } 的活三。
reason-allowed_fork = 這讓對方可以下 { $point }，同時形成兩個威脅。
reason-allowed_win = 這讓對方可以從 { $point } 開始，{ win-kind }取勝。
reason-foul = 這是{ foul }：{ foul-meaning }。
reason-weaker = 下 { $best } 更好。
reason-missed_fork = { $mover }本可以下 { $point }，同時形成兩個二連。
reason-missed_fork_ahead = 從 { $point } 開始，本可以逼出兩個二連。
reason-allowed_fork_ahead = 對方從 { $point } 開始，可以逼出兩個二連。
reason-wrong_end = { $stones } 的活三是該擋，但應該擋在 { $best }。
reason-wasted_threat = 這個先手白白浪費了：對方擋在 { $block } 就行。
reason-missed_shape = 下 { $point } 可以形成{ shape }。
reason-allowed_shape = 這讓對方可以在 { $point } 形成{ shape }，下 { $best } 就能防住。
reason-allowed_point = 這讓對方可以在 { $point } 形成{ shape }，先佔住這一點就能防住。
try-again = 重下這一手
retry-prompt = 幫{ $side }找一步更好的棋
retry-leave = 回到實戰

## Puzzles

puzzles-help = 下一題會按你的水準挑選。對局中錯失的勝機，也會變成你的專屬題目。
puzzles-own = 來自你的對局
puzzles-all = 全部題目
puzzle-number = 第 { $number } 題
puzzle-number-solved = 第 { $number } 題，已解出
puzzle-next = 下一題
puzzle-restart = 重來
puzzle-your_move = 輪到你了
puzzle-thinking = 思考中…
puzzle-wrong = 這一手不行
puzzle-try-another = 換個位置試試。
puzzle-solved = 解出來了！
puzzle = 題目
puzzle-skip = 跳過
puzzle-returns = 這一題過一會兒還會再出現。
puzzles-practise = 練習這類題
goal-win = { $side }先下，{ $moves } 步取勝。
goal-defend = 你執{ $side }，別讓{ $rival }贏。
goal-open_three = 做一個活三。
goal-twos = 一步做出兩個活二。
goal-open_two = 緊挨著自己的棋子，做一個兩頭都通的二。
goal-block_two = 擋住白棋的活二，不讓它變成活三。
goal-block_and_build = 擋住活三，同時做出自己的活二。
goal-keep_the_move = 做一個活三，不管怎麼擋都還能再做一個。
goal-save_fours = 先別進攻，為四三做準備。
goal-room = 往最開闊的一邊做活三。
goal-centre = 下在中間，緊挨著自己的棋子，選一條通的線。
puzzle-rating = 解題等級分
puzzle-rating-help = 每道題只算第一次，和對弈的等級分分開計算。
puzzle-rating-graph = { $count } 道題，從 { $first } 到 { $last }。
practice = 需要 { $needed } 題，已完成 { $score } 題
flaw-illegal = 這裡不能下。
flaw-loses = { $code ->
    [unblocked_line] 這樣{ $rival }就連成一線了。
    [unanswered_three] 這樣{ $rival }會做成活四，擋不住了。
    [allowed_fork] 這樣{ $rival }一步就能做出兩個威脅。
    [foul] 這是禁手。
   *[other] 這樣{ $rival }可以一路進攻取勝。
  }
flaw-too_slow = { $moves ->
    [1] 這裡一步就能贏，再看看。
   *[other] 對方這樣應，{ $moves } 步就贏不了了。
  }
flaw-defended = { $rival }下在這裡就擋住了。
misses-open_two = 好的二要兩顆子挨著，兩頭都通。
misses-twos = 這一手沒有同時做出兩個活二。
misses-open_three = 這不是兩頭都通的三。
misses-block_two = 白棋還是能做出活三。
misses-block_and_build = 這樣擋，沒有連上你自己的棋子。
misses-keep_the_move = 這樣下，先手就可能到白棋那邊了。
misses-save_fours = 這一手不是用掉了威脅，就是沒有準備好四三。
misses-room = 找一找發展空間最大的那個活三。
misses-centre = 要下在正中間一帶，挨著自己的棋子。

## The coach

coach = 教練
coach-help = 標出威脅、分步提示、提醒悔棋。這一局不計等級分。
coach-help-plain = 標出威脅、分步提示。這一局不計等級分。
coach-unrates = 開啟後這一局不計等級分。
blunder = 小心，這一手會輸
blunder-take-back = 悔一步
blunder-keep = 就這樣下
hint-step = { $step ->
    [1] 提示
    [2] 看棋子
   *[3] 看落點
  }
hint-stone = 注意這顆棋子
threat = { $kind ->
    [open_four] 活四的一部分
    [four] 衝四的一部分
    [two_in_row] 二連的一部分
   *[open_three] 活三的一部分
  }

## Each theme: its name, and a hint’s three steps

theme-five = 連五
idea-five = 現在就能贏了！
look-five = 看這四顆棋子，再下一顆就連成五顆。
why-five = 下在這裡，連成五顆！
theme-block_four = 擋四
idea-block_four = 對方馬上就要贏了。
look-block_four = 這四顆只差一顆了，快擋住。
why-block_four = 擋在這裡，不然對方就連成五顆了。
theme-open_four = 活四
idea-open_four = 你可以做出一個擋不住的四。
look-open_four = 這三顆棋子兩頭都有空位。
why-open_four = 下在這裡成為活四，對方只能擋住一頭。
theme-block_three = 擋活三
idea-block_three = 對方有一個危險的活三。
look-block_three = 這三顆兩頭都有空位，要擋住。
why-block_three = 擋在這裡，別讓它變成活四。
theme-open_three = 活三
idea-open_three = 你可以做一個對方必須應的威脅。
look-open_three = 這幾顆棋子還有發展的空間。
why-open_three = 下在這裡成為活三，對方必須擋。
theme-twos = 做活二
idea-twos = 現在沒有危險，先做棋。
look-twos = 在自己的這幾顆棋子旁邊下。
why-twos = 下在這裡，棋子連起來，以後好發展。
theme-block_two = 及早防守
idea-block_two = 對方正在做棋。
look-block_two = 這幾顆棋子會變成威脅。
why-block_two = 下在這裡，不讓它們發展。
theme-open_two = 有空間的二
idea-open_two = 做一個兩頭都沒被擋的二。
look-open_two = 這顆棋子還有一條線是通的。
why-open_two = 這個二兩頭都能發展。
theme-block_and_build = 連擋帶做
idea-block_and_build = 有一個擋法還能幫到自己的棋。
look-block_and_build = 擋在和這幾顆棋子連得上的地方。
why-block_and_build = 既擋住了活三，又做了自己的棋。
theme-keep_the_move = 保持先手
idea-keep_the_move = 選那個擋了以後還有後續的活三。
look-keep_the_move = 用這幾顆棋子做活三。
why-keep_the_move = 不管擋哪裡，你都能再做一個活三。
theme-save_fours = 保留衝四
idea-save_fours = 現在衝四只會被擋住，先做準備。
look-save_fours = 在這幾顆棋子上做文章。
why-save_fours = 這樣，下一步衝四就帶著活三了。
theme-room = 向開闊處發展
idea-room = 往阻擋少的那一邊發展。
look-room = 這幾顆棋子可以往空處發展。
why-room = 從這裡出發，通的線最多。
theme-double_four = 雙四
idea-double_four = 一顆棋子可以做出兩個威脅。
look-double_four = 這些棋子連成的線在哪裡相交？
why-double_four = 下在這裡同時有兩個四，對方只能擋一個。
theme-double_three = 雙三
idea-double_three = 一顆棋子可以做出兩個威脅。
look-double_three = 這些棋子連成的線在哪裡相交？
why-double_three = 下在這裡同時有兩個活三，對方只能擋一個。
theme-four_three = 四三
idea-four_three = 一顆棋子可以做出兩個威脅。
look-four_three = 這些棋子連成的線在哪裡相交？
why-four_three = 下在這裡是四三：對方擋住四，活三就贏了。
theme-stop_fork = 防雙殺
idea-stop_fork = 對方下一步就能做出兩個威脅。
look-stop_fork = 這些棋子連成的線快要相交了。
why-stop_fork = 下在這裡，提前防住。
theme-which_end = 擋哪一頭
idea-which_end = 要擋活三，而且擋在哪裡很重要。
look-which_end = 哪一頭靠近對方別的棋子？
why-which_end = 擋在這裡，還能妨礙對方的下一個威脅。
theme-fours = 連續衝四
idea-fours = 連續衝四就能贏。
look-fours = 用這幾顆棋子衝四，對方必須擋。
why-fours = 從這個衝四開始，一個接一個。
theme-counter_four = 反衝四
idea-counter_four = 光擋是不夠的，要先出手。
look-counter_four = 這幾顆棋子可以衝四。
why-counter_four = 這個衝四對方必須應，他的計劃就落空了。
theme-stop_attack = 防連續進攻
idea-stop_attack = 對方已經準備好連續進攻了。
look-stop_attack = 對方的進攻要靠這幾顆棋子。
why-stop_attack = 下在這裡，對方的進攻就斷了。
theme-threats = 連續進攻
idea-threats = 不停地進攻就能贏。
look-threats = 從這幾顆棋子開始。
why-threats = 從這裡開始，不停地做威脅。
theme-foul = 禁手
idea-foul = 有些點黑棋不能下。
look-foul = 看這幾顆棋子，避開打叉的點。
why-foul = 這裡不是禁手，可以下。
theme-foul_trap = 抓禁手
idea-foul_trap = 黑棋不能擋在禁手點上。
look-foul_trap = 用這幾顆棋子朝禁手點進攻。
why-foul_trap = 這樣下，黑棋唯一能擋的點就是禁手。
theme-centre = 佔中央
idea-centre = 中間的空間最大。
look-centre = 中間的空間最大。
why-centre = 下在這裡，四面八方都能發展。
theme-quiet = 穩健的一手
idea-quiet = 現在沒有危險，找一個好位置。
look-quiet = 在這附近下。
why-quiet = 這裡是個好位置。
theme-three_in_row = 三連
idea-three_in_row = 現在就能贏了！
look-three_in_row = 看這兩個，再下一個就連成三個。
why-three_in_row = 下在這裡，連成三個！
theme-block_row = 擋二連
idea-block_row = 對方馬上就要贏了。
look-block_row = 這兩個只差一個了，快擋住。
why-block_row = 擋在這裡，不然對方就連成三個了。
theme-fork = 雙二連
idea-fork = 一步可以做出兩個威脅。
look-fork = 它們所在的線在哪裡相交？
why-fork = 下在這裡同時有兩個二連，對方只能擋一個。
theme-block_fork = 防雙二連
idea-block_fork = 對方想一步做出兩個威脅。
look-block_fork = 它們所在的線會相交。
why-block_fork = 下在這裡，提前防住。
theme-two_in_row = 二連
idea-two_in_row = 你可以做一個威脅。
look-two_in_row = 在這條線上再下一個。
why-two_in_row = 下在這裡成為二連，對方必須擋。

## Lessons and progress

learn-lessons = 講解
learn-puzzles = 題目
learn-progress = 進度
learn-course = 闖關
course-help = 每一關都有講解、題目和一盤棋。已經會了的話，做對三道題就能跳過這一關；贏了本章的等級，就能跳過整章。
course-progress = 共 { $total } 關，已過 { $done } 關
course-go = 開始
course-onward = 下一步
course-finished = 你已經學完了全部關卡。接下來可以挑戰 7 級，或者繼續做題。
chapter-1 = 1. 五連和四
chapter-2 = 2. 活三
chapter-3 = 3. 活二相交
chapter-4 = 4. 雙重威脅
chapter-5 = 5. 多想一步
chapter-6 = 6. 連續進攻
step-lesson = 講解：{ $idea }
step-puzzles = 做題：{ $idea }
step-game = 指導棋：{ $idea }
step-revision = 複習：{ $idea }
step-match = 戰勝 { $level } 級
stage-lesson = 講解
stage-game = 指導棋
stage-match = 對弈
stage-done = 已完成
stage-skipped = 你已經會了
stage-closed = 以後再學
teaching-five = 這是指導棋。電腦會留一條線讓你連成五。
teaching-block_four = 這是指導棋。擋住電腦的四，它就會讓你贏。
teaching-open_four = 這是指導棋。多做活三，電腦會留一個讓你做成活四。
teaching-block_three = 這是指導棋。擋住電腦的活三，它就會讓你贏。
teaching-fork = 這是指導棋。單個威脅電腦會擋，但會給雙重威脅留出空間。
teaching-combination = 這是指導棋。電腦打算輸給你，等著你連續進攻。
lesson-offer = 還不會下五子棋？
lesson-offer-accept = 上第一課
lessons-all = 全部講解
lessons-choose = 我們學點什麼？
lesson-done = 已完成
lesson-try = 試一試
lesson-onward = 下一題
lesson-next = 下一課
lesson-picture = 看講解
lesson-right = 對了！
lesson-finished = 這一課學完啦！
lesson-step = 第 { $step } 題，共 { $steps } 題
lesson-five = 連成五顆
lesson-five-text = 五顆棋子連成一排就贏。在綠點再下一顆，就是五顆。
lesson-five-gap = 斜線和空檔
lesson-five-gap-text = 斜著連也可以，最後一顆還能下在中間。把空檔補上。
lesson-block-four = 擋住四顆
lesson-block-four-text = 白棋已經有四顆，只差一顆了。你先把那裡佔住。
lesson-win-first = 能贏就不用擋
lesson-win-first-text = 你們都有四顆，現在輪到你。不用擋，直接贏！
lesson-open-four = 活四
lesson-open-four-text = 連成四顆，兩頭都空著，叫活四。白棋只能擋住一頭。
lesson-block-three = 擋住活三
lesson-block-three-text = 白棋的三顆兩頭都空著，叫活三。現在就擋，別等它變成活四。
lesson-broken-three = 跳活三
lesson-broken-three-text = 中間有空檔的三一樣危險。擋在中間，或者擋在一頭。
lesson-open-three = 做活三
lesson-open-three-text = 兩顆棋子旁邊有空位，再加一顆就是活三，白棋必須擋。
lesson-twos = 做活二
lesson-twos-text = 在綠點下一顆，同時做出兩個活二，都有發展的空間。
lesson-first-moves = 開局五步
lesson-first-moves-text = 從中間開始，讓自己的棋子挨在一起，選沒被擋住的線。
lesson-good-twos = 有空間的二
lesson-good-twos-text = 挨著自己的棋子下，選兩頭都通的線。前面有白棋的二很容易被防住。
lesson-block-two = 擋活二
lesson-block-two-text = 白棋有個活二，而你還沒有攻勢。趁它沒變成活三，先擋住。
lesson-block-and-build = 連擋帶做
lesson-block-and-build-text = 這個活三不止一種擋法。選和自己的棋子連得上的那一個。
lesson-make-room = 向開闊處發展
lesson-make-room-text = 兩頭都能做活三。避開白棋和邊線，往能連出更多棋的地方走。
lesson-save-fours = 保留衝四
lesson-save-fours-text = 單獨衝四，擋住就沒了。先留著，下一顆棋子，讓衝四能帶出活三。
lesson-keep-the-move = 保持先手
lesson-keep-the-move-text = 白棋忙著擋，就沒空進攻。選那個擋完以後還能再做活三的。
lesson-double-four = 雙四
lesson-double-four-text = 一顆棋子做出兩個四，白棋只能擋住一個。
lesson-double-three = 雙三
lesson-double-three-text = 一顆棋子做出兩個活三，白棋只能擋住一個。
lesson-four-three = 四三
lesson-four-three-text = 一顆棋子同時做出衝四和活三。白棋擋住四，活三就贏了。
lesson-stop-fork = 防住雙殺
lesson-stop-fork-text = 白棋想下綠點，一步做出兩個活三。你先把它佔住。
lesson-which-end = 擋哪一頭
lesson-which-end-text = 這個活三只有擋一頭才安全：靠近其他白棋的那一頭。
lesson-fours = 連續衝四
lesson-fours-text = 每個衝四白棋都必須擋。一個接一個地衝，直到擋不住。
lesson-counter-four = 反衝四
lesson-counter-four-text = 光擋已經晚了。要用自己的衝四來擋，白棋必須應。
lesson-stop-fours = 防連續衝四
lesson-stop-fours-text = 白棋準備連續衝四取勝。先佔住它需要的點。
lesson-threats = 連續進攻
lesson-threats-text = 活三也是必須應的。不停地做活三和衝四，直到一步做出兩個。
lesson-fouls = 連珠的禁手
lesson-fouls-text = 連珠規則裡，黑棋不能一步做出兩個活三、兩個四或六連。
lesson-foul-trap = 抓禁手
lesson-foul-trap-text = 你執白棋。衝一個四，讓黑棋只能擋在禁手點上。
examining = 正在檢視你的對局，還有 { $games } 局…
progress-lessons = 已學完的課程
progress-puzzles = 已解出的題目
progress-misses = 你最常漏掉的
progress-games = 來自你最近與電腦下的 { $games } 局。
progress-failed = 還沒做對的 { $count } 道題也算在內。
progress-times = { $count } 次
progress-lesson = 上這一課
progress-empty = 和電腦下完一局，這裡就會告訴你該練什麼。
progress-clean = 你最近的對局裡，沒有需要專門練習的失誤。

## A child’s profile

child-add = 新增孩子
child-offer = 給孩子玩？孩子有自己的介面和小動物對手，也看不到你的這個選擇。
child-convert = 把「{ $name }」設為兒童模式
child-setup = 設定兒童模式
child-setup-help = 孩子只會看到小動物、遊戲、課程和題目。點小鎖、答對一題乘法就能回來，沒有需要記的密碼。
child-name = 孩子的名字
child-begin = 交給孩子
child-opponent = 實際由誰來下？
child-opponent-honest-help = 從 1 級開始，每個小動物高一級
child-opponent-adaptive-help = 按孩子的水準下，有輸有贏
child-opponent-placebo-help = 認真陪練，最後讓孩子贏。戰績裡會如實記錄
child-hand-back = 交還給{ $name }
child-end = 結束兒童模式
child-end-question = { $name }的對局都會保留，之後會看到完整的介面，包括以前對手的名字。
parent-title = { $name }的兒童模式
parent-note = 這裡只給家長看。
parent-help = 你的選擇對之後的每一局都有效，直到你再次更改。想自己下，請在頂部換成你的名字。
parent-games = 孩子的對局
parent-now = 現在
parent-coming = 接下來
parent-together = 一起試試
parent-beginning = { $name }剛剛出發。
parent-can = { $name }已經會：{ $skills }。
parent-next = 學習{ $skill }。
parent-next-again = 再複習一下：{ $skill }。
parent-next-match = 贏了{ $animal }，就能打開下一段地圖。
parent-finished = 地圖已經走完了。完整的頁面裡有更強的對手，還能復盤。
parent-secret = 如果{ $animal }太難贏
together-1 = 點「一起下」，讓{ $name }四子。你每連成四個就說一聲「四！」，讓孩子自己找該擋哪裡。
together-2 = 點「一起下」。每走一步之前，請{ $name }指一指哪裡有兩頭都通的三。
together-3 = 點「一起下」，讓{ $name }大聲數一數，每顆新棋子連上了幾條線。
together-4 = { $name }要擋棋的時候，問問擋哪一頭對自己更有用，為什麼。
together-5 = 你每走一步之前，讓{ $name }猜猜你想下在哪裡。
together-6 = 一起做一道題，先讓{ $name }把整個過程指出來，再落子。
skill-five = 連成五子
skill-block_four = 擋住四子
skill-open_four = 做出擋不住的四
skill-block_three = 及時擋住活三
skill-centre = 從中間開局
skill-open_two = 在有空間的地方起頭
skill-open_three = 做出對方必須擋的三
skill-block_two = 提早擋住對方
skill-twos = 一顆棋子連兩條線
skill-double_three = 同時做出兩個活三
skill-block_and_build = 一邊擋一邊做棋
skill-double_four = 同時做出兩個四
skill-room = 往開闊的地方發展
skill-four_three = 同時做出四和三
skill-stop_fork = 提前看出雙重威脅
skill-save_fours = 把衝四留到關鍵時候
skill-which_end = 選對擋哪一頭
skill-keep_the_move = 讓對方一直應對
skill-fours = 連續衝四取勝
skill-counter_four = 用進攻來防守
skill-stop_attack = 提前破壞連續進攻
skill-threats = 提前幾步算出勝利
gate = 家長專區
gate-help = 答對這一題才能繼續。
gate-question = { $left } × { $right } 等於多少？
gate-open = 進入
mute = 關閉聲音
unmute = 開啟聲音
child-home = 回首頁
child-choose = 你想和誰玩？
character-chick = 小雞
character-rabbit = 小兔
character-cat = 小貓
character-panda = 熊貓
character-fox = 狐狸
character-dragon = 小龍
character-state = { $state ->
    [beaten] { $name }，已經贏過
    [closed] { $name }，還沒解鎖
   *[next] { $name }
  }
child-goal = { $game ->
    [tictactoe] 連成三個就贏！
    [rps] 剪刀、石頭、布！先得三顆星就贏！
   *[gomoku] 連成五顆就贏！
  }
child-turn = 該你啦
child-block = 連成五顆就贏！也要小心我的棋喔！
child-thinking = 嗯……
child-nudge = 仔細看，你能贏了！
child-look-again = 再看看！你能擋住我這條線嗎？
child-play-on = 就這樣
child-decider = 再來一次！這次誰贏，就算誰贏！
child-win = 你贏啦！真棒！
child-draw = 平手！再來一局吧？
child-loss = 這局真好玩！再來一局吧？
child-again = 再來
child-continue = 繼續
child-undo = 悔棋
child-onward = 出發
child-together = 一起下
child-here = 就下這裡！
child-found = 你贏啦！看看找到了什麼！
child-finished = 你走完了全程！還想和誰再下一盤？
child-step-lesson = 來學點新東西吧！點綠色的按鈕。
child-step-puzzles = 來做道題吧！點綠色的按鈕。
child-step-revision = 還記得這個嗎？點綠色的按鈕。
child-step-game = 贏一盤棋，就能找到寶貝！點綠色的按鈕。
child-step-match = { $name }在等你呢！點綠色的按鈕。
habit-of-chick = { $name }只盯著自己橫著的那一排。做一個兩頭都通的三吧！
habit-of-rabbit = { $name }最愛斜線，看不見直著的三。試試橫著或直著連！
habit-of-cat = { $name }總跟著你的棋子走，看不見中間有空的三。隔一格下試試！
habit-of-panda = { $name }喜歡待在中間。到外面一點去連吧！
habit-of-fox = { $name }一有機會就進攻，很快就沒招了。穩穩地擋住，就輪到你啦！
habit-of-dragon = { $name }什麼都擋，但一次只能擋一個。同時做出兩個威脅吧！
stop-state = { $state ->
    [beaten] { $name }，已完成
    [closed] { $name }，還沒到
   *[next] { $name }
}
child-round = { $result ->
    [draw] 一樣！再出一次。
    [win] { child-beats }你得一顆星！
   *[loss] { child-beats }我得一顆星。
  }
child-beats = { $winning ->
    [rock] 石頭砸剪刀。
    [paper] 布包石頭。
   *[scissors] 剪刀剪布。
  }
child-points = { $side ->
    [yours] 你的星星：{ $points }
   *[theirs] 我的星星：{ $points }
  }

## How it thinks

how-it-thinks = 它是怎麼想的
thinking-unrates = 這裡會顯示最佳下法，這一局將不再計等級分。
impression-help = 神經網路看一眼棋盤，猜哪些點值得一試：顏色越紅，可能性越大。搜尋先試這些點，替雙方往下推演，再給最好的幾手編號。
impression-glance = 第一感
impression-glance-help = 每一手是最佳下法的可能性
impression-search = 搜尋之後
impression-search-help = 算過 { $nodes } 個局面之後的勝率
impression-rank = 搜尋的第 { $rank } 選
impression-agrees = 搜尋的結果和第一感一致：{ $point }。
impression-differs = 第一感是 { $first }，但搜尋之後更看好 { $point }。
tree-reader = 用誰的眼光看這棵樹
tree-master-help = 雙方都選對自己最好的一手，結果就從終局一層層傳上來。每個局面下方是誰會贏，= 表示和棋。點一下可以展開。顏色淺的是 α-β 剪枝跳過的。
tree-placebo-help = 還是這棵樹，但目標是輸。每個局面下方是對方隨便下也能贏的機率。它會選深綠色的一手：先避開可能被迫獲勝的下法（紅色），再找對方只要看見就能贏的下法（淺綠色），然後找能讓對方下出雙重威脅的下法，最後比較機率。
tree-counts = 普通的極小化極大要看 { $all } 個局面；α-β 剪枝只看 { $visited } 個，跳過 { $skipped } 個。
tree-turn = { $side } 從中選最好的
tree-turn-placebo = { $side } 從中選最讓對方的
tree-turn-person = { $side } 可能下其中任何一手
tree-waiting = 還沒有結果。
tree-exact = { $result }。
tree-skipped = 被跳過，因為它不會改變選擇。（{ $result }）
tree-bound = { $bound ->
    [most] 對 { $side } 來說最多是和棋，不比之前的選擇好。
   *[least] 對 { $side } 來說至少是和棋，所以對方不會走到這裡。
  }
tree-prospect = { $outlook ->
    [risk] 它可能被迫獲勝。
    [sure] 對方只要不漏掉勝機就能贏。
   *[open] 它一定可以不贏。
  }對方隨便下的勝率是 { $chance }。
tree-step-begin = 一步步看搜尋
tree-step = 下一步
tree-step-over = 算完這一手
tree-tries = 試下 { $point }，再看對方的應法。
tree-ends = { $point } 之後對局結束，結果就知道了。
tree-rises = 對方最好的應法的結果傳給 { $point }。
tree-cuts = 這已經夠好了，剩下的 { $count } 手不用再看。
tree-so-far = 已看過 { $visited } 個局面。
markov-offer = 我會綜合許多種對你的猜測。「教科書演算法」只用一種，靠的是一張表，你可以看著它一點點填滿。
markov-play = 和教科書演算法玩
markov-help = 我會記下每種回合之後你出了什麼，從 1 開始數。下一次猜測就從框出的那一行裡抽。
markov-after = 你、我
markov-start = 開局
markov-draw = 上一回合我從 { $tickets } 張籤裡抽到第 { $ticket } 張，是{ $prediction }，所以我出了{ $thrown }。

## Why a command was refused, and other news

notice-occupied = { $point } 已經有棋子了。
notice-off_board = { $point } 不在 { $size }×{ $size } 的棋盤上。
notice-forbidden = 黑棋不能下 { $point }，這是{ foul }：{ foul-meaning }。
notice-game_over = 對局已經結束了。
notice-not_your_turn = 還沒輪到你。
notice-not_shared = 其他裝置現在還連不上陪練。請先結束，再用「sparring serve --host 0.0.0.0」啟動。
notice-bad_move_link = { $fault ->
    [old] 這是較早的連結。現在的局面是這樣。
    [own] 這是你自己的連結，請把它傳給對方。
    [differs] 這個連結和這盤棋對不上：著法或規則不同。你的棋局沒有改動。
    [played_elsewhere] 連結裡有你沒在這裡下過的著法。如果是在別的瀏覽器裡下的，請回那裡繼續，或在「戰績」裡刪除這盤棋後重新開啟連結。
   *[altered] 這個連結不完整，或者被更動過。請讓對方重傳，並開啟完整的連結。
}
notice-draw_declined = 電腦想繼續下。
notice-choose_color = 請先選邊。
notice-outside_zone = 按開局規則，這一手不能下在暗色區域。
notice-equivalent_offer = { $point } 與已給出的 { $offered } 等價：打點不能互相對稱。
already-offered = { $point } 已經是打點了，悔棋可以收回。
notice-not_offered = { $point } 不是打點。
notice-board_too_small = 這種開局規則至少需要 { $smallest }×{ $smallest } 的棋盤。
notice-bad_opening = 這個棋盤上沒有這種開局。
notice-nothing_to_undo = 沒有可以悔的棋。
notice-nothing_to_redo = 沒有可以重做的棋。
notice-not_now = 現在不能這樣操作。
notice-bad_size = 不支援 { $size }×{ $size } 的棋盤。
notice-renju_size = 連珠只能用 15×15 的棋盤，不能用 { $size }×{ $size }。
notice-both_won = 雙方不能同時連成一線。
notice-no_bot = 這一局的對手是你自己的程式。要和它下，請這樣啟動：sparring serve --bot { $game } 命令
notice-bad_opponent = 這個遊戲沒有叫「{ $name }」的對手。
notice-bad_name = 名字需要 1 到 { $longest } 個字元。
notice-name_taken = 已經有叫「{ $name }」的玩家了。
notice-out_of_range = { $what ->
    [comment] 註解的長度
    [label] 標籤的長度
    [search] 文字的長度
    [bytes] 位元組數
    [link] 連結長度
    [profiles] 玩家人數
   *[other] 數值
  }必須在 { $min } 到 { $max } 之間。
notice-not_found = 沒有找到，可能屬於另一位玩家，或已被刪除。
notice-bad_record = 無法開啟這份棋譜：{ $cause }
notice-bad_backup = 這不是陪練的備份，或者檔案不完整。沒有匯入任何內容。
notice-damaged = 部分已儲存的資料已損壞。其他內容不受影響，匯入一份備份可以修復它。
notice-newer_version = 這是新版陪練儲存的資料，請更新後再開啟。
notice-bad_command = 無法理解這個請求。請重新整理頁面後再試。
notice-changed_elsewhere = 內容已在另一個分頁中更改，現在顯示的是最新狀態。
notice-undid_another_tab = 剛才復原的是另一個分頁裡的修改。點「重做」可以恢復。
notice-study_elsewhere = 這份研究在另一台裝置上，或屬於另一位玩家，所以只顯示它的局面。
notice-bad_date = 日期請寫成 2020、2020-05 或 2020-05-17。
notice-nothing_to_drill = 從這裡往後，研究裡沒有這一方的著法。
notice-imported = 已匯入。
imported-new = 新增 { $what }。
imported-updated = 更新了 { $what }。
notice-brought_back = 其中 { $what }曾在本機刪除。
notice-forgotten = 已經忘掉你的習慣了。
notice-imported_in_part = { notice-imported }另有 { $skipped } 項因損壞或版本過新而未匯入。
notice-both_versions_kept = 有對局或研究在兩台裝置上都改過，兩個版本都已保留。
notice-exported_in_part = 無法讀取儲存，這份備份不完整，只含本頁尚未儲存的內容。
notice-is_backup = 這是備份，不是棋譜。請在「戰績」中匯入。
notice-storage_failed = 沒有做任何改動。
notice-store_repaired = 儲存的資料曾有損壞，現已修復。仍能讀出 { $read } 項。
repair-restored = 從 { $time } 的自動副本恢復了 { $restored } 項。
repair-lost = 遺失 { $lost } 項。
repair-unsure = 可能還有其他內容遺失。
repair-file = 損壞的檔案保留為 { $file }。
notice-profile_merged = 使用這個分頁的玩家已與另一位玩家合併。
notice-profile_deleted = 這個分頁所用的玩家已被刪除。
notice-other_profile = 這一局屬於「{ $name }」。請先選擇這位玩家。
notice-would_remove = 按這種規則，有 { $variations } 個變化在勝負已分或禁手之後還在繼續，將在那裡截斷。之後可以復原。
notice-locked = 這需要家長來操作。
notice-wrong_answer = 不對，換一題再試。

## What is wrong with a record

bad-record-at = 無法開啟這份棋譜（{ $place }）：{ $cause }
fault-at = { $place }：{ $cause }
place-game = 第 { $number } 局
place-line = 第 { $number } 行
place-move_number = 第 { $number } 手
fault-empty = 裡面沒有對局。
fault-too_large = 解壓後超過了大小上限。
fault-unknown_format = 陪練不認識這種格式。
fault-too_deep = 手數或變化的層數超過了 { $limit } 的上限。
fault-too_many_games = 對局數超過了 { $limit } 的上限。
fault-too_many_moves = 總手數超過了 { $limit } 的上限。
fault-too_many_variations = 同一局面的變化數超過了 { $limit } 的上限。
fault-playok_link = PlayOK 的連結裡沒有著法。請在連結的編號後面加上 .txt，開啟後把文字貼到這裡。
fault-unsupported = 這是 { $format } 格式，陪練不能讀取。
fault-undecodable = 有些文字不是 { $encoding } 編碼。可以在「開啟」對話方塊裡另選編碼。
fault-unknown_encoding = 「{ $text }」不是一種編碼。
fault-cut_short = 棋譜不完整。
fault-unexpected = 這裡不應出現「{ $text }」。
fault-not_a_point = 「{ $text }」不是 h8 這樣的座標。
fault-not_a_size = 「{ $text }」不是正方形棋盤的大小。
fault-misnumbered = 這一手的序號是 { $number }，可能漏了或多了一手。
fault-out_of_turn = 還沒輪到{ $color ->
    [black] 黑棋
   *[white] 白棋
  }。
