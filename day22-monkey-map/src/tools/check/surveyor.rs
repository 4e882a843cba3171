//! Makes probes on the outline of a person's map.
//!
//! Their paths are like real ones, so that no right solver is misled: they start and end with a
//! distance, each distance is from 1 to the side, and one turn stands between each two.

use std::collections::hash_map::{Entry, HashMap};
use std::collections::{HashSet, VecDeque};

use aoc_common::{Direction, Part, Point};

use super::probe::{Probe, map_text};
use crate::pose::RowColumn;
use crate::tools::mistake::Mistake;
use crate::tools::model::WalkModel;
use crate::{Net, Notes, Pose, Seam, Turn};

pub(super) struct Surveyor<'a> {
    net: &'a Net,
    /// The map without its walls.
    map: String,
    /// For each pose at which a move may start, a path to it that takes no step off the map.
    routes: HashMap<Pose, String>,
    /// What ends each path, for the solver to lose in place of a move that matters.
    spare_move: &'static str,
}

impl<'a> Surveyor<'a> {
    /// Routes are planned for a solver that makes `mistakes`, and also lead to the tile `goal`.
    pub(super) fn new(
        notes: &Notes,
        net: &'a Net,
        mistakes: &[Mistake],
        goal: Option<Point>,
    ) -> Self {
        let map = map_text(notes, |_, _| false);
        let blank = Notes::parse_any_map(&format!("{map}1")).expect("it is the person's map");
        let (model, side) = (WalkModel::new(&blank, Part::One, mistakes), net.side() as i64);

        // Moves end only in the rows and columns of a face that some probe needs.
        let origin = net.faces()[0].corner;
        let mut stops = HashSet::from([0, 1, side / 2, side / 2 - 1, side - 1]);
        stops.extend(off_centre(side));
        stops.extend(
            goal.iter().flat_map(|&goal| [goal.x - origin.x, goal.y]).map(|at| at.rem_euclid(side)),
        );
        let is_stop = |point: Point| {
            [point.x - origin.x, point.y].iter().all(|at| stops.contains(&at.rem_euclid(side)))
        };

        let mut routes = HashMap::from([(model.start(), String::new())]);
        let mut pending = VecDeque::from([model.start()]);
        while let Some(from) = pending.pop_front() {
            let on_map = |&distance: &i64| model.tile(from.ahead(distance).point).is_some();
            for distance in (1..=side).take_while(on_map).filter(|&n| is_stop(from.ahead(n).point))
            {
                for turn in [Turn::Right, Turn::Left] {
                    let (to, route) = (from.ahead(distance).turned(turn), routes[&from].clone());
                    if let Entry::Vacant(entry) = routes.entry(to) {
                        entry.insert(format!("{route}{distance}{}", turn.letters()));
                        pending.push_back(to);
                    }
                }
            }
        }
        let spare_move = if mistakes.iter().any(Mistake::loses_last_move) { "R1" } else { "" };
        Self { net, map, routes, spare_move }
    }

    /// The probe that goes to `from` and then follows `path`, with at most one wall.
    pub(super) fn probe(&self, from: Pose, path: &str, wall: Option<Point>) -> Option<Probe> {
        self.with_path(&format!("{}{path}", self.routes.get(&from)?), wall)
    }

    /// The probe that only goes to `edge`, which shows whether a fault lies on the way there.
    pub(super) fn approach(&self, edge: Pose) -> Option<Probe> {
        self.with_path(self.routes.get(&edge)?.trim_end_matches(['L', 'R']), None)
    }

    fn with_path(&self, path: &str, wall: Option<Point>) -> Option<Probe> {
        let path = format!("{path}{}", self.spare_move);
        let (mut map, mut walls) = (self.map.clone(), "no walls".into());
        if let Some(wall) = wall {
            let row: usize = map.split_inclusive('\n').take(wall.y as usize).map(str::len).sum();
            map.replace_range(row + wall.x as usize..=row + wall.x as usize, "#");
            walls = format!("one wall, at {}", RowColumn(wall));
        }
        Probe::new(format!("{map}{path}\n"), format!("the path {path} on your map with {walls}"))
    }

    /// Paths within the first face that end in each facing, some after a circle of left turns.
    /// Each `round`, 0 or 1, gives others.
    pub(super) fn within_a_face(&self, round: i64) -> Vec<Probe> {
        let middle = self.net.side() as i64 / 2;
        let point = self.net.faces()[0].corner + Point::new(middle, (middle - round).max(1));
        let paths = [["1L1L1L1L1", "1"], ["1L1L1L1L2", "2"]][usize::from(round > 0 && middle > 2)]
            .map(|path| Direction::ALL.map(|facing| (facing, path)));
        let probe = |&(facing, path): &(_, &str)| self.probe(Pose { point, facing }, path, None);
        // A distance of two digits tells a lost digit from a lost distance.
        let long = (middle > 12).then_some(&(Direction::Right, "12"));
        let probes: Vec<Probe> =
            paths.as_flattened().iter().chain(long).filter_map(probe).collect();
        if !probes.is_empty() {
            return probes;
        }
        // A first row that has lost its indentation may be cut off from the rest.
        let start = self.routes.iter().find(|(_, route)| route.is_empty()).map(|(&start, _)| start);
        (1..=2).filter_map(|steps| self.probe(start?, &(steps + round).to_string(), None)).collect()
    }

    /// Steps over a seam: off its centre, where a second and third step show the facing, and at
    /// both ends.
    pub(super) fn over(&self, seam: Seam, round: usize) -> Vec<Probe> {
        let side = self.net.side() as i64;
        let [near, far] = off_centre(side).as_chunks().0[round];
        let steps = [[1, 3, 1, 1], [2, 1, 2, 3]][round];
        let probe = |(along, steps): (i64, i64)| {
            let edge = seam.from.at(along);
            Some(Probe { edge: Some(edge), ..self.probe(edge, &steps.to_string(), None)? })
        };
        [near, far, 0, side - 1].into_iter().zip(steps).filter_map(probe).collect()
    }

    /// A step over a seam into a wall, where `model` arrives. One more move shows the facing.
    pub(super) fn blocked(&self, seam: Seam, round: usize, model: &WalkModel) -> Option<Probe> {
        let edge = seam.from.at(off_centre(self.net.side() as i64)[3 * round]);
        let wall = model.wrap(edge)?.point;
        self.net.face_at(wall)?;
        Some(Probe { edge: Some(edge), ..self.probe(edge, "2R1", Some(wall))? })
    }
}

/// Places along an edge that tell one end from the other.
fn off_centre(side: i64) -> [i64; 4] {
    [side / 4, side - 1 - side / 3, side / 5, side - 1 - side / 6]
}
