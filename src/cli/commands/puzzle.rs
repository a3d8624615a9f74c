//! `lewthwaite puzzle`: the daily puzzles, with their solutions.

use std::{io::Write, process::ExitCode};

use anyhow::Context;
use jiff::{Span, Timestamp, ToSpan, civil::Date, tz::TimeZone};
use serde::Serialize;

use crate::{
    cli::output,
    rules::Move,
    solver::{Puzzle, Tables},
};

/// Enough to keep every core busy, and few enough that the first lines come at once.
const DAYS_PER_BATCH: usize = 128;

#[derive(Debug, clap::Args)]
pub struct Args {
    /// The first date [default: today, in UTC]
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = read_date)]
    date: Option<Date>,
    /// How many days to print
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    days: u32,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report {
    date: String,
    number: i32,
    rules: &'static str,
    position: String,
    solution: Vec<String>,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    output::print(|out| list(&args, out))
}

fn read_date(text: &str) -> Result<Date, &'static str> {
    text.trim().parse().map_err(|_| "expected a day of the calendar as YYYY-MM-DD, such as 2027-01-04")
}

fn list(args: &Args, out: &mut dyn Write) -> anyhow::Result<ExitCode> {
    let first = args.date.unwrap_or_else(|| TimeZone::UTC.to_datetime(Timestamp::now()).date());
    let last = Span::new().try_days(i64::from(args.days) - 1).and_then(|span| first.checked_add(span));
    let last = last.ok().with_context(|| format!("{} days from {first} run past the year 9999", args.days))?;
    let dates: Vec<_> = first.series(1.day()).take_while(|&date| date <= last).collect();
    let puzzles = dates.chunks(DAYS_PER_BATCH).flat_map(|batch| Puzzle::dailies_blocking(Tables::shared(), batch));
    for (&date, puzzle) in dates.iter().zip(puzzles) {
        let (number, rules, position) = (Puzzle::number(date), puzzle.rules.name(), puzzle.position.to_string());
        let solution: Vec<_> = puzzle.solution.iter().map(Move::to_string).collect();
        if args.json {
            output::json_line(out, &Report { date: date.to_string(), number, rules, position, solution })?;
        } else {
            let (side, moves) = (puzzle.position.turn(), solution.len().div_ceil(2));
            writeln!(out, "Puzzle {number}, {} ({rules}): {side} wins in {moves} moves", date.strftime("%A %F"))?;
            writeln!(out, "  {position}\n  {}", solution.join(" "))?;
        }
    }
    Ok(ExitCode::SUCCESS)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn json_lines(date: &str, days: u32) -> anyhow::Result<Vec<serde_json::Value>> {
        let mut out = Vec::new();
        list(&Args { date: read_date(date).ok(), days, json: true }, &mut out)?;
        Ok(String::from_utf8(out)?.lines().map(serde_json::from_str).collect::<Result<_, _>>()?)
    }

    #[test]
    fn each_day_has_a_line() {
        let week = json_lines("2027-01-04", 7).unwrap();
        let summary = |day: &serde_json::Value| format!("{} {} {}", day["date"], day["number"], day["rules"]);
        assert_eq!(week.len(), 7);
        assert_eq!(summary(&week[0]), r#""2027-01-04" 35 "classic""#);
        assert_eq!(summary(&week[6]), r#""2027-01-10" 41 "sandwich""#);
        assert_eq!(week[0]["solution"].as_array().map(Vec::len), Some(5));
    }

    #[test]
    fn dates_outside_the_calendar_are_refused() {
        assert!(read_date("2027-02-29").is_err());
        assert_eq!(json_lines("9999-12-31", 1).unwrap().len(), 1);
        assert!(json_lines("9999-12-31", 2).is_err() && json_lines("2027-01-04", u32::MAX).is_err());
    }
}
