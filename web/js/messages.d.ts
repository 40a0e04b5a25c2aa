// Generated from crates/play by `UPDATE_TYPES=1 cargo test -p sparring-play --lib`.

/**
 * How much a profile has played, by which to tell it from another.
 */
export type Activity = {
/**
 * The profile's id.
 */
id: string,
/**
 * How many saved games it has.
 */
games: number,
/**
 * When its newest game was last played, in milliseconds since 1970.
 */
last_played: number | null, };

/**
 * A hint, as far as it has been asked for.
 */
export type AdviceView = {
/**
 * 1 gives the idea, 2 adds the stones, and 3 the point.
 */
step: number,
/**
 * The idea, such as `block_three`.
 */
theme: Theme,
/**
 * The stones to look at, from step 2.
 */
stones: Array<Point>,
/**
 * The move, at step 3.
 */
point: Point | null,
/**
 * Every move loses by force. The idea and the stones are then the other side's threat.
 */
is_lost: boolean, };

/**
 * For the analysis board: finding things.
 */
export type AnalysisCommand = { "type": "search_comments",
/**
 * Empty to end the search.
 */
text: string, } | { "type": "filter_games",
/**
 * Which.
 */
filter: GameFilter,
/**
 * From 0. A page past the end gives the last.
 */
page: number, } | { "type": "find_novelty" } | { "type": "begin_set_up" };

/**
 * The analysis board. Names and comments come from files: show them only as text.
 */
export type AnalysisView = {
/**
 * The position at the current node.
 */
board: BoardView,
/**
 * The root, the moves up to the current node, then its main continuation.
 */
path: Array<TreeNode>,
/**
 * Where the current node is in `path`.
 */
at: number,
/**
 * The current node's comment, if any.
 */
comment: string,
/**
 * From the record, or empty.
 */
black_name: string,
/**
 * From the record, or empty.
 */
white_name: string,
/**
 * Black's name and white's again, with the computer or a guest told apart.
 */
players: [NamePart, NamePart],
/**
 * Which game of the collection this is, from 0.
 */
game_index: number,
/**
 * How many games the collection has.
 */
game_count: number,
/**
 * How many lines were asked for.
 */
line_count: number,
/**
 * The best lines found so far, best first.
 */
lines: Array<BestLine>,
/**
 * How many plies deep the search has gone.
 */
depth: number,
/**
 * How many positions it has looked at.
 */
nodes: number,
/**
 * The search for lines is still going on.
 */
searching: boolean,
/**
 * Tic-tac-toe's exact values, while lines are asked for.
 */
values: Array<CellValue> | null,
/**
 * The answer to `solve`, once it has been asked.
 */
solution: Solution | null,
/**
 * This position as a query string, such as `rule=renju&size=15&moves=h8i9`.
 */
link: string,
/**
 * The study's name, which is empty until it has one.
 */
name: string,
/**
 * The same in parts.
 */
name_parts: Array<NamePart>,
/**
 * How to open this board again.
 */
origin: Origin,
/**
 * The comment is too long to show whole, and so cannot be edited.
 */
comment_is_cut: boolean,
/**
 * The current node is marked as one to come back to.
 */
bookmarked: boolean,
/**
 * The labels and marks of this position, wherever and however turned the record has it.
 */
annotations: Array<Annotation>,
/**
 * The moves to positions that the record has, in any orientation or by transposition.
 */
known_moves: Array<Point>,
/**
 * A node of another line with this position, perhaps turned, from which moves go on.
 */
elsewhere: number | null,
/**
 * Whether `undo_edit` would be accepted.
 */
can_undo_edit: boolean,
/**
 * Whether `redo_edit` would be accepted.
 */
can_redo_edit: boolean,
/**
 * The record names no rule that is known here.
 */
rule_is_assumed: boolean,
/**
 * What the record calls its rule, if that says more: `Soosyrv-8`, or an unknown one.
 */
rule_name: string | null,
/**
 * The answer to `search_comments`.
 */
search: CommentSearch | null,
/**
 * What a collection of games says of this position.
 */
explorer: ExplorerView,
/**
 * What there is to practise again.
 */
due: DueLines,
/**
 * How its file was read, if that has just been opened.
 */
reading: ReadingView,
/**
 * The points that the best lines and `balance` leave out.
 */
excluded: Array<Point>,
/**
 * The answer to `defences`.
 */
defences: DefencesView | null,
/**
 * The answer to `balance`.
 */
balance: BalanceView | null,
/**
 * What the search for lines is using.
 */
resources: Resources, };

/**
 * What a study shows on one point.
 */
export type Annotation = {
/**
 * Where.
 */
point: Point,
/**
 * SGF's label, or RenLib's board text. Show it only as text.
 */
label: string | null,
/**
 * A shape.
 */
mark: Mark | null,
/**
 * It is only the mirror image of what another point has, in a symmetrical position.
 */
is_mirrored: boolean, };

/**
 * A profile in a backup.
 */
export type ArrivingProfile = {
/**
 * What it would be called here.
 */
profile: ProfileName,
/**
 * How many saved games it has.
 */
games: number,
/**
 * When its newest game was last played, in milliseconds since 1970.
 */
last_played: number | null,
/**
 * This device has it too.
 */
is_known: boolean,
/**
 * It was deleted on this device.
 */
was_deleted: boolean, };

/**
 * Another try at a reviewed move.
 */
export type Attempt = { "type": "waiting" } | { "type": "judging" } | { "type": "judged",
/**
 * How good it was.
 */
verdict: Verdict,
/**
 * What was wrong with it, if anything.
 */
reason: Reason | null, };

/**
 * One or two moves, and how level they leave the game.
 */
export type Balance = {
/**
 * The mover's stone, and then perhaps the other side's.
 */
moves: Array<Point>,
/**
 * For the side that makes the first of them.
 */
win_chance: number, };

/**
 * The moves that leave the game most level.
 */
export type BalanceView = {
/**
 * The search is still going on.
 */
searching: boolean,
/**
 * The most level first.
 */
lines: Array<Balance>, };

/**
 * `win_chance` and `mate_in` are the mover's.
 */
export type BestLine = {
/**
 * The line's first move.
 */
point: Point,
/**
 * From 0 to 1.
 */
win_chance: number,
/**
 * The moves of both sides to a forced five, negative for a loss.
 */
mate_in: number | null,
/**
 * The expected moves of both sides, from `point` on.
 */
pv: Array<Point>,
/**
 * The other points that are the same move, in a symmetrical position.
 */
equivalents: Array<Point>, };

/**
 * What several screens take, each in its own way.
 */
export type BoardCommand = { "type": "play",
/**
 * Where.
 */
point: Point, } | { "type": "pass" } | { "type": "undo" } | { "type": "redo" } | { "type": "goto",
/**
 * The node's number, or the number of moves.
 */
node: number, } | { "type": "advise",
/**
 * 1 for the idea, 2 for the stones too, and 3 for the point.
 */
step: number, } | { "type": "stop" } | { "type": "resign" };

/**
 * A position to draw. In tic-tac-toe, X is black.
 */
export type BoardView = {
/**
 * Which of the three games it is.
 */
game: GameKind,
/**
 * What counts as a win.
 */
rule: Rule,
/**
 * The number of points along a side.
 */
size: number,
/**
 * Stones that were set up, then the moves in order.
 */
stones: Array<Stone>,
/**
 * The side to move.
 */
turn: Color,
/**
 * Where the last move was played.
 */
last: Point | null,
/**
 * Black's foul points, when black is to move.
 */
forbidden: Array<Forbidden>,
/**
 * A row of six or more that the last move made and that does not win. Empty otherwise.
 */
overline: Array<Point>,
/**
 * Set once the game is over.
 */
ending: Ending | null,
/**
 * The renju opening that its first three moves make, if any.
 */
opening: OpeningName | null, };

/**
 * What keeps a game against the person's own program from going on.
 */
export type BotTrouble = { "type": "missing",
/**
 * The game that it would play.
 */
game: GameKind, } | { "type": "fault",
/**
 * In the host's language, with the program's own last words.
 */
cause: string, };

/**
 * A move that can follow a node.
 */
export type Branch = {
/**
 * Its number, for `goto`.
 */
node: number,
/**
 * Absent for a pass.
 */
point: Point | null, };

/**
 * How much of a backup had been deleted on this device.
 */
export type BroughtBack = {
/**
 * Whole profiles.
 */
profiles: number,
/**
 * Games of the other profiles.
 */
games: number,
/**
 * Their studies.
 */
studies: number, };

/**
 * What a move in tic-tac-toe leads to, for the mover.
 */
export type CellValue = {
/**
 * The cell.
 */
point: Point,
/**
 * With best play.
 */
result: RoundResult,
/**
 * Moves to the end with best play, this one included.
 */
distance: number,
/**
 * How all the games that can follow end.
 */
won: number,
/**
 * The games that end in a draw.
 */
drawn: number,
/**
 * The games that the mover loses.
 */
lost: number, };

/**
 * One document to write or delete.
 */
export type Change = {
/**
 * The document's key.
 */
key: string,
/**
 * The revision that the document must have, 0 meaning that there is none. Absent, any will do.
 */
expected: number | null,
/**
 * Absent to delete the document.
 */
body: string | null, };

/**
 * A few stages, and a match that ends them. A child plays all their games against one animal.
 */
export type ChapterView = {
/**
 * In order.
 */
stages: Array<StageView>,
/**
 * That of its match, against the animal or the level of the chapter's number.
 */
state: StepState, };

/**
 * How far a child has come in one game.
 */
export type Characters = {
/**
 * Which of the three games it is.
 */
game: GameKind,
/**
 * How many have been beaten. These and the next can be played.
 */
beaten: number,
/**
 * How many there are.
 */
total: number, };

/**
 * Who really plays a child's games, as a parent has chosen.
 */
export type ChildOpponent = "honest" | "adaptive" | "placebo";

/**
 * A child's profile, while it is in use.
 */
export type ChildView = {
/**
 * Only games and lessons are open, and no view names an opponent or holds an evaluation.
 */
locked: boolean,
/**
 * Absent while it is locked.
 */
opponent: ChildOpponent | null, };

/**
 * An answer to [`OpeningStep::Choose`].
 */
export type Choice = "black" | "white" | "place_two" | "offer_ten";

/**
 * A main time, and an increment that is added after each turn.
 */
export type Clock = {
/**
 * From a second to ten hours.
 */
main_seconds: number,
/**
 * Up to ten minutes.
 */
increment_seconds: number, };

/**
 * A study that the explorer can count.
 */
export type CollectionName = {
/**
 * For `explore`.
 */
id: string,
/**
 * Its name.
 */
name_parts: Array<NamePart>,
/**
 * How many games it holds.
 */
games: number, };

