//! How values are written in columns. These spellings are part of the database format.

use anyhow::{Context, Result, anyhow};
use jiff::civil::{Date, Time};
use sqlx::{Decode, Encode, Row, Sqlite, Type, sqlite::SqliteRow};

use crate::{
    chat::{ChannelId, MessageId, Platform, RoomKind, Scene, SpaceAddress},
    domain::{
        Millis,
        competition::{Contest, MatchResult, Presence, Repeat, Stage, System},
        games::{Best, Code, Format, InvitationState, Prompt, Proposal, Rung},
        ids::{PassId, *},
        people::{Experience, Person, Rating},
        rooms::Theme,
        time::{Clock, VoteClock, Zone},
        together::Phase,
    },
    rules::{Move, Position, RuleSet, Side, Start},
    solver::Level,
};

pub trait Column: Sized {
    type Stored: for<'a> Encode<'a, Sqlite> + for<'a> Decode<'a, Sqlite> + Type<Sqlite> + Send + 'static;

    fn stored(&self) -> Self::Stored;
    fn loaded(stored: Self::Stored) -> Result<Self>;
}

impl<T: Column> Column for Option<T>
where
    Option<T::Stored>: for<'a> Encode<'a, Sqlite>,
{
    type Stored = Option<T::Stored>;

    fn stored(&self) -> Self::Stored {
        self.as_ref().map(T::stored)
    }

    fn loaded(stored: Self::Stored) -> Result<Self> {
        stored.map(T::loaded).transpose()
    }
}

macro_rules! column {
    ($($type:ty),+ as $stored:ty: |$value:ident| $store:expr, |$raw:ident| $load:expr) => {$(
        impl Column for $type {
            type Stored = $stored;

            fn stored(&self) -> $stored {
                let $value = self;
                $store
            }

            fn loaded($raw: $stored) -> Result<Self> {
                $load
            }
        }
    )+};
}

macro_rules! words {
    ($type:ty { $($word:literal = $($variant:ident)::+ $(($($inner:tt)+))?),+ $(,)? }) => {
        column!($type as String:
            |value| match value { $($($variant)::+ $(($($inner)+))? => $word,)+ }.to_owned(),
            |raw| match raw.as_str() {
                $($word => Ok($($variant)::+ $(($($inner)+))?),)+
                other => Err(anyhow!("unknown word {other:?}")),
            }
        );
    };
}

column!(i64 as i64: |value| *value, |raw| Ok(raw));
column!(usize as i64: |value| *value as i64, |raw| Ok(raw.try_into()?));
column!(bool as i64: |value| i64::from(*value), |raw| Ok(raw != 0));
column!(String as String: |value| value.clone(), |raw| Ok(raw));
column!(MessageId as String: |value| value.0.clone(), |raw| Ok(Self(raw)));
column!(AccountId, ChannelId, SpaceAddress as String: |value| value.to_string(), |raw| Ok(Self::new(raw)));
column!(Clock as i64: |value| value.number(), |raw| Self::from_number(raw).context("not a clock"));
column!(VoteClock as i64: |value| value.seconds(), |raw| Self::from_seconds(raw).context("not the clock of a vote"));
column!(Rung as i64: |value| value.number() as i64, |raw| Self::new(raw.try_into()?).context("not a rung"));
column!(Best as i64: |value| value.score() as i64, |raw| Ok(Self::of_score(raw.try_into()?)));
column!(Experience as i64: |value| value.0, |raw| Ok(Self(raw)));
column!(Zone as String: |value| value.name().to_owned(), |raw| Ok(Self::named(&raw)));
column!(Theme as String: |value| value.name().to_owned(), |raw| Self::named(&raw).context("not a theme"));
column!(Level as String: |value| value.name().to_owned(), |raw| raw.parse().map_err(|_| anyhow!("not a level")));
column!(Scene as String: |value| value.to_string(), |raw| raw.parse().map_err(|_| anyhow!("not a scene")));
column!(Code, Move, RuleSet, Position, Start, Date, Time as String: |value| value.to_string(), |raw| Ok(raw.parse()?));
column!(
    AttemptId, ChatMatchId, DailyId, ExclusionId, GameId, HeldId, InvitationId, LinkKey, MatchId, NoticeId, PassId, PersonId, PostId,
    Revision, RoomId, RunId, SeekId, SpaceId, TournamentId as i64: |value| value.0, |raw| Ok(Self(raw))
);
column!(Vec<Move> as String:
    |value| value.iter().map(Move::to_string).collect::<Vec<_>>().join(" "),
    |raw| Ok(raw.split_whitespace().map(str::parse).collect::<Result<_, _>>()?)
);
column!(Vec<Millis> as String:
    |value| value.iter().map(Millis::to_string).collect::<Vec<_>>().join(" "),
    |raw| Ok(raw.split_whitespace().map(str::parse).collect::<Result<_, _>>()?)
);
column!(MatchResult as String:
    |value| match value {
        Self::Won(0) => "first",
        Self::Won(_) => "second",
        Self::Drawn => "drawn",
        Self::Void => "void",
    }
    .to_owned(),
    |raw| match raw.as_str() {
        "first" => Ok(Self::Won(0)),
        "second" => Ok(Self::Won(1)),
        "drawn" => Ok(Self::Drawn),
        "void" => Ok(Self::Void),
        other => Err(anyhow!("unknown word {other:?}")),
    }
);

