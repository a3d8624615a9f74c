//! `/block` and `/bar`.

use anyhow::Result;

use crate::{
    app::{
        input::{options, target, which_game},
        lifecycle::{
            invitations, seeks,
            together::ballots,
            withdrawal::{self, Cause},
        },
        request::{AnswerAt, Handled, Request, refuse, unknown_button},
        tx::Tx,
    },
    chat::{Command, DeepLink, ListAction, Target},
    domain::{
        games::InvitationState,
        ids::{GameId, PersonId, SpaceId},
        people::{Excluded, Keeper, LONGEST_LIST, List, Person, Profile},
    },
    view::{exclusions, say},
};

fn keeper(request: &Request, list: List) -> Handled<Keeper> {
    match list {
        List::Blocks => Ok(Keeper::Person(request.actor()?.person.id)),
        List::Bars if request.room().is_private() => refuse(say!("refuse-bar-alone")),
        List::Bars => request.require_admin().map(|()| Keeper::Space(request.here.space)),
    }
}

pub async fn typed(tx: &mut Tx<'_>, request: &Request, command: &Command, list: List) -> Handled {
    let keeper = keeper(request, list)?;
    request.read(command, options::read)?;
    let who = match target::named(command)? {
        // Replying to one of the bot's messages names nobody.
        None | Some(Target::ThisBot) if command.mentions.is_empty() => {
            return press(tx, request, list, ListAction::Page(0)).await;
        }
        Some(Target::User(user)) => Excluded::Known(target::meet(tx, request, user).await?.person),
        Some(Target::Handle(handle)) => match tx.db.profile_by_handle(handle).await? {
            Some(known) => Excluded::Known(known.person),
            None => Excluded::Handle(handle.to_ascii_lowercase()),
        },
        _ => return refuse(say!("refuse-list-bot")),
    };
    add(tx, request, keeper, &who).await?;
    Ok(request.notice(exclusions::added(list, &who, request.room())))
}

pub async fn press(tx: &mut Tx<'_>, request: &Request, list: List, action: ListAction) -> Handled {
    let keeper = keeper(request, list)?;
    if list == List::Blocks {
        request.require_privacy(DeepLink::Blocks)?;
    }
    let (mut page, mut news) = (0, None);
    match action {
        ListAction::Page(asked) => page = asked,
        ListAction::Choose => {
            let met = people_met(tx, request, keeper).await?;
            return Ok(request.page(exclusions::choice(list, &met), AnswerAt::Pressed));
        }
        ListAction::Add(id) => {
            // Buttons can be forged, so accept only someone who was met, or the list would reveal any id's name.
            let met = people_met(tx, request, keeper).await?.into_iter().find(|person| person.id == id);
            let who = Excluded::Known(met.ok_or_else(unknown_button)?);
            add(tx, request, keeper, &who).await?;
        }
        ListAction::Lift(id) => {
            let listed = tx.db.exclusions(keeper).await?;
            let lifted = &listed.iter().find(|each| each.id == id).ok_or_else(|| say!("refuse-not-listed"))?.who;
            let same: Vec<_> = listed.iter().filter(|each| each.who.is_same_as(lifted)).map(|each| each.id).collect();
            for id in same {
                tx.db.lift(id).await?;
            }
            news = Some(exclusions::lifted(list, lifted));
        }
    }
    let listed = tx.db.exclusions(keeper).await?;
    Ok(request.page(exclusions::list(list, &listed, page, news), AnswerAt::Pressed))
}

/// The Block button of a game between strangers.
pub async fn block_opponent(tx: &mut Tx<'_>, request: &Request, id: GameId) -> Handled {
    let (me, game) = (request.actor()?.person.id, which_game::finished(tx, request, id).await?);
    let side = game.side_of(me).ok_or_else(|| say!("refuse-spectator"))?;
    let opponent = game.player(!side).person().filter(|_| game.home.is_lobby()).ok_or_else(unknown_button)?;
    if opponent.is_erased() {
        return refuse(say!("refuse-opponent-gone"));
    }
    let who = Excluded::Stranger(opponent.clone());
    add(tx, request, Keeper::Person(me), &who).await?;
    Ok(request.notice(exclusions::blocked(&who)))
}

async fn people_met(tx: &mut Tx<'_>, request: &Request, keeper: Keeper) -> Result<Vec<Person>> {
    let mut met = tx.db.people_met(keeper, tx.now, exclusions::PAGE + 1).await?;
    met.retain(|person| !is_actor(request, person));
    met.truncate(exclusions::PAGE);
    Ok(met)
}

fn is_actor(request: &Request, person: &Person) -> bool {
    request.profile.as_ref().is_some_and(|me| me.person.id == person.id)
}

async fn add(tx: &mut Tx<'_>, request: &Request, keeper: Keeper, who: &Excluded) -> Handled<()> {
    if who.person().is_some_and(|person| is_actor(request, person)) {
        return refuse(say!("refuse-list-self"));
    }
    let listed = tx.db.exclusions(keeper).await?;
    if listed.iter().any(|each| each.who.is_same_as(who)) {
        return Ok(());
    }
    if listed.len() >= LONGEST_LIST {
        return refuse(say!("refuse-list-full", most = LONGEST_LIST));
    }
    tx.db.exclude(keeper, who, tx.now).await?;
    match (keeper, who.person()) {
        (Keeper::Person(_), Some(blocked)) => Ok(decline_all(tx, request.actor()?, who, blocked.id).await?),
        (Keeper::Space(space), Some(barred)) => Ok(clear_all(tx, space, barred.id).await?),
        (_, None) => Ok(()),
    }
}

async fn decline_all(tx: &mut Tx<'_>, me: &Profile, who: &Excluded, challenger: PersonId) -> Result<()> {
    for open in tx.db.open_invitations_from(challenger).await? {
        if open.names(me) && who.is(challenger, open.home) {
            invitations::close(tx, &open, InvitationState::Declined, Some(me.person.id)).await?;
        }
    }
    Ok(())
}

/// Clears a barred person's invitations, seek, open votes and tournament entries in the space. Games under way go on.
async fn clear_all(tx: &mut Tx<'_>, space: SpaceId, barred: PersonId) -> Result<()> {
    for open in tx.db.open_invitations_from(barred).await? {
        if tx.db.space_of(open.room).await? == space || tx.db.space_of(open.home).await? == space {
            invitations::close(tx, &open, InvitationState::Cleared, None).await?;
        }
    }
    if let Some(seek) = tx.db.open_seek_of(barred).await?
        && tx.db.space_of(seek.room).await? == space
    {
        seeks::close(tx, &seek, InvitationState::Cleared).await?;
    }
    ballots::withdraw_votes(tx, barred, Some(space)).await?;
    withdrawal::withdraw_from_all(tx, barred, Cause::Barred(space)).await
}
