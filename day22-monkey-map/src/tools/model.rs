//! A plain solver whose rules can be switched to make each known mistake.
//!
//! It predicts what someone's program prints. No answer of ours comes from it.

use aoc_common::{Direction, Part, Point};

use crate::tools::crossings::Crossings;
use crate::tools::mistake::Mistake::{self, *};
use crate::{Edge, Notes, Pose, Step, Tile, Turn};

/// A solver that takes one step at a time would not get through longer moves.
const LONGEST_MOVE: u64 = 100_000;

#[derive(Clone)]
pub(crate) struct WalkModel<'a> {
    notes: &'a Notes,
    crossings: Crossings,
    mistakes: Vec<Mistake>,
    /// The spaces that were trimmed from the first row.
    trimmed: i64,
}

impl<'a> WalkModel<'a> {
    pub(crate) fn new(notes: &'a Notes, part: Part, mistakes: &[Mistake]) -> Self {
        let wraps_as = if mistakes.contains(&FlatWrap) { Part::One } else { part };
        let indent = (0..notes.size().x).take_while(|&x| notes.tile(Point::new(x, 0)).is_none());
        let trimmed = if mistakes.contains(&InputTrimmed) { indent.count() as i64 } else { 0 };
        let crossings = Crossings::of(notes, wraps_as);
        Self { notes, crossings, mistakes: mistakes.into(), trimmed }
    }

    pub(crate) fn tile(&self, point: Point) -> Option<Tile> {
        self.notes.tile(point + Point::new(if point.y == 0 { self.trimmed } else { 0 }, 0))
    }

    /// The first open tile, after any turn that opens the path.
    pub(crate) fn start(&self) -> Pose {
        let Pose { point, facing } =
            self.notes.walk(Part::One).map_or(self.notes.start(), |walk| walk.pose());
        Pose { point: point - Point::new(if point.y == 0 { self.trimmed } else { 0 }, 0), facing }
    }

