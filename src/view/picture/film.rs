//! A looping GIF in which each frame holds only the part of the picture that has changed.

use std::collections::{HashMap, hash_map::Entry};

use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::{
    PictureError,
    canvas::Canvas,
    caption::Caption,
    layout::{Area, SIZE},
    palette::Palette,
    scene::{Look, Scene},
};

pub struct Film {
    encoder: Encoder<Vec<u8>>,
    palette: Palette,
    caption: Caption,
    /// Cached frames of slides. A game has a few dozen kinds at most, and each looks the same anywhere on the board.
    tracks: HashMap<Look, Frame<'static>>,
}

impl Film {
    pub fn new(caption: Caption) -> Result<Self, PictureError> {
        let palette = Palette::default();
        let mut encoder = Encoder::new(Vec::new(), SIZE, SIZE, palette.bytes())?;
        encoder.set_repeat(Repeat::Infinite)?;
        Ok(Self { encoder, palette, caption, tracks: HashMap::new() })
    }

    /// Adds a frame. The scene must differ from the last one only within that area.
    pub fn show(&mut self, scene: &Scene, area: Area, centiseconds: u16) -> Result<(), PictureError> {
        let frame = Frame { delay: centiseconds, ..encode(scene, &self.caption, area, &mut self.palette)? };
        Ok(self.encoder.write_lzw_pre_encoded_frame(&frame)?)
    }

    /// Adds a frame for a scene that differs from the last one only along the track of its last move.
    pub fn show_track(&mut self, scene: &Scene, centiseconds: u16) -> Result<(), PictureError> {
        let area = scene.track().without_gap();
        let frame = match self.tracks.entry(scene.look_of_track()) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => new.insert(encode(scene, &self.caption, area, &mut self.palette)?),
        };
        (frame.left, frame.top, frame.delay) = (area.left, area.top, centiseconds);
        Ok(self.encoder.write_lzw_pre_encoded_frame(frame)?)
    }

    pub fn finish(self) -> Result<Vec<u8>, PictureError> {
        Ok(self.encoder.into_inner()?)
    }
}

fn encode(scene: &Scene, caption: &Caption, area: Area, palette: &mut Palette) -> Result<Frame<'static>, PictureError> {
    let mut canvas = Canvas::new(area, 1)?;
    scene.draw(&mut canvas);
    caption.draw(&mut canvas);
    let mut run = None;
    // Most pixels repeat their neighbour, which saves looking them up.
    let index_of = |colour| match run {
        Some((previous, index)) if previous == colour => index,
        _ => run.insert((colour, palette.index_of(colour))).1,
    };
    let mut frame = Frame {
        left: area.left,
        top: area.top,
        width: area.width(),
        height: area.height(),
        dispose: DisposalMethod::Keep,
        buffer: canvas.colours().map(index_of).collect(),
        ..Frame::default()
    };
    frame.make_lzw_pre_encoded();
    Ok(frame)
}
