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
    let path = match uri.path().trim_start_matches('/') {
        "" => "index.html",
        path => path,
    };
    // Debug builds read from the disk, so only names on the list are looked up.
    let Some(file) = Page::iter().find(|name| name == path).and_then(|name| Page::get(&name))
    else {
        return (StatusCode::NOT_FOUND, "There is no such page.\n").into_response();
    };
    let kind = match file.metadata.mimetype() {
        _ if path.ends_with(".ftl") => "text/plain; charset=utf-8".to_owned(),
        text if text.starts_with("text/") => format!("{text}; charset=utf-8"),
        other => other.to_owned(),
    };
    ([(header::CONTENT_TYPE, kind)], file.data).into_response()
}
