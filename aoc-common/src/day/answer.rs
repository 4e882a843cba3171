//! A day's two questions, and an answer to one.

use std::fmt;

use super::text::printable;

/// One of a day's two questions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Part {
    /// The first.
    One = 1,
    /// The second.
    Two = 2,
}

impl Part {
    /// Both, in order.
    pub const BOTH: [Self; 2] = [Self::One, Self::Two];

    /// The one that this is not.
    pub fn other(self) -> Self {
        if self == Self::One { Self::Two } else { Self::One }
    }
}

impl fmt::Display for Part {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        (*self as u8).fmt(f)
    }
}

/// What a person types into the site.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// A whole number.
    Number(i128),
    /// Anything else.
    Text(String),
}

impl Answer {
    /// The number, if it is one that fits.
    pub fn to_i64(&self) -> Option<i64> {
        if let Self::Number(number) = *self { number.try_into().ok() } else { None }
    }

    /// Its lines, safe to show on a terminal. An answer of several is often a picture.
    pub fn printable_lines(&self) -> Vec<String> {
        self.to_string().lines().map(printable).collect()
    }
}

macro_rules! answer_from {
    ($($source:ty),*: |$value:ident| $answer:expr) => {$(
        impl From<$source> for Answer {
            fn from($value: $source) -> Self {
                $answer
            }
        }
    )*};
}
answer_from!(i8, u8, i16, u16, i32, u32, i64, u64, i128, isize, usize: |n| Self::Number(n as i128));
answer_from!(u128: |n| n.try_into().map_or_else(|_| n.to_string().into(), Self::Number));
answer_from!(&str, &String, String, char: |text| Self::Text(text.to_string()));

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => text.fmt(f),
        }
    }
}
