use anyhow::Result;
use sqlx::sqlite::SqliteRow;

use crate::{
    domain::{
        Timestamp,
        games::{Code, Invitation, InvitationState, Invitee, Terms},
        ids::{GameId, InvitationId, PersonId, RoomId},
        people::Profile,
    },
    store::{
        Db,
        columns::{Fields, only},
    },
};

macro_rules! select_invitations {
    ($condition:expr) => {
        concat!(
            "SELECT i.*",
            person!("c" as "challenger" in room "coalesce(i.home_id, i.room_id)"),
            person!("p" as "invitee" in room "coalesce(i.home_id, i.room_id)"),
            "FROM invitations i JOIN people c ON c.id = i.challenger_id LEFT JOIN people p ON p.id = i.invitee_id
             WHERE ",
            $condition
        )
    };
}

fn invitation(row: &SqliteRow) -> Result<Invitation> {
    let room = row.field("room_id")?;
    Ok(Invitation {
        id: row.field("id")?,
        room,
        invitee_room: row.field::<Option<RoomId>>("invitee_room_id")?.unwrap_or(room),
        home: row.field::<Option<RoomId>>("home_id")?.unwrap_or(room),
        code: row.field("code")?,
        challenger: row.person("challenger")?,
        invitee: match (row.maybe_person("invitee")?, row.field("invitee_handle")?) {
            (Some(person), _) => Invitee::Person(person),
            (None, Some(handle)) => Invitee::Handle(handle),
            (None, None) => Invitee::Anyone,
        },
        terms: Terms {
            format: row.field("format")?,
            rules: row.field("rules")?,
            start: row.field("start")?,
            side: row.field("side")?,
            clock: row.field("clock")?,
        },
        state: row.field("state")?,
        expires_at: row.field("expires_at")?,
        rematch_of: row.field("rematch_of")?,
        game: row.field("game_id")?,
        repeats_since: row.field("repeats_since")?,
    })
}

impl Db {
    pub async fn add_invitation(&mut self, new: &Invitation) -> Result<InvitationId> {
        let (invitee, handle) = match &new.invitee {
            Invitee::Anyone => (None, None),
            Invitee::Person(person) => (Some(person.id), None),
            Invitee::Handle(handle) => (None, Some(handle.clone())),
        };
        let Terms { format, rules, start, side, clock } = new.terms;
        let insert = sql!(
            "INSERT INTO invitations (room_id, platform, challenger_id, invitee_id, invitee_handle, format, rules,
                 start, side, clock, state, expires_at, rematch_of, invitee_room_id, home_id, code, repeats_since)
             VALUES ($1, (SELECT platform FROM rooms WHERE id = $1), $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12,
                 nullif($13, $1), nullif($14, $1), $15, $16)
             RETURNING id",
            new.room,
            new.challenger.id,
            invitee,
            handle,
            format,
            rules,
            start,
            side,
            clock,
            new.state,
            new.expires_at,
            new.rematch_of,
            new.invitee_room,
            new.home,
            new.code,
            new.repeats_since,
        );
        self.one(insert, only).await
    }

    pub async fn invitation(&mut self, id: InvitationId) -> Result<Option<Invitation>> {
        self.find(sql!(select_invitations!("i.id = $1"), id), invitation).await
    }

    pub async fn first_invitation_in(&mut self, room: RoomId) -> Result<Option<Invitation>> {
        self.find(sql!(select_invitations!("i.room_id = $1 ORDER BY i.id LIMIT 1"), room), invitation).await
    }

    pub async fn open_invitations_in(&mut self, room: RoomId) -> Result<Vec<Invitation>> {
        let select = statement!(select_invitations!(
            "(i.room_id = $1 AND i.state = 'open' OR i.invitee_room_id = $1 AND i.state = 'open') ORDER BY i.id"
        ));
        self.all(sql!(select, room), invitation).await
    }

    pub async fn invitation_by_code(&mut self, code: Code) -> Result<Option<Invitation>> {
        self.find(sql!(select_invitations!("i.code = $1"), code), invitation).await
    }

    pub async fn rematch_invitations(&mut self, game: GameId) -> Result<Vec<Invitation>> {
        self.all(sql!(select_invitations!("i.rematch_of = $1 ORDER BY i.id"), game), invitation).await
    }

    pub async fn invitations_involving(&mut self, profile: &Profile) -> Result<Vec<Invitation>> {
        let select = sql!(
            select_invitations!("i.challenger_id = $1 OR i.invitee_id = $1 OR lower(i.invitee_handle) = $2"),
            profile.person.id,
            profile.handle,
        );
        self.all(select, invitation).await
    }

    /// The latest invitation from `like`'s challenger to the invitee (by id or username) in its home's space or `room`.
    pub async fn latest_challenge(
        &mut self,
        like: &Invitation,
        (invitee, handle): (Option<PersonId>, Option<String>),
        room: Option<RoomId>,
    ) -> Result<Option<Invitation>> {
        macro_rules! latest {
            ($invitee:literal) => {
                concat!(
                    "SELECT max(id) FROM invitations WHERE challenger_id = $1 AND ",
                    $invitee,
                    " AND +room_id = coalesce($4, room_id) AND (SELECT space_id FROM rooms WHERE rooms.id = coalesce(home_id, room_id))
                         = (SELECT space_id FROM rooms WHERE rooms.id = $5)"
                )
            };
        }
        let select = statement!(select_invitations!(concat!(
            "i.id IN (",
            latest!("invitee_id = $2"),
            " UNION ALL ",
            latest!("lower(invitee_handle) = lower($3)"),
            ") ORDER BY i.id DESC LIMIT 1"
        )));
        self.find(sql!(select, like.challenger.id, invitee, handle, room, like.home), invitation).await
    }

    pub async fn open_invitations_from(&mut self, challenger: PersonId) -> Result<Vec<Invitation>> {
        let select = statement!(select_invitations!("i.challenger_id = $1 AND i.state = 'open' ORDER BY i.id"));
        self.all(sql!(select, challenger), invitation).await
    }

    pub async fn link_invitation(&mut self, id: InvitationId, game: GameId) -> Result<()> {
        self.run(sql!("UPDATE invitations SET game_id = $2 WHERE id = $1", id, game)).await.map(drop)
    }

    pub async fn invitation_to(&mut self, game: GameId) -> Result<Option<Invitation>> {
        self.find(sql!(select_invitations!("i.game_id = $1"), game), invitation).await
    }

    pub async fn mark_repeated(&mut self, id: InvitationId, since: Option<Timestamp>) -> Result<()> {
        self.run(sql!("UPDATE invitations SET repeats_since = $2 WHERE id = $1", id, since)).await.map(drop)
    }

    pub async fn count_open_invitations(&mut self, challenger: PersonId) -> Result<usize> {
        let count = sql!("SELECT count(*) FROM invitations WHERE challenger_id = $1 AND state = 'open'", challenger);
        self.one(count, only).await
    }

    /// `answered_by` replaces the invitee's username, which may later pass to someone else.
    pub async fn close_invitation(
        &mut self,
        id: InvitationId,
        state: InvitationState,
        answered_by: Option<PersonId>,
    ) -> Result<()> {
        let update = sql!(
            "UPDATE invitations SET state = $2, invitee_id = coalesce($3, invitee_id),
                 invitee_handle = CASE WHEN $3 IS NULL THEN invitee_handle END WHERE id = $1",
            id,
            state,
            answered_by,
        );
        self.run(update).await.map(drop)
    }
}
