//! What a room can do. `app` and `view` ask these questions, and never which platform or kind of room it is.

use super::{Platform, Room, RoomKind};

/// Defines [`Abilities`], and a method of [`Room`] that reads each field.
macro_rules! abilities {
    ($($(#[$comment:meta])* $name:ident: $type:ty,)*) => {
        struct Abilities { $($name: $type,)* }

        impl Room {
            $($(#[$comment])* pub fn $name(&self) -> $type { self.abilities().$name })*
        }
    };
}

abilities! {
    can_post_unasked: bool,
    /// Whether the bot can edit by itself. Where it cannot, a press is the only sure chance to change a message.
    can_edit_unasked: bool,
    /// Whether the room is a single inline message, so that each screen replaces the last.
    is_one_message: bool,
    /// Whether the room is one person's own chat with the bot.
    is_private: bool,
    /// Whether the room is the operator's own terminal.
    is_local: bool,
    /// Whether the bot is a member of a group here, so that its admins have something to control.
    is_governed: bool,
    /// Whether one person can be shown a message with buttons that others do not see.
    has_private_pages: bool,
    /// Whether the response to a command or a press can itself be a message, or redraw the one that was pressed.
    responds_with_messages: bool,
    /// Whether every answer except a toast is an ordinary message, and so waits for the chat's rate limit.
    answers_are_paced: bool,
    /// Whether the platform offers an event again if it could not be saved.
    repeats_unsaved_events: bool,
    /// The most rows of buttons in a message that has no board.
    most_rows: usize,
    /// The most mentions in one message that all notify. On Discord, more would not fit.
    most_mentions: usize,
    /// Whether the bot is told when a member leaves.
    reports_departures: bool,
    has_nicknames: bool,
    /// Whether the bot says hello when it is added. Not on Discord, which reports every server anew at each login.
    expects_a_hello: bool,
    /// Whether a button can open the private chat, or add the bot to a group.
    has_links: bool,
    /// Whether a link into the private chat can also say what to do there.
    has_deep_links: bool,
    has_inline_play: bool,
    /// Whether the live board opens over the chat and is told who its reader is. Elsewhere it takes a link.
    has_mini_apps: bool,
    /// Whether the platform's group rate limit is so low that games are quicker in private chats.
    offers_private_seats: bool,
    /// Whether a new board can stand in for a notice. On Discord, its push preview would be empty.
    boards_can_notify: bool,
        can_tap: bool,
    /// Whether the bot always learns that a later message has been posted. Telegram hides most of them.
    reports_later_messages: bool,
}

const TELEGRAM_GROUP: Abilities = Abilities {
    can_post_unasked: true,
    can_edit_unasked: true,
    is_one_message: false,
    is_private: false,
    is_local: false,
    is_governed: true,
    has_private_pages: false,
    responds_with_messages: false,
    answers_are_paced: true,
    repeats_unsaved_events: true,
    most_rows: 7,
    most_mentions: 5,
    reports_departures: true,
    has_nicknames: false,
    expects_a_hello: true,
    has_links: true,
    has_deep_links: true,
    has_inline_play: true,
    has_mini_apps: true,
    offers_private_seats: true,
    boards_can_notify: true,
    can_tap: true,
    reports_later_messages: false,
};
const TELEGRAM_PRIVATE: Abilities = Abilities {
    is_private: true,
    is_governed: false,
    has_private_pages: true,
    reports_departures: false,
    expects_a_hello: false,
    ..TELEGRAM_GROUP
};
const TELEGRAM_INLINE: Abilities = Abilities {
    can_post_unasked: false,
    is_one_message: true,
    is_private: false,
    has_private_pages: false,
    ..TELEGRAM_PRIVATE
};

const DISCORD_SERVER: Abilities = Abilities {
    can_post_unasked: true,
    can_edit_unasked: true,
    is_one_message: false,
    is_private: false,
    is_local: false,
    is_governed: true,
    has_private_pages: true,
    responds_with_messages: true,
    answers_are_paced: false,
    repeats_unsaved_events: false,
    most_rows: 5,
    most_mentions: 50,
    reports_departures: false,
    has_nicknames: true,
    expects_a_hello: false,
    has_links: true,
    has_deep_links: false,
    has_inline_play: false,
    has_mini_apps: false,
    offers_private_seats: false,
    boards_can_notify: false,
    can_tap: true,
    reports_later_messages: true,
};
const DISCORD_PRIVATE: Abilities = Abilities { is_private: true, is_governed: false, ..DISCORD_SERVER };
const DISCORD_GUEST: Abilities =
    Abilities { can_post_unasked: false, can_edit_unasked: false, is_governed: false, ..DISCORD_SERVER };

const TERMINAL: Abilities = Abilities {
    can_post_unasked: true,
    can_edit_unasked: true,
    is_one_message: false,
    is_private: false,
    is_local: true,
    is_governed: true,
    has_private_pages: true,
    responds_with_messages: false,
    answers_are_paced: false,
    repeats_unsaved_events: false,
    most_rows: 7,
    most_mentions: 50,
    reports_departures: false,
    has_nicknames: false,
    expects_a_hello: false,
    has_links: false,
    has_deep_links: false,
    has_inline_play: false,
    has_mini_apps: false,
    offers_private_seats: false,
    boards_can_notify: true,
    can_tap: false,
    reports_later_messages: true,
};

impl Room {
    fn abilities(&self) -> &'static Abilities {
        use RoomKind::{Group, Guest, Inline, Private};
        match (self.platform, self.kind) {
            (Platform::Telegram, Group) => &TELEGRAM_GROUP,
            (Platform::Telegram, Private) => &TELEGRAM_PRIVATE,
            (Platform::Telegram, Inline | Guest) => &TELEGRAM_INLINE,
            (Platform::Discord, Group) => &DISCORD_SERVER,
            (Platform::Discord, Private) => &DISCORD_PRIVATE,
            (Platform::Discord, Guest | Inline) => &DISCORD_GUEST,
            (Platform::Terminal, Group | Private | Guest | Inline) => &TERMINAL,
        }
    }

    /// Whether a puzzle's moves may be shown to everyone here.
    pub fn is_personal(&self) -> bool {
        self.is_private() || self.is_local()
    }

    /// Whether this is a group whose rate limit is so low that games are quicker in private chats.
    pub fn has_few_messages(&self) -> bool {
        self.offers_private_seats() && self.is_governed()
    }

    /// Whether a private page here is ephemeral: unseen by others, and not kept.
    pub fn has_passing_pages(&self) -> bool {
        self.responds_with_messages() && !self.is_private()
    }

    /// Whether to notify a player here by posting their board again, instead of sending a notice.
    pub fn notifies_by_board(&self) -> bool {
        self.boards_can_notify() && self.is_private()
    }
}
