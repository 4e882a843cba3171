use aoc_common::Direction;

use super::cube::FACES;
use crate::moves::Turn;

/// A face and a facing, as 4 × face + facing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct View {
    pub(crate) index: usize,
}

impl View {
    pub(crate) const COUNT: usize = 4 * FACES;

    #[inline]
    pub(crate) fn new(face: usize, facing: Direction) -> Self {
        Self { index: 4 * face + facing as usize }
    }

    /// By face, then facing.
    pub(crate) fn all() -> [Self; Self::COUNT] {
        std::array::from_fn(|index| Self { index })
    }

    pub(crate) fn face(self) -> usize {
        self.index / 4
    }

    pub(crate) fn facing(self) -> Direction {
        Direction::ALL[self.index % 4]
    }

    #[inline]
    pub(crate) fn turned(self, turn: Turn) -> Self {
        Self { index: self.index / 4 * 4 + (self.index + turn as usize) % 4 }
    }
}

/// For each view, the one that follows when the walker leaves the face.
pub(crate) type Exits = [View; View::COUNT];
