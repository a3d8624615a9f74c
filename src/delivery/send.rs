//! The one path by which a message is sent, and what follows from each way of failing.

use std::{panic::AssertUnwindSafe, time::Duration};

use anyhow::{Result, anyhow};
use futures_util::FutureExt;

use super::{
    Audience, Courier, Millis, Responder, SendError,
    fallback::{SendRequest, refusal_notice},
    in_time,
    queue::{Job, Verdict},
    sender::LONG_WAIT,
};
use crate::{
    app::{Fate, Parcel},
    chat::{Message, MessageId, Room},
    domain::ids::PostId,
    store::{Outage, Sent},
};

const RECORDING_PAUSE: Duration = Duration::from_secs(1);
/// A cap on the wait that a platform may ask for.
const LONGEST_WAIT: Duration = Duration::from_secs(3600);

pub(super) enum PostCarrier<'a> {
    Outbox,
    /// The response to an event: an edit of `pressed`, or a new message if that is `None`.
    Response {
        responder: &'a mut dyn Responder,
        pressed: Option<&'a MessageId>,
    },
}

impl PostCarrier<'_> {
    fn takes(&self, parcel: &Parcel) -> bool {
        match self {
            Self::Outbox => parcel.post.is_queued,
            _ if parcel.is_private => true,
            // A post that has moved on to a newer message is left for the outbox, if that can reach it.
            Self::Response { pressed: Some(pressed), .. } => {
                !parcel.room.can_post_unasked() || parcel.editable().as_ref() == Some(pressed)
            }
            Self::Response { pressed: None, responder } => !responder.prefers_the_outbox(),
        }
    }
}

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
            Job::Post(id) => self.send_from_outbox(*id).await,
            Job::Retire { room, message } => self.judge(self.sender.retire(room, message).await, room, None).await,
            Job::Disarm { room, message } => self.judge(self.sender.disarm(room, message).await, room, None).await,
            Job::Remark { room, message, replacing } => {
                let sent = self
                    .send(&mut SendRequest::Sender { room, old: replacing.clone(), nonce: None }, message)
                    .await
                    .map(drop);
                match &sent {
                    Err(SendError::MessageGone(_)) if replacing.is_some() && room.can_post_unasked() => {
                        self.remark(room, std::mem::take(message));
                    }
                    Err(SendError::Room(Fate::Moved(address), _)) if *address != room.space => {
                        self.remark(&room.moved_to(address), std::mem::take(message));
                    }
                    Err(SendError::Room(Fate::RoomGone, _)) if room.topic.is_some() => {
                        self.remark(&Room { topic: None, ..room.clone() }, std::mem::take(message));
                    }
                    Err(SendError::Rejected(_)) => self.apologise_for(room, message),
                    _ => {}
                }
                self.judge(sent, room, None).await
            }
        }
    }

    async fn send_from_outbox(&self, id: PostId) -> Result<Verdict> {
        let Some((parcel, sent)) = self.send_post(id, PostCarrier::Outbox).await? else { return Ok(Verdict::Unneeded) };
        match &sent {
            Err(SendError::MessageGone(_)) if parcel.editable().is_some() && parcel.room.can_post_unasked() => {
                self.enqueue(&self.app.mark_message_gone(&parcel).await?);
            }
            Err(SendError::Archived(_)) if parcel.editable().is_some() && parcel.must_be_seen => {
                self.enqueue(&[self.app.post_anew(&parcel).await?]);
            }
            Err(SendError::Archived(_)) => self.app.park(id).await?,
            Err(SendError::Room(Fate::Paused, _)) => {
                self.enqueue(&self.app.learn_fate(&parcel.room, Some(id), Fate::Paused).await?);
                return Ok(Verdict::Unneeded);
            }
            Ok(()) if parcel.is_a_trial && !parcel.is_private => {
                self.enqueue(&self.app.learn_return(&parcel.room).await?)
            }
            Err(SendError::MessageGone(_)) => drop(self.app.record_delivery(&parcel, None).await?),
            Err(SendError::Rejected(_)) => {
                self.app.record_delivery(&parcel, None).await?;
                if let Some(message) = parcel.message.as_ref().filter(|_| parcel.post.is_awaited) {
                    self.apologise_for(&parcel.room, message);
                }
            }
            _ => {}
        }
        self.judge(sent, &parcel.room, Some(id)).await
    }

    /// Says that an answer was refused. Where a response can say so privately, that has been done already.
    fn apologise_for(&self, room: &Room, refused: &Message) {
        let apology = Message { reply_to: refused.reply_to.clone(), ..refusal_notice(refused.language) };
        let is_itself_the_apology = apology.spans == refused.spans;
        if room.can_post_unasked() && !room.responds_with_messages() && !is_itself_the_apology {
            self.remark(room, apology);
        }
    }

    /// Renders, sends and records a post. `None` if there was nothing for that carrier to send.
    pub(super) async fn send_post(
        &self,
        id: PostId,
        mut carrier: PostCarrier<'_>,
    ) -> Result<Option<(Parcel, Result<(), SendError>)>> {
        // The post's turn is held throughout, so that an older version cannot arrive after a newer one.
        let packing = async { (self.posts.join(id).come().await, self.app.parcel(id).await) };
        let (_turn, parcel) = match &mut carrier {
            PostCarrier::Outbox => packing.await,
            PostCarrier::Response { responder, .. } => in_time(*responder, packing).await,
        };
        let Some(parcel) = parcel?.filter(|parcel| carrier.takes(parcel)) else { return Ok(None) };
        let Some(message) = &parcel.message else {
            self.enqueue(&self.app.record_silence(&parcel).await?);
            if let Some(spent) = parcel.spent_message() {
                self.retire(&parcel.room, spent);
            }
            return Ok(None);
        };
        let audience = if parcel.is_private { Audience::Actor } else { Audience::Everyone };
        let (room, nonce) = (&parcel.room, parcel.nonce());
        let mut request = match (carrier, parcel.editable()) {
            (PostCarrier::Outbox, old) if parcel.is_private => {
                let sent = match old.is_some() && self.sender.has_a_way_in(room, old.as_ref()) {
                    true => self.send(&mut SendRequest::Sender { room, old, nonce: None }, message).await,
                    false => Err(SendError::MessageGone("no interaction can edit it".to_owned())),
                };
                return match sent {
                    Ok(sent) => self.record(&parcel, &sent).await.map(|()| Some((parcel, Ok(())))),
                    Err(error @ (SendError::TooFast { .. } | SendError::Unreachable(_))) => {
                        Ok(Some((parcel, Err(error))))
                    }
                    // Failing to edit a private board says nothing about the room. The player's next press updates it.
                    Err(_) => self.app.record_delivery(&parcel, None).await.map(|_| None),
                };
            }
            (PostCarrier::Outbox, old) if parcel.is_paused && !self.sender.has_a_way_in(room, old.as_ref()) => {
                return Ok(Some((parcel, Err(SendError::Room(Fate::Paused, "the room is paused".to_owned())))));
            }
            (PostCarrier::Outbox, old) => SendRequest::Sender { room, old, nonce: Some(&nonce) },
            (PostCarrier::Response { responder, pressed }, _) => SendRequest::Post { responder, pressed, audience },
        };
        let sent = self.send(&mut request, message).await;
        if let Ok(sent) = &sent {
            self.record(&parcel, sent).await?;
        }
        Ok(Some((parcel, sent.map(drop))))
    }

    /// Records a post as delivered, and retires its previous message if it has a new one.
    async fn record(&self, parcel: &Parcel, sent: &Sent) -> Result<()> {
        // Retry through a database outage: an unrecorded post would be sent again and again until that ended.
        loop {
            match self.app.record_delivery(parcel, Some(sent.clone())).await {
                Ok(queued) => break self.enqueue(&queued),
                Err(error) if Outage::caused(&error) => tokio::time::sleep(RECORDING_PAUSE).await,
                Err(error) => return Err(error),
            }
        }
        if let Some(old) = parcel.post.message.clone().filter(|old| *old != sent.message && !parcel.is_private) {
            self.retire(&parcel.room, old);
        }
        Ok(())
    }

    async fn judge(&self, sent: Result<(), SendError>, room: &Room, post: Option<PostId>) -> Result<Verdict> {
        let platform = self.platform.name();
        let (result, verdict) = match sent {
            Ok(()) => ("sent", Verdict::Done),
            Err(SendError::MessageGone(_) | SendError::Archived(_)) => ("gone", Verdict::Done),
            Err(SendError::TooFast { wait, in_every_chat }) => {
                metrics::counter!("lewthwaite_rate_limits_total", "platform" => platform).increment(1);
                if wait >= LONG_WAIT {
                    tracing::warn!(platform, in_every_chat, "rate limited: told to wait {} seconds", wait.as_secs());
                }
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
            Err(SendError::Room(fate, cause)) => {
                tracing::debug!(platform, ?fate, "a room cannot be reached: {cause}");
                self.enqueue(&self.app.learn_fate(room, post, fate).await?);
                ("gone", Verdict::Done)
            }
        };
        metrics::counter!("lewthwaite_sends_total", "platform" => platform, "result" => result).increment(1);
        Ok(verdict)
    }
}
