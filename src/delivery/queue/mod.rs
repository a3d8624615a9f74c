//! What is sent next. Each chat has one request in flight at most, so a slow one holds up no other.

mod chat;
mod job;
mod line;

use std::collections::{BTreeSet, HashMap, VecDeque};

pub use job::{Job, Verdict};
pub use line::{Rank, Share};

use self::{
    chat::{Chat, PRIORITIES, Priority},
    line::{Asker, Entry},
};
use super::pacing::{Millis, Pace, Window};
use crate::{
    chat::{ChannelId, Destination, Event, Input},
    domain::ids::{PostId, RoomId},
    store::{Queued, Urgency},
};

const LONGEST_BACKOFF: Millis = 16_000;
/// In a chat that is never quiet, a notice or a daily post takes turns with the answers once it has waited this long.
const LONGEST_YIELD: Millis = 20_000;
/// Each request in flight holds a connection. Half are reserved for messages that someone is waiting for.
const MOST_IN_FLIGHT: usize = 256;
/// The most posts queued that nobody is waiting for. Any more stay in the outbox until there is room.
pub const MOST_UNASKED: usize = 4000;
/// The most of those in one line of one chat, so that a chat with thousands leaves room for the others.
pub const MOST_IN_A_LINE: usize = 10;

/// The request that a message answers.
#[derive(Clone, Debug, Default)]
pub struct Cause {
    asker: Asker,
    /// False for a press, since paging through one message counts as one request however many presses it takes.
    is_typed: bool,
}

/// A job in flight, to be handed back to [`Queue::finish`].
#[derive(Debug)]
pub struct Ticket {
    channel: ChannelId,
    priority: Priority,
    entry: Entry,
    taken_at: Millis,
}

pub struct Queue {
    pace: Pace,
    overall: Window,
    paused_until: Millis,
    chats: HashMap<ChannelId, Chat>,
    /// For each priority, the chats that have such a job, by when it may go.
    due: [BTreeSet<(Millis, ChannelId)>; 4],
    in_flight: usize,
    unasked_in_flight: usize,
    unasked: usize,
    has_overflowed: bool,
    /// The rooms with a backlog whose chat has emptied a line.
    to_refill: Vec<RoomId>,
    /// Whether the bot is stopping, so that nothing is begun which nobody is waiting for.
    is_closing: bool,
    is_closed: bool,
}

impl Cause {
    /// The cause of a message in `channel`. It has an asker only if the event is a request made in that same chat.
    pub fn of(event: &Event, channel: &ChannelId) -> Self {
        let asker = (event.room.destination().channel == *channel && event.input.is_request()).then(|| event.speaker());
        Self { asker, is_typed: !matches!(event.input, Input::Press { .. }) }
    }
}

impl Ticket {
    pub fn job(&mut self) -> &mut Job {
        &mut self.entry.job
    }
}

impl Queue {
    pub fn new(pace: Pace) -> Self {
        let (overall, paused_until) = (Window::new(pace.overall), Millis::MIN);
        let (chats, due) = Default::default();
        Self {
            pace,
            overall,
            paused_until,
            chats,
            due,
            in_flight: 0,
            unasked_in_flight: 0,
            unasked: 0,
            has_overflowed: false,
            to_refill: Vec::new(),
            is_closing: false,
            is_closed: false,
        }
    }

    /// Whether that chat's line has room for another answer to the same person.
    pub fn admit(&mut self, to: &Destination, cause: &Cause, now: Millis) -> Share {
        let Some(chat) = self.chats.get_mut(&to.channel) else { return Share::Within };
        let share = chat.awaited.admit(&cause.asker, (self.pace.share)(to.kind), now);
        self.refile(&to.channel);
        share
    }

    pub fn add_post(&mut self, post: &Queued, cause: Cause, now: Millis) {
        let (priority, rank) = match post.urgency {
            Urgency::Board => (Priority::Awaited, Rank::Board),
            Urgency::Awaited => (Priority::Awaited, Rank::Answer),
            Urgency::Unasked if post.is_edit => (Priority::Unhurried, Rank::Answer),
            Urgency::Unasked => (Priority::Unasked, Rank::Answer),
            Urgency::Spare => (Priority::Spare, Rank::Answer),
        };
        if priority != Priority::Awaited && self.unasked >= MOST_UNASKED {
            self.has_overflowed = true;
        } else if let Some(chat) = self.chats.get_mut(&post.to.channel).filter(|_| priority != Priority::Awaited)
            && chat.line(priority).len() >= MOST_IN_A_LINE
        {
            chat.backlogs.insert(post.room);
        } else {
            self.insert(&post.to, priority, Job::Post(post.id), (rank, cause), now);
        }
    }

