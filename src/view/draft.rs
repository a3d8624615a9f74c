use super::Text;
use crate::{
    chat::{Action, Attachment, ButtonTarget, DeepLink, MessageId},
    rules::{Move, Position, RuleSet},
};

/// Five is Discord's limit, and four fit a narrow phone.
const MOVES_A_ROW: usize = 4;

/// A message that has no language or theme yet.
#[derive(Clone, Debug, Default)]
pub struct Draft {
    pub(super) lines: Vec<Text>,
    pub(super) rows: Vec<Vec<DraftButton>>,
    pub(super) attachment: Option<Attachment>,
    pub(super) reply_to: Option<MessageId>,
}

#[derive(Clone, Debug)]
pub struct DraftButton {
    pub(super) label: Text,
    pub(super) target: ButtonTarget,
}

pub fn button(label: impl Into<Text>, action: Action) -> DraftButton {
    DraftButton { label: label.into(), target: ButtonTarget::Action(action) }
}

/// A button that opens the private chat with the bot.
pub fn link(label: Text, payload: DeepLink) -> DraftButton {
    DraftButton { label, target: ButtonTarget::PrivateChat(payload) }
}

impl Draft {
    pub fn line(self, line: impl Into<Text>) -> Self {
        self.lines([line.into()])
    }

    pub fn lines(mut self, lines: impl IntoIterator<Item = Text>) -> Self {
        self.lines.extend(lines);
        self
    }

    pub fn row(mut self, buttons: impl IntoIterator<Item = DraftButton>) -> Self {
        self.rows.push(buttons.into_iter().collect());
        self
    }

    pub fn rows_of(mut self, width: usize, buttons: impl IntoIterator<Item = DraftButton>) -> Self {
        let buttons: Vec<DraftButton> = buttons.into_iter().collect();
        self.rows.extend(buttons.chunks(width).map(<[DraftButton]>::to_vec));
        self
    }

    /// One button for each legal move, in rows of about equal length.
    pub fn moves(self, position: Position, rules: RuleSet, action: impl Fn(Move) -> Action) -> Self {
        let count = position.moves(rules).count().max(1);
        let width = count.div_ceil(count.div_ceil(MOVES_A_ROW));
        self.rows_of(width, position.moves(rules).map(|slide| button(slide, action(slide))))
    }

    pub fn attach(self, attachment: Attachment) -> Self {
        Self { attachment: Some(attachment), ..self }
    }

    pub fn replying_to(self, message: Option<MessageId>) -> Self {
        Self { reply_to: message, ..self }
    }
}

impl From<Text> for Draft {
    fn from(line: Text) -> Self {
        Self::default().line(line)
    }
}
