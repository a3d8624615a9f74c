//! What is sent next. Each chat has one request in flight at most, so a slow one holds up no other.

use std::collections::{BTreeSet, HashMap, VecDeque};

use super::pacing::{Millis, Pace, Window};
use crate::{
    chat::{ChannelId, Destination, Message, MessageId, Room},
    domain::ids::PostId,
    store::{Queued, Urgency},
};

/// An answer that has no row in the outbox is dropped once it is this late, or behind this many others.
const REMARK_LIFETIME: Millis = 120_000;
const MOST_REMARKS_WAITING: usize = 30;
const LONGEST_BACKOFF: Millis = 16_000;
/// In a chat that is never quiet, an unhurried edit goes after this many lulls.
const MOST_LULLS: Millis = 3;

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

/// How a job went.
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Priority {
    Awaited,
    Unasked,
    Unhurried,
    Spare,
}

const PRIORITIES: usize = Priority::Spare as usize + 1;

#[derive(Debug)]
struct Entry {
    job: Job,
    priority: Priority,
    added_at: Millis,
}

/// A job in flight, to be handed back to [`Queue::finish`].
#[derive(Debug)]
pub struct Ticket {
    channel: ChannelId,
    entry: Entry,
    taken_at: Millis,
}

struct Chat {
    window: Window,
    /// By [`Priority`].
    lines: [VecDeque<Entry>; PRIORITIES],
    /// Its keys in [`Queue::due`].
    filed: [Option<Millis>; PRIORITIES],
    is_busy: bool,
    last_was_remark: bool,
    paused_until: Millis,
    failures: u32,
}

pub struct Queue {
    pace: Pace,
    overall: Window,
    paused_until: Millis,
    chats: HashMap<ChannelId, Chat>,
    /// For each priority, the chats that have such a job, by when it may go.
    due: [BTreeSet<(Millis, ChannelId)>; PRIORITIES],
    in_flight: usize,
}

impl Job {
    fn supersedes(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Post(new), Self::Post(old)) => new == old,
            (Self::Remark { replacing: new @ Some(_), .. }, Self::Remark { replacing: old, .. }) => new == old,
            _ => false,
        }
    }

    fn is_post(&self) -> bool {
        matches!(self, Self::Post(_))
    }

    /// A deletion counts against the overall limit alone.
    fn counts_in_chat(&self) -> bool {
        !matches!(self, Self::Retire { .. })
    }
}

impl Ticket {
    pub fn job(&mut self) -> &mut Job {
        &mut self.entry.job
    }
}

impl Chat {
    fn find(&self, job: &Job) -> Option<(usize, usize)> {
        let place = |line: &VecDeque<Entry>| line.iter().position(|entry| job.supersedes(&entry.job));
        self.lines.iter().enumerate().find_map(|(priority, line)| Some((priority, place(line)?)))
    }

    fn due_at(&self, priority: usize, lull: Millis) -> Option<Millis> {
        let next = self.lines[priority].front().filter(|_| !self.is_busy)?;
        let wanted = match next.priority {
            Priority::Unhurried => {
                let quiet = self.window.last().map_or(Millis::MIN, |last| last + lull);
                quiet.clamp(next.added_at + lull / 5, next.added_at + MOST_LULLS * lull)
            }
            Priority::Spare => self.window.spare_at().max(next.added_at),
            Priority::Awaited | Priority::Unasked => next.added_at,
        };
        let allowed = if next.job.counts_in_chat() { self.window.opens_at() } else { Millis::MIN };
        Some(wanted.max(allowed).max(self.paused_until))
    }

    /// In order, except that a board waits behind one remark at most, however many a flood has caused.
    fn pop(&mut self, priority: usize) -> Option<Entry> {
        let line = &mut self.lines[priority];
        let overtakes = self.last_was_remark && line.front()?.job.counts_in_chat();
        let index = if overtakes { line.iter().position(|entry| entry.job.is_post()) } else { None };
        line.remove(index.unwrap_or(0))
    }
}

impl Queue {
    pub fn new(pace: Pace) -> Self {
        let (overall, paused_until) = (Window::new(pace.overall), Millis::MIN);
        Self { pace, overall, paused_until, chats: HashMap::new(), due: Default::default(), in_flight: 0 }
    }

    pub fn add_post(&mut self, post: &Queued, now: Millis) {
        let priority = match post.urgency {
            Urgency::Awaited => Priority::Awaited,
            Urgency::Unasked if post.is_edit => Priority::Unhurried,
            Urgency::Unasked => Priority::Unasked,
            Urgency::Spare => Priority::Spare,
        };
        self.insert(&post.to, Entry { job: Job::Post(post.id), priority, added_at: now });
    }

    pub fn add(&mut self, to: &Destination, job: Job, now: Millis) {
        self.insert(to, Entry { job, priority: Priority::Awaited, added_at: now });
    }

