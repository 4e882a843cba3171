//! `runner generate`, `explain` and `trace`: the commands that pass a day's own text on.

use std::io::Write;

use aoc_common::Part;
use aoc_common::log::Verdict;

use crate::cli::Call;
use crate::failure::{Failure, Status};
use crate::input::{Input, Puzzle};

pub(crate) fn generate(call: &Call, out: &mut dyn Write) -> Result<Status, Failure> {
    let day = call.named_day()?;
    if !call.files.is_empty() {
        return Err(Failure::usage(
            "generate takes no FILE; it prints the input, so redirect it with >",
        ));
    }
    let settings = call.settings(day)?;
    let text = (day.generate)(&settings).map_err(|error| match call.file_option(day) {
        Some((setting, file)) => Failure::about(
            &file.to_string_lossy(),
            settings.text(setting).unwrap_or_default(),
            error,
        ),
        None => error.into(),
    })?;
    out.write_all(text.as_bytes())?;
    Ok(Status::Fine)
}

pub(crate) fn explain(call: &Call, out: &mut dyn Write) -> Result<Status, Failure> {
    let day = call.named_day()?;
    let settings = call.settings(day)?;
    let mut puzzle = Puzzle::load(call)?;
    let mut working = Vec::new();
    puzzle
        .solution
        .explain(&settings, &mut working)
        .map_err(|error| Failure::about(&puzzle.name, "", error))?;
    writeln!(out, "Day {}: {} ({})\n", day.about.day, day.about.title, puzzle.label())?;
    out.write_all(&working)?;
    Ok(Status::Fine)
}

pub(crate) fn trace(call: &Call, out: &mut dyn Write) -> Result<Status, Failure> {
    let settings = call.settings(call.named_day()?)?;
    let part = call.part.unwrap_or(Part::One);
    let Puzzle { name, mut solution } = Puzzle::load(call)?;

    let Some(log) = call.path("against") else {
        solution
            .trace(part, &settings, call.flag("verbose"), out)
            .map_err(|error| Failure::about(&name, "", error))?;
        return Ok(Status::Fine);
    };
    let log = Input::open(log)?;
    match solution.check_log(call.part, &settings, &log.saved.text(), out)? {
        Verdict::Agrees => Ok(Status::Fine),
        Verdict::Differs | Verdict::Unreadable => Ok(Status::Failed),
    }
}
