//! Checking what Telegram tells a Mini App about its reader.

use std::collections::BTreeMap;

use hmac::{Hmac, KeyInit, Mac};
use sha2::Sha256;
use url::form_urlencoded;

use crate::{
    app::MiniAppLaunch,
    chat::{Platform, Room, RoomKind, Scene},
    platform::{
        Secret,
        telegram::{incoming, update},
    },
};

/// Reads `tgWebAppData`. `None` unless Telegram signed it for the bot with that token. `opened` is the scene in a private
/// chat's button. With no scene at all, as from the bot's profile, it opens the ladder.
pub fn read_launch(data: &str, opened: Option<&str>, token: &Secret) -> Option<MiniAppLaunch> {
    let mut fields: BTreeMap<_, _> = form_urlencoded::parse(data.as_bytes()).collect();
    let hash = hex::decode(fields.remove("hash")?.as_bytes()).ok()?;
    let signed: Vec<_> = fields.iter().map(|(name, value)| format!("{name}={value}")).collect();
    let mac = |key: &[u8], text: &str| Hmac::<Sha256>::new_from_slice(key).ok().map(|mac| mac.chain_update(text));
    let secret = mac(b"WebAppData", token.expose())?.finalize().into_bytes();
    mac(&secret, &signed.join("\n"))?.verify_slice(&hash).ok()?;

    let user: update::User = serde_json::from_str(fields.get("user")?).ok()?;
    let scene = opened.or(fields.get("start_param").map(AsRef::as_ref));
    Some(MiniAppLaunch {
        private_chat: Room::whole_chat(Platform::Telegram, RoomKind::Private, user.id),
        signed_at: fields.get("auth_date")?.parse().ok()?,
        scene: scene.map_or(Ok(Scene::Ladder), str::parse).ok()?,
        user: incoming::user(&user),
        locale: user.language_code,
    })
}
