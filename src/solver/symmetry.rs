//! The eight ways to turn or mirror the board. None of them changes a value.

use super::arrangement::white_to_move;
use crate::rules::{Position, Square};

/// One square of each kind: every other square is one of these, turned or mirrored.
pub(super) const DISTINCT_HOLES: [Square; 6] = [at(0, 0), at(1, 0), at(2, 0), at(1, 1), at(2, 1), at(2, 2)];

const fn at(column: u8, row: u8) -> Square {
    Square::new(column, row).expect("the square is on the board")
}

/// Three choices, a bit each: mirror the columns, mirror the rows, then swap columns with rows.
#[derive(Clone, Copy, Debug)]
pub(super) struct Symmetry(u8);

impl Symmetry {
    pub(super) const ALL: [Self; 8] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];

    pub(super) fn square(self, square: Square) -> Square {
        let column = if self.0 & 1 == 0 { square.column() } else { 4 - square.column() };
        let row = if self.0 & 2 == 0 { square.row() } else { 4 - square.row() };
        if self.0 & 4 == 0 { at(column, row) } else { at(row, column) }
    }

    /// The image of the position, coloured so that White is to move.
    pub(super) fn position(self, position: Position) -> Position {
        // Each mirror exchanges the squares of a mask with those a fixed number of bits above them.
        const MIRRORS: [&[(u32, u32)]; 3] = [
            &[(0x10_8421, 4), (0x21_0842, 2)],
            &[(0x1F, 20), (0x3E0, 10)],
            &[(0x8_2082, 4), (0x4104, 8), (0x208, 12), (0x10, 16)],
        ];
        let mut bits = position.bits(position.turn());
        for (choice, exchanges) in MIRRORS.into_iter().enumerate() {
            if self.0 >> choice & 1 == 1 {
                for &(mask, distance) in exchanges {
                    let differing = (bits ^ bits >> distance) & mask;
                    bits ^= differing | differing << distance;
                }
            }
        }
        white_to_move(bits, self.square(position.hole()))
    }
}

/// One position to stand for all that differ from it only by turning, mirroring, or swapping the colours
/// together with the turn.
pub fn canonical(position: Position) -> Position {
    let hole = Symmetry::ALL.into_iter().map(|symmetry| symmetry.square(position.hole())).min();
    Symmetry::ALL
        .into_iter()
        .filter(|symmetry| Some(symmetry.square(position.hole())) == hole)
        .map(|symmetry| symmetry.position(position))
        .min()
        .expect("some symmetry gave that hole")
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use rand::SeedableRng;
    use rand_chacha::ChaCha8Rng;

    use super::*;
    use crate::{rules::Side, solver::arrangement::random_arrangement};

    #[test]
    fn the_sixteen_forms_of_a_position_share_one_of_them_as_canonical() {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        for _ in 0..500 {
            let position = random_arrangement(&mut rng);
            let images = Symmetry::ALL.map(|symmetry| symmetry.position(position));
            assert!(images.contains(&canonical(position)));
            assert!(DISTINCT_HOLES.contains(&canonical(position).hole()));
            for (symmetry, image) in Symmetry::ALL.into_iter().zip(images) {
                assert!(Square::all().all(|square| position.at(square) == image.at(symmetry.square(square))));
                let swapped = Position::from_bits(image.bits(Side::Black), image.hole(), Side::Black).unwrap();
                assert_eq!([canonical(image), canonical(swapped)], [canonical(position); 2]);
            }
        }
    }

    #[test]
    fn the_symmetries_are_all_different() {
        let images: HashSet<_> = Symmetry::ALL.into_iter().map(|symmetry| symmetry.square(at(1, 0))).collect();
        assert_eq!(images.len(), 8);
    }
}
