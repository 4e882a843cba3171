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
//! Equal tops of any fixed depth would not do, since a rock can slide under an overhang.

use aoc_common::cycle::Cycle;

use crate::rock::Landing;
use crate::simulation::{chamber::Chamber, dropper::ROUND};

/// A lap of the simulation that is known to repeat for ever.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Proof {
    pub(crate) rocks: Cycle,
    /// The rows that the tower gains in it.
    growth: u64,
    /// The rows compared, down from the top.
    pub(crate) depth: u64,
    /// Whether some rocks rise more slowly than the top. The lap before this one then shows how
    /// much each rock rises.
    bottomless: bool,
}

impl Proof {
    /// Tests whether everything since the moment before `round` repeats for ever.
    pub(super) fn of_lap(chamber: &Chamber, round: usize) -> Option<Self> {
        let first = chamber.rounds[round];
        let height = i64::from(first.height);
        let lowest_rest = chamber.sunk_since(round).map(|rock| rock.row as i64).min();
        // A rock looks one row below where it rests.
        let lowest = lowest_rest.unwrap_or(height) - 1;
        let growth = chamber.height as i64 - height;
        let repeats = first.jet as usize == chamber.jet
            && chamber.rows_before(round).stand_again_in(&chamber.rows, lowest..height, growth);
        repeats.then(|| Self::since(chamber, round, lowest, false))
    }

    /// The proof for the lap from `round` to now, which compared the rows from `lowest` up.
    pub(super) fn since(chamber: &Chamber, round: usize, lowest: i64, bottomless: bool) -> Self {
        let (start, height) = ((round * ROUND) as u64, i64::from(chamber.rounds[round].height));
        let rocks = Cycle { start, length: chamber.rocks() - start };
        let (growth, depth) = (chamber.height as i64 - height, height - lowest);
        Self { rocks, growth: growth as u64, depth: depth as u64, bottomless }
    }

    /// The height after any number of rocks.
    pub(crate) fn height_after(&self, chamber: &Chamber, rocks: u64) -> u64 {
        chamber.height_after(self.rocks.earliest(rocks)) + self.rocks.laps(rocks) * self.growth
    }

    /// The fall of any rock, from that of its twin in the proved lap.
    pub(crate) fn landing(&self, chamber: &Chamber, rocks_before: u64) -> Landing {
        let (twin, laps) = (self.rocks.earliest(rocks_before), self.rocks.laps(rocks_before));
        let mut landing = chamber.landing(twin);
        let rise = match self.bottomless && laps > 0 {
            true => landing.rock.row - chamber.landing(twin - self.rocks.length).rock.row,
            false => self.growth,
        };
        landing.rock.row += laps * rise;
        landing.height += laps * self.growth;
        landing.pushes += laps * (self.growth - rise);
        landing
    }
}
