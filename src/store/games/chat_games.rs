use anyhow::{Context, Result, bail, ensure};
use sqlx::sqlite::SqliteRow;

use super::times;
use crate::{
    chat::Platform,
    domain::{
        Timestamp,
        games::{ChatGame, ClockStart, Ending, Player, RunningScore, Seat, Victory, Voting},
        ids::{GameId, PersonId, RoomId, SpaceId, TournamentId},
        time::Clock,
    },
    rules::{Game, Move, Side},
    store::{
        Db,
        columns::{Fields, only},
    },
};

/// Limits a person's games to those that began, or had that person's board, in a space or a room.
#[derive(Clone, Copy, Debug)]
pub enum Scope {
    Everywhere,
    Space(SpaceId),
    Room(RoomId),
}

macro_rules! select_games {
    ($condition:expr) => {
        concat!(
            "SELECT g.*, w.experience AS white_experience, b.experience AS black_experience",
            person!("w" as "white" in room "g.room_id"),
            person!("b" as "black" in room "g.room_id"),
            "FROM games g LEFT JOIN people w ON w.id = g.white_id LEFT JOIN people b ON b.id = g.black_id WHERE ",
            $condition
        )
    };
}

/// The most matches and ladder games that one question to the solver is checked against.
const MOST_GUARDED: usize = 64;

/// SQL condition: the game is one of the latest `$2` games `live` that are on the ladder or in a rated match, or is the
/// first game of such a match.
#[rustfmt::skip]
macro_rules! guarded_among {
    ($tables:literal, $is_chosen:literal) => {
        concat!(
            "g.id IN (SELECT coalesce(leg.id, guarded.id) FROM (SELECT live.id, live.match_id FROM ", $tables, " WHERE (",
            $is_chosen, ") AND (live.rung IS NOT NULL OR (SELECT rated FROM matches WHERE id = live.match_id))
             ORDER BY live.id DESC LIMIT $2) AS guarded LEFT JOIN games leg ON leg.match_id = guarded.match_id)"
        )
    };
}

pub fn game(row: &SqliteRow) -> Result<ChatGame> {
    let home = row.field("room_id")?;
    let voting =
        |clock| anyhow::Ok(Voting { clock, leg: row.field::<Option<_>>("chat_match_id")?.zip(row.field("leg")?) });
    let voting = row.field::<Option<_>>("vote_clock")?.map(voting).transpose()?;
    let seat = |role, [room, acted_at, news, told, needs_warning, page_open, experience]: [&str; 7]| {
        let player = match (row.maybe_person(role)?, row.field("rung")?, row.field("level")?) {
            (Some(person), ..) => Player::Person(person),
            (None, rung, _) if voting.is_some() && (rung.is_none() || role == "white") => {
                Player::Chat(row.field(&format!("{role}_alias"))?)
            }
            (None, Some(rung), _) => Player::Ladder(rung),
            (None, None, Some(level)) => Player::Computer(level),
            (None, None, None) => bail!("{role} is neither a person nor the computer"),
        };
        let room = row.field::<Option<RoomId>>(room)?.unwrap_or(home);
        anyhow::Ok(Seat {
            player,
            room,
            acted_at: row.field(acted_at)?,
            prompt: row.field(news)?,
            told: row.field(told)?,
            needs_warning: row.field(needs_warning)?,
            has_page_open: row.field(page_open)?,
            experience: row.field::<Option<_>>(experience)?.unwrap_or_default(),
        })
    };
    let id: GameId = row.field("id")?;
    let mut play = Game::new(row.field("rules")?, row.field("start")?);
    for slide in row.field::<Vec<Move>>("moves")? {
        play.play(slide).with_context(|| format!("game {} does not replay", id.0))?;
    }
    let times = times::times(row)?;
    let scores = row.field::<Option<_>>("white_score")?.zip(row.field("black_score")?);
    let game = ChatGame {
        id,
        home,
        white: seat(
            "white",
            [
                "white_room_id",
                "white_acted_at",
                "white_news",
                "white_told",
                "white_needs_warning",
                "white_page_open",
                "white_experience",
            ],
        )?,
        black: seat(
            "black",
            [
                "black_room_id",
                "black_acted_at",
                "black_news",
                "black_told",
                "black_needs_warning",
                "black_page_open",
                "black_experience",
            ],
        )?,
        play,
        revision: row.field("revision")?,
        stored_revision: row.field("revision")?,
        proposal: row.field("request")?,
        draw_offer: row.field("draw_offer")?,
        draw_spent: row.field("draw_spent")?,
        time_left: row.field("time_left")?,
        clock: times.as_ref().map(|times| Clock::WholeGame(times.clock)).or(row.field("clock")?),
        times,
        deadline: row.field("deadline")?,
        wake_at: row.field("wake_at")?,
        ending: ending(row)?,
        in_match: row.field("match_id")?,
        had_reminder: false,
        is_restored: row.field("restored")?,
        is_unlisted: row.field("offstage")?,
        dealt: row.field("dealt")?,
        earlier_score: scores.map(|(white, black)| RunningScore { white, black }),
        is_new_best: row.field("new_best")?,
        is_hidden: row.field("hidden")?,
        voting,
        rematch: row.field("rematch_id")?,
    };
    Ok(ChatGame { had_reminder: game.is_idle(), ..game })
}

