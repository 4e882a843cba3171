//! What one number can tell, with no program to run.

use super::report::{Report, Verdict};
use super::session::Request;
use crate::tools::token::Token;
use crate::{Answer, Error};

/// With more mistakes than this behind a number, most are chance.
const MOST_LISTED: usize = 3;

/// Says whether an answer is right, and which known mistakes could give it.
pub fn examine_answer(request: Request, given: &str) -> Result<Report, Error> {
    let (mut puzzle, part, given) = (request.puzzle()?, request.part, given.trim());
    let (right, digits) = (puzzle.solve(part)?, given.replace('_', ""));
    let token = Token::first(&digits, |_| true).filter(|token| token.text == digits);
    let number = token.and_then(|token| token.value.count(false));
    let is = |answer: &Answer| {
        answer.to_string() == given || number.map(Answer::from).as_ref() == Some(answer)
    };
    if is(&right) {
        let report = Report::new(Verdict::Right, "That is the right answer for this input.");
        return Ok(Report { own_answer: Some(true), ..report });
    }
    let mut report = Report::new(Verdict::Wrong, "That is not the right answer for this input.");
    report.own_answer = Some(false);
    if puzzle.solve(part.other()).is_ok_and(|other| is(&other)) {
        report.grounds += &format!(" It is the answer to part {}.", part.other());
    }
    match (number, right) {
        (Some(number), _) => report.diagnosis = puzzle.diagnose_number(part, number)?,
        (None, Answer::Text(_)) => {}
        (None, _) => return Err(Error::Usage(format!("{given:?} is no whole number"))),
    }

    let diagnosis = &mut report.diagnosis;
    let fitting = match diagnosis.findings.len() {
        0 => "That number points to no known mistake.".into(),
        1..=MOST_LISTED => {
            "Each cause above gives exactly that number, which may be chance.".into()
        }
        many => {
            diagnosis.findings.clear();
            diagnosis.picture.clear();
            format!("{many} known mistakes give exactly that number, so it points to none of them.")
        }
    };
    diagnosis.remarks.push(fitting + " To be sure of the cause, check the program itself.");
    Ok(report)
}
