use serde::{Deserialize, Serialize};
use sparring_coach::Theme;
use sparring_rules::opening::OpeningRule;
use sparring_rules::{Color, Rule};

/// The three games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum GameKind {
    /// Five in a row, under any rule.
    Gomoku,
    /// Three in a row.
    Tictactoe,
    /// Rock-paper-scissors.
    Rps,
}

/// A game to start. All but `game` may be left out.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(deny_unknown_fields)]
pub struct Setup {
    /// Which of the three games it is.
    pub game: GameKind,
    /// `master`, `level:1` to `level:10`, `adaptive`, `placebo`, `random`, and `markov` for
    /// rock-paper-scissors or `surprise` for a board. `bot` is the host's, if the view lists one for
    /// the game. `guest` invites someone on another device, and `link` plays a board game by passing
    /// links. With `friend`, or without an opponent, two people share the board.
    #[cfg_attr(test, ts(optional = nullable))]
    pub opponent: Option<String>,
    /// The person's colour, black by default. Under an opening rule, black means placing the first stone.
    #[cfg_attr(test, ts(optional = nullable))]
    pub color: Option<Color>,
    /// Gomoku's rule, freestyle by default.
    #[cfg_attr(test, ts(optional = nullable))]
    pub rule: Option<Rule>,
    /// Gomoku's board, 15 by default.
    #[cfg_attr(test, ts(optional = nullable))]
    pub size: Option<u8>,
    /// How Gomoku begins, `free` by default.
    #[cfg_attr(test, ts(optional = nullable))]
    pub opening_rule: Option<OpeningRule>,
    /// The code of an opening to practise, such as `D4`. The game starts with its three stones, on 15x15.
    #[cfg_attr(test, ts(optional = nullable))]
    pub opening: Option<String>,
    /// The time that each player has. Without it there is no limit.
    #[cfg_attr(test, ts(optional = nullable))]
    pub clock: Option<Clock>,
    /// Rock-paper-scissors ends at this many wins. Without it, play is endless.
    #[cfg_attr(test, ts(optional = nullable))]
    pub first_to: Option<u32>,
    /// How long `master` thinks: 1,000 by default and 30,000 at most.
    #[cfg_attr(test, ts(optional = nullable))]
    pub time_ms: Option<u32>,
    /// Limits `master` by nodes, which is repeatable.
    #[cfg_attr(test, ts(optional = nullable))]
    pub nodes: Option<u32>,
    /// Makes the computer's choices repeatable.
    #[cfg_attr(test, ts(optional = nullable))]
    pub seed: Option<u64>,
    /// Starts a board game with the coach on.
    #[cfg_attr(test, ts(optional = nullable))]
    pub coach: Option<bool>,
    /// Lets the placebo offer back a move that overlooks its threat, or offer a decider when it
    /// has won a match. A child's opponents and `surprise` always offer moves back.
    #[cfg_attr(test, ts(optional = nullable))]
    pub second_chances: Option<bool>,
    /// In a child's profile, the character to play, from 0. There, only `game`, `stage` and a game
    /// against a `friend` are heeded besides.
    #[cfg_attr(test, ts(optional = nullable))]
    pub character: Option<u8>,
    /// Makes it the game of Gomoku of this stage of the course. An adult's is against the placebo.
    #[cfg_attr(test, ts(optional = nullable))]
    pub stage: Option<Theme>,
    /// Between two people at Gomoku, black begins with up to four stones on the board.
    #[cfg_attr(test, ts(optional = nullable))]
    pub handicap: Option<u8>,
}

impl Setup {
    /// That game, with every default.
    pub fn new(game: GameKind) -> Self {
        Self {
            game,
            opponent: None,
            color: None,
            rule: None,
            size: None,
            opening_rule: None,
            opening: None,
            clock: None,
            first_to: None,
            time_ms: None,
            nodes: None,
            seed: None,
            coach: None,
            second_chances: None,
            character: None,
            stage: None,
            handicap: None,
        }
    }
}

/// A main time, and an increment that is added after each turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Clock {
    /// From a second to ten hours.
    pub main_seconds: u32,
    /// Up to ten minutes.
    pub increment_seconds: u32,
}

impl Clock {
    /// That clock.
    pub fn new(main_seconds: u32, increment_seconds: u32) -> Self {
        Self { main_seconds, increment_seconds }
    }
}

/// Which rules, sizes and opening rules go together.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SetupChoices {
    /// Gomoku's rules.
    pub rules: Vec<RuleChoice>,
    /// Its opening rules.
    pub opening_rules: Vec<OpeningRuleChoice>,
}

/// A rule, and its boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RuleChoice {
    /// The rule.
    pub rule: Rule,
    /// The side of the smallest board.
    pub smallest: u8,
    /// The side of the largest.
    pub largest: u8,
}

/// An opening rule, and what goes with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct OpeningRuleChoice {
    /// The rule.
    pub rule: OpeningRule,
    /// The side of the smallest board that has room for it.
    pub smallest: u8,
    /// Whoever begins may not end up with black.
    pub may_swap: bool,
    /// The named openings of renju can be practised under it.
    pub allows_practice: bool,
}
