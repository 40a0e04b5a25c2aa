//! The page's files, which are part of the binary.

use axum::http::{StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};

#[derive(rust_embed::Embed)]
#[folder = "web"]
#[exclude = "site/*"]
#[exclude = "tests/*"]
#[exclude = "tools/*"]
#[exclude = "*.d.ts"]
struct Page;

pub async fn file(uri: Uri) -> Response {
    named(uri.path().trim_start_matches('/'))
}

pub fn missing() -> Response {
    (StatusCode::NOT_FOUND, "There is no such page.\n").into_response()
}

pub fn named(path: &str) -> Response {
    let path = if path.is_empty() { "index.html" } else { path };
    // Debug builds read from the disk, so only names on the list are looked up.
    let Some(file) = Page::iter().find(|name| name == path).and_then(|name| Page::get(&name))
    else {
        return missing();
    };
    let kind = match file.metadata.mimetype() {
        _ if path.ends_with(".ftl") => "text/plain; charset=utf-8".to_owned(),
        text if text.starts_with("text/") => format!("{text}; charset=utf-8"),
        other => other.to_owned(),
    };
    ([(header::CONTENT_TYPE, kind)], file.data).into_response()
}
