//! The game tree, kept flat so that no depth can overflow the stack.

use std::iter::successors;
use std::num::NonZeroU32;

use sparring_rules::{Color, Game, Move, NamedOpening, Point, Variant};

use crate::edit::Change;
use crate::notes::{Notes, Patch, SetUp};
use crate::replay;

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

    pub(crate) fn at(index: usize) -> Self {
        Self(NonZeroU32::MIN.saturating_add(index as u32))
    }
}

#[derive(Clone, Debug, Default)]
struct Node {
    played: Option<Move>,
    parent: Option<NodeId>,
    first_child: Option<NodeId>,
    /// `None` for the root, and for a node that was removed.
    siblings: Option<Siblings>,
    /// An index into [`Record::notes`], where 0 is shared by all nodes that have none.
    notes: u32,
}

/// A node's children form a ring, so any of them comes out or goes in without a search.
#[derive(Clone, Copy, Debug)]
struct Siblings {
    previous: NodeId,
    next: NodeId,
}

/// Where a node stands among its parent's children.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Place {
    Before(NodeId),
    Last,
    Removed,
}

/// A step of a depth-first walk.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Step {
    Enter(NodeId),
    Leave(NodeId),
}

/// One game with its variations, in which every line of play is legal.
///
/// Two records are equal if their trees hold the same, however their nodes are numbered.
#[derive(Clone, Debug)]
pub struct Record {
    pub(crate) variant: Variant,
    pub(crate) rule_is_assumed: bool,
    pub(crate) start: Option<NodeId>,
    nodes: Vec<Node>,
    notes: Vec<Notes>,
    /// Kept while [`Record::edit`] runs.
    pub(crate) changes: Option<Vec<Change>>,
}

impl Record {
    /// An empty board.
    pub fn new(variant: Variant) -> Self {
        Self {
            variant,
            rule_is_assumed: false,
            start: None,
            nodes: vec![Node::default()],
            notes: vec![Notes::default()],
            changes: None,
        }
    }

    /// The rule and the board's size.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// Whether the rule is a guess, as neither the record nor the caller named a known one.
    pub fn rule_is_assumed(&self) -> bool {
        self.rule_is_assumed
    }

    /// The root included, and any nodes that were removed.
    pub fn node_count(&self) -> usize {
        self.nodes.len()
    }

    /// The node with this [`NodeId::index`], even if it was removed.
    pub fn node(&self, index: usize) -> Option<NodeId> {
        (index < self.nodes.len()).then(|| NodeId::at(index))
    }

    /// Whether `node` is in the tree: neither it nor any node before it was removed.
    pub fn contains(&self, node: NodeId) -> bool {
        self.ancestry(node).all(|node| !self.is_removed(node))
    }

    /// `None` for the root.
    pub fn parent(&self, node: NodeId) -> Option<NodeId> {
        self.nodes[node.index()].parent
    }

    /// The main continuation first, then the variations.
    pub fn children(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        successors(self.nodes[node.index()].first_child, |&child| self.next_sibling(child))
    }

    /// `None` for the root, and for a node that only holds a comment or sets up stones.
    pub fn move_at(&self, node: NodeId) -> Option<Move> {
        self.nodes[node.index()].played
    }

    /// How many moves lead to `node`, its own included. A pass counts, and a comment does not.
    pub fn move_number(&self, node: NodeId) -> usize {
        self.ancestry(node).filter_map(|node| self.move_at(node)).count()
    }

    /// The root, then each first child.
    pub fn main_line(&self) -> impl Iterator<Item = NodeId> {
        successors(Some(NodeId::ROOT), |&node| self.children(node).next())
    }

    /// The game as it stands at `node`. Its moves go back to the last set-up.
    pub fn game_at(&self, node: NodeId) -> Game {
        let path: Vec<NodeId> = self.ancestry(node).collect();
        let mut game = Game::new(self.variant);
        // A line can fail only if it was never replayed, or if a change of rule removed it.
        let _ = path.iter().rev().try_for_each(|&node| replay::enter(self, node, &mut game));
        game
    }

