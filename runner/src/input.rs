//! Which input a command reads.

use std::io;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use aoc_common::harness::{self, Questions};
use aoc_common::input::RawInput;
use aoc_common::{Error, InputError};

use crate::day::Day;
use crate::failure::{Failure, tell};

/// Where an input comes from.
pub(crate) enum Source {
    /// A file, or `-` for standard input.
    File(PathBuf),
    Example,
    /// The person's own file if there is one, or else the example.
    Usual,
}

#[derive(Clone)]
pub(crate) struct Input {
    /// The file as it was given, or the example's name.
    pub(crate) name: String,
    pub(crate) raw: Rc<RawInput>,
    /// `None` for an example.
    pub(crate) file: Option<PathBuf>,
}

/// An input, and what is asked of it.
pub(crate) struct Case {
    pub(crate) input: Input,
    pub(crate) questions: Questions,
}

impl Source {
    /// The file that it means for a day, or `None` for the examples.
    pub(crate) fn file(&self, day: &Day) -> Option<PathBuf> {
        match self {
            Self::File(file) => Some(file.clone()),
            Self::Example => None,
            Self::Usual => harness::own_input(day.about.day),
        }
    }

    /// One case for a file, or else one for each example.
    pub(crate) fn open(&self, day: &Day, questions: &Questions) -> Result<Vec<Case>, Failure> {
        if let Some(file) = self.file(day) {
            return Ok(vec![Case { input: Input::open(&file)?, questions: questions.clone() }]);
        }
        let runs = questions.of_examples(&day.about, &(day.examples)())?;
        Ok(runs
            .into_iter()
            .map(|run| Case {
                input: Input::made(run.name, run.text.into()),
                questions: run.questions,
            })
            .collect())
    }

    /// Says once which of `days` fall back to their examples.
    pub(crate) fn note_examples<'a>(&self, days: impl IntoIterator<Item = &'a Day>) {
        let falls_back = |day: &&Day| matches!(self, Self::Usual) && self.file(day).is_none();
        let days: Vec<u8> = days.into_iter().filter(falls_back).map(|day| day.about.day).collect();
        let (which, file) = match days[..] {
            [] => return,
            [day] => (String::new(), harness::own_file(day)),
            _ => (
                format!(" for days {}", Vec::from_iter(days.iter().map(u8::to_string)).join(", ")),
                "data/DAY.txt".into(),
            ),
        };
        tell(&format!(
            "note: using the example{which}; save your own input as {file}, name a FILE, or give - for standard input"
        ));
    }
}

impl Input {
    /// An input that comes from no file.
    pub(crate) fn made(name: String, text: String) -> Self {
        Self { name, raw: Rc::new(text.into()), file: None }
    }

    pub(crate) fn open(file: &Path) -> Result<Self, Failure> {
        let name = file.to_string_lossy().into_owned();
        match if name == "-" { RawInput::read(io::stdin().lock()) } else { RawInput::open(file) } {
            Ok(raw) => Ok(Self { name, raw: raw.into(), file: Some(file.into()) }),
            Err(error) => Err(Failure::new(format!("cannot read {name}: {error}"))),
        }
    }

    /// The failure for an error that arose from it.
    pub(crate) fn failure(&self, error: Error) -> Failure {
        Failure::about(&self.name, self.raw.text(), error)
    }

    /// The failure for an input that `day` refused. It may be meant for another of the `days`.
    pub(crate) fn refused(&self, day: &Day, days: &[Day], mut error: InputError) -> Failure {
        let (text, wanted) = (self.raw.text(), day.about.day);
        let owns = |other: &&Day| (other.recognises)(text) && other.about.day != wanted;
        if let Some(Day { about: owner, .. }) = days.iter().find(owns) {
            error.message = format!(
                "this is an input for day {} ({}), not for day {wanted}",
                owner.day, owner.title
            );
            error.help =
                format!("run day {} on it, or download the input for day {wanted}", owner.day);
        }
        self.failure(error.into())
    }
}
