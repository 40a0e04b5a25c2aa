// Generated from crates/play by `UPDATE_TYPES=1 cargo test -p sparring-play --lib`.

/** A column letter and a row number from the bottom: `h8`. */
export type Point = string;

export type Color = "black" | "white";

export type Foul = "double_three" | "double_four" | "overline";

export type RoundResult = "win" | "draw" | "loss";

export type Rule = "freestyle" | "standard" | "renju";

export type Throw = "rock" | "paper" | "scissors";

/**
 * The analysis board. Names and comments come from files: show them only as text.
 */
export type AnalysisView = { board: BoardView,
/**
 * The root, the moves up to the current node, then its main continuation.
 */
path: Array<TreeNode>,
/**
 * Where the current node is in `path`.
 */
at: number, comment: string, black_name: string, white_name: string,
/**
 * Which game of the collection this is, from 0, and how many there are.
 */
game_index: number, game_count: number,
/**
 * How many lines were asked for.
 */
line_count: number, lines: Array<BestLine>, depth: number, nodes: number, searching: boolean,
/**
 * Tic-tac-toe's exact values, while lines are asked for.
 */
values: Array<CellValue> | null, solution: Solution | null,
/**
 * This position as a query string, such as `rule=renju&size=15&moves=h8i9`.
 */
link: string, };

/**
 * Another try at a reviewed move.
 */
export type Attempt = { "type": "waiting" } | { "type": "judging" } | { "type": "judged", verdict: Verdict, reason: Reason | null, };

/**
 * `win_chance` and `mate_in` are the mover's.
 */
export type BestLine = { point: Point, win_chance: number, mate_in: number | null, pv: Point[], };

/**
 * A position to draw. In tic-tac-toe, X is black.
 */
export type BoardView = { game: GameKind, rule: Rule, size: number,
/**
 * Stones that were set up, then the moves in order.
 */
stones: Array<Stone>, turn: Color, last: Point | null,
/**
 * Black's foul points, when black is to move.
 */
forbidden: Array<Forbidden>,
/**
 * A row of six or more that the last move made and that does not win. Empty otherwise.
 */
overline: Point[], ending: Ending | null, };

export type Branch = { node: number, point: Point | null, };

/**
 * What a move in tic-tac-toe leads to, for the mover.
 */
export type CellValue = { point: Point,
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
won: number, drawn: number, lost: number, };

export type Change = { key: string,
/**
 * The revision that the document must have, 0 meaning that there is none. Absent, any will do.
 */
expected: number | null,
/**
 * Absent to delete the document.
 */
body: string | null, };

/**
 * Something that the person asks for. Each is answered with a [`View`](crate::View); one that
 * is refused changes nothing, and the view carries a [`Notice`](crate::Notice).
 */
export type Command = { "type": "resume", id?: string | null, } | { "type": "refresh" } | { "type": "home" } | { "type": "new_game", setup: Setup, } | { "type": "rematch" } | { "type": "fair_game" } | { "type": "play", point: Point, } | { "type": "undo" } | { "type": "redo" } | { "type": "hint" } | { "type": "resign" } | { "type": "stop" } | { "type": "show_values", on: boolean, } | { "type": "swap2", choice: Swap2Choice, } | { "type": "throw", throw: Throw, } | { "type": "forget" } | { "type": "discreet", on: boolean, } | { "type": "add_profile", name: string, } | { "type": "switch_profile", id: string, } | { "type": "rename_profile", id: string, name: string, } | { "type": "delete_profile", id: string, } | { "type": "history", page: number, } | { "type": "delete_game", id: string, } | { "type": "export_all" } | { "type": "import_all", base64: string, } | { "type": "analyze", id?: string | null, } | { "type": "new_board", rule: Rule, size: number, } | { "type": "open_file", base64: string, rule?: Rule | null, size?: number | null, } | { "type": "open_text", text: string, rule?: Rule | null, size?: number | null, } | { "type": "open_link", link: string, } | { "type": "select_game", index: number, } | { "type": "goto", node: number, } | { "type": "delete_variation" } | { "type": "set_stone", point: Point, color?: Color | null, } | { "type": "set_turn", color: Color, } | { "type": "lines", count: number, } | { "type": "solve" } | { "type": "play_on", opponent?: string | null, } | { "type": "export", format: Format, id?: string | null, } | { "type": "review", id?: string | null, } | { "type": "try_again", number: number, } | { "type": "puzzles" } | { "type": "puzzle", id?: string | null, };

