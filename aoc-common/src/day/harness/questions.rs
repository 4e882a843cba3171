//! What is asked of one input, and what the answers are expected to be.

use std::fmt;

use super::saved_answers::SavedAnswers;
use crate::setting::Settings;
use crate::{About, Answer, Error, Example, InputError, Part};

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
        if let Self::Wrong(expected) | Self::Changed(expected) = self {
            Some(expected)
        } else {
            None
        }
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

/// The parts that are asked of one input, and the options for them.
#[derive(Clone, Debug, Default)]
pub struct Questions {
    /// The parts, in order.
    pub parts: Vec<Part>,
    /// The day's options.
    pub settings: Settings,
    /// The answers that were saved for this input.
    pub saved: SavedAnswers,
    /// An example's answer for each part.
    expected: [Option<Answer>; 2],
}

impl Questions {
    /// With no answer expected.
    pub fn new(parts: Vec<Part>, settings: Settings) -> Self {
        Self { parts, settings, ..Self::default() }
    }

    /// How a part's answer compares, if one is expected.
    pub fn mark(&self, part: Part, answer: &Answer) -> Option<Mark> {
        let answer = answer.to_string();
        if let Some(expected) = &self.expected[part as usize - 1] {
            let expected = expected.to_string();
            // An answer of several lines may or may not end its last one.
            return Some(if expected.trim_end() == answer.trim_end() {
                Mark::Right
            } else {
                Mark::Wrong(expected)
            });
        }
        let saved = self.saved.get(part, &self.settings)?;
        Some(if saved == answer { Mark::Same } else { Mark::Changed(saved.into()) })
    }

    /// Makes it a fault that a part is unwritten, if an answer was saved for it.
    pub fn guard_saved(&self, part: Part, error: Error) -> Error {
        match (error, self.saved.get(part, &self.settings)) {
            (Error::Unwritten, Some(_)) => InputError::new(
                format!("part {part} is not solved, but it has a saved answer"),
                "write the part again, or remove its line from the .answers file",
            )
            .into(),
            (error, _) => error,
        }
    }

    /// The same questions, put to each example that has one of the parts. An option that was given
    /// takes the place of an example's own, whose answer then no longer holds.
    pub fn of_examples(
        &self,
        about: &About,
        examples: &[Example],
    ) -> Result<Vec<ExampleRun>, Error> {
        let mut runs: Vec<ExampleRun> = Vec::new();
        for example in examples {
            let mut own = Settings::default();
            for [name, value] in &example.options {
                let unknown = || {
                    Error::Usage(format!(
                        "an example sets --{name}, which day {} does not declare",
                        about.day
                    ))
                };
                own.set(
                    about.settings.iter().find(|it| it.name == name).ok_or_else(unknown)?,
                    value,
                )?;
            }
            let settings = own.overridden_by(&self.settings);
            let changed = about.settings.iter().any(|it| own.text(it) != settings.text(it));

            // Two parts with one input share its parsing.
            let shares = |run: &ExampleRun| {
                run.text == example.text
                    && run.questions.settings == settings
                    && run.questions.parts.iter().all(|&part| (part as u8) < example.part as u8)
            };
            if !runs.last().is_some_and(shares) {
                let name = format!("example {}", runs.len() + 1);
                runs.push(ExampleRun {
                    name,
                    text: example.text,
                    questions: Self::new(Vec::new(), settings),
                });
            }
            let questions = &mut runs.last_mut().expect("one was just added").questions;
            questions.parts.push(example.part);
            questions.expected[example.part as usize - 1] =
                example.expected.clone().filter(|_| !changed);
        }

        if let [only] = &mut runs[..] {
            only.name = "example".into();
        }
        runs.iter_mut()
            .for_each(|run| run.questions.parts.retain(|part| self.parts.contains(part)));
        runs.retain(|run| !run.questions.parts.is_empty());
        if runs.is_empty() {
            let part = if let [part] = self.parts[..] {
                format!(" for part {part}")
            } else {
                String::new()
            };
            let message = format!("day {} has no example{part}", about.day);
            return Err(
                InputError::new(message, "add one to its `examples`, or name a FILE").into()
            );
        }
        Ok(runs)
    }
}

/// An example's input, and what is asked of it.
#[derive(Clone, Debug)]
pub struct ExampleRun {
    /// `example`, with a number if the day has several.
    pub name: String,
    /// The input.
    pub text: &'static str,
    /// The parts, their options and their answers.
    pub questions: Questions,
}
