//! `lewthwaite solve`, as a whole process, against a plain solver; then the solver's parts and its memory.

mod baseline;
#[path = "../common/mod.rs"]
mod common;
mod neighbours;
#[path = "../../tests/support/mod.rs"]
mod support;

use std::{
    hint::black_box,
    process::{Command, ExitCode},
    time::Instant,
};

use lewthwaite::{
    internals::solver::{Machine, Table, Totals, Vectors},
    rules::RuleSet,
};

const RUNS: usize = 9;
const REQUIRED_RATIO: f64 = 20.0;
const REQUIRED_IN_MISERE: f64 = 50.0;

fn main() -> ExitCode {
    // This comes first, because the baseline would raise the peak.
    tokio::runtime::Runtime::new().expect("a runtime starts").block_on(neighbours::compare());
    if let Some(peak) = peak_megabytes() {
        println!("Peak memory of the bot with all six tables: {peak:.0} MB\n");
    }

    let mut exit = ExitCode::SUCCESS;
    println!("Whole process (median of {RUNS}) against the baseline (one run)");
    for rules in RuleSet::all_with_misere() {
        let began = Instant::now();
        let expected = baseline::solve(rules);
        let plain = 1e3 * began.elapsed().as_secs_f64();
        let tuned = median_milliseconds(|| assert_eq!(run_solve(rules), expected, "the solvers disagree on {rules}"));
        println!("{rules:<15} baseline {plain:>6.0} ms, solve {tuned:>4.0} ms, {:>4.0} times as fast", plain / tuned);
        let required = if rules.is_misere() { REQUIRED_IN_MISERE } else { REQUIRED_RATIO };
        if plain / tuned < required {
            eprintln!("{rules} is less than {required} times as fast as the baseline");
            exit = ExitCode::FAILURE;
        }
    }
    if let Some(peak) = peak_megabytes() {
        println!("Peak memory with the baseline as well: {peak:.0} MB");
    }

    println!("\nIn this process (median of {RUNS})");
    let mut thread_counts = vec![1, Machine::detect().threads];
    thread_counts.dedup();
    for vectors in Vectors::available() {
        for &threads in &thread_counts {
            print!("{:<8} threads: {threads:<3}", vectors.name());
            for rules in RuleSet::all_with_misere() {
                let solve = || drop(black_box(Table::solve_on(rules, Machine { threads, vectors }, |_| {})));
                print!("  {rules} {:>4.0} ms", median_milliseconds(solve));
            }
            println!();
        }
    }
    exit
}

fn median_milliseconds(work: impl Fn()) -> f64 {
    let mut times = [(); RUNS].map(|()| {
        let began = Instant::now();
        work();
        began.elapsed()
    });
    times.sort_unstable();
    1e3 * times[RUNS / 2].as_secs_f64()
}

fn run_solve(rules: RuleSet) -> Totals {
    let mut command = Command::new(env!("CARGO_BIN_EXE_lewthwaite"));
    let output = command.args(["solve", "--json", "--rules", rules.name()]).output().expect("the binary starts");
    let report: serde_json::Value = serde_json::from_slice(&output.stdout).expect("solve prints JSON");
    let [wins, losses, draws, stuck, longest] = ["wins", "losses", "draws", "stuck", "longest"]
        .map(|key| report[key].as_u64().expect("solve prints every total") as u32);
    Totals { wins, losses, draws, stuck, longest: longest as u16 }
}

/// The most that this process has held so far. Only Linux says.
fn peak_megabytes() -> Option<f64> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    let kibibytes = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.trim().strip_suffix(" kB"))?;
    Some(kibibytes.parse::<f64>().ok()? * 1024.0 / 1e6)
}
