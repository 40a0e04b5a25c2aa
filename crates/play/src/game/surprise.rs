//! "Surprise me": the placebo or an even opponent, by lot, and the person's guesses at which.

use sparring_opponents::Opponent;
use sparring_rules::RoundResult;

use super::{OpenGame, setup};
use crate::message::{GuessTally, Guessed, Notice, SurpriseView};
use crate::storage::Storage;
use crate::storage::schema::{Guesses, SavedGame, SavedGuess, Surprise};

/// What a set-up calls it.
pub(crate) const NAME: &str = "surprise";

pub(super) fn draw_lot(seed: u64) -> Opponent {
    // The opponent's own choices begin with the first numbers of this seed.
    if fastrand::Rng::with_seed(!seed).bool() { Opponent::Placebo } else { Opponent::Adaptive }
}

/// The opponent as views name it.
pub(crate) fn opponent_name(game: &SavedGame) -> Option<String> {
    let computer = || game.known_opponent().map_or(NAME.to_owned(), String::from);
    setup::name_of_other(game).or_else(|| game.computer().map(|_| computer()))
}

impl OpenGame {
    pub fn awaits_a_guess(&self) -> bool {
        self.game.surprise == Some(Surprise::Untold) && self.result() == Some(RoundResult::Win)
    }

    /// Tells who it was, and counts the person's guess if they made one.
    pub async fn tell(
        &mut self,
        guessed_placebo: Option<bool>,
        storage: &mut Storage,
    ) -> Result<(), Notice> {
        self.awaits_a_guess().then_some(()).ok_or(Notice::NotNow)?;
        let told = SavedGame { surprise: Some(Surprise::Told), ..self.game.clone() };
        // This goes first, since it is refused if another tab has told already.
        self.save(told, storage).await?;
        let Some(guessed_placebo) = guessed_placebo else { return Ok(()) };
        let was_placebo = self.game.is_against_placebo();
        let add = |guesses: &mut Guesses, at| {
            guesses.add(self.id.clone(), SavedGuess { at, guessed_placebo, was_placebo })
        };
        storage.edit(add).await
    }

    /// Once it is over.
    pub fn surprise(&self, guesses: &Guesses) -> Option<SurpriseView> {
        self.game.surprise.filter(|_| self.is_over()).map(|surprise| match surprise {
            Surprise::Untold => SurpriseView::Asking,
            Surprise::Told => SurpriseView::Told {
                was_placebo: self.game.is_against_placebo(),
                guessed_right: guesses.0.get(&self.id).map(SavedGuess::is_right),
                tally: guesses.tally(),
            },
        })
    }
}

impl SavedGuess {
    fn is_right(&self) -> bool {
        self.guessed_placebo == self.was_placebo
    }
}

impl Guesses {
    /// Unless there are none.
    pub fn tally(&self) -> Option<GuessTally> {
        let about = |placebo: bool| {
            let guesses = self.0.values().filter(|guess| guess.was_placebo == placebo);
            let right = guesses.clone().filter(|guess| guess.is_right()).count() as u32;
            Guessed { right, total: guesses.count() as u32 }
        };
        (!self.0.is_empty()).then(|| GuessTally { placebo: about(true), even: about(false) })
    }
}
