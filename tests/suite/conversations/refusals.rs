use lewthwaite::internals::{
    app::Handling,
    chat::{Action, Setting},
    domain::rooms::Theme,
};

use crate::{assert_has, support::world::World};

#[tokio::test]
async fn a_refusal_undoes_what_its_handler_wrote_and_the_event_still_counts_as_seen() {
    let mut world = World::telegram().await;
    world.begin("/challenge").await;
    // The setting is saved before it turns out that its page would overwrite a board.
    let forged = world.pressed("Admin", &world.latest(), Action::Set(Setting::Theme(Theme::Fruit)));
    assert_has!(world.send(&forged).await, "That button no longer works");
    assert_eq!(world.rows("SELECT theme FROM spaces WHERE id > 0").await, ["moon"]);
    assert_eq!(world.rows("SELECT count(*) FROM people WHERE name = 'Admin'").await, ["1"]);
    assert_eq!(world.app.handle(&forged).await.handling, Handling::Repeat);
}
