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
    /// Where each rock rests, as 8 × row + column.
    pub(super) rests: [u32; ROUND],
}

impl Round {
    pub(crate) fn rocks(&self) -> [Rock; ROUND] {
        Shape::ALL.map(|shape| {
            let rest = self.rests[shape as usize];
            Rock { shape, column: rest as usize % 8, row: u64::from(rest / 8) }
        })
    }
}
