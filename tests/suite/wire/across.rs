//! Player 1, on Telegram, against player 2, on Discord, each in their private chat.

use lewthwaite::rules::{Game, Position, RuleSet};
use serde_json::json;

use crate::{
    assert_has,
    support::{
        discord::{self, Discord},
        games::BLACK_WINS,
        process::Bot,
        screen::grid,
        telegram::Telegram,
        wire::{Wire, until},
        world::rows,
    },
};

struct Table<'a> {
    wires: [&'a dyn Wire; 2],
    /// Each process, with the platforms that it serves.
    bots: Vec<(Bot, Vec<&'a dyn Wire>)>,
    kills: bool,
}

impl Table<'_> {
    /// Telegram offers a command again after a kill, so only Discord's is waited for.
    async fn say(&mut self, who: u64, name: &str, options: &[(&str, &str)]) {
        let wire = self.wires[who as usize - 1];
        let answers = wire.record().answers.len();
        wire.command(who as i64, who, name, options);
        if who == 2 {
            until("a response", || (wire.record().answers.len() > answers).then_some(())).await;
        }
        for (bot, wires) in self.bots.iter_mut().filter(|_| self.kills) {
            bot.kill().await;
            bot.start_for(wires).await;
        }
    }

    /// Waits until both see a message that has all the words.
    async fn both_see(&self, words: &[&str]) {
        for (wire, chat) in self.wires.into_iter().zip(1..) {
            let is_seen =
                || wire.messages_in(chat).iter().any(|seen| words.iter().all(|word| seen.text.contains(word)));
            until(&words.join(" and "), || is_seen().then_some(())).await;
        }
    }

    async fn play_a_match_from_a_code(&mut self) {
        self.say(1, "match", &[("rules", "classic"), ("start", "centre")]).await;
        let invitation = self.wires[0].find(1, "/accept ").await;
        let code = &invitation.text.split_once("/accept ").unwrap().1[..8];
        assert_has!(invitation.text, format!("https://t.me/test_bot?start=join_{code}"));
        assert_has!(invitation.data("Share").unwrap(), "https://t.me/share/url?url=https%3A%2F%2Ft.me", code);
        self.say(2, "accept", &[("code", code)]).await;
        for (heading, players) in [("game 1 of 2", [1, 2]), ("game 2 of 2", [2, 1])] {
            let mut game = Game::new(RuleSet::Classic, Position::CENTRE);
            for (word, who) in BLACK_WINS.into_iter().zip(players.into_iter().cycle()) {
                self.both_see(&[heading, &grid(game.position())]).await;
                self.say(who, "move", &[("move", word)]).await;
                game.play(word.parse().unwrap()).unwrap();
            }
        }
        self.both_see(&["The match is drawn", "across chats: Player1 1500 (+0), Player2 1500 (+0)"]).await;
    }

    async fn play_a_match_from_a_seek(&mut self) {
        self.say(2, "seek", &[("rules", "classic")]).await;
        self.say(1, "seek", &[]).await;
        self.both_see(&["Player2 ⚪ vs Player1 🌑", "game 1 of 2"]).await;
        self.wires[1].find(2, "has begun").await;
        let start: Position = rows(&self.bots[0].0.database(), "SELECT start FROM games WHERE ended_at IS NULL").await
            [0]
        .parse()
        .unwrap();
        let slide = start.moves(RuleSet::Classic).next().unwrap();
        self.say(2, "move", &[("move", &slide.to_string())]).await;
        self.both_see(&[&grid(start.play(RuleSet::Classic, slide).unwrap())]).await;
        self.say(1, "resign", &[]).await;
        self.both_see(&["Player1 ⚪ 0–1 Player2 🌑", "game 2 of 2"]).await;
        self.say(1, "move", &[("move", &slide.to_string())]).await;
        self.both_see(&["game 2 of 2", &grid(start.play(RuleSet::Classic, slide).unwrap())]).await;
        self.say(1, "resign", &[]).await;
        self.both_see(&["Player2 won the match", "across chats: Player2 16"]).await;
    }
}

async fn play_both_matches(in_two_processes: bool, kills: bool) {
    let (telegram, discord) = (Telegram::start().await, Discord::start().await);
    discord.inner().overrides = json!({ "guild_id": null, "member": null, "user": discord::person(2), "context": 1 });
    let wires = [telegram.wire(), discord.wire()];
    let mut bots: Vec<(Bot, Vec<_>)> = Vec::new();
    for served in wires.chunks(if in_two_processes { 1 } else { 2 }) {
        let mut bot = Bot::new(served);
        if let Some((first, _)) = bots.first() {
            bot.set("DATABASE_URL", format!("sqlite://{}", first.database().display()));
        }
        bot.start_for(served).await;
        bots.push((bot, served.to_vec()));
    }
    let mut table = Table { wires, bots, kills };
    table.play_a_match_from_a_code().await;
    table.play_a_match_from_a_seek().await;
    let matches = rows(&table.bots[0].0.database(), "SELECT rated, result FROM matches").await;
    assert_eq!(matches, ["1 drawn", "1 first"]);
    assert!(table.bots.iter().all(|(bot, _)| !bot.log().contains("ERROR")));
}

#[tokio::test]
async fn in_one_process() {
    play_both_matches(false, false).await;
}

#[tokio::test]
async fn in_one_process_that_is_killed_at_every_step() {
    play_both_matches(false, true).await;
}

#[tokio::test]
async fn in_a_process_for_each_platform() {
    play_both_matches(true, false).await;
}

#[tokio::test]
async fn in_a_process_for_each_platform_both_killed_at_every_step() {
    play_both_matches(true, true).await;
}
