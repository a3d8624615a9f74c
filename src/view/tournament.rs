//! The one message of a tournament: its sign-up, then its bracket, a tie to a line.

use super::{Draft, Text, button, link, phrases, settings};
use crate::{
    chat::{Action, DeepLink, Room, TournamentAction},
    domain::{
        bracket::{Bracket, Slot},
        tournament::{FEWEST_ENTRANTS, MOST_ENTRANTS, Stage, Tournament},
    },
};

pub fn tournament(tournament: &Tournament, room: &Room) -> Draft {
    let clock = say!("clock-a-move", time = phrases::clock(tournament.clock));
    let draft = Draft::from(Text::joined([say!("tournament-title").bold(), tournament.rules.into(), clock], " · "))
        .lines(phrases::misere_goal(tournament.rules));
    match tournament.stage {
        Stage::SignUp if room.is_scarce() => sign_up(draft, tournament)
            .line(say!("tournament-quicker-in-private"))
            .row([link(say!("button-play-in-private"), DeepLink::Tournament)]),
        Stage::SignUp => sign_up(draft, tournament),
        Stage::Cancelled => draft.line(say!("tournament-cancelled")),
        Stage::Lapsed => draft.line(say!("tournament-lapsed")),
        Stage::Running | Stage::Finished => {
            let bracket = tournament.bracket();
            let rounds = bracket.rounds().flat_map(|ties| {
                let name = say!("tournament-round", ties = ties.len()).bold();
                [name].into_iter().chain(ties.filter_map(|number| tie(tournament, &bracket, number)))
            });
            draft.lines(rounds).lines(tournament.champion().map(|name| say!("tournament-champion", name = name).bold()))
        }
    }
}

pub fn private_seat(is_on: bool) -> Draft {
    let text = if is_on { say!("tournament-seat-here") } else { say!("tournament-seat-in-group") };
    Draft::from(text).row([phrases::learn_button(), settings::seats_switch(is_on)])
}

fn sign_up(draft: Draft, tournament: &Tournament) -> Draft {
    let act = |label, action| button(label, Action::Tournament(tournament.id, action));
    let names = Text::joined(tournament.entrants.iter().map(Text::short_name), ", ");
    draft
        .line(say!("tournament-sign-up", name = &tournament.organiser, fewest = FEWEST_ENTRANTS, most = MOST_ENTRANTS))
        .line(say!("tournament-entrants", count = tournament.entrants.len(), names = names))
        .row([act(say!("button-join"), TournamentAction::Join), act(say!("button-leave"), TournamentAction::Leave)])
        .row([act(say!("button-start"), TournamentAction::Start), act(say!("button-cancel"), TournamentAction::Cancel)])
}

/// A bye has no line.
fn tie(tournament: &Tournament, bracket: &Bracket, number: usize) -> Option<Text> {
    let name = |slot| match slot {
        Slot::Entrant(seed) => tournament.entrants.get(seed).map(Text::short_name),
        Slot::Undecided => Some("?".into()),
        Slot::Bye => None,
    };
    let [first, second] = bracket.sides(number);
    Some(match bracket.winner(number) {
        Slot::Undecided if tournament.is_being_played(number) => {
            say!("tie-playing", a = name(first)?, b = name(second)?)
        }
        Slot::Undecided => say!("tie-waiting", a = name(first)?, b = name(second)?),
        winner => {
            let loser = if winner == first { second } else { first };
            say!("tie-decided", winner = name(winner)?, loser = name(loser)?)
        }
    })
}
