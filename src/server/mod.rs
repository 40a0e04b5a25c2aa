//! Serves the page, and one session of `sparring_play` over each WebSocket.

mod assets;
mod guard;
mod guests;
mod listener;
pub mod running;
mod socket;

use std::sync::Arc;
use std::time::Duration;
use std::{net, thread};

use axum::{Router, middleware, routing::get};
use sparring_play::{GameKind, Hosting};
use tokio::sync::Semaphore;

pub use self::guard::Access;
use crate::session::{Bot, Host, Searches};
use crate::shutdown;
use crate::store::Store;

/// How often a failing store is tried again, even with no page open.
const SAVING_INTERVAL: Duration = Duration::from_secs(2);
const MAX_SESSIONS: usize = 256;
/// Anyone who can reach the server can ask for one of these, so they are counted apart.
const MAX_GUESTS: usize = 32;
const MAX_CONNECTIONS: usize = 512;
/// Room for a file of 32 MiB in base64.
const MAX_MESSAGE_BYTES: usize = 44 << 20;
const MAX_GUEST_MESSAGE_BYTES: usize = 1 << 10;

#[derive(Clone)]
struct Shared {
    host: Arc<Host>,
    sessions: Arc<Semaphore>,
    guests: Arc<Semaphore>,
}

/// Runs until the process is asked to end, and then closes the store. Others reach it at `address`.
pub fn serve(
    listener: net::TcpListener,
    address: net::SocketAddr,
    access: Access,
    store: Store,
    bots: Vec<(GameKind, Bot)>,
) -> anyhow::Result<()> {
    // At least four, so that a family's long searches do not hold each other up.
    let searches = thread::available_parallelism().map_or(1, usize::from).clamp(4, 8);
    let hosting = match access {
        Access::Local => Hosting::Local,
        Access::Shared { .. } => {
            Hosting::Shared { address: format!("http://{address}{}", guests::PREFIX) }
        }
    };
    let host = Arc::new(Host::new(store, Searches::new(searches, 1).with_bots(bots), hosting));
    let [sessions, guests] =
        [MAX_SESSIONS, MAX_GUESTS].map(|places| Arc::new(Semaphore::new(places)));
    let shared = Shared { host: Arc::clone(&host), sessions, guests };
    let saver = Arc::clone(&host);
    thread::Builder::new().name("saver".into()).spawn(move || {
        loop {
            thread::sleep(SAVING_INTERVAL);
            saver.save();
        }
    })?;
    let router = Router::new()
        .route("/ws", get(socket::upgrade))
        .route("/qr/{token}", get(guests::qr_code))
        .route("/guest/{token}", get(guests::add_slash))
        .route("/guest/{token}/", get(guests::page))
        .route("/guest/{token}/ws", get(socket::upgrade_guest))
        .route("/guest/{token}/{*name}", get(guests::file))
        .fallback(get(assets::file))
        .layer(middleware::from_fn_with_state(Arc::new(access), guard::check))
        .with_state(shared);

    let result =
        tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
            tokio::select! {
                result = listener::serve(listener, MAX_CONNECTIONS, router) => result,
                result = shutdown::requested() => result.map(drop),
            }
        });
    host.close().and(result.map_err(Into::into))
}
