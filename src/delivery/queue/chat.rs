//! What one chat has waiting, and when each kind of message may next go there.

use std::collections::{BTreeSet, VecDeque};

use super::{
    job::Job,
    line::{Entry, Line},
};
use crate::{
    delivery::pacing::{Millis, Window},
    domain::ids::RoomId,
};

/// In a chat that is never quiet, an unhurried edit goes after this many lulls.
const MOST_LULLS: Millis = 3;
/// Answers to someone over their share wait this much longer than spectators' boards, so that those go first.
const AFTER_SPECTATORS: Millis = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Priority {
    Awaited,
    Unasked,
    Unhurried,
    Spare,
}

pub const PRIORITIES: [Priority; 4] = [Priority::Awaited, Priority::Unasked, Priority::Unhurried, Priority::Spare];

pub struct Chat {
    pub window: Window,
    pub awaited: Line,
    /// The other priorities, each in order of arrival.
    pub unasked: [VecDeque<Entry>; 3],
    /// The time under which this chat is filed in `Queue::due`, for each priority.
    pub filed: [Option<Millis>; 4],
    /// The rooms that have more posts in the outbox than its lines would take.
    pub backlogs: BTreeSet<RoomId>,
    pub is_busy: bool,
    pub paused_until: Millis,
    pub failures: u32,
}

impl Chat {
    pub fn new(window: Window) -> Self {
        let (awaited, unasked, filed, backlogs) = Default::default();
        Self { window, awaited, unasked, filed, backlogs, is_busy: false, paused_until: Millis::MIN, failures: 0 }
    }

    pub fn find_unasked(&self, job: &Job) -> Option<(Priority, usize)> {
        let place = |line: &VecDeque<Entry>| line.iter().position(|entry| job.overtakes(&entry.job));
        PRIORITIES[1..].iter().zip(&self.unasked).find_map(|(&priority, line)| Some((priority, place(line)?)))
    }

    pub fn line(&mut self, priority: Priority) -> &mut VecDeque<Entry> {
        &mut self.unasked[priority as usize - 1]
    }

    pub fn due_at(&self, priority: Priority, lull: Millis) -> Option<Millis> {
        let added_at = || self.unasked[priority as usize - 1].front().map(|next| next.added_at);
        let wanted = match priority {
            _ if self.is_busy => return None,
            Priority::Awaited if self.awaited.has_deletion() => {
                return Some(self.awaited.wanted_at(Millis::MIN)?.max(self.paused_until));
            }
            Priority::Awaited => self.awaited.wanted_at(self.window.spare_at() + AFTER_SPECTATORS)?,
            Priority::Unasked => added_at()?,
            Priority::Unhurried => {
                let quiet = self.window.last().map_or(Millis::MIN, |last| last + lull);
                quiet.clamp(added_at()? + lull / 5, added_at()? + MOST_LULLS * lull)
            }
            Priority::Spare => self.window.spare_at().max(added_at()?),
        };
        Some(wanted.max(self.window.opens_at()).max(self.paused_until))
    }
}
