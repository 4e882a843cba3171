//! Picks the laps that are worth trying to prove.
//!
//! Checkpoints stand at fixed places in the jets, so every pass over the pattern meets the same
//! ones. Each place has a Brent detector of its own, which is shown the jet and the top eight rows
//! once in each pass. Its first comparison is then the second pass against the first. One detector
//! for all the checkpoints would drop 2.3 times the rocks on a real input before it saw a repeat.
//!
//! A repeat is only a hint, since rocks can fall past eight rows. The proofs decide.

use aoc_common::cycle::Brent;

use super::{proof::Proof, well};
use crate::simulation::chamber::Chamber;

/// The jets between checkpoints. Closer ones cost more, and further ones notice a repeat later.
const CHECKPOINT_JETS: usize = 512;
/// Hints that may prove false before the search turns to [`well`].
const HINTS: u32 = 16;

/// What the next rock depends on, unless it falls deep.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Checkpoint {
    jet: usize,
    surface: u64,
}

/// The search for a [`Proof`], which can pause whenever enough rocks have fallen.
#[derive(Clone, Debug)]
pub(crate) struct Search {
    /// One for each checkpoint's place in the jets. They count in rounds.
    detectors: Vec<Brent<Checkpoint>>,
    /// The jets that count as one place.
    place_width: usize,
    hints_left: u32,
    /// Once the hints are used up: the rounds at which to look for a well.
    next_look: usize,
}

impl Search {
    pub(crate) fn new(chamber: &Chamber) -> Self {
        // A round can end anywhere in a very short pattern, so there each jet is a place.
        let place_width = if chamber.jets.unit() < 64 { 1 } else { CHECKPOINT_JETS };
        let detectors = vec![Brent::default(); chamber.jets.unit().div_ceil(place_width)];
        Self { detectors, place_width, hints_left: HINTS, next_look: 0 }
    }

    /// Drops some more rocks, and gives the proof if they complete it.
    pub(crate) fn advance(&mut self, chamber: &mut Chamber) -> Option<Proof> {
        if self.hints_left == 0 {
            return self.advance_without_hints(chamber);
        }
        let next = (chamber.jet + 1).next_multiple_of(CHECKPOINT_JETS).min(chamber.jets.unit());
        chamber.run(next - chamber.jet);
        let checkpoint = Checkpoint { jet: chamber.jet, surface: chamber.surface() };
        let detector = &mut self.detectors[chamber.jet / self.place_width];
        let hint = detector.record(chamber.rounds.len() as u64, &checkpoint)?;
        self.hints_left -= 1;
        Proof::of_lap(chamber, hint.start as usize)
    }

    #[cold]
    fn advance_without_hints(&mut self, chamber: &mut Chamber) -> Option<Proof> {
        chamber.run(CHECKPOINT_JETS);
        if chamber.rounds.len() < self.next_look {
            return None;
        }
        self.next_look = chamber.rounds.len() * 5 / 4;
        well::likely_laps(chamber)
            .find_map(|round| Proof::of_lap(chamber, round).or_else(|| well::prove(chamber, round)))
    }
}
