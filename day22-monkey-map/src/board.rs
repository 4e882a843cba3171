//! The map, checked and in the form that suits it.

use aoc_common::{Direction, InputError, Part, Point};

use crate::faces::Faces;
use crate::lanes::Lanes;
use crate::outline::Flaw;
use crate::rows::Row;
use crate::runs::Runs;
use crate::walk::{self, Surface, Watcher};
use crate::{Move, Net, Pose};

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
    Other(Box<Runs>, InputError),
}

impl Board {
    /// Reads `rows`, which are lines of `text`. Unless `any_map`, they must be a net that touches
    /// column 1. Only a stray character is an outer error, since it outranks any in the path.
    pub(crate) fn read(
        text: &str,
        rows: &[Row],
        any_map: bool,
    ) -> Result<Result<Self, InputError>, InputError> {
        let net = Net::fold(rows);
        let unfolded = net.as_ref().err().copied();
        let placed = |net: &Net| any_map || net.faces().iter().any(|face| face.corner.x == 0);
        if let Some(faces) = net.ok().filter(placed).and_then(|net| Faces::read(net, rows)) {
            return Ok(Ok(Self::Net(Box::new(faces))));
        }
        check_tiles(text, rows)?;
        let flaw = Flaw::find(rows, unfolded);
        Ok(match any_map {
            true => {
                Runs::read(rows).map(|runs| Self::Other(Box::new(runs), flaw.no_cube(text, rows)))
            }
            false => Err(flaw.refusal(text, rows)),
        })
    }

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
            Self::Net(faces) if faces.stride == 1 => walk::follow(
                parts.map(|part| Lanes::<true>::new(faces, part)).each_ref(),
                start,
                moves,
                watcher,
            ),
            Self::Net(faces) => walk::follow(
                parts.map(|part| Lanes::<false>::new(faces, part)).each_ref(),
                start,
                moves,
                watcher,
            ),
            Self::Other(runs, _) => walk::follow([&**runs; N], start, moves, watcher),
        }
    }
}

fn check_tiles(text: &str, rows: &[Row]) -> Result<(), InputError> {
    if rows.len() > 1 && rows.iter().all(|row| row.onward.as_bytes()[0].is_ascii_digit()) {
        let help = "download the input again: taking the numbers out by hand may shift the rows";
        return Err(
            InputError::new("the map was copied with line numbers", help).at(text, rows[0].onward)
        );
    }
    for row in rows {
        if let Some(stray) =
            row.tiles().bytes().position(|byte| !matches!(byte, b'.' | b'#' | b' '))
        {
            let expected = "`.`, `#` or a space in the map";
            return Err(InputError::unexpected(text, &row.onward[stray..], expected));
        }
    }
    Ok(())
}
