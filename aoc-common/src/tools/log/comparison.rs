//! How a log compares with the truth, and the report on it.

use std::fmt;

use super::closing::Closing;
use super::doubt::Doubt;
use super::line::Quote;
use super::subject::{Seen, Terms};
use crate::Part;

/// Whether a log is right as far as it goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Every step in it is right, and so is any answer.
    Agrees,
    /// Something in it is wrong.
    Differs,
    /// No reading of it is supported by the evidence.
    Unreadable,
}

/// The first wrong step in a log.
#[derive(Clone, Debug)]
pub struct Difference<'a, N, M> {
    /// The line.
    pub quote: Quote<'a>,
    /// What it says.
    pub seen: Seen,
    /// How each of its facts is printed.
    pub notations: Vec<N>,
    /// The mistakes that together give every step in the log. It is empty if none are known to.
    pub mistakes: Vec<M>,
}

/// What a comparison found.
#[derive(Clone, Debug)]
pub enum Outcome<'a, N, M> {
    /// Every step in the log is right, and so is any answer.
    Agrees,
    /// A step is wrong.
    Differs(Difference<'a, N, M>),
    /// The steps are right, but an answer is not.
    WrongAnswer {
        /// The line that gives it, with the part that it was taken to be for.
        closing: Closing<'a>,
        /// The right answer.
        right: i64,
    },
    /// The steps are right, and only the last is missing.
    LastStepMissing,
    /// The steps are right, but one too many was taken.
    OneStepTooMany,
    /// No reading is supported by the evidence.
    Unreadable {
        /// Why not.
        doubt: Doubt,
        /// Some lines with their values, each beside a true step.
        exhibit: Vec<String>,
    },
}

/// How a log compares with the truth. It is displayed as the opening of a report.
#[derive(Clone, Debug)]
pub struct Comparison<'a, N, M> {
    /// The part that it was compared with.
    pub part: Part,
    /// What was found.
    pub outcome: Outcome<'a, N, M>,
    /// The steps in the log that are right, before any that is not.
    pub agreed: u64,
    /// The number of the last of those, or 0.
    pub reached: u64,
    /// The steps that the part takes.
    pub steps: u64,
    /// Remarks on how the log was read, each with its label.
    pub remarks: Vec<String>,
    /// The day's words.
    pub terms: Terms,
}

impl<'a, N, M> Comparison<'a, N, M> {
    /// Whether the log is right as far as it goes.
    pub fn verdict(&self) -> Verdict {
        match self.outcome {
            Outcome::Agrees => Verdict::Agrees,
            Outcome::Unreadable { .. } => Verdict::Unreadable,
            _ => Verdict::Differs,
        }
    }

    /// The first wrong step, if that is what was found.
    pub fn difference(&self) -> Option<&Difference<'a, N, M>> {
        if let Outcome::Differs(difference) = &self.outcome { Some(difference) } else { None }
    }
}

impl<N, M> fmt::Display for Comparison<'_, N, M> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { part, agreed, reached, steps, terms: Terms { step, advice, .. }, .. } = self;
        let count =
            if *agreed == 1 { "1 step agrees".into() } else { format!("{agreed} steps agree") };
        match &self.outcome {
            Outcome::Agrees if reached < steps => {
                write!(f, "{count}: the log is a correct prefix, up to {step} {reached} of {steps}")
            }
            Outcome::Agrees => write!(f, "{}{count}", if *agreed > 1 { "all " } else { "" }),
            Outcome::Differs(wrong) => write!(f, "first difference: {step} {}", wrong.seen.step),
            Outcome::WrongAnswer { .. } => write!(f, "the steps are right, but an answer is wrong"),
            Outcome::LastStepMissing => write!(
                f,
                "the steps are right, but the last {step} is missing: the log ends at {reached} of {steps}"
            ),
            Outcome::OneStepTooMany => write!(
                f,
                "the steps are right, but there is one {step} too many: the log ends at {reached}, not {steps}"
            ),
            Outcome::Unreadable { doubt, .. } => write!(f, "cannot read the log: {doubt}"),
        }?;
        writeln!(f, "\n  compared to  part {part}")?;
        self.remarks.iter().try_for_each(|remark| writeln!(f, "  {remark}"))?;

        match &self.outcome {
            Outcome::WrongAnswer { closing, right } => {
                let part = closing.part.unwrap_or(*part);
                writeln!(f, "  expected     {right} for part {part}")?;
                writeln!(f, "  the log has  {} ({})", closing.number, closing.quote)
            }
            Outcome::Unreadable { exhibit, .. } => {
                exhibit.iter().try_for_each(|row| writeln!(f, "  {row}"))?;
                writeln!(f, "\nTo be sure that it is read, print {advice}.")
            }
            _ => Ok(()),
        }
    }
}
