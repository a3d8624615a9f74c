//! The Fluent files in `locales/`, compiled in.

use std::sync::LazyLock;

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

/// Each language's code and file, English first.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/locales.rs"));

static BUNDLES: LazyLock<Vec<FluentBundle<FluentResource>>> = LazyLock::new(|| {
    let bundle = |&(code, source): &(&str, &str)| {
        let mut bundle = FluentBundle::new_concurrent(vec![code.parse().unwrap_or_default()]);
        bundle.set_use_isolating(false);
        // A test rejects files with errors; whatever is readable in one still serves.
        bundle
            .add_resource_overriding(FluentResource::try_new(source.to_owned()).unwrap_or_else(|(partial, _)| partial));
        bundle
    };
    FILES.iter().map(bundle).collect()
});

/// English by default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Language(usize);

impl Language {
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..FILES.len()).map(Self)
    }

    /// The language of a tag such as `es`, `es-419` or `ca_ES.UTF-8`, if the bot speaks it.
    pub fn of_tag(tag: &str) -> Option<Self> {
        let code = tag.split(['-', '_', '.']).next()?;
        Self::all().find(|language| language.code().eq_ignore_ascii_case(code))
    }

    pub fn code(self) -> &'static str {
        FILES[self.0].0
    }

    /// What it calls itself.
    pub fn name(self) -> String {
        self.text("language-name")
    }

    /// Its names among Discord's locales, of which there may be none.
    pub fn discord_locales(self) -> Vec<String> {
        self.text("language-discord-locales").split_whitespace().map(str::to_owned).collect()
    }

    /// A message that takes no arguments.
    pub fn text(self, key: &str) -> String {
        self.format(key, &FluentArgs::new())
    }

    /// Whether `typed` is one of this language's words in the list `key`, whatever its case and accents.
    pub fn lists(self, key: &str, typed: &str) -> bool {
        let typed = Self::folded(typed);
        Self::folded(&self.text(key)).split_whitespace().any(|word| word == typed)
    }

    /// In lower case, and without accents.
    pub fn folded(text: &str) -> String {
        text.nfkd().filter(|&c| !is_combining_mark(c)).collect::<String>().to_lowercase()
    }

    pub fn any_lists(key: &str, typed: &str) -> bool {
        Self::all().any(|language| language.lists(key, typed))
    }

    pub(super) fn format(self, key: &str, arguments: &FluentArgs<'_>) -> String {
        let mut errors = Vec::new();
        let text = [self, Self::default()].into_iter().find_map(|language| {
            let bundle = &BUNDLES[language.0];
            Some(bundle.format_pattern(bundle.get_message(key)?.value()?, Some(arguments), &mut errors).into_owned())
        });
        debug_assert!(text.is_some() && errors.is_empty(), "message {key} in {}: {errors:?}", self.code());
        text.unwrap_or_else(|| key.to_owned())
    }
}
