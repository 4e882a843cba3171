//! `runner generate`, `explain` and `trace`: the commands that pass a day's own text on.

use std::io::{self, BufWriter, Write};
use std::path::Path;

use aoc_common::Part;
use aoc_common::log::Verdict;

use super::opened::Opened;
use crate::cli::call::Job;
use crate::failure::{Failure, Status};
use crate::input::Input;
use crate::output::results::print;

pub(super) fn generate(job: &Job) -> Result<Status, Failure> {
    let text =
        (job.day.generate)(&job.questions.settings).map_err(|error| match &job.option_file {
            Some(file) => file.failure(error),
            None => error.into(),
        })?;
    io::stdout().write_all(text.as_bytes())?;
    Ok(Status::Fine)
}

pub(super) fn explain(mut opened: Opened) -> Result<Status, Failure> {
    let mut text =
        format!("{} ({})\n\n", opened.heading.title(), opened.heading.label()).into_bytes();
    opened
        .puzzle
        .explain(&opened.settings, &mut text)
        .map_err(|error| opened.input.failure(error))?;
    print(&String::from_utf8_lossy(&text))?;
    Ok(Status::Fine)
}

/// A trace can be endless, so a closed pipe ends it.
pub(super) fn trace(mut opened: Opened, verbose: bool) -> Result<Status, Failure> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout());
    let (part, settings) = (opened.job.part, &opened.settings);
    let traced = opened.puzzle.trace(part.unwrap_or(Part::One), settings, verbose, &mut out);
    traced.map_err(|error| opened.input.failure(error))?;
    out.flush()?;
    Ok(Status::Fine)
}

pub(super) fn compare(mut opened: Opened, log: &Path) -> Result<Status, Failure> {
    let (part, settings, mut report) = (opened.job.part, &opened.settings, Vec::new());
    let verdict =
        opened.puzzle.check_log(part, settings, Input::open(log)?.raw.text(), &mut report);
    let verdict = verdict.map_err(|error| opened.input.failure(error))?;
    print(&String::from_utf8_lossy(&report))?;
    Ok(if verdict == Verdict::Agrees { Status::Fine } else { Status::Failed })
}
