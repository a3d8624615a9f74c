//! The code with which someone in another chat accepts an invitation.

use std::{fmt, str::FromStr};

use rand::Rng;

const LENGTH: usize = 8;
/// Leaves out the characters that are mistaken for each other. It gives over 800 billion codes.
const ALPHABET: &[u8] = b"23456789ABCDEFGHJKMNPQRSTUVWXYZ";

/// Always in upper case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Code([u8; LENGTH]);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a code is {LENGTH} letters and digits")]
pub struct ParseCodeError;

impl Code {
    /// A random code, with at least one digit and one letter so that it cannot be a word or a number.
    pub fn draw(random: &mut impl Rng) -> Self {
        loop {
            let code = Self([(); LENGTH].map(|()| ALPHABET[random.random_range(0..ALPHABET.len())]));
            if code.could_be_drawn() {
                return code;
            }
        }
    }

    /// Finds a code after `/accept` in a pasted invitation, or as the whole text.
    pub fn find_in(text: &str) -> Option<Self> {
        let word = text.split_once("/accept ").map_or(Some(text.trim()), |(_, rest)| rest.split_whitespace().next());
        word?.parse().ok().filter(|code: &Self| code.could_be_drawn())
    }

    fn could_be_drawn(self) -> bool {
        self.0.iter().any(u8::is_ascii_digit)
            && self.0.iter().any(u8::is_ascii_alphabetic)
            && self.0.iter().all(|c| ALPHABET.contains(c))
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&String::from_utf8_lossy(&self.0))
    }
}

impl FromStr for Code {
    type Err = ParseCodeError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let bytes = <[u8; LENGTH]>::try_from(text.as_bytes()).map_err(|_| ParseCodeError)?;
        let is_valid = bytes.iter().all(u8::is_ascii_alphanumeric);
        is_valid.then(|| Self(bytes.map(|c| c.to_ascii_uppercase()))).ok_or(ParseCodeError)
    }
}
