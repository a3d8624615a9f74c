//! What a clock for a whole game must know that the database cannot say: whose moves are on their way to it, and whether
//! time is running at all.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
};

use super::locking::lock;
use crate::{
    chat::Platform,
    domain::{Millis, Timestamp, ids::AccountId},
};

/// A longer gap between two looks at the clock means that the process was frozen, or that the clock has jumped.
pub const LONGEST_GAP: i64 = 30;

#[derive(Clone, Default)]
pub struct Timekeeping(Arc<Mutex<State>>);

#[derive(Default)]
struct State {
    /// When each platform's timers were last fired, unless there has been downtime since that has yet to be given back.
    ran_at: HashMap<Platform, Timestamp>,
    /// When each of an account's events arrived that have yet to be handled.
    in_hand: HashMap<AccountId, Vec<Millis>>,
}

/// While this lasts, its account does not lose on a time that ran out after `at`.
pub struct InHand {
    timekeeping: Timekeeping,
    account: Option<AccountId>,
    pub at: Millis,
}

impl Timekeeping {
    pub fn receive(&self, account: Option<&AccountId>, clock: impl FnOnce() -> Millis) -> InHand {
        // The clock is read under the lock, so that an event which a flag has not seen is later than that flag.
        let mut state = lock(&self.0);
        let at = clock();
        account.into_iter().for_each(|account| state.in_hand.entry(account.clone()).or_default().push(at));
        InHand { timekeeping: self.clone(), account: account.cloned(), at }
    }

    pub fn has_event_before(&self, account: &AccountId, moment: Millis) -> bool {
        lock(&self.0).in_hand.get(account).is_some_and(|arrivals| arrivals.iter().any(|&at| at < moment))
    }

    pub fn note_running(&self, platform: Platform, now: Timestamp) {
        lock(&self.0).ran_at.insert(platform, now);
    }

    pub fn note_stopped(&self, platform: Platform) {
        lock(&self.0).ran_at.remove(&platform);
    }

    pub fn is_running(&self, platform: Platform, now: Timestamp) -> bool {
        lock(&self.0).ran_at.get(&platform).is_some_and(|ran_at| (now - ran_at).abs() <= LONGEST_GAP)
    }
}

impl Drop for InHand {
    fn drop(&mut self) {
        let Some(account) = &self.account else { return };
        let mut state = lock(&self.timekeeping.0);
        let Some(arrivals) = state.in_hand.get_mut(account) else { return };
        if let Some(index) = arrivals.iter().position(|&at| at == self.at) {
            arrivals.swap_remove(index);
        }
        if arrivals.is_empty() {
            state.in_hand.remove(account);
        }
    }
}
