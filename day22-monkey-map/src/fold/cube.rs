//! Folds six squares into a cube, by rolling it across the page.

use aoc_common::{Direction, Point};
use glam::IVec3;

pub(crate) const FACES: usize = 6;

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
    const FIRST: Self = Self { right: IVec3::X, down: IVec3::NEG_Y, normal: IVec3::Z };

    /// Where a walker with this facing is heading.
    #[inline]
    pub fn heading(self, facing: Direction) -> IVec3 {
        [self.right, self.down, -self.right, -self.down][facing as usize]
    }

    /// The frame of the next face on the page, once it is folded away from the viewer.
    fn rolled(self, towards: Direction) -> Self {
        let normal = self.heading(towards);
        let bent = |axis: IVec3| axis - (normal + self.normal) * axis.dot(normal);
        Self { right: bent(self.right), down: bent(self.down), normal }
    }
}

/// Why a map does not fold. `row` is the top of the face at fault.
#[derive(Clone, Copy, Debug)]
pub(crate) enum NoFold {
    NoSquares,
    Apart { row: usize },
    Overlap { row: usize, faces: [usize; 2] },
}

/// The frame of each face, given their top left tiles.
pub(crate) fn fold(corners: &[Point; FACES], side: i64) -> Result<[Frame; FACES], NoFold> {
    let mut frames = [None; FACES];
    let mut pending = vec![(0, Frame::FIRST)];
    while let Some((face, frame)) = pending.pop() {
        let same_side =
            |other: &Option<Frame>| other.is_some_and(|laid| laid.normal == frame.normal);
        if let Some(other) = frames.iter().position(same_side) {
            let faces = [face.min(other), face.max(other)];
            return Err(NoFold::Overlap { row: corners[faces[1]].y as usize, faces });
        }
        frames[face] = Some(frame);
        for towards in Direction::ALL {
            let beside = corners[face] + towards.step() * side;
            let next = (0..FACES).find(|&next| corners[next] == beside && frames[next].is_none());
            pending.extend(next.map(|next| (next, frame.rolled(towards))));
        }
    }
    match frames.iter().position(Option::is_none) {
        Some(face) => Err(NoFold::Apart { row: corners[face].y as usize }),
        None => Ok(frames.map(|frame| frame.expect("every face was reached"))),
    }
}
