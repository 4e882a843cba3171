//! Answers questions about any rock, from the simulation or from its proved period.

use aoc_common::InputError;

use crate::period::{Period, proof::Proof, search::PeriodSearch};
use crate::simulation::chamber::{Chamber, MAX_SIMULATED};
use crate::{jets::Jets, rock::Landing};

/// The most rocks that can be asked about.
pub const MAX_ROCKS: u64 = 1_000_000_000_000_000_000;
/// The steps that long falls may take in all, in search of a period.
const STEP_BUDGET: u64 = 3_000_000_000;

/// The tower that a jet pattern builds. It simulates only as far as it has been asked to.
#[derive(Clone, Debug)]
pub struct Tower {
    chamber: Chamber,
    search: PeriodSearch,
    proof: Option<Proof>,
    /// The most rocks that it simulates.
    limit: u64,
}

impl Tower {
    /// An empty chamber.
    pub fn new(jets: Jets) -> Self {
        let chamber = Chamber::new(jets);
        Self {
            search: PeriodSearch::new(&chamber),
            chamber,
            proof: None,
            limit: MAX_SIMULATED as u64,
        }
    }

    /// The jet pattern.
    pub fn jets(&self) -> &Jets {
        &self.chamber.jets
    }

    /// The height after up to [`MAX_ROCKS`] rocks.
    ///
    /// It is an error, never a guess, if the rocks are too many to simulate and no period can be
    /// proved.
    pub fn height_after(&mut self, rocks: u64) -> Result<u64, InputError> {
        Ok(match self.reach(rocks)? {
            Some(proof) => proof.height_after(&self.chamber, rocks),
            None => self.chamber.height_after(rocks),
        })
    }

    /// Where the rock that follows `rocks_before` others comes to rest.
    pub fn landing(&mut self, rocks_before: u64) -> Result<Landing, InputError> {
        Ok(match self.reach(rocks_before.saturating_add(1))? {
            Some(proof) => proof.landing(&self.chamber, rocks_before),
            None => self.chamber.landing(rocks_before),
        })
    }

    /// Proves the period, and describes it.
    ///
    /// ```
    /// use day17_pyroclastic::{EXAMPLE, Jets, Tower};
    ///
    /// let period = Tower::new(Jets::parse(EXAMPLE)?).period()?;
    /// assert_eq!((period.rocks.length, period.rows), (35, 53));
    /// # Ok::<(), aoc_common::InputError>(())
    /// ```
    pub fn period(&mut self) -> Result<Period, InputError> {
        let proof = self.reach(MAX_ROCKS)?.expect("only a proof reaches so many rocks");
        Ok(Period::new(&self.chamber, proof))
    }

    /// Simulates until this many rocks have fallen, or a proof stands in for the rest of them.
    fn reach(&mut self, rocks: u64) -> Result<Option<Proof>, InputError> {
        if rocks > MAX_ROCKS {
            return Err(InputError::new("too many rocks", "the limit is 10^18"));
        }
        while self.proof.is_none() && self.chamber.rocks() < rocks {
            self.check_limits()?;
            if let Some(proof) = self.search.advance(&mut self.chamber) {
                self.proof = Some(proof);
            }
        }
        Ok(self.proof)
    }

    fn check_limits(&mut self) -> Result<(), InputError> {
        let rocks = self.chamber.rocks();
        let cause = if self.chamber.shortcuts.steps > STEP_BUDGET || rocks > self.limit {
            "within the limit of"
        } else if self.chamber.make_room().is_err() {
            "before memory ran short, at"
        } else {
            return Ok(());
        };
        Err(InputError::new(
            format!("no period could be proved for these jets {cause} {rocks} rocks"),
            format!("heights are exact up to that many rocks: try the option `rocks {rocks}`"),
        ))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Reaching a limit takes seconds, so here they are reached by hand.
    #[test]
    fn a_limit_gives_an_error_and_not_a_guess() {
        let mut tower = Tower::new(Jets::parse(crate::EXAMPLE).unwrap());
        assert_eq!(tower.height_after(10), Ok(17));
        let mut out_of_steps = tower.clone();
        out_of_steps.chamber.shortcuts.steps = u64::MAX;
        for mut tower in [out_of_steps, Tower { limit: 9, ..tower }] {
            assert_eq!(
                tower.height_after(MAX_ROCKS).unwrap_err().to_string(),
                "no period could be proved for these jets within the limit of 10 rocks\n\
                 help: heights are exact up to that many rocks: try the option `rocks 10`"
            );
            assert_eq!(tower.height_after(10), Ok(17));
        }
    }
}
