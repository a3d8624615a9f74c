//! Small phrases and buttons that many views share.

use super::{Draft, DraftButton, Text, Topic, Vocabulary, Word, button};
use crate::{
    chat::{Action, ButtonTarget, CommandName, Room},
    domain::{
        DAY, HOUR, MINUTE,
        games::{ChatGame, Player, RunningScore},
        people::Experience,
        time::Clock,
    },
    rules::{Move, Position, RuleSet, Side, Start},
    solver::{KeyMoves, Level, Value},
};

pub fn player(player: &Player) -> Text {
    match player {
        Player::Person(person) => person.into(),
        Player::Computer(level) => say!("computer", level = self::level(*level)),
        Player::Ladder(_) => say!("ladder-computer"),
        Player::Chat(None) => say!("this-chat"),
        Player::Chat(Some(alias)) => Text::quoted(alias),
    }
}

/// A player's name with their counter.
pub fn seat(game: &ChatGame, side: Side) -> Text {
    Text::joined([player(game.player(side)), Text::Counter(side)], " ")
}

pub fn pairing(game: &ChatGame) -> Text {
    say!("pairing", white = seat(game, Side::White), black = seat(game, Side::Black), rules = game.play.rules())
}

/// The heading of a game on the ladder.
pub fn rung(game: &ChatGame) -> Option<Text> {
    game.rung().map(|rung| say!("ladder-rung", rung = rung.number()).bold())
}

/// A score between two names, as in `Ann 2–1 Bob`.
pub fn score(white: Text, score: RunningScore, black: Text) -> Text {
    Text::joined([white, Text::joined(Side::ALL.map(|side| half_points(score.of(side))), "–"), black], " ")
}

pub fn key_moves(count: KeyMoves) -> Text {
    say!("key-moves", found = count.found, faced = count.faced)
}

pub fn side(side: Side) -> Text {
    Text::Side(side)
}

pub fn level(level: Level) -> Text {
    say!("level", level = level.name())
}

pub fn how_counters_move(rules: RuleSet) -> Text {
    say!("how-counters-move", rules = rules.normal().name(), hole = Text::Hole)
}

/// One line for someone who is new to a rule set: how a line of counters slides, and the goal unless they know it.
pub fn what_is_new(rules: RuleSet, experience: Experience) -> Option<Text> {
    let sliding = (rules.normal() != RuleSet::Classic).then(|| how_counters_move(rules));
    let goal = misere_goal(rules).or(experience.is_none().then(|| say!("board-goal")));
    (sliding.is_some() || goal.is_some()).then(|| Text::joined(sliding.into_iter().chain(goal), " "))
}

/// A line for each way of sliding, and one for misère.
pub fn rule_sets() -> impl Iterator<Item = Text> {
    RuleSet::all().map(how_counters_move).chain([say!("rules-misere")])
}

/// The line that states the misère goal. It reverses what players have learnt, so every misère screen shows it.
pub fn misere_goal(rules: RuleSet) -> Option<Text> {
    rules.is_misere().then(|| say!("misere-goal").bold())
}

pub fn legal_moves(position: Position, rules: RuleSet) -> Text {
    let in_words = |slide: Move| {
        let count = (slide.count() > 1).then(|| usize::from(slide.count()).into());
        Text::joined([Text::Word(Word::Direction(slide.direction()))].into_iter().chain(count), "")
    };
    Text::joined(position.moves(rules).map(|slide| Text::joined([slide.into(), in_words(slide)], " ")), ", ")
}

/// Converts plies to one side's moves, which is how players count.
pub fn own_moves(plies: u16) -> usize {
    usize::from(plies).div_ceil(2)
}

/// What a move leads to with best play.
pub fn outlook(value: Value) -> Text {
    match value {
        Value::Win(plies) => say!("outlook-win", moves = own_moves(plies)),
        Value::Loss(plies) => say!("outlook-loss", moves = own_moves(plies)),
        Value::Draw => say!("outlook-draw"),
    }
}

/// A clock as it can be typed back.
pub fn clock(clock: Clock) -> Text {
    match clock {
        Clock::PerMove(seconds) => length(seconds),
        Clock::WholeGame(_) => clock.to_string().into(),
    }
}

/// A clock with what it means.
pub fn clock_in_full(clock: Clock) -> Text {
    let Clock::WholeGame(whole) = clock else { return say!("clock-a-move", time = self::clock(clock)) };
    let (clock, time) = (self::clock(clock), say!("minutes", count = whole.minutes()));
    match whole.increment() {
        0 => say!("clock-whole-game", clock = clock, time = time),
        seconds => {
            say!("clock-with-increment", clock = clock, time = time, increment = say!("seconds", count = seconds))
        }
    }
}

/// Both sides' time as of the last move, if the clock is for the whole game.
pub fn times(game: &ChatGame) -> Option<Text> {
    let times = game.times.as_ref()?;
    let of = |side| {
        let seconds = times.of(side).left / 1000;
        Text::joined([Text::Counter(side), format!("{}:{:02}", seconds / MINUTE, seconds % MINUTE).into()], " ")
    };
    Some(Text::joined(["⏳".into(), Text::joined(Side::ALL.map(of), " · ")], " "))
}

