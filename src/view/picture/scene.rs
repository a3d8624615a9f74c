//! One instant of a replay.

use super::{
    board,
    canvas::Canvas,
    layout::{Area, CELL, towards},
};
use crate::rules::{Direction, Move, Outcome, Position, Side, Square};

#[derive(Clone, Copy)]
pub struct Scene {
    /// The board as it will be once the last move has landed.
    pub position: Position,
    pub last_move: Option<Move>,
    /// The part of a square that the last move's counters have yet to travel.
    pub remaining: f32,
    /// Whether the last move's counters carry an arrowhead.
    pub is_marked: bool,
    /// The part of the game that has been played.
    pub progress: f32,
    /// How the game ended, and the scale of the sign that says so.
    pub ending: Option<(Outcome, f32)>,
}

/// Everything that decides how a move's track looks, as the key for cached frames.
#[derive(PartialEq, Eq, Hash)]
pub struct Look {
    direction: Option<Direction>,
    counters: Vec<Option<Side>>,
    lag: u16,
    is_marked: bool,
}

impl Scene {
    pub fn still(position: Position) -> Self {
        Self { position, last_move: None, remaining: 0.0, is_marked: true, progress: 0.0, ending: None }
    }

    /// The hole and the squares that the last move touched.
    pub fn track(&self) -> Area {
        self.landing_squares().map(Area::of).fold(Area::of(self.position.hole()), Area::union)
    }

    pub fn look_of_track(&self) -> Look {
        Look {
            direction: self.last_move.map(Move::direction),
            counters: self.landing_squares().map(|square| self.position.at(square)).collect(),
            lag: self.lag() as u16,
            is_marked: self.is_marked,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        board::tray(canvas);
        board::progress(canvas, self.progress);
        self.draw_floor(canvas);
        for square in Square::all() {
            self.draw_tile(canvas, square);
        }
        let hole = Area::of(self.position.hole()).centre();
        match self.ending {
            Some((Outcome::Win(winner), scale)) if winner == self.position.turn() => {
                board::winner_sign(canvas, hole, winner, scale)
            }
            Some((Outcome::Win(winner), scale)) => board::stuck_sign(canvas, hole, !winner, scale),
            Some((_, scale)) => board::draw_sign(canvas, hole, scale),
            None => {}
        }
    }

    /// Where the last move's counters end up, from the new hole to the old one.
    fn landing_squares(&self) -> impl Iterator<Item = Square> {
        let hole = self.position.hole();
        self.last_move.into_iter().flat_map(move |slide| {
            let step = move |square: &Square| square.step(slide.direction());
            std::iter::successors(step(&hole), step).take(slide.count().into())
        })
    }

    /// The old hole closes ahead of the counters as the new one opens behind them.
    fn draw_floor(&self, canvas: &mut Canvas) {
        let direction = self.last_move.map_or(Direction::Up, Move::direction);
        let mut uncover = |square, edge, part: f32| {
            let (cell, length) = (f32::from(CELL), f32::from(CELL) * part);
            let size = if matches!(edge, Direction::Left | Direction::Right) { (length, cell) } else { (cell, length) };
            board::hole(canvas, Area::of(square).centre() + towards(edge, (cell - length) / 2.0), size);
        };
        uncover(self.position.hole(), direction.opposite(), 1.0 - self.lag() / f32::from(CELL));
        if let Some(old_hole) = self.landing_squares().last() {
            uncover(old_hole, direction, self.lag() / f32::from(CELL));
        }
    }

    fn draw_tile(&self, canvas: &mut Canvas, square: Square) {
        let Some(side) = self.position.at(square) else { return };
        let travel = self.last_move.map(Move::direction).filter(|_| self.landing_squares().any(|to| to == square));
        let cell = Area::of(square);
        if !canvas.shows(if travel.is_some() { self.track() } else { cell }) {
            return;
        }
        let centre = travel.map_or(cell.centre(), |direction| cell.centre() - towards(direction, self.lag()));
        let has_won = matches!(self.ending, Some((Outcome::Win(winner), _)) if winner == side);
        let guards_hole = Direction::ALL.into_iter().any(|way| square.step(way) == Some(self.position.hole()));
        let finish = if has_won && guards_hole { board::GILDED } else { board::PLAIN };
        board::tile(canvas, centre, cell.size(), finish);
        board::counter(canvas, centre, side, finish, travel.filter(|_| self.is_marked));
    }

    /// How far the moving counters have yet to travel, in whole pixels so that edges do not shimmer.
    fn lag(&self) -> f32 {
        (self.remaining * f32::from(CELL)).round()
    }
}
