//! Making what users write safe to show on one line.

use unicode_segmentation::UnicodeSegmentation;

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
    for grapheme in visible.trim().graphemes(true) {
        let Some(left) = room.checked_sub(grapheme.encode_utf16().count()) else {
            kept.push('…');
            break;
        };
        room = left;
        kept.push_str(grapheme);
    }
    if kept.is_empty() {
        "?".to_owned()
    } else if kept.chars().any(is_right_to_left) {
        // Isolated, and after a left-to-right mark, so that it cannot turn the line or the grid around.
        format!("\u{200e}\u{2068}{kept}\u{2069}")
    } else {
        kept
    }
}

fn steers_direction(c: char) -> bool {
    matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

fn is_right_to_left(c: char) -> bool {
    matches!(c, '\u{590}'..='\u{8ff}' | '\u{fb1d}'..='\u{fdff}' | '\u{fe70}'..='\u{fefc}')
        || matches!(c, '\u{10800}'..='\u{10fff}' | '\u{1e800}'..='\u{1efff}')
}
