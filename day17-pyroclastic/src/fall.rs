//! The physics: a rock's way through eight rows at a time, without a branch.
//!
//! Eight rows are one `u64`, the highest row in byte 0. In a word of the same layout, a single bit
//! is a *place* for a rock: the row of its bottom and the column of its left side. Shifting the
//! rows once for each of the rock's cells gives every blocked place at once. Here for the square:
//!
//! ```text
//!            rows       blocked    path
//! byte 0     ..#....    .##...#    ...o...   it falls into the top row, and is pushed right
//! byte 1     ..#....    .##...#    ....o..   it falls, and is pushed right
//! byte 2     .....#.    .##.###    .....X.   it cannot fall, so it rests one row above
//! ```

use std::hint::select_unpredictable;

use crate::rock::{GAP, WIDTH};
use crate::{Jet, Rock, Shape};

/// The pushes that come before a rock can meet another.
pub(crate) const FREE_PUSHES: usize = GAP + 1;
/// The most pushes in one word.
pub(crate) const MAX_STEPS: usize = 7;
const EACH_ROW: u64 = 0x0101_0101_0101_0101;

/// Every place where `shape` would hit a wall or a rock. `rows(n)` is the word `n` rows higher.
#[inline(always)]
pub(crate) fn blocked_places(shape: Shape, rows: impl Fn(usize) -> u64) -> u64 {
    let past_the_wall = EACH_ROW * (0xff << (WIDTH + 1 - shape.width()) & 0xff);
    let (mut blocked, mut cells) = (past_the_wall, shape.cells());
    while cells != 0 {
        let cell = cells.trailing_zeros() as usize;
        blocked |= rows(cell / 8) >> (cell % 8);
        cells &= cells - 1;
    }
    blocked
}

/// The place that a rock tries to fall into in each row, from `place` in byte 0 and for `steps`
/// rows more. Past the first blocked place, the path means nothing.
#[inline(always)]
pub(crate) fn path(mut place: u64, blocked: u64, gusts: &Gusts, steps: usize) -> u64 {
    let stuck = blocked >> 1 & gusts.rightward | (blocked << 1 | EACH_ROW) & !gusts.rightward;
    let mut path = place;
    for step in 0..steps {
        let pushed = place.rotate_left(gusts.shifts[step].into());
        // The two tests agree. `stuck` saves waiting for `pushed`, but is not ready at first.
        let obstacle = if step == 0 { pushed & blocked.rotate_left(8) } else { place & stuck };
        place = select_unpredictable(obstacle == 0, pushed, place << 8);
        path |= place;
    }
    path
}

/// The top word of the tower once a rock rests above the bit `place` of it.
#[inline(always)]
pub(crate) fn settle(top: u64, shape: Shape, place: usize) -> u64 {
    let rock_bits = 8 * shape.height();
    let upside_down = u64::from(shape.cells().swap_bytes() >> (32 - rock_bits));
    let sticks_out =
        top.wrapping_shl(rock_bits.wrapping_sub(place & !7) as u32) | upside_down << (place % 8);
    let sunk = top | upside_down.wrapping_shl(place.wrapping_sub(rock_bits) as u32);
    select_unpredictable(place < rock_bits, sticks_out, sunk)
}

/// The place in byte 0 for a new rock after its free pushes, which are the low bits of `jets`.
#[inline(always)]
pub(crate) fn entry(shape: Shape, jets: u64) -> u64 {
    static ENTRIES: [[u8; 1 << FREE_PUSHES]; 5] = {
        let mut table = [[0; 1 << FREE_PUSHES]; 5];
        let mut index = 0;
        while index < 5 << FREE_PUSHES {
            let (shape, jets) = (Shape::ALL[index >> FREE_PUSHES], index % (1 << FREE_PUSHES));
            let (mut column, mut push) = (Rock::above(shape, 0).column, 0);
            while push < FREE_PUSHES {
                column = match Jet::from_bit(jets as u64 >> push) {
                    Jet::Left => column.saturating_sub(1),
                    Jet::Right => column + (column + shape.width() < WIDTH) as usize,
                };
                push += 1;
            }
            table[shape as usize][jets] = 1 << column;
            index += 1;
        }
        table
    };
    ENTRIES[shape as usize][jets as usize % (1 << FREE_PUSHES)].into()
}

/// The jets that a rock meets in one word, one for each row.
#[derive(Clone, Copy)]
pub(crate) struct Gusts {
    /// All the places in the rows whose jet pushes right.
    rightward: u64,
    /// What a push and a fall shift a place by: 7 to the left, 9 to the right.
    shifts: [u8; MAX_STEPS],
}

impl Gusts {
    /// `None` is a jet that does not push.
    pub(crate) const fn new(jets: [Option<Jet>; MAX_STEPS]) -> Self {
        let (mut gusts, mut row) = (Self { rightward: 0, shifts: [8; MAX_STEPS] }, 0);
        while row < MAX_STEPS {
            if let Some(jet) = jets[row] {
                gusts.rightward |= (0xff * jet as u64) << (8 * row);
                gusts.shifts[row] = 7 + 2 * jet as u8;
            }
            row += 1;
        }
        gusts
    }

    /// The gusts for the low bits of `jets`.
    #[inline(always)]
    pub(crate) fn of(jets: u64) -> &'static Self {
        static GUSTS: [Gusts; 1 << MAX_STEPS] = {
            let mut table = [Gusts::new([None; MAX_STEPS]); 1 << MAX_STEPS];
            let (mut jets, mut index) = ([None; MAX_STEPS], 0);
            while index < table.len() * MAX_STEPS {
                let (bits, row) = (index / MAX_STEPS, index % MAX_STEPS);
                jets[row] = Some(Jet::from_bit(bits as u64 >> row));
                table[bits] = Gusts::new(jets);
                index += 1;
            }
            table
        };
        &GUSTS[jets as usize % GUSTS.len()]
    }
}
