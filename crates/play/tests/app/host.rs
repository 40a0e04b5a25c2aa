//! A host whose searches and pauses end when a test says so.

use std::rc::Rc;

use base64::prelude::{BASE64_STANDARD, Engine as _};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};
use sparring_play::*;

use crate::disk::Disk;

pub struct Tab {
    app: App,
    worker: Worker,
    random: fastrand::Rng,
    pub disk: Rc<Disk>,
    pub job: Option<(u32, Job)>,
    pub sleep: Option<(u32, u32)>,
    pub view: Value,
    pub file: Value,
    /// The last message that was neither a view nor a file.
    pub answer: Value,
    /// The first since the last command.
    pub notice: Value,
    pub refused: bool,
    /// The codes of all notices so far.
    pub told: Vec<Value>,
    /// The next write waits in `held`, so that another tab can get in first.
    pub holds_writes: bool,
    pub held: Option<Request>,
}

impl Tab {
    pub fn new() -> Self {
        Self::on(Disk::new(0))
    }

    pub fn on(disk: Rc<Disk>) -> Self {
        let random = fastrand::Rng::with_seed(disk.tick());
        let (view, file, notice, refused, told, job, sleep, held) = Default::default();
        let (app, worker) =
            (disk.shared.clone().map_or_else(App::new, App::sharing), Worker::new());
        Self {
            app,
            worker,
            random,
            disk,
            job,
            sleep,
            view,
            file,
            answer: Value::Null,
            notice,
            refused,
            told,
            holds_writes: false,
            held,
        }
    }

    /// A tab of a server that other devices can reach.
    pub fn hosting(disk: Rc<Disk>) -> Self {
        let mut tab = Self::on(disk);
        tab.feed(Input::Hosting {
            hosting: Hosting::Shared { address: "http://home/guest/".into() },
        });
        tab
    }

    /// The tab that an invitation's link opens.
    pub fn guest(disk: &Rc<Disk>, token: &str) -> Self {
        let app = App::for_guest(disk.shared.clone().unwrap_or_default(), token.to_owned());
        let mut tab = Self { app, ..Self::on(disk.clone()) };
        tab.send(command("refresh"));
        tab
    }

