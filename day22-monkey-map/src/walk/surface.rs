use crate::{pose::Pose, turn::Turn};

/// A tile and a facing, as a place in a lane.
#[derive(Clone, Copy)]
pub(crate) struct Spot<L> {
    pub(crate) lane: L,
    pub(crate) offset: usize,
}

/// A map as one-way lanes of tiles, each leading into another of the same length.
pub(crate) trait Surface {
    type Lane: Copy + PartialEq;

    /// `None` off the map.
    fn spot(&self, pose: Pose) -> Option<Spot<Self::Lane>>;
    fn pose(&self, spot: Spot<Self::Lane>) -> Pose;
    fn length(&self, lane: Self::Lane) -> usize;
    fn is_wall(&self, spot: Spot<Self::Lane>) -> bool;
    /// The steps, up to `most`, before a wall. If they reach the lane's last tile, any number that
    /// does, so that it does not matter which bits come after a lane's own.
    fn open_ahead(&self, spot: Spot<Self::Lane>, most: usize) -> usize;
    fn next_lane(&self, lane: Self::Lane) -> Self::Lane;
    fn turn(&self, spot: Spot<Self::Lane>, turn: Turn) -> Spot<Self::Lane>;
}
