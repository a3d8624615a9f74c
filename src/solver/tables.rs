use std::sync::{Mutex, OnceLock, PoisonError};

use super::Table;
use crate::rules::RuleSet;

/// A table for each rule set, each built when it is first needed.
#[derive(Debug, Default)]
pub struct Tables {
    tables: [OnceLock<Table>; RuleSet::EVERY.len()],
    /// Locks that allow one normal and one misère build at a time. A build uses every core, so more would only add to
    /// peak memory. Misère builds have their own lock because they take longer.
    building: [Mutex<()>; 2],
}

impl Tables {
    /// The tables of this process.
    pub fn shared() -> &'static Self {
        static SHARED: OnceLock<Tables> = OnceLock::new();
        SHARED.get_or_init(Self::default)
    }

    /// The table, if it has been built. This never waits for a build.
    pub fn ready(&self, rules: RuleSet) -> Option<&Table> {
        self.tables[rules as usize].get()
    }

    /// The table, after building it or waiting for it if need be. Keep this off the async threads.
    pub fn get_blocking(&self, rules: RuleSet) -> &Table {
        self.tables[rules as usize].get_or_init(|| {
            let _turn = self.building[usize::from(rules.is_misere())].lock().unwrap_or_else(PoisonError::into_inner);
            Table::solve(rules)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_table_is_built_once_and_only_when_asked_for() {
        let tables = Tables::default();
        assert!(tables.ready(RuleSet::Classic).is_none());
        let (first, second) = std::thread::scope(|scope| {
            let other = scope.spawn(|| tables.get_blocking(RuleSet::Classic));
            (tables.get_blocking(RuleSet::Classic), other.join().unwrap())
        });
        assert!(std::ptr::eq(first, second));
        assert_eq!(tables.ready(RuleSet::Classic).map(Table::rules), Some(RuleSet::Classic));
        assert!(tables.ready(RuleSet::Convoy).is_none());
    }
}
