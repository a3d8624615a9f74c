//! What a live board opens on. Scenes travel on buttons and in links, so their text is a stored format.

use std::{fmt, str::FromStr};

use jiff::civil::Date;

use super::SharedReview;
use crate::domain::ids::{AttemptId, GameId, InvitationId, LinkKey, RoomId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scene {
    Game(GameId),
    /// A game, with the proof that a chat was given its board. Its players play, and anyone else watches.
    Watch(WatchKey),
    /// An invitation, on which its players can wait for the game to begin.
    Invitation(InvitationId),
    Puzzle(AttemptId),
    /// The reader's own attempt at that date's puzzle, on behalf of the room with that key.
    Daily(Date, LinkKey),
    /// A review, after so many plies.
    Review(GameId, u8),
    SharedReview(SharedReview),
    Ladder,
}

/// Lets its holder watch a game as the chat in `room` sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct WatchKey {
    pub game: GameId,
    pub room: RoomId,
    pub signature: [u8; 12],
}

impl Scene {
    /// The game that this scene plays or watches.
    pub fn game(self) -> Option<GameId> {
        match self {
            Self::Game(game) | Self::Watch(WatchKey { game, .. }) => Some(game),
            Self::Invitation(_)
            | Self::Puzzle(_)
            | Self::Daily(..)
            | Self::Review(..)
            | Self::SharedReview(_)
            | Self::Ladder => None,
        }
    }

    fn read(text: &str) -> Option<Self> {
        Some(match text.split('_').collect::<Vec<_>>()[..] {
            ["game", game] => Self::Game(GameId(game.parse().ok()?)),
            ["watch", game, room, signature] => Self::Watch(WatchKey {
                game: GameId(game.parse().ok()?),
                room: RoomId(room.parse().ok()?),
                signature: hex::FromHex::from_hex(signature).ok()?,
            }),
            ["invitation", id] => Self::Invitation(InvitationId(id.parse().ok()?)),
            ["puzzle", attempt] => Self::Puzzle(AttemptId(attempt.parse().ok()?)),
            ["day", date, key] => Self::Daily(date.parse().ok()?, LinkKey(key.parse().ok()?)),
            ["review", game, ply] => Self::Review(GameId(game.parse().ok()?), ply.parse().ok()?),
            ["shared", review] => Self::SharedReview(SharedReview::read(review)?),
            ["ladder"] => Self::Ladder,
            _ => return None,
        })
    }
}

impl FromStr for Scene {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::read(text).ok_or("not a scene of the live board")
    }
}

impl fmt::Display for Scene {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Game(game) => write!(f, "game_{}", game.0),
            Self::Watch(key) => write!(f, "watch_{}_{}_{}", key.game.0, key.room.0, hex::encode(key.signature)),
            Self::Invitation(id) => write!(f, "invitation_{}", id.0),
            Self::Puzzle(attempt) => write!(f, "puzzle_{}", attempt.0),
            Self::Daily(date, key) => write!(f, "day_{date}_{}", key.0),
            Self::Review(game, ply) => write!(f, "review_{}_{ply}", game.0),
            Self::SharedReview(review) => write!(f, "shared_{review}"),
            Self::Ladder => f.write_str("ladder"),
        }
    }
}
