//! Runs a solver on inputs that are saved as the person's own is, and reads its answers.

use super::answer_line::AnswerLine;
use super::diagnosis::Prober;
use super::program::{Ending, Output, Program, Purpose};
use crate::Error;

pub(super) struct Session<'a> {
    pub(super) program: &'a mut dyn Program,
    pub(super) own_text: &'a str,
    pub(super) runs: usize,
    pub(super) answer_line: Option<AnswerLine>,
    /// How the solver ends when all is well. One that fails in a later part still answers this one.
    pub(super) usual_ending: Ending,
    pub(super) unanswered_probes: usize,
}

impl Session<'_> {
    /// `text` with the line ends of the person's input. A solver need not cope with any others.
    pub(super) fn saved_alike(&self, text: &str) -> String {
        if text == self.own_text {
            return text.into();
        }
        let line_end = if self.own_text.contains("\r\n") { "\r\n" } else { "\n" };
        let last = if self.own_text.ends_with('\n') { line_end } else { "" };
        Vec::from_iter(text.lines()).join(line_end) + last
    }

    pub(super) fn run(
        &mut self,
        inputs: &[Vec<u8>],
        purpose: Purpose,
    ) -> Result<Vec<Output>, Error> {
        self.runs += inputs.len();
        Ok(self.program.run(inputs, purpose)?)
    }

    pub(super) fn answer(&self, output: &Output) -> Option<i64> {
        let printed = self.answer_line.as_ref()?.read(&output.stdout)?;
        (output.ending == self.usual_ending).then_some(printed.number)
    }
}

impl Prober for Session<'_> {
    fn ask(&mut self, inputs: &[String]) -> Result<Vec<Option<i64>>, Error> {
        let inputs: Vec<_> =
            inputs.iter().map(|text| self.saved_alike(text).into_bytes()).collect();
        let outputs = self.run(&inputs, Purpose::Probe)?;
        let answers: Vec<_> = outputs.iter().map(|output| self.answer(output)).collect();
        self.unanswered_probes += answers.iter().filter(|answer| answer.is_none()).count();
        Ok(answers)
    }
}
