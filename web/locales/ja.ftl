## The frame

app-name = Sparring
loading = 読み込み中…
sections = メニュー
section-play = 対局
section-learn = 学ぶ
section-analysis = 検討
section-history = 戦績
cancel = キャンセル
close = 閉じる
dismiss = 閉じる
done = 完了
save = 保存
delete = 削除
retry = 再試行
stop = 停止
off = なし
lost-server = Sparringのサーバーに接続できません。起動しているか確認してください。打った手は保存されていて、このページは自動で再接続します。
lost-token = Sparringが再起動されたため、このページのリンクは無効になりました。表示されている新しいリンクかQRコードを開いてください。対局は保存されています。
lost-worker = ゲームエンジンを読み込めませんでした。通信状況を確認してください。自動で再試行します。
lost-wasm = このブラウザでは、ロックダウンモードなどでWebAssemblyが無効になっています。このサイトで許可して、再読み込みしてください。
command-dropped = 接続が切れたため、今の操作は完了していないかもしれません。接続が戻ったら、もう一度お試しください。
bot-awaited = ボットの応答を待っています…
bot-failed = ボットが手を返しませんでした。対局は失われていません。
engine-failed = 思考中にエンジンが止まりました。対局は失われていません。
storage-full = 保存領域がいっぱいです。
storage-read_only = 保存領域が読み取り専用です。
storage-unavailable = 保存領域を使えません。
storage-unsaved = 対局は続けられます。このページを開いたままにしておけば、保存できるようになりしだい保存します。
storage-retrying = 一部の対局が表示されないことがあります。自動で再試行します。
unsaved-elsewhere = 別のタブに、まだ保存できていない内容があります。そのタブは閉じないでください。ここで作るバックアップには、その内容は入りません。
update-ready = 新しいバージョンがあります。
update-install = 更新

## Settings and profiles

settings = 設定
language = 言語
language-auto = 自動
language-failed = その言語を読み込めませんでした。
appearance = 外観
appearance-auto = 自動
appearance-light = ライト
appearance-dark = ダーク
prefer-coordinates = 座標を表示
prefer-numbers = 手順の番号を表示
prefer-confirmTaps = 2回タップで石を置く
prefer-sound = サウンド
prefer-threats = 攻めに印を付ける（自分は緑、相手は赤）
profiles = だれが遊びますか？
profiles-help = 対局とレートは一人ずつ別々に、この端末に保存されます。
profile-unnamed = { $number ->
    [1] プレイヤー
   *[other] プレイヤー{ $number }
  }
profile-new = 新しいプレイヤー
profile-add = 追加
profile-name = 名前
profile-rename = 名前を変更
rename-named = 「{ $name }」の名前を変更
delete-named = 「{ $name }」を削除
profile-delete-question = { $name }を、すべての対局・レート・研究とともに削除しますか？元に戻せません。
profile-described = { $name }（{ $activity }）
activity = { $games }、最終 { $day }
activity-none = 対局なし
count-profiles = プレイヤー{ $count }人
count-games = 対局{ $count }局
count-studies = 研究{ $count }件
profiles-merge = 2人のプレイヤーを統合
merge = 統合する
merge-help = 同じ人が2つ登録されているときに使います。対局・成績・レッスン・研究が1つの名前にまとまります。
merge-into = 残す名前
merge-from = 同じ人
merge-unnamed = 「{ $unnamed }」は仮の名前なので、名前は「{ $name }」になります。
merge-question = { $from }のすべてを{ $into }にまとめますか？元に戻せません。
merged = 2人の対局を{ $name }にまとめました。
backup = バックアップ
backup-help = 全員の対局・レート・問題・研究を1つのファイルにまとめます。別の端末で読み込んでも、その端末のデータは消えません。
backup-export = すべて書き出す
backup-import = 読み込む
import-adds = このバックアップから{ $what }を追加します。
import-updates = { $what }を最新の状態にします。
import-adds-nothing = このバックアップから追加されるプレイヤー・対局・研究はありません。
import-skips = 壊れているか新しすぎる{ $skipped }件は省きます。
import-known = この端末にいます
import-new = この端末では新規
import-was-deleted = この端末では削除済み
import-who = { $name }はだれですか？
import-someone-else = 別の人
import-same-as = { $name }と同じ人
import-join-help = 同じ人は統合されます。元に戻せません。
import-bring-back = 削除したものを戻す
import-deleted = この端末で削除した{ $what }が含まれています。
import-keeps = レート・レッスン・問題は統合されます。今あるデータは消えません。
backup-lacks-unsaved = 別のタブでまだ保存されていない内容は入っていません。
upload-cut-short = 「{ $name }」を追加する前に、端末がお子さまに渡されました。もう一度ファイルを選んでください。
backup-due = バックアップしていない対局や研究が{ $count }件あります。
install = インストール
install-why = ブラウザがサイトの対局データを消すことがあります。Sparringをインストールすると、消えにくくなります。
install-how = ブラウザのメニューで「ホーム画面に追加」を選んでください。
install-how-safari = 「共有」、「ホーム画面に追加」の順にタップしてください。最初は空なので、「設定」の「すべて書き出す」で対局を移してください。
help = ヘルプとアプリ情報
help-gomoku = 黒と白が交互に、線の交点に石を置きます。先手は黒です。縦・横・斜めのどれかに先に5つ並べたほうが勝ちです。ルールは3種類から選べます。
help-renju = 黒はちょうど五を作ったときだけ勝ちで、三三・四四・長連は打てません。その点には赤い×が付きます。白に制限はありません。
help-tictactoe = XとOが交互にマスに印を付けます。先手はXです。縦・横・斜めに3つ並べたほうが勝ちです。どちらも間違えなければ引き分けです。
help-rps = グーはチョキに、チョキはパーに、パーはグーに勝ちます。コンピュータは先に手を決めて封をするので、あとから変えられません。あなたの癖を探します。
help-opponents = 対戦相手
help-adaptive = 対局からあなたの実力を知り、同じ強さで勝ちにきます。
help-placebo = きちんと勝負をしながら、あなたが見つけられる勝ち筋を残します。レートには関係せず、相手の名前は戦績にだけ出ます。
help-surprise = 上の2つのどちらかがくじで選ばれます。勝ったら、どちらだったか当ててみましょう。
help-master = コンピュータの全力です。
help-level = 1から10までの決まった強さです。低いレベルは、人と同じように見落としをします。
help-data = 対局の保存場所
help-data-site = この端末の、このブラウザーの中です。アカウントは不要で、どこにも送信されません。ブラウザーがこのサイトのデータを消すと、対局も消えます。
help-data-server = このアプリを動かしているコンピュータのデータフォルダーに、自動のコピーとともに保存されます。アカウントは不要で、ほかのどこにも送信されません。
help-backup = ときどき「{ settings }」からバックアップを取ってください。同じファイルで、別の端末に対局を移せます。
help-course = コースは最初の一手からレベル6まで案内し、最初の画面にいつも次の一歩が出ます。間違えた内容はあとでもう一度出ます。
help-friend = 友だちと対局する
help-handicap = 「ふたりで」を選びます。五目並べでは、弱いほうが置き石を4つまで置けます。
help-friend-site = 離れた相手とは「リンクで」を選び、一手ごとにリンクを送り合います。待ったはできません。
help-friend-server = 同じネットワークの相手とは「別の端末」を選びます。リンクで使えるのは席一つだけで、いつでも取り消せます。
help-install-site = ブラウザーのメニュー（iPhoneでは「共有」）から「ホーム画面に追加」を選びます。アプリのように開き、オフラインでも使えます。iPhoneでは空の状態で始まるので、バックアップを読み込んでください。
help-install-server = インストール済みです。このページはお使いのコンピュータのプログラムが表示しています。家のスマートフォンで遊ぶには「sparring serve --host 0.0.0.0」で起動し、表示されるコードを読み取ってください。
about = このアプリについて
about-version = { app-name } { $version }
about-credits = MITまたはApache 2.0ライセンスの自由ソフトウェアです。じゃんけんの癖の知識は、BrockbankとVulが公開した対戦に基づきます。中国語と日本語はモデルによる翻訳です。

## Setting up a game

