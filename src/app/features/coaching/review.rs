use super::analysis;
use crate::{
    app::{
        input::{typed_words, which_game},
        request::{AnswerAt, Handled, Origin, Request, refuse, unknown_button},
        tables,
        tx::Tx,
    },
    chat::{Action, Command, DeepLink, Reviewed, Scene, SharedReview},
    domain::{
        ids::{GameId, LinkKey},
        people::Person,
    },
    rules::{Move, Position},
    store::{Scope, Subject},
    view::{
        Draft, Playable, Text,
        analysis::Root,
        button, phrases, review,
        review::{Controls, Reader},
        say, share,
    },
};

pub async fn open_last(tx: &mut Tx<'_>, request: &Request, command: &Command) -> Handled {
    if let Some(word) = typed_words::bare(&command.text()).first() {
        let shared = SharedReview::read(word.rsplit([':', '_']).next().unwrap_or(word));
        return open_shared(tx, request, shared.ok_or_else(|| say!("refuse-review-code", word = Text::quoted(word)))?)
            .await;
    }
    let id = last_game(tx, request, command).await?;
    open(tx, request, id).await
}

/// Opens a review at the move that decided the game.
pub async fn open(tx: &mut Tx<'_>, request: &Request, id: GameId) -> Handled {
    let is_hidden = which_game::finished(tx, request, id).await?.is_hidden;
    let is_aside = request.can_have_asides() || (is_hidden && !request.room().has_private_pages());
    let request = &if is_aside { request.in_private(DeepLink::Review(id))? } else { request.clone() };
    let page = page(tx, request, Reviewed::Game(id), None, Controls::First).await?;
    if is_aside || request.is_on_page || request.room().has_passing_pages() {
        return Ok(request.page(page, AnswerAt::Foot));
    }
    show_once(tx, request, Subject::Review(id), say!("refuse-review-shown")).await
}

pub async fn open_shared(tx: &mut Tx<'_>, request: &Request, SharedReview(key, ply): SharedReview) -> Handled {
    let page = page(tx, request, Reviewed::Shared(key), Some(ply.into()), Controls::First).await?;
    Ok(request.page(page, AnswerAt::Foot))
}

pub async fn turn_to(tx: &mut Tx<'_>, request: &Request, reviewed: Reviewed, ply: u8) -> Handled {
    let request = &request.leading_to(link_to(reviewed, ply));
    let page = page(tx, request, reviewed, Some(ply.into()), Controls::First).await?;
    Ok(request.page(page, AnswerAt::Pressed))
}

/// Shows a review's other buttons, in private, since the page with the first ones may be a whole group's.
pub async fn more_options(tx: &mut Tx<'_>, request: &Request, reviewed: Reviewed, ply: u8) -> Handled {
    let link = match reviewed {
        Reviewed::Game(id) => DeepLink::ReviewOptions(id, ply),
        Reviewed::Shared(_) => link_to(reviewed, ply),
    };
    let request = &request.in_private(link)?;
    let page = page(tx, request, reviewed, Some(ply.into()), Controls::Others).await?;
    Ok(request.page(page, AnswerAt::Pressed))
}

fn link_to(reviewed: Reviewed, ply: u8) -> DeepLink {
    match reviewed {
        Reviewed::Game(id) => DeepLink::Review(id),
        Reviewed::Shared(key) => DeepLink::Shared(SharedReview(key, ply)),
    }
}

/// Shows an analysis from a review. `walked` is the position and last move, if it has left the game's position.
pub async fn analyze(
    tx: &mut Tx<'_>,
    request: &Request,
    reviewed: Reviewed,
    ply: u8,
    walked: Option<(Position, Move)>,
) -> Handled {
    let game = which_game::to_study(tx, request, reviewed).await?;
    let own = *game.play.positions().get(usize::from(ply)).ok_or_else(unknown_button)?;
    let (position, last) = walked.map_or((own, None), |(position, last)| (position, Some(last)));
    let request = &request.leading_to(link_to(reviewed, ply));
    analysis::turn(tx, request, Playable { position, rules: game.play.rules(), last }, Root::Review(reviewed, ply))
        .await
}

