//! Every REST request. serenity's own sender either ignores a custom origin or discards the wait that a 429 asks for.

use std::time::Duration;

use reqwest::{
    Method, StatusCode,
    header::{self, HeaderMap},
    multipart::{Form, Part},
};
use serde::{Deserialize, de::DeserializeOwned};
use serenity::constants::USER_AGENT;
use tokio_util::sync::CancellationToken;
use url::Url;

use super::failure::{BadField, Failure};
use crate::platform::{Access, Secret, Trouble, access::network_cause};

pub const HOST: &str = "https://discord.com";
pub const TIMEOUT: Duration = Duration::from_secs(10);

pub struct Rest {
    pub client: reqwest::Client,
    authorisation: Secret,
    origin: Url,
    /// Set once Discord has rejected the token. Nothing more is sent with it, since that gets an address blocked.
    pub token_rejected: CancellationToken,
}

#[derive(Clone, Debug, Default)]
pub struct Payload {
    pub json: serde_json::Value,
    pub file: Option<Upload>,
}

#[derive(Clone, Debug)]
pub struct Upload {
    pub name: String,
    pub media_type: &'static str,
    pub bytes: Vec<u8>,
}

pub struct Response {
    body: Vec<u8>,
    /// If this request used up its route's rate limit, how long until the limit resets.
    pub exhausted_for: Option<Duration>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct ErrorBody {
    code: Option<u32>,
    message: String,
    retry_after: Option<f64>,
    global: bool,
    errors: serde_json::Value,
}

impl Rest {
    pub fn new(access: &Access) -> anyhow::Result<Self> {
        let authorisation = Secret::new(format!("Bot {}", access.token.expose()));
        Ok(Self {
            client: access.network.client(&access.base(HOST)?, TIMEOUT)?,
            authorisation,
            origin: access.base(HOST)?,
            token_rejected: CancellationToken::new(),
        })
    }

    /// A GET whose failure is reported as trouble with Discord as a whole.
    pub async fn get<T: DeserializeOwned>(&self, route: &str) -> Result<T, Trouble> {
        Ok(self.send(Method::GET, route, None).await?.json()?)
    }

    /// `route` is the path after `/api/v10/`, with any query.
    pub async fn send(&self, method: Method, route: &str, payload: Option<Payload>) -> Result<Response, Failure> {
        if self.token_rejected.is_cancelled() {
            return Err(Failure::TokenRejected);
        }
        let unreachable = |error: reqwest::Error| match error.is_connect() {
            true => Failure::NotSent(network_cause(&error)),
            false => Failure::Unreachable(network_cause(&error)),
        };
        let request = self.client.request(method, format!("{}api/v10/{route}", self.origin));
        let request =
            request.header(header::AUTHORIZATION, self.authorisation.expose()).header(header::USER_AGENT, USER_AGENT);
        let request = match payload {
            None => request,
            Some(Payload { json, file: None }) => request.json(&json),
            Some(Payload { json, file: Some(file) }) => {
                let part =
                    Part::bytes(file.bytes).file_name(file.name).mime_str(file.media_type).map_err(unreachable)?;
                request.multipart(Form::new().part("files[0]", part).text("payload_json", json.to_string()))
            }
        };
        let response = request.send().await.map_err(unreachable)?;
        let (status, headers) = (response.status(), response.headers().clone());
        let body = response.bytes().await.map_err(unreachable)?.into();
        if status.is_success() {
            let is_exhausted = number(&headers, "x-ratelimit-remaining") == Some(0.0);
            let exhausted_for = seconds(number(&headers, "x-ratelimit-reset-after")).filter(|_| is_exhausted);
            return Ok(Response { body, exhausted_for });
        }
        let ErrorBody { code, message, retry_after, global, errors } =
            serde_json::from_slice(&body).unwrap_or_default();
        Err(match code {
            _ if status == StatusCode::TOO_MANY_REQUESTS => {
                let wait = seconds(retry_after.or(number(&headers, "retry-after"))).unwrap_or(TIMEOUT);
                Failure::TooFast { wait, global: global || headers.contains_key("x-ratelimit-global") }
            }
            // Code 0 means the bot's own token: an expired interaction token has a different code.
            Some(0) if status == StatusCode::UNAUTHORIZED => {
                self.token_rejected.cancel();
                Failure::TokenRejected
            }
            Some(code) if status.is_client_error() => {
                Failure::Refused { status, code, message, fields: BadField::all_in(&errors) }
            }
            // A server error, or an answer with no error code, which comes from a proxy and not from Discord.
            _ => Failure::Unavailable(status),
        })
    }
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
