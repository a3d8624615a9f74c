//! The language between the bot and its front ends. No platform's types appear here.

mod action;
mod command;
mod event;
mod link;
mod message;
mod place;
mod reply;

pub use action::{
    Action, BoardAction, HelpPage, InlineTerms, PrivacyAction, PuzzleAction, Setting, SettingsPage, TournamentAction,
};
pub use command::{Command, CommandName, OptionName, OptionValues, Reach, Typed};
pub use event::{Actor, Authority, Event, Input, Permission, Target, User};
pub use link::DeepLink;
pub use message::{Attachment, AttachmentKind, Button, ButtonTarget, Message, Span};
pub use place::{MessageId, Platform, Room, RoomKind};
pub use reply::{Answer, InlineOffer};
