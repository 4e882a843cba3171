//! From a log to a verdict.

use std::cmp::Ordering;

use super::comparison::{Comparison, Difference, Outcome, Verdict};
use super::doubt::{self, Doubt};
use super::ending;
use super::fit::{Entry, Fit};
use super::line::{Line, Log};
use super::sample::Sample;
use super::subject::Subject;
use super::token::Commas;
use crate::{Count, Mistake, Part};

/// The most mistakes that are looked for in one log.
const MOST_MISTAKES: usize = 16;
/// The lines that are shown of a log that cannot be read.
const LINES_SHOWN: usize = 4;

type Compared<'a, S> = Comparison<'a, <S as Subject>::Notation, <S as Subject>::Mistake>;

/// Compares a log with the part that is `asked`, or else with the part that fits it best.
///
/// `parts` has part 1, and then part 2 if the input has one. The log may hold a run of each.
pub fn compare<'a, S: Subject>(log: &'a str, parts: &[S], asked: Option<Part>) -> Compared<'a, S> {
    let log = Log::new(log);
    let judge = Judge::new(log, &parts[0]);
    let fit = judge.best_fit(&[]);
    // A second run starts where the first has ended, or where its steps start again.
    let second_run = fit.as_ref().filter(|fit| fit.evidence >= S::ENOUGH).and_then(|fit| {
        let misfit = fit.misfit.as_ref()?;
        let may_restart = misfit.step <= fit.reached() + 1;
        let ended = fit.reached() == parts[0].steps()
            || may_restart && judge.doubt(fit) == Some(Doubt::NoStep);
        let rest = ended.then(|| log.from(misfit.line.quote))?;
        let second = Judge::new(rest, parts.last()?).compare();
        let is_a_run = second.agreed >= S::ENOUGH || second.difference().is_some();
        is_a_run.then_some(second)
    });
    if let Some(mut second) = second_run {
        let first = judge.conclude(fit.map(|fit| Fit { misfit: None, ..fit }));
        if asked == Some(Part::One) || asked.is_none() && first.verdict() != Verdict::Agrees {
            return first;
        }
        second.remarks.push("skipped      an earlier run, whose steps are right for part 1".into());
        return second;
    }

    let second = || parts.get(1).map(|subject| Judge::new(log, subject).compare());
    if asked == Some(Part::Two)
        && let Some(second) = second()
    {
        return second;
    }
    let first = judge.conclude(fit);
    let settled = first.verdict() == Verdict::Agrees && first.reached <= first.steps;
    let rank = |it: &Compared<S>| {
        let explained = it.difference().is_some_and(|wrong| !wrong.mistakes.is_empty());
        let furthest = it.difference().map_or(it.reached, |wrong| wrong.seen.step);
        (it.verdict() != Verdict::Unreadable, it.agreed, explained, furthest <= it.steps + 1)
    };
    let other = (asked.is_none() && !settled).then(second).flatten();
    other.filter(|other| rank(other) > rank(&first)).unwrap_or(first)
}

/// One log and one part.
struct Judge<'a, 's, S: Subject> {
    log: Log<'a>,
    subject: &'s S,
    sample: Sample<'a, S>,
}

/// Some mistakes that give every step in a log.
struct Explanation<'a, S: Subject> {
    fit: Fit<'a, S::Notation>,
    /// Those for which no other kind of mistake does as well.
    sure: Vec<S::Mistake>,
}

impl<'a, 's, S: Subject> Judge<'a, 's, S> {
    fn new(log: Log<'a>, subject: &'s S) -> Self {
        Self { log, subject, sample: Sample::new(log, subject) }
    }

