//! `WEB_ADDR` and `WEB_URL`.

use anyhow::{Result, bail};
use url::Url;

use super::Settings;
use crate::platform::{is_loopback, web, web::Site};

const EXAMPLE: &str = "an https:// URL such as https://bot.example.org/board, or http:// on a loopback address, with no query or password";

fn is_usable(url: &Url) -> bool {
    let is_plain =
        url.query().is_none() && url.fragment().is_none() && url.username().is_empty() && url.password().is_none();
    is_plain && (url.scheme() == "https" || is_loopback(url))
}

fn with_last_slash(mut url: Url) -> Url {
    url.set_path(&format!("{}/", url.path().trim_end_matches('/')));
    url
}

impl Settings {
    /// `None` if the live board is off.
    pub fn live_board(&self) -> Result<Option<Site>> {
        let url = self.url("WEB_URL", EXAMPLE, is_usable)?.map(with_last_slash);
        let address = match (self.address("WEB_ADDR")?, &url) {
            (None, None) => return Ok(None),
            (None, Some(_)) => bail!("WEB_URL needs WEB_ADDR, such as 127.0.0.1:8090, to serve the live board on"),
            (Some(address), None) if !address.ip().is_loopback() => {
                bail!("WEB_ADDR is not a loopback address, so it needs WEB_URL: {EXAMPLE}")
            }
            (Some(address), _) => address,
        };
        if address.port() != 0 && self.http_address()? == Some(address) {
            bail!("WEB_ADDR must differ from HTTP_ADDR, since one is public and the other is not");
        }
        // A bad token is reported as its platform's own trouble.
        let (telegram, discord) = (self.telegram().unwrap_or_default(), self.discord().unwrap_or_default());
        let is_telegram_local = telegram.as_ref().and_then(|access| access.origin.as_ref()).is_some_and(is_loopback);
        let tokens: Vec<_> = telegram.iter().chain(&discord).map(|access| &access.token).collect();
        Ok(Some(Site {
            address,
            suits_mini_apps: is_telegram_local || url.as_ref().is_some_and(|url| url.scheme() == "https"),
            url,
            fingerprint: web::fingerprint(&tokens),
            telegram_token: telegram.map(|access| access.token),
        }))
    }
}
