//! When a tournament is to start and how it repeats, from among its other options.

mod moment;
mod said;

use self::said::Said;
use super::{
    calendar::Calendar,
    options::{self, Options},
};
use crate::{
    app::request::{Handled, refuse},
    chat::{Command, OptionName},
    domain::{Timestamp, competition::Booking, time::Zone},
    view::{Text, Topic, Vocabulary, Word, say},
};

pub fn read(
    command: &Command,
    zone: &Zone,
    now: Timestamp,
    vocabulary: Vocabulary,
) -> Handled<(Options, Option<Booking>)> {
    let (mut said, mut rest, calendar) = (Said::default(), command.clone(), Calendar(vocabulary));
    let others = said.take(&command.words, calendar, false);
    rest.words = others.join(" ");
    rest.named.retain(|(name, _)| ![OptionName::When, OptionName::Repeat].contains(name));
    for text in [OptionName::When, OptionName::Repeat].into_iter().filter_map(|name| command.named(name)) {
        // These options hold nothing but a start, so `18h` is a time even without `at`.
        if let Some(word) = said.take(text, calendar, true).into_iter().find(|word| !calendar.is_filler(word)) {
            return refuse(say!("refuse-when", text = Text::quoted(&word)));
        }
    }
    for word in &others {
        if looks_like_a_time(word) {
            return refuse(say!("refuse-when", text = Text::quoted(word)));
        } else if calendar.means(word, &Word::In) {
            return refuse(say!("refuse-when", text = Text::quoted(&rest.words)));
        } else if !said.words.is_empty() && (is_a_zone(word) || is_only_a_place(word, vocabulary)) {
            return refuse(say!("refuse-when-zone", text = Text::quoted(word), zone = zone.name().to_owned()));
        }
    }
    let asked = options::read(&rest, vocabulary)?;
    Ok((asked, said.booking(asked, zone, now, calendar)?))
}

/// Whether a word names a time zone, as `UTC`, `CET` and `Europe/Madrid` do.
fn is_a_zone(word: &str) -> bool {
    let is_abbreviation =
        (3..=4).contains(&word.len()) && word.bytes().all(|c| c.is_ascii_uppercase()) && word.ends_with('T');
    is_abbreviation || (word.len() > 2 && !word.starts_with(|c: char| c.is_ascii_digit()) && Zone::parse(word).is_ok())
}

/// Whether a word names a place and no game option. `suisse` is both a country and a tournament format.
fn is_only_a_place(word: &str, vocabulary: Vocabulary) -> bool {
    vocabulary.meaning(Topic::Place, word).is_some() && vocabulary.meaning(Topic::Game, word).is_none()
}

fn looks_like_a_time(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_digit()) && word.contains([':', '/', '-'])
}
