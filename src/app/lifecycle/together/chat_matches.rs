//! How one chat's invitation to another ends: with a match, or without.

use anyhow::Result;

use super::turns;
use crate::{
    app::{lifecycle::start, tx::Tx},
    domain::{
        games::{ChatGame, InvitationState, Player, Seat, Voting},
        ids::GameId,
        together::ChatMatch,
    },
    rules::{Game, Side, Start},
    store::{PostAt, StoredRoom, Subject},
};

/// Closes the invitation, and redraws it wherever it was posted.
pub async fn close(tx: &mut Tx<'_>, series: &ChatMatch, state: InvitationState) -> Result<()> {
    tx.db.save_chat_match(&ChatMatch { state, ..series.clone() }).await?;
    let subject = Subject::ChatInvitation(series.id);
    for room in series.rooms() {
        if tx.db.post_of(room, subject).await?.is_some() {
            tx.post(room, subject, PostAt::ItsMessage).await?;
        }
    }
    Ok(())
}

/// Begins the match, and returns its first game.
pub async fn begin(tx: &mut Tx<'_>, series: ChatMatch, inviter: &StoredRoom, invitee: &StoredRoom) -> Result<GameId> {
    let play = Game::new(series.rules, start::deal(tx, series.rules, Start::Shuffle)?);
    let series = ChatMatch { invitee: Some(invitee.id), ..series };
    close(tx, &series, InvitationState::Accepted).await?;
    let [white, black] = [invitee, inviter].map(|chat| Seat::new(Player::Chat(Some(chat.alias())), chat.id, tx.now));
    let first = ChatGame {
        voting: Some(Voting { clock: series.clock, leg: Some((series.id, 0)) }),
        earlier_score: tx.db.score_between(invitee.id, inviter.id).await?,
        ..ChatGame::new(invitee.lobby(), play, (white, Side::White), black)
    };
    turns::begin(tx, first).await
}
