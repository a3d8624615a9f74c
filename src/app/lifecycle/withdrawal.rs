use anyhow::Result;

use super::{rounds, settle};
use crate::{
    app::tx::Tx,
    domain::{
        competition::{Presence, Stage, System},
        ids::{PersonId, SpaceId, TournamentId},
    },
    store::Subject,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Erased,
    Barred(SpaceId),
    /// `can_play_on` is whether their private chat is open.
    Left {
        space: SpaceId,
        can_play_on: bool,
    },
}

/// Stops pairing an entrant, unless they rejoin. A match under way goes on.
pub async fn withdraw(tx: &mut Tx<'_>, id: TournamentId, person: PersonId) -> Result<()> {
    tx.db.set_presence(id, person, Presence::Withdrawn).await?;
    let tournament = rounds::load(tx, id).await?;
    rounds::advance(tx, tournament).await
}

/// Resigns the remaining games of the person's current match.
pub async fn forfeit(tx: &mut Tx<'_>, id: TournamentId, person: PersonId) -> Result<()> {
    while let Some(mut game) = tx.db.live_game_in_tournament(id, person).await?
        && let Some(side) = game.side_of(person)
    {
        game.resign(side);
        settle::change(tx, game).await?;
    }
    Ok(())
}

pub async fn withdraw_from_all(tx: &mut Tx<'_>, person: PersonId, cause: Cause) -> Result<()> {
    for (id, space, is_live) in tx.db.tournaments_involving(person).await? {
        match cause {
            Cause::Erased => tx.refresh(Subject::Tournament(id)).await?,
            Cause::Barred(own) | Cause::Left { space: own, .. } if own != space => continue,
            _ => {}
        }
        if !is_live {
            continue;
        }
        let tournament = rounds::load(tx, id).await?;
        if tournament.stage == Stage::SignUp {
            tx.db.remove_entrant(id, person).await?;
            // A booked tournament starts by itself, so it survives its organiser's erasure.
            let is_void = matches!(cause, Cause::Barred(_)) || (cause == Cause::Erased && tournament.booking.is_none());
            rounds::show_change(tx, &tournament).await?;
            if is_void && tournament.organiser.id == person {
                settle::call_off(tx, tournament).await?;
            }
            continue;
        }
        // A leaver stays in a knockout, which checks that each player can be reached when their match begins.
        let stays =
            matches!(cause, Cause::Left { can_play_on, .. } if can_play_on || tournament.system == System::Knockout);
        if !stays && tournament.seed_of(person).is_some_and(|seed| tournament.entrants[seed].is_playing()) {
            withdraw(tx, id, person).await?;
        }
    }
    Ok(())
}
