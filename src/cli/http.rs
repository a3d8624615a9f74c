//! The server on `HTTP_ADDR`.

use std::{sync::Arc, time::Duration};

use axum::{
    Router,
    extract::Request,
    http::{StatusCode, header::CONTENT_TYPE},
    routing::get,
};
use hyper::server::conn::http1;
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{net::TcpListener, sync::Semaphore};

use super::monitor::Monitor;
use crate::platform::telegram::Telegram;

const HEADER_TIMEOUT: Duration = Duration::from_secs(10);
/// Well under the usual limit on open files, so that callers cannot starve the database or the clients.
const MOST_CONNECTIONS: usize = 256;

/// `axum::serve` would wait for ever for a request's headers.
pub async fn serve(listener: TcpListener, monitor: Arc<Monitor>, telegram: Option<Arc<Telegram>>) {
    let (routes, places) = (routes(monitor, telegram), Arc::new(Semaphore::new(MOST_CONNECTIONS)));
    while let Ok(place) = places.clone().acquire_owned().await {
        let Ok((stream, _)) = listener.accept().await else {
            tokio::time::sleep(Duration::from_millis(100)).await;
            continue;
        };
        let connection = http1::Builder::new()
            .timer(TokioTimer::new())
            .header_read_timeout(HEADER_TIMEOUT)
            .serve_connection(TokioIo::new(stream), TowerToHyperService::new(routes.clone()));
        tokio::spawn(async move { (connection.await.is_ok(), place) });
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
