use crate::{
    chat::{Action, DeepLink, Reviewed, Room, StudyAction},
    rules::{Game, Move, Position, RuleSet},
    solver::{Table, Value},
    view::{Draft, Playable, Text, button, phrases, share, taps},
};

/// Who wins a position with best play, in a game that has `plies_left` before its limit.
pub fn verdict(position: Position, value: Value, plies_left: usize) -> Text {
    let mover = position.turn();
    let wins = |side, moves| {
        let side = phrases::side(side);
        match value.is_out_of_reach(plies_left) {
            true => say!("verdict-out-of-reach", side = side, moves = moves),
            false => say!("verdict-win", side = side, moves = moves),
        }
    };
    match value {
        Value::Loss(0) => say!("verdict-stuck", loser = phrases::side(mover), winner = phrases::side(!mover)),
        Value::Win(0) => say!("verdict-stuck-wins", winner = phrases::side(mover)),
        Value::Loss(1) => say!("verdict-must-trap", winner = phrases::side(!mover)),
        Value::Win(plies) => wins(mover, phrases::own_moves(plies)),
        Value::Loss(plies) => wins(!mover, phrases::own_moves(plies - 1)),
        Value::Draw => say!("verdict-draw"),
    }
}

/// The position that an analysis began from.
#[derive(Clone, Copy, Debug)]
pub enum Root {
    Position(Position),
    /// The position in a reviewed game after this many plies.
    Review(Reviewed, u8),
}

/// What had to be guessed, because the user's text did not say.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Assumed {
    pub rules: bool,
    pub turn: bool,
    /// The text held several boards.
    pub board: bool,
}

impl Assumed {
    pub fn lines(self, position: Position, rules: RuleSet) -> impl Iterator<Item = Text> {
        let lines = [
            self.board.then(|| say!("assumed-board")),
            self.turn.then(|| say!("assumed-turn", side = phrases::side(position.turn()))),
            self.rules.then(|| say!("assumed-rules", rules = rules)),
        ];
        lines.into_iter().flatten()
    }
}

pub fn which_rules(current: RuleSet, position: Position) -> Draft {
    let choice = |rules| button(rules, Action::Analyze(rules, position, position));
    Draft::from(say!("analysis-heading", rules = current).bold())
        .line(Text::Grid(position))
        .line(say!("side-to-move", side = phrases::side(position.turn())))
        .lines(phrases::rule_sets())
        .rows_of(2, RuleSet::NORMAL.into_iter().flat_map(|rules| [rules, rules.misere()]).map(choice))
}

pub fn analysis(board: Playable, root: Root, assumed: Assumed, table: &Table, room: &Room) -> Draft {
    let Playable { position, rules, last } = board;
    let (value, moves) = (table.value(position), table.move_values(position));
    let line = |&(slide, value): &(Move, Value)| {
        let counter = Text::joined([" · ".into(), taps::counter_of(slide)], "").if_tapped();
        let outlook = match value.is_out_of_reach(Game::MAX_PLIES) {
            true => say!("outlook-out-of-reach", outlook = phrases::outlook(value)),
            false => phrases::outlook(value),
        };
        Text::joined([slide.into(), " ".into(), outlook, counter], "")
    };
    let walk = |slide| match (root, position.play(rules, slide).unwrap_or(position)) {
        (Root::Position(root), next) => Action::Walk(rules, next, root, slide),
        (Root::Review(reviewed, ply), next) => Action::Explore(reviewed, ply, next, slide),
    };
    let back = match root {
        Root::Position(root) => {
            vec![(position != root).then(|| button(say!("button-start-over"), Action::Analyze(rules, root, root)))]
        }
        Root::Review(reviewed, ply) => vec![
            last.map(|_| button(say!("button-start-over"), Action::Study(reviewed, ply, StudyAction::Analyze))),
            Some(button(say!("button-review"), Action::Study(reviewed, ply, StudyAction::Review))),
        ],
    };
    let turned = position.with_turn(!position.turn());
    let changes = [
        assumed.turn.then(|| {
            button(
                say!("button-other-turn", side = phrases::side(turned.turn())),
                Action::Analyze(rules, turned, turned),
            )
        }),
        assumed.rules.then(|| button(say!("button-other-rules"), Action::WhichRules(rules, position))),
    ];
    let play_on = (!moves.is_empty()).then(|| button(say!("button-play-on"), Action::PlayFrom(rules, position)));
    Draft::from(say!("analysis-heading", rules = rules).bold())
        .line(if moves.is_empty() { Text::Grid(position) } else { Text::board(position) })
        .lines(assumed.lines(position, rules))
        .lines(phrases::misere_goal(rules))
        .line(verdict(position, value, Game::MAX_PLIES))
        .lines((!moves.is_empty()).then(|| say!("analysis-to-move", side = phrases::side(position.turn()))))
        .lines(moves.iter().map(line))
        .line(say!("analysis-position", position = Text::from(position.to_string()).code()))
        .own_moves(board, walk)
        .row(changes.into_iter().chain(back).flatten())
        .row(play_on.into_iter().chain([share::button(DeepLink::Analysis(rules, position), room)]))
}

pub fn hint(best: Move, value: Value, is_the_end_out_of_reach: bool) -> Draft {
    let advice = match value {
        Value::Loss(_) => say!("hint-lost", move = best),
        _ => say!("hint", move = best, outlook = phrases::outlook(value)),
    };
    Draft::from(advice).lines(is_the_end_out_of_reach.then(|| say!("hint-out-of-reach"))).line(taps::where_to(best))
}
