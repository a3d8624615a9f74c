//! A time zone, as people name it.

mod catalogue;
mod hints;
mod offset;

use jiff::{
    Timestamp,
    civil::{Date, DateTime},
    tz::{AmbiguousOffset, Offset, TimeZone, TimeZoneDatabase},
};

pub use hints::POPULAR;

const MAX_SUGGESTIONS: usize = 4;
const MAX_COMPLETIONS: usize = 25;
/// Far more than any name needs. It bounds the search for near misses.
const MAX_TYPED_BYTES: usize = 100;

/// A zone of the bundled database, or a fixed offset from UTC.
#[derive(Clone, Debug)]
pub struct Zone {
    name: String,
    time_zone: TimeZone,
}

/// The text names no zone, or could mean several.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("unknown or ambiguous time zone")]
pub struct UnknownZone {
    /// Up to four names that [`Zone::parse`] accepts, the likeliest first.
    pub suggestions: Vec<String>,
}

impl Zone {
    pub fn utc() -> Self {
        Self::fixed(Offset::UTC)
    }

    /// `Europe/Madrid`, `UTC` or `UTC+02:00`: at most 32 bytes, which [`Zone::parse`] reads back.
    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn time_zone(&self) -> &TimeZone {
        &self.time_zone
    }

    /// Reads a zone's name, its city alone, or an offset. Letter case, accents and punctuation do not matter.
    pub fn parse(text: &str) -> Result<Self, UnknownZone> {
        let text = text.trim();
        if text.len() > MAX_TYPED_BYTES {
            return Err(UnknownZone { suggestions: Vec::new() });
        }
        if let Some(offset) = offset::parse(text) {
            return Ok(Self::fixed(offset));
        }
        let key = catalogue::key(text);
        let hinted = hints::zones_for(&key);
        if !hinted.is_empty() {
            return Err(UnknownZone { suggestions: first_distinct(hinted, MAX_SUGGESTIONS) });
        }
        // A plain `UTC` was read above, so here it is what remains of a broken offset.
        let names = if key == "utc" { Vec::new() } else { catalogue::named(&key) };
        let zones: Vec<Self> = names.iter().filter_map(|name| Self::bundled(name)).collect();
        let candidates = match zones.split_first() {
            Some((zone, others)) if others.iter().all(|other| zone.is_alias_of(other)) => return Ok(zone.clone()),
            Some(_) => names,
            None => catalogue::resembling(&key),
        };
        Err(UnknownZone { suggestions: first_distinct(candidates, MAX_SUGGESTIONS) })
    }

    /// The zone with exactly that [`Self::name`]. A name that the zone database has dropped reads as UTC.
    pub fn named(name: &str) -> Self {
        offset::parse(name).map(Self::fixed).or_else(|| Self::bundled(name)).unwrap_or_else(Self::utc)
    }

    /// Up to 25 names for someone who has typed this much, the likeliest first.
    pub fn complete(typed: &str) -> Vec<String> {
        let typed = typed.trim();
        if typed.len() > MAX_TYPED_BYTES {
            return Vec::new();
        }
        if let Some(offset) = offset::parse(typed) {
            return vec![offset::name(offset)];
        }
        let key = catalogue::key(typed);
        if key.is_empty() {
            return first_distinct(hints::POPULAR, MAX_COMPLETIONS);
        }
        let mut names = hints::zones_for(&key);
        names.extend(catalogue::named(&key));
        names.extend(catalogue::resembling(&key));
        first_distinct(names, MAX_COMPLETIONS)
    }

    /// The local date at that Unix time, or at the nearest one that the calendar covers.
    pub fn date_at(&self, now: i64) -> Date {
        self.clocks_at(now).date()
    }

    /// The local date and time at that Unix time, or at the nearest one that the calendar covers.
    pub fn clocks_at(&self, now: i64) -> DateTime {
        let nearest = if now < 0 { Timestamp::MIN } else { Timestamp::MAX };
        self.time_zone.to_datetime(Timestamp::from_second(now).unwrap_or(nearest))
    }