which-game = どれで遊ぶ？
which-opponent = どんな相手がいい？
game-gomoku = 五目並べ
game-tictactoe = 三目並べ
game-rps = じゃんけん
about-adaptive = 上達に合わせて強くなります
about-placebo = いい勝負をして、最後は笑顔に
about-placebo-second = 私は勝ちませんが、後手だと引き分けもあります
placebo-secret = このことは戦績にだけ残ります。この画面は選択を覚えませんが、「もう一度」では引き継がれます。
about-surprise = わざと負けるかも。見抜けますか？
about-master = 全力で、手加減なし
pick-level = レベルを選ぶ
about-level = 1から10まで
about-bot = 指定したプログラム。レート対象外
about-friend = この画面で、または2台の端末で
opponent-guest = ゲスト
opponent-host = ホスト
opponent-link = 友だち
opponent-teacher = 先生
friend-where = 相手はどこにいますか？
friend-here = この画面
friend-guest = 別の端末
friend-link = リンクで
friend-guest-help = 相手にはこの対局の席だけのリンクを渡します。ほかの内容は見えません。
friend-link-help = 一手ごとに、好きなメッセージアプリでリンクを送ります。このアプリ自体は何も送信しません。
handicap = 黒の置き石
handicap-help = 弱いほうが黒を持ちます。1つでも大きな差になります。
handicap-suggested = 最近の対局からのおすすめは{ $stones }つです。
handicap-stones = 置き石{ $stones }
invite = 招待
invite-begin = 招待する
invite-help = 相手にコードを読み取ってもらうか、リンクを送ってください。同じネットワークにいる必要があります。
invite-code = リンクのQRコード
invite-again = 新しいリンクを作る
withdraw = 取り消す
invitation-withdrawn = 招待は取り消され、リンクは使えなくなりました。
invitation-ended = この招待は終了しました
invitation-ask = 招待した人に新しいリンクをもらってください。
guest-awaited = 相手はまだリンクを開いていません。
guest-arrived = 相手が参加しました。
lost-host = ホストのコンピュータに接続できません。つながりしだい対局を続けます。
friend-to-move = 相手の番です
friend-wins = 相手の勝ちです
friend-chose = 相手は{ $side }を選びました。
friend-to-throw = 相手の手を待っています…
friend-throw = 手を選んでください。
friend-has-thrown = 相手は出しました。あなたの番です！
friend-wins-round = この回は相手の勝ち
proposal-undo = 相手が「待った」を求めています。
proposal-draw = 相手が引き分けを提案しています。
proposal-rematch = 相手が再戦を希望しています。
proposal-waiting = 相手の返事を待っています…
proposal-declined = 相手は断りました。
proposal-accept = 同意する
proposal-decline = 断る
link-send = リンクを送る
link-help = ここまでの対局がすべて入っています。相手が開くと続きを打てます。
link-waiting = 相手にリンクを送り、返ってきたリンクを開いてください。
link-ended = 相手はまだ結果を知りません。リンクを送ってください。
link-their-rematch = もう一局打つなら、相手が先手で、最初のリンクを送ります。
link-welcome = 友だちからのリンク対局です。あなたの手を打って、新しいリンクを送り返してください。
link-for-adult = そのリンクはおとな用だよ。かぎをあけてから、もういちどひらいてね。
link-paste = 相手のリンクを貼る
link-open = 開く
move-link = リンク
about-markov = 毎回、次に何を出したかを数えます
opponent = 相手
opponent-adaptive = 互角の相手
opponent-placebo = 勝たせて
opponent-surprise = おまかせ
opponent-honest = わざと負けない相手
opponent-random = ランダム
opponent-master = 名人
opponent-level = レベル{ $level }
opponent-markov = 教科書どおりのAI
opponent-bot = 自作ボット
opponent-friend = ふたりで
opponent-computer = コンピュータ
level = レベル
options = 詳細設定
begin = はじめる
continue = 続ける
unfinished-game = 途中の対局があります
unfinished-more = ほかに途中の対局が{ $count }局
seat = あなたの手番
seat-black = { $side }（先手）
seat-white = { $side }（後手）
rule = ルール
rule-freestyle = 自由
rule-standard = 標準
rule-renju = 連珠
rule-freestyle-help = 5つ以上並べると勝ちです。
rule-standard-help = ちょうど5つ並べると勝ちです。6つ以上（長連）は勝ちになりません。
rule-renju-help = 黒は三三・四四・長連が禁手です。
variant = { $rule ->
    [standard] 標準五目並べ
    [renju] 連珠
   *[freestyle] 五目並べ
  } { $size }×{ $size }
board-size = 盤の大きさ
thinking-time = 思考時間
seconds = { $count }秒
match-length = 試合の長さ
first-to = { $wins }勝先取
endless = 無制限
opening-rule = 開局規定
opening-rule-free = なし
opening-rule-swap1 = Swap1
opening-rule-swap2 = Swap2
opening-rule-pro = Pro
opening-rule-rif = RIF
opening-rule-soosyrv8 = Soosyrv-8
opening-rule-taraguchi10 = Taraguchi-10
opening-rule-swap1-help = 一方が石を1つ置き、もう一方が黒か白かを選びます。
opening-rule-swap2-help = 一方が石を3つ置き、もう一方が黒か白かを選びます。
opening-rule-pro-help = 黒は初手を天元に、3手目を中央の5×5の外に打ちます。
opening-rule-rif-help = 3手目のあとに交替できます。黒は5手目を2か所示し、白が1つを残します（二題打ち）。
opening-rule-soosyrv8-help = 3手目と4手目のあとに交替できます。5手目は最大8題から選びます。
opening-rule-taraguchi10-help = 5手目まで1手ごとに交替できます。または、5手目を10題から選びます。
opening-seat-black = 自分が先
opening-seat-white = 自分が後
clock = 持ち時間
clock-of = { $minutes }分＋1手{ $seconds }秒
openings = 連珠の26珠型
openings-open = 珠型を練習する
openings-help = 相手：{ $opponent }。開局規定：{ $rule }。黒か白を選ぶと始まります。数字は、その色での勝ち・引き分け・負けの数です。
opening-practise = { $name }を{ $side }で練習する。{ $won }勝{ $drawn }分{ $lost }敗。

## The board

board-label = { $size }×{ $size }の盤。矢印キーで移動し、Enterキーで打ちます。
board-confirm = { $point }に打つ
stone-black = 黒
stone-white = 白
letter-black = ×
letter-white = ○
played = { $side }が{ $point }に打ちました。
pass = パス
to-move = { $side }の番
side-wins = { $side }の勝ち
drawn = 引き分け
resigned = { $side }が投了しました。
flagged = { $side }の時間切れです。
passed = { $side }がパスしました。続けてパスすると引き分けです。
passed-twice = 両者がパスしました。
foul = { $foul ->
    [double_three] 三三
    [double_four] 四四
   *[overline] 長連
  }
foul-meaning = { $foul ->
    [double_three] 活三が同時に2つできる手
    [double_four] 四が同時に2つできる手
   *[overline] 6つ以上並ぶ手
  }
foul-point = 黒の禁手：{ foul }
fouls-marked = 赤い✕は黒の禁手です。押すと理由がわかります。
lost-by-foul = 黒の{ $point }は禁手の{ foul }（{ foul-meaning }）です。
overline-no-win = このルールでは、{ $count }個並べても勝ちになりません。ちょうど5つで勝ちです。
value-label = { $result ->
    [win] { $distance }手で勝ち
    [loss] { $distance }手で負け
   *[draw] 引き分け
  }
value-endings = 終局の内訳：勝ち{ $won }、引き分け{ $drawn }、負け{ $lost }
value-won = 勝ち { $won }
value-drawn = 引分 { $drawn }
value-lost = 負け { $lost }
show-values = それぞれの手の結果
values-help = 両者が最善を尽くしたときの結果と、その先のすべての終局の内訳です。

## A game

you = あなた
the-computer = コンピュータ
rated = レート戦
your-turn = あなたの番
thinking = 考え中…
you-win = あなたの勝ち！
you-lose = コンピュータの勝ち
goal = { $game ->
    [tictactoe] たて・よこ・ななめに、3つ並べたら勝ち。
   *[gomoku] たて・よこ・ななめに、{ $rule ->
        [freestyle] 5つ
        [renju_white] 5つ以上
       *[standard] ちょうど5つ
      }並べたら勝ち。
  }
