//! A whole chat plays the computer, by vote.

use lewthwaite::{
    internals::{
        chat::{Action, Actor, ChannelId, Event, Input, Platform, RoomKind},
        domain::{DAY, HOUR, MINUTE, ids::PersonId},
    },
    rules::Move,
};

use crate::{
    assert_has,
    support::{
        games::label,
        votes::best_and_worst,
        world::{Setup, World},
    },
};

/// Begins a game, and returns its best first move and its worst.
async fn begin(world: &mut World, options: &str) -> [Move; 2] {
    world.say("Ann", &format!("/together {options}")).await;
    best_and_worst(&world.game_by_vote().await.play)
}

async fn first_move(world: &World) -> Option<Move> {
    world.game_by_vote().await.play.moves().first().copied()
}

#[tokio::test]
async fn a_group_wins_a_rung_and_is_told_who_saw_it() {
    let mut world = World::telegram().await;
    world.send(&world.event("Admin", Input::BotAdded)).await;
    world.press("Ann", "Play together").await;
    while world.game_by_vote().await.is_live() {
        let [best, worst] = best_and_worst(&world.game_by_vote().await.play).map(label);
        for (who, slide) in [("Ann", &best), ("Bob", &worst), ("Cy", &best)] {
            world.press(who, slide).await;
        }
        world.wait(MINUTE).await;
    }
    world.say("Cy", "/stats").await;
    world.press("Dee", "Next rung").await;
    insta::assert_snapshot!(world.transcript);
    assert!(!world.transcript.contains("pings"));
    assert_has!(world.press("Dee", "Review").await, "🔍 This chat ⚪ vs Computer 🌑");
    assert_has!(world.say("Dee", "/replay").await, "📎 lewthwaite-game-1.gif");
    assert_has!(world.say("Ann", "/ladder").await, "Rung 1");
}

#[tokio::test]
async fn a_loss_names_the_move_that_decided_it_and_whoever_voted_right() {
    let mut world = World::discord().await;
    begin(&mut world, "").await;
    world.vote_to_the_end(|_, [best, _]| vec![("Ann", best)]).await;
    begin(&mut world, "10s").await;
    let seen = world.vote_to_the_end(|_, [best, worst]| vec![("Ann", worst), ("Bob", worst), ("Cy", best)]).await;
    assert_has!(
        seen,
        "Computer 🌑 won",
        "decided it",
        "Voted for by: Cy\n",
        "key moves found: Cy 1 of 1\n",
        "Down to rung 1"
    );
    assert_has!(world.press("Bob", "Try again").await, "Rung 1", "10 seconds");
}

#[tokio::test]
async fn a_best_voter_has_voted_on_half_of_the_key_moves() {
    let mut world = World::telegram().await;
    world.say("Ann", "/rules").await;
    world.rows("UPDATE rooms SET chat_rung = 14").await;
    let [best, _] = begin(&mut world, "").await;
    while world.rows("SELECT 1 FROM votes WHERE is_right").await.is_empty() {
        world.vote("Once", best_and_worst(&world.game_by_vote().await.play)[0]).await;
        world.wait(MINUTE).await;
    }
    assert_eq!(first_move(&world).await, Some(best));
    let seen = world.vote_to_the_end(|_, [best, _]| ["Ann", "Bob", "Cy", "Dee"].map(|who| (who, best)).to_vec()).await;
    let ranking = seen.lines().find(|line| line.contains("Best voters")).expect(&seen);
    assert!(ranking.ends_with("…and 1 more") && !ranking.contains("Once"), "{ranking}");
}

#[tokio::test]
async fn the_last_vote_counts_and_of_equals_the_move_that_got_there_first_is_played() {
    for (votes, winner) in [("A0 B1", 0), ("A0 B1 C1 D0", 1), ("A0 B1 A0", 0), ("A0 B0 C1 A1", 1), ("A0 B1 A1 A0", 1)] {
        let mut world = World::telegram().await;
        let moves = begin(&mut world, "").await;
        for (who, choice) in votes.split(' ').map(|vote| vote.split_at(1)) {
            world.vote(who, moves[choice.parse::<usize>().unwrap()]).await;
        }
        world.wait(MINUTE).await;
        assert_eq!(first_move(&world).await, Some(moves[winner]), "{votes}");
    }
}

