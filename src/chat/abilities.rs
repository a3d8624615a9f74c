//! What a room can do. `app` and `view` ask these, and never which platform or kind of room it is.

use super::{
    Platform::{Discord, Telegram, Terminal},
    Room,
    RoomKind::{Group, Guest, Inline, Private},
};

impl Room {
    pub fn can_post_unasked(&self) -> bool {
        matches!(self.kind, Group | Private)
    }

    /// Otherwise a press is the only sure chance to change a message.
    pub fn can_edit_unasked(&self) -> bool {
        self.kind != Guest
    }

    /// Whether everything here must take turns in a single message.
    pub fn is_one_message(&self) -> bool {
        self.kind == Inline
    }

    /// Whether it is one person's own chat with the bot.
    pub fn is_private(&self) -> bool {
        self.kind == Private
    }

    /// Whether a puzzle's moves may be shown to everyone here.
    pub fn is_personal(&self) -> bool {
        self.is_private() || self.is_local()
    }

    /// Whether one person can be shown a message with buttons that others do not see.
    pub fn has_private_pages(&self) -> bool {
        self.is_personal() || self.platform == Discord
    }

    /// Whether the response to a command or a press can itself be a message, or redraw the one that was pressed.
    pub fn responds_with_messages(&self) -> bool {
        self.platform == Discord
    }

    /// Whether every answer but a toast is an ordinary message, which waits for the chat's limit.
    pub fn answers_are_paced(&self) -> bool {
        self.platform == Telegram
    }

    /// Whether an event that could not be saved comes again.
    pub fn repeats_unsaved_events(&self) -> bool {
        self.platform == Telegram
    }

    /// Whether the bot is one of its members, so that its admins have something to control.
    pub fn is_governed(&self) -> bool {
        self.kind == Group
    }

    /// Of buttons, in a message that has no board.
    pub fn most_rows(&self) -> usize {
        if self.platform == Discord { 5 } else { 7 }
    }

    /// Whether the bot is told when a member leaves.
    pub fn reports_departures(&self) -> bool {
        self.platform == Telegram && self.kind == Group
    }

    pub fn has_nicknames(&self) -> bool {
        self.platform == Discord
    }

    /// Discord announces every server at each login, so an arrival there is no occasion for a hello.
    pub fn expects_a_hello(&self) -> bool {
        self.platform == Telegram && self.kind == Group
    }

    /// Whether a button can open the private chat, or add the bot to a group.
    pub fn has_links(&self) -> bool {
        !self.is_local()
    }

    /// Whether a link into the private chat can also say what to do there.
    pub fn has_deep_links(&self) -> bool {
        self.platform == Telegram
    }

    pub fn has_inline_play(&self) -> bool {
        self.platform == Telegram
    }

    /// Whether its platform's groups take so few messages that games are quicker in private chats.
    pub fn offers_private_seats(&self) -> bool {
        self.platform == Telegram
    }

    /// Whether it is such a group.
    pub fn is_scarce(&self) -> bool {
        self.offers_private_seats() && self.kind == Group
    }

    /// Whether a new board can stand in for a notice. On Discord, its push preview would be empty.
    pub fn boards_can_notify(&self) -> bool {
        self.platform != Discord
    }

    pub fn can_tap(&self) -> bool {
        !self.is_local()
    }

    /// Whether a page for one person leaves nothing behind for others, or for later.
    pub fn has_passing_pages(&self) -> bool {
        self.responds_with_messages() && !self.is_private()
    }

    /// Whether a board, posted anew, is the best notice.
    pub fn notifies_by_board(&self) -> bool {
        self.platform == Telegram && self.is_private()
    }

    /// Whether everyone here sits at the operator's own keyboard.
    pub fn is_local(&self) -> bool {
        self.platform == Terminal
    }
}
