//! The types that the bot and its front ends exchange. No platform's types appear here.

mod abilities;
mod action;
mod answer;
mod command;
mod deep_link;
mod encoding;
mod event;
mod live_board;
mod message;
mod room;
mod scene;
mod shared_review;
pub mod typing;
mod user;

pub use action::{
    Action, BoardAction, ChatMatchAction, InlineTerms, ListAction, PrivacyAction, PuzzleAction, Reviewed, Setting,
    SettingsPage, SignedTerms, StudyAction, TournamentAction,
};
pub use answer::{Answer, Aside, InlineOffer, InlineOffers, Receipt};
pub use command::{Command, CommandName, HelpPage, Menu, OptionName, OptionValues, Purpose, Reach, Typed};
pub use deep_link::DeepLink;
pub use encoding::packed_terms::pack as pack_terms;
pub use event::{Actor, Asides, Authority, Event, Input, OnPage, Permission, Speaker};
pub use live_board::{GraphPoint, LiveBoard, Standing, Tap};
pub use message::{Attachment, AttachmentKind, Button, ButtonTarget, Colour, Message, Precision, Span};
pub use room::{ChannelId, Destination, MessageId, PLATFORMS, Platform, Room, RoomKind, SpaceAddress};
pub use scene::{Scene, WatchKey};
pub use shared_review::SharedReview;
pub use user::{Target, User};
