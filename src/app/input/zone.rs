use crate::{
    app::request::{Handled, refuse},
    chat::Action,
    domain::time::Zone,
    view::{Draft, Text, Topic, Vocabulary, Word, button, say},
};

/// Reads a zone. If it is ambiguous, the refusal has a button for each candidate, with the action from `choosing`.
pub fn read(text: &str, vocabulary: Vocabulary, choosing: impl Fn(&str) -> Option<Action>) -> Handled<Zone> {
    let suggestions = match Zone::parse(text) {
        Ok(zone) => return Ok(zone),
        Err(unknown) => match &named(text, vocabulary)[..] {
            [] => unknown.suggestions,
            [only] => return Ok(Zone::named(only)),
            several => several.to_vec(),
        },
    };
    if suggestions.is_empty() {
        return refuse(say!("refuse-zone", text = Text::quoted(text)));
    }
    let choice = |name: &String| Some(button(name.clone(), choosing(name)?));
    let question = say!("refuse-zone-suggestions", text = Text::quoted(text), zones = suggestions.join(", "));
    refuse(Draft::from(question).rows_of(1, suggestions.iter().filter_map(choice)))
}

/// The zones of a place, by the name that a language has for it.
pub fn named(text: &str, vocabulary: Vocabulary) -> Vec<String> {
    let places = vocabulary.meanings(Topic::Place, text).into_iter();
    places.filter_map(|place| if let Word::Place(zone) = place { Some(zone.clone()) } else { None }).collect()
}
