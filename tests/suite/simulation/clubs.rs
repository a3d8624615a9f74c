//! Every system at sizes up to its largest, with outages, restores, and people who withdraw, leave, time out, are
//! erased and come late.

use std::collections::{HashMap, HashSet};

use lewthwaite::{
    internals::{
        chat::{Action, Input, MessageId, Platform, PrivacyAction, TournamentAction},
        domain::{
            competition::{Presence, Stage, System, Tournament},
            games::ChatGame,
        },
        solver::Level,
    },
    rules::Side,
};
use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use super::honesty::Referee;
use crate::{
    conversations::clubs::{begin, stored},
    support::{
        games::name_of,
        world::{Setup, World},
    },
};

const CLOCK: i64 = 300;

struct Club {
    world: World,
    random: ChaCha8Rng,
    system: System,
    referee: Referee,
    /// Those who have been dropped, with how many matches they had had by then.
    dropped: HashMap<usize, usize>,
}

/// Long, alike at the start, and full of what Discord must escape.
fn name(number: usize) -> String {
    format!("{}{number}", "_*".repeat(10))
}

impl Club {
    async fn press(&mut self, who: &str, action: Action) {
        let press = Input::Press { action: Some(action), message: MessageId("unknown".into()) };
        self.world.send(&self.world.event(who, press)).await;
    }

    async fn resign(&mut self, game: &ChatGame, side: Side) {
        self.in_private(&name_of(game, side), game, async |club, who| drop(club.world.say(who, "/resign").await)).await;
    }

    /// Where their board is, or else in the group.
    async fn in_private(&mut self, who: &str, game: &ChatGame, act: impl AsyncFnOnce(&mut Self, &str)) {
        if game.is_unlisted && self.world.room.platform == Platform::Telegram {
            self.world.go_to_private_chat(who);
            self.press(who, Action::Bring(game.id)).await;
        }
        act(self, who).await;
        self.world.go_to_group("-1");
    }

    async fn play(&mut self, id: i64, tournament: &Tournament) {
        let game = self.world.game(id).await;
        if !game.is_live() {
            return;
        }
        let side = *Side::ALL.choose(&mut self.random).unwrap();
        let (who, person) = (name_of(&game, side), game.player(side).person().unwrap().id);
        match self.random.random_range(0..40) {
            0 => self.press(&who, Action::Tournament(tournament.id, TournamentAction::Forfeit)).await,
            1 => {
                self.world.go_to_private_chat(&who);
                self.press(&who, Action::Privacy(person, PrivacyAction::Confirm)).await;
                self.world.go_to_group("-1");
            }
            2 => {
                let anyone = name(self.random.random_range(0..tournament.entrants.len() + 3));
                self.press(&anyone, Action::Tournament(tournament.id, TournamentAction::Join)).await;
            }
            3 | 4 if !game.is_unlisted => drop(self.world.play_out(id, |_| Level::Easy, &mut self.random).await),
            5 if self.world.room.reports_departures() => {
                let opponent = name_of(&game, !side);
                self.world
                    .leave(&who, *[None, Some("Admin"), Some(&*opponent)].choose(&mut self.random).unwrap())
                    .await;
            }
            6..=12 if game.play.moves().is_empty() => self.world.both_move(id).await,
            5..=20 if game.is_unlisted => {}
            5..=8 => {}
            _ => self.resign(&game, side).await,
        }
    }

    async fn run(&mut self) -> Tournament {
        for _ in 0..1000 {
            let tournament = stored(&self.world).await;
            self.check_pairings(&tournament).await;
            if tournament.stage == Stage::Finished {
                return tournament;
            }
            // At the largest sizes, most matches are left to the clock.
            let ids = self.world.rows("SELECT id FROM games WHERE ended_at IS NULL ORDER BY id LIMIT 24").await;
            for id in ids {
                self.play(id.parse().unwrap(), &tournament).await;
                self.referee.check(&self.world).await;
            }
            match self.random.random_range(0..12) {
                _ if tournament.has_unbegun => drop(self.world.wait(1).await),
                0 => {
                    let seconds = self.random.random_range(0..1000);
                    self.referee.note_interruption(&self.world, seconds).await;
                    self.world.restart_after(seconds).await;
                }
                4 if self.random.random_ratio(1, 4) => {
                    self.referee.note_interruption(&self.world, i64::from(i32::MAX)).await;
                    self.world.set_millis(self.world.millis() + 1);
                    let backup = self.world.back_up().await;
                    self.world.restore(&backup).await;
                }
                1..=3 => drop(self.world.wait(CLOCK).await),
                _ => drop(self.world.wait(5).await),
            }
            self.referee.check(&self.world).await;
        }
        panic!("it does not end");
    }

    async fn check_pairings(&mut self, tournament: &Tournament) {
        let twice_at_once =
            "SELECT p.id FROM matches JOIN people p ON p.id IN (first_id, second_id) WHERE result IS NULL
            GROUP BY p.id HAVING count(*) > 1";
        assert_eq!(self.world.rows(twice_at_once).await, [""; 0]);
        let met: Vec<_> = tournament
            .fixtures()
            .into_iter()
            .filter(|each| each.second.is_none() || !tournament.meetings_of(each.tie).is_empty())
            .collect();
        let pairs: HashSet<_> = met.iter().map(|each| (each.seeds().min(), each.seeds().max())).collect();
        assert_eq!(pairs.len(), met.len(), "a pair or a bye came twice");
        for (seed, _) in tournament.entrants.iter().enumerate().filter(|(_, each)| each.presence == Presence::Dropped) {
            let count = met.iter().filter(|each| each.has(seed)).count();
            assert_eq!(*self.dropped.entry(seed).or_insert(count), count, "someone who was dropped was paired");
        }
    }

