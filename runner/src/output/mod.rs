//! What the commands find, and how it reaches standard output: for people, or as JSON.

mod findings;
mod human;
mod json;

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use aoc_common::check::Report;
use aoc_common::harness::{Mark, Solving, printable};
use aoc_common::{About, Answer, Part};

use crate::cli::call::{Format, Job};
use crate::failure::Failure;

/// `jobs` are those whose answers will be written. Several make one table.
pub(crate) fn writer(format: Format, jobs: &[Job]) -> Box<dyn Writer> {
    match format {
        Format::Json => Box::new(json::Json),
        _ => Box::new(human::Human::new(format == Format::Quiet, jobs)),
    }
}

/// An input of a day.
pub(crate) struct Heading {
    pub(crate) about: About,
    pub(crate) input: String,
    /// How much was read, if the day tells.
    pub(crate) size: Option<String>,
    /// The time that parsing took, unless it failed.
    pub(crate) parse: Option<Duration>,
}

impl Heading {
    pub(crate) fn of(Solving { day, case, puzzle, parse_time, .. }: &Solving) -> Self {
        let (input, parse) = (case.input.name.clone(), Some(*parse_time));
        Self { about: day.about, input, size: puzzle.size(), parse }
    }

    pub(crate) fn title(&self) -> String {
        format!("Day {}: {}", self.about.day, self.about.title)
    }

    /// The input's name and size.
    pub(crate) fn label(&self) -> String {
        let size = self.size.as_ref().map(|size| format!(": {size}")).unwrap_or_default();
        printable(&format!("{}{size}", self.input))
    }
}

/// One answer, or why there is none.
pub(crate) struct AnswerRow<'a> {
    pub(crate) part: Option<Part>,
    /// The part, or the day's own question.
    pub(crate) label: String,
    pub(crate) answer: Result<&'a Answer, &'a Failure>,
    /// Whether it is only a part that is not solved yet.
    pub(crate) is_unwritten: bool,
    /// How it compares with the answer that was expected.
    pub(crate) mark: Option<Mark>,
    pub(crate) time: Duration,
}

/// The time per input of one stage, over the rounds.
pub(crate) struct Stage {
    pub(crate) name: String,
    pub(crate) median: Duration,
    /// The 10th and 90th percentiles.
    pub(crate) spread: [Duration; 2],
}

pub(crate) struct Benchmark {
    pub(crate) about: About,
    pub(crate) inputs: usize,
    /// The name of the first of them.
    pub(crate) first: String,
    pub(crate) stages: Vec<Stage>,
    pub(crate) total: Stage,
}

pub(crate) struct Checked<'a> {
    pub(crate) heading: &'a Heading,
    pub(crate) part: Part,
    pub(crate) report: &'a Report,
    /// Where the report's inputs were saved.
    pub(crate) kept: &'a [PathBuf],
}

pub(crate) trait Writer {
    /// Called once an input is parsed.
    fn heading(&mut self, _: &Heading) -> io::Result<()> {
        Ok(())
    }
    fn row(&mut self, heading: &Heading, row: &AnswerRow) -> io::Result<()>;
    /// Called in place of those two for an input that could not be read or parsed.
    fn no_input(&mut self, _: &Heading, parts: &[Option<Part>], _: &Failure) -> io::Result<()>;
    fn benchmark(&mut self, benchmark: &Benchmark) -> io::Result<()>;
    fn checked(&mut self, checked: &Checked) -> io::Result<()>;
    fn finish(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Prints `text`. If the reader has closed the pipe, the work goes on to its true exit status.
pub(crate) fn print(text: &str) -> io::Result<()> {
    match io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}
