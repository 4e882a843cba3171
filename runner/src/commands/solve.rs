//! `runner [DAY [PART]] [FILE...]`

use std::io;
use std::time::Duration;

use aoc_common::Part;

use super::opened::{parse, timed};
use crate::cli::call::{Batch, Format, Job};
use crate::day::Day;
use crate::failure::{Failure, Status};
use crate::input::{Input, Source};
use crate::output::results::{Heading, Row, Writer};

pub(super) fn run(batch: &Batch, days: &[Day]) -> Result<Status, Failure> {
    let mut solver =
        Solver { batch, days, out: crate::output::writer(batch.format), status: Status::Fine };
    for source in &batch.sources {
        if let Source::File(file) = source {
            match Input::open(file) {
                Ok(input) => {
                    batch.jobs_for(&input).iter().try_for_each(|job| solver.solve(job, &input))?
                }
                Err(failure) => solver.fail(&batch.jobs, &file.to_string_lossy(), &failure)?,
            }
            continue;
        }
        for job in &batch.jobs {
            match source.open(job.day) {
                Ok(input) => solver.solve(job, &input)?,
                Err(failure) => {
                    solver.fail([job], &crate::input::own_file(job.day.about.day), &failure)?
                }
            }
        }
    }
    solver.out.finish()?;
    Ok(solver.status)
}

struct Solver<'a> {
    batch: &'a Batch<'a>,
    days: &'a [Day],
    out: Box<dyn Writer>,
    status: Status,
}

/// The part behind each answer. The answer to a day's own question may have none.
fn asked(job: &Job) -> Vec<Option<Part>> {
    if job.question.is_some() {
        vec![job.part]
    } else {
        job.parts().into_iter().map(Some).collect()
    }
}

impl<'a> Solver<'a> {
    fn solve(&mut self, job: &'a Job, input: &Input) -> io::Result<()> {
        let (heading, mut puzzle) = match parse(job, input, self.days) {
            Ok(parsed) => parsed,
            Err(failure) => return self.fail([job], &input.name, &failure),
        };
        self.out.heading(&heading)?;
        // Where no time is shown, both answers may come by the quickest route.
        let untimed = self.batch.format == Format::Quiet && asked(job).len() == 2;
        let mut together = untimed.then(|| puzzle.solve_together()).flatten().into_iter().flatten();
        for part in asked(job) {
            let (answer, time) = timed(|| match (together.next(), part, &job.question) {
                (Some(answer), ..) => Ok(answer),
                (_, Some(part), None) => puzzle.solve(part),
                _ => puzzle.ask(&job.settings),
            });
            let answer =
                answer.map_err(|error| Failure::about(&input.name, &input.raw.text(), error));
            let label = job
                .question
                .clone()
                .or(part.map(|part| format!("part {part}")))
                .unwrap_or_default();
            self.out.row(&heading, &Row { part, label, answer: answer.as_ref().cloned(), time })?;
            self.status = self.status.max(match answer {
                // An unwritten part is a failure only of a call that asked for its day.
                Err(failure) if failure.unwritten && self.batch.day_was_named => Status::Failed,
                Err(failure) if !failure.unwritten => failure.report(),
                _ => Status::Fine,
            });
        }
        Ok(())
    }

    /// Tells once of an input that could not be read or parsed, and fails every part for it.
    fn fail(
        &mut self,
        jobs: impl IntoIterator<Item = &'a Job<'a>>,
        input: &str,
        failure: &Failure,
    ) -> io::Result<()> {
        for job in jobs {
            let heading =
                Heading { day: job.day, input: input.into(), size: None, parse: Duration::ZERO };
            for part in asked(job) {
                self.out.row(
                    &heading,
                    &Row { part, label: String::new(), answer: Err(failure), time: Duration::ZERO },
                )?;
            }
        }
        self.status = self.status.max(failure.report());
        Ok(())
    }
}
