//! The Fluent files in `locales/`, compiled in.

use std::sync::OnceLock;

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};
use unic_langid::LanguageIdentifier;

use super::direction;
use crate::chat::typing;

/// Each language's tag and file, English first.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/locales.rs"));

struct Parsed {
    bundle: FluentBundle<FluentResource>,
    is_right_to_left: bool,
}

/// Each is parsed when it is first needed, so that an answer waits for no other language.
static PARSED: [OnceLock<Parsed>; FILES.len()] = [const { OnceLock::new() }; FILES.len()];

fn parse(tag: &str, source: &str) -> Parsed {
    let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().unwrap_or_default()]);
    // A test rejects files with errors; whatever is readable in one still serves.
    bundle.add_resource_overriding(FluentResource::try_new(source.to_owned()).unwrap_or_else(|(partial, _)| partial));
    let is_right_to_left = bundle
        .get_message("language-direction")
        .and_then(|message| message.value())
        .is_some_and(|pattern| bundle.format_pattern(pattern, None, &mut Vec::new()) == "rtl");
    bundle.set_use_isolating(is_right_to_left);
    bundle.set_transform(is_right_to_left.then_some(direction::isolate_ascii));
    Parsed { bundle, is_right_to_left }
}

/// Among several of one language: the same region, then the same script, then one that names neither.
fn nearest<'a>(wanted: &str, tags: impl Iterator<Item = &'a str>) -> Option<usize> {
    let wanted = wanted.split(['.', '@']).next()?;
    let wanted: LanguageIdentifier =
        wanted.parse().or_else(|_| wanted.split(['-', '_']).next().unwrap_or_default().parse()).ok()?;
    let (mut tags, language) = (tags.enumerate(), wanted.language.as_str());
    let own = std::iter::from_fn(|| tags.find(|(_, tag)| tag.split('-').next() == Some(language)));
    let distance = |tag: &str| {
        let tag: LanguageIdentifier = tag.parse().unwrap_or_default();
        let is_plain = tag.region.is_none() && tag.script.is_none();
        (
            tag.region.is_none() || tag.region != wanted.region,
            tag.script.is_none() || tag.script != wanted.script,
            !is_plain,
        )
    };
    own.min_by_key(|(_, tag)| distance(tag)).map(|(index, _)| index)
}

/// English by default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Language(usize);

impl Language {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..FILES.len()).map(Self)
    }

    /// The nearest to a tag such as `es-419`, `pt-PT` or `ca_ES.UTF-8`, if the bot speaks that language at all.
    pub fn of_tag(tag: &str) -> Option<Self> {
        nearest(tag, FILES.iter().map(|&(tag, _)| tag)).map(Self)
    }

    /// Its tag, such as `ca` or `pt-BR`.
    pub fn code(self) -> &'static str {
        FILES[self.0].0
    }

    /// What it calls itself.
    pub fn name(self) -> String {
        self.text("language-name")
    }

    /// Its names among Discord's locales, of which there may be none.
    pub fn discord_locales(self) -> Vec<String> {
        self.data("language-discord-locales").split_whitespace().map(str::to_owned).collect()
    }

    pub fn is_right_to_left(self) -> bool {
        self.parsed().is_right_to_left
    }

    /// A message that takes no arguments.
    pub fn text(self, key: &str) -> String {
        self.format(key, &FluentArgs::new())
    }

    /// A message that is for the bot to read. It is empty if this language lacks it.
    pub fn data(self, key: &str) -> String {
        if self.parsed().bundle.has_message(key) { typing::plain(&self.text(key)) } else { String::new() }
    }

    pub fn format(self, key: &str, arguments: &FluentArgs<'_>) -> String {
        let mut errors = Vec::new();
        let text = [self, Self::default()].into_iter().find_map(|language| {
            let bundle = &language.parsed().bundle;
            Some(bundle.format_pattern(bundle.get_message(key)?.value()?, Some(arguments), &mut errors).into_owned())
        });
        debug_assert!(text.is_some() && errors.is_empty(), "message {key} in {}: {errors:?}", self.code());
        text.unwrap_or_else(|| key.to_owned())
    }

    fn parsed(self) -> &'static Parsed {
        PARSED[self.0].get_or_init(|| parse(FILES[self.0].0, FILES[self.0].1))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tag_finds_its_own_region_or_script_or_else_the_nearest() {
        let tags = ["en", "es", "es-MX", "pt-BR", "pt-PT", "zh-Hans", "zh-Hant"];
        for (wanted, found) in [
            ("es-419", Some("es")),
            ("es_MX.UTF-8", Some("es-MX")),
            ("PT-pt", Some("pt-PT")),
            ("pt", Some("pt-BR")),
            ("zh-hant", Some("zh-Hant")),
            ("zh-hans-raw", Some("zh-Hans")),
            ("en_GB@euro", Some("en")),
            ("eo", None),
            ("C", None),
            ("", None),
        ] {
            assert_eq!(nearest(wanted, tags.into_iter()).map(|index| tags[index]), found, "{wanted}");
        }
    }
}
