use std::fmt;

use jiff::civil::Date;

use crate::domain::ids::{GameId, LinkKey};

/// The payload of a link that opens Telegram's private chat, where it arrives as `/start payload`.
/// Links stay in old messages, so this is a stored format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeepLink {
    /// That date's puzzle, on behalf of the room with that key.
    Puzzle(Date, LinkKey),
    Review(GameId),
    Learn,
    Practice,
    Privacy,
}

impl DeepLink {
    pub fn read(payload: &str) -> Option<Self> {
        Some(match payload.split('_').collect::<Vec<_>>()[..] {
            ["puzzle", date, key] => Self::Puzzle(date.parse().ok()?, LinkKey(key.parse().ok()?)),
            ["review", game] => Self::Review(GameId(game.parse().ok()?)),
            ["learn"] => Self::Learn,
            ["practice"] => Self::Practice,
            ["privacy"] => Self::Privacy,
            _ => return None,
        })
    }
}

impl fmt::Display for DeepLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Puzzle(date, key) => write!(f, "puzzle_{date}_{}", key.0),
            Self::Review(game) => write!(f, "review_{}", game.0),
            Self::Learn => f.write_str("learn"),
            Self::Practice => f.write_str("practice"),
            Self::Privacy => f.write_str("privacy"),
        }
    }
}
