//! The analysis board: a tree of variations, with the engine's view of the current node.

use std::iter::successors;

use sparring_engine::tictactoe;
use sparring_records::{self as records, Hints, NodeId, Record, Tag};
use sparring_rules::{Board, Color, Game, Variant};

use crate::search::job::{Finding, Question, Task};
use crate::storage::profiles::Storage;
use crate::storage::schema::{SavedBoard, key};
use crate::{
    AnalysisView, BestLine, BoardView, Branch, CellValue, Command, Notice, Solution, TreeNode,
    exchange::link, game::progress,
};

const MOST_LINES: u64 = 5;
/// A larger tree came from a file, and is not worth writing again after each move.
const LARGEST_SAVED_TREE: usize = 20_000;

pub(crate) struct AnalysisScreen {
    /// Never empty.
    records: Vec<Record>,
    index: usize,
    node: NodeId,
    /// The end of the line being walked, so that going back and then forward stays on it.
    leaf: NodeId,
    game: Game,
    line_count: u8,
    search: Search,
}

/// What is known about the current node.
#[derive(Default)]
struct Search {
    lines: Vec<BestLine>,
    depth: u32,
    nodes: u64,
    done: bool,
    solution: Option<Solution>,
}

impl AnalysisScreen {
    pub fn new(records: Vec<Record>) -> Self {
        let (node, game, search) = (NodeId::ROOT, Game::new(Variant::default()), Search::default());
        let mut screen = Self { records, index: 0, node, leaf: node, game, line_count: 3, search };
        screen.select(0);
        screen
    }

    /// The board as the profile left it.
    pub async fn restore(storage: &mut Storage) -> Self {
        let saved: Option<SavedBoard> =
            storage.documents.get(&key::board(&storage.profile)).await.ok().flatten();
        let restored = saved.and_then(|saved| {
            let mut screen = Self::new(records::read(saved.sgf.as_bytes(), Hints::default()).ok()?);
            let child = |node, &branch| screen.record().children(node).nth(branch);
            screen.go(saved.branches.iter().try_fold(NodeId::ROOT, child).unwrap_or(screen.node));
            Some(screen)
        });
        restored.unwrap_or_else(|| Self::new(vec![Record::new(Variant::default())]))
    }

    pub async fn save(&self, storage: &mut Storage) {
        let record = self.record();
        if record.node_count() > LARGEST_SAVED_TREE {
            return;
        }
        let branch = |node| record.children(record.parent(node)?).position(|child| child == node);
        let branches = self.line_to(self.node).into_iter().filter_map(branch).collect();
        let sgf = records::write(std::slice::from_ref(record), records::Format::Sgf).text;
        storage.documents.put(key::board(&storage.profile), &SavedBoard { sgf, branches }).await;
    }

    /// Goes to the position after so many moves of the main line.
    pub fn go_to_move(&mut self, number: usize) {
        let node = self.record().main_line().nth(number);
        self.go(node.unwrap_or(self.node));
    }

    /// Goes to where the moves of `game` lead, if the tree has them.
    pub fn go_to_game(&mut self, game: &Game) -> bool {
        let record = self.record();
        let child = |node, &played| {
            record.children(node).find(|&child| record.move_at(child) == Some(played))
        };
        let node = game.moves().iter().try_fold(NodeId::ROOT, child);
        let found = node.filter(|&node| record.game_at(node) == *game);
        found.map(|node| self.go(node)).is_some()
    }

