//! How likely an imperfect player is to spoil a result. The computer's traps and the ladder's deals both rest on this.

use super::{Table, Value};
use crate::rules::Position;

/// How many positions one estimate may look up, which takes a few milliseconds.
const MOST_LOOK_UPS: u32 = 4_000;

/// An imagined player. They always notice an end within `sure` plies, never one beyond `faint`, and sometimes one in
/// between. They take a win that they notice, and otherwise move at random, avoiding the losses that they notice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sight {
    pub sure: u16,
    pub faint: u16,
}

impl Sight {
    /// A player who sees exactly so many plies ahead. With 0 they move at random.
    pub const fn of(plies: u16) -> Self {
        Self { sure: plies, faint: plies }
    }

    fn chance_of_noticing(self, value: Value) -> f32 {
        let Some(plies) = value.plies() else { return 0.0 };
        (f32::from((self.faint + 1).saturating_sub(plies)) / f32::from(self.faint + 1 - self.sure)).min(1.0)
    }
}

/// For each position, the chance that the player to move slips against the most testing replies. All are searched
/// to one depth, which is as great as the look-ups allow.
pub(super) fn chances_of_a_slip(
    table: &Table,
    (positions, plies_left): (&[Position], usize),
    sight: Sight,
) -> Vec<f32> {
    let mut search = Search { table, sight, look_ups_left: MOST_LOOK_UPS, was_cut_short: true };
    let mut chances = vec![0.0; positions.len()];
    for moves in 1.. {
        if !std::mem::take(&mut search.was_cut_short) {
            break;
        }
        let deeper = |&position| search.slip(position, table.value(position).within(plies_left), plies_left, moves);
        let Some(deeper) = positions.iter().map(deeper).collect() else { break };
        chances = deeper;
    }
    chances
}

struct Search<'a> {
    table: &'a Table,
    sight: Sight,
    look_ups_left: u32,
    /// Whether some line went on beyond the depth searched.
    was_cut_short: bool,
}

impl Search<'_> {
    /// The value of `position` for the side to move. `None` once the look-ups are spent.
    fn look_up(&mut self, position: Position, plies_left: usize) -> Option<Value> {
        self.look_ups_left = self.look_ups_left.checked_sub(1)?;
        Some(self.table.value(position).within(plies_left))
    }

    /// The chance that the player, who is to move and has `value`, slips within `moves` moves.
    fn slip(&mut self, position: Position, value: Value, plies_left: usize, moves: u32) -> Option<f32> {
        let overlooks_the_win = if value.is_win() { 1.0 - self.sight.chance_of_noticing(value) } else { 1.0 };
        if overlooks_the_win == 0.0 || plies_left == 0 {
            return Some(0.0);
        }
        let (mut weights, mut slips) = (0.0, 0.0);
        for (_, next) in position.successors(self.table.rules()) {
            let worth = self.look_up(next, plies_left - 1)?.one_ply_earlier();
            let is_a_slip = worth.sign() < value.sign();
            let weight = if is_a_slip { 1.0 - self.sight.chance_of_noticing(worth) } else { 1.0 };
            weights += weight;
            slips += if is_a_slip { weight } else { self.worst_reply(next, value, plies_left - 1, moves - 1)? };
        }
        Some(if slips == 0.0 { 0.0 } else { overlooks_the_win * slips / weights })
    }

    /// The player's greatest chance of a later slip, over the replies that give them no more than `value`.
    fn worst_reply(&mut self, position: Position, value: Value, plies_left: usize, moves: u32) -> Option<f32> {
        if moves == 0 || plies_left == 0 {
            self.was_cut_short |= !position.is_stuck();
            return Some(0.0);
        }
        let mut worst = 0.0;
        for (_, next) in position.successors(self.table.rules()) {
            let left = self.look_up(next, plies_left - 1)?;
            if left.sign() == value.sign() {
                worst = self.slip(next, left, plies_left - 1, moves)?.max(worst);
            }
        }
        Some(worst)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        rules::{Game, RuleSet},
        solver::Tables,
    };

    #[test]
    fn someone_who_sees_to_the_end_never_slips_and_a_random_mover_does() {
        let table = Tables::shared().get_blocking(RuleSet::Classic);
        let after_up = Position::CENTRE.play(RuleSet::Classic, "up".parse().unwrap()).unwrap();
        let chance = |plies| chances_of_a_slip(table, (&[after_up], Game::MAX_PLIES), Sight::of(plies))[0];
        assert_eq!(chance(15), 0.0);
        // The whole tree gives 66%, and a search that is cut short can only find fewer traps.
        assert!((0.4..0.665).contains(&chance(0)), "{}", chance(0));
    }

    #[test]
    fn an_end_between_sure_and_faint_is_sometimes_noticed() {
        let noticed = [1, 2, 3, 5, 6].map(|plies| Sight { sure: 2, faint: 5 }.chance_of_noticing(Value::Loss(plies)));
        assert_eq!(noticed, [1.0, 1.0, 0.75, 0.25, 0.0]);
    }
}
