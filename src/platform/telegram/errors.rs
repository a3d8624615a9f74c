//! What Telegram's errors mean. Few have a code, so most are known by their wording.

use teloxide::{ApiError, RequestError};

use crate::{
    app::Fate,
    chat::SpaceAddress,
    delivery::SendError,
    platform::{Trouble, access::network_cause},
};

const MESSAGE_GONE: [&str; 7] = [
    "message to edit not found",
    "message to delete not found",
    "message_id_invalid",
    "can't be edited",
    "message_edit_time_expired",
    "no text in the message",
    // A failed edit does not give the group's new id. Posting the message anew fails with an error that does.
    "upgraded to a supergroup",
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
const FORBIDDEN: [&str; 10] = [
    "forbidden",
    "rights",
    "no write access",
    "no access to the chat",
    "can't access the chat",
    "user_banned_in_channel",
    "topic_closed",
    "chat_restricted",
    "chat_admin_required",
    "payment_required",
];

/// Whether Telegram's own description has one of the phrases, which are in lower case. teloxide knows an error only
/// by its whole wording, and the server's varies with the kind of chat and with its version.
pub fn says(error: &RequestError, phrases: &[&str]) -> bool {
    let description = cause(error).to_lowercase();
    matches!(error, RequestError::Api(_)) && phrases.iter().any(|phrase| description.contains(phrase))
}

/// Whether the request itself is at fault, so that sending it again cannot work.
pub fn is_bad_request(error: &RequestError) -> bool {
    says(error, &["bad request", "too large"])
}

pub fn send_error(error: RequestError) -> SendError {
    let cause = cause(&error);
    match &error {
        RequestError::RetryAfter(wait) => SendError::TooFast { wait: wait.duration(), in_every_chat: false },
        RequestError::MigrateToChatId(id) => SendError::Room(Fate::Moved(SpaceAddress::new(id)), cause),
        error if says(error, &MESSAGE_GONE) => SendError::MessageGone(cause),
        error if says(error, &SPACE_GONE) => SendError::Room(Fate::SpaceGone, cause),
        error if says(error, &ROOM_GONE) => SendError::Room(Fate::RoomGone, cause),
        error if says(error, &FORBIDDEN) => SendError::Room(Fate::Forbidden, cause),
        error if is_bad_request(error) => SendError::Rejected(cause),
        _ => SendError::Unreachable(cause),
    }
}

pub fn trouble(error: &RequestError) -> Trouble {
    match error {
        RequestError::RetryAfter(wait) => Trouble::Limited(wait.duration()),
        _ if says(error, &["invalid bot token", "unauthorized"]) => Trouble::Misconfigured(
            "Telegram rejected TELEGRAM_TOKEN. Send /token to @BotFather, and copy the whole token again".to_owned(),
        ),
        _ if says(error, &["logged out"]) => Trouble::Misconfigured(
            "this bot was logged out of that Bot API server. Set TELEGRAM_API_URL to the one that it moved to"
                .to_owned(),
        ),
        _ if says(error, &["terminated by other getupdates"]) => {
            Trouble::Unreachable("another program is polling with this token; stop one of the two".to_owned())
        }
        _ if says(error, &["bad webhook", "invalid webhook url"]) => {
            Trouble::Misconfigured(format!("Telegram rejected TELEGRAM_WEBHOOK_URL ({})", cause(error)))
        }
        _ => Trouble::Unreachable(cause(error)),
    }
}

/// The error as text, without the URL or an unreadable body, either of which may hold the token.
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

    fn api_error(description: &str) -> RequestError {
        RequestError::Api(serde_json::from_value(description.into()).unwrap())
    }

    #[test]
    fn only_a_lost_chat_counts_as_gone() {
        let meaning = |text: &str| send_error(api_error(text));
        for (text, fate) in [
            ("Forbidden: bot was kicked from the group chat", Fate::SpaceGone),
            ("Forbidden: bot was blocked by the user", Fate::SpaceGone),
            ("Forbidden: bot is not a member of the supergroup chat", Fate::SpaceGone),
            ("Forbidden: the group chat was deleted", Fate::SpaceGone),
            ("Bad Request: message thread not found", Fate::RoomGone),
            ("Bad Request: not enough rights to send text messages to the chat", Fate::Forbidden),
            ("Bad Request: have no write access to the chat", Fate::Forbidden),
            ("Bad Request: CHAT_WRITE_FORBIDDEN", Fate::Forbidden),
            ("Bad Request: USER_BANNED_IN_CHANNEL", Fate::Forbidden),
            ("Bad Request: TOPIC_CLOSED", Fate::Forbidden),
        ] {
            assert_eq!(meaning(text), SendError::Room(fate, text.to_owned()));
        }
        for gone in
            ["Bad Request: message can't be edited", "Bad Request: group chat was upgraded to a supergroup chat"]
        {
            assert_eq!(meaning(gone), SendError::MessageGone(gone.to_owned()));
        }
        assert!(matches!(meaning("Bad Request: BUTTON_DATA_INVALID"), SendError::Rejected(_)));
        for passing in ["Internal Server Error", "Bad Gateway", "Unauthorized", "Not Found"] {
            assert!(matches!(meaning(passing), SendError::Unreachable(_)), "{passing}");
        }
    }

    #[test]
    fn what_only_the_operator_can_mend_is_known_in_each_wording() {
        for (text, advice) in [
            ("Unauthorized", "TELEGRAM_TOKEN"),
            ("Not Found", "TELEGRAM_TOKEN"),
            ("Unauthorized: invalid token specified", "TELEGRAM_TOKEN"),
            ("Logged out", "TELEGRAM_API_URL"),
            ("Bad Request: bad webhook: An HTTPS URL must be provided for webhook", "TELEGRAM_WEBHOOK_URL"),
            ("Bad Request: invalid webhook URL specified", "TELEGRAM_WEBHOOK_URL"),
        ] {
            assert!(
                matches!(trouble(&api_error(text)), Trouble::Misconfigured(said) if said.contains(advice)),
                "{text}"
            );
        }
    }
}
