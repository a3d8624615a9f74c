//! A loopback Discord: REST and the gateway. Each channel is in a server with the same id.

use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    sync::{Arc, Mutex, MutexGuard},
    time::Instant,
};

use axum::{
    Json, Router,
    extract::{
        Path, Request, State, WebSocketUpgrade,
        ws::{CloseFrame, Message, WebSocket},
    },
    http::{StatusCode, Uri},
    routing::{any, get},
};
use lewthwaite::internals::chat::Colour;
use serde_json::{Value, json};
use tokio::sync::mpsc;

use super::{
    telegram::with,
    wire::{Record, Seen, Wire, listen, read_body, serve},
};

pub const TOKEN: &str = "NDI0Mg.discord.secret-for-tests";
pub const ADMIN: u64 = 9;
const APPLICATION: &str = "4242";
const EPHEMERAL: u64 = 1 << 6;
const COMPONENTS_V2: u64 = 1 << 15;
const VIEW_AND_SEND: u64 = 1 << 10 | 1 << 11 | 1 << 38;

const ENTRY_POINT: u8 = 4;
/// Those in Discord's documentation.
const LOCALES: &str = "id da de en-GB en-US es-ES es-419 fr hr it lt hu nl no pl pt-BR ro fi sv-SE vi tr cs el bg ru uk hi \
                       th zh-CN ja zh-TW ko";

pub struct Discord {
    pub address: String,
    record: Mutex<Record>,
    inner: Mutex<Inner>,
}

#[derive(Default)]
pub struct Inner {
    /// Whether a resume is met by hanging up.
    pub drops_resumes: bool,
    pub gateway: String,
    pub shards: u64,
    /// Laid over every interaction, to make it come from another kind of place.
    pub overrides: Value,
    /// Those that have the bot. A server adds it just before its first interaction, unless it is one of `botless`.
    pub servers: BTreeSet<i64>,
    pub botless: BTreeSet<i64>,
    /// Laid over what the application says of itself.
    pub identity: Value,
    pub commands: Vec<Value>,
    /// Whether every response is made ephemeral.
    pub hides_responses: bool,
    sockets: BTreeMap<u64, mpsc::UnboundedSender<Message>>,
    sequence: u64,
    /// By token: the channel, and the message that `@original` means.
    interactions: HashMap<String, (i64, Option<String>)>,
}

pub fn person(id: u64) -> Value {
    json!({ "id": id.to_string(), "username": format!("player{id}"), "global_name": format!("Player{id}"), "discriminator": "0" })
}

pub fn error(status: u16, code: u32) -> (u16, Value) {
    (status, json!({ "code": code, "message": "refused" }))
}

/// A refusal that names one field, by the keys and indexes that lead to it.
pub fn bad_field(path: &str, complaint: &str) -> (u16, Value) {
    let innermost = json!({ "_errors": [{ "code": "BAD", "message": complaint }] });
    let errors = path.rsplit('.').fold(innermost, |inner, step| json!({ step: inner }));
    (400, json!({ "code": 50035, "message": "Invalid Form Body", "errors": errors }))
}

/// The apps make a list of lines that begin with a number and a full stop, and count it on from its first number.
fn with_lists_renumbered(markdown: &str) -> String {
    let mut last = None;
    let line = |line: &str| {
        let item = line.split_once(". ").and_then(|(number, rest)| Some((number.parse::<u32>().ok()?, rest)));
        last = item.map(|(number, _)| last.map_or(number, |last: u32| last + 1));
        last.zip(item).map_or_else(|| line.replace("\\.", "."), |(number, (_, rest))| format!("{number}. {rest}"))
    };
    markdown.split('\n').map(line).collect::<Vec<_>>().join("\n")
}

fn seen(chat: i64, id: String, request: &Value, is_private: bool) -> Seen {
    let text = |value: &Value| value.as_str().unwrap_or_default().to_owned();
    let components = request["components"].as_array().cloned().unwrap_or_default();
    let all = || components.iter().filter_map(|row| row["components"].as_array()).flatten();
    let face = |button: &Value| text(&button["emoji"]["name"]) + &text(&button["label"]);
    let buttons = all().map(|button| (face(button), text(&button["custom_id"]) + &text(&button["url"]))).collect();
    let colour = |button: &Value| {
        [(3, Colour::Green), (1, Colour::Blue)].into_iter().find(|(style, _)| button["style"] == *style)
    };
    let colours: Vec<_> = all().map(|button| colour(button).map(|(_, colour)| colour)).collect();
    let text = with_lists_renumbered(&(text(&request["content"]) + &text(&request["components"][0]["content"])));
    Seen { chat, id, text, buttons, is_private, request: request.clone(), ..Seen::default() }.with_colours(&colours)
}

