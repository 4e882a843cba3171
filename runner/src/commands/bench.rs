//! `runner bench`

use std::hint::black_box;
use std::time::{Duration, Instant};

use aoc_common::setting::Setting;
use aoc_common::{Error, Part};

use super::opened::{parse, timed};
use crate::cli::call::{Batch, Job};
use crate::day::Day;
use crate::failure::{Failure, Status};
use crate::input::{Input, Source};
use crate::output::results::{Benchmark, Stage};

/// On one input, the branch predictor would learn the run and flatter it.
const GENERATED: u64 = 64;
const LEAST_TIME: Duration = Duration::from_millis(500);
const LEAST_ROUNDS: usize = 5;

pub(super) fn run(batch: &Batch, days: &[Day]) -> Result<Status, Failure> {
    let (mut out, mut status) = (crate::output::writer(batch.format), Status::Fine);
    let mut files = Vec::new();
    for source in &batch.sources {
        if let Source::File(file) = source {
            files.extend(Input::open(file).map_err(|failure| status = failure.report()));
        }
    }
    for job in &batch.jobs {
        let own =
            if let [Source::Usual] = batch.sources[..] { own_inputs(job)? } else { Vec::new() };
        let is_for_job =
            |file: &&Input| batch.jobs_for(file).iter().any(|its| std::ptr::eq(its, job));
        let mut texts = Vec::new();
        for input in own.iter().chain(files.iter().filter(is_for_job)) {
            texts.extend(checked(job, input, days).map_err(|failure| status = failure.report()));
        }
        if !texts.is_empty() {
            out.benchmark(&measure(job, &texts))?;
        }
    }
    out.finish()?;
    Ok(status)
}

/// Generated inputs, or the usual one for a day with no generator.
fn own_inputs(job: &Job) -> Result<Vec<Input>, Failure> {
    let generate = |seed: u64| {
        let mut settings = job.settings.clone();
        settings.set(&Setting::SEED, &seed.to_string())?;
        Ok(Input { name: format!("seed {seed}"), raw: (job.day.generate)(&settings)?.into() })
    };
    match (0..GENERATED).map(generate).collect() {
        Err(Error::Unsupported) => Ok(vec![Source::Usual.open(job.day)?]),
        inputs => Ok(inputs?),
    }
}

/// The input's text, if it has answers: the time to reach an error is of no interest.
fn checked(job: &Job, input: &Input, days: &[Day]) -> Result<String, Failure> {
    let (text, (_, mut puzzle)) = (input.raw.text(), parse(job, input, days)?);
    let mut errors = job.parts().into_iter().filter_map(|part| puzzle.solve(part).err());
    match errors.find(|error| !matches!(error, Error::Unwritten)) {
        Some(error) => Err(Failure::about(&input.name, &text, error)),
        None => Ok(text.into_owned()),
    }
}

fn measure<'a>(job: &Job<'a>, texts: &[String]) -> Benchmark<'a> {
    let parts = job.parts();
    let parse =
        |text: &str| (job.day.parse)(black_box(text), &job.settings).expect("it was checked");
    let quickest = |text: &String| {
        let mut puzzle = parse(text);
        if parts != Part::BOTH || black_box(puzzle.solve_together()).is_none() {
            parts.iter().for_each(|&part| _ = black_box(puzzle.solve(part)));
        }
    };

    // The times of the total, of parsing and of each part, in each round.
    let (start, mut times) = (Instant::now(), vec![Vec::new(); 2 + parts.len()]);
    while times[0].len() < LEAST_ROUNDS || start.elapsed() < LEAST_TIME {
        let mut round = vec![Duration::ZERO; times.len()];
        round[0] = timed(|| texts.iter().for_each(quickest)).1;
        for text in texts {
            let (mut puzzle, time) = timed(|| parse(text));
            round[1] += time;
            for (sum, &part) in round[2..].iter_mut().zip(&parts) {
                *sum += timed(|| black_box(puzzle.solve(part))).1;
            }
        }
        times.iter_mut().zip(round).for_each(|(times, sum)| times.push(sum / texts.len() as u32));
    }

    let names = ["total".into(), "parse".into()]
        .into_iter()
        .chain(parts.iter().map(|part| format!("part {part}")));
    let stage = |(name, mut times): (String, Vec<Duration>)| {
        times.sort_unstable();
        let percentile = |percent: usize| times[times.len() * percent / 100];
        Stage { name, median: percentile(50), spread: [percentile(10), percentile(90)] }
    };
    let mut stages: Vec<Stage> = names.zip(times).map(stage).collect();
    Benchmark { day: job.day, inputs: texts.len(), total: stages.remove(0), stages }
}
