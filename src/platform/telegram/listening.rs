use std::sync::Arc;

use super::{Telegram, menu, polling};

impl Telegram {
    /// Takes in updates for ever, and reconnects by itself.
    pub async fn listen(self: Arc<Self>) {
        let listening = async {
            let mut backlog = polling::Backlog::default();
            loop {
                let Err(trouble) = match (self.api.identify().await, &self.webhook) {
                    (Err(trouble), _) => Err(trouble),
                    (Ok(_), Some(webhook)) => self.keep_webhook(webhook).await,
                    (Ok(_), None) => self.poll(&mut backlog).await,
                };
                let pause = trouble.pause();
                self.service.health.lost(trouble);
                tokio::time::sleep(pause).await;
            }
        };
        tokio::join!(listening, menu::publish(&self.api.bot, &self.service.health));
    }
}
