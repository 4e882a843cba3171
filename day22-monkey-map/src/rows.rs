//! Splits an input into the map's rows and the path.

use aoc_common::scan::{BLOCK, Block};
use aoc_common::{InputError, Point};

use crate::Tile;

/// The most rows that a map may have, and the most unbroken runs of tiles in any one direction.
pub(crate) const MAX_RUNS: usize = 1 << 24;

/// A line of the map, without the spaces at its ends. Its characters are not checked yet.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Row<'a> {
    pub(crate) indent: usize,
    pub(crate) len: usize,
    /// From its first tile to the end of the input, so that a whole block can be read from it.
    pub(crate) onward: &'a str,
}

impl<'a> Row<'a> {
    pub(crate) fn tiles(&self) -> &'a str {
        &self.onward[..self.len]
    }

    pub(crate) fn lines_up_with(&self, other: &Self) -> bool {
        (self.indent, self.len) == (other.indent, other.len)
    }
}

/// The two sections of an input.
pub(crate) struct Sections<'a> {
    pub(crate) rows: Vec<Row<'a>>,
    /// From the start of the line after the map.
    pub(crate) path: &'a str,
}

pub(crate) fn split(text: &str) -> Result<Sections<'_>, InputError> {
    let blank_lines =
        text[..text.len() - text.trim_ascii_start().len()].rfind('\n').map_or(0, |last| last + 1);
    let mut rest = &text[blank_lines..];
    let mut rows = Vec::with_capacity((text.len() / 8).min(256));
    loop {
        // The two searches are independent, so the processor overlaps them.
        let line = memchr::memchr(b'\n', rest.as_bytes()).map_or(rest.len(), |end| end + 1);
        let indent = leading_spaces(rest.as_bytes());
        let onward = &rest[indent..];
        let len = unpadded_len(&rest.as_bytes()[indent..line]);
        if ends_map(&onward.as_bytes()[..len]) {
            break;
        }
        if rows.len() == MAX_RUNS {
            return Err(too_many_runs());
        }
        rows.push(Row { indent, len, onward });
        rest = &rest[line..];
    }
    Ok(Sections { rows, path: rest })
}

/// The map ends at a blank line, or at a line that starts like a path and does not end like a row.
fn ends_map(line: &[u8]) -> bool {
    match line {
        [.., b'.' | b'#'] => false,
        [] | [b'0'..=b'9' | b'L' | b'R' | b'l' | b'r', ..] => true,
        _ => false,
    }
}

/// Some editors pad every row to the map's width, so spaces come off eight at a time.
fn unpadded_len(line: &[u8]) -> usize {
    let mut line = match line {
        [line @ .., b'\r', b'\n'] | [line @ .., b'\n'] | line => line,
    };
    while let Some(shorter) = line.strip_suffix(&[b' '; 8]) {
        line = shorter;
    }
    line.trim_ascii_end().len()
}

fn leading_spaces(bytes: &[u8]) -> usize {
    let mut count = 0;
    loop {
        let spaces = Block::new(&bytes[count..]).mask(b' ').trailing_ones() as usize;
        count += spaces;
        if spaces < BLOCK {
            return count;
        }
    }
}

/// What the rows show at `point`.
#[inline]
pub(crate) fn tile(rows: &[Row], point: Point) -> Option<Tile> {
    let row = rows.get(usize::try_from(point.y).ok()?)?;
    let offset =
        usize::try_from(point.x - row.indent as i64).ok().filter(|&offset| offset < row.len)?;
    match row.onward.as_bytes()[offset] {
        b'.' => Some(Tile::Open),
        b'#' => Some(Tile::Wall),
        _ => None,
    }
}

pub(crate) fn too_many_runs() -> InputError {
    let limit = format!("the limit is {MAX_RUNS} unbroken runs of tiles across, and as many down");
    InputError::new("the map has too many rows, columns or gaps", limit)
}
