//! Each person's votes, and their record as a voter.

use anyhow::Result;

use crate::{
    domain::{
        games::ChatGame,
        ids::{GameId, PersonId, RoomId, SpaceId},
        people::Person,
        together::{KeyVote, Tally, VoterRecord},
    },
    rules::Move,
    solver::KeyMoves,
    store::{
        Db,
        columns::{Fields, only},
    },
};

/// SQL for the ids of the game `$1` and any other of its match.
macro_rules! whole_match {
    () => {
        "(SELECT $1 UNION SELECT other.id FROM games g JOIN games other USING (chat_match_id) WHERE g.id = $1)"
    };
}

impl Db {
    /// Records a vote for the game's next move, and returns whether it is the person's first for that. A vote for
    /// another move goes to the end of the order, and one that is repeated keeps its place.
    pub async fn cast_vote(&mut self, game: &ChatGame, person: PersonId, slide: Move) -> Result<bool> {
        let (ply, team) = (game.play.moves().len(), game.team(game.turn()));
        let select = statement!("SELECT slide FROM votes WHERE game_id = $1 AND ply = $2 AND person_id = $3");
        let earlier: Option<Move> = self.find(sql!(select, game.id, ply, person), only).await?;
        if earlier != Some(slide) {
            let insert = statement!(
                "INSERT OR REPLACE INTO votes (game_id, ply, person_id, team, slide) VALUES ($1, $2, $3, $4, $5)"
            );
            self.run(sql!(insert, game.id, ply, person, team, slide)).await?;
        }
        Ok(earlier.is_none())
    }

    /// The team that the person has voted for, in this game or the other of its match.
    pub async fn team_of_voter(&mut self, game: GameId, person: PersonId) -> Result<Option<usize>> {
        let select = statement!(concat!(
            "SELECT team FROM votes WHERE person_id = $2 AND game_id IN ",
            whole_match!(),
            " LIMIT 1"
        ));
        self.find(sql!(select, game, person), only).await
    }

    /// The move with the most votes comes first, and of equals the one that got there first.
    pub async fn tally(&mut self, game: GameId, ply: usize) -> Result<Tally> {
        let select = statement!(
            "SELECT slide, count(*) AS votes FROM votes WHERE game_id = $1 AND ply = $2 GROUP BY slide ORDER BY votes DESC, max(id)"
        );
        let split = self.all(sql!(select, game, ply), |row| Ok((row.field("slide")?, row.field("votes")?))).await?;
        Ok(Tally { ply, split })
    }

    /// The latest ply before `ply` that was voted on.
    pub async fn voted_ply_before(&mut self, game: GameId, ply: usize) -> Result<Option<usize>> {
        self.one(sql!("SELECT max(ply) FROM votes WHERE game_id = $1 AND ply < $2", game, ply), only).await
    }

    /// Marks the votes on a key move as right or wrong.
    pub async fn mark_votes(&mut self, game: GameId, ply: usize, right: Vec<Move>) -> Result<()> {
        let update = statement!(
            "UPDATE votes SET is_right = instr(' ' || $3 || ' ', ' ' || slide || ' ') > 0 WHERE game_id = $1 AND ply = $2"
        );
        self.run(sql!(update, game, ply, right)).await.map(drop)
    }

    pub async fn key_votes(&mut self, game: GameId, team: usize) -> Result<Vec<KeyVote>> {
        let select = statement!(
            "SELECT ply, sum(is_right) AS found, count(*) AS votes FROM votes
             WHERE game_id = $1 AND team = $2 AND is_right IS NOT NULL GROUP BY ply"
        );
        self.all(sql!(select, game, team), |row| {
            Ok(KeyVote { ply: row.field("ply")?, right: row.field("found")?, cast: row.field("votes")? })
        })
        .await
    }