/**
 * The two sides.
 */
export type Color = "black" | "white";

/**
 * Something that the person asks for. Each is answered with a [`View`](crate::View); one that
 * is refused changes nothing, and the view carries a [`Notice`](crate::Notice).
 *
 * The groups do not show in JSON, where a command is an object with its name as `type`.
 */
export type Command = TabCommand | GamesCommand | StudiesCommand | LearningCommand | ProfilesCommand | ScreenCommand;

/**
 * One comment that was found.
 */
export type CommentHit = {
/**
 * For `select_game`.
 */
game: number,
/**
 * For `goto`.
 */
node: number,
/**
 * How many moves lead to it.
 */
number: number,
/**
 * How it begins.
 */
excerpt: string, };

/**
 * The comments that hold some text.
 */
export type CommentSearch = {
/**
 * What was looked for.
 */
text: string,
/**
 * The first hundred, in the order of the file.
 */
hits: Array<CommentHit>,
/**
 * How many there are in all.
 */
total: number, };

/**
 * The course, and how far a profile has come in it.
 */
export type CourseView = {
/**
 * In order.
 */
chapters: Array<ChapterView>,
/**
 * What `next_step` opens. Absent once the course is finished.
 */
next: Step | null,
/**
 * How many puzzles the profile has solved.
 */
puzzles_solved: number, };

/**
 * One reply to a threat.
 */
export type Defence = {
/**
 * Where it is played.
 */
point: Point,
/**
 * What the solver makes of it.
 */
result: DefenceResult, };

/**
 * Whether a reply stops the threat.
 */
export type DefenceResult = "holds" | "loses" | "unknown";

/**
 * Every reply to a threat.
 */
export type DefencesView = {
/**
 * The solver is still at work.
 */
searching: boolean,
/**
 * Empty if no threat has been found.
 */
replies: Array<Defence>, };

/**
 * What a store keeps under one key.
 */
export type Document = {
/**
 * Such as `game/PROFILE/ID`.
 */
key: string,
/**
 * 1 when it is created, and one more with each write.
 */
revision: number,
/**
 * JSON text. A store returns a damaged body as well as it can, and does not fail.
 */
body: string, };

/**
 * How a line of a drill is going. Comments come from files: show them only as text.
 */
export type DrillState = { "type": "your_move" } | { "type": "other_line",
/**
 * The move.
 */
played: Point, } | { "type": "shown",
/**
 * The move that the study does not have. Absent if the person asked.
 */
played: Point | null,
/**
 * The study's move.
 */
answer: Point,
/**
 * Its comment, if any.
 */
comment: string, } | { "type": "done",
/**
 * There was no wrong move and no hint.
 */
is_clean: boolean,
/**
 * It was failed, now or lately, and will be asked again.
 */
returns: boolean,
/**
 * The last comment since the person's move, if any.
 */
comment: string, };

/**
 * One line of a study, being practised. Its points are turned as the board is, in comments too.
 */
export type DrillView = {
/**
 * The position.
 */
board: BoardView,
/**
 * The side that the person practises.
 */
you: Color,
/**
 * How the line is going.
 */
state: DrillState,
/**
 * The study's name.
 */
name_parts: Array<NamePart>,
/**
 * The study, and the place in it where the lines begin.
 */
origin: Origin,
/**
 * How many lines begin there.
 */
lines: number,
/**
 * How many of them were passed at their last try.
 */
passed: number,
/**
 * How many were failed, and are due again.
 */
due: number, };

/**
 * How many of a record's lines were failed in a drill, and are due again.
 */
export type DueLines = {
/**
 * Of those practised as black.
 */
black: number,
/**
 * Of those practised as white.
 */
white: number, };

/**
 * For the analysis board: what is saved.
 */
export type EditCommand = { "type": "select_game",
/**
 * The game's place in the collection.
 */
index: number, } | { "type": "follow",
/**
 * Absent for a pass.
 */
point?: Point | null, } | { "type": "set_stone",
/**
 * Where.
 */
point: Point,
/**
 * Absent to lift the stone.
 */
color?: Color | null, } | { "type": "set_turn",
/**
 * The side to move.
 */
color: Color, } | { "type": "set_rule",
/**
 * The new rule.
 */
rule: Rule,
/**
 * Whether it may remove the variations that the rule does not allow.
 */
confirmed: boolean, } | { "type": "delete_variation" } | { "type": "promote" } | { "type": "reorder",
/**
 * Its new place, from 0.
 */
index: number, } | { "type": "set_comment",
/**
 * Up to 100,000 characters. Empty, it removes the comment.
 */
text: string,
/**
 * The comment that was edited. If another tab has changed it since, the command is refused.
 */
replaces?: string | null, } | { "type": "set_label",
/**
 * Where.
 */
point: Point,
/**
 * Up to 40 characters. Empty, it removes the label.
 */
text: string, } | { "type": "set_mark",
/**
 * Where.
 */
point: Point,
/**
 * Absent to remove it.
 */
mark?: Mark | null, } | { "type": "set_bookmark",
/**
 * False to remove the bookmark.
 */
on: boolean, } | { "type": "undo_edit" } | { "type": "redo_edit" };

/**
 * Something for the host to do.
 */
export type Effect = { "type": "send",
/**
 * The message.
 */
message: Message, } | { "type": "store",
/**
 * Answer it with [`Input::Stored`].
 */
request: Request, } | { "type": "start",
/**
 * For the inputs that report on it.
 */
id: number,
/**
 * The job.
 */
job: unknown, } | { "type": "cancel",
/**
 * From [`Effect::Start`].
 */
id: number, } | { "type": "sleep",
/**
 * For [`Input::Woke`].
 */
id: number,
/**
 * How long to wait.
 */
ms: number, };

/**
 * An encoding that was guessed, for the person to check.
 */
export type EncodingGuess = {
/**
 * Its name, in lower case.
 */
encoding: string,
/**
 * A few words as they were read. Show them only as text.
 */
sample: string, };

/**
 * How a game ended.
 */
export type Ending = { "type": "line",
/**
 * Who made the line.
 */
winner: Color,
/**
 * Its stones.
 */
line: Array<Point>, } | { "type": "foul",
/**
 * Where black played.
 */
point: Point,
/**
 * Which foul it is.
 */
foul: Foul, } | { "type": "resigned",
/**
 * The other side.
 */
winner: Color, } | { "type": "draw" } | { "type": "flagged",
/**
 * The other side.
 */
winner: Color, };

/**
 * For the analysis board: questions to the engine.
 */
export type EngineCommand = { "type": "lines",
/**
 * How many.
 */
count: number, } | { "type": "resources",
/**
 * At most the view's `capacity`.
 */
resources: Resources, } | { "type": "exclude",
/**
 * All the points to leave out.
 */
points: Array<Point>, } | { "type": "solve" } | { "type": "defences" } | { "type": "balance",
/**
 * Whether to place a stone of each colour, and not just the next.
 */
two_moves: boolean, };

/**
 * What was wrong with a move, and how to show it.
 */
export type Explanation = {
/**
 * What was wrong.
 */
reason: Reason,
/**
 * What the player missed.
 */
theme: Theme,
/**
 * How many moves there were to see: 1 for a five or a foul, 2 for an open four, 3 for a fork,
 * and so on. A fault that loses nothing by force counts 4.
 */
depth: number,
/**
 * The stones to mark. They are all on the board after the first move of `line`.
 */
stones: Array<Point>,
/**
 * From the position before the move: that move and what it allowed, or a better move and what
 * it would have led to. After a pass, it starts with the other side's move.
 */
line: Array<Point>, };

/**
 * What the source's games say of the position on the board.
 */
export type Explored = {
/**
 * A study's id, or `games` for the profile's own.
 */
source: string,
/**
 * The source is the study on the board.
 */
is_on_board: boolean,
/**
 * How many games it has.
 */
source_games: number,
/**
 * How many of them pass the filter.
 */
filtered_games: number,
/**
 * What they call their rules, fifty at most.
 */
rules: Array<string>,
/**
 * Those that pass the filter and reach the position.
 */
tally: Tally,
/**
 * Their next moves, the most played first.
 */
moves: Array<NextMove>,
/**
 * One page of the list.
 */
games: Array<ListedGame>,
/**
 * Which page this is, from 0.
 */
page: number,
/**
 * How many pages there are.
 */
pages: number, };

/**
 * The analysis board's explorer. Names come from files: show them only as text.
 */
export type ExplorerView = {
/**
 * The profile's studies that have several games.
 */
collections: Array<CollectionName>,
/**
 * Which of the source's games count, and how they are listed.
 */
filter: GameFilter,
/**
 * Absent while it has no source.
 */
found: Explored | null,
/**
 * The answer to `find_novelty`, while the board is on that line.
 */
novelty: Novelty | null, };

/**
 * A file for the person to keep.
 */
export type File = {
/**
 * A name to save it under.
 */
name: string,
/**
 * Its contents.
 */
text: string,
/**
 * What the format could not hold.
 */
dropped: Array<Loss>,
/**
 * Its contents instead of `text`, if it is not text.
 */
base64: string | null, };

/**
 * The ways in which a move is wrong.
 */
export type Flaw = "illegal" | "loses" | "too_slow" | "defended" | "no_shape";

/**
 * What a teaching game is about.
 */
export type Focus = "five" | "block_four" | "open_four" | "block_three" | "fork" | "combination";

/**
 * A point on which black may not play.
 */
export type Forbidden = {
/**
 * The forbidden point.
 */
point: Point,
/**
 * Which foul it is.
 */
foul: Foul, };

/**
 * The formats that a record can be exported in.
 */
export type Format = "pos" | "psq" | "sgf" | "lib";

/**
 * A move that loses the game for black under renju, unless it also makes five.
 */
export type Foul = "double_three" | "double_four" | "overline";

/**
 * For a game of Gomoku or tic-tac-toe.
 */
export type GameCommand = { "type": "choose",
/**
 * The colour taken, or what is done instead.
 */
choice: Choice, } | { "type": "name_offers",
/**
 * How many fifth moves are to be offered.
 */
count: number, } | { "type": "agree_draw" } | { "type": "resign_as",
/**
 * The side that gives up.
 */
color: Color, } | { "type": "pause" } | { "type": "play_out" } | { "type": "guess",
/**
 * Absent, they only want to be told.
 */
placebo?: boolean | null, } | { "type": "coach",
/**
 * False to turn it off again.
 */
on: boolean, } | { "type": "show_values",
/**
 * False to turn it off again.
 */
on: boolean, };

/**
 * What a game must have, and how those that do are listed. An empty field asks for nothing.
 */
