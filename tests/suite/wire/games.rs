use lewthwaite::rules::{Game, Position, RuleSet};

use crate::support::{
    discord::Discord,
    games::{BLACK_WINS, label},
    process::Bot,
    screen::grid,
    telegram::Telegram,
    wire::{Wire, until},
    world::rows,
};

/// Plays those plies of [`BLACK_WINS`], the second of them typed.
async fn play(wire: &dyn Wire, chat: i64, plies: std::ops::Range<usize>) {
    let mut game = Game::new(RuleSet::Classic, Position::CENTRE);
    for (ply, word) in BLACK_WINS.into_iter().enumerate().take(plies.end) {
        let (before, who) = (grid(game.position()), 1 + ply as u64 % 2);
        game.play(word.parse().unwrap()).unwrap();
        if ply == 1 && plies.contains(&ply) {
            wire.command(chat, who, "move", &[("move", word)]);
        } else if plies.contains(&ply) {
            wire.press(who, &wire.find(chat, &before).await, &label(word.parse().unwrap())).await;
        }
    }
    wire.find(chat, &grid(game.position())).await;
}

#[tokio::test]
async fn whole_games_on_both_platforms_survive_a_kill() {
    let (telegram, discord) = (Telegram::start().await, Discord::start().await);
    let (wires, chats) = ([telegram.wire(), discord.wire()], [-1, 1]);
    let mut bot = Bot::serving(&wires).await;
    for (wire, chat) in wires.into_iter().zip(chats) {
        let board = wire.begin(chat).await;
        assert!(wire.press(3, &board, "⬆").await.contains("not in this game"));
        play(wire, chat, 0..3).await;
        until("the old board to go", || wire.messages_in(chat).iter().all(|seen| seen.id != board.id).then_some(()))
            .await;
    }
    bot.kill().await;
    bot.start_for(&wires).await;
    for (wire, chat) in wires.into_iter().zip(chats) {
        play(wire, chat, 3..6).await;
        let last = wire.find(chat, "Rematch").await;
        assert!(last.text.contains("Player2 🌑 won") && last.buttons.len() == 4, "{last:?}");
    }
    assert_eq!(rows(&bot.database(), "SELECT DISTINCT moves FROM games").await, [BLACK_WINS.join(" ")]);
}

#[tokio::test]
async fn pictures_and_exports_are_uploaded() {
    let (telegram, discord) = (Telegram::start().await, Discord::start().await);
    let _bot = Bot::serving(&[telegram.wire(), discord.wire()]).await;
    for wire in [telegram.wire(), discord.wire()] {
        wire.command(1, 1, "play", &[]);
        wire.find(1, "Resign").await;
        wire.command(1, 1, "resign", &[]);
        wire.find(1, "Review").await;
        wire.command(1, 1, "learn", &[]);
        wire.send_press(1, &wire.find(1, "Lesson 1").await, r#"{"lesson":"dominoes"}"#);
        wire.find(1, "secret · 2/5").await;
        wire.command(1, 1, "replay", &[]);
        wire.find(1, "1.\u{a0}").await;
        wire.command(1, 1, "privacy", &[]);
        wire.press(1, &wire.find(1, "Export").await, "Export").await;
        let export = wire.find(1, "everything that I keep").await;
        assert_eq!(export.is_private, std::ptr::addr_eq(wire, discord.wire()));
        let files = wire.record().files.clone();
        let kinds = [(".png", &b"\x89PNG"[..]), (".gif", b"GIF89a"), (".json", b"{")];
        assert!(
            files.len() == 3
                && files
                    .iter()
                    .zip(kinds)
                    .all(|((name, bytes), (ending, magic))| name.ends_with(ending) && bytes.starts_with(magic))
        );
    }
}

#[tokio::test]
async fn a_chat_that_hangs_holds_up_no_other() {
    let (telegram, discord) = (Telegram::start().await, Discord::start().await);
    let _bot = Bot::serving(&[telegram.wire(), discord.wire()]).await;
    for (wire, [hanging, well]) in [(telegram.wire(), [-1, -2]), (discord.wire(), [1, 2])] {
        wire.record().hanging_chats.insert(hanging);
        wire.command(hanging, 1, "settings", &[]);
        wire.command(hanging, 1, "challenge", &[]);
        wire.begin(well).await;
        play(wire, well, 0..6).await;
        assert!(wire.messages_in(hanging).is_empty());
    }
}
