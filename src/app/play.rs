//! Starting a game against the computer.

use super::{
    challenge,
    context::{Context, Handled},
    games, guard, limits, options, oracle,
};
use crate::{
    chat::Command,
    domain::game::{ChatGame, Player},
    rules::{Game, Position, RuleSet, Side, Start},
    solver::{Level, Value},
    store::Subject,
};

pub async fn typed(cx: &mut Context<'_>, command: &Command) -> Handled {
    let asked = options::read(command)?;
    let rules = asked.rules.or(cx.place.preferences.rules).unwrap_or(RuleSet::Classic);
    let start = games::choose_start(cx, command, rules, asked.start, Start::CENTRE)?;
    let position = games::deal(cx, rules, start)?;
    let side = match asked.side {
        Some(side) => side.unwrap_or_else(|| challenge::random_side(cx)),
        None => match oracle::table(rules)?.value(position) {
            Value::Win(_) => position.turn(),
            Value::Loss(_) => !position.turn(),
            Value::Draw => Side::White,
        },
    };
    begin(cx, rules, position, side, asked.level.unwrap_or(Level::Medium)).await
}

/// Begins a game in which the actor has `side`.
pub async fn begin(cx: &mut Context<'_>, rules: RuleSet, start: Position, side: Side, level: Level) -> Handled {
    let me = cx.actor()?.person;
    limits::check_games(cx, &me).await?;
    guard::check(cx, &[start]).await?;
    let game = ChatGame::new(cx.place.id, Game::new(rules, start), (Player::Person(me), side), Player::Computer(level));
    let id = games::begin(cx, game).await?;
    cx.show_at_foot(Subject::Game(id)).await
}