export type GameFilter = {
/**
 * Part of either player's name.
 */
player: string,
/**
 * That player's stones. In the profile's own games, the player is the person unless one is named.
 */
color: Color | null,
/**
 * How the game ended.
 */
result: ResultFilter | null,
/**
 * The earliest date, as `2020`, `2020-05` or `2020-05-17`.
 */
since: string,
/**
 * The latest date, likewise.
 */
until: string,
/**
 * Part of the event's name.
 */
event: string,
/**
 * One of [`Explored::rules`].
 */
rule_name: string,
/**
 * An opening's code, or part of its name.
 */
opening: string,
/**
 * Which of them the list has.
 */
list: GameList,
/**
 * The order of the list.
 */
order: Order, };

/**
 * The three games.
 */
export type GameKind = "gomoku" | "tictactoe" | "rps";

/**
 * Which of the games that pass a filter are listed.
 */
export type GameList = "position" | "all";

/**
 * How a game ended.
 */
export type GameResult = "black" | "white" | "draw";

/**
 * One row of the history.
 */
export type GameSummary = {
/**
 * For `resume` and the other commands that name a saved game.
 */
id: string,
/**
 * Milliseconds since 1970.
 */
started: number,
/**
 * Which of the three games it is.
 */
game: GameKind,
/**
 * Gomoku only.
 */
rule: Rule | null,
/**
 * Gomoku only.
 */
size: number | null,
/**
 * No computer takes part.
 */
two_people: boolean,
/**
 * Absent when two people played, and in front of a child's gate.
 */
opponent: string | null,
/**
 * Only History should name the opponent: it is the placebo, or may be.
 */
secret: boolean,
/**
 * The opponent was drawn by lot.
 */
surprise: boolean,
/**
 * The side that `result` speaks for: the person's, or black if two people played.
 */
color: Color | null,
/**
 * Moves, or rounds.
 */
moves: number,
/**
 * Absent while the game is unfinished.
 */
result: RoundResult | null,
/**
 * It is the other version of a game that went two ways, on two devices.
 */
is_copy: boolean,
/**
 * A move was taken back, or a hint was used.
 */
assisted: boolean,
/**
 * The renju opening that its first three moves make, if any.
 */
opening: OpeningName | null,
/**
 * How it began.
 */
opening_rule: OpeningRule,
/**
 * In a child's game, the character that the computer appears as.
 */
character: number | null, };

/**
 * A game of Gomoku or tic-tac-toe.
 */
export type GameView = {
/**
 * For `resume` and the other commands that name a saved game.
 */
id: string,
/**
 * The position.
 */
board: BoardView,
/**
 * Two people share this screen.
 */
two_people: boolean,
/**
 * The person's colour against the computer, once the opening has settled it.
 */
you: Color | null,
/**
 * Absent when two people are playing, and in front of a child's gate.
 */
opponent: string | null,
/**
 * Whoever draws this should not name the opponent: it is the placebo, or may be.
 */
secret: boolean,
/**
 * The computer is to act. `stop` hurries it.
 */
thinking: boolean,
/**
 * A person on another device is to act.
 */
waiting: boolean,
/**
 * A hint is being looked for.
 */
hinting: boolean,
/**
 * Set when the person has a win that they keep missing.
 */
nudge: Nudge | null,
/**
 * Tic-tac-toe's values for the side to move, when asked for.
 */
values: Array<CellValue> | null,
/**
 * The player who began, and then the other.
 */
seats: Array<SeatView>,
/**
 * How the game begins.
 */
opening_rule: OpeningRule,
/**
 * Set until the opening rule has run its course.
 */
step: OpeningStep | null,
/**
 * The players may still exchange their colours.
 */
may_swap: boolean,
/**
 * How many fifth moves were named, if that has been done.
 */
named: number | null,
/**
 * The colour that the computer has taken since the person last acted.
 */
computer_chose: Color | null,
/**
 * The last move was a pass.
 */
passed: boolean,
/**
 * Whether the game is waiting for a person to `play` a point.
 */
can_play: boolean,
/**
 * Whether `advise` would be accepted.
 */
can_advise: boolean,
/**
 * Once the game is over, how it ended for the person who played the computer.
 */
result: RoundResult | null,
/**
 * Whether `pass` would be accepted.
 */
can_pass: boolean,
/**
 * Whether `undo` would be accepted.
 */
can_undo: boolean,
/**
 * Whether `redo` would be accepted.
 */
can_redo: boolean,
/**
 * Whether the result moves the rating. Never set in front of a child's gate.
 */
rated: boolean,
/**
 * What the result did to the rating.
 */
rating: RatingChange | null,
/**
 * The person has beaten the placebo a few times running.
 */
offer_fair_game: boolean,
/**
 * In a child's game, the character that the computer appears as.
 */
character: number | null,
/**
 * For the face of that character: the side with the most urgent threat on the board.
 */
threatening: Color | null,
/**
 * The coach is on.
 */
coach: boolean,
/**
 * Both sides' threats, if the coach is on.
 */
threats: Array<Threat>,
/**
 * The hint that `advise` has given so far.
 */
advice: AdviceView | null,
/**
 * The last move throws the game away. The computer waits for `undo`, or for `stop`.
 */
blunder: Explanation | null,
/**
 * A threat of the computer's that the person has overlooked.
 */
look_again: LookAgain | null,
/**
 * What the winner did, if a person has won.
 */
praise: Praise | null,
/**
 * Set once a game against a surprise opponent is over.
 */
surprise: SurpriseView | null,
/**
 * Whether `play_out` would be accepted.
 */
can_play_out: boolean,
/**
 * It was drawn because neither side has room for a five.
 */
is_dead: boolean,
/**
 * Set if it is a game of the course.
 */
stage: StageGame | null,
/**
 * The stones that black began with.
 */
handicap: number,
/**
 * Set if it is between a host and a guest.
 */
invitation: InvitationView | null,
/**
 * In a game by link, what to send to the other player, unless this one is to move.
 */
link: string | null, };

/**
 * Starting, listing and deleting games.
 */
export type GamesCommand = { "type": "resume",
/**
 * A saved game of the profile in use.
 */
id?: string | null, } | { "type": "new_game",
/**
 * Which game, and against whom.
 */
setup: Setup, } | { "type": "rematch" } | { "type": "answer",
/**
 * False to decline.
 */
accept: boolean, } | { "type": "invite" } | { "type": "withdraw" } | { "type": "open_move_link",
/**
 * A [`GameView::link`](crate::GameView::link).
 */
link: string, } | { "type": "fair_game" } | { "type": "play_on",
/**
 * As in a [`Setup`].
 */
opponent?: string | null, } | { "type": "history",
/**
 * A page past the end gives the last.
 */
page: number, } | { "type": "openings" } | { "type": "delete_game",
/**
 * The game.
 */
id: string, } | { "type": "forget" };

/**
 * The question that `unlock` answers: the product of two numbers.
 */
export type Gate = {
/**
 * The larger number.
 */
left: number,
/**
 * The smaller number.
 */
right: number, };

/**
 * What the side to move has to do.
 */
export type Goal = { "type": "win",
/**
 * The most moves of its own that it may take.
 */
moves: number, } | { "type": "defend" } | { "type": "use",
/**
 * The idea, such as making an open three.
 */
theme: Theme, };

/**
 * A profile's guesses, by who the opponent really was.
 */
export type GuessTally = {
/**
 * After wins against the placebo.
 */
placebo: Guessed,
/**
 * After wins against an even opponent.
 */
even: Guessed, };

/**
 * Some guesses.
 */
export type Guessed = {
/**
 * How many were right.
 */
right: number,
/**
 * How many there were.
 */
total: number, };

/**
 * Something that a person did in `times` of `out_of` chances, too often for luck.
 */
export type Habit = {
/**
 * How often it happened.
 */
times: number,
/**
 * How often it could have.
 */
out_of: number, } & ({ "kind": "favours",
/**
 * That throw.
 */
throw: Throw, } | { "kind": "avoids",
/**
 * That throw.
 */
throw: Throw, } | { "kind": "reacts",
/**
 * The person's result in the round before.
 */
after: RoundResult | null,
/**
 * What they then do.
 */
reaction: Reaction, } | { "kind": "follows",
/**
 * The earlier throw.
 */
after: Throw,
/**
 * The next one.
 */
throw: Throw, });

/**
 * A profile's ratings, and one page of its games.
 */
export type HistoryView = {
/**
 * One for each game in which the profile has a rating.
 */
ratings: Array<RatingHistory>,
/**
 * The newest first.
 */
games: Array<GameSummary>,
/**
 * The ids of the games on this page that cannot be read.
 */
unreadable: Array<string>,
/**
 * Which page this is, from 0.
 */
page: number,
/**
 * How many pages there are.
 */
pages: number,
/**
 * How many games there are on all pages.
 */
total: number,
/**
 * The profile's guesses at surprise opponents, if it has made any.
 */
guesses: GuessTally | null, };

/**
 * The first screen.
 */
export type HomeView = {
/**
 * The profile's last game, if it can be resumed.
 */
unfinished: GameSummary | null,
/**
 * The others of its latest games that can be, the newest first.
 */
earlier: Array<GameSummary>,
/**
 * In a child's profile, one for each of the three games.
 */
characters: Array<Characters>,
/**
 * The course, with its next step.
 */
course: CourseView,
/**
 * The handicap that the latest games of Gomoku between two people call for.
 */
handicap: number,
/**
 * The profile has neither begun a game nor finished a lesson.
 */
newcomer: boolean, };

/**
 * Whether this host can seat a guest from another device.
 */
export type Hosting = { "type": "none" } | { "type": "local" } | { "type": "shared",
/**
 * What an invitation's token is added to, to make its link.
 */
address: string, } | { "type": "guest" };

/**
 * What the person makes of an [`ImportPlan`]. By default everything is imported as it is.
 */
export type ImportChoices = {
/**
 * By the id of a profile in the backup, the id of the one here that is the same person.
 */
joins: { [key in string]: string },
/**
 * What was deleted on this device stays deleted.
 */
leave_out_deleted: boolean, };

/**
 * What an import adds, and what it brings up to date.
 */
export type ImportCounts = {
/**
 * New profiles.
 */
profiles: number,
/**
 * New games.
 */
games: number,
/**
 * New studies.
 */
studies: number,
/**
 * Games that were played further, or are mended.
 */
updated_games: number,
/**
 * Studies that were changed, or are mended.
 */
updated_studies: number, };

/**
 * What importing a backup would do.
 */
export type ImportPlan = {
/**
 * What it would add, if what was deleted here is left out.
 */
counts: ImportCounts,
/**
 * What it has that was deleted here.
 */
deleted: BroughtBack,
/**
 * How many of its documents cannot be read.
 */
skipped: number,
/**
 * Its profiles.
 */
profiles: Array<ArrivingProfile>,
/**
 * The ids of this device's profiles that it does not have, which any of the new ones can join.
 */
may_join: Array<string>, };

