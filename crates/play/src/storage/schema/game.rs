//! A saved game of any kind.

use serde::{Deserialize, Serialize};
use sparring_coach::Theme;
use sparring_opponents::{Intent, Opponent, Rating};
use sparring_rps::{Commitment, Round};
use sparring_rules::opening::{Action, OpeningRule, Seat, SeatedGame, Step};
use sparring_rules::{Color, Game, Point, RoundResult, Rule, Throw};

use super::merge::longest_of_each_line;
use super::{SavedPosition, Stored, is_default, to_json};
use crate::message::Notice;

const END_OF_9999_MS: u64 = 253_402_300_799_999;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SavedGame {
    pub started: u64,
    pub changed: u64,
    /// The first seat, then the second.
    pub seats: [Holder; 2],
    pub contest: Contest,
    pub seed: u64,
    /// The seed that was asked for, which a rematch asks for again.
    #[serde(default, skip_serializing_if = "is_default")]
    pub given_seed: Option<u64>,
    /// The person used undo, a hint or the analysis.
    #[serde(default, skip_serializing_if = "is_default")]
    pub assisted: bool,
    /// The person cut a search short.
    #[serde(default, skip_serializing_if = "is_default")]
    pub hurried: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub fair_game_offered: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub coach: bool,
    /// The computer offers back a move that overlooks its threat, and the placebo offers deciders.
    #[serde(default, skip_serializing_if = "is_default")]
    pub second_chances: bool,
    /// The person accepted such a move back.
    #[serde(default, skip_serializing_if = "is_default")]
    pub looked_again: bool,
    /// The computer had resigned, and the person chose to go on.
    #[serde(default, skip_serializing_if = "is_default")]
    pub played_out: bool,
    /// Set if the opponent was drawn by lot.
    #[serde(default, skip_serializing_if = "is_default")]
    pub surprise: Option<Surprise>,
    /// In a child's game, the character that the computer appears as.
    #[serde(default, skip_serializing_if = "is_default")]
    pub character: Option<u8>,
    /// The stage of the course that it belongs to.
    #[serde(default, skip_serializing_if = "is_default")]
    pub stage: Option<Theme>,
    /// The rating before and after a game that version 1 rated.
    #[serde(default, skip_serializing_if = "is_default")]
    pub version_1_rating: Option<[i32; 2]>,
}

/// Whether the person knows which opponent the lot fell on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Surprise {
    Untold,
    Told,
}

