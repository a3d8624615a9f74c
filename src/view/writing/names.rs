//! Making what users write safe to show on one line.

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};
use unicode_segmentation::UnicodeSegmentation;

use crate::{chat::typing::steers_direction, view::language::direction::is_right_to_left};

/// Lengths are in UTF-16 units, as the platforms' limits are.
pub const FULL: usize = 32;
pub const SHORT: usize = 16;

pub fn tidy(text: &str, longest: usize) -> String {
    let visible: String = text
        .chars()
        .map(|c| if c.is_whitespace() { ' ' } else { c })
        .filter(|&c| !c.is_control() && !steers_direction(c))
        .collect();
    let mut kept = String::new();
    let mut room = longest;
    // Collapse blanks, or padding would use up the length limit and hide what follows it.
    let mut graphemes: Vec<_> = visible.graphemes(true).map(|each| if is_blank(each) { " " } else { each }).collect();
    graphemes.dedup_by(|next, last| *next == " " && *last == " ");
    for grapheme in graphemes.concat().trim().graphemes(true) {
        let Some(left) = room.checked_sub(grapheme.encode_utf16().count()) else {
            kept.push('…');
            break;
        };
        room = left;
        kept.push_str(grapheme);
    }
    if is_blank(&kept) {
        "?".to_owned()
    } else if kept.chars().any(is_right_to_left) {
        // Isolate a right-to-left name, after a left-to-right mark, so that it cannot reverse the line or the grid.
        format!("\u{200e}\u{2068}{kept}\u{2069}")
    } else {
        kept
    }
}

pub fn is_blank(text: &str) -> bool {
    text.chars().all(|c| is_invisible(c) || is_combining_mark(c))
}

/// A key that is equal for texts that a reader could mistake for each other.
pub fn look_of(text: &str) -> String {
    let visible = text.chars().filter(|&c| !is_invisible(c));
    let plain: String = if text.is_ascii() { visible.collect() } else { visible.nfkc().collect() };
    // A capital I passes for a small l, and so for a capital L too.
    unicode_security::skeleton(&plain).flat_map(char::to_lowercase).map(|c| if c == 'i' { 'l' } else { c }).collect()
}

/// Spaces, Unicode's default ignorables, and the other characters that fonts leave empty.
fn is_invisible(c: char) -> bool {
    c.is_whitespace()
        || c.is_control()
        || steers_direction(c)
        || matches!(
            c,
            '\u{ad}' | '\u{34f}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}' | '\u{180b}'..='\u{180f}'
        )
        || matches!(c, '\u{200b}'..='\u{200d}' | '\u{2060}'..='\u{206f}' | '\u{2800}' | '\u{3164}' | '\u{fe00}'..='\u{fe0f}')
        || matches!(c, '\u{feff}' | '\u{ffa0}' | '\u{fff0}'..='\u{fffc}' | '\u{1bca0}'..='\u{1bca3}' | '\u{1d159}')
        || matches!(c, '\u{1d173}'..='\u{1d17a}' | '\u{e0000}'..='\u{e0fff}')
}
