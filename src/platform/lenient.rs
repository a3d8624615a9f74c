//! Reading what a platform sends. Only the fields that the bot uses are declared, so a new one costs nothing.

use serde::{Deserialize, Deserializer, de::DeserializeOwned};
use serde_json::Value;

use crate::chat::Platform;

/// Logs and counts what cannot be read. The reader's own error is left out, since it may quote a person or a token.
pub fn read<T: DeserializeOwned>(platform: Platform, what: &str, value: &Value) -> Option<T> {
    let read = T::deserialize(value).ok();
    if read.is_none() {
        dropped(platform, what);
    }
    read
}

pub fn dropped(platform: Platform, what: &str) {
    tracing::warn!(platform = platform.name(), "{what:?} could not be read, and was dropped");
    metrics::counter!("lewthwaite_unreadable_total", "platform" => platform.name()).increment(1);
}

/// Reads an optional field, giving the default if it is null or unreadable.
pub fn or_default<'de, D: Deserializer<'de>, T: DeserializeOwned + Default>(
    platform: Platform,
    deserializer: D,
) -> Result<T, D::Error> {
    let value = Value::deserialize(deserializer)?;
    Ok(if value.is_null() { T::default() } else { read(platform, "a field", &value).unwrap_or_default() })
}
