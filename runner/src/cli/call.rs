//! What a person asked for, as typed values.

use std::path::PathBuf;

use aoc_common::Part;
use aoc_common::setting::Settings;

use crate::day::Day;
use crate::input::{Input, Source};

pub(crate) enum Call<'a> {
    Solve(Batch<'a>),
    Bench(Batch<'a>),
    Generate(Job<'a>),
    Explain(Target<'a>),
    Trace { target: Target<'a>, verbose: bool },
    Compare { target: Target<'a>, log: PathBuf },
    Render { target: Target<'a>, output: PathBuf },
    New { day: u8, name: String },
}

/// What one day is asked.
pub(crate) struct Job<'a> {
    pub(crate) day: &'a Day,
    pub(crate) part: Option<Part>,
    pub(crate) settings: Settings,
    /// The options that put a question of the day's own in place of the parts, as they were typed.
    pub(crate) question: Option<String>,
    /// The file that one of its options names.
    pub(crate) option_file: Option<Input>,
}

impl Job<'_> {
    pub(crate) fn parts(&self) -> Vec<Part> {
        self.part.map_or(Part::BOTH.into(), |part| vec![part])
    }
}

/// One day and one input.
pub(crate) struct Target<'a> {
    pub(crate) job: Job<'a>,
    pub(crate) source: Source,
}

/// Any number of days and inputs.
pub(crate) struct Batch<'a> {
    pub(crate) jobs: Vec<Job<'a>>,
    pub(crate) sources: Vec<Source>,
    pub(crate) day_was_named: bool,
    pub(crate) format: Format,
}

impl<'a> Batch<'a> {
    /// The jobs that a named file is for: that of the day which recognises it, or else all.
    pub(crate) fn jobs_for(&self, input: &Input) -> &[Job<'a>] {
        let owns = |job: &&Job| self.jobs.len() == 1 || (job.day.recognises)(&input.raw.text());
        self.jobs.iter().find(owns).map_or(&self.jobs, std::slice::from_ref)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Format {
    People,
    Quiet,
    Json,
}
