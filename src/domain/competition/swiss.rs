//! Pairing one round of a Swiss, as a matching of greatest weight.

use std::{cmp::Reverse, collections::HashSet, convert::Infallible};

use rustworkx_core::{max_weight_matching::max_weight_matching, petgraph::graph::UnGraph};

use super::{bracket::Seed, fixtures::Fixture};

/// At first each player is tried only against this many players below them, which is much quicker than against all.
const NEIGHBOURS: usize = 12;
/// Large enough that a gap in score outweighs all the distances in the pairing order together.
const SCORE_COST: i128 = 1 << 20;
const FULL_WEIGHT: i128 = 1 << 32;

#[derive(Clone, Copy, Debug)]
pub struct Contender {
    pub seed: Seed,
    pub half_points: usize,
}

/// Enough rounds that at most one player can win every match.
pub fn rounds(entrants: usize) -> usize {
    entrants.next_power_of_two().ilog2() as usize
}

/// Pairs the round after `earlier`, the leaders first. `None` if that needs a second meeting or a second bye.
pub fn pair(contenders: &[Contender], earlier: &[Fixture]) -> Option<Vec<Fixture>> {
    let order = in_pairing_order(contenders);
    let pairs = best_pairs(&order, earlier, NEIGHBOURS).or_else(|| best_pairs(&order, earlier, order.len()))?;
    let round = earlier.last().map_or(1, |last| last.round + 1);
    let firsts = |seed| earlier.iter().filter(|each| each.first == seed && each.second.is_some()).count();
    let fixture = |((higher, lower), tie): ((usize, usize), usize)| {
        let (first, second) = match (order[higher].seed, order.get(lower).map(|lower| lower.seed)) {
            (higher, Some(lower)) if firsts(lower) < firsts(higher) => (lower, Some(higher)),
            pair => pair,
        };
        Fixture { tie, round, first, second }
    };
    (order.len() >= 2).then(|| pairs.into_iter().zip(earlier.len()..).map(fixture).collect())
}

/// Sorts by score. Among equals, the top half of the seeds alternates with the bottom half, whom they should meet.
fn in_pairing_order(contenders: &[Contender]) -> Vec<Contender> {
    let mut ranked = contenders.to_vec();
    ranked.sort_by_key(|each| (Reverse(each.half_points), each.seed));
    let mut order = Vec::new();
    for mut equals in ranked.chunk_by(|a, b| a.half_points == b.half_points) {
        // The group's best seed meets the player left over from the higher scores.
        if order.len() % 2 == 1 {
            order.push(equals[0]);
            equals = &equals[1..];
        }
        let (top, bottom) = equals.split_at(equals.len() / 2);
        order.extend(top.iter().zip(bottom).flat_map(|(&a, &b)| [a, b]).chain(bottom[top.len()..].iter().copied()));
    }
    order
}

