//! The ways into and out of the analysis board and the review.

use sparring_records::Record;
use sparring_rules::{Color, Game};

use super::Dispatcher;
use crate::game::open_game::OpenGame;
use crate::game::progress::Progress;
use crate::screens::{AnalysisScreen, OpenScreen, ReviewScreen};
use crate::storage::schema::{SavedGame, SavedPosition};
use crate::{Format, GameKind, Notice, Setup, exchange::link, exchange::records};

impl Dispatcher {
    /// The saved game `id`, or else the one being played.
    async fn saved_game(&mut self, id: Option<String>) -> Result<Option<OpenGame>, Notice> {
        match (id, self.place.entry()) {
            (Some(id), _) => OpenGame::load(&mut self.storage, &id).await.map(Some),
            (None, entry) => Ok(entry.cloned()),
        }
    }

    /// The same for study, which counts as help if the game is unfinished.
    async fn game_to_study(&mut self, id: Option<String>) -> Result<Option<SavedGame>, Notice> {
        let Some(mut entry) = self.saved_game(id).await? else { return Ok(None) };
        if entry.game.setup.game == GameKind::Rps {
            return Err(Notice::NotNow);
        }
        entry.mark_assisted(&mut self.storage).await?;
        Ok(Some(entry.game))
    }

    pub(super) async fn analyze(&mut self, id: Option<String>) -> Result<(), Notice> {
        let leaves_a_match = id.is_none() && matches!(self.place, OpenScreen::Rps(_));
        let saved = if leaves_a_match { None } else { self.game_to_study(id).await? };
        let screen = match (saved, &self.place) {
            (Some(mut saved), _) => {
                saved.setup.opponent.take_if(|_| self.storage.discreet);
                AnalysisScreen::new(vec![records::record_of(&saved, self.storage.name())?])
            }
            (None, OpenScreen::Analysis(_)) => return Ok(()),
            (None, OpenScreen::Review(review)) => {
                let (game, at) = review.line();
                let mut screen = AnalysisScreen::new(vec![Record::from(&game)]);
                screen.go_to_move(at);
                screen
            }
            (None, OpenScreen::Puzzle(puzzle)) => {
                AnalysisScreen::new(vec![Record::from(puzzle.game())])
            }
            (None, _) => {
                self.place = OpenScreen::Analysis(AnalysisScreen::restore(&mut self.storage).await);
                return Ok(());
            }
        };
        self.show_board(screen).await;
        Ok(())
    }

    /// A reload opens the link of the position that was on screen, and should keep its variations.
    pub(super) async fn open_link(&mut self, link: &str) -> Result<(), Notice> {
        let game = link::read(link)?;
        let mut screen = AnalysisScreen::restore(&mut self.storage).await;
        if screen.go_to_game(&game) {
            self.place = OpenScreen::Analysis(screen);
        } else {
            self.open(vec![Record::from(&game)]).await;
        }
        Ok(())
    }

    pub(super) async fn open(&mut self, records: Vec<Record>) {
        self.show_board(AnalysisScreen::new(records)).await;
    }

    async fn show_board(&mut self, screen: AnalysisScreen) {
        screen.save(&mut self.storage).await;
        self.place = OpenScreen::Analysis(screen);
    }

    pub(super) async fn review(&mut self, id: Option<String>) -> Result<(), Notice> {
        let (game, sides): (Game, _) = match (self.game_to_study(id).await?, &self.place) {
            (Some(saved), _) => {
                let progress = Progress::replay(&saved)?;
                let sides =
                    progress.person().map_or(vec![Color::Black, Color::White], |own| vec![own]);
                (progress.game().clone(), sides)
            }
            (None, OpenScreen::Analysis(screen)) => (screen.whole_line(), Vec::new()),
            (None, OpenScreen::Review(_)) => return Ok(()),
            (None, _) => return Err(Notice::NotNow),
        };
        self.place = OpenScreen::Review(ReviewScreen::new(game, sides)?);
        Ok(())
    }

    pub(super) async fn export(
        &mut self,
        format: Format,
        id: Option<String>,
    ) -> Result<(), Notice> {
        let stem = |time| format!("sparring-{}", records::date(time));
        let today = stem(self.storage.port.now());
        let file = match (self.saved_game(id).await?, &self.place) {
            (Some(OpenGame { game, .. }), _) => records::write(
                &records::record_of(&game, self.storage.name())?,
                format,
                &stem(game.started),
            ),
            (None, OpenScreen::Analysis(screen)) => records::write(screen.record(), format, &today),
            (None, OpenScreen::Review(screen)) => {
                records::write(&Record::from(&screen.line().0), format, &today)
            }
            (None, place) => records::write(
                &Record::from(&place.position().ok_or(Notice::NotNow)?),
                format,
                &today,
            ),
        };
        self.send_file(file);
        Ok(())
    }

    pub(super) async fn play_on(&mut self, opponent: Option<String>) -> Result<(), Notice> {
        let game = self.place.position().ok_or(Notice::NotNow)?;
        if game.outcome().is_some() {
            return Err(Notice::GameOver);
        }
        let variant = game.variant();
        let mut setup = Setup::new(GameKind::of(variant));
        (setup.rule, setup.size, setup.opponent) =
            (Some(variant.rule()), Some(variant.size()), opponent);
        // After a second try the person has just moved, and keeps that side.
        let has_moved = matches!(&self.place, OpenScreen::Review(screen) if screen.has_tried());
        setup.color = Some(if has_moved { !game.turn() } else { game.turn() });
        self.start(setup, Some(SavedPosition::of(&game))).await
    }
}
