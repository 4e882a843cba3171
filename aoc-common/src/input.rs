//! From a file to a puzzle's text.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::InputError;

/// The largest input: 256 MiB.
pub const MAX_BYTES: usize = 256 << 20;

/// The bytes of an input, as they were saved.
#[derive(Clone, Debug)]
pub struct Saved(Vec<u8>);

impl Saved {
    /// Reads a file of up to [`MAX_BYTES`].
    pub fn open(path: impl AsRef<Path>) -> io::Result<Self> {
        let file = File::open(path)?;
        let size = within_limit(file.metadata()?.len())?;
        Self::read_into(Vec::with_capacity(size), file)
    }

    /// Reads a stream of up to [`MAX_BYTES`] to its end.
    pub fn read(stream: impl Read) -> io::Result<Self> {
        Self::read_into(Vec::new(), stream)
    }

    fn read_into(mut bytes: Vec<u8>, mut stream: impl Read) -> io::Result<Self> {
        // The end is read apart, since filling the buffer to the limit would double it.
        let mut end = Vec::new();
        if stream.by_ref().take(MAX_BYTES as u64 - 1).read_to_end(&mut bytes)? == MAX_BYTES - 1 {
            stream.take(2).read_to_end(&mut end)?;
        }
        within_limit((bytes.len() + end.len()) as u64)?;
        bytes.extend(end);
        Ok(Self(bytes))
    }

    /// The text: UTF-8, or UTF-16 with its byte-order mark.
    pub fn text(&self) -> Cow<'_, str> {
        encoding_rs::UTF_8.decode(&self.0).0
    }
}

impl From<String> for Saved {
    fn from(text: String) -> Self {
        Self(text.into_bytes())
    }
}

fn within_limit(size: u64) -> io::Result<usize> {
    if size > MAX_BYTES as u64 {
        let message = format!("it is larger than the limit of {} MiB", MAX_BYTES >> 20);
        return Err(io::Error::new(io::ErrorKind::FileTooLarge, message));
    }
    Ok(size as usize)
}

/// Refuses what a failed download leaves behind, and strips a byte-order mark.
///
/// A parser starts with this, and places its errors in the text that comes back.
///
/// ```
/// use aoc_common::input::check;
///
/// assert_eq!(check("\u{feff}1 2 3"), Ok("1 2 3"));
/// assert_eq!(check("\n").unwrap_err().message, "the input is empty");
/// ```
pub fn check(text: &str) -> Result<&str, InputError> {
    const LOG_IN: &str = "download it again while logged in, or with a fresh session cookie";
    const WEB_PAGE: (&str, &str) = (
        "this is an HTML web page, not a puzzle input",
        "save the plain text behind the puzzle's input link, not the page around it",
    );
    const FAILED_DOWNLOADS: [(&str, (&str, &str)); 7] = [
        (
            "Puzzle inputs differ",
            ("this is the site's request to log in, not a puzzle input", LOG_IN),
        ),
        ("500 Internal", ("this is the site's error message, not a puzzle input", LOG_IN)),
        (
            "404 Not Found",
            ("this is the site's error message, not a puzzle input", "check the year and the day"),
        ),
        (
            "Please don't repeatedly",
            ("this was downloaded before the puzzle opened", "download it again"),
        ),
        ("<!DOCTYPE", WEB_PAGE),
        ("<html", WEB_PAGE),
        ("{\\rtf", ("this is a rich text file, not plain text", "save it again as plain text")),
    ];

    within_limit(text.len() as u64).map_err(|error| {
        InputError::new(format!("cannot take the input: {error}"), "use a smaller input")
    })?;
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    let body = text.trim_ascii_start();
    if body.is_empty() {
        return Err(InputError::new(
            "the input is empty",
            "download or paste it again, and save the file",
        ));
    }
    for (opening, (message, help)) in FAILED_DOWNLOADS {
        if body.get(..opening.len()).is_some_and(|start| start.eq_ignore_ascii_case(opening)) {
            return Err(InputError::new(message, help).at(text, body));
        }
    }
    Ok(text)
}