loss-comfort = ありがとうございました。「振り返り」で勝負を分けた一手を見られます。
look-again = もう一度よく見て！
look-again-three = 印の列は両端が空いています。今止めないと、止められなくなります。
look-again-win = 印の列は、あと一手で完成します。
look-again-block = 緑の点に打てば止められます。
look-again-stone = 相手の攻め
praise = { $who }は{ $did }ました。
praise-both = { $who }は{ $did }、{ $also }ました。
praise-row = 列を完成させ
praise-open_four = 両端の空いた四を作り
praise-fork = 一手で2つの列を作り
praise-double_three = 一手で2つの三を作り
praise-four_three = 一手で四三を作り
praise-double_four = 一手で2つの四を作り
praise-forbidden_block = 黒が禁手で止められない四を作り
praise-run_of_fours = 四を続けて攻めきり
praise-blocked = 相手の攻めを{ $count }回止め
praise-best = 最善手を{ $count }回見つけ
praise-stone = 勝ちを決めた石
surprise-question = 私はわざと負けたでしょうか？
surprise-yes = わざと負けた
surprise-no = 互角の勝負だった
surprise-tell = 答えを見る
surprise-right = 正解！
surprise-wrong = はずれ！
surprise-placebo = わざと負けていました。
surprise-even = 本気で勝ちにいっていました。
surprise-tally = { $total }回中{ $right }回正解です。
surprise-tally-placebo = わざと負けた{ $total }局のうち、正解は{ $right }局。
surprise-tally-even = 互角だった{ $total }局のうち、正解は{ $right }局。
surprise-was = { opponent-surprise }：{ $name }
dead-position = どちらも五を作れなくなりました。
play-out = 最後まで打つ
undo = 待った
redo = 進める
hint = ヒント
hurry = 急がせる
resign = 投了
resign-question = 投了しますか？
resign-who = どちらが投了しますか？
undo-copy = 終わった対局とレートはそのままです。これはレートに関係しないコピーです。
hurry-unrated = 名人を急がせたので、この対局はレート戦ではなくなりました。
help-unrated = 手助けを使ったので、この対局はレート戦ではなくなりました。
new-game = 新規ゲーム
play-again = もう一度
hint-searching = いい手を探しています…
hint-found = { $point }はどうでしょう。
hint-lost = 相手が間違えなければ、この対局はもう受けきれません。
nudge-look_closely = よく見て。この一手で勝てるよ！
nudge-show = ここだよ。{ $point }で勝ち！
rating-change = レートが{ $rating }になりました（{ $change }）。
rating-change-provisional = 暫定レート：{ $rating }（{ $change }）。
rating-by-moves = レートには勝敗だけでなく、着手の内容も反映されます。
rating-provisional = 最初の5局は暫定で、1局ごとに大きく動きます。
rating-run = 予想と違う対局が続くと、大きく動きます。
fair-offer = 連勝中ですね。もっと手ごわい相手はいかがですか？
fair-accept = 挑戦する
pass-question = パスしますか？両者が続けてパスすると引き分けです。
agree-draw = 引き分けにする
agree-draw-question = ふたりとも引き分けに同意しますか？
offer-draw = 引き分けを提案
offer-draw-question = コンピュータが応じれば、引き分けで終わります。
move-time = 消費時間は{ $seconds }秒。
player-number = 対局者{ $number }
step-of = { $player }：{ $task }
step-place = 石を{ $left }つ置いてください
step-place-help = 次は{ $side }です。
step-keep-even = 交替されることがあるので、互角になるように置きましょう。
zone-point = { $from }に置きます。
zone-inside = { $from }から{ $to }までの四角の中に置きます。
zone-outside = { $from }から{ $to }までの四角の外に置きます。
step-choose = 黒か白を選んでください
step-choose-help = 次は{ $side }の番です。
computer-chose = コンピュータは{ $side }を選びました。
step-choose-named = 黒が示す5手目は{ $count }題です。
step-name = 5手目は何題にしますか？
step-name-help = 黒はその数だけ候補を示します。相手はその前に交替できます。
step-offer = 5手目をあと{ $left }題示してください
step-offer-help = 白がその中から1つを残します。対称で同じ形になる手は示せません。
step-keep = 5手目を1つ選んでください
step-keep-help = 文字の付いた黒の候補から1つ選び、続けて6手目を打ちます。
offered = 5手目の候補
choice-black = 黒を持つ
choice-white = 白を持つ
choice-place_two = あと2つ置く
choice-offer_ten = 黒のまま10題示す

## Rock-paper-scissors

throw-rock = グー
throw-paper = パー
throw-scissors = チョキ
round = { $round }回目
round-win = あなたの勝ち。
round-draw = あいこ。
round-loss = あなたの負け。
match-win = 試合はあなたの勝ち！
match-draw = 試合は引き分け
match-loss = 試合はコンピュータの勝ち
end-match = 試合終了
end-match-question = この試合をやめますか？リードしていても負けになります。
end-endless-question = 今のスコアで試合を終えますか？
rps-limit = 試合は{ $limit }回で終わります。
rps-prompt = こちらは決めました。どうぞ！
decider = 私のリードですが、次に勝ったほうの勝ちにしましょう！
rps-ready = 準備OK
rps-throws = あなたは{ $yours }、コンピュータは{ $theirs }。
rps-score = 勝ち{ $wins } · あいこ{ $draws } · 負け{ $losses }
rps-lead = あなたのリード
rps-placebo-note = それでも先に手を決めるのは私なので、あなたの手を読めたときしか勝たせてあげられません。完全にランダムな手には、手助けできません。
proof = 後出しなしの証明
proof-stamp = 私の手は封印済み：
proof-stamp-new = 選び直しました。新しい封印：
proof-sealed = 私の次の手の封印：
proof-checked = 確認済み：{ $count }回の手がすべて封印と一致しました。
proof-checked-some = 確認済み：{ $count }回の手が封印と一致しました。
proof-unseen = { $count }回分は再読み込みの前か別のタブで出した手なので、このページでは確認できません。次の手の封印は新しいものです。あなたが出す前に、私の手を保存することはありません。
proof-broken = { $count }回の手が封印と一致しませんでした。
proof-how = しくみ
proof-help = 封印は、私の手と乱数から作ったSHA-256ハッシュです。あなたが出したあとに両方を公開し、このページがハッシュを計算し直します。どのSHA-256ツールでも同じ結果になります。
proof-reload = 保存した手はのぞかれるおそれがあるので、保存しません。再読み込みや中断のあとは手を選び直し、新しく封印します。
proof-before = 前回の封印
proof-revealed = 公開した内容
proof-hash = そのSHA-256
reading = あなたの手の読み方
reading-odds = 前回、あなたが出すと予想した手：
reading-no-habits = くせはまだ見つかっていません。
habit-count = { $out_of }回中{ $times }回
habit-throw = { $throw ->
    [rock] グー
    [paper] パー
   *[scissors] チョキ
  }
habit-favours = { habit-throw }を{ $count }出しました。
habit-avoids = { habit-throw }は{ $count }しか出していません。
habit-follows = { $after ->
    [rock] グー
    [paper] パー
   *[scissors] チョキ
  }の次に、{ habit-throw }を{ $count }出しました。
habit-reacts = { $after ->
    [win] 勝ったあとは
    [draw] あいこのあとは
    [loss] 負けたあとは
   *[any] あなたは
  }{ $count }、{ $reaction ->
    [stay] 同じ手を続けました
    [switch] 手を変えました
    [step_up] 自分の前の手に勝つ手を出しました
    [step_down] 自分の前の手に負ける手を出しました
    [copy] 私の前の手をまねしました
   *[counter] 私の前の手に勝つ手を出しました
  }。
forget = くせを忘れさせる
forget-question = これまでに覚えたあなたのくせを、すべて忘れますか？

## History

history-empty = ここに対局が表示されます。レート戦を終えると、レートも表示されます。
game-count = { $total }局
move-count = { $count }手
players-unnamed = 対局者名なし
round-count = { $count }回
result-win = 勝ち
result-draw = 引き分け
result-loss = 負け
result-open = 中断
result-side = { $side }勝ち
assisted = 手助けあり
rating-of = { $game }のレート
rating-graph = { $count }局のレートの推移（{ $first }から{ $last }）
replay = 再生
view = 見る
game-delete-question = この対局を削除しますか？レートは変わりません。元には戻せません。
game-unreadable = 読み取れない対局です。この対局が入ったバックアップを読み込むと復元できます。

## The analysis board

step-first = 最初
step-previous = 戻る
step-next = 進む
step-last = 最後
moves = 手順
analysis-empty = 両方の手を打つか、棋譜を開いてください。ドロップや貼り付けでも開けます。
studies = 研究
studies-empty = 棋譜を開くか検討盤で手を打つと、研究としてここに保存されます。
study-new = 新しい研究
study-name = 名前
study-rename = この研究に名前を付ける
study-unnamed = 無題の研究
study-saved = 変更は自動で保存されます
study-unsaved = 手を加えると、研究として保存されます。
study-copy = 2台の端末で編集された、もう1つの版
game-copy = 別の端末で進められた、もう1つの版
study-edited = 編集済み
study-delete-question = 研究「{ $name }」を削除しますか？元には戻せません。
variation = 変化あり
variations = 次の手：
variation-delete = この手以降を削除
variation-promote = 本譜にする
variation-earlier = この変化を上へ
variation-later = この変化を下へ
edit-more = その他の編集
edit-help = どの編集も元に戻せます。再読み込みのあとでも戻せます。
edit-undo = 編集を元に戻す
edit-redo = 編集をやり直す
bookmark = この手にしおりを付ける
bookmark-remove = しおりを外す
pass-move = パス
no-move = メモ
comment = コメント
comment-moved = コメントしていた手が、別のタブで削除されました。文章はその前の局面に移しました。ここで編集するか、消してください。
comment-elsewhere = 書いている間に、盤が別の局面に変わりました。文章はこの局面に移しました。ここで編集するか、消してください。
comment-unsaved = 研究が閉じられたため、このコメントは保存できませんでした：{ $text }
comment-label = この局面について
elsewhere = この研究の別の手順にも、同じ局面（対称形を含む）があります。その手とメモをここに表示しています。
elsewhere-go = そこへ移動
mark = ラベルと記号
mark-help = 交点を押してください。記号はこの局面に付きます。
pen = 書き込み
pen-label = ラベル
pen-circle = 丸
pen-triangle = 三角
pen-square = 四角
pen-cross = バツ
pen-erase = 消す
label-text = 文字
opening-name = { $name }（{ $code }）
rule-change = ルールを変更
rule-assumed = 棋譜にルールの記載がないため、「{ $rule }」として扱います。
rule-unknown = ルール「{ $name }」は不明のため、「{ $rule }」として扱います。
omitted = このファイルには読み取れない箇所が{ $count }件あります
omitted-game = その対局は省きました。
omitted-main_line = 本譜の残りは省きました。
omitted-variation = その変化の残りは省きました。
omitted-stone = その石は省きました。
omitted-detail = その文字列は省きました。
omitted-rest = ファイルの残りは省きました。
omitted-by-rule = ルールが違う場合は、「開く」で正しいルールを選んでから、ファイルを開き直してください。
wrong-results = { $count }局の結果が盤面と合いません
wrong-result = 第{ $number }局は{ $side }の五連で終わっていますが、記録された結果と違います。
wrong-result-kept = 結果はファイルのまま残しています。
encoding-guessed = 文字コードを{ $encoding }と推定しました。「{ $sample }」と読めます。
encoding-picked = 文字コードを{ $encoding }として読んでいます。
encoding-change = 文字コードを変える
collection = 第{ $number }局（全{ $count }局）
game-previous = 前の対局
game-next = 次の対局
explorer = 序盤統計
explorer-help = この局面で打たれた手と、その成績を調べます。自分の対局や、開いたことのある棋譜集を使えます。
explorer-nothing = この局面になった対局はありません。
explorer-filtered = 全{ $total }局を{ $passing }局に絞り込んでいます。
source-none = 使わない
source-this = この研究
source-own = 自分の対局
tally = { $games }：黒勝ち{ $black_wins }、白勝ち{ $white_wins }、引き分け{ $draws }
tally-known = { $tally }。研究にある手です
tally-move = 着手
tally-games = 局数
tally-all = 合計
tally-black = 黒勝ち
tally-draw = 引き分け
tally-white = 白勝ち
novelty-find = どこで前例を離れた？
novelty = { $number }手目の{ $point }で前例を離れました。
novelty-none = この手順は最後まで前例があります。
novelty-mark = 前例のない手
list = 対局
list-position = この局面
list-all = すべて
list-export = この一覧を書き出す
order = 並び順
order-number = 番号順
order-newest = 新しい順
order-oldest = 古い順
order-black = 黒番の名前順
order-white = 白番の名前順
order-shortest = 手数の少ない順
order-longest = 手数の多い順
ended-black = 黒勝ち
ended-white = 白勝ち
ended-draw = 引き分け
ended-won = 対局者の勝ち
ended-lost = 対局者の負け
filter = 絞り込み
filter-player = 対局者
filter-event = 棋戦
filter-opening = 珠型
filter-color = 対局者の手番
filter-result = 結果
filter-since = この日以降
filter-until = この日まで
filter-date = 年-月-日
filter-rule_name = ルール
filter-any = 指定なし
filter-you = 自分
filter-lacks-player = 対局者を入力してください。空欄のままでは、手番と勝敗はどちらの側でも当てはまります。
filter-apply = 適用
filter-clear = クリア
search-comments = コメントを検索
search-text = 検索語
search = 検索
search-found = { $total ->
    [0] 該当するコメントはありません。
   *[other] { $total }件中{ $shown }件を表示しています。
  }
