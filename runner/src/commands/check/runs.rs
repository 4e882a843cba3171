//! Runs a solver on many inputs, one on each core.

use std::io;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use aoc_common::check::{Output, Program, Purpose};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::process;
use crate::cli::call::Solver;
use crate::interrupt::Interrupt;

/// A solver may loop for ever on a probe, so one gets only this many times its slowest real run.
const PROBE_PATIENCE: u32 = 10;
const LEAST_PATIENCE: Duration = Duration::from_secs(1);

pub(super) struct Runs<'a> {
    solver: &'a Solver,
    interrupt: Interrupt,
    progress: ProgressBar,
    slowest_real: Duration,
}

impl<'a> Runs<'a> {
    pub(super) fn new(solver: &'a Solver) -> io::Result<Self> {
        let style = ProgressStyle::with_template("Checking {wide_bar} run {pos} of {len}")
            .map_err(io::Error::other)?;
        let progress = ProgressBar::new(0).with_style(style).with_finish(ProgressFinish::AndClear);
        Ok(Self { solver, interrupt: Interrupt::catch()?, progress, slowest_real: Duration::ZERO })
    }
}

impl Program for Runs<'_> {
    fn run(&mut self, inputs: &[Vec<u8>], purpose: Purpose) -> io::Result<Vec<Output>> {
        let timeout = match purpose {
            Purpose::Real => self.solver.timeout,
            Purpose::Probe => {
                (PROBE_PATIENCE * self.slowest_real).max(LEAST_PATIENCE).min(self.solver.timeout)
            }
        };
        self.progress.inc_length(inputs.len() as u64);
        let next = AtomicUsize::new(0);
        let work = || {
            let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            let run = |index: usize| {
                let start = Instant::now();
                let output = process::run(self.solver, &inputs[index], timeout, &self.interrupt);
                self.progress.inc(1);
                Ran { index, output, time: start.elapsed() }
            };
            indices.take_while(|&index| index < inputs.len()).map(run).collect::<Vec<_>>()
        };
        let cores = thread::available_parallelism().map_or(1, usize::from);
        let mut runs: Vec<Ran> = thread::scope(|scope| {
            let workers: Vec<_> = (0..cores.min(inputs.len())).map(|_| scope.spawn(work)).collect();
            workers
                .into_iter()
                .flat_map(|worker| worker.join().expect("a worker does not panic"))
                .collect()
        });
        runs.sort_by_key(|ran| ran.index);
        if purpose == Purpose::Real {
            self.slowest_real =
                runs.iter().map(|ran| ran.time).fold(self.slowest_real, Duration::max);
        }
        runs.into_iter().map(|ran| ran.output).collect()
    }
}

struct Ran {
    index: usize,
    output: io::Result<Output>,
    time: Duration,
}
