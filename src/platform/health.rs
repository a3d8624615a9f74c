//! Whether a platform is working, for the health check and the clocks.

use std::{
    sync::Mutex,
    time::{Duration, Instant},
};

use crate::{app::lock, chat::Platform};

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Trouble {
    #[error("{0}")]
    Unreachable(String),
    /// Only the operator can mend it, as the text says.
    #[error("{0}")]
    Misconfigured(String),
    /// The token works, and yet nothing that players do can reach the bot. The text says what to change.
    #[error("{0}")]
    Unusable(String),
    #[error("rate limited: told to wait {} seconds", .0.as_secs())]
    Limited(Duration),
}

pub struct Health {
    platform: Platform,
    state: Mutex<State>,
    /// Why the platform has not taken the bot's commands. Buttons still work, so the clocks run.
    commands_trouble: Mutex<Option<Trouble>>,
}

#[derive(Default)]
struct State {
    heard_at: Option<Instant>,
    trouble: Option<Trouble>,
}

impl Health {
    pub fn new(platform: Platform) -> Self {
        Self { platform, state: Mutex::default(), commands_trouble: Mutex::default() }
    }

    pub fn platform(&self) -> Platform {
        self.platform
    }

    pub(super) fn heard(&self) {
        self.heard_at(Instant::now());
    }

    pub(super) fn heard_at(&self, at: Instant) {
        let before = std::mem::replace(&mut *lock(&self.state), State { heard_at: Some(at), trouble: None });
        if before.trouble.is_some() || before.heard_at.is_none() {
            tracing::info!(platform = self.platform.name(), "connected");
        }
    }

    /// Logs each new kind of trouble once.
    pub(super) fn lost(&self, trouble: Trouble) {
        let (platform, before) = (self.platform.name(), lock(&self.state).trouble.replace(trouble.clone()));
        match trouble {
            _ if before.as_ref() == Some(&trouble) => {}
            Trouble::Misconfigured(_) | Trouble::Unusable(_) => {
                tracing::error!(platform, "not connected, until this is mended: {trouble}")
            }
            _ => tracing::warn!(platform, "not connected, and trying again: {trouble}"),
        }
    }

    pub(super) fn set_commands_trouble(&self, trouble: Option<Trouble>) {
        *lock(&self.commands_trouble) = trouble;
    }

    pub(super) fn commands_trouble(&self) -> Option<Trouble> {
        lock(&self.commands_trouble).clone()
    }

    /// How long ago the platform was last heard from, or what is wrong.
    pub fn status(&self) -> Result<Duration, Trouble> {
        match &*lock(&self.state) {
            State { trouble: Some(trouble), .. } => Err(trouble.clone()),
            State { heard_at: Some(at), .. } => Ok(at.elapsed()),
            _ => Err(Trouble::Unreachable("still connecting".to_owned())),
        }
    }

    /// What the operator must mend, if the platform has never worked because of it.
    pub fn never_configured(&self) -> Option<String> {
        match &*lock(&self.state) {
            State { heard_at: None, trouble: Some(Trouble::Misconfigured(advice)) } => Some(advice.clone()),
            _ => None,
        }
    }
}

impl Trouble {
    /// Adds to an `Unreachable` which connection failed, and by what route.
    pub(super) fn on_route(self, connection: &str, route: &Option<String>) -> Self {
        match (self, route) {
            (Self::Unreachable(cause), Some(route)) => Self::Unreachable(format!("{connection}, {route}: {cause}")),
            (Self::Unreachable(cause), None) => Self::Unreachable(format!("{connection}: {cause}")),
            (other, _) => other,
        }
    }

    /// How long to wait before trying again.
    pub(super) fn pause(&self) -> Duration {
        match *self {
            Self::Unreachable(_) => Duration::from_secs(2),
            Self::Misconfigured(_) | Self::Unusable(_) => Duration::from_secs(10),
            Self::Limited(wait) => wait.clamp(Duration::from_secs(1), Duration::from_secs(3600)),
        }
    }
}
