//! One of each kind of message, drawn by the real screens for made-up players, so that an operator can try a chat.

use anyhow::Result;

use super::{
    Draft, Language, Style, board,
    board::{ClockFace, Viewpoint},
    button, invitation, lesson, replay, standings,
    standings::Leaderboard,
};
use crate::{
    chat::{Action, ButtonTarget, Message, Room},
    domain::{
        Timestamp,
        coaching::Step,
        competition::{Contest, Entry, Period},
        games::{ChatGame, Ending, Format, Player, Seat, Terms, Victory},
        ids::{AccountId, PersonId, RoomId},
        people::Person,
        rooms::Controls,
        time::Clock,
    },
    rules::{Game, Position, RuleSet, Side, Start},
};

const ROOM: RoomId = RoomId(1);
const RULES: RuleSet = RuleSet::Classic;

pub struct Sample {
    /// The sample's description, for the operator.
    pub kind: String,
    pub message: Message,
    pub change: Option<Change>,
}

/// What the bot would later do to a real message of a sample's kind.
pub enum Change {
    Edit(Box<Message>),
    RemoveButtons,
}

pub fn samples(room: &Room, now: Timestamp) -> Result<Vec<Sample>> {
    let tapped = Style::plain(Language::default());
    let arrows = Style { controls: Controls::Arrows, ..tapped.clone() };
    let board = |game: &ChatGame| {
        board::board(
            game,
            None,
            ClockFace::Until(now + Clock::DAY.seconds_a_move()),
            Default::default(),
            Viewpoint { id: ROOM, room },
        )
    };
    let (begun, moved) = (game(0, now)?, game(1, now)?);
    let [timed, timed_and_moved] = [&begun, &moved].map(|game| ChatGame { clock: Some(Clock::DAY), ..game.clone() });
    let over = ChatGame { ending: Some(Ending::Won(Side::White, Victory::Resignation)), ..game(3, now)? };
    let terms =
        Terms { format: Format::Game, rules: RULES, start: Start::At(Position::CENTRE), side: None, clock: Clock::DAY };
    let offer = invitation::offer(&person(1, "Ada"), terms, [Action::Rehearsal(0), Action::Rehearsal(1)]);
    let replay = replay::replay(&over, None).row([button(say!("button-review"), Action::Review(over.id))]);

    let edited = |kind: &str, style: &Style, first, second| {
        let message = inert(style, first);
        let edit = Message { follows_taps: message.is_tapped(), ..inert(style, second) };
        Sample { kind: kind.to_owned(), message, change: Some(Change::Edit(Box::new(edit))) }
    };
    let with_file = |kind: &str, draft| Sample {
        kind: kind.to_owned(),
        message: inert(&tapped, draft),
        change: Some(Change::RemoveButtons),
    };
    let in_language = |language: Language| Sample {
        kind: format!("a board in {} ({})", language.name(), language.code()),
        message: inert(&Style::plain(language), board(&timed)),
        change: None,
    };
    let kinds = [
        edited("a tapped board", &tapped, board(&begun), board(&moved)),
        edited("an arrow board", &arrows, board(&begun), board(&moved)),
        edited("a deadline", &arrows, board(&timed), board(&timed_and_moved)),
        edited("an invitation that becomes a board", &tapped, offer, board(&begun)),
        edited("a board that becomes a result", &tapped, board(&moved), board(&over)),
        edited("a table with shared places", &tapped, table(Period::Week, room), table(Period::Month, room)),
        with_file("a picture", lesson::reading(Step::Dominoes)),
        with_file("a replay", replay),
    ];
    Ok(kinds.into_iter().chain(Language::all().map(in_language)).collect())
}

/// Finishes a screen with a line that says that it is a rehearsal, and with buttons that only repeat that.
fn inert(style: &Style, draft: Draft) -> Message {
    let mut message = style.finish(draft.line(say!("rehearsal")));
    for (button, number) in message.rows.iter_mut().flatten().zip(0..) {
        button.target = ButtonTarget::Action(Action::Rehearsal(number));
    }
    message
}

fn person(id: i64, name: &str) -> Person {
    Person { id: PersonId(id), name: name.to_owned(), account: Some(AccountId::new(id)), username: None }
}

/// A game of `plies` plies, in which each side always plays its first legal move.
fn game(plies: usize, now: Timestamp) -> Result<ChatGame> {
    let mut play = Game::new(RULES, Position::CENTRE);
    while let Some(slide) = play.position().moves(RULES).next().filter(|_| play.moves().len() < plies) {
        play.play(slide)?;
    }
    let seat = |id, name| Seat::new(Player::Person(person(id, name)), ROOM, now);
    Ok(ChatGame::new(ROOM, play, (seat(1, "Ada"), Side::White), seat(2, "Ben")))
}

fn table(period: Period, room: &Room) -> Draft {
    let entry = |(id, (place, name, score))| Entry { place, person: person(id, name), score, effort: 3 };
    let entries: Vec<_> = (1..).zip([(1, "Ada", 4), (1, "Ben", 4), (1, "Cai", 4), (4, "Dev", 0)]).map(entry).collect();
    let (contest, length) = (Contest::Games, entries.len() as i64);
    let table = Leaderboard { contest, period, page: 0, length, entries, own: None, is_open: false, linked: None };
    standings::leaderboard(&table, room)
}
