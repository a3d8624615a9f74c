//! One slot for all the mirror images of a position.
//!
//! A plane has a slot for each way of turning the hole into a distinct one. The tail uses only the least of them,
//! which halves its work.

use std::sync::LazyLock;

use super::slides::Packed;
use crate::{
    rules::Square,
    solver::layout::{Encoder, LAYOUT, Slot},
};

const CENTRE: usize = 12;
const CODES: usize = 1 << 13;

pub(super) static FOLDING: LazyLock<Folding> = LazyLock::new(Folding::new);

/// The codes of two images at once, for each five squares.
type Pair = [[u64; 32]; 5];

pub(super) struct Folding {
    pairs: Box<[Pair; 32]>,
    /// The centre's six further images.
    of_centre: [Pair; 3],
    /// By the hole and the number of the mover's counters on row squares: its block's first word, and words to a row.
    blocks: [[(u32, u32); 16]; 32],
    /// For each code, its rank above four bits for its number of counters.
    ranks: Box<[u16; CODES]>,
    /// How many squares each hole stands for.
    weights: [u32; 32],
}

fn pair(first: &Encoder, second: &Encoder) -> Pair {
    let both = |row: usize, five: usize| u64::from(first.codes[row][five]) << 32 | u64::from(second.codes[row][five]);
    std::array::from_fn(|row| std::array::from_fn(|five| both(row, five)))
}

#[inline(always)]
fn codes(pair: &Pair, mover: u32) -> [u32; 2] {
    let both = (0..5).fold(0, |both, row| both | pair[row][(mover >> (5 * row) & 31) as usize]);
    [(both >> 32) as u32, both as u32]
}

impl Folding {
    fn new() -> Self {
        let mut folding = Self {
            pairs: Box::new([Pair::default(); 32]),
            of_centre: Default::default(),
            blocks: Default::default(),
            ranks: Box::new(std::array::from_fn(|code| LAYOUT.ranks[code] << 4 | code.count_ones() as u16)),
            weights: [0; 32],
        };
        for (hole, square) in Square::all().enumerate() {
            let images: Vec<_> = Encoder::all(square).collect();
            let mut pairs = images.chunks(2).map(|two| pair(&two[0], &two[two.len() - 1]));
            [&mut folding.pairs[hole]]
                .into_iter()
                .chain(&mut folding.of_centre)
                .zip(&mut pairs)
                .for_each(|(place, pair)| *place = pair);
            for (place, block) in folding.blocks[hole].iter_mut().zip(&LAYOUT.blocks[images[0].first_block..]) {
                *place = (block.first_word as u32, block.words_per_row as u32);
            }
            folding.weights[hole] = 8 / images.len() as u32;
        }
        folding
    }

    #[inline(always)]
    pub(super) fn slot(&self, position: Packed) -> Slot {
        let (hole, mover) = (position.hole(), position.mover());
        let least = |pair| {
            let [first, second] = codes(pair, mover);
            first.min(second)
        };
        let mut code = least(&self.pairs[hole]);
        if hole == CENTRE {
            code = self.of_centre.iter().map(least).fold(code, u32::min);
        }
        let [row, column] = [code >> 16, code].map(|half| u32::from(self.ranks[half as usize % CODES]));
        let (first_word, words_per_row) = self.blocks[hole][row as usize % 16];
        Slot::new((first_word + (row >> 4) * words_per_row) as usize, (column >> 4) as usize)
    }

    /// How many arrangements a position's slot stands for: eight, unless the position is symmetric.
    #[inline(always)]
    pub(super) fn images(&self, position: Packed) -> u32 {
        let (hole, mover) = (position.hole(), position.mover());
        let [first, second] = codes(&self.pairs[hole], mover);
        if hole != CENTRE {
            return if first == second { self.weights[hole] } else { 8 };
        }
        let others = self.of_centre.iter().flat_map(|pair| codes(pair, mover)).chain([second]);
        8 / (1 + others.filter(|&other| other == first).count() as u32)
    }
}
