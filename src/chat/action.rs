//! What buttons do. A button carries its action as JSON of at most 64 bytes, so the names and shapes
//! here are a stored format: add to them, and never change them.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::CommandName;
use crate::{
    domain::{
        ids::{AttemptId, GameId, InvitationId, PersonId, Revision, TournamentId},
        lesson::Step,
        preferences::Theme,
        standings::{Contest, Period},
    },
    rules::{Move, Position, RuleSet},
};

/// Telegram's limit, the smaller of the two.
const LONGEST_DATA: usize = 64;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// As if the command had been typed with these words.
    Run(CommandName, String),
    /// One person's answer to "which one?". It counts as their typed command.
    #[serde(rename = "k")]
    Pick(PersonId, Box<Action>),
    Accept(InvitationId),
    Decline(InvitationId),
    /// Accepts (`true`) or declines an inline invitation.
    Inline(InlineTerms, bool),
    #[serde(rename = "g")]
    Board(GameId, Revision, BoardAction),
    Show(GameId),
    Rematch(GameId),
    Abort(GameId),
    AbortTournament(TournamentId),
    Review(GameId),
    /// Turns a review to the position after this many plies.
    ReviewAt(GameId, u8),
    PlayOn(GameId, u8),
    Replay(GameId),
    /// Turns an analysis to the first position; it began at the second.
    Analyze(#[serde(with = "as_text")] RuleSet, #[serde(with = "packed")] Position, #[serde(with = "packed")] Position),
    Solve(#[serde(with = "as_text")] Date),
    #[serde(rename = "p")]
    Puzzle(AttemptId, Revision, PuzzleAction),
    Tournament(TournamentId, TournamentAction),
    Table(Contest, Period, u16),
    Help(HelpPage),
    Lesson(Step),
    LessonMove(Step, #[serde(with = "packed")] Position, #[serde(with = "as_text")] Move),
    Settings(SettingsPage),
    Set(Setting),
    Privacy(PersonId, PrivacyAction),
}

/// Who offers a game, under what rules, in which hour since the epoch, and the signature that shows that they did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct InlineTerms(pub PersonId, #[serde(with = "as_text")] pub RuleSet, pub u32, pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BoardAction {
    #[serde(rename = "m")]
    Move(#[serde(with = "as_text")] Move),
    Hint,
    Undo,
    Resign,
    /// Answers the request that stands on the board.
    Agree,
    Refuse,
    Confirm,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PuzzleAction {
    #[serde(rename = "m")]
    Move(#[serde(with = "as_text")] Move),
    Hint,
    /// Leaves a practice puzzle for the next.
    Next,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TournamentAction {
    Join,
    Leave,
    Start,
    Cancel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum HelpPage {
    Main,
    Playing,
    Improving,
    Competing,
    Managing,
    Options,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SettingsPage {
    Main,
    Language,
    Theme,
    Rules,
    Start,
    Clock,
    OwnLanguage,
}

/// `None` returns a setting to its default. Rules, starts and clocks are as they would be typed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Setting {
    Language(String),
    Theme(Theme),
    Rules(Option<String>),
    Start(Option<String>),
    Clock(Option<String>),
    OwnLanguage(Option<String>),
    Reminders(bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PrivacyAction {
    Show,
    Export,
    Erase,
    Confirm,
}

impl Action {
    pub fn run(name: CommandName) -> Self {
        Self::Run(name, String::new())
    }

    pub fn encode(&self) -> String {
        debug_assert!(self.fits(), "{self:?} does not fit on a button");
        serde_json::to_string(self).unwrap_or_default()
    }

    pub fn fits(&self) -> bool {
        serde_json::to_string(self).is_ok_and(|data| data.len() <= LONGEST_DATA)
    }

    pub fn decode(data: &str) -> Option<Self> {
        serde_json::from_str(data).ok().filter(|_| data.len() <= LONGEST_DATA)
    }

    pub(super) fn may_need_admin(&self) -> bool {
        match self {
            Self::Run(name, _) => name.spec().may_need_admin,
            Self::Pick(_, action) => action.may_need_admin(),
            Self::Set(setting) => !setting.is_personal(),
            Self::Abort(_)
            | Self::AbortTournament(_)
            | Self::Tournament(_, TournamentAction::Start | TournamentAction::Cancel) => true,
            _ => false,
        }
    }
}

impl Setting {
    pub fn is_personal(&self) -> bool {
        matches!(self, Self::OwnLanguage(_) | Self::Reminders(_))
    }
}

mod as_text {
    use std::{fmt::Display, str::FromStr};

    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    pub fn serialize<S: Serializer>(value: &impl Display, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(value)
    }

    pub fn deserialize<'de, D: Deserializer<'de>, T: FromStr<Err: Display>>(deserializer: D) -> Result<T, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(D::Error::custom)
    }
}

/// A position as one number: 25 bits of white counters, 5 for the hole, 1 for Black to move.
mod packed {
    use serde::{Deserialize, Deserializer, Serializer, de::Error};

    use crate::rules::{Position, Side, Square};

    pub fn serialize<S: Serializer>(position: &Position, serializer: S) -> Result<S::Ok, S::Error> {
        let (hole, turn) = (u32::from(position.hole().index()), u32::from(position.turn() == Side::Black));
        serializer.serialize_u32(position.bits(Side::White) | hole << 25 | turn << 30)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Position, D::Error> {
        let bits = u32::deserialize(deserializer)?;
        let turn = if bits >> 30 == 0 { Side::White } else { Side::Black };
        Square::from_index((bits >> 25 & 31) as u8)
            .and_then(|hole| Position::from_bits(bits & ((1 << 25) - 1), hole, turn))
            .ok_or_else(|| D::Error::custom("not a position"))
    }
}
