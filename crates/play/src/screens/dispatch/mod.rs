//! The main loop, and the commands that lead from one screen to another.

mod analysis;

use sparring_opponents::Opponent;
use sparring_records::Record;
use sparring_rps::Memory;

use crate::game::open_game::OpenGame;
use crate::runtime::app::Port;
use crate::runtime::scheduler::Scheduler;
use crate::screens::{OpenScreen, PuzzleScreen, history, puzzle};
use crate::search::job::Finding;
use crate::storage::profiles::Storage;
use crate::storage::schema::{SavedGame, SavedPosition};
use crate::{
    Command, Effect, File, HomeView, Input, Message, Notice, Setup, View, exchange::backup,
    exchange::link, exchange::records,
};

struct Dispatcher {
    storage: Storage,
    place: OpenScreen,
    scheduler: Scheduler,
    handled: u32,
}

pub(crate) async fn run(port: Port) {
    let mut input = port.next_input().await;
    let place = OpenScreen::Home(HomeView { unfinished: None });
    let mut router = Dispatcher {
        storage: Storage::new(port.clone()),
        place,
        scheduler: Scheduler::default(),
        handled: 0,
    };
    router.storage.reload().await;
    loop {
        router.handle(input).await;
        input = port.next_input().await;
    }
}

impl Dispatcher {
    async fn handle(&mut self, input: Input) {
        let is_command = matches!(input, Input::Command { .. } | Input::Unreadable { .. });
        let (place, storage, scheduler) = (&mut self.place, &mut self.storage, &mut self.scheduler);
        let outcome = match input {
            Input::Command { command } => self.command(command).await,
            Input::Unreadable { detail } => Err(Notice::BadCommand { detail }),
            Input::Progress { id, report } if scheduler.is_searching(id) => {
                place.found(report.0, false, storage).await
            }
            Input::Finished { id, report }
                if scheduler.is_searching(id) && report.0 != Finding::Nothing =>
            {
                let outcome = place.found(report.0, true, storage).await;
                // A result that cannot be used would only be found again and again.
                if matches!(outcome, Ok(()) | Err(Notice::ChangedElsewhere)) {
                    scheduler.finish()
                } else {
                    scheduler.fail()
                }
                outcome
            }
            Input::Finished { id, .. } | Input::Failed { id } if scheduler.is_searching(id) => {
                scheduler.fail();
                Ok(())
            }
            Input::Woke { id } if scheduler.ring(id) => place.wake(storage).await,
            _ => return,
        };

        let mut notice = outcome.err();
        if notice == Some(Notice::ChangedElsewhere) {
            // Two tabs race to make the computer's move, and neither person needs to know.
            notice = self.catch_up().await.err().or(notice.filter(|_| is_command));
        }
        self.handled = self.handled.wrapping_add(is_command.into());
        self.scheduler.update(&self.storage.port, self.place.task(), self.place.wake_at());
        self.send_view(notice);
    }

    /// The error is whatever the person is to be told, which may be good news.
    async fn command(&mut self, command: Command) -> Result<(), Notice> {
        let storage = &mut self.storage;
        match command {
            Command::Resume { id } => self.resume(id).await?,
            Command::Refresh => {
                self.scheduler.retry();
                self.catch_up().await?;
            }
            Command::Home => self.place = OpenScreen::home(storage).await,
            Command::NewGame { setup } => self.start(setup, None).await?,
            Command::Rematch | Command::FairGame => {
                let SavedGame { mut setup, start, .. } =
                    self.place.entry().ok_or(Notice::NotNow)?.game.clone();
                if command == Command::FairGame {
                    setup.opponent = Some(Opponent::Adaptive.into());
                }
                self.start(setup, start).await?;
            }
            Command::PlayOn { opponent } => self.play_on(opponent).await?,
            Command::Forget => return self.forget().await.and(Err(Notice::Forgotten)),

            Command::Discreet { on } => {
                storage.set_discreet(on).await;
                self.catch_up().await?;
            }
            Command::AddProfile { name } => {
                storage.add_profile(&name).await?;
                self.change_profile().await?;
            }
            Command::SwitchProfile { id } if id == storage.profile => {}
            Command::SwitchProfile { id } => {
                storage.switch_profile(id).await?;
                self.change_profile().await?;
            }
            Command::RenameProfile { id, name } => storage.rename_profile(&id, &name).await?,
            Command::DeleteProfile { id } => {
                let was_in_use = id == storage.profile;
                storage.delete_profile(&id).await?;
                if was_in_use {
                    self.change_profile().await?;
                }
            }
            Command::History { page } => {
                self.place = OpenScreen::History(history::page(storage, page).await?)
            }
            Command::DeleteGame { id } => {
                OpenGame::delete(storage, &id).await?;
                if self.place.entry().is_some_and(|entry| entry.id == id) {
                    self.place = OpenScreen::home(storage).await;
                }
                self.catch_up().await?;
            }
            Command::ExportAll => {
                let file = backup::export(storage).await;
                self.send_file(file);
            }
            Command::ImportAll { base64 } => {
                let news = backup::import(storage, &records::decode(&base64)?).await?;
                return self.catch_up().await.and(Err(news));
            }

            Command::Analyze { id } => self.analyze(id).await?,
            Command::NewBoard { rule, size } => {
                self.open(vec![Record::new(SavedPosition::variant(rule, size)?)]).await
            }
            Command::OpenFile { base64, rule, size } => {
                self.open(records::read(&records::decode(&base64)?, rule, size)?).await
            }
            Command::OpenText { text, .. } if link::is_link(&text) => {
                self.open(vec![Record::from(&link::read(&text)?)]).await;
            }
            Command::OpenText { text, rule, size } => {
                self.open(records::read(text.as_bytes(), rule, size)?).await
            }
            Command::OpenLink { link } => self.open_link(&link).await?,
            Command::Export { format, id } => self.export(format, id).await?,
            Command::Review { id } => self.review(id).await?,
            Command::Puzzles => self.place = OpenScreen::Puzzles(puzzle::list(storage).await?),
            Command::Puzzle { id } => {
                let after = if let OpenScreen::Puzzle(screen) = &self.place {
                    Some(screen.id())
                } else {
                    None
                };
                self.place =
                    OpenScreen::Puzzle(PuzzleScreen::open(storage, id.as_deref(), after).await?);
            }
            other => self.place.command(other, storage).await?,
        }
        Ok(())
    }

