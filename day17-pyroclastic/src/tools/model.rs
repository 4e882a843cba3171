//! A plain solver whose rules can be switched to make each known mistake.
//!
//! It predicts what someone's program prints. No answer of ours comes from it.

use std::ops::ControlFlow;

use aoc_common::cycle::{Cycle, hashed};

use crate::simulation::dropper::ROUND;
use crate::tools::mistake::Mistake;
use crate::{Jet, Jets, Rock, Shape, WIDTH};

/// The pushes after which it gives up, besides a few passes over the jets.
const MOST_PUSHES: usize = 500_000;
/// The rows that must be equal for it to take a repeat for a period.
const ROWS_COMPARED: usize = 200;
const FULL_ROW: u8 = (1 << WIDTH) - 1;

/// A rock's rows from its bottom up, against the left wall. Column 0 is the lowest bit.
type Cells = [u8; 4];

pub(crate) struct TowerModel<'a> {
    jets: &'a Jets,
    mistakes: Vec<Mistake>,
    /// The pattern, as this solver reads it, is some of the jets and then `line_end`.
    jets_read: usize,
    line_end: Vec<Option<Jet>>,
    /// The settled cells, from the floor up.
    pub(crate) rows: Vec<u8>,
    /// Each rock, where it came to rest.
    pub(crate) rocks: Vec<Rock>,
    /// The height after each number of rocks, from 0.
    heights: Vec<usize>,
    pushes: usize,
    /// The pushes after each number of rocks, from 0.
    pushes_so_far: Vec<usize>,
    period: Option<Cycle>,
}

impl<'a> TowerModel<'a> {
    pub(crate) fn new(jets: &'a Jets, mistakes: &[Mistake]) -> Self {
        let (mut jets_read, mut line_end) = (jets.written(), Vec::new());
        for mistake in mistakes {
            match *mistake {
                Mistake::LineEndAsJet { push, jets } => line_end = vec![push; jets],
                Mistake::LastJetDropped => jets_read = (jets_read - 1).max(1),
                _ => {}
            }
        }
        Self {
            jets,
            mistakes: mistakes.into(),
            jets_read,
            line_end,
            rows: Vec::new(),
            rocks: Vec::new(),
            heights: vec![0],
            pushes: 0,
            pushes_so_far: vec![0],
            period: None,
        }
    }

    /// The height after this many rocks, unless that is too much work.
    pub(crate) fn height_after(&mut self, rocks: u64) -> Option<u64> {
        self.total_after(rocks, |model| &model.heights)
    }

    /// The pushes that this many rocks take, unless that is too much work.
    pub(crate) fn pushes_after(&mut self, rocks: u64) -> Option<u64> {
        self.total_after(rocks, |model| &model.pushes_so_far)
    }

    /// The jets in the pattern, as this solver reads it.
    pub(crate) fn pattern_length(&self) -> usize {
        self.jets_read + self.line_end.len()
    }

    /// The period, once enough rocks have fallen to show it.
    pub(crate) fn period(&self) -> Option<Cycle> {
        self.period
    }

