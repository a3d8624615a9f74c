//! Requests as JSON. teloxide can write neither a button's colour nor a `date_time` entity, and reads answers strictly.

use serde::{Deserialize, Serialize, de::IgnoredAny};
use serde_json::Value;
use teloxide::requests::Payload;

use super::update::{Me, Member};

macro_rules! methods {
    ($($name:ident -> $output:ty;)*) => {$(
        #[derive(Serialize)]
        pub struct $name(pub Value);

        impl Payload for $name {
            type Output = $output;
            const NAME: &'static str = stringify!($name);
        }
    )*};
}

methods! {
    GetMe -> Me;
    GetChat -> ChatDetails;
    GetUpdates -> Vec<Value>;
    GetWebhookInfo -> WebhookInfo;
    GetChatMember -> Member;
    GetChatAdministrators -> Vec<Member>;
    SendMessage -> SentMessage;
    EditMessageText -> IgnoredAny;
    EditMessageReplyMarkup -> IgnoredAny;
}

#[derive(Deserialize)]
pub struct SentMessage {
    pub message_id: i64,
}

#[derive(Deserialize)]
pub struct ChatDetails {
    #[serde(default)]
    pub active_usernames: Vec<String>,
}

#[derive(Deserialize)]
pub struct WebhookInfo {
    pub url: String,
    #[serde(default)]
    pub pending_update_count: u64,
    pub last_error_date: Option<i64>,
    pub last_error_message: Option<String>,
}

/// Drops the null fields from a request's body.
pub fn body(mut fields: Value) -> Value {
    if let Some(fields) = fields.as_object_mut() {
        fields.retain(|_, value| !value.is_null());
    }
    fields
}
