//! A looping GIF in which each frame holds only what has changed.

use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::{
    PictureError,
    canvas::Canvas,
    layout::{Area, SIZE},
    palette::{Palette, UNCHANGED},
    scene::Scene,
};

pub struct Film {
    encoder: Encoder<Vec<u8>>,
    palette: Palette,
    /// What the viewer sees after the frames so far.
    shown: Vec<u8>,
    /// The next frame, `UNCHANGED` wherever it has not been repainted.
    next: Vec<u8>,
}

impl Film {
    pub fn new() -> Result<Self, PictureError> {
        let palette = Palette::new();
        let mut encoder = Encoder::new(Vec::new(), SIZE, SIZE, palette.bytes())?;
        encoder.set_repeat(Repeat::Infinite)?;
        let blank = vec![UNCHANGED; usize::from(SIZE).pow(2)];
        Ok(Self { encoder, palette, shown: blank.clone(), next: blank })
    }

    /// Adds a frame. The scene must differ from the last one only within those areas.
    pub fn show(&mut self, scene: &Scene, areas: &[Area], centiseconds: u16) -> Result<(), PictureError> {
        let mut changed = Vec::new();
        for &area in areas {
            changed.extend(self.repaint(scene, area)?);
        }
        // A frame that changes nothing still has to take its time.
        let bounds = changed.into_iter().reduce(Area::union).unwrap_or(Area::pixel(0, 0));
        let mut pixels = Vec::new();
        for y in bounds.top..bounds.bottom {
            pixels.extend_from_slice(&self.next[offset(bounds.left, y)..offset(bounds.right, y)]);
        }
        self.next.fill(UNCHANGED);
        Ok(self.encoder.write_frame(&Frame {
            left: bounds.left,
            top: bounds.top,
            width: bounds.width(),
            height: bounds.height(),
            delay: centiseconds,
            dispose: DisposalMethod::Keep,
            transparent: Some(UNCHANGED),
            buffer: pixels.into(),
            ..Frame::default()
        })?)
    }

    pub fn finish(self) -> Result<Vec<u8>, PictureError> {
        Ok(self.encoder.into_inner()?)
    }

    /// Returns the bounds of the pixels that changed.
    fn repaint(&mut self, scene: &Scene, area: Area) -> Result<Option<Area>, PictureError> {
        let mut canvas = Canvas::new(area, 1)?;
        scene.draw(&mut canvas);
        let (mut bounds, mut run) = (None::<Area>, None);
        for ((x, y), colour) in area.pixels().zip(canvas.colours()) {
            // Most pixels repeat their neighbour, which saves looking them up.
            let index = match run {
                Some((previous, index)) if previous == colour => index,
                _ => self.palette.index_of(colour),
            };
            run = Some((colour, index));
            // Unchanged pixels are written too: gaps in flat colour cost more bytes than they save.
            self.next[offset(x, y)] = index;
            if std::mem::replace(&mut self.shown[offset(x, y)], index) != index {
                bounds = Some(bounds.map_or(Area::pixel(x, y), |bounds| bounds.union(Area::pixel(x, y))));
            }
        }
        Ok(bounds)
    }
}

fn offset(x: u16, y: u16) -> usize {
    usize::from(y) * usize::from(SIZE) + usize::from(x)
}
