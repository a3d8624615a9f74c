//! `/together`: the whole chat plays one side, by vote.

pub mod chats;
pub mod opening;
mod permission;
pub mod voting;
