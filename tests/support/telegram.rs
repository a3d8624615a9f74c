//! A loopback Bot API. A negative chat is a group, a positive one is private, and chat 0 holds inline messages.

use std::{
    collections::{HashMap, HashSet, VecDeque},
    sync::{Arc, Mutex, MutexGuard},
    time::{Duration, Instant},
};

use axum::{
    Json, Router,
    extract::{Path, Request, State},
    http::StatusCode,
    routing::post,
};
use lewthwaite::internals::chat::Colour;
use serde_json::{Value, json};
use tokio::sync::watch;

use super::wire::{Record, Seen, Wire, listen, read_body, serve, until};

pub const TOKEN: &str = "4242:telegram-secret-for-tests";
/// The one administrator of every group.
pub const ADMIN: u64 = 9;

/// Messages from this id on are a channel's posts, forwarded to its group.
pub const CHANNEL_POST: u64 = 1_000_000;

/// In UTF-16 units.
const LONGEST_FORMATTED_DATE: u64 = 31;

/// What Telegram keeps about the bot.
#[derive(Default)]
pub struct Profile {
    /// By the name of the field and the code of the language, which is empty for all languages.
    pub texts: HashMap<(&'static str, String), Value>,
    /// Whether a language with no description of its own is given the one for all languages.
    pub falls_back: bool,
    pub other_usernames: Vec<&'static str>,
}

#[derive(Default)]
pub struct Telegram {
    pub address: String,
    record: Mutex<Record>,
    /// The updates that the bot has not confirmed.
    pub pending: watch::Sender<VecDeque<Value>>,
    pub webhook: Mutex<Value>,
    /// Laid over what `getWebhookInfo` says.
    pub webhook_state: Mutex<Value>,
    /// How long each look-up of a member takes.
    pub look_up_time: Mutex<Duration>,
    /// Laid over what `getMe` says.
    pub identity: Mutex<Value>,
    /// Whether an empty poll is answered at once.
    pub is_impatient: Mutex<bool>,
    pub lacks_topics: Mutex<bool>,
    /// Whether it is a server from before ephemeral messages, which ignores their parameter.
    pub is_old: Mutex<bool>,
    /// The chat and the person of each press, by its id.
    presses: Mutex<HashMap<String, (i64, u64)>>,
    pub profile: Mutex<Profile>,
    /// The messages that are over 48 hours old, by their ids.
    pub old_messages: Mutex<HashSet<String>>,
    last_poll: Mutex<Option<(Value, Instant)>>,
}

pub fn person(id: u64) -> Value {
    json!({ "id": id, "is_bot": false, "first_name": format!("Player{id}"), "username": format!("player{id}"), "language_code": "en" })
}

pub fn me() -> Value {
    json!({ "id": 4242, "is_bot": true, "first_name": "Lewthwaite", "username": "test_bot" })
}

pub fn chat(id: i64) -> Value {
    if id > 0 {
        json!({ "id": id, "type": "private" })
    } else {
        json!({ "id": id, "type": "supergroup", "title": "Group" })
    }
}

pub fn message(chat_id: i64, id: usize, from: Value, text: &str) -> Value {
    json!({ "message_id": id, "date": jiff::Timestamp::now().as_second(), "chat": chat(chat_id), "from": from, "text": text })
}

pub fn error(code: u16, description: &str) -> (u16, Value) {
    (code, json!({ "ok": false, "error_code": code, "description": description }))
}

/// `extra`'s fields are added to `base`.
pub fn with(mut base: Value, extra: Value) -> Value {
    base.as_object_mut().unwrap().extend(extra.as_object().cloned().unwrap_or_default());
    base
}

/// Telegram hands a message's entities back wherever it quotes the message.
pub fn entities_of(request: &Value) -> Value {
    json!({ "entities": request["entities"].as_array().cloned().unwrap_or_default() })
}

pub fn seen(chat: i64, id: String, request: &Value) -> Seen {
    let text = |value: &Value| value.as_str().map(str::to_owned);
    let rows = request["reply_markup"]["inline_keyboard"].as_array().cloned().unwrap_or_default();
    let button = |button: &Value| {
        text(&button["text"])
            .zip(
                text(&button["callback_data"])
                    .or(text(&button["url"]))
                    .or(text(&button["switch_inline_query"]))
                    .or(text(&button["web_app"]["url"])),
            )
            .unwrap()
    };
    let buttons = rows.iter().flat_map(|row| row.as_array().unwrap().iter().map(button)).collect();
    let text = text(&request["text"]).or(text(&request["caption"])).unwrap_or_default();
    let colour = |button: &Value| {
        button["style"].as_str().map(|style| if style == "success" { Colour::Green } else { Colour::Blue })
    };
    let colours: Vec<_> = rows.iter().flat_map(|row| row.as_array().unwrap().iter().map(colour)).collect();
    Seen { chat, id, text, buttons, request: request.clone(), ..Seen::default() }.with_colours(&colours)
}

impl Telegram {
    pub async fn start() -> Arc<Self> {
        let (listener, address) = listen().await;
        let telegram = Arc::new(Self { address, ..Self::default() });
        serve(listener, Router::new().route("/{token}/{method}", post(answer)).with_state(telegram.clone()));
        telegram
    }

