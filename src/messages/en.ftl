## The server and the store

server-running = Sparring is running at { $url }
server-already-running = Sparring is already running at { $url }
server-scan = Scan the code on a device in the same network. Whoever has the link can play, and see or delete the saved games.
server-stop = Press Ctrl+C to stop.
server-port-in-use = port { $port } is in use: choose another with --port, or --port 0 for any free one
server-cannot-listen = cannot listen on { $host }: { $cause }
server-foreign-host = Sparring does not answer to this host name. Use the link that it printed.
server-foreign-origin = Sparring does not answer other sites.
server-no-token = This link lacks the token, or is from an earlier run. Use the link or QR code that Sparring printed, or ask whoever invited you for a new one.
server-busy = { $limit } pages are open already. Close one and try again.
store-no-home = there is no data folder: set SPARRING_HOME
store-newer = { $path } is from a newer version of Sparring and was left untouched: upgrade, or set SPARRING_HOME to another folder. If no newer version has ever run here, the file is damaged: move it away, and Sparring restores its latest automatic copy
store-damaged = the saved data was damaged, and has been repaired; the damaged file is kept as { $path }
store-missing = the database was missing, and has been made again from an automatic copy; to start afresh, delete its whole folder
store-count-read = documents that could still be read: { $count }
store-count-restored = restored as they were at { $time }, from an automatic copy: { $count }
store-count-lost = known to be lost: { $count }
store-count-unsure = more may be missing, as the list of documents was lost too
store-full = the disk that holds { $path } is full: you can play, but nothing is saved until it has room
store-read-only = { $path } is read-only: you can play, but nothing is saved; SPARRING_HOME picks another folder
store-unavailable = cannot open { $path } ({ $detail }): you can play, but nothing is saved; SPARRING_HOME picks another folder

## Errors

error = error: { $cause }
note = note: { $text }
call-unknown = unknown argument { $word }: see --help
call-missing = { $option } is missing
call-invalid = { $option } cannot be "{ $value }": see --help
call-conflict = { $option } cannot be used with { $other }
not-a-point = "{ $text }" is not a point: write a column letter and a row number, such as h8
not-a-throw = "{ $text }" is not a throw: write rock, paper or scissors (r, p, s or 1, 2, 3)
not-a-rule = "{ $text }" is not a rule: choose freestyle, standard or renju
not-an-encoding = "{ $text }" is not an encoding: try utf-8, gbk, big5, shift_jis or windows-1251
rps-bot-line = write the other side's throw, both sides' throws, or "new"
off-board = { $point } is off the { $size }x{ $size } board
occupied = { $point } is already occupied
game-over = the game is already over
bad-size = board size { $size } is not between 5 and 22
renju-size = renju is played on a 15x15 board, not { $size }x{ $size }
both-won = both sides already have a winning line
bad-opponent = { $name } plays only rock-paper-scissors: choose master, level:N, adaptive or placebo
gomoku-options = --rule and --size are only for Gomoku
no-position = no position was given: name a FILE, or use --moves, or --black and --white

## Records

