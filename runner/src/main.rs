//! Solves, times, traces and draws the days in `days.rs`. It holds no puzzle's logic.

mod bench;
mod cli;
mod days;
mod failure;
mod files;
mod input;
mod inspect;
mod new;
mod render;
mod report;
mod solve;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use aoc_common::setting::Task;

use cli::Call;
use failure::{Failure, Status};

fn main() -> ExitCode {
    let days = days::all();
    let matches = cli::command(&days).get_matches();
    // Only a trace can be endless, and it has no verdict to lose.
    let endless = matches!(matches.subcommand(), Some(("trace", it)) if !it.contains_id("against"));
    let mut out = BufWriter::with_capacity(1 << 16, Stdout { endless });
    let outcome = run(&days, &matches, &mut out);
    let flushed = out.flush().map_err(Failure::from);
    outcome
        .and_then(|status| flushed.map(|()| status))
        .unwrap_or_else(|failure| failure.report())
        .into()
}

/// Standard output. If the reader closes the pipe, the work goes on to its true exit status.
struct Stdout {
    endless: bool,
}

impl Stdout {
    fn forgive<T>(&self, result: io::Result<T>, instead: T) -> io::Result<T> {
        match result {
            Err(error) if error.kind() == io::ErrorKind::BrokenPipe && !self.endless => Ok(instead),
            result => result,
        }
    }
}

impl Write for Stdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.forgive(io::stdout().write(bytes), bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.forgive(io::stdout().flush(), ())
    }
}

fn run(
    days: &[days::Day],
    matches: &clap::ArgMatches,
    out: &mut dyn Write,
) -> Result<Status, Failure> {
    let call = |task, matches| Call::new(days, task, matches);
    match matches.subcommand() {
        None => solve::run(&call(Some(Task::Solve), matches)?, out),
        Some(("bench", matches)) => bench::run(&call(None, matches)?, out),
        Some(("generate", matches)) => {
            inspect::generate(&call(Some(Task::Generate), matches)?, out)
        }
        Some(("explain", matches)) => inspect::explain(&call(Some(Task::Explain), matches)?, out),
        Some(("trace", matches)) => inspect::trace(&call(Some(Task::Trace), matches)?, out),
        Some(("render", matches)) => render::run(&call(Some(Task::Render), matches)?, out),
        Some((_new, matches)) => new::run(matches, out),
    }
}
