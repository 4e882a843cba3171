//! One way to read a log: which lines are steps, and where each has its number and its facts.

use std::fmt;

use super::line::Line;
use super::subject::{Notation, Seen};
use super::token::{Commas, Value};

/// Which lines are steps.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Selection {
    Outlined(u64),
    Worded(u64),
    /// Every line with at least this many values.
    All(usize),
}

impl Selection {
    pub(super) fn takes(self, line: &Line) -> bool {
        match self {
            Self::Outlined(outline) => line.outline == outline,
            Self::Worded(wording) => line.wording == wording,
            Self::All(values) => line.values.len() >= values,
        }
    }
}

/// A place among a line's values, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Column {
    FromStart(usize),
    FromEnd(usize),
}

impl Column {
    /// The line's values from this one on.
    pub(super) fn of<'a>(self, line: &'a Line) -> &'a [Value] {
        let index = match self {
            Self::FromStart(index) => Some(index),
            Self::FromEnd(index) => line.values.len().checked_sub(index + 1),
        };
        index.and_then(|index| line.values.get(index..)).unwrap_or_default()
    }
}

impl fmt::Display for Column {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::FromStart(index) => write!(f, "value {}", index + 1),
            Self::FromEnd(index) => write!(f, "value {} from the end", index + 1),
        }
    }
}

/// How to tell which step a line is about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Numbering {
    /// Each line is the next step, after a few lines such as the starting state.
    InOrder { lead: usize },
    /// A column has the step's number, less `offset`.
    Counter { column: Column, offset: i64 },
}

impl Numbering {
    /// The step of the line that has `index` selected lines before it, if it is one.
    pub(super) fn step(self, index: usize, line: &Line) -> Option<u64> {
        match self {
            Self::InOrder { lead } => Some(index.checked_sub(lead)? as u64 + 1),
            Self::Counter { column, offset } => {
                column.of(line).first()?.number()?.checked_add(offset)?.try_into().ok()
            }
        }
    }
}

/// Where and how one fact is printed.
#[derive(Clone, Copy, Debug)]
pub(super) struct Source<N> {
    pub(super) column: Column,
    pub(super) notation: N,
    pub(super) rare: bool,
}

impl<N> Source<N> {
    pub(super) fn agrees<Step>(&self, line: &Line, step: &Step) -> bool
    where
        N: Notation<Step>,
    {
        self.notation.read(self.column.of(line)) == Some(self.notation.expected(step))
    }
}

#[derive(Clone, Debug)]
pub(super) struct Reading<N> {
    pub(super) commas: Commas,
    pub(super) selection: Selection,
    pub(super) numbering: Numbering,
    /// One for each fact.
    pub(super) sources: Vec<Source<N>>,
    /// The wording of the first step's line.
    pub(super) wording: u64,
}

impl<N> Reading<N> {
    pub(super) fn is_rare(&self) -> bool {
        self.sources.iter().any(|source| source.rare)
    }

    pub(super) fn agrees<Step>(&self, line: &Line, step: &Step) -> bool
    where
        N: Notation<Step>,
    {
        self.sources.iter().all(|source| source.agrees(line, step))
    }

    /// What `line` says of the step with this number.
    pub(super) fn seen<Step>(&self, step: u64, line: &Line) -> Seen
    where
        N: Notation<Step>,
    {
        let read = |source: &Source<N>| source.notation.read(source.column.of(line));
        Seen { step, facts: self.sources.iter().map(read).collect() }
    }
}

impl<N: fmt::Display> fmt::Display for Reading<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut clauses: Vec<String> = (self.sources.iter())
            .map(|source| format!("{} is {}", source.column, source.notation))
            .collect();
        match self.numbering {
            Numbering::InOrder { .. } => {}
            Numbering::Counter { column, offset } => {
                clauses.push(format!("{column} counts the steps from {}", 1 - offset));
            }
        }
        f.write_str(&clauses.join("\n               "))
    }
}
