//! The course of a check, for any day.

use super::answer_line::{self, AnswerLine, Likeness, NoAnswer, Pointer};
use super::diagnosis::{Exhibit, Finding, Trial};
use super::program::{Ending, Output, Program, Purpose};
use super::report::{Report, Verdict};
use super::session::Session;
use crate::input::RawInput;
use crate::setting::{Setting, Settings};
use crate::{Answer, Count, Error, Part, Tools};

/// The inputs like the person's own that a solver is tried on, if the day goes on to probe it.
const LOOKALIKES: u64 = 7;
/// Those for a day that has only a generator.
const GENERATED: u64 = 31;
/// The lines shown of what a solver printed.
const EXCERPT: usize = 8;

/// What is to be checked.
#[derive(Clone, Copy, Debug)]
pub struct Request<'a> {
    /// The person's own input.
    pub input: &'a RawInput,
    /// The part.
    pub part: Part,
    /// The day's own options.
    pub settings: &'a Settings,
}

/// Says whether a number is right, and which known mistakes give it.
pub fn examine_answer<T: Tools>(request: Request, given: &str) -> Result<Report, Error> {
    let mut puzzle = T::parse_with(&request.input.text(), request.settings)?;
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

/// An input like a real one, with its answers.
struct Case<T> {
    text: String,
    puzzle: T,
    right: Answer,
}

impl<T: Tools> Case<T> {
    fn new(text: String, request: Request) -> Result<Self, Error> {
        let mut puzzle = T::parse_with(&text, request.settings)?;
        Ok(Self { right: puzzle.solve(request.part)?, text, puzzle })
    }

    /// The person's own, and then others like it.
    fn all(request: Request) -> Result<Vec<Self>, Error> {
        let own = Self::new(request.input.text().into(), request)?;
        let generated = |seed: u64| {
            let mut settings = request.settings.clone();
            settings
                .set(&Setting::SEED, &seed.to_string())
                .and_then(|()| T::generate(&settings))
                .ok()
        };
        // The seeds are not those that a person tries first, so none of these is their own input.
        let mut texts: Vec<_> =
            (0..LOOKALIKES).map_while(|n| own.puzzle.lookalike(7001 + n)).collect();
        if texts.is_empty() {
            texts.extend((0..GENERATED).map_while(|n| generated(7001 + n)));
        }
        std::iter::once(Ok(own))
            .chain(texts.into_iter().map(|text| Self::new(text, request)))
            .collect()
    }

    fn likeness(&mut self, part: Part, number: i64, other_answer: &Option<Answer>) -> Likeness {
        Likeness {
            right: (self.right == number.into()).into(),
            resembles: self.puzzle.resembles_answer(part, number).into(),
            other_part: (*other_answer == Some(number.into())).into(),
            resembles_other_part: (other_answer.is_some()
                && self.puzzle.resembles_answer(part.other(), number))
            .into(),
        }
    }

    /// What the solver answered. An answer that is no number need only stand as a word or a line.
    fn given(&self, session: &Session, output: &Output) -> Option<Answer> {
        let Answer::Text(right) = &self.right else {
            return session.answer(output).map(Answer::from);
        };
        let printed = output.stdout.trim_end();
        let stands_apart = |(at, _)| {
            let joins = |c: char| c.is_alphanumeric();
            !printed[..at].ends_with(joins) && !printed[at + right.len()..].starts_with(joins)
        };
        let given = if printed.match_indices(right).any(stands_apart) {
            right
        } else {
            printed.lines().last()?
        };
        (output.ending == session.usual_ending).then(|| given.into())
    }
}

/// Runs someone's solver on their input, on others like it, and on the day's probes.
pub fn examine<T: Tools>(
    request: Request,
    program: &mut dyn Program,
    pointer: Option<Pointer>,
) -> Result<Report, Error> {
    let own_text = request.input.text();
    let mut session = Session {
        program,
        own_text: &own_text,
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
    let answered: Vec<(&Case<T>, &Answer)> = cases
        .iter()
        .zip(&given)
        .filter_map(|(case, given)| Some((case, given.as_ref()?)))
        .collect();
    let is_wrong = |&&(case, given): &&(&Case<T>, &Answer)| case.right != *given;
    let wrong = answered.iter().filter(is_wrong).count();
    // Another input is better evidence than the person's own, whose answer must not be shown.
    let exhibit = answered.iter().rfind(is_wrong).map(|&(case, given)| Exhibit {
        input: case.text.clone(),
        summary: "a generated input".into(),
        right: case.right.clone(),
        given: given.clone(),
    });
    let trial = |&(case, given): &(&Case<T>, &Answer)| {
        Some(Trial {
            input: case.text.clone(),
            right: case.right.to_i64()?,
            given: given.to_i64()?,
        })
    };
    let (trials, total): (Vec<Trial>, _) =
        (answered.iter().filter_map(trial).collect(), answered.len());

    let own = match &given[0] {
        Some(given) if *given == cases[0].right => "Its answer for your input is right.",
        Some(_) => "Its answer for your input is wrong.",
        None => "It gave no answer for your input.",
    };
    let inputs = Count(total as u64, "input");
    let tally = match wrong {
        0 => format!("It was right on {inputs} in all"),
        _ => format!("It was wrong on {wrong} of {inputs} in all"),
    };
    let mut report = Report::new(Verdict::Wrong, format!("{own} {tally}"));
    if !trials.is_empty() {
        report.diagnosis = cases[0].puzzle.diagnose(part, &trials, session)?;
    }
    let findings = &mut report.diagnosis.findings;
    if findings.is_empty() && wrong > 0 {
        findings.push(Finding {
            exhibit,
            ..Finding::unknown("no known mistake gives these answers".into())
        });
    }
    for finding in findings.iter_mut() {
        finding.exhibit.take_if(|exhibit| exhibit.input == session.own_text);
        finding
            .exhibit
            .iter_mut()
            .for_each(|exhibit| exhibit.input = session.saved_alike(&exhibit.input));
    }

    let unanswered = given.iter().position(Option::is_none).map(|index| {
        let input = if index == 0 { "your input" } else { "an input like a real one" };
        unclear(&outputs[index], input, NoAnswer::None, part)
    });
    match unanswered {
        Some(unclear) if findings.is_empty() => report = unclear,
        Some(unclear) => report.diagnosis.remarks.push(unclear.summary),
        None if findings.is_empty() => report.verdict = Verdict::Right,
        None => {}
    }
    if report.verdict != Verdict::Unclear {
        report.summary += if wrong == 0 && report.verdict == Verdict::Wrong {
            ", but not on a probe."
        } else {
            "."
        };
    }
    if session.unanswered_probes > 0 {
        let probes = Count(session.unanswered_probes as u64, "probe");
        let remark = format!(
            "It crashed, ran out of time or gave no answer on {probes}. Probes are unlike real inputs, so that is no fault."
        );
        report.diagnosis.remarks.push(remark);
    }
    let first_answered = given.iter().zip(outputs).find(|(given, _)| given.is_some());
    let printed =
        first_answered.and_then(|(_, output)| session.answer_line.as_ref()?.read(&output.stdout));
    report.answer_line = printed.map(|printed| format!("{} in {}", printed.number, printed.quote));
    Ok(report)
}

/// The report on a run on `input` that gave no answer.
fn unclear(output: &Output, input: &str, why: NoAnswer, part: Part) -> Report {
    const POINT: &str =
        "Say where it is with --answer-line: a line's number, or the text before it.";
    const FEED: &str = "It gets the input as the path in place of {}, on standard input, or under the name given with --as.";
    let silent = output.stdout.trim().is_empty();
    let (summary, advice) = match (&output.ending, why) {
        (Ending::Stopped(how), _) => (format!("On {input}, {how}."), None),
        (Ending::Crashed(how), _) => (format!("On {input}, {how}."), Some(FEED)),
        _ if silent => (format!("On {input}, it printed nothing."), Some(FEED)),
        (_, NoAnswer::None) => {
            (format!("On {input}, no line looks like an answer to part {part}."), Some(POINT))
        }
        (_, NoAnswer::Several) => {
            (format!("Several numbers could be its answer to part {part}."), Some(POINT))
        }
        (_, NoAnswer::Unchanging) => (
            "It gives the same answer for every input, so it may not be reading them.".into(),
            Some(FEED),
        ),
        (_, NoAnswer::OtherPart) => (
            format!("It prints the answer to part {}, and none to part {part}.", part.other()),
            None,
        ),
    };
    let shown =
        if silent || output.ending != Ending::Finished { &output.stderr } else { &output.stdout };
    let mut report = Report::new(Verdict::Unclear, summary);
    report.excerpt = shown.trim_end().lines().rev().take(EXCERPT).map(String::from).collect();
    report.excerpt.reverse();
    report.diagnosis.remarks.extend(advice.map(String::from));
    report
}
