//! Turning a flood away before it reaches the database. `docs/commands.md` lists these limits.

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
    /// Refused without a word, because the words would be a flood of their own.
    Ignored,
}

#[derive(PartialEq, Eq, Hash)]
enum Source {
    Typing(Speaker),
    Pressing(Speaker),
    /// While the bot was away.
    Earlier(Speaker),
    Space(SpaceAddress),
}

/// It forgets everyone each minute, so it cannot grow.
#[derive(Default)]
pub struct FloodGate {
    minute: i64,
    counts: HashMap<(Platform, Source), u32>,
}

impl FloodGate {
    pub fn admit(&mut self, event: &Event, now: Timestamp) -> Admission {
        let platform = event.room.platform;
        // What has waited through an outage comes all at once, however slowly it was sent.
        let must_count = event.is_stale && event.input.purpose() != Purpose::Begins;
        if must_count || event.room.is_local() || !event.input.is_request() {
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
                    event.is_stale || (is_typed(event) && event.room.answers_are_paced() && *count > limit + 1);
                return if would_be_noise { Admission::Ignored } else { Admission::Refused };
            }
        }
        Admission::Admitted
    }

    /// For an event that the bot could not save, so that trying it again is not held against its sender.
    pub fn refund(&mut self, event: &Event) {
        for (source, _) in sources(event) {
            self.counts.entry((event.room.platform, source)).and_modify(|count| *count = count.saturating_sub(1));
        }
    }
}

fn is_typed(event: &Event) -> bool {
    matches!(event.input, Input::Command(_) | Input::Unknown(_))
}

/// Each with its limit. The person comes first, so that one flooder does not use up the whole chat's allowance.
fn sources(event: &Event) -> [(Source, u32); 2] {
    let own = match (event.is_stale, is_typed(event)) {
        (true, _) => (Source::Earlier(event.speaker()), BEGINNINGS_AFTER_AN_OUTAGE),
        (false, true) => (Source::Typing(event.speaker()), COMMANDS_A_MINUTE),
        (false, false) => (Source::Pressing(event.speaker()), PRESSES_A_MINUTE),
    };
    [own, (Source::Space(event.room.space.clone()), EVENTS_A_MINUTE_IN_A_SPACE)]
}