    pub fn add(&mut self, to: &Destination, job: Job, (rank, cause): (Rank, Cause), now: Millis) {
        self.insert(to, Priority::Awaited, job, (rank, cause), now);
    }

    fn insert(&mut self, to: &Destination, priority: Priority, job: Job, (rank, cause): (Rank, Cause), now: Millis) {
        let chat = self
            .chats
            .entry(to.channel.clone())
            .or_insert_with(|| Chat::new(Window::new((self.pace.of_channel)(to.kind))));
        match chat.find_unasked(&job) {
            Some((waiting, _)) if waiting <= priority => return,
            Some((waiting, index)) => self.unasked -= usize::from(chat.line(waiting).remove(index).is_some()),
            None => {}
        }
        let is_new_message = matches!(job, Job::Remark { replacing: None, .. });
        let entry = Entry { job, rank, askers: vec![cause.asker], added_at: now };
        if priority == Priority::Awaited {
            chat.awaited.add(entry, cause.is_typed || is_new_message);
        } else if !chat.awaited.has(&entry.job) {
            chat.line(priority).push_back(entry);
            self.unasked += 1;
        }
        self.refile(&to.channel);
    }

    fn refile(&mut self, channel: &ChannelId) {
        let Some(chat) = self.chats.get_mut(channel) else { return };
        for (priority, due) in PRIORITIES.into_iter().zip(&mut self.due) {
            let at = chat.due_at(priority, self.pace.lull);
            if let Some(old) = std::mem::replace(&mut chat.filed[priority as usize], at) {
                due.remove(&(old, channel.clone()));
            }
            due.extend(at.map(|at| (at, channel.clone())));
        }
    }

    fn counts_overall(&self, priority: Priority) -> bool {
        priority != Priority::Awaited || self.pace.overall_counts_answers
    }

    fn opens_at(&self, priority: Priority) -> Option<Millis> {
        let most = match priority {
            _ if self.is_closed => 0,
            Priority::Awaited => MOST_IN_FLIGHT,
            _ if self.is_closing => 0,
            _ => MOST_IN_FLIGHT / 2,
        };
        let first = self.due[priority as usize].first().filter(|_| self.in_flight < most)?.0.max(self.paused_until);
        Some(if self.counts_overall(priority) { first.max(self.overall.opens_at()) } else { first })
    }

    /// When [`Self::take`] will next have something, unless more is added or handed back first.
    pub fn next_at(&self) -> Option<Millis> {
        PRIORITIES.into_iter().filter_map(|priority| self.opens_at(priority)).min()
    }

    pub fn take(&mut self, now: Millis) -> Option<Ticket> {
        loop {
            let priority =
                PRIORITIES.into_iter().find(|&priority| self.opens_at(priority).is_some_and(|at| at <= now))?;
            let (channel, counts_overall) =
                (self.due[priority as usize].first()?.1.clone(), self.counts_overall(priority));
            let chat = self.chats.get_mut(&channel)?;
            if priority == Priority::Awaited
                && !self.is_closing
                && !chat.awaited.has_the_bots_own()
                && let Some(late) =
                    chat.line(Priority::Unasked).pop_front_if(|next| next.added_at + LONGEST_YIELD <= now)
            {
                chat.awaited.add(Entry { askers: vec![None], ..late }, false);
                self.unasked -= 1;
            }
            let entry = match priority {
                Priority::Awaited => chat.awaited.pop(now),
                _ => chat.line(priority).pop_front().inspect(|_| self.unasked -= 1),
            };
            if let Some(entry) = &entry {
                chat.is_busy = true;
                if entry.job.counts_in_chat() {
                    chat.window.record(now);
                }
                if counts_overall {
                    self.overall.record(now);
                }
                self.in_flight += 1;
                self.unasked_in_flight += usize::from(priority == Priority::Unasked);
            }
            self.refile(&channel);
            if let Some(entry) = entry {
                return Some(Ticket { channel, priority, entry, taken_at: now });
            }
        }
    }

