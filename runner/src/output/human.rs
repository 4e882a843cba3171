//! Answers and times, for people.

use std::io;
use std::time::Duration;

use anstream::{AutoStream, ColorChoice};
use aoc_common::harness::{Mark, duration, printable};
use aoc_common::{About, Part};
use clap::builder::styling::{AnsiColor, Style};

use super::{AnswerRow, Benchmark, Checked, Heading, Stage, Writer, print};
use crate::cli::call::Job;
use crate::failure::{Failure, tell};

pub(super) const BOLD: Style = Style::new().bold();
const GREEN: Style = AnsiColor::Green.on_default().bold();
const DIM: Style = Style::new().dimmed();

const DEBUG_BUILD: &str = "a debug build, so its times are unoptimised: add --release";

/// A block for one day, one table for several, or the answers alone.
pub(super) struct Human {
    quiet: bool,
    /// For a table of several days, the width of its first column.
    table: Option<usize>,
    /// All the times shown so far, if any were.
    total: Option<Duration>,
}

impl Human {
    pub(super) fn new(quiet: bool, jobs: &[Job]) -> Self {
        let widest = jobs.iter().map(|job| name(&job.day.about).chars().count()).max();
        Self { quiet, table: widest.filter(|_| jobs.len() > 1), total: None }
    }

    /// One line of the block or the table. `day` fills the table's first column.
    fn line(
        &mut self,
        day: &str,
        label: &str,
        answer: &str,
        time: Option<Duration>,
        note: &str,
    ) -> io::Result<()> {
        let width = self.table.unwrap_or(0);
        if self.total.is_none() && self.table.is_some() {
            let [day, answer, time] = ["Day", "Answer", "Time"];
            show(&format!("{BOLD}{day:width$}  {:7} {answer:20} {time:>9}{BOLD:#}\n", ""))?;
        }
        *self.total.get_or_insert_default() += time.unwrap_or_default();
        let time = time.map(duration).unwrap_or_default();
        let note = if note.is_empty() { String::new() } else { format!("  {note}") };
        show(&format!(
            "{BOLD}{day:width$}{BOLD:#}  {label:7} {GREEN}{answer:20}{GREEN:#} {DIM}{time:>9}{DIM:#}{note}\n"
        ))
    }
}

fn name(about: &About) -> String {
    format!("{:2} {}", about.day, about.title)
}

impl Writer for Human {
    fn heading(&mut self, heading: &Heading) -> io::Result<()> {
        let Heading { about, parse, .. } = heading;
        if self.quiet {
            return Ok(());
        } else if self.table.is_some() {
            return self.line(&name(about), "parsing", "", *parse, &heading.label());
        }
        show(&format!("{BOLD}{}{BOLD:#} ({})\n", heading.title(), heading.label()))?;
        self.line("", "parsing", "", *parse, "")
    }

    fn row(&mut self, heading: &Heading, row: &AnswerRow) -> io::Result<()> {
        let AnswerRow { label, answer, is_unwritten, mark, time, .. } = row;
        let note = mark.as_ref().map(|mark| printable(&mark.to_string())).unwrap_or_default();
        let aside = |text: &str| tell(&format!("day {} {label}: {text}", heading.about.day));
        let width = self.table.unwrap_or(0);
        match answer {
            Ok(answer) if self.quiet => {
                mark.as_ref().and_then(Mark::instead).inspect(|_| aside(&note));
                print(&format!("{answer}\n"))
            }
            Err(failure) if self.quiet => {
                is_unwritten.then(|| aside(&failure.brief()));
                Ok(())
            }
            Ok(answer) => match &answer.printable_lines()[..] {
                [line] => self.line("", label, line, Some(*time), &note),
                // An answer of several lines is often a picture, so it keeps its shape.
                lines => {
                    self.line("", label, "", Some(*time), &note)?;
                    let indented = |line| format!("{:width$}{:10}{GREEN}{line}{GREEN:#}\n", "", "");
                    show(&String::from_iter(lines.iter().map(indented)))
                }
            },
            Err(failure) => {
                let why = if *is_unwritten { failure.brief() } else { "failed".into() };
                show(&format!("{:width$}  {label:7} {why}\n", ""))
            }
        }
    }

    fn no_input(&mut self, heading: &Heading, _: &[Option<Part>], _: &Failure) -> io::Result<()> {
        if self.quiet || self.table.is_none() {
            return Ok(());
        }
        self.line(&name(&heading.about), "parsing", "failed", None, &heading.label())
    }

    fn benchmark(&mut self, benchmark: &Benchmark) -> io::Result<()> {
        let Benchmark { about, inputs, first, stages, total } = benchmark;
        self.total = Some(total.median);
        let which = if *inputs == 1 { printable(first) } else { format!("per input of {inputs}") };
        let mut text = format!("Day {}: {}, {which}\n", about.day, about.title);
        text += &format!("{:17}median   10th to 90th percentile\n", "");
        for Stage { name, median, spread } in stages.iter().chain([total]) {
            let [low, high] = spread.map(duration);
            text += &format!("  {name:11} {:>9}   {low} to {high}\n", duration(*median));
        }
        show(&text)
    }

    fn checked(&mut self, checked: &Checked) -> io::Result<()> {
        show(&super::findings::describe(checked))
    }

    fn finish(&mut self) -> io::Result<()> {
        let debug = cfg!(debug_assertions);
        match (self.total, self.table) {
            (Some(total), Some(_)) => {
                self.line("Total", "", "", Some(total), if debug { DEBUG_BUILD } else { "" })
            }
            (Some(_), None) if debug => show(&format!("This is {DEBUG_BUILD}.\n")),
            _ => Ok(()),
        }
    }
}

/// Prints `text`, with its colours only on a terminal that wants them.
fn show(text: &str) -> io::Result<()> {
    match AutoStream::choice(&io::stdout()) {
        ColorChoice::Never => print(&anstream::adapter::strip_str(text).to_string()),
        _ => print(text),
    }
}
