//! A host with a store in memory, whose searches and pauses end when a test says so.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};
use sparring_play::*;

#[derive(Default)]
pub struct Disk {
    pub documents: RefCell<BTreeMap<String, Document>>,
    pub full: Cell<bool>,
    pub refused: Cell<bool>,
    clock: Cell<u64>,
}

impl Disk {
    fn answer(&self, request: Request) -> Reply {
        let failed =
            |cause| Reply::Failed { problem: StorageProblem { cause, detail: String::new() } };
        let mut all = self.documents.borrow_mut();
        match request {
            _ if self.refused.get() => failed(StorageCause::Unavailable),
            Request::Get { key } => {
                Reply::Found { documents: Vec::from_iter(all.get(&key).cloned()), total: 0 }
            }
            Request::List { prefix, offset, limit } => {
                let found = all.values().rev().filter(|document| document.key.starts_with(&prefix));
                let page = found.clone().skip(offset as usize).take(limit as usize);
                Reply::Found { documents: page.cloned().collect(), total: found.count() as u32 }
            }
            Request::Write { .. } if self.full.get() => failed(StorageCause::Full),
            Request::Write { changes } => {
                let revision = |key: &str| all.get(key).map_or(0, |document| document.revision);
                let revisions: Vec<_> =
                    changes.iter().map(|change| revision(&change.key)).collect();
                if changes
                    .iter()
                    .zip(&revisions)
                    .any(|(change, &now)| change.expected.unwrap_or(now) != now)
                {
                    return Reply::Conflict;
                }
                for (Change { key, body, .. }, revision) in changes.into_iter().zip(revisions) {
                    match body {
                        Some(body) => {
                            all.insert(key.clone(), Document { key, revision: revision + 1, body })
                        }
                        None => all.remove(&key),
                    };
                }
                Reply::Written
            }
        }
    }
}

pub struct Tab {
    app: App,
    worker: Worker,
    random: fastrand::Rng,
    pub disk: Rc<Disk>,
    pub job: Option<(u32, Job)>,
    pub sleep: Option<(u32, u32)>,
    pub view: Value,
    pub file: Value,
    /// From any view since the last command.
    pub notice: Value,
}

impl Tab {
    pub fn new() -> Self {
        Self::on(Rc::default())
    }

    pub fn on(disk: Rc<Disk>) -> Self {
        let random = fastrand::Rng::with_seed(disk.clock.get());
        let (view, file, notice) = Default::default();
        Self {
            app: App::new(),
            worker: Worker::new(),
            random,
            disk,
            job: None,
            sleep: None,
            view,
            file,
            notice,
        }
    }

    /// A new device, whose ids differ from those of [`Tab::new`].
    pub fn elsewhere() -> Self {
        Self::on(Rc::new(Disk { clock: Cell::new(1 << 30), ..Disk::default() }))
    }

    /// Another tab on the same store, or this one after a reload.
    pub fn another(&self) -> Self {
        let mut tab = Self::on(self.disk.clone());
        tab.simply("resume");
        tab
    }

    pub fn playing(setup: Value) -> Self {
        let mut tab = Self::new();
        tab.start(setup);
        tab
    }

    pub fn start(&mut self, setup: Value) -> &Value {
        self.ask(json!({"type": "new_game", "setup": setup}))
    }

    pub fn screen(&self) -> &Value {
        &self.view["screen"]
    }

    pub fn stones(&self) -> Vec<&str> {
        let stones = self.screen()["board"]["stones"].as_array().unwrap();
        stones.iter().map(|stone| stone["point"].as_str().unwrap()).collect()
    }

    /// Sends a command and leaves any search unanswered.
    pub fn send(&mut self, command: Value) {
        self.notice = Value::Null;
        self.feed(Input::from_command_json(command.to_string().as_bytes()));
    }

    /// Sends a command that must be accepted, and lets the computer finish.
    #[track_caller]
    pub fn ask(&mut self, command: Value) -> &Value {
        self.send(command.clone());
        self.settle();
        assert_eq!(self.notice, Value::Null, "{command}");
        self.screen()
    }

    #[track_caller]
    pub fn simply(&mut self, command: &str) -> &Value {
        self.ask(json!({"type": command}))
    }

    /// The code with which a command is refused. It must change nothing.
    #[track_caller]
    pub fn refusal(&mut self, command: Value) -> Value {
        let before = (self.screen().clone(), self.disk.documents.borrow().clone());
        self.send(command);
        assert_eq!(before, (self.screen().clone(), self.disk.documents.borrow().clone()));
        self.notice["code"].clone()
    }

    #[track_caller]
    pub fn play(&mut self, points: &str) -> &Value {
        for point in points.split(' ') {
            self.ask(play(point));
        }
        self.screen()
    }

    /// Plays tic-tac-toe's first free cell until the game is over.
    pub fn play_out(&mut self) -> &Value {
        while self.screen()["board"]["ending"].is_null() {
            let cells = ["b2", "a1", "c3", "a3", "c1", "a2", "c2", "b1", "b3"];
            self.play(cells.into_iter().find(|cell| !self.stones().contains(cell)).unwrap());
        }
        self.screen()
    }

    pub fn search(&mut self) -> Option<Input> {
        let (id, job) = self.job.take()?;
        let report = self.worker.run(&through_json(&job), &false.into(), &mut |_| {});
        Some(Input::Finished { id, report: through_json(&report) })
    }

    /// Runs all that is waiting, but for the analysis board's long search for lines.
    pub fn settle(&mut self) {
        let is_open_ended = |screen: &Value| {
            screen["searching"] == true && screen["solution"]["type"] != "searching"
        };
        while !is_open_ended(self.screen()) {
            let Some(input) =
                self.search().or_else(|| self.sleep.take().map(|(id, _)| Input::Woke { id }))
            else {
                break;
            };
            self.feed(input);
        }
    }

    pub fn feed(&mut self, input: Input) {
        let mut next = Some(input);
        while let Some(input) = next.take() {
            let now_ms = 1_798_000_000_000 + self.disk.clock.replace(self.disk.clock.get() + 1);
            let context = Context { now_ms, entropy: std::array::from_fn(|_| self.random.u8(..)) };
            for effect in self.app.handle(input, context) {
                match effect {
                    Effect::Store { request } => {
                        next = Some(Input::Stored { reply: self.disk.answer(request) })
                    }
                    Effect::Start { id, job } => assert!(self.job.replace((id, job)).is_none()),
                    Effect::Cancel { .. } => self.job = None,
                    Effect::Sleep { id, ms } => self.sleep = Some((id, ms)),
                    Effect::Send { message: Message::File { file } } => self.file = json!(file),
                    Effect::Send { message } => {
                        self.view = json!(message)["view"].take();
                        if self.notice.is_null() {
                            self.notice = self.view["notice"].clone();
                        }
                    }
                }
            }
        }
    }
}

pub fn play(point: &str) -> Value {
    json!({"type": "play", "point": point})
}

pub fn command(name: &str) -> Value {
    json!({"type": name})
}

fn through_json<T: Serialize + DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}
