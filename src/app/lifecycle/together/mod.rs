//! Games that a chat plays by vote. They have none of a person's clocks, offers or notices: a ballot keeps their time.

pub mod ballots;
pub mod chat_matches;
pub mod turns;
