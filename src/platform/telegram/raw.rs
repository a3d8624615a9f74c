//! Requests as JSON. teloxide can write neither a button's colour nor a `date_time` entity, and reads answers strictly.

use serde::{Deserialize, Serialize, de::IgnoredAny};
use serde_json::Value;
use teloxide::{
    requests::{MultipartPayload, Payload},
    types::InputFile,
};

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
    EditEphemeralMessageText -> IgnoredAny;
    EditEphemeralMessageReplyMarkup -> IgnoredAny;
    DeleteEphemeralMessage -> IgnoredAny;
}

/// A request with a file, of whose answer only the id is read. teloxide's reader of a whole message refuses newer
/// fields, and is slow to compile.
#[derive(Serialize)]
#[serde(transparent)]
pub struct Upload<P>(pub P);

impl<P: Payload> Payload for Upload<P> {
    type Output = SentMessage;
    const NAME: &'static str = P::NAME;
}

impl<P: MultipartPayload> MultipartPayload for Upload<P> {
    fn copy_files(&self, into: &mut dyn FnMut(InputFile)) {
        self.0.copy_files(into);
    }

    fn move_files(&mut self, into: &mut dyn FnMut(InputFile)) {
        self.0.move_files(into);
    }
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
