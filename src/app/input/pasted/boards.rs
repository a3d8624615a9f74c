//! Finding a board among other text, even if its spaces and line breaks have been changed.

use std::{collections::BTreeSet, ops::Range, sync::LazyLock};

use crate::{
    app::input::options::position_fault,
    rules::{ParsePositionError, Position, Side},
    view::{Pieces, Text, say},
};

/// A shorter run of pieces is taken for part of a name, or a theme's sample.
const FEWEST_FOR_A_BOARD: usize = 5;

static PIECES: LazyLock<BTreeSet<Pieces>> = LazyLock::new(Pieces::all);

/// A character other than white space, with its byte offset in the text.
#[derive(Clone, Copy)]
struct Mark {
    at: usize,
    character: char,
}

pub struct Found {
    /// White is to move here. The side that the text names, if any, is in `turn`.
    pub position: Position,
    pub turn: Option<Side>,
    /// The theme's pieces, or `None` if the board is written in position notation.
    pub pieces: Option<Pieces>,
    /// The board's byte range in the text.
    pub place: Range<usize>,
}

/// Drops white space, and the brackets and bars that a copied board to tap may have around its buttons.
fn marks(text: &str) -> Vec<Mark> {
    let kept = text.char_indices().filter(|&(_, c)| !c.is_whitespace() && !"[]|".contains(c));
    kept.map(|(at, character)| Mark { at, character }).collect()
}

fn place_of(marks: &[Mark]) -> Range<usize> {
    marks.first().zip(marks.last()).map_or(0..0, |(first, last)| first.at..last.at + last.character.len_utf8())
}

fn cell(pieces: Pieces, character: char) -> Option<char> {
    let is_it = |side| pieces.piece(side) == character;
    [(Some(Side::White), 'w'), (Some(Side::Black), 'b'), (None, '.')]
        .into_iter()
        .find(|&(side, _)| is_it(side))
        .map(|(_, cell)| cell)
}

/// Whether the text has more emoji counters than someone would add for decoration.
pub fn has_counters(text: &str) -> bool {
    let mut emoji = PIECES.iter().filter(|pieces| !pieces.are_letters());
    emoji.any(|&pieces| text.chars().filter(|&c| cell(pieces, c).is_some()).count() > 2)
}

fn position(cells: impl Iterator<Item = char>) -> Result<Position, ParsePositionError> {
    let cells: Vec<char> = cells.collect();
    format!("{} w", cells.chunks(5).map(String::from_iter).collect::<Vec<_>>().join("/")).parse()
}

pub fn unreadable(error: ParsePositionError) -> Text {
    say!("refuse-position", cause = position_fault(error), example = Text::from(Position::CENTRE.to_string()).code())
}

/// Every board drawn in any theme, in order. Fails if there is none, but something looks like a broken one.
pub fn drawn(text: &str) -> Result<Vec<Found>, Text> {
    let (marks, mut boards, mut fault) = (marks(text), Vec::new(), None);
    // The `text` theme numbers its rows.
    for window in
        marks.windows(30).filter(|window| window.iter().step_by(6).map(|mark| mark.character).eq("54321".chars()))
    {
        let read = |&pieces: &Pieces| {
            let cells = window.chunks(6).flat_map(|row| &row[1..]).map(|mark| cell(pieces, mark.character));
            Some((pieces, cells.collect::<Option<Vec<char>>>()?))
        };
        if let Some((pieces, cells)) = PIECES.iter().find_map(read) {
            let position = position(cells.into_iter()).map_err(|_| say!("refuse-board-counters"))?;
            boards.push(Found { position, turn: None, pieces: Some(pieces), place: place_of(window) });
        }
    }
    for &pieces in PIECES.iter() {
        for run in
            marks.split(|mark| cell(pieces, mark.character).is_none()).filter(|run| run.len() >= FEWEST_FOR_A_BOARD)
        {
            match in_run(run, pieces) {
                found if !found.is_empty() => boards.extend(found),
                _ if run.len() == 25 => fault = Some(say!("refuse-board-counters")),
                _ if pieces.are_letters() && run.len() < 15 => {}
                _ => fault = fault.or(Some(say!("refuse-board-size", count = run.len()))),
            }
        }
    }
    boards.sort_by_key(|board| board.place.start);
    fault.filter(|_| boards.is_empty()).map_or(Ok(boards), Err)
}

/// Finds the boards in a run of pieces. A counter beside a name can join the run, so row breaks pick out the 25.
fn in_run(run: &[Mark], pieces: Pieces) -> Vec<Found> {
    let is_gap = |at: usize| at == 0 || at == run.len() || place_of(&run[at - 1..at]).end < run[at].at;
    let mut boards = Vec::new();
    let mut first = 0;
    while let Some(window) = run.get(first..first + 25) {
        let is_whole = if run.len().is_multiple_of(25) {
            first.is_multiple_of(25)
        } else {
            (0..=5).all(|row| is_gap(first + 5 * row))
        };
        let found = position(window.iter().filter_map(|mark| cell(pieces, mark.character))).ok().filter(|_| is_whole);
        boards.extend(found.map(|position| Found {
            position,
            turn: None,
            pieces: Some(pieces),
            place: place_of(window),
        }));
        first += if found.is_some() { 25 } else { 1 };
    }
    boards
}

/// The first position in the text that is written like `bwbwb/wbwbw/bw.wb/wbwbw/bwbwb w`.
pub fn written(text: &str) -> Result<Option<Found>, Text> {
    let marks = marks(text);
    let is_rows = |window: &&[Mark]| {
        window
            .iter()
            .enumerate()
            .all(|(at, mark)| if at % 6 == 5 { mark.character == '/' } else { "wbWB.".contains(mark.character) })
    };
    let Some(rows) = marks.windows(29).find(is_rows) else { return Ok(None) };
    let position = position(rows.iter().map(|mark| mark.character).filter(|&c| c != '/')).map_err(unreadable)?;
    let mut place = place_of(rows);
    let rest = text[place.end..].trim_start();
    let word = rest.split(|c: char| !c.is_alphabetic()).next().unwrap_or_default();
    let is_named = |side: &Side| [side.name(), &side.name()[..1]].iter().any(|name| name.eq_ignore_ascii_case(word));
    let turn = Side::ALL.into_iter().find(is_named);
    place.end = if turn.is_some() { text.len() - rest.len() + word.len() } else { place.end };
    Ok(Some(Found { position, turn, pieces: None, place }))
}
