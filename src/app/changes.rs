//! Telling open live boards, and the loop that watches flags, of a change. Each then reads it all again, so no detail travels.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
};

use tokio::sync::watch;

use super::locking::lock;
use crate::{
    domain::{
        games::Invitation,
        ids::{AttemptId, GameId, InvitationId, PersonId},
    },
    store::{Queued, Subject},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Topic {
    /// A game, or an invitation to play it again.
    Game(GameId),
    Invitation(InvitationId),
    Puzzle(AttemptId),
    /// Some of that person's passes have ended.
    Passes(PersonId),
    /// Someone's time for a whole game may run out sooner than anyone's was known to.
    Flags,
}

impl Topic {
    /// An invitation shows on its own scene, and on that of the game whose rematch it offers.
    pub fn of_invitation(invitation: &Invitation) -> impl Iterator<Item = Self> + use<> {
        [Self::Invitation(invitation.id)].into_iter().chain(invitation.rematch_of.map(Self::Game))
    }

    /// The game whose board a post is, if it is one.
    pub fn of_post(post: &Queued) -> Option<Self> {
        if let Subject::Game(id) = post.subject { Some(Self::Game(id)) } else { None }
    }
}

#[derive(Clone, Default)]
pub struct Changes(Arc<Mutex<HashMap<Topic, watch::Sender<()>>>>);

pub struct Subscription {
    changes: Changes,
    pub topic: Topic,
    receiver: watch::Receiver<()>,
}

impl Changes {
    pub fn announce(&self, topics: impl IntoIterator<Item = Topic>) {
        let senders = lock(&self.0);
        topics.into_iter().filter_map(|topic| senders.get(&topic)).for_each(|sender| sender.send_replace(()));
    }

    pub fn subscribe(&self, topic: Topic) -> Subscription {
        let receiver = lock(&self.0).entry(topic).or_default().subscribe();
        Subscription { changes: self.clone(), topic, receiver }
    }
}

impl Subscription {
    /// Waits for a change since the last one that was waited for or caught up with.
    pub async fn changed(&mut self) {
        // The sender lasts as long as any subscription does.
        let _ = self.receiver.changed().await;
    }

    /// Forgets the changes so far. Call it just before reading what they changed.
    pub fn catch_up(&mut self) {
        self.receiver.mark_unchanged();
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        let mut senders = lock(&self.changes.0);
        // Replaced while the lock is held, so that two that are dropped together cannot each count the other.
        self.receiver = watch::channel(()).1;
        if senders.get(&self.topic).is_some_and(|sender| sender.is_closed()) {
            senders.remove(&self.topic);
        }
    }
}
