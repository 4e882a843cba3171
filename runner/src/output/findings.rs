//! The report of `check`, for people.

use aoc_common::harness::{printable, with_flags};

use super::{Checked, human::BOLD};

const WIDTH: usize = 96;
/// The most characters shown of a line that someone's program printed.
const LONGEST_LINE: usize = 200;
const FEEDING: &str = "Each input is put on standard input, and in FILE's place in a copy of your \
    project. If the program opens another path, give that with --as NAME; if it takes one, write \
    \"{}\". Name the program by a relative path. One that has the input in its source, downloads it or \
    opens an absolute path cannot be driven: check its number with --answer.";

pub(super) fn describe(Checked { heading, part, report, kept }: &Checked) -> String {
    let mut text =
        format!("{BOLD}{}{BOLD:#}, part {part} ({})\n\n", heading.title(), heading.label());
    text.extend(report.opening().iter().map(|sentences| paragraph("", sentences)));
    for line in &report.excerpt {
        text +=
            &format!("  | {}\n", printable(&String::from_iter(line.chars().take(LONGEST_LINE))));
    }
    let findings = &report.diagnosis.findings;
    for (finding, number) in findings.iter().zip(1..) {
        text += &format!("\n{BOLD}{number}. {}{BOLD:#}\n", finding.mistake.id());
        text.extend(report.sentences(finding).iter().map(|sentences| paragraph("   ", sentences)));
    }

    let mut remarks = Vec::from_iter(report.diagnosis.remarks.iter().map(|it| with_flags(it)));
    remarks.extend(report.misses_input.then(|| FEEDING.into()));
    let has_inputs = report.unanswered.is_some() || findings.iter().any(|it| it.exhibit.is_some());
    let saved = Vec::from_iter(kept.iter().map(|file| file.to_string_lossy())).join(", ");
    let advice = match kept {
        [] => {
            format!("To save the inputs above, each with its right answer:\n  {}\n", keeping_call())
        }
        _ => paragraph("", &format!("The inputs above are in {saved}")),
    };
    let remarks = remarks.iter().map(|remark| paragraph("", remark)).collect();
    let closing = [
        remarks,
        report.diagnosis.picture.clone(),
        if has_inputs { advice } else { String::new() },
    ];
    closing.iter().filter(|block| !block.is_empty()).fold(text, |text, block| text + "\n" + block)
}

/// This very call, with `--keep` added.
fn keeping_call() -> String {
    let typed = std::env::args_os().skip(2).map(|word| word.to_string_lossy().into_owned());
    let quoted = typed.map(|word| {
        match word.contains(|c: char| !c.is_alphanumeric() && !"-_./=:".contains(c)) {
            true => format!("'{}'", word.replace('\'', r"'\''")),
            false => word,
        }
    });
    printable(&format!("runner check --keep kept {}", Vec::from_iter(quoted).join(" ")))
}

/// `text` in lines that fit a terminal.
fn paragraph(indent: &str, text: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in printable(text).split(' ') {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < WIDTH => *line += &format!(" {word}"),
            _ => lines.push(format!("{indent}{word}")),
        }
    }
    lines.join("\n") + "\n"
}