export type Document = { key: string,
/**
 * 1 when it is created, and one more with each write.
 */
revision: number, body: string, };

export type Dropped = "variations" | "comments" | "names" | "setup_stones" | "later_moves" | "rule" | "size" | "details";

/**
 * Something for the host to do.
 */
export type Effect = { "type": "send", message: Message, } | { "type": "store", request: Request, } | { "type": "start", id: number, job: unknown, } | { "type": "cancel", id: number, } | { "type": "sleep", id: number, ms: number, };

export type Ending = { "type": "line", winner: Color, line: Point[], } | { "type": "foul", point: Point, foul: Foul, } | { "type": "resigned", winner: Color, } | { "type": "draw" };

/**
 * A file for the person to keep.
 */
export type File = { name: string, text: string,
/**
 * What the format could not hold.
 */
dropped: Array<Dropped>, };

export type Forbidden = { point: Point, foul: Foul, };

export type Format = "pos" | "psq" | "sgf";

export type GameKind = "gomoku" | "tictactoe" | "rps";

export type GameSummary = { id: string,
/**
 * Milliseconds since 1970.
 */
started: number, game: GameKind,
/**
 * Gomoku only.
 */
rule: Rule | null, size: number | null, two_people: boolean,
/**
 * Absent when two people played, and when discreet.
 */
opponent: string | null,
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
 * Undo or a hint was used.
 */
assisted: boolean, };

/**
 * A game of Gomoku or tic-tac-toe.
 */
export type GameView = { id: string, board: BoardView, two_people: boolean,
/**
 * The person's colour against the computer, once swap2 has settled it.
 */
you: Color | null,
/**
 * Absent when two people are playing, and when discreet.
 */
opponent: string | null,
/**
 * The computer is to act. `stop` hurries it.
 */
thinking: boolean,
/**
 * A hint is being looked for.
 */
hinting: boolean, hint: Point | null, nudge: Nudge | null,
/**
 * Tic-tac-toe's values for the side to move, when asked for.
 */
values: Array<CellValue> | null,
/**
 * Set until the swap2 opening is over.
 */
swap2: Swap2Step | null, can_undo: boolean, can_redo: boolean,
/**
 * Whether the result moves the rating. Never set when discreet.
 */
rated: boolean, rating: RatingChange | null,
/**
 * The person has beaten the placebo a few times running.
 */
offer_fair_game: boolean, };

/**
 * A habit that chance would not explain.
 */
export type Habit = { "kind": "favours", throw: Throw, times: number, out_of: number, } | { "kind": "avoids", throw: Throw, times: number, out_of: number, } | { "kind": "follows", after: Throw, throw: Throw, times: number, out_of: number, } | { "kind": "reacts", after: RoundResult | null, reaction: Reaction, times: number, out_of: number, };

export type HistoryView = {
/**
 * One for each game in which the profile has a rating.
 */
ratings: Array<RatingHistory>, games: Array<GameSummary>, page: number, pages: number, total: number, };

export type HomeView = {
/**
 * The profile's last game, if it can be resumed.
 */
unfinished: GameSummary | null, };

/**
 * Something that happened. Inputs may come at any time, and are dealt with in order.
 */
export type Input = { "type": "command", command: Command, } | { "type": "unreadable", detail: string, } | { "type": "stored", reply: Reply, } | { "type": "progress", id: number, report: unknown, } | { "type": "finished", id: number, report: unknown, } | { "type": "failed", id: number, } | { "type": "woke", id: number, };

/**
 * What goes back to a face.
 */
export type Message = { "type": "view", view: View, } | { "type": "file", file: File, };

