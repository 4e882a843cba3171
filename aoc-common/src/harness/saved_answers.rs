//! The answers that a person has saved for their own input.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fmt, io};

use super::case::Case;
use super::source::{Source, tell};
use crate::day::text::printable;
use crate::input::RawInput;
use crate::setting::Settings;
use crate::{Answer, Day, InputError, Part, parse};

const HEADER: &str = "saved answers, version 2";
/// Version 1 is version 2 with no line that names an input.
const OLD_HEADER: &str = "saved answers, version 1";
const START_AGAIN: &str = "mend it, or remove it and save again";

impl Case {
    /// Where its answers are saved, if the input is the person's own for `day`.
    pub fn answers_file(&self, day: &Day) -> Option<PathBuf> {
        let (input, own) = (self.input.file.as_ref()?, Source::Usual.file(day)?);
        let is_own = own.canonicalize().ok()? == input.canonicalize().ok()?;
        is_own.then(|| own.with_extension("answers"))
    }

    /// Expects the answers that were saved for it. It tells of any that cannot be checked.
    pub fn recall(&mut self, day: &Day) -> Result<(), InputError> {
        let Some(file) = self.answers_file(day) else { return Ok(()) };
        let saved = SavedAnswers::open(&file)?;
        self.expected = Part::BOTH.map(|part| saved.get(self, part).map(String::from));

        let note = |text: &str| tell(&printable(&format!("note: {} {text}", file.display())));
        if !saved.0.is_empty() && !saved.0.keys().any(|key| key.is_for(self)) {
            note(&format!("is for another input than {} now holds", self.input.name));
        }
        for Key { question, .. } in saved.0.keys().filter(|key| !can_be_asked(&key.question, day)) {
            note(&format!("has `{question}`, which is never checked; mend or remove that line"));
        }
        Ok(())
    }
}

/// Stands for an input, whatever its line ends are. Files hold it, so it may never change: it is the
/// 64-bit FNV-1a hash of the lines, each with one LF.
fn fingerprint(case: &Case) -> u64 {
    let lines = case.input.raw.text().trim_end_matches(['\r', '\n']).lines();
    let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    lines.flat_map(|line| line.bytes().chain(*b"\n")).fold(0xcbf2_9ce4_8422_2325, mix)
}

/// What an answer is the answer to.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Key {
    /// The input's [`fingerprint`]. Without one, it is taken to be for any input.
    input: Option<u64>,
    /// Such as `part 1 --steps 6`.
    question: String,
}

impl Key {
    fn is_for(&self, case: &Case) -> bool {
        self.input.is_none_or(|input| input == fingerprint(case))
    }
}

fn question(part: Part, settings: &Settings) -> String {
    let options = settings.given().map(|[name, value]| format!(" --{name} {}", escape(value)));
    spaced(&format!("part {part}{}", String::from_iter(options))).replace(':', ";")
}

fn spaced(text: &str) -> String {
    Vec::from_iter(text.split_ascii_whitespace()).join(" ")
}

/// Whether some run of the `day` would look for this question, just as it is written.
fn can_be_asked(written: &str, day: &Day) -> bool {
    let words = Vec::from_iter(written.replace(" --", " ").split(' ').skip(2).map(unescape));
    let Ok(settings) = day.settings_of(words.as_chunks().0) else { return false };
    Part::BOTH.into_iter().any(|part| question(part, &settings) == written)
}

/// The answers for a person's own inputs, as `data/DAY.answers` has them. It is displayed as that
/// file's text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SavedAnswers(BTreeMap<Key, String>);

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
        let mut lines = parse::lines(text);
        if lines.next().is_none_or(|first| first != HEADER && first != OLD_HEADER) {
            let help = "if a later release wrote it, use that; otherwise remove it, and save again";
            return Err(InputError::new(format!("it does not start with {HEADER:?}"), help));
        }
        let (mut saved, mut input) = (Self::default(), None);
        for line in lines {
            let unclear = || line.error("this is no line like `part 1: 42`", START_AGAIN);
            let (question, value) = line.split_once(':').ok_or_else(unclear)?;
            let (question, value) = (spaced(question), unescape(value.trim_ascii_start()));
            if question == "input" {
                input = Some(u64::from_str_radix(&value, 16).map_err(|_| unclear())?);
            } else if !question.starts_with("part ") {
                return Err(unclear());
            } else if saved.0.insert(Key { input, question }, value).is_some() {
                return Err(line.error("an earlier line answers this too", START_AGAIN));
            }
        }
        Ok(saved)
    }

    /// The answer to a part, for the input and the options of a `case`.
    pub fn get(&self, case: &Case, part: Part) -> Option<&str> {
        let asked = question(part, &case.assignment.settings);
        let mut answers = self.0.iter().filter(|(key, _)| key.question == asked);
        answers.find(|(key, _)| key.is_for(case)).map(|(_, answer)| answer.as_str())
    }

    /// Puts an answer in place of the one that [`Self::get`] gives.
    pub fn set(&mut self, case: &Case, part: Part, answer: &Answer) {
        let untied = Key { input: None, question: question(part, &case.assignment.settings) };
        self.0.remove(&untied);
        self.0.insert(Key { input: Some(fingerprint(case)), ..untied }, answer.to_string());
    }
}

impl fmt::Display for SavedAnswers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{HEADER}")?;
        let mut section = None;
        for (Key { input, question }, answer) in &self.0 {
            if let Some(input) = input.filter(|&input| section.replace(input) != Some(input)) {
                writeln!(f, "input: {input:016x}")?;
            }
            writeln!(f, "{question}: {}", escape(answer))?;
        }
        Ok(())
    }
}

/// Each character that a line could lose, and what stands for it. The backslash comes first.
const ESCAPES: [[&str; 2]; 5] =
    [["\\", r"\\"], ["\n", r"\n"], ["\r", r"\r"], ["\t", r"\t"], [" ", r"\s"]];

fn escape(text: &str) -> String {
    ESCAPES.iter().fold(text.into(), |text, [plain, escaped]| text.replace(plain, escaped))
}

fn unescape(text: &str) -> String {
    let restore = |text: String, [plain, escaped]: &[&str; 2]| text.replace(escaped, plain);
    let pieces = text.split(r"\\").map(|piece| ESCAPES.iter().fold(piece.into(), restore));
    Vec::from_iter(pieces).join("\\")
}
