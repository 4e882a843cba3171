//! The map, checked and in the form that suits it.

use aoc_common::{Direction, InputError, Part, Point};

use crate::faces::Faces;
use crate::lanes::Lanes;
use crate::net::{NoNet, side_for};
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
    Other(Runs, NoNet),
}

impl Board {
    /// Reads `rows`, which are lines of `text`.
    pub(crate) fn read(text: &str, rows: &[Row]) -> Result<Self, InputError> {
        let why = match Net::fold(rows).map(|net| Faces::read(net, rows)) {
            Ok(Some(faces)) => return Ok(Self::Net(Box::new(faces))),
            Ok(None) => NoNet::Gap,
            Err(why) => why,
        };

        let mut gaps = 0;
        for row in rows {
            if let Some(stray) =
                row.tiles().bytes().position(|byte| !matches!(byte, b'.' | b'#' | b' '))
            {
                return Err(InputError::unexpected(
                    text,
                    &row.onward[stray..],
                    "`.`, `#` or a space in the map",
                ));
            }
            gaps += row.tiles().bytes().filter(|&byte| byte == b' ').count();
        }
        if let Some(message) = lost_indentation(rows, gaps) {
            let help =
                "leading spaces are part of the map: download the input again, and do not trim it";
            return Err(InputError::new(message, help).at(text, rows[0].onward));
        }
        Ok(Self::Other(Runs::read(rows)?, if gaps > 0 { NoNet::Gap } else { why }))
    }

    pub(crate) fn net(&self) -> Result<&Net, InputError> {
        match self {
            Self::Net(faces) => Ok(&faces.net),
            Self::Other(_, why) => Err(InputError::new(
                format!("the map does not fold into a cube: {why}"),
                "part 2 needs the net of a cube; check that no row was cut, lost or shifted",
            )),
        }
    }

    pub(crate) fn tile(&self, point: Point) -> Option<Tile> {
        fn look(surface: &impl Surface, point: Point) -> Option<Tile> {
            let spot = surface.spot(Pose { point, facing: Direction::Right })?;
            Some(if surface.is_wall(spot) { Tile::Wall } else { Tile::Open })
        }
        match self {
            Self::Net(faces) => look(&Lanes::<false>::new(faces, Part::One), point),
            Self::Other(runs, _) => look(runs, point),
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
            Self::Other(runs, _) => walk::follow([runs; N], start, moves, watcher),
        }
    }
}

/// Tells a damaged net from a map that is meant to be irregular, since part 1 would be wrong for
/// it.
fn lost_indentation(rows: &[Row], gaps: usize) -> Option<&'static str> {
    let side = side_for(rows.iter().map(|row| row.len).sum::<usize>() - gaps)?;
    let (first, second) = (rows.first()?, rows.get(1)?);
    if side >= 2
        && rows.iter().all(|row| row.indent == 0)
        && rows.iter().any(|row| row.len != first.len)
    {
        return Some(
            "the map has lost its indentation: it has a cube's tiles, but every row is flush left",
        );
    }

    // Only a face of side 1 can start elsewhere than the row below it, and no net is over 5 wide.
    let mut indents = second.indent.saturating_sub(4).max(first.indent + 1)..=second.indent + 4;
    let mut mended = (gaps == 0 && rows.len() <= 5 * side).then(|| rows.to_vec())?;
    let folds = |indent| {
        mended[0].indent = indent;
        Net::fold(&mended).is_ok()
    };
    indents.any(folds).then_some(
        "the first line has lost its indentation: with leading spaces, the map folds into a cube",
    )
}
