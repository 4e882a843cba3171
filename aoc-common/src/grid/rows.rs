//! Reads ragged text a row at a time, without copying it.

use crate::scan::{BLOCK, Block, low_bits};

/// A line of ragged text. Its sizes are in bytes, and a blank line has no indent and no length.
#[derive(Clone, Copy, Debug, Default)]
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

    /// The column after its last cell.
    #[inline]
    pub fn end(&self) -> usize {
        self.indent + self.len
    }

    /// Bit `i` is set where the line has one of `wanted` in `column + i`.
    #[inline(always)]
    pub fn mask<const N: usize>(&self, column: usize, wanted: [u8; N]) -> u64 {
        let block = Block::new(self.onward.as_bytes().get(column..).unwrap_or_default());
        let found = wanted.iter().fold(0, |found, &byte| found | block.mask(byte));
        found & low_bits(self.end().saturating_sub(column))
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
            let newline = first_where(bytes, |block| block.mask(b'\n'));
            let spaces = first_where(bytes, |block| !block.mask(b' '));
            let line = bytes.len().min(newline + 1);
            let end = unpadded_len(&bytes[..line]);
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

/// The first byte that `mask` marks, or a place at or past the end if there is none.
///
/// It stands in for the `memchr` crate, whose first call asks the processor for its features. In a
/// virtual machine, that takes longer than reading a whole input.
#[inline(always)]
fn first_where(bytes: &[u8], mask: impl Fn(Block) -> u64) -> usize {
    let mut start = 0;
    while start < bytes.len() {
        match mask(Block::new(&bytes[start..])) {
            0 => start += BLOCK,
            found => return start + found.trailing_zeros() as usize,
        }
    }
    start
}
