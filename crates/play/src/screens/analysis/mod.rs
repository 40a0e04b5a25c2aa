//! The analysis board: a tree of variations, with the engine's view of the current node.

use std::iter::successors;

use sparring_engine::tictactoe;
use sparring_records::{NodeId, Record, Tag};
use sparring_rules::{Board, Color, Game, Variant};

use crate::exchange::link;
use crate::message::{
    AnalysisView, BestLine, BoardView, Branch, CellValue, Command, Format, Notice, Origin,
    Solution, TreeNode, play_fairly,
};
use crate::search::{Finding, Job, Search};
use crate::storage::Storage;
use crate::storage::studies::{Cursor, OpenStudy};

const USUAL_LINES: u8 = 3;
const MOST_LINES: u64 = 5;

pub(crate) struct AnalysisScreen {
    study: OpenStudy,
    /// The id of the saved game that it replays.
    replayed: Option<String>,
    at: Cursor,
    /// The end of the line being walked, so that going back and then forward stays on it.
    leaf: NodeId,
    /// The position at the cursor.
    game: Game,
    line_count: u8,
    evaluation: Evaluation,
}

/// What is known about the current node.
#[derive(Default)]
struct Evaluation {
    lines: Vec<BestLine>,
    depth: u32,
    nodes: u64,
    done: bool,
    solution: Option<Solution>,
}

impl Default for AnalysisScreen {
    fn default() -> Self {
        Self::line(&Game::new(Variant::default()), 0)
    }
}

impl AnalysisScreen {
    /// Opens a study where it was left.
    pub fn new(study: OpenStudy) -> Self {
        let left = study.cursor();
        let mut screen = Self {
            study,
            replayed: None,
            at: Cursor { game: 0, node: NodeId::ROOT },
            leaf: NodeId::ROOT,
            game: Game::new(Variant::default()),
            line_count: USUAL_LINES,
            evaluation: Evaluation::default(),
        };
        screen.select(left.map_or(0, |left| left.game));
        screen.go(left.unwrap_or(screen.at).node);
        screen
    }

    /// One line of play, after `at` of its moves.
    pub fn line(line: &Game, at: usize) -> Self {
        let mut screen = Self::new(OpenStudy::unsaved(vec![Record::from(line)]));
        screen.go_to_move(at);
        screen
    }

    pub fn replay(id: String, record: Record) -> Self {
        Self { replayed: Some(id), ..Self::new(OpenStudy::unsaved(vec![record])) }
    }

    /// Goes to the position after so many moves of the line being walked.
    pub fn go_to_move(&mut self, number: usize) {
        let later = self.whole_line().moves().len().saturating_sub(number);
        let line = self.line_to(self.leaf);
        let mut moves = line.iter().rev().filter(|&&node| self.record().move_at(node).is_some());
        let first_later = later.checked_sub(1).and_then(|index| moves.nth(index));
        let node = first_later.and_then(|&node| self.record().parent(node));
        self.go(node.unwrap_or(self.leaf));
    }

    /// Walks `line` as far as its move `at`, if the tree has it.
    pub fn go_to_line(&mut self, line: &Game, at: usize) -> bool {
        let Some(end) = self.end_of(line) else { return false };
        self.go(end);
        self.go_to_move(at);
        true
    }

    fn end_of(&self, line: &Game) -> Option<NodeId> {
        let record = self.record();
        let child = |node, &played| {
            record.children(node).find(|&child| record.move_at(child) == Some(played))
        };
        let end = line.moves().iter().try_fold(NodeId::ROOT, child);
        end.filter(|&node| record.game_at(node) == *line)
    }

