//! Swap2 and Soosyrv-8. A manager sends only stones, from which each step replays the opening.

use sparring_rules::opening::{Action, OpeningRule, Refusal, SeatedGame, Step};
use sparring_rules::{Color, Game, Point, Variant};

use super::request::{SoosyrvStep, Swap2Step, Task};
use super::search::Search;

/// The stones that are down when Soosyrv-8's fifth moves are offered, and the most of those.
const BEFORE_OFFERS: usize = 4;
const MOST_OFFERS: u8 = 8;

/// The lines to answer with and the moves that are then on the board, or the text of an ERROR.
pub type Answer = Result<(String, Game), String>;

enum Swap2 {
    Place(Vec<Point>),
    Take(Color),
}

/// Answers SWAP2BOARD.
pub fn swap2_board(search: &mut Search, variant: Variant, points: &[Point]) -> Answer {
    if ![0, 3, 5].contains(&points.len()) {
        return Err("expected 0, 3 or 5 stones".to_owned());
    }
    let mut game = replay(variant, OpeningRule::Swap2, points, 0)?;
    let placed = match swap2(search, &mut game)? {
        Swap2::Take(Color::Black) => return Ok(("SWAP".to_owned(), game.game().clone())),
        Swap2::Take(Color::White) => {
            let first_move = search.run(Task::Play, game.game());
            apply(&mut game, first_move.into_iter().map(Action::Place))?
        }
        Swap2::Place(placed) => placed,
    };
    Ok((search.reporter.stones.names(&placed), game.game().clone()))
}

/// Answers Yixin-Board's swap2. After a `NO` it asks for white's move as for any other.
pub fn yixin_swap2(
    search: &mut Search,
    variant: Variant,
    points: &[Point],
    step: Swap2Step,
) -> Answer {
    let (stones, swap) = match step {
        Swap2Step::Open => (0, 0),
        Swap2Step::AfterThree => (3, 1),
        Swap2Step::AfterFive => (5, 2),
    };
    expect_stones(points, stones)?;
    let mut game = replay(variant, OpeningRule::Swap2, points, 0)?;
    let lines = match swap2(search, &mut game)? {
        Swap2::Take(color) => vec![format!("SWAP{swap} {}", yes_or_no(color == Color::Black))],
        Swap2::Place(placed) => numbered_moves(search, &placed, stones + 1),
    };
    Ok((messages("SWAP2", &lines), game.game().clone()))
}

/// Answers Yixin-Board's Soosyrv-8, which it spells Soosorv.
pub fn soosyrv(
    search: &mut Search,
    variant: Variant,
    points: &[Point],
    step: SoosyrvStep,
) -> Answer {
    let after = |stones, named| {
        expect_stones(points, stones)?;
        replay(variant, OpeningRule::Soosyrv8, points, named)
    };
    let mut game = match step {
        SoosyrvStep::Open => after(0, 0)?,
        SoosyrvStep::FirstSwap | SoosyrvStep::FourthMove => after(3, 0)?,
        SoosyrvStep::SecondSwap(named) | SoosyrvStep::Offer(named) => after(BEFORE_OFFERS, named)?,
        SoosyrvStep::Keep => offered(variant, points)?,
    };
    if matches!(step, SoosyrvStep::FourthMove | SoosyrvStep::Offer(_)) {
        apply(&mut game, [Action::Take(Color::Black)])?;
    }
    let actions = search.opening(&game);
    let takes = |color| yes_or_no(actions == [Action::Take(color)]);
    let placed = apply(&mut game, actions.iter().copied())?;
    let spaced = Vec::from_iter(placed.iter().map(|&point| spaced(search, point)));
    let lines = match step {
        SoosyrvStep::Open => numbered_moves(search, &placed, 1),
        SoosyrvStep::FirstSwap => vec![format!("SWAP1 {}", takes(Color::Black))],
        SoosyrvStep::FourthMove => {
            if game.named().is_none() {
                let naming = search.opening(&game);
                apply(&mut game, naming)?;
            }
            vec![format!("MOVE4 {} {}", spaced.concat(), game.named().unwrap_or(1))]
        }
        SoosyrvStep::SecondSwap(_) => vec![format!("SWAP2 {}", takes(Color::White))],
        SoosyrvStep::Offer(_) => {
            let words = [vec!["REFRESH".to_owned()], spaced, vec!["DONE".to_owned()]].concat();
            words.iter().map(|word| format!("MOVE5 {word}")).collect()
        }
        SoosyrvStep::Keep => vec![format!("MOVE5C {}", spaced.concat())],
    };
    Ok((messages("SOOSORV", &lines), game.game().clone()))
}

