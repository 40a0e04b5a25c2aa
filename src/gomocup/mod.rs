//! The Gomocup protocol, and as much of Yixin-Board's dialect as its GUI needs.

mod brain;
mod clock;
mod deadline;
mod declined;
mod openings;
mod parser;
mod report;
mod request;
mod search;
mod settings;
mod stones;
#[cfg(test)]
mod tests;

use std::io::{self, BufRead, Write};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use brain::Brain;
use parser::Requests;
use request::Request;
pub use settings::Settings;

/// An END this soon after the request before it comes from a script, which wants its answers.
const SCRIPT_GAP: Duration = Duration::from_millis(10);
/// How long a script's searches may then go on. Managers kill an engine 500 ms after END.
const SCRIPT_GRACE: Duration = Duration::from_millis(80);

/// Answers a manager on standard input and output until END or the end of input.
pub fn serve(settings: Settings) -> io::Result<()> {
    let ended = Arc::new(AtomicBool::new(false));
    let mut brain = Brain::new(settings, Replies { ended: Arc::clone(&ended) });
    let (sender, requests) = mpsc::channel();
    thread::spawn(move || listen(io::stdin().lock(), sender, &ended));
    requests.into_iter().try_for_each(|(request, stop)| brain.handle(request, &stop))
}

/// Reads on a thread of its own, so that a stop or an END reaches a search. Each request goes with
/// the flag that the next stop will raise: a stop can neither be missed nor hit a later search.
fn listen(
    input: impl BufRead,
    brain: mpsc::Sender<(Request, Arc<AtomicBool>)>,
    ended: &AtomicBool,
) {
    let mut stop = Arc::new(AtomicBool::new(false));
    let mut last_request = Instant::now();
    for request in Requests::new(input) {
        if request == Request::Stop {
            std::mem::take(&mut stop).store(true, Relaxed);
        } else if brain.send((request, Arc::clone(&stop))).is_err() {
            return;
        }
        // Only now, since waking the brain may cost this thread its turn on a busy core.
        last_request = Instant::now();
    }
    let is_script = last_request.elapsed() < SCRIPT_GAP;
    drop(brain);
    if is_script {
        thread::sleep(SCRIPT_GRACE);
    } else {
        ended.store(true, Relaxed);
    }
    stop.store(true, Relaxed);
}

/// Standard output, which falls silent at END.
struct Replies {
    ended: Arc<AtomicBool>,
}

impl Write for Replies {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.ended.load(Relaxed) { Ok(bytes.len()) } else { io::stdout().write(bytes) }
    }

    fn flush(&mut self) -> io::Result<()> {
        io::stdout().flush()
    }
}
