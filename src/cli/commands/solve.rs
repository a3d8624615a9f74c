//! `lewthwaite solve`: the totals of each rule set, computed from nothing.

use std::{io::Write, process::ExitCode, time::Instant};

use anyhow::Context;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde::Serialize;

use crate::{
    cli::output,
    rules::RuleSet,
    solver::{ARRANGEMENTS, Machine, Table, Totals},
};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// classic, convoy or sandwich, or one of them with -misere after it [default: the first three]
    #[arg(long)]
    rules: Option<RuleSet>,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
    /// Then prove the result, by checking every position against its successors
    #[arg(long)]
    verify: bool,
}

#[derive(Serialize)]
struct Report {
    rules: &'static str,
    positions: u32,
    wins: u32,
    losses: u32,
    draws: u32,
    stuck: u32,
    longest: u16,
    verified: bool,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    output::print(|out| solve(&args, out))
}

fn solve(args: &Args, out: &mut dyn Write) -> anyhow::Result<ExitCode> {
    for rules in args.rules.map_or(RuleSet::NORMAL.to_vec(), |chosen| vec![chosen]) {
        let (began, bar) = (Instant::now(), progress_bar(format!("Solving {rules}"))?);
        let table = Table::solve_on(rules, Machine::detect(), move |settled| bar.set_position(settled.into()));
        let milliseconds = began.elapsed().as_millis();
        if args.verify {
            let bar = progress_bar(format!("Checking {rules}"))?;
            table.verify(|checked| bar.inc(checked.into())).with_context(|| format!("the {rules} table is wrong"))?;
        }
        let (totals, verified) = (table.totals(), args.verify);
        let (positions, Totals { wins, losses, draws, stuck, longest }) = (totals.positions(), totals);
        if args.json {
            let rules = rules.name();
            output::json_line(out, &Report { rules, positions, wins, losses, draws, stuck, longest, verified })?;
        } else {
            let [positions, wins, losses, draws, stuck] =
                [positions, wins, losses, draws, stuck].map(|count| indicatif::HumanCount(count.into()));
            writeln!(out, "{rules}: {positions} positions solved in {milliseconds} ms")?;
            let decided = match rules.is_misere() {
                true => format!("{wins} wins ({stuck} stuck), {losses} losses"),
                false => format!("{wins} wins, {losses} losses ({stuck} stuck)"),
            };
            writeln!(out, "  {decided} and {draws} draws for the side to move")?;
            writeln!(out, "  the longest best play takes {longest} plies")?;
            if verified {
                writeln!(out, "  every position checked")?;
            }
        }
    }
    Ok(ExitCode::SUCCESS)
}

/// A bar that draws on standard error, only if that is a terminal, and clears itself when dropped.
fn progress_bar(label: String) -> anyhow::Result<ProgressBar> {
    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent:>3}%")?;
    Ok(ProgressBar::new(ARRANGEMENTS.into())
        .with_style(style)
        .with_message(label)
        .with_finish(ProgressFinish::AndClear))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_chosen_rule_set_is_reported_on_one_line() {
        let mut out = Vec::new();
        solve(&Args { rules: Some(RuleSet::Classic), json: true, verify: false }, &mut out).unwrap();
        let expected = serde_json::json!({
            "rules": "classic", "positions": 67_603_900, "wins": 39_566_717, "losses": 28_037_183, "draws": 0,
            "stuck": 7_247_474, "longest": 20, "verified": false,
        });
        assert_eq!(serde_json::from_slice::<serde_json::Value>(&out).unwrap(), expected);
    }
}
