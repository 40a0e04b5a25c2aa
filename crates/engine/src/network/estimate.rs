//! What the network makes of a position: its value, how far a search might move that, and how
//! likely a draw is.

use super::layout::{DENSE_ONE, HEADS};
use crate::score::{MAX_ESTIMATE, POINTS_PER_LOGIT};

/// In points, for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Estimate {
    pub value: i32,
    /// How far above the value a short search seldom ends. It is large where the mover can attack.
    pub upside: i32,
    /// The same, below the value.
    pub downside: i32,
    /// The chance of a draw, out of [`CERTAIN`](Self::CERTAIN).
    pub draw: i32,
}

impl Estimate {
    /// The largest upside or downside.
    pub const WIDEST: i32 = 1023;
    pub const CERTAIN: i32 = 63;

    /// From three logits and a chance, in [`DENSE_ONE`]ths.
    #[inline(always)]
    pub(super) fn new([logits @ .., draw]: [i32; HEADS]) -> Self {
        let [value, upside, downside] =
            logits.map(|logit| logit * POINTS_PER_LOGIT / i32::from(DENSE_ONE));
        Self {
            value: value.clamp(-MAX_ESTIMATE, MAX_ESTIMATE),
            upside: upside.clamp(0, Self::WIDEST),
            downside: downside.clamp(0, Self::WIDEST),
            draw: (draw * Self::CERTAIN / i32::from(DENSE_ONE)).clamp(0, Self::CERTAIN),
        }
    }
}
