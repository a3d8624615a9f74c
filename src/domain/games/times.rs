//! Both sides' time under a clock for the whole game. `timing.rs` keeps it.

use crate::{
    domain::{MINUTE, Millis, time::GameClock},
    rules::Side,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Times {
    pub clock: GameClock,
    pub white: SideTime,
    pub black: SideTime,
    /// For each move, the time that its mover had before it.
    pub earlier: Vec<Millis>,
    /// When the mover's time runs out, while it is running.
    pub flag_at: Option<Millis>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SideTime {
    /// As of the last move.
    pub left: Millis,
    /// Whether the side's next move is outside the clock, as its first is, and its first after an interruption.
    pub has_grace: bool,
}

impl Times {
    pub fn new(clock: GameClock) -> Self {
        let whole = SideTime { left: 1000 * MINUTE * clock.minutes(), has_grace: true };
        Self { clock, white: whole, black: whole, earlier: Vec::new(), flag_at: None }
    }

    pub fn of(&self, side: Side) -> SideTime {
        if side == Side::White { self.white } else { self.black }
    }

    pub(super) fn of_mut(&mut self, side: Side) -> &mut SideTime {
        if side == Side::White { &mut self.white } else { &mut self.black }
    }

    /// Stops the mover's time as it stood at `at`, and says whether it was running.
    pub(super) fn stop(&mut self, mover: Side, at: Millis) -> bool {
        let Some(flag_at) = self.flag_at.take() else { return false };
        let time = self.of_mut(mover);
        time.left = (flag_at - at).clamp(0, time.left);
        true
    }
}
