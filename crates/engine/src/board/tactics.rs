//! What the threats settle without a search: fouls, short wins, forced moves and defences.

use sparring_rules::{Color, Direction, Rule};

use super::{Cell, CellSet, Grid, Shape, flag};

/// The position of the side to move, as far as threats alone prove it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Five comes on this ply at the latest, counting the move now due as the first.
    Win {
        plies: i32,
    },
    /// A four cannot be blocked.
    Loss,
    /// Only this block of a four saves the game.
    Forced(Cell),
    Draw,
    Open,
}

impl Grid {
    /// Whether a black stone on `cell` would be a foul.
    #[inline]
    pub fn is_foul(&mut self, cell: Cell) -> bool {
        let flags = self.flags(cell, Color::Black);
        flags & flag::FOUL != 0 || (flags & flag::SUSPECT != 0 && self.has_two_real_threes(cell))
    }

    #[inline]
    pub fn is_legal_for(&mut self, cell: Cell, color: Color) -> bool {
        color == Color::White || !self.is_foul(cell)
    }

    /// Whether the side to move may play on the empty `cell`.
    #[inline]
    pub fn is_legal(&mut self, cell: Cell) -> bool {
        self.is_legal_for(cell, self.turn())
    }

    pub fn has_fouls(&self, color: Color) -> bool {
        color == Color::Black && self.variant().rule() == Rule::Renju
    }

    #[inline]
    pub fn verdict(&mut self) -> Verdict {
        let mover = self.turn();
        if self.has(mover, flag::FIVE) {
            Verdict::Win { plies: 1 }
        } else if self.empty_count() <= 1 {
            Verdict::Draw
        } else if self.has(!mover, flag::FIVE) {
            let mut fives = self.find(!mover, flag::FIVE);
            match (fives.next(), fives.next()) {
                (Some(block), None) if self.is_legal(block) => Verdict::Forced(block),
                _ => Verdict::Loss,
            }
        } else if self.has_winning_four(mover) {
            Verdict::Win { plies: 3 }
        } else if self.has_unanswerable_fork() {
            Verdict::Win { plies: 5 }
        } else {
            Verdict::Open
        }
    }

    /// The move that begins a [`Verdict::Win`].
    pub fn winning_move(&mut self) -> Option<Cell> {
        let mover = self.turn();
        [flag::FIVE, flag::WINNING_FOUR, flag::FOUR_THREE, flag::DOUBLE_THREE]
            .into_iter()
            .find_map(|flags| self.find(mover, flags).find(|&cell| self.is_legal(cell)))
    }

    /// Whether `color` has an open three, or the like, that the other side must answer.
    #[inline]
    pub fn has_winning_four(&mut self, color: Color) -> bool {
        self.has(color, flag::WINNING_FOUR)
            && (!self.has_fouls(color)
                || self.find(color, flag::WINNING_FOUR).any(|cell| !self.is_foul(cell)))
    }

    /// The moves worth a look when no four is on the board. Some may be fouls.
    #[inline]
    pub fn sensible_moves(&mut self) -> CellSet {
        if self.has_winning_four(!self.turn()) {
            self.defences()
        } else {
            self.find_for_either(flag::NEAR)
        }
    }

    /// Every legal move near the stones, or failing that anywhere.
    pub fn candidates(&mut self) -> CellSet {
        let mut near = self.find_for_either(flag::NEAR);
        let variant = self.variant();
        for stone in variant.points().map(Cell::from).filter(|&cell| self.stone(cell).is_some()) {
            for up in -2..=2 {
                let middle = stone.step(Direction::Up, up);
                (-2..=2).for_each(|across| near.insert(middle.offset(across)));
            }
        }
        if self.empty_count() == variant.points().count() {
            near.insert(variant.center().into());
        }
        let legal: CellSet = self.empty_cells().filter(|&cell| self.is_legal(cell)).collect();
        let near: CellSet = near.filter(|&cell| legal.contains(cell)).collect();
        if near.clone().next().is_some() { near } else { legal }
    }

    /// The mover's own fours, and the moves that spoil every winning four of the other side.
    fn defences(&mut self) -> CellSet {
        let attacker = !self.turn();
        let mut blocks: Option<CellSet> = None;
        for threat in self.find(attacker, flag::WINNING_FOUR) {
            if self.is_legal_for(threat, attacker) {
                let mut spoilers = self.blocks_of(threat, attacker, blocks.as_ref());
                if self.flags(threat, attacker) & flag::SUSPECT != 0 {
                    let among = blocks.unwrap_or_else(|| self.empty_cells());
                    spoilers.extend(among.filter(|&cell| self.makes_foul(cell, threat)));
                }
                blocks = Some(spoilers);
            }
        }
        let mut moves = self.find(!attacker, flag::FOUR);
        moves.extend(blocks.into_iter().flatten());
        moves
    }

    /// A three is not real while its open four would be a foul, so a white stone that lifts that
    /// foul can make one of `threat`.
    #[cold]
    fn makes_foul(&mut self, stone: Cell, threat: Cell) -> bool {
        self.place(stone, Color::White);
        let is_foul = self.is_foul(threat);
        self.undo();
        is_foul
    }

    fn blocks_of(&self, threat: Cell, attacker: Color, among: Option<&CellSet>) -> CellSet {
        let is_open = |cell| among.map_or(self.is_empty(cell), |among| among.contains(cell));
        let mut blocks: CellSet = Some(threat).into_iter().filter(|&cell| is_open(cell)).collect();
        for line in Direction::ALL {
            if self.shape(threat, attacker, line) < Shape::Four {
                continue;
            }
            for steps in [-4, -3, -2, -1, 1, 2, 3, 4] {
                let cell = threat.step(line, steps);
                if is_open(cell)
                    && self.flags_if_blocked(threat, attacker, line, steps) & flag::WINNING_FOUR
                        == 0
                {
                    blocks.insert(cell);
                }
            }
        }
        blocks
    }

    /// A four-three or a double three wins outright when the other side has no four to interpose.
    fn has_unanswerable_fork(&self) -> bool {
        let mover = self.turn();
        self.has(mover, flag::FOUR_THREE | flag::DOUBLE_THREE)
            && !self.has(!mover, flag::FOUR)
            && !self.has_fouls(mover)
    }

    fn has_two_real_threes(&mut self, cell: Cell) -> bool {
        let shapes = Direction::ALL.map(|line| (line, self.shape(cell, Color::Black, line)));
        self.place(cell, Color::Black);
        let threes = shapes.into_iter().filter(|&(_, shape)| shape == Shape::OpenThree);
        let real = threes.filter(|&(line, _)| self.becomes_open_four(cell, line)).nth(1).is_some();
        self.undo();
        real
    }

    fn becomes_open_four(&mut self, stone: Cell, line: Direction) -> bool {
        [-1, 1].into_iter().any(|sign| {
            let mut end = stone;
            while self.stone(end) == Some(Color::Black) {
                end = end.step(line, sign);
            }
            self.is_empty(end)
                && self.shape(end, Color::Black, line) == Shape::OpenFour
                && self.flags(end, Color::Black) & flag::FIVE == 0
                && !self.is_foul(end)
        })
    }
}