best-lines = 候補手と読み筋
win-chance = 勝率{ $chance }
wins-in = { $moves }手で勝ち
loses-in = { $moves }手で負け
search-effort = { $side }の勝率 · 深さ{ $depth } · { $nodes }局面
search-again = 再探索
equivalents = { $points }と同形
engine-settings = エンジンの設定
threads = スレッド数
memory = メモリ
exclude = { $count ->
    [0] 点を除外
   *[other] 除外中：{ $count }
  }
excluded = 除外中
exclude-help = この局面でエンジンに読ませない点を押してください。
exclude-none = すべて解除
defences = 防ぎをすべて表示
defences-searching = すべての応手を調べています…
defences-no-threat = { $side }に対する狙いは見つかりませんでした。
defences-found = 防げる手（✓）：{ $holding }。不明（?）：{ $unknown }。負ける手（赤）：{ $losing }。
defence-holds = 防げる
defence-loses = 負け
defence-unknown = 不明
balance-one = 互角にする1手
balance-two = 互角にする2手
balance-searching = { $side }の手で、最も互角に近いものを探しています…
balance-found = 最も互角に近い手と、{ $side }の勝率：
solve = 追い詰めはある？
solution-searching = 追い詰めを探しています…
solution-fours = 四追いで勝てます：{ $line }
solution-threats = 追い詰めで勝てます：{ $line }
solution-none = 追い詰めはありません。
solution-unknown = 探索を終えるまでには見つかりませんでした。
set-up = 盤面編集
set-up-brush = 置く石
set-up-turn = 手番
set-up-help = 石を変えると、新しい研究になります。今開いている研究はそのまま残ります。
set-up-clear = 盤を空にする
erase = 消す
play-on = 続きを打つ
play-on-help = この局面から対局を始めます。あなたは手番の側を持ちます。
drill = 練習
drill-help = 自分の側の手を思い出して打ちます。コンピューターは研究の手順で応じ、盤の向きは毎回変わります。
drill-from = 開始位置
drill-here = この局面から
drill-start = 初手から
drill-as = { $side }で練習
drill-answer = 研究の手は{ $answer }
drill-wrong = { $played }は研究にありません。緑の点に打ちましょう。
drill-go-on = その手を打って続けましょう。
drill-other = { $played }も研究にあります
drill-other-help = ただし、復習する手順は別の手です。どこでしょう？
drill-clean = 最後まで正解です
drill-done = この手順はここまでです
drill-returns = この手順は、あとでまた出ます。
drill-next = 次の手順
drill-show = 答えを見る
drill-study = 研究に戻る
drill-passed = 全{ $lines }手順のうち{ $passed }手順に正解
drill-due = 復習は{ $count }手順
drill-due-as = { $side }で復習する手順が{ $count }つあります。
drill-now = 復習する
drill-play-on = この局面から、練習した側を持って対局を始めます。
drill-mark-wrong = 研究にない手
drill-mark-answer = 研究の手
open = 開く
open-title = 棋譜を開く
open-file = ファイルを選ぶ
open-help = SGF、RenLib、Piskvork、RenjuNet、PlayOK、Yixin-Board、Gomocalcのリンク、座標の列に対応しています（32 MBまで）。ファイルをページにドロップしても開けます。
open-paste = またはここに貼り付け
open-text = テキストを開く
open-variant = 空の盤や、記載のない棋譜に使う設定
open-library-rule = RenLibライブラリのルール
open-empty = 空の盤で始める
encoding = 文字コード
encoding-auto = 自動判別
encoding-utf-8 = Unicode（UTF-8）
encoding-gbk = 簡体字中国語（GBK）
encoding-big5 = 繁体字中国語（Big5）
encoding-shift_jis = 日本語（Shift JIS）
encoding-euc-kr = 韓国語（EUC-KR）
encoding-windows-1251 = キリル文字（Windows-1251）
encoding-windows-1252 = 欧文（Windows-1252）
file-too-large = 大きすぎて開けません。上限は{ $limit } MBです。
file-unreadable = 「{ $name }」を読み取れませんでした。
export = 書き出す
format-sgf = SGF
format-sgf-help = 変化・コメント・対局者名を含む
format-psq = Piskvork .psq
format-psq-help = 本譜のみ
format-pos = 座標の列
format-pos-help = h8 i9 j10のようなテキスト
format-lib = RenLib .lib
format-lib-help = 変化・コメント・盤上の文字を含む
format-lib-encoding = RenLibは、動かしているパソコンの文字コードでコメントを読み込みます。
export-letters = この文字コードにない文字が研究に含まれているため、文字化けします。キャンセルして、別の文字コードかSGFで書き出してください。
format-picture = 画像
format-picture-help = 今の盤面をそのまま
picture-failed = ブラウザで画像を作れませんでした。
link = この局面へのリンク
copy = コピー
copied = コピーしました。
copy-by-hand = 選択しました。そのままコピーしてください。
downloaded = ダウンロード先で「{ $name }」を確認してください。
download-missing = 見つからない場合
save-otherwise = 別の方法で保存
save-text = このテキストをメモやメッセージに保存してください。もう一度開くには、「検討」の「開く」に貼り付けます。
save-picture = 画像を長押しして保存してください。
save-elsewhere = このブラウザでダウンロードも共有もできない場合は、SafariかChromeでSparringを使ってください。
share = 共有
share-failed = ブラウザで共有できませんでした。
export-dropped = この形式では、{ $what }は保存できません。
dropped-variations = 変化
dropped-comments = コメント
dropped-names = 対局者名
dropped-setup_stones = 配置した石
dropped-later_moves = 以降の手
dropped-rule = ルール
dropped-size = 盤の大きさ
dropped-details = 記号などの情報
dropped-other_games = ほかの対局
dropped-other_sizes = 15×15以外の対局
dropped-tags = 図形や日付などの情報
dropped-letters = この文字コードにない文字

## Review

review = 振り返り
review-progress = 解析中：{ $total }手中{ $done }手
review-start = 対局開始
review-summary = { $count ->
    [0] 一手で形勢が変わった場面はありませんでした。
   *[other] この対局には、勝負の分かれ目が{ $count }回ありました。
  }
