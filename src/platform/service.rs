use std::{sync::Arc, time::Duration};

use tokio::time::{Instant, sleep, timeout_at};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use super::{Health, Trouble};
use crate::{
    app::{Adoption, AnotherBot, App},
    chat::Platform,
    delivery::{Courier, Pace, Router, Sender},
    domain::upkeep::Bot,
};

/// How long a stop goes on answering. Posts not sent by then stay in the outbox for the next start.
const TIME_TO_ANSWER: Duration = Duration::from_millis(2500);
/// How long a stop waits for requests in flight, since a post that is cut off is sent again at the next start.
const TIME_TO_LAND: Duration = Duration::from_secs(4);
/// How long a stop waits for a daily post in flight: Telegram may hold it for 8 s, and systemd and Docker allow 10.
const TIME_FOR_A_DAILY_POST: Duration = Duration::from_secs(9);

pub struct Service {
    pub app: Arc<App>,
    pub courier: Arc<Courier>,
    pub health: Health,
    /// The events in hand, which a clean stop waits for.
    pub(super) tasks: TaskTracker,
    /// Set once the platform has said who the bot is, and where. Until then nothing is sent, timed or pruned.
    pub(super) opened: CancellationToken,
    stopping: CancellationToken,
}

impl Service {
    pub fn new(router: &Arc<Router>, platform: Platform, sender: Arc<dyn Sender>, pace: Pace) -> Arc<Self> {
        let courier = Arc::new(Courier::new(router, platform, sender, pace));
        let (tasks, opened, stopping) = Default::default();
        Arc::new(Self { app: router.app.clone(), courier, health: Health::new(platform), tasks, opened, stopping })
    }

    /// Fails unless the database belongs to `bot`, or `bot` may adopt it.
    pub(super) async fn recognise(&self, bot: &Bot, adoption: Adoption) -> Result<(), Trouble> {
        let recognised = async {
            if self.app.recognise(self.health.platform(), bot, adoption).await? {
                self.courier.load_outbox().await?;
            }
            anyhow::Ok(())
        };
        recognised.await.map_err(|error| match error.is::<AnotherBot>() {
            true => Trouble::Misconfigured(error.to_string()),
            false => Trouble::Unreachable(format!("{error:#}")),
        })
    }

    /// How long ago the platform was last heard from, or why nobody can play there.
    pub fn status(&self) -> Result<Duration, Trouble> {
        let silence = self.health.status()?;
        self.courier.long_pause().map_or(Ok(silence), |wait| Err(Trouble::Limited(wait)))
    }

    /// Whatever an operator should be alerted to.
    pub fn trouble(&self) -> Option<Trouble> {
        self.status().err().or_else(|| self.health.commands_trouble())
    }

    /// Delivers and keeps time, for ever.
    pub async fn run(self: Arc<Self>) {
        self.opened.cancelled().await;
        let timekeeping = self.stopping.run_until_cancelled(self.courier.keep_time(|| self.status().ok()));
        tokio::join!(self.courier.clone().run(), self.courier.follow_relays(), timekeeping);
    }

    /// Stops cleanly: answers the events being handled, and waits for the requests in flight.
    pub async fn wind_down(&self) {
        let began = Instant::now();
        let until = async |is_done: &(dyn Fn() -> bool + Sync), most: Duration| {
            while !is_done() && began.elapsed() < most {
                sleep(Duration::from_millis(10)).await;
            }
        };
        self.stopping.cancel();
        self.courier.begin_to_close();
        self.tasks.close();
        let _ = timeout_at(began + TIME_TO_ANSWER, self.tasks.wait()).await;
        until(&|| self.courier.is_drained(), TIME_TO_ANSWER).await;
        self.courier.close();
        until(&|| self.courier.is_drained(), TIME_TO_LAND).await;
        until(&|| !self.courier.is_announcing(), TIME_FOR_A_DAILY_POST).await;
    }
}
