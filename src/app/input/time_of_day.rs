use jiff::civil::Time;

use crate::{
    domain::{MINUTE, time::Term},
    view::{Topic, Vocabulary, Word},
};

/// Reads `9`, `9:00`, `09.00`, `0900`, `9h30`, `21h`, `9:30 p.m.`, `noon` and the like, in any letter case.
pub fn parse(text: &str, vocabulary: Vocabulary) -> Option<Time> {
    if let Some(&Word::Hour(hour)) = vocabulary.meaning(Topic::TimeOfDay, text) {
        return Time::new(hour, 0, 0, 0).ok();
    }
    let (figures, suffix) = text.split_at(text.rfind(|c: char| c.is_ascii_digit())? + 1);
    let (hour, minute) = hour_and_minute(figures.trim_start(), vocabulary)?;
    let has_hour_word = figures.contains(char::is_alphabetic);
    // In `18h 12h` and `18h 30m`, the second is a clock.
    let is_minutes = !suffix.is_ascii() && vocabulary.means(Topic::Length, suffix, &Word::Term(Term::Unit(MINUTE)));
    let hour = match (ending(text, vocabulary), hour) {
        _ if suffix.chars().all(|c| c == '.' || c.is_whitespace()) || (has_hour_word && is_minutes) => hour,
        (Some(Word::OClock), _) if !(has_hour_word && figures.contains(' ')) => hour,
        (Some(Word::BeforeNoon), 1..=12) => hour % 12,
        (Some(Word::AfterNoon), 1..=12) => hour % 12 + 12,
        // In `12 noon` and `12 midnight`, the word gives the hour.
        (Some(&Word::Hour(named)), 12) => named,
        _ => return None,
    };
    Time::new(hour, minute, 0, 0).ok()
}

/// The meaning of the words after the last digit, such as `pm`.
pub fn ending(text: &str, vocabulary: Vocabulary) -> Option<&'static Word> {
    let suffix = text.rsplit(|c: char| c.is_ascii_digit()).next()?;
    let meaning = |suffix: &str| vocabulary.meaning(Topic::TimeOfDay, suffix);
    meaning(suffix).or_else(|| meaning(&suffix.replace(char::is_whitespace, "")))
}

fn hour_and_minute(figures: &str, vocabulary: Vocabulary) -> Option<(i8, i8)> {
    let between = figures.trim_matches(|c: char| c.is_ascii_digit());
    let (hour, minute) = match between.trim() {
        _ if between.is_empty() && figures.len() > 2 => figures.split_at_checked(figures.len() - 2)?,
        _ if between.is_empty() => (figures, "00"),
        word if [":", "."].contains(&word) || vocabulary.means(Topic::TimeOfDay, word, &Word::OClock) => {
            figures.split_once(between)?
        }
        _ => return None,
    };
    // Minutes need both digits: `9.5` could be five past or half past.
    let is_well_formed =
        hour.len() <= 2 && minute.len() == 2 && hour.bytes().chain(minute.bytes()).all(|byte| byte.is_ascii_digit());
    is_well_formed.then_some((hour.parse().ok()?, minute.parse().ok()?))
}

#[cfg(test)]
mod tests {
    use jiff::civil::time;
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::{Time, Vocabulary};

    fn parse(text: &str) -> Option<Time> {
        super::parse(text, Vocabulary::default())
    }

    #[test]
    fn reads_what_people_type() {
        for (hour, minute, texts) in [
            (9, 0, &["9", " 09 ", "9:00", "09.00", "0900", "900", "9am", "9 A.M."][..]),
            (9, 30, &["9h30", "9 h 30", "9:30 h", "930"]),
            (21, 0, &["9pm", "9 pm", "9 p. m.", "21h", "21"]),
            (21, 30, &["9:30 p.m.", "9.30PM", "9:30\u{202f}PM", "2130"]),
            (0, 0, &["12am", "0", "midnight", "Mitjanit"]),
            (12, 0, &["12pm", "12", "Noon", "MEDIODÍA"]),
        ] {
            for text in texts {
                assert_eq!(parse(text), Some(time(hour, minute, 0, 0)), "{text}");
            }
        }
    }

    #[test]
    fn refuses_nonsense() {
        for text in
            ["", "pm", "24", "25", "13pm", "0am", "9:60", "9.5", "9:", ":30", "+9", "-1", "00900", "é9", "9 ish"]
        {
            assert_eq!(parse(text), None, "{text}");
        }
    }

    #[test]
    fn every_minute_reads_back_from_both_clock_faces() {
        for moment in (0..24).flat_map(|hour| (0..60).map(move |minute| time(hour, minute, 0, 0))) {
            for format in ["%H:%M", "%H%M", "%-I:%M %p"] {
                assert_eq!(parse(&moment.strftime(format).to_string()), Some(moment));
            }
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(2), failure_persistence: None, ..Default::default() })]

        #[test]
        fn any_text_is_refused_or_reads_back(text in ".{0,12}|[0-2]?[0-9]([:.hé]?[0-9]{1,2})? ?(am|PM|p\\.m\\.|h)?") {
            if let Some(moment) = parse(&text) {
                prop_assert_eq!(parse(&moment.strftime("%H:%M").to_string()), Some(moment));
            }
        }
    }
}
