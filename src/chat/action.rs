//! What buttons do. A button carries its action as JSON of at most 64 bytes, so the names and shapes
//! here are a stored format: add to them, and never change them.

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{
    Command, CommandName, DeepLink, HelpPage, Purpose, Scene,
    encoding::{as_text, packed, packed_terms},
};
use crate::{
    domain::{
        coaching::Step,
        competition::{Contest, Period},
        games::{Code, Terms},
        ids::{
            AttemptId, ChatMatchId, ExclusionId, GameId, InvitationId, LinkKey, PersonId, Revision, SeekId,
            TournamentId,
        },
        people::List,
        rooms::{Controls, Theme},
    },
    rules::{Move, Position, RuleSet, Square},
};

/// Telegram's limit on button data, in bytes. Discord's is higher.
const LONGEST_DATA: usize = 64;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    /// Runs the command as if it had been typed with these words.
    Run(CommandName, String),
    /// That person's answer to a question such as "Which game?". It is handled like a command that they typed.
    #[serde(rename = "k")]
    Pick(PersonId, Box<Action>),
    Accept(InvitationId),
    Decline(InvitationId),
    /// Accepts the invitation with this code.
    Join(#[serde(with = "as_text")] Code),
    CancelSeek(SeekId),
    /// Accepts (`true`) or declines an inline invitation.
    #[serde(rename = "i")]
    InlineGame(SignedTerms, bool),
    /// Accepts (`true`) or declines an inline invitation whose button carries only a rule set.
    Inline(InlineTerms, bool),
    #[serde(rename = "g")]
    Board(GameId, Revision, BoardAction),
    /// A vote for that move, in a game that a chat plays together.
    #[serde(rename = "v")]
    Vote(GameId, Revision, #[serde(with = "as_text")] Move),
    ChatMatch(ChatMatchId, ChatMatchAction),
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
    /// Asks an admin what to abort.
    AbortWhich,
    AbortInvitation(InvitationId),
    AbortSeek(SeekId),
    AbortChatInvitation(ChatMatchId),
    /// Blocks the opponent in a game between strangers.
    Block(GameId),
    List(List, ListAction),
    Review(GameId),
    /// Turns a review to the position after this many plies.
    ReviewAt(GameId, u8),
    PlayOn(GameId, u8),
    Replay(GameId),
    /// Shows an analysis. The fields are the rules, the position to show, and the position that it began at.
    Analyze(#[serde(with = "as_text")] RuleSet, #[serde(with = "packed")] Position, #[serde(with = "packed")] Position),
    /// Steps through an analysis: the rules, the new position, the position that it began at, and the move just made.
    #[serde(rename = "w")]
    Walk(
        #[serde(with = "as_text")] RuleSet,
        #[serde(with = "packed")] Position,
        #[serde(with = "packed")] Position,
        #[serde(with = "as_text")] Move,
    ),
    /// A tap on a square that gives no legal move, on a board outside a game.
    #[serde(rename = "x")]
    Miss(#[serde(with = "as_text")] RuleSet, #[serde(with = "packed")] Position, #[serde(with = "as_text")] Square),
    /// Opens an analysis below the pressed message.
    Examine(#[serde(with = "as_text")] RuleSet, #[serde(with = "packed")] Position),
    /// Asks which rules an analysis should have.
    WhichRules(#[serde(with = "as_text")] RuleSet, #[serde(with = "packed")] Position),
    /// Starts a game against the computer from an analysed position.
    PlayFrom(#[serde(with = "as_text")] RuleSet, #[serde(with = "packed")] Position),
    /// Acts on a reviewed game's position after this many plies.
    #[serde(rename = "s")]
    Study(Reviewed, u8, StudyAction),
    /// Steps through an analysis begun from a review: the game, the ply, the new position and the move just made.
    #[serde(rename = "e")]
    Explore(Reviewed, u8, #[serde(with = "packed")] Position, #[serde(with = "as_text")] Move),
    /// Does here what following this link would do in the private chat.
    #[serde(rename = "o")]
    Open(#[serde(with = "as_text")] DeepLink),
    /// Shows the page for sharing this link.
    Share(#[serde(with = "as_text")] DeepLink),
    /// Opens this date's puzzle, whether today's or from the archive.
    Day(#[serde(with = "as_text")] Date),
    /// Shows a past puzzle's solution at this ply, for a reader from the room with this key. `None` opens a new page.
    #[serde(rename = "y")]
    Solution(#[serde(with = "as_text")] Date, LinkKey, Option<u8>),
    Solve(#[serde(with = "as_text")] Date),
    #[serde(rename = "p")]
    Puzzle(AttemptId, Revision, PuzzleAction),
    Tournament(TournamentId, TournamentAction),
    Table(Contest, Period, u16),
    /// A page of the leaderboard for matches between strangers.
    OpenTable(Period, u16),
    /// A page of a group's leaderboard, shown in private. The key is that of one of the group's rooms.
    #[serde(rename = "t")]
    TableOf(LinkKey, Contest, Period, u16),
    Help(HelpPage),
    /// Turns the welcome to its other buttons (`true`), or back to its first ones.
    Welcome(bool),
    Lesson(Step),
    LessonMove(Step, #[serde(with = "packed")] Position, #[serde(with = "as_text")] Move),
    Settings(SettingsPage),
    Set(Setting),
    Privacy(PersonId, PrivacyAction),
    /// A dummy button on a rehearsal's message. The number makes each button's data unique, as Discord requires.
    Rehearsal(u8),
    /// In a chat, asks for a link to the live board. On the live board, shows that scene.
    #[serde(rename = "l")]
    Live(#[serde(with = "as_text")] Scene),
}

/// A finished game, identified by its id or by the key that it was shared under.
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
    /// The review with its other buttons.
    More,
    Analyze,
    PlayOn,
    Share,
    /// Opens the win that was missed at this ply as a puzzle.
    Puzzle,
}

/// An inline offer: the challenger, the rules, the hour of the offer since the epoch, and the signature.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct InlineTerms(pub PersonId, #[serde(with = "as_text")] pub RuleSet, pub u32, pub u32);

/// An inline offer: the challenger, the full terms, the hour of the offer since the epoch, and the signature.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct SignedTerms(pub PersonId, #[serde(with = "packed_terms")] pub Terms, pub u32, pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum BoardAction {
    #[serde(rename = "m")]
    Move(#[serde(with = "as_text")] Move),
    /// A tap on a square that gives no legal move.
    #[serde(rename = "x")]
    Miss(#[serde(with = "as_text")] Square),
    Hint,
    Undo,
    Resign,
    /// Agrees to the opponent's request to undo.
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
    /// Moves on to the next practice puzzle, asking first if skipping this one would cost rating points.
    Next,
    GiveUp,
    /// Returns to the puzzle's board.
    Resume,
    /// Shows the solution after this many plies. `Refutation` does so for the line that refutes a wrong move.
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
    /// Confirms leaving in the middle of a match. `Stay` is the other answer.
    Forfeit,
    Stay,
    /// Confirms a `Cancel`.
    CallOff,
    StopRepeating,
    /// Posts the tournament's message again at the foot of the chat.
    Show,
    /// Turns the tournament's message to this page, or opens a private copy where the room allows one.
    Page(u16),
    /// Turns a private copy to this page.
    Leaf(u16),
    OwnGames,
    OwnBoard,
    /// Joins this tournament and each of its repeats.
    EveryTime,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ChatMatchAction {
    Accept,
    /// Declines the invitation, or in the chat that made it withdraws it.
    Decline,
    Rematch,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ListAction {
    Page(u16),
    /// Lists recently met people to choose from.
    Choose,
    Add(PersonId),
    Lift(ExclusionId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SettingsPage {
    Main,
    /// The overview with its other buttons.
    More,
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
    /// Whether the chat may play `/together`.
    Together(bool),
    /// Adds this room to, or removes it from, the rooms that the bot is confined to.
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

    /// Whether its answer is for the presser alone, and so costs a group no message.
    pub fn is_answered_in_private(&self) -> bool {
        use CommandName::{Learn, Practice, Run};
        matches!(self, Self::Solve(_) | Self::Day(_) | Self::Solution(..) | Self::Lesson(_) | Self::LessonMove(..))
            || matches!(self, Self::Run(Learn | Practice | Run, _))
    }

    /// Whether the live board may offer it. Only what plays is listed, so that a stolen link can do nothing else.
    pub fn is_for_live_board(&self) -> bool {
        use Action::*;
        use CommandName as C;
        use StudyAction as S;
        matches!(
            self,
            Board(..)
                | Puzzle(..)
                | Miss(..)
                | Accept(_)
                | Decline(_)
                | Rematch(_)
                | FairMatch(_)
                | NextLevel(_)
                | EasierLevel(_)
                | Review(_)
                | ReviewAt(..)
                | Study(.., S::Review | S::PlayOn | S::Puzzle)
                | Day(_)
                | Run(C::Ladder | C::Play | C::Puzzle | C::Practice | C::Run, _)
                | Open(DeepLink::Retry(..) | DeepLink::RunEnd)
                | Live(Scene::Game(_))
        )
    }

    pub(super) fn purpose(&self) -> Purpose {
        self.needs().0
    }

    pub(super) fn may_need_admin(&self) -> bool {
        self.needs().1
    }

    /// The button's purpose, and whether the outcome may depend on who is an admin. There is no wildcard arm, so that a
    /// new action does not compile until both are decided.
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
            | Study(.., S::PlayOn) | ChatMatch(_, ChatMatchAction::Rematch) => (Purpose::Begins, false),
            Accept(_) | Decline(_) | Join(_) | CancelSeek(_) | InlineGame(..) | Inline(..) | Board(..) | Puzzle(..)
            | Vote(..) | ChatMatch(_, ChatMatchAction::Accept | ChatMatchAction::Decline)
            | Tournament(_, T::Join | T::EveryTime | T::Leave | T::Forfeit | T::Stay | T::OwnBoard) => (Purpose::Plays, false),
            Tournament(_, T::Start | T::Cancel | T::CallOff | T::StopRepeating) => (Purpose::Plays, true),
            Set(setting) => (Purpose::Manages, !setting.is_personal()),
            Privacy(..) | Block(_) | List(self::List::Blocks, _) => (Purpose::Manages, false),
            Abort(_) | AbortTournament(_) | AbortWhich | AbortInvitation(_) | AbortSeek(_) | AbortChatInvitation(_)

            | List(self::List::Bars, _) => (Purpose::Manages, true),
            Show(_) | Bring(_) | History(..) | Review(_) | ReviewAt(..) | Replay(_) | Analyze(..) | Walk(..) | Miss(..)
            | Examine(..) | WhichRules(..) | Study(.., S::Review | S::More | S::Analyze | S::Share | S::Puzzle) | Explore(..)
            | Open(_) | Share(_) | Day(_) | Solution(..) | Solve(_) | Tournament(_, T::Show | T::Page(_) | T::Leaf(_) | T::OwnGames)
            | Table(..) | OpenTable(..) | TableOf(..) | Help(_) | Lesson(_) | LessonMove(..) | Settings(_)
            | Welcome(_) | Rehearsal(_) | Live(_) => (Purpose::Shows, false),
        }
    }
}

impl Setting {
    pub fn is_personal(&self) -> bool {
        matches!(self, Self::OwnLanguage(_) | Self::Reminders(_) | Self::HideName(_) | Self::PrivateSeats(_))
    }
}
