use std::fmt;
use std::ops::{Add, Mul, Neg, Sub};
use std::str::FromStr;

use crate::{InputError, Point};

/// One of the four ways to face on a page, numbered clockwise from the right.
///
/// ```
/// use aoc_common::Direction;
///
/// assert_eq!(Direction::Up.turn_right(), Direction::Right);
/// assert_eq!(Direction::Left as usize, 2);
/// assert_eq!(Direction::Down.arrow(), 'v');
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    /// Towards larger `x`.
    Right,
    /// Towards larger `y`.
    Down,
    /// Towards smaller `x`.
    Left,
    /// Towards smaller `y`.
    Up,
}

impl Direction {
    /// Every direction, in the order of their numbers.
    pub const ALL: [Self; 4] = [Self::Right, Self::Down, Self::Left, Self::Up];

    /// The direction for an arrow (`>v<^`), or for one of `RDLU` or `ESWN` in either case.
    pub fn from_char(sign: char) -> Option<Self> {
        let signs = [">→RrEe", "v↓DdSs", "<←LlWw", "^↑UuNn"];
        Self::ALL.into_iter().find(|&way| signs[way as usize].contains(sign))
    }

    /// The direction after this many quarter turns clockwise.
    #[inline]
    pub const fn turn(self, quarters: usize) -> Self {
        Self::ALL[(self as usize + quarters % 4) % 4]
    }

    /// The direction after a quarter turn clockwise.
    #[inline]
    pub const fn turn_right(self) -> Self {
        self.turn(1)
    }

    /// The direction after a quarter turn anticlockwise.
    #[inline]
    pub const fn turn_left(self) -> Self {
        self.turn(3)
    }

    /// The opposite direction.
    #[inline]
    pub const fn reverse(self) -> Self {
        self.turn(2)
    }

    /// What one step this way adds to a point.
    #[inline]
    pub const fn step(self) -> Point {
        match self {
            Self::Right => Point::new(1, 0),
            Self::Down => Point::new(0, 1),
            Self::Left => Point::new(-1, 0),
            Self::Up => Point::new(0, -1),
        }
    }

    /// The puzzles' sign for it: `>`, `v`, `<` or `^`.
    pub const fn arrow(self) -> char {
        ['>', 'v', '<', '^'][self as usize]
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["right", "down", "left", "up"][*self as usize])
    }
}

impl Point {
    /// The four points one step away, in the order of [`Direction::ALL`].
    #[inline]
    pub fn neighbours(self) -> [Self; 4] {
        Direction::ALL.map(|direction| self + direction)
    }
}

impl Add<Direction> for Point {
    type Output = Self;

    #[inline]
    fn add(self, direction: Direction) -> Self {
        self + direction.step()
    }
}

impl Sub<Direction> for Point {
    type Output = Self;

    #[inline]
    fn sub(self, direction: Direction) -> Self {
        self - direction.step()
    }
}

/// What this many steps add to a point.
impl Mul<i64> for Direction {
    type Output = Point;

    #[inline]
    fn mul(self, steps: i64) -> Point {
        self.step() * steps
    }
}

impl Neg for Direction {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        self.reverse()
    }
}

/// As [`Direction::from_char`], with an error for `?`.
impl TryFrom<char> for Direction {
    type Error = InputError;

    fn try_from(sign: char) -> Result<Self, InputError> {
        Self::from_char(sign).ok_or_else(|| no_direction(&sign.to_string()))
    }
}

/// It takes one arrow or letter.
impl FromStr for Direction {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        text.parse::<char>().map_err(|_| no_direction(text))?.try_into()
    }
}

fn no_direction(text: &str) -> InputError {
    InputError::new(format!("{text:?} is no direction"), "expected one of >v<^, RDLU or ESWN")
}
