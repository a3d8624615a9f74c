//! Playing the same person again, with sides swapped.

use super::{answer, challenge};
use crate::{
    app::{
        input::terms,
        lifecycle::game::is_lost,
        request::{AnswerAt, Handled, Request, access, refuse},
        tx::Tx,
    },
    domain::{
        games::{ChatGame, Format, Invitation, InvitationState, Invitee, Terms},
        people::Person,
        time::Clock,
    },
    rules::{RuleSet, Side, Start},
    view::say,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Again {
    Same,
    /// Terms that neither side is bound to win, or against the computer the next level up.
    Better,
    /// Against the computer, the level below.
    Easier,
}

/// Invites `opponent` to a rematch, in the room where their board was, or accepts if they have asked first.
pub async fn invite(
    tx: &mut Tx<'_>,
    request: &Request,
    game: &ChatGame,
    side: Side,
    opponent: &Person,
    again: Again,
) -> Handled {
    let (me, here) = (request.actor()?, request.here.id);
    // Where the bot cannot post by itself, a rematch must be arranged in the game's original room.
    let is_confined = tx.db.room(game.home).await?.is_some_and(|home| !home.room.can_post_unasked());
    if is_confined && here != game.home {
        return refuse(say!("refuse-rematch-at-home"));
    }
    if me.is_banned && game.home.is_lobby() {
        return refuse(say!("refuse-banned"));
    }
    access::may_begin(tx, request, game.home).await?;
    access::may_play(tx, request, opponent.id, game.home).await?;
    let answer_at = if request.room().is_one_message() { AnswerAt::Pressed } else { AnswerAt::Foot };
    let terms = terms(tx, request, game, !side, again).await?;
    let mut theirs = game.seat(!side).room;
    for earlier in tx.db.rematch_invitations(game.id).await? {
        match (earlier.state, earlier.is_from(me)) {
            (InvitationState::Open, true) => return refuse(say!("refuse-rematch-asked")),
            (InvitationState::Open, false)
                if (earlier.terms.format, earlier.terms.start) == (terms.format, terms.start) =>
            {
                return answer::accept(tx, request, &earlier, answer_at).await;
            }
            (InvitationState::Open, false) => return refuse(say!("already-challenged", name = &earlier.challenger)),
            // Do not send a repeat to the opponent's own chat, where each would be a new message.
            (_, true) if game.home.is_lobby() => return refuse(say!("refuse-rematch-once")),
            (_, true) => theirs = game.home,
            _ => {}
        }
    }
    if is_confined || (!game.home.is_lobby() && is_lost(tx.db, theirs).await?) {
        theirs = game.home;
    }
    if opponent.is_erased() || (theirs != here && is_lost(tx.db, theirs).await?) {
        return refuse(say!("refuse-opponent-gone"));
    }
    let invitation = Invitation::new(here, me.person.clone(), Invitee::Person(opponent.clone()), terms, tx.now);
    let invitation = Invitation { invitee_room: theirs, home: game.home, rematch_of: Some(game.id), ..invitation };
    challenge::offer(tx, request, invitation, answer_at).await
}

async fn terms(tx: &mut Tx<'_>, request: &Request, game: &ChatGame, side: Side, again: Again) -> Handled<Terms> {
    let mut rules = game.play.rules();
    let (format, start) = match game.in_match {
        None if again == Again::Better && request.room().can_post_unasked() => {
            return Ok(terms::usual(request, Format::Match));
        }
        None if again == Again::Better => {
            // No start is a draw under `classic` rules, so a fair game needs `convoy`.
            rules = match rules {
                RuleSet::Classic => RuleSet::Convoy,
                RuleSet::ClassicMisere => RuleSet::ConvoyMisere,
                other => other,
            };
            (Format::Game, Start::Fair)
        }
        None => (Format::Game, game.start_of_rematch()),
        Some(_) if !request.room().can_post_unasked() => return refuse(say!("refuse-needs-member")),
        Some(id) => (Format::Match, if tx.db.match_by_id(id).await?.fair { Start::Fair } else { Start::Shuffle }),
    };
    Ok(Terms { format, rules, start, side: Some(side), clock: game.clock.unwrap_or(Clock::DAY) })
}
