//! Stones, and what each empty point is worth to each player.
//!
//! A move never overwrites what a point sees. It appends a new [`Sight`] for each empty point on
//! its four lines, so taking it back is a truncation, and the network can catch up when it needs to.

use std::ops::Range;

use fearless_simd::{Level, dispatch, prelude::*, u16x32};
use sparring_rules::{Color, Direction, Game, Variant};

use super::{
    Cell, CellSet, Patterns, Shape, Shapes,
    cell::{CELLS, MARGIN, WIDTH},
    patterns::{Line, Neighbour, SPAN},
};

/// What an empty point sees along its four lines, at one moment of the game.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub struct Sight {
    pub keys: [u32; 4],
    /// A nibble for each direction: black's in the low half, white's in the high.
    shapes: u32,
    flags: [u16; 2],
    pub cell: Cell,
    /// The sight that this one replaced, and the direction in which they differ.
    pub previous: u16,
    pub direction: u8,
}

impl Sight {
    #[inline(always)]
    pub fn shapes(&self, first: Color) -> Shapes {
        Shapes(self.shapes.rotate_right(16 * first as u32))
    }
}

/// The state after one move.
#[derive(Clone, Copy, Default)]
struct Frame {
    /// `Cell::NONE` for a pass.
    cell: Cell,
    /// The number of sights so far.
    sights: usize,
    key: u64,
    /// Each player's flags, over all empty points together.
    summary: [u16; 2],
}

#[derive(Clone)]
#[repr(align(64))]
struct FlagPlanes([[u16; CELLS]; 2]);

#[derive(Clone)]
pub struct Grid {
    variant: Variant,
    patterns: &'static Patterns,
    level: Level,
    turn: Color,
    empty_count: usize,
    stones: [Option<Color>; CELLS],
    /// The empty points of every line, by direction.
    empty_lines: [[u32; 2 * WIDTH]; 4],
    /// Each point's place in `sights`.
    latest: [u16; CELLS],
    flags: FlagPlanes,
    sights: Vec<Sight>,
    frames: Vec<Frame>,
    top: Frame,
    start_height: usize,
}

/// A point's first sight, and one for each stone that can land within its reach.
const SIGHTS_PER_POINT: usize = 1 + 4 * (SPAN - 1);
const WHITE_TO_MOVE: u64 = mix(u64::MAX);

