//! From what the person asks for to a new game, and back for a rematch.

use std::sync::LazyLock;

use sparring_opponents::{Opponent, Rating};
use sparring_rules::opening::{OpeningRule, Seat, SeatedGame};
use sparring_rules::{Color, Game, NamedOpening, Rule, Variant};

use super::{by_link, handicap, surprise};
use crate::message::{
    Clock, GUEST, GameKind, Notice, OpeningRuleChoice, RuleChoice, Setup, SetupChoices,
};
use crate::search::LONGEST_SEARCH_MS;
use crate::storage::environment::Environment;
use crate::storage::schema::{
    BoardGame, Computer, Contest, Holder, RpsMatch, SavedClock, SavedGame, SavedKind,
    SavedPosition, Surprise,
};

/// What a set-up and a view call the person's own program.
pub(crate) const BOT: &str = "bot";
/// And the other of two people at one screen.
pub(crate) const FRIEND: &str = "friend";
/// Whoever is not the computer, and has a name.
const OTHERS: [(&str, Holder); 4] = [
    (BOT, Holder::Bot),
    (GUEST, Holder::Guest),
    (by_link::NAME, Holder::Link),
    (FRIEND, Holder::Person),
];
const LONGEST_MATCH: u64 = 1000;
const LONGEST_MAIN_SECONDS: u64 = 10 * 3600;
const LONGEST_INCREMENT_SECONDS: u64 = 600;
/// Jobs pass through JavaScript, whose numbers hold this many bits.
const SEED_BITS: u32 = 53;

/// Checks a set-up, fills in its defaults and drops what does not apply to its game.
pub(crate) fn new_game(
    setup: &Setup,
    start: Option<SavedPosition>,
    person: &Rating,
    environment: &Environment,
) -> Result<SavedGame, Notice> {
    let (seed, now) = (setup.seed.unwrap_or_else(|| environment.seed()), environment.now());
    let is_surprise =
        setup.game != GameKind::Rps && setup.opponent.as_deref() == Some(surprise::NAME);
    let opponent = match is_surprise {
        true => Some(surprise::draw_lot(seed)),
        false if other(setup).is_some() => None,
        false => opponent(setup)?,
    };
    let check = |what, value: Option<u32>, max| {
        value.map_or(Ok(()), |value| Notice::check_range(what, value.into(), 1, max))
    };
    check("first_to", setup.first_to, LONGEST_MATCH)?;
    check("time_ms", setup.time_ms, LONGEST_SEARCH_MS.into())?;
    check("nodes", setup.nodes, u32::MAX.into())?;

    let is_gomoku = setup.game == GameKind::Gomoku;
    let computer = opponent.map(|opponent| Computer {
        opponent,
        intent: opponent.intent(person),
        time_ms: setup.time_ms.filter(|_| is_gomoku),
        nodes: setup.nodes.filter(|_| is_gomoku),
        person: is_gomoku.then_some(*person),
    });
    let other = computer.map(Holder::Computer).or(other(setup)).unwrap_or(Holder::Person);
    let mut seats = [Holder::Person, other];
    if setup.color == Some(Color::White) && setup.game != GameKind::Rps {
        seats.reverse();
    }
    let is_remote = matches!(other, Holder::Guest | Holder::Link);
    let coach = setup.coach == Some(true) && setup.game != GameKind::Rps && !is_remote;
    // Where the placebo is hidden, the others offer moves back too, or its offer would name it.
    let second_chances = is_surprise
        || setup.character.is_some()
        || opponent == Some(Opponent::Placebo) && setup.second_chances == Some(true);
    Ok(SavedGame {
        started: now,
        changed: now,
        seats,
        contest: contest(setup, other, start)?,
        seed: (seed ^ seed >> SEED_BITS) % (1 << SEED_BITS),
        given_seed: setup.seed,
        assisted: coach,
        coach,
        hurried: false,
        fair_game_offered: false,
        second_chances,
        looked_again: false,
        played_out: false,
        surprise: is_surprise.then_some(Surprise::Untold),
        character: setup.character,
        stage: setup.stage,
        version_1_rating: None,
    })
}

