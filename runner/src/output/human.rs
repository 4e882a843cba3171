use std::io;
use std::time::Duration;

use anstream::{AutoStream, ColorChoice};
use clap::builder::styling::{AnsiColor, Style};

use super::results::{Benchmark, Checked, Heading, Row, Stage, Writer, print};
use crate::failure::tell;

const BOLD: Style = Style::new().bold();
const GREEN: Style = AnsiColor::Green.on_default().bold();
const DIM: Style = Style::new().dimmed();

/// A table, or the answers alone.
pub(super) struct Human {
    pub(super) quiet: bool,
    pub(super) times_shown: bool,
}

impl Writer for Human {
    fn heading(&mut self, heading: &Heading) -> io::Result<()> {
        if self.quiet {
            return Ok(());
        }
        self.times_shown = true;
        let (title, label, parse) = (heading.title(), heading.label(), duration(heading.parse));
        show(&format!(
            "{BOLD}{title}{BOLD:#} ({label})\n  {:28} {DIM}{parse:>9}{DIM:#}\n",
            "parsing"
        ))
    }

    fn row(&mut self, heading: &Heading, Row { label, answer, time, .. }: &Row) -> io::Result<()> {
        match answer {
            Ok(answer) if self.quiet => show(&format!("{answer}\n")),
            Ok(answer) => show(&format!(
                "  {label:7} {GREEN}{answer:<20}{GREEN:#} {DIM}{:>9}{DIM:#}\n",
                duration(*time)
            )),
            Err(failure) if failure.unwritten && self.quiet => {
                tell(&format!("day {} {label}: {}", heading.day.about.day, failure.brief()));
                Ok(())
            }
            Err(failure) if failure.unwritten => {
                show(&format!("  {label:7} {}\n", failure.brief()))
            }
            Err(_) => Ok(()),
        }
    }

    fn benchmark(
        &mut self,
        Benchmark { day, inputs, stages, total }: &Benchmark,
    ) -> io::Result<()> {
        self.times_shown = true;
        let mut text =
            format!("Day {}: {}, per input of {inputs}\n", day.about.day, day.about.title);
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
        if self.times_shown && cfg!(debug_assertions) {
            show(
                "This is a debug build, so its times are unoptimised: add --release to `cargo run`.\n",
            )?;
        }
        Ok(())
    }
}

fn duration(time: Duration) -> String {
    match time.as_nanos() {
        nanos @ ..1_000 => format!("{nanos} ns"),
        1_000..1_000_000 => format!("{:.1} µs", time.as_secs_f64() * 1e6),
        1_000_000..1_000_000_000 => format!("{:.1} ms", time.as_secs_f64() * 1e3),
        _ => format!("{:.2} s", time.as_secs_f64()),
    }
}

/// Prints `text`, with its colours only on a terminal that wants them.
fn show(text: &str) -> io::Result<()> {
    match AutoStream::choice(&io::stdout()) {
        ColorChoice::Never => print(&anstream::adapter::strip_str(text).to_string()),
        _ => print(text),
    }
}
