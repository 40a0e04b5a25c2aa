//! A fixed number of threads for each kind of search, so that a move never waits for an analysis.

use std::collections::HashMap;
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;

use sparring_play::{GameKind, Input, Job, JobKind, Worker};

use super::{Bot, Remote};

pub struct Searches {
    at_once: usize,
    threads_each: usize,
    /// A kind's threads start with its first job.
    queues: Mutex<HashMap<JobKind, Sender<Order>>>,
    pub(super) bots: Vec<(GameKind, Bot)>,
}

pub(super) struct Order {
    pub id: u32,
    pub job: Job,
    pub stop: Arc<AtomicBool>,
    pub session: Remote,
}

/// Dropping it stops the search, or takes it out of the queue.
pub struct Ticket(Arc<AtomicBool>);

impl Drop for Ticket {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}

impl Searches {
    /// Runs `at_once` searches of each kind, and queues the rest.
    pub fn new(at_once: usize, threads_each: usize) -> Self {
        Self { at_once, threads_each, queues: Mutex::default(), bots: Vec::new() }
    }

    pub fn with_bots(self, bots: Vec<(GameKind, Bot)>) -> Self {
        Self { bots, ..self }
    }

    pub fn start(&self, id: u32, job: Job, session: Remote) -> Ticket {
        let stop = Arc::new(AtomicBool::new(false));
        let mut queues = self.queues.lock().unwrap_or_else(PoisonError::into_inner);
        let kind = job.kind();
        let wanted = job.for_bot().map(|question| question.game());
        let queue = match self.bots.iter().find(|(game, _)| Some(*game) == wanted) {
            Some((_, Bot(queue))) => queue,
            None => queues.entry(kind).or_insert_with(|| self.spawn_threads()),
        };
        if let Err(unsent) = queue.send(Order { id, job, stop: Arc::clone(&stop), session }) {
            queues.remove(&kind);
            unsent.0.session.send(Input::Failed { id });
        }
        Ticket(stop)
    }

    /// If no thread can be started, the queue is closed.
    fn spawn_threads(&self) -> Sender<Order> {
        let (queue, orders) = mpsc::channel();
        let (orders, threads) = (Arc::new(Mutex::new(orders)), self.threads_each);
        for _ in 0..self.at_once {
            let orders = Arc::clone(&orders);
            let searcher = thread::Builder::new().name("search".into()).stack_size(8 << 20);
            let _ = searcher.spawn(move || work(&orders, threads));
        }
        queue
    }
}

fn work(orders: &Mutex<Receiver<Order>>, threads: usize) {
    let mut worker = Worker::with_threads(threads);
    let next_order = || orders.lock().ok()?.recv().ok();
    while let Some(Order { id, job, stop, session }) = next_order() {
        if stop.load(Relaxed) {
            continue;
        }
        let mut progress = |report| _ = session.send(Input::Progress { id, report });
        // A fault in one search must not take a thread from everyone else.
        match panic::catch_unwind(AssertUnwindSafe(|| worker.run(&job, &stop, &mut progress))) {
            Ok(report) => session.send(Input::Finished { id, report }),
            Err(_) => {
                worker = Worker::with_threads(threads);
                session.send(Input::Failed { id })
            }
        };
    }
}
