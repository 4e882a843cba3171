//! Compares a person's own debug output with the true steps of a simulation.
//!
//! A step is a line whose last values are the step's, whatever surrounds them. People count in
//! different ways and print other things in between, so every way of reading the log is tried, and
//! the one that agrees for longest is kept.
//!
//! ```
//! use aoc_common::log::Log;
//!
//! let text = "read 3 lines\nsum = 1\nsum = 3\nsum = 7\n";
//! let log = Log::read(text, "a sum", |line| line.last::<1>())?;
//! let found = log.compare([()], |()| [0, 1, 3, 6].into_iter().map(|sum| [sum]))?;
//! assert_eq!(found.agreed, 2);
//! assert_eq!(found.differing.unwrap().line, 4);
//! # Ok::<(), aoc_common::InputError>(())
//! ```

mod line;

use std::cmp::Reverse;
use std::fmt;

use rustc_hash::FxHashMap;

use crate::InputError;
use line::Look;
pub use line::Values;

/// Whether a log is right as far as it goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Every step in it is right.
    Agrees,
    /// One is not.
    Differs,
}

/// A line that may be a step.
#[derive(Clone, Copy, Debug)]
pub struct Entry<'a, T> {
    /// Its number in the log, from 1.
    pub line: usize,
    /// What it says.
    pub text: &'a str,
    /// The step's values, as they were printed.
    pub value: T,
    look: Look,
}

/// Its place and its text, quoted and cut short.
impl<T> fmt::Display for Entry<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text = self.text.trim();
        let start = text.char_indices().nth_back(70).map_or(0, |(start, _)| start);
        write!(f, "line {}: {}{:?}", self.line, if start > 0 { "..." } else { "" }, &text[start..])
    }
}

/// Which of the entries are taken to be steps.
#[derive(Clone, Copy, Debug)]
enum Selection {
    Worded(u64),
    Outlined(u64),
    All,
}

/// The lines of a log that may be steps.
#[derive(Clone, Debug)]
pub struct Log<'a, T> {
    entries: Vec<Entry<'a, T>>,
    wanted: &'a str,
}

/// How a log compares, under the reading that agrees for longest.
#[derive(Clone, Debug)]
pub struct Agreement<'a, R, T> {
    /// The day's part of that reading.
    pub reading: R,
    /// Whether the log begins with the state before the first step.
    pub has_start: bool,
    /// The steps that are right.
    pub agreed: u64,
    /// The line for the step after those, unless the log ends there.
    pub differing: Option<Entry<'a, T>>,
    /// The first line that has a step's values but was taken for chatter.
    pub skipped: Option<Entry<'a, T>>,
    selection: Selection,
}

impl<R, T> Agreement<'_, R, T> {
    /// Whether the log is right as far as it goes.
    pub fn verdict(&self) -> Verdict {
        if self.differing.is_some() { Verdict::Differs } else { Verdict::Agrees }
    }

    /// The first lines of a report. `step` is the day's word for one, and `total` their number.
    pub fn summary(&self, step: &str, total: u64) -> String
    where
        R: fmt::Display,
    {
        let agreed = self.agreed;
        let count =
            if agreed == 1 { "1 step agrees".into() } else { format!("{agreed} steps agree") };
        let outcome = match self.differing {
            Some(_) => format!("first difference: {step} {}", agreed + 1),
            None if agreed < total => {
                format!("{count}: the log is a correct prefix, up to {step} {agreed} of {total}")
            }
            None if agreed == 1 => count,
            None => format!("all {count}"),
        };
        let start = if self.has_start { ", beginning with the starting state" } else { "" };
        let skipped =
            self.skipped.as_ref().map(|entry| format!("  skipped      lines like {entry}\n"));
        format!(
            "{outcome}\n  read as      {}{start}\n{}",
            self.reading,
            skipped.unwrap_or_default()
        )
    }
}

impl<'a, T: Copy + PartialEq> Log<'a, T> {
    /// Keeps the lines in which `step` finds a step's values, which `wanted` describes. Lines that
    /// start with `#` and a space are comments.
    pub fn read(
        text: &'a str,
        wanted: &'a str,
        step: impl Fn(&Values) -> Option<T>,
    ) -> Result<Self, InputError> {
        let entry = |(text, line): (&'a str, usize)| {
            let (values, look) = line::read(text);
            Some(Entry {
                line,
                text,
                value: step(&values).filter(|_| !text.starts_with("# "))?,
                look,
            })
        };
        // A step that overwrites the one before on a terminal ends in a lone CR.
        let lines = text
            .lines()
            .zip(1..)
            .flat_map(|(text, line)| text.split('\r').map(move |text| (text, line)));
        let log = Self { entries: lines.filter_map(entry).collect(), wanted };
        if log.entries.is_empty() { Err(log.no_step()) } else { Ok(log) }
    }

