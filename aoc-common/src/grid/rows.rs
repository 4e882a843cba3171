//! Reads ragged text a row at a time, without copying it.

use crate::scan::{BLOCK, Block};

/// A line of ragged text. Its sizes are in bytes, and a blank line has no indent and no length.
#[derive(Clone, Copy, Debug)]
pub struct Row<'a> {
    /// The spaces before its first cell.
    pub indent: usize,
    /// From its first cell to its last.
    pub len: usize,
    /// From the start of the line to the end of the text, so that a whole [`Block`] can be read
    /// from any cell.
    pub onward: &'a str,
}

impl<'a> Row<'a> {
    /// The line, without the spaces at its ends.
    #[inline]
    pub fn cells(&self) -> &'a str {
        &self.onward[self.indent..][..self.len]
    }

    /// Whether both rows start and end in the same columns.
    #[inline]
    pub fn lines_up_with(&self, other: &Self) -> bool {
        (self.indent, self.len) == (other.indent, other.len)
    }
}

/// The lines of `text`, from the first that is not blank. They may end in LF or CRLF.
///
/// ```
/// let rows = aoc_common::grid::rows("\n  ab \r\n\nc d").map(|row| (row.indent, row.cells()));
/// assert!(rows.eq([(2, "ab"), (0, ""), (0, "c d")]));
/// ```
#[inline]
pub fn rows(text: &str) -> impl Iterator<Item = Row<'_>> {
    let blank = &text[..text.len() - text.trim_ascii_start().len()];
    let mut rest = &text[blank.rfind('\n').map_or(0, |last| last + 1)..];
    std::iter::from_fn(
        #[inline(always)]
        move || {
            let (onward, bytes) = (Some(rest).filter(|rest| !rest.is_empty())?, rest.as_bytes());
            // The two searches are independent, so the processor overlaps them.
            let line = memchr::memchr(b'\n', bytes).map_or(bytes.len(), |end| end + 1);
            let (spaces, end) = (leading_spaces(bytes), unpadded_len(&bytes[..line]));
            rest = &rest[line..];
            Some(Row { indent: spaces.min(end), len: end.saturating_sub(spaces), onward })
        },
    )
}

/// Some editors pad every row to the same width, so spaces come off eight at a time.
#[inline]
fn unpadded_len(line: &[u8]) -> usize {
    let mut line = match line {
        [line @ .., b'\r', b'\n'] | [line @ .., b'\n'] | line => line,
    };
    while let Some(shorter) = line.strip_suffix(&[b' '; 8]) {
        line = shorter;
    }
    line.trim_ascii_end().len()
}

#[inline]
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