/// Who sits in a seat.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Holder {
    Person,
    Computer(Computer),
    /// The person's own program. Which one is not stored, so no document can name a program.
    Bot,
    /// Someone on another device, who holds an [`Invitation`](super::Invitation).
    Guest,
    /// Someone who keeps a copy of their own, and sends their moves as links.
    Link,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Computer {
    pub opponent: Opponent,
    /// Settled before the game. Only `markov` has none.
    pub intent: Option<Intent>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub time_ms: Option<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub nodes: Option<u32>,
    /// The person's rating when a game of Gomoku began.
    #[serde(default, skip_serializing_if = "is_default")]
    pub person: Option<Rating>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Contest {
    Board(BoardGame),
    Rps(RpsMatch),
}

/// The games that have a rating each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum SavedKind {
    Gomoku,
    Tictactoe,
    Rps,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct BoardGame {
    pub rule: Rule,
    /// 3 for tic-tac-toe.
    pub size: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub opening: OpeningRule,
    /// The position that it was played on from, or the named opening that it practises.
    #[serde(default, skip_serializing_if = "is_default")]
    pub start: Option<SavedPosition>,
    /// How many stones of `start` are black's handicap.
    #[serde(default, skip_serializing_if = "is_default")]
    pub handicap: u8,
    #[serde(default, skip_serializing_if = "is_default")]
    pub clock: Option<SavedClock>,
    /// Under a clock, how long the next action has taken so far.
    #[serde(default, skip_serializing_if = "is_default")]
    pub thinking_ms: u32,
    pub actions: Vec<TimedAction>,
    /// What each undo took back, the latest last.
    #[serde(default, skip_serializing_if = "is_default")]
    pub undone: Vec<Vec<TimedAction>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SavedClock {
    pub main_ms: u32,
    pub increment_ms: u32,
}

/// An action, and the milliseconds that it took. Version 1 kept no times.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct TimedAction(pub SavedAction, pub Option<u32>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum SavedAction {
    /// By the seat that is to act, as all the others are.
    Resign,
    ResignOutOfTurn,
    #[serde(rename = "black")]
    TakeBlack,
    #[serde(rename = "white")]
    TakeWhite,
    PlaceTwo,
    OfferTen,
    Name(u8),
    Pass,
    AgreeDraw,
    Flag,
    #[serde(untagged)]
    Place(Point),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct RpsMatch {
    pub first_to: Option<u32>,
    /// The person's letter and the computer's, round after round.
    pub throws: String,
    pub last_commitment: Option<Commitment>,
    pub result: Option<RoundResult>,
}

impl SavedGame {
    pub fn kind(&self) -> SavedKind {
        match &self.contest {
            Contest::Board(BoardGame { size: 3, .. }) => SavedKind::Tictactoe,
            Contest::Board(_) => SavedKind::Gomoku,
            Contest::Rps(_) => SavedKind::Rps,
        }
    }

    pub fn board(&self) -> Result<&BoardGame, Notice> {
        if let Contest::Board(board) = &self.contest { Ok(board) } else { Err(Notice::NotNow) }
    }

    pub fn rps(&self) -> Result<&RpsMatch, Notice> {
        if let Contest::Rps(rps) = &self.contest { Ok(rps) } else { Err(Notice::NotNow) }
    }

    pub fn computer(&self) -> Option<Computer> {
        self.seats.into_iter().find_map(|player| match player {
            Holder::Computer(computer) => Some(computer),
            Holder::Person | Holder::Bot | Holder::Guest | Holder::Link => None,
        })
    }

    /// The computer, unless it is still a surprise.
    pub fn known_opponent(&self) -> Option<Opponent> {
        Some(self.computer().filter(|_| self.surprise != Some(Surprise::Untold))?.opponent)
    }

    pub fn is_against_bot(&self) -> bool {
        self.seats.contains(&Holder::Bot)
    }

    pub fn has_a_guest(&self) -> bool {
        self.seats.contains(&Holder::Guest)
    }

    pub fn is_by_link(&self) -> bool {
        self.seats.contains(&Holder::Link)
    }

    /// Whether the other seat is a person on another device.
    pub fn is_remote(&self) -> bool {
        self.has_a_guest() || self.is_by_link()
    }

    pub fn is_against_placebo(&self) -> bool {
        self.computer().is_some_and(|computer| computer.opponent == Opponent::Placebo)
    }

    /// Whether the screens that anyone may see leave its opponent unnamed.
    pub fn is_secret(&self) -> bool {
        self.is_against_placebo() && self.stage.is_none() || self.surprise.is_some()
    }

    /// The seat of the profile's person, or `None` if two people share the screen.
    pub fn person(&self) -> Option<Seat> {
        match self.seats {
            [Holder::Person, Holder::Person] => None,
            [Holder::Person, _] => Some(Seat::First),
            _ => Some(Seat::Second),
        }
    }

    pub fn replay(&self) -> Result<SeatedGame, Notice> {
        self.board()?.replay()
    }

    /// Whether they differ at most in the time on a running clock, which any tab may save.
    pub fn is_same_play(&self, other: &Self) -> bool {
        let untimed = |game: &Self| {
            let mut game = game.clone();
            if let Contest::Board(board @ BoardGame { clock: Some(_), .. }) = &mut game.contest {
                (board.thinking_ms, game.changed) = (0, 0);
            }
            game
        };
        self == other || untimed(self) == untimed(other)
    }

    /// Whether all that happened in `earlier` happened in this one too.
    pub fn continues(&self, earlier: &Self) -> bool {
        self.steps().starts_with(&earlier.steps())
    }

    /// Everything that happened, taken back or not, as text.
    fn steps(&self) -> Vec<u8> {
        match &self.contest {
            Contest::Board(board) => {
                board.line().flat_map(|action| to_json(&action.0).into_bytes()).collect()
            }
            Contest::Rps(rps) => rps.throws.bytes().chain(rps.result.map(|_| b'.')).collect(),
        }
    }
}

impl BoardGame {
    /// The actions, and then all that redo could restore.
    pub fn line(&self) -> impl Iterator<Item = &TimedAction> {
        self.actions.iter().chain(self.undone.iter().rev().flatten())
    }

    pub fn replay(&self) -> Result<SeatedGame, Notice> {
        self.replay_with(|_, _, _| {})
    }

    /// Plays the actions. `each` is told the seat that each belongs to, and the game after it. If
    /// they leave no room for a five, the game is drawn.
    pub fn replay_with(
        &self,
        mut each: impl FnMut(Seat, TimedAction, &SeatedGame),
    ) -> Result<SeatedGame, Notice> {
        let mut game = self.beginning()?;
        for &timed in &self.actions {
            let is_in_turn = timed.0 != SavedAction::ResignOutOfTurn;
            let seat = if is_in_turn { game.actor() } else { !game.actor() };
            game.apply(timed.0.by(seat))?;
            each(seat, timed, &game);
        }
        // Tic-tac-toe is short enough to be played to its last square.
        if !game.is_over() && !game.game().variant().is_tic_tac_toe() && game.game().is_dead() {
            game.apply(Action::AgreeDraw)?;
        }
        Ok(game)
    }

    fn beginning(&self) -> Result<SeatedGame, Notice> {
        if let (Some(start), OpeningRule::Free) = (&self.start, self.opening) {
            return Ok(SeatedGame::new(start.game()?, self.opening));
        }
        let empty = Game::new(SavedPosition::variant(self.rule, self.size)?);
        let mut game = SeatedGame::new(empty, self.opening);
        // A named opening is played under the rule, with no swap before its last stone.
        for &point in self.start.iter().flat_map(|start| &start.moves).flatten() {
            if let Some(Step::Choose { .. }) = game.step() {
                game.apply(Action::Take(game.color(game.actor())))?;
            }
            game.apply(Action::Place(point))?;
        }
        Ok(game)
    }
}

impl SavedAction {
    fn by(self, seat: Seat) -> Action {
        match self {
            Self::Resign | Self::ResignOutOfTurn => Action::Resign(seat),
            Self::TakeBlack => Action::Take(Color::Black),
            Self::TakeWhite => Action::Take(Color::White),
            Self::PlaceTwo => Action::PlaceTwo,
            Self::OfferTen => Action::OfferTen,
            Self::Name(count) => Action::Name(count),
            Self::Pass => Action::Pass,
            Self::AgreeDraw => Action::AgreeDraw,
            Self::Flag => Action::Flag,
            Self::Place(point) => Action::Place(point),
        }
    }
}

/// Of the seat that is to act.
impl From<Action> for SavedAction {
    fn from(action: Action) -> Self {
        match action {
            Action::Resign(_) => Self::Resign,
            Action::Take(Color::Black) => Self::TakeBlack,
            Action::Take(Color::White) => Self::TakeWhite,
            Action::PlaceTwo => Self::PlaceTwo,
            Action::OfferTen => Self::OfferTen,
            Action::Name(count) => Self::Name(count),
            Action::Pass => Self::Pass,
            Action::AgreeDraw => Self::AgreeDraw,
            Action::Flag => Self::Flag,
            Action::Place(point) => Self::Place(point),
        }
    }
}

impl RpsMatch {
    pub fn rounds(&self) -> impl Iterator<Item = Round> {
        rounds_in(&self.throws)
    }
}

/// The rounds in a string of the person's and the computer's letters.
pub(super) fn rounds_in(throws: &str) -> impl Iterator<Item = Round> {
    let throw = |letter| Throw::ALL.into_iter().find(|throw| throw.letter() as u8 == letter);
    let round =
        move |pair: &[u8]| Some(Round { person: throw(pair[0])?, computer: throw(pair[1])? });
    throws.as_bytes().chunks_exact(2).filter_map(round)
}

pub(super) fn check_throws(throws: &str) -> Result<(), Notice> {
    let is_sound = 2 * rounds_in(throws).count() == throws.len();
    is_sound.then_some(()).ok_or_else(|| Notice::damaged("its throws are not pairs of R, P and S"))
}

impl Stored for SavedGame {
    const KIND: &'static str = "game";

    fn check(&self) -> Result<(), Notice> {
        let is_seated = match (&self.contest, self.computer()) {
            _ if !self.seats.contains(&Holder::Person) => false,
            (Contest::Board(_), computer) => computer.is_none_or(|found| found.intent.is_some()),
            (Contest::Rps(_), _) => self.person().is_some() && !self.is_by_link(),
        };
        match &self.contest {
            _ if !is_seated => Err(Notice::damaged("its players are impossible")),
            _ if self.started > END_OF_9999_MS => Err(Notice::damaged("its date is impossible")),
            Contest::Rps(rps) => check_throws(&rps.throws),
            Contest::Board(_) => {
                self.replay().map(drop).map_err(|_| Notice::damaged("it is not a legal game"))
            }
        }
    }

    fn merge(copies: Vec<Self>) -> Vec<Self> {
        // Of two copies with the same moves, one that was finished without help stands.
        let stands = |game: &Self| !game.assisted && game.replay().is_ok_and(|game| game.is_over());
        longest_of_each_line(copies, Self::steps, |game| {
            (stands(game), game.changed, to_json(game))
        })
    }
}
