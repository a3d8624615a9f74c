//! `/stats` and `/leaderboard`.

use crate::{
    app::{
        input::{options, target},
        request::{AnswerAt, Handled, Request, refuse, unknown_button},
        tables,
        tx::Tx,
    },
    chat::{Command, DeepLink, Target},
    domain::{
        competition::{Contest, Period, Record, TABLE_PAGE},
        ids::{LinkKey, PersonId},
        people::Profile,
        puzzles::Streak,
        time::Zone,
    },
    solver::{KeyMoves, Level},
    store::{Scope, StoredRoom},
    view::{
        say,
        standings::{self, Leaderboard, Stats},
    },
};

pub async fn stats(tx: &mut Tx<'_>, request: &Request, command: &Command) -> Handled {
    request.read(command, options::read)?;
    // Replying to one of the bot's boards names nobody.
    let target = target::named(command)?.filter(|&target| *target != Target::ThisBot || !command.mentions.is_empty());
    let whose = match target {
        Some(target) => target::known_player(tx, request, target).await?,
        None => request.actor()?.clone(),
    };
    show_stats(tx, request, &request.here, whose).await
}

/// The group room whose records a link asks for. A quiet chat links to its records instead of showing them.
async fn linked_room(tx: &mut Tx<'_>, request: &Request, key: LinkKey) -> Handled<StoredRoom> {
    let chat = tx.db.room_by_key(request.room().platform, key).await?;
    Ok(chat
        .filter(|chat| (request.room().is_private() || chat.id == request.here.id) && !chat.room.is_private())
        .ok_or_else(unknown_button)?)
}

pub async fn linked_stats(tx: &mut Tx<'_>, request: &Request, key: LinkKey, id: PersonId) -> Handled {
    let chat = linked_room(tx, request, key).await?;
    // Anyone can alter a link, so require a game in that space, or the page would reveal any id's name.
    if id != request.actor()?.person.id
        && tx.db.finished_games_of(id, Scope::Space(chat.space), (0, 1)).await?.is_empty()
    {
        return refuse(say!("refuse-no-record-there"));
    }
    let whose = tx.db.profile(id).await?.filter(|found| !found.person.is_erased()).ok_or_else(unknown_button)?;
    show_stats(tx, request, &chat, whose).await
}

async fn show_stats(tx: &mut Tx<'_>, request: &Request, chat: &StoredRoom, whose: Profile) -> Handled {
    let Profile { mut person, puzzle_rating, .. } = whose;
    person.name = tx.db.nickname(person.id, chat.space).await?.unwrap_or(person.name);
    let asker = request.profile.as_ref().map(|profile| profile.person.id);
    // Show the open rating only to its owner, so that it cannot identify someone who hides their name.
    let open_space = (chat.room.is_personal() && asker == Some(person.id)).then(|| chat.open_space());
    let open = match open_space {
        Some(space) => Some(tx.db.standing(space, person.id).await?),
        None => None,
    };
    let (mut against_people, mut against_levels, mut rivals) = (Record::default(), Vec::new(), Vec::new());
    for level in Level::ALL {
        against_levels.push((level, tx.db.record(chat.space, person.id, Some(level)).await?));
    }
    for space in [chat.space].into_iter().chain(open_space) {
        against_people = against_people.and(tx.db.record(space, person.id, None).await?);
        rivals.extend(tx.db.rivalries((space, person.id), asker, standings::MOST_RIVALS_LISTED).await?);
    }
    rivals.sort_by_key(|(rival, _)| Some(rival.id) != asker);
    let stats = Stats {
        standing: match open.filter(|_| chat.room.is_private()) {
            Some(_) => None,
            None => Some(tx.db.standing(chat.space, person.id).await?),
        },
        open: open.filter(|open| chat.room.is_private() || open.record.played() > 0),
        streak: Streak::of(&tx.db.solved_dates(person.id).await?, chat.zone().date_at(tx.now)),
        puzzle_rating: puzzle_rating.rounded(),
        against_people,
        against_levels,
        best_run: tx.db.best_run(person.id).await?,
        climb: tx.db.climb(person.id).await?,
        key_moves: recent_key_moves(
            tx,
            person.id,
            if open_space.is_some() { Scope::Everywhere } else { Scope::Space(chat.space) },
        )
        .await?,
        voting: tx.db.voter_record(person.id, Some(chat.space).filter(|_| open_space.is_none())).await?,
        rivals,
        titles: tx
            .db
            .count_titles(person.id, Some(chat.space).filter(|_| !chat.room.is_private() || open.is_none()))
            .await?,
        person,
    };
    let page = standings::stats(&stats, linked_key(request, chat));
    request.page_unless_quiet(page, AnswerAt::Foot, DeepLink::Stats(chat.key, stats.person.id))
}

