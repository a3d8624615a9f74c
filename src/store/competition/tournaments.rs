use anyhow::Result;
use sqlx::sqlite::SqliteRow;

use crate::{
    chat::Platform,
    domain::{
        Timestamp,
        competition::{Booking, Fixture, Meeting, Stage, Tournament},
        ids::{PersonId, RoomId, SpaceId, TournamentId},
        time::Schedule,
    },
    store::{
        Db,
        columns::{Fields, only},
    },
};

macro_rules! select_tournaments {
    ($condition:literal) => {
        concat!(
            "SELECT t.*",
            person!("p" as "organiser" in room "t.room_id"),
            "FROM tournaments t JOIN people p ON p.id = t.organiser_id WHERE ",
            $condition
        )
    };
}

/// Reads a tournament without its entrants, pairings and matches.
fn heading(row: &SqliteRow) -> Result<Tournament> {
    let booking = |starts_at: Timestamp| {
        let schedule = Schedule { time: row.field("local_time")?, zone: row.field("zone")? };
        let (first_on, repeat, empties) = (row.field("first_on")?, row.field("repeat")?, row.field("empties")?);
        anyhow::Ok(Booking { starts_at, first_on, schedule, repeat, empties })
    };
    let (room, organiser, system) = (row.field("room_id")?, row.person("organiser")?, row.field("system")?);
    Ok(Tournament {
        id: row.field("id")?,
        stage: row.field("stage")?,
        booking: row.field::<Option<_>>("starts_at")?.map(booking).transpose()?,
        starters: row.field("starters")?,
        announced: row.field("announced")?,
        is_calling: row.field("calling")?,
        page: row.field("page")?,
        has_unbegun: row.field("unbegun")?,
        ..Tournament::new(room, organiser, system, row.field("rules")?, row.field("clock")?, row.field("expires_at")?)
    })
}

fn meeting(row: &SqliteRow) -> Result<(usize, Meeting)> {
    let meeting = match row.field("winner_id")? {
        Some(winner) => Meeting::WonBy(winner),
        None if row.field("is_over")? => Meeting::Drawn,
        None => Meeting::Live,
    };
    Ok((row.field("tie")?, meeting))
}

fn fixture(row: &SqliteRow) -> Result<Fixture> {
    let (first, second) = (row.field("first_seed")?, row.field("second_seed")?);
    Ok(Fixture { tie: row.field("tie")?, round: row.field("round")?, first, second })
}

