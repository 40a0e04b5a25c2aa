//! SGF's tokens to a tree.

use sparring_rules::{Color, Move, Point, Variant};

use super::scanner::{Property, Scanner, Token};
use super::{fold, point, rule};
use crate::import::{Collection, Draft};
use crate::record::{Notes, Patch};
use crate::{Cause, Error, Hints, MAX_DEPTH, NodeId, Record};

/// These describe the file rather than the game, and are written anew.
const FILE_PROPERTIES: [&str; 5] = ["FF", "GM", "CA", "SZ", "AP"];
/// These belong to the root wherever they stand.
const GAME_PROPERTIES: [&str; 7] = ["GN", "PB", "PW", "DT", "EV", "RE", "RU"];

pub fn read(text: &str, hints: Hints) -> Result<Vec<Record>, Error> {
    let mut scanner = Scanner::new(text);
    let mut games = Collection::default();
    while scanner.skip_to_game()? {
        games.add(read_game(&mut scanner, hints))?;
    }
    games.finish()
}

fn read_game(scanner: &mut Scanner, hints: Hints) -> Result<Draft, Error> {
    scanner.token()?;
    // The size and the rule come first, though not always in the very first node.
    let mut head = Vec::new();
    let mut token = loop {
        match scanner.token()? {
            Token::Node(properties) if head.is_empty() => head = properties,
            other => break other,
        }
    };
    let mut tree = Tree::new(&head, hints)?;
    tree.add_node(head, true)?;
    let mut forks = Vec::new();
    loop {
        match token {
            Token::Node(properties) => tree.add_node(properties, false)?,
            Token::Open if forks.len() == MAX_DEPTH => {
                return Err(Cause::TooDeep.on_line(scanner.line));
            }
            Token::Open => forks.push(tree.tip),
            Token::Close => match forks.pop() {
                Some(fork) => tree.tip = fork,
                None => return Ok(tree.draft),
            },
        }
        token = scanner.token()?;
    }
}

struct Tree {
    draft: Draft,
    tip: Tip,
}

/// The node that the next one will follow.
#[derive(Clone, Copy)]
struct Tip {
    node: NodeId,
    depth: usize,
    moves: usize,
}

impl Tree {
    fn new(head: &[Property], hints: Hints) -> Result<Self, Error> {
        let find = |id| head.iter().find(|property| property.id == id);
        let line = find("SZ").or(head.first()).map_or(1, |property| property.line);
        let rule = find("RU").and_then(|property| rule(&property.value));
        let draft = (find("SZ").map(|property| size(&property.value)).transpose())
            .and_then(|size| Draft::new(hints, rule, size));
        let mut draft = draft.map_err(|cause| cause.on_line(line))?;
        draft.mark(line);
        Ok(Self { draft, tip: Tip { node: NodeId::ROOT, depth: 0, moves: 0 } })
    }

