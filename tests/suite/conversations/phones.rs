//! Screens that are short enough for a phone. The test screen itself checks the lines and controls round every board.

use std::collections::HashSet;

use lewthwaite::internals::chat::{Action, ButtonTarget, CommandName, Menu};

use crate::{
    assert_has,
    support::{games::BLACK_WINS, world::World},
};

#[tokio::test]
async fn a_board_explains_only_to_someone_who_is_new_to_its_rule_set() {
    let mut world = World::telegram().await;
    assert_has!(world.begin("/challenge").await, "Ann ⚪ to move: tap a green counter", "Whoever cannot move loses");
    world.play(["Ann", "Bob"], &BLACK_WINS).await;
    world.say("Ann", "/challenge @Cy").await;
    assert_has!(world.press("Cy", "Accept").await, "classic\nAnn ⚪ to move.\n⏱ Deadline");
    assert_has!(world.play(["Ann"; 2], &["up"]).await, "Cy 🌑 to move: tap a green counter");
    let convoy = world.say("Bob", "/play convoy").await;
    assert!(convoy.contains("convoy: slide one or a whole line") && !convoy.contains("cannot move"), "{convoy}");
    world.go_to_private_chat("Bob");
    assert!(!world.say("Bob", "/practice classic").await.contains("Tap"));
    assert_has!(world.say("Bob", "/practice sandwich").await, "Tap a green counter", "sandwich: slide");
}

#[tokio::test]
async fn settings_has_six_buttons_at_most_and_says_what_each_default_is() {
    for (mut world, is_private) in
        [(World::telegram().await, false), (World::telegram().await, true), (World::discord().await, false)]
    {
        if is_private {
            world.go_to_private_chat("Admin");
        }
        let page = world.say("Admin", "/settings").await;
        assert!(world.latest().message.rows.concat().len() <= 6, "{page}");
        assert_has!(page, "rules: classic (convoy in a match)", "start: centre (shuffle in a match)", "clock: 1 day");
        assert_has!(world.press("Admin", "Clock").await, "[Reset: 1 day]");
    }
}

#[tokio::test]
async fn a_shared_reviews_other_buttons_open_in_private() {
    let mut world = World::telegram().await;
    world.begin("/challenge").await;
    world.play(["Ann", "Bob"], &BLACK_WINS).await;
    world.press("Ann", "Review").await;
    assert_has!(world.press("Ann", "More options").await, "(new)", "Analyze", "Replay", "Share");
    assert!(world.room.is_private());
    assert_has!(world.press("Ann", "Back").await, "(edit)", "More options");
}

#[tokio::test]
async fn every_command_that_a_groups_menu_lacks_has_a_button() {
    use CommandName::*;
    let mut world = World::telegram().await;
    let mut targets = Vec::new();
    world.say("Ann", "/help").await;
    for page in ["Playing", "Improving", "Competing", "This chat"] {
        world.press("Ann", page).await;
        targets.extend(world.latest().message.rows.concat().into_iter().map(|button| button.target));
        world.press("Ann", "Back").await;
    }
    world.say("Ann", "/play").await;
    world.say("Ann", "/resign").await;
    world.begin("/challenge").await;
    assert_has!(world.play(["Ann"; 2], &["up"]).await, "[Resign] [Draw] [Undo]");
    let has_button = |name: CommandName| match name {
        Move | Accept | Decline | Draw | Resign | Hint | Undo | Review | Replay => {
            name == Move || world.transcript.to_lowercase().contains(&format!("{}]", name.word()))
        }

        Block => world.transcript.contains("[Blocked]"),
        _ => targets.contains(&ButtonTarget::Action(Action::run(name))),
    };
    let for_admins: HashSet<_> = [Daily, Abort, Bar].map(CommandName::word).into();
    for &name in CommandName::ALL.iter().filter(|name| !Menu::Group.commands().contains(name)) {
        assert!(has_button(name) || for_admins.contains(name.word()), "{name:?}");
    }
}

#[tokio::test]
async fn refusals_say_what_is_true_and_what_to_do() {
    let mut world = World::telegram().await;
    for command in ["/challenge Yas", "/match Yas", "/stats Yas"] {
        assert_has!(world.say("Ann", command).await, "“Yas”", "put @ before their username", "reply");
    }
    assert!(!world.say("Ann", "/play Yas").await.contains("reply"));
    world.go_to_private_chat("Ann");
    world.say("Ann", "/seek").await;
    assert_has!(world.say("Ann", "/games").await, "You have no games going on");
}
