//! Says why a solver gave no answer.

use super::answer_line::NoAnswer;
use super::program::{Ending, Output, OutputLine};
use super::report::{Report, Verdict};
use super::session::{Probing, Session};
use crate::{Error, Puzzle};

/// The lines shown of what a solver printed.
const EXCERPT: usize = 6;
/// In most languages, the line that names an error has one of these.
const ERROR_WORDS: [&str; 6] = ["error", "exception", "panic", "fault", "assert", " line "];
/// What an error says when a file is missing.
const NO_FILE: [&str; 5] =
    ["no such file", "enoent", "filenotfound", "nosuchfile", "cannot find the"];

/// The report on a solver that answers no real input, with what it does on others.
pub(super) fn on_every_input(
    session: &mut Session,
    puzzle: &mut Puzzle,
    why: NoAnswer,
) -> Result<Report, Error> {
    let (request, own) = (session.request, session.request.input.text());
    let mut report = on(session, own, "your input", why);
    let timed_out = match session.output(own).ending {
        Ending::TimedOut if !is_building(session.output(own)) => true,
        Ending::Crashed(_) if !report.misses_input => false,
        _ => return Ok(report),
    };

    let example = [request.day.about.example.to_owned()];
    session.run(&example, session.timeout)?;
    let ends = session.output(&example[0]).ending == Ending::Finished;
    if example[0] != own {
        report.grounds += match (ends, timed_out) {
            (true, _) => " It does end on the puzzle's example.",
            (false, true) => " It does not end on the puzzle's example either.",
            (false, false) => " It fails on the puzzle's example too.",
        };
    }
    let mut prober = Probing { patience: session.timeout, session };
    let diagnosis = puzzle.diagnose_failure(request.part, timed_out, &mut prober)?;
    if !diagnosis.findings.is_empty() {
        report.verdict = Verdict::Wrong;
    }
    let general = std::mem::replace(&mut report.diagnosis, diagnosis).remarks;
    report.diagnosis.remarks.extend(general);
    Ok(report)
}

/// The report on one run that gave no answer. `which` says what its `input` is.
pub(super) fn on(session: &Session, input: &str, which: &str, why: NoAnswer) -> Report {
    let (output, part) = (session.output(input), session.request.part);
    let is_silent = output.stream(false).is_empty();
    let grounds = match (&output.ending, why) {
        (_, NoAnswer::Unchanging) => {
            "It gives the same answer for every input, so it may not be reading them.".into()
        }
        (Ending::Stopped(how) | Ending::Crashed(how), _) => format!("On {which}, {how}."),
        (Ending::TimedOut, _) => format!("On {which}, it was stopped after {:?}.", session.timeout),
        (_, NoAnswer::None) if is_silent => format!("On {which}, it printed nothing."),
        (_, NoAnswer::None) => format!("On {which}, no line looks like an answer to part {part}."),
        (_, NoAnswer::Several) => format!("Several numbers could be its answer to part {part}."),
        (_, NoAnswer::OtherPart) => {
            format!("It prints the answer to part {}, and none to part {part}.", part.other())
        }
    };
    let mut report = Report::new(Verdict::Unclear, grounds);
    report.excerpt = excerpt(output);
    let shown = report.excerpt.join("\n").to_lowercase();
    report.misses_input =
        why == NoAnswer::Unchanging || NO_FILE.iter().any(|sign| shown.contains(sign));

    let advice = match (&output.ending, why) {
        (_, NoAnswer::Unchanging) => return report,
        (Ending::TimedOut, _) if is_building(output) => "Build it first: cargo was still at work.",
        (Ending::TimedOut, _) => "To give each run longer, use the option `timeout`.",
        (Ending::Finished, NoAnswer::None | NoAnswer::Several) if !output.lines.is_empty() => {
            "Say where it is with the option `answer-line`: a line's number, or the text before it."
        }
        _ => return report,
    };
    report.diagnosis.remarks.push(advice.into());
    report
}

/// Whether cargo started to build it, and never came to run it.
fn is_building(output: &Output) -> bool {
    let says = |word| output.stream(true).iter().any(|line| line.text.trim().starts_with(word));
    ["Compiling ", "Updating ", "Downloading "].into_iter().any(says) && !says("Running ")
}

/// The lines around the one that names an error, or else the last that were printed.
fn excerpt(output: &Output) -> Vec<String> {
    let (usual, errors) = (output.stream(false), output.stream(true));
    let crashed = matches!(output.ending, Ending::Crashed(_));
    let lines = if usual.is_empty() || crashed && !errors.is_empty() { errors } else { usual };
    // The lines of a stack trace are indented.
    let names_error = |line: &&OutputLine| {
        let text = line.text.to_lowercase();
        !text.starts_with([' ', '\t']) && ERROR_WORDS.iter().any(|word| text.contains(word))
    };
    let named = lines.iter().rposition(names_error).filter(|_| crashed);
    let end = named.map_or(lines.len(), |named| lines.len().min(named + EXCERPT / 2));
    lines[end.saturating_sub(EXCERPT)..end].iter().map(|line| line.text.clone()).collect()
}