/**
 * What the network thinks at a glance, and what the search then finds.
 */
export type Impression = {
/**
 * The likeliest first.
 */
policy: Array<PointChance>,
/**
 * The search's best moves so far.
 */
lines: Array<BestLine>,
/**
 * How many positions it has looked at.
 */
nodes: number,
/**
 * It is still going on.
 */
searching: boolean, };

/**
 * Something that happened. Inputs may come at any time, and are dealt with in order.
 */
export type Input = { "type": "command",
/**
 * What they ask for.
 */
command: Command, } | { "type": "unreadable",
/**
 * The cause, in English.
 */
detail: string, } | { "type": "stored",
/**
 * What the store said.
 */
reply: Reply, } | { "type": "progress",
/**
 * From [`Effect::Start`].
 */
id: number,
/**
 * From the [`Worker`](crate::Worker).
 */
report: unknown, } | { "type": "finished",
/**
 * From [`Effect::Start`].
 */
id: number,
/**
 * From the [`Worker`](crate::Worker).
 */
report: unknown, } | { "type": "failed",
/**
 * From [`Effect::Start`].
 */
id: number, } | { "type": "bot_failed",
/**
 * From [`Effect::Start`].
 */
id: number,
/**
 * For the person to read.
 */
cause: string, } | { "type": "woke",
/**
 * From [`Effect::Sleep`].
 */
id: number, } | { "type": "store_repaired",
/**
 * How much that was.
 */
repair: Repair, } | { "type": "capacity",
/**
 * The most threads and memory.
 */
capacity: Resources, } | { "type": "bots",
/**
 * The games that it has one for.
 */
games: Array<GameKind>, } | { "type": "hosting",
/**
 * Whether they can, and where.
 */
hosting: Hosting, } | { "type": "changed" };

/**
 * What a game between a host and a guest adds to its view.
 */
export type InvitationView = {
/**
 * For the link. Absent for the guest, and once the invitation has been withdrawn.
 */
token: string | null,
/**
 * The guest has opened it.
 */
is_accepted: boolean,
/**
 * What this player has asked for, and is waiting to hear about.
 */
asked: Proposal | null,
/**
 * What they asked for, and the other has declined.
 */
declined: Proposal | null,
/**
 * What the other has asked for, which `answer` settles.
 */
to_answer: Proposal | null, };

/**
 * A clear lead that lasted to the end of the game.
 */
export type Lead = {
/**
 * Whose it was.
 */
color: Color,
/**
 * The number of the move, from 1, since which that side had the better chances.
 */
since: number, };

/**
 * The course, lessons, puzzles and progress.
 */
export type LearningCommand = { "type": "course" } | { "type": "next_step",
/**
 * Goes on with this stage, if it is unfinished.
 */
stage?: Theme | null, } | { "type": "take_step",
/**
 * Which.
 */
step: Step, } | { "type": "lessons" } | { "type": "lesson",
/**
 * From the list of lessons.
 */
id?: string | null,
/**
 * 0 for the picture, and then the number of a position.
 */
step: number, } | { "type": "puzzles" } | { "type": "puzzle",
/**
 * From the list of puzzles.
 */
id?: string | null,
/**
 * The theme that the next ones are to be on.
 */
series?: Theme | null, } | { "type": "next_puzzle",
/**
 * Only puzzles on this theme.
 */
theme?: Theme | null, } | { "type": "progress" };

/**
 * One lesson in that list.
 */
export type LessonSummary = {
/**
 * For `lesson`, and the key of its texts.
 */
id: string,
/**
 * The profile has finished it.
 */
done: boolean,
/**
 * The position that shows its idea.
 */
picture: BoardView,
/**
 * The stones that the picture marks.
 */
stones: Array<Point>,
/**
 * The empty points that it marks.
 */
points: Array<Point>, };

/**
 * A lesson that is being taken.
 */
export type LessonView = {
/**
 * Which lesson it is.
 */
lesson: LessonSummary,
/**
 * 0 for the picture, and then the number of the position.
 */
step: number,
/**
 * How many positions it has.
 */
steps: number,
/**
 * The position to play, from step 1.
 */
exercise: PuzzleView | null,
/**
 * The stage of the course that it belongs to.
 */
stage: Theme | null,
/**
 * The id of the lesson after it.
 */
next: string | null, };

/**
 * The list of lessons.
 */
export type LessonsView = {
/**
 * In the order in which to take them.
 */
lessons: Array<LessonSummary>, };

/**
 * Why a link added nothing to a game by link.
 */
export type LinkFault = "altered" | "old" | "own" | "differs" | "played_elsewhere";

/**
 * One game of the explorer's list. A text is empty if its record has none.
 */
export type ListedGame = {
/**
 * For `open_listed_game`.
 */
index: number,
/**
 * Black and white.
 */
players: [NamePart, NamePart],
/**
 * The tournament or match.
 */
event: string,
/**
 * As the record gives it.
 */
date: string,
/**
 * Absent if it is not known.
 */
result: GameResult | null,
/**
 * Its renju opening, if it has one.
 */
opening: OpeningName | null,
/**
 * How long it is.
 */
moves: number,
/**
 * Its move in the position on the board, as the table names that.
 */
next: Point | null,
/**
 * It is the game on the board.
 */
is_on_board: boolean, };

/**
 * A row to look at again.
 */
export type LookAgain = {
/**
 * The row.
 */
stones: Array<Point>,
/**
 * The move still stands, and the computer waits: for `undo`, for `play` with another point in
 * its place, or for `stop` to keep it.
 */
is_offered: boolean,
/**
 * Where to block, once the person has overlooked the row twice.
 */
blocks: Array<Point>, };

/**
 * Something in the records that the format had no place for.
 */
export type Loss = "other_games" | "variations" | "setup_stones" | "later_moves" | "comments" | "names" | "details" | "size" | "rule" | "other_sizes" | "tags" | "letters";

/**
 * A shape drawn on a point.
 */
export type Mark = "circle" | "cross" | "square" | "triangle";

/**
 * A lottery with a ticket for each count of the row in use: rock's, then paper's, then scissors'.
 */
export type MarkovDraw = {
/**
 * The one that was drawn, from 0.
 */
ticket: number,
/**
 * How many there were.
 */
tickets: number,
/**
 * The person's throw that it stands for.
 */
prediction: Throw, };

/**
 * What the person has thrown after one kind of round.
 */
export type MarkovRow = {
/**
 * The person's throw and the computer's in that round.
 */
after: [Throw, Throw] | null,
/**
 * Each counted from one.
 */
counts: [number, number, number],
/**
 * The next prediction is drawn from this row.
 */
in_use: boolean, };

/**
 * All that `markov` knows. Triples are in the order rock, paper, scissors.
 */
export type MarkovView = {
/**
 * The first round's row, and then one for each pair of throws.
 */
rows: Array<MarkovRow>,
/**
 * The draw behind its last throw.
 */
draw: MarkovDraw | null, };

/**
 * What one side did well.
 */
export type Merits = {
/**
 * How many of its moves blocked a threat.
 */
blocked: number,
/**
 * How many of its moves were the best.
 */
best_moves: number, };

/**
 * What goes back to the page or the terminal.
 */
export type Message = { "type": "view",
/**
 * All of it, and never a difference.
 */
view: View, } | { "type": "file",
/**
 * The file.
 */
file: File, } | { "type": "activity",
/**
 * One for each profile.
 */
profiles: Array<Activity>, } | { "type": "import_plan",
/**
 * What `finish_import` would do.
 */
plan: ImportPlan, };

/**
 * A player, or all of a name that is not made of two players. A dash stands between two parts.
 */
export type NamePart = {
/**
 * As the record has it.
 */
text: string,
/**
 * Set if that is how our own records name the computer or a guest: which opponent it was.
 */
opponent: string | null, };

/**
 * A move that was played, in the orientation of the position that was asked about.
 */
export type NextMove = {
/**
 * Absent for a pass.
 */
point: Point | null,
/**
 * The other points that lead to the same position, turned or mirrored.
 */
equivalents: Array<Point>,
/**
 * The games that went on with any of them.
 */
tally: Tally, };

/**
 * Why a command was refused, or news of what it did. The page and the terminal put it into words.
 */
export type Notice = { "code": "occupied",
/**
 * The point that was asked for.
 */
point: Point, } | { "code": "off_board",
/**
 * The point that was asked for.
 */
point: Point,
/**
 * The number of points along a side.
 */
size: number, } | { "code": "forbidden",
/**
 * The forbidden point.
 */
point: Point,
/**
 * Which foul it is.
 */
foul: Foul, } | { "code": "game_over" } | { "code": "not_your_turn" } | { "code": "choose_color" } | { "code": "draw_declined" } | { "code": "nothing_to_undo" } | { "code": "nothing_to_redo" } | { "code": "not_now" } | { "code": "bad_size",
/**
 * The size that was asked for.
 */
size: number, } | { "code": "renju_size",
/**
 * The size that was asked for.
 */
size: number, } | { "code": "both_won" } | { "code": "no_bot",
/**
 * The game that was asked for.
 */
game: GameKind, } | { "code": "not_shared" } | { "code": "bad_move_link",
/**
 * Why not.
 */
fault: LinkFault, } | { "code": "bad_opponent",
/**
 * The name that was asked for.
 */
name: string, } | { "code": "bad_name",
/**
 * The limit.
 */
longest: number, } | { "code": "name_taken",
/**
 * That profile's name.
 */
name: string, } | { "code": "out_of_range",
/**
 * The field's name, or `bytes`, `link` or `profiles`.
 */
what: string,
/**
 * The least allowed.
 */
min: number,
/**
 * The most allowed.
 */
max: number, } | { "code": "not_found" } | { "code": "bad_date" } | { "code": "nothing_to_drill" } | { "code": "bad_record",
/**
 * Where the fault is, as far as that is known, counting from 1.
 */
game: number | null,
/**
 * The line of the file.
 */
line: number | null,
/**
 * The move of the game.
 */
move_number: number | null,
/**
 * What is wrong.
 */
fault: RecordFault,
/**
 * The cause, in English.
 */
detail: string, } | { "code": "bad_backup",
/**
 * The cause, in English.
 */
detail: string, } | { "code": "damaged",
/**
 * The cause, in English.
 */
detail: string, } | { "code": "newer_version" } | { "code": "bad_command",
/**
 * The cause, in English.
 */
detail: string, } | { "code": "changed_elsewhere" } | { "code": "imported",
/**
 * New profiles.
 */
profiles: number,
/**
 * New games.
 */
games: number,
/**
 * New studies.
 */
studies: number,
/**
 * Games that were played further, or are mended.
 */
updated_games: number,
/**
 * Studies that were changed, or are mended.
 */
updated_studies: number, } | { "code": "imported_in_part",
/**
 * How many documents were left out.
 */
skipped: number,
/**
 * New profiles.
 */
profiles: number,
/**
 * New games.
 */
games: number,
/**
 * New studies.
 */
studies: number,
/**
 * Games that were played further, or are mended.
 */
updated_games: number,
/**
 * Studies that were changed, or are mended.
 */
updated_studies: number, } | { "code": "brought_back",
/**
 * Whole profiles.
 */
profiles: number,
/**
 * Games of the other profiles.
 */
games: number,
/**
 * Their studies.
 */
studies: number, } | { "code": "both_versions_kept" } | { "code": "exported_in_part" } | { "code": "is_backup" } | { "code": "storage_failed",
/**
 * How it failed.
 */
problem: StorageProblem, } | { "code": "store_repaired",
/**
 * Read sound from the damaged store.
 */
read: number,
/**
 * Taken from an automatic copy.
 */
restored: number,
/**
 * The time of the oldest copy that any was taken from, in milliseconds since 1970.
 */
copy_time: number | null,
/**
 * Known to have been there, and sound nowhere.
 */
lost: number,
/**
 * The damaged store could not list its documents, so more than `lost` may be missing.
 */
may_have_lost_more: boolean,
/**
 * Where the damaged file is kept, unless it was gone.
 */
damaged_file: string | null, } | { "code": "forgotten" } | { "code": "undid_another_tab" } | { "code": "study_elsewhere" } | { "code": "profile_merged" } | { "code": "profile_deleted" } | { "code": "other_profile",
/**
 * Its owner.
 */
profile: ProfileName, } | { "code": "would_remove",
/**
 * How many.
 */
variations: number, } | { "code": "outside_zone" } | { "code": "equivalent_offer",
/**
 * The point that was asked for.
 */
point: Point,
/**
 * The earlier offer.
 */
offered: Point, } | { "code": "not_offered",
/**
 * The point that was asked for.
 */
point: Point, } | { "code": "board_too_small",
/**
 * The side of the smallest that has.
 */
smallest: number, } | { "code": "bad_opening" } | { "code": "locked" } | { "code": "wrong_answer" };

