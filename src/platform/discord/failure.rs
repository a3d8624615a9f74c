//! Why a request to Discord failed, and what follows from that.

use std::{fmt, time::Duration};

use reqwest::StatusCode;
use serde_json::Value;

use crate::{app::Fate, delivery::SendError, platform::Trouble};

/// A refusal of all the commands can name hundreds of fields.
const MOST_FIELDS_SHOWN: usize = 5;

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    /// No connection was made.
    #[error("{0}")]
    NotSent(String),
    #[error("{0}")]
    Unreachable(String),
    /// An error status that is no refusal by Discord: a server error, or a proxy's answer.
    #[error("HTTP {0}")]
    Unavailable(StatusCode),
    #[error("told to wait {wait:?}")]
    TooFast { wait: Duration, global: bool },
    #[error(
        "Discord rejected DISCORD_TOKEN. In the Developer Portal, open your application, then Bot, press Reset Token, \
         and copy the new one"
    )]
    TokenRejected,
    #[error("HTTP {status}, code {code}: {message:?}{}", listed(fields))]
    Refused { status: StatusCode, code: u32, message: String, fields: Vec<BadField> },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BadField {
    /// The keys and indexes that lead to the field in the request's JSON.
    pub path: Vec<String>,
    pub complaint: String,
}

impl BadField {
    /// Reads an answer's `errors`, which has the shape of the request, with `_errors` at each bad part.
    pub fn all_in(errors: &Value) -> Vec<Self> {
        let mut found = Vec::new();
        for (key, inner) in errors.as_object().into_iter().flatten() {
            let complaints = inner.as_array().into_iter().flatten().filter_map(|error| error["message"].as_str());
            found.extend(complaints.map(|complaint| Self { path: Vec::new(), complaint: complaint.to_owned() }));
            for mut field in Self::all_in(inner) {
                field.path.insert(0, key.clone());
                found.push(field);
            }
        }
        found
    }
}

impl fmt::Display for BadField {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {:?}", self.path.join(".").escape_debug(), self.complaint)
    }
}

fn listed(fields: &[BadField]) -> String {
    let more = fields.len().saturating_sub(MOST_FIELDS_SHOWN);
    let shown = fields.iter().take(MOST_FIELDS_SHOWN).map(|field| format!("; {field}"));
    shown.chain((more > 0).then(|| format!("; and {more} more"))).collect()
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
            Failure::TokenRejected => Self::Misconfigured(failure.to_string()),
            Failure::TooFast { wait, .. } => Self::Limited(wait),
            _ => Self::Unreachable(failure.to_string()),
        }
    }
}

impl From<Failure> for SendError {
    fn from(failure: Failure) -> Self {
        let cause = failure.to_string();
        match failure {
            Failure::NotSent(_) | Failure::Unreachable(_) | Failure::Unavailable(_) | Failure::TokenRejected => {
                Self::Unreachable(cause)
            }
            Failure::TooFast { wait, global } => Self::TooFast { wait, in_every_chat: global },
            Failure::Refused { code, status, .. } => match code {
                // A response that came too late.
                10062 => Self::Unreachable(cause),
                10008 => Self::MessageGone(cause),
                10003 => Self::Room(Fate::RoomGone, cause),
                10004 => Self::Room(Fate::SpaceGone, cause),
                50083 => Self::Archived(cause),
                // AutoMod, the filter of harmful links, or a limit on uploads: other messages are still welcome.
                200000 | 200001 | 240000 | 400001 | 40005 => Self::Rejected(cause),
                // A locked thread, a spent interaction token, closed direct messages, a channel that no longer takes
                // text, or a missing permission.
                160005 | 10015 | 50027 | 50007 | 50278 | 50008 | 50001 | 50013 => Self::Room(Fate::Forbidden, cause),
                _ if status == StatusCode::FORBIDDEN => Self::Room(Fate::Forbidden, cause),
                _ => Self::Rejected(cause),
            },
        }
    }
}
