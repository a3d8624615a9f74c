//! What the bot's own sentences around a board say of it, in any language.

use super::words::Words;
use crate::{
    domain::preferences::Theme,
    rules::{RuleSet, Side},
    view::{Language, Style, Text},
};

/// Each sentence that names the side to move, and the argument that does. That always ends with its counter.
const SAYS_WHO_MOVES: [(&str, &str); 13] = [
    ("side-to-move", "side"),
    ("board-to-move", "player"),
    ("board-to-tap", "player"),
    ("board-waiting", "player"),
    ("board-watched", "player"),
    ("analysis-to-move", "side"),
    ("puzzle-task", "side"),
    ("puzzle-task-misere", "side"),
    ("puzzle-task-missed", "side"),
    ("review-here", "name"),
    ("result-stuck", "loser"),
    ("result-stuck-wins", "winner"),
    ("result-time", "loser"),
];
const ARGUMENTS: [&str; 11] =
    ["side", "player", "name", "loser", "winner", "other", "hole", "how", "moves", "move", "number"];
const SOUGHT: char = '\u{1}';
const OTHER: char = '\u{2}';

fn squeezed(text: &str) -> String {
    text.chars().filter(|c| !c.is_whitespace() && !"*_".contains(*c)).collect()
}

/// The words that come just before that argument, and just after.
fn frame(style: &Style, key: &'static str, sought: &str) -> Option<(String, String)> {
    let stand_in = |name| (name, Text::from((if name == sought { SOUGHT } else { OTHER }).to_string()));
    let sentence = squeezed(&style.words(&Text::Say(key.into(), ARGUMENTS.map(stand_in).to_vec())));
    let (before, after) = sentence.split_once(SOUGHT)?;
    Some((before.rsplit(OTHER).next()?.to_owned(), after.split(OTHER).next()?.to_owned()))
}

pub fn side_to_move(text: &str, theme: Theme) -> Option<Side> {
    let text = squeezed(text);
    let styles = Language::all().map(|language| Style { theme, ..Style::plain(language) });
    let said = styles.flat_map(|style| {
        SAYS_WHO_MOVES.map(|(key, sought)| {
            let (before, after) = frame(&style, key, sought)?;
            let rest = text.split_once(&before)?.1;
            let at = |side| Some((rest.find(&(style.words(&Text::Counter(side)) + &after))?, side));
            // The longest match is the least likely to be chance.
            Some((before.len() + after.len(), Side::ALL.into_iter().filter_map(at).min_by_key(|&(at, _)| at)?.1))
        })
    });
    said.flatten().max_by_key(|&(length, _)| length).map(|(_, side)| side)
}

/// Names at either end were typed, and so outrank the one in a heading, which outranks any other.
pub fn rules(text: &str) -> Option<RuleSet> {
    let words: Vec<_> = text.split_whitespace().collect();
    // A player's name may begin with one, and then comes again.
    let is_a_name = words.len() > 1 && text.matches(&words[..2].join(" ")).count() > 1;
    let is_heading = |at: usize| at > 0 && words[at - 1].ends_with('·');
    let named = |some: &[&str]| {
        let mut read = Words::default();
        some.iter()
            .all(|word| word.starts_with(char::is_alphabetic) && read.read(word, true).is_ok())
            .then(|| read.rules())?
    };
    let counts = || (1..=words.len().min(2)).rev();
    let first = counts().filter(|_| !is_a_name).find_map(|count| named(&words[..count]));
    let last =
        || counts().map(|count| words.len() - count).filter(|&at| !is_heading(at)).find_map(|at| named(&words[at..]));

    let text = squeezed(&Language::folded(text));
    let after = |mark: &str| RuleSet::EVERY.into_iter().rev().find(|rules| text.contains(&format!("{mark}{rules}")));
    let has_goal =
        Language::all().any(|language| text.contains(&squeezed(&Language::folded(&language.text("misere-goal")))));
    let anywhere = || after("").map(|rules| if has_goal { rules.misere() } else { rules });
    first.or_else(last).or_else(|| after("·")).or_else(anywhere)
}
