//! What the runner and a day's own `main` share: where inputs are, what answers are expected, and
//! how a part is run and timed.

pub(crate) mod alone;
mod attempt;
mod data;
mod questions;
mod saved_answers;
pub(crate) mod test;
mod text;

pub use attempt::{Timed, attempt};
pub use data::{own_file, own_input, workspace};
pub use questions::{ExampleRun, Mark, Questions};
pub use saved_answers::SavedAnswers;
pub use text::{duration, printable};
