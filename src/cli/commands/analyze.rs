//! `lewthwaite analyze`: the value of a position and of each of its moves.

use std::{
    io::{self, BufRead, Write},
    ops::Not,
    process::ExitCode,
};

use anyhow::{Context, anyhow, bail};
use serde::Serialize;

use crate::{
    app::pasted,
    cli::{output, saved_text},
    rules::{Game, Move, Position, RuleSet, Start},
    solver::{Tables, Value},
    view::{Language, Style, Vocabulary},
};

#[derive(Debug, clap::Args)]
pub struct Args {
    /// classic, convoy or sandwich, or one of them with -misere after it [default: any that the text names, or classic]
    #[arg(long)]
    rules: Option<RuleSet>,
    /// Print one JSON object a line
    #[arg(long)]
    json: bool,
    /// A position such as "bwbwb/wbwbw/bw.wb/wbwbw/bwbwb w", a start such as b2, either with moves after it, or a pasted board; or - to read one from each line of standard input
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
        let text = saved_text::plain(&args.position.join(" "));
        let question = read(&args, &text).context("cannot read the position")?;
        answer(&args, question, out, &mut io::stderr())?;
        Ok(ExitCode::SUCCESS)
    })
}

fn answer_lines(
    args: &Args,
    input: impl BufRead,
    out: &mut dyn Write,
    errors: &mut dyn Write,
) -> anyhow::Result<ExitCode> {
    let mut exit = ExitCode::SUCCESS;
    let mut answer_text = |text: &str, number: u64| match read(args, text) {
        Ok(question) => answer(args, question, out, errors),
        Err(cause) => {
            exit = ExitCode::FAILURE;
            // The other lines are still worth answering if nobody reads the errors.
            writeln!(errors, "line {number}: {cause}").or(Ok(()))
        }
    };
    let (mut number, mut message) = (0, None::<(u64, String)>);
    saved_text::for_each_line(input, |line| {
        number += 1;
        let text = uncommented(line);
        if message.is_some() || text.is_some_and(|text| is_from_a_message(text) && read(args, text).is_err()) {
            message.get_or_insert((number, String::new())).1.extend([line, "\n"]);
            return Ok(());
        }
        text.map_or(Ok(()), |text| answer_text(text, number))
    })?;
    if let Some((first, message)) = message {
        let paragraphs: Vec<_> = message.trim_end().split("\n\n").collect();
        if !is_a_message(&message) {
            for (line, number) in message.lines().zip(first..) {
                uncommented(line).map_or(Ok(()), |text| answer_text(text, number))?;
            }
        } else if paragraphs.iter().all(|each| pasted::has_a_board(each)) {
            paragraphs.into_iter().try_for_each(|each| answer_text(each, first))?;
        } else {
            answer_text(&message, first)?;
        }
    }
    Ok(exit)
}

/// The line without its `#` comment. `None` if only spaces, quotes and separators are left.
fn uncommented(line: &str) -> Option<&str> {
    Some(line.split_once('#').map_or(line, |(before_comment, _)| before_comment))
        .filter(|text| !text.chars().all(is_packaging))
}

/// Whether the text is a pasted chat message, and not a list of positions with a stray line in it.
fn is_a_message(text: &str) -> bool {
    text.contains('·')
        || pasted::has_a_drawn_board(text)
        || text.lines().filter(|line| is_from_a_message(line)).count() >= 5
}

/// Whether the line looks like part of a pasted chat message. The first such line starts one that runs to the end.
fn is_from_a_message(line: &str) -> bool {
    let is_top_row = line
        .split_whitespace()
        .collect::<String>()
        .strip_prefix('5')
        .is_some_and(|row| row.len() == 5 && row.chars().all(|c| c.is_ascii_uppercase() || c == '_'));
    !line.contains(['/', char::REPLACEMENT_CHARACTER])
        && (is_top_row || line.contains(|c: char| c == '·' || (c >= '\u{2300}' && !"⬆⬇⬅➡\u{fe0f}".contains(c))))
}

struct Question {
    position: Position,
    rules: RuleSet,
    /// The assumptions made where the text was incomplete.
    notes: Vec<String>,
}

fn read(args: &Args, text: &str) -> anyhow::Result<Question> {
    text.lines().filter_map(uncommented).try_for_each(saved_text::require_text)?;
    let (usual, english) = (args.rules.unwrap_or(RuleSet::Classic), Style::plain(Language::default()));
    let plain_fault = match read_position(text) {
        Ok(position) => return Ok(Question { position, rules: usual, notes: Vec::new() }),
        Err(fault) => fault,
    };
    let is_plain = text.is_ascii() && text.split_whitespace().count() <= 2 && !pasted::has_a_board(text);
    let reading = match pasted::read(text, usual, args.rules, Vocabulary::default()) {
        Err(reason) if !is_plain => return Err(anyhow!(english.words(&reason))),
        Err(_) => return Err(plain_fault),
        Ok(reading) => reading,
    };
    let Some(Start::At(start)) = reading.start else { return Err(plain_fault) };
    let (position, rules) = (reading.end.map_or(start, |(_, end)| end), reading.rules);
    Ok(Question {
        position,
        rules,
        notes: reading.assumed.lines(position, rules).map(|note| english.words(&note)).collect(),
    })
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

fn answer(args: &Args, question: Question, out: &mut dyn Write, errors: &mut dyn Write) -> io::Result<()> {
    let Question { position, rules, notes } = question;
    let _ = notes.iter().try_for_each(|note| writeln!(errors, "{note}"));
    let table = Tables::shared().get_blocking(rules);
    let (rules, value, moves) = (rules.name(), table.value(position), table.move_values(position));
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
        let args = Args { rules: None, json, position: vec!["-".into()] };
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
    fn a_line_in_another_encoding_is_refused_by_number_and_a_comment_is_not() {
        let (mut out, mut errors) = (Vec::new(), Vec::new());
        let args = Args { rules: None, json: true, position: vec!["-".into()] };
        let list = b"# caf\xE9\ncentre # \x93start\x94\n\x93b2\x94\nc\x003\0\nb2";
        assert_eq!(answer_lines(&args, &list[..], &mut out, &mut errors).unwrap(), ExitCode::FAILURE);
        let advice = [3, 4].map(|line| format!("line {line}: this is not valid text; save the file as UTF-8\n"));
        assert_eq!((out.lines().count(), String::from_utf8(errors).unwrap()), (2, advice.concat()));
    }

    #[test]
    fn moves_and_pasted_messages_are_read_and_what_was_assumed_is_said() {
        let clean = analyze(true, "bwbwb/wbwbw/bwwwb/wb.bw/bwbwb b").1;
        let board = "🌑⚪🌑⚪🌑\n⚪🌑⚪🌑⚪\n🌑⚪⚪⚪🌑\n⚪🌑🟧🌑⚪\n🌑⚪🌑⚪🌑\n";
        let message = format!("Ann ⚪ vs Bob 🌑 · classic\n{board}\nAnn slid ⬆️. Waiting for Bob 🌑 to move.");
        for text in ["classic centre up", "classic centre 1. ⬆️", &message] {
            assert_eq!(analyze(true, text), (ExitCode::SUCCESS, clean.clone(), String::new()), "{text}");
        }
        let (_, out, notes) = analyze(true, &format!("{board}\n{board}"));
        assert_eq!((out, notes.matches("assumed").count()), (clean.repeat(2), 4));
        assert_eq!(analyze(true, "中文\nbwbwb/wbwbw/bwwwb/wb.bw/bwbwb b").1, clean);
        assert!(analyze(true, "centre up down").2.contains("Move 2 of that list"));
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
