use anyhow::{Result, bail};
use sqlx::sqlite::SqliteRow;

use crate::{
    domain::ids::{ChatMatchId, DailyId, GameId, InvitationId, MatchId, NoticeId, RunId, SeekId, TournamentId},
    store::columns::Fields,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Invitation(InvitationId),
    Game(GameId),
    Reminder(GameId),
    Daily(DailyId),
    Tournament(TournamentId),
    Seek(SeekId),
    Notice(NoticeId),
    Review(GameId),
    Replay(GameId),
    /// A board that only one player of an unlisted match sees: 0 for the player with the lower id, or 1 for the other.
    PrivateBoard(MatchId, usize),
    /// The leaderboards of the week with this number.
    Weekly(i64),
    /// The news that a run is its group's best of the week.
    Run(RunId),
    /// One chat's invitation to another.
    ChatInvitation(ChatMatchId),
}

impl Subject {
    pub(super) fn key(self) -> (String, i64) {
        let (kind, id) = match self {
            Self::Invitation(id) => ("invitation", id.0),
            Self::Game(id) => ("game", id.0),
            Self::Reminder(id) => ("reminder", id.0),
            Self::Daily(id) => ("daily", id.0),
            Self::Tournament(id) => ("tournament", id.0),
            Self::Seek(id) => ("seek", id.0),
            Self::Review(id) => ("review", id.0),
            Self::Replay(id) => ("replay", id.0),
            Self::Notice(id) => ("notice", id.0),
            Self::PrivateBoard(id, 0) => ("first-booth", id.0),
            Self::PrivateBoard(id, _) => ("second-booth", id.0),
            Self::Weekly(week) => ("weekly", week),
            Self::Run(id) => ("run", id.0),
            Self::ChatInvitation(id) => ("chat-invitation", id.0),
        };
        (kind.to_owned(), id)
    }
}

pub(super) fn subject(row: &SqliteRow) -> Result<Subject> {
    let id = row.field("subject_id")?;
    Ok(match row.field::<String>("kind")?.as_str() {
        "invitation" => Subject::Invitation(InvitationId(id)),
        "game" => Subject::Game(GameId(id)),
        "reminder" => Subject::Reminder(GameId(id)),
        "daily" => Subject::Daily(DailyId(id)),
        "tournament" => Subject::Tournament(TournamentId(id)),
        "seek" => Subject::Seek(SeekId(id)),
        "review" => Subject::Review(GameId(id)),
        "replay" => Subject::Replay(GameId(id)),
        "notice" => Subject::Notice(NoticeId(id)),
        "first-booth" => Subject::PrivateBoard(MatchId(id), 0),
        "second-booth" => Subject::PrivateBoard(MatchId(id), 1),
        "weekly" => Subject::Weekly(id),
        "run" => Subject::Run(RunId(id)),
        "chat-invitation" => Subject::ChatInvitation(ChatMatchId(id)),
        other => bail!("unknown kind of post {other:?}"),
    })
}
