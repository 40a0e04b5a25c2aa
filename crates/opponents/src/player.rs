use std::{sync::atomic::AtomicBool, time::Duration};

use fastrand::Rng;
use sparring_engine::{Analysis, Engine, Limits};
use sparring_rules::opening::{Action, Seat, SeatedGame};
use sparring_rules::{Game, Point, Rule};

use crate::gomoku::{self, Focus, Quirk, Terms, skill_of};
use crate::{Intent, Opponent, Rating, manners, opening, tictactoe};

const MASTERS_TIME: Duration = Duration::from_secs(1);
const MASTERS_OPENING_NODES: u64 = 100_000;
/// The hash table with which everyone but `master` weighs an opening.
const OPENING_MEMORY: usize = 2 << 20;

/// An opponent at Gomoku or tic-tac-toe: make it, then ask it what to do.
///
/// Only the Gomoku `master` remembers anything. Every other answer depends on nothing but the game
/// so far and the seed, so a player can be made anew for each move, or after an undo.
pub struct Player {
    mind: Mind,
    threads: usize,
    /// Made when first needed: most opponents do without its memory.
    engine: Option<Engine>,
}

/// All that a player's answers follow from.
struct Mind {
    intent: Intent,
    seed: u64,
    person: Rating,
    limits: Limits,
    opening_nodes: u64,
    offers_take_backs: bool,
    may_resign: bool,
    quirk: Option<Quirk>,
    focus: Option<Focus>,
}

/// What a [`Player`] does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reply {
    /// One action, or all the stones or offers that it owes in a row. None if the game is over.
    pub actions: Vec<Action>,
    /// How long to wait before showing them, as a person would. It does not tell the placebo from
    /// a level.
    pub pause: Duration,
}

/// An opponent that plays only rock-paper-scissors was asked to play on a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0} plays only rock-paper-scissors")]
pub struct NotForBoards(pub Opponent);

impl Player {
    /// `opponent`, as a newcomer meets it.
    ///
    /// With the same `seed`, every opponent but `master` answers the same game in the same way.
    /// `master` does so too once it is limited by nodes.
    pub fn new(opponent: Opponent, seed: u64) -> Result<Self, NotForBoards> {
        let intent = opponent.intent(&Rating::default()).ok_or(NotForBoards(opponent))?;
        Ok(Self::with_intent(intent, seed))
    }

    /// The player of a game whose [intent](Opponent::intent) is settled. Keep one `seed` for a game.
    pub fn with_intent(intent: Intent, seed: u64) -> Self {
        let mind = Mind {
            intent,
            seed,
            person: Rating::default(),
            limits: Limits::default().time(MASTERS_TIME),
            opening_nodes: MASTERS_OPENING_NODES,
            offers_take_backs: false,
            may_resign: false,
            quirk: None,
            focus: None,
        };
        Self { mind, threads: 1, engine: None }
    }

    /// Tells it the other side's rating, which the placebo starts from. Keep one for a game.
    pub fn against(mut self, person: Rating) -> Self {
        self.mind.person = person;
        self
    }

    /// Bounds `master`'s search for a move, in place of one second.
    pub fn limits(mut self, limits: Limits) -> Self {
        self.mind.limits = limits;
        self
    }

    /// Bounds `master`'s many small searches for one decision under an opening rule.
    pub fn opening_nodes(mut self, nodes: u64) -> Self {
        self.mind.opening_nodes = nodes;
        self
    }

    /// Lets `master` search on this many threads, in place of one.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads, ..self }
    }

    /// Tells it whether a move that overlooks its threat is offered back. The placebo then threatens
    /// even someone who would not notice.
    pub fn offers_take_backs(mut self, offers: bool) -> Self {
        self.mind.offers_take_backs = offers;
        self
    }

    /// Lets an honest opponent resign a lost game of Gomoku, which it does only [against](Self::against)
    /// a strong player.
    pub fn may_resign(mut self, may: bool) -> Self {
        self.mind.may_resign = may;
        self
    }

    /// Gives an honest opponent or the placebo a habit at Gomoku. It is then only about its strength.
    pub fn quirk(mut self, quirk: Option<Quirk>) -> Self {
        self.mind.quirk = quirk;
        self
    }

    /// Has the placebo make its game of Gomoku about one idea, whatever it reads in the person.
    pub fn focus(mut self, focus: Option<Focus>) -> Self {
        self.mind.focus = focus;
        self
    }

    /// Plays from here on as a new player with this `seed` would.
    pub fn new_game(&mut self, seed: u64) {
        self.mind.seed = seed;
        self.engine.iter_mut().for_each(Engine::clear);
    }

    /// Its stone for the side to move, or `None` if the game is over.
    pub fn choose(&mut self, game: &Game) -> Option<Point> {
        self.mind.stone(game, &false.into(), || ready(&mut self.engine, self.threads), &mut |_| {})
    }

    /// What it does for the seat that is to act. Once `stop` is set, it soon gives its best so far.
    pub fn act(&mut self, game: &SeatedGame, stop: &AtomicBool) -> Reply {
        self.mind.act(game, stop, || ready(&mut self.engine, self.threads), &mut |_| {})
    }

    /// Like [`act`](Self::act), for a caller that keeps an engine of its own. Only the Gomoku
    /// `master` asks for that `engine`, and shows `progress` its best move so far.
    pub fn act_with<'a>(
        &self,
        game: &SeatedGame,
        stop: &AtomicBool,
        engine: impl FnOnce() -> &'a mut Engine,
        progress: &mut dyn FnMut(Reply),
    ) -> Reply {
        self.mind.act(game, stop, engine, progress)
    }

    /// Whether it accepts a draw, sitting in `seat`. It takes a few milliseconds, on either's turn.
    pub fn accepts_draw(&self, game: &SeatedGame, seat: Seat) -> bool {
        !game.is_over() && manners::accepts_draw(game.game(), game.color(seat), self.mind.intent)
    }
}

