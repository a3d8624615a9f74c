//! The line above a replay's board: the bot's name and the result, so that the picture makes sense when forwarded.

use noto_sans_mono_bitmap::{FontWeight, RasterHeight, get_raster, get_raster_width};
use tiny_skia::Point;

use super::{canvas::Canvas, layout::Area, palette};
use crate::{domain::games::RunningScore, rules::Side};

const WEIGHT: FontWeight = FontWeight::Bold;
const HEIGHT: RasterHeight = RasterHeight::Size20;
const LETTER: u16 = get_raster_width(WEIGHT, HEIGHT) as u16;
/// The room that a counter takes beside the score.
const COUNTER: u16 = 20;
const LONGEST_NAME: usize = 33;

#[derive(Clone, Debug)]
pub struct Caption {
    name: String,
    /// `None` for a game that had no result.
    score: Option<RunningScore>,
}

impl Caption {
    /// The font has only Latin letters, so a bot with a name in others goes by the game's.
    pub fn new(bot: Option<&str>, score: Option<RunningScore>) -> Self {
        let can_be_written = |name: &&str| name.chars().all(|c| get_raster(c, WEIGHT, HEIGHT).is_some());
        Self { name: bot.filter(can_be_written).unwrap_or("Lewthwaite").chars().take(LONGEST_NAME).collect(), score }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        if !canvas.shows(Area::CAPTION) {
            return;
        }
        write(canvas, &self.name, Area::CAPTION.left);
        let Some(score) = self.score else { return };
        let points = Side::ALL.map(|side| ["0", "½", "1"][score.of(side).min(2)]).join("-");
        let left = Area::CAPTION.right - COUNTER - 3 * LETTER;
        write(canvas, &points, left);
        for (colour, x) in [(palette::WHITE, left - COUNTER / 2), (palette::BLACK, Area::CAPTION.right - COUNTER / 2)] {
            let centre = Point::from_xy(x.into(), Area::CAPTION.centre().y);
            canvas.disc(centre, 7.5, palette::LABEL);
            canvas.disc(centre, 6.5, colour);
        }
    }
}

fn write(canvas: &mut Canvas, text: &str, left: u16) {
    for (letter, left) in
        text.chars().filter_map(|c| get_raster(c, WEIGHT, HEIGHT)).zip((left..).step_by(LETTER.into()))
    {
        for (row, y) in letter.rows().zip(Area::CAPTION.top..) {
            row.iter().zip(left..).for_each(|(&strength, x)| canvas.dot((x, y), palette::LABEL, strength));
        }
    }
}