#[tokio::test]
async fn the_clock_starts_with_the_first_vote_and_a_late_tap_counts_for_nothing() {
    let mut world = World::telegram().await;
    let [best, _] = begin(&mut world, "half an hour").await;
    let board = world.latest();
    world.wait(DAY).await;
    assert_has!(world.vote("Ann", best).await, "closes in 30 minutes", "Votes so far: 1");
    world.wait(30 * MINUTE - 1).await;
    assert_has!(world.vote("Bob", best).await, "closes in 1 second.");
    assert_has!(world.wait(1).await, "×2");
    assert_has!(world.press_on("Cy", &board, &label(best)).await, "That vote has closed");
    assert_eq!(world.rows("SELECT count(*) FROM votes").await, ["2"]);
}

#[tokio::test]
async fn an_open_vote_looks_the_same_whatever_was_voted_for() {
    let mut screens = Vec::new();
    for choice in [0, 1] {
        let mut world = World::telegram().await;
        let moves = begin(&mut world, "").await;
        for who in ["Ann", "Bob"] {
            world.vote(who, moves[choice]).await;
        }
        let mut seen = world.wait(30).await + &world.vote("Cy", moves[0]).await;
        for command in ["/together", "/games", "/stats @ann", "/review", "/hint"] {
            seen += &world.say("Cy", command).await;
        }
        screens.push((seen, world.latest().actions()));
    }
    assert_has!(screens[0].0, "Votes so far: 2");
    assert_eq!(screens[0], screens[1]);
}

#[tokio::test]
async fn the_count_is_redrawn_every_twenty_seconds_at_most_and_ends_up_right() {
    let mut world = World::telegram().await;
    let [best, _] = begin(&mut world, "5m").await;
    for number in 0..30 {
        world.vote(&format!("Player{number}"), best).await;
        world.wait(1).await;
    }
    assert_has!(world.wait(10).await, "Votes so far: 30");
    assert_eq!(world.transcript.matches("Votes so far").count(), 3);
}

#[tokio::test]
async fn a_buried_board_comes_to_the_foot_once_in_ten_minutes() {
    let mut world = World::telegram().await;
    world.say("Ann", "/rules").await;
    world.rows("UPDATE rooms SET chat_rung = 20").await;
    begin(&mut world, "10s").await;
    for (pause, command, is_new) in
        [(0, "", false), (0, "/help", true), (0, "/help", false), (10 * MINUTE, "", true), (0, "", false)]
    {
        world.wait(pause).await;
        world.vote("Ann", best_and_worst(&world.game_by_vote().await.play)[0]).await;
        if !command.is_empty() {
            world.say("Bob", command).await;
        }
        assert_eq!(world.wait(10).await.starts_with("(new)"), is_new, "{}", world.transcript);
    }
}

#[tokio::test]
async fn a_typed_move_is_a_vote_where_it_is_private_and_its_sender_has_no_game() {
    for platform in [Platform::Discord, Platform::Terminal, Platform::Telegram] {
        let mut world = World::new(Setup { platform, ..Setup::default() }).await;
        let [best, _] = begin(&mut world, "").await;
        let is_private = platform != Platform::Telegram;
        let seen = world.say("Bob", &format!("/move {best}")).await;
        assert_has!(seen, if is_private { "You voted for" } else { "Vote on the board" });
        assert_has!(world.say("Bob", "/resign").await, "takes only votes");
        world.say("Cy", "/play white").await;
        assert_has!(world.say("Cy", "/move up").await, "Cy slid ⬆️");
        assert_eq!(world.rows("SELECT count(*) FROM votes").await, [u8::from(is_private).to_string()]);
    }
}

