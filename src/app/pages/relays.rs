//! Telling this process's live boards of what another platform's process has changed.

use anyhow::Result;

use crate::{
    app::{App, changes::Topic},
    store::{Queued, Subject},
};

impl App {
    pub async fn announce_relayed(&self, posts: &[Queued]) -> Result<()> {
        self.changes.announce(posts.iter().filter_map(Topic::of_post).chain([Topic::Flags]));
        for post in posts.iter().filter(|_| self.live_links.get().is_some()) {
            let invitation = match post.subject {
                Subject::Game(id) => self.store.read().await?.invitation_to(id).await?,
                Subject::Invitation(id) => self.store.read().await?.invitation(id).await?,
                _ => None,
            };
            self.changes.announce(invitation.iter().flat_map(Topic::of_invitation));
        }
        Ok(())
    }
}
