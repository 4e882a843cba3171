//! Which input a command reads.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use aoc_common::InputError;
use aoc_common::input::RawInput;

use crate::day::Day;
use crate::failure::{Failure, tell};
use crate::files;

/// Where a person keeps their input for a day, from the top of the workspace.
pub(crate) fn own_file(day: u8) -> String {
    format!("data/{day:02}.txt")
}

/// Where an input comes from.
pub(crate) enum Source {
    /// A file, or `-` for standard input.
    File(PathBuf),
    Example,
    /// The person's own file if there is one, or else the example.
    Usual,
}

pub(crate) struct Input {
    /// The file as it was given, or "example".
    pub(crate) name: String,
    pub(crate) raw: RawInput,
}

impl Source {
    /// The file that it means for a day, or `None` for the example.
    pub(crate) fn file(&self, day: &Day) -> Option<PathBuf> {
        let own = || files::workspace().unwrap_or_default().join(own_file(day.about.day));
        let is_missing = |error: io::Error| {
            matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
        };
        match self {
            Self::File(file) => Some(file.clone()),
            Self::Example => None,
            Self::Usual => Some(own()).filter(|own| !own.symlink_metadata().is_err_and(is_missing)),
        }
    }

    pub(crate) fn open(&self, day: &Day) -> Result<Input, Failure> {
        if let Some(file) = self.file(day) {
            return Input::open(&file);
        }
        if let Self::Usual = self {
            let own = own_file(day.about.day);
            tell(&format!(
                "note: using the example; save your own input as {own}, name a FILE, or give - for standard input"
            ));
        }
        Ok(Input { name: "example".into(), raw: day.about.example.to_owned().into() })
    }
}

impl Input {
    pub(crate) fn open(file: &Path) -> Result<Self, Failure> {
        let name = file.to_string_lossy().into_owned();
        match if name == "-" { RawInput::read(io::stdin().lock()) } else { RawInput::open(file) } {
            Ok(raw) => Ok(Self { name, raw }),
            Err(error) => Err(Failure::new(format!("cannot read {name}: {error}"))),
        }
    }

    /// The failure for an input that `day` refused. It may be meant for another of the `days`.
    pub(crate) fn refused(&self, day: &Day, days: &[Day], mut error: InputError) -> Failure {
        let (text, wanted) = (self.raw.text(), day.about.day);
        let owns = |other: &&Day| (other.recognises)(&text) && other.about.day != wanted;
        if let Some(Day { about: owner, .. }) = days.iter().find(owns) {
            error.message = format!(
                "this is an input for day {} ({}), not for day {wanted}",
                owner.day, owner.title
            );
            error.help =
                format!("run day {} on it, or download the input for day {wanted}", owner.day);
        }
        Failure::about(&self.name, &text, error)
    }
}
