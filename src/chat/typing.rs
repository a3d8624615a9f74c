//! Normalising typed and pasted text.

/// The zeros of the Arabic, Persian, Devanagari and Bengali digits.
const ZEROS: [char; 4] = ['\u{660}', '\u{6f0}', '\u{966}', '\u{9e6}'];
/// The offset of the full-width forms from their ASCII code points.
const FULL_WIDTH: u32 = 0xFEE0;

/// Converts digits, full-width forms and smart punctuation to ASCII, and removes invisible marks.
pub fn plain(text: &str) -> String {
    let seen: Vec<char> =
        text.chars().filter(|&c| !steers_direction(c) && !"\u{200b}\u{2060}\u{feff}".contains(c)).collect();
    let is_inside_a_word =
        |at: usize| at > 0 && seen[at - 1].is_alphanumeric() && seen.get(at + 1).is_some_and(|c| c.is_alphanumeric());
    let in_ascii = |(at, &c): (usize, &char)| match c {
        // Kept, because no platform treats a full-width `@` as a mention.
        '＠' => c,
        '！'..='～' => char::from_u32(u32::from(c) - FULL_WIDTH).unwrap_or(c),
        '\u{3000}' => ' ',
        '‘' | '’' | 'ʼ' => '\'',
        '、' | '،' => ',',
        '。' | '٫' => '.',
        '‐'..='―' | '−' if is_inside_a_word(at) => '-',
        _ => ZEROS.iter().find_map(|&zero| char::from_digit(u32::from(c).checked_sub(zero.into())?, 10)).unwrap_or(c),
    };
    seen.iter().enumerate().map(in_ascii).collect()
}

pub fn steers_direction(c: char) -> bool {
    matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn other_forms_become_ascii() {
        for (typed, meant) in [
            ("／ｐｌａｙ　ｂ２，５ｍ", "/play b2,5m"),
            ("١٨:٣٠ ۱۲ १८", "18:30 12 18"),
            ("\u{200f}\u{2066}UTC−3\u{2069} 2027–02–06 d’aquí – x", "UTC-3 2027-02-06 d'aquí – x"),
        ] {
            assert_eq!(plain(typed), meant);
        }
    }
}
