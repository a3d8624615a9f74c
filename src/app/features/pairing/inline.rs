//! Telegram's inline mode: a game that lives in one message, in a chat that the bot is not in.

use sha2::{Digest, Sha256};

use super::{answer, challenge};
use crate::{
    app::{
        input::options::{self, Options},
        request::{AnswerAt, Handled, Request, Stop, refuse, unknown_button},
        tx::Tx,
    },
    chat::{
        Action, Answer, Command, CommandName, InlineOffer, InlineOffers, InlineTerms, SignedTerms, pack_terms, typing,
    },
    domain::{
        HOUR, Timestamp,
        games::{Format, Invitation, Invitee, LIFETIME, Terms},
        people::Profile,
        time::Clock,
    },
    rules::{RuleSet, Side, Start},
    view::{Language, Style, Text, Vocabulary, Word, folded, invitation, phrases, say},
};

/// Whether an action can work in an inline message, where the bot can post nothing else.
pub fn allows(action: &Action) -> bool {
    matches!(
        action,
        Action::InlineGame(..)
            | Action::Inline(..)
            | Action::Accept(_)
            | Action::Decline(_)
            | Action::Board(..)
            | Action::Rematch(_)
            | Action::FairMatch(_)
            | Action::Bring(_)
    )
}

fn terms(rules: RuleSet, asked: Options) -> Terms {
    let (start, clock) = (asked.start.unwrap_or(Start::CENTRE), asked.clock.unwrap_or(Clock::DAY));
    Terms { format: Format::Game, rules, start, side: asked.side.unwrap_or(Some(Side::White)), clock }
}

/// Signs an offer. Anyone can alter a button's data, and must not be able to challenge in another's name.
fn signature(by: &Profile, what: impl std::fmt::Display, hour: u32) -> u32 {
    let digest = Sha256::digest(format!("{} {what} {hour}", by.key.0));
    u32::from_be_bytes([digest[0], digest[1], digest[2], digest[3]])
}

/// Whether `word` is the start of the rule set's name, or of the `misere` that ends it.
fn is_named_by(rules: RuleSet, word: &str, language: Language) -> bool {
    let word = folded(word);
    let begins = |language: Language| {
        let name = Style::plain(language).words(&rules.into());
        let is_misere = rules.is_misere() && word.len() > 1 && folded(&language.word(&Word::Misere)).starts_with(&word);
        is_misere || folded(&typing::plain(&name)).starts_with(&word)
    };
    !word.is_empty() && [language, Language::default()].into_iter().any(begins)
}

/// Reads an inline query's options, ignoring a half-typed rule set's name, which only puts that offer first.
fn read(typed: &str, language: Language) -> Handled<Options> {
    let read = |text: &str| options::read(&Command::new(CommandName::Challenge, text), Vocabulary::of(language));
    let begins_rules =
        |word: &&str| word.len() > 1 && RuleSet::all_with_misere().any(|rules| is_named_by(rules, word, language));
    let others: Vec<_> = typed.split_whitespace().filter(|word| !begins_rules(word)).collect();
    let asked = read(typed).or_else(|_| read(&others.join(" ")))?;
    match asked.start {
        Some(Start::At(position)) if position.is_stuck() => refuse(say!("refuse-stuck-start")),
        _ => Ok(asked),
    }
}

/// The offers for an inline query. Telegram need not say which was sent, so none is stored: its buttons carry it.
pub fn offers(me: &Profile, typed: &str, app_language: Option<Language>, now: Timestamp) -> Answer {
    let style = Style::plain(me.language.as_deref().and_then(Language::of_tag).or(app_language).unwrap_or_default());
    let (typed, hour) = (typed.trim().to_lowercase(), (now / HOUR) as u32);
    let (asked, complaint) = match read(&typed, style.language) {
        Ok(asked) => (asked, None),
        Err(Stop::Refused(reason)) => (Options::default(), Some(style.finish(*reason).plain())),
        Err(Stop::Fault(_)) => (Options::default(), None),
    };
    let mut sets: Vec<_> =
        RuleSet::all_with_misere().filter(|&rules| rules.has_draws() || asked.start != Some(Start::Fair)).collect();
    sets.sort_by_key(|&rules| {
        let words_for_it = typed.split_whitespace().filter(|word| is_named_by(rules, word, style.language)).count();
        (
            asked.rules != Some(rules),
            std::cmp::Reverse(words_for_it),
            rules.is_misere() && rules != RuleSet::ConvoyMisere,
            rules,
        )
    });
    let offer = |rules: RuleSet| {
        let terms = terms(rules, asked);
        let signed = SignedTerms(me.person.id, terms, hour, signature(me, pack_terms(&terms), hour));
        let answers = [true, false].map(|accepts| Action::InlineGame(signed, accepts));
        InlineOffer {
            id: rules.name(),
            title: style.words(&say!("inline-title", rules = rules)),
            description: style.words(&Text::joined(
                [invitation::details(terms)]
                    .into_iter()
                    .chain(phrases::misere_goal(rules))
                    .chain([phrases::how_counters_move(rules)]),
                "\n",
            )),
            message: style.finish(invitation::offer(&me.person, terms, answers)),
        }
    };
    Answer::Offers(InlineOffers { offers: sets.into_iter().map(offer).collect(), complaint })
}

pub async fn press(tx: &mut Tx<'_>, request: &Request, offered: SignedTerms, accepts: bool) -> Handled {
    store_and_answer(tx, request, offered, pack_terms(&offered.1).to_string(), accepts).await
}

/// Answers an inline invitation whose button carries only a rule set.
pub async fn press_plain(tx: &mut Tx<'_>, request: &Request, offered: InlineTerms, accepts: bool) -> Handled {
    let InlineTerms(person, rules, hour, signed) = offered;
    let offered = SignedTerms(person, terms(rules, Options::default()), hour, signed);
    store_and_answer(tx, request, offered, rules.to_string(), accepts).await
}

/// Answers an inline invitation. The first press stores it, and it is then handled like any other invitation.
async fn store_and_answer(
    tx: &mut Tx<'_>,
    request: &Request,
    offered: SignedTerms,
    signed_text: String,
    accepts: bool,
) -> Handled {
    if !request.room().is_one_message() {
        return refuse(unknown_button());
    }
    if let Some(stored) = tx.db.first_invitation_in(request.here.id).await? {
        return answer::press(tx, request, stored.id, accepts).await;
    }
    let SignedTerms(person, terms, hour, signed) = offered;
    let signer = tx
        .db
        .profile(person)
        .await?
        .filter(|found| !found.person.is_erased() && signature(found, &signed_text, hour) == signed);
    let challenger = signer.ok_or_else(|| say!("refuse-opponent-gone"))?.person;
    if tx.now >= (i64::from(hour) + 1) * HOUR + LIFETIME {
        let closed = request.public_page(say!("invitation-closed-inline", challenger = &challenger), AnswerAt::Pressed);
        return Ok(closed.and(request.notice(say!("refuse-invitation-closed"))));
    }
    // The challenger last acted when they sent the offer, of which only the hour is known.
    let made_at = (i64::from(hour) * HOUR).max(tx.now - HOUR);
    let id = challenge::add(tx, &Invitation::new(request.here.id, challenger, Invitee::Anyone, terms, made_at)).await?;
    answer::press(tx, request, id, accepts).await
}
