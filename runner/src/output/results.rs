//! What the commands find, and what a writer must do with it.

use std::io::{self, Write};
use std::path::PathBuf;
use std::time::Duration;

use aoc_common::check::Report;
use aoc_common::harness::{Mark, printable};
use aoc_common::{Answer, Part};

use crate::day::Day;
use crate::failure::Failure;

/// An input of a day.
pub(crate) struct Heading<'a> {
    pub(crate) day: &'a Day,
    pub(crate) input: String,
    /// How much was read, if the day tells.
    pub(crate) size: Option<String>,
    pub(crate) parse: Duration,
}

impl Heading<'_> {
    pub(crate) fn title(&self) -> String {
        format!("Day {}: {}", self.day.about.day, self.day.about.title)
    }

    /// The input's name and size.
    pub(crate) fn label(&self) -> String {
        printable(
            &self.size.iter().fold(self.input.clone(), |name, size| format!("{name}: {size}")),
        )
    }
}

/// One answer, or why there is none.
pub(crate) struct Row<'a> {
    pub(crate) part: Option<Part>,
    /// The part, or the day's own question.
    pub(crate) label: String,
    pub(crate) answer: Result<Answer, &'a Failure>,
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

pub(crate) struct Benchmark<'a> {
    pub(crate) day: &'a Day,
    pub(crate) inputs: usize,
    /// The name of the first of them.
    pub(crate) first: String,
    pub(crate) stages: Vec<Stage>,
    pub(crate) total: Stage,
}

pub(crate) struct Checked<'a> {
    pub(crate) heading: &'a Heading<'a>,
    pub(crate) part: Part,
    pub(crate) report: &'a Report,
    /// Where the input was saved for each finding, and then the one that got no answer.
    pub(crate) kept: &'a [Option<PathBuf>],
}

pub(crate) trait Writer {
    /// Called once an input is parsed.
    fn heading(&mut self, heading: &Heading) -> io::Result<()>;
    fn row(&mut self, heading: &Heading, row: &Row) -> io::Result<()>;
    /// Called in place of those two for an input that could not be read or parsed.
    fn no_input(
        &mut self,
        heading: &Heading,
        parts: &[Option<Part>],
        failure: &Failure,
    ) -> io::Result<()>;
    fn benchmark(&mut self, benchmark: &Benchmark) -> io::Result<()>;
    fn checked(&mut self, checked: &Checked) -> io::Result<()>;
    fn finish(&mut self) -> io::Result<()>;
}

/// Prints `text`. If the reader has closed the pipe, the work goes on to its true exit status.
pub(crate) fn print(text: &str) -> io::Result<()> {
    match io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        result => result,
    }
}