    pub fn wire(&self) -> &dyn Wire {
        self
    }

    /// Returns the update's id.
    pub fn push(&self, kind: &str, content: Value) -> usize {
        let id = self.record().next_serial();
        self.pending.send_modify(|pending| pending.push_back(json!({ "update_id": id, kind: content })));
        id
    }

    /// A press on an ephemeral message, as Telegram is reported to send some: with no chat.
    pub fn press_with_no_chat(&self, who: u64, on: &Seen, label: &str) -> String {
        let (id, number) = (self.record().next_serial().to_string(), on.id.split_once(' ').unwrap().1);
        self.presses.lock().unwrap().insert(id.clone(), (on.chat, who));
        let message = json!({ "message_id": 0, "date": 1, "ephemeral_message_id": number.parse::<u64>().unwrap() });
        self.push(
            "callback_query",
            json!({ "id": id, "from": person(who), "chat_instance": "1", "data": on.data(label), "message": message }),
        );
        id
    }

    pub fn say_with(&self, chat: i64, who: u64, text: &str, extra: Value) -> usize {
        let id = self.record().next_serial();
        self.push("message", with(message(chat, id, person(who), text), extra))
    }

    pub fn say(&self, chat: i64, who: u64, text: &str) -> usize {
        self.say_with(chat, who, text, Value::Null)
    }

    /// An update that the bot has not confirmed comes again after a kill.
    pub async fn all_confirmed(&self) {
        until("every update to be confirmed", || self.pending.borrow().is_empty().then_some(())).await
    }

    async fn poll(&self, body: &Value) -> Value {
        self.pending.send_if_modified(|pending| {
            pending.retain(|update| update["update_id"].as_i64() >= body["offset"].as_i64());
            false
        });
        let last = self.last_poll.lock().unwrap().replace((body["offset"].clone(), Instant::now()));
        let is_hasty = last.is_some_and(|(offset, at)| offset == body["offset"] && at.elapsed().as_millis() < 500);
        let (mut changes, wait) =
            (self.pending.subscribe(), Duration::from_secs(body["timeout"].as_u64().unwrap_or(0)));
        let wait = if *self.is_impatient.lock().unwrap() { Duration::ZERO } else { wait };
        drop(tokio::time::timeout(wait, changes.wait_for(|pending| !pending.is_empty())).await);
        self.pending.borrow().iter().take(if is_hasty { 1 } else { 100 }).cloned().collect()
    }

    fn profile_text(&self, field: &'static str, request: &Value) -> Option<Value> {
        let language = audience(request);
        self.profile.lock().unwrap().texts.get(&(field, language)).filter(|text| *text != "").cloned()
    }

    fn set_profile_text(&self, field: &'static str, request: &Value) -> Value {
        let language = audience(request);
        self.profile.lock().unwrap().texts.insert((field, language), request[field].clone());
        true.into()
    }

    fn description(&self, field: &'static str, request: &Value) -> Value {
        let falls_back = self.profile.lock().unwrap().falls_back;
        let for_all = self.profile_text(field, &Value::Null).filter(|_| falls_back);
        json!({ field: self.profile_text(field, request).or(for_all).unwrap_or("".into()) })
    }