standard-input = standard input
located = { $place }: { $cause }
place-separator = { ", " }
list-separator = { ", " }
at-game = game { $number }
at-line = line { $number }
at-move = move { $number }
record-empty = there is no game in it
record-unknown = it is not a position string, or an SGF, RenLib, Piskvork, RenjuNet, PlayOK, CCGC or Yixin-Board record
record-unsupported = its format is { $format }, which Sparring does not read
record-undecodable = some text is not { $encoding }
record-too-large = it is larger than the limit of { $limit } MB
record-too-compressed = it unpacks to more than { $limit } MB, which is too much for its size: unpack it first
record-playok-link = a PlayOK link holds no moves: add .txt after its number, open that, and use its text
record-too-deep = it is deeper than the limit of { $limit } moves or nested variations
record-too-many = it has more than the limit of { $limit } games
record-too-many-moves = it has more than the limit of { $limit } moves
record-too-many-variations = one position has more than the limit of { $limit } variations
record-cut-short = the record is cut short
record-unexpected = "{ $text }" does not belong here
record-bad-size = "{ $text }" is not the size of a square board
record-misnumbered = it is numbered { $number }, so a move is missing or repeated
record-out-of-turn = { $side } moves out of turn
omitted-game = { $fault }; the game is left out
omitted-main-line = { $fault }; the rest of the main line is left out
omitted-variation = { $fault }; the rest of that variation is left out
omitted-stone = { $fault }; that stone is left out
omitted-detail = { $fault }; that text is left out
omitted-letters = { $fault }, and is shown as �; --encoding names another encoding
omitted-rest = { $fault }; the rest of the file is left out
omitted-more = further faults, not listed: { $count }
encoding-guessed = its text is guessed to be { $encoding }, as in "{ $sample }"; --encoding names another
wrong-result = game { $game } ends with a five for { $side }, but its result says otherwise
wrong-results-more = further results that contradict the board: { $count }
rule-assumed = it names no rule, so { $rule } is assumed; --rule picks another
rule-unknown = the rule "{ $name }" is not known, so { $rule } is assumed; --rule picks another
would-lose = { $file } cannot be read whole ({ $cause }), so it is left as it is: write to another file
encoding-only-lib = --to-encoding is only for --to lib
lib-to-terminal = a .lib is not text: name a file with -o
lib-size = a .lib holds only games on a 15x15 board
no-such-game = --number is too high: the last game in { $file } is number { $count }
not-tictactoe = { $file } is a game of Gomoku, not tic-tac-toe
first-of-collection = { $file } holds { $count } games; this is the first, and --number picks another
dropped = dropped, as this format cannot hold them: { $list }
loss-other-games = all games but the first
loss-variations = variations
loss-set-up = set-up stones
loss-later-moves = the moves from a pass or a set-up on
loss-comments = comments
loss-names = players' names
loss-details = labels and game details
loss-size = the board size
loss-rule = the rule
loss-other-sizes = games on a board other than 15x15
loss-tags = marks and game details
loss-letters = letters that the encoding lacks

## Analysis

black = Black
white = White
double-three = double three
double-four = double four
overline = overline
side-wins = { $side } wins.
drawn = It's a draw.
analysis = { $side } to move. Depth { $depth }, { $nodes } nodes, { $ms } ms.
forbidden-points = Forbidden: { $points }
wins-in = (wins in { $moves })
loses-in = (loses in { $moves })
equivalents = (the same as { $points })
no-threat = No threat against { $side } was found.
defences-holding = These hold: { $points }
defences-unknown = Not known: { $points }
defences-losing = Replies that lose: { $count }
balance = The most level moves, with the chances for { $side }:
endings = (endings: { $won } won, { $drawn } drawn, { $lost } lost)
solved-win = { $side } wins: { $line }
solved-vcf = { $side } wins by continuous fours: { $line }
solved-vct = { $side } wins by continuous threats: { $line }
solved-none = { $side } has no forced win by threats.
solved-unknown = No win was found within the limit. A higher --time-ms or --nodes may settle it.

## The explorer

# These two are padded to the width of their columns.
explored-heading = Move    Games  Black   Draw  White
explored-all = All{ " " }
explored-nothing = No game reaches this position.
explored-no-games = No game on this board passes the filters.
explored-novelty = The line leaves the book at move { $number }, { $point }.
bad-named-opening = an opening is D1 to D13, I1 to I13, or a name such as Kagetsu or 花月

## Matches

