//! Follows a log along a run, in each way that it may count, and finds the cause where it leaves.

use super::line::{Line, Lines};
use super::{Pattern, Run, State, Subject, Values};
use crate::tools::token::{Token, Value};
use crate::{Mistake, Part};

/// The most mistakes that are looked for in one log.
const MOST_MISTAKES: usize = 16;
const STRAY: &str = "a line is neither a step nor an answer";
const TOO_LONG: &str = "it goes on after a run has ended, or starts again, and a log is one run";
const TOO_FEW: &str = "too few steps are right: it has another form, or is wrong from the start";
const REWORDED: &str = "a line that does not fit is worded unlike the steps before it";

/// How far a log follows a run.
#[derive(Clone, Debug, Default)]
pub struct Headway<'a> {
    /// The steps that are right.
    pub agreed: u64,
    /// The number of the last of those.
    pub reached: u64,
    /// The lines that are no steps, and were passed over.
    pub skipped: u64,
    /// The last of those.
    pub last_skipped: Option<Line<'a>>,
    /// Why it stops there, unless the log ends.
    pub halt: Option<Halt<'a>>,
    /// The right steps that are unlike the one before.
    pub(super) evidence: u64,
    /// A picture has none.
    pub(super) reading: Option<Reading>,
}

impl<'a> Headway<'a> {
    /// Passes over a line that is no step.
    pub fn skip(&mut self, line: Line<'a>) {
        (self.skipped, self.last_skipped) = (self.skipped + 1, Some(line));
    }
}

/// How far a log follows the truth, and the mistakes that are known to give all of it.
pub type Judgement<'a, M> = (Headway<'a>, Vec<M>);

/// The line at which a log leaves a run.
#[derive(Clone, Copy, Debug)]
pub enum Halt<'a> {
    /// It cannot be taken for the next step, for this reason.
    Doubt(Line<'a>, &'static str),
    /// It is the step with this number, and has these wrong values.
    Wrong(Line<'a>, u64, Values),
}

/// One way to take a line's values.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Reading {
    /// `1,098` is two numbers.
    ungrouped: bool,
    pub(super) numbered: bool,
    /// For the step and for each number. Steps with no numbers then have the start before them.
    pub(super) from_0: [bool; 3],
    /// The facing is a word or an arrow.
    named: bool,
    /// The column comes first.
    pub(super) swapped: bool,
    /// The facing is that after the turn.
    pub(super) turned: bool,
    pub(super) has_facing: bool,
}

impl Reading {
    /// Each that a log may have, the plainest first.
    fn all(fields: usize, pattern: Option<&Pattern>) -> Vec<Self> {
        let has_facing = pattern.map_or(fields == 4, |pattern| pattern.has.get(3) == Some(&true));
        let mut readings = Vec::new();
        for choices in 0..1 << (2 * fields) {
            let [ungrouped, numbered, step, row, column, named, swapped, turned] =
                std::array::from_fn(|bit| choices >> bit & 1 == 1);
            let from_0 = [step, row, column];
            let reading = Self { ungrouped, numbered, from_0, named, swapped, turned, has_facing };
            let is_stated = |it: &Pattern| numbered == it.has[0] && !(ungrouped | named | swapped);
            readings.extend(pattern.is_none_or(is_stated).then_some(reading));
        }
        readings
    }

    /// The fields of a line that has exactly those, among any words and punctuation.
    fn plain(self, line: &str, fields: usize) -> Option<[Value; 4]> {
        let mut next = usize::from(!self.numbered);
        let (mut values, mut facing) = ([Value::Word; 4], None);
        for Token { value, .. } in Token::all(line, !self.ungrouped) {
            match value {
                Value::Word => {}
                Value::Facing(_) => facing = Some(value),
                // Before a number, `r` or `>` was only a label or punctuation.
                _ => (*values.get_mut(next)?, next, facing) = (value, next + 1, None),
            }
        }
        if self.named {
            (*values.get_mut(next)?, next) = (facing?, next + 1);
        }
        (next == fields).then_some(values)
    }