/// A length of time, in the largest unit that fits it exactly.
pub fn length(seconds: i64) -> Text {
    match seconds {
        seconds if seconds % DAY == 0 => say!("days", count = seconds / DAY),
        seconds if seconds % HOUR == 0 => say!("hours", count = seconds / HOUR),
        seconds if seconds % MINUTE == 0 => say!("minutes", count = seconds / MINUTE),
        seconds => say!("seconds", count = seconds),
    }
}

/// A rule set, start, clock or other option, from the form that buttons carry to the one that the reader would type.
pub fn option(word: &str) -> Text {
    match (word.parse::<RuleSet>(), word.parse::<Clock>()) {
        (Ok(rules), _) => rules.into(),
        (_, Ok(Clock::PerMove(seconds))) if seconds % DAY == 0 => {
            say!("clock-short", count = seconds / DAY, unit = "days")
        }
        (_, Ok(Clock::PerMove(seconds))) if seconds % HOUR == 0 => {
            say!("clock-short", count = seconds / HOUR, unit = "hours")
        }
        (_, Ok(Clock::PerMove(seconds))) if seconds % MINUTE == 0 => {
            say!("clock-short", count = seconds / MINUTE, unit = "minutes")
        }
        _ => {
            Vocabulary::default().meaning(Topic::Game, word).cloned().map_or_else(|| word.to_owned().into(), Text::Word)
        }
    }
}

pub fn start(start: Start) -> Text {
    match start {
        Start::At(position) if Position::chequered(position.hole()) == Some(position) => {
            say!("start-hole", square = position.hole().to_string())
        }
        Start::At(_) => say!("start-position"),
        Start::Shuffle => say!("start-shuffle"),
        Start::Fair => say!("start-fair"),
    }
}

pub fn half_points(halves: usize) -> Text {
    match (halves / 2, halves % 2) {
        (0, 1) => "½".into(),
        (whole, 1) => format!("{whole}½").into(),
        (whole, _) => whole.into(),
    }
}

pub fn challenge_button() -> DraftButton {
    button(say!("button-challenge"), Action::run(CommandName::Challenge))
}

/// Runs `/challenge`, labelled for a private chat, where it makes an invitation to pass on.
pub fn friend_button() -> DraftButton {
    button(say!("button-friend"), Action::run(CommandName::Challenge))
}

pub fn seek_button() -> DraftButton {
    button(say!("button-seek"), Action::run(CommandName::Seek))
}

pub fn seek_again_button(words: String) -> DraftButton {
    button(say!("button-seek-again"), Action::Run(CommandName::Seek, words))
}

pub fn inline_button(room: &Room, words: String) -> Option<DraftButton> {
    room.has_inline_play().then(|| DraftButton::new(say!("button-inline"), ButtonTarget::InlinePlay(words)))
}

pub fn play_now_button() -> DraftButton {
    button(say!("button-play-now"), Action::run(CommandName::Ladder))
}

pub fn together_button() -> DraftButton {
    button(say!("button-together"), Action::run(CommandName::Together))
}

pub fn add_to_group_button(room: &Room) -> Option<DraftButton> {
    room.has_links().then(|| DraftButton::new(say!("button-add-to-group"), ButtonTarget::AddToGroup))
}

pub fn play_button() -> DraftButton {
    button(say!("button-play"), Action::run(CommandName::Play))
}

pub fn misere_button() -> DraftButton {
    button(say!("button-misere"), Action::Run(CommandName::Play, RuleSet::ConvoyMisere.name().to_owned()))
}

pub fn puzzle_button() -> DraftButton {
    button(say!("button-puzzle"), Action::run(CommandName::Puzzle))
}

pub fn run_button() -> DraftButton {
    button(say!("button-run"), Action::run(CommandName::Run))
}

pub fn learn_button() -> DraftButton {
    button(say!("button-learn"), Action::run(CommandName::Learn))
}

/// Adds buttons that begin a game, for a refusal that found no game.
pub fn with_ways_to_begin(reason: Text, room: &Room) -> Draft {
    match room.is_private() {
        true => Draft::from(reason).row([friend_button(), seek_button()]).row([play_button()]),
        false => Draft::from(reason).row([play_button(), challenge_button()]),
    }
}

/// The last move, and the one before if the computer answered it at once.
pub fn last_moves(game: &ChatGame) -> impl Iterator<Item = Text> {
    let computer_moved_last = game.computer().is_some_and(|(side, _)| side != game.turn());
    let skipped = game.play.moves().len().saturating_sub(if computer_moved_last { 2 } else { 1 });
    game.play
        .moves()
        .iter()
        .zip(game.play.positions())
        .skip(skipped)
        .map(|(&slide, before)| say!("board-slid", name = player(game.player(before.turn())), move = slide))
}
