## The frame

app-name = Sparring
loading = Loading…
sections = Sections
section-play = Play
section-learn = Learn
section-analysis = Analysis
section-history = History
cancel = Cancel
close = Close
dismiss = Dismiss
done = Done
save = Save
delete = Delete
retry = Try again
stop = Stop
off = Off
lost-server = Sparring’s server cannot be reached. Check that it is still running. Your moves are saved, and this page will reconnect by itself.
lost-token = Sparring was started again, so this page’s link has expired. Open the new link or QR code that it shows. Your games are saved.
lost-worker = The game engine could not be loaded. Check your connection. This page will keep trying.
lost-wasm = This browser has WebAssembly turned off, as Lockdown Mode does. Allow it for this site, and reload.
command-dropped = The connection is lost, so that may not have been done. Try again once it is back.
bot-awaited = Waiting for your bot…
bot-failed = Your bot did not move. Your game is safe.
engine-failed = The engine stopped while it was thinking. Your game is safe.
storage-full = Storage is full.
storage-read_only = Storage is read-only.
storage-unavailable = Storage is not available.
storage-unsaved = You can play on. Keep this page open, and your moves will be saved as soon as they can be.
storage-retrying = Some of your games may not be shown. This page will keep trying.
unsaved-elsewhere = Another tab has work that could not be saved yet. Keep that tab open. A backup made here would lack that work.
update-ready = A new version is ready.
update-install = Update

## Settings and profiles

settings = Settings
language = Language
language-auto = Auto
language-failed = That language could not be loaded.
appearance = Appearance
appearance-auto = Auto
appearance-light = Light
appearance-dark = Dark
prefer-coordinates = Coordinates
prefer-numbers = Move numbers
prefer-confirmTaps = Tap twice to place a stone
prefer-sound = Sound
prefer-threats = Mark threats: yours green, theirs red
profiles = Who is playing?
profiles-help = Everyone has their own games and rating, kept on this device.
profile-unnamed = { $number ->
    [1] Player
   *[other] Player { $number }
  }
profile-new = Someone new
profile-add = Add
profile-name = Name
profile-rename = Rename
rename-named = Rename { $name }
delete-named = Delete { $name }
profile-delete-question = Delete { $name }, with all their games, ratings and studies? This cannot be undone.
profile-described = { $name } ({ $activity })
activity = { $games }, last on { $day }
activity-none = No games
count-profiles = { $count ->
    [one] 1 player
   *[other] { $count } players
  }
count-games = { $count ->
    [one] 1 game
   *[other] { $count } games
  }
count-studies = { $count ->
    [one] 1 study
   *[other] { $count } studies
  }
profiles-merge = Merge two players
merge = Merge
merge-help = For one person who is here twice. All their games, results, lessons and studies come together under one name.
merge-into = Name to keep
merge-from = The same person
merge-unnamed = “{ $unnamed }” only stands in for a name, so the name will be { $name }.
merge-question = Give all that { $from } has to { $into }? This cannot be undone.
merged = { $name } now has the games of both.
backup = Backup
backup-help = One file holds every player, with their games, ratings, puzzles and studies. Import it on another device; nothing there is deleted.
backup-export = Export all
backup-import = Import
import-adds = This backup adds { $what }.
import-updates = It brings { $what } up to date.
import-adds-nothing = This backup adds no player, game or study.
import-skips = Damaged or too new, and so left out: { $skipped ->
    [one] 1 item
   *[other] { $skipped } items
  }.
import-known = already here
import-new = new here
import-was-deleted = deleted here
import-who = Who is { $name }?
import-someone-else = Someone new
import-same-as = The same as { $name }
import-join-help = Players who are the same are merged, which cannot be undone.
import-bring-back = Bring back what was deleted
import-deleted = It has { $what } that someone deleted on this device.
import-keeps = Ratings, lessons and puzzles are merged. Nothing here is deleted.
backup-lacks-unsaved = It lacks what another tab has not saved yet.
upload-cut-short = The device was handed to a child before “{ $name }” had been added. Choose the file again.
backup-due = { $count ->
    [one] One game or study is
   *[other] { $count } games and studies are
  } in no backup yet.
install = Install
install-why = A browser may clear a site’s games. They are safer once Sparring is installed.
install-how = Choose “Add to Home screen” in the browser’s menu.
install-how-safari = Tap Share, then “Add to Home Screen”. It starts empty, so bring your games with “Export all” in Settings.
help = Help and About
help-gomoku = Black and White take turns to put a stone on a crossing, Black first. Whoever first has five in a row, across, down or slanting, wins. There are three rules to choose from, under “Options”.
help-renju = Black wins only with exactly five. Black may not make two open threes at once, two fours at once, or six in a row: a red cross marks those points. White has no such limits.
help-tictactoe = X and O take turns to mark a square, X first. Three in a row, across, down or slanting, wins. If neither makes a mistake, it is a draw.
help-rps = Rock beats scissors, scissors beat paper, and paper beats rock. The computer chooses before you do, and seals its throw so that it cannot change it. It looks for your habits.
help-opponents = The opponents
help-adaptive = It learns your strength from your games, and plays to win at that strength.
help-placebo = It plays a real game, but leaves you a win to find. These games are not rated, and only History names it.
help-surprise = One of those two, by lot. After a win you may guess which.
help-master = The computer at its full strength.
help-level = A fixed strength from 1 to 10. The low levels overlook things, as people do.
help-data = Where your games are kept
help-data-site = In this browser, on this device. There is no account, and nothing is sent anywhere. If the browser clears this site’s data, they are gone.
help-data-server = On the computer that runs Sparring, in its data folder, with a few automatic copies. There is no account, and nothing is sent anywhere else.
help-backup = Make a backup now and then, under “{ settings }”. The same file takes your games to another device.
help-course = The course leads from the first stone to level 6, and the first screen always offers its next step. An idea that you get wrong comes back later.
help-friend = Playing a friend
help-handicap = Choose “Two people”. At Gomoku the weaker player can begin with up to four extra stones.
help-friend-site = To play from afar, choose “By link”, and send each other a link after every move. A move cannot be taken back.
help-friend-server = To play someone on your network, choose “On another device”. Their link gives them one seat and nothing else, and you can withdraw it.
help-install-site = Choose “Add to Home screen” in the browser’s menu, or on an iPhone under Share. It then opens as an app does, and works offline. On an iPhone it starts empty, so import a backup into it.
help-install-server = It is installed already: this page comes from the program on your computer. To play on a phone at home, start it with “sparring serve --host 0.0.0.0” and scan the code that it shows.
about = About
about-version = { app-name } { $version }
about-credits = Free software, under the MIT or the Apache 2.0 licence. It knows people’s habits at rock-paper-scissors from games that Brockbank and Vul published. The Chinese and Japanese texts are model-translated.

## Setting up a game

