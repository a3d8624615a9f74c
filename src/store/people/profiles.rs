use anyhow::Result;
use sqlx::sqlite::SqliteRow;

use crate::{
    chat::{Platform, User},
    domain::{
        DAY, Timestamp,
        ids::{AccountId, LinkKey, PersonId, SpaceId},
        people::{Experience, Person, Profile, WrongCodes, stranger},
    },
    rules::RuleSet,
    store::{
        Db, StoredRoom,
        columns::{Fields, Millionths, only},
    },
};

pub fn profile(row: &SqliteRow) -> Result<Profile> {
    Ok(Profile {
        person: Person {
            id: row.field("id")?,
            name: row.field("name")?,
            account: row.field("account")?,
            username: None,
        },
        handle: row.field("handle")?,
        key: row.field("link_key")?,
        language: row.field("language")?,
        reminders: row.field("reminders")?,
        safe_name: row.field("safe_name")?,
        alias: row.field("alias")?,
        hides_name: row.field("hides_name")?,
        private_seats: row.field("private_seats")?,
        is_banned: row.field("banned")?,
        wrong_codes: WrongCodes { count: row.field("wrong_codes")?, since: row.field("wrong_codes_since")? },
        puzzle_rating: row.rating()?,
        experience: row.field("experience")?,
        active_at: row.field("active_at")?,
    })
}

fn safe_name(user: &User, alias: &str) -> String {
    if user.is_nameless { alias.to_owned() } else { stranger::disarmed(&user.name) }
}

/// The stored profile, if its names still match `user` and the person was seen within a day.
pub fn if_current(row: &SqliteRow, user: &User, now: Timestamp) -> Result<Option<Profile>> {
    let known = profile(row)?;
    let is_current = row.field::<Timestamp>("seen_at")? > now - DAY
        && known.person.name == user.name
        && known.handle == user.handle.as_deref().map(str::to_ascii_lowercase)
        && !known.alias.is_empty()
        && known.safe_name == safe_name(user, &known.alias);
    Ok(is_current.then_some(known))
}

impl Db {
    /// Adds someone, or brings their names up to date. `key` is used only if they are new.
    pub async fn meet(&mut self, platform: Platform, user: &User, key: LinkKey, now: Timestamp) -> Result<Profile> {
        let handle = user.handle.as_deref().map(str::to_ascii_lowercase);
        // A username can pass from one person to another.
        self.run(sql!("UPDATE people SET handle = NULL WHERE handle = $1", handle)).await?;
        let upsert = statement!(concat!(
            "INSERT INTO people (platform, account, name, handle, link_key, seen_at) VALUES ($1, $2, $3, $4, $5, ",
            stamp!("$1", "$6"),
            ") ON CONFLICT (platform, account) DO UPDATE SET name = $3, handle = $4, seen_at = excluded.seen_at RETURNING *"
        ));
        let mut known = self.one(sql!(upsert, platform, user.id, user.name, handle, key, now), profile).await?;
        if known.key == key {
            self.inherit_limits(platform, &mut known).await?;
        }
        if let Some(handle) = handle {
            self.bind_exclusions(handle, known.person.id).await?;
        }
        let alias = if known.alias.is_empty() { stranger::alias(known.key) } else { known.alias.clone() };
        let safe_name = safe_name(user, &alias);
        if (&alias, &safe_name) != (&known.alias, &known.safe_name) {
            let update = statement!("UPDATE people SET alias = $2, safe_name = $3 WHERE id = $1");
            self.run(sql!(update, known.person.id, alias, safe_name)).await?;
        }
        Ok(Profile { alias, safe_name, ..known })
    }

    pub async fn profile(&mut self, id: PersonId) -> Result<Option<Profile>> {
        self.find(sql!("SELECT * FROM people WHERE id = $1", id), profile).await
    }

    pub async fn profile_by_account(&mut self, platform: Platform, account: &AccountId) -> Result<Option<Profile>> {
        self.find(sql!("SELECT * FROM people WHERE platform = $1 AND account = $2", platform, *account), profile).await
    }

    pub async fn profile_by_handle(&mut self, handle: &str) -> Result<Option<Profile>> {
        self.find(sql!("SELECT * FROM people WHERE handle = $1", handle.to_ascii_lowercase()), profile).await
    }

    pub async fn nickname(&mut self, person: PersonId, space: SpaceId) -> Result<Option<String>> {
        self.find(sql!("SELECT name FROM nicknames WHERE person_id = $1 AND space_id = $2", person, space), only).await
    }

    pub async fn note_nickname(&mut self, person: PersonId, chat: &StoredRoom, user: &User) -> Result<()> {
        if !chat.room.has_nicknames() {
            return Ok(());
        }
        let upsert = statement!(
            "INSERT INTO nicknames (person_id, space_id, name) VALUES ($1, $2, $3)
                      ON CONFLICT (person_id, space_id) DO UPDATE SET name = $3 WHERE name <> $3"
        );
        let statement = match &user.nickname {
            Some(name) => sql!(upsert, person, chat.space, *name),
            None => sql!("DELETE FROM nicknames WHERE person_id = $1 AND space_id = $2", person, chat.space),
        };
        self.run(statement).await.map(drop)
    }

    pub async fn add_experience(&mut self, person: PersonId, rules: RuleSet) -> Result<()> {
        let update = statement!("UPDATE people SET experience = experience | $2 WHERE id = $1 AND account IS NOT NULL");
        self.run(sql!(update, person, Experience::of(rules))).await.map(drop)
    }

    pub async fn save_profile(&mut self, profile: &Profile) -> Result<()> {
        let rating = profile.puzzle_rating;
        let update = sql!(
            "UPDATE people SET language = $2, reminders = $3, rating = $4, deviation = $5, volatility = $6,
                 rated_at = $7, hides_name = $8, private_seats = $9, wrong_codes = $10, wrong_codes_since = $11 WHERE id = $1",
            profile.person.id,
            profile.language,
            profile.reminders,
            Millionths(rating.value),
            Millionths(rating.deviation),
            Millionths(rating.volatility),
            rating.updated_at, profile.hides_name, profile.private_seats, profile.wrong_codes.count, profile.wrong_codes.since,
        );
        self.run(update).await.map(drop)
    }
}
