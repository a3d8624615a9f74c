//! The pairing of squares by which Black wins `classic` from a chequered start.

use crate::rules::{Direction, Square};

/// Twelve dominoes that cover every square but the hole, which must be a black one.
pub fn pairing(hole: Square) -> Option<[(Square, Square); 12]> {
    if !hole.is_black() {
        return None;
    }
    // The spiral starts on black and alternates, so a black hole cuts it into two runs of even length.
    let path: Vec<Square> = spiral().into_iter().filter(|&square| square != hole).collect();
    path.chunks_exact(2).map(|pair| (pair[0], pair[1])).collect::<Vec<_>>().try_into().ok()
}

/// The other half of `square`'s domino, in the pairing for a start with that `hole`.
pub fn partner(hole: Square, square: Square) -> Option<Square> {
    let mut both_ways = pairing(hole)?.into_iter().flat_map(|(one, other)| [(one, other), (other, one)]);
    both_ways.find(|&(half, _)| half == square).map(|(_, other)| other)
}

/// Every square, from `a1` round the edge and inwards to the centre.
fn spiral() -> Vec<Square> {
    let mut path: Vec<Square> = Square::all().take(1).collect();
    for direction in [Direction::Right, Direction::Up, Direction::Left, Direction::Down].repeat(3) {
        while let Some(next) = path.last().and_then(|end| end.step(direction)).filter(|next| !path.contains(next)) {
            path.push(next);
        }
    }
    path
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Position, RuleSet};

    #[test]
    fn dominoes_join_neighbours_and_cover_all_but_the_hole() {
        for hole in Square::all().filter(|hole| hole.is_black()) {
            assert_eq!(partner(hole, hole), None);
            for square in Square::all().filter(|&square| square != hole) {
                let other = partner(hole, square).unwrap();
                assert!(Direction::ALL.iter().any(|&direction| square.step(direction) == Some(other)));
                assert_eq!(partner(hole, other), Some(square));
            }
        }
    }

    #[test]
    fn a_white_hole_has_no_pairing() {
        for hole in Square::all().filter(|hole| !hole.is_black()) {
            assert_eq!((pairing(hole), partner(hole, Square::CENTRE)), (None, None));
        }
    }

    fn black_always_has_an_answer(start: Square, position: Position) -> bool {
        position.successors(RuleSet::Classic).all(|(_, after)| {
            partner(start, after.hole())
                .and_then(|square| after.move_from(square))
                .and_then(|answer| after.play(RuleSet::Classic, answer))
                .is_some_and(|next| black_always_has_an_answer(start, next))
        })
    }

    #[test]
    fn answering_with_the_partner_beats_every_white_line() {
        let starts: Vec<Position> = Square::all().filter_map(Position::chequered).collect();
        assert_eq!(starts.len(), 13);
        for start in starts {
            assert!(!start.is_stuck() && black_always_has_an_answer(start.hole(), start), "{start}");
        }
    }
}
