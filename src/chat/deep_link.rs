use std::fmt;

use jiff::civil::Date;

use super::encoding::packed;
use crate::{
    domain::{
        code::Code,
        ids::{GameId, LinkKey, PersonId, TournamentId},
    },
    rules::{Position, RuleSet, Side},
    solver::Level,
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
    /// The reader's matches in a tournament, and the board of the one under way.
    OwnGames(TournamentId),
    OwnBoard(TournamentId),
    Welcome,
    Blocks,
    /// The tables of the space of the room with that key, for a chat that is kept quiet.
    Table(LinkKey),
    Stats(LinkKey, PersonId),
    /// A game against the computer, with the reader on that side.
    Play(RuleSet, Position, Side, Level),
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
            ["entrant", id] => Self::OwnGames(TournamentId(id.parse().ok()?)),
            ["board", id] => Self::OwnBoard(TournamentId(id.parse().ok()?)),
            ["welcome"] => Self::Welcome,
            ["blocks"] => Self::Blocks,
            ["table", key] => Self::Table(LinkKey(key.parse().ok()?)),
            ["stats", key, person] => Self::Stats(LinkKey(key.parse().ok()?), PersonId(person.parse().ok()?)),
            ["play", rules, start, side, level] => {
                let start = packed::unpack(start.parse().ok()?).filter(|start| !start.is_stuck())?;
                let side = Side::ALL.into_iter().find(|each| each.name() == side)?;
                Self::Play(rules.parse().ok()?, start, side, level.parse().ok()?)
            }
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
            Self::OwnGames(id) => write!(f, "entrant_{}", id.0),
            Self::OwnBoard(id) => write!(f, "board_{}", id.0),
            Self::Welcome => f.write_str("welcome"),
            Self::Blocks => f.write_str("blocks"),
            Self::Table(key) => write!(f, "table_{}", key.0),
            Self::Stats(key, person) => write!(f, "stats_{}_{}", key.0, person.0),
            Self::Play(rules, start, side, level) => {
                write!(f, "play_{rules}_{}_{}_{}", packed::pack(*start), side.name(), level.name())
            }
        }
    }
}
