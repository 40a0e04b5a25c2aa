//! Each rule's lookup tables, built on first use.
//!
//! The neighbours of a point along one line have a *key*. Each side of the point is a number in base
//! three, offset by how soon the edge comes, so a new stone only ever adds a constant to a key.

use std::sync::OnceLock;

use sparring_rules::{Color, Direction, Rule};

use super::{
    Role, Shape,
    cell::{MARGIN, stride},
    shape::{Classifier, Side},
    threat,
};

/// The arrangements of a player's stones and room within four points, mirror images counting as one.
pub const OUTLINES: usize = 31 * 32 / 2;
/// The points of a line that a stone can matter to, itself included.
pub const SPAN: usize = 2 * MARGIN + 1;

/// What one player sees along one line through an empty point.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Pattern {
    /// Below [`OUTLINES`], and zero if the player has nothing to build on.
    pub outline: usize,
    pub shape: Shape,
}

/// Both players' patterns: sixteen bits each, a pattern number above a shape.
#[derive(Clone, Copy, Default)]
pub struct Line(u32);

impl Line {
    pub const SHAPE_BITS: u32 = 0x000f_000f;

    pub fn shape_bits(self) -> u32 {
        self.0 & Self::SHAPE_BITS
    }

    /// An index into [`Patterns::seen_by`].
    pub fn pattern(self, color: Color) -> usize {
        usize::from((self.0 >> (16 * color as u32)) as u16 >> 4)
    }
}

/// A point that a new stone matters to.
#[derive(Clone, Copy, Default)]
pub struct Neighbour {
    pub offset: i16,
    pub direction: u8,
    /// What a black stone adds to this point's key. A white one adds twice as much.
    pub key_step: u32,
}

/// Threat flags by the four lines' shapes, a nibble each.
type FlagTable = [u16; 1 << 16];

pub struct Patterns {
    /// Four points, or five where a sixth stone spoils a five.
    pub reach: u32,
    /// `SPAN` for each direction in turn, padded so that a bit number needs no bounds check.
    pub neighbours: [Neighbour; 64],
    lines: Vec<Line>,
    seen: [Vec<Pattern>; 2],
    flags: [&'static FlagTable; 2],
}

impl Patterns {
    pub fn of(rule: Rule) -> &'static Self {
        static TABLES: [OnceLock<Patterns>; 3] = [const { OnceLock::new() }; 3];
        TABLES[rule as usize].get_or_init(|| Self::build(rule))
    }

    #[inline(always)]
    pub fn line(&self, key: u32) -> Line {
        self.lines[key as usize]
    }

    /// The threat flags for a point whose four shapes are packed as in [`Line`], a nibble each.
    #[inline(always)]
    pub fn flags(&self, shapes: u32, color: Color) -> u16 {
        self.flags[color as usize][usize::from((shapes >> (16 * color as u32)) as u16)]
    }

    pub fn seen_by(&self, color: Color) -> &[Pattern] {
        &self.seen[color as usize]
    }

    /// The key of a line without stones, given the points between here and the edge on each side.
    pub fn empty_key(&self, behind: u32, ahead: u32) -> u32 {
        let side = |room: u32| first_code(room.min(self.reach));
        side(behind) * first_code(self.reach + 1) + side(ahead)
    }

    fn build(rule: Rule) -> Self {
        let reach = if rule == Rule::Freestyle { 4 } else { 5 };
        let colors = [Color::Black, Color::White];
        let mut lines = vec![Line::default(); first_code(reach + 1).pow(2) as usize];
        let seen =
            colors.map(|color| number_patterns(&mut lines, reach, color, Role::of(rule, color)));
        let flags = colors.map(|color| flag_table(Role::of(rule, color)));
        Self { reach, neighbours: neighbours(reach), lines, seen, flags }
    }
}

/// The lowest code of a side with `room` points before the edge.
fn first_code(room: u32) -> u32 {
    (3u32.pow(room) - 1) / 2
}