    /// The first Unix second that is after that local date.
    pub fn end_of(&self, date: Date) -> i64 {
        let last_second = date.at(23, 59, 59, 0);
        let offset = match self.time_zone.to_ambiguous_timestamp(last_second).offset() {
            AmbiguousOffset::Unambiguous { offset } => offset,
            AmbiguousOffset::Fold { after, .. } | AmbiguousOffset::Gap { after, .. } => after,
        };
        unix_seconds(last_second, offset) + 1
    }

    fn fixed(offset: Offset) -> Self {
        Self { name: offset::name(offset), time_zone: TimeZone::fixed(offset) }
    }

    /// Uses the bundled zone database and never the system's, so that every installation agrees.
    fn bundled(name: &str) -> Option<Self> {
        Some(Self { name: name.to_owned(), time_zone: TimeZoneDatabase::bundled().get(name).ok()? })
    }

    /// Compares the two zones' offsets since 1970, because the database does not say which names are links.
    fn is_alias_of(&self, other: &Self) -> bool {
        let history = |zone: &Self| -> Vec<_> {
            let start = Timestamp::UNIX_EPOCH;
            let changes = zone.time_zone.following(start).take(200).map(|change| (change.timestamp(), change.offset()));
            changes.chain([(start, zone.time_zone.to_offset(start))]).collect()
        };
        history(self) == history(other)
    }
}

impl PartialEq for Zone {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

/// The Unix time at which clocks at `offset` read `local`. Unlike a `Timestamp`, this covers the whole calendar.
pub(super) fn unix_seconds(local: DateTime, offset: Offset) -> i64 {
    local.duration_since(DateTime::constant(1970, 1, 1, 0, 0, 0, 0)).as_secs() - i64::from(offset.seconds())
}

fn first_distinct<'a>(names: impl IntoIterator<Item = &'a str>, limit: usize) -> Vec<String> {
    let mut seen = std::collections::HashSet::new();
    names.into_iter().filter(|&name| seen.insert(name)).take(limit).map(str::to_owned).collect()
}

#[cfg(test)]
mod tests {
    use jiff::civil::date;
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    fn suggestions(text: &str) -> Vec<String> {
        Zone::parse(text).expect_err(text).suggestions
    }

    #[test]
    fn reads_names_cities_and_offsets() {
        for (name, texts) in [
            ("Europe/Madrid", &["Europe/Madrid", "EUROPE/MADRID", " madrid ", "europe madrid"][..]),
            ("America/New_York", &["new york", "New_York", "newyork", "america/new york"]),
            ("America/Sao_Paulo", &["São Paulo"]),
            ("America/Argentina/Buenos_Aires", &["buenos aires"]),
            ("America/Argentina/Cordoba", &["america/argentina/cordoba"]),
            ("Europe/Istanbul", &["İstanbul"]),
            ("Asia/Singapore", &["singapore"]),
            ("UTC", &["utc", "GMT", "Etc/UTC", "UTC+0", "-00:00", "zulu"]),
            ("UTC+02:00", &["UTC+2", "utc +2", "GMT + 02", "+0200", "Etc/GMT-2"]),
            ("UTC-03:00", &["GMT-3", "UTC\u{2212}3", "-3"]),
            ("UTC+05:30", &["+05:30", "utc+5.30", "+530"]),
            ("UTC-03:30", &["UTC-3:30"]),
        ] {
            for text in texts {
                assert_eq!(Zone::parse(text).as_ref().map(Zone::name), Ok(name), "{text}");
            }
        }
        assert_eq!(Zone::parse("UTC"), Ok(Zone::utc()));
    }

    #[test]
    fn plus_is_east_of_greenwich() {
        assert_eq!(Zone::parse("GMT+2").unwrap().time_zone().to_offset(Timestamp::UNIX_EPOCH).seconds(), 7200);
    }

    #[test]
    fn impossible_offsets_are_refused() {
        for text in ["UTC+15", "UTC-13", "+2:60", "+5.5", "UTC+", "2", "+-2", "++2", "+é2", "UTC+99999999999"] {
            assert!(Zone::parse(text).is_err(), "{text}");
        }
    }

