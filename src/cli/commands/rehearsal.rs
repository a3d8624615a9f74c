//! `lewthwaite check --chat`: one of each kind of message, sent to a real chat.

use std::{
    fmt,
    io::{self, Write},
    num::NonZeroU64,
    pin::pin,
    str::FromStr,
};

use anyhow::{Context, Result, bail};

use crate::{
    chat::{MessageId, Platform},
    cli::{settings::Settings, signals},
    delivery::{SendError, Stage},
    platform::{discord, telegram},
    view::rehearsal::{self, Sample},
};

const FOR_A_PERSON: &str = "\
Only a person can check the rest. With the bot running, rehearse with --keep, and look at the chat on a phone:
  - A press on any button is answered, and says that this is a rehearsal.
  - In a Telegram group, Solve under /puzzle opens a board that only you can see, or else the private chat.
  - A tapped board has five rows of five. If its rows wrap, /settings arrows gives that chat arrows instead.
  - The counters that can move are green, and the one that moved last is blue.
  - The deadline is this time tomorrow, and the table's places read 1, 1, 1, 4.
  - The picture shows, the replay plays, and the Arabic board's words run from right to left.";

#[derive(Clone, Copy, Debug)]
pub enum Chat {
    Telegram(i64),
    Discord(NonZeroU64),
}

struct Refusal {
    step: &'static str,
    error: SendError,
}

impl FromStr for Chat {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let chat = match text.to_lowercase().split_once(':') {
            Some(("telegram", id)) => id.trim().parse().ok().map(Self::Telegram),
            Some(("discord", id)) => id.trim().parse().ok().map(Self::Discord),
            _ => None,
        };
        chat.ok_or("give a platform and a chat's number, such as telegram:-1001234567890 or discord:123456789012345678")
    }
}

impl fmt::Display for Chat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Telegram(id) => write!(f, "telegram:{id}"),
            Self::Discord(id) => write!(f, "discord:{id}"),
        }
    }
}

impl Chat {
    pub fn platform(self) -> Platform {
        match self {
            Self::Telegram(_) => Platform::Telegram,
            Self::Discord(_) => Platform::Discord,
        }
    }

    async fn stage(self, settings: &Settings) -> Result<Stage> {
        let no_token = |name| format!("a rehearsal in {self} needs {name}");
        match self {
            Self::Telegram(id) => {
                telegram::rehearsal_stage(&settings.telegram()?.context(no_token("TELEGRAM_TOKEN"))?, id).await
            }
            Self::Discord(id) => {
                discord::rehearsal_stage(&settings.discord()?.context(no_token("DISCORD_TOKEN"))?, id.get())
            }
        }
    }
}

/// Fails if any message was refused. With `keeps`, the messages stay in the chat.
pub async fn run(settings: &Settings, chat: Chat, keeps: bool) -> Result<()> {
    let print = |line: String| drop(writeln!(io::stdout(), "{}", settings.without_secrets(line)));
    let (mut stage, mut stop) = (chat.stage(settings).await?, pin!(signals::stop_requested()?));
    let samples = rehearsal::samples(&stage.room, jiff::Timestamp::now().as_second())?;
    let requests = samples.len() + samples.iter().filter(|sample| sample.change.is_some()).count();
    let minutes = (stage.gap * requests as u32).as_secs().div_ceil(60);
    let version = env!("CARGO_PKG_VERSION");
    print(format!(
        "\nlewthwaite {version} rehearses {} messages in {chat}, in under {minutes} minutes.",
        samples.len()
    ));

    let mut refused = Vec::new();
    for (sample, number) in samples.iter().zip(1..) {
        let mut posted = None;
        let performed = tokio::select! {
            performed = perform(&mut stage, sample, &mut posted) => Some(performed),
            () = &mut stop => None,
        };
        let deleted = match posted.filter(|_| !keeps) {
            Some(id) => stage.delete(&id).await.map_err(|error| Refusal { step: "deleting", error }),
            None => Ok(()),
        };
        let label = format!("{number}/{} {}", samples.len(), sample.kind);
        let Err(Refusal { step, error }) = performed.context("the rehearsal was interrupted")?.and(deleted) else {
            print(format!("✓ {label}"));
            continue;
        };
        print(format!("✗ {label}: {step} it failed: {error}"));
        if number == 1 && step == "posting" && matches!(error, SendError::Room(..)) {
            bail!("{chat} refused {}. Check its number, and that the bot is there and may post", sample.kind);
        }
        refused.push(sample.kind.as_str());
    }
    print(format!("\n{FOR_A_PERSON}"));
    if !refused.is_empty() {
        bail!("{chat} refused {}. Unless a permission is missing, report the lines above as a bug", refused.join(", "));
    }
    Ok(())
}

/// Posts and edits a sample. Its id is left in `posted`, so that it can be deleted even if this is cut short.
async fn perform(stage: &mut Stage, sample: &Sample, posted: &mut Option<MessageId>) -> Result<(), Refusal> {
    let id = posted.insert(stage.post(sample).await.map_err(|error| Refusal { step: "posting", error })?);
    match &sample.change {
        Some(change) => stage.change(id, change).await.map_err(|error| Refusal { step: "editing", error }),
        None => Ok(()),
    }
}
