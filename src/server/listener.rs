//! Accepts only so many connections, and drops those that fall silent or dawdle.

use std::io;
use std::net;
use std::pin::Pin;
use std::sync::Arc;
use std::task::{Context, Poll};
use std::time::Duration;

use axum::Router;
use axum::serve::Listener;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::io::{AsyncRead, AsyncWrite, ReadBuf};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::{Instant, Sleep, sleep};

/// An open page is never silent this long, as it answers the socket's pings.
pub const SILENCE: Duration = Duration::from_secs(60);
/// For all of a request's headers, however steadily they trickle in.
const HEADER_DEADLINE: Duration = Duration::from_secs(10);

/// Serves up to `places` connections at once, and returns only if it cannot begin.
pub async fn serve(listener: net::TcpListener, places: usize, router: Router) -> io::Result<()> {
    listener.set_nonblocking(true)?;
    let (mut listener, places) =
        (TcpListener::from_std(listener)?, Arc::new(Semaphore::new(places)));
    let mut http = http1::Builder::new();
    http.timer(TokioTimer::new()).header_read_timeout(HEADER_DEADLINE);
    loop {
        let (stream, _) = Listener::accept(&mut listener).await;
        let Ok(place) = Arc::clone(&places).try_acquire_owned() else { continue };
        // Without it a move's second view waits for the first to be acknowledged.
        let _ = stream.set_nodelay(true);
        let connection = Connection { stream, silence: Box::pin(sleep(SILENCE)), _place: place };
        let service = TowerToHyperService::new(router.clone());
        tokio::spawn(http.serve_connection(TokioIo::new(connection), service).with_upgrades());
    }
}

struct Connection {
    stream: TcpStream,
    silence: Pin<Box<Sleep>>,
    _place: OwnedSemaphorePermit,
}

impl Connection {
    /// Turns a wait that has lasted too long into an error.
    fn or_time_out<T>(
        &mut self,
        poll: Poll<io::Result<T>>,
        context: &mut Context,
    ) -> Poll<io::Result<T>> {
        match poll {
            Poll::Pending => {
                self.silence.as_mut().poll(context).map(|()| Err(io::ErrorKind::TimedOut.into()))
            }
            ready => ready,
        }
    }
}

impl AsyncRead for Connection {
    fn poll_read(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        buffer: &mut ReadBuf,
    ) -> Poll<io::Result<()>> {
        let poll = Pin::new(&mut self.stream).poll_read(context, buffer);
        if poll.is_ready() {
            self.silence.as_mut().reset(Instant::now() + SILENCE);
        }
        self.or_time_out(poll, context)
    }
}

impl AsyncWrite for Connection {
    fn poll_write(
        mut self: Pin<&mut Self>,
        context: &mut Context,
        bytes: &[u8],
    ) -> Poll<io::Result<usize>> {
        let poll = Pin::new(&mut self.stream).poll_write(context, bytes);
        self.or_time_out(poll, context)
    }

    fn poll_flush(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_flush(context)
    }

    fn poll_shutdown(mut self: Pin<&mut Self>, context: &mut Context) -> Poll<io::Result<()>> {
        Pin::new(&mut self.stream).poll_shutdown(context)
    }
}
