//! The language files agree with each other and with the code.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use fluent_syntax::{
    ast::{Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey},
    parser, serializer,
};
use intl_pluralrules::{PluralRuleType, PluralRules};
use lewthwaite::{
    internals::{
        chat::CommandName,
        domain::rooms::Theme,
        view::{Language, Pieces, Style, Text, Word, folded},
    },
    rules::Side,
};
use proc_macro2::{Spacing, TokenStream, TokenTree};

const PLURAL_FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

fn patterns(language: Language) -> BTreeMap<String, Pattern<String>> {
    let source = fs::read_to_string(format!("locales/{}.ftl", language.code())).unwrap();
    let named =
        |entry| if let Entry::Message(message) = entry { Some((message.id.name, message.value?)) } else { None };
    parser::parse_runtime(source).unwrap().body.into_iter().filter_map(named).collect()
}

/// A message's words between its arguments.
pub fn stretches(language: Language, key: &str) -> Vec<String> {
    let words = |element| if let PatternElement::TextElement { value } = element { Some(value) } else { None };
    patterns(language).remove(key).unwrap().elements.into_iter().filter_map(words).collect()
}

/// Each choice that it makes: the argument, and the variants' keys.
fn choices(pattern: &Pattern<String>) -> Vec<(String, BTreeSet<String>)> {
    let mut found = Vec::new();
    for element in &pattern.elements {
        if let PatternElement::Placeable {
            expression: Expression::Select { selector: InlineExpression::VariableReference { id }, variants },
        } = element
        {
            let keys = variants.iter().map(|variant| match &variant.key {
                VariantKey::Identifier { name: key } | VariantKey::NumberLiteral { value: key } => key.clone(),
            });
            found.push((id.name.clone(), keys.collect()));
            found.extend(variants.iter().flat_map(|variant| choices(&variant.value)));
        }
    }
    found
}

/// Each message's id, with the names of its arguments.
fn messages(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let source = fs::read_to_string(format!("locales/{}.ftl", language.code())).unwrap();
    let resource =
        parser::parse_runtime(source.as_str()).unwrap_or_else(|(_, errors)| panic!("{}: {errors:?}", language.code()));
    let mut messages = BTreeMap::new();
    for entry in resource.body {
        let Entry::Message(message) = &entry else { continue };
        let id = message.id.name.to_owned();
        let text = serializer::serialize(&fluent_syntax::ast::Resource { body: vec![entry] });
        let arguments =
            text.split('$').skip(1).map(|rest| rest.chars().take_while(char::is_ascii_alphabetic).collect());
        assert!(messages.insert(id.clone(), arguments.collect()).is_none(), "{id} stands twice in {}", language.code());
    }
    messages
}

fn sources(folder: &Path) -> String {
    let read = |path: &Path| if path.is_dir() { sources(path) } else { fs::read_to_string(path).unwrap() };
    fs::read_dir(folder).unwrap().map(|entry| read(&entry.unwrap().path())).collect()
}

#[test]
fn every_language_has_the_same_messages_with_the_same_arguments() {
    let english = messages(Language::default());
    assert!(Language::all().count() >= 17);
    for language in Language::all() {
        let own = messages(language);
        let differing: Vec<_> = english
            .keys()
            .chain(own.keys())
            .filter(|&id| english.get(id) != own.get(id) && id != "words-for-everyone")
            .collect();
        assert!(differing.is_empty(), "{}: {differing:?}", language.code());
    }
}

#[test]
fn every_message_is_used_and_every_one_used_exists() {
    let (english, code) = (messages(Language::default()), sources(Path::new("src")));
    let texts = fs::read_to_string("locales/en.ftl").unwrap();
    let options =
        CommandName::ALL.iter().flat_map(|name| name.spec().options).map(|option| format!("option-{}", option.word()));
    let from_table: BTreeSet<_> =
        CommandName::ALL.iter().map(|name| format!("command-{}", name.word())).chain(options).collect();
    let unused: Vec<_> = english
        .keys()
        .filter(|&id| {
            !code.contains(&format!("\"{id}\"")) && !from_table.contains(id) && !texts.contains(&format!("{{ {id} }}"))
        })
        .collect();
    assert!(unused.is_empty(), "unused: {unused:?}");

    let said = code.split("say!(").skip(1).filter_map(|rest| rest.trim_start().strip_prefix('"')?.split('"').next());
    let missing: Vec<_> =
        said.chain(from_table.iter().map(String::as_str)).filter(|&id| !english.contains_key(id)).collect();
    assert!(missing.is_empty(), "missing: {missing:?}");
}

