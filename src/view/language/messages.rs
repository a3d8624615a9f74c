//! The messages of one Fluent file. Each is parsed when it is first needed: the menus need a few of every language,
//! and a whole file takes ten times its size once parsed.

use std::{
    collections::{HashMap, HashSet},
    sync::OnceLock,
};

use fluent_bundle::{FluentArgs, FluentError, FluentResource, concurrent::FluentBundle};
use fluent_syntax::ast::Entry;

use super::direction;

pub struct Messages {
    /// It holds only those that others refer to.
    bundle: FluentBundle<FluentResource>,
    by_key: HashMap<&'static str, Message>,
    pub is_right_to_left: bool,
}

struct Message {
    source: &'static str,
    parsed: OnceLock<Option<Parsed>>,
}

enum Parsed {
    Fixed(Box<str>),
    Varying(FluentResource),
}

impl Messages {
    pub fn new(tag: &str, file: &'static str) -> Self {
        let referred_to: HashSet<_> = file.split('{').map(|rest| key_at(rest.trim_start())).collect();
        let shared = entries(file).filter(|entry| referred_to.contains(key_at(entry)));
        let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().unwrap_or_default()]);
        bundle.add_resource_overriding(parse(shared.collect()));
        let by_key = entries(file).map(|source| (key_at(source), Message { source, parsed: OnceLock::new() }));
        let mut messages = Self { bundle, by_key: by_key.collect(), is_right_to_left: false };
        if messages.format("language-direction", &FluentArgs::new(), &mut Vec::new()).is_some_and(|way| way == "rtl") {
            messages.is_right_to_left = true;
            messages.bundle.set_transform(Some(direction::isolate_ascii));
        }
        messages.bundle.set_use_isolating(messages.is_right_to_left);
        messages
    }

    pub fn format(&self, key: &str, arguments: &FluentArgs<'_>, errors: &mut Vec<FluentError>) -> Option<String> {
        let Message { source, parsed } = self.by_key.get(key)?;
        let mut write = |resource: &FluentResource| {
            let Entry::Message(message) = resource.get_entry(0)? else { return None };
            Some(self.bundle.format_pattern(message.value.as_ref()?, Some(arguments), errors).into_owned())
        };
        let parsed = parsed.get_or_init(|| match parse((*source).to_owned()) {
            resource if source.replace(r#"{""}"#, "").contains('{') => Some(Parsed::Varying(resource)),
            resource => write(&resource).map(|text| Parsed::Fixed(text.into())),
        });
        match parsed.as_ref()? {
            Parsed::Fixed(text) => Some(text.to_string()),
            Parsed::Varying(resource) => write(resource),
        }
    }
}

/// A test rejects files with errors; whatever is readable in one still serves.
fn parse(source: String) -> FluentResource {
    FluentResource::try_new(source).unwrap_or_else(|(partial, _)| partial)
}

/// A message, a term or a comment begins at the start of a line, and runs until the next.
fn entries(file: &str) -> impl Iterator<Item = &str> {
    let lines = [0].into_iter().chain(file.match_indices('\n').map(|(at, _)| at + 1));
    let mut starts = lines.filter(|&at| file[at..].starts_with(|c| is_in_a_key(c) || c == '#')).peekable();
    let all = std::iter::from_fn(move || Some(&file[starts.next()?..*starts.peek().unwrap_or(&file.len())]));
    all.filter(|entry| !entry.starts_with('#'))
}

fn key_at(text: &str) -> &str {
    text.split(|c| !is_in_a_key(c)).next().unwrap_or_default()
}

fn is_in_a_key(c: char) -> bool {
    c.is_ascii_alphanumeric() || c == '-' || c == '_'
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_message_can_span_lines_and_refer_to_others() {
        let file = "-game = Lewthwaite\n# $n is a count.\nname = { -game }\n\nwon =\n    { $n ->\n    [one] A game\n   *[other] Games\n} of {name}\nlast = One\n  two";
        let messages = Messages::new("en", file);
        let say = |key, n: u8| messages.format(key, &FluentArgs::from_iter([("n", n)]), &mut Vec::new());
        assert_eq!([say("won", 1).unwrap(), say("won", 2).unwrap()], ["A game of Lewthwaite", "Games of Lewthwaite"]);
        assert_eq!([say("last", 0), say("missing", 0)], [Some("One\ntwo".to_owned()), None]);
    }
}
