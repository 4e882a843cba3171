use std::ops::{Add, AddAssign, Mul, Sub};

/// A place on a page: `x` grows to the right and `y` downwards. Points sort in reading order.
///
/// ```
/// use aoc_common::{Direction, Point};
///
/// let corner = Point::new(4, 0);
/// assert_eq!(corner + Direction::Down, Point::new(4, 1));
/// assert!(corner < Point::new(0, 1));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    // `y` comes first because the derived order follows the fields.
    /// The row, from 0.
    pub y: i64,
    /// The column, from 0.
    pub x: i64,
}

impl Point {
    /// The top left corner.
    pub const ORIGIN: Self = Self::new(0, 0);

    /// The point in column `x` of row `y`.
    #[inline]
    pub const fn new(x: i64, y: i64) -> Self {
        Self { y, x }
    }

    /// Every point from the origin up to `size`, which is left out, in reading order.
    ///
    /// ```
    /// use aoc_common::Point;
    ///
    /// let points = Point::rectangle(Point::new(2, 2)).map(|point| (point.x, point.y));
    /// assert!(points.eq([(0, 0), (1, 0), (0, 1), (1, 1)]));
    /// ```
    #[inline]
    pub fn rectangle(size: Self) -> impl Iterator<Item = Self> {
        (0..size.y).flat_map(move |y| (0..size.x).map(move |x| Self::new(x, y)))
    }
}

impl Add for Point {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl<T> AddAssign<T> for Point
where
    Self: Add<T, Output = Self>,
{
    #[inline]
    fn add_assign(&mut self, other: T) {
        *self = *self + other;
    }
}

impl Sub for Point {
    type Output = Self;

    #[inline]
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<i64> for Point {
    type Output = Self;

    #[inline]
    fn mul(self, factor: i64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}
