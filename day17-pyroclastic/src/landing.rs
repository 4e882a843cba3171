//! All that there is to tell of one rock's fall.

use crate::rock::Rock;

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
