//! Says where a map's outline stops being that of a cube's net, and why.

use aoc_common::{InputError, grid::Row};

use super::map::Map;
use crate::fold::cube::{FACES, NoFold};
use crate::fold::net::{Net, cube_side, tile_count};

/// The first row that breaks the outline.
struct Flaw {
    row: usize,
    /// The end of a sentence about the row.
    why: String,
}

/// The error for a map that had to be a net, and is none.
pub(crate) fn refusal(map: &Map) -> InputError {
    let (cause, advice) = match only_indents_are_wrong(&map.top_rows) {
        true => ("the map's indentation has probably changed", "with its leading spaces"),
        false => ("the map is not the net of a cube", "as a row or tile may be lost or doubled"),
    };
    let if_meant = "only if the map is meant to be like this, give the option `any-map`";
    error(map, cause, &format!("download the input again, {advice}; {if_meant}"))
}

/// The error for part 2 of a map that did not have to be a net.
pub(crate) fn no_cube(map: &Map) -> InputError {
    let help = "part 2 needs the net of a cube; part 1 takes any map";
    error(map, "the map does not fold into a cube", help)
}

fn error(map: &Map, cause: &str, help: &str) -> InputError {
    let gapped_row = map.top_rows.iter().position(has_gap);
    let gap = gapped_row.map(|row| Flaw { row, why: "has a gap in it".into() });
    let unfolded = Net::fold(&map.top_rows).err().map(|no_fold| match no_fold {
        NoFold::NoSquares => misfit(&map.top_rows, likely_side(&map.top_rows)),
        NoFold::Apart { row } => Flaw { row, why: "has a face not joined to the first".into() },
        NoFold::Overlap { row, faces } => {
            let [one, other] = faces.map(|face| face + 1);
            Flaw { row, why: format!("starts face {other}, which folds onto face {one}") }
        }
    });
    let margin = Flaw { row: 0, why: "is indented, and so is every other".into() };
    let first = gap.into_iter().chain(unfolded).min_by_key(|flaw| flaw.row).unwrap_or(margin);
    map.error(first.row, &format!("{cause}: row {} {}", first.row + 1, first.why), help)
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
        return Flaw { row, why };
    }
    Flaw { row: rows.len() - 1, why: format!("is the last, short of six faces of side {side}") }
}

/// A row from the longest stretch of like rows, and from the first if several are as long.
fn usual_row<'a>(rows: &'a [Row], preferred: impl Fn(&Row) -> bool) -> &'a Row<'a> {
    let stretches = rows.chunk_by(Row::lines_up_with).rev();
    let longest = stretches.max_by_key(|stretch| (preferred(&stretch[0]), stretch.len()));
    &longest.expect("there is a row")[0]
}

/// The side that the map had before it was damaged. A usual row is one to four faces long.
fn likely_side(rows: &[Row]) -> usize {
    let usual = usual_row(rows, |_| true).len;
    let sides = (1..=4).filter(|&faces| usual.is_multiple_of(faces)).map(|faces| usual / faces);
    let miss = |side: &usize| side.saturating_pow(2).abs_diff(tile_count(rows) / FACES);
    cube_side(rows).or(sides.min_by_key(miss)).unwrap_or(usual)
}

/// Whether the rows have the lengths of six faces, so that only their places can be wrong.
fn only_indents_are_wrong(rows: &[Row]) -> bool {
    let Some(side) = cube_side(rows) else { return false };
    let is_band = |band: &[Row]| {
        let fits = |row: &Row| row.len == band[0].len && row.len.is_multiple_of(side);
        band.len() == side && band.iter().all(fits)
    };
    rows.len() > side && !rows.iter().any(has_gap) && rows.chunks(side).all(is_band)
}

fn has_gap(row: &Row) -> bool {
    row.cells().contains(' ')
}