    #[test]
    fn doubtful_names_get_suggestions() {
        for (text, likeliest) in [
            ("IST", "Asia/Kolkata"),
            ("CST", "America/Chicago"),
            ("EST", "America/New_York"),
            ("pst", "America/Los_Angeles"),
            ("BST", "Europe/London"),
            ("madird", "Europe/Madrid"),
            ("Europe/Madird", "Europe/Madrid"),
            ("America/Madrid", "Europe/Madrid"),
            ("barcelona", "Europe/Madrid"),
            ("barcleona", "Europe/Madrid"),
            ("Europe/Barcelona", "Europe/Madrid"),
            ("Spain", "Europe/Madrid"),
            ("india", "Asia/Kolkata"),
        ] {
            assert_eq!(suggestions(text)[0], likeliest, "{text}");
        }
        assert_eq!(suggestions("Córdoba"), ["America/Argentina/Cordoba", "Europe/Madrid"]);
        assert_eq!(suggestions("west"), ["Australia/West", "Brazil/West"]);
        for text in ["", "qqqqqqq", &"madrid".repeat(10_000)] {
            assert_eq!(suggestions(text), [""; 0]);
        }
    }

    #[test]
    fn every_zone_of_the_database_has_a_short_name_that_reads_back() {
        let database = TimeZoneDatabase::bundled();
        for name in database.available().filter(|name| name.as_str().contains('/')) {
            let zone = Zone::parse(name.as_str()).unwrap_or_else(|_| panic!("{name}"));
            assert!(zone.is_alias_of(&Zone::bundled(name.as_str()).unwrap()), "{name}");
            assert!(zone.name().len() <= 32, "{name}");
            assert_eq!(Zone::parse(zone.name()), Ok(zone));
        }
    }

    #[test]
    fn every_hint_is_reachable_and_leads_to_canonical_names() {
        for (word, names) in hints::all() {
            assert_eq!(catalogue::key(word), word);
            assert_eq!(suggestions(word), names.split(' ').collect::<Vec<_>>());
        }
        for name in hints::all().flat_map(|(_, names)| names.split(' ')).chain(hints::POPULAR) {
            assert_eq!(Zone::parse(name).as_ref().map(Zone::name), Ok(name));
        }
    }

    #[test]
    fn completes_what_has_been_typed() {
        for (typed, first) in [
            ("", "UTC"),
            ("ut", "UTC"),
            ("mad", "Europe/Madrid"),
            ("barc", "Europe/Madrid"),
            ("new y", "America/New_York"),
            ("york", "America/New_York"),
            ("europe/li", "Europe/Lisbon"),
            ("utc+2", "UTC+02:00"),
        ] {
            assert_eq!(Zone::complete(typed)[0], first, "{typed}");
        }
        assert_eq!(Zone::complete("europe").len(), MAX_COMPLETIONS);
    }

    #[test]
    fn a_date_ends_where_the_next_begins() {
        for name in ["UTC+14", "Europe/Madrid", "America/Nuuk", "America/Havana", "America/Santiago"] {
            let zone = Zone::parse(name).unwrap();
            for day in date(2025, 1, 1).series(jiff::Span::new().days(1)).take(365) {
                let end = zone.end_of(day);
                assert_eq!((zone.date_at(end - 1), zone.date_at(end)), (day, day.tomorrow().unwrap()), "{name}");
            }
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(3), failure_persistence: None, ..Default::default() })]

        #[test]
        fn any_text_leads_only_to_names_that_read_back(
            text in ".{0,20}|[a-z]{1,4}|(UTC|gmt|Etc/GMT)? ?[-+−][0-9é]{1,2}(:?[0-4][05])?|(Europe/)?[mM]a[a-z]?d?rid"
        ) {
            let offered = Zone::parse(&text).map_or_else(|unknown| unknown.suggestions, |zone| vec![zone.name]);
            let completions = Zone::complete(&text);
            prop_assert!(offered.len() <= MAX_SUGGESTIONS && completions.len() <= MAX_COMPLETIONS);
            for name in offered.into_iter().chain(completions) {
                prop_assert_eq!(Zone::parse(&name).map(|zone| zone.name), Ok(name));
            }
        }
    }
}