    /// Each move, until one cannot be predicted. `on_wrap` sees each step off the map, with its move.
    pub(crate) fn steps(
        self,
        mut on_wrap: impl FnMut(usize, Pose) + 'a,
    ) -> impl Iterator<Item = Step> + 'a {
        let mut from = self.start();
        self.notes.moves().zip(1..).map_while(move |(asked, number)| {
            let to = self.advance(from, asked.distance, |edge| on_wrap(number, edge))?;
            let from = std::mem::replace(&mut from, to.turned(asked.turn));
            Some(Step { number, asked, from, to })
        })
    }

    /// Where the path ends.
    pub(crate) fn end(&self) -> Option<Pose> {
        let (mut pose, last) = (self.start(), self.notes.moves().len());
        for (next, number) in self.notes.moves().zip(1..) {
            let is_last = number == last && next.turn == Turn::None;
            let ends_with = |mistake| is_last && self.mistakes.contains(&mistake);
            let distance = match next.distance {
                _ if ends_with(LastDistanceDropped) => 0,
                distance if ends_with(LastDigitCut) => distance / 10,
                distance => distance,
            };
            let to = self.advance(pose, distance, |_| {})?.turned(next.turn);
            pose = if ends_with(StaleFacing) { Pose { point: to.point, ..pose } } else { to };
        }
        Some(pose)
    }

    /// What the solver may print for a path that ends at `end`, from the least to the most.
    pub(crate) fn passwords(&self, end: Pose) -> [i64; 2] {
        let side = self.notes.net().map_or(i64::MAX, |net| net.side() as i64);
        let (face, facing) = (end.point / side * side, end.facing as i64);
        let loss = |mistake: &Mistake| match *mistake {
            CountedFrom0 { row, column } => 1000 * i64::from(row) + 4 * i64::from(column),
            FaceCoordinates => 1000 * face.y + 4 * face.x,
            FacingScore(scores) => scores[end.facing as usize].map_or(0, |score| facing - score),
            _ => 0,
        };
        let password = end.password() - self.mistakes.iter().map(loss).sum::<i64>();
        // Whether it is below 0 depends on how the solver counts turns.
        let may_be_below = facing > 0 && self.mistakes.contains(&NegativeFacing);
        [password - 4 * i64::from(may_be_below), password]
    }

    /// Whether the solver would print `password`, if that can be told.
    pub(crate) fn gives(&self, password: i64) -> Option<bool> {
        let end = self.end()?;
        let fits = self.passwords(end).contains(&password);
        (fits || self.tile(end.point).is_some()).then_some(fits)
    }

    /// Where a distance leads, unless the walker goes on from off the map. What happens then is up
    /// to the solver.
    fn advance(
        &self,
        mut pose: Pose,
        distance: u64,
        mut on_wrap: impl FnMut(Pose),
    ) -> Option<Pose> {
        let makes = |mistake| self.mistakes.contains(&mistake);
        for taken in 0..distance {
            if taken == LONGEST_MOVE {
                return None;
            }
            match self.tile(pose.ahead(1).point) {
                Some(Tile::Open) => pose = pose.ahead(1),
                Some(Tile::Wall) => break,
                None => {
                    on_wrap(pose);
                    if makes(NoWrap) {
                        break;
                    }
                    let entry = self.wrap(pose)?;
                    let turned = Pose { facing: entry.facing, ..pose };
                    let Some(tile) = self.tile(entry.point) else {
                        return (taken + 1 == distance).then_some(entry);
                    };
                    pose = match tile {
                        Tile::Open => entry,
                        Tile::Wall if makes(WallBehindWrap) => entry,
                        Tile::Wall if makes(BlockedWrapTurns { goes_on: true }) => turned,
                        Tile::Wall if makes(BlockedWrapTurns { goes_on: false }) => {
                            return Some(turned);
                        }
                        Tile::Wall => break,
                    };
                }
            }
        }
        Some(pose)
    }

    /// Where a step off the map from `pose` comes back.
    pub(crate) fn wrap(&self, pose: Pose) -> Option<Pose> {
        let confused = self.mistakes.contains(&InnerCorner { from: pose });
        let looked_up = if confused { self.across_corner(pose)? } else { pose };
        if self.crossings.0.is_empty() {
            let behind = (0..).map(|steps| looked_up.ahead(-steps).point);
            let far_end = behind.take_while(|&point| self.tile(point).is_some()).last()?;
            return Some(Pose { point: far_end, facing: pose.facing });
        }
        let seam = self.crossings.ahead_of(looked_up)?;
        let slip = self.mistakes.iter().rev().find_map(|mistake| match *mistake {
            BadSeam { seam: bad, to } if bad == seam => Some(to),
            FacingKept => Some(Edge { facing: pose.facing, ..seam.to }),
            _ => None,
        });
        Some(slip.unwrap_or(seam.to).at(seam.from.place_of(looked_up.point)))
    }

    /// The other step into the place off the map that is ahead of `pose`, at an inner corner.
    pub(crate) fn across_corner(&self, pose: Pose) -> Option<Pose> {
        let from = |facing: Direction| Pose { point: pose.ahead(1).point, facing }.ahead(-1);
        let sideways = [pose.facing.turn_left(), pose.facing.turn_right()].map(from);
        sideways.into_iter().find(|other| self.tile(other.point).is_some())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Layout, Recipe};

    #[test]
    fn with_no_mistake_it_is_the_solver() {
        for (layout, seed) in Layout::all().iter().zip(0..) {
            let recipe =
                Recipe { seed, layout: layout.clone(), ..Recipe::with_side(1 + seed as u32 % 5) };
            let notes = Notes::parse(&recipe.generate()).unwrap();
            for part in Part::BOTH {
                let steps = WalkModel::new(&notes, part, &[]).steps(|_, _| {});
                assert!(steps.eq(notes.walk(part).unwrap()), "seed {seed}");
            }
        }
    }
}
