//! Runs a solver on many inputs, one on each core.

use std::io;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

use aoc_common::check::{Output, Pace, Program};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::process;
use crate::cli::call::Solver;
use crate::interrupt::Interrupt;

pub(super) struct Runs<'a> {
    solver: &'a Solver,
    interrupt: Interrupt,
    progress: ProgressBar,
}

impl<'a> Runs<'a> {
    pub(super) fn new(solver: &'a Solver) -> io::Result<Self> {
        let style = ProgressStyle::with_template("Checking {wide_bar} run {pos} of {len}")
            .map_err(io::Error::other)?;
        let progress = ProgressBar::new(0).with_style(style).with_finish(ProgressFinish::AndClear);
        Ok(Self { solver, interrupt: Interrupt::catch()?, progress })
    }
}

impl Program for Runs<'_> {
    fn run(&mut self, inputs: &[Vec<u8>], pace: Pace) -> io::Result<Vec<Output>> {
        self.progress.inc_length(inputs.len() as u64);
        let (next, outputs) =
            (AtomicUsize::new(0), Vec::from_iter(inputs.iter().map(|_| OnceLock::new())));
        let work = || {
            let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            for index in indices.take_while(|&index| index < inputs.len()) {
                _ = outputs[index].set(process::run(
                    self.solver,
                    &inputs[index],
                    pace.patience,
                    &self.interrupt,
                ));
                self.progress.inc(1);
            }
        };
        let workers =
            if pace.alone { 1 } else { thread::available_parallelism().map_or(1, usize::from) };
        thread::scope(|scope| (0..workers.min(inputs.len())).for_each(|_| _ = scope.spawn(work)));
        outputs.into_iter().filter_map(OnceLock::into_inner).collect()
    }
}
