//! Counts, times and people's own text, as they are shown.

use std::fmt;
use std::time::Duration;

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

/// A time, in the unit that suits it.
pub fn duration(time: Duration) -> String {
    match time.as_nanos() {
        nanos @ ..1_000 => format!("{nanos} ns"),
        1_000..1_000_000 => format!("{:.1} µs", time.as_secs_f64() * 1e6),
        1_000_000..1_000_000_000 => format!("{:.1} ms", time.as_secs_f64() * 1e3),
        _ => format!("{:.2} s", time.as_secs_f64()),
    }
}

/// A person's text with its control characters spelled out, so that a terminal only shows it.
pub fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for character in text.chars() {
        let reorders = matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        if reorders || character.is_control() {
            safe.extend(character.escape_default());
        } else {
            safe.push(character);
        }
    }
    safe
}

/// A library's message as a terminal words it.
///
/// ```
/// use aoc_common::harness::with_flags;
///
/// assert_eq!(with_flags("try the option `steps 6` first"), "try --steps 6 first");
/// ```
pub fn with_flags(message: &str) -> String {
    let mut pieces = message.split("the option `");
    let opening = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(opening, |text, piece| text + "--" + &piece.replacen('`', "", 1))
}
