//! The plain way: every frame is drawn and compressed afresh, over the bounds of all that has changed in it.

use std::error::Error;

use gif::{DisposalMethod, Encoder, Frame, Repeat};
use lewthwaite::{
    internals::view::picture::parts::{Area, Canvas, Pace, Palette, SIZE, Scene, ease},
    rules::Game,
};

/// An index that the palette does not use.
const UNCHANGED: u8 = 127;

pub fn replay_gif(game: &Game) -> Result<Vec<u8>, Box<dyn Error>> {
    let (plies, Pace { steps, step_time, rest }) = (game.moves().len(), Pace::of(game.moves()));
    let (mut film, mut scene) = (Film::new()?, Scene::still(game.start()));
    film.show(&scene, &[Area::WHOLE], 100)?;
    for (ply, (&slide, &position)) in game.moves().iter().zip(&game.positions()[1..]).enumerate() {
        let old_mark = scene.track();
        scene = Scene { position, last_move: Some(slide), progress: (ply + 1) as f32 / plies as f32, ..scene };
        for step in 1..=steps {
            scene.remaining = 1.0 - ease(f32::from(step) / f32::from(steps));
            let areas = [scene.track(), old_mark, Area::PROGRESS];
            film.show(&scene, &areas[..if step == 1 { 3 } else { 1 }], if step == steps { rest } else { step_time })?;
        }
    }
    film.show(&scene, &[Area::BOARD], 350)?;
    film.finish()
}

struct Film {
    encoder: Encoder<Vec<u8>>,
    palette: Palette,
    /// What the viewer sees after the frames so far.
    shown: Vec<u8>,
    /// The next frame, `UNCHANGED` wherever it has not been repainted.
    next: Vec<u8>,
}

impl Film {
    fn new() -> Result<Self, Box<dyn Error>> {
        let palette = Palette::default();
        let mut encoder = Encoder::new(Vec::new(), SIZE, SIZE, palette.bytes())?;
        encoder.set_repeat(Repeat::Infinite)?;
        let blank = vec![UNCHANGED; usize::from(SIZE).pow(2)];
        Ok(Self { encoder, palette, shown: blank.clone(), next: blank })
    }

    /// Adds a frame. The scene must differ from the last one only within those areas.
    fn show(&mut self, scene: &Scene, areas: &[Area], centiseconds: u16) -> Result<(), Box<dyn Error>> {
        let mut changed = Vec::new();
        for &area in areas {
            changed.extend(self.repaint(scene, area)?);
        }
        // A frame that changes nothing still has to take its time.
        let bounds = changed.into_iter().reduce(Area::union).unwrap_or(pixel(0, 0));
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

    fn finish(self) -> Result<Vec<u8>, Box<dyn Error>> {
        Ok(self.encoder.into_inner()?)
    }

    /// Returns the bounds of the pixels that changed.
    fn repaint(&mut self, scene: &Scene, area: Area) -> Result<Option<Area>, Box<dyn Error>> {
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
                bounds = Some(bounds.map_or(pixel(x, y), |bounds| bounds.union(pixel(x, y))));
            }
        }
        Ok(bounds)
    }
}

fn offset(x: u16, y: u16) -> usize {
    usize::from(y) * usize::from(SIZE) + usize::from(x)
}

fn pixel(x: u16, y: u16) -> Area {
    Area { left: x, top: y, right: x + 1, bottom: y + 1 }
}
