//! Finds where a person's own log goes wrong.

mod drawn;
mod heights;

use std::cell::RefCell;
use std::io::Write;

use aoc_common::log::{self, Subject, Verdict};
use aoc_common::{Error, InputError, Part};

use crate::Tower;
use crate::tools::mistake::Mistake;
use crate::tools::sketch::sketch;
use crate::tools::trace::describe;
use drawn::{Picture, Shown};
use heights::Heights;
pub use heights::Notation;

/// How a log compares with the truth.
pub type Comparison<'a> = log::Comparison<'a, Notation, Mistake>;

impl Tower {
    /// Compares a person's debug output with the truth, as a run of the part that fits it. The
    /// output has a height for each rock, or draws the tower.
    pub fn compare<'a>(&mut self, log: &'a str) -> Result<Comparison<'a>, InputError> {
        self.compare_run(log, None, None)
    }

    /// `rocks` takes the place of the part's number of rocks.
    pub(crate) fn compare_run<'a>(
        &mut self,
        log: &'a str,
        part: Option<Part>,
        rocks: Option<u64>,
    ) -> Result<Comparison<'a>, InputError> {
        let (jets, tower) = (self.jets().clone(), RefCell::new(self));
        let parts = Part::BOTH.map(|part| Heights { tower: &tower, jets: &jets, part, rocks });
        let numbers = log::compare(log, &parts, part);
        let Some(picture) = Picture::last_in(log).filter(|_| numbers.verdict() != Verdict::Differs)
        else {
            return Ok(numbers);
        };

        let heights = &parts[part.unwrap_or(Part::One) as usize - 1];
        let Shown { rocks, outcome } = picture.compare(log, heights)?;
        let drawn = Comparison {
            part: heights.part,
            outcome,
            agreed: rocks,
            reached: rocks,
            steps: heights.steps(),
            remarks: vec!["read as      a picture of the tower".into()],
            terms: Heights::TERMS,
        };
        // The rows of a picture may be numbered, and a few such numbers can look like heights.
        let numbers_stand =
            numbers.verdict() == Verdict::Agrees && numbers.agreed >= Heights::ENOUGH;
        Ok(if numbers_stand && drawn.verdict() != Verdict::Differs { numbers } else { drawn })
    }
}

pub(crate) fn write(
    tower: &mut Tower,
    found: &Comparison,
    out: &mut dyn Write,
) -> Result<(), Error> {
    write!(out, "{found}")?;
    let Some(wrong) = found.difference() else { return Ok(()) };
    let earlier = wrong.seen.step.saturating_sub(1);
    let landing = tower.landing(earlier)?;
    match found.reached {
        0 => writeln!(out, "  last agreed  the empty chamber")?,
        rocks => {
            writeln!(out, "  last agreed  rock {rocks}: height {}", tower.height_after(rocks)?)?
        }
    }
    writeln!(out, "  this rock    {}", describe(tower.jets(), landing))?;
    writeln!(out, "  expected     height {}", landing.height)?;
    match wrong.seen.facts[..] {
        [Some(height)] => writeln!(out, "  the log has  height {height} ({})", wrong.quote)?,
        _ => writeln!(out, "  the log has  {}", wrong.quote)?,
    }
    for mistake in &wrong.mistakes {
        writeln!(out, "  cause        {mistake}")?;
    }
    Ok(write!(out, "\n{}", sketch(tower, earlier)?)?)
}
