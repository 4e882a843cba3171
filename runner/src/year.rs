//! What the workspace around the current folder says of itself.

use std::{fs, ops::RangeInclusive, path::Path};

use aoc_common::harness::workspace;

use crate::failure::{Failure, tell};

pub(crate) const YEARS: RangeInclusive<i64> = 2015..=2099;

/// The year in its manifest, or else in its folder's name.
pub(crate) fn current() -> Option<u16> {
    let top = workspace()?.join(".").canonicalize().ok()?;
    let stated = |line: &str| toml_code(line).strip_prefix("year=")?.parse().ok();
    fs::read_to_string(top.join("Cargo.toml")).ok()?.lines().find_map(stated).or(in_name(&top))
}

/// The year in a name such as `aoc-2024`.
pub(crate) fn in_name(folder: &Path) -> Option<u16> {
    let name = folder.file_name()?.to_string_lossy();
    let mut numbers = name.split(|c: char| !c.is_ascii_digit()).flat_map(str::parse::<u16>);
    numbers.find(|&year| YEARS.contains(&year.into()))
}

/// A line of a manifest, without its spaces and its comment.
pub(crate) fn toml_code(line: &str) -> String {
    line.chars().take_while(|&c| c != '#').filter(|c| !c.is_whitespace()).collect()
}

/// Whether a workspace is a checkout of this repository, and not a year that `init` made.
pub(crate) fn is_checkout(top: &Path) -> bool {
    top.join("aoc-common/Cargo.toml").is_file()
}

/// Keeps the runner that has our days from being taken for that of the year that it is run in.
/// `reads_data` says whether the call would look for its input in that year.
pub(crate) fn check_runner(reads_data: bool) -> Result<(), Failure> {
    let is_year = |top: &Path| !is_checkout(top) && top.join("runner/src/days.rs").is_file();
    if !cfg!(feature = "days") || !workspace().is_some_and(|top| is_year(&top)) {
        return Ok(());
    }
    let message = "this runner has its own days of 2022, and not this workspace's";
    let help = "for those, write `cargo run --` in place of `runner`";
    if reads_data && current() != Some(2022) {
        return Err(Failure::usage(message).help(help));
    }
    tell(&format!("note: {message}; {help}"));
    Ok(())
}
