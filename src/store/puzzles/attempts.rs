use anyhow::{Result, bail};
use jiff::civil::Date;
use sqlx::sqlite::SqliteRow;

use crate::{
    domain::{
        games::ChatGame,
        ids::{AttemptId, PersonId, RoomId},
        puzzles::{Attempt, Crowd, Source, Wish},
    },
    solver::Puzzle,
    store::{
        Db,
        columns::{Fields, only},
    },
};

pub(super) fn puzzle(row: &SqliteRow) -> Result<Puzzle> {
    Ok(Puzzle { rules: row.field("rules")?, position: row.field("position")?, solution: row.field("solution")? })
}

fn source(row: &SqliteRow) -> Result<Source> {
    let wish = Wish { rules: row.field("wished_rules")?, level: row.field("wished_level")? };
    Ok(match row.field::<Option<String>>("kind")?.as_deref() {
        None => row.field::<Option<Date>>("date")?.map_or(Source::Practice(wish), Source::Daily),
        Some("again") => Source::Again(wish),
        Some("archive") => Source::Archive(row.field("past_date")?),
        Some("game") => Source::OwnGame(row.field("game_id")?, row.field("ply")?),
        Some("shared") => Source::Shared,
        Some("run") => Source::Run,
        Some("retry") => Source::Retry,
        Some(other) => bail!("unknown kind of attempt {other:?}"),
    })
}

macro_rules! is_practice {
    () => {
        "coalesce(kind, 'again') = 'again'"
    };
}

fn attempt(row: &SqliteRow) -> Result<Attempt> {
    Ok(Attempt {
        id: row.field("id")?,
        person: row.field("person_id")?,
        room: row.field("room_id")?,
        source: source(row)?,
        puzzle: puzzle(row)?,
        wrong_move: row.field("wrong_move")?,
        progress: row.field("progress")?,
        tries: row.field("tries")?,
        hinted: row.field("hinted")?,
        slipped_at: row.field("slipped_at")?,
        hinted_at: row.field("hinted_at")?,
        revision: row.field("revision")?,
        expires_at: row.field("expires_at")?,
        solved_at: row.field("solved_at")?,
        streak: row.field("streak")?,
    })
}

