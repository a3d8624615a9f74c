//! A match from its first game to its rating.

use anyhow::{Context as _, Result};

use super::{context::Context, games, tournament};
use crate::{
    domain::{
        DAY, Timestamp,
        game::{ChatGame, Ending, Player, Victory},
        ids::{GameId, MatchId, RoomId, TournamentId},
        invitation::Terms,
        matches::{Match, MatchResult, RATED_A_DAY, RatingChange},
        person::Person,
        rating::Score,
        standings::{Contest, Period},
    },
    rules::{Game, Side, Start},
    store::{Db, Placement, Subject},
};

pub async fn would_be_rated(db: &mut Db, players: [&Person; 2], now: Timestamp) -> Result<bool> {
    let midnight = now - now.rem_euclid(DAY);
    Ok(db.count_rated_matches(players.map(|person| person.id), midnight).await? < RATED_A_DAY)
}

/// A match that is not stored yet.
pub async fn prepare(
    cx: &mut Context<'_>,
    room: RoomId,
    players: [Person; 2],
    terms: Terms,
    tie: Option<(TournamentId, usize)>,
) -> Result<Match> {
    Ok(Match {
        id: MatchId::default(),
        room,
        rules: terms.rules,
        start: games::deal(cx, terms.rules, terms.start)?,
        fair: terms.start == Start::Fair,
        clock: terms.clock,
        rated: would_be_rated(cx.db, players.each_ref(), cx.moment.now).await?,
        players,
        tie,
        legs: Vec::new(),
        result: None,
        rating_changes: None,
    })
}

/// Stores a match and its first game, which the caller shows.
pub async fn begin(
    cx: &mut Context<'_>,
    room: RoomId,
    players: [Person; 2],
    terms: Terms,
    tie: Option<(TournamentId, usize)>,
) -> Result<GameId> {
    let mut series = prepare(cx, room, players, terms, tie).await?;
    series.id = cx.db.add_match(&series, cx.now()).await?;
    begin_leg(cx, &series, Side::White).await
}

async fn begin_leg(cx: &mut Context<'_>, series: &Match, side_of_first: Side) -> Result<GameId> {
    let [first, second] = series.players.clone().map(Player::Person);
    let game = ChatGame::new(series.room, Game::new(series.rules, series.start), (first, side_of_first), second);
    games::begin(cx, ChatGame { clock: Some(series.clock), in_match: Some(series.id), ..game }).await
}

/// How a game ends when its deadline passes.
pub async fn timeout(cx: &mut Context<'_>, game: &ChatGame) -> Result<Ending> {
    let lost = Ending::Won(!game.turn(), Victory::Time);
    if !game.play.moves().is_empty() {
        return Ok(lost);
    }
    let Some(id) = game.in_match else { return Ok(Ending::Dropped) };
    // Sitting out the second game must not void the first, and a tournament needs a winner.
    let series = cx.db.match_by_id(id).await?;
    Ok(if series.legs.len() > 1 || series.tie.is_some() { lost } else { Ending::Dropped })
}

/// If the game has ended and is part of a match, begins the next or settles the match.
pub async fn after_change(cx: &mut Context<'_>, game: &ChatGame) -> Result<()> {
    let (Some(id), Some(ending)) = (game.in_match, game.ending) else { return Ok(()) };
    let mut series = cx.db.match_by_id(id).await?;
    let never_came =
        series.legs.len() == 1 && game.play.moves().is_empty() && matches!(ending, Ending::Won(_, Victory::Time));
    series.result =
        if never_came { series.wins().next().map(|win| MatchResult::Won(win.player)) } else { series.decide() };
    let Some(result) = series.result else {
        let second = begin_leg(cx, &series, Side::Black).await?;
        return cx.queue(series.room, Subject::Game(second), Placement::AtFoot).await.map(drop);
    };
    series.rated &= !never_came && result != MatchResult::Void;
    if series.rated {
        series.rating_changes = Some(rate(cx, &series, result).await?);
    }
    cx.db.save_match_result(&series).await?;
    match series.tie {
        Some((id, _)) => tournament::advance(cx, id).await,
        None => Ok(()),
    }
}

async fn rate(cx: &mut Context<'_>, series: &Match, result: MatchResult) -> Result<[RatingChange; 2]> {
    let (now, ids) = (cx.now(), series.players.each_ref().map(|person| person.id));
    let space = cx.db.place(series.room).await?.context("a match has no room")?.space;
    let before = [cx.db.standing(space, ids[0]).await?, cx.db.standing(space, ids[1]).await?];
    let mut changes = [RatingChange { rating: 0, change: 0 }; 2];
    for (player, own) in before.into_iter().enumerate() {
        let (score, half_points) = match result {
            MatchResult::Won(winner) if winner == player => (Score::Win, 2),
            MatchResult::Won(_) => (Score::Loss, 0),
            MatchResult::Drawn | MatchResult::Void => (Score::Draw, 1),
        };
        let after = own.after(score, before[1 - player].rating, now);
        let rating = after.rating.rounded();
        changes[player] = RatingChange { rating, change: rating - own.rating.rounded() };
        // The all-time table holds the rating itself, so a newcomer's line starts from nothing.
        let gain = if own.record.played() == 0 { rating } else { changes[player].change };
        cx.db.save_standing(space, ids[player], after).await?;
        cx.db.add_score((space, Contest::Matches, Period::Ever.number(now)), ids[player], gain, 1).await?;
        cx.db.add_score((space, Contest::Matches, Period::Week.number(now)), ids[player], half_points, 1).await?;
    }
    Ok(changes)
}