which-game = Which game?
which-opponent = How should I play?
game-gomoku = Gomoku
game-tictactoe = Tic-tac-toe
game-rps = Rock-paper-scissors
about-adaptive = An even game that grows with you
about-placebo = A good fight, and a happy ending
about-placebo-second = I never win, but as O you may only draw
placebo-secret = Only History will say so. This screen forgets the choice, and “Play again” keeps it.
about-surprise = I may let you win. Can you tell?
about-master = Full strength, no mercy
pick-level = Pick a level
about-level = From 1 to 10
about-bot = The program that you named. Unrated
about-friend = On this screen, or on two devices
opponent-guest = Guest
opponent-host = Host
opponent-link = Friend
opponent-teacher = Teacher
friend-where = Where is the other player?
friend-here = At this screen
friend-guest = On another device
friend-link = By link
friend-guest-help = They get a link to one seat of this game, and see nothing else.
friend-link-help = After each move, send a link through any messenger. Sparring itself sends nothing anywhere.
handicap = Extra stones for Black
handicap-help = The weaker player takes Black. Even one stone is a large start.
handicap-suggested = Your last games suggest { $stones }.
handicap-stones = Handicap { $stones }
invite = Invitation
invite-begin = Invite
invite-help = Let your guest scan the code, or send them the link. They must be on the same network.
invite-code = The link as a QR code
invite-again = Make a new link
withdraw = Withdraw
invitation-withdrawn = The invitation is withdrawn, and its link no longer works.
invitation-ended = This invitation has ended
invitation-ask = Ask whoever invited you for a new link.
guest-awaited = Your guest has not opened the link yet.
guest-arrived = Your guest is here.
lost-host = The host’s computer cannot be reached. The game goes on as soon as it can be.
friend-to-move = Their turn
friend-wins = They win
friend-chose = They chose { $side }.
friend-to-throw = Waiting for their throw…
friend-throw = Choose your throw.
friend-has-thrown = They have thrown. Now you!
friend-wins-round = They win the round
proposal-undo = They ask to take back their last move.
proposal-draw = They offer a draw.
proposal-rematch = They would like to play again.
proposal-waiting = You have asked. Waiting for their answer…
proposal-declined = They said no.
proposal-accept = Agree
proposal-decline = Decline
link-send = Send the link
link-help = It holds the whole game so far. When they open it, their copy goes on.
link-waiting = Send them the link, and open the one that they send back.
link-ended = They do not know yet. Send them the link.
link-their-rematch = If you play again, they begin, and send the first link.
link-welcome = A friend is playing you by link. Make your move, and then send them the new link.
link-for-adult = That link is for a grown-up. Open it again behind the padlock.
link-paste = Paste their link
link-open = Open
move-link = Link
about-markov = Counts what you throw after each round
opponent = Opponent
opponent-adaptive = Even match
opponent-placebo = Let me win
opponent-surprise = Surprise me
opponent-honest = An honest opponent
opponent-random = Random
opponent-master = Master
opponent-level = Level { $level }
opponent-markov = Textbook learner
opponent-bot = Your bot
opponent-friend = Two people
opponent-computer = Computer
level = Level
options = Options
begin = Start
continue = Continue
unfinished-game = You have a game in progress
unfinished-more = { $count ->
    [one] One more unfinished game
   *[other] { $count } more unfinished games
  }
seat = You play
seat-black = { $side }, first
seat-white = { $side }, second
rule = Rule
rule-freestyle = Freestyle
rule-standard = Standard
rule-renju = Renju
rule-freestyle-help = Five or more in a row wins.
rule-standard-help = Exactly five in a row wins; six or more do not count.
rule-renju-help = Black may not make a double three, a double four or six in a row.
variant = { $rule ->
    [standard] Standard Gomoku
    [renju] Renju
   *[freestyle] Gomoku
  } { $size }×{ $size }
board-size = Board size
thinking-time = Thinking time
seconds = { $count ->
    [one] 1 second
   *[other] { $count } seconds
  }
match-length = Match length
first-to = First to { $wins }
endless = Endless
opening-rule = Opening rule
opening-rule-free = None
opening-rule-swap1 = Swap1
opening-rule-swap2 = Swap2
opening-rule-pro = Pro
opening-rule-rif = RIF
opening-rule-soosyrv8 = Soosyrv-8
opening-rule-taraguchi10 = Taraguchi-10
opening-rule-swap1-help = One player places a stone, and the other chooses a colour.
opening-rule-swap2-help = One player places three stones, and the other chooses a colour.
opening-rule-pro-help = Black begins in the centre, and plays next outside the central 5×5.
opening-rule-rif-help = A swap after three stones. Then black offers two fifth moves, and white keeps one.
opening-rule-soosyrv8-help = A swap after three stones, another after four, and up to eight fifth moves to choose from.
opening-rule-taraguchi10-help = A swap after each of five stones, or else ten fifth moves to choose from.
opening-seat-black = I begin
opening-seat-white = I reply
clock = Clock
clock-of = { $minutes } min + { $seconds } s a turn
openings = Renju’s 26 openings
openings-open = Practise an opening
openings-help = Opponent: { $opponent }. Opening rule: { $rule }. Choose a colour to begin. The numbers are your wins, draws and losses with it.
opening-practise = Practise { $name } as { $side }. Won { $won }, drawn { $drawn }, lost { $lost }.

## The board

board-label = Board, { $size } by { $size }. Arrow keys move, Enter plays.
board-confirm = Play { $point }
stone-black = Black
stone-white = White
letter-black = X
letter-white = O
played = { $side } played { $point }.
pass = pass
to-move = { $side } to move
side-wins = { $side } wins
drawn = A draw
resigned = { $side } resigned.
flagged = { $side } ran out of time.
passed = { $side } passed. Another pass now would draw.
passed-twice = Both sides passed.
foul = { $foul ->
    [double_three] a double three
    [double_four] a double four
   *[overline] an overline
  }
foul-meaning = { $foul ->
    [double_three] two open threes at once
    [double_four] two fours at once
   *[overline] six or more in a row
  }
foul-point = Forbidden to black: { foul }
fouls-marked = Black may not play on a red ✕. Click or tap one to see why.
lost-by-foul = Black’s { $point } is a foul: { foul }, { foul-meaning }.
overline-no-win = { $count } in a row do not win under this rule: it takes exactly five.
value-label = { $result ->
    [win] Win in { $distance }
    [loss] Loss in { $distance }
   *[draw] Draw
  }
value-endings = Endings: { $won } won, { $drawn } drawn, { $lost } lost
value-won = { $won } won
value-drawn = { $drawn } drawn
value-lost = { $lost } lost
show-values = What each move leads to
values-help = The result with best play, then how all the games that can follow end.

## A game

you = You
the-computer = The computer
rated = Rated
your-turn = Your turn
thinking = Thinking…
you-win = You win!
you-lose = The computer wins
goal = { $game ->
    [tictactoe] Get three in a row: across, down or slanting.
   *[gomoku] Get { $rule ->
        [freestyle] five
        [renju_white] five or more
       *[standard] exactly five
      } in a row: across, down or slanting.
  }
loss-comfort = Thank you for the game. The review shows the move that decided it.
look-again = Look again!
look-again-three = The ringed row is open at both ends, and will soon be too long to stop.
look-again-win = The ringed row is one move from winning.
look-again-block = A green point stops it.
look-again-stone = A threat
praise = { $who } { $did }.
praise-both = { $who } { $did }, and { $also }.
praise-row = finished a row
praise-open_four = made a four that was open at both ends
praise-fork = made two rows at once
praise-double_three = made two threes at once
praise-four_three = made a four and a three at once
praise-double_four = made two fours at once
praise-forbidden_block = made a four that Black may not block
praise-run_of_fours = kept the attack with one four after another
praise-blocked = { $count ->
    [one] blocked a threat
   *[other] blocked { $count } threats
  }
praise-best = { $count ->
    [one] found the best move once
   *[other] found the best move { $count } times
  }
