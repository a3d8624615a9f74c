//! Blocks, bars and bans, and how they outlast an erasure.

use anyhow::Result;
use sqlx::sqlite::SqliteRow;

use super::profiles;
use crate::{
    chat::Platform,
    domain::{
        DAY, Timestamp,
        games::LIFETIME,
        ids::{AccountId, ExclusionId, PersonId, SpaceId},
        people::{Excluded, Exclusion, Keeper, Person, Profile, exclusion},
    },
    store::{
        Db,
        columns::{Fields, only},
    },
};

/// How far back to look for people to suggest for a block or a bar.
const RECENT: i64 = 7 * DAY;

fn columns(keeper: Keeper) -> (Option<PersonId>, Option<SpaceId>) {
    match keeper {
        Keeper::Person(id) => (Some(id), None),
        Keeper::Space(id) => (None, Some(id)),
    }
}

fn exclusion(row: &SqliteRow) -> Result<Exclusion> {
    let who = match row.maybe_person("person")? {
        Some(person) if row.field("is_stranger")? => Excluded::Stranger(person),
        Some(person) => Excluded::Known(person),
        None => Excluded::Handle(row.field("handle")?),
    };
    Ok(Exclusion { id: row.field("id")?, who })
}

impl Db {
    /// The newest first.
    pub async fn exclusions(&mut self, keeper: Keeper) -> Result<Vec<Exclusion>> {
        let select = statement!(concat!(
            "SELECT e.*",
            person!("p", "person", "1 - e.is_stranger", "e.space_id"),
            "FROM exclusions e LEFT JOIN people p ON p.id = e.person_id
             WHERE e.blocker_id = $1 OR e.space_id = $2 ORDER BY e.id DESC"
        ));
        let (blocker, space) = columns(keeper);
        self.all(sql!(select, blocker, space), exclusion).await
    }

    pub async fn exclude(&mut self, keeper: Keeper, who: &Excluded, now: Timestamp) -> Result<()> {
        let insert = statement!(
            "INSERT INTO exclusions (blocker_id, space_id, person_id, handle, is_stranger, added_at)
             VALUES ($1, $2, $3, $4, $5, $6)"
        );
        let ((blocker, space), person) = (columns(keeper), who.person().map(|person| person.id));
        let handle = if let Excluded::Handle(handle) = who { Some(handle.clone()) } else { None };
        self.run(sql!(insert, blocker, space, person, handle, matches!(who, Excluded::Stranger(_)), now))
            .await
            .map(drop)
    }

    pub async fn lift(&mut self, id: ExclusionId) -> Result<()> {
        self.run(sql!("DELETE FROM exclusions WHERE id = $1", id)).await.map(drop)
    }

    pub async fn excludes(&mut self, keeper: Keeper, person: PersonId) -> Result<bool> {
        let select = statement!(
            "SELECT EXISTS (SELECT 1 FROM exclusions WHERE blocker_id = $1 AND person_id = $3)
                 OR EXISTS (SELECT 1 FROM exclusions WHERE space_id = $2 AND person_id = $3)"
        );
        let (blocker, space) = columns(keeper);
        self.one(sql!(select, blocker, space, person), only).await
    }