fn ready(engine: &mut Option<Engine>, threads: usize) -> &mut Engine {
    let engine = engine.get_or_insert_with(Engine::new);
    engine.set_threads(threads);
    engine
}

impl Mind {
    fn act<'a>(
        &self,
        seated: &SeatedGame,
        stop: &AtomicBool,
        engine: impl FnOnce() -> &'a mut Engine,
        progress: &mut dyn FnMut(Reply),
    ) -> Reply {
        let (game, resign) = (seated.game(), Action::Resign(seated.actor()));
        let at_once = |action| Reply { actions: Vec::from_iter(action), pause: Duration::ZERO };
        if seated.is_over() {
            return at_once(None);
        }
        if seated.step().is_some() {
            let actions = self.open(seated, stop, engine);
            return Reply { actions, pause: manners::OPENING_PAUSE };
        }
        if self.may_resign && manners::resigns(game, self.intent, &self.person) {
            return Reply { actions: vec![resign], pause: manners::RESIGNING_PAUSE };
        }
        let mut so_far = |found: &Analysis| progress(at_once(found.best().map(Action::Place)));
        let Some(point) = self.stone(game, stop, engine, &mut so_far) else { return at_once(None) };
        let wins = game.board().winning_line(point, game.turn()).is_some();
        let action = match self.intent {
            // Its search was pause enough.
            Intent::Master if !game.variant().is_tic_tac_toe() => {
                return at_once(Some(Action::Place(point)));
            }
            // It has no other point left.
            Intent::Placebo if wins && seated.may_pass() => Action::Pass,
            Intent::Placebo if wins => resign,
            _ => Action::Place(point),
        };
        Reply {
            actions: vec![action],
            pause: manners::pause(game, point, Luck::new(self.seed, game).pause),
        }
    }

    fn open<'a>(
        &self,
        game: &SeatedGame,
        stop: &AtomicBool,
        engine: impl FnOnce() -> &'a mut Engine,
    ) -> Vec<Action> {
        let Self { intent, ref person, seed, opening_nodes, .. } = *self;
        if intent == Intent::Master {
            return opening::Opener::master(engine(), game, seed, opening_nodes, stop).decide(game);
        }
        let mut engine = Engine::with_memory(OPENING_MEMORY);
        let own = || self.stone(game.game(), stop, || &mut engine, &mut |_| {});
        if let Some(point) = opening::ordinary_move(game, own) {
            return vec![Action::Place(point)];
        }
        opening::Opener::weaker(&mut engine, game, seed, intent, person, stop).decide(game)
    }

    fn stone<'a>(
        &self,
        game: &Game,
        stop: &AtomicBool,
        engine: impl FnOnce() -> &'a mut Engine,
        progress: &mut dyn FnMut(&Analysis),
    ) -> Option<Point> {
        if game.outcome().is_some() {
            return None;
        }
        let (variant, Luck { mood, stone: mut rng, .. }) =
            (game.variant(), Luck::new(self.seed, game));
        match self.intent {
            _ if variant.is_tic_tac_toe() => tictactoe::choose(game, self.intent, &mut rng),
            _ if variant.rule() == Rule::Renju && game.board().stones().next().is_none() => {
                Some(variant.center())
            }
            Intent::Master => {
                let limits = self.limits.clone().seed(rng.u64(..)).contempt();
                engine().search_with(game, &limits, stop, progress).best()
            }
            Intent::Honest(strength) => match self.quirk {
                Some(quirk) => quirk.honest_move(game, skill_of(strength), &mut rng),
                None => gomoku::honest_move(game, skill_of(strength), &mut rng, stop),
            },
            Intent::Placebo => {
                let Self { person, offers_take_backs: take_backs, quirk, focus, .. } = *self;
                gomoku::placebo_move(
                    game,
                    &Terms { person, take_backs, mood, quirk, focus },
                    &mut rng,
                )
            }
            Intent::Random => crate::any_of(&Vec::from_iter(game.legal_points()), &mut rng),
        }
    }
}

/// The chance behind one move.
struct Luck {
    /// From 0 to 1, and the same for a whole game.
    mood: f32,
    pause: Rng,
    stone: Rng,
}

impl Luck {
    fn new(seed: u64, game: &Game) -> Self {
        let (mut for_the_game, stones) = (Rng::with_seed(seed), game.board().stones().count());
        let mood = for_the_game.f32();
        let mut stone = Rng::with_seed(for_the_game.u64(..).wrapping_mul(2 * stones as u64 + 1));
        Self { mood, pause: stone.fork(), stone }
    }
}
