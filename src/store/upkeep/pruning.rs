//! Forgetting what is no longer needed. `docs/operations.md` lists these periods.

use anyhow::Result;
use futures_util::FutureExt;

use crate::{
    chat::Platform,
    domain::{DAY, HOUR, Timestamp},
    store::{
        Store,
        columns::only,
        engine::{Bound, Statement},
    },
};

/// How long a chat is kept once the bot has lost it.
pub const LOST_CHATS_KEPT: i64 = 30 * DAY;

/// Rows deleted in one transaction, so that moves never wait long.
const CHUNK: usize = 200;
const MOST_FOUND: usize = 50_000;

/// `find` yields the ids that, as of the cut-off `$2`, platform `$1` no longer needs. It runs on a reader, since it
/// may scan. `delete` removes the id `$3`, and checks again whatever could have changed in between.
struct Rule {
    keep_for: i64,
    find: Statement<3>,
    delete: Statement<3>,
}

macro_rules! rule {
    ($keep_for:expr, $table:literal, $condition:expr) => {
        Rule {
            keep_for: $keep_for,
            find: statement!(concat!("SELECT id FROM ", $table, " WHERE ", $condition, " LIMIT $3")),
            delete: statement!(concat!("DELETE FROM ", $table, " WHERE ", $condition, " AND id = $3")),
        }
    };
}

macro_rules! goes_on_elsewhere {
    () => {
        "live.ended_at IS NULL AND coalesce(live.white_room_id, live.black_room_id) IS NOT NULL"
    };
}

/// SQL condition: the chat was lost before `$2`. Chats lost in a sudden loss of most chats are kept for a year.
macro_rules! is_long_gone {
    ($column:literal) => {
        concat!(
            $column,
            " < $2 AND NOT EXISTS (SELECT 1 FROM sudden_losses l WHERE l.platform = $1 AND ",
            $column,
            " BETWEEN l.since AND l.until AND l.until > $2 - 335 * 86400)"
        )
    };
}

/// SQL condition: the leaderboard is of a week before `$2`, or a month before `$3`. Months have the higher numbers.
macro_rules! is_past {
    () => {
        "(period > 0 AND period < $2 OR period > 190000 AND period < $3)"
    };
}

/// SQL condition: the person has been unseen since `$2`, and nothing refers to them.
macro_rules! is_forgettable {
    () => {
        "platform = $1 AND seen_at < $2
             AND (NOT banned OR account IS NULL) AND NOT EXISTS (SELECT 1 FROM traces WHERE id = people.id)
             AND NOT EXISTS (SELECT 1 FROM exclusions WHERE person_id = people.id OR blocker_id = people.id)
             AND NOT EXISTS (SELECT 1 FROM seeks WHERE person_id = people.id)
             AND NOT EXISTS (SELECT 1 FROM games WHERE white_id = people.id OR black_id = people.id)
             AND NOT EXISTS (SELECT 1 FROM matches WHERE first_id = people.id OR second_id = people.id)
             AND NOT EXISTS (SELECT 1 FROM invitations WHERE challenger_id = people.id OR invitee_id = people.id)
             AND NOT EXISTS (SELECT 1 FROM tournaments WHERE organiser_id = people.id)
             AND NOT EXISTS (SELECT 1 FROM spaces WHERE owner_id = people.id)
             AND NOT EXISTS (SELECT 1 FROM entrants WHERE person_id = people.id)
             AND NOT EXISTS (SELECT 1 FROM attempts WHERE person_id = people.id)
             AND NOT EXISTS (SELECT 1 FROM solvers WHERE person_id = people.id)
         AND NOT EXISTS (SELECT 1 FROM votes WHERE person_id = people.id)
             AND NOT EXISTS (SELECT 1 FROM standings WHERE person_id = people.id)
             AND NOT EXISTS (SELECT 1 FROM scores WHERE person_id = people.id)"
    };
}

