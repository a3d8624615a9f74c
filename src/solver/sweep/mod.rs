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
    pool::Pool,
};
use crate::rules::RuleSet;

/// The stage planes hold distances below this.
const MOST_SWEEPS: u16 = 2 * ((1 << STAGE_BITS) - 1);
/// Following the moves of fewer positions than this, one by one, is quicker than another sweep.
const FEWEST_WORTH_A_SWEEP: u32 = 400_000;

/// What the sweeps found, in five bits for each slot.
#[derive(PartialEq, Eq)]
pub(super) struct Planes {
    rules: RuleSet,
    pub unwon: Vec<u64>,
    /// The bits of `plies / 2 + 1`, or of 0 where the sweeps settled nothing.
    stage: [Vec<u64>; STAGE_BITS],
}

pub(super) struct Swept {
    pub planes: Planes,
    /// The plane of the positions that are not settled.
    pub open: Vec<u64>,
    /// The distance of those that the last sweep settled, unless it settled none.
    pub last: Option<u16>,
}

impl Planes {
    /// `None` if the sweeps left the position open.
    pub(super) fn value(&self, slot: Slot) -> Option<Value> {
        let stage = self.stage.iter().rev().fold(0, |stage, plane| 2 * stage + u16::from(slot.is_set(plane)));
        let is_odd = slot.is_set(&self.unwon) == self.rules.is_misere();
        Some(Value::ending_in(2 * stage.checked_sub(1)? + u16::from(is_odd), self.rules))
    }

    /// One word of the plane of the positions that end in so many plies.
    pub(super) fn ending_in(&self, plies: u16, word: usize) -> u64 {
        let matching = |bits: u64, is_set: bool| if is_set { bits } else { !bits };
        let result = matching(self.unwon[word], !Value::ending_in(plies, self.rules).is_win());
        self.stage
            .iter()
            .zip(0..)
            .fold(result, |bits, (plane, bit)| bits & matching(plane[word], (plies / 2 + 1) >> bit & 1 == 1))
    }
}

/// Sweeps until another sweep would not pay. `progress` is called with the totals after each.
pub(super) fn run(
    rules: RuleSet,
    pool: &Pool,
    vectors: Vectors,
    totals: &mut Totals,
    mut progress: impl FnMut(&Totals),
) -> Swept {
    let links = pool.map(LAYOUT.blocks.iter(), |block| links::of_block(rules, block));
    let mut strips: Vec<_> = LAYOUT.blocks.iter().zip(&links).flat_map(Strip::cut).collect();
    // A row is read in whole vectors, which may run past the end of the last one.
    let empty = || vec![0_u64; LAYOUT.words + simd::LANES];
    let (mut unwon, mut lost, mut stage) = (empty(), empty(), [(); STAGE_BITS].map(|()| empty()));
    // Fresh pages that are read before they are written fault twice, and the second fault stalls every core.
    pool.map(stage.iter_mut().chain([&mut lost, &mut unwon]), |plane| plane.fill(0));
    let mut full = &mut unwon[..];
    strips.iter().for_each(|strip| strip.fill(strip.take(&mut full)));

    let mut last = None;
    for plies in 0..MOST_SWEEPS {
        let value = Value::ending_in(plies, rules);
        // The stuck positions are those with no move at all, and so are found as losses are.
        let finds_wins = value.is_win() && plies > 0;
        let (goal, mut changing) = if finds_wins { (&lost, &mut unwon[..]) } else { (&unwon, &mut lost[..]) };
        let mut marks = stage.each_mut().map(|plane| Some(&mut plane[..]));
        for (bit, plane) in marks.iter_mut().enumerate() {
            plane.take_if(|_| (plies / 2 + 1) >> bit & 1 == 0);
        }
        let jobs = strips.iter_mut().map(|strip| Job {
            changing: strip.take(&mut changing),
            marks: marks.each_mut().map(|plane| plane.as_mut().map(|rest| strip.take(rest))),
            finds_wins,
            goal,
            strip,
        });
        let settled = pool.map(jobs.filter(|job| !job.strip.is_settled()), |job| vectors.run(job)).into_iter().sum();
        if value == Value::Win(0) {
            unwon.iter_mut().zip(&mut lost).for_each(|(unwon, stuck)| *unwon ^= std::mem::take(stuck));
        }
        last = (settled > 0).then_some(plies);
        totals.add(value, settled);
        progress(totals);
        if settled < FEWEST_WORTH_A_SWEEP {
            break;
        }
    }

    let mut open = lost;
    open.iter_mut().zip(&unwon).for_each(|(lost, unwon)| *lost ^= unwon);
    Swept { planes: Planes { rules, unwon, stage }, open, last }
}
