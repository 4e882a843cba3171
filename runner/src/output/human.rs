use std::io;
use std::time::Duration;

use anstream::{AutoStream, ColorChoice};
use aoc_common::Part;
use aoc_common::harness::{Mark, duration, printable};
use clap::builder::styling::{AnsiColor, Style};

use super::results::{Benchmark, Checked, Heading, Row, Stage, Writer, print};
use crate::day::Day;
use crate::failure::{Failure, tell};

const BOLD: Style = Style::new().bold();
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
    pub(super) fn new<'a>(quiet: bool, days: impl ExactSizeIterator<Item = &'a Day>) -> Self {
        let table =
            (days.len() > 1).then(|| days.map(|day| name(day).chars().count()).max()).flatten();
        Self { quiet, table, total: None }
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
            show(&format!(
                "{BOLD}{:width$}  {:7} {:20} {:>9}{BOLD:#}\n",
                "Day", "", "Answer", "Time"
            ))?;
        }
        *self.total.get_or_insert_default() += time.unwrap_or_default();
        let time = time.map(duration).unwrap_or_default();
        let note = if note.is_empty() { String::new() } else { format!("  {note}") };
        show(&format!(
            "{BOLD}{day:width$}{BOLD:#}  {label:7} {GREEN}{answer:20}{GREEN:#} {DIM}{time:>9}{DIM:#}{note}\n"
        ))
    }
}

fn name(day: &Day) -> String {
    format!("{:2} {}", day.about.day, day.about.title)
}

impl Writer for Human {
    fn heading(&mut self, heading: &Heading) -> io::Result<()> {
        match self.table {
            _ if self.quiet => Ok(()),
            Some(_) => {
                self.line(&name(heading.day), "parsing", "", Some(heading.parse), &heading.label())
            }
            None => {
                show(&format!("{BOLD}{}{BOLD:#} ({})\n", heading.title(), heading.label()))?;
                self.line("", "parsing", "", Some(heading.parse), "")
            }
        }
    }

    fn row(
        &mut self,
        heading: &Heading,
        Row { label, answer, mark, time, .. }: &Row,
    ) -> io::Result<()> {
        let note = mark.as_ref().map(|mark| printable(&mark.to_string())).unwrap_or_default();
        let aside = |text: &str| tell(&format!("day {} {label}: {text}", heading.day.about.day));
        match answer {
            Ok(answer) if self.quiet => {
                mark.as_ref().and_then(Mark::instead).inspect(|_| aside(&note));
                print(&format!("{answer}\n"))
            }
            Err(failure) if self.quiet => {
                failure.unwritten.then(|| aside(&failure.brief()));
                Ok(())
            }
            Ok(answer) => match &Vec::from_iter(answer.to_string().lines().map(printable))[..] {
                [line] => self.line("", label, line, Some(*time), &note),
                // An answer of several lines is often a picture, so it keeps its shape, under its row.
                lines => {
                    self.line("", label, "", Some(*time), &note)?;
                    let margin = self.table.unwrap_or(0) + 10;
                    lines.iter().try_for_each(|line| {
                        show(&format!("{:margin$}{GREEN}{line}{GREEN:#}\n", ""))
                    })
                }
            },
            Err(failure) => {
                let why = if failure.unwritten { failure.brief() } else { "failed".into() };
                show(&format!("{:1$}  {label:7} {why}\n", "", self.table.unwrap_or(0)))
            }
        }
    }

    fn no_input(&mut self, heading: &Heading, _: &[Option<Part>], _: &Failure) -> io::Result<()> {
        match self.table.filter(|_| !self.quiet) {
            Some(_) => self.line(&name(heading.day), "parsing", "failed", None, &heading.label()),
            None => Ok(()),
        }
    }

    fn benchmark(
        &mut self,
        Benchmark { day, inputs, first, stages, total }: &Benchmark,
    ) -> io::Result<()> {
        self.total = Some(total.median);
        let which = if *inputs == 1 { printable(first) } else { format!("per input of {inputs}") };
        let mut text = format!("Day {}: {}, {which}\n", day.about.day, day.about.title);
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
