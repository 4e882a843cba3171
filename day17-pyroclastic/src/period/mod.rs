//! Proves that the tower repeats, and says how.
//!
//! `search` suggests laps. `proof` tests one in the usual way, and `well` tests one in which rocks
//! fall ever deeper. A proved lap may be several periods long and start late, so [`Period`] trims it.

pub(crate) mod proof;
pub(crate) mod search;
#[cfg(test)]
mod tests;
mod well;

use std::collections::BTreeMap;

use aoc_common::cycle::Cycle;

use crate::simulation::{chamber::Chamber, dropper::ROUND};
use proof::Proof;

/// How a tower repeats.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Period {
    /// The shortest lap in which the rocks meet the same jets and rest in the same columns, from
    /// its earliest start.
    pub rocks: Cycle,
    /// The rows that the tower gains in a lap.
    pub rows: u64,
    /// Where a lap's rocks rest, the top first. There are several only with a bottomless well.
    pub fronts: Vec<Front>,
    /// The lap, or the run of laps, on which the proof was made.
    pub proved_on: Cycle,
    /// The rows that the proof compared, down from the top.
    pub depth: u64,
}

/// A level at which rocks come to rest: the top, or the floor of a well.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Front {
    /// The rocks that rest there in each lap.
    pub rocks: u64,
    /// The rows that it rises in each lap.
    pub rise: u64,
}

impl Period {
    /// The shortest and earliest lap that `proof` shows to repeat.
    pub(crate) fn new(chamber: &Chamber, proof: Proof) -> Self {
        let landing = |rocks_before| proof.landing(chamber, rocks_before);
        let height = |rocks| proof.height_after(chamber, rocks);
        // Whether a rock falls alike in three laps running, and rises evenly.
        let repeats = |rocks_before: u64, lap: u64| {
            let [a, b, c] = [0, 1, 2].map(|laps| landing(rocks_before + laps * lap));
            let [first, second, third] = [a, b, c].map(|fall| (fall.rock.column, fall.first_jet));
            (first == second && second == third)
                && a.rock.row + c.rock.row == 2 * b.rock.row
                && a.height + c.height == 2 * b.height
        };

        let Cycle { mut start, length: proved } = proof.rocks;
        // Rows are linear from one proved lap to the next, so what holds for two holds for all.
        let is_period = |&lap: &u64| (start..start + 2 * proved).all(|rock| repeats(rock, lap));
        let mut divisors = (ROUND as u64..proved).step_by(ROUND).filter(|lap| proved % lap == 0);
        let length = divisors.find(is_period).unwrap_or(proved);
        let growth_from = |rocks| height(rocks + length) - height(rocks);
        let rows = growth_from(start);
        while start > 0 && repeats(start - 1, length) && growth_from(start - 1) == rows {
            start -= 1;
        }

        let mut by_rise = BTreeMap::new();
        for rock in start..start + length {
            let rise = landing(rock + length).rock.row - landing(rock).rock.row;
            *by_rise.entry(rise).or_default() += 1;
        }
        let fronts = by_rise.into_iter().rev().map(|(rise, rocks)| Front { rocks, rise }).collect();
        let rocks = Cycle { start, length };
        Self { rocks, rows, fronts, proved_on: proof.rocks, depth: proof.depth }
    }
}
