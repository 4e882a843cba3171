//! The rocks at rest.

use std::ops::Range;

use super::fall::{self, MAX_STEPS, RowJets};
use crate::rock::{GAP, Rock};
use crate::{jets::Jet, shape::TALLEST};

/// Solid rows under the tower, so that the floor needs no test of its own.
const FLOOR: usize = 8;

/// The chamber's rows, a byte each, from the floor up.
#[derive(Clone, Debug)]
pub(crate) struct Rows(Vec<u8>);

/// How far a rock got in one word of rows.
pub(super) struct Descent {
    pub(super) rock: Rock,
    pub(super) rests: bool,
    path: u64,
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
            self.0.resize(needed.next_multiple_of(1024), 0);
        }
    }

    /// Lets `rock`, whose push is done, fall until it rests or has used up `jets`.
    #[inline(always)]
    pub(super) fn descend(&self, rock: Rock, jets: &RowJets) -> Descent {
        let blocked = fall::blocked_places(rock.shape, |up| self.below(rock.row as usize + up));
        let path = fall::path(1 << rock.column, blocked, jets, MAX_STEPS);
        let last_row = 0xff << (8 * MAX_STEPS);
        let place = (path & (blocked | last_row)).trailing_zeros() as u64;
        let rock = Rock { column: place as usize % 8, row: rock.row - place / 8, ..rock };
        Descent { rock, rests: path & blocked != 0, path }
    }

    /// Drops a new rock and leaves it at rest. `jet(n)` gives its push number `n`, and `watch` sees
    /// it after each push.
    pub(crate) fn drop_watched(
        &mut self,
        new: Rock,
        jet: impl Fn(usize) -> Option<Jet>,
        mut watch: impl FnMut(Rock),
    ) -> Rock {
        self.reserve(new.row as usize);
        // From a row higher, it falls to where it appears and then meets its first jet.
        let mut rock = Rock { row: new.row + 1, ..new };
        loop {
            let pushes = (new.row + 1 - rock.row) as usize;
            let jets = RowJets::new(std::array::from_fn(|step| jet(pushes + step)));
            let descent = self.descend(rock, &jets);
            for fallen in 1..=rock.row - descent.rock.row {
                let column = (descent.path >> (8 * fallen)).trailing_zeros() as usize;
                watch(Rock { column, row: rock.row - fallen, ..rock });
            }
            rock = descent.rock;
            if descent.rests {
                self.toggle(rock);
                return rock;
            }
        }
    }

    /// Empties every row from `height` up.
    pub(crate) fn clear_from(&mut self, height: usize) {
        self.0[FLOOR + height..].fill(0);
    }

    /// Puts a rock in, or takes it out again.
    #[inline]
    pub(crate) fn toggle(&mut self, rock: Rock) {
        let bottom = FLOOR + rock.row as usize;
        let rows = u32::from_le_bytes(self.bytes(bottom)) ^ rock.cells();
        self.0[bottom..bottom + TALLEST].copy_from_slice(&rows.to_le_bytes());
    }

    /// The eight rows below `height`, the highest in the lowest byte.
    #[inline]
    pub(crate) fn below(&self, height: usize) -> u64 {
        u64::from_be_bytes(self.bytes(height))
    }

    #[inline]
    pub(crate) fn set_below(&mut self, height: usize, word: u64) {
        self.0[height..height + FLOOR].copy_from_slice(&word.to_be_bytes());
    }

    /// Whether these `rows` stand `rise` rows higher in `later`. Row -1 is the floor.
    pub(crate) fn rise_in(&self, later: &Self, rows: Range<i64>, rise: i64) -> bool {
        let risen = later.get(rows.start + rise..rows.end + rise);
        risen.is_some() && risen == self.get(rows)
    }

    fn get(&self, range: Range<i64>) -> Option<&[u8]> {
        let index = |row: i64| usize::try_from(row + FLOOR as i64).ok();
        self.0.get(index(range.start)?..index(range.end)?)
    }

    #[inline]
    fn bytes<const N: usize>(&self, start: usize) -> [u8; N] {
        self.0[start..start + N].try_into().expect("the range is N bytes long")
    }
}
