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
}

pub struct Health {
    platform: Platform,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    heard_at: Option<Instant>,
    trouble: Option<Trouble>,
}

impl Health {
    pub fn new(platform: Platform) -> Self {
        Self { platform, state: Mutex::default() }
    }

    pub fn platform(&self) -> Platform {
        self.platform
    }

    pub(super) fn heard(&self) {
        let before =
            std::mem::replace(&mut *lock(&self.state), State { heard_at: Some(Instant::now()), trouble: None });
        if before.trouble.is_some() || before.heard_at.is_none() {
            tracing::info!(platform = self.platform.name(), "connected");
        }
    }

    /// Logs each new kind of trouble once.
    pub(super) fn lost(&self, trouble: Trouble) {
        if lock(&self.state).trouble.replace(trouble.clone()).as_ref() != Some(&trouble) {
            tracing::warn!(platform = self.platform.name(), "not connected, and trying again: {trouble}");
        }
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
    /// How long to leave the platform alone.
    pub(super) fn pause(&self) -> Duration {
        Duration::from_secs(if matches!(self, Self::Unreachable(_)) { 2 } else { 10 })
    }
}
