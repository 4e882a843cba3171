//! The map, checked and in the form that suits it.

use aoc_common::{Direction, InputError, Part, Point};

use super::follow::{Terrain, advance, follow};
use super::{event::Event, sprint, sprint::Sprint};
use super::{faces::Faces, lanes::Lanes, runs::RunMap};
use crate::{fold::net::Net, moves::Move, pose::Pose};

/// What is on the map at some point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    /// `.`
    Open,
    /// `#`
    Wall,
}

#[derive(Clone, Debug)]
pub(crate) enum Board {
    Net(Box<Faces>),
    /// With the error for part 2.
    Other(Box<RunMap>, InputError),
}

impl Board {
    pub(crate) fn net(&self) -> Result<&Net, InputError> {
        match self {
            Self::Net(faces) => Ok(&faces.net),
            Self::Other(_, error) => Err(error.clone()),
        }
    }

    pub(crate) fn tile(&self, point: Point) -> Option<Tile> {
        fn look(terrain: &impl Terrain, point: Point) -> Option<Tile> {
            let spot = terrain.spot(Pose { point, facing: Direction::Right })?;
            Some(if terrain.is_wall(spot) { Tile::Wall } else { Tile::Open })
        }
        match self {
            Self::Net(faces) => look(&Lanes::new(faces, Part::One), point),
            Self::Other(runs, _) => look(&**runs, point),
        }
    }

    /// Where `moves` lead in each of `parts`. For part 2, there must be a [`Self::net`].
    pub(crate) fn follow<const N: usize>(
        &self,
        parts: [Part; N],
        start: Pose,
        mut moves: impl Iterator<Item = Move>,
    ) -> [Pose; N] {
        let faces = match self {
            Self::Net(faces) => faces,
            Self::Other(runs, _) => return follow([&**runs; N], start, |_| moves.next()),
        };
        let lanes = parts.map(|part| Lanes::new(faces, part));
        if faces.lane_words > 1 {
            return follow(lanes.each_ref(), start, |_| moves.next());
        }
        let sprints = parts.map(|part| Sprint::new(faces, part));
        follow(lanes.each_ref(), start, |spots| sprint::run(faces, &sprints, spots, &mut moves))
    }

    /// Where `distance` leads from `start`. `watch` is told what happens on the way.
    pub(crate) fn advance(
        &self,
        part: Part,
        start: Pose,
        distance: u64,
        watch: impl FnMut(Event),
    ) -> Pose {
        match self {
            Self::Net(faces) => advance(&Lanes::new(faces, part), start, distance, watch),
            Self::Other(runs, _) => advance(&**runs, start, distance, watch),
        }
    }
}
