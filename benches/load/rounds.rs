//! Another chat's presses while each round of the largest Swiss is paired and begun, beside bare commits.

use std::cell::Cell;

use lewthwaite::{
    internals::{
        chat::{Action, Event, TournamentAction},
        domain::ids::TournamentId,
        solver::Tables,
    },
    rules::RuleSet,
};

use crate::{
    common::{BareCommits, Crowd, Timings},
    handlers::press,
    support::world::{MONDAY_NOON, Setup, World},
};

const ENTRANTS: usize = 256;
const OTHER_GAMES: usize = 2000;
const CLUB: &str = "-999999";

/// Resigns all the round's games but one, and returns the event that ends that one too.
async fn play_round(world: &mut World) -> Event {
    let losers = "SELECT name FROM matches JOIN people p ON p.id = iif(matches.id % 3, first_id, second_id) WHERE result IS NULL";
    let mut resignations = Vec::new();
    for loser in world.rows(losers).await {
        world.go_to_private_chat(&loser);
        resignations.extend([world.typed(&loser, "/resign"), world.typed(&loser, "/resign")]);
    }
    let last = resignations.pop().unwrap();
    for resignation in &resignations {
        world.send(resignation).await;
    }
    last
}

pub async fn run() {
    let folder = tempfile::tempdir().unwrap();
    let database = folder.path().join("bench.db");
    let mut crowd = Crowd::seed(&database, OTHER_GAMES, MONDAY_NOON).await;
    let mut world = World::new(Setup { database: Some(&database), ..Setup::default() }).await;
    let (mut bare, mut commits) = (BareCommits::beside(&database).await, Timings::default());
    Tables::shared().get_blocking(RuleSet::Convoy);
    world.go_to_group(CLUB);
    world.say("Admin", "/tournament swiss").await;
    let sign_up = world.latest();
    let mut trigger = world.pressed("Admin", &sign_up, Action::Tournament(TournamentId(1), TournamentAction::Start));
    for who in (0..ENTRANTS).map(|number| format!("Member{number}")) {
        world.go_to_group(CLUB);
        world.press_on(&who, &sign_up, "Join").await;
        world.press_on(&who, &sign_up, "Play in private").await;
    }
    let (mut worst, mut others) = (Timings::default(), (1..=OTHER_GAMES).step_by(2).cycle());
    for _ in 0..ENTRANTS.ilog2() {
        let (is_begun, mut presses) = (Cell::new(false), Timings::default());
        let beginning = async {
            world.submit(&trigger).await;
            while world.rows("SELECT unbegun FROM tournaments").await == ["1"] {
                world.courier().fire_timers(world.app.now()).await.unwrap();
            }
            is_begun.set(true);
        };
        let pressing = async {
            while !is_begun.get() {
                presses.time(world.app.handle(&press(&world, &mut crowd, others.next().unwrap()))).await;
                world.set_millis(world.millis() + 100);
            }
        };
        tokio::join!(beginning, pressing);
        worst.add(std::time::Duration::from_secs_f64(presses.percentile(100) / 1e3));
        for _ in 0..500 {
            commits.time(bare.commit()).await;
        }
        assert_eq!(world.rows("SELECT count(*) FROM matches WHERE result IS NULL").await, [(ENTRANTS / 2).to_string()]);
        trigger = play_round(&mut world).await;
    }
    crowd.assert_stored(&database).await;
    let (longest, commit) = (worst.percentile(100), commits.percentile(50));
    println!(
        "Slowest press while a Swiss round of {ENTRANTS} begins: {longest:.1} ms; a bare commit: {commit:.3} ms; ratio {:.0}",
        longest / commit
    );
}
