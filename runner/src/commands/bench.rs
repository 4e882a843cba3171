//! `runner bench`

use std::hint::black_box;
use std::time::{Duration, Instant};

use aoc_common::Error;
use aoc_common::harness::attempt;
use aoc_common::setting::Setting;

use super::opened::parse;
use crate::cli::call::{Batch, Job};
use crate::day::Day;
use crate::failure::{Failure, Status, tell};
use crate::input::{Case, Input, Source};
use crate::output::results::{Benchmark, Stage};

/// On one input, the branch predictor would learn the run and flatter it.
const GENERATED: u64 = 64;
const LEAST_TIME: Duration = Duration::from_millis(500);
/// A slow day gets this many rounds, unless they take longer than [`PATIENCE`].
const USUAL_ROUNDS: usize = 5;
const PATIENCE: Duration = Duration::from_secs(5);

pub(super) fn run(batch: &Batch, days: &[Day]) -> Result<Status, Failure> {
    let (mut out, mut status) = (crate::output::writer(batch.format, &[]), Status::Fine);
    let mut files = Vec::new();
    for source in &batch.sources {
        if let Source::File(file) = source {
            files.extend(Input::open(file).map_err(|failure| status = failure.report()));
        }
    }
    let generates = |job: &&Job| (job.day.generate)(&job.questions.settings).is_ok();
    batch.sources[0]
        .note_examples(batch.jobs.iter().filter(|job| !generates(job)).map(|job| job.day));

    for job in &batch.jobs {
        let case = |input: Input| Case { input, questions: job.questions.clone() };
        let is_for_job =
            |file: &&Input| batch.jobs_for(file).iter().any(|its| std::ptr::eq(its, job));
        let cases = match &batch.sources[0] {
            Source::File(_) => Ok(files.iter().filter(is_for_job).cloned().map(case).collect()),
            Source::Usual if generates(&job) => {
                (0..GENERATED).map(|seed| generated(job, seed).map(case)).collect()
            }
            source => source.open(job.day, &job.questions),
        };
        let mut timed = Vec::new();
        for case in cases.map_err(|failure| status = failure.report()).unwrap_or_default() {
            match written(job.day, case, days) {
                Ok(case) if case.questions.parts.is_empty() => {
                    tell(&format!("day {}: {}", job.day.about.day, Error::Unwritten));
                    status =
                        status.max(if batch.day_was_named { Status::Failed } else { Status::Fine });
                }
                Ok(case) => timed.push(case),
                Err(failure) => status = failure.report(),
            }
        }
        // Each part may have an example of its own.
        for alike in timed.chunk_by(|one, other| one.questions.parts == other.questions.parts) {
            out.benchmark(&measure(job.day, alike))?;
        }
    }
    out.finish()?;
    Ok(status)
}

fn generated(job: &Job, seed: u64) -> Result<Input, Failure> {
    let mut settings = job.questions.settings.clone();
    settings.set(&Setting::SEED, &seed.to_string())?;
    Ok(Input::made(format!("seed {seed}"), (job.day.generate)(&settings)?))
}

/// The case without its unwritten parts. The time to reach an error is of no interest.
fn written(day: &Day, mut case: Case, days: &[Day]) -> Result<Case, Failure> {
    let mut puzzle = parse(day, &case, days)?.puzzle;
    for part in std::mem::take(&mut case.questions.parts) {
        match attempt(|| puzzle.solve(part)).result {
            Ok(_) => case.questions.parts.push(part),
            Err(Error::Unwritten) => {}
            Err(error) => return Err(case.input.failure(error)),
        }
    }
    Ok(case)
}

/// `cases` all have the same parts.
fn measure<'a>(day: &'a Day, cases: &[Case]) -> Benchmark<'a> {
    let parts = &cases[0].questions.parts;
    let parse = |case: &Case| {
        (day.parse)(black_box(case.input.raw.text()), &case.questions.settings)
            .expect("it was parsed before")
    };
    let together = parts.len() == 2 && parse(&cases[0]).solve_together().is_some();

    // The times of the total, of parsing and of each part, in each round.
    let (start, mut times) = (Instant::now(), vec![Vec::new(); 2 + parts.len()]);
    while start.elapsed() < if times[0].len() < USUAL_ROUNDS { PATIENCE } else { LEAST_TIME } {
        let mut round = vec![Duration::ZERO; times.len()];
        let (mut began, mut clock) = (Instant::now(), Instant::now());
        let mut lap = || {
            let before = std::mem::replace(&mut clock, Instant::now());
            clock - before
        };
        for case in cases {
            lap();
            let mut puzzle = parse(case);
            round[1] += lap();
            for (sum, &part) in round[2..].iter_mut().zip(parts) {
                _ = black_box(puzzle.solve(part));
                *sum += lap();
            }
        }
        if together {
            began = Instant::now();
            cases.iter().for_each(|case| _ = black_box(parse(case).solve_together()));
        }
        round[0] = began.elapsed();
        times.iter_mut().zip(round).for_each(|(times, sum)| times.push(sum / cases.len() as u32));
    }

    let names = ["total".into(), "parse".into()]
        .into_iter()
        .chain(parts.iter().map(|part| format!("part {part}")));
    let mut stages: Vec<Stage> = names.zip(times).map(|(name, times)| stage(name, times)).collect();
    Benchmark {
        day,
        inputs: cases.len(),
        first: cases[0].input.name.clone(),
        total: stages.remove(0),
        stages,
    }
}

fn stage(name: String, mut times: Vec<Duration>) -> Stage {
    times.sort_unstable();
    let percentile = |percent: usize| times[times.len() * percent / 100];
    Stage { name, median: percentile(50), spread: [percentile(10), percentile(90)] }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stage_has_the_median_and_the_outer_tenths_of_its_times() {
        let shuffled = (0..200).map(|round| Duration::from_nanos(round * 77 % 200)).collect();
        let Stage { median, spread, .. } = stage(String::new(), shuffled);
        assert_eq!((median.as_nanos(), spread.map(|time| time.as_nanos())), (100, [20, 180]));
    }
}