review-first = 勝負の分かれ目を見る
review-main = いちばん大事な手を見る
review-next = 次のミス
review-clean = ミスは見つかりませんでした。
review-was-hard = すでに苦しい局面でしたが、もっと粘れました。
review-more = もっと見る
review-deep = 見つけにくいミス
review-verdict = { $point }：{ $verdict }
review-marked = 攻めに関わる石
review-key-point = 急所
review-analyze = 検討盤で開く
review-deciding = この手で勝負が決まりました。
review-yours = あなたのミス
story-changes = 形勢は{ $count }回入れ替わりました。
story-lead = { $move }手目からは{ $who }が優勢でした。
story-level = 最後は、どちらが優勢とも言えない局面でした。
review-theirs = コンピュータのミス
review-all = ミス
line-show = 1手ずつ見る
line-back = 手順を1手戻る
line-forward = 手順を1手進む
shape = { $shape ->
    [two] 二
    [open_two] 活二
    [three] 剣先
    [double_two] 2つの筋
    [open_three] 活三
    [four] 四
   *[fork] 両狙い
  }
chance-yours = あなたの勝率
chance-of = { $side }の勝率
verdict-best = 最善手
verdict-good = 好手
verdict-hopeless = もう手遅れ
verdict-mistake = 疑問手
verdict-blunder = 悪手
verdict-missed_win = 勝ち逃し
verdict-opening = 開局の手
win-kind = { $kind ->
    [fours] 四追い
   *[threats] 追い詰め
  }
reason-missed_line = { $mover }は{ $point }に打てば、すぐに勝てました。
reason-missed_win = { $mover }には{ $point }からの{ win-kind }がありました。
reason-unblocked_line = { $stones }を止めていないので、相手が{ $point }で勝ちます。
reason-unanswered_three = { $stones }の活三を止めていません。
reason-allowed_fork = { $point }の両狙いを許しました。
reason-allowed_win = { $point }からの{ win-kind }を許しました。
reason-foul = これは禁手の{ foul }（{ foul-meaning }）です。
reason-weaker = { $best }のほうが強い手でした。
reason-missed_fork = { $mover }は{ $point }に打てば、ダブルリーチでした。
reason-missed_fork_ahead = { $point }から、ダブルリーチに持ち込めました。
reason-allowed_fork_ahead = 相手は{ $point }から、ダブルリーチに持ち込めます。
reason-wrong_end = { $stones }の三は止める必要がありましたが、止める場所は{ $best }でした。
reason-wasted_threat = この攻めは得になりません。{ $block }で止められるだけです。
reason-missed_shape = { $point }に打てば、{ shape }ができました。
reason-allowed_shape = 相手に{ $point }で{ shape }を作られます。{ $best }なら防げました。
reason-allowed_point = 相手に{ $point }で{ shape }を作られます。先にそこへ打てば防げました。
try-again = 打ち直す
retry-prompt = { $side }のもっといい手を探しましょう
retry-leave = 対局に戻る

## Puzzles

puzzles-help = 実力に合った問題が出ます。対局で逃した勝ちも問題になります。
puzzles-own = あなたの対局から
puzzles-all = 問題一覧
puzzle-number = 第{ $number }問
puzzle-number-solved = 第{ $number }問、正解済み
puzzle-next = 次の問題
puzzle-restart = やり直す
puzzle-your_move = あなたの番
puzzle-thinking = 考え中…
puzzle-wrong = そこじゃないよ
puzzle-try-another = 別の場所を試してみましょう。
puzzle-solved = せいかい！
puzzle = 問題
puzzle-skip = スキップ
puzzle-returns = この問題は、あとでまた出ます。
puzzles-practise = 練習する
goal-win = { $side }の番。あと{ $moves }回で勝とう。
goal-defend = あなたは{ $side }。{ $rival }の勝ちを止めよう。
goal-open_three = 活三をつくろう。
goal-twos = 石1つで、列を2つつくろう。
goal-open_two = 自分の石のとなりに、りょうはしがあいた二をつくろう。
goal-block_two = 白の二を止めて、三をつくれなくしよう。
goal-block_and_build = 三を止めながら、自分の列もつくろう。
goal-keep_the_move = どこを止められても、つぎの三がつくれる三を打とう。
goal-save_fours = まだせめないで、四三のじゅんびをしよう。
goal-room = いちばんひろいほうで、三をつくろう。
goal-centre = まんなかで、自分の石のとなりの、あいているむきに打とう。
puzzle-rating = 問題のレーティング
puzzle-rating-help = 各問題の最初の解答で変わります。対局のレーティングとは別です。
puzzle-rating-graph = { $count }問で、{ $first }から{ $last }になりました。
practice = { $needed }問中{ $score }問
flaw-illegal = そこには打てないよ。
flaw-loses = { $code ->
    [unblocked_line] それだと、{ $rival }が列をそろえて勝つよ。
    [unanswered_three] それだと、{ $rival }に達四ができて、止められないよ。
    [allowed_fork] それだと、{ $rival }にねらいが2ついっぺんにできるよ。
    [foul] そこは禁手だよ。
   *[other] それだと、{ $rival }がせめつづけて勝つよ。
  }
flaw-too_slow = { $moves ->
    [1] ここは1回で勝てるよ。もういちど見てみよう。
   *[other] こう打たれると、{ $moves }回では勝てないよ。
  }
flaw-defended = { $rival }にここへ打たれると、止められてしまうよ。
misses-open_two = よい二は、石がとなりあっていて、両はしがあいているよ。
misses-twos = それでは二が同時に二つできないよ。
misses-open_three = それは両はしのあいた三ではないよ。
misses-block_two = 白はまだ活三を作れるよ。
misses-block_and_build = その止め方では、自分の石がつながらないよ。
misses-keep_the_move = それだと、白に先手がわたってしまうよ。
misses-save_fours = それでは攻めを使ってしまうか、四三の準備にならないよ。
misses-room = いちばん広いほうへのびる活三をさがそう。
misses-centre = まんなかで、自分の石のとなりに打とう。

## The coach

coach = コーチ
coach-help = 攻めに印を付け、少しずつヒントを出し、待ったもすすめます。レート戦にはなりません。
coach-help-plain = 攻めに印を付け、少しずつヒントを出します。レート戦にはなりません。
coach-unrates = 使うと、この対局はレート戦ではなくなります。
blunder = 気をつけて。その手だと負けるよ
blunder-take-back = 待ったをする
blunder-keep = このまま続ける
hint-step = { $step ->
    [1] ヒント
    [2] どの石？
   *[3] どこ？
  }
hint-stone = この石に注目
threat = { $kind ->
    [open_four] 達四の一部
    [four] 四の一部
    [two_in_row] リーチの一部
   *[open_three] 活三の一部
  }

## Each theme: its name, and a hint’s three steps

