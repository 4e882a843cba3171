//! The one loop that parses, solves, times and marks.

use std::time::Duration;
use std::vec;

use super::attempt::{Timed, attempt};
use super::case::{Case, Mark};
use crate::{Answer, Day, Error, InputError, Part, Puzzle};

/// One answer, or why there is none.
#[derive(Debug)]
pub struct Outcome {
    /// The part. The answer to a day's own question may have none.
    pub part: Option<Part>,
    /// The part, or the day's own question, in words.
    pub label: String,
    /// The answer.
    pub answer: Result<Answer, Error>,
    /// How it compares with the answer that was expected.
    pub mark: Option<Mark>,
    /// The time that it took.
    pub time: Duration,
}

/// A parsed case, as an iterator that solves its parts one by one. A panic fails only its part.
pub struct Solving<'a> {
    /// The day.
    pub day: &'a Day,
    /// The input, and what is asked of it.
    pub case: &'a Case,
    /// The parsed input.
    pub puzzle: Puzzle<'a>,
    /// The time that parsing took.
    pub parse_time: Duration,
    parts: vec::IntoIter<Option<Part>>,
    /// Both answers, if they were found at once.
    together: Option<[Answer; 2]>,
}

impl<'a> Solving<'a> {
    /// Parses the input.
    pub fn start(day: &'a Day, case: &'a Case) -> Result<Self, Error> {
        let (text, assignment) = (case.input.raw.text(), &case.assignment);
        let Timed { result, time } = attempt(|| Ok((day.parse)(text, &assignment.settings)?));
        let parts = assignment.parts().into_iter();
        Ok(Self { day, case, puzzle: result?, parse_time: time, parts, together: None })
    }

    /// Takes the day's quickest route to both answers, which leaves each without a true time.
    pub fn hurry(&mut self) {
        if self.parts.len() == 2 {
            self.together = self.run(|puzzle| Ok(puzzle.solve_together())).result.unwrap_or(None);
        }
    }

    fn run<T>(&mut self, work: impl FnOnce(&mut Puzzle) -> Result<T, Error>) -> Timed<T> {
        let timed = attempt(|| work(&mut self.puzzle));
        // A panic may have left the puzzle half changed.
        if let Err(Error::Panicked(_)) = timed.result {
            match Self::start(self.day, self.case) {
                Ok(fresh) => self.puzzle = fresh.puzzle,
                Err(_) => self.parts = Vec::new().into_iter(),
            }
        }
        timed
    }
}

impl Iterator for Solving<'_> {
    type Item = Outcome;

    fn next(&mut self) -> Option<Outcome> {
        let (case, asked) = (self.case, self.parts.next()?);
        if let Some(label) = case.assignment.own_question.clone() {
            let Timed { result, time } = self.run(|puzzle| puzzle.ask(&case.assignment.settings));
            return Some(Outcome { part: asked, label, answer: result, mark: None, time });
        }

        let part = asked?;
        let label = format!("part {part}");
        let known = self.together.as_ref().map(|both| both[part as usize - 1].clone());
        let Timed { result, time } =
            self.run(|puzzle| known.map_or_else(|| puzzle.solve(part), Ok));
        let was_saved = case.input.file.is_some() && case.expected(part).is_some();
        let answer = match result {
            Ok(Answer::Text(text)) if text.trim().is_empty() => Err("the answer is blank".into()),
            Err(Error::Panicked(report)) => Err(Error::Panicked(format!("{label} {report}"))),
            Err(Error::Unwritten) if was_saved => Err(Error::Input(InputError::new(
                format!("{label} is not solved, but it has a saved answer"),
                "write the part again, or remove its line from the .answers file",
            ))),
            other => other,
        };
        let mark = answer.as_ref().ok().and_then(|answer| case.mark(part, answer));
        Some(Outcome { part: asked, label, answer, mark, time })
    }
}