pub fn ending(row: &SqliteRow) -> Result<Option<Ending>> {
    let Some(word) = row.field::<Option<String>>("ending")? else { return Ok(None) };
    Ok(Some(match word.as_str() {
        "stuck" => Ending::Won(row.field("winner")?, Victory::Stuck),
        "resignation" => Ending::Won(row.field("winner")?, Victory::Resignation),
        "time" => Ending::Won(row.field("winner")?, Victory::Time),
        "absence" => Ending::Won(row.field("winner")?, Victory::Absence),
        "removal" => Ending::Won(row.field("winner")?, Victory::Removal),
        "repetition" => Ending::Repetition,
        "ply-limit" => Ending::PlyLimit,
        "agreed" => Ending::Agreed,
        "dropped" => Ending::Dropped,
        "aborted" => Ending::Aborted,
        "voided" => Ending::Voided,
        other => bail!("unknown ending {other:?}"),
    }))
}

fn ending_word(ending: Ending) -> &'static str {
    match ending {
        Ending::Won(_, Victory::Stuck) => "stuck",
        Ending::Won(_, Victory::Resignation) => "resignation",
        Ending::Won(_, Victory::Time) => "time",
        Ending::Won(_, Victory::Absence) => "absence",
        Ending::Won(_, Victory::Removal) => "removal",
        Ending::Repetition => "repetition",
        Ending::PlyLimit => "ply-limit",
        Ending::Agreed => "agreed",
        Ending::Dropped => "dropped",
        Ending::Aborted => "aborted",
        Ending::Voided => "voided",
    }
}