    fn compare(&self) -> Compared<'a, S> {
        self.conclude(self.best_fit(&[]))
    }

    /// The reading that follows a solver with these mistakes furthest.
    fn best_fit(&self, mistakes: &[S::Mistake]) -> Option<Fit<'a, S::Notation>> {
        let mut run = self.subject.run(mistakes);
        let blames = |fit: &Fit<'a, _>| {
            mistakes.is_empty()
                && fit.misfit.is_some()
                && fit.evidence >= S::ENOUGH
                && self.doubt(fit).is_none()
        };
        let mut best: Option<Fit<_>> = None;
        for reading in self.sample.readings(&mut run) {
            let fit = Fit::new(self.log, self.subject, reading, &mut run);
            let is_better = |best: &Fit<_>| match fit.agreed.cmp(&best.agreed) {
                Ordering::Greater => true,
                Ordering::Equal if best.misfit.is_none() => blames(&fit),
                // The other may only have taken a stray line for a step.
                Ordering::Equal => fit.misfit.is_none() && self.doubt(best) == Some(Doubt::NoStep),
                Ordering::Less => false,
            };
            if best.as_ref().is_none_or(is_better) {
                // A later reading could get past a wrong step only by leaving it out.
                let whole = fit.misfit.is_none() && fit.skipped == 0 && fit.closings.len() <= 2;
                if whole || blames(&fit) {
                    return Some(fit);
                }
                best = Some(fit);
            }
        }
        best
    }

    fn doubt(&self, fit: &Fit<'a, S::Notation>) -> Option<Doubt> {
        doubt::against(self.log, self.subject, fit, fit.misfit.as_ref()?)
    }

    /// Adds the mistake that gets furthest, again and again, until the whole log is given.
    fn explain(&self, truth: Option<&Fit<'a, S::Notation>>) -> Option<Explanation<'a, S>> {
        let (mut mistakes, mut sure) = (Vec::new(), Vec::new());
        let mut so_far = truth.cloned();
        while mistakes.len() < MOST_MISTAKES {
            let (agreed, evidence) =
                so_far.as_ref().map_or((0, 0), |fit| (fit.agreed, fit.evidence));
            let misfit = so_far.as_ref().and_then(|fit| Some((&fit.reading, fit.misfit.as_ref()?)));
            let step = misfit.map_or(1, |(_, misfit)| misfit.step);
            let with = |suspect| {
                let mistakes = [&mistakes[..], &[suspect]].concat();
                // Once the reading is settled, one line rules out nearly every suspect.
                if let Some((reading, misfit)) = misfit.filter(|_| evidence >= 3 * S::ENOUGH) {
                    self.subject.run(&mistakes)(step)
                        .filter(|state| reading.agrees(&misfit.line, state))?;
                }
                Some((suspect, self.best_fit(&mistakes)?))
            };
            let mut tried: Vec<_> =
                self.subject.suspects(&mistakes, step).into_iter().filter_map(with).collect();
            let furthest = tried.iter().map(|(_, fit)| fit.agreed).max().filter(|&n| n > agreed)?;
            tried.retain(|(_, fit)| fit.agreed == furthest);

            let (mistake, fit) = tried.remove(0);
            let confirmed = fit.evidence >= evidence + S::ENOUGH || fit.misfit.is_some();
            if confirmed && tried.iter().all(|(other, _)| other.id() == mistake.id()) {
                sure.push(mistake);
            }
            mistakes.push(mistake);
            if self.is_whole(&fit) {
                let known = truth.map_or(0, |fit| fit.evidence);
                let enough = fit.evidence >= known + S::ENOUGH * mistakes.len() as u64;
                return enough.then_some(Explanation { fit, sure });
            }
            so_far = Some(fit);
        }
        None
    }

    /// Whether every step fits. After the last step, one more line may say where the run ended.
    fn is_whole(&self, fit: &Fit<'a, S::Notation>) -> bool {
        let (Some(last), Some(misfit)) = (&fit.last, &fit.misfit) else {
            return fit.misfit.is_none();
        };
        let facts = |entry: &Entry| fit.reading.seen(0, &entry.line).facts;
        last.step == self.subject.steps()
            && facts(last) == facts(misfit)
            && fit.onward(self.log, misfit).nth(1).is_none()
    }

    fn conclude(&self, mut fit: Option<Fit<'a, S::Notation>>) -> Compared<'a, S> {
        let outcome = match &fit {
            Some(whole) if self.is_whole(whole) && is_supported::<S>(whole) => {
                ending::judge(whole, self.subject).unwrap_or_else(|doubt| {
                    self.unreadable(doubt, self.subject.steps(), whole.trailing.iter().cloned())
                })
            }
            _ => {
                let explanation = self.explain(fit.as_ref());
                if let Some(Explanation { fit: explained, .. }) = &explanation {
                    let mut truth = self.subject.run(&[]);
                    fit = Some(Fit::new(
                        self.log,
                        self.subject,
                        explained.reading.clone(),
                        &mut truth,
                    ));
                }
                self.blame(fit.as_ref(), explanation.map(|explanation| explanation.sure))
            }
        };

        let mut remarks = Vec::new();
        let understood = fit.filter(|fit| {
            fit.evidence >= S::ENOUGH || !matches!(outcome, Outcome::Unreadable { .. })
        });
        if let Some(fit) = &understood {
            remarks.push(format!("read as      {}", fit.reading));
            remarks.extend(fit.first_skipped.map(|quote| {
                format!("skipped      {}, such as {quote}", Count(fit.skipped, "line"))
            }));
        }
        Comparison {
            part: self.subject.part(),
            outcome,
            agreed: understood.as_ref().map_or(0, |fit| fit.agreed),
            reached: understood.as_ref().map_or(0, Fit::reached),
            steps: self.subject.steps(),
            remarks,
            terms: S::TERMS,
        }
    }

    /// The outcome for a log with a line that does not fit. With `mistakes`, it was explained.
    fn blame(
        &self,
        fit: Option<&Fit<'a, S::Notation>>,
        mistakes: Option<Vec<S::Mistake>>,
    ) -> Outcome<'a, S::Notation, S::Mistake> {
        let needed = |fit: &Fit<_>| if fit.reading.is_rare() { 3 * S::ENOUGH } else { S::ENOUGH };
        let supported = fit.filter(|fit| mistakes.is_some() || fit.evidence >= needed(fit));
        let Some((fit, misfit)) = supported.and_then(|fit| Some((fit, fit.misfit.as_ref()?)))
        else {
            let likeliest = self.sample.tables.first().map(|table| table.lines.clone());
            let lines = likeliest.unwrap_or_else(|| {
                self.log.lines(Commas::BetweenValues).take(LINES_SHOWN).collect()
            });
            return self.unreadable(Doubt::TooFew, 1, lines.into_iter());
        };
        if let Some(doubt) = self.doubt(fit).filter(|_| mistakes.is_none()) {
            return self.unreadable(doubt, fit.reached() + 1, fit.onward(self.log, misfit));
        }
        Outcome::Differs(Difference {
            quote: misfit.line.quote,
            seen: fit.reading.seen(misfit.step, &misfit.line),
            notations: fit.reading.sources.iter().map(|source| source.notation).collect(),
            mistakes: mistakes.unwrap_or_default(),
        })
    }

    /// Shows what is in some lines, beside the true steps from `first_step` on.
    fn unreadable(
        &self,
        doubt: Doubt,
        first_step: u64,
        lines: impl Iterator<Item = Line<'a>>,
    ) -> Outcome<'a, S::Notation, S::Mistake> {
        let mut exhibit = Vec::new();
        for (index, line) in lines.take(LINES_SHOWN).enumerate() {
            let values: Vec<String> = line.values.iter().map(ToString::to_string).collect();
            let label = if index == 0 { "the log has" } else { "" };
            exhibit.push(format!("{label:12} {}, with {}", line.quote, values.join(", ")));
        }
        let mut truth = self.subject.run(&[]);
        for step in (first_step..).take(LINES_SHOWN) {
            let label = if step == first_step { "true steps" } else { "" };
            exhibit
                .extend(truth(step).map(|it| format!("{label:12} {} {step}: {it}", S::TERMS.step)));
        }
        Outcome::Unreadable { doubt, exhibit }
    }
}

/// Whether lines that all agree are really the log's steps. A few lines are enough only if the log
/// has little else and is in a usual form, and one line only if it has no value to spare.
fn is_supported<S: Subject>(fit: &Fit<S::Notation>) -> bool {
    let others = fit.skipped + fit.closings.len().saturating_sub(Part::BOTH.len()) as u64;
    let spare_values =
        fit.last.as_ref().map(|last| last.line.values.len() > fit.reading.sources.len());
    fit.evidence >= S::ENOUGH
        || others < fit.agreed
            && !fit.reading.is_rare()
            && (fit.evidence > 1 || spare_values == Some(false))
}
