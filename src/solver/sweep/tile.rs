//! Eight 64×64 bit matrices side by side, one to each lane of a vector.

use super::simd::{LANES, Lanes, Row};

pub(super) const TILE_ROWS: usize = 64;
pub(super) const TILE_COLUMNS: usize = 64 * LANES;

#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Tile(pub [Row; TILE_ROWS]);

/// Which word holds a column once its tile is transposed, counting on through the tiles that follow.
pub(super) fn place_of_column(column: usize) -> u16 {
    let (tile, lane, row) = (column / TILE_COLUMNS, column / 64 % LANES, column % 64);
    (tile * TILE_COLUMNS + row * LANES + lane) as u16
}

impl Tile {
    pub(super) const EMPTY: Self = Self([[0; LANES]; TILE_ROWS]);

    /// Transposes each of the eight matrices, so that a word holds a column where it held a row.
    #[inline(always)]
    pub(super) fn transpose(&mut self, lanes: impl Lanes) {
        for first in 0..8 {
            self.exchange_among_eight::<8>(first, lanes);
        }
        for group in 0..8 {
            self.exchange_among_eight::<1>(8 * group, lanes);
        }
    }

    /// Three of the six rounds of a transposition, on eight rows, which fit in registers.
    #[inline(always)]
    fn exchange_among_eight<const STEP: usize>(&mut self, first: usize, lanes: impl Lanes) {
        let rows = &mut self.0[first..=first + 7 * STEP];
        let (a, e) = lanes.exchange(rows[0], rows[4 * STEP], 4 * STEP);
        let (b, f) = lanes.exchange(rows[STEP], rows[5 * STEP], 4 * STEP);
        let (c, g) = lanes.exchange(rows[2 * STEP], rows[6 * STEP], 4 * STEP);
        let (d, h) = lanes.exchange(rows[3 * STEP], rows[7 * STEP], 4 * STEP);
        let ((a, c), (b, d)) = (lanes.exchange(a, c, 2 * STEP), lanes.exchange(b, d, 2 * STEP));
        let ((e, g), (f, h)) = (lanes.exchange(e, g, 2 * STEP), lanes.exchange(f, h, 2 * STEP));
        (rows[0], rows[STEP]) = lanes.exchange(a, b, STEP);
        (rows[2 * STEP], rows[3 * STEP]) = lanes.exchange(c, d, STEP);
        (rows[4 * STEP], rows[5 * STEP]) = lanes.exchange(e, f, STEP);
        (rows[6 * STEP], rows[7 * STEP]) = lanes.exchange(g, h, STEP);
    }
}

#[cfg(test)]
mod tests {
    use rand::{Rng, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::*;
    use crate::solver::sweep::simd::Portable;

    #[test]
    fn transposing_puts_each_column_in_its_place() {
        let mut rng = ChaCha8Rng::seed_from_u64(3);
        let before = Tile([(); TILE_ROWS].map(|()| rng.random()));
        let mut after = before;
        after.transpose(Portable);
        for column in 0..TILE_COLUMNS {
            let word = after.0.as_flattened()[usize::from(place_of_column(column))];
            assert!((0..TILE_ROWS).all(|row| word >> row & 1 == before.0[row][column / 64] >> (column % 64) & 1));
        }
    }
}
