//! Finding out whether `WEB_URL` leads to this bot.

use std::{sync::Arc, time::Duration};

use anyhow::Result;
use axum::http::HeaderName;
use sha2::{Digest, Sha256};
use url::Url;

use crate::platform::{Network, Secret, access::network_cause};

pub(super) const FINGERPRINT_HEADER: HeaderName = HeaderName::from_static("x-lewthwaite-bot");
const TIMEOUT: Duration = Duration::from_secs(10);

pub enum Reach {
    ThisBot,
    AnotherBot,
    /// Something that is no live board answered, with this status.
    SomethingElse(u16),
    /// Why nothing answered, or only a proxy did.
    Nothing(String),
}

/// Tells the bot with these tokens from any other, and gives nothing of them away.
pub fn fingerprint(tokens: &[&Secret]) -> String {
    let digest =
        tokens.iter().fold(Sha256::new_with_prefix("live board"), |digest, token| digest.chain_update(token.expose()));
    hex::encode(&digest.finalize()[..8])
}

pub async fn reach(url: &Url, fingerprint: &str, network: &Arc<Network>) -> Result<Reach> {
    Ok(match network.client(url, TIMEOUT)?.get(url.clone()).send().await {
        Ok(response) => match response.headers().get(FINGERPRINT_HEADER) {
            Some(found) if found == fingerprint => Reach::ThisBot,
            Some(_) => Reach::AnotherBot,
            None if response.status().is_server_error() => {
                Reach::Nothing(format!("status {}", response.status().as_u16()))
            }
            None => Reach::SomethingElse(response.status().as_u16()),
        },
        Err(error) => Reach::Nothing(network_cause(&error)),
    })
}
