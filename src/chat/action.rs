//! What buttons do. A button carries its action as JSON of at most 64 bytes, so the names and shapes
//! here are a stored format: add to them, and never change them.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{
    Command, CommandName, DeepLink, HelpPage, Purpose,
    encoding::{as_text, packed, packed_terms},
};
use crate::{
    domain::{
        coaching::Step,
        competition::{Contest, Period},
        games::{Code, Terms},
        ids::{AttemptId, ExclusionId, GameId, InvitationId, LinkKey, PersonId, Revision, SeekId, TournamentId},
        people::List,
        rooms::{Controls, Theme},
    },
    rules::{Move, Position, RuleSet, Square},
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
    /// Takes the invitation with this code.
    Join(#[serde(with = "as_text")] Code),
    CancelSeek(SeekId),
    /// Accepts (`true`) or declines an inline invitation.
    #[serde(rename = "i")]
    InlineGame(SignedTerms, bool),
    /// The same, on messages that name only their rules.
    Inline(InlineTerms, bool),
    #[serde(rename = "g")]
    Board(GameId, Revision, BoardAction),
    Show(GameId),
    /// Moves the seat of whoever presses it to this room.
    Bring(GameId),
    /// A page of that person's finished games.
    History(PersonId, u16),
    Rematch(GameId),
    /// Invites the same opponent to something that neither side is bound to win.
    FairMatch(GameId),
    NextLevel(GameId),
    EasierLevel(GameId),
    Abort(GameId),
    AbortTournament(TournamentId),
    /// Asks what should be ended.
    AbortWhich,
    AbortInvitation(InvitationId),
    AbortSeek(SeekId),
    /// Blocks the opponent in a game between strangers.
    Block(GameId),
    List(List, ListAction),
    Review(GameId),
    /// Turns a review to the position after this many plies.
    ReviewAt(GameId, u8),
    PlayOn(GameId, u8),
    Replay(GameId),
    /// Turns an analysis to the first position; it began at the second.
    Analyze(#[serde(with = "as_text")] RuleSet, #[serde(with = "packed")] Position, #[serde(with = "packed")] Position),
    /// The same, by that move.
    #[serde(rename = "w")]
    Walk(
        #[serde(with = "as_text")] RuleSet,
        #[serde(with = "packed")] Position,
        #[serde(with = "packed")] Position,
        #[serde(with = "as_text")] Move,
    ),
    /// A square that is no move, on a board that is not a game's.
    #[serde(rename = "x")]
    Miss(#[serde(with = "as_text")] RuleSet, #[serde(with = "packed")] Position, #[serde(with = "as_text")] Square),
    /// Opens an analysis below the pressed message.
    Examine(#[serde(with = "as_text")] RuleSet, #[serde(with = "packed")] Position),
    /// Asks which rules an analysis should have.
    WhichRules(#[serde(with = "as_text")] RuleSet, #[serde(with = "packed")] Position),
    /// Takes up an analysis against the computer.
    PlayFrom(#[serde(with = "as_text")] RuleSet, #[serde(with = "packed")] Position),
    /// Something about a reviewed game's position after so many plies.
    #[serde(rename = "s")]
    Study(Reviewed, u8, StudyAction),
    /// An analysis that began there, and has come to this position by this move.
    #[serde(rename = "e")]
    Explore(Reviewed, u8, #[serde(with = "packed")] Position, #[serde(with = "as_text")] Move),
    /// Asks how to pass on what that link opens.
    Share(#[serde(with = "as_text")] DeepLink),
    /// That date's puzzle, today's or from the archive.
    Day(#[serde(with = "as_text")] Date),
    /// Its solution after so many plies, for a reader from the room with that key. With `None` it opens anew.
    #[serde(rename = "y")]
    Solution(#[serde(with = "as_text")] Date, LinkKey, Option<u8>),
    Solve(#[serde(with = "as_text")] Date),
    #[serde(rename = "p")]
    Puzzle(AttemptId, Revision, PuzzleAction),
    Tournament(TournamentId, TournamentAction),
    Table(Contest, Period, u16),
    /// The same for matches between strangers.
    OpenTable(Period, u16),
    /// The same, in private, for the space of the room with that key.
    #[serde(rename = "t")]
    TableOf(LinkKey, Contest, Period, u16),
    Help(HelpPage),
    Lesson(Step),
    LessonMove(Step, #[serde(with = "packed")] Position, #[serde(with = "as_text")] Move),
    Settings(SettingsPage),
    Set(Setting),
    Privacy(PersonId, PrivacyAction),
    /// Only says that it is a rehearsal's. The number keeps the buttons of one message apart, as Discord requires.
    Rehearsal(u8),
}

/// A finished game, as its players know it or by the key that it was shared under.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Reviewed {
    #[serde(rename = "g")]
    Game(GameId),
    #[serde(rename = "s")]
    Shared(LinkKey),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StudyAction {
    Review,
    Analyze,
    PlayOn,
    Share,
    /// The win that was thrown away there, as a puzzle.
    Puzzle,
}

/// Who offers a game, under what rules, in which hour since the epoch, and the signature that shows that they did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct InlineTerms(pub PersonId, #[serde(with = "as_text")] pub RuleSet, pub u32, pub u32);

/// The same, with all the terms.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SignedTerms(pub PersonId, #[serde(with = "packed_terms")] pub Terms, pub u32, pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BoardAction {
    #[serde(rename = "m")]
    Move(#[serde(with = "as_text")] Move),
    /// A square that is no move.
    #[serde(rename = "x")]
    Miss(#[serde(with = "as_text")] Square),
    Hint,
    Undo,
    Resign,
    /// Answers the request that stands on the board.
    Agree,
    Refuse,
    Confirm,
    /// Offers a draw, or takes the one on offer.
    Draw,
    NoDraw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum PuzzleAction {
    #[serde(rename = "m")]
    Move(#[serde(with = "as_text")] Move),
    Hint,
    /// Leaves a practice puzzle for the next, or if it is open asks first.
    Next,
    GiveUp,
    /// Back to the board.
    Resume,
    /// These two show a line after so many plies.
    Solution(u8),
    #[serde(rename = "why")]
    Refutation(u8),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TournamentAction {
    Join,
    Leave,
    Start,
    Cancel,
    /// Answers to the question of whether to leave in the middle of a match.
    Forfeit,
    Stay,
    /// Cancel, once confirmed.
    CallOff,
    StopRepeating,
    /// Brings its message to the foot of the chat.
    Show,
    /// Turns that message, or opens a private copy.
    Page(u16),
    /// Turns a copy.
    Leaf(u16),
    OwnGames,
    OwnBoard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ListAction {
    Page(u16),
    /// Offers the people who have been met lately.
    Choose,
    Add(PersonId),
    Lift(ExclusionId),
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
    Zone,
    OwnLanguage,
}

/// `None` returns a setting to its default. Rules, starts and clocks are as they would be typed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Setting {
    Language(String),
    Theme(Theme),
    Controls(Controls),
    Rules(Option<String>),
    Start(Option<String>),
    Clock(Option<String>),
    Zone(String),
    /// Whether this room gets last week's tables each week.
    Weekly(bool),
    Quiet(bool),
    /// Marks this room as one that the bot is confined to, or takes that mark off.
    OnlyHere(bool),
    Everywhere,
    OwnLanguage(Option<String>),
    Reminders(bool),
    HideName(bool),
    PrivateSeats(bool),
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

    pub(super) fn purpose(&self) -> Purpose {
        self.needs().0
    }

    pub(super) fn may_need_admin(&self) -> bool {
        self.needs().1
    }

    /// What the button is for, and whether the outcome may depend on who is an admin. Every action is named, so that a
    /// new one does not compile until both are decided.
    #[rustfmt::skip]
    #[deny(clippy::wildcard_enum_match_arm)]
    fn needs(&self) -> (Purpose, bool) {
        use {Action::*, StudyAction as S, TournamentAction as T};
        match self {
            Run(name, words) => {
                let command = Command::new(*name, words);
                (command.purpose(), command.may_need_admin())
            }
            Pick(_, action) => action.needs(),
            Rematch(_) | FairMatch(_) | NextLevel(_) | EasierLevel(_) | PlayOn(..) | PlayFrom(..)
            | Study(.., S::PlayOn) => (Purpose::Begins, false),
            Accept(_) | Decline(_) | Join(_) | CancelSeek(_) | InlineGame(..) | Inline(..) | Board(..) | Puzzle(..)
            | Tournament(_, T::Join | T::Leave | T::Forfeit | T::Stay | T::OwnBoard) => (Purpose::Plays, false),
            Tournament(_, T::Start | T::Cancel | T::CallOff | T::StopRepeating) => (Purpose::Plays, true),
            Set(setting) => (Purpose::Manages, !setting.is_personal()),
            Privacy(..) | Block(_) | List(self::List::Blocks, _) => (Purpose::Manages, false),
            Abort(_) | AbortTournament(_) | AbortWhich | AbortInvitation(_) | AbortSeek(_)
            | List(self::List::Bars, _) => (Purpose::Manages, true),
            Show(_) | Bring(_) | History(..) | Review(_) | ReviewAt(..) | Replay(_) | Analyze(..) | Walk(..) | Miss(..)
            | Examine(..) | WhichRules(..) | Study(.., S::Review | S::Analyze | S::Share | S::Puzzle) | Explore(..)
            | Share(_) | Day(_) | Solution(..) | Solve(_) | Tournament(_, T::Show | T::Page(_) | T::Leaf(_) | T::OwnGames)
            | Table(..) | OpenTable(..) | TableOf(..) | Help(_) | Lesson(_) | LessonMove(..) | Settings(_)
            | Rehearsal(_) => (Purpose::Shows, false),
        }
    }
}

impl Setting {
    pub fn is_personal(&self) -> bool {
        matches!(self, Self::OwnLanguage(_) | Self::Reminders(_) | Self::HideName(_) | Self::PrivateSeats(_))
    }
}
