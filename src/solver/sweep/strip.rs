//! The unit of work in a sweep: up to 64 rows of one block, few enough to stay in the first-level cache.

use super::{
    links::Link,
    simd::{LANES, Lanes},
    tile::{TILE_COLUMNS, TILE_ROWS, Tile},
};
use crate::solver::layout::Block;

pub(super) const STAGE_BITS: usize = 4;

pub(super) struct Strip<'a> {
    block: &'a Block,
    links: &'a [Link],
    /// The strip's index within its block.
    number: usize,
    rows: usize,
    unsettled: u32,
}

/// One strip's part in one sweep. No other job writes the same words, and none writes `goal`.
pub(super) struct Job<'a, 'links> {
    pub strip: &'a mut Strip<'links>,
    pub finds_wins: bool,
    /// The whole plane of lost positions when finding wins, or of unwon ones when finding losses.
    pub goal: &'a [u64],
    /// The strip's words of the other of those two planes.
    pub changing: &'a mut [u64],
    /// The strip's words of the stage planes in which this sweep's number has a bit set.
    pub marks: [Option<&'a mut [u64]>; STAGE_BITS],
}

impl<'a> Strip<'a> {
    pub(super) fn cut((block, links): (&'a Block, &'a Vec<Link>)) -> impl Iterator<Item = Self> {
        block.rows.chunks(TILE_ROWS).enumerate().map(move |(number, rows)| {
            let unsettled = (rows.len() * block.columns.len()) as u32;
            Self { block, links, number, rows: rows.len(), unsettled }
        })
    }

    pub(super) fn is_settled(&self) -> bool {
        self.unsettled == 0
    }

    /// Splits this strip's words off the front of what earlier strips have left of a plane.
    pub(super) fn take<'plane>(&self, rest: &mut &'plane mut [u64]) -> &'plane mut [u64] {
        rest.split_off_mut(..self.rows * self.block.words_per_row).expect("a plane covers every strip")
    }

    /// Sets every bit that stands for a position, leaving the padding at the end of each row clear.
    pub(super) fn fill(&self, words: &mut [u64]) {
        let width = self.block.words_per_row;
        words.fill(u64::MAX);
        for row in words.chunks_mut(width.max(1)) {
            row[width - 1] >>= 64 * width - self.block.columns.len();
        }
    }

    /// The positions with a move into `goal`, as this strip's rows.
    ///
    /// Rows can be moved as they lie. Columns are moved while the tiles are transposed, when each is one word.
    #[inline(always)]
    fn reaching(&self, goal: &[u64], reached: &mut [Tile; 2], lanes: impl Lanes) {
        let mut by_column = [0_u64; 2 * TILE_COLUMNS];
        for link in self.links {
            let rows = &link.rows[self.number];
            for (half, columns) in link.columns.iter().enumerate() {
                if rows.is_empty() || columns.is_empty() {
                    continue;
                }
                let mut successors = Tile::EMPTY;
                for row in rows {
                    let first = row.to as usize + half * LANES;
                    successors.0[usize::from(row.from) % TILE_ROWS].copy_from_slice(&goal[first..first + LANES]);
                }
                successors.transpose(lanes);
                let successors = successors.0.as_flattened();
                // The remainders change nothing; they spare the bounds checks.
                for column in columns {
                    by_column[usize::from(column.from) % (2 * TILE_COLUMNS)] |=
                        successors[usize::from(column.to) % TILE_COLUMNS];
                }
            }
        }
        let tiles = self.block.words_per_row.div_ceil(LANES);
        for (tile, columns) in reached.iter_mut().zip(by_column.chunks_exact(TILE_COLUMNS)).take(tiles) {
            tile.0.as_flattened_mut().copy_from_slice(columns);
            tile.transpose(lanes);
        }
    }
}

impl Job<'_, '_> {
    /// Returns how many positions it settled, counting every image of each.
    #[inline(always)]
    pub(super) fn run(self, lanes: impl Lanes) -> u32 {
        let Self { strip, finds_wins, goal, changing, marks } = self;
        let width = strip.block.words_per_row;
        let mut reached = [Tile::EMPTY; 2];
        strip.reaching(goal, &mut reached, lanes);

        // Each row overwrites the spare lanes of the one before.
        let mut fresh = [0_u64; 2 * LANES * TILE_ROWS];
        for row in 0..strip.rows {
            let words = &mut fresh[row * width..][..2 * LANES];
            words[..LANES].copy_from_slice(&reached[0].0[row]);
            words[LANES..].copy_from_slice(&reached[1].0[row]);
        }

        let own_goal = &goal[strip.block.first_word + strip.number * TILE_ROWS * width..];
        let negation = if finds_wins { 0 } else { u64::MAX };
        let mut settled = 0;
        for ((fresh, changing), goal) in fresh.iter_mut().zip(changing).zip(own_goal) {
            // The two planes differ exactly where a position is neither won nor lost yet.
            *fresh = (*fresh ^ negation) & (*changing ^ goal);
            *changing ^= *fresh;
            settled += fresh.count_ones();
        }
        if settled > 0 {
            for plane in marks.into_iter().flatten() {
                plane.iter_mut().zip(&fresh).for_each(|(word, fresh)| *word |= fresh);
            }
        }
        strip.unsettled -= settled;
        settled * strip.block.weight
    }
}