/**
 * Where a line leaves the book.
 */
export type Novelty = {
/**
 * The first move whose position no other game of the source has. Absent if there is none.
 */
node: number | null, };

/**
 * Help for someone who keeps missing their win.
 */
export type Nudge = { "type": "look_closely" } | { "type": "show",
/**
 * The winning point.
 */
point: Point, };

/**
 * Something in a file that could not be read.
 */
export type Omission = {
/**
 * How much was left out.
 */
part: Part,
/**
 * Where and why, as a `bad_record`.
 */
notice: Notice, };

/**
 * One of the 26 openings of renju.
 */
export type OpeningName = {
/**
 * `D1` to `D13`, or `I1` to `I13`.
 */
code: string,
/**
 * Such as `花月`.
 */
chinese: string,
/**
 * The same in traditional characters.
 */
traditional: string,
/**
 * The same as Japanese writes it.
 */
japanese: string,
/**
 * Its Japanese name, such as `Kagetsu`.
 */
romanized: string, };

/**
 * One opening, and how the profile's saved games of renju against the computer went with it.
 */
export type OpeningRecord = {
/**
 * What it is called.
 */
name: OpeningName,
/**
 * Its three moves.
 */
moves: Array<Point>,
/**
 * The games in which the person had black.
 */
black: OpeningScore,
/**
 * The games in which the person had white.
 */
white: OpeningScore, };

/**
 * How a game begins. `docs/tournaments.md` has each rule in full.
 */
export type OpeningRule = "free" | "swap1" | "swap2" | "pro" | "rif" | "soosyrv8" | "taraguchi10";

/**
 * An opening rule, and what goes with it.
 */
export type OpeningRuleChoice = {
/**
 * The rule.
 */
rule: OpeningRule,
/**
 * The side of the smallest board that has room for it.
 */
smallest: number,
/**
 * Whoever begins may not end up with black.
 */
may_swap: boolean,
/**
 * The named openings of renju can be practised under it.
 */
allows_practice: boolean, };

/**
 * A count of finished games.
 */
export type OpeningScore = {
/**
 * Those that the person won.
 */
won: number,
/**
 * Those that were drawn.
 */
drawn: number,
/**
 * Those that the person lost.
 */
lost: number, };

/**
 * What the opening rule needs next: from the computer while it is thinking, and otherwise from a person.
 */
export type OpeningStep = { "type": "place",
/**
 * How many this player still has to place in a row.
 */
left: number,
/**
 * Where the next must go, unless that is anywhere.
 */
zone: ZoneView | null, } | { "type": "choose",
/**
 * What may be chosen.
 */
choices: Array<Choice>, } | { "type": "name",
/**
 * The most that may be named.
 */
most: number, } | { "type": "offer",
/**
 * How many are still to be offered.
 */
left: number,
/**
 * Those offered so far.
 */
offers: Array<Point>, } | { "type": "keep",
/**
 * The fifth moves to choose from.
 */
offers: Array<Point>, };

/**
 * The 26 openings of renju, with the profile's score in each.
 */
export type OpeningsView = {
/**
 * In order of code.
 */
openings: Array<OpeningRecord>, };

/**
 * The order of a list of games. Those that lack the tag come last.
 */
export type Order = "number" | "newest" | "oldest" | "black" | "white" | "shortest" | "longest";

/**
 * Where a board or a review comes from.
 */
export type Origin = {
/**
 * The id for `open_study`, if it is a study. A board becomes one when it is first edited.
 */
study: string | null,
/**
 * Or else the id for `analyze` or `review`, if it is a saved game.
 */
game: string | null,
/**
 * The place on the analysis board, for `open_study` or for an `open_link` after `analyze`. It is
 * the line, and where needed the game, the node and the explorer's source and filter. The review of a saved game has none.
 */
link: string | null, };

/**
 * How much an [`Omission`] is.
 */
export type Part = "game" | "main_line" | "variation" | "stone" | "detail" | "rest";

/**
 * What a move holds for the placebo's opponent.
 */
export type PlaceboView = {
/**
 * Whatever they do, the placebo need not win.
 */
cannot_lose: boolean,
/**
 * They win if they only take a win when one is there.
 */
wins_if_awake: boolean,
/**
 * Their chance to win if they play at random.
 */
careless_chance: number,
/**
 * The placebo is to move, and might play it.
 */
chosen: boolean, };

/**
 * An intersection, counted from the bottom left: `a1` is column 0, row 0.
 *
 * It reads, prints and serialises as its name, such as `h8`.
 */
export type Point = string;

/**
 * One point of the network's policy.
 */
export type PointChance = {
/**
 * The point.
 */
point: Point,
/**
 * How likely the network finds it that this is the best move.
 */
chance: number, };

/**
 * How near an idea is to being secure. A puzzle that is passed adds one, and a failure takes one off.
 */
export type Practice = {
/**
 * Up to `needed`.
 */
score: number,
/**
 * The score at which the idea is secure.
 */
needed: number, };

/**
 * What can truly be said of a win.
 */
export type Praise = {
/**
 * What the winning row came of. A game given up before any such thing has none.
 */
idea: WinningIdea | null,
/**
 * The idea's stones, in the order in which they were played. The last one made it.
 */
stones: Array<Point>,
/**
 * How many of the winner's moves blocked a threat.
 */
blocked: number, };

/**
 * A profile, as lists show it.
 */
export type ProfileName = {
/**
 * For the commands that name a profile.
 */
id: string,
/**
 * No two are alike. It is empty for the first profile until that is named.
 */
name: string,
/**
 * Set if nobody has named it: its number among such profiles, from 1.
 */
unnamed: number | null,
/**
 * It is a child's.
 */
child: boolean, };

/**
 * Profiles and backups.
 */
export type ProfilesCommand = { "type": "add_profile",
/**
 * Up to 40 characters, and unlike any other profile's.
 */
name: string, } | { "type": "switch_profile",
/**
 * The profile.
 */
id: string, } | { "type": "rename_profile",
/**
 * The profile.
 */
id: string,
/**
 * Up to 40 characters, and unlike any other profile's.
 */
name: string, } | { "type": "delete_profile",
/**
 * The profile.
 */
id: string, } | { "type": "merge_profiles",
/**
 * The profile that goes.
 */
from: string,
/**
 * The one that takes all its games, results, lessons and studies, and keeps its own name.
 */
into: string, } | { "type": "activity" } | { "type": "set_child",
/**
 * Absent to make it an ordinary profile again.
 */
opponent?: ChildOpponent | null, } | { "type": "export_all" } | { "type": "import_part",
/**
 * How many bytes the earlier parts held. 0 starts a new file.
 */
offset: number,
/**
 * This part's bytes.
 */
base64: string,
/**
 * Whether the file is now whole, and is to be imported.
 */
last: boolean,
/**
 * Answers the last part with an [`ImportPlan`](crate::ImportPlan), and waits for `finish_import`.
 */
preview?: boolean | null, } | { "type": "finish_import",
/**
 * Whom to join, and what to leave out.
 */
choices: ImportChoices, };

/**
 * What a profile has learned, and what it most often misses.
 */
export type ProgressView = {
/**
 * How many of its latest games `weaknesses` comes from.
 */
games: number,
/**
 * How many more are being examined.
 */
examining: number,
/**
 * The most frequent first.
 */
weaknesses: Array<Weakness>,
/**
 * How many lessons it has finished.
 */
lessons_done: number,
/**
 * How many lessons there are.
 */
lessons: number,
/**
 * How many puzzles it failed at the last try. Each counts among the weaknesses.
 */
puzzles_failed: number,
/**
 * How many puzzles it has solved.
 */
puzzles_solved: number,
/**
 * Its rating at puzzles before its latest first tries, and after each. Empty until the first.
 */
puzzle_ratings: Array<number>, };

/**
 * What takes both players.
 */
export type Proposal = "undo" | "draw" | "rematch";

/**
 * How far the person has got with a puzzle.
 */
export type PuzzleState = { "type": "your_move" } | { "type": "thinking" } | { "type": "wrong",
/**
 * The move that was tried.
 */
point: Point, } | { "type": "solved" };

/**
 * One puzzle in that list.
 */
export type PuzzleSummary = {
/**
 * For `puzzle`.
 */
id: string,
/**
 * How many moves of the solver's own the win takes.
 */
moves: number,
/**
 * It comes from one of the profile's games.
 */
own: boolean,
/**
 * The profile has solved it.
 */
solved: boolean,
/**
 * Its idea.
 */
theme: Theme,
/**
 * The profile failed it, and has not solved it unaided since.
 */
failed: boolean, };

