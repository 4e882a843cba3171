//! Compares a person's own debug output with the true steps of a simulation.
//!
//! A log is one run. Its steps are in the plain form, a line with exactly a step's values, or in
//! the form that a [`Pattern`] states. Only the way of counting is inferred, and the report names it.
//!
//! A step is called wrong only if enough steps before it are right, or if known mistakes give the
//! whole log. Otherwise the log cannot be read, and the report offers a pattern.
//!
//! A day describes itself as a [`Subject`], and calls [`compare`].

mod line;
mod offer;
mod pattern;
mod reading;
mod report;

use crate::{Mistake, Part};
pub use line::{Line, Lines};
pub use pattern::{PATTERN, Pattern};
pub use reading::{Halt, Headway, Judgement};
pub use report::{Comparison, Difference, Verdict, compare};

/// The form of a log's steps: the pattern that is stated, or `None` for the plain form.
pub type Form<'a> = Option<&'a Pattern>;

/// What a line has for each of a step's values, as the puzzle counts them.
pub type Values = [Option<i64>; 3];

/// What a solver has after a step, as the puzzle counts it.
#[derive(Clone, Copy, Debug)]
pub struct State {
    /// The values, in the order of [`Subject::FIELDS`].
    pub values: Values,
    /// The facing after the step's turn, if there is a facing.
    pub turned: Option<i64>,
}

/// The state after any number of steps, or `None` where there is none.
pub type Run<'a> = Box<dyn FnMut(u64) -> Option<State> + 'a>;

/// A true step, for a report.
#[derive(Clone, Debug, Default)]
pub struct Account {
    /// What happens in it.
    pub events: String,
    /// A small picture of that, after a blank line.
    pub sketch: String,
}

/// A puzzle's input, as something that a log can be about.
pub trait Subject {
    /// The known ways to get it wrong.
    type Mistake: Mistake + Copy;

    /// What a step is called, and then its values: one number, or two numbers and a facing.
    const FIELDS: &[&str];
    /// The fewest right steps, each unlike the one before, that cannot be chance.
    const ENOUGH: u64;

    /// The steps that a part takes.
    fn steps(&self, part: Part) -> u64;

    /// The steps of a solver that makes these mistakes. With none, they are the true steps.
    fn run(&self, part: Part, mistakes: &[Self::Mistake]) -> Run<'_>;

    /// The further mistakes that could change this step, for a solver that makes `mistakes`.
    fn suspects(&self, part: Part, mistakes: &[Self::Mistake], step: u64) -> Vec<Self::Mistake>;

    /// What a right solver of `part` answers if it stops after this many steps.
    fn answer_after(&self, part: Part, steps: u64) -> Option<i64>;

    /// Tells of a true step, for which a log has `theirs`.
    fn account(&self, part: Part, step: u64, theirs: Values) -> Option<Account>;

    /// Where else than at its end a run of `part` may answer, if its log goes as far as `reached`.
    fn other_end(&self, _part: Part, _reached: u64) -> Option<u64> {
        None
    }

    /// Follows a log that draws its steps. It gives `None` for any other.
    fn follow_drawn<'a>(&self, _: Part, _: Lines<'a>) -> Option<Judgement<'a, Self::Mistake>> {
        None
    }
}
