//! Finds the fault in someone's solver from nothing but its answers.
//!
//! [`examine`] runs the solver on the person's input and on others like it, and finds the answer in
//! what it prints. The day then chooses probes, and reads the results into a [`Diagnosis`]. How a
//! solver is run is up to a [`Program`].

mod answer_line;
mod case;
mod diagnosis;
mod examination;
mod program;
mod report;
mod request;
mod session;
mod unclear;

pub use answer_line::Pointer;
pub use diagnosis::{Detail, Diagnosis, Exhibit, Finding, Prober, Trial};
pub use examination::{examine, examine_answer};
pub use program::{Ending, Output, Program, Purpose};
pub use report::{Report, Verdict};
pub use request::Request;
