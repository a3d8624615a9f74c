//! Asking Telegram who is an admin, without letting one member make it ask without end.

use std::{
    collections::HashMap,
    sync::Mutex,
    time::{Duration, Instant},
};

use teloxide::{
    Bot,
    requests::Requester,
    types::{ChatId, UserId},
};

use crate::{app::lock, chat::Authority};

const TIMEOUT: Duration = Duration::from_secs(2);
/// After this many answers about one member, the last stands until [`MEMORY`] has passed.
const MOST_CHECKS: u32 = 5;
const MEMORY: Duration = Duration::from_secs(20);

struct Checked {
    since: Instant,
    count: u32,
    last: Authority,
}

#[derive(Default)]
pub struct Admins(Mutex<HashMap<(ChatId, UserId), Checked>>);

impl Admins {
    pub async fn authority(&self, bot: &Bot, chat: ChatId, user: UserId) -> Authority {
        {
            let mut recent = lock(&self.0);
            recent.retain(|_, checked| checked.since.elapsed() < MEMORY);
            if let Some(checked) = recent.get(&(chat, user)).filter(|checked| checked.count >= MOST_CHECKS) {
                return checked.last;
            }
        }
        let last = match tokio::time::timeout(TIMEOUT, bot.get_chat_member(chat, user)).await {
            Ok(Ok(member)) if member.is_privileged() => Authority::Admin,
            Ok(Ok(_)) => Authority::Member,
            _ => Authority::Unverified,
        };
        let mut recent = lock(&self.0);
        let checked = recent.entry((chat, user)).or_insert(Checked { since: Instant::now(), count: 0, last });
        (checked.count, checked.last) = (checked.count + 1, last);
        last
    }
}
