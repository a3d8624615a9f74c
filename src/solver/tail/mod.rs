//! What the sweeps leave open. Each further ply settles so few positions that they are followed one by one.

mod folding;
mod slides;
mod wave;

use std::sync::atomic::{AtomicU16, AtomicU64, Ordering::Relaxed};

use rand::Rng;

use self::{
    folding::FOLDING,
    slides::{Packed, Slides},
    wave::{BATCH, Wave},
};
use super::{
    ARRANGEMENTS, Totals, Value,
    layout::{LAYOUT, Slot},
    pool::Pool,
    sweep::{Planes, Swept},
};
use crate::rules::{Position, RuleSet};

const WORDS_PER_JOB: usize = 4096;
const POSITIONS_PER_JOB: usize = 2 * BATCH;
/// A run of words shares one count, which keeps the counts small and in the cache.
const RUN: usize = 4;

#[derive(PartialEq, Eq)]
pub(super) struct Tail {
    rules: RuleSet,
    /// The plane of the positions that the sweeps left open. It is empty if there are none.
    members: Vec<u64>,
    /// How many members come before each run of words.
    before: Vec<u32>,
    /// Each member's distance, or 0 for a draw. Only the least of a position's slots holds it.
    plies: Vec<u16>,
}

impl Tail {
    pub(super) fn solve(
        rules: RuleSet,
        pool: &Pool,
        Swept { planes, open, last }: Swept,
        totals: &mut Totals,
    ) -> (Planes, Self) {
        let count = |run: &[u64]| run.iter().map(|word| word.count_ones()).sum::<u32>();
        let mut total = 0;
        let before = open.chunks(RUN).map(|run| (total, total += count(run)).0).collect();
        if total == 0 {
            return (planes, Self { rules, members: Vec::new(), before: Vec::new(), plies: Vec::new() });
        }
        let mut tail = Self { rules, members: open, before, plies: Vec::new() };
        let distances: Vec<_> = (0..total).map(|_| AtomicU16::new(0)).collect();
        if let Some(last) = last {
            tail.follow(pool, (&planes, last), &distances, totals);
        }
        tail.plies = distances.into_iter().map(AtomicU16::into_inner).collect();
        totals.add(Value::Draw, ARRANGEMENTS - totals.positions());
        (planes, tail)
    }

    fn follow(&self, pool: &Pool, (planes, last): (&Planes, u16), distances: &[AtomicU16], totals: &mut Totals) {
        let copy = |plane: &Vec<u64>| plane.iter().copied().map(AtomicU64::new).collect::<Vec<_>>();
        let mut copies = pool.map([&planes.unwon, &self.members].into_iter(), copy);
        let (open, unwon) = (copies.pop().unwrap_or_default(), copies.pop().unwrap_or_default());
        let wave = Wave { slides: Slides::new(self.rules), folding: &FOLDING, open, unwon };
        let mut front = settled_at(pool, planes, last);
        for plies in last + 1.. {
            let value = Value::ending_in(plies, self.rules);
            let work = |positions: &[Packed]| {
                let (mut settled, mut slots) =
                    (Vec::with_capacity(2 * positions.len()), Vec::with_capacity(2 * positions.len()));
                for batch in positions.chunks(BATCH) {
                    wave.advance(batch, value.is_win(), |position, slot| (settled.push(position), slots.push(slot)).0);
                }
                slots.into_iter().for_each(|slot| distances[self.number(slot)].store(plies, Relaxed));
                (settled.iter().map(|&position| wave.folding.images(position)).sum::<u32>(), settled)
            };
            let found = if front.len() > POSITIONS_PER_JOB {
                pool.map(front.chunks(POSITIONS_PER_JOB), work)
            } else {
                vec![work(&front)]
            };
            front.clear();
            for (images, settled) in found {
                totals.add(value, images);
                front.extend(settled);
            }
            if front.is_empty() {
                return;
            }
        }
    }

    /// The slot's index among the members.
    #[inline]
    fn number(&self, slot: Slot) -> usize {
        let (word, run) = (slot.word(), slot.word() / RUN);
        let whole: u32 = self.members[run * RUN..word].iter().map(|bits| bits.count_ones()).sum();
        (self.before[run] + whole + (self.members[word] & ((1 << slot.bit()) - 1)).count_ones()) as usize
    }

    /// The value of a position that the sweeps left open.
    pub(super) fn value(&self, position: Position) -> Value {
        match self.plies[self.number(FOLDING.slot(Packed::of(position)))] {
            0 => Value::Draw,
            plies => Value::ending_in(plies, self.rules),
        }
    }

    /// A member chosen uniformly at random.
    pub(super) fn random_slot(&self, rng: &mut impl Rng) -> Option<Slot> {
        let number = (!self.plies.is_empty()).then(|| rng.random_range(0..self.plies.len() as u32))?;
        let run = self.before.partition_point(|&before| before <= number) - 1;
        let slots = (run * RUN..).zip(&self.members[run * RUN..]).flat_map(|(word, &bits)| Slot::all_in(word, bits));
        slots.into_iter().nth((number - self.before[run]) as usize)
    }
}

/// The positions that end in exactly `plies`, one for each set of mirror images.
fn settled_at(pool: &Pool, planes: &Planes, plies: u16) -> Vec<Packed> {
    let folding = &*FOLDING;
    let found = pool.map((0..LAYOUT.words).step_by(WORDS_PER_JOB), |first| {
        let words = first..LAYOUT.words.min(first + WORDS_PER_JOB);
        let slots = words.flat_map(|word| Slot::all_in(word, planes.ending_in(plies, word)));
        slots
            .filter_map(|slot| Some(Packed::of(LAYOUT.position(slot))).filter(|&it| folding.slot(it) == slot))
            .collect::<Vec<_>>()
    });
    found.concat()
}
