//! The answers that a person has saved for their own input.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fmt, io};

use super::{case::Case, source::Source};
use crate::input::RawInput;
use crate::setting::Settings;
use crate::{Answer, Day, InputError, Part};

const HEADER: &str = "saved answers, version 1";

impl Case {
    /// Where its answers are saved, if the input is the person's own for `day`.
    pub fn answers_file(&self, day: &Day) -> Option<PathBuf> {
        let (input, own) = (self.input.file.as_ref()?, Source::Usual.file(day)?);
        let is_own = own.canonicalize().ok()? == input.canonicalize().ok()?;
        is_own.then(|| own.with_extension("answers"))
    }

    /// Expects the answers that were saved for it, if there are any.
    pub fn recall(&mut self, day: &Day) -> Result<(), InputError> {
        let Some(file) = self.answers_file(day) else { return Ok(()) };
        let (saved, settings) = (SavedAnswers::open(&file)?, &self.assignment.settings);
        self.expected = Part::BOTH.map(|part| saved.get(part, settings).map(String::from));
        Ok(())
    }
}

/// The answers for a person's own input, as `data/DAY.answers` has them. It is displayed as that
/// file's text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SavedAnswers(BTreeMap<String, String>);

impl SavedAnswers {
    /// Reads a file. A missing one has no answers.
    pub fn open(file: &Path) -> Result<Self, InputError> {
        let answers = match RawInput::open(file) {
            Ok(saved) => Self::parse(saved.text()),
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Self::default()),
            Err(error) => Err(InputError::new(format!("cannot read it: {error}"), START_AGAIN)),
        };
        answers.map_err(|InputError { message, help, place }| {
            let line = place.map(|place| format!(":{}", place.line)).unwrap_or_default();
            InputError::new(format!("{}{line}: {message}", file.display()), help)
        })
    }

    /// Reads a file's text.
    pub fn parse(text: &str) -> Result<Self, InputError> {
        let mut lines = crate::parse::lines(text);
        if lines.next().is_none_or(|first| first.text() != HEADER) {
            let help = "if a later release wrote it, use that; otherwise remove it, and save again";
            return Err(InputError::new(format!("it does not start with {HEADER:?}"), help));
        }
        let entry = |line: crate::parse::Section| match line.split_once(':') {
            Some((key, answer)) if key.starts_with("part ") => {
                Ok((key.into(), unescape(answer.trim_start())))
            }
            _ => Err(line.error("this is no line like `part 1: 42`", START_AGAIN)),
        };
        lines.map(entry).collect::<Result<_, _>>().map(Self)
    }

    /// The answer for a part, with these options.
    pub fn get(&self, part: Part, settings: &Settings) -> Option<&str> {
        self.0.get(&key(part, settings)).map(String::as_str)
    }

    /// Saves the answer for a part, with these options.
    pub fn set(&mut self, part: Part, settings: &Settings, answer: &Answer) {
        self.0.insert(key(part, settings), answer.to_string());
    }

    /// Takes on the answers of `newer`, and says whether that changed anything.
    pub fn add(&mut self, newer: Self) -> bool {
        let before = self.clone();
        self.0.extend(newer.0);
        *self != before
    }
}

const START_AGAIN: &str = "mend it, or remove it and save again";

impl fmt::Display for SavedAnswers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{HEADER}")?;
        self.0.iter().try_for_each(|(key, answer)| writeln!(f, "{key}: {}", escape(answer)))
    }
}

fn key(part: Part, settings: &Settings) -> String {
    let options = settings
        .given()
        .map(|[name, value]| format!(" --{name} {}", escape(value).replace(':', ";")));
    format!("part {part}{}", options.collect::<String>())
}

/// Each character that a line could lose, and the letter that stands for it after a backslash.
const ESCAPES: [[char; 2]; 5] = [['\\', '\\'], ['\n', 'n'], ['\r', 'r'], ['\t', 't'], [' ', 's']];

fn escape(text: &str) -> String {
    let escaped =
        |c| ESCAPES.iter().find(|[plain, _]| *plain == c).map(|[_, letter]| format!("\\{letter}"));
    text.chars().map(|c| escaped(c).unwrap_or(c.into())).collect()
}

fn unescape(text: &str) -> String {
    let mut characters = text.chars();
    let plain = |letter| {
        ESCAPES.iter().find(|[_, known]| *known == letter).map_or(letter, |[plain, _]| *plain)
    };
    std::iter::from_fn(|| {
        characters
            .next()
            .and_then(|c| if c == '\\' { characters.next().map(plain) } else { Some(c) })
    })
    .collect()
}
