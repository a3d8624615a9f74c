//! People: their profiles, ratings and names, and who is kept away from whom.

pub mod exclusion;
mod experience;
mod person;
mod rating;
pub mod stranger;
mod wrong_codes;

pub use exclusion::{Excluded, Exclusion, Keeper, LONGEST_LIST, List};
pub use experience::Experience;
pub use person::{Person, Profile};
pub use rating::{Rating, Score};
pub use wrong_codes::WrongCodes;
