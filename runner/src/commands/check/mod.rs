//! `runner check`. It only runs programs: the day chooses the inputs, and reads the answers.

mod process;
mod project;
mod runs;

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use aoc_common::check::{self, Exhibit, Report, Request, Verdict};
use aoc_common::harness::{Case, Solving, attempt};
use aoc_common::{Error, Part};

use crate::cli::call::{Format, Solver, Suspect};
use crate::failure::{Failure, Status};
use crate::output::{self, Checked, Heading};
use runs::Runs;

pub(super) fn run(
    solving: &Solving,
    part: Part,
    suspect: &Suspect,
    format: Format,
) -> Result<Status, Failure> {
    let Case { input, assignment, .. } = solving.case;
    let request =
        Request { day: solving.day, input: &input.raw, part, settings: &assignment.settings };
    let report = attempt(|| match suspect {
        Suspect::Answer(answer) => check::examine_answer(request, answer),
        Suspect::Solver(solver) => {
            let mut runs = Runs::new(solver, input.file.as_deref())?;
            check::examine(request, &mut runs, solver.timeout, solver.answer_line.clone())
        }
    });
    let report = report.result.map_err(|error| match error {
        Error::Io(error) if error.kind() != io::ErrorKind::Interrupted => {
            Failure::new(format!("cannot run the program: {error}"))
        }
        other => Failure::about(input, other),
    })?;

    let kept = match suspect {
        Suspect::Solver(Solver { keep: Some(folder), .. }) => keep(&report, folder),
        _ => Ok(Vec::new()),
    };
    let (heading, files) = (&Heading::of(solving), kept.as_deref().unwrap_or_default());
    let checked = Checked { heading, part, report: &report, kept: files };
    output::writer(format, &[]).checked(&checked)?;
    kept.map_err(|error| Failure::new(format!("cannot keep the inputs: {error}")))?;
    Ok(Status::fine_if(report.verdict == Verdict::Right))
}

/// Saves each of a report's inputs and its right answer, under names that are still free.
fn keep(report: &Report, folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut kept = Vec::new();
    let findings = report.diagnosis.findings.iter().map(|it| (it.mistake.id(), &it.exhibit));
    for (name, exhibit) in findings.chain([("no-answer", &report.unanswered)]) {
        let Some(Exhibit { input, right, .. }) = exhibit else { continue };
        let files =
            |number| ["txt", "answer"].map(|kind| folder.join(format!("{name}-{number}.{kind}")));
        let is_free =
            |files: &[PathBuf; 2]| files.iter().all(|file| file.symlink_metadata().is_err());
        let [file, answer] = (1u64..).map(files).find(is_free).expect("some number is free");
        fs::create_dir_all(folder)?;
        File::create_new(&file)?.write_all(input.as_bytes())?;
        writeln!(File::create_new(answer)?, "{right}")?;
        kept.push(file);
    }
    Ok(kept)
}
