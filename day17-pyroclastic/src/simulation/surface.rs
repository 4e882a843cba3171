//! The top eight rows, kept ready for the next rock.
//!
//! The plain version draws a rock into the rows, and then works out where those rows block the next
//! shape. The next rock has to wait for both. But what blocks it is what the old rows block, together
//! with what the new rock blocks. The first can be worked out while the rock is still falling, and
//! the second is in a table.

use super::fall::{self, FREE_PUSHES, Start};
use crate::shape::{Shape, TALLEST};

/// The first place from which even the tallest rock does not reach up into the top eight rows.
const TOO_DEEP: usize = 8 * (8 + TALLEST);

/// The top eight rows, as a word.
#[derive(Clone, Copy)]
pub(super) struct Surface {
    pub(super) rows: u64,
    /// The places in those rows that the next rock cannot take.
    pub(super) blocked: u64,
}

impl Surface {
    /// These rows, ready for a rock of the `next` shape.
    #[inline(always)]
    pub(super) const fn new(rows: u64, next: Shape) -> Self {
        // Above the top, all is empty.
        let blocked = fall::blocked_places(next, [rows, rows << 8, rows << 16, rows << 24]);
        Self { rows, blocked }
    }

    /// What the new surface would be if it held only the rock that rests just above `place`.
    #[inline(always)]
    pub(super) fn of_rock(shape: Shape, place: usize) -> Self {
        // Two tables of words, since an index into pairs would take one more step.
        static TABLES: [[[u64; TOO_DEEP + 1]; 2]; 5] = {
            let (mut tables, mut index) = ([[[0; TOO_DEEP + 1]; 2]; 5], 0);
            while index < tables.len() * (TOO_DEEP + 1) {
                let (shape, place) = (index % tables.len(), index / tables.len());
                let Surface { rows, blocked } = Surface::drawn(Shape::ALL[shape], place);
                (tables[shape][0][place], tables[shape][1][place]) = (rows, blocked);
                index += 1;
            }
            tables
        };
        let ([rows, blocked], place) = (&TABLES[shape as usize], place.min(TOO_DEEP));
        Self { rows: rows[place], blocked: blocked[place] }
    }

    /// [`Self::of_rock`] for a bar that lands on the top row after the low bits of `jets`.
    ///
    /// Most bars do, so this goes from the jets straight to the result.
    #[inline(always)]
    pub(super) fn of_bar_on_top(jets: u64) -> Self {
        static TABLE: [Surface; 1 << FREE_PUSHES] = {
            let (mut table, mut jets) = ([Surface::new(0, Shape::Bar); 1 << FREE_PUSHES], 0);
            while jets < table.len() {
                let start = Start::of_new_rock(Shape::Bar, jets as u64);
                table[jets] = Surface::drawn(Shape::Bar, start.place.trailing_zeros() as usize);
                jets += 1;
            }
            table
        };
        TABLE[jets as usize % TABLE.len()]
    }

    const fn drawn(shape: Shape, place: usize) -> Self {
        let (depth, column) = (place / 8, place % 8);
        // A shape has its bottom row first, and a word has its highest row first.
        let cells = shape.cells().swap_bytes() as u64 >> (8 * (TALLEST - shape.height()));
        let rows_above = depth.saturating_sub(shape.height());
        Self::new(cells.unbounded_shl((8 * rows_above + column) as u32), shape.next())
    }

    /// Moves the rows down by `added_bits`, for what a rock adds to the height, and draws `rock`.
    #[inline(always)]
    pub(super) fn settle(&mut self, shape: Shape, rock: Self, added_bits: usize) {
        let old = Self::new(self.rows, shape.next());
        self.rows = old.rows << added_bits | rock.rows;
        self.blocked = old.blocked << added_bits | rock.blocked;
    }
}
