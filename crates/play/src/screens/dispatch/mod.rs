//! Carries out commands: those that lead from one screen to another here, the rest on the screen.

mod boards;
mod games;
mod gate;
mod profiles;

use sparring_records::Hints;

use super::learning::puzzle::Wanted;
use super::{
    LessonScreen, OpenScreen, ProgressScreen, PuzzleScreen, PuzzlesScreen, history, home, lesson,
    openings, studies,
};
use crate::exchange::backup::Upload;
use crate::exchange::records;
use crate::message::{Command, File, Gate, Notice, Resources};
use crate::search::Finding;
use crate::storage::Storage;
use crate::storage::environment::Environment;

pub(crate) struct Dispatcher {
    pub storage: Storage,
    pub screen: OpenScreen,
    /// The most that the host can give to the analysis, if it has said.
    pub capacity: Option<Resources>,
    pub gate: Gate,
    /// No command has come yet.
    is_new_tab: bool,
    /// What the person is to be told, besides any refusal.
    news: Vec<Notice>,
    file: Option<File>,
    upload: Upload,
}

impl Dispatcher {
    pub async fn start(environment: Environment) -> Self {
        let mut storage = Storage::new(environment);
        // No profile is in use yet, so none can have been deleted.
        let _ = storage.reload().await;
        let (news, file, upload) = Default::default();
        let (gate, screen) = (gate::new_gate(&storage.environment), OpenScreen::default());
        Self { storage, screen, capacity: None, gate, is_new_tab: true, news, file, upload }
    }

    pub async fn command(&mut self, command: Command) -> Result<(), Notice> {
        let outcome = self.carry_out(command).await;
        self.is_new_tab = false;
        self.leave_if_closed().await;
        outcome
    }

    async fn carry_out(&mut self, command: Command) -> Result<(), Notice> {
        if self.storage.documents.problem().is_some() {
            self.storage.documents.retry().await;
        }
        if OpenScreen::takes(&command) {
            // A stand-in profile must not pass for the real one once the warning has gone.
            if self.storage.is_provisional() {
                self.reload_profiles().await?;
            }
            if let Command::Resources { resources: asked } = command {
                let most = self.capacity.unwrap_or_default();
                Notice::check_range("threads", asked.threads.into(), 1, most.threads.into())?;
                Notice::check_range("memory_mb", asked.memory_mb.into(), 1, most.memory_mb.into())?;
            }
            self.expect_allowed(&command)?;
            return self.screen.command(command, &mut self.storage).await;
        }
        // Another tab may have changed the profiles. If it has deleted this one, nothing meant for
        // it may be done in the next.
        match self.reload_profiles().await {
            Err(deleted) if profiles::is_about_profiles(&command) => self.tell(deleted),
            outcome => outcome?,
        }
        self.expect_allowed(&command)?;
        self.navigate(command).await
    }

