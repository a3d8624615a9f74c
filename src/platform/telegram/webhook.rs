//! Updates pushed by Telegram, as an alternative to polling.

use std::{
    convert::Infallible,
    sync::{Arc, atomic::Ordering::Relaxed},
    time::Duration,
};

use axum::{
    body::to_bytes,
    extract::Request,
    http::{Method, StatusCode},
};
use subtle::ConstantTimeEq;
use teloxide::{payloads::SetWebhookSetters, requests::Requester};

use super::{Telegram, UPDATE_KINDS, Webhook, api::in_time, raw};
use crate::platform::Trouble;

const SECRET_HEADER: &str = "x-telegram-bot-api-secret-token";
const LARGEST_BODY: usize = 1 << 20;
const READ_TIMEOUT: Duration = Duration::from_secs(5);
const BETWEEN_CHECKS: Duration = Duration::from_secs(4);

impl Telegram {
    /// Sets the webhook, and watches that Telegram still has it and can reach it. It stays set after a stop, so that
    /// updates wait.
    pub(super) async fn keep_webhook(&self, webhook: &Webhook) -> Result<Infallible, Trouble> {
        let request = self.api.bot.set_webhook(webhook.url.clone()).secret_token(webhook.secret.expose());
        in_time(request.allowed_updates(UPDATE_KINDS)).await?;
        loop {
            let info = in_time(self.api.bot.get_webhook_info()).await?;
            if info.url.as_ref() != Some(&webhook.url) {
                return Err(Trouble::Unreachable("another program changed the webhook".to_owned()));
            }
            if info.pending_update_count == 0 {
                self.is_catching_up.store(false, Relaxed);
            }
            let failed_at = info.last_error_date.map(|date| date.timestamp()).filter(|_| info.pending_update_count > 0);
            match info.last_error_message.filter(|_| failed_at > Some(self.last_push.load(Relaxed))) {
                Some(error) => {
                    self.service.health.lost(Trouble::Unreachable(format!("Telegram cannot deliver: {error:?}")))
                }
                None => self.service.health.heard(),
            }
            tokio::time::sleep(BETWEEN_CHECKS).await;
        }
    }

    /// Answers a push. Any path will do, since a reverse proxy may rewrite it: the secret is what counts.
    pub async fn receive(self: &Arc<Self>, request: Request) -> StatusCode {
        let Some(webhook) = self.webhook.as_ref().filter(|_| request.method() == Method::POST) else {
            return StatusCode::NOT_FOUND;
        };
        let offered = request.headers().get(SECRET_HEADER).map(|value| value.as_bytes()).unwrap_or_default();
        if !bool::from(offered.ct_eq(webhook.secret.expose().as_bytes())) {
            return StatusCode::UNAUTHORIZED;
        }
        let body = match tokio::time::timeout(READ_TIMEOUT, to_bytes(request.into_body(), LARGEST_BODY)).await {
            Ok(Ok(body)) => body,
            Ok(Err(_)) => return StatusCode::PAYLOAD_TOO_LARGE,
            Err(_) => return StatusCode::REQUEST_TIMEOUT,
        };
        let Some(update) = serde_json::from_slice(&body).ok().and_then(raw::update) else {
            return StatusCode::BAD_REQUEST;
        };
        self.last_push.store(self.service.app.now(), Relaxed);
        match self.api.identify().await {
            Ok(me) if self.take_in(update, me).await => StatusCode::OK,
            _ => StatusCode::SERVICE_UNAVAILABLE,
        }
    }
}
