//! The posts of a chat that plays by vote. Nothing about an open vote is read but how many have voted.

use anyhow::Result;

use crate::{
    app::tables,
    domain::{
        games::ChatGame,
        ids::{ChatMatchId, RoomId},
        together::{ChatMatch, Tally, deciding_turn},
    },
    rules::Side,
    solver::key_turns,
    store::{Db, StoredRoom},
    view::{
        Draft,
        together::{self, Decision, Honours, Table},
    },
};

pub async fn board(db: &mut Db, game: ChatGame, chat: &StoredRoom) -> Result<Option<Draft>> {
    let Some(side) = game.side_voting_in(chat.id) else { return Ok(None) };
    let series = match game.chat_match() {
        Some(id) => db.chat_match(id).await?,
        None => None,
    };
    let game = game.seen_from(chat.id);
    let table = Table { game: &game, side, series: series.as_ref(), closed: &closed_votes(db, &game).await? };
    if game.is_live() {
        let voters = db.tally(game.id, game.play.moves().len()).await?.voters();
        return Ok(Some(together::live(table, db.ballot(game.id).await?, voters)));
    }
    let honours = honours(db, (&game, side), series.as_ref(), chat.id).await?;
    Ok(Some(together::finished(table, &honours, &chat.room)))
}

/// The last two votes that have closed, the latest first.
async fn closed_votes(db: &mut Db, game: &ChatGame) -> Result<Vec<Tally>> {
    let (mut closed, mut before) = (Vec::new(), game.play.moves().len());
    while closed.len() < 2
        && let Some(ply) = db.voted_ply_before(game.id, before).await?
    {
        closed.push(db.tally(game.id, ply).await?);
        before = ply;
    }
    Ok(closed)
}

/// A match's games share a start, so nothing is said of either before its end.
async fn honours(
    db: &mut Db,
    (game, side): (&ChatGame, Side),
    series: Option<&ChatMatch>,
    room: RoomId,
) -> Result<Honours> {
    let ids: Vec<_> = match series {
        None => vec![game.id],
        Some(series) if series.ends_with(game.id) => series.legs.iter().map(|leg| leg.game).collect(),
        Some(_) => return Ok(Honours::default()),
    };
    let (team, mut key_moves, mut decisions) = (game.team(side), 0, Vec::new());
    for (leg, id) in ids.into_iter().enumerate() {
        let Some(played) = db.game(id).await? else { continue };
        let side = if played.team(side) == team { side } else { !side };
        let table = tables::table(played.play.rules())?;
        let turns: Vec<_> = key_turns(table, &played.play).filter(|turn| turn.side == side).collect();
        key_moves += turns.len();
        if let Some(turn) = deciding_turn(&played, side, &turns, &db.key_votes(id, team).await?) {
            let voters = db.right_voters((id, turn.ply), room).await?;
            decisions.push(Decision { leg: series.map(|_| leg), turn: turn.clone(), voters });
        }
    }
    // To be ranked, a voter must have voted on half of the key moves.
    let best = db.best_voters((game.id, team), key_moves.div_ceil(2), room).await?;
    Ok(Honours { best, decisions })
}

pub async fn invitation(db: &mut Db, id: ChatMatchId, chat: &StoredRoom) -> Result<Option<Draft>> {
    let Some(series) = db.chat_match(id).await? else { return Ok(None) };
    // The chat that must be named: the other one, or until there is one this chat itself.
    let named = db.room(series.rooms().find(|&room| room != chat.id).unwrap_or(chat.id)).await?;
    Ok(named.map(|named| together::invitation(&series, series.inviter == chat.id, named.alias())))
}
