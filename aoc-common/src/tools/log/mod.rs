//! Compares a person's own debug output with the true steps of a simulation.
//!
//! Nothing is assumed about the form of a log. Its lines are sorted into kinds by how they look,
//! and the values of one kind make a table. Each fact of a step is then looked for in every column
//! of that table, in every [`Notation`] that the day knows. The reading that follows the truth for
//! longest is kept.
//!
//! A verdict needs evidence. A line is called wrong only if enough steps before it are right, or
//! if a known mistake gives the whole log, and only if the lines after it do not look like a right
//! log in some other form. Otherwise the log cannot be read, and the report says why.
//!
//! A day describes itself as a [`Subject`], and calls [`compare`].

mod answers;
mod closing;
mod comparison;
mod doubt;
mod ending;
mod fit;
mod judge;
mod line;
mod reading;
mod sample;
mod subject;
mod token;

pub use answers::check_answers;
pub use closing::Closing;
pub use comparison::{Comparison, Difference, Outcome, Verdict};
pub use doubt::Doubt;
pub use judge::compare;
pub use line::Quote;
pub use subject::{Fact, Notation, Run, Seen, Subject, Terms};
pub use token::Value;
