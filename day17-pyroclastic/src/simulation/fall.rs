//! A rock's way through eight rows, without a branch.
//!
//! The plain version moves all of a rock's cells, and tests each of them against the tower after
//! every push and every fall. The idea here is to do all the testing first, and then move one bit.
//!
//! **A word** is eight rows in a `u64`. Byte 0 is the highest row, and a byte's lowest bit is its
//! leftmost column. So shifting a bit up by 1 moves it right, and shifting it up by 8 moves it down.
//!
//! **A place** is where a rock is: one bit of a word, at the bottom left corner of the rock's box.
//!
//! 1. [`blocked_places`] marks every place where the rock would overlap something. A cell that is
//!    one column right of the corner hits a `#` when the corner is one column left of that `#`. So
//!    each cell of the rock rules out a shifted copy of the rows, and the copies are ORed.
//! 2. [`path`] starts from the place that the rock is about to fall into. In each row it tries the
//!    push, keeps it unless that place is blocked, and moves down. It does not stop at a blocked
//!    place, since that would take a branch.
//! 3. The first place of the path that is blocked is the fall that fails, and the rock rests one
//!    row above it. That is the lowest set bit of `path & blocked`.
//!
//! Here is a square that enters in the fourth column and meets two jets to the right:
//!
//! ```text
//!            rows       blocked    path
//! byte 0     ..#....    .##...#    ...o...   it falls into the top row, and is pushed right
//! byte 1     ..#....    .##...#    ....o..   it falls, and is pushed right
//! byte 2     .....#.    .##.###    .....X.   it cannot fall, so it rests one row above
//! ```

use std::hint::select_unpredictable;

use crate::jets::Jet;
use crate::rock::{GAP, Rock, WIDTH};
use crate::shape::Shape;

/// The pushes that come before a rock can meet another.
pub(super) const FREE_PUSHES: usize = GAP + 1;
/// The most pushes in one word.
pub(super) const MAX_STEPS: usize = 7;
/// The leftmost place of every row. Multiplying a byte by it copies the byte into every row.
const LEFT_COLUMN: u64 = 0x0101_0101_0101_0101;

/// Every place where `shape` would hit a wall or a rock. `word(n)` is the word `n` rows higher,
/// which the cells `n` rows above the rock's bottom meet.
#[inline(always)]
pub(super) fn blocked_places(shape: Shape, word: impl Fn(usize) -> u64) -> u64 {
    let past_the_wall = u8::MAX << (WIDTH + 1 - shape.width());
    let (mut blocked, mut cells) = (LEFT_COLUMN * u64::from(past_the_wall), shape.cells());
    while cells != 0 {
        let cell = cells.trailing_zeros() as usize;
        let (up, right) = (cell / 8, cell % 8);
        // What this shifts out of one row lands past the wall of the next, which is blocked anyway.
        blocked |= word(up) >> right;
        cells &= cells - 1;
    }
    blocked
}

/// The place that a rock tries to fall into in each row, from `place` in byte 0 and for `steps`
/// rows more. Past the first blocked place, the path means nothing.
#[inline(always)]
pub(super) fn path(mut place: u64, blocked: u64, jets: &RowJets, steps: usize) -> u64 {
    let (blocked_on_right, blocked_on_left) = (blocked >> 1, blocked << 1 | LEFT_COLUMN);
    // The places from which their row's jet cannot move the rock.
    let stuck = blocked_on_right & jets.rightward | blocked_on_left & !jets.rightward;
    let mut path = place;
    for step in 0..steps {
        let (fallen, pushed_and_fallen) = (place << 8, place.rotate_left(jets.shifts[step].into()));
        // The two tests agree. `stuck` saves waiting for the shift, but is not ready at first.
        let obstacle = match step {
            0 => pushed_and_fallen & blocked.rotate_left(8),
            _ => place & stuck,
        };
        place = select_unpredictable(obstacle == 0, pushed_and_fallen, fallen);
        path |= place;
    }
    path
}

/// The top eight rows once a rock rests just above bit number `place` of the old ones.
#[inline(always)]
pub(super) fn settle(surface: u64, shape: Shape, place: usize) -> u64 {
    let (rock_bits, column) = (8 * shape.height(), place % 8);
    // A shape has its bottom row first, and a word has its highest row first.
    let cells = u64::from(shape.cells().swap_bytes() >> (32 - rock_bits));
    // A rock that sticks out fills the first rows, and moves the old ones down by what it adds.
    let added_bits = rock_bits.wrapping_sub(place - column);
    let raised = surface.wrapping_shl(added_bits as u32) | cells << column;
    // One that does not is drawn among them. The shift wraps only in the case that is not chosen.
    let filled = surface | cells.wrapping_shl(place.wrapping_sub(rock_bits) as u32);
    select_unpredictable(place < rock_bits, raised, filled)
}

/// The place in byte 0 for a new rock after its free pushes, which are the low bits of `jets`.
/// Only the walls can stop those, so a table has every outcome.
#[inline(always)]
pub(super) fn entry(shape: Shape, jets: u64) -> u64 {
    const PATTERNS: usize = 1 << FREE_PUSHES;
    static ENTRIES: [[u8; PATTERNS]; 5] = {
        let (mut table, mut index) = ([[0; PATTERNS]; 5], 0);
        while index < table.len() * PATTERNS {
            let (shape, jets) = (Shape::ALL[index / PATTERNS], index % PATTERNS);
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
    ENTRIES[shape as usize][jets as usize % PATTERNS].into()
}

/// The jet that a rock meets in each row of a word, in the two forms that [`path`] needs.
#[derive(Clone, Copy)]
pub(super) struct RowJets {
    /// All the places in the rows whose jet pushes right.
    rightward: u64,
    /// What a push and a fall together shift a place by: 7 for a left jet, 9 for a right one.
    shifts: [u8; MAX_STEPS],
}

impl RowJets {
    /// `None` is a jet that does not push.
    pub(super) const fn new(jets: [Option<Jet>; MAX_STEPS]) -> Self {
        let (mut rightward, mut shifts, mut row) = (0, [8; MAX_STEPS], 0);
        while row < MAX_STEPS {
            if let Some(jet) = jets[row] {
                rightward |= (0xff * jet as u64) << (8 * row);
                shifts[row] = 7 + 2 * jet as u8;
            }
            row += 1;
        }
        Self { rightward, shifts }
    }

    /// Those for the low bits of `jets`, from a table.
    #[inline(always)]
    pub(super) fn of(jets: u64) -> &'static Self {
        static TABLE: [RowJets; 1 << MAX_STEPS] = {
            let mut table = [RowJets::new([None; MAX_STEPS]); 1 << MAX_STEPS];
            let (mut jets, mut index) = ([None; MAX_STEPS], 0);
            while index < table.len() * MAX_STEPS {
                let (bits, row) = (index / MAX_STEPS, index % MAX_STEPS);
                jets[row] = Some(Jet::from_bit(bits as u64 >> row));
                table[bits] = RowJets::new(jets);
                index += 1;
            }
            table
        };
        &TABLE[jets as usize % TABLE.len()]
    }
}
