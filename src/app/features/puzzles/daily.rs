use jiff::civil::Date;

use super::{credit::credit, showing};
use crate::{
    app::{
        request::{AnswerAt, Handled, Request, access, refuse},
        tables,
        tx::Tx,
    },
    chat::DeepLink,
    domain::{
        ids::LinkKey,
        puzzles::{Attempt, GRACE, Source},
    },
    store::{StoredRoom, Subject},
    view::puzzles,
};

pub async fn show_today(tx: &mut Tx<'_>, request: &Request) -> Handled {
    let today = request.here.zone().date_at(tx.now);
    if request.room().is_personal() || request.is_on_page {
        return solve_here(tx, request, today).await;
    }
    access::may_begin(tx, request, request.here.id).await?;
    let daily = tx.db.ensure_daily(request.here.id, today).await?;
    request.show(tx, Subject::Daily(daily), AnswerAt::Foot).await
}

pub async fn solve_here(tx: &mut Tx<'_>, request: &Request, date: Date) -> Handled {
    solve(tx, request, date, Some(request.here.clone())).await
}

pub async fn follow_link(tx: &mut Tx<'_>, request: &Request, date: Date, key: LinkKey) -> Handled {
    let origin = tx.db.room_by_key(request.room().platform, key).await?;
    solve(tx, request, date, origin).await
}

/// Opens the actor's board for a date's puzzle, on behalf of the room that showed it to them.
async fn solve(tx: &mut Tx<'_>, request: &Request, date: Date, origin: Option<StoredRoom>) -> Handled {
    let (me, now) = (request.actor()?.person.id, tx.now);
    let begun = tx.db.attempt_on(me, Some(date)).await?;
    let is_current = |origin: &StoredRoom| origin.zone().date_at(now) == date;
    let Some(origin) = origin.filter(|origin| is_current(origin) || begun.as_ref().is_some_and(|own| own.is_open(now)))
    else {
        let too_late = puzzles::too_late(date, request.here.zone().date_at(now));
        if request.room().has_private_pages() && !request.is_on_page {
            return refuse(too_late);
        }
        // A refusal would be a passing notice here, which cannot offer the archive.
        return Ok(request.in_private(DeepLink::Puzzle(date, request.here.key))?.page(too_late, AnswerAt::Foot));
    };
    access::refuse_if_barred(tx, request, &origin).await?;
    let request = &request.in_private(DeepLink::Puzzle(date, origin.key))?;
    let mut attempt = match begun {
        Some(begun) => begun,
        None => tx.db.add_attempt(Attempt::new(me, Source::Daily(date), tables::daily_puzzle(date)?)).await?,
    };
    if is_current(&origin) {
        attempt.expires_at = attempt.expires_at.max(Some(origin.zone().end_of(date) + GRACE));
        let daily = tx.db.ensure_daily(origin.id, date).await?;
        tx.db.join_daily(daily, me).await?;
    }
    credit(tx, &attempt).await?;
    showing::open(tx, request, attempt).await
}