pub async fn share(tx: &mut Tx<'_>, request: &Request, reviewed: Reviewed, ply: u8) -> Handled {
    let game = which_game::to_study(tx, request, reviewed).await?;
    let key = match reviewed {
        Reviewed::Shared(key) => key,
        Reviewed::Game(_) => {
            let new = LinkKey(tx.new_key().0 % SharedReview::KEYS);
            tx.db.share(game.id, request.actor()?.person.id, new).await?
        }
    };
    let page =
        share::page(DeepLink::Shared(SharedReview(key, ply)), None, request.room()).ok_or_else(unknown_button)?;
    Ok(request.page(page, AnswerAt::Foot))
}

pub async fn replay_last(tx: &mut Tx<'_>, request: &Request, command: &Command) -> Handled {
    let id = last_game(tx, request, command).await?;
    replay(tx, request, id).await
}

pub async fn replay(tx: &mut Tx<'_>, request: &Request, id: GameId) -> Handled {
    if which_game::finished(tx, request, id).await?.is_hidden {
        // An animation cannot be an aside.
        request.require_privacy(DeepLink::Replay(id))?;
    }
    show_once(tx, request, Subject::Replay(id), say!("refuse-replay-shown")).await
}

/// Shows a room's one copy of a review or replay. A press is refused while that copy is still in sight.
async fn show_once(tx: &mut Tx<'_>, request: &Request, subject: Subject, reason: Text) -> Handled {
    let shown = tx.db.post_of(request.here.id, subject).await?;
    if matches!(request.origin, Origin::Pressed(_)) && shown.is_some_and(|post| post.is_in_sight(tx.now)) {
        return refuse(reason);
    }
    request.show(tx, subject, AnswerAt::Foot).await
}

async fn page(
    tx: &mut Tx<'_>,
    request: &Request,
    reviewed: Reviewed,
    ply: Option<usize>,
    controls: Controls,
) -> Handled<Draft> {
    let game = which_game::to_study(tx, request, reviewed).await?.seen_from(request.here.id);
    let reader = match reviewed {
        Reviewed::Game(_) => {
            let side = game.side_of(request.actor()?.person.id).filter(|_| request.is_seen_by_actor_alone());
            Reader::Own(side)
        }
        Reviewed::Shared(key) => Reader::Guest(key, sharer(tx, key).await?),
    };
    let controls =
        if controls == Controls::First && request.aside_link.is_some() { Controls::Fewest } else { controls };
    let has_way_back = request.is_on_page && matches!(reader, Reader::Own(Some(_)));
    let back = has_way_back.then(|| button(say!("button-back"), Action::Live(Scene::Game(game.id))));
    Ok(review::review(&game, tables::table(game.play.rules())?, ply, reader, controls).row(back))
}

/// Who shared a review, under the name that strangers may see, since the link can go anywhere.
async fn sharer(tx: &mut Tx<'_>, key: LinkKey) -> anyhow::Result<Option<Person>> {
    let Some((_, Some(id))) = tx.db.shared(key).await? else { return Ok(None) };
    let profile = tx.db.profile(id).await?;
    Ok(profile.map(|found| Person { name: found.name_for_strangers().to_owned(), username: None, ..found.person }))
}

/// The game replied to, or the last here of the actor or the whole chat. In their private chat, their last anywhere.
async fn last_game(tx: &mut Tx<'_>, request: &Request, command: &Command) -> Handled<GameId> {
    if let Some(game) = which_game::replied_game(tx, request, command).await?.filter(|game| !game.is_live()) {
        return Ok(game.id);
    }
    let scope = if request.room().is_private() { Scope::Everywhere } else { Scope::Room(request.here.id) };
    let own = tx.db.finished_games_of(request.actor()?.person.id, scope, (0, 1)).await?.pop();
    let candidates = [tx.db.last_game_by_vote_in(request.here.id).await?, own.map(|(game, at)| (game.id, at))];
    match candidates.into_iter().flatten().max_by_key(|&(_, ended_at)| ended_at) {
        Some((id, _)) => Ok(id),
        None => refuse(phrases::with_ways_to_begin(say!("refuse-no-finished-game"), request.room())),
    }
}
