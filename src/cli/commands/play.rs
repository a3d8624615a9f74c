use std::{env, io, net::Ipv4Addr, process::ExitCode, sync::Arc, time::Duration};

use anyhow::Result;
use tokio::{sync::mpsc, task::JoinSet};

use crate::{
    app::App,
    chat::Platform,
    cli::{instance, logging, saved_text, settings::Settings, signals},
    platform::{
        terminal::Terminal,
        web,
        web::{Site, Web},
    },
    store::Store,
};

const TICK: Duration = Duration::from_secs(1);

pub async fn run(settings: Settings, serves_page: bool) -> Result<ExitCode> {
    logging::start(&settings, "warn")?;
    let mut stop = std::pin::pin!(signals::stop_requested()?);
    let path = settings.database()?;
    let _lock = instance::claim(&path, Platform::Terminal)?;
    let store = Store::open(&path).await?;
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"]
        .into_iter()
        .find_map(|name| env::var(name).ok().filter(|tag| !tag.is_empty()));
    let terminal = Terminal::new(Arc::new(App::live(store.clone())), io::stdout(), locale);
    let mut page = JoinSet::new();
    if serves_page {
        let site = Site {
            address: (Ipv4Addr::LOCALHOST, 0).into(),
            url: None,
            suits_mini_apps: false,
            fingerprint: web::fingerprint(&[]),
            telegram_token: None,
        };
        page.spawn(Web::open(site, terminal.service.app.clone(), std::slice::from_ref(&terminal.service)).await?);
    }
    terminal.open().await?;
    if serves_page {
        terminal.offer_ladder().await;
    }

    let (mut lines, mut ticks) = (read_lines(), tokio::time::interval(TICK));
    ticks.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
    let courier = &terminal.service.courier;
    let mut timekeeping = Box::pin(courier.keep_time(|| Some(Duration::ZERO)));
    loop {
        tokio::select! {
            line = lines.recv() => match line {
                Some(line) if terminal.hear(&line).await => {}
                _ => break,
            },
            // Timers' messages are printed between lines of input, so that they cannot cut into an answer.
            _ = ticks.tick() => drop(courier.send_due().await),
            () = &mut timekeeping => break,
            () = &mut stop => break,
        }
    }
    drop((timekeeping, page));
    store.close().await;
    Ok(ExitCode::SUCCESS)
}

/// Reads standard input on a thread of its own, since reading blocks and cannot be cancelled.
fn read_lines() -> mpsc::Receiver<String> {
    let (lines, received) = mpsc::channel(1);
    std::thread::spawn(move || {
        saved_text::for_each_line(io::stdin().lock(), |line| {
            lines.blocking_send(line.to_owned()).map_err(|_| io::ErrorKind::BrokenPipe.into())
        })
    });
    received
}
