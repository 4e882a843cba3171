//! Finds the answer among all else that a solver prints.
//!
//! One output cannot tell an answer from a timing or from debug output, but several can. The answer
//! stands in the same place in each, changes with the input, and looks like an answer. Of places
//! that disagree, one is never chosen for being right: a debug line may be right where the answer
//! is not.

use std::fmt;

use rustc_hash::FxHashMap;

use super::printed::{Figure, Statement};
use super::program::{Ending, Output, OutputLine};
use crate::{Part, Puzzle};

/// More lines than this that are worded alike are a series, such as a line for each step.
const FEW_LINES: usize = 4;

/// Where a person says that the answer is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pointer {
    /// The last number in the line with this number, from 1, or from -1 at the end.
    Line(i64),
    /// The first number after the last place where this text stands.
    After(String),
}

impl From<&str> for Pointer {
    fn from(text: &str) -> Self {
        text.parse().map_or_else(|_| Self::After(text.into()), Self::Line)
    }
}

/// A place for a number that is the same from run to run.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Slot {
    wording: String,
    pub(super) label: Option<Part>,
    is_error: bool,
    /// The lines after this one that are worded alike.
    later_lines: usize,
}

/// A number in an output. It is displayed with its line.
pub(super) struct Printed<'a> {
    line: &'a OutputLine,
    pub(super) figure: Figure,
}

impl fmt::Display for Printed<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (OutputLine { number, is_error, text }, value) = (self.line, self.figure.value);
        let stream = if *is_error { " of standard error" } else { "" };
        let start = text.char_indices().nth_back(70).map_or(0, |(start, _)| start);
        write!(f, "{value} in line {number}{stream}: {:?}", text[start..].trim())
    }
}

/// How the answer is found in each output.
pub(super) enum AnswerLine {
    Pointed(Pointer),
    Found(Slot),
}

impl AnswerLine {
    pub(super) fn read<'a>(&self, output: &'a Output) -> Option<Printed<'a>> {
        let figures = |text| Statement::read(text, None).figures;
        let pointed = |is_error| match (self, output.stream(is_error)) {
            (Self::Pointed(Pointer::After(text)), lines) => lines.iter().rev().find_map(|&line| {
                let figure = figures(line.text.rsplit_once(text)?.1).into_iter().next()?;
                Some(Printed { line, figure })
            }),
            (&Self::Pointed(Pointer::Line(place)), lines) => {
                let from = if place < 0 { lines.last()?.number as i64 + 1 } else { 0 };
                let line = lines.into_iter().find(|line| line.number as i64 == from + place)?;
                Some(Printed { line, figure: figures(&line.text).pop()? })
            }
            (Self::Found(slot), _) => slots(output).remove(slot),
        };
        pointed(false).or_else(|| pointed(true))
    }
}

fn slots(output: &Output) -> FxHashMap<Slot, Printed<'_>> {
    let (mut printed, mut heading) = (Vec::new(), None);
    for line in &output.lines {
        let statement = Statement::read(&line.text, heading);
        printed.extend(statement.figures.into_iter().map(|figure| Printed { line, figure }));
        heading = statement.heading;
    }
    let mut slots = FxHashMap::default();
    for printed in printed.into_iter().rev() {
        let (Figure { wording, label, .. }, is_error) = (&printed.figure, printed.line.is_error);
        let slot =
            |later_lines| Slot { wording: wording.clone(), label: *label, is_error, later_lines };
        if let Some(free) = (0..=FEW_LINES).map(slot).find(|slot| !slots.contains_key(slot)) {
            slots.insert(free, printed);
        }
    }
    slots
}

/// A run, and the puzzle that it was given.
pub(super) struct Specimen<'a> {
    pub(super) output: &'a Output,
    pub(super) puzzle: Puzzle<'a>,
}

/// Why no line was taken.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum NoAnswer {
    None,
    Several,
    Unchanging,
    OtherPart,
}

/// What one slot held, over all the runs.
struct Candidate {
    slot: Slot,
    /// Its number in each run.
    values: Vec<Option<i64>>,
    /// How it stands in the first run that has it.
    figure: Figure,
    line: OutputLine,
    in_series: bool,
    /// How it compares with the answers to this part, and to the other.
    this: Likeness,
    other: Likeness,
}

#[derive(Clone, Copy)]
struct Likeness {
    mostly_equal: bool,
    mostly_resembles: bool,
}

impl Likeness {
    fn of(values: &[Option<i64>], part: Part, runs: &mut [Specimen]) -> Self {
        let (mut all, mut equal, mut resembling) = (0, 0, 0);
        for (Specimen { puzzle, .. }, &value) in runs.iter_mut().zip(values) {
            let (Some(value), Ok(right)) = (value, puzzle.solve(part)) else { continue };
            all += 1;
            equal += usize::from(right == value.into());
            resembling += usize::from(puzzle.resembles_answer(part, value));
        }
        Self { mostly_equal: 2 * equal > all, mostly_resembles: 2 * resembling > all }
    }
}

/// The slots that most runs have, in the order in which they are printed.
fn candidates(runs: &mut [Specimen], part: Part) -> Vec<Candidate> {
    let all: Vec<_> = runs.iter().map(|run| slots(run.output)).collect();
    let mut candidates = Vec::new();
    for (index, own) in all.iter().enumerate() {
        for (slot, Printed { line, figure }) in own {
            let in_series = own.contains_key(&Slot { later_lines: FEW_LINES, ..slot.clone() });
            let values = Vec::from_iter(all.iter().map(|run| Some(run.get(slot)?.figure.value)));
            let is_usual = 2 * values.iter().flatten().count() > all.len();
            let is_new = values[..index].iter().all(Option::is_none);
            if is_usual && is_new && !(in_series && slot.later_lines > 0) {
                let [this, other] =
                    [part, part.other()].map(|part| Likeness::of(&values, part, runs));
                let (slot, figure, line) = (slot.clone(), figure.clone(), (*line).clone());
                candidates.push(Candidate { slot, values, figure, line, in_series, this, other });
            }
        }
    }
    candidates.sort_by_key(|it| (it.slot.is_error, it.line.number, it.slot.wording.len()));
    candidates
}