    pub fn record(&self) -> &Record {
        &self.records[self.index]
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The game at the end of the line being walked.
    pub fn whole_line(&self) -> Game {
        self.record().game_at(self.leaf)
    }

    pub async fn command(&mut self, command: Command, storage: &mut Storage) -> Result<(), Notice> {
        match command {
            Command::Play { point } => {
                progress::play_fairly(&mut self.game.clone(), point)?;
                let played = self.records[self.index].play(self.node, Some(point));
                self.go(played.map_err(Notice::bad_record)?);
            }
            Command::DeleteVariation => {
                let parent = self.record().parent(self.node).ok_or(Notice::NotNow)?;
                self.records[self.index].remove(self.node);
                self.leaf = NodeId::ROOT;
                self.go(parent);
            }
            Command::SetStone { point, color } => {
                let mut board = self.game.board().clone();
                board.remove(point);
                board.place(point, color.unwrap_or(Color::Black))?;
                if color.is_none() {
                    board.remove(point);
                }
                self.set_up(board, self.game.turn())?;
            }
            Command::SetTurn { color } if color == self.game.turn() => {}
            Command::SetTurn { color } => self.set_up(self.game.board().clone(), color)?,
            other => return self.look(other),
        }
        self.save(storage).await;
        Ok(())
    }

    /// The commands that leave the tree as it is.
    fn look(&mut self, command: Command) -> Result<(), Notice> {
        match command {
            Command::Goto { node } => {
                let node = self.record().node(node as usize).filter(|&node| self.is_in_tree(node));
                self.go(node.ok_or(Notice::NotFound)?);
            }
            Command::Undo => {
                self.go(self.record().parent(self.node).ok_or(Notice::NothingToUndo)?)
            }
            Command::Redo => {
                let next = self
                    .line_to(self.leaf)
                    .into_iter()
                    .skip_while(|&node| node != self.node)
                    .nth(1);
                self.go(next.ok_or(Notice::NothingToRedo)?);
            }
            Command::SelectGame { index } if (index as usize) < self.records.len() => {
                self.select(index as usize)
            }
            Command::SelectGame { .. } => return Err(Notice::NotFound),
            Command::Lines { count } => {
                Notice::check_range("count", count.into(), 0, MOST_LINES)?;
                self.line_count = count;
                self.search = Search { solution: self.search.solution.take(), ..Search::default() };
            }
            Command::Solve if self.game.outcome().is_some() => return Err(Notice::GameOver),
            Command::Solve if self.is_exact() => {
                let best = tictactoe::analyze(&self.game).into_iter().next();
                let win = best.filter(|line| line.value == tictactoe::Value::Win);
                let solution = win.map(|line| Solution::Win { fours_only: false, line: line.pv });
                self.search.solution = Some(solution.unwrap_or(Solution::None));
            }
            Command::Solve => self.search.solution = Some(Solution::Searching),
            Command::Stop if self.is_solving() => self.search.solution = Some(Solution::Unknown),
            Command::Stop => self.search.done = true,
            _ => return Err(Notice::NotNow),
        }
        Ok(())
    }

    pub fn task(&self) -> Option<Task> {
        let lines = self.wants_lines().then_some(Question::Lines { count: self.line_count });
        let question = self.is_solving().then_some(Question::Solve).or(lines)?;
        Some(Task::new(&self.game, question))
    }

    pub fn found(&mut self, finding: Finding, last: bool) {
        let search = &mut self.search;
        match finding {
            Finding::Lines { lines, depth, nodes } => {
                (search.lines, search.depth, search.nodes, search.done) =
                    (lines, depth, nodes, last);
            }
            Finding::Solution(solution) => search.solution = Some(solution),
            _ => {}
        }
    }

    pub fn view(&self) -> AnalysisView {
        let record = self.record();
        let point = |node| record.move_at(node).and_then(|played| played.point);
        let branch = |node: NodeId| Branch { node: node.index() as u32, point: point(node) };
        let tree_node = |&node: &NodeId| TreeNode {
            node: node.index() as u32,
            point: point(node),
            color: record.move_at(node).map(|played| played.color),
            branches: record.children(node).map(branch).collect(),
        };
        let path = self.line_to(self.leaf);
        let name = |tag| record.tag(tag).unwrap_or_default().to_owned();
        let exact = self.is_exact() && self.line_count > 0;
        AnalysisView {
            board: BoardView::of(&self.game),
            at: path.iter().position(|&node| node == self.node).unwrap_or(0),
            path: path.iter().map(tree_node).collect(),
            comment: record.comment(self.node).unwrap_or_default().to_owned(),
            black_name: name(Tag::Black),
            white_name: name(Tag::White),
            game_index: self.index as u32,
            game_count: self.records.len() as u32,
            line_count: self.line_count,
            lines: if exact { self.exact_lines() } else { self.search.lines.clone() },
            depth: self.search.depth,
            nodes: self.search.nodes,
            searching: self.wants_lines(),
            values: exact.then(|| CellValue::all(&self.game)),
            solution: self.search.solution.clone(),
            link: link::write(&self.game),
        }
    }

    fn exact_lines(&self) -> Vec<BestLine> {
        let line = |line: tictactoe::Line| BestLine {
            point: line.point,
            win_chance: line.win_chance(),
            mate_in: line.mate_in(),
            pv: line.pv,
        };
        tictactoe::analyze(&self.game).into_iter().take(self.line_count.into()).map(line).collect()
    }

    fn is_exact(&self) -> bool {
        self.game.variant().is_tic_tac_toe()
    }

    fn is_solving(&self) -> bool {
        self.search.solution == Some(Solution::Searching)
    }

    fn wants_lines(&self) -> bool {
        self.line_count > 0
            && !self.search.done
            && !self.is_exact()
            && self.game.outcome().is_none()
    }

    /// A deleted node keeps its number, and a late click may still name it.
    fn is_in_tree(&self, node: NodeId) -> bool {
        let line = self.line_to(node);
        line.windows(2).all(|pair| self.record().children(pair[0]).any(|child| child == pair[1]))
    }

    /// From the root to `node`.
    fn line_to(&self, node: NodeId) -> Vec<NodeId> {
        let mut line: Vec<_> = successors(Some(node), |&node| self.record().parent(node)).collect();
        line.reverse();
        line
    }

    /// Opens a record at its first fork, or else at its end.
    fn select(&mut self, index: usize) {
        (self.index, self.leaf) = (index, NodeId::ROOT);
        let record = self.record();
        let node = record.main_line().find(|&node| record.children(node).take(2).count() != 1);
        self.go(node.unwrap_or(NodeId::ROOT));
    }

    fn set_up(&mut self, board: Board, turn: Color) -> Result<(), Notice> {
        self.records[self.index] = Record::from(&Game::from_setup(board, turn)?);
        self.select(self.index);
        Ok(())
    }

    fn go(&mut self, node: NodeId) {
        if node == self.leaf || !self.line_to(self.leaf).contains(&node) {
            let continuation = successors(Some(node), |&node| self.record().children(node).next());
            self.leaf = continuation.last().unwrap_or(node);
        }
        let game = self.record().game_at(node);
        if game != self.game {
            (self.game, self.search) = (game, Search::default());
        }
        self.node = node;
    }
}
