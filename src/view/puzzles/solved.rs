use jiff::civil::Date;

use super::{parts, parts::Surroundings};
use crate::{
    chat::{Action, CommandName, DeepLink},
    domain::{
        DAY,
        puzzles::{Attempt, Crowd, GRACE, Mark, Source},
    },
    view::{Draft, PageParts, Text, button, phrases, share},
};

/// With fewer solvers than this, a share of them says little, and could point to one person.
const SMALLEST_CROWD: usize = 5;

pub fn solved(heading: Draft, attempt: &Attempt, around: &Surroundings<'_>) -> Draft {
    let (position, result) = (attempt.position(), parts::tally(attempt.tries, attempt.hinted, 0));
    let draft = heading
        .line(Text::Grid(position))
        .with_page_parts(PageParts { last: attempt.solution().last().copied(), ..PageParts::default() })
        .line(say!("puzzle-solved", result = result))
        .lines(parts::caveat(attempt))
        .lines(crowd(around.crowd))
        .rows_of(2, parts::onward(attempt, around));
    match attempt.source {
        Source::Daily(date) => tomorrow(with_result(draft, attempt, date, around), attempt, around),
        Source::Archive(date) => with_result(draft, attempt, date, around),
        Source::OwnGame(..) => draft,
        _ => draft.row([share::button(DeepLink::Try(attempt.puzzle.rules, attempt.puzzle.position), around.room)]),
    }
}

fn crowd(Crowd { solved, with_no_slip }: Crowd) -> Option<Text> {
    let percent = || (100 * with_no_slip + solved / 2) / solved;
    (solved >= SMALLEST_CROWD).then(|| say!("puzzle-crowd", count = solved, percent = percent()))
}

/// It has a square for each move, and gives away no move.
pub fn result_to_share(attempt: &Attempt, date: Date) -> Text {
    let result = parts::tally(attempt.tries, attempt.hinted, attempt.streak);
    let square = |mark| match mark {
        Mark::AtOnce => '🟩',
        Mark::AfterASlip => '🟨',
        Mark::WithAHint => '💡',
    };
    let squares: String = attempt.marks().map(square).collect();
    Text::joined([say!("puzzle-share-line", number = parts::number(date), result = result), squares.into()], "\n")
}

fn with_result(draft: Draft, attempt: &Attempt, date: Date, around: &Surroundings<'_>) -> Draft {
    let (words, link) = (result_to_share(attempt, date), DeepLink::Day(date));
    draft
        .line("")
        .line(say!("puzzle-share"))
        .line(words.clone())
        .lines(share::way_in(link, around.room))
        .row([share::button_with(link, words, around.room)])
}

fn tomorrow(draft: Draft, attempt: &Attempt, around: &Surroundings<'_>) -> Draft {
    let next = attempt.expires_at.map(|closing| closing - GRACE).filter(|&next| next > around.now);
    // Offer the current hour, which suits the solver even if the chat's time zone is wrong.
    let hour = around.zone.clocks_at(around.now).strftime("%H:00").to_string();
    let subscribe = button(say!("button-every-day"), Action::Run(CommandName::Daily, hour));
    draft
        .line("")
        .line(say!("puzzle-streak", count = attempt.streak))
        .line(next.map_or_else(
            || say!("puzzle-next-is-out"),
            |at| say!("puzzle-next", moment = Text::Moment { at, within: DAY }),
        ))
        .row(next.is_none().then(phrases::puzzle_button))
        .row((around.room.is_private() && !around.has_schedule).then_some(subscribe))
}
