use std::{
    convert::Infallible,
    sync::{Arc, atomic::Ordering::Relaxed},
};

use super::{Telegram, menu, polling::Backlog};
use crate::platform::Trouble;

impl Telegram {
    /// Takes in updates for ever, and reconnects by itself.
    pub async fn listen(self: Arc<Self>) {
        let listening = async {
            let (mut backlog, mut has_resumed) = (Backlog::default(), false);
            loop {
                let Err(trouble) = self.session(&mut backlog, &mut has_resumed).await;
                let pause = trouble.pause();
                self.service.health.lost(trouble);
                self.is_catching_up.store(true, Relaxed);
                tokio::time::sleep(pause).await;
            }
        };
        tokio::join!(listening, menu::publish(&self.api.bot, &self.service.health));
    }

    async fn session(self: &Arc<Self>, backlog: &mut Backlog, has_resumed: &mut bool) -> Result<Infallible, Trouble> {
        let me = self.api.identify().await?;
        if !*has_resumed {
            self.resume_held(me).await.map_err(|error| Trouble::Unreachable(format!("{error:#}")))?;
            *has_resumed = true;
        }
        match &self.webhook {
            Some(webhook) => self.keep_webhook(webhook).await,
            None => self.poll(backlog).await,
        }
    }
}
