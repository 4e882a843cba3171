//! Where a walker that leaves a face goes next, on the flat map and on the cube.

use aoc_common::{Direction, Part, Point};

use super::net::{Face, Net};
use super::view::{Exits, View};
use crate::{moves::Turn, pose::Pose};

/// The tiles along one side of a face, and the walker's facing on them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Edge {
    /// The index of the face.
    pub face: usize,
    /// The walker's facing.
    pub facing: Direction,
    /// The tile at one end.
    pub first: Point,
    /// The tile at the other.
    pub last: Point,
}

/// A way off the page's outline and back onto it, round an edge of the cube.
///
/// `from.first` leads to `to.first`, and `from.last` to `to.last`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seam {
    /// Which of the seven joins it crosses, from 0. The seam back has the same.
    pub join: usize,
    /// The tiles that the walker leaves, in reading order.
    pub from: Edge,
    /// The tiles that it arrives on.
    pub to: Edge,
}

impl Seam {
    /// Whether the row or column of arrival falls as that of departure rises.
    pub fn reverses(&self) -> bool {
        self.to.first > self.to.last
    }

    /// Whether the next step from `pose` crosses it.
    pub(crate) fn starts_at(&self, Pose { point, facing }: Pose) -> bool {
        let Edge { first, last, .. } = self.from;
        facing == self.from.facing
            && (first.x..=last.x).contains(&point.x)
            && (first.y..=last.y).contains(&point.y)
    }

    /// The join's name, `A` to `G`.
    pub fn letter(&self) -> char {
        char::from(b'A' + self.join as u8)
    }
}

impl Net {
    pub(crate) fn exits(&self, part: Part) -> Exits {
        View::all().map(|view| match part {
            Part::One => self.flat_exit(view),
            Part::Two => self.cube_exit(view),
        })
    }

    fn beside(&self, view: View) -> Option<usize> {
        let corner = self.faces()[view.face()].corner + view.facing().step() * self.side() as i64;
        self.faces().iter().position(|face| face.corner == corner)
    }

    fn flat_exit(&self, view: View) -> View {
        let behind = |&face: &usize| self.beside(View::new(face, view.facing().reverse()));
        let far_end = || std::iter::successors(Some(view.face()), behind).last();
        View::new(self.beside(view).or_else(far_end).unwrap_or(view.face()), view.facing())
    }

    /// The next face looks the way that the walker was heading, and there it heads away from the
    /// face that it left.
    fn cube_exit(&self, view: View) -> View {
        let frame = self.faces()[view.face()].frame;
        let heading = frame.heading(view.facing());
        let ahead = |face: &Face| face.frame.normal == heading;
        let face = self.faces().iter().position(ahead).expect("a net has all six sides");
        let away = |&facing: &Direction| self.faces()[face].frame.heading(facing) == -frame.normal;
        View::new(face, Direction::ALL.into_iter().find(away).expect("the two faces touch"))
    }

    /// The 14 directed seams of the cube, by face and facing.
    pub fn seams(&self) -> Vec<Seam> {
        let outline: Vec<View> =
            View::all().into_iter().filter(|&view| self.beside(view).is_none()).collect();
        let back = |view| self.cube_exit(view).turned(Turn::About);
        let order = |view: View| (view.face(), view.facing());
        let joins: Vec<View> =
            outline.iter().copied().filter(|&view| order(view) < order(back(view))).collect();
        let last = self.side() - 1;
        let edge = |view: View, offset: usize, lanes: [usize; 2]| {
            let [first, last] =
                lanes.map(|lane| self.lane_start(view, lane).ahead(offset as i64).point);
            Edge { face: view.face(), facing: view.facing(), first, last }
        };
        let seam = |&view: &View| {
            let in_reading_order = matches!(view.facing(), Direction::Right | Direction::Up);
            let lanes = if in_reading_order { [0, last] } else { [last, 0] };
            let join = joins.iter().take_while(|first| ![view, back(view)].contains(first)).count();
            Seam { join, from: edge(view, last, lanes), to: edge(self.cube_exit(view), 0, lanes) }
        };
        outline.iter().map(seam).collect()
    }

    /// The seam that a walker takes if it steps off the outline from this tile with this facing.
    pub fn seam_from(&self, pose: Pose) -> Option<Seam> {
        self.seams().into_iter().find(|seam| seam.starts_at(pose))
    }
}