    /// Those who voted for a right move at that ply, the earliest first, as `room` knows them.
    pub async fn right_voters(&mut self, (game, ply): (GameId, usize), room: RoomId) -> Result<Vec<Person>> {
        let select = statement!(concat!(
            "SELECT v.person_id",
            person!("p" as "person" in room "$3"),
            "FROM votes v JOIN people p ON p.id = v.person_id WHERE game_id = $1 AND ply = $2 AND is_right ORDER BY v.id"
        ));
        self.all(sql!(select, game, ply, room), |row| row.person("person")).await
    }

    /// A team's voters over a game or its whole match, who voted on at least `fewest` key moves and found any. The best are first.
    pub async fn best_voters(
        &mut self,
        (game, team): (GameId, usize),
        fewest: usize,
        room: RoomId,
    ) -> Result<Vec<(Person, KeyMoves)>> {
        let select = statement!(concat!(
            "SELECT t.*",
            person!("p" as "person" in room "$4"),
            "FROM (SELECT person_id, sum(is_right) AS found, count(*) AS faced, min(id) AS first FROM votes WHERE game_id IN ",
            whole_match!(),
            " AND team = $2 AND is_right IS NOT NULL GROUP BY person_id HAVING faced >= $3 AND found > 0) t
             JOIN people p ON p.id = t.person_id ORDER BY found DESC, faced, first"
        ));
        self.all(sql!(select, game, team, fewest, room), |row| {
            Ok((row.person("person")?, KeyMoves { found: row.field("found")?, faced: row.field("faced")? }))
        })
        .await
    }

    /// Adds a team's votes in a finished game, or its whole match, to its voters' records in the room's space.
    pub async fn credit_voters(&mut self, (game, team): (GameId, usize), room: RoomId) -> Result<()> {
        let upsert = statement!(concat!(
            "INSERT INTO voter_records (person_id, space_id, votes, found, faced)
             SELECT person_id, (SELECT space_id FROM rooms WHERE id = $3), count(*), coalesce(sum(is_right), 0), count(is_right)
             FROM votes WHERE game_id IN ",
            whole_match!(),
            " AND team = $2 AND person_id IS NOT NULL GROUP BY person_id ON CONFLICT DO UPDATE
             SET votes = votes + excluded.votes, found = found + excluded.found, faced = faced + excluded.faced"
        ));
        self.run(sql!(upsert, game, team, room)).await.map(drop)
    }

    /// The person's record in `space`, or with `None` everywhere.
    pub async fn voter_record(&mut self, person: PersonId, space: Option<SpaceId>) -> Result<VoterRecord> {
        let select = statement!(
            "SELECT coalesce(sum(votes), 0) AS votes, coalesce(sum(found), 0) AS found, coalesce(sum(faced), 0) AS faced
             FROM voter_records WHERE person_id = $1 AND ($2 IS NULL OR space_id = $2)"
        );
        self.one(sql!(select, person, space), |row| {
            let key_moves = KeyMoves { found: row.field("found")?, faced: row.field("faced")? };
            Ok(VoterRecord { votes: row.field("votes")?, key_moves })
        })
        .await
    }

    /// Takes back the person's open votes in `space`, or with `None` everywhere. Returns their games.
    pub async fn withdraw_votes(&mut self, person: PersonId, space: Option<SpaceId>) -> Result<Vec<GameId>> {
        let delete = statement!(
            "DELETE FROM votes WHERE person_id = $1 AND EXISTS (SELECT 1 FROM ballots b JOIN rooms r ON r.id = b.room_id
                 WHERE b.id = game_id AND b.ply = votes.ply AND ($2 IS NULL OR space_id = $2)) RETURNING game_id"
        );
        self.all(sql!(delete, person, space), only).await
    }

    /// The finished games whose result may name the person as a voter.
    pub async fn results_with_voter(&mut self, person: PersonId) -> Result<Vec<GameId>> {
        let select = statement!(
            "SELECT DISTINCT coalesce(other.id, g.id) FROM votes v JOIN games g ON g.id = game_id
                 LEFT JOIN games other USING (chat_match_id) WHERE person_id = $1 AND is_right AND g.ended_at IS NOT NULL"
        );
        self.all(sql!(select, person), only).await
    }
}
