//! The arguments of `check`.

use std::path::{Component, PathBuf};
use std::time::Duration;

use aoc_common::check::Pointer;
use clap::ArgMatches;

use super::call::{Solver, Suspect};
use crate::failure::Failure;

const LONGEST_TIMEOUT: f64 = 86_400.0;

pub(super) fn read(matches: &ArgMatches) -> Result<Suspect, Failure> {
    let text = |name| matches.get_one::<String>(name);
    if let Some(answer) = text("answer") {
        return Ok(Suspect::Answer(answer.clone()));
    }
    let seconds = text("timeout").map_or(Some(10.0), |text| text.parse().ok());
    let seconds = seconds.filter(|seconds| (0.001..=LONGEST_TIMEOUT).contains(seconds));
    let seconds = seconds.ok_or_else(|| {
        Failure::usage(format!("--timeout takes 0.001 to {LONGEST_TIMEOUT} seconds"))
    })?;

    let input_name = matches.get_one::<PathBuf>("as").cloned();
    let is_relative = |name: &PathBuf| {
        // It may climb out of its folder first, but must then only go down.
        let mut parts = name
            .components()
            .skip_while(|part| matches!(part, Component::CurDir | Component::ParentDir));
        name.file_name().is_some() && parts.all(|part| matches!(part, Component::Normal(_)))
    };
    if !input_name.iter().all(is_relative) {
        return Err(Failure::usage(
            "--as takes a relative path to a file, such as input.txt or ../data/22.txt",
        ));
    }
    let pointer =
        |text: &String| text.parse().map_or_else(|_| Pointer::After(text.clone()), Pointer::Line);
    Ok(Suspect::Solver(Solver {
        command: matches.get_many("COMMAND").into_iter().flatten().cloned().collect(),
        input_name,
        timeout: Duration::from_secs_f64(seconds),
        answer_line: text("answer-line").map(pointer),
        keep: matches.get_one("keep").cloned(),
    }))
}