    /// Adds one node of the file, which may be empty or hold a set-up and several moves.
    fn add_node(&mut self, properties: Vec<Property>, is_root: bool) -> Result<(), Error> {
        let variant = self.draft.record.variant();
        let line = properties.first().map_or(0, |property| property.line);
        let is_move = |property: &Property| property.id == "B" || property.id == "W";
        let first_move = properties.iter().position(is_move);

        // What stands before the first move belongs to that move, but for set-up stones.
        let mut start = Notes::default();
        let mut moves: Vec<(Move, usize, Notes)> = Vec::new();
        for Property { id, value, line } in properties {
            let move_number = self.tip.moves + moves.len() + 1;
            let added = match id.as_str() {
                "B" | "W" if moves.len() == MAX_DEPTH => Err(Cause::TooDeep),
                "B" | "W" => {
                    let color = if id == "B" { Color::Black } else { Color::White };
                    let point = move_point(&value, variant)
                        .map_err(|cause| cause.on_line(line).at_move(move_number))?;
                    moves.push((Move { color, point }, line, Notes::default()));
                    Ok(())
                }
                "AB" | "AW" | "AE" => patch(&id, &value, variant).map(|p| start.setup.extend(p)),
                // Beside a move, some programs name the side that follows it.
                "PL" if first_move.is_some() => Ok(()),
                "PL" => color(&value).map(|color| start.turn = Some(color)),
                "RU" if value == variant.rule().to_string() => Ok(()),
                _ if FILE_PROPERTIES.contains(&id.as_str()) => Ok(()),
                _ if value.trim_ascii().is_empty() => Ok(()),
                _ if GAME_PROPERTIES.contains(&id.as_str()) => {
                    self.draft.record.notes_mut(NodeId::ROOT).properties.push((id, value));
                    Ok(())
                }
                _ => {
                    let notes = moves.last_mut().map_or(&mut start, |(.., notes)| notes);
                    notes.properties.push((id, value));
                    Ok(())
                }
            };
            added.map_err(|cause| cause.on_line(line))?;
        }

        if let (false, Some((.., notes))) = (is_root, moves.first_mut()) {
            notes.properties.splice(..0, start.properties.drain(..));
        }
        if is_root {
            self.annotate(start);
        } else if start != Notes::default() {
            self.descend(None, line)?;
            self.annotate(start);
        }
        for (played, line, notes) in moves {
            self.descend(Some(played), line)?;
            self.annotate(notes);
        }
        Ok(())
    }

    fn descend(&mut self, played: Option<Move>, line: usize) -> Result<(), Error> {
        let Tip { node, depth, moves } = self.tip;
        if depth == MAX_DEPTH {
            return Err(Cause::TooDeep.on_line(line));
        }
        let node = self.draft.record.push(node, played);
        self.tip = Tip { node, depth: depth + 1, moves: moves + usize::from(played.is_some()) };
        self.draft.mark(line);
        Ok(())
    }

    fn annotate(&mut self, Notes { setup, turn, properties }: Notes) {
        if setup.is_empty() && turn.is_none() && properties.is_empty() {
            return;
        }
        let notes = self.draft.record.notes_mut(self.tip.node);
        (notes.setup, notes.turn) = (setup, turn);
        let (comments, others): (Vec<_>, Vec<_>) = properties.into_iter().partition(|p| p.0 == "C");
        notes.properties.extend(others);
        let comments: Vec<String> = comments.into_iter().map(|(_, text)| text).collect();
        self.draft.record.set_comment(self.tip.node, &comments.join("\n"));
    }
}

/// `15`, or `15:15`.
fn size(value: &str) -> Result<usize, Cause> {
    let folded = fold(value);
    let (width, height) = folded.split_once([':', 'x']).unwrap_or((&folded, &folded));
    let size = width.trim().parse().ok().filter(|_| width.trim() == height.trim());
    size.ok_or_else(|| Cause::bad_size(value))
}

fn move_point(value: &str, variant: Variant) -> Result<Option<Point>, Cause> {
    match fold(value).as_str() {
        "" | "pass" => Ok(None),
        "tt" if variant.size() < 20 => Ok(None),
        _ => point(value, variant).map(Some),
    }
}

/// `hh`, or the rectangle `aa:cc`.
fn patch(id: &str, value: &str, variant: Variant) -> Result<Option<Patch>, Cause> {
    if value.trim().is_empty() {
        return Ok(None);
    }
    let (from, to) = value.split_once([':', '：']).unwrap_or((value, value));
    let stone = match id {
        "AB" => Some(Color::Black),
        "AW" => Some(Color::White),
        _ => None,
    };
    Ok(Some(Patch { corners: [point(from, variant)?, point(to, variant)?], stone }))
}

fn color(value: &str) -> Result<Color, Cause> {
    match fold(value).as_str() {
        "b" | "1" | "black" => Ok(Color::Black),
        "w" | "2" | "white" => Ok(Color::White),
        _ => Err(Cause::unexpected(&format!("PL[{value}]"))),
    }
}