    /// The game at the end of the main line.
    pub fn game(&self) -> Game {
        self.game_at(self.main_line().last().unwrap_or(NodeId::ROOT))
    }

    /// The renju opening that the main line starts with, in any orientation.
    pub fn opening(&self) -> Option<NamedOpening> {
        let third = self.main_line().filter(|&node| self.move_at(node).is_some()).nth(2)?;
        NamedOpening::of_game(&self.game_at(third))
    }

    /// Adds a child unchecked: a reader has the whole tree replayed once it is built.
    pub(crate) fn push(&mut self, parent: NodeId, played: Option<Move>) -> NodeId {
        let child = NodeId::at(self.nodes.len());
        self.nodes.push(Node { played, parent: Some(parent), ..Node::default() });
        self.apply(Change::Place(child, Place::Last));
        child
    }

    /// Adds the next move of a record that has only a main line, black having begun.
    pub(crate) fn append(&mut self, point: Option<Point>) {
        let color = if self.nodes.len() % 2 == 1 { Color::Black } else { Color::White };
        self.push(NodeId::at(self.nodes.len() - 1), Some(Move { color, point }));
    }

    /// Moves `node` among its siblings, and says where it stood. The root stays.
    pub(crate) fn replace_place(&mut self, node: NodeId, place: Place) -> Place {
        let Some(parent) = self.parent(node) else { return Place::Last };
        let old = self.unlink(node, parent);
        let first = self.nodes[parent.index()].first_child;
        let follower = match place {
            Place::Removed => return old,
            Place::Before(follower) => Some(follower).filter(|&id| !self.is_removed(id)),
            Place::Last => None,
        };
        if follower == first {
            self.nodes[parent.index()].first_child = Some(node);
        }
        let next = follower.or(first).unwrap_or(node);
        let previous = self.nodes[next.index()].siblings.map_or(node, |ring| ring.previous);
        self.nodes[node.index()].siblings = Some(Siblings { previous, next });
        self.join(previous, node);
        self.join(node, next);
        old
    }

    fn unlink(&mut self, node: NodeId, parent: NodeId) -> Place {
        let follower = self.next_sibling(node);
        let Some(ring) = self.nodes[node.index()].siblings.take() else { return Place::Removed };
        self.join(ring.previous, ring.next);
        let first = &mut self.nodes[parent.index()].first_child;
        if *first == Some(node) {
            *first = follower;
        }
        follower.map_or(Place::Last, Place::Before)
    }

    fn join(&mut self, previous: NodeId, next: NodeId) {
        if let Some(ring) = &mut self.nodes[previous.index()].siblings {
            ring.next = next;
        }
        if let Some(ring) = &mut self.nodes[next.index()].siblings {
            ring.previous = previous;
        }
    }

    pub(crate) fn next_sibling(&self, node: NodeId) -> Option<NodeId> {
        let node = &self.nodes[node.index()];
        let first = self.nodes[node.parent?.index()].first_child;
        Some(node.siblings?.next).filter(|&next| Some(next) != first)
    }

    pub(crate) fn has_siblings(&self, node: NodeId) -> bool {
        self.nodes[node.index()].siblings.is_some_and(|ring| ring.next != node)
    }

    /// Whether `node` itself was cut from its parent.
    pub(crate) fn is_removed(&self, node: NodeId) -> bool {
        node != NodeId::ROOT && self.nodes[node.index()].siblings.is_none()
    }

    pub(crate) fn notes(&self, node: NodeId) -> &Notes {
        &self.notes[self.nodes[node.index()].notes as usize]
    }

    pub(crate) fn replace_notes(&mut self, node: NodeId, notes: Notes) -> Notes {
        let index = &mut self.nodes[node.index()].notes;
        if *index == 0 && notes != Notes::default() {
            *index = self.notes.len() as u32;
            self.notes.push(Notes::default());
        }
        std::mem::replace(&mut self.notes[*index as usize], notes)
    }

