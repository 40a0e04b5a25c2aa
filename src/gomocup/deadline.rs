//! A time limit for work that knows only a stop flag.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError::Timeout};
use std::thread;
use std::time::{Duration, Instant};

const POLL: Duration = Duration::from_millis(2);

/// Runs `work` with a flag that is raised after `time`, or as soon as `stop` is.
pub fn within<T>(time: Duration, stop: &AtomicBool, work: impl FnOnce(&AtomicBool) -> T) -> T {
    let started = Instant::now();
    let is_due = || stop.load(Relaxed) || started.elapsed() >= time;
    let flag = &AtomicBool::new(is_due());
    thread::scope(|scope| {
        // The watcher ends when the work drops its end of the channel.
        let (_working, worker) = mpsc::channel::<()>();
        scope.spawn(move || {
            while !is_due() && worker.recv_timeout(POLL) == Err(Timeout) {}
            flag.store(true, Relaxed);
        });
        work(flag)
    })
}
