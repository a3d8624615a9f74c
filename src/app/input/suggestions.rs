use super::options::Options;
use crate::{
    chat::OptionName,
    domain::zone::Zone,
    view::settings::{SUGGESTED_CLOCKS, SUGGESTED_STARTS},
};

/// Discord's limit on a choice.
const LONGEST: usize = 100;

/// What to offer while an option is being typed.
pub fn suggestions(option: OptionName, typed: &str) -> Vec<String> {
    let typed = typed.trim();
    let usual = match option {
        OptionName::Zone => return Zone::complete(typed),
        OptionName::Start => SUGGESTED_STARTS,
        OptionName::Clock => SUGGESTED_CLOCKS,
        _ => return Vec::new(),
    };
    let mut asked = Options::default();
    let is_valid = asked.add(typed, &[option], |_| "".into()).is_ok() && asked != Options::default();
    let own = Some(typed).filter(|typed| is_valid && typed.len() <= LONGEST && !usual.contains(typed));
    let matching = usual.into_iter().filter(|word| word.starts_with(&typed.to_lowercase()));
    own.into_iter().chain(matching).map(str::to_owned).collect()
}
