//! `/stats` and `/leaderboard`.

use super::{
    challenge,
    context::{Context, Handled, refuse},
    options,
};
use crate::{
    chat::{Answer, Command, Target},
    domain::{
        person::Profile,
        standings::{Contest, Period, TABLE_PAGE},
        streak::Streak,
    },
    view::{
        say,
        standings::{self, Leaderboard, Stats},
    },
};

pub async fn known_player(cx: &mut Context<'_>, target: &Target) -> Handled<Profile> {
    let found = match target {
        Target::User(user) => cx.db.profile_by_account(cx.place.room.platform, &user.id).await?,
        Target::Handle(handle) => cx.db.profile_by_handle(handle).await?,
        Target::ThisBot | Target::OtherBot => return refuse(say!("refuse-bot-stats")),
    };
    Ok(found.ok_or_else(|| say!("refuse-unknown-player"))?)
}

pub async fn stats(cx: &mut Context<'_>, command: &Command) -> Handled {
    options::read(command)?;
    // Replying to one of the bot's boards names nobody.
    let target =
        challenge::target(command)?.filter(|&target| *target != Target::ThisBot || !command.mentions.is_empty());
    let Profile { mut person, puzzle_rating, .. } = match target {
        Some(target) => known_player(cx, target).await?,
        None => cx.actor()?,
    };
    person.name = cx.db.nickname(person.id, cx.place.space).await?.unwrap_or(person.name);
    let mut records = cx.db.records_by_opponent(cx.place.space, person.id).await?;
    let asker = cx.profile.as_ref().map(|profile| profile.person.id);
    records.sort_by_key(|(rival, _)| rival.as_ref().map(|rival| rival.id) != asker);
    let stats = Stats {
        standing: cx.db.standing(cx.place.space, person.id).await?,
        streak: Streak::of(&cx.db.solved_dates(person.id).await?, cx.place.zone().date_at(cx.now())),
        puzzle_rating: puzzle_rating.rounded(),
        records,
        person,
    };
    Ok(Answer::Public(cx.aloud(standings::stats(&stats))))
}

/// The ratings, unless this space only solves puzzles.
pub async fn first_table(cx: &mut Context<'_>) -> Handled {
    let (space, ever) = (cx.place.space, Period::Ever.number(cx.now()));
    let only_puzzles = cx.db.table_length((space, Contest::Matches, ever)).await? == 0
        && cx.db.table_length((space, Contest::Puzzles, ever)).await? > 0;
    table(cx, if only_puzzles { Contest::Puzzles } else { Contest::Matches }, Period::Ever, 0).await
}

pub async fn table(cx: &mut Context<'_>, contest: Contest, period: Period, page: u16) -> Handled {
    let today = cx.place.zone().date_at(cx.now());
    let number = if contest == Contest::Puzzles { period.number_on(today) } else { period.number(cx.now()) };
    let key = (cx.place.space, contest, number);
    let length = cx.db.table_length(key).await?;
    let page = page.min(u16::try_from((length - 1).max(0) / TABLE_PAGE).unwrap_or(u16::MAX));
    let entries = cx.db.table_page(key, page.into()).await?;
    let own = match &cx.profile {
        Some(profile) => cx.db.table_entry(key, &profile.person).await?,
        None => None,
    };
    Ok(cx.public_page(standings::leaderboard(&Leaderboard { contest, period, page, length, entries, own })))
}