words!(Side { "white" = Side::White, "black" = Side::Black });
words!(Platform { "telegram" = Self::Telegram, "discord" = Self::Discord, "terminal" = Self::Terminal });
words!(RoomKind { "group" = Self::Group, "private" = Self::Private, "guest" = Self::Guest, "inline" = Self::Inline });
words!(Prompt { "begun" = Self::Begun, "move" = Self::Move, "offer" = Self::Offer });
words!(Phase { "waiting" = Self::Waiting, "warned" = Self::Warned, "open" = Self::Open });
words!(Format { "game" = Self::Game, "match" = Self::Match });
words!(Contest { "matches" = Self::Matches, "puzzles" = Self::Puzzles, "games" = Self::Games, "ladder" = Self::Ladder, "runs" = Self::Runs });
words!(InvitationState {
    "open" = Self::Open,
    "accepted" = Self::Accepted,
    "declined" = Self::Declined,
    "withdrawn" = Self::Withdrawn,
    "cleared" = Self::Cleared,
    "lapsed" = Self::Lapsed,
});
words!(Stage {
    "sign-up" = Self::SignUp,
    "running" = Self::Running,
    "finished" = Self::Finished,
    "cancelled" = Self::Cancelled,
    "lapsed" = Self::Lapsed,
    "too-few" = Self::TooFew,
    "too-late" = Self::TooLate,
    "skipped" = Self::Skipped,
});
words!(System { "knockout" = Self::Knockout, "league" = Self::League, "swiss" = Self::Swiss });
words!(Presence { "playing" = Self::Playing, "withdrawn" = Self::Withdrawn, "dropped" = Self::Dropped });
words!(Repeat { "weekly" = Self::Weekly, "monthly" = Self::MonthlyByDate, "monthly by weekday" = Self::MonthlyByWeekday });
words!(Proposal {
    "resign white" = Self::Resign(Side::White),
    "resign black" = Self::Resign(Side::Black),
    "undo white" = Self::Undo(Side::White),
    "undo black" = Self::Undo(Side::Black),
});

/// A fraction stored as a whole number of millionths, since the database holds only integers.
pub struct Millionths(pub f64);

column!(Millionths as i64: |value| (value.0 * 1e6).round() as i64, |raw| Ok(Self(raw as f64 / 1e6)));

pub trait Fields {
    fn field<T: Column>(&self, name: &str) -> Result<T>;

    /// Reads the person from the columns that `person!` selects for `role`. `None` if the id is NULL.
    fn maybe_person(&self, role: &str) -> Result<Option<Person>> {
        let column = |suffix| [role, suffix].concat();
        let Some(id) = self.field(&column("_id"))? else { return Ok(None) };
        let (name, account) = (self.field(&column("_name"))?, self.field(&column("_account"))?);
        Ok(Some(Person { id, name, account, username: self.field(&column("_username"))? }))
    }

    fn person(&self, role: &str) -> Result<Person> {
        self.maybe_person(role)?.with_context(|| format!("{role} is missing"))
    }

    fn rating(&self) -> Result<Rating> {
        let Some(updated_at) = self.field("rated_at")? else { return Ok(Rating::default()) };
        let part = |name| self.field::<Millionths>(name).map(|part| part.0);
        Ok(Rating {
            value: part("rating")?,
            deviation: part("deviation")?,
            volatility: part("volatility")?,
            updated_at,
        })
    }
}

impl Fields for SqliteRow {
    fn field<T: Column>(&self, name: &str) -> Result<T> {
        T::loaded(self.try_get(name)?).with_context(|| format!("column {name} is unreadable"))
    }
}

/// Reads a row of one column.
pub fn only<T: Column>(row: &SqliteRow) -> Result<T> {
    T::loaded(row.try_get(0)?)
}