    fn call(&self, method: &str, body: &Value) -> Result<Value, (u16, Value)> {
        let (mut record, chat_id) = (self.record(), body["chat_id"].as_i64().unwrap_or(0));
        let id = body["inline_message_id"].as_str().map_or(body["message_id"].to_string(), str::to_owned);
        let old = record.messages.get(&id).filter(|old| old.chat == chat_id).cloned();
        let mut entities = body["entities"].as_array().into_iter().flatten();
        if entities.any(|it| it["date_time_format"].is_string() && it["length"].as_u64() > Some(LONGEST_FORMATTED_DATE))
        {
            return Err(error(400, "Bad Request: ENTITY_DATE_TOO_LONG"));
        }
        Ok(match method {
            "getme" => with(
                with(me(), self.identity.lock().unwrap().clone()),
                json!({
                    "can_join_groups": true, "can_read_all_group_messages": false, "supports_inline_queries": true,
                    "can_connect_to_business": false, "has_main_web_app": false,
                }),
            ),
            "sendmessage" | "sendphoto"
                if body["ephemeral_message_parameters"].is_object() && !*self.is_old.lock().unwrap() =>
            {
                let press = body["ephemeral_message_parameters"]["callback_query_id"].as_str().unwrap();
                let ((chat_id, who), id) = (self.presses.lock().unwrap()[press], record.next_serial());
                record.keep(Seen { is_private: true, ..seen(chat_id, format!("{who} {id}"), body) });
                with(
                    message(chat_id, 0, me(), "sent"),
                    json!({ "ephemeral_message_id": id, "receiver_user": person(who) }),
                )
            }
            "editephemeralmessagetext" | "editephemeralmessagereplymarkup" => {
                let id = format!("{} {}", body["receiver_user_id"], body["ephemeral_message_id"]);
                let old = record.messages.get(&id).filter(|old| old.chat == chat_id);
                let old = old.ok_or(error(400, "Bad Request: message to edit not found"))?;
                let text = body["text"].as_str().unwrap_or(&old.text).to_owned();
                record
                    .keep(Seen { is_private: true, ..seen(chat_id, id, &with(body.clone(), json!({ "text": text }))) });
                true.into()
            }
            "sendmessage" | "sendphoto" if chat_id == 0 => return Err(error(400, "Bad Request: chat_id is empty")),
            "sendmessage" | "sendphoto" | "sendanimation" | "senddocument" => {
                let id = record.next_serial();
                record.keep(seen(chat_id, id.to_string(), body));
                with(message(chat_id, id, me(), "sent"), entities_of(body))
            }
            "editmessagetext" | "editmessagereplymarkup" => {
                let mut new = seen(chat_id, id, body);
                let old = old
                    .or(record.is_lenient.then(Seen::default))
                    .ok_or(error(400, "Bad Request: message to edit not found"))?;
                new.text = if method == "editmessagetext" { new.text } else { old.text.clone() };
                if (&old.text, &old.buttons) == (&new.text, &new.buttons) {
                    return Err(error(400, "Bad Request: message is not modified"));
                }
                for kept in ["message_thread_id", "reply_parameters"] {
                    new.request[kept] = old.request[kept].clone();
                }
                record.keep(new);
                if chat_id == 0 { true.into() } else { with(message(chat_id, 1, me(), "edited"), entities_of(body)) }
            }
            "deletemessage" if self.old_messages.lock().unwrap().contains(&id) => {
                let for_whom = if chat_id > 0 { " for everyone" } else { "" };
                return Err(error(400, &format!("Bad Request: message can't be deleted{for_whom}")));
            }
            "deletemessage" => record
                .messages
                .remove(&id)
                .map(|_| true.into())
                .ok_or(error(400, "Bad Request: message to delete not found"))?,
            "answercallbackquery" => {
                // The apps follow the link only if there is no text to show.
                let shown = body["text"].as_str().or(body["url"].as_str());
                let answer = (Instant::now(), shown.unwrap_or_default().to_owned());
                record.answers.entry(body["callback_query_id"].as_str().unwrap().to_owned()).or_insert(answer);
                true.into()
            }
            "getchatmember" => {
                let who = body["user_id"].as_u64().unwrap();
                json!({ "status": if who == ADMIN { "creator" } else { "member" }, "is_anonymous": false, "user": person(who) })
            }
            "getchatadministrators" => json!([{ "status": "creator", "is_anonymous": false, "user": person(ADMIN) }]),
            "setwebhook" | "deletewebhook" => {
                *self.webhook.lock().unwrap() = body["url"].clone();
                true.into()
            }
            "getwebhookinfo" => {
                let url = self.webhook.lock().unwrap().as_str().unwrap_or_default().to_owned();
                let info = json!({ "url": url, "has_custom_certificate": false, "pending_update_count": 0 });
                with(info, self.webhook_state.lock().unwrap().clone())
            }
            "getchat" => {
                let own = with(me(), self.identity.lock().unwrap().clone());
                let usernames =
                    [&[own["username"].as_str().unwrap()], &self.profile.lock().unwrap().other_usernames[..]].concat();
                with(chat(chat_id), json!({ "active_usernames": usernames }))
            }
            "getmycommands" => self.profile_text("commands", body).unwrap_or(json!([])),
            "getmydescription" => self.description("description", body),
            "getmyshortdescription" => self.description("short_description", body),
            "setmycommands" => self.set_profile_text("commands", body),
            "setmydescription" => self.set_profile_text("description", body),
            "setmyshortdescription" => self.set_profile_text("short_description", body),
            "answerinlinequery" => true.into(),
            other => panic!("the loopback Telegram has no method {other}"),
        })
    }
}

async fn answer(
    State(telegram): State<Arc<Telegram>>,
    Path((token, method)): Path<(String, String)>,
    request: Request,
) -> (StatusCode, Json<Value>) {
    let (method, (body, files)) = (method.to_lowercase(), read_body(request).await);
    let fault = telegram.record().log(&method, &body);
    telegram.record().files.extend(files);
    let chat = body["chat_id"].as_i64().unwrap_or_default();
    let wait = || (429, with(error(429, "Too Many Requests").1, json!({ "parameters": { "retry_after": 2 } })));
    let fault = fault.or(telegram.record().limited_chats.contains(&chat).then(wait));
    let fault = fault.or(telegram.record().refusals.get(&chat).cloned());
    if telegram.record().hanging_chats.contains(&chat) {
        std::future::pending::<()>().await;
    }
    if method == "getchatmember" {
        let time = *telegram.look_up_time.lock().unwrap();
        tokio::time::sleep(time).await;
    }
    let result = match fault {
        _ if token != format!("bot{TOKEN}") => Err(error(401, "Unauthorized")),
        Some(fault) => Err(fault),
        None if method != "getupdates" => telegram.call(&method, &body),
        None if telegram.webhook.lock().unwrap().is_string() => Err(error(409, "Conflict: a webhook is active")),
        None => Ok(telegram.poll(&body).await),
    };
    let delay = telegram.record().delays.get(&*method).copied();
    if let Some(delay) = delay {
        tokio::time::sleep(delay).await;
    }
    let (status, body) = result.map_or_else(|fault| fault, |result| (200, json!({ "ok": true, "result": result })));
    (StatusCode::from_u16(status).unwrap(), Json(body))
}

impl Wire for Telegram {
    fn record(&self) -> MutexGuard<'_, Record> {
        self.record.lock().unwrap()
    }

