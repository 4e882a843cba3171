//! Plans paths on a map with the person's outline, and one wall in each row and column of a face.
//!
//! Some solvers need that many walls, and so few seldom hide a stray step. The paths are like real
//! ones: they start and end with a distance, which is at most the side, and one turn stands between
//! each two.

use std::collections::{HashSet, VecDeque};

use aoc_common::{Direction, Part, Point};

use crate::tools::generate::{net_to_probe, sparse_map};
use crate::{Net, Notes, Pose, Recipe, Tile, Turn, fold::view::View};

/// A path, and where it truly ends.
#[derive(Clone)]
pub(super) struct Trip {
    pub(super) path: String,
    end: Pose,
    pub(super) face: usize,
}

/// The paths that try one edge of a face.
pub(super) struct Crossing {
    /// One that makes every attempt: into a wall on either side, and over the middle and each end.
    /// Walls can leave no room for it.
    pub(super) tour: Option<Trip>,
    /// One for each attempt. The first goes on over the next face, and so is a way to enter that.
    pub(super) singles: Vec<Trip>,
    pub(super) wraps: bool,
}

pub(super) struct Surveyor<'a> {
    pub(super) net: &'a Net,
    pub(super) part: Part,
    /// The map that it plans on, which `map` has as text.
    pub(super) notes: Notes,
    map: String,
    side: i64,
}

impl<'a> Surveyor<'a> {
    pub(super) fn new(notes: &'a Notes, part: Part) -> Option<Self> {
        let net = net_to_probe(notes)?;
        let (side, map) = (net.side() as i64, sparse_map(notes, net));
        Some(Self { net, part, notes: Notes::parse_any_map(&format!("{map}1")).ok()?, map, side })
    }