praise-stone = Part of the winning idea
surprise-question = Did I let you win?
surprise-yes = Yes, you did
surprise-no = No, it was even
surprise-tell = Just tell me
surprise-right = Right!
surprise-wrong = Not so!
surprise-placebo = I was letting you win.
surprise-even = I was playing to win.
surprise-tally = Your guesses: { $right } right out of { $total }.
surprise-tally-placebo = When it let you win: { $right } out of { $total }.
surprise-tally-even = When it played to win: { $right } out of { $total }.
surprise-was = { opponent-surprise }: { $name }
dead-position = Neither side has room for five.
play-out = Play it out
undo = Undo
redo = Redo
hint = Hint
hurry = Hurry
resign = Resign
resign-question = Give up this game?
resign-who = Who gives up?
undo-copy = The finished game and its rating stand. This is an unrated copy.
hurry-unrated = Master was hurried, so this game is no longer rated.
help-unrated = With help, this game is no longer rated.
new-game = New game
play-again = Play again
hint-searching = Looking for a good move…
hint-found = Try { $point }.
hint-lost = With best play they will win, whatever you do.
nudge-look_closely = Look closely: you can win with this move!
nudge-show = There it is: { $point } wins!
rating-change = Your rating is now { $rating } ({ $change }).
rating-change-provisional = Provisional rating: { $rating } ({ $change }).
rating-by-moves = A rating weighs your moves as well as the result.
rating-provisional = It is provisional for five games, and moves a long way in each.
rating-run = It moves faster while your games keep surprising it.
fair-offer = You are on a winning run. Ready for a tougher opponent?
fair-accept = Take it on
pass-question = Give up this turn? Two passes in a row draw the game.
agree-draw = Agree a draw
agree-draw-question = Do you both agree to a draw?
offer-draw = Offer a draw
offer-draw-question = If the computer accepts, the game ends as a draw.
move-time = This move took { $seconds } s.
player-number = Player { $number }
step-of = { $player }: { $task }
step-place = { $left ->
    [one] Place a stone
   *[other] Place { $left } stones
  }
step-place-help = { $side } is next.
step-keep-even = Keep it even: the colours may be swapped.
zone-point = It goes on { $from }.
zone-inside = It goes in the square from { $from } to { $to }.
zone-outside = It goes outside the square from { $from } to { $to }.
step-choose = Choose a colour
step-choose-help = { $side } moves next.
computer-chose = The computer chose { $side }.
step-choose-named = Fifth moves that black must offer: { $count }.
step-name = How many fifth moves?
step-name-help = Black must offer that many, and the other player may swap first.
step-offer = { $left ->
    [one] Offer a fifth move
   *[other] Offer { $left } fifth moves
  }
step-offer-help = White keeps one of them. No two may be mirror images.
step-keep = Keep one fifth move
step-keep-help = Choose one of black’s lettered offers. Then you play the sixth.
offered = Offered
choice-black = Take black
choice-white = Take white
choice-place_two = Place two more
choice-offer_ten = Keep black, offer ten

## Rock-paper-scissors

throw-rock = Rock
throw-paper = Paper
throw-scissors = Scissors
round = Round { $round }
round-win = You win the round.
round-draw = A draw.
round-loss = You lose the round.
match-win = You win the match!
match-draw = The match is drawn
match-loss = The computer wins the match
end-match = End match
end-match-question = Give up this match? It counts as a loss, even if you are ahead.
end-endless-question = End this match at the present score?
rps-limit = A match ends after { $limit } rounds.
rps-prompt = I have chosen. Your throw!
decider = I am ahead, but let’s play on: the next round decides it!
rps-ready = Ready
rps-throws = You: { $yours }. Computer: { $theirs }.
rps-score = Won { $wins } · drawn { $draws } · lost { $losses }
rps-lead = Your lead
rps-placebo-note = I still choose before you do, so I can only help if I can read you. Truly random throws get no help.
proof = Fair play
proof-stamp = My throw is sealed:
proof-stamp-new = I chose again. New seal:
proof-sealed = The seal on my next throw:
proof-checked = { $count ->
    [one] Checked: my throw matched its seal.
   *[other] Checked: all { $count } throws matched their seals.
  }
proof-checked-some = { $count ->
    [one] Checked: my last throw matched its seal.
   *[other] Checked: { $count } throws matched their seals.
  }
proof-unseen = { $count ->
    [one] One throw was
   *[other] { $count } throws were
  } made before a reload or in another tab, where this page could not check. The seal on my next throw is a new one: I never store a throw before you have made yours.
proof-broken = { $count ->
    [one] One throw did not match its seal.
   *[other] { $count } throws did not match their seals.
  }
proof-how = How it works
proof-help = The seal is the SHA-256 hash of my throw and a random number. After you throw, I reveal both and this page hashes them again. Any SHA-256 tool gives the same result.
proof-reload = A stored throw could be read, so I store none. When you reload, or leave and come back, I choose again, under a new seal.
proof-before = Last round’s seal
proof-revealed = Revealed
proof-hash = Its SHA-256
reading = How I read you
reading-odds = What I expected from you last round:
reading-no-habits = I have not spotted a habit yet.
habit-count = { $times ->
    [one] once
   *[other] { $times } times
  } out of { $out_of }
habit-throw = { $throw ->
    [rock] rock
    [paper] paper
   *[scissors] scissors
  }
habit-favours = You threw { habit-throw } { $count }.
habit-avoids = You threw { habit-throw } only { $count }.
habit-follows = After { $after ->
    [rock] rock
    [paper] paper
   *[scissors] scissors
  } you threw { habit-throw } { $count }.
habit-reacts = { $after ->
    [win] After a win you
    [draw] After a draw you
    [loss] After a loss you
   *[any] You
  } { $reaction ->
    [stay] threw the same again
    [switch] switched
    [step_up] threw what beats your own last throw
    [step_down] threw what your own last throw beats
    [copy] copied my last throw
   *[counter] threw what beats my last throw
  } { $count }.
forget = Forget my habits
forget-question = Forget everything that I have learned about how you throw?

## History

history-empty = Your games will appear here, and your rating once you have finished a rated one.
game-count = { $total ->
    [one] 1 game
   *[other] { $total } games
  }
move-count = { $count ->
    [one] 1 move
   *[other] { $count } moves
  }
players-unnamed = Unnamed players
round-count = { $count ->
    [one] 1 round
   *[other] { $count } rounds
  }
result-win = Won
result-draw = Drawn
result-loss = Lost
result-open = Paused
result-side = { $side } won
assisted = with help
rating-of = { $game } rating
rating-graph = Rating over { $count ->
    [one] 1 game
   *[other] { $count } games
  }, from { $first } to { $last }
replay = Replay
view = View
game-delete-question = Delete this game? Your rating stays as it is. This cannot be undone.
game-unreadable = A game that cannot be read. Importing a backup that has it brings it back.

## The analysis board

step-first = First
step-previous = Back
step-next = Forward
step-last = Last
moves = Moves
analysis-empty = Play moves for both sides, or open, drop or paste a record.
studies = Studies
studies-empty = Open a record, or play a move on the analysis board, and it is kept here as a study.
study-new = New study
study-name = Name
study-rename = Name this study
study-unnamed = Unnamed study
study-saved = Saved as it changes
study-unsaved = Add a move, and this is kept as a study.
study-copy = second version, as two devices edited it
game-copy = second version, from another device
study-edited = edited
study-delete-question = Delete the study “{ $name }”? This cannot be undone.
variation = A variation
variations = Next:
variation-delete = Delete this move and what follows
variation-promote = Make this the main line
variation-earlier = Move this variation up
variation-later = Move this variation down
edit-more = More edits
edit-help = Every edit can be undone, even after a reload.
edit-undo = Undo the last edit
edit-redo = Redo the edit
bookmark = Bookmark this move
bookmark-remove = Remove the bookmark
pass-move = Pass
no-move = note
comment = Comment
comment-moved = Another tab deleted the move that you were writing about. Your text is now on the position before it: edit or clear it here.
comment-elsewhere = The board has moved to another position since you began. Your text is now on this one: edit or clear it here.
comment-unsaved = This comment could not be saved, as its study is no longer open: { $text }
comment-label = On this position
elsewhere = The study also has this position in another line, perhaps mirrored. Its moves and notes are shown here.
elsewhere-go = Go there
mark = Labels and marks
mark-help = Click or tap a point. Marks belong to this position.
pen = Draw
pen-label = Label
pen-circle = Circle
pen-triangle = Triangle
pen-square = Square
pen-cross = Cross
pen-erase = Erase
label-text = Text
opening-name = { $name } ({ $code })
rule-change = Change the rule
rule-assumed = The record names no rule, so { $rule } is assumed.
rule-unknown = Its rule “{ $name }” is not known, so { $rule } is assumed.
omitted = { $count ->
    [one] One thing in this file could not be read
   *[other] { $count } things in this file could not be read
  }
