//! The operator's settings. Each is checked when a command needs it, and an error says where it was set.

use std::{
    collections::HashMap,
    env, fmt, fs, io,
    net::{SocketAddr, ToSocketAddrs},
    path::{Path, PathBuf},
    sync::Arc,
};

use anyhow::{Context, Result, anyhow, bail};
use url::Url;

use self::env_file::Assignment;
use crate::platform::{Access, Network, Proxy, Secret, telegram::Webhook};

const NAMES: [&str; 19] = [
    "TELEGRAM_TOKEN",
    "TELOXIDE_TOKEN",
    "DISCORD_TOKEN",
    "DATABASE_URL",
    "TELEGRAM_API_URL",
    "DISCORD_API_URL",
    "HTTP_ADDR",
    "WEB_ADDR",
    "WEB_URL",
    "TELEGRAM_WEBHOOK_URL",
    "TELEGRAM_WEBHOOK_SECRET",
    "TELEGRAM_EPHEMERAL",
    "RUST_LOG",
    "LOG_FORMAT",
    "HTTPS_PROXY",
    "HTTP_PROXY",
    "ALL_PROXY",
    "NO_PROXY",
    "SSL_CERT_FILE",
];
const DEFAULT_DATABASE: &str = "lewthwaite.db";

pub struct Settings {
    values: HashMap<&'static str, Setting>,
    /// Warnings about settings that look mistaken but are not errors.
    pub doubts: Vec<String>,
}

/// One setting. `Display` shows its name and where it was set, never its value.
pub struct Setting {
    name: &'static str,
    pub value: String,
    line: Option<usize>,
}

impl fmt::Display for Setting {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "{} (.env, line {line})", self.name),
            None => f.write_str(self.name),
        }
    }
}

/// Docker's `--env-file` and Windows' `set` leave quotes in a value.
fn unquoted(value: &str) -> &str {
    let value = value.trim();
    ['"', '\''].into_iter().find_map(|quote| value.strip_prefix(quote)?.strip_suffix(quote)).unwrap_or(value).trim()
}

fn is_telegram_token(token: &str) -> bool {
    token.split_once(':').is_some_and(|(id, secret)| id.parse::<u64>().is_ok() && is_made_of(secret, "-_"))
}

fn is_made_of(text: &str, punctuation: &str) -> bool {
    !text.is_empty() && text.chars().all(|c| c.is_ascii_alphanumeric() || punctuation.contains(c))
}

