//! How a platform is reached.

use std::{fmt, time::Duration};

use anyhow::Context;
use url::{Host, Url};

/// A token or password. It has no `Display`, and its `Debug` shows nothing.
#[derive(Clone, PartialEq, Eq)]
pub struct Secret(String);

#[derive(Clone, Debug)]
pub struct Access {
    pub token: Secret,
    /// Takes the place of the platform's own host, for every request.
    pub origin: Option<Url>,
}

impl Secret {
    pub fn new(text: impl Into<String>) -> Self {
        Self(text.into())
    }

    pub fn expose(&self) -> &str {
        &self.0
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret")
    }
}

impl Access {
    /// A client that times out, and follows no redirect to another host.
    pub(super) fn http_client(&self, timeout: Duration) -> anyhow::Result<reqwest::Client> {
        let is_loopback = self.origin.as_ref().and_then(Url::host).is_some_and(|host| match host {
            Host::Domain(name) => name == "localhost",
            Host::Ipv4(address) => address.is_loopback(),
            Host::Ipv6(address) => address.is_loopback(),
        });
        let builder = reqwest::Client::builder()
            .timeout(timeout)
            .connect_timeout(Duration::from_secs(5))
            .redirect(reqwest::redirect::Policy::none());
        if is_loopback { builder.no_proxy() } else { builder }.build().context("cannot set up an HTTP client")
    }
}

/// Why a request failed, without its URL, which may hold a token.
pub(super) fn network_cause(error: &reqwest::Error) -> String {
    if error.is_timeout() {
        return "no answer in time".to_owned();
    }
    let causes = std::iter::successors(std::error::Error::source(error), |cause| cause.source());
    causes.last().map_or_else(|| "the request failed".to_owned(), ToString::to_string)
}