omitted-game = The game is left out.
omitted-main_line = The rest of the main line is left out.
omitted-variation = The rest of that variation is left out.
omitted-stone = That stone is left out.
omitted-detail = That text is left out.
omitted-rest = The rest of the file is left out.
omitted-by-rule = If the rule is wrong, choose the right one under “Open” and open the file again.
wrong-results = { $count ->
    [one] One result contradicts its board
   *[other] { $count } results contradict their boards
}
wrong-result = Game { $number } ends with a five for { $side }, but its result says otherwise.
wrong-result-kept = Results are kept as the file has them.
encoding-guessed = The text is guessed to be { $encoding }, and reads “{ $sample }”.
encoding-picked = The text is read as { $encoding }.
encoding-change = Change the encoding
collection = Game { $number } of { $count }
game-previous = Previous game
game-next = Next game
explorer = Explorer
explorer-help = See what was played here, and how it went: in your own games, or in any file of games that you have opened.
explorer-nothing = No game reaches this position.
explorer-filtered = The filter leaves { $passing } of { $total }.
source-none = Off
source-this = This study
source-own = My games
tally = { $games }. Black won { $black_wins }, White won { $white_wins }, drawn { $draws }
tally-known = { $tally }. The study has this move
tally-move = Move
tally-games = Games
tally-all = All
tally-black = Black
tally-draw = Draw
tally-white = White
novelty-find = Where did this game leave the book?
novelty = Move { $number }, { $point }, leaves the book.
novelty-none = This line never leaves the book.
novelty-mark = Leaves the book
list = Games
list-position = This position
list-all = All games
list-export = Export these games
order = Order
order-number = By number
order-newest = Newest first
order-oldest = Oldest first
order-black = By Black’s name
order-white = By White’s name
order-shortest = Shortest first
order-longest = Longest first
ended-black = Black won
ended-white = White won
ended-draw = Drawn
ended-won = Player won
ended-lost = Player lost
filter = Filter
filter-player = Player
filter-event = Event
filter-opening = Opening
filter-color = Player’s colour
filter-result = Result
filter-since = From
filter-until = Until
filter-date = yyyy-mm-dd
filter-rule_name = Rule
filter-any = Any
filter-you = You
filter-lacks-player = Name a player, or the colour and the result may be either side’s.
filter-apply = Apply
filter-clear = Clear
search-comments = Search the comments
search-text = Text
search = Search
search-found = { $total ->
    [0] No comment has that.
   *[other] Showing { $shown } of { $total }.
  }
best-lines = Best lines
win-chance = { $chance } to win
wins-in = Wins in { $moves }
loses-in = Loses in { $moves }
search-effort = For { $side } · depth { $depth } · { $nodes ->
    [one] 1 node
   *[other] { $nodes } nodes
  }
search-again = Search again
equivalents = The same as { $points }
engine-settings = Engine settings
threads = Threads
memory = Memory
exclude = { $count ->
    [0] Exclude points
   *[other] Excluded: { $count }
  }
excluded = Excluded
exclude-help = Click or tap the points that the engine should leave out in this position.
exclude-none = Allow all
defences = Show every defence
defences-searching = Trying every reply…
defences-no-threat = No threat against { $side } was found.
defences-found = Replies that hold (✓): { $holding }. Not known (?): { $unknown }. Losing (red): { $losing }.
defence-holds = Holds
defence-loses = Loses
defence-unknown = Not known
balance-one = Balance: one move
balance-two = Balance: two moves
balance-searching = Looking for the most level moves for { $side }…
balance-found = The most level moves, with the chances for { $side }:
solve = Is there a forced win?
solution-searching = Looking for a forced win…
solution-fours = Yes, by continuous fours: { $line }
solution-threats = Yes, by continuous threats: { $line }
solution-none = No: there is no win by continuous threats.
solution-unknown = None found before the search stopped.
set-up = Set up
set-up-brush = Place
set-up-turn = To move
set-up-help = Changing the stones starts a new study. The one that is open stays as it is.
set-up-clear = Clear the board
erase = Erase
play-on = Play on
play-on-help = Start a game from this position. You take the side to move.
drill = Drill
drill-help = Find your side’s moves from memory. The computer plays the study’s replies, with the board turned or mirrored.
drill-from = Begin
drill-here = From this position
drill-start = From the start
drill-as = Practise as { $side }
drill-answer = The study plays { $answer }
drill-wrong = { $played } is not in it. Play the green point to go on.
drill-go-on = Play it to go on.
drill-other = { $played } is in the study too
drill-other-help = The line that is due goes another way. Which?
drill-clean = The whole line, with no mistake
drill-done = End of the line
drill-returns = This line will come back later.
drill-next = Next line
drill-show = Show the move
drill-study = To the study
drill-passed = Lines passed: { $passed } of { $lines }
drill-due = { $count } due
drill-due-as = { $count ->
    [one] One line is due, as { $side }.
   *[other] { $count } lines are due, as { $side }.
}
drill-now = Practise
drill-play-on = Start a game from this position, with the side that you practised.
drill-mark-wrong = Not in the study
drill-mark-answer = The study’s move
open = Open
open-title = Open a record
open-file = Choose a file
open-help = SGF, RenLib, Piskvork, RenjuNet, PlayOK, Yixin-Board, a Gomocalc link or a list of moves, up to 32 MB. You can also drop a file on the page.
open-paste = Or paste it here
open-text = Open the text
open-variant = For an empty board, or a record that does not say
open-library-rule = Rule of a RenLib library
open-empty = Start an empty board
encoding = Encoding of the text
encoding-auto = Guess
encoding-utf-8 = Unicode (UTF-8)
encoding-gbk = Simplified Chinese (GBK)
encoding-big5 = Traditional Chinese (Big5)
encoding-shift_jis = Japanese (Shift JIS)
encoding-euc-kr = Korean (EUC-KR)
encoding-windows-1251 = Cyrillic (Windows-1251)
encoding-windows-1252 = Western (Windows-1252)
file-too-large = That is too large to open: the limit is { $limit } MB.
file-unreadable = { $name } could not be read.
export = Export
format-sgf = SGF
format-sgf-help = With variations, comments and names
format-psq = Piskvork .psq
format-psq-help = The main line
format-pos = List of moves
format-pos-help = Plain text, such as h8 i9 j10
format-lib = RenLib .lib
format-lib-help = With variations, comments and board text
format-lib-encoding = RenLib reads comments in the encoding of the computer that it runs on.
export-letters = That encoding lacks some of the study’s letters, and they would be garbled. To keep them, cancel, and export with another encoding or as SGF.
format-picture = Picture
format-picture-help = The board as it looks now
picture-failed = The browser would not make the picture.
link = Link to this position
copy = Copy
copied = Copied.
copy-by-hand = It is selected: copy it from there.
downloaded = Look for “{ $name }” in your downloads.
download-missing = Not there?
save-otherwise = Keep it another way
save-text = Keep this text in a note or a message. To open it again, paste it under Analysis, Open.
save-picture = Press and hold the picture to keep it.
save-elsewhere = If this browser cannot download or share it, use Sparring in Safari or Chrome.
share = Share
share-failed = The browser would not share it.
export-dropped = This format cannot hold { $what }.
dropped-variations = variations
dropped-comments = comments
dropped-names = names
dropped-setup_stones = set-up stones
dropped-later_moves = the later moves
dropped-rule = the rule
dropped-size = the board size
dropped-details = marks and other details
dropped-other_games = the other games
dropped-other_sizes = the games that are not on 15×15
dropped-tags = shapes, the date and other details
dropped-letters = letters that the encoding lacks

## Review

review = Review
review-progress = Reviewing: { $done } of { $total ->
    [one] 1 move
   *[other] { $total } moves
  }
