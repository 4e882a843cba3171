//! What a day can do besides solving.

use std::io::Write;

use super::answer::{Answer, Part};
use super::setting::{Setting, Settings};
use super::solution::Solution;
use crate::Error;
#[cfg(feature = "tools")]
use crate::tools::diagnosis::{Diagnosis, Prober, Trial};
#[cfg(feature = "tools")]
use crate::tools::{log::Verdict, picture::Sink};

/// What a day can do besides solving. Every method is optional, and so is the trait. Those for
/// logs, faults and pictures need the `tools` feature.
#[expect(unused_variables, reason = "the defaults name their parameters for the docs")]
pub trait Tools: Solution {
    /// The options of the methods below.
    fn settings() -> &'static [Setting]
    where
        Self: Sized,
    {
        &[]
    }

    /// Answers both parts at once, where that is quicker. On `None`, a runner asks for each.
    fn solve_together(&mut self) -> Option<[Answer; 2]> {
        None
    }

    /// Answers the one question that an option for [`Task::Ask`](crate::setting::Task::Ask) puts.
    fn ask(&mut self, settings: &Settings) -> Result<Answer, Error> {
        Err(Error::Unsupported)
    }

    /// Whether a text, sound or damaged, is surely meant for this day. A glance should do.
    fn recognises(text: &str) -> bool
    where
        Self: Sized,
    {
        false
    }

    /// Makes an input that looks like a real one.
    fn generate(settings: &Settings) -> Result<String, Error>
    where
        Self: Sized,
    {
        Err(Error::Unsupported)
    }

    /// Shows the working.
    fn explain(&mut self, settings: &Settings, out: &mut dyn Write) -> Result<(), Error> {
        Err(Error::Unsupported)
    }

    /// Writes a line for each step, and with `verbose` some commentary.
    fn trace(
        &mut self,
        part: Part,
        settings: &Settings,
        verbose: bool,
        out: &mut dyn Write,
    ) -> Result<(), Error> {
        Err(Error::Unsupported)
    }

    /// Reports where a person's own `log` first differs from the true steps. With no `part`, the
    /// day takes the one that fits.
    #[cfg(feature = "tools")]
    fn check_log(
        &mut self,
        part: Option<Part>,
        settings: &Settings,
        log: &str,
        out: &mut dyn Write,
    ) -> Result<Verdict, Error> {
        Err(Error::Unsupported)
    }

    /// Makes another input of this one's shape, which any solver of this one should answer.
    /// Without it, `check` takes what [`Self::generate`] makes.
    fn lookalike(&self, seed: u64) -> Option<String> {
        None
    }

    /// Whether a number, right or wrong, looks like an answer to a part.
    fn resembles_answer(&mut self, part: Part, number: i64) -> bool {
        let right = self.solve(part).ok().and_then(|right| right.to_i64());
        right.is_some_and(|right| right.abs_diff(number) <= right.unsigned_abs() / 2)
    }

    /// Finds the faults of a solver that gave these answers, to this input and others like it.
    /// If it answered this one, that trial is the first.
    #[cfg(feature = "tools")]
    fn diagnose(
        &mut self,
        part: Part,
        trials: &[Trial],
        prober: &mut dyn Prober,
    ) -> Result<Diagnosis, Error> {
        Ok(Diagnosis::default())
    }

    /// Finds why a solver crashes, or has `timed_out`, on this input.
    #[cfg(feature = "tools")]
    fn diagnose_failure(
        &mut self,
        part: Part,
        timed_out: bool,
        prober: &mut dyn Prober,
    ) -> Result<Diagnosis, Error> {
        Ok(Diagnosis::default())
    }

    /// Finds every known mistake that gives this wrong number, as a finding each.
    #[cfg(feature = "tools")]
    fn diagnose_number(&mut self, part: Part, number: i64) -> Result<Diagnosis, Error> {
        Ok(Diagnosis::default())
    }

    /// Draws a picture. With no `part`, the day chooses.
    #[cfg(feature = "tools")]
    fn render(
        &mut self,
        part: Option<Part>,
        settings: &Settings,
        sink: &mut dyn Sink,
    ) -> Result<(), Error> {
        Err(Error::Unsupported)
    }
}