match-no-player = a player is empty: name an opponent, such as level:3, or a command, such as "python3 bot.py"
match-open-quote = a quote is not closed in the command { $name }
match-not-found = "{ $name }" is neither an opponent (master, level:1 to level:10, adaptive, placebo, markov) nor a program that can be found: write a command such as "python3 bot.py" or ./bot
match-cannot-start = cannot start "{ $name }" ({ $cause }): a script needs its interpreter, as in "python3 bot.py"
match-bad-opening = { $file }: game { $number } is no opening: it must be an unfinished game on { $size }x{ $size }, with no pass or set-up stones
match-players = { $first } against { $second }
match-score = { $tally }. Score { $share }% ({ $low }% to { $high }%, with 95% confidence).
match-lead = Rounds won minus rounds lost: { $lead } a game.
match-forfeits = Games lost by a fault: { $first } by the first player, { $second } by the second.
match-forfeit = "{ $name }" loses game { $game }. { $cause }
match-only-swap2 = { $name } is a program, and the Gomocup protocol has no opening rule but swap2
match-repeats = { $repeats } of the { $games } games repeated an earlier one move for move; --openings varies them
ladder-level = { $name } matches level { $level }.
ladder-none = { $name } does not match level 1 yet.
fault-launch = It could not be started again: { $cause }.
fault-closed = It closed its output. Keep that open, and answer each request.
fault-ended = It ended before the game did. Keep reading lines until the input ends: with the Python package, end the file with sparring.run_bot(…).
fault-crashed = It crashed, with exit status { $status }.
fault-killed = It crashed, with { $signal }.
fault-with-errors = { $fault } Its standard error ended with:
fault-silence = In { $ms } ms it did not print { $wanted }. Flush each line, in Python with print(…, flush=True), and look for an endless loop. If it is only slow, raise --patience-ms.
fault-no-answer = In { $ms } ms it did not print { $wanted }. Its last line was "{ $line }". `sparring match --verbose` shows every line.
fault-flood = It printed line after line without answering, such as "{ $line }". Look for an endless loop, and print notes to standard error.
fault-out-of-turn = It printed "{ $line }" when no throw was due. Print one throw, then read one line, and print notes to standard error.
fault-not-a-throw = It printed "{ $line }", which is not a throw. Print R, P or S alone on a line, and print notes to standard error.
fault-off-board = It played { $answer }, which is off the board. Both x and y run from 0 to { $last }.
fault-occupied = It played { $answer } ({ $point }), which is occupied. Keep track of both sides' stones, and clear them at each START.
fault-foul = It played { $point }, which is forbidden for Black: { $foul }.
fault-no-move = It made no move in time.
wanted-throw = a throw
wanted-ok = OK in answer to { $request }
wanted-about = an answer to ABOUT
wanted-move = a move, such as 1,2, in answer to { $request }

## Review

verdict-mistake = Mistake. { $reason }
verdict-blunder = Blunder. { $reason }
verdict-missed-win = Missed win. { $reason }
turning-points = Where the game turned: { $moves }.
win-forced = a forced win
win-by-fours = a win by continuous fours
win-by-threats = a win by continuous threats
reason-missed-line = { $point } would have won at once, with { $stones }.
reason-missed-win = You had { $win } from { $point }: { $line }.
reason-unblocked-line = This left { $stones } unblocked: the other side wins at { $point }.
reason-open-three = This left the open three { $stones } unanswered.
reason-allowed-fork = This allowed { $point }, which makes two threats at once with { $stones }.
reason-allowed-win = This allowed { $win } from { $point }: { $line }.
reason-foul = This is a foul, which loses: { $foul }.
reason-weaker = { $point } was stronger.
reason-missed-fork = { $point } would have made two rows of two at once, with { $stones }.
reason-wrong-end = This blocks { $stones }, but { $point } was the better place to block it.
reason-wasted-threat = This uses up { $stones }: the other side simply blocks at { $point }.
reason-missed-shape = { $point } was stronger: it makes { $shape } with { $stones }.
reason-allowed-shape = The other side can now make { $shape } at { $point }, with { $stones }. { $best } would have stopped that.
shape-two = a closed two
shape-open-two = an open two
shape-three = a closed three
shape-double-two = two rows at once
shape-open-three = an open three
shape-four = a four
shape-fork = two threats at once

## Playing in the terminal

