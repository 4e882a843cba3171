//! A log's lines, and the answers among them.

use std::{fmt, iter, ops, str};

use crate::tools::token::{Token, Value, place_among};
use crate::{Part, harness::printable};

/// The most characters of a line that a report shows.
const SHOWN: usize = 100;

/// A line of a log. It is displayed as a quotation that is safe for a terminal.
#[derive(Clone, Copy, Debug, Default)]
pub struct Line<'a> {
    /// Its place, from 1.
    pub number: usize,
    /// What it says, less the spaces around it.
    pub text: &'a str,
}

impl fmt::Display for Line<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let shown: String = self.text.chars().take(SHOWN).collect();
        let cut = if shown.len() < self.text.len() { "..." } else { "" };
        write!(f, "line {}: \"{}\"{cut}", self.number, printable(&shown))
    }
}

/// The lines of a log that are not blank, comments or answers.
#[derive(Clone, Debug)]
pub struct Lines<'a>(iter::Zip<str::Lines<'a>, ops::RangeFrom<usize>>);

impl<'a> Lines<'a> {
    pub(super) fn of(log: &'a str) -> Self {
        Self(log.lines().zip(1..))
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        let is_empty = |text: &str| text.is_empty() || text == "#" || text.starts_with("# ");
        let mut lines = self.0.by_ref().map(|(text, number)| Line { number, text: text.trim() });
        lines.find(|line| !is_empty(line.text) && Claim::read(line.text).is_none())
    }
}

/// What a line such as `Part 2: 5031 (3 ms)` gives as an answer.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Claim {
    pub(super) part: Part,
    pub(super) value: Value,
}

impl Claim {
    pub(super) fn read(line: &str) -> Option<Self> {
        let (_, rest) = line.split_at_checked(4).filter(|it| it.0.eq_ignore_ascii_case("part"))?;
        let mut tokens = Token::all(rest.split('(').next()?, true);
        let part = Part::BOTH[place_among(&["1", "2", "one", "two"], tokens.next()?.text)? % 2];
        let fillers = ["answer", "result", "solution", "password", "height", "is", ">"];
        let value = tokens.find(|token| place_among(&fillers, token.text).is_none())?.value;
        let is_number = matches!(value, Value::Number(_) | Value::Fraction(_) | Value::Invalid);
        (is_number && tokens.next().is_none()).then_some(Self { part, value })
    }
}
