//! A file or a folder for each command. Those that only pass a day's own text on are here.

mod bench;
#[cfg(feature = "tools")]
mod check;
mod examples;
#[cfg(feature = "tools")]
mod render;
/// `new` and `init`, which write a day's crate and a year's workspace.
mod scaffold {
    mod changes;
    pub(super) mod day;
    pub(super) mod year;
}
mod solve;

use std::io::{self, BufWriter, Write};

use aoc_common::harness::{Case, Input, Solving};
use aoc_common::log::Verdict;
use aoc_common::{Day, Error, Part};

use crate::cli::call::{Call, Job, Study};
use crate::failure::{Failure, Status};
use crate::output::{Heading, print};

const LEFT_OUT: &str = r#"not built: give `runner` features = ["tools"] in the top Cargo.toml"#;

pub(crate) fn run(call: Call, days: &[Day]) -> Result<Status, Failure> {
    match call {
        Call::Solve { batch, save } => solve::run(&batch, save, days),
        Call::Bench(batch) => bench::run(&batch, days),
        Call::Generate(job) => generate(&job),
        Call::Study { job, source, study } => {
            source.note_examples([job.day]);
            let case = source.open(job.day, &job.assignment)?.remove(0);
            look_into(parse(job.day, &case, days)?, job.assignment.part, study)
        }
        Call::New { day, name } => scaffold::day::new(day, &name),
        Call::Init { folder, year, git } => scaffold::year::init(&folder, year, git.as_deref()),
    }
}

/// Parses a case. An input that is refused may be meant for another of the `days`.
fn parse<'a>(day: &'a Day, case: &'a Case, days: &[Day]) -> Result<Solving<'a>, Failure> {
    let error = match Solving::start(day, case) {
        Ok(solving) => return Ok(solving),
        Err(Error::Input(error)) => day.refusal(error, case.input.raw.text(), days).into(),
        Err(other) => other,
    };
    Err(Failure::about(&case.input, error))
}

fn generate(job: &Job) -> Result<Status, Failure> {
    match ((job.day.generate)(&job.assignment.settings), &job.option_file) {
        (Err(error), Some(file)) => return Err(Failure::about(file, error)),
        (generated, _) => print(&generated?)?,
    }
    Ok(Status::Fine)
}

fn look_into(mut solving: Solving, part: Option<Part>, study: Study) -> Result<Status, Failure> {
    let Case { input, assignment, .. } = solving.case;
    let (heading, settings, mut text) = (Heading::of(&solving), &assignment.settings, Vec::new());
    let failure = |error| Failure::about(input, error);
    let mut verdict = Verdict::Agrees;
    match study {
        #[cfg(feature = "tools")]
        Study::Render { output } => return render::run(solving, part, &output),
        #[cfg(feature = "tools")]
        Study::Check { part, suspect, format } => {
            return check::run(&solving, part, &suspect, format);
        }
        Study::Explain => {
            writeln!(text, "{} ({})\n", heading.title(), heading.label())?;
            solving.puzzle.explain(settings, &mut text).map_err(failure)?;
        }
        // A trace can be endless, so it is not held back, and a closed pipe ends it.
        Study::Trace { verbose } => {
            let mut out = BufWriter::with_capacity(1 << 16, io::stdout());
            let part = part.unwrap_or(Part::One);
            solving.puzzle.trace(part, settings, verbose, &mut out).map_err(failure)?;
            out.flush()?;
        }
        Study::Compare { log } => {
            let (log, puzzle) = (Input::open(&log)?.raw, &mut solving.puzzle);
            verdict = puzzle.check_log(part, settings, log.text(), &mut text).map_err(failure)?;
        }
        #[allow(unreachable_patterns, reason = "with every feature, no command is left out")]
        _ => return Err(Failure::new(LEFT_OUT)),
    }
    print(&String::from_utf8_lossy(&text))?;
    Ok(Status::fine_if(verdict == Verdict::Agrees))
}
