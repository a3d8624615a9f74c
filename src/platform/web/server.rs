//! The server on `WEB_ADDR`. It has the page's files and its socket, and nothing else.

use std::{sync::Arc, time::Duration};

use axum::{
    extract::{FromRequestParts, WebSocketUpgrade},
    http::{
        HeaderMap, Method, Request, StatusCode,
        header::{
            ACCEPT_LANGUAGE, CACHE_CONTROL, CONTENT_SECURITY_POLICY, CONTENT_TYPE, ORIGIN, REFERRER_POLICY,
            X_CONTENT_TYPE_OPTIONS,
        },
        request::Parts,
    },
    response::{IntoResponse, Response},
};
use hyper::{body::Incoming, server::conn::http1, service::service_fn};
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::{TcpListener, TcpStream};

use super::{Web, check::FINGERPRINT_HEADER, files::FILES, places::Place, session, snapshot, socket, socket::Socket};
use crate::view::Language;

/// How long a connection may take over a request's headers, or sit idle between requests.
const HEADER_TIMEOUT: Duration = Duration::from_secs(10);
/// How long a connection may last without becoming a socket, however busy it keeps.
const LONGEST_HTTP: Duration = Duration::from_secs(60);
const LARGEST_HEAD: usize = 16 << 10;
/// Stands in the page for the path of `WEB_URL`, so that it finds its files with or without a last slash.
const PATH_MARK: &str = "{path}";

impl Web {
    pub(super) async fn serve(self: Arc<Self>, listener: TcpListener) {
        loop {
            match listener.accept().await {
                Ok((stream, _)) => drop(tokio::spawn(self.clone().serve_connection(stream, self.strangers.take(())))),
                Err(_) => tokio::time::sleep(Duration::from_millis(100)).await,
            }
            // Let connections that have lost their place close before more are taken.
            tokio::task::yield_now().await;
        }
    }

    async fn serve_connection(self: Arc<Self>, stream: TcpStream, place: Place<()>) {
        let _ = stream.set_nodelay(true);
        let place = Arc::new(place);
        let answer = service_fn(|request: Request<Incoming>| {
            let (web, place) = (self.clone(), place.clone());
            async move { Ok::<_, std::convert::Infallible>(web.answer(request.into_parts().0, place).await) }
        });
        let mut builder = http1::Builder::new();
        builder.timer(TokioTimer::new()).header_read_timeout(HEADER_TIMEOUT).max_buf_size(LARGEST_HEAD);
        let serving = builder.serve_connection(TokioIo::new(stream), answer).with_upgrades();
        tokio::select! {
            _ = tokio::time::timeout(LONGEST_HTTP, serving) => {}
            () = place.lost() => {}
        }
    }

    async fn answer(self: Arc<Self>, request: Parts, place: Arc<Place<()>>) -> Response {
        if ![Method::GET, Method::HEAD].contains(&request.method) {
            return StatusCode::METHOD_NOT_ALLOWED.into_response();
        }
        // A proxy may pass the path of `WEB_URL` on, or take it off.
        let (path, own_path) = (request.uri.path(), self.url.path());
        let name = if path == own_path.trim_end_matches('/') {
            ""
        } else {
            path.strip_prefix(own_path).or(path.strip_prefix('/')).unwrap_or(path)
        };
        let (media_type, body) = match FILES.iter().find(|(own, ..)| *own == name) {
            Some(&("", media_type, page)) => (media_type, page.replace(PATH_MARK, own_path).into_response()),
            Some(&(_, media_type, text)) => (media_type, text.into_response()),
            None if name == "words.json" => {
                ("application/json", snapshot::words(language(&request.headers)).to_string().into_response())
            }
            None if name == "socket" => return self.upgrade(request, place).await,
            None => return StatusCode::NOT_FOUND.into_response(),
        };
        let headers = [
            (CONTENT_TYPE, media_type),
            (CONTENT_SECURITY_POLICY, &self.policy()),
            (X_CONTENT_TYPE_OPTIONS, "nosniff"),
            (REFERRER_POLICY, "no-referrer"),
            (CACHE_CONTROL, "no-cache"),
            (FINGERPRINT_HEADER, &self.site.fingerprint),
        ];
        (headers, body).into_response()
    }

    /// The socket's origin is named, since older Safari does not count it as `'self'`.
    fn policy(&self) -> String {
        let socket = self.url.origin().ascii_serialization().replacen("http", "ws", 1);
        format!(
            "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self' {socket}; \
             base-uri 'none'; form-action 'none'; frame-ancestors https://web.telegram.org; \
             require-trusted-types-for 'script'"
        )
    }

    async fn upgrade(self: Arc<Self>, mut request: Parts, place: Arc<Place<()>>) -> Response {
        if request.headers.get(ORIGIN).is_none_or(|origin| *origin != self.url.origin().ascii_serialization()) {
            return (StatusCode::FORBIDDEN, "the socket is only for the page at WEB_URL\n").into_response();
        }
        match WebSocketUpgrade::from_request_parts(&mut request, &()).await {
            Ok(upgrade) => socket::bounded(upgrade)
                .on_upgrade(async move |socket| session::run(&self, Socket::new(socket), place).await),
            Err(refusal) => refusal.into_response(),
        }
    }
}

/// The first of the browser's languages that the bot speaks. Browsers list them in order of preference.
fn language(headers: &HeaderMap) -> Language {
    let listed = headers.get(ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok()).unwrap_or_default();
    listed.split(',').find_map(|item| Language::of_tag(item.split(';').next()?.trim())).unwrap_or_default()
}
