//! What every front end shares: finding an input, and the one loop that parses, solves, times and
//! marks.
//!
//! A [`Source`] and an [`Assignment`] give a [`Case`] for each input. [`Solving`] then gives an
//! [`Outcome`] for each of its parts.

mod alone;
mod attempt;
mod case;
mod examples;
mod saved_answers;
mod solving;
mod source;

pub use crate::day::text::{duration, printable, with_flags};
pub use alone::{solve_alone, solve_file};
pub use attempt::{Timed, attempt};
pub use case::{Assignment, Case, Input, Mark};
pub use examples::{assert_examples, test_examples};
pub use saved_answers::SavedAnswers;
pub use solving::{Outcome, Solving};
pub use source::{Selection, Source, own_file, workspace};
