//! `/ladder`: the game on the actor's rung.

use crate::{
    app::{
        lifecycle::{game, start},
        request::{AnswerAt, Handled, Request, access, limits},
        tx::Tx,
    },
    chat::DeepLink,
    domain::games::{ChatGame, Player, Seat},
    rules::Side,
    store::Subject,
};

/// Deals a game on the actor's rung, or brings the one that they have begun to this room.
pub async fn open(tx: &mut Tx<'_>, request: &Request) -> Handled {
    let (me, here) = (&request.actor()?.person, request.here.id);
    access::may_begin(tx, request, here).await?;
    if request.here.preferences.is_quiet {
        request.in_private(DeepLink::Ladder)?;
    }
    let game = match tx.db.live_games_of(me.id).await?.into_iter().find(|game| game.rung().is_some()) {
        Some(begun) => bring(tx, request, begun).await?,
        None => begin(tx, request).await?,
    };
    request.show_board(tx, &game, AnswerAt::Foot).await
}

async fn begin(tx: &mut Tx<'_>, request: &Request) -> Handled<ChatGame> {
    let (me, here) = (&request.actor()?.person, request.here.id);
    limits::check_games(tx, me).await?;
    let rung = tx.db.climb(me.id).await?.rung;
    let play = start::deal_rung(tx, rung)?;
    let [own, other] = [Player::Person(me.clone()), Player::Ladder(rung)].map(|player| Seat::new(player, here, tx.now));
    let game = ChatGame::new(here, play, (own, Side::White), other);
    Ok(game::begin(tx, ChatGame { is_hidden: request.hides_games(), ..game }, &[]).await?)
}

/// Moves the whole game here, and takes its board from wherever else it was.
async fn bring(tx: &mut Tx<'_>, request: &Request, begun: ChatGame) -> Handled<ChatGame> {
    let here = request.here.id;
    tx.db.move_game(begun.id, here, request.hides_games()).await?;
    for left in begun.rooms().into_iter().filter(|&room| room != here) {
        tx.post_when_spare(left, Subject::Game(begun.id)).await?;
        game::park_if_lost(tx, &begun, left).await?;
    }
    tx.db.set_puzzles_aside(here, &begun).await?;
    Ok(ChatGame { is_hidden: request.hides_games(), ..begun })
}