impl Db {
    /// An attempt with no date replaces the person's last one: practice replaces practice, a run a run, and other kinds each
    /// other.
    pub async fn add_attempt(&mut self, new: Attempt) -> Result<Attempt> {
        if new.date().is_none() {
            let delete = statement!(concat!(
                "DELETE FROM attempts WHERE person_id = $1 AND date IS NULL AND (",
                is_practice!(),
                ") = $2 AND (kind IS 'run') = $3"
            ));
            self.run(sql!(delete, new.person, new.wish().is_some(), new.source == Source::Run)).await?;
        }
        let (kind, past_date, game) = match new.source {
            Source::Daily(_) | Source::Practice(_) => (None, None, None),
            Source::Again(_) => (Some("again"), None, None),
            Source::Archive(date) => (Some("archive"), Some(date), None),
            Source::OwnGame(game, ply) => (Some("game"), None, Some((game, ply))),
            Source::Shared => (Some("shared"), None, None),
            Source::Run => (Some("run"), None, None),
            Source::Retry => (Some("retry"), None, None),
        };
        let (wish, (game, ply)) = (new.wish().unwrap_or_default(), game.unzip());
        let insert = sql!(
            "INSERT INTO attempts (person_id, date, rules, position, solution, progress, tries, hinted, revision, streak,
                 kind, past_date, game_id, ply, wished_rules, wished_level)
             VALUES ($1, $2, $3, $4, $5, 0, 1, 0, 0, 0, $6, $7, $8, $9, $10, $11) RETURNING id",
            new.person, new.date(), new.puzzle.rules, new.puzzle.position, new.puzzle.solution,
            kind.map(str::to_owned), past_date, game, ply, wish.rules, wish.level,
        );
        Ok(Attempt { id: self.one(insert, only).await?, ..new })
    }

    pub async fn save_attempt(&mut self, attempt: &Attempt) -> Result<()> {
        // A room holds one puzzle for each person, so that a typed move has one meaning.
        let leave = sql!(
            "UPDATE attempts SET room_id = NULL WHERE room_id = $1 AND person_id = $2 AND id <> $3",
            attempt.room,
            attempt.person,
            attempt.id,
        );
        self.run(leave).await?;
        let update =
            sql!(
            "UPDATE attempts SET room_id = $2, solution = $3, progress = $4, tries = $5, hinted = $6, revision = $7,
                 streak = $8, expires_at = $9, solved_at = $10, wrong_move = $11, rules = $12, position = $13,
                 slipped_at = $14, hinted_at = $15 WHERE id = $1",
            attempt.id, attempt.room, attempt.puzzle.solution, attempt.progress, attempt.tries, attempt.hinted,
            attempt.revision, attempt.streak, attempt.expires_at, attempt.solved_at, attempt.wrong_move,
            attempt.puzzle.rules, attempt.puzzle.position, attempt.slipped_at, attempt.hinted_at,
        );
        self.run(update).await.map(drop)
    }

    /// Detaches the players' puzzles from the room, so that a move typed there goes to the game again.
    pub async fn set_puzzles_aside(&mut self, room: RoomId, game: &ChatGame) -> Result<()> {
        let [white, black] = [&game.white, &game.black].map(|seat| seat.player.person().map(|person| person.id));
        let update = statement!("UPDATE attempts SET room_id = NULL WHERE room_id = $1 AND person_id IN ($2, $3)");
        self.run(sql!(update, room, white, black)).await.map(drop)
    }

    pub async fn attempt(&mut self, id: AttemptId) -> Result<Option<Attempt>> {
        self.find(sql!("SELECT * FROM attempts WHERE id = $1", id), attempt).await
    }

    /// The person's attempt at that date's puzzle, or with `None` their practice puzzle.
    pub async fn attempt_on(&mut self, person: PersonId, date: Option<Date>) -> Result<Option<Attempt>> {
        let select = sql!(
            concat!(
                "SELECT * FROM attempts WHERE person_id = $1 AND date IS NOT DISTINCT FROM $2 AND ",
                is_practice!()
            ),
            person,
            date
        );
        self.find(select, attempt).await
    }

    /// The puzzle that the person's latest run has come to, or ended on.
    pub async fn attempt_in_run(&mut self, person: PersonId) -> Result<Option<Attempt>> {
        self.find(
            sql!("SELECT * FROM attempts WHERE person_id = $1 AND date IS NULL AND kind = 'run'", person),
            attempt,
        )
        .await
    }

    /// The person's one puzzle that is from the archive, a game, a friend or a run's misses.
    pub async fn other_attempt(&mut self, person: PersonId) -> Result<Option<Attempt>> {
        let select =
            statement!("SELECT * FROM attempts WHERE person_id = $1 AND date IS NULL AND kind NOT IN ('again', 'run')");
        self.find(sql!(select, person), attempt).await
    }

    pub async fn add_to_crowd(&mut self, date: Date, had_no_slip: bool) -> Result<()> {
        let upsert = statement!(
            "INSERT INTO crowds (date, solved, with_no_slip) VALUES ($1, 1, $2)
             ON CONFLICT (date) DO UPDATE SET solved = solved + 1, with_no_slip = with_no_slip + $2"
        );
        self.run(sql!(upsert, date, had_no_slip)).await.map(drop)
    }

    pub async fn crowd(&mut self, date: Date) -> Result<Crowd> {
        let crowd =
            |row: &SqliteRow| Ok(Crowd { solved: row.field("solved")?, with_no_slip: row.field("with_no_slip")? });
        Ok(self.find(sql!("SELECT * FROM crowds WHERE date = $1", date), crowd).await?.unwrap_or_default())
    }

    pub async fn attempt_in(&mut self, room: RoomId, person: PersonId) -> Result<Option<Attempt>> {
        self.find(sql!("SELECT * FROM attempts WHERE room_id = $1 AND person_id = $2", room, person), attempt).await
    }

    pub async fn solved_dates(&mut self, person: PersonId) -> Result<Vec<Date>> {
        let select = sql!(
            "SELECT date FROM attempts WHERE person_id = $1 AND date IS NOT NULL AND solved_at IS NOT NULL ORDER BY date",
            person,
        );
        self.all(select, only).await
    }
}