    fn total_after(
        &mut self,
        rocks: u64,
        totals: for<'m> fn(&'m Self) -> &'m [usize],
    ) -> Option<u64> {
        let fallen = self.rocks.len() as u64;
        if fallen < rocks && self.period.is_none() {
            // Each search starts afresh, so it must be longer than the last to find more.
            self.period = self.drop_until_period(rocks.max(2 * fallen));
        }
        let total = |rocks: u64| totals(self)[rocks as usize];
        if rocks <= self.rocks.len() as u64 {
            return Some(total(rocks) as u64);
        }
        self.period?.extrapolate(rocks, |rocks| total(rocks) as i64)?.try_into().ok()
    }

    /// Drops rocks until a period shows, this many have fallen, or it is too much work.
    fn drop_until_period(&mut self, rocks: u64) -> Option<Cycle> {
        // No period shows before the jets come round.
        while self.pushes <= self.jets_read && (self.rocks.len() as u64) < rocks {
            self.drop_rock()?;
        }
        let jet_and_top = |model: &Self| {
            let height = model.heights[model.rocks.len()];
            (model.jet_index(), model.rows[height.saturating_sub(ROWS_COMPARED)..].to_vec())
        };
        let drop_round = |model: &mut Self| match (0..ROUND).all(|_| model.drop_rock().is_some()) {
            true => ControlFlow::Continue(()),
            false => ControlFlow::Break(()),
        };
        let (fallen, round) = (self.rocks.len() as u64, ROUND as u64);
        let lap = hashed(self, (rocks - fallen).div_ceil(round), jet_and_top, drop_round).ok()?;
        Some(Cycle { start: fallen + lap.start * round, length: lap.length * round })
    }

    /// Drops the next rock, unless that is too much work.
    pub(crate) fn drop_rock(&mut self) -> Option<Rock> {
        let shape = Shape::ALL[self.rocks.len() % ROUND];
        let (mut cells, height) = (self.cells(shape), self.heights[self.rocks.len()]);
        let (mut column, mut row, mut floor) = (2, height + 3, 0);
        let solid_box = cells.map(|bits| if bits == 0 { 0 } else { (1 << shape.width()) - 1 });
        for mistake in &self.mistakes {
            match *mistake {
                Mistake::StartPosition { column: left, gap } => {
                    (column, row) = (left, height + gap)
                }
                Mistake::TopRowsOnly(rows) => floor = height.saturating_sub(rows),
                Mistake::EmptyCellsHit => cells = solid_box,
                _ => {}
            }
        }
        self.rows.resize(self.rows.len().max(row + cells.len()), 0);

        loop {
            let pushed = match self.next_jet() {
                Some(Jet::Left) => column.saturating_sub(1),
                Some(Jet::Right) => (column + 1).min(WIDTH - shape.width()),
                None => column,
            };
            if self.fits(cells, pushed, row) {
                column = pushed;
            }
            if row == floor || !self.fits(cells, column, row - 1) {
                break;
            }
            row -= 1;
        }

        let rock = Rock { shape, column, row: row as u64 };
        if self.mistakes.contains(&Mistake::EmptyCellsErase) {
            self.paint(rock, solid_box, false);
        }
        self.settle(rock, height);
        (self.pushes < MOST_PUSHES + 8 * self.jets_read).then_some(rock)
    }

    fn settle(&mut self, rock: Rock, height: usize) {
        self.paint(rock, self.cells(rock.shape), true);
        self.rocks.push(rock);
        let top = rock.top() as usize;
        let mut height = height.max(top);
        for index in 0..self.mistakes.len() {
            match self.mistakes[index] {
                Mistake::HeightOfLastRock => height = top,
                Mistake::LastRocksOnly(kept) if self.rocks.len() > kept => {
                    let forgotten = self.rocks[self.rocks.len() - 1 - kept];
                    self.paint(forgotten, self.cells(forgotten.shape), false);
                }
                // Whatever is under a column's top counts as solid.
                Mistake::ColumnTopsOnly => {
                    for row in (1..top).rev() {
                        if row < rock.row as usize && self.rows[row] & !self.rows[row - 1] == 0 {
                            break;
                        }
                        self.rows[row - 1] |= self.rows[row];
                    }
                }
                _ => {}
            }
        }
        self.heights.push(height);
        self.pushes_so_far.push(self.pushes);
    }

    fn cells(&self, shape: Shape) -> Cells {
        let mut cells = shape.cells().to_le_bytes();
        for mistake in self.mistakes.iter().filter(|_| shape == Shape::Corner) {
            if let Mistake::RockShape { mirrored, upside_down } = *mistake {
                if mirrored {
                    cells = cells.map(|bits| bits.reverse_bits() >> (8 - shape.width()));
                }
                if upside_down {
                    cells[..shape.height()].reverse();
                }
            }
        }
        cells
    }

    fn fits(&self, cells: Cells, column: usize, row: usize) -> bool {
        cells.iter().zip(&self.rows[row..]).all(|(bits, settled)| bits << column & settled == 0)
    }

    /// Fills or empties `cells`, placed where `rock` is.
    fn paint(&mut self, rock: Rock, cells: Cells, solid: bool) {
        for (bits, settled) in cells.iter().zip(&mut self.rows[rock.row as usize..]) {
            let bits = bits << rock.column;
            *settled = if solid { *settled | bits } else { *settled & (FULL_ROW ^ bits) };
        }
    }

    /// The place of the next jet in the pattern as it was read.
    fn jet_index(&self) -> usize {
        self.pushes % self.pattern_length()
    }

    fn next_jet(&mut self) -> Option<Jet> {
        let index = self.jet_index();
        self.pushes += 1;
        match index.checked_sub(self.jets_read) {
            Some(past) => self.line_end[past],
            None => Some(self.jets.get(index)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Tower, generate};

    #[test]
    fn with_no_mistake_it_is_the_solver() {
        for (seed, jets) in [(1, 40), (2, 333), (3, 10_091)] {
            let jets = Jets::parse(&generate(seed, jets)).unwrap();
            let (mut model, mut tower) = (TowerModel::new(&jets, &[]), Tower::new(jets.clone()));
            for rocks_before in 0..300 {
                assert_eq!(model.drop_rock(), Some(tower.landing(rocks_before).unwrap().rock));
            }
            for rocks in [2022, 1_000_000_000_000] {
                assert_eq!(model.height_after(rocks), tower.height_after(rocks).ok());
            }
        }
    }
}
