//! Answers questions about any rock, from the simulation or from its proved period.

use aoc_common::InputError;

use crate::chamber::{Chamber, MAX_SIMULATED, ROUND};
use crate::fall::FREE_PUSHES;
use crate::period::{Proof, Search};
use crate::{Jets, Rock};

/// The most rocks that can be asked about.
pub const MAX_ROCKS: u64 = 1_000_000_000_000_000_000;
/// The pushes that a search for the period may simulate, besides 16 passes over the jets.
const PUSH_BUDGET: u64 = 500_000_000;

/// The tower that a jet pattern builds. It simulates only as far as it has been asked to.
#[derive(Clone, Debug)]
pub struct Tower {
    chamber: Chamber,
    search: Search,
    proof: Option<Proof>,
}

/// A rock has come to rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Landing {
    /// The rock, where it rests.
    pub rock: Rock,
    /// The index of its first jet, within [`Jets::unit`].
    pub first_jet: usize,
    /// The jets that it used.
    pub pushes: u64,
    /// The tower's height with it.
    pub height: u64,
}

impl Tower {
    /// An empty chamber.
    pub fn new(jets: Jets) -> Self {
        let chamber = Chamber::new(jets);
        Self { search: Search::new(&chamber), chamber, proof: None }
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
        let Some(proof) = self.reach(rocks)? else { return Ok(self.chamber.height_after(rocks)) };
        let height =
            proof.rocks.extrapolate(rocks, |rocks| self.chamber.height_after(rocks) as i64);
        height.map(|height| height as u64).ok_or_else(too_many)
    }

    /// Where the rock that falls after `earlier` others comes to rest.
    pub fn landing(&mut self, earlier: u64) -> Result<Landing, InputError> {
        let proof = self.reach(earlier.saturating_add(1))?;
        let twin = proof.map_or(earlier, |proof| proof.rocks.earliest(earlier));
        let chamber = &self.chamber;
        let mut rock = chamber.rock(twin);
        if let Some(Proof { rocks: lap, bottomless, .. }) = proof {
            let rise = match bottomless {
                true => rock.row - chamber.rock(twin - lap.length).row,
                false => {
                    chamber.height_after(lap.start + lap.length) - chamber.height_after(lap.start)
                }
            };
            rock.row += lap.laps(earlier) * rise;
        }

        let pushes = |rock: Rock, height: u64| FREE_PUSHES as u64 + height - rock.row;
        let round = twin as usize / ROUND;
        let pushes_in_round: u64 = ((round * ROUND) as u64..twin)
            .map(|rocks| pushes(chamber.rock(rocks), chamber.height_after(rocks)))
            .sum();
        let first_jet =
            chamber.jets.wrap(chamber.rounds[round].jet as usize + pushes_in_round as usize);
        let height = self.height_after(earlier)?;
        Ok(Landing {
            rock,
            first_jet,
            pushes: pushes(rock, height),
            height: height.max(rock.top()),
        })
    }

    /// Those of the first `rocks` rocks that reach above `height`, the latest first.
    pub(crate) fn rocks_above(&mut self, height: u64, rocks: u64) -> Result<Vec<Rock>, InputError> {
        let mut found = Vec::new();
        for earlier in (0..rocks).rev() {
            let landing = self.landing(earlier)?;
            if landing.height <= height {
                break;
            }
            found.extend(Some(landing.rock).filter(|rock| rock.top() > height));
        }
        Ok(found)
    }

    /// Simulates this many rocks, or else gives the proof that stands in for the rest of them.
    fn reach(&mut self, rocks: u64) -> Result<Option<Proof>, InputError> {
        if rocks > MAX_ROCKS {
            return Err(too_many());
        }
        while self.chamber.rocks() < rocks {
            if self.proof.is_some() {
                return Ok(self.proof);
            }
            self.search_on()?;
        }
        Ok(None)
    }

    /// Simulates until the period is proved.
    pub(crate) fn prove(&mut self) -> Result<Proof, InputError> {
        loop {
            match self.proof {
                Some(proof) => return Ok(proof),
                None => self.search_on()?,
            }
        }
    }

    fn search_on(&mut self) -> Result<(), InputError> {
        let Chamber { pushes, jets, .. } = &self.chamber;
        if *pushes > PUSH_BUDGET + 16 * jets.unit() as u64
            || self.chamber.rocks() > MAX_SIMULATED as u64
        {
            let rocks = self.chamber.rocks();
            return Err(InputError::new(
                format!(
                    "no period could be proved for these jets within the limit of {rocks} rocks"
                ),
                format!("heights are exact up to that many rocks: try `--rocks {rocks}`"),
            ));
        }
        self.proof = self.search.advance(&mut self.chamber);
        Ok(())
    }
}

fn too_many() -> InputError {
    InputError::new("too many rocks", "the limit is 10^18")
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Only a huge pattern is known to reach a limit, so the budget is spent by hand.
    #[test]
    fn a_spent_budget_is_an_error_and_not_a_guess() {
        let mut tower = Tower::new(Jets::parse(crate::EXAMPLE).unwrap());
        assert_eq!(tower.height_after(10), Ok(17));
        tower.chamber.pushes = u64::MAX;
        assert_eq!(
            tower.height_after(MAX_ROCKS).unwrap_err().to_string(),
            "no period could be proved for these jets within the limit of 10 rocks\n\
             help: heights are exact up to that many rocks: try `--rocks 10`"
        );
        assert_eq!(tower.height_after(10), Ok(17));
    }
}