/// A person's key moves over their latest games. The first game of a match counts once the match is over.
async fn recent_key_moves(tx: &mut Tx<'_>, person: PersonId, scope: Scope) -> anyhow::Result<KeyMoves> {
    let (live, mut sum) = (tx.db.live_games_of(person).await?, KeyMoves::default());
    for (game, _) in tx.db.finished_games_of(person, scope, (0, standings::RECENT_GAMES)).await? {
        let goes_on = game.in_match.is_some() && live.iter().any(|second| second.in_match == game.in_match);
        if let Some(side) = game.side_of(person).filter(|_| !goes_on && !game.has_set_start()) {
            sum = sum.and(tables::key_moves(&game.play, side)?);
        }
    }
    Ok(sum)
}

fn linked_key(request: &Request, chat: &StoredRoom) -> Option<LinkKey> {
    (chat.id != request.here.id).then_some(chat.key)
}

#[derive(Clone, Copy)]
pub enum Source {
    Here,
    Open,
    Linked(LinkKey),
}

async fn room_for(tx: &mut Tx<'_>, request: &Request, source: Source) -> Handled<StoredRoom> {
    match source {
        Source::Linked(key) => linked_room(tx, request, key).await,
        Source::Open if !request.room().is_personal() => refuse(unknown_button()),
        Source::Here | Source::Open => Ok(request.here.clone()),
    }
}

/// Shows the ratings table, or the first other table with entries if that is empty.
pub async fn first_table(tx: &mut Tx<'_>, request: &Request, source: Source) -> Handled {
    let (chat, ever) = (room_for(tx, request, source).await?, Period::Ever.number_at(tx.now, &Zone::utc()));
    for contest in [Contest::Matches, Contest::Puzzles, Contest::Games, Contest::Ladder, Contest::Runs] {
        if !chat.room.is_private() && tx.db.table_length((chat.space, contest, ever)).await? > 0 {
            return table(tx, request, source, contest, Period::Ever, 0).await;
        }
    }
    table(tx, request, source, Contest::Matches, Period::Ever, 0).await
}

pub async fn table(
    tx: &mut Tx<'_>,
    request: &Request,
    source: Source,
    contest: Contest,
    period: Period,
    page: u16,
) -> Handled {
    let chat = room_for(tx, request, source).await?;
    // A private chat has no games between people, so it shows the open table.
    let is_open = matches!(source, Source::Open)
        || (matches!(contest, Contest::Matches | Contest::Games) && chat.room.is_private());
    let period = if contest.periods().contains(&period) { period } else { Period::Ever };
    let (space, zone) = if is_open { (chat.open_space(), Zone::utc()) } else { (chat.space, chat.zone()) };
    let key = (space, contest, period.number_at(tx.now, &zone));
    let length = tx.db.table_length(key).await?;
    let page = page.min(u16::try_from((length - 1).max(0) / TABLE_PAGE).unwrap_or(u16::MAX));
    let entries = tx.db.table_page(key, page.into()).await?;
    let own = match &request.profile {
        Some(profile) => tx.db.table_entry(key, &profile.person).await?,
        None => None,
    };
    let table =
        Leaderboard { contest, period, page, length, entries, own, is_open, linked: linked_key(request, &chat) };
    request.page_unless_quiet(
        standings::leaderboard(&table, request.room()),
        AnswerAt::Pressed,
        DeepLink::Table(chat.key),
    )
}
