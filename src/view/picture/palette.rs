use std::collections::HashMap;

pub type Rgb = [u8; 3];

// Tiles are a middle tone, so that both sides' counters stand out from them.
pub const FRAME: Rgb = [0x1E, 0x47, 0x54];
pub const WELL: Rgb = [0x12, 0x2E, 0x38];
pub const LABEL: Rgb = [0xA9, 0xCF, 0xD2];
pub const TILE: Rgb = [0x5E, 0xA3, 0xA8];
pub const TILE_SHADE: Rgb = [0x43, 0x82, 0x8A];
pub const HOLE: Rgb = [0xFF, 0x96, 0x1F];
pub const HOLE_SHADE: Rgb = [0xD4, 0x6A, 0x0C];
pub const WHITE: Rgb = [0xFD, 0xFA, 0xF2];
pub const WHITE_SHADE: Rgb = [0xD8, 0xCF, 0xBC];
pub const BLACK: Rgb = [0x2B, 0x2F, 0x3B];
pub const BLACK_SHADE: Rgb = [0x12, 0x14, 0x1B];
pub const BLACK_SHINE: Rgb = [0x4A, 0x51, 0x63];
pub const GOLD: Rgb = [0xFF, 0xD5, 0x5C];
pub const GOLD_SHADE: Rgb = [0xD9, 0xA5, 0x2E];
pub const RED: Rgb = [0xC9, 0x1F, 0x2E];

/// Colours that meet in the picture, and so need blends for a smooth edge.
const EDGES: [(Rgb, Rgb); 30] = [
    (FRAME, WELL),
    (FRAME, LABEL),
    (WELL, LABEL),
    (WELL, TILE),
    (WELL, TILE_SHADE),
    (WELL, HOLE),
    (WELL, HOLE_SHADE),
    (WELL, GOLD),
    (WELL, GOLD_SHADE),
    (TILE, TILE_SHADE),
    (TILE, WHITE),
    (TILE, BLACK),
    (TILE, GOLD),
    (TILE_SHADE, WHITE_SHADE),
    (TILE_SHADE, BLACK_SHADE),
    (HOLE, HOLE_SHADE),
    (WHITE, WHITE_SHADE),
    (WHITE, HOLE_SHADE),
    (BLACK, BLACK_SHADE),
    (BLACK, BLACK_SHINE),
    (BLACK, HOLE),
    (GOLD, GOLD_SHADE),
    (GOLD, WHITE),
    (GOLD, BLACK),
    (GOLD_SHADE, WHITE_SHADE),
    (GOLD_SHADE, BLACK_SHADE),
    (RED, HOLE),
    (RED, WHITE),
    (RED, BLACK),
    (HOLE, WHITE),
];
/// More steps look no smoother, and compress worse.
const BLEND_STEPS: u16 = 4;

/// Maps a colour to the index of the nearest one in the GIF's palette.
pub struct Palette {
    colours: Vec<Rgb>,
    nearest: HashMap<Rgb, u8>,
}

impl Default for Palette {
    fn default() -> Self {
        let mut colours: Vec<Rgb> =
            EDGES.iter().flat_map(|&(from, to)| (0..=BLEND_STEPS).map(move |step| blend(from, to, step))).collect();
        colours.sort_unstable();
        colours.dedup();
        Self { colours, nearest: HashMap::new() }
    }
}

impl Palette {
    pub fn bytes(&self) -> &[u8] {
        self.colours.as_flattened()
    }

    pub fn index_of(&mut self, colour: Rgb) -> u8 {
        *self.nearest.entry(colour).or_insert_with(|| {
            let indexed = (0..=u8::MAX).zip(&self.colours);
            indexed.min_by_key(|&(_, &known)| distance(known, colour)).map_or(0, |(index, _)| index)
        })
    }
}

fn blend(from: Rgb, to: Rgb, step: u16) -> Rgb {
    [0, 1, 2].map(|i| ((u16::from(from[i]) * (BLEND_STEPS - step) + u16::from(to[i]) * step) / BLEND_STEPS) as u8)
}

fn distance(one: Rgb, other: Rgb) -> u32 {
    one.into_iter().zip(other).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum()
}
