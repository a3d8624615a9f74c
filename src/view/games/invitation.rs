use super::board::Viewpoint;
use crate::{
    chat::{Action, DeepLink, Room, Scene, Span},
    domain::{
        competition::RATED_A_DAY,
        games::{Code, Format, Invitation, InvitationState, Invitee, RunningScore, Terms},
        ids::RoomId,
        people::Person,
    },
    rules::{Position, Start},
    view::{Draft, DraftButton, Text, button, phrases},
};

/// `rated` says whether a match would be rated. It is `None` if the opponent is not known. `score` is a
/// rematch's, with the challenger as White.
pub fn invitation(
    invitation: &Invitation,
    rated: Option<bool>,
    score: Option<RunningScore>,
    here: Viewpoint<'_>,
) -> Draft {
    let Invitation { id, challenger, terms, .. } = invitation;
    if invitation.state != InvitationState::Open {
        return if here.room.is_one_message() {
            say!("invitation-closed-inline", challenger = challenger)
        } else {
            closed(invitation)
        }
        .into();
    }
    if let Some(code) = invitation.code.filter(|_| here.room.is_private()) {
        return with_way_to_page(to_pass_on(invitation, code, here.room), invitation);
    }
    let is_repeat = invitation.repeats_since.is_some();
    let opponent = match &invitation.invitee {
        Invitee::Anyone => None,
        Invitee::Person(person) if is_repeat => Some(person.into()),
        Invitee::Handle(handle) if is_repeat => Some(Text::quoted(handle)),
        Invitee::Person(person) => Some(here.address(person, invitation.invitee_room)),
        Invitee::Handle(handle) => Some(Text::Span(Span::Handle(handle.clone()))),
    };
    let draft = describe(heading(challenger, opponent, *terms), challenger, *terms, rated);
    let score = match &invitation.invitee {
        Invitee::Person(invitee) => score.map(|score| phrases::score(challenger.into(), score, invitee.into())),
        Invitee::Anyone | Invitee::Handle(_) => None,
    };
    let draft = draft.lines(score.map(|score| say!("running-score", score = score)));
    let draft = draft.lines(is_repeat.then(|| say!("invitation-again")));
    let draft = draft.lines(invitation.code.map(|code| say!("invitation-or-code", command = accept_command(code))));
    let draft = with_way_to_page(draft, invitation);
    match here.id == invitation.invitee_room {
        true => with_answers(draft, [Action::Accept(*id), Action::Decline(*id)]),
        false => draft.row([button(say!("button-cancel"), Action::Decline(*id))]),
    }
}

/// A clock for the whole game is best played on the live board, so its players can wait there for the game to begin.
fn with_way_to_page(draft: Draft, invitation: &Invitation) -> Draft {
    if invitation.terms.clock.whole_game().is_some() { draft.live_as(Scene::Invitation(invitation.id)) } else { draft }
}

/// An invitation on the live board of its challenger, if it `is_own`, or else of its invitee.
pub fn on_page(open: &Invitation, is_own: bool, score: Option<RunningScore>, here: Viewpoint<'_>) -> Draft {
    let invitee_room = if is_own { RoomId::OPEN_LOBBY } else { here.id };
    let way_on = match open.state {
        InvitationState::Open => is_own.then(|| say!("page-awaiting-answer")),
        _ => Some(say!("page-go-back")),
    };
    invitation(&Invitation { invitee_room, ..open.clone() }, None, score, here).lines(way_on)
}

pub fn closed(invitation: &Invitation) -> Text {
    let challenger = &invitation.challenger;
    match invitation.state {
        InvitationState::Accepted => say!("invitation-accepted", challenger = challenger),
        InvitationState::Declined => say!("invitation-declined", challenger = challenger),
        InvitationState::Withdrawn => say!("invitation-withdrawn", challenger = challenger),
        InvitationState::Cleared => say!("invitation-cleared", challenger = challenger),
        InvitationState::Open | InvitationState::Lapsed => say!("invitation-lapsed", challenger = challenger),
    }
}

/// An invitation to anyone that is not stored yet.
pub fn offer(challenger: &Person, terms: Terms, answers: [Action; 2]) -> Draft {
    with_answers(describe(heading(challenger, None, terms), challenger, terms, None), answers)
}

