use crate::{
    app::{
        request::{Handled, Request, access, refuse},
        tx::Tx,
    },
    view::say,
};

/// Refuses unless the actor may begin a game here for the whole chat.
pub async fn may_begin(tx: &mut Tx<'_>, request: &Request) -> Handled<()> {
    if request.here.preferences.is_together_off {
        return refuse(say!("refuse-together-off"));
    }
    access::may_begin(tx, request, request.here.id).await?;
    if request.is_shut_out {
        return refuse(say!("refuse-together-shut-out"));
    }
    if tx.db.game_by_vote_in(request.here.id).await?.is_some() {
        return refuse(say!("refuse-together-under-way"));
    }
    Ok(())
}
