//! The game tree, kept flat so that no depth can overflow the stack.

use std::collections::BTreeMap;
use std::iter::successors;
use std::num::NonZeroU32;

use sparring_rules::{Color, Game, Move, Point, Variant};

use crate::{Cause, MAX_DEPTH, replay, sgf};

/// A node of one [`Record`]. Giving it to another record may panic.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct NodeId(NonZeroU32);

impl NodeId {
    /// The position before any move.
    pub const ROOT: Self = Self(NonZeroU32::MIN);

    /// Nodes are numbered from 0 in the order they were added; [`Record::node`] is the way back.
    pub fn index(self) -> usize {
        self.0.get() as usize - 1
    }

    fn at(index: usize) -> Self {
        Self(NonZeroU32::MIN.saturating_add(index as u32))
    }
}

/// A fact about the whole game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Tag {
    Title,
    /// Black's name.
    Black,
    /// White's name.
    White,
    Date,
    Event,
    /// As SGF writes it: `B+`, `W+R`, `0`.
    Result,
}

impl Tag {
    pub(crate) fn property(self) -> &'static str {
        match self {
            Self::Title => "GN",
            Self::Black => "PB",
            Self::White => "PW",
            Self::Date => "DT",
            Self::Event => "EV",
            Self::Result => "RE",
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Node {
    played: Option<Move>,
    parent: Option<NodeId>,
    first_child: Option<NodeId>,
    last_child: Option<NodeId>,
    next_sibling: Option<NodeId>,
}

/// What few nodes have, and so is kept beside the tree.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Notes {
    /// Only on nodes without a move.
    pub setup: Vec<Patch>,
    pub turn: Option<Color>,
    /// Every other SGF property, understood or not, with one entry for each value.
    pub properties: Vec<(String, String)>,
}

impl Notes {
    pub fn sets_up(&self) -> bool {
        !self.setup.is_empty() || self.turn.is_some()
    }
}

/// A rectangle, most often of one point, that is filled with stones or cleared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Patch {
    pub corners: [Point; 2],
    pub stone: Option<Color>,
}

/// A step of a depth-first walk.
#[derive(Clone, Copy)]
pub(crate) enum Step {
    Enter(NodeId),
    Leave(NodeId),
}

/// One game with its variations, in which every line of play is legal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub(crate) variant: Variant,
    nodes: Vec<Node>,
    pub(crate) notes: BTreeMap<NodeId, Notes>,
}

impl Record {
    pub fn new(variant: Variant) -> Self {
        Self { variant, nodes: vec![Node::default()], notes: BTreeMap::new() }
    }

    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The root included, and any nodes that were removed.
    pub fn node_count(&self) -> usize {
        self.nodes.len()
    }

