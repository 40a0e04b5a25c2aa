//! A board game's view, and any view's notices, as sentences.

use sparring_play::{
    CellValue, Ending, GameKind, GameView, Notice, Nudge, RatingChange, StorageCause, Swap2Step,
    View,
};
use sparring_rules::{Color, Error, RoundResult};

use crate::messages::{Explain, points, side, tr};

/// The game, its rule and who is playing.
pub fn heading(game: &GameView) -> Vec<String> {
    let board = &game.board;
    let name = match board.game {
        GameKind::Gomoku => tr!(&format!("gomoku-{}", board.rule), size = board.size),
        _ => tr!("tictactoe"),
    };
    let you = game
        .you
        .filter(|_| game.swap2.is_none())
        .map(|you| tr!("you-are", side = name_of(you, game)));
    let opponent = game.opponent.as_ref().map(|name| tr!("opponent", name = name));
    [Some(name), opponent, game.rated.then(|| tr!("rated")), you].into_iter().flatten().collect()
}

/// Whose turn it is or how the game ended, with all that bears on the next move.
pub fn status(game: &GameView) -> Vec<String> {
    let board = &game.board;
    let mut lines = Vec::new();
    if !board.overline.is_empty() {
        lines.push(tr!("overline-no-win"));
    }
    if let Some(ending) = &board.ending {
        lines.extend(result(ending, game));
        lines.extend(afterword(game.rating, game.offer_fair_game));
        return lines;
    }
    let forbidden: Vec<_> = board.forbidden.iter().map(|foul| foul.point).collect();
    if !forbidden.is_empty() && !game.thinking {
        lines.push(tr!("forbidden-points", points = points(&forbidden)));
    }
    lines.extend(game.nudge.map(|nudge| match nudge {
        Nudge::Show { point } => tr!("nudge-show", point = point.to_string()),
        _ => tr!("nudge-look"),
    }));
    lines.extend(game.hint.map(|point| tr!("hint", point = point.to_string())));
    lines.push(match game.swap2 {
        _ if game.thinking || game.hinting => tr!("thinking"),
        Some(Swap2Step::Place { left }) => tr!("swap2-place", left = left),
        Some(Swap2Step::Choose { may_place_two: true }) => tr!("swap2-choose-or-place"),
        Some(_) => tr!("swap2-choose"),
        None if game.you.is_some() => tr!("your-move"),
        None => tr!("side-to-move", side = name_of(board.turn, game)),
    });
    lines
}

fn result(ending: &Ending, game: &GameView) -> Vec<String> {
    let (how, winner) = match *ending {
        Ending::Line { winner, .. } => (None, winner),
        Ending::Resigned { winner } => {
            (Some(tr!("resigned", side = name_of(!winner, game))), winner)
        }
        Ending::Foul { point, foul } => {
            (Some(Notice::Forbidden { point, foul }.explain()), Color::White)
        }
        _ => return vec![tr!("drawn")],
    };
    let verdict = match game.you {
        Some(you) if you == winner => tr!("you-win"),
        Some(_) => tr!("you-lose"),
        None => tr!("side-wins", side = name_of(winner, game)),
    };
    how.into_iter().chain([verdict]).collect()
}

/// What follows the end of any game.
pub fn afterword(
    rating: Option<RatingChange>,
    offer_fair_game: bool,
) -> impl Iterator<Item = String> {
    let rating = rating.map(|change| tr!("rating", before = change.before, after = change.after));
    rating.into_iter().chain(offer_fair_game.then(|| tr!("fair-game-offer")))
}

/// What a move in tic-tac-toe leads to with best play.
pub fn value(value: &CellValue) -> String {
    match value.result {
        RoundResult::Win => tr!("value-win", moves = value.distance),
        RoundResult::Draw => tr!("value-draw"),
        RoundResult::Loss => tr!("value-loss", moves = value.distance),
    }
}

/// Trouble that lasts from view to view.
pub fn troubles(view: &View) -> Vec<String> {
    let storage = view.storage.as_ref().map(|problem| match problem.cause {
        StorageCause::Full => tr!("unsaved-full"),
        StorageCause::ReadOnly => tr!("unsaved-read-only"),
        _ => tr!("unsaved", detail = &problem.detail),
    });
    storage.into_iter().chain(view.engine_failed.then(|| tr!("search-failed"))).collect()
}

fn name_of(color: Color, game: &GameView) -> String {
    side(color, game.board.game == GameKind::Tictactoe)
}

impl Explain for Notice {
    fn explain(&self) -> String {
        match self {
            Self::Occupied { point } => Error::Occupied(*point).explain(),
            &Self::OffBoard { point, size } => Error::OffBoard { point, size }.explain(),
            Self::Forbidden { point, foul } => {
                tr!("forbidden", point = point.to_string(), foul = foul.explain())
            }
            Self::GameOver => Error::GameOver.explain(),
            Self::NotYourTurn => tr!("not-your-turn"),
            Self::ChooseColor => tr!("choose-color"),
            Self::NothingToUndo => tr!("nothing-to-undo"),
            Self::NothingToRedo => tr!("nothing-to-redo"),
            Self::Discreet => tr!("discreet"),
            Self::BadName { longest } => tr!("bad-name", longest = longest),
            Self::OutOfRange { what, min, max } => {
                tr!("out-of-range", option = what.replace('_', "-"), min = min, max = max)
            }
            Self::NotFound => tr!("game-deleted"),
            Self::Damaged { detail } => tr!("game-damaged", detail = detail),
            Self::NewerVersion => tr!("game-newer"),
            Self::ChangedElsewhere => tr!("changed-elsewhere"),
            Self::ProfileDeleted => tr!("profile-deleted"),
            Self::StoreRepaired => tr!("store-repaired"),
            Self::StorageFailed { problem } => tr!("store-failed", detail = &problem.detail),
            Self::Forgotten => tr!("forgotten"),
            _ => tr!("not-now"),
        }
    }
}
