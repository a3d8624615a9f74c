use std::{collections::HashSet, sync::LazyLock};

use crate::{
    chat::{CommandName, OptionName, typing},
    domain::time::clock::is_letter,
    view::{Language, Style, Vocabulary, folded, help},
};

/// Splits text into words and known phrases, without the emoji and punctuation around them.
pub fn read(text: &str, vocabulary: Vocabulary) -> Vec<&str> {
    let words = vocabulary.regroup(text, bare(text));
    words.into_iter().filter(|word| word.contains(|c: char| c.is_alphanumeric() || "@./".contains(c))).collect()
}

/// Splits text into words without using any vocabulary, as for a code. A position keeps its dots.
pub fn bare(text: &str) -> Vec<&str> {
    let words = text.split_whitespace().flat_map(|word| {
        let is_digit = |c: char| c.is_ascii_digit();
        let has_fraction =
            word.trim_start_matches(is_digit).strip_prefix(',').is_some_and(|rest| rest.starts_with(is_digit));
        let has_decimal_comma = word.starts_with(is_digit) && (word.is_ascii() || has_fraction);
        word.split(move |c: char| c == ',' && !has_decimal_comma)
    });
    let bare = words.map(|word| {
        let is_written = |c: char| (c.is_numeric() || is_letter(c)) && !is_lettered_emoji(c);
        let kept = |c: char| is_written(c) || c == '@' || (c == '.' && word.contains('/'));
        let is_negative = word.strip_prefix('-').is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
        if is_negative { word } else { word.trim_matches(|c| !kept(c)) }
    });
    bare.filter(|word| !word.is_empty()).collect()
}

/// The emoji that Unicode counts as letters.
fn is_lettered_emoji(c: char) -> bool {
    matches!(c, 'ℹ' | 'Ⓜ' | '🅰' | '🅱' | '🅾' | '🅿')
}

/// Strips option names, since people who know Discord write `rules:convoy`.
pub fn without_names(text: &str, options: &[OptionName]) -> String {
    let value = |word| {
        let named = str::split_once(word, [':', '=']).filter(|(name, _)| is_name_of(name, options));
        named.map_or(word, |(_, value)| value)
    };
    text.split_whitespace().map(value).collect::<Vec<_>>().join(" ")
}

/// Whether the word is what any language calls one of the options.
pub fn is_name_of(word: &str, options: &[OptionName]) -> bool {
    static NAMES: LazyLock<Vec<(OptionName, HashSet<String>)>> = LazyLock::new(|| {
        let name = |language, option| folded(&typing::plain(&Style::plain(language).words(&help::option_name(option))));
        let mut options: Vec<_> = Vec::new();
        for &option in CommandName::ALL.iter().flat_map(|command| command.spec().options) {
            if !options.iter().any(|(known, _)| *known == option) {
                options.push((option, Language::all().map(|language| name(language, option)).collect()));
            }
        }
        options
    });
    let word = folded(word.trim_start_matches(|c: char| !c.is_alphanumeric()));
    NAMES.iter().any(|(option, names)| options.contains(option) && names.contains(&word))
}
