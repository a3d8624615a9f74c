//! `lewthwaite analyze`: the value of a position and of each of its moves.

use std::{
    io::{self, BufRead, Write},
    ops::Not,
    process::ExitCode,
};

use anyhow::{Context, bail};
use serde::Serialize;

use super::{output, saved_text};
use crate::{
    rules::{Game, Move, Position, RuleSet, Start},
    solver::{Tables, Value},
};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// classic, convoy or sandwich, or one of them with -misere after it
    #[arg(long, default_value_t = RuleSet::Classic)]
    rules: RuleSet,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
    /// A position such as "bwbwb/wbwbw/bw.wb/wbwbw/bwbwb w", a start such as b2, or - to read one from each line of standard input
    // Several words, so that a position needs no quotes.
    #[arg(default_value = "centre")]
    position: Vec<String>,
}

#[derive(Serialize)]
struct Report {
    position: String,
    rules: &'static str,
    value: &'static str,
    plies: Option<u16>,
    #[serde(skip_serializing_if = "Not::not")]
    out_of_reach: bool,
    moves: Vec<MoveReport>,
}

#[derive(Serialize)]
struct MoveReport {
    #[serde(rename = "move")]
    slide: String,
    value: &'static str,
    plies: Option<u16>,
    #[serde(skip_serializing_if = "Not::not")]
    out_of_reach: bool,
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    output::print(|out| {
        if args.position == ["-"] {
            return answer_lines(&args, io::stdin().lock(), out, &mut io::stderr());
        }
        let text = saved_text::decode(args.position.join(" ").as_bytes());
        answer(&args, read_position(&text).context("cannot read the position")?, out)?;
        Ok(ExitCode::SUCCESS)
    })
}

fn answer_lines(
    args: &Args,
    input: impl BufRead,
    out: &mut dyn Write,
    errors: &mut dyn Write,
) -> anyhow::Result<ExitCode> {
    let (mut number, mut exit) = (0_u64, ExitCode::SUCCESS);
    saved_text::for_each_line(input, |line| {
        number += 1;
        let text = line.split_once('#').map_or(line, |(before_comment, _)| before_comment);
        if text.chars().all(is_packaging) {
            return Ok(());
        }
        match read_position(text) {
            Ok(position) => answer(args, position, out),
            Err(cause) => {
                exit = ExitCode::FAILURE;
                // The other lines are still worth answering if nobody reads the errors.
                writeln!(errors, "line {number}: {cause}").or(Ok(()))
            }
        }
    })?;
    Ok(exit)
}

/// What spreadsheets, lists and chat messages put around a position or between its parts.
fn is_packaging(character: char) -> bool {
    character.is_whitespace() || "\"'`,;".contains(character)
}

fn read_position(text: &str) -> anyhow::Result<Position> {
    let words: Vec<_> = text.split(is_packaging).filter(|word| !word.is_empty()).collect();
    let tidy = words.join(" ").replace(" /", "/").replace("/ ", "/");
    // A final full stop is punctuation, unless the side to move is missing and it is the hole.
    let tidy = if words.len() > 1 || !tidy.contains('/') { tidy.trim_end_matches('.') } else { &tidy };
    match tidy.parse()? {
        Start::At(position) => Ok(position),
        random => bail!("{random} is dealt anew for each game; give the position that was dealt"),
    }
}

fn answer(args: &Args, position: Position, out: &mut dyn Write) -> io::Result<()> {
    let table = Tables::shared().get_blocking(args.rules);
    let (rules, value, moves) = (args.rules.name(), table.value(position), table.move_values(position));
    if args.json {
        let report = |(slide, value): (Move, Value)| MoveReport {
            slide: slide.to_string(),
            value: value.name(),
            plies: value.plies(),
            out_of_reach: value.is_out_of_reach(Game::MAX_PLIES),
        };
        let (position, moves) = (position.to_string(), moves.into_iter().map(report).collect());
        let (plies, out_of_reach) = (value.plies(), value.is_out_of_reach(Game::MAX_PLIES));
        return output::json_line(out, &Report { position, rules, value: value.name(), plies, out_of_reach, moves });
    }
    let reach = |value: Value| match value.is_out_of_reach(Game::MAX_PLIES) {
        true => format!(", out of reach in a game of {}", Game::MAX_PLIES),
        false => String::new(),
    };
    writeln!(out, "{position} ({rules}): {value} for {}{}", position.turn(), reach(value))?;
    moves.iter().try_for_each(|&(slide, value)| writeln!(out, "  {slide:<6} {value}{}", reach(value)))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn analyze(json: bool, input: &str) -> (ExitCode, String, String) {
        let (mut out, mut errors) = (Vec::new(), Vec::new());
        let args = Args { rules: RuleSet::Classic, json, position: vec!["-".into()] };
        let exit = answer_lines(&args, input.as_bytes(), &mut out, &mut errors).unwrap();
        (exit, String::from_utf8(out).unwrap(), String::from_utf8(errors).unwrap())
    }

    #[test]
    fn json_has_the_value_of_the_position_and_of_each_move() {
        let moves =
            ["left", "up", "down", "right"].map(|it| serde_json::json!({"move": it, "value": "loss", "plies": 16}));
        let expected = serde_json::json!({
            "position": "bwbwb/wbwbw/bw.wb/wbwbw/bwbwb w", "rules": "classic", "value": "loss", "plies": 16, "moves": moves,
        });
        assert_eq!(serde_json::from_str::<serde_json::Value>(&analyze(true, "centre").1).unwrap(), expected);
    }

    #[test]
    fn a_bad_line_is_named_and_the_others_are_answered() {
        let (exit, out, errors) = analyze(true, "centre\n\nbwbwb/wbwbw/bw.wb/wbwbw/bwbw w\nshuffle\nb2\n");
        assert_eq!((exit, out.lines().count()), (ExitCode::FAILURE, 2));
        let causes = [
            "line 3: row 1 has 4 squares instead of 5",
            "line 4: shuffle is dealt anew for each game; give the position that was dealt",
        ];
        assert!(errors.lines().eq(causes), "{errors}");
    }

    #[test]
    fn untidy_lines_read_like_clean_ones() {
        let clean = analyze(false, "bwbwb/wbwbw/bw.wb/wbwbw/bwbwb w");
        assert!(clean.1.starts_with("bwbwb/wbwbw/bw.wb/wbwbw/bwbwb w (classic): loss in 16 plies for white\n"));
        for untidy in [
            "\u{FEFF}# my list\r\n\r\n  “BWBWB/WBWBW/BW.WB/WBWBW/BWBWB\u{A0}W”,\r\n,,\r\n",
            "bwbwb / wbwbw / bw.wb / wbwbw / bwbwb\tw.  # the start",
            "`bwbwb/wbwbw/bw.wb/wbwbw/bwbwb;white`",
        ] {
            assert_eq!(analyze(false, untidy), clean, "{untidy}");
        }
    }
}
