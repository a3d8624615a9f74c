//! Smooth shapes on a part of the picture.

use tiny_skia::{Color, FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Point, Rect, Stroke, Transform};

use super::{
    PictureError,
    layout::Area,
    palette::{self, Rgb},
};

/// Draws in the whole picture's coordinates, and keeps only what falls in its area. A shape of no size draws nothing.
pub struct Canvas {
    pixmap: Pixmap,
    area: Area,
    transform: Transform,
}

impl Canvas {
    /// A canvas for `area`, filled with the frame's colour and enlarged `zoom` times.
    pub fn new(area: Area, zoom: u16) -> Result<Self, PictureError> {
        let mut pixmap =
            Pixmap::new((area.width() * zoom).into(), (area.height() * zoom).into()).ok_or(PictureError::EmptyArea)?;
        pixmap.fill(opaque(palette::FRAME));
        let transform = Transform::from_translate(-f32::from(area.left), -f32::from(area.top));
        Ok(Self { pixmap, area, transform: transform.post_scale(zoom.into(), zoom.into()) })
    }

    /// Whether any part of `area` is on this canvas.
    pub fn shows(&self, area: Area) -> bool {
        self.area.overlaps(area)
    }

    pub fn lies_within(&self, area: Area) -> bool {
        self.area.union(area) == area
    }

    pub fn flood(&mut self, colour: Rgb) {
        self.pixmap.fill(opaque(colour));
    }

    /// The pixels, row by row.
    pub fn colours(&self) -> impl Iterator<Item = Rgb> {
        self.pixmap.pixels().iter().map(|pixel| [pixel.red(), pixel.green(), pixel.blue()])
    }

    pub fn png(&self) -> Result<Vec<u8>, PictureError> {
        self.pixmap.encode_png().map_err(|error| PictureError::Png(error.into()))
    }

    /// One pixel, with `strength` out of 255.
    pub fn dot(&mut self, (x, y): (u16, u16), [red, green, blue]: Rgb, strength: u8) {
        if let Some(pixel) = Rect::from_xywh(x.into(), y.into(), 1.0, 1.0).filter(|_| strength > 0) {
            let mut paint = Paint::default();
            paint.set_color_rgba8(red, green, blue, strength);
            self.pixmap.fill_rect(pixel, &paint, self.transform, None);
        }
    }

    pub fn disc(&mut self, centre: Point, radius: f32, colour: Rgb) {
        self.fill(PathBuilder::from_circle(centre.x, centre.y, radius), colour);
    }

    pub fn ring(&mut self, centre: Point, radius: f32, width: f32, colour: Rgb) {
        self.stroke(PathBuilder::from_circle(centre.x, centre.y, radius), width, colour);
    }

    /// A rectangle with round corners.
    pub fn slab(&mut self, centre: Point, (width, height): (f32, f32), radius: f32, colour: Rgb) {
        if width <= 0.0 || height <= 0.0 {
            return;
        }
        let (left, top) = (centre.x - width / 2.0, centre.y - height / 2.0);
        let (right, bottom) = (left + width, top + height);
        let radius = radius.min(width / 2.0).min(height / 2.0);
        // Control points this far from a corner make a cubic curve close to a quarter circle.
        let pull = radius * 0.448;
        let mut path = PathBuilder::new();
        path.move_to(right - radius, top);
        path.cubic_to(right - pull, top, right, top + pull, right, top + radius);
        path.line_to(right, bottom - radius);
        path.cubic_to(right, bottom - pull, right - pull, bottom, right - radius, bottom);
        path.line_to(left + radius, bottom);
        path.cubic_to(left + pull, bottom, left, bottom - pull, left, bottom - radius);
        path.line_to(left, top + radius);
        path.cubic_to(left, top + pull, left + pull, top, left + radius, top);
        path.close();
        self.fill(path.finish(), colour);
    }

    pub fn line(&mut self, points: &[Point], width: f32, colour: Rgb) {
        let mut path = PathBuilder::new();
        for point in points {
            if path.is_empty() { path.move_to(point.x, point.y) } else { path.line_to(point.x, point.y) }
        }
        self.stroke(path.finish(), width, colour);
    }

    fn stroke(&mut self, path: Option<Path>, width: f32, colour: Rgb) {
        let stroke = Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() };
        self.fill(path.and_then(|path| path.stroke(&stroke, self.transform.sx * 2.0)), colour);
    }

    fn fill(&mut self, path: Option<Path>, colour: Rgb) {
        if let Some(path) = path {
            let mut paint = Paint::default();
            paint.set_color(opaque(colour));
            self.pixmap.fill_path(&path, &paint, FillRule::Winding, self.transform, None);
        }
    }
}

fn opaque([red, green, blue]: Rgb) -> Color {
    Color::from_rgba8(red, green, blue, u8::MAX)
}
