//! Games, and the invitations and seeks that lead to them.

pub mod chat_games;
mod invitations;
mod seeks;
mod shares;
mod times;
