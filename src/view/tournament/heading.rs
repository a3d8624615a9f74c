use jiff::civil::Date;

use crate::{
    chat::{Action, TournamentAction},
    domain::competition::{Booking, Repeat, System, Tournament, booking::week_of_month},
    view::{Draft, Text, button, phrases},
};

pub fn title(tournament: &Tournament) -> Text {
    match tournament.system {
        System::Knockout => say!("tournament-title"),
        System::League => say!("tournament-league"),
        System::Swiss => say!("tournament-swiss"),
    }
}

pub fn heading(tournament: &Tournament) -> Draft {
    let clock = phrases::clock_in_full(tournament.clock);
    Draft::from(Text::joined([title(tournament).bold(), tournament.rules.into(), clock], " · "))
        .lines(phrases::misere_goal(tournament.rules))
}

/// The typed options that open another tournament like this one.
pub fn words(tournament: &Tournament) -> String {
    format!("{} {} {}", tournament.system.name(), tournament.rules, tournament.clock)
}

/// The tournament's title, with its start time if it is booked.
pub fn label(tournament: &Tournament) -> Text {
    Text::joined([title(tournament)].into_iter().chain(tournament.booking.as_ref().map(local_time)), " · ")
}

fn local_time(booking: &Booking) -> Text {
    let clocks = booking.schedule.zone.clocks_at(booking.starts_at);
    say!("moment", date = clocks.date(), time = clocks.strftime("%H:%M").to_string())
}

/// The start time: in the reader's own zone where the platform can show that, and in the booking's zone by name.
pub fn when(booking: &Booking) -> impl Iterator<Item = Text> {
    let (moment, zone) = (Text::Appointment(booking.starts_at), booking.schedule.zone.name().to_owned());
    let time = booking.schedule.zone.clocks_at(booking.starts_at).strftime("%H:%M").to_string();
    let repeat = booking.repeat.map(|repeat| how_often(repeat, booking.first_on));
    [say!("tournament-starts", moment = moment), say!("tournament-zone", time = time, zone = zone)]
        .into_iter()
        .chain(repeat)
}

fn how_often(repeat: Repeat, first: Date) -> Text {
    let weekday = i64::from(first.weekday().to_monday_one_offset());
    match repeat {
        Repeat::Weekly => say!("tournament-weekly"),
        Repeat::MonthlyByDate => say!("tournament-monthly", day = i64::from(first.day())),
        Repeat::MonthlyByWeekday => {
            say!("tournament-monthly-weekday", week = i64::from(week_of_month(first)), weekday = weekday)
        }
    }
}

pub fn coming_up(booked: &[&Tournament]) -> Draft {
    let show = |each: &&Tournament| button(label(each), Action::Tournament(each.id, TournamentAction::Show));
    Draft::from(say!("tournament-coming-up")).rows_of(booked.len().div_ceil(5).max(1), booked.iter().map(show))
}