review-start = The start of the game
review-summary = { $count ->
    [0] No single move turned this game.
    [one] This game had one turning point.
   *[other] This game had { $count } turning points.
  }
review-first = See where it turned
review-main = See what to work on
review-next = Next mistake
review-clean = The review found no mistake.
review-was-hard = The game was already very hard, but there was a longer fight.
review-more = More
review-deep = Harder to see
review-verdict = { $point }: { $verdict }
review-marked = Part of the threat
review-key-point = The key point
review-analyze = Open on the analysis board
review-deciding = This move decided the game.
review-yours = Your mistakes
story-changes = { $count ->
    [one] The lead changed hands once.
   *[other] The lead changed hands { $count } times.
  }
story-lead = { $who } led from move { $move }.
story-level = At the end, neither side was clearly ahead.
review-theirs = The computer’s mistakes
review-all = Mistakes
line-show = Step through it
line-back = One move back in the line
line-forward = One move on in the line
shape = { $shape ->
    [two] a two
    [open_two] an open two
    [three] a three
    [double_two] two lines at once
    [open_three] an open three
    [four] a four
   *[fork] two threats at once
  }
chance-yours = Your chances
chance-of = { $side }’s chances
verdict-best = Best move
verdict-good = Good move
verdict-hopeless = Too late to help
verdict-mistake = Mistake
verdict-blunder = Blunder
verdict-missed_win = Missed win
verdict-opening = Opening move
win-kind = { $kind ->
    [fours] continuous fours
   *[threats] continuous threats
  }
reason-missed_line = { $mover } could have won at once at { $point }.
reason-missed_win = { $mover } had a win by { win-kind } from { $point }.
reason-unblocked_line = This left { $stones } unblocked: the other side wins at { $point }.
reason-unanswered_three = This left the open three { $stones } unanswered.
reason-allowed_fork = This allowed { $point }, which makes two threats at once.
reason-allowed_win = This allowed a win by { win-kind } from { $point }.
reason-foul = This is a foul: { foul }, { foul-meaning }.
reason-weaker = { $best } was stronger.
reason-missed_fork = { $mover } could have made two rows of two at once at { $point }.
reason-missed_fork_ahead = From { $point }, two rows of two at once could have been forced.
reason-allowed_fork_ahead = From { $point }, the other side can now force two rows of two at once.
reason-wrong_end = The three { $stones } had to be blocked, but { $best } was the place.
reason-wasted_threat = This threat gains nothing: { $block } simply blocks it.
reason-missed_shape = { $point } would have made { shape }.
reason-allowed_shape = This lets the other side make { shape } at { $point }. { $best } would have stopped that.
reason-allowed_point = This lets the other side make { shape } at { $point }. Playing there first would have stopped that.
try-again = Try again
retry-prompt = Find a better move for { $side }
retry-leave = Back to the game

## Puzzles

puzzles-help = The next puzzle suits your strength. Wins that you missed in your games become puzzles too.
puzzles-own = From your games
puzzles-all = All puzzles
puzzle-number = Puzzle { $number }
puzzle-number-solved = Puzzle { $number }, solved
puzzle-next = Next puzzle
puzzle-restart = Restart
puzzle-your_move = Your move
puzzle-thinking = Thinking…
puzzle-wrong = Not that one
puzzle-try-another = Try another point.
puzzle-solved = Solved!
puzzle = Puzzle
puzzle-skip = Skip
puzzle-returns = This one will come back later.
puzzles-practise = Practise these
goal-win = { $moves ->
    [one] { $side } wins with one move.
   *[other] { $side } wins in { $moves } moves.
  }
goal-defend = You are { $side }. Stop { $rival } from winning.
goal-open_three = Make an open three.
goal-twos = Start two rows with one stone.
goal-open_two = Beside one of your stones, start a row that is free at both ends.
goal-block_two = Block White’s two, so that it cannot become an open three.
goal-block_and_build = Block the three where your stone also starts a row.
goal-keep_the_move = Make an open three that leaves you another, wherever it is blocked.
goal-save_fours = Make no threat yet. Prepare a four and a three at once.
goal-room = Make an open three on the side with the most room.
goal-centre = Play in the middle, right beside a stone of yours, in a line that is free.
puzzle-rating = Puzzle rating
puzzle-rating-help = It moves with each first try, and is apart from your rating at the game.
puzzle-rating-graph = From { $first } to { $last }. Puzzles counted: { $count }.
practice = { $score } of the { $needed } needed
flaw-illegal = That point cannot be played.
flaw-loses = { $code ->
    [unblocked_line] Then { $rival } completes a row and wins.
    [unanswered_three] Then { $rival } makes an open four, which cannot be stopped.
    [allowed_fork] Then { $rival } makes two threats at once.
    [foul] That is a foul.
   *[other] Then { $rival } keeps attacking, and wins.
  }
flaw-too_slow = { $moves ->
    [one] One move is enough here. Look again.
   *[other] After this reply, { $moves } moves are not enough.
  }
flaw-defended = Then { $rival } blocks it here.
misses-open_two = A good two has its stones side by side, and both ends free.
misses-twos = That does not start two free rows at once.
misses-open_three = That is no three with both ends free.
misses-block_two = White can still make an open three.
misses-block_and_build = That block starts no row of yours.
misses-keep_the_move = After that, White can get the move.
misses-save_fours = That spends a threat, or prepares no four with a three.
misses-room = Look for the open three that has the most room to grow.
misses-centre = Stay in the very middle, and close to your own stones.

## The coach

coach = Coach
coach-help = Marks threats, hints in steps and offers take-backs. The game is unrated.
coach-help-plain = Marks threats, and hints in steps. The game is unrated.
coach-unrates = With it, this game is not rated.
blunder = Careful: that move loses
blunder-take-back = Take it back
blunder-keep = Play on anyway
hint-step = { $step ->
    [1] Hint
    [2] More help
   *[3] Show me
  }
hint-stone = Look at this stone
threat = { $kind ->
    [open_four] Part of an open four
    [four] Part of a four
    [two_in_row] Part of two in a row
   *[open_three] Part of an open three
  }

## Each theme: its name, and a hint’s three steps