    /// A collection goes whole into a format that can hold one.
    pub fn records_for(&self, format: Format) -> &[Record] {
        if format == Format::Sgf {
            self.study.records()
        } else {
            std::slice::from_ref(self.record())
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The game at the end of the line being walked.
    pub fn whole_line(&self) -> Game {
        self.record().game_at(self.leaf)
    }

    pub fn origin(&self) -> Origin {
        let study = self.study.id().map(str::to_owned);
        // A link cannot lead past stones that were set up in the middle of a line.
        let line = self.whole_line();
        let link = self.end_of(&line).map(|_| link::write_line(&line, self.game.moves().len()));
        Origin { game: self.replayed.clone().filter(|_| study.is_none()), study, link }
    }

    /// Takes in what other tabs have done to the study, and stays as near to the cursor as it can.
    pub async fn catch_up(&mut self, storage: &mut Storage) -> Result<(), Notice> {
        let (line, walked) = (self.line_to(self.at.node), self.leaf);
        if !self.study.catch_up(storage).await {
            let id = self.study.id().unwrap_or_default().to_owned();
            *self = Self::new(OpenStudy::load(&id, storage).await?);
            return Ok(());
        }
        let is_kept = |&node: &NodeId| self.study.path_to(Cursor { node, ..self.at }).is_ok();
        let nearest = line.into_iter().rfind(is_kept).unwrap_or(NodeId::ROOT);
        self.leaf = self.main_continuation(Some(walked).filter(is_kept).unwrap_or(nearest));
        self.go(nearest);
        Ok(())
    }

    pub async fn command(&mut self, command: Command, storage: &mut Storage) -> Result<(), Notice> {
        use Command::{DeleteVariation, Play, SelectGame, SetStone, SetTurn};
        if !matches!(
            command,
            Play { .. } | DeleteVariation | SetStone { .. } | SetTurn { .. } | SelectGame { .. }
        ) {
            return self.look(command);
        }
        let seen = self.game.clone();
        self.catch_up(storage).await?;
        if self.game != seen {
            return Err(Notice::ChangedElsewhere);
        }
        self.edit(command, storage).await
    }

    /// The commands that are saved.
    async fn edit(&mut self, command: Command, storage: &mut Storage) -> Result<(), Notice> {
        match command {
            Command::Play { point } => {
                play_fairly(&mut self.game.clone(), point)?;
                let played = self.study.play(self.at, point, storage).await?;
                self.go(played.node);
            }
            Command::DeleteVariation => {
                let parent = self.study.delete(self.at, storage).await?;
                self.leaf = NodeId::ROOT;
                self.go(parent.node);
            }
            Command::SetStone { point, color } => {
                let mut board = self.game.board().clone();
                board.remove(point);
                board.place(point, color.unwrap_or(Color::Black))?;
                if color.is_none() {
                    board.remove(point);
                }
                self.set_up(board, self.game.turn(), storage).await?;
            }
            Command::SetTurn { color } => {
                self.set_up(self.game.board().clone(), color, storage).await?
            }
            Command::SelectGame { index } if (index as usize) < self.study.records().len() => {
                self.select(index as usize);
                self.study.leave_at(self.at, storage).await?;
            }
            _ => return Err(Notice::NotFound),
        }
        Ok(())
    }

    /// The commands that leave the tree as it is.
    fn look(&mut self, command: Command) -> Result<(), Notice> {
        match command {
            Command::Goto { node } => {
                let node = self.record().node(node as usize).ok_or(Notice::NotFound)?;
                // A deleted node keeps its number, and a late click may still name it.
                self.study.path_to(Cursor { node, ..self.at })?;
                self.go(node);
            }
            Command::Undo => {
                self.go(self.record().parent(self.at.node).ok_or(Notice::NothingToUndo)?)
            }
            Command::Redo => {
                let next = self
                    .line_to(self.leaf)
                    .into_iter()
                    .skip_while(|&node| node != self.at.node)
                    .nth(1);
                self.go(next.ok_or(Notice::NothingToRedo)?);
            }
            Command::Lines { count } => {
                Notice::check_range("count", count.into(), 0, MOST_LINES)?;
                self.line_count = count;
                self.evaluation = Evaluation {
                    solution: self.evaluation.solution.take(),
                    ..Evaluation::default()
                };
            }
            Command::Solve if self.game.outcome().is_some() => return Err(Notice::GameOver),
            Command::Solve if self.is_exact() => {
                let best = tictactoe::analyze(&self.game).into_iter().next();
                let win = best.filter(|line| line.value == tictactoe::Value::Win);
                let solution = win.map(|line| Solution::Win { fours_only: false, line: line.pv });
                self.evaluation.solution = Some(solution.unwrap_or(Solution::None));
            }
            Command::Solve => self.evaluation.solution = Some(Solution::Searching),
            Command::Stop if self.is_solving() => {
                self.evaluation.solution = Some(Solution::Unknown)
            }
            Command::Stop => self.evaluation.done = true,
            _ => return Err(Notice::NotNow),
        }
        Ok(())
    }

    pub fn job(&self) -> Option<Job> {
        let lines = self.wants_lines().then_some(Search::Lines { count: self.line_count });
        let search = self.is_solving().then_some(Search::Solve).or(lines)?;
        Some(Job::new(&self.game, search))
    }

    pub fn found(&mut self, finding: Finding, last: bool) {
        let known = &mut self.evaluation;
        match finding {
            Finding::Lines { lines, depth, nodes } => {
                (known.lines, known.depth, known.nodes, known.done) = (lines, depth, nodes, last);
            }
            Finding::Solution(solution) => known.solution = Some(solution),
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
            at: path.iter().position(|&node| node == self.at.node).unwrap_or(0),
            path: path.iter().map(tree_node).collect(),
            comment: record.comment(self.at.node).unwrap_or_default().to_owned(),
            black_name: name(Tag::Black),
            white_name: name(Tag::White),
            game_index: self.at.game as u32,
            game_count: self.study.records().len() as u32,
            line_count: self.line_count,
            lines: if exact { self.exact_lines() } else { self.evaluation.lines.clone() },
            depth: self.evaluation.depth,
            nodes: self.evaluation.nodes,
            searching: self.wants_lines(),
            values: exact.then(|| CellValue::all(&self.game)),
            solution: self.evaluation.solution.clone(),
            link: link::write(&self.game),
            name: self.study.name().to_owned(),
            origin: self.origin(),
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
        self.evaluation.solution == Some(Solution::Searching)
    }

    fn wants_lines(&self) -> bool {
        self.line_count > 0
            && !self.evaluation.done
            && !self.is_exact()
            && self.game.outcome().is_none()
    }

    fn record(&self) -> &Record {
        &self.study.records()[self.at.game]
    }

    /// From the root to `node`.
    fn line_to(&self, node: NodeId) -> Vec<NodeId> {
        let mut line: Vec<_> = successors(Some(node), |&node| self.record().parent(node)).collect();
        line.reverse();
        line
    }

    /// Opens a record at its first fork, or else at its end.
    fn select(&mut self, index: usize) {
        (self.at.game, self.leaf) = (index, NodeId::ROOT);
        let record = self.record();
        let node = record.main_line().find(|&node| record.children(node).take(2).count() != 1);
        self.go(node.unwrap_or(NodeId::ROOT));
    }

    async fn set_up(
        &mut self,
        board: Board,
        turn: Color,
        storage: &mut Storage,
    ) -> Result<(), Notice> {
        if (&board, turn) != (self.game.board(), self.game.turn()) {
            self.study.set_up(&Game::from_setup(board, turn)?, storage).await?;
            self.select(0);
        }
        Ok(())
    }

    fn main_continuation(&self, node: NodeId) -> NodeId {
        successors(Some(node), |&node| self.record().children(node).next()).last().unwrap_or(node)
    }

    fn go(&mut self, node: NodeId) {
        if node == self.leaf || !self.line_to(self.leaf).contains(&node) {
            self.leaf = self.main_continuation(node);
        }
        let game = self.record().game_at(node);
        if game != self.game {
            (self.game, self.evaluation) = (game, Evaluation::default());
        }
        self.at.node = node;
    }
}
