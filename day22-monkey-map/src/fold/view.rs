use aoc_common::Direction;

use super::cube::FACES;
use crate::moves::Turn;

/// A face and a facing, as 4 × face + facing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct View(usize);

impl View {
    pub(crate) const COUNT: usize = 4 * FACES;

    #[inline]
    pub(crate) fn new(face: usize, facing: Direction) -> Self {
        Self(4 * face + facing as usize)
    }

    #[inline]
    pub(crate) fn from_index(index: usize) -> Self {
        Self(index)
    }

    /// By face, then facing.
    pub(crate) fn all() -> [Self; Self::COUNT] {
        std::array::from_fn(Self)
    }

    #[inline]
    pub(crate) fn index(self) -> usize {
        self.0
    }

    pub(crate) fn face(self) -> usize {
        self.0 / 4
    }

    pub(crate) fn facing(self) -> Direction {
        Direction::ALL[self.0 % 4]
    }

    #[inline]
    pub(crate) fn turned(self, turn: Turn) -> Self {
        Self(self.0 / 4 * 4 + (self.0 + turn as usize) % 4)
    }
}

/// For each view, the one that follows when the walker leaves the face.
pub(crate) type Exits = [View; View::COUNT];
