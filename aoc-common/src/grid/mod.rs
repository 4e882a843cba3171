//! Text as cells: a rectangular [`Grid`]. With the `scan` feature, `rows` reads ragged text
//! without copying it.

#[cfg(feature = "scan")]
mod rows;

use std::borrow::Borrow;
use std::fmt;
use std::ops::{Index, IndexMut};

use crate::parse::Section;
use crate::{InputError, Point, input};
#[cfg(feature = "scan")]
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
        let lines = || section.text().trim_matches(['\r', '\n']).lines();
        Self::read(section, lines, cell, |cell| cell(' '))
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

    /// A grid whose cell at each point is `cell(point)`.
    pub fn from_fn(width: usize, height: usize, cell: impl FnMut(Point) -> T) -> Self {
        let mut cells = Vec::with_capacity(width * height);
        cells.extend(Point::rectangle(Point::new(width as i64, height as i64)).map(cell));
        Self { width, height, cells }
    }

    /// The number of columns.
    pub fn width(&self) -> usize {
        self.width
    }

    /// The number of rows.
    pub fn height(&self) -> usize {
        self.height
    }

    /// The width and the height, as `x` and `y`.
    pub fn size(&self) -> Point {
        Point::new(self.width as i64, self.height as i64)
    }

    /// Whether `point` is on the grid.
    pub fn contains(&self, point: Point) -> bool {
        self.offset(point).is_some()
    }

    /// The cell at `point`, on a grid that repeats for ever in every direction. Panics if the grid
    /// is empty.
    pub fn wrapping(&self, point: Point) -> &T {
        &self[point.rem_euclid(self.size())]
    }

    /// The cell at `point`, or `None` off the grid.
    pub fn get(&self, point: Point) -> Option<&T> {
        self.cells.get(self.offset(point)?)
    }

    /// The cell at `point` to change, or `None` off the grid.
    pub fn get_mut(&mut self, point: Point) -> Option<&mut T> {
        let offset = self.offset(point)?;
        self.cells.get_mut(offset)
    }

    /// Every point, in reading order. It does not borrow the grid.
    pub fn points(&self) -> impl Iterator<Item = Point> + use<T> {
        Point::rectangle(self.size())
    }

    /// Every cell with its point, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Point, &T)> {
        self.points().zip(&self.cells)
    }

    /// The rows, from the top. The columns are the rows of [`Self::transpose`].
    pub fn rows(&self) -> impl DoubleEndedIterator<Item = &[T]> + ExactSizeIterator {
        (0..self.height).map(|y| &self.cells[y * self.width..][..self.width])
    }

    /// The first point, in reading order, whose cell is `wanted`.
    pub fn find(&self, wanted: impl Borrow<T>) -> Option<Point>
    where
        T: PartialEq,
    {
        self.iter().find(|&(_, cell)| cell == wanted.borrow()).map(|(point, _)| point)
    }

    /// A grid of the same size, with `change` applied to each cell.
    pub fn map<U>(&self, change: impl FnMut(&T) -> U) -> Grid<U> {
        let cells = self.cells.iter().map(change).collect();
        Grid { width: self.width, height: self.height, cells }
    }

    /// Exchanges two cells. Panics if either is off the grid.
    pub fn swap(&mut self, one: Point, other: Point) {
        let [one, other] =
            [one, other].map(|point| self.offset(point).unwrap_or_else(|| off_grid(point)));
        self.cells.swap(one, other);
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    /// Every cell to change, in reading order.
    pub fn cells_mut(&mut self) -> &mut [T] {
        &mut self.cells
    }

    fn offset(&self, point: Point) -> Option<usize> {
        let (x, y) = (usize::try_from(point.x).ok()?, usize::try_from(point.y).ok()?);
        (x < self.width && y < self.height).then(|| y * self.width + x)
    }
}

impl<T: Clone> Grid<T> {
    /// Reads lines of any length, and pads the short ones with `fill`.
    ///
    /// The padded grid may hold up to [`input::MAX_BYTES`] cells.
    pub fn parse_ragged<'a>(
        text: impl Into<Section<'a>>,
        fill: T,
        cell: impl FnMut(char) -> Option<T>,
    ) -> Result<Self, InputError> {
        let section = text.into();
        Self::read(section, || trimmed(section), cell, |_| Some(fill.clone()))
    }

    /// A grid with `cell` everywhere.
    pub fn filled(width: usize, height: usize, cell: T) -> Self {
        Self { width, height, cells: vec![cell; width * height] }
    }

    /// The grid with its rows as columns.
    pub fn transpose(&self) -> Self {
        Self::from_fn(self.height, self.width, |point| self[Point::new(point.y, point.x)].clone())
    }

    /// The grid after a quarter turn clockwise.
    pub fn rotate_right(&self) -> Self {
        let bottom = self.height as i64 - 1;
        Self::from_fn(self.height, self.width, |point| {
            self[Point::new(point.y, bottom - point.x)].clone()
        })
    }
}

impl Grid<bool> {
    /// Its rows with `#` for true and `.` for false, without a final line end.
    pub fn picture(&self) -> String {
        self.map(|&lit| if lit { '#' } else { '.' }).to_string().trim_end().into()
    }
}

fn trimmed(section: Section<'_>) -> impl Iterator<Item = &str> {
    let lines = section.text().trim_ascii_end().lines().map(str::trim_ascii_end);
    lines.skip_while(|line| line.is_empty())
}

#[cold]
#[track_caller]
fn off_grid(point: Point) -> ! {
    panic!("x = {}, y = {} is off the grid", point.x, point.y)
}

/// Panics off the grid, where [`Grid::get`] gives `None`.
impl<T> Index<Point> for Grid<T> {
    type Output = T;

    #[track_caller]
    fn index(&self, point: Point) -> &T {
        let Some(cell) = self.get(point) else { off_grid(point) };
        cell
    }
}

impl<T> IndexMut<Point> for Grid<T> {
    #[track_caller]
    fn index_mut(&mut self, point: Point) -> &mut T {
        let Some(cell) = self.get_mut(point) else { off_grid(point) };
        cell
    }
}

impl<T: fmt::Display> fmt::Display for Grid<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for row in self.rows() {
            row.iter().try_for_each(|cell| cell.fmt(f))?;
            writeln!(f)?;
        }
        Ok(())
    }
}
