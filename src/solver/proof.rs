//! Checks of a table against the rules themselves.
//!
//! Only the true values agree with their successors' everywhere, by induction on the distance to the end. So
//! checking every position proves the table.

use super::{
    Machine, Table, Value,
    arrangement::{COLOURINGS, arrangement},
    matching::mover_wins_classic,
    pool::Pool,
};
use crate::rules::{Position, RuleSet, Square};

const POSITIONS_PER_JOB: u32 = 1 << 16;

/// A value that cannot be right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    /// The position's value is the first, and its best move's is the second.
    #[error("{0} is held to be a {1}, but its best move is a {2}")]
    Successors(Position, Value, Value),
    /// The matching argument gives this classic position to the other side.
    #[error("{0} is held to be a {1}, but the matching argument says otherwise")]
    Matching(Position, Value),
}

impl Table {
    /// Checks every arrangement, on every core. `progress` hears the size of each batch that passes.
    pub fn verify(&self, progress: impl Fn(u32) + Sync) -> Result<(), Flaw> {
        let firsts = (0..COLOURINGS).step_by(POSITIONS_PER_JOB as usize);
        let jobs = Square::all().flat_map(|hole| firsts.clone().map(move |first| (hole, first)));
        let results = Pool::new(Machine::detect().threads).map(jobs, |(hole, first)| {
            let end = COLOURINGS.min(first + POSITIONS_PER_JOB);
            (first..end).map(|rank| arrangement(hole, rank)).try_for_each(|it| self.check(it, self.value(it)))?;
            progress(end - first);
            Ok(())
        });
        results.into_iter().collect()
    }

    fn check(&self, position: Position, value: Value) -> Result<(), Flaw> {
        let moves = position.successors(self.rules()).map(|(_, next)| self.value(next).one_ply_earlier());
        let best = moves.max().unwrap_or(if self.rules().is_misere() { Value::Win(0) } else { Value::Loss(0) });
        if value != best {
            Err(Flaw::Successors(position, value, best))
        } else if self.rules() == RuleSet::Classic && value.is_win() != mover_wins_classic(position) {
            Err(Flaw::Matching(position, value))
        } else {
            Ok(())
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand_chacha::ChaCha8Rng;

    use super::*;
    use crate::solver::{Tables, arrangement::random_arrangement, layout::LAYOUT};

    #[test]
    fn a_sample_agrees_with_its_successors_and_with_the_matching_argument() {
        let mut rng = ChaCha8Rng::seed_from_u64(4);
        for rules in RuleSet::all_with_misere() {
            let table = Tables::shared().get_blocking(rules);
            for position in (0..100_000).map(|_| random_arrangement(&mut rng)) {
                assert_eq!(table.check(position, table.value(position)), Ok(()), "{rules}");
            }
        }
    }

    #[test]
    fn a_sample_of_the_draws_and_long_games_agrees_with_its_successors() {
        let mut rng = ChaCha8Rng::seed_from_u64(5);
        for rules in RuleSet::all_with_misere() {
            let table = Tables::shared().get_blocking(rules);
            for slot in (0..20_000).filter_map(|_| table.random_late_slot(&mut rng)) {
                assert_eq!(table.check(LAYOUT.position(slot), table.value(LAYOUT.position(slot))), Ok(()));
                for (_, next) in LAYOUT.position(slot).successors(rules) {
                    assert_eq!(table.check(next, table.value(next)), Ok(()));
                }
            }
        }
    }

    #[test]
    fn a_wrong_distance_is_caught() {
        let flaw = Tables::shared().get_blocking(RuleSet::Classic).check(Position::CENTRE, Value::Loss(14));
        assert_eq!(flaw, Err(Flaw::Successors(Position::CENTRE, Value::Loss(14), Value::Loss(16))));
    }
}
