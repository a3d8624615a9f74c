//! What chance decides at the start of a game.

use anyhow::{Context, Result};
use rand::Rng;

use crate::{
    app::{tables, tx::Tx},
    rules::{Position, RuleSet, Side, Start},
    solver::{deal_fair, deal_shuffle},
};

/// Deals a start position. `Fair` falls back on `Shuffle` under rules with no draws, as a chat's default may need.
pub fn deal(tx: &mut Tx<'_>, rules: RuleSet, start: Start) -> Result<Position> {
    let random = &mut tx.random;
    Ok(match start {
        Start::At(position) => position,
        Start::Fair if rules.has_draws() => deal_fair(tables::table(rules)?, random).context("no fair start")?,
        Start::Fair | Start::Shuffle => deal_shuffle(tables::table(rules)?, random),
    })
}

pub fn random_side(tx: &mut Tx<'_>) -> Side {
    if tx.random.random() { Side::White } else { Side::Black }
}
