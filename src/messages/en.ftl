## The server and the store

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
