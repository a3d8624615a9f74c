//! Gives one text to every parser. None may panic, and what one accepts must read back the same.

use std::{fmt::Debug, str::FromStr};

use lewthwaite::{
    internals::{
        app::{pasted, read_move, read_options, read_time, suggestions},
        chat::{Action, Command, CommandName, DeepLink, OptionName, Target, Typed},
        domain::{
            games::Code,
            time::{Clock, Zone},
        },
        view::{Language, Vocabulary},
    },
    rules::{Move, Position, RuleSet, Square, Start},
};

fn reads_back<T: FromStr + ToString + PartialEq + Debug>(text: &str) {
    if let Ok(value) = text.parse::<T>() {
        assert_eq!(value.to_string().parse::<T>().ok(), Some(value));
    }
}

pub fn exercise(text: &str) {
    reads_back::<Position>(text);
    reads_back::<Start>(text);
    reads_back::<Move>(text);
    reads_back::<Square>(text);
    reads_back::<Clock>(text);
    reads_back::<Code>(text);
    let language = Language::all().nth(text.len() % Language::all().count()).unwrap();
    let vocabulary = Vocabulary::of(language);
    read_move(text, vocabulary);
    let _ = pasted::read(text, RuleSet::Classic, None, vocabulary);
    if let Some(action) = Action::decode(text).filter(Action::fits) {
        assert_eq!(Action::decode(&action.encode()), Some(action));
    }
    if let Some(link) = DeepLink::read(text) {
        assert_eq!(DeepLink::read(&link.to_string()), Some(link));
    }
    if let Some(time) = read_time(text, vocabulary) {
        assert_eq!(read_time(&time.strftime("%H:%M").to_string(), vocabulary), Some(time));
    }
    if let Ok(zone) = Zone::parse(text) {
        assert_eq!(Zone::parse(zone.name()).ok(), Some(zone));
    }
    let words = Typed::read(text).map_or(text, |typed| typed.rest);
    for name in [CommandName::Challenge, CommandName::Play] {
        let _ =
            read_options(&Command::with_mentions(name, words, |handle| Target::Handle(handle.to_owned())), vocabulary);
    }
    for option in [OptionName::Start, OptionName::Clock, OptionName::Zone] {
        assert!(suggestions(option, text, language).iter().all(|word| (1..=100).contains(&word.chars().count())));
    }
}
