//! A live board's socket, as the page uses it.

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::net::{TcpSocket, TcpStream};
use tokio_tungstenite::{
    WebSocketStream, client_async,
    tungstenite::{Error, Message, client::IntoClientRequest},
};

use super::wire::Wire;

pub struct Socket(pub WebSocketStream<TcpStream>);

impl Socket {
    /// `address` is `WEB_ADDR`.
    pub async fn from_origin(address: &str, origin: &str) -> Result<Self, Error> {
        Self::over(TcpStream::connect(address).await?, address, origin).await
    }

    async fn over(stream: TcpStream, address: &str, origin: &str) -> Result<Self, Error> {
        let mut request = format!("ws://{address}/socket").into_client_request()?;
        request.headers_mut().insert("origin", origin.parse().unwrap());
        stream.set_nodelay(true)?;
        Ok(Self(client_async(request, stream).await?.0))
    }

    pub async fn connect(address: &str) -> Self {
        Self::from_origin(address, &format!("http://{address}")).await.unwrap()
    }

    pub async fn with_key(address: &str, key: &str) -> Self {
        let mut socket = Self::connect(address).await;
        socket.send(json!({ "type": "hello", "key": key })).await;
        socket
    }

    /// Its buffer is as small as can be, so that it is soon full.
    pub async fn that_never_reads(address: &str, key: &str) -> Self {
        let stream = TcpSocket::new_v4().unwrap();
        stream.set_recv_buffer_size(1).unwrap();
        let stream = stream.connect(address.parse().unwrap()).await.unwrap();
        let mut socket = Self::over(stream, address, &format!("http://{address}")).await.unwrap();
        socket.send(json!({ "type": "hello", "key": key })).await;
        socket
    }

    pub async fn send(&mut self, message: Value) {
        // If the bot has closed the socket, the next read says so.
        let _ = self.0.send(Message::text(message.to_string())).await;
    }

    /// The next message, or why the socket was closed.
    pub async fn next(&mut self) -> Result<Value, String> {
        match tokio::time::timeout(Duration::from_secs(45), self.0.next()).await.expect("the bot said nothing") {
            Some(Ok(Message::Text(text))) => Ok(serde_json::from_str(&text).unwrap()),
            Some(Ok(Message::Close(Some(farewell)))) => Err(farewell.reason.to_string()),
            _ => Err("cut off".to_owned()),
        }
    }

    /// Reads on, as a page in sight would, until a message is the one that is wanted.
    pub async fn until(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Value {
        loop {
            let message = self.next().await.unwrap();
            if message["type"] == "ping" || message["awaits_sight"] == true {
                self.send(json!({ "type": "sight", "visible": true })).await;
            }
            if is_wanted(&message) {
                return message;
            }
        }
    }

    pub async fn until_words(&mut self, words: &str) -> Value {
        self.until(|message| message.to_string().contains(words)).await
    }

    pub async fn until_closed(&mut self) -> String {
        loop {
            if let Err(reason) = self.next().await {
                return reason;
            }
        }
    }

    pub async fn press(&mut self, action: &Value) {
        self.send(json!({ "type": "press", "action": action })).await;
    }
}

/// The actions of the squares that can slide on a screen.
pub fn moves(screen: &Value) -> Vec<&Value> {
    let taps = screen["board"]["taps"].as_array().into_iter().flatten();
    taps.filter(|tap| tap["movable"] == true).map(|tap| &tap["action"]).collect()
}

/// Presses Live board on Discord, and returns the key in the private answer.
pub async fn ask_for_key(discord: &dyn Wire, chat: i64, who: u64) -> String {
    let board = discord.find(chat, "Resign").await;
    let links = || discord.messages_in(chat).into_iter().filter(|seen| seen.is_private).collect::<Vec<_>>();
    let before = links().len();
    discord.press(who, &board, "Live board").await;
    let answer = super::wire::until("a link", || Some(links()).filter(|links| links.len() > before)).await;
    answer[0].data("Live board").unwrap().split_once('#').unwrap().1.to_owned()
}
