//! Where each position's bit lies in a plane.
//!
//! A position is turned until its hole is one of the six distinct ones. The mover's counters on black squares
//! then choose a row of a bit matrix, and those on white squares a column. There is one matrix, a block, for each
//! hole and each way to split the twelve counters between the two colours of square.

use std::sync::LazyLock;

use super::{
    arrangement::white_to_move,
    symmetry::{DISTINCT_HOLES, Symmetry},
};
use crate::rules::{Position, Square};

/// The [`Square::bit`]s of the squares that choose the row.
pub(super) const ROW_SQUARES: u32 = 0x0155_5555;
/// The [`Square::bit`]s of the squares that choose the column.
pub(super) const COLUMN_SQUARES: u32 = 0x00AA_AAAA;

/// A block for each number of the mover's counters on row squares, from 0 to 12.
const BLOCKS_PER_HOLE: usize = 13;

/// The one layout, which is the same for every rule set.
pub(super) static LAYOUT: LazyLock<Layout> = LazyLock::new(Layout::new);

/// The number of a bit in a plane.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Slot(u32);

impl Slot {
    pub(super) fn new(word: usize, bit: usize) -> Self {
        Self((word * 64 + bit) as u32)
    }

    pub(super) fn word(self) -> usize {
        self.0 as usize / 64
    }

    pub(super) fn bit(self) -> u32 {
        self.0 % 64
    }

    /// The slots of the set bits in one word of a plane.
    pub(super) fn all_in(word: usize, bits: u64) -> impl Iterator<Item = Self> {
        let rests = std::iter::successors(Some(bits), |rest| Some(rest & rest.wrapping_sub(1)));
        rests.take_while(|&rest| rest != 0).map(move |rest| Self::new(word, rest.trailing_zeros() as usize))
    }

    pub(super) fn is_set(self, plane: &[u64]) -> bool {
        plane[self.word()] >> self.bit() & 1 == 1
    }
}

pub(super) struct Block {
    pub hole: Square,
    /// How many squares the hole stands for, and so how many positions each bit does.
    pub weight: u32,
    /// The mover's counters on row squares, for each row.
    pub rows: Vec<u32>,
    /// The mover's counters on column squares, for each column.
    pub columns: Vec<u32>,
    pub first_word: usize,
    pub words_per_row: usize,
}

pub(super) struct Layout {
    pub blocks: Vec<Block>,
    /// The length of a plane, in words.
    pub words: usize,
    /// Indexed by the hole's square.
    encoders: Vec<Encoder>,
    /// For each code, how many smaller ones have as many bits set.
    pub ranks: Vec<u16>,
}

/// Turns the board and packs it into a row code and a column code, in one look-up for each five squares.
pub(super) struct Encoder {
    pub first_block: usize,
    pub codes: [[u32; 32]; 5],
}

impl Layout {
    fn new() -> Self {
        let mut seen = [0; 14];
        let mut rank = |code: u16| {
            seen[code.count_ones() as usize] += 1;
            seen[code.count_ones() as usize] - 1
        };
        let ranks = (0..1 << 13).map(&mut rank).collect();
        let encoders: Vec<_> = Square::all().filter_map(|hole| Encoder::all(hole).next()).collect();
        let (mut blocks, mut words) = (Vec::new(), 0);
        for hole in DISTINCT_HOLES {
            let weight = encoders.iter().filter(|encoder| encoder.first_block == blocks.len()).count() as u32;
            let [rows, columns] = [ROW_SQUARES, COLUMN_SQUARES].map(|squares| subsets_by_size(hole, squares));
            for (rows, columns) in rows.into_iter().zip(columns.into_iter().rev()) {
                let (first_word, words_per_row) = (words, columns.len().div_ceil(64));
                words += rows.len() * words_per_row;
                blocks.push(Block { hole, weight, rows, columns, first_word, words_per_row });
            }
        }
        Self { blocks, words, encoders, ranks }
    }

    /// The first word of the row for the mover's counters on row squares.
    pub(super) fn row_start(&self, hole: Square, mover: u32) -> usize {
        let encoder = &self.encoders[usize::from(hole.index())];
        self.row_start_of_code(encoder, encoder.encode(mover))
    }

    #[inline]
    fn row_start_of_code(&self, encoder: &Encoder, codes: u32) -> usize {
        let code = (codes >> 16) as usize;
        let block = &self.blocks[encoder.first_block + code.count_ones() as usize];
        block.first_word + usize::from(self.ranks[code]) * block.words_per_row
    }

