//! Lands a rock near the top of the tower without a loop or a branch. Most rocks land there.
//!
//! The top eight rows are one `u64`. In a word of the same layout, a single bit is a *place* for a
//! rock: the row of its bottom and the column of its left side. Shifting the rows once for each of
//! the rock's cells gives every blocked place at once. Here for the square:
//!
//! ```text
//!            rows       blocked    path
//! byte 0     ..#....    .##...#    ...o...   four pushes above the tower, from a table
//! byte 1     ..#....    .##...#    ....o..   pushed right
//! byte 2     ###..#.    ###.###    ....X..   the first blocked place: it rests one row above
//! ```

use std::hint::select_unpredictable;

use crate::rock::{GAP, WIDTH};
use crate::{Jet, Rock, Shape};

/// The pushes that come before a rock can meet another.
pub(crate) const FREE_PUSHES: usize = GAP + 1;
/// The most pushes that a path has after those.
const MAX_STEPS: usize = 7;
const EACH_ROW: u64 = 0x0101_0101_0101_0101;

/// How far a rock got.
#[derive(Clone, Copy)]
pub(crate) struct Place(u32);

impl Place {
    /// The rows between the rock's bottom and the tower's top.
    #[inline]
    pub(crate) fn depth(self) -> usize {
        self.0 as usize / 8
    }

    #[inline]
    pub(crate) fn column(self) -> usize {
        self.0 as usize % 8
    }
}

/// The end of a rock's path.
pub(crate) enum Descent {
    Rests(Place),
    /// It has fallen to here, and the next push is due.
    FallsOn(Place),
}

/// Follows a new rock for `steps` rows into `top`, with the next jets in the low bits of `jets`.
#[inline(always)]
pub(crate) fn descend(shape: Shape, steps: usize, top: u64, jets: u64) -> Descent {
    let gusts = &GUSTS[(jets >> FREE_PUSHES) as usize % (1 << steps)];
    let blocked = blocked_places(shape, top);
    let stuck = blocked >> 1 & gusts.rightward | (blocked << 1 | EACH_ROW) & !gusts.rightward;

    let mut place = u64::from(ENTRY[shape as usize][jets as usize % (1 << FREE_PUSHES)]);
    let mut path = place;
    for &shift in &gusts.shifts[..steps] {
        place = select_unpredictable(place & stuck == 0, place << (shift % 64), place << 8);
        path |= place;
    }
    match path & blocked {
        0 => Descent::FallsOn(Place(place.trailing_zeros() + 8)),
        hits => Descent::Rests(Place(hits.trailing_zeros())),
    }
}

/// The top rows with a rock at rest in them, and the rows that the tower gained.
pub(crate) struct Settled {
    pub(crate) top: u64,
    pub(crate) growth: usize,
}

#[inline(always)]
pub(crate) fn settle(shape: Shape, top: u64, place: Place) -> Settled {
    let rock_bits = 8 * shape.height() as u32;
    let upside_down = u64::from(shape.cells().swap_bytes() >> (32 - rock_bits));
    let growth_bits = rock_bits.saturating_sub(place.0 & !7);
    let rock = upside_down << (place.0 + growth_bits - rock_bits);
    Settled { top: top << growth_bits | rock, growth: growth_bits as usize / 8 }
}

#[inline(always)]
fn blocked_places(shape: Shape, top: u64) -> u64 {
    let past_the_wall = EACH_ROW * (0xff << (WIDTH + 1 - shape.width()) & 0xff);
    let (mut blocked, mut cells) = (past_the_wall, shape.cells());
    while cells != 0 {
        let cell = cells.trailing_zeros();
        blocked |= top << (cell & !7) >> (cell & 7);
        cells &= cells - 1;
    }
    blocked
}

/// For each shape and each four jets, the place where a new rock enters the top row.
static ENTRY: [[u8; 1 << FREE_PUSHES]; 5] = {
    let mut table = [[0; 1 << FREE_PUSHES]; 5];
    let mut index = 0;
    while index < 5 << FREE_PUSHES {
        let (shape, jets) = (index >> FREE_PUSHES, index % (1 << FREE_PUSHES));
        let (mut rock, mut push) = (Rock::above(Shape::ALL[shape], 0), 0);
        while push < FREE_PUSHES {
            rock = rock.pushed(Jet::from_bit(jets as u64 >> push), 0);
            push += 1;
        }
        table[shape][jets] = 1 << rock.column;
        index += 1;
    }
    table
};

/// The jets that a rock meets in the top rows, one for each row.
#[derive(Clone, Copy)]
struct Gusts {
    /// All the places in the rows whose jet pushes right.
    rightward: u64,
    /// What a push and a fall shift a place by: 7 to the left, 9 to the right.
    shifts: [u8; MAX_STEPS],
}

static GUSTS: [Gusts; 1 << MAX_STEPS] = {
    let mut table = [Gusts { rightward: 0, shifts: [7; MAX_STEPS] }; 1 << MAX_STEPS];
    let mut index = 0;
    while index < table.len() * MAX_STEPS {
        let (jets, row) = (index / MAX_STEPS, index % MAX_STEPS);
        if jets >> row & 1 == 1 {
            table[jets].rightward |= 0xff << (8 * row);
            table[jets].shifts[row] = 9;
        }
        index += 1;
    }
    table
};
