//! Rooms that refuse the bot, members who leave, and names that look alike.

use lewthwaite::internals::{
    app::Fate,
    chat::{Action, Answer, BoardAction, ChannelId, Input, MessageId, Platform, Room, RoomKind, User},
    domain::{DAY, HOUR},
};

use crate::{
    assert_has,
    support::{
        screen::refused_by_room,
        world::{World, user},
    },
};

#[tokio::test]
async fn a_chat_that_removes_the_bot_hears_nothing_and_has_all_its_schedules_when_it_adds_it_again() {
    let mut world = World::telegram().await;
    for topic in [Some(7), None] {
        world.room.topic = topic;
        world.say("Admin", "/daily 18:00").await;
    }
    world.begin("/challenge 1h").await;
    world.say("Cy", "/challenge").await;
    world.block("Admin").await;
    world.screen.state().requests.clear();
    for _ in 0..12 {
        world.wait(DAY).await;
    }
    assert_eq!(world.screen.state().requests, []);
    let board = "SELECT message FROM posts WHERE kind = 'game'";
    let before = world.rows(board).await;
    assert_has!(world.unblock("Admin").await, "Ann ⚪ to move");
    assert_ne!(world.rows(board).await, before, "a clock started on an edit");
    assert_eq!(world.wait(6 * HOUR).await.matches("Puzzle #").count(), 2);
}

#[tokio::test]
async fn a_room_that_refuses_is_tried_ever_more_rarely_and_comes_back_by_itself() {
    for (fate, tried_on) in [(Fate::Forbidden, &[0, 1, 3, 7, 15][..]), (Fate::SpaceGone, &[0, 10])] {
        let mut world = World::discord().await;
        world.say("Admin", "/daily 11:00").await;
        world.screen.state().broken_channels.insert("-1".into(), refused_by_room(fate));
        let mut days = Vec::new();
        for day in 0..20 {
            world.wait(DAY).await;
            days.extend(world.screen.state().requests.drain(..).map(|_| day));
        }
        assert_eq!(days, tried_on);
        world.screen.state().broken_channels.clear();
        world.wait(12 * DAY).await;
        assert_has!(world.wait(DAY).await, "Puzzle #");
        assert_eq!(world.rows("SELECT count(gone_at) FROM spaces").await, ["0"]);
    }
}

#[tokio::test]
async fn chats_that_are_all_lost_together_are_kept_for_a_year_and_others_for_a_month() {
    let mut world = World::telegram().await;
    for group in ["-1", "-2", "-3", "-4"] {
        world.go_to_group(group);
        world.say("Admin", "/daily 11:00").await;
    }
    world.block("Admin").await;
    world.wait(5 * DAY).await;
    for group in ["-1", "-2", "-3"] {
        world.screen.state().broken_channels.insert(group.into(), refused_by_room(Fate::SpaceGone));
    }
    world.wait(DAY).await;
    for (days, left) in [(23, "4"), (10, "3"), (330, "3"), (5, "0")] {
        world.wait(days * DAY).await;
        world.prune().await;
        assert_eq!(world.rows("SELECT count(*) FROM spaces WHERE id > 0").await, [left], "after {days} more");
    }
}

#[tokio::test]
async fn someone_who_leaves_mid_game_plays_on_in_private_or_is_not_pinged() {
    let mut world = World::telegram().await;
    world.ann().say("Ann", "/start").await;
    world.go_to_group("-1");
    world.begin("/match classic 1h").await;
    world.wait(120).await;
    assert_has!(world.leave("Ann", None).await, "(new)");
    assert_has!(world.ann().board(), "Ann");
    world.go_to_group("-1");
    world.leave("Bob", None).await;
    let mut seen = world.ann().say("Ann", "/resign").await;
    for _ in 0..14 {
        seen += &world.wait(HOUR / 6).await;
    }
    assert!(seen.contains("ran out of time") && !seen.contains("pings"), "{seen}");
    let id = world.app.store().read().await.unwrap().profile_by_handle("bob").await.unwrap().unwrap().person.id;
    let export = world.app.store().read().await.unwrap().export(id).await.unwrap();
    assert_eq!(export["groups_left"][0]["chat"], "-1");
}

