//! What Telegram's errors mean. Few have a code, so most are known by their wording.

use teloxide::{ApiError, RequestError};

use crate::{
    app::Fate,
    chat::SpaceAddress,
    delivery::SendError,
    platform::{Trouble, access::network_cause},
};

const MESSAGE_GONE: [&str; 5] = [
    "message to edit not found",
    "message to delete not found",
    "message_id_invalid",
    "can't be edited",
    "no text in the message",
];
const SPACE_GONE: [&str; 10] = [
    "channel_private",
    "peer_id_invalid",
    "user_is_blocked",
    "was kicked",
    "was blocked",
    "is not a member",
    "deactivated",
    "chat was deleted",
    "chat not found",
    "can't initiate",
];
const ROOM_GONE: [&str; 3] = ["thread not found", "topic_deleted", "topic_id_invalid"];
const FORBIDDEN: [&str; 6] =
    ["forbidden", "rights", "topic_closed", "chat_restricted", "chat_admin_required", "payment_required"];

pub fn send_error(error: RequestError) -> SendError {
    let description = match &error {
        RequestError::RetryAfter(wait) => return SendError::TooFast { wait: wait.duration(), in_every_chat: false },
        RequestError::MigrateToChatId(id) => return SendError::Room(Fate::Moved(SpaceAddress::new(id))),
        RequestError::Api(ApiError::InvalidToken) => return SendError::Unreachable(cause(&error)),
        RequestError::Api(_) => cause(&error),
        _ => return SendError::Unreachable(cause(&error)),
    };
    let lower = description.to_lowercase();
    let says = |phrases: &[&str]| phrases.iter().any(|phrase| lower.contains(phrase));
    match () {
        () if says(&MESSAGE_GONE) => SendError::MessageGone,
        () if says(&SPACE_GONE) => SendError::Room(Fate::SpaceGone),
        () if says(&ROOM_GONE) => SendError::Room(Fate::RoomGone),
        () if says(&FORBIDDEN) => SendError::Room(Fate::Forbidden),
        () if says(&["bad request", "too large"]) => SendError::Rejected(description),
        () => SendError::Unreachable(description),
    }
}

pub fn trouble(error: &RequestError) -> Trouble {
    match error {
        RequestError::RetryAfter(wait) => Trouble::Limited(wait.duration()),
        RequestError::Api(ApiError::InvalidToken) => Trouble::Misconfigured(
            "Telegram rejected TELEGRAM_TOKEN. Send /token to @BotFather, and copy the whole token again".to_owned(),
        ),
        RequestError::Api(ApiError::TerminatedByOtherGetUpdates) => {
            Trouble::Unreachable("another program is polling with this token; stop one of the two".to_owned())
        }
        RequestError::Api(_) if cause(error).contains("webhook:") => {
            Trouble::Misconfigured(format!("Telegram rejected TELEGRAM_WEBHOOK_URL ({})", cause(error)))
        }
        _ => Trouble::Unreachable(cause(error)),
    }
}

/// Never the URL or an unreadable body, either of which may hold the token.
pub fn cause(error: &RequestError) -> String {
    match error {
        RequestError::Api(ApiError::Unknown(description)) => description.escape_debug().to_string().replace("\\'", "'"),
        RequestError::Api(known) => known.to_string(),
        RequestError::Network(error) => network_cause(error),
        RequestError::InvalidJson { .. } => "the answer was not that of a Bot API server".to_owned(),
        other => other.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_lost_chat_counts_as_gone() {
        let meaning = |text: &str| send_error(RequestError::Api(serde_json::from_value(text.into()).unwrap()));
        for (text, fate) in [
            ("Forbidden: bot was kicked from the group chat", Fate::SpaceGone),
            ("Forbidden: bot was blocked by the user", Fate::SpaceGone),
            ("Bad Request: message thread not found", Fate::RoomGone),
            ("Bad Request: not enough rights to send text messages to the chat", Fate::Forbidden),
            ("Bad Request: TOPIC_CLOSED", Fate::Forbidden),
        ] {
            assert_eq!(meaning(text), SendError::Room(fate), "{text}");
        }
        assert_eq!(meaning("Bad Request: message can't be edited"), SendError::MessageGone);
        assert!(matches!(meaning("Bad Request: BUTTON_DATA_INVALID"), SendError::Rejected(_)));
        for passing in ["Internal Server Error", "Bad Gateway", "Unauthorized", "Not Found"] {
            assert!(matches!(meaning(passing), SendError::Unreachable(_)), "{passing}");
        }
    }
}
