//! [nom] parsers whose errors become an [`InputError`] with a line and a column.

use nom::branch::alt;
use nom::bytes::complete::take_while;
use nom::character::complete::{char, multispace0};
use nom::combinator::{eof, recognize};
use nom::error::{ErrorKind, ParseError};
use nom::{IResult, Parser};

use crate::InputError;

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
    fn from_error_kind(rest: &'a str, _: ErrorKind) -> Self {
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
/// `expected` names what the grammar takes, for the error about a stray character.
///
/// ```
/// use aoc_common::parse::{line_break, whole};
/// use nom::{character::complete::u32, multi::many1, sequence::terminated};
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
    let Fault { rest, cause } = match parser.parse_complete(section) {
        Ok(("", value)) => return Ok(value),
        Ok((rest, _)) => Fault { rest, cause: None },
        Err(nom::Err::Error(fault) | nom::Err::Failure(fault)) => fault,
        Err(nom::Err::Incomplete(_)) => Fault { rest: &section[section.len()..], cause: None },
    };
    Err(match cause {
        Some(cause) => InputError::new(cause.message, cause.help).at(text, rest),
        None => InputError::unexpected(text, rest, expected),
    })
}
