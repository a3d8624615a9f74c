use std::fmt;

use crate::domain::ids::LinkKey;

/// A shared review's key, and the ply that it opens at. Its text form can also be typed after `/review`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SharedReview(pub LinkKey, pub u8);

impl SharedReview {
    /// Keys are below this, so that they fit on a button.
    pub const KEYS: i64 = 1 << 52;

    pub fn read(text: &str) -> Option<Self> {
        let (key, ply) = text.split_once('-')?;
        Some(Self(LinkKey(i64::from_str_radix(key, 16).ok()?), ply.parse().ok()?))
    }
}

impl fmt::Display for SharedReview {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:x}-{}", self.0.0, self.1)
    }
}
