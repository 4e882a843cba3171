//! What a day is given to find a fault with, and what it gives back.

use crate::{Answer, Error, Mistake};

/// An input, and what a solver answered.
#[derive(Clone, Debug)]
pub struct Trial {
    /// The input's text.
    pub input: String,
    /// The right answer.
    pub right: i64,
    /// The solver's.
    pub given: i64,
    /// Whether it printed a fraction too, which was cut off.
    pub had_fraction: bool,
}

impl Trial {
    /// Whether the solver was wrong.
    pub fn is_wrong(&self) -> bool {
        self.given != self.right
    }

    /// The trial as evidence, with a few words that say what its input is.
    pub fn exhibit(&self, summary: impl Into<String>) -> Exhibit {
        let (right, given) = (self.right.into(), self.given.into());
        Exhibit { input: self.input.clone(), summary: summary.into(), right, given }
    }
}

/// Puts a day's own inputs to a solver.
pub trait Prober {
    /// The solver's answer to each input, or `None` where it gave none.
    fn ask(&mut self, inputs: &[String]) -> Result<Vec<Option<i64>>, Error>;
}

/// The smallest input that was found to show a fault.
#[derive(Clone, Debug)]
pub struct Exhibit {
    /// The input's text.
    pub input: String,
    /// A few words that say what it is.
    pub summary: String,
    /// The right answer.
    pub right: Answer,
    /// The solver's.
    pub given: Answer,
}

/// A fact about a finding, for scripts.
#[derive(Clone, Debug)]
pub struct Detail {
    /// Its key.
    pub name: &'static str,
    /// Its value.
    pub value: Answer,
}

/// One fault.
#[derive(Clone, Debug)]
pub struct Finding {
    /// The id of a known mistake, or `unknown`.
    pub cause: &'static str,
    /// What is wrong, and what to change.
    pub message: String,
    /// Where it is.
    pub details: Vec<Detail>,
    /// An input that shows it.
    pub exhibit: Option<Exhibit>,
}

impl Finding {
    /// A known mistake.
    pub fn of(mistake: impl Mistake) -> Self {
        Self { cause: mistake.id(), ..Self::unknown(mistake.to_string()) }
    }

    /// A fault that fits no known mistake.
    pub fn unknown(message: String) -> Self {
        Self { cause: "unknown", message, details: Vec::new(), exhibit: None }
    }

    /// Adds a [`Detail`].
    pub fn with(mut self, name: &'static str, value: impl Into<Answer>) -> Self {
        self.details.push(Detail { name, value: value.into() });
        self
    }
}

/// What a day makes of a solver, or of one number.
#[derive(Clone, Debug, Default)]
pub struct Diagnosis {
    /// The faults. None means that the day found none.
    pub findings: Vec<Finding>,
    /// What else the person should know, a sentence or two each.
    pub remarks: Vec<String>,
    /// A text picture on which the findings can be seen.
    pub picture: String,
}
