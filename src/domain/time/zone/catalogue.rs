use std::{cmp::Reverse, sync::LazyLock};

use jiff::tz::TimeZoneDatabase;
use unicode_normalization::UnicodeNormalization;

use super::{hints, offset};

struct Entry {
    name: String,
    key: String,
    city: String,
}

/// Popular zones come first, which settles ties in every search.
static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
    let mut entries: Vec<Entry> = TimeZoneDatabase::bundled()
        .available()
        .map(|name| name.to_string())
        .filter(|name| name == "UTC" || is_place(name))
        .map(|name| Entry { key: key(&name), city: key(name.rsplit('/').next().unwrap_or_default()), name })
        .collect();
    // Drop bare aliases such as `Singapore`, which would read back as `Asia/Singapore`.
    let cities: Vec<String> =
        entries.iter().filter(|entry| entry.key != entry.city).map(|entry| entry.city.clone()).collect();
    entries.retain(|entry| !cities.contains(&entry.key));
    entries.sort_by_cached_key(|entry| (!hints::POPULAR.contains(&entry.name.as_str()), entry.name.clone()));
    entries
});

/// Leaves out fixed offsets, the database's placeholder, and names such as `EST` that mislead.
fn is_place(name: &str) -> bool {
    name != "Factory" && offset::parse(name).is_none() && hints::zones_for(&key(name)).is_empty()
}

/// The letters and digits alone, in lower case and without accents.
pub fn key(text: &str) -> String {
    text.nfkd()
        .filter(|c| c.is_alphanumeric())
        .flat_map(char::to_lowercase)
        .map(|c| if c == 'ı' { 'i' } else { c })
        .collect()
}

/// The zones with exactly that name or city. The longest is first, as aliases are mostly short forms.
pub fn named(key: &str) -> Vec<&'static str> {
    let mut names: Vec<&str> =
        ENTRIES.iter().filter(|entry| entry.key == key || entry.city == key).map(|entry| entry.name.as_str()).collect();
    names.sort_by_key(|name| Reverse(name.len()));
    names
}

/// The zones of which `key` may be a part or a misspelling, the likeliest first.
pub fn resembling(key: &str) -> Vec<&'static str> {
    if key.is_empty() {
        return Vec::new();
    }
    let zones = ENTRIES.iter().filter_map(|entry| {
        let best = [remoteness(key, &entry.city), remoteness(key, &entry.key)].into_iter().flatten().min()?;
        Some((best, entry.name.as_str()))
    });
    let hinted = hints::all()
        .filter_map(|(word, names)| Some((remoteness(key, word)?, names)))
        .flat_map(|(remoteness, names)| names.split(' ').map(move |name| (remoteness, name)));
    let mut found: Vec<_> = zones.chain(hinted).collect();
    found.sort_by_key(|&(remoteness, _)| remoteness);
    found.into_iter().map(|(_, name)| name).collect()
}

/// Ways in which typed text may be like a known name, the closest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Remoteness {
    Beginning,
    /// The typed text begins or ends with the name, as in `madrid, spain`. A longer name ranks higher.
    Surrounding(Reverse<usize>),
    Part,
    Typos(usize),
}

fn remoteness(typed: &str, known: &str) -> Option<Remoteness> {
    if known.starts_with(typed) {
        return Some(Remoteness::Beginning);
    }
    if known.len() >= 5 && (typed.starts_with(known) || typed.ends_with(known)) {
        return Some(Remoteness::Surrounding(Reverse(known.len())));
    }
    if typed.len() >= 3 && known.contains(typed) {
        return Some(Remoteness::Part);
    }
    let allowed = (typed.len() / 4).min(2);
    if typed.len().abs_diff(known.len()) > allowed {
        return None;
    }
    let typos = strsim::osa_distance(typed, known);
    (typos <= allowed).then_some(Remoteness::Typos(typos))
}
