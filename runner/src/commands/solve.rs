//! `runner [DAY [PART]] [FILE...]`

use std::io;
use std::path::PathBuf;
use std::time::Duration;

use aoc_common::harness::{SavedAnswers, Timed, attempt, own_file};
use aoc_common::{Error, Part};

use super::opened::{Parsed, parse};
use crate::cli::call::{Batch, Format, Job};
use crate::day::Day;
use crate::failure::{Failure, Status, tell};
use crate::input::{Case, Input, Source};
use crate::output::results::{Heading, Row, Writer};
use crate::{files, output};

pub(super) fn run(batch: &Batch, save: bool, days: &[Day]) -> Result<Status, Failure> {
    let mut session = Session {
        batch,
        save,
        days,
        out: output::writer(batch.format, &batch.jobs),
        status: Status::Fine,
    };
    for source in &batch.sources {
        if let Source::File(file) = source {
            match Input::open(file) {
                Ok(input) => {
                    for job in batch.jobs_for(&input) {
                        session.solve(
                            job,
                            Case { input: input.clone(), questions: job.questions.clone() },
                        )?;
                    }
                }
                Err(failure) => session.fail(&batch.jobs, &file.to_string_lossy(), &failure)?,
            }
            continue;
        }

        // An example's answers are never saved.
        let jobs: Vec<&Job> =
            batch.jobs.iter().filter(|job| !save || source.file(job.day).is_some()).collect();
        if jobs.is_empty() {
            let file = if let [job] = &batch.jobs[..] {
                own_file(job.day.about.day)
            } else {
                "data/DAY.txt".into()
            };
            return Err(Failure::new("there is no input whose answers could be saved")
                .help(format!("save your input as {file}")));
        }
        source.note_examples(jobs.iter().map(|job| job.day));
        for job in jobs {
            match source.open(job.day, &job.questions) {
                Ok(cases) => cases.into_iter().try_for_each(|case| session.solve(job, case))?,
                Err(failure) => session.fail([job], &own_file(job.day.about.day), &failure)?,
            }
        }
    }
    session.out.finish()?;
    Ok(session.status)
}

struct Session<'a> {
    batch: &'a Batch<'a>,
    save: bool,
    days: &'a [Day],
    out: Box<dyn Writer>,
    status: Status,
}

/// The part behind each answer. The answer to a day's own question may have none.
fn asked(job: &Job, parts: &[Part]) -> Vec<Option<Part>> {
    if job.own_question.is_some() {
        vec![job.part]
    } else {
        parts.iter().copied().map(Some).collect()
    }
}

impl<'a> Session<'a> {
    fn solve(&mut self, job: &'a Job, mut case: Case) -> io::Result<()> {
        let Parsed { heading, mut puzzle } = match parse(job.day, &case, self.days) {
            Ok(parsed) => parsed,
            Err(failure) => return self.fail([job], &case.input.name, &failure),
        };
        let answers_file = self.recall(job, &mut case);
        let (Case { input, questions }, mut saved) = (&case, case.questions.saved.clone());
        self.out.heading(&heading)?;

        let asked = asked(job, &questions.parts);
        // Where no time is shown, both answers may come by the quickest route.
        let untimed = self.batch.format == Format::Quiet && asked.len() == 2;
        let together = attempt(|| Ok(untimed.then(|| puzzle.solve_together()).flatten())).result;
        let mut spoiled = together.is_err();
        let mut together = together.into_iter().flatten().flatten();
        for part in asked {
            // A panic may have left the puzzle half changed.
            if spoiled {
                let Ok(fresh) = parse(job.day, &case, self.days) else { break };
                puzzle = fresh.puzzle;
            }
            let solved = part.filter(|_| job.own_question.is_none());
            let Timed { result, time } = attempt(|| match (together.next(), solved) {
                (Some(answer), _) => Ok(answer),
                (_, Some(part)) => puzzle.solve(part).map_err(|it| questions.guard_saved(part, it)),
                _ => puzzle.ask(&questions.settings),
            });
            spoiled = matches!(result, Err(Error::Panicked(_)));
            let label = job
                .own_question
                .clone()
                .or(part.map(|part| format!("part {part}")))
                .unwrap_or_default();
            let answer = result.map_err(|error| match error {
                Error::Panicked(report) => {
                    input.failure(Error::Panicked(format!("{label} {report}")))
                }
                other => input.failure(other),
            });

            let mut mark = None;
            if let (Some(part), Ok(answer)) = (solved, &answer) {
                mark = questions.mark(part, answer);
                saved.set(part, &questions.settings, answer);
            }
            let differs = mark.as_ref().is_some_and(|mark| mark.instead().is_some());
            self.out.row(
                &heading,
                &Row { part, label, answer: answer.as_ref().cloned(), mark, time },
            )?;
            self.status = self.status.max(match answer {
                Err(failure) if !failure.unwritten => failure.report(),
                // An unwritten part is a failure only of a call that asked for its day.
                Err(_) if self.batch.day_was_named && !self.save => Status::Failed,
                Ok(_) if differs && !self.save => Status::Failed,
                _ => Status::Fine,
            });
        }

        if let Some(file) = answers_file.filter(|_| self.save && saved != questions.saved) {
            match files::replace(&file, saved.to_string().as_bytes()) {
                Ok(()) => tell(&format!("Saved {}", file.display())),
                Err(error) => {
                    self.report(&Failure::new(format!("cannot write {}: {error}", file.display())))
                }
            }
        }
        Ok(())
    }

    /// Reads the answers that were saved for a case, and gives the file in which they belong. One
    /// that cannot be read is reported, and left as it is.
    fn recall(&mut self, job: &Job, case: &mut Case) -> Option<PathBuf> {
        let file = SavedAnswers::file_for(job.day.about.day, case.input.file.as_ref()?)?;
        match SavedAnswers::open(&file) {
            Ok(saved) => case.questions.saved = saved,
            Err(error) => {
                self.report(
                    &Input::open(&file)
                        .map_or_else(|failure| failure, |input| input.failure(error.into())),
                );
                return None;
            }
        }
        Some(file)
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
            let parts = asked(job, &job.questions.parts);
            self.out.no_input(&heading, &parts, failure)?;
        }
        self.report(failure);
        Ok(())
    }

    fn report(&mut self, failure: &Failure) {
        self.status = self.status.max(failure.report());
    }
}
