//! The real binary, in a folder of its own, with nothing in its environment that could lead off this machine.

use std::{
    fs,
    path::PathBuf,
    process::{ExitStatus, Stdio},
    time::Duration,
};

use tempfile::TempDir;
use tokio::{
    io::AsyncWriteExt,
    process::{Child, Command},
};

use super::wire::{Wire, until};

/// Nothing listens there.
const NOWHERE: &str = "http://127.0.0.1:1";

pub struct Bot {
    pub binary: PathBuf,
    pub folder: TempDir,
    pub settings: Vec<(&'static str, String)>,
    /// Words of the errors that the test causes. Any other error in the log fails it.
    pub expected_errors: Vec<&'static str>,
    child: Option<Child>,
}

#[derive(Debug)]
pub struct Finished {
    pub is_success: bool,
    pub out: String,
    pub errors: String,
}

impl Bot {
    pub fn new(wires: &[&dyn Wire]) -> Self {
        let guards = [("TELEGRAM_API_URL", NOWHERE.to_owned()), ("DISCORD_API_URL", NOWHERE.to_owned())];
        let settings = guards.into_iter().chain(wires.iter().flat_map(|wire| wire.settings())).collect();
        Self {
            binary: env!("CARGO_BIN_EXE_lewthwaite").into(),
            folder: TempDir::new().unwrap(),
            settings,
            expected_errors: Vec::new(),
            child: None,
        }
    }

    pub async fn serving(wires: &[&dyn Wire]) -> Self {
        let mut bot = Self::new(wires);
        bot.start_for(wires).await;
        bot
    }

    pub fn set(&mut self, name: &'static str, value: impl ToString) {
        self.settings.push((name, value.to_string()));
    }

    pub fn with_http(&mut self) -> String {
        self.with_free_port("HTTP_ADDR")
    }

    /// Gives the setting an address that was free just now, and returns it.
    pub fn with_free_port(&mut self, setting: &'static str) -> String {
        // Apart from the stand-ins and outgoing connections, which could take the port meanwhile.
        let host = if cfg!(target_os = "linux") { "127.0.0.2" } else { "127.0.0.1" };
        let address = std::net::TcpListener::bind((host, 0)).unwrap().local_addr().unwrap().to_string();
        self.set(setting, &address);
        address
    }

    pub fn database(&self) -> PathBuf {
        self.folder.path().join("lewthwaite.db")
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(&self.binary);
        command.args(arguments).env_clear().envs(self.settings.clone()).current_dir(&self.folder).kill_on_drop(true);
        command
    }

    /// Runs another command in the same folder, to its end.
    pub async fn run(&self, arguments: &[&str], input: impl AsRef<[u8]>) -> Finished {
        let mut child = self
            .command(arguments)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap();
        let _ = child.stdin.take().unwrap().write_all(input.as_ref()).await;
        let output = tokio::time::timeout(Duration::from_secs(180), child.wait_with_output()).await.unwrap().unwrap();
        let [out, errors] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Finished { is_success: output.status.success(), out, errors }
    }

    pub fn start(&mut self) {
        self.start_as(self.command(&["serve"]));
    }

    pub fn start_as(&mut self, mut command: Command) {
        let log = fs::File::options().create(true).append(true).open(self.folder.path().join("log")).unwrap();
        self.child = Some(command.stdin(Stdio::null()).stdout(log.try_clone().unwrap()).stderr(log).spawn().unwrap());
    }

    pub async fn start_for(&mut self, wires: &[&dyn Wire]) {
        until("the last run to be gone", || wires.iter().all(|wire| !wire.is_listening()).then_some(())).await;
        self.start();
        until("the bot to connect", || wires.iter().all(|wire| wire.is_listening()).then_some(())).await;
    }

    pub fn id(&self) -> u32 {
        self.child.as_ref().and_then(Child::id).unwrap()
    }

    pub async fn kill(&mut self) {
        self.child.take().unwrap().kill().await.unwrap();
    }

    pub async fn stop(&mut self, signal: &str) -> ExitStatus {
        let sent = Command::new("sh").args(["-c", &format!("kill -s {signal} {}", self.id())]).status().await;
        assert!(sent.unwrap().success());
        self.child.take().unwrap().wait().await.unwrap()
    }

    pub fn log(&self) -> String {
        fs::read_to_string(self.folder.path().join("log")).unwrap_or_default()
    }

    /// A line of `/proc/<id>/status` such as `VmRSS`, in megabytes.
    pub fn megabytes(&self, field: &str) -> Option<f64> {
        let status = fs::read_to_string(format!("/proc/{}/status", self.id())).ok()?;
        Some(
            status.lines().find(|line| line.starts_with(field))?.split_whitespace().nth(1)?.parse::<f64>().ok()?
                * 1.024e-3,
        )
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        if std::thread::panicking() {
            return eprintln!("the bot's log:\n{}", self.log());
        }
        let log = self.log();
        let errors = log.lines().filter(|line| line.contains(" ERROR ") || line.contains(r#""level":"ERROR""#));
        let unexpected: Vec<_> =
            errors.filter(|line| !self.expected_errors.iter().any(|words| line.contains(words))).collect();
        assert!(unexpected.is_empty(), "the bot logged errors that the test does not expect: {unexpected:#?}");
    }
}