theme-five = Five in a row
idea-five = You can win right now.
look-five = Look at these four. One more makes five.
why-five = Here it is: five in a row.
theme-block_four = Blocking a four
idea-block_four = The other side is about to win.
look-block_four = These four need only one more. Block them.
why-block_four = Block here, or they make five.
theme-open_four = Open four
idea-open_four = You can make a four that cannot be stopped.
look-open_four = These three have room at both ends.
why-open_four = This makes four with both ends free. Only one can be blocked.
theme-block_three = Blocking a three
idea-block_three = The other side has a dangerous three.
look-block_three = These three have room at both ends. Block them.
why-block_three = Block here, before it is an open four.
theme-open_three = Open three
idea-open_three = You can make a threat that must be answered.
look-open_three = These stones have room to grow.
why-open_three = This makes an open three, which must be blocked.
theme-twos = Building twos
idea-twos = Nothing is urgent, so build.
look-twos = Play near these stones of yours.
why-twos = This joins your stones in rows that can grow.
theme-block_two = Blocking a two
idea-block_two = The other side is building something.
look-block_two = These stones could grow into threats.
why-block_two = This takes their room away.
theme-open_two = A two with room
idea-open_two = Start a row that is free at both ends.
look-open_two = This stone has a line that is still free.
why-open_two = This two can grow either way.
theme-block_and_build = Blocking and building
idea-block_and_build = One of the blocks also helps your own stones.
look-block_and_build = Block in line with these stones of yours.
why-block_and_build = This stops the three, and starts a row of yours.
theme-keep_the_move = Keeping the move
idea-keep_the_move = Choose the three that leaves you another.
look-keep_the_move = Make your three with these stones.
why-keep_the_move = Wherever it is blocked, you can make another three.
theme-save_fours = Saving your fours
idea-save_fours = A four now would only be blocked. Prepare it first.
look-save_fours = Build on these stones.
why-save_fours = Now your four would come with a three.
theme-room = Making room
idea-room = Grow towards the side with fewer stones in the way.
look-room = These stones can grow into the open.
why-room = From here, the most rows are still free.
theme-double_four = Double four
idea-double_four = One stone can make two threats.
look-double_four = Where do these rows meet?
why-double_four = This makes two fours. Only one can be blocked.
theme-double_three = Double three
idea-double_three = One stone can make two threats.
look-double_three = Where do these rows meet?
why-double_three = This makes two open threes. Only one can be blocked.
theme-four_three = Four-three
idea-four_three = One stone can make two threats.
look-four_three = Where do these rows meet?
why-four_three = This makes a four and a three. The four must be blocked, and the three wins.
theme-stop_fork = Stopping two threats
idea-stop_fork = The other side is about to make two threats at once.
look-stop_fork = These rows are about to meet.
why-stop_fork = This stops the two threats before they are made.
theme-which_end = Which end to block
idea-which_end = There is a three to block, and the place matters.
look-which_end = Which end is near their other stones?
why-which_end = Block here: it also gets in the way of their next threat.
theme-fours = Continuous fours
idea-fours = You can win with one four after another.
look-fours = Make a four with these. It must be blocked.
why-fours = Start with this four. Each one leads to the next.
theme-counter_four = The counter-four
idea-counter_four = Blocking is not enough. Strike first.
look-counter_four = You can make a four with these.
why-counter_four = This four must be answered, and that spoils their plan.
theme-stop_attack = Stopping an attack
idea-stop_attack = The other side has a long attack ready.
look-stop_attack = Their attack starts from these stones.
why-stop_attack = This breaks up their attack.
theme-threats = Continuous threats
idea-threats = You can win by keeping up your threats.
look-threats = Start from these stones.
why-threats = Start here, and keep making threats.
theme-foul = Renju’s fouls
idea-foul = Some points are forbidden to Black.
look-foul = Look at these stones, and keep off the crosses.
why-foul = This one is allowed.
theme-foul_trap = Forcing a foul
idea-foul_trap = Black cannot block on a forbidden point.
look-foul_trap = Attack with these, towards a forbidden point.
why-foul_trap = After this, Black’s only block will be a foul.
theme-centre = The centre
idea-centre = The middle has the most room.
look-centre = The middle has the most room.
why-centre = From here, rows can grow every way.
theme-quiet = A quiet move
idea-quiet = Nothing is urgent. Choose a useful point.
look-quiet = Stay near these.
why-quiet = This is a useful point.
theme-three_in_row = Three in a row
idea-three_in_row = You can win right now.
look-three_in_row = Look at these two. One more makes three.
why-three_in_row = Here it is: three in a row.
theme-block_row = Blocking a row
idea-block_row = The other side is about to win.
look-block_row = These two need only one more. Block them.
why-block_row = Block here, or they make three.
theme-fork = Two rows at once
idea-fork = One move can make two threats.
look-fork = Where do the rows of these meet?
why-fork = This makes two rows of two. Only one can be blocked.
theme-block_fork = Stopping two rows
idea-block_fork = The other side wants two threats at once.
look-block_fork = The rows of these could meet.
why-block_fork = This stops the two threats before they are made.
theme-two_in_row = Two in a row
idea-two_in_row = You can make a threat.
look-two_in_row = Add to this row.
why-two_in_row = This makes two in a row, which must be blocked.

## Lessons and progress

learn-lessons = Lessons
learn-puzzles = Puzzles
learn-progress = Progress
learn-course = Course
course-help = Each stage has a lesson, puzzles and a game. If you know an idea already, three puzzles pass it, and beating a chapter’s level passes the chapter.
course-progress = { $done } of the course’s { $total } stages
course-go = Go
course-onward = Next step
course-finished = You have finished the course. Level 7 is waiting, and so are the puzzles.
chapter-1 = 1. Fives and fours
chapter-2 = 2. Threes
chapter-3 = 3. Twos that meet
chapter-4 = 4. Two threats at once
chapter-5 = 5. Looking ahead
chapter-6 = 6. Long attacks
step-lesson = Lesson: { $idea }
step-puzzles = Puzzles: { $idea }
step-game = Teaching game: { $idea }
step-revision = Once more: { $idea }
step-match = Beat level { $level }
stage-lesson = Lesson
stage-game = Game
stage-match = Play
stage-done = Finished
stage-skipped = You know this
stage-closed = Later
teaching-five = This is a teaching game. The computer will leave you a row to finish.
teaching-block_four = This is a teaching game. Block the computer’s fours, and it will let you win.
teaching-open_four = This is a teaching game. Build threes: the computer will leave one for an open four.
teaching-block_three = This is a teaching game. Block the computer’s threes, and it will let you win.
teaching-fork = This is a teaching game. The computer blocks single threats, and leaves room for two at once.
teaching-combination = This is a teaching game. The computer means to lose, to threats that follow one another.
lesson-offer = New to Gomoku?
lesson-offer-accept = First lesson
lessons-all = All lessons
lessons-choose = What shall we learn?
lesson-done = Finished
lesson-try = Try it
lesson-onward = Next
lesson-next = Next lesson
lesson-picture = Read again
lesson-right = That’s it!
lesson-finished = You have finished the lesson!
lesson-step = Position { $step } of { $steps }
lesson-five = Five in a row
lesson-five-text = Five stones in a row win. One more on the green point makes five.
lesson-five-gap = Slanting rows and gaps
lesson-five-gap-text = A row may slant, and the last stone may go in the middle. Fill the gap.
lesson-block-four = Block a four
lesson-block-four-text = White has four in a row and needs one more. Put your stone there first.
lesson-win-first = Win before you block
lesson-win-first-text = You both have four, and it is your turn. Do not block: win!
lesson-open-four = The open four
lesson-open-four-text = Make four with both ends free. White can block only one end.
lesson-block-three = Block an open three
lesson-block-three-text = White’s three is free at both ends. Block it now, before it is an open four.
lesson-broken-three = The broken three
lesson-broken-three-text = A three with a gap is just as dangerous. Block in the gap, or at an end.
lesson-open-three = Make an open three
lesson-open-three-text = Add a stone to two that have room. White must answer an open three.
lesson-twos = Build twos
lesson-twos-text = One stone on the green point starts two rows, each with room to grow.
lesson-first-moves = The first five moves
lesson-first-moves-text = Begin in the middle, and keep your stones side by side, in lines that are free.
lesson-good-twos = A two with room
lesson-good-twos-text = Play beside a stone of yours, in a line that is free at both ends. A two that runs into White is easy to stop.
lesson-block-two = Block a two
lesson-block-two-text = White’s two is free at both ends, and you have no attack. Block it before it is a three.
lesson-block-and-build = Block and build
lesson-block-and-build-text = This three can be blocked in more than one place. Choose the one in line with your own stones.
lesson-make-room = Make room
lesson-make-room-text = You can make a three at either end. Go away from White’s stones and the edge, where more rows can grow.
lesson-save-fours = Save your fours
lesson-save-fours-text = A lone four is blocked, and gone. Keep it, and first put a stone where it will come with a three.
lesson-keep-the-move = Keep the move
lesson-keep-the-move-text = While White must block, White cannot attack. Make the three that leaves you another three.
lesson-double-four = Two fours at once
lesson-double-four-text = One stone makes two fours, and White can block only one.
lesson-double-three = Two threes at once
lesson-double-three-text = One stone makes two open threes, and White can block only one.
lesson-four-three = Four-three
lesson-four-three-text = One stone makes a four and an open three. White blocks the four, and the three wins.
lesson-stop-fork = Stop two threats
lesson-stop-fork-text = White wants the green point, which makes two threes at once. Take it first.
lesson-which-end = Which end to block
lesson-which-end-text = Only one end of this three is safe to block: the one near White’s other stones.
lesson-fours = Continuous fours
lesson-fours-text = White must block every four. Make four after four, until one cannot be stopped.
lesson-counter-four = The counter-four
lesson-counter-four-text = A plain block is too late here. Block with a four of your own, which White must answer.
lesson-stop-fours = Stop continuous fours
lesson-stop-fours-text = White is ready to win with four after four. Take a point that White needs.
lesson-threats = Continuous threats
lesson-threats-text = Open threes must be answered too. Keep making threes and fours, until two come at once.
lesson-fouls = Renju’s fouls
lesson-fouls-text = In renju, one black stone may not make two threes, two fours or six in a row.
lesson-foul-trap = Force a foul
lesson-foul-trap-text = You are White. Make a four whose only block is forbidden to Black.
examining = { $games ->
    [one] Looking at one more of your games…
   *[other] Looking at { $games } more of your games…
  }
