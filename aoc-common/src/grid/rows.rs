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
        block.mask_any(wanted) & low_bits(self.end().saturating_sub(column))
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
    let text = &text[blank.rfind('\n').map_or(0, |last| last + 1)..];
    RowReader { text, start: 0, block: 0, newlines: Block::new(text.as_bytes()).mask(b'\n') }
}

/// It finds line ends with masks, and not with the `memchr` crate, whose first call asks the
/// processor for its features. In a virtual machine that takes longer than reading a whole input.
struct RowReader<'a> {
    text: &'a str,
    /// Where the next row starts.
    start: usize,
    /// Where the block starts whose unread line ends are in `newlines`.
    block: usize,
    newlines: u64,
}

impl<'a> Iterator for RowReader<'a> {
    type Item = Row<'a>;

    #[inline(always)]
    fn next(&mut self) -> Option<Row<'a>> {
        let (bytes, start) = (self.text.as_bytes(), self.start);
        let onward = self.text.get(start..).filter(|onward| !onward.is_empty())?;
        while self.newlines == 0 && self.block + BLOCK < bytes.len() {
            self.block += BLOCK;
            self.newlines = Block::new(&bytes[self.block..]).mask(b'\n');
        }
        let line_end = bytes.len().min(self.block + self.newlines.trailing_zeros() as usize);
        self.newlines &= self.newlines.wrapping_sub(1);
        self.start = line_end + 1;
        let (spaces, end) =
            (leading_spaces(&bytes[start..]), unpadded_len(&bytes[start..line_end]));
        Some(Row { indent: spaces.min(end), len: end.saturating_sub(spaces), onward })
    }
}

/// Some editors pad every row to the same width, so spaces come off eight at a time.
#[inline]
fn unpadded_len(line: &[u8]) -> usize {
    let mut line = line.strip_suffix(b"\r").unwrap_or(line);
    while let Some(shorter) = line.strip_suffix(&[b' '; 8]) {
        line = shorter;
    }
    line.trim_ascii_end().len()
}

#[inline(always)]
fn leading_spaces(bytes: &[u8]) -> usize {
    let mut count = 0;
    while bytes.get(count) == Some(&b' ') {
        count += Block::new(&bytes[count..]).mask(b' ').trailing_ones() as usize;
    }
    count
}
