//! The ways into and out of the analysis board and the review. None of them replaces a study.

use sparring_records::{Encoding, Hints, Record, Report};

use super::Dispatcher;
use crate::exchange::{link, records};
use crate::game::OpenGame;
use crate::message::{Format, Message, Notice, StudiesCommand};
use crate::screens::analysis::{Chosen, DrillScreen};
use crate::screens::{AnalysisScreen, OpenScreen, ReviewScreen, ThinkingScreen, studies};
use crate::storage::schema::{Recent, SavedPosition};
use crate::storage::study::{self, open::OpenStudy};

impl Dispatcher {
    pub(super) async fn studies_command(&mut self, command: StudiesCommand) -> Result<(), Notice> {
        self.go_to_studies(command).await?;
        if let OpenScreen::Analysis(board) = &mut self.screen {
            let (person, known) = (self.session.name(), self.explored.clone());
            // A board is worth having without its explorer.
            let outcome = board.begin_exploring(person, known, &mut self.session.storage).await;
            board.read_due_lines(&mut self.session.storage).await;
            self.explored = board.source().or(self.explored.take());
            self.news.extend(outcome.err());
        }
        Ok(())
    }

    async fn go_to_studies(&mut self, command: StudiesCommand) -> Result<(), Notice> {
        let storage = &mut self.session.storage;
        match command {
            StudiesCommand::Analyze { id } => self.analyze(id).await?,
            StudiesCommand::NewBoard { rule, size } => {
                let empty = Record::new(SavedPosition::variant(rule, size)?);
                self.show_board(AnalysisScreen::new(OpenStudy::unsaved(empty)));
            }
            StudiesCommand::OpenRecord {
                base64,
                name,
                default_rule,
                library_rule,
                size,
                encoding,
                language,
                replaces,
            } => {
                let hints = Hints::default()
                    .size(size.map(usize::from))
                    .default_rule(default_rule)
                    .library_rule(library_rule)
                    .language(&language.unwrap_or_default())
                    .encoding(encoding.as_deref().map(records::encoding).transpose()?);
                self.open_record(&records::decode(&base64)?, name.as_deref(), hints).await?;
                if let Some(id) = replaces {
                    self.drop_earlier_reading(&id).await;
                }
            }
            StudiesCommand::OpenLink { link } => self.open_link(&link)?,
            StudiesCommand::Studies => self.screen = studies::open(storage).await,
            StudiesCommand::OpenStudy { id, link } => self.open_study(&id, link.as_deref()).await?,
            StudiesCommand::RenameStudy { id, name } => {
                study::rename(&id, &name, storage).await?;
                self.refresh_screen().await?;
            }
            StudiesCommand::DeleteStudy { id } => {
                study::delete(&id, storage).await?;
                self.refresh_screen().await?;
            }
            StudiesCommand::Explore { source } => {
                self.screen.board()?.choose_source(source, storage).await?
            }
            StudiesCommand::OpenListedGame { index } => {
                if let Some(chosen) = self.screen.board()?.open_listed_game(index, storage).await? {
                    self.open_listed_game(chosen).await?;
                }
            }
            StudiesCommand::ExportListedGames { format, encoding } => {
                let (games, now) =
                    (self.screen.board()?.listed_games()?, storage.environment.now());
                let file = records::write(games, format, library_encoding(encoding)?, now);
                self.answer = Some(Message::File { file });
            }
            StudiesCommand::Drill { color } => match &mut self.screen {
                OpenScreen::Drill(drill) => drill.next_line(color, storage).await?,
                other => {
                    let drill = DrillScreen::open(other.board()?, color, storage).await?;
                    self.screen = OpenScreen::Drill(Box::new(drill));
                }
            },
            StudiesCommand::Review { id } => self.review(id).await?,
            StudiesCommand::Thinking { id } => {
                let game = self.game_to_study(id).await?.ok_or(Notice::NotNow)?;
                self.screen = OpenScreen::Thinking(Box::new(ThinkingScreen::open(&game)?));
            }
            StudiesCommand::Export { format, id, encoding } => {
                self.export(format, library_encoding(encoding)?, id).await?
            }
        }
        Ok(())
    }

    async fn analyze(&mut self, id: Option<String>) -> Result<(), Notice> {
        let (id, at) = match (id, &self.screen) {
            (None, OpenScreen::Review(review)) => review.place_in_saved_game().unzip(),
            (id, _) => (id, None),
        };
        let leaves_a_match = id.is_none() && matches!(self.screen, OpenScreen::Rps(_));
        let saved = if leaves_a_match { None } else { self.game_to_study(id).await? };
        let screen = match (saved, &mut self.screen) {
            (Some(OpenGame { id, game, .. }), _) => {
                let record = records::record_of(&game, &self.session.name())?;
                let mut board = AnalysisScreen::replay(id, record);
                if let Some(at) = at {
                    board.go_to_move(at);
                }
                board
            }
            (None, OpenScreen::Analysis(_)) => return Ok(()),
            (None, OpenScreen::Drill(drill)) => drill.leave_for_board(),
            (None, OpenScreen::Review(review)) => review.leave_for_board(),
            (None, OpenScreen::Puzzle(puzzle)) => AnalysisScreen::line(puzzle.game(), usize::MAX),
            (None, _) => self.recent_board().await,
        };
        self.show_board(screen);
        self.screen.board()?.catch_up(&mut self.session.storage).await
    }

