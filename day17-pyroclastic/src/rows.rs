//! The rocks at rest, and a rock's fall among them one push at a time.

use std::ops::Range;

use crate::rock::{GAP, TALLEST};
use crate::{Jet, Rock};

/// Solid rows under the tower, so that the floor needs no test of its own.
const FLOOR: usize = 8;

/// The chamber's rows, a byte each, from the floor up.
#[derive(Clone, Debug)]
pub(crate) struct Rows(Vec<u8>);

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

    /// Lets `rock` fall until it rests, and leaves it there. `None` is a jet that does not push.
    /// `watch` sees the rock after each push.
    #[inline]
    pub(crate) fn drop_rock(
        &mut self,
        mut rock: Rock,
        jets: impl Iterator<Item = Option<Jet>>,
        mut watch: impl FnMut(Rock),
    ) -> Rock {
        let mut level = self.level_with(rock);
        for jet in jets {
            rock = jet.map_or(rock, |jet| rock.pushed(jet, level));
            watch(rock);
            level = level << 8 | u32::from(self.0[FLOOR + rock.row as usize - 1]);
            if rock.cells() & level != 0 {
                break;
            }
            rock.row -= 1;
        }
        self.toggle(rock);
        rock
    }

    /// Empties every row from `height` up.
    pub(crate) fn clear_from(&mut self, height: usize) {
        self.0[FLOOR + height..].fill(0);
    }

    /// Puts a rock in, or takes it out again.
    #[inline]
    pub(crate) fn toggle(&mut self, rock: Rock) {
        let rows = self.level_with(rock) ^ rock.cells();
        self.0[FLOOR + rock.row as usize..][..TALLEST].copy_from_slice(&rows.to_le_bytes());
    }

    #[inline]
    fn level_with(&self, rock: Rock) -> u32 {
        u32::from_le_bytes(self.bytes(FLOOR + rock.row as usize))
    }

    /// The eight rows below `height`, the highest in the lowest byte.
    #[inline]
    pub(crate) fn top(&self, height: usize) -> u64 {
        u64::from_be_bytes(self.bytes(height))
    }

    #[inline]
    pub(crate) fn set_top(&mut self, height: usize, top: u64) {
        self.0[height..height + FLOOR].copy_from_slice(&top.to_be_bytes());
    }

    /// The rows in `range`, where row -1 is the floor. `None` if some are not stored.
    pub(crate) fn get(&self, range: Range<i64>) -> Option<&[u8]> {
        let index = |row: i64| usize::try_from(row + FLOOR as i64).ok();
        self.0.get(index(range.start)?..index(range.end)?)
    }

    #[inline]
    fn bytes<const N: usize>(&self, start: usize) -> [u8; N] {
        let mut bytes = [0; N];
        bytes.copy_from_slice(&self.0[start..start + N]);
        bytes
    }
}
