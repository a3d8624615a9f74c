//! The number of the latest message that the bot was shown in each group or topic, by which it knows that a board has
//! scrolled up. Unless the bot is an admin, Telegram shows it only commands and replies.

use quick_cache::sync::Cache;

use super::{incoming::topic, update::UpdateKind};

const MOST_REMEMBERED: usize = 10_000;

pub struct LatestMessages(Cache<(i64, Option<i32>), i64>);

impl Default for LatestMessages {
    fn default() -> Self {
        Self(Cache::new(MOST_REMEMBERED))
    }
}

impl LatestMessages {
    /// Takes note of a message. For a press, says whether its message has a later one below it.
    pub fn note(&self, update: &UpdateKind) -> bool {
        if let UpdateKind::Message(said) = update
            && said.chat.kind != "private"
        {
            self.0.insert((said.chat.id, topic(said)), said.message_id);
        }
        let UpdateKind::Press(press) = update else { return false };
        press
            .message
            .as_ref()
            .is_some_and(|pressed| Some(pressed.message_id) < self.0.get(&(pressed.chat.id, topic(pressed))))
    }
}
