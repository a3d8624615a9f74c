//! Limits that real use never meets. `docs/limits.md` lists them.

use super::{Handled, refuse};
use crate::{
    app::tx::Tx,
    chat::{Command, CommandName},
    domain::{
        Timestamp,
        games::MOST_LIVE_GAMES,
        people::{Person, Profile},
    },
    view::say,
};

const LONGEST_COMMAND: usize = 500;
/// Characters allowed in `/analyze`: enough for a whole game's moves in words.
const LONGEST_PASTE: usize = 4000;
const MOST_OPEN_INVITATIONS: usize = 10;

pub fn check_length(command: &Command) -> Handled<()> {
    let most = if command.name == CommandName::Analyze { LONGEST_PASTE } else { LONGEST_COMMAND };
    if command.text().chars().count() > most {
        return refuse(say!("refuse-too-long", most = most));
    }
    Ok(())
}

/// Refuses someone who has tried too many wrong codes of late.
pub fn check_codes(profile: &Profile, now: Timestamp) -> Handled<()> {
    match profile.wrong_codes.minutes_to_wait(now) {
        Some(minutes) => refuse(say!("refuse-too-many-codes", time = say!("minutes", count = minutes))),
        None => Ok(()),
    }
}

pub async fn check_invitations(tx: &mut Tx<'_>, person: &Person) -> Handled<()> {
    if tx.db.count_open_invitations(person.id).await? >= MOST_OPEN_INVITATIONS {
        return refuse(say!("refuse-too-many-invitations", most = MOST_OPEN_INVITATIONS));
    }
    Ok(())
}

pub async fn check_games(tx: &mut Tx<'_>, person: &Person) -> Handled<()> {
    if tx.db.live_games_of(person.id).await?.len() >= MOST_LIVE_GAMES {
        return refuse(say!("refuse-too-many-games", most = MOST_LIVE_GAMES, name = person));
    }
    Ok(())
}
