//! Follows a whole log under one reading, up to the first line that does not fit.

use rustc_hash::FxHashSet;

use super::closing::Closing;
use super::line::{Line, Log, Quote};
use super::reading::Reading;
use super::subject::{Notation, Run, Subject};
use crate::Part;

/// More lines than this that look like answers are a series of something else.
const MOST_CLOSINGS: usize = 8;
const MOST_OUTLINES: usize = 100;

/// A line that is taken for the step with this number.
#[derive(Clone)]
pub(super) struct Entry<'a> {
    pub(super) step: u64,
    pub(super) line: Line<'a>,
}

/// How far a log follows a run.
#[derive(Clone)]
pub(super) struct Fit<'a, N> {
    pub(super) reading: Reading<N>,
    /// The lines that agree.
    pub(super) agreed: u64,
    /// Those of them that differ from the line before, and so tell something new.
    pub(super) evidence: u64,
    /// The outlines of the lines that agree.
    pub(super) outlines: FxHashSet<u64>,
    pub(super) last: Option<Entry<'a>>,
    /// The first line that does not agree.
    pub(super) misfit: Option<Entry<'a>>,
    pub(super) closings: Vec<Closing<'a>>,
    /// The lines with values that are neither steps nor answers, and the first of them.
    pub(super) skipped: u64,
    pub(super) first_skipped: Option<Quote<'a>>,
    /// The first few of them after the last step.
    pub(super) trailing: Vec<Line<'a>>,
}

impl<'a, N> Fit<'a, N> {
    pub(super) fn new<S>(
        log: Log<'a>,
        subject: &S,
        reading: Reading<N>,
        run: &mut Run<S::Step>,
    ) -> Self
    where
        S: Subject<Notation = N>,
        N: Notation<S::Step>,
    {
        let (mut selected, mut wording, mut latest) = (0, reading.wording, None);
        let lines = log.lines(reading.commas);
        let mut fit = Self {
            reading,
            agreed: 0,
            evidence: 0,
            outlines: FxHashSet::default(),
            last: None,
            misfit: None,
            closings: Vec::new(),
            skipped: 0,
            first_skipped: None,
            trailing: Vec::new(),
        };
        for line in lines {
            let closing = || Closing::read(line.quote, S::TERMS.answer_words);
            let taken = fit.reading.selection.takes(&line);
            if !taken || line.wording != wording {
                if let Some(closing) = closing().filter(|closing| !taken || !closing.bare) {
                    fit.close(closing);
                    continue;
                } else if !taken {
                    fit.skip(&line);
                    continue;
                }
            }
            selected += 1;
            let Some(step) = fit.reading.numbering.step(selected - 1, &line) else {
                fit.skip(&line);
                continue;
            };
            let goes_on = fit.last.as_ref().is_none_or(|last| last.step < step);
            let state = goes_on.then(|| run(step)).flatten();
            let Some(state) = state.filter(|state| fit.reading.agrees(&line, state)) else {
                let (closing, entry) = (closing(), Entry { step, line });
                match closing.filter(|closing| fit.has_ended(log, subject, &entry, closing)) {
                    Some(closing) => fit.close(closing),
                    None => return Self { misfit: Some(entry), ..fit },
                }
                continue;
            };

            let facts = fit.reading.sources.iter().map(|source| source.notation.expected(&state));
            let digest = facts.fold(0i64, |digest, fact| digest.rotate_left(21) ^ fact);
            fit.evidence += u64::from(latest.replace(digest) != Some(digest));
            fit.agreed += 1;
            // A bare number counts as an answer only after the last step.
            fit.closings.retain(|closing| !closing.bare);
            if fit.outlines.len() < MOST_OUTLINES {
                fit.outlines.insert(line.outline);
            }
            fit.trailing.clear();
            wording = line.wording;
            fit.last = Some(Entry { step, line });
        }
        fit
    }

    /// The last step that agrees, or 0.
    pub(super) fn reached(&self) -> u64 {
        self.last.as_ref().map_or(0, |last| last.step)
    }

    fn skip(&mut self, line: &Line<'a>) {
        self.skipped += 1;
        self.first_skipped.get_or_insert(line.quote);
        if self.trailing.len() < MOST_CLOSINGS {
            self.trailing.push(line.clone());
        }
    }

    fn close(&mut self, closing: Closing<'a>) {
        if self.closings.len() <= MOST_CLOSINGS {
            self.closings.push(closing);
        }
    }

    /// The lines that give answers.
    pub(super) fn closings(&self) -> &[Closing<'a>] {
        if self.closings.len() > MOST_CLOSINGS { &[] } else { &self.closings }
    }

    /// Whether `entry`, a lone number that looks like a step, is an answer after the last step.
    fn has_ended<S>(&self, log: Log<'a>, subject: &S, entry: &Entry<'a>, closing: &Closing) -> bool
    where
        S: Subject<Notation = N>,
        N: Notation<S::Step>,
    {
        let seen = |entry: &Entry| self.reading.seen(entry.step, &entry.line);
        let is_no_step = entry.step > subject.steps()
            || self
                .last
                .as_ref()
                .is_some_and(|last| !subject.could_follow(&seen(last), &seen(entry)));
        let answers = |part| {
            subject.answer(part) == Some(closing.number)
                || is_no_step && subject.resembles_answer(part, closing.number)
        };
        self.onward(log, entry).nth(Part::BOTH.len()).is_none()
            && Part::BOTH.into_iter().any(answers)
    }

    /// The selected lines from `entry` on.
    pub(super) fn onward(&self, log: Log<'a>, entry: &Entry<'a>) -> impl Iterator<Item = Line<'a>> {
        let lines = log.from(entry.line.quote).lines(self.reading.commas);
        lines.filter(|line| self.reading.selection.takes(line))
    }
}
