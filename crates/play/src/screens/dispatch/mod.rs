//! Carries out commands: those that lead from one screen to another here, the rest on the screen.

mod games;
mod learning;
mod profiles;
mod remote;
mod studies;

use std::sync::Arc;

use super::{OpenScreen, analysis, home};
use crate::exchange::import::Upload;
use crate::game::setup;
use crate::message::{
    Command, EngineCommand, GameKind, Hosting, Message, Notice, ProfilesCommand, Repair, Resources,
    ScreenCommand, TabCommand, View,
};
use crate::search::Finding;
use crate::session::Session;

pub(crate) struct Dispatcher {
    pub session: Session,
    pub screen: OpenScreen,
    /// The most that the host can give to the analysis, if it has said.
    pub capacity: Option<Resources>,
    /// The games for which the host has a bot.
    pub bots: Vec<GameKind>,
    pub hosting: Hosting,
    /// What the person is to be told, besides any refusal.
    news: Vec<Notice>,
    /// What a command has asked for, besides a view.
    pub answer: Option<Message>,
    upload: Upload,
    /// The explorer's last source, which the next board is likely to want.
    explored: Option<Arc<analysis::Source>>,
}

impl Dispatcher {
    pub fn new(session: Session) -> Self {
        let (screen, capacity, bots, hosting, news, answer, upload, explored) = Default::default();
        Self { session, screen, capacity, bots, hosting, news, answer, upload, explored }
    }

    pub async fn command(&mut self, command: Command) -> Result<(), Notice> {
        if let OpenScreen::Game(screen) = &mut self.screen {
            screen.running.state.resume(self.session.storage.environment.now());
        }
        let outcome = self.carry_out(command).await;
        self.session.is_new = false;
        self.leave_if_closed().await;
        outcome
    }

    async fn carry_out(&mut self, command: Command) -> Result<(), Notice> {
        self.retry_if_failing().await;
        // Another tab may have changed the profiles. If it has deleted this one, nothing meant for
        // it may be done in the next. Within a screen, the write itself finds that out.
        // A guest's invitation may end at any moment.
        let Session { storage, .. } = &self.session;
        if !matches!(command, Command::Screen(_))
            || storage.is_provisional
            || storage.guest.is_some()
        {
            match self.reload_profiles().await {
                Err(gone) if suits_any_profile(&command) => self.tell(gone),
                outcome => outcome?,
            }
        }
        self.session.permit(&command)?;
        match command {
            Command::Tab(command) => self.tab_command(command).await,
            Command::Games(command) => self.games_command(command).await,
            Command::Studies(command) => self.studies_command(command).await,
            Command::Learning(command) => self.learning_command(command).await,
            Command::Profiles(command) => self.profiles_command(command).await,
            Command::Screen(command) => {
                if let ScreenCommand::Engine(EngineCommand::Resources { resources: asked }) =
                    command
                {
                    let most = self.capacity.unwrap_or_default();
                    Notice::check_range("threads", asked.threads.into(), 1, most.threads.into())?;
                    Notice::check_range(
                        "memory_mb",
                        asked.memory_mb.into(),
                        1,
                        most.memory_mb.into(),
                    )?;
                }
                self.news.extend(self.screen.command(command, &mut self.session.storage).await?);
                Ok(())
            }
        }
    }

    async fn tab_command(&mut self, command: TabCommand) -> Result<(), Notice> {
        match command {
            TabCommand::Refresh => return self.refresh_screen().await,
            TabCommand::RestoreProfile { id } => return self.restore_profile(&id).await,
            TabCommand::Unlock { answer } => self.session.unlock(answer)?,
            TabCommand::Lock => self.session.lock(),
            TabCommand::Home => {}
        }
        self.go_home().await;
        Ok(())
    }

    /// Takes in what the screen's search has found; `last` says that it has ended.
    pub async fn found(&mut self, finding: Finding, last: bool) -> Result<(), Notice> {
        self.screen.found(finding, last, &mut self.session.storage).await
    }

    pub async fn wake(&mut self) -> Result<(), Notice> {
        let OpenScreen::Game(screen) = &mut self.screen else { return Ok(()) };
        screen.wake(&mut self.session.storage).await
    }

    pub async fn tick(&mut self) -> Result<(), Notice> {
        self.retry_if_failing().await;
        let OpenScreen::Game(screen) = &mut self.screen else { return Ok(()) };
        screen.tick(&mut self.session.storage).await
    }

    /// Tries a failing store again.
    pub async fn retry(&mut self) -> Result<(), Notice> {
        self.retry_if_failing().await;
        self.catch_up().await
    }

    /// Puts in order what the host has saved of a damaged store.
    pub async fn repaired(&mut self, repair: Repair) -> Result<(), Notice> {
        self.tell(Notice::StoreRepaired { repair });
        self.session.repair(true).await;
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

    pub fn take_news(&mut self) -> Vec<Notice> {
        self.news.drain(..).chain(self.session.storage.documents.report_damage()).collect()
    }

    /// All that there is to draw, but for what the main loop knows.
    pub fn view(&self) -> View {
        let mut view = self.whole_view();
        self.session.redact(&mut view);
        view
    }

    fn whole_view(&self) -> View {
        let (session, storage) = (&self.session, &self.session.storage);
        View {
            handled: 0,
            notice: None,
            refused: false,
            engine_failed: false,
            version: env!("CARGO_PKG_VERSION").to_owned(),
            bots: self.bots.clone(),
            hosting: self.hosting.clone(),
            bot_trouble: self.missing_bot(),
            profile: storage.profile.clone(),
            profiles: session.profiles(),
            storage: storage.documents.problem(),
            unsaved: storage.documents.has_unsaved(),
            capacity: self.capacity.unwrap_or_default(),
            choices: setup::choices(),
            screen: self.screen.view(storage.environment.now()),
            child: session.child_view(),
            gate: session.gate(),
        }
    }

    fn tell(&mut self, news: Notice) {
        self.news.push(news);
    }

    async fn retry_if_failing(&mut self) {
        let documents = &mut self.session.storage.documents;
        if documents.problem().is_some() {
            documents.retry().await;
        }
    }

    async fn catch_up(&mut self) -> Result<(), Notice> {
        let outcome = match self.reload_profiles().await {
            Ok(()) => self.refresh_screen().await,
            gone => gone,
        };
        self.leave_if_closed().await;
        outcome
    }

    /// Leaves a screen that has been closed to this person since it was opened, by this tab or another.
    async fn leave_if_closed(&mut self) {
        if self.session.is_locked() && !self.session.redact(&mut self.whole_view()) {
            self.go_home().await;
        }
    }

    async fn go_home(&mut self) {
        self.screen = home::open(self.session.child().is_some(), &mut self.session.storage).await;
    }

    async fn refresh_screen(&mut self) -> Result<(), Notice> {
        // A guest's first screen is blank, and stays so.
        if self.session.is_guests() && self.screen.game().is_none() {
            return Ok(());
        }
        self.screen.refresh(&mut self.session).await
    }
}

fn suits_any_profile(command: &Command) -> bool {
    use ProfilesCommand::{Activity, AddProfile, FinishImport, ImportPart, SwitchProfile};
    matches!(
        command,
        Command::Tab(TabCommand::RestoreProfile { .. })
            | Command::Profiles(
                Activity
                    | AddProfile { .. }
                    | SwitchProfile { .. }
                    | ImportPart { .. }
                    | FinishImport { .. }
            )
    )
}
