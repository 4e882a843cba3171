//! Solves, times, traces and draws the days in `days.rs`. It holds no puzzle's logic.

mod cli;
mod commands;
mod day;
mod days;
mod failure;
mod files;
mod input;
mod interrupt;
mod output;

use std::process::ExitCode;

use day::Day;

fn main() -> ExitCode {
    let mut days: Vec<Day> = days::TABLE.iter().map(|row| row()).collect();
    days.sort_by_key(|day| day.about.day);
    let outcome = cli::parse(&days).and_then(|call| commands::run(call, &days));
    outcome.unwrap_or_else(|failure| failure.report()).into()
}
