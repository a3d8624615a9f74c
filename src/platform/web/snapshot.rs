//! What the bot sends a page, as JSON. `web/protocol.d.ts` has the same shapes, and the two change together.

use serde::Serialize;
use serde_json::{Map, Value, json};

use crate::{
    chat,
    chat::{ButtonTarget, GraphPoint, LiveBoard, Message, Precision, Span},
    domain::rooms::Theme,
    rules::{Side, Square},
    view::{Language, Pieces, live_board},
};

/// A stretch of a line. An account's id never travels, only its name.
#[derive(Serialize)]
#[serde(rename_all = "snake_case")]
enum Part {
    Text(String),
    Name(String),
    Bold(Vec<Part>),
    Spoiler(Vec<Part>),
    /// A counter or the hole, which the page draws.
    Piece(&'static str),
    /// A time, which the page writes in its reader's zone.
    Moment {
        at: i64,
        precision: &'static str,
    },
}

#[derive(Serialize)]
struct Control {
    label: Vec<Part>,
    action: String,
}

#[derive(Serialize)]
struct Tap {
    square: String,
    action: String,
    movable: bool,
}

#[derive(Serialize)]
struct Point {
    winner: Option<&'static str>,
    plies: Option<u16>,
    slip: bool,
    shown: bool,
    action: String,
}

#[derive(Serialize)]
struct Board<'a> {
    /// From a5 to e1.
    holds: Vec<&'static str>,
    taps: Vec<Tap>,
    moved: Vec<String>,
    announcement: Option<&'a str>,
    players: Option<&'a [String; 2]>,
    mover: Option<&'static str>,
    winner: Option<&'static str>,
    deadline: Option<i64>,
    times: Option<[i64; 2]>,
    flag_at: Option<i64>,
    own_side: Option<&'static str>,
    graph: Vec<Point>,
}

#[derive(Serialize)]
#[serde(tag = "type", rename = "screen")]
struct Screen<'a> {
    lines: Vec<Vec<Part>>,
    board: Option<Board<'a>>,
    controls: Vec<Control>,
    awaits_sight: bool,
    /// Whether this answers the page's press, which is then on disk or refused.
    answers: bool,
    notice: Option<Vec<Vec<Part>>>,
}

fn holding(piece: Option<Side>) -> &'static str {
    piece.map_or("hole", Side::name)
}

/// Splits the bot's own words at the emoji of the pieces.
fn with_pieces(words: &str) -> Vec<Part> {
    let pieces = Pieces::of(Theme::default(), Language::default());
    let mut parts = Vec::new();
    for c in words.chars() {
        let piece = [Some(Side::White), Some(Side::Black), None].into_iter().find(|&piece| pieces.piece(piece) == c);
        match (piece, parts.last_mut()) {
            (Some(piece), _) => parts.push(Part::Piece(holding(piece))),
            (None, Some(Part::Text(text))) => text.push(c),
            (None, _) => parts.push(Part::Text(c.into())),
        }
    }
    parts
}

fn parts(span: &Span) -> Vec<Part> {
    match span {
        Span::Text(words) => with_pieces(words),
        Span::Bold(inner) => vec![Part::Bold(inner.iter().flat_map(parts).collect())],
        Span::Spoiler(inner) => vec![Part::Spoiler(inner.iter().flat_map(parts).collect())],
        &Span::Moment { at, precision, .. } => {
            let precision = match precision {
                Precision::Second => "second",
                Precision::Minute => "minute",
                Precision::DateAndMinute | Precision::InFull => "day",
            };
            vec![Part::Moment { at: at * 1000, precision }]
        }
        other => vec![Part::Name(Span::plain(std::slice::from_ref(other)))],
    }
}

fn lines(message: &Message) -> Vec<Vec<Part>> {
    let mut lines = vec![Vec::new()];
    for span in &message.spans {
        let pieces = match span {
            Span::Text(words) => words.split('\n').map(with_pieces).collect(),
            other => vec![parts(other)],
        };
        for (index, piece) in pieces.into_iter().enumerate() {
            match lines.last_mut().filter(|_| index == 0) {
                Some(line) => line.extend(piece),
                None => lines.push(piece),
            }
        }
    }
    lines.retain(|line| !line.is_empty());
    lines
}

fn board(board: &LiveBoard) -> Board<'_> {
    let tap =
        |tap: &chat::Tap| Tap { square: tap.square.to_string(), action: tap.action.encode(), movable: tap.is_move };
    let point = |point: &GraphPoint| Point {
        winner: point.win.map(|(side, _)| side.name()),
        plies: point.win.map(|(_, plies)| plies),
        slip: point.is_slip,
        shown: point.is_shown,
        action: point.action.encode(),
    };
    Board {
        holds: Square::rows().flatten().map(|square| holding(board.position.at(square))).collect(),
        taps: board.taps.iter().map(tap).collect(),
        moved: board.moved.iter().map(Square::to_string).collect(),
        announcement: board.announcement.as_deref(),
        players: board.players.as_ref(),
        mover: board.standing.mover.map(Side::name),
        winner: board.standing.winner.map(Side::name),
        deadline: board.standing.deadline.map(|at| at * 1000),
        times: board.standing.times,
        flag_at: board.standing.flag_at,
        own_side: board.standing.own_side.map(Side::name),
        graph: board.graph.iter().map(point).collect(),
    }
}

/// `answer` is set if this answers a press, and holds any notice.
pub fn screen(message: &Message, awaits_sight: bool, answer: Option<Option<&Message>>) -> String {
    let controls = message.rows.iter().flatten().filter_map(|button| match &button.target {
        ButtonTarget::Action(action) => Some(Control { label: with_pieces(&button.label), action: action.encode() }),
        _ => None,
    });
    let screen = Screen {
        lines: lines(message),
        board: message.board.as_deref().map(board),
        controls: controls.collect(),
        awaits_sight,
        answers: answer.is_some(),
        notice: answer.flatten().map(lines),
    };
    serde_json::to_string(&screen).unwrap_or_default()
}

pub fn language_of(message: &Message) -> Language {
    message.language.and_then(Language::of_tag).unwrap_or_default()
}

pub fn words(language: Language) -> Value {
    let mut words: Map<_, _> =
        live_board::words(language).into_iter().map(|(name, text)| (name.to_owned(), text.into())).collect();
    words.insert("language".to_owned(), language.code().into());
    words.insert("direction".to_owned(), if language.is_right_to_left() { "rtl" } else { "ltr" }.into());
    words.into()
}

/// The bot's time, by which a page counts down even if its own clock is wrong.
fn now() -> i64 {
    jiff::Timestamp::now().as_millisecond()
}

/// `key` is what the tab is to say when it comes back.
pub fn welcome(key: &str, language: Language) -> String {
    json!({ "type": "welcome", "key": key, "words": words(language), "now": now() }).to_string()
}

pub fn ping() -> String {
    json!({ "type": "ping", "now": now() }).to_string()
}

/// Tells a watcher that the last screen stands.
pub fn finished() -> String {
    json!({ "type": "finished" }).to_string()
}

pub fn ended(reason: &Message) -> String {
    json!({ "type": "ended", "lines": lines(reason), "words": words(language_of(reason)) }).to_string()
}
