//! One shard, which resumes or logs in again by itself and disturbs no other.
//!
//! serenity's shards resume at the wrong address, ignore proxy and certificate settings, and spin on some close codes.

use std::{
    convert::Infallible,
    sync::{Arc, Mutex},
    time::{Duration, Instant},
};

use serde::Deserialize;
use serde_json::{Value, json};
use serenity::all::GatewayIntents;
use tokio::time::{sleep, sleep_until};
use tokio_util::sync::CancellationToken;

use super::{
    notices::ShardNumber,
    socket::{self, Closed, Frame, Socket},
};
use crate::{
    app::lock,
    platform::{
        Trouble,
        discord::{Discord, failure::Failure, rest},
    },
};

const DISPATCH: u8 = 0;
const HEARTBEAT: u8 = 1;
const IDENTIFY: u8 = 2;
const RESUME: u8 = 6;
const RECONNECT: u8 = 7;
const INVALID_SESSION: u8 = 9;

/// Discord asks for a heartbeat every 41 seconds, too seldom to notice a dead connection before a quick clock runs out.
const LONGEST_BETWEEN_BEATS: Duration = Duration::from_secs(10);
const SHORTEST_BETWEEN_BEATS: Duration = Duration::from_millis(50);
const TIME_TO_ANSWER: Duration = Duration::from_secs(5);
/// A connection that lasts less is not replaced at once.
const SHORTEST_LIFE: Duration = Duration::from_secs(1);
/// Two tries at each of a session's two addresses.
const MOST_FAILED_RESUMES: u8 = 4;

#[derive(Deserialize)]
pub struct Gateway {
    pub url: String,
    pub shards: u32,
    session_start_limit: LoginsLeft,
}

#[derive(Deserialize)]
struct LoginsLeft {
    remaining: u64,
    /// In milliseconds.
    reset_after: u64,
}

#[derive(Clone)]
pub enum Link {
    Up {
        heard_at: Instant,
    },
    /// `since` is `None` if it has never been up.
    Down {
        since: Option<Instant>,
        trouble: Option<Trouble>,
    },
}

struct Session {
    id: String,
    /// The address that Discord gave for resuming it, and the one that it began at, to be tried in turn.
    addresses: [String; 2],
    sequence: Option<u64>,
    /// How many resumes in a row opened a connection and then failed.
    failed_resumes: u8,
}

/// Why a shard does not reconnect.
pub enum End {
    /// Discord wants another number of shards.
    Resharding(Trouble),
    /// Discord's documentation says not to reconnect after this close code.
    Fatal(Trouble),
}

pub struct Shard {
    number: ShardNumber,
    pub link: Mutex<Link>,
}

/// What the gateway's close code means: the end of the shard, or a trouble that reconnecting may mend.
fn after_closing(code: Option<u16>) -> Result<End, Trouble> {
    let fatal = |code, cause: &str| {
        let text = format!("the gateway closed the connection with code {code}, {cause}, and restart");
        Ok(End::Fatal(Trouble::Unusable(text)))
    };
    match code {
        Some(4004) => Ok(End::Fatal(Failure::TokenRejected.into())),
        Some(4010 | 4011) => {
            Ok(End::Resharding(Trouble::Unreachable("the gateway wants another number of shards".to_owned())))
        }
        Some(code @ 4012) => fatal(code, "since it no longer takes this version of the API. Upgrade lewthwaite"),
        Some(code @ 4013) => fatal(code, "since it does not know the bot's intents. Upgrade lewthwaite"),
        Some(code @ 4014) => {
            fatal(code, "since it does not allow the bot's intents. Look at them under Bot in the Developer Portal")
        }
        Some(code) => Err(Trouble::Unreachable(format!("the gateway closed the connection, with code {code}"))),
        None => Err(Trouble::Unreachable("the gateway was disconnected".to_owned())),
    }
}

impl Shard {
    pub fn new(number: ShardNumber) -> Self {
        Self { number, link: Mutex::new(Link::Down { since: None, trouble: None }) }
    }

    /// Runs until `ending` is set, and sets it if this shard cannot go on. Either way it closes its session.
    pub async fn run(&self, discord: &Arc<Discord>, ending: &CancellationToken) -> Option<End> {
        let mut socket = None;
        let end = ending.run_until_cancelled(self.reconnect(discord, &mut socket)).await;
        ending.cancel();
        if let Some(socket) = socket {
            socket.close().await;
        }
        end
    }

    /// Reconnects until the shard must end. The socket is kept in `slot`, so that the caller can close it.
    async fn reconnect(&self, discord: &Arc<Discord>, slot: &mut Option<Socket>) -> End {
        let mut session = None;
        loop {
            let began = Instant::now();
            let closed = self.connect(discord, &mut session, slot).await;
            // Dropped with no close frame, so that its session can be resumed.
            *slot = None;
            let trouble = match closed.and_then(|Closed(code)| after_closing(code)) {
                Ok(end) => return end,
                Err(trouble) => trouble,
            };
            let was_up = matches!(*lock(&self.link), Link::Up { .. });
            let pause = if was_up { SHORTEST_LIFE.saturating_sub(began.elapsed()) } else { trouble.pause() };
            self.go_down(trouble);
            sleep(pause).await;
        }
    }

    fn go_down(&self, trouble: Trouble) {
        let mut link = lock(&self.link);
        let since = if let Link::Down { since, .. } = *link { since } else { Some(Instant::now()) };
        *link = Link::Down { since, trouble: Some(trouble) };
    }

