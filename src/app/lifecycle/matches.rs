use anyhow::Result;

use super::{game, scoring};
use crate::{
    app::tx::Tx,
    domain::{
        DAY, Timestamp,
        competition::{Match, RATED_A_DAY},
        games::{ChatGame, Prompt, RunningScore, Seat, Terms},
        ids::{MatchId, RoomId},
        people::Person,
    },
    rules::{Game, Position, Side, Start},
    store::{Db, PostAt},
};

pub async fn would_be_rated(db: &mut Db, players: [&Person; 2], now: Timestamp) -> Result<bool> {
    let midnight = now - now.rem_euclid(DAY);
    Ok(db.count_rated_matches(players.map(|person| person.id), midnight).await? < RATED_A_DAY)
}

/// Builds a match without storing it.
pub async fn prepare(
    tx: &mut Tx<'_>,
    home: RoomId,
    players: [Person; 2],
    terms: Terms,
    start: Position,
) -> Result<Match> {
    Ok(Match {
        id: MatchId::default(),
        home,
        rules: terms.rules,
        start,
        fair: terms.start == Start::Fair,
        clock: terms.clock,
        rated: !terms.has_set_start() && would_be_rated(tx.db, players.each_ref(), tx.now).await?,
        players,
        tie: None,
        sought: None,
        legs: Vec::new(),
        result: None,
        rating_changes: None,
    })
}

/// Stores a match and its first game, which the caller draws. The seats are in the order of its players.
pub async fn begin(
    tx: &mut Tx<'_>,
    mut series: Match,
    seats: [Seat; 2],
    earlier_score: Option<RunningScore>,
) -> Result<ChatGame> {
    series.id = tx.db.add_match(&series, tx.now).await?;
    game::begin(tx, ChatGame { earlier_score, ..leg(&series, seats) }, &[]).await
}

/// Stores a tournament's match and its first game, whose board pings both players. The caller draws it.
pub async fn begin_in_tournament(
    tx: &mut Tx<'_>,
    mut series: Match,
    seats: [Seat; 2],
    is_unlisted: bool,
) -> Result<ChatGame> {
    series.id = tx.db.add_match(&series, tx.now).await?;
    game::begin(tx, ChatGame { is_unlisted, ..leg(&series, seats) }, &Side::ALL).await
}

fn leg(series: &Match, [white, black]: [Seat; 2]) -> ChatGame {
    let game = ChatGame::new(series.home, Game::new(series.rules, series.start), (white, Side::White), black);
    ChatGame { clock: Some(series.clock), in_match: Some(series.id), ..game }
}

/// Begins the next game after one that has ended, or settles the match. Returns the match if it is settled.
pub async fn after_game(tx: &mut Tx<'_>, id: MatchId, ended: &ChatGame) -> Result<Option<Match>> {
    let mut series = tx.db.match_by_id(id).await?;
    let Some(result) = series.settle() else {
        let mut second = leg(
            &series,
            [&ended.black, &ended.white]
                .map(|seat| Seat::new(seat.player.clone(), seat.room, seat.acted_at).following(seat, tx.now)),
        );
        second.is_unlisted = ended.is_unlisted;
        second.earlier_score = ended.earlier_score.map(|score| score.reseated(Side::White, Side::Black));
        second.seat_mut(second.turn()).prompt = Some(Prompt::Begun);
        // In a room shared with others, this board pings only the one who moves first.
        let mut greeted = vec![second.turn()];
        if tx.db.room(second.seat(!second.turn()).room).await?.is_some_and(|chat| chat.room.is_private()) {
            greeted.push(!second.turn());
        }
        let second = game::begin(tx, second, &greeted).await?;
        game::draw(tx, &second, PostAt::Foot).await?;
        return tx.db.inherit_anchors(ended.id, second.id).await.map(|()| None);
    };
    if series.rated {
        series.rating_changes = Some(scoring::rate(tx, &series, result).await?);
    }
    tx.db.save_match_result(&series).await?;
    Ok(Some(series))
}
