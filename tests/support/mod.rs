//! What the tests and benchmarks share. Each of them uses only a part.
#![allow(dead_code)]

pub mod discord;
pub mod games;
pub mod pages;
pub mod parsers;
pub mod process;
pub mod proxy;
pub mod screen;
pub mod socket;
pub mod telegram;
pub mod tunnel;
pub mod votes;
pub mod wire;
pub mod world;

/// Fails unless the text has each of the pieces.
#[macro_export]
macro_rules! assert_has {
    ($text:expr, $($piece:expr),+ $(,)?) => {{
        let text = &$text;
        $(assert!(text.contains(&*$piece), "no {:?} in:\n{text}", $piece);)+
    }};
}
