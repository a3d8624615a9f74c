use std::{fmt, str::FromStr};

use super::{ParsePositionError, Position, Square};

/// Where a game begins, as a player names it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Start {
    /// `centre`, a black square for the hole, or a position written out.
    At(Position),
    /// A random arrangement in which White has a choice and one side wins in 12 to 80 plies.
    Shuffle,
    /// A random arrangement in which White has a choice and best play is a draw.
    Fair,
}

/// Why a text is not a start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseStartError {
    /// The hole of a chequered start cannot be on this square.
    #[error("{0} is a white square; the hole starts on a black one, such as a1, b2 or c5")]
    WhiteSquare(Square),
    /// It was meant as a position, and is not one.
    #[error(transparent)]
    Position(#[from] ParsePositionError),
    /// It looks like no kind of start.
    #[error("expected centre, a black square such as b2, or a position such as \"{}\"", Position::CENTRE)]
    Unknown,
}

impl Start {
    /// The usual start.
    pub const CENTRE: Self = Self::At(Position::CENTRE);
}

impl fmt::Display for Start {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::CENTRE => f.write_str("centre"),
            Self::At(position) if Position::chequered(position.hole()) == Some(position) => position.hole().fmt(f),
            Self::At(position) => position.fmt(f),
            Self::Shuffle => f.write_str("shuffle"),
            Self::Fair => f.write_str("fair"),
        }
    }
}

impl FromStr for Start {
    type Err = ParseStartError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.trim().to_ascii_lowercase().as_str() {
            "centre" | "center" => Ok(Self::CENTRE),
            "shuffle" => Ok(Self::Shuffle),
            "fair" => Ok(Self::Fair),
            position if position.contains('/') => Ok(Self::At(position.parse()?)),
            square => {
                let hole = square.parse().map_err(|_| ParseStartError::Unknown)?;
                Position::chequered(hole).map(Self::At).ok_or(ParseStartError::WhiteSquare(hole))
            }
        }
    }
}
