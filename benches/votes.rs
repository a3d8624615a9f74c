//! 500 members of a Telegram group vote within ten seconds of each board, on a simulated clock and within Telegram's
//! limits, while two others play a game there.

#[path = "../tests/support/mod.rs"]
mod support;

use lewthwaite::internals::{
    chat::{Action, Input, MessageId},
    delivery::Millis,
    domain::ids::{GameId, Revision},
};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use support::{games::long_game, votes::best_and_worst, world::World};

const VOTERS: usize = 500;
const STEP: Millis = 10_000 / VOTERS as Millis;
const VOTES_HELD: usize = 4;
/// How long each of the two players takes over a move. `None` is a group where nobody else plays.
const THINKING: [Option<Millis>; 3] = [None, Some(10_000), Some(3_000)];

#[tokio::main]
async fn main() {
    for thinking in THINKING {
        let (busiest, longest_wait) = run(thinking).await;
        println!(
            "Players who think for {thinking:?} ms: {} taps answered and counted once, at most {busiest} messages a minute, \
             and a wait for a board of {longest_wait} ms at most",
            VOTERS * VOTES_HELD
        );
        assert!(busiest <= 6 && longest_wait <= 5_000);
    }
}

/// Returns the most messages that the chat's game used in a minute, and the players' longest wait.
async fn run(thinking: Option<Millis>) -> (usize, Millis) {
    let mut world = World::paced().await;
    world.begin("/challenge sandwich centre white").await;
    world.rows("UPDATE rooms SET chat_rung = 20").await;
    world.say("Ann", "/together").await;
    world.flush().await;
    let script = long_game(150, &mut ChaCha8Rng::seed_from_u64(1));
    let mut players = Players { next_tap: thinking.map(|pause| world.millis() + pause), tapped: None, longest_wait: 0 };
    let mut drawn_at = Vec::new();
    for _ in 0..VOTES_HELD {
        let game = world.game_by_vote().await;
        let ([best, worst], mut seen) = (best_and_worst(&game.play), String::new());
        for step in 0.. {
            if step < VOTERS {
                let action = Some(Action::Vote(game.id, game.revision, if step % 3 == 0 { worst } else { best }));
                let tap =
                    world.event(&format!("Player{step}"), Input::Press { action, message: MessageId("board".into()) });
                // Telegram may offer an update twice.
                world.submit(&tap).await;
                world.submit(&tap).await;
            }
            if players.next_tap.take_if(|at| *at <= world.millis()).is_some() {
                let theirs = world.game(1).await;
                world.submit(&world.move_event(&theirs, script.moves()[theirs.play.moves().len()])).await;
                players.tapped = Some((Revision(theirs.revision.0 + 1), world.millis()));
            }
            if world.millis() % 1000 < STEP {
                world.courier().fire_timers(world.millis() / 1000).await.unwrap();
            }
            let sent = world.pass(STEP).await;
            drawn_at.extend(sent.matches("Rung 20").map(|_| world.millis()));
            players.look(&world, thinking);
            seen += &sent;
            if sent.contains("The first vote starts the clock") {
                break;
            }
        }
        assert_eq!(seen.matches("You voted for").count(), VOTERS);
        assert!(seen.contains("×333") && seen.contains("×167"), "{seen}");
    }
    let in_a_minute = |&from: &Millis| drawn_at.iter().filter(|&&at| (from..from + 60_000).contains(&at)).count();
    (drawn_at.iter().map(in_a_minute).max().unwrap(), players.longest_wait)
}

struct Players {
    next_tap: Option<Millis>,
    /// The board that they are waiting for, and since when.
    tapped: Option<(Revision, Millis)>,
    longest_wait: Millis,
}

impl Players {
    fn look(&mut self, world: &World, thinking: Option<Millis>) {
        for (at, game, revision) in std::mem::take(&mut world.screen.state().turns_shown) {
            if let Some((_, since)) = self.tapped.take_if(|(awaited, _)| (game, revision) == (GameId(1), *awaited)) {
                self.longest_wait = self.longest_wait.max(at - since);
                self.next_tap = thinking.map(|pause| at + pause);
            }
        }
    }
}
