use crate::{
    app::{
        input::{options, terms},
        lifecycle::start,
        request::{Handled, Request, Spot, fair_play},
        tables,
        tx::Tx,
    },
    chat::Command,
    rules::{Position, RuleSet, Start},
    view::{Playable, analysis},
};

pub async fn typed(tx: &mut Tx<'_>, request: &Request, command: &Command) -> Handled {
    let asked = options::read(command)?;
    let rules = asked.rules.or(request.place.preferences.rules).unwrap_or(RuleSet::Classic);
    let start = match asked.start.unwrap_or(Start::CENTRE) {
        // Unlike a game, an analysis may begin where one side is stuck.
        start @ Start::At(_) => start,
        dealt => terms::choose_start(request, command, rules, Some(dealt), dealt)?,
    };
    let position = start::deal(tx, rules, start)?;
    show(tx, request, Playable { position, rules, last: None }, position).await
}

pub async fn show(tx: &mut Tx<'_>, request: &Request, board: Playable, root: Position) -> Handled {
    let Playable { position, rules, .. } = board;
    fair_play::check_analysis(tx, request, position).await?;
    let table = tables::table(rules)?;
    Ok(request
        .page(analysis::analysis(board, root, table.value(position), &table.move_values(position)), Spot::OnPressed))
}
