//! Pictures of the board, with no words that would need translating. Drawing blocks: keep it off the async threads.

mod board;
mod canvas;
mod caption;
mod coordinates;
mod dominoes;
mod film;
mod layout;
mod palette;
mod replay;
mod scene;

pub use caption::Caption;
pub use dominoes::dominoes_png;
pub use replay::replay_gif;

/// For the benchmark's baseline.
#[cfg(feature = "internals")]
pub mod parts {
    pub use super::{
        canvas::Canvas,
        layout::{Area, SIZE},
        palette::Palette,
        replay::{Pace, ease},
        scene::Scene,
    };
}

use crate::rules::Square;

#[derive(Debug, thiserror::Error)]
pub enum PictureError {
    #[error("{0} is a white square, so the others do not pair into dominoes")]
    WhiteHole(Square),
    #[error("the area to draw is empty")]
    EmptyArea,
    #[error("cannot encode the GIF")]
    Gif(#[from] gif::EncodingError),
    #[error("cannot encode the PNG")]
    Png(#[source] Box<dyn std::error::Error + Send + Sync>),
}
