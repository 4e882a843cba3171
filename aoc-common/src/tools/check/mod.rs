//! Finds the fault in someone's solver from nothing but its answers.
//!
//! [`examine`] runs the solver on the person's input and on others like it, and finds the answer in
//! what it prints. The day then chooses probes, and reads the results into a [`Diagnosis`]. How a
//! solver is run is up to a [`Program`].

mod answer_line;
mod examination;
mod number;
mod printed;
mod program;
mod report;
mod saving;
mod session;
mod silence;

pub use super::diagnosis::{
    Detail, Diagnosis, Divergence, Exhibit, Finding, Position, Prober, Trial, bisect,
};
pub use answer_line::Pointer;
pub use examination::examine;
pub use number::examine_answer;
pub use program::{Ending, Output, Pace, Program};
pub use report::{Report, Verdict};
pub use session::Request;