    /// The column for the mover's counters on column squares.
    pub(super) fn column(&self, hole: Square, mover: u32) -> usize {
        let code = self.encoders[usize::from(hole.index())].encode(mover) & 0xFFFF;
        self.ranks[code as usize].into()
    }

    #[inline]
    pub(super) fn slot(&self, position: Position) -> Slot {
        let encoder = &self.encoders[usize::from(position.hole().index())];
        let codes = encoder.encode(position.bits(position.turn()));
        Slot::new(self.row_start_of_code(encoder, codes), self.ranks[codes as usize & 0xFFFF].into())
    }

    pub(super) fn block(&self, slot: Slot) -> &Block {
        &self.blocks[self.blocks.partition_point(|block| block.first_word <= slot.word()) - 1]
    }

    /// The position in that slot, with White to move.
    pub(super) fn position(&self, slot: Slot) -> Position {
        let block = self.block(slot);
        let word = slot.word() - block.first_word;
        let (row, column) = (word / block.words_per_row, word % block.words_per_row * 64 + slot.bit() as usize);
        white_to_move(block.rows[row] | block.columns[column], block.hole)
    }
}

impl Encoder {
    /// An encoder for each way to turn that hole into a distinct one: two if it lies on an axis, eight in the centre.
    pub(super) fn all(hole: Square) -> impl Iterator<Item = Self> {
        let kind = move |symmetry: Symmetry| DISTINCT_HOLES.iter().position(|&it| it == symmetry.square(hole));
        Symmetry::ALL.into_iter().filter_map(move |symmetry| Some(Self::new(symmetry, kind(symmetry)?)))
    }

    fn new(symmetry: Symmetry, kind: usize) -> Self {
        let [rows, columns] = [ROW_SQUARES, COLUMN_SQUARES].map(|squares| code_order(DISTINCT_HOLES[kind], squares));
        let mut codes = [[0; 32]; 5];
        for square in Square::all() {
            let bit_in = |order: &[Square]| order.iter().position(|&it| it == symmetry.square(square));
            let code = bit_in(&rows).map(|bit| bit + 16).or_else(|| bit_in(&columns)).map_or(0, |bit| 1 << bit);
            for (five, entry) in codes[usize::from(square.row())].iter_mut().enumerate() {
                *entry |= code * (five >> square.column() & 1) as u32;
            }
        }
        Self { first_block: kind * BLOCKS_PER_HOLE, codes }
    }

    fn encode(&self, mover: u32) -> u32 {
        (0..5).fold(0, |code, row| code | self.codes[row][(mover >> (5 * row) & 31) as usize])
    }
}

/// The squares behind a code's bits, lowest first. Those in line with the hole come last, so that rows which
/// allow the same slides lie together and a sweep can pass over the rest.
fn code_order(hole: Square, squares: u32) -> Vec<Square> {
    let mut order: Vec<_> = Square::all().filter(|&square| square != hole && square.bit() & squares != 0).collect();
    order.sort_by_key(|square| {
        let (across, along) = (square.column().abs_diff(hole.column()), square.row().abs_diff(hole.row()));
        (across == 0 || along == 0, std::cmp::Reverse(across + along))
    });
    order
}

/// The subsets of the squares with up to twelve members, each size in the order of its codes.
fn subsets_by_size(hole: Square, squares: u32) -> [Vec<u32>; BLOCKS_PER_HOLE] {
    let mut subsets = vec![0_u32];
    for square in code_order(hole, squares) {
        let without = subsets.len();
        subsets.extend_from_within(..);
        subsets[without..].iter_mut().for_each(|subset| *subset |= square.bit());
    }
    let mut by_size: [Vec<u32>; BLOCKS_PER_HOLE] = Default::default();
    for subset in subsets {
        if let Some(same_size) = by_size.get_mut(subset.count_ones() as usize) {
            same_size.push(subset);
        }
    }
    by_size
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand_chacha::ChaCha8Rng;

    use super::*;
    use crate::solver::{ARRANGEMENTS, arrangement::random_arrangement, canonical};

    #[test]
    fn the_blocks_stand_for_every_arrangement() {
        let positions = |block: &Block| block.weight * (block.rows.len() * block.columns.len()) as u32;
        assert_eq!(LAYOUT.blocks.iter().map(positions).sum::<u32>(), ARRANGEMENTS);
    }

    #[test]
    fn a_slot_holds_the_same_position_turned() {
        let mut rng = ChaCha8Rng::seed_from_u64(2);
        for position in (0..5_000).map(|_| random_arrangement(&mut rng)) {
            assert_eq!(canonical(LAYOUT.position(LAYOUT.slot(position))), canonical(position));
        }
    }
}
