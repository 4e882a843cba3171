//! Finds the answer among all else that a solver prints.
//!
//! One output cannot tell an answer from a timing or from debug output, but several can. The answer
//! stands in the same place in each, changes with the input, and looks like an answer.

use rustc_hash::FxHashMap;

use crate::Part;
use crate::tools::log::{Closing, Quote, Statement};

/// Of lines that are worded alike, only the last few can be answers.
const LAST_LINES: usize = 4;

/// Where a person says that the answer is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Pointer {
    /// The last number in the line with this number, from 1, or from -1 at the end.
    Line(i64),
    /// The first number after the last place where this text stands.
    After(String),
}

/// A place for a number that is the same from run to run.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Slot {
    words: String,
    pub(super) part: Option<Part>,
    /// The lines after this one that have the same words.
    later_lines: usize,
    /// The numbers before this one in the line.
    index: usize,
}

/// A number in an output.
pub(super) struct Printed<'a> {
    pub(super) quote: Quote<'a>,
    pub(super) number: i64,
}

impl Printed<'_> {
    pub(super) fn has_fraction(&self) -> bool {
        let fraction =
            self.quote.text.split_once(&format!("{}.", self.number)).map(|(_, after)| after);
        fraction
            .is_some_and(|it| it.trim_start_matches('0').starts_with(|c: char| c.is_ascii_digit()))
    }
}

/// How the answer is found in each output.
pub(super) enum AnswerLine {
    Pointed(Pointer),
    Found(Slot),
}

impl AnswerLine {
    pub(super) fn read<'a>(&self, output: &'a str) -> Option<Printed<'a>> {
        let mut quotes = quotes(output);
        let (quote, number) = match self {
            Self::Found(slot) => return slots(output).remove(slot),
            Self::Pointed(Pointer::Line(line)) => {
                let skipped = line.unsigned_abs().checked_sub(1)? as usize;
                let quote = if *line > 0 { quotes.nth(skipped) } else { quotes.nth_back(skipped) }?;
                (quote, Statement::read(quote.text).numbers.pop()?.number)
            }
            Self::Pointed(Pointer::After(text)) => {
                let (quote, (_, after)) =
                    quotes.rev().find_map(|it| Some((it, it.text.rsplit_once(text)?)))?;
                (quote, Statement::read(after).numbers.first()?.number)
            }
        };
        Some(Printed { quote, number })
    }
}

fn quotes(output: &str) -> impl DoubleEndedIterator<Item = Quote<'_>> {
    let lines = output.trim_end().lines().zip(1..);
    Vec::from_iter(lines.map(|(text, line)| Quote { line, text })).into_iter()
}

fn slots(output: &str) -> FxHashMap<Slot, Printed<'_>> {
    let (mut slots, mut seen) = (FxHashMap::default(), FxHashMap::default());
    for quote in quotes(output).rev() {
        let Statement { numbers, words } = Statement::read(quote.text);
        let (words, Some(first)) = (words.join(" "), numbers.first()) else { continue };
        let later_lines =
            *seen.entry((words.clone(), first.part)).and_modify(|n| *n += 1).or_insert(0);
        for (index, given) in numbers.iter().enumerate().filter(|_| later_lines <= LAST_LINES) {
            let slot = Slot { words: words.clone(), part: given.part, later_lines, index };
            slots.insert(slot, Printed { quote, number: given.number });
        }
    }
    slots
}

/// How a number compares with one input's answers.
#[derive(Clone, Copy, Default)]
pub(super) struct Likeness {
    pub(super) right: usize,
    pub(super) resembles: usize,
    pub(super) other_part: usize,
    pub(super) resembles_other_part: usize,
}

/// What one slot held, over all the runs.
struct Candidate {
    slot: Slot,
    numbers: Vec<i64>,
    likeness: Likeness,
    /// Its place in the first output that has it.
    line: usize,
    /// Whether the line gives nothing but an answer, and whether a word announces it.
    alone: bool,
    announced: bool,
    /// Whether the line is one of many that are worded alike.
    in_series: bool,
}

impl Candidate {
    fn mostly(&self, runs: usize) -> bool {
        2 * runs > self.numbers.len()
    }

    fn varies(&self) -> bool {
        self.likeness.right == self.numbers.len()
            || self.numbers.iter().any(|&n| n != self.numbers[0])
    }
}

/// Why no line was taken.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum NoAnswer {
    None,
    Several,
    Unchanging,
    OtherPart,
}

