//! A time of day, as people type it.

use jiff::civil::Time;

/// Reads `9`, `9:00`, `09.00`, `0900`, `9h30`, `21h`, `9:30 p.m.`, `noon` and the like, in any letter case.
pub fn parse(text: &str) -> Option<Time> {
    let text = text.trim().to_lowercase();
    match text.as_str() {
        "noon" | "midday" | "mediodía" | "mediodia" | "migdia" => return Time::new(12, 0, 0, 0).ok(),
        "midnight" | "medianoche" | "mitjanit" => return Some(Time::midnight()),
        _ => {}
    }
    let (figures, suffix) = text.split_at(text.rfind(|c: char| c.is_ascii_digit())? + 1);
    let (hour, minute) = hour_and_minute(figures)?;
    let suffix: String = suffix.chars().filter(|&c| c != '.' && !c.is_whitespace()).collect();
    let hour = match (suffix.as_str(), hour) {
        ("" | "h" | "hs" | "hrs" | "horas" | "hores", _) => hour,
        ("am", 1..=12) => hour % 12,
        ("pm", 1..=12) => hour % 12 + 12,
        _ => return None,
    };
    Time::new(hour, minute, 0, 0).ok()
}

fn hour_and_minute(figures: &str) -> Option<(i8, i8)> {
    let (hour, minute) = match figures.split_once([':', '.', 'h']) {
        Some((hour, minute)) => (hour.trim_end(), minute.trim_start()),
        None if figures.len() > 2 => figures.split_at_checked(figures.len() - 2)?,
        None => (figures, "00"),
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

    use super::*;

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
