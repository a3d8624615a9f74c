//! What a chat waits for its answers while another has a table built.

use std::time::{Duration, Instant};

use lewthwaite::rules::RuleSet;

use crate::{common::Timings, support::world::World};

const PAUSE: Duration = Duration::from_millis(2);
const QUIET: Duration = Duration::from_millis(500);

/// It builds the shared tables, which must not have been built yet.
pub async fn compare() {
    let mut world = World::telegram().await;
    let asking: Vec<_> =
        RuleSet::all_with_misere().map(|rules| world.typed("Cy", &format!("/analyze {rules}"))).collect();
    world.go_to_group("-2");
    let mut quiet = commands_during(&world, tokio::time::sleep(QUIET)).await;
    let began = Instant::now();
    let building = async {
        for event in &asking {
            world.app.handle(event).await;
        }
    };
    let mut beside = commands_during(&world, building).await;
    println!("Another chat's commands, while all six tables are built in {} ms", began.elapsed().as_millis());
    for percent in [50, 99] {
        let (before, during) = (quiet.percentile(percent), beside.percentile(percent));
        println!("percentile {percent}: {during:.2} ms, {:.1} times the {before:.2} ms before", during / before);
    }
}

async fn commands_during(world: &World, work: impl Future<Output = ()>) -> Timings {
    let mut timings = Timings::default();
    let commands = async {
        for person in 0.. {
            let began = Instant::now();
            world.app.handle(&world.typed(&format!("Player{person}"), "/games")).await;
            timings.add(began.elapsed());
            tokio::time::sleep(PAUSE).await;
        }
    };
    tokio::select! {
        () = work => {}
        () = commands => {}
    }
    timings
}