/// What someone with an invitation's code sees before accepting.
pub fn preview(invitation: &Invitation, code: Code, rated: bool) -> Draft {
    describe(personal_heading(invitation), &invitation.challenger, invitation.terms, Some(rated))
        .line(say!("welcome", hole = Text::Hole))
        .row([button(say!("button-accept"), Action::Join(code)), phrases::learn_button()])
}

/// An invitation with a code. It addresses the recipient, since it may be forwarded whole.
fn to_pass_on(invitation: &Invitation, code: Code, room: &Room) -> Draft {
    let (link, has_link) = (DeepLink::Join(code), room.has_deep_links());
    let address = Text::Span(Span::Link(link));
    let words = say!("invitation-shared", command = accept_command(code));
    let share = has_link.then(|| DraftButton::share(say!("button-share"), link, words));
    let inline =
        phrases::inline_button(room, words_for(invitation.terms)).filter(|_| invitation.terms.format == Format::Game);
    describe(personal_heading(invitation), &invitation.challenger, invitation.terms, None)
        .line("")
        .line(say!("invitation-pass-on"))
        .line(accept_command(code))
        .line(if has_link {
            say!("invitation-link", link = address)
        } else {
            say!("invitation-find-me", link = address)
        })
        .row(share.into_iter().chain([button(say!("button-cancel"), Action::Decline(invitation.id))]))
        .row(inline)
}

pub fn accept_command(code: Code) -> Text {
    Text::from(format!("/accept {code}")).code()
}

/// The terms as they would be typed.
fn words_for(terms: Terms) -> String {
    let start = match terms.start {
        Start::At(position) if Position::chequered(position.hole()) == Some(position) => position.hole().to_string(),
        start => start.to_string(),
    };
    format!("{} {start} {} {}", terms.rules, terms.side.map_or("random", |side| side.name()), terms.clock)
}

fn format(terms: Terms) -> &'static str {
    if terms.format == Format::Match { "match" } else { "game" }
}

fn heading(challenger: &Person, opponent: Option<Text>, terms: Terms) -> Text {
    match opponent {
        Some(opponent) => {
            say!("invitation-named", challenger = challenger, opponent = opponent, format = format(terms))
        }
        None => say!("invitation-open", challenger = challenger, format = format(terms)),
    }
}

fn personal_heading(invitation: &Invitation) -> Text {
    say!("invitation-to-you", challenger = &invitation.challenger, format = format(invitation.terms))
}

pub fn details(terms: Terms) -> Text {
    let unusual_start = (terms.start != Start::CENTRE).then(|| phrases::start(terms.start));
    let clock = phrases::clock_in_full(terms.clock);
    Text::joined([terms.rules.into()].into_iter().chain(unusual_start).chain([clock]), " · ")
}

fn describe(heading: Text, challenger: &Person, terms: Terms, rated: Option<bool>) -> Draft {
    let diagram = match terms.start {
        Start::At(position) if terms.has_set_start() => Some(Text::Grid(position)),
        _ => None,
    };
    let seating = match (terms.format, terms.side, rated) {
        (Format::Game, Some(side), _) => say!("invitation-side", challenger = challenger, side = phrases::side(side)),
        (Format::Game, None, _) => say!("invitation-side-random"),
        (Format::Match, ..) if terms.has_set_start() => say!("invitation-set-start"),
        (Format::Match, _, Some(true)) => say!("invitation-rated"),
        (Format::Match, _, Some(false)) => say!("invitation-unrated", limit = RATED_A_DAY),
        (Format::Match, _, None) => say!("invitation-maybe-rated", limit = RATED_A_DAY),
    };
    Draft::from(heading).line(details(terms)).lines(phrases::misere_goal(terms.rules)).lines(diagram).line(seating)
}

fn with_answers(draft: Draft, [accept, decline]: [Action; 2]) -> Draft {
    draft.row([button(say!("button-accept"), accept), button(say!("button-decline"), decline)])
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

pub fn label_among_games(invitation: &Invitation) -> Text {
    say!("label-invitation", pairing = label(invitation))
}
