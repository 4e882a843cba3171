//! [nom] parsers whose errors become an [`InputError`] with a line and a column.

use std::cell::Cell;

use nom::branch::alt;
use nom::bytes::complete::take_while;
use nom::character::complete::{char, multispace0};
use nom::combinator::{eof, recognize};
use nom::error::{ErrorKind, ParseError};
use nom::{IResult, Parser};

use crate::InputError;

thread_local! {
    /// The address of the furthest fault so far. A list or an option that stops at a fault drops
    /// it, so the error that comes out of a grammar is often far short of this.
    static FURTHEST: Cell<usize> = const { Cell::new(0) };
}

/// What a parser returns.
pub type Parsed<'a, T> = IResult<&'a str, T, Fault<'a>>;

/// A fault that a grammar can name better than "unexpected character".
#[derive(Debug, PartialEq, Eq)]
pub struct Cause {
    /// What is wrong.
    pub message: &'static str,
    /// What to do about it.
    pub help: &'static str,
}

impl Cause {
    /// Ends the whole parse with this cause, placed at the start of `rest`.
    pub fn at<'a>(&'static self, rest: &'a str) -> nom::Err<Fault<'a>> {
        nom::Err::Failure(Fault { rest, cause: Some(self) })
    }
}

/// Where a parser stopped. It is cheap to make, since most are backtracked over.
#[derive(Debug, PartialEq, Eq)]
pub struct Fault<'a> {
    rest: &'a str,
    cause: Option<&'static Cause>,
}

impl<'a> ParseError<&'a str> for Fault<'a> {
    #[inline]
    fn from_error_kind(rest: &'a str, kind: ErrorKind) -> Self {
        // Text that is read and then refused is at fault from its start.
        let is_refused = matches!(kind, ErrorKind::Verify | ErrorKind::MapOpt);
        FURTHEST.set(rest.as_ptr().addr().max(if is_refused { 0 } else { FURTHEST.get() }));
        Self { rest, cause: None }
    }

    #[inline]
    fn append(_: &'a str, _: ErrorKind, inner: Self) -> Self {
        inner
    }
}

/// The end of a line or of the input, with any padding and blank lines around it.
pub fn line_break(input: &str) -> Parsed<'_, &str> {
    let padding = take_while(|c| matches!(c, ' ' | '\t' | '\r'));
    recognize((padding, alt((recognize(char('\n')), eof)), multispace0)).parse(input)
}

/// Runs `parser` over all of `section`, a slice of `text`.
///
/// `expected` names what the grammar takes, for the error about a stray character. That error
/// is at the furthest place that the grammar reached, or at the start of what `verify` refused.
///
/// ```
/// use aoc_common::parse::{line_break, whole};
/// use aoc_common::nom::{character::complete::u32, multi::many1, sequence::terminated};
///
/// let numbers = |text| whole(text, text, "a number", many1(terminated(u32, line_break)));
/// assert_eq!(numbers("7 \r\n8"), Ok(vec![7, 8]));
/// assert_eq!(numbers("7\nx").unwrap_err().place.unwrap().line, 2);
/// ```
pub fn whole<'a, T>(
    text: &'a str,
    section: &'a str,
    expected: &str,
    mut parser: impl Parser<&'a str, Output = T, Error = Fault<'a>>,
) -> Result<T, InputError> {
    FURTHEST.set(0);
    let Fault { rest, cause } = match parser.parse_complete(section) {
        Ok(("", value)) => return Ok(value),
        Ok((rest, _)) => Fault { rest, cause: None },
        Err(nom::Err::Error(fault) | nom::Err::Failure(fault)) => fault,
        Err(nom::Err::Incomplete(_)) => Fault { rest: &section[section.len()..], cause: None },
    };
    let furthest = FURTHEST.get().wrapping_sub(section.as_ptr().addr());
    let further = section.get(furthest..).filter(|further| further.as_ptr() > rest.as_ptr());
    Err(match cause {
        Some(cause) => InputError::new(cause.message, cause.help).at(text, rest),
        None => InputError::unexpected(text, further.unwrap_or(rest), expected),
    })
}
