//! Numbering the arrangements of the counters.

use rand::Rng;

use crate::rules::{Position, Side, Square};

/// The ways to colour the 24 counters around one hole: C(24, 12).
pub(super) const COLOURINGS: u32 = BINOMIAL[24][12];

/// How many positions there are with a given side to move.
pub const ARRANGEMENTS: u32 = 25 * COLOURINGS;

const BINOMIAL: [[u32; 13]; 25] = {
    let mut table = [[0; 13]; 25];
    let mut n = 0;
    while n < 25 {
        table[n][0] = 1;
        let mut k = 1;
        while n > 0 && k < 13 {
            table[n][k] = table[n - 1][k - 1] + table[n - 1][k];
            k += 1;
        }
        n += 1;
    }
    table
};

/// White to move, with the twelve counters given by their [`Square::bit`]s.
pub(super) fn white_to_move(white: u32, hole: Square) -> Position {
    Position::from_bits(white, hole, Side::White).expect("the solver makes only sets of twelve that avoid the hole")
}

/// The colouring of that rank, counted in the order of White's bits as a number. White is to move.
pub(super) fn arrangement(hole: Square, mut rank: u32) -> Position {
    let (mut white, mut left) = (0_u32, 12);
    for place in (0..24).rev() {
        let without = BINOMIAL[place][left];
        let taken = u32::from(rank >= without);
        white |= taken << place;
        rank -= taken * without;
        left -= taken as usize;
    }
    around_hole(hole, white)
}

/// White to move, with a bit in `white` for each square but the hole.
pub(super) fn around_hole(hole: Square, white: u32) -> Position {
    let below_hole = hole.bit() - 1;
    white_to_move(white & below_hole | (white & !below_hole) << 1, hole)
}

/// Any arrangement, each as likely as the next, with White to move.
pub(super) fn random_arrangement(rng: &mut impl Rng) -> Position {
    let hole = Square::from_index(rng.random_range(0..25)).expect("there are 25 squares");
    arrangement(hole, rng.random_range(0..COLOURINGS))
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default()
        })]

        #[test]
        fn the_next_rank_is_a_later_arrangement(hole in 0..25_u8, rank in 1..COLOURINGS) {
            let hole = Square::from_index(hole).unwrap();
            prop_assert!(arrangement(hole, rank - 1) < arrangement(hole, rank));
        }
    }

    #[test]
    fn the_ranks_run_from_the_lowest_squares_to_the_highest() {
        assert_eq!(arrangement(Square::CENTRE, 0).to_string(), "bbbbb/bbbbb/ww.bb/wwwww/wwwww w");
        assert_eq!(arrangement(Square::CENTRE, COLOURINGS - 1).to_string(), "wwwww/wwwww/bb.ww/bbbbb/bbbbb w");
    }
}
