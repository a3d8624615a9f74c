//! The token, origin and network settings with which a platform is reached.

use std::{fmt, sync::Arc};

use url::Url;

use super::Network;

/// A token or password. It has no `Display`, and its `Debug` shows nothing.
#[derive(Clone, PartialEq, Eq)]
pub struct Secret(String);

#[derive(Clone, Debug)]
pub struct Access {
    pub token: Secret,
    /// Takes the place of the platform's own host, for every request.
    pub origin: Option<Url>,
    pub network: Arc<Network>,
}

impl Secret {
    pub fn new(text: impl Into<String>) -> Self {
        Self(text.into())
    }

    pub fn expose(&self) -> &str {
        &self.0
    }

    pub fn hide_all(secrets: &[Self], text: String) -> String {
        /// Hiding anything shorter would mangle ordinary words.
        const SHORTEST: usize = 6;
        let secrets = secrets.iter().map(Self::expose).filter(|secret| secret.len() >= SHORTEST);
        secrets.fold(text, |text, secret| text.replace(secret, "[hidden]"))
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret")
    }
}

impl Access {
    /// The configured origin, or else `own_host`, the platform's usual URL.
    pub(super) fn base(&self, own_host: &str) -> anyhow::Result<Url> {
        Ok(self.origin.clone().map_or_else(|| own_host.parse(), Ok)?)
    }
}

/// Why a request failed, without its URL, which may hold a token.
pub(super) fn network_cause(error: &reqwest::Error) -> String {
    if error.is_timeout() {
        return "no answer in time".to_owned();
    }
    let causes = std::iter::successors(std::error::Error::source(error), |cause| cause.source());
    let cause = causes.last().map_or_else(|| "the request failed".to_owned(), ToString::to_string);
    if cause.contains("UnknownIssuer") {
        return "its certificate is from an unknown authority; if that is your own, name its file in SSL_CERT_FILE"
            .to_owned();
    }
    cause
}