/**
 * Why a command was refused, or news of what it did. Faces put it into words.
 */
export type Notice = { "code": "occupied", point: Point, } | { "code": "off_board", point: Point, size: number, } | { "code": "forbidden", point: Point, foul: Foul, } | { "code": "game_over" } | { "code": "not_your_turn" } | { "code": "choose_color" } | { "code": "nothing_to_undo" } | { "code": "nothing_to_redo" } | { "code": "not_now" } | { "code": "discreet" } | { "code": "bad_size", size: number, } | { "code": "renju_size", size: number, } | { "code": "both_won" } | { "code": "bad_opponent", name: string, } | { "code": "bad_name", longest: number, } | { "code": "name_taken", name: string, } | { "code": "out_of_range", what: string, min: number, max: number, } | { "code": "not_found" } | { "code": "bad_record",
/**
 * Where the fault is, as far as that is known, counting from 1.
 */
game: number | null, line: number | null, move_number: number | null, fault: RecordFault, detail: string, } | { "code": "bad_backup", detail: string, } | { "code": "damaged", detail: string, } | { "code": "newer_version" } | { "code": "bad_command", detail: string, } | { "code": "changed_elsewhere" } | { "code": "imported", profiles: number, games: number, } | { "code": "forgotten" };

/**
 * Help for someone who keeps missing their win.
 */
export type Nudge = { "type": "look_closely" } | { "type": "show", point: Point, };

export type ProfileName = { id: string,
/**
 * Empty for the first profile until it is named.
 */
name: string, };

export type PuzzleState = { "type": "your_move" } | { "type": "thinking" } | { "type": "wrong", point: Point, } | { "type": "solved" };

export type PuzzleSummary = { id: string,
/**
 * From 1, a win in one, to 5, a long win by threats.
 */
grade: number,
/**
 * How many moves of the solver's own the win takes.
 */
moves: number,
/**
 * It comes from one of the profile's games.
 */
own: boolean, solved: boolean, };

export type PuzzleView = { puzzle: PuzzleSummary, board: BoardView, you: Color, state: PuzzleState, hint: Point | null, };

export type PuzzlesView = {
/**
 * The profile's own missed wins, then the shipped puzzles from the easiest up.
 */
puzzles: Array<PuzzleSummary>, };

export type RatingChange = { before: number, after: number, };

export type RatingHistory = { game: GameKind,
/**
 * The rating after each of the latest rated games, oldest first.
 */
points: Array<RatingPoint>, };

export type RatingPoint = {
/**
 * Milliseconds since 1970.
 */
at: number, rating: number, };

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
counts: [number, number, number] | null, habits: Array<Habit>, };

/**
 * What was wrong with a move. `stones` and `line` are for marking on the board.
 */
export type Reason = { "code": "missed_line", point: Point, stones: Point[], } | { "code": "missed_win", fours_only: boolean, line: Point[], } | { "code": "unblocked_line", point: Point, stones: Point[], } | { "code": "unanswered_three", stones: Point[], } | { "code": "allowed_fork", point: Point, stones: Point[], } | { "code": "allowed_win", fours_only: boolean, line: Point[], } | { "code": "foul", foul: Foul, } | { "code": "weaker", best: Point, };

/**
 * What is wrong with a record.
 */
export type RecordFault = { "code": "empty" } | { "code": "unknown_format" } | { "code": "too_deep", limit: number, } | { "code": "too_many_games", limit: number, } | { "code": "cut_short" } | { "code": "unexpected", text: string, } | { "code": "not_a_point", text: string, } | { "code": "not_a_size", text: string, } | { "code": "misnumbered", number: number, } | { "code": "out_of_turn", color: Color, } | { "code": "illegal", notice: Notice, } | { "code": "other" };

export type Reply = { "type": "found", documents: Array<Document>, total: number, } | { "type": "written" } | { "type": "conflict" } | { "type": "failed", problem: StorageProblem, };

/**
 * A request to a store of [`Document`]s.
 */
