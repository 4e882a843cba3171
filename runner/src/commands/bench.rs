//! `runner bench`

use std::time::{Duration, Instant};
use std::{hint::black_box, ptr};

use aoc_common::harness::{Case, Input, Source};
use aoc_common::{Day, Error, Part, Puzzle};

use crate::cli::call::{Batch, Job};
use crate::failure::{Failure, Status, tell};
use crate::output::{Benchmark, Stage};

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
            files.extend(Input::open(file).map_err(|error| status = Failure::from(error).report()));
        }
    }
    for job in &batch.jobs {
        let cases = cases(batch, job, &files).map_err(|why| status = Failure::from(why).report());
        let mut timed = Vec::new();
        for mut case in cases.unwrap_or_default() {
            match written_parts(job.day, &case, days).as_deref() {
                Ok([]) => {
                    tell(&format!("day {}: {}", job.day.about.day, Error::Unwritten));
                    status = status.max(Status::fine_if(!batch.day_was_named));
                }
                Ok(parts) => {
                    case.assignment.part = Some(parts[0]).filter(|_| parts.len() == 1);
                    timed.push(case);
                }
                Err(failure) => status = failure.report(),
            }
        }
        // Each part may have an example of its own.
        for alike in timed.chunk_by(|one, other| one.assignment.part == other.assignment.part) {
            out.benchmark(&measure(job.day, alike))?;
        }
    }
    out.finish()?;
    Ok(status)
}

/// The `files` that are for a job, or else generated inputs, or else its usual one.
fn cases(batch: &Batch, job: &Job, files: &[Input]) -> Result<Vec<Case>, Error> {
    let (source, case) = (&batch.sources[0], |input| Case::new(input, job.assignment.clone()));
    if let Source::File(_) = source {
        let is_for_job = |file: &&Input| batch.jobs_for(file).iter().any(|its| ptr::eq(its, job));
        return Ok(files.iter().filter(is_for_job).cloned().map(case).collect());
    }
    let generated = |seed| {
        let text = job.day.generated(seed, &job.assignment.settings)?;
        Ok(case(Input::made(format!("seed {seed}"), text)))
    };
    if *source == Source::Usual && generated(0).is_ok() {
        return (0..GENERATED).map(generated).collect();
    }
    source.note_examples([job.day]);
    source.open(job.day, &job.assignment)
}

/// The parts that have answers. The time to reach an error is of no interest.
fn written_parts(day: &Day, case: &Case, days: &[Day]) -> Result<Vec<Part>, Failure> {
    let mut parts = Vec::new();
    for outcome in super::parse(day, case, days)? {
        match outcome.answer {
            Ok(_) => parts.extend(outcome.part),
            Err(Error::Unwritten) => {}
            Err(error) => return Err(Failure::about(&case.input, error)),
        }
    }
    Ok(parts)
}

fn parse<'a>(day: &Day, case: &'a Case) -> Puzzle<'a> {
    let text = black_box(case.input.raw.text());
    (day.parse)(text, &case.assignment.settings).expect("it was parsed before")
}

/// `cases` all have the same parts.
fn measure(day: &Day, cases: &[Case]) -> Benchmark {
    let parts = Vec::from_iter(cases[0].assignment.parts().into_iter().flatten());
    let together = parts.len() == 2 && parse(day, &cases[0]).solve_together().is_some();
    let (start, mut rounds) = (Instant::now(), Vec::new());
    while start.elapsed() < if rounds.len() < USUAL_ROUNDS { PATIENCE } else { LEAST_TIME } {
        rounds.push(round(day, cases, &parts, together));
    }

    let per_input = |name: String, index: usize| {
        stage(name, rounds.iter().map(|sums| sums[index] / cases.len() as u32).collect())
    };
    let mut stages = vec![per_input("parse".into(), 1)];
    stages.extend(parts.iter().zip(2..).map(|(part, at)| per_input(format!("part {part}"), at)));
    let (total, first) = (per_input("total".into(), 0), cases[0].input.name.clone());
    Benchmark { about: day.about, inputs: cases.len(), first, stages, total }
}

/// The times of the total, of parsing and of each part, over one pass through `cases`.
fn round(day: &Day, cases: &[Case], parts: &[Part], together: bool) -> Vec<Duration> {
    let (mut sums, mut began) = (vec![Duration::ZERO; 2 + parts.len()], Instant::now());
    for case in cases {
        let mut clock = Instant::now();
        let mut lap = || {
            let before = std::mem::replace(&mut clock, Instant::now());
            clock - before
        };
        let mut puzzle = parse(day, case);
        sums[1] += lap();
        for (sum, &part) in sums[2..].iter_mut().zip(parts) {
            _ = black_box(puzzle.solve(part));
            *sum += lap();
        }
    }
    if together {
        began = Instant::now();
        cases.iter().for_each(|case| _ = black_box(parse(day, case).solve_together()));
    }
    sums[0] = began.elapsed();
    sums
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
