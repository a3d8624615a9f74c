//! Who wins under the classic rules, by graph matching. It shares no logic with the solver, so it can check it.
//!
//! The hole changes square colour at every ply, so no counter moves twice. The hole therefore walks a path that
//! never returns, through the mover's counters on the other colour of square and the opponent's on its own. The
//! first player wins such a walk exactly when every maximum matching of the graph covers its start.

use crate::rules::{Direction, Position, Square};

pub(super) fn mover_wins_classic(position: Position) -> bool {
    let hole = position.hole();
    let mut matching = Matching { position, partners: [None; 25] };
    for square in Square::all() {
        if square.is_black() == hole.is_black() && position.at(square) == Some(!position.turn()) {
            matching.augment(square, &mut 0);
        }
    }
    // The matching is now the largest without the hole. If the hole enlarges it, no maximum one can spare the hole.
    matching.augment(hole, &mut 0)
}

struct Matching {
    position: Position,
    /// For each of the mover's counters, the square that it is paired with.
    partners: [Option<Square>; 25],
}

impl Matching {
    /// Pairs the square with one of the mover's counters, finding new partners for others on the way.
    fn augment(&mut self, square: Square, visited: &mut u32) -> bool {
        let mover = self.position.bits(self.position.turn());
        for neighbour in Direction::ALL.into_iter().filter_map(|direction| square.step(direction)) {
            if neighbour.bit() & mover & !*visited != 0 {
                *visited |= neighbour.bit();
                let place = usize::from(neighbour.index());
                if self.partners[place].is_none_or(|partner| self.augment(partner, visited)) {
                    self.partners[place] = Some(square);
                    return true;
                }
            }
        }
        false
    }
}