    async fn open_record(
        &mut self,
        bytes: &[u8],
        name: Option<&str>,
        hints: Hints,
    ) -> Result<(), Notice> {
        if let Some(link) = str::from_utf8(bytes).ok().filter(|text| link::is_link(text)) {
            let place = link::read(link)?;
            self.show_board(AnalysisScreen::at_place(&place));
            return Ok(());
        }
        let (sgf, report) = records::read(bytes, hints)?;
        let study = OpenStudy::keep(sgf, name, &mut self.session.storage).await?;
        self.show_study(study, report).await
    }

    /// If the store refuses, the earlier one only stays in the list.
    async fn drop_earlier_reading(&mut self, id: &str) {
        if let OpenScreen::Analysis(board) = &self.screen
            && board.origin().study.is_some_and(|shown| shown != id)
        {
            let _ = study::delete_if_unedited(id, &mut self.session.storage).await;
        }
    }

    /// If the open board has the line, it keeps its variations.
    fn open_link(&mut self, link: &str) -> Result<(), Notice> {
        let place = link::read(link)?;
        match &mut self.screen {
            OpenScreen::Analysis(open) if open.has(&place) => open.go_to_place(&place),
            _ => self.show_board(AnalysisScreen::at_place(&place)),
        }
        Ok(())
    }

    async fn open_study(&mut self, id: &str, link: Option<&str>) -> Result<(), Notice> {
        let place = link.map(link::read).transpose()?;
        match (OpenStudy::load(id, &mut self.session.storage).await, &place) {
            (Err(Notice::NotFound), Some(place)) => {
                self.show_board(AnalysisScreen::at_place(place));
                self.tell(Notice::StudyElsewhere);
                return Ok(());
            }
            (study, _) => self.show_study(study?, Report::default()).await?,
        }
        if let (OpenScreen::Analysis(board), Some(place)) = (&mut self.screen, place) {
            board.go_to_place(&place);
        }
        Ok(())
    }

    async fn open_listed_game(&mut self, chosen: Chosen) -> Result<(), Notice> {
        let Chosen { source, mut game, moves, query } = chosen;
        match source.game_ids.get(game) {
            Some(id) => {
                game = 0;
                self.analyze(Some(id.clone())).await?
            }
            None => {
                let study = OpenStudy::load(&source.id, &mut self.session.storage).await?;
                self.show_board(AnalysisScreen::new(study));
            }
        }
        self.screen.board()?.show_game(game, moves, query);
        Ok(())
    }

    async fn review(&mut self, id: Option<String>) -> Result<(), Notice> {
        let mut review = match (self.game_to_study(id).await?, &mut self.screen) {
            (Some(game), _) => ReviewScreen::of_game(&game, &mut self.session.storage).await?,
            (None, OpenScreen::Analysis(board)) => ReviewScreen::of_board(board)?,
            (None, OpenScreen::Review(_)) => return Ok(()),
            (None, _) => return Err(Notice::NotNow),
        };
        review.recall(&mut self.session.storage).await;
        self.screen = OpenScreen::Review(Box::new(review));
        Ok(())
    }

    async fn export(
        &mut self,
        format: Format,
        encoding: Encoding,
        id: Option<String>,
    ) -> Result<(), Notice> {
        // Another tab may have gone on with what is on screen.
        self.refresh_screen().await?;
        let now = self.session.storage.environment.now();
        let write = |games: &[Record], time| records::write(games, format, encoding, time);
        let file = match (self.saved_game(id).await?, &self.screen) {
            (Some(OpenGame { game, .. }), _) => {
                write(&[records::record_of(&game, &self.session.name())?], game.started)
            }
            (None, OpenScreen::Analysis(board)) => {
                records::write(board.records_for(format), format, encoding, now)
            }
            (None, OpenScreen::Review(review)) => write(&[Record::from(&review.line().0)], now),
            (None, other) => write(&[Record::from(&other.position().ok_or(Notice::NotNow)?)], now),
        };
        self.answer = Some(Message::File { file });
        Ok(())
    }

    /// The saved game `id`, or else the one being played.
    async fn saved_game(&mut self, id: Option<String>) -> Result<Option<OpenGame>, Notice> {
        match id {
            Some(id) => self.load_game(&id).await.map(Some),
            None => Ok(self.screen.game().cloned()),
        }
    }

    /// The same for study, which counts as help if the game is unfinished.
    async fn game_to_study(&mut self, id: Option<String>) -> Result<Option<OpenGame>, Notice> {
        let Some(mut open) = self.saved_game(id).await? else { return Ok(None) };
        open.game.board()?;
        open.mark_assisted(&mut self.session.storage).await?;
        Ok(Some(open))
    }

    /// The study that the profile last had open, or else an empty board.
    async fn recent_board(&mut self) -> AnalysisScreen {
        let id = self.session.storage.get::<Recent>().await.study.value;
        match OpenStudy::load(&id, &mut self.session.storage).await {
            Ok(study) => return AnalysisScreen::new(study),
            // A failing store has a warning of its own.
            Err(Notice::NotFound | Notice::StorageFailed { .. }) => {}
            Err(fault) => self.tell(fault),
        }
        AnalysisScreen::default()
    }

    async fn show_study(&mut self, study: OpenStudy, report: Report) -> Result<(), Notice> {
        study.mark_as_recent(&mut self.session.storage).await?;
        self.show_board(AnalysisScreen::new(study).with_report(report));
        Ok(())
    }

    fn show_board(&mut self, screen: AnalysisScreen) {
        self.screen = OpenScreen::Analysis(Box::new(screen));
    }
}

fn library_encoding(name: Option<String>) -> Result<Encoding, Notice> {
    name.as_deref().map_or(Ok(Encoding::UTF_8), records::encoding)
}
