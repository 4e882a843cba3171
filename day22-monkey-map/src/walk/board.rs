//! The map, checked and in the form that suits it.

use aoc_common::{Direction, InputError, Part, Point};

use super::follow::{Watcher, follow};
use super::{faces::Faces, lanes::Lanes, runs::Runs, surface::Surface};
use crate::{fold::net::Net, moves::Move, pose::Pose, tile::Tile};

#[derive(Clone, Debug)]
pub(crate) enum Board {
    Net(Box<Faces>),
    /// With the error for part 2.
    Other(Box<Runs>, InputError),
}

impl Board {
    pub(crate) fn net(&self) -> Result<&Net, InputError> {
        match self {
            Self::Net(faces) => Ok(&faces.net),
            Self::Other(_, error) => Err(error.clone()),
        }
    }

    pub(crate) fn tile(&self, point: Point) -> Option<Tile> {
        fn look(surface: &impl Surface, point: Point) -> Option<Tile> {
            let spot = surface.spot(Pose { point, facing: Direction::Right })?;
            Some(if surface.is_wall(spot) { Tile::Wall } else { Tile::Open })
        }
        match self {
            Self::Net(faces) => look(&Lanes::<false>::new(faces, Part::One), point),
            Self::Other(runs, _) => look(&**runs, point),
        }
    }

    /// Where `moves` lead in each of `parts`. For part 2, there must be a [`Self::net`].
    pub(crate) fn follow<const N: usize>(
        &self,
        parts: [Part; N],
        start: Pose,
        moves: &[Move],
        watcher: &mut impl Watcher,
    ) -> [Pose; N] {
        match self {
            Self::Net(faces) if faces.lane_words == 1 => {
                let lanes = parts.map(|part| Lanes::<true>::new(faces, part));
                follow(lanes.each_ref(), start, moves, watcher)
            }
            Self::Net(faces) => {
                let lanes = parts.map(|part| Lanes::<false>::new(faces, part));
                follow(lanes.each_ref(), start, moves, watcher)
            }
            Self::Other(runs, _) => follow([&**runs; N], start, moves, watcher),
        }
    }
}