/**
 * A puzzle that is being solved.
 */
export type PuzzleView = {
/**
 * Which puzzle it is.
 */
puzzle: PuzzleSummary,
/**
 * The position.
 */
board: BoardView,
/**
 * The person's side.
 */
you: Color,
/**
 * How far the person has got.
 */
state: PuzzleState,
/**
 * What is left to do. A win counts down its moves.
 */
goal: Goal,
/**
 * The hint so far.
 */
advice: AdviceView | null,
/**
 * Set while the state is `wrong`.
 */
refutation: Refutation | null,
/**
 * The theme that `next_puzzle` was asked for.
 */
series: Theme | null,
/**
 * How near that theme is to being secure, if the course has a stage for it.
 */
practice: Practice | null, };

/**
 * The list of puzzles.
 */
export type PuzzlesView = {
/**
 * The profile's own missed wins, then the shipped ones from the easiest up.
 */
puzzles: Array<PuzzleSummary>,
/**
 * The puzzles that ask for a defence, from the easiest up.
 */
defences: Array<PuzzleSummary>,
/**
 * How many of the profile's games are still being examined for puzzles.
 */
examining: number, };

/**
 * What one game did to a rating.
 */
export type RatingChange = {
/**
 * The rating before it.
 */
before: number,
/**
 * The rating after it.
 */
after: number,
/**
 * It rests on so few games that it moves far, and by the person's moves as much as by the result.
 */
provisional: boolean, };

/**
 * The graph of one rating.
 */
export type RatingHistory = {
/**
 * Which of the three games it is.
 */
game: GameKind,
/**
 * The rating before the first of `points`.
 */
start: number,
/**
 * The rating after each of the latest rated games, oldest first.
 */
points: Array<RatingPoint>,
/**
 * It rests on few games.
 */
provisional: boolean, };

/**
 * One point of that graph.
 */
export type RatingPoint = {
/**
 * Milliseconds since 1970.
 */
at: number,
/**
 * The rating from then on.
 */
rating: number, };

/**
 * How a person's throw relates to the round before it.
 */
export type Reaction = "stay" | "switch" | "step_up" | "step_down" | "copy" | "counter";

/**
 * "How I read you". Triples are in the order rock, paper, scissors.
 */
export type Reading = {
/**
 * The chance that it gave each of the person's throws in the last round.
 */
odds: [number, number, number] | null,
/**
 * The counts behind `markov`'s last choice.
 */
counts: [number, number, number] | null,
/**
 * The surest first.
 */
habits: Array<Habit>,
/**
 * Set against `markov`.
 */
markov: MarkovView | null, };

/**
 * What was left out of a file, guessed or doubted.
 */
export type ReadingView = {
/**
 * The first twenty things that could not be read.
 */
omissions: Array<Omission>,
/**
 * How many such things there were.
 */
omission_count: number,
/**
 * Set if a guess chose an encoding other than UTF-8.
 */
guess: EncodingGuess | null,
/**
 * The first twenty games whose result contradicts their board.
 */
wrong_results: Array<WrongResult>,
/**
 * How many such games there were.
 */
wrong_result_count: number, };

/**
 * What was wrong with a move, for a face to put into words and to mark on the board.
 *
 * `stones` are in order along their line. A `line` has the moves of both sides, to the end.
 */
export type Reason = { "code": "missed_line",
/**
 * The winning point.
 */
point: Point,
/**
 * The mover's stones in that line.
 */
stones: Array<Point>, } | { "code": "missed_win",
/**
 * Every attacking move is a four.
 */
fours_only: boolean,
/**
 * The moves of both sides, to the end.
 */
line: Array<Point>, } | { "code": "unblocked_line",
/**
 * The point that was left open.
 */
point: Point,
/**
 * The other side's stones in that line.
 */
stones: Array<Point>, } | { "code": "unanswered_three",
/**
 * The stones of the three.
 */
stones: Array<Point>, } | { "code": "allowed_fork",
/**
 * Where the two threats cross.
 */
point: Point,
/**
 * The stones that make the two threats.
 */
stones: Array<Point>, } | { "code": "allowed_win",
/**
 * Every attacking move is a four.
 */
fours_only: boolean,
/**
 * The moves of both sides, to the end.
 */
line: Array<Point>, } | { "code": "foul",
/**
 * Which foul it is.
 */
foul: Foul, } | { "code": "weaker",
/**
 * The engine's choice.
 */
best: Point, } | { "code": "missed_fork",
/**
 * Where the two rows cross.
 */
point: Point,
/**
 * The mover's stones in them.
 */
stones: Array<Point>, } | { "code": "missed_fork_ahead",
/**
 * The moves of both sides, to the end.
 */
line: Array<Point>, } | { "code": "allowed_fork_ahead",
/**
 * The moves of both sides, to the end.
 */
line: Array<Point>, } | { "code": "wrong_end",
/**
 * The better block.
 */
best: Point,
/**
 * The stones of the three.
 */
stones: Array<Point>, } | { "code": "wasted_threat",
/**
 * The reply that the search expects.
 */
block: Point,
/**
 * The stones of the threat, the new one among them.
 */
stones: Array<Point>, } | { "code": "missed_shape",
/**
 * The engine's choice.
 */
point: Point,
/**
 * What it makes.
 */
shape: Shape,
/**
 * The mover's stones with which it does.
 */
stones: Array<Point>, } | { "code": "allowed_shape",
/**
 * Where the other side makes it.
 */
point: Point,
/**
 * What it makes.
 */
shape: Shape,
/**
 * The other side's stones with which it does.
 */
stones: Array<Point>,
/**
 * The engine's choice.
 */
best: Point, };

/**
 * What is wrong with a record.
 */
export type RecordFault = { "code": "empty" } | { "code": "unknown_format" } | { "code": "playok_link" } | { "code": "too_deep",
/**
 * The limit.
 */
limit: number, } | { "code": "too_many_games",
/**
 * The limit.
 */
limit: number, } | { "code": "cut_short" } | { "code": "unexpected",
/**
 * The text in question.
 */
text: string, } | { "code": "not_a_point",
/**
 * The text in question.
 */
text: string, } | { "code": "not_a_size",
/**
 * The text in question.
 */
text: string, } | { "code": "misnumbered",
/**
 * The number that it bears.
 */
number: number, } | { "code": "out_of_turn",
/**
 * That side.
 */
color: Color, } | { "code": "illegal",
/**
 * The refusal.
 */
notice: Notice, } | { "code": "too_large",
/**
 * The limit, in bytes.
 */
limit: number, } | { "code": "too_many_moves",
/**
 * The limit.
 */
limit: number, } | { "code": "too_many_variations",
/**
 * The limit.
 */
limit: number, } | { "code": "unsupported",
/**
 * Its name, such as `ZIP`.
 */
format: string, } | { "code": "undecodable",
/**
 * Its name.
 */
encoding: string, } | { "code": "unknown_encoding",
/**
 * That name.
 */
text: string, };

/**
 * The answer to a wrong move.
 */
export type Refutation = {
/**
 * How it fails, such as `too_slow`.
 */
flaw: Flaw,
/**
 * The move, and what follows it.
 */
line: Array<Point>,
/**
 * Why it loses, if it does.
 */
explanation: Explanation | null, };

/**
 * What a host saved of a damaged store. Its numbers count documents.
 */
export type Repair = {
/**
 * Read sound from the damaged store.
 */
read: number,
/**
 * Taken from an automatic copy.
 */
restored: number,
/**
 * The time of the oldest copy that any was taken from, in milliseconds since 1970.
 */
copy_time: number | null,
/**
 * Known to have been there, and sound nowhere.
 */
lost: number,
/**
 * The damaged store could not list its documents, so more than `lost` may be missing.
 */
may_have_lost_more: boolean,
/**
 * Where the damaged file is kept, unless it was gone.
 */
damaged_file: string | null, };

/**
 * The store's answer to a [`Request`].
 */
export type Reply = { "type": "found",
/**
 * What was found.
 */
documents: Array<Document>, } | { "type": "written" } | { "type": "conflict" } | { "type": "failed",
/**
 * Why not.
 */
problem: StorageProblem, };

/**
 * A request to a store of [`Document`]s.
 */
export type Request = { "type": "get",
/**
 * Its key.
 */
key: string, } | { "type": "list",
/**
 * How the keys start. Keys are ASCII.
 */
prefix: string,
/**
 * How many documents to skip.
 */
offset: number,
/**
 * The most to return.
 */
limit: number, } | { "type": "write",
/**
 * At most one for each key.
 */
changes: Array<Change>, };

/**
 * Threads and memory for a search.
 */
export type Resources = {
/**
 * How many threads.
 */
threads: number,
/**
 * The size of its hash table.
 */
memory_mb: number, };

/**
 * How a game must have ended.
 */
export type ResultFilter = "black" | "white" | "draw" | "won" | "lost";

/**
 * A round, and the proof that the computer chose first.
 */
export type Reveal = {
/**
 * The person's throw.
 */
yours: Throw,
/**
 * The computer's throw.
 */
theirs: Throw,
/**
 * For the person.
 */
result: RoundResult,
/**
 * The random number that was sealed with the throw, in hex.
 */
nonce: string,
/**
 * The SHA-256 in hex of the throw, a colon and the nonce, such as `rock:00ff…`.
 */
commitment: string, };

/**
 * For a review.
 */
export type ReviewCommand = { "type": "try_again",
/**
 * The move's number.
 */
number: number, };

/**
 * One move, and what the review makes of it.
 */
export type ReviewRow = {
/**
 * Black's chance after the move, for the graph.
 */
black_chance: number,
/**
 * It overlooks the same row as the player's move before it, and is no new mistake.
 */
is_repeat: boolean,
/**
 * Who played it.
 */
color: Color,
/**
 * `None` for a pass.
 */
point: Point | null,
/**
 * The mover's expected result after the move, from 0 to 1, a draw counting half.
 */
win_chance: number,
/**
 * The engine's choice in its place.
 */
best: Point | null,
/**
 * How good it was.
 */
verdict: Verdict,
/**
 * The mover had so little to lose that [`Verdict::Good`] is no praise.
 */
was_hopeless: boolean,
/**
 * Every mistake, blunder and missed win has one.
 */
reason: Reason | null,
/**
 * The same reason, with what to show of it.
 */
explanation: Explanation | null, };

/**
 * A game with a verdict on each move.
 */