    /// Who has lately challenged or played the keeper (strangers aside), or begun something in the keeper's space.
    pub async fn people_met(&mut self, keeper: Keeper, now: Timestamp, most: usize) -> Result<Vec<Person>> {
        let select = statement!(concat!(
            "WITH here AS (SELECT id FROM rooms WHERE space_id = $2),
             played AS (SELECT white_id, black_id, started_at FROM games WHERE room_id > 0 AND coalesce(ended_at, $3) >= $3
                 AND (white_id = $1 OR black_id = $1 OR room_id IN here)),
             met (id, at) AS (SELECT white_id, started_at FROM played UNION ALL SELECT black_id, started_at FROM played
                 UNION ALL SELECT challenger_id, expires_at - $4 FROM invitations WHERE coalesce(home_id, room_id) > 0
                     AND (invitee_id = $1 OR lower(invitee_handle) = (SELECT handle FROM people WHERE id = $1) OR room_id IN here)
                 UNION ALL SELECT person_id, expires_at - $4 FROM seeks WHERE room_id IN here
                 UNION ALL SELECT organiser_id, expires_at - $4 FROM tournaments WHERE room_id IN here)
             SELECT p.id AS person_id",
            person!("p", "person", "1", "$2"),
            "FROM met JOIN people p ON p.id = met.id WHERE p.account IS NOT NULL AND NOT EXISTS (SELECT 1 FROM exclusions
                 WHERE person_id = p.id AND NOT is_stranger AND (blocker_id = $1 OR space_id = $2))
             GROUP BY p.id ORDER BY max(at) DESC, p.id LIMIT $5"
        ));
        let (blocker, space) = columns(keeper);
        self.all(sql!(select, blocker, space, now - RECENT, LIFETIME, most), |row| row.person("person")).await
    }

    /// Finds people by account id, alone or as `platform:id`, or else by any of their names.
    pub async fn people_called(&mut self, words: &str) -> Result<Vec<(Platform, Profile)>> {
        let read = |row: &SqliteRow| Ok((row.field("platform")?, profiles::profile(row)?));
        let by_id = statement!("SELECT * FROM people WHERE $1 IN (account, platform || ':' || account) ORDER BY id");
        let found = self.all(sql!(by_id, words.to_owned()), read).await?;
        let by_name = statement!(
            "SELECT * FROM people WHERE account IS NOT NULL
                 AND lower($1) IN (lower(name), lower(safe_name), lower(alias), '@' || handle) ORDER BY id"
        );
        if found.is_empty() { self.all(sql!(by_name, words.to_owned()), read).await } else { Ok(found) }
    }

    /// A ban also makes the person's open seek lapse at the bot's next tick.
    pub async fn set_banned(&mut self, person: PersonId, is_banned: bool, now: Timestamp) -> Result<()> {
        self.run(sql!("UPDATE people SET banned = $2 WHERE id = $1", person, is_banned)).await?;
        let lapse = statement!("UPDATE seeks SET expires_at = $2 WHERE person_id = $1 AND state = 'open' AND $3");
        self.run(sql!(lapse, person, now, is_banned)).await.map(drop)
    }

    /// Stores a hash of the account before an erasure, so that blocks, bars, bans and the daily rated limit outlast it,
    /// and so that what a Mini App was told earlier cannot bring the person back.
    pub async fn leave_trace(&mut self, person: &Person, now: Timestamp) -> Result<()> {
        let insert = statement!(
            "INSERT INTO traces (id, platform, trace, erased_at) SELECT id, platform, $2, $3 FROM people WHERE id = $1
                 AND (banned OR EXISTS (SELECT 1 FROM passes WHERE person_id = $1)
                 OR EXISTS (SELECT 1 FROM exclusions WHERE person_id = $1) OR EXISTS (SELECT 1 FROM matches
                     WHERE (first_id = $1 OR second_id = $1) AND rated AND started_at > $3 - $4))"
        );
        self.run(sql!(insert, person.id, person.account.as_ref().map(exclusion::trace), now, DAY)).await.map(drop)
    }

    pub async fn was_erased_since(
        &mut self,
        platform: Platform,
        account: &AccountId,
        since: Timestamp,
    ) -> Result<bool> {
        let select =
            statement!("SELECT EXISTS (SELECT 1 FROM traces WHERE platform = $1 AND trace = $2 AND erased_at >= $3)");
        self.one(sql!(select, platform, exclusion::trace(account), since), only).await
    }

    /// Gives a new profile the blocks, bars, ban and rated-match count that its account had before an erasure.
    pub(super) async fn inherit_limits(&mut self, platform: Platform, heir: &mut Profile) -> Result<()> {
        let claim = statement!("UPDATE traces SET heir_id = $3 WHERE platform = $1 AND trace = $2 RETURNING id");
        let (trace, id) = (heir.person.account.as_ref().map(exclusion::trace), heir.person.id);
        for former in self.all(sql!(claim, platform, trace, id), only::<PersonId>).await? {
            self.run(sql!("UPDATE exclusions SET person_id = $2 WHERE person_id = $1", former, id)).await?;
            if self.run(sql!("UPDATE people SET banned = 0 WHERE id = $1 AND banned", former)).await? > 0 {
                self.run(sql!("UPDATE people SET banned = 1 WHERE id = $1", id)).await?;
                heir.is_banned = true;
            }
        }
        Ok(())
    }

    pub(super) async fn bind_exclusions(&mut self, handle: String, owner: PersonId) -> Result<()> {
        let update = statement!("UPDATE exclusions SET person_id = $2, handle = NULL WHERE handle = $1");
        self.run(sql!(update, handle, owner)).await.map(drop)
    }
}
