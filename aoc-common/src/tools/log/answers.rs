//! Checks the answers that a log gives after its steps.

use super::closing::Closing;
use super::comparison::Outcome;
use super::line::Log;
use super::subject::Subject;
use super::token::Commas;
use crate::Part;

/// Checks the answers in `log` from its line number `first`, for a day that read the steps itself.
pub fn check_answers<'a, S: Subject>(
    log: &'a str,
    first: usize,
    subject: &S,
) -> Outcome<'a, S::Notation, S::Mistake> {
    let lines = Log::new(log).lines(Commas::InNumbers).skip_while(|line| line.quote.line < first);
    let closings = lines.filter_map(|line| Closing::read(line.quote, S::TERMS.answer_words));
    judge(&closings.take(Part::BOTH.len()).collect::<Vec<_>>(), subject)
}

/// Whether one of `closings` is the right answer to `part`. Others may then be for the example.
pub(super) fn gives_right(closings: &[Closing], subject: &impl Subject, part: Part) -> bool {
    closings.iter().any(|closing| {
        closing.part.is_none_or(|named| named == part)
            && subject.answer(part) == Some(closing.number)
    })
}

pub(super) fn judge<'a, S: Subject>(
    closings: &[Closing<'a>],
    subject: &S,
) -> Outcome<'a, S::Notation, S::Mistake> {
    let wrong = |&closing: &Closing<'a>| {
        let is_right = |part| subject.answer(part) == Some(closing.number);
        let is_for = |&part: &Part| match closing.part {
            // A part that is not written yet often prints 0 or -1.
            Some(named) => named == part && (part == subject.part() || closing.number > 0),
            None => {
                subject.resembles_answer(part, closing.number)
                    && !Part::BOTH.into_iter().any(is_right)
            }
        };
        let mut parts = [subject.part(), Part::One, Part::Two].into_iter().filter(is_for);
        let part = parts.find(|&part| !gives_right(closings, subject, part))?;
        let closing = Closing { part: Some(part), ..closing };
        Some(Outcome::WrongAnswer { closing, right: subject.answer(part)? })
    };
    closings.iter().find_map(wrong).unwrap_or(Outcome::Agrees)
}
