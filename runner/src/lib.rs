//! Solves, times, checks, traces and draws Advent of Code days. It holds no puzzle's logic.
//!
//! A year's `main` hands [`run`] a table with a row for each [`Day`]. `runner init` writes one.
//!
//! ```no_run
//! fn main() -> std::process::ExitCode {
//!     runner::run(&[/* day01_example::day */])
//! }
//! ```

// What only a command that is left out needs is left to the compiler to drop.
#![cfg_attr(not(feature = "tools"), allow(dead_code, unused_imports))]

mod cli;
mod commands;
mod failure;
mod files;
mod interrupt;
mod output;
mod year;

use std::process::ExitCode;

pub use aoc_common::Day;

/// Does what the command line asks, with these days.
pub fn run(table: &[fn() -> Day]) -> ExitCode {
    let mut days: Vec<Day> = table.iter().map(|row| row()).collect();
    days.sort_by_key(|day| day.about.day);
    let outcome = cli::parse(&days).and_then(|call| commands::run(call, &days));
    outcome.unwrap_or_else(|failure| failure.report()).into()
}