theme-five = 五連
idea-five = いますぐ勝てるよ。
look-five = この4つを見て。あと1つで5つだよ。
why-five = ここだよ。5つならぶね。
theme-block_four = 四を止める
idea-block_four = あいてが、もうすぐ勝ちそうだよ。
look-block_four = この4つは、あと1つでそろうよ。止めよう。
why-block_four = ここで止めないと、5つならんでしまうよ。
theme-open_four = 達四
idea-open_four = 止められない四がつくれるよ。
look-open_four = この3つは、りょうはしがあいているね。
why-open_four = りょうはしがあいた四ができるよ。あいては、かたほうしか止められないね。
theme-block_three = 三を止める
idea-block_three = あいてに、あぶない三があるよ。
look-block_three = この3つは、りょうはしがあいているね。止めよう。
why-block_three = 達四になるまえに、ここで止めよう。
theme-open_three = 活三
idea-open_three = あいてが止めないといけない形をつくれるよ。
look-open_three = この石は、まだのばせるね。
why-open_three = これで活三。あいては止めないといけないよ。
theme-twos = 二をつくる
idea-twos = いそがなくていいから、形をつくろう。
look-twos = この自分の石の、ちかくに打とう。
why-twos = 石がつながって、のばせる列ができるよ。
theme-block_two = 早めに止める
idea-block_two = あいてが、なにかねらっているよ。
look-block_two = この石がのびると、あぶないよ。
why-block_two = ここに打てば、のばせなくなるよ。
theme-open_two = のばせる二
idea-open_two = りょうはしがあいている列をつくろう。
look-open_two = この石には、まだあいているむきがあるよ。
why-open_two = この二は、どちらにものばせるよ。
theme-block_and_build = 止めながらつくる
idea-block_and_build = 止めながら、自分の形もつくれるところがあるよ。
look-block_and_build = この自分の石とつながるところで止めよう。
why-block_and_build = 三を止めて、自分の列もできるよ。
theme-keep_the_move = 先手をつづける
idea-keep_the_move = 止められても、つぎの三がつくれるものをえらぼう。
look-keep_the_move = この石で三をつくろう。
why-keep_the_move = どこを止められても、また三がつくれるよ。
theme-save_fours = 四をとっておく
idea-save_fours = いま四にしても止められるだけ。さきにじゅんびしよう。
look-save_fours = この石をつかってじゅんびしよう。
why-save_fours = これで、四といっしょに三もできるよ。
theme-room = ひろいほうへ
idea-room = じゃまな石がすくないほうへのばそう。
look-room = この石は、ひろいほうへのばせるよ。
why-room = ここが、いちばんたくさんの列をつくれるよ。
theme-double_four = 四四
idea-double_four = 石1つで、ねらいが2つつくれるよ。
look-double_four = この列は、どこでぶつかるかな？
why-double_four = 四が2つできるよ。あいては1つしか止められないね。
theme-double_three = 三三
idea-double_three = 石1つで、ねらいが2つつくれるよ。
look-double_three = この列は、どこでぶつかるかな？
why-double_three = 活三が2つできるよ。あいては1つしか止められないね。
theme-four_three = 四三
idea-four_three = 石1つで、ねらいが2つつくれるよ。
look-four_three = この列は、どこでぶつかるかな？
why-four_three = 四と三ができるよ。あいてが四を止めたら、三をのばして勝ちだね。
theme-stop_fork = 両狙いを防ぐ
idea-stop_fork = あいてが、ねらいを2ついっぺんにつくりそうだよ。
look-stop_fork = この列が、もうすぐぶつかるよ。
why-stop_fork = ここに打てば、2つのねらいを先に止められるよ。
theme-which_end = どちらを止めるか
idea-which_end = 三を止めよう。止めるばしょがだいじだよ。
look-which_end = あいてのほかの石にちかいのは、どっちのはしかな？
why-which_end = ここで止めよう。つぎのねらいも、じゃまできるよ。
theme-fours = 四追い
idea-fours = 四をつづけて打てば勝てるよ。
look-fours = この石で四をつくろう。あいては止めるしかないよ。
why-fours = この四からはじめよう。つぎつぎに四ができるよ。
theme-counter_four = ノリ手の四
idea-counter_four = 止めるだけではたりないよ。先にせめよう。
look-counter_four = この石で四がつくれるよ。
why-counter_four = あいてはこの四を止めるしかないから、さくせんがくずれるよ。
theme-stop_attack = 追い詰めを防ぐ
idea-stop_attack = あいては、つづけてせめるじゅんびができているよ。
look-stop_attack = あいてのせめは、この石からはじまるよ。
why-stop_attack = ここに打てば、あいてのせめがつづかなくなるよ。
theme-threats = 追い詰め
idea-threats = せめつづければ勝てるよ。
look-threats = この石からはじめよう。
why-threats = ここからはじめて、せめつづけよう。
theme-foul = 連珠の禁手
idea-foul = 黒には、打てないばしょがあるよ。
look-foul = この石を見て。バツのところには打たないでね。
why-foul = ここなら打てるよ。
theme-foul_trap = 禁手に追い込む
idea-foul_trap = 黒は、禁手のばしょでは止められないよ。
look-foul_trap = この石で、禁手のばしょにむかってせめよう。
why-foul_trap = こう打つと、黒が止めるばしょは禁手だけになるよ。
theme-centre = 中央
idea-centre = まんなかが、いちばんひろいよ。
look-centre = まんなかが、いちばんひろいよ。
why-centre = ここからなら、どのむきにものばせるよ。
theme-quiet = 落ち着いた一手
idea-quiet = いそがなくていいよ。いいばしょをさがそう。
look-quiet = このちかくに打とう。
why-quiet = ここは、いいばしょだよ。
theme-three_in_row = 3つ並べる
idea-three_in_row = いますぐ勝てるよ。
look-three_in_row = この2つを見て。あと1つで3つだよ。
why-three_in_row = ここだよ。3つならぶね。
theme-block_row = リーチを止める
idea-block_row = あいてが、もうすぐ勝ちそうだよ。
look-block_row = この2つは、あと1つでそろうよ。止めよう。
why-block_row = ここで止めないと、3つならんでしまうよ。
theme-fork = ダブルリーチ
idea-fork = 1回で、リーチが2つつくれるよ。
look-fork = この列は、どこでぶつかるかな？
why-fork = リーチが2つできるよ。あいては1つしか止められないね。
theme-block_fork = ダブルリーチを防ぐ
idea-block_fork = あいてが、ダブルリーチをねらっているよ。
look-block_fork = この列が、ぶつかりそうだよ。
why-block_fork = ここに打てば、ダブルリーチを先に止められるよ。
theme-two_in_row = リーチ
idea-two_in_row = リーチがつくれるよ。
look-two_in_row = この列に、もう1つならべよう。
why-two_in_row = 2つならんでリーチ。あいては止めないといけないよ。

## Lessons and progress

learn-lessons = レッスン
learn-puzzles = 問題
learn-progress = 上達
learn-course = コース
course-help = 各ステージにレッスン・問題・対局があります。知っている内容は問題3問で、章はそのレベルに勝てば飛ばせます。
course-progress = 全{ $total }ステージ中{ $done }
course-go = 進む
course-onward = 次へ進む
course-finished = コースを修了しました。次はレベル7や問題に挑戦しましょう。
chapter-1 = 1. 五と四
chapter-2 = 2. 三
chapter-3 = 3. 二を組み合わせる
chapter-4 = 4. 二つのねらい
chapter-5 = 5. 先を読む
chapter-6 = 6. 追い詰め
step-lesson = レッスン：{ $idea }
step-puzzles = 問題：{ $idea }
step-game = 指導対局：{ $idea }
step-revision = 復習：{ $idea }
step-match = レベル{ $level }に勝つ
stage-lesson = レッスン
stage-game = 対局
stage-match = 対局する
stage-done = 完了
stage-skipped = 習得済み
stage-closed = これから
teaching-five = 指導対局です。コンピュータは、五にできる列をわざと残します。
teaching-block_four = 指導対局です。コンピュータの四を止めれば、勝たせてくれます。
teaching-open_four = 指導対局です。三をつくりましょう。コンピュータは一つをわざと残します。
teaching-block_three = 指導対局です。コンピュータの三を止めれば、勝たせてくれます。
teaching-fork = 指導対局です。コンピュータは一つのねらいは止めますが、二つ同時のねらいは残します。
teaching-combination = 指導対局です。コンピュータは、連続した攻めに負けるつもりです。
lesson-offer = 五目並べは初めて？
lesson-offer-accept = 最初のレッスン
lessons-all = レッスン一覧
lessons-choose = なにをおぼえようか？
lesson-done = クリア
lesson-try = やってみる
lesson-onward = つぎへ
lesson-next = つぎのレッスン
lesson-picture = せつめい
lesson-right = せいかい！
lesson-finished = レッスン、クリア！
lesson-step = { $step }問目（全{ $steps }問）
lesson-five = 5つならべる
lesson-five-text = 石が5つならぶと勝ちだよ。みどりのところにもう1つおくと、5つになるね。
lesson-five-gap = ななめと、すきま
lesson-five-gap-text = ななめにならべてもいいよ。さいごの石は、あいだにおいてもいいんだ。すきまをうめよう。
lesson-block-four = 四を止める
lesson-block-four-text = 白が4つならんで、あと1つで勝ちだよ。先にそこへ石をおこう。
lesson-win-first = 止めるより先に勝つ
lesson-win-first-text = どちらも4つならんでいて、あなたの番。止めなくていいよ。勝とう！
lesson-open-four = 達四
lesson-open-four-text = りょうはしがあいた四をつくろう。これが達四だよ。白は、かたほうしか止められないね。
lesson-block-three = 活三を止める
lesson-block-three-text = 白の三は、りょうはしがあいているね。これが活三だよ。達四になるまえに止めよう。
lesson-broken-three = 飛び三
lesson-broken-three-text = すきまのある三も、おなじくらいあぶないよ。すきまか、はしで止めよう。
lesson-open-three = 活三をつくる
lesson-open-three-text = まだのばせる2つの石に、もう1つたそう。活三ができると、白は止めないといけないよ。
lesson-twos = 二をつくる
lesson-twos-text = みどりのところに1つおくと、のばせる列が2つできるよ。
lesson-first-moves = さいしょの五手
lesson-first-moves-text = まんなかからはじめて、あいているむきに石をならべよう。
lesson-good-twos = のばせる二
lesson-good-twos-text = 自分の石のとなりで、両はしのあいた列に打とう。先に白石がある二は、すぐ止められるよ。
lesson-block-two = 二を止める
lesson-block-two-text = 白の二はりょうはしがあいているよ。三になるまえに止めよう。
lesson-block-and-build = 止めながらつくる
lesson-block-and-build-text = この三は、止めかたがいくつかあるよ。自分の石とつながるほうをえらぼう。
lesson-make-room = ひろいほうへ
lesson-make-room-text = 三はどちらにもつくれるよ。白やはしからはなれた、ひろいほうへのばそう。
lesson-save-fours = 四をとっておく
lesson-save-fours-text = 四だけでは、止められておわり。とっておいて、四三になるようにじゅんびしよう。
lesson-keep-the-move = 先手をつづける
lesson-keep-the-move-text = 白は、止めているあいだはせめられないよ。つぎの三がのこる三をえらぼう。
lesson-double-four = 四四
lesson-double-four-text = 石1つで、四が2つできるよ。白は1つしか止められないね。
lesson-double-three = 三三
lesson-double-three-text = 石1つで、活三が2つできるよ。白は1つしか止められないね。
lesson-four-three = 四三
lesson-four-three-text = 石1つで、四と活三ができるよ。白が四を止めたら、三をのばして勝ちだね。
lesson-stop-fork = 2つのねらいを止める
lesson-stop-fork-text = 白は、みどりのところで三を2つつくろうとしているよ。先にそこへおこう。
lesson-which-end = どっちを止める？
lesson-which-end-text = この三は、止めていいはしが1つだけ。ほかの白い石にちかいほうだよ。
lesson-fours = 四追い
lesson-fours-text = 四をつくると、白は止めるしかないよ。止められなくなるまで、四をつづけよう。
lesson-counter-four = ノリ手の四
lesson-counter-four-text = ふつうに止めても、まにあわないよ。自分の四をつくりながら止めよう。白は、その四を止めるしかないね。
lesson-stop-fours = 四追いを止める
lesson-stop-fours-text = 白は、四をつづけて勝とうとしているよ。白がつかいたいばしょを、先にとろう。
lesson-threats = 追い詰め
lesson-threats-text = 活三も、止めないといけない形だよ。2ついっぺんにできるまで、三と四をつづけよう。
lesson-fouls = 連珠の禁手
lesson-fouls-text = 連珠では、黒は石1つで三を2つつくったり、四を2つつくったり、6つ以上ならべたりしてはいけないよ。
lesson-foul-trap = 禁手に追い込む
lesson-foul-trap-text = あなたは白だよ。黒が禁手のばしょでしか止められない四をつくろう。
examining = あと{ $games }局を調べています…
progress-lessons = 終えたレッスン
progress-puzzles = 解いた問題
progress-misses = よく見落とすもの
progress-games = コンピュータとの最近の{ $games }局から。
progress-failed = まだ解けていない{ $count }問も数えています。
progress-times = { $count }回
progress-lesson = レッスンへ
progress-empty = コンピュータと1局打ち終えると、何を練習すればよいかがここに出ます。
progress-clean = 最近の対局には、ここで練習できる種類のミスはありません。

