//! Finding the meaning of a typed word, which may differ between languages.

use std::{
    collections::{HashMap, HashSet},
    sync::LazyLock,
};

use super::{
    files::Language,
    folding::{folded, is_unspaced},
    words::{Topic, Word},
};

const MOST_WORDS_IN_A_PHRASE: usize = 5;
/// The longest word looked for in a script with no spaces, in characters.
const LONGEST_WORD: usize = 8;

struct Entry {
    language: Language,
    topic: Topic,
    meaning: Word,
    is_for_everyone: bool,
    /// The word in lower case, with its accents.
    spelling: Box<str>,
}

/// Every language's words, keyed by their folded form.
static LEXICON: LazyLock<HashMap<String, Vec<Entry>>> = LazyLock::new(|| {
    let mut lexicon: HashMap<String, Vec<Entry>> = HashMap::new();
    for language in Language::all() {
        let for_everyone: HashSet<_> = language.data("words-for-everyone").split_whitespace().map(folded).collect();
        for (word, topic, meaning) in language.words() {
            let (spelling, word) = (word.to_lowercase().into(), folded(&word));
            let is_for_everyone = topic != Topic::Calendar && for_everyone.contains(&word);
            let entries = lexicon.entry(word).or_default();
            entries.reserve_exact(1);
            entries.push(Entry { language, topic, meaning, is_for_everyone, spelling });
        }
    }
    lexicon
});

fn entries(typed: &str) -> std::slice::Iter<'static, Entry> {
    LEXICON.get(&folded(typed)).map_or(&[][..], Vec::as_slice).iter()
}

/// The languages in which one person's words are read in one chat. Both are English by default.
#[derive(Clone, Copy, Debug, Default)]
pub struct Vocabulary {
    pub reader: Language,
    pub chat: Language,
}

impl Vocabulary {
    pub fn of(language: Language) -> Self {
        Self { reader: language, chat: language }
    }

