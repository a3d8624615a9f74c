use std::collections::HashSet;

use lewthwaite::rules::{Game, Move, Outcome, ParsePositionError, Position, RuleSet, Side, Square, Start};
use proptest::prelude::*;
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use crate::support::games::long_game;

fn sequences(position: Position, rules: RuleSet, counts: &mut [u64]) {
    let Some((count, deeper)) = counts.split_first_mut() else { return };
    for (_, next) in position.successors(rules) {
        *count += 1;
        sequences(next, rules, deeper);
    }
}

#[test]
fn move_sequences_from_the_centre_match_an_independent_count() {
    let expected: [&[u64]; 3] = [
        &[
            4, 12, 32, 64, 104, 176, 296, 496, 848, 1392, 2280, 3624, 5472, 8200, 10920, 14464, 16032, 16864, 13720,
            10752, 6200, 3432, 1320, 456, 0,
        ],
        &[4, 12, 32, 64, 120, 232, 496, 920, 1848, 3488, 6768, 12360, 23824, 43016, 80776, 141952],
        &[4, 12, 40, 112, 280, 752, 2064, 5272, 12304, 29208, 62928, 139848, 286472, 618176, 1254968, 2668328],
    ];
    for (rules, expected) in RuleSet::all().zip(expected) {
        let mut counts = vec![0; expected.len()];
        sequences(Position::CENTRE, rules, &mut counts);
        assert_eq!(counts, expected, "{rules}");
    }
}

#[test]
fn classic_reaches_72725_positions() {
    let (mut seen, mut open) = (HashSet::from([Position::CENTRE]), vec![Position::CENTRE]);
    while let Some(position) = open.pop() {
        open.extend(position.successors(RuleSet::Classic).map(|(_, next)| next).filter(|&next| seen.insert(next)));
    }
    assert_eq!(seen.len(), 72_725);
}

#[test]
fn sandwich_needs_only_the_two_ends() {
    let position: Position = "bwbwb/wbwbw/.wbww/wbwbb/bwbwb w".parse().unwrap();
    let moves = |rules| position.moves(rules).map(|slide| slide.to_string()).collect::<Vec<_>>().join(" ");
    assert!(RuleSet::all().map(moves).eq(["left up down", "left up down", "left left3 left4 up down"]));
    let after = position.play(RuleSet::Sandwich, "left3".parse().unwrap()).unwrap();
    assert_eq!(after.to_string(), "bwbwb/wbwbw/wbw.w/wbwbb/bwbwb b");
}

#[test]
fn the_two_hundredth_ply_draws_unless_it_wins() {
    let mut outcomes = Vec::new();
    for seed in 0..30 {
        let game = long_game(199, &mut ChaCha8Rng::seed_from_u64(seed));
        for (slide, next) in game.position().successors(game.rules()) {
            let mut ended = game.clone();
            ended.play(slide).unwrap();
            assert_eq!(
                ended.outcome(),
                Some(if next.is_stuck() { Outcome::Win(Side::Black) } else { Outcome::PlyLimit })
            );
            assert!(Move::all().all(|slide| ended.play(slide).is_err()));
            outcomes.push(next.is_stuck());
        }
    }
    assert!(outcomes.contains(&true) && outcomes.contains(&false));
}

#[test]
fn starts_are_the_thirteen_black_squares() {
    let starts: Vec<Start> = Square::all().filter_map(|square| square.to_string().parse().ok()).collect();
    assert_eq!((starts.len(), "center".parse()), (13, Ok(Start::CENTRE)));
    assert_eq!(starts[0], Start::At("bwbwb/wbwbw/bwbwb/wbwbw/.wbwb w".parse().unwrap()));
}

#[test]
fn a_bad_position_names_its_fault() {
    for (text, fault) in [
        ("bwbwb w", ParsePositionError::RowCount(1)),
        ("bwbwb/wbwbw/bw.w/wbwbw/bwbwb w", ParsePositionError::RowLength { row: 3, length: 4 }),
        ("bwbwb/wbwbw/bwéwb/wbwbw/bwbwb w", ParsePositionError::Character('é')),
        ("bwbwb/wbwbw/bwwwb/wbwbw/bwbwb w", ParsePositionError::Counters { white: 13, black: 12 }),
        ("bwbwb/wbwbw/bw.wb/wbwbw/bwbwb", ParsePositionError::Turn),
    ] {
        assert_eq!(text.parse::<Position>(), Err(fault));
    }
}

fn positions() -> impl Strategy<Value = Position> {
    (Just(b"wwwwwwwwwwwwbbbbbbbbbbbb.".to_vec()).prop_shuffle(), "[wb]").prop_map(|(cells, turn)| {
        let rows: Vec<_> = cells.chunks(5).map(String::from_utf8_lossy).collect();
        format!("{} {turn}", rows.join("/")).parse().unwrap()
    })
}

proptest! {
    #![proptest_config(crate::seeded(500))]

    #[test]
    fn exactly_the_listed_moves_can_be_played_and_each_reads_back(position in positions()) {
        let mut simpler = Vec::new();
        for rules in RuleSet::all() {
            let listed: Vec<_> = position.moves(rules).collect();
            prop_assert!(Move::all().filter(|&slide| position.play(rules, slide).is_some()).eq(listed.clone()));
            prop_assert!(simpler.iter().all(|slide| listed.contains(slide)));
            prop_assert_eq!(listed.is_empty(), position.is_stuck());
            for (slide, next) in position.successors(rules) {
                prop_assert_eq!((next.to_string().parse(), slide.to_string().parse()), (Ok(next), Ok(slide)));
                prop_assert_eq!((next.turn(), position.move_from(next.hole())), (!position.turn(), Some(slide)));
            }
            simpler = listed;
        }
    }

    #[test]
    fn classic_ends_within_24_plies_and_undoes_to_its_start(start in positions(), choices in any::<[usize; 25]>()) {
        let mut game = Game::new(RuleSet::Classic, start);
        for choice in choices {
            let moves: Vec<_> = game.position().moves(RuleSet::Classic).collect();
            if !moves.is_empty() {
                game.play(moves[choice % moves.len()]).unwrap();
            }
        }
        prop_assert!(game.moves().len() <= 24);
        prop_assert_eq!(game.outcome(), Some(Outcome::Win(!game.position().turn())));
        while game.undo().is_some() {}
        prop_assert_eq!(game, Game::new(RuleSet::Classic, start));
    }
}
