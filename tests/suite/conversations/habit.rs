//! The group's streak and crown, and what follows a solved puzzle.

use std::collections::HashMap;

use jiff::{
    ToSpan,
    civil::{Date, date},
};
use lewthwaite::internals::{
    chat::{ButtonTarget, Input, SpaceAddress},
    delivery::SendError,
    domain::{DAY, HOUR, time::Zone},
};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::puzzles::{MONDAY, puzzle, solve};
use crate::{
    assert_has,
    support::{
        games::label,
        world::{Setup, World},
    },
};

/// From this room's latest post, after so many wrong moves.
async fn solve_from_post(world: &mut World, who: &str, day: Date, wrong_moves: usize) -> String {
    let (room, puzzle) = (world.room.clone(), puzzle(day));
    world.press(who, "Solve").await;
    let wrong = puzzle.position.moves(puzzle.rules).find(|&slide| slide != puzzle.solution[0]).unwrap();
    for _ in 0..wrong_moves {
        world.press(who, &label(wrong)).await;
    }
    let seen = solve(world, who, &puzzle, 0).await;
    world.room = room;
    seen
}

struct Group {
    id: String,
    zone: Zone,
    streak: usize,
    /// Each day's solvers in order, with their tries.
    solved: HashMap<Date, Vec<(String, usize)>>,
}

impl Group {
    fn opening(&self, today: Date) -> String {
        let solvers = self.solved.get(&today.yesterday().unwrap()).cloned().unwrap_or_default();
        let streak = (self.streak > 0)
            .then(|| format!("🔥 Group streak: {} day{}\n", self.streak, if self.streak == 1 { "" } else { "s" }));
        let crown = solvers.iter().map(|&(_, tries)| tries).min().map(|best| {
            let names: Vec<_> =
                solvers.iter().filter(|(_, tries)| *tries == best).map(|(who, _)| format!("👑 {who}")).collect();
            format!("Yesterday's best: {} · {best} {}\n", names.join(", "), if best == 1 { "try" } else { "tries" })
        });
        streak.into_iter().chain(crown).collect::<String>() + "🧩 Puzzle"
    }
}

/// New York changes its clocks on 14 March, and Madrid on the 28th.
#[tokio::test]
async fn a_month_in_three_zones_has_the_right_streaks_and_crowns_on_every_day() {
    let first = date(2027, 3, 2);
    let mut world = World::new(Setup { now: Zone::utc().end_of(first) - 23 * HOUR, ..Setup::default() }).await;
    let (mut groups, mut random) = (Vec::new(), ChaCha8Rng::seed_from_u64(3));
    for (id, zone) in [("-1", "Pacific/Auckland"), ("-2", "Europe/Madrid"), ("-3", "America/New_York")] {
        world.go_to_group(id);
        world.say("Admin", &format!("/daily 08:00 {zone}")).await;
        groups.push(Group { id: id.to_owned(), zone: Zone::named(zone), streak: 0, solved: HashMap::new() });
    }
    let (mut longest, mut breaks, mut posts) = (0, 0, 0);
    let mut hour = 0;
    while hour < 31 * 24 {
        // The bot is down for over two days, and a new post then comes at once wherever its hour has passed.
        let step = if hour == 9 * 24 { 60 } else { 1 };
        let before = world.app.now();
        if step > 1 {
            world.restart_after(step * HOUR).await
        } else {
            world.wait(HOUR).await
        };
        hour += step;
        if hour % 24 == 0 {
            world.prune().await;
        }
        for (index, group) in groups.iter_mut().enumerate() {
            world.go_to_group(&group.id);
            let (now, then) = (group.zone.clocks_at(world.app.now()), group.zone.clocks_at(before));
            let today = now.date();
            if now.hour() < 8 || (then.date() == today && then.hour() >= 8) {
                continue;
            }
            let post = world.message_with("Solve");
            assert!(
                post.text().starts_with(&group.opening(today)),
                "{today} in {}:\n{}\n{}",
                group.id,
                post.text(),
                group.opening(today)
            );
            assert_eq!(post.message.pings().count(), 0);
            let mut solvers = Vec::new();
            for who in ["Ann", "Bob", "Cy"].map(|name| format!("{name}{index}")) {
                if random.random_ratio(if index == 2 { 1 } else { 2 }, 3) {
                    let wrong_moves = random.random_range(0..2);
                    solve_from_post(&mut world, &who, today, wrong_moves).await;
                    solvers.push((who, wrong_moves + 1));
                }
            }
            breaks += usize::from(solvers.is_empty() && group.streak > 0);
            group.streak = if solvers.is_empty() { 0 } else { group.streak + 1 };
            (longest, posts) = (longest.max(group.streak), posts + 1);
            group.solved.insert(today, solvers);
            if today == first + 15.days() && index == 1 {
                world.send(&world.event("Admin", Input::Migrated(SpaceAddress::new("-1002")))).await;
                group.id = "-1002".to_owned();
            }
            if today == first + 20.days() {
                let who = format!("Ann{index}");
                world.go_to_private_chat(&who);
                world.say(&who, "/privacy").await;
                world.press(&who, "Erase").await;
                world.press(&who, "Confirm").await;
                group.solved.values_mut().for_each(|solvers| solvers.retain(|(own, _)| *own != who));
                world.go_to_group(&group.id);
                assert!(!world.message_with("Solve").text().contains(&who));
            }
        }
    }
    assert!(longest > 12 && breaks > 2 && posts > 80, "{longest} {breaks} {posts}");
}