impl Db {
    pub async fn add_tournament(&mut self, new: &Tournament) -> Result<TournamentId> {
        let booking = new.booking.as_ref();
        let insert = sql!(
            "INSERT INTO tournaments (room_id, platform, organiser_id, system, rules, clock, stage, expires_at, starts_at,
                 first_on, local_time, zone, repeat, empties)
             VALUES ($1, (SELECT platform FROM rooms WHERE id = $1), $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13)
             RETURNING id",
            new.room,
            new.organiser.id,
            new.system,
            new.rules,
            new.clock,
            new.stage,
            new.expires_at,
            booking.map(|booking| booking.starts_at),
            booking.map(|booking| booking.first_on),
            booking.map(|booking| booking.schedule.time),
            booking.map(|booking| booking.schedule.zone.clone()),
            booking.and_then(|booking| booking.repeat),
            booking.map_or(0, |booking| booking.empties),
        );
        self.one(insert, only).await
    }

    /// Stores all that can change, other than its entrants and pairings.
    pub async fn save_tournament(&mut self, tournament: &Tournament) -> Result<()> {
        let booking = tournament.booking.as_ref();
        let update = sql!(
            "UPDATE tournaments SET stage = $2, expires_at = $3, announced = $4, calling = $5, page = $6, unbegun = $7,
                 starts_at = $8, repeat = $9, empties = $10, first_on = $11, local_time = $12, zone = $13,
                 starters = $14 WHERE id = $1",
            tournament.id,
            tournament.stage,
            tournament.expires_at,
            tournament.announced,
            tournament.is_calling,
            tournament.page,
            tournament.has_unbegun && tournament.stage == Stage::Running,
            booking.map(|booking| booking.starts_at),
            booking.and_then(|booking| booking.repeat),
            booking.map_or(0, |booking| booking.empties),
            booking.map(|booking| booking.first_on),
            booking.map(|booking| booking.schedule.time),
            booking.map(|booking| booking.schedule.zone.clone()),
            tournament.starters,
        );
        self.run(update).await.map(drop)
    }

    /// Records that the round's pings have been sent, unless another round has been announced meanwhile.
    pub async fn mark_called(&mut self, id: TournamentId, round: usize) -> Result<()> {
        self.run(sql!("UPDATE tournaments SET calling = 0 WHERE id = $1 AND announced = $2", id, round)).await.map(drop)
    }

    pub async fn add_pairings(&mut self, id: TournamentId, round: &[Fixture]) -> Result<()> {
        let rows: Vec<_> = round.iter().map(|each| (each.tie, each.round, each.first, each.second)).collect();
        let insert = statement!(
            "INSERT INTO pairings (tournament_id, tie, round, first_seed, second_seed)
             SELECT $1, value ->> 0, value ->> 1, value ->> 2, value ->> 3 FROM json_each($2)"
        );
        self.run(sql!(insert, id, serde_json::to_string(&rows)?)).await.map(drop)
    }

    pub async fn tournament(&mut self, id: TournamentId) -> Result<Option<Tournament>> {
        let Some(mut found) = self.find(sql!(select_tournaments!("t.id = $1"), id), heading).await? else {
            return Ok(None);
        };
        found.entrants = self.entrants(id, found.room).await?;
        found.pairings =
            self.all(sql!("SELECT * FROM pairings WHERE tournament_id = $1 ORDER BY tie", id), fixture).await?;
        let meetings = sql!(
            "SELECT tie, result IS NOT NULL AS is_over,
                 CASE result WHEN 'first' THEN first_id WHEN 'second' THEN second_id END AS winner_id
             FROM matches WHERE tournament_id = $1 ORDER BY id",
            id,
        );
        for (tie, meeting) in self.all(meetings, meeting).await? {
            found.meetings.entry(tie).or_default().push(meeting);
        }
        Ok(Some(found))
    }

    /// The room's running tournament, or else its sign-up that has no start time. Entrants are not loaded.
    pub async fn current_tournament_in(&mut self, room: RoomId) -> Result<Option<Tournament>> {
        let select = statement!(select_tournaments!(
            "t.room_id = $1 AND stage IN ('running', 'sign-up') AND (stage = 'running' OR starts_at IS NULL) ORDER BY stage, t.id"
        ));
        self.find(sql!(select, room), heading).await
    }

    /// The space's booked tournaments, the soonest first. Entrants are not loaded.
    pub async fn bookings_in(&mut self, space: SpaceId) -> Result<Vec<Tournament>> {
        let select = statement!(select_tournaments!(
            "t.room_id IN (SELECT id FROM rooms WHERE space_id = $1) AND stage = 'sign-up' AND starts_at IS NOT NULL
             ORDER BY starts_at, t.id"
        ));
        self.all(sql!(select, space), heading).await
    }

    pub async fn bookings_on(&mut self, platform: Platform) -> Result<Vec<Tournament>> {
        let select = statement!(select_tournaments!("t.platform = $1 AND stage = 'sign-up' AND starts_at IS NOT NULL"));
        self.all(sql!(select, platform), heading).await
    }

    /// The bookings that were called off for a time which is still to come after `now`, the soonest first.
    pub async fn called_off_early(&mut self, platform: Platform, now: Timestamp) -> Result<Vec<Tournament>> {
        let select = statement!(select_tournaments!(
            "t.platform = $1 AND stage IN ('too-few', 'too-late', 'skipped') AND starts_at > $2 ORDER BY starts_at"
        ));
        self.all(sql!(select, platform, now), heading).await
    }

    /// The tournaments that the person entered or organised, each with its space and whether it is still live.
    pub async fn tournaments_involving(&mut self, person: PersonId) -> Result<Vec<(TournamentId, SpaceId, bool)>> {
        let select = sql!(
            "SELECT t.id, space_id, stage IN ('sign-up', 'running') AS is_live FROM tournaments t JOIN rooms r ON r.id = room_id
             WHERE t.id IN (SELECT tournament_id FROM entrants WHERE person_id = $1
                 UNION SELECT id FROM tournaments WHERE organiser_id = $1) ORDER BY t.id",
            person,
        );
        self.all(select, |row| Ok((row.field("id")?, row.field("space_id")?, row.field("is_live")?))).await
    }
}
