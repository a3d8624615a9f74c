use super::{
    context::{Context, Handled},
    games, guard, options, oracle,
};
use crate::{
    chat::Command,
    rules::{Position, RuleSet, Start},
    view::analysis,
};

pub async fn typed(cx: &mut Context<'_>, command: &Command) -> Handled {
    let asked = options::read(command)?;
    let rules = asked.rules.or(cx.place.preferences.rules).unwrap_or(RuleSet::Classic);
    let start = match asked.start.unwrap_or(Start::CENTRE) {
        // Unlike a game, an analysis may begin where one side is stuck.
        start @ Start::At(_) => start,
        dealt => games::choose_start(cx, command, rules, Some(dealt), dealt)?,
    };
    let position = games::deal(cx, rules, start)?;
    show(cx, rules, position, position).await
}

pub async fn show(cx: &mut Context<'_>, rules: RuleSet, position: Position, root: Position) -> Handled {
    guard::check(cx, &[position]).await?;
    let table = oracle::table(rules)?;
    Ok(cx.page(analysis::analysis(rules, position, root, table.value(position), &table.move_values(position))))
}
