use std::{process::ExitCode, sync::Arc, time::Duration};

use anyhow::{Context, Result, anyhow, bail};
use futures_util::future::join_all;
use tokio::{net::TcpListener, task::JoinSet};

use crate::{
    app::{Adoption, App},
    chat::Platform,
    cli::{http, identity, instance, logging, monitor::Monitor, settings::Settings, signals},
    delivery::Router,
    platform::{Service, discord, discord::Discord, telegram, telegram::Telegram, web::Web},
    store::Store,
};

const BETWEEN_RESTORE_MARKERS: Duration = Duration::from_secs(5);
const TIME_TO_CLOSE: Duration = Duration::from_millis(800);

pub async fn run(settings: Settings, adoption: Adoption) -> Result<ExitCode> {
    if !settings.has_token() {
        bail!("{}\nTo try the game with no token, run: lewthwaite play", settings.how_to_get_a_token());
    }
    let (telegram, discord) = (settings.telegram()?, settings.discord()?);
    let (webhook, address, path) = (settings.webhook()?, settings.http_address()?, settings.database()?);
    let (allows_ephemerals, site) = (settings.allows_ephemerals()?, settings.live_board()?);
    logging::start(&settings, "info")?;
    settings.doubts.iter().for_each(|doubt| tracing::warn!("{doubt}"));
    if let Err(error) = settings.authorities() {
        tracing::warn!("only the built-in certificate authorities are trusted: {error:#}");
    }
    let stop = signals::stop_requested()?;

    // Lock before opening the database, so that a newer version cannot migrate it under one that is running.
    let platforms = [telegram.as_ref().map(|_| Platform::Telegram), discord.as_ref().map(|_| Platform::Discord)];
    let _locks =
        platforms.into_iter().flatten().map(|platform| instance::claim(&path, platform)).collect::<Result<Vec<_>>>()?;
    if adoption == Adoption::Refused {
        tokio::try_join!(
            identity::ask_and_compare(&path, Platform::Telegram, telegram.as_ref().map(telegram::identify)),
            identity::ask_and_compare(&path, Platform::Discord, discord.as_ref().map(discord::identify)),
        )?;
    }
    let store = Store::open(&path).await?;
    let app = Arc::new(App::live(store.clone()));
    if app.start_up().await? {
        tracing::warn!(
            "the database was restored from a backup: live boards are drawn again, and their clocks begin afresh"
        );
    }
    let router = Router::new(app.clone());
    let telegram = telegram.map(|access| Telegram::new(&router, &access, webhook, allows_ephemerals)).transpose()?;
    let discord = discord.map(|access| Discord::new(&router, &access)).transpose()?;
    let services = [telegram.as_ref().map(|it| it.service.clone()), discord.as_ref().map(|it| it.service.clone())];
    let services: Vec<_> = services.into_iter().flatten().collect();

    let (mut listeners, mut workers) = (JoinSet::new(), JoinSet::new());
    if let Some(address) = address {
        let listener = TcpListener::bind(address)
            .await
            .with_context(|| format!("cannot listen on {address}, which HTTP_ADDR names"))?;
        let monitor = Arc::new(Monitor::install(app.clone(), path.clone(), services.clone())?);
        workers.spawn(monitor.clone().watch());
        listeners.spawn(http::serve(listener, monitor, telegram.clone()));
    }
    if let Some(site) = site {
        listeners.spawn(Web::open(site, app.clone(), &services).await?);
    }
    telegram.into_iter().for_each(|telegram| drop(listeners.spawn(telegram.listen(adoption))));
    discord.iter().for_each(|discord| drop(workers.spawn(discord.clone().listen(adoption))));
    services.iter().for_each(|service| drop(workers.spawn(service.clone().run())));
    workers.spawn(keep_restore_marker(app.clone()));
    tracing::info!(version = env!("CARGO_PKG_VERSION"), database = %path.display(), "started");

    // These loops never end by themselves. If one has panicked, a restart is better than half a bot.
    let exit = tokio::select! {
        () = stop => Ok(ExitCode::SUCCESS),
        advice = all_misconfigured(&services) => Err(anyhow!(advice)),
        Some(_) = listeners.join_next() => Err(anyhow!("a listener stopped, which is a bug")),
        _ = workers.join_next() => Err(anyhow!("a loop stopped, which is a bug")),
    };
    listeners.shutdown().await;
    let winding_down = services.iter().filter(|_| exit.is_ok()).map(|service| service.wind_down());
    tokio::join!(join_all(discord.iter().map(|discord| discord.log_out())), join_all(winding_down));
    workers.shutdown().await;
    let _ =
        tokio::time::timeout(TIME_TO_CLOSE, async { (app.advance_restore_marker().await, store.close().await) }).await;
    tracing::info!("stopped");
    exit
}

async fn keep_restore_marker(app: Arc<App>) {
    loop {
        tokio::time::sleep(BETWEEN_RESTORE_MARKERS).await;
        // Other loops report a database that cannot be written.
        let _ = app.advance_restore_marker().await;
    }
}

/// Resolves, with advice, once every platform is misconfigured and has never worked. One bad token of two is not fatal.
async fn all_misconfigured(services: &[Arc<Service>]) -> String {
    loop {
        if let Some(advice) =
            services.iter().map(|service| service.health.never_configured()).collect::<Option<Vec<_>>>()
        {
            return advice.join("\nerror: ");
        }
        tokio::time::sleep(Duration::from_millis(250)).await;
    }
}