    /// Reads the final table as a player would, page by page.
    async fn read_table(&mut self) -> Vec<(usize, usize)> {
        let (mut lines, mut page) = (Vec::new(), self.world.message_with("Another"));
        loop {
            for line in page.text().lines() {
                let Some((place, rest)) =
                    line.split_once(". ").and_then(|(place, rest)| Some((place.parse().ok()?, rest)))
                else {
                    continue;
                };
                let points = rest.rsplit(" · ").next().unwrap().trim_end_matches(" (out)");
                lines.push((
                    place,
                    2 * points.trim_end_matches('½').parse().unwrap_or(0) + usize::from(points.ends_with('½')),
                ));
            }
            if page.button("▶").is_none() {
                return lines;
            }
            self.world.press_on(&format!("Reader{}", lines.len()), &page, "▶").await;
            page = self.world.latest();
        }
    }

    async fn check_result(&mut self, tournament: &Tournament) {
        let count = async |sql: &str| self.world.rows(sql).await[0].parse::<usize>().unwrap();
        assert_eq!(count("SELECT count(*) FROM games WHERE ended_at IS NULL").await, 0);
        let (titles, matches) =
            (count("SELECT sum(champion) FROM entrants").await, count("SELECT count(*) FROM matches").await);
        let (size, ties) = (tournament.entrants.len(), count("SELECT count(DISTINCT tie) FROM matches").await);
        let byes = count("SELECT count(*) FROM pairings WHERE second_seed IS NULL").await;
        let given_away = count(
            "SELECT count(*) FROM entrants a JOIN entrants b ON a.presence = 'playing' AND b.presence <> 'playing' WHERE NOT EXISTS (
                 SELECT 1 FROM matches WHERE first_id IN (a.person_id, b.person_id) AND second_id IN (a.person_id, b.person_id))",
        )
        .await;
        let (playing, rounds) = (
            count("SELECT sum(presence = 'playing') FROM entrants").await,
            count("SELECT count(DISTINCT round) FROM pairings").await,
        );
        if self.system == System::Knockout {
            return assert!(titles <= 1 && ties == size - 1, "{titles} titles from {ties} ties");
        }
        let table = self.read_table().await;
        let points = matches + if self.system == System::League { given_away } else { byes };
        assert_eq!((table.len(), table.iter().map(|line| line.1).sum::<usize>()), (size, 2 * points));
        assert!(table.is_sorted_by(|a, b| a.0 <= b.0 && a.1 >= b.1 && (a.0 < b.0 || a.1 == b.1)), "{table:?}");
        assert!(titles <= tournament.winners().len());
        let out = size - playing;
        match self.system {
            System::League => assert!(points + out * out.saturating_sub(1) / 2 >= size * (size - 1) / 2),
            _ => assert!(
                1 << rounds >= tournament.starters.unwrap() || playing <= 2 * rounds,
                "{rounds} rounds for {playing} of {size}"
            ),
        }
    }
}

async fn simulate(system: System, sizes: impl IntoIterator<Item = usize>) {
    let offset: u64 = std::env::var("CLUB_SEED").map_or(0, |seed| seed.parse().unwrap());
    for (size, index) in sizes.into_iter().zip(offset..) {
        println!("{} of {size}, with CLUB_SEED={offset}", system.name());
        let (platform, seed) =
            (if index % 2 == 0 { Platform::Telegram } else { Platform::Discord }, 1000 * offset + size as u64);
        let mut world = World::new(Setup { platform, seed, skips_ids: true, ..Setup::default() }).await;
        begin(&mut world, &format!("{} {CLOCK}s", system.name()), &(0..size).map(name).collect::<Vec<_>>()).await;
        let mut club = Club {
            referee: Referee::from_now(&world),
            world,
            random: ChaCha8Rng::seed_from_u64(seed),
            system,
            dropped: HashMap::new(),
        };
        let ended = club.run().await;
        if size > 16 {
            club.world.go_to_group("-1");
            let is_round = |text: &String| text.contains("a move\n") && !text.contains("🌑 · ");
            let new = club.world.take_new();
            let private = club.world.screen.state().ephemeral.len();
            assert_eq!(new.iter().filter(|text| is_round(text)).count(), ended.round() + 1);
            let calls = new.iter().filter(|text| text.contains("Your board is ready")).count();
            assert_eq!(new.len() - private - calls, ended.round() + 1, "{new:?}");
        }
        club.check_result(&ended).await;
    }
}

#[tokio::test]
async fn knockouts_end_with_at_most_one_champion() {
    simulate(System::Knockout, [3, 5, 8, 16, 17, 23, 33, 64]).await;
}

#[tokio::test]
async fn leagues_end_and_their_points_add_up() {
    simulate(System::League, [3, 4, 5, 6, 9, 16]).await;
}

#[tokio::test]
async fn swisses_end_and_their_points_add_up() {
    simulate(System::Swiss, [3, 4, 5, 6, 7, 12, 17, 33]).await;
}

#[tokio::test]
async fn the_largest_swiss_ends() {
    simulate(System::Swiss, [256]).await;
}
