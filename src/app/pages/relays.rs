//! Telling this process's live boards of what another platform's process has changed.

use anyhow::Result;

use crate::{
    app::{App, changes::Topic},
    store::{Queued, Subject},
};

impl App {
    pub async fn announce_relayed(&self, posts: &[Queued]) -> Result<()> {
        let (mut db, mut games) = (self.store.read().await?, Vec::new());
        for post in posts.iter().filter(|_| self.live_links.get().is_some()) {
            match post.subject {
                Subject::Game(id) => games.extend([id].into_iter().chain(db.game_before(id).await?)),
                Subject::Invitation(id) => games.extend(db.invitation(id).await?.and_then(|found| found.rematch_of)),
                _ => {}
            }
        }
        self.changes.announce(games.into_iter().map(Topic::Game));
        Ok(())
    }
}