    pub(crate) fn walk(&self) -> impl Iterator<Item = Step> {
        self.walk_from(NodeId::ROOT)
    }

    /// Walks `top` and all that follows it.
    pub(crate) fn walk_from(&self, top: NodeId) -> impl Iterator<Item = Step> {
        let next = move |&step: &Step| self.step_after(step).filter(|_| step != Step::Leave(top));
        successors(Some(Step::Enter(top)), next)
    }

    pub(crate) fn step_after(&self, step: Step) -> Option<Step> {
        match step {
            Step::Enter(id) => Some(self.children(id).next().map_or(Step::Leave(id), Step::Enter)),
            Step::Leave(id) => {
                self.next_sibling(id).map(Step::Enter).or(self.parent(id).map(Step::Leave))
            }
        }
    }

    /// Every node of the tree, in the order of a file.
    pub(crate) fn nodes(&self) -> impl Iterator<Item = NodeId> {
        self.walk().filter_map(|step| match step {
            Step::Enter(node) => Some(node),
            Step::Leave(_) => None,
        })
    }

    /// `node`, its parent, and so on to the root.
    pub(crate) fn ancestry(&self, node: NodeId) -> impl Iterator<Item = NodeId> {
        successors(Some(node), |&node| self.parent(node))
    }

    /// The same tree, numbered anew without the nodes that were removed.
    pub(crate) fn compacted(mut self) -> Self {
        let mut copy = Self { rule_is_assumed: self.rule_is_assumed, ..Self::new(self.variant) };
        let mut tip = NodeId::ROOT;
        let mut next = Some(Step::Enter(NodeId::ROOT));
        while let Some(step) = next {
            match step {
                Step::Enter(node) => {
                    if node != NodeId::ROOT {
                        tip = copy.push(tip, self.move_at(node));
                    }
                    copy.replace_notes(tip, self.replace_notes(node, Notes::default()));
                    copy.start = copy.start.or((self.start == Some(node)).then_some(tip));
                }
                Step::Leave(_) => tip = copy.parent(tip).unwrap_or(tip),
            }
            next = self.step_after(step);
        }
        copy
    }

    pub(crate) fn shrink_to_fit(&mut self) {
        self.nodes.shrink_to_fit();
        self.notes.shrink_to_fit();
    }

    /// All that the tree holds, without its numbering.
    fn outline(&self) -> impl Iterator<Item = Option<(Option<Move>, &Notes, bool)>> {
        self.walk().map(|step| match step {
            Step::Enter(id) => Some((self.move_at(id), self.notes(id), self.start == Some(id))),
            Step::Leave(_) => None,
        })
    }
}

impl PartialEq for Record {
    fn eq(&self, other: &Self) -> bool {
        (self.variant, self.rule_is_assumed) == (other.variant, other.rule_is_assumed)
            && self.outline().eq(other.outline())
    }
}

impl Eq for Record {}

impl From<&Game> for Record {
    /// The game's moves, after any stones that it was set up with.
    fn from(game: &Game) -> Self {
        let mut start = game.clone();
        while start.undo().is_some() {}
        let mut record = Self::new(game.variant());
        if start != Game::new(game.variant()) {
            let patch = |(point, color)| Patch { corners: [point; 2], stone: Some(color) };
            let mut patches: Vec<Patch> = start.board().stones().map(patch).collect();
            patches.sort_by_key(|patch| patch.stone == Some(Color::White));
            let set_up = Some(Box::new(SetUp { patches, turn: Some(start.turn()) }));
            record.replace_notes(NodeId::ROOT, Notes { set_up, ..Notes::default() });
        }
        game.moves().iter().fold(NodeId::ROOT, |node, &played| record.push(node, Some(played)));
        record
    }
}
