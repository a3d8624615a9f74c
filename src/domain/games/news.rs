//! What someone who is away is told.

use crate::{
    domain::{
        ids::{GameId, InvitationId, SeekId, TournamentId},
        people::Person,
    },
    rules::Side,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    Begun(GameId),
    /// A move or an offer waits for the reader.
    Waiting(GameId),
    /// It is their move, and their clock starts once this reaches them.
    Warning(GameId),
    Ended(GameId),
    /// The invitation was declined, or has lapsed.
    InvitationClosed(InvitationId),
    SeekLapsed(SeekId),
    Entrant(TournamentId, Bulletin),
}

/// What a tournament has to say to one entrant, other than that a game has begun.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bulletin {
    /// The tournament, or a round of it, has begun with no match for the entrant.
    Unpaired,
    Dropped,
    /// They have missed too many matches to be entered every time.
    NoLongerRegular,
    /// The tournament has finished, or was called off.
    Over,
}

#[derive(Clone, Debug)]
pub struct Item {
    pub id: i64,
    pub reader: Person,
    pub news: News,
    /// The reader's side, if the news is of an unlisted game and is to be told in that game's home.
    pub unlisted_side: Option<Side>,
}

impl News {
    pub fn game(self) -> Option<GameId> {
        match self {
            Self::Begun(game) | Self::Waiting(game) | Self::Warning(game) | Self::Ended(game) => Some(game),
            Self::InvitationClosed(_) | Self::SeekLapsed(_) | Self::Entrant(..) => None,
        }
    }

    pub fn starts_a_clock(self) -> bool {
        matches!(self, Self::Begun(_) | Self::Warning(_))
    }

    pub fn can_be_turned_off(self) -> bool {
        !self.starts_a_clock()
            && !matches!(self, Self::Entrant(_, Bulletin::Unpaired | Bulletin::Dropped | Bulletin::NoLongerRegular))
    }

    /// Whether the news is worth a message in a room that other people read.
    pub fn suits_a_shared_room(self) -> bool {
        self.starts_a_clock()
            || matches!(self, Self::Ended(_) | Self::Entrant(_, Bulletin::Dropped | Bulletin::NoLongerRegular))
    }
}
