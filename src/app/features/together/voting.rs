//! Casting a vote, by a tap or a typed move.

use crate::{
    app::{
        input::{typed_move, which_game},
        lifecycle::together::ballots,
        request::{AnswerAt, Handled, Request, access, refuse, unknown_button},
        tx::Tx,
    },
    chat::{Command, CommandName},
    domain::{
        games::ChatGame,
        ids::{GameId, Revision},
    },
    rules::Move,
    store::Subject,
    view::{phrases, say, together},
};

pub async fn press(tx: &mut Tx<'_>, request: &Request, id: GameId, revision: Revision, slide: Move) -> Handled {
    let game = Some(which_game::load(tx, request, id).await?)
        .filter(|game| game.voting.is_some())
        .ok_or_else(unknown_button)?;
    if game.revision == revision && game.is_live() {
        return cast(tx, request, &game, slide).await;
    }
    // A revision from the future means that the database has been restored.
    let is_restored = revision > game.revision;
    let reason = if is_restored { say!("refuse-restored") } else { say!("refuse-vote-closed") };
    if is_restored || request.here.is_dormant {
        return Ok(request.show(tx, Subject::Game(id), AnswerAt::Pressed).await?.and(request.notice(reason)));
    }
    refuse(reason)
}

/// `/move`, `/board` and the other commands of a board, from someone who has no game of their own here.
pub async fn typed(tx: &mut Tx<'_>, request: &Request, command: &Command, game: &ChatGame) -> Handled {
    match command.name {
        CommandName::Move if !command.text().is_empty() => {
            if !request.has_private_notices() {
                return refuse(say!("refuse-vote-typed"));
            }
            require_turn(request, game)?;
            let slide = typed_move::resolve(request, command, game.play.position(), game.play.rules())?;
            cast(tx, request, game, slide).await
        }
        CommandName::Move | CommandName::Board => bring(tx, request, game).await,
        _ => refuse(say!("refuse-vote-help")),
    }
}

/// Answers with the chat's board, at the foot.
pub async fn bring(tx: &mut Tx<'_>, request: &Request, game: &ChatGame) -> Handled {
    if let Some(mut ballot) = tx.db.ballot(game.id).await? {
        ballot.note_raised(tx.now);
        tx.db.save_ballot(game, ballot).await?;
    }
    request.show(tx, Subject::Game(game.id), AnswerAt::Foot).await
}

fn require_turn(request: &Request, game: &ChatGame) -> Handled<()> {
    if game.side_voting_in(request.here.id).ok_or_else(unknown_button)? != game.turn() {
        return refuse(say!("refuse-not-your-turn", name = phrases::player(game.player(game.turn()))));
    }
    Ok(())
}

async fn cast(tx: &mut Tx<'_>, request: &Request, game: &ChatGame, slide: Move) -> Handled {
    let (me, position, rules) = (request.actor()?.person.id, game.play.position(), game.play.rules());
    require_turn(request, game)?;
    access::refuse_if_barred(tx, request, &request.here).await?;
    position.play(rules, slide).ok_or_else(|| typed_move::illegal(slide, position, rules))?;
    let (voting, mut ballot) = game.voting.zip(tx.db.ballot(game.id).await?).ok_or_else(unknown_button)?;
    if voting.leg.is_some()
        && tx.db.team_of_voter(game.id, me).await?.is_some_and(|team| team != game.team(game.turn()))
    {
        return refuse(say!("refuse-vote-other-side"));
    }
    if tx.db.cast_vote(game, me, slide).await? {
        ballot.add_voter(voting.clock, tx.now);
        ballots::save(tx, game, ballot).await?;
    }
    Ok(request.notice(together::vote_taken(slide, ballot.due_at - tx.now)))
}