    /// Finds the reading that agrees for longest, preferring those listed first.
    ///
    /// `truth` gives what a correct log would hold under a reading: the starting state, and then
    /// each step.
    pub fn compare<R: Copy, I: Iterator<Item = T>>(
        &self,
        readings: impl IntoIterator<Item = R>,
        mut truth: impl FnMut(R) -> I,
    ) -> Result<Agreement<'a, R, T>, InputError> {
        let selections = self.selections();
        let mut best = None;
        for reading in readings {
            for (&selection, has_start) in selections.iter().flat_map(|s| [(s, false), (s, true)]) {
                let mut truth = truth(reading).skip(usize::from(!has_start));
                let (mut matched, mut last) = (0, None);
                let differing = self.select(selection).find(|entry| {
                    let right = truth.next() == Some(entry.value);
                    if right {
                        (matched, last) = (matched + 1, Some(entry.look));
                    }
                    !right
                });
                // On a tie, a wrong line that looks like the steps before it is one, however
                // worded.
                let looks_like_a_step =
                    differing.zip(last).is_some_and(|(entry, last): (_, Look)| {
                        entry.look.outline == last.outline && entry.look.summary == last.summary
                    });
                let rank = (
                    matched,
                    differing.filter(|_| looks_like_a_step).map(|entry| Reverse(entry.line)),
                );
                if (matched > 0 || !has_start) && best.as_ref().is_none_or(|(best, _)| rank > *best)
                {
                    let (agreed, differing) = (matched - u64::from(has_start), differing.copied());
                    best = Some((
                        rank,
                        Agreement {
                            reading,
                            has_start,
                            agreed,
                            differing,
                            skipped: None,
                            selection,
                        },
                    ));
                }
            }
        }
        let (_, mut best) = best
            .filter(|(_, best)| best.agreed > 0 || best.differing.is_some())
            .ok_or_else(|| self.no_step())?;
        best.skipped = self.entries.iter().find(|entry| !best.selection.takes(entry.look)).copied();
        Ok(best)
    }

    /// The most steps that any reading can find.
    pub fn most_steps(&self) -> usize {
        self.entries.len()
    }

    /// The values of the log's steps, from the first, as `agreement` read them.
    pub fn steps<R>(&self, agreement: &Agreement<R, T>) -> impl Iterator<Item = T> {
        self.select(agreement.selection).skip(agreement.has_start.into()).map(|entry| entry.value)
    }

    fn select(&self, selection: Selection) -> impl Iterator<Item = &Entry<'a, T>> {
        self.entries.iter().filter(move |entry| selection.takes(entry.look))
    }

    /// The commonest kinds of line, and then all lines.
    fn selections(&self) -> Vec<Selection> {
        let commonest = |key: fn(Look) -> u64| {
            let mut counts = FxHashMap::<u64, usize>::default();
            self.entries.iter().for_each(|entry| *counts.entry(key(entry.look)).or_default() += 1);
            // A line that stands alone is no series, and a kind that all lines share selects
            // nothing.
            let mut kinds: Vec<_> =
                counts.into_iter().filter(|&(_, n)| 1 < n && n < self.entries.len()).collect();
            kinds.sort_unstable_by_key(|&(kind, count)| (Reverse(count), kind));
            kinds.into_iter().take(8).map(|(kind, _)| kind)
        };
        let worded = commonest(|look| look.wording).map(Selection::Worded);
        worded
            .chain(commonest(|look| look.outline).map(Selection::Outlined))
            .chain([Selection::All])
            .collect()
    }

    fn no_step(&self) -> InputError {
        InputError::new(
            "the log has no step in it",
            format!("print a line for each step that ends with {}", self.wanted),
        )
    }
}

impl Selection {
    fn takes(self, look: Look) -> bool {
        match self {
            Self::Worded(wording) => look.wording == wording,
            Self::Outlined(outline) => look.outline == outline,
            Self::All => true,
        }
    }
}
