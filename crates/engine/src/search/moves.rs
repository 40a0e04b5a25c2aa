//! Moves with their logits, and the shortlist of a position's likeliest.

use crate::{board::Cell, network::layout::FEATURE_ONE};

/// A logit above a cell, so that moves compare as plain integers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct RankedMove(i32);

impl RankedMove {
    #[inline(always)]
    pub fn new(cell: Cell, logit: i32) -> Self {
        Self(logit << Cell::BITS | cell.index() as i32)
    }

    pub fn cell(self) -> Cell {
        Cell::from_index(self.0 as usize)
    }

    pub fn logit(self) -> i32 {
        self.0 >> Cell::BITS
    }

    #[inline(always)]
    pub fn plus(self, logit: i32) -> Self {
        Self(self.0 + (logit << Cell::BITS))
    }
}

/// Swaps the best of `moves` to the front. Few nodes try many moves, so this beats a sort.
#[inline(always)]
pub fn bring_best_forward(moves: &mut [RankedMove]) -> Option<RankedMove> {
    let best = RankedMove(moves.iter().fold(i32::MIN, |best, next| best.max(next.0)));
    let displaced = *moves.first()?;
    for other in moves.iter_mut() {
        *other = if *other == best { displaced } else { *other };
    }
    moves[0] = best;
    Some(best)
}

/// The few moves that a node is likely to try, in no order. With its check it fills a cache line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shortlist {
    moves: [RankedMove; Self::MOST],
    count: usize,
    /// The logit of the best move that was left out.
    pub rest: Option<i32>,
    pub is_refined: bool,
}

impl Shortlist {
    const MOST: usize = 14;
    pub const WORDS: usize = Self::MOST + 1;
    /// What a gap that admits too many is narrowed by.
    const NARROWING: i32 = FEATURE_ONE as i32 / 2;

    /// The best of `moves` that lie within `gap` of the very best. It overwrites `moves`.
    #[inline(always)]
    pub fn new(mut moves: &mut [RankedMove], mut gap: i32) -> Self {
        let top = moves.iter().fold(i32::MIN, |best, next| best.max(next.0));
        let mut rest = i32::MIN;
        // A short list of replies to a threat is kept whole.
        while moves.len() > Self::MOST {
            let (least, mut kept) = (top - (gap.max(0) << Cell::BITS), 0);
            let left_out = moves.iter().map(|next| if next.0 < least { next.0 } else { i32::MIN });
            rest = left_out.fold(rest, i32::max);
            for index in 0..moves.len() {
                let next = moves[index];
                moves[kept] = next;
                kept += usize::from(next.0 >= least);
            }
            (moves, gap) = (&mut moves[..kept], gap - Self::NARROWING);
        }
        let rest = (rest != i32::MIN).then(|| RankedMove(rest).logit());
        let mut list =
            Self { moves: Default::default(), count: moves.len(), rest, is_refined: false };
        list.moves[..moves.len()].copy_from_slice(moves);
        list
    }

    pub fn moves(&self) -> &[RankedMove] {
        &self.moves[..self.count]
    }

    pub fn moves_mut(&mut self) -> &mut [RankedMove] {
        &mut self.moves[..self.count]
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.moves.iter().fold(false, |found, listed| found | (listed.cell() == cell))
    }

    /// The last word holds the count, a bit each for being refined and having a rest, and the rest.
    #[inline(always)]
    pub fn to_words(&self) -> [u32; Self::WORDS] {
        let last = self.count as u32
            | u32::from(self.is_refined) << 4
            | self.rest.map_or(0, |rest| (rest << 6 | 1 << 5) as u32);
        std::array::from_fn(|index| self.moves.get(index).map_or(last, |listed| listed.0 as u32))
    }

    #[inline(always)]
    pub fn from_words([moves @ .., last]: [u32; Self::WORDS]) -> Self {
        Self {
            moves: moves.map(|word| RankedMove(word as i32)),
            count: (last as usize & 15).min(Self::MOST),
            rest: (last & 1 << 5 != 0).then_some(last as i32 >> 6),
            is_refined: last & 1 << 4 != 0,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shortlist_holds_the_best_moves_and_survives_the_cache() {
        let mut random = fastrand::Rng::with_seed(1);
        for spread in [1, 30, 300, 3_000].into_iter().cycle().take(400) {
            let count = random.usize(2..200);
            let ranked =
                |index| RankedMove::new(Cell::from_index(index), random.i32(-spread..spread));
            let mut moves: Vec<_> = (1..count).map(ranked).collect();
            let list = Shortlist::new(&mut moves.clone(), 256);
            moves.sort_by_key(|&next| std::cmp::Reverse(next));
            let (kept, left_out) = moves.split_at(list.moves().len());
            assert!(!kept.is_empty() && kept.iter().all(|best| list.contains(best.cell())));
            assert_eq!(list.rest, left_out.first().map(|best| best.logit()));
            assert_eq!(Shortlist::from_words(list.to_words()), list);
        }
    }
}
