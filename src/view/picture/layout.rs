//! Where things are, in pixels from the top left.

use tiny_skia::Point;

use crate::rules::{Direction, Square};

pub const CELL: u16 = 80;
/// The gap between two tiles.
pub const GAP: u16 = 4;
pub const MARGIN: u16 = 40;
/// The picture's width and height. Even, as Telegram turns a GIF into video.
pub const SIZE: u16 = 5 * CELL + 2 * MARGIN;

/// A rectangle of pixels, without its right and bottom edges.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    pub left: u16,
    pub top: u16,
    pub right: u16,
    pub bottom: u16,
}

impl Area {
    pub const WHOLE: Self = Self { left: 0, top: 0, right: SIZE, bottom: SIZE };
    pub const BOARD: Self = Self { left: MARGIN, top: MARGIN, right: SIZE - MARGIN, bottom: SIZE - MARGIN };
    pub const CAPTION: Self = Self { top: 5, bottom: 25, ..Self::BOARD };
    pub const PROGRESS: Self = Self { top: 28, bottom: 32, ..Self::BOARD };

    pub fn of(square: Square) -> Self {
        let left = MARGIN + CELL * u16::from(square.column());
        let top = MARGIN + CELL * u16::from(4 - square.row());
        Self { left, top, right: left + CELL, bottom: top + CELL }
    }

    pub fn union(self, other: Self) -> Self {
        Self {
            left: self.left.min(other.left),
            top: self.top.min(other.top),
            right: self.right.max(other.right),
            bottom: self.bottom.max(other.bottom),
        }
    }

    /// An area of squares without the gap around its edge, which never needs redrawing.
    pub fn without_gap(self) -> Self {
        let half = GAP / 2;
        Self { left: self.left + half, top: self.top + half, right: self.right - half, bottom: self.bottom - half }
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.left < other.right && other.left < self.right && self.top < other.bottom && other.top < self.bottom
    }

    pub fn width(self) -> u16 {
        self.right - self.left
    }

    pub fn height(self) -> u16 {
        self.bottom - self.top
    }

    pub fn size(self) -> (f32, f32) {
        (self.width().into(), self.height().into())
    }

    pub fn centre(self) -> Point {
        Point::from_xy(f32::from(self.left + self.right) / 2.0, f32::from(self.top + self.bottom) / 2.0)
    }

    /// Each pixel's x and y, row by row.
    #[cfg(any(test, feature = "internals"))]
    pub fn pixels(self) -> impl Iterator<Item = (u16, u16)> {
        (self.top..self.bottom).flat_map(move |y| (self.left..self.right).map(move |x| (x, y)))
    }
}

pub fn towards(direction: Direction, length: f32) -> Point {
    match direction {
        Direction::Left => Point::from_xy(-length, 0.0),
        Direction::Right => Point::from_xy(length, 0.0),
        Direction::Up => Point::from_xy(0.0, -length),
        Direction::Down => Point::from_xy(0.0, length),
    }
}