## A child’s profile

child-add = 子どもを追加
child-offer = お子さま用ですか？子どもモードなら絵やキャラクターで遊べて、この選択もお子さまには見えません。
child-convert = 「{ $name }」を子どもモードにする
child-setup = 子どもモードの設定
child-setup-help = お子さまには、動物・ゲーム・レッスン・問題だけが表示されます。ここに戻るには、鍵のマークをタップしてかけ算に答えます。暗証番号を覚える必要はありません。
child-name = お子さまの名前
child-begin = 子どもに渡す
child-opponent = 実際の相手は？
child-opponent-honest-help = レベル1から始まり、動物ごとに1つずつ上がります
child-opponent-adaptive-help = お子さまの実力に合わせるので、勝ったり負けたりします
child-opponent-placebo-help = いい勝負をして、わざと負けます。戦績にはありのままが残ります
child-hand-back = { $name }さんに渡す
child-end = 子どもモードを終了
child-end-question = { $name }さんの対局はすべて残ります。今後は通常の画面になり、これまでの相手の名前も表示されます。
parent-title = { $name }さんの設定
parent-note = 保護者の方だけがご覧ください。
parent-help = この選択は、変更するまで新しい対局すべてに適用されます。ご自分で遊ぶときは、画面の上でご自分の名前を選んでください。
parent-games = お子さまの戦績
parent-now = いまできること
parent-coming = 次に学ぶこと
parent-together = いっしょにやってみましょう
parent-beginning = { $name }さんはマップのはじめにいます。
parent-can = { $name }さんができること：{ $skills }。
parent-next = 「{ $skill }」を学びます。
parent-next-again = 「{ $skill }」を復習します。
parent-next-match = { $animal }に勝つと、マップの続きが開きます。
parent-finished = マップを最後まで進みました。通常の画面には、もっと強い相手と対局の振り返りがあります。
parent-secret = { $animal }に勝てないときは
together-1 = 「ふたりで」で{ $name }の置き石を4つにして打ちましょう。四ができたら「四！」と声をかけ、止める場所を探してもらいます。
together-2 = 「ふたりで」で打ちましょう。毎回、両端があいた三がないか{ $name }さんに指さしてもらいます。
together-3 = 「ふたりで」で打ち、新しい石がいくつの列に入っているか{ $name }さんに数えてもらいましょう。
together-4 = 止める場面で、どちらの端が自分の石の役に立つか{ $name }さんに聞いてみましょう。
together-5 = あなたが打つ前に、どこに打ちたいか{ $name }さんに当ててもらいましょう。
together-6 = いっしょに問題を解き、打つ前に最後までの手順を{ $name }さんに指してもらいましょう。
skill-five = 五を完成させる
skill-block_four = 四を止める
skill-open_four = 止められない四をつくる
skill-block_three = 三を早めに止める
skill-centre = 中央から打ち始める
skill-open_two = のばせる列をつくる
skill-open_three = 相手が止めるしかない三をつくる
skill-block_two = 相手の列を早めに止める
skill-twos = 石1つで列を2つつくる
skill-double_three = 三を2つ同時につくる
skill-block_and_build = 止めながら形をつくる
skill-double_four = 四を2つ同時につくる
skill-room = 広いほうへのばす
skill-four_three = 四と三を同時につくる
skill-stop_fork = 相手の二つのねらいに気づく
skill-save_fours = 四を大事なときまで残す
skill-which_end = 止める端を選ぶ
skill-keep_the_move = 先手を続ける
skill-fours = 四を続けて勝つ
skill-counter_four = 攻めながら守る
skill-stop_attack = 長い攻めを事前に防ぐ
skill-threats = 数手先の勝ちを読む
gate = 保護者の方へ
gate-help = 続けるには、問題に答えてください。
gate-question = { $left } × { $right } は？
gate-open = 開く
mute = おとを けす
unmute = おとを だす
child-home = ホーム
child-choose = だれと あそぶ？
character-chick = ぴよ
character-rabbit = みみ
character-cat = たま
character-panda = ぱおぱお
character-fox = こんた
character-dragon = りゅうた
character-state = { $state ->
    [beaten] { $name }、もう かったよ
    [closed] { $name }、まだ あそべないよ
   *[next] { $name }
  }
child-goal = { $game ->
    [tictactoe] みっつ ならべよう！
    [rps] グー、チョキ、パー！ほしを みっつ あつめよう！
   *[gomoku] いしを いつつ ならべよう！
  }
child-turn = きみの ばんだよ
child-block = 五つならべよう。ぼくのならびにも気をつけてね！
child-thinking = うーん…
child-nudge = よく みて。かてるよ！
child-look-again = もういちど みて！この ならびを とめられるかな？
child-play-on = このまま
child-decider = もういっかい！つぎに かったほうの かち！
child-win = きみの かち！すごいね！
child-draw = ひきわけ！もういっかい やる？
child-loss = たのしかったね！もういっかい やる？
child-again = もういっかい
child-continue = つづける
child-undo = まった
child-onward = すすむ
child-together = ふたりで
child-here = ここ！
child-found = かったよ！たからものをみつけた！
child-finished = さいごまできたね！だれともういちどあそぶ？
child-step-lesson = あたらしいことをおぼえよう！みどりのボタンをおしてね。
child-step-puzzles = もんだいをとこう！みどりのボタンをおしてね。
child-step-revision = これ、おぼえてる？みどりのボタンをおしてね。
child-step-game = かって、たからものをみつけよう！みどりのボタンをおしてね。
child-step-match = { $name }がまってるよ！みどりのボタンをおしてね。
habit-of-chick = { $name }は、自分のよこの列しか見ていないよ。りょうはしがあいた三をつくろう！
habit-of-rabbit = { $name }は、ななめがだいすき。たてやよこに三をならべてみよう！
habit-of-cat = { $name }は、きみの石についてくるよ。あいだをあけた三には気づかないんだ！
habit-of-panda = { $name }は、まんなかがすき。そとがわでならべてみよう！
habit-of-fox = { $name }は、すぐせめてくるけど、つづかないよ。おちついて止めれば、きみのばん！
habit-of-dragon = { $name }は、なんでも止めるけど、いちどに1つだけ。2ついっしょにねらおう！
stop-state = { $state ->
    [beaten] { $name }、クリア
    [closed] { $name }、まだ
   *[next] { $name }
}
child-round = { $result ->
    [draw] あいこ！もういっかい。
    [win] { child-beats }きみに ほし ひとつ！
   *[loss] { child-beats }ぼくに ほし ひとつ。
  }
child-beats = { $winning ->
    [rock] グーは チョキに かつよ。
    [paper] パーは グーに かつよ。
   *[scissors] チョキは パーに かつよ。
  }
child-points = { $side ->
    [yours] きみの ほし：{ $points }
   *[theirs] ぼくの ほし：{ $points }
  }

## How it thinks

how-it-thinks = AIの考え方
thinking-unrates = 最善手が表示されるため、この対局はレート戦ではなくなります。
impression-help = ニューラルネットワークは盤をひと目見て、試す価値のある手を予想します。赤いほど有力です。探索はそれらの手から先に両者の応手を読み、良い順に番号を付けます。
impression-glance = 第一感
impression-glance-help = それぞれの手が最善手である確率
impression-search = 探索のあと
impression-search-help = { $nodes }局面を読んだあとの勝率
impression-rank = 探索の第{ $rank }候補
impression-agrees = 探索の結果も、第一感と同じ{ $point }です。
impression-differs = 第一感は{ $first }でしたが、探索では{ $point }を選びました。
tree-reader = ゲーム木を読む視点
tree-master-help = 両者が最善手を選ぶので、評価は終局から上へ伝わります。各局面の下は勝つ側で、=は引き分けです。タップすると先が開きます。薄い局面は、αβ法が読みを省くものです。
tree-placebo-help = 同じ木を、負けるために読みます。各局面の下は、人がでたらめに打って勝つ確率です。AIは濃い緑の手を選びます。まず自分が勝つしかなくなる手（赤）を避け、次に人が気づきさえすれば勝てる手（薄い緑）、続いて人が両狙いを作れる手を探し、最後に確率を比べます。
tree-counts = 単純なミニマックス法は{ $all }局面を調べます。αβ法は{ $visited }局面を調べ、{ $skipped }局面を省きます。
tree-turn = { $side }はこの中で最善の手を選びます
tree-turn-placebo = { $side }はこの中で一番やさしい手を選びます
tree-turn-person = { $side }はどの手を打つかわかりません
tree-waiting = 評価はまだありません。
tree-exact = { $result }。
tree-skipped = 選択に影響しないので省きます（{ $result }）。
tree-bound = { $bound ->
    [most] { $side }は良くても引き分けで、先に調べた手を上回りません。
   *[least] { $side }は悪くても引き分けなので、相手はこの進行を選びません。
  }
