//! Moves as maps between bit matrices.
//!
//! Fix a slide and the colours of the counters that it carries. Then what stands on the row squares afterwards
//! depends only on what stood on them before, and likewise for the column squares. So the slide sends whole rows
//! to rows and whole columns to columns.

use super::tile::{TILE_COLUMNS, TILE_ROWS, place_of_column};
use crate::{
    rules::{Direction, RuleSet, Sliding, Square},
    solver::layout::{Block, COLUMN_SQUARES, LAYOUT, ROW_SQUARES},
};

/// Where one slide leads from the positions of one block.
pub(super) struct Link {
    /// For each strip, the rows that allow the slide.
    pub rows: Vec<Vec<RowLink>>,
    /// The columns that allow it, by the tile that they lead to. No block is wider than two tiles.
    pub columns: [Vec<ColumnLink>; 2],
}

pub(super) struct RowLink {
    /// Counted from the strip's first row.
    pub from: u8,
    /// The first word of the successors' row.
    pub to: u32,
}

/// A column and its successors' column, as indexes of words in transposed tiles.
pub(super) struct ColumnLink {
    pub from: u16,
    pub to: u16,
}

/// A slide with the colours of its counters. All sets are of [`Square::bit`]s.
#[derive(Clone, Copy)]
struct Slide {
    old_hole: Square,
    new_hole: Square,
    carried: u32,
    /// The mover's counters among those carried.
    own_before: u32,
    /// Where the opponent's counters among them arrive.
    other_after: u32,
}

impl Slide {
    /// The opponent's counters on `squares` after the slide, if the mover's counters there allow it.
    fn apply(self, mover: u32, squares: u32) -> Option<u32> {
        let other_unmoved = !(mover | self.carried | self.old_hole.bit());
        (mover & self.carried == self.own_before & squares).then_some((other_unmoved | self.other_after) & squares)
    }
}

fn slides(rules: RuleSet, hole: Square) -> Vec<Slide> {
    let mut slides = Vec::new();
    for direction in Direction::ALL {
        let mut shorter = vec![Slide { old_hole: hole, new_hole: hole, carried: 0, own_before: 0, other_after: 0 }];
        for end in std::iter::successors(hole.step(direction), |square| square.step(direction)) {
            let mut longer = Vec::new();
            for slide in shorter {
                let extended = Slide { new_hole: end, carried: slide.carried | end.bit(), ..slide };
                let ending_in_own = Slide { own_before: slide.own_before | end.bit(), ..extended };
                slides.push(ending_in_own);
                if rules.sliding() != Sliding::Classic {
                    longer.push(ending_in_own);
                }
                if rules.sliding() == Sliding::Sandwich && slide.carried != 0 {
                    longer.push(Slide { other_after: slide.other_after | slide.new_hole.bit(), ..extended });
                }
            }
            shorter = longer;
        }
    }
    slides
}

pub(super) fn of_block(rules: RuleSet, block: &Block) -> Vec<Link> {
    slides(rules, block.hole).into_iter().filter_map(|slide| link(slide, block)).collect()
}

fn link(slide: Slide, block: &Block) -> Option<Link> {
    let mut columns = [Vec::new(), Vec::new()];
    for (from, &mover) in block.columns.iter().enumerate() {
        if let Some(next_mover) = slide.apply(mover, COLUMN_SQUARES) {
            let to = LAYOUT.column(slide.new_hole, next_mover);
            columns[to / TILE_COLUMNS]
                .push(ColumnLink { from: place_of_column(from), to: place_of_column(to % TILE_COLUMNS) });
        }
    }
    if columns.iter().all(Vec::is_empty) {
        return None;
    }
    let row_link = |(&mover, from)| {
        Some(RowLink { from, to: LAYOUT.row_start(slide.new_hole, slide.apply(mover, ROW_SQUARES)?) as u32 })
    };
    let rows = block.rows.chunks(TILE_ROWS).map(|strip| strip.iter().zip(0..).filter_map(row_link).collect()).collect();
    Some(Link { rows, columns })
}