    fn logged(self, [_, a, b, facing]: [Value; 4]) -> Values {
        let (row, column) = if self.swapped { (b, a) } else { (a, b) };
        let score =
            if let Value::Facing(way) = facing { Value::Number(way as i64) } else { facing };
        [row.count(self.from_0[1]), column.count(self.from_0[2]), score.count(false)]
    }

    pub(super) fn expected(self, State { values: [row, column, facing], turned }: State) -> Values {
        [row, column, if self.turned { turned } else { facing }.filter(|_| self.has_facing)]
    }
}

/// A log from its first step on, as a run of one part.
pub(super) struct Log<'a, S> {
    day: &'a S,
    part: Part,
    form: Option<&'a Pattern>,
    lines: Lines<'a>,
    /// What was skipped before that step.
    opening: Headway<'a>,
    /// Those that take its line for a step.
    readings: Vec<Reading>,
}

impl<'a, S: Subject> Log<'a, S> {
    pub(super) fn new(text: &'a str, day: &'a S, part: Part, form: Option<&'a Pattern>) -> Self {
        let (lines, readings) = (Lines::of(text), Reading::all(S::FIELDS.len(), form));
        let mut log = Self { day, part, form, lines, opening: Headway::default(), readings };
        let (mut later, mut layouts) = (log.lines.clone(), log.readings.clone());
        layouts.retain(|it| it.from_0 == [false; 3] && !it.swapped && !it.turned);
        while let Some(line) = later.next() {
            let is_step = |&it: &Reading| log.fields(it, line, &mut later.clone()).is_some();
            // A heading such as `rock height` may match a pattern, but it has no value.
            let has_value = Token::all(line.text, true).any(|token| token.value != Value::Word);
            if has_value && layouts.iter().any(is_step) {
                log.readings = log.readings.iter().copied().filter(is_step).collect();
                break;
            }
            log.opening.skip(line);
            log.lines = later.clone();
        }
        log
    }

    fn fields(&self, reading: Reading, line: Line, later: &mut Lines) -> Option<[Value; 4]> {
        let plain = || reading.plain(line.text, S::FIELDS.len());
        self.form.map_or_else(plain, |pattern| pattern.read(line, later))
    }

