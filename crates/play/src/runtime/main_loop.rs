//! Takes the inputs one at a time, and answers each with a view.

use std::collections::VecDeque;
use std::future::poll_fn;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::task::Poll;

use super::scheduler::{Alarm, Scheduler};
use super::{Effect, Input};
use crate::message::{BotTrouble, Message, Notice, View};
use crate::screens::Dispatcher;
use crate::search::Finding;
use crate::session::Session;
use crate::storage::environment::Environment;
use crate::storage::unsaved::Unsaved;

/// The inputs that wait for the loop, and the effects that wait for the host.
#[derive(Clone, Default)]
pub(super) struct Mailbox(Arc<Mutex<(VecDeque<Input>, Vec<Effect>)>>);

impl Mailbox {
    pub fn deliver(&self, input: Input) {
        self.lock().0.push_back(input);
    }

    pub fn take_effects(&self) -> Vec<Effect> {
        std::mem::take(&mut self.lock().1)
    }

    async fn next_input(&self) -> Input {
        poll_fn(|_| self.lock().0.pop_front().map_or(Poll::Pending, Poll::Ready)).await
    }

    fn emit(&self, effects: impl IntoIterator<Item = Effect>) {
        self.lock().1.extend(effects);
    }

    fn lock(&self) -> MutexGuard<'_, (VecDeque<Input>, Vec<Effect>)> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

struct MainLoop {
    mailbox: Mailbox,
    dispatcher: Dispatcher,
    scheduler: Scheduler,
    handled: u32,
}

pub(super) async fn run(
    mailbox: Mailbox,
    environment: Environment,
    unsaved: Unsaved,
    guest: Option<String>,
) {
    // The clock and the random source come with the first input.
    let mut input = mailbox.next_input().await;
    let dispatcher = Dispatcher::new(Session::start(environment, unsaved, guest).await);
    let mut main = MainLoop { mailbox, dispatcher, scheduler: Scheduler::default(), handled: 0 };
    loop {
        main.handle(input).await;
        input = main.mailbox.next_input().await;
    }
}

impl MainLoop {
    async fn handle(&mut self, input: Input) {
        let is_command = matches!(input, Input::Command { .. } | Input::Unreadable { .. });
        let Some(outcome) = self.carry_out(input).await else { return };
        let refusal = self.dispatcher.recover_from(outcome.err(), is_command).await;
        self.handled = self.handled.wrapping_add(is_command.into());

        let Dispatcher { session: Session { storage, .. }, screen, .. } = &self.dispatcher;
        let (now, is_failing) = (storage.environment.now(), storage.documents.problem().is_some());
        let job = screen.job().map(|job| job.allow_endless(self.dispatcher.capacity.is_some()));
        self.mailbox.emit(self.scheduler.want_job(job));
        self.mailbox.emit(self.scheduler.want_alarm(
            screen.wake_at(),
            screen.tick_at(),
            is_failing,
            now,
        ));
        self.mailbox.emit(self.dispatcher.answer.take().map(|message| Effect::Send { message }));
        // A view carries one notice, so any further ones each get a view of their own.
        let refused = refusal.is_some();
        let (news, session) = (self.dispatcher.take_news(), &self.dispatcher.session);
        let refusal = refusal.map(|it| if session.may_hear(&it) { it } else { Notice::NotNow });
        let mut notices =
            refusal.into_iter().chain(news.into_iter().filter(|it| session.may_hear(it)));
        self.send_view(notices.next(), refused);
        notices.for_each(|news| self.send_view(Some(news), false));
    }

    /// `None` for an input that needs no view, such as the result of a cancelled search.
    async fn carry_out(&mut self, input: Input) -> Option<Result<(), Notice>> {
        let Self { dispatcher, scheduler, .. } = self;
        Some(match input {
            Input::Command { command } => {
                scheduler.note_command(&command);
                dispatcher.command(command).await
            }
            Input::Unreadable { detail } => Err(Notice::BadCommand { detail }),
            Input::Progress { id, report } if scheduler.is_running(id) => {
                dispatcher.found(report.0, false).await
            }
            Input::Finished { id, report }
                if scheduler.is_running(id) && report.0 != Finding::Nothing =>
            {
                let outcome = dispatcher.found(report.0, true).await;
                // A result that cannot be used would only be found again and again.
                scheduler.finish(matches!(outcome, Ok(()) | Err(Notice::ChangedElsewhere)));
                outcome
            }
            Input::Finished { id, .. } | Input::Failed { id } if scheduler.is_running(id) => {
                scheduler.finish(false);
                Ok(())
            }
            Input::BotFailed { id, cause } if scheduler.is_running(id) => {
                scheduler.finish_with_fault(cause);
                Ok(())
            }
            Input::Woke { id } => {
                match scheduler.ring(id, dispatcher.session.storage.environment.now())? {
                    Alarm::Pause { .. } => dispatcher.wake().await,
                    Alarm::Clock { .. } => dispatcher.tick().await,
                    Alarm::Retry { .. } => dispatcher.retry().await,
                }
            }
            Input::Capacity { capacity } => {
                dispatcher.capacity = Some(capacity);
                return None;
            }
            Input::Bots { games } => {
                dispatcher.bots = games;
                return None;
            }
            Input::Hosting { hosting } => {
                dispatcher.hosting = hosting;
                return None;
            }
            Input::Changed => return dispatcher.follow_other_player().await,
            Input::StoreRepaired { repair } => {
                let outcome = dispatcher.repaired(repair).await;
                // Nothing is sent before the first command.
                return (self.handled > 0).then_some(outcome);
            }
            Input::Progress { .. }
            | Input::Finished { .. }
            | Input::Failed { .. }
            | Input::BotFailed { .. }
            | Input::Stored { .. } => return None,
        })
    }

    fn send_view(&self, notice: Option<Notice>, refused: bool) {
        let (handled, engine_failed) = (self.handled, self.scheduler.has_failed());
        let mut view =
            Box::new(View { handled, notice, refused, engine_failed, ..self.dispatcher.view() });
        if let Some(cause) = self.scheduler.fault() {
            view.bot_trouble = Some(BotTrouble::Fault { cause });
        }
        self.mailbox.emit([Effect::Send { message: Message::View { view } }]);
    }
}
