//! Normalising typed words for look-up.

use unicode_normalization::UnicodeNormalization;

/// In lower case, with no accents, dots or apostrophes, and one space between the words of a phrase.
pub fn folded(text: &str) -> String {
    let (mut folded, mut is_parted) = (String::new(), false);
    for c in text.nfkd().flat_map(char::to_lowercase).filter(|&c| !is_optional(c)) {
        if c.is_whitespace() || c == '_' || c == '-' {
            is_parted = true;
            continue;
        }
        if std::mem::take(&mut is_parted) && !is_unspaced(c) && folded.ends_with(|last| !is_unspaced(last)) {
            folded.push(' ');
        }
        match c {
            'ı' => folded.push('i'),
            'ł' => folded.push('l'),
            'đ' => folded.push('d'),
            'ß' => folded.push_str("ss"),
            'ة' => folded.push('ه'),
            'ى' => folded.push('ي'),
            '\u{901}' => folded.push('\u{902}'),
            _ => folded.push(c),
        }
    }
    folded
}

/// Marks that people omit: accents, Arabic vowel marks and the nukta. Devanagari's other marks are required vowels.
fn is_optional(c: char) -> bool {
    matches!(c, '\u{300}'..='\u{36f}' | '\u{64b}'..='\u{65f}' | '\u{640}' | '\u{670}' | '\u{93c}')
        || matches!(c, '.' | '\'' | '’' | '\u{200c}' | '\u{200d}')
}

/// Whether `c` is a Chinese character, and so from a script with no spaces between words.
pub fn is_unspaced(c: char) -> bool {
    matches!(c, '\u{3400}'..='\u{9fff}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_accents_and_spacing_do_not_matter_but_vowels_do() {
        for (one, other) in [
            ("YUKARI", "yukarı"),
            ("SİYAH", "siyah"),
            ("Białe", "biale"),
            ("ĐEN", "den"),
            ("WEISS", "weiß"),
            ("чёрные", "ЧЕРНЫЕ"),
            ("أَعْلَى", "اعلي"),
            ("À  gauche", "a_gauche"),
            ("2 月", "2月"),
        ] {
            assert_eq!(folded(one), folded(other));
        }
        assert_ne!(folded("काला"), folded("कल"));
    }
}
