//! Says where a map's outline stops being that of a cube's net, and why.

use aoc_common::InputError;

use crate::cube::{FACES, NoFold};
use crate::net::side_for;
use crate::rows::Row;

/// The first row that breaks the outline.
pub(crate) struct Flaw {
    row: usize,
    why: String,
}

impl Flaw {
    /// Finds the flaw in `rows`, which are no net. `unfolded` is what folding them came to.
    pub(crate) fn find(rows: &[Row], unfolded: Option<NoFold>) -> Self {
        let gap = rows.iter().position(|row| row.tiles().contains(' '));
        let gap = gap.map(|row| Self { row, why: format!("row {} has a gap in it", row + 1) });
        let flaw = match unfolded {
            None => return gap.unwrap_or_else(Self::margin),
            Some(NoFold::NoSquares) => misfit(rows, likely_side(rows)),
            Some(NoFold::Apart { row }) => {
                Self { row, why: format!("row {} is not joined to the first face", row + 1) }
            }
            Some(NoFold::Overlap { row, faces }) => {
                let [one, other] = faces.map(|face| face + 1);
                let why =
                    format!("faces {one} and {other}, in reading order, land on the same side");
                Self { row, why }
            }
        };
        gap.filter(|gap| gap.row <= flaw.row).unwrap_or(flaw)
    }

    fn margin() -> Self {
        Self { row: 0, why: "no row starts in column 1".into() }
    }

    /// The error for a map that had to be a net.
    pub(crate) fn refusal(&self, text: &str, rows: &[Row]) -> InputError {
        let (cause, advice) = match only_indents_are_wrong(rows) {
            true => ("the map's indentation has probably changed", "with its leading spaces"),
            false => {
                ("the map is not the net of a cube", "as a row or tile may be lost or doubled")
            }
        };
        let help = format!(
            "download the input again, {advice}; only if the map is meant to be like this, \
             say --any-map"
        );
        InputError::new(format!("{cause}: {}", self.why), help).at(text, rows[self.row].onward)
    }

    /// The error for part 2 of a map that did not have to be a net.
    pub(crate) fn no_cube(&self, text: &str, rows: &[Row]) -> InputError {
        let message = format!("the map does not fold into a cube: {}", self.why);
        InputError::new(message, "part 2 needs the net of a cube; part 1 takes any map")
            .at(text, rows[self.row].onward)
    }
}

/// The first row that does not fit into bands of square faces.
fn misfit(rows: &[Row], side: usize) -> Flaw {
    let on_grid = |row: &Row| row.indent.is_multiple_of(side) && row.len.is_multiple_of(side);
    let columns = |row: &Row| format!("columns {} to {}", row.indent + 1, row.indent + row.len);
    let mut faces = 0;
    for (band, top) in rows.chunks(side).zip((0..).step_by(side)) {
        let usual = usual_row(band, on_grid);
        faces += usual.len / side;
        let odd = band.iter().position(|row| !on_grid(row) || !row.lines_up_with(usual));
        let (row, why) = match odd {
            Some(odd) if on_grid(usual) => {
                let (found, wanted) = (columns(&band[odd]), columns(usual));
                (top + odd, format!("covers {found}, but faces of side {side} need {wanted}"))
            }
            Some(_) => {
                (top, format!("covers {}, which fits no faces of side {side}", columns(&band[0])))
            }
            None if faces > FACES => (top, format!("goes beyond six faces of side {side}")),
            None => continue,
        };
        return Flaw { row, why: format!("row {} {why}", row + 1) };
    }
    let why = format!("it ends at row {}, short of six faces of side {side}", rows.len());
    Flaw { row: rows.len() - 1, why }
}

/// A row from the longest stretch of like rows, and from the first if several are as long.
fn usual_row<'a>(rows: &'a [Row], preferred: impl Fn(&Row) -> bool) -> &'a Row<'a> {
    let stretches = rows.chunk_by(Row::lines_up_with).rev();
    let longest = stretches.max_by_key(|stretch| (preferred(&stretch[0]), stretch.len()));
    &longest.expect("there is a row")[0]
}

/// The side that the map had before it was damaged. A usual row is one to four faces long.
fn likely_side(rows: &[Row]) -> usize {
    let (tiles, usual) = (tile_count(rows), usual_row(rows, |_| true).len);
    let sides = (1..=4).filter(|faces| usual % faces == 0).map(|faces| usual / faces);
    let nearest =
        sides.min_by_key(|&side| (FACES as u64 * (side as u64).pow(2)).abs_diff(tiles as u64));
    side_for(tiles).or(nearest).unwrap_or(usual)
}

/// Whether the rows have the lengths of six faces, so that only their places can be wrong.
fn only_indents_are_wrong(rows: &[Row]) -> bool {
    let whole = |row: &Row| !row.tiles().contains(' ');
    side_for(tile_count(rows)).is_some_and(|side| {
        let is_band = |band: &[Row]| {
            band.len() == side
                && band.iter().all(|row| row.len == band[0].len && row.len % side == 0)
        };
        rows.len() > side && rows.iter().all(whole) && rows.chunks(side).all(is_band)
    })
}

fn tile_count(rows: &[Row]) -> usize {
    rows.iter().map(|row| row.len).sum()
}