pub fn is_v2(message: &Value) -> bool {
    message["flags"].as_u64().unwrap_or(0) & COMPONENTS_V2 != 0
}

impl Discord {
    pub async fn start() -> Arc<Self> {
        let (listener, address) = listen().await;
        let inner = Mutex::new(Inner { gateway: format!("ws://{address}"), shards: 1, ..Inner::default() });
        let discord = Arc::new(Self { address, record: Mutex::default(), inner });
        let connect = async |State(discord): State<Arc<Self>>, uri: Uri, upgrade: WebSocketUpgrade| {
            discord.record().log("connect", &uri.path().into());
            upgrade.on_upgrade(|socket| discord.gateway(socket))
        };
        serve(
            listener,
            Router::new()
                .route("/", get(connect))
                .route("/resume", get(connect))
                .route("/api/v10/{*path}", any(answer))
                .with_state(discord.clone()),
        );
        discord
    }

    pub fn wire(&self) -> &dyn Wire {
        self
    }

    pub fn inner(&self) -> MutexGuard<'_, Inner> {
        self.inner.lock().unwrap()
    }

    /// To the last shard.
    pub fn dispatch(&self, name: &str, data: Value) {
        let mut inner = self.inner();
        inner.sequence += 1;
        let frame = json!({ "op": 0, "s": inner.sequence, "t": name, "d": data }).to_string();
        inner.sockets.values().last().map(|socket| socket.send(Message::text(frame)));
    }

    pub fn disconnect(&self, code: u16) {
        for socket in std::mem::take(&mut self.inner().sockets).into_values() {
            let _ = socket.send(Message::Close(Some(CloseFrame { code, reason: "".into() })));
        }
    }

    pub fn disconnect_shard(&self, shard: u64, code: u16) {
        let socket = self.inner().sockets.remove(&shard).unwrap();
        socket.send(Message::Close(Some(CloseFrame { code, reason: "".into() }))).unwrap();
    }

    /// Every token so far runs out.
    pub fn expire_tokens(&self) {
        self.inner().interactions.clear();
    }

    pub fn interact(&self, kind: u8, chat: i64, who: u64, data: Value, on: Option<&Seen>) -> String {
        let is_botless = self.inner().botless.contains(&chat);
        if !is_botless && self.inner().servers.insert(chat) {
            self.dispatch("GUILD_CREATE", json!({ "id": chat.to_string() }));
        }
        let (id, channel) = (self.record().next_serial().to_string(), chat.to_string());
        let token = format!("interaction-secret-{id}");
        let rights = if who == ADMIN { 1 << 5 } else { 0 };
        let member = json!({ "user": person(who), "roles": [], "deaf": false, "mute": false, "flags": 0, "permissions": rights.to_string() });
        let message = on.map(|on| json!({
            "id": on.id, "channel_id": channel, "author": person(4242), "content": if is_v2(&on.request) { "" } else { "words" },
            "flags": on.request["flags"].as_u64().unwrap_or(0), "timestamp": "2027-01-04T12:00:00Z",
            "tts": false, "mention_everyone": false, "mentions": [], "mention_roles": [], "attachments": [], "embeds": [],
            "pinned": false, "type": 0,
        }));
        let interaction = json!({
            "id": id, "application_id": APPLICATION, "type": kind, "token": token, "version": 1, "data": data, "message": message,
            "channel_id": channel, "guild_id": channel, "member": member, "locale": "en-US", "entitlements": [], "context": 0,
            "app_permissions": VIEW_AND_SEND.to_string(), "attachment_size_limit": 1 << 23,
            "authorizing_integration_owners": { "0": channel },
        });
        self.inner().interactions.insert(token, (chat, on.map(|on| on.id.clone())));
        let mut interaction = with(interaction, self.inner().overrides.clone());
        interaction.as_object_mut().unwrap().retain(|_, value| !value.is_null());
        self.dispatch("INTERACTION_CREATE", interaction);
        id
    }

    async fn gateway(self: Arc<Self>, mut socket: WebSocket) {
        let (sender, mut outgoing) = mpsc::unbounded_channel();
        let send = |frame: Value| drop(sender.send(Message::text(frame.to_string())));
        send(json!({ "op": 10, "d": { "heartbeat_interval": 41250 } }));
        loop {
            let frame: Value = tokio::select! {
                Some(frame) = outgoing.recv() => match socket.send(frame).await { Ok(()) => continue, Err(_) => return },
                frame = socket.recv() => match frame {
                    Some(Ok(Message::Text(text))) => serde_json::from_str(&text).unwrap(),
                    Some(Ok(Message::Close(Some(frame)))) => return drop(self.record().log("close", &frame.code.into())),
                    _ => return,
                },
            };
            let servers: Vec<_> =
                self.inner().servers.iter().map(|id| json!({ "id": id.to_string(), "unavailable": true })).collect();
            let resume_url = format!("{}/resume", self.inner().gateway);
            let (name, event) = match frame["op"].as_u64() {
                Some(2) => (
                    "identify",
                    json!({ "t": "READY", "d": {
                        "v": 10, "user": person(4242), "guilds": servers, "session_id": frame["d"]["shard"][0].to_string(), "shard": frame["d"]["shard"],
                        "resume_gateway_url": resume_url, "application": { "id": APPLICATION, "flags": 0 },
                    }}),
                ),
                Some(6) if self.inner().drops_resumes => return,
                Some(6) => ("resume", json!({ "t": "RESUMED", "d": {} })),
                _ => {
                    send(json!({ "op": 11 }));
                    continue;
                }
            };
            send(with(event, json!({ "op": 0, "s": self.inner().sequence + 1 })));
            let resumed = frame["d"]["session_id"].as_str().and_then(|id| id.parse().ok());
            self.inner().sockets.insert(frame["d"]["shard"][0].as_u64().or(resumed).unwrap(), sender.clone());
            self.record().log(name, &frame["d"]);
        }
    }

    fn create(&self, chat: i64, body: &Value) -> String {
        let mut record = self.record();
        let id = record.next_serial().to_string();
        record.keep(seen(chat, id.clone(), body, body["flags"].as_u64().unwrap_or(0) & EPHEMERAL != 0));
        id
    }

    fn alter(&self, method: &str, id: &str, body: &Value) -> Result<Value, (u16, Value)> {
        let mut record = self.record();
        let unseen = record.is_lenient.then(|| Seen { request: json!({}), ..Seen::default() });
        let old = record.messages.get(id).cloned().or(unseen).ok_or(error(404, 10008))?;
        if method != "PATCH" {
            record.messages.remove(id);
            return Ok(json!({ "id": id }));
        }
        // An edit leaves alone what it does not name, and no message loses the newer form.
        let edited = with(old.request.clone(), body.clone());
        if is_v2(&edited) && edited["content"].is_string() {
            return Err(bad_field("content", "Cannot be used with IS_COMPONENTS_V2."));
        }
        record.keep(seen(old.chat, id.to_owned(), &edited, old.is_private));
        Ok(json!({ "id": id }))
    }

    fn respond(&self, id: &str, token: &str, body: &Value) -> Result<Value, (u16, Value)> {
        let ((chat, pressed), data) = (self.interaction(token)?, &body["data"]);
        if self.record().answers.contains_key(id) {
            return Err(error(400, 40060));
        }
        let original = match body["type"].as_u64() {
            Some(4 | 5) => Some(self.create(chat, data)),
            Some(7) => self.alter("PATCH", pressed.as_deref().unwrap(), data).map(|_| pressed)?,
            _ => pressed,
        };
        self.inner().interactions.insert(token.to_owned(), (chat, original.clone()));
        let private = data["content"].as_str().filter(|_| data["flags"] == EPHEMERAL).unwrap_or_default();
        self.record().answers.insert(id.to_owned(), (Instant::now(), private.to_owned()));
        let flags = if self.inner().hides_responses { EPHEMERAL } else { 0 };
        Ok(json!({ "resource": { "message": { "id": original, "flags": flags } } }))
    }

    /// It takes all of them or none.
    fn register(&self, commands: &[Value]) -> Result<Value, (u16, Value)> {
        for (index, command) in commands.iter().enumerate() {
            let mut locales = command["description_localizations"].as_object().into_iter().flat_map(|all| all.keys());
            if let Some(unknown) = locales.find(|locale| !LOCALES.split(' ').any(|known| known == *locale)) {
                return Err(bad_field(
                    &format!("{index}.description_localizations.{unknown}"),
                    "Not a valid enum value.",
                ));
            }
        }
        let has_entry_point = |commands: &[Value]| commands.iter().any(|command| command["type"] == ENTRY_POINT);
        if has_entry_point(&self.inner().commands) && !has_entry_point(commands) {
            return Err(error(400, 50240));
        }
        self.inner().commands = commands.to_vec();
        Ok(json!(commands))
    }

    fn interaction(&self, token: &str) -> Result<(i64, Option<String>), (u16, Value)> {
        self.inner().interactions.get(token).cloned().ok_or(error(401, 50027))
    }

    fn call(&self, method: &str, path: &[&str], body: &Value) -> Result<Value, (u16, Value)> {
        match *path {
            ["gateway", ..] => {
                let limit = json!({ "total": 1000, "remaining": 999, "reset_after": 0, "max_concurrency": 1 });
                let inner = self.inner();
                Ok(json!({ "url": inner.gateway, "shards": inner.shards, "session_start_limit": limit }))
            }
            ["oauth2" | "users", ..] => {
                Ok(with(json!({ "id": APPLICATION, "name": "Test bot" }), self.inner().identity.clone()))
            }
            ["applications", _, "commands"] if method == "GET" => Ok(json!(self.inner().commands)),
            ["applications", _, "commands"] => self.register(body.as_array().unwrap()),
            ["interactions", id, token, "callback"] => self.respond(id, token, body),
            ["webhooks", APPLICATION, token] => Ok(json!({ "id": self.create(self.interaction(token)?.0, body) })),
            ["webhooks", APPLICATION, token, "messages", id] => {
                let original = self.interaction(token)?.1.unwrap();
                self.alter(method, if id == "@original" { &original } else { id }, body)
            }
            ["channels", chat, "messages"] => Ok(json!({ "id": self.create(chat.parse().unwrap(), body) })),
            ["channels", _, "messages", id] => self.alter(method, id, body),
            _ => panic!("the loopback Discord has no route {path:?}"),
        }
    }
}

