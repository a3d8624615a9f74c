//! Every REST request. serenity builds it and this sends it, because serenity's own sender either ignores a custom
//! origin or discards the wait that a 429 asks for.

use std::time::Duration;

use reqwest::{StatusCode, header::HeaderMap};
use serde::{Deserialize, de::DeserializeOwned};
use serenity::{
    all::{ApplicationId, CreateAttachment},
    http::{LightMethod, Multipart, MultipartUpload, Request, Route},
};

use crate::{
    app::Fate,
    delivery::SendError,
    domain::{bot::Bot, ids::AccountId},
    platform::{Access, Secret, Trouble, access::network_cause},
};

pub const HOST: &str = "https://discord.com";
pub const TIMEOUT: Duration = Duration::from_secs(10);
/// 10,000 refused requests in ten minutes would get the address blocked.
const PAUSE_WHEN_UNAUTHORISED: Duration = Duration::from_secs(15);

pub struct Rest {
    pub client: reqwest::Client,
    authorisation: Secret,
    origin: Option<String>,
}

/// What a request carries.
#[derive(Clone, Debug, Default)]
pub struct Payload {
    pub json: serde_json::Value,
    pub file: Option<CreateAttachment>,
}

pub struct Response {
    body: Vec<u8>,
    /// Set when this request was the last that its route allows for so long.
    pub exhausted_for: Option<Duration>,
}

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// No connection was made.
    #[error("{0}")]
    NotSent(String),
    #[error("{0}")]
    Unreachable(String),
    /// The network works, and what is behind it does not.
    #[error("HTTP {0}")]
    Unavailable(StatusCode),
    #[error("told to wait {wait:?}")]
    TooFast { wait: Duration, global: bool },
    #[error("HTTP {status}, code {code}: {message:?}")]
    Refused { status: StatusCode, code: u32, message: String },
}

#[derive(Deserialize)]
pub struct Application {
    pub id: ApplicationId,
    pub name: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct ErrorBody {
    code: Option<u32>,
    message: String,
    retry_after: Option<f64>,
    global: bool,
}

impl Rest {
    pub fn new(access: &Access) -> anyhow::Result<Self> {
        let authorisation = Secret::new(format!("Bot {}", access.token.expose()));
        Ok(Self {
            client: access.network.client(&access.base(HOST)?, TIMEOUT)?,
            authorisation,
            origin: access.origin.as_ref().map(ToString::to_string),
        })
    }

    /// For the requests that show whether Discord works.
    pub async fn get<T: DeserializeOwned>(&self, route: Route<'_>) -> Result<T, Trouble> {
        Ok(self.send(Request::new(route, LightMethod::Get), None).await?.json()?)
    }

    pub async fn send(&self, request: Request<'_>, payload: Option<Payload>) -> Result<Response, Failure> {
        let request = match payload {
            None => request,
            Some(Payload { json, file: None }) => request.body(Some(json.to_string().into_bytes())),
            Some(Payload { json, file: Some(file) }) => request.multipart(Some(Multipart {
                upload: MultipartUpload::Attachments(vec![file]),
                fields: Vec::new(),
                payload_json: Some(json.to_string()),
            })),
        };
        let unreachable = |error: reqwest::Error| match error.is_connect() {
            true => Failure::NotSent(network_cause(&error)),
            false => Failure::Unreachable(network_cause(&error)),
        };
        let built = request.build(&self.client, self.authorisation.expose(), self.origin.as_deref());
        let built = built.map_err(|_| Failure::Unreachable("the request could not be built".to_owned()))?;
        let response = built.send().await.map_err(unreachable)?;
        let (status, headers) = (response.status(), response.headers().clone());
        let body = response.bytes().await.map_err(unreachable)?.into();
        if status.is_success() {
            let is_exhausted = number(&headers, "x-ratelimit-remaining") == Some(0.0);
            let exhausted_for = seconds(number(&headers, "x-ratelimit-reset-after")).filter(|_| is_exhausted);
            return Ok(Response { body, exhausted_for });
        }
        let ErrorBody { code, message, retry_after, global } = serde_json::from_slice(&body).unwrap_or_default();
        Err(match code {
            _ if status == StatusCode::TOO_MANY_REQUESTS => {
                let wait = seconds(retry_after.or(number(&headers, "retry-after"))).unwrap_or(TIMEOUT);
                Failure::TooFast { wait, global: global || headers.contains_key("x-ratelimit-global") }
            }
            Some(code) if status.is_client_error() => Failure::Refused { status, code, message },
            // With no code, it was a proxy that spoke, and not Discord.
            _ => Failure::Unavailable(status),
        })
    }
}

pub fn rejected_token() -> Trouble {
    let advice = "Discord rejected DISCORD_TOKEN. In the Developer Portal, open your application, then Bot, \
                  press Reset Token, and copy the new one";
    Trouble::Misconfigured(advice.to_owned())
}

fn number(headers: &HeaderMap, name: &str) -> Option<f64> {
    headers.get(name)?.to_str().ok()?.parse().ok()
}

fn seconds(number: Option<f64>) -> Option<Duration> {
    Duration::try_from_secs_f64(number?.min(86_400.0)).ok()
}

impl Response {
    pub fn json<T: DeserializeOwned>(&self) -> Result<T, Failure> {
        serde_json::from_slice(&self.body).map_err(|_| Failure::Unreachable("the answer was not Discord's".to_owned()))
    }
}

impl Application {
    pub fn bot(&self) -> Bot {
        Bot { account: AccountId::new(self.id), name: self.name.clone() }
    }
}

impl Failure {
    pub fn may_have_arrived(&self) -> bool {
        matches!(self, Self::Unreachable(_))
            || matches!(self, Self::Unavailable(status) if *status != StatusCode::SERVICE_UNAVAILABLE)
    }
}

impl From<Failure> for Trouble {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::Refused { status: StatusCode::UNAUTHORIZED, .. } => rejected_token(),
            Failure::TooFast { wait, .. } => Self::Limited(wait),
            _ => Self::Unreachable(failure.to_string()),
        }
    }
}

impl From<Failure> for SendError {
    fn from(failure: Failure) -> Self {
        match failure {
            Failure::NotSent(_) | Failure::Unreachable(_) | Failure::Unavailable(_) => {
                Self::Unreachable(failure.to_string())
            }
            Failure::TooFast { wait, global } => Self::TooFast { wait, in_every_chat: global },
            Failure::Refused { code: 10008, .. } => Self::MessageGone,
            Failure::Refused { code: 10003, .. } => Self::Room(Fate::RoomGone),
            Failure::Refused { code: 10004, .. } => Self::Room(Fate::SpaceGone),
            Failure::Refused { code: 50083, .. } => Self::Archived,
            // A locked thread, a spent interaction token, closed direct messages, a channel that no longer takes
            // text, or a missing permission.
            Failure::Refused { code: 160005 | 10015 | 50027 | 50007 | 50278 | 50008 | 50001 | 50013, .. }
            | Failure::Refused { status: StatusCode::FORBIDDEN, .. } => Self::Room(Fate::Forbidden),
            Failure::Refused { status: StatusCode::UNAUTHORIZED, .. } => {
                Self::TooFast { wait: PAUSE_WHEN_UNAUTHORISED, in_every_chat: true }
            }
            Failure::Refused { .. } => Self::Rejected(failure.to_string()),
        }
    }
}
