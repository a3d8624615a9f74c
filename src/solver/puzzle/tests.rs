use std::{collections::HashSet, sync::LazyLock};

use jiff::{ToSpan, civil::date};
use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;

use super::*;
use crate::{
    rules::Move,
    rules::{Game, Outcome},
    solver::canonical,
};

fn daily(date: Date) -> Puzzle {
    Puzzle::daily(Tables::shared().get_blocking(Puzzle::rules_on(date)), date)
}

/// Every daily puzzle that there is, from a Monday on.
static CYCLE: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let dates: Vec<_> = date(2026, 11, 30).series(1.day()).take(7 * CYCLE_WEEKS as usize).collect();
    Puzzle::dailies_blocking(Tables::shared(), &dates)
});

/// Plays the solution through, checking each turn without the code that chose it.
fn assert_sound(puzzle: &Puzzle) {
    let table = Tables::shared().get_blocking(puzzle.rules);
    assert!(puzzle.position.moves(puzzle.rules).count() >= 2, "{puzzle:?}");
    let (mut game, mut chance) = (Game::new(puzzle.rules, puzzle.position), 1.0);
    for (ply, &slide) in puzzle.solution.iter().enumerate() {
        let (position, left) = (game.position(), puzzle.solution.len() - ply);
        assert_eq!(table.value(position).plies(), Some(left as u16), "{puzzle:?}");
        assert_eq!(table.best_defence(position), Some(slide));
        if ply % 2 == 0 {
            let next: Vec<_> = position.successors(puzzle.rules).map(|(_, next)| next).collect();
            let wins: Vec<_> = next.iter().filter(|&&next| table.value(next).name() == "loss").collect();
            assert!(if left == 1 { wins.iter().all(|it| it.is_stuck()) } else { wins.len() == 1 }, "{puzzle:?}");
            chance *= wins.len() as f64 / next.len() as f64;
        }
        game.play(slide).unwrap();
    }
    assert_eq!(game.outcome(), Some(Outcome::Win(puzzle.position.turn())));
    assert!(chance < 0.125 + 1e-9, "{puzzle:?}");
}

#[test]
fn every_daily_puzzle_is_sound() {
    CYCLE.iter().for_each(assert_sound);
}

#[test]
fn every_week_grows_harder_through_the_three_rule_sets() {
    use RuleSet::{Classic, Convoy, Sandwich};
    for week in CYCLE.chunks(7) {
        assert!(week.iter().map(|it| it.rules).eq([Classic, Classic, Classic, Convoy, Convoy, Convoy, Sandwich]));
        let plies: Vec<_> = week.iter().map(|puzzle| puzzle.solution.len()).collect();
        assert!(plies[0] == 5 && plies.is_sorted() && plies[6] >= 11, "{plies:?}");
    }
}

#[test]
fn no_position_recurs_within_ten_years_even_turned_or_mirrored() {
    let distinct: HashSet<_> = CYCLE.iter().map(|puzzle| canonical(puzzle.position)).collect();
    assert_eq!(distinct.len(), CYCLE.len());
    assert!(CYCLE.len() > 10 * 366);
    assert_eq!(daily(date(2026, 11, 30) + (CYCLE.len() as i64).days()), CYCLE[0]);
}

#[test]
fn a_tempting_move_that_fails_is_preferred() {
    let has_trap = |puzzle: &&Puzzle| {
        let options = puzzle.position.successors(puzzle.rules);
        let replies = options.map(|(slide, next)| (next.moves(puzzle.rules).count(), slide != puzzle.solution[0]));
        replies.min().unwrap().1
    };
    // Of all sound puzzles of Thursday's kind, about a third have such a trap.
    let traps = CYCLE.iter().skip(3).step_by(7).filter(has_trap).count();
    assert!(traps > 450, "{traps}");
}

#[test]
fn pinned_dates_keep_their_puzzles() {
    let describe = |date: Date| {
        let Puzzle { rules, position, solution } = daily(date);
        let solution: Vec<_> = solution.iter().map(Move::to_string).collect();
        format!("{rules} {position}: {}", solution.join(" "))
    };
    let dates = [date(2026, 12, 1), date(2027, 1, 4), date(2028, 6, 16), date(2035, 12, 30)];
    assert_eq!(
        dates.map(describe),
        [
            "classic bwwbw/wwbb./wbwbw/wbbbb/wwbwb w: down right right up right up right",
            "classic wwbww/bwwbb/ww.wb/bbwwb/wbbbb w: down left down right right",
            "convoy bbwbw/wbbwb/wbw.b/bwbww/wwbwb w: up2 left down down2 down right up2 left down down right",
            "sandwich bwbbw/bwwww/wbwbb/bww.b/wbbwb w: right2 up right down down down left3 up right right2 down down left4"
        ]
    );
}

#[test]
fn numbers_count_days_and_the_calendar_has_no_edge() {
    assert_eq!([date(2026, 11, 29), date(2026, 12, 1), date(2027, 12, 1)].map(Puzzle::number), [-1, 1, 366]);
    [Date::MIN, date(1970, 1, 1), Date::MAX].map(daily).iter().for_each(assert_sound);
}

#[test]
fn practice_is_sound_and_never_a_daily_puzzle() {
    let dailies: HashSet<_> = CYCLE.iter().map(|puzzle| canonical(puzzle.position)).collect();
    let mut rng = ChaCha8Rng::seed_from_u64(9);
    for (rules, longest) in RuleSet::all().zip([6, 8, 8]) {
        for moves in [0, 2, 3, 4, 5, 6, 7, 8, u8::MAX].repeat(3) {
            let puzzle = Puzzle::practice(Tables::shared().get_blocking(rules), moves, &mut rng);
            assert_sound(&puzzle);
            assert_eq!(puzzle.solution.len(), usize::from(2 * moves.clamp(2, longest) - 1));
            assert!(!dailies.contains(&canonical(puzzle.position)));
        }
    }
}

#[test]
fn misere_has_plenty_of_puzzles_of_each_length_in_which_only_one_move_wins() {
    for (rules, longest) in RuleSet::all().map(RuleSet::misere).zip([6, 8, 8]) {
        let table = Tables::shared().get_blocking(rules);
        for moves in 2..=longest {
            let found =
                deck::puzzles_on(deck::PRACTICE.start..deck::PRACTICE.start + 2_000_000, table, &(moves..=moves));
            assert!(found.len() >= 30, "{rules} has {} in {moves}", found.len());
            for puzzle in found.iter().take(20) {
                let mut position = puzzle.position;
                for (ply, &slide) in puzzle.solution.iter().enumerate() {
                    let mut wins = table.move_values(position).into_iter().filter(|(_, value)| value.is_win());
                    assert!(wins.all(
                        |(other, value)| ply % 2 == 0 && (other == slide || value == crate::solver::Value::Win(2))
                    ));
                    position = position.play(rules, slide).unwrap();
                }
                assert!(position.is_stuck() && puzzle.solution.len() == 2 * usize::from(moves));
            }
        }
    }
}

#[test]
fn a_puzzle_for_a_run_is_none_that_has_been_seen_even_with_the_same_luck() {
    let (table, mut seen) = (Tables::shared().get_blocking(RuleSet::Convoy), HashSet::new());
    for _ in 0..50 {
        let puzzle = Puzzle::unseen(table, 4, &seen, &mut ChaCha8Rng::seed_from_u64(1));
        assert_eq!((puzzle.solution.len(), Puzzle::at(table, puzzle.position)), (7, Some(puzzle.clone())));
        assert!(seen.insert(puzzle.position));
    }
}