/// Requests are logged by their method and the first part of their path, as in `PATCH channels`.
async fn answer(
    State(discord): State<Arc<Discord>>,
    Path(path): Path<String>,
    request: Request,
) -> (StatusCode, Json<Value>) {
    let (method, path) = (request.method().to_string(), path.split('/').collect::<Vec<_>>());
    let is_authorised = request.headers().get("authorization").is_some_and(|given| *given == format!("Bot {TOKEN}"));
    let (body, files) = read_body(request).await;
    let fault = discord.record().log(&format!("{method} {}", path[0]), &body);
    discord.record().files.extend(files);
    let chat = path.get(2).and_then(|token| discord.interaction(token).ok()).map(|(chat, _)| chat);
    let chat = chat.or(path.get(1).and_then(|id| id.parse().ok())).unwrap_or_default();
    let wait = discord.record().limited_chats.contains(&chat).then(|| (429, json!({ "retry_after": 2, "code": 0 })));
    let refusal = discord.record().refusals.get(&chat).filter(|_| path[0] == "channels").cloned();
    let fault = fault.or(wait).or(refusal);
    if discord.record().hanging_chats.contains(&chat) {
        std::future::pending::<()>().await;
    }
    let result =
        fault.or((!is_authorised).then(|| error(401, 0))).map_or_else(|| discord.call(&method, &path, &body), Err);
    let lost =
        discord.record().lost_answers.get_mut(&format!("{method} {}", path[0])).and_then(|lost| lost.pop_front());
    let (status, body) = lost.unwrap_or(result.map_or_else(|fault| fault, |body| (200, body)));
    (StatusCode::from_u16(status).unwrap(), Json(body))
}

