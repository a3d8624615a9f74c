//! Each person's wins, draws and losses in games. They are added up as games end, so reading them takes no count.

use anyhow::{Result, bail};

use super::standings::record;
use crate::{
    domain::{
        competition::Record,
        games::Player,
        ids::{PersonId, SpaceId},
        people::Person,
    },
    solver::Level,
    store::{Db, columns::Fields},
};

impl Db {
    pub async fn add_result(&mut self, space: SpaceId, person: PersonId, against: &Player, game: Record) -> Result<()> {
        macro_rules! add_to {
            ($table:literal) => {
                statement!(concat!(
                    "INSERT INTO ",
                    $table,
                    " VALUES ($1, $2, $3, $4, $5, $6)
                     ON CONFLICT DO UPDATE SET wins = wins + $4, draws = draws + $5, losses = losses + $6"
                ))
            };
        }
        let Record { wins, draws, losses } = game;
        let kind = match against {
            Player::Computer(level) => level.name(),
            Player::Ladder(_) => "ladder",
            Player::Chat(_) => bail!("a person never plays a chat"),
            Player::Person(rival) => {
                let upsert = add_to!("rivalries");
                self.run(sql!(upsert, person, space, rival.id, wins, draws, losses)).await?;
                "people"
            }
        };
        let upsert = add_to!("records");
        self.run(sql!(upsert, person, space, kind.to_owned(), wins, draws, losses)).await.map(drop)
    }

    /// A person's record in a space against one of the computer's levels, or with `None` against people.
    pub async fn record(&mut self, space: SpaceId, person: PersonId, against: Option<Level>) -> Result<Record> {
        let select = statement!(
            "SELECT * FROM records WHERE person_id = $1 AND space_id = $2 AND against = coalesce($3, 'people')"
        );
        Ok(self.find(sql!(select, person, space, against), record).await?.unwrap_or_default())
    }

    /// A person's record in a space against `asker`, and against the `most` people whom they have played most.
    pub async fn rivalries(
        &mut self,
        (space, person): (SpaceId, PersonId),
        asker: Option<PersonId>,
        most: usize,
    ) -> Result<Vec<(Person, Record)>> {
        let select = statement!(concat!(
            "SELECT t.*",
            person!("p" as "rival" in space "$1"),
            "FROM (SELECT * FROM rivalries WHERE person_id = $2 AND space_id = $1 AND rival_id = $3
                 UNION SELECT * FROM (SELECT * FROM rivalries WHERE space_id = $1 AND person_id = $2
                     ORDER BY wins + draws + losses DESC, rival_id LIMIT $4) AS most_played) t
             CROSS JOIN people p ON p.id = t.rival_id ORDER BY wins + draws + losses DESC, rival_id"
        ));
        self.all(sql!(select, space, person, asker, most), |row| Ok((row.person("rival")?, record(row)?))).await
    }
}
