use super::Text;
use crate::{
    chat::{Action, Attachment, ButtonTarget, Colour, DeepLink, GraphPoint, MessageId, Scene, Standing},
    domain::games::tap,
    rules::{Move, Position, RuleSet, Side, Square},
};

/// Five is Discord's limit, and four fit a narrow phone.
const MOVES_A_ROW: usize = 4;
/// More controls than this crowd a phone.
const MOST_CONTROLS: usize = 6;

/// A message that has no language or theme yet.
#[derive(Clone, Debug, Default)]
pub struct Draft {
    pub(super) lines: Vec<Text>,
    pub(super) moves: Option<Moves>,
    pub(super) rows: Vec<Vec<DraftButton>>,
    pub(super) attachment: Option<Attachment>,
    pub(super) reply_to: Option<MessageId>,
    /// What a Live board button on it opens.
    pub(super) scene: Option<Scene>,
    pub(super) for_page: PageParts,
}

/// What only the live board shows of a draft.
#[derive(Clone, Debug, Default)]
pub struct PageParts {
    /// The move that led to the draft's position.
    pub last: Option<Move>,
    /// White's name and Black's.
    pub players: Option<[Text; 2]>,
    pub standing: Standing,
    pub graph: Vec<GraphPoint>,
}

/// A position to move in, and the move that led to it.
#[derive(Clone, Copy, Debug)]
pub struct Playable {
    pub position: Position,
    pub rules: RuleSet,
    pub last: Option<Move>,
}

/// The buttons of a board, both as squares to tap and as arrows.
#[derive(Clone, Debug)]
pub(super) struct Moves {
    pub squares: Vec<[SquareButton; 5]>,
    pub arrows: Vec<Vec<DraftButton>>,
}

#[derive(Clone, Debug)]
pub(super) struct SquareButton {
    pub piece: Option<Side>,
    pub action: Action,
    pub colour: Option<Colour>,
}

#[derive(Clone, Debug)]
pub struct DraftButton {
    pub(super) label: Text,
    pub(super) target: ButtonTarget,
    /// For a button that shares a link, the words that go with it.
    pub(super) shared: Option<Text>,
    /// Whether it is left out where a Live board button would otherwise crowd the screen.
    gives_way: bool,
}

pub fn button(label: impl Into<Text>, action: Action) -> DraftButton {
    DraftButton::new(label, ButtonTarget::Action(action))
}

/// A button that opens the private chat with the bot.
pub fn link(label: Text, payload: DeepLink) -> DraftButton {
    DraftButton::new(label, ButtonTarget::PrivateChat(payload))
}

impl DraftButton {
    pub fn new(label: impl Into<Text>, target: ButtonTarget) -> Self {
        Self { label: label.into(), target, shared: None, gives_way: false }
    }

    pub fn share(label: Text, payload: DeepLink, words: Text) -> Self {
        Self { label, target: ButtonTarget::Share(payload, String::new()), shared: Some(words), gives_way: false }
    }

    pub fn giving_way(self) -> Self {
        Self { gives_way: true, ..self }
    }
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

    /// Makes the draft a board that takes a move. The move buttons go above all others.
    pub fn moves(self, board: Playable, on_move: impl Fn(Move) -> Action, on_miss: impl Fn(Square) -> Action) -> Self {
        let Playable { position, rules, last } = board;
        let moved: Vec<Square> = last.into_iter().flat_map(|slide| tap::moved_by(slide, position)).collect();
        let square = |square| match tap::meaning(position, rules, square) {
            Ok(slide) => {
                SquareButton { piece: position.at(square), action: on_move(slide), colour: Some(Colour::Green) }
            }
            Err(_) => {
                let colour = moved.contains(&square).then_some(Colour::Blue);
                SquareButton { piece: position.at(square), action: on_miss(square), colour }
            }
        };
        // The arrows go in rows of about equal length.
        let arrows: Vec<_> = position.moves(rules).map(|slide| button(slide, on_move(slide))).collect();
        if arrows.is_empty() {
            return self;
        }
        let width = arrows.len().div_ceil(arrows.len().div_ceil(MOVES_A_ROW));
        let (squares, arrows) =
            (Square::rows().map(|row| row.map(square)).collect(), arrows.chunks(width).map(<[_]>::to_vec).collect());
        Self { moves: Some(Moves { squares, arrows }), for_page: PageParts { last, ..self.for_page }, ..self }
    }

    /// [`Self::moves`] for a board that needs only its position to explain a tap that is not a move.
    pub fn own_moves(self, board: Playable, on_move: impl Fn(Move) -> Action) -> Self {
        self.moves(board, on_move, |square| Action::Miss(board.rules, board.position, square))
    }

    pub fn without_moves(self) -> Self {
        Self { moves: None, ..self }
    }

    pub fn without_buttons(self) -> Self {
        Self { rows: Vec::new(), moves: None, attachment: None, scene: None, ..self }
    }

    /// Says that the live board can show this screen, as `scene`.
    pub fn live_as(self, scene: Scene) -> Self {
        Self { scene: Some(scene), ..self }
    }

    /// Adds the Live board button, if the screen has a scene and `target` a way to open it.
    pub fn with_live_button(mut self, target: impl FnOnce(Scene) -> Option<ButtonTarget>) -> Self {
        let Some(target) = self.scene.and_then(target) else { return self };
        if self.rows.iter().flatten().count() >= MOST_CONTROLS {
            self.rows.iter_mut().for_each(|row| row.retain(|button| !button.gives_way));
        }
        let button = DraftButton::new(say!("button-live-board"), target);
        match self.rows.iter_mut().rfind(|row| !row.is_empty()).filter(|row| row.len() < 3) {
            Some(row) => row.push(button),
            None => self.rows.push(vec![button]),
        }
        self
    }

    pub fn with_page_parts(self, for_page: PageParts) -> Self {
        Self { for_page, ..self }
    }

    /// Replaces the first line.
    pub fn headed(mut self, heading: Text) -> Self {
        self.lines.splice(..self.lines.len().min(1), [heading]);
        self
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
