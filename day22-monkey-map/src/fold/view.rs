use aoc_common::Direction;

use super::cube::FACES;
use crate::turn::Turn;

/// A face and a facing, as 8 × facing + face.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct View(u8);

impl View {
    /// The numbers that views take, with two unused for each facing.
    pub(crate) const SLOTS: usize = 32;

    #[inline]
    pub(crate) fn new(face: usize, facing: Direction) -> Self {
        Self::from_slot(8 * facing as usize + face)
    }

    #[inline]
    pub(crate) fn from_slot(slot: usize) -> Self {
        Self(slot as u8)
    }

    /// By face, then facing.
    pub(super) fn all() -> impl Iterator<Item = Self> {
        (0..4 * FACES).map(|index| Self::new(index / 4, Direction::ALL[index % 4]))
    }

    #[inline]
    pub(crate) fn slot(self) -> usize {
        usize::from(self.0) % Self::SLOTS
    }

    pub(crate) fn face(self) -> usize {
        self.slot() % 8
    }

    pub(crate) fn facing(self) -> Direction {
        Direction::ALL[self.slot() / 8]
    }

    #[inline]
    pub(crate) fn turned(self, turn: Turn) -> Self {
        Self::from_slot((self.slot() + 8 * turn as usize) % Self::SLOTS)
    }
}

/// For each view's slot, the view that follows when the walker leaves the face.
pub(crate) type Exits = [View; View::SLOTS];
