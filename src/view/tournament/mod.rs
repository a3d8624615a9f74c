//! A tournament's one message, from its sign-up to its result, and what its entrants are shown alone.

mod entrant;
mod heading;
mod pages;
mod sign_up;

use std::collections::HashSet;

pub use entrant::{
    bulletin, confirm_calling_off, confirm_withdrawal, joined, joined_every_time, own_games, private_seat,
};
pub use heading::{coming_up, label};

use super::{Draft, DraftButton, Text, button, link};
use crate::{
    chat::{Action, CommandName, DeepLink, Room, TournamentAction},
    domain::{
        competition::{FEWEST_ENTRANTS, MOST_EMPTIES, Presence, Stage, Tournament},
        ids::{PersonId, TournamentId},
    },
};

const MOST_CHAMPIONS_NAMED: usize = 4;

/// Given `in_reach`, the entrants who can be told in private, it pings the others. `next` is the room's next booking.
pub fn post(
    tournament: &Tournament,
    room: &Room,
    in_reach: Option<&HashSet<PersonId>>,
    next: Option<&Tournament>,
) -> Draft {
    let pings = in_reach.and_then(|in_reach| pings(tournament, in_reach, room.most_mentions()));
    match tournament.stage {
        Stage::SignUp => sign_up::sign_up(tournament, room),
        Stage::Running => running(tournament, room, pings),
        Stage::Finished => {
            let (lines, turns) = pages::page(tournament, tournament.page, TournamentAction::Page);
            let show = |next: &Tournament| {
                button(say!("button-next-tournament"), Action::Tournament(next.id, TournamentAction::Show))
            };
            let again = Action::Run(CommandName::Tournament, heading::words(tournament));
            heading::heading(tournament)
                .lines(lines)
                .line(champions(tournament))
                .lines(next.map(|next| say!("tournament-next", next = label(next))))
                .row(turns)
                .row([
                    own_button(tournament, room),
                    next.map_or(button(say!("button-another-tournament"), again), show),
                ])
        }
        _ => Text::joined([heading::title(tournament).bold(), why_not(tournament)].into_iter().chain(pings), " · ")
            .into(),
    }
}

/// One page of the table or bracket, for a reader who turns the pages privately.
pub fn leaf(tournament: &Tournament, page: usize) -> Draft {
    let has_begun = !tournament.meetings.is_empty();
    let (lines, turns) =
        if has_begun { pages::page(tournament, page, TournamentAction::Leaf) } else { Default::default() };
    heading::heading(tournament)
        .lines(lines)
        .row(turns)
        .row([button(say!("button-own-matches"), Action::Tournament(tournament.id, TournamentAction::OwnGames))])
}

fn running(tournament: &Tournament, room: &Room, pings: Option<Text>) -> Draft {
    let act = |label, action| button(label, Action::Tournament(tournament.id, action));
    let is_unlisted = tournament.is_big() && !room.is_local();
    let (lines, turns) = pages::page(tournament, tournament.page, TournamentAction::Page);
    // Names take the room of the table, which one message could not hold as well.
    let lines = lines.into_iter().take(if pings.is_some() && tournament.is_big() { 1 } else { usize::MAX });
    let own_board = is_unlisted.then(|| own_board_button(tournament.id, room));
    let can_join =
        tournament.takes_latecomers() || tournament.entrants.iter().any(|each| each.presence == Presence::Withdrawn);
    heading::heading(tournament)
        .lines(lines)
        .lines(is_unlisted.then(|| say!("tournament-unlisted")))
        .lines(pings.map(|names| say!("tournament-called", names = names)))
        .row(turns)
        .row(own_board.into_iter().chain([own_button(tournament, room)]))
        .row(
            can_join
                .then(|| act(say!("button-join"), TournamentAction::Join))
                .into_iter()
                .chain([act(say!("button-withdraw"), TournamentAction::Leave)]),
        )
}

pub fn own_board_button(id: TournamentId, room: &Room) -> DraftButton {
    match room.has_private_pages() {
        true => button(say!("button-own-board"), Action::Tournament(id, TournamentAction::OwnBoard)),
        false => link(say!("button-own-board"), DeepLink::OwnBoard(id)),
    }
}

fn own_button(tournament: &Tournament, room: &Room) -> DraftButton {
    match room.has_private_pages() {
        true => button(say!("button-own-matches"), Action::Tournament(tournament.id, TournamentAction::OwnGames)),
        false => link(say!("button-own-matches"), DeepLink::OwnGames(tournament.id)),
    }
}

/// Mentions of the entrants who will hear neither in a private chat nor from a game of their own.
fn pings(tournament: &Tournament, in_reach: &HashSet<PersonId>, most: usize) -> Option<Text> {
    let paired = match tournament.stage {
        // Whoever sits out a later round of a big one has seen it begin.
        Stage::Running if tournament.is_big() && tournament.round() > 1 => return None,
        Stage::Running => [tournament.live_fixtures(), tournament.ready()].concat(),
        _ => Vec::new(),
    };
    let idle = tournament.entrants.iter().enumerate().filter(|(seed, _)| !paired.iter().any(|each| each.has(*seed)));
    let called: Vec<_> =
        idle.map(|(_, each)| each).filter(|each| each.is_playing() && !in_reach.contains(&each.person.id)).collect();
    let names = Text::joined(called.iter().take(most).map(|each| Text::short_mention(&each.person)), ", ");
    let more = (called.len() > most).then(|| say!("and-more", count = called.len() - most));
    (!called.is_empty()).then(|| Text::joined([names].into_iter().chain(more), " "))
}

fn champions(tournament: &Tournament) -> Text {
    let champions = tournament.champions();
    match champions[..] {
        [] => say!("tournament-no-champion"),
        [only] => say!("tournament-champion", name = only).bold(),
        _ => {
            let named =
                Text::joined(champions.iter().take(MOST_CHAMPIONS_NAMED).map(|&each| Text::short_name(each)), ", ");
            let more = champions.len().checked_sub(MOST_CHAMPIONS_NAMED).filter(|&more| more > 0);
            let names = Text::joined([named].into_iter().chain(more.map(|more| say!("and-more", count = more))), " ");
            say!("tournament-champions", names = names).bold()
        }
    }
}

fn why_not(tournament: &Tournament) -> Text {
    let reason = match tournament.stage {
        Stage::Lapsed => say!("tournament-lapsed"),
        Stage::TooFew => say!("tournament-too-few", fewest = FEWEST_ENTRANTS),
        Stage::TooLate => say!("tournament-too-late"),
        Stage::Skipped => say!("tournament-skipped"),
        _ => say!("tournament-cancelled"),
    };
    let sequel = match &tournament.booking {
        Some(booking) if booking.has_run_dry() => Some(say!("tournament-run-dry", count = MOST_EMPTIES)),
        _ if tournament.repeats() && tournament.stage != Stage::Cancelled => None,
        _ if tournament.repeats() && tournament.meetings.is_empty() => Some(say!("tournament-no-repeat")),
        _ => Some(say!("tournament-open-another")),
    };
    Text::joined([reason].into_iter().chain(sequel), " ")
}
