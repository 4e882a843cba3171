//! `runner [DAY [PART]] [FILE...]`

use std::io::Write;
use std::time::{Duration, Instant};

use aoc_common::setting::Settings;
use aoc_common::{Answer, Error, InputError, Part};

use crate::cli::Call;
use crate::days::Day;
use crate::failure::{Failure, Status};
use crate::input::{Input, own_file};
use crate::report::Report;

/// What to work out for each input.
#[derive(Clone, Copy)]
pub(crate) enum Question {
    Both,
    Only(Part),
    /// What the day's own options ask.
    Own,
}

pub(crate) struct Run {
    pub(crate) size: Option<String>,
    pub(crate) parse: Duration,
    pub(crate) results: Vec<Timed>,
    /// Whether one piece of work gave both answers. Its time is then the first part's.
    pub(crate) together: bool,
}

pub(crate) struct Timed {
    pub(crate) answer: Result<Answer, Error>,
    pub(crate) time: Duration,
}

/// From text to answers. This is also what `bench` measures.
pub(crate) fn timed(
    day: &Day,
    text: &str,
    settings: &Settings,
    question: Question,
) -> Result<Run, InputError> {
    let mut clock = Instant::now();
    let mut lap = || {
        let start = std::mem::replace(&mut clock, Instant::now());
        clock - start
    };
    let mut solution = (day.parse)(text, settings)?;
    let parse = lap();
    let mut together = false;
    let results = match question {
        Question::Own => {
            vec![Timed { answer: solution.solve_with(settings), time: lap() }]
        }
        Question::Only(part) => vec![Timed { answer: solution.solve(part), time: lap() }],
        Question::Both => match solution.solve_together() {
            Some([one, two]) => {
                together = true;
                [
                    Timed { answer: Ok(one), time: lap() },
                    Timed { answer: Ok(two), time: Duration::ZERO },
                ]
                .into()
            }
            None => {
                Part::BOTH.map(|part| Timed { answer: solution.solve(part), time: lap() }).into()
            }
        },
    };
    Ok(Run { size: solution.size(), parse, results, together })
}

pub(crate) fn run(call: &Call, out: &mut dyn Write) -> Result<Status, Failure> {
    let days = call.days();
    let settings: Vec<Settings> =
        days.iter().map(|day| call.settings(day)).collect::<Result<_, _>>()?;
    let has_options = call.question().is_some();
    let mut report = Report::new(call, out);
    let mut solve = |index: usize, name: &str, input: &Result<Input, Failure>| {
        let day = days[index];
        let question = match (has_options, call.part) {
            (true, _) => Question::Own,
            (false, part) => part.map_or(Question::Both, Question::Only),
        };
        let input = match input {
            Ok(input) => input,
            Err(failure) => return report.failed(day, name, failure),
        };
        let text = input.saved.text();
        match timed(day, &text, &settings[index], question) {
            Ok(run) => report.solved(day, &input.name, run),
            Err(error) => report.failed(day, &input.name, &input.refused(call, day, &text, error)),
        }
    };

    if call.files.is_empty() {
        for (index, day) in days.iter().enumerate() {
            match Input::usual(call, day) {
                Err(failure) if failure.is_wrong_call() => return Err(failure),
                input => solve(index, &own_file(day.about.day), &input)?,
            }
        }
    }
    for file in &call.files {
        let input = Input::open(file);
        // A file that cannot be read is reported once, not for each day.
        let owner = input
            .as_ref()
            .map_or(Some(0).filter(|_| !call.flag("json")), |input| owner(&days, input));
        for index in owner.map_or(0..days.len(), |index| index..index + 1) {
            solve(index, &file.to_string_lossy(), &input)?;
        }
    }
    Ok(report.finish()?)
}

/// Which of several days a file is for, if one of them can tell.
pub(crate) fn owner(days: &[&Day], input: &Input) -> Option<usize> {
    days.iter().position(|day| days.len() == 1 || (day.recognises)(&input.saved.text()))
}