#[tokio::test]
async fn the_barred_the_anonymous_and_other_chats_have_no_vote() {
    let mut world = World::telegram().await;
    let [best, worst] = begin(&mut world, "").await;
    let (board, game) = (world.latest(), world.game_by_vote().await);
    world.vote("Troll", worst).await;
    world.say("Admin", "/bar @troll").await;
    assert_has!(world.vote("Troll", worst).await, "barred");
    let nameless =
        Event { actor: Actor::default(), ..world.pressed("Ann", &board, Action::Vote(game.id, game.revision, best)) };
    assert_has!(world.send(&nameless).await, "can't tell who you are");
    assert_has!(world.vote("Ann", "up4".parse().unwrap()).await, "not possible");
    assert_has!(world.wait(MINUTE).await, "The first vote starts the clock");
    world.go_to_group("-2");
    assert_has!(world.vote("Ann", best).await, "no longer works");
    assert_eq!((first_move(&world).await, world.rows("SELECT id FROM votes").await), (None, Vec::new()));
}

#[tokio::test]
async fn an_open_vote_gets_its_time_back_after_a_stop_a_restore_or_an_outage() {
    for mishap in ["stop", "restore", "outage", "clock set back"] {
        let mut world = World::discord().await;
        let [best, _] = begin(&mut world, "").await;
        world.vote("Ann", best).await;
        world.wait(20).await;
        match mishap {
            "stop" => drop(world.restart_after(HOUR).await),
            "restore" => {
                let backup = world.back_up().await;
                world.wait(HOUR).await;
                world.restore(&backup).await;
            }
            "outage" => {
                world.send(&world.event("Admin", Input::Outage)).await;
                world.restart_after(5).await;
                world.wait(HOUR).await;
                world.send(&world.event("Admin", Input::BotAdded)).await;
            }
            _ => drop(world.jump(-DAY, 1).await),
        }
        world.wait(38).await;
        assert_eq!(first_move(&world).await, None, "{mishap}");
        world.wait(22).await;
        assert_eq!(first_move(&world).await, Some(best), "{mishap}");
    }
}

#[tokio::test]
async fn a_button_from_before_a_restore_never_votes_on_another_position() {
    let mut world = World::new(Setup { skips_ids: true, ..Setup::default() }).await;
    world.say("Ann", "/rules").await;
    world.rows("UPDATE rooms SET chat_rung = 20").await;
    let [best, worst] = begin(&mut world, "").await;
    let backup = world.back_up().await;
    world.vote("Ann", best).await;
    world.wait(MINUTE).await;
    let lost = world.latest();
    let vote = lost.actions().into_iter().find(|action| matches!(action, Action::Vote(..))).unwrap();
    assert_has!(world.restore(&backup).await, "restored from a backup");
    assert_has!(world.send(&world.pressed("Bob", &lost, vote.clone())).await, "nothing was played");
    world.vote("Ann", worst).await;
    world.wait(MINUTE).await;
    assert_has!(world.send(&world.pressed("Bob", &lost, vote)).await, "not counted");
}

#[tokio::test]
async fn the_solver_helps_nobody_anywhere_until_the_game_is_over() {
    let mut world = World::both().await;
    let [best, _] = begin(&mut world, "").await;
    let game = world.game_by_vote().await.play;
    let (start, next) = (game.position(), game.position().play(game.rules(), best).unwrap());
    let later = next.successors(game.rules()).next().unwrap().1;
    assert_has!(world.bob().say("Bob", &format!("/analyze {later}")).await, "a chat is voting on");
    for (platform, who) in [(Platform::Telegram, "Ann"), (Platform::Discord, "Outsider")] {
        for command in [
            format!("/analyze {start}"),
            format!("/analyze {next}"),
            format!("/play {start}"),
            format!("/puzzle {start}"),
        ] {
            assert_has!(world.visit(platform, who).say(who, &command).await, "a chat is voting on");
        }
    }
    world.go_to_mover().await;
    assert_has!(world.say("Ann", "/abort").await, "admins");
    assert_has!(world.say("Admin", "/abort").await, "An admin ended this game", "Try again");
    assert_has!(world.say("Ann", &format!("/analyze {start}")).await, "wins in");
}

