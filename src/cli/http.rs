//! The server on `HTTP_ADDR`.

use std::{
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use axum::{
    Router,
    extract::Request,
    http::{StatusCode, header::CONTENT_TYPE},
    routing::get,
};
use futures_util::FutureExt;
use hyper::{
    server::conn::http1,
    service::{Service, service_fn},
};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{
    net::{TcpListener, TcpStream},
    task::JoinHandle,
};

use super::monitor::Monitor;
use crate::{app::lock, platform::telegram::Telegram};

const HEADER_TIMEOUT: Duration = Duration::from_secs(10);
/// Well under the usual limit on open files, so that callers cannot starve the database or the clients.
const MOST_CONNECTIONS: usize = 256;
const LARGEST_HEAD: usize = 64 << 10;

/// Accepts connections by hand, since `axum::serve` would wait for ever for a request's headers.
pub async fn serve(listener: TcpListener, monitor: Arc<Monitor>, telegram: Option<Arc<Telegram>>) {
    let (routes, mut open) = (routes(monitor, telegram), Vec::<Connection>::new());
    loop {
        let Ok((stream, _)) = listener.accept().await else {
            tokio::time::sleep(Duration::from_millis(100)).await;
            continue;
        };
        open.retain(|connection| !connection.task.is_finished());
        if open.len() >= MOST_CONNECTIONS {
            // Close the longest-idle connection, so that silent ones cannot keep out real requests.
            let idle = open.iter().enumerate().filter_map(|(index, each)| Some(((*lock(&each.idle_since))?, index)));
            let Some((_, longest_idle)) = idle.min() else { continue };
            open.swap_remove(longest_idle).task.abort();
        }
        open.push(Connection::serve(stream, routes.clone()));
        // Let the new connection read its request before a burst of later ones can evict it as idle.
        tokio::task::yield_now().await;
    }
}

struct Connection {
    task: JoinHandle<()>,
    /// `None` while a request is being answered.
    idle_since: Arc<Mutex<Option<Instant>>>,
}

impl Connection {
    fn serve(stream: TcpStream, routes: Router) -> Self {
        let idle_since = Arc::new(Mutex::new(Some(Instant::now())));
        let (routes, state) = (TowerToHyperService::new(routes), idle_since.clone());
        let answer = service_fn(move |request| {
            *lock(&state) = None;
            let state = state.clone();
            routes.call(request).inspect(move |_| *lock(&state) = Some(Instant::now()))
        });
        let mut builder = http1::Builder::new();
        builder.timer(TokioTimer::new()).header_read_timeout(HEADER_TIMEOUT).max_buf_size(LARGEST_HEAD);
        Self { task: tokio::spawn(builder.serve_connection(TokioIo::new(stream), answer).map(drop)), idle_since }
    }
}

fn routes(monitor: Arc<Monitor>, telegram: Option<Arc<Telegram>>) -> Router {
    let figures = monitor.clone();
    let metrics = async move || ([(CONTENT_TYPE, "text/plain; version=0.0.4")], figures.metrics().await);
    let health = async move || match monitor.troubles()[..] {
        [] => (StatusCode::OK, "ok\n".to_owned()),
        ref troubles => (StatusCode::SERVICE_UNAVAILABLE, troubles.join("\n") + "\n"),
    };
    let webhook = async move |request: Request| match &telegram {
        Some(telegram) => telegram.receive(request).await,
        None => StatusCode::NOT_FOUND,
    };
    Router::new().route("/healthz", get(health)).route("/metrics", get(metrics)).fallback(webhook)
}
