//! From a file to a puzzle's text.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use crate::InputError;

/// The largest input: 256 MiB.
pub const MAX_BYTES: usize = 256 << 20;
/// The characters that a terminal keeps of a line that is typed or pasted into it.
pub const TERMINAL_LINE: usize = 4095;

/// A file that is not UTF-8 keeps its bytes up to this size, beside its text.
const MAX_KEPT: usize = 16 << 20;
/// A file that is longer than this is refused at once if its start is not text.
const START: usize = 64 << 10;

/// An input's text, before any parser has seen it.
#[derive(Clone, Debug)]
pub struct RawInput {
    text: String,
    /// The bytes, where they are not the text's.
    saved: Option<Vec<u8>>,
}

impl RawInput {
    /// Reads a file of up to [`MAX_BYTES`]: UTF-8, or UTF-16 with its byte-order mark.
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
        if stream.by_ref().take(START as u64).read_to_end(&mut bytes)? == START {
            let is_odd = |c: &char| *c == char::REPLACEMENT_CHARACTER || *c == '\0';
            if decode(&bytes)?.chars().filter(is_odd).count() > START / 10 {
                return Err(not_text());
            }
            // The last byte is read apart, since filling the buffer to the limit would double it.
            stream.by_ref().take((MAX_BYTES - START - 1) as u64).read_to_end(&mut bytes)?;
        }
        if bytes.len() == MAX_BYTES - 1 {
            let mut end = Vec::new();
            within_limit((bytes.len() + stream.take(2).read_to_end(&mut end)?) as u64)?;
            bytes.extend(end);
        }
        String::from_utf8(bytes).map(Self::from).or_else(|other| {
            let text = decode(other.as_bytes())?;
            let saved = Some(other.into_bytes()).filter(|bytes| bytes.len() <= MAX_KEPT);
            Ok(Self { text, saved })
        })
    }

    /// The bytes, as they were saved.
    pub fn bytes(&self) -> &[u8] {
        self.saved.as_deref().unwrap_or(self.text.as_bytes())
    }

    /// The text, without a byte-order mark.
    pub fn text(&self) -> &str {
        self.text.strip_prefix('\u{feff}').unwrap_or(&self.text)
    }
}

impl From<String> for RawInput {
    fn from(text: String) -> Self {
        Self { text, saved: None }
    }
}

/// Each byte that is not text takes three, so the text is given no more room than the limit.
fn decode(bytes: &[u8]) -> io::Result<String> {
    let mut text = String::with_capacity((3 * bytes.len()).min(MAX_BYTES) + 8);
    let (_, read, _) = encoding_rs::UTF_8.new_decoder().decode_to_string(bytes, &mut text, true);
    text.shrink_to_fit();
    if read < bytes.len() { Err(not_text()) } else { Ok(text) }
}

fn not_text() -> io::Error {
    io::Error::new(io::ErrorKind::InvalidData, "it is not text")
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
    within_limit(text.len() as u64).map_err(|error| {
        InputError::new(format!("cannot take the input: {error}"), "use a smaller input")
    })?;
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    let body = text.trim_ascii_start();
    if body.is_empty() {
        let help = "download or paste it again, and save the file";
        return Err(InputError::new("the input is empty", help));
    }
    let opens_with = |opening: &&str| {
        body.get(..opening.len()).is_some_and(|start| start.eq_ignore_ascii_case(opening))
    };
    match FAILED_DOWNLOADS.iter().find(|failed| failed.openings.iter().any(opens_with)) {
        Some(failed) => Err(InputError::new(failed.message, failed.help).at(text, body)),
        None => Ok(text),
    }
}

/// Refuses `line`, a slice of `text` without its line end, if a terminal has probably cut it.
///
/// It is for a parser whose lines may be broken anywhere, since the error advises that.
///
/// ```
/// use aoc_common::input::{TERMINAL_LINE, check_uncut};
///
/// let text = "<".repeat(TERMINAL_LINE + 1);
/// assert!(check_uncut(&text, &text).is_ok());
/// assert!(check_uncut(&text, &text[1..]).is_err());
/// ```
#[inline]
pub fn check_uncut(text: &str, line: &str) -> Result<(), InputError> {
    if line.len() != TERMINAL_LINE {
        return Ok(());
    }
    let error = InputError::new(
        "this line has exactly 4,095 characters, which is where a terminal cuts a pasted line",
        "download the input, or paste it into an editor; only if the line really ends here, \
         break it in two",
    );
    Err(error.at(text, &line[line.len()..]))
}

/// What a download can leave in place of an input.
struct FailedDownload {
    openings: &'static [&'static str],
    message: &'static str,
    help: &'static str,
}

const LOG_IN: &str = "download it again while logged in, or with a fresh session cookie";
const FAILED_DOWNLOADS: [FailedDownload; 6] = [
    FailedDownload {
        openings: &["Puzzle inputs differ"],
        message: "this is the site's request to log in, not a puzzle input",
        help: LOG_IN,
    },
    FailedDownload {
        openings: &["500 Internal", "400 Bad Request", "403 Forbidden", "502 Bad Gateway"],
        message: "this is a site's error message, not a puzzle input",
        help: LOG_IN,
    },
    FailedDownload {
        openings: &["404 Not Found", "404: Not Found"],
        message: "this is a site's error message, not a puzzle input",
        help: "check the address, the year and the day, and download it again",
    },
    FailedDownload {
        openings: &["Please don't repeatedly"],
        message: "this was downloaded before the puzzle opened",
        help: "download it again",
    },
    FailedDownload {
        openings: &["<!DOCTYPE", "<html"],
        message: "this is an HTML web page, not a puzzle input",
        help: "save the plain text behind the puzzle's input link, not the page around it",
    },
    FailedDownload {
        openings: &["{\\rtf"],
        message: "this is a rich text file, not plain text",
        help: "save it again as plain text",
    },
];
