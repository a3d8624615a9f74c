mod preferences;

pub use preferences::{Confinement, Controls, Preferences, Theme};
