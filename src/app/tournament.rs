use anyhow::{Context as _, Result};
use rand::seq::SliceRandom;

use super::{
    abort,
    context::{Context, Handled, refuse, unknown_button},
    matches, options,
};
use crate::{
    chat::{Authority, Command, RoomKind, TournamentAction},
    domain::{
        clock::Clock,
        ids::TournamentId,
        invitation::{Format, LIFETIME, Terms},
        matches::{Match, MatchResult},
        person::Person,
        tournament::{FEWEST_ENTRANTS, MOST_ENTRANTS, Stage, Tournament},
    },
    rules::{RuleSet, Start},
    store::{Placement, Subject},
    view::say,
};

/// Opens a sign-up. A room holds one tournament at a time, so if it has one, shows that.
pub async fn open(cx: &mut Context<'_>, command: &Command) -> Handled {
    let asked = options::read(command)?;
    if cx.place.room.kind == RoomKind::Private {
        return refuse(say!("refuse-alone"));
    }
    if let Some(current) = cx.db.live_tournament_in(cx.place.id).await? {
        if asked != options::Options::default() {
            cx.postscripts.push(cx.notice(say!("refuse-second-tournament")));
        }
        return cx.show_at_foot(Subject::Tournament(current.id)).await;
    }
    let tournament = Tournament {
        id: TournamentId::default(),
        room: cx.place.id,
        organiser: cx.actor()?.person,
        rules: asked.rules.or(cx.place.preferences.rules).unwrap_or(RuleSet::Convoy),
        clock: asked.clock.or(cx.place.preferences.clock).unwrap_or(Clock::DAY),
        stage: Stage::SignUp,
        expires_at: cx.now() + LIFETIME,
        entrants: Vec::new(),
        meetings: Vec::new(),
    };
    let id = cx.db.add_tournament(&tournament).await?;
    cx.show_at_foot(Subject::Tournament(id)).await
}

pub async fn press(cx: &mut Context<'_>, id: TournamentId, action: TournamentAction) -> Handled {
    let me = cx.actor()?.person;
    let mut tournament =
        cx.db.tournament(id).await?.filter(|found| found.room == cx.place.id).ok_or_else(unknown_button)?;
    if tournament.stage != Stage::SignUp {
        return refuse(say!("refuse-sign-up-closed"));
    }
    let is_in_charge = me.id == tournament.organiser.id || cx.authority == Authority::Admin;
    let count = tournament.entrants.len();
    match action {
        TournamentAction::Join if tournament.has(me.id) => return refuse(say!("refuse-already-joined")),
        TournamentAction::Join if count >= MOST_ENTRANTS => {
            return refuse(say!("refuse-tournament-full", most = count));
        }
        TournamentAction::Join => tournament.entrants.push(me),
        TournamentAction::Leave if !tournament.has(me.id) => return refuse(say!("refuse-not-joined")),
        TournamentAction::Leave => tournament.entrants.retain(|entrant| entrant.id != me.id),
        _ if !is_in_charge => return refuse(say!("refuse-organiser-only", name = &tournament.organiser)),
        TournamentAction::Start if count < FEWEST_ENTRANTS => {
            return refuse(say!("refuse-too-few", fewest = FEWEST_ENTRANTS));
        }
        TournamentAction::Start => {
            tournament.entrants = seeded(cx, tournament.entrants).await?;
            tournament.stage = Stage::Running;
        }
        TournamentAction::Cancel => return abort::tournament(cx, id).await,
    }
    cx.db.save_tournament(&tournament).await?;
    let answer = cx.show(Subject::Tournament(id)).await?;
    advance(cx, id).await?;
    Ok(answer)
}

/// By rating, with equal ratings in random order.
async fn seeded(cx: &mut Context<'_>, mut entrants: Vec<Person>) -> Result<Vec<Person>> {
    entrants.shuffle(&mut cx.moment.random);
    let mut rated = Vec::new();
    for entrant in entrants {
        rated.push((cx.db.standing(cx.place.space, entrant.id).await?.rating.value, entrant));
    }
    rated.sort_by(|a, b| b.0.total_cmp(&a.0));
    Ok(rated.into_iter().map(|(_, entrant)| entrant).collect())
}

/// Begins every match whose players are known, and crowns the champion once there is one.
pub async fn advance(cx: &mut Context<'_>, id: TournamentId) -> Result<()> {
    loop {
        let mut tournament = cx.db.tournament(id).await?.context("a match has no tournament")?;
        if tournament.stage != Stage::Running {
            return Ok(());
        }
        let next = tournament.bracket().open_ties().find(|&(tie, _)| !tournament.is_being_played(tie));
        if let Some((tie, seeds)) = next {
            begin_tie(cx, &tournament, tie, seeds.map(|seed| tournament.entrants[seed].clone())).await?;
            continue;
        }
        let is_won = tournament.champion().is_some();
        if is_won {
            tournament.stage = Stage::Finished;
            cx.db.save_tournament(&tournament).await?;
        }
        // The champion is news, and the bracket has long scrolled away.
        let placement = if is_won { Placement::AtFoot } else { Placement::InPlace };
        return cx.queue(tournament.room, Subject::Tournament(id), placement).await.map(drop);
    }
}

async fn begin_tie(cx: &mut Context<'_>, tournament: &Tournament, tie: usize, players: [Person; 2]) -> Result<()> {
    let (rules, clock, room) = (tournament.rules, tournament.clock, tournament.room);
    let terms = Terms { format: Format::Match, rules, start: Start::Shuffle, side: None, clock };
    let tie = Some((tournament.id, tie));
    if let Some(absent) = players.iter().rposition(Person::is_erased) {
        let series = matches::prepare(cx, room, players, terms, tie).await?;
        let walkover = Match { rated: false, result: Some(MatchResult::Won(1 - absent)), ..series };
        return cx.db.add_match(&walkover, cx.now()).await.map(drop);
    }
    let game = matches::begin(cx, room, players, terms, tie).await?;
    cx.queue(room, Subject::Game(game), Placement::AtFoot).await.map(drop)
}