impl Db {
    /// Stores a game's players and start. [`Self::save_game`] stores the rest.
    pub async fn add_game(&mut self, new: &ChatGame, now: Timestamp) -> Result<GameId> {
        let id = |seat: &Seat| seat.player.person().map(|person| person.id);
        let alias = |seat: &Seat| if let Player::Chat(alias) = &seat.player { alias.clone() } else { None };
        let (chat_match, leg) = new.voting.and_then(|voting| voting.leg).unzip();
        let insert = sql!(
            "INSERT INTO games (room_id, platform, white_id, black_id, level, rules, start, moves, revision, clock,
                 match_id, started_at, offstage, rung, dealt, white_score, black_score, hidden,
                 vote_clock, chat_match_id, leg, white_alias, black_alias)
             VALUES ($1, (SELECT platform FROM rooms WHERE id = $1), $2, $3, $4, $5, $6, '', 0, $7, $8, $9, $10,
                     $11, $12, $13, $14, $15, $16, $17, $18, $19, $20)
             RETURNING id",
            new.home,
            id(&new.white),
            id(&new.black),
            new.computer().map(|(_, level)| level),
            new.play.rules(),
            new.play.start(),
            new.clock.map(Clock::seconds_a_move),
            new.in_match,
            now,
            new.is_unlisted,
            new.rung(),
            new.dealt,
            new.earlier_score.map(|score| score.white),
            new.earlier_score.map(|score| score.black),
            new.is_hidden,
            new.voting.map(|voting| voting.clock),
            chat_match,
            leg,
            alias(&new.white),
            alias(&new.black),
        );
        self.one(insert, only).await
    }

    /// Fails if the stored game has changed since this copy was read, which would otherwise undo that change.
    pub async fn save_game(&mut self, game: &mut ChatGame, now: Timestamp) -> Result<()> {
        let update = sql!(
            "UPDATE games SET moves = $2, revision = $3, request = $4, deadline = $5, wake_at = $6, tell_at = $7,
                 draw_offer = $8, time_left = $9, white_acted_at = $10, white_news = $11, white_told = $12,
                 black_acted_at = $13, black_news = $14, black_told = $15, draw_spent = $16, restored = $17,
                 white_needs_warning = $19, black_needs_warning = $20,
                 white_page_open = $21, black_page_open = $22
             WHERE id = $1 AND revision = $18",
            game.id,
            game.play.moves().to_vec(),
            game.revision,
            game.proposal,
            game.deadline,
            game.wake_at,
            game.tell_at(),
            game.draw_offer,
            game.time_left,
            game.white.acted_at,
            game.white.prompt,
            game.white.told,
            game.black.acted_at,
            game.black.prompt,
            game.black.told,
            game.draw_spent,
            game.is_restored,
            game.stored_revision,
            game.white.needs_warning,
            game.black.needs_warning,
            game.white.has_page_open,
            game.black.has_page_open,
        );
        ensure!(self.run(update).await? == 1, "game {} has changed since it was read", game.id.0);
        game.stored_revision = game.revision;
        if let Some(times) = &game.times {
            self.save_times(game.id, times).await?;
        }
        if Side::ALL.iter().any(|&side| game.seat(side).room != game.home) {
            self.save_seats(game).await?;
        }
        // A separate statement, because setting `ended_at` rewrites four indexes.
        if let Some(ending) = game.ending {
            let end = sql!(
                "UPDATE games SET ending = $2, winner = $3, ended_at = $4 WHERE id = $1 AND ended_at IS NULL",
                game.id,
                ending_word(ending).to_owned(),
                ending.winner(),
                now,
            );
            self.run(end).await?;
        }
        Ok(())
    }

    /// Stores each seat's room, and hands the game's timers to the platform of the player to move.
    pub async fn save_seats(&mut self, game: &ChatGame) -> Result<()> {
        let update = sql!(
            "UPDATE games SET white_room_id = nullif($2, room_id), black_room_id = nullif($3, room_id),
                 platform = coalesce((SELECT platform FROM rooms WHERE id = $4 AND id > 0), platform) WHERE id = $1",
            game.id,
            game.white.room,
            game.black.room,
            game.seat(game.turn()).room,
        );
        self.run(update).await.map(drop)
    }

    /// Starts the mover's clock, unless the game has moved on, or an outage has made them need a warning meanwhile.
    pub async fn start_clock(&mut self, start: ClockStart) -> Result<()> {
        let update = sql!(
            "UPDATE games SET deadline = $3, wake_at = $4, white_needs_warning = white_needs_warning AND $5 = 'black',
                 black_needs_warning = black_needs_warning AND $5 = 'white'
             WHERE id = $1 AND revision = $2 AND deadline IS NULL
                 AND ($6 OR NOT iif($5 = 'white', white_needs_warning, black_needs_warning))",
            start.game,
            start.revision,
            start.countdown.deadline,
            start.countdown.wake_at,
            start.mover,
            start.is_the_warning,
        );
        self.run(update).await.map(drop)
    }

    /// Makes the room the game's home, with both seats in it.
    pub async fn move_game(&mut self, id: GameId, room: RoomId, is_hidden: bool) -> Result<()> {
        let update = statement!(
            "UPDATE games SET room_id = $2, white_room_id = NULL, black_room_id = NULL, hidden = $3 WHERE id = $1"
        );
        self.run(sql!(update, id, room, is_hidden)).await.map(drop)
    }

    pub async fn mark_new_best(&mut self, id: GameId) -> Result<()> {
        self.run(sql!("UPDATE games SET new_best = 1 WHERE id = $1", id)).await.map(drop)
    }

    pub async fn mark_rematched(&mut self, id: GameId, rematch: GameId) -> Result<()> {
        self.run(sql!("UPDATE games SET rematched = 1, rematch_id = $2 WHERE id = $1", id, rematch)).await.map(drop)
    }

    pub async fn is_rematched(&mut self, id: GameId) -> Result<bool> {
        self.one(sql!("SELECT rematched FROM games WHERE id = $1", id), only).await
    }

    pub async fn game(&mut self, id: GameId) -> Result<Option<ChatGame>> {
        self.find(sql!(select_games!("g.id = $1"), id), game).await
    }

    /// The newest first.
    pub async fn live_games_begun_in(&mut self, room: RoomId, most: usize) -> Result<Vec<ChatGame>> {
        self.all(
            sql!(select_games!("g.room_id = $1 AND g.ended_at IS NULL ORDER BY g.id DESC LIMIT $2"), room, most),
            game,
        )
        .await
    }

    /// The newest `most` live games that have a board for all to see in the room, and how many there are in all.
    pub async fn live_games_in(&mut self, room: RoomId, most: usize) -> Result<(Vec<ChatGame>, usize)> {
        let select = statement!(
            "SELECT id FROM games WHERE room_id = $1 AND ended_at IS NULL AND NOT hidden
             UNION SELECT id FROM games WHERE white_room_id = $1 AND ended_at IS NULL
             UNION SELECT id FROM games WHERE black_room_id = $1 AND ended_at IS NULL ORDER BY id DESC"
        );
        let (ids, mut games) = (self.all(sql!(select, room), only).await?, Vec::new());
        for &id in ids.iter().take(most) {
            games.extend(self.game(id).await?);
        }
        Ok((games, ids.len()))
    }

    /// The live games that have a board in the room, and also a seat or their home somewhere else.
    pub async fn live_games_reaching(&mut self, room: RoomId) -> Result<Vec<ChatGame>> {
        let select = statement!(select_games!(
            "g.id IN (SELECT id FROM games WHERE white_room_id = $1 AND ended_at IS NULL
                 UNION SELECT id FROM games WHERE black_room_id = $1 AND ended_at IS NULL
                 UNION SELECT id FROM games WHERE room_id = $1 AND ended_at IS NULL
                     AND coalesce(white_room_id, black_room_id) IS NOT NULL) ORDER BY g.id"
        ));
        self.all(sql!(select, room), game).await
    }

    /// The person's live games in every room, the oldest first.
    pub async fn live_games_of(&mut self, person: PersonId) -> Result<Vec<ChatGame>> {
        let select = statement!(select_games!(
            "g.id IN (SELECT id FROM games WHERE white_id = $1 AND ended_at IS NULL
                 UNION ALL SELECT id FROM games WHERE black_id = $1 AND ended_at IS NULL) ORDER BY g.id"
        ));
        self.all(sql!(select, person), game).await
    }

    /// The person's games that the solver must not help with: one on the ladder, and each so far of a live rated match.
    pub async fn guarded_games_of(&mut self, person: PersonId) -> Result<Vec<ChatGame>> {
        let select = statement!(select_games!(guarded_among!(
            "games live",
            "live.white_id = $1 AND live.ended_at IS NULL OR live.black_id = $1 AND live.ended_at IS NULL"
        )));
        self.all(sql!(select, person, MOST_GUARDED), game).await
    }

    /// The latest games with a board in the space that the solver must not help with.
    pub async fn guarded_games_in(&mut self, space: SpaceId) -> Result<Vec<ChatGame>> {
        let select = statement!(select_games!(guarded_among!(
            "rooms r CROSS JOIN games live",
            "r.space_id = $1 AND (live.room_id = r.id AND live.ended_at IS NULL
             OR live.white_room_id = r.id AND live.ended_at IS NULL OR live.black_room_id = r.id AND live.ended_at IS NULL)"
        )));
        self.all(sql!(select, space, MOST_GUARDED), game).await
    }

    /// The platform's live games with a clock for the whole game, among those with ids above `after` and up to `last`.
    pub async fn timed_games(&mut self, on: Platform, (after, last): (GameId, GameId)) -> Result<Vec<ChatGame>> {
        let select = statement!(select_games!(
            "g.id IN (SELECT id FROM games INDEXED BY games_live
                 WHERE platform = $1 AND ended_at IS NULL AND id > $2 AND id <= $3 AND whole_clock IS NOT NULL)"
        ));
        self.all(sql!(select, on, after, last), game).await
    }

    pub async fn live_games_of_tournament(&mut self, id: TournamentId) -> Result<Vec<ChatGame>> {
        let select = statement!(select_games!(
            "g.match_id IN (SELECT id FROM matches WHERE tournament_id = $1) AND g.ended_at IS NULL"
        ));
        self.all(sql!(select, id), game).await
    }

    pub async fn live_game_in_tournament(&mut self, id: TournamentId, person: PersonId) -> Result<Option<ChatGame>> {
        let select = statement!(select_games!(
            "g.id IN (SELECT id FROM games WHERE white_id = $2 AND ended_at IS NULL
                 UNION ALL SELECT id FROM games WHERE black_id = $2 AND ended_at IS NULL)
             AND (SELECT tournament_id FROM matches WHERE id = g.match_id) = $1"
        ));
        self.find(sql!(select, id, person), game).await
    }

    /// A page of the person's finished games, each with the time that it ended, the latest first.
    pub async fn finished_games_of(
        &mut self,
        person: PersonId,
        scope: Scope,
        (skipped, most): (usize, usize),
    ) -> Result<Vec<(ChatGame, Timestamp)>> {
        macro_rules! as_side {
            ($side:literal) => {
                concat!(
                    "SELECT * FROM (SELECT id, ended_at FROM games WHERE ",
                    $side,
                    "_id = $1 AND ended_at IS NOT NULL
                         AND ($2 IS NULL OR $2 IN (room_id, ",
                    $side,
                    "_room_id))
                         AND ($3 IS NULL OR EXISTS (SELECT 1 FROM rooms
                             WHERE rooms.id IN (room_id, ",
                    $side,
                    "_room_id) AND space_id = $3))
                     ORDER BY ended_at DESC, id DESC LIMIT $4 + $5) AS latest"
                )
            };
        }
        let select = statement!(select_games!(concat!(
            "g.id IN (SELECT id FROM (",
            as_side!("white"),
            " UNION ALL ",
            as_side!("black"),
            " ORDER BY ended_at DESC, id DESC LIMIT $5 OFFSET $4) AS page) ORDER BY g.ended_at DESC, g.id DESC"
        )));
        let (room, space) = match scope {
            Scope::Everywhere => (None, None),
            Scope::Space(space) => (None, Some(space)),
            Scope::Room(room) => (Some(room), None),
        };
        self.all(sql!(select, person, room, space, skipped, most), |row| Ok((game(row)?, row.field("ended_at")?))).await
    }
}
