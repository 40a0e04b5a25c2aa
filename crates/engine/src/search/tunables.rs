//! Every number of the search that was chosen by matches.

/// One ply of depth. Extensions and reductions are fractions of it.
pub const PLY: i32 = 16;

macro_rules! tunables {
    ($($(#[doc = $doc:literal])+ $name:ident = $value:literal;)+) => {
        /// Depths are in sixteenths of a ply, scores in 200ths of a logit of winning, and shares in
        /// 64ths. A move's *gap* is how far its policy logit lies below the best one's, in 64ths too.
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub struct Tunables {
            $($(#[doc = $doc])+ pub $name: i32,)+
        }

        impl Default for Tunables {
            fn default() -> Self {
                Self { $($name: $value,)+ }
            }
        }

        impl Tunables {
            /// The tunable whose field has this name.
            pub fn by_name(&mut self, name: &str) -> Option<&mut i32> {
                match name {
                    $(stringify!($name) => Some(&mut self.$name),)+
                    _ => None,
                }
            }
        }
    };
}

tunables! {
    /// Half the width of the first window around the last iteration's score.
    aspiration_window = 36;
    /// How far above beta an estimate must be to stand without a search: at no depth, and more for
    /// each ply. The margin is never less than nothing.
    futility_base = -41;
    /// See `futility_base`.
    futility_margin = 18;
    /// The share of the estimate's downside that is added to that margin, likewise.
    downside_base = 16;
    /// See `downside_base`.
    downside_slope = 25;
    /// What facing an open three adds to it.
    threat_margin = 258;
    /// The share of its lead over beta that such an estimate gives up, as it is only a guess.
    futility_blend = 20;
    /// How far below alpha an estimate must be for only fours to be tried: at no depth, and more for
    /// each ply.
    razor_base = -58;
    /// See `razor_base`.
    razor_margin = 75;
    /// The share of the estimate's upside that is added to that margin, likewise.
    upside_base = 15;
    /// See `upside_base`.
    upside_slope = 35;
    /// The depth lost by a node that has no move in the table.
    unknown_node_reduction = 10;
    /// The moves searched at any depth before the rest are pruned.
    move_count_base = 4;
    /// The moves added to those for each ply of depth, in sixteenths.
    move_count_slope = 18;
    /// The gap beyond which moves are pruned at any depth.
    gap_base = 170;
    /// What each ply of depth adds to that gap.
    gap_slope = 60;
    /// What a node's gaps grow by when its estimate falls short of alpha by its whole upside.
    shortfall_weight = 112;
    /// What is added to the upside for that.
    shortfall_base = 125;
    /// The most that the gaps grow by in that way.
    most_shortfall = 256;
    /// The most that they shrink by, where the estimate lies above alpha.
    most_surplus = 44;
    /// The gap within which moves are on the shortlist.
    shortlist_gap = 256;
    /// The least depth at which the shortlist is refined.
    refining_depth = 50;
    /// The further reduction for each logit of a move's gap.
    gap_reduction = 9;
    /// What the best record in the history adds to a move's logit.
    history_weight = 360;
    /// For each ply of depth, how far a cutoff moves a record, out of 1,024.
    history_step = 32;
    /// What a move's logit gains if it last refuted the move just played.
    reply_bonus = 94;
    /// How far such a move is taken to lie below the best that is off the shortlist, if it is off it.
    unlisted_reply_gap = 64;
    /// The reduction for each doubling of depth times each doubling of a move's rank.
    rank_reduction = 5;
    /// The further reduction where a cutoff is expected.
    cut_node_reduction = 15;
    /// The reduction spared on the principal variation.
    principal_relief = 23;
    /// The depth that a four costs, its forced reply included.
    four_cost = 6;
    /// The same for one that builds nothing.
    idle_four_cost = 10;
    /// The same for one in answer to an open three.
    counter_four_cost = 3;
    /// The depth that an open three costs.
    three_cost = 12;
    /// The depth that a block of one costs.
    defence_cost = 4;
    /// The least depth at which the table's move is tested for being the only good one.
    singular_depth = 155;
    /// For each ply of depth, how much worse all other moves must be for that.
    singular_margin = 3;
    /// The depth that such a move gains.
    singular_extension = 5;
    /// How far below nothing a draw scores, for a side that has contempt.
    contempt = 200;
    /// The fours that a leaf may try.
    leaf_fours = 24;
    /// The nodes after which every four is tried at the root, and after its best move.
    all_fours_nodes = 30000;
    /// The nodes searched so far for each four that such a try may make.
    nodes_per_four = 64;
    /// The least depth at which threads share out a node's moves.
    sharing_depth = 16;
}
