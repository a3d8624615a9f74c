//! Keeping a clock for a whole game.
//!
//! While it runs, a turn has one figure: when its flag falls. That begins as late as a slow board could excuse, and moves
//! earlier when the board is delivered. A move that is outside the clock has an ordinary deadline instead.

use super::{ChatGame, SideTime, UNDELIVERED_LIMIT};
use crate::{
    domain::{Millis, Timestamp},
    rules::Side,
};

/// The most that is given back for a board that is slow to reach a chat. Its reader could be the one who slows it.
const MOST_FOR_A_SLOW_CHAT: Millis = 10_000;
/// The same for the live board, which could be slow on purpose to say that it has a move.
const MOST_FOR_LAG: Millis = 1000;

impl ChatGame {
    pub fn flag_at(&self) -> Option<Millis> {
        self.times.as_ref()?.flag_at
    }

    pub fn is_out_of_time(&self, at: Millis) -> bool {
        self.flag_at().is_some_and(|flag_at| at >= flag_at)
    }

    /// Starts the mover's time, if a turn has begun that is not outside the clock.
    pub fn start_time(&mut self, now: Millis) {
        let (mover, is_live) = (self.turn(), self.is_live());
        let excused = if self.seat(mover).is_on_page(now / 1000) { MOST_FOR_LAG } else { MOST_FOR_A_SLOW_CHAT };
        if let Some(times) =
            self.times.as_mut().filter(|times| is_live && times.flag_at.is_none() && !times.of(mover).has_grace)
        {
            times.flag_at = Some(now + excused + times.of(mover).left);
            self.wake_at = None;
        }
    }

    /// Whether the mover's time has yet to begin falling, since their board is not known to have reached them.
    pub fn awaits_delivery(&self, now: Millis) -> bool {
        self.times.as_ref().is_some_and(|times| times.flag_at > Some(now + times.of(self.turn()).left))
    }

    /// The mover's board has reached them, so their time runs from `at` at the latest.
    pub fn note_delivery(&mut self, at: Millis) {
        let mover = self.turn();
        if let Some(times) = &mut self.times {
            times.flag_at = times.flag_at.min(Some(at + times.of(mover).left));
        }
    }

    /// Charges the mover for a move that arrived in time, at `at`. Call it before the move is made.
    pub fn charge_move(&mut self, at: Millis) {
        let mover = self.turn();
        let Some(times) = &mut self.times else { return };
        times.earlier.push(times.of(mover).left);
        let gained = if times.stop(mover, at) { 1000 * times.clock.increment() } else { 0 };
        *times.of_mut(mover) = SideTime { left: times.of(mover).left + gained, has_grace: false };
    }

    /// Gives the side to move the time that it had before its move. Call it after that move has been taken back.
    pub(super) fn undo_charge(&mut self) {
        let (mover, is_first) = (self.turn(), !self.has_moved(self.turn()));
        if let Some(times) = &mut self.times
            && let Some(left) = times.earlier.pop()
        {
            *times.of_mut(mover) = SideTime { left, has_grace: is_first || times.of(mover).has_grace };
        }
    }

    /// Shows the mover as having no time left. The caller ends the game.
    pub fn spend_all_time(&mut self) {
        let mover = self.turn();
        self.times.iter_mut().for_each(|times| times.of_mut(mover).left = 0);
    }

    /// Moves the flag by a downtime from `since` to `until`, but never to more than the mover's whole time from its end.
    /// So a turn that began after the downtime gains nothing. If the system's clock has gone back, the turn begins anew.
    pub fn give_time_back(&mut self, since: Timestamp, until: Timestamp) {
        let mover = self.turn();
        let Some(times) = &mut self.times else { return };
        let latest = 1000 * (until + 1) + times.of(mover).left;
        times.flag_at = times.flag_at.map(|flag_at| match until < since {
            true => flag_at.min(latest),
            false => flag_at.max(latest.min(flag_at + 1000 * (until - since))),
        });
    }

    /// Stops the clock as it stood at `at`, and puts each side's next move outside it. Says whether it was running.
    pub fn interrupt(&mut self, at: Timestamp) -> bool {
        let mover = self.turn();
        let Some(times) = &mut self.times else { return false };
        (times.white.has_grace, times.black.has_grace) = (true, true);
        let was_running = times.stop(mover, 1000 * at);
        if was_running {
            self.wake_at = Some(at + UNDELIVERED_LIMIT);
        }
        was_running
    }

    /// Whether a side that has moved already is to have a move outside the clock.
    pub fn was_interrupted(&self) -> bool {
        self.times
            .iter()
            .any(|times| Side::ALL.into_iter().any(|side| times.of(side).has_grace && self.has_moved(side)))
    }
}
