//! A person's best rung and runs, which are listed in each space where they have used the bot.

use anyhow::Result;

use crate::{
    app::tx::Tx,
    domain::{
        DAY, HOUR,
        competition::{Contest, Period},
        ids::PersonId,
        people::Keeper,
        puzzles::Run,
        rooms::Confinement,
    },
    store::{StoredRoom, Subject},
};

/// Longer than any week, in any zone.
const WEEK_AND_MORE: i64 = 8 * DAY;

/// Records that the person uses the bot in this room's space, and lists their bests there if that is news.
pub async fn note_member(tx: &mut Tx<'_>, person: PersonId, chat: &StoredRoom) -> Result<()> {
    if !tx.db.add_member(person, chat.space).await? {
        return Ok(());
    }
    tx.db.list_best_rung(person).await?;
    let week_of = |at| Period::Week.number_at(at, &chat.zone());
    let (week, recent) = (week_of(tx.now), tx.db.runs_ended_since(person, tx.now - WEEK_AND_MORE).await?);
    let this_week = recent.iter().filter(|run| week_of(run.ended_at) == week).map(|run| run.score).max();
    let ever = tx.db.best_run(person).await?;
    list_run(tx, person, chat, [this_week.unwrap_or(0), ever]).await
}

/// Lists a run that has just ended, and tells its group if it is that group's best of the week.
pub async fn finish_run(tx: &mut Tx<'_>, run: &Run) -> Result<()> {
    if let Some(id) = run.home
        && let Some(home) = tx.db.room(id).await?
        && is_news_in(tx, run, &home).await?
        && tx.db.claim_run_announcement(home.space, tx.now, HOUR).await?
    {
        tx.announce(home.id, Subject::Run(run.id)).await?;
    }
    for chat in tx.db.rooms_of_member(run.person).await? {
        list_run(tx, run.person, &chat, [run.score; 2]).await?;
    }
    Ok(())
}

/// `scores` are for this week and for all time.
async fn list_run(tx: &mut Tx<'_>, person: PersonId, chat: &StoredRoom, scores: [usize; 2]) -> Result<()> {
    for (period, score) in [Period::Week, Period::Ever].into_iter().zip(scores) {
        tx.db.raise_score((chat.space, Contest::Runs, period.number_at(tx.now, &chat.zone())), person, score).await?;
    }
    Ok(())
}

async fn is_news_in(tx: &mut Tx<'_>, run: &Run, home: &StoredRoom) -> Result<bool> {
    let is_listening =
        home.room.is_governed() && !home.preferences.is_quiet && home.confinement != Confinement::Elsewhere;
    if !is_listening || home.is_paused() {
        return Ok(false);
    }
    let table = tx.db.table_page((home.space, Contest::Runs, Period::Week.number_at(tx.now, &home.zone())), 0).await?;
    Ok(run.score as i64 > table.first().map_or(0, |best| best.score)
        && !tx.db.has_left(run.person, home.id).await?
        && !tx.db.excludes(Keeper::Space(home.space), run.person).await?)
}
