//! The seams that a part has, and how they are put into words.

use std::fmt;

use aoc_common::{Part, Point};

use crate::{Edge, Net, Notes, Pose, Seam};

/// The 14 seams in part 2. Part 1 has none, since it wraps on the page.
#[derive(Clone)]
pub(crate) struct Crossings(pub(crate) Vec<Seam>);

impl Crossings {
    pub(crate) fn of(notes: &Notes, part: Part) -> Self {
        Self(notes.net().ok().filter(|_| part == Part::Two).map(Net::seams).unwrap_or_default())
    }

    /// The seam that a step from `pose` crosses, if it crosses one.
    pub(crate) fn ahead_of(&self, pose: Pose) -> Option<Seam> {
        self.0.iter().copied().find(|seam| seam.starts_at(pose))
    }
}

impl Edge {
    /// One step along it, from its first tile towards its last.
    pub(crate) fn along(self) -> Point {
        (self.last - self.first).signum()
    }

    /// The walker on the tile that is this many from the first.
    pub(crate) fn at(self, tiles: i64) -> Pose {
        Pose { point: self.first + self.along() * tiles, facing: self.facing }
    }

    /// How many tiles from the first `point` is.
    pub(crate) fn place_of(self, point: Point) -> i64 {
        point.manhattan(self.first)
    }

    pub(crate) fn reversed(self) -> Self {
        Self { first: self.last, last: self.first, ..self }
    }
}

/// Its tiles, counted from 1: `rows 12-9, column 1`.
impl fmt::Display for Edge {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let span = |name, first: i64, last: i64| match first == last {
            true => format!("{name} {}", first + 1),
            false => format!("{name}s {}-{}", first + 1, last + 1),
        };
        let Self { first, last, .. } = *self;
        write!(f, "{}, {}", span("row", first.y, last.y), span("column", first.x, last.x))
    }
}
