//! Registering the commands. Discord takes all or none, so refused parts are left out and the rest is sent again.

use std::{collections::HashSet, time::Duration};

use reqwest::Method;
use serde_json::Value;
use serenity::all::ApplicationId;

use crate::{
    platform::{
        Trouble,
        discord::{
            application::Application,
            commands,
            failure::{BadField, Failure},
            rest::{Payload, Response, Rest},
        },
    },
    view::Language,
};

const INVALID_FORM_BODY: u32 = 50035;
/// The type of the command that Discord adds when Activities are on. It refuses a list that lacks it.
const ENTRY_POINT: u8 = 4;
const MOST_TRIES: usize = 8;
/// Discord allows only a few overwrites a minute.
const LONGEST_WAIT: Duration = Duration::from_secs(65);

const INSTALL_KEYS: [&str; 2] = ["integration_types", "contexts"];
const TRANSLATION_KEYS: [&str; 2] = ["name_localizations", "description_localizations"];
const SUGGESTION_KEYS: [&str; 2] = ["choices", "autocomplete"];

/// The commands that are still to be offered.
struct Offer {
    commands: Value,
    /// The keys that have been left out in one place. One that is refused again is left out everywhere.
    blamed: HashSet<String>,
}

/// Registers the commands, and returns a note for each time that something had to be left out.
pub async fn register(rest: &Rest, application: &Application) -> Result<Vec<String>, Trouble> {
    try_to_register(rest, application).await.map_err(|failure| match failure {
        Failure::Refused { .. } => Trouble::Unusable(format!(
            "the commands cannot be registered ({failure}). In the Developer Portal, under Installation, tick Guild \
             Install and give it the applications.commands scope. If that is so already, report this message as a bug"
        )),
        Failure::TokenRejected | Failure::TooFast { .. } => failure.into(),
        _ => Trouble::Unreachable(format!("the commands cannot be registered: {failure}")),
    })
}

async fn try_to_register(rest: &Rest, application: &Application) -> Result<Vec<String>, Failure> {
    let kept = entry_points(rest, application.id).await?;
    let mut offer = Offer { commands: commands::definitions(application), blamed: HashSet::new() };
    let mut notes = Vec::new();
    loop {
        let all = offer.commands.as_array().into_iter().flatten().chain(&kept).cloned().collect();
        let Err(failure) = overwrite(rest, application.id, all).await else { return Ok(notes) };
        let left_out = match &failure {
            Failure::Refused { code: INVALID_FORM_BODY, fields, .. } if notes.len() < MOST_TRIES => offer.trim(fields),
            _ => None,
        };
        let Some(left_out) = left_out else { return Err(failure) };
        notes.push(format!("the commands were registered without {left_out}, which Discord refused ({failure})"));
    }
}

async fn entry_points(rest: &Rest, application_id: ApplicationId) -> Result<Vec<Value>, Failure> {
    let route = format!("applications/{application_id}/commands?with_localizations=true");
    let registered: Vec<Value> = rest.send(Method::GET, &route, None).await?.json()?;
    let mut kept: Vec<_> = registered.into_iter().filter(|command| command["type"] == ENTRY_POINT).collect();
    for command in kept.iter_mut().filter_map(Value::as_object_mut) {
        command.retain(|key, value| !value.is_null() && !["application_id", "version"].contains(&key.as_str()));
    }
    Ok(kept)
}

async fn overwrite(rest: &Rest, application_id: ApplicationId, commands: Value) -> Result<Response, Failure> {
    let route = format!("applications/{application_id}/commands");
    let send = || rest.send(Method::PUT, &route, Some(Payload { json: commands.clone(), file: None }));
    match send().await {
        Err(Failure::TooFast { wait, .. }) if wait <= LONGEST_WAIT => {
            tokio::time::sleep(wait).await;
            send().await
        }
        answer => answer,
    }
}

impl Offer {
    /// Leaves out what was refused, and says what that was. `None` if there is nothing more to leave out.
    fn trim(&mut self, refused: &[BadField]) -> Option<String> {
        let (before, blamed_before) = (self.commands.clone(), self.blamed.clone());
        let mut names: Vec<_> = refused.iter().filter_map(|field| self.leave_out(field, &blamed_before)).collect();
        drop_blanks(&mut self.commands);
        // If the refused field was not found, the likeliest causes are User Install and then the translations.
        for (keys, name) in [(INSTALL_KEYS, "User Install"), (TRANSLATION_KEYS, "their translations")] {
            if self.commands == before {
                keys.iter().for_each(|key| remove_everywhere(&mut self.commands, key));
                names = vec![name.to_owned()];
            }
        }
        names.sort();
        names.dedup();
        let has_commands = self.commands.as_array().is_some_and(|commands| !commands.is_empty());
        (has_commands && self.commands != before).then(|| names.join(", "))
    }

    /// Removes the smallest part that a command can do without, and returns its name.
    fn leave_out(&mut self, field: &BadField, blamed_before: &HashSet<String>) -> Option<String> {
        let pointer = |steps: &[String]| steps.iter().map(|step| format!("/{step}")).collect::<String>();
        let Some(key) = optional_key(field) else {
            // The field is required, so its whole option or command goes. A null is left, so that later indexes hold.
            let last_index = field.path.iter().rposition(|step| step.parse::<usize>().is_ok())?;
            let part = self.commands.pointer_mut(&pointer(&field.path[..=last_index]))?.take();
            return Some(format!("{}", part.get("name")?));
        };
        let steps_to_holder = field.path.iter().position(|step| *step == key).unwrap_or(field.path.len());
        let holder = self.commands.pointer_mut(&pointer(&field.path[..steps_to_holder])).and_then(Value::as_object_mut);
        let was_found = holder.and_then(|holder| holder.remove(&key)).is_some();
        if INSTALL_KEYS.contains(&key.as_str()) {
            INSTALL_KEYS.iter().for_each(|key| remove_everywhere(&mut self.commands, key));
        } else if !was_found || blamed_before.contains(&key) {
            remove_everywhere(&mut self.commands, &key);
        }
        self.blamed.insert(key.clone());
        Some(format!("{key:?}"))
    }
}

/// The locale that a field's path or complaint names, or else the key in its path that a command can do without.
fn optional_key(field: &BadField) -> Option<String> {
    let optional = [INSTALL_KEYS, TRANSLATION_KEYS, SUGGESTION_KEYS].concat();
    let key = field.path.iter().rfind(|step| optional.contains(&step.as_str()))?;
    let words = field.complaint.split(|c: char| !c.is_ascii_alphanumeric() && c != '-');
    let locales: Vec<_> = Language::all().flat_map(Language::discord_locales).collect();
    let mut named = field.path.iter().map(String::as_str).chain(words);
    let locale = named.find(|word| TRANSLATION_KEYS.contains(&key.as_str()) && locales.iter().any(|each| each == word));
    Some(locale.unwrap_or(key).to_owned())
}

fn remove_everywhere(json: &mut Value, key: &str) {
    match json {
        Value::Array(items) => items.iter_mut().for_each(|item| remove_everywhere(item, key)),
        Value::Object(fields) => {
            fields.remove(key);
            fields.values_mut().for_each(|value| remove_everywhere(value, key));
        }
        _ => {}
    }
}

fn drop_blanks(list: &mut Value) {
    let Some(items) = list.as_array_mut() else { return };
    items.retain(|item| !item.is_null());
    items.iter_mut().filter_map(|item| item.get_mut("options")).for_each(drop_blanks);
}
