use std::{fmt, str::FromStr};

/// What may slide towards the hole in one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[non_exhaustive]
pub enum RuleSet {
    /// One counter of your colour next to the hole.
    Classic,
    /// One to four adjoining counters in line with the hole, all of your colour.
    Convoy,
    /// As `Convoy`, but only the two end counters must be yours.
    Sandwich,
}

/// The text is not the name of a rule set.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the rule sets are classic, convoy and sandwich")]
#[non_exhaustive]
pub struct ParseRuleSetError;

impl RuleSet {
    pub(crate) const ALL: [Self; 3] = [Self::Classic, Self::Convoy, Self::Sandwich];

    /// Every rule set, the simplest first.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Self::ALL.into_iter()
    }

    /// `classic`, `convoy` or `sandwich`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Convoy => "convoy",
            Self::Sandwich => "sandwich",
        }
    }
}

impl fmt::Display for RuleSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for RuleSet {
    type Err = ParseRuleSetError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        Self::all().find(|rules| rules.name().eq_ignore_ascii_case(text)).ok_or(ParseRuleSetError)
    }
}
