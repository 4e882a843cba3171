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
//! 2. [`follow`] starts from the place that the rock is about to fall into. In each row it tries the
//!    push, keeps it unless that place is blocked, and moves down. It does not stop at a blocked
//!    place, since that would take a branch. The places that it visits are the rock's *path*.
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
use std::ops::Range;

use crate::jets::Jet;
use crate::rock::{GAP, Rock, WIDTH};
use crate::shape::{Shape, TALLEST};

/// The pushes that come before a rock can meet another.
pub(super) const FREE_PUSHES: usize = GAP + 1;
/// The most pushes in one word.
pub(super) const MAX_STEPS: usize = 7;
/// The leftmost place of every row. Multiplying a byte by it copies the byte into every row.
const LEFT_COLUMN: u64 = 0x0101_0101_0101_0101;

/// Every place where `shape` would hit a wall or a rock. `words[n]` is the word `n` rows higher,
/// which the cells `n` rows above the rock's bottom meet.
#[inline(always)]
pub(super) const fn blocked_places(shape: Shape, words: [u64; TALLEST]) -> u64 {
    let past_the_wall = u8::MAX << (WIDTH + 1 - shape.width());
    let (mut blocked, mut cells) = (LEFT_COLUMN * past_the_wall as u64, shape.cells());
    while cells != 0 {
        let cell = cells.trailing_zeros() as usize;
        let (up, right) = (cell / 8, cell % 8);
        // What this shifts out of one row lands past the wall of the next, which is blocked anyway.
        blocked |= words[up] >> right;
        cells &= cells - 1;
    }
    blocked
}

/// Where a rock's path ends.
pub(super) struct End {
    /// Its lowest bit is the first place that was blocked, or else the last that was reached.
    pub(super) place: u64,
    /// Whether that place is blocked, so that the rock rests just above it.
    pub(super) rests: bool,
}

/// Follows a rock from `start`, through the pushes in these `rows` of a word.
#[inline(always)]
pub(super) fn follow(start: Start, blocked: u64, jets: &RowJets, rows: Range<usize>) -> End {
    // Bit 7 of each row is past the right wall. Rotating makes it the next row's left wall too.
    let (blocked_on_right, blocked_on_left) = (blocked >> 1, blocked.rotate_left(1));
    // The places from which their row's jet cannot move the rock.
    let stuck = blocked_on_right & jets.rightward | blocked_on_left & jets.leftward;
    let (mut place, mut passed) = (start.place, 0);
    for row in rows {
        passed |= place;
        // The two tests agree. `stuck` saves waiting for the shift, but is not ready at first.
        let (obstacle, pushed_and_fallen) = match row {
            0 => (start.pushed & blocked, start.pushed << 8),
            _ => (place & stuck, place.rotate_left(jets.shifts[row].into())),
        };
        let fallen = place << 8;
        place = select_unpredictable(obstacle == 0, pushed_and_fallen, fallen);
    }
    End { place: passed & blocked | place, rests: (passed | place) & blocked != 0 }
}

/// Where a rock's path starts.
#[derive(Clone, Copy)]
pub(super) struct Start {
    /// The place that it is about to fall into.
    pub(super) place: u64,
    /// The place that the jet of row 0 would push it to, were nothing in the way.
    pub(super) pushed: u64,
}

impl Start {
    /// In this column of row 0, whose jet is the lowest bit of `jets`.
    #[inline(always)]
    pub(super) const fn new(column: usize, jets: u64) -> Self {
        // Left of column 0 comes round to bit 7, which is past the right wall.
        let pushed = match Jet::from_bit(jets) {
            Jet::Left => (column + 7) % 8,
            Jet::Right => column + 1,
        };
        Self { place: 1 << column, pushed: 1 << pushed }
    }

    /// For a new rock, whose pushes are the low bits of `jets`. Only the walls can stop its free
    /// pushes, so a table has every outcome.
    #[inline(always)]
    pub(super) const fn of_new_rock(shape: Shape, jets: u64) -> Self {
        const PATTERNS: usize = 1 << (FREE_PUSHES + 1);
        static TABLE: [[[u8; 2]; PATTERNS]; 5] = {
            let (mut table, mut index) = ([[[0; 2]; PATTERNS]; 5], 0);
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
                let start = Start::new(column, jets as u64 >> FREE_PUSHES);
                table[shape as usize][jets] = [start.place as u8, start.pushed as u8];
                index += 1;
            }
            table
        };
        let entry = &TABLE[shape as usize][jets as usize % PATTERNS];
        Self { place: entry[0] as u64, pushed: entry[1] as u64 }
    }
}

/// The jet that a rock meets in each row of a word, in the forms that [`follow`] needs.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct RowJets {
    /// All the places in the rows whose jet pushes left.
    leftward: u64,
    /// All the places in the rows whose jet pushes right.
    rightward: u64,
    /// What a push and a fall together shift a place by: 7 for a left jet, 9 for a right one.
    shifts: [u8; MAX_STEPS],
}

impl RowJets {
    /// Those for the low bits of `jets`, from a table.
    #[inline(always)]
    pub(super) fn of(jets: u64) -> &'static Self {
        static TABLE: [RowJets; 1 << MAX_STEPS] = {
            let all_left = RowJets { leftward: u64::MAX, rightward: 0, shifts: [7; MAX_STEPS] };
            let (mut table, mut index) = ([all_left; 1 << MAX_STEPS], 0);
            while index < table.len() * MAX_STEPS {
                let (jets, row) = (index / MAX_STEPS, index % MAX_STEPS);
                if let Jet::Right = Jet::from_bit(jets as u64 >> row) {
                    table[jets].rightward |= 0xff << (8 * row);
                    table[jets].leftward = !table[jets].rightward;
                    table[jets].shifts[row] = 9;
                }
                index += 1;
            }
            table
        };
        &TABLE[jets as usize % TABLE.len()]
    }
}