    fn settings(&self) -> Vec<(&'static str, String)> {
        vec![("TELEGRAM_TOKEN", TOKEN.to_owned()), ("TELEGRAM_API_URL", format!("http://{}", self.address))]
    }

    fn command(&self, chat: i64, who: u64, name: &str, options: &[(&str, &str)]) {
        let words: Vec<_> = options.iter().map(|(_, value)| value.replace('@', "@player")).collect();
        self.say(chat, who, &format!("/{name} {}", words.join(" ")));
    }

    fn send_press(&self, who: u64, on: &Seen, data: &str) -> String {
        let id = self.record().next_serial().to_string();
        let topic = on.request["message_thread_id"]
            .as_i64()
            .map(|topic| json!({ "message_thread_id": topic, "is_topic_message": true }));
        let replied = on.request["reply_parameters"]["message_id"].as_u64().map(|id| {
            let post = with(
                message(on.chat, id as usize, me(), "post"),
                json!({ "is_automatic_forward": id >= CHANNEL_POST }),
            );
            json!({ "reply_to_message": post })
        });
        let topic = topic.filter(|_| !*self.lacks_topics.lock().unwrap()).or(replied);
        self.presses.lock().unwrap().insert(id.clone(), (on.chat, who));
        let source = match on.chat {
            chat if let Some((_, number)) = on.id.split_once(' ') => {
                let ephemeral = json!({ "ephemeral_message_id": number.parse::<u64>().unwrap() });
                json!({ "message": with(with(message(chat, 0, me(), "board"), ephemeral), topic.unwrap_or_default()) })
            }
            0 => json!({ "inline_message_id": on.id }),
            chat => {
                json!({ "message": with(with(message(chat, on.id.parse().unwrap(), me(), "board"), entities_of(&on.request)), topic.unwrap_or_default()) })
            }
        };
        self.push(
            "callback_query",
            with(json!({ "id": id, "from": person(who), "chat_instance": "1", "data": data }), source),
        );
        id
    }

    fn is_listening(&self) -> bool {
        self.pending.receiver_count() > 0
    }
}

/// Whom a menu or a description is for: a language, after any scope other than the default.
fn audience(request: &Value) -> String {
    let scope = request["scope"]["type"].as_str().filter(|&scope| scope != "default");
    [scope, request["language_code"].as_str()].map(Option::unwrap_or_default).concat()
}
