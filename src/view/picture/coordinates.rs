//! The letters and digits beside the board, as pen strokes.

use tiny_skia::Point;

use super::{
    canvas::Canvas,
    layout::{Area, CELL, MARGIN, SIZE},
    palette,
};

/// One stroke, in pixels from the middle of its character.
enum Pen {
    Line(&'static [(f32, f32)]),
    /// A centre, a radius, and the start and end angles in degrees clockwise from three o'clock.
    Arc((f32, f32), f32, i16, i16),
}

use Pen::{Arc, Line};

const BOWL: Pen = Arc((0.0, 2.0), 4.6, 0, 360);
const LETTERS: [&[Pen]; 5] = [
    &[BOWL, Line(&[(4.6, -2.6), (4.6, 6.6)])],
    &[BOWL, Line(&[(-4.6, -7.5), (-4.6, 6.6)])],
    &[Arc((0.5, 2.0), 4.6, 45, 315)],
    &[BOWL, Line(&[(4.6, -7.5), (4.6, 6.6)])],
    &[Arc((0.0, 2.0), 4.6, 45, 360), Line(&[(-4.4, 1.9), (4.6, 1.9)])],
];
const DIGITS: [&[Pen]; 5] = [
    &[Line(&[(-2.8, -4.2), (1.0, -7.0), (1.0, 7.0)])],
    &[Arc((0.0, -3.1), 3.9, 195, 400), Line(&[(3.0, -0.6), (-4.0, 7.0), (4.2, 7.0)])],
    &[Arc((0.0, -3.8), 3.2, 210, 450), Arc((0.0, 3.2), 3.8, 270, 520)],
    &[Line(&[(2.4, 7.0), (2.4, -7.0), (-4.8, 3.4), (4.8, 3.4)])],
    &[Line(&[(3.6, -7.0), (-2.6, -7.0), (-3.3, -0.6)]), Arc((-0.2, 2.6), 4.4, 225, 505)],
];

/// Letters below the columns and digits to the left of the rows.
pub fn draw(canvas: &mut Canvas) {
    let left_margin = Area { right: MARGIN, ..Area::WHOLE };
    let bottom_margin = Area { top: SIZE - MARGIN, ..Area::WHOLE };
    if !canvas.shows(left_margin) && !canvas.shows(bottom_margin) {
        return;
    }
    let (size, inset) = (f32::from(SIZE), 18.0);
    for ((letter, digit), line) in LETTERS.into_iter().zip(DIGITS).zip(0..) {
        let along = f32::from(MARGIN + CELL * line + CELL / 2);
        write(canvas, letter, Point::from_xy(along, size - inset));
        write(canvas, digit, Point::from_xy(inset, size - along));
    }
}

fn write(canvas: &mut Canvas, character: &[Pen], middle: Point) {
    for pen in character {
        let points: Vec<Point> = match *pen {
            Line(points) => points.iter().map(|&(x, y)| middle + Point::from_xy(x, y)).collect(),
            Arc((x, y), radius, from, to) => (from..=to)
                .step_by(5)
                .map(|degrees| f32::from(degrees).to_radians().sin_cos())
                .map(|(sin, cos)| middle + Point::from_xy(x + radius * cos, y + radius * sin))
                .collect(),
        };
        canvas.line(&points, 2.0, palette::LABEL);
    }
}