misplaced-option = { $option } does not apply to this game
out-of-range = --{ $option } must be between { $min } and { $max }
bad-name = a name needs 1 to { $longest } characters
forbidden = { $point } is forbidden for Black: { $foul }
not-your-turn = it is not your turn
choose-color = choose a colour first
outside-zone = the opening rule does not allow a stone there
equivalent-offer = { $point } is the same move as { $offered }, which has been offered
not-offered = { $point } was not offered
board-too-small = that opening rule needs a board of { $smallest }x{ $smallest } or more
bad-opening = an opening is one of D1 to D13 or I1 to I13, on 15x15
bad-opening-rule = an opening rule is free, swap1, swap2, pro, rif, soosyrv8 or taraguchi10
bad-clock = a clock is minutes and seconds a turn, such as 5+3
nothing-to-undo = there is no move to undo
nothing-to-redo = there is no move to redo
not-now = that does not apply here
child-profile = This is a child's profile, so the board is small and the opponent is the one that a parent chose. --profile names another.
profile-merged = This player has been merged with another, whose name is now in use.
nothing-to-resume = There is no unfinished game of this kind to go on with.
game-deleted = this game has been deleted
game-damaged = some saved data cannot be read, and is left as it is: { $detail }
game-newer = a newer version of Sparring saved this game
changed-elsewhere = this game has gone on in another window
profile-deleted = this profile has been deleted in another window
store-repaired = the saved data was damaged, and has been repaired as far as possible
store-failed = the saved data cannot be reached ({ $detail })
left-unsaved = the latest work could not be saved ({ $detail })
forgotten = I have forgotten your habits.
unsaved-full = The disk is full, so this game will be saved only once it has room.
unsaved-read-only = The data folder is read-only, so this game is not being saved.
unsaved = This game is not being saved: { $detail }
search-failed = The computer's search failed. It will try again when you next try to move.
bot-failed = Your bot did not move. The game is saved as it stands.
bot-retry = Try any move to start the bot again.
bot-missing = This game is against your own bot. To go on with it, add --bot and the bot's command line.
bot-awaited = Waiting for your bot…
bot-game = "{ $name }" is not a game: write gomoku, tictactoe or rps first, as in --bot tictactoe "python3 bot.py"
bot-twice = --bot is given twice for { $name }
gomoku-freestyle = Gomoku { $size }x{ $size }, freestyle
gomoku-standard = Gomoku { $size }x{ $size }, exactly five
gomoku-renju = Renju { $size }x{ $size }
tictactoe = Tic-tac-toe
opponent = Opponent: { $name }
you-are = You play { $side }.
your-move = Your move.
side-to-move = { $side } to move.
thinking = Thinking…
computer-played = The computer plays { $points }.
computer-chose = The computer chose { $side }.
hint = Hint: { $point }
nudge-look = Look closely: you can win now.
nudge-show = You can win at { $point }.
look-again = Look again, at { $points }.
look-again-block = You can block at { $points }.
look-again-offer = Play another move in place of your last, or keep it (K).
overline-no-win = Six or more in a row do not win under this rule.
opening = Opening: { $code } { $romanized } ({ $chinese })
step-you = You hold { $side }.
step-player = Player { $number } is to act, and holds { $side }.
step-place = Place stones: { $left } to go, { $side } next.
zone-inside = It goes within { $from } to { $to }.
zone-outside = It goes outside { $from } to { $to }.
step-choose = Take black (B) or white (W).
step-choose-or-place = Take black (B) or white (W), or place two more stones (T).
step-choose-or-offer = Take black (B) or white (W), or keep black and offer ten fifth moves (T).
step-name = Say how many fifth moves black must offer, from 1 to { $most }.
step-named = Fifth moves that black must offer: { $count }.
step-offer = Offer fifth moves: { $left } to go.
step-keep = Keep one of black's fifth moves.
offers = Offered: { $points }
passed = { $side } passed. Another pass now would draw.
flagged = { $side } ran out of time.
resigned = { $side } resigned.
you-win = You win!
you-lose = The computer wins.
dead-position = Neither side has room for five.
draw-declined = The computer would like to play on.
play-out-offer = K plays it out.
praise-row = Won with a row that went unblocked: { $points }.
praise-open-four = Won with an open four: { $points }.
praise-fork = Won with two rows at once: { $points }.
praise-double-three = Won with two threes at once: { $points }.
praise-four-three = Won with a four and a three at once: { $points }.
praise-double-four = Won with two fours at once: { $points }.
praise-forbidden-block = Won with a four that black may not block: { $points }.
praise-run-of-fours = Won with one four after another: { $points }.
praise-blocked = Threats blocked on the way: { $count }.
surprise-question = Did it let you win? Yes (Y), or it was an even opponent (E).
surprise-placebo = It was the placebo.
surprise-even = It was an even opponent.
surprise-tally = You have guessed { $right } of { $total } right.
rated = This game is rated.
rating = Your rating: { $before } → { $after }
rating-provisional = Your rating: { $before } → { $after }. It is provisional: the first games move it far, and your moves count too.
fair-game-offer = Ready for a tougher opponent? F starts a game.
value-win = win in { $moves }
value-draw = draw
value-loss = loss in { $moves }
cursor = Cursor: { $point }
last-move = Last move: { $point }
press-again = That leaves this game. Press the key again to confirm.
press-again-draw = If both sides agree, the game ends as a draw. Press the key again to offer that.
window-too-small = Make the window at least { $width }x{ $height }, or quit with Q and use --plain.
keys-gomoku =
    Arrows and Enter, or click
    U undo  R redo  H hint
    S hurry the computer
    P pass  D offer a draw
    N new  G give up  Q quit