    async fn resume(&mut self, id: Option<String>) -> Result<(), Notice> {
        let storage = &mut self.storage;
        let entry = match id {
            Some(id) => OpenGame::find(storage, &id).await.map(Some),
            None => Ok(OpenGame::unfinished(storage).await),
        };
        let Ok(Some(entry)) = entry else {
            self.place = OpenScreen::home(storage).await;
            return entry.map(drop);
        };
        if entry.game.result.is_none() {
            entry.mark_as_last(storage).await;
        }
        self.place = OpenScreen::playing(entry, storage).await?;
        Ok(())
    }

    async fn start(&mut self, setup: Setup, start: Option<SavedPosition>) -> Result<(), Notice> {
        let storage = &mut self.storage;
        let last = OpenGame::unfinished(storage).await;
        let entry = OpenGame::create(storage, setup, start).await?;
        if let Some(last) = last {
            OpenGame::discard_if_blank(storage, &last.id).await;
        }
        self.place = OpenScreen::playing(entry, storage).await?;
        Ok(())
    }

    async fn forget(&mut self) -> Result<(), Notice> {
        let rest = if let OpenScreen::Rps(screen) = &self.place {
            Some(screen.rest_of_match())
        } else {
            None
        };
        let id = self.storage.profile.clone();
        self.storage
            .edit_profile(&id, |profile| {
                (profile.memory, profile.open_match) = (Memory::default(), rest.clone())
            })
            .await?;
        if let OpenScreen::Rps(screen) = &mut self.place { screen.forget() } else { Ok(()) }
    }

    /// Shows the same kind of list for another profile, or else goes home.
    async fn change_profile(&mut self) -> Result<(), Notice> {
        let storage = &mut self.storage;
        let before = std::mem::replace(&mut self.place, OpenScreen::home(storage).await);
        match before {
            OpenScreen::History(_) => {
                self.place = OpenScreen::History(history::page(storage, 0).await?)
            }
            OpenScreen::Puzzles(_) => {
                self.place = OpenScreen::Puzzles(puzzle::list(storage).await?)
            }
            _ => {}
        }
        Ok(())
    }

    /// Reads again whatever the screen shows from the store.
    async fn catch_up(&mut self) -> Result<(), Notice> {
        let storage = &mut self.storage;
        let profile = storage.profile.clone();
        storage.reload().await;
        if storage.profile != profile {
            return self.change_profile().await;
        }
        self.place = match (&self.place, self.place.entry()) {
            (OpenScreen::Home(_), _) => OpenScreen::home(storage).await,
            (OpenScreen::History(view), _) => {
                OpenScreen::History(history::page(storage, view.page).await?)
            }
            (OpenScreen::Puzzles(_), _) => OpenScreen::Puzzles(puzzle::list(storage).await?),
            (_, Some(entry)) => match entry.newer(storage).await {
                Some(entry) => OpenScreen::playing(entry, storage).await?,
                None => return Ok(()),
            },
            _ => return Ok(()),
        };
        Ok(())
    }

    fn send_file(&self, file: File) {
        self.storage.port.emit(Effect::Send { message: Message::File { file } });
    }

    fn send_view(&self, notice: Option<Notice>) {
        let storage = &self.storage;
        let view = View {
            handled: self.handled,
            notice,
            profile: storage.profile.clone(),
            profiles: storage.profiles.clone(),
            discreet: storage.discreet,
            storage: storage.documents.problem().cloned(),
            engine_failed: self.scheduler.has_failed(),
            screen: self.place.view(storage.discreet),
        };
        storage.port.emit(Effect::Send { message: Message::View { view: Box::new(view) } });
    }
}
