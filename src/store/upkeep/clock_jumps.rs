//! Correcting stored times after a jump of the system clock. Games' clocks and daily posts are corrected elsewhere.

use anyhow::Result;

use crate::{
    chat::Platform,
    domain::{MINUTE, Timestamp, games::LIFETIME, upkeep::PROBATION},
    store::Db,
};

impl Db {
    /// Moves the expiry of open invitations, seeks and sign-ups by `step`, where the jump has put it out of range.
    pub async fn shift_expiries(&mut self, platform: Platform, step: i64, now: Timestamp) -> Result<()> {
        macro_rules! shift {
            ($table:literal, $is_open:literal) => {
                statement!(concat!(
                    "UPDATE ",
                    $table,
                    " SET expires_at = max($3, min($4, expires_at + $2)) WHERE platform = $1 AND ",
                    $is_open,
                    " AND CASE WHEN $2 > 0 THEN expires_at < $3 ELSE expires_at > $4 END"
                ))
            };
        }
        for update in [
            shift!("invitations", "state = 'open'"),
            shift!("seeks", "state = 'open'"),
            shift!("chat_matches", "state = 'open'"),
            shift!("tournaments", "stage = 'sign-up' AND starts_at IS NULL"),
        ] {
            self.run(sql!(update, platform, step, now + MINUTE, now + LIFETIME)).await?;
        }
        Ok(())
    }

    /// Moves recent timestamps on after a slow clock has jumped `gap` ahead from `last`, so nothing is pruned early.
    pub async fn renew_stamps(&mut self, platform: Platform, last: Timestamp, gap: i64) -> Result<()> {
        macro_rules! renew {
            ($table:literal, $column:literal) => {
                statement!(concat!(
                    "UPDATE ",
                    $table,
                    " SET ",
                    $column,
                    " = ",
                    $column,
                    " + $4 WHERE platform = $1 AND ",
                    $column,
                    " BETWEEN $2 AND $3"
                ))
            };
        }
        for update in [
            renew!("events", "seen_at"),
            renew!("news", "added_at"),
            renew!("traces", "erased_at"),
            statement!(
                "UPDATE posts SET posted_at = $3 + $4 - 3600 WHERE platform = $1 AND kind = 'game'
                     AND (SELECT ended_at FROM games WHERE id = subject_id) BETWEEN $2 AND $3"
            ),
        ] {
            self.run(sql!(update, platform, last - PROBATION, last + MINUTE, gap)).await?;
        }
        Ok(())
    }

    /// Resets future timestamps to `now`, where a limit or a wait counts from them.
    pub async fn forget_the_future(&mut self, platform: Platform, now: Timestamp) -> Result<()> {
        for update in [
            statement!("UPDATE games SET ended_at = $2 WHERE platform = $1 AND ended_at > $2"),
            statement!("UPDATE matches SET started_at = $2 WHERE $1 IS NOT NULL AND started_at > $2"),
            statement!("UPDATE people SET wrong_codes_since = $2 WHERE platform = $1 AND wrong_codes_since > $2"),
            statement!("UPDATE invitations SET repeats_since = $2 WHERE platform = $1 AND repeats_since > $2"),
            statement!("UPDATE rooms SET retry_at = $2 WHERE platform = $1 AND retry_at > $2"),
        ] {
            self.run(sql!(update, platform, now)).await?;
        }
        Ok(())
    }
}
