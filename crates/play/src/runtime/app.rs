//! Lets the application be written as straight-line `async` code while hosts see plain calls.

use std::pin::Pin;
use std::task::{self, Waker};

use super::main_loop::{self, Mailbox};
use super::{Context, Effect, Input};
use crate::storage::environment::Environment;
use crate::storage::unsaved::Unsaved;

/// The whole application, as one tab or terminal sees it. It never blocks: searching, storing and
/// waiting are [`Effect`]s, and their results come back as [`Input`]s.
pub struct App {
    mailbox: Mailbox,
    environment: Environment,
    main_loop: Pin<Box<dyn Future<Output = ()> + Send>>,
}

impl App {
    /// It does nothing until its first input.
    pub fn new() -> Self {
        Self::sharing(Unsaved::default())
    }

    /// For a host with several tabs on one store, which gives them all the same `unsaved`.
    pub fn sharing(unsaved: Unsaved) -> Self {
        Self::start(unsaved, None)
    }

    /// For a guest's tab on such a host. It has the seat that the invitation's `token` gives, and
    /// nothing else. Its first command is `refresh`.
    pub fn for_guest(unsaved: Unsaved, token: String) -> Self {
        Self::start(unsaved, Some(token))
    }

    fn start(unsaved: Unsaved, guest: Option<String>) -> Self {
        let (mailbox, environment) = (Mailbox::default(), Environment::default());
        let main_loop =
            Box::pin(main_loop::run(mailbox.clone(), environment.clone(), unsaved, guest));
        Self { mailbox, environment, main_loop }
    }

    /// Takes in one event, and returns what the host should do next, in order.
    pub fn handle(&mut self, input: Input, context: Context) -> Vec<Effect> {
        self.environment.set_context(context.now_ms, context.entropy);
        match input {
            Input::Stored { reply } => self.environment.set_reply(reply),
            other => self.mailbox.deliver(other),
        }
        // The loop only ever waits for an input, so there is nobody to wake.
        let _ = self.main_loop.as_mut().poll(&mut task::Context::from_waker(Waker::noop()));
        let mut effects = self.mailbox.take_effects();
        effects.extend(self.environment.take_request().map(|request| Effect::Store { request }));
        effects
    }
}

impl Default for App {
    fn default() -> Self {
        Self::new()
    }
}
