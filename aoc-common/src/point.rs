use std::fmt;
use std::ops::{Add, AddAssign, Div, Mul, MulAssign, Neg, Sub, SubAssign};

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

impl From<[i64; 2]> for Point {
    /// From `[x, y]`.
    fn from([x, y]: [i64; 2]) -> Self {
        Self::new(x, y)
    }
}

impl Point {
    /// The top left corner.
    pub const ORIGIN: Self = Self::new(0, 0);

    /// The point in column `x` of row `y`.
    #[inline]
    pub const fn new(x: i64, y: i64) -> Self {
        Self { y, x }
    }

    /// The steps to `other` along rows and columns.
    #[inline]
    pub const fn manhattan(self, other: Self) -> i64 {
        (self.x - other.x).abs() + (self.y - other.y).abs()
    }

    /// The eight points around it, in reading order.
    #[inline]
    pub fn neighbours8(self) -> [Self; 8] {
        [0, 1, 2, 3, 5, 6, 7, 8].map(|cell| self + Self::new(cell % 3 - 1, cell / 3 - 1))
    }

    /// The sign of each coordinate, which is one step from the origin towards it.
    #[inline]
    pub const fn signum(self) -> Self {
        Self::new(self.x.signum(), self.y.signum())
    }

    /// The point wrapped into a rectangle of this size at the origin.
    #[inline]
    pub const fn rem_euclid(self, size: Self) -> Self {
        Self::new(self.x.rem_euclid(size.x), self.y.rem_euclid(size.y))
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

impl Mul<Point> for i64 {
    type Output = Point;

    #[inline]
    fn mul(self, point: Point) -> Point {
        point * self
    }
}

/// It rounds towards 0, as the division of integers does.
impl Div<i64> for Point {
    type Output = Self;

    #[inline]
    fn div(self, divisor: i64) -> Self {
        Self::new(self.x / divisor, self.y / divisor)
    }
}

impl Neg for Point {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        self * -1
    }
}

impl<T> SubAssign<T> for Point
where
    Self: Sub<T, Output = Self>,
{
    #[inline]
    fn sub_assign(&mut self, other: T) {
        *self = *self - other;
    }
}

impl MulAssign<i64> for Point {
    #[inline]
    fn mul_assign(&mut self, factor: i64) {
        *self = *self * factor;
    }
}

/// `x,y`, which is how puzzles ask for a point.
impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{},{}", self.x, self.y))
    }
}