/// The set-up of a game, and the position that it was played on from.
pub(crate) fn setup_of(game: &SavedGame) -> (Setup, Option<SavedPosition>) {
    let mut setup = Setup::new(game.kind().into());
    (setup.seed, setup.character, setup.stage) = (game.given_seed, game.character, game.stage);
    (setup.coach, setup.second_chances) = (Some(game.coach), Some(game.second_chances));
    setup.opponent = name_of_other(game).or(Some(FRIEND.to_owned()));
    if let Some(computer) = game.computer() {
        setup.opponent =
            Some(game.surprise.map_or(computer.opponent.into(), |_| surprise::NAME.to_owned()));
        (setup.time_ms, setup.nodes) = (computer.time_ms, computer.nodes);
    }
    match &game.contest {
        Contest::Rps(rps) => (Setup { first_to: rps.first_to, ..setup }, None),
        Contest::Board(board) => {
            let is_second = game.person() == Some(Seat::Second);
            setup.color = Some(if is_second { Color::White } else { Color::Black });
            (setup.rule, setup.size) = (Some(board.rule), Some(board.size));
            setup.opening_rule = Some(board.opening);
            setup.clock = board
                .clock
                .map(|clock| Clock::new(clock.main_ms / 1000, clock.increment_ms / 1000));
            setup.handicap = Some(board.handicap).filter(|&stones| stones > 0);
            (setup, board.start.clone().filter(|_| board.handicap == 0))
        }
    }
}

/// For a rematch between two devices. A handicap stays with the player who had it.
pub(crate) fn change_seats(setup: &mut Setup) {
    if setup.handicap.is_none() {
        setup.color = setup.color.map(|color| !color);
    }
}

/// Found by asking the rules, once.
pub(crate) fn choices() -> SetupChoices {
    static CHOICES: LazyLock<SetupChoices> = LazyLock::new(|| {
        let rule = |rule| {
            let mut sizes =
                (0..=u8::MAX).filter(|&size| Variant::gomoku(rule, size.into()).is_ok());
            let smallest = sizes.next()?;
            Some(RuleChoice { rule, smallest, largest: sizes.next_back().unwrap_or(smallest) })
        };
        let opening_rule = |rule: OpeningRule| {
            let (opening_rule, opening) =
                (Some(rule), NamedOpening::all().next().map(|it| it.to_string()));
            let practice = Setup { opening_rule, opening, ..Setup::new(GameKind::Gomoku) };
            OpeningRuleChoice {
                rule,
                smallest: rule.smallest_board(),
                may_swap: SeatedGame::new(Game::new(Variant::default()), rule).may_swap(),
                allows_practice: contest(&practice, Holder::Person, None).is_ok(),
            }
        };
        let rules = Rule::ALL.into_iter().filter_map(rule).collect();
        SetupChoices { rules, opening_rules: OpeningRule::all().map(opening_rule).collect() }
    });
    CHOICES.clone()
}

/// Whom the set-up names, if it is not the computer and can play that game.
pub(crate) fn other(setup: &Setup) -> Option<Holder> {
    let &(_, holder) = OTHERS.iter().find(|it| Some(it.0) == setup.opponent.as_deref())?;
    (setup.game != GameKind::Rps || matches!(holder, Holder::Bot | Holder::Guest)).then_some(holder)
}

/// That of a bot, or of a person on another device.
pub(super) fn name_of_other(game: &SavedGame) -> Option<String> {
    let mut others = OTHERS.iter().filter(|it| it.1 != Holder::Person);
    others.find(|it| game.seats.contains(&it.1)).map(|it| it.0.to_owned())
}

