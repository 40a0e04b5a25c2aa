//! Lets the application be written as straight-line `async` code while hosts see plain calls.

use std::collections::VecDeque;
use std::future::poll_fn;
use std::pin::Pin;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::{self, Poll, Waker};

use sha2::{Digest, Sha256};

use crate::{Context, Effect, Input, Reply, Request, screens::dispatch};

/// The whole application, as one tab or terminal sees it. It never blocks: searching, storing and
/// waiting are [`Effect`]s, and their results come back as [`Input`]s.
pub struct App {
    port: Port,
    task: Pin<Box<dyn Future<Output = ()> + Send>>,
}

impl App {
    pub fn new() -> Self {
        let port = Port::default();
        Self { task: Box::pin(dispatch::run(port.clone())), port }
    }

    /// Takes in one event, and returns what the host should do next, in order.
    pub fn handle(&mut self, input: Input, context: Context) -> Vec<Effect> {
        {
            let mut mail = self.port.mail();
            mail.context = context;
            match input {
                Input::Stored { reply } => mail.reply = Some(reply),
                other => mail.inputs.push_back(other),
            }
        }
        // The task only ever waits for an input, so there is nobody to wake.
        let _ = self.task.as_mut().poll(&mut task::Context::from_waker(Waker::noop()));
        std::mem::take(&mut self.port.mail().effects)
    }
}

impl Default for App {
    fn default() -> Self {
        Self::new()
    }
}

#[derive(Default)]
struct Mail {
    inputs: VecDeque<Input>,
    reply: Option<Reply>,
    effects: Vec<Effect>,
    context: Context,
    draws: u64,
}

/// The application's end of the line to its host.
#[derive(Clone, Default)]
pub(crate) struct Port(Arc<Mutex<Mail>>);

impl Port {
    pub async fn next_input(&self) -> Input {
        self.wait_for(|mail| mail.inputs.pop_front()).await
    }

    pub async fn ask_store(&self, request: Request) -> Reply {
        self.mail().reply = None;
        self.emit(Effect::Store { request });
        self.wait_for(|mail| mail.reply.take()).await
    }

    pub fn emit(&self, effect: Effect) {
        self.mail().effects.push(effect);
    }

    pub fn now(&self) -> u64 {
        self.mail().context.now_ms
    }

    /// Up to 32 bytes of the latest entropy. Hashing keeps one draw from telling of another.
    pub fn random<const N: usize>(&self) -> [u8; N] {
        let mut mail = self.mail();
        mail.draws += 1;
        let hash = Sha256::new().chain_update(mail.context.entropy);
        let digest = hash.chain_update(mail.draws.to_le_bytes()).finalize();
        std::array::from_fn(|index| digest[index])
    }

    pub fn seed(&self) -> u64 {
        u64::from_le_bytes(self.random())
    }

    /// An id that sorts by age, and is unique across devices.
    pub fn new_id(&self) -> String {
        format!("{:011x}{:08x}", self.now(), u32::from_le_bytes(self.random()))
    }

    async fn wait_for<T>(&self, take: impl Fn(&mut Mail) -> Option<T>) -> T {
        poll_fn(|_| take(&mut self.mail()).map_or(Poll::Pending, Poll::Ready)).await
    }

    fn mail(&self) -> MutexGuard<'_, Mail> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
