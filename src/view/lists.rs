//! Lists of games, and the question "which one?".

use super::{Draft, Text, button, phrases};
use crate::{
    chat::Action,
    domain::{
        game::{ChatGame, Player},
        ids::PersonId,
    },
    rules::Side,
};

pub const MOST_GAMES_LISTED: usize = 10;
pub const MOST_CHOICES: usize = 20;
/// Discord allows five rows, so more choices than this share them as numbers.
const MOST_LABELLED: usize = 5;

fn short_player(player: &Player) -> Text {
    player.person().map_or_else(|| phrases::player(player), Text::short_name)
}

pub fn game_label(game: &ChatGame) -> Text {
    let [white, black] = Side::ALL.map(|side| short_player(game.player(side)));
    say!("pairing", white = white, black = black, rules = game.play.rules())
}

pub fn games(games: &[ChatGame], total: usize) -> Draft {
    let line = |(game, number): (&ChatGame, usize)| {
        say!("games-line", number = number, game = game_label(game), name = short_player(game.player(game.turn())))
    };
    let show = |(game, number): (&ChatGame, usize)| button(say!("button-game", number = number), Action::Show(game.id));
    Draft::from(say!("games-heading", count = total).bold())
        .lines(games.iter().zip(1..).map(line))
        .lines((total > games.len()).then(|| say!("and-more", count = total - games.len())))
        .rows_of(5, games.iter().zip(1..).map(show))
}

/// Only `asker` may answer; with `None`, anyone whom the action itself allows.
pub fn which(question: Text, asker: Option<PersonId>, choices: Vec<(Text, Action)>) -> Draft {
    let hidden = choices.len().saturating_sub(MOST_CHOICES);
    let is_long = choices.len() > MOST_LABELLED;
    let (mut lines, mut buttons) = (Vec::new(), Vec::new());
    for ((label, action), number) in choices.into_iter().take(MOST_CHOICES).zip(1_usize..) {
        let action = match asker {
            Some(asker) => Action::Pick(asker, Box::new(action)),
            None => action,
        };
        let number = say!("button-game", number = number);
        let line = Text::joined([number.clone(), label], " ");
        buttons.push(button(if is_long { number } else { line.clone() }, action));
        lines.extend(is_long.then_some(line));
    }
    Draft::from(question)
        .lines(lines)
        .lines((hidden > 0).then(|| say!("and-more", count = hidden)))
        .rows_of(if is_long { 5 } else { 1 }, buttons)
}
