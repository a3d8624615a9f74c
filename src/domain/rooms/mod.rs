//! What a chat has chosen for itself.

mod preferences;

pub use preferences::{Confinement, Controls, Preferences, Theme};
