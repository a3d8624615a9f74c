use tiny_skia::Point;

use super::{PictureError, board, canvas::Canvas, layout::Area};
use crate::{
    domain::coaching::dominoes::pairing,
    rules::{Position, Square},
};

/// Drawn at double size to be sharp on a phone, which a single still picture can afford.
const ZOOM: u16 = 2;
/// Dominoes stand further apart than tiles, so that the pairs are what the eye sees first.
const EXTRA_GAP: f32 = 5.0;

/// A PNG of the chequered start with that hole, each pair of counters on one domino.
pub fn dominoes_png(hole: Square) -> Result<Vec<u8>, PictureError> {
    let (position, dominoes) = Position::chequered(hole).zip(pairing(hole)).ok_or(PictureError::WhiteHole(hole))?;
    let spaced = |area: Area| (area.size().0 - EXTRA_GAP, area.size().1 - EXTRA_GAP);
    let mut canvas = Canvas::new(Area::WHOLE, ZOOM)?;
    board::tray(&mut canvas);
    board::hole(&mut canvas, Area::of(hole).centre(), spaced(Area::of(hole)));
    for (one, other) in dominoes {
        let area = Area::of(one).union(Area::of(other));
        board::tile(&mut canvas, area.centre(), spaced(area), board::PLAIN);
        let middle = area.centre() - Point::from_xy(0.0, 2.0);
        let across = if one.row() == other.row() { Point::from_xy(0.0, 22.0) } else { Point::from_xy(22.0, 0.0) };
        canvas.line(&[middle - across, middle + across], 2.0, board::PLAIN.1);
        for (square, side) in [one, other].into_iter().filter_map(|square| Some((square, position.at(square)?))) {
            let mut inwards = area.centre() - Area::of(square).centre();
            inwards.set_length(EXTRA_GAP / 2.0);
            board::counter(&mut canvas, Area::of(square).centre() + inwards, side, board::PLAIN, None);
        }
    }
    canvas.png()
}

#[cfg(test)]
mod tests {
    use tiny_skia::Pixmap;

    use super::{super::palette, *};
    use crate::{
        domain::coaching::dominoes::partner,
        rules::{Direction, Side},
    };

    #[test]
    fn shows_the_start_and_joins_only_partners() {
        for hole in ["c3", "a1", "d2", "c5"].map(|name| name.parse().unwrap()) {
            let picture = Pixmap::decode_png(&dominoes_png(hole).unwrap()).unwrap();
            let colour_at = |point: Point| {
                let pixel = picture.pixel(point.x as u32 * u32::from(ZOOM), point.y as u32 * u32::from(ZOOM)).unwrap();
                [pixel.red(), pixel.green(), pixel.blue()]
            };
            for square in Square::all() {
                let expected = match Position::chequered(hole).unwrap().at(square) {
                    Some(Side::White) => palette::WHITE,
                    Some(Side::Black) => palette::BLACK,
                    None => palette::HOLE,
                };
                assert_eq!(colour_at(Area::of(square).centre()), expected, "{square}");
                for neighbour in Direction::ALL.into_iter().filter_map(|direction| square.step(direction)) {
                    let is_joined = colour_at(Area::of(square).union(Area::of(neighbour)).centre()) != palette::WELL;
                    assert_eq!(is_joined, partner(hole, square) == Some(neighbour), "{square} and {neighbour}");
                }
            }
        }
    }

    #[test]
    fn a_white_hole_is_refused() {
        assert!(matches!(dominoes_png("b1".parse().unwrap()), Err(PictureError::WhiteHole(_))));
    }
}
