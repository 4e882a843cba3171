//! `runner check`. It only runs programs: the day chooses the inputs, and reads the answers.

mod process;
mod runs;

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use aoc_common::Part;
use aoc_common::check::{Exhibit, Request, Verdict};
use aoc_common::harness::{Mark, Questions, attempt};
use aoc_common::setting::Settings;

use super::opened::Opened;
use crate::cli::call::{Format, Suspect};
use crate::day::Day;
use crate::failure::{Failure, Status};
use crate::output::results::Checked;
use runs::Runs;

pub(super) fn run(
    opened: Opened,
    part: Part,
    suspect: Suspect,
    format: Format,
) -> Result<Status, Failure> {
    let day = opened.job.day;
    let request = Request { input: &opened.input.raw, part, settings: &opened.settings };
    vouch_for(day, part)?;
    let (report, keep) = match &suspect {
        Suspect::Answer(answer) => (attempt(|| (day.examine_answer)(request, answer)), None),
        Suspect::Solver(solver) => {
            let mut runs = Runs::new(solver)?;
            let report = attempt(|| (day.examine)(request, &mut runs, solver.answer_line.clone()));
            (report, solver.keep.as_deref())
        }
    };
    let report = report.result.map_err(|error| opened.input.failure(error))?;

    let findings = report.diagnosis.findings.iter().map(|it| (it.cause, &it.exhibit));
    let exhibits = findings.chain([("no-answer", &report.unanswered)]);
    let kept: io::Result<Vec<_>> =
        exhibits.map(|(name, exhibit)| save(name, exhibit.as_ref(), keep)).collect();
    let checked = Checked {
        heading: &opened.heading,
        part,
        report: &report,
        kept: kept.as_deref().unwrap_or_default(),
    };
    crate::output::writer(format, &[]).checked(&checked)?;
    kept.map_err(|error| Failure::new(format!("cannot keep the inputs: {error}")))?;
    Ok(if report.verdict == Verdict::Right { Status::Fine } else { Status::Failed })
}

/// The day's own code says what is right, so it must not be wrong on its examples.
fn vouch_for(day: &Day, part: Part) -> Result<(), Failure> {
    let questions = Questions::new(vec![part], Settings::default());
    for run in questions.of_examples(&day.about, &(day.examples)()).unwrap_or_default() {
        let answer = attempt(|| (day.parse)(run.text, &run.questions.settings)?.solve(part));
        if let Ok(answer) = answer.result
            && let Some(Mark::Wrong(expected)) = run.questions.mark(part, &answer)
        {
            let (day, name) = (day.about.day, run.name);
            return Err(Failure::new(format!(
                "day {day}'s own part {part} gives {answer} for its {name}, and not {expected}"
            ))
            .help("mend it first, since it says what is right"));
        }
    }
    Ok(())
}

/// Saves an input and its right answer in `folder`, under names that are still free.
fn save(
    name: &str,
    exhibit: Option<&Exhibit>,
    folder: Option<&Path>,
) -> io::Result<Option<PathBuf>> {
    let (Some(exhibit), Some(folder)) = (exhibit, folder) else { return Ok(None) };
    fs::create_dir_all(folder)?;
    let files =
        |number: u64| ["txt", "answer"].map(|kind| folder.join(format!("{name}-{number}.{kind}")));
    let is_free = |files: &[PathBuf; 2]| files.iter().all(|file| file.symlink_metadata().is_err());
    let [input, answer] = (1..).map(files).find(is_free).expect("some number is free");
    File::create_new(&input)?.write_all(exhibit.input.as_bytes())?;
    writeln!(File::create_new(answer)?, "{}", exhibit.right)?;
    Ok(Some(input))
}