    pub fn node(&self, index: usize) -> Option<NodeId> {
        (index < self.nodes.len()).then(|| NodeId::at(index))
    }

    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        self.nodes[node.index()].parent
    }

    /// The main continuation first, then the variations.
    pub fn children(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        successors(self.nodes[node.index()].first_child, |id| self.nodes[id.index()].next_sibling)
    }

    /// `None` for the root, and for a node that only holds a comment or sets up stones.
    pub fn move_at(&self, node: NodeId) -> Option<Move> {
        self.nodes[node.index()].played
    }

    /// The root, then each first child.
    pub fn main_line(&self) -> impl Iterator<Item = NodeId> {
        successors(Some(NodeId::ROOT), |&node| self.children(node).next())
    }

    /// The game as it stands at `node`. Its moves go back to the last set-up.
    pub fn game_at(&self, node: NodeId) -> Game {
        let path: Vec<NodeId> = self.ancestry(node).collect();
        let mut game = Game::new(self.variant);
        for &node in path.iter().rev() {
            replay::enter(self, node, &mut game).expect("a record holds only legal lines");
        }
        game
    }

    /// The game at the end of the main line.
    pub fn game(&self) -> Game {
        self.game_at(self.main_line().last().unwrap_or(NodeId::ROOT))
    }

    /// Plays `point`, or passes, after `node`. Returns the child with that move, adding it if new.
    pub fn play(&mut self, node: NodeId, point: Option<Point>) -> Result<NodeId, Cause> {
        let mut game = self.game_at(node);
        let played = Some(Move { color: game.turn(), point });
        if let Some(known) = self.children(node).find(|&child| self.move_at(child) == played) {
            return Ok(known);
        }
        if self.ancestry(node).count() > MAX_DEPTH {
            return Err(Cause::TooDeep);
        }
        replay::play(&mut game, point)?;
        Ok(self.push(node, played))
    }

    /// Cuts `node` and all that follows it from the tree. The root stays, and no node's id changes.
    pub fn remove(&mut self, node: NodeId) {
        let Some(parent) = self.parent(node) else { return };
        let kept: Vec<NodeId> = self.children(parent).filter(|&child| child != node).collect();
        let parent = &mut self.nodes[parent.index()];
        (parent.first_child, parent.last_child) = (kept.first().copied(), kept.last().copied());
        for (place, child) in kept.iter().enumerate() {
            self.nodes[child.index()].next_sibling = kept.get(place + 1).copied();
        }
    }

    pub fn comment(&self, node: NodeId) -> Option<&str> {
        self.values(node, "C").next()
    }

    /// An empty comment removes it.
    pub fn set_comment(&mut self, node: NodeId, comment: &str) {
        self.set(node, "C", comment);
    }

    /// Text shown on points of the board at `node`.
    pub fn labels(&self, node: NodeId) -> impl Iterator<Item = (Point, &str)> {
        self.values(node, "LB").filter_map(|label| {
            let (letters, text) = label.split_once(':')?;
            Some((sgf::point(letters, self.variant).ok()?, text))
        })
    }

    pub fn tag(&self, tag: Tag) -> Option<&str> {
        self.values(NodeId::ROOT, tag.property()).next()
    }

    /// An empty value removes the tag.
    pub fn set_tag(&mut self, tag: Tag, value: &str) {
        self.set(NodeId::ROOT, tag.property(), value);
    }

    /// Adds a child unchecked: a reader has the whole tree replayed once it is built.
    pub(crate) fn push(&mut self, parent: NodeId, played: Option<Move>) -> NodeId {
        let child = NodeId::at(self.nodes.len());
        self.nodes.push(Node { played, parent: Some(parent), ..Node::default() });
        match self.nodes[parent.index()].last_child.replace(child) {
            Some(elder) => self.nodes[elder.index()].next_sibling = Some(child),
            None => self.nodes[parent.index()].first_child = Some(child),
        }
        child
    }

    /// Adds the next move of a record that has only a main line, black having begun.
    pub(crate) fn append(&mut self, point: Option<Point>) {
        let color = if self.nodes.len() % 2 == 1 { Color::Black } else { Color::White };
        self.push(NodeId::at(self.nodes.len() - 1), Some(Move { color, point }));
    }

    pub(crate) fn notes_mut(&mut self, node: NodeId) -> &mut Notes {
        self.notes.entry(node).or_default()
    }

    pub(crate) fn values(&self, node: NodeId, id: &str) -> impl Iterator<Item = &str> {
        let properties = self.notes.get(&node).into_iter().flat_map(|notes| &notes.properties);
        properties.filter(move |(name, _)| name == id).map(|(_, value)| value.as_str())
    }

    pub(crate) fn set(&mut self, node: NodeId, id: &str, value: &str) {
        if let Some(notes) = self.notes.get_mut(&node) {
            notes.properties.retain(|(name, _)| name != id);
        }
        if !value.trim_ascii().is_empty() {
            let value = value.replace("\r\n", "\n").replace('\r', "\n");
            self.notes_mut(node).properties.push((id.to_owned(), value));
        }
    }

    pub(crate) fn has_siblings(&self, node: NodeId) -> bool {
        let parent = self.parent(node).map(|parent| &self.nodes[parent.index()]);
        parent.is_some_and(|parent| parent.first_child != parent.last_child)
    }

    pub(crate) fn walk(&self) -> impl Iterator<Item = Step> {
        successors(Some(Step::Enter(NodeId::ROOT)), |&step| match step {
            Step::Enter(id) => Some(self.children(id).next().map_or(Step::Leave(id), Step::Enter)),
            Step::Leave(id) => {
                let node = &self.nodes[id.index()];
                node.next_sibling.map(Step::Enter).or(node.parent.map(Step::Leave))
            }
        })
    }

    /// `node`, its parent, and so on to the root.
    pub(crate) fn ancestry(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(node), |&node| self.parent(node))
    }
}

impl From<&Game> for Record {
    /// The game's moves, after any stones that it was set up with.
    fn from(game: &Game) -> Self {
        let mut start = game.clone();
        while start.undo().is_some() {}
        let mut record = Self::new(game.variant());
        if start != Game::new(game.variant()) {
            let notes = record.notes_mut(NodeId::ROOT);
            notes.turn = Some(start.turn());
            for color in [Color::Black, Color::White] {
                let stones = start.board().stones().filter(|&(_, stone)| stone == color);
                let patch = |(point, _)| Patch { corners: [point; 2], stone: Some(color) };
                notes.setup.extend(stones.map(patch));
            }
        }
        game.moves().iter().fold(NodeId::ROOT, |node, &played| record.push(node, Some(played)));
        record
    }
}
