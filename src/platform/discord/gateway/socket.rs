//! One connection to the gateway. The REST client opens it, so the same proxy and certificate settings apply.

use std::{io::Read, time::Duration};

use futures_util::{SinkExt, StreamExt};
use reqwest_websocket::{CloseCode, Message, RequestBuilderExt, WebSocket};
use serde::Deserialize;
use serde_json::{Value, json};
use url::Url;

use crate::{
    chat::Platform,
    platform::{
        Trouble,
        access::network_cause,
        discord::rest::{self, Rest},
        lenient,
    },
};

const HELLO: u8 = 10;
const LARGEST_FRAME: u64 = 64 << 20;
const TIME_TO_CLOSE: Duration = Duration::from_millis(500);

pub struct Socket {
    stream: WebSocket,
    pub heartbeat_interval: Duration,
}

#[derive(Deserialize)]
pub struct Frame {
    pub op: u8,
    #[serde(default, rename = "d")]
    pub data: Value,
    #[serde(rename = "s")]
    pub sequence: Option<u64>,
    #[serde(rename = "t")]
    pub name: Option<String>,
}

/// The connection has ended, with the gateway's close code if it gave one.
pub struct Closed(pub Option<u16>);

/// The gateway's address as the HTTP request that opens it.
pub fn http_url(address: &str) -> Result<Url, Trouble> {
    let url = address.strip_prefix("ws").and_then(|rest| Url::parse(&format!("http{rest}")).ok());
    let mut url = url.ok_or_else(|| Trouble::Unreachable("the gateway's address cannot be read".to_owned()))?;
    url.set_query(Some("v=10&encoding=json"));
    Ok(url)
}

impl Socket {
    /// Returns once the gateway has said hello. That uses up no login.
    pub async fn open(rest: &Rest, url: Url) -> Result<Self, Trouble> {
        let opened = tokio::time::timeout(rest::TIMEOUT, Self::handshake(rest, url)).await;
        opened.unwrap_or_else(|_| Err("no answer in time".to_owned())).map_err(Trouble::Unreachable)
    }

    async fn handshake(rest: &Rest, url: Url) -> Result<Self, String> {
        let upgraded = async { rest.client.get(url).upgrade().send().await?.into_websocket().await };
        let stream = upgraded.await.map_err(|error| match error {
            reqwest_websocket::Error::Reqwest(error) => network_cause(&error),
            other => format!("it opened no WebSocket: {:#}", anyhow::Error::new(other)),
        })?;
        let mut socket = Self { stream, heartbeat_interval: Duration::ZERO };
        let hello = socket.next().await.ok().filter(|frame| frame.op == HELLO);
        let millis = hello.and_then(|hello| hello.data["heartbeat_interval"].as_f64()).ok_or("it did not say hello")?;
        Ok(Self { heartbeat_interval: Duration::from_millis(millis as u64), ..socket })
    }

    pub async fn send(&mut self, op: u8, data: Value) -> Result<(), Closed> {
        let sending = self.stream.send(Message::Text(json!({ "op": op, "d": data }).to_string()));
        tokio::time::timeout(rest::TIMEOUT, sending).await.ok().and_then(Result::ok).ok_or(Closed(None))
    }

    /// Ends the session, so that the bot shows as offline at once.
    pub async fn close(mut self) {
        let closing = async {
            if self.stream.send(Message::Close { code: CloseCode::Normal, reason: String::new() }).await.is_ok() {
                // Closing the socket with frames unread could make the other end discard the close frame.
                while self.next().await.is_ok() {}
            }
        };
        let _ = tokio::time::timeout(TIME_TO_CLOSE, closing).await;
    }

    /// The next readable frame. This is cancel-safe.
    pub async fn next(&mut self) -> Result<Frame, Closed> {
        loop {
            let frame = match self.stream.next().await.and_then(Result::ok).ok_or(Closed(None))? {
                Message::Text(text) => serde_json::from_str(&text),
                Message::Binary(packed) => {
                    let unpacked = flate2::read::ZlibDecoder::new(&packed[..]).take(LARGEST_FRAME);
                    serde_json::from_reader(std::io::BufReader::new(unpacked))
                }
                Message::Close { code, .. } => return Err(Closed(Some(code.into()))),
                Message::Ping(_) | Message::Pong(_) => continue,
            };
            match frame {
                Ok(frame) => return Ok(frame),
                Err(_) => lenient::dropped(Platform::Discord, "a frame of the gateway's"),
            }
        }
    }
}
