//! What the people of one chat are waiting for. They take turns, so that none of them can hold up the rest.

use std::collections::{HashMap, HashSet};

use super::Job;
use crate::{chat::Speaker, delivery::pacing::Millis, domain::ids::PostId};

/// In a line shorter than this, identical replies to different people are not merged.
const SHORT: usize = 3;
/// From this length of line, each person may have only one answer waiting.
const CROWDED: usize = 30;
/// From this length of line, answers that have no row in the outbox are dropped.
pub const LONGEST: usize = 60;
/// Someone who is over their share goes last until they have kept within it for this long.
const COOLING: Millis = 30_000;
/// Boards may go ahead of a refusal for this long, since a crowd can cause a refusal at every move.
const PATIENCE_OF_A_REFUSAL: Millis = 12_000;
/// An answer that has no row in the outbox is dropped once it is this late.
const REMARK_LIFETIME: Millis = 120_000;

/// Whose turn a message takes. `None` is the bot's own, as for a timer.
pub type Asker = Option<Speaker>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    Deletion,
    /// A board that someone must move on, or that ends their game.
    Board,
    /// Tells someone that they are over their share.
    Warning,
    Answer,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Share {
    Within,
    /// `is_news` is true only for the first request over the share, so that its sender is warned once.
    Over {
        is_news: bool,
    },
}

#[derive(Debug)]
pub struct Entry {
    pub job: Job,
    pub rank: Rank,
    /// Who asked, listed once for each request that the entry answers.
    pub askers: Vec<Asker>,
    pub added_at: Millis,
}

#[derive(Default)]
pub struct Line {
    entries: Vec<Entry>,
    record: Record,
    over_until: HashMap<Asker, Millis>,
}

/// Who has had their turn.
#[derive(Clone, Default)]
struct Record {
    served_at: HashMap<Asker, Millis>,
    /// When the last message went, if it was a board.
    board_at: Option<Millis>,
}

impl Record {
    fn note(&mut self, entry: &Entry, now: Millis) {
        if entry.rank != Rank::Deletion {
            self.board_at = (entry.rank == Rank::Board).then_some(now);
            self.served_at.extend(entry.askers.iter().map(|asker| (asker.clone(), now)));
        }
    }
}

impl Entry {
    fn is_too_late(&self, now: Millis) -> bool {
        !self.job.is_post() && now >= self.added_at + REMARK_LIFETIME
    }
}

impl Line {
    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn has(&self, job: &Job) -> bool {
        self.entries.iter().any(|waiting| job.overtakes(&waiting.job))
    }

    pub fn has_deletion(&self) -> bool {
        self.entries.iter().any(|entry| entry.rank == Rank::Deletion)
    }

    pub fn has_the_bots_own(&self) -> bool {
        self.entries.iter().any(|entry| entry.askers.contains(&None))
    }

    /// Whether `asker` may have another answer, given that one person may have `share` waiting.
    pub fn admit(&mut self, asker: &Asker, share: usize, now: Millis) -> Share {
        let was_over = self.over_until.get(asker).is_some_and(|&until| until > now);
        let answers = self.entries.iter().filter(|entry| matches!(entry.rank, Rank::Answer | Rank::Board));
        let own = answers.flat_map(|entry| &entry.askers).filter(|&each| each == asker).count();
        let share = match self.len() {
            LONGEST.. => 0,
            CROWDED.. => 1,
            _ if was_over => 1,
            _ => share,
        };
        if own < share {
            return Share::Within;
        }
        self.over_until.insert(asker.clone(), now + COOLING);
        Share::Over { is_news: !was_over }
    }

    /// Adds an entry, in place of any that it overtakes. With `counts_again`, a repeat still uses its asker's share.
    pub fn add(&mut self, new: Entry, counts_again: bool) {
        let is_short = self.len() < SHORT;
        let is_own_reply = |waiting: &Entry| is_short && new.job.is_reply() && !waiting.askers.contains(&new.askers[0]);
        let overtaken = |waiting: &&mut Entry| new.job.overtakes(&waiting.job) && !is_own_reply(waiting);
        let Some(old) = self.entries.iter_mut().find(overtaken) else {
            if new.job.is_post() || new.rank != Rank::Answer || self.len() < LONGEST {
                self.entries.push(new);
            }
            return;
        };
        for asker in new.askers {
            let counts = counts_again && new.rank == Rank::Answer || !old.askers.contains(&asker);
            old.askers.extend((counts && old.askers.len() < LONGEST).then_some(asker));
        }
        (old.job, old.rank) = (new.job, old.rank.min(new.rank));
        // One board is one request, however many moves it shows.
        if old.rank == Rank::Board {
            let mut seen = HashSet::new();
            old.askers.retain(|asker| seen.insert(asker.clone()));
        }
    }

