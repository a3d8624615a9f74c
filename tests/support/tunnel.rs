//! A company's network on loopback: a proxy that alone knows where hosts are, and TLS under its own authority.

use std::{
    io::Result,
    sync::{Arc, Mutex},
};

use tokio::{
    io::{AsyncReadExt, AsyncWriteExt, copy_bidirectional},
    net::TcpStream,
};
use tokio_rustls::{
    TlsAcceptor,
    rustls::{ServerConfig, pki_types::PrivateKeyDer},
};

use super::wire::listen;

/// It speaks both SOCKS5 and HTTP's CONNECT, and leads only to the loopback addresses that it was given.
pub struct Tunnel {
    pub address: String,
    /// The authority's certificate, in PEM form.
    pub authority: String,
    /// Each protocol and host that it has carried.
    pub carried: Mutex<Vec<String>>,
    hosts: Vec<(&'static str, String)>,
    tls: TlsAcceptor,
}

impl Tunnel {
    pub async fn to(hosts: Vec<(&'static str, String)>) -> Arc<Self> {
        let mut params = rcgen::CertificateParams::default();
        params.is_ca = rcgen::IsCa::Ca(rcgen::BasicConstraints::Unconstrained);
        params.distinguished_name.push(rcgen::DnType::CommonName, "Company");
        let authority = rcgen::CertifiedIssuer::self_signed(params, rcgen::KeyPair::generate().unwrap()).unwrap();
        let (names, key) =
            (Vec::from_iter(hosts.iter().map(|(name, _)| name.to_string())), rcgen::KeyPair::generate().unwrap());
        let certificate = rcgen::CertificateParams::new(names).unwrap().signed_by(&key, &authority).unwrap();
        let key = PrivateKeyDer::Pkcs8(key.serialize_der().into());
        // The bot's own client has this provider, and a second would be one more to build.
        #[allow(deprecated)]
        let provider = tokio_rustls::rustls::crypto::ring::default_provider();
        let config = ServerConfig::builder_with_provider(provider.into())
            .with_safe_default_protocol_versions()
            .unwrap()
            .with_no_client_auth()
            .with_single_cert(vec![certificate.der().clone()], key);
        let ((listener, address), tls) = (listen().await, TlsAcceptor::from(Arc::new(config.unwrap())));
        let tunnel = Arc::new(Self { address, authority: authority.pem(), carried: Mutex::default(), hosts, tls });
        let serving = tunnel.clone();
        tokio::spawn(async move {
            while let Ok((stream, _)) = listener.accept().await {
                tokio::spawn(serving.clone().carry(stream));
            }
        });
        tunnel
    }

    async fn carry(self: Arc<Self>, mut stream: TcpStream) -> Result<()> {
        let (protocol, host) = match stream.read_u8().await? {
            5 => ("socks", socks(&mut stream).await?),
            _ => ("connect", connect(&mut stream).await?),
        };
        let Some((_, target)) = self.hosts.iter().find(|(name, _)| *name == host) else { return Ok(()) };
        self.carried.lock().unwrap().push(format!("{protocol} {host}"));
        copy_bidirectional(&mut self.tls.accept(stream).await?, &mut TcpStream::connect(target).await?).await.map(drop)
    }
}

async fn counted(stream: &mut TcpStream) -> Result<Vec<u8>> {
    let mut bytes = vec![0; stream.read_u8().await?.into()];
    stream.read_exact(&mut bytes).await.map(|_| bytes)
}

async fn socks(stream: &mut TcpStream) -> Result<String> {
    counted(stream).await?;
    stream.write_all(&[5, 0]).await?;
    stream.read_u32().await?;
    let host = counted(stream).await?;
    stream.read_u16().await?;
    stream.write_all(&[5, 0, 0, 1, 0, 0, 0, 0, 0, 0]).await?;
    Ok(String::from_utf8_lossy(&host).into())
}

async fn connect(stream: &mut TcpStream) -> Result<String> {
    let mut head = String::new();
    while !head.ends_with("\r\n\r\n") {
        head.push(stream.read_u8().await?.into());
    }
    stream.write_all(b"HTTP/1.1 200 OK\r\n\r\n").await?;
    Ok(head.split([' ', ':']).nth(1).unwrap_or_default().to_owned())
}
