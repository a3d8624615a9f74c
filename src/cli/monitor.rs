//! What `/healthz` and `/metrics` report.

use std::{
    path::PathBuf,
    sync::{Arc, Mutex},
    time::Duration,
};

use anyhow::{Result, anyhow, ensure};
use metrics::{counter, describe_counter, describe_gauge, describe_histogram, gauge};
use metrics_exporter_prometheus::{PrometheusBuilder, PrometheusHandle};

use crate::{
    app::{App, lock},
    platform::Service,
};

const BETWEEN_PROBES: Duration = Duration::from_secs(3);
const PROBE_TIMEOUT: Duration = Duration::from_secs(10);
const LATENCY_BUCKETS: [f64; 11] = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1.0, 3.0, 10.0];

pub struct Monitor {
    app: Arc<App>,
    database: PathBuf,
    database_trouble: Mutex<Option<String>>,
    services: Vec<Arc<Service>>,
    recorder: PrometheusHandle,
}

impl Monitor {
    /// Starts recording metrics. Until this is called, they cost nothing.
    pub fn install(app: Arc<App>, database: PathBuf, services: Vec<Arc<Service>>) -> Result<Self> {
        let recorder = PrometheusBuilder::new().set_buckets(&LATENCY_BUCKETS)?.install_recorder()?;
        describe_counter!("lewthwaite_events_total", "Commands, presses and notices received.");
        describe_histogram!("lewthwaite_event_seconds", "Time to handle an event, with its commit.");
        describe_counter!("lewthwaite_sends_total", "Attempts to send a paced message.");
        describe_counter!("lewthwaite_rate_limits_total", "Times that a platform said to wait.");
        describe_counter!("lewthwaite_arrow_fallbacks_total", "Boards to tap that were refused, and went with arrows.");
        describe_counter!("lewthwaite_files_made_total", "Pictures drawn and exports written.");
        describe_counter!("lewthwaite_unreadable_total", "Updates, or parts of them, that could not be read.");
        describe_gauge!("lewthwaite_outbox_depth", "Durable messages waiting to be sent.");
        describe_gauge!("lewthwaite_outbox_age_seconds", "How long the oldest of them has waited.");
        describe_gauge!("lewthwaite_live_games", "Games going on.");
        describe_gauge!("lewthwaite_platform_up", "1 while the platform works.");
        // A series that is missing until its first event is hard to alert on.
        for platform in services.iter().map(|service| service.health.platform().name()) {
            counter!("lewthwaite_events_total", "platform" => platform, "result" => "handled").increment(0);
            counter!("lewthwaite_rate_limits_total", "platform" => platform).increment(0);
            counter!("lewthwaite_arrow_fallbacks_total", "platform" => platform).increment(0);
            counter!("lewthwaite_unreadable_total", "platform" => platform).increment(0);
            let _ = metrics::histogram!("lewthwaite_event_seconds", "platform" => platform);
        }
        Ok(Self { app, database, database_trouble: Mutex::default(), services, recorder })
    }

    pub async fn watch(self: Arc<Self>) {
        loop {
            *lock(&self.database_trouble) = self.probe().await.err().map(|error| format!("{error:#}"));
            self.recorder.run_upkeep();
            tokio::time::sleep(BETWEEN_PROBES).await;
        }
    }

    async fn probe(&self) -> Result<()> {
        // Writes to a deleted file succeed, and are lost.
        ensure!(self.database.exists(), "the file is gone");
        let written = tokio::time::timeout(PROBE_TIMEOUT, self.app.store().probe(self.app.now())).await;
        written.map_err(|_| anyhow!("a write did not finish in time"))?
    }

    /// A line for each part that is failing.
    pub fn troubles(&self) -> Vec<String> {
        let of_platform =
            |service: &Arc<Service>| Some(format!("{}: {}", service.health.platform().name(), service.trouble()?));
        let database = lock(&self.database_trouble).as_ref().map(|trouble| format!("database: {trouble}"));
        database.into_iter().chain(self.services.iter().filter_map(of_platform)).collect()
    }

    pub async fn metrics(&self) -> String {
        for service in &self.services {
            let health = &service.health;
            let labels = [("platform", health.platform().name())];
            gauge!("lewthwaite_platform_up", &labels).set(u8::from(service.trouble().is_none()));
            // If the database cannot be read, the last figures stand and `/healthz` says why.
            if let Ok(now) = async { self.app.store().read().await?.gauges(health.platform()).await }.await {
                let age = now.oldest_queued_at.map_or(0, |at| self.app.now() - at);
                gauge!("lewthwaite_live_games", &labels).set(now.live_games as f64);
                gauge!("lewthwaite_outbox_depth", &labels).set(now.outbox_depth as f64);
                gauge!("lewthwaite_outbox_age_seconds", &labels).set(age as f64);
            }
        }
        self.recorder.render()
    }
}
