//! People's names as one message shows them: each can be seen, and no two look alike.

use std::collections::HashMap;

use unicode_segmentation::UnicodeSegmentation;

use super::names;
use crate::{chat::Span, domain::people::Person, view::language::Language};

/// How much of a long name is shown from where it differs from a namesake's.
const TAIL: usize = 8;
const LONGEST_USERNAME: usize = 14;

#[derive(Clone, Debug)]
pub struct Name {
    person: Person,
    longest: usize,
    pings: bool,
    form: Form,
    /// Where the name first differs from another that looks the same once both are cut, in graphemes.
    differs_at: Option<usize>,
}

/// Ways to show a name. Each is tried in turn while the name still looks like someone else's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Form {
    Plain,
    WithDifference,
    WithUsername,
    WithNumber { digits: u32 },
}

impl Name {
    pub fn new(person: &Person, longest: usize, pings: bool) -> Self {
        let form = if names::is_blank(&person.name) { Form::WithUsername } else { Form::Plain };
        Self { person: person.clone(), longest, pings, form, differs_at: None }
    }

    pub fn span(&self, language: Language) -> Span {
        match self.person.account.clone().filter(|_| self.pings) {
            Some(account) => Span::Mention { account, name: self.shown(language) },
            None => Span::Literal(self.shown(language)),
        }
    }

    fn shown(&self, language: Language) -> String {
        let name =
            if names::is_blank(&self.person.name) { &language.text("nameless-person") } else { &self.person.name };
        let cut = names::tidy(name, self.longest);
        match (self.form, self.differs_at, &self.person.username) {
            (Form::Plain, ..) | (Form::WithDifference, None, _) => cut,
            (Form::WithDifference, Some(at), _) => {
                let tail: String = name.graphemes(true).skip(at).collect();
                names::tidy(name, self.longest - TAIL / 2) + &names::tidy(&tail, TAIL)
            }
            (Form::WithUsername, _, Some(username)) => format!("{cut} ({})", names::tidy(username, LONGEST_USERNAME)),
            (Form::WithUsername, _, None) => format!("{cut} ({})", self.number(2)),
            (Form::WithNumber { digits }, ..) => format!("{cut} ({})", self.number(digits)),
        }
    }

    /// A number made from the person's id, and so the same in every message.
    fn number(&self, digits: u32) -> u64 {
        let (mixed, least) =
            ((self.person.id.0 as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15) >> 32, 10_u64.pow(digits - 1));
        least + mixed % (9 * least)
    }

    /// Moves on to the next `Form`. Returns `false` if there is none.
    fn elaborate(&mut self, namesakes: &[Person]) -> bool {
        self.form = match self.form {
            Form::Plain => {
                self.differs_at = namesakes.iter().filter_map(|other| self.difference_from(other)).max();
                Form::WithDifference
            }
            Form::WithDifference => Form::WithUsername,
            Form::WithUsername => Form::WithNumber { digits: 4 },
            Form::WithNumber { digits: 4 } => Form::WithNumber { digits: 6 },
            Form::WithNumber { .. } => return false,
        };
        true
    }

    /// Where the two names differ, if that is in the part cut off. It moves back to the start of a word that is near.
    fn difference_from(&self, other: &Person) -> Option<usize> {
        let own: Vec<_> = self.person.name.graphemes(true).collect();
        let shared = own.iter().zip(other.name.graphemes(true)).take_while(|(own, other)| *own == other).count();
        let word = own[..shared].iter().rposition(|&each| each == " ").map(|space| space + 1);
        let at = word.filter(|word| shared - word < TAIL - 1).unwrap_or(shared);
        let is_cut_off = own[..shared].concat().encode_utf16().count() >= self.longest;
        (is_cut_off && !names::is_blank(&own[shared..].concat())).then_some(at)
    }
}

/// Elaborates names until different people look different, and nobody looks like someone who was erased.
pub fn tell_apart(mut all: Vec<&mut Name>, language: Language) {
    if all.is_empty() {
        return;
    }
    let erased = names::look_of(&language.text("erased-person"));
    loop {
        let looks: Vec<_> = all.iter().map(|name| names::look_of(&name.shown(language))).collect();
        let mut people: HashMap<&str, Vec<Person>> = HashMap::new();
        for (name, look) in all.iter().zip(&looks) {
            people.entry(look).or_default().push(name.person.clone());
        }
        let mut has_changed = false;
        for (name, look) in all.iter_mut().zip(&looks) {
            let alike = &people[look.as_str()];
            if *look == erased || alike.iter().any(|other| other.id != name.person.id) {
                has_changed |= name.elaborate(alike);
            }
        }
        if !has_changed {
            return;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::domain::ids::PersonId;

    fn shown(called: &[(&str, Option<&str>)]) -> Vec<String> {
        let name = |(&(name, username), id): (&(&str, Option<&str>), i64)| {
            let person =
                Person { id: PersonId(id), name: name.into(), account: None, username: username.map(Into::into) };
            Name::new(&person, names::SHORT, false)
        };
        let mut all: Vec<_> = called.iter().zip(1..).map(name).collect();
        tell_apart(all.iter_mut().collect(), Language::default());
        all.iter().map(|name| name.shown(Language::default())).collect()
    }

    #[test]
    fn namesakes_get_a_username_or_a_number_and_long_names_show_where_they_differ() {
        assert_eq!(
            shown(&[("Alex", Some("alex92")), ("Alex", None), ("Bo", Some("bo"))]),
            ["Alex (alex92)", "Alex (72)", "Bo"]
        );
        assert_eq!(
            shown(&[("Maximiliano Fernandez Ruiz", None), ("Maximiliano Fernandez Rios", None)]),
            ["Maximiliano …Ruiz", "Maximiliano …Rios"]
        );
    }

    #[test]
    fn no_trick_makes_a_name_blank_or_like_another() {
        let tricks = [
            "Alex",
            "\u{410}lex",
            "A\u{200b}lex",
            "alex ",
            "Ａｌｅｘ",
            "Alex (alex92)",
            "\u{3164}",
            "\u{2800}\u{200d}",
            "",
            "Player",
            "Former player",
        ];
        let all = shown(&tricks.map(|name| (name, (name == "Alex").then_some("alex92"))));
        let looks: std::collections::HashSet<_> = all.iter().map(|name| names::look_of(name)).collect();
        assert_eq!(looks.len(), tricks.len(), "{all:?}");
        assert!(all.iter().all(|name| !names::is_blank(name) && name != "Former player"), "{all:?}");
    }
}