const RULES: [Rule; 30] = [
    // Telegram repeats an update for up to a day.
    rule!(3 * DAY, "events", "platform = $1 AND seen_at < $2"),
    // Games go first, so that deleting their chat is quick. A chat is kept while a game begun there goes on elsewhere.
    rule!(
        LOST_CHATS_KEPT,
        "games",
        concat!(
            "room_id IN (SELECT id FROM rooms WHERE platform = $1 AND ", is_long_gone!("gone_at"),
            " UNION SELECT r.id FROM spaces s JOIN rooms r ON r.space_id = s.id WHERE s.platform = $1 AND ", is_long_gone!("s.gone_at"), ")
             AND NOT EXISTS (SELECT 1 FROM games live WHERE live.room_id = games.room_id AND ", goes_on_elsewhere!(), ")"
        )
    ),
    rule!(
        LOST_CHATS_KEPT,
        "spaces",
        concat!(
            "platform = $1 AND ", is_long_gone!("gone_at"), " AND NOT EXISTS (SELECT 1 FROM rooms r JOIN games live ON live.room_id = r.id
                 WHERE r.space_id = spaces.id AND ", goes_on_elsewhere!(), ")"
        )
    ),
    rule!(
        LOST_CHATS_KEPT,
        "rooms",
        concat!(
            "platform = $1 AND ", is_long_gone!("gone_at"), "
                 AND NOT EXISTS (SELECT 1 FROM games live WHERE live.room_id = rooms.id AND ", goes_on_elsewhere!(), ")"
        )
    ),
    rule!(730 * DAY, "sudden_losses", "platform = $1 AND until < $2"),
    // A game between strangers is deleted once both players have been erased.
    rule!(
        DAY,
        "matches",
        "room_id < 0 AND result IS NOT NULL AND started_at < $2 AND NOT EXISTS (SELECT 1 FROM people
             WHERE id IN (first_id, second_id) AND account IS NOT NULL)"
    ),
    rule!(
        0,
        "games",
        "room_id < 0 AND platform = $1 AND match_id IS NULL AND vote_clock IS NULL AND ended_at <= $2 AND NOT EXISTS (SELECT 1 FROM people
             WHERE id IN (white_id, black_id) AND account IS NOT NULL)"
    ),
        // A rematch that was not played is kept, so that it cannot be asked for again.
    rule!(7 * DAY, "chat_matches", "platform = $1 AND rematch_of IS NULL AND state NOT IN ('open', 'accepted') AND expires_at < $2"),
    // A match's votes count together when it ends, so they are kept while either of its games is live or recent.
    rule!(
        30 * DAY,
        "votes",
        "EXISTS (SELECT 1 FROM games g WHERE g.id = game_id AND platform = $1 AND ended_at < $2 AND NOT EXISTS (
             SELECT 1 FROM games other WHERE other.chat_match_id = g.chat_match_id AND coalesce(other.ended_at, $2) >= $2))"
    ),
    rule!(7 * DAY, "seeks", "platform = $1 AND state <> 'open' AND expires_at < $2"),
    rule!(7 * DAY, "news", "platform = $1 AND added_at < $2"),
    rule!(0, "passes", "(SELECT platform FROM people WHERE id = person_id) = $1 AND expires_at < $2"),
    rule!(HOUR, "relays", "added_at < $2"),
    rule!(7 * DAY, "invitations", "platform = $1 AND state <> 'open' AND expires_at < $2"),
    rule!(
        7 * DAY,
        "tournaments",
        "platform = $1 AND stage NOT IN ('sign-up', 'running', 'finished') AND expires_at < $2
             AND NOT EXISTS (SELECT 1 FROM matches WHERE tournament_id = tournaments.id)"
    ),
    rule!(7 * DAY, "dailies", "(SELECT platform FROM rooms WHERE id = room_id) = $1 AND date < date($2, 'unixepoch')"),
    // A room's last day is kept, since its streak goes on from there after any downtime.
    rule!(
        7 * DAY,
        "streak_days",
        "(SELECT platform FROM rooms WHERE id = room_id) = $1 AND date < date($2, 'unixepoch') AND EXISTS (
             SELECT 1 FROM streak_days later WHERE later.room_id = streak_days.room_id AND later.date > streak_days.date)"
    ),
    rule!(30 * DAY, "crowds", "date < date($2, 'unixepoch')"),
    // A person's last two runs are kept, so that the later one shares no puzzle with the earlier.
    rule!(
        14 * DAY,
        "runs",
        "(SELECT platform FROM people WHERE id = person_id) = $1 AND ended_at < $2
         AND NOT EXISTS (SELECT 1 FROM run_puzzles WHERE run_id = runs.id)"
    ),
    rule!(90 * DAY, "missed_puzzles", "(SELECT platform FROM people WHERE id = person_id) = $1 AND due_at < $2"),
    rule!(
        7 * DAY,
        "attempts",
        "(SELECT platform FROM people WHERE id = person_id) = $1 AND solved_at IS NULL AND expires_at < $2"
    ),
    rule!(
        7 * DAY,
        "posts",
        "platform = $1 AND queued_at IS NULL AND NOT CASE kind
             WHEN 'invitation' THEN EXISTS (SELECT 1 FROM invitations WHERE id = subject_id)
             WHEN 'daily' THEN EXISTS (SELECT 1 FROM dailies WHERE id = subject_id)
             WHEN 'tournament' THEN EXISTS (SELECT 1 FROM tournaments WHERE id = subject_id)
             WHEN 'weekly' THEN posted_at >= $2
             WHEN 'run' THEN posted_at >= $2
             WHEN 'first-booth' THEN EXISTS (SELECT 1 FROM games WHERE match_id = subject_id AND coalesce(ended_at, $2) >= $2)
             WHEN 'second-booth' THEN EXISTS (SELECT 1 FROM games WHERE match_id = subject_id AND coalesce(ended_at, $2) >= $2)
             WHEN 'chat-invitation' THEN EXISTS (SELECT 1 FROM chat_matches WHERE id = subject_id AND expires_at >= $2)
             WHEN 'seek' THEN EXISTS (SELECT 1 FROM seeks WHERE id = subject_id)
             WHEN 'notice' THEN EXISTS (SELECT 1 FROM news WHERE room_id = posts.room_id AND notice_id = posts.subject_id)
             ELSE EXISTS (SELECT 1 FROM games WHERE id = subject_id AND max(coalesce(ended_at, $2), posted_at) >= $2) END"
    ),
    // The bot is not a member of inline or guest rooms, so it never hears that they are gone. They go once empty.
    rule!(
        0,
        "rooms",
        "platform = $1 AND kind IN ('inline', 'guest') AND NOT EXISTS (SELECT 1 FROM games WHERE room_id = rooms.id)
             AND NOT EXISTS (SELECT 1 FROM invitations WHERE room_id = rooms.id)
             AND NOT EXISTS (SELECT 1 FROM dailies WHERE room_id = rooms.id)
             AND NOT EXISTS (SELECT 1 FROM attempts WHERE room_id = rooms.id)"
    ),
    rule!(
        365 * DAY,
        "spaces",
        "platform = $1 AND (address LIKE 'inline %' AND NOT EXISTS (SELECT 1 FROM rooms WHERE space_id = spaces.id)
             OR (SELECT seen_at FROM people WHERE id = owner_id) < $2 AND NOT EXISTS (SELECT 1 FROM rooms r
                 WHERE space_id = spaces.id AND (daily_time IS NOT NULL OR EXISTS (SELECT 1 FROM games
                     WHERE room_id = r.id OR white_room_id = r.id OR black_room_id = r.id))))"
    ),
    rule!(
        DAY,
        "traces",
        "platform = $1 AND erased_at < $2 AND NOT EXISTS (SELECT 1 FROM exclusions WHERE person_id = traces.id)
             AND NOT (SELECT banned FROM people WHERE id = traces.id)"
    ),
    rule!(365 * DAY, "traces", "platform = $1 AND erased_at < $2"),
    rule!(
        0,
        "exclusions",
        "added_at <= $2 AND EXISTS (SELECT 1 FROM people WHERE id = person_id AND platform = $1 AND account IS NULL)
             AND NOT EXISTS (SELECT 1 FROM traces WHERE id = person_id)"
    ),
    // After a year, the username may be someone else's.
    rule!(365 * DAY, "exclusions", "$1 = 'telegram' AND handle IS NOT NULL AND added_at < $2"),
    rule!(90 * DAY, "people", concat!("reminders = 1 AND hides_name = 0 AND private_seats = 1 AND best_rung IS NULL AND best_run = 0
        AND NOT EXISTS (SELECT 1 FROM voter_records WHERE person_id = people.id) AND ", is_forgettable!())),
    rule!(365 * DAY, "people", is_forgettable!()),
];

impl Store {
    /// `oldest` holds the numbers of the first weekly and monthly leaderboards to keep.
    pub async fn prune(&self, platform: Platform, now: Timestamp, oldest: (i64, i64)) -> Result<()> {
        for Rule { keep_for, find, delete } in RULES {
            let cut_off = now - keep_for;
            loop {
                let ids: Vec<i64> = self.read().await?.all(sql!(find, platform, cut_off, MOST_FOUND), only).await?;
                if ids.is_empty() {
                    break;
                }
                for chunk in ids.chunks(CHUNK) {
                    self.delete(chunk.iter().map(|id| sql!(delete, platform, cut_off, *id)).collect()).await?;
                }
            }
        }
        let spaces = sql!(
            concat!(
                "SELECT DISTINCT space_id FROM scores JOIN spaces ON id = space_id WHERE (platform = $1 OR id < 0) AND ",
                is_past!()
            ),
            platform,
            oldest.0,
            oldest.1,
        );
        let spaces: Vec<i64> = self.read().await?.all(spaces, only).await?;
        for chunk in spaces.chunks(CHUNK) {
            let delete = statement!(concat!("DELETE FROM scores WHERE space_id = $1 AND ", is_past!()));
            self.delete(chunk.iter().map(|space| sql!(delete, *space, oldest.0, oldest.1)).collect()).await?;
        }
        Ok(())
    }

    async fn delete(&self, statements: Vec<Bound>) -> Result<()> {
        let deleted = self.transact(|db| {
            async {
                for statement in statements {
                    db.run(statement).await?;
                }
                Ok(())
            }
            .boxed()
        });
        deleted.await
    }
}
