use std::{sync::Arc, time::Duration};

use tokio_util::task::TaskTracker;

use super::Health;
use crate::{
    app::App,
    chat::Platform,
    delivery::{Courier, Pace, Router, Sender},
};

/// What a front end works with.
pub struct Service {
    pub app: Arc<App>,
    pub courier: Arc<Courier>,
    pub health: Health,
    /// The events in hand, which a clean stop waits for.
    pub(super) tasks: TaskTracker,
}

impl Service {
    pub fn new(router: &Arc<Router>, platform: Platform, sender: Arc<dyn Sender>, pace: Pace) -> Arc<Self> {
        let courier = Arc::new(Courier::new(router, platform, sender, pace));
        Arc::new(Self { app: router.app.clone(), courier, health: Health::new(platform), tasks: TaskTracker::new() })
    }

    /// Delivers and keeps time, for ever.
    pub async fn run(self: Arc<Self>) {
        tokio::join!(
            self.courier.clone().run(),
            self.courier.follow_relays(),
            self.courier.keep_time(|| self.health.status().ok())
        );
    }

    /// Returns once the events in hand are answered and nothing is left to send.
    pub async fn wind_down(&self) {
        self.tasks.close();
        self.tasks.wait().await;
        while !self.courier.is_idle() {
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
    }
}
