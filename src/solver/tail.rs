//! The few positions that the sweeps leave open, solved one at a time on the graph of moves among them.

use super::{
    Totals, Value,
    layout::{LAYOUT, Slot},
    parallel,
    sweep::SWEPT_PLIES,
};
use crate::rules::RuleSet;

const SLOTS_PER_JOB: usize = 2048;

#[derive(PartialEq, Eq)]
pub(super) struct Tail {
    /// In ascending order.
    slots: Vec<Slot>,
    values: Vec<Value>,
    pub draws: Vec<Slot>,
}

/// A move between two open positions, which are numbered in the order of their slots.
struct Edge {
    from: u32,
    to: u32,
}

impl Tail {
    /// `open` is the plane of the positions that the sweeps left.
    pub(super) fn solve(rules: RuleSet, threads: usize, open: &[u64], totals: &mut Totals) -> Self {
        let mut slots = Vec::new();
        for (word, mut bits) in open.iter().copied().enumerate() {
            while bits != 0 {
                slots.push(Slot::new(word, bits.trailing_zeros() as usize));
                bits &= bits - 1;
            }
        }
        let values = retrograde(slots.len(), &edges(rules, threads, open, &slots));
        let mut draws = Vec::new();
        for (&slot, &value) in slots.iter().zip(&values) {
            totals.add(value, LAYOUT.block(slot).weight);
            if value == Value::Draw {
                draws.push(slot);
            }
        }
        Self { slots, values, draws }
    }

    pub(super) fn value(&self, slot: Slot) -> Value {
        self.values[self.slots.binary_search(&slot).expect("the tail holds whatever the sweeps left open")]
    }
}

/// Moves to settled positions are left out: they all lose, sooner than any move that is kept.
fn edges(rules: RuleSet, threads: usize, open: &[u64], slots: &[Slot]) -> Vec<Edge> {
    if slots.is_empty() {
        return Vec::new();
    }
    let open_before: Vec<u32> =
        open.iter().scan(0, |count, word| Some(std::mem::replace(count, *count + word.count_ones()))).collect();
    let number = |slot: Slot| open_before[slot.word()] + (open[slot.word()] & ((1 << slot.bit()) - 1)).count_ones();
    let batches = parallel::map(threads, slots.chunks(SLOTS_PER_JOB), |slots| {
        let mut edges = Vec::new();
        for &slot in slots {
            LAYOUT.position(slot).successors(rules).for_each(|(_, next)| {
                let next = LAYOUT.slot(next);
                if next.is_set(open) {
                    edges.push(Edge { from: number(slot), to: number(next) });
                }
            });
        }
        edges
    });
    batches.into_iter().flatten().collect()
}

fn retrograde(positions: usize, edges: &[Edge]) -> Vec<Value> {
    // The edges into each position form a linked list.
    let (mut last_into, mut earlier_into) = (vec![None; positions], Vec::with_capacity(edges.len()));
    let mut open_moves = vec![0_u8; positions];
    for (edge, number) in edges.iter().zip(0_u32..) {
        earlier_into.push(last_into[edge.to as usize].replace(number));
        open_moves[edge.from as usize] += 1;
    }

    let mut values = vec![Value::Draw; positions];
    let mut settled: Vec<usize> = (0..positions).filter(|&position| open_moves[position] == 0).collect();
    settled.iter().for_each(|&position| values[position] = Value::Loss(SWEPT_PLIES));
    let mut visited = 0;
    while let Some(&position) = settled.get(visited) {
        visited += 1;
        let of_move = values[position].one_ply_earlier();
        for edge in std::iter::successors(last_into[position], |&edge| earlier_into[edge as usize]) {
            let earlier = edges[edge as usize].from as usize;
            open_moves[earlier] -= 1;
            if values[earlier] == Value::Draw && (of_move.is_win() || open_moves[earlier] == 0) {
                values[earlier] = of_move;
                settled.push(earlier);
            }
        }
    }
    values
}
