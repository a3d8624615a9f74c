//! Every position once, in a fixed scrambled order, cut into parts that share no position.
//!
//! Daily puzzles rest on these numbers, so they must never change.

use std::ops::{Range, RangeInclusive};

use super::{Puzzle, soundness};
use crate::{
    rules::{Position, RuleSet, Sliding},
    solver::{
        Table, Value,
        arrangement::around_hole,
        canonical,
        symmetry::{DISTINCT_HOLES, Symmetry},
    },
};

/// A card is a hole and a colour for each other square. Most cards are blanks, without twelve of each colour, but
/// skipping those is quicker than numbering only the rest.
const CARDS: u32 = (DISTINCT_HOLES.len() as u32) << 24;
const COLOURS: u32 = (1 << 24) - 1;

/// Shares no factor with [`CARDS`], so its multiples visit each card once. It is near the golden section of
/// the deck, so that any run of them is spread evenly.
const STRIDE: u32 = 62_213_339;

const TWENTIETH: u32 = CARDS / 20;

/// The cards for practice puzzles, which no daily puzzle uses.
pub(super) const PRACTICE: Range<u32> = 15 * TWENTIETH..CARDS;

/// The cards for the days of one rule set. The rarer its puzzles are, the more it has.
pub(super) fn daily_part(rules: RuleSet) -> Range<u32> {
    match rules.sliding() {
        Sliding::Classic => 0..3 * TWENTIETH,
        Sliding::Convoy => 3 * TWENTIETH..8 * TWENTIETH,
        Sliding::Sandwich => 8 * TWENTIETH..PRACTICE.start,
    }
}

/// The puzzles on those cards that take so many of the solver's own moves, in the order of the cards.
pub(super) fn puzzles_on(cards: Range<u32>, table: &Table, own_moves: &RangeInclusive<u8>) -> Vec<Puzzle> {
    let plies = |moves: u8| 2 * u16::from(moves - 1) + soundness::last_plies(table.rules());
    let lengths = own_moves.clone().fold(0_u128, |lengths, moves| lengths | 1 << plies(moves));
    // The blanks are dropped without a branch, which could not be predicted.
    let (mut faces, mut kept) = (vec![0; cards.len()], 0);
    let mut face = (u64::from(cards.start) * u64::from(STRIDE) % u64::from(CARDS)) as u32;
    for _ in cards {
        faces[kept] = face;
        kept += usize::from((face & COLOURS).count_ones() == 12);
        face += STRIDE;
        face = face.min(face.wrapping_sub(CARDS));
    }
    let position = |&face: &u32| around_hole(DISTINCT_HOLES[face as usize >> 24], face & COLOURS);
    let positions: Vec<_> = faces[..kept].iter().map(position).collect();
    let examine = |((value, position), face): ((Value, Position), u32)| {
        // A position's mirror image may be on another card, so only the canonical form counts.
        if lengths.unbounded_shr(value.plies()?.into()) & 1 == 0 || canonical(position) != position {
            return None;
        }
        soundness::examine(table, Symmetry::ALL[face as usize % 31 % 8].position(position))
    };
    table.values(&positions).into_iter().zip(positions).zip(faces).filter_map(examine).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_stride_visits_every_card() {
        let (mut divisor, mut remainder) = (CARDS, STRIDE);
        while remainder != 0 {
            (divisor, remainder) = (remainder, divisor % remainder);
        }
        assert_eq!(divisor, 1);
    }
}
