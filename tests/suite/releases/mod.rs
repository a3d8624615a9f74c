//! What each release left behind: a database with one of everything, and the messages that it had posted.
//! [`record`] adds a release to `tests/releases`, and [`play_on`] takes up every one that is there.

mod play_on;
mod record;

use lewthwaite::internals::chat::Platform;
use serde::{Deserialize, Serialize};

const FOLDER: &str = "tests/releases";
const DATABASE: &str = "database.sql";
const MESSAGES: &str = "messages.jsonl";

/// Each thing has a chat of its own.
#[derive(Clone, Copy, Debug)]
enum Thing {
    LiveGame = 101,
    UndoAsked,
    FinishedGame,
    Invitation,
    HalfAMatch,
    RatedMatch,
    SignUp,
    Tournament,
    ComputerGame,
    Daily,
    Settings,
    Pages,
    Unsent,
    // The first release has none of these.
    AcrossPlatforms,
    Seek,
    Exclusions,
    League,
    Swiss,
    Booking,
    Misere,
    SharedReview,
}

/// The person whose private chat holds an open code.
const CODE_OWNER: u64 = 13;
/// The person who plays across platforms from their private chat on Telegram.
const PLAYER_ACROSS: u64 = 11;

/// One of the bot's messages.
#[derive(Debug, Deserialize, Serialize)]
struct Posted {
    platform: String,
    chat: i64,
    id: String,
    text: String,
    /// Labels, with their data or link.
    buttons: Vec<(String, String)>,
}

/// The code in an invitation's text.
fn code_in(invitation: &str) -> &str {
    &invitation.split_once("/accept ").expect(invitation).1[..8]
}

impl Thing {
    fn chat(self, platform: Platform) -> i64 {
        if platform == Platform::Telegram { -(self as i64) } else { self as i64 }
    }
}
