use super::answer_line::NoAnswer;
use super::program::{Ending, Output};
use super::report::{Report, Verdict};
use crate::Part;

/// The lines shown of what a solver printed.
const EXCERPT: usize = 8;

/// The report on a run on `input` that gave no answer.
pub(super) fn unclear(output: &Output, input: &str, why: NoAnswer, part: Part) -> Report {
    const POINT: &str =
        "Say where it is with --answer-line: a line's number, or the text before it.";
    const FEED: &str = "It gets the input as the path in place of {}, on standard input, or under the relative name given with --as. A path that is absolute, or built from the program's own folder, must be changed.";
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
