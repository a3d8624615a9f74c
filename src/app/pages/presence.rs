//! Who is looking at a game on the live board. They are not away, and their board in the chat can wait.

use anyhow::Result;
use futures_util::FutureExt;

use super::entry::Seated;
use crate::{
    app::{
        App,
        changes::Topic,
        lifecycle::{game, notices},
        tx::Tx,
    },
    domain::{
        games::{ClockStart, Prompt},
        ids::{GameId, PersonId, Revision},
    },
    store::{PostAt, Queued, Subject},
};

impl App {
    /// Records that the reader has that revision of a game in sight, or with `None` that they have looked away.
    pub async fn note_page(&self, reader: &Seated, game: GameId, in_sight: Option<Revision>) -> Result<Vec<Queued>> {
        let (person, platform) = (reader.pass.person, reader.chat.room.platform);
        Ok(self.transact(platform, move |tx| note_page(tx, person, game, in_sight).boxed()).await?.1)
    }
}

async fn note_page(tx: &mut Tx<'_>, person: PersonId, id: GameId, in_sight: Option<Revision>) -> Result<()> {
    let Some(mut game) = tx.db.game(id).await? else { return Ok(()) };
    let Some(side) = game.side_of(person) else { return Ok(()) };
    let was_open = std::mem::replace(&mut game.seat_mut(side).has_page_open, in_sight.is_some());
    if in_sight.is_some() {
        // Someone who looks and then leaves without answering is still told, as they would be in the chat.
        let prompt = game.seat(side).prompt.map(|prompt| if prompt == Prompt::Begun { Prompt::Move } else { prompt });
        notices::note_presence(tx, &mut game, side, true).await?;
        game.seat_mut(side).prompt = prompt;
    }
    tx.db.save_game(&mut game, tx.now).await?;

    let room = game.seat(side).room;
    if was_open
        && in_sight.is_none()
        && tx.db.post_of(room, Subject::Game(id)).await?.is_some_and(|board| board.is_queued)
    {
        // Their board in the chat is theirs again, so it must not wait for a spare message.
        tx.post(room, Subject::Game(id), PostAt::ItsMessage).await?;
    }
    if in_sight != Some(game.revision) || game.turn() != side {
        return Ok(());
    }
    game::note_delivery(tx, &mut game).await?;
    if let Some(countdown) = game.countdown_from(tx.now) {
        let start = ClockStart { game: id, revision: game.revision, mover: side, countdown, is_the_warning: true };
        tx.db.start_clock(start).await?;
        tx.note_change(Topic::Game(id));
    }
    Ok(())
}
