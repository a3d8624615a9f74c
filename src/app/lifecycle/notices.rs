//! Telling people what has happened while they were away.
//!
//! An edit notifies nobody. So news is stored for the room that is to get it, and a timer then combines each room's
//! news into one new message.

use anyhow::Result;

use crate::{
    app::tx::Tx,
    domain::{
        games::{ChatGame, Item, News, Prompt},
        ids::{GameId, NoticeId, PersonId, RoomId},
    },
    rules::Side,
    store::{Db, PostAt, StoredRoom, Subject},
};

/// The most items of news in one notice. More might not fit in a message.
const MOST_ITEMS: usize = 8;

/// Where to notify someone: their private chat if that is open, and otherwise their own room.
pub async fn address(db: &mut Db, reader: PersonId, own_room: Option<RoomId>) -> Result<Option<StoredRoom>> {
    match (db.open_private_chat(reader).await?, own_room) {
        (None, Some(room)) if !db.has_left(reader, room).await? => {
            Ok(db.room(room).await?.filter(|chat| chat.room.can_post_unasked() && !chat.is_dormant))
        }
        (private, _) => Ok(private),
    }
}

/// Stores news for someone who is away. Returns whether they will be told.
pub async fn tell(tx: &mut Tx<'_>, reader: PersonId, own_room: Option<RoomId>, news: News) -> Result<bool> {
    let profile = tx.db.profile(reader).await?.filter(|profile| !profile.person.is_erased());
    if !profile.is_some_and(|profile| profile.reminders || !news.can_be_turned_off()) {
        return Ok(false);
    }
    let chat = address(tx.db, reader, own_room).await?;
    let Some(chat) = chat.filter(|chat| chat.room.is_private() || news.suits_a_shared_room()) else {
        return Ok(false);
    };
    if let Some(game) = news.game() {
        withdraw(tx, reader, game).await?;
    }
    tx.db.add_news(reader, chat.id, news, tx.now).await.map(|()| true)
}

/// Withdraws the reader's news about a game. A notice that is left empty is deleted.
async fn withdraw(tx: &mut Tx<'_>, reader: PersonId, game: GameId) -> Result<()> {
    for notice in tx.db.withdraw_news(reader, game).await? {
        tx.refresh(Subject::Notice(notice)).await?;
    }
    Ok(())
}

/// Records that the player on `side` is at their board, and withdraws any notice to them about this game.
pub async fn note_presence(tx: &mut Tx<'_>, game: &mut ChatGame, side: Side, is_on_page: bool) -> Result<()> {
    let (id, is_mover, seat) = (game.id, game.turn() == side, game.seat_mut(side));
    (seat.acted_at, seat.has_page_open) = (tx.asked_at, is_on_page);
    // A command that waited out an outage does not show that its sender is still there.
    if seat.is_away(tx.now) {
        return Ok(());
    }
    seat.prompt = None;
    seat.needs_warning &= !is_mover;
    match seat.told.take().and(seat.player.person()) {
        Some(person) => withdraw(tx, person.id, id).await,
        None => Ok(()),
    }
}

/// Tells absent players that the game has begun, has ended or waits for them. The caller saves the game.
pub async fn tell_the_absent(tx: &mut Tx<'_>, game: &mut ChatGame, is_new: bool) -> Result<()> {
    for side in Side::ALL {
        let seat = game.seat(side);
        let Some(person) = seat.player.person().filter(|_| seat.is_away(tx.now)) else { continue };
        let news = match seat.prompt {
            // Someone who has abandoned a game against the computer does not want to hear about it.
            _ if game.is_against_computer() => continue,
            _ if !game.is_live() => News::Ended(game.id),
            Some(Prompt::Begun) if is_new || game.waits_for(side) => News::Begun(game.id),
            Some(_) if game.awaits_warning(side) => News::Warning(game.id),
            // A whole game's clock will not wait for the other player either, so after an interruption both are told.
            Some(Prompt::Move) if seat.needs_warning && game.was_interrupted() && game.turn() != side => {
                News::Warning(game.id)
            }
            Some(_) if game.waits_for(side) => News::Waiting(game.id),
            _ => continue,
        };
        // A warning that has yet to be sent says enough, and other news would take its place.
        let is_being_warned =
            game.is_live() && !is_new && seat.needs_warning && tx.db.is_warning_on_its_way(person.id, game.id).await?;
        let is_told = !is_being_warned && tell(tx, person.id, game.room_for_notices(side, news), news).await?;
        let seat = game.seat_mut(side);
        seat.told = seat.prompt.take().filter(|_| is_told).or(seat.told);
    }
    Ok(())
}

/// Cancels the notice to an absent player if their new board will notify them in the same room.
pub async fn let_the_board_tell(tx: &mut Tx<'_>, game: &mut ChatGame, side: Side) -> Result<()> {
    let has_a_board = !game.is_unlisted_in(game.seat(side).room);
    let (series, seat) = (game.in_match, game.seat_mut(side));
    let Some(person) = seat.player.person().map(|person| person.id) else { return Ok(()) };
    if has_a_board
        && seat.is_away(tx.now)
        && address(tx.db, person, Some(seat.room))
            .await?
            .is_some_and(|chat| chat.id == seat.room && chat.room.boards_can_notify())
    {
        seat.prompt = None;
        tx.db.drop_endings(person, seat.room, series).await?;
    }
    Ok(())
}

/// The news timer: turns a room's pending news into messages.
pub async fn send(tx: &mut Tx<'_>, room: RoomId) -> Result<()> {
    let Some(chat) = tx.db.room(room).await? else { return Ok(()) };
    let items = tx.db.news_in(room, None).await?;
    if let [only] = &items[..]
        && let Some(id) = only.news.game()
        && chat.room.notifies_by_board()
        && tx.db.game(id).await?.is_some_and(|game| game.seats_someone_in(room))
    {
        tx.db.delete_news(only).await?;
        return tx.post(room, Subject::Game(id), PostAt::Foot).await.map(drop);
    }
    let (mut calls, mut stories): (Vec<_>, Vec<_>) = items.into_iter().partition(|item| item.unlisted_side.is_some());
    // A big round's players are only named, and those who move first are named first.
    calls.sort_by_key(|item| item.unlisted_side != Some(Side::White));
    stories.sort_by_key(|item| item.news.game());
    let most_stories = if chat.room.is_private() { MOST_ITEMS } else { MOST_ITEMS.min(chat.room.most_mentions()) };
    for chunk in calls.chunks(chat.room.most_mentions()).chain(stories.chunks(most_stories)) {
        let notice = NoticeId(chunk[0].id);
        tx.db.file_news(chunk, notice).await?;
        tx.announce(room, Subject::Notice(notice)).await?;
    }
    Ok(())
}

/// Redirects a notice that a private chat has refused to the room where its reader is seated.
pub async fn divert(tx: &mut Tx<'_>, room: RoomId, notice: NoticeId) -> Result<()> {
    for item in tx.db.news_in(room, Some(notice)).await? {
        tx.db.delete_news(&item).await?;
        let Item { reader, news, .. } = item;
        let Some(id) = news.game() else { continue };
        let own_room = tx.db.game(id).await?.and_then(|game| game.room_for_notices(game.side_of(reader.id)?, news));
        if own_room.is_some() {
            tell(tx, reader.id, own_room, news).await?;
        }
    }
    Ok(())
}
