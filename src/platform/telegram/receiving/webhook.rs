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
use serde_json::Value;
use subtle::ConstantTimeEq;
use teloxide::{payloads::SetWebhookSetters, requests::Requester};

use crate::{
    chat::Platform,
    domain::Timestamp,
    platform::{
        Trouble, lenient,
        telegram::{Telegram, UPDATE_KINDS, Webhook, api::in_time, raw::WebhookInfo},
    },
};

const SECRET_HEADER: &str = "x-telegram-bot-api-secret-token";
const LARGEST_BODY: usize = 1 << 20;
const READ_TIMEOUT: Duration = Duration::from_secs(5);
const BETWEEN_CHECKS: Duration = Duration::from_secs(4);

/// Why updates are piling up at Telegram, if it has failed to deliver one since that time.
pub fn delivery_trouble(info: &WebhookInfo, since: Timestamp) -> Option<Trouble> {
    let is_failing = info.pending_update_count > 0 && info.last_error_date > Some(since);
    let error = info.last_error_message.as_ref().filter(|_| is_failing)?;
    Some(Trouble::Unusable(format!(
        "Telegram cannot deliver: {error:?}. Have your HTTPS proxy pass TELEGRAM_WEBHOOK_URL to HTTP_ADDR"
    )))
}

impl Telegram {
    /// Sets the webhook, and keeps checking that it is set and reachable. It stays set after a stop, so updates wait.
    pub(super) async fn keep_webhook(&self, webhook: &Webhook) -> Result<Infallible, Trouble> {
        let request = self.api.bot.set_webhook(webhook.url.clone()).secret_token(webhook.secret.expose());
        in_time(request.allowed_updates(UPDATE_KINDS)).await?;
        loop {
            let info = self.api.webhook_info().await?;
            if info.url.parse().as_ref() != Ok(&webhook.url) {
                return Err(Trouble::Unreachable("another program changed the webhook".to_owned()));
            }
            if info.pending_update_count == 0 {
                self.is_catching_up.store(false, Relaxed);
            }
            match delivery_trouble(&info, self.last_push.load(Relaxed)) {
                Some(trouble) => self.service.health.lost(trouble),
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
        let Some(update) = serde_json::from_slice::<Value>(&body).ok().filter(|update| update["update_id"].is_i64())
        else {
            lenient::dropped(Platform::Telegram, "a request to the webhook");
            return StatusCode::BAD_REQUEST;
        };
        self.last_push.store(self.service.app.now(), Relaxed);
        let is_open = tokio::time::timeout(READ_TIMEOUT, self.service.opened.cancelled()).await.is_ok();
        if is_open && self.take_in(update).await { StatusCode::OK } else { StatusCode::SERVICE_UNAVAILABLE }
    }
}
