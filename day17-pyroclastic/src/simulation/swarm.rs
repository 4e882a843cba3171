//! Drops 64 rocks at once, which differ only in their first jet.
//!
//! The plain version drops each by itself. Here a column is a word, with a bit for each rock that is
//! in it. Rock number `n` is `n` jets ahead of the first, so 64 jets in a row are one push for each
//! of them. All 64 cost only as much as a few single falls.

use super::rows::Rows;
use crate::jets::Jets;
use crate::rock::{Rock, WIDTH};

/// For each column, the rocks that are in it.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Swarm([u64; WIDTH]);

impl Swarm {
    /// The rocks in a swarm.
    pub(super) const SIZE: usize = 64;
    /// About how many steps of one rock take as long as a step of a swarm.
    pub(super) const STEP_COST: u64 = 9;

    /// Lets copies of `rock`, whose next jets are those from `jet` on, fall to row `lowest`. Any that
    /// come to rest on the way drop out.
    pub(super) fn fall(rows: &Rows, jets: &Jets, rock: Rock, mut jet: usize, lowest: u64) -> Self {
        let mut columns = [0; WIDTH];
        columns[rock.column] = u64::MAX;
        for row in (lowest + 1..=rock.row).rev() {
            // The row that they fall into is the word's first, and its bit 7 is a wall.
            let blocked = rows.blocked_below(rock.shape, row) as u8;
            let if_free = |column: usize| u64::from(blocked >> (column % 8) & 1).wrapping_sub(1);
            let rightward = jets.window(jet);
            jet = jets.wrap(jet + 1);

            // It has a spare column beyond each wall, which stays empty.
            let mut pushed = [0; WIDTH + 2];
            for (column, rocks) in columns.into_iter().enumerate() {
                let falling = rocks & if_free(column);
                let go_left = falling & !rightward & if_free(column + 7);
                let go_right = falling & rightward & if_free(column + 1);
                pushed[column] |= go_left;
                pushed[column + 1] |= falling & !(go_left | go_right);
                pushed[column + 2] |= go_right;
            }
            columns.copy_from_slice(&pushed[1..=WIDTH]);
        }
        Self(columns)
    }

    /// A swarm of only rock number `number`, in this column.
    pub(super) fn of_one(number: usize, column: usize) -> Self {
        let mut swarm = Self::default();
        swarm.0[column] = 1 << number;
        swarm
    }

    /// The column of rock number `number`, if it is in the swarm.
    pub(super) fn column_of(&self, number: usize) -> Option<usize> {
        self.0.iter().position(|rocks| rocks >> number & 1 == 1)
    }
}
