//! Asking Telegram who is an admin, without letting one member or one group make it ask without end.

use std::{
    collections::HashMap,
    sync::Mutex,
    time::{Duration, Instant},
};

use serde_json::json;
use teloxide::{
    Bot,
    requests::JsonRequest,
    types::{ChatId, UserId},
};
use tokio::{sync::Semaphore, time::timeout};

use super::{api::LONGEST_SLEEP, raw};
use crate::{app::lock, chat::Authority, delivery::Turns};

/// After this many look-ups of one person, the last answer is reused until [`MEMORY`] has passed. It is more than one
/// because someone who has just been made an admin tries again at once.
const MOST_CHECKS: u32 = 2;
const MOST_CHECKS_OF_AN_ADMIN: u32 = 5;
const MEMORY: Duration = Duration::from_secs(20);
const MOST_AT_ONCE: usize = 64;
const MOST_AT_ONCE_IN_A_GROUP: u64 = 8;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Question {
    pub chat: ChatId,
    pub user: UserId,
    /// Whether the request only views. Counted apart, so that viewing settings leaves look-ups for changing them.
    pub only_looks: bool,
}

struct Checked {
    since: Instant,
    count: u32,
    last: Authority,
}

pub struct Admins {
    recent: Mutex<HashMap<Question, Checked>>,
    lists: Mutex<HashMap<ChatId, (Instant, Vec<UserId>)>>,
    lanes: Turns<(ChatId, u64)>,
    permits: Semaphore,
}

impl Default for Admins {
    fn default() -> Self {
        Self {
            recent: Mutex::default(),
            lists: Mutex::default(),
            lanes: Turns::default(),
            permits: Semaphore::new(MOST_AT_ONCE),
        }
    }
}

impl Admins {
    pub fn remembered(&self, question: Question) -> Option<Authority> {
        let recent = lock(&self.recent);
        let checked = recent.get(&question).filter(|checked| checked.since.elapsed() < MEMORY)?;
        let is_refused = matches!(checked.last, Authority::Member | Authority::Unlisted);
        let most = if is_refused { MOST_CHECKS } else { MOST_CHECKS_OF_AN_ADMIN };
        (checked.count >= most).then_some(checked.last)
    }

    pub async fn authority(&self, bot: &Bot, question: Question) -> Authority {
        let Question { chat, user, .. } = question;
        if let Some(known) = self.remembered(question) {
            return known;
        }
        let _turn = self.lanes.join((chat, user.0 % MOST_AT_ONCE_IN_A_GROUP)).come().await;
        let _permit = self.permits.acquire().await;
        let request = JsonRequest::new(bot.clone(), raw::GetChatMember(json!({ "chat_id": chat, "user_id": user })));
        let last = match timeout(LONGEST_SLEEP, request).await {
            Ok(Ok(member)) if member.is_admin() => Authority::Admin,
            Ok(Ok(member)) if member.is_present() => Authority::Member,
            // `getChatMember` is reliable only if the bot is an admin, so fall back on the list of admins.
            _ => match self.list(bot, chat).await {
                Some(admins) if admins.contains(&user) => Authority::Admin,
                Some(_) => Authority::Unlisted,
                None => Authority::Unverified,
            },
        };
        let mut recent = lock(&self.recent);
        recent.retain(|_, checked| checked.since.elapsed() < MEMORY);
        let checked = recent.entry(question).or_insert(Checked { since: Instant::now(), count: 0, last });
        (checked.count, checked.last) = (checked.count + 1, last);
        last
    }

    async fn list(&self, bot: &Bot, chat: ChatId) -> Option<Vec<UserId>> {
        if let Some((_, known)) = lock(&self.lists).get(&chat).filter(|(at, _)| at.elapsed() < MEMORY) {
            return Some(known.clone());
        }
        let request = JsonRequest::new(bot.clone(), raw::GetChatAdministrators(json!({ "chat_id": chat })));
        let members = timeout(LONGEST_SLEEP, request).await.ok()?.ok()?;
        let (admins, mut lists) =
            (Vec::from_iter(members.iter().map(|member| UserId(member.user.id))), lock(&self.lists));
        lists.retain(|_, (at, _)| at.elapsed() < MEMORY);
        lists.insert(chat, (Instant::now(), admins.clone()));
        Some(admins)
    }
}
