//! What a day is given to find a fault with, and what it gives back.

use std::fmt::{self, Debug, Display};
use std::ops::Range;

use crate::{Answer, Direction, Error, Part, Point};

/// A way to get a puzzle wrong. It is displayed as what is wrong and what to change, with no
/// capital letter or full stop at its ends.
pub trait Mistake: Debug + Display {
    /// The name of its kind, for scripts. A fault that is described but has no name is `unknown`.
    fn id(&self) -> &'static str {
        "unknown"
    }

    /// Facts about it, for scripts.
    fn details(&self) -> Vec<Detail> {
        Vec::new()
    }
}

/// A fault of which there is no more to say than this.
impl Mistake for &str {}

/// A fact for scripts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Detail {
    /// Its key.
    pub name: &'static str,
    /// Its value.
    pub value: Answer,
}

impl Detail {
    /// A number or a word under a key.
    pub fn new(name: &'static str, value: impl Into<Answer>) -> Self {
        Self { name, value: value.into() }
    }
}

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
    /// The solver's answer to a part of each input, or `None` where it gave none.
    ///
    /// No input is run twice. The part that is not being checked has answers only if the solver
    /// was seen to print them.
    fn ask(&mut self, part: Part, inputs: &[String]) -> Result<Vec<Option<Trial>>, Error>;
}

/// A step at which a solver turns wrong, if it is right at the start of `steps` and wrong at the
/// end. It is `None` if `is_wrong` cannot tell for some step on the way.
pub fn bisect(
    mut steps: Range<u64>,
    mut is_wrong: impl FnMut(u64) -> Result<Option<bool>, Error>,
) -> Result<Option<u64>, Error> {
    while steps.start + 1 < steps.end {
        let middle = steps.start.midpoint(steps.end);
        match is_wrong(middle)? {
            Some(true) => steps.end = middle,
            Some(false) => steps.start = middle,
            None => return Ok(None),
        }
    }
    Ok(Some(steps.end))
}

/// The smallest input that was found to show a fault.
#[derive(Clone, Debug)]
pub struct Exhibit {
    /// The input's text.
    pub input: String,
    /// A few words that say what it is, to follow "On".
    pub summary: String,
    /// The right answer.
    pub right: Answer,
    /// The solver's.
    pub given: Answer,
}

/// Where a step ends. It is displayed counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    /// The column and the row, from 0.
    pub point: Point,
    /// The facing, for a thing that has one.
    pub facing: Option<Direction>,
}

impl Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "row {}, column {}", self.point.y + 1, self.point.x + 1)?;
        self.facing.map_or(Ok(()), |facing| write!(f, ", facing {facing}"))
    }
}

/// The step of an [`Exhibit`] at which a solver goes wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Divergence {
    /// What the day calls a step.
    pub noun: &'static str,
    /// Its number, from 1.
    pub step: u64,
    /// Where it should end.
    pub expected: Position,
    /// Where the solver's ends, if that is known.
    pub seen: Option<Position>,
}

/// One fault.
#[derive(Debug)]
pub struct Finding {
    /// What is wrong.
    pub mistake: Box<dyn Mistake>,
    /// An input that shows it.
    pub exhibit: Option<Exhibit>,
    /// Where it shows on that input.
    pub divergence: Option<Divergence>,
}

impl Finding {
    /// A mistake, with no evidence yet.
    pub fn of(mistake: impl Mistake + 'static) -> Self {
        Self { mistake: Box::new(mistake), exhibit: None, divergence: None }
    }
}

/// What a day makes of a solver, or of one number.
#[derive(Debug, Default)]
pub struct Diagnosis {
    /// The faults. None means that the day found none.
    pub findings: Vec<Finding>,
    /// What else the person should know, a sentence or two each.
    pub remarks: Vec<String>,
    /// Text pictures on which the findings and the remarks can be seen, each with its caption.
    pub picture: String,
    /// Facts about the person's own input, for scripts.
    pub details: Vec<Detail>,
}

impl Diagnosis {
    /// One that has only a remark.
    pub fn remark(remark: impl Into<String>) -> Self {
        Self { remarks: vec![remark.into()], ..Self::default() }
    }
}
