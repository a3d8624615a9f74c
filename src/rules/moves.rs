use std::{fmt, str::FromStr};

/// The way that counters travel. The hole goes the opposite way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Direction {
    /// Towards column `a`.
    Left,
    /// Towards row 5.
    Up,
    /// Towards row 1.
    Down,
    /// Towards column `e`.
    Right,
}

impl Direction {
    /// Every direction, in the order in which moves are listed.
    pub const ALL: [Self; 4] = [Self::Left, Self::Up, Self::Down, Self::Right];

    /// `left`, `up`, `down` or `right`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Left => "left",
            Self::Up => "up",
            Self::Down => "down",
            Self::Right => "right",
        }
    }

    /// The opposite direction.
    pub const fn opposite(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Up => Self::Down,
            Self::Down => Self::Up,
            Self::Right => Self::Left,
        }
    }
}

/// A slide of one to four counters by one square, written `up` or `left3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Move {
    direction: Direction,
    count: u8,
}

/// The text is not a direction followed by an optional count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a move is up, down, left or right, then the number of counters (2 to 4) if more than one")]
#[non_exhaustive]
pub struct ParseMoveError;

impl Move {
    /// A slide of `count` counters, if that is from 1 to 4.
    pub const fn new(direction: Direction, count: u8) -> Option<Self> {
        if matches!(count, 1..=4) { Some(Self { direction, count }) } else { None }
    }

    /// All sixteen conceivable moves.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Direction::ALL.into_iter().flat_map(|direction| (1..=4).map(move |count| Self { direction, count }))
    }

    /// The way that the counters travel.
    pub const fn direction(self) -> Direction {
        self.direction
    }

    /// How many counters travel.
    pub const fn count(self) -> u8 {
        self.count
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.count {
            1 => f.pad(self.direction.name()),
            count => f.pad(&format!("{}{count}", self.direction.name())),
        }
    }
}

impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Direction::ALL
            .into_iter()
            .find_map(|direction| match text.strip_prefix(direction.name())?.as_bytes() {
                [] => Self::new(direction, 1),
                [digit] => Self::new(direction, digit.wrapping_sub(b'0')),
                _ => None,
            })
            .ok_or(ParseMoveError)
    }
}
