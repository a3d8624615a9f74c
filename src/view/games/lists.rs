//! Lists of games, and the question "which one?".

use crate::{
    chat::{Action, DeepLink, Room},
    domain::{
        Timestamp,
        games::{ChatGame, Ending, Player},
        ids::PersonId,
        people::Person,
        time::Zone,
    },
    rules::Side,
    view::{Draft, DraftButton, Text, button, link, phrases},
};

pub const HISTORY_PAGE: usize = 8;
pub const MOST_GAMES_LISTED: usize = 10;
pub const MOST_CHOICES: usize = 20;
/// Discord allows five rows, so with more choices than this the buttons show only numbers and share rows.
const MOST_LABELLED: usize = 5;

fn short_player(player: &Player) -> Text {
    player.person().map_or_else(|| phrases::player(player), Text::short_name)
}

pub fn game_label(game: &ChatGame) -> Text {
    let [white, black] = Side::ALL.map(|side| short_player(game.player(side)));
    say!("pairing", white = white, black = black, rules = game.play.rules())
}

pub fn games(games: &[ChatGame], total: usize, room: &Room) -> Draft {
    let line = |(game, number): (&ChatGame, usize)| {
        say!("games-line", number = number, game = game_label(game), name = short_player(game.player(game.turn())))
    };
    let show = |(game, number): (&ChatGame, usize)| button(say!("button-game", number = number), Action::Show(game.id));
    Draft::from(say!("games-heading", count = total).bold())
        .lines(games.iter().zip(1..).map(line))
        .lines((total > games.len()).then(|| say!("and-more", count = total - games.len())))
        .rows_of(5, games.iter().zip(1..).map(show))
        .row(own_games_link(room))
}

pub fn own_games_link(room: &Room) -> Option<DraftButton> {
    room.has_links().then(|| link(say!("button-own-games"), DeepLink::Games))
}

fn against(game: &ChatGame, side: Side, number: usize) -> Text {
    Text::joined([say!("button-game", number = number), short_player(game.player(!side))], " ")
}

/// One person's live games, with the side that they have in each.
pub fn own_games(games: &[(&ChatGame, Side)]) -> Draft {
    let listed = || games.iter().take(MOST_CHOICES).zip(1..);
    let line = |(&(game, side), number): (&(&ChatGame, Side), usize)| {
        let state = match (game.turn() == side, game.has_offer_for(side)) {
            (true, _) => say!("games-your-move").bold(),
            (false, true) => say!("games-your-answer").bold(),
            (false, false) => say!("games-their-move"),
        };
        Text::joined([against(game, side, number), game.play.rules().into(), state], " · ")
    };
    let bring = |(&(game, side), number): (&(&ChatGame, Side), usize)| {
        button(against(game, side, number), Action::Bring(game.id))
    };
    Draft::from(say!("games-own-heading", count = games.len()).bold())
        .lines(listed().map(line))
        .lines((games.len() > MOST_CHOICES).then(|| say!("and-more", count = games.len() - MOST_CHOICES)))
        .line(say!("games-bring"))
        .rows_of(listed().count().div_ceil(5).max(1), listed().map(bring))
}

/// `games` has one more than a page if there are older ones.
pub fn history(owner: &Person, games: &[(ChatGame, Timestamp)], page: u16, zone: &Zone) -> Draft {
    let (mut lines, mut buttons) = (Vec::new(), Vec::new());
    for ((game, ended_at), number) in games.iter().take(HISTORY_PAGE).zip(usize::from(page) * HISTORY_PAGE + 1..) {
        let side = game.side_of(owner.id).unwrap_or(Side::White);
        let result = match game.ending {
            Some(Ending::Won(winner, _)) if winner == side => say!("history-won"),
            Some(Ending::Won(..)) => say!("history-lost"),
            Some(ending) if !ending.is_void() => say!("history-drawn"),
            _ => say!("history-void"),
        };
        let parts = [against(game, side, number), result, game.play.rules().into(), zone.date_at(*ended_at).into()];
        lines.push(Text::joined(parts, " · "));
        buttons.push(button(against(game, side, number), Action::Review(game.id)));
    }
    let turn = |label: &'static str, page: Option<u16>| Some(button(label, Action::History(owner.id, page?)));
    let older = page.checked_add(1).filter(|_| games.len() > HISTORY_PAGE);
    Draft::from(say!("history-heading", name = owner).bold())
        .lines(lines)
        .rows_of(2, buttons)
        .row([turn("◀\u{fe0f}", page.checked_sub(1)), turn("▶\u{fe0f}", older)].into_iter().flatten())
}

/// Asks which of `choices` was meant. Only `asker` may answer, or with `None` anyone whom the action itself allows.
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
