//! The result of a check, and its wording.

use crate::Count;
use crate::tools::diagnosis::{Diagnosis, Divergence, Exhibit, Finding};

/// Whether a solver, or a number, is right.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Verdict {
    /// Every answer was right.
    Right,
    /// One was not.
    Wrong,
    /// The solver gave too few answers to tell.
    #[default]
    Unclear,
}

impl Verdict {
    /// Its name, for people and for scripts.
    pub fn name(self) -> &'static str {
        ["right", "wrong", "unclear"][self as usize]
    }
}

/// The result of a check. It never has the right answer for the person's own input.
#[derive(Debug, Default)]
pub struct Report {
    /// The verdict.
    pub verdict: Verdict,
    /// The reason for it, in a sentence or two.
    pub grounds: String,
    /// Whether the answer for the person's own input is right, if there is one.
    pub own_answer: Option<bool>,
    /// Whether that input is only the puzzle's example.
    pub on_example: bool,
    /// How often the solver was run. It is 0 for a number alone.
    pub runs: usize,
    /// The line of its output that was taken for its answer, quoted.
    pub answer_line: Option<String>,
    /// Lines of its output that show why it gave no answer, as it printed them.
    pub excerpt: Vec<String>,
    /// Whether it seems not to find the input. A front end then says how that is handed over.
    pub misses_input: bool,
    /// A generated input to which it gave no answer.
    pub unanswered: Option<Exhibit>,
    /// The faults.
    pub diagnosis: Diagnosis,
}

impl Report {
    pub(super) fn new(verdict: Verdict, grounds: impl Into<String>) -> Self {
        Self { verdict, grounds: grounds.into(), ..Self::default() }
    }

    /// Its first paragraphs: whether the person can submit, the verdict, and how it was reached.
    pub fn opening(&self) -> Vec<String> {
        let submit = (self.runs > 0).then_some(match self.own_answer {
            _ if self.on_example => {
                "Your input is the puzzle's example, so there is nothing to submit."
            }
            Some(true) => "You can submit its answer for your input: that one is right.",
            Some(false) => "Do not submit its answer for your input: that one is wrong.",
            None => "No answer for your input was found in what it printed.",
        });
        let verdict = format!("Verdict: {}. {}", self.verdict.name(), self.grounds);
        let runs = Count(self.runs as u64, "time");
        let taken = |line| format!("It ran {runs}. Its answer was taken to be {line}");
        let paragraphs =
            [submit.map(String::from), Some(verdict), self.answer_line.as_ref().map(taken)];
        paragraphs.into_iter().flatten().collect()
    }

    /// One of its findings in words: what is wrong, and then the evidence.
    pub fn sentences(&self, Finding { mistake, exhibit, divergence }: &Finding) -> Vec<String> {
        let mut what = format!("{}{mistake}.", if self.runs == 0 { "possibly, " } else { "" });
        what.get_mut(..1).map(str::make_ascii_uppercase);
        let Some(Exhibit { summary, right, given, .. }) = exhibit else { return vec![what] };
        let mut evidence = format!("On {summary}, the answer is {right}, and yours gave {given}.");
        match *divergence {
            Some(Divergence { noun, step, expected, seen: Some(seen) }) if seen != expected => {
                let ends = format!("should end at {expected}; yours ends at {seen}");
                evidence += &format!(" There, {noun} {step} {ends}.");
            }
            Some(Divergence { noun, step, expected, .. }) => {
                evidence +=
                    &format!(" Look at {noun} {step} there, which should end at {expected}.");
            }
            None => {}
        }
        vec![what, evidence]
    }
}
