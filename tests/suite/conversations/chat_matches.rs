//! A Telegram group plays a Discord channel, by vote.

use lewthwaite::internals::{
    chat::Platform,
    delivery::SendError,
    domain::{DAY, HOUR, MINUTE},
};

use crate::{
    assert_has,
    support::{
        votes::best_and_worst,
        world::{Setup, World},
    },
};

fn group(world: &mut World) -> &mut World {
    world.visit(Platform::Telegram, "Ann").go_to_group("-1");
    world
}

fn channel(world: &mut World) -> &mut World {
    world.visit(Platform::Discord, "Cy").go_to_group("-2");
    world
}

/// The channel accepts, and so moves first.
async fn begin() -> World {
    let mut world = World::both().await;
    let accept = group(&mut world).invite("Ann", "/together chat").await;
    channel(&mut world).say("Cy", &accept).await;
    world
}

/// The group plays well, and the channel badly.
async fn play_out(world: &mut World) {
    let is_the_group = |world: &World| world.room.platform == Platform::Telegram;
    world
        .vote_to_the_end(|world, [best, worst]| match is_the_group(world) {
            true => vec![("Ann", best), ("Bob", best)],
            false => vec![("Cy", worst)],
        })
        .await;
}

#[tokio::test]
async fn each_turn_is_a_new_message_with_only_the_other_chats_move_and_number_of_voters() {
    let mut world = begin().await;
    let [best, worst] = best_and_worst(&world.game_by_vote().await.play);
    for (who, slide) in [("Cy", best), ("Dee", worst), ("Eve", best)] {
        world.vote(who, slide).await;
    }
    group(&mut world).take_new();
    world.wait(MINUTE).await;
    insta::assert_snapshot!(world.transcript);
    let news = world.take_new();
    assert!(news.len() == 1 && news[0].contains("Voters: 3.") && !news[0].contains('×'), "{news:?}");
}

#[tokio::test]
async fn a_match_has_two_games_and_says_who_saw_what_only_at_its_end() {
    let mut world = begin().await;
    while world.game(1).await.is_live() {
        let game = world.go_to_mover().await;
        let who = if game.team(game.turn()) == 0 { "Cy" } else { "Ann" };
        world.vote(who, best_and_worst(&game.play)[usize::from(who == "Cy")]).await;
        world.wait(MINUTE).await;
    }
    assert_has!(group(&mut world).public_text(), "game 2 of 2", "This chat ⚪ 1–0", "must win in fewer than");
    assert!(!world.transcript.contains("Best voters") && !world.transcript.contains("decided"));
    assert!(!world.say("Ann", "/stats").await.contains("Votes"));
    assert_has!(world.press("Ann", "Review").await, "waits until the match is over");
    assert_eq!(world.game(1).await.play.start(), world.game(2).await.play.start());

    play_out(&mut world).await;
    let (won, lost) = (group(&mut world).latest().text(), channel(&mut world).latest().text());
    assert_has!(won, "🥇 This chat won the match.", "Score so far: This chat 1–0", "decided game", "Best voters");
    assert_has!(lost, "Score so far: This chat 0–1", "Nobody voted for that");
    assert!(!group(&mut world).public_text().contains("Cy") && !channel(&mut world).public_text().contains("Ann"));
    assert!(!world.transcript.contains("pings") && world.rows("SELECT * FROM standings").await.is_empty());
    assert_has!(world.press("Dee", "Review").await, "🔍 ", "This chat");
    world.wait(DAY).await;
    world.prune().await;
    assert_has!(world.say("Dee", "/replay").await, "lewthwaite-game-2.gif");
}

#[tokio::test]
async fn a_rematch_needs_both_chats_and_keeps_their_score() {
    let mut world = begin().await;
    assert_has!(world.say("Admin", "/abort").await, "This chat ⚪ resigned", "won the match", "This chat 0–1");
    assert_has!(world.press("Cy", "Rematch").await, "It is up to", "asked this chat for a rematch");
    assert_has!(world.press("Dee", "Rematch").await, "already asked");
    assert_has!(group(&mut world).press("Bob", "Accept").await, "has begun", "game 1 of 2");
    channel(&mut world).say("Admin", "/abort").await;
    assert_has!(group(&mut world).latest().text(), "Score so far: This chat 2–0");
    world.press("Ann", "Rematch").await;
    assert_has!(channel(&mut world).press("Cy", "Decline").await, "declined the rematch");
    world.wait(9 * DAY).await;
    world.prune().await;
    assert_has!(group(&mut world).press("Ann", "Rematch").await, "is closed");
}