    pub fn finish(&mut self, Ticket { channel, priority, entry, taken_at }: Ticket, verdict: Verdict, now: Millis) {
        self.in_flight -= 1;
        self.unasked_in_flight -= usize::from(priority == Priority::Unasked);
        let counts_overall = self.counts_overall(priority);
        let Some(chat) = self.chats.get_mut(&channel) else { return };
        chat.is_busy = false;
        let has_emptied_a_line = priority != Priority::Awaited && chat.line(priority).is_empty();
        if has_emptied_a_line || chat.unasked.iter().all(VecDeque::is_empty) {
            self.to_refill.extend(std::mem::take(&mut chat.backlogs));
        }
        match verdict {
            Verdict::Done => chat.failures = 0,
            Verdict::Unneeded => {
                chat.window.refund(taken_at);
                if counts_overall {
                    self.overall.refund(taken_at);
                }
            }
            Verdict::Failed => {
                chat.paused_until = now + (1000 << chat.failures.min(10)).min(LONGEST_BACKOFF);
                chat.failures = chat.failures.saturating_add(1);
            }
            Verdict::Wait { millis, in_every_chat } => {
                let paused_until = if in_every_chat { &mut self.paused_until } else { &mut chat.paused_until };
                *paused_until = now.saturating_add(millis).max(*paused_until);
            }
        }
        if priority == Priority::Awaited && matches!(verdict, Verdict::Done | Verdict::Failed) {
            chat.awaited.note_sent(&entry, taken_at);
        }
        let is_waiting = chat.awaited.has(&entry.job);
        match (verdict, priority) {
            (Verdict::Done | Verdict::Unneeded, _) => {}
            (Verdict::Wait { .. }, Priority::Awaited) if !is_waiting => chat.awaited.put_back(entry),
            // To the back, so that a message which always fails does not silence its chat.
            (Verdict::Failed, Priority::Awaited) if !is_waiting => {
                let rank = if entry.rank == Rank::Board { Rank::Board } else { Rank::Answer };
                chat.awaited.add(Entry { rank, ..entry }, false);
            }
            _ if is_waiting || chat.find_unasked(&entry.job).is_some() => {}
            _ => {
                chat.line(priority).push_back(entry);
                self.unasked += 1;
            }
        }
        self.refile(&channel);
    }

    pub fn delay(&self, channel: &ChannelId, post: Option<PostId>, now: Millis) -> Millis {
        let Some(chat) = self.chats.get(channel) else { return 0 };
        let (mut window, mut at) = (chat.window.clone(), now);
        for _ in 0..chat.awaited.ahead_of(post, now).map_or(0, |ahead| ahead + 1) {
            at = at.max(window.opens_at()).max(chat.paused_until).max(self.paused_until);
            window.record(at);
        }
        at - now
    }

    #[cfg(feature = "internals")]
    pub fn waiting_in(&self, channel: &ChannelId) -> usize {
        self.chats.get(channel).map_or(0, |chat| chat.awaited.len())
    }

    pub fn is_idle(&self) -> bool {
        self.in_flight == 0 && self.due.iter().all(BTreeSet::is_empty)
    }

    pub fn begin_to_close(&mut self) {
        self.is_closing = true;
    }

    pub fn close(&mut self) {
        self.is_closed = true;
    }

    /// Whether nothing is in flight, and nothing more will be.
    pub fn is_drained(&self) -> bool {
        self.in_flight == 0 && self.next_at().is_none()
    }

    /// Whether a new message that nobody asked for is on its way.
    pub fn is_announcing(&self) -> bool {
        self.unasked_in_flight > 0
    }

    pub fn pause_left(&self, now: Millis) -> Millis {
        self.paused_until.saturating_sub(now).max(0)
    }

    /// How many queued posts nobody is waiting for.
    pub fn unasked(&self) -> usize {
        self.unasked
    }

    /// Whether any post has been left in the outbox for lack of room since the last call.
    pub fn take_overflow(&mut self) -> bool {
        std::mem::take(&mut self.has_overflowed)
    }

    /// The rooms whose next posts should be read from the outbox.
    pub fn take_rooms_to_refill(&mut self) -> Vec<RoomId> {
        std::mem::take(&mut self.to_refill)
    }

    /// Forgets the chats that have nothing waiting and no limit or pause in force.
    pub fn prune(&mut self, now: Millis) {
        self.chats.retain(|_, chat| {
            let has_work = !chat.awaited.prune(now) || chat.is_busy || chat.filed.iter().any(Option::is_some);
            has_work || !chat.window.is_clear(now) || chat.paused_until > now
        });
        self.chats.shrink_to_fit();
    }
}

#[cfg(test)]
mod tests;
