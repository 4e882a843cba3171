//! The rocks at rest.

use std::collections::TryReserveError;
use std::ops::Range;

use super::fall::{self, RowJets, Start};
use crate::rock::{GAP, Rock};
use crate::shape::{Shape, TALLEST};

/// Solid rows under the tower, so that the floor needs no test of its own.
const FLOOR: usize = 8;
/// The empty rows that are added at a time.
const ROWS_AT_ONCE: usize = 1024;

/// The chamber's rows, a byte each, from the floor up.
#[derive(Clone, Debug)]
pub(crate) struct Rows(Vec<u8>);

/// How far a rock got in one word of rows.
pub(crate) struct Descent {
    pub(crate) rock: Rock,
    pub(crate) rests: bool,
}

impl Rows {
    pub(crate) fn with_capacity(rows: usize) -> Self {
        let mut bytes = Vec::with_capacity(rows);
        bytes.extend([0x7f; FLOOR]);
        Self(bytes)
    }

    /// Makes room for a new rock over a tower of this height.
    pub(crate) fn reserve(&mut self, height: usize) {
        let needed = FLOOR + height + GAP + TALLEST;
        if self.0.len() < needed {
            self.0.resize(needed.next_multiple_of(ROWS_AT_ONCE), 0);
        }
    }

    /// Sets memory aside for this many more rows, and for what [`Self::reserve`] rounds up to.
    pub(super) fn try_reserve(&mut self, rows: usize) -> Result<(), TryReserveError> {
        self.0.try_reserve_exact(rows + 2 * ROWS_AT_ONCE)
    }

    /// A copy of the rows below `height`, with room for a new rock above them.
    pub(super) fn cut_at(&self, height: usize) -> Self {
        let mut rows = Self(Vec::with_capacity(FLOOR + height + 2 * ROWS_AT_ONCE));
        rows.0.extend(&self.0[..FLOOR + height]);
        rows.reserve(height);
        rows
    }

    /// Empties every row from `height` up.
    pub(super) fn clear_from(&mut self, height: usize) {
        self.0[FLOOR + height..].fill(0);
    }

    /// Whether these `rows` stand again in `later`, `rise` rows higher. Row -1 is the floor.
    pub(crate) fn stand_again_in(&self, later: &Self, rows: Range<i64>, rise: i64) -> bool {
        let risen = later.get(rows.start + rise..rows.end + rise);
        risen.is_some() && risen == self.get(rows)
    }

    /// The rows in `range`, or `None` if some are not stored.
    pub(super) fn get(&self, range: Range<i64>) -> Option<&[u8]> {
        let stored = |row: i64| usize::try_from(row + FLOOR as i64).ok();
        self.0.get(stored(range.start)?..stored(range.end)?)
    }

    /// The places in the eight rows below `row` that this shape cannot take.
    #[inline(always)]
    pub(super) fn blocked_below(&self, shape: Shape, row: u64) -> u64 {
        let rows = &self.0[span(row as usize, 7 + TALLEST)];
        let word = |up| u64::from_be_bytes(bytes(&rows[up..]));
        fall::blocked_places(shape, [word(0), word(1), word(2), word(3)])
    }

    /// Lets `rock`, whose push is done, fall and be pushed by the low bits of `jets`, until it rests
    /// or has taken `steps` steps, which may be up to seven.
    #[inline(always)]
    pub(crate) fn descend(&self, rock: Rock, jets: u64, steps: usize) -> Descent {
        let blocked = self.blocked_below(rock.shape, rock.row);
        let end = fall::follow(Start::new(rock.column, jets), blocked, RowJets::of(jets), 0..steps);
        let place = u64::from(end.place.trailing_zeros());
        let rock = Rock { column: place as usize % 8, row: rock.row - place / 8, ..rock };
        Descent { rock, rests: end.rests }
    }

    /// The eight rows below `height`, the highest in the lowest byte.
    #[inline]
    pub(crate) fn below(&self, height: usize) -> u64 {
        u64::from_be_bytes(bytes(&self.0[span(height, 8)]))
    }

    /// Puts a rock in, or takes it out again.
    #[inline]
    pub(crate) fn toggle(&mut self, rock: Rock) {
        let rows = &mut self.0[span(FLOOR + rock.row as usize, TALLEST)];
        let cells = u32::from_le_bytes(bytes(rows)) ^ rock.cells();
        rows.copy_from_slice(&cells.to_le_bytes());
    }

    #[inline]
    pub(crate) fn set_below(&mut self, height: usize, word: u64) {
        self.0[span(height, 8)].copy_from_slice(&word.to_be_bytes());
    }
}

/// Every row fits in 32 bits. Saying so spares each read and write a test for overflow.
#[inline(always)]
fn span(start: usize, length: usize) -> Range<usize> {
    let start = start as u32 as usize;
    start..start + length
}

#[inline(always)]
fn bytes<const N: usize>(rows: &[u8]) -> [u8; N] {
    *rows.first_chunk().expect("the caller took enough rows")
}
