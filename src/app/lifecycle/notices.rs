//! Telling people what has happened while they were away.
//!
//! An edit notifies nobody. So news is filed under the room that is to get it, and a timer then makes all that a room
//! has into one new message.

use anyhow::Result;

use crate::{
    app::tx::Tx,
    domain::{
        games::{ChatGame, Item, News, Prompt},
        ids::{GameId, NoticeId, PersonId, RoomId},
    },
    rules::Side,
    store::{PostAt, StoredRoom, Subject},
};

/// More might not fit a message.
const MOST_ITEMS: usize = 8;

/// Their private chat if that is open, and otherwise their own room.
async fn address(tx: &mut Tx<'_>, reader: PersonId, own_room: Option<RoomId>) -> Result<Option<StoredRoom>> {
    match (tx.db.open_private_chat(reader).await?, own_room) {
        (None, Some(room)) if !tx.db.has_left(reader, room).await? => {
            Ok(tx.db.room(room).await?.filter(|place| place.room.can_post_unasked() && !place.is_dormant))
        }
        (private, _) => Ok(private),
    }
}

/// For someone who is away. Returns whether they will be told.
pub async fn tell(tx: &mut Tx<'_>, reader: PersonId, own_room: Option<RoomId>, news: News) -> Result<bool> {
    let profile = tx.db.profile(reader).await?.filter(|profile| !profile.person.is_erased());
    if !profile.is_some_and(|profile| profile.reminders || !news.can_be_turned_off()) {
        return Ok(false);
    }
    let place = address(tx, reader, own_room).await?;
    let Some(place) = place.filter(|place| place.room.is_private() || news.suits_a_shared_room()) else {
        return Ok(false);
    };
    if let Some(game) = news.game() {
        withdraw(tx, reader, game).await?;
    }
    tx.db.add_news(reader, place.id, news, tx.now).await.map(|()| true)
}

/// A notice that has nothing left to say is deleted.
async fn withdraw(tx: &mut Tx<'_>, reader: PersonId, game: GameId) -> Result<()> {
    for notice in tx.db.withdraw_news(reader, game).await? {
        tx.refresh(Subject::Notice(notice)).await?;
    }
    Ok(())
}

/// The player on that side is at their board, and needs no telling.
pub async fn note_presence(tx: &mut Tx<'_>, game: &mut ChatGame, side: Side) -> Result<()> {
    let (id, seat) = (game.id, game.seat_mut(side));
    (seat.acted_at, seat.prompt) = (tx.now, None);
    match seat.told.take().and(seat.player.person()) {
        Some(person) => withdraw(tx, person.id, id).await,
        None => Ok(()),
    }
}

/// Tells those who are away of the game's end, or that it waits for them. The caller saves it.
pub async fn tell_the_absent(tx: &mut Tx<'_>, game: &mut ChatGame, is_new: bool) -> Result<()> {
    for side in Side::ALL {
        let seat = game.seat(side);
        let Some(person) = seat.player.person().filter(|_| seat.is_away(tx.now)) else { continue };
        let news = match seat.prompt {
            // Whoever left the computer waiting for a month has no wish to hear of it.
            _ if game.is_against_computer() => continue,
            _ if !game.is_live() => News::Ended(game.id),
            Some(Prompt::Begun) if is_new || game.waits_for(side) => News::Begun(game.id),
            Some(_) if game.waits_for(side) => News::Waiting(game.id),
            _ => continue,
        };
        let is_told = tell(tx, person.id, game.room_for_notices(side), news).await?;
        let seat = game.seat_mut(side);
        seat.told = seat.prompt.take().filter(|_| is_told).or(seat.told);
    }
    Ok(())
}

/// A new board that notifies that side is their one message, unless they are to be told in another room.
pub async fn let_the_board_tell(tx: &mut Tx<'_>, game: &mut ChatGame, side: Side) -> Result<()> {
    let (series, seat) = (game.in_match, game.seat_mut(side));
    let Some(person) = seat.player.person().map(|person| person.id) else { return Ok(()) };
    if seat.is_away(tx.now)
        && address(tx, person, Some(seat.room))
            .await?
            .is_some_and(|place| place.id == seat.room && place.room.boards_can_notify())
    {
        seat.prompt = None;
        tx.db.drop_endings(person, seat.room, series).await?;
    }
    Ok(())
}

/// A room's timer: makes its news into a message.
pub async fn send(tx: &mut Tx<'_>, room: RoomId) -> Result<()> {
    let mut items = tx.db.news_in(room, None).await?;
    if let [only] = &items[..]
        && let Some(id) = only.news.game()
        && tx.db.room(room).await?.is_some_and(|place| place.room.notifies_by_board())
        && tx.db.game(id).await?.is_some_and(|game| game.seats_someone_in(room))
    {
        tx.db.delete_news(only).await?;
        return tx.post(room, Subject::Game(id), PostAt::Foot).await.map(drop);
    }
    items.sort_by_key(|item| item.news.game());
    for chunk in items.chunks(MOST_ITEMS) {
        let notice = NoticeId(chunk[0].id);
        for item in chunk {
            tx.db.file_news(item, notice).await?;
        }
        tx.announce(room, Subject::Notice(notice)).await?;
    }
    Ok(())
}

/// Sends a notice that a private chat has refused to its reader's own room instead.
pub async fn divert(tx: &mut Tx<'_>, room: RoomId, notice: NoticeId) -> Result<()> {
    for item in tx.db.news_in(room, Some(notice)).await? {
        tx.db.delete_news(&item).await?;
        let Item { reader, news, .. } = item;
        let Some(id) = news.game() else { continue };
        let own_room = tx.db.game(id).await?.and_then(|game| game.room_for_notices(game.side_of(reader.id)?));
        if own_room.is_some() {
            tell(tx, reader.id, own_room, news).await?;
        }
    }
    Ok(())
}