progress-lessons = lessons finished
progress-puzzles = puzzles solved
progress-misses = What you most often miss
progress-games = { $games ->
    [one] From your last game against the computer.
   *[other] From your last { $games } games against the computer.
  }
progress-failed = { $count ->
    [one] One puzzle that you have yet to get right counts too.
   *[other] { $count } puzzles that you have yet to get right count too.
  }
progress-times = { $count ->
    [one] once
   *[other] { $count } times
  }
progress-lesson = Take the lesson
progress-empty = Finish a game against the computer, and this shows what to work on.
progress-clean = Your latest games have no mistake of a kind that can be practised.

## A child’s profile

child-add = Add a child
child-offer = For a child? Their own profile has pictures and characters, and keeps this choice out of sight.
child-convert = Make { $name } a child’s profile
child-setup = Set up for a child
child-setup-help = The child sees only animals, games, lessons and puzzles. To get back here, tap the padlock and answer a multiplication. There is no code to forget.
child-name = The child’s name
child-begin = Hand over
child-opponent = Who really plays?
child-opponent-honest-help = Level 1 at first, and a level more with each animal
child-opponent-adaptive-help = It plays at the child’s strength, so they win some and lose some
child-opponent-placebo-help = A good fight that it means to lose. The history tells you the truth
child-hand-back = Hand back to { $name }
child-end = End child’s mode
child-end-question = { $name } keeps every game, and will see the full page, with the names of past opponents.
parent-title = { $name }’s profile
parent-note = Only parents should see this.
parent-help = Your choice holds for every new game, until you change it. To play yourself, choose your own name at the top.
parent-games = Their games
parent-now = Now
parent-coming = Next
parent-together = Try together
parent-beginning = { $name } is at the start of the map.
parent-can = { $name } can { $skills }.
parent-next = Learning to { $skill }.
parent-next-again = Another look at how to { $skill }.
parent-next-match = A win against { $animal } opens the next part of the map.
parent-finished = The map is finished. The full page has stronger opponents, and reviews of each game.
parent-secret = If { $animal } is too hard
together-1 = Play “Together” with four extra stones for { $name }. Say “Four!” whenever you make one, and let them find the block.
together-2 = Play “Together”. Before each move, ask { $name } to point at any three that is free at both ends.
together-3 = Play “Together”, and let { $name } count aloud how many rows each new stone belongs to.
together-4 = When { $name } must block, ask which end helps their own stones, and why.
together-5 = Before each of your moves, let { $name } guess where you want to play.
together-6 = Solve a puzzle together, and let { $name } point out the whole line before touching the board.
skill-five = finish a row of five
skill-block_four = block a row of four
skill-open_four = make a four that cannot be stopped
skill-block_three = block a three in time
skill-centre = begin in the middle
skill-open_two = start rows that have room
skill-open_three = make a three that must be answered
skill-block_two = stop a row early
skill-twos = start two rows with one stone
skill-double_three = make two threes at once
skill-block_and_build = block and build with one stone
skill-double_four = make two fours at once
skill-room = grow towards open space
skill-four_three = make a four and a three at once
skill-stop_fork = see two threats coming
skill-save_fours = keep a four until it counts
skill-which_end = choose the right end to block
skill-keep_the_move = keep the other side answering
skill-fours = win with four after four
skill-counter_four = defend by attacking
skill-stop_attack = stop a long attack before it starts
skill-threats = plan a win several moves ahead
gate = For parents
gate-help = Answer this to go on.
gate-question = What is { $left } × { $right }?
gate-open = Open
mute = Turn the sound off
unmute = Turn the sound on
child-home = Home
child-choose = Who do you want to play with?
character-chick = Pip
character-rabbit = Clover
character-cat = Misty
character-panda = Bao
character-fox = Rusty
character-dragon = Jade
character-state = { $state ->
    [beaten] { $name }, whom you have beaten
    [closed] { $name }, not open yet
   *[next] { $name }
  }
child-goal = { $game ->
    [tictactoe] Get three in a row!
    [rps] Rock, paper or scissors? Win three stars!
   *[gomoku] Get five in a row!
  }
child-turn = Your turn
child-block = Get five in a row, and watch out for my rows!
child-thinking = Hmm…
child-nudge = Look closely. You can win!
child-look-again = Look again! Can you stop my row?
child-play-on = Play on
child-decider = One more! Whoever wins this one wins it all!
child-win = You won! Well done!
child-draw = A tie! Shall we play again?
child-loss = That was fun! Shall we play again?
child-again = Again
child-continue = Continue
child-undo = Undo
child-onward = Go on
child-together = Together
child-here = Here!
child-found = You won! Look what you found!
child-finished = You have come all the way! Who shall we play again?
child-step-lesson = Let’s learn something new! Tap the green button.
child-step-puzzles = Let’s solve a puzzle! Tap the green button.
child-step-revision = Do you remember this one? Tap the green button.
child-step-game = Win a game, and find the treasure! Tap the green button.
child-step-match = { $name } is waiting for you! Tap the green button.
habit-of-chick = { $name } only watches its own flat row. Make three with room at both ends!
habit-of-rabbit = { $name } loves slanting rows, and misses a straight three. Build across, or up!
habit-of-cat = { $name } follows your last stone, and misses a three with a gap. Leave a gap!
habit-of-panda = { $name } stays in the middle. Build your row further out!
habit-of-fox = { $name } attacks at once, and soon runs out. Block calmly, and then it is your turn!
habit-of-dragon = { $name } blocks everything, but only one thing at a time. Make two threats at once!
stop-state = { $state ->
    [beaten] { $name }, finished
    [closed] { $name }, not yet
   *[next] { $name }
}
child-round = { $result ->
    [draw] The same! Go again.
    [win] { child-beats } A star for you!
   *[loss] { child-beats } A star for me.
  }
child-beats = { $winning ->
    [rock] Rock breaks scissors.
    [paper] Paper wraps rock.
   *[scissors] Scissors cut paper.
  }
child-points = { $side ->
    [yours] Your stars: { $points }
   *[theirs] My stars: { $points }
  }

## How it thinks

how-it-thinks = How it thinks
thinking-unrates = This shows the best moves, so the game will no longer be rated.
impression-help = The network looks at the board once, and guesses which moves are worth trying: the redder, the likelier. The search tries those first, plays them out for both sides, and numbers its best.
impression-glance = At a glance
impression-glance-help = How likely each move is to be the best
impression-search = After a search
impression-search-help = The chance to win, after { $nodes ->
    [one] 1 position
   *[other] { $nodes } positions
  }
