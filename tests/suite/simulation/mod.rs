//! People on both platforms and the live board press whatever they see, while events repeat and cross, sends fail, chats block the bot,
//! members leave, platforms go down, a member floods, the clock jumps, and the operator restarts the bot, restores
//! backups and tries wrong tokens.
//!
//! `SIMULATION_SEEDS=0..40 cargo test simulation` is a long run.

mod checks;
mod clubs;
mod flood;
mod honesty;
mod operator;
mod pages;
mod turns;
mod votes;

use std::{collections::HashMap, time::Duration};

use futures_util::FutureExt;
use lewthwaite::{
    internals::{
        app::Fate,
        chat::{
            Action, Answer, BoardAction, ButtonTarget, Event, Input, Platform, PrivacyAction, Room, Setting,
            TournamentAction,
        },
        delivery::SendError,
        domain::{DAY, HOUR, ids::GameId},
        platform::{discord, telegram},
        solver::Tables,
    },
    rules::{Move, RuleSet},
};
use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use crate::{
    conversations::{puzzles, tournaments},
    support::{
        screen::{Fault, refused_by_room},
        world::{Setup, World, user},
    },
};

const STEPS: usize = 4000;
/// Each with its group and its people.
const PLATFORMS: [(Platform, &str, [&str; 3]); 2] =
    [(Platform::Telegram, "-1", ["Ann", "Bob", "Admin"]), (Platform::Discord, "-2", ["Cy", "Dee", "Admin2"])];
const COMMANDS: [&str; 50] = [
    "/settings deutsch",
    "/settings 简体中文",
    "/challenge конвой 1ч",
    "/challenge convoy 1h",
    "/match classic 1h",
    "/match 1m",
    "/match 1+1",
    "/challenge 3+2",
    "/seek 1+0",
    "/match classic misère 1h",
    "/play misere",
    "/seek",
    "/seek classic 5m",
    "/play easy",
    "/play shuffle",
    "/ladder",
    "/run",
    "/together 10s",
    "/together chat 10s",
    "/accept CHAT",
    "/tournament classic 1h",
    "/tournament league 5m",
    "/tournament swiss classic 1h in 10m",
    "/tournament 13:00 weekly",
    "/settings weekly",
    "/puzzle",
    "/practice",
    "/practice classic misere",
    "/puzzle yesterday",
    "/review",
    "/analyze centre up",
    "/daily 9",
    "/accept",
    "/accept CODE",
    "/board",
    "/games",
    "/history",
    "/settings arrows",
    "/settings tap",
    "/draw",
    "/resign",
    "/leaderboard",
    "/abort",
    "/block",
    "/bar",
    "/challenge @NAME",
    "/settings quiet off everywhere",
    "/settings only here",
    "/decline",
    "/move up",
];

struct Simulation {
    world: World,
    random: ChaCha8Rng,
    /// Events on their way, which arrive in any order and sometimes again.
    on_the_way: Vec<Event>,
    /// The moves of games between people, as the bot said that it had accepted them.
    accepted: HashMap<GameId, Vec<Move>>,
    operator: operator::Operator,
    turns: turns::TimeGiven,
    referee: honesty::Referee,
    scrutineer: votes::Scrutineer,
    tabs: pages::Tabs,
}

