//! A plain solver whose rules can be switched to make each known mistake.
//!
//! It predicts what someone's program prints. No answer of ours comes from it.

use std::ops::ControlFlow;

use aoc_common::cycle::{Cycle, hashed};

use crate::simulation::dropper::ROUND;
use crate::tools::mistake::Mistake;
use crate::{Jet, Jets, Rock, Shape, WIDTH};

/// The pushes after which it gives up: some fifty passes over a real input's jets.
const MOST_PUSHES: usize = 500_000;
/// The rows that must be equal for it to take a repeat for a period.
const ROWS_COMPARED: usize = 200;
const FULL_ROW: u8 = (1 << WIDTH) - 1;

/// A rock's rows from its bottom up, against the left wall. Column 0 is the lowest bit.
type Cells = [u8; 4];

#[derive(Default)]
pub(crate) struct TowerModel {
    mistakes: Vec<Mistake>,
    /// The jets as this solver reads them. A line end may be one that does not push.
    pub(crate) pattern: Vec<Option<Jet>>,
    /// The settled cells, from the floor up.
    pub(crate) rows: Vec<u8>,
    /// Each rock, where it came to rest.
    pub(crate) rocks: Vec<Rock>,
    /// The height after each number of rocks, from 0.
    heights: Vec<usize>,
    pushes: usize,
    /// The pushes after each number of rocks, from 0.
    pushes_so_far: Vec<usize>,
    /// The rocks that fell below the rows that are compared. A lap with one of them is no period.
    lost_rocks: usize,
    /// The period, once enough rocks have fallen to show it.
    pub(crate) period: Option<Cycle>,
}

impl TowerModel {
    pub(crate) fn new(jets: &Jets, mistakes: &[Mistake]) -> Self {
        let reachable = 0..jets.written().min(MOST_PUSHES);
        let mut pattern = Vec::from_iter(reachable.map(|index| Some(jets.get(index))));
        for mistake in mistakes {
            match *mistake {
                Mistake::LineEndAsJet { push, jets } => pattern.extend(vec![push; jets]),
                Mistake::LastJetDropped if pattern.len() > 1 => _ = pattern.pop(),
                _ => {}
            }
        }
        let (mistakes, heights) = (mistakes.into(), vec![0]);
        Self { mistakes, pattern, heights, pushes_so_far: vec![0], ..Self::default() }
    }

    /// The height after this many rocks, unless that is too much work.
    pub(crate) fn height_after(&mut self, rocks: u64) -> Option<i64> {
        let fallen = self.rocks.len() as u64;
        if fallen < rocks && self.period.is_none() {
            // Each search starts afresh, so it must be longer than the last to find more.
            self.period = self.drop_until_period(rocks.max(2 * fallen));
        }
        let height = |rocks: u64| Some(*self.heights.get(usize::try_from(rocks).ok()?)? as i64);
        height(rocks).or_else(|| self.period?.extrapolate(rocks, |n| height(n).unwrap_or(0)))
    }

    /// The pushes that this many rocks take, unless that is too much work. It drops them all.
    pub(crate) fn pushes_after(&mut self, rocks: usize) -> Option<usize> {
        while self.rocks.len() < rocks {
            self.drop_rock()?;
        }
        Some(self.pushes_so_far[rocks])
    }

    /// The rows by which the tower stands above the last of this many rocks.
    pub(crate) fn rows_above_last(&mut self, rocks: u64) -> Option<i64> {
        self.height_after(rocks)?;
        let twin = self.period.map_or(rocks - 1, |period| period.earliest(rocks - 1));
        let top = self.rocks.get(usize::try_from(twin).ok()?)?.top();
        Some(self.height_after(twin + 1)? - top as i64)
    }

    /// Drops rocks until a period shows, this many have fallen, or it is too much work.
    fn drop_until_period(&mut self, rocks: u64) -> Option<Cycle> {
        // No period shows before the jets come round.
        while self.pushes < self.pattern.len() && (self.rocks.len() as u64) < rocks {
            self.drop_rock()?;
        }
        let jet_and_top = |model: &Self| {
            let height = model.heights[model.rocks.len()];
            let top = model.rows[height.saturating_sub(ROWS_COMPARED)..].to_vec();
            (model.pushes % model.pattern.len(), model.lost_rocks, top)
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
                Mistake::StartPosition { column: at, gap } => (column, row) = (at, height + gap),
                Mistake::TopRowsOnly(rows) => floor = height.saturating_sub(rows),
                Mistake::EmptyCellsHit => cells = solid_box,
                _ => {}
            }
        }
        self.rows.resize(self.rows.len().max(row + cells.len()), 0);

        loop {
            let pushed = match self.pattern[self.pushes % self.pattern.len()] {
                Some(Jet::Left) => column.saturating_sub(1),
                Some(Jet::Right) => (column + 1).min(WIDTH - shape.width()),
                None => column,
            };
            self.pushes += 1;
            if self.fits(cells, pushed, row) {
                column = pushed;
            }
            if row == floor || !self.fits(cells, column, row - 1) {
                break;
            }
            row -= 1;
        }

        self.lost_rocks += usize::from(row + ROWS_COMPARED < height);
        let rock = Rock { shape, column, row: row as u64 };
        if self.mistakes.contains(&Mistake::EmptyCellsErase) {
            self.paint(rock, solid_box, false);
        }
        self.settle(rock, height);
        (self.pushes < MOST_PUSHES).then_some(rock)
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
        let rows = &self.rows[row..];
        let settled = u32::from_le_bytes([rows[0], rows[1], rows[2], rows[3]]);
        u32::from_le_bytes(cells) << column & settled == 0
    }

    /// Fills or empties `cells`, placed where `rock` is.
    fn paint(&mut self, rock: Rock, cells: Cells, solid: bool) {
        for (bits, settled) in cells.iter().zip(&mut self.rows[rock.row as usize..]) {
            let bits = bits << rock.column;
            *settled = if solid { *settled | bits } else { *settled & (FULL_ROW ^ bits) };
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Tower, generate};

    #[test]
    fn rocks_that_fall_ever_deeper_leave_no_period() {
        let jets = Jets::parse(&generate(1, 10_091)).unwrap();
        let mut model = TowerModel::new(&jets, &[Mistake::LastRocksOnly(10)]);
        assert!(model.height_after(2022).is_some());
        assert_eq!(model.height_after(1_000_000_000_000), None);
    }

    #[test]
    fn with_no_mistake_it_is_the_solver() {
        for (seed, jets) in [(1, 40), (2, 333), (3, 10_091)] {
            let jets = Jets::parse(&generate(seed, jets)).unwrap();
            let (mut model, mut tower) = (TowerModel::new(&jets, &[]), Tower::new(jets.clone()));
            for rocks_before in 0..300 {
                assert_eq!(model.drop_rock(), Some(tower.landing(rocks_before).unwrap().rock));
            }
            for rocks in [2022, 1_000_000_000_000] {
                assert_eq!(
                    model.height_after(rocks),
                    Some(tower.height_after(rocks).unwrap() as i64)
                );
            }
        }
    }
}