    async fn navigate(&mut self, command: Command) -> Result<(), Notice> {
        let storage = &mut self.storage;
        let hints = |size: Option<u8>| Hints::default().size(size.map(usize::from));
        match command {
            Command::Refresh => self.refresh_screen().await?,
            Command::Home => self.screen = home::open(storage).await,
            Command::History { page } => {
                storage.documents.forget_reports();
                self.screen = history::open(page, storage).await;
            }
            Command::Studies => self.screen = studies::open(storage).await,
            Command::Openings => self.screen = openings::open(storage).await,

            Command::Puzzles => {
                self.screen = OpenScreen::Puzzles(PuzzlesScreen::open(storage).await)
            }
            Command::Puzzle { id } => self.open_puzzle(id.map_or(Wanted::Win, Wanted::Id)).await?,
            Command::NextPuzzle { theme } => self.open_puzzle(Wanted::Suitable(theme)).await?,
            Command::Lessons => self.screen = OpenScreen::Lessons(lesson::list(storage).await),
            Command::Lesson { id, step } => {
                let lesson = LessonScreen::open(id.as_deref(), step, storage).await?;
                self.screen = OpenScreen::Lesson(Box::new(lesson));
            }
            Command::Progress => {
                self.screen = OpenScreen::Progress(ProgressScreen::open(storage).await)
            }

            Command::Resume { id } => self.resume(id).await?,
            Command::NewGame { setup } => self.start_game(&setup, None).await?,
            Command::Rematch => self.rematch(false).await?,
            Command::FairGame => self.rematch(true).await?,
            Command::PlayOn { opponent } => self.play_on(opponent).await?,
            Command::DeleteGame { id } => self.delete_game(&id).await?,
            Command::Forget => self.forget().await?,

            Command::Discreet { on } => self.set_discreet(on).await?,
            Command::SetChild { opponent } => self.set_child(opponent).await?,
            Command::Unlock { answer } => self.unlock(answer).await?,
            Command::Lock => self.lock().await,
            Command::AddProfile { name } => self.add_profile(&name).await?,
            Command::SwitchProfile { id } => self.switch_profile(&id).await?,
            Command::RestoreProfile { id } => self.restore_profile(&id).await?,
            Command::RenameProfile { id, name } => self.rename_profile(&id, &name).await?,
            Command::DeleteProfile { id } => self.delete_profile(&id).await?,
            Command::ExportAll => self.export_all().await,
            Command::ImportAll { base64 } => self.import_part(0, &base64, true).await?,
            Command::ImportPart { offset, base64, last } => {
                self.import_part(offset, &base64, last).await?;
            }

            Command::Analyze { id } => self.analyze(id).await?,
            Command::NewBoard { rule, size } => self.new_board(rule, size)?,
            Command::OpenFile { base64, rule, size } => {
                self.open_file(&base64, None, hints(size).rule(rule)).await?
            }
            Command::OpenRecord { base64, name, default_rule, library_rule, size, encoding } => {
                let encoding = encoding.as_deref().map(records::encoding).transpose()?;
                let hints = hints(size).default_rule(default_rule).library_rule(library_rule);
                self.open_file(&base64, name.as_deref(), hints.encoding(encoding)).await?;
            }
            Command::OpenText { text, rule, size } => {
                self.open_text(&text, hints(size).rule(rule)).await?
            }
            Command::OpenLink { link } => self.open_link(&link).await?,
            Command::OpenStudy { id } => self.open_study(&id).await?,
            Command::RenameStudy { id, name } => self.rename_study(&id, &name).await?,
            Command::DeleteStudy { id } => self.delete_study(&id).await?,
            Command::Review { id } => self.review(id).await?,
            Command::Thinking { id } => self.show_thinking(id).await?,
            Command::Export { format, id } => self.export(format, id).await?,
            Command::ExportLibrary { encoding } => self.export_library(&encoding)?,
            _ => return Err(Notice::NotNow),
        }
        Ok(())
    }

    async fn open_puzzle(&mut self, wanted: Wanted) -> Result<(), Notice> {
        let shown =
            if let OpenScreen::Puzzle(shown) = &self.screen { Some(&**shown) } else { None };
        let puzzle = PuzzleScreen::open(wanted, shown, &mut self.storage).await?;
        self.screen = OpenScreen::Puzzle(Box::new(puzzle));
        Ok(())
    }

    /// Takes in what the screen's search has found; `last` says that it has ended.
    pub async fn found(&mut self, finding: Finding, last: bool) -> Result<(), Notice> {
        self.screen.found(finding, last, &mut self.storage).await
    }

    pub async fn wake(&mut self) -> Result<(), Notice> {
        self.screen.wake(&mut self.storage).await
    }

    pub async fn tick(&mut self) -> Result<(), Notice> {
        if self.storage.documents.problem().is_some() {
            self.storage.documents.retry().await;
        }
        let OpenScreen::Game(screen) = &mut self.screen else { return Ok(()) };
        screen.tick(&mut self.storage).await
    }

    /// Tries a failing store again.
    pub async fn retry(&mut self) -> Result<(), Notice> {
        self.storage.documents.retry().await;
        self.catch_up().await
    }

    /// Shows what another tab has done, if that is why something was refused. Returns the refusal
    /// that the person is to see.
    pub async fn recover_from(
        &mut self,
        refusal: Option<Notice>,
        is_command: bool,
    ) -> Option<Notice> {
        if !matches!(refusal, Some(Notice::ChangedElsewhere | Notice::ProfileDeleted)) {
            return refusal;
        }
        // Two tabs race to make the computer's move, and neither person needs to know.
        let is_news = is_command || refusal == Some(Notice::ProfileDeleted);
        self.catch_up().await.err().or(refusal.filter(|_| is_news))
    }

    pub fn tell(&mut self, news: Notice) {
        self.news.push(news);
    }

    pub fn take_news(&mut self) -> Vec<Notice> {
        self.news.drain(..).chain(self.storage.documents.report_damage()).collect()
    }

    pub fn take_file(&mut self) -> Option<File> {
        self.file.take()
    }

    async fn catch_up(&mut self) -> Result<(), Notice> {
        let outcome = match self.reload_profiles().await {
            Ok(()) => self.refresh_screen().await,
            deleted => deleted,
        };
        self.leave_if_closed().await;
        outcome
    }

    async fn refresh_screen(&mut self) -> Result<(), Notice> {
        self.screen.refresh(&mut self.storage).await
    }
}