#[tokio::test]
async fn a_chat_has_one_game_at_a_time_which_waits_fourteen_days() {
    let mut world = World::telegram().await;
    world.say("Ann", "/start").await;
    assert_has!(world.press("Ann", "Play together").await, "Rung 1");
    assert!(world.press("Bob", "Play together").await.starts_with("(toast) This chat's game is under way"));
    assert_has!(world.say("Bob", "/together 1h").await, "(old message deleted)", "one at a time");
    assert_eq!(world.wait(14 * DAY - 1).await, "");
    assert!(world.wait(1).await.starts_with("(edit)") && !world.game(1).await.is_live());
    assert_eq!(world.rows("SELECT count(*) FROM games UNION ALL SELECT count(*) FROM ballots").await, ["1", "0"]);
}

#[tokio::test]
async fn quiet_does_not_hide_it_only_here_confines_it_and_an_admin_can_turn_it_off() {
    let mut world = World::discord().await;
    assert_has!(world.say("Ann", "/settings together off").await, "admins");
    world.say("Admin", "/settings").await;
    assert_has!(world.press("Admin", "Play together").await, "Playing together: off");
    assert_has!(world.say("Ann", "/together").await, "turned off");
    assert!(!world.say("Ann", "/start").await.contains("together"));
    world.say("Admin", "/settings together on quiet only here").await;
    begin(&mut world, "").await;
    assert_has!(world.public_text(), "Rung 1");
    world.room.channel = ChannelId::new("-9");
    assert_has!(world.say("Ann", "/together").await, "I play only in");
}

#[tokio::test]
async fn what_cannot_be_played_is_refused_with_its_cause() {
    let mut world = World::discord().await;
    for (options, cause) in
        [("9s", "10s to 1d"), ("2d", "10s to 1d"), ("convoy", "“convoy”"), ("chat computer", "contradicts")]
    {
        assert_has!(world.say("Ann", &format!("/together {options}")).await, cause);
    }
    world.room.kind = RoomKind::Guest;
    assert_has!(world.say("Ann", "/together").await, "member of this chat");
    world.go_to_private_chat("Ann");
    assert_has!(world.say("Ann", "/together").await, "/ladder", "Play now");
}

#[tokio::test]
async fn votes_are_exported_erased_and_pruned() {
    let mut world = World::telegram().await;
    begin(&mut world, "").await;
    assert_has!(world.vote_to_the_end(|_, [best, _]| vec![("Ann", best), ("Bob", best)]).await, "Ann", "Bob");
    let [best, _] = begin(&mut world, "").await;
    world.vote("Ann", best).await;
    let ann = world.rows("SELECT id FROM people WHERE name = 'Ann'").await[0].parse().unwrap();
    let export = world.app.store().read().await.unwrap().export(PersonId(ann)).await.unwrap();
    assert_eq!(export["votes"].as_array().unwrap().last().unwrap()["move"], best.to_string());
    assert!(export["voter_records"][0]["votes"].as_i64() > Some(0));

    world.go_to_private_chat("Ann");
    world.say("Ann", "/privacy").await;
    world.press("Ann", "Erase").await;
    world.press("Ann", "Confirm").await;
    world.go_to_group("-1");
    world.wait(MINUTE).await;
    assert!(
        !world.public_text().contains("Ann")
            && world.public_text().contains("×2")
            && first_move(&world).await.is_none()
    );
    let left = format!(
        "SELECT 1 FROM votes WHERE person_id = {ann} UNION ALL SELECT 1 FROM voter_records WHERE person_id = {ann}"
    );
    assert_eq!(world.rows(&left).await, [""; 0]);

    world.wait(31 * DAY).await;
    world.prune().await;
    assert_eq!(world.rows("SELECT id FROM votes").await, [""; 0]);
    assert_has!(world.say("Bob", "/stats").await, "Votes in finished games");
}

#[tokio::test]
async fn each_channel_of_a_server_has_its_own_rung_and_a_silent_one_keeps_its_board_in_place() {
    let mut world = World::discord().await;
    begin(&mut world, "1h").await;
    world.vote_to_the_end(|_, [best, _]| vec![("Ann", best)]).await;
    assert_eq!(world.take_new().iter().filter(|text| text.contains("Rung")).count(), 1);
    assert_has!(world.say("Ann", "/together").await, "Rung 2");
    world.room.channel = ChannelId::new("-9");
    assert_has!(world.say("Ann", "/together").await, "Rung 1");
}
