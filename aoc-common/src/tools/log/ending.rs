//! How a log ends, once all its steps are known to be right.

use super::answers;
use super::closing::Closing;
use super::comparison::Outcome;
use super::doubt::Doubt;
use super::fit::{Entry, Fit};
use super::line::Line;
use super::reading::{Column, Numbering, Source};
use super::subject::Subject;

pub(super) fn judge<'a, S: Subject>(
    fit: &Fit<'a, S::Notation>,
    subject: &S,
) -> Result<Outcome<'a, S::Notation, S::Mistake>, Doubt> {
    let (steps, mut truth) = (subject.steps(), subject.run(&[]));
    let answered_rightly = answers::gives_right(fit.closings(), subject, subject.part());
    let by_its_answers = answers::judge(fit.closings(), subject);
    let Some(end) = (fit.reached().abs_diff(steps) == 1).then(|| truth(steps)).flatten() else {
        return Ok(by_its_answers);
    };

    if let Some(Entry { line, .. }) = fit.last.as_ref().filter(|last| last.step > steps) {
        // If the extra step changes nothing, a lone number may be the answer. If it does change
        // something, a right answer shows that it was not counted.
        let is_harmless = match fit.reading.agrees(line, &end) {
            true => Closing::read(line.quote, S::TERMS.answer_words).is_some(),
            false => answered_rightly,
        };
        return Ok(if is_harmless { by_its_answers } else { Outcome::OneStepTooMany });
    }

    // The last step may have a line of another form, since nothing follows it.
    let tells_of_the_end = |line: &Line| {
        let anywhere = |source: &Source<_>| {
            (0..line.values.len()).any(|index| {
                Source { column: Column::FromStart(index), ..*source }.agrees(line, &end)
            })
        };
        fit.reading.sources.iter().all(anywhere)
    };
    // Where the steps go on for ever, a log that stops one short is just a shorter log.
    if answered_rightly || truth(steps + 1).is_some() || fit.trailing.iter().any(tells_of_the_end) {
        return Ok(by_its_answers);
    }
    let has_start =
        fit.agreed == steps || matches!(fit.reading.numbering, Numbering::InOrder { lead: 1.. });
    let is_short = |closing: &Closing| Some(closing.number) == subject.answer_one_step_short();
    match by_its_answers {
        _ if fit.closings().iter().any(is_short) => Ok(Outcome::LastStepMissing),
        Outcome::Agrees if has_start => Err(Doubt::EndsEarly),
        Outcome::Agrees => Ok(Outcome::LastStepMissing),
        wrong => Ok(wrong),
    }
}
