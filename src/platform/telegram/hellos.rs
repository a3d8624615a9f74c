//! Delaying the greeting in a supergroup: an upgrade from a group looks like a join, before or after its own notice.

use std::{
    collections::HashMap,
    sync::Mutex,
    time::{Duration, Instant},
};

use crate::{
    app::{Outcome, lock},
    chat::{Event, SpaceAddress},
};

pub const PAUSE: Duration = Duration::from_millis(1500);
const MOVES_REMEMBERED_FOR: Duration = Duration::from_secs(60);

#[derive(Default)]
pub struct Hellos {
    held: Mutex<HashMap<SpaceAddress, (Event, Outcome)>>,
    /// The supergroups that groups have just become.
    moved_to: Mutex<HashMap<SpaceAddress, Instant>>,
}

impl Hellos {
    pub fn hold(&self, arrival: &Event, hello: Outcome) {
        let moved_at = lock(&self.moved_to).remove(&arrival.room.space);
        if moved_at.is_none_or(|at| at.elapsed() > MOVES_REMEMBERED_FOR) {
            lock(&self.held).insert(arrival.room.space.clone(), (arrival.clone(), hello));
        }
    }

    pub fn note_move(&self, to: &SpaceAddress) {
        self.take(to);
        let mut moved_to = lock(&self.moved_to);
        moved_to.retain(|_, at| at.elapsed() < MOVES_REMEMBERED_FOR);
        moved_to.insert(to.clone(), Instant::now());
    }

    pub fn take(&self, space: &SpaceAddress) -> Option<(Event, Outcome)> {
        lock(&self.held).remove(space)
    }
}
