//! Decides who may talk to the server, and tells browsers to trust nothing else.

use std::net::IpAddr;
use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderName, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::guests;
use crate::messages::tr;
use crate::session::random_bytes;

const HEADERS: [(&str, &str); 5] = [
    (
        "content-security-policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; \
         img-src 'self' blob: data:; manifest-src 'self'; base-uri 'none'; form-action 'none'; \
         frame-ancestors 'none'",
    ),
    ("x-content-type-options", "nosniff"),
    ("referrer-policy", "no-referrer"),
    ("cross-origin-resource-policy", "same-origin"),
    ("cache-control", "no-store"),
];

pub enum Access {
    /// This machine's own browsers.
    Local,
    /// Whoever has the token. A guest's link needs none, and opens only their seat.
    Shared { host: String, cookie: String, token: String },
}

impl Access {
    pub fn shared(host: &str, port: u16) -> Self {
        Self::Shared {
            host: host.to_owned(),
            // Cookies ignore ports, and two servers may run on one machine.
            cookie: format!("sparring-{port}"),
            token: format!("{:032x}", u128::from_le_bytes(random_bytes())),
        }
    }

    /// What a link needs after the address.
    pub fn query(&self) -> String {
        match self {
            Self::Local => String::new(),
            Self::Shared { token, .. } => format!("?token={token}"),
        }
    }

    /// A name that someone else's DNS could point here is foreign.
    fn knows_host(&self, name: &str) -> bool {
        let address = name.trim_matches(['[', ']']).parse::<IpAddr>();
        name.eq_ignore_ascii_case("localhost")
            || match self {
                Self::Local => address.is_ok_and(|address| address.is_loopback()),
                Self::Shared { host, .. } => address.is_ok() || name.eq_ignore_ascii_case(host),
            }
    }

    /// The cookie to set if the request may pass, and otherwise the id of the reason.
    fn admit(&self, request: &Request) -> Result<Option<String>, &'static str> {
        let headers = request.headers();
        let host = text(headers, header::HOST).next().unwrap_or_default();
        let authority = host.parse::<Authority>().ok().filter(|_| !host.contains('@'));
        if !authority.is_some_and(|authority| self.knows_host(authority.host())) {
            return Err("server-foreign-host");
        }
        let own_origin = format!("http://{host}");
        if !text(headers, header::ORIGIN).all(|origin| origin.eq_ignore_ascii_case(&own_origin)) {
            return Err("server-foreign-origin");
        }

        let Self::Shared { cookie, token, .. } = self else { return Ok(None) };
        if guests::is_guests(request.uri().path()) {
            return Ok(None);
        }
        let is_token = |pair: &str, name: &str| {
            pair.trim()
                .split_once('=')
                .is_some_and(|(key, value)| key == name && same(value, token))
        };
        let mut cookies = text(headers, header::COOKIE).flat_map(|line| line.split(';'));
        if request.uri().query().unwrap_or_default().split('&').any(|pair| is_token(pair, "token"))
        {
            Ok(Some(format!("{cookie}={token}; Path=/; HttpOnly; SameSite=Lax")))
        } else if cookies.any(|pair| is_token(pair, cookie)) {
            Ok(None)
        } else {
            Err("server-no-token")
        }
    }
}

pub async fn check(State(access): State<Arc<Access>>, request: Request, next: Next) -> Response {
    let mut response = match access.admit(&request) {
        Ok(cookie) => {
            let cookie = cookie.map(|cookie| [(header::SET_COOKIE, cookie)]);
            (cookie, next.run(request).await).into_response()
        }
        Err(reason) => (StatusCode::FORBIDDEN, tr!(reason) + "\n").into_response(),
    };
    for (name, value) in HEADERS {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

/// A value that is not text reads as empty, which matches nothing.
fn text(headers: &HeaderMap, name: HeaderName) -> impl Iterator<Item = &str> {
    headers.get_all(name).into_iter().map(|value| value.to_str().unwrap_or_default())
}

/// Takes as long wherever the two differ.
fn same(a: &str, b: &str) -> bool {
    a.len() == b.len()
        && a.bytes().zip(b.bytes()).fold(0, |differences, (a, b)| differences | a ^ b) == 0
}
