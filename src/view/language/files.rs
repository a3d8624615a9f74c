//! The Fluent files in `locales/`, compiled in.

use std::sync::OnceLock;

use fluent_bundle::{FluentArgs, FluentError, FluentResource, concurrent::FluentBundle};
use unic_langid::LanguageIdentifier;

use super::direction;
use crate::chat::typing;

/// Each language's tag and file, English first.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/locales.rs"));

/// Each language is parsed when it is first needed, so that an answer waits for no other language.
static MESSAGES: [OnceLock<Messages>; FILES.len()] = [const { OnceLock::new() }; FILES.len()];

struct Messages {
    bundle: FluentBundle<FluentResource>,
    is_right_to_left: bool,
}

impl Messages {
    fn new(tag: &str, file: &str) -> Self {
        let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().unwrap_or_default()]);
        // Parse errors can be ignored here, since a test rejects a file that has any.
        bundle.add_resource_overriding(FluentResource::try_new(file.to_owned()).unwrap_or_else(|(partial, _)| partial));
        let mut messages = Self { bundle, is_right_to_left: false };
        if messages.format("language-direction", &FluentArgs::new(), &mut Vec::new()).is_some_and(|way| way == "rtl") {
            messages.is_right_to_left = true;
            messages.bundle.set_transform(Some(direction::isolate_ascii));
        }
        messages.bundle.set_use_isolating(messages.is_right_to_left);
        messages
    }

    fn format(&self, key: &str, arguments: &FluentArgs<'_>, errors: &mut Vec<FluentError>) -> Option<String> {
        let pattern = self.bundle.get_message(key)?.value()?;
        Some(self.bundle.format_pattern(pattern, Some(arguments), errors).into_owned())
    }
}

/// The index of the best tag in `wanted`'s language: the same region, then the same script, then one with neither.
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

/// The default is English.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Language(usize);

impl Language {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..FILES.len()).map(Self)
    }

    /// The nearest to a tag such as `es-419`, `pt-PT` or `ca_ES.UTF-8`, if the bot speaks that language at all.
    pub fn of_tag(tag: &str) -> Option<Self> {
        nearest(tag, FILES.iter().map(|&(tag, _)| tag)).map(Self)
    }

    /// The language's tag, such as `ca` or `pt-BR`.
    pub fn code(self) -> &'static str {
        FILES[self.0].0
    }

    /// The language's name for itself.
    pub fn name(self) -> String {
        self.text("language-name")
    }

    /// The language's codes among Discord's locales, of which there may be none.
    pub fn discord_locales(self) -> Vec<String> {
        self.data("language-discord-locales").split_whitespace().map(str::to_owned).collect()
    }

    pub fn is_right_to_left(self) -> bool {
        self.messages().is_right_to_left
    }

    pub fn text(self, key: &str) -> String {
        self.format(key, &FluentArgs::new())
    }

    /// A message that holds data for the bot, such as a word list. It is empty if this language lacks it.
    pub fn data(self, key: &str) -> String {
        typing::plain(&self.messages().format(key, &FluentArgs::new(), &mut Vec::new()).unwrap_or_default())
    }

    pub fn format(self, key: &str, arguments: &FluentArgs<'_>) -> String {
        let mut errors = Vec::new();
        let text = [self, Self::default()]
            .into_iter()
            .find_map(|language| language.messages().format(key, arguments, &mut errors));
        debug_assert!(text.is_some() && errors.is_empty(), "message {key} in {}: {errors:?}", self.code());
        text.unwrap_or_else(|| key.to_owned())
    }

    fn messages(self) -> &'static Messages {
        MESSAGES[self.0].get_or_init(|| Messages::new(FILES[self.0].0, FILES[self.0].1))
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
