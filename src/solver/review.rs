use super::{Table, Value, move_values_in, table::first_best};
use crate::rules::{Game, Move, Side};

/// A move that threw away a win or a draw. Values are for the side that moved, and count the move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slip {
    /// How many plies came before the slip.
    pub ply: usize,
    /// The side that moved.
    pub side: Side,
    /// The move played.
    pub played: Move,
    /// The value of the move played. A move that ended the game in a draw is worth a draw.
    pub played_value: Value,
    /// The best move that there was.
    pub best: Move,
    /// The value of the best move.
    pub best_value: Value,
}

/// The turns at which some move would have worsened a side's result, and how many of them it got right.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct KeyMoves {
    pub found: usize,
    pub faced: usize,
}

/// A turn at which a slip was possible.
#[derive(Clone, Debug)]
pub struct KeyTurn {
    pub ply: usize,
    pub side: Side,
    /// The moves that would have kept the side's result.
    pub right: Vec<Move>,
    pub slip: Option<Slip>,
}

impl KeyMoves {
    pub fn and(self, other: Self) -> Self {
        Self { found: self.found + other.found, faced: self.faced + other.faced }
    }
}

/// Each move that made its side's result worse. A slower win or a quicker loss is no slip, nor is missing a win that
/// the game had no room for.
pub fn slips(table: &Table, game: &Game) -> Vec<Slip> {
    key_turns(table, game).filter_map(|turn| turn.slip).collect()
}

pub fn key_moves(table: &Table, game: &Game, side: Side) -> KeyMoves {
    let own = key_turns(table, game).filter(|turn| turn.side == side);
    own.map(|turn| KeyMoves { found: turn.slip.is_none().into(), faced: 1 }).fold(KeyMoves::default(), KeyMoves::and)
}

/// The moves that keep the mover's result. `None` if every move does, so that this is no key move.
pub fn right_moves(table: &Table, game: &Game) -> Option<Vec<Move>> {
    right_among(&move_values_in(table, game))
}

fn right_among(moves: &[(Move, Value)]) -> Option<Vec<Move>> {
    let best = first_best(moves)?.1.sign();
    let right: Vec<_> = moves.iter().filter(|(_, value)| value.sign() == best).map(|&(slide, _)| slide).collect();
    (right.len() < moves.len()).then_some(right)
}

pub fn key_turns(table: &Table, game: &Game) -> impl Iterator<Item = KeyTurn> {
    let mut replay = Game::new(game.rules(), game.start());
    let judge = move |(ply, &played): (usize, &Move)| {
        let (side, moves) = (replay.position().turn(), move_values_in(table, &replay));
        replay.play(played).ok()?;
        let (right, (best, best_value)) = (right_among(&moves)?, first_best(&moves)?);
        let &(_, played_value) = moves.iter().find(|&&(slide, _)| slide == played)?;
        let slip = (!right.contains(&played)).then_some(Slip { ply, side, played, played_value, best, best_value });
        Some(KeyTurn { ply, side, right, slip })
    };
    game.moves().iter().enumerate().filter_map(judge)
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand_chacha::ChaCha8Rng;

    use super::*;
    use crate::{
        rules::{Position, RuleSet},
        solver::{Tables, arrangement::random_arrangement, opponent::tests::game_on_the_brink_of_repetition},
    };

    #[test]
    fn the_side_that_was_lost_from_the_start_is_not_blamed() {
        let table = Tables::shared().get_blocking(RuleSet::Classic);
        let mut game = Game::new(RuleSet::Classic, Position::CENTRE);
        // White takes the quickest loss each time.
        while let Some((worst, _)) = table.move_values(game.position()).into_iter().min_by_key(|&(_, it)| it) {
            let best = table.best_defence(game.position()).unwrap();
            game.play(if game.position().turn() == Side::Black { best } else { worst }).unwrap();
        }
        assert!(game.moves().len() < 16);
        assert_eq!(slips(table, &game), []);
        assert_eq!(key_moves(table, &game, Side::White), KeyMoves::default());
    }

    #[test]
    fn a_thrown_win_names_the_move_that_kept_it() {
        let mut game = Game::new(RuleSet::Convoy, game_on_the_brink_of_repetition().position());
        let [played, best] = ["up2", "up"].map(|word| word.parse().unwrap());
        game.play(played).unwrap();
        let slip =
            Slip { ply: 0, side: Side::Black, played, played_value: Value::Loss(2), best, best_value: Value::Win(33) };
        let table = Tables::shared().get_blocking(RuleSet::Convoy);
        assert_eq!(slips(table, &game), [slip]);
        assert_eq!(key_moves(table, &game, Side::Black), KeyMoves { found: 0, faced: 1 });
        game.undo();
        game.play(best).unwrap();
        assert_eq!(key_moves(table, &game, Side::Black), KeyMoves { found: 1, faced: 1 });
    }

    #[test]
    fn nobody_is_blamed_for_a_win_that_was_out_of_reach_and_a_delay_can_put_one_there() {
        let (table, mut rng) = (Tables::shared().get_blocking(RuleSet::SandwichMisere), ChaCha8Rng::seed_from_u64(1));
        let (mut spared, mut delayed) = (0, 0);
        for start in (0..20_000).map(|_| random_arrangement(&mut rng)).filter(|&start| table.value(start).is_win()) {
            for (slide, value) in table.move_values(start) {
                let mut game = Game::new(table.rules(), start);
                game.play(slide).unwrap();
                let is_blamed = !slips(table, &game).is_empty();
                if table.value(start).plies() > Some(200) && value == Value::Draw {
                    assert!(!is_blamed, "{start} {slide}");
                    spared += 1;
                } else if table.value(start).plies() <= Some(200) && matches!(value, Value::Win(201..)) {
                    assert!(is_blamed, "{start} {slide}");
                    delayed += 1;
                }
            }
        }
        assert!(spared > 0 && delayed > 0);
    }

    #[test]
    fn repeating_a_position_can_throw_away_a_win() {
        let mut game = game_on_the_brink_of_repetition();
        let [played, best] = ["up", "left"].map(|word| word.parse().unwrap());
        game.play(played).unwrap();
        let slip =
            Slip { ply: 31, side: Side::Black, played, played_value: Value::Draw, best, best_value: Value::Win(51) };
        assert_eq!(slips(Tables::shared().get_blocking(RuleSet::Convoy), &game).last(), Some(&slip));
    }
}
