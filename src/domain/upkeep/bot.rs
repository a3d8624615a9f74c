use std::fmt;

use crate::domain::ids::AccountId;

/// The account that a token belongs to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bot {
    pub account: AccountId,
    pub name: String,
}

impl fmt::Display for Bot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} (id {})", self.name.escape_debug(), self.account)
    }
}
