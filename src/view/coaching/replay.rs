//! A finished game as an animation, with its moves.

use std::sync::Arc;

use crate::{
    chat::{Attachment, AttachmentKind},
    domain::{
        games::{ChatGame, RunningScore},
        upkeep::Bot,
    },
    rules::Move,
    view::{
        Draft, Text, phrases,
        picture::{self, Caption},
        result,
    },
};

/// A longer list of moves goes without numbers, to fit Telegram's captions.
const MOST_PLIES_NUMBERED: usize = 80;

pub fn replay(game: &ChatGame, bot: Option<&Bot>) -> Draft {
    let moves = game.play.moves();
    let numbered = |(pair, number): (&[Move], usize)| {
        Text::joined([format!("{number}.").into(), Text::joined(pair.iter().copied(), " ")], "\u{a0}")
    };
    let list = match moves.len() {
        0 => None,
        1..=MOST_PLIES_NUMBERED => Some(Text::joined(moves.chunks(2).zip(1..).map(numbered), "  ")),
        _ => Some(Text::joined(moves.iter().copied(), "")),
    };
    let score =
        game.ending.filter(|ending| !ending.is_void()).map(|ending| RunningScore::default().after(ending.winner()));
    let (play, caption) = (game.play.clone(), Caption::new(bot.map(|bot| bot.name.as_str()), score));
    Draft::from(phrases::pairing(game))
        .line(say!("replay-start", position = Text::from(play.start().to_string()).code()))
        .lines(list)
        .lines(phrases::misere_goal(play.rules()).filter(|_| !result::says_the_goal(game)))
        .lines(game.ending.map(|ending| result::result(game, ending)))
        .attach(Attachment {
            name: format!("lewthwaite-game-{}.gif", game.id.0),
            kind: AttachmentKind::Animation,
            key: Some(format!("replay {} {} {moves:?} {caption:?}", play.rules(), play.start())),
            make_blocking: Arc::new(move || Ok(picture::replay_gif(&play, &caption)?)),
        })
}
