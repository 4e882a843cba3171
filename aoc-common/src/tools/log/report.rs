//! The verdict on a log, and the report that gives it.

use std::fmt::{self, Display};

use super::line::{Claim, Line, Lines};
use super::reading::{Halt, Headway, Log, Reading};
use super::{Form, Pattern, Subject, Values, offer};
use crate::tools::token::{Value, clean};
use crate::{Count, Direction, Part};

const ADVICE: &str = "after each step of one run, and any answer like `Part 1: 123`.";
const BUT: &str = "the steps are right, but";

/// Whether a log is right as far as it goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Every step in it is right, and so is any answer.
    Agrees,
    /// Something in it is wrong.
    Differs,
    /// It is not in the form that was expected, or too little of it is right to tell.
    Unreadable,
}

/// The first wrong step in a log.
#[derive(Clone, Debug)]
pub struct Difference<M> {
    /// Its number, from 1.
    pub step: u64,
    /// What the log has for it.
    pub values: Values,
    /// The mistakes that together give every step in the log. It is empty if none are known to.
    pub mistakes: Vec<M>,
}

/// How a log compares with the truth. It is displayed as a report.
#[derive(Clone, Debug)]
pub struct Comparison<M> {
    /// The part that it was compared with.
    pub part: Part,
    /// The steps in the log that are right, before any that is not.
    pub agreed: u64,
    verdict: Verdict,
    difference: Option<Difference<M>>,
    headline: String,
    details: String,
}

type Compared<S> = Comparison<<S as Subject>::Mistake>;

/// Compares a log with whichever of `parts` fits it best. There must be one at least.
pub fn compare<S: Subject>(log: &str, day: &S, parts: &[Part], form: Form) -> Compared<S> {
    let log = clean(log);
    let rank = |it: &Compared<S>| {
        let has_cause = it.difference().is_some_and(|wrong| !wrong.mistakes.is_empty());
        (it.agreed, has_cause, it.verdict != Verdict::Unreadable)
    };
    let read = |form: Form| {
        let first = Comparison::new(&log, day, parts[0], form);
        let second = parts.get(1).filter(|_| first.verdict != Verdict::Agrees);
        let second = second.map(|&part| Comparison::new(&log, day, part, form));
        second.filter(|second| rank(second) > rank(&first)).unwrap_or(first)
    };
    let mut found = read(form);
    if found.verdict == Verdict::Unreadable {
        // A pattern is offered only once it has read this log, and has taken no word for a step.
        let works = |pattern: &Pattern| match read(Some(pattern)) {
            Comparison { difference: Some(wrong), .. } => wrong.values[0].is_some(),
            other => other.verdict != Verdict::Unreadable,
        };
        let offer = offer::drafts(&log, day, parts).into_iter().find(works);
        let fields = S::FIELDS.join(" ");
        found.details += &match offer.map(|pattern| pattern.text.replace('\'', r"'\''")) {
            Some(text) => format!("\nThis reads its steps, and skips the rest: --pattern '{text}'"),
            None => format!("\nNo --pattern was found. State one, or print `{fields}` {ADVICE}"),
        };
        found.details.push('\n');
    }
    found
}

impl<M: Display> Comparison<M> {
    /// Whether the log is right as far as it goes.
    pub fn verdict(&self) -> Verdict {
        self.verdict
    }

    /// The first wrong step, if that is what was found.
    pub fn difference(&self) -> Option<&Difference<M>> {
        self.difference.as_ref()
    }

    fn new<S: Subject<Mistake = M>>(log: &str, day: &S, part: Part, form: Form) -> Self {
        let drawn = if form.is_none() { day.follow_drawn(part, Lines::of(log)) } else { None };
        let (progress, mistakes) = drawn.unwrap_or_else(|| Log::new(log, day, part, form).judge());
        let Headway { agreed, reached, reading, .. } = progress;
        let (verdict, headline, details) = (Verdict::Differs, String::new(), String::new());
        let mut found = Self { part, agreed, verdict, difference: None, headline, details };
        found.remark("compared to", format!("part {part}"));
        if agreed > 1 || !matches!(progress.halt, Some(Halt::Doubt(..))) {
            found.remark("read as", reading.map_or("drawn".into(), |it| counting(it, S::FIELDS)));
        }
        if let Some(last) = progress.last_skipped {
            found.remark("skipped", format!("{}, up to {last}", Count(progress.skipped, "line")));
        }

        let (name, mut truth) = (S::FIELDS[0], day.run(part, &[]));
        let mut true_step = |step| {
            let values = truth(step).map(|state| reading.unwrap_or_default().expected(state));
            let step = if step > 0 { format!("{name} {step}") } else { "the start".into() };
            format!("{step}: {}", values.map_or("there is none".into(), |it| show(it, S::FIELDS)))
        };
        match progress.halt {
            None => found.conclude(log, day, reached),
            Some(Halt::Doubt(line, why)) => {
                found.verdict = Verdict::Unreadable;
                found.headline = format!("cannot read the log: {why}");
                found.remark("next is", true_step(reached + 1));
                let quote = if line.number > 0 { line.to_string() } else { "no steps".into() };
                found.remark("the log has", quote);
            }
            Some(Halt::Wrong(line, step, values)) => {
                let account = day.account(part, step, values).unwrap_or_default();
                found.headline = format!("first difference: {name} {step}");
                found.remark("last agreed", true_step(reached));
                found.remark(&format!("this {name}"), account.events);
                found.remark("expected", true_step(step));
                found.remark("the log has", format!("{} ({line})", show(values, S::FIELDS)).trim());
                mistakes.iter().for_each(|mistake| found.remark("cause", mistake));
                found.details += &account.sketch;
                found.difference = Some(Difference { step, values, mistakes });
            }
        }
        found
    }

