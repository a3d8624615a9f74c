//! Finishing a draft for the live board, which draws the position itself and offers only what plays.

use super::{Draft, Style, Text, draft::PageParts, namesakes};
use crate::{
    chat::{ButtonTarget, Colour, LiveBoard, Message, Span, Tap},
    domain::{
        games::tap,
        rooms::{Controls, Theme},
    },
    rules::{Position, Square},
};

/// The position, if the line is a board.
fn grid(line: &Text) -> Option<Position> {
    match line {
        Text::Grid(position) => Some(*position),
        Text::PerControls { arrows: Some(line), .. } => grid(line),
        _ => None,
    }
}

/// Whether the line holds a link into a chat, which the page cannot write.
fn has_chat_link(line: &Text) -> bool {
    match line {
        Text::Say(_, arguments) => arguments.iter().any(|(_, argument)| has_chat_link(argument)),
        line => matches!(line, Text::Span(Span::Link(_))),
    }
}

impl Style {
    pub fn finish_for_page(&self, draft: impl Into<Draft>) -> Message {
        let style = Self { theme: Theme::default(), controls: Controls::Tap, ..self.clone() };
        let (mut draft, mut names) = (draft.into(), Vec::new());
        let position = draft.lines.iter().find_map(grid);
        draft.lines.retain(|line| grid(line).is_none() && !has_chat_link(line));
        for row in &mut draft.rows {
            row.retain(|button| matches!(&button.target, ButtonTarget::Action(action) if action.is_for_live_board()));
        }
        let texts = draft.lines.iter_mut().chain(draft.for_page.players.iter_mut().flatten());
        texts.for_each(|text| text.collect_names(&mut names));
        namesakes::tell_apart(names, style.language);

        let message = style.compose(&draft, Vec::new()).without_pings();
        let (scene, board) = (draft.scene, position.map(|position| Box::new(style.live_board(position, draft))));
        Message { scene, board, attachment: None, ..message }
    }

    fn live_board(&self, position: Position, draft: Draft) -> LiveBoard {
        let PageParts { last, players, standing, graph } = draft.for_page;
        let squares = draft.moves.into_iter().flat_map(|moves| moves.squares).flatten();
        let taps = Square::rows().flatten().zip(squares).map(|(square, button)| Tap {
            square,
            is_move: button.colour == Some(Colour::Green),
            action: button.action,
        });
        let moved: Vec<Square> = last.into_iter().flat_map(|slide| tap::moved_by(slide, position)).collect();
        let announcement = moved.last().map(|to| {
            let (side, from) = (Text::Side(!position.turn()), position.hole().to_string());
            self.words(&say!("page-slid", side = side, from = from, to = to.to_string()))
        });
        let players = players.map(|players| players.map(|name| self.words(&name)));
        LiveBoard { position, taps: taps.collect(), moved, announcement, players, standing, graph }
    }
}
