use anyhow::Result;

use crate::{
    app::{lifecycle::daily_post, tx::Tx},
    domain::{
        competition::{Contest, Period},
        puzzles::Attempt,
    },
};

/// Lists a solver in each room that they opened the puzzle from, and scores it once in each space.
pub async fn credit(tx: &mut Tx<'_>, attempt: &Attempt) -> Result<()> {
    let Some(date) = attempt.date().filter(|_| attempt.solved_at.is_some()) else { return Ok(()) };
    let (listed, unlisted): (Vec<_>, Vec<_>) =
        tx.db.dailies_joined(attempt.person, Some(date)).await?.into_iter().partition(|(_, is_listed)| *is_listed);
    let mut scored: Vec<_> = listed.iter().map(|(daily, _)| daily.space).collect();
    for (daily, _) in unlisted {
        tx.db.list_solver(daily.id, attempt.person).await?;
        tx.db.mark_day_solved(daily.room, date).await?;
        daily_post::refresh_with_the_next(tx, daily).await?;
        if !scored.contains(&daily.space) {
            scored.push(daily.space);
            for period in Period::ALL {
                let table = (daily.space, Contest::Puzzles, period.number_on(date));
                tx.db.add_score(table, attempt.person, 1, attempt.tries + i64::from(attempt.hinted)).await?;
            }
        }
    }
    Ok(())
}