export type ReviewView = {
/**
 * The position after `at` moves.
 */
board: BoardView,
/**
 * How many moves are on the board.
 */
at: number,
/**
 * The person's colour, if this was their game against the computer.
 */
you: Color | null,
/**
 * How many moves the game has.
 */
total: number,
/**
 * How many moves have been judged. `moves` is filled in once all have.
 */
done: number,
/**
 * The verdicts, in the order played.
 */
moves: Array<ReviewRow>,
/**
 * How many milliseconds each move took, where that is known.
 */
move_ms: Array<number | null>,
/**
 * The numbers of the moves, from 1, on which the game turned.
 */
turning_points: Array<number>,
/**
 * How the game went, once it has been judged.
 */
story: Story | null,
/**
 * Who won on the board or by resignation.
 */
winner: Color | null,
/**
 * The person has not gone to any move yet, so the story comes first.
 */
is_beginning: boolean,
/**
 * The number of the mistake to look at first.
 */
main_mistake: number | null,
/**
 * The numbers of the person's own mistakes that they could have seen: the main one, and then
 * the plainest first. A repeated one is there once.
 */
own_mistakes: Array<number>,
/**
 * Those of their mistakes that lie deeper.
 */
deep_mistakes: Array<number>,
/**
 * The same for the other side, or for both, in the order played.
 */
other_mistakes: Array<number>,
/**
 * Set from `try_again` until the next `goto`.
 */
attempt: Attempt | null,
/**
 * How to open this review again.
 */
origin: Origin,
/**
 * Black's chance before the first move, once the game has been judged.
 */
start_chance: number | null,
/**
 * The number of the move, from 1, that decided the game.
 */
deciding_move: number | null,
/**
 * How many of the first moves belong to an opening rule, and so are never faulted.
 */
opening_moves: number,
/**
 * All that the review makes of the second try, once it has been judged.
 */
tried: ReviewRow | null, };

/**
 * How a round went for one side.
 */
export type RoundResult = "win" | "draw" | "loss";

/**
 * For a match of rock-paper-scissors.
 */
export type RpsCommand = { "type": "throw",
/**
 * The person's throw.
 */
throw: Throw, };

/**
 * A match of rock-paper-scissors. Results are the person's.
 */
export type RpsView = {
/**
 * For `resume` and the other commands that name a saved game.
 */
id: string,
/**
 * Absent in front of a child's gate.
 */
opponent: string | null,
/**
 * Whoever draws this should not name the opponent: it is the placebo.
 */
secret: boolean,
/**
 * The wins that end the match. Absent, it is endless.
 */
first_to: number | null,
/**
 * The computer has those wins, but offers that the next round won takes the match.
 */
decider: boolean,
/**
 * The match ends after this many rounds at the latest.
 */
round_limit: number,
/**
 * The round about to be played, from 1.
 */
round: number,
/**
 * The rounds won.
 */
wins: number,
/**
 * The rounds drawn.
 */
draws: number,
/**
 * The rounds lost.
 */
losses: number,
/**
 * Wins minus losses after each of the latest rounds, 300 at most.
 */
lead: Array<number>,
/**
 * The hash that binds the computer to its next throw, until the match is over.
 */
commitment: string | null,
/**
 * The round just played.
 */
last: Reveal | null,
/**
 * Absent in front of a child's gate.
 */
reading: Reading | null,
/**
 * Set once the match is over.
 */
result: RoundResult | null,
/**
 * What the result did to the rating.
 */
rating: RatingChange | null,
/**
 * The person has beaten the placebo a few times running.
 */
offer_fair_game: boolean,
/**
 * In a child's game, the character that the computer appears as.
 */
character: number | null,
/**
 * Set if it is between a host and a guest. There is then no commitment, and nothing is read.
 */
invitation: InvitationView | null,
/**
 * This player's throw, while the other has yet to make theirs.
 */
thrown: Throw | null,
/**
 * The other player has thrown, and this one has yet to.
 */
is_awaited: boolean, };

/**
 * What counts as a win in Gomoku.
 */
export type Rule = "freestyle" | "standard" | "renju";

/**
 * A rule, and its boards.
 */
export type RuleChoice = {
/**
 * The rule.
 */
rule: Rule,
/**
 * The side of the smallest board.
 */
smallest: number,
/**
 * The side of the largest.
 */
largest: number, };

/**
 * The screens.
 */
export type Screen = { "type": "home" } & HomeView | { "type": "game" } & GameView | { "type": "rps" } & RpsView | { "type": "history" } & HistoryView | { "type": "analysis" } & AnalysisView | { "type": "drill" } & DrillView | { "type": "review" } & ReviewView | { "type": "puzzles" } & PuzzlesView | { "type": "puzzle" } & PuzzleView | { "type": "studies" } & StudiesView | { "type": "openings" } & OpeningsView | { "type": "course" } & CourseView | { "type": "lessons" } & LessonsView | { "type": "lesson" } & LessonView | { "type": "progress" } & ProgressView | { "type": "thinking" } & ThinkingView;

/**
 * A command for the screen that is open. Any other refuses it.
 */
export type ScreenCommand = BoardCommand | GameCommand | RpsCommand | AnalysisCommand | EditCommand | EngineCommand | ReviewCommand | ThinkingCommand;

/**
 * One of the two players.
 */
export type SeatView = {
/**
 * The colour that it holds now.
 */
color: Color,
/**
 * Whether it is the computer, or anyone else who is not at this tab.
 */
computer: boolean,
/**
 * Whether the game is waiting for it.
 */
to_act: boolean,
/**
 * The time that it had left when this view was made, if the game has clocks.
 */
clock_ms: number | null,
/**
 * Whether that time is going down.
 */
clock_runs: boolean, };

/**
 * A game to start. All but `game` may be left out.
 */
export type Setup = {
/**
 * Which of the three games it is.
 */
game: GameKind,
/**
 * `master`, `level:1` to `level:10`, `adaptive`, `placebo`, `random`, and `markov` for
 * rock-paper-scissors or `surprise` for a board. `bot` is the host's, if the view lists one for
 * the game. `guest` invites someone on another device, and `link` plays a board game by passing
 * links. With `friend`, or without an opponent, two people share the board.
 */
opponent?: string | null,
/**
 * The person's colour, black by default. Under an opening rule, black means placing the first stone.
 */
color?: Color | null,
/**
 * Gomoku's rule, freestyle by default.
 */
rule?: Rule | null,
/**
 * Gomoku's board, 15 by default.
 */
size?: number | null,
/**
 * How Gomoku begins, `free` by default.
 */
opening_rule?: OpeningRule | null,
/**
 * The code of an opening to practise, such as `D4`. The game starts with its three stones, on 15x15.
 */
opening?: string | null,
/**
 * The time that each player has. Without it there is no limit.
 */
clock?: Clock | null,
/**
 * Rock-paper-scissors ends at this many wins. Without it, play is endless.
 */
first_to?: number | null,
/**
 * How long `master` thinks: 1,000 by default and 30,000 at most.
 */
time_ms?: number | null,
/**
 * Limits `master` by nodes, which is repeatable.
 */
nodes?: number | null,
/**
 * Makes the computer's choices repeatable.
 */
seed?: number | null,
/**
 * Starts a board game with the coach on.
 */
coach?: boolean | null,
/**
 * Lets the placebo offer back a move that overlooks its threat, or offer a decider when it
 * has won a match. A child's opponents and `surprise` always offer moves back.
 */
second_chances?: boolean | null,
/**
 * In a child's profile, the character to play, from 0. There, only `game`, `stage` and a game
 * against a `friend` are heeded besides.
 */
character?: number | null,
/**
 * Makes it the game of Gomoku of this stage of the course. An adult's is against the placebo.
 */
stage?: Theme | null,
/**
 * Between two people at Gomoku, black begins with up to four stones on the board.
 */
handicap?: number | null, };

/**
 * Which rules, sizes and opening rules go together.
 */
export type SetupChoices = {
/**
 * Gomoku's rules.
 */
rules: Array<RuleChoice>,
/**
 * Its opening rules.
 */
opening_rules: Array<OpeningRuleChoice>, };

/**
 * The most that one stone makes in Gomoku, short of five. The weakest comes first.
 */
export type Shape = "two" | "open_two" | "three" | "double_two" | "open_three" | "four" | "fork";

/**
 * Whether the side to move has a forced win.
 */
export type Solution = { "type": "searching" } | { "type": "win",
/**
 * Every attacking move is a four.
 */
fours_only: boolean,
/**
 * The moves of both sides, to the end.
 */
line: Array<Point>, } | { "type": "none" } | { "type": "unknown" };

/**
 * The stage that a game belongs to.
 */
export type StageGame = {
/**
 * Its idea.
 */
theme: Theme,
/**
 * What a teaching game for that idea is about.
 */
focus: Focus, };

/**
 * One idea of the course.
 */
export type StageView = {
/**
 * The idea, which also names the stage.
 */
theme: Theme,
/**
 * How far the profile has come with it.
 */
state: StepState,
/**
 * The id of its first lesson that is unfinished, or else of its first.
 */
lesson: string,
/**
 * All its lessons are finished.
 */
is_read: boolean,
/**
 * How its puzzles have gone.
 */
practice: Practice,
/**
 * Its game has been won.
 */
is_played: boolean, };

/**
 * Something to do in the course.
 */
export type Step = { "type": "lesson",
/**
 * The stage.
 */
theme: Theme, } | { "type": "puzzles",
/**
 * The stage.
 */
theme: Theme, } | { "type": "game",
/**
 * The stage.
 */
theme: Theme, } | { "type": "revision",
/**
 * That idea.
 */
theme: Theme, } | { "type": "match",
/**
 * From 0.
 */
chapter: number, };

/**
 * How far a profile has come with a stage or a match.
 */
export type StepState = "closed" | "open" | "skipped" | "done";

/**
 * A stone on the board.
 */
export type Stone = {
/**
 * Where it is.
 */
point: Point,
/**
 * Whose it is.
 */
color: Color,
/**
 * Its move number, unless it was set up.
 */
number: number | null, };

/**
 * The kinds of failure that a person can tell apart.
 */
export type StorageCause = "full" | "read_only" | "unavailable";

/**
 * Why the store failed.
 */
export type StorageProblem = {
/**
 * The kind of failure.
 */
cause: StorageCause,
/**
 * The store's own words, in English.
 */
detail: string, };

/**
 * How a game went, for the first lines of its review.
 */
export type Story = {
/**
 * How often a clear lead passed from one side to the other.
 */
lead_changes: number,
/**
 * Who was clearly ahead at the end, if anyone.
 */
lead: Lead | null,
/**
 * What the winner did, if the game was won on the board or given up.
 */
win: Praise | null,
/**
 * What black did well, and then white.
 */
merits: [Merits, Merits], };

/**
 * The ways into and out of the analysis board and the review.
 */
