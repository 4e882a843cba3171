//! `runner bench`

use std::hint::black_box;
use std::io::Write;
use std::time::{Duration, Instant};

use aoc_common::Error;
use aoc_common::setting::{Setting, Settings};

use crate::cli::Call;
use crate::days::Day;
use crate::failure::{Failure, Status, tell};
use crate::input::Input;
use crate::report::{DEBUG_NOTE, duration};
use crate::solve::{Question, owner, timed};

/// On one input, the branch predictor would learn the run and flatter it.
const GENERATED: u64 = 64;
const LEAST_TIME: Duration = Duration::from_millis(500);
const LEAST_ROUNDS: usize = 5;

pub(crate) fn run(call: &Call, out: &mut dyn Write) -> Result<Status, Failure> {
    let days = call.days();
    let mut status = Status::Fine;
    let mut files = Vec::new();
    for file in &call.files {
        match Input::open(file) {
            Ok(input) => files.push((owner(&days, &input), input)),
            Err(failure) => status = failure.report(),
        }
    }

    for (index, day) in days.iter().enumerate() {
        let own = if call.files.is_empty() { own_inputs(call, day)? } else { Vec::new() };
        let given = files
            .iter()
            .filter(|(owner, _)| owner.is_none_or(|owner| owner == index))
            .map(|(_, input)| input);
        let mut texts = Vec::new();
        for input in own.iter().chain(given) {
            match checked(call, day, input) {
                Ok(text) => texts.push(text),
                Err(failure) => status = failure.report(),
            }
        }
        if !texts.is_empty() {
            print(
                day,
                texts.len(),
                &measure(day, &call.settings(day)?, &texts),
                call.flag("json"),
                out,
            )?;
        }
    }
    if cfg!(debug_assertions) {
        tell(DEBUG_NOTE);
    }
    Ok(status)
}

/// Generated inputs, or the usual one for a day with no generator.
fn own_inputs(call: &Call, day: &Day) -> Result<Vec<Input>, Failure> {
    let generate = |seed: u64| {
        let mut settings = Settings::default();
        settings.set(&Setting::SEED, &seed.to_string())?;
        Ok(Input { name: format!("seed {seed}"), saved: (day.generate)(&settings)?.into() })
    };
    match (0..GENERATED).map(generate).collect() {
        Err(Error::Unwritten) => Ok(vec![Input::usual(call, day)?]),
        inputs => Ok(inputs?),
    }
}

/// The input's text, if it has answers: the time to reach an error is of no interest.
fn checked(call: &Call, day: &Day, input: &Input) -> Result<String, Failure> {
    let text = input.saved.text();
    let run = timed(day, &text, &call.settings(day)?, Question::Both)
        .map_err(|error| input.refused(call, day, &text, error))?;
    match run
        .results
        .into_iter()
        .filter_map(|result| result.answer.err())
        .find(|error| !matches!(error, Error::Unwritten))
    {
        Some(error) => Err(Failure::about(&input.name, &text, error)),
        None => Ok(text.into_owned()),
    }
}

/// The time per input of one stage, over the rounds.
struct Stage {
    name: &'static str,
    median: Duration,
    /// The 10th and 90th percentiles.
    spread: [Duration; 2],
}

/// The total, and then each stage.
fn measure(day: &Day, settings: &Settings, texts: &[String]) -> Vec<Stage> {
    let (start, mut rounds, mut together) = (Instant::now(), Vec::new(), true);
    while rounds.len() < LEAST_ROUNDS || start.elapsed() < LEAST_TIME {
        let (round_start, mut round) = (Instant::now(), [Duration::ZERO; 4]);
        for run in texts
            .iter()
            .flat_map(|text| black_box(timed(day, black_box(text), settings, Question::Both)))
        {
            round[1] += run.parse;
            round[2..].iter_mut().zip(&run.results).for_each(|(sum, result)| *sum += result.time);
            together &= run.together;
        }
        round[0] = round_start.elapsed();
        rounds.push(round.map(|sum| sum / texts.len() as u32));
    }

    let names: &[_] = if together {
        &["total", "parse", "both parts"]
    } else {
        &["total", "parse", "part 1", "part 2"]
    };
    let stage = |(index, &name): (usize, &&'static str)| {
        rounds.sort_unstable_by_key(|round| round[index]);
        let percentile = |percent: usize| rounds[rounds.len() * percent / 100][index];
        Stage { name, median: percentile(50), spread: [percentile(10), percentile(90)] }
    };
    names.iter().enumerate().map(stage).collect()
}

fn print(
    day: &Day,
    inputs: usize,
    stages: &[Stage],
    json: bool,
    out: &mut dyn Write,
) -> std::io::Result<()> {
    let number = day.about.day;
    if json {
        let fields = |Stage { median, spread: [low, high], .. }: &Stage| {
            format!(
                r#""median_ns":{},"p10_ns":{},"p90_ns":{}"#,
                median.as_nanos(),
                low.as_nanos(),
                high.as_nanos()
            )
        };
        let parts: Vec<_> = stages[1..]
            .iter()
            .map(|stage| format!(r#""{}":{{{}}}"#, stage.name, fields(stage)))
            .collect();
        writeln!(
            out,
            r#"{{"day":{number},"inputs":{inputs},{},"stages":{{{}}}}}"#,
            fields(&stages[0]),
            parts.join(",")
        )?;
    } else {
        writeln!(
            out,
            "Day {number}: {}, per input of {inputs}\n{:17}median   10th to 90th percentile",
            day.about.title, ""
        )?;
        for Stage { name, median, spread: [low, high] } in stages[1..].iter().chain(&stages[..1]) {
            writeln!(
                out,
                "  {name:11} {:>9}   {} to {}",
                duration(*median),
                duration(*low),
                duration(*high)
            )?;
        }
    }
    out.flush()
}
