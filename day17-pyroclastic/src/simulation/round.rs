//! The record of five rocks, one of each shape.

use crate::rock::Rock;
use crate::shape::Shape;

/// The rocks in a round.
pub(crate) const ROUND: usize = Shape::ALL.len();

/// One rock of each shape, and the moment before the first.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Round {
    pub(crate) height: u32,
    pub(crate) jet: u32,
    /// Where each rock rests, as 8 × depth + column. Its depth is the rows by which its bottom is
    /// below the top of its time.
    pub(super) places: [u32; ROUND],
}

impl Round {
    pub(crate) fn rocks(&self) -> [Rock; ROUND] {
        let mut height = u64::from(self.height);
        Shape::ALL.map(|shape| {
            let place = u64::from(self.places[shape as usize]);
            let rock = Rock { shape, column: place as usize % 8, row: height - place / 8 };
            height = height.max(rock.top());
            rock
        })
    }
}
