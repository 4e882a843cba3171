//! Finds the six faces in a map's outline.

use aoc_common::{Point, grid::Row};

use super::cube::{self, FACES, Frame, NoFold};
use super::view::View;
use crate::pose::Pose;

/// One face of the cube.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Face {
    /// Its top left tile on the page.
    pub corner: Point,
    /// How it lies on the cube.
    pub frame: Frame,
}

/// A map's outline that folds into a cube.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Net {
    side: usize,
    faces: [Face; FACES],
}

/// The tiles in `rows`, taking each to be an unbroken run.
pub(crate) fn tile_count(rows: &[Row]) -> usize {
    rows.iter().map(|row| row.len).sum()
}

/// The side of a cube with as many tiles as `rows`.
pub(crate) fn cube_side(rows: &[Row]) -> Option<usize> {
    let tiles = tile_count(rows);
    Some((tiles / FACES).isqrt()).filter(|&side| side > 0 && FACES * side * side == tiles)
}

impl Net {
    /// Folds `rows`, taking each to be an unbroken run of tiles.
    pub(crate) fn fold(rows: &[Row]) -> Result<Self, NoFold> {
        let side = cube_side(rows).ok_or(NoFold::NoSquares)?;
        let mut corners = Vec::with_capacity(FACES);
        for (band, top) in rows.chunks(side).zip((0..).step_by(side)) {
            let Row { indent, len, .. } = band[0];
            let in_grid = len % side == 0 && indent.abs_diff(rows[0].indent) % side == 0;
            let level = band.len() == side && band.iter().all(|row| row.lines_up_with(&band[0]));
            if !(in_grid && level) {
                return Err(NoFold::NoSquares);
            }
            let lefts = (indent..indent + len).step_by(side);
            corners.extend(lefts.map(|left| Point::new(left as i64, top as i64)));
        }
        let corners: [Point; FACES] = corners.try_into().map_err(|_| NoFold::NoSquares)?;
        let frames = cube::fold(&corners, side as i64)?;
        let faces = std::array::from_fn(|face| Face { corner: corners[face], frame: frames[face] });
        Ok(Self { side, faces })
    }

    /// The tiles along an edge of the cube.
    pub fn side(&self) -> usize {
        self.side
    }

    /// The faces, in reading order.
    pub fn faces(&self) -> &[Face; FACES] {
        &self.faces
    }

    /// The index of the face that holds `point`.
    pub fn face_at(&self, point: Point) -> Option<usize> {
        let near = |at: i64, start: i64| (start..start + self.side as i64).contains(&at);
        let holds = |face: &Face| near(point.x, face.corner.x) && near(point.y, face.corner.y);
        self.faces.iter().position(holds)
    }

    /// Where a lane starts. They are numbered from the walker's left.
    pub(crate) fn lane_start(&self, view: View, number: usize) -> Pose {
        let facing = view.facing();
        let corner = [Point::new(0, 0), Point::new(1, 0), Point::new(1, 1), Point::new(0, 1)]
            [facing as usize];
        let leftmost = self.faces[view.face()].corner + corner * (self.side as i64 - 1);
        Pose { point: leftmost + facing.turn_right().step() * number as i64, facing }
    }
}
