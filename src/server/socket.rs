//! Joins a WebSocket to a session, which has a thread of its own because the store blocks.

use std::thread;
use std::time::Duration;

use axum::extract::ws::{CloseFrame, Message as Frame, WebSocket, WebSocketUpgrade, close_code};
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use sparring_play::{Input, Message};
use tokio::sync::mpsc::{self, Receiver};

use super::{
    MAX_GUEST_MESSAGE_BYTES, MAX_GUESTS, MAX_MESSAGE_BYTES, MAX_SESSIONS, Shared, listener::SILENCE,
};
use crate::messages::tr;
use crate::session::{Remote, Session};

/// A message as JSON and, for a view, how many commands it has handled.
type Outgoing = (String, Option<u32>);

pub async fn upgrade(State(shared): State<Shared>, upgrade: WebSocketUpgrade) -> Response {
    open(shared, None, upgrade)
}

pub async fn upgrade_guest(
    State(shared): State<Shared>,
    Path(token): Path<String>,
    upgrade: WebSocketUpgrade,
) -> Response {
    open(shared, Some(token), upgrade)
}

fn open(shared: Shared, guest: Option<String>, upgrade: WebSocketUpgrade) -> Response {
    let (places, limit, bytes) = match guest {
        Some(_) => (shared.guests, MAX_GUESTS, MAX_GUEST_MESSAGE_BYTES),
        None => (shared.sessions, MAX_SESSIONS, MAX_MESSAGE_BYTES),
    };
    let Ok(place) = places.try_acquire_owned() else {
        let reason = tr!("server-busy", limit = limit);
        return (StatusCode::SERVICE_UNAVAILABLE, reason + "\n").into_response();
    };
    let limited = upgrade.max_message_size(bytes).max_frame_size(bytes);
    limited.read_buffer_size(4096).on_upgrade(async move |socket| {
        let mut session = Session::new(shared.host, guest);
        let remote = session.remote();
        let (sender, outgoing) = mpsc::channel(4);
        let spawned = thread::Builder::new().name("session".into()).spawn(move || {
            while let Some(message) = session.next(Duration::MAX) {
                if sender.blocking_send(encode(&message)).is_err() {
                    break;
                }
            }
            drop(place);
        });
        if spawned.is_ok() {
            relay(socket, &remote, outgoing).await;
            remote.interrupt();
        }
    })
}

fn encode(message: &Message) -> Outgoing {
    let handled = match message {
        Message::View { view } => Some(view.handled),
        Message::File { .. } | Message::Activity { .. } | Message::ImportPlan { .. } => None,
    };
    (serde_json::to_string(message).expect("messages have only string keys"), handled)
}

/// Passes messages both ways until either side goes.
async fn relay(mut socket: WebSocket, session: &Remote, mut outgoing: Receiver<Outgoing>) {
    let mut pings =
        tokio::time::interval_at(tokio::time::Instant::now() + SILENCE / 3, SILENCE / 3);
    let (mut received, mut handled) = (0_u32, 0);
    loop {
        let frame = tokio::select! {
            // Reading waits for the last command's answer, so that nobody can pile commands up.
            incoming = socket.recv(), if received == handled => {
                let input = match incoming {
                    Some(Ok(Frame::Text(text))) => Input::from_command_json(text.as_bytes()),
                    Some(Ok(Frame::Binary(bytes))) => Input::from_command_json(&bytes),
                    Some(Ok(_)) => continue,
                    Some(Err(error)) => return refuse(socket, &error).await,
                    None => return,
                };
                received = received.wrapping_add(1);
                session.send(input);
                continue;
            }
            message = outgoing.recv() => {
                let Some((json, count)) = message else { return };
                handled = count.unwrap_or(handled);
                Frame::text(json)
            }
            _ = pings.tick() => Frame::Ping(Default::default()),
        };
        if socket.send(frame).await.is_err() {
            return;
        }
    }
}

async fn refuse(mut socket: WebSocket, error: &axum::Error) {
    // A reason may have 123 bytes.
    let reason: String = error.to_string().chars().filter(char::is_ascii).take(120).collect();
    let close = CloseFrame { code: close_code::POLICY, reason: reason.into() };
    let _ = socket.send(Frame::Close(Some(close))).await;
}
