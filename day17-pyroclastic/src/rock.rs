//! A rock, where it is in the chamber, and how it came to rest.

use crate::shape::Shape;

/// The chamber's columns.
pub const WIDTH: usize = 7;
/// The empty rows between a new rock and the tower.
pub(crate) const GAP: usize = 3;

/// A rock at some place in the chamber.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rock {
    /// Which of the five it is.
    pub shape: Shape,
    /// The empty columns to its left.
    pub column: usize,
    /// The rows beneath it.
    pub row: u64,
}

impl Rock {
    /// A new rock above a tower of this height.
    pub(crate) const fn above(shape: Shape, height: u64) -> Self {
        Self { shape, column: 2, row: height + GAP as u64 }
    }

    pub(crate) const fn cells(self) -> u32 {
        self.shape.cells() << self.column
    }

    /// The rows from the floor to its top.
    pub const fn top(self) -> u64 {
        self.row + self.shape.height() as u64
    }

    /// Whether it fills the cell in this column and row, both from 0.
    pub fn covers(self, column: usize, row: u64) -> bool {
        column < WIDTH
            && (self.row..self.top()).contains(&row)
            && self.cells() >> (8 * (row - self.row) as usize + column) & 1 == 1
    }
}

/// A rock has come to rest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Landing {
    /// The rock, where it rests.
    pub rock: Rock,
    /// The index of its first jet, within [`Jets::unit`](crate::Jets::unit).
    pub first_jet: usize,
    /// The jets that it used.
    pub pushes: u64,
    /// The tower's height with it.
    pub height: u64,
}
