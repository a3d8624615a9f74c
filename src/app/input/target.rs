use crate::{
    app::{
        request::{Handled, Request, refuse},
        tx::Tx,
    },
    chat::{Command, Target, User},
    domain::people::Profile,
    view::say,
};

/// The one person whom a command mentions, or else replies to.
pub fn named(command: &Command) -> Handled<Option<&Target>> {
    if command.mentions.windows(2).any(|pair| pair[0] != pair[1]) {
        return refuse(say!("refuse-two-opponents"));
    }
    Ok(command.mentions.first().or(command.reply_to.as_ref().and_then(|(_, author)| author.as_ref())))
}

pub async fn known_player(tx: &mut Tx<'_>, request: &Request, target: &Target) -> Handled<Profile> {
    let found = match target {
        Target::User(user) => tx.db.profile_by_account(request.room().platform, &user.id).await?,
        Target::Handle(handle) => tx.db.profile_by_handle(handle).await?,
        Target::ThisBot | Target::OtherBot => return refuse(say!("refuse-bot-stats")),
    };
    Ok(found.ok_or_else(|| say!("refuse-unknown-player"))?)
}

/// Finds or adds someone who was mentioned here.
pub async fn meet(tx: &mut Tx<'_>, request: &Request, user: &User) -> anyhow::Result<Profile> {
    let key = tx.new_key();
    let met = tx.db.meet(request.room().platform, user, key, tx.now).await?;
    tx.db.note_nickname(met.person.id, &request.here, user).await?;
    Ok(met)
}
