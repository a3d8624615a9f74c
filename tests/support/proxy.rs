//! A network that can fail, between the bot and a loopback platform.

use tokio::{
    io::{AsyncReadExt, AsyncWriteExt, copy_bidirectional},
    net::TcpStream,
    sync::watch,
};

use super::wire::listen;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Network {
    Working,
    Closing,
    Hanging,
    /// Answers with a page that repeats the request, token and all.
    Garbling,
}

pub struct Proxy {
    pub address: String,
    network: watch::Sender<Network>,
}

impl Proxy {
    pub async fn to(target: &str, network: Network) -> Self {
        let ((listener, address), target) = (listen().await, target.to_owned());
        let (network, changes) = watch::channel(network);
        tokio::spawn(async move {
            while let Ok((stream, _)) = listener.accept().await {
                tokio::spawn(carry(stream, target.clone(), changes.clone()));
            }
        });
        Self { address, network }
    }

    pub fn set(&self, network: Network) {
        self.network.send_replace(network);
    }
}

async fn carry(mut stream: TcpStream, target: String, mut network: watch::Receiver<Network>) -> std::io::Result<()> {
    if *network.borrow_and_update() == Network::Working {
        let mut onward = TcpStream::connect(target).await?;
        tokio::select! {
            copied = copy_bidirectional(&mut stream, &mut onward) => return copied.map(drop),
            _ = network.changed() => {}
        }
    }
    let now = *network.borrow();
    match now {
        // It stays silent even after the network is back, as a lost connection does.
        Network::Hanging => std::future::pending().await,
        Network::Garbling => {
            let mut request = vec![0; 4096];
            let length = stream.read(&mut request).await?;
            stream
                .write_all(
                    format!("HTTP/1.1 200 OK\r\ncontent-length: {length}\r\nconnection: close\r\n\r\n").as_bytes(),
                )
                .await?;
            stream.write_all(&request[..length]).await
        }
        Network::Working | Network::Closing => Ok(()),
    }
}
