//! An input, what is asked of it, and what the answers are expected to be.

use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::{fmt, io};

use crate::input::RawInput;
use crate::setting::{Kind, Setting, Settings};
use crate::{Answer, Day, Error, InputError, Part};

/// An input that has been read.
#[derive(Clone, Debug)]
pub struct Input {
    /// The file as it was given, or the example's name.
    pub name: String,
    /// Its text and its bytes.
    pub raw: Rc<RawInput>,
    /// `None` if it comes from no file.
    pub file: Option<PathBuf>,
}

impl Input {
    /// An input that comes from no file.
    pub fn made(name: String, text: String) -> Self {
        Self { name, raw: Rc::new(text.into()), file: None }
    }

    /// Reads a file, or standard input for `-`.
    pub fn open(file: &Path) -> Result<Self, InputError> {
        let name = file.to_string_lossy().into_owned();
        match if name == "-" { RawInput::read(io::stdin().lock()) } else { RawInput::open(file) } {
            Ok(raw) => Ok(Self { name, raw: raw.into(), file: Some(file.into()) }),
            Err(error) => Err(InputError::new(
                format!("cannot read {name}: {error}"),
                "name a text file, or give - for standard input",
            )),
        }
    }

    /// Gives an option its `value`. If that names a file, the option gets the file's text.
    pub fn for_option(
        setting: &Setting,
        value: &Path,
        settings: &mut Settings,
    ) -> Result<Option<Self>, Error> {
        let file = (setting.kind == Kind::File).then(|| Self::open(value)).transpose()?;
        let text = file.as_ref().map_or(value.to_string_lossy(), |file| file.raw.text().into());
        settings.set(setting, &text)?;
        Ok(file)
    }
}

/// What a person asks of a day, whatever the input.
#[derive(Clone, Debug, Default)]
pub struct Assignment {
    /// The one part, if not both.
    pub part: Option<Part>,
    /// The day's options.
    pub settings: Settings,
    /// The name of a question of the day's own, which `settings` put in place of the parts.
    pub own_question: Option<String>,
}

impl Assignment {
    /// For the part that a person has named, or else for all that the `day` has.
    pub fn new(day: &Day, part: Option<Part>) -> Result<Self, Error> {
        if let Some(lacking) = part.filter(|part| !day.parts.contains(part)) {
            return Err(Error::Usage(format!("day {} has no part {lacking}", day.about.day)));
        }
        let only = day.parts.first().copied().filter(|_| day.parts.len() == 1);
        Ok(Self { part: part.or(only), ..Self::default() })
    }

    /// The part behind each answer. The answer to a day's own question may have none.
    pub fn parts(&self) -> Vec<Option<Part>> {
        match (self.part, &self.own_question) {
            (None, None) => Part::BOTH.map(Some).into(),
            _ => vec![self.part],
        }
    }
}

/// An input, and what is asked of it.
#[derive(Clone, Debug)]
pub struct Case {
    /// The input.
    pub input: Input,
    /// What is asked, with any options that an example needs.
    pub assignment: Assignment,
    /// For each part, the example's answer or the saved one.
    pub(super) expected: [Option<String>; 2],
}

impl Case {
    /// With no answer expected.
    pub fn new(input: Input, assignment: Assignment) -> Self {
        Self { input, assignment, expected: [None, None] }
    }

    /// The answer that is expected of a part.
    pub fn expected(&self, part: Part) -> Option<&str> {
        self.expected[part as usize - 1].as_deref()
    }

    /// How a part's answer compares, if one is expected.
    pub(super) fn mark(&self, part: Part, answer: &Answer) -> Option<Mark> {
        let (expected, answer) = (self.expected(part)?, answer.to_string());
        Some(match self.input.file {
            // An answer of several lines may or may not end its last one.
            None if expected.trim_end() == answer.trim_end() => Mark::Right,
            None => Mark::Wrong(expected.into()),
            Some(_) if expected == answer => Mark::Same,
            Some(_) => Mark::Changed(expected.into()),
        })
    }
}

/// How an answer compares with the one that was expected.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mark {
    /// It is the example's.
    Right,
    /// The example's is this.
    Wrong(String),
    /// It is the saved one.
    Same,
    /// The saved one is this.
    Changed(String),
}

impl Mark {
    /// Its name, for scripts.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Right => "right",
            Self::Wrong(_) => "wrong",
            Self::Same => "same",
            Self::Changed(_) => "changed",
        }
    }

    /// The answer that was expected, if it was another.
    pub fn instead(&self) -> Option<&str> {
        let (Self::Wrong(expected) | Self::Changed(expected)) = self else { return None };
        Some(expected)
    }
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Wrong(expected) => write!(f, "wrong: expected {expected}"),
            Self::Changed(saved) => write!(f, "changed from {saved}"),
            _ => f.write_str(self.name()),
        }
    }
}
