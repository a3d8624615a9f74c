use crate::{
    chat::{Action, ChatMatchAction},
    domain::{games::InvitationState, together::ChatMatch},
    view::{Draft, Text, button, invitation::accept_command, phrases},
};

/// One chat's invitation to another. `alias` names the other chat, or while there is none, the one that invites.
pub fn invitation(series: &ChatMatch, is_own: bool, alias: String) -> Draft {
    let act = |label, action| button(label, Action::ChatMatch(series.id, action));
    let (name, cancel) = (Text::quoted(&alias), act(say!("button-cancel"), ChatMatchAction::Decline));
    let with_terms = |heading: Text| {
        let clock = say!("clock-a-vote", time = phrases::length(series.clock.seconds()));
        Draft::from(heading)
            .line(Text::joined([series.rules.into(), clock], " · "))
            .lines(phrases::misere_goal(series.rules))
    };
    let closed = |reason: Text| Draft::from(reason).row([phrases::together_button()]);
    match (series.state, series.code) {
        (InvitationState::Open, Some(code)) => with_terms(say!("chat-invitation", name = name))
            .line(say!("chat-invitation-pass-on"))
            .line(accept_command(code))
            .row([cancel]),
        (InvitationState::Open, None) if is_own => with_terms(say!("chat-rematch-sent", name = name)).row([cancel]),
        (InvitationState::Open, None) => with_terms(say!("chat-rematch-asked", name = name)).row([
            act(say!("button-accept"), ChatMatchAction::Accept),
            act(say!("button-decline"), ChatMatchAction::Decline),
        ]),
        (InvitationState::Accepted, _) => say!("chat-invitation-accepted", name = name).into(),
        (InvitationState::Declined, _) if is_own => closed(say!("chat-rematch-declined", name = name)),
        _ => closed(say!("chat-invitation-closed")),
    }
}
