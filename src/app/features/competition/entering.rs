//! Joining a tournament and leaving it, before or after its start.

use crate::{
    app::{
        lifecycle::{rounds, withdrawal},
        request::{AnswerAt, Handled, Request, access, limits, refuse},
        tx::Tx,
    },
    domain::competition::{Entrant, MOST_LISTED, Presence, Stage, System, Tournament},
    store::Subject,
    view::{self, Text, say},
};

pub async fn join(tx: &mut Tx<'_>, request: &Request, mut tournament: Tournament) -> Handled {
    let (id, me) = (tournament.id, request.actor()?.person.clone());
    let (seed, is_running) = (tournament.seed_of(me.id), tournament.stage == Stage::Running);
    match seed.map(|seed| (seed, tournament.entrants[seed].presence)) {
        _ if !is_running && tournament.stage != Stage::SignUp => return refuse(say!("refuse-sign-up-closed")),
        Some((_, Presence::Playing)) => return refuse(say!("refuse-already-joined")),
        Some((_, Presence::Dropped)) => return refuse(say!("refuse-dropped")),
        Some((seed, _)) if !tournament.has_more_for(seed) => return refuse(say!("refuse-no-more-matches")),
        None if is_running && !tournament.takes_latecomers() => return refuse(say!("refuse-sign-up-closed")),
        None if tournament.entrants.len() >= tournament.system.most_entrants() => {
            return refuse(say!("refuse-tournament-full", most = tournament.entrants.len()));
        }
        _ => {}
    }
    access::may_begin(tx, request, tournament.room).await?;
    limits::check_games(tx, &me).await?;
    if let Some(seed) = seed {
        tournament.entrants[seed].presence = Presence::Playing;
        tx.db.set_presence(id, me.id, Presence::Playing).await?;
    } else {
        tx.db.add_entrant(id, me.id).await?;
        tournament.entrants.push(Entrant::new(me.clone()));
    }
    let needs_private_chat = tournament.is_big() && tx.db.open_private_chat(me.id).await?.is_none();
    let is_plain_to_see = !is_running && !tournament.is_big();
    let remark = (!is_plain_to_see).then(|| view::tournament::joined(&tournament, needs_private_chat, request.room()));
    let answer = answer(tx, request, &tournament, remark).await?;
    rounds::advance(tx, tournament).await?;
    Ok(answer)
}

/// Enters the actor in a repeating tournament's sign-up, and in each that follows.
pub async fn join_every_time(tx: &mut Tx<'_>, request: &Request, tournament: Tournament) -> Handled {
    let (id, me) = (tournament.id, request.actor()?.person.id);
    if tournament.stage != Stage::SignUp {
        return refuse(say!("refuse-sign-up-closed"));
    }
    if !tournament.repeats() {
        return refuse(say!("tournament-repeat-stopped"));
    }
    let needs_private_chat = tournament.entrants.len() >= MOST_LISTED && tx.db.open_private_chat(me).await?.is_none();
    if tournament.seed_of(me).is_none() {
        join(tx, request, tournament.clone()).await?;
    }
    tx.db.make_regular(id, me).await?;
    answer(tx, request, &tournament, Some(view::tournament::joined_every_time(id, needs_private_chat, request.room())))
        .await
}

/// Leaves a tournament. It asks first only during a match, which is forfeited; otherwise Join undoes leaving.
pub async fn leave(tx: &mut Tx<'_>, request: &Request, tournament: Tournament, is_confirmed: bool) -> Handled {
    let (id, me) = (tournament.id, &request.actor()?.person);
    if !matches!(tournament.stage, Stage::SignUp | Stage::Running) {
        return refuse(say!("refuse-tournament-over"));
    }
    let seed = tournament.seed_of(me.id).ok_or_else(|| say!("refuse-not-joined"))?;
    if tournament.stage == Stage::SignUp {
        tx.db.remove_entrant(id, me.id).await?;
        return answer(tx, request, &tournament, tournament.is_big().then(|| say!("tournament-left").into())).await;
    }
    if !tournament.entrants[seed].is_playing() {
        return refuse(say!("refuse-already-withdrawn"));
    }
    if !tournament.has_more_for(seed) {
        return refuse(say!("refuse-no-more-matches"));
    }
    if !is_confirmed && tx.db.live_game_in_tournament(id, me.id).await?.is_some() {
        return Ok(request.page(view::tournament::confirm_withdrawal(id, me), AnswerAt::Foot));
    }
    withdrawal::withdraw(tx, id, me.id).await?;
    withdrawal::forfeit(tx, id, me.id).await?;
    let is_final = is_confirmed && tournament.system == System::Knockout;
    let fallback = (!is_final).then(|| say!("tournament-way-back"));
    Ok(request.notice(Text::joined([say!("tournament-withdrawn")].into_iter().chain(fallback), " ")))
}

/// Answers with the redrawn sign-up and any `remark`. A running tournament is redrawn when it advances.
async fn answer(tx: &mut Tx<'_>, request: &Request, tournament: &Tournament, remark: Option<view::Draft>) -> Handled {
    let remark = remark.map(|remark| request.notice(remark));
    match remark {
        Some(remark) if tournament.stage == Stage::Running => Ok(remark),
        _ => {
            let shown = request.show(tx, Subject::Tournament(tournament.id), AnswerAt::Pressed).await?;
            Ok(remark.into_iter().fold(shown, |answers, more| answers.and(more)))
        }
    }
}