    /// Follows the true run. A step stays wrong only on evidence.
    pub(super) fn judge(&self) -> Judgement<'a, S::Mistake> {
        let found = self.follow_truth();
        if let Some((reading, mistakes)) = self.explain(&found) {
            return (self.follow(reading, &mut self.day.run(self.part, &[])), mistakes);
        }
        // One step alone may fit some way of counting by chance.
        let is_chance = found.evidence < self.day.steps(self.part).clamp(1, 2);
        let first = self.lines.clone().next().or(found.last_skipped).unwrap_or_default();
        let (line, why) = match found.halt {
            Some(Halt::Wrong(line, ..)) if found.evidence < S::ENOUGH => (line, TOO_FEW),
            Some(Halt::Wrong(line, ..)) if self.is_reworded(line) => (line, REWORDED),
            None if is_chance => (first, TOO_FEW),
            _ => return (found, Vec::new()),
        };
        (Headway { halt: Some(Halt::Doubt(line, why)), ..found }, Vec::new())
    }

    fn is_reworded(&self, line: Line) -> bool {
        let words = |text| Token::all(text, true).filter(|token| token.value == Value::Word);
        let own: Vec<Token> = words(line.text).collect();
        let mut earlier = self.lines.clone().take_while(|step| step.number < line.number);
        self.form.is_none() && !earlier.any(|step| words(step.text).eq(own.iter().copied()))
    }

    pub(super) fn follow_truth(&self) -> Headway<'a> {
        self.furthest(&self.readings, &mut self.day.run(self.part, &[]))
    }

    fn furthest(&self, readings: &[Reading], run: &mut Run) -> Headway<'a> {
        let rank = |it: &Headway| (it.agreed, matches!(it.halt, Some(Halt::Wrong(..))));
        let mut best = self.follow(readings[0], run);
        for &reading in &readings[1..] {
            let other = best.halt.map(|_| self.follow(reading, run));
            best = other.filter(|other| rank(other) > rank(&best)).unwrap_or(best);
        }
        best
    }

    fn follow(&self, reading: Reading, run: &mut Run) -> Headway<'a> {
        let [steps, of_part_1] = [self.part, Part::One].map(|part| self.day.steps(part));
        let mut found = Headway { reading: Some(reading), ..self.opening };
        let (mut lines, mut previous) = (self.lines.clone(), [None; 3]);
        while let Some(line) = lines.next() {
            // After the run's end, words that happen to match a pattern are no step.
            let is_step = |fields: &[Value; 4]| found.reached < steps || fields[1] != Value::Word;
            let Some(fields) = self.fields(reading, line, &mut lines).filter(is_step) else {
                if self.form.is_none() {
                    return Headway { halt: Some(Halt::Doubt(line, STRAY)), ..found };
                }
                found.skip(line);
                continue;
            };
            let (values, from_0) = (reading.logged(fields), reading.from_0[0]);
            let in_order = (!reading.numbered).then_some(found.agreed + u64::from(!from_0));
            let number = in_order.or(fields[0].count(from_0).and_then(|n| n.try_into().ok()));
            let step = number.unwrap_or(found.reached + 1);
            let is_due = (found.agreed == 0 || step > found.reached) && step <= steps + 1;
            let expected = is_due.then(|| run(step)).flatten().map(|it| reading.expected(it));
            // Without numbers, a line after part 1's steps may be an answer or another run.
            let may_be_over = !reading.numbered && (of_part_1 + 1..=of_part_1 + 2).contains(&step);
            let may_be_answer = may_be_over && step > steps && values == previous;
            if number.is_none() || expected != Some(values) || may_be_answer {
                let is_in_run = expected.is_some() && step <= steps && !may_be_over;
                let wrong = is_in_run.then_some(Halt::Wrong(line, step, values));
                return Headway { halt: wrong.or(Some(Halt::Doubt(line, TOO_LONG))), ..found };
            }
            found.evidence += u64::from(values != previous);
            (found.agreed, found.reached, previous) = (found.agreed + 1, step, values);
        }
        found
    }

    /// Adds the mistake that gets furthest, again and again, until no step is wrong. It gives the
    /// reading, and the mistakes for which no other kind does as well.
    fn explain(&self, truth: &Headway<'a>) -> Option<(Reading, Vec<S::Mistake>)> {
        let (mut mistakes, mut sure, mut found) = (Vec::new(), Vec::new(), truth.clone());
        while let Some(Halt::Wrong(_, step, values)) = found.halt {
            // Once the reading is settled, the wrong line alone rules out nearly every suspect.
            let settled = found.reading.filter(|_| found.evidence >= 3 * S::ENOUGH);
            let readings = if settled.is_some() { settled.as_slice() } else { &self.readings };
            let mut tried = Vec::new();
            for suspect in self.day.suspects(self.part, &mistakes, step) {
                let mut run = self.day.run(self.part, &[&mistakes[..], &[suspect]].concat());
                let gives_line = |it: Reading| run(step).is_some_and(|s| it.expected(s) == values);
                if settled.is_none_or(gives_line) {
                    tried.push((suspect, self.furthest(readings, &mut run)));
                }
            }
            let most = tried.iter().map(|(_, further)| further.agreed).max();
            let most = most.filter(|&n| n > found.agreed && mistakes.len() < MOST_MISTAKES)?;
            tried.retain(|(_, further)| further.agreed == most);
            let (mistake, further) = tried.remove(0);
            let is_last = !matches!(further.halt, Some(Halt::Wrong(..)));
            let is_confirmed = !is_last || further.evidence >= found.evidence + S::ENOUGH;
            let is_alone = tried.iter().all(|(other, _)| other.id() == mistake.id());
            sure.extend((is_confirmed && is_alone).then_some(mistake));
            mistakes.push(mistake);
            found = further;
        }
        let needed = truth.evidence + S::ENOUGH * mistakes.len().max(1) as u64;
        // Where a cause is the only evidence, it must give every line: the rest may be the run.
        let is_whole = found.halt.is_none() || truth.evidence >= S::ENOUGH;
        (is_whole && found.evidence >= needed).then_some((found.reading?, sure))
    }
}
