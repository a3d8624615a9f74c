use std::{fmt, str::FromStr};

use super::Direction;

/// One of the 25 squares, from `a1` at the bottom left to `e5` at the top right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Square(u8);

/// The text is not a letter from `a` to `e` followed by a digit from 1 to 5.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a square is a letter from a to e and a digit from 1 to 5, such as c3")]
#[non_exhaustive]
pub struct ParseSquareError;

impl Square {
    /// `c3`.
    pub const CENTRE: Self = Self(12);

    /// The square in that column and row, both counted from 0 at `a1`.
    pub const fn new(column: u8, row: u8) -> Option<Self> {
        if column < 5 && row < 5 { Some(Self(row * 5 + column)) } else { None }
    }

    /// Every square: `a1`, `b1`, … `e5`.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..25).map(Self)
    }

    /// The column, from 0 for `a`.
    pub const fn column(self) -> u8 {
        self.0 % 5
    }

    /// The row, from 0 at the bottom.
    pub const fn row(self) -> u8 {
        self.0 / 5
    }

    /// Whether the square has the corners' colour in the chequer pattern.
    pub const fn is_black(self) -> bool {
        self.0.is_multiple_of(2)
    }

    /// The next square in that direction, unless the board ends here.
    pub const fn step(self, direction: Direction) -> Option<Self> {
        let (column, row) = (self.column(), self.row());
        match direction {
            Direction::Up => Self::new(column, row + 1),
            Direction::Down => Self::new(column, row.wrapping_sub(1)),
            Direction::Left => Self::new(column.wrapping_sub(1), row),
            Direction::Right => Self::new(column + 1, row),
        }
    }

    /// The rows as they are read: the top one first, each from left to right.
    pub(crate) fn rows() -> impl Iterator<Item = [Self; 5]> {
        (0..5).rev().map(|row| [0, 1, 2, 3, 4].map(|column| Self(row * 5 + column)))
    }

    pub(crate) const fn from_index(index: u8) -> Option<Self> {
        if index < 25 { Some(Self(index)) } else { None }
    }

    /// `5 * row + column`.
    pub(crate) const fn index(self) -> u8 {
        self.0
    }

    pub(crate) const fn bit(self) -> u32 {
        1 << self.0
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", char::from(b'a' + self.column()), self.row() + 1)
    }
}

impl FromStr for Square {
    type Err = ParseSquareError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let &[letter, digit] = text.as_bytes() else { return Err(ParseSquareError) };
        Self::new(letter.to_ascii_lowercase().wrapping_sub(b'a'), digit.wrapping_sub(b'1')).ok_or(ParseSquareError)
    }
}
