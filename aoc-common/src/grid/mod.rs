//! Text as cells: a rectangular [`Grid`], and the ragged [`rows`] that it is read from.

mod rows;

use std::fmt;
use std::ops::{Index, IndexMut};

use crate::{InputError, Point, input};

pub use rows::{Row, rows};

/// A rectangle of cells, addressed by [`Point`].
///
/// ```
/// use aoc_common::{Grid, Point};
///
/// let grid = Grid::parse("123\n456\n", |c| c.to_digit(10))?;
/// assert_eq!(grid[Point::new(2, 1)], 6);
/// assert_eq!(grid.get(Point::new(3, 0)), None);
/// assert_eq!(grid.rotate_right().to_string(), "41\n52\n63\n");
/// # Ok::<(), aoc_common::InputError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid<T> {
    width: usize,
    height: usize,
    cells: Vec<T>,
}

impl<T> Grid<T> {
    /// A grid whose cell at each point is `cell(point)`.
    pub fn from_fn(width: usize, height: usize, cell: impl FnMut(Point) -> T) -> Self {
        let mut cells = Vec::with_capacity(width * height);
        cells.extend(Point::rectangle(Point::new(width as i64, height as i64)).map(cell));
        Self { width, height, cells }
    }

    /// A grid with `cell` everywhere.
    pub fn filled(width: usize, height: usize, cell: T) -> Self
    where
        T: Clone,
    {
        Self { width, height, cells: vec![cell; width * height] }
    }

    /// Reads lines of equal length. `cell` gives `None` for a character that is not allowed.
    ///
    /// A byte-order mark, CRLF, trailing spaces and blank lines around the grid change nothing.
    pub fn parse(text: &str, cell: impl FnMut(char) -> Option<T>) -> Result<Self, InputError> {
        Self::read(text, cell, || None)
    }

    /// Reads lines of any length, and pads the short ones with `fill`.
    ///
    /// The padded grid may hold up to [`input::MAX_BYTES`] cells.
    pub fn parse_ragged(
        text: &str,
        fill: T,
        cell: impl FnMut(char) -> Option<T>,
    ) -> Result<Self, InputError>
    where
        T: Clone,
    {
        Self::read(text, cell, || Some(fill.clone()))
    }

    fn read(
        text: &str,
        mut cell: impl FnMut(char) -> Option<T>,
        fill: impl Fn() -> Option<T>,
    ) -> Result<Self, InputError> {
        let text = input::check(text)?;
        let lines = || rows(text.trim_ascii_end()).map(|row| &row.onward[..row.indent + row.len]);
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
                let stray = || InputError::unexpected(text, &line[offset..], "a cell of the grid");
                cells.push(cell(character).ok_or_else(stray)?);
            }
            let length = cells.len() - y * width;
            for _ in length..width {
                cells.push(fill().ok_or_else(|| {
                    let message =
                        format!("this row has {length} cells, but the longest has {width}");
                    InputError::new(message, "make the rows equally long")
                        .at(text, &line[line.len()..])
                })?);
            }
        }
        Ok(Self { width, height, cells })
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.height
    }

    /// The cell at `point`, or `None` off the grid.
    #[inline]
    pub fn get(&self, point: Point) -> Option<&T> {
        self.cells.get(self.offset(point)?)
    }

    /// The cell at `point` to change, or `None` off the grid.
    #[inline]
    pub fn get_mut(&mut self, point: Point) -> Option<&mut T> {
        let offset = self.offset(point)?;
        self.cells.get_mut(offset)
    }

    /// Every point, in reading order. It does not borrow the grid.
    pub fn points(&self) -> impl Iterator<Item = Point> + use<T> {
        Point::rectangle(Point::new(self.width as i64, self.height as i64))
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    /// Every cell to change, in reading order.
    pub fn cells_mut(&mut self) -> &mut [T] {
        &mut self.cells
    }

    /// The grid after a quarter turn clockwise.
    pub fn rotate_right(&self) -> Self
    where
        T: Clone,
    {
        let bottom = self.height as i64 - 1;
        Self::from_fn(self.height, self.width, |point| {
            self[Point::new(point.y, bottom - point.x)].clone()
        })
    }

    #[inline]
    fn offset(&self, point: Point) -> Option<usize> {
        let (x, y) = (usize::try_from(point.x).ok()?, usize::try_from(point.y).ok()?);
        (x < self.width && y < self.height).then(|| y * self.width + x)
    }
}

/// Panics off the grid, where [`Grid::get`] gives `None`.
impl<T> Index<Point> for Grid<T> {
    type Output = T;

    #[inline]
    fn index(&self, point: Point) -> &T {
        self.get(point).unwrap_or_else(|| panic!("{point:?} is off the grid"))
    }
}

impl<T> IndexMut<Point> for Grid<T> {
    #[inline]
    fn index_mut(&mut self, point: Point) -> &mut T {
        self.get_mut(point).unwrap_or_else(|| panic!("{point:?} is off the grid"))
    }
}

impl<T: fmt::Display> fmt::Display for Grid<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in self.cells.chunks(self.width.max(1)) {
            row.iter().try_for_each(|cell| cell.fmt(f))?;
            writeln!(f)?;
        }
        Ok(())
    }
}
