//! Prints answers: for people, alone, or as JSON.

use std::io::{self, Write};
use std::time::Duration;

use anstream::{AutoStream, ColorChoice};
use aoc_common::{Error, Part};
use clap::builder::styling::{AnsiColor, Style};
use serde_json::json;

use crate::cli::Call;
use crate::days::Day;
use crate::failure::{Failure, Status, tell};
use crate::solve::{Run, Timed};

pub(crate) const DEBUG_NOTE: &str =
    "This is a debug build, so its times are unoptimised: add --release to `cargo run`.";

#[derive(Clone, Copy, PartialEq)]
enum Format {
    People,
    Quiet,
    Json,
}

pub(crate) struct Report<'a> {
    out: &'a mut dyn Write,
    format: Format,
    /// The part behind each answer for an input. An answer to a day's own options may have none.
    parts: Vec<Option<Part>>,
    question: Option<String>,
    /// An unwritten part is a failure only of a call that asked for its day.
    unwritten: Status,
    colour: bool,
    times_shown: bool,
    status: Status,
}

impl<'a> Report<'a> {
    pub(crate) fn new(call: &Call, out: &'a mut dyn Write) -> Self {
        let question = call.question();
        Self {
            out,
            format: match (call.flag("quiet"), call.flag("json")) {
                (true, _) => Format::Quiet,
                (_, true) => Format::Json,
                _ => Format::People,
            },
            parts: if call.part.is_some() || question.is_some() {
                vec![call.part]
            } else {
                Part::BOTH.map(Some).into()
            },
            question,
            unwritten: if call.day.is_some() { Status::Failed } else { Status::Fine },
            colour: AutoStream::choice(&io::stdout()) != ColorChoice::Never,
            times_shown: false,
            status: Status::Fine,
        }
    }

    pub(crate) fn solved(&mut self, day: &Day, input: &str, run: Run) -> io::Result<()> {
        let [bold, green, dim] =
            [Style::new().bold(), AnsiColor::Green.on_default().bold(), Style::new().dimmed()]
                .map(|style| if self.colour { style } else { Style::new() });
        if self.format == Format::People {
            let (about, parse) = (&day.about, duration(run.parse));
            writeln!(
                self.out,
                "{bold}Day {}: {}{bold:#} ({})",
                about.day,
                about.title,
                crate::input::label(input, run.size.clone())
            )?;
            writeln!(self.out, "  parsing {:20} {dim}{parse:>9}{dim:#}", "")?;
            self.times_shown = true;
        }
        for (index, Timed { answer, time }) in run.results.into_iter().enumerate() {
            let part = self.parts[index];
            let label = self
                .question
                .clone()
                .or(part.map(|part| format!("part {part}")))
                .unwrap_or_default();
            let times =
                || format!(r#""parse_ns":{},"solve_ns":{}"#, run.parse.as_nanos(), time.as_nanos());
            match (answer, self.format) {
                (Ok(answer), Format::Quiet) => writeln!(self.out, "{answer}")?,
                (Ok(answer), Format::Json) => {
                    self.json(
                        day,
                        part,
                        input,
                        &format!(r#""answer":{},{}"#, json!(answer.to_string()), times()),
                    )?;
                }
                (Ok(answer), Format::People) => {
                    let time = if run.together && index > 0 {
                        "with part 1".into()
                    } else {
                        duration(time)
                    };
                    writeln!(
                        self.out,
                        "  {label:7} {green}{answer:<20}{green:#} {dim}{time:>9}{dim:#}"
                    )?;
                }
                (Err(error @ Error::Unwritten), format) => {
                    self.status = self.status.max(self.unwritten);
                    match format {
                        Format::People => writeln!(self.out, "  {label:7} {error}")?,
                        Format::Quiet => tell(&format!("day {} {label}: {error}", day.about.day)),
                        Format::Json => self.json(
                            day,
                            part,
                            input,
                            &format!(r#""error":"{error}",{}"#, times()),
                        )?,
                    }
                }
                (Err(error), _) => {
                    self.fail(day, &[part], input, &Failure::about(input, "", error), &times())?
                }
            }
        }
        Ok(())
    }

    /// An input that could not be read or parsed.
    pub(crate) fn failed(&mut self, day: &Day, input: &str, failure: &Failure) -> io::Result<()> {
        self.fail(day, &self.parts.clone(), input, failure, r#""parse_ns":0,"solve_ns":0"#)
    }

    fn fail(
        &mut self,
        day: &Day,
        parts: &[Option<Part>],
        input: &str,
        failure: &Failure,
        times: &str,
    ) -> io::Result<()> {
        if self.format == Format::Json {
            for &part in parts {
                self.json(
                    day,
                    part,
                    input,
                    &format!(r#""error":{},{times}"#, json!(failure.brief())),
                )?;
            }
        }
        // Earlier answers come first on a terminal that shows both streams.
        self.out.flush()?;
        self.status = self.status.max(failure.report());
        Ok(())
    }

    fn json(&mut self, day: &Day, part: Option<Part>, input: &str, fields: &str) -> io::Result<()> {
        let (part, input) = (json!(part.map(|part| part as u8)), json!(input));
        writeln!(self.out, r#"{{"day":{},"part":{part},"input":{input},{fields}}}"#, day.about.day)
    }

    pub(crate) fn finish(self) -> io::Result<Status> {
        if self.times_shown && cfg!(debug_assertions) {
            writeln!(self.out, "{DEBUG_NOTE}")?;
        }
        Ok(self.status)
    }
}

pub(crate) fn duration(time: Duration) -> String {
    match time.as_nanos() {
        nanos @ ..1_000 => format!("{nanos} ns"),
        1_000..1_000_000 => format!("{:.1} µs", time.as_secs_f64() * 1e6),
        1_000_000..1_000_000_000 => format!("{:.1} ms", time.as_secs_f64() * 1e3),
        _ => format!("{:.2} s", time.as_secs_f64()),
    }
}
