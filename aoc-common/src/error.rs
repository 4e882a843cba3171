use std::num::{ParseIntError, TryFromIntError};
use std::{fmt, io};

use crate::cycle::Stop;

/// A place in a text, as an editor shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// The line, from 1.
    pub line: usize,
    /// The character in that line, from 1.
    pub column: usize,
}

/// What is wrong with an input, where, and what to do about it.
///
/// ```
/// use aoc_common::InputError;
///
/// let text = "12\n3x4\n";
/// let error = InputError::new("not a digit", "remove it").at(text, &text[4..]);
/// assert_eq!(error.to_string(), "line 2, column 2: not a digit\nhelp: remove it");
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InputError {
    /// The cause.
    pub message: String,
    /// The remedy.
    pub help: String,
    /// Where it is, unless the input is at fault as a whole.
    pub place: Option<Place>,
}

impl InputError {
    /// An error about the input as a whole.
    pub fn new(message: impl Into<String>, help: impl Into<String>) -> Self {
        Self { message: message.into(), help: help.into(), place: None }
    }

    /// Points the error at the start of `piece`, a slice of `text`. Any other string has no place.
    pub fn at(mut self, text: &str, piece: &str) -> Self {
        let offset = piece.as_ptr().addr().wrapping_sub(text.as_ptr().addr());
        self.place = text.get(..offset).map(|before| {
            let line_start = before.rfind('\n').map_or(0, |newline| newline + 1);
            Place {
                line: before.bytes().filter(|&byte| byte == b'\n').count() + 1,
                column: before[line_start..].chars().count() + 1,
            }
        });
        self
    }

    /// The error for the first character of `rest`, a slice of `text`, where only `expected` fits.
    #[cold]
    pub fn unexpected(text: &str, rest: &str, expected: &str) -> Self {
        const SAVE_AGAIN: &str = "save the input again as plain UTF-8 text";
        let (found, remedy) = match rest.chars().next() {
            None => ("end of the input".into(), "check that all of it was copied"),
            Some('\n') => ("end of the line".into(), "check that all of it was copied"),
            Some('\t') => ("tab".into(), "a tab has no fixed width, so use spaces or remove it"),
            Some(' ') => ("space".into(), "remove it"),
            Some('\r') => ("carriage return".into(), "save the input with LF or CRLF line ends"),
            Some('\u{a0}') => ("no-break space".into(), "use a plain space, or remove it"),
            Some('\0') => ("NUL byte".into(), SAVE_AGAIN),
            Some('\u{fffd}') => ("bytes that are not text".into(), SAVE_AGAIN),
            Some(other) => {
                (format!("character {other:?}"), "correct it, or download the input again")
            }
        };
        Self::new(format!("unexpected {found}"), format!("expected {expected}; {remedy}"))
            .at(text, rest)
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(Place { line, column }) = self.place {
            write!(f, "line {line}, column {column}: ")?;
        }
        write!(f, "{}\nhelp: {}", self.message, self.help)
    }
}

impl std::error::Error for InputError {}

/// Lets `?` pass on an error of another kind, from a parser or from a part.
macro_rules! converts {
    ($($source:ty: $help:literal),*) => {$(
        impl From<$source> for InputError {
            fn from(error: $source) -> Self {
                Self::new(error.to_string(), $help)
            }
        }

        impl From<$source> for Error {
            fn from(error: $source) -> Self {
                Self::Input(error.into())
            }
        }
    )*};
}
converts!(
    &str: "check the input, and what the code expects of it",
    ParseIntError: "a number could not be read; `parse::integers` also says where",
    TryFromIntError: "use a wider type",
    Stop: "check the state that is compared, or raise the budget"
);

/// Why a day could not do what it was asked.
#[derive(Debug)]
pub enum Error {
    /// The input is damaged, past a limit, or has no answer.
    Input(InputError),
    /// The request makes no sense, whatever the input.
    Usage(String),
    /// The part is not solved yet.
    Unwritten,
    /// The day does not have this command.
    Unsupported,
    /// The day's code panicked, with this place and message.
    Panicked(String),
    /// Reading or writing failed.
    Io(io::Error),
}

impl From<InputError> for Error {
    fn from(error: InputError) -> Self {
        Self::Input(error)
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Input(error) => error.fmt(f),
            Self::Usage(message) | Self::Panicked(message) => f.write_str(message),
            Self::Unwritten => f.write_str("not solved yet"),
            Self::Unsupported => f.write_str("this day does not have that command"),
            Self::Io(error) => error.fmt(f),
        }
    }
}

impl std::error::Error for Error {}
