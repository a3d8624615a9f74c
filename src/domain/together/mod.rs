//! A whole chat that plays one side by vote, against the computer or another chat.

mod ballot;
mod chat_match;
mod voters;

pub use ballot::{Ballot, LONGEST_WAIT, Phase, Tally};
pub use chat_match::ChatMatch;
pub use voters::{KeyVote, VoterRecord, deciding_turn};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Against {
    Computer,
    Chat,
}
