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
        let shown = String::from_iter(line.chars().take(LONGEST_LINE));
        text += &format!("  | {}\n", printable(shown.trim_end()));
    }
    let findings = &report.diagnosis.findings;
    for (finding, number) in findings.iter().zip(1..) {
        text += &format!("\n{BOLD}{number}. {}{BOLD:#}\n", finding.mistake.id());
        text.extend(report.sentences(finding).iter().map(|sentences| paragraph("   ", sentences)));
    }

    let remarks = report.diagnosis.remarks.iter().map(|remark| with_flags(remark));
    let remarks = remarks.chain(report.misses_input.then(|| FEEDING.into()));
    let mut blocks = vec![remarks.map(|remark| paragraph("", &remark)).collect()];
    blocks.push(report.diagnosis.picture.clone());
    if !kept.is_empty() {
        let files = Vec::from_iter(kept.iter().map(|file| file.to_string_lossy())).join(", ");
        blocks.push(paragraph("", &format!("The inputs that show this are in {files}")));
    } else if report.unanswered.is_some() || findings.iter().any(|it| it.exhibit.is_some()) {
        let call = keeping_call();
        blocks.push(format!("To save the inputs that show this, with their answers:\n  {call}\n"));
    }
    blocks.iter().filter(|block| !block.is_empty()).fold(text, |text, block| text + "\n" + block)
}

/// This very call, with `--keep` added.
fn keeping_call() -> String {
    let typed = std::env::args_os().skip(2).map(|word| word.to_string_lossy().into_owned());
    let is_plain = |word: &str| word.chars().all(|c| c.is_alphanumeric() || "-_./=:".contains(c));
    let quote = |word: &str| format!("'{}'", word.replace('\'', r"'\''"));
    let quoted = typed.map(|word| if is_plain(&word) { word } else { quote(&word) });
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
