//! A check, made without ever waiting for a solver.
//!
//! A browser cannot block on a worker. So a check ends when it wants runs that are not yet made,
//! and starts again once they are. Its course depends only on what those runs gave.

use std::io;
use std::time::Duration;

use aoc_common::check::{self, Divergence, Ending, Finding, Output, Pace, Position};
use aoc_common::check::{Program, Report, Request};
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::Loaded;

/// Gives the runs that are made, in order, and notes the first that are not.
struct Replay<'a> {
    made: &'a [Output],
    wanted: Option<Value>,
}

impl Program for Replay<'_> {
    fn run(&mut self, inputs: &[Vec<u8>], Pace { patience, .. }: Pace) -> io::Result<Vec<Output>> {
        let Some(outputs) = self.made.split_off(..inputs.len()) else {
            self.wanted = Some(json!({ "inputs": inputs, "seconds": patience.as_secs_f64() }));
            return Err(io::ErrorKind::WouldBlock.into());
        };
        Ok(outputs.to_vec())
    }
}

/// `app/engine.ts` has the shapes of the JSON that these give.
#[wasm_bindgen]
impl Loaded {
    /// Adds a run that gave an exit status, or was stopped for its `time` or its `output`.
    pub fn add_run(&mut self, stdout: &str, stderr: &str, ending: &str, seconds: f64) {
        let ending = match ending {
            "0" => Ending::Finished,
            "time" => Ending::TimedOut,
            "output" => Ending::Stopped("it was stopped for printing too much".into()),
            status => Ending::Crashed(format!("it failed (exit status: {status})")),
        };
        self.runs.push(Output::new(stdout, stderr, ending, Duration::from_secs_f64(seconds)));
    }

    /// The report on a number.
    pub fn check_number(&self, part: u8, number: &str) -> Result<String, JsError> {
        Ok(worded(&check::examine_answer(self.request(part), number)?).to_string())
    }

    /// The report on a solver, or else the runs that are wanted next.
    pub fn check(&self, part: u8, timeout: u32, answer_line: &str) -> Result<String, JsError> {
        let mut replay = Replay { made: &self.runs, wanted: None };
        let pointer = (!answer_line.is_empty()).then(|| answer_line.into());
        let timeout = Duration::from_secs(timeout.into());
        let report = check::examine(self.request(part), &mut replay, timeout, pointer);
        Ok(replay.wanted.map_or(report.map(|report| worded(&report)), Ok)?.to_string())
    }

    fn request(&self, part: u8) -> Request<'_> {
        let Self { day, input, settings, .. } = self;
        Request { day, input, part: crate::part(part), settings }
    }
}

fn worded(report: &Report) -> Value {
    let numbers =
        |Position { point, facing }| [point.x, point.y, facing.map_or(0, |way| way as i64)];
    let finding = |finding: &Finding| {
        let ends =
            |at: Divergence| [Some(at.expected), at.seen.filter(|&seen| seen != at.expected)];
        let ends = finding.divergence.map(ends).into_iter().flatten().flatten();
        json!({
            "id": finding.mistake.id(),
            "sentences": report.sentences(finding),
            "input": finding.exhibit.as_ref().map(|exhibit| &exhibit.input),
            "step": finding.divergence.map(|at| at.step),
            "slip": Vec::from_iter(ends.flat_map(numbers)),
        })
    };
    let own_step = report.diagnosis.details.iter().find(|fact| fact.name == "first_wrong_move");
    json!({
        "ownStep": own_step.and_then(|fact| fact.value.to_i64()),
        "verdict": report.verdict.name(),
        "opening": report.opening(),
        "excerpt": report.excerpt,
        "onExample": report.on_example,
        "missesInput": report.misses_input,
        "unanswered": report.unanswered.as_ref().map(|exhibit| &exhibit.input),
        "findings": Vec::from_iter(report.diagnosis.findings.iter().map(finding)),
        "remarks": report.diagnosis.remarks,
        "picture": report.diagnosis.picture,
    })
}