    /// A new device, whose ids differ from those of [`Tab::new`].
    pub fn elsewhere() -> Self {
        Self::on(Disk::new(1 << 30))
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
        assert!(self.refused);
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
            if self.screen()["look_again"]["is_offered"] == true {
                self.simply("stop");
            }
        }
        self.screen()
    }

    /// Goes on from `link`, with the side to move.
    pub fn play_on(&mut self, link: &str, opponent: Option<&str>) -> &Value {
        self.send(json!({"type": "open_link", "link": link}));
        self.ask(json!({"type": "play_on", "opponent": opponent}))
    }

    /// Asks for the whole hint, and returns its point.
    #[track_caller]
    pub fn hint(&mut self) -> String {
        let screen = self.ask(hint());
        screen.get("exercise").unwrap_or(screen)["advice"]["point"].as_str().unwrap().to_owned()
    }

    /// Opens a child's profile, if that is the one in use.
    pub fn pass_gate(&mut self) {
        self.send(command("refresh"));
        if self.view["gate"].is_object() {
            self.send(crate::child::answer(&self.view));
        }
    }

    pub fn history(&mut self) -> Value {
        self.ask(json!({"type": "history", "page": 0})).clone()
    }

    pub fn studies(&mut self) -> Vec<Value> {
        self.simply("studies")["studies"].as_array().unwrap().clone()
    }

    /// What is on screen.
    pub fn sgf(&mut self) -> String {
        self.ask(json!({"type": "export", "format": "sgf"}));
        self.file["text"].as_str().unwrap().to_owned()
    }

    /// The backup file, whatever the notice.
    pub fn export(&mut self) -> String {
        self.send(command("export_all"));
        self.file["text"].as_str().unwrap().to_owned()
    }

    /// Returns the notice.
    pub fn import(&mut self, file: impl AsRef<[u8]>) -> Value {
        self.send(import(file));
        self.notice.clone()
    }

    pub fn search(&mut self) -> Option<Input> {
        self.search_or_stop(false)
    }

    pub fn search_or_stop(&mut self, stop: bool) -> Option<Input> {
        let (id, job) = self.job.take()?;
        let report = self.worker.run(&through_json(&job), &stop.into(), &mut |_| {});
        Some(Input::Finished { id, report: through_json(&report) })
    }

    /// Runs all that is waiting, but for the analysis board's long search for lines. No time passes.
    pub fn settle(&mut self) {
        while self.job.as_ref().is_none_or(|(_, job)| job.kind() != JobKind::Analysis) {
            let Some(input) =
                self.search().or_else(|| self.sleep.take().map(|(id, _)| Input::Woke { id }))
            else {
                break;
            };
            self.feed(input);
        }
    }

    /// Lets the timer run out.
    pub fn wait(&mut self) {
        if let Some((id, ms)) = self.sleep.take() {
            self.disk.clock.set(self.disk.clock.get() + u64::from(ms));
            self.feed(Input::Woke { id });
        }
    }

    /// Lets a write that was held back reach the store.
    pub fn release(&mut self) {
        self.holds_writes = false;
        if let Some(request) = self.held.take() {
            self.feed(Input::Stored { reply: self.disk.answer(request) });
        }
    }

    pub fn feed(&mut self, input: Input) {
        let mut next = Some(input);
        while let Some(input) = next.take() {
            let now_ms = self.disk.tick();
            let context = Context { now_ms, entropy: std::array::from_fn(|_| self.random.u8(..)) };
            for effect in self.app.handle(input, context) {
                match effect {
                    Effect::Store { request: request @ Request::Write { .. } }
                        if self.holds_writes =>
                    {
                        self.held = Some(request);
                    }
                    Effect::Store { request } => {
                        next = Some(Input::Stored { reply: self.disk.answer(request) })
                    }
                    Effect::Start { id, job } => assert!(self.job.replace((id, job)).is_none()),
                    Effect::Cancel { .. } => self.job = None,
                    Effect::Sleep { id, ms } => self.sleep = Some((id, ms)),
                    Effect::Send { message: Message::File { file } } => self.file = json!(file),
                    Effect::Send {
                        message: message @ (Message::Activity { .. } | Message::ImportPlan { .. }),
                    } => self.answer = json!(message),
                    Effect::Send { message: Message::View { view } } => {
                        let view = json!(view);
                        if self.notice.is_null() {
                            self.notice = view["notice"].clone();
                            self.refused = view["refused"] == true;
                        }
                        self.told.extend(view["notice"].get("code").cloned());
                        self.view = view;
                    }
                }
            }
        }
    }
}

pub fn play(point: &str) -> Value {
    json!({"type": "play", "point": point})
}

pub fn hint() -> Value {
    json!({"type": "advise", "step": 3})
}

pub fn command(name: &str) -> Value {
    json!({"type": name})
}

pub fn import(file: impl AsRef<[u8]>) -> Value {
    json!({"type": "import_part", "offset": 0, "last": true, "base64": BASE64_STANDARD.encode(file)})
}

/// An import's notice, without the counts that are 0.
pub fn counts(mut notice: Value) -> Value {
    notice.as_object_mut().unwrap().retain(|_, count| *count != 0);
    notice
}

pub fn with_id(name: &str, id: &Value) -> Value {
    json!({"type": name, "id": id})
}

pub fn add_profile(name: &str) -> Value {
    json!({"type": "add_profile", "name": name})
}

pub fn paste(text: &str) -> Value {
    open_record(text)
}

pub fn open_record(file: impl AsRef<[u8]>) -> Value {
    json!({"type": "open_record", "base64": BASE64_STANDARD.encode(file)})
}

pub fn throw(throw: &str) -> Value {
    json!({"type": "throw", "throw": throw})
}

fn through_json<T: Serialize + DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}
