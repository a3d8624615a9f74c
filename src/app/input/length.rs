//! A length of time, as people type it.

use crate::{
    domain::time::clock,
    view::{Topic, Vocabulary, Word},
};

/// The longest length is one such as `1 hour and 30 minutes`.
pub const MOST_WORDS: usize = 5;

pub fn seconds_in(text: &str, vocabulary: Vocabulary) -> Option<i64> {
    let meaning = |word: &str| vocabulary.meaning(Topic::Length, word);
    match meaning(text) {
        Some(&Word::Length(seconds)) => Some(seconds),
        _ => clock::seconds_in(text, |word| if let &Word::Term(term) = meaning(word)? { Some(term) } else { None }),
    }
}

/// Reads a length of time from the first words, as seconds, and says how many words it took.
pub fn at_start(words: &[&str], vocabulary: Vocabulary) -> Option<(i64, usize)> {
    (1..=words.len().min(MOST_WORDS))
        .rev()
        .find_map(|taken| Some((seconds_in(&words[..taken].join(" "), vocabulary)?, taken)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::domain::DAY;

    #[test]
    fn reads_what_people_type() {
        for (seconds, texts) in [
            (90, &["90s", "90 segundos", "90 segons", "1m30s", "1.5 MIN"][..]),
            (300, &["5m", " 5 min ", "5 min.", "5 Minutos", "5 minuts"]),
            (1800, &[".5h", "0,5 h", "half an hour"]),
            (5400, &["1h30m", "1h 30m", "1.5h", "1,5h", "1h30", "1 hour and 30 minutes", "1 hora y 30 min", "1h, 30m"]),
            (2 * DAY, &["2d", "2 days", "2 DÍAS", "2 dias", "2 dies", "48 hores", "48 horas"]),
            (7 * DAY, &["1w", "1 week", "1 semana", "1 setmana", "7d"]),
        ] {
            for text in texts {
                assert_eq!(seconds_in(text, Vocabulary::default()), Some(seconds), "{text}");
            }
        }
    }
}
