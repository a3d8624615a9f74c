//! Limits that real use never meets. `docs/commands.md` lists them.

use std::collections::HashMap;

use super::context::{Context, Handled, refuse};
use crate::{
    chat::{Command, Event, Input, Platform},
    domain::{MINUTE, Timestamp, person::Person},
    view::say,
};

const LONGEST_COMMAND: usize = 500;
const MOST_OPEN_INVITATIONS: usize = 10;
const MOST_LIVE_GAMES: usize = 20;
const COMMANDS_A_MINUTE: u32 = 120;
const PRESSES_A_MINUTE: u32 = 300;
const EVENTS_A_MINUTE_IN_A_SPACE: u32 = 18_000;

pub fn check_length(command: &Command) -> Handled<()> {
    if command.text().chars().count() > LONGEST_COMMAND {
        return refuse(say!("refuse-too-long", most = LONGEST_COMMAND));
    }
    Ok(())
}

pub async fn check_invitations(cx: &mut Context<'_>, person: &Person) -> Handled<()> {
    if cx.db.count_open_invitations(person.id).await? >= MOST_OPEN_INVITATIONS {
        return refuse(say!("refuse-too-many-invitations", most = MOST_OPEN_INVITATIONS));
    }
    Ok(())
}

pub async fn check_games(cx: &mut Context<'_>, person: &Person) -> Handled<()> {
    if cx.db.live_games_of(person.id).await?.len() >= MOST_LIVE_GAMES {
        return refuse(say!("refuse-too-many-games", most = MOST_LIVE_GAMES, name = person));
    }
    Ok(())
}

pub enum Admission {
    Admitted,
    Refused,
    /// Refused without a word, because the words would be a flood of their own.
    Ignored,
}

#[derive(PartialEq, Eq, Hash)]
enum Source {
    Typing(String),
    Pressing(String),
    Space(String),
}

/// Turns a flood away before it reaches the database. It forgets everyone each minute, so it cannot grow.
#[derive(Default)]
pub struct FloodGate {
    minute: i64,
    counts: HashMap<(Platform, Source), u32>,
}

impl FloodGate {
    pub fn admit(&mut self, event: &Event, now: Timestamp) -> Admission {
        let platform = event.room.platform;
        if platform == Platform::Terminal || !event.input.is_request() {
            return Admission::Admitted;
        }
        if self.minute != now / MINUTE {
            *self = Self { minute: now / MINUTE, ..Self::default() };
        }
        let who = event.actor.user.as_ref().map_or(&event.room.space, |user| &user.id).clone();
        let is_typed = matches!(event.input, Input::Command(_) | Input::Unknown(_));
        let own =
            if is_typed { (Source::Typing(who), COMMANDS_A_MINUTE) } else { (Source::Pressing(who), PRESSES_A_MINUTE) };
        // The person comes first, so that one flooder does not use up the whole chat's allowance.
        for (source, limit) in [own, (Source::Space(event.room.space.clone()), EVENTS_A_MINUTE_IN_A_SPACE)] {
            let count = self.counts.entry((platform, source)).or_default();
            *count = count.saturating_add(1);
            if *count > limit {
                let would_be_noise = is_typed && platform == Platform::Telegram && *count > limit + 1;
                return if would_be_noise { Admission::Ignored } else { Admission::Refused };
            }
        }
        Admission::Admitted
    }
}
