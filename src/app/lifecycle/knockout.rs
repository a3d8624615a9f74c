//! A knockout from its seeding to its champion.

use anyhow::{Context, Result};
use rand::seq::SliceRandom;

use super::{game, matches};
use crate::{
    app::tx::Tx,
    domain::{
        ids::{RoomId, SpaceId, TournamentId},
        invitation::{Format, Terms},
        matches::{Match, MatchResult},
        person::Person,
        seat::Seat,
        tournament::{Stage, Tournament},
    },
    rules::Start,
    store::{Placement, Subject},
};

/// By rating, with equal ratings in random order.
pub async fn seeded(tx: &mut Tx<'_>, space: SpaceId, mut entrants: Vec<Person>) -> Result<Vec<Person>> {
    entrants.shuffle(&mut tx.random);
    let mut rated = Vec::new();
    for entrant in entrants {
        rated.push((tx.db.standing(space, entrant.id).await?.rating.value, entrant));
    }
    rated.sort_by(|a, b| b.0.total_cmp(&a.0));
    Ok(rated.into_iter().map(|(_, entrant)| entrant).collect())
}

/// Begins every match whose players are known, and crowns the champion once there is one.
pub async fn advance(tx: &mut Tx<'_>, id: TournamentId) -> Result<()> {
    loop {
        let mut tournament = tx.db.tournament(id).await?.context("a match has no tournament")?;
        if tournament.stage != Stage::Running {
            return Ok(());
        }
        let next = tournament.bracket().open_ties().find(|&(tie, _)| !tournament.is_being_played(tie));
        if let Some((tie, seeds)) = next {
            begin_tie(tx, &tournament, tie, seeds.map(|seed| tournament.entrants[seed].clone())).await?;
            continue;
        }
        let is_won = tournament.champion().is_some();
        if is_won {
            tournament.stage = Stage::Finished;
            tx.db.save_tournament(&tournament).await?;
        }
        // The champion is news, and the bracket has long scrolled away.
        let placement = if is_won { Placement::AtFoot } else { Placement::InPlace };
        return tx.post(tournament.room, Subject::Tournament(id), placement).await.map(drop);
    }
}

async fn begin_tie(tx: &mut Tx<'_>, tournament: &Tournament, tie: usize, players: [Person; 2]) -> Result<()> {
    let (rules, clock, room) = (tournament.rules, tournament.clock, tournament.room);
    let terms = Terms { format: Format::Match, rules, start: Start::Shuffle, side: None, clock };
    let series = Match { tie: Some((tournament.id, tie)), ..matches::prepare(tx, room, players.clone(), terms).await? };
    let [first, second] = players;
    let seats = match (seat(tx, first, room).await?, seat(tx, second, room).await?) {
        (Some(first), Some(second)) => [first, second],
        (_, second) => {
            let walkover = Match { rated: false, result: Some(MatchResult::Won(second.is_some().into())), ..series };
            return tx.db.add_match(&walkover, tx.now).await.map(drop);
        }
    };
    let game = matches::begin(tx, series, seats).await?;
    game::draw(tx, &game, Placement::AtFoot).await
}

/// In their private chat, where the tournament's own room could not keep up with all its games. `None` for
/// someone who can be reached in neither.
async fn seat(tx: &mut Tx<'_>, entrant: Person, home: RoomId) -> Result<Option<Seat>> {
    let is_gone = entrant.is_erased() || tx.db.has_left(entrant.id, home).await?;
    let is_willing = is_gone || tx.db.profile(entrant.id).await?.is_some_and(|profile| profile.private_seats);
    let private =
        tx.db.open_private_chat(entrant.id).await?.filter(|chat| is_willing && chat.room.offers_private_seats());
    Ok(private.map(|chat| chat.id).or((!is_gone).then_some(home)).map(|room| Seat::summoned(entrant, room, 0)))
}