    pub(super) fn inputs<'r>(&self, trips: impl IntoIterator<Item = &'r Trip>) -> Vec<String> {
        trips.into_iter().map(|trip| self.map.clone() + &trip.path).collect()
    }

    /// An input with a path like a real one.
    pub(super) fn ramble(&self, seed: u64) -> String {
        let like = Recipe { seed, ..Recipe::with_side(self.side as u32) }.generate();
        self.map.clone() + like.lines().last().unwrap_or_default()
    }

    /// A path of one move.
    pub(super) fn opening(&self, distance: i64) -> Trip {
        let start = Trip { path: String::new(), end: self.notes.start(), face: 0 };
        self.then(&start, Turn::None, distance)
    }

    /// Paths that show how a solver reads and scores. They keep to the first face and end twice in
    /// each facing, once after a circle of left turns. One meets a wall, and one leaves the face.
    pub(super) fn basics(&self) -> Vec<Trip> {
        let mut trips = [1, 2, self.side.min(12), self.side].map(|it| self.opening(it)).to_vec();
        let point = self.notes.start().point + Point::new(self.side / 2, self.side / 2);
        for facing in Direction::ALL {
            let Some(trip) = self.make(&trips[0], Pose { point, facing }, 1) else { continue };
            let left = |trip: Trip, distance| self.then(&trip, Turn::Left, distance);
            trips.extend([trip.clone(), [1, 1, 1, 2].into_iter().fold(trip, left)]);
        }
        let inner = self.edges(&trips[..1]).into_iter().rfind(|edge| !edge.wraps);
        trips.into_iter().chain(inner.map(|mut edge| edge.singles.remove(0))).collect()
    }

    /// The edges of the faces that `entries` lead to.
    pub(super) fn edges(&self, entries: &[Trip]) -> Vec<Crossing> {
        let edges = |entry| Direction::ALL.map(|facing| self.crossing(entry, facing));
        entries.iter().flat_map(edges).flatten().collect()
    }

    fn crossing(&self, entry: &Trip, facing: Direction) -> Option<Crossing> {
        let start = |lane| self.net.lane_start(View::new(entry.face, facing), lane);
        let edge = (0..self.net.side()).map(|it| start(it).ahead(self.side - 1));
        let edge = edge.filter(|&pose| self.is_open(pose));
        let (blocked, open): (Vec<_>, _) = edge.partition(|&pose| self.advance(pose, 1) == pose);
        let [first, near, far, last] = [0, 1, 3, 4].map(|at| open[at * (open.len() - 1) / 4]);
        let walled = *blocked.first().unwrap_or(&near);
        let back = self.advance(near, 1).turned(Turn::About);
        // A move after the first three shows their facing. In a tour, a wall could undo an earlier
        // slip, so the walls come early.
        let with_more = [(far, 2), (walled, 2), (near.ahead(1 - self.side), self.side)];
        let alone = [(first, 1), (first, 2), (last, 1), (last, 2), (near.ahead(-1), 4)];
        let (mut tour, mut singles) = (Some(entry.clone()), Vec::new());
        for (index, (from, distance)) in with_more.into_iter().chain(alone).enumerate() {
            let more = |it| if index < 3 { self.then(&it, Turn::Right, 1) } else { it };
            let Some(single) = self.make(entry, from, distance) else { continue };
            let home =
                tour.take_if(|it| it.face == entry.face).or_else(|| self.make(&tour?, back, 1));
            tour = home.and_then(|home| self.make(&home, from, distance)).map(more);
            singles.push(more(single));
        }
        let wraps = self.notes.tile(far.ahead(1).point).is_none();
        (!singles.is_empty()).then_some(Crossing { tour, singles, wraps })
    }

    /// Goes on to `goal` within its face, by the fewest moves that meet no wall, and moves from there.
    fn make(&self, trip: &Trip, goal: Pose, distance: i64) -> Option<Trip> {
        let (mut pending, mut reached) = (VecDeque::from([trip.clone()]), HashSet::new());
        while let Some(trip) = pending.pop_front().filter(|_| self.is_open(goal)) {
            for turn in [Turn::Right, Turn::Left] {
                let from = trip.end.turned(turn);
                if from == goal {
                    return Some(self.then(&trip, turn, distance));
                }
                // A move heads for the goal's row or column, or steps aside.
                let (way, step) = (goal.point - from.point, from.facing.step());
                let level = way.x * step.x + way.y * step.y;
                for far in [level, level / 2, 1, 2].into_iter().filter(|&far| far > 0) {
                    let to = from.ahead(far);
                    let stays = self.net.face_at(to.point) == Some(trip.face);
                    if stays && self.advance(from, far) == to && reached.insert(to) {
                        pending.push_back(self.then(&trip, turn, far));
                    }
                }
            }
        }
        None
    }

    fn is_open(&self, pose: Pose) -> bool {
        self.notes.tile(pose.point) == Some(Tile::Open)
    }

    fn then(&self, trip: &Trip, turn: Turn, distance: i64) -> Trip {
        let end = self.advance(trip.end.turned(turn), distance);
        let path = format!("{}{}{distance}", trip.path, turn.letters());
        Trip { path, end, face: self.net.face_at(end.point).unwrap_or(trip.face) }
    }

    fn advance(&self, from: Pose, distance: i64) -> Pose {
        self.notes.board.advance(self.part, from, distance as u64, |_| {})
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tools::check::LONG;

    #[test]
    fn every_edge_of_a_real_map_is_tried_in_every_way() {
        let notes = Notes::parse(&Recipe::default().generate()).unwrap();
        for part in Part::BOTH {
            let surveyor = Surveyor::new(&notes, part).unwrap();
            let mut entries = vec![surveyor.opening(1)];
            for face in 0..6 {
                let edges = surveyor.edges(&entries[face..=face]);
                assert_eq!(edges.len(), 4);
                for Crossing { tour, singles, .. } in edges {
                    assert!(
                        singles.len() == 8 && tour.unwrap().path.split(['L', 'R']).count() < LONG
                    );
                    let is_new = entries.iter().all(|entry| entry.face != singles[0].face);
                    entries.extend(is_new.then(|| singles[0].clone()));
                }
            }
        }
    }
}
