//! How much the bot holds: first its handlers and store alone, then the release binary through both real clients.
//!
//! `cargo bench --bench load -- handlers computer rounds latency neighbours floods inputs downtime memory` runs any of its parts; the default is all.
//! `BINARIES="OLD NEW" cargo bench --bench load` compares two binaries instead.

#[path = "../common/mod.rs"]
mod common;
mod computer;
mod floods;
mod handlers;
mod inputs;
mod rig;
mod rounds;
#[path = "../../tests/support/mod.rs"]
mod support;
mod wire;

#[tokio::main]
async fn main() {
    if let Ok(binaries) = std::env::var("BINARIES") {
        return wire::compare(&binaries).await;
    }
    let chosen: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    let runs = |part: &str| chosen.is_empty() || chosen.iter().any(|name| name == part);
    if runs("handlers") {
        handlers::run().await;
    }
    if runs("computer") {
        computer::run().await;
    }
    if runs("rounds") {
        rounds::run().await;
    }
    if runs("latency") {
        wire::latency().await;
    }
    if runs("neighbours") {
        wire::neighbours().await;
    }
    if runs("floods") {
        floods::floods().await;
    }
    if runs("inputs") {
        inputs::run().await;
    }
    if runs("downtime") {
        floods::downtime().await;
    }
    if runs("memory") {
        wire::memory().await;
    }
}