    /// Judges a log whose steps are all right, by its answers and by where it ends.
    fn conclude<S: Subject>(&mut self, log: &str, day: &S, reached: u64) {
        let (agreed, name, steps) = (self.agreed, S::FIELDS[0], day.steps(self.part));
        let (mut seen, mut is_answered, mut is_wrong) = (Vec::new(), false, false);
        for line in log.lines().zip(1..).map(|(text, number)| Line { number, text: text.trim() }) {
            let claim = Claim::read(line.text).filter(|claim| !is_wrong && !seen.contains(claim));
            let Some(Claim { part, value }) = claim else { continue };
            seen.extend(claim);
            let answer = |end| day.answer_after(part, end);
            let mut ends = [day.steps(part)].into_iter().chain(day.other_end(part, reached));
            // A part that is not written yet often prints 0 or -1.
            let is_written = part == self.part || !matches!(value, Value::Number(-1..=0));
            if let Some(end) = ends.find(|&end| answer(end).map(Value::Number) == Some(value)) {
                self.remark("answer", format!("right after {} ({line})", Count(end, name)));
                is_answered |= part == self.part;
            } else if let Some(right) = answer(day.steps(part)).filter(|_| is_written) {
                self.remark("answer", format!("wrong: it should be {right} ({line})"));
                is_wrong = true;
            } else {
                self.remark("answer", format!("not checked ({line})"));
            }
        }

        // A log that stops a step short is only shorter if it has gaps, or the steps never end.
        let is_short = reached + 1 == steps && agreed >= reached && !is_answered;
        let lacks_last = is_short && day.run(self.part, &[])(steps + 1).is_none();
        let ends = format!("the log ends at {reached} of {steps}");
        self.headline = if reached > steps && !is_answered {
            format!("{BUT} there is one {name} too many: {ends}")
        } else if lacks_last && agreed == reached {
            format!("{BUT} the last {name} is missing: {ends}")
        } else if is_wrong {
            format!("{BUT} an answer is wrong")
        } else if lacks_last {
            self.verdict = Verdict::Unreadable;
            format!("cannot read the log: it prints before each {name}, or never takes the last")
        } else {
            self.verdict = Verdict::Agrees;
            let prefix = format!("{agreed} steps agree: a correct prefix, as {ends}");
            if reached < steps { prefix } else { format!("all {agreed} steps agree") }
        };
    }

    fn remark(&mut self, label: &str, text: impl Display) {
        let text = text.to_string().replace('\n', &format!("\n{:15}", ""));
        self.details += &format!("  {label:12} {text}\n");
    }
}

impl<M> Display for Comparison<M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}\n{}", self.headline, self.details)
    }
}

/// Like `row 6, column 8, facing right`.
fn show(values: Values, fields: &[&str]) -> String {
    let shown = values.into_iter().zip(&fields[1..]).filter_map(|(value, &name)| match value? {
        way @ 0..4 if name == "facing" => Some(format!("facing {}", Direction::ALL[way as usize])),
        number => Some(format!("{name} {number}")),
    });
    Vec::from_iter(shown).join(", ")
}

/// Like `each step, rows from 0, columns from 0, the facing after the turn`.
fn counting(reading: Reading, fields: &[&str]) -> String {
    let first = |(name, from_0): (&&str, bool)| format!("{name}s from {}", u8::from(!from_0));
    let mut said: Vec<String> = fields.iter().zip(reading.from_0).map(first).collect();
    if !reading.numbered {
        said[0] = if reading.from_0[0] { "the start and each step" } else { "each step" }.into();
    }
    let facing = if reading.turned { "facing after the turn" } else { "facing before the turn" };
    said.extend(reading.swapped.then(|| "the column first".into()));
    let facing = if reading.has_facing { facing } else { "places alone" };
    said.extend(fields.get(3).map(|_| facing.into()));
    said.join(", ")
}
