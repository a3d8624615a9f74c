//! Reads the side to move and the rules from the bot's own sentences around a pasted board, in any language.

use std::sync::LazyLock;

use crate::{
    app::input::{named_rules::NamedRules, typed_move, typed_words},
    chat::typing,
    rules::{RuleSet, Side},
    view::{Language, Pieces, Style, Text, Vocabulary, folded},
};

/// The key of each sentence that names the side to move, and the argument that names it, which ends with its counter.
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

static FRAMES: LazyLock<Vec<(String, String)>> = LazyLock::new(|| {
    let frames = |language| SAYS_WHO_MOVES.map(|(key, sought)| frame(&Style::plain(language), key, sought));
    Language::all().flat_map(frames).flatten().collect()
});

/// Each rule set's name in each language, the longest first.
static NAMES: LazyLock<Vec<(String, RuleSet)>> = LazyLock::new(|| {
    let named =
        |language| RuleSet::EVERY.map(|rules| (searchable(&Style::plain(language).words(&rules.into())), rules));
    let mut names: Vec<_> = Language::all().flat_map(named).collect();
    names.sort_by_key(|(name, _)| std::cmp::Reverse(name.len()));
    names
});

fn squeezed(text: &str) -> String {
    typing::plain(text).chars().filter(|c| !c.is_whitespace() && !"*_\u{fe0f}".contains(*c)).collect()
}

fn searchable(text: &str) -> String {
    squeezed(&folded(text))
}

/// The text just before and just after the argument `sought` in the sentence `key`.
fn frame(style: &Style, key: &'static str, sought: &str) -> Option<(String, String)> {
    let stand_in = |name| (name, Text::from((if name == sought { SOUGHT } else { OTHER }).to_string()));
    let sentence = squeezed(&style.words(&Text::Say(key.into(), ARGUMENTS.map(stand_in).to_vec())));
    let (before, after) = sentence.split_once(SOUGHT)?;
    Some((before.rsplit(OTHER).next()?.to_owned(), after.split(OTHER).next()?.to_owned()))
}

pub fn side_to_move(text: &str, pieces: Pieces) -> Option<Side> {
    let text = squeezed(text);
    let said = FRAMES.iter().filter_map(|(before, after)| {
        let rest = text.split_once(before)?.1;
        // If a move follows directly, its arrow distinguishes the side's counter from one in the player's name.
        let is_last = |rest: &str| rest.chars().next().and_then(typed_move::arrow).is_some();
        let at = |side| {
            let ending = pieces.counter(side) + after;
            let mut found = rest.match_indices(&ending).map(|(at, _)| at);
            Some((found.find(|at| !after.is_empty() || is_last(&rest[at + ending.len()..]))?, side))
        };
        // The longest match is the least likely to be chance.
        Some((before.len() + after.len(), Side::ALL.into_iter().filter_map(at).min_by_key(|&(at, _)| at)?.1))
    });
    said.max_by_key(|&(length, _)| length).map(|(_, side)| side)
}

/// The rule set named in a paste. One typed at either end outranks one in a heading, which outranks any other.
pub fn rules(text: &str, vocabulary: Vocabulary) -> Option<RuleSet> {
    let words: Vec<_> = text.split_whitespace().collect();
    // A player's name may begin with a rule set's name, but then it occurs more than once.
    let is_a_name = words.len() > 1 && text.matches(&words[..2].join(" ")).count() > 1;
    let is_heading = |at: usize| words[at.saturating_sub(2)..at].iter().any(|word| word.ends_with('·'));
    let named = |some: &[&str]| {
        let (mut named, typed) = (NamedRules::default(), some.join(" "));
        let is_bare = some.iter().all(|word| word.starts_with(char::is_alphabetic) && !word.ends_with(['.', ':']));
        let mut words = typed_words::read(&typed, vocabulary).into_iter();
        (is_bare && words.all(|word| named.take(word, vocabulary).unwrap_or(false))).then(|| named.rules())?
    };
    let counts = || (1..=words.len().min(2)).rev();
    let first = counts().filter(|_| !is_a_name).find_map(|count| named(&words[..count]));
    let last =
        || counts().map(|count| words.len() - count).filter(|&at| !is_heading(at)).find_map(|at| named(&words[at..]));

    let text = searchable(text);
    let after =
        |mark: &str| NAMES.iter().find(|(name, _)| text.contains(&format!("{mark}{name}"))).map(|&(_, rules)| rules);
    let has_goal = || Language::all().any(|language| text.contains(&searchable(&language.text("misere-goal"))));
    let anywhere = || after("").map(|rules| if has_goal() { rules.misere() } else { rules });
    first.or_else(last).or_else(|| after("·")).or_else(anywhere)
}
