use std::time::{Duration, Instant};

use aoc_common::Error;

use crate::cli::call::{Job, Target};
use crate::day::{Day, Puzzle};
use crate::failure::Failure;
use crate::input::Input;
use crate::output::results::Heading;

/// The parsed input of a command that takes just one.
pub(super) struct Opened<'a> {
    pub(super) job: Job<'a>,
    pub(super) heading: Heading<'a>,
    pub(super) puzzle: Puzzle,
    pub(super) input: Input,
}

impl<'a> Opened<'a> {
    pub(super) fn new(Target { job, source }: Target<'a>, days: &[Day]) -> Result<Self, Failure> {
        let input = source.open(job.day)?;
        let (heading, puzzle) = parse(&job, &input, days)?;
        Ok(Self { job, heading, puzzle, input })
    }

    pub(super) fn failure(&self, error: Error) -> Failure {
        Failure::about(&self.input.name, &self.input.raw.text(), error)
    }
}

pub(super) fn parse<'a>(
    job: &Job<'a>,
    input: &Input,
    days: &[Day],
) -> Result<(Heading<'a>, Puzzle), Failure> {
    let text = input.raw.text();
    let (puzzle, parse) = timed(|| (job.day.parse)(&text, &job.settings));
    let puzzle = puzzle.map_err(|error| input.refused(job.day, days, error))?;
    Ok((Heading { day: job.day, input: input.name.clone(), size: puzzle.size(), parse }, puzzle))
}

pub(super) fn timed<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = Instant::now();
    (work(), start.elapsed())
}
