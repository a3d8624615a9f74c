use super::heading;
use crate::{
    chat::{Action, DeepLink, Room, TournamentAction},
    domain::competition::{FEWEST_ENTRANTS, MOST_LISTED, System, Tournament},
    view::{Draft, Text, button, link},
};

pub fn sign_up(tournament: &Tournament, room: &Room) -> Draft {
    let act = |label, action| button(label, Action::Tournament(tournament.id, action));
    let (fewest, most, count) = (FEWEST_ENTRANTS, tournament.system.most_entrants(), tournament.entrants.len());
    let about = match tournament.system {
        System::Knockout => say!("about-knockout", fewest = fewest, most = most),
        System::League => say!("about-league", fewest = fewest, most = most),
        System::Swiss => say!("about-swiss", fewest = fewest, most = most),
    };
    // List the latest entrants, so that whoever has just joined sees their name.
    let hidden = count.saturating_sub(MOST_LISTED);
    let names = tournament.entrants[hidden..].iter().map(|each| {
        let mark = (each.is_regular && tournament.repeats()).then(|| "🔁".into());
        Text::joined([Text::short_name(&each.person)].into_iter().chain(mark), " ")
    });
    let names = Text::joined((hidden > 0).then(|| "…".into()).into_iter().chain(names), ", ");
    let booking = tournament.booking.as_ref();
    let is_waiting = booking.is_some_and(|booking| booking.starts_at != tournament.expires_at);
    let first_control = match booking {
        Some(booking) => booking.repeat.map(|_| act(say!("button-stop-repeating"), TournamentAction::StopRepeating)),
        None => Some(act(say!("button-start"), TournamentAction::Start)),
    };
    let in_private = match tournament.is_big() && room.has_links() {
        true => Some(say!("tournament-needs-private")),
        false => room.has_few_messages().then(|| say!("tournament-quicker-in-private")),
    };
    let way_in = match room.has_few_messages() {
        true => link(say!("button-play-in-private"), DeepLink::Tournament),
        false => link(say!("button-open-private"), DeepLink::Welcome),
    };
    heading::heading(tournament)
        .line(about)
        .lines(booking.is_none().then(|| say!("tournament-started-by", name = &tournament.organiser)))
        .lines(booking.into_iter().flat_map(heading::when))
        .lines(tournament.may_overrun().then(|| say!("tournament-may-overrun")))
        .lines(is_waiting.then(|| say!("tournament-waiting")))
        .line(say!("tournament-entrants", count = count, names = names))
        .row(
            [act(say!("button-join"), TournamentAction::Join)]
                .into_iter()
                .chain(tournament.repeats().then(|| act(say!("button-every-time"), TournamentAction::EveryTime)))
                .chain([act(say!("button-leave"), TournamentAction::Leave)]),
        )
        .row(first_control.into_iter().chain([act(say!("button-cancel"), TournamentAction::Cancel)]))
        .row(in_private.as_ref().map(|_| way_in))
        .lines(in_private)
}
