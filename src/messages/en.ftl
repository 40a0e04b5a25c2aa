## The server and the store

server-running = Sparring is running at { $url }
server-scan = Scan the code on a device in the same network. Whoever has the link can play, and see or delete the saved games.
server-stop = Press Ctrl+C to stop.
server-port-in-use = port { $port } is in use: choose another with --port, or --port 0 for any free one
server-cannot-listen = cannot listen on { $host }: { $cause }
server-foreign-host = Sparring does not answer to this host name. Use the link that it printed.
server-foreign-origin = Sparring does not answer other sites.
server-no-token = This link lacks the token, or is from an earlier run. Use the link or QR code that Sparring printed.
server-busy = { $limit } pages are open already. Close one and try again.
store-no-home = there is no data folder: set SPARRING_HOME
store-newer = { $path } is from a newer version of Sparring and was left untouched: upgrade, or set SPARRING_HOME to another folder
store-set-aside = the database was damaged, so a new one was started; the old one is kept as { $path }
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
record-unknown = it is not a position string, or a Piskvork, SGF or RenLib record
record-too-large = it is larger than the limit of { $limit } MB
record-too-deep = it is deeper than the limit of { $limit } moves or nested variations
record-too-many = it has more than the limit of { $limit } games
record-cut-short = the record is cut short
record-unexpected = "{ $text }" does not belong here
record-bad-size = "{ $text }" is not the size of a square board
record-misnumbered = it is numbered { $number }, so a move is missing or repeated
record-out-of-turn = { $side } moves out of turn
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
endings = (endings: { $won } won, { $drawn } drawn, { $lost } lost)
solved-win = { $side } wins: { $line }
solved-vcf = { $side } wins by continuous fours: { $line }
solved-vct = { $side } wins by continuous threats: { $line }
solved-none = { $side } has no forced win by threats.
solved-unknown = No win was found within the limit. A higher --time-ms or --nodes may settle it.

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
