//! What every game goes through, whoever or whatever moves it.

use anyhow::{Context as _, Result};

use super::{
    context::{Context, Handled, refuse, unknown_button},
    matches, oracle,
};
use crate::{
    chat::{Action, Answer, Command},
    domain::{game::ChatGame, ids::GameId},
    rules::{Position, RuleSet, Start},
    solver::{deal_fair, deal_shuffle},
    store::{Placement, Subject},
    view::{Draft, button, say},
};

/// The start that was asked for, or else the chat's, or else `usual`.
pub fn choose_start(
    cx: &Context<'_>,
    command: &Command,
    rules: RuleSet,
    asked: Option<Start>,
    usual: Start,
) -> Handled<Start> {
    match asked {
        Some(Start::At(position)) if position.is_stuck() => refuse(say!("refuse-stuck-start")),
        Some(Start::Fair) if rules == RuleSet::Classic => {
            // A button cannot carry an opponent, so it is offered only where it would repeat the whole command.
            let words = command.text().to_lowercase().replace("fair", "shuffle");
            let is_whole = command.mentions.is_empty() && command.reply_to.is_none() && words.is_ascii();
            let again = Action::Run(command.name, words);
            let shuffle = (is_whole && again.fits()).then(|| button(say!("button-use-shuffle"), again));
            refuse(Draft::from(say!("refuse-no-fair-classic")).row(shuffle))
        }
        Some(start) => Ok(start),
        None => Ok(cx.place.preferences.start.unwrap_or(usual)),
    }
}

/// `fair` falls back on `shuffle` where there is none, as it may when it is a chat's default.
pub fn deal(cx: &mut Context<'_>, rules: RuleSet, start: Start) -> Result<Position> {
    let random = &mut cx.moment.random;
    Ok(match start {
        Start::At(position) => position,
        Start::Fair if rules != RuleSet::Classic => {
            deal_fair(oracle::table(rules)?, random).context("no fair start")?
        }
        Start::Fair | Start::Shuffle => deal_shuffle(oracle::table(rules)?, random),
    })
}

/// A game of this room. Buttons can be forged, so one from any other is unknown.
pub async fn load(cx: &mut Context<'_>, id: GameId) -> Handled<ChatGame> {
    Ok(cx.db.game(id).await?.filter(|game| game.room == cx.place.id).ok_or_else(unknown_button)?)
}

/// Stores a new game. The caller shows it.
pub async fn begin(cx: &mut Context<'_>, mut game: ChatGame) -> Result<GameId> {
    game.id = cx.db.add_game(&game, cx.now()).await?;
    game.begin_turn(cx.now());
    save(cx, &mut game).await?;
    Ok(game.id)
}

/// Stores a change that the actor made, and answers with the board.
pub async fn commit(cx: &mut Context<'_>, mut game: ChatGame) -> Handled<Answer> {
    save(cx, &mut game).await?;
    let answer = cx.show(Subject::Game(game.id)).await?;
    matches::after_change(cx, &game).await?;
    Ok(answer)
}

/// Stores a change that came from outside the game, and brings its board up to date.
pub async fn impose(cx: &mut Context<'_>, mut game: ChatGame) -> Result<()> {
    save(cx, &mut game).await?;
    cx.queue(game.room, Subject::Game(game.id), Placement::InPlace).await?;
    matches::after_change(cx, &game).await
}

/// The computer answers in the same transaction, so no crash can leave a game waiting for it.
async fn save(cx: &mut Context<'_>, game: &mut ChatGame) -> Result<()> {
    if let Some((side, level)) = game.computer()
        && game.is_live()
        && game.turn() == side
    {
        let table = oracle::table(game.play.rules())?;
        let slide = level.choose(table, &game.play, &mut cx.moment.random).context("the computer found no move")?;
        game.slide(slide, cx.now())?;
    }
    if game.had_reminder && !game.is_idle() {
        cx.refresh(Subject::Reminder(game.id)).await?;
    }
    if cx.place.room.has_private_pages() {
        cx.db.set_puzzles_aside(game).await?;
    }
    cx.db.save_game(game, cx.now()).await
}
