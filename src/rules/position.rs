use super::{Direction, Move, RuleSet, Side, Sliding, Square};

const BOARD: u32 = (1 << 25) - 1;
const WHITE_SQUARES: u32 = 0x00AA_AAAA;

/// Twelve counters of each colour, one hole, and the side to move.
///
/// ```
/// use lewthwaite::rules::{Position, RuleSet};
///
/// let after = Position::CENTRE.play(RuleSet::Classic, "up".parse()?).unwrap();
/// assert_eq!(after.to_string(), "bwbwb/wbwbw/bwwwb/wb.bw/bwbwb b");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Position {
    white: u32,
    hole: Square,
    turn: Side,
}

impl Position {
    /// The usual start: a chequer pattern with the hole in the middle, White to move.
    pub const CENTRE: Self = Self { white: WHITE_SQUARES, hole: Square::CENTRE, turn: Side::White };

    /// The chequered start with its hole on that square, which must be a black one.
    pub const fn chequered(hole: Square) -> Option<Self> {
        Self::from_bits(WHITE_SQUARES, hole, Side::White)
    }

    /// `white` has the [`Square::bit`] of each white counter.
    pub(crate) const fn from_bits(white: u32, hole: Square, turn: Side) -> Option<Self> {
        let fits = white & !BOARD == 0 && white & hole.bit() == 0 && white.count_ones() == 12;
        if fits { Some(Self { white, hole, turn }) } else { None }
    }

    /// The [`Square::bit`] of each of that side's counters.
    pub(crate) const fn bits(self, side: Side) -> u32 {
        match side {
            Side::White => self.white,
            Side::Black => BOARD & !self.white & !self.hole.bit(),
        }
    }

    pub(crate) const fn with_turn(self, turn: Side) -> Self {
        Self { turn, ..self }
    }

    /// The empty square.
    pub const fn hole(self) -> Square {
        self.hole
    }

    /// The side to move.
    pub const fn turn(self) -> Side {
        self.turn
    }

    /// Whose counter stands on the square; `None` for the hole.
    pub fn at(self, square: Square) -> Option<Side> {
        Side::ALL.into_iter().find(|&side| self.bits(side) & square.bit() != 0)
    }

    /// The squares whose counters would travel that way into the hole, the nearest first.
    pub(crate) fn line(self, direction: Direction) -> impl Iterator<Item = Square> + Clone {
        let back = direction.opposite();
        std::iter::successors(self.hole.step(back), move |square| square.step(back))
    }

    /// The legal moves, by [`Direction::ALL`] and then by count.
    pub fn moves(self, rules: RuleSet) -> impl Iterator<Item = Move> + Clone {
        Direction::ALL.into_iter().flat_map(move |direction| self.moves_along(rules, direction))
    }

    fn moves_along(self, rules: RuleSet, direction: Direction) -> impl Iterator<Item = Move> + Clone {
        let mine = self.bits(self.turn);
        self.line(direction)
            .map(move |square| mine & square.bit() != 0)
            .zip(1..)
            .take_while(move |&(is_mine, count)| match rules.sliding() {
                Sliding::Classic => is_mine && count == 1,
                Sliding::Convoy => is_mine,
                Sliding::Sandwich => is_mine || count > 1,
            })
            .filter_map(move |(is_mine, count)| Move::new(direction, count).filter(|_| is_mine))
    }

    /// Whether the side to move has no move, which ends the game. The rule sets agree on this.
    pub fn is_stuck(self) -> bool {
        self.moves(RuleSet::Classic).next().is_none()
    }

    /// The position after the move, if it is legal.
    pub fn play(self, rules: RuleSet, slide: Move) -> Option<Self> {
        self.moves_along(rules, slide.direction()).any(|legal| legal == slide).then(|| self.after(slide))
    }

    /// Each legal move with the position that it leads to.
    pub fn successors(self, rules: RuleSet) -> impl Iterator<Item = (Move, Self)> + Clone {
        self.moves(rules).map(move |slide| (slide, self.after(slide)))
    }

    fn after(mut self, slide: Move) -> Self {
        for square in self.line(slide.direction()).take(slide.count().into()) {
            if self.white & square.bit() != 0 {
                self.white ^= square.bit() | self.hole.bit();
            }
            self.hole = square;
        }
        self.turn = !self.turn;
        self
    }

    /// The slide, legal or not, whose farthest counter stands on that square.
    pub fn move_from(self, farthest: Square) -> Option<Move> {
        Direction::ALL.into_iter().find_map(|direction| {
            let (_, count) = self.line(direction).zip(1..).find(|&(square, _)| square == farthest)?;
            Move::new(direction, count)
        })
    }
}
