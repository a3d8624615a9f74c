//! The operator's proxies and certificate authorities, which every connection follows.

use std::{fmt, sync::Arc, time::Duration};

use anyhow::{Context, Result, bail};
use hyper_util::client::proxy::matcher::Matcher;
use reqwest::Certificate;
use url::{Host, Url};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(5);

#[derive(Default)]
pub struct Network {
    pub for_https: Option<Proxy>,
    pub for_http: Option<Proxy>,
    pub for_all: Option<Proxy>,
    /// Hosts that are reached directly, in the format of `NO_PROXY`.
    pub exceptions: String,
    /// Certificate authorities that are trusted as well as the built-in ones.
    pub authorities: Vec<Certificate>,
}

/// A proxy from the settings. `Display` leaves out its password.
pub struct Proxy {
    setting: String,
    /// `None` if the setting is no proxy's address. That is an error only for a connection that would use it.
    url: Option<Url>,
}

impl Proxy {
    pub fn new(setting: String, address: &str) -> Self {
        // The proxy resolves names, since a network that needs one may have no other way to.
        let address = match address.split_once("://").map(|(scheme, rest)| (scheme.to_ascii_lowercase(), rest)) {
            Some((scheme, rest)) if ["socks", "socks5"].contains(&&*scheme) => format!("socks5h://{rest}"),
            Some(_) => address.to_owned(),
            None => format!("http://{address}"),
        };
        let is_usable =
            |url: &Url| ["http", "https", "socks4", "socks4a", "socks5h"].contains(&url.scheme()) && url.has_host();
        Self { setting, url: Url::parse(&address).ok().filter(is_usable) }
    }

    pub fn password(&self) -> Option<&str> {
        self.url.as_ref()?.password()
    }
}

impl fmt::Display for Proxy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let address = self.url.as_ref().map_or("", |url| &url[url::Position::BeforeHost..url::Position::AfterPort]);
        write!(f, "the proxy {address} from {}", self.setting)
    }
}

impl fmt::Debug for Network {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Network")
    }
}

pub fn is_loopback(url: &Url) -> bool {
    url.host().is_some_and(|host| match host {
        Host::Domain(name) => name == "localhost",
        Host::Ipv4(address) => address.is_loopback(),
        Host::Ipv6(address) => address.is_loopback(),
    })
}

impl Network {
    fn offered_for(&self, url: &Url) -> Option<&Proxy> {
        if url.scheme() == "https" { &self.for_https } else { &self.for_http }.as_ref().or(self.for_all.as_ref())
    }

    /// The proxy to use, if any. Loopback addresses use none, since a proxy would connect to its own host.
    fn proxy_for(&self, url: &Url) -> Option<&Proxy> {
        let proxy = self.offered_for(url).filter(|_| !is_loopback(url))?;
        let matcher = Matcher::builder().all("http://proxy").no(self.exceptions.as_str()).build();
        let is_excepted = self.exceptions.trim() == "*"
            || url.origin().ascii_serialization().parse().is_ok_and(|origin| matcher.intercept(&origin).is_none());
        (!is_excepted).then_some(proxy)
    }

    /// How that address is reached, for an operator to read. `None` if no proxy comes into it.
    pub(super) fn route(&self, url: &Url) -> Result<Option<String>> {
        Ok(match (self.offered_for(url), self.proxy_for(url)) {
            (_, Some(Proxy { setting, url: None })) => {
                bail!("{setting} must be a proxy's address, such as http://proxy:3128 or socks5://proxy:1080")
            }
            (_, Some(proxy)) => Some(format!("through {proxy}")),
            (Some(proxy), None) if is_loopback(url) => {
                Some(format!("directly, since it is on this machine, and not by {}", proxy.setting))
            }
            (Some(_), None) => Some("directly, as NO_PROXY says".to_owned()),
            (None, None) => None,
        })
    }

    /// A client that uses these proxies and authorities, times out, and follows no redirects.
    pub(super) fn client(self: &Arc<Self>, base: &Url, timeout: Duration) -> Result<reqwest::Client> {
        self.route(base)?;
        let network = self.clone();
        let builder = reqwest::Client::builder()
            .timeout(timeout)
            .connect_timeout(CONNECT_TIMEOUT)
            .redirect(reqwest::redirect::Policy::none())
            .proxy(reqwest::Proxy::custom(move |url| network.proxy_for(url)?.url.clone()));
        let builder = self.authorities.iter().cloned().fold(builder, reqwest::ClientBuilder::add_root_certificate);
        builder.build().context("cannot set up an HTTP client")
    }

    pub fn read_authorities(pem: &[u8]) -> Result<Vec<Certificate>> {
        let is_usable = |one: &Certificate| {
            reqwest::Client::builder()
                .no_proxy()
                .tls_built_in_root_certs(false)
                .add_root_certificate(one.clone())
                .build()
                .is_ok()
        };
        // Unusable certificates are skipped, so that one in a system's bundle does not lose the rest.
        let all: Vec<_> = Certificate::from_pem_bundle(pem).unwrap_or_default().into_iter().filter(is_usable).collect();
        if all.is_empty() {
            bail!("it holds no certificate in PEM form");
        }
        Ok(all)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_address_takes_the_proxy_that_other_programs_would() {
        let network = Network {
            for_https: Some(Proxy::new("HTTPS_PROXY".into(), "ann:hunter2@proxy.test:3128")),
            for_all: Some(Proxy::new("ALL_PROXY".into(), "SOCKS5://socks.test:1080")),
            exceptions: ".inner.test, 10.0.0.0/8".into(),
            ..Network::default()
        };
        for (url, route) in [
            ("https://api.test/bot1:secret/getMe", "through the proxy proxy.test:3128 from HTTPS_PROXY"),
            ("http://api.test", "through the proxy socks.test:1080 from ALL_PROXY"),
            ("https://api.inner.test", "directly, as NO_PROXY says"),
            ("http://10.1.2.3:8081", "directly, as NO_PROXY says"),
            ("http://[::1]:8081", "directly, since it is on this machine, and not by ALL_PROXY"),
        ] {
            assert_eq!(network.route(&url.parse().unwrap()).unwrap().unwrap(), route);
        }
    }
}
