//! `/stats` and `/leaderboard`.

use crate::{
    app::{
        input::{options, target},
        request::{Handled, Request, Spot, refuse, unknown_button},
        tx::Tx,
    },
    chat::{Command, Target},
    domain::{
        person::Profile,
        standings::{Contest, Period, TABLE_PAGE},
        streak::Streak,
    },
    view::standings::{self, Leaderboard, Stats},
};

pub async fn stats(tx: &mut Tx<'_>, request: &Request, command: &Command) -> Handled {
    options::read(command)?;
    // Replying to one of the bot's boards names nobody.
    let target = target::named(command)?.filter(|&target| *target != Target::ThisBot || !command.mentions.is_empty());
    let Profile { mut person, puzzle_rating, .. } = match target {
        Some(target) => target::known_player(tx, request, target).await?,
        None => request.actor()?.clone(),
    };
    person.name = tx.db.nickname(person.id, request.place.space).await?.unwrap_or(person.name);
    let mut records = tx.db.records_by_opponent(request.place.space, person.id).await?;
    let asker = request.profile.as_ref().map(|profile| profile.person.id);
    // Nobody's name can be matched to the open rating of someone who hides theirs.
    let mut open = None;
    if request.room().is_personal() && asker == Some(person.id) {
        open = Some(tx.db.standing(request.place.open_space(), person.id).await?);
        records.extend(tx.db.records_by_opponent(request.place.open_space(), person.id).await?);
    }
    records.sort_by_key(|(rival, _)| rival.as_ref().map(|rival| rival.id) != asker);
    let stats = Stats {
        standing: match open.filter(|_| request.room().is_private()) {
            Some(_) => None,
            None => Some(tx.db.standing(request.place.space, person.id).await?),
        },
        open: open.filter(|open| request.room().is_private() || open.record.played() > 0),
        streak: Streak::of(&tx.db.solved_dates(person.id).await?, request.place.zone().date_at(tx.now)),
        puzzle_rating: puzzle_rating.rounded(),
        records,
        person,
    };
    Ok(request.public_page(standings::stats(&stats), Spot::AtFoot))
}

/// The ratings, unless this space only solves puzzles.
pub async fn first_table(tx: &mut Tx<'_>, request: &Request) -> Handled {
    let (space, ever) = (request.place.space, Period::Ever.number(tx.now));
    let only_puzzles = !request.room().is_private()
        && tx.db.table_length((space, Contest::Matches, ever)).await? == 0
        && tx.db.table_length((space, Contest::Puzzles, ever)).await? > 0;
    table(tx, request, if only_puzzles { Contest::Puzzles } else { Contest::Matches }, Period::Ever, 0).await
}

pub async fn table(tx: &mut Tx<'_>, request: &Request, contest: Contest, period: Period, page: u16) -> Handled {
    // A private chat has no matches of its own.
    show(tx, request, contest, period, page, contest == Contest::Matches && request.room().is_private()).await
}

pub async fn open_table(tx: &mut Tx<'_>, request: &Request, period: Period, page: u16) -> Handled {
    if !request.room().is_personal() {
        return refuse(unknown_button());
    }
    show(tx, request, Contest::Matches, period, page, true).await
}

async fn show(
    tx: &mut Tx<'_>,
    request: &Request,
    contest: Contest,
    period: Period,
    page: u16,
    is_open: bool,
) -> Handled {
    let today = request.place.zone().date_at(tx.now);
    let number = if contest == Contest::Puzzles { period.number_on(today) } else { period.number(tx.now) };
    let key = (if is_open { request.place.open_space() } else { request.place.space }, contest, number);
    let length = tx.db.table_length(key).await?;
    let page = page.min(u16::try_from((length - 1).max(0) / TABLE_PAGE).unwrap_or(u16::MAX));
    let entries = tx.db.table_page(key, page.into()).await?;
    let own = match &request.profile {
        Some(profile) => tx.db.table_entry(key, &profile.person).await?,
        None => None,
    };
    Ok(request.public_page(
        standings::leaderboard(&Leaderboard { contest, period, page, length, entries, own, is_open }, request.room()),
        Spot::OnPressed,
    ))
}
