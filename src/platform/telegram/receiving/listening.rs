use std::{
    convert::Infallible,
    sync::{Arc, atomic::Ordering::Relaxed},
    time::Duration,
};

use super::polling::Backlog;
use crate::{
    app::Adoption,
    platform::{
        Trouble,
        telegram::{Telegram, menu},
    },
};

/// Telegram does not say when the bot is renamed.
const BETWEEN_LOOKS_AT_ITSELF: Duration = Duration::from_secs(20);

impl Telegram {
    /// Receives updates, and reconnects by itself. Never returns.
    pub async fn listen(self: Arc<Self>, adoption: Adoption) {
        let listening = async {
            let mut backlog = Backlog::default();
            loop {
                let Err(trouble) = self.session(&mut backlog, adoption).await;
                let pause = trouble.pause();
                self.service.health.lost(trouble);
                self.is_catching_up.store(true, Relaxed);
                tokio::time::sleep(pause).await;
            }
        };
        let following_its_name = async {
            loop {
                tokio::time::sleep(BETWEEN_LOOKS_AT_ITSELF).await;
                if self.service.health.status().is_ok() {
                    // Errors are left for the listening loop to report.
                    let _ = self.look_at_itself(Adoption::Refused).await;
                }
            }
        };
        tokio::join!(listening, following_its_name, menu::publish(&self.api.bot, &self.service.health));
    }

    async fn session(self: &Arc<Self>, backlog: &mut Backlog, adoption: Adoption) -> Result<Infallible, Trouble> {
        if !self.service.opened.is_cancelled() {
            self.look_at_itself(adoption).await?;
            self.resume_held().await.map_err(|error| Trouble::Unreachable(format!("{error:#}")))?;
            self.service.opened.cancel();
        }
        match &self.webhook {
            Some(webhook) => self.keep_webhook(webhook).await,
            None => self.poll(backlog).await,
        }
    }

    async fn look_at_itself(&self, adoption: Adoption) -> Result<(), Trouble> {
        let mut me = self.api.identify().await?;
        me.usernames = self.api.usernames(me.id).await;
        if self.service.opened.is_cancelled() && self.api.me().as_deref() == Some(&me) {
            return Ok(());
        }
        // Set before `recognise`, so that the posts which it redraws show the new name.
        let (bot, former) = (me.bot(), self.api.me());
        self.api.set_me(Some(Arc::new(me)));
        // On failure the former name is put back, so that the next look sees a change and tries again.
        self.service.recognise(&bot, adoption).await.inspect_err(|_| self.api.set_me(former))
    }
}
