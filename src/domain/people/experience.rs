use crate::rules::RuleSet;

/// The rule sets in which someone has finished a game or solved a puzzle. Boards explain only the others.
///
/// It is stored as a bit for each rule set, in the order of [`RuleSet::EVERY`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Experience(pub i64);

impl Experience {
    pub fn of(rules: RuleSet) -> Self {
        Self(1 << rules as u8)
    }

    pub fn includes(self, rules: RuleSet) -> bool {
        self.0 & Self::of(rules).0 != 0
    }

    pub fn is_none(self) -> bool {
        self.0 == 0
    }
}
