//! The macros that write SQL. They count each statement's arguments when it is compiled, since sqlx would bind a
//! missing one as NULL, and they list every statement for the test that prepares them.

use sqlx::{Sqlite, query::Query, sqlite::SqliteArguments};

/// A statement whose highest parameter is `$ARGUMENTS`. Only `statement!` makes one.
#[derive(Clone, Copy)]
pub struct Statement<const ARGUMENTS: usize>(pub &'static str);

pub type Bound = Query<'static, Sqlite, SqliteArguments>;

#[cfg(test)]
pub struct Listed(pub &'static str);

#[cfg(test)]
inventory::collect!(Listed);

impl<const ARGUMENTS: usize> Statement<ARGUMENTS> {
    /// Takes the arguments' source text only so that the compiler counts them.
    pub fn query(self, _arguments: [&str; ARGUMENTS]) -> Bound {
        sqlx::query(self.0)
    }
}

pub const fn highest_parameter(statement: &str) -> usize {
    let (mut rest, mut current, mut highest) = (statement.as_bytes(), None, 0);
    while let [byte, after @ ..] = rest {
        current = match (byte, current) {
            (b'$', _) => Some(0),
            (b'0'..=b'9', Some(number)) => Some(10 * number + (*byte - b'0') as usize),
            _ => None,
        };
        if let Some(number) = current
            && number > highest
        {
            highest = number;
        }
        rest = after;
    }
    highest
}

macro_rules! statement {
    ($text:expr) => {{
        const TEXT: &str = $text;
        #[cfg(test)]
        inventory::submit!($crate::store::engine::Listed(TEXT));
        $crate::store::engine::Statement::<{ $crate::store::engine::highest_parameter(TEXT) }>(TEXT)
    }};
}

/// Binds arguments, each in its `Column` form, to a text or to a variable that holds a [`Statement`].
macro_rules! sql {
    ($statement:ident $(, $argument:expr)* $(,)?) => {
        $statement.query([$(stringify!($argument)),*])$(.bind($crate::store::columns::Column::stored(&$argument)))*
    };
    ($text:expr $(, $argument:expr)* $(,)?) => {{
        let statement = statement!($text);
        sql!(statement $(, $argument)*)
    }};
}
