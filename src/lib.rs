//! Lewthwaite's Game for group chats: a Telegram and Discord bot in one binary.
//!
//! The library offers the game's [`rules`], and [`run`], which is the whole program.
#![warn(missing_docs)]

#[allow(missing_docs)]
mod app;
#[allow(missing_docs)]
mod chat;
mod cli;
#[allow(missing_docs)]
mod delivery;
#[allow(missing_docs)]
mod domain;
#[allow(missing_docs)]
mod platform;
pub mod rules;
#[allow(missing_docs)]
mod solver;
#[allow(missing_docs)]
mod store;
#[allow(missing_docs)]
mod view;

pub use cli::run;

#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals {
    macro_rules! open {
        ($($module:ident)*) => {$(pub mod $module { pub use crate::$module::*; })*};
    }
    open!(app chat delivery domain platform solver store view);
}