#[tokio::test]
async fn someone_who_is_thrown_out_loses_on_time_unless_let_back_for_a_whole_turn() {
    for comes_back in [false, true] {
        let mut world = World::telegram().await;
        world.begin("/challenge 1h").await;
        world.play(["Ann", "Bob"], &["up"]).await;
        world.leave("Bob", Some("Admin")).await;
        world.wait(HOUR - 1).await;
        if comes_back {
            world.send(&world.event("Admin", Input::MembersJoined(vec![user("Bob").id]))).await;
        }
        world.wait(HOUR - 1).await;
        assert_eq!(world.rows("SELECT ending FROM games").await, [if comes_back { "NULL" } else { "time" }]);
    }
}

#[tokio::test]
async fn someone_who_was_thrown_out_and_has_moved_since_can_lose_on_time() {
    let mut world = World::telegram().await;
    world.begin("/challenge 1h").await;
    world.play(["Ann", "Bob"], &["up"]).await;
    world.leave("Bob", Some("Admin")).await;
    world.press("Bob", "⬅").await;
    world.press("Ann", "⬇").await;
    world.wait(HOUR - 1).await;
    assert_has!(world.wait(HOUR).await, "Bob", "ran out of time");
}

#[tokio::test]
async fn an_entrant_who_has_left_gives_a_walkover_in_the_next_round() {
    let mut world = World::telegram().await;
    world.say("Ann", "/tournament 1h").await;
    for who in ["Ann", "Bob", "Cy"] {
        world.press(who, "Join").await;
    }
    world.press("Ann", "Start").await;
    let waiting = world.rows("SELECT name FROM entrants JOIN people ON id = person_id WHERE seed = 0").await.remove(0);
    world.leave(&waiting, None).await;
    assert!(!world.wait(HOUR).await.contains(&format!("pings {waiting}")));
    assert_eq!(world.rows("SELECT stage FROM tournaments").await, ["finished"]);
}

#[tokio::test]
async fn four_entrants_who_look_alike_can_be_told_apart() {
    for mut world in [World::telegram().await, World::discord().await] {
        world.say("Ann", "/tournament").await;
        let names = [
            ("One", "Alex"),
            ("Two", "Alex"),
            ("Three", "Maximiliano Fernandez Ruiz"),
            ("Four", "Maximiliano Fernandez Rios"),
        ];
        for (who, name) in names {
            let sign_up = world.message_with("Join");
            let mut join = world.pressed(who, &sign_up, sign_up.actions().remove(0));
            join.actor.user = join.actor.user.map(|own| User { name: name.into(), ..own });
            world.send(&join).await;
        }
        let alexes =
            if world.room.platform == Platform::Telegram { "Alex (one), Alex (two)" } else { "Alex (72), Alex (52)" };
        assert_has!(world.latest().text(), format!("{alexes}, Maximiliano …Ruiz, Maximiliano …Rios"));
    }
}

#[tokio::test]
async fn a_word_in_any_script_is_understood_or_refused_by_name() {
    let mut world = World::telegram().await;
    assert_has!(world.say("Ann", "/challenge sándwich 🎲 ℹ️ ¡!").await, "sandwich", "Accept");
    for command in ["/play difícl", "/challenge rápido", "/seek быстро", "/stats 私", "/rules ñ", "/board مرحبا"]
    {
        assert_has!(world.say("Bob", command).await, command.split_once(' ').unwrap().1);
    }
    assert_has!(world.say("Admin", "/settings español rápido").await, "rápido");
    assert_eq!(world.rows("SELECT count(*) FROM games UNION ALL SELECT count(*) FROM invitations").await, ["0", "1"]);
}

#[tokio::test]
async fn quick_inline_games_in_one_chat_share_a_groups_pace() {
    let mut world = World::paced().await;
    let chat = Room { kind: RoomKind::Inline, ..world.group("inline 1") };
    let mut rooms = Vec::new();
    for message in ["first", "second"] {
        world.room = Room { channel: ChannelId::new(message), ..chat.clone() };
        let query = world.event("Ann", Input::InlineQuery(String::new()));
        let Answer::Offers(mut offered) = world.app.handle(&query).await.answers.remove(0) else { panic!("no offers") };
        let shown =
            world.screen.inherit(world.room.clone(), MessageId(message.into()), offered.offers.remove(0).message);
        world.press_on("Bob", &shown, "Accept").await;
        rooms.push(world.room.clone());
    }
    for step in 0..60 {
        let game = world.game(1 + step % 2).await;
        world.room = rooms[step as usize % 2].clone();
        let action = [BoardAction::Resign, BoardAction::Refuse][step as usize / 2 % 2];
        let press = Action::Board(game.id, game.revision, action);
        world.send(&world.pressed("Ann", &world.latest(), press)).await;
        world.pass(1000).await;
    }
    assert_eq!(world.screen.state().requests.len(), 20);
}
