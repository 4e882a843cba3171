use aoc_common::Direction;
use glam::IVec3;

/// How a face lies on the cube, as three unit vectors.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Frame {
    /// Where the page's right points.
    pub right: IVec3,
    /// Where the page's down points.
    pub down: IVec3,
    /// Outwards from the cube.
    pub normal: IVec3,
}

impl Frame {
    /// The first face looks at a viewer on the z axis.
    pub(super) const FIRST: Self = Self { right: IVec3::X, down: IVec3::NEG_Y, normal: IVec3::Z };

    /// Where a walker with this facing is heading.
    #[inline]
    pub fn heading(self, facing: Direction) -> IVec3 {
        [self.right, self.down, -self.right, -self.down][facing as usize]
    }

    /// The frame of the next face on the page, once it is folded away from the viewer.
    pub(super) fn rolled(self, towards: Direction) -> Self {
        let normal = self.heading(towards);
        let bent = |axis: IVec3| axis - (normal + self.normal) * axis.dot(normal);
        Self { right: bent(self.right), down: bent(self.down), normal }
    }
}
