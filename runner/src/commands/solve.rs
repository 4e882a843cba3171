//! `runner [DAY [PART]] [FILE...]`

use std::io;

use aoc_common::harness::{Case, Input, Outcome, SavedAnswers, Source, own_file};
use aoc_common::{Day, Error};

use crate::cli::call::{Batch, Format, Job};
use crate::failure::{Failure, Status, tell};
use crate::files;
use crate::output::{self, AnswerRow, Heading, Writer};

pub(super) fn run(batch: &Batch, save: bool, days: &[Day]) -> Result<Status, Failure> {
    let out = output::writer(batch.format, &batch.jobs);
    let mut sitting = Sitting { batch, save, days, out, status: Status::Fine };
    for source in &batch.sources {
        match source {
            Source::File(file) => match Input::open(file) {
                Ok(input) => sitting.solve_file(&input)?,
                Err(error) => sitting.fail(&batch.jobs, &file.to_string_lossy(), &error.into())?,
            },
            _ => sitting.solve_each_day(source)?,
        }
    }
    sitting.out.finish()?;
    Ok(sitting.status)
}

/// One call, and how it has gone so far.
struct Sitting<'a> {
    batch: &'a Batch<'a>,
    save: bool,
    days: &'a [Day],
    out: Box<dyn Writer>,
    status: Status,
}

impl Sitting<'_> {
    fn solve_file(&mut self, input: &Input) -> io::Result<()> {
        let mut jobs = self.batch.jobs_for(input).iter();
        jobs.try_for_each(|job| self.solve(job, Case::new(input.clone(), job.assignment.clone())))
    }

    fn solve_each_day(&mut self, source: &Source) -> Result<(), Failure> {
        // An example's answers are never saved.
        let has_input = |job: &&Job| !self.save || source.file(job.day).is_some();
        let jobs = Vec::from_iter(self.batch.jobs.iter().filter(has_input));
        if jobs.is_empty() {
            let help = format!("save your input as {}", own_file(self.batch.jobs[0].day.about.day));
            return Err(Failure::new("there is no input whose answers could be saved").help(help));
        }
        source.note_examples(jobs.iter().map(|job| job.day));
        for job in jobs {
            match source.open(job.day, &job.assignment) {
                Ok(cases) => cases.into_iter().try_for_each(|case| self.solve(job, case))?,
                Err(error) => self.fail([job], &own_file(job.day.about.day), &error.into())?,
            }
        }
        Ok(())
    }

    fn solve(&mut self, job: &Job, mut case: Case) -> io::Result<()> {
        // A file of answers that cannot be read is left as it is.
        let is_recalled = case.recall(job.day).map_err(|error| self.report(&error.into())).is_ok();
        let mut solving = match super::parse(job.day, &case, self.days) {
            Ok(solving) => solving,
            Err(failure) => return self.fail([job], &case.input.name, &failure),
        };
        let heading = Heading::of(&solving);
        self.out.heading(&heading)?;
        if self.batch.format == Format::Quiet {
            solving.hurry();
        }

        let mut answers = SavedAnswers::default();
        for outcome in solving {
            if let (Some(part), Ok(answer)) = (outcome.part, &outcome.answer) {
                answers.set(part, &case.assignment.settings, answer);
            }
            self.show(&heading, &case.input, outcome)?;
        }
        if self.save && is_recalled {
            _ = save(job.day, &case, answers).map_err(|failure| self.report(&failure));
        }
        Ok(())
    }

    fn show(&mut self, heading: &Heading, input: &Input, outcome: Outcome) -> io::Result<()> {
        let (differs, Outcome { part, label, answer, mark, time }) =
            (outcome.instead().is_some(), outcome);
        let is_unwritten = matches!(answer, Err(Error::Unwritten));
        let answer = answer.map_err(|error| Failure::about(input, error));
        self.out.row(
            heading,
            &AnswerRow { part, label, answer: answer.as_ref(), is_unwritten, mark, time },
        )?;
        match answer {
            Err(failure) if !is_unwritten => self.report(&failure),
            // An unwritten part is a failure only of a call that asked for its day.
            _ if !self.save && (differs || is_unwritten && self.batch.day_was_named) => {
                self.status = self.status.max(Status::Failed);
            }
            _ => {}
        }
        Ok(())
    }

    /// Tells once of an input that could not be read or parsed, and fails every part for it.
    fn fail<'j>(
        &mut self,
        jobs: impl IntoIterator<Item = &'j Job<'j>>,
        input: &str,
        failure: &Failure,
    ) -> io::Result<()> {
        for Job { day, assignment, .. } in jobs {
            let heading =
                Heading { about: day.about, input: input.into(), size: None, parse: None };
            self.out.no_input(&heading, &assignment.parts(), failure)?;
        }
        self.report(failure);
        Ok(())
    }

    fn report(&mut self, failure: &Failure) {
        self.status = self.status.max(failure.report());
    }
}

/// Adds `answers` to those that are saved for a case.
fn save(day: &Day, case: &Case, answers: SavedAnswers) -> Result<(), Failure> {
    let Some(file) = case.answers_file(day) else { return Ok(()) };
    let mut saved = SavedAnswers::open(&file)?;
    if saved.add(answers) {
        let cannot_write =
            |error| Failure::new(format!("cannot write {}: {error}", file.display()));
        files::replace(&file, saved.to_string().as_bytes()).map_err(cannot_write)?;
        tell(&format!("Saved {}", file.display()));
    }
    Ok(())
}
