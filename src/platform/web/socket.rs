//! One page's socket, with the limits on what it may send and how slow it may be.

use std::time::Duration;

use axum::extract::{
    WebSocketUpgrade,
    ws::{CloseFrame, Message as Frame, Utf8Bytes, WebSocket, close_code},
};
use serde::Deserialize;
use tokio::time::{Instant, sleep_until, timeout};

/// Room for what Telegram tells a Mini App, which is the longest.
const LARGEST_MESSAGE: usize = 8 << 10;
const READ_BUFFER: usize = 1 << 10;
const MOST_MESSAGES: u32 = 200;
const COUNTED_OVER: Duration = Duration::from_secs(20);
/// The bot asks, since a browser slows a hidden page's own timers.
const BETWEEN_PINGS: Duration = Duration::from_secs(12);
const LONGEST_SILENCE: Duration = Duration::from_secs(30);
const LONGEST_SEND: Duration = Duration::from_secs(10);

/// What a page may say.
#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Said {
    Hello(Hello),
    Press {
        action: String,
    },
    /// Whether the page is in sight. It also answers a ping.
    Sight {
        visible: bool,
    },
}

#[derive(Deserialize)]
pub struct Hello {
    /// A link's secret, a tab's, or a key to watch with.
    pub key: Option<String>,
    /// What Telegram has told a Mini App, and the scene in the address of its button.
    pub telegram: Option<String>,
    pub open: Option<String>,
    pub language: Option<String>,
}

/// The socket is closed, or must be.
pub struct Closed;

pub enum Heard {
    Said(Said),
    /// It is time to ping the page.
    Lull,
}

pub struct Socket {
    socket: WebSocket,
    heard_at: Instant,
    pinged_at: Instant,
    /// When the count of messages began, and what it has come to.
    count: (Instant, u32),
    /// Why the page is being dropped, if it has broken a limit.
    offence: Option<&'static str>,
}

pub fn bounded(upgrade: WebSocketUpgrade) -> WebSocketUpgrade {
    upgrade
        .max_message_size(LARGEST_MESSAGE)
        .max_frame_size(LARGEST_MESSAGE)
        .read_buffer_size(READ_BUFFER)
        .write_buffer_size(0)
}

impl Socket {
    pub fn new(socket: WebSocket) -> Self {
        let now = Instant::now();
        Self { socket, heard_at: now, pinged_at: now, count: (now, 0), offence: None }
    }

    pub async fn send(&mut self, text: impl Into<Utf8Bytes>) -> Result<(), Closed> {
        timeout(LONGEST_SEND, self.socket.send(Frame::Text(text.into()))).await.map_err(|_| Closed)?.map_err(|_| Closed)
    }

    /// Nothing is lost if this is cancelled.
    pub async fn hear(&mut self) -> Result<Heard, Closed> {
        loop {
            let frame = tokio::select! {
                biased;
                frame = self.socket.recv() => frame,
                () = sleep_until(self.heard_at + LONGEST_SILENCE) => return self.refuse("silent for too long"),
                () = sleep_until(self.pinged_at + BETWEEN_PINGS) => {
                    self.pinged_at = Instant::now();
                    return Ok(Heard::Lull);
                }
            };
            let now = Instant::now();
            self.count = if now < self.count.0 + COUNTED_OVER { (self.count.0, self.count.1 + 1) } else { (now, 1) };
            match frame {
                _ if self.count.1 > MOST_MESSAGES => return self.refuse("too many messages"),
                Some(Ok(Frame::Text(text))) => {
                    self.heard_at = now;
                    return serde_json::from_str(&text)
                        .map(Heard::Said)
                        .or_else(|_| self.refuse("not a page's message"));
                }
                Some(Ok(Frame::Ping(_) | Frame::Pong(_))) => {}
                Some(Ok(Frame::Binary(_))) => return self.refuse("not a page's message"),
                Some(Err(_)) => return self.refuse("a message was too large, or broken"),
                Some(Ok(Frame::Close(_))) | None => return Err(Closed),
            }
        }
    }

    pub fn refuse<T>(&mut self, offence: &'static str) -> Result<T, Closed> {
        self.offence = Some(offence);
        Err(Closed)
    }

    /// Says why, if the socket takes that at once. A page that does not read must not hold on to a connection.
    pub async fn close(mut self) {
        let code = if self.offence.is_some() { close_code::POLICY } else { close_code::NORMAL };
        let farewell = CloseFrame { code, reason: self.offence.unwrap_or_default().into() };
        let _ = timeout(Duration::ZERO, self.socket.send(Frame::Close(Some(farewell)))).await;
    }
}
