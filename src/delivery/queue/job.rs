use crate::{
    chat::{Message, MessageId, Room},
    delivery::pacing::Millis,
    domain::ids::PostId,
};

#[derive(Debug)]
pub enum Job {
    Post(PostId),
    /// A message with no row in the outbox, such as help or a refusal.
    Remark {
        room: Room,
        message: Box<Message>,
        replacing: Option<MessageId>,
    },
    Disarm {
        room: Room,
        message: MessageId,
    },
    Retire {
        room: Room,
        message: MessageId,
    },
}

#[derive(Clone, Copy, Debug)]
pub enum Verdict {
    Done,
    /// No request was needed, so its place in the pacing is free again.
    Unneeded,
    Failed,
    Wait {
        millis: Millis,
        in_every_chat: bool,
    },
}

impl Job {
    /// Whether sending this leaves no reason to send the other.
    pub(super) fn overtakes(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Post(new), Self::Post(old)) => new == old,
            (Self::Remark { replacing: new @ Some(_), .. }, Self::Remark { replacing: old, .. }) => new == old,
            (Self::Remark { room, message: new, .. }, Self::Remark { room: same, message: old, replacing: None }) => {
                room == same && (&new.spans, &new.rows) == (&old.spans, &old.rows)
            }
            (Self::Disarm { message: new, .. }, Self::Disarm { message: old, .. })
            | (Self::Retire { message: new, .. }, Self::Retire { message: old, .. }) => new == old,
            _ => false,
        }
    }

    pub(super) fn is_post(&self) -> bool {
        matches!(self, Self::Post(_))
    }

    pub(super) fn is_reply(&self) -> bool {
        matches!(self, Self::Remark { message, .. } if message.reply_to.is_some())
    }

    pub(super) fn counts_in_chat(&self) -> bool {
        !matches!(self, Self::Retire { .. })
    }
}
