use crate::{
    chat::OptionName,
    rules::RuleSet,
    view::{Text, Topic, Vocabulary, Word, help, say},
};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct NamedRules {
    sliding: Option<RuleSet>,
    is_misere: bool,
}

impl NamedRules {
    /// The rule set named. `misere` modifies the other word, and alone means `convoy-misere`.
    pub fn rules(self) -> Option<RuleSet> {
        if self.is_misere { Some(self.sliding.map_or(RuleSet::ConvoyMisere, RuleSet::misere)) } else { self.sliding }
    }

    /// Returns whether the word was about the rules.
    pub fn take(&mut self, word: &str, vocabulary: Vocabulary) -> Result<bool, Text> {
        let meaning = |part| vocabulary.meaning(Topic::Game, part);
        let parts = if meaning(word).is_some() {
            vec![word]
        } else {
            word.split('-').filter(|part| !part.is_empty()).collect()
        };
        let mut read = *self;
        for part in &parts {
            match meaning(part) {
                Some(Word::Misere) => read.is_misere = true,
                Some(&Word::Rules(rules)) if *read.sliding.get_or_insert(rules) == rules => {}
                Some(Word::Rules(_)) => return Err(conflict(word, OptionName::Rules)),
                _ => return Ok(false),
            }
        }
        *self = read;
        Ok(!parts.is_empty())
    }
}

pub fn conflict(word: &str, option: OptionName) -> Text {
    say!("refuse-conflict", word = Text::quoted(word), option = help::option_name(option))
}
