//! A guest's way in: the same page under `/guest/TOKEN/`, whose socket has one seat and nothing else.

use axum::extract::{Path, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Redirect, Response};
use qrcode::{QrCode, render::svg};
use sparring_play::Hosting;

use super::{Shared, assets};

pub const PREFIX: &str = "/guest/";
const TOKEN_DIGITS: usize = 32;

fn is_token(text: &str) -> bool {
    text.len() == TOKEN_DIGITS && text.bytes().all(|byte| byte.is_ascii_hexdigit())
}

/// Whether `path` lies under a guest's link. The application judges the token.
pub fn is_guests(path: &str) -> bool {
    path.strip_prefix(PREFIX).and_then(|rest| rest.split('/').next()).is_some_and(is_token)
}

/// A messenger may take the last slash off a link.
pub async fn add_slash(Path(token): Path<String>) -> Response {
    match is_token(&token) {
        true => Redirect::to(&format!("{PREFIX}{token}/")).into_response(),
        false => assets::missing(),
    }
}

pub async fn page() -> Response {
    assets::named("")
}

pub async fn file(Path((_, name)): Path<(String, String)>) -> Response {
    assets::named(&name)
}

/// An invitation's link as a picture, for the host to show.
pub async fn qr_code(State(shared): State<Shared>, Path(token): Path<String>) -> Response {
    let Hosting::Shared { address } = &shared.host.hosting else { return assets::missing() };
    match QrCode::new(format!("{address}{token}/")) {
        Ok(code) if is_token(&token) => {
            let picture = code.render::<svg::Color>().build();
            (StatusCode::OK, [(header::CONTENT_TYPE, "image/svg+xml")], picture).into_response()
        }
        _ => assets::missing(),
    }
}
