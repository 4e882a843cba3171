use std::fmt;

/// A number of things as people write it: `10,091 lines`, `1 move`.
///
/// ```
/// use aoc_common::Count;
///
/// assert_eq!(Count(10_091, "line").to_string(), "10,091 lines");
/// assert_eq!(Count(1, "move").to_string(), "1 move");
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Count<'a>(pub u64, pub &'a str);

impl fmt::Display for Count<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self(number, noun) = *self;
        let digits = number.to_string();
        for (digit, after) in digits.chars().zip((0..digits.len()).rev()) {
            write!(f, "{digit}{}", if after > 0 && after % 3 == 0 { "," } else { "" })?;
        }
        write!(f, " {noun}{}", if number == 1 { "" } else { "s" })
    }
}
