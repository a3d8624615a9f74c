use crate::{
    chat::Action,
    domain::games::{InvitationState, Seek},
    view::{Draft, Text, button, phrases},
};

pub fn seek(seek: &Seek) -> Draft {
    if seek.state != InvitationState::Open {
        return Draft::from(closed(seek)).row([phrases::seek_again_button(seek.wish.words()), phrases::play_button()]);
    }
    let rules = seek.wish.rules.map_or_else(|| say!("seek-any-rules"), Text::from);
    let clock = seek.wish.clock.map_or_else(|| say!("seek-any-clock"), phrases::clock_in_full);
    Draft::from(say!("seek-open", name = &seek.seeker))
        .line(Text::joined([rules, clock], " · "))
        .lines(seek.wish.rules.and_then(phrases::misere_goal))
        .line(match (seek.is_held, seek.wish.is_for_whole_game()) {
            (true, _) => say!("seek-held"),
            (false, true) => say!("seek-briefly", time = phrases::length(seek.wish.lifetime())),
            (false, false) => say!("seek-meanwhile"),
        })
        .row([phrases::play_button(), button(say!("button-cancel"), Action::CancelSeek(seek.id))])
}

pub fn closed(seek: &Seek) -> Text {
    match seek.state {
        InvitationState::Lapsed => say!("seek-lapsed", name = &seek.seeker),
        InvitationState::Cleared => say!("seek-cleared", name = &seek.seeker),
        _ => say!("seek-withdrawn", name = &seek.seeker),
    }
}

pub fn label(seek: &Seek) -> Text {
    say!("label-seek", name = Text::short_name(&seek.seeker))
}