#[tokio::test]
async fn a_post_that_never_arrives_breaks_no_streak_and_one_that_nobody_solves_does() {
    let mut world = World::discord().await;
    world.say("Admin", "/daily 13:00").await;
    world.wait(HOUR).await;
    solve_from_post(&mut world, "Ann", MONDAY, 0).await;
    world.screen.state().broken_channels.insert("-1".into(), SendError::Unreachable("down".into()));
    world.wait(DAY).await;
    world.set_millis(world.millis() + 12 * HOUR * 1000);
    world.screen.state().broken_channels.clear();
    assert_has!(world.wait(12 * HOUR).await, "(new)\n🔥 Group streak: 1 day\n🧩 Puzzle #37");
    assert_has!(world.wait(DAY).await, "(new)\n🧩 Puzzle #38");
}

#[tokio::test]
async fn a_puzzle_finished_after_midnight_changes_the_post_that_is_already_out() {
    let mut world = World::discord().await;
    world.say("Admin", "/daily 00:00").await;
    world.wait(12 * HOUR - 60).await;
    world.say("Ann", "/puzzle").await;
    world.press("Ann", "Solve").await;
    world.wait(120).await;
    solve_from_post(&mut world, "Bob", date(2027, 1, 5), 0).await;
    let seen = solve(&mut world, "Ann", &puzzle(MONDAY), 0).await;
    assert_has!(
        seen,
        "Group streak: 1 day\nYesterday's best: 👑 Ann · 1 try\n🧩 Puzzle #36",
        "out already",
        "[🧩 Today's puzzle]"
    );
    assert_has!(world.wait(DAY).await, "Group streak: 2 days\nYesterday's best: 👑 Bob");
}

#[tokio::test]
async fn the_solved_screen_shares_no_move_and_offers_every_day_until_that_is_taken() {
    let mut world = World::telegram().await;
    world.say("Ann", "/puzzle").await;
    assert_has!(
        solve_from_post(&mut world, "Ann", MONDAY, 2).await,
        "🟨🟩🟩\n?start=day_2027-01-04",
        "The next puzzle: Tue 5 Jan, 00:00"
    );
    world.go_to_private_chat("Ann");
    let Some(ButtonTarget::Share(link, words)) = world.latest().button("Share") else { panic!("no link") };
    assert_eq!(words, "Lewthwaite #35 ✅ 3 tries · 🔥1\n🟨🟩🟩");
    assert_has!(world.press("Ann", "every day").await, "each day at 12:00");
    assert!(!world.say("Ann", "/puzzle").await.contains("every day"));

    world.go_to_private_chat("Eve");
    assert_has!(world.say("Eve", &format!("/start {link}")).await, "Puzzle #35", "in 3 moves");
    solve(&mut world, "Eve", &puzzle(MONDAY), 0).await;
    world.go_to_group("-1");
    assert!(!world.latest().text().contains("Eve"));

    let mut world = World::discord().await;
    world.say("Ann", "/puzzle").await;
    assert_has!(solve_from_post(&mut world, "Ann", MONDAY, 0).await, "Send /puzzle 35 to");
    assert!(world.message_with("Share").button("every day").is_none());
}
