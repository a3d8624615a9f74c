//! People press whatever they see, while events repeat and cross, sends fail, the clock jumps and the bot restarts.
//!
//! `SIMULATION_SEEDS=0..40 cargo test simulation` is a long run.

use std::{collections::HashMap, time::Duration};

use futures_util::FutureExt;
use lewthwaite::{
    internals::{
        app::Fate,
        chat::{Action, Answer, BoardAction, Event, Input, Platform, PrivacyAction},
        delivery::SendError,
        domain::{DAY, HOUR, ids::GameId},
        platform::{discord, telegram},
    },
    rules::Move,
};
use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use crate::support::{
    screen::{Fault, grid},
    world::{Setup, World},
};

const STEPS: usize = 4000;
const PEOPLE: [&str; 4] = ["Ann", "Bob", "Cy", "Admin"];
const GROUPS: [&str; 2] = ["-1", "-2"];
const COMMANDS: [&str; 14] = [
    "/challenge convoy 1h",
    "/match classic 1h",
    "/match 1m",
    "/play easy",
    "/tournament classic 1h",
    "/puzzle",
    "/practice",
    "/daily 9",
    "/accept",
    "/board",
    "/resign",
    "/leaderboard",
    "/abort",
    "/move up",
];

struct Simulation {
    world: World,
    random: ChaCha8Rng,
    /// Events on their way, which arrive in any order and sometimes again.
    on_the_way: Vec<Event>,
    /// The moves of games between people, as the bot said that it had accepted them.
    accepted: HashMap<GameId, Vec<Move>>,
}

impl Simulation {
    async fn act(&mut self) {
        let (world, random) = (&mut self.world, &mut self.random);
        let who = *PEOPLE.choose(random).unwrap();
        world.go_to_group(GROUPS.choose(random).unwrap());
        if random.random_ratio(1, 10) {
            world.go_to_private_chat(who);
        }
        let recent =
            world.screen.messages_in(&world.room).into_iter().filter(|shown| !shown.actions().is_empty()).take(5);
        let mut presses: Vec<_> =
            recent.flat_map(|shown| shown.actions().into_iter().map(move |action| (shown.clone(), action))).collect();
        presses.retain(|(_, action)| !matches!(action, Action::Privacy(_, PrivacyAction::Confirm)));
        let weight = |(_, action): &(_, Action)| match action {
            Action::Board(.., BoardAction::Move(_)) | Action::Puzzle(..) | Action::Accept(_) => 20,
            Action::Tournament(_, action) => [20, 1, 20, 1][*action as usize],
            _ => 2,
        };
        let event = match presses.choose_weighted(random, weight).ok().filter(|_| random.random_ratio(9, 10)) {
            Some((shown, Action::Board(id, revision, action))) if random.random() => {
                let game = world.game(id.0).await;
                let mover = game.player(game.turn()).person().map_or(who, |person| &person.name);
                world.pressed(mover, shown, Action::Board(*id, *revision, *action))
            }
            Some((shown, action)) => world.pressed(who, shown, action.clone()),
            None => world.typed(who, COMMANDS.choose(random).unwrap()),
        };
        self.on_the_way.push(event);
    }

    async fn arrive(&mut self) {
        let index = self.random.random_range(0..self.on_the_way.len());
        let event =
            if self.random.random_ratio(1, 8) { self.on_the_way[index].clone() } else { self.on_the_way.remove(index) };
        let outcome = self.world.app.handle(&event).await;
        let slide = match &event.input {
            Input::Press { action: Some(Action::Board(.., BoardAction::Move(slide))), .. } => Some(*slide),
            Input::Press { action: Some(Action::Pick(_, picked)), .. } => match **picked {
                Action::Board(.., BoardAction::Move(slide)) => Some(slide),
                _ => None,
            },
            Input::Command(command) => command.words.parse().ok(),
            _ => None,
        };
        // A board alone is how the bot says that it has taken a move.
        if let (Some(slide), [Answer::Post { id, .. }] | [Answer::Post { id, .. }, Answer::Dismiss]) =
            (slide, &outcome.answers[..])
        {
            let game = self.world.rows(&format!("SELECT subject_id FROM posts WHERE id = {}", id.0)).await.remove(0);
            self.accepted.entry(GameId(game.parse().unwrap())).or_default().push(slide);
        }
        self.world.courier.enqueue(&outcome.queued);
        for answer in outcome.answers {
            assert!(!matches!(&answer, Answer::Notice(notice) if notice.plain().contains("went wrong")), "{event:?}");
            if !matches!(answer, Answer::Notice(_)) {
                self.world.courier.answer(&event, answer);
            }
        }
    }

    fn break_a_send(&mut self) {
        let fault = match self.random.random_range(0..5) {
            0 => {
                Fault::Before(SendError::TooFast { wait: Duration::from_secs(7), in_every_chat: self.random.random() })
            }
            1 => Fault::Before(SendError::Unreachable("refused".into())),
            2 => Fault::After(SendError::Unreachable("no answer".into())),
            3 => Fault::Before(SendError::Room(
                [Fate::Forbidden, Fate::RoomGone, Fate::SpaceGone].choose(&mut self.random).unwrap().clone(),
            )),
            _ => {
                // Someone deletes the message that is about to be edited.
                let pressed = self.on_the_way.iter().find_map(|event| match &event.input {
                    Input::Press { message, .. } => Some(message),
                    _ => None,
                });
                return drop(pressed.map(|message| self.world.screen.state().messages.remove(message)));
            }
        };
        self.world.screen.state().faults.push_back(fault);
    }

