//! First come, first served, separately for each key.

use std::{
    collections::HashMap,
    hash::Hash,
    sync::{Arc, Mutex},
};

use tokio::sync::oneshot;

use crate::app::lock;

/// For each key with turns outstanding: how many, and a receiver that resolves when the last one ends.
type Tails<K> = Arc<Mutex<HashMap<K, (usize, oneshot::Receiver<()>)>>>;

pub struct Turns<K>(Tails<K>);

/// A place in one key's line. Dropping it lets the next turn go.
pub struct Turn<K: Eq + Hash> {
    tails: Tails<K>,
    key: K,
    ahead: Option<oneshot::Receiver<()>>,
    behind: oneshot::Sender<()>,
}

impl<K> Default for Turns<K> {
    fn default() -> Self {
        Self(Arc::default())
    }
}

impl<K: Clone + Eq + Hash> Turns<K> {
    pub fn is_busy(&self, key: &K) -> bool {
        lock(&self.0).contains_key(key)
    }

    /// How many turns are outstanding for the keys that `is_counted` accepts.
    pub fn waiting(&self, is_counted: impl Fn(&K) -> bool) -> usize {
        lock(&self.0).iter().filter(|(key, _)| is_counted(key)).map(|(_, (length, _))| length).sum()
    }

    /// Takes a place now, unlike a lock, which takes it when first awaited.
    pub fn join(&self, key: K) -> Turn<K> {
        let (behind, tail) = oneshot::channel();
        let mut tails = lock(&self.0);
        let (length, ahead) = tails.remove(&key).unzip();
        tails.insert(key.clone(), (length.unwrap_or(0) + 1, tail));
        Turn { tails: self.0.clone(), key, ahead, behind }
    }
}

impl<K: Eq + Hash> Turn<K> {
    /// Waits for the turn ahead, and says whether it called [`Self::fail`].
    pub async fn follows_failure(&mut self) -> bool {
        match self.ahead.take() {
            Some(ahead) => ahead.await.is_ok(),
            None => false,
        }
    }

    pub async fn come(mut self) -> Self {
        self.follows_failure().await;
        self
    }

    pub fn fail(mut self) {
        let _ = std::mem::replace(&mut self.behind, oneshot::channel().0).send(());
    }
}

impl<K: Eq + Hash> Drop for Turn<K> {
    fn drop(&mut self) {
        let mut tails = lock(&self.tails);
        match tails.get_mut(&self.key) {
            Some((length @ 2.., _)) => *length -= 1,
            _ => drop(tails.remove(&self.key)),
        }
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;

    use super::*;

    #[test]
    fn a_turn_waits_only_for_its_own_lane_and_an_empty_lane_is_forgotten() {
        let turns = Turns::default();
        let (first, mut second, mut elsewhere) = (turns.join('a'), turns.join('a'), turns.join('b'));
        assert_eq!(elsewhere.follows_failure().now_or_never(), Some(false));
        let mut waiting = Box::pin(second.follows_failure());
        assert_eq!(waiting.as_mut().now_or_never(), None);
        first.fail();
        assert_eq!(waiting.now_or_never(), Some(true));
        drop((second, elsewhere));
        assert!(lock(&turns.0).is_empty());
    }
}
