use std::{fmt, str::FromStr};

/// What may slide towards the hole in one move, and who wins once a side cannot move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum RuleSet {
    /// One counter of your colour next to the hole.
    Classic,
    /// One to four adjoining counters in line with the hole, all of your colour.
    Convoy,
    /// As `Convoy`, but only the two end counters must be yours.
    Sandwich,
    /// As `Classic`, but the side that cannot move wins.
    ClassicMisere,
    /// As `Convoy`, but the side that cannot move wins.
    ConvoyMisere,
    /// As `Sandwich`, but the side that cannot move wins.
    SandwichMisere,
}

/// The text is not the name of a rule set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the rule sets are classic, convoy and sandwich, and classic-misere, convoy-misere and sandwich-misere")]
#[non_exhaustive]
pub struct ParseRuleSetError;

/// The half of a rule set that says what may slide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sliding {
    Classic,
    Convoy,
    Sandwich,
}

impl RuleSet {
    pub(crate) const NORMAL: [Self; 3] = [Self::Classic, Self::Convoy, Self::Sandwich];
    /// Every rule set. Buttons carry a rule set as its index here, so the order must not change.
    pub(crate) const EVERY: [Self; 6] =
        [Self::Classic, Self::Convoy, Self::Sandwich, Self::ClassicMisere, Self::ConvoyMisere, Self::SandwichMisere];

    /// The three rule sets in which the side that cannot move loses, the simplest first.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Self::NORMAL.into_iter()
    }

    /// All six rule sets: the three of [`Self::all`], then the same three in misère.
    pub fn all_with_misere() -> impl Iterator<Item = Self> + Clone {
        Self::EVERY.into_iter()
    }

    /// Whether the side that cannot move wins.
    pub const fn is_misere(self) -> bool {
        matches!(self, Self::ClassicMisere | Self::ConvoyMisere | Self::SandwichMisere)
    }

    /// `classic`, `convoy` or `sandwich`, and in misère with `-misere` after it.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Convoy => "convoy",
            Self::Sandwich => "sandwich",
            Self::ClassicMisere => "classic-misere",
            Self::ConvoyMisere => "convoy-misere",
            Self::SandwichMisere => "sandwich-misere",
        }
    }

    pub(crate) const fn sliding(self) -> Sliding {
        match self {
            Self::Classic | Self::ClassicMisere => Sliding::Classic,
            Self::Convoy | Self::ConvoyMisere => Sliding::Convoy,
            Self::Sandwich | Self::SandwichMisere => Sliding::Sandwich,
        }
    }

    /// The rule set with the same slides, in which the side that cannot move loses.
    pub(crate) const fn normal(self) -> Self {
        Self::NORMAL[self.sliding() as usize]
    }

    /// The rule set with the same slides, in which the side that cannot move wins.
    pub(crate) const fn misere(self) -> Self {
        Self::EVERY[Self::NORMAL.len() + self.sliding() as usize]
    }

    /// Whether any position is drawn. Where only one counter slides, no position can recur, so none is.
    pub(crate) fn has_draws(self) -> bool {
        self.sliding() != Sliding::Classic
    }
}

impl fmt::Display for RuleSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Accepts `misère` for `misere`, and reads that word alone as `convoy-misere`.
impl FromStr for RuleSet {
    type Err = ParseRuleSetError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.to_lowercase().replace("misère", "misere").as_str() {
            "misere" => Ok(Self::ConvoyMisere),
            name => Self::all_with_misere().find(|rules| rules.name() == name).ok_or(ParseRuleSetError),
        }
    }
}
