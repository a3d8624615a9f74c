//! One connection to the gateway. It is made by the REST client, and so follows the same proxies and authorities.

use std::{io::Read, time::Duration};

use futures_util::{SinkExt, StreamExt};
use reqwest::{Upgraded, header};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio_tungstenite::{
    WebSocketStream,
    tungstenite::{
        Message,
        handshake::{client::generate_key, derive_accept_key},
        protocol::{CloseFrame, Role, frame::coding::CloseCode},
    },
};
use url::Url;

use super::rest::{self, Rest};
use crate::{
    chat::Platform,
    platform::{Trouble, access::network_cause, lenient},
};

const HELLO: u8 = 10;
const LARGEST_FRAME: u64 = 64 << 20;
const TIME_TO_CLOSE: Duration = Duration::from_millis(500);

pub struct Socket {
    stream: WebSocketStream<Upgraded>,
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

/// With the gateway's code, if it gave one.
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
        let key = generate_key();
        let request = rest.client.get(url).header(header::CONNECTION, "Upgrade").header(header::UPGRADE, "websocket");
        let request = request.header(header::SEC_WEBSOCKET_VERSION, "13").header(header::SEC_WEBSOCKET_KEY, &key);
        let response = request.send().await.map_err(|error| network_cause(&error))?;
        let accepted = response.headers().get(header::SEC_WEBSOCKET_ACCEPT);
        if accepted.is_none_or(|accepted| *accepted != derive_accept_key(key.as_bytes())) {
            return Err(format!("it answered with HTTP {}, and no WebSocket", response.status()));
        }
        let upgraded = response.upgrade().await.map_err(|error| network_cause(&error))?;
        let stream = WebSocketStream::from_raw_socket(upgraded, Role::Client, None).await;
        let mut socket = Self { stream, heartbeat_interval: Duration::ZERO };
        let hello = socket.next().await.ok().filter(|frame| frame.op == HELLO);
        let millis = hello.and_then(|hello| hello.data["heartbeat_interval"].as_f64()).ok_or("it did not say hello")?;
        Ok(Self { heartbeat_interval: Duration::from_millis(millis as u64), ..socket })
    }

    pub async fn send(&mut self, op: u8, data: Value) -> Result<(), Closed> {
        let sending = self.stream.send(Message::text(json!({ "op": op, "d": data }).to_string()));
        tokio::time::timeout(rest::TIMEOUT, sending).await.ok().and_then(Result::ok).ok_or(Closed(None))
    }

    /// Ends the session, so that the bot shows as offline at once.
    pub async fn close(mut self) {
        let closing = async {
            if self.stream.close(Some(CloseFrame { code: CloseCode::Normal, reason: "".into() })).await.is_ok() {
                // Hanging up on unread frames could make the other end discard this one.
                while self.next().await.is_ok() {}
            }
        };
        let _ = tokio::time::timeout(TIME_TO_CLOSE, closing).await;
    }

    /// It loses nothing if it is cancelled.
    pub async fn next(&mut self) -> Result<Frame, Closed> {
        loop {
            let frame = match self.stream.next().await.and_then(Result::ok).ok_or(Closed(None))? {
                Message::Text(text) => serde_json::from_str(&text),
                Message::Binary(packed) => {
                    let unpacked = flate2::read::ZlibDecoder::new(&packed[..]).take(LARGEST_FRAME);
                    serde_json::from_reader(std::io::BufReader::new(unpacked))
                }
                Message::Close(reason) => return Err(Closed(reason.map(|reason| reason.code.into()))),
                _ => continue,
            };
            match frame {
                Ok(frame) => return Ok(frame),
                Err(_) => lenient::dropped(Platform::Discord, "a frame of the gateway's"),
            }
        }
    }
}