impl Wire for Discord {
    fn record(&self) -> MutexGuard<'_, Record> {
        self.record.lock().unwrap()
    }

    fn settings(&self) -> Vec<(&'static str, String)> {
        vec![("DISCORD_TOKEN", TOKEN.to_owned()), ("DISCORD_API_URL", format!("http://{}", self.address))]
    }

    fn command(&self, chat: i64, who: u64, name: &str, options: &[(&str, &str)]) {
        let mut data = json!({ "id": "1", "name": name, "type": 1 });
        let mut option = |&(name, value): &(&str, &str)| match value.strip_prefix('@') {
            Some(id) => {
                data["resolved"]["users"][id] = person(id.parse().unwrap());
                json!({ "name": name, "type": 6, "value": id })
            }
            None => json!({ "name": name, "type": 3, "value": value }),
        };
        let options: Value = options.iter().map(&mut option).collect();
        data["options"] = options;
        self.interact(2, chat, who, data, None);
    }

    fn send_press(&self, who: u64, on: &Seen, data: &str) -> String {
        self.interact(3, on.chat, who, json!({ "component_type": 2, "custom_id": data }), Some(on))
    }

    fn is_listening(&self) -> bool {
        let inner = self.inner();
        inner.sockets.values().filter(|socket| !socket.is_closed()).count() as u64 == inner.shards
    }
}
