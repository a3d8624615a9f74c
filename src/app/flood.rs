//! Rate limits that reject a flood before it reaches the database. `docs/limits.md` lists them.

use std::collections::HashMap;

use crate::{
    chat::{Event, Input, Platform, Purpose, SpaceAddress, Speaker},
    domain::{MINUTE, Timestamp},
};

const COMMANDS_A_MINUTE: u32 = 120;
const PRESSES_A_MINUTE: u32 = 300;
const BEGINNINGS_AFTER_AN_OUTAGE: u32 = 2;
const EVENTS_A_MINUTE_IN_A_SPACE: u32 = 18_000;

pub enum Admission {
    Admitted,
    Refused,
    /// Refused with no reply, because the replies would themselves flood the chat.
    Ignored,
}

#[derive(PartialEq, Eq, Hash)]
enum Source {
    Typing(Speaker),
    Pressing(Speaker),
    /// Requests that were sent while the bot was down.
    Earlier(Speaker),
    Space(SpaceAddress),
}

/// Counts requests within the current minute. The counts are cleared each minute, which bounds their size.
#[derive(Default)]
pub struct FloodGate {
    minute: i64,
    counts: HashMap<(Platform, Source), u32>,
}

impl FloodGate {
    pub fn admit(&mut self, event: &Event, now: Timestamp) -> Admission {
        let platform = event.room.platform;
        // A backlog from an outage arrives all at once, however slowly it was sent. So limit only what begins things.
        let is_exempt = event.is_stale() && event.input.purpose() != Purpose::Begins;
        if is_exempt || event.room.is_local() || !event.input.is_request() {
            return Admission::Admitted;
        }
        if self.minute != now / MINUTE {
            *self = Self { minute: now / MINUTE, ..Self::default() };
        }
        for (source, limit) in sources(event) {
            let count = self.counts.entry((platform, source)).or_default();
            *count = count.saturating_add(1);
            if *count > limit {
                let would_be_noise =
                    event.is_stale() || (is_typed(event) && event.room.answers_are_paced() && *count > limit + 1);
                return if would_be_noise { Admission::Ignored } else { Admission::Refused };
            }
        }
        Admission::Admitted
    }

    /// Uncounts an event that the bot could not save, so that its retry is not held against the sender.
    pub fn refund(&mut self, event: &Event) {
        for (source, _) in sources(event) {
            self.counts.entry((event.room.platform, source)).and_modify(|count| *count = count.saturating_sub(1));
        }
    }
}

fn is_typed(event: &Event) -> bool {
    matches!(event.input, Input::Command(_) | Input::Unknown(_))
}

/// The counters for an event, and their limits. The person's comes first, so that a flooder cannot use up the space's.
fn sources(event: &Event) -> [(Source, u32); 2] {
    let own = match (event.is_stale(), is_typed(event)) {
        (true, _) => (Source::Earlier(event.speaker()), BEGINNINGS_AFTER_AN_OUTAGE),
        (false, true) => (Source::Typing(event.speaker()), COMMANDS_A_MINUTE),
        (false, false) => (Source::Pressing(event.speaker()), PRESSES_A_MINUTE),
    };
    [own, (Source::Space(event.room.space.clone()), EVENTS_A_MINUTE_IN_A_SPACE)]
}
