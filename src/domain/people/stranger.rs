//! The names that people are shown under to strangers from other chats.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::domain::ids::LinkKey;

/// Star names, which read alike in every language.
const STARS: [&str; 16] = [
    "Altair",
    "Antares",
    "Atria",
    "Bellatrix",
    "Capella",
    "Deneb",
    "Electra",
    "Izar",
    "Maia",
    "Mira",
    "Mizar",
    "Polaris",
    "Rigel",
    "Sirius",
    "Spica",
    "Vega",
];

/// A made-up name that stays the same, and tells nothing about its owner.
pub fn alias(key: LinkKey) -> String {
    let mut random = ChaCha8Rng::seed_from_u64(key.0 as u64);
    format!("{} {}", STARS[random.random_range(0..STARS.len())], random.random_range(100..1000))
}

/// Swaps in look-alikes for the characters that make a link, command, tag or mention, so even a copy is harmless.
pub fn disarmed(name: &str) -> String {
    let following = name.chars().skip(1).map(Some).chain([None]);
    let harmless = |(c, next): (char, Option<char>)| match c {
        '@' => '＠',
        '/' => '∕',
        '#' => '＃',
        '$' => '＄',
        '.' | '。' | '．' | '｡' if next.is_some_and(|next| !next.is_whitespace()) => '·',
        _ => c,
    };
    name.chars().zip(following).map(harmless).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_could_be_followed_is_changed() {
        for (name, shown) in [
            ("J. R. Hartley Jr.", "J. R. Hartley Jr."),
            ("t.me/spam", "t·me∕spam"),
            ("/resign", "∕resign"),
            ("<@1> @all", "<＠1> ＠all"),
            ("spam。com", "spam·com"),
            ("spam.\u{202e}com", "spam·\u{202e}com"),
        ] {
            assert_eq!(disarmed(name), shown);
        }
    }
}
