//! Positions as text: rows 5 to 1, then the side to move.

use std::{fmt, str::FromStr};

use super::{Position, Side, Square};

/// Why a text is not a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParsePositionError {
    /// It has this many rows instead of five.
    #[error("a position has 5 rows separated by /, and this has {0}")]
    RowCount(usize),
    /// A row does not have five squares.
    #[error("row {row} has {length} squares instead of 5")]
    RowLength {
        /// The row's name: 5 is written first.
        row: u8,
        /// How many squares it has.
        length: usize,
    },
    /// This character is not `w`, `b` or `.`.
    #[error("{0:?} is not a square: use w, b, or . for the hole")]
    Character(char),
    /// The counters are not twelve and twelve.
    #[error("a position has 12 w, 12 b and one hole, and this has {white} w and {black} b")]
    Counters {
        /// How many are white.
        white: usize,
        /// How many are black.
        black: usize,
    },
    /// The rows are not followed by `w` or `b` alone.
    #[error("the rows must be followed by a space and the side to move, w or b")]
    Turn,
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cell = |square| self.at(square).map_or('.', Side::letter);
        let rows: Vec<String> = Square::rows().map(|row| row.into_iter().map(cell).collect()).collect();
        write!(f, "{} {}", rows.join("/"), self.turn().letter())
    }
}

/// Letter case and the amount of white space do not matter.
impl FromStr for Position {
    type Err = ParsePositionError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.to_ascii_lowercase();
        let mut words = text.split_whitespace();
        let rows: Vec<&str> = words.next().unwrap_or_default().split('/').collect();
        if rows.len() != 5 {
            return Err(ParsePositionError::RowCount(rows.len()));
        }
        let (mut white, mut holes) = (0_u32, Vec::new());
        for (cells, squares) in rows.into_iter().zip(Square::rows()) {
            if let Some(stray) = cells.chars().find(|cell| !"wb.".contains(*cell)) {
                return Err(ParsePositionError::Character(stray));
            }
            if cells.len() != 5 {
                return Err(ParsePositionError::RowLength { row: squares[0].row() + 1, length: cells.len() });
            }
            for (cell, square) in cells.chars().zip(squares) {
                match cell {
                    'w' => white |= square.bit(),
                    '.' => holes.push(square),
                    _ => {}
                }
            }
        }
        let turn = match (words.next(), words.next()) {
            (Some("w" | "white"), None) => Side::White,
            (Some("b" | "black"), None) => Side::Black,
            _ => return Err(ParsePositionError::Turn),
        };
        let count = white.count_ones() as usize;
        let miscounted = ParsePositionError::Counters { white: count, black: 25 - count - holes.len() };
        match holes[..] {
            [hole] => Self::from_bits(white, hole, turn).ok_or(miscounted),
            _ => Err(miscounted),
        }
    }
}