    /// Until when an answer may use only the chat's spare capacity, because all its askers are over their share.
    fn held_until(&self, entry: &Entry) -> Millis {
        let until = |asker| self.over_until.get(asker).copied().unwrap_or(Millis::MIN);
        entry.askers.iter().filter(|_| entry.rank == Rank::Answer).map(until).min().unwrap_or(Millis::MIN)
    }

    /// The earliest time at which an entry may go. `spare_at` is when the chat next has spare capacity.
    pub fn wanted_at(&self, spare_at: Millis) -> Option<Millis> {
        self.entries.iter().map(|entry| entry.added_at.max(self.held_until(entry).min(spare_at))).min()
    }

    /// The index in `waiting` of the entry to send next.
    fn choose<'a>(&self, waiting: impl Iterator<Item = &'a Entry>, record: &Record, now: Millis) -> Option<usize> {
        let order = |&(_, entry): &(usize, &Entry)| {
            let is_held = self.held_until(entry) > now;
            // Boards go first, but one of them passes an answer only once, or a quick game would silence the chat.
            let patience = if entry.job.is_reply() { PATIENCE_OF_A_REFUSAL } else { 0 };
            let was_passed = record.board_at.is_some_and(|at| entry.added_at + patience <= at);
            let class = match entry.rank {
                Rank::Deletion => 0,
                Rank::Answer | Rank::Warning if was_passed && !is_held => 1,
                Rank::Board => 2,
                Rank::Answer | Rank::Warning => 3 + u8::from(is_held),
            };
            let last_turn = entry.askers.iter().map(|asker| record.served_at.get(asker).copied()).min();
            // Two players alternate, so ordering by askers' last turns alone would give one game two boards running.
            let waiting_since = last_turn.flatten().max((entry.rank == Rank::Board).then_some(entry.added_at));
            (class, waiting_since, entry.rank)
        };
        waiting.enumerate().min_by_key(order).map(|(index, _)| index)
    }

    /// Removes the next entry. `None` if there is none, or if it is too late to be worth sending.
    pub fn pop(&mut self, now: Millis) -> Option<Entry> {
        let index = self.choose(self.entries.iter(), &self.record, now)?;
        Some(self.entries.remove(index)).filter(|entry| !entry.is_too_late(now))
    }

    /// Records that the entry's askers have had their turn.
    pub fn note_sent(&mut self, entry: &Entry, at: Millis) {
        self.record.note(entry, at);
    }

    pub fn put_back(&mut self, entry: Entry) {
        self.entries.insert(0, entry);
    }

    /// How many messages go before that post, or with `None` before the latest to be added.
    pub fn ahead_of(&self, post: Option<PostId>, now: Millis) -> Option<usize> {
        let mut waiting: Vec<_> = self.entries.iter().filter(|entry| entry.job.counts_in_chat()).collect();
        let sought = *waiting.iter().rfind(|entry| post.is_none_or(|id| Job::Post(id).overtakes(&entry.job)))?;
        let mut record = self.record.clone();
        (0..waiting.len()).find(|&turn| {
            self.choose(waiting.iter().copied(), &record, now).is_none_or(|index| {
                let next = waiting.remove(index);
                record.note(next, now + turn as Millis);
                std::ptr::eq(next, sought)
            })
        })
    }

    /// Forgets expired turns and penalties. Returns whether the line has no entry and no penalty left.
    pub fn prune(&mut self, now: Millis) -> bool {
        self.over_until.retain(|_, until| *until > now);
        self.record.served_at.retain(|_, at| *at + REMARK_LIFETIME > now);
        self.entries.is_empty() && self.over_until.is_empty()
    }
}
