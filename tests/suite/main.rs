//! One test binary, since each links both clients. Unit tests sit beside the code.

mod command_line;
mod conversations;
mod formats;
mod fuzz;
mod languages;
mod releases;
mod rules;
mod shape;
mod simulation;
#[path = "../support/mod.rs"]
mod support;
mod wire;

use proptest::test_runner::{Config, RngSeed};

/// Seeded, and with `PROPTEST_CASES` as long as one likes.
fn seeded(cases: u32) -> Config {
    let cases = if std::env::var_os("PROPTEST_CASES").is_some() { Config::default().cases } else { cases };
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}
