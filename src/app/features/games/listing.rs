//! `/games` and `/history`.

use crate::{
    app::{
        request::{AnswerAt, Handled, Request, refuse},
        tx::Tx,
    },
    domain::ids::PersonId,
    store::Scope,
    view::{Draft, lists, phrases, say},
};

/// Lists live games: in a private chat all of the actor's, and elsewhere the room's.
pub async fn live(tx: &mut Tx<'_>, request: &Request) -> Handled {
    if !request.room().is_private() {
        let (games, total) = tx.db.live_games_in(request.here.id, lists::MOST_GAMES_LISTED).await?;
        let games: Vec<_> = games.into_iter().map(|game| game.seen_from(request.here.id)).collect();
        if games.is_empty() {
            let none = phrases::with_ways_to_begin(say!("refuse-no-games"), request.room());
            return refuse(none.row(lists::own_games_link(request.room())));
        }
        return Ok(request.page(lists::games(&games, total, request.room()), AnswerAt::Foot));
    }
    let me = request.actor()?.person.id;
    let games = tx.db.live_games_of(me).await?;
    let mut own: Vec<_> = games.iter().filter_map(|game| Some((game, game.side_of(me)?))).collect();
    if own.is_empty() {
        if tx.db.open_seek_of(me).await?.is_some() {
            return refuse(Draft::from(say!("refuse-still-seeking")).row([phrases::play_button()]));
        }
        return refuse(phrases::with_ways_to_begin(say!("refuse-no-own-games"), request.room()));
    }
    own.sort_by_key(|&(game, side)| {
        let deadline = game.deadline.or(game.flag_at().map(|at| at / 1000));
        (!game.waits_for(side), deadline.is_none(), deadline)
    });
    Ok(request.page(lists::own_games(&own), AnswerAt::Foot))
}

pub async fn history(tx: &mut Tx<'_>, request: &Request, owner: PersonId, page: u16) -> Handled {
    if request.actor()?.person.id != owner {
        return refuse(say!("refuse-not-your-question"));
    }
    let scope = if request.room().is_private() { Scope::Everywhere } else { Scope::Space(request.here.space) };
    // Fetch one extra game, to learn whether there is another page.
    let range = (usize::from(page) * lists::HISTORY_PAGE, lists::HISTORY_PAGE + 1);
    let games = tx.db.finished_games_of(owner, scope, range).await?;
    if games.is_empty() {
        return refuse(phrases::with_ways_to_begin(say!("refuse-no-finished-game"), request.room()));
    }
    Ok(request.page(lists::history(&request.actor()?.person, &games, page, &request.here.zone()), AnswerAt::Pressed))
}
