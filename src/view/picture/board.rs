//! The parts of the board: a tray of sliding tiles, each carrying a counter, over an orange floor.

use tiny_skia::Point;

use super::{
    canvas::Canvas,
    coordinates,
    layout::{self, Area, towards},
    palette::{self, Rgb},
};
use crate::rules::{Direction, Side};

const GAP: f32 = layout::GAP as f32;
const CORNER: f32 = 11.0;
const COUNTER_RADIUS: f32 = 27.0;

/// A tile's face, and the shade of its edge and of shadows on it.
pub type Finish = (Rgb, Rgb);
pub const PLAIN: Finish = (palette::TILE, palette::TILE_SHADE);
pub const GILDED: Finish = (palette::GOLD, palette::GOLD_SHADE);

fn lower(point: Point, by: f32) -> Point {
    point + towards(Direction::Down, by)
}

pub fn tray(canvas: &mut Canvas) {
    let (width, height) = Area::BOARD.size();
    if canvas.lies_within(Area::BOARD.without_gap()) {
        return canvas.flood(palette::WELL);
    }
    canvas.slab(Area::BOARD.centre(), (width + 2.0 * GAP, height + 2.0 * GAP), CORNER + 1.5 * GAP, palette::WELL);
    coordinates::draw(canvas);
}

/// The floor that shows through the hole. Its shade is at the top, so that it looks sunken.
pub fn hole(canvas: &mut Canvas, centre: Point, (width, height): (f32, f32)) {
    canvas.slab(centre, (width - GAP, height - GAP), CORNER, palette::HOLE_SHADE);
    canvas.slab(lower(centre, 3.0), (width - GAP, height - GAP - 6.0), CORNER, palette::HOLE);
}

pub fn tile(canvas: &mut Canvas, centre: Point, (width, height): (f32, f32), (face, shade): Finish) {
    canvas.slab(centre, (width - GAP, height - GAP), CORNER, shade);
    canvas.slab(lower(centre, -2.0), (width - GAP, height - GAP - 4.0), CORNER, face);
}

/// A counter on the tile with that centre, with an arrowhead if it has just travelled.
pub fn counter(canvas: &mut Canvas, centre: Point, side: Side, (_, shadow): Finish, travel: Option<Direction>) {
    let (face, edge, groove, mark) = match side {
        Side::White => (palette::WHITE, palette::WHITE_SHADE, palette::WHITE_SHADE, palette::HOLE_SHADE),
        Side::Black => (palette::BLACK, palette::BLACK_SHADE, palette::BLACK_SHINE, palette::HOLE),
    };
    let top = lower(centre, -5.0);
    canvas.disc(lower(top, 7.0), COUNTER_RADIUS, shadow);
    canvas.disc(lower(top, 4.0), COUNTER_RADIUS, edge);
    canvas.disc(top, COUNTER_RADIUS, face);
    if let Some(direction) = travel {
        let (tip, back) = (top + towards(direction, 6.5), top - towards(direction, 3.5));
        let ahead = towards(direction, 10.0);
        let across = Point::from_xy(ahead.y, ahead.x);
        canvas.line(&[back + across, tip, back - across], 6.0, mark);
    } else {
        canvas.ring(top, 19.0, 2.0, groove);
    }
}

/// The stuck side's counter, struck out, in the hole. Full size is `scale` 1.
pub fn stuck_sign(canvas: &mut Canvas, centre: Point, side: Side, scale: f32) {
    let (centre, radius) = (lower(centre, 2.0), 23.0 * scale);
    let corner = Point::from_xy(radius * 0.7, radius * 0.7);
    canvas.disc(centre, radius, if side == Side::White { palette::WHITE } else { palette::BLACK });
    canvas.ring(centre, radius, 6.0 * scale, palette::RED);
    canvas.line(&[centre - corner, centre + corner], 6.0 * scale, palette::RED);
}

/// For misère: the stuck side's counter, in a ring of gold.
pub fn winner_sign(canvas: &mut Canvas, centre: Point, side: Side, scale: f32) {
    let (centre, radius) = (lower(centre, 2.0), 23.0 * scale);
    canvas.disc(centre, radius, if side == Side::White { palette::WHITE } else { palette::BLACK });
    canvas.ring(centre, radius, 8.0 * scale, palette::GOLD);
}

/// An equals sign in the hole. Full size is `scale` 1.
pub fn draw_sign(canvas: &mut Canvas, centre: Point, scale: f32) {
    for (offset, colour) in [(-9.0, palette::WHITE), (9.0, palette::BLACK)] {
        canvas.slab(lower(centre, 2.0 + offset * scale), (42.0 * scale, 10.0 * scale), 5.0, colour);
    }
}

/// The bar above the board, filled from 0 to 1.
pub fn progress(canvas: &mut Canvas, filled: f32) {
    if !canvas.shows(Area::PROGRESS) {
        return;
    }
    let (centre, (width, height)) = (Area::PROGRESS.centre(), Area::PROGRESS.size());
    canvas.slab(centre, (width, height), height, palette::WELL);
    let middle = centre + towards(Direction::Left, width * (1.0 - filled) / 2.0);
    canvas.slab(middle, (width * filled, height), height, palette::LABEL);
}
