//! Picks the laps that are worth trying to prove.
//!
//! Checkpoints stand at fixed places in the jets, so every pass over the pattern meets the same
//! ones. Each place has a Brent detector of its own, which is shown the jet and the top eight rows
//! once in each pass. Its first comparison is then the second pass against the first. One detector
//! for all the checkpoints would need several passes over the jets before it saw a repeat.
//!
//! A repeat is only a hint, since rocks can fall past eight rows. The proofs decide.

use aoc_common::cycle::Brent;

use super::{proof::Proof, well};
use crate::simulation::chamber::{Chamber, MAX_RUN};

/// The jets between checkpoints. Closer ones cost more, and further ones notice a repeat later.
const SPACING: usize = MAX_RUN;
/// The second pass soon falls in with the first, so up to this jet checkpoints stand closer.
const EARLY_JETS: usize = 2 * SPACING;
/// The jets between those early checkpoints.
const EARLY_SPACING: usize = 512;
/// Hints that may prove false before the search turns to [`well`].
const HINTS: u32 = 16;

/// What the next rock depends on, unless it falls deep.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Checkpoint {
    jet: usize,
    top_rows: u64,
}

/// The search for a [`Proof`], which can pause whenever enough rocks have fallen.
#[derive(Clone, Debug)]
pub(crate) struct PeriodSearch {
    /// One for each checkpoint's place in the jets. They count in rounds.
    detectors: Vec<Brent<Checkpoint>>,
    hints_left: u32,
    /// Once the hints are used up: the rounds at which to look for a well.
    next_look: usize,
}

impl PeriodSearch {
    pub(crate) fn new(chamber: &Chamber) -> Self {
        let unit = chamber.jets.unit();
        let detectors = vec![Brent::default(); detector_at(unit, unit) + 1];
        Self { detectors, hints_left: HINTS, next_look: 0 }
    }

    /// Drops some more rocks, and gives the proof if they complete it.
    pub(crate) fn advance(&mut self, chamber: &mut Chamber) -> Option<Proof> {
        if self.hints_left == 0 {
            return self.advance_without_hints(chamber);
        }
        let (jet, unit) = (chamber.jet, chamber.jets.unit());
        let spacing = if jet < EARLY_JETS { EARLY_SPACING } else { SPACING };
        let next = (jet + 1).next_multiple_of(spacing).min(unit);
        chamber.run(next - jet);
        let checkpoint = Checkpoint { jet: chamber.jet, top_rows: chamber.top_rows() };
        let detector = &mut self.detectors[detector_at(chamber.jet, unit)];
        let hint = detector.record(chamber.rounds.len() as u64, &checkpoint)?;
        self.hints_left -= 1;
        Proof::of_lap(chamber, hint.start as usize)
    }

    #[cold]
    fn advance_without_hints(&mut self, chamber: &mut Chamber) -> Option<Proof> {
        chamber.run(EARLY_SPACING);
        if chamber.rounds.len() < self.next_look {
            return None;
        }
        self.next_look = chamber.rounds.len() * 5 / 4;
        well::likely_laps(chamber)
            .find_map(|round| Proof::of_lap(chamber, round).or_else(|| well::prove(chamber, round)))
    }
}

/// The detector for a round that ends at `jet`, which may be some way past its checkpoint.
fn detector_at(jet: usize, unit: usize) -> usize {
    // A round can end anywhere in a very short pattern, so there each jet has its own.
    if unit < 64 {
        return jet;
    }
    jet.min(EARLY_JETS) / EARLY_SPACING + jet.saturating_sub(EARLY_JETS) / SPACING
}
