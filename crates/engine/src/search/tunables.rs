//! Every number of the search that was chosen by matches.

/// One ply of depth. Extensions and reductions are fractions of it.
pub const PLY: i32 = 16;

macro_rules! tunables {
    ($($(#[doc = $doc:literal])+ $name:ident = $value:literal;)+) => {
        /// Depths are in sixteenths of a ply, scores in 200ths of a logit of winning, and a move's
        /// *gap* is how far its policy logit lies below the best one's, in 64ths.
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
    aspiration_window = 35;
    /// For each ply of depth, how far above beta an evaluation must be to stand without a search.
    futility_margin = 78;
    /// The part of that margin that does not depend on depth.
    futility_base = 42;
    /// For each ply of depth, how far below alpha an evaluation must be for only fours to be tried.
    razor_margin = 158;
    /// The part of that margin that does not depend on depth.
    razor_base = 34;
    /// The depth lost by a node that has no move in the table.
    unknown_node_reduction = 12;
    /// The moves searched at any depth before the rest are pruned.
    move_count_base = 3;
    /// The moves added to those for each ply of depth, in sixteenths.
    move_count_slope = 16;
    /// The gap beyond which moves are pruned at any depth.
    gap_base = 92;
    /// What each ply of depth adds to that gap.
    gap_slope = 57;
    /// What the root adds to that gap.
    root_gap = 22;
    /// The least depth at which the policy is refined.
    refining_depth = 24;
    /// The gap within which moves are refined.
    refining_gap = 192;
    /// The further reduction for each logit of a move's gap.
    gap_reduction = 5;
    /// What the best record in the history adds to a move's logit.
    history_weight = 232;
    /// For each ply of depth, how far a cutoff moves a record, out of 1,024.
    history_step = 32;
    /// What a move's logit gains if it last refuted the move just played.
    reply_bonus = 110;
    /// The reduction for each doubling of depth times each doubling of a move's rank.
    rank_reduction = 6;
    /// The further reduction where a cutoff is expected.
    cut_node_reduction = 16;
    /// The reduction spared on the principal variation.
    principal_relief = 24;
    /// The depth that a four costs, its forced reply included.
    four_cost = 5;
    /// The depth that a reply to an open three costs.
    defence_cost = 0;
    /// The least depth at which the table's move is tested for being the only good one.
    singular_depth = 155;
    /// For each ply of depth, how much worse all other moves must be for that.
    singular_margin = 3;
    /// The depth that such a move gains.
    singular_extension = 5;
    /// The fours that a leaf may try.
    leaf_fours = 24;
    /// The least depth at which threads share out a node's moves.
    sharing_depth = 16;
}
