use std::{fmt, str::FromStr};

use jiff::civil::Date;

use super::{Scene, SharedReview, encoding::packed};
use crate::{
    domain::{
        coaching::Step,
        games::Code,
        ids::{GameId, LinkKey, PersonId, TournamentId},
        puzzles::Wish,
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
    /// A review after so many plies, with its other buttons.
    ReviewOptions(GameId, u8),
    Replay(GameId),
    Ladder,
    /// The reader's run, which if new begins on behalf of the room with that key.
    Run(LinkKey),
    /// The reader's run, from someone who is sharing that score.
    RunScore(u16),
    /// How the reader's last run ended, or the one that they have begun since.
    RunEnd,
    /// A puzzle that was missed in a run.
    Retry(RuleSet, Position),
    Learn,
    Lesson(Step),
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
    /// The leaderboards of the space whose room has this key. A quiet chat links to them instead of showing them.
    Table(LinkKey),
    Stats(LinkKey, PersonId),
    /// A game against the computer, with the reader on that side.
    Play(RuleSet, Position, Side, Level),
    /// That date's puzzle, not on behalf of any room.
    Day(Date),
    /// That date's solution, for a reader from the room with that key.
    Solution(Date, LinkKey),
    /// A puzzle from that position.
    Try(RuleSet, Position),
    /// The win that was thrown away in that game, after so many plies.
    Missed(GameId, u8),
    Analysis(RuleSet, Position),
    Shared(SharedReview),
    /// Practice, limited to the wished-for rules and level.
    PracticeOf(Wish),
    /// A button that opens the live board on that scene.
    Live(Scene),
}

impl FromStr for DeepLink {
    type Err = &'static str;

    fn from_str(payload: &str) -> Result<Self, Self::Err> {
        Self::read(payload).ok_or("not a link's payload")
    }
}

impl DeepLink {
    pub fn read(payload: &str) -> Option<Self> {
        Some(match payload.split('_').collect::<Vec<_>>()[..] {
            ["puzzle", date, key] => Self::Puzzle(date.parse().ok()?, LinkKey(key.parse().ok()?)),
            ["review", game] => Self::Review(GameId(game.parse().ok()?)),
            ["options", game, ply] => Self::ReviewOptions(GameId(game.parse().ok()?), ply.parse().ok()?),
            ["replay", game] => Self::Replay(GameId(game.parse().ok()?)),
            ["ladder"] => Self::Ladder,
            ["run", key] => Self::Run(LinkKey(key.parse().ok()?)),
            ["score", score] => Self::RunScore(score.parse().ok()?),
            ["retry", rules, position] => Self::Retry(rules.parse().ok()?, packed::unpack(position.parse().ok()?)?),
            ["ran"] => Self::RunEnd,
            ["learn"] => Self::Learn,
            ["lesson", step] => Self::Lesson(serde_json::from_value(step.into()).ok()?),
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
            ["practice", rules, level] => {
                Self::PracticeOf(Wish { rules: rules.parse().ok(), level: level.parse().ok() })
            }
            ["day", date] => Self::Day(date.parse().ok()?),
            ["solution", date, key] => Self::Solution(date.parse().ok()?, LinkKey(key.parse().ok()?)),
            ["try", rules, position] => Self::Try(rules.parse().ok()?, packed::unpack(position.parse().ok()?)?),
            ["missed", game, ply] => Self::Missed(GameId(game.parse().ok()?), ply.parse().ok()?),
            ["analysis", rules, position] => {
                Self::Analysis(rules.parse().ok()?, packed::unpack(position.parse().ok()?)?)
            }
            ["shared", review] => Self::Shared(SharedReview::read(review)?),
            ["live", ..] => Self::Live(payload.strip_prefix("live_")?.parse().ok()?),
            _ => return None,
        })
    }
}

impl fmt::Display for DeepLink {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Puzzle(date, key) => write!(f, "puzzle_{date}_{}", key.0),
            Self::Review(game) => write!(f, "review_{}", game.0),
            Self::ReviewOptions(game, ply) => write!(f, "options_{}_{ply}", game.0),
            Self::Replay(game) => write!(f, "replay_{}", game.0),
            Self::Ladder => f.write_str("ladder"),
            Self::Run(key) => write!(f, "run_{}", key.0),
            Self::RunScore(score) => write!(f, "score_{score}"),
            Self::Retry(rules, position) => write!(f, "retry_{rules}_{}", packed::pack(*position)),
            Self::RunEnd => f.write_str("ran"),
            Self::Learn => f.write_str("learn"),
            Self::Lesson(step) => write!(f, "lesson_{}", serde_json::json!(step).as_str().ok_or(fmt::Error)?),
            Self::Practice => f.write_str("practice"),
            Self::Privacy => f.write_str("privacy"),
            Self::Join(code) => write!(f, "join_{code}"),
            Self::Seat(game) => write!(f, "seat_{}", game.0),
            Self::Games => f.write_str("games"),
            Self::Tournament => f.write_str("tournament"),
            Self::OwnGames(id) => write!(f, "entrant_{}", id.0),
            Self::OwnBoard(id) => write!(f, "board_{}", id.0),
            Self::PracticeOf(Wish { rules, level }) => {
                write!(f, "practice_{}_{}", rules.map_or("any", RuleSet::name), level.map_or("any", Level::name))
            }
            Self::Day(date) => write!(f, "day_{date}"),
            Self::Solution(date, key) => write!(f, "solution_{date}_{}", key.0),
            Self::Try(rules, position) => write!(f, "try_{rules}_{}", packed::pack(*position)),
            Self::Missed(game, ply) => write!(f, "missed_{}_{ply}", game.0),
            Self::Analysis(rules, position) => write!(f, "analysis_{rules}_{}", packed::pack(*position)),
            Self::Shared(review) => write!(f, "shared_{review}"),
            Self::Live(scene) => write!(f, "live_{scene}"),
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
