//! The live board: a page, and the sockets by which it shows a seat. `docs/live-board.md` lists its limits.

mod check;
mod files;
mod gallery;
mod inbox;
mod places;
mod server;
mod session;
mod snapshot;
mod socket;

use std::{collections::HashMap, net::SocketAddr, sync::Arc};

use anyhow::{Context, Result};
use tokio::{net::TcpListener, sync::Semaphore};
use url::Url;

pub use check::{Reach, fingerprint, reach};
#[cfg(feature = "internals")]
pub use files::FILES;

use self::{gallery::Galleries, places::Places};
use crate::{
    app::{App, MOST_TABS},
    chat::Platform,
    delivery::Courier,
    domain::ids::PersonId,
    platform::{Secret, Service},
};

/// Each kind of connection has room of its own, so that neither strangers nor watchers can take a player's.
const MOST_STRANGERS: usize = 1024;
const MOST_WATCHERS: usize = 2048;
const MOST_PLAYERS: usize = 4096;
/// Open files for the database, the platforms and `HTTP_ADDR`.
const OTHER_FILES: usize = 1024;

/// The operator's settings for the live board.
#[derive(Clone, Debug)]
pub struct Site {
    pub address: SocketAddr,
    /// Where people reach it, ending in a slash. `None` for the address itself, which is then a loopback one.
    pub url: Option<Url>,
    /// Whether Telegram would take the URL for a Mini App.
    pub suits_mini_apps: bool,
    /// What tells this bot's page from another's.
    pub fingerprint: String,
    pub telegram_token: Option<Secret>,
}

impl Site {
    /// Where people reach the page, given the address that it is served on.
    pub fn url_at(&self, address: SocketAddr) -> Result<Url> {
        Ok(self.url.clone().map_or_else(|| format!("http://{address}/").parse(), Ok)?)
    }
}

pub struct Web {
    app: Arc<App>,
    site: Site,
    url: Url,
    couriers: HashMap<Platform, Arc<Courier>>,
    /// Connections that have not said who they are, plain requests among them.
    strangers: Places<()>,
    tabs: Places<PersonId>,
    players: Semaphore,
    watchers: Semaphore,
    galleries: Galleries,
}

impl Web {
    /// Takes the port, and has screens offer the live board. The future that it returns serves it for ever.
    pub async fn open(
        site: Site,
        app: Arc<App>,
        services: &[Arc<Service>],
    ) -> Result<impl Future<Output = ()> + use<>> {
        let listener = TcpListener::bind(site.address)
            .await
            .with_context(|| format!("cannot listen on {}, which WEB_ADDR names", site.address))?;
        let url = site.url_at(listener.local_addr()?)?;
        app.offer_live_board(url.clone(), site.suits_mini_apps).await?;
        let needed = (MOST_STRANGERS + MOST_WATCHERS + MOST_PLAYERS + OTHER_FILES) as u64;
        if rlimit::increase_nofile_limit(needed).is_ok_and(|allowed| allowed < needed) {
            tracing::warn!("a full live board needs {needed} open files, and the system allows fewer (ulimit -Hn)");
        }
        tracing::info!(address = %listener.local_addr()?, %url, "serving the live board");
        let web = Self {
            couriers: services.iter().map(|service| (service.health.platform(), service.courier.clone())).collect(),
            strangers: Places::new(MOST_STRANGERS),
            tabs: Places::new(MOST_TABS),
            players: Semaphore::new(MOST_PLAYERS),
            watchers: Semaphore::new(MOST_WATCHERS),
            galleries: Galleries::new(app.clone()),
            app,
            site,
            url,
        };
        Ok(Arc::new(web).serve(listener))
    }
}