fn opponent(setup: &Setup) -> Result<Option<Opponent>, Notice> {
    let is_rps = setup.game == GameKind::Rps;
    let Some(name) = &setup.opponent else { return Ok(is_rps.then_some(Opponent::Adaptive)) };
    let known = name.parse().ok().filter(|found: &Opponent| is_rps || found.plays_boards());
    known.map(Some).ok_or_else(|| Notice::BadOpponent { name: name.chars().take(24).collect() })
}

fn contest(setup: &Setup, other: Holder, start: Option<SavedPosition>) -> Result<Contest, Notice> {
    let variant = match setup.game {
        GameKind::Rps => {
            return Ok(Contest::Rps(RpsMatch { first_to: setup.first_to, ..RpsMatch::default() }));
        }
        GameKind::Tictactoe => Variant::TIC_TAC_TOE,
        GameKind::Gomoku => {
            let size = setup.size.unwrap_or(Variant::default().size());
            Variant::gomoku(setup.rule.unwrap_or_default(), size.into())?
        }
    };
    let is_gomoku = setup.game == GameKind::Gomoku;
    let is_between_people = matches!(other, Holder::Person | Holder::Guest | Holder::Link);
    let stones =
        setup.handicap.filter(|&it| it > 0 && is_gomoku && is_between_people && start.is_none());
    let ahead = stones.map(|stones| handicap::start(stones, variant)).transpose()?;
    // A bot is asked only for stones, and an opening rule would even out the handicap.
    let has_a_rule = is_gomoku && other != Holder::Bot && ahead.is_none();
    let opening = setup.opening_rule.filter(|_| has_a_rule).unwrap_or_default();
    // A link holds neither times nor a position to begin from.
    if other == Holder::Link && (start.is_some() || setup.opening.is_some()) {
        return Err(Notice::NotNow);
    }
    if is_gomoku && variant.size() < opening.smallest_board() {
        return Err(Notice::BoardTooSmall { smallest: opening.smallest_board() });
    }
    let named = setup.opening.as_deref().map(|code| named_start(code, variant)).transpose()?;
    let board = BoardGame {
        rule: variant.rule(),
        size: variant.size(),
        opening,
        start: start.or(ahead).or(named),
        handicap: stones.unwrap_or(0),
        clock: setup.clock.filter(|_| other != Holder::Link).map(clock).transpose()?,
        thinking_ms: 0,
        actions: Vec::new(),
        undone: Vec::new(),
    };
    // Under `pro`, no named opening is legal.
    board.replay()?;
    Ok(Contest::Board(board))
}

fn named_start(code: &str, variant: Variant) -> Result<SavedPosition, Notice> {
    let named = NamedOpening::all().find(|named| named.to_string().eq_ignore_ascii_case(code));
    let named = named.filter(|_| variant.size() == Variant::default().size());
    let mut game = Game::new(variant);
    named.ok_or(Notice::BadOpening)?.moves().into_iter().try_for_each(|point| game.play(point))?;
    Ok(SavedPosition::of(&game))
}

fn clock(Clock { main_seconds, increment_seconds }: Clock) -> Result<SavedClock, Notice> {
    Notice::check_range("main_seconds", main_seconds.into(), 1, LONGEST_MAIN_SECONDS)?;
    Notice::check_range(
        "increment_seconds",
        increment_seconds.into(),
        0,
        LONGEST_INCREMENT_SECONDS,
    )?;
    Ok(SavedClock { main_ms: 1000 * main_seconds, increment_ms: 1000 * increment_seconds })
}

impl From<GameKind> for SavedKind {
    fn from(kind: GameKind) -> Self {
        match kind {
            GameKind::Gomoku => Self::Gomoku,
            GameKind::Tictactoe => Self::Tictactoe,
            GameKind::Rps => Self::Rps,
        }
    }
}

impl From<SavedKind> for GameKind {
    fn from(kind: SavedKind) -> Self {
        match kind {
            SavedKind::Gomoku => Self::Gomoku,
            SavedKind::Tictactoe => Self::Tictactoe,
            SavedKind::Rps => Self::Rps,
        }
    }
}
