//! Moves on bare bits, with no branch to mispredict.

use crate::rules::{Direction, Position, RuleSet, Sliding, Square};

const BOARD: u32 = (1 << 25) - 1;
/// Four squares share the hole's row, and four its column.
pub(super) const MOST_SLIDES: usize = 8;

/// A position as its hole's number, above a bit for each of the mover's counters.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Packed(u32);

impl Packed {
    pub(super) fn of(position: Position) -> Self {
        Self(u32::from(position.hole().index()) << 25 | position.bits(position.turn()))
    }

    pub(super) fn hole(self) -> usize {
        (self.0 >> 25) as usize % 32
    }

    pub(super) fn mover(self) -> u32 {
        self.0 & BOARD
    }

    /// The same board with the other side to move.
    fn passed(self) -> Self {
        Self(self.0 ^ BOARD ^ 1 << self.hole())
    }
}

/// The slides into one hole, by the square of their farthest counter.
#[derive(Clone, Copy, Default)]
struct Fan {
    /// The squares that must be the mover's.
    needed: [u32; MOST_SLIDES],
    carried: [u32; MOST_SLIDES],
    /// The rotation of the bits that takes them one square on.
    rotation: [u32; MOST_SLIDES],
    /// The new hole, as it is packed. `hole_and_pass` adds the bits that pass the turn.
    hole: [u32; MOST_SLIDES],
    hole_and_pass: [u32; MOST_SLIDES],
}

pub(super) struct Slides([Fan; 32]);

impl Slides {
    pub(super) fn new(rules: RuleSet) -> Self {
        let mut fans = [Fan::default(); 32];
        for (hole, fan) in Square::all().zip(&mut fans) {
            let mut index = 0;
            for direction in Direction::ALL {
                let Some(nearest) = hole.step(direction) else { continue };
                let mut carried = 0;
                for farthest in std::iter::successors(Some(nearest), |square| square.step(direction)) {
                    carried |= farthest.bit();
                    fan.needed[index] = match rules.sliding() {
                        Sliding::Classic if farthest != nearest => hole.bit(),
                        Sliding::Classic | Sliding::Convoy => carried,
                        Sliding::Sandwich => nearest.bit() | farthest.bit(),
                    };
                    fan.carried[index] = carried;
                    fan.rotation[index] = u32::from(hole.index().wrapping_sub(nearest.index())) % 32;
                    fan.hole[index] = u32::from(farthest.index()) << 25;
                    fan.hole_and_pass[index] = fan.hole[index] | BOARD ^ farthest.bit();
                    index += 1;
                }
            }
        }
        Self(fans)
    }

    /// Writes the positions after each move at the start of `out`, and returns how many there are.
    #[inline(always)]
    pub(super) fn successors(&self, position: Packed, out: &mut [Packed; MOST_SLIDES]) -> usize {
        let fan = &self.0[position.hole()];
        fan.spread(position.mover(), &fan.hole_and_pass, out)
    }

    /// Writes the positions one move earlier to `out`, and returns how many. The same side can always undo its slide.
    #[inline(always)]
    pub(super) fn predecessors(&self, position: Packed, out: &mut [Packed; MOST_SLIDES]) -> usize {
        let fan = &self.0[position.hole()];
        fan.spread(position.passed().mover(), &fan.hole, out)
    }
}

impl Fan {
    #[inline(always)]
    fn spread(&self, own: u32, holes: &[u32; MOST_SLIDES], out: &mut [Packed; MOST_SLIDES]) -> usize {
        let mut count = 0;
        for (index, hole) in holes.iter().enumerate() {
            let moving = own & self.carried[index];
            out[count % MOST_SLIDES] = Packed((own ^ moving | moving.rotate_left(self.rotation[index])) ^ hole);
            count += usize::from(!own & self.needed[index] == 0);
        }
        count
    }
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand_chacha::ChaCha8Rng;

    use super::*;
    use crate::solver::arrangement::random_arrangement;

    #[test]
    fn they_are_the_games_own_moves_and_each_is_found_backwards() {
        let (mut random, mut out) = (ChaCha8Rng::seed_from_u64(1), [Packed::default(); MOST_SLIDES]);
        for rules in RuleSet::all() {
            let slides = Slides::new(rules);
            for position in (0..1000).map(|_| random_arrangement(&mut random)) {
                let (count, found) = (slides.successors(Packed::of(position), &mut out), out);
                assert_eq!(count, position.moves(rules).count());
                for next in position.successors(rules).map(|(_, next)| Packed::of(next)) {
                    let before = slides.predecessors(next, &mut out);
                    assert!(
                        found[..count].contains(&next) && out[..before].contains(&Packed::of(position)),
                        "{position}"
                    );
                }
            }
        }
    }
}
