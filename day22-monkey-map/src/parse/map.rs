//! Finds the map's rows, and where the path starts.

use aoc_common::grid::{self, Row};
use aoc_common::scan::{BLOCK, low_bits};
use aoc_common::{InputError, Point, input::MAX_BYTES};

/// The most rows and columns that a map may have together, and the most unbroken runs of tiles
/// across and down together. They take 12 bytes a pair, so any input is answered within 1 GiB.
pub(crate) const MAX_RUNS: usize = 1 << 25;
/// More rows than a net can have: none is over five faces high.
const TOP_ROWS: usize = 1 << 16;
const _: () = assert!(5 * (MAX_BYTES / 6).isqrt() < TOP_ROWS);

/// The map as it stands in the input. Its characters are not checked yet.
pub(crate) struct Map<'a> {
    /// The whole input.
    pub(crate) text: &'a str,
    /// All the rows, unless there are too many for a net. A row takes up to 16 times its text.
    pub(crate) top_rows: Vec<Row<'a>>,
    pub(crate) width: usize,
    pub(crate) height: usize,
    /// [`MAX_RUNS`], except in tests.
    pub(crate) limit: usize,
    /// From the start of the line after the map.
    rest: &'a str,
}

impl<'a> Map<'a> {
    /// The map ends at a blank line, or at one that starts like a path and does not end like a row.
    pub(crate) fn read(text: &'a str, limit: usize) -> Result<Self, InputError> {
        let mut top_rows = Vec::with_capacity((text.len() / 8).min(200));
        let (mut width, mut height, mut rest) = (0, 0, &text[text.len()..]);
        for row in grid::rows(text) {
            let cells = &row.onward.as_bytes()[row.indent..row.end()];
            let like_path = matches!(cells, [] | [b'0'..=b'9' | b'L' | b'R' | b'l' | b'r', ..]);
            if like_path && !matches!(cells, [.., b'.' | b'#']) {
                rest = row.onward;
                break;
            }
            (width, height) = (width.max(row.end()), height + 1);
            if height > limit {
                return Err(too_many_runs(limit));
            } else if height <= TOP_ROWS {
                top_rows.push(row);
            }
        }
        if height == 0 {
            let error = InputError::new("there is no map before the path", "copy the whole input");
            return Err(error.at(text, rest));
        }
        Ok(Self { text, top_rows, width, height, limit, rest })
    }

    /// Every row. Those below the top ones are read again each time.
    pub(crate) fn rows(&self) -> impl Iterator<Item = Row<'a>> {
        let below =
            self.top_rows.last().into_iter().flat_map(|last| grid::rows(last.onward).skip(1));
        self.top_rows.iter().copied().chain(below).take(self.height)
    }

    /// An error placed at the first tile of one of the top rows.
    pub(crate) fn error(&self, row: usize, message: &str, help: &str) -> InputError {
        InputError::new(message, help).at(self.text, self.top_rows[row].cells())
    }

    pub(crate) fn check_tiles(&self) -> Result<(), InputError> {
        let numbered = |row: Row| row.cells().as_bytes()[0].is_ascii_digit();
        if self.height > 1 && self.rows().all(numbered) {
            let help =
                "download the input again: taking the numbers out by hand may shift the rows";
            return Err(self.error(0, "the map was copied with line numbers", help));
        }
        for row in self.rows() {
            for column in (row.indent..row.end()).step_by(BLOCK) {
                let strays = !row.mask(column, *b".# ") & low_bits(row.end() - column);
                if strays != 0 {
                    let stray = &row.onward[column + strays.trailing_zeros() as usize..];
                    let expected = "`.`, `#` or a space in the map";
                    return Err(InputError::unexpected(self.text, stray, expected));
                }
            }
        }
        Ok(())
    }

    pub(crate) fn first_open(&self) -> Result<Point, InputError> {
        let open = |(row, y): (Row, i64)| {
            Some(Point::new((row.indent + row.cells().find('.')?) as i64, y))
        };
        let none = || self.error(0, "the map has no open tile to start on", "an open tile is `.`");
        self.rows().zip(0..).find_map(open).ok_or_else(none)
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
        } else if indented && self.rows().all(|row| row.indent > 0) {
            let cause = "every line is indented, the path too, which would shift the map's columns";
            let help = "remove the indentation that the lines share";
            Err(InputError::new(cause, help).at(text, path))
        } else {
            Ok(rest)
        }
    }
}

pub(crate) fn too_many_runs(limit: usize) -> InputError {
    let help = format!(
        "the limit is {limit} rows and columns together, and as many unbroken runs of tiles"
    );
    InputError::new("the map has too many rows, columns or gaps", help)
}
