//! News for people who are away, both unsent and already in a notice.

use anyhow::{Result, bail};
use sqlx::sqlite::SqliteRow;

use crate::{
    domain::{
        Timestamp,
        games::{Bulletin, Item, News},
        ids::{GameId, InvitationId, MatchId, NoticeId, PersonId, RoomId, SeekId, TournamentId},
    },
    store::{
        Db,
        columns::{Fields, only},
    },
};

fn key(news: News) -> (String, i64) {
    let (kind, id) = match news {
        News::Begun(id) => ("begun", id.0),
        News::Waiting(id) => ("waiting", id.0),
        News::Warning(id) => ("warning", id.0),
        News::Ended(id) => ("ended", id.0),
        News::InvitationClosed(id) => ("invitation", id.0),
        News::SeekLapsed(id) => ("seek", id.0),
        News::Entrant(id, Bulletin::Unpaired) => ("unpaired", id.0),
        News::Entrant(id, Bulletin::Dropped) => ("dropped", id.0),
        News::Entrant(id, Bulletin::NoLongerRegular) => ("no-longer-regular", id.0),
        News::Entrant(id, Bulletin::Over) => ("tournament", id.0),
    };
    (kind.to_owned(), id)
}

fn item(row: &SqliteRow) -> Result<Item> {
    let id = row.field("subject_id")?;
    let news = match row.field::<String>("kind")?.as_str() {
        "begun" => News::Begun(GameId(id)),
        "waiting" => News::Waiting(GameId(id)),
        "warning" => News::Warning(GameId(id)),
        "ended" => News::Ended(GameId(id)),
        "invitation" => News::InvitationClosed(InvitationId(id)),
        "seek" => News::SeekLapsed(SeekId(id)),
        "unpaired" => News::Entrant(TournamentId(id), Bulletin::Unpaired),
        "dropped" => News::Entrant(TournamentId(id), Bulletin::Dropped),
        "no-longer-regular" => News::Entrant(TournamentId(id), Bulletin::NoLongerRegular),
        "tournament" => News::Entrant(TournamentId(id), Bulletin::Over),
        other => bail!("unknown kind of news {other:?}"),
    };
    Ok(Item { id: row.field("id")?, reader: row.person("person")?, news, unlisted_side: row.field("side")? })
}

impl Db {
    pub async fn add_news(&mut self, reader: PersonId, room: RoomId, news: News, now: Timestamp) -> Result<()> {
        let (kind, id) = key(news);
        let insert = statement!(
            "INSERT INTO news (person_id, room_id, platform, kind, subject_id, added_at)
             VALUES ($1, $2, (SELECT platform FROM rooms WHERE id = $2), $3, $4, $5)"
        );
        self.run(sql!(insert, reader, room, kind, id, now)).await.map(drop)
    }

    /// Adds news for each active entrant with a private chat and reminders on. One statement, as there may be hundreds.
    pub async fn tell_entrants(&mut self, id: TournamentId, bulletin: Bulletin, now: Timestamp) -> Result<()> {
        let insert = statement!(
            "INSERT INTO news (person_id, room_id, platform, kind, subject_id, added_at)
             SELECT p.id, min(r.id), r.platform, $2, $1, $3 FROM entrants CROSS JOIN people p ON p.id = person_id
                 CROSS JOIN spaces s ON s.owner_id = p.id CROSS JOIN rooms r ON r.space_id = s.id
             WHERE tournament_id = $1 AND presence = 'playing' AND p.reminders AND r.kind = 'private' AND NOT r.blocked
                 AND r.gone_at IS NULL AND s.gone_at IS NULL GROUP BY p.id, r.platform"
        );
        self.run(sql!(insert, id, key(News::Entrant(id, bulletin)).0, now)).await.map(drop)
    }

    /// The room's news in `notice`, or with `None` the news that is not in a notice yet.
    pub async fn news_in(&mut self, room: RoomId, notice: Option<NoticeId>) -> Result<Vec<Item>> {
        let select = statement!(concat!(
            "SELECT t.*, (SELECT iif(white_id = t.person_id, 'white', 'black') FROM games g WHERE g.id = t.subject_id
                 AND t.kind IN ('begun', 'warning') AND g.offstage AND g.room_id = t.room_id) AS side",
            person!("p" as "person" in room "$1"),
            "FROM news t JOIN people p ON p.id = t.person_id WHERE t.room_id = $1 AND t.notice_id IS $2 ORDER BY t.id"
        ));
        self.all(sql!(select, room, notice), item).await
    }

    /// Whether news that will start the reader's clock in that game is waiting to be sent.
    pub async fn is_warning_on_its_way(&mut self, reader: PersonId, game: GameId) -> Result<bool> {
        let select = statement!(
            "SELECT 1 FROM news n WHERE person_id = $1 AND subject_id = $2 AND kind IN ('begun', 'warning')
                 AND (notice_id IS NULL OR EXISTS (SELECT 1 FROM posts p WHERE p.kind = 'notice' AND p.room_id = n.room_id
                     AND p.subject_id = n.notice_id AND queued_at IS NOT NULL AND message IS NULL))"
        );
        Ok(self.find(sql!(select, reader, game), only::<bool>).await?.is_some())
    }

    pub async fn file_news(&mut self, items: &[Item], under: NoticeId) -> Result<()> {
        let ids = serde_json::to_string(&Vec::from_iter(items.iter().map(|item| item.id)))?;
        let update = statement!("UPDATE news SET notice_id = $2 WHERE id IN (SELECT value FROM json_each($1))");
        self.run(sql!(update, ids, under)).await.map(drop)
    }

    pub async fn delete_news(&mut self, item: &Item) -> Result<()> {
        self.run(sql!("DELETE FROM news WHERE id = $1", item.id)).await.map(drop)
    }

    /// Deletes the reader's news about a live game, and returns the notices that held it.
    pub async fn withdraw_news(&mut self, reader: PersonId, game: GameId) -> Result<Vec<NoticeId>> {
        let delete = statement!(
            "DELETE FROM news WHERE person_id = $1 AND subject_id = $2 AND kind IN ('begun', 'waiting', 'warning')
             RETURNING notice_id"
        );
        Ok(self.all(sql!(delete, reader, game), only::<Option<NoticeId>>).await?.into_iter().flatten().collect())
    }

    /// Deletes the reader's unsent news, in `room`, that a game of this match or of its tournament has ended.
    pub async fn drop_endings(&mut self, reader: PersonId, room: RoomId, series: Option<MatchId>) -> Result<()> {
        let delete = statement!(
            "DELETE FROM news WHERE person_id = $1 AND room_id = $2 AND notice_id IS NULL AND kind = 'ended' AND EXISTS (
                 SELECT 1 FROM games g JOIN matches m ON m.id = g.match_id WHERE g.id = subject_id
                     AND (m.id = $3 OR m.tournament_id = (SELECT tournament_id FROM matches WHERE id = $3)))"
        );
        self.run(sql!(delete, reader, room, series)).await.map(drop)
    }
}
