//! Logs, on standard error. No token reaches them at any level.

use std::{
    io::{self, Write},
    sync::Arc,
};

use anyhow::{Result, anyhow, bail};
use tracing_subscriber::{EnvFilter, Layer, filter::filter_fn, fmt, layer::SubscriberExt, util::SubscriberInitExt};

use super::settings::Settings;
use crate::platform::Secret;

/// Writes to standard error with secrets hidden. Each write is a whole line, so no secret is split between two.
#[derive(Clone)]
struct Redacting(Arc<[Secret]>);

impl Write for Redacting {
    fn write(&mut self, line: &[u8]) -> io::Result<usize> {
        let clean = Secret::hide_all(&self.0, String::from_utf8_lossy(line).into_owned());
        // A log that cannot be written must not stop a game.
        let _ = io::stderr().write_all(clean.as_bytes());
        Ok(line.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// `level` applies unless `RUST_LOG` is set.
pub fn start(settings: &Settings, level: &str) -> Result<()> {
    let filter = match settings.get("RUST_LOG") {
        Some(setting) => EnvFilter::try_new(&setting.value)
            .map_err(|_| anyhow!("{setting} must be a log filter, such as info, warn or lewthwaite=debug"))?,
        None => EnvFilter::new(level),
    };
    let writer = Redacting(settings.secrets().into());
    let lines = fmt::layer().with_target(false).with_writer(move || writer.clone());
    let lines = match settings.get("LOG_FORMAT") {
        Some(format) if format.value.eq_ignore_ascii_case("json") => lines.json().flatten_event(true).boxed(),
        Some(format) if !format.value.eq_ignore_ascii_case("text") => bail!("{format} must be text or json"),
        _ => lines.boxed(),
    };
    // Only this crate's logs pass: the client libraries log whole requests, with interaction tokens and users' text.
    let own = filter_fn(|event| event.target().starts_with(env!("CARGO_CRATE_NAME")));
    tracing_subscriber::registry().with(lines).with(filter).with(own).try_init()?;
    std::panic::set_hook(Box::new(|panic| {
        let place = panic.location().map(ToString::to_string);
        tracing::error!(place, "a panic, which is a bug: {:?}", panic.payload_as_str().unwrap_or_default());
    }));
    Ok(())
}
