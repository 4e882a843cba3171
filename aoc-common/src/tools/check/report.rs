use super::diagnosis::{Diagnosis, Exhibit};

/// Whether a solver, or a number, is right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Every answer was right.
    Right,
    /// One was not.
    Wrong,
    /// The solver gave too few answers to tell.
    Unclear,
}

impl Verdict {
    /// Its name, for people and for scripts.
    pub fn name(self) -> &'static str {
        ["right", "wrong", "unclear"][self as usize]
    }
}

/// The result of a check. It never has the right answer for the person's own input.
#[derive(Clone, Debug)]
pub struct Report {
    /// The verdict.
    pub verdict: Verdict,
    /// Its grounds, in a sentence.
    pub summary: String,
    /// How often the solver was run.
    pub runs: usize,
    /// The line of its output that was taken for its answer, quoted.
    pub answer_line: Option<String>,
    /// Lines of its output that show why the verdict is unclear, as it printed them.
    pub excerpt: Vec<String>,
    /// A generated input to which it gave no answer.
    pub unanswered: Option<Exhibit>,
    /// The faults.
    pub diagnosis: Diagnosis,
}

impl Report {
    pub(super) fn new(verdict: Verdict, summary: impl Into<String>) -> Self {
        let (excerpt, diagnosis) = Default::default();
        Self {
            verdict,
            summary: summary.into(),
            runs: 0,
            answer_line: None,
            unanswered: None,
            excerpt,
            diagnosis,
        }
    }
}
