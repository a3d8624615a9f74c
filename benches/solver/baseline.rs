//! Textbook retrograde analysis: one thread, every position, no symmetry, a queue, and a count of open moves.
//!
//! It shares no code with the solver. A position is the hole and the mover's counters, as bits by square.

use lewthwaite::{internals::solver::Totals, rules::RuleSet};

const BOARD: u32 = (1 << 25) - 1;
const COLOURINGS: usize = 2_704_156;
const UNSETTLED: u16 = u16::MAX;

/// Ranks the sets of 12 among 24 squares by their two halves, so that both tables stay in the cache.
struct Index {
    before_high_half: Vec<u32>,
    among_low_halves: Vec<u32>,
}

impl Index {
    fn new() -> Self {
        let (mut halves_of_size, mut among_low_halves) = ([0; 13], Vec::new());
        for half in 0..1_u32 << 12 {
            among_low_halves.push(halves_of_size[half.count_ones() as usize]);
            halves_of_size[half.count_ones() as usize] += 1;
        }
        let (mut total, mut before_high_half) = (0, Vec::new());
        for half in 0..1_u32 << 12 {
            before_high_half.push(total);
            total += halves_of_size[12 - half.count_ones() as usize];
        }
        Self { before_high_half, among_low_halves }
    }

    fn of(&self, hole: u32, mover: u32) -> usize {
        let below = (1 << hole) - 1;
        let packed = (mover & below | mover >> 1 & !below) as usize;
        hole as usize * COLOURINGS
            + (self.before_high_half[packed >> 12] + self.among_low_halves[packed & 0xFFF]) as usize
    }
}

/// Visits each slide that is open to the owner of `own`, with the new hole and that side's counters afterwards.
///
/// Sliding the same counters back is legal too, so this also lists the positions that a move came from.
fn for_each_slide(rules: RuleSet, hole: u32, own: u32, mut visit: impl FnMut(u32, u32)) {
    let (column, row) = (hole % 5, hole / 5);
    for (step, room) in [(-1, column), (1, 4 - column), (-5, row), (5, 4 - row)] {
        let (mut gap, mut after) = (hole, own);
        for count in 1..=room {
            let square = gap.wrapping_add_signed(step);
            if own >> square & 1 == 1 {
                after ^= 1 << square | 1 << gap;
                visit(square, after);
            } else if count == 1 || !matches!(rules, RuleSet::Sandwich | RuleSet::SandwichMisere) {
                break;
            }
            if matches!(rules, RuleSet::Classic | RuleSet::ClassicMisere) {
                break;
            }
            gap = square;
        }
    }
}

pub fn solve(rules: RuleSet) -> Totals {
    let index = Index::new();
    let colourings: Vec<u32> = (0..1_u32 << 24).filter(|bits| bits.count_ones() == 12).collect();
    let mut plies = vec![UNSETTLED; 25 * COLOURINGS];
    let mut open_moves = vec![0_u8; 25 * COLOURINGS];
    let mut queue: Vec<u32> = Vec::new();

    for hole in 0..25 {
        let below = (1 << hole) - 1;
        for (rank, &packed) in colourings.iter().enumerate() {
            let (position, mover) = (hole as usize * COLOURINGS + rank, packed & below | (packed & !below) << 1);
            for_each_slide(rules, hole, mover, |_, _| open_moves[position] += 1);
            if open_moves[position] == 0 {
                plies[position] = 0;
                queue.push(hole << 25 | mover);
            }
        }
    }

    let mut totals = Totals { stuck: queue.len() as u32, ..Totals::default() };
    let mut visited = 0;
    while let Some(&entry) = queue.get(visited) {
        visited += 1;
        let (hole, mover) = (entry >> 25, entry & BOARD);
        let distance = plies[index.of(hole, mover)];
        let is_lost = distance.is_multiple_of(2) != rules.is_misere();
        *(if is_lost { &mut totals.losses } else { &mut totals.wins }) += 1;
        totals.longest = distance;
        for_each_slide(rules, hole, BOARD & !mover & !(1 << hole), |earlier_hole, earlier_mover| {
            let earlier = index.of(earlier_hole, earlier_mover);
            if plies[earlier] == UNSETTLED {
                open_moves[earlier] -= 1;
                if is_lost || open_moves[earlier] == 0 {
                    plies[earlier] = distance + 1;
                    queue.push(earlier_hole << 25 | earlier_mover);
                }
            }
        });
    }
    Totals { draws: (plies.len() - queue.len()) as u32, ..totals }
}
