use crate::turn::Turn;

/// A distance, and the turn after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Move {
    /// The steps to take, unless a wall comes first.
    pub distance: u64,
    /// The turn that follows.
    pub turn: Turn,
}
