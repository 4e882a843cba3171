//! `runner [DAY [PART]] [FILE...]`

use std::{io, path::Path, slice::from_ref, time::Instant};

use aoc_common::harness::{Case, Input, Mark, Outcome, SavedAnswers, Source, own_file, printable};
use aoc_common::setting::Settings;
use aoc_common::{Answer, Day, Error, Part};

use super::examples;
use crate::cli::call::{Batch, Format, Job};
use crate::failure::{Failure, Status, tell};
use crate::output::{self, AnswerRow, Heading, Writer};
use crate::{files, year};

pub(super) fn run(batch: &Batch, save: bool, days: &[Day]) -> Result<Status, Failure> {
    examples::report_if_asked(&batch.jobs);
    let out = output::writer(batch.format, &batch.jobs);
    let mut sitting = Sitting { batch, save, days, out, status: Status::Fine };
    for source in &batch.sources {
        match source {
            Source::File(file) => sitting.solve_file(file)?,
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

/// The parts that have answers.
type Solved = Vec<(Part, Answer)>;

impl Sitting<'_> {
    fn solve_file(&mut self, file: &Path) -> io::Result<()> {
        let input = match Input::open(file) {
            Ok(input) => input,
            Err(error) => return self.fail(&self.batch.jobs, &file.to_string_lossy(), error),
        };
        let mut jobs = self.batch.jobs_for(&input).iter();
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
                Err(error) => self.fail(from_ref(job), &own_file(job.day.about.day), error)?,
            }
        }
        Ok(())
    }

    fn solve(&mut self, job: &Job, mut case: Case) -> io::Result<()> {
        // A file of answers that cannot be read is left as it is.
        let is_recalled = case.recall(job.day).map_err(|error| self.report(error.into())).is_ok();
        let mut solving = match super::parse(job.day, &case, self.days) {
            Ok(solving) => solving,
            Err(failure) => return self.fail(from_ref(job), &case.input.name, failure),
        };
        let heading = Heading::of(&solving);
        self.out.heading(&heading)?;
        if self.batch.format == Format::Quiet {
            solving.hurry();
        }

        let (start, mut solved) = (Instant::now(), Solved::new());
        for outcome in solving {
            solved.extend(outcome.part.zip(outcome.answer.as_ref().ok().cloned()));
            self.show(&heading, &case.input, outcome)?;
        }
        if is_recalled && !solved.is_empty() && case.input.file.is_some() {
            self.follow_up(job, &case, &solved, start);
        }
        Ok(())
    }

    /// After a real input, it tries the examples. If they pass, it saves or offers the answers.
    fn follow_up(&mut self, job: &Job, case: &Case, solved: &Solved, start: Instant) {
        let is_first_file = case.input.file == self.batch.sources[0].file(job.day);
        if !self.save && (self.batch.format != Format::People || !is_first_file) {
            return;
        }
        // The examples get as long as the real input took, and some more.
        match examples::faults(job, start.elapsed().as_secs() + if self.save { 60 } else { 1 }) {
            Some(faults) if self.save => self.report(Failure::new(format!("not saved: {faults}"))),
            Some(faults) => tell(&printable(&format!("warning: {faults}"))),
            None if self.save => _ = save(job.day, case, solved).map_err(|why| self.report(why)),
            None if self.batch.day_was_named => offer_to_submit(job.day, case, solved),
            None => {}
        }
    }

    fn show(&mut self, heading: &Heading, input: &Input, outcome: Outcome) -> io::Result<()> {
        let Outcome { part, label, answer, mark, time } = outcome;
        let differs = mark.as_ref().and_then(Mark::instead).is_some();
        let is_unwritten = matches!(answer, Err(Error::Unwritten));
        let answer = answer.map_err(|error| Failure::about(input, error));
        let row = AnswerRow { part, label, answer: answer.as_ref(), is_unwritten, mark, time };
        self.out.row(heading, &row)?;
        // An unwritten part is a failure only of a call that asked for its day.
        let is_amiss = differs || is_unwritten && self.batch.day_was_named;
        match answer {
            Err(failure) if !is_unwritten => self.report(failure),
            _ => self.status = self.status.max(Status::fine_if(self.save || !is_amiss)),
        }
        Ok(())
    }

    /// Tells once of an input that could not be read or parsed, and fails every part for it.
    fn fail(&mut self, jobs: &[Job], input: &str, why: impl Into<Failure>) -> io::Result<()> {
        let failure = why.into();
        for &Job { day: &Day { about, .. }, ref assignment, .. } in jobs {
            let heading = Heading { about, input: input.into(), size: None, parse: None };
            self.out.no_input(&heading, &assignment.parts(), &failure)?;
        }
        self.report(failure);
        Ok(())
    }

    fn report(&mut self, failure: Failure) {
        self.status = self.status.max(failure.report());
    }
}

/// Adds to the answers that are saved for a case.
fn save(day: &Day, case: &Case, solved: &Solved) -> Result<(), Failure> {
    let Some(file) = case.answers_file(day) else { return Ok(()) };
    let _turn = files::wait_for_turn(&file.with_extension("txt"))?;
    let before = SavedAnswers::open(&file)?;
    let mut saved = before.clone();
    solved.iter().for_each(|(part, answer)| saved.set(case, *part, answer));
    if saved != before {
        let cannot_write = |why| Failure::new(format!("cannot write {}: {why}", file.display()));
        files::replace(&file, saved.to_string().as_bytes()).map_err(cannot_write)?;
        tell(&format!("Saved {}", file.display()));
    }
    Ok(())
}

/// Gives aoc-cli's command for the last answer, if that is new and is for the puzzle as it is set.
fn offer_to_submit(day: &Day, case: &Case, solved: &Solved) {
    let (Some((part, answer)), Some(year)) = (solved.last(), year::current()) else { return };
    let is_new = case.answers_file(day).is_some() && case.expected(*part).is_none();
    let (day, answer) = (day.about.day, answer.to_string());
    // Any other answer is a picture to be read, or means something to a shell.
    let is_word = answer.chars().all(|c| c.is_ascii_alphanumeric() || ",-=_".contains(c));
    if is_new && is_word && case.assignment.settings == Settings::default() {
        let dashes = if answer.starts_with('-') { "-- " } else { "" };
        tell(&format!("To submit: aoc submit --year {year} --day {day} {part} {dashes}{answer}"));
    }
}
