use super::{options::Options, zone};
use crate::{
    chat::{OptionName, typing},
    domain::time::Zone,
    view::{
        Language, Style, Vocabulary, folded, phrases,
        settings::{SUGGESTED_CLOCKS, SUGGESTED_STARTS},
    },
};

/// Discord's limit on the length of a choice.
const LONGEST: usize = 100;

/// What to offer while an option is being typed.
pub fn suggestions(option: OptionName, typed: &str, language: Language) -> Vec<String> {
    let (typed, vocabulary) = (typing::plain(typed), Vocabulary::of(language));
    let typed = typed.trim();
    let usual: &[&str] = match option {
        OptionName::Zone if let named @ [_, ..] = &zone::named(typed, vocabulary)[..] => return named.to_vec(),
        OptionName::Zone => return Zone::complete(typed),
        OptionName::Start => &SUGGESTED_STARTS,
        OptionName::Clock => &SUGGESTED_CLOCKS,
        OptionName::VoteClock => &["10s", "30s", "1m", "5m", "1h", "1d"],
        _ => return Vec::new(),
    };
    let usual: Vec<_> =
        usual.iter().map(|word| typing::plain(&Style::plain(language).words(&phrases::option(word)))).collect();
    let mut asked = Options::default();
    let is_valid = asked.add(typed, &[option], vocabulary, |_| "".into()).is_ok() && asked != Options::default();
    let own = Some(typed).filter(|typed| is_valid && typed.len() <= LONGEST && !usual.iter().any(|word| word == typed));
    let matching = usual.into_iter().filter(|word| folded(word).starts_with(&folded(typed)));
    own.map(str::to_owned).into_iter().chain(matching).collect()
}