impl Candidate {
    fn varies(&self) -> bool {
        let first = self.values.iter().flatten().next();
        self.values.iter().flatten().any(|value| Some(value) != first)
    }

    /// Whether its line says that it is an answer.
    fn is_announced(&self) -> bool {
        self.figure.announced && (self.figure.alone || self.this.mostly_resembles)
    }

    fn could_be_the_answer(&self) -> bool {
        self.this.mostly_resembles || self.is_announced()
    }

    /// Whether it belongs to the other part. A label may be left over from a line that was copied.
    fn is_for_the_other(&self, part: Part) -> bool {
        let only_fits_the_other = self.other.mostly_resembles && !self.this.mostly_resembles;
        let only_fits_this = self.this.mostly_resembles && !self.other.mostly_resembles;
        match self.slot.label {
            _ if self.this.mostly_equal && !self.other.mostly_equal => false,
            Some(Part::One) if self.other.mostly_equal && !self.this.mostly_equal => true,
            Some(label) => label != part && !only_fits_this,
            None => only_fits_the_other || self.other.mostly_equal && !self.this.mostly_equal,
        }
    }
}

impl Pointer {
    /// Its place, unless its text stands before rival answers to part 1. The last of those may be
    /// part 2's.
    pub(super) fn place(&self, runs: &mut [Specimen], part: Part) -> Result<AnswerLine, NoAnswer> {
        if let (Self::After(text), Part::One) = (self, part) {
            let mut rivals = candidates(runs, part);
            rivals.retain(|it| it.line.text.contains(text) && it.varies() && !it.in_series);
            rivals.retain(|it| it.could_be_the_answer() || it.other.mostly_resembles);
            let differ =
                |it: &Candidate| it.line != rivals[0].line && it.values != rivals[0].values;
            if rivals.iter().any(differ) {
                return Err(NoAnswer::Several);
            }
        }
        Ok(AnswerLine::Pointed(self.clone()))
    }
}

/// The slot that has the answer to `part` in these runs, which all ended alike.
pub(super) fn find(runs: &mut [Specimen], part: Part) -> Result<Slot, NoAnswer> {
    let all = candidates(runs, part);
    let is_cut_short = runs.iter().any(|run| run.output.ending != Ending::Finished);
    // An answer changes with the input, wherever the right one does.
    let may_stay = |it: &Candidate| runs.len() == 1 || it.this.mostly_equal;
    let (changing, mut fixed): (Vec<_>, Vec<_>) =
        all.iter().partition(|it| it.varies() || may_stay(it));
    let (others, mut places): (Vec<_>, Vec<_>) =
        changing.into_iter().partition(|it| it.is_for_the_other(part));

    if !narrow(&mut places, Candidate::could_be_the_answer) {
        // A stack trace has fixed numbers too, and one that answers the other part reads its input.
        let needs_label = is_cut_short || !others.is_empty();
        fixed.retain(|it| !needs_label || it.slot.label == Some(part) && it.figure.alone);
        if fixed.iter().any(|it| it.could_be_the_answer() && !it.is_for_the_other(part)) {
            return Err(NoAnswer::Unchanging);
        }
        // An overflow, for one, gives a number that looks like no answer.
        places.retain(|it| it.figure.alone && !it.in_series);
    }
    narrow(&mut places, Candidate::is_announced);
    narrow(&mut places, |it| it.slot.label == Some(part));
    // A line for each step gives the answer only if it has the last word.
    if is_cut_short || places.last().is_some_and(|last| !last.in_series) {
        places.retain(|it| !it.in_series);
    }

    let chosen = match (&places[..], &others[..]) {
        ([first, rest @ ..], _) if rest.iter().all(|it| it.values == first.values) => first,
        ([one, two], []) if are_the_two_parts(one, two) => [one, two][part as usize - 1],
        ([_, ..], _) => return Err(NoAnswer::Several),
        // A part 2 that gives part 1's answer may be a mistake that the day knows.
        ([], [.., last]) if is_part_1_again(last, part) => last,
        ([], [_, ..]) => return Err(NoAnswer::OtherPart),
        ([], []) => return Err(NoAnswer::None),
    };
    // Before a crash or a time-out, a wrong number may be debug output, or part 1's answer.
    let is_vouched_for =
        chosen.slot.label == Some(part) || part == Part::One && chosen.is_announced();
    if is_cut_short && !is_vouched_for && !chosen.this.mostly_equal {
        return Err(NoAnswer::None);
    }
    Ok(chosen.slot.clone())
}

/// Keeps the places that pass a rule, if any do.
fn narrow(places: &mut Vec<&Candidate>, rule: impl Fn(&Candidate) -> bool) -> bool {
    let any = places.iter().any(|it| rule(it));
    places.retain(|it| !any || rule(it));
    any
}

/// Two lines that are worded alike, and could each be for either part.
fn are_the_two_parts(one: &Candidate, two: &Candidate) -> bool {
    one.slot.wording == two.slot.wording && one.other.mostly_resembles && two.other.mostly_resembles
}

fn is_part_1_again(last: &Candidate, part: Part) -> bool {
    part == Part::Two && last.slot.label.is_none() && last.this.mostly_resembles
}
