//! Games between people or against the computer, and the invitations that lead to them.

mod code;
mod game;
mod invitation;
mod ladder;
mod news;
mod proposals;
mod running_score;
mod seat;
mod seek;
pub mod tap;
mod times;
mod timing;
mod voting;

pub use code::Code;
pub use game::{
    ABANDONED_AFTER, ChatGame, ClockStart, Ending, LEAST_TIME_LEFT, MOST_LIVE_GAMES, Proposal, UNDELIVERED_LIMIT,
    Victory, Voting,
};
pub use invitation::{Format, Invitation, InvitationState, Invitee, LIFETIME, Terms};
pub use ladder::{Best, Climb, Rung};
pub use news::{Bulletin, Item, News};
pub use proposals::Objection;
pub use running_score::RunningScore;
pub use seat::{AWAY_AFTER, Player, Prompt, Seat};
pub use seek::{Seek, Wish};
pub use tap::Miss;
pub use times::{SideTime, Times};
