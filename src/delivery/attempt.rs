//! One attempt at one job, and what follows from each way of failing.

use std::{panic::AssertUnwindSafe, time::Duration};

use anyhow::{Result, anyhow};
use futures_util::FutureExt;

use super::{
    Courier, Millis, SendError,
    queue::{Job, Verdict},
};
use crate::{
    app::{Fate, Parcel},
    chat::{MessageId, Room},
    domain::ids::PostId,
    store::{Outage, Subject},
};

const RECORDING_PAUSE: Duration = Duration::from_secs(1);
/// No wait that a platform asks for is believed beyond this.
const LONGEST_WAIT: Duration = Duration::from_secs(3600);

impl Courier {
    pub(super) async fn attempt(&self, job: &mut Job) -> Verdict {
        let tried = AssertUnwindSafe(self.try_job(job)).catch_unwind().await;
        let error = match tried.unwrap_or_else(|_| Err(anyhow!("sending panicked"))) {
            Ok(verdict) => return verdict,
            Err(error) => error,
        };
        tracing::error!(platform = self.platform.name(), "a message was not sent: {error:#}");
        match job {
            Job::Post(id) if Outage::caused(&error) || self.app.park(*id).await.is_err() => Verdict::Failed,
            _ => Verdict::Done,
        }
    }

    async fn try_job(&self, job: &mut Job) -> Result<Verdict> {
        match job {
            Job::Post(id) => self.send_post(*id).await,
            Job::Retire { room, message } => self.judge(self.sender.retire(room, message).await, room, None).await,
            Job::Remark { room, message, replacing } => {
                let sent = match replacing {
                    Some(id) => self.sender.edit(room, id, message).await,
                    None => self.sender.post(room, message, None).await.map(drop),
                };
                match &sent {
                    Err(SendError::MessageGone) if replacing.is_some() && room.has_bot() => {
                        self.remark(room, std::mem::take(message), None);
                    }
                    Err(SendError::Room(Fate::Moved(address))) if *address != room.channel => {
                        let moved = Room { space: address.clone(), channel: address.clone(), ..room.clone() };
                        self.remark(&moved, std::mem::take(message), None);
                    }
                    _ => {}
                }
                self.judge(sent, room, None).await
            }
        }
    }

    async fn send_post(&self, id: PostId) -> Result<Verdict> {
        let _held = self.hold(id).await;
        let Some(parcel) = self.app.parcel(id).await?.filter(|parcel| parcel.post.is_queued) else {
            return Ok(Verdict::Unneeded);
        };
        let Some(message) = &parcel.message else {
            self.app.mark_sent(&parcel, None).await?;
            if let (Subject::Reminder(_), Some(spent)) = (parcel.post.subject, parcel.post.message) {
                self.retire(&parcel.room, spent);
            }
            return Ok(Verdict::Unneeded);
        };
        let sent = match parcel.editable() {
            Some(old) => self.sender.edit(&parcel.room, &old, message).await.map(|()| old),
            None => self.sender.post(&parcel.room, message, Some(&parcel.nonce())).await,
        };
        match &sent {
            Ok(id) => self.record(&parcel, id.clone()).await?,
            Err(SendError::MessageGone) if parcel.editable().is_some() && parcel.room.has_bot() => {
                self.enqueue(&self.app.mark_message_gone(&parcel).await?);
            }
            Err(SendError::MessageGone | SendError::Rejected(_)) => self.app.mark_sent(&parcel, None).await?,
            Err(_) => {}
        }
        self.judge(sent.map(drop), &parcel.room, Some(id)).await
    }

    /// Records that a parcel now stands as `message`, and retires the message that it stood as before.
    pub async fn record(&self, parcel: &Parcel, message: MessageId) -> Result<()> {
        // Giving up here would post it again, and again for as long as the outage lasts.
        while let Err(error) = self.app.mark_sent(parcel, Some(message.clone())).await {
            if !Outage::caused(&error) {
                return Err(error);
            }
            tokio::time::sleep(RECORDING_PAUSE).await;
        }
        if let Some(old) = parcel.post.message.clone().filter(|old| *old != message) {
            self.retire(&parcel.room, old);
        }
        Ok(())
    }

    async fn judge(&self, sent: Result<(), SendError>, room: &Room, post: Option<PostId>) -> Result<Verdict> {
        let platform = self.platform.name();
        let (result, verdict) = match sent {
            Ok(()) => ("sent", Verdict::Done),
            Err(SendError::MessageGone) => ("gone", Verdict::Done),
            Err(SendError::TooFast { wait, in_every_chat }) => {
                metrics::counter!("lewthwaite_rate_limits_total", "platform" => platform).increment(1);
                ("limited", Verdict::Wait { millis: wait.min(LONGEST_WAIT).as_millis() as Millis, in_every_chat })
            }
            Err(SendError::Unreachable(cause)) => {
                tracing::debug!(platform, "a send failed, and will be tried again: {cause}");
                ("failed", Verdict::Failed)
            }
            Err(SendError::Rejected(cause)) => {
                tracing::error!(platform, "a message was rejected, and is dropped: {cause}");
                ("rejected", Verdict::Done)
            }
            Err(SendError::Room(fate)) => {
                tracing::debug!(platform, ?fate, "a room cannot be reached");
                self.enqueue(&self.app.learn_fate(room, post, fate).await?);
                ("gone", Verdict::Done)
            }
        };
        metrics::counter!("lewthwaite_sends_total", "platform" => platform, "result" => result).increment(1);
        Ok(verdict)
    }
}
