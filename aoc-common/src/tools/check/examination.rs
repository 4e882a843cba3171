//! The course of a check, for any day.

use super::answer_line::{self, AnswerLine, NoAnswer, Pointer};
use super::diagnosis::{Finding, Trial};
use super::program::{Ending, Output, Program, Purpose};
use super::report::{Report, Verdict};
use super::{case::Case, request::Request, session::Session, unclear::unclear};
use crate::{Answer, Count, Error, Part, Tools};

/// Says whether a number is right, and which known mistakes give it.
pub fn examine_answer<T: Tools>(request: Request, given: &str) -> Result<Report, Error> {
    let mut puzzle = T::parse_with(request.text()?, request.settings)?;
    let right = puzzle.solve(request.part)?;
    let number = given.trim().replace([',', '_'], "").parse::<i128>();
    if right.to_string() == given.trim() || number.clone().map(Answer::Number) == Ok(right.clone())
    {
        return Ok(Report::new(Verdict::Right, "That is the right answer for this input."));
    }
    let mut report = Report::new(Verdict::Wrong, "That is not the right answer for this input.");
    match (right, number.map(i64::try_from)) {
        (Answer::Number(_), Err(_)) => {
            return Err(Error::Usage(format!("--answer takes a whole number, not {given:?}")));
        }
        (_, Ok(Ok(number))) => report.diagnosis = puzzle.diagnose_number(request.part, number)?,
        _ => {}
    }
    let advice = "One number cannot prove a cause. Give your program in place of --answer, and it is tried on many inputs.";
    report.diagnosis.remarks.push(advice.into());
    Ok(report)
}

/// Runs someone's solver on their input, on others like it, and on the day's probes.
pub fn examine<T: Tools>(
    request: Request,
    program: &mut dyn Program,
    pointer: Option<Pointer>,
) -> Result<Report, Error> {
    let own_text = request.text()?;
    let mut session = Session {
        program,
        own_text,
        runs: 0,
        answer_line: pointer.map(AnswerLine::Pointed),
        usual_ending: Ending::Finished,
        unanswered_probes: 0,
    };
    let mut cases = Case::<T>::all(request)?;
    // The person's input goes first and alone, so that a solver that hangs is waited for once.
    let mut outputs = session.run(&[request.input.bytes().into()], Purpose::Real)?;
    let report = if let Ending::Stopped(_) = outputs[0].ending {
        unclear(&outputs[0], "your input", NoAnswer::None, request.part)
    } else {
        let others = cases[1..].iter().map(|case| session.saved_alike(&case.text).into_bytes());
        outputs.extend(session.run(&Vec::from_iter(others), Purpose::Real)?);
        match calibrate(&mut session, &mut cases, &outputs, request.part) {
            Ok(()) => judge(&mut session, &mut cases, &outputs, request.part)?,
            Err(why) => unclear(&outputs[0], "your input", why, request.part),
        }
    };
    Ok(Report { runs: session.runs, ..report })
}

/// Learns how the solver ends when all is well, and where it prints its answer.
fn calibrate<T: Tools>(
    session: &mut Session,
    cases: &mut [Case<T>],
    outputs: &[Output],
    part: Part,
) -> Result<(), NoAnswer> {
    let always_crashes = outputs.iter().all(|output| output.ending != Ending::Finished);
    if always_crashes {
        session.usual_ending = outputs[0].ending.clone();
    }
    if session.answer_line.is_some() || matches!(cases[0].right, Answer::Text(_)) {
        return Ok(());
    }
    let mut usual: Vec<_> = cases.iter_mut().zip(outputs).collect();
    usual.retain(|(_, output)| output.ending == session.usual_ending);
    let printed: Vec<&str> = usual.iter().map(|(_, output)| output.stdout.as_str()).collect();
    let others: Vec<_> =
        usual.iter_mut().map(|(case, _)| case.puzzle.solve(part.other()).ok()).collect();
    let slot = answer_line::find(&printed, part, |run, number| {
        usual[run].0.likeness(part, number, &others[run])
    })?;
    // Before a crash in part 2, a number without a label is part 1's answer or debug output.
    if always_crashes && part == Part::Two && slot.part.is_none() {
        return Err(NoAnswer::None);
    }
    session.answer_line = Some(AnswerLine::Found(slot));
    Ok(())
}