/// Pairs of places in `order`. With an odd number, the place after the last stands for the bye.
fn best_pairs(order: &[Contender], earlier: &[Fixture], reach: usize) -> Option<Vec<(usize, usize)>> {
    let met: HashSet<_> =
        earlier.iter().flat_map(|each| [(Some(each.first), each.second), (each.second, Some(each.first))]).collect();
    let places = order.len().next_multiple_of(2);
    let mut graph = UnGraph::<(), i128>::default();
    let nodes: Vec<_> = (0..places).map(|_| graph.add_node(())).collect();
    let lowest = order.last().map_or(0, |last| last.half_points);
    for (higher, one) in order.iter().enumerate() {
        for lower in (higher + 1..places).filter(|&lower| lower - higher <= reach || lower == order.len()) {
            let other = order.get(lower);
            if !met.contains(&(Some(one.seed), other.map(|other| other.seed))) {
                // The bye counts as below everyone, so that it goes to the lowest score that has not had one.
                let gap = (one.half_points - other.map_or(lowest, |other| other.half_points)) as i128;
                let gap = gap + if other.is_none() { 8 } else { 0 };
                let cost = gap * gap * SCORE_COST + (lower - higher) as i128;
                graph.add_edge(nodes[higher], nodes[lower], FULL_WEIGHT - cost);
            }
        }
    }
    let Ok(matched) = max_weight_matching(&graph, true, |edge| Ok::<_, Infallible>(*edge.weight()), false);
    let mut pairs: Vec<_> = matched.into_iter().map(|(a, b)| (a.min(b), a.max(b))).collect();
    pairs.sort_by_key(|&(higher, lower)| (lower == order.len(), higher));
    (2 * pairs.len() == places).then_some(pairs)
}

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;

    fn level(count: usize) -> Vec<Contender> {
        (0..count).map(|seed| Contender { seed, half_points: 0 }).collect()
    }

    fn exists(left: &[Option<Seed>], earlier: &[Fixture]) -> bool {
        let Some((&one, rest)) = left.split_first() else { return true };
        let have_met =
            |other| earlier.iter().any(|each| [(one, other), (other, one)].contains(&(Some(each.first), each.second)));
        (0..rest.len()).any(|at| !have_met(rest[at]) && exists(&[&rest[..at], &rest[at + 1..]].concat(), earlier))
    }

    /// Plays a round at random, and checks that everyone is seated once and that no fixture repeats.
    fn play(round: Vec<Fixture>, field: &mut [Contender], earlier: &mut Vec<Fixture>, random: &mut impl Rng) {
        let mut seated: Vec<_> = round.iter().flat_map(|each| each.seeds()).collect();
        seated.sort();
        assert!(seated.into_iter().eq(field.iter().map(|each| each.seed)));
        for fixture in round {
            let is_same = |old: &Fixture| {
                old.seeds().count() == fixture.seeds().count() && old.seeds().all(|seed| fixture.has(seed))
            };
            assert!(!earlier.iter().any(is_same), "{fixture:?} again");
            let won = if fixture.second.is_some() { random.random_range(0..=2) } else { 2 };
            for each in field.iter_mut().filter(|each| fixture.has(each.seed)) {
                each.half_points += if each.seed == fixture.first { won } else { 2 - won };
            }
            earlier.push(fixture);
        }
    }

    #[test]
    fn the_top_half_meets_the_bottom_half_and_the_last_seed_has_the_bye() {
        let seeds: Vec<_> = pair(&level(7), &[]).unwrap().iter().map(|each| (each.first, each.second)).collect();
        assert_eq!(seeds, [(0, Some(3)), (1, Some(4)), (2, Some(5)), (6, None)]);
    }

    #[test]
    fn a_pairing_is_found_exactly_when_one_exists() {
        let mut random = ChaCha8Rng::seed_from_u64(1);
        for _ in 0..200 {
            let (mut field, mut earlier) = (level(random.random_range(3..=10)), Vec::new());
            loop {
                field.retain(|_| random.random_ratio(19, 20));
                let seats = field.iter().map(|each| Some(each.seed)).chain((field.len() % 2 == 1).then_some(None));
                let round = pair(&field, &earlier);
                assert_eq!(round.is_some(), field.len() >= 2 && exists(&seats.collect::<Vec<_>>(), &earlier));
                let Some(round) = round else { break };
                play(round, &mut field, &mut earlier, &mut random);
            }
        }
    }

    #[test]
    fn trying_only_neighbours_pairs_scores_as_closely_as_trying_everyone() {
        let mut random = ChaCha8Rng::seed_from_u64(2);
        for size in [17, 30, 33, 64, 81] {
            let (mut field, mut earlier) = (level(size), Vec::new());
            for _ in 0..rounds(size) {
                let order = in_pairing_order(&field);
                let gaps = |reach| -> usize {
                    let gap = |(a, b): (usize, usize)| Some(order[a].half_points - order.get(b)?.half_points);
                    best_pairs(&order, &earlier, reach).unwrap().into_iter().filter_map(gap).map(|gap| gap * gap).sum()
                };
                assert_eq!(gaps(NEIGHBOURS), gaps(size));
                play(pair(&field, &earlier).unwrap(), &mut field, &mut earlier, &mut random);
            }
        }
    }
}