/// SplitMix64's finaliser.
pub const fn mix(value: u64) -> u64 {
    let value = (value ^ value >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let value = (value ^ value >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    value ^ value >> 31
}

fn stone_key(cell: Cell, color: Color) -> u64 {
    mix((2 * cell.index() + color as usize) as u64)
}

/// The number of the line through `cell` in each direction, and the cell's bit in it.
fn lines_through(cell: Cell) -> [(usize, usize); 4] {
    let (x, y) = (cell.x(), cell.y());
    [(y, x), (x, y), (WIDTH + x - y, x), (x + y, x)]
}

impl Grid {
    pub fn new(game: &Game) -> Self {
        Self::with_level(game, Level::new())
    }

    /// A grid whose kernels, and those of its network, use the instructions of `level`.
    pub fn with_level(game: &Game, level: Level) -> Self {
        let mut grid = Self::empty(game.variant(), level);
        for (point, color) in game.board().stones() {
            grid.place(point.into(), color);
        }
        if grid.turn != game.turn() {
            grid.pass();
        }
        grid.start_height = grid.height();
        grid
    }

    fn empty(variant: Variant, level: Level) -> Self {
        let points = variant.points().count();
        let identity = (variant.rule() as u64 + 1) << 32 | u64::from(variant.size()) << 16;
        let mut grid = Self {
            variant,
            patterns: Patterns::of(variant.rule()),
            level,
            turn: Color::Black,
            empty_count: points,
            stones: [None; CELLS],
            empty_lines: [[0; 2 * WIDTH]; 4],
            latest: [0; CELLS],
            flags: FlagPlanes([[0; CELLS]; 2]),
            sights: Vec::with_capacity(points * SIGHTS_PER_POINT),
            frames: Vec::with_capacity(2 * points),
            top: Frame { sights: points, key: mix(identity), ..Frame::default() },
            start_height: 0,
        };
        variant.points().for_each(|point| grid.toggle_empty(point.into()));
        for cell in variant.points().map(Cell::from) {
            let mut sight = Sight { cell, ..Sight::default() };
            for (direction, (line, bit)) in lines_through(cell).into_iter().enumerate() {
                let empty = grid.empty_lines[direction][line];
                let behind = (empty << (WIDTH - bit)).leading_ones();
                let key = grid.patterns.empty_key(behind, (empty >> (bit + 1)).trailing_ones());
                sight.keys[direction] = key;
                sight.shapes |= grid.patterns.line(key).shape_bits() << (4 * direction);
            }
            grid.latest[cell.index()] = grid.sights.len() as u16;
            grid.sights.push(sight);
        }
        grid
    }

    pub fn variant(&self) -> Variant {
        self.variant
    }

    pub fn patterns(&self) -> &'static Patterns {
        self.patterns
    }

    pub fn level(&self) -> Level {
        self.level
    }

    pub fn turn(&self) -> Color {
        self.turn
    }

    /// A hash of the stones, the turn and the variant.
    pub fn key(&self) -> u64 {
        self.top.key ^ (WHITE_TO_MOVE * self.turn as u64)
    }

    pub fn key_after(&self, cell: Cell) -> u64 {
        self.key() ^ WHITE_TO_MOVE ^ stone_key(cell, self.turn)
    }

    /// `Cell::NONE` after a pass.
    pub fn last_move(&self) -> Cell {
        self.top.cell
    }

    pub fn empty_count(&self) -> usize {
        self.empty_count
    }

    pub fn stone(&self, cell: Cell) -> Option<Color> {
        self.stones[cell.index()]
    }

    /// False in the margin too.
    pub fn is_empty(&self, cell: Cell) -> bool {
        self.empty_lines[0][cell.y()] >> cell.x() & 1 == 1
    }

    pub fn empty_cells(&self) -> CellSet {
        let mut cells = CellSet::default();
        for (y, &row) in self.empty_lines[0][..WIDTH].iter().enumerate() {
            cells.insert_word(y / 2, u64::from(row) << (y % 2 * WIDTH));
        }
        cells
    }

    pub fn flags(&self, cell: Cell, color: Color) -> u16 {
        self.flags.0[color as usize][cell.index()]
    }

    /// Whether `color` has any of `flags` on any empty point.
    pub fn has(&self, color: Color, flags: u16) -> bool {
        self.top.summary[color as usize] & flags != 0
    }

    /// The points where `color` has any of `flags`.
    pub fn find(&self, color: Color, flags: u16) -> CellSet {
        let (plane, rows) = (&self.flags.0[color as usize], self.rows());
        dispatch!(self.level, simd => find_flags(simd, [plane], rows, flags))
    }

    /// The points where either player has any of `flags`.
    pub fn find_for_either(&self, flags: u16) -> CellSet {
        dispatch!(self.level, simd => find_flags(simd, self.flags.0.each_ref(), self.rows(), flags))
    }

    pub fn shape(&self, cell: Cell, color: Color, direction: Direction) -> Shape {
        Shape::from_nibble(self.sight(cell).shapes >> (16 * color as u32 + 4 * direction as u32))
    }

    /// The flags that `color` would keep on `cell` after a block `steps` along `direction`.
    pub fn flags_if_blocked(
        &self,
        cell: Cell,
        color: Color,
        direction: Direction,
        steps: i16,
    ) -> u16 {
        let seen_from_block = direction as usize * SPAN + (MARGIN as i16 - steps) as usize;
        let neighbour = &self.patterns.neighbours[seen_from_block];
        look(self.patterns, self.sight(cell), neighbour, !color).flags[color as usize]
    }

    pub fn sight(&self, cell: Cell) -> &Sight {
        &self.sights[self.sight_index(cell)]
    }

    /// For an occupied cell, its last sight from when it was empty.
    pub fn sight_index(&self, cell: Cell) -> usize {
        usize::from(self.latest[cell.index()])
    }

    pub fn sights(&self) -> &[Sight] {
        &self.sights
    }

    /// The most sights that a game can have.
    pub fn sight_limit(&self) -> usize {
        usize::from(self.variant.size()).pow(2) * SIGHTS_PER_POINT
    }

    /// The number of moves and passes, set-up stones included.
    pub fn height(&self) -> usize {
        self.frames.len()
    }

    /// The height of the position that was set up, below which nothing may be undone.
    pub fn start_height(&self) -> usize {
        self.start_height
    }

    /// The move made from `height`, and the sights that it added.
    pub fn move_from(&self, height: usize) -> (Cell, Range<usize>) {
        let after = self.frames.get(height + 1).unwrap_or(&self.top);
        (after.cell, self.frames[height].sights..after.sights)
    }

    pub fn play(&mut self, cell: Cell) {
        self.place(cell, self.turn);
    }

    /// Puts down a stone of either colour. The turn changes regardless, as `undo` expects.
    pub fn place(&mut self, cell: Cell, color: Color) {
        debug_assert!(self.is_empty(cell));
        self.frames.push(self.top);
        self.turn = !self.turn;
        self.empty_count -= 1;
        self.stones[cell.index()] = Some(color);
        self.toggle_empty(cell);
        self.flags.set(cell, [0, 0]);
        self.top.cell = cell;
        self.top.key ^= stone_key(cell, color);
        dispatch!(self.level, simd => self.spread(simd, cell, color));
    }

    pub fn pass(&mut self) {
        self.frames.push(self.top);
        self.turn = !self.turn;
        self.top.cell = Cell::NONE;
    }

    pub fn undo(&mut self) {
        let Some(before) = self.frames.pop() else { return };
        let cell = std::mem::replace(&mut self.top, before).cell;
        self.turn = !self.turn;
        if cell == Cell::NONE {
            return;
        }
        let (kept, dropped) = self.sights.split_at(before.sights);
        for sight in dropped {
            self.latest[sight.cell.index()] = sight.previous;
            self.flags.set(sight.cell, kept[usize::from(sight.previous)].flags);
        }
        self.sights.truncate(before.sights);
        self.empty_count += 1;
        self.stones[cell.index()] = None;
        self.toggle_empty(cell);
        self.flags.set(cell, self.sight(cell).flags);
    }

    /// Shows a new stone to the empty points within its reach.
    #[inline(always)]
    fn spread<S: Simd>(&mut self, simd: S, stone: Cell, color: Color) {
        let patterns = self.patterns;
        let window = ((2 << (2 * patterns.reach)) - 1) << (MARGIN as u32 - patterns.reach);
        let mut in_reach = 0;
        for (direction, (line, bit)) in lines_through(stone).into_iter().enumerate() {
            let empty = self.empty_lines[direction][line] >> (bit - MARGIN) & window;
            in_reach |= u64::from(empty) << (direction * SPAN);
        }
        while in_reach != 0 {
            let neighbour = &patterns.neighbours[in_reach.trailing_zeros() as usize];
            in_reach &= in_reach - 1;
            let cell = stone.offset(neighbour.offset);
            let previous = self.latest[cell.index()];
            let seen = look(patterns, &self.sights[usize::from(previous)], neighbour, color);
            self.latest[cell.index()] = self.sights.len() as u16;
            self.flags.set(cell, seen.flags);
            self.sights.push(Sight { previous, ..seen });
        }
        self.top.sights = self.sights.len();
        for side in 0..2 {
            self.top.summary[side] = all_flags(simd, &self.flags.0[side], self.rows());
        }
    }

    fn toggle_empty(&mut self, cell: Cell) {
        for (lines, (line, bit)) in self.empty_lines.iter_mut().zip(lines_through(cell)) {
            lines[line] ^= 1 << bit;
        }
    }

    fn rows(&self) -> Range<usize> {
        MARGIN..MARGIN + usize::from(self.variant.size())
    }
}

impl FlagPlanes {
    #[inline(always)]
    fn set(&mut self, cell: Cell, flags: [u16; 2]) {
        [self.0[0][cell.index()], self.0[1][cell.index()]] = flags;
    }
}

/// What `before` becomes once it is the `neighbour` of a new `color` stone.
#[inline(always)]
fn look(patterns: &Patterns, before: &Sight, neighbour: &Neighbour, color: Color) -> Sight {
    let direction = usize::from(neighbour.direction % 4);
    let step = neighbour.key_step << color as u32;
    // Adding to all four keeps the keys in a register, where a store to one would stall the copy.
    let keys = std::array::from_fn(|line| before.keys[line] + step * u32::from(line == direction));
    let line = patterns.line(before.keys[direction] + step);
    let shift = 4 * direction;
    let shapes = before.shapes & !(Line::SHAPE_BITS << shift) | line.shape_bits() << shift;
    let flags = [patterns.flags(shapes, Color::Black), patterns.flags(shapes, Color::White)];
    Sight { keys, shapes, flags, direction: neighbour.direction, ..*before }
}

#[inline(always)]
fn row<S: Simd>(simd: S, plane: &[u16; CELLS], y: usize) -> u16x32<S> {
    u16x32::from_slice(simd, &plane[y % WIDTH * WIDTH..][..WIDTH])
}

#[inline(always)]
fn all_flags<S: Simd>(simd: S, plane: &[u16; CELLS], rows: Range<usize>) -> u16 {
    if simd.level().is_fallback() {
        let rows = plane[rows.start * WIDTH..rows.end * WIDTH].as_chunks::<4>().0;
        let all = rows.iter().fold(0, |all, &four| all | bytemuck::cast::<_, u64>(four));
        return (all | all >> 16 | all >> 32 | all >> 48) as u16;
    }
    let mut all = u16x32::splat(simd, 0);
    for y in rows {
        all |= row(simd, plane, y);
    }
    // Left to itself, the compiler folds all 32 lanes one by one for WebAssembly.
    let (low, high) = all.split();
    let (low, high) = (low | high).split();
    (low | high).as_slice().iter().fold(0, |all, flags| all | flags)
}

#[inline(always)]
fn find_flags<S: Simd, const N: usize>(
    simd: S,
    planes: [&[u16; CELLS]; N],
    rows: Range<usize>,
    flags: u16,
) -> CellSet {
    let (none, wanted) = (u16x32::splat(simd, 0), u16x32::splat(simd, flags));
    let mut found = CellSet::default();
    for word in rows.start / 2..rows.end.div_ceil(2) {
        let mut bits = 0;
        for half in 0..2 {
            if simd.level().is_fallback() {
                bits |= find_in_row(planes, 2 * word + half, flags) << (half * WIDTH);
                continue;
            }
            let mut present = none;
            for plane in planes {
                present |= row(simd, plane, 2 * word + half);
            }
            bits |= (present & wanted).simd_ne(none).to_bitmask() << (half * WIDTH);
        }
        found.insert_word(word, bits);
    }
    found
}

/// Without vectors, it passes over four points at a time.
#[inline(always)]
fn find_in_row<const N: usize>(planes: [&[u16; CELLS]; N], y: usize, flags: u16) -> u64 {
    let (wanted, mut bits): (u64, _) = (bytemuck::cast([flags; 4]), 0);
    for x in (0..WIDTH).step_by(4) {
        let four = |plane: &[u16; CELLS]| plane.as_chunks::<4>().0[(y % WIDTH * WIDTH + x) / 4];
        let present = planes.iter().fold(0, |all, it| all | bytemuck::cast::<_, u64>(four(it)));
        if present & wanted != 0 {
            for (lane, found) in bytemuck::cast::<_, [u16; 4]>(present & wanted).iter().enumerate()
            {
                bits |= u64::from(*found != 0) << (x + lane);
            }
        }
    }
    bits
}
