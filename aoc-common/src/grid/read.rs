//! A grid from its text.

use super::{rectangle::Grid, rows::rows};
use crate::parse::Section;
use crate::{InputError, input};

impl<T> Grid<T> {
    /// Reads lines of equal length. `cell` gives `None` for a character that is not allowed.
    ///
    /// A byte-order mark, CRLF, trailing spaces and blank lines around the grid change nothing.
    /// Given a [`Section`], errors have the line in the whole file.
    pub fn parse<'a>(
        text: impl Into<Section<'a>>,
        cell: impl FnMut(char) -> Option<T>,
    ) -> Result<Self, InputError> {
        let section = text.into();
        Self::read(section, || trimmed(section), cell, |_| None)
    }

    /// Reads lines of any length, and pads the short ones with `fill`.
    ///
    /// The padded grid may hold up to [`input::MAX_BYTES`] cells.
    pub fn parse_ragged<'a>(
        text: impl Into<Section<'a>>,
        fill: T,
        cell: impl FnMut(char) -> Option<T>,
    ) -> Result<Self, InputError>
    where
        T: Clone,
    {
        let section = text.into();
        Self::read(section, || trimmed(section), cell, |_| Some(fill.clone()))
    }

    /// Reads a grid in which a space is a cell like any other, even at the end of a row or in a row
    /// of its own. Short rows are padded with spaces, since editors trim them.
    ///
    /// ```
    /// use aoc_common::Grid;
    ///
    /// assert_eq!(Grid::parse_with_spaces("   \n a\n", Some)?.to_string(), "   \n a \n");
    /// # Ok::<(), aoc_common::InputError>(())
    /// ```
    pub fn parse_with_spaces<'a>(
        text: impl Into<Section<'a>>,
        cell: impl FnMut(char) -> Option<T>,
    ) -> Result<Self, InputError> {
        let section = text.into();
        Self::read(
            section,
            || section.text().trim_matches(['\r', '\n']).lines(),
            cell,
            |cell| cell(' '),
        )
    }

    fn read<'a, Lines: Iterator<Item = &'a str>, Cell: FnMut(char) -> Option<T>>(
        section: Section<'a>,
        lines: impl Fn() -> Lines,
        mut cell: Cell,
        fill: impl Fn(&mut Cell) -> Option<T>,
    ) -> Result<Self, InputError> {
        input::check(section.whole)?;
        let width = lines().map(|line| line.chars().count()).max().unwrap_or(0);
        let height = lines().count();
        if width.saturating_mul(height) > input::MAX_BYTES {
            let message = format!("a grid of {width} by {height} cells is too large");
            let help = format!("the limit is {} cells", input::MAX_BYTES);
            return Err(InputError::new(message, help));
        }

        let mut cells = Vec::with_capacity(width * height);
        for (y, line) in lines().enumerate() {
            for (offset, character) in line.char_indices() {
                let stray =
                    || InputError::unexpected(section.whole, &line[offset..], "a cell of the grid");
                cells.push(cell(character).ok_or_else(stray)?);
            }
            let length = cells.len() - y * width;
            let short = || {
                let message = format!("this row has {length} cells, but the longest has {width}");
                section.part(&line[line.len()..]).error(message, "make the rows equally long")
            };
            for _ in length..width {
                cells.push(fill(&mut cell).ok_or_else(short)?);
            }
        }
        Ok(Self { width, height, cells })
    }
}

fn trimmed(section: Section<'_>) -> impl Iterator<Item = &str> {
    rows(section.text().trim_ascii_end()).map(|row| &row.onward[..row.end()])
}
