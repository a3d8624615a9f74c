//! The Live board button, where it cannot open the page by itself.

use crate::{
    app::{
        changes::Topic,
        input::which_game,
        request::{AnswerAt, Handled, Request, refuse, unknown_button},
        tx::Tx,
    },
    chat::{DeepLink, Scene},
    domain::{MINUTE, ids::PassId},
    store::Pass,
    view::{live_board, say},
};

const MINUTES_TO_OPEN_A_LINK: i64 = 15;

/// Answers the actor alone with a way to open `scene`. Whether they may see a puzzle or a review is asked when it opens.
pub async fn lead_to(tx: &mut Tx<'_>, request: &Request, scene: Scene) -> Handled {
    let links = request.live_links.as_ref().ok_or_else(|| say!("refuse-no-live-board"))?;
    request.require_privacy(DeepLink::Live(scene))?;
    if request.room().has_mini_apps() {
        let address = links.mini_app(scene).ok_or_else(|| say!("refuse-no-live-board"))?;
        return Ok(request.page(live_board::mini_app(address), AnswerAt::Foot));
    }
    let me = request.actor()?.person.id;
    let scene = match scene {
        Scene::Game(id) => match which_game::load(tx, request, id).await? {
            game if game.side_of(me).is_some() => scene,
            game if game.voting.is_some() => return refuse(unknown_button()),
            game if !game.is_live() => return refuse(say!("refuse-game-over")),
            _ => {
                let address = links.with_key(Scene::Watch(links.watch_key(id, request.here.id)));
                return Ok(request.page(live_board::link_to_watch(address), AnswerAt::Foot));
            }
        },
        Scene::Invitation(id) => which_game::own_invitation(tx, request, id).await.map(|_| scene)?,
        Scene::Watch(_) => return refuse(unknown_button()),
        scene => scene,
    };
    let pass = Pass {
        id: PassId::default(),
        is_link: true,
        person: me,
        room: request.here.id,
        scene,
        locale: request.app_language.map(|language| language.code().to_owned()),
        expires_at: tx.now + MINUTES_TO_OPEN_A_LINK * MINUTE,
    };
    let secret = tx.new_secret();
    tx.db.add_pass(pass, &secret, 0).await?;
    tx.note_change(Topic::Passes(me));
    Ok(request.page(live_board::link_to_play(links.with_key(secret), MINUTES_TO_OPEN_A_LINK), AnswerAt::Foot))
}