export type StudiesCommand = { "type": "analyze",
/**
 * A saved game of the profile in use.
 */
id?: string | null, } | { "type": "new_board",
/**
 * What counts as a win.
 */
rule: Rule,
/**
 * From 5 to 22, or 3 for tic-tac-toe.
 */
size: number, } | { "type": "open_record",
/**
 * The file's bytes.
 */
base64: string,
/**
 * A name for the study.
 */
name?: string | null,
/**
 * The rule to assume if the file names none.
 */
default_rule?: Rule | null,
/**
 * The rule to assume of a RenLib library instead. Absent, it is renju.
 */
library_rule?: Rule | null,
/**
 * The size to assume if the file states none.
 */
size?: number | null,
/**
 * The text's encoding, such as `gbk`. Absent, it is guessed.
 */
encoding?: string | null,
/**
 * The person's language, such as `zh-Hant`. A guess of the encoding leans towards it.
 */
language?: string | null,
/**
 * The study that an earlier reading of this file made. It is deleted, unless it has been edited.
 */
replaces?: string | null, } | { "type": "open_link",
/**
 * A query string, or a whole address.
 */
link: string, } | { "type": "studies" } | { "type": "open_study",
/**
 * The study.
 */
id: string,
/**
 * An [`Origin::link`](crate::Origin::link): where to open it. Absent, it is where it was left.
 */
link?: string | null, } | { "type": "rename_study",
/**
 * The study.
 */
id: string,
/**
 * Up to 80 characters.
 */
name: string, } | { "type": "delete_study",
/**
 * The study.
 */
id: string, } | { "type": "explore",
/**
 * A study of several games, or `games` for the profile's own. Absent, it is the study on
 * the board if that has several, or else nothing.
 */
source?: string | null, } | { "type": "open_listed_game",
/**
 * Its place in the source.
 */
index: number, } | { "type": "export_listed_games",
/**
 * The file's format.
 */
format: Format,
/**
 * As in `export`.
 */
encoding?: string | null, } | { "type": "drill",
/**
 * The side to take.
 */
color: Color, } | { "type": "review",
/**
 * A saved game of the profile in use.
 */
id?: string | null, } | { "type": "thinking",
/**
 * A saved game of the profile in use.
 */
id?: string | null, } | { "type": "export",
/**
 * The file's format.
 */
format: Format,
/**
 * A saved game of the profile in use.
 */
id?: string | null,
/**
 * For the comments of a RenLib library, which does not record it. Absent, it is UTF-8.
 */
encoding?: string | null, };

/**
 * A profile's studies.
 */
export type StudiesView = {
/**
 * The last changed first.
 */
studies: Array<StudySummary>, };

/**
 * One row of the list of studies.
 */
export type StudySummary = {
/**
 * For `open_study`.
 */
id: string,
/**
 * Empty until it has one. It may come from a file: show it only as text.
 */
name: string,
/**
 * The same in parts.
 */
name_parts: Array<NamePart>,
/**
 * Milliseconds since 1970, or 0 if that is not known.
 */
changed: number,
/**
 * The rule of its first game.
 */
rule: Rule,
/**
 * The size of that game's board, or 0 if that is not known.
 */
size: number,
/**
 * How many games it holds.
 */
games: number,
/**
 * The first few moves of the line that was last played.
 */
moves: Array<Point>,
/**
 * It is the other version of a study that was edited on two devices.
 */
is_copy: boolean,
/**
 * It has been edited since it was opened or begun.
 */
is_edited: boolean, };

/**
 * The end of a game whose opponent was drawn by lot.
 */
export type SurpriseView = { "type": "asking" } | { "type": "told",
/**
 * Otherwise it was `adaptive`.
 */
was_placebo: boolean,
/**
 * Absent if they made no guess.
 */
guessed_right: boolean | null,
/**
 * All their guesses, if they have made any.
 */
tally: GuessTally | null, };

/**
 * What concerns this tab itself.
 */
export type TabCommand = { "type": "refresh" } | { "type": "home" } | { "type": "restore_profile",
/**
 * The profile.
 */
id: string, } | { "type": "unlock",
/**
 * To the view's `gate`.
 */
answer: number, } | { "type": "lock" };

/**
 * Some games, and how they ended. One without a result counts only in `games`.
 */
export type Tally = {
/**
 * All of them.
 */
games: number,
/**
 * Those that black won.
 */
black_wins: number,
/**
 * Those that white won.
 */
white_wins: number,
/**
 * Those that were drawn.
 */
draws: number, };

/**
 * The idea behind a move. It reads, prints and serialises as its code, such as `block_four`.
 */
export type Theme = "five" | "block_four" | "open_four" | "block_three" | "open_three" | "twos" | "block_two" | "open_two" | "block_and_build" | "keep_the_move" | "save_fours" | "room" | "double_four" | "double_three" | "four_three" | "stop_fork" | "which_end" | "fours" | "counter_four" | "stop_attack" | "threats" | "foul" | "foul_trap" | "centre" | "quiet" | "three_in_row" | "block_row" | "fork" | "block_fork" | "two_in_row";

/**
 * For "How it thinks".
 */
export type ThinkingCommand = { "type": "unfold",
/**
 * Moves from the position on screen.
 */
path: Array<Point>, };

/**
 * How the computer thinks about one position of a game.
 */
export type ThinkingView = {
/**
 * The saved game.
 */
game: string,
/**
 * The position after `at` moves.
 */
board: BoardView,
/**
 * How many moves are on the board.
 */
at: number,
/**
 * The most that `goto` takes: the last position in which someone was to move.
 */
total: number,
/**
 * For tic-tac-toe.
 */
tree: TreeView | null,
/**
 * For Gomoku, once the search has begun.
 */
impression: Impression | null, };

/**
 * A row that must be answered.
 */
export type Threat = {
/**
 * Whose it is.
 */
color: Color,
/**
 * What it is.
 */
kind: ThreatKind,
/**
 * In order along their row.
 */
stones: Array<Point>,
/**
 * Where its owner completes a four, or makes an open four of a three.
 */
points: Array<Point>,
/**
 * Where the other side stops it. An open four has none, nor has a four whose block is a foul.
 */
blocks: Array<Point>, };

/**
 * The kinds of [`Threat`], the most urgent first.
 */
export type ThreatKind = "open_four" | "four" | "open_three" | "broken_three" | "two_in_row";

/**
 * A throw in rock-paper-scissors. Each beats the one before it.
 */
export type Throw = "rock" | "paper" | "scissors";

/**
 * One move in the tree. Moves are in the order in which the search tries them.
 */
export type TreeMove = {
/**
 * The move.
 */
point: Point,
/**
 * Its result with best play, for the mover.
 */
value: RoundResult,
/**
 * The positions that plain minimax visits for it, its own included.
 */
nodes: number,
/**
 * Absent if alpha-beta skips it.
 */
visit: TreeVisit | null,
/**
 * What the placebo makes of it.
 */
placebo: PlaceboView, };

/**
 * A node on the line being walked.
 */
export type TreeNode = {
/**
 * Its number, for `goto`.
 */
node: number,
/**
 * Absent at the root and for a pass.
 */
point: Point | null,
/**
 * Absent at the root.
 */
color: Color | null,
/**
 * The moves that follow this node, main line first, 500 at most.
 */
branches: Array<Branch>,
/**
 * How many moves lead to it. A node without a colour holds only a comment or set-up stones.
 */
number: number,
/**
 * It has a comment or a bookmark.
 */
is_noted: boolean, };

/**
 * The game tree, unfolded along one line.
 */
export type TreeView = {
/**
 * That line.
 */
path: Array<Point>,
/**
 * The moves from the position, and then from each move of the path that does not end the game.
 */
levels: Array<Array<TreeMove>>,
/**
 * The side that the placebo's values take it to hold.
 */
placebo: Color, };

/**
 * Alpha-beta's search of one move.
 */
export type TreeVisit = {
/**
 * What came back, for the mover.
 */
value: RoundResult,
/**
 * The search ended early, so the move may be worse than `value`.
 */
at_most: boolean,
/**
 * The search ended early, so the move may be better than `value`.
 */
at_least: boolean,
/**
 * The positions that it visits, its own included.
 */
nodes: number, };

/**
 * How good a move was.
 */
export type Verdict = "best" | "good" | "mistake" | "blunder" | "missed_win";

/**
 * All that there is to draw. Every move in it has been saved, unless `storage` says otherwise.
 */
export type View = {
/**
 * How many commands have been dealt with. Searches also send views, which repeat the count.
 */
handled: number,
/**
 * Told once, in the view that follows the event.
 */
notice: Notice | null,
/**
 * The notice is the reason why the command was refused, and not news.
 */
refused: boolean,
/**
 * The id of the profile in use.
 */
profile: string,
/**
 * All the device's profiles, the oldest first.
 */
profiles: Array<ProfileName>,
/**
 * Set while the store fails. Play goes on in memory, and is saved as soon as it can be.
 */
storage: StorageProblem | null,
/**
 * Closing this tab now could lose something.
 */
unsaved: boolean,
/**
 * Set from the failure of a search until `refresh` tries it again.
 */
engine_failed: boolean,
/**
 * This release, such as `0.2.0`.
 */
version: string,
/**
 * The games in which the opponent `bot` can be chosen.
 */
bots: Array<GameKind>,
/**
 * Whether the opponent `guest` can be chosen.
 */
hosting: Hosting,
/**
 * Why the bot of the open game is not moving. It is also the cause of any `engine_failed`.
 */
bot_trouble: BotTrouble | null,
/**
 * The screen that is open.
 */
screen: Screen,
/**
 * The most that `resources` can ask for on this host.
 */
capacity: Resources,
/**
 * What a game or a board can be set up with.
 */
choices: SetupChoices,
/**
 * Set if the profile in use is a child's.
 */
child: ChildView | null,
/**
 * Set while a child's profile is locked.
 */
gate: Gate | null, };

/**
 * One kind of mistake.
 */
export type Weakness = {
/**
 * The idea that was missed.
 */
theme: Theme,
/**
 * How often.
 */
count: number,
/**
 * The id of the lesson that teaches it.
 */
lesson: string | null,
/**
 * Whether `next_puzzle` has puzzles on it.
 */
has_puzzles: boolean, };

/**
 * How a game was won, the plainest first.
 */
export type WinningIdea = "row" | "open_four" | "fork" | "double_three" | "four_three" | "double_four" | "forbidden_block" | "run_of_fours";

/**
 * A game that ends with a five, and whose result says otherwise.
 */
export type WrongResult = {
/**
 * For `select_game`.
 */
index: number,
/**
 * Who made the five.
 */
winner: Color, };

/**
 * A square about the centre of the board.
 */
export type ZoneView = {
/**
 * Whether the stone goes inside it, and not outside.
 */
inside: boolean,
/**
 * Its bottom left point.
 */
from: Point,
/**
 * Its top right point.
 */
to: Point, };
