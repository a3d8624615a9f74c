//! The terms of a game, from what was asked for and the chat's defaults.

use super::typed_words;
use crate::{
    app::request::{Handled, Request, refuse},
    chat::{Action, Command},
    domain::{
        games::{Format, Terms},
        time::Clock,
    },
    rules::{RuleSet, Side, Start},
    view::{Draft, Topic, Word, button, say},
};

/// The terms of a `/challenge` or a `/match` that names no option here.
pub fn usual(request: &Request, format: Format) -> Terms {
    let chosen = &request.here.preferences;
    Terms {
        format,
        rules: chosen.rules.unwrap_or(format.usual_rules()),
        start: chosen.start.unwrap_or(format.usual_start()),
        side: Some(Side::White),
        clock: chosen.clock.unwrap_or(Clock::DAY),
    }
}

/// The start that was asked for, or else the chat's, or else `usual`.
pub fn choose_start(
    request: &Request,
    command: &Command,
    rules: RuleSet,
    asked: Option<Start>,
    usual: Start,
) -> Handled<Start> {
    match asked {
        Some(Start::At(position)) if position.is_stuck() => refuse(say!("refuse-stuck-start")),
        Some(Start::Fair) if !rules.has_draws() => {
            // A button cannot carry an opponent, so it is offered only where it would repeat the whole command.
            let words = request.read(command, |command, vocabulary| {
                let is_fair = |word: &str| vocabulary.means(Topic::Game, word, &Word::Start(Start::Fair));
                let text = command.text().to_lowercase().replace("misère", "misere").replace("start:", "");
                let words = typed_words::read(&text, vocabulary).into_iter();
                Ok(words.map(|word| if is_fair(word) { "shuffle" } else { word }).collect::<Vec<_>>().join(" "))
            })?;
            let is_whole = command.mentions.is_empty() && command.reply_to.is_none();
            let again = Action::Run(command.name, words);
            let shuffle = (is_whole && again.fits()).then(|| button(say!("button-use-shuffle"), again));
            let reason = if rules.is_misere() { say!("refuse-no-fair-misere") } else { say!("refuse-no-fair-classic") };
            refuse(Draft::from(reason).row(shuffle))
        }
        Some(start) => Ok(start),
        None => Ok(request.here.preferences.start.unwrap_or(usual)),
    }
}
