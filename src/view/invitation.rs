use super::{Draft, Text, button, phrases};
use crate::{
    chat::{Action, Room, RoomKind, Span},
    domain::{
        invitation::{Format, Invitation, InvitationState, Invitee, Terms},
        matches::RATED_A_DAY,
        person::Person,
    },
    rules::{Position, Start},
};

/// `rated` says whether a match would be, if the opponent is known.
pub fn invitation(invitation: &Invitation, rated: Option<bool>, room: &Room) -> Draft {
    let challenger = &invitation.challenger;
    let closed = match invitation.state {
        InvitationState::Open => {
            let answers = [Action::Accept(invitation.id), Action::Decline(invitation.id)];
            return offer(challenger, &invitation.invitee, invitation.terms, rated, answers);
        }
        _ if room.kind == RoomKind::Inline => say!("invitation-closed-inline", challenger = challenger),
        InvitationState::Accepted => say!("invitation-accepted", challenger = challenger),
        InvitationState::Declined => say!("invitation-declined", challenger = challenger),
        InvitationState::Withdrawn => say!("invitation-withdrawn", challenger = challenger),
        InvitationState::Lapsed => say!("invitation-lapsed", challenger = challenger),
    };
    closed.into()
}

pub fn offer(challenger: &Person, invitee: &Invitee, terms: Terms, rated: Option<bool>, answers: [Action; 2]) -> Draft {
    let format = if terms.format == Format::Match { "match" } else { "game" };
    let named =
        |opponent: Text| say!("invitation-named", challenger = challenger, opponent = opponent, format = format);
    let heading = match invitee {
        Invitee::Anyone => say!("invitation-open", challenger = challenger, format = format),
        Invitee::Person(person) => named(Text::mention(person)),
        Invitee::Handle(handle) => named(Text::Span(Span::Handle(handle.clone()))),
    };
    let unusual_start = (terms.start != Start::CENTRE).then(|| phrases::start(terms.start));
    let clock = say!("clock-a-move", time = phrases::clock(terms.clock));
    let details = [terms.rules.into()].into_iter().chain(unusual_start).chain([clock]);
    let diagram = match terms.start {
        Start::At(position) if Position::chequered(position.hole()) != Some(position) => Some(Text::Grid(position)),
        _ => None,
    };
    let seating = match (terms.format, terms.side, rated) {
        (Format::Game, Some(side), _) => say!("invitation-side", challenger = challenger, side = phrases::side(side)),
        (Format::Game, None, _) => say!("invitation-side-random"),
        (Format::Match, _, Some(true)) => say!("invitation-rated"),
        (Format::Match, _, Some(false)) => say!("invitation-unrated", limit = RATED_A_DAY),
        (Format::Match, _, None) => say!("invitation-maybe-rated", limit = RATED_A_DAY),
    };
    let [accept, decline] = answers;
    Draft::from(heading)
        .line(Text::joined(details, " · "))
        .lines(diagram)
        .line(seating)
        .row([button(say!("button-accept"), accept), button(say!("button-decline"), decline)])
}

pub fn label(invitation: &Invitation) -> Text {
    let invitee = match &invitation.invitee {
        Invitee::Anyone => say!("anyone"),
        Invitee::Person(person) => Text::short_name(person),
        Invitee::Handle(handle) => Text::quoted(handle),
    };
    let challenger = Text::short_name(&invitation.challenger);
    say!("pairing", white = challenger, black = invitee, rules = invitation.terms.rules)
}
