use std::fmt;

/// What a person types into the site.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Answer {
    /// A whole number.
    Number(i128),
    /// Anything else.
    Text(String),
}

macro_rules! answer_from {
    ($($integer:ty),*) => {$(
        impl From<$integer> for Answer {
            fn from(number: $integer) -> Self {
                Self::Number(number as i128)
            }
        }
    )*};
}
answer_from!(i32, u32, i64, u64, usize);

impl From<String> for Answer {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => text.fmt(f),
        }
    }
}
