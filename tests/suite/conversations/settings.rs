use lewthwaite::internals::{
    chat::{Authority, Input},
    view::Language,
};

use super::learning::take_lesson;
use crate::{assert_has, support::world::World};

#[tokio::test]
async fn an_admins_defaults_apply_unless_a_command_names_others() {
    let mut world = World::telegram().await;
    world.say("Admin", "/settings").await;
    for label in ["Rules", "sandwich", "Start", "b2", "Clock"] {
        world.press("Admin", label).await;
    }
    assert_has!(world.press("Ann", "5m").await, "Only this chat's admins");
    let mut unverified = world.pressed("Admin", &world.latest(), world.latest().actions().remove(0));
    unverified.actor.authority = Authority::Unverified;
    assert_has!(world.send(&unverified).await, "Type the command instead");
    world.press("Admin", "5m").await;
    assert_has!(world.say("Ann", "/challenge").await, "sandwich · hole on b2 · 5 minutes a move");
    assert_has!(world.say("Ann", "/challenge classic centre 1h").await, "classic · 1 hour a move");
}

#[tokio::test]
async fn each_theme_has_a_preview() {
    let mut world = World::telegram().await;
    world.say("Admin", "/settings").await;
    world.press("Admin", "Theme").await;
    world.transcript.clear();
    for theme in ["Beach", "Fruit", "Shapes", "Text"] {
        world.press("Admin", theme).await;
    }
    world.say("Ann", "/play white").await;
    insta::assert_snapshot!(world.transcript);
}

#[tokio::test]
async fn a_chat_takes_its_first_users_language_and_private_answers_follow_the_reader() {
    let mut world = World::telegram().await;
    world.locales.extend([("Ann", "ca"), ("Bob", "es-419")]);
    world.say("Ann", "/challenge @Bob").await;
    world.press("Bob", "✅").await;
    world.press("Bob", "⬆").await;
    world.press("Cy", "⬆").await;
    world.say("Admin", "/settings español").await;
    world.say("Ann", "/move amunt").await;
    insta::assert_snapshot!(world.transcript);
}

#[tokio::test]
async fn the_lesson_is_taken_to_its_end_in_every_language() {
    for language in Language::all() {
        let mut world = World::discord().await;
        world.locales.insert("Ann", language.code());
        world.say("Ann", "/learn").await;
        take_lesson(&mut world).await;
        assert_has!(world.transcript, language.text("lesson-done"));
    }
}

#[tokio::test]
async fn a_private_chat_has_one_language_and_takes_a_bare_move() {
    let mut world = World::telegram().await;
    world.go_to_private_chat("Ann");
    world.say("Ann", "/settings").await;
    world.press("Ann", "My language").await;
    world.press("Ann", "Català").await;
    assert_has!(world.say("Ann", "/play white").await, "Juga Ann");
    assert_has!(world.say("Ann", "/settings english").await, "Settings");
    assert_has!(world.send(&world.event("Ann", Input::Unknown("up".into()))).await, "Ann slid ⬆️");
}

#[tokio::test]
async fn other_settings_in_a_private_chat_leave_both_languages_alone() {
    let mut world = World::discord().await;
    world.go_to_private_chat("Ann");
    world.say("Ann", "/help").await;
    world.go_to_group("-1");
    world.say("Ann", "/settings").await;
    world.press("Ann", "My language").await;
    world.press("Ann", "Català").await;
    world.go_to_private_chat("Ann");
    world.say("Ann", "/settings beach").await;
    world.press("Ann", "🔕").await;
    let languages = "SELECT p.language, s.language, theme, reminders FROM people p JOIN spaces s ON owner_id = p.id";
    assert_eq!(world.rows(languages).await, ["ca en beach 0"]);
}