impression-rank = The search’s choice { $rank }
impression-agrees = The search agrees with the first impression: { $point }.
impression-differs = The search prefers { $point } to the first impression, { $first }.
tree-reader = Read the tree as
tree-master-help = Each side takes its best move, so values rise from the endings. Under each position is who wins, or = for a draw. Tap one to unfold it. Alpha-beta skips the faint ones.
tree-placebo-help = The same tree, read in order to lose. Under each position is the person’s chance to win by playing at random. It picks a dark green move: first it avoids ever having to win (red), then it looks for a win that they only have to notice (pale green), then for a fork that they may find, and last for the best chance.
tree-counts = Plain minimax visits { $all ->
    [one] 1 position
   *[other] { $all } positions
  }. Alpha-beta visits { $visited } and skips { $skipped }.
tree-turn = { $side } takes the best of these
tree-turn-placebo = { $side } takes the kindest of these
tree-turn-person = { $side } might play any of these
tree-waiting = No value yet.
tree-exact = { $result }.
tree-skipped = Skipped, as it cannot change the choice. ({ $result }.)
tree-bound = { $bound ->
    [most] At best a draw for { $side }, which is no better than an earlier choice.
   *[least] At least a draw for { $side }, so the other side would not come this way.
  }
tree-prospect = { $outlook ->
    [risk] It might be forced to win.
    [sure] The person wins if they take a win when they see one.
   *[open] It need never win.
  } At random, the person wins { $chance } of games.
tree-step-begin = Step through the search
tree-step = Step
tree-step-over = Step over
tree-tries = It tries { $point }, and looks at the replies.
tree-ends = { $point } ends the game, so its value is known.
tree-rises = The best reply’s value rises to { $point }.
tree-cuts = { $count ->
    [one] That is good enough, so one move is skipped.
   *[other] That is good enough, so { $count } moves are skipped.
  }
tree-so-far = Positions so far: { $visited }.
markov-offer = I combine many guesses about you. The textbook learner makes just one, from a table that you can watch fill.
markov-play = Play the textbook learner
markov-help = I count what you throw after each kind of round, starting from 1. My next guess is drawn from the outlined row.
markov-after = You, me
markov-start = Start
markov-draw = Last round I drew ticket { $ticket } of { $tickets }. It said { $prediction }, so I threw { $thrown }.

## Why a command was refused, and other news

notice-occupied = There is already a stone on { $point }.
notice-off_board = { $point } is off the { $size }×{ $size } board.
notice-forbidden = Black may not play { $point }: it makes { foul }, { foul-meaning }.
notice-game_over = The game is already over.
notice-not_your_turn = It is not your turn yet.
notice-not_shared = Other devices cannot reach Sparring yet. Stop it, and start it again with “sparring serve --host 0.0.0.0”.
notice-bad_move_link = { $fault ->
    [old] That link is from earlier in the game. Here is where it stands now.
    [own] That is your own link. Send it to the other player.
    [differs] That link does not fit this game: it has other moves or rules. Your game is unchanged.
    [played_elsewhere] That link has moves of yours that were not made here. If you made them in another browser, go on there, or delete this game in History and open the link again.
   *[altered] That link has been cut short or changed. Ask for it again, and open all of it.
}
notice-draw_declined = The computer would like to play on.
notice-choose_color = Choose a colour first.
notice-outside_zone = The opening rule does not allow a stone in the dimmed part.
notice-equivalent_offer = { $point } is the same move as { $offered }, which has been offered: no two may be mirror images.
already-offered = { $point } has been offered already. Undo takes it back.
notice-not_offered = { $point } was not offered.
notice-board_too_small = That opening rule needs a board of { $smallest }×{ $smallest } or more.
notice-bad_opening = There is no such opening on this board.
notice-nothing_to_undo = There is no move to take back.
notice-nothing_to_redo = There is no move to restore.
notice-not_now = That cannot be done on this screen.
notice-bad_size = A board cannot be { $size }×{ $size }.
notice-renju_size = Renju is played on 15×15, not { $size }×{ $size }.
notice-both_won = Both sides cannot have a winning line.
notice-no_bot = This game is against your own bot. To play it, start Sparring with: sparring serve --bot { $game } COMMAND
notice-bad_opponent = This game has no opponent called “{ $name }”.
notice-bad_name = A name needs 1 to { $longest } characters.
notice-name_taken = There is already a player called “{ $name }”.
notice-out_of_range = { $what ->
    [bytes] The size in bytes
    [link] The length of a link
    [profiles] The number of players
    [comment] The length of a comment
    [label] The length of a label
    [search] The length of the text
   *[other] That number
  } must be from { $min } to { $max }.
notice-not_found = That could not be found. It may be another player’s, or have been deleted.
notice-bad_record = That record cannot be opened. { $cause }
notice-bad_backup = That is not a Sparring backup, or it is not whole. Nothing was imported.
notice-damaged = Some saved data is damaged. The rest is not affected, and importing a backup can mend it.
notice-newer_version = A newer version of Sparring saved this. Update to open it.
notice-bad_command = That was not understood. Reload the page, and try again.
notice-changed_elsewhere = This was changed in another tab. You now see the latest.
notice-undid_another_tab = That undid an edit made in another tab. Redo brings it back.
notice-study_elsewhere = That study is on another device, or is another player’s, so only its position is shown.
notice-bad_date = Write a date as 2020, 2020-05 or 2020-05-17.
notice-nothing_to_drill = From here on, the study has no move for that side.
notice-imported = Imported.
imported-new = New here: { $what }.
imported-updated = Brought up to date: { $what }.
notice-brought_back = That includes { $what } that had been deleted here.
notice-forgotten = Your habits are forgotten.
notice-imported_in_part = { notice-imported } Left out as damaged or too new: { $skipped }.
notice-both_versions_kept = A game or a study was changed on two devices, so both versions are kept.
notice-exported_in_part = Storage could not be read, so this backup is not whole. It has only what this page had not saved yet.
notice-is_backup = That is a backup and not a record. Import it from History.
notice-storage_failed = Nothing was changed.
notice-store_repaired = The saved data was damaged, and has been repaired. Items that could still be read: { $read }.
repair-restored = Restored from the automatic copy of { $time }: { $restored }.
repair-lost = Lost: { $lost }.
repair-unsure = More may be missing.
repair-file = The damaged file is kept as { $file }.
notice-profile_merged = The player who was using this tab has been merged with another.
notice-profile_deleted = The player who was using this tab has been deleted.
notice-other_profile = That game belongs to { $name }. Choose that player first.
notice-would_remove = { $variations ->
    [one] One variation goes
   *[other] { $variations } variations go
  } on past a win or a foul under that rule, and would be cut there. You can undo this.
notice-locked = That is for a parent to do.
notice-wrong_answer = That was not it. Here is another.

## What is wrong with a record

bad-record-at = That record cannot be opened ({ $place }). { $cause }
fault-at = At { $place }: { $cause }
place-game = game { $number }
place-line = line { $number }
place-move_number = move { $number }
fault-empty = There is no game in it.
fault-too_large = Unpacked, it is larger than the limit.
fault-unknown_format = It is in no format that Sparring knows.
fault-too_deep = It goes deeper than the limit of { $limit } moves or nested variations.
fault-too_many_games = It holds more than the limit of { $limit } games.
fault-too_many_moves = It holds more than the limit of { $limit } moves.
fault-too_many_variations = One position has more than the limit of { $limit } variations.
fault-playok_link = A PlayOK link holds no moves. Add .txt after its number, open that, and paste its text here.
fault-unsupported = Its format is { $format }, which Sparring does not read.
fault-undecodable = Some of it is not { $encoding }. The Open dialog lets you choose another encoding.
fault-unknown_encoding = “{ $text }” is not an encoding.
fault-cut_short = It ends too early.
fault-unexpected = “{ $text }” does not belong there.
fault-not_a_point = “{ $text }” is not a point, such as h8.
fault-not_a_size = “{ $text }” is not the size of a square board.
fault-misnumbered = That move is numbered { $number }, so one is missing or repeated.
fault-out_of_turn = { $color ->
    [black] Black
   *[white] White
  } moves out of turn.