    async fn step(&mut self) {
        match self.random.random_range(0..1000) {
            0..2 => drop(self.world.wait(*[HOUR, DAY].choose(&mut self.random).unwrap()).await),
            2..8 => drop(self.world.restart_after(self.random.random_range(0..2 * HOUR)).await),
            8..10 => drop(self.world.restart_after(-self.random.random_range(0..HOUR)).await),
            10..35 => self.break_a_send(),
            35..300 => drop(self.world.wait(self.random.random_range(1..12)).await),
            _ if self.on_the_way.len() > self.random.random_range(0..2) => self.arrive().await,
            _ => self.act().await,
        }
    }

    async fn check(&mut self) {
        let world = &mut self.world;
        world.screen.state().faults.clear();
        world.flush().await;
        // A room that refused the bot is tried again when someone next speaks there.
        for channel in world.rows("SELECT channel FROM rooms").await {
            match channel.strip_prefix("id of ") {
                Some(who) => world.go_to_private_chat(who),
                None => world.go_to_group(&channel),
            }
            world.say("Ann", "/rules").await;
        }
        world.flush().await;
        assert_eq!(world.rows("SELECT id FROM posts WHERE queued_at IS NOT NULL OR parked").await, [""; 0]);

        for id in world.rows("SELECT id FROM games").await {
            // Loading a game replays it.
            let game = world.game(id.parse().unwrap()).await;
            if game.computer().is_none() {
                assert_eq!(game.play.moves(), self.accepted.remove(&game.id).unwrap_or_default(), "game {id}");
            }
            let message = world
                .rows(&format!("SELECT message FROM posts WHERE kind = 'game' AND subject_id = {id}"))
                .await
                .remove(0);
            let shown = world.screen.state().messages.values().find(|shown| shown.id.0 == message).cloned();
            // A board that someone deleted comes back with its next change.
            assert!(message != "NULL", "game {id} has no board");
            if let Some(shown) = shown {
                let is_current = |action: &Action| matches!(*action, Action::Board(of, at, _) if (of, at) == (game.id, game.revision));
                assert!(shown.text().contains(&grid(game.play.position())), "game {id}:\n{}", shown.text());
                assert_eq!(shown.actions().iter().any(is_current), game.is_live(), "game {id}:\n{}", shown.text());
            }
        }
        for (what, difference) in [
            (
                "results",
                "(SELECT total(wins + draws + losses) FROM standings) - 2 * (SELECT count(*) FROM matches WHERE rated AND result IS NOT NULL)",
            ),
            (
                "wins",
                "(SELECT total(wins) FROM standings) - (SELECT count(*) FROM matches WHERE rated AND result IN ('first', 'second'))",
            ),
            (
                "tables",
                "(SELECT total(effort) FROM scores WHERE contest = 'matches') - 2 * (SELECT total(wins + draws + losses) FROM standings)",
            ),
            (
                "solves",
                "(SELECT total(score) FROM scores WHERE contest = 'puzzles') - 2 * (SELECT total(listed) FROM solvers)",
            ),
            (
                "matches",
                "(SELECT count(*) FROM matches WHERE result IS NULL) - (SELECT count(*) FROM games WHERE match_id AND ended_at IS NULL)",
            ),
        ] {
            assert_eq!(world.rows(&format!("SELECT {difference} = 0")).await, ["1"], "{what} do not add up");
        }
    }
}

/// Returns how many games, rated matches, solved puzzles and tournament matches there were.
async fn simulate(seed: u64) -> Vec<u32> {
    let (platform, pace) =
        if seed.is_multiple_of(2) { (Platform::Telegram, telegram::PACE) } else { (Platform::Discord, discord::PACE) };
    let world = World::new(Setup { platform, pace, seed, ..Setup::default() }).await;
    let mut simulation =
        Simulation { world, random: ChaCha8Rng::seed_from_u64(seed), on_the_way: Vec::new(), accepted: HashMap::new() };
    for _ in 0..STEPS {
        simulation.step().await;
    }
    simulation.check().await;
    let counts = "SELECT count(*) FROM games UNION ALL SELECT count(first_change) FROM matches
        UNION ALL SELECT count(solved_at) FROM attempts UNION ALL SELECT count(tie) FROM matches";
    simulation.world.rows(counts).await.iter().map(|count| count.parse().unwrap()).collect()
}

#[tokio::test]
async fn no_fault_loses_a_move_or_counts_a_result_twice() {
    let seeds = std::env::var("SIMULATION_SEEDS").unwrap_or("0..4".to_owned());
    let (first, end) = seeds.split_once("..").expect("a range such as 0..4");
    let mut totals = [0; 4];
    for seed in first.parse().unwrap()..end.parse().unwrap() {
        let counts = std::panic::AssertUnwindSafe(simulate(seed)).catch_unwind().await;
        let counts = counts.unwrap_or_else(|_| panic!("run this again with SIMULATION_SEEDS={seed}..{}", seed + 1));
        totals.iter_mut().zip(counts).for_each(|(total, count)| *total += count);
    }
    println!("games, rated matches, solved puzzles, tournament matches: {totals:?}");
    assert!(totals.iter().all(|&total| total > 0), "the run missed a feature: {totals:?}");
}
