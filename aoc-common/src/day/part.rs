use std::fmt;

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
