//! Invitations that are passed on.

use lewthwaite::internals::{
    chat::{ButtonTarget, Input, Platform, RoomKind},
    delivery::Pace,
    domain::{DAY, MINUTE},
};

use crate::{
    assert_has,
    support::{
        games::BLACK_WINS,
        world::{Setup, World},
    },
};

#[tokio::test]
async fn someone_alone_invites_a_friend_who_sees_the_terms_before_accepting() {
    let mut world = World::telegram().await;
    world.ann().say("Ann", "/start").await;
    world.press("Ann", "Play a friend").await;
    let Some(ButtonTarget::Share(link, words)) = world.latest().button("Share") else { panic!("no Share") };
    assert_has!(words, format!("/accept {}", &link.to_string()[5..]));
    world.go_to_private_chat("Bob");
    world.say("Bob", &format!("/start {link}")).await;
    assert!(world.live_games().await.is_empty());
    insta::assert_snapshot!(world.transcript);
    world.press("Bob", "Accept").await;
    assert_has!(world.board(), "Waiting for Ann ⚪ to move");
    assert_has!(world.ann().board(), "Ann ⚪ to move: tap", "Deadline");
}

#[tokio::test]
async fn a_rated_match_crosses_platforms_in_one_process_or_two_and_counts_for_the_open_rating() {
    for in_two_processes in [false, true] {
        let also = Some((Platform::Discord, Pace::UNLIMITED));
        let mut world = World::new(Setup { also, in_two_processes, ..Setup::default() }).await;
        let accept = world.ann().invite("Ann", "/match classic centre").await;
        world.bob().say("Bob", &accept.to_lowercase()).await;
        for (ply, word) in BLACK_WINS.into_iter().enumerate() {
            let who = if ply % 2 == 0 {
                world.ann();
                "Ann"
            } else {
                world.bob();
                "Bob"
            };
            assert_has!(world.board(), format!("{who} {} to move: tap", if who == "Ann" { "⚪" } else { "🌑" }));
            world.say(who, &format!("/move {word}")).await;
        }
        assert_has!(world.bob().board(), "Bob ⚪ 1–0 Ann 🌑", "game 2 of 2", "Bob ⚪ to move");
        world.ann().say("Ann", "/resign").await;
        assert_has!(
            world.bob().board(),
            "Bob won the match",
            "Open ratings, from matches across chats: Ann 1338 (-162), Bob 1662 (+162)"
        );
        assert_has!(world.say("Bob", "/stats").await, "Open rating, from matches across chats: 1662", "vs Ann: 2 won");
        assert_has!(world.ann().say("Ann", "/leaderboard").await, "Open rating", "1. Bob · 1662", "2. Ann");
        assert_has!(world.press("Ann", "This week").await, "1. Bob · 1 out of 1");
        assert_has!(world.press("Ann", "Review").await, "🔍 Bob ⚪ vs Ann 🌑");
        assert_has!(world.press("Ann", "Replay").await, "📎");
        world.go_to_group("-1");
        assert_has!(world.say("Ann", "/stats").await, "Rating here: 1500");
        assert_has!(world.say("Ann", "/leaderboard").await, "Nobody yet");
    }
}

#[tokio::test]
async fn a_wrong_used_lapsed_or_withdrawn_code_gets_the_same_refusal() {
    let mut world = World::both().await;
    let lapsed = world.ann().invite("Ann", "/challenge").await;
    world.wait(DAY).await;
    let withdrawn = world.invite("Ann", "/challenge").await;
    world.press("Ann", "Cancel").await;
    let used = world.invite("Ann", "/challenge").await;
    assert_has!(world.say("Ann", &used).await, "your own invitation");
    world.bob().say("Bob", &used).await;
    world.visit(Platform::Discord, "Cy");
    let wrong = world.say("Cy", "/accept ABCD2345").await;
    assert_has!(wrong, "not open");
    for other in [lapsed, withdrawn, used, "/accept x".to_owned()] {
        assert_eq!(world.say("Cy", &other).await, wrong);
    }
}

#[tokio::test]
async fn guessing_is_limited_by_any_route_and_across_a_restart() {
    let mut world = World::telegram().await;
    let accept = world.ann().invite("Ann", "/challenge").await;
    world.go_to_private_chat("Cy");
    for guess in 0..10 {
        let text = if guess % 2 == 0 { "/accept ABCD2345" } else { "/start join_ABCD2345" };
        assert_has!(world.say("Cy", text).await, "not open");
    }
    world.restart_after(MINUTE).await;
    assert_has!(world.say("Cy", &accept).await, "too many wrong codes. Try again in 9 minutes");
    world.wait(9 * MINUTE).await;
    assert_has!(world.send(&world.event("Cy", Input::Unknown(accept[8..].to_owned()))).await, "Ann invited you");
    let pasted = Input::Unknown(format!("⚔️ Ann invited you\n{accept}\nOr they open"));
    assert_has!(world.send(&world.event("Cy", pasted)).await, "Ann invited you");
    assert_has!(world.press("Cy", "Accept").await, "Ann ⚪ vs Cy 🌑");
}

#[tokio::test]
async fn a_code_seats_you_in_a_group_too_but_not_where_the_bot_cannot_post() {
    let mut world = World::both().await;
    let accept = world.ann().invite("Ann", "/challenge").await;
    world.bob().go_to_group("7");
    world.room.kind = RoomKind::Guest;
    for command in [&accept, "/seek"] {
        assert_has!(world.say("Bob", command).await, "direct message", "[Open private chat]");
    }
    world.go_to_group("8");
    world.say("Bob", &accept).await;
    assert_has!(world.say("Admin", "/abort").await, "did not begin in this chat");
    world.ann().press("Ann", "⬆").await;
    world.bob().go_to_group("8");
    assert_has!(world.board(), "Ann slid ⬆️. Bob 🌑 to move");
}

#[tokio::test]
async fn the_terminals_codes_seeks_and_open_rating_stay_in_the_terminal() {
    let mut world = World::new(Setup { also: Some((Platform::Terminal, Pace::UNLIMITED)), ..Setup::default() }).await;
    let outside = world.ann().invite("Ann", "/match").await;
    world.say("Ann", "/seek").await;
    world.room.platform = Platform::Terminal;
    world.go_to_group("terminal");
    assert_has!(world.say("Cy", &outside).await, "not open");
    assert_has!(world.say("Cy", "/seek").await, "Looking for");
    let inside = world.invite("Cy", "/match").await;
    assert_has!(world.send(&world.typed("Dee", &inside)).await, "Cy ⚪ vs Dee 🌑");
    world.get_going().await;
    world.say("Dee", "/resign").await;
    world.say("Dee", "/resign").await;
    world.say("Cy", "/leaderboard").await;
    assert_has!(world.press("Cy", "Open rating").await, "1. Cy · 1662");
    assert_has!(world.ann().say("Ann", "/leaderboard").await, "Nobody yet");
}