/// Each `say!` with a literal id, at any depth, and the names of the arguments that it passes.
fn calls(code: TokenStream) -> Vec<(String, BTreeSet<String>)> {
    let (tokens, mut found): (Vec<_>, Vec<_>) = (code.into_iter().collect(), Vec::new());
    let is = |token: &TokenTree, mark| matches!(token, TokenTree::Punct(it) if it.as_char() == mark && it.spacing() == Spacing::Alone);
    for (at, token) in tokens.iter().enumerate() {
        let TokenTree::Group(group) = token else { continue };
        found.extend(calls(group.stream()));
        let inside: Vec<_> = group.stream().into_iter().collect();
        if let ([.., TokenTree::Ident(name), _], [TokenTree::Literal(id), ..]) = (&tokens[..at], &inside[..])
            && name == "say"
        {
            let named = inside.windows(3).filter(|three| is(&three[0], ',') && is(&three[2], '='));
            found.push((id.to_string().replace('"', ""), named.map(|three| three[1].to_string()).collect()));
        }
    }
    found
}

#[test]
fn every_message_is_given_exactly_the_arguments_that_it_uses() {
    let (english, calls) = (messages(Language::default()), calls(sources(Path::new("src")).parse().unwrap()));
    let wrong: Vec<_> = calls.iter().filter(|(id, given)| english.get(id) != Some(given)).collect();
    assert!(calls.len() > 700 && wrong.is_empty(), "{wrong:?} among {}", calls.len());
}

#[test]
fn every_message_renders_with_every_plural_form_that_its_language_needs() {
    let english = patterns(Language::default());
    for language in Language::all() {
        let tag: unic_langid::LanguageIdentifier = language.code().split('-').next().unwrap().parse().unwrap();
        let rules = PluralRules::create(tag, PluralRuleType::CARDINAL).unwrap();
        // With a number that takes it.
        let needed: BTreeMap<_, _> = (0..1000_i64)
            .map(|number| (format!("{:?}", rules.select(number).unwrap()).to_lowercase(), number))
            .collect();
        let arguments = messages(language);
        for (id, pattern) in patterns(language) {
            let own = choices(&pattern);
            for (argument, keys) in
                own.iter().filter(|(_, keys)| PLURAL_FORMS[..5].iter().any(|&form| keys.contains(form)))
            {
                assert!(needed.keys().all(|form| keys.contains(form)), "{id} by {argument} in {}", language.code());
            }
            for (argument, keys) in choices(&english[&id]) {
                let has = |key: &String| own.iter().any(|(own, keys)| *own == argument && keys.contains(key));
                assert!(
                    keys.iter().all(|key| PLURAL_FORMS.contains(&key.as_str()) || has(key)),
                    "{id} in {}",
                    language.code()
                );
            }
            for &number in needed.values() {
                let values = arguments[&id].iter().map(|name| (&*name.clone().leak(), Text::from(number))).collect();
                let words = Style::plain(language).words(&Text::Say(id.clone().into(), values));
                assert!(!words.contains(['{', '}']), "{id} in {}: {words}", language.code());
            }
        }
    }
}

#[test]
fn menus_fit() {
    for language in Language::all() {
        for id in messages(language).into_keys().filter(|id| id != "option-name") {
            let longest = match id.as_str() {
                "bot-description" => 120,
                "bot-introduction" => 512,
                "menu-challenge" => 32,
                _ if id.starts_with("command-") || id.starts_with("option-") => 100,
                _ => continue,
            };
            assert!(language.text(&id).chars().count() <= longest, "{id} in {}", language.code());
        }
    }
}

#[test]
fn no_letter_of_the_text_theme_begins_the_other_colour() {
    for (language, side) in Language::all().flat_map(|language| Side::ALL.map(|side| (language, side))) {
        let letter = folded(&Pieces::of(Theme::Text, language).piece(Some(side)).to_string());
        assert!(!folded(&language.word(&Word::Side(Some(!side)))).starts_with(&letter), "{}", language.code());
    }
}

/// Players count their own moves, so no text counts both sides' together.
#[test]
fn no_message_counts_plies() {
    assert!(messages(Language::default()).values().all(|arguments| !arguments.contains("plies")));
}