fn judge<T: Tools>(
    session: &mut Session,
    cases: &mut [Case<T>],
    outputs: &[Output],
    part: Part,
) -> Result<Report, Error> {
    let given: Vec<_> =
        cases.iter().zip(outputs).map(|(case, output)| case.given(session, output)).collect();
    let printed = |index: usize| session.answer_line.as_ref()?.read(&outputs[index].stdout);
    let answered: Vec<usize> = (0..cases.len()).filter(|&index| given[index].is_some()).collect();
    let wrong = Vec::from_iter(
        answered
            .iter()
            .copied()
            .filter(|&index| given[index].as_ref() != Some(&cases[index].right)),
    );
    let trial = |&index: &usize| {
        Some(Trial {
            input: cases[index].text.clone(),
            right: cases[index].right.to_i64()?,
            given: given[index].as_ref()?.to_i64()?,
            had_fraction: printed(index)?.has_fraction(),
        })
    };
    let trials: Vec<Trial> = answered.iter().filter_map(trial).collect();
    let answer_line = answered
        .first()
        .and_then(|&index| printed(index))
        .map(|it| format!("{} in {}", it.number, it.quote));

    let mut diagnosis = if trials.is_empty() {
        Default::default()
    } else {
        cases[0].puzzle.diagnose(part, &trials, session)?
    };
    // The last is a generated input if it can be, since the person's own answer must not be shown.
    if let Some(&last) = wrong.last().filter(|_| diagnosis.findings.is_empty()) {
        let exhibit = given[last].clone().map(|given| cases[last].exhibit(given));
        diagnosis.findings.push(Finding {
            exhibit,
            ..Finding::unknown("no known mistake gives these answers".into())
        });
    }

    let own = match &given[0] {
        None => "It gave no answer for your input.",
        Some(_) if wrong.contains(&0) => "Its answer for your input is wrong.",
        Some(_) => "Its answer for your input is right.",
    };
    let inputs = Count(answered.len() as u64, "input");
    let mut report = match (wrong.len(), diagnosis.findings.len()) {
        (0, 0) => Report::new(Verdict::Right, format!("{own} It was right on {inputs} in all.")),
        (0, _) => Report::new(
            Verdict::Wrong,
            format!("{own} It was right on {inputs} in all, but not on a probe."),
        ),
        (wrong, _) => Report::new(
            Verdict::Wrong,
            format!("{own} It was wrong on {wrong} of {inputs} in all."),
        ),
    };
    if let Some(index) = given.iter().position(Option::is_none) {
        let input = if index == 0 { "your input" } else { "an input like a real one" };
        let mut unclear = unclear(&outputs[index], input, NoAnswer::None, part);
        if report.verdict == Verdict::Wrong {
            diagnosis.remarks.push(unclear.summary);
        } else if index == 0 {
            diagnosis.remarks.append(&mut unclear.diagnosis.remarks);
            report = unclear;
        } else {
            report = Report { summary: format!("{own} {}", unclear.summary), ..unclear };
        }
        report.unanswered = Some(cases[index].exhibit("nothing".into()));
    }
    if session.unanswered_probes > 0 {
        let probes = Count(session.unanswered_probes as u64, "probe");
        diagnosis.remarks.push(format!("It crashed, ran out of time or gave no answer on {probes}. Probes are unlike real inputs, so that is no fault."));
    }

    for exhibit in
        diagnosis.findings.iter_mut().map(|it| &mut it.exhibit).chain([&mut report.unanswered])
    {
        exhibit.take_if(|exhibit| exhibit.input == session.own_text);
        exhibit.iter_mut().for_each(|exhibit| exhibit.input = session.saved_alike(&exhibit.input));
    }
    Ok(Report { answer_line, diagnosis, ..report })
}
