//! Hosts a `sparring_play::App` natively: SQLite for its documents, threads for its searches.

mod bot;
mod host;
mod searches;

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use sparring_play::{
    App, Command, Effect, GameKind, Hosting, Input, Message, Resources, Screen, View,
};

pub use self::bot::Bot;
pub use self::host::Host;
pub use self::searches::Searches;
use self::searches::Ticket;
use crate::shutdown;
use crate::store::Store;

const MOST_ANALYSIS_MB: u16 = 1024;

/// One terminal's or one tab's application. Dropping it cancels its search.
pub struct Session {
    app: App,
    is_guests: bool,
    host: Arc<Host>,
    inbox: Receiver<Option<Input>>,
    remote: Remote,
    outbox: VecDeque<Message>,
    search: Option<Ticket>,
    alarm: Option<(u32, Instant)>,
}

/// Feeds a session from another thread.
#[derive(Clone)]
pub struct Remote(Sender<Option<Input>>);

impl Remote {
    /// Returns false if the session has ended, and so wants nothing more.
    pub fn send(&self, input: Input) -> bool {
        self.0.send(Some(input)).is_ok()
    }

    /// Makes [`Session::next`] return at once.
    pub fn interrupt(&self) {
        let _ = self.0.send(None);
    }
}

impl Session {
    /// A session on the data folder, whose `master` searches on `threads` threads.
    pub fn open(threads: usize, bots: Vec<(GameKind, Bot)>) -> anyhow::Result<Self> {
        let searches = Searches::new(1, threads).with_bots(bots);
        let host = Arc::new(Host::new(Store::open_default()?, searches, Hosting::None));
        let weak = Arc::downgrade(&host);
        shutdown::exit_on_request(move || weak.upgrade().map_or(Ok(()), |host| host.close()))?;
        Ok(Self::new(host, None))
    }

    /// A `guest` has the token of an invitation.
    pub fn new(host: Arc<Host>, guest: Option<String>) -> Self {
        let ((sender, inbox), is_guests) = (mpsc::channel(), guest.is_some());
        let (remote, outbox, hosting) = (Remote(sender), VecDeque::new(), host.hosting.clone());
        let app = match guest {
            Some(token) => App::for_guest(host.unsaved.clone(), token),
            None => App::sharing(host.unsaved.clone()),
        };
        host.add_listener(remote.clone());
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let capacity = Resources::new(cores.try_into().unwrap_or(u16::MAX), MOST_ANALYSIS_MB);
        remote.send(Input::Capacity { capacity });
        let games = host.searches.bots.iter().map(|&(game, _)| game).collect();
        let mut session =
            Self { app, is_guests, host, inbox, remote, outbox, search: None, alarm: None };
        // Before any command, which may already ask for one.
        session.feed(Input::Bots { games });
        session.feed(Input::Hosting { hosting });
        session
    }

    pub fn remote(&self) -> Remote {
        self.remote.clone()
    }

    /// What the person should be told about how the store opened.
    pub fn warning(&self) -> Option<&str> {
        self.host.store.warning()
    }

    /// Carries out a command. Its view is then waiting in [`next`](Self::next).
    pub fn send(&mut self, command: Command) {
        self.feed(Input::Command { command });
    }

    /// The next message, unless the time runs out or the wait is interrupted.
    pub fn next(&mut self, timeout: Duration) -> Option<Message> {
        let deadline = Instant::now().checked_add(timeout);
        while self.outbox.is_empty() {
            let now = Instant::now();
            if let Some((id, _)) = self.alarm.take_if(|&mut (_, time)| time <= now) {
                self.feed(Input::Woke { id });
                continue;
            }
            let until = deadline.into_iter().chain(self.alarm.map(|(_, time)| time)).min();
            let wait = until.map_or(Duration::MAX, |until| until.saturating_duration_since(now));
            match self.inbox.recv_timeout(wait) {
                Ok(input) => self.feed(input?),
                Err(_) if until == deadline => return None,
                Err(_) => {}
            }
        }
        self.outbox.pop_front()
    }

    /// Carries out a command and waits for the computer's reply, without its pause.
    pub fn ask(&mut self, command: Command) -> View {
        self.outbox.clear();
        self.send(command);
        let mut told = None;
        loop {
            if let Some((_, time)) = &mut self.alarm {
                *time = Instant::now();
            }
            let Some(Message::View { view }) = self.next(Duration::MAX) else {
                continue;
            };
            let mut view = *view;
            told = told.or(view.notice.take().map(|notice| (Some(notice), view.refused)));
            let busy = match &view.screen {
                Screen::Game(game) => game.thinking || game.hinting,
                Screen::Rps(rps) => rps.commitment.is_none() && rps.result.is_none(),
                _ => false,
            };
            if !busy || view.engine_failed {
                (view.notice, view.refused) = told.unwrap_or_default();
                return view;
            }
        }
    }

    /// Fails if the store will not take all that was shown.
    pub fn close(self) -> anyhow::Result<()> {
        self.host.close()
    }

    fn feed(&mut self, input: Input) {
        let (host, is_guests, mut turn) = (&self.host, self.is_guests, None);
        // That news is told once, and is not for a guest.
        let repair = || {
            Some(Input::StoreRepaired { repair: (!is_guests).then(|| host.store.take_repair())?? })
        };
        let mut inputs = VecDeque::from_iter(repair().into_iter().chain([input]));
        while let Some(input) = inputs.pop_front() {
            for effect in self.app.handle(input, host::context()) {
                match effect {
                    Effect::Send { message } => self.outbox.push_back(message),
                    Effect::Store { request } => {
                        inputs
                            .push_front(Input::Stored { reply: host.answer(&request, &mut turn) });
                        inputs.extend(repair());
                    }
                    Effect::Start { id, job } => {
                        self.search = Some(host.searches.start(id, job, self.remote.clone()));
                    }
                    Effect::Cancel { .. } => self.search = None,
                    Effect::Sleep { id, ms } => {
                        self.alarm = Some((id, Instant::now() + Duration::from_millis(ms.into())));
                    }
                }
            }
        }
    }
}

pub fn random_bytes<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).expect("every supported system has a random source");
    bytes
}
