//! What the longest input of each command costs a bystander, when one person sends it as fast as they may.

use std::{sync::Arc, time::Duration};

use lewthwaite::internals::chat::CommandName;
use tokio::time::interval;

use crate::{
    common::Timings,
    rig::Rig,
    support::telegram::{ADMIN, Telegram},
};

/// For each script, words that the bot knows, so that a reader cannot give up at the first.
const SCRIPTS: [&str; 6] = [" up", " rules:convoy", " вверх", " أعلى", " ऊपर", "上周六"];
const PRESSES_A_SECOND: u32 = 40;
/// Just within a person's 120 commands a minute.
const BETWEEN_COMMANDS: Duration = Duration::from_millis(505);
const SECONDS_A_COMMAND: u32 = 3;

fn longest(name: CommandName, words: &str) -> String {
    let most = if name == CommandName::Analyze { 4000 } else { 500 };
    format!("/{} {}", name.word(), words.repeat(most / words.chars().count()))
}

/// Each goes to another group, so that no chat's limit has it skipped. An admin's is read in full.
async fn send_in_every_script(telegram: Arc<Telegram>, name: CommandName, first_chat: i64) {
    let mut beat = interval(BETWEEN_COMMANDS);
    for (words, chat) in SCRIPTS.into_iter().zip(first_chat..) {
        beat.tick().await;
        telegram.say(chat, ADMIN, &longest(name, words));
    }
}

pub async fn run() {
    let mut rig = Rig::with_games(10_000).await;
    let (mut quiet, mut by_command) = (Timings::default(), Vec::new());
    for (&name, number) in CommandName::ALL.iter().zip(1..) {
        let presses = rig.presses(PRESSES_A_SECOND, 1, |_| 0).await;
        rig.time_boards(presses, &mut quiet).await;
        let sending = tokio::spawn(send_in_every_script(rig.telegram.clone(), name, -1_000_000 * number));
        let (presses, mut loaded) = (rig.presses(PRESSES_A_SECOND, SECONDS_A_COMMAND, |_| 0).await, Timings::default());
        rig.time_boards(presses, &mut loaded).await;
        sending.await.unwrap();
        by_command.push((loaded.percentile(50), loaded.percentile(100), name.word()));
    }
    by_command.sort_by(|a, b| b.0.total_cmp(&a.0));
    let (median, longest) = (quiet.percentile(50), quiet.percentile(100));
    println!("From a bystander's press to its board, when quiet: median {median:.2} ms, longest {longest:.1} ms");
    for (loaded, longest, name) in by_command {
        println!("  /{name:<12} median {loaded:>5.2} ms, ratio {:.2}; longest {longest:.1} ms", loaded / median);
    }
}
