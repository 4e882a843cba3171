//! Which input a call means, and where a person keeps theirs.

use std::ffi::{OsStr, OsString};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use super::case::{Assignment, Case, Input};
use crate::{Day, Error, Part};

/// The top of the workspace that holds the current folder, as a path from that folder.
pub fn workspace() -> Option<PathBuf> {
    let is_top = |folder: &Path| {
        folder.join("Cargo.toml").is_file() && folder.join("runner/Cargo.toml").is_file()
    };
    let levels = std::env::current_dir().ok()?.ancestors().position(is_top)?;
    Some(std::iter::repeat_n("..", levels).collect())
}

/// Where a day's input belongs, from the top of the workspace.
pub fn own_file(day: u8) -> String {
    format!("data/{day:02}.txt")
}

/// What the words `[PART] [FILE...]` select.
#[derive(Debug)]
pub struct Selection {
    /// The part, if one was named.
    pub part: Option<Part>,
    /// The files, or else one source of another kind.
    pub sources: Vec<Source>,
}

impl Selection {
    /// Reads the words. `example` says whether the example was asked for.
    pub fn read(words: &[OsString], example: bool) -> Result<Self, Error> {
        let part = match words.first().and_then(|word| Self::number(word)) {
            None => None,
            Some("1") => Some(Part::One),
            Some("2") => Some(Part::Two),
            Some(word) => {
                let rule = format!("PART is 1 or 2; for a file named {word}, write ./{word}");
                return Err(Error::Usage(rule));
            }
        };
        let sources = match (&words[usize::from(part.is_some())..], example) {
            ([], true) => vec![Source::Example],
            ([], false) => vec![Source::Usual],
            (files, false) => files.iter().map(|file| Source::File(file.into())).collect(),
            _ => return Err(Error::Usage("give the option `example` or a FILE, not both".into())),
        };
        Ok(Self { part, sources })
    }

    /// The word, if it is all digits, and so a day or a part and never a file.
    pub fn number(word: &OsStr) -> Option<&str> {
        word.to_str().filter(|word| !word.is_empty() && word.bytes().all(|c| c.is_ascii_digit()))
    }
}

/// Where an input comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    /// A file, or `-` for standard input.
    File(PathBuf),
    /// The puzzle's examples.
    Example,
    /// The person's own file if there is one, or else the examples.
    Usual,
}

impl Source {
    /// The file that it means for a day, or `None` for the examples.
    pub fn file(&self, day: &Day) -> Option<PathBuf> {
        match self {
            Self::File(file) => Some(file.clone()),
            Self::Example => None,
            Self::Usual => {
                // One that cannot be read still counts, so the example never stands in unnoticed.
                let file = workspace().unwrap_or_default().join(own_file(day.about.day));
                match file.symlink_metadata().map_err(|error| error.kind()) {
                    Err(ErrorKind::NotFound | ErrorKind::NotADirectory) => None,
                    _ => Some(file),
                }
            }
        }
    }

    /// One case for a file, or else one for each example.
    pub fn open(&self, day: &Day, assignment: &Assignment) -> Result<Vec<Case>, Error> {
        match self.file(day) {
            Some(file) => Ok(vec![Case::new(Input::open(&file)?, assignment.clone())]),
            None => day.example_cases(assignment),
        }
    }

    /// Tells standard error which of `days` fall back to their examples, if any do.
    pub fn note_examples<'a>(&self, days: impl IntoIterator<Item = &'a Day>) {
        let falling_back = days.into_iter().filter(|day| self.file(day).is_none());
        let days: Vec<u8> = falling_back.map(|day| day.about.day).collect();
        let listed = Vec::from_iter(days.iter().map(u8::to_string)).join(", ");
        let advice = match (self, &days[..]) {
            (Self::Usual, &[day]) => format!("; save your own input as {}", own_file(day)),
            (Self::Usual, [_, ..]) => {
                format!(" for days {listed}; save your own input as data/DAY.txt")
            }
            _ => return,
        };
        tell(&format!(
            "note: using the example{advice}, name a FILE, or give - for standard input"
        ));
    }
}

/// Writes a line to standard error. If that is closed, there is nobody to tell.
pub(super) fn tell(line: &str) {
    _ = writeln!(io::stderr(), "{line}");
}