fn neighbours(reach: u32) -> [Neighbour; 64] {
    let mut neighbours = [Neighbour::default(); 64];
    for direction in Direction::ALL {
        for steps in (-(reach as i16)..=reach as i16).filter(|&steps| steps != 0) {
            // A neighbour ahead of the stone sees that stone behind itself.
            let side_weight = if steps > 0 { first_code(reach + 1) } else { 1 };
            neighbours[direction as usize * SPAN + (MARGIN as i16 + steps) as usize] = Neighbour {
                offset: stride(direction) * steps,
                direction: direction as u8,
                key_step: side_weight * 3u32.pow(u32::from(steps.unsigned_abs()) - 1),
            };
        }
    }
    neighbours
}

/// How `color` sees each code of one side, in order.
fn sides(reach: u32, color: Color) -> Vec<Side> {
    let own_digit = color as u32 + 1;
    let decode = |room: u32, digits: u32| {
        let unblocked = (0..room)
            .map(|at| digits / 3u32.pow(at) % 3)
            .take_while(|&digit| digit == 0 || digit == own_digit);
        let (stones, block) = unblocked
            .fold((0, 1), |(stones, bit), digit| (stones | (bit * digit.min(1)), bit << 1));
        Side((stones | block) as u8)
    };
    (0..=reach)
        .flat_map(|room| (0..3u32.pow(room)).map(move |digits| decode(room, digits)))
        .collect()
}

fn outline(left: Side, right: Side, shape: Shape) -> usize {
    let (left, right) = (left.cut_to(4), right.cut_to(4));
    if shape == Shape::Dead || !(left.has_stones() || right.has_stones()) {
        return 0;
    }
    let (low, high) = (usize::from(left.0.min(right.0)) - 1, usize::from(left.0.max(right.0)) - 1);
    high * (high + 1) / 2 + low
}

/// Fills in `color`'s half of every line, and returns the patterns that its numbers stand for.
fn number_patterns(lines: &mut [Line], reach: u32, color: Color, role: Role) -> Vec<Pattern> {
    let mut classifier = Classifier::new(role);
    let mut patterns = Vec::new();
    let mut numbers = vec![[None; Shape::ALL.len()]; OUTLINES];
    let mut entries = vec![[0; Side::COUNT]; Side::COUNT];
    for left in (1..2 << reach).map(Side) {
        for right in (1..2 << reach).map(Side) {
            let shape = classifier.shape(left, right);
            let outline = outline(left, right, shape);
            let number = *numbers[outline][shape as usize].get_or_insert_with(|| {
                patterns.push(Pattern { outline, shape });
                patterns.len() as u32 - 1
            });
            entries[usize::from(left.0)][usize::from(right.0)] = number << 4 | shape as u32;
        }
    }
    let sides = sides(reach, color);
    for (lines, left) in lines.chunks_mut(sides.len()).zip(&sides) {
        for (line, right) in lines.iter_mut().zip(&sides) {
            line.0 |= entries[usize::from(left.0)][usize::from(right.0)] << (16 * color as u32);
        }
    }
    patterns
}

/// All roles without fouls share one table, which keeps more of it in the cache.
fn flag_table(role: Role) -> &'static FlagTable {
    static TABLES: [OnceLock<Box<FlagTable>>; 2] = [const { OnceLock::new() }; 2];
    let has_fouls = role == Role::RenjuBlack;
    TABLES[usize::from(has_fouls)].get_or_init(|| {
        let mut table = Box::new([0; 1 << 16]);
        let count = Shape::ALL.len();
        for combination in 0..count.pow(4) {
            let lines = [0, 1, 2, 3].map(|line| Shape::ALL[combination / count.pow(line) % count]);
            let packed = lines.iter().fold(0, |packed, &shape| packed << 4 | shape as usize);
            table[packed] = threat::flags_of(lines, has_fouls);
        }
        table
    })
}
