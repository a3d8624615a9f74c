//! What is remembered about updates while they are being handled.

use std::{collections::HashSet, sync::Mutex};

use crate::{
    app::lock,
    chat::{SpaceAddress, Speaker},
    delivery::Turns,
};

const MOST_APOLOGIES_REMEMBERED: usize = 10_000;

#[derive(Default)]
pub struct Arrivals {
    /// A chat's updates are handled in order, and different chats' together, so that they share commits.
    pub chats: Turns<SpaceAddress>,
    /// Updates that wait for an admin look-up leave their chat's order, and stay in order only for each person.
    pub held: Turns<(SpaceAddress, Speaker)>,
    /// Updates that could not be saved. Telegram offers them again, and their senders are told once.
    apologised: Mutex<HashSet<i64>>,
}

impl Arrivals {
    pub fn should_answer(&self, id: i64, is_saved: bool) -> bool {
        let mut apologised = lock(&self.apologised);
        if is_saved {
            apologised.remove(&id);
            return true;
        }
        // Clearing the set is the only way to forget updates that Telegram has stopped offering.
        if apologised.len() >= MOST_APOLOGIES_REMEMBERED {
            apologised.clear();
        }
        apologised.insert(id)
    }
}