keys-tictactoe =
    Arrows and Enter, or click
    U undo  R redo  H hint  V values
    N new  G give up  Q quit
keys-rps =
    R or 1 rock   P or 2 paper   S or 3 scissors
    W how I read you   N new match   G end the match   Q quit
plain-help-gomoku = Type a point such as c3, or: undo, redo, hint, pass, draw, resign, new, quit. X is black, O is white.
plain-help-tictactoe = Type a square from a1 to c3, or: undo, redo, hint, values, resign, new, quit.
plain-help-rps = Type rock, paper or scissors (r, p, s or 1, 2, 3), or: why, forget, new, quit.

## Rock-paper-scissors

rps = Rock-paper-scissors
rock = rock
paper = paper
scissors = scissors
first-to = First to { $wins }.
decider = Shall we let one more round decide it? Whoever wins the next takes the match.
score = Wins { $wins }, draws { $draws }, losses { $losses }
round-win = You threw { $yours }, I threw { $theirs }: you win the round.
round-draw = You threw { $yours }, I threw { $theirs }: a draw.
round-loss = You threw { $yours }, I threw { $theirs }: you lose the round.
round-sealed = Round { $round }. I have chosen, and this SHA-256 seals my throw:
proof-holds = Checked: the seal was the SHA-256 of { $message }
proof-fails = MISMATCH: the seal was not the SHA-256 of { $message }
reading = How I read you
reading-odds = Last round I expected rock { $rock }%, paper { $paper }%, scissors { $scissors }%.
reading-counts = The counts behind that: rock { $rock }, paper { $paper }, scissors { $scissors }.
reading-none = I have seen no habit that chance would not explain.
reading-hidden = That is not shown in a child's profile.
habit-favours = You threw { $throw } { $times } times out of { $total }.
habit-avoids = You threw { $throw } only { $times } of { $total } times.
habit-follows = After { $after } you threw { $throw } { $times } times out of { $total }.
habit-after-win = After a win you { $did } { $times } times out of { $total }.
habit-after-draw = After a draw you { $did } { $times } times out of { $total }.
habit-after-loss = After a loss you { $did } { $times } times out of { $total }.
habit-after-any = You { $did } { $times } times out of { $total }.
reaction-stay = repeated your throw
reaction-switch = switched
reaction-step-up = threw what beats your own last throw
reaction-step-down = threw what your own last throw beats
reaction-copy = copied my last throw
reaction-counter = threw what beats my last throw
