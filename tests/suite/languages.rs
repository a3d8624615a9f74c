//! The language files agree with each other and with the code.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use fluent_syntax::{ast::Entry, parser, serializer};
use lewthwaite::internals::{chat::CommandName, view::Language};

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
    assert!(Language::all().count() >= 3);
    for language in Language::all() {
        let own = messages(language);
        let differing: Vec<_> = english.keys().chain(own.keys()).filter(|&id| english.get(id) != own.get(id)).collect();
        assert!(differing.is_empty(), "{}: {differing:?}", language.code());
    }
}

#[test]
fn every_message_is_used_and_every_one_used_exists() {
    let (english, code) = (messages(Language::default()), sources(Path::new("src")));
    let options =
        CommandName::ALL.iter().flat_map(|name| name.spec().options).map(|option| format!("option-{}", option.word()));
    let from_table: BTreeSet<_> =
        CommandName::ALL.iter().map(|name| format!("command-{}", name.word())).chain(options).collect();
    let unused: Vec<_> =
        english.keys().filter(|&id| !code.contains(&format!("\"{id}\"")) && !from_table.contains(id)).collect();
    assert!(unused.is_empty(), "unused: {unused:?}");

    let said = code.split("say!(").skip(1).filter_map(|rest| rest.trim_start().strip_prefix('"')?.split('"').next());
    let missing: Vec<_> =
        said.chain(from_table.iter().map(String::as_str)).filter(|&id| !english.contains_key(id)).collect();
    assert!(missing.is_empty(), "missing: {missing:?}");
}

#[test]
fn menus_fit_and_no_typed_word_has_two_meanings() {
    let mut meanings = BTreeMap::new();
    for language in Language::all() {
        for id in messages(language).into_keys() {
            if id.starts_with("command-") || id.starts_with("option-") || id == "bot-description" {
                let longest = if id == "bot-description" { 120 } else { 100 };
                assert!(language.text(&id).chars().count() <= longest, "{id} in {}", language.code());
            } else if id.starts_with("words-") {
                for word in language.text(&id).split_whitespace() {
                    assert_eq!(*meanings.entry(word.to_owned()).or_insert(id.clone()), id, "{word}");
                }
            }
        }
    }
}

/// The terminal's own player is called "You".
#[test]
fn no_english_verb_after_a_name_is_in_the_third_person() {
    let english = fs::read_to_string("locales/en.ftl").unwrap();
    for role in ["name", "challenger", "opponent", "asker", "player"] {
        let placeholder = format!("{{ ${role} }} ");
        for (at, _) in english
            .match_indices(&placeholder)
            .filter(|(at, _)| !["from ", "against "].iter().any(|word| english[..*at].ends_with(word)))
        {
            let word = english[at + placeholder.len()..].split([' ', '\n']).next().unwrap();
            assert!(!word.ends_with('s'), "{{ ${role} }} {word}");
        }
    }
}
