use std::fmt;

use aoc_common::{Direction, Point};

use crate::moves::Turn;

/// Where the walker stands on the page, and which way it faces.
///
/// The point counts from 0. It is displayed as the puzzle counts, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Pose {
    /// The tile.
    pub point: Point,
    /// The way that it faces.
    pub facing: Direction,
}

impl Pose {
    /// The puzzle's answer for a path that ends here.
    pub fn password(self) -> i64 {
        1000 * (self.point.y + 1) + 4 * (self.point.x + 1) + self.facing as i64
    }

    /// The same tile, after a turn.
    pub fn turned(self, turn: Turn) -> Self {
        Self { facing: self.facing.turn(turn as usize), ..self }
    }

    /// This many steps straight on across the page.
    pub fn ahead(self, steps: i64) -> Self {
        Self { point: self.point + self.facing.step() * steps, ..self }
    }
}

impl fmt::Display for Pose {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}, facing {}", RowColumn(self.point), self.facing)
    }
}

/// Displays a tile as the puzzle counts, from 1.
pub(crate) struct RowColumn(pub(crate) Point);

impl fmt::Display for RowColumn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", self.0.y + 1, self.0.x + 1)
    }
}