fn swap2(search: &mut Search, game: &mut SeatedGame) -> Result<Swap2, String> {
    let actions = search.opening(game);
    let placed = apply(game, actions.iter().copied())?;
    match actions[..] {
        [Action::PlaceTwo] => swap2(search, game),
        [Action::Take(color)] => Ok(Swap2::Take(color)),
        _ => Ok(Swap2::Place(placed)),
    }
}

/// The opening after these stones. Who took which colour on the way makes no difference to it.
fn replay(
    variant: Variant,
    rule: OpeningRule,
    points: &[Point],
    named: u8,
) -> Result<SeatedGame, String> {
    let mut game = SeatedGame::new(Game::new(variant), rule);
    for &point in points {
        if let Some(Step::Choose { alternative }) = game.step() {
            apply(&mut game, [alternative.unwrap_or(Action::Take(Color::Black))])?;
        }
        apply(&mut game, [Action::Place(point)])?;
        if let Some(Step::Name { most }) = game.step() {
            game.apply(Action::Name(named))
                .map_err(|_| format!("expected 1 to {most} fifth moves"))?;
        }
    }
    Ok(game)
}

/// Soosyrv-8 after four stones and the offers. Yixin-Board lets a person offer equivalent moves,
/// and waits for ever if they are refused, so they count once.
fn offered(variant: Variant, points: &[Point]) -> Result<SeatedGame, String> {
    let (stones, offers) = (points.split_at_checked(BEFORE_OFFERS))
        .filter(|(_, offers)| (1..=MOST_OFFERS.into()).contains(&offers.len()))
        .ok_or(format!("expected {BEFORE_OFFERS} stones and 1 to {MOST_OFFERS} fifth moves"))?;
    let mut trial = replay(variant, OpeningRule::Soosyrv8, stones, MOST_OFFERS)?;
    apply(&mut trial, [Action::Take(Color::Black)])?;
    for &offer in offers {
        match trial.apply(Action::Place(offer)) {
            Ok(()) | Err(Refusal::Equivalent(..)) => {}
            Err(refusal) => return Err(refusal.to_string()),
        }
    }
    let distinct = trial.offers();
    replay(variant, OpeningRule::Soosyrv8, &[stones, distinct].concat(), distinct.len() as u8)
}

/// Returns the points among `actions`.
fn apply(
    game: &mut SeatedGame,
    actions: impl IntoIterator<Item = Action>,
) -> Result<Vec<Point>, String> {
    let mut placed = Vec::new();
    for action in actions {
        game.apply(action).map_err(|refusal| refusal.to_string())?;
        if let Action::Place(point) = action {
            placed.push(point);
        }
    }
    Ok(placed)
}

fn expect_stones(points: &[Point], count: usize) -> Result<(), String> {
    if points.len() == count { Ok(()) } else { Err(format!("expected {count} stones")) }
}

fn numbered_moves(search: &Search, placed: &[Point], first: usize) -> Vec<String> {
    let numbered = placed.iter().zip(first..);
    numbered.map(|(&point, number)| format!("MOVE{number} {}", spaced(search, point))).collect()
}

fn spaced(search: &Search, point: Point) -> String {
    search.reporter.stones.name(point).replace(',', " ")
}

fn yes_or_no(swaps: bool) -> &'static str {
    if swaps { "YES" } else { "NO" }
}

fn messages(rule: &str, lines: &[String]) -> String {
    Vec::from_iter(lines.iter().map(|line| format!("MESSAGE {rule} {line}"))).join("\n")
}
