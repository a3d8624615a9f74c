//! The only way to write SQL, so that a test can find every statement.

use sqlx::{Sqlite, query::Query, sqlite::SqliteArguments};

/// A statement's text. Only `statement!` makes one.
#[derive(Clone, Copy)]
pub struct Statement(pub &'static str);

/// A statement with its arguments.
pub type Bound = Query<'static, Sqlite, SqliteArguments>;

#[cfg(test)]
inventory::collect!(Statement);

macro_rules! statement {
    ($text:expr) => {{
        const STATEMENT: $crate::store::engine::Statement = $crate::store::engine::Statement($text);
        #[cfg(test)]
        inventory::submit!(STATEMENT);
        STATEMENT
    }};
}

/// Binds arguments, each in its `Column` form, to a text or to a variable that holds a [`Statement`].
macro_rules! sql {
    ($statement:ident $(, $argument:expr)* $(,)?) => {
        sqlx::query($statement.0)$(.bind($crate::store::columns::Column::stored(&$argument)))*
    };
    ($text:expr $(, $argument:expr)* $(,)?) => {{
        let statement = statement!($text);
        sql!(statement $(, $argument)*)
    }};
}

/// The same arguments for `Db::defer_write`, to be bound later.
macro_rules! later {
    ($($argument:expr),* $(,)?) => {{
        let bind = |statement: $crate::store::engine::Bound| statement;
        $(
            let value = $crate::store::columns::Column::stored(&$argument);
            let bind = move |statement| bind(statement).bind(value);
        )*
        bind
    }};
}
