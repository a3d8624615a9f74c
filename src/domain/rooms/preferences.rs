use serde::{Deserialize, Serialize};

use crate::{
    domain::time::{Clock, Zone},
    rules::{RuleSet, Start},
};

/// What a space's admins have chosen. `None` leaves each command its own default.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Preferences {
    pub language: Option<String>,
    pub theme: Theme,
    pub controls: Controls,
    pub rules: Option<RuleSet>,
    pub start: Option<Start>,
    pub clock: Option<Clock>,
    pub zone: Option<Zone>,
    /// Whether games against the computer, statistics and leaderboards are private.
    pub is_quiet: bool,
    pub is_together_off: bool,
}

/// Which of its rooms a space confines the bot to, as seen from one of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Confinement {
    None,
    Here,
    Elsewhere,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Controls {
    /// The board is 25 buttons.
    #[default]
    Tap,
    /// The board is in the text, with a button for each move.
    Arrows,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theme {
    #[default]
    Moon,
    Beach,
    Fruit,
    Shapes,
    Text,
}

impl Theme {
    pub const ALL: [Self; 5] = [Self::Moon, Self::Beach, Self::Fruit, Self::Shapes, Self::Text];

    pub fn name(self) -> &'static str {
        match self {
            Self::Moon => "moon",
            Self::Beach => "beach",
            Self::Fruit => "fruit",
            Self::Shapes => "shapes",
            Self::Text => "text",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|theme| theme.name() == name)
    }
}
