//! One ply of the tail: from the positions that have just been settled, back to those that they settle.
//!
//! Positions go through each step in batches, so that the cache misses of their look-ups overlap.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::{
    folding::Folding,
    slides::{MOST_SLIDES, Packed, Slides},
};
use crate::solver::layout::Slot;

pub(super) const BATCH: usize = 128;
const MOST_CANDIDATES: usize = BATCH * MOST_SLIDES;

/// Within a ply, no thread reads a bit that another writes, except to claim it. So any order gives the same result.
pub(super) struct Wave<'a> {
    pub slides: Slides,
    pub folding: &'a Folding,
    pub open: Vec<AtomicU64>,
    pub unwon: Vec<AtomicU64>,
}

#[inline(always)]
fn is_set(plane: &[AtomicU64], slot: Slot) -> bool {
    plane[slot.word()].load(Relaxed) >> slot.bit() & 1 == 1
}

/// Clears the slot's bit, and returns whether it was set.
#[inline(always)]
fn clear(plane: &[AtomicU64], slot: Slot) -> bool {
    let bit = 1 << slot.bit();
    plane[slot.word()].fetch_and(!bit, Relaxed) & bit != 0
}

#[inline(always)]
fn room_at(buffer: &mut [Packed], length: usize) -> &mut [Packed; MOST_SLIDES] {
    buffer[length..].first_chunk_mut().expect("a batch has room for every slide")
}

impl Wave<'_> {
    /// Settles the open positions with a move into `batch`: all of them if `finds_wins`, or else those that are lost.
    pub(super) fn advance(&self, batch: &[Packed], finds_wins: bool, mut settle: impl FnMut(Packed, Slot)) {
        let (mut earlier, mut length) = ([Packed::default(); MOST_CANDIDATES], 0);
        for &position in batch {
            length += self.slides.predecessors(position, room_at(&mut earlier, length));
        }
        let (mut slots, mut kept) = ([Slot::default(); MOST_CANDIDATES], 0);
        for index in 0..length {
            slots[index] = self.folding.slot(earlier[index]);
        }
        for index in 0..length {
            let (position, slot) = (earlier[index], slots[index]);
            (earlier[kept], slots[kept]) = (position, slot);
            kept += usize::from(is_set(&self.open, slot));
        }
        if !finds_wins {
            kept = self.keep_the_lost(&mut earlier[..kept], &mut slots);
        }
        for (&position, &slot) in earlier[..kept].iter().zip(&slots) {
            if clear(if finds_wins { &self.unwon } else { &self.open }, slot) {
                if finds_wins {
                    clear(&self.open, slot);
                }
                settle(position, slot);
            }
        }
    }

    /// Moves the positions that have no move to an unwon one to the front, and returns how many there are.
    fn keep_the_lost(&self, positions: &mut [Packed], slots: &mut [Slot]) -> usize {
        let (mut later, mut ends, mut kept) = ([Packed::default(); MOST_CANDIDATES], [0; BATCH], 0);
        let (mut later_slots, mut escapes_before) = ([Slot::default(); MOST_CANDIDATES], [0_u16; MOST_CANDIDATES + 1]);
        for first in (0..positions.len()).step_by(BATCH) {
            let (count, mut length) = ((positions.len() - first).min(BATCH), 0);
            for index in 0..count {
                length += self.slides.successors(positions[first + index], room_at(&mut later, length));
                ends[index] = length;
            }
            for index in 0..length {
                later_slots[index] = self.folding.slot(later[index]);
            }
            let mut escapes = 0;
            for index in 0..length {
                escapes += u16::from(is_set(&self.unwon, later_slots[index]));
                escapes_before[index + 1] = escapes;
            }
            let mut start = 0;
            for (index, &end) in (first..).zip(&ends[..count]) {
                (positions[kept], slots[kept]) = (positions[index], slots[index]);
                kept += usize::from(escapes_before[end] == escapes_before[start]);
                start = end;
            }
        }
        kept
    }
}
