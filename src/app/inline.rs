//! Telegram's inline mode: a game that lives in one message, in a chat that the bot is not in.

use sha2::{Digest, Sha256};

use super::{
    challenge,
    context::{Context, Handled, refuse, unknown_button},
};
use crate::{
    chat::{Action, Answer, InlineOffer, InlineTerms, RoomKind},
    domain::{
        HOUR, Timestamp,
        clock::Clock,
        invitation::{Format, Invitee, LIFETIME, Terms},
        person::Profile,
    },
    rules::{RuleSet, Side, Start},
    view::{Language, Style, invitation, phrases, say},
};

/// The buttons that need nothing but the message itself.
pub fn allows(action: &Action) -> bool {
    matches!(
        action,
        Action::Inline(..) | Action::Accept(_) | Action::Decline(_) | Action::Board(..) | Action::Rematch(_)
    )
}

fn terms(rules: RuleSet) -> Terms {
    Terms { format: Format::Game, rules, start: Start::CENTRE, side: Some(Side::White), clock: Clock::DAY }
}

/// Anyone can read and alter a button's data, and must not be able to challenge in another's name with it.
fn signed(by: &Profile, rules: RuleSet, hour: u32) -> InlineTerms {
    let digest = Sha256::digest(format!("{} {rules} {hour}", by.key.0));
    InlineTerms(by.person.id, rules, hour, u32::from_be_bytes([digest[0], digest[1], digest[2], digest[3]]))
}

/// Nothing is stored yet: Telegram need not say which offer was sent, so its buttons describe it.
pub fn offers(me: &Profile, typed: &str, app_language: Option<Language>, now: Timestamp) -> Answer {
    let style = Style::plain(me.language.as_deref().and_then(Language::of_tag).or(app_language).unwrap_or_default());
    let typed = typed.trim().to_lowercase();
    let mut sets = RuleSet::ALL;
    sets.sort_by_key(|rules| !typed.split_whitespace().any(|word| rules.name().starts_with(word)));
    let offer = |rules: RuleSet| {
        let answers = [true, false].map(|accepts| Action::Inline(signed(me, rules, (now / HOUR) as u32), accepts));
        InlineOffer {
            id: rules.name(),
            title: style.words(&say!("inline-title", rules = rules)),
            description: style.words(&phrases::how_counters_move(rules)),
            message: style.finish(invitation::offer(&me.person, &Invitee::Anyone, terms(rules), None, answers)),
        }
    };
    Answer::Offers(sets.map(offer).to_vec())
}

/// The first press stores the invitation, and from there it is like any other.
pub async fn answer(cx: &mut Context<'_>, offered: InlineTerms, accepts: bool) -> Handled {
    if cx.place.room.kind != RoomKind::Inline {
        return refuse(unknown_button());
    }
    if let Some(stored) = cx.db.first_invitation_in(cx.place.id).await? {
        return challenge::answer(cx, stored.id, accepts).await;
    }
    let InlineTerms(person, rules, hour, _) = offered;
    let signer =
        cx.db.profile(person).await?.filter(|found| !found.person.is_erased() && signed(found, rules, hour) == offered);
    let challenger = signer.ok_or_else(|| say!("refuse-opponent-gone"))?.person;
    if cx.now() >= (i64::from(hour) + 1) * HOUR + LIFETIME {
        cx.postscripts.push(cx.notice(say!("refuse-invitation-closed")));
        return Ok(cx.public_page(say!("invitation-closed-inline", challenger = &challenger)));
    }
    let id = challenge::add(cx, challenger, Invitee::Anyone, terms(rules), None).await?;
    challenge::answer(cx, id, accepts).await
}
