use aoc_common::Error;
use aoc_common::harness::{Timed, attempt};
use aoc_common::setting::Settings;

use crate::cli::call::{Job, Target};
use crate::day::{Day, Puzzle};
use crate::failure::Failure;
use crate::input::{Case, Input};
use crate::output::results::Heading;

/// The parsed input of a command that takes just one.
pub(super) struct Opened<'a> {
    pub(super) job: Job<'a>,
    pub(super) input: Input,
    /// The job's options, with any that its example needs.
    pub(super) settings: Settings,
    pub(super) heading: Heading<'a>,
    pub(super) puzzle: Puzzle,
}

impl<'a> Opened<'a> {
    pub(super) fn new(Target { job, source }: Target<'a>, days: &[Day]) -> Result<Self, Failure> {
        source.note_examples([job.day]);
        let case = source.open(job.day, &job.questions)?.remove(0);
        let Parsed { heading, puzzle } = parse(job.day, &case, days)?;
        Ok(Self { job, input: case.input, settings: case.questions.settings, heading, puzzle })
    }
}

pub(super) struct Parsed<'a> {
    pub(super) heading: Heading<'a>,
    pub(super) puzzle: Puzzle,
}

pub(super) fn parse<'a>(
    day: &'a Day,
    Case { input, questions }: &Case,
    days: &[Day],
) -> Result<Parsed<'a>, Failure> {
    let text = input.raw.text();
    let Timed { result, time } = attempt(|| Ok((day.parse)(text, &questions.settings)?));
    let puzzle = result.map_err(|error| match error {
        Error::Input(error) => input.refused(day, days, error),
        other => input.failure(other),
    })?;
    Ok(Parsed {
        heading: Heading { day, input: input.name.clone(), size: puzzle.size(), parse: time },
        puzzle,
    })
}