    fn insert(&mut self, to: &Destination, entry: Entry) {
        let chat = self.chats.entry(to.channel.clone()).or_insert_with(|| Chat {
            window: Window::new((self.pace.of_channel)(to.kind)),
            lines: Default::default(),
            filed: [None; PRIORITIES],
            is_busy: false,
            last_was_remark: false,
            paused_until: Millis::MIN,
            failures: 0,
        });
        let priority = entry.priority as usize;
        let remarks = || chat.lines[priority].iter().filter(|waiting| !waiting.job.is_post()).count();
        match chat.find(&entry.job) {
            Some((line, index)) if line <= priority => chat.lines[line][index].job = entry.job,
            Some((line, index)) => {
                chat.lines[line].remove(index);
                chat.lines[priority].push_back(entry);
            }
            None if !entry.job.counts_in_chat() => chat.lines[priority].push_front(entry),
            None if !entry.job.is_post() && remarks() >= MOST_REMARKS_WAITING => {}
            None => chat.lines[priority].push_back(entry),
        }
        self.refile(&to.channel);
    }

    fn refile(&mut self, channel: &ChannelId) {
        let Some(chat) = self.chats.get_mut(channel) else { return };
        for (priority, due) in self.due.iter_mut().enumerate() {
            let at = chat.due_at(priority, self.pace.lull);
            if let Some(old) = std::mem::replace(&mut chat.filed[priority], at) {
                due.remove(&(old, channel.clone()));
            }
            due.extend(at.map(|at| (at, channel.clone())));
        }
    }

    /// When [`Self::take`] will next have something, unless more is added or handed back first.
    pub fn next_at(&self) -> Option<Millis> {
        let first = self.due.iter().filter_map(|due| Some(due.first()?.0)).min()?;
        Some(first.max(self.overall.opens_at()).max(self.paused_until))
    }

    pub fn take(&mut self, now: Millis) -> Option<Ticket> {
        while self.next_at()? <= now {
            let priority = self.due.iter().position(|due| due.first().is_some_and(|(at, _)| *at <= now))?;
            let channel = self.due[priority].first()?.1.clone();
            let chat = self.chats.get_mut(&channel)?;
            let entry =
                chat.pop(priority).filter(|entry| entry.job.is_post() || now < entry.added_at + REMARK_LIFETIME);
            if let Some(entry) = &entry {
                (chat.is_busy, chat.last_was_remark) = (true, matches!(entry.job, Job::Remark { .. }));
                if entry.job.counts_in_chat() {
                    chat.window.record(now);
                }
                self.overall.record(now);
                self.in_flight += 1;
            }
            self.refile(&channel);
            if let Some(entry) = entry {
                return Some(Ticket { channel, entry, taken_at: now });
            }
        }
        None
    }

    pub fn finish(&mut self, Ticket { channel, entry, taken_at }: Ticket, verdict: Verdict, now: Millis) {
        self.in_flight -= 1;
        let Some(chat) = self.chats.get_mut(&channel) else { return };
        chat.is_busy = false;
        let is_superseded = chat.find(&entry.job).is_some();
        let line = &mut chat.lines[entry.priority as usize];
        match verdict {
            Verdict::Done => chat.failures = 0,
            Verdict::Unneeded => {
                chat.window.refund(taken_at);
                self.overall.refund(taken_at);
            }
            Verdict::Failed => {
                chat.paused_until = now + (1000 << chat.failures.min(10)).min(LONGEST_BACKOFF);
                chat.failures = chat.failures.saturating_add(1);
                // To the back, so that a message which always fails does not silence its chat.
                line.extend((!is_superseded).then_some(entry));
            }
            Verdict::Wait { millis, in_every_chat } => {
                let paused_until = if in_every_chat { &mut self.paused_until } else { &mut chat.paused_until };
                *paused_until = now.saturating_add(millis).max(*paused_until);
                if !is_superseded {
                    line.push_front(entry);
                }
            }
        }
        self.refile(&channel);
    }

    /// About how long that post, or with `None` the latest answer, will wait for its chat's limit.
    pub fn delay(&self, channel: &ChannelId, post: Option<PostId>, now: Millis) -> Millis {
        let Some(chat) = self.chats.get(channel) else { return 0 };
        let waiting = chat.lines[Priority::Awaited as usize].iter().filter(|entry| entry.job.counts_in_chat());
        let (mut window, mut at) = (chat.window.clone(), now);
        for entry in waiting {
            at = at.max(window.opens_at()).max(chat.paused_until).max(self.paused_until);
            window.record(at);
            if matches!(entry.job, Job::Post(id) if Some(id) == post) {
                return at - now;
            }
        }
        if post.is_some() { 0 } else { at - now }
    }

    pub fn is_idle(&self) -> bool {
        self.in_flight == 0 && self.due.iter().all(BTreeSet::is_empty)
    }

    /// Forgets the chats whose past no longer limits them.
    pub fn prune(&mut self, now: Millis) {
        self.chats.retain(|_, chat| {
            let has_work = chat.is_busy || chat.lines.iter().any(|line| !line.is_empty());
            has_work || !chat.window.is_clear(now) || chat.paused_until > now
        });
        self.chats.shrink_to_fit();
    }
}

#[cfg(test)]
mod tests;
