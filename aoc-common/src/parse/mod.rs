//! Sections, lines, integers and [nom] grammars, whose errors give a line and a column.
//!
//! ```
//! use aoc_common::parse::{integer_array, integers, lines, section_array};
//!
//! let [header, body] = section_array("seeds: 79 -14\r\n\r\n3-5: a\r\n4: b\r\n")?;
//! assert_eq!(integers::<i64>(header)?, [79, -14]);
//!
//! let ranges: Vec<Result<[u8; 2], _>> = lines(body).map(integer_array).collect();
//! assert_eq!(ranges[0], Ok([3, 5]));
//! assert_eq!(ranges[1].clone().unwrap_err().place.unwrap().line, 4);
//! # Ok::<(), aoc_common::InputError>(())
//! ```

mod grammar;

use std::fmt::{self, Debug, Display};
use std::ops::Deref;
use std::str::FromStr;

use crate::{Count, InputError};
pub use grammar::{Cause, Fault, Parsed, line_break, whole};

/// Some of an input: a section, a line or less. It knows where it stands, so that its errors give
/// the line in the whole file. It prints and compares as its text, and has every method of `str`.
///
/// The functions that take one also take a plain `&str`, as a whole input.
#[derive(Clone, Copy)]
pub struct Section<'a> {
    pub(crate) whole: &'a str,
    text: &'a str,
}

impl<'a> Section<'a> {
    /// Its text, which may outlive it.
    pub fn text(self) -> &'a str {
        self.text
    }

    /// The section for `slice`, which is a slice of this one's text.
    pub fn part(self, slice: &'a str) -> Self {
        Self { text: slice, ..self }
    }

    /// An error that points at its start.
    pub fn error(self, message: impl Into<String>, help: impl Into<String>) -> InputError {
        InputError::new(message, help).at(self.whole, self.text)
    }

    /// What stands before and after the first `separator`.
    pub fn cut(self, separator: &str) -> Result<[Self; 2], InputError> {
        let missing = || self.error(format!("there is no {separator:?} here"), DAMAGED);
        let (before, after) = self.text.split_once(separator).ok_or_else(missing)?;
        Ok([self.part(before), self.part(after)])
    }

    /// Its value, as [`str::parse`] reads it without the spaces at its ends.
    pub fn value<T: FromStr<Err: Display>>(self) -> Result<T, InputError> {
        let trimmed = self.part(self.text.trim_ascii());
        trimmed.text.parse().map_err(|error| {
            let shown: String = trimmed.chars().take(40).collect();
            let wanted = std::any::type_name::<T>();
            trimmed.error(format!("cannot read {shown:?} as {wanted}: {error}"), DAMAGED)
        })
    }
}

const DAMAGED: &str = "check the input here, and what the parser expects";

impl<'a, T: AsRef<str> + ?Sized> From<&'a T> for Section<'a> {
    fn from(text: &'a T) -> Self {
        let whole = text.as_ref().strip_prefix('\u{feff}').unwrap_or(text.as_ref());
        Self { whole, text: whole }
    }
}

impl<'a> From<&Section<'a>> for Section<'a> {
    fn from(section: &Self) -> Self {
        *section
    }
}

impl Deref for Section<'_> {
    type Target = str;

    fn deref(&self) -> &str {
        self.text
    }
}

impl PartialEq<&str> for Section<'_> {
    fn eq(&self, other: &&str) -> bool {
        self.text == *other
    }
}

impl Display for Section<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(self.text, f)
    }
}

impl Debug for Section<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Debug::fmt(self.text, f)
    }
}

/// The lines that are not blank, each without the spaces at its end.
pub fn lines<'a>(text: impl Into<Section<'a>>) -> impl Iterator<Item = Section<'a>> {
    let section = text.into();
    let lines = section.text.lines().map(str::trim_ascii_end).filter(|line| !line.is_empty());
    lines.map(move |line| section.part(line))
}

/// The runs of lines between blank lines. Each keeps its indentation, and has no final line end.
pub fn sections<'a>(text: impl Into<Section<'a>>) -> Vec<Section<'a>> {
    let section = text.into();
    let (mut sections, mut start, mut end) = (Vec::new(), 0, 0);
    for line in section.text.split_inclusive('\n').chain([""]) {
        if line.trim_ascii().is_empty() {
            let run = section.text[start..end].trim_end_matches(['\r', '\n']);
            sections.extend((start < end).then(|| section.part(run)));
            start = end + line.len();
        }
        end += line.len();
    }
    sections
}

/// The [`sections`] of a text that must have exactly `N`.
pub fn section_array<'a, const N: usize>(
    text: impl Into<Section<'a>>,
) -> Result<[Section<'a>; N], InputError> {
    let section = text.into();
    exactly(sections(section), section, "section")
}

/// Every integer in a text, whatever stands between them.
///
/// A `-` is a sign unless it follows a letter or a digit, so `3-5` is 3 and 5. A number that `T`
/// cannot hold is an error.
pub fn integers<'a, T: FromStr<Err: Display>>(
    text: impl Into<Section<'a>>,
) -> Result<Vec<T>, InputError> {
    let section = text.into();
    let (bytes, mut end) = (section.as_bytes(), 0);
    let mut integers = Vec::new();
    while let Some(skipped) = bytes[end..].iter().position(u8::is_ascii_digit) {
        let digits = end + skipped;
        end = digits + bytes[digits..].iter().take_while(|byte| byte.is_ascii_digit()).count();
        let before_dash = bytes[..digits].strip_suffix(b"-");
        let joins = |before: &[u8]| before.last().is_some_and(u8::is_ascii_alphanumeric);
        let is_negative = before_dash.is_some_and(|before| !joins(before));
        integers.push(section.part(&section.text[digits - usize::from(is_negative)..end]).value()?);
    }
    Ok(integers)
}

/// The [`integers`] of a text that must have exactly `N`.
pub fn integer_array<'a, T: FromStr<Err: Display>, const N: usize>(
    text: impl Into<Section<'a>>,
) -> Result<[T; N], InputError> {
    let section = text.into();
    exactly(integers(section)?, section, "integer")
}

fn exactly<T, const N: usize>(
    found: Vec<T>,
    section: Section,
    noun: &str,
) -> Result<[T; N], InputError> {
    let message =
        |found: Vec<T>| format!("expected {}, but found {}", Count(N as u64, noun), found.len());
    found.try_into().map_err(|found| section.error(message(found), DAMAGED))
}