#[tokio::test]
async fn an_account_in_both_chats_votes_for_one_side_throughout() {
    let mut world = World::telegram().await;
    let accept = world.invite("Ann", "/together chat").await;
    world.go_to_group("-2");
    world.say("Ann", &accept).await;
    let mut refused_in = Vec::new();
    while world.game_by_vote().await.is_live() {
        let game = world.go_to_mover().await;
        let (is_own, slide) = (game.team(game.turn()) == 0, best_and_worst(&game.play)[1]);
        assert_has!(world.vote("Ann", slide).await, if is_own { "You voted" } else { "voted for the other chat" });
        if !is_own {
            refused_in.push(game.id.0);
            world.vote("Bob", slide).await;
        }
        world.wait(MINUTE).await;
    }
    assert!(refused_in.contains(&2));
}

#[tokio::test]
async fn a_chat_that_casts_no_vote_for_a_day_is_warned_and_then_loses_the_match() {
    let mut world = begin().await;
    let warning = world.wait(20 * HOUR).await;
    assert!(warning.starts_with("(new)\n") && warning.contains("With no vote, this chat loses"), "{warning}");
    world.restart_after(DAY).await;
    world.wait(4 * HOUR - 1).await;
    assert!(world.game(1).await.is_live());
    group(&mut world).take_new();
    world.wait(1).await;
    assert_has!(world.take_new().concat(), "ran out of time", "This chat won the match");
}

#[tokio::test]
async fn a_chat_that_removes_the_bot_loses_and_one_that_was_not_warned_does_not() {
    let mut world = begin().await;
    world.block("Admin").await;
    world.wait(20 * HOUR).await;
    assert_has!(world.wait(4 * HOUR).await, "could not be reached", "This chat won the match");

    let mut world = begin().await;
    let failure = SendError::Unreachable("refused".into());
    world.screen.state().broken_channels.insert("-2".into(), failure);
    world.wait(20 * HOUR).await;
    world.wait(4 * HOUR).await;
    assert!(world.game(1).await.is_live());
}

#[tokio::test]
async fn a_code_is_taken_once_by_another_group_that_is_free() {
    let mut world = World::both().await;
    let accept = world.invite("Ann", "/together chat").await;
    assert_eq!(world.invite("Bob", "/together 5m chat").await, accept);
    assert_has!(world.say("Bob", &accept).await, "this chat's own challenge");
    assert_has!(world.bob().say("Bob", &accept).await, "for a whole chat");
    group(&mut world).say("Ann", "/together").await;
    assert_has!(channel(&mut world).say("Cy", &accept).await, "in another game");
    group(&mut world).say("Admin", "/abort").await;
    world.press("Admin", "Computer").await;
    assert_has!(channel(&mut world).say("Cy", &accept).await, "game 1 of 2", "5 minutes");
    world.go_to_group("-3");
    assert_has!(world.say("Dee", &accept).await, "not open");
}

#[tokio::test]
async fn an_invitation_is_cancelled_cleared_or_lapses_and_is_then_pruned() {
    let mut world = World::telegram().await;
    world.say("Ann", "/together chat").await;
    assert_has!(world.press("Bob", "Cancel").await, "is closed");
    world.say("Ann", "/together chat").await;
    assert_has!(world.say("Admin", "/abort").await, "is closed");
    world.say("Ann", "/together chat").await;
    assert_has!(world.wait(DAY).await, "(edit)", "is closed");
    world.wait(8 * DAY).await;
    world.prune().await;
    assert_eq!(world.rows("SELECT id FROM chat_matches UNION ALL SELECT id FROM posts").await, [""; 0]);

    let mut world = World::new(Setup { platform: Platform::Terminal, ..Setup::default() }).await;
    assert_has!(world.say("Ann", "/together chat").await, "single chat");
}

#[tokio::test]
async fn barring_the_only_voter_buys_no_second_day() {
    let mut world = begin().await;
    world.vote("Cy", best_and_worst(&world.game_by_vote().await.play)[0]).await;
    world.say("Admin", "/bar @Cy").await;
    assert_has!(world.wait(MINUTE).await, "With no vote, this chat loses");
    assert_has!(world.wait(4 * HOUR).await, "ran out of time");
}
