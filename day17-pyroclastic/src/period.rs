//! Proves that the tower repeats.
//!
//! Take two moments with the same next rock and the same next jet. Between them, no rock looked
//! further than `depth` rows below the first moment's top. If the top `depth` rows are equal at
//! both moments, the same rocks meet the same jets and the same rows again, and so on for ever.
//!
//! ```text
//!                  |.#.....| ┐
//!                  |###.#..| │ the same rows
//!                  |.#####.| ┘
//!   |.#.....| ┐    |   ⋮   |
//!   |###.#..| │ depth
//!   |.#####.| ┘
//!     before         after
//! ```
//!
//! A hash of the jet and the top eight rows suggests the moments, but only this test accepts them.

use std::ops::Range;

use aoc_common::cycle::{Cycle, History};

use crate::chamber::{Chamber, Glance, ROUND};
use crate::rows::Rows;
use crate::well;

/// The jets between checkpoints. Closer ones cost more hashing, and further ones notice later.
const STRIDE: usize = 512;
/// Hints that may prove false before the search turns to [`well`].
const HINTS: u32 = 16;

/// A lap of the simulation that is known to repeat for ever.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Proof {
    pub(crate) rocks: Cycle,
    /// The rows compared, down from the top.
    pub(crate) depth: u64,
    /// Whether some rocks rise more slowly than the top. The lap before this one then shows how
    /// much each rock rises.
    pub(crate) bottomless: bool,
}

impl Proof {
    /// The proof for the lap from `round` to now, which compared the rows from `lowest` up.
    pub(crate) fn since(chamber: &Chamber, round: usize, lowest: i64, bottomless: bool) -> Self {
        let start = (round * ROUND) as u64;
        let depth = (i64::from(chamber.rounds[round].height) - lowest) as u64;
        Self { rocks: Cycle { start, length: chamber.rocks() - start }, depth, bottomless }
    }
}

/// The search for a [`Proof`], which can pause whenever enough rocks have fallen.
#[derive(Clone, Debug)]
pub(crate) struct Search {
    history: History<Glance>,
    /// The rounds before each checkpoint.
    checkpoints: Vec<usize>,
    hints_left: u32,
    /// Once the hints are used up: the rounds at which to look for a well.
    next_look: usize,
}

impl Search {
    pub(crate) fn new(chamber: &Chamber) -> Self {
        let expected = (chamber.jets.unit() / STRIDE).min(16) + 12;
        let (history, checkpoints) =
            (History::with_capacity(expected), Vec::with_capacity(expected));
        Self { history, checkpoints, hints_left: HINTS, next_look: 0 }
    }

    /// Drops some more rocks, and gives the proof if they complete it.
    pub(crate) fn advance(&mut self, chamber: &mut Chamber) -> Option<Proof> {
        if self.hints_left == 0 {
            return self.advance_without_hints(chamber);
        }
        // Checkpoints stand at fixed places in the pattern, so that each pass meets the same ones.
        let checkpoint = (chamber.jet + 1).next_multiple_of(STRIDE).min(chamber.jets.unit());
        chamber.run(checkpoint - chamber.jet);
        self.checkpoints.push(chamber.rounds.len());
        let hint = self.history.record(chamber.glance())?;
        self.hints_left -= 1;
        prove(chamber, self.checkpoints[hint.start as usize])
    }

    #[cold]
    fn advance_without_hints(&mut self, chamber: &mut Chamber) -> Option<Proof> {
        chamber.run(STRIDE);
        if chamber.rounds.len() < self.next_look {
            return None;
        }
        self.next_look = chamber.rounds.len() * 5 / 4;
        well::likely_laps(chamber)
            .find_map(|round| prove(chamber, round).or_else(|| well::prove(chamber, round)))
    }
}

/// Tests whether everything since the moment before `round` repeats for ever.
fn prove(chamber: &Chamber, round: usize) -> Option<Proof> {
    let first = chamber.rounds[round];
    let height = i64::from(first.height);
    // A rock looks one row below where it rests.
    let lowest = chamber.sunk_since(round).map(|rock| rock.row as i64).min().unwrap_or(height) - 1;
    let rise = chamber.height as i64 - height;
    let repeats = first.jet as usize == chamber.jet
        && has_risen(&chamber.rows_before(round), &chamber.rows, lowest..height, rise);
    repeats.then(|| Proof::since(chamber, round, lowest, false))
}

/// Whether these `rows` of `before` stand `rise` rows higher in `after`.
pub(crate) fn has_risen(before: &Rows, after: &Rows, rows: Range<i64>, rise: i64) -> bool {
    let risen = after.get(rows.start + rise..rows.end + rise);
    risen.is_some() && risen == before.get(rows)
}