    /// Tries the words for everyone, the reader's language, the chat's, English, and last all others if they agree.
    pub fn meanings(self, topic: Topic, typed: &str) -> Vec<&'static Word> {
        let entries = entries(typed).filter(|entry| topic.rivals(entry.topic));
        let those = |is_it: &dyn Fn(&Entry) -> bool| entries.clone().filter(|entry| is_it(entry)).collect::<Vec<_>>();
        let in_language = |language| those(&|entry| entry.language == language);
        let preferred = [self.reader, self.chat, Language::default()].into_iter().map(in_language);
        let found =
            [those(&|entry| entry.is_for_everyone)].into_iter().chain(preferred).find(|found| !found.is_empty());
        let found = found.unwrap_or_else(|| {
            let is_in = |language, meaning| in_language(language).iter().any(|entry| &entry.meaning == meaning);
            let all_agree = entries.clone().all(|one| entries.clone().all(|other| is_in(other.language, &one.meaning)));
            // A filler counts even if languages disagree: `de` in a date is skipped, though it is a Vietnamese option.
            let is_filler = entries.clone().all(|entry| entry.topic != topic || entry.meaning == Word::Filler);
            // Two capitals such as `LA` or `CH` name a place, not another language's filler or time word.
            let is_initials = matches!(typed.trim().as_bytes(), [b'A'..=b'Z', b'A'..=b'Z']);
            let is_small = |entry: &Entry| entry.topic == Topic::TimeOfDay || entry.meaning == Word::Filler;
            those(&|entry| (all_agree || is_filler) && !(is_initials && is_small(entry)))
        });
        let mut meanings = Vec::new();
        for entry in found.into_iter().filter(|entry| entry.topic == topic) {
            meanings.extend((!meanings.contains(&&entry.meaning)).then_some(&entry.meaning));
        }
        meanings
    }

    /// The word's meaning, for a topic in which a word has only one.
    pub fn meaning(self, topic: Topic, typed: &str) -> Option<&'static Word> {
        self.meanings(topic, typed).pop()
    }

    pub fn means(self, topic: Topic, typed: &str, meaning: &Word) -> bool {
        self.meanings(topic, typed).contains(&meaning)
    }

    /// Whether the reader's language or the chat's lists the word.
    pub fn has(self, topic: Topic, typed: &str) -> bool {
        entries(typed).any(|entry| entry.topic == topic && [self.reader, self.chat].contains(&entry.language))
    }

    /// Whether the word means the same in every chat.
    pub fn is_for_everyone(typed: &str) -> bool {
        entries(typed).any(|entry| entry.is_for_everyone)
    }

    /// Splits those of `words` that are in a script with no spaces, and joins phrases. All must be slices of `text`.
    pub fn regroup<'a>(self, text: &'a str, words: impl IntoIterator<Item = &'a str>) -> Vec<&'a str> {
        let pieces: Vec<_> = words.into_iter().flat_map(by_script).flat_map(listed_words).collect();
        let start = |word: &str| word.as_ptr().addr() - text.as_ptr().addr();
        let (mut regrouped, mut rest) = (Vec::new(), &pieces[..]);
        while let [first, ..] = *rest {
            let phrase = |count: usize| (&text[start(first)..start(rest[count - 1]) + rest[count - 1].len()], count);
            let mut phrases = (2..=rest.len().min(MOST_WORDS_IN_A_PHRASE)).rev().map(phrase);
            let (word, taken) = phrases.find(|(phrase, _)| self.has_phrase(phrase)).unwrap_or((first, 1));
            regrouped.push(word);
            rest = &rest[taken..];
        }
        regrouped
    }

    /// Whether to read `phrase` as one word. Another language's phrase is refused if its words make sense one by one.
    fn has_phrase(self, phrase: &str) -> bool {
        let is_own = |entry: &Entry| [self.reader, self.chat, Language::default()].contains(&entry.language);
        let is_own_word = |word: &str| entries(word).any(is_own);
        entries(phrase).any(|listed| !ends_in_another_word(phrase, listed))
            && (is_own_word(phrase) || !phrase.split_whitespace().all(is_own_word))
    }
}

/// Whether typed accents make the last word a different one: `thứ bảy tối` is an evening, and `thứ bảy tới` is not.
fn ends_in_another_word(phrase: &str, listed: &Entry) -> bool {
    let last = phrase.split_whitespace().next_back().unwrap_or(phrase).to_lowercase();
    !last.is_ascii()
        && !listed.spelling.ends_with(&last)
        && entries(&last).any(|entry| entry.language == listed.language && *entry.spelling == last)
}

/// Splits a word between Chinese and other characters: `周六18:00` gives two parts.
fn by_script(mut word: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let first = word.chars().next()?;
        let (run, rest) = word.split_at(word.find(|c| is_unspaced(c) != is_unspaced(first)).unwrap_or(word.len()));
        word = rest;
        Some(run)
    })
}

/// Cuts a run with no spaces into listed words, the longest first. A run that cannot be cut stays whole.
fn listed_words(run: &str) -> Vec<&str> {
    if !run.starts_with(is_unspaced) {
        return vec![run];
    }
    let bounds: Vec<usize> = run.char_indices().map(|(at, _)| at).chain([run.len()]).collect();
    let last = bounds.len() - 1;
    // For each place from which the rest can be cut, where its first word ends.
    let mut ends = vec![None; bounds.len()];
    for from in (0..last).rev() {
        let fits =
            |&to: &usize| (to == last || ends[to].is_some()) && LEXICON.contains_key(&run[bounds[from]..bounds[to]]);
        ends[from] = (from + 1..=last.min(from + LONGEST_WORD)).rev().find(fits);
    }
    let cuts: Vec<usize> = std::iter::successors(Some(0), |&from| ends[from]).collect();
    if ends[0].is_none() {
        vec![run]
    } else {
        cuts.windows(2).map(|two| &run[bounds[two[0]]..bounds[two[1]]]).collect()
    }
}
