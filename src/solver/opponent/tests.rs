//! What `perfect` promises.

use std::collections::HashSet;

use rand::{SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;

use crate::{
    rules::{Game, Outcome, Position, RuleSet, Side},
    solver::{Level, Tables, best_within, deal_fair, deal_shuffle, move_values_in},
};

/// Black is to move. `up` is the shortest win on the table, and would bring the start back a third time.
pub fn game_on_the_brink_of_repetition() -> Game {
    let mut game = Game::new(RuleSet::Convoy, "wbwbw/bwbwb/bwwbb/bbw.w/wwbbw w".parse().unwrap());
    let circuit = "right right down2 left left up right2 down left left up2 right right down left2 up";
    circuit.split(' ').cycle().take(31).for_each(|word| game.play(word.parse().unwrap()).unwrap());
    game
}

fn play_out(mut game: Game, rng: &mut ChaCha8Rng) -> Game {
    while let Some(slide) = Level::Perfect.choose(Tables::shared().get_blocking(game.rules()), &game, rng) {
        game.play(slide).unwrap();
    }
    game
}

#[test]
fn a_game_between_perfect_players_goes_as_its_value_says() {
    let mut rng = ChaCha8Rng::seed_from_u64(10);
    for rules in RuleSet::all_with_misere() {
        let table = Tables::shared().get_blocking(rules);
        for _ in 0..50 {
            let game = play_out(Game::new(rules, deal_shuffle(table, &mut rng)), &mut rng);
            assert!(game.position().is_stuck());
            let winner = if table.value(game.start()).is_win() { Side::White } else { Side::Black };
            assert_eq!(game.outcome(), Some(Outcome::Win(winner)));
            assert!(Some(game.moves().len() as u16) <= table.value(game.start()).plies());
            if let Some(fair) = deal_fair(table, &mut rng) {
                assert!(!play_out(Game::new(rules, fair), &mut rng).position().is_stuck());
            }
        }
    }
}

#[test]
fn a_longer_win_is_preferred_to_a_repetition() {
    let (game, mut rng) = (game_on_the_brink_of_repetition(), ChaCha8Rng::seed_from_u64(11));
    let table = Tables::shared().get_blocking(game.rules());
    assert_eq!(table.best_defence(game.position()), "up".parse().ok());
    assert_eq!(Level::Perfect.choose(table, &game, &mut rng), "left".parse().ok());
    for _ in 0..10 {
        assert_eq!(play_out(game.clone(), &mut rng).outcome(), Some(Outcome::Win(Side::Black)));
    }
}

#[test]
fn a_random_mover_loses_most_default_games_to_it_and_the_games_vary() {
    let (table, mut rng) = (Tables::shared().get_blocking(RuleSet::Classic), ChaCha8Rng::seed_from_u64(12));
    let mut play = |horizon| {
        let mut game = Game::new(RuleSet::Classic, Position::CENTRE);
        while let Some(slide) = match game.position().turn() {
            Side::White => Level::Perfect.choose(table, &game, &mut rng),
            Side::Black => best_within(horizon, &move_values_in(table, &game)).choose(&mut rng).copied(),
        } {
            game.play(slide).unwrap();
        }
        game
    };
    let wins = (0..400).filter(|_| play(0).outcome() == Some(Outcome::Win(Side::Black))).count();
    assert!((100..180).contains(&wins), "{wins} of 400");
    let games: HashSet<_> = (0..50).map(|_| play(u16::MAX).moves().to_vec()).collect();
    assert!(games.len() >= 8, "{}", games.len());
}