impl Simulation {
    /// Goes to the group or the private chat of someone on a platform that works.
    fn meet_someone(&mut self) -> (&'static str, [&'static str; 3]) {
        let working: Vec<_> = PLATFORMS.iter().zip(&self.world.served).filter(|(_, served)| !served.is_down).collect();
        let &(platform, group, people) = working.choose(&mut self.random).unwrap().0;
        let who = *people.choose(&mut self.random).unwrap();
        self.world.visit(platform, who);
        if self.random.random_ratio(6, 10) {
            self.world.go_to_group(group);
        }
        (who, people)
    }

    fn follow_a_link(&mut self) {
        let (who, _) = self.meet_someone();
        let buttons = self.world.messages().into_iter().take(5).flat_map(|shown| shown.message.rows).flatten();
        let links: Vec<_> = buttons.filter(|button| matches!(button.target, ButtonTarget::PrivateChat(_))).collect();
        if let Some(ButtonTarget::PrivateChat(payload)) = links.choose(&mut self.random).map(|button| &button.target) {
            self.world.go_to_private_chat(who);
            self.on_the_way.push(self.world.typed(who, &format!("/start {payload}")));
        }
    }

    async fn block_or_unblock(&mut self) {
        let (who, _) = self.meet_someone();
        let mut blocked: Vec<_> = self.world.screen.state().broken_channels.keys().cloned().collect();
        blocked.sort();
        if blocked.is_empty() {
            if self.random.random_ratio(3, 4) {
                self.world.go_to_private_chat(who);
            }
            if self.random.random() {
                return drop(self.world.block(who).await);
            }
            // The bot finds out only when it next sends there.
            let refusal = refused_by_room([Fate::SpaceGone, Fate::Forbidden].choose(&mut self.random).unwrap().clone());
            self.world.screen.state().broken_channels.insert(self.world.room.channel.to_string(), refusal);
        } else if blocked.contains(&self.world.room.channel.to_string()) {
            self.world.unblock(who).await;
        } else {
            self.world.screen.state().broken_channels.clear();
        }
    }

    async fn come_or_go(&mut self) {
        let (platform, group, people) = PLATFORMS[0];
        let [account, other] = [(); 2].map(|()| user(people.choose(&mut self.random).unwrap()).id);
        let input = match self.random.random() {
            true => Input::MemberLeft { remover: Some(other).filter(|other| *other != account), account },
            false => Input::MembersJoined(vec![account]),
        };
        self.world.visit(platform, "Admin").go_to_group(group);
        self.world.send(&self.world.event("Admin", input)).await;
    }

    async fn lose_or_regain_a_platform(&mut self) {
        match self.world.served.iter().find(|served| served.is_down).map(|served| served.platform) {
            Some(down) => self.world.set_down(down, false).await,
            None => self.world.set_down(PLATFORMS.choose(&mut self.random).unwrap().0, true).await,
        }
    }

    async fn act(&mut self) {
        let (who, neighbours) = self.meet_someone();
        let (world, random) = (&mut self.world, &mut self.random);
        let recent =
            world.screen.messages_in(&world.room).into_iter().filter(|shown| !shown.actions().is_empty()).take(5);
        let mut presses: Vec<_> =
            recent.flat_map(|shown| shown.actions().into_iter().map(move |action| (shown.clone(), action))).collect();
        presses.retain(|(_, action)| !matches!(action, Action::Privacy(_, PrivacyAction::Confirm)));
        // The checks read boards in the first theme.
        presses.retain(|(_, action)| !action.encode().contains("theme"));
        // They also look for every board in its room.
        let hides_boards = |room: &Room| room.has_passing_pages() || world.has_asides;
        presses.retain(|(shown, action)| *action != Action::Set(Setting::Quiet(true)) || !hides_boards(&shown.room));
        let weight = |(_, action): &(_, Action)| match action {
            Action::Board(.., BoardAction::Move(_)) | Action::Vote(..) | Action::Puzzle(..) | Action::Accept(_) => 200,
            Action::Tournament(_, TournamentAction::Join | TournamentAction::EveryTime) => 600,
            Action::Tournament(_, TournamentAction::Start) => 400,
            Action::Tournament(..) => 10,
            Action::Board(.., BoardAction::Miss(_)) | Action::Miss(..) => 1,
            _ => 20,
        };
        let event = match presses.choose_weighted(random, weight).ok().filter(|_| random.random_ratio(8, 10)) {
            Some((shown, Action::Board(id, revision, action)))
                if random.random()
                    && let Some(game) = world.find_game(*id).await =>
            {
                let mover = game.player(game.turn()).person().map_or(who, |person| &person.name);
                let mover = if neighbours.contains(&mover) && !shown.room.is_private() { mover } else { who };
                world.pressed(mover, shown, Action::Board(*id, *revision, *action))
            }
            Some((shown, action)) => world.pressed(who, shown, action.clone()),
            None => {
                let newest =
                    world.rows("SELECT code FROM invitations WHERE code IS NOT NULL ORDER BY id DESC LIMIT 1").await;
                let of_a_chat =
                    world.rows("SELECT code FROM chat_matches WHERE code IS NOT NULL ORDER BY id DESC LIMIT 1").await;
                world.typed(
                    who,
                    &COMMANDS
                        .choose(random)
                        .unwrap()
                        .replace("NAME", neighbours[1])
                        .replace("CODE", newest.first().map_or("", String::as_str))
                        .replace("CHAT", &of_a_chat.concat()),
                )
            }
        };
        self.on_the_way.push(event);
    }

    async fn arrive(&mut self) {
        let index = self.random.random_range(0..self.on_the_way.len());
        let event =
            if self.random.random_ratio(1, 8) { self.on_the_way[index].clone() } else { self.on_the_way.remove(index) };
        let outcome = self.world.handle(&event).await;
        self.scrutineer.note(&self.world, &event, &outcome).await;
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
        if let (
            Some(slide),
            [Answer::Post { id, .. }] | [Answer::Post { id, .. }, Answer::Dismiss | Answer::Receipt(_)],
        ) = (slide, &outcome.answers[..])
        {
            let game = self.world.rows(&format!("SELECT subject_id FROM posts WHERE id = {}", id.0)).await.remove(0);
            self.accepted.entry(GameId(game.parse().unwrap())).or_default().push(slide);
        }
        self.world.answer(&event, outcome).await;
    }

    /// An undo that was asked for in one of these games may just have been agreed to.
    async fn forget_moves_taken_back(&mut self, games: &[String]) {
        for id in games {
            let Some(game) = self.world.find_game(GameId(id.parse().unwrap())).await else { continue };
            self.accepted.entry(game.id).or_default().truncate(game.play.moves().len());
        }
    }

    fn break_a_send(&mut self) {
        let fault = match self.random.random_range(0..5) {
            0 => {
                Fault::Before(SendError::TooFast { wait: Duration::from_secs(7), in_every_chat: self.random.random() })
            }
            1 => Fault::Before(SendError::Unreachable("refused".into())),
            2 => Fault::After(SendError::Unreachable("no answer".into())),
            3 => Fault::Before(refused_by_room(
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
        let (world, random) = (&mut self.world, &mut self.random);
        match random.random_range(0..1000) {
            kind @ 0..250 => self.let_time_pass(kind).await,
            250..256 => {
                let seconds = random.random_range(0..2 * HOUR);
                // A platform that was down may have missed a jump of the clock, which hides how long the stop was.
                if world.served.iter().all(|served| !served.is_down) {
                    self.referee.note_interruption(world, seconds).await;
                }
                world.restart_after(seconds).await;
            }
            256..260 => {
                if self.operator.back_up_or_restore(world, &mut self.accepted).await {
                    // Every game then counts as new, and its players as yet to be warned.
                    self.referee = honesty::Referee::from_now(world);
                    self.scrutineer.start_over(world).await;
                }
            }
            260..262 => operator::try_a_wrong_token(world).await,
            262..270 => self.operator.prune(world).await,
            270..290 => self.break_a_send(),
            290..298 => self.block_or_unblock().await,
            298..302 => self.lose_or_regain_a_platform().await,
            302..310 => self.come_or_go().await,
            310..328 => self.follow_a_link(),
            328..350 => {
                let (who, _) = self.meet_someone();
                self.tabs.open(&mut self.world, who).await;
            }
            350..410 => self.tabs.act(world, random, &mut self.accepted).await,
            _ if self.on_the_way.len() > random.random_range(0..2) => self.arrive().await,
            _ => self.act().await,
        }
    }

    async fn let_time_pass(&mut self, kind: u32) {
        let (world, random) = (&mut self.world, &mut self.random);
        self.turns.before(world).await;
        match kind {
            // A clock that stays wrong for days is believed.
            0..2 if self.operator.skew == 0 => drop(world.wait(*[HOUR, DAY].choose(random).unwrap()).await),
            2..4 => flood::one_member_floods(world, random).await,
            4..10 => self.operator.set_the_clock(world, random).await,
            _ => drop(world.wait(random.random_range(1..12)).await),
        }
        self.turns.after(world).await;
    }
}

const COUNTED: &str = "games, rated matches, puzzles solved, tournament matches, seeks met, codes taken, seats moved, timeouts, games on the ladder, runs, moves by vote, matches between chats, flags, moves on the live board";

async fn begin_what_chance_seldom_does(world: &mut World) {
    let [(telegram, group, [solver, ..]), (discord, server, entrants)] = PLATFORMS;
    world.visit(telegram, solver).go_to_group(group);
    world.say(solver, "/puzzle").await;
    world.press(solver, "Solve").await;
    for slide in puzzles::puzzle(puzzles::MONDAY).solution.iter().step_by(2) {
        world.wait(5).await;
        world.play([solver, solver], &[slide]).await;
    }
    world.visit(telegram, solver).go_to_group(group);
    world.wait(60).await;
    let accept = world.invite(solver, "/together chat 10s").await;
    world.visit(discord, entrants[0]).go_to_group(server);
    world.say(entrants[0], &accept).await;
    world.flush().await;
    tournaments::begin(world, &entrants).await;

    world.visit(telegram, solver).go_to_group(group);
    world.say("Ann", "/challenge @Bob 1+1").await;
    world.flush().await;
    world.press("Bob", "Accept").await;
    world.get_going().await;
}

/// Returns how many there were of each of [`COUNTED`].
async fn simulate(seed: u64) -> Vec<u32> {
    // A handler that finds a table missing runs twice, and would draw its luck twice.
    RuleSet::all_with_misere().for_each(|rules| _ = Tables::shared().get_blocking(rules));
    let (also, in_two_processes) = (Some((Platform::Discord, discord::PACE)), seed % 2 == 1);
    let mut world = World::new(Setup {
        pace: telegram::PACE,
        also,
        in_two_processes,
        skips_ids: true,
        has_live_board: true,
        seed,
        ..Setup::default()
    })
    .await;
    world.has_asides = seed % 4 < 2;
    let (on_the_way, accepted, operator, turns, scrutineer, tabs) = Default::default();
    let referee = honesty::Referee::from_now(&world);
    let mut simulation = Simulation {
        referee,
        world,
        random: ChaCha8Rng::seed_from_u64(seed),
        on_the_way,
        accepted,
        operator,
        turns,
        scrutineer,
        tabs,
    };
    begin_what_chance_seldom_does(&mut simulation.world).await;
    let begun = simulation.world.live_games().await;
    simulation.accepted.extend(begun.into_iter().map(|game| (game.id, game.play.moves().to_vec())));
    for _ in 0..STEPS {
        let undo_asked = simulation.world.rows("SELECT id FROM games WHERE request LIKE 'undo%'").await;
        simulation.step().await;
        simulation.forget_moves_taken_back(&undo_asked).await;
        simulation.referee.check(&simulation.world).await;
        simulation.scrutineer.check(&simulation.world).await;
    }
    simulation.operator.check_ids(&simulation.world).await;
    checks::mend_and_check(&mut simulation.world, simulation.accepted).await;
    let counts = "SELECT count(*) FROM games UNION ALL SELECT count(first_change) FROM matches
        UNION ALL SELECT count(solved_at) FROM attempts UNION ALL SELECT count(tie) FROM matches
        UNION ALL SELECT count(sought) FROM matches UNION ALL SELECT count(code) FROM invitations WHERE state = 'accepted'
        UNION ALL SELECT count(*) FROM games WHERE room_id > 0 AND coalesce(white_room_id, black_room_id)
        UNION ALL SELECT count(*) FROM games WHERE ending = 'time'
        UNION ALL SELECT count(rung) FROM games WHERE ending IS NOT NULL UNION ALL SELECT count(*) FROM runs
        UNION ALL SELECT count(DISTINCT game_id || ' ' || ply) FROM votes UNION ALL SELECT count(result) FROM chat_matches
        UNION ALL SELECT count(*) FROM games WHERE ending = 'time' AND 0 IN (white_millis, black_millis)";
    let counts = simulation.world.rows(counts).await;
    counts.iter().map(|count| count.parse().unwrap()).chain([simulation.tabs.moves_played]).collect()
}

#[tokio::test]
async fn no_fault_loses_a_move_or_counts_a_result_twice() {
    let seeds = std::env::var("SIMULATION_SEEDS").unwrap_or("0..4".to_owned());
    let (first, end) = seeds.split_once("..").expect("a range such as 0..4");
    let mut totals = [0; 14];
    for seed in first.parse().unwrap()..end.parse().unwrap() {
        let counts = std::panic::AssertUnwindSafe(simulate(seed)).catch_unwind().await;
        let counts = counts.unwrap_or_else(|_| panic!("run this again with SIMULATION_SEEDS={seed}..{}", seed + 1));
        totals.iter_mut().zip(counts).for_each(|(total, count)| *total += count);
    }
    println!("{COUNTED}: {totals:?}");
    assert!(totals.iter().all(|&total| total > 0), "the run missed a feature: {totals:?}");
}
