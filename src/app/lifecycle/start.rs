//! What chance decides at the start of a game.

use anyhow::Result;
use rand::Rng;

use crate::{
    app::{tables, tx::Tx},
    domain::games::Rung,
    rules::{Game, Position, RuleSet, Side, Start},
    solver::{Table, deal_fair, deal_of_difficulty, deal_shuffle},
};

/// The position that `start` names, or one that is dealt for it.
pub fn deal(tx: &mut Tx<'_>, rules: RuleSet, start: Start) -> Result<Position> {
    if let Start::At(position) = start {
        return Ok(position);
    }
    let table = tables::table(rules)?;
    tx.choose_by_detour(format!("{rules} {start}"), move |random| deal_from(table, start, random))
}

/// [`deal`] without a detour, for a match that may begin as another ends: the last move of that one must keep its
/// place in the writer's queue.
pub fn deal_at_once(tx: &mut Tx<'_>, rules: RuleSet, start: Start) -> Result<Position> {
    Ok(deal_from(tables::table(rules)?, start, &mut tx.random))
}

/// A fresh game on that rung of the ladder, which White can win.
pub fn deal_rung(tx: &mut Tx<'_>, rung: Rung) -> Result<Game> {
    let table = tables::table(rung.rules())?;
    let start =
        tx.choose_by_detour(format!("{rung:?}"), move |random| deal_of_difficulty(table, &rung.difficulty(), random))?;
    Ok(Game::new(rung.rules(), start))
}

/// `Fair` falls back on `Shuffle` under rules with no draws, as a chat's default may need.
fn deal_from(table: &Table, start: Start, random: &mut impl Rng) -> Position {
    match start {
        Start::At(position) => position,
        Start::Fair if let Some(position) = deal_fair(table, random) => position,
        Start::Fair | Start::Shuffle => deal_shuffle(table, random),
    }
}

/// `start` if chance decides it, which a rematch does again.
pub fn if_dealt(start: Start) -> Option<Start> {
    (!matches!(start, Start::At(_))).then_some(start)
}

pub fn random_side(tx: &mut Tx<'_>) -> Side {
    if tx.random.random() { Side::White } else { Side::Black }
}
