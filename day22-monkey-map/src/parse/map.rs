//! Finds the map's rows, and where the path starts.

use aoc_common::grid::{self, Row};
use aoc_common::{InputError, Point};

use crate::tile::Tile;

/// The most rows that a map may have, and the most unbroken runs of tiles in any one direction.
pub(crate) const MAX_RUNS: usize = 1 << 24;

/// The map as it stands in the input. Its characters are not checked yet.
pub(crate) struct Map<'a> {
    /// The whole input.
    pub(crate) text: &'a str,
    pub(crate) rows: Vec<Row<'a>>,
    /// From the start of the line after the map.
    rest: &'a str,
}

impl<'a> Map<'a> {
    /// The map ends at a blank line, or at one that starts like a path and does not end like a row.
    pub(crate) fn read(text: &'a str) -> Result<Self, InputError> {
        let mut rows = Vec::with_capacity((text.len() / 8).min(256));
        let mut rest = &text[text.len()..];
        for row in grid::rows(text) {
            let cells = &row.onward.as_bytes()[row.indent..][..row.len];
            let like_path = matches!(cells, [] | [b'0'..=b'9' | b'L' | b'R' | b'l' | b'r', ..]);
            if like_path && !matches!(cells, [.., b'.' | b'#']) {
                rest = row.onward;
                break;
            } else if rows.len() == MAX_RUNS {
                return Err(too_many_runs());
            }
            rows.push(row);
        }
        let no_map = || InputError::new("there is no map before the path", "copy the whole input");
        if rows.is_empty() { Err(no_map().at(text, rest)) } else { Ok(Self { text, rows, rest }) }
    }

    /// An error placed at the first tile of a row.
    pub(crate) fn error(&self, row: usize, message: &str, help: &str) -> InputError {
        InputError::new(message, help).at(self.text, self.rows[row].cells())
    }

    pub(crate) fn check_tiles(&self) -> Result<(), InputError> {
        let numbered = |row: &Row| row.cells().as_bytes()[0].is_ascii_digit();
        if self.rows.len() > 1 && self.rows.iter().all(numbered) {
            let help =
                "download the input again: taking the numbers out by hand may shift the rows";
            return Err(self.error(0, "the map was copied with line numbers", help));
        }
        let mut tails = self.rows.iter().map(|row| row.cells().trim_start_matches(['.', '#', ' ']));
        let stray =
            |tail| InputError::unexpected(self.text, tail, "`.`, `#` or a space in the map");
        tails.find(|tail| !tail.is_empty()).map(stray).map_or(Ok(()), Err)
    }

    pub(crate) fn size(&self) -> Point {
        let width = self.rows.iter().map(|row| row.indent + row.len).max().unwrap_or(0);
        Point::new(width as i64, self.rows.len() as i64)
    }

    pub(crate) fn first_open(&self) -> Result<Point, InputError> {
        let open = |(row, y): (&Row, i64)| {
            Some(Point::new((row.indent + row.cells().find('.')?) as i64, y))
        };
        let none = || self.error(0, "the map has no open tile to start on", "an open tile is `.`");
        self.rows.iter().zip(0..).find_map(open).ok_or_else(none)
    }

    #[inline]
    pub(crate) fn tile(&self, point: Point) -> Option<Tile> {
        let row = self.rows.get(usize::try_from(point.y).ok()?)?;
        match row.onward.as_bytes()[..row.indent + row.len].get(usize::try_from(point.x).ok()?)? {
            b'.' => Some(Tile::Open),
            b'#' => Some(Tile::Wall),
            _ => None,
        }
    }

    /// The text after the map, if it starts as a path should.
    pub(crate) fn path(&self) -> Result<&'a str, InputError> {
        let Self { text, rest, .. } = *self;
        let path = rest.trim_ascii_start();
        let indented = rest[..rest.len() - path.len()].ends_with(' ');
        if path.is_empty() {
            let help = "copy the whole input: it ends with a line like `10R5L5`";
            let end = &text[text.trim_ascii_end().len()..];
            Err(InputError::new("there is no path after the map", help).at(text, end))
        } else if path.starts_with(['.', '#']) {
            let help = "remove the blank line: only the path follows one";
            Err(InputError::new("the map goes on after a blank line", help).at(text, path))
        } else if indented && self.rows.iter().all(|row| row.indent > 0) {
            let cause = "every line is indented, the path too, which would shift the map's columns";
            Err(InputError::new(cause, "remove the indentation that the lines share")
                .at(text, path))
        } else {
            Ok(rest)
        }
    }
}

pub(crate) fn too_many_runs() -> InputError {
    let limit = format!("the limit is {MAX_RUNS} unbroken runs of tiles across, and as many down");
    InputError::new("the map has too many rows, columns or gaps", limit)
}
