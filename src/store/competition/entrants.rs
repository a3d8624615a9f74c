use std::collections::HashSet;

use anyhow::Result;

use crate::{
    domain::{
        competition::{Entrant, Presence},
        ids::{PersonId, RoomId, SpaceId, TournamentId},
        people::Rating,
    },
    store::{
        Db,
        columns::{Fields, only},
    },
};

impl Db {
    pub async fn entrants(&mut self, id: TournamentId, room: RoomId) -> Result<Vec<Entrant>> {
        let select = statement!(concat!(
            "SELECT e.person_id, e.presence, e.champion, e.regular_misses IS NOT NULL AS regular",
            person!("p" as "person" in room "$2"),
            "FROM entrants e JOIN people p ON p.id = e.person_id WHERE e.tournament_id = $1 ORDER BY e.seed"
        ));
        self.all(sql!(select, id, room), |row| {
            let (presence, is_champion) = (row.field("presence")?, row.field("champion")?);
            Ok(Entrant { person: row.person("person")?, presence, is_champion, is_regular: row.field("regular")? })
        })
        .await
    }

    pub async fn add_entrant(&mut self, id: TournamentId, person: PersonId) -> Result<()> {
        let insert = statement!(
            "INSERT INTO entrants (tournament_id, person_id, seed)
             SELECT $1, $2, coalesce(max(seed) + 1, 0) FROM entrants WHERE tournament_id = $1"
        );
        self.run(sql!(insert, id, person)).await.map(drop)
    }

    /// Only for a sign-up, since pairings refer to entrants by seed.
    pub async fn remove_entrant(&mut self, id: TournamentId, person: PersonId) -> Result<()> {
        self.run(sql!("DELETE FROM entrants WHERE tournament_id = $1 AND person_id = $2", id, person)).await.map(drop)
    }

    /// Each entrant's rating in `space`, in the order of joining.
    pub async fn entrants_ratings(&mut self, id: TournamentId, space: SpaceId) -> Result<Vec<(PersonId, Rating)>> {
        let select = statement!(
            "SELECT e.person_id, rating, deviation, volatility, rated_at FROM entrants e
             LEFT JOIN standings s ON s.space_id = $2 AND s.person_id = e.person_id WHERE tournament_id = $1 ORDER BY seed"
        );
        self.all(sql!(select, id, space), |row| Ok((row.field("person_id")?, row.rating()?))).await
    }

    pub async fn save_seeds(&mut self, id: TournamentId, order: &[PersonId]) -> Result<()> {
        let update = statement!(
            "UPDATE entrants SET seed = listed.key FROM json_each($2) AS listed
             WHERE tournament_id = $1 AND person_id = listed.value"
        );
        self.run(sql!(update, id, serde_json::to_string(order)?)).await.map(drop)
    }

    pub async fn set_presence(&mut self, id: TournamentId, person: PersonId, presence: Presence) -> Result<()> {
        let update = statement!("UPDATE entrants SET presence = $3 WHERE tournament_id = $1 AND person_id = $2");
        self.run(sql!(update, id, person, presence)).await.map(drop)
    }

    /// Records a missed match, and returns how many the entrant has missed in all.
    pub async fn add_miss(&mut self, id: TournamentId, person: PersonId) -> Result<usize> {
        let update = statement!(
            "UPDATE entrants SET misses = misses + 1 WHERE tournament_id = $1 AND person_id = $2 RETURNING misses"
        );
        self.one(sql!(update, id, person), only).await
    }

    pub async fn make_regular(&mut self, id: TournamentId, person: PersonId) -> Result<()> {
        let update = statement!("UPDATE entrants SET regular_misses = 0 WHERE tournament_id = $1 AND person_id = $2");
        self.run(sql!(update, id, person)).await.map(drop)
    }

    /// Makes `next` a repeat of `last`, and enters the regulars of that one.
    pub async fn carry_regulars(&mut self, last: TournamentId, next: TournamentId) -> Result<()> {
        for statement in [
            statement!("UPDATE tournaments SET series = (SELECT coalesce(series, id) FROM tournaments WHERE id = $1) WHERE id = $2"),
            statement!(
                "INSERT INTO entrants (tournament_id, person_id, seed, regular_misses)
                 SELECT $2, person_id, seed, regular_misses FROM entrants WHERE tournament_id = $1 AND regular_misses IS NOT NULL"
            ),
        ] {
            self.run(sql!(statement, last, next)).await?;
        }
        Ok(())
    }

    /// Counts a match that was missed in `id` against a regular of its next repeat. Returns that repeat, and their misses.
    pub async fn add_regulars_miss(
        &mut self,
        id: TournamentId,
        person: PersonId,
    ) -> Result<Option<(TournamentId, usize)>> {
        let update = statement!(
            "UPDATE entrants SET regular_misses = regular_misses + 1 WHERE person_id = $2 AND regular_misses IS NOT NULL
                 AND tournament_id IN (SELECT id FROM tournaments WHERE stage = 'sign-up'
                     AND series = (SELECT coalesce(series, id) FROM tournaments WHERE id = $1))
             RETURNING tournament_id, regular_misses"
        );
        self.find(sql!(update, id, person), |row| Ok((row.field("tournament_id")?, row.field("regular_misses")?))).await
    }

    pub async fn crown(&mut self, id: TournamentId, person: PersonId) -> Result<()> {
        let update = statement!("UPDATE entrants SET champion = 1 WHERE tournament_id = $1 AND person_id = $2");
        self.run(sql!(update, id, person)).await.map(drop)
    }

    /// Counts the tournaments that the person has won in `space`, or with `None` anywhere.
    pub async fn count_titles(&mut self, person: PersonId, space: Option<SpaceId>) -> Result<usize> {
        let count = statement!(
            "SELECT count(*) FROM entrants JOIN tournaments t ON t.id = tournament_id JOIN rooms r ON r.id = room_id
             WHERE person_id = $1 AND champion AND ($2 IS NULL OR space_id = $2)"
        );
        self.one(sql!(count, person, space), only).await
    }

    /// The entrants who have a private chat that the bot can post in.
    pub async fn entrants_in_reach(&mut self, id: TournamentId) -> Result<HashSet<PersonId>> {
        let select = statement!(
            "SELECT person_id FROM entrants CROSS JOIN spaces s ON s.owner_id = person_id CROSS JOIN rooms r ON r.space_id = s.id
             WHERE tournament_id = $1 AND r.kind = 'private' AND NOT r.blocked AND r.gone_at IS NULL AND s.gone_at IS NULL"
        );
        Ok(self.all(sql!(select, id), only).await?.into_iter().collect())
    }
}
