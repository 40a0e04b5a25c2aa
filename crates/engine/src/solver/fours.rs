//! Victory by continuous fours (VCF): every move is a four, so every reply is forced.

use crate::board::{Cell, Grid, Verdict, flag};

/// A win by fours: its first move, and the ply of its five.
#[derive(Clone, Copy)]
pub struct FoursWin {
    pub first: Cell,
    pub plies: i32,
}

/// A depth-first search for such wins, within a budget of moves.
pub struct Fours {
    /// Tries only the fours that build something, in line with the four before.
    is_hasty: bool,
    pub budget: i64,
    /// Whether a line was cut short by the limit on plies.
    pub met_horizon: bool,
    /// Positions without a win, and the plies that each was given; empty for short searches.
    failures: Vec<(u64, i32)>,
}

impl Fours {
    /// For the leaves of the main search: quick, and blind to some wins.
    pub fn hasty(budget: i64) -> Self {
        Self { is_hasty: true, budget, met_horizon: false, failures: Vec::new() }
    }

    /// Misses nothing while its budget lasts.
    pub fn thorough(budget: i64) -> Self {
        Self { is_hasty: false, ..Self::hasty(budget) }
    }

    /// Also remembers its failures, as the same fours come up in many orders.
    pub fn with_memory(self, positions: usize) -> Self {
        Self { failures: vec![(0, 0); positions], ..self }
    }

    /// A win for the side to move within `plies`, though not always the shortest.
    pub fn win(&mut self, grid: &mut Grid, plies: i32) -> Option<FoursWin> {
        self.win_after(grid, plies, Cell::NONE)
    }

    fn win_after(&mut self, grid: &mut Grid, plies: i32, last_four: Cell) -> Option<FoursWin> {
        let five = grid.find(grid.turn(), flag::FIVE).next();
        let win = five.map(|first| FoursWin { first, plies: 1 });
        win.or_else(|| self.attack(grid, plies, last_four)).filter(|win| win.plies <= plies)
    }

    /// The moves of both sides in such a win, up to the five.
    pub fn line(&mut self, grid: &mut Grid, plies: i32) -> Option<Vec<Cell>> {
        self.line_after(grid, plies, Cell::NONE)
    }

    /// The same, beginning with the fours in line with the attacker's `last_move`.
    pub fn line_after(
        &mut self,
        grid: &mut Grid,
        plies: i32,
        last_move: Cell,
    ) -> Option<Vec<Cell>> {
        let mut line = Vec::new();
        let mut next = self.win_after(grid, plies, last_move);
        while let Some(FoursWin { first, plies }) = next.filter(|win| win.plies > 1) {
            grid.play(first);
            let reply = reply_to_four(grid);
            grid.play(reply);
            line.extend([first, reply]);
            // The rest is known to be there, so it is not left unfound for want of budget.
            let budget = std::mem::replace(&mut self.budget, i64::MAX);
            next = self.win_after(grid, plies - 2, first);
            self.budget = budget;
        }
        line.iter().for_each(|_| grid.undo());
        line.push(next?.first);
        Some(line)
    }

    /// Like [`win`](Self::win), where the mover has no five to make.
    pub fn attack(&mut self, grid: &mut Grid, plies: i32, last_four: Cell) -> Option<FoursWin> {
        let attacker = grid.turn();
        if !grid.has(attacker, flag::FOUR) {
            return None;
        }
        if plies < 3 {
            self.met_horizon = true;
            return None;
        }
        if grid.has(!attacker, flag::FIVE) {
            let Verdict::Forced(block) = grid.verdict() else { return None };
            let is_four = grid.flags(block, attacker) & flag::FOUR != 0;
            return is_four.then(|| self.try_four(grid, block, plies)).flatten();
        }
        if grid.has_winning_four(attacker) {
            return grid.winning_move().map(|first| FoursWin { first, plies: 3 });
        }
        if self.is_hasty {
            self.try_useful_fours(grid, plies, last_four)
        } else {
            self.try_all_fours(grid, plies, last_four)
        }
    }

    fn try_useful_fours(
        &mut self,
        grid: &mut Grid,
        plies: i32,
        last_four: Cell,
    ) -> Option<FoursWin> {
        let attacker = grid.turn();
        // Against renju's black even a bare four wins, if its block is a foul.
        let may_trap = grid.has(!attacker, flag::FOUL | flag::SUSPECT);
        let wanted = if may_trap { flag::FOUR } else { flag::USEFUL_FOUR };
        if !grid.has(attacker, wanted) {
            return None;
        }
        let mut fours = grid.find(attacker, wanted);
        fours.find_map(|four| {
            let follows = last_four == Cell::NONE
                || four.is_in_line_with(last_four)
                || grid.flags(four, attacker) & flag::FOUR_THREE != 0;
            follows.then(|| self.try_four(grid, four, plies)).flatten()
        })
    }

    fn try_all_fours(&mut self, grid: &mut Grid, plies: i32, last_four: Cell) -> Option<FoursWin> {
        let key = grid.key();
        let slot = key.checked_rem(self.failures.len() as u64).map(|slot| slot as usize);
        if let Some((known, given)) = slot.map(|slot| self.failures[slot])
            && known == key
            && given >= plies
        {
            self.met_horizon |= given != i32::MAX;
            return None;
        }
        let met_horizon_elsewhere = std::mem::take(&mut self.met_horizon);
        let fours = grid.find(grid.turn(), flag::FOUR);
        let (following, others) = (fours.clone(), fours);
        let win = following
            .filter(|four| four.is_in_line_with(last_four))
            .chain(others.filter(|four| !four.is_in_line_with(last_four)))
            .find_map(|four| self.try_four(grid, four, plies));
        if let Some(slot) = slot.filter(|_| win.is_none() && self.budget > 0) {
            self.failures[slot] = (key, if self.met_horizon { plies } else { i32::MAX });
        }
        self.met_horizon |= met_horizon_elsewhere;
        win
    }

    fn try_four(&mut self, grid: &mut Grid, four: Cell, plies: i32) -> Option<FoursWin> {
        if self.budget <= 0 || !grid.is_legal(four) {
            return None;
        }
        self.budget -= 1;
        grid.play(four);
        let rest = match grid.verdict() {
            Verdict::Loss => Some(1),
            Verdict::Forced(block) => {
                grid.play(block);
                let win = self.attack(grid, plies - 2, four);
                grid.undo();
                win.map(|win| win.plies)
            }
            Verdict::Win { .. } | Verdict::Draw | Verdict::Open => None,
        };
        grid.undo();
        rest.map(|rest| FoursWin { first: four, plies: rest + 2 })
    }
}

/// A block if one is legal, and otherwise any move that leaves the game to be won by the five.
pub fn reply_to_four(grid: &mut Grid) -> Cell {
    let fives = grid.find(!grid.turn(), flag::FIVE);
    let block = fives.clone().find(|&cell| grid.is_legal(cell));
    let any = block.or_else(|| grid.candidates().find(|&cell| grid.is_legal(cell)));
    any.or(fives.last()).unwrap_or(Cell::NONE)
}
