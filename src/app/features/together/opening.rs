use super::{chats, permission, voting};
use crate::{
    app::{
        input::options::{self, Options},
        lifecycle::{start, together::turns},
        request::{AnswerAt, Handled, Origin, Request, refuse},
        tx::Tx,
    },
    chat::Command,
    domain::{
        games::{ChatGame, Player, Seat, Voting},
        time::VoteClock,
        together::Against,
    },
    rules::Side,
    store::Subject,
    view::{Draft, phrases, say},
};

/// Begins the chat's game, or brings the one under way to the foot.
pub async fn typed(tx: &mut Tx<'_>, request: &Request, command: &Command) -> Handled {
    let asked = request.read(command, options::read)?;
    if request.room().is_private() {
        return refuse(Draft::from(say!("refuse-together-alone")).row([phrases::play_now_button()]));
    }
    let Some(game) = tx.db.game_by_vote_in(request.here.id).await? else {
        permission::may_begin(tx, request).await?;
        let clock = asked.vote_clock.unwrap_or_default();
        return match asked.against.unwrap_or(Against::Computer) {
            Against::Computer => begin(tx, request, clock).await,
            Against::Chat => chats::invite(tx, request, clock).await,
        };
    };
    // Many members may press one button at once, and each must not post the board again.
    let is_typed = matches!(request.origin, Origin::Typed);
    let board = tx.db.post_of(request.here.id, Subject::Game(game.id)).await?;
    if !is_typed && board.is_some_and(|board| board.is_in_sight(tx.now)) {
        return refuse(say!("refuse-together-under-way"));
    }
    let board = voting::bring(tx, request, &game).await?;
    Ok(match is_typed && asked != Options::default() {
        true => board.and(request.notice(say!("refuse-together-under-way"))),
        false => board,
    })
}

async fn begin(tx: &mut Tx<'_>, request: &Request, clock: VoteClock) -> Handled {
    let (here, rung) = (request.here.id, tx.db.climb_of_chat(request.here.id).await?.rung);
    let [own, other] = [Player::Chat(None), Player::Ladder(rung)].map(|player| Seat::new(player, here, tx.now));
    let game = ChatGame::new(here, start::deal_rung(tx, rung)?, (own, Side::White), other);
    let id = turns::begin(tx, ChatGame { voting: Some(Voting { clock, leg: None }), ..game }).await?;
    request.show(tx, Subject::Game(id), AnswerAt::Foot).await
}