export type Request = { "type": "get", key: string, } | { "type": "list", prefix: string, offset: number, limit: number, } | { "type": "write", changes: Array<Change>, };

/**
 * A round, and the proof that the computer chose first.
 */
export type Reveal = { yours: Throw, theirs: Throw, result: RoundResult, nonce: string,
/**
 * The SHA-256 in hex of the throw, a colon and the nonce, such as `rock:00ff…`.
 */
commitment: string, };

export type ReviewView = {
/**
 * The position after `at` moves.
 */
board: BoardView, at: number,
/**
 * The person's colour, if this was their game against the computer.
 */
you: Color | null, total: number,
/**
 * How many moves have been judged. `moves` is filled in once all have.
 */
done: number, moves: Array<ReviewedMove>,
/**
 * The numbers of the moves, from 1, on which the game turned.
 */
turning_points: Array<number>,
/**
 * Set from `try_again` until the next `goto`.
 */
attempt: Attempt | null, };

export type ReviewedMove = {
/**
 * Absent for a pass.
 */
point: Point | null, color: Color,
/**
 * Black's chance after the move, for the graph.
 */
black_chance: number, best: Point | null, verdict: Verdict, reason: Reason | null, };

/**
 * A match of rock-paper-scissors. Results are the person's.
 */
export type RpsView = { id: string,
/**
 * Absent when discreet.
 */
opponent: string | null, first_to: number | null,
/**
 * The round about to be played, from 1.
 */
round: number, wins: number, draws: number, losses: number,
/**
 * Wins minus losses after each of the latest rounds, 300 at most.
 */
lead: Array<number>,
/**
 * The hash that binds the computer to its next throw, until the match is over.
 */
commitment: string | null, last: Reveal | null,
/**
 * Absent when discreet.
 */
reading: Reading | null,
/**
 * Set once the match is over.
 */
result: RoundResult | null, rating: RatingChange | null, offer_fair_game: boolean, };

export type Screen = { "type": "home" } & HomeView | { "type": "game" } & GameView | { "type": "rps" } & RpsView | { "type": "history" } & HistoryView | { "type": "analysis" } & AnalysisView | { "type": "review" } & ReviewView | { "type": "puzzles" } & PuzzlesView | { "type": "puzzle" } & PuzzleView;

/**
 * A game to start. All but `game` may be left out.
 */
export type Setup = { game: GameKind,
/**
 * `master`, `level:1` to `level:10`, `adaptive`, `placebo` or `markov`. Without one, two
 * people share the board.
 */
opponent?: string | null,
/**
 * The person's colour, black by default. Under swap2, black means placing the first three stones.
 */
color?: Color | null, rule?: Rule | null, size?: number | null, swap2?: boolean | null,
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
seed?: number | null, };

export type Solution = { "type": "searching" } | { "type": "win", fours_only: boolean, line: Point[], } | { "type": "none" } | { "type": "unknown" };

export type Stone = { point: Point, color: Color,
/**
 * Its move number, unless it was set up.
 */
number: number | null, };

export type StorageCause = "full" | "read_only" | "unavailable";

export type StorageProblem = { cause: StorageCause,
/**
 * The store's own words, in English.
 */
detail: string, };

export type Swap2Choice = "black" | "white" | "place_two";

/**
 * What swap2 needs next: from the computer while it is thinking, and otherwise from a person.
 */
export type Swap2Step = { "type": "place", left: number, } | { "type": "choose", may_place_two: boolean, };

export type TreeNode = { node: number,
/**
 * Absent at the root and for a pass.
 */
point: Point | null,
/**
 * Absent at the root.
 */
color: Color | null,
/**
 * The moves that follow this node, main line first.
 */
branches: Array<Branch>, };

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
 * The id of the profile in use.
 */
profile: string, profiles: Array<ProfileName>, discreet: boolean,
/**
 * Set while saving fails. Play goes on in memory.
 */
storage: StorageProblem | null,
/**
 * Set from the failure of a search until `refresh` tries it again.
 */
engine_failed: boolean, screen: Screen, };
