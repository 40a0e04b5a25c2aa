//! A fixed number of threads that take searches in turn.

use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::{io, thread};

use sparring_play::{Input, Job, Worker};

use super::Remote;

pub struct Searches {
    queue: Sender<Order>,
}

struct Order {
    id: u32,
    job: Job,
    stop: Arc<AtomicBool>,
    session: Remote,
}

/// Dropping it stops the search, or takes it out of the queue.
pub struct Ticket(Arc<AtomicBool>);

impl Drop for Ticket {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}

impl Searches {
    pub fn new(at_once: usize, threads_each: usize) -> io::Result<Self> {
        let (queue, orders) = mpsc::channel();
        let orders = Arc::new(Mutex::new(orders));
        for _ in 0..at_once {
            let orders = Arc::clone(&orders);
            let searcher = thread::Builder::new().name("search".into()).stack_size(8 << 20);
            searcher.spawn(move || work(&orders, threads_each))?;
        }
        Ok(Self { queue })
    }

    pub fn start(&self, id: u32, job: Job, session: Remote) -> Ticket {
        let stop = Arc::new(AtomicBool::new(false));
        if let Err(unsent) = self.queue.send(Order { id, job, stop: Arc::clone(&stop), session }) {
            unsent.0.session.send(Input::Failed { id });
        }
        Ticket(stop)
    }
}

fn work(orders: &Mutex<Receiver<Order>>, threads: usize) {
    let mut worker = Worker::with_threads(threads);
    let next_order = || orders.lock().ok()?.recv().ok();
    while let Some(Order { id, job, stop, session }) = next_order() {
        if stop.load(Relaxed) {
            continue;
        }
        let mut progress = |report| session.send(Input::Progress { id, report });
        // A fault in one search must not take a thread from everyone else.
        match panic::catch_unwind(AssertUnwindSafe(|| worker.run(&job, &stop, &mut progress))) {
            Ok(report) => session.send(Input::Finished { id, report }),
            Err(_) => {
                worker = Worker::with_threads(threads);
                session.send(Input::Failed { id });
            }
        }
    }
}
