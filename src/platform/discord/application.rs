//! What the operator has set for the application in the Developer Portal.

use std::collections::HashMap;

use serde::{Deserialize, de::IgnoredAny};
use serenity::all::{ApplicationId, InstallationContext};

use super::rest::Rest;
use crate::{
    domain::{ids::AccountId, upkeep::Bot},
    platform::Trouble,
};

#[derive(Deserialize)]
pub struct Application {
    pub id: ApplicationId,
    name: String,
    interactions_endpoint_url: Option<String>,
    pub bot_public: Option<bool>,
    pub bot_require_code_grant: Option<bool>,
    /// Its keys are the numbers of the kinds of install that are switched on.
    integration_types_config: Option<HashMap<String, IgnoredAny>>,
}

impl Application {
    pub async fn read(rest: &Rest) -> Result<Self, Trouble> {
        rest.get("oauth2/applications/@me").await
    }

    pub fn bot(&self) -> Bot {
        Bot { account: AccountId::new(self.id), name: self.name.clone() }
    }

    /// Whether that kind of install is switched on. True if Discord does not say.
    pub fn allows(&self, install: InstallationContext) -> bool {
        let switched_on = self.integration_types_config.as_ref().filter(|kinds| !kinds.is_empty());
        switched_on.is_none_or(|kinds| kinds.contains_key(&u8::from(install).to_string()))
    }

    /// Fails if Discord sends commands and presses somewhere other than the gateway.
    pub fn require_the_gateway(&self) -> Result<(), Trouble> {
        if self.interactions_endpoint_url.as_deref().is_none_or(str::is_empty) {
            return Ok(());
        }
        Err(Trouble::Unusable(
            "the application has an Interactions Endpoint URL, so Discord sends every command and press there, and none \
             to this bot. In the Developer Portal, under General Information, clear that field"
                .to_owned(),
        ))
    }
}
