//! Everything besides solving. The solver does not depend on it.

mod check;
mod compare;
mod draw;
mod explain;
mod fall;
mod mistake;
mod model;
mod sketch;
mod trace;

use std::io::Write;

use aoc_common::check::{Diagnosis, Prober, Trial};
use aoc_common::log::{self, PATTERN, Pattern, Subject, Verdict};
use aoc_common::picture::{FROM, Framing, Medium, SCALE, SECONDS, Sink};
use aoc_common::setting::{Kind, Setting, Settings, Task};
use aoc_common::{Answer, Error, Part, Tools, input};

use crate::inputs::rocks_in;
use crate::{Jet, Jets, MAX_ROCKS, REAL_JETS, Tower};
use compare::Heights;
pub use {compare::Comparison, fall::MAX_PUSHES, fall::Push, mistake::Mistake};

const DROPPING: &[Task] = &[Task::Ask, Task::Explain, Task::Trace, Task::Render];
const ROCKS: Setting = Setting::new("rocks", Kind::Count { min: 0, max: MAX_ROCKS }, DROPPING)
    .help("The number of rocks, 0 to 1e18, in place of a part's");
/// An input must leave room for its line end.
const MAX_JETS: u64 = input::MAX_BYTES as u64 - 1;
const JETS: Setting =
    Setting::new("jets", Kind::Count { min: 1, max: MAX_JETS }, &[Task::Generate])
        .help("The number of jets [default: 10091]");

impl Tools for Tower {
    fn settings() -> &'static [Setting] {
        &[ROCKS, Setting::SEED, JETS, FROM, SCALE, SECONDS, PATTERN]
    }

    fn ask(&mut self, settings: &Settings) -> Result<Answer, Error> {
        Ok(self.height_after(settings.count(&ROCKS).unwrap_or(rocks_in(Part::Two)))?.into())
    }

    fn recognises(text: &str) -> bool {
        let line = text.trim_ascii_start().bytes().take_while(|&byte| byte != b'\n').take(64);
        Vec::from_iter(line).trim_ascii_end().iter().all(|byte| b"<>".contains(byte))
            && text.contains(['<', '>'])
    }

    fn generate(settings: &Settings) -> Result<String, Error> {
        let jets = settings.count(&JETS).map_or(REAL_JETS, |jets| jets as usize);
        Ok(generate(settings.count(&Setting::SEED).unwrap_or(0), jets))
    }

    fn explain(&mut self, settings: &Settings, out: &mut dyn Write) -> Result<(), Error> {
        let counts =
            settings.count(&ROCKS).map_or(Part::BOTH.map(rocks_in).into(), |rocks| vec![rocks]);
        explain::write(self, &counts, out)
    }

    fn trace(
        &mut self,
        part: Part,
        settings: &Settings,
        verbose: bool,
        out: &mut dyn Write,
    ) -> Result<(), Error> {
        Pattern::refuse(settings)?;
        trace::write(self, settings.count(&ROCKS).unwrap_or(rocks_in(part)), verbose, out)
    }

    fn check_log(
        &mut self,
        part: Option<Part>,
        settings: &Settings,
        log: &str,
        out: &mut dyn Write,
    ) -> Result<Verdict, Error> {
        let pattern = settings.text(&PATTERN).map(|text| Pattern::parse(text, Heights::FIELDS));
        let heights = Heights::new(self, settings.count(&ROCKS));
        let parts = if part.is_some() { part.as_slice() } else { &Part::BOTH };
        let comparison = log::compare(log, &heights, parts, pattern.transpose()?.as_ref());
        write!(out, "{comparison}")?;
        Ok(comparison.verdict())
    }

    fn lookalike(&self, seed: u64) -> Option<String> {
        Some(generate(seed, REAL_JETS))
    }

    /// A count of rocks, which solvers often print too, is about two thirds of a height.
    fn resembles_answer(&mut self, part: Part, number: i64) -> bool {
        let Ok(right) = self.height_after(rocks_in(part)) else { return false };
        u64::try_from(number).is_ok_and(|number| (right / 4 * 3..=right / 2 * 3).contains(&number))
    }

    fn diagnose(
        &mut self,
        part: Part,
        trials: &[Trial],
        prober: &mut dyn Prober,
    ) -> Result<Diagnosis, Error> {
        check::interview::diagnose(self.jets(), part, trials, prober)
    }

    fn diagnose_failure(
        &mut self,
        part: Part,
        timed_out: bool,
        prober: &mut dyn Prober,
    ) -> Result<Diagnosis, Error> {
        check::failure::diagnose(part, timed_out, prober)
    }

    fn diagnose_number(&mut self, part: Part, number: i64) -> Result<Diagnosis, Error> {
        Ok(check::number::diagnose(self.jets(), part, number))
    }

    fn render(
        &mut self,
        part: Option<Part>,
        settings: &Settings,
        sink: &mut dyn Sink,
    ) -> Result<(), Error> {
        // A still can show where a part ends. An animation that far would be a blur.
        let of_part = part.filter(|_| sink.medium() == Medium::Still).map(rocks_in);
        draw::render(self, settings.count(&ROCKS).or(of_part), Framing::new(settings), sink)
    }
}

/// An input of `jets` jets, in alternating runs of one to four like a real one.
///
/// The same arguments give the same bytes on every platform.
pub fn generate(seed: u64, jets: usize) -> String {
    let mut rng = fastrand::Rng::with_seed(seed);
    let runs = (rng.u32(..2)..)
        .flat_map(|run| std::iter::repeat_n(Jet::from_bit(run.into()), rng.u32(1..=4) as usize));
    let mut text: String = runs.take(jets).map(Jet::sign).chain(['\n']).collect();
    if Jets::parse(&text).is_err() {
        // As one line it looks damaged. In two, it is plainly meant.
        text.insert(jets / 2, '\n');
    }
    text
}
