//! The main loop, and the commands that lead from one screen to another.

mod study;

use sparring_opponents::Opponent;
use sparring_records::Record;
use sparring_rps::Memory;

use crate::agenda::Agenda;
use crate::desk::Desk;
use crate::entry::Entry;
use crate::job::Finding;
use crate::port::Port;
use crate::saved::{Position, SavedGame};
use crate::screen::{Place, PuzzleScreen, history, puzzle};
use crate::{
    Command, Effect, File, HomeView, Input, Message, Notice, Setup, View, backup, files, link,
};

struct Router {
    desk: Desk,
    place: Place,
    agenda: Agenda,
    handled: u32,
}

pub(crate) async fn run(port: Port) {
    let mut input = port.next_input().await;
    let place = Place::Home(HomeView { unfinished: None });
    let mut router =
        Router { desk: Desk::new(port.clone()), place, agenda: Agenda::default(), handled: 0 };
    router.desk.reload().await;
    loop {
        router.handle(input).await;
        input = port.next_input().await;
    }
}

impl Router {
    async fn handle(&mut self, input: Input) {
        let is_command = matches!(input, Input::Command { .. } | Input::Unreadable { .. });
        let (place, desk, agenda) = (&mut self.place, &mut self.desk, &mut self.agenda);
        let outcome = match input {
            Input::Command { command } => self.command(command).await,
            Input::Unreadable { detail } => Err(Notice::BadCommand { detail }),
            Input::Progress { id, report } if agenda.is_searching(id) => {
                place.found(report.0, false, desk).await
            }
            Input::Finished { id, report }
                if agenda.is_searching(id) && report.0 != Finding::Nothing =>
            {
                let outcome = place.found(report.0, true, desk).await;
                // A result that cannot be used would only be found again and again.
                if matches!(outcome, Ok(()) | Err(Notice::ChangedElsewhere)) {
                    agenda.finish()
                } else {
                    agenda.fail()
                }
                outcome
            }
            Input::Finished { id, .. } | Input::Failed { id } if agenda.is_searching(id) => {
                agenda.fail();
                Ok(())
            }
            Input::Woke { id } if agenda.ring(id) => place.wake(desk).await,
            _ => return,
        };

        let mut notice = outcome.err();
        if notice == Some(Notice::ChangedElsewhere) {
            // Two tabs race to make the computer's move, and neither person needs to know.
            notice = self.catch_up().await.err().or(notice.filter(|_| is_command));
        }
        self.handled = self.handled.wrapping_add(is_command.into());
        self.agenda.update(&self.desk.port, self.place.task(), self.place.wake_at());
        self.send_view(notice);
    }

