use std::fmt;

use jiff::civil::Date;

use crate::domain::{
    code::Code,
    ids::{GameId, LinkKey},
};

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
    /// The terms of the invitation with that code.
    Join(Code),
    /// Moves the reader's seat in that game to their private chat.
    Seat(GameId),
    Games,
    /// Opens the private chat, so that tournament games can go there.
    Tournament,
    Welcome,
}

impl DeepLink {
    pub fn read(payload: &str) -> Option<Self> {
        Some(match payload.split('_').collect::<Vec<_>>()[..] {
            ["puzzle", date, key] => Self::Puzzle(date.parse().ok()?, LinkKey(key.parse().ok()?)),
            ["review", game] => Self::Review(GameId(game.parse().ok()?)),
            ["learn"] => Self::Learn,
            ["practice"] => Self::Practice,
            ["privacy"] => Self::Privacy,
            ["join", code] => Self::Join(code.parse().ok()?),
            ["seat", game] => Self::Seat(GameId(game.parse().ok()?)),
            ["games"] => Self::Games,
            ["tournament"] => Self::Tournament,
            ["welcome"] => Self::Welcome,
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
            Self::Join(code) => write!(f, "join_{code}"),
            Self::Seat(game) => write!(f, "seat_{}", game.0),
            Self::Games => f.write_str("games"),
            Self::Tournament => f.write_str("tournament"),
            Self::Welcome => f.write_str("welcome"),
        }
    }
}