    /// Returns how the connection ended, or why none was made.
    async fn connect(
        &self,
        discord: &Arc<Discord>,
        session: &mut Option<Session>,
        slot: &mut Option<Socket>,
    ) -> Result<Closed, Trouble> {
        let token = discord.access.token.expose();
        let (socket, address, greeting) = match session {
            Some(Session { id, addresses, sequence, .. }) => {
                let socket = open(discord, &addresses[0]).await.inspect_err(|_| addresses.reverse())?;
                (socket, addresses[0].clone(), (RESUME, json!({ "token": token, "session_id": id, "seq": sequence })))
            }
            None => {
                let (socket, address) = self.open_for_a_login(discord).await?;
                let identity = json!({
                    "token": token, "intents": GatewayIntents::GUILDS.bits(), "compress": true,
                    "shard": [self.number.index, self.number.count],
                    "properties": { "os": std::env::consts::OS, "browser": "lewthwaite", "device": "lewthwaite" },
                });
                (socket, address, (IDENTIFY, identity))
            }
        };
        let socket = slot.insert(socket);
        let Err(Closed(code)) = match socket.send(greeting.0, greeting.1).await {
            Ok(()) => self.listen(discord, socket, &address, session).await,
            Err(closed) => Err(closed),
        };
        let was_up = matches!(*lock(&self.link), Link::Up { .. });
        if let Some(session) = session {
            session.failed_resumes = if was_up { 0 } else { session.failed_resumes + 1 };
            session.addresses.rotate_left(usize::from(!was_up));
        }
        session.take_if(|session| session.failed_resumes == MOST_FAILED_RESUMES);
        // Log in afresh after a wrong sequence number (4007), a timed-out session (4009) or a refused resume.
        session.take_if(|_| matches!(code, Some(4007 | 4009)) || (!was_up && code.is_some()));
        Ok(Closed(code))
    }

    async fn open_for_a_login(&self, discord: &Discord) -> Result<(Socket, String), Trouble> {
        let mut logins = discord.logins.lock().await;
        sleep(logins.wait(self.number.count, Instant::now())).await;
        let Gateway { url, session_start_limit: left, .. } = discord.rest().get("gateway/bot").await?;
        if left.remaining == 0 {
            self.go_down(Trouble::Unreachable("the day's logins are used up".to_owned()));
            sleep(Duration::from_millis(left.reset_after)).await;
        }
        let socket = open(discord, &url).await?;
        logins.record(Instant::now());
        Ok((socket, url))
    }

    async fn listen(
        &self,
        discord: &Arc<Discord>,
        socket: &mut Socket,
        address: &str,
        session: &mut Option<Session>,
    ) -> Result<Infallible, Closed> {
        let interval = socket.heartbeat_interval.clamp(SHORTEST_BETWEEN_BEATS, LONGEST_BETWEEN_BEATS);
        let began = Instant::now();
        let (mut beat_at, mut unanswered_since) = (began + interval, None);
        loop {
            let is_up = matches!(*lock(&self.link), Link::Up { .. });
            let give_up_at =
                unanswered_since.map(|since| since + TIME_TO_ANSWER).or((!is_up).then(|| began + 2 * rest::TIMEOUT));
            let Frame { op, data, sequence, name } = tokio::select! {
                biased;
                () = sleep_until(beat_at.into()) => {
                    socket.send(HEARTBEAT, json!(session.as_ref().and_then(|session| session.sequence))).await?;
                    beat_at = Instant::now() + interval;
                    unanswered_since.get_or_insert_with(Instant::now);
                    continue;
                }
                () = discord.network_in_doubt.notified() => {
                    beat_at = Instant::now();
                    continue;
                }
                frame = socket.next() => frame?,
                () = sleep_until(give_up_at.unwrap_or(beat_at).into()), if give_up_at.is_some() => {
                    return Err(Closed(None));
                }
            };
            unanswered_since = None;
            let name = name.as_deref().unwrap_or_default();
            match op {
                HEARTBEAT => beat_at = Instant::now(),
                RECONNECT => return Err(Closed(None)),
                INVALID_SESSION => {
                    session.take_if(|_| data != true);
                    return Err(Closed(None));
                }
                DISPATCH if name == "READY" => *session = Session::begun(&data, address),
                _ => {}
            }
            if let Some(session) = session {
                session.sequence = sequence.or(session.sequence);
            }
            if is_up || matches!(name, "READY" | "RESUMED") {
                *lock(&self.link) = Link::Up { heard_at: Instant::now() };
                if !is_up {
                    discord.shard_came_up.notify_one();
                }
            }
            if op == DISPATCH {
                discord.dispatch(self.number, name, data);
            }
        }
    }
}

impl Session {
    fn begun(ready: &Value, address: &str) -> Option<Self> {
        let given = ready["resume_gateway_url"].as_str().unwrap_or(address);
        Some(Self {
            id: ready["session_id"].as_str()?.to_owned(),
            addresses: [given, address].map(str::to_owned),
            sequence: None,
            failed_resumes: 0,
        })
    }
}

async fn open(discord: &Discord, address: &str) -> Result<Socket, Trouble> {
    let url = socket::http_url(address)?;
    let route = discord.access.network.route(&url).map_err(|error| Trouble::Misconfigured(error.to_string()))?;
    Socket::open(discord.rest(), url).await.map_err(|trouble| trouble.on_route("the gateway", &route))
}