impl Settings {
    pub fn load() -> Result<Self> {
        let environment = |name: &str| env::var_os(name).map(|value| value.to_string_lossy().into_owned());
        let file = match fs::read(".env") {
            Ok(bytes) => env_file::parse(&bytes, &environment)?,
            // A folder of that name is usually a Python environment.
            Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::IsADirectory) => Vec::new(),
            Err(error) => return Err(error).context("cannot read .env"),
        };
        let mut settings = Self::from(file, environment)?;
        if Path::new(".env.txt").exists() && !Path::new(".env").exists() {
            settings.doubts.push("there is a file .env.txt, which is not read; rename it to .env".to_owned());
        }
        Ok(settings)
    }

    fn from(file: Vec<Assignment>, environment: impl Fn(&str) -> Option<String>) -> Result<Self> {
        let mut settings = Self { values: HashMap::new(), doubts: Vec::new() };
        let mut set = |name, value: &str, line| {
            if !unquoted(value).is_empty() {
                settings.values.insert(name, Setting { name, value: unquoted(value).to_owned(), line });
            }
        };
        for Assignment { line, name, value } in file {
            match NAMES
                .into_iter()
                .map(|known| (strsim::damerau_levenshtein(known, &name.replace("_BOT", "")), known))
                .min()
            {
                Some((_, known)) if known == name => match value {
                    Some(value) => set(known, &value, Some(line)),
                    None if environment(known).is_some_and(|value| !value.is_empty()) => {}
                    None => bail!(
                        ".env, line {line}: {name} has a $ before a name that is not set. Set that name, or if the $ is \
                         part of the value, put the value in single quotes"
                    ),
                },
                Some((0..=2, known)) => {
                    settings.doubts.push(format!(".env, line {line}: {name} is not a setting; did you mean {known}?"))
                }
                _ => {}
            }
        }
        for name in NAMES {
            if name.ends_with("_PROXY") {
                set(name, &environment(&name.to_lowercase()).unwrap_or_default(), None);
            }
            set(name, &environment(name).unwrap_or_default(), None);
        }
        Ok(settings)
    }

    pub fn get(&self, name: &str) -> Option<&Setting> {
        self.values.get(name)
    }

    /// The token under either of its names, preferring one from the environment to one from `.env`.
    fn telegram_token(&self) -> Option<&Setting> {
        ["TELEGRAM_TOKEN", "TELOXIDE_TOKEN"]
            .into_iter()
            .filter_map(|name| self.get(name))
            .min_by_key(|found| found.line.is_some())
    }

    pub fn has_token(&self) -> bool {
        self.telegram_token().or(self.get("DISCORD_TOKEN")).is_some()
    }

    pub fn how_to_get_a_token(&self) -> String {
        let advice = "No bot token is set. To run the bot, put either of these in the environment, or in a file named .env:\n  \
                      TELEGRAM_TOKEN=…  send /newbot to @BotFather on Telegram\n  \
                      DISCORD_TOKEN=…   at https://discord.com/developers/applications: New Application, Bot, Reset Token";
        self.doubts.iter().fold(advice.to_owned(), |advice, doubt| format!("{advice}\nNote: {doubt}"))
    }

    pub fn secrets(&self) -> Vec<Secret> {
        let secret = self
            .values
            .values()
            .filter(|setting| setting.name.ends_with("_TOKEN") || setting.name.ends_with("_SECRET"));
        let proxies = ["HTTPS_PROXY", "HTTP_PROXY", "ALL_PROXY"].map(|name| self.proxy(name));
        let passwords = proxies.iter().flatten().filter_map(Proxy::password);
        secret.filter_map(|setting| setting.value.rsplit([':', ' ']).next()).chain(passwords).map(Secret::new).collect()
    }

    fn proxy(&self, name: &str) -> Option<Proxy> {
        self.get(name).map(|setting| Proxy::new(setting.to_string(), &setting.value))
    }

    pub fn authorities(&self) -> Result<Vec<reqwest::Certificate>> {
        let Some(setting) = self.get("SSL_CERT_FILE") else { return Ok(Vec::new()) };
        let read = fs::read(&setting.value).map_err(Into::into).and_then(|pem| Network::read_authorities(&pem));
        read.with_context(|| format!("{setting} names {}, which cannot be used", setting.value))
    }

    /// An unusable `SSL_CERT_FILE` is ignored here, leaving the built-in authorities. The caller reports it.
    pub fn network(&self) -> Arc<Network> {
        Arc::new(Network {
            for_https: self.proxy("HTTPS_PROXY"),
            for_http: self.proxy("HTTP_PROXY"),
            for_all: self.proxy("ALL_PROXY"),
            exceptions: self.get("NO_PROXY").map(|setting| setting.value.clone()).unwrap_or_default(),
            authorities: self.authorities().unwrap_or_default(),
        })
    }

    fn access(&self, token: &str, origin: &str) -> Result<Option<Access>> {
        Ok(Some(Access { token: Secret::new(token), origin: self.origin(origin)?, network: self.network() }))
    }

    pub fn telegram(&self) -> Result<Option<Access>> {
        let Some(setting) = self.telegram_token() else { return Ok(None) };
        let token = setting.value.strip_prefix("bot").unwrap_or(&setting.value);
        if !is_telegram_token(token) && token.split('.').count() == 3 {
            bail!("{setting} looks like a Discord token. Put it in DISCORD_TOKEN, and the one from @BotFather here");
        } else if !is_telegram_token(token) {
            bail!(
                "{setting} is not a Telegram token, which looks like 123456:ABC-xyz. Copy the whole of it from @BotFather; \
                 if this one is Discord's, it goes in DISCORD_TOKEN"
            );
        }
        self.access(token, "TELEGRAM_API_URL")
    }

    pub fn discord(&self) -> Result<Option<Access>> {
        let Some(setting) = self.get("DISCORD_TOKEN") else { return Ok(None) };
        let token = setting.value.strip_prefix("Bot ").unwrap_or(&setting.value).trim();
        if is_telegram_token(token) {
            bail!(
                "{setting} looks like a Telegram token. Put it in TELEGRAM_TOKEN, and the one from Discord's Developer Portal here"
            );
        } else if !is_made_of(token, "-_.") {
            bail!(
                "{setting} has characters that no token has. Copy it again from the Bot page of Discord's Developer Portal"
            );
        }
        self.access(token, "DISCORD_API_URL")
    }

    fn url(&self, name: &str, example: &str, fits: impl Fn(&Url) -> bool) -> Result<Option<Url>> {
        let read = |setting: &Setting| {
            let url =
                Url::parse(&setting.value).ok().filter(|url| matches!(url.scheme(), "http" | "https") && fits(url));
            url.ok_or_else(|| anyhow!("{setting} must be {example}"))
        };
        self.get(name).map(read).transpose()
    }

    fn origin(&self, name: &str) -> Result<Option<Url>> {
        let is_bare = |url: &Url| url.path() == "/" && url.query().is_none() && url.fragment().is_none();
        self.url(name, "a bare origin with no path, such as http://127.0.0.1:8081", is_bare)
    }

    /// Hides the secrets in text that repeats what a server has said, which could hold a token.
    pub fn without_secrets(&self, text: String) -> String {
        Secret::hide_all(&self.secrets(), text)
    }

    pub fn webhook(&self) -> Result<Option<Webhook>> {
        let Some(url) = self.url("TELEGRAM_WEBHOOK_URL", "a URL such as https://bot.example.org/telegram", |_| true)?
        else {
            return Ok(None);
        };
        if self.get("HTTP_ADDR").is_none() {
            bail!("TELEGRAM_WEBHOOK_URL needs HTTP_ADDR, such as 127.0.0.1:8080, to receive updates on");
        }
        let rule = "1 to 256 random letters, digits, - and _";
        match self.get("TELEGRAM_WEBHOOK_SECRET") {
            Some(secret) if is_made_of(&secret.value, "-_") && secret.value.len() <= 256 => {
                Ok(Some(Webhook { url, secret: Secret::new(&secret.value) }))
            }
            Some(secret) => bail!("{secret} must be {rule}"),
            None => bail!(
                "TELEGRAM_WEBHOOK_URL needs TELEGRAM_WEBHOOK_SECRET, so that nobody else can send updates. Set it to {rule}"
            ),
        }
    }

    /// Whether a press in a Telegram group may be answered with an ephemeral message.
    pub fn allows_ephemerals(&self) -> Result<bool> {
        match self.get("TELEGRAM_EPHEMERAL") {
            Some(setting) if setting.value.eq_ignore_ascii_case("off") => Ok(false),
            Some(setting) if !setting.value.eq_ignore_ascii_case("on") => bail!("{setting} must be on or off"),
            _ => Ok(true),
        }
    }

    pub fn http_address(&self) -> Result<Option<SocketAddr>> {
        self.address("HTTP_ADDR")
    }

    fn address(&self, name: &str) -> Result<Option<SocketAddr>> {
        let read = |setting: &Setting| {
            let address = setting.value.to_socket_addrs().ok().and_then(|found| found.min_by_key(SocketAddr::is_ipv6));
            address.ok_or_else(|| anyhow!("{setting} must be an address and a port, such as 127.0.0.1:8080"))
        };
        self.get(name).map(read).transpose()
    }

    /// The database's path, for commands that must not create one.
    pub fn existing_database(&self) -> Result<PathBuf> {
        let path = self.database()?;
        if !path.is_file() {
            bail!("there is no database at {}. Set DATABASE_URL, or run this in the bot's folder", path.display());
        }
        Ok(path)
    }

    pub fn database(&self) -> Result<PathBuf> {
        let Some(setting) = self.get("DATABASE_URL") else { return Ok(DEFAULT_DATABASE.into()) };
        let text = setting.value.as_str();
        let in_url =
            ["sqlite://", "sqlite:", "file://", "file:"].into_iter().find_map(|scheme| text.strip_prefix(scheme));
        let path = in_url.map_or(text, |rest| rest.split('?').next().unwrap_or(rest));
        if path.contains("://") {
            bail!("{setting} names another kind of database. Only SQLite works, as in sqlite://{DEFAULT_DATABASE}");
        } else if path.is_empty() || path == ":memory:" || text.contains("mode=memory") {
            bail!(
                "{setting} must name a file, as in sqlite://{DEFAULT_DATABASE}, or every game would be lost at a stop"
            );
        }
        Ok(path.strip_prefix("~/").zip(env::home_dir()).map_or_else(|| path.into(), |(rest, home)| home.join(rest)))
    }
}

mod env_file;
mod live_board;
#[cfg(test)]
mod tests;