/// The slot that has the answer to `part` in `outputs`. `compare` gives the likeness, 0 or 1 in
/// each field, of a number in the output with some index.
pub(super) fn find(
    outputs: &[&str],
    part: Part,
    mut compare: impl FnMut(usize, i64) -> Likeness,
) -> Result<Slot, NoAnswer> {
    let mut candidates = FxHashMap::<Slot, Candidate>::default();
    for (run, output) in outputs.iter().enumerate() {
        let slots = slots(output);
        for (slot, Printed { quote, number }) in &slots {
            let candidate = candidates.entry(slot.clone()).or_insert_with(|| {
                let closing = Closing::read(*quote, &[]);
                Candidate {
                    slot: slot.clone(),
                    numbers: Vec::new(),
                    likeness: Likeness::default(),
                    line: quote.line,
                    alone: closing.is_some(),
                    announced: closing.is_some_and(|closing| !closing.bare),
                    in_series: slots
                        .contains_key(&Slot { later_lines: LAST_LINES, ..slot.clone() }),
                }
            });
            let (sum, one) = (&mut candidate.likeness, compare(run, *number));
            sum.right += one.right;
            sum.resembles += one.resembles;
            sum.other_part += one.other_part;
            sum.resembles_other_part += one.resembles_other_part;
            candidate.numbers.push(*number);
        }
    }
    let mut candidates = Vec::from_iter(candidates.into_values());
    candidates.retain(|it| 2 * it.numbers.len() > outputs.len());
    // A line that was copied may have kept the other part's label.
    let has_own_label = candidates.iter().any(|it| it.slot.part == Some(part));
    let is_mislabelled = |it: &Candidate| {
        let only_this_part =
            it.mostly(it.likeness.resembles) && !it.mostly(it.likeness.resembles_other_part);
        !has_own_label && (only_this_part || it.likeness.right == it.numbers.len())
    };
    candidates.retain(|it| it.slot.part.is_none_or(|named| named == part) || is_mislabelled(it));
    candidates.sort_by_key(|it| (it.line, it.slot.index, it.slot.later_lines));
    choose(&candidates, part, outputs.len() == 1).map(|chosen| chosen.slot.clone())
}

/// `candidates` are in the order in which they are printed.
fn choose(candidates: &[Candidate], part: Part, only_run: bool) -> Result<&Candidate, NoAnswer> {
    let such = |test: &dyn Fn(&Candidate) -> bool| -> Vec<&Candidate> {
        candidates.iter().filter(|it| (only_run || it.varies()) && test(it)).collect()
    };
    let resembles = |it: &Candidate| it.mostly(it.likeness.resembles);
    let is_other_part =
        |it: &Candidate| it.mostly(it.likeness.other_part) && !it.mostly(it.likeness.right);

    let labelled = such(&|it| it.slot.part.is_some() && (it.alone || resembles(it)));
    if let Some(best) =
        labelled.into_iter().max_by_key(|it| (it.likeness.right, it.likeness.resembles))
    {
        return Ok(best);
    }

    let mut likely = such(&|it| resembles(it) && !is_other_part(it));
    if likely.is_empty() {
        // An overflow, for one, gives a number that looks like no answer.
        likely =
            such(&|it| it.alone && !it.in_series && !it.mostly(it.likeness.resembles_other_part));
    }
    if let Some(right) = likely.iter().rposition(|it| it.likeness.right == it.numbers.len()) {
        // Debug output may pass through the right number on its way to a wrong answer.
        let later = likely[right..].iter().rfind(|it| it.alone && likely[right].in_series);
        return Ok(later.unwrap_or(&likely[right]));
    }
    for narrower in [
        |it: &&Candidate| it.announced,
        |it: &&Candidate| it.likeness.right > 1,
        |it: &&Candidate| !it.in_series,
    ] {
        if likely.iter().any(narrower) {
            likely.retain(narrower);
        }
    }
    let other_part = such(&is_other_part);
    match likely[..] {
        [only] if !only.in_series => Ok(only),
        [.., last] if last.in_series && last.alone && last.slot.later_lines == 0 => Ok(last),
        // Two lines that are worded alike, and could each be for either part, are the two parts.
        [one, two]
            if one.slot.words == two.slot.words
                && one.mostly(one.likeness.resembles_other_part) =>
        {
            Ok(if part == Part::One { one } else { two })
        }
        [_, ..] => Err(NoAnswer::Several),
        // A part 2 that gives part 1's answer may be a mistake that the day knows.
        [] => match other_part[..] {
            [.., last] if part == Part::Two && resembles(last) => Ok(last),
            [_, ..] => Err(NoAnswer::OtherPart),
            [] if candidates.iter().any(|it| !it.varies() && (it.announced || resembles(it))) => {
                Err(NoAnswer::Unchanging)
            }
            [] => Err(NoAnswer::None),
        },
    }
}
