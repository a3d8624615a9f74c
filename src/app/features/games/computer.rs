//! Starting a game against the computer.

use crate::{
    app::{
        input::{options, terms, which_game},
        lifecycle::{game, start},
        request::{AnswerAt, Handled, Request, access, fair_play, limits, unknown_button},
        tables,
        tx::Tx,
    },
    chat::{Command, DeepLink, Reviewed},
    domain::games::{ChatGame, Format, Player, Seat},
    rules::{Game, Position, RuleSet, Side},
    solver::{Level, Value},
};

pub async fn typed(tx: &mut Tx<'_>, request: &Request, command: &Command) -> Handled {
    let asked = request.read(command, options::read)?;
    let rules = asked.rules.or(request.here.preferences.rules).unwrap_or(Format::Game.usual_rules());
    let start = terms::choose_start(request, command, rules, asked.start, Format::Game.usual_start())?;
    let position = start::deal(tx, rules, start)?;
    let side = match asked.side {
        Some(side) => side.unwrap_or_else(|| start::random_side(tx)),
        None => winning_side(rules, position)?.unwrap_or(Side::White),
    };
    let game = prepare(tx, request, rules, position, side, asked.level.unwrap_or(Level::Medium)).await?;
    show_new(tx, request, ChatGame { dealt: start::if_dealt(start), ..game }).await
}

pub async fn begin(
    tx: &mut Tx<'_>,
    request: &Request,
    rules: RuleSet,
    start: Position,
    side: Side,
    level: Level,
) -> Handled {
    let game = prepare(tx, request, rules, start, side, level).await?;
    show_new(tx, request, game).await
}

/// A game with the actor on `side`, not stored yet, unless they may not begin it here.
async fn prepare(
    tx: &mut Tx<'_>,
    request: &Request,
    rules: RuleSet,
    start: Position,
    side: Side,
    level: Level,
) -> Handled<ChatGame> {
    let me = request.actor()?.person.clone();
    access::may_begin(tx, request, request.here.id).await?;
    // Check fair play before offering the link, since the side in it would reveal who wins.
    fair_play::check(tx, request, &[start]).await?;
    if request.here.preferences.is_quiet {
        request.in_private(DeepLink::Play(rules, start, side, level))?;
    }
    limits::check_games(tx, &me).await?;
    let [own, other] =
        [Player::Person(me), Player::Computer(level)].map(|player| Seat::new(player, request.here.id, tx.now));
    let game = ChatGame::new(request.here.id, Game::new(rules, start), (own, side), other);
    Ok(ChatGame { is_hidden: request.hides_games(), ..game })
}

async fn show_new(tx: &mut Tx<'_>, request: &Request, new: ChatGame) -> Handled {
    let game = game::begin(tx, new, &[]).await?;
    request.show_board(tx, &game, AnswerAt::Foot).await
}

/// Starts a game against the computer from a finished game's position after `ply` plies.
pub async fn play_on(tx: &mut Tx<'_>, request: &Request, reviewed: Reviewed, ply: u8) -> Handled {
    let game = match reviewed {
        Reviewed::Game(id) => which_game::finished(tx, request, id).await?,
        Reviewed::Shared(_) => which_game::to_study(tx, request, reviewed).await?,
    };
    let position =
        game.play.positions().get(usize::from(ply)).copied().filter(|at| !at.is_stuck()).ok_or_else(unknown_button)?;
    let side = game.side_of(request.actor()?.person.id).unwrap_or(position.turn());
    let level = game.computer().map_or(Level::Perfect, |(_, level)| level);
    begin(tx, request, game.play.rules(), position, side, level).await
}

/// Starts a game against the computer from an analysed position, with the actor to move.
pub async fn play_from(tx: &mut Tx<'_>, request: &Request, rules: RuleSet, position: Position) -> Handled {
    let position = Some(position).filter(|position| !position.is_stuck()).ok_or_else(unknown_button)?;
    begin(tx, request, rules, position, position.turn(), Level::Perfect).await
}

/// Plays again at `level`. The actor gets the winning side, or swaps from `side` if it is a draw.
pub async fn rematch(tx: &mut Tx<'_>, request: &Request, game: &ChatGame, side: Side, level: Level) -> Handled {
    let rules = game.play.rules();
    let start = start::deal(tx, rules, game.start_of_rematch())?;
    let new_side = winning_side(rules, start)?.unwrap_or(!side);
    let is_same_level = *game.player(!side) == Player::Computer(level);
    let earlier_score = is_same_level.then(|| game.running_score().reseated(side, new_side));
    let new = prepare(tx, request, rules, start, new_side, level).await?;
    let new = game::begin(tx, ChatGame { dealt: game.dealt, earlier_score, ..new }, &[]).await?;
    game::link_rematch(tx, game.id, new.id).await?;
    request.show_board(tx, &new, AnswerAt::Foot).await
}

fn winning_side(rules: RuleSet, position: Position) -> anyhow::Result<Option<Side>> {
    Ok(match tables::table(rules)?.value(position).within(Game::MAX_PLIES) {
        Value::Win(_) => Some(position.turn()),
        Value::Loss(_) => Some(!position.turn()),
        Value::Draw => None,
    })
}
