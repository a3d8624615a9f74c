//! Requests and updates as JSON. teloxide can neither write a button's colour or a `date_time` entity, nor read a
//! message that has that entity, as the bot's own boards do.

use serde::{Deserialize, Serialize, de::IgnoredAny};
use serde_json::Value;
use teloxide::{
    requests::Payload,
    types::{MessageEntity, Update},
};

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
    GetUpdates -> Vec<Value>;
    SendMessage -> SentMessage;
    EditMessageText -> IgnoredAny;
    EditMessageReplyMarkup -> IgnoredAny;
}

#[derive(Deserialize)]
pub struct SentMessage {
    pub message_id: i32,
}

/// The body of a request, less the fields that have no value.
pub fn body(mut fields: Value) -> Value {
    if let Some(fields) = fields.as_object_mut() {
        fields.retain(|_, value| !value.is_null());
    }
    fields
}

/// An update, with the JSON that it was read from.
pub struct Received {
    pub update: Update,
    pub text: String,
}

/// `None` if it is no update at all.
pub fn update(mut update: Value) -> Option<Received> {
    drop_unknown_entities(&mut update);
    // teloxide's reader borrows its keys, which only text can lend.
    let text = update.to_string();
    Some(Received { update: serde_json::from_str(&text).ok()?, text })
}

fn drop_unknown_entities(value: &mut Value) {
    for (name, field) in value.as_object_mut().into_iter().flatten() {
        match field.as_array_mut().filter(|_| name.ends_with("entities")) {
            Some(entities) => entities.retain(|entity| MessageEntity::deserialize(entity).is_ok()),
            None => drop_unknown_entities(field),
        }
    }
}
