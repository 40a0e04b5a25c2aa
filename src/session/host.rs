//! What all the sessions of one process share.

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::SystemTime;

use anyhow::anyhow;
use sparring_play::{App, Context, Effect, Hosting, Input, Reply, Request, TabCommand, Unsaved};

use super::{Remote, Searches};
use crate::messages::tr;
use crate::store::Store;

pub struct Host {
    pub(super) store: Store,
    pub(super) searches: Searches,
    pub(super) unsaved: Unsaved,
    pub hosting: Hosting,
    writing: Mutex<()>,
    /// The sessions that are told of each write, while guests can come.
    listeners: Mutex<Vec<Remote>>,
}

/// A session's right to write next.
pub(super) type Turn<'a> = Option<MutexGuard<'a, ()>>;

impl Host {
    pub fn new(store: Store, searches: Searches, hosting: Hosting) -> Self {
        let (unsaved, writing, listeners) = Default::default();
        Self { store, searches, unsaved, hosting, writing, listeners }
    }

    pub(super) fn add_listener(&self, session: Remote) {
        if matches!(self.hosting, Hosting::Shared { .. }) {
            self.listeners.lock().unwrap_or_else(PoisonError::into_inner).push(session);
        }
    }

    /// Those that have ended are dropped on the way.
    fn tell_listeners(&self) {
        let mut listeners = self.listeners.lock().unwrap_or_else(PoisonError::into_inner);
        listeners.retain(|session| session.send(Input::Changed));
    }

    /// A session whose write conflicts keeps its `turn` while it reads and tries again. So however
    /// many pages share a profile, only another process can make it fail twice.
    pub(super) fn answer<'a>(&'a self, request: &Request, turn: &mut Turn<'a>) -> Reply {
        if !matches!(request, Request::Write { .. }) {
            return self.store.answer(request);
        }
        let wait = || self.writing.lock().unwrap_or_else(PoisonError::into_inner);
        let held = turn.take().unwrap_or_else(wait);
        let reply = self.store.answer(request);
        *turn = (reply == Reply::Conflict).then_some(held);
        if reply == Reply::Written {
            self.tell_listeners();
        }
        reply
    }

    /// Offers the store what it has not taken so far, which may be the work of a page that has closed.
    pub fn save(&self) {
        let command = TabCommand::Refresh.into();
        let mut next = self.unsaved.problem().map(|_| Input::Command { command });
        let (mut app, mut turn) = (App::sharing(self.unsaved.clone()), None);
        while let Some(input) = next.take() {
            for effect in app.handle(input, context()) {
                if let Effect::Store { request } = effect {
                    next = Some(Input::Stored { reply: self.answer(&request, &mut turn) });
                }
            }
        }
    }

    /// Tries that one last time, closes the store, and ends any bot.
    pub fn close(&self) -> anyhow::Result<()> {
        sparring_matches::end_children();
        self.save();
        self.store.close();
        match self.unsaved.problem() {
            Some(problem) => Err(anyhow!(tr!("left-unsaved", detail = problem.detail))),
            None => Ok(()),
        }
    }
}

pub(super) fn context() -> Context {
    let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default();
    Context { now_ms: now.as_millis() as u64, entropy: super::random_bytes() }
}
