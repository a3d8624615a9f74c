//! A bounded number of places for each key. A newcomer always gets one, and the longest holder loses theirs.
//!
//! Refusing the newcomer instead would let idle connections keep everyone else out.

use std::{
    collections::{BTreeMap, HashMap},
    hash::Hash,
    sync::{
        Arc, Mutex,
        atomic::{AtomicU64, Ordering::Relaxed},
    },
};

use tokio_util::sync::CancellationToken;

use crate::app::lock;

/// For each key, its places in the order in which they were taken.
type Taken<K> = Arc<Mutex<HashMap<K, BTreeMap<u64, CancellationToken>>>>;

pub struct Places<K> {
    most: usize,
    next_number: AtomicU64,
    taken: Taken<K>,
}

/// Dropping it frees the place.
pub struct Place<K: Eq + Hash> {
    taken: Taken<K>,
    key: K,
    number: u64,
    lost: CancellationToken,
}

impl<K: Clone + Eq + Hash> Places<K> {
    pub fn new(most: usize) -> Self {
        Self { most, next_number: 0.into(), taken: Arc::default() }
    }

    pub fn take(&self, key: K) -> Place<K> {
        let (number, lost) = (self.next_number.fetch_add(1, Relaxed), CancellationToken::new());
        let mut taken = lock(&self.taken);
        let places = taken.entry(key.clone()).or_default();
        if places.len() >= self.most
            && let Some((_, oldest)) = places.pop_first()
        {
            oldest.cancel();
        }
        places.insert(number, lost.clone());
        Place { taken: self.taken.clone(), key, number, lost }
    }
}

impl<K: Eq + Hash> Place<K> {
    /// Waits until a newcomer has taken this place.
    pub async fn lost(&self) {
        self.lost.cancelled().await;
    }
}

impl<K: Eq + Hash> Drop for Place<K> {
    fn drop(&mut self) {
        let mut taken = lock(&self.taken);
        let Some(places) = taken.get_mut(&self.key) else { return };
        places.remove(&self.number);
        if places.is_empty() {
            taken.remove(&self.key);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_oldest_of_the_same_key_loses_its_place_and_nothing_is_left_behind() {
        let places = Places::new(2);
        let taken = ["ann", "bob", "ann", "ann"].map(|key| places.take(key));
        assert_eq!(taken.each_ref().map(|place| place.lost.is_cancelled()), [true, false, false, false]);
        drop(taken);
        assert!(lock(&places.taken).is_empty());
    }
}
