//! Retrograde analysis on bit planes: one sweep for each ply settles all the positions that end in that many.
//!
//! A position is lost once no move leads to an unwon one, and won once some move leads to a lost one. So both
//! kinds of sweep ask one thing: which positions have a move into a given plane?

mod links;
mod machine;
mod simd;
mod strip;
mod tile;
mod vectors;

pub use machine::Machine;
pub use vectors::Vectors;

use self::strip::{Job, STAGE_BITS, Strip};
use super::{
    Totals, Value,
    layout::{LAYOUT, Slot},
    parallel,
};
use crate::rules::RuleSet;

/// The sweeps settle distances below this. Later ones would find too little to be worth a pass.
pub(super) const SWEPT_PLIES: u8 = 2 * ((1 << STAGE_BITS) - 1);

/// What the sweeps found, in five bits for each slot.
#[derive(PartialEq, Eq)]
pub(super) struct Planes {
    unwon: Vec<u64>,
    /// The bits of `plies / 2 + 1`, or of 0 where the sweeps settled nothing.
    stage: [Vec<u64>; STAGE_BITS],
}

impl Planes {
    /// `None` if the position is drawn or lasts [`SWEPT_PLIES`] or more.
    pub(super) fn value(&self, slot: Slot) -> Option<Value> {
        let stage = self.stage.iter().rev().fold(0, |stage, plane| 2 * stage + u8::from(slot.is_set(plane)));
        Some(Value::ending_in(2 * stage.checked_sub(1)? + u8::from(!slot.is_set(&self.unwon))))
    }
}

/// Returns what was settled, and a plane of what was not. `progress` hears the totals after each sweep.
pub(super) fn run(
    rules: RuleSet,
    machine: Machine,
    totals: &mut Totals,
    mut progress: impl FnMut(&Totals),
) -> (Planes, Vec<u64>) {
    let links = parallel::map(machine.threads, LAYOUT.blocks.iter(), |block| links::of_block(rules, block));
    let mut strips: Vec<_> = LAYOUT.blocks.iter().zip(&links).flat_map(Strip::cut).collect();
    // A row is read in whole vectors, which may run past the end of the last one.
    let empty = || vec![0_u64; LAYOUT.words + simd::LANES];
    let (mut unwon, mut lost, mut stage) = (empty(), empty(), [(); STAGE_BITS].map(|()| empty()));
    // Fresh pages that are read before they are written fault twice, and the second fault stalls every core.
    parallel::map(machine.threads, stage.iter_mut().chain([&mut lost, &mut unwon]), |plane| plane.fill(0));
    let mut full = &mut unwon[..];
    strips.iter().for_each(|strip| strip.fill(strip.take(&mut full)));

    for plies in 0..SWEPT_PLIES {
        let value = Value::ending_in(plies);
        let (goal, mut changing) = if value.is_win() { (&lost, &mut unwon[..]) } else { (&unwon, &mut lost[..]) };
        let mut marks = stage.each_mut().map(|plane| Some(&mut plane[..]));
        for (bit, plane) in marks.iter_mut().enumerate() {
            plane.take_if(|_| (plies / 2 + 1) >> bit & 1 == 0);
        }
        let jobs = strips.iter_mut().map(|strip| Job {
            changing: strip.take(&mut changing),
            marks: marks.each_mut().map(|plane| plane.as_mut().map(|rest| strip.take(rest))),
            finds_wins: value.is_win(),
            goal,
            strip,
        });
        let unfinished = jobs.filter(|job| !job.strip.is_settled());
        let settled = parallel::map(machine.threads, unfinished, |job| machine.vectors.run(job)).into_iter().sum();
        if settled == 0 {
            break;
        }
        totals.add(value, settled);
        progress(totals);
    }

    let mut open = lost;
    open.iter_mut().zip(&unwon).for_each(|(lost, unwon)| *lost ^= unwon);
    (Planes { unwon, stage }, open)
}
