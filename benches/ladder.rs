//! The ladder: how often players of each strength win on each rung, how long games take, and where each player settles.

#[path = "common/players.rs"]
mod players;

use std::process::ExitCode;

use lewthwaite::{
    internals::{
        domain::games::Rung,
        solver::{Level, Tables, deal_of_difficulty},
    },
    rules::{Game, Outcome, Position, Side},
};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

const DEALS: usize = 1_000;
/// How many plies ahead each player sees. The first moves at random, and the last plays perfectly.
const SIGHTS: [u16; 6] = [0, 2, 4, 6, 10, u16::MAX];
/// A climb is judged by its mean rung over so many games, after as many again in which to settle.
const GAMES_JUDGED: usize = 1_000;

fn main() -> ExitCode {
    let (mut rng, mut failures) = (ChaCha8Rng::seed_from_u64(1), Vec::new());
    println!("Percent won of {DEALS} deals by players who see {SIGHTS:?} plies, and best play's moves (5%, 50%, 95%).");
    for rung in (1..).map_while(Rung::new) {
        let deals: Vec<_> = (0..DEALS).map(|_| deal(rung, &mut rng)).collect();
        let games =
            SIGHTS.map(|sight| deals.iter().map(|&start| play(rung, start, sight, &mut rng)).collect::<Vec<_>>());
        let shares = games
            .each_ref()
            .map(|games| 100.0 * games.iter().filter(|game| is_won(game)).count() as f64 / DEALS as f64);
        let mut moves: Vec<_> = games[5].iter().map(|game| game.moves().len().div_ceil(2)).collect();
        moves.sort_unstable();
        let (number, lengths) = (rung.number(), [5, 50, 95].map(|percent| moves[DEALS * percent / 100]));
        println!("{number:>2} {:<15} {shares:5.1?} {lengths:?}", rung.rules());
        let most_by_luck = match number {
            ..6 => 50.0,
            6..14 => 10.0,
            _ => 1.0,
        };
        failures.extend((shares[0] > most_by_luck).then(|| format!("luck wins too often on rung {number}")));
        failures.extend((shares[5] < 100.0).then(|| format!("best play does not always win on rung {number}")));
    }
    let settled = [2, 4, 6, 10].map(|sight| mean_rung(sight, &mut rng));
    println!("Players who see 2, 4, 6 and 10 plies settle on rungs {settled:.1?}.");
    let are_apart = settled.array_windows().all(|&[weaker, stronger]| stronger >= weaker + 2.0);
    failures.extend((!are_apart).then(|| "they settle less than two rungs apart".to_owned()));
    failures.iter().for_each(|failure| eprintln!("{failure}"));
    if failures.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn deal(rung: Rung, rng: &mut impl Rng) -> Position {
    deal_of_difficulty(Tables::shared().get_blocking(rung.rules()), &rung.difficulty(), rng)
}

fn play(rung: Rung, start: Position, sight: u16, rng: &mut impl Rng) -> Game {
    players::play(Tables::shared().get_blocking(rung.rules()), start, (Side::White, sight), Level::Perfect, rng)
}

fn is_won(game: &Game) -> bool {
    game.outcome() == Some(Outcome::Win(Side::White))
}

fn mean_rung(sight: u16, rng: &mut impl Rng) -> f64 {
    let next = |&rung: &Rung| Some(rung.after(is_won(&play(rung, deal(rung, rng), sight, rng))));
    let judged = std::iter::successors(Some(Rung::FIRST), next).skip(GAMES_JUDGED).take(GAMES_JUDGED);
    judged.map(Rung::number).sum::<usize>() as f64 / GAMES_JUDGED as f64
}
