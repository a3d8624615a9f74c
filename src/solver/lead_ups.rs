//! The positions from which another can be reached.

use std::collections::HashSet;

use super::canonical;
use crate::rules::{Position, RuleSet, Side};

/// The positions from which one of `positions` can be reached within `plies`, each in its [`canonical`] form.
pub fn lead_ups(positions: &[Position], rules: RuleSet, plies: usize) -> HashSet<Position> {
    let mut found: HashSet<_> = positions.iter().map(|&position| canonical(position)).collect();
    let mut farthest: Vec<_> = found.iter().copied().collect();
    for _ in 0..plies {
        let earlier = farthest.iter().flat_map(|&position| predecessors(position, rules)).map(canonical);
        farthest = earlier.filter(|&position| found.insert(position)).collect();
    }
    found
}

/// In every rule set, a slide is undone by a slide that the same side could make.
fn predecessors(position: Position, rules: RuleSet) -> impl Iterator<Item = Position> {
    let passed =
        |position: Position| Position::from_bits(position.bits(Side::White), position.hole(), !position.turn());
    passed(position)
        .into_iter()
        .flat_map(move |again| again.successors(rules))
        .filter_map(move |(_, back)| passed(back))
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, seq::IteratorRandom};
    use rand_chacha::ChaCha8Rng;

    use super::{super::arrangement::random_arrangement, *};

    #[test]
    fn every_move_is_found_backwards_and_nothing_else() {
        let mut random = ChaCha8Rng::seed_from_u64(1);
        for rules in RuleSet::NORMAL.into_iter().cycle().take(300) {
            let start = random_arrangement(&mut random);
            assert!(predecessors(start, rules).all(|earlier| earlier.successors(rules).any(|(_, next)| next == start)));
            let line = std::iter::successors(Some(start), |at| Some(at.successors(rules).choose(&mut random)?.1));
            for (plies, reached) in line.take(5).enumerate() {
                assert!(lead_ups(&[reached], rules, plies).contains(&canonical(start)), "{start} to {reached}");
            }
        }
    }
}
