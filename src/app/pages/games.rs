//! Renders a game for the live board, from the current state.

use anyhow::Result;

use super::entry::Seated;
use crate::{
    app::{
        App,
        detour::with_detours,
        lifecycle::invitations,
        posts::{key_moves, match_of, viewpoint},
        request::style_of,
    },
    chat::{Message, WatchKey},
    domain::{
        Millis,
        competition::Match,
        games::ChatGame,
        ids::{GameId, Revision, RoomId},
    },
    store::{Db, StoredRoom},
    view::{
        Language, Style,
        board::ClockFace,
        on_page,
        on_page::{Rematch, Shown},
    },
};

pub struct GameScreen {
    pub message: Message,
    /// The game shown, which is a later one if the match or a rematch has gone on to that.
    pub game: GameId,
    pub revision: Revision,
    /// The room that a press on this screen acts for.
    pub chat: StoredRoom,
    /// Whether the game depends on whether the reader is looking.
    pub needs_presence: bool,
    /// Whether the reader's clock starts once they have seen this.
    pub starts_clock: bool,
}

pub struct WatchedScreen {
    pub message: Message,
    pub game: GameId,
    pub is_live: bool,
}

/// The game with that id, or its match's second game once that has begun.
async fn latest_leg(db: &mut Db, id: GameId) -> Result<Option<(ChatGame, Option<Match>)>> {
    let Some(game) = db.game(id).await? else { return Ok(None) };
    let series = match_of(db, &game).await?;
    Ok(match series.as_ref().and_then(|series| series.legs.last()).filter(|last| last.game != id) {
        Some(last) => db.game(last.game).await?.map(|game| (game, series)),
        None => Some((game, series)),
    })
}

/// Gathers what a screen says beside the game, and has `draw` write it.
async fn shown<T>(
    db: &mut Db,
    game: &ChatGame,
    series: Option<&Match>,
    draw: impl FnOnce(&Shown<'_>) -> T,
) -> Result<T> {
    let first_game = match series.map(|series| &series.legs[..]) {
        Some([first, _]) => db.game(first.game).await?,
        _ => None,
    };
    let (clock, key_moves) =
        (game.deadline.map_or(ClockFace::Starting, ClockFace::Until), key_moves(db, game, series).await?);
    Ok(draw(&Shown { game, series, first_game: first_game.as_ref(), clock, key_moves }))
}

impl App {
    /// `None` if the game is gone, or the reader does not play in it.
    pub async fn game_screen(&self, reader: &Seated, id: GameId) -> Result<Option<GameScreen>> {
        with_detours(|| async { game_screen(&mut self.store.read().await?, reader, id, self.millis()).await }).await
    }

    /// `None` if the key's chat no longer has that game's board. With no `language`, the screen is in that chat's.
    pub async fn watched_screen(&self, key: WatchKey, language: Option<Language>) -> Result<Option<WatchedScreen>> {
        with_detours(|| async { watched_screen(&mut self.store.read().await?, key, language).await }).await
    }
}

async fn game_screen(db: &mut Db, reader: &Seated, mut id: GameId, now: Millis) -> Result<Option<GameScreen>> {
    let (game, series) = loop {
        let Some((game, series)) = latest_leg(db, id).await? else { return Ok(None) };
        match game.rematch {
            Some(rematch) => id = rematch,
            None => break (game, series),
        }
    };
    let Some(side) = game.side_of(reader.pass.person) else { return Ok(None) };
    let mut rematch = None;
    if !game.is_live()
        && let Some(invitation) = db.rematch_invitations(game.id).await?.pop()
    {
        rematch = Some(Rematch { score: invitations::running_score(db, &invitation).await?, invitation });
    }
    let chat = acting_room(db, reader, &game, game.seat(side).room).await?;
    let draft =
        shown(db, &game, series.as_ref(), |shown| on_page::for_player(shown, side, rematch, viewpoint(&chat))).await?;
    Ok(Some(GameScreen {
        message: Style { language: reader.language, ..style_of(&chat) }.finish_for_page(draft),
        game: game.id,
        revision: game.revision,
        chat,
        needs_presence: game.is_live() || game.is_between_people(),
        starts_clock: (game.awaits_its_clock() || game.awaits_delivery(now)) && game.turn() == side,
    }))
}

/// The seat's room, unless that is gone, or the game is over and its player could begin nothing there.
async fn acting_room(db: &mut Db, reader: &Seated, game: &ChatGame, seats_room: RoomId) -> Result<StoredRoom> {
    if seats_room == reader.chat.id {
        return Ok(reader.chat.clone());
    }
    let has_left = !game.is_live() && db.has_left(reader.pass.person, seats_room).await?;
    Ok(db.room(seats_room).await?.filter(|_| !has_left).unwrap_or_else(|| reader.chat.clone()))
}

async fn watched_screen(db: &mut Db, key: WatchKey, language: Option<Language>) -> Result<Option<WatchedScreen>> {
    let (Some((game, series)), Some(chat)) = (latest_leg(db, key.game).await?, db.room(key.room).await?) else {
        return Ok(None);
    };
    if game.is_hidden || !game.rooms().contains(&chat.id) {
        return Ok(None);
    }
    let draft = shown(db, &game, series.as_ref(), |shown| on_page::for_watcher(shown, viewpoint(&chat))).await?;
    let style = style_of(&chat);
    let message = Style { language: language.unwrap_or(style.language), ..style }.finish_for_page(draft);
    Ok(Some(WatchedScreen { message, game: game.id, is_live: game.is_live() }))
}