tree-prospect = { $outlook ->
    [risk] AIが勝つしかなくなるおそれがあります。
    [sure] 人は、勝てる手を見逃さなければ勝てます。
   *[open] AIは必ず勝たずに済ませられます。
  }でたらめに打ったときの人の勝率は{ $chance }です。
tree-step-begin = 探索を1歩ずつ見る
tree-step = 次へ
tree-step-over = この手を読み切る
tree-tries = { $point }を試して、応手を調べます。
tree-ends = { $point }で終局するので、評価が決まります。
tree-rises = 最善の応手の評価が{ $point }に伝わります。
tree-cuts = これで十分なので、残りの{ $count }手は省きます。
tree-so-far = ここまでに調べた局面：{ $visited }。
markov-offer = 私はたくさんの予想を組み合わせます。「教科書どおりのAI」は1つの表だけで予想し、その表が埋まっていく様子を見られます。
markov-play = 教科書どおりのAIと遊ぶ
markov-help = 前回の手の組み合わせごとに、あなたが次に出した手を1から数えます。次の予想は、枠で囲んだ行からくじで引きます。
markov-after = あなた・私
markov-start = 初回
markov-draw = 前回は{ $tickets }本のくじから{ $ticket }番を引きました。予想は{ $prediction }だったので、{ $thrown }を出しました。

## Why a command was refused, and other news

notice-occupied = { $point }には、もう石があります。
notice-off_board = { $point }は{ $size }×{ $size }の盤の外です。
notice-forbidden = 黒は{ $point }に打てません。禁手の{ foul }（{ foul-meaning }）です。
notice-game_over = 対局はもう終わっています。
notice-not_your_turn = まだあなたの番ではありません。
notice-not_shared = まだほかの端末からは接続できません。いったん終了し、「sparring serve --host 0.0.0.0」で起動し直してください。
notice-bad_move_link = { $fault ->
    [old] そのリンクは以前の局面のものです。現在の局面を表示しています。
    [own] それはあなた自身のリンクです。相手に送ってください。
    [differs] そのリンクは手順かルールがこの対局と合いません。対局は変更していません。
    [played_elsewhere] ここでは打っていないあなたの手が含まれています。別のブラウザーで打った場合はそちらで続けるか、戦績でこの対局を削除してからリンクを開き直してください。
   *[altered] リンクが途中で切れているか、変更されています。もう一度送ってもらい、全体を開いてください。
}
notice-draw_declined = コンピュータは対局を続けたいそうです。
notice-choose_color = 先に黒か白を選んでください。
notice-outside_zone = 開局規定により、暗い部分には打てません。
notice-equivalent_offer = { $point }は、すでに示した{ $offered }と同形です。対称で同じ形になる手は示せません。
already-offered = { $point }はすでに示しています。取り消すには「待った」を押してください。
notice-not_offered = { $point }は候補に入っていません。
notice-board_too_small = その開局規定には、{ $smallest }×{ $smallest }以上の盤が必要です。
notice-bad_opening = この盤に、その珠型はありません。
notice-nothing_to_undo = 戻せる手がありません。
notice-nothing_to_redo = 進められる手がありません。
notice-not_now = この画面ではできません。
notice-bad_size = { $size }×{ $size }の盤は使えません。
notice-renju_size = 連珠の盤は15×15です。{ $size }×{ $size }では打てません。
notice-both_won = 両方が勝っている局面にはできません。
notice-no_bot = この対局の相手は自作ボットです。対局するには次のように起動してください：sparring serve --bot { $game } コマンド
notice-bad_opponent = このゲームに「{ $name }」という相手はいません。
notice-bad_name = 名前は1～{ $longest }文字にしてください。
notice-name_taken = 「{ $name }」というプレイヤーはすでにいます。
notice-out_of_range = { $what ->
    [bytes] バイト数
    [link] リンクの長さ
    [profiles] プレイヤーの人数
    [comment] コメントの長さ
    [label] ラベルの長さ
    [search] 検索語の長さ
   *[other] 数値
  }は{ $min }～{ $max }にしてください。
notice-not_found = 見つかりませんでした。別のプレイヤーのものか、削除された可能性があります。
notice-bad_record = この棋譜は開けません。{ $cause }
notice-bad_backup = Sparringのバックアップではないか、一部が欠けています。何も読み込んでいません。
notice-damaged = 保存データの一部が壊れています。ほかに影響はなく、バックアップを読み込むと直せる場合があります。
notice-newer_version = 新しいバージョンのSparringで保存されたデータです。開くには更新してください。
notice-bad_command = 操作を処理できませんでした。ページを再読み込みして、もう一度お試しください。
notice-changed_elsewhere = 別のタブで変更されました。最新の状態を表示しています。
notice-undid_another_tab = 別のタブでの編集を取り消しました。「やり直し」で戻せます。
notice-study_elsewhere = その研究は別の端末か別のプレイヤーのものなので、局面だけを表示しています。
notice-bad_date = 日付は 2020、2020-05、2020-05-17 のように入力してください。
notice-nothing_to_drill = この先、研究にはその側の手がありません。
notice-imported = 読み込みました。
imported-new = { $what }を追加しました。
imported-updated = { $what }を最新にしました。
notice-brought_back = この端末で削除した{ $what }も戻しました。
notice-forgotten = あなたのくせを忘れました。
notice-imported_in_part = { notice-imported }壊れているか新しすぎる{ $skipped }件は省きました。
notice-both_versions_kept = 2台の端末で変更された対局や研究があるため、両方の版を残しました。
notice-exported_in_part = 保存領域を読み取れなかったため、このバックアップは不完全です。このページで未保存だった分だけが入っています。
notice-is_backup = これは棋譜ではなくバックアップです。「戦績」の「読み込む」を使ってください。
notice-storage_failed = 何も変更していません。
notice-store_repaired = 保存データが壊れていたため、修復しました。読み取れたのは{ $read }件です。
repair-restored = { $time }の自動コピーから{ $restored }件を復元しました。
repair-lost = { $lost }件は失われました。
repair-unsure = ほかにも失われたものがあるかもしれません。
repair-file = 壊れたファイルは{ $file }に残してあります。
notice-profile_merged = このタブのプレイヤーは、別のプレイヤーと統合されました。
notice-profile_deleted = このタブで使っていたプレイヤーは削除されました。
notice-other_profile = これは「{ $name }」の対局です。先にそのプレイヤーを選んでください。
notice-would_remove = そのルールでは、{ $variations }件の変化が勝ちや禁手のあとも続いているため、そこで切り詰めます。あとで元に戻せます。
notice-locked = おうちのひとに やってもらってね。
notice-wrong_answer = 答えが違います。別の問題をどうぞ。

## What is wrong with a record

bad-record-at = この棋譜は開けません（{ $place }）。{ $cause }
fault-at = { $place }：{ $cause }
place-game = 第{ $number }局
place-line = { $number }行目
place-move_number = { $number }手目
fault-empty = 対局が入っていません。
fault-too_large = 展開すると、サイズの上限を超えます。
fault-unknown_format = Sparringが対応していない形式です。
fault-too_deep = 手数か変化の深さが、上限の{ $limit }を超えています。
fault-too_many_games = 対局の数が、上限の{ $limit }局を超えています。
fault-too_many_moves = 手数の合計が、上限の{ $limit }手を超えています。
fault-too_many_variations = 1つの局面の変化の数が、上限の{ $limit }を超えています。
fault-playok_link = PlayOKのリンクには手順が含まれていません。番号の後に .txt を付けて開き、そのテキストをここに貼り付けてください。
fault-unsupported = { $format }形式は、Sparringでは読み込めません。
fault-undecodable = { $encoding }として読めない部分があります。「棋譜を開く」で別の文字コードを選べます。
fault-unknown_encoding = 「{ $text }」という文字コードはありません。
fault-cut_short = 途中で終わっています。
fault-unexpected = ここに「{ $text }」は書けません。
fault-not_a_point = 「{ $text }」は、h8のような座標ではありません。
fault-not_a_size = 「{ $text }」は、正方形の盤の大きさではありません。
fault-misnumbered = この手の番号が{ $number }になっています。手が抜けているか、重複しています。
fault-out_of_turn = { $color ->
    [black] 黒
   *[white] 白
  }の番ではないのに打っています。
