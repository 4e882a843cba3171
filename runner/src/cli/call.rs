//! What a person asked for, as typed values.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use aoc_common::check::Pointer;
use aoc_common::harness::{Assignment, Input, Source};
use aoc_common::{Day, Part};

pub(crate) enum Call<'a> {
    Solve { batch: Batch<'a>, save: bool },
    Bench(Batch<'a>),
    Generate(Job<'a>),
    Study { job: Job<'a>, source: Source, study: Study },
    New { day: u8, name: String },
    Init { folder: PathBuf, year: Option<u16>, git: Option<String> },
}

/// What one day is asked.
pub(crate) struct Job<'a> {
    pub(crate) day: &'a Day,
    pub(crate) assignment: Assignment,
    /// The file that one of its options names.
    pub(crate) option_file: Option<Input>,
}

/// What is done with one input of one day.
pub(crate) enum Study {
    Explain,
    Trace { verbose: bool },
    Compare { log: PathBuf },
    Render { output: PathBuf },
    Check { part: Part, suspect: Suspect, format: Format },
}

/// What `check` is to judge.
pub(crate) enum Suspect {
    Answer(String),
    Solver(Solver),
}

/// Someone's program, and how to run it.
pub(crate) struct Solver {
    /// The program and its arguments, as they were typed.
    pub(crate) command: Vec<OsString>,
    /// The relative path at which it opens its input.
    pub(crate) input_name: Option<PathBuf>,
    pub(crate) timeout: Duration,
    /// The most runs at once.
    pub(crate) jobs: usize,
    pub(crate) answer_line: Option<Pointer>,
    /// The folder for the inputs that show its faults.
    pub(crate) keep: Option<PathBuf>,
}

impl Solver {
    /// Whether the input's path goes into the command, in place of `{}`.
    pub(crate) fn takes_path(&self) -> bool {
        self.command.iter().any(|word| word.to_string_lossy().contains("{}"))
    }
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
        let owns = |job: &&Job| self.jobs.len() == 1 || (job.day.recognises)(input.raw.text());
        self.jobs.iter().find(owns).map_or(&self.jobs, std::slice::from_ref)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Format {
    People,
    Quiet,
    Json,
}