    /// The error is whatever the person is to be told, which may be good news.
    async fn command(&mut self, command: Command) -> Result<(), Notice> {
        let desk = &mut self.desk;
        match command {
            Command::Resume { id } => self.resume(id).await?,
            Command::Refresh => {
                self.agenda.retry();
                self.catch_up().await?;
            }
            Command::Home => self.place = Place::home(desk).await,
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
                desk.set_discreet(on).await;
                self.catch_up().await?;
            }
            Command::AddProfile { name } => {
                desk.add_profile(&name).await?;
                self.change_profile().await?;
            }
            Command::SwitchProfile { id } if id == desk.profile => {}
            Command::SwitchProfile { id } => {
                desk.switch_profile(id).await?;
                self.change_profile().await?;
            }
            Command::RenameProfile { id, name } => desk.rename_profile(&id, &name).await?,
            Command::DeleteProfile { id } => {
                let was_in_use = id == desk.profile;
                desk.delete_profile(&id).await?;
                if was_in_use {
                    self.change_profile().await?;
                }
            }
            Command::History { page } => {
                self.place = Place::History(history::page(desk, page).await?)
            }
            Command::DeleteGame { id } => {
                Entry::delete(desk, &id).await?;
                if self.place.entry().is_some_and(|entry| entry.id == id) {
                    self.place = Place::home(desk).await;
                }
                self.catch_up().await?;
            }
            Command::ExportAll => {
                let file = backup::export(desk).await;
                self.send_file(file);
            }
            Command::ImportAll { base64 } => {
                let news = backup::import(desk, &files::decode(&base64)?).await?;
                return self.catch_up().await.and(Err(news));
            }

            Command::Analyze { id } => self.analyze(id).await?,
            Command::NewBoard { rule, size } => {
                self.open(vec![Record::new(Position::variant(rule, size)?)]).await
            }
            Command::OpenFile { base64, rule, size } => {
                self.open(files::read(&files::decode(&base64)?, rule, size)?).await
            }
            Command::OpenText { text, .. } if link::is_link(&text) => {
                self.open(vec![Record::from(&link::read(&text)?)]).await;
            }
            Command::OpenText { text, rule, size } => {
                self.open(files::read(text.as_bytes(), rule, size)?).await
            }
            Command::OpenLink { link } => self.open_link(&link).await?,
            Command::Export { format, id } => self.export(format, id).await?,
            Command::Review { id } => self.review(id).await?,
            Command::Puzzles => self.place = Place::Puzzles(puzzle::list(desk).await?),
            Command::Puzzle { id } => {
                let after =
                    if let Place::Puzzle(screen) = &self.place { Some(screen.id()) } else { None };
                self.place = Place::Puzzle(PuzzleScreen::open(desk, id.as_deref(), after).await?);
            }
            other => self.place.command(other, desk).await?,
        }
        Ok(())
    }

    async fn resume(&mut self, id: Option<String>) -> Result<(), Notice> {
        let desk = &mut self.desk;
        let entry = match id {
            Some(id) => Entry::find(desk, &id).await.map(Some),
            None => Ok(Entry::unfinished(desk).await),
        };
        let Ok(Some(entry)) = entry else {
            self.place = Place::home(desk).await;
            return entry.map(drop);
        };
        if entry.game.result.is_none() {
            entry.mark_as_last(desk).await;
        }
        self.place = Place::playing(entry, desk).await?;
        Ok(())
    }

    async fn start(&mut self, setup: Setup, start: Option<Position>) -> Result<(), Notice> {
        let desk = &mut self.desk;
        let last = Entry::unfinished(desk).await;
        let entry = Entry::create(desk, setup, start).await?;
        if let Some(last) = last {
            Entry::discard_if_blank(desk, &last.id).await;
        }
        self.place = Place::playing(entry, desk).await?;
        Ok(())
    }

    async fn forget(&mut self) -> Result<(), Notice> {
        let rest =
            if let Place::Rps(screen) = &self.place { Some(screen.rest_of_match()) } else { None };
        let id = self.desk.profile.clone();
        self.desk
            .edit_profile(&id, |profile| {
                (profile.memory, profile.open_match) = (Memory::default(), rest.clone())
            })
            .await?;
        if let Place::Rps(screen) = &mut self.place { screen.forget() } else { Ok(()) }
    }

    /// Shows the same kind of list for another profile, or else goes home.
    async fn change_profile(&mut self) -> Result<(), Notice> {
        let desk = &mut self.desk;
        let before = std::mem::replace(&mut self.place, Place::home(desk).await);
        match before {
            Place::History(_) => self.place = Place::History(history::page(desk, 0).await?),
            Place::Puzzles(_) => self.place = Place::Puzzles(puzzle::list(desk).await?),
            _ => {}
        }
        Ok(())
    }

    /// Reads again whatever the screen shows from the store.
    async fn catch_up(&mut self) -> Result<(), Notice> {
        let desk = &mut self.desk;
        let profile = desk.profile.clone();
        desk.reload().await;
        if desk.profile != profile {
            return self.change_profile().await;
        }
        self.place = match (&self.place, self.place.entry()) {
            (Place::Home(_), _) => Place::home(desk).await,
            (Place::History(view), _) => Place::History(history::page(desk, view.page).await?),
            (Place::Puzzles(_), _) => Place::Puzzles(puzzle::list(desk).await?),
            (_, Some(entry)) => match entry.newer(desk).await {
                Some(entry) => Place::playing(entry, desk).await?,
                None => return Ok(()),
            },
            _ => return Ok(()),
        };
        Ok(())
    }

    fn send_file(&self, file: File) {
        self.desk.port.emit(Effect::Send { message: Message::File { file } });
    }

    fn send_view(&self, notice: Option<Notice>) {
        let desk = &self.desk;
        let view = View {
            handled: self.handled,
            notice,
            profile: desk.profile.clone(),
            profiles: desk.profiles.clone(),
            discreet: desk.discreet,
            storage: desk.shelf.problem().cloned(),
            engine_failed: self.agenda.has_failed(),
            screen: self.place.view(desk.discreet),
        };
        desk.port.emit(Effect::Send { message: Message::View { view: Box::new(view) } });
    }
}
