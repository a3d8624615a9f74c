use super::{heading, pages};
use crate::{
    chat::{Action, DeepLink, Room, TournamentAction},
    domain::{
        competition::{Fixture, MOST_MISSES, Presence, Seed, Slot, Stage, System, Tournament},
        games::Bulletin,
        ids::{PersonId, TournamentId},
        people::Person,
    },
    view::{Draft, Text, board::Viewpoint, button, link, phrases, settings},
};

pub fn private_seat(is_on: bool) -> Draft {
    let text = if is_on { say!("tournament-seat-here") } else { say!("tournament-seat-in-group") };
    Draft::from(text).row([phrases::learn_button(), settings::seats_switch(is_on)])
}

pub fn joined(tournament: &Tournament, needs_private_chat: bool, room: &Room) -> Draft {
    let is_late = tournament.stage == Stage::Running && tournament.system == System::Swiss;
    let draft = Draft::from(if is_late { say!("tournament-joined-late") } else { say!("tournament-joined") });
    with_way_in(draft, tournament.id, needs_private_chat && room.has_links())
}

pub fn joined_every_time(id: TournamentId, needs_private_chat: bool, room: &Room) -> Draft {
    with_way_in(say!("tournament-regular", count = MOST_MISSES).into(), id, needs_private_chat && room.has_links())
}

fn with_way_in(draft: Draft, id: TournamentId, is_needed: bool) -> Draft {
    match is_needed {
        true => draft
            .line(say!("tournament-needs-private"))
            .row([link(say!("button-open-private"), DeepLink::OwnGames(id))]),
        false => draft,
    }
}

pub fn confirm_withdrawal(id: TournamentId, entrant: &Person) -> Draft {
    let answer = |label, action| button(label, Action::Pick(entrant.id, Box::new(Action::Tournament(id, action))));
    Draft::from(say!("tournament-confirm-withdrawal", name = entrant)).row([
        answer(say!("button-confirm"), TournamentAction::Forfeit),
        answer(say!("button-keep-playing"), TournamentAction::Stay),
    ])
}

pub fn confirm_calling_off(tournament: &Tournament, asker: PersonId) -> Draft {
    let answer =
        |label, action| button(label, Action::Pick(asker, Box::new(Action::Tournament(tournament.id, action))));
    Draft::from(say!(
        "tournament-confirm-calling-off",
        tournament = heading::label(tournament),
        count = tournament.entrants.len()
    ))
    .row([
        answer(say!("button-confirm"), TournamentAction::CallOff),
        answer(say!("button-back"), TournamentAction::Show),
    ])
}

/// An entrant's own matches. `is_out_of_reach` means that only the round's message can tell them of a match.
pub fn own_games(tournament: &Tournament, seed: Seed, is_out_of_reach: bool) -> Draft {
    let act = |label, action| button(label, Action::Tournament(tournament.id, action));
    if tournament.meetings.is_empty() {
        let when = tournament.booking.as_ref().filter(|_| tournament.stage == Stage::SignUp);
        let state = match tournament.stage {
            Stage::SignUp => Text::joined([say!("tournament-joined"), say!("own-waiting")], " "),
            _ => say!("own-none"),
        };
        let draft = heading::heading(tournament).line(state).lines(when.into_iter().flat_map(heading::when));
        return draft.row([phrases::play_button(), phrases::puzzle_button()]);
    }
    let own: Vec<_> = tournament.fixtures().into_iter().filter(|each| each.has(seed)).collect();
    let is_running = tournament.stage == Stage::Running;
    let is_seated = is_running && own.iter().any(|each| tournament.is_being_played(each.tie));
    let has_more = is_running && tournament.has_more_for(seed);
    let (state, control) = match tournament.entrants[seed].presence {
        Presence::Dropped => (Some(say!("own-dropped", count = MOST_MISSES)), None),
        _ if !has_more => (is_running.then(|| say!("own-done")), None),
        Presence::Withdrawn => {
            (Some(say!("tournament-withdrawn")), Some(act(say!("button-join"), TournamentAction::Join)))
        }
        Presence::Playing => (
            (!is_seated && !is_out_of_reach).then(|| say!("own-waiting")),
            Some(act(say!("button-withdraw"), TournamentAction::Leave)),
        ),
    };
    heading::heading(tournament)
        .lines((is_running && tournament.system != System::Knockout).then(|| pages::progress(tournament)))
        .lines(standing(tournament, seed))
        .lines(own.into_iter().map(|fixture| own_line(tournament, fixture, seed)))
        .lines(state)
        .lines((has_more && is_out_of_reach).then(|| say!("tournament-needs-private")))
        .row((has_more && is_out_of_reach).then(|| link(say!("button-open-private"), DeepLink::Welcome)))
        .row(is_seated.then(|| act(say!("button-own-board"), TournamentAction::OwnBoard)))
        .row([act(say!("button-table"), TournamentAction::Page(0))].into_iter().chain(control))
}

fn standing(tournament: &Tournament, seed: Seed) -> Option<Text> {
    let table = if tournament.system == System::Knockout { Vec::new() } else { tournament.table() };
    let line = table.iter().find(|line| line.seed == seed)?;
    Some(say!("own-standing", place = line.place, count = table.len(), points = phrases::half_points(line.half_points)))
}

fn own_line(tournament: &Tournament, fixture: Fixture, seed: Seed) -> Text {
    let Some(other) = fixture.seeds().find(|&other| other != seed) else { return say!("own-bye") };
    let half_points = match tournament.system {
        System::Knockout => match tournament.bracket().winner(fixture.tie) {
            Slot::Entrant(winner) => Some(if winner == seed { 2 } else { 0 }),
            _ => None,
        },
        _ => tournament.half_points(fixture, seed),
    };
    let result = match half_points {
        Some(0) => say!("history-lost"),
        Some(1) => say!("history-drawn"),
        Some(_) => say!("history-won"),
        None if tournament.is_being_played(fixture.tie) => say!("own-playing").bold(),
        None => say!("own-to-come"),
    };
    say!("own-match", name = pages::name(tournament, other), result = result)
}

/// The text of a bulletin for one entrant. `None` if it is out of date.
pub fn bulletin(tournament: &Tournament, reader: &Person, bulletin: Bulletin, here: Viewpoint<'_>) -> Option<Text> {
    let (seed, name) = (tournament.seed_of(reader.id)?, here.address(reader, here.id));
    let news = match (bulletin, tournament.stage) {
        (Bulletin::Dropped, _) => say!("own-dropped", count = MOST_MISSES),
        (Bulletin::Unpaired, Stage::Running) if tournament.system == System::Swiss => say!("bulletin-bye"),
        (Bulletin::Unpaired, Stage::Running) => say!("bulletin-unpaired"),
        (Bulletin::Unpaired, _) => return None,
        (Bulletin::NoLongerRegular, _) => say!("tournament-regular-ended", count = MOST_MISSES),
        (Bulletin::Over, Stage::Finished) => {
            Text::joined([say!("bulletin-finished")].into_iter().chain(standing(tournament, seed)), " ")
        }
        (Bulletin::Over, _) => say!("tournament-cancelled"),
    };
    Some(say!("bulletin", name = name, tournament = heading::label(tournament), news = news))
}
