//! The five shapes, as bits.
//!
//! A row is a byte, with column 0 in its lowest bit. A shape is a `u32`, with its bottom row in the
//! lowest byte.
//!
//! ```text
//!          bit 0123456
//! byte 2       ..#....
//! byte 1       ..#....
//! byte 0       ###....
//! ```

/// The rows of the tallest rock.
pub(crate) const TALLEST: usize = 4;

/// One of the five rocks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    /// Four in a row.
    Bar,
    /// A cross of five.
    Plus,
    /// A mirrored L.
    Corner,
    /// Four in a column.
    Post,
    /// Two by two.
    Square,
}

impl Shape {
    /// The shapes, in the order in which they fall. One of each makes a round.
    pub const ALL: [Self; 5] = [Self::Bar, Self::Plus, Self::Corner, Self::Post, Self::Square];

    const CELLS: [u32; 5] = [
        cells(&["####"]),
        cells(&[".#.", "###", ".#."]),
        cells(&["..#", "..#", "###"]),
        cells(&["#", "#", "#", "#"]),
        cells(&["##", "##"]),
    ];

    /// The rock against the left wall.
    pub(crate) const fn cells(self) -> u32 {
        Self::CELLS[self as usize]
    }

    /// The shape that falls after it.
    pub(crate) const fn next(self) -> Self {
        Self::ALL[(self as usize + 1) % Self::ALL.len()]
    }

    /// The rows that it spans.
    pub const fn height(self) -> usize {
        TALLEST - self.cells().leading_zeros() as usize / 8
    }

    /// The columns that it spans.
    pub const fn width(self) -> usize {
        let [a, b, c, d] = self.cells().to_le_bytes();
        (a | b | c | d).count_ones() as usize
    }

    /// Its name in a trace.
    pub const fn name(self) -> &'static str {
        ["bar", "plus", "corner", "post", "square"][self as usize]
    }
}

const fn cells(picture: &[&str]) -> u32 {
    let (mut cells, mut index) = (0, 0);
    while index < picture.len() * 8 {
        let row = picture[picture.len() - 1 - index / 8].as_bytes();
        if index % 8 < row.len() && row[index % 8] == b'#' {
            cells |= 1 << index;
        }
        index += 1;
    }
    cells
}
