//! The form of a log's steps, as a person states it.

use super::line::{Line, Lines};
use crate::Error;
use crate::setting::{Kind, Setting, Settings, Task};
use crate::tools::token::{Token, Value};

/// The option that states a log's form.
pub const PATTERN: Setting = Setting::new("pattern", Kind::Text, &[Task::Trace])
    .help("The form of a log's steps, like 'rock {rock}: {height}' or '({row}, {column}) {_}'");

/// A form such as `rock {rock} height {height} jet {_}`.
///
/// A field's name in braces matches one word or number, `{_}` any text, and `\n` a line's end.
#[derive(Clone, Debug)]
pub struct Pattern {
    pub(super) text: String,
    /// Which of the fields it has.
    pub(super) has: Vec<bool>,
    /// For each line, the segments between its `{_}`s.
    lines: Vec<Vec<Segment>>,
}

/// Text to find as it is, each piece after the field with that index, if any.
type Segment = Vec<(Option<usize>, String)>;

impl Pattern {
    /// Reads a pattern for a day with these [`FIELDS`](super::Subject::FIELDS).
    pub fn parse(text: &str, fields: &[&str]) -> Result<Self, Error> {
        let mut has = Vec::new();
        for (index, field) in fields.iter().map(|name| format!("{{{name}}}")).enumerate() {
            // Every form has the numbers. The step's own and the facing may be left out.
            let count = text.matches(&field).count();
            if count > 1 || count == 0 && (1..=2).contains(&index) {
                return Err(Error::Usage(format!("the option `pattern` needs {field} once")));
            }
            has.push(count == 1);
        }
        let lines = text.split("\\n").flat_map(str::lines).map(str::trim);
        let split = |line: &str| line.split("{_}").map(|text| segment(text, fields)).collect();
        let lines = lines.filter(|line| !line.is_empty()).map(split).collect();
        Ok(Self { text: text.into(), has, lines })
    }

    /// Refuses [`PATTERN`], for a task that has no log.
    pub fn refuse(settings: &Settings) -> Result<(), Error> {
        let refusal = Error::Usage("the option `pattern` needs a log to compare".into());
        settings.text(&PATTERN).map_or(Ok(()), |_| Err(refusal))
    }

    /// The fields of a step that starts at `first`. Its other lines are taken from `later`.
    pub(super) fn read(&self, first: Line, later: &mut Lines) -> Option<[Value; 4]> {
        let (mut values, mut ahead) = ([Value::Word; 4], later.clone());
        for (index, segments) in self.lines.iter().enumerate() {
            let line = if index == 0 { first.text } else { ahead.next()?.text };
            let mut from = 0;
            // Each `{_}` takes as little as it can, and is never tried again.
            for (place, segment) in segments.iter().enumerate() {
                let mut starts = from..=if place == 0 { 0 } else { line.len() };
                let fits = |end: &usize| place + 1 < segments.len() || *end == line.len();
                from = starts.find_map(|at| end_of(segment, line, at, &mut values).filter(fits))?;
            }
        }
        *later = ahead;
        Some(values)
    }
}

fn segment(text: &str, fields: &[&str]) -> Segment {
    let mut segment = Segment::new();
    for (index, piece) in text.split('{').enumerate() {
        let (name, after) = piece.split_once('}').unwrap_or_default();
        segment.push(match fields.iter().position(|&field| field == name) {
            _ if index == 0 => (None, piece.into()),
            None => (None, format!("{{{piece}")),
            field => (field, after.into()),
        });
    }
    segment
}

/// Where a segment ends in `line`, if it starts `at` this place.
fn end_of(segment: &Segment, line: &str, mut at: usize, values: &mut [Value]) -> Option<usize> {
    for (field, text) in segment {
        if let Some(field) = *field {
            let (before, rest) = line.split_at_checked(at)?;
            let splits = |kind: fn(char) -> bool| before.ends_with(kind) && rest.starts_with(kind);
            let is_whole = !splits(char::is_numeric) && !splits(char::is_alphabetic);
            let token = Token::first(rest, |comma| text.is_empty() || !comma.starts_with(text));
            let Token { text, value } = token.filter(|_| is_whole)?;
            (values[field], at) = (value, at + text.len());
        }
        at += line.get(at..)?.starts_with(text).then_some(text.len())?;
    }
    Some(at)
}
