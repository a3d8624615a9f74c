//! Chats that vote, through the real clients.

use lewthwaite::rules::{Game, Move};
use serde_json::json;

use crate::{
    assert_has,
    support::{
        discord::{self, Discord},
        games::label,
        process::Bot,
        screen::grid,
        telegram::{self, Telegram},
        votes::best_and_worst,
        wire::{Seen, Wire, until},
        world::rows,
    },
};

/// The live game, and the platform that is to vote in it.
async fn live_game(bot: &Bot) -> Option<(Game, String)> {
    let select =
        "SELECT rules || ',' || start || ',' || moves || ',' || b.platform FROM games JOIN ballots b USING (id)";
    let row = rows(&bot.database(), select).await.pop()?;
    let [rules, start, moves, platform] = row.split(',').collect::<Vec<_>>()[..] else { panic!("{row}") };
    let mut game = Game::new(rules.parse().unwrap(), start.parse().unwrap());
    moves.split_whitespace().for_each(|slide| game.play(slide.parse().unwrap()).unwrap());
    Some((game, platform.to_owned()))
}

async fn board(wire: &dyn Wire, chat: i64, game: &Game) -> Seen {
    let is_current = |seen: &Seen| seen.is_tapped && seen.text.contains(&grid(game.position()));
    until("a board to vote on", || wire.messages_in(chat).into_iter().find(is_current)).await
}

async fn vote(wire: &dyn Wire, board: &Seen, who: u64, slide: Move) {
    assert_has!(wire.press(who, board, &label(slide)).await, format!("You voted for {}", label(slide)));
}

/// Waits for the vote to close. With `hurries`, its time is cut short in the database.
async fn close(bot: &Bot, hurries: bool) {
    if hurries {
        rows(&bot.database(), "UPDATE ballots SET due_at = 0 WHERE phase = 'open'").await;
    }
    for _ in 0..900 {
        if rows(&bot.database(), "SELECT id FROM ballots WHERE phase = 'open'").await.is_empty() {
            return;
        }
        tokio::time::sleep(std::time::Duration::from_millis(50)).await;
    }
    panic!("the vote did not close");
}

async fn win_a_rung(wire: &dyn Wire, chat: i64) {
    let mut bot = Bot::serving(&[wire]).await;
    wire.command(chat, 1, "together", &[("clock", "10s")]);
    wire.find(chat, "Rung 1").await;
    let (game, _) = live_game(&bot).await.unwrap();
    let (first, [best, worst]) = (board(wire, chat, &game).await, best_and_worst(&game));
    // After a changed vote, each move has two. The best got there first.
    for (who, slide) in [(1, worst), (2, best), (1, best), (3, worst)] {
        vote(wire, &first, who, slide).await;
    }
    bot.kill().await;
    bot.start_for(&[wire]).await;
    vote(wire, &first, 4, worst).await;
    close(&bot, false).await;
    wire.find(chat, &format!("Votes: {} ×2, {} ×2.", label(best), label(worst))).await;
    assert_has!(wire.press(5, &first, &label(best)).await, "That vote has closed");
    while let Some((game, _)) = live_game(&bot).await {
        vote(wire, &board(wire, chat, &game).await, 2, best_and_worst(&game)[0]).await;
        close(&bot, true).await;
    }
    assert_has!(wire.find(chat, "Next rung").await.text, "Up to rung 2", "Best voters", "Player2");
}

#[tokio::test]
async fn a_telegram_group_wins_a_rung_through_a_tie_and_a_kill() {
    win_a_rung(Telegram::start().await.wire(), -1).await;
}

#[tokio::test]
async fn a_discord_channel_wins_a_rung_through_a_tie_and_a_kill() {
    win_a_rung(Discord::start().await.wire(), 7).await;
}

#[tokio::test]
async fn a_telegram_group_finishes_a_match_against_a_discord_channel() {
    let (telegram, discord) = (Telegram::start().await, Discord::start().await);
    let bot = Bot::serving(&[telegram.wire(), discord.wire()]).await;
    telegram.say(-1, 1, "/together chat 10s");
    let invitation = telegram.wire().find(-1, "/accept ").await;
    // Games are shortest under these rules.
    rows(&bot.database(), "UPDATE chat_matches SET rules = 'classic'").await;
    discord.wire().command(7, 2, "accept", &[("code", &invitation.text.split_once("/accept ").unwrap().1[..8])]);
    discord.wire().find(7, "game 1 of 2").await;
    while let Some((game, platform)) = live_game(&bot).await {
        let (wire, chat, choice) =
            if platform == "telegram" { (telegram.wire(), -1, 0) } else { (discord.wire(), 7, 1) };
        vote(wire, &board(wire, chat, &game).await, 3, best_and_worst(&game)[choice]).await;
        close(&bot, true).await;
    }
    assert_has!(telegram.wire().find(-1, "Rematch").await.text, "game 2 of 2", "This chat won the match");
    assert_has!(discord.wire().find(7, "Rematch").await.text, "Score so far: This chat 0–1");
}

#[tokio::test]
async fn talk_that_telegram_shows_the_bot_brings_the_next_board_to_the_foot() {
    let telegram = Telegram::start().await;
    let (wire, bot) = (telegram.wire(), Bot::serving(&[telegram.wire()]).await);
    telegram.say(-1, 1, "/together");
    let first = wire.find(-1, "Rung 1").await;
    telegram.say(-1, 2, "which one, then?");
    vote(wire, &first, 1, best_and_worst(&live_game(&bot).await.unwrap().0)[0]).await;
    close(&bot, true).await;
    assert_ne!(wire.find(-1, "×1").await.id, first.id);
}

#[tokio::test]
async fn a_bot_has_no_vote() {
    let (telegram, discord) = (Telegram::start().await, Discord::start().await);
    let bot = Bot::serving(&[telegram.wire(), discord.wire()]).await;
    let a_vote = |board: &Seen| board.buttons.iter().find(|(_, data)| data.starts_with(r#"{"v""#)).unwrap().1.clone();
    telegram.say(-1, 1, "/together");
    let board = telegram.wire().find(-1, "Rung 1").await;
    let message = telegram::message(-1, board.id.parse().unwrap(), telegram::me(), "");
    let from = telegram::with(telegram::person(2), json!({ "is_bot": true }));
    telegram.push(
        "callback_query",
        json!({ "id": "by a bot", "from": from, "chat_instance": "1", "message": message, "data": a_vote(&board) }),
    );
    assert_has!(
        until("a refusal", || telegram.wire().record().answers.get("by a bot").cloned()).await.1,
        "can't tell who"
    );

    discord.wire().command(7, 1, "together", &[]);
    let board = discord.wire().find(7, "Rung 1").await;
    let user = telegram::with(discord::person(2), json!({ "bot": true }));
    discord.inner().overrides = json!({ "member": { "user": user } });
    let press = discord.wire().send_press(2, &board, &a_vote(&board));
    assert_has!(until("a refusal", || discord.wire().record().answers.get(&press).cloned()).await.1, "can't tell who");
    assert_eq!(rows(&bot.database(), "SELECT id FROM votes").await, [""; 0]);
}
